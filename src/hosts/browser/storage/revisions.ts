import { IResourceManagerService, type IWorksheetData, UniverInstanceType } from "@univerjs/core";
import {
  InsertColMutation,
  InsertRowMutation,
  InsertSheetMutation,
  type IInsertSheetMutationParams,
  type IMoveRangeMutationParams,
  type ISetRangeValuesMutationParams,
  MoveColsMutation,
  MoveRangeMutation,
  MoveRowsMutation,
  RemoveColMutation,
  RemoveNumfmtMutation,
  RemoveRowMutation,
  RemoveSheetMutation,
  ReorderRangeMutation,
  SetNumfmtMutation,
  SetRangeValuesMutation,
} from "@univerjs/sheets";
import { pacer } from "../../../workbook/sheets/pace";
import type { OnSheet } from "../univer/book";
import type { BrowserWorkbook } from "../univer/workbook";
import { type Chunk, chunkJson, type Frame, type Revision, ROWS_IN_CHUNK } from "./campaigns";

/** Steps that may change any cell of their sheet. */
const SHEET_WIDE = new Set(
  [
    InsertRowMutation,
    InsertColMutation,
    RemoveRowMutation,
    RemoveColMutation,
    MoveRowsMutation,
    MoveColsMutation,
    ReorderRangeMutation,
    SetNumfmtMutation,
    RemoveNumfmtMutation,
    RemoveSheetMutation,
  ].map(({ id }) => id),
);

/** Keeps track of the cells that changed, and turns them into what must be stored. */
export class Revisions {
  private readonly staleSheets = new Set<string>();
  private readonly staleChunks = new Map<string, Omit<Chunk, "json">>();

  constructor(
    private readonly workbook: BrowserWorkbook,
    onStale: () => void,
  ) {
    workbook.book.onEdit(onStale);
    // Univer fills a large duplicated sheet afterwards, in steps that do not count as edits.
    workbook.book.onCommand(({ id, params }, options) => {
      if (options?.applyFormulaCalculationResult) return;
      this.note(id, params as OnSheet);
      if (id === SetRangeValuesMutation.id) onStale();
    });
  }

  /** For a workbook of which nothing is stored yet. */
  markAll(): void {
    for (const sheet of this.workbook.book.model.getSheets()) this.staleSheets.add(sheet.getSheetId());
  }

  /** After a revision could not be stored. */
  putBack({ cleared, chunks }: Revision): void {
    for (const sheetId of cleared) this.staleSheets.add(sheetId);
    for (const { sheetId, number } of chunks) this.markChunk(sheetId, number);
  }

  /** What changed since the last one. It pauses for the page, and takes in any edit made meanwhile. */
  async next(): Promise<Revision> {
    const cleared = new Set<string>();
    const chunks = new Map<string, Chunk>();
    const pace = pacer();
    while (this.staleSheets.size || this.staleChunks.size) {
      for (const sheetId of this.staleSheets) {
        cleared.add(sheetId);
        for (const chunk of chunks.values()) if (chunk.sheetId === sheetId) this.markChunk(sheetId, chunk.number);
        const rows = this.workbook.book.model.getSheetBySheetId(sheetId)?.getRowCount() ?? 0;
        for (let number = 0; number * ROWS_IN_CHUNK < rows; number++) this.markChunk(sheetId, number);
      }
      this.staleSheets.clear();
      for (const [key, { sheetId, number }] of this.staleChunks) {
        this.staleChunks.delete(key);
        chunks.set(key, { sheetId, number, json: this.jsonOf(sheetId, number) });
        await pace(0);
      }
    }
    return { frame: this.frame(), cleared: [...cleared], chunks: [...chunks.values()] };
  }

  private note(id: string, params: OnSheet): void {
    if (SHEET_WIDE.has(id)) this.staleSheets.add(params.subUnitId ?? "");
    if (id === InsertSheetMutation.id) this.staleSheets.add((params as IInsertSheetMutationParams).sheet.id);
    if (id === SetRangeValuesMutation.id) {
      const { subUnitId, cellValue } = params as ISetRangeValuesMutationParams;
      this.markRows(subUnitId, cellValue);
    }
    if (id === MoveRangeMutation.id) {
      const { from, to } = params as IMoveRangeMutationParams;
      for (const { subUnitId, value } of [from, to]) this.markRows(subUnitId, value);
    }
  }

  private markRows(sheetId: string, cells: object | undefined): void {
    for (const row in cells) this.markChunk(sheetId, Math.floor(Number(row) / ROWS_IN_CHUNK));
  }

  private markChunk(sheetId: string, number: number): void {
    this.staleChunks.set(`${number} ${sheetId}`, { sheetId, number });
  }

  private jsonOf(sheetId: string, number: number): string {
    const cells = this.workbook.book.model.getSheetBySheetId(sheetId)?.getCellMatrix().getMatrix() ?? {};
    return chunkJson(cells, number);
  }

  private frame(): Frame {
    const { book, tables } = this.workbook;
    const sheets = book.model
      .getSheets()
      .map((sheet): [string, Partial<IWorksheetData>] => [
        sheet.getSheetId(),
        { ...sheet.getSnapshot(), cellData: undefined },
      ]);
    const resources = book.services.get(IResourceManagerService).getResources(book.id, UniverInstanceType.UNIVER_SHEET);
    const snapshot = { ...book.model.getSnapshot(), sheets: Object.fromEntries(sheets), resources };
    // A copy, since the grid goes on changing its own while this waits to be stored.
    return JSON.parse(JSON.stringify({ snapshot, tables: tables.all() })) as Frame;
  }
}
