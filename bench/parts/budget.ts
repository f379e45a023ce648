import { gridOf } from "../../src/edition/drafts";
import type { Draft } from "../../src/ledger/campaign/draft";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import { call, type Passed } from "../../src/functions/call";
import { BUDGET, STANDING } from "../../src/edition/functions";
import { EMPIRE_HEXES, empireOf } from "../empire";
import { atMost, type Figure, growth, type Part } from "../figure";
import { type Cost, costOf, medianCost } from "../timing";
import { lastDraftOf, played, TWENTY_YEARS } from "../workload";
import { MONTHS } from "../../src/ledger/tables/history";
import { BOOKS } from "../../src/edition";
import type { Grid } from "../../src/core/cell";

/** Makes BUDGET's arguments anew for each call, as Excel does. Every other call has a blank row above each table, so that no row is kept from the call before. */
function argumentsOf(draft: Draft): (number: number) => Passed[] {
  const standing = call({ ...STANDING, books: BOOKS }, [gridOf(draft, MONTHS)]);
  if ("message" in standing) throw new Error(standing.message);
  const grids = TABLE_LIST.map((spec) => (spec === MONTHS ? (standing.value as Grid) : gridOf(draft, spec)));
  const sent = [grids, grids.map((grid) => [grid[0]?.map(() => null), ...grid])].map((each) =>
    JSON.stringify(["*", each]),
  );
  return (number) => JSON.parse(sent[number % 2] ?? "") as Passed[];
}

function budget(passed: Passed[]): void {
  const outcome = call({ ...BUDGET, books: BOOKS }, passed);
  if ("message" in outcome) throw new Error(outcome.message);
  const problem = (outcome.value as unknown[][]).find((row) => row[1] === "Problem");
  if (problem) throw new Error(problem.join(" "));
}

/** The median of the later two thirds of the calls. */
async function costFor(draft: Draft, calls: number): Promise<Cost> {
  const [fresh, costs] = [argumentsOf(draft), [] as Cost[]];
  while (costs.length < calls) {
    const passed = fresh(costs.length);
    costs.push(await costOf(() => budget(passed)));
  }
  return medianCost(costs.slice(calls / 3));
}

async function measure(): Promise<Figure[]> {
  const sample = await costFor(gullhaven("silver"), 1500);
  const after = async (hexes: number): Promise<Cost> =>
    costFor(lastDraftOf(await played(empireOf(hexes), TWENTY_YEARS)), 45);
  const [empire, tenth] = [await after(EMPIRE_HEXES), await after(EMPIRE_HEXES / 10)];
  return [
    atMost("BUDGET for the sample", sample.time, 1, " ms", "Gullhaven under Silver"),
    atMost("BUDGET for the whole empire", empire.time, 75, " ms", "after 20 years"),
    ...growth("BUDGET", empire, tenth),
  ];
}

export const part: Part = {
  title: "BUDGET alone",
  method:
    "BUDGET is called with fresh copies of every table that the Budget sheet passes it, with no spreadsheet and no row kept from the call before. " +
    "Time is the median call once warm. Memory is all that one call allocates. The empire is set against a tenth of it.",
  measure,
};
