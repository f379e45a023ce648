import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { RuleError } from "../../../core/errors";
import { money, type Money, portion } from "../../../core/money";
import { Names } from "../../../core/names";
import { roundUp } from "../../../core/rounding";
import { openTable, ruleFigure } from "../../../core/tables";
import { listed } from "../../../core/words";

export type Race = "human" | "dwarf" | "elf" | "orc" | "goblin";

export const RACES = new Names<Race>("race", ["human", "dwarf", "elf", "orc", "goblin"], {
  aliases: { human: ["man"], dwarf: ["dwarves", "dwarven"], elf: ["elves", "elven"], orc: ["orcish"] },
});

type Pay = number | null;
type Troop = Record<Race, Pay> & { equipment: string };
const troop = (
  equipment: string,
  human: Pay,
  dwarf: Pay = null,
  elf: Pay = null,
  orc: Pay = null,
  goblin: Pay = null,
): Troop => ({ human, dwarf, elf, orc, goblin, equipment });
const pay = holds.coins("SP a month");

export const MERCENARIES = openTable<Troop>({
  book: "silver",
  name: "troops",
  about: "A first-level mercenary's pay in peace, by type and race. A gap means that there are none to hire.",
  each: "troop type",
  columns: { human: pay, dwarf: pay, elf: pay, orc: pay, goblin: pay, equipment: holds.text() },
  rows: {
    archer: troop("leather, short bow, sword", 5, 6, 10, 3, 2),
    "mounted bowman": troop("light horse, short bow", 15, 15, 30),
    crossbowman: troop("chain, heavy crossbow", 4, 5, null, 2, 0.5),
    "mounted crossbowman": troop("mule, crossbow", 6, null, null, 2),
    "light footman": troop("leather, shield, sword", 2, null, 4, 1, 1),
    "heavy footman": troop("chain, shield, sword", 3, 5, 6, 1, 0.5),
    "light horseman": troop("leather, lance", 10, null, 20),
    "medium horseman": troop("chain, lance", 15, null, 20),
    "heavy horseman": troop("plate, sword, lance", 20),
    longbowman: troop("chain, longbow, sword", 10),
    "normal man": troop("spear", 1),
    "wolf-rider": troop("leather, spear, wolf", null, null, null, null, 5),
  },
  newRow: troop("", null),
  aliases: {
    archer: ["bowman"],
    "mounted bowman": ["mounted archer", "horse archer"],
    "light footman": ["light foot", "light infantry"],
    "heavy footman": ["heavy foot", "heavy infantry"],
    "light horseman": ["light horse", "light cavalry"],
    "medium horseman": ["medium horse", "medium cavalry"],
    "heavy horseman": ["heavy horse", "heavy cavalry"],
  },
  unclear: {
    footman: ["light footman", "heavy footman"],
    infantry: ["light footman", "heavy footman"],
    horseman: ["light horseman", "medium horseman", "heavy horseman"],
    cavalry: ["light horseman", "medium horseman", "heavy horseman"],
  },
});

export const WAR_PAY = ruleFigure({
  book: "silver",
  name: "war pay",
  about: "What troop pay is multiplied by in wartime. Staff and armorers are paid as usual.",
  holds: holds.number("times peace pay"),
  value: 2,
});

export const PER_ARMORER = ruleFigure({
  book: "silver",
  name: "troops per armorer",
  about: "The fighters whose gear one armorer keeps up.",
  holds: holds.whole("fighters", { min: 1 }),
  value: 50,
});

export const SMITHS = ruleFigure({
  book: "silver",
  name: "smiths per garrison",
  about: "House: the book asks for smiths but gives no number.",
  holds: holds.whole("smiths"),
  value: 1,
});

/** One mercenary's pay for a month of peace. */
export function mercenaryPay(type: string, race: Race, rules: HouseRules): Money {
  const row = MERCENARIES.row(rules, type);
  const listPay = row[race];
  if (listPay !== null) return money(listPay);
  const others = RACES.all.filter((other) => row[other] !== null);
  const instead = others.length ? `Use ${listed(others, "or")}, or set` : "Set";
  throw new RuleError(
    `there is no ${race} ${row.name} for hire. ${instead} the house rule silver.troops.${row.name}.${race}.`,
    "race",
  );
}

export const troopPay = (type: string, race: Race, count: number, atWar: boolean, rules: HouseRules): Money =>
  portion(mercenaryPay(type, race, rules), count * (atWar ? WAR_PAY(rules) : 1));

export const armorersNeeded = (troops: number, rules: HouseRules): number => roundUp(troops / PER_ARMORER(rules));

export const smithsNeeded = (troops: number, rules: HouseRules): number => (troops > 0 ? SMITHS(rules) : 0);
