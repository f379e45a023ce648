import { attempt, RuleError } from "../../core/errors";
import { inCoins, MAX_COINS, type Money } from "../../core/money";
import { quoted } from "../../core/words";
import { budgetOf, type OpenMonth } from "../budget/budget";
import { writeMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../campaign/campaign";
import { isBlank, textOf } from "../../core/cell";
import { addRow, type Change } from "../tables/changes";
import { withChanges } from "../reader/read";
import { RowReader } from "../campaign/row-reader";
import { cellOf, type RawRow } from "../tables/rows";
import { carryOut } from "./order-kinds";
import { ORDERS } from "../tables/orders";
import { ESTATE_TABLES } from "../campaign/table-list";
import type { Order } from "../campaign/proposals";

/** What accepting an order does. */
export interface Plan {
  readonly domain: Domain;
  /** The order in words. */
  readonly words: string;
  /** Absent where the order was carried out before. */
  readonly change?: Change;
  /** What it does to the domain's treasury this month, and where that then closes. */
  readonly effect: Money;
  readonly treasury: Money;
}

export const isWaiting = (raw: RawRow): boolean => isBlank(cellOf(raw, "Outcome"));

const refOf = (raw: RawRow): number => Number(textOf(cellOf(raw, "Ref"))) || 0;

const madeRows = ({ tables }: Campaign): RawRow[] =>
  Object.values(ESTATE_TABLES).flatMap((spec) => tables.get(spec) ?? []);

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

function domainOf(raw: RawRow, campaign: Campaign): Domain {
  const name = textOf(cellOf(raw, "Domain"));
  const domain = name || campaign.domains.length > 1 ? campaign.domainNamed(name) : campaign.domains[0];
  if (!domain) {
    throw new RuleError(name ? `${quoted(name)} is not a known domain.` : "this is blank. Say whose it is.", "Domain");
  }
  if (!isActive(domain.facts, campaign.month)) throw new RuleError(`${domain.name} does not exist now.`, "Domain");
  return domain;
}

const treasuryIn = ({ budgets }: OpenMonth, { name }: Domain): Money =>
  budgets.find((budget) => budget.domain.name === name)?.closingTreasury ?? 0;

/** Works out an order against the open month, or says why it cannot be carried out. */
export function planOf(
  raw: RawRow,
  number: number,
  campaign: Campaign,
  openMonth = budgetOf(campaign),
): Plan | RuleError {
  return attempt(() => {
    if (openMonth.problems.length > 0) throw new RuleError("Mend the month's problems before you answer orders.");
    const domain = domainOf(raw, campaign);
    const order = new RowReader(domain.reading).read(ORDERS.fields, raw, ({ reason, column }) => {
      throw new RuleError(reason, column);
    }) as Order;
    const [words, edit] = carryOut({
      ...{ order, campaign, domain, Month: writeMonth(campaign.calendar, campaign.month) },
      named: (name) => `${name} (order ${number})`,
    });
    const change = edit.kind === "add" ? addRow(edit.table, { ...edit.cells, "Made for": `order ${number}` }) : edit;
    const wasMade = madeRows(campaign).some((row) => orderOf(row) === number);
    const tried = wasMade ? openMonth : budgetOf(withChanges(campaign, [change]));
    const [problem] = tried.problems;
    if (problem) throw new RuleError(problem.reason, problem.column);
    const [before, after] = [treasuryIn(openMonth, domain), treasuryIn(tried, domain)];
    if (Math.abs(inCoins(after)) > MAX_COINS) throw new RuleError("That costs more than a ledger can count.");
    return { domain, words, change: wasMade ? undefined : change, effect: after - before, treasury: after };
  });
}
