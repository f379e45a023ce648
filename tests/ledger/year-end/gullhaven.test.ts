import { censusOf } from "../../../src/books/dominion/ledger/census";
import { demesneOf } from "../../../src/books/silver/holdings/demesne";
import { budgetOf } from "../../../src/ledger/budget/budget";
import { afterClose } from "../../../src/ledger/close/close";
import { closes } from "../../support/campaign";
import { gullhavenStory } from "../../support/gullhaven";
import { headCounts, loaded } from "./support";

function yearEnd(book, rolls, choice?) {
  const close = closes(gullhavenStory(book), 3, { dice: loaded(rolls), choice })[2];
  const next = afterClose(close);
  const said = (id) => close.steps.find(({ step }) => step.id === id).lines.map((line) => line.working());
  return { close, said, domain: next.domains[0], budget: budgetOf(next).budgets[0] };
}

describe("under Heard", () => {
  const ROLLS = { "New villages": 24, "Iron mine: depletion": 15 };
  const { domain, budget, said } = yearEnd("heard", ROLLS);

  test("each group grows at its own rate, and the miners stay as they are", () => {
    expect(censusOf(budget)).toMatchObject({ farmers: { wilderness: 27, borderland: 864, rural: 4854 }, miners: 250 });
    expect(headCounts(domain)).toMatchObject({ Millford: 477, Wrack: 318, Gullhaven: 2472, 7: 432, 8: 324, 9: 108 });
    expect(domain.hexes[9].People).toBeUndefined();
  });

  test("81 want a village, and none is founded", () => {
    expect(said("villages")).toEqual([
      "None: 81 of 338 new farmers want one, but 5,718 farmers support 1 village and there are 2",
    ]);
    expect(domain.settlements).toHaveLength(3);
  });

  test("the forest could be logged, but is left standing", () => {
    expect(said("thin forest")[0]).toBe("605 forest dwellers log 2 hexes");
    expect(said("clear forest")[0]).toBe("605 forest dwellers log 1 hex");
    expect(domain.hexes[5].Features).toEqual(["light forest", "trail"]);
  });

  test("the mine drops to small, and the new year opens on 1,854.61 with overhead still at its peak", () => {
    const amount = (name) => budget.lines.find((line) => line.name === name).amount;
    expect([amount("Iron mine"), budget.totals.Income, budget.net, amount("Overhead")]).toEqual([
      10000, 185461, 129823, -65923,
    ]);
  });

  test("migration, if taken, moves the 8 whom the wooded hills cannot hold", () => {
    const moved = yearEnd("heard", ROLLS, (id) => (id === "migration" ? true : undefined));
    expect(censusOf(moved.budget).farmers).toMatchObject({ borderland: 856, rural: 4856 });
    expect(censusOf(moved.budget).people).toBe(censusOf(budget).people - 4);
  });
});

describe("under Silver", () => {
  const { close, domain, budget } = yearEnd("silver", {
    "Events next year": 2,
    ...{ "Event 1: table": 1, "Event 1": 63, "Event 1: month": 7 },
    ...{ "Event 2: table": 2, "Event 2": 83, "Event 2: month": 3 },
  });

  test("borrowed growth brings it to 8,129 people, still size 4", () => {
    expect(censusOf(budget).farmers).toMatchObject({ rural: 3700 + 222, borderland: 850 + 68, wilderness: 22 });
    expect([censusOf(budget).people, demesneOf(budget)]).toEqual([8129, 4]);
  });

  test("a storm and a spy ring lie in wait, in secret", () => {
    expect(domain.events.map(({ Kind, Month, Secret }) => [Kind, Month - close.month, Secret])).toEqual([
      ["spy ring", 3, true],
      ["storm", 7, true],
    ]);
    expect(close.steps.at(-1).lines.map((line) => line.shownAs)).toEqual(["secret", "secret"]);
  });

  test("its mine is not rolled for", () => {
    expect(close.steps.map(({ step }) => step.id)).not.toContain("mines");
  });
});

test.each(["silver", "heard"] as const)("no step is due before the twelfth month under %s", (book) => {
  expect(closes(gullhavenStory(book), 2).flatMap((close) => close.steps)).toEqual([]);
});
