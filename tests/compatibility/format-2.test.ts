import { BOOKS } from "../../src/edition";
import { OLD_HEADERS } from "../../src/ledger/format-1/headers";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import { otherTables } from "../../src/ledger/amendments/renamer";
import { checkHistory } from "../../src/workbook";
import { refreshSheets } from "../../src/workbook/domain-sheets/keeper";
import { readDraftContents } from "../../src/workbook/tables/drafts";
import { useWorkbooks } from "../files/support";
import { LAST_TREASURIES } from "../support/duchy";
import { close, open, rowsIn } from "../workbook/ledger/support";
import { treasuries } from "../workbook/sharing/evenings";
import { fixtureFile } from "./fixtures";

// These files stand for the campaigns that GMs make with this format. If a test fails, mend the code or add an upgrade.

const { opened } = useWorkbooks();

/** `next` is where the version that wrote it closes the open month, and `tables` are those new in format 2 that have rows. */
const FIXTURES = [
  { name: "duchy", months: 4, next: { Vale: 19_586, Shire: 32_270, Crown: 101_328, Abbey: 3418 }, tables: [] },
  { name: "upgraded", months: 3, next: { March: 9186.42, Throne: 9928.8, Wilds: 48 }, tables: ["Upgrade"] },
  { name: "wendmere", months: 23, next: LAST_TREASURIES, tables: ["OwnLines", "Loans", "Drafts", "SetAside"] },
  // Holt's 300 families bring 1,200 in coin, and owe 30% of 4,200. Weald's 400 bring 1,600, and it gets 840 of that.
  // It has no liege, and tithes 560. The loan of 1,000 has had one instalment of 300.
  { name: "families", months: 1, next: { Holt: 500 - 2 * 60 + 700, Weald: 2 * 1880 - 700 }, tables: ["OwnLines"] },
];

test.each(FIXTURES)("$name opens whole, and its month closes", async ({ name, months, next, tables }) => {
  const { workbook, losses } = await opened(fixtureFile(name, 2));
  expect(losses).toEqual([]);
  for (const table of tables) expect(await rowsIn(workbook, table)).not.toEqual([]);
  expect(await open(workbook)).toMatchObject({ problems: [], doubts: [], trouble: undefined });
  expect(await checkHistory(workbook)).toMatchObject({ months, findings: [] });
  expect(await refreshSheets(workbook)).toEqual([]);

  await close(workbook);
  expect(await treasuries(workbook)).toMatchObject(next);
  if (name !== "wendmere") return;
  expect(await rowsIn(workbook, "Domains")).toContainEqual(expect.objectContaining({ Ruler: "Elin" }));
  expect(await readDraftContents(workbook, ["Castle", "Coldfell"])).toHaveLength(1);
});

test("every table that format 1 lacked is in a fixture", () => {
  const used = FIXTURES.flatMap(({ tables }) => tables.map((table) => `Reeve${table}`));
  const added = [...TABLE_LIST, ...otherTables(BOOKS)].filter(({ name }) => !(name in OLD_HEADERS));
  expect(added.length).toBeGreaterThan(1);
  expect(used).toEqual(expect.arrayContaining(added.map(({ excelName }) => excelName)));
});
