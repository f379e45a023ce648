import type { Draft } from "../ledger/campaign/draft";
import type { Entry, Story } from "../ledger/campaign/story";
import type { Cells } from "../ledger/tables/changes";

const [WENDMERE, HARROWFIELD, COLDFELL, SALTMOUTH] = ["Wendmere", "Harrowfield", "Coldfell", "Saltmouth"] as const;

const land = (Domain: string, hexes: readonly string[][]): Cells[] =>
  hexes.map(([Hex, Category, Terrain, Features]) => ({ Hex, Domain, Category, Terrain, Features }));

const natives = (Domain: string, forces: readonly [string, string, number][]): Cells[] =>
  forces.map(([Force, Troops, Number]) => ({ Force, Domain, Troops, Number, Native: "yes" }));

const fief = (Domain: string, Ruler: string, Title: string, treasury: number, confidence: number): Cells => ({
  ...{ Domain, Rulebook: "heard", Liege: Domain === WENDMERE ? "outside" : WENDMERE, Ruler, Title },
  ...{ "Opening treasury": treasury, "Opening Confidence": confidence },
});

const draft: Draft = {
  settings: {
    ...{ Name: "The Duchy of Wendmere", "First year": 412, "First month": 1 },
    "Month names":
      "Wolfmoon, Thaw, Sowing, Lambing, Blossom, Shearing, Haytide, Harvest, Vintage, Leaffall, Frost, Yule",
  },
  rows: {
    Domains: [
      fief(WENDMERE, "Duchess Ysolde", "duke", 300, 280),
      fief(HARROWFIELD, "Count Odo", "count", 900, 265),
      fief(COLDFELL, "Baron Brannoc", "baron", 600, 255),
      { ...fief(SALTMOUTH, "Mayor Petra Quill", "baron", 8_000, 285), Kind: "free town", Seafaring: "sea-oriented" },
    ],
    Hexes: [
      ...land(WENDMERE, [
        ["0203", "borderland", "plains", "heavy forest"],
        ["0204", "borderland", "plains", "light forest"],
        ["0302", "rural", "plains", "light forest, trail"],
        ["0303", "rural", "plains", "river"],
        ["0304", "rural", "plains", "road"],
        ["0305", "rural", "plains"],
        ["0402", "rural", "plains", "river"],
        ["0403", "rural", "plains", "river, road"],
        ["0404", "rural", "plains", "river, lake, road"],
        ["0405", "rural", "plains", "lake, road"],
        ["0502", "rural", "hills", "trail"],
        ["0503", "rural", "plains", "road"],
        ["0504", "rural", "plains", "lake"],
      ]),
      ...land(HARROWFIELD, [
        ["0206", "borderland", "hills"],
        ["0306", "rural", "plains", "road"],
        ["0307", "rural", "plains"],
        ["0308", "rural", "plains", "road"],
        ["0406", "rural", "plains", "river, road"],
        ["0407", "rural", "plains", "river"],
        ["0408", "rural", "plains", "river"],
        ["0506", "rural", "plains"],
        ["0507", "rural", "plains", "light forest"],
      ]),
      ...land(COLDFELL, [
        ["0602", "borderland", "hills", "road"],
        ["0603", "rural", "hills", "road"],
        ["0604", "rural", "plains", "trail"],
        ["0701", "wilderness", "mountains"],
        ["0702", "borderland", "mountains", "trail"],
        ["0703", "borderland", "hills", "trail"],
        ["0704", "rural", "hills", "river"],
      ]),
      ...land(SALTMOUTH, [
        ["0309", "rural", "plains", "coast"],
        ["0409", "rural", "plains", "river, coast, road"],
        ["0509", "rural", "plains", "coast, road"],
      ]),
    ],
    Settlements: [
      { Settlement: "Highwend", Domain: WENDMERE, Hex: "0404", People: 2_400, Fishers: 900 },
      { Settlement: "Ashford", Domain: WENDMERE, Hex: "0405", People: 1_300, Fishers: 550 },
      { Settlement: "Harrow", Domain: HARROWFIELD, Hex: "0406", People: 500 },
      { Settlement: "Fellgate", Domain: COLDFELL, Hex: "0603", People: 200 },
      { Settlement: "Saltmouth", Domain: SALTMOUTH, Hex: "0409", People: 3_600, Fishers: 2_000 },
    ],
    Holdings: [
      {
        Holding: "Old Tom silver mine",
        Domain: COLDFELL,
        Kind: "mine",
        Hex: "0702",
        Mineral: "silver",
        Size: "average",
      },
      { Holding: "Smugglers' cut", Domain: SALTMOUTH, Kind: "other", Income: 150, "Shown as": "Harbor dues" },
    ],
    Forces: [
      ...natives(WENDMERE, [
        ["Lake guard", "light footman", 100],
        ["Ducal archers", "archer", 40],
        ["Household knights", "heavy horseman", 25],
      ]),
      ...natives(HARROWFIELD, [
        ["Harrow spears", "light footman", 60],
        ["Odo's riders", "light horseman", 15],
      ]),
      ...natives(COLDFELL, [["Fell bowmen", "archer", 50]]),
      { Force: "Master Edda", Domain: COLDFELL, Staff: "engineer" },
      ...natives(SALTMOUTH, [["Town watch", "crossbowman", 40]]),
    ],
  },
};

