import { mapOf } from "../../src/ledger/budget/map";
import { closeMonth } from "../../src/ledger/close/close";
import { actionsUnder } from "../../src/ledger/actions/catalogue";
import { changesFor } from "../../src/ledger/forecast/what-if";
import { withChanges } from "../../src/ledger/reader/read";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { pageOf, vale } from "../support/campaign";
import { readDraft } from "../../src/edition/drafts";

describe("what if", () => {
  const campaign = readDraft(gullhaven("silver"));
  const [domain] = campaign.domains;

  const supposing = (title, answers) => ({
    action: actionsUnder(domain.book).find((each) => each.title === title),
    answers,
  });
  const difference = (...suppositions) =>
    closeMonth(withChanges(campaign, changesFor(campaign, "Gullhaven", suppositions))).budgets[0].balance / 100 + 452.1;

  test.each([
    ["Recruit", { Troops: "archer", Number: 50 }, -250],
    ["Change the tax level", { "Tax level": "high" }, (4570 + 600) * 0.5 * 0.7],
    ["Start a project", { Project: "Mill", Cost: 900, "Monthly payment": 300 }, -300],
    ["Change a project's payment", { Project: "Square keep", "Monthly payment": 1000 }, 2000],
    ["Try a house rule", { Rule: "silver.urban rates", Value: "x10" }, 5400 * 0.7],
  ])("%s", (title, cells, change) => expect(difference(supposing(title, cells))).toBeCloseTo(change));

  test("two companies of one type get two names", () => {
    const archers = supposing("Recruit", { Troops: "archer", Number: 10 });
    expect(difference(archers, archers)).toBeCloseTo(-100);
  });
});

describe("the map", () => {
  test.each([
    ["silver", 7297 - 405],
    ["heard", 1883.5 - 388.5],
  ] as const)("under %s, the hexes hold everyone, and all the income that has a place", (book, placed) => {
    const budget = pageOf(gullhaven(book));
    const total = (figure) => mapOf(budget).reduce((sum, hex) => sum + hex[figure], 0);
    expect([total("people"), total("income") / 100]).toEqual([book === "silver" ? 7720 : 8825, placed]);
  });

  test("a code that lost its first zero is still a place, but a hex's serial number is not", () => {
    const places = (...names) =>
      mapOf(pageOf(vale("silver", {}, { Hexes: names.map((Hex) => ({ Hex, Category: "rural" })) }))).map(
        ({ column, row }) => [column, row],
      );
    expect(places(304, "1012", "7,8", "Moor")).toEqual([
      [3, 4],
      [10, 12],
      [7, 8],
    ]);
    expect(places(99, 100, 101)).toEqual([]);
  });
});
