import { ALL_IMPLEMENTED_FUNCTIONS } from "@univerjs/engine-formula";
import { columnLetters } from "../../../../core/cell";
import { CATALOGUE } from "../../../../edition/catalogue";
import { NAMESPACE } from "../../../../functions/declare";
import { rangeAt } from "../measures";
import { calledBy, inFull, splitTableToken, type Token, tokensOf } from "../../../../workbook/sheets/formula-tokens";

const BOUND = new RegExp(`^_xldudf_${NAMESPACE}_(?=[A-Z]+\\($)`, "i");
const PREFIXES = /^(_xl(fn|ws|pm|udf|eta)\.)+/i;

const KNOWN = new Set([
  ...ALL_IMPLEMENTED_FUNCTIONS.map(([, name]) => String(name)),
  ...CATALOGUE.map(({ name }) => `${NAMESPACE}.${name}`),
]);

export interface Surroundings {
  /** The table in which the formula stands. */
  readonly table?: string;
  /** What a table's Total Row holds under a header, as a formula without its "=". */
  totalOf?(table: string, header: string): string | undefined;
}

function spelt(token: Token, { table, totalOf }: Surroundings): string {
  if (token.kind === "table") {
    const [name, inside] = splitTableToken(token);
    const header = /^\[#Totals\],\s*\[(.*)\]$/i.exec(inside)?.[1]?.replace(/'(.)/g, "$1");
    const total = header === undefined ? undefined : totalOf?.(name || (table ?? ""), header);
    return total ?? (name && !inside ? name : inFull(token, table));
  }
  if (token.kind !== "call" && token.kind !== "name") return token.text;
  const bare = token.text.replace(PREFIXES, "").replace(BOUND, `${NAMESPACE}.`);
  if (token.kind === "name" || /^_xlpm/i.test(token.text)) return bare;
  // A function that the grid lacks keeps the file's spelling, for the way back to Excel.
  return KNOWN.has(bare.slice(0, -1).toUpperCase()) ? bare.toUpperCase() : token.text;
}

/** A file stores A1# as ANCHORARRAY(A1), and @A1:A9 as SINGLE(A1:A9). */
const OPERATORS: Record<string, { before: string; after: string }> = {
  "_XLFN.ANCHORARRAY": { before: "", after: "#" },
  "_XLFN.SINGLE": { before: "@", after: "" },
};

/** LibreOffice and Google Sheets let these go without their number of digits. */
const ROUNDERS = ["ROUND", "ROUNDUP", "ROUNDDOWN"];

/** A formula from a file, as the grid spells it. */
export function formulaFromFile(stored: string, surroundings: Surroundings = {}): string {
  const tokens = tokensOf(stored);
  const pieces = tokens.map((token, at) => {
    const opened = token.kind === "call" ? OPERATORS[calledBy(token)] : undefined;
    // Excel puts @ before any call that it has not seen spill, where the grid would make an error of it.
    if (opened) return tokens[at + 1]?.kind === "call" ? "" : opened.before;
    const closed = token.text === ")" ? OPERATORS[token.within.at(-1)?.name ?? ""] : undefined;
    const { name = "", argument } = token.within.at(-1) ?? {};
    if (token.text === ")" && argument === 0 && ROUNDERS.includes(name)) return ",0)";
    return closed ? closed.after : spelt(token, surroundings);
  });
  return `=${pieces.join("")}`;
}

/** A formula as it reads once it is filled down and across. The library's own way would move "A1" but not A:A. */
export function filled(stored: string, down: number, across: number): string {
  const moved = (part: string): string =>
    part.startsWith("$")
      ? part
      : /\d/.test(part)
        ? String(Number(part) + down)
        : columnLetters(rangeAt(`${part}1`).startColumn + across);
  return tokensOf(stored)
    .map(({ kind, text }) =>
      kind === "cell" || kind === "range" ? text.replace(/\$?(?:[A-Z]+|\d+)(?!.*!)/gi, moved) : text,
    )
    .join("");
}

export const namesAnotherFile = (stored: string): boolean =>
  stored.includes("[") &&
  tokensOf(stored).some(({ kind, text }) => ["cell", "range", "sheet"].includes(kind) && /^'?\[\d+\]/.test(text));

const CATCHERS = ["IFERROR", "ISERROR", "ISERR"];

/** What the grid cannot do of a formula, each as a loss. `names` are the workbook's own, in capitals. */
export function shortfallsOf(formula: string, names: ReadonlySet<string>): string[] {
  const tokens = tokensOf(formula);
  const isVariable = (name: string): boolean => tokens.some(({ text }) => text.toUpperCase() === name);
  return tokens.flatMap((token) => {
    const isCaught = token.within.some(({ name, argument }) => CATCHERS.includes(name) && argument === 0);
    const outcome = (error: string): string => (isCaught ? "give what they give for an error" : `show ${error}`);
    if (token.kind === "cell" && token.text.endsWith("#"))
      return `Formulas that name a spill, as A1# does, are kept but ${outcome("#VALUE!")} here`;
    const called = token.kind === "call" ? calledBy(token) : "";
    if (called === "__XLUDF.DUMMYFUNCTION")
      return "Formulas that only Google Sheets can work out are frozen at their last values";
    if (!called || KNOWN.has(called) || names.has(called) || isVariable(called)) return [];
    const name = called.replace(PREFIXES, "").replace(/^_XLDUDF_([^_]+)_/, "$1.");
    return `The browser workbook has no function ${name}, so its formulas are kept but ${outcome("#NAME?")}`;
  });
}
