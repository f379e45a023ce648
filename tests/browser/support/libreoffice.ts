import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import ExcelJS from "@protobi/exceljs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** Has LibreOffice open an .xlsx file and save it again. The copy, whose path it gives, goes in a folder beside the file. */
export async function savedByLibreOffice(file: string): Promise<string> {
  const [profile, out] = ["profile", "again"].map((name) => path.join(path.dirname(file), name));
  const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", "--convert-to", "xlsx"];
  await promisify(execFile)("soffice", [...options, "--outdir", out, file]);
  return path.join(out, path.basename(file));
}

/** The file without any formula's stored result, so that whatever shows was worked out by the reader. */
function uncalculated(xlsx) {
  const parts = unzipSync(xlsx);
  let removed = 0;
  for (const name of Object.keys(parts).filter((part) => part.startsWith("xl/worksheets/sheet")))
    parts[name] = strToU8(strFromU8(parts[name]).replace(/<\/f><v>[^<]*<\/v>/g, () => (removed++, "</f>")));
  expect(removed).toBeGreaterThan(50);
  return zipSync(parts);
}

/** Has LibreOffice work out every formula of a file, with no add-in. Gives a function from a sheet's name to its cells. */
export async function workedOutByLibreOffice(xlsx: Uint8Array, folder: string) {
  const file = path.join(folder, "campaign.xlsx");
  writeFileSync(file, uncalculated(xlsx));
  const book = await new ExcelJS.Workbook().xlsx.readFile(await savedByLibreOffice(file), {
    ignoreNodes: ["tableParts"],
  });
  return (name: string): any[][] => {
    const sheet = book.getWorksheet(name);
    return Array.from({ length: sheet.rowCount }, (_, row) =>
      Array.from({ length: 32 }, (_, column) => sheet.getCell(row + 1, column + 1)).map((cell) =>
        cell.formula ? cell.result : cell.value,
      ),
    );
  };
}
