import type { Cells } from "../../../ledger/tables/changes";
import type { Draft } from "../../../ledger/campaign/draft";

const Domain = "Gullhaven";

const HEXES: Cells[] = [
  ["rural", "plains", "coast, road", "0202"],
  ["rural", "plains", "coast", "0201"],
  ["rural", "plains", "river, road", "0303"],
  ["rural", "plains", "road", "0302"],
  ["rural", "plains", "river, coast", "0203"],
  ["rural", "plains", "light forest, trail", "0304"],
  ["borderland", "plains", "coast, trail", "0204"],
  ["borderland", "hills", "road", "0402"],
  ["borderland", "hills", "light forest", "0401"],
  ["borderland", "hills", "trail", "0403"],
  ["wilderness", "swamp", "coast", "0205"],
  ["wilderness", "mountains", "heavy forest", "0503"],
].map(([Category, Terrain, Features, Map], at) => ({ Hex: String(at + 1), Domain, Category, Terrain, Features, Map }));

const SETTLEMENTS: Cells[] = [
  { Settlement: "Gullhaven", Domain, Hex: "1", People: 2400, Fishers: 600 },
  { Settlement: "Millford", Domain, Hex: "3", People: 450 },
  { Settlement: "Wrack", Domain, Hex: "7", People: 300, Fishers: 150 },
];

const GARRISON: Cells[] = [
  { Force: "Light foot", Domain, Troops: "light footman", Number: 40 },
  { Force: "Heavy foot", Domain, Troops: "heavy footman", Number: 30 },
  { Force: "Archers", Domain, Troops: "archer", Number: 20 },
  { Force: "Light horse", Domain, Troops: "light horseman", Number: 10 },
];

const BARONY = { Domain, Liege: "outside", Ruler: "The Baron", Title: "baron", "Opening Confidence": 290 };
const MINE = { Holding: "Iron mine", Domain, Kind: "mine", Hex: "10", Mineral: "iron", Size: "average" };
const KEEP = { Project: "Square keep", Domain, Cost: 31_500, Paid: 9_000, Days: 54 };

const UNDER_SILVER: Draft["rows"] = {
  Domains: [
    {
      ...{ ...BARONY, Rulebook: "silver", "Opening treasury": 12_000, "Tax level": "medium" },
      ...{ Infrastructure: 3, Economics: 3, Education: 2, Governance: 3, Culture: 2, Criminal: 1 },
    },
  ],
  Holdings: [
    MINE,
    { Holding: "Quarry", Domain, Kind: "industry", Hex: "8", Income: 300 },
    { Holding: "High road tolls", Domain, Kind: "toll road", Links: "large town road", Station: "yes" },
    { Holding: "Wrack trail tolls", Domain, Kind: "toll road", Links: "town trail", Station: "yes" },
    {
      ...{ Holding: "Port", Domain, Kind: "port", Hex: "1", Class: "D", Dockhands: 20 },
      Works: "basic docks, standard docks, basic drydock, customs house, market, harbor master",
    },
  ],
  Forces: [
    ...GARRISON,
    { Force: "Reeve", Domain, Staff: "reeve" },
    { Force: "Chaplain", Domain, Staff: "chaplain" },
    { Force: "Engineer", Domain, Staff: "engineer" },
    { Force: "Armorers", Domain, Staff: "armorer", Number: 2 },
    { Force: "Smith", Domain, Staff: "smith" },
  ],
  Projects: [{ ...KEEP, "Monthly payment": 3_000 }],
  Rolls: [{ Roll: "Port", Domain, Month: "Y1 M10", Dice: "3d6", Result: 11 }],
};

const UNDER_HEARD: Draft["rows"] = {
  Domains: [{ ...BARONY, Rulebook: "heard", "Opening treasury": 1_200 }],
  Holdings: [MINE],
  Forces: GARRISON.map((company) => ({ ...company, Native: "yes" })),
  Projects: [{ ...KEEP, "Monthly payment": 400 }],
};

/** An invented coastal barony at the start of its tenth month. */
export const gullhaven = (book: "silver" | "heard"): Draft => ({
  settings: { Name: "Gullhaven", "First year": 1, "First month": 10 },
  rows: { Hexes: HEXES, Settlements: SETTLEMENTS, ...(book === "silver" ? UNDER_SILVER : UNDER_HEARD) },
  handLaid: book,
});
