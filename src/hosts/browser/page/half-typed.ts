import { CellValueType, type ICellData, isFormulaString } from "@univerjs/core";
import { SetRangeValuesCommand, SheetInterceptorService } from "@univerjs/sheets";
import type { Place } from "../../../workbook/sheets/workbook";
import type { Autosave } from "../storage/autosave";
import { Watched } from "../storage/watched";
import { rangeOf } from "../univer/book";
import type { Grid } from "./grid";

interface Entry {
  readonly sheetId: string;
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

export interface TypingState {
  readonly isTyping: boolean;
  /** What the last visit left half typed, and this one has entered. */
  readonly recovered?: { readonly place: Place; readonly text: string; readonly before: ICellData | null };
}

const keyFor = (campaignId: string): string => `reeve typing ${campaignId}`;

export const forgetHalfTyped = (campaignId: string): void => localStorage.removeItem(keyFor(campaignId));

function cellFor(text: string): ICellData {
  const blank = { v: null, f: null, si: null, p: null };
  if (isFormulaString(text)) return { ...blank, f: text };
  return text.startsWith("'")
    ? { ...blank, v: text.slice(1), t: CellValueType.FORCE_STRING }
    : { ...blank, v: text || null };
}

/**
 * Keeps the cell that is being typed, key by key, until the campaign is stored with it. It uses localStorage,
 * which has written by the time that it returns, since a page that is closing may not get to finish anything else.
 */
export class HalfTyped extends Watched<TypingState> {
  constructor(
    private readonly grid: Grid,
    autosave: Autosave,
    campaignId: string,
  ) {
    super({ isTyping: false });
    const { api } = grid;
    const forgetOnceStored = async (): Promise<void> => {
      if ((await autosave.flush()) && !this.state.isTyping) forgetHalfTyped(campaignId);
    };
    api.addEvent(api.Event.SheetEditChanging, ({ worksheet, row, column, value }) => {
      const text = value.getData().body?.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n") ?? "";
      this.become({ isTyping: true });
      const entry: Entry = { sheetId: worksheet.getSheetId(), row, column, text };
      localStorage.setItem(keyFor(campaignId), JSON.stringify(entry));
    });
    api.addEvent(api.Event.SheetEditEnded, ({ isConfirm }) => {
      this.become({ isTyping: false });
      // The grid writes the cell just after it says this.
      if (isConfirm) setTimeout(forgetOnceStored);
      else forgetHalfTyped(campaignId);
    });
    const left = localStorage.getItem(keyFor(campaignId));
    if (left) this.recover(JSON.parse(left) as Entry);
    void forgetOnceStored();
  }

  /** Puts back what the recovered entry replaced. */
  undo(): void {
    const { recovered } = this.state;
    if (recovered) this.put(recovered.place, { ...cellFor(""), ...recovered.before });
    this.dismiss();
  }

  dismiss(): void {
    this.become({ isTyping: this.state.isTyping });
  }

  private recover({ sheetId, row, column, text }: Entry): void {
    const { book } = this.grid.workbook;
    const sheet = book.model.getSheetBySheetId(sheetId);
    if (!sheet) return;
    const place = { sheet: sheet.getName(), row, column };
    const before = structuredClone(sheet.getCellRaw(row, column) ?? null);
    const typed = book.services.get(SheetInterceptorService).onWriteCell(book.model, sheet, row, column, cellFor(text));
    this.put(place, typed as ICellData);
    void this.grid.workbook.select(place);
    const after = sheet.getCellRaw(row, column);
    if (after?.f === before?.f && (after?.f || after?.v === before?.v)) return;
    this.become({ isTyping: false, recovered: { place, text, before } });
  }

  private put({ sheet, row, column }: Place, value: ICellData): void {
    const { book } = this.grid.workbook;
    book.run(SetRangeValuesCommand, book.sheet(sheet), { range: rangeOf({ row, column, rows: 1, columns: 1 }), value });
  }
}
