import type { Workbook } from "../sheets/workbook";
import { CELL_CASES } from "./cell-cases";
import { FORMULA_CASES } from "./formula-cases";
import { SHEET_CASES } from "./sheet-cases";
import { TABLE_CASES } from "./table-cases";
import { type Result, runTrials, type Trial } from "./examples";
import { PROBES, type Probing } from "./probes";
import { type Case, isScratchSheet, onScratch } from "./scratch";

/** What every Workbook must do. The tests run it on each host, and the pane on the one that it is in. */
export const CONTRACT: readonly Case[] = [...CELL_CASES, ...SHEET_CASES, ...TABLE_CASES, ...FORMULA_CASES];

export interface Report {
  readonly host: Workbook["host"];
  readonly contract: readonly Result[];
  readonly examples: readonly Result[];
  readonly findings: readonly { readonly question: string; readonly answer: string }[];
  /** Scratch sheets that could not be removed. */
  readonly leftBehind: readonly string[];
}

const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const sheetsOf = async (workbook: Workbook): Promise<string[]> =>
  (await workbook.outline()).sheets.map(({ name }) => name);

/** Tries the contract, the worked examples and the probes, each on a sheet of its own that is then removed. */
export async function checkHost(
  workbook: Workbook & Probing,
  trials: readonly Trial[],
  onProgress: (done: number, total: number, asks?: string) => void = () => undefined,
  { byHand = false } = {},
): Promise<Report> {
  const probes = [...((await workbook.probes?.()) ?? []), ...PROBES];
  const findings: Report["findings"][number][] = [];
  const [before, selection] = [await sheetsOf(workbook), await workbook.selection()];
  // Where no sheet can be added, one refusal says more than a report full of them.
  await onScratch(workbook, async () => undefined);

  let done = 0;
  const total = CONTRACT.length + 1 + probes.length;
  const advance = (): void => onProgress(++done, total);

  // These go first, before the contract provokes refusals of its own, and while the user is still watching.
  for (const { question, asks, run } of probes) {
    if (asks && byHand) onProgress(done, total, asks);
    const answer =
      asks && !byHand ? "Not tried: it takes a step by hand" : await onScratch(workbook, run).catch(reasonOf);
    findings.push({ question, answer });
    advance();
  }

  const contract: Result[] = [];
  for (const { name, run } of CONTRACT) {
    contract.push({ name, fault: await onScratch(workbook, run).then(() => undefined, reasonOf) });
    advance();
  }

  const examples = await onScratch(workbook, (scratch) => runTrials(scratch, trials)).catch((error: unknown) => [
    { name: "Entering the formulas", fault: reasonOf(error) },
  ]);
  advance();

  const after = await sheetsOf(workbook);
  if (after.includes(selection.sheet)) await workbook.select(selection);
  const leftBehind = after.filter((name) => isScratchSheet(name) && !before.includes(name));
  return { host: workbook.host, contract, examples, findings, leftBehind };
}

export const faultsOf = (results: readonly Result[]): Result[] => results.filter(({ fault }) => fault !== undefined);

export const scoreOf = (results: readonly Result[]): string =>
  `${results.length - faultsOf(results).length} of ${results.length} passed`;

/** The report as plain text for a bug report. It holds nothing from the workbook's own sheets. */
export function reportText({ host, contract, examples, findings, leftBehind }: Report, browser: string): string {
  const part = (title: string, results: readonly Result[]): string[] => [
    `${title}: ${scoreOf(results)}`,
    ...faultsOf(results).map(({ name, fault }) => `- FAILED ${name}: ${fault}`),
  ];
  return [
    `Reeve check, in ${host === "excel" ? "Excel" : "the browser workbook"}`,
    browser,
    "",
    ...part("Reading and writing", contract),
    ...part("Worked examples", examples),
    ...leftBehind.map((sheet) => `- The sheet "${sheet}" could not be removed`),
    "",
    "Findings",
    ...findings.map(({ question, answer }) => `- ${question}: ${answer}`),
    "",
    "Not tried, since each takes a second person or file: a co-author without the add-in, two co-authors adding rows at once, a workbook moved between computers or between web and desktop, and opening a generated file that has Reeve formulas.",
  ].join("\n");
}
