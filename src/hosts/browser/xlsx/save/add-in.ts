import { strToU8 } from "fflate";
import { ADD_IN } from "../../../../functions/declare";
import { editPart, type Parts, textOfPart } from "../../../../workbook/files/parts";

const HEAD = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const OFFICE = "http://schemas.microsoft.com/office";
const OPEN_XML = "http://schemas.openxmlformats.org";
const [EXTENSION, PANES] = ["xl/webextensions/webextension1.xml", "xl/webextensions/taskpanes.xml"];

const extension = (uri: string, content: string): string =>
  `<a:ext xmlns:a="${OPEN_XML}/drawingml/2006/main" uri="{${uri}}">${content}</a:ext>`;

/** "developer" is where `reeve install` puts the add-in, on Windows and on a Mac alike. */
const addInPart = (calls: readonly string[]): string =>
  `<we:webextension xmlns:we="${OFFICE}/webextensions/webextension/2010/11" id="{${ADD_IN.id.toUpperCase()}}">` +
  `<we:reference id="${ADD_IN.id}" version="${ADD_IN.version}" store="developer" storeType="Registry"/>` +
  "<we:alternateReferences/><we:properties/><we:bindings/><we:snapshot/><we:extLst>" +
  extension("D87F86FE-615C-45B5-9D79-34F1136793EB", "<we:containsCustomFunctions/>") +
  extension(
    "7C84B067-C214-45C3-A712-C9D94CD141B2",
    `<we:customFunctionIdList>${calls.map((id) => `<we:customFunctionIds>${id}</we:customFunctionIds>`).join("")}</we:customFunctionIdList>`,
  ) +
  "</we:extLst></we:webextension>";

/** Closed, so that the file asks nothing of a player who has no add-in. */
const CLOSED_PANE =
  `<wetp:taskpanes xmlns:wetp="${OFFICE}/webextensions/taskpanes/2010/11">` +
  '<wetp:taskpane dockstate="right" visibility="0" width="350" row="1">' +
  `<wetp:webextensionref xmlns:r="${OPEN_XML}/officeDocument/2006/relationships" r:id="addIn"/>` +
  "</wetp:taskpane></wetp:taskpanes>";

const link = (type: string, target: string): string =>
  `<Relationship Id="addIn" Type="${OFFICE}/2011/relationships/${type}" Target="${target}"/>`;

const contentType = (path: string, type: string): string =>
  `<Override PartName="/${path}" ContentType="application/vnd.ms-office.${type}+xml"/>`;

/** Adds the parts by which Excel finds the add-in behind a file's Reeve calls, if it has any. */
export function nameAddIn(parts: Parts): void {
  const withFormulas = Object.keys(parts).filter((path) => /^xl\/(worksheets\/[^/]+|workbook\.xml)$/.test(path));
  const calls = withFormulas.flatMap((path) => textOfPart(parts, path).match(/_xldudf_REEVE_[A-Z]+(?=\()/g) ?? []);
  if (calls.length === 0) return;
  parts[EXTENSION] = strToU8(HEAD + addInPart([...new Set(calls)].sort()));
  parts[PANES] = strToU8(HEAD + CLOSED_PANE);
  parts["xl/webextensions/_rels/taskpanes.xml.rels"] = strToU8(
    `${HEAD}<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${link("webextension", "webextension1.xml")}</Relationships>`,
  );
  editPart(parts, "_rels/.rels", (xml) => xml.replace("</Relationships>", `${link("webextensiontaskpanes", PANES)}$&`));
  const types = contentType(EXTENSION, "webextension") + contentType(PANES, "webextensiontaskpanes");
  editPart(parts, "[Content_Types].xml", (xml) => xml.replace("</Types>", `${types}$&`));
}
