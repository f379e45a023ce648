import { rankOf, readMonth, writeMonth } from "../../core/calendar";
import { inCoins } from "../../core/money";
import type { Campaign, Domain, Payment } from "../campaign/campaign";
import { correctionOf } from "../campaign/correction-rows";
import type { Source } from "../campaign/lines";
import { allRowsOf } from "../campaign/past";
import { TABLE_LIST } from "../campaign/table-list";
import type { Cells } from "../tables/changes";
import { type MistakeKind, PAYMENTS } from "../tables/dated";
import type { Difference } from "../tables/differences";
import { textOf } from "../../core/cell";
import { cellOf } from "../tables/rows";

/* How a correction's rows of Payments hold its mistake, and the edits that it made to other rows. */

/** One sum of a closed month that was wrong. Months are as the sheets write them, since the calendar may change. */
export interface Mistake {
  readonly domain: string;
  readonly month: string;
  readonly kind: MistakeKind;
  /** How far it was off: in hundredths with the sign of money in, or in points of Confidence. */
  readonly amount: number;
  /** The line's, or none for a sum that was left out. */
  readonly rule?: string;
  readonly source?: Omit<Source, "month"> & { readonly month?: string };
  /** For a sum that was left out: the name that the GM gave it, and who received it. */
  readonly name?: string;
  readonly payee?: string;
  /** For a secret sum: what players see of it. */
  readonly shownAs?: string;
}

/** A correction that has been posted. */
export interface Earlier {
  readonly title: string;
  readonly postedIn: string;
  readonly mistakes: Mistake[];
  readonly edits: Difference[];
}

export const sourceIn = ({ calendar }: Campaign, source: Mistake["source"]): Source | undefined =>
  source && { ...source, month: source.month === undefined ? undefined : readMonth(calendar, source.month) };

/** @param was The points that the month had, for a change to Confidence. */
export const mistakeCells = ({ kind, amount, rule, source, name, payee }: Mistake, was: number): Cells => ({
  ...{ "Corrects as": kind, "Corrects rule": rule, "Corrects payee": payee },
  ...{ "Corrects table": source?.table, "Corrects row": source?.key ?? name, "Corrects row month": source?.month },
  ...(kind === "confidence"
    ? { Amount: 0, "Corrected from": String(was), "Corrected to": String(was + amount) }
    : { Amount: inCoins(amount) }),
});

function mistakeIn({ calendar }: Campaign, domain: Domain, row: Payment): Mistake[] {
  const {
    Corrects,
    "Corrects as": kind,
    "Corrects rule": rule,
    "Corrects table": table,
    "Corrects row": key = "",
  } = row;
  if (Corrects === undefined || !kind) return [];
  const points = Number(row["Corrected to"]) - Number(row["Corrected from"]);
  return [
    {
      ...{ domain: domain.name, month: writeMonth(calendar, Corrects), kind, rule, payee: row["Corrects payee"] },
      amount: kind === "confidence" ? points : row.Amount,
      ...(table && { source: { table, key, month: row["Corrects row month"] } }),
      ...(!rule && { name: key, shownAs: row["Shown as"]?.replace(`${correctionOf(row)}: `, "") }),
    },
  ];
}

/** The row's name, domain and month stand in cells of their own, so that a rename reaches them. */
export function editCells({ table, was, now }: Difference): Cells {
  const row = was ?? now ?? {};
  const packed = (cells: Cells | undefined): string | undefined =>
    cells &&
    JSON.stringify(Object.fromEntries(Object.entries(cells).filter(([header]) => !table.identity.includes(header))));
  return {
    ...{
      "Corrects table": table.name,
      "Corrects row": row[table.key],
      "Corrects row month": table.dated ? row.Month : "",
    },
    ...{ Amount: 0, "Corrected from": packed(was), "Corrected to": packed(now) },
  };
}

/** The edit that a row of a correction records, if it records one. It reads cells, since the row may be half written. */
export function editIn({ raw }: Pick<Payment, "raw">): Difference[] {
  const text = (column: string): string => textOf(cellOf(raw, column));
  const table = TABLE_LIST.find(({ name }) => name === text("Corrects table"));
  if (!table || text("Corrects as")) return [];
  const identity = {
    Domain: text("Domain"),
    [table.key]: text("Corrects row"),
    ...(table.dated && { Month: text("Corrects row month") }),
  };
  try {
    const [was, now] = ["Corrected from", "Corrected to"].map((column) =>
      text(column) ? { ...JSON.parse(String(cellOf(raw, column))), ...identity } : undefined,
    );
    return [{ table, was, now }];
  } catch {
    // The cell was typed over, and the edit now stands as the GM's own.
    return [];
  }
}

/** Every correction that Payments holds, in the order posted. */
export function earlierCorrections(campaign: Campaign): Earlier[] {
  const found = new Map<string, Earlier>();
  const rows = campaign.domains.flatMap((domain) =>
    allRowsOf(campaign, domain, PAYMENTS).map((row) => ({ domain, row })),
  );
  for (const { domain, row } of rows.sort((a, b) => a.row.raw.index - b.row.raw.index)) {
    const [title, postedIn] = [correctionOf(row), writeMonth(campaign.calendar, row.Month)];
    if (!title) continue;
    const earlier = found.get(title + postedIn) ?? { title, postedIn, mistakes: [], edits: [] };
    found.set(title + postedIn, earlier);
    // An heir holds the mistake of a domain that has ended.
    earlier.mistakes.push(...mistakeIn(campaign, campaign.domainNamed(row["Inherited from"] ?? "") ?? domain, row));
    earlier.edits.push(...editIn(row));
  }
  return [...found.values()].sort((a, b) => rankOf(a.postedIn) - rankOf(b.postedIn));
}

/** The corrections that a month's record does not yet show, nor that of any month that they go back to. */
export function inPlay(
  campaign: Campaign,
  month: string,
  months: readonly string[],
): { from: string; earlier: Earlier[] } {
  const all = earlierCorrections(campaign).filter(({ mistakes }) =>
    mistakes.every((each) => months.includes(each.month)),
  );
  for (let from = month; ;) {
    const earlier = all.filter(({ postedIn }) => rankOf(postedIn) > rankOf(from));
    const before = earlier.flatMap(({ mistakes }) => mistakes).find((each) => rankOf(each.month) < rankOf(from));
    if (!before) return { from, earlier };
    from = before.month;
  }
}
