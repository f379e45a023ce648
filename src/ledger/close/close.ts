import { showDice } from "../../core/dice";
import { RuleError } from "../../core/errors";
import { inCoins, money } from "../../core/money";
import { counted } from "../../core/words";
import { budgetOf } from "../budget/budget";
import { type Cell, textOf } from "../../core/cell";
import { type Line, MONEY_SECTIONS, type RecordedLine, type Section, type Status } from "../campaign/lines";
import type { DiceSource, DomainBudget, Hindsight, NeededRoll } from "../campaign/domain-budget";
import { linesOf, workingOf } from "../budget/summary";
import { type Calendar, type Month, monthsInYear, readMonth, showMonth, writeMonth } from "../../core/calendar";
import type { Campaign, Payment } from "../campaign/campaign";
import { addRow, type Cells, type Change, coalesced, setCell } from "../tables/changes";
import { withChanges } from "../reader/read";
import { messageOf } from "../tables/rows";
import { BEQUEST, INHERITANCE, ROLLS } from "../tables/dated";
import { MONTHS } from "../tables/history";
import { runYearSteps, type StepOptions, type StepOutcome } from "./year-steps";
import { populationOf } from "../campaign/people";
import { joined } from "../../core/lists";
import { withLandChanges } from "./land-changes";

export interface CloseOptions extends StepOptions {
  /** Throws the dice that are not stored. Without it they count as their average. */
  readonly dice?: DiceSource;
  readonly hindsight?: Hindsight;
}

/** All that closing the open month does. The same campaign and options always give the same close. */
export interface Close {
  readonly campaign: Campaign;
  readonly month: Month;
  readonly budgets: readonly DomainBudget[];
  /** The year end, and any other step that is due this month. */
  readonly steps: readonly StepOutcome[];
  /** The edits to the input tables. */
  readonly changes: readonly Change[];
}

/** Where a domain's last month was reopened, its heir takes what it now ends with. */
function bequestChanges({ campaign, domain, month, closingTreasury }: DomainBudget): Change[] {
  const isDue = (row: Payment, purpose: string): boolean => row.Month === month + 1 && row["Made for"] === purpose;
  const left = domain.payments.find((row) => isDue(row, BEQUEST));
  if (!left) return [];
  const payments = campaign.domains.flatMap((heir) => heir.payments);
  const taken = payments.find(
    (row) => isDue(row, INHERITANCE) && campaign.domainNamed(row["Inherited from"] ?? "") === domain,
  );
  const side = (row: Payment | undefined, isIn: boolean): Change[] =>
    row
      ? [setCell(row, "Amount", inCoins(Math.abs(closingTreasury))), setCell(row, "Kind", isIn ? "receipt" : "cost")]
      : [];
  return [...side(left, closingTreasury < 0), ...side(taken, closingTreasury >= 0)];
}

/** A month's close as a pure function of the campaign. It refuses while any input has a problem. */
export function closeMonth(campaign: Campaign, options: CloseOptions = {}): Close {
  const { budgets, problems } = budgetOf(campaign, { dice: options.dice, hindsight: options.hindsight });
  const [first] = problems;
  if (first) {
    const more =
      problems.length > 1
        ? ` There ${problems.length > 2 ? "are" : "is"} ${counted(problems.length - 1, "more problem")}.`
        : "";
    throw new RuleError(messageOf(first) + more);
  }
  if (budgets.length === 0) throw new RuleError(`No domain exists in ${showMonth(campaign.calendar, campaign.month)}.`);
  const steps = joined(budgets, (budget) => runYearSteps(budget, options));
  const parts = [...budgets, ...steps.filter(({ accepted }) => accepted)];
  const changes = joined(parts, (part) => part.changes).concat(joined(budgets, bequestChanges));
  return {
    campaign,
    month: campaign.month,
    budgets,
    steps,
    changes: coalesced(withLandChanges(campaign, budgets, changes)),
  };
}

/** Every line that a close posts for one domain. */
export const postedLines = ({ steps }: Close, budget: DomainBudget): Line[] => [
  ...linesOf(budget),
  ...steps.flatMap((step) => (step.budget === budget && step.accepted ? step.lines : [])),
];

