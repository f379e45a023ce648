import { readFileSync } from "node:fs";
import { breaks, currentOffer } from "../../scripts/offer";

const released = JSON.parse(readFileSync("tests/fixtures/released.json", "utf8"));

test("nothing that was released is gone or out of order", async () => {
  expect(breaks(released, await currentOffer())).toEqual([]);
});

test("every name on offer is recorded (npm run record adds new ones)", async () => {
  expect(await currentOffer()).toEqual(released);
});

test("the record holds the five functions as they were designed", () => {
  expect(released).toMatchObject({
    "function PORTFEE": ["portClass", "throughput", "economics", "[roll]", "[works]", "[houseRules]"],
    "function TRADEPRICE": ["goods", "city", "[roll]", "[side]", "[brokerPoints]", "[basePrice]", "[houseRules]"],
    "function OVERHEAD": ["netIncome", "[kind]", "[peak]", "[houseRules]"],
    "function LEVYRATE": ["overheadRate", "[pay]", "[bonusChange]", "[houseRules]"],
  });
  expect(released["function DOMAININCOME"][0]).toBe("domain");
});

test.each([
  ["function F", ["a", "[b]"], ["a", "[b]", "[c]"], false],
  ["function F", ["a", "b"], ["a", "[b]"], false],
  ["function F", ["a", "[b]"], ["a", "b"], true],
  ["function F", ["a", "[b]"], ["a", "[c]", "[b]"], true],
  ["function F", ["a"], ["a", "b"], true],
  ["function F", ["a", "[b]"], ["a"], true],
  ["function F", ["a"], undefined, true],
  ["table T", ["A", "B"], ["A", "New", "B"], false],
  ["table T", ["A", "B"], ["B", "A"], true],
  ["table T", ["A", "B"], ["A"], true],
])("%s going from %j to %j is a break: %s", (heading, before, after: any, isBreak) => {
  expect(breaks({ [heading]: before }, { [heading]: after })).toHaveLength(isBreak ? 1 : 0);
});
