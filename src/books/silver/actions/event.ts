import { textOf } from "../../../core/cell";
import { RuleError } from "../../../core/errors";
import { field, NONE, optional, type ValuesOf } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { roundDown, tidy } from "../../../core/rounding";
import { showNumber, showRate, showSigned } from "../../../core/words";
import {
  entering,
  EVENT,
  SELDOM,
  secretCell,
  spanOf,
  strikeCells,
  type StrikeFields,
  strikeFields,
  strikeWords,
} from "../../../ledger/actions/events";
import { settingRule } from "../../../ledger/actions/rule";
import { answerFor } from "../../../ledger/actions/sites";
import { actionUnder, type Answers, type Scene } from "../../../ledger/campaign/action";
import { populationOf } from "../../../ledger/campaign/people";
import { allIn, isLocal, sitesAmong, struckBy, struckCells } from "../../../ledger/campaign/sites";
import type { Cells, Change } from "../../../ledger/tables/changes";
import { AFFECTED, EVENTS as EVENT_ROWS } from "../../../ledger/tables/dated";
import { cellsOf } from "../../../ledger/tables/differences";
import { CONFIDENCE, drawnAs, drawnEvent, drawnNamed, fromDrawn } from "../../dominion/actions/events";
import { NATURAL_EVENTS } from "../../dominion/rules/event-tables";
import { type DomainEvent as BookEvent, eventNamed, EVENTS } from "../../dominion/rules/events";
import { SILVER_COLUMNS, type SilverFacts } from "../ledger/columns";
import { storedFor } from "../ledger/stored-effects";
import { EVENT_EFFECTS, EVENT_SUMS } from "../rules/event-effects";
import { SUGGESTIONS } from "./suggestions";
import { withAllOn } from "../../../ledger/close/cession";

type SilverScene = Scene<SilverFacts>;

const filled = (cells: Cells): Cells => Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell));

/** The answers that the book's figures and the GM's stored ones give. */
function figuresOf(printed: BookEvent, { domain, budget }: SilverScene): Cells {
  const { income, people, damage, rise, loss, cost } = storedFor(printed.name, domain.rules);
  const [[streams, Change] = [[], 0]] = income;
  return filled({
    ...{ Affects: streams.join(", "), Change, Months: printed.months, Confidence: printed.confidence },
    ...{
      "People lost": Math.max(0, people),
      "People arriving": roundDown(Math.max(0, -people) * (populationOf(budget) ?? 0)),
    },
    ...{ "Building damage": damage, "Rise in costs": rise, Loss: inCoins(loss), Cost: inCoins(cost) },
  });
}

const isUnpriced = (printed: BookEvent, scene: SilverScene): boolean =>
  Object.keys(figuresOf(printed, scene)).length === 0 && !printed.loss && !printed.cost && !printed.trait;

/** A tornado strikes just one hex, so one is picked to begin with. */
function suggested({ name }: BookEvent, scene: SilverScene): Cells {
  const { campaign, domain } = scene;
  if (name !== "tornado") return SUGGESTIONS[name] ?? {};
  const [hex] = [...domain.hexes].sort((a, b) => a.Count - b.Count);
  if (!hex) return {};
  const struck = withAllOn(campaign, { giver: domain, sites: sitesAmong([hex]), from: campaign.month });
  return { ...SUGGESTIONS[name], Where: answerFor(strikeFields(scene).Where.picks, allIn(struck)) };
}

/** What an event proposes. What has been typed in a drawn event's row comes first. */
function proposal(scene: SilverScene, answers: Answers = {}): Cells {
  const start = fromDrawn(scene, answers);
  const printed = eventNamed(textOf(answers.Kind) || textOf(start.Kind), scene.domain.rules);
  if (!printed) return start;
  const figures = isUnpriced(printed, scene) ? suggested(printed, scene) : figuresOf(printed, scene);
  const hasBuildings = scene.domain.projects.length > 0;
  const drawn = drawnNamed(scene, answers["In place of"]);
  if (!drawn) return { ...figures, ...(!hasBuildings && { "Building damage": undefined }) };

  const { "Share of people lost": lost, ...cells } = cellsOf(drawn.raw);
  const span = (drawn.Until ?? drawn.Month) - drawn.Month + 1;
  const where = isLocal(drawn) ? allIn(struckBy(drawn, scene)) : [];
  const typed = filled({
    ...{ ...cells, Event: undefined, "People lost": lost, Where: answerFor(strikeFields(scene).Where.picks, where) },
    ...(span === Infinity ? { "For good": true } : { Months: span > 1 ? span : undefined }),
  });
  return { ...(!drawn["Effects as typed"] && figures), ...typed, ...start };
}

