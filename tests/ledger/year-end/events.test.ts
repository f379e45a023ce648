import { seededRoller } from "../../../src/core/random";
import { afterClose, closeMonth, drawRolls } from "../../../src/ledger/close/close";
import { withChanges } from "../../../src/ledger/reader/read";
import { closes, vale } from "../../support/campaign";
import { yearEnd } from "./support";
import { readDraft } from "../../../src/edition/drafts";

const event = (number, roll, month) => ({
  [`Event ${number}: table`]: 1,
  [`Event ${number}`]: roll,
  [`Event ${number}: month`]: month,
});
const names = ({ domain }) => domain.events.map(({ Event }) => Event);

test("nothing is drawn until every die is in", () => {
  expect(names(yearEnd("silver", {}, { rolls: { "Events next year": 2, ...event(1, 63, 4) } }))).toEqual([]);
});

test("two storms in one month get names of their own", () => {
  const rolls = { "Events next year": 2, ...event(1, 63, 4), ...event(2, 64, 4) };
  expect(names(yearEnd("silver", {}, { rolls }))).toEqual(["Storm", "Storm 2"]);
});

test("a whirlpool needs a coast, and is rolled again inland", () => {
  const rolls = { "Events next year": 1, ...event(1, 99, 4), "Event 1: reroll 1": 63 };
  const coast = { Hexes: [{ Hex: "A", Category: "rural", Features: "coast" }] };
  expect([names(yearEnd("silver", coast, { rolls })), names(yearEnd("silver", {}, { rolls }))]).toEqual([
    ["Whirlpool"],
    ["Storm"],
  ]);
});

test("stored dice give the same year as the throw that made them", () => {
  const campaign = readDraft(vale("silver", {}, {}, { "First month": 12 }));
  const thrown = afterClose(closeMonth(campaign, { dice: seededRoller(["year"]) }));
  const stored = afterClose(closeMonth(withChanges(campaign, drawRolls(campaign, { dice: seededRoller(["year"]) }))));
  expect(names({ domain: thrown.domains[0] })).not.toEqual([]);
  expect(names({ domain: stored.domains[0] })).toEqual(names({ domain: thrown.domains[0] }));
});

describe("where players can open the workbook", () => {
  const settings = { "Players can open": "yes" };

  test("only next month's event is stored, and not as a secret", () => {
    const rolls = { "Event next month, on 21 or less": 21, "Coming event: table": 2, "Coming event": 10 };
    const { domain, next, offered } = yearEnd("silver", {}, { rolls, settings });
    expect(offered).toEqual(["monthly event"]);
    expect(domain.events).toMatchObject([{ Kind: "bandits", Month: next.month, Secret: false }]);
  });

  test("events come about two and a half times a year", () => {
    const months = closes(vale("silver", {}, {}, settings), 1200, { dice: seededRoller(["century"]) });
    const drawn = months.flatMap(({ steps }) => steps.flatMap(({ changes }) => changes)).length;
    expect(drawn / 100).toBeGreaterThan(2.1);
    expect(drawn / 100).toBeLessThan(2.9);
  });
});
