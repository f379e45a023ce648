import { bookNamed } from "../../../core/books";
import { RuleError } from "../../../core/errors";
import { type Field, field, optional, orNone } from "../../../core/fields";
import { CATEGORIES, FEATURES, landOf, TERRAINS } from "../../../core/land";
import { inCoins } from "../../../core/money";
import { TITLES } from "../../dominion/rules/titles";
import { CLASS_PAY, rankUplift, retainerPay, RETAINERS } from "../../heard/rules/retainers";
import { demesneSize } from "../rules/demesne";
import { STAFF, staffPay } from "../rules/staff";
import { ruralTax, urbanTax } from "../rules/tax";
import { MERCENARIES, RACES, troopPay } from "../../dominion/rules/troops";
import { houseRules, listOf, rulebook } from "../../../functions/arguments";
import { scalar } from "../../../functions/declare";
import { TAX_LEVELS } from "../../dominion/rules/tax-levels";
import * as heardLand from "../../heard/rules/land";
import * as heardMines from "../../heard/rules/mines";
import * as heardTax from "../../heard/rules/tax";
import * as heardTroops from "../../heard/rules/troops";
import * as silverMines from "../rules/mines";
import * as silverPeople from "../rules/people";

/** An argument that only one of a function's rulebooks reads. Under another, anything but its default is refused. */
const onlyUnder = <T>(book: string, base: Field<T>): Field<T> => ({
  ...base,
  read(cell, reading) {
    const value = base.read(cell, reading);
    if (reading.book.name === book || value === base.read(null, reading)) return value;
    throw new RuleError(
      `only ${bookNamed(reading.rules.books, book)?.title} uses this. Leave it blank under ${reading.book.title}.`,
    );
  },
});

const silverOrHeard = rulebook("silver", "heard");

export const HEXPEOPLE = scalar({
  name: "HEXPEOPLE",
  topic: "Land and people",
  summary: "The people of one 8-mile hex, apart from any settlement in it.",
  args: {
    rulebook: silverOrHeard,
    category: field.name(CATEGORIES, "Suburban, rural (or settled), borderland or wilderness."),
    terrain: optional(field.name(TERRAINS, "Its terrain. Blank is plains."), "plains"),
    features: listOf(FEATURES, "Its forest, water and roads, as a range or a comma list."),
    houseRules,
  },
  examples: [
    { args: ["heard", "borderland", "desert", "oasis"], gives: 150 },
    { args: ["silver", "settled", "plains", "coast, road"], gives: 700 },
  ],
  run: (a) =>
    (a.rulebook === "heard" ? heardLand : silverPeople).hexPeople(
      landOf(a.category, a.terrain, a.features),
      a.houseRules,
    ),
});

export const HEADTAX = scalar({
  name: "HEADTAX",
  topic: "Land and people",
  summary:
    "A month's tax from one kind of place: SP under Silver, before Confidence; gp under Heard, before other revenue.",
  args: {
    rulebook: silverOrHeard,
    place: field.name(heardTax.TAX, "A category of land or a size of settlement."),
    people: field.whole("The civilians who live there. Under Silver, leave out fishers."),
    taxLevel: onlyUnder(
      "silver",
      optional(field.name(TAX_LEVELS, "Silver only: low, medium (the default) or high."), "medium"),
    ),
    houseRules,
  },
  examples: [
    { args: ["heard", "small town", 2400], gives: 720 },
    { args: ["silver", "borderland", 850, "high"], gives: 1275 },
  ],
  run({ place, people, taxLevel, houseRules: rules, ...a }) {
    if (a.rulebook === "heard") return inCoins(heardTax.headTax(place, people, rules));
    const isFarmland = place === "rural" || place === "borderland" || place === "wilderness";
    return inCoins(isFarmland ? ruralTax(people, taxLevel, rules) : urbanTax(people, place, taxLevel, rules));
  },
});

