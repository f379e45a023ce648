import type { Value } from "../../../core/cell";
import { inCoins, type Money } from "../../../core/money";
import { postHoldings } from "../../../ledger/budget/holdings";
import type { Force } from "../../../ledger/campaign/campaign";
import { BeyondFormulas, type DomainPage } from "../../../ledger/campaign/domain-page";
import { HOLDINGS } from "../../../ledger/campaign/holdings";
import { shownAsOf, bookLine, lineKey, rowLine } from "../../../ledger/campaign/lines";
import { listForces, numberOf, type Serving } from "../../../ledger/native/estate";
import { charge, payTo, post, reckon } from "../../../ledger/native/posting";
import { finishDues, storeFrom } from "../../../ledger/native/rows";
import { added, downToWhole, type Native, Slot, toHundredths } from "../../../ledger/page/slots";
import { MOST_PEOPLE } from "../../../ledger/tables/land";
import { FARMERS_PER_MOUTH, HUNGER_COST } from "../rules/food";
import { MERCENARIES, WAR_PAY } from "../rules/troops";
import { censusOf, nativeCount } from "./census";
import { type Dues, owesChurch, owesLiege } from "./dues";
import type { FiefFacts, LandFacts } from "./facts";
import { mouthsIn, producersIn } from "./hunger";
import { type Paid, payOf, payrollOf, shareAtWarPay } from "./payroll";
import type { DomainBudget } from "../../../ledger/campaign/domain-budget";
import type { Rated } from "../../../ledger/budget/rated";

// The native form of what Heard and Silver share.

export type FiefPage = DomainPage<FiefFacts>;

/** Those of the shared columns that the formulas allow for. */
export const FIEF_COLUMNS = [
  ..."Title, Kind, Opening Confidence, Tax level, At war, Church, Seafaring, Folk, Category, Fishers".split(", "),
  ..."Troops, Staff, Race, Level, Pay, Bounty, Lent, Press-ganged, Confidence, Visitor, Days, Toll at year end".split(
    ", ",
  ),
];

/**
 * Works out a figure that is to be stored. Where it depends on how many people the domain has, as a fair's takings do
 * on the demesne's size, the gate closes once they are too many or too few for it.
 */
export function storedFigure<F extends LandFacts, T extends Value>(
  page: DomainPage<F>,
  work: (budget: DomainBudget<F>) => T,
): T {
  const withPeople = (people: number): T => {
    const handLaid = { takings: [], losses: 0, addTo: (census: { people: number }) => void (census.people = people) };
    return work(page.watchedBudget(handLaid as DomainBudget<F>["handLaid"]));
  };
  const now = censusOf(page.budget).people;
  const figure = withPeople(now);
  for (const [end, past] of [
    [0, "<"],
    [MOST_PEOPLE, ">"],
  ] as const) {
    if (withPeople(end) === figure) continue;
    let [same, other]: [number, number] = [now, end];
    while (Math.abs(other - same) > 1) {
      const middle = Math.floor((same + other) / 2);
      [same, other] = withPeople(middle) === figure ? [middle, other] : [same, middle];
    }
    const reason = "The domain's size has changed, and a stored line depends on it. Open the workbook with Reeve.";
    page.doubtIf(`${page.counts.get("people")?.()}${past}${same}`, reason);
  }
  return figure;
}

/** Holdings are procedures, so their lines are stored. */
export function storeHoldings<F extends LandFacts>(page: DomainPage<F>): void {
  const sumsOf = ({ lines }: DomainBudget): string[] =>
    lines.flatMap((line) =>
      line.source?.table === HOLDINGS.name && line.amount ? `${lineKey(line)} ${line.amount}` : [],
    );
  if (page.budget.holdings.length === 0) return;
  const apart = storedFigure(page, (budget) => (postHoldings(budget), JSON.stringify(sumsOf(budget))));
  // One that earns by the month's other lines could not be stored.
  if (!sumsOf(page.budget).every((sum) => apart.includes(JSON.stringify(sum)))) throw new BeyondFormulas();
  storeFrom(page, HOLDINGS);
}

export interface NativePaid extends Serving {
  readonly force: Force<FiefFacts>;
  readonly type?: string;
}

/** A month's pay for some troops, given a mercenary's. */
export type NativeTroopPay = (page: FiefPage, force: Force<FiefFacts>, listPay: Native) => Native;

function troopsPay(
  page: FiefPage,
  { force, type }: Paid,
  number: Native | Slot,
  bookPay?: NativeTroopPay,
): [each: Native, all: Native] {
  const share = shareAtWarPay(page.budget, force);
  const eachAt = (isAtWar: boolean): Native => {
    const times = isAtWar ? `*${page.rate(WAR_PAY)}` : "";
    if (force.Pay !== undefined) return `${page.number(force, "Pay")}${times}`;
    const listPay = toHundredths(`${page.rate(MERCENARIES, type, force.Race)}${times}`);
    return bookPay?.(page, force, listPay) ?? listPay;
  };
  if (share === 0 || share === 1) return [eachAt(share === 1), ""];
  const atWar = downToWhole(`${number}*${share}`);
  return [
    eachAt(false),
    `${toHundredths(`(${number}-${atWar})*${eachAt(false)}`)}+${toHundredths(`${atWar}*${eachAt(true)}`)}`,
  ];
}

