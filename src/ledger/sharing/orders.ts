import { isBlank, textOf } from "../../core/cell";
import { attempt, blaming, RuleError } from "../../core/errors";
import type { Fields } from "../../core/fields";
import type { Money } from "../../core/money";
import { quoted } from "../../core/words";
import { actionNamed } from "../actions/catalogue";
import { ORDERS } from "../actions/orders-table";
import { planOf, questionsOf, type Request, sceneOf } from "../actions/perform";
import { previewOf } from "../actions/preview";
import { budgetOf } from "../budget/budget";
import type { Action, Scene } from "../campaign/action";
import type { Campaign, Domain } from "../campaign/campaign";
import { TABLE_LIST } from "../campaign/table-list";
import { withChanges } from "../reader/read";
import { type Change, removeRow } from "../tables/changes";
import { cellOf, type RawRow } from "../tables/rows";

/** What accepting an order does. */
export interface OrderPlan {
  readonly domain: Domain;
  /** The order in words. */
  readonly words: string;
  /** None where the order was carried out before. */
  readonly changes: readonly Change[];
  /** What it does to the domain's treasury in its month, and where that then closes. */
  readonly effect: Money;
  readonly treasury: Money;
}

export const isWaiting = (raw: RawRow): boolean => isBlank(cellOf(raw, "Outcome"));

const refOf = (raw: RawRow): number => Number(textOf(cellOf(raw, "Ref"))) || 0;

const madeRows = ({ tables }: Campaign): RawRow[] =>
  TABLE_LIST.flatMap((spec) => ("Made for" in spec.fields && tables.get(spec)) || []);

/** The number of the order that a row was made for, or 0. */
const orderOf = (raw: RawRow): number => Number(/^order (\d+)$/i.exec(textOf(cellOf(raw, "Made for")))?.[1] ?? 0);

/** An order's number: its own, unless it has none or was copied from another along with that one's. */
export function numberFor(raw: RawRow, orders: readonly RawRow[], campaign: Campaign): number {
  const alike = orders.filter((other) => refOf(other) === refOf(raw));
  if (refOf(raw) > 0 && alike[0] === raw && alike.every(isWaiting)) return refOf(raw);
  const made = madeRows(campaign);
  const taken = [...orders.map(refOf), ...made.map(orderOf)];
  return taken.reduce((most, number) => Math.max(most, number), 0) + 1;
}

/** The question of an action that each cell of its order answers, by header. */
const labelsOf = ({ order, dated }: Action): Readonly<Record<string, string | undefined>> => ({
  ...order,
  ...(dated && { When: "When" }),
});

/** The cells that an order for this action may fill, by header, each as the question that it answers. */
export function orderFields(action: Action, scene: Scene): Fields {
  const questions = questionsOf(action, scene);
  return Object.fromEntries(
    Object.entries(labelsOf(action)).flatMap(([header, label = ""]) =>
      questions[label] ? [[header, questions[label]]] : [],
    ),
  );
}

const HOUSEKEEPING = ["Order", "Domain", "Outcome", "Player", "Ref", "Sent as"];

/** Whether a column of Orders holds an answer to one of an action's questions. */
const isAnswer = (header: string): boolean => Object.hasOwn(ORDERS.fields, header) && !HOUSEKEEPING.includes(header);

/** A cell that the action would pass over is refused, as its player meant something by it. */
function requestOf(raw: RawRow, order: number, { book, reading }: Domain): Request {
  const name = blaming("Order", () => ORDERS.fields.Order.read(cellOf(raw, "Order"), reading));
  const action = actionNamed(book, name);
  if (!action?.order)
    throw new RuleError(`${book.title} has no rule for an order to ${name}. Give it as spending or a note.`);
  const [labels, answers] = [labelsOf(action), {} as Record<string, ReturnType<typeof cellOf>>];
  for (const header of Object.keys(ORDERS.fields).filter(isAnswer)) {
    const [cell, label] = [cellOf(raw, header), labels[header]];
    if (label) answers[label] = cell;
    else if (!isBlank(cell) && !/^[-–—]$/.test(textOf(cell)) && !(header === "Number" && Number(cell) === 1))
      throw new RuleError(`${quoted(name)} has no use for this. Clear it, or give another order.`, header);
  }
  return { action, answers, order };
}

function nameIn(raw: RawRow, { domains }: Campaign): string {
  const name = textOf(cellOf(raw, "Domain")) || (domains.length === 1 && domains[0]?.name);
  if (!name) throw new RuleError("this is blank. Say whose it is.", "Domain");
  return name;
}

/** Of the rows that an order adds, those that an earlier try did not get as far as writing. */
function unwritten(changes: readonly Change[], made: readonly RawRow[]): Change[] {
  const left = [...made];
  return changes.filter((change) => {
    if (change.kind !== "add" || !change.cells["Made for"]) return false;
    const at = left.findIndex(({ spec }) => spec === change.table);
    return at < 0 || left.splice(at, 1).length === 0;
  });
}

/** Works out an order against the open month, or says why it cannot be carried out. */
export function planOrder(
  raw: RawRow,
  number: number,
  campaign: Campaign,
  openMonth = budgetOf(campaign),
): OrderPlan | RuleError {
  return attempt(() => {
    if (openMonth.problems.length > 0) throw new RuleError("Mend the month's problems before you answer orders.");
    const scene = sceneOf(campaign, nameIn(raw, campaign), openMonth);
    const { domain, budget } = scene;
    const request = requestOf(raw, number, domain);
    const made = madeRows(campaign).filter((row) => orderOf(row) === number);
    const outcome = attempt((): OrderPlan => {
      const without = withChanges(
        campaign,
        made.map((row) => removeRow({ raw: row })),
      );
      const whole = planOf(request, made.length > 0 ? sceneOf(without, domain.name) : scene);
      const plan = made.length > 0 ? { ...whole, changes: unwritten(whole.changes, made) } : whole;
      const [{ balance, after }] = previewOf(campaign, domain.name, plan).differences;
      return { domain, words: plan.words, changes: plan.changes, effect: balance, treasury: after.closingTreasury };
    });
    if (!(outcome instanceof RuleError)) return outcome;
    // What was done in a month since closed need not be possible a second time.
    if (made.length > 0)
      return { domain, words: request.action.title, changes: [], effect: 0, treasury: budget.closingTreasury };
    const header = Object.entries(labelsOf(request.action)).find(([, label]) => label === outcome.argument)?.[0];
    throw header ? new RuleError(outcome.reason, header) : outcome;
  });
}
