import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { type Figure, type Result, shown } from "./figure";

export const hardware = (): string =>
  `Measured on ${cpus()[0]?.model.trim()} with ${availableParallelism()} cores and ` +
  `${shown(Math.round(totalmem() / 2 ** 30))} GB of memory, under ${type()} and Node ${process.versions.node}.`;

const lineOf = ({ name, measured, target, isMet, detail }: Figure): string =>
  `  ${isMet ? "met   " : "MISSED"}  ${name}: ${measured} (target: ${target}; ${detail})`;

export const textOf = ({ title, method, figures }: Result): string =>
  [`  ${title}. ${method}`, ...figures.map(lineOf)].join("\n");

export function scoreOf(results: readonly Result[]): string {
  const all = results.flatMap(({ figures }) => figures);
  return `${all.filter(({ isMet }) => isMet).length} of ${all.length} figures meet their target.`;
}

function sectionOf({ title, method, figures }: Result): string {
  const rows = [
    ["Figure", "Measured", "Target", "Result", "Detail"],
    Array<string>(5).fill("---"),
    ...figures.map((each) => [each.name, each.measured, each.target, each.isMet ? "met" : "**missed**", each.detail]),
  ];
  return [`## ${title}`, `${method} ${hardware()}`, rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n")].join(
    "\n\n",
  );
}

/** Rewrites what stands between a part's markers on a page. */
export function writeFigures(page: string, part: string, result: Result): void {
  const before = readFileSync(page, "utf8");
  const section = new RegExp(`(<!-- ${part} -->\n)[^]*(<!-- end of ${part} -->)`);
  if (!section.test(before)) throw new Error(`${page} has lost the markers round the figures of ${part}.`);
  writeFileSync(
    page,
    before.replace(section, (_, start: string, end: string) => `${start}\n${sectionOf(result)}\n\n${end}`),
  );
}
