import { budgetOf } from "../../src/ledger/budget/budget";
import { vale } from "../support/campaign";
import { importing, importingAll, rowsIn } from "./support";

const file = (...lines) => lines.join("\n");
const burgs = (...rows) =>
  file("Id,Burg,Province,Province Full Name,State,State Full Name,Culture,Population,Capital,Port", ...rows);
const burg = (id, name, state, people, province = "") =>
  `${id},${name},${province},${province && `${province} Shire`},${state},Realm of ${state},Kel,${people},,`;

const STATES = file(
  "Id,State,Full Name,Form,Color,Capital,Culture,Type,Expansionism,Cells,Burgs,Area mi2,Total Population,Rural Population,Urban Population",
  "0,Neutrals,,,,,,,,9,0,500,70,70,0",
  "1,Kelmar,Realm of Kelmar,Monarchy,#102030,Stow,Kel,Naval,2.1,30,2,5600,36400,30000,6400",
);
const PROVINCES = file(
  "Id,Province,Full Name,Form,State,Color,Capital,Area mi2,Total Population,Rural Population,Urban Population,Burgs",
  "1,Fen,Fen Shire,Shire,Kelmar,#102030,Stow,1120,13000,7000,6000,1",
  "2,Wold,Wold Shire,Shire,Kelmar,#102030,Tull,3360,20400,20000,400,1",
);
const BURGS = burgs(burg(1, "Stow", "Kelmar", 6000, "Fen"), burg(2, "Tull", "Kelmar", 400, "Wold"));

const towns = (campaign) =>
  rowsIn(campaign, "Settlements").map(({ Settlement, Domain, People }) => `${Settlement} ${Domain} ${People}`);
const total = (campaign, table, header) =>
  rowsIn(campaign, table).reduce((sum, row) => sum + (Number(row[header]) || 0), 0);
const names = (campaign) => campaign.domains.map(({ name }) => name);

test.each([
  ["Id,Burg,State,Culture,Population,Capital,Port", "1,Stow,Kelmar,Kel,6000,capital,"],
  [
    "Id,Burg,Province,State,Culture,Religion,Population,Longitude,Latitude,Elevation (m),Capital,Port,Citadel,Walls,Plaza,Temple,Shanty Town",
    "1,Stow,Fen Shire,Kelmar,Kel,Sun,6000,3.1,4.2,12,capital,,citadel,,,,shanty town,",
  ],
  [
    "Id,Burg,Province,Province Full Name,State,State Full Name,Culture,Religion,Group,Population,X,Y,Latitude,Longitude,Elevation (ft),Temperature,Temperature likeness,Capital,Port,Citadel,Walls,Plaza,Temple,Shanty Town,Emblem,Preview link",
    "1,Stow,Fen,Fen Shire,Kelmar,Realm of Kelmar,Kel,Sun,capital,6000,1,2,3,4,40,9°C,Oslo (Norway),capital,,,,,,,{t1:or;charges:[{p:e;t:azure}]},https://example.org/?a=1,2",
  ],
])("Burgs is read under the header %s", (header, row) => {
  const { added, refused, incoming } = importing(file(header, row), { replies: { "New domains use": "heard" } });
  expect([refused, incoming.format]).toEqual([[], "Azgaar's Burgs"]);
  expect(added).toEqual([
    { Domain: "Kelmar", Rulebook: "heard", "Imported as": "Azgaar state: Kelmar" },
    { Settlement: "Stow", Domain: "Kelmar", People: 6000, Capital: "yes", "Imported as": "Azgaar burg #1: Stow" },
  ]);
});

test("a comma in a name is caught, even where it pushes out only an empty field", () => {
  const { refused, isReady } = importing(file(BURGS, burg(3, "Stoke, Upper", "Kelmar", 80)));
  expect([isReady, refused]).toEqual([false, [{ line: 4, reason: expect.stringContaining("in a name") }]]);
});

test("neutral land and the columns that are not used are listed, and a second burg of one name is numbered", () => {
  const { after, unused } = importing(
    burgs(burg(1, "Stow", "Kelmar", 60), burg(2, "Stow", "Kelmar", 70), burg(3, "Out", "Neutrals", 9)),
  );
  expect([towns(after), unused]).toEqual([
    ["Stow Kelmar 60", "Stow 2 Kelmar 70"],
    ["Culture", 4],
  ]);
});

test("the GM's own columns come too, and yes and no are read as people write them", () => {
  const text = file(
    "Id,Burg,State,Population,Capital,Port,Fishers,Level,Reeve",
    "1,Stow,Kelmar,6000,X,port,700,town,Wat",
    "2,Tull,Kelmar,400,0,No,,,",
  );
  const [, stow, tull] = importing(text).added;
  expect(stow).toMatchObject({ Fishers: 700, Level: "town", Reeve: "Wat", Capital: "yes", Port: "yes" });
  expect(Object.keys(tull).sort()).toEqual(["Domain", "Imported as", "People", "Settlement"]);
});

