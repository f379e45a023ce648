import { readDraft } from "../../../src/edition/drafts";
import { closeMonth } from "../../../src/ledger/close/close";
import { forecast } from "../../../src/ledger/forecast/forecast";
import { act, tryAction } from "../../support/actions";
import { after, begin, budgetIn, estateOf, headsIn, marches, notesIn, sumsIn } from "./support";
import { endDomain } from "../../../src/ledger/amendments/succession";
import { withChanges } from "../../../src/ledger/reader/read";

describe("ceded land", () => {
  const cession = { Land: "0203", To: "Moor" };
  const theirs = ["0203", "0502", "Mill, North", "Mill"];

  test("takes all that stands on it, and pays its new ruler from the open month", () => {
    const campaign = act(begin(), "cede", cession);
    expect(estateOf(campaign, "Moor")).toEqual(theirs);
    expect(sumsIn(campaign, "Moor")).toMatchObject({ "Rural tax": 100, "Village tax": 30, "Mill: income": 50 });
    expect(sumsIn(campaign)["Rural tax"]).toBe(100);
  });

  test("from a later month pays its old ruler until then, and the taker's forecast sees it", () => {
    const campaign = act(begin(), "cede", { ...cession, When: "Y1 M3" });
    expect([0, 1, 2].map((months) => sumsIn(after(campaign, months), "Moor")["Rural tax"])).toEqual([40, 40, 100]);
    expect(notesIn(after(campaign))).toContain("Cession: Hex 0203 ceded to Moor at the month's end");
    const { treasury } = forecast(campaign, { domain: "Moor", months: 3, runs: 1, seed: "1" });
    expect(treasury[2].median).toBe(after(campaign, 3).domainNamed("Moor").opening.treasury);
  });

  test("at a year end goes with the year's growth", () => {
    const next = after(act(begin("heard", {}, { "First month": 12 }), "cede", { ...cession, When: "Y2 M1" }));
    expect(headsIn(next, "Moor")).toMatchObject({ "0203": 636, "Mill, North": 318 });
  });

  test("that is a town takes its port, and leaves its hex", () => {
    const Holdings = [{ Holding: "Port", Kind: "port", Hex: "0202", Class: "F" }];
    const campaign = act(begin("silver", { Holdings }), "cede", { Land: "Quay", To: "Moor" });
    expect(estateOf(campaign, "Moor")).toEqual(["0502", "Quay", "Port"]);
    expect(headsIn(campaign)["0202"]).toBe(1000);
  });

  test("keeps its place on the map under a name that the taker has already", () => {
    const Hexes = [{ Hex: "0203", Domain: "Moor", Category: "rural", People: 5 }];
    const { hexes, settlements, projects } = act(begin("heard", { Hexes }), "cede", cession).domainNamed("Moor");
    expect([hexes[0].Hex, hexes[0].Map]).toEqual(["0203 (Vale)", "0203"]);
    expect([settlements[0].Hex, projects[0]["Built at"]]).toEqual(["0203 (Vale)", "0203 (Vale)"]);
  });

  test("may be some of the hexes that one row stands for", () => {
    const Hexes = [{ Hex: "Downs", Count: 5, Category: "rural", People: 1001 }];
    for (const When of [undefined, "Y1 M2"]) {
      const next = after(act(begin("heard", { Hexes }), "cede", { Land: "Downs", "How many": 2, To: "Moor", When }));
      expect([headsIn(next).Downs, headsIn(next, "Moor").Downs]).toEqual([601, 400]);
    }
  });

  test("keeps its people and its worth under another book", () => {
    const draft = marches(
      "heard",
      { Hexes: [{ Hex: "Lea", Category: "rural", Features: "river" }] },
      { "SP per gp": 10 },
    );
    draft.rows.Domains[1].Rulebook = "silver";
    const campaign = act(readDraft(draft), "cede", { Land: "Lea, 0203", To: "Moor" });
    expect(headsIn(campaign, "Moor").Lea).toBe(700);
    expect(sumsIn(campaign, "Moor")).toMatchObject({ "Mill: income": 500, "Mill: upkeep": -100 });
  });

  test("is still struck by the event that was on it", () => {
    const blight = { Event: "Blight", Where: "0202, 0203", Affects: "rural tax", Change: -0.5, Months: 3 };
    const campaign = act(after(act(begin(), "event", blight)), "cede", cession);
    const taxes = (months) => ["Vale", "Moor"].map((name) => sumsIn(after(campaign, months), name)["Rural tax"]);
    expect([taxes(1), taxes(2)]).toEqual([
      [50, 70],
      [100, 100],
    ]);
  });

  test("to outside leaves the books, and can be won back whole", () => {
    const lost = after(act(begin(), "cede", { Land: "0203", To: "outside" }));
    expect(estateOf(lost, "Vale")).not.toContain("Mill");
    const won = after(act(lost, "conquer", { From: "outside", Land: "0203", When: "Y1 M3" }));
    expect(sumsIn(won)).toEqual(sumsIn(begin()));
  });

  test("is refused where troops are yet to be raised", () => {
    const campaign = act(begin(), "recruit", { Troops: "archer", Number: 5, "Raised from": "0203", When: "Y1 M4" });
    expect(() => tryAction(campaign, "cede", cession)).toThrow('"Archer" is to be raised there');
  });
});