const does = (domain: string, action: string, answers: Cells = {}, rolls?: Record<string, number>): Entry => ({
  ...{ domain, action, answers, rolls },
});

const note = (domain: string, Title: string, Note: string): Entry => does(domain, "note", { Title, Note });

const yearEnd = (villages: readonly number[], mine: number): Entry[] =>
  [WENDMERE, HARROWFIELD, COLDFELL, SALTMOUTH].map((domain, at) => ({
    domain,
    dice: { "New villages": villages[at] ?? 0, ...(domain === COLDFELL && { "Old Tom silver mine: depletion": mine }) },
  }));

/** An invented duchy under Heard: a summer's war, the debt that paid for it, and the plague that came after. */
export const DUCHY: Story = {
  draft,
  months: 24,
  entries: {
    "Y412 M1": [
      note(
        WENDMERE,
        "A new duchess",
        "Ysolde takes her father's seat at nineteen. The Margrave of Skarn sends no gift",
      ),
      does(COLDFELL, "build", { Project: "Beacon tower", Cost: 750, "Monthly payment": 150, "Built at": "Fellgate" }),
    ],
    "Y412 M6": [
      does(COLDFELL, "event", {
        ...{ Event: "Skarn burns the hill farms", Where: "0602, 0703" },
        ...{ Affects: "rural tax", Change: -1, Months: 3, Confidence: -10 },
      }),
      does(WENDMERE, "declare war", { Against: "Skarn", Name: "The Silver War" }),
      does(WENDMERE, "take scutage", { Vassal: SALTMOUTH, Knights: 10 }),
      does(WENDMERE, "call to arms"),
      does(
        WENDMERE,
        "recruit",
        { Troops: "light footman", Number: 300, "Raised from": "0403", Region: "threatened", Name: "Lakeside levy" },
        { "Mood of the region": 3 },
      ),
    ],
    "Y412 M8": [
      does(WENDMERE, "borrow", {
        ...{ Principal: 3_000, Lender: SALTMOUTH, Interest: 0.01, Instalment: 150, Name: "War loan" },
      }),
      does(WENDMERE, "record losses", { Force: "Lakeside levy", Number: 80 }),
      note(WENDMERE, "Battle of Fellgate", "The levy holds the pass until Count Odo's riders take Skarn in the flank"),
      does(WENDMERE, "supply a siege", { "Siege of": "Skarn Keep", Land: "borderland", Soldiers: 400 }),
    ],
    "Y412 M11": [
      does(WENDMERE, "take ransom", { Captive: "the Margrave", Amount: 1_200 }),
      does(WENDMERE, "end war"),
      does(WENDMERE, "disband", { Force: "Lakeside levy" }),
      { domain: WENDMERE, ownLine: { "Own line": "Hearth tax", Kind: "income", Rate: 0.2, Per: "families" } },
    ],
    "Y412 M12": yearEnd([9, 17, 14, 21], 57),
    "Y413 M1": [
      does(WENDMERE, "found village", { Name: "Peacehaven", Hex: "0503", People: 120, From: "0503", Gift: 100 }),
    ],
    "Y413 M3": [
      does(
        SALTMOUTH,
        "plague",
        { Confidence: -10 },
        { "Per cent lost in the country": 9, "Per cent lost in settlements": 22 },
      ),
      does(
        WENDMERE,
        "plague",
        { Where: "Highwend, Ashford", Confidence: -5, When: "Y413 M4" },
        { "Per cent lost in settlements": 14 },
      ),
    ],
    "Y413 M8": [
      does(WENDMERE, "cede", { Land: "0405", To: HARROWFIELD }),
      note(HARROWFIELD, "A debt of honor", "The duchess gives Ashford for Fellgate, and her sister's hand with it"),
      does(HARROWFIELD, "festival", { Name: "The count's wedding", Cost: 400, Confidence: 10 }),
    ],
    "Y413 M12": yearEnd([12, 30, 22, 15], 100),
  },
};