/** The house rules that make these figures every such event's. */
function keeping(
  printed: BookEvent,
  answers: ValuesOf<StrikeFields> & { Confidence?: number },
  scene: SilverScene,
): Change[] {
  const { campaign, domain, budget } = scene;
  const [{ name }, { rules }] = [printed, domain];
  if (allIn(answers.Where).length > 0)
    throw new RuleError("stored figures hold for the whole domain. Clear Where, or untick this.", "Keep");
  if (answers["For good"] || answers["Costs raised"].some((each) => each !== "all costs"))
    throw new RuleError(
      "a stored figure lasts so many Months, and raises all costs alike. Change that, or untick this.",
      "Keep",
    );
  const arriving = tidy(answers["People arriving"] / Math.max(1, populationOf(budget) ?? 0));
  const effects = {
    ...Object.fromEntries(
      AFFECTED.all.map((stream) => [stream, answers.Affects.includes(stream) ? answers.Change : 0]),
    ),
    ...{
      people: arriving - answers["People lost"],
      buildings: 0 - answers["Building damage"],
      costs: answers["Rise in costs"],
    },
  };
  const table = NATURAL_EVENTS.names(rules).match(name) ? "natural event" : "unnatural event";
  const months = answers.Months > 1 || printed.months > 1 ? answers.Months : printed.months;
  const figures: [key: string, now: number, wanted: number, isRate?: boolean][] = [
    ...Object.entries(effects).map(([column, wanted]): (typeof figures)[number] => [
      `event effect.${name}.${column}`,
      EVENT_EFFECTS.at(rules, name, column),
      wanted,
      true,
    ]),
    [`event sum.${name}.loss`, EVENT_SUMS.at(rules, name, "loss"), inCoins(answers.Loss ?? 0)],
    [`event sum.${name}.cost`, EVENT_SUMS.at(rules, name, "cost"), inCoins(answers.Cost ?? 0)],
    [`${table}.${name}.confidence`, printed.confidence, answers.Confidence ?? 0],
    [`${table}.${name}.months`, printed.months, months],
  ];
  return figures.flatMap(([key, now, wanted, isRate]) =>
    now === wanted ? [] : settingRule(campaign, `silver.${key}`, isRate ? `${tidy(wanted * 100)}%` : wanted),
  );
}

function notesOn(printed: BookEvent, scene: SilverScene, answers: Answers): (string | false | undefined)[] {
  const { name, note, loss, cost, times, trait, prices } = printed;
  const isSuggested = isUnpriced(printed, scene) && name in SUGGESTIONS;
  const dice = (loss && answers.Loss === undefined && loss) || (cost && answers.Cost === undefined && cost);
  return [
    `${note}.${isSuggested ? " The book gives no figure, so those proposed are Reeve's own." : ""}`,
    dice ? `It ${loss ? "loses" : "costs"} ${dice} × ${showNumber(times)}, rolled with that month's dice.` : undefined,
    trait && !answers.Trait ? `It changes ${trait} by ${showSigned(printed["trait change"])}.` : undefined,
    prices !== 0 && `That good's price changes by ${showRate(prices)}. Give Trade the new base price.`,
    name === "plague" && !answers["People lost"] && "Heard's dice count the dead, rolled with that month's dice.",
    name === "resource gained" && "For a new mine, use Open a mine instead.",
  ];
}

const { Trait, "Trait change": TRAIT_CHANGE } = SILVER_COLUMNS.Events;

export const SILVER_EVENT = actionUnder<SilverFacts>()({
  ...EVENT,
  more: ["Event", ...SELDOM, "Trait", "Trait change", "In place of"],
  about: "One of the book's events, which proposes its effects, or one of your own.",
  initial: proposal,
  fields: (scene) => ({
    Kind: optional(field.name(EVENTS, "One of the book's. Blank: your own, named under More.")),
    Event: optional(field.text("What to call it. Blank: its kind.")),
    ...strikeFields(scene),
    Confidence: CONFIDENCE,
    Keep: field.flag("Store these figures as house rules for every such event, and for the forecast."),
    ...{ Trait, "Trait change": TRAIT_CHANGE },
    "In place of": drawnEvent(scene, (kind) => eventNamed(kind, scene.domain.rules) !== undefined),
  }),
  plan(answers, doing) {
    const { Kind, Event, Where, Keep, "In place of": drawn } = answers;
    const { rules } = doing.domain;
    const printed = Kind === undefined ? undefined : eventNamed(Kind, rules);
    const title = drawn?.Event ?? Event ?? Kind;
    if (!title) throw new RuleError("choose one, or name an event of your own under More.", "Kind");
    if (Keep && !printed) throw new RuleError("only the book's events are drawn again. Choose a Kind.", "Keep");
    const cells: Cells = {
      ...{ ...strikeCells(answers, doing), Kind, "Effects as typed": Kind && "yes" },
      Confidence: doing.cells.Confidence ?? (printed?.confidence ? NONE : undefined),
      ...{ Trait: answers.Trait, "Trait change": answers.Trait && doing.cells["Trait change"] },
    };
    const { name, changes } = entering(doing, title, cells, drawn);

    // A row has one Change, so streams that are stored with another figure get a row each.
    const [, ...others] = printed && !Keep && !drawn?.["Effects as typed"] ? storedFor(printed.name, rules).income : [];
    const more = others.flatMap(([streams, Change]) => {
      const Affects = streams.filter((stream) => !answers.Affects.includes(stream)).join(", ");
      const shared = { ...struckCells(Where), Until: cells.Until, ...drawnAs(drawn), ...secretCell(answers) };
      return Affects ? doing.add(EVENT_ROWS, `${name}: ${Affects}`, { ...shared, Affects, Change }) : [];
    });
    return {
      words: strikeWords(title, Where, doing, spanOf(answers)),
      changes: [...changes, ...more, ...(printed && Keep ? keeping(printed, answers, doing) : [])],
      notes: printed && notesOn(printed, doing, doing.cells),
    };
  },
});
