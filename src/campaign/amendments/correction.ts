import { RuleError } from "../../rules/common/errors";
import { inCoins, type Money } from "../../rules/common/money";
import { sum } from "../../rules/common/rounding";
import { showMonth, writeMonth } from "../calendar";
import { type Campaign, type Domain, isActive, type Override } from "../campaign";
import { NONE } from "../cells/fields";
import { addRow, type Change, setCell } from "../changes";
import { namer } from "../namer";
import { rowNamed } from "../reader/references";
import { OVERRIDES, PAYMENTS, PEAK_OVERRIDE } from "../tables/dated";
import { MONTHS } from "../tables/history";
import { allRowsOf } from "../past";
import { CORRECTION, type LinesOf, type Mistake, replay } from "./replay";

/** What a correction does to one domain. */
export interface Adjustment {
  readonly domain: Domain;
  readonly lines: readonly { readonly name: string; readonly amount: Money }[];
  readonly total: Money;
  /** The rows of Payments that post it in the open month. None for a domain that has ended. */
  readonly changes: readonly Change[];
  /** Set where the overhead peak would now stand elsewhere. */
  readonly peak?: { readonly was: Money; readonly right: Money; readonly changes: readonly Change[] };
}

/** The corrections that Payments already holds, so that a further one starts from where they left the books. */
export const earlierMistakes = (campaign: Campaign): Mistake[] =>
  campaign.domains.flatMap((domain) =>
    allRowsOf(campaign, domain, PAYMENTS).flatMap(({ Kind, Corrects: month, "Corrects as": kind, Amount: amount }) =>
      Kind === "correction" && month !== undefined && kind ? [{ domain, month, kind, amount }] : [],
    ),
  );

function peakReset({ calendar, month }: Campaign, domain: Domain, right: Money, Reason: string): Adjustment["peak"] {
  const reset: Override | undefined = rowNamed(
    domain.overrides.filter(({ Month }) => Month === month),
    PEAK_OVERRIDE,
  );
  const was = reset ? (reset.Amount ?? 0) : domain.opening.peak;
  // A reset that the GM made for another reason stands.
  if (was === right || (reset && !reset.Reason.startsWith(CORRECTION))) return undefined;
  const Amount = inCoins(right) || NONE;
  const cells = { Override: PEAK_OVERRIDE, Domain: domain.name, Month: writeMonth(calendar, month), Amount, Reason };
  return { was, right, changes: [reset ? setCell(reset, "Amount", Amount) : addRow(OVERRIDES, cells)] };
}

/** The adjustments that leave every treasury as if a closed month had been right, the mistaken domain's first. */
export function correction(campaign: Campaign, mistake: Mistake, label: string, linesOf: LinesOf): Adjustment[] {
  const { calendar } = campaign;
  const { domain: mistaken, month, kind, amount } = mistake;
  if (!allRowsOf(campaign, mistaken, MONTHS).some(({ Month, Close }) => Month === month && Close)) {
    throw new RuleError(`${mistaken.name} has not closed ${showMonth(calendar, month)}.`, "month");
  }
  if (amount === 0) throw new RuleError("the two sums are the same, so there is nothing to correct.", "right");
  const earlier = earlierMistakes(campaign);
  const [before, after] = [replay(campaign, earlier, linesOf), replay(campaign, [...earlier, mistake], linesOf)];
  const [Corrects, Month] = [writeMonth(calendar, month), writeMonth(calendar, campaign.month)];
  const title = `${CORRECTION} ${Corrects}`;

  return [...new Set([mistaken, ...after.lines.keys(), ...before.lines.keys()])].flatMap((domain): Adjustment[] => {
    const [was, now] = [before.lines.get(domain), after.lines.get(domain)];
    const following = [...new Set([...(now?.keys() ?? []), ...(was?.keys() ?? [])])]
      .map((name) => ({ name, amount: (now?.get(name) ?? 0) - (was?.get(name) ?? 0) }))
      .filter((line) => line.amount !== 0);
    const lines = domain === mistaken ? [{ name: label, amount }, ...following] : following;
    if (lines.length === 0) return [];
    const total = sum(lines, (line) => line.amount);
    if (!isActive(domain.facts, campaign.month)) return [{ domain, lines, total, changes: [] }];

    const freeName = namer(domain.payments.map(({ Payment }) => Payment));
    const changes = lines.map((line, at) =>
      addRow(PAYMENTS, {
        ...{ Payment: freeName(`${title}: ${line.name}`), Domain: domain.name, Month },
        ...{ Kind: "correction", Amount: inCoins(line.amount) },
        ...(domain === mistaken && at === 0 ? { Corrects, "Corrects as": kind } : { Note: `Follows from ${label}` }),
      }),
    );
    const right = after.peaks.get(domain)?.peak;
    return [
      {
        domain,
        lines,
        total,
        changes,
        peak: right === undefined ? undefined : peakReset(campaign, domain, right, title),
      },
    ];
  });
}
