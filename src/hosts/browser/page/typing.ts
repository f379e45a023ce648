import { CellValueType, DataValidationErrorStyle, DataValidationType, type ICellData } from "@univerjs/core";
import { DataValidatorRegistryService } from "@univerjs/data-validation";
import { AFTER_CELL_EDIT, INumfmtService, SheetInterceptorService } from "@univerjs/sheets";
import type { Book } from "../univer/book";

const BARE_NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;

/** 0102 in a text column stays 0102, and 15 in a percentage column is 15%. */
function asFormatted(typed: ICellData, pattern: string): ICellData {
  if (typeof typed.v !== "string" || typed.t === CellValueType.FORCE_STRING) return typed;
  if (pattern === "@") return { ...typed, t: CellValueType.STRING };
  return pattern.endsWith("%") && BARE_NUMBER.test(typed.v) ? { ...typed, v: `${typed.v}%` } : typed;
}

/** Where typing in Univer would give another result than in Excel. */
export function typeLikeExcel({ services }: Book): void {
  services.get(SheetInterceptorService).writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
    // Before Univer reads the text as a number.
    priority: 1000,
    handler(typed, { unitId, subUnitId, row, col }, next) {
      const pattern = services.get(INumfmtService).getValue(unitId, subUnitId, row, col)?.pattern;
      return next(typed && pattern ? asFormatted(typed, pattern) : typed);
    },
  });

  // Reeve's drop-downs only suggest, so another spelling must not be marked as wrong.
  const lists = services.get(DataValidatorRegistryService).getValidatorItem(DataValidationType.LIST);
  if (!lists) return;
  const check = lists.validator.bind(lists);
  lists.validator = async (cell, rule) => rule.errorStyle === DataValidationErrorStyle.INFO || check(cell, rule);
}
