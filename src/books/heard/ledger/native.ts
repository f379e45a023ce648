import { inCoins } from "../../../core/money";
import type { Force } from "../../../ledger/campaign/campaign";
import { BeyondFormulas, type DomainPage } from "../../../ledger/campaign/domain-page";
import { bookLine } from "../../../ledger/campaign/lines";
import type { NativeBook } from "../../../ledger/campaign/rulebook";
import { earnRated, post } from "../../../ledger/native/posting";
import { earnFromProjects, payForProjects, storeFrom, takeTypedIncome } from "../../../ledger/native/rows";
import { added, byWord, downToWhole, firstOf, type Native, toHundredths } from "../../../ledger/page/slots";
import { EVENTS } from "../../../ledger/tables/dated";
import { CATEGORIES, type Feature } from "../../../core/land";
import {
  feed,
  FIEF_COLUMNS,
  type FiefPage,
  musterForces,
  nativePayroll,
  payBounties,
  payDues,
  payOfAll,
  storeHoldings,
} from "../../dominion/ledger/native";
import { type NativeLand, surveyLand, TOWN_SIZES } from "../../dominion/ledger/native-land";
import { nativeTaxLevel } from "../../dominion/ledger/tax-level";
import { DOMINION_KINDS } from "../../dominion/rules/kinds";
import { BASIC_POPULATION, FEATURE, ONE_OF, TERRAIN } from "../rules/land";
import { isMarginal, nextPeak, OVERHEAD_CHART, SALARY_SHARE } from "../rules/overhead";
import { TAX } from "../rules/tax";
import { OFFICERS, TROOP_PAY } from "../rules/troops";
import { LEAN_MONTHS, OVERHEAD, PEAK, peakBefore, STAFF } from "./budget";
import type { HeardFacts } from "./columns";
import { HEARD_DUES, HEARD_TAXES, OTHER_REVENUE_LINE } from "./lines";

// Heard's procedures as formulas. `tests/workbook/domain-sheets` holds them to the rules that they mirror.

type HeardPage = DomainPage<HeardFacts>;

const LAND: NativeLand = {
  score(page, { has }) {
    const feature = (name: Feature): Native => String(page.rate(FEATURE, name));
    const group = (names: readonly Feature[]): Native =>
      firstOf(
        names.map((name) => [has(name), feature(name)]),
        "0",
      );
    const terrains = TERRAIN.names(page.budget.rules).all.filter((name) => name !== "plains");
    const light = `IF(${has("hills")},${feature("heavy forest")},${feature("light forest")})`;
    return added([
      firstOf(
        terrains.map((name) => [has(name), page.rate(TERRAIN, name)]),
        page.rate(TERRAIN, "plains"),
      ),
      firstOf(
        [
          [has("jungle"), feature("jungle")],
          [has("heavy forest"), feature("heavy forest")],
          [has("light forest"), light],
        ],
        "0",
      ),
      ...ONE_OF.map(group),
    ]);
  },
  farmers: (page, { category }, score) =>
    `IF(${score}>0,${downToWhole(`${byWord(category, CATEGORIES.all, (word) => page.rate(BASIC_POPULATION, word))}*${score}`)},1)`,
  tax(page, { kind, people, fishers }) {
    const kinds = fishers ? ([...TOWN_SIZES, "wilderness"] as const) : CATEGORIES.all;
    return `${people}*${nativeTaxLevel(page as FiefPage)}*${byWord(kind, kinds, (word) => page.rate(TAX, word))}`;
  },
};

function troopPay(page: FiefPage, { Native, Level }: Force<HeardFacts>, listPay: Native): Native {
  const times = (name: "native" | "level zero" | "per level"): Native => `*${page.rate(TROOP_PAY, name)}`;
  if (Level === 0) return listPay + times("level zero");
  return listPay + (Level > 1 ? `*${Level}${times("per level")}` : "") + (Native ? times("native") : "");
}

