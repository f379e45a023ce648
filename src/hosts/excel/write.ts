import type { Value } from "../../campaign/cells/cell";
import type { Content, Edit } from "../../workbook/workbook";
import { BATCH_BYTES, bytesOf, type RunBatch } from "./batches";
import { addChart, addDropDown, addHighlight, applyStyle, freeze, setWidths } from "./looks";
import { rangeOf } from "./ranges";

/** More than office.js needs to say which range some cells are for, and to carry any other edit. */
const BYTES_A_RANGE = 1000;
const BYTES_AN_EDIT = 8000;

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
      const columns = edit.cells.reduce((widest, row) => Math.max(widest, row.length), 0);
      if (columns === 0) return;
      const entries = edit.cells.map((row) => Array.from({ length: columns }, (_, at) => entryOf(row[at] ?? null)));
      rangeOf(context, { ...edit.at, rows: entries.length, columns }).formulas = entries;
      return;
    }
    case "addTable": {
      const table = worksheets.getItem(edit.area.sheet).tables.add(rangeOf(context, edit.area), true);
      table.name = edit.table;
      table.style = "TableStyleLight1";
      return;
    }
    case "growTable": {
      // Excel measures the table within the batch, so one that grew by itself, or further by a co-author, keeps its size.
      const table = tables.getItem(edit.table);
      return table.resize(table.getRange().getBoundingRect(rangeOf(context, edit.area)));
    }
    case "shrinkTable":
      return tables.getItem(edit.table).resize(rangeOf(context, edit.area));
    case "style":
      return applyStyle(context, edit);
    case "highlight":
      return addHighlight(context, edit);
    case "widths":
      return setWidths(context, edit);
    case "freeze":
      return freeze(context, edit);
    case "dropDown":
      return addDropDown(context, edit);
    case "chart":
      return addChart(context, edit);
  }
}

/** An edit with its weight, or where it is too heavy for one request, its rows in order as several. */
function* weighed(edit: Edit): Generator<[Edit, number]> {
  if (edit.kind !== "cells") {
    yield [edit, BYTES_AN_EDIT + (edit.kind === "widths" ? edit.widths.length * BYTES_A_RANGE : 0)];
    return;
  }
  const columns = edit.cells.reduce((widest, row) => Math.max(widest, row.length), 0);
  const part = (from: number, to?: number): Edit => ({
    ...edit,
    at: { ...edit.at, row: edit.at.row + from },
    cells: edit.cells.slice(from, to),
  });
  let [first, bytes] = [0, BYTES_A_RANGE];
  for (const [at, row] of edit.cells.entries()) {
    const more = bytesOf(row.map(entryOf)) + 1 + (columns - row.length) * "null,".length;
    if (at > first && bytes + more > BATCH_BYTES) {
      yield [part(first, at), bytes];
      [first, bytes] = [at, BYTES_A_RANGE];
    }
    bytes += more;
  }
  yield [part(first), bytes];
}

function batchesOf(edits: readonly Edit[]): Edit[][] {
  const batches: Edit[][] = [];
  let room = 0;
  for (const [edit, bytes] of edits.flatMap((each) => [...weighed(each)])) {
    if (bytes > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(edit);
    room -= bytes;
  }
  return batches;
}

/** Applies edits in order, in one round trip unless they are too large for one. */
export async function write(run: RunBatch, edits: readonly Edit[]): Promise<void> {
  for (const batch of batchesOf(edits)) {
    await run((context) => {
      for (const edit of batch) apply(context, edit);
      return context.sync();
    });
  }
}