test("under Kingdom, levels are proposed from People", () => {
  const levels = (replies) => importing(BURGS, { replies }, vale("kingdom")).added.flatMap(({ Level }) => Level ?? []);
  expect([levels({}), levels({ "Level of new settlements": "hamlet" })]).toEqual([
    ["town", "village"],
    ["hamlet", "hamlet"],
  ]);
});

describe.each(["silver", "heard", "kingdom"])("under %s, the three files add up in any order", (book) => {
  const orders = [
    [STATES, PROVINCES, BURGS],
    [PROVINCES, STATES, BURGS, PROVINCES],
    [BURGS, STATES, PROVINCES, STATES, BURGS],
  ];

  test.each(["part of their states", "vassal domains"])("with provinces as %s", (choice) => {
    for (const files of orders) {
      const campaign = importingAll(files, { replies: { "Provinces are": choice } }, vale(book));
      expect([total(campaign, "Hexes", "People"), total(campaign, "Hexes", "Count")]).toEqual([30_000, 100]);
      expect(budgetOf(campaign).problems).toEqual([]);
      const realms = campaign.domains
        .slice(1)
        .map(({ name, facts, settlements }) => [name, facts.Liege, settlements.length]);
      const vassals = [
        ["Kelmar", undefined, 0],
        ["Fen Shire", "Kelmar", 1],
        ["Wold Shire", "Kelmar", 1],
      ];
      expect(realms).toEqual(choice === "vassal domains" ? vassals : [["Kelmar", undefined, 2]]);
    }
  });
});

test("a States file with one head count has its burgs taken off", () => {
  const early = file(
    "Id,State,Color,Capital,Culture,Type,Expansionism,Cells,Burgs,Area km2,Population",
    "1,Kelmar,#102030,Stow,Kel,Naval,2,30,2,1450,36400",
  );
  expect(rowsIn(importingAll([BURGS, early]), "Hexes")).toMatchObject([{ People: 30_000, Count: 10 }]);
});

test.each(["Realm of Kelmar", "Kelmarian Empire"])("%s and Kelmar are one state", (full) => {
  const early = file("Id,Burg,Province,State,Culture,Population", `1,Stow,Fen Shire,${full},Kel,6000`);
  expect(names(importingAll([STATES, early, STATES]))).toEqual(["Vale", "Kelmar"]);
  expect(names(importingAll([early, STATES, early]))).toEqual(["Vale", full]);
});

describe("importing again", () => {
  const first = burgs(burg(1, "Stow", "Kelmar", 6000), burg(2, "Tull", "Kelmar", 400), burg(3, "Tull", "Dorn", 900));

  test("moves a conquered burg, though its new state has one of that name", () => {
    const campaign = importingAll([first, first.replace("Tull,,,Kelmar,Realm of Kelmar", "Tull,,,Dorn,Realm of Dorn")]);
    expect(towns(campaign)).toEqual(["Stow Kelmar 6000", "Tull 2 Dorn 400", "Tull Dorn 900"]);
  });

  test("renames a renamed burg", () => {
    expect(towns(importingAll([first, first.replace("Stow", "Kingstow")]))).toEqual([
      "Kingstow Kelmar 6000",
      "Tull Kelmar 400",
      "Tull Dorn 900",
    ]);
  });

  test("renames a renamed state, whichever file tells of it first", () => {
    const [states, renamed] = [STATES, BURGS].map((text) => text.replaceAll("Kelmar", "Novar"));
    const campaign = importingAll([STATES, BURGS, renamed, states, renamed]);
    expect([names(campaign), towns(campaign)]).toEqual([
      ["Vale", "Novar"],
      ["Stow Novar 6000", "Tull Novar 400"],
    ]);
  });

  test("keeps the name and the fishers that the GM has given, and a burg that is gone", () => {
    const Settlements = [
      { Settlement: "Queenstow", People: 50, Fishers: 20, "Imported as": "Azgaar burg #1: Stow" },
      { Settlement: "Lost", People: 5, "Imported as": "Azgaar burg #9: Lost" },
    ];
    const { after, missing } = importing(burgs(burg(1, "Stow", "Vale", 6000)), {}, vale("silver", {}, { Settlements }));
    expect([rowsIn(after, "Settlements"), missing.length]).toMatchObject([
      [{ Settlement: "Queenstow", People: 6000, Fishers: 20 }, {}],
      1,
    ]);
  });

  test("takes another world's burgs for new ones, though their ids are the same", () => {
    const other = burgs(burg(1, "Zab", "Qet", 10), burg(2, "Zeb", "Qet", 20));
    expect(towns(importingAll([first, other, first, other])).slice(2)).toEqual([
      "Tull Dorn 900",
      "Zab Qet 10",
      "Zeb Qet 20",
    ]);
  });
});
