import { seededRoller } from "../src/core/random";
import type { Draft } from "../src/ledger/campaign/draft";

export const EMPIRE_HEXES = 10_000;
const HEXES_A_DOMAIN = 100;
const HEXES_A_SETTLEMENT = 5;
const DOMAINS_A_DUCHY = 10;

/** In gp for each hex, every month. */
export const ROAD_UPKEEP = 0.5;

/** The GM's own rules, which hold for every domain. */
const OWN_LINES = [
  { "Own line": "Road upkeep", Kind: "cost", Rate: ROAD_UPKEEP, Per: "hexes" },
  { "Own line": "Harvest fair", Kind: "income", Rate: 0.05, Per: "townsfolk", "In months": "9" },
];

/** A realm under Heard, the same for the same size, with every table in proportion to the hexes. Lieges are listed first. */
export function empireOf(hexes: number): Draft {
  const roller = seededRoller(["empire"]);
  const roll = (sides: number): number => roller({ count: 1, sides });
  const oneOf = <T>(...choices: T[]): T => choices[roll(choices.length) - 1] as T;
  const domainOf = (hex: number): string => `Domain ${Math.floor(hex / HEXES_A_DOMAIN) + 1}`;
  const codeOf = (hex: number): string => [Math.floor(hex / 100), hex % 100].map((at) => String(at + 101)).join("");

  const Domains = Array.from({ length: hexes / HEXES_A_DOMAIN }, (_, at) => ({
    Domain: `Domain ${at + 1}`,
    Rulebook: "heard",
    Liege: at === 0 ? "outside" : `Domain ${at % DOMAINS_A_DUCHY === 0 ? 1 : at - (at % DOMAINS_A_DUCHY) + 1}`,
    "Opening treasury": roll(100) * 100,
  }));
  const Hexes = Array.from({ length: hexes }, (_, at) => ({
    Hex: codeOf(at),
    Domain: domainOf(at),
    Category: oneOf("suburban", "rural", "rural", "rural", "borderland", "borderland", "wilderness", "wilderness"),
    Terrain: oneOf("plains", "plains", "plains", "hills", "hills", "mountains", "swamp", "steppe", "desert"),
    Features: [
      oneOf("", "", "light forest", "heavy forest"),
      oneOf("", "", "river", "coast"),
      oneOf("", "road", "trail"),
    ]
      .filter(Boolean)
      .join(", "),
    People: oneOf(undefined, roll(900) + 1),
  }));
  const Settlements = Array.from({ length: hexes / HEXES_A_SETTLEMENT }, (_, at) => ({
    Settlement: `Town ${at + 1}`,
    Domain: domainOf(at * HEXES_A_SETTLEMENT),
    Hex: codeOf(at * HEXES_A_SETTLEMENT + roll(HEXES_A_SETTLEMENT) - 1),
    People: 50 + roll(oneOf(400, 400, 900, 900, 900, 4_000, 4_000, 20_000)),
  }));
  return { settings: { Name: "Empire" }, rows: { Domains, Hexes, Settlements, "Own lines": OWN_LINES } };
}
