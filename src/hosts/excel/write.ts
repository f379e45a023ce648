import { listed } from "../../core/words";
import type { Edit, RefusedLooks } from "../../workbook/sheets/workbook";
import { isFateUnknown, NoAnswer, type RunBatch } from "./batches";
import { type Apply, applyData, applyLook, hasData, lookOf } from "./edits";
import type { Hiding } from "./outline";
import { requestsOf } from "./requests";

export interface Writing {
  readonly run: RunBatch;
  readonly hiding: Hiding;
  readonly canGroupUndo: boolean;
  /** Reads back whether the data of some edits is in the workbook. */
  haveLanded(edits: readonly Edit[]): Promise<boolean>;
  onRefusal(looks: RefusedLooks): void;
}

/** What goes to Excel in one sync. */
interface Request {
  readonly edits: readonly Edit[];
  readonly apply: Apply;
  /** The lot of looks that it belongs to. Data has none. */
  readonly look?: string;
}

/** Edits that Excel can undo everywhere, and that do no harm if a group that failed is sent again singly. */
const GROUPABLE: readonly Edit["kind"][] = ["cells", "growTable", "shrinkTable", "style", "widths", "dropDown"];

const UNCONFIRMED =
  "Excel did not answer, and not all of the change is in the workbook. Reeve has not sent it again. " +
  "Do as the pane says if it shows unfinished work, or else try again.";

function requestsFor(edits: readonly Edit[], hiding: Hiding): { data: Request[]; looks: Request[] } {
  const lots = [...new Set(edits.flatMap((edit) => lookOf(edit) ?? []))];
  const ofLot = (look: string): Edit[] => edits.filter((edit) => lookOf(edit) === look);
  return {
    data: requestsOf(edits.filter(hasData), hiding).map((edits) => ({ edits, apply: applyData })),
    looks: lots.flatMap((look) => requestsOf(ofLot(look), hiding).map((edits) => ({ edits, apply: applyLook, look }))),
  };
}

/** Sends requests in one `Excel.run`, which makes several of them one step of Undo. */
async function send(run: RunBatch, requests: readonly Request[]): Promise<void> {
  let isGivenUp = false;
  async function work(context: Excel.RequestContext): Promise<void> {
    for (const { edits, apply } of requests) {
      if (isGivenUp) return;
      for (const edit of edits) apply(context, edit);
      await context.sync();
    }
  }
  await run(work, { writes: requests.length, mergeUndoGroup: requests.length > 1 }).finally(() => (isGivenUp = true));
}

async function sendData({ run, haveLanded }: Writing, requests: readonly Request[]): Promise<void> {
  for (const request of requests) {
    try {
      await send(run, [request]);
    } catch (error) {
      if (!isFateUnknown(error)) throw error;
      if (!(await haveLanded(request.edits))) throw new Error(UNCONFIRMED, { cause: error });
    }
  }
}

interface Refused {
  readonly request: Request;
  readonly reason: Error;
}

async function sendLooks(run: RunBatch, requests: readonly Request[]): Promise<Refused[]> {
  const refused: Refused[] = [];
  for (const request of requests) {
    const silence = refused.find(({ reason }) => reason instanceof NoAnswer);
    if (silence) refused.push({ ...silence, request });
    else await send(run, [request]).catch((reason: Error) => refused.push({ request, reason }));
  }
  return refused;
}

function report(writing: Writing, refused: readonly Refused[]): void {
  if (!refused[0]) return;
  const looks = listed([...new Set(refused.map(({ request }) => request.look ?? ""))]);
  // Some of the charts may stand. Repair formulas draws the rest.
  const repeatable = refused.map(({ request }) => request).filter(({ edits }) => edits[0]?.kind !== "chart");
  const tryAgain = async (): Promise<void> => report(writing, await sendLooks(writing.run, repeatable));
  writing.onRefusal({
    message: `Your data is all there, but some ${looks} are not set. ${refused[0].reason.message}`,
    tryAgain: repeatable.length > 0 ? tryAgain : undefined,
  });
}

async function dataThenLooks(writing: Writing, edits: readonly Edit[]): Promise<Refused[]> {
  const { data, looks } = requestsFor(edits, writing.hiding);
  const all = [...data, ...looks];
  if (writing.canGroupUndo && all.length > 1 && edits.every(({ kind }) => GROUPABLE.includes(kind))) {
    try {
      await send(writing.run, all);
      return [];
    } catch (error) {
      // Some builds refuse any group, with errors of several kinds.
      if (await writing.haveLanded(edits)) return sendLooks(writing.run, looks);
      if (isFateUnknown(error)) throw new Error(UNCONFIRMED, { cause: error });
    }
  }
  await sendData(writing, data);
  return sendLooks(writing.run, looks);
}

/** Applies the data of the edits in order, in one round trip unless it is too large for one, and then their looks. */
export async function write(writing: Writing, edits: readonly Edit[]): Promise<void> {
  // Showing a sheet clears Undo on Windows and Mac. Done first, it leaves the rest for Ctrl+Z to take back.
  const hidden = new Set(edits.flatMap((edit) => (edit.kind === "hideSheet" && edit.hidden ? edit.sheet : [])));
  const isShowing = (edit: Edit): boolean => edit.kind === "hideSheet" && !hidden.has(edit.sheet);
  const unshown = await sendLooks(writing.run, requestsFor(edits.filter(isShowing), writing.hiding).looks);
  const rest = edits.filter((edit) => !isShowing(edit));
  report(writing, [...unshown, ...(await dataThenLooks(writing, rest))]);
}
