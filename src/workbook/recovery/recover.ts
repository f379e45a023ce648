import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import { listed } from "../../core/words";
import type { Finding } from "../sheets/finding";
import { claimedRename, unfinishedRename } from "../records/rename-claim";
import { loadLedger } from "../records/ledger-tables";
import { Refusal } from "../sheets/refusal";
import { TableEditor } from "../tables/editor";
import type { Loaded } from "../tables/load";
import { rowsOfMonth } from "../tables/scan";
import type { Edit, Workbook } from "../sheets/workbook";
import { editedSince } from "./edited-since";
import { type Suspicion, suspicionOf } from "./guard";
import { isPosting, redoEdits } from "./redo";
import { type Scene, sceneOf } from "./scene";
import { undoMonth } from "./undo";

/** Finish the close from its log, undo it, or keep a closed month whose lines were edited. */
export type Remedy = "finish" | "undo" | "keep";

/** Work that blocks the next close until a person chooses what to do about it. */
export interface Trouble {
  readonly kind: "unfinished" | "clash" | "edited" | "rename";
  /** The months that "undo" takes back, oldest first, as the sheets write them. */
  readonly months: readonly string[];
  readonly message: string;
  /** The likeliest first. */
  readonly remedies: readonly Remedy[];
  /** Typing that "finish" or "undo" would overwrite. */
  readonly editedSince: readonly Finding[];
}

function describe({ kind, months }: Suspicion, scene: Scene): Pick<Trouble, "kind" | "message" | "remedies"> {
  const [month] = months;
  const undoing = months.length > 1 ? `Undoing takes back ${listed(months)}.` : "Undo it, then close the month again.";
  if (kind === "clash" || scene.logs.length > 1) {
    const message = `${month} was closed by two people at once, from different inputs. ${undoing}`;
    return { kind: "clash", message, remedies: ["undo"] };
  }
  if (kind === "mismatch" && !scene.canFinish) {
    const message = `The Journal's lines for ${month} are not those that were posted. Undo that close, or keep them as they are.`;
    return { kind: "edited", message, remedies: ["undo", "keep"] };
  }
  const what = scene.reachedMonths ? "was not finished, or its rows in Months were changed" : "was not finished";
  const message = `A close or reopening of ${month} ${what}. If someone else is at it now, wait for them.`;
  if (scene.canFinish && months.length === 1) return { kind: "unfinished", message, remedies: ["finish", "undo"] };
  return { kind: "unfinished", message: `${message} ${undoing}`, remedies: ["undo"] };
}

async function inspect(workbook: Workbook, suspicion: Suspicion): Promise<{ trouble: Trouble; scene: Scene }> {
  const scene = await sceneOf(workbook, suspicion.months[0]);
  const latest = suspicion.months.at(-1) ?? scene.month;
  const edited = editedSince(latest === scene.month ? scene : await sceneOf(workbook, latest));
  return { scene, trouble: { ...describe(suspicion, scene), months: suspicion.months, editedSince: edited } };
}

/** What blocks the next close, if anything does. It writes nothing: it may be someone else's close under way. */
export async function troubleIn(workbook: Workbook, loaded: Loaded, remember = false): Promise<Trouble | undefined> {
  // Half a rename looks like an edited month, but undoing that month would lose it. Only `finishRename` mends it.
  const rename = claimedRename(loaded);
  if (rename) return { kind: "rename", message: unfinishedRename(rename), months: [], remedies: [], editedSince: [] };
  const suspicion = await suspicionOf(workbook, loaded, remember);
  return suspicion && (await inspect(workbook, suspicion)).trouble;
}

function finishingEdits({ month, logs, finders, records, reachedMonths }: Scene): Edit[] {
  const growing = records.flatMap((table): Edit[] => {
    const last = table.spec === JOURNAL && rowsOfMonth(table, month).at(-1);
    const { name, area } = table.site;
    return last ? [{ kind: "growTable", table: name, area: { ...area, rows: last.row + 1 - area.row } }] : [];
  });
  const steps = logs.flatMap((log) => log.steps).filter((each) => !reachedMonths || isPosting(each));
  return [...growing, ...redoEdits(steps, finders)];
}

function keepingEdits({ month, finders }: Scene): Edit[] {
  const editor = new TableEditor(finders.loaded.get(MONTHS.name));
  for (const { row } of rowsOfMonth(editor.table, month)) editor.set(row, "History", "edited");
  return editor.edits();
}

/** Carries out the remedy that a person chose for the trouble that they were shown. It is safe to repeat. */
export async function recover(workbook: Workbook, shown: Trouble, remedy: Remedy): Promise<void> {
  const suspicion = await suspicionOf(workbook, await loadLedger(workbook, "writing"), false);
  if (!suspicion) return;
  const { trouble, scene } = await inspect(workbook, suspicion);
  if (String(trouble.months) !== String(shown.months) || !trouble.remedies.includes(remedy)) {
    throw new Refusal("The workbook has changed since this was offered. Look at it again.");
  }
  if (remedy !== "undo") return workbook.write(remedy === "finish" ? finishingEdits(scene) : keepingEdits(scene));
  for (const month of [...trouble.months].reverse()) {
    await undoMonth(workbook, trouble.months.length === 1 ? scene : await sceneOf(workbook, month));
  }
}
