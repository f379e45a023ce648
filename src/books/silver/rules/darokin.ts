import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money } from "../../../core/money";
import { ruleTable } from "../../../core/tables";

export const STANDING = ruleTable({
  book: "silver",
  name: "darokin standing",
  about: "The office in Darokin that a citizen's total worth opens, as reckoned every five years.",
  each: "standing",
  columns: { from: holds.coins("daros") },
  rows: {
    chancellor: { from: 3_000_000 },
    "inner council": { from: 1_000_000 },
    "national appointee": { from: 250_000 },
    "outer council": { from: 150_000 },
    "regional appointee": { from: 75_000 },
    "local office": { from: 25_000 },
    "voting citizen": { from: 15_000 },
    "non-voting citizen": { from: 0 },
  },
});

export const GREAT_HOUSES = ruleTable({
  book: "silver",
  name: "great house",
  about: "Darokin's nine Great Houses, each a tier IV merchant guild.",
  each: "house",
  columns: { base: holds.text(), trade: holds.text() },
  rows: {
    Mauntea: { base: "Darokin City", trade: "of every kind" },
    Linton: { base: "Athenos", trade: "by sea, with Ierendi and Minrothad" },
    Corun: { base: "Corunglain", trade: "at home, in the north" },
    Hallonica: { base: "Selenica", trade: "with the east" },
    "Al-Azrad": { base: "Selenica", trade: "with Ylaruam" },
    Umbarth: { base: "Akesoli", trade: "with Glantri, Ethengar and Alfheim" },
    Pennydown: { base: "Darokin City", trade: "retail" },
    Franich: { base: "Darokin City", trade: "of every kind" },
    Toney: { base: "Akorros", trade: "by lake, with Glantri and Atruaghin" },
  },
});

export const darokinStanding = (worth: Money, rules: HouseRules): string =>
  STANDING.band(rules, ({ from }) => worth >= money(from)).name;
