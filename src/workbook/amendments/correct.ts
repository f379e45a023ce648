import { type Month, rankOf, writeMonth } from "../../core/calendar";
import { isBlank } from "../../core/cell";
import { Past } from "../../ledger/amendments/closed-month";
import { completing, type Correction, withdrawing } from "../../ledger/amendments/correction";
import { inPlay } from "../../ledger/amendments/mistakes";
import type { Campaign } from "../../ledger/campaign/campaign";
import { madeFor, openCorrections } from "../../ledger/campaign/correction-rows";
import { addRow, type Change, setCell } from "../../ledger/tables/changes";
import { cellOf } from "../../ledger/tables/rows";
import { refuseEdited } from "../history/check";
import { readHistory } from "../history/month-records";
import { settledLedger } from "../reading/settled";
import { Refusal } from "../sheets/refusal";
import type { Workbook } from "../sheets/workbook";
import { applyChanges, refuseFormulas, type WriteOptions } from "../tables/apply";

/** The closed months that a correction to `month` needs. */
export async function pastFrom(workbook: Workbook, today: Campaign, month: Month): Promise<Past> {
  const firstOf = (months: readonly string[]): string => inPlay(today, writeMonth(today.calendar, month), months).from;
  const history = await readHistory(workbook, today, firstOf);
  await refuseEdited(workbook, (at) => rankOf(at) >= rankOf(firstOf(history.months)));
  return new Past(today, history);
}

export interface Correcting {
  readonly month: Month;
  /** The rules of the carried figures that the GM wants left where they stand. */
  readonly kept?: readonly string[];
  /** Works the correction out from a fresh reading. */
  decide(past: Past): Correction;
}

/** Adds rows, and first only what each is made for, so that one which is half written can be withdrawn with the rest. */
async function addMarked(workbook: Workbook, title: string, changes: readonly Change[]): Promise<void> {
  const adds = changes.filter((change) => change.kind === "add");
  await applyChanges(
    workbook,
    adds.map(({ table }) => addRow(table, { "Made for": madeFor(title) })),
  );
  const { campaign } = await settledLedger(workbook);
  const blank = (openCorrections(campaign).get(title) ?? []).filter((raw) => isBlank(cellOf(raw, raw.spec.key)));
  const fills = adds.flatMap(({ table, cells }) => {
    const [raw] = blank.splice(
      blank.findIndex(({ spec }) => spec === table),
      1,
    );
    return raw ? Object.entries(cells).map(([header, cell]) => setCell({ raw }, header, cell ?? "")) : [];
  });
  await applyChanges(workbook, fills);
}

/** Posts a correction in the open month. If it stops half-way, what it wrote blocks the close until it is withdrawn. */
export async function postCorrection(
  workbook: Workbook,
  { month, kept = [], decide }: Correcting,
  options?: WriteOptions,
): Promise<void> {
  const { campaign, problems, placeOf } = await settledLedger(workbook);
  if (problems[0]) throw new Refusal(`Mend this first. ${problems[0].message}`, problems[0].place);
  const { title, rows, resets, edits } = decide(await pastFrom(workbook, campaign, month));
  const places = edits.flatMap((edit) => (edit.kind === "set" && placeOf(edit.row, edit.column)) || []);
  const blocks = await workbook.read(
    places.map((place) => ({ ...place, rows: 1, columns: 1 })),
    { formulas: true },
  );
  refuseFormulas(
    places.filter((_, at) => blocks[at]?.formulas?.[0]?.[0]),
    options ?? {},
  );

  const wanted = resets.filter(
    (reset) => reset.kind === "add" && !kept.includes(String(reset.cells["Overrides rule"])),
  );
  await addMarked(workbook, title, [...rows, ...wanted]);
  await applyChanges(workbook, edits, options);
  await applyChanges(workbook, completing((await settledLedger(workbook)).campaign, title, month), options);
}

/** Takes a correction that is not yet closed off every book. */
export async function withdrawCorrection(workbook: Workbook, title: string, options?: WriteOptions): Promise<void> {
  for (const changes of withdrawing((await settledLedger(workbook)).campaign, title))
    await applyChanges(workbook, changes, options);
}
