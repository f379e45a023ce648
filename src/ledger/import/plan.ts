import type { Book } from "../../core/books";
import { isBlank, textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { keyOf } from "../../core/names";
import { showNumber } from "../../core/words";
import { budgetOf } from "../budget/budget";
import type { Campaign, Domain } from "../campaign/campaign";
import { MAX_ROWS } from "../reader/ranges";
import { withChanges } from "../reader/read";
import { cellOf, messageOf } from "../tables/rows";
import { AZGAAR, findAzgaar, readAzgaar } from "./azgaar";
import { type Lines, plainText, splitText } from "./delimited";
import type { Answers, Incoming, IncomingRow, Material, Refused, Unused } from "./incoming";
import { findTable, IMPORTABLE, showCells } from "./layout";
import { markdownTables } from "./markdown";
import { merge, type Merged } from "./merge";
import { ORIGIN } from "./origin";
import { rowKey } from "./places";
import { type Question, Questions } from "./questions";
import { readTable } from "./table";
import { isTextMapper, readTextMapper, TEXT_MAPPER } from "./text-mapper";

/** What material can be read as. */
export const FORMATS: readonly string[] = [...IMPORTABLE.map(({ name }) => name), ...AZGAAR, TEXT_MAPPER];

/** Text as cells. Of a Markdown page, that is one of its tables, and the rest is not used. */
function linesOf(books: readonly Book[], text: string, questions: Questions): { lines: Lines; rest: Unused[] } {
  const tables = markdownTables(text);
  const names = tables.map(({ grid, numbers }) => `line ${numbers[0]}: ${showCells(grid[0] ?? [])}`);
  const lines = tables[names.length > 1 ? names.indexOf(questions.ask("The table at", names, names[0] ?? "")) : 0];
  if (!lines) return { lines: splitText(books, text), rest: [] };
  const used = new Set([...lines.numbers, (lines.numbers[0] ?? 0) + 1]);
  const rest = text
    .split("\n")
    .map((line, at) => ({ what: "Lines outside the table", line: at + 1, text: line.trim() }));
  return { lines, rest: rest.filter((each) => each.text && !used.has(each.line)) };
}

/** A table's own Id column tells a place from the next import's, as a generator's does. */
function withOrigin(row: IncomingRow): IncomingRow {
  const id = textOf(Object.entries(row.cells).find(([header]) => keyOf(header) === "id")?.[1]);
  const isPlace = ORIGIN in row.spec.fields && /^\S+$/.test(id);
  return isPlace ? { ...row, origin: { kind: "Id", id, name: textOf(row.cells[row.spec.key]) } } : row;
}

/** Sorts material into rows, by whichever format it is in. */
function readMaterial(
  campaign: Campaign,
  home: Domain,
  material: Material,
  answers: Answers,
  questions: Questions,
): Incoming {
  const { format, headerLine } = answers;
  const { books } = campaign.rules;
  const text = "text" in material ? plainText(material.text) : "";
  // A map that was pasted into a sheet has a line to a row.
  const asMap = "text" in material ? text : material.grid.map((cells) => cells.map(textOf).join("\t")).join("\n");
  if (format ? format === TEXT_MAPPER : isTextMapper(asMap)) return readTextMapper(asMap, questions);
  const { lines, rest = [] }: { lines: Lines; rest?: Unused[] } =
    "text" in material
      ? linesOf(books, text, questions)
      : { lines: { grid: material.grid, numbers: material.grid.map((_, at) => material.firstRow + at), refused: [] } };
  if (lines.grid.every((cells) => cells.every(isBlank))) throw new RuleError("There is nothing to import.");

  const chosenRow =
    headerLine !== undefined && lines.numbers.includes(headerLine) ? lines.numbers.indexOf(headerLine) : undefined;
  const generated = findAzgaar(lines.grid);
  const kind = format ?? generated?.format ?? "";
  const specs = IMPORTABLE.filter(({ name }) => !IMPORTABLE.some((spec) => spec.name === kind) || name === kind);
  const found = findTable(books, lines.grid, specs, chosenRow);
  if (AZGAAR.includes(kind)) {
    const file = readAzgaar(lines, kind, chosenRow ?? generated?.row ?? found.row, {
      campaign,
      reading: home.reading,
      answers,
      questions,
    });
    return { ...file, unused: [...rest, ...file.unused] };
  }
  const table = readTable(lines, { ...found, books }, answers, questions);
  return { ...table, rows: table.rows.map(withOrigin), unused: [...rest, ...table.unused] };
}

export interface ImportPlan extends Merged {
  readonly incoming: Incoming;
  readonly questions: readonly Question[];
  /** What the import would break in rows that are not its own. */
  readonly harms: readonly string[];
  /** Whether `changes` may be applied: all of them, or none. */
  readonly isReady: boolean;
}

/** What the campaign's own reader would say of the merged rows, and newly of any others. */
function problemsAfter(campaign: Campaign, { changes, lines }: Merged): { problems: Refused[]; harms: string[] } {
  const after = withChanges(campaign, changes);
  const oversized = [...after.tables].find(([, rows]) => rows.length > MAX_ROWS)?.[0];
  if (oversized)
    throw new RuleError(`This would take ${oversized.name} past the limit of ${showNumber(MAX_ROWS)} rows.`);
  // A domain that was held up already may have further problems behind its first.
  const wasSound = budgetOf(campaign).problems.length === 0;
  const [problems, harms] = [[] as Refused[], [] as string[]];
  for (const problem of budgetOf(after).problems) {
    const { raw, column, reason } = problem;
    const line = raw && lines.get(rowKey(campaign, raw.spec, (header) => cellOf(raw, header)));
    if (line !== undefined) problems.push({ line, reason: column ? `${column}: ${reason}` : reason });
    else if (wasSound && raw) harms.push(messageOf(problem));
  }
  return { problems, harms };
}

/** Leaving out one row can strand another that names it, so it may take a few rounds. */
const MOST_ROUNDS = 10;

/** Works out an import without touching anything. A row that cannot be read holds up all of it, unless it is skipped. */
export function planImport(campaign: Campaign, material: Material, answers: Answers): ImportPlan {
  const home = campaign.domainNamed(answers.domain);
  if (!home) throw new RuleError("Add a domain before importing.");
  const questions = new Questions(answers.replies);
  const incoming = readMaterial(campaign, home, material, answers, questions);
  let [refused, rows] = [incoming.refused, incoming.rows];
  for (let round = 1; ; round++) {
    const merged = merge(campaign, home, { ...incoming, rows }, answers, questions);
    const { problems, harms } =
      merged.refused.length > 0 ? { problems: merged.refused, harms: [] } : problemsAfter(campaign, merged);
    const bad = new Set(problems.map(({ line }) => line));
    const count = rows.length;
    refused = [...refused, ...problems];
    rows = rows.filter(({ line }) => !bad.has(line));
    if (rows.length < count && round < MOST_ROUNDS) continue;
    const isSound = problems.length + harms.length === 0 && (refused.length === 0 || answers.skipRefused === true);
    return {
      ...merged,
      ...{ incoming, harms, questions: questions.asked },
      refused: [...new Map(refused.map((each) => [`${each.line} ${each.reason}`, each])).values()].sort(
        (a, b) => a.line - b.line,
      ),
      isReady: isSound && merged.changes.length > 0,
    };
  }
}