export const MINEINCOME = scalar({
  name: "MINEINCOME",
  topic: "Mines",
  summary: "What a mine clears in a month: SP under Silver, gp under Heard.",
  args: {
    rulebook: silverOrHeard,
    mineral: field.name(
      ({ book, rules }) => (book.name === "heard" ? heardMines.MINERALS : silverMines.MINES).names(rules),
      "What it yields.",
    ),
    size: field.name(silverMines.MINE_SIZES, "Small, average, large or major."),
    leased: onlyUnder("silver", field.flag("Silver only: whether others run it and pay the ruler a share.")),
    houseRules,
  },
  examples: [
    { args: ["silver", "iron", "average"], gives: 1200 },
    { args: ["heard", "iron", "average"], gives: 200 },
  ],
  run: (a) =>
    inCoins(
      a.rulebook === "heard"
        ? heardMines.mineIncome(a.mineral, a.size, a.houseRules)
        : silverMines.mineIncome(a.mineral, a.size, a.leased, a.houseRules),
    ),
});

export const TROOPPAY = scalar({
  name: "TROOPPAY",
  topic: "Troops and levies",
  summary: "A month's pay for a body of troops: SP under Silver, gp under Heard.",
  args: {
    rulebook: silverOrHeard,
    type: field.name(MERCENARIES, "The troop type, such as light foot or archer."),
    count: field.whole("How many."),
    race: optional(field.name(RACES, "Human (the default), dwarf, elf, orc or goblin."), "human"),
    atWar: field.flag("Whether they draw war pay."),
    native: onlyUnder("heard", field.flag("Heard only: whether they are the ruler's own subjects, on half pay.")),
    level: onlyUnder(
      "heard",
      optional(orNone(field.whole('Heard only: their level. Blank is 1; "none" is level 0.', { max: 100 })), 1),
    ),
    officers: onlyUnder("heard", field.flag("Heard only: whether to add 25% for officers.")),
    houseRules,
  },
  examples: [
    { args: ["silver", "light foot", 40], gives: 80 },
    { args: ["heard", "archer", 1, "elf", null, null, 2], gives: 100, note: "A second-level mercenary" },
    { args: ["heard", "light foot", 40, null, null, true, null, true], gives: 50, note: "Natives, with officers" },
  ],
  run(a) {
    if (a.rulebook === "silver") return inCoins(troopPay(a.type, a.race, a.count, a.atWar, a.houseRules));
    const soldier = { ...a, listPay: troopPay(a.type, a.race, 1, a.atWar, a.houseRules) };
    const pay = heardTroops.troopPay(soldier, a.count, a.houseRules);
    return inCoins(a.officers ? heardTroops.withOfficers(pay, a.houseRules) : pay);
  },
});

const score = onlyUnder(
  "heard",
  optional(field.whole("Heard only: the ability score. Blank is average.", { max: 100 })),
);

export const STAFFPAY = scalar({
  name: "STAFFPAY",
  topic: "Staff",
  summary: "One retainer's pay for a month, or a spy's for a mission: SP under Silver, gp under Heard.",
  args: {
    rulebook: silverOrHeard,
    role: field.name(({ book, rules }) => (book.name === "heard" ? RETAINERS : STAFF).names(rules), "The job."),
    level: optional(field.whole("The level of a magist, a spy or anyone with a class.", { max: 100 }), 0),
    title: onlyUnder("heard", optional(field.name(TITLES, "Heard only: the ruler's title. Blank is baron."), "baron")),
    subjects: optional(field.whole("The domain's people, which grade a king under Heard."), 0),
    skill: onlyUnder(
      "heard",
      optional(field.whole("Heard only: the skill score, which earns more above 9.", { max: 100 })),
    ),
    intelligence: score,
    wisdom: score,
    charisma: score,
    characterClass: onlyUnder("heard", optional(field.name(CLASS_PAY, "Heard only: the class, if any."))),
    houseRules,
  },
  examples: [
    { args: ["silver", "magist", 14], gives: 4250 },
    { args: ["heard", "engineer", null, "count", null, 12], gives: 48 },
  ],
  run(a) {
    const rules = a.houseRules;
    return inCoins(
      a.rulebook === "heard"
        ? retainerPay({ ...a, job: a.role }, rankUplift(a.title, a.subjects, rules), rules)
        : staffPay(a.role, a.level, demesneSize(silverPeople.familiesOf(a.subjects, rules), rules), rules),
    );
  },
});
