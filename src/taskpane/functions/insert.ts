import { isError } from "../../core/cell";
import { type Declaration, type Example, formulaOf } from "../../functions/declare";
import { quoted } from "../../core/words";
import { faultAmong } from "../../workbook/repair/results";
import { Refusal } from "../../workbook/sheets/refusal";
import { showPlace } from "../kit";
import type { Pane } from "../context/pane";

/** Writes an example's formula in the selected cell, asking first if that holds anything. */
export async function insertExample(
  pane: Pane,
  declaration: Declaration,
  example: Example,
): Promise<string | undefined> {
  const { sheet, row, column } = await pane.workbook.selection();
  const at = { sheet, row, column };
  const [block] = await pane.workbook.read([{ ...at, rows: 1, columns: 1 }], { formulas: true });
  const held = block?.formulas?.[0]?.[0] ?? block?.values[0]?.[0] ?? null;
  if (held !== null) {
    const body = `It holds ${quoted(isError(held) ? held.error : held)}. To keep that, select an empty cell first.`;
    if (!(await pane.confirm({ title: `Overwrite ${showPlace(at)}?`, body, action: "Overwrite" }))) return undefined;
  }
  await pane.workbook.write([{ kind: "cells", at, cells: [[{ formula: formulaOf(declaration, example) }]] }]);
  const { gives } = example;
  const size = typeof gives === "object" ? { rows: gives.length, columns: gives[0]?.length ?? 1 } : undefined;
  const fault = await faultAmong(pane.workbook, [at], size);
  if (fault) throw new Refusal(`${declaration.name} was entered, but ${fault.message}`, fault.place);
  return `${declaration.name} is in ${showPlace(at)}. Put your own figures or cells in its brackets.`;
}
