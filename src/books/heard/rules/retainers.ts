import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { money, type Money, portion } from "../../../core/money";
import { openTable, type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import type { Title } from "../../dominion/rules/titles";
import { SALARY_SHARE } from "./overhead";

type Wage = Record<"pay" | "per skill" | "per ability" | "per level", number>;

const flat = (pay: number): Wage => ({ pay, "per skill": 0, "per ability": 0, "per level": 0 });
const ARMORER: Wage = { ...flat(5), "per skill": 1 };
const ENGINEER: Wage = { ...flat(25), "per skill": 5 };
const SAGE: Wage = { ...flat(0), "per ability": 10 };
const paidAs = (wage: Wage, jobs: string): Record<string, Wage> =>
  Object.fromEntries(jobs.split(", ").map((job) => [job, wage]));

export const RETAINERS = openTable<Wage>({
  book: "heard",
  name: "retainers",
  about: "A petty baron's monthly salaries; a spy's is for a mission. House: the smith and the prospector.",
  each: "job",
  columns: {
    pay: holds.coins("gp"),
    "per skill": holds.coins("gp a skill point over 9"),
    "per ability": holds.coins("gp a point of INT, WIS and CHA"),
    "per level": holds.coins("gp a point of INT, each level"),
  },
  rows: {
    alchemist: flat(50),
    ...paidAs(ARMORER, "armorer, animal trainer, artillerist, bailiff, chamberlain, equerry, herald"),
    ...paidAs(ARMORER, "lesser magistrate, marshal, provost, sheriff, warden, smith"),
    ...paidAs(ENGINEER, "engineer, castellan, chaplain, guard captain, magistrate, reeve, chief steward"),
    ...paidAs(ENGINEER, "navigator, prospector"),
    ...paidAs(SAGE, "sage, seneschal, captain"),
    magist: { ...flat(0), "per level": 5 },
    spy: { ...flat(0), "per level": 1 },
    rower: flat(0.1),
    "convict rower": flat(0),
    sailor: flat(1),
    "mercenary sailor": flat(2),
    servant: flat(0.1),
  },
  newRow: flat(0),
  aliases: {
    armorer: ["armourer"],
    smith: ["blacksmith"],
    magistrate: ["chief magistrate"],
    "chief steward": ["steward"],
    captain: ["ship captain", "sea captain"],
    magist: ["mage", "magic-user"],
  },
});

export const PLAIN_SKILL = ruleFigure({
  book: "heard",
  name: "plain skill",
  about: "The skill score above which a retainer earns more.",
  holds: holds.whole("points"),
  value: 9,
});

export const CLASS_PAY = ruleTable({
  book: "heard",
  name: "class pay",
  about: "What a retainer with a character class is paid, where it beats the job's salary.",
  each: "class",
  columns: { "per level": holds.coins("gp a point of INT, each level") },
  rows: {
    humanoid: { "per level": 1 },
    thief: { "per level": 2 },
    fighter: { "per level": 3 },
    cleric: { "per level": 4 },
    wizard: { "per level": 5 },
    elf: { "per level": 6 },
  },
  aliases: {
    humanoid: ["goblin", "orc", "lizardkin"],
    fighter: ["dwarf", "halfling", "lupin", "rakasta", "tortle"],
    wizard: ["magic-user", "mage"],
    elf: ["aranea"],
  },
});
export type CharacterClass = RowName<typeof CLASS_PAY>;

export const RANK_UPLIFT = ruleTable({
  book: "heard",
  name: "rank uplift",
  about: "What the ruler's rank multiplies salaries by. House: a prince pays as an archduke.",
  each: "rank",
  columns: { times: holds.number("times") },
  rows: {
    baron: { times: 1 },
    viscount: { times: 1.1 },
    count: { times: 1.2 },
    marquis: { times: 1.4 },
    duke: { times: 1.6 },
    archduke: { times: 2 },
    prince: { times: 2 },
    "minor king": { times: 4 },
    "greater king": { times: 6 },
    emperor: { times: 10 },
  },
});

export const ROYAL_GRADES = ruleTable({
  book: "heard",
  name: "royal grades",
  about: "The most subjects that each grade of king has. A king of more pays as an emperor.",
  each: "rank",
  columns: { subjects: holds.whole("people") },
  rows: { "minor king": { subjects: 500_000 }, "greater king": { subjects: 3_000_000 } },
});

export function rankUplift(title: Title, subjects: number, rules: HouseRules): number {
  const royalGrade = ROYAL_GRADES.rows(rules).find((grade) => subjects <= grade.subjects)?.name ?? "emperor";
  return RANK_UPLIFT.row(rules, title === "king" ? royalGrade : title).times;
}

export interface Retainer {
  readonly job: string;
  readonly level?: number;
  readonly skill?: number;
  readonly intelligence?: number;
  readonly wisdom?: number;
  readonly charisma?: number;
  readonly characterClass?: CharacterClass;
}

/** An ability score that is not given is the average of 3d6. */
const AVERAGE_SCORE = 10.5;

/** One retainer's monthly salary. `uplift` is the ruler's `rankUplift`. */
export function retainerPay(retainer: Retainer, uplift: number, rules: HouseRules): Money {
  const { intelligence = AVERAGE_SCORE, wisdom = AVERAGE_SCORE, charisma = AVERAGE_SCORE, characterClass } = retainer;
  const wage = RETAINERS.row(rules, retainer.job);
  const learning = intelligence * (retainer.level || 1);
  const forJob =
    wage.pay +
    wage["per skill"] * Math.max(0, (retainer.skill ?? 0) - PLAIN_SKILL(rules)) +
    wage["per ability"] * (intelligence + wisdom + charisma) +
    wage["per level"] * learning;
  const forClass = characterClass ? CLASS_PAY.row(rules, characterClass)["per level"] * learning : 0;
  return money(Math.max(forJob, forClass) * uplift);
}

/** The part of overhead that is meant for salaries. */
export const salaryBudget = (overhead: Money, rules: HouseRules): Money => portion(overhead, SALARY_SHARE(rules));

/** Overhead already pays retainers, so only a payroll above its salary budget costs anything more. */
export const payrollExcess = (payroll: Money, overhead: Money, rules: HouseRules): Money =>
  Math.max(0, payroll - salaryBudget(overhead, rules));
