import type { HeaderFooter, PageSetup, TableStyleProperties } from "@protobi/exceljs";
import { CommandType, type Worksheet } from "@univerjs/core";
import type { Book, OnSheet } from "./book";

/** What the grid neither shows nor uses, and keeps with a sheet for the .xlsx file. */
export interface FileSettings {
  readonly pageSetup?: Partial<PageSetup>;
  readonly headerFooter?: Partial<HeaderFooter>;
  /** By the table's name. */
  readonly tableStyles?: Readonly<Record<string, TableStyleProperties>>;
}

const SET = { id: "reeve.mutation.set-file-settings", type: CommandType.MUTATION };

export const fileSettingsOf = (sheet: Worksheet): FileSettings => sheet.getCustomMetadata() ?? {};

/** It goes through a mutation, since only those are autosaved. */
export function setFileSettings(book: Book, sheet: Worksheet, settings: FileSettings): void {
  const handler = (_: unknown, params?: object): boolean => {
    const { subUnitId = "", settings: custom } = params as OnSheet & { settings: FileSettings };
    book.sheetWithId(subUnitId).setCustomMetadata(custom);
    return true;
  };
  if (!book.commands.hasCommand(SET.id)) book.commands.registerCommand({ ...SET, handler });
  book.run(SET, sheet, { settings });
}
