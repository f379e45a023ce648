import type { Cell } from "../../core/cell";
import { type Money, money } from "../../core/money";
import { showMoney } from "../../core/words";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { isMoneySection, lineKey } from "../../ledger/campaign/lines";
import type { Place, Workbook } from "../sheets/workbook";
import { DOMAIN_COLUMNS, SOUND } from "./domain-sheet";
import { STATUS_ROW } from "./plan";
import type { Figures } from "./write";

/** Where a domain's sheet does not show the ledger's month. */
export interface Difference {
  readonly domain: string;
  readonly message: string;
  readonly place: Place;
}

const AMOUNTS = DOMAIN_COLUMNS.length - 1;

function differenceIn(
  { domain, sheet, lines, closing }: Figures,
  cells: readonly (readonly Cell[])[],
  budget: DomainBudget | undefined,
): Difference | undefined {
  const at = (row: number, column: number, message: string): Difference => ({
    domain,
    message,
    place: { sheet, row, column },
  });
  const status = cells[STATUS_ROW]?.[0];
  if (!budget || !Object.values<unknown>(SOUND).includes(status))
    return at(STATUS_ROW, 0, `${domain}'s sheet shows no figures, though Reeve has just worked it out.`);
  const sums = new Map(
    budget.lines.flatMap((line) => (isMoneySection(line.section) ? [[lineKey(line), line.amount]] : [])),
  );
  const wanted = [
    ...[...lines].map(([key, row]): [number, Money] => [row, sums.get(key) ?? 0]),
    [closing, budget.closingTreasury] as const,
  ];
  for (const [row, amount] of wanted) {
    const shown = cells[row]?.[AMOUNTS];
    if (typeof shown === "number" && money(shown) === amount) continue;
    const figure = typeof shown === "number" ? showMoney(money(shown)) : "no figure";
    return at(
      row,
      AMOUNTS,
      `${domain}'s sheet gave ${figure} for ${cells[row]?.[0]}, where the ledger has ${showMoney(amount, budget.domain.coin)}.`,
    );
  }
  return undefined;
}

export interface Comparison {
  /** The first on each sheet. */
  readonly differences: Difference[];
  /** False where the host gave no status at all, as one that is still calculating may. */
  readonly isAnswered: boolean;
}

export async function compare(
  workbook: Workbook,
  figures: readonly Figures[],
  budgets: readonly DomainBudget[],
): Promise<Comparison> {
  const areas = figures.map(({ sheet, closing }) => ({
    sheet,
    row: 0,
    column: 0,
    rows: closing + 1,
    columns: AMOUNTS + 1,
  }));
  const blocks = areas.length > 0 ? await workbook.read(areas) : [];
  const differences = figures.flatMap(
    (each, at) =>
      differenceIn(
        each,
        blocks[at]?.values ?? [],
        budgets.find(({ domain }) => domain.name === each.domain),
      ) ?? [],
  );
  return { differences, isAnswered: blocks.every(({ values }) => typeof values[STATUS_ROW]?.[0] === "string") };
}
