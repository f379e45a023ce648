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
  return sceneOf(workbook, last.month);
}

/** What reopening would do. It writes nothing. */
export async function previewReopen(workbook: Workbook): Promise<ReopenPreview> {
  const scene = await lastClose(workbook);
  return { month: scene.month, editedSince: editedSince(scene) };
}

/** Reverses the last close exactly, if it is still the one that was previewed and nothing more would be lost. */
export async function reopenMonth(workbook: Workbook, preview: ReopenPreview): Promise<void> {
  const scene = await lastClose(workbook);
  if (scene.month !== preview.month) {
    throw new Refusal(`The last closed month is now ${scene.month}, not ${preview.month}. Nothing was reopened.`);
  }
  const told = new Set(preview.editedSince.map(({ message }) => message));
  const untold = editedSince(scene).find(({ message }) => !told.has(message));
  if (untold) throw new Refusal(`Nothing was reopened, because of a newer edit. ${untold.message}`, untold.place);
  await undoMonth(workbook, scene);
}
