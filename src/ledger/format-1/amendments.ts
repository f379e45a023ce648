import { rankOf, writeMonth } from "../../core/calendar";
import { isBlank, textOf } from "../../core/cell";
import type { Campaign } from "../campaign/campaign";
import { madeFor } from "../campaign/correction-rows";
import { type Change, setCell } from "../tables/changes";
import { BEQUEST, INHERITANCE, OVERRIDES, PAYMENTS } from "../tables/dated";
import { cellOf, nameOf, type RawRow } from "../tables/rows";

/* Format 1 knew the rows of corrections and successions by their names. These changes say the same in columns. */

const TITLE = /^Correction(?: \d+)? to Y-?\d+ M\d+(?=: |$)/;

const text = (raw: RawRow, column: string): string => textOf(cellOf(raw, column));

const setting = (raw: RawRow, cells: Readonly<Record<string, string>>): Change[] =>
  Object.entries(cells).map(([column, value]) => setCell({ raw }, column, value));

const unmarked = (rows: readonly RawRow[] = []): RawRow[] => rows.filter((raw) => isBlank(cellOf(raw, "Made for")));

/** Besides its mistake, format 1 marked the line that was worked out from it and the payee's side, which now follow. */
function correctionRows({ tables }: Campaign): Change[] {
  const rows = unmarked(tables.get(PAYMENTS)).filter((raw) => TITLE.test(nameOf(raw)));
  const mistakes = new Map<string, RawRow>();
  return rows.flatMap((raw) => {
    const [title = ""] = TITLE.exec(nameOf(raw)) ?? [];
    const [key, cells] = [`${title}\n${text(raw, "Month")}`, { "Made for": madeFor(title) }];
    if (isBlank(cellOf(raw, "Corrects as"))) return setting(raw, cells);
    const alike = rows.filter((other) => other !== raw && text(other, "Month") === text(raw, "Month"));
    const isNoted = (each: RawRow): boolean =>
      nameOf(each).startsWith(`${title}: `) && /^It was /.test(text(each, "Note"));
    if (mistakes.has(key) || (!isNoted(raw) && alike.some(isNoted)))
      return setting(raw, { ...cells, Corrects: "", "Corrects as": "" });
    mistakes.set(key, raw);
    const payee = alike.find((other) => nameOf(other).startsWith(`${nameOf(raw)} from `));
    return setting(raw, {
      ...{ ...cells, "Corrects row": nameOf(raw).slice(title.length + 2) },
      ...(payee && { "Corrects payee": text(payee, "Domain") }),
    });
  });
}

/** In a closed month, an Amount beside Unpaid was all that was owed. */
function overrideRows({ tables, calendar, month }: Campaign): Change[] {
  return unmarked(tables.get(OVERRIDES)).flatMap((raw) => {
    const [title] = TITLE.exec(text(raw, "Reason")) ?? [];
    if (title) return setting(raw, { "Made for": madeFor(title), "Overrides rule": "overhead peak" });
    const isClosed = rankOf(text(raw, "Month")) < rankOf(writeMonth(calendar, month));
    const [amount, isUnpaid] = [cellOf(raw, "Amount"), /^(y|true|x|1)/i.test(text(raw, "Unpaid"))];
    if (!isClosed || !isUnpaid || !amount || typeof amount === "object") return [];
    return [setCell({ raw }, "Owed in all", amount), setCell({ raw }, "Amount", "")];
  });
}

function bequestRows({ tables, domainNamed }: Campaign): Change[] {
  const rows = unmarked(tables.get(PAYMENTS));
  return rows
    .filter((raw) => nameOf(raw) === "Left to its heir")
    .flatMap((left) => {
      const ended = domainNamed(text(left, "Domain"));
      const taken = rows.find((raw) =>
        ["Treasury", "Debts"].some((what) => nameOf(raw) === `${what} from ${ended?.name}`),
      );
      return [
        ...setting(left, { "Made for": BEQUEST }),
        ...(taken && ended
          ? [
              ...setting(taken, { "Made for": INHERITANCE, "Inherited from": ended.name }),
              ...setting(ended.facts.raw, { "Left to": text(taken, "Domain") }),
            ]
          : []),
      ];
    });
}

export const amendmentChanges = (campaign: Campaign): Change[] => [
  ...correctionRows(campaign),
  ...overrideRows(campaign),
  ...bequestRows(campaign),
];
