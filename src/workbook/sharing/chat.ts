import { type Month, showMonth } from "../../core/calendar";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import { closedMonthsOf } from "../../ledger/campaign/past";
import { chatMessage } from "../../ledger/sharing/chat";
import { publicLine } from "../../ledger/sharing/public-lines";
import { PUT_BACK } from "../history/check";
import { readClosedMonth } from "../history/read";
import { Refusal } from "../sheets/refusal";
import type { Workbook } from "../sheets/workbook";

/** One domain's closed month as a chat message. */
export async function chatFor(workbook: Workbook, campaign: Campaign, domain: Domain, month: Month): Promise<string> {
  const name = showMonth(campaign.calendar, month);
  const row = closedMonthsOf(campaign, domain).find(({ Month }) => Month === month);
  if (!row) throw new Refusal(`${domain.name} has not closed ${name}.`);
  const { lines, state } = await readClosedMonth(workbook, campaign, month);
  if (state === "moved") throw new Refusal(`The lines of ${name} were moved to another workbook.`);
  if (state === "edited") throw new Refusal(`${name} has been changed since it was closed. ${PUT_BACK}`);
  return chatMessage({
    ...{ title: `${domain.name}, ${name}`, coin: row.Coin ?? domain.coin },
    ...{ opening: row.Opening, closing: row.Treasury, band: row.Band },
    lines: lines
      .filter((line) => campaign.domainNamed(line.domain) === domain)
      .flatMap((line) => publicLine(line) ?? []),
  });
}
