import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { createCampaign } from "../../../src/workbook";
import { close, reopen, rowsIn, tableOf } from "../ledger/support";
import { vale } from "../../support/campaign";
import { EXPECTED, gullhavenStory, withRows } from "../../support/gullhaven";
import { headlessWorkbook } from "../../support/univer";
import { expectedStatement, inExcel, shownStatement, withSecrets } from "./players";

let host: ReturnType<typeof headlessWorkbook>;
afterEach(() => host?.close().then(() => (host = undefined)));

async function played(draft, months) {
  host = headlessWorkbook();
  await createCampaign(host.workbook, draft);
  await close(host.workbook, months);
  return rowsIn(host.workbook, "Journal");
}

async function cellsFor(domain = "", month = "") {
  const { workbook } = host;
  await workbook.write([{ kind: "cells", at: { sheet: "Statement", row: 2, column: 1 }, cells: [[domain], [month]] }]);
  const [{ values }] = await workbook.read([{ sheet: "Statement", row: 0, column: 0, rows: 80, columns: 32 }]);
  expect(values.flat().filter((cell) => cell && typeof cell === "object")).toEqual([]);
  return values;
}

const statement = async (domain?, month?) => shownStatement(await cellsFor(domain, month));

test("it follows Gullhaven's months as they close and reopen", async () => {
  await played(gullhavenStory("heard"), 0);
  expect(await statement()).toMatchObject({ heading: "Gullhaven: no month is closed yet", lines: [], history: [] });
  await close(host.workbook, 3);
  const [first, second, third] = EXPECTED.heard.treasury;
  expect(await statement()).toMatchObject({
    ...expectedStatement(await rowsIn(host.workbook, "Journal"), "Gullhaven", "Y1 M12"),
    treasury: [second, third],
    history: [
      ["Y1 M12", third],
      ["Y1 M11", second],
      ["Y1 M10", first],
    ],
  });
  await reopen(host.workbook);
  expect(await statement()).toMatchObject({ heading: "Gullhaven, Y1 M11", treasury: [first, second] });
  expect((await statement("Gullhaven", "y9 m1")).heading).toBe("Gullhaven has no record of Y9 M1");
});

test("it shows the chosen domain and month without secrets, even from a sorted Journal", async () => {
  const journal = await played(withSecrets("silver"), 2);
  for (const domain of ["Gullhaven", "The County"]) {
    for (const month of ["Y1 M10", "Y1 M11"]) {
      expect(await statement(domain, month)).toMatchObject(expectedStatement(journal, domain, month));
    }
  }
  const cells = await cellsFor("Gullhaven", "Y1 M10");
  expect(JSON.stringify(cells)).not.toContain("Zebra");
  expect(shownStatement(cells).standing).toEqual([
    ["People", 7720],
    ["Confidence", "steady"],
  ]);

  const { area, headers } = await tableOf(host.workbook, "Journal");
  const sorted = [...journal].sort((a, b) => a.Line.localeCompare(b.Line));
  const rows = sorted.map((row) => headers.map((header) => row[header] ?? ""));
  await host.workbook.write([{ kind: "cells", at: { ...area, row: area.row + 1 }, cells: rows }]);
  expect(await statement("Gullhaven", "Y1 M10")).toMatchObject(expectedStatement(sorted, "Gullhaven", "Y1 M10"));
});

test("it sees an edit to the Journal outside the rows that it first showed", async () => {
  await played(gullhavenStory("heard"), 3);
  const [{ Month }] = await rowsIn(host.workbook, "Journal");
  await cellsFor("", Month);
  const { area, headers } = await tableOf(host.workbook, "Journal");
  const at = { ...area, row: area.row + 1, column: area.column + headers.indexOf("Line") };
  await host.workbook.write([{ kind: "cells", at, cells: [["Retyped"]] }]);
  const [{ values }] = await host.workbook.read([{ sheet: "Statement", row: 0, column: 0, rows: 80, columns: 3 }]);
  expect(values.flat()).toContain("Retyped");
});

