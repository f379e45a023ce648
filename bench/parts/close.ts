import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import { bytesOf } from "../../src/hosts/excel/batches";
import { postClose, previewClose, readLedger } from "../../src/workbook";
import { findTable } from "../../src/workbook/tables/held-table";
import type { Workbook } from "../../src/workbook/sheets/workbook";
import { EMPIRE_HEXES, empireOf } from "../empire";
import { layOut, played, rowsIn, TWENTY_YEARS, type Workload } from "../workload";
import { atMost, type Figure, type Part, shown, under } from "../figure";
import { atRest, newExcel, type Simulator, withPane } from "../pane";

/** The megabytes of the values in the tables that a close works from, each counted once. */
async function inputOf(workbook: Workbook): Promise<number> {
  const outline = await workbook.outline();
  const areas = TABLE_LIST.flatMap(({ excelName }) => findTable(outline, excelName)?.area ?? []);
  return bytesOf((await workbook.read(areas)).map(({ values }) => values)) / 1e6;
}

/** The round trips up to the preview, and those from the confirming on. */
type Trips = readonly [preview: number, posting: number];

async function tripsOf({ trips }: Simulator, work: () => Promise<unknown>): Promise<number> {
  const before = trips.length;
  await work();
  return trips.length - before;
}

async function closeAlone(excel: Simulator): Promise<Trips> {
  const pane = excel.openPane();
  await readLedger(pane);
  const before = excel.trips.length;
  const preview = await previewClose(pane);
  return [excel.trips.length - before, await tripsOf(excel, () => postClose(pane, preview))];
}

const closeInPane = (excel: Simulator): Promise<Trips> =>
  withPane(excel, async (budget) => {
    const press = (name: string, next: string): Promise<number> =>
      tripsOf(excel, async () => {
        await budget.getByRole("button", { name }).click();
        await budget.getByRole("button", { name: next }).waitFor();
        await atRest(budget, excel);
      });
    return [await press("Close month", "Confirm and close"), await press("Confirm and close", "Close month")];
  });

async function closing(
  title: string,
  workload: Workload,
  limit: number,
): Promise<{ figures: Figure[]; largest: number }> {
  const excel = newExcel();
  await layOut(excel.workbook, workload);
  const input = await inputOf(excel.workbook);
  const figureOf = (name: string, [preview, posting]: Trips, more = ""): Figure =>
    atMost(`${name}: ${title}`, preview + posting, limit, "", `${preview} to preview and ${posting} to post${more}`);
  const scale = `; ${shown(input)} MB of input, ${shown(rowsIn(workload, "ReeveJournal"))} Journal rows`;
  const figures = [
    figureOf("Round trips to close a quiet month", await closeAlone(excel), scale),
    figureOf("The same, with all else that the pane sends", await closeInPane(excel)),
  ];
  return { figures, largest: Math.max(...excel.trips.flatMap(({ request, response }) => [request, response])) / 1e6 };
}

async function measure(): Promise<Figure[]> {
  const both = [
    await closing("the sample", await played(gullhaven("silver"), TWENTY_YEARS), 10),
    await closing("the empire", await played(empireOf(EMPIRE_HEXES), TWENTY_YEARS), 14),
  ];
  const largest = Math.max(...both.map((each) => each.largest));
  const detail = "in making both workbooks, opening the pane and closing";
  return [...both.flatMap(({ figures }) => figures), under("Largest request or response", largest, 4, " MB", detail)];
}

export const part: Part = {
  title: "Closing a month in Excel",
  method:
    "Microsoft's office.js talks to the tests' simulated Excel, which counts and weighs each round trip. Both " +
    "workbooks have played 20 years. One month is previewed and posted by the ledger's code alone. The " +
    "next is closed in the built pane in Chromium, counting from the press on Close month until the pane is at rest.",
  measure,
};
