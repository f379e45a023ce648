import type { Value } from "../../core/cell";
import type { Content, Edit } from "../../workbook/sheets/workbook";
import { addChart, addDropDown, addHighlight, applyStyle, freeze, setPrintLayout, setWidths } from "./looks";
import { isLong, rangeOf } from "./ranges";
import { widthOf } from "./requests";

/**
 * The one place where text goes into Excel, which would otherwise read "1-2" as a date and "+1 morale" as a formula.
 * The apostrophe marks a cell as text and is no part of its value.
 */
function entryOf(content: Content | null): Value | null {
  if (typeof content === "string") return content && `'${content}`;
  return typeof content === "object" && content !== null ? content.formula : content;
}

export type Apply = (context: Excel.RequestContext, edit: Edit) => void;

/** Queues the part of an edit that the ledger depends on. */
export const applyData: Apply = (context, edit) => {
  const { worksheets, tables } = context.workbook;
  switch (edit.kind) {
    case "addSheet":
      return void worksheets.add(edit.sheet);
    case "deleteSheet":
      return worksheets.getItem(edit.sheet).delete();
    case "renameSheet":
      worksheets.getItem(edit.sheet).name = edit.to;
      return;
    case "cells": {
      const columns = widthOf(edit);
      if (columns === 0) return;
      const entries = edit.cells.map((row) => Array.from({ length: columns }, (_, at) => entryOf(row[at] ?? null)));
      // A reopen puts back a GM's own text whole, however long.
      const plane = edit.cells.some((row) => row.some(isLong)) ? "values" : "formulas";
      rangeOf(context, { ...edit.at, rows: entries.length, columns })[plane] = entries;
      return;
    }
    case "addTable":
      worksheets.getItem(edit.area.sheet).tables.add(rangeOf(context, edit.area), true).name = edit.table;
      return;
    case "renameTable":
      tables.getItem(edit.table).name = edit.to;
      return;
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
  }
};

/** Queues the part of an edit that only changes how things look. */
export const applyLook: Apply = (context, edit) => {
  const { worksheets, tables } = context.workbook;
  switch (edit.kind) {
    case "addSheet":
      if (edit.tabColor !== undefined) worksheets.getItem(edit.sheet).tabColor = edit.tabColor;
      if (edit.gridlines === false) worksheets.getItem(edit.sheet).showGridlines = false;
      if (edit.position !== undefined) worksheets.getItem(edit.sheet).position = edit.position;
      return;
    case "hideSheet":
      worksheets.getItem(edit.sheet).visibility = edit.hidden ? "Hidden" : "Visible";
      return;
    case "addTable": {
      const table = tables.getItem(edit.table);
      table.style = "TableStyleLight1";
      table.showBandedRows = false;
      return;
    }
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
};

export const hasData = ({ kind }: Edit): boolean =>
  [
    "addSheet",
    "deleteSheet",
    "renameSheet",
    "cells",
    "addTable",
    "renameTable",
    "growTable",
    "shrinkTable",
    "deleteRows",
  ].includes(kind);

/** The lot in which an edit's look is sent, if it has one. Excel stops a batch at a refusal, so each lot is a batch. */
export function lookOf(edit: Edit): string | undefined {
  switch (edit.kind) {
    case "addSheet":
      return (edit.tabColor ?? edit.position) !== undefined || edit.gridlines === false ? "sheet styles" : undefined;
    case "freeze":
      return "frozen headers";
    case "print":
      return "page layouts";
    case "hideSheet":
      return "hidden sheets";
    case "dropDown":
      return "drop-downs";
    case "highlight":
      return "highlights";
    case "chart":
      return "charts";
    default:
      return edit.kind === "addTable" || !hasData(edit) ? "formats" : undefined;
  }
}
