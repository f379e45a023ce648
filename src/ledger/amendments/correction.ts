import { RuleError } from "../../core/errors";
import { inCoins, type Money } from "../../core/money";
import { sum } from "../../core/rounding";
import { SECRET, SUNDRIES } from "../campaign/lines";
import { showMonth, writeMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive, type Override } from "../campaign/campaign";
import { NONE } from "../../core/fields";
import { addRow, type Change, setCell } from "../tables/changes";
import { namer } from "../../core/namer";
import { closedMonthsOf } from "../campaign/past";
import { rowNamed } from "../tables/references";
import { OVERRIDES, PAYMENTS, PEAK_OVERRIDE } from "../tables/dated";
import { freeTitle, titleIn } from "../campaign/correction-rows";
import { type Closed, earlierMistakes } from "./mistakes";
import { type Mistake, type Peak, replay } from "./replay";

/** A mistake, or a due or cost that follows from one. */
type Entry = Pick<Mistake, "label" | "amount" | "shownAs" | "note"> & Partial<Pick<Mistake, "kind">>;

/** What a correction does to one domain. */
export interface Adjustment {
  readonly domain: Domain;
  readonly lines: readonly Entry[];
  readonly total: Money;
  /** The rows of Payments that post it in the open month. None for a domain that has ended. */
  readonly changes: readonly Change[];
  /** Set where the overhead peak would now stand elsewhere. */
  readonly peak?: { readonly was: Money; readonly right: Money; readonly changes: readonly Change[] };
}

export interface Correction {
  readonly title: string;
  /** The mistaken domain's first. */
  readonly adjustments: readonly Adjustment[];
}

function peakReset({ calendar, month }: Campaign, domain: Domain, right: Money, Reason: string): Adjustment["peak"] {
  const reset: Override | undefined = rowNamed(
    domain.overrides.filter(({ Month }) => Month === month),
    PEAK_OVERRIDE,
  );
  const was = reset ? (reset.Amount ?? 0) : ((domain.opening as Partial<Peak>).peak ?? 0);
  // A reset that the GM made for another reason stands.
  if (was === right || (reset && !titleIn(reset.Reason))) return undefined;
  const Amount = inCoins(right) || NONE;
  const cells = { Override: PEAK_OVERRIDE, Domain: domain.name, Month: writeMonth(calendar, month), Amount, Reason };
  const changes = reset
    ? [setCell(reset, "Amount", Amount), setCell(reset, "Reason", Reason)]
    : [addRow(OVERRIDES, cells)];
  return { was, right, changes };
}

function paymentRows({ calendar, month }: Campaign, domain: Domain, title: string, lines: readonly Entry[]): Change[] {
  const freeName = namer([]);
  return lines.map(({ label, amount, kind, shownAs, note = "Follows from the corrected sum" }) =>
    addRow(PAYMENTS, {
      ...{ Payment: freeName(`${title}: ${label}`), Domain: domain.name, Month: writeMonth(calendar, month) },
      ...{ Kind: "correction", Amount: inCoins(amount), Note: note },
      ...(shownAs && { Secret: "yes", "Shown as": `${title}: ${shownAs === SECRET ? SUNDRIES : shownAs}` }),
      ...(kind && { "Corrects as": kind }),
    }),
  );
}

/** The adjustments that leave every treasury as if a closed month had been right. */
export function correction(
  { campaign, domain: mistaken, month, linesOf }: Closed,
  mistakes: readonly Mistake[],
): Correction {
  const { calendar } = campaign;
  for (const domain of new Set([mistaken, ...mistakes.map((each) => each.domain)])) {
    if (!closedMonthsOf(campaign, domain).some(({ Month }) => Month === month))
      throw new RuleError(`${domain.name} has not closed ${showMonth(calendar, month)}.`, "month");
  }
  if (!isActive(mistaken.facts, campaign.month)) throw new RuleError(`${mistaken.name} has no open month to post in.`);
  const earlier = earlierMistakes(campaign);
  const [before, after] = [replay(campaign, earlier, linesOf), replay(campaign, [...earlier, ...mistakes], linesOf)];
  const title = freeTitle(campaign, month);

  const noteOn = (label: string): string | undefined =>
    label === "Overhead" && month < campaign.month - 1 ? "For that month and, by its peak, those since" : undefined;

  const touched = new Set([...mistakes.map(({ domain }) => domain), ...after.lines.keys(), ...before.lines.keys()]);
  const adjustments = [...touched].flatMap((domain): Adjustment[] => {
    const [was, now] = [before.lines.get(domain), after.lines.get(domain)];
    const following = [...new Set([...(now?.keys() ?? []), ...(was?.keys() ?? [])])]
      .map((label) => ({ label, amount: (now?.get(label) ?? 0) - (was?.get(label) ?? 0), note: noteOn(label) }))
      .filter(({ amount }) => amount !== 0);
    const lines = [...mistakes.filter((each) => each.domain === domain), ...following];
    if (lines.length === 0) return [];
    const total = sum(lines, ({ amount }) => amount);
    if (!isActive(domain.facts, campaign.month)) return [{ domain, lines, total, changes: [] }];
    const right = after.peaks.get(domain)?.peak;
    const peak = right === undefined ? undefined : peakReset(campaign, domain, right, title);
    return [{ domain, lines, total, changes: paymentRows(campaign, domain, title, lines), peak }];
  });
  return { title, adjustments };
}
