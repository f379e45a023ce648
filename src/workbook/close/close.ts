import { writeMonth } from "../../core/calendar";
import { type Campaign, soleDomainOf } from "../../ledger/campaign/campaign";
import { addRow, coalesced } from "../../ledger/tables/changes";
import { type Close, closeMonth, journalRows, monthsRows } from "../../ledger/close/close";
import { changedTables } from "../../ledger/reader/read";
import { JOURNAL, MONTHS } from "../../ledger/tables/history";
import type { TableSpec } from "../../ledger/tables/spec";
import { fingerprint } from "../../core/hash";
import { showNumber } from "../../core/words";
import { refuseFormulas, type WriteOptions } from "../tables/apply";
import { storedCells } from "../tables/columns";
import { missingTableEdits } from "../tables/growth";
import { loadLedger } from "../records/ledger-tables";
import { refuseDamage } from "../damage/inspect";
import { circularInputs } from "../reading/circular";
import { ledgerIn } from "../reading/read";
import { Refusal } from "../sheets/refusal";
import { cornerOf } from "../sheets/sheet";
import { TableEditor } from "../tables/editor";
import type { Loaded } from "../tables/load";
import { CHANGES, CLAIMS, LOGS, MAX_RECORD_ROWS, SEALED_MONTHS, SEEN } from "../tables/records";
import { rowsOfMonth } from "../tables/scan";
import type { Content, Edit, Place, Workbook } from "../sheets/workbook";
import { claimEdits } from "../records/claims";
import { type InputChange, inputsChanged } from "./inputs-changed";
import { postedMonths } from "../records/posted";
import { bringBack } from "../amendments/set-aside";
import { logRows } from "../records/log";
import { troubleIn } from "../recovery/recover";
import { redoEdits } from "../recovery/redo";
import { MonthTally } from "../records/seal";
import { lastSeen, seenRows, snapshotOf } from "../records/input-snapshot";
import { Finders, stepsFor } from "../records/steps";

/** Works out a close from a campaign. Year-end choices go in here. It must be pure, so store any dice first. */
export type Decide = (campaign: Campaign) => Close;

export interface ClosePreview {
  /** A hash of the month, its inputs and its outcome. */
  readonly id: string;
  readonly close: Close;
  /** The inputs that are not as the last close left them. */
  readonly inputsChanged: readonly InputChange[];
  /** The GM's formulas that it would overwrite. Ask, then post with `overwriteFormulas`. */
  readonly formulas: readonly Place[];
  readonly decide: Decide;
}

function appending(loaded: Loaded, spec: TableSpec, rows: readonly Readonly<Record<string, Content>>[]): Edit[] {
  const editor = new TableEditor(loaded.get(spec.name));
  const { area } = editor.table.site;
  if (editor.table.freeRow() - area.row - 1 + rows.length > MAX_RECORD_ROWS) {
    const limit = `${spec.name} would pass its limit of ${showNumber(MAX_RECORD_ROWS)} rows.`;
    throw new Refusal(`${limit} Move old years to another workbook first.`, cornerOf(area));
  }
  for (const cells of rows) editor.append(cells);
  return editor.edits();
}

/** Every cell that a close writes. `edits` refuses what cannot be written. */
interface Plan {
  readonly loaded: Loaded;
  readonly preview: ClosePreview;
  edits(): Edit[];
}

/** Each preview's plan, which posting need not work out again where no table has changed. */
const plans = new WeakMap<ClosePreview, Plan>();

