import { readDraft } from "../../../src/edition/drafts";
import { closeMonth } from "../../../src/ledger/close/close";
import { withChanges } from "../../../src/ledger/reader/read";
import { addRow } from "../../../src/ledger/tables/changes";
import { HEXES } from "../../../src/ledger/tables/land";
import { vale } from "../../support/campaign";
import { yearEnd } from "./support";

const farm = (Hex, People, more = {}) => ({ Hex, Category: "rural", People, ...more });
const border = (Hex, People, more = {}) => farm(Hex, People, { Category: "borderland", ...more });
const TOWN = { Hexes: [farm("A", 1000)], Settlements: [{ Settlement: "Port", People: 2000, Fishers: 1900 }] };

describe("growth", () => {
  test("a category grows as a whole, and its gain is shared by largest remainder", () => {
    const { people } = yearEnd("heard", { Hexes: [farm("A", 10), farm("B", 15), farm("C", 10)] }, { only: ["growth"] });
    expect(people).toEqual({ A: 11, B: 16, C: 10 });
  });

  test("it goes by the closing Confidence", () => {
    const Events = [{ Event: "Victory", Month: "Y1 M12", Confidence: 10 }];
    const { people } = yearEnd(
      "heard",
      { ...TOWN, Events },
      { only: ["growth"], facts: { "Opening Confidence": 345 } },
    );
    expect(people).toEqual({ A: 1180, Port: 2240 });
  });

  test("an unhappy domain shrinks, and keeps no more fishers than people", () => {
    const { people, domain } = yearEnd("heard", TOWN, { only: ["growth"], facts: { "Opening Confidence": 120 } });
    expect([people, domain.settlements[0].Fishers]).toEqual([{ A: 940, Port: 1880 }, 1880]);
  });

  test("those who enlist in the last month do not grow", () => {
    const Forces = [
      { Force: "Levy", Troops: "archer", Number: 100, Native: "yes", From: "Y1 M12", "Raised from": "A" },
    ];
    expect(yearEnd("heard", { ...TOWN, Forces }, { only: ["growth"] }).people.A).toBe(954);
  });

  test("only the unmined part of a row grows", () => {
    const Holdings = [{ Holding: "Pit", Kind: "mine", Hex: "A", Mineral: "salt", Size: "small" }];
    const rows = { Hexes: [farm("A", 1000, { Count: 4 })], Holdings };
    expect(yearEnd("heard", rows, { only: ["growth"] }).people.A).toBe(1045);
  });

  test("Silver's population change doubles it", () => {
    const Events = [{ Event: "Boom", Kind: "population change", Month: "Y1 M12" }];
    expect(yearEnd("silver", { ...TOWN, Events }, { only: ["growth"] }).people).toEqual({ A: 1120, Port: 2120 });
  });

  test("a skipped year changes nothing", () => {
    expect(yearEnd("heard", TOWN, { only: [] }).close.changes).toEqual([]);
  });
});

describe("catastrophes", () => {
  const rolls = { "Plague in the country": 10, "Plague in settlements": 20 };
  const plagueIn = (Month) => ({
    ...TOWN,
    Events: [{ Event: "The grey death", Kind: "Epidemic", Month, "Toll at year end": "yes" }],
  });

  test("a plague that was left for the year end takes its dice off the rates", () => {
    expect(yearEnd("heard", plagueIn("Y1 M4"), { rolls }).people).toEqual({ A: 960, Port: 1660 });
  });

  test("last year's plague, or another domain's, does not", () => {
    expect(yearEnd("heard", plagueIn("Y0 M4"), { rolls }).people).toEqual({ A: 1060, Port: 2060 });
    const rows = {
      Domains: [{ Domain: "Moor", Rulebook: "heard" }],
      Hexes: [farm("A", 1000, { Domain: "Vale" })],
      Events: [{ Event: "Plague", Kind: "plague", Domain: "Moor", Month: "Y1 M4" }],
    };
    expect(yearEnd("heard", rows, { rolls }).people).toEqual({ A: 1060 });
  });

  test("an invasion that is not rolled counts its average dice", () => {
    expect(yearEnd("heard", TOWN, { only: ["growth", "invasion"] }).people).toEqual({ A: 850, Port: 1850 });
  });
});

