import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import type { TableSpec } from "../../src/ledger/tables/spec";

const SOURCE = resolve(__dirname, "../../src");

/** Every table that Reeve may put in a workbook: the budget's first. They are found in the source, so none is missed. */
export async function allTables(): Promise<TableSpec[]> {
  const found = new Map(TABLE_LIST.map((spec) => [spec.name, spec]));
  const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  for (const file of files.map((each) => resolve(SOURCE, each)).sort()) {
    const names = [...readFileSync(file, "utf8").matchAll(/^export const (\w+) = table\(/gm)];
    const exported: Record<string, TableSpec> = names.length > 0 ? await import(file) : {};
    for (const spec of names.flatMap(([, name = ""]) => exported[name] ?? [])) {
      // The workbook's Months has more columns than the budget's.
      if (Object.keys(spec.fields).length >= Object.keys(found.get(spec.name)?.fields ?? {}).length)
        found.set(spec.name, spec);
    }
  }
  return [...found.values()];
}
