import { type Month, showMonth, writeMonth } from "../../core/calendar";
import { type Cell, isBlank, textOf, type Value } from "../../core/cell";
import { checkRoll, type Dice } from "../../core/dice";
import { blaming, RuleError } from "../../core/errors";
import { asTyped, type Field, field, type Fields, isNumeric, NONE, optional, type Reading } from "../../core/fields";
import { inCoins } from "../../core/money";
import { namer } from "../../core/namer";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { budgetOf, type OpenMonth } from "../budget/budget";
import type { Action, Answers, Doing, Plan, Scene } from "../campaign/action";
import { type Campaign, isActive } from "../campaign/campaign";
import { addRow, type Cells } from "../tables/changes";
import { cellOf, nameOf, type RawRow } from "../tables/rows";

/** An action as a form, an order or a what-if asks for it. */
export interface Request {
  readonly action: Action;
  /** By the label of each question, as cells. */
  readonly answers: Answers;
  readonly rolls?: Readonly<Record<string, number | undefined>>;
  /** The number of the order that asks for it, which the new rows then bear. */
  readonly order?: number;
}

export interface Planned extends Plan {
  readonly month: Month;
}

export function sceneOf(campaign: Campaign, name: string, openMonth: OpenMonth = budgetOf(campaign)): Scene {
  const domain = campaign.domainNamed(name);
  if (!domain) throw new RuleError(`${quoted(name)} is not a known domain.`, "Domain");
  const budget = openMonth.budgets.find((each) => each.domain === domain);
  if (!budget) throw new RuleError(`${domain.name} does not exist now.`, "Domain");
  if (openMonth.problems.length > 0) throw new RuleError("Mend the month's problems first.");
  return { campaign, domain, budget };
}

const WHEN = optional(field.month("Blank: the open month."));

/** All that an action asks. */
export const questionsOf = (action: Action, scene: Scene, answers?: Answers): Fields => ({
  ...action.fields(scene, answers),
  ...(action.dated && { When: WHEN }),
});

/** An answer as it is written to a sheet, however it was typed. */
function written(question: Field<unknown>, value: unknown, cell: Cell | undefined, { calendar }: Reading): Value {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "number") return typeof value === "string" ? value : textOf(cell);
  if (!isNumeric(question)) return calendar && Number.isFinite(value) ? writeMonth(calendar, value) : textOf(cell);
  if (value === 0 && question.zeroIsNone) return NONE;
  return question.form === "money" ? inCoins(value) : value;
}

function adding({ campaign, domain }: Scene, month: Month, order: number | undefined): Doing["add"] {
  const [now, made] = [writeMonth(campaign.calendar, month), [] as { key: string; name: string }[]];
  return (table, name, given) => {
    const { fields } = table;
    const cells: Cells = {
      ...("Domain" in fields && { Domain: domain.name }),
      ...("Month" in fields ? { Month: now } : "From" in fields && { From: now }),
      ...(order !== undefined && "Made for" in fields && { "Made for": `order ${order}` }),
      ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined && value !== "")),
    };
    const isRival = (raw: RawRow): boolean =>
      [keyOf(String(cells.Domain)), ""].includes(keyOf(textOf(cellOf(raw, "Domain")))) &&
      !(table.dated && campaign.isDated && isOtherMonth(raw));
    const isOtherMonth = (raw: RawRow): boolean => /^Y-?\d+ M\d+$/.test(monthIn(raw)) && monthIn(raw) !== cells.Month;
    const key = `${table.name}\n${cells.Domain}`;
    const taken = (campaign.tables.get(table) ?? []).filter(isRival).map(nameOf);
    const free = namer([...taken, ...made.flatMap((each) => (each.key === key ? each.name : []))])(
      order !== undefined && "Made for" in fields ? `${name} (order ${order})` : name,
    );
    made.push({ key, name: free });
    return addRow(table, { ...cells, [table.key]: free });
  };
}

const monthIn = (raw: RawRow): string => textOf(cellOf(raw, "Month"));

/**
 * The one path from answers to changes. It refuses with a RuleError that blames a question.
 * @param onDice Told of each roll that the action calls for, even if it then refuses.
 */
export function planOf(request: Request, scene: Scene, onDice?: (label: string, dice: Dice) => void): Planned {
  const { action, answers, rolls = {}, order } = request;
  const { campaign, domain } = scene;
  const lack = action.lacks?.(scene);
  if (lack) throw new RuleError(lack);
  const values: Record<string, unknown> = {};
  const cells: Record<string, Value> = {};
  for (const [label, question] of Object.entries(questionsOf(action, scene, answers))) {
    const cell = answers[label];
    values[label] = blaming(label, () => asTyped(question).read(cell, domain.reading));
    if (label !== "When" && !isBlank(cell)) cells[label] = written(question, values[label], cell, domain.reading);
  }
  const month = (values.When as Month | undefined) ?? campaign.month;
  const shown = showMonth(campaign.calendar, month);
  if (month < campaign.month) throw new RuleError(`${shown} is closed. Reopen it, or give a later month.`, "When");
  if (!isActive(domain.facts, month)) throw new RuleError(`${domain.name} does not exist in ${shown}.`, "When");
  const plan = action.plan(values, {
    ...{ ...scene, month, cells, add: adding(scene, month, order) },
    roll(label, dice) {
      onDice?.(label, dice);
      const total = rolls[label];
      return total === undefined ? undefined : checkRoll(dice, total);
    },
  });
  return { ...plan, month, words: month > campaign.month ? `${plan.words}, in ${shown}` : plan.words };
}
