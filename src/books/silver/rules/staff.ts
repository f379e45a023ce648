import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { openTable, ruleFigure } from "../../../core/tables";

type Role = { pay: number; "per level": number; kind: string };
const official = (pay: number, perLevel = 0): Role => ({ pay, "per level": perLevel, kind: "official" });
const specialist = (pay: number, perLevel = 0): Role => ({ ...official(pay, perLevel), kind: "specialist" });

export const STAFF = openTable<Role>({
  book: "silver",
  name: "staff",
  about: "The pay of officials and specialists. A spy's is for one mission, and a herald's is the middle of a range.",
  each: "role",
  columns: {
    pay: holds.coins("SP a month"),
    "per level": holds.coins("SP a level past Name Level"),
    kind: holds.choice(["official", "specialist"]),
  },
  rows: {
    seneschal: official(4_000),
    "guard captain": official(4_000),
    "chief magistrate": official(2_000),
    magist: official(3_000, 250),
    sage: official(2_000),
    engineer: official(750),
    castellan: official(2_000),
    "chief steward": official(1_000),
    chaplain: official(500),
    herald: official(400),
    reeve: official(500),
    artillerist: official(750),
    alchemist: specialist(1_000),
    "animal trainer": specialist(500),
    armorer: specialist(100),
    smith: specialist(25),
    "magic-user": specialist(3_000, 250),
    rower: specialist(2),
    sailor: specialist(10),
    navigator: specialist(150),
    "ship captain": specialist(250),
    spy: specialist(500),
  },
  newRow: specialist(0),
  aliases: {
    "guard captain": ["captain of the guard"],
    "chief magistrate": ["magistrate"],
    "chief steward": ["steward"],
    "animal trainer": ["trainer"],
    armorer: ["armourer"],
    smith: ["blacksmith"],
    "magic-user": ["mage", "wizard"],
    rower: ["seaman rower", "oarsman"],
    sailor: ["seaman sailor"],
    navigator: ["seaman navigator"],
    "ship captain": ["seaman captain", "sea captain"],
  },
  unclear: { captain: ["guard captain", "ship captain"] },
});

export const BASE_LEVEL = ruleFigure({
  book: "silver",
  name: "magist level",
  about: "The level that a magist's or magic-user's base pay covers.",
  holds: holds.whole("levels"),
  value: 9,
});

export const SMALL_DOMAIN_PAY = ruleFigure({
  book: "silver",
  name: "small domain pay",
  about: "House: the part of list pay that officials take in a small domain.",
  holds: holds.rate("of list pay"),
  value: 1,
});

export const FULL_PAY_SIZE = ruleFigure({
  book: "silver",
  name: "full pay from size",
  about: "House: the demesne size from which a domain is no longer small, and officials take list pay.",
  holds: holds.whole("demesne size"),
  value: 6,
});

/** One person's pay for a month. */
export function staffPay(role: string, level: number, demesneSize: number, rules: HouseRules): Money {
  const row = STAFF.row(rules, role);
  const share = row.kind === "official" && demesneSize < FULL_PAY_SIZE(rules) ? SMALL_DOMAIN_PAY(rules) : 1;
  return money((row.pay + row["per level"] * Math.max(0, level - BASE_LEVEL(rules))) * share);
}
