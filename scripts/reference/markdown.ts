/** What every generated page opens with. */
export const NOTICE = "<!-- Written by `npm run docs` from the declarations in src. Change those, not this page. -->";

const cell = (text: string): string => text.replace(/[|*]/g, "\\$&");

export const table = (headings: readonly string[], rows: readonly (readonly string[])[]): string =>
  [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");

export const code = (text: string): string => `\`${text}\``;

/** A link to a heading of the same page. */
export const link = (heading: string, text = heading): string =>
  `[${text}](#${heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replace(/ /g, "-")})`;

export const page = (...blocks: (string | readonly string[])[]): string =>
  `${[NOTICE, ...blocks.flat()].join("\n\n")}\n`;
