import { field, type Reading } from "../../core/fields";
import { table, type TableSpec } from "../../ledger/tables/spec";
import { fingerprint } from "../../core/hash";
import { put } from "../sheets/sheet";
import type { Area, Edit, Place } from "../sheets/workbook";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import { columnsOf } from "../../edition";
import { columnsUnder } from "../../ledger/campaign/schema";

/** The table only marks the sheet. The lists stand to its right, each under a heading. */
export const LISTS = table({
  name: "Lists",
  about: "What the drop-downs offer. They only suggest: Reeve reads other spellings too.",
  columns: { Lists: field.text("The lists stand to the right of this column.") },
});

export type RulebookReading = Reading & { readonly book: Rulebook };

/** How many rows of another table a drop-down of its names reaches. */
const MOST_NAMES = 200;

/** Gives columns their drop-downs, adding to the Lists sheet any list that it lacks. */
export class Lists {
  readonly edits: Edit[] = [];
  private readonly headings: unknown[];

  /**
   * @param corner The header cell of the Lists table.
   * @param headings That cell and those to its right.
   * @param readings One for each rulebook in play.
   * @param keyOf The header cell of a table's key column.
   */
  constructor(
    private readonly corner: Place,
    headings: readonly unknown[],
    private readonly readings: readonly RulebookReading[],
    private readonly keyOf: (table: string) => Place | undefined,
  ) {
    // The gap of one column keeps Excel from taking the lists into the table.
    this.headings = [headings[0], null, ...headings.slice(2)];
  }

  choicesFor(spec: TableSpec, header: string): Area | undefined {
    const column = columnsOf(spec)[header];
    const [other, ...more] = (!column?.namesSeveral && column?.refersTo) || [];
    const key = other && other !== spec.name && more.length === 0 ? this.keyOf(other) : undefined;
    if (key) return { ...key, row: key.row + 1, rows: MOST_NAMES, columns: 1 };
    const choices = this.readings.flatMap(
      (reading) => columnsUnder(reading.book, spec)[header]?.choices?.(reading) ?? [],
    );
    return this.listOf(header, [...new Set(choices)]);
  }

  /** Whether a list is one that `edits` adds. */
  isNew({ sheet, column }: Area): boolean {
    return this.edits.some((edit) => edit.kind === "cells" && edit.at.sheet === sheet && edit.at.column === column);
  }

  listOf(name: string, choices: readonly string[]): Area | undefined {
    if (choices.length === 0) return undefined;
    const mark = ` #${fingerprint(choices, 6)}`;
    let at = this.headings.findIndex((heading) => String(heading).endsWith(mark));
    if (at < 0) {
      at = this.headings.push(name + mark) - 1;
      const top = { ...this.corner, column: this.corner.column + at };
      const cells = choices.map((choice) => [choice]);
      // The heading goes last, so that a list which has one is whole.
      this.edits.push(put({ ...top, row: top.row + 1 }, cells), put(top, [[name + mark]]));
    }
    const { sheet, row, column } = this.corner;
    return { sheet, row: row + 1, column: column + at, rows: choices.length, columns: 1 };
  }
}
