import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { sum } from "../../../core/rounding";
import { openTable } from "../../../core/tables";

interface Work {
  cost: number | null;
  upkeep: number;
  "needed for": string | null;
  throughput: number;
  "hull points": number | null;
  income: number;
  navigation: number;
  /** What the GM applies by hand. */
  also: string | null;
}

const work = (cost: number | null, upkeep: number, neededFor: string | null = null, effects?: Partial<Work>): Work => ({
  ...{ cost, upkeep, "needed for": neededFor, throughput: 0, "hull points": null, income: 1, navigation: 0 },
  also: null,
  ...effects,
});

/** Stands for the book's "all vessels". */
export const ANY_SHIP = 9999;

export const PORT_WORKS = openTable<Work>({
  book: "silver",
  name: "port works",
  about: "What each improvement to a port costs to build and keep, which class needs it, and what it adds.",
  each: "port work",
  columns: {
    cost: holds.coins("SP"),
    upkeep: holds.coins("SP a month"),
    "needed for": holds.choice(["A", "B", "C", "D", "E", "none"]),
    throughput: holds.whole("ships a month", { max: 10 }),
    "hull points": holds.whole("of the largest ship"),
    income: holds.number("times the port's fees", { max: 100 }),
    navigation: holds.whole("points of help", { max: 20 }),
    also: holds.text("for the GM to apply"),
  },
  rows: {
    "basic dock": work(500, 10, "E", { throughput: 1, "hull points": 120 }),
    "standard dock": work(1_200, 20, "D", { throughput: 1, "hull points": 140 }),
    "deep dock": work(3_000, 40, "C", { throughput: 1, "hull points": 160 }),
    "heavy dock": work(6_000, 80, "B", { throughput: 2, "hull points": 180 }),
    "deepwater extension": work(20_000, 200, "A", { throughput: 3, "hull points": ANY_SHIP }),
    "basic drydock": work(2_000, 30, "D", { also: "Ships can be maintained" }),
    "full drydock": work(5_000, 60, "C", { also: "Hulls can be rebuilt and ships built" }),
    "naval drydock": work(15_000, 150, "B", { also: "The greatest ships can be built and mended" }),
    "warehouse complex": work(3_000, 50, "C", { also: "Holds 500,000 coins of goods" }),
    seawall: work(8_000, 50, null, { also: "−2 on rolls for weather disasters in the harbor" }),
    // Printed as −3, which comes off the die: it helps, like the other aids.
    lighthouse: work(5_000, 30, "A", { navigation: 3 }),
    "boom chain": work(2_000, 20, null, {
      also: "Ships of 170 hull points may ram it at −4, and take 2d10 if they fail",
    }),

    "customs house": work(1_000, 20, "E"),
    market: work(1_500, 20, "D"),
    "merchant guild hall": work(3_000, 40, "C", { also: "+1 Broker Point for the port's traders" }),
    "trading exchange": work(20_000, 200, "A", { income: 1.5 }),
    chandlery: work(800, 15, null, { also: "10% off ships' stores" }),
    "full shipyard": work(15_000, 200, null, { also: "Any vessel can be built" }),
    "factor row": work(2_500, 30, null, { also: "Every trader has a port agent" }),
    "insurance market": work(5_000, 50, null, { also: "A failed commenda loses 25% less" }),

    "harbor master's office": work(800, 15, "E", { also: "Governance +1" }),
    "pilot's guild": work(2_000, 30, "B", { navigation: 1 }),
    "port authority building": work(5_000, 60, "B", { also: "Governance +2" }),
    "admiralty offices": work(15_000, 150, "A"),
    "quarantine station": work(1_500, 20, null, { also: "Plague stays out of the port" }),
    "customs enforcement": work(2_000, 30, null, { income: 1.2, also: "Criminal −1 in the port" }),
    "chart repository": work(1_500, 20, null, { navigation: 2 }),
    "sailor's quarter": work(1_000, 15, null, { also: "Culture +1; crews are calmer" }),

    // From the page on defence, which gives these no upkeep and the fort no price.
    "port walls": work(8_000, 0, null, { also: "200 hit points" }),
    "harbor fort": work(null, 0, null, { also: "AC 5 and 40 hit points; deals 3d6 a round" }),
  },
  newRow: work(null, 0),
  aliases: {
    "warehouse complex": ["warehouse"],
    seawall: ["breakwater", "seawall/breakwater"],
    "merchant guild hall": ["guild hall"],
    "full shipyard": ["shipyard"],
    "harbor master's office": ["harbor master", "harbour master", "harbour master's office"],
    "port authority building": ["port authority"],
    "admiralty offices": ["admiralty"],
    "harbor fort": ["harbour fort", "battery", "harbor battery", "harbor fort/battery"],
  },
  unclear: {
    dock: ["basic dock", "standard dock", "deep dock", "heavy dock"],
    drydock: ["basic drydock", "full drydock", "naval drydock"],
  },
});

/** A port's works by name. One that was built twice is listed twice. */
export type Works = readonly string[];

export const worksCost = (works: Works, rules: HouseRules): Money =>
  sum(works, (name) => money(PORT_WORKS.row(rules, name).cost ?? 0));

export const worksUpkeep = (works: Works, rules: HouseRules): Money =>
  sum(works, (name) => money(PORT_WORKS.row(rules, name).upkeep));

export const warehousesIn = (works: Works): number => works.filter((name) => name === "warehouse complex").length;

/** A second lighthouse is no more help than the first. */
export const navigationHelp = (works: Works, rules: HouseRules): number =>
  sum([...new Set(works)], (name) => PORT_WORKS.row(rules, name).navigation);
