import type { Place } from "../../workbook/sheets/workbook";
import type { RunBatch } from "./batches";
import { rangeOf } from "./ranges";

/** In the order of ERROR.TYPE's answers, from 1. */
const ENGLISH = ["#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#BUSY!", "#SPILL!"];

/**
 * Gives the English name of each error, from its text and a cell that shows it. Microsoft does not say whether a value
 * spells an error in the user's language, so Excel is asked once for the number of each text that is not English.
 */
export function errorNamer(): (run: RunBatch, found: ReadonlyMap<string, Place>) => Promise<Map<string, string>> {
  const names = new Map(ENGLISH.map((name) => [name, name]));
  return async (run, found) => {
    const unknown = [...found].filter(([text]) => !names.has(text));
    if (unknown.length === 0) return names;
    const answers = await run(async (context) => {
      const asked = unknown.map(([text, place]) => {
        const cell = rangeOf(context, { ...place, rows: 1, columns: 1 }).load("values");
        return { text, cell, type: context.workbook.functions.error_Type(cell).load("value") };
      });
      await context.sync();
      // The cell may have calculated since it was read.
      return asked.flatMap(({ text, cell, type }) => (cell.values[0]?.[0] === text ? { text, type: type.value } : []));
    }).catch(() => []);
    for (const { text, type } of answers) names.set(text, ENGLISH[type - 1] ?? text);
    return names;
  };
}
