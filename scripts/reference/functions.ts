import type { Value } from "../../src/core/cell";
import { CATALOGUE, FEATURED } from "../../src/edition/catalogue";
import { type Declaration, type Example, formulaOf, signatureOf } from "../../src/functions/declare";
import { BOOKS } from "../../src/edition";
import { showNumber } from "../../src/core/words";
import { code, link, page, table } from "./markdown";
import { LABELS } from "../../src/books/dominion/ledger/hand-laid";

const CONVENTIONS = `Type a function as \`=REEVE.NAME(…)\`. The pane's Functions tab searches them and inserts a formula.

- An argument in square brackets may be left out. A blank cell, 0 and empty text all count as left out, because Excel
  cannot tell them apart on every platform. Where a blank has a meaning of its own, write \`none\` for a real zero.
- A \`roll\` is the total on the dice before modifiers. Leave it out for the exact average. No function rolls by itself.
- Money is in the book's own coin, rounded half up to hundredths: SP in Silver, gp in Heard, BP in Kingdom, sp in the
  others. Rates are fractions, so 18% is 0.18.
- Names may be in any case, singular or plural. A name that could mean two things is refused.
- Bad input gives \`#VALUE!\`. Select the cell, and the pane says why.
- \`houseRules\`, always last, takes the House rules table or two columns of [keys and values](house-rules.md).
- A function that returns a table spills, so it needs empty cells below and beside it, outside any Excel table.`;

const BY_HAND = `DOMAININCOME and BUDGET take [tables](columns.md) with their header rows, labels followed by values, or both.

\`\`\`
=REEVE.DOMAININCOME("heard", "rural", 4600, "small town", 2400)
=REEVE.DOMAININCOME("silver", $A3:$A14, B3:B14)
=REEVE.DOMAININCOME("Gullhaven", ReeveDomains[#All], ReeveHexes[#All], ReeveSettlements[#All])
\`\`\`

A label is a house-rule key or one of: ${LABELS.all.map(code).join(", ")}. What is not given has no effect, and one bare number
means rural people. Fishers are counted apart from the towns; Heard taxes them as villagers. A blank beside a house-rule key
is 0. Without a Domains table, BUDGET assumes a liege and an empty treasury.`;

const shown = (value: Value): string =>
  typeof value === "number" ? showNumber(value) : typeof value === "boolean" ? String(value).toUpperCase() : value;

function example(declaration: Declaration, each: Example): string[] {
  const lead = `${code(formulaOf(declaration, each))}${each.note ? ` (${each.note})` : ""} gives`;
  if (typeof each.gives !== "object") return [`${lead} **${shown(each.gives)}**.`];
  const [first = [], ...rest] = each.gives.map((row) => row.map(shown));
  return [`${lead}:`, table(first, rest)];
}

function entry(declaration: Declaration): string[] {
  const args = Object.entries(declaration.args).filter(([name]) => name !== "houseRules");
  return [
    `### ${declaration.name}`,
    `${code(signatureOf(declaration))}\\\n${declaration.summary}`,
    args.map(([name, { help }]) => `- ${code(name)}: ${help}`).join("\n"),
    ...declaration.examples.flatMap((each) => example(declaration, each)),
  ];
}

const sectionOf = ({ book, topic }: Declaration): string =>
  `${BOOKS.find(({ name }) => name === book)?.title ?? "General"}: ${topic}`;

export function functionsPage(): string {
  const sections = [...new Set(CATALOGUE.map(sectionOf))].sort();
  const within = (section: string): Declaration[] => CATALOGUE.filter((each) => sectionOf(each) === section);
  const contents = sections.map((section) => [
    section,
    within(section)
      .map(({ name }) => link(name))
      .join(", "),
  ]);
  return page(
    "# Functions",
    CONVENTIONS,
    table(["Topic", "Functions"], [["Start here", FEATURED.map((name) => link(name)).join(", ")], ...contents]),
    "## A ledger laid out by hand",
    BY_HAND,
    sections.flatMap((section) => [`## ${section}`, ...within(section).flatMap(entry)]),
  );
}