/** While each bracket costs at least the one before, a windfall cannot make the peak outdo the month's own overhead. */
function payOverhead(page: HeardPage): Native {
  const { budget, domain, net } = page;
  const rows = OVERHEAD_CHART.rows(budget.rules);
  const isRising = rows.every(
    (row, at) =>
      row.share >= (rows[at - 1]?.share ?? 0) && (row["up to"] ?? Infinity) >= (rows[at - 1]?.["up to"] ?? 0),
  );
  if (!isRising || rows.at(-1)?.["up to"] !== null) throw new BeyondFormulas();
  const brackets = rows.map((row) => ({
    top: row["up to"] === null ? undefined : page.rate(OVERHEAD_CHART, row.name, "up to"),
    share: page.rate(OVERHEAD_CHART, row.name, "share"),
  }));
  const falls = brackets
    .slice(1)
    .flatMap(({ top, share }, at) => [
      `${share}<${brackets[at]?.share}`,
      ...(top ? [`${top}<${brackets[at]?.top}`] : []),
    ]);
  page.doubtIf(`OR(${falls})`, "The overhead brackets no longer rise in order. Open the workbook with Reeve.");

  const withExtra = (share: unknown): Native => `MIN(1,${share}+${page.rate(DOMINION_KINDS, domain.facts.Kind)})`;
  const whole = firstOf(
    brackets.flatMap(({ top, share }) => (top ? [[`${net}<=${top}`, share] as const] : [])),
    String(brackets.at(-1)?.share),
  );
  const rate = isMarginal(budget.rules) ? undefined : page.shown(withExtra(whole), "share");
  const slices = brackets.map(
    ({ top, share }, at) =>
      `MAX(0,${top ? `MIN(${net},${top})` : net}-${brackets[at - 1]?.top ?? 0})*${withExtra(share)}`,
  );
  const cost = toHundredths(rate ? `${net}*${rate}` : added(slices));
  // A month that costs nothing shows whether the peak stands.
  const [reset, lean] = [PEAK, LEAN_MONTHS].map(
    (figure) => budget.override(figure) && (budget.override(figure)?.Amount ?? 0),
  );
  const peak = inCoins(nextPeak(peakBefore(domain, reset, lean), 0, budget.rules).amount);
  const floor = peak > 0 && page.working("Overhead peak", peak, "money");
  const shown = {
    workings: [{ note: "net income", quantity: net, rate }],
    note: floor ? "or its peak, if that is more" : undefined,
  };
  return post(page, "Costs", OVERHEAD, floor ? `MAX(${floor},${cost})` : cost, shown).assessed;
}

export const NATIVE_HEARD: NativeBook<HeardFacts> = {
  columns: [...FIEF_COLUMNS, "Opening overhead peak", "Native", "Skill", "Intelligence", "Wisdom", "Charisma", "Class"],
  income(page) {
    surveyLand(page, LAND);
    musterForces(page, troopPay as Parameters<typeof musterForces>[1]);
    earnRated(page, HEARD_TAXES);
    storeHoldings(page);
    earnFromProjects(page);
    earnRated(page, [OTHER_REVENUE_LINE]);
    storeFrom(page, EVENTS);
    takeTypedIncome(page);
  },
  settle(page) {
    const payroll = nativePayroll(page);
    const [troops, staff] = [payroll.filter(({ isTroop }) => isTroop), payroll.filter(({ isTroop }) => !isTroop)];
    payDues(
      page,
      HEARD_DUES,
      troops.filter(({ force }) => force.Lent && (force as Force<HeardFacts>).Native),
    );
    const overhead = payOverhead(page);
    if (troops.length > 0) {
      const [quantity, rate] = [page.shown(payOfAll(troops)), page.shown(`1+${page.rate(OFFICERS)}`, "share")];
      post(page, "Costs", bookLine("troop pay"), toHundredths(`${quantity}*${rate}`), {
        workings: [{ note: "with officers", quantity, rate }],
      });
    }
    if (staff.length > 0) {
      const covered = toHundredths(`${overhead}*${page.rate(SALARY_SHARE)}`);
      post(page, "Costs", STAFF, `MAX(0,ROUND(${payOfAll(staff)}-${covered},2))`, {
        note: "beyond what overhead covers",
      });
    }
    payBounties(page);
    payForProjects(page);
    feed(page);
  },
};
