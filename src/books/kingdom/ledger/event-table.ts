import { d } from "../../../core/dice";
import { RuleError } from "../../../core/errors";
import { inCoins } from "../../../core/money";
import type { Roller } from "../../../core/random";
import { sum } from "../../../core/rounding";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import { writeMonth } from "../../../core/calendar";
import { field, optional, orNone, type Reading } from "../../../core/fields";
import { addRow, type Cells, type Change } from "../../../ledger/tables/changes";
import { namer } from "../../../core/namer";
import { RowReader } from "../../../ledger/campaign/row-reader";
import { type RawRow, RowError, type RowOf } from "../../../ledger/tables/rows";
import { EVENTS } from "../../../ledger/tables/dated";
import { table } from "../../../ledger/tables/spec";
import { KINGDOM_EVENT_COLUMNS } from "./columns";

/** The budget never reads it: a drawn event is copied into Events, so later edits here change no turn. */
export const EVENT_TABLE = table({
  name: "Kingdom events",
  about: "The book has no event table, so these prompts and figures are Reeve's own. Change them, or add yours.",
  columns: {
    Event: field.text("What happens."),
    Weight: optional(orNone(field.whole("How likely it is beside the others. Blank: 1.", { max: 1000 })), 1),
    Cost: optional(field.money("Build Points lost."), 0),
    ...KINGDOM_EVENT_COLUMNS,
    Prompt: optional(field.text("A line to start the scene.")),
  },
});
export type Prompt = RowOf<typeof EVENT_TABLE>;

export const FIRST_PROMPTS: readonly Cells[] = [
  { Event: "A quiet month", Weight: 4, Prompt: "Nothing reaches the council but gossip." },
  { Event: "Fine harvest", Gain: 3, Prompt: "The barns are full, and the carters cannot keep up." },
  {
    Event: "Travelling fair",
    Gain: 1,
    Unrest: -1,
    Prompt: "Tumblers and tinkers ask for the common. One is not what he seems.",
  },
  { Event: "Settlers", Gain: 2, Prompt: "Thirty families ask for land, and will not say what they left behind." },
  { Event: "Old hoard", Gain: 4, Prompt: "A plough turns up coins of a king whom no one remembers." },
  { Event: "Local hero", Unrest: -2, Prompt: "A miller's daughter saves a village, and the songs have begun." },
  { Event: "Envoy", Prompt: "A neighbour offers a marriage, a treaty or a warning." },
  { Event: "Strange omen", Prompt: "The wells run warm for a day. Every priest has an explanation." },
  { Event: "Boundary feud", Unrest: 1, Prompt: "Two families claim one meadow, and both want a judgement." },
  { Event: "Bandits", Cost: 2, Unrest: 1, Prompt: "They know which wagons to stop. Someone is telling them." },
  { Event: "Flood", Cost: 3, Prompt: "The river takes a bridge, and uncovers a door in the bank." },
  { Event: "Fire", Cost: 3, Unrest: 1, Prompt: "A street burns, and people want someone to blame." },
  { Event: "Fever", Cost: 1, Unrest: 2, Prompt: "It began at the inn. The healers ask to close the roads." },
  { Event: "Beast in the hills", Unrest: 2, Prompt: "First sheep, and now a shepherd." },
  { Event: "Crooked official", Cost: 2, Prompt: "The accounts are perfect, and the granary is half empty." },
  { Event: "Smugglers", Cost: 1, Prompt: "Salt is cheap this month, and no one will say why." },
  { Event: "Pretender", Unrest: 3, Prompt: "A stranger has an old charter, and the old ruler's nose." },
];

export function readPrompts(rows: readonly RawRow[], reading: Reading): Prompt[] {
  const reader = new RowReader(reading);
  return rows.flatMap(
    (raw) =>
      reader.read(EVENT_TABLE.fields, raw, (problem) => {
        throw new RowError(problem);
      }) ?? [],
  );
}

/** One prompt, each as likely as its weight. */
export function drawPrompt(prompts: readonly Prompt[], roll: Roller): Prompt {
  const total = sum(prompts, ({ Weight }) => Weight);
  let left = total && roll(d(1, total));
  const drawn = total > 0 && prompts.find(({ Weight }) => (left -= Weight) <= 0);
  if (!drawn) throw new RuleError(`${EVENT_TABLE.name} has nothing to draw. Add a row to it.`);
  return drawn;
}

/** Puts an event into the open turn. Nothing shows whether it was drawn or chosen. */
export function addEvent(
  budget: DomainBudget,
  { Event, Cost, Gain, Unrest, Prompt }: Omit<Prompt, "raw" | "Weight">,
): Change {
  return addRow(EVENTS, {
    Event: namer(budget.events.map((event) => event.Event))(Event),
    Domain: budget.domain.name,
    Month: writeMonth(budget.campaign.calendar, budget.month),
    ...(Cost > 0 && { Cost: inCoins(Cost) }),
    ...(Gain > 0 && { Gain: inCoins(Gain) }),
    ...(Unrest !== 0 && { Unrest }),
    ...(Prompt && { Note: Prompt }),
  });
}
