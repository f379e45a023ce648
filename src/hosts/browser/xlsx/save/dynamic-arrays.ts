import { strToU8 } from "fflate";
import { editPart, type Parts } from "../../../../workbook/files/parts";

const METADATA = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<metadata xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray">
<metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" pasteAll="1" pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1" clearComments="1" assign="1" coerce="1" cellMeta="1"/></metadataTypes>
<futureMetadata name="XLDAPR" count="1"><bk><extLst><ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}"><xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>
<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata>
</metadata>`;

const CONTENT_TYPE = `<Override PartName="/xl/metadata.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheetMetadata+xml"/>`;
const LINK = `<Relationship Id="metadata" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/sheetMetadata" Target="metadata.xml"/>`;

/** Marks every array formula as one that spills. The library writes only the old kind, whose size is fixed. */
export function markDynamicArrays(parts: Parts): void {
  for (const path of Object.keys(parts).filter((name) => /^xl\/worksheets\/[^/]+$/.test(name))) {
    editPart(parts, path, (xml) => xml.replaceAll('><f t="array"', ' cm="1"$&'));
  }
  parts["xl/metadata.xml"] = strToU8(METADATA);
  editPart(parts, "[Content_Types].xml", (xml) => xml.replace("</Types>", `${CONTENT_TYPE}$&`));
  editPart(parts, "xl/_rels/workbook.xml.rels", (xml) => xml.replace("</Relationships>", `${LINK}$&`));
}
