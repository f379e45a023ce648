import type { Value } from "../../core/cell";
import type { Content, Edit } from "../../workbook/sheets/workbook";
import type { RunBatch } from "./batches";
import { addChart, addDropDown, addHighlight, applyStyle, freeze, setPrintLayout, setWidths } from "./looks";
import type { Hiding } from "./outline";
import { rangeOf } from "./ranges";
import { requestsOf, widthOf } from "./requests";

/**
 * The one place where text goes into Excel, which would otherwise read "1-2" as a date and "+1 morale" as a formula.
 * The apostrophe marks a cell as text and is no part of its value.
 */
function entryOf(content: Content | null): Value | null {
  if (typeof content === "string") return content && `'${content}`;
  return typeof content === "object" && content !== null ? content.formula : content;
}

function apply(context: Excel.RequestContext, edit: Edit): void {
  const { worksheets, tables } = context.workbook;
  switch (edit.kind) {
    case "addSheet": {
      const sheet = worksheets.add(edit.sheet);
      if (edit.gridlines !== undefined) sheet.showGridlines = edit.gridlines;
      if (edit.tabColor !== undefined) sheet.tabColor = edit.tabColor;
      return;
    }
    case "deleteSheet":
      return worksheets.getItem(edit.sheet).delete();
    case "hideSheet":
      worksheets.getItem(edit.sheet).visibility = edit.hidden ? "Hidden" : "Visible";
      return;
    case "cells": {
      const columns = widthOf(edit);
      if (columns === 0) return;
      const entries = edit.cells.map((row) => Array.from({ length: columns }, (_, at) => entryOf(row[at] ?? null)));
      rangeOf(context, { ...edit.at, rows: entries.length, columns }).formulas = entries;
      return;
    }
    case "addTable": {
      const table = worksheets.getItem(edit.area.sheet).tables.add(rangeOf(context, edit.area), true);
      table.name = edit.table;
      table.style = "TableStyleLight1";
      table.showBandedRows = false;
      return;
    }
    case "growTable": {
      // Excel measures the table within the batch, so one that grew by itself, or further by a co-author, keeps its size.
      const table = tables.getItem(edit.table);
      return table.resize(table.getRange().getBoundingRect(rangeOf(context, edit.area)));
    }
    case "shrinkTable":
      // Or a filter could leave rows hidden below the table, where the next ones are to be written.
      tables.getItem(edit.table).clearFilters();
      return tables.getItem(edit.table).resize(rangeOf(context, edit.area));
    case "deleteRows":
      // Excel deletes nothing from a filtered table.
      tables.getItem(edit.table).clearFilters();
      return rangeOf(context, edit.area).delete("Up");
    case "style":
      return applyStyle(context, edit);
    case "highlight":
      return addHighlight(context, edit);
    case "widths":
      return setWidths(context, edit);
    case "freeze":
      return freeze(context, edit);
    case "print":
      return setPrintLayout(context, edit);
    case "dropDown":
      return addDropDown(context, edit);
    case "chart":
      return addChart(context, edit);
  }
}

/** Applies edits in order, in one round trip unless they are too large for one. */
export async function write(run: RunBatch, edits: readonly Edit[], hiding: Hiding): Promise<void> {
  for (const batch of requestsOf(edits, hiding)) {
    await run((context) => {
      for (const edit of batch) apply(context, edit);
      return context.sync();
    });
  }
}
