import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openXlsx } from "../../src/hosts/browser/xlsx/open/open";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import { checkHistory } from "../../src/workbook";
import { apart } from "../child";
import { EMPIRE_HEXES } from "../empire";
import { atMost, type Figure, growth, type Part, shown } from "../figure";
import { closes, edits, openEmpire, turningTo } from "../sitting";
import { costOf } from "../timing";
import { TWENTY_YEARS } from "../workload";
import { STATEMENT, YEAR } from "../../src/workbook/layout/reports";

const sitting = apart(async (hexes: number, file: string) => {
  const workbook = await openEmpire(hexes, TWENTY_YEARS);
  const [edit, close] = [await edits(workbook, 20), await closes(workbook)];
  const [statement, year] = [await turningTo(workbook, STATEMENT), await turningTo(workbook, YEAR)];
  let lines = 0;
  const check = await costOf(async () => {
    const checked = await checkHistory(workbook);
    if (checked.findings[0]) throw new Error(checked.findings[0].message);
    lines = checked.lines;
  });
  const save = await costOf(async () => writeFileSync(file, (await saveXlsx(workbook)).xlsx));
  return { edit, close, statement, year, check, save, lines };
});

const opening = apart(async (file: string) => {
  const bytes = readFileSync(file);
  const open = await costOf(() => openXlsx(bytes));
  return { open, peak: process.resourceUsage().maxRSS / 1e6, megabytes: bytes.length / 1e6 };
});

type Jobs = Awaited<ReturnType<typeof sitting>> & Awaited<ReturnType<typeof opening>>;

async function jobsAt(hexes: number): Promise<Jobs> {
  const folder = mkdtempSync(path.join(tmpdir(), "reeve-bench-"));
  const file = path.join(folder, "empire.xlsx");
  try {
    return { ...(await sitting(hexes, file)), ...(await opening(file)) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const JOBS = { edit: "an edit", close: "a close", check: "Check history", save: "saving", open: "opening" } as const;

async function measure(): Promise<Figure[]> {
  const [tenth, empire] = [await jobsAt(EMPIRE_HEXES / 10), await jobsAt(EMPIRE_HEXES)];
  const { edit, close, check, save, open } = empire;
  return [
    atMost(
      "An edit, with the pane's re-read",
      edit.time,
      250,
      " ms",
      `${shown(edit.calculating)} ms and ${shown(edit.rereading)} ms in the pane`,
    ),
    atMost("A close", close.time / 1000, 2, " s", "a quiet month"),
    atMost(
      "A close, and turning to the Statement",
      (close.time + empire.statement.time) / 1000,
      2,
      " s",
      "which is worked out when it is seen",
    ),
    atMost("A close, and turning to Year", (close.time + empire.year.time) / 1000, 2, " s", "likewise"),
    atMost("Check history", check.time / 1000, 3, " s", `${shown(empire.lines)} lines`),
    atMost("Save as .xlsx", save.time / 1000, 8, " s", `a file of ${shown(empire.megabytes)} MB`),
    atMost("Open an .xlsx", open.time / 1000, 8, " s", "from its bytes to the grid's cells"),
    atMost("Its peak of memory", empire.peak, 1, " GB", "the whole process"),
    ...Object.entries(JOBS).flatMap(([job, name]) =>
      growth(name, empire[job as keyof typeof JOBS], tenth[job as keyof typeof JOBS]),
    ),
  ];
}

export const part: Part = {
  title: "The empire in its twentieth year",
  method:
    "In Univer's engine without a page, at 10,000 hexes, and at 1,000 to compare. Edits and closes are timed as in " +
    "daily work, and the other jobs once each. Memory is all that a job allocates on the heap.",
  measure,
};