/** Checks the inputs afresh, and plans their close. */
async function plan(workbook: Workbook, loaded: Loaded, decide: Decide, earlier?: Plan): Promise<Plan> {
  const seen = lastSeen(loaded.find(SEEN.name));
  await refuseDamage(workbook, loaded, seen);
  const { campaign, trouble, problems, placeOf } = ledgerIn(loaded, await troubleIn(workbook, loaded));
  if (trouble) throw new Refusal(trouble.message);
  const [problem] = [...(await circularInputs(workbook, loaded)), ...problems];
  if (problem) throw new Refusal(problem.message, problem.place);
  if (earlier?.loaded.isSameAs(loaded)) return earlier;

  const month = writeMonth(campaign.calendar, campaign.month);
  const [stray] = rowsOfMonth(loaded.find(JOURNAL.name), month);
  if (stray)
    throw new Refusal(
      `The Journal already has a line for ${month}. Remove it.`,
      loaded.get(JOURNAL.name).place(stray.row),
    );

  const close = decide(campaign);
  const changes = coalesced(close.changes);
  const soleDomain = soleDomainOf(campaign);
  const finders = new Finders(loaded);
  const editing = stepsFor(changes, finders, soleDomain);
  const lines = journalRows(close).map((cells) => storedCells(JOURNAL, cells));
  const left = snapshotOf(changedTables(campaign.tables, changes), soleDomain);

  const totals = monthsRows(close);
  const id = `c${fingerprint([month, [...left], editing, lines, totals], 12)}`;
  const sealed = new MonthTally(lines).sealed(totals.map((cells) => storedCells(MONTHS, { ...cells, Close: id })));
  const steps = [
    ...editing,
    ...stepsFor(
      sealed.map((cells) => addRow(SEALED_MONTHS, cells)),
      finders,
      "",
    ),
  ];

  const formulas = editing.flatMap((each) => {
    const held = each.Formula && finders.of(each.Table).find(each);
    return held ? [loaded.get(each.Table).place(held.row, each.Column)] : [];
  });
  let edits: Edit[] | undefined;
  return {
    loaded,
    preview: { id, close, formulas, decide, inputsChanged: inputsChanged(seen, campaign.tables, soleDomain, placeOf) },
    edits: () =>
      (edits ??= [
        ...claimEdits(loaded.get(CLAIMS.name), {
          month,
          id,
          steps,
          lines,
          previous: postedMonths(loaded.find(MONTHS.name)).at(-1),
        }),
        ...appending(loaded, CHANGES, logRows(month, id, steps)),
        ...appending(loaded, SEEN, seenRows(month, seen, left)),
        ...appending(loaded, JOURNAL, lines),
        ...redoEdits(steps, finders),
      ]),
  };
}

/** What closing the open month would do. It throws a `Refusal` for anything that blocks it, and writes only to finish the last close's return of edits. */
export async function previewClose(workbook: Workbook, decide: Decide = closeMonth): Promise<ClosePreview> {
  const loaded = await loadLedger(workbook, "closing");
  if (await bringBack(workbook, loaded)) return previewClose(workbook, decide);
  const planned = await plan(workbook, loaded, decide);
  if (LOGS.every(({ name }) => loaded.find(name))) planned.edits();
  plans.set(planned.preview, planned);
  return planned.preview;
}

/** Reads for a close, after making again any log whose sheet was deleted. */
async function loadWithLogs(workbook: Workbook): Promise<Loaded> {
  const loaded = await loadLedger(workbook, "closing");
  const edits = missingTableEdits(loaded, LOGS);
  if (edits.length === 0) return loaded;
  await refuseDamage(workbook, loaded, new Map());
  await workbook.write(edits);
  return loadLedger(workbook, "closing");
}

/** Closes the month that was previewed, from a fresh reading. It refuses if that would now post anything else. */
export async function postClose(
  workbook: Workbook,
  previewed: ClosePreview,
  options: WriteOptions = {},
): Promise<void> {
  const loaded = await loadWithLogs(workbook);
  const decide: Decide = (campaign) => {
    if (campaign.month === previewed.close.month) return previewed.decide(campaign);
    const month = writeMonth(campaign.calendar, previewed.close.month);
    throw new Refusal(`${month} is no longer the open month: it has just been closed or the month before reopened.`);
  };
  const { preview, edits } = await plan(workbook, loaded, decide, plans.get(previewed));
  if (preview.id !== previewed.id)
    throw new Refusal("An input has changed since the preview. Look it over, then close again.");
  refuseFormulas(preview.formulas, options);
  await workbook.write(edits());
  await bringBack(workbook, loaded);
}
