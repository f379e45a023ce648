import { writeMonth } from "../../../core/calendar";
import { type Cell, textOf } from "../../../core/cell";
import { RuleError } from "../../../core/errors";
import { type Field, field, optional } from "../../../core/fields";
import { keyOf } from "../../../core/names";
import { quoted } from "../../../core/words";
import {
  entering,
  EVENT,
  NAME,
  SELDOM,
  spanOf,
  strikeCells,
  strikeFields,
  strikeWords,
} from "../../../ledger/actions/events";
import type { Answers, Scene } from "../../../ledger/campaign/action";
import type { DomainEvent } from "../../../ledger/campaign/campaign";
import type { Cells } from "../../../ledger/tables/changes";
import { EVENT_COLUMNS } from "../ledger/columns";
import type { FiefFacts } from "../ledger/facts";
import { fiefAction } from "./recruit";

type Drawn = DomainEvent<FiefFacts>;

export const CONFIDENCE = EVENT_COLUMNS.Confidence;

/** What an event is called in a question. Its name alone may be that of another month's too. */
export const drawnName = ({ Event, Month }: Drawn, { campaign }: Pick<Scene, "campaign">): string =>
  `${Event}, ${writeMonth(campaign.calendar, Month)}`;

const toCome = ({ domain, campaign }: Scene<FiefFacts>): Drawn[] =>
  domain.events.filter(({ Kind, Month }) => Kind !== undefined && Month >= campaign.month);

export const drawnNamed = (scene: Scene<FiefFacts>, cell: Cell | undefined): Drawn | undefined =>
  toCome(scene).find((event) => keyOf(drawnName(event, scene)) === keyOf(textOf(cell)));

/** Asks for an event that is in Events already, and whose effects are now to be filled in. */
export function drawnEvent(scene: Scene<FiefFacts>, isWanted: (kind: string) => boolean): Field<Drawn | undefined> {
  const events = toCome(scene).filter(({ Kind = "" }) => isWanted(Kind));
  return optional({
    ...field.text("An event that has been drawn, whose row this fills in. Blank: a new one."),
    choices: () => events.map((event) => drawnName(event, scene)),
    read(cell): Drawn {
      const event = drawnNamed(scene, cell);
      if (event && events.includes(event)) return event;
      throw new RuleError(`${quoted(textOf(cell))} is not such an event that is still to come.`);
    },
  });
}

/** The answers that a drawn event gives a form to start from. */
export function fromDrawn(scene: Scene<FiefFacts>, answers: Answers = {}): Cells {
  const drawn = drawnNamed(scene, answers["In place of"]);
  if (!drawn) return {};
  const When = drawn.Month > scene.campaign.month ? writeMonth(scene.campaign.calendar, drawn.Month) : undefined;
  return {
    Kind: drawn.Kind,
    When,
    Secret: drawn.Secret,
    ...(drawn.Confidence ? { Confidence: drawn.Confidence } : {}),
  };
}

/** The cells that keep further rows of a drawn event as secret as it is. */
export const drawnAs = (drawn: Drawn | undefined): Cells => ({
  Secret: drawn?.Secret ? "yes" : undefined,
  "Shown as": drawn?.["Shown as"],
});

export const FIEF_EVENT = fiefAction({
  ...EVENT,
  more: SELDOM,
  fields: (scene) => ({ Event: NAME, ...strikeFields(scene), Confidence: CONFIDENCE }),
  plan: (answers, doing) => ({
    words: strikeWords(answers.Event, answers.Where, doing, spanOf(answers)),
    changes: entering(doing, answers.Event, { ...strikeCells(answers, doing), Confidence: doing.cells.Confidence })
      .changes,
  }),
});
