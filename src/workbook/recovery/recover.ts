import { inCoins } from "../../core/money";
import { MONTHS } from "../../ledger/tables/history";
import { listed } from "../../core/words";
import type { Finding } from "../sheets/finding";
import { claimedRename, unfinishedRename } from "../records/rename-claim";
import { loadLedger } from "../records/ledger-tables";
import { Refusal } from "../sheets/refusal";
import { TableEditor } from "../tables/editor";
import { gridOf, type Loaded } from "../tables/load";
import { applyChanges } from "../tables/apply";
import { CLAIMS } from "../tables/records";
import { claimsOn, monthsIn, withAllClaims } from "../records/claims";
import { postedMonths } from "../records/posted";
import { adjustments, balanceOf, type Difference, differencesIn } from "./accept";
import { keptCloses, takeOutLateClose } from "./late-close";
import { restoreMonths } from "./restore";
import { rowsOfMonth } from "../tables/scan";
import type { Workbook } from "../sheets/workbook";
import { editedSince, hasEditsLeft } from "./edited-since";
import { type Suspicion, suspicionOf } from "./guard";
import { isPosting, redoEdits } from "./redo";
import { type Scene, sceneOf } from "./scene";
import { undoMonth } from "./undo";
import { readCampaign } from "../../edition";
import { TABLE_LIST } from "../../ledger/campaign/table-list";

/**
 * Finish a close from its records, or undo one that never got so far. Put an edited month back as it was closed, with
 * or without posting the difference, or keep its lines where there is no copy of them.
 */
export type Remedy = "finish" | "undo" | "restore" | "accept" | "keep";

/** Work that blocks the next close until a person chooses what to do about it. */
export interface Trouble {
  readonly kind: "unfinished" | "clash" | "edited" | "rename";
  /** The months that it concerns, oldest first, as the sheets write them. */
  readonly months: readonly string[];
  readonly message: string;
  /** The likeliest first. */
  readonly remedies: readonly Remedy[];
  /** Typing that "finish" or "undo" would overwrite. */
  readonly editedSince: readonly Finding[];
  /** What "accept" would post. */
  readonly differences?: readonly Difference[];
}

type Description = Omit<Trouble, "months" | "editedSince">;

const WAIT = "If someone else is at it now, wait for them.";

function describeEdit(scene: Scene, isMisdated: boolean): Description {
  const { month, copy, hasLines } = scene;
  const differences = isMisdated ? [] : differencesIn(scene);
  const what =
    hasLines || isMisdated
      ? `The rows of ${month} on the Months sheet were edited, or not wholly written.`
      : `The ${copy ? "Journal's lines" : "lines or totals"} for ${month} have been changed since it was closed.`;
  const canRestore = isMisdated || hasLines || copy?.lines !== undefined;
  return {
    kind: "edited",
    message: what,
    remedies: [canRestore ? "restore" : "keep", ...(differences.length > 0 ? (["accept"] as const) : [])],
    differences,
  };
}

async function describe(workbook: Workbook, { kind, months }: Suspicion, scene: Scene): Promise<Description> {
  const { month, finders, copy } = scene;
  if (kind === "clash" && keptCloses(finders.loaded.find(CLAIMS.name), months)) {
    const message = `Someone else also closed ${month}, and their changes have only now reached this workbook. They have overwritten part of ${listed(months)}, which Reeve can put back.`;
    return { kind, message, remedies: ["restore"] };
  }
  if (kind === "clash") {
    const undoing =
      months.length > 1 ? `Undoing takes back ${listed(months)}.` : "Undo both, then close the month again.";
    return {
      kind,
      message: `${month} was closed by two people at once, who had different figures in their sheets. ${undoing}`,
      remedies: ["undo"],
    };
  }
  if (kind === "mismatch") {
    const claims = copy ? undefined : await withAllClaims(workbook, finders.loaded.find(CLAIMS.name));
    const { ids } = postedMonths(finders.loaded.find(MONTHS.name)).at(-1) ?? {};
    const isMisdated = monthsIn(claims).some(
      (each) => each !== month && [...claimsOn(claims, each).keys()].some((id) => ids?.has(id)),
    );
    return describeEdit(scene, isMisdated);
  }
  if (months.length > 1) {
    const message = `The Months sheet has lost its rows for ${month} and the months after it. Reeve has a copy of them.`;
    return { kind: "edited", message, remedies: ["restore"] };
  }
  return scene.canFinish
    ? {
        kind: "unfinished",
        message: `Closing or reopening ${month} was not finished, or the month's rows were removed. ${WAIT}`,
        remedies: ["finish"],
      }
    : {
        kind: "unfinished",
        message: `Closing or reopening ${month} was not finished. ${WAIT} Undo it, then close the month again.`,
        remedies: ["undo"],
      };
}

