import { showMonth } from "../../core/calendar";
import { inCoins } from "../../core/money";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import { sheetPrefix } from "../../ledger/page/inputs";
import { added, type Format, formula, Slot } from "../../ledger/page/slots";
import { REALM_HEADERS, realmOf } from "../../ledger/sharing/realm";
import { COLORS } from "../sheets/look";
import type { Style } from "../sheets/workbook";
import type { Checks } from "./checks-sheet";
import type { DomainSheet } from "./domain-sheet";
import type { PlannedRow, SheetPlan } from "./plan";

export const FRONT_SHEET = "Realm";

/** The sheet is known by this note, whatever it is called. */
export const FRONT_NOTE = "Each domain under its liege, in the open month. It needs no add-in.";

const RIGHT: Style = { align: "right" };

export const FRONT_COLUMNS = [
  ...[26, 18].map((width) => ({ width })),
  ...[10, 14, 13, 12].map((width) => ({ width, style: RIGHT })),
  { width: 7, style: { color: COLORS.quiet, align: "center" } as Style },
  { width: 8, style: RIGHT },
  { width: 13, style: RIGHT },
];

/** Excel takes no longer text within a formula. */
const LONGEST_LINK = 200;

const inQuotes = (text: string): string => `"${text.replace(/\p{Co}/gu, "").replaceAll('"', '""')}"`;

export function frontSheet(
  sheet: string,
  campaign: Campaign,
  domains: readonly Domain[],
  sheets: readonly DomainSheet[],
  checks: Checks,
): SheetPlan {
  const stamp = new Slot(checks.stamp);
  const doubt = formula(checks.doubtOf(stamp));
  const shown = (figure: Slot | number | undefined, format: Format): Slot | undefined =>
    figure === undefined
      ? undefined
      : formula(figure instanceof Slot ? `${figure}` : `IF(${doubt}="",${figure},"")`, format);
  const rows = realmOf(campaign, domains).map(
    ({ domain, depth, label, people, troops, result, debts, band }): PlannedRow => {
      const { page, plan } = sheets.find((each) => each.page.domain === domain) ?? {};
      const link =
        plan &&
        formula(`HYPERLINK(${inQuotes(`#${sheetPrefix(plan.sheet)}A1`)},${inQuotes(label.slice(0, LONGEST_LINK))})`);
      return {
        cells: [
          ...[link ?? label, page?.label(domain.facts.raw, "Ruler") ?? domain.facts.Ruler],
          shown(page?.heads.people ?? people, "whole"),
          shown(
            page?.once(frontSheet, () => page.working("Treasury", { native: page.gated(page.opening) })) ??
              inCoins(domain.opening.treasury),
            "money",
          ),
          ...[result, debts].map((amount) => shown(amount && inCoins(amount), "money")),
          ...[domain.coin, shown(page?.heads.troops ?? troops, "whole"), band],
        ],
        styles: { 0: { bold: depth === 0, ...(link && { color: COLORS.typed }) } },
      };
    },
  );
  const doubts = added(sheets.map(({ page }) => `LEN(${page.doubt})`));
  const month = new Slot(`${showMonth(campaign.calendar, campaign.month)}.`);
  const status = `IF(${doubt}<>"",${doubt},${month}&IF(${doubts}>0," Where figures are missing, the domain's own sheet says why.",""))`;
  return {
    ...{ sheet, madeFor: "", doubt, columns: FRONT_COLUMNS },
    workings: new Map([
      [stamp, "Inputs"],
      [month, "Month"],
    ]),
    rows: [
      { cells: [campaign.settings.Name || FRONT_SHEET], look: "title" },
      { cells: [FRONT_NOTE], look: "help" },
      { cells: [formula(status)], look: "status" },
      { cells: [] },
      { cells: REALM_HEADERS, look: "header" },
      ...rows,
    ],
  };
}