test("the latest month is found in a sorted Months, among earlier summaries and months typed oddly", async () => {
  const draft = withRows(vale("heard", { "Opening treasury": 5 }, {}, { "First month": 9 }), {
    Months: [{ Month: "Y1 M8", Domain: "Vale", Treasury: 77 }],
  });
  await played(draft, 2);
  const { area, headers, rows } = await tableOf(host.workbook, "Months");
  const arrange = (order) =>
    host.workbook.write([
      {
        kind: "cells",
        at: { ...area, row: area.row + 1 },
        cells: order.map((row) => headers.map((header) => row[header] ?? "")),
      },
    ]);
  await arrange([...rows].reverse());
  expect(await statement()).toMatchObject({
    heading: "Vale, Y1 M10",
    history: [
      ["Y1 M10", 5],
      ["Y1 M9", 5],
      ["Y1 M8", 77],
    ],
  });
  await arrange([rows[1], rows[2], { ...rows[0], Month: "year 1, month 8" }]);
  expect((await statement()).heading).toBe("Vale, Y1 M10");
});

test("a * or ? in a name or a month matches only itself", async () => {
  const names = ["Val*", "V?le", "A~B", "Vale"];
  const Domains = names.slice(0, -1).map((Domain) => ({ Domain, Rulebook: "heard" }));
  const Payments = names.map((Domain, at) => ({
    Payment: "Loot",
    Domain,
    Month: "Y1 M1",
    Kind: "receipt",
    Amount: at + 1,
  }));
  await played(vale("heard", {}, { Domains, Payments }), 1);
  for (const [at, name] of names.entries()) {
    expect(await statement(name.toLowerCase())).toMatchObject({ lines: [["Loot", at + 1]], treasury: [0, at + 1] });
  }
  expect(await statement("*")).toMatchObject({ lines: [], history: [] });
  expect(await statement("Vale", "Y1*")).toMatchObject({ heading: "Vale has no record of Y1*", lines: [] });
});

test("a Kingdom domain has its scores in place of people and Confidence", async () => {
  const journal = await played(KINGDOM_SAMPLE, 1);
  expect(await statement()).toMatchObject({
    ...expectedStatement(journal, "Gullhaven", "Y1 M10"),
    treasury: [30, 18],
    standing: [],
  });
  expect((await cellsFor()).find((row) => row[1] === "Scores")[3]).toMatch(/Unrest 1$/);
});

test("a long month ends in one line for the rest, and history crosses the end of a short year", async () => {
  const Payments = Array.from({ length: 70 }, (_, at) => ({
    ...{ Payment: `Loot ${at}`, Domain: "Vale", Month: "Y1 M3", Until: "no end", Kind: "receipt", Amount: 2 },
  }));
  await played(vale("kingdom", {}, { Payments }, { "Month names": "Thaw, Sun, Frost", "First month": 3 }), 2);
  const { lines, history } = await statement();
  expect(lines.at(-1)).toEqual([expect.stringMatching(/^And \d+ more$/), 20]);
  expect(history).toEqual([
    ["Thaw 2", 280],
    ["Frost 1", 140],
  ]);
  for (const typed of ["Frost 1", "frost", "Frost, year 1", "Month 3, year 1", "Y1 M3"])
    expect(await statement("", typed)).toMatchObject({ heading: "Vale, Frost 1", treasury: [0, 140] });
  expect((await cellsFor()).slice(4, 7).map((row) => row[31])).toEqual(["Thaw 2", "Frost 1", null]);
  expect((await rowsIn(host.workbook, "Journal")).at(-1)).toMatchObject({ Month: "Y2 M1", "Month by name": "Thaw 2" });
});

test("in Excel it has two native charts over its own cells, two drop-downs and no Reeve formula", async () => {
  const excel = await inExcel(gullhavenStory("silver"));
  const { looks } = excel.replica.book.sheet("Statement");
  const all = (what) => looks.filter((look) => look.what === what).map(({ value }): any => value);
  const cells = excel.contents();
  const series = all("Chart").map(({ sheet, data }) =>
    excel.replica.book
      .sheet(sheet)
      .cells[data.row].slice(data.column, data.column + data.columns)
      .map(({ value }) => value),
  );
  expect(series).toEqual([["Treasury"], ["Money in", "Money out"]]);
  expect(all("Chart.Categories").map(({ rows }) => rows)).toEqual([24, 24]);
  expect(all("Validation.Rule").map(({ list }) => list.source.split("!")[0])).toEqual(["='Domains'", "='Statement'"]);
  const own = Object.entries(cells).filter(([address]) => address.startsWith("Statement!"));
  expect(own.filter(([, cell]) => typeof cell === "number")).toEqual([]);
  expect(JSON.stringify(own)).not.toContain("REEVE.");
});
