import { writeMonth } from "../../../core/calendar";
import { PERCENTILE, d, type Dice, MAX_SIDES } from "../../../core/dice";
import type { Terrain } from "../../../core/land";
import { inCoins } from "../../../core/money";
import { namer } from "../../../core/namer";
import { roundDown, sum, tidy } from "../../../core/rounding";
import { capitalised, showMoney, showRate } from "../../../core/words";
import type { DomainEvent } from "../../../ledger/campaign/campaign";
import { siteName, struckBy } from "../../../ledger/campaign/sites";
import type { YearEnd, YearStep } from "../../../ledger/campaign/year-step";
import { addRow } from "../../../ledger/tables/changes";
import { PAYMENTS } from "../../../ledger/tables/dated";
import { rowNamed } from "../../../ledger/tables/references";
import { nameOf, type RawRow } from "../../../ledger/tables/rows";
import type { TableSpec } from "../../../ledger/tables/spec";
import { landOfHex } from "../../dominion/ledger/census";
import type { Fief, FiefBudget, FiefFacts, FiefHex } from "../../dominion/ledger/facts";
import { settlementSize } from "../../dominion/rules/settlements";
import { type Adding, openingMine } from "../ledger/new-mines";
import { minesRolled } from "../rules/mines";
import {
  depositReward,
  GEOLOGY_DIE,
  mineChance,
  rogueChance,
  START_UP,
  startUpCost,
  TROUBLE,
  troubleChance,
  USUAL_GEOLOGY,
} from "../rules/prospecting";
import { borrowed } from "./people";

type Search = DomainEvent<FiefFacts>;

/** A flat hex has one chance in a thousand, which d% cannot show. */
const PER_MILLE = d(1, 1000);

const searchesOf = ({ events }: FiefBudget): Search[] =>
  events.filter((event) => event["Change to land"] === "prospected");

/** No mine lies under a city or a large town. */
export const canBeMined = (hex: FiefHex, { hexes, settlements, rules }: Fief): boolean =>
  hex.Count > 1 ||
  !settlements.some(
    ({ Hex, People }) => rowNamed(hexes, Hex) === hex && ["city", "large town"].includes(settlementSize(People, rules)),
  );

export function byTerrain(hexes: readonly FiefHex[]): Map<Terrain, FiefHex[]> {
  const groups = new Map<Terrain, FiefHex[]>();
  for (const hex of hexes) {
    const { terrain } = landOfHex(hex);
    if (!groups.get(terrain)?.push(hex)) groups.set(terrain, [hex]);
  }
  return groups;
}

/** Adds rows for the month to come, under names that are free. */
function adder({ budget: { campaign, domain, month } }: YearEnd<FiefFacts>): Adding {
  const namers = new Map<TableSpec, (name: string) => string>();
  const next = writeMonth(campaign.calendar, month + 1);
  const rows: { readonly raw: RawRow }[] = [...domain.holdings, ...domain.projects, ...domain.payments];
  return (table, name, cells) => {
    const freeName = namers.get(table) ?? namer(rows.flatMap(({ raw }) => (raw.spec === table ? nameOf(raw) : [])));
    namers.set(table, freeName);
    return addRow(table, {
      [table.key]: freeName(name),
      Domain: domain.name,
      [table.dated ? "Month" : "From"]: next,
      ...cells,
    });
  };
}

function checkForTrouble(year: YearEnd<FiefFacts>, search: Search): void {
  const { rules } = year.budget;
  const danger = year.roll(`${search.Event}: danger`, TROUBLE(rules));
  const roll = year.roll(`${search.Event}: trouble`, PERCENTILE);
  if (roll === undefined || roll / 100 > troubleChance(danger, rules)) return;
  const text = "The party meets monsters, bandits, disease or an accident. Remove its event if it never comes back";
  year.say(`${search.Event}: trouble`, text, { secret: true, about: search });
}

/** What a search finds in one terrain. */
function searchIn(year: YearEnd<FiefFacts>, search: Search, [terrain, hexes]: [Terrain, FiefHex[]], add: Adding): void {
  const { domain, rules } = year.budget;
  const name = `${search.Event}: ${terrain}`;
  const say = (text: string, secret = true): void =>
    year.say(name, text + borrowed(year.budget), { secret, about: search });
  const roll = (what: string, dice: Dice): number | undefined => year.roll(`${name}, ${what}`, dice);
  const [isDwarf, isEscorted] = (["dwarf", "escorted"] as const).map((term) => search["Search party"].includes(term));
  const chance = mineChance(
    terrain,
    search["Hexes changed"] ?? sum(hexes, ({ Count }) => Count),
    isDwarf === true,
    rules,
  );
  const sites = hexes.filter((hex) => canBeMined(hex, domain)).slice(0, MAX_SIDES);
  if (chance === 0 || sites.length === 0) return say("Nothing can be mined here");

  const [check, luck] = [roll("skill", GEOLOGY_DIE(rules)), roll("deposit", PER_MILLE)];
  if (check === undefined || luck === undefined) return say("Not rolled, so nothing is found");
  if (check > (search["Geology skill"] ?? USUAL_GEOLOGY(rules)))
    return say("The skill check fails, so nothing is found");
  const deposits = roundDown(chance) + Number(luck / PER_MILLE.sides <= tidy(chance - roundDown(chance)));
  if (deposits === 0) return say(`No deposit, at a chance of ${showRate(chance)}`);

  for (let number = 1; number <= deposits; number++) {
    const deposit = `deposit ${number}`;
    const mines = minesRolled((what, dice) => roll(`${deposit}, ${what}`, dice), 0, rules);
    if (!mines?.length) say(mines ? "Only old workings, long since spent" : "A deposit that is not rolled for is lost");
    for (const [at, mine] of (mines ?? []).entries()) {
      const which = `${deposit}${at > 0 ? ", second" : ""}`;
      const place = sites.length > 1 ? (roll(`${which}, hex`, d(1, sites.length)) ?? 1) : 1;
      const hex = sites[place - 1] as FiefHex;
      const temptation = rogueChance(mine.mineral, isDwarf === true, isEscorted === true, rules);
      if (temptation > 0 && (roll(`${which}, honesty`, PERCENTILE) ?? Infinity) / 100 <= temptation) {
        say(`The prospector finds ${mine.mineral} in ${siteName(hex)}, and keeps it quiet`);
        continue;
      }
      const cost = startUpCost(roll(`${which}, opening`, START_UP(rules)), rules);
      const reward = { Kind: "cost", Amount: inCoins(depositReward(rules)) };
      for (const change of [add(PAYMENTS, "Prospector's reward", reward), ...openingMine(add, hex, mine, cost)])
        year.change(change);
      say(
        `${capitalised(mine.mineral)} in ${siteName(hex)}, to be opened next month for ${showMoney(cost, domain.coin)}`,
        false,
      );
    }
  }
}

export const PROSPECTING: YearStep<FiefFacts> = {
  id: "prospecting",
  title: "Prospecting",
  about: "A prospector may meet trouble each month, and reports at the end of the search.",
  applies: (budget) => searchesOf(budget).length > 0,
  run(year) {
    const add = adder(year);
    for (const search of searchesOf(year.budget)) {
      checkForTrouble(year, search);
      if ((search.Until ?? search.Month) !== year.budget.month) continue;
      for (const group of byTerrain(struckBy(search, year.budget).hexes)) searchIn(year, search, group, add);
    }
  },
};
