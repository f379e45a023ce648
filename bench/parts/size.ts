import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { createCampaign } from "../../src/workbook/setup/create";
import { atMost, type Figure, type Part, shown } from "../figure";
import { DIST, newExcel, withPane } from "../pane";

/** The name of one of Univer's commands, which no minifier changes. */
const UNIVER = "sheet.mutation.set-range-values";

/** The page, and each file of the site that it has asked for. */
const FETCHED = `[location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)]
  .map((address) => new URL(address)).filter(({ origin }) => origin === location.origin).map(({ pathname }) => pathname)`;

function weighed(name: string, files: readonly string[], limit: number): Figure {
  const contents = files.map((file) => readFileSync(path.join(DIST, file)));
  const kilobytes = (parts: Buffer[]): number => parts.reduce((sum, { length }) => sum + length, 0) / 1000;
  const hasUniver = contents.some((bytes) => bytes.includes(UNIVER));
  const detail =
    `${shown(kilobytes(contents))} kB unpacked` +
    `${files.length > 1 ? `, in ${files.length} files` : ""}, with ${hasUniver ? "" : "no "}Univer`;
  const figure = atMost(name, kilobytes(contents.map((bytes) => gzipSync(bytes))), limit, " kB", detail);
  return { ...figure, isMet: figure.isMet && !hasUniver };
}

async function measure(): Promise<Figure[]> {
  const excel = newExcel();
  await createCampaign(excel.workbook, gullhaven("silver"));
  const fetched = await withPane(excel, (page) => page.evaluate<string[]>(FETCHED));
  return [
    weighed("dist/functions.js, gzipped", ["functions.js"], 100),
    weighed("The pane's first load, gzipped", [...new Set(fetched)], 400),
  ];
}

export const part: Part = {
  title: "Downloads",
  method:
    "Files of the production build, each gzipped at the default level. The first load is all that Chromium fetches " +
    "from the site until the pane rests on the sample's open month, the functions included. Microsoft serves office.js.",
  measure,
};
