import { writeMonth } from "../../core/calendar";
import { listed } from "../../core/words";
import { editIn } from "../../ledger/amendments/mistakes";
import type { Campaign } from "../../ledger/campaign/campaign";
import { openCorrections } from "../../ledger/campaign/correction-rows";
import { OVERRIDES } from "../../ledger/tables/dated";
import { inWords } from "../../ledger/tables/differences";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { withdrawCorrection } from "../amendments/correct";
import { ledgerIn } from "../reading/read";
import { bringBack, editsSince, setAside } from "../amendments/set-aside";
import { MONTHS } from "../../ledger/tables/history";
import type { Finding } from "../sheets/finding";
import { refuseDamage } from "../damage/inspect";
import { lastSeenFrom } from "../records/input-snapshot";
import { SEEN } from "../tables/records";
import { loadLedger } from "../records/ledger-tables";
import { Refusal } from "../sheets/refusal";
import type { Workbook } from "../sheets/workbook";
import { editedSince } from "../recovery/edited-since";
import { postedMonths } from "../records/posted";
import { troubleIn } from "../recovery/recover";
import { type Scene, sceneOf } from "../recovery/scene";
import { undoMonth } from "../recovery/undo";

export interface ReopenPreview {
  /** The last closed month, as the sheets write it. */
  readonly month: string;
  /** Typing since the close that reopening would overwrite. Show it before asking. */
  readonly editedSince: readonly Finding[];
  /** The edits since the close, in words. They wait until the month is closed again. */
  readonly laterEdits: readonly string[];
}

/** A correction of this month would count twice, and one that moved a row or a carried figure rests on how it closed. */
function refuseUnderCorrection(campaign: Campaign, month: string): void {
  const corrections = [...openCorrections(campaign)];
  const isAbout = (raw: RawRow): boolean => cellOf(raw, "Corrects") === month;
  const open = writeMonth(campaign.calendar, campaign.month);
  const hasMoved = (raw: RawRow): boolean =>
    cellOf(raw, "Month") === open && (raw.spec === OVERRIDES || editIn({ raw }).length > 0);
  const first = corrections.findIndex(([, rows]) => rows.some((raw) => isAbout(raw) || hasMoved(raw)));
  const titles = first < 0 ? [] : corrections.slice(first).map(([title]) => title);
  if (titles.length === 0) return;
  const run = async (workbook: Workbook): Promise<void> => {
    for (const title of [...titles].reverse()) await withdrawCorrection(workbook, title);
  };
  const reason = `${listed(titles)} ${titles.length > 1 ? "rest" : "rests"} on how ${month} was closed. Withdraw ${titles.length > 1 ? "them" : "it"} to reopen that month.`;
  throw new Refusal(reason, undefined, { label: "Withdraw", run });
}

async function lastClose(workbook: Workbook): Promise<Scene> {
  const loaded = await loadLedger(workbook, "writing");
  await refuseDamage(workbook, loaded, await lastSeenFrom(workbook, loaded.find(SEEN.name)));
  const trouble = await troubleIn(workbook, loaded);
  if (trouble) throw new Refusal(trouble.message);
  const last = postedMonths(loaded.get(MONTHS.name)).at(-1);
  if (!last) throw new Refusal("No month has been closed yet.");
  if (last.history === "moved")
    throw new Refusal(`${last.month} was moved to another workbook and cannot be reopened.`);
  refuseUnderCorrection(ledgerIn(loaded, undefined).campaign, last.month);
  return sceneOf(workbook, last.month);
}

/** What reopening would do. It writes nothing. */
export async function previewReopen(workbook: Workbook): Promise<ReopenPreview> {
  const scene = await lastClose(workbook);
  const laterEdits = (await editsSince(workbook, scene.month)).map(inWords);
  return { month: scene.month, editedSince: editedSince(scene), laterEdits };
}

/**
 * Reverses the last close exactly, if it is still the one that was previewed and nothing more would be lost.
 * With `keepsEdits`, the edits made since count in the reopened month too.
 */
export async function reopenMonth(
  workbook: Workbook,
  preview: ReopenPreview,
  { keepsEdits = false } = {},
): Promise<void> {
  const scene = await lastClose(workbook);
  if (scene.month !== preview.month) {
    throw new Refusal(`The last closed month is now ${scene.month}, not ${preview.month}. Nothing was reopened.`);
  }
  const told = new Set(preview.editedSince.map(({ message }) => message));
  const untold = editedSince(scene).find(({ message }) => !told.has(message));
  if (untold) throw new Refusal(`Nothing was reopened, because of a newer edit. ${untold.message}`, untold.place);
  await bringBack(workbook);
  const edits = keepsEdits ? [] : await editsSince(workbook, scene.month);
  await setAside(workbook, scene.month, edits);
  await undoMonth(workbook, edits.length > 0 ? await sceneOf(workbook, scene.month) : scene);
}
