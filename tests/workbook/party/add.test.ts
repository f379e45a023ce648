import { BY_THE_BOOK } from "../../../src/core/house-rules";
import { addReadySheet } from "../../../src/workbook/books/adventuring/add";
import { MemoryWorkbook } from "../../support/memory-workbook";

const calls = (workbook) =>
  Object.values<any>(workbook.contents()).flatMap(({ formula }) => (/REEVE/.test(formula) ? [formula] : []));

test("a sheet that is already there is left alone", async () => {
  const workbook = new MemoryWorkbook(["party", "Party 2 lists"]);
  workbook.type({ sheet: "party", row: 0, column: 0 }, "Ours");
  expect(await addReadySheet(workbook, "Party", true, BY_THE_BOOK)).toBe("Party 2");
  const ours = Object.entries(workbook.contents()).filter(([address]) => /^(party|Party 2 lists)!/.test(address));
  expect(ours).toEqual([["party!A1", "Ours"]]);
});

test.each([
  ["Party", 4],
  ["Workshop", 1],
] as const)("the %s sheet makes %d calls, each with the house rules", async (kind, count) => {
  const workbook = new MemoryWorkbook();
  await workbook.write([
    { kind: "addTable", table: "ReeveHouseRules", area: { sheet: "Sheet1", row: 0, column: 0, rows: 2, columns: 2 } },
  ]);
  await addReadySheet(workbook, kind, false, BY_THE_BOOK);
  expect(calls(workbook)).toEqual(
    Array(count).fill(expect.stringMatching(/^=REEVE\.\w+\(.*,ReeveHouseRules\[#All\]\)$/)),
  );
});
