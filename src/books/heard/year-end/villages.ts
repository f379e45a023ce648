import { averageOf, highestOf } from "../../../core/dice";
import type { Feature } from "../../../core/land";
import { apportion, roundDown, sum } from "../../../core/rounding";
import { counted, showNumber } from "../../../core/words";
import { isHamlet, settlementSize, smallestVillage } from "../../dominion/rules/settlements";
import { FOUNDERS, newVillages, YEARLY_LIMIT } from "../rules/villages";
import { landOfHex } from "../../dominion/ledger/census";
import { addRow } from "../../../ledger/tables/changes";
import { namer } from "../../../core/namer";
import { rowNamed } from "../../../ledger/tables/references";
import { SETTLEMENTS } from "../../../ledger/tables/land";
import { borrowed, countsHeads, farmersOf, isHeard, spread, totalOf } from "./people";
import type { YearStep } from "../../../ledger/campaign/year-step";
import type { Fief, FiefFacts, FiefHex } from "../../dominion/ledger/facts";
import { peopleLeft } from "../../../ledger/campaign/people";

const DRAWS: readonly Feature[] = ["river", "oasis", "coast", "lake", "road"];

/** Best first: a hex with no settlement yet, then flat ground with the most water and roads. */
function sitesAmong(hexes: readonly FiefHex[], domain: Fief): FiefHex[] {
  const taken = new Set(domain.settlements.map((settlement) => rowNamed(domain.hexes, settlement.Hex)));
  const appeal = (hex: FiefHex): number => {
    const { terrain, features } = landOfHex(hex);
    return DRAWS.filter((draw) => features.includes(draw)).length + Number(terrain === "plains");
  };
  return hexes
    .filter((hex) => hex.Category !== "suburban")
    .map((hex) => ({ hex, isTaken: Number(taken.has(hex)), appeal: appeal(hex) }))
    .sort((a, b) => a.isTaken - b.isTaken || b.appeal - a.appeal)
    .map(({ hex }) => hex);
}

export const NEW_VILLAGES: YearStep<FiefFacts> = {
  id: "villages",
  title: "New villages",
  about: "Some of the year's new farmers found villages, if there are farmers enough to support them.",
  applies: (budget) => countsHeads(budget) && budget.domain.hexes.length > 0,
  byDefault: isHeard,
  run(year) {
    const { budget } = year;
    const { domain, rules } = budget;
    const farmersIn = farmersOf(budget);
    const settled = domain.hexes.filter((hex) => hex.Category !== "wilderness");
    const farms = new Map(settled.map((hex) => [hex, farmersIn(hex, year.people(hex))]));
    const farmers = totalOf(farms);
    const newFarmers = farmers - sum(settled, (hex) => farmersIn(hex, peopleLeft(budget, hex)));
    if (newFarmers <= 0) return;

    const villages = domain.settlements
      .map((settlement) => year.people(settlement))
      .filter((people) => !isHamlet(people, rules) && settlementSize(people, rules) === "village").length;
    const land = { newFarmers, farmers, villages };
    const roll = year.roll("New villages", FOUNDERS(rules)) ?? averageOf(FOUNDERS(rules));
    const { wanting, supported, villages: possible } = newVillages(land, roll, highestOf(YEARLY_LIMIT(rules)), rules);
    const wish = `${showNumber(wanting)} of ${showNumber(newFarmers)} new farmers want one`;
    if (possible === 0) {
      const why = isHamlet(wanting, rules)
        ? `a village takes ${showNumber(smallestVillage(rules))}`
        : `${showNumber(farmers)} farmers support ${counted(supported, "village")} and there ${villages === 1 ? "is" : "are"} ${villages}`;
      year.say("New villages", `None: ${wish}, but ${why}${borrowed(budget)}`);
      return;
    }

    const limitRoll =
      year.roll("New villages: limit", YEARLY_LIMIT(rules)) ?? roundDown(averageOf(YEARLY_LIMIT(rules)));
    const founding = newVillages(land, roll, limitRoll, rules);
    year.say("New villages", `${showNumber(founding.villages)}: ${wish}${borrowed(budget)}`);
    spread(year, -founding.settlers, farms);
    const farmed = settled.filter((hex) => farms.get(hex));
    const sites = sitesAmong(farmed, domain);
    const freeName = namer(domain.settlements.map(({ Settlement }) => Settlement));
    apportion(founding.settlers, Array<number>(founding.villages).fill(1)).forEach((People, at) => {
      const Settlement = freeName("New village");
      const Hex = sites[at % sites.length]?.Hex;
      year.change(addRow(SETTLEMENTS, { Settlement, Domain: domain.name, People, ...(Hex && { Hex }) }));
      year.say(Settlement, `Founded by ${showNumber(People)} people${Hex ? ` in hex ${Hex}` : ""}`);
    });
  },
};
