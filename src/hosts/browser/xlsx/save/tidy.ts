import { editPart, type Parts } from "../../../../workbook/files/parts";

/** The library's filter covers only the header, and it labels a Total Row that is not there. */
const tidyTable = (xml: string): string =>
  xml
    .replace(/<autoFilter .*<\/autoFilter>/s, `<autoFilter${/ ref="[^"]*"/.exec(xml)?.[0]}/>`)
    .replace(/ totalsRow(Label|Function)="\w*"/g, "")
    .replace('totalsRowShown="1"', 'totalsRowShown="0"');

/** The library gives a data bar an empty id, which the schema forbids. */
const tidySheet = (xml: string): string => xml.replace(/<extLst><ext [^>]*><x14:id\/><\/ext><\/extLst>/g, "");

/** Spells as Excel does what the library spells otherwise. */
export function tidy(parts: Parts): void {
  for (const path of Object.keys(parts)) {
    if (path.startsWith("xl/tables/")) editPart(parts, path, tidyTable);
    if (path.startsWith("xl/worksheets/sheet")) editPart(parts, path, tidySheet);
  }
}
