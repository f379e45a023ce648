import { holds } from "../../../core/figures";
import { ruleTable } from "../../../core/tables";

export interface EventRow {
  "up to": number;
  chance: number;
  /** A loss comes off income before dues, and a cost is paid after them. */
  loss: string | null;
  cost: string | null;
  times: number;
  confidence: number;
  trait: string | null;
  "trait change": number;
  /** How long its effects last. At 0 a trait change is for good, and any other lasts a month. */
  months: number;
  prices: number;
  needs: string | null;
  disaster: string;
  note: string;
}

const NO_EFFECT = {
  loss: null,
  cost: null,
  times: 1,
  confidence: 0,
  trait: null,
  "trait change": 0,
  months: 0,
  prices: 0,
  needs: null,
  disaster: "off",
};
const event = (upTo: number, chance: number, note: string, effects: Partial<EventRow> = {}): EventRow => ({
  "up to": upTo,
  chance,
  note,
  ...NO_EFFECT,
  ...effects,
});
const disaster = "on";

const columns = {
  "up to": holds.whole("on d%", { max: 100 }),
  chance: holds.rate("on a second roll"),
  loss: holds.dice("of income"),
  cost: holds.dice("to pay"),
  times: holds.coins("SP a pip"),
  confidence: holds.whole("points", { min: -500, max: 500 }),
  trait: holds.choice(["infrastructure", "economics", "education", "governance", "culture", "criminal"]),
  "trait change": holds.whole("points", { min: -6, max: 6 }),
  months: holds.whole("0 is for good"),
  prices: holds.rate("of one good", { min: -1, max: 10 }),
  needs: holds.choice(["sea", "volcano", "nothing"]),
  disaster: holds.choice(["off", "on"]),
  note: holds.text(),
};

export const NATURAL_EVENTS = ruleTable<string, EventRow>({
  book: "silver",
  name: "natural event",
  about: "The d% table of natural events, with the effects that the book puts a figure to. House: a flood's chance.",
  each: "natural event",
  columns,
  rows: {
    comet: event(5, 0.3, "An omen: the GM decides whether Confidence rises or falls", { confidence: 10 }),
    "official death": event(10, 0.1, "An advisor or official dies"),
    earthquake: event(15, 0.1, "Roads and buildings are damaged", { disaster }),
    "minor fire": event(20, 0.5, "One upgrade needs repair", { cost: "1d6", times: 100 }),
    "major fire": event(25, 0.1, "Several upgrades burn", { disaster }),
    flood: event(30, 0.3, "Farm income suffers. The chance is 10% to 50% by terrain"),
    "market glut": event(35, 0.2, "One good floods the market", { prices: -0.3 }),
    "market shortage": event(40, 0.25, "One good runs short", { prices: 0.4 }),
    plague: event(45, 0.25, "People die", { disaster }),
    "population change": event(50, 0.2, "This year's growth or loss is doubled"),
    "resource gained": event(55, 0.1, "A mine, fishery or crop is found"),
    "resource lost": event(60, 0.1, "A resource gives out"),
    storm: event(65, 0.8, "Some income is lost", { loss: "1d6", times: 50 }),
    "trade route lost": event(70, 0.15, "Trade falls off for a season", {
      trait: "economics",
      "trait change": -1,
      months: 3,
    }),
    "trade route gained": event(75, 0.15, "A new route opens", { trait: "economics", "trait change": 1 }),
    tornado: event(80, 0.25, "One hex is laid waste"),
    hurricane: event(85, 0.15, "Worst on the coast", { disaster }),
    volcano: event(90, 0.02, "A great eruption", { needs: "volcano", disaster }),
    waterspout: event(95, 0.25, "The port and fleet are hit", { needs: "sea" }),
    whirlpool: event(100, 0.25, "Shipping is hindered", { needs: "sea" }),
  },
});

export const UNNATURAL_EVENTS = ruleTable<string, EventRow>({
  book: "silver",
  name: "unnatural event",
  about: "The d% table of unnatural events, with the effects that the book puts a figure to. House: lycanthropy's.",
  each: "unnatural event",
  columns,
  rows: {
    "assassination attempt": event(5, 0.1, "The ruler or someone close is the target"),
    bandits: event(15, 0.5, "Tolls suffer and a trade route is at risk"),
    "birth in ruling family": event(20, 0.2, "The succession is settled or muddied"),
    "border skirmish": event(30, 0.4, "Fighting that may spread"),
    "cultural discovery": event(35, 0.1, "Culture rises, or Education instead", {
      trait: "culture",
      "trait change": 1,
    }),
    "fanatic cult": event(40, 0.1, "Governance and Confidence are tested"),
    insurrection: event(45, 0.1, "Confidence falls hard and troops are needed"),
    lycanthropy: event(50, 0.15, "Crime rises", { trait: "criminal", "trait change": 1 }),
    "magical happening": event(55, 0.3, "The GM picks the effect"),
    migration: event(60, 0.1, "People come or go, with their customs"),
    pretender: event(65, 0.1, "A rival lays claim by law or by arms"),
    raiders: event(70, 0.25, "An attack from outside"),
    "minor rebellion": event(75, 0.1, "One district rises", { confidence: -50 }),
    "specialist arrives": event(80, 0.2, "Someone useful asks for work"),
    "spy ring": event(85, 0.6, "Foreign agents are at work"),
    traitor: event(90, 0.3, "An official proves false"),
    "accidental death": event(95, 0.25, "Someone important dies"),
    "VIP visitor": event(100, 0.75, "A great personage calls, or a monster of 20 Hit Dice or more passes"),
  },
});
