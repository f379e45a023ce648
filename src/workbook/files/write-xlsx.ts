import type { Workbook as Book } from "@protobi/exceljs";
import { unzipSync } from "fflate";
import { editPart, type Parts } from "./parts";

/** The library is large, so it loads only when a file is read or written. */
export async function newBook(): Promise<Book> {
  const { default: ExcelJS } = await import("@protobi/exceljs");
  return new ExcelJS.Workbook();
}

/** A file spells what XML cannot hold as _x000B_, so text that looks like that is escaped too. */
export const escapedText = (text: string): string =>
  text.replace(
    /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );

/** The order in which the schema wants a font's properties, which is not the library's. */
const FONT_ORDER = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme".split(
  " ",
);

const withFontsInOrder = (styles: string): string =>
  styles.replace(/<font>(.*?)<\/font>/g, (_, properties: string) => {
    const ordered = FONT_ORDER.map((tag) => new RegExp(`<${tag}\\b[^>]*>`).exec(properties)?.[0] ?? "");
    return `<font>${ordered.join("")}</font>`;
  });

/** The parts of a valid .xlsx file. `amend` may add what the library cannot write. */
export async function partsOf(book: Book, amend?: (parts: Parts) => void): Promise<Parts> {
  const stored = await book.xlsx.writeBuffer({ zip: { compression: "STORE" } });
  const parts = unzipSync(new Uint8Array(stored), { filter: ({ name }) => !name.endsWith("/") });
  editPart(parts, "xl/styles.xml", withFontsInOrder);
  amend?.(parts);
  return parts;
}
