import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { manifestFor } from "../cli/manifest";
import { Install } from "./Install";
import { Save } from "./Save";
import { contentsPage, type ManualPage, manualPage } from "./manual";
import { Page } from "./Page";
import { functionsJson } from "../edition/metadata";

const html = (page: ReactElement): string => `<!doctype html>${renderToStaticMarkup(page)}`;

const helpPage = ({ title, html: __html }: ManualPage): string =>
  html(
    <Page title={title} root="../">
      <div dangerouslySetInnerHTML={{ __html }} />
    </Page>,
  );

/** The files of the site that are written from the source at `root`, by path, for a site at `baseUrl`. */
export function siteFiles(root: string, baseUrl: string): Record<string, string> {
  const read = (file: string): string => readFileSync(path.join(root, file), "utf8");
  const sources = readdirSync(path.join(root, "docs"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file.replaceAll(path.sep, "/")}`);
  const pages = [...sources, "CHANGELOG.md"].map((source) => manualPage(source, read(source)));
  return {
    ...Object.fromEntries(
      [contentsPage(read("README.md")), ...pages].map((page) => [`help/${page.file}`, helpPage(page)]),
    ),
    "help/search.json": JSON.stringify(pages.flatMap(({ passages }) => passages)),
    "manifest.xml": manifestFor(read("manifest.xml"), baseUrl),
    "functions.json": JSON.stringify(functionsJson(baseUrl)),
    "save.html": html(<Save />),
    "install.html": html(<Install baseUrl={baseUrl} manual={read("docs/install.md")} />),
  };
}
