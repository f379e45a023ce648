import fc from "fast-check";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { readCampaign } from "../../src/edition";
import { gridOf } from "../../src/edition/drafts";
import { budgetOf } from "../../src/ledger/budget/budget";
import { budgetRows } from "../../src/ledger/budget/summary";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import { messageOf } from "../../src/ledger/tables/rows";

const gridsOf = (book) => TABLE_LIST.map((spec) => gridOf(gullhaven(book), spec).map((row) => [...row]));

/** The reader keeps rows by their place among the ranges, so ranges in a new place are read from nothing. */
function read(grids, place = 0) {
  const tables = grids.map((grid, at) => ({ grid: grid.map((row) => [...row]), spec: TABLE_LIST[at], top: 0 }));
  return readCampaign([...Array(place).fill({ grid: [] }), ...tables]);
}

function outcomeOf(campaign) {
  const { budgets, problems } = budgetOf(campaign);
  return [budgets.map(budgetRows), problems.map(messageOf)];
}

test("an edit leaves the other rows and lists the same objects", () => {
  const grids = gridsOf("heard");
  const [before] = read(grids).domains;
  const towns = grids[TABLE_LIST.findIndex(({ name }) => name === "Settlements")];
  towns[1][towns[0].indexOf("People")] = 4321;
  const [after] = read(grids).domains;
  // Jest would take minutes to print how two rows differ.
  expect(after.hexes === before.hexes).toBe(true);
  expect(after.settlements[1] === before.settlements[1]).toBe(true);
  expect(after.settlements[0].People).toBe(4321);
});

test.each(["silver", "heard"])(
  "under %s, a reading that builds on the last is the same as one from nothing",
  (book) => {
    let place = 0;
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(),
      fc.nat(),
      fc.constantFrom("copy", "swap", "remove", null, 7, "none", "x"),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
        const grids = gridsOf(book);
        outcomeOf(read(grids));
        for (const [table, down, across, what] of edits) {
          const filled = grids.filter(({ length }) => length > 2);
          const grid = filled[table % filled.length];
          const [row, column] = [1 + (down % (grid.length - 1)), across % grid[0].length];
          if (what === "remove") grid.splice(row, 1);
          else if (what === "swap") grid.push(...grid.splice(row, 1));
          else grid[row][column] = what === "copy" ? grid[1][column] : what;
          expect(outcomeOf(read(grids))).toEqual(outcomeOf(read(grids, ++place)));
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  },
);
