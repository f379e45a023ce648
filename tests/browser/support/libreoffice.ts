import { execFile } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";

/** Has LibreOffice open an .xlsx file and save it again. The copy, whose path it gives, goes in a folder beside the file. */
export async function savedByLibreOffice(file: string): Promise<string> {
  const [profile, out] = ["profile", "again"].map((name) => path.join(path.dirname(file), name));
  const options = [`-env:UserInstallation=${pathToFileURL(profile)}`, "--headless", "--convert-to", "xlsx"];
  await promisify(execFile)("soffice", [...options, "--outdir", out, file]);
  return path.join(out, path.basename(file));
}