/** A row of the Journal, read back. */
export function recordedLine(cells: Readonly<Record<string, Cell | undefined>>, calendar: Calendar): RecordedLine {
  const text = (header: string): string => textOf(cells[header]);
  const month = text("Source month") ? readMonth(calendar, text("Source month")) : undefined;
  return {
    ...{ domain: text("Domain"), section: text("Section") as Section, name: text("Line"), working: text("Working") },
    ...{ amount: money(Number(cells.Amount) || 0), shownAs: text("Shown as") || undefined },
    ...{ rule: text("Line rule"), party: text("Other party") || undefined },
    ...(text("Source table") && { source: { table: text("Source table"), key: text("Source row"), month } }),
    ...(text("Line status") && { status: text("Line status").split(", ") as Status[] }),
    ...(text("Sum assessed") && { assessed: money(Number(cells["Sum assessed"])) }),
  };
}

/** The close's rows of the Journal, domain by domain. */
export function journalRows(close: Close): Cells[] {
  const { calendar } = close.campaign;
  const Month = writeMonth(calendar, close.month);
  const named = calendar.names.length > 0 ? showMonth(calendar, close.month) : undefined;
  return joined(close.budgets, (budget) =>
    postedLines(close, budget).map((line) => {
      const { section, shownAs, rule, source, party, status, assessed } = line;
      const cells: Record<string, Cells[string]> = { Month };
      if (named) cells["Month by name"] = named;
      Object.assign(cells, { Domain: budget.domain.name, Section: section, Line: line.name });
      if (section in budget.totals) Object.assign(cells, { Amount: inCoins(line.amount), Coin: budget.domain.coin });
      cells.Working = workingOf(line);
      if (shownAs) cells["Shown as"] = shownAs;
      cells["Line rule"] = rule;
      if (source) Object.assign(cells, { "Source table": source.table, "Source row": source.key });
      if (source?.month !== undefined) cells["Source month"] = writeMonth(calendar, source.month);
      if (party) cells["Other party"] = party;
      if (status?.length) cells["Line status"] = status.join(", ");
      if (assessed !== undefined) cells["Sum assessed"] = inCoins(assessed);
      return cells;
    }),
  );
}

/** The close's rows of Months, one for each domain. The workbook adds the id and the checksum. */
export function monthsRows({ campaign, month, budgets }: Close): Cells[] {
  return budgets.map((budget) => {
    const { domain, totals, carried } = budget;
    const cells: Record<string, Cells[string]> = {
      Month: writeMonth(campaign.calendar, month),
      Domain: domain.name,
      Treasury: inCoins(budget.closingTreasury),
      Coin: domain.coin,
      Opening: inCoins(domain.opening.treasury),
      "Year length": monthsInYear(campaign.calendar),
    };
    for (const section of MONEY_SECTIONS) cells[section] = inCoins(totals[section]);
    const [Band, People] = [domain.book.band?.(carried.confidence, budget.rules), populationOf(budget)];
    if (Band !== undefined) Object.assign(cells, { Confidence: carried.confidence, Band });
    if (People !== undefined) cells.People = People;
    return Object.assign(cells, budget.monthCells);
  });
}

/** The campaign as it stands after a close, with no workbook touched. */
export const afterClose = (close: Close): Campaign =>
  withChanges(close.campaign, [...close.changes, ...monthsRows(close).map((cells) => addRow(MONTHS, cells))]);

/** The change that stores one roll, typed or thrown. Empty text takes it back. */
export const storeRoll = (
  { campaign, domain, month }: DomainBudget,
  { label, dice, row }: NeededRoll,
  result: number | "",
): Change =>
  row
    ? setCell(row, "Result", result)
    : addRow(ROLLS, {
        Roll: label,
        Domain: domain.name,
        Month: writeMonth(campaign.calendar, month),
        Dice: showDice(dice),
        Result: result,
      });

/** The changes that store those of some rolls that were just thrown. */
export const storeThrown = (budget: DomainBudget, rolls: readonly NeededRoll[]): Change[] =>
  rolls.flatMap((roll) => (roll.row?.Result === undefined ? storeRoll(budget, roll, roll.result ?? "") : []));

/** Throws every die that the open month still needs, the year end's included, and gives the changes that store them. */
export function drawRolls(campaign: Campaign, options: CloseOptions & { readonly dice: DiceSource }): Change[] {
  const { budgets, steps } = closeMonth(campaign, options);
  const parts = [
    ...budgets.map((budget) => ({ budget, rolls: budget.rolls })),
    ...steps.filter(({ accepted }) => accepted),
  ];
  return parts.flatMap(({ budget, rolls }) => storeThrown(budget, rolls));
}
