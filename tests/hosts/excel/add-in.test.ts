import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { transformSync } from "esbuild";
import { gullhaven } from "../../../src/books/dominion/ledger/gullhaven";
import { CATALOGUE } from "../../../src/edition/catalogue";
import { createCampaign } from "../../../src/workbook";
import { close, open, rowsIn, tableOf } from "../../workbook/ledger/support";
import { SimulatedExcel } from "../../support/excel";
import { addInOf, REEVE } from "../../support/excel/office";
import { EXPECTED, withRows } from "../../support/gullhaven";
import { RULEBOOKS } from "../../../src/edition";
import { gridOf } from "../../../src/edition/drafts";
import { asPassed } from "../../../src/functions/call";
import { TABLE_LIST } from "../../../src/ledger/campaign/table-list";

/** The project's own webpack configuration, cut down to the one entry and pointed at another folder. */
const BUILD = `
  require("./webpack.config.js")().then(([site]) => {
    const output = { ...site.output, path: process.argv[1] };
    const config = { ...site, mode: "production", entry: { functions: site.entry.functions }, output, plugins: [] };
    require("webpack")(config, (error, stats) => {
      if (error || stats.hasErrors()) throw error ?? new Error(stats.toString());
    });
  });`;

let script: string;
let addIn: ReturnType<typeof addInOf>;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "reeve-functions-"));
  try {
    execFileSync(process.execPath, ["-e", BUILD, folder]);
    script = readFileSync(join(folder, "functions.js"), "utf8");
    // A bare context: no window, document or Node.
    addIn = addInOf((CustomFunctions) => runInNewContext(script, { CustomFunctions }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}, 300_000);

/** The amount on each line of the Budget sheet, which the simulator gets by calling the built script. */
async function budgetIn({ workbook }) {
  const { rows, columns } = (await workbook.outline()).sheets.find(({ name }) => name === "Budget");
  const [{ values }] = await workbook.read([{ sheet: "Budget", row: 0, column: 0, rows, columns }]);
  const header = values.find((row) => row.includes("Amount"));
  return Object.fromEntries(values.map((row) => [row[header.indexOf("Line")], row[header.indexOf("Amount")]]));
}

describe("functions.js, as webpack builds it", () => {
  test("associates every function as it loads", () => {
    expect(Object.keys(addIn.functions)).toEqual(CATALOGUE.map(({ name }) => name));
  });

  test("gives the source's answers and refusals, though the build leaves out what only the pane reads", () => {
    const answerOf = ({ functions }, name, passed) => {
      try {
        return JSON.stringify(functions[name](...passed));
      } catch ({ message }) {
        return message;
      }
    };
    const samples = RULEBOOKS.flatMap(({ setup }) => setup?.sample?.draft ?? []);
    const calls = [
      ...samples.map((draft) => ["BUDGET", ["*", TABLE_LIST.map((spec) => gridOf(draft, spec))]] as const),
      ...CATALOGUE.flatMap((declared) =>
        declared.examples
          .flatMap(({ args }) => [args, ...args.flatMap((_, at) => [null, "?"].map((bad) => args.with(at, bad)))])
          .map((args) => [declared.name, asPassed(declared, args)] as const),
      ),
    ];
    // Dice alone need a TextEncoder, which the bare context lacks.
    const whole = addInOf((CustomFunctions) => runInNewContext(script, { CustomFunctions, TextEncoder, Uint8Array }));
    const differing = calls.filter(([name, passed]) => answerOf(whole, name, passed) !== answerOf(REEVE, name, passed));
    expect(calls.length).toBeGreaterThan(1000);
    expect(differing.map(([name]) => name)).toEqual([]);
    expect(script).not.toContain(RULEBOOKS[0].setup.about);
  });

  test("has no lookbehind, which an older Mac cannot parse, nor any syntax newer than that engine", () => {
    expect(script.match(/.{20}\(\?<[=!].{20}/g)).toBeNull();
    const rewritten = (target) => transformSync(script, { target }).code;
    expect(rewritten("safari15.4") === rewritten("esnext")).toBe(true);
  });

  describe.each(["silver", "heard"] as const)("with Gullhaven under %s in Excel", (book) => {
    test.each([0, null, ""] as const)(
      "answers the pane's Budget formula before and after a close, with blanks as %j",
      async (blank) => {
        const excel = new SimulatedExcel({ addIn, blank });
        await createCampaign(excel.workbook, gullhaven(book));
        const [gross, treasury] = [EXPECTED[book].gross[0], EXPECTED[book].treasury[0]];
        expect((await open(excel.workbook)).problems).toEqual([]);
        expect(await budgetIn(excel)).toMatchObject({ "Gross income": gross, "Closing treasury": treasury });

        await close(excel.workbook);
        expect(await rowsIn(excel.workbook, "Months")).toMatchObject([{ Domain: "Gullhaven", Treasury: treasury }]);
        expect(await budgetIn(excel)).toMatchObject({ "Opening treasury": treasury });
      },
    );
  });

  test("follows an input that the GM types", async () => {
    const excel = new SimulatedExcel({ addIn });
    await createCampaign(excel.workbook, gullhaven("heard"));
    const towns = await tableOf(excel.workbook, "Settlements");
    excel.user.type(towns.place({ Settlement: "Millford" }, "People"), "550");
    // 100 more villagers at 0.1 gp a head, and 30% of that in other revenue.
    expect((await budgetIn(excel))["Gross income"]).toBe(1883.5 + 13);
  });
});

describe("closing a quiet month in Excel", () => {
  test.each([true, false])(
    "takes at most 8 round trips for the preview and the posting, where tables grow by themselves: %s",
    async (tablesGrow) => {
      const excel = new SimulatedExcel({ tablesGrow });
      await createCampaign(excel.workbook, gullhaven("silver"));
      await close(excel.workbook, 2);
      const pane = excel.openPane();
      await open(pane);
      excel.trips = [];
      await close(pane);
      expect(excel.trips.length).toBeLessThanOrEqual(8);
    },
  );

  test("takes no more for 10,000 hexes, and nothing reaches 4 MB", async () => {
    const excel = new SimulatedExcel({ addIn: null });
    const Hexes = Array.from({ length: 10_000 }, (_, n) => ({
      Hex: `H${n}`,
      Domain: "Gullhaven",
      Category: "rural",
      Terrain: "hills",
      Features: "river, road",
    }));
    await createCampaign(excel.workbook, withRows(gullhaven("silver"), { Hexes }));
    await close(excel.workbook, 2);
    const before = excel.trips.length;
    await close(excel.workbook);
    expect(excel.trips.length - before).toBeLessThanOrEqual(8);
    expect(excel.trips.filter(({ request, response }) => Math.max(request, response) >= 4_000_000)).toEqual([]);
  });
});
