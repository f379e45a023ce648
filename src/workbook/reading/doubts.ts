import type { Campaign } from "../../ledger/campaign/campaign";
import { type Cell, isBlank, textOf } from "../../core/cell";
import { isZeroText, NONE, type Reading } from "../../core/fields";
import { HOLDINGS } from "../../ledger/campaign/holdings";
import { cellOf, type Problem, type RawRow } from "../../ledger/tables/rows";
import { HOUSE_RULES } from "../../ledger/tables/settings";
import type { Column } from "../../ledger/tables/spec";
import { attempt } from "../../core/errors";
import { isEmpty } from "../tables/held-table";
import { isRecord } from "../tables/records";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import { columnsOf, RULEBOOKS } from "../../edition";
import { columnsUnder } from "../../ledger/campaign/schema";
import { remembered } from "../../core/remembered";

/* Cells that read without an error, but perhaps not as the GM meant. None of them blocks a close. */

const isZero = (cell: Cell | undefined): boolean => cell === 0 || isZeroText(cell);

function doubtOfZero(column: Column, reading: Reading): string | undefined {
  if (column.zeroIsNone) return `a typed 0 counts as blank here. For a real zero, type ${NONE}.`;
  const blank = column.form === "whole" && attempt(() => column.read(null, reading));
  return typeof blank === "number" && blank !== 0 ? `a typed 0 counts as blank here, which means ${blank}.` : undefined;
}

const withZeros = remembered((rows: readonly RawRow[]) => rows.filter(({ cells }) => cells.some(isZero)));

/** Only the pane can tell a typed 0 from a blank. */
function typedZeros({ tables, rules, domains, domainNamed }: Campaign): Problem[] {
  const bookOf = (raw: RawRow): Rulebook =>
    (domainNamed(textOf(cellOf(raw, "Domain"))) ?? domains[0])?.book ?? RULEBOOKS[0];
  return [...tables].flatMap(([spec, rows]) =>
    (isRecord(spec) ? [] : withZeros(rows)).flatMap((raw) =>
      Object.entries(columnsUnder(bookOf(raw), spec, cellOf(raw, "Kind"), rules.books)).flatMap(([column, field]) => {
        const reason = isZero(cellOf(raw, column)) && doubtOfZero(field, { book: bookOf(raw), rules });
        return reason ? { raw, column, reason } : [];
      }),
    ),
  );
}

function emptyRules({ tables }: Campaign): Problem[] {
  const reason = "this is empty, which counts as 0. Type the figure that you want, even if it is 0.";
  const empties = (tables.get(HOUSE_RULES) ?? []).filter((raw) => isEmpty(cellOf(raw, "Value")));
  return empties.map((raw) => ({ raw, column: "Value", reason }));
}

/** Sums that a holding's kind does not read, such as an Income on a mine. */
function unreadSums({ domains }: Campaign): Problem[] {
  const sums = Object.entries(columnsOf(HOLDINGS)).flatMap(([header, { form }]) => (form === "money" ? header : []));
  return domains.flatMap(({ holdings }) =>
    holdings.flatMap((holding) => {
      const { raw, Kind } = holding;
      const reason = `the kind ${Kind} does not use this column, so it has no effect. For your own figure, override the budget's line.`;
      return sums.flatMap((column) =>
        column in holding || isBlank(cellOf(raw, column)) ? [] : { raw, column, reason },
      );
    }),
  );
}

export const doubtfulCells = (campaign: Campaign): Problem[] =>
  [typedZeros, emptyRules, unreadSums].flatMap((doubts) => doubts(campaign));
