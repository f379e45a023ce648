import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import { saveXlsx } from "../../src/hosts/browser/xlsx/save/save";
import type { Draft } from "../../src/ledger/campaign/draft";
import type { Outline } from "../../src/workbook/sheets/workbook";
import { headlessWorkbook } from "../../tests/support/univer";
import { apart } from "../child";
import { empireOf } from "../empire";
import { atMost, type Figure, type Part, shown, under } from "../figure";
import { type Site, withSite } from "../pane";
import { layOut, played, rowsIn, TWENTY_YEARS } from "../workload";

const [DOMAINS, PAYMENTS] = [10, 1_940];
const PATIENCE = 300_000;

const WATCH_PAUSES = `new PerformanceObserver((tasks) => {
  sessionStorage.pause = Math.max(sessionStorage.pause ?? 0, ...tasks.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" })`;

/** A realm with so many standing payments that twenty years all but fill its Journal. */
function busyRealm(): Draft {
  const { settings, rows } = empireOf(100 * DOMAINS);
  const Payments = Array.from({ length: PAYMENTS }, (_, at) => ({
    ...{ Payment: `Rent ${at + 1}`, Domain: `Domain ${(at % DOMAINS) + 1}`, Month: "Y1 M1", Until: "no end" },
    ...{ Kind: "receipt", Amount: 1 + (at % 97) },
  }));
  return {
    settings,
    rows: { Domains: rows.Domains ?? [], Hexes: rows.Hexes?.filter((_, at) => at % 20 === 0) ?? [], Payments },
  };
}

const written = apart(async (file: string) => {
  const [{ workbook }, workload] = [headlessWorkbook(), await played(busyRealm(), TWENTY_YEARS)];
  await layOut(workbook, workload);
  writeFileSync(file, (await saveXlsx(workbook)).xlsx);
  return rowsIn(workload, "ReeveJournal");
});

async function linesOn(page: Page): Promise<number> {
  const { tables } = await page.evaluate<Outline>("reeve.workbook.outline()");
  return (tables.find(({ name }) => name === "ReeveJournal")?.area.rows ?? 0) - 1;
}

async function inChromium(site: Site, file: string, lines: number): Promise<Figure[]> {
  const tab = await site.openEmpty();
  const { page } = tab;
  page.setDefaultTimeout(PATIENCE);
  const press = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).first().click();
  // A page that loads afresh keeps its session's storage.
  await page.addInitScript(WATCH_PAUSES);
  await page.evaluate(WATCH_PAUSES);
  const pauses: Figure[] = [];
  const seconds = async (job: string, work: () => Promise<unknown>): Promise<string> => {
    const start = await site.cpuSeconds();
    await page.evaluate("sessionStorage.pause = 0");
    await work();
    const [spent, pause] = [
      `${shown((await site.cpuSeconds()) - start)} s`,
      Number(await page.evaluate("sessionStorage.pause")),
    ];
    pauses.push(atMost(`The page's longest pause in ${job}`, pause / 1000, 1, " s", "by the clock"));
    return spent;
  };
  const downloaded = async (button: string): Promise<string> =>
    (await Promise.all([page.waitForEvent("download"), press(button)]))[0].path();

  const opening = await seconds("opening", async () => {
    await page.locator('input[type="file"][accept*="xlsx"]').first().setInputFiles(file);
    await tab.switching(() => press("Open"));
    await page.getByRole("tab", { name: "History" }).click();
    await page.getByRole("button", { name: "Move old years" }).first().waitFor();
  });
  const opened = await linesOn(page);
  let bytes = 0;
  const saving = await seconds("saving", async () => {
    await tab.menu("Save a copy as .xlsx…");
    bytes = statSync(await downloaded("Save")).size;
  });
  let moved = 0;
  const moving = await seconds("moving", async () => {
    const copy = await downloaded("Move old years");
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), press("Pick the file and remove")]);
    await picker.setFiles(copy);
    moved = Number(
      (await page.getByText(/^Moved .* out of the Journal/).innerText()).split(" ")[1]?.replaceAll(",", ""),
    );
    await tab.saved();
  });
  return [
    atMost("Lines lost in opening it", lines - opened, 0, "", `${shown(lines)} lines, in ${opening}`),
    under("The file that it saves", bytes / 2 ** 20, 50, " MB", `in ${saving}`),
    atMost(
      "Lines lost in moving old years",
      opened - moved - (await linesOn(page)),
      0,
      "",
      `${shown(moved)} moved, in ${moving}`,
    ),
    ...pauses,
  ];
}

async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(path.join(tmpdir(), "reeve-bench-"));
  const file = path.join(folder, "full.xlsx");
  try {
    const lines = await written(file);
    return await withSite((site) => inChromium(site, file, lines));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const part: Part = {
  title: "A Journal at its limit",
  method:
    "Ten domains with many standing payments play 20 years. Chromium opens that file in the browser workbook, saves a " +
    "copy, and moves the old years out. Times are the CPU of all Chromium's processes.",
  measure,
};