test("a conquest is a cession seen from the other side", () => {
  const { differences } = tryAction(begin(), "conquer", { From: "Moor", Land: "0502" });
  expect(differences.map(({ people }) => people)).toEqual([400, -400]);
});

test("under Kingdom, land that is taken is annexed at the book's price", () => {
  const Domains = ["Vale", "Moor"].map((Domain) => ({ Domain, Rulebook: "kingdom", "Opening treasury": 50 }));
  const Hexes = ["Vale", "Moor"].map((Domain) => ({ Domain, Hex: `${Domain} wood`, Count: 4 }));
  const { lines } = tryAction(readDraft({ settings: {}, rows: { Domains, Hexes } }), "conquer", {
    From: "Moor",
    Land: "Moor wood",
  });
  expect(lines["Annexed hexes"]).toBeLessThan(0);
});

test("new land counts from its month", () => {
  const land = { Hex: "Fen", Hexes: 2, Category: "rural", Settlement: "Eel", Townsfolk: 100, When: "Y1 M2" };
  const campaign = act(begin(), "annex", land);
  expect([sumsIn(campaign)["Rural tax"], sumsIn(after(campaign))]).toMatchObject([
    160,
    { "Rural tax": 260, "Village tax": 40 },
  ]);
});

describe("clearing", () => {
  const Hexes = [
    { Hex: "Weald", Count: 6, Category: "borderland", Terrain: "heavy forest", People: 480 },
    { Hex: "Copse", Category: "rural", Features: "light forest", People: 125 },
  ];
  const thin = (campaign, count) => act(campaign, "clear", { Hexes: "Weald", "How many": count });

  test("thins four hexes a year for 605 forest dwellers, and moves nobody", () => {
    const next = after(thin(begin("heard", { Hexes }), 3));
    expect(next.domains[0].hexes.filter(({ Hex }) => Hex.startsWith("Weald"))).toMatchObject([
      { Count: 3, People: 240, Terrain: "heavy forest" },
      { Count: 3, People: 240, Terrain: "plains", Features: ["light forest"] },
    ]);
    expect(() => thin(next, 2)).toThrow("can log only 1 more");
    expect(() => act(next, "clear", { Hexes: "Copse" })).toThrow("goes on heavy forest");
    expect(closeMonth(after(next, 10)).steps.map(({ step }) => step.id)).not.toContain("thin forest");
    expect(() => thin(after(next, 11), 3)).not.toThrow();
  });
});

