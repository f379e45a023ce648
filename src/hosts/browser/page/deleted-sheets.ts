import { SheetsDataValidationValidatorService } from "@univerjs/sheets-data-validation";
import type { Book } from "../univer/book";

/** Univer looks over a sheet's drop-downs when it is next idle, and throws if the sheet has gone by then. */
export function passOverDeletedSheets(book: Book): void {
  const validator = book.services.get(SheetsDataValidationValidatorService);
  const validate = validator.validatorRanges.bind(validator);
  validator.validatorRanges = async (unitId, sheetId, ranges) =>
    book.model.getSheetBySheetId(sheetId) ? validate(unitId, sheetId, ranges) : [];
}
