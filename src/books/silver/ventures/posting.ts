import { RuleError } from "../../../core/errors";
import { inCoins, portion } from "../../../core/money";
import { quoted, showMoney, showNumber } from "../../../core/words";
import { merchantLevel, merchantRank, mxpEarned } from "../rules/trade/merchants";
import { coinRate } from "../../../ledger/budget/transfers";
import { writeMonth } from "../../../core/calendar";
import type { Campaign, Domain } from "../../../ledger/campaign/campaign";
import { isBlank, textOf } from "../../../core/cell";
import { addRow, type Change, removeRow } from "../../../ledger/tables/changes";
import { cellOf, nameOf, type RawRow } from "../../../ledger/tables/rows";
import { PAYMENTS } from "../../../ledger/tables/dated";
import { type Payout, payoutsOf } from "./accounts";
import { entriesOf, experienceOf, isSettled, mxpOf, record, sameName, type Venture } from "./book";
import { MERCHANT_XP } from "./tables";
import { namer } from "../../../core/namer";

const TO_MXP = "MXP";
const TO_DOMAIN = "domain";

const madeFor = (venture: Venture, payee: string): string => `share of ${payee} in ${venture.logName}`;

const mark = (venture: Venture, payee: string, where: string): string | undefined =>
  entriesOf(venture, "posted")
    .filter(({ What, Detail }) => sameName(What, payee) && sameName(Detail, where))
    .map(({ Note }) => Note ?? "Posted")[0];

const mxpRows = (venture: Venture, payee: string): RawRow[] =>
  experienceOf(venture.book, payee).flatMap(({ Venture, raw }) => (sameName(Venture, venture.logName) ? [raw] : []));

const purposeOf = (raw: RawRow): string => textOf(cellOf(raw, "Made for"));

const paymentName = (venture: Venture, payee: string, { tables }: Campaign): string =>
  namer((tables.get(PAYMENTS) ?? []).filter(purposeOf).map(nameOf))(`${venture.name}: ${payee}'s share`);

/** A write can stop before it reaches Made for, and the row then has only its name to show whose it is. */
function paymentRows(venture: Venture, payee: string, campaign: Campaign): RawRow[] {
  const name = paymentName(venture, payee, campaign);
  return (campaign.tables.get(PAYMENTS) ?? []).filter((raw) =>
    purposeOf(raw) ? sameName(purposeOf(raw), madeFor(venture, payee)) : sameName(nameOf(raw), name),
  );
}

/** A row without its figure is what a failed write left, and the next try replaces it. */
const hasFigure = (rows: readonly RawRow[], column: string): boolean =>
  rows.some((raw) => !isBlank(cellOf(raw, column)));

/**
 * What became of a share, in words. The posted row counts as well as the log's mark, since a write can stop between
 * the two, and the mark as well as the row, since old rows get cleared away.
 */
export const postedToMxp = (venture: Venture, payee: string): string | undefined =>
  mark(venture, payee, TO_MXP) ?? (hasFigure(mxpRows(venture, payee), "MXP") ? `Added to ${payee}'s MXP` : undefined);

export const postedToDomain = (venture: Venture, payee: string, campaign: Campaign): string | undefined =>
  mark(venture, payee, TO_DOMAIN) ??
  (hasFigure(paymentRows(venture, payee, campaign), "Amount") ? "Posted to Payments" : undefined);

export const isPosted = (venture: Venture, campaign: Campaign): boolean =>
  isSettled(venture) &&
  payoutsOf(venture).some(({ name }) => postedToMxp(venture, name) ?? postedToDomain(venture, name, campaign));

function shareOf(venture: Venture, payee: string, posted: string | undefined): Payout {
  if (!isSettled(venture)) throw new RuleError("Split the profit first.");
  const share = payoutsOf(venture).find(({ kind, name }) => kind === "share" && sameName(name, payee));
  if (!share) throw new RuleError(`${quoted(payee)} has no share in this venture.`);
  if (posted) throw new RuleError(`This share has already been posted. ${posted}.`);
  return share;
}

export function postToMxp(venture: Venture, payee: string): Change[] {
  const { rules, book } = venture;
  const MXP = mxpEarned(shareOf(venture, payee, postedToMxp(venture, payee)).amount, rules);
  if (MXP === 0) throw new RuleError("Only a profit earns MXP.");
  const total = mxpOf(book, payee) + MXP;
  const level = merchantLevel(total, rules);
  const Note = `${showNumber(total)} in all: merchant level ${level}, ${merchantRank(level, rules).title}`;
  return [
    ...mxpRows(venture, payee).map((raw) => removeRow({ raw })),
    addRow(MERCHANT_XP, { Merchant: payee, Venture: venture.logName, MXP, Note }),
    ...record(venture, [
      { Step: "posted", What: payee, Detail: TO_MXP, Note: `Earned ${showNumber(MXP)} MXP, making ${Note}` },
    ]),
  ];
}

/** Into the open month: a profit as a windfall, or as a receipt if it is free of dues, and a loss as a cost. */
export function postToDomain(
  venture: Venture,
  payee: string,
  { campaign, domain, freeOfDues }: { campaign: Campaign; domain: Domain; freeOfDues: boolean },
): Change[] {
  const share = shareOf(venture, payee, postedToDomain(venture, payee, campaign));
  const amount = portion(share.amount, coinRate(campaign, { ...domain, name: venture.name, coin: "SP" }, domain));
  const Month = writeMonth(campaign.calendar, campaign.month);
  const Kind = amount < 0 ? "cost" : freeOfDues ? "receipt" : "windfall";
  const Note = `Posted ${showMoney(Math.abs(amount), domain.coin)} to ${domain.name} as a ${Kind} in ${Month}`;
  return [
    ...paymentRows(venture, payee, campaign).map((raw) => removeRow({ raw })),
    addRow(PAYMENTS, {
      Payment: paymentName(venture, payee, campaign),
      "Made for": madeFor(venture, payee),
      Domain: domain.name,
      Month,
      Kind,
      Amount: inCoins(Math.abs(amount)),
    }),
    ...record(venture, [{ Step: "posted", What: payee, Detail: TO_DOMAIN, Note }]),
  ];
}
