import { roundDown, sum } from "../../../core/rounding";
import { counted, showNumber } from "../../../core/words";
import { coverOf } from "../rules/land";
import { afterLogging, type Forest, hexesLogged, loggingOrder } from "../rules/logging";
import { landOfHex } from "../../dominion/ledger/census";
import { NONE } from "../../../core/fields";
import { addRow, setCell } from "../../../ledger/tables/changes";
import { namer } from "../../../core/namer";
import { rowNamed } from "../../../ledger/tables/references";
import { HEXES } from "../../../ledger/tables/land";
import { borrowed, countsHeads } from "./people";
import type { YearEnd, YearStep } from "../../../ledger/campaign/year-step";
import type { FiefBudget, FiefFacts, FiefHex } from "../../dominion/ledger/facts";
import { peopleLeft } from "../../../ledger/campaign/people";
import { loggedIn } from "../ledger/land-changes";

const hexesOf = ({ domain }: FiefBudget, forest: Forest): FiefHex[] =>
  domain.hexes.filter((hex) => coverOf(landOfHex(hex)) === forest);

/** Its people stay as they are. A row that is logged in part is split in two. */
function log(year: YearEnd<FiefFacts>, hex: FiefHex, count: number, freeName: (name: string) => string): void {
  const { category, terrain: Terrain, features } = afterLogging(landOfHex(hex));
  // Silver's Hexes may have no such column, and would need every cell of it filled.
  const Category = hex.raw.columns.has("Category") ? category : undefined;
  const Features = features.join(", ");
  const people = year.people(hex);
  if (count === hex.Count) {
    if (Terrain !== hex.Terrain) year.change(setCell(hex, "Terrain", Terrain));
    year.change(setCell(hex, "Features", Features));
    year.setPeople(hex, people);
    return;
  }
  const moved = roundDown((people * count) / hex.Count);
  const cells = { Hex: freeName(`${hex.Hex} logged`), Domain: year.budget.domain.name, Category, Terrain, Features };
  year.change(setCell(hex, "Count", hex.Count - count));
  year.change(addRow(HEXES, { ...cells, Count: count, People: moved || NONE }));
  year.setPeople(hex, people - moved);
}

function fell(year: YearEnd<FiefFacts>, forest: Forest): void {
  const { budget } = year;
  const { domain, rules } = budget;
  const wooded = [...hexesOf(budget, "heavy forest"), ...hexesOf(budget, "light forest")];
  const dwellers = sum(wooded, (hex) => peopleLeft(budget, hex));
  const withTown = new Set(domain.settlements.map((settlement) => rowNamed(domain.hexes, settlement.Hex)));
  const order = (hex: FiefHex): number => loggingOrder(landOfHex(hex), withTown.has(hex));
  const hexes = hexesOf(budget, forest).sort((a, b) => order(a) - order(b));
  const standing = sum(hexes, (hex) => hex.Count);
  let left = hexesLogged(dwellers, forest, standing, rules);
  year.say(
    "Logging",
    `${showNumber(dwellers)} forest dwellers log ${counted(left, "hex", "hexes")}${borrowed(budget)}`,
  );

  const freeName = namer(domain.hexes.map(({ Hex }) => Hex));
  for (const hex of hexes) {
    const count = Math.min(left, hex.Count);
    if (count === 0) break;
    left -= count;
    log(year, hex, count, freeName);
    const result = coverOf(afterLogging(landOfHex(hex))) ? "Thinned to light forest" : "Cleared";
    year.say(`Logging: hex ${hex.Hex}`, hex.Count > 1 ? `${result}: ${count} of ${hex.Count}` : result, { about: hex });
  }
}

const hasLogged = (budget: FiefBudget): boolean =>
  loggedIn(budget, "heavy forest", budget.month) + loggedIn(budget, "light forest", budget.month) > 0;

/** Elves allow no logging, and a ruler who has chosen hexes during the year has had its logging. */
const canLog = (budget: FiefBudget, forest: Forest): boolean =>
  countsHeads(budget) && budget.domain.facts.Folk !== "elf" && hexesOf(budget, forest).length > 0 && !hasLogged(budget);

export const THINNING: YearStep<FiefFacts> = {
  id: "thin forest",
  title: "Logging: thin heavy forest",
  about: "If the ruler agrees, the forest's people turn heavy forest into light.",
  applies: (budget) => canLog(budget, "heavy forest"),
  byDefault: () => false,
  run: (year) => fell(year, "heavy forest"),
};

export const CLEARING: YearStep<FiefFacts> = {
  id: "clear forest",
  title: "Logging: clear light forest",
  about: "If the ruler agrees, the forest's people clear light forest, unless they thin heavy forest this year.",
  applies: (budget) => canLog(budget, "light forest"),
  byDefault: () => false,
  run(year) {
    if (year.took(THINNING.id)) year.say("Clearing", "None: this year's logging went on heavy forest");
    else fell(year, "light forest");
  },
};