function paidOf(page: FiefPage, paid: Paid, bookPay?: NativeTroopPay): NativePaid {
  const { force, isTroop, type, atWar } = paid;
  const number = numberOf(page, force);
  const stored = (Number: number): number =>
    inCoins(storedFigure(page, (budget): Money => payOf(budget, { ...force, Number }).pay));
  if (shownAsOf(force)) return { force, isTroop, type, number, pay: String(stored(force.Number)) };
  const isListed = !isTroop && force.Pay === undefined;
  const [rate, all] = isTroop
    ? troopsPay(page, paid, number, bookPay)
    : [String(isListed ? stored(1) : page.number(force, "Pay"))];
  const each = isListed ? new Slot(Number(rate), "rate") : page.shown(rate, "rate");
  const pay = page.shown(all || toHundredths(`${number}*${each}`));
  return { force, isTroop, type, number, each, pay, note: isListed ? "stored" : atWar > 0 ? "at war" : undefined };
}

const payrolls = new WeakMap<DomainPage, NativePaid[]>();

export const nativePayroll = (page: FiefPage): NativePaid[] => payrolls.get(page) ?? [];

export const payOfAll = (payroll: readonly NativePaid[]): Native => added(payroll.map(({ pay }) => pay));

export function musterForces(page: FiefPage, bookPay?: NativeTroopPay): void {
  payrolls.set(
    page,
    payrollOf(page.budget).map((paid) => paidOf(page, paid, bookPay)),
  );
  listForces(page, nativePayroll(page));
}

export function payBounties(page: FiefPage): void {
  for (const force of page.domain.forces.filter(({ From, Bounty }) => From === page.budget.month && Bounty > 0)) {
    const shownAs = shownAsOf(force);
    const bounty = shownAs ? inCoins(force.Bounty) : page.number(force, "Bounty");
    charge(page, rowLine(force, "force", "bounty"), toHundredths(`${numberOf(page, force)}*${bounty}`), { shownAs });
  }
}

/** @param lent The troops whose pay counts towards the liege's share. */
export function payDues(page: FiefPage, dues: Dues, lent: readonly NativePaid[]): void {
  const { domain, budget } = page;
  const owed: Native[] = [];
  const pay = (line: Rated<FiefFacts>, payee: string | undefined, troops: readonly NativePaid[]): void => {
    const { exact, ...shown } = reckon(page, line);
    const whole = budget.isOff(line) ? "0" : toHundredths(exact);
    const inTroops =
      troops.length > 0 &&
      page.working("Met in troops", { native: page.gated(`MIN(${whole},${payOfAll(troops)})`) }, "money");
    const note = troops.some(({ force }) => !shownAsOf(force)) ? "less the pay of troops lent" : shown.note;
    owed.push(
      payTo(page, payee, "Dues", line, inTroops ? `ROUND(${whole}-${inTroops},2)` : whole, { ...shown, note }).assessed,
    );
    if (inTroops) owed.push(String(inTroops));
  };
  if (owesLiege(domain)) pay(dues.liege, domain.facts.Liege, lent);
  if (owesChurch(domain)) pay(dues.church, domain.facts.Church, []);
  finishDues(page, owed);
}

/** Lays out the food, and pays for what is lacking where a house rule gives that a price. */
export function feed(page: FiefPage): void {
  const garrison = nativePayroll(page).filter(({ force, isTroop }) => isTroop && !force.Lent);
  const soldiers = (isSecret: boolean): Native =>
    added(garrison.flatMap(({ force, number }) => (Boolean(shownAsOf(force)) === isSecret ? number : [])));
  const producers = page.shown(nativeCount(page, producersIn), "whole");
  const fed = page.shown(downToWhole(`${producers}/${page.rate(FARMERS_PER_MOUTH)}`), "whole");
  const mouths = page.shown(`${nativeCount(page, mouthsIn)}+${soldiers(false)}`, "whole");
  page.blocks.food = {
    header: ["Food", "", "", "", "People", ""],
    rows: [
      ["Farmers and fishers", "", "", "", producers],
      ["Others whom they can feed", "", "", "", fed],
      ["Other mouths", "townsfolk, soldiers and the like", "", "", mouths],
    ],
    total: ["Left unfed", "", "", "", page.shown(`MAX(0,${mouths}-${fed})`, "whole")],
  };
  if (HUNGER_COST(page.budget.rules) === 0) return;
  const [quantity, rate] = [
    page.shown(`MAX(0,${mouths}+${soldiers(true)}-${fed})`, "whole"),
    page.shown(page.rate(HUNGER_COST), "rate"),
  ];
  post(page, "Costs", bookLine("imported food"), toHundredths(`${quantity}*${rate}`), {
    workings: [{ note: "unfed", quantity, rate }],
  });
}