async function inspect(workbook: Workbook, suspicion: Suspicion): Promise<{ trouble: Trouble; scene: Scene }> {
  const scene = await sceneOf(workbook, suspicion.months[0]);
  const description = await describe(workbook, suspicion, scene);
  const latest = suspicion.months.at(-1) ?? scene.month;
  const overwrites =
    description.remedies.includes("undo") || (description.remedies.includes("finish") && hasEditsLeft(scene));
  const edited = overwrites ? editedSince(latest === scene.month ? scene : await sceneOf(workbook, latest)) : [];
  return { scene, trouble: { ...description, months: suspicion.months, editedSince: edited } };
}

/** What blocks the next close, if anything does. It writes nothing: it may be someone else's close under way. */
export async function troubleIn(workbook: Workbook, loaded: Loaded, remember = false): Promise<Trouble | undefined> {
  // Half a rename looks like an edited month, but undoing that month would lose it. Only `finishRename` mends it.
  const rename = claimedRename(loaded);
  if (rename) return { kind: "rename", message: unfinishedRename(rename), months: [], remedies: [], editedSince: [] };
  const suspicion = await suspicionOf(workbook, loaded, remember);
  return suspicion && (await inspect(workbook, suspicion)).trouble;
}

async function finish(workbook: Workbook, scene: Scene): Promise<void> {
  const steps = scene.copy?.log.steps.filter((each) => !isPosting(each)) ?? [];
  if (hasEditsLeft(scene)) await workbook.write(redoEdits(steps, scene.finders));
  await restoreMonths(workbook, (month) => month === scene.month);
}

/** Brings back every month that Months lacks, but for a last one whose close did not get far enough. */
async function restoreLost(workbook: Workbook, { finders }: Scene, latest: string): Promise<void> {
  const posted = new Set(postedMonths(finders.loaded.find(MONTHS.name)).map(({ month }) => month));
  await restoreMonths(workbook, (month) => !posted.has(month) && month !== latest);
  const last = await sceneOf(workbook, latest);
  if (last.canFinish && !hasEditsLeft(last)) await finish(workbook, last);
}

/** Marks a month whose lines cannot be put back. Its treasuries stay those that its totals give. */
async function keep(workbook: Workbook, month: string): Promise<void> {
  const loaded = await loadLedger(workbook, "writing");
  if ((await suspicionOf(workbook, loaded, false))?.months[0] !== month) return;
  const editor = new TableEditor(loaded.get(MONTHS.name));
  for (const held of rowsOfMonth(editor.table, month)) {
    editor.set(held.row, "Treasury", inCoins(balanceOf(editor.table.record(held))));
    editor.set(held.row, "History", "edited");
  }
  await workbook.write(editor.edits());
}

async function settleEdit(
  workbook: Workbook,
  { month }: Scene,
  remedy: Remedy,
  differences: readonly Difference[] = [],
): Promise<void> {
  await restoreMonths(workbook, (each) => each === month);
  if (remedy !== "restore") await keep(workbook, month);
  if (remedy !== "accept") return;
  const loaded = await loadLedger(workbook, "reading");
  const sources = TABLE_LIST.map((spec) => ({ spec, grid: gridOf(loaded.get(spec.name)) }));
  await applyChanges(workbook, adjustments(readCampaign(sources), month, differences));
}

/** Carries out the remedy that a person chose for the trouble that they were shown. It is safe to repeat. */
export async function recover(workbook: Workbook, shown: Trouble, remedy: Remedy): Promise<void> {
  const suspicion = await suspicionOf(workbook, await loadLedger(workbook, "writing"), false);
  if (!suspicion) return;
  const { trouble, scene } = await inspect(workbook, suspicion);
  const offer = ({ months, differences }: Trouble): string => JSON.stringify([months, differences]);
  if (offer(trouble) !== offer(shown) || !trouble.remedies.includes(remedy)) {
    throw new Refusal("The workbook has changed since this was offered. Look at it again.");
  }
  if (remedy === "finish") return finish(workbook, scene);
  if (suspicion.kind === "mismatch") return settleEdit(workbook, scene, remedy, trouble.differences);
  if (remedy === "restore" && suspicion.kind === "clash") return takeOutLateClose(workbook, trouble.months);
  if (remedy === "restore") return restoreLost(workbook, scene, trouble.months.at(-1) ?? scene.month);
  for (const month of [...trouble.months].reverse()) {
    await undoMonth(workbook, trouble.months.length === 1 ? scene : await sceneOf(workbook, month));
  }
}
