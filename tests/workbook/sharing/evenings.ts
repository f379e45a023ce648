import { correction } from "../../../src/ledger/amendments/correction";
import { missingSum, sumsOf } from "../../../src/ledger/amendments/sums";
import { readMonth } from "../../../src/core/calendar";
import { applyChanges } from "../../../src/workbook";
import { postCorrection } from "../../../src/workbook/amendments/correct";
import { open, rowsIn } from "../ledger/support";

/** Each domain's treasury in its latest row of Months. */
export const treasuries = async (workbook) =>
  Object.fromEntries((await rowsIn(workbook, "Months")).map(({ Domain, Treasury }) => [Domain, Treasury]));

/** One domain's money lines of a closed month, by name. */
export const linesOf = async (workbook, Month, Domain) =>
  Object.fromEntries(
    (await rowsIn(workbook, "Journal"))
      .filter((row) => row.Month === Month && row.Domain === Domain && row.Coin)
      .map(({ Line, Amount }) => [Line, Amount]),
  );

/** Makes the changes that `decide` works out from the campaign and its domains by name. */
export async function change(workbook, decide) {
  const { campaign } = await open(workbook);
  await applyChanges(workbook, decide(campaign, campaign.domainNamed));
}

/** Corrects a line as the pane does. With a `kind`, the month had left it out. `right` is in coins. */
export async function correct(workbook, { domain, month, line, right, kind, to, shownAs, kept, rule }: any) {
  const at = readMonth((await open(workbook)).campaign.calendar, month);
  await postCorrection(workbook, {
    month: at,
    kept,
    decide(past) {
      const closed = { past, domain: past.today.domainNamed(domain), month: at };
      const wrong = kind
        ? missingSum(closed, { label: line, kind, payee: to || undefined, shownAs })
        : sumsOf(closed).find((sum) => sum.label === line && (rule ?? sum.rule) === sum.rule);
      return correction(closed, wrong, wrong.kind === "confidence" ? right : Math.round(right * 100));
    },
  });
}
