import { readFileSync } from "node:fs";
import path from "node:path";
import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { manifestFor } from "../cli/manifest";
import { FunctionHelp } from "./FunctionHelp";
import { Install } from "./Install";
import { Save } from "./Save";
import { functionsJson } from "../edition/metadata";

const html = (page: ReactElement): string => `<!doctype html>${renderToStaticMarkup(page)}`;

/** The files of the site that are written from the source at `root`, by path, for a site at `baseUrl`. */
export function siteFiles(root: string, baseUrl: string): Record<string, string> {
  const read = (file: string): string => readFileSync(path.join(root, file), "utf8");
  return {
    "manifest.xml": manifestFor(read("manifest.xml"), baseUrl),
    "functions.json": JSON.stringify(functionsJson(baseUrl)),
    "help/functions.html": html(<FunctionHelp />),
    "save.html": html(<Save />),
    "install.html": html(<Install baseUrl={baseUrl} manual={read("docs/install.md")} />),
  };
}