describe("settling", () => {
  test("moves as many as make wilderness borderland, at 5 gp each", () => {
    const plan = tryAction(begin(), "settle", { Hex: "0402", From: "0202" });
    // A hex of plains is borderland with 250.
    expect(plan).toMatchObject({ people: 0, lines: { Settlers: -1150, "Rural tax": -23 } });
    expect(sumsIn(after(act(begin(), "settle", { Hex: "0402", From: "0202" })))["Borderland tax"]).toBe(12.5);
  });

  test("one hex of many gives it a row of its own", () => {
    const Hexes = [{ Hex: "Waste", Count: 4, Category: "wilderness" }];
    const next = after(
      act(begin("heard", { Hexes }), "settle", { Hex: "Waste", "How many": 1, "From abroad": "yes", Grant: 0 }),
    );
    expect(next.domains[0].hexes.slice(-2)).toMatchObject([
      { Count: 3, People: 75, Category: "wilderness" },
      { Count: 1, People: 250, Category: "borderland" },
    ]);
  });

  test("by grants takes a d20 per cent of each group, and loses tenths of them in a year", () => {
    const rolls = { "Takers in rural land": 10, "Takers in Quay": 2, "Tenths lost in a year": 3 };
    const campaign = act(begin(), "resettle", { To: "0402", "Offered in": "0202, 0203, Quay", rolls });
    expect(sumsIn(campaign)).toMatchObject({ "Settlers from rural land": -800, "Settlers from Quay": -200 });
    expect(headsIn(after(campaign))).toMatchObject({ "0202": 900, "0203": 540, Quay: 1960, "0402": 220 });
    // The wilderness has grown by a tenth, and 60 of the 200 give up.
    expect(headsIn(after(campaign, 13))["0402"]).toBe(182);
  });

  test("a village takes its people from the farms", () => {
    const founding = { Name: "Newton", Hex: "0203", People: 80, From: "0202" };
    expect(tryAction(begin(), "found village", founding).people).toBe(0);
    expect(headsIn(after(act(begin(), "found village", founding)))).toMatchObject({ Newton: 80, "0202": 920 });
    expect(() => tryAction(begin(), "found village", { ...founding, Hex: "0402" })).toThrow(
      "not a known rural or borderland",
    );
  });
});

describe("prospecting", () => {
  const Hexes = [{ Hex: "Peaks", Count: 20, Category: "wilderness", Terrain: "mountains" }];
  const search = (book) => act(begin(book, { Hexes }), "prospect", { Hexes: "Peaks", Dwarf: "yes" });
  const dice = (given) => (thrown, label) => given[label.split(", ").at(-1)] ?? thrown.count * thrown.sides;
  const lucky = { skill: 12, deposit: 300, mineral: 60, size: 70, opening: 10 };

  test("takes a week a hex, and finds a mine at the book's 30%", () => {
    const found = after(search("heard"), 5, { dice: dice(lucky) });
    expect(sumsIn(found)).toMatchObject({ "Prospector's reward": -500, "Opening the iron mine": -1000 });
    expect([sumsIn(found)["Iron mine"], sumsIn(after(found))["Iron mine"]]).toEqual([undefined, 200]);
  });

  test.each([{ skill: 13 }, { deposit: 301 }, { mineral: 21 }, { honesty: 12 }])(
    "finds nothing for the ruler on %j",
    (roll) => {
      expect(after(search("heard"), 5, { dice: dice({ ...lucky, ...roll }) }).domains[0].holdings).toHaveLength(1);
    },
  );

  test("under Silver pays Heard's wage for just those months", () => {
    // 25, and 5 for each point over 9.
    expect([4, 5].map((months) => sumsIn(after(search("silver"), months)).Staff)).toEqual([-40, undefined]);
  });

  test("a roll of 00 opens two mines", () => {
    const rolls = { Mineral: 100, "First mineral": 30, "Second mineral": 95, "First size": 1, "Second size": 81 };
    const { words } = tryAction(begin(), "open mine", { Hex: "0402", Cost: 0, rolls });
    expect(words).toBe("Open a small salt mine and a large gold mine in hex 0402");
    expect(budgetIn(act(begin(), "open mine", { Hex: "0402", Cost: 0, rolls })).holdings).toHaveLength(3);
  });
});

test("a great city makes suburbs of its hex and the open land around it, with the people that they had", () => {
  const campaign = begin("heard", { Settlements: [{ Settlement: "Crown", Hex: "0202", People: 100_000 }] });
  expect(tryAction(campaign, "mark suburbs")).toMatchObject({
    words: "Make suburbs of hex 0202, hex 0203 and hex 0303",
    people: 0,
  });
});

test("land that was to pass to a domain that ends with no heir stays where it is", () => {
  const campaign = after(act(begin(), "cede", { Land: "0203", To: "Moor", When: "Y1 M3" }));
  const ended = withChanges(campaign, endDomain(campaign, campaign.domainNamed("Moor")));
  expect(estateOf(after(ended, 3), "Vale")).toContain("0203");
});
