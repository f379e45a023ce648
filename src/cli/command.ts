import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import path from "node:path";
import { parseArgs } from "node:util";
import { parseNumber } from "office-addin-cli";
import { install, uninstall } from "./install";
import { manifestFor } from "./manifest";
import { addressOf, serve } from "./serve";

/** Browsers keep campaigns by address, so this must never change. */
const USUAL_PORT = 7297;

const HELP = `Reeve keeps a feudal domain's ledger for tabletop game masters.

  reeve [--port PORT]
      Serves the browser workbook on this computer only, at port ${USUAL_PORT} unless given
      another. Your browser keeps campaigns by address, so use the same port each time.

  reeve install --url URL
      Adds Reeve to Excel on this Windows PC or Mac, from the copy hosted at URL (https://).

  reeve uninstall
      Removes Reeve from Excel. Your workbooks are not touched.

  reeve manifest --url URL
      Prints the Excel add-in's manifest for a copy of Reeve hosted at URL (https://).
      Save it with: reeve manifest --url URL > manifest.xml

  reeve --help, reeve --version`;

const INSTALLED = "Reeve is installed. Restart Excel, open a workbook, choose Home > Add-ins, and pick Reeve.";

export const OPTIONS = {
  port: { type: "string", short: "p" },
  url: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const misuse = (reason: string): Error => new Error(`${reason} See reeve --help.`);

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node goes on to give advice meant for programmers.
    throw misuse(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

function portOf(typed: string | undefined): number {
  const refusal = `--port takes a whole number from 1 to 65535, or 0 for any free port, and got "${typed}".`;
  const port = parseNumber(typed, refusal) ?? USUAL_PORT;
  if (!/^\d+$/.test(typed ?? "0") || port > 65535) throw new Error(refusal);
  return port;
}

/** Runs `reeve` for the package at `root`. Gives the server, if it started one. */
export async function runCommand(
  args: string[],
  root: string,
  print: (text: string) => void,
): Promise<Server | undefined> {
  const { values, positionals } = parse(args);
  const read = (file: string): string => readFileSync(path.join(root, file), "utf8");
  const command = positionals.join(" ");

  if (values.help) print(HELP);
  else if (values.version) print((JSON.parse(read("package.json")) as { version: string }).version);
  else if (command === "manifest" || command === "install") {
    if (values.port !== undefined) throw misuse(`reeve ${command} takes no --port: put the port in the address.`);
    if (values.url === undefined) throw misuse(`reeve ${command} needs --url, the address at which Reeve is hosted.`);
    const manifest = manifestFor(read("manifest.xml"), values.url);
    if (command === "install") await install(manifest);
    print(command === "install" ? INSTALLED : manifest.trimEnd());
  } else if (command === "uninstall") {
    if (values.port !== undefined || values.url !== undefined) throw misuse("reeve uninstall takes no options.");
    const wasThere = await uninstall(read("manifest.xml"));
    print(wasThere ? "Reeve is removed from Excel. Restart Excel to see it go." : "Reeve was not installed.");
  } else {
    if (command) throw misuse(`There is no command "${command}".`);
    if (values.url !== undefined) throw misuse("--url belongs to reeve manifest and reeve install.");
    const server = await serve(path.join(root, "dist"), portOf(values.port));
    print(`Reeve is running at ${addressOf(server)}\nOpen that address in your browser. Press Ctrl+C here to stop.`);
    return server;
  }
  return undefined;
}