describe("migration and promotion", () => {
  const peak = border("Peak", 400, { Terrain: "mountains", Count: 2 });

  test("mountains stop at 150 a hex, and the excess goes in thirds", () => {
    const { people } = yearEnd("heard", { ...TOWN, Hexes: [...TOWN.Hexes, peak] }, { only: ["migration"] });
    expect(people).toEqual({ Peak: 300, A: 1033, Port: 2033 });
  });

  test("with nowhere to go, they all leave; dwarves stay", () => {
    expect(yearEnd("heard", { Hexes: [peak] }, { only: ["migration"] }).people).toEqual({ Peak: 300 });
    expect(yearEnd("heard", { Hexes: [peak] }, { facts: { Folk: "dwarves" } }).offered).not.toContain("migration");
  });

  test("borderland that grows to the rural figure becomes rural, unless its terrain forbids", () => {
    const Hexes = [border("A", 470), border("B", 900, { Count: 2 }), border("C", 900, { Terrain: "desert" })];
    const { domain } = yearEnd("heard", { Hexes });
    expect(domain.hexes.map((hex) => hex.Category)).toEqual(["rural", "borderland", "borderland"]);
  });

  test("Silver promotes by its own figures, and never to a suburb", () => {
    const { domain } = yearEnd("silver", { Hexes: [border("A", 500), farm("B", 5000)] }, { only: ["promotion"] });
    expect(domain.hexes.map((hex) => hex.Category)).toEqual(["rural", "rural"]);
  });
});

describe("new villages", () => {
  const Hexes = [farm("Dry", 10000, { Count: 20 }), farm("Ford", 10000, { Count: 20, Features: "river, road" })];

  test("founders leave the farms for villages of 200 or less, on the best sites first", () => {
    const rolls = { "New villages": 25, "New villages: limit": 1 };
    const { people, domain } = yearEnd("heard", { Hexes }, { rolls });
    expect(people).toEqual({ Dry: 10450, Ford: 10450, "New village": 150, "New village 2": 150 });
    expect(domain.settlements.map(({ Hex }) => Hex)).toEqual(["Ford", "Dry"]);
  });

  test("a year without growth founds none", () => {
    expect(yearEnd("heard", { Hexes }, { only: ["villages"], rolls: { "New villages": 40 } }).close.changes).toEqual(
      [],
    );
  });
});

describe("logging", () => {
  const woods = (domain) =>
    domain.hexes.map((hex) => [hex.Hex, hex.Count, hex.Terrain, hex.Features.join(), hex.People]);

  test("woods by a river go first and wooded hills last, and their people stay", () => {
    const Hexes = [
      border("Hill", 50, { Terrain: "hills", Features: "heavy forest" }),
      border("Deep", 50, { Features: "heavy forest" }),
      border("Bank", undefined, { Terrain: "heavy forest", Features: "river" }),
    ];
    expect(woods(yearEnd("heard", { Hexes }, { only: ["thin forest"] }).domain)).toEqual([
      ["Hill", 1, "hills", "heavy forest", 50],
      ["Deep", 1, "plains", "light forest", 50],
      ["Bank", 1, "plains", "river,light forest", 250],
    ]);
  });

  test("a row that is cleared in part is split", () => {
    const Hexes = [farm("Wood", 1000, { Count: 5, Features: "light forest, trail" })];
    expect(woods(yearEnd("heard", { Hexes }, { only: ["clear forest"] }).domain)).toEqual([
      ["Wood", 3, "plains", "light forest,trail", 600],
      ["Wood logged", 2, "plains", "trail", 400],
    ]);
  });

  const Hexes = [border("A", 500, { Features: "heavy forest" }), farm("B", 500, { Features: "light forest" })];

  test("a year has time for one kind only", () => {
    const { domain } = yearEnd("heard", { Hexes }, { only: ["thin forest", "clear forest"] });
    expect(domain.hexes.map((hex) => hex.Features.join())).toEqual(["light forest", "light forest"]);
  });

  test("elves log nothing", () => {
    expect(yearEnd("heard", { Hexes }, { facts: { Folk: "elves" } }).offered.join()).not.toContain("forest");
  });
});

test("logging part of a row adds no Category to a list of hexes that has none", () => {
  const woods = addRow(HEXES, { Hex: "Woods", Count: 5, Features: "light forest", People: 900 });
  const campaign = withChanges(readDraft(vale("silver", {}, {}, { "First month": 12 })), [woods]);
  const { changes } = closeMonth(campaign, { choice: (id) => id === "clear forest" });
  // 900 forest dwellers clear a hex for each 400.
  const added: any[] = changes.filter(({ kind }) => kind === "add");
  expect(added.map(({ cells }) => [cells.Count, cells.Category])).toEqual([[2, undefined]]);
});
