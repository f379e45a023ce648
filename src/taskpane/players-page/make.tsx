import { renderToStaticMarkup } from "react-dom/server";
import { type Month, writeMonth } from "../../core/calendar";
import { sceneOf } from "../../ledger/actions/perform";
import { isActive } from "../../ledger/campaign/campaign";
import { offerOf } from "../../ledger/sharing/order-offers";
import { publicCampaign } from "../../ledger/sharing/public-campaign";
import { publicMonths } from "../../ledger/sharing/public-history";
import { refuseEdited } from "../../workbook/history/check";
import { journalByMonth } from "../../workbook/history/journal";
import type { JournalLine } from "../../workbook/history/read";
import { settledLedger } from "../../workbook/reading/settled";
import { playersFileName, titleFor } from "../../workbook/sharing/players-copy";
import { Refusal } from "../../workbook/sheets/refusal";
import type { Workbook } from "../../workbook/sheets/workbook";
import type { Progress } from "../../workbook/tables/scan";
import { Page } from "./Page";

/** Keeps the file to a few megabytes, which a chat will carry and a phone will open. */
const MOST_LINES = 30_000;

/** One HTML file with what the players of some domains may know, and a form for their orders. */
export async function makePlayersPage(
  workbook: Workbook,
  names: readonly string[],
  progress?: Progress,
  mostLines = MOST_LINES,
): Promise<{ name: string; html: string }> {
  const { campaign, openMonth } = publicCampaign((await settledLedger(workbook)).campaign);
  const { calendar } = campaign;
  const chosen = names
    .flatMap((name) => campaign.domainNamed(name) ?? [])
    .filter(({ facts }) => isActive(facts, campaign.month));
  if (chosen.length === 0) throw new Refusal("Choose at least one domain that exists this month.");
  const shown = chosen.map(({ name }) => name);
  const nameOf = (line: JournalLine): string => campaign.domainNamed(line.domain)?.name ?? "";

  await refuseEdited(workbook, () => true);
  const journal = await journalByMonth(workbook, (_, line) => shown.includes(nameOf(line)), progress);
  const linesIn = (month: Month): JournalLine[] => journal.get(writeMonth(calendar, month)) ?? [];
  let itemisedFrom = campaign.month - 1;
  for (let count = linesIn(itemisedFrom).length; itemisedFrom > calendar.start; itemisedFrom--) {
    count += linesIn(itemisedFrom - 1).length;
    if (count > mostLines) break;
  }

  const domains = chosen.map((domain) => ({
    scene: sceneOf(campaign, domain.name, openMonth),
    months: publicMonths(campaign, domain, (month) =>
      month < itemisedFrom ? [] : linesIn(month).filter((line) => nameOf(line) === domain.name),
    ),
  }));
  const [title, offers] = [titleFor(campaign, chosen), domains.map(({ scene }) => offerOf(scene, shown))];
  const html = renderToStaticMarkup(<Page {...{ title, campaign, domains, offers, itemisedFrom }} />);
  return { name: playersFileName(campaign, chosen, "html"), html: `<!doctype html>${html}` };
}
