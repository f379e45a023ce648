import { NAMESPACE } from "../../../../functions/declare";
import { ARRAY_MAKERS, prefixOf, RANGE_TAKERS } from "../excel-functions";
import {
  beside,
  calledBy,
  inFull,
  splitTableToken,
  type Token,
  tokensOf,
} from "../../../../workbook/sheets/formula-tokens";

export interface FileFormula {
  /** Without its "=". */
  readonly text: string;
  readonly callsReeve: boolean;
  /** Unless it is marked as a dynamic array, Excel would take one cell of a range where the grid takes them all. */
  readonly worksOnArrays: boolean;
}

const LONGEST = { formula: 8192, text: 255 };

const isReeve = (token: Token): boolean => token.kind === "call" && calledBy(token).startsWith(`${NAMESPACE}.`);

/** The names that LET and LAMBDA give, in capitals. */
function variablesIn(tokens: readonly Token[]): Set<string> {
  const declared = tokens.filter(({ kind, within }, at) => {
    const { name, argument = 0 } = within.at(-1) ?? {};
    const mayDeclare = name === "LAMBDA" || (name === "LET" && argument % 2 === 0);
    return kind === "name" && mayDeclare && beside(tokens, at, 1) === ",";
  });
  return new Set(declared.map(({ text }) => text.toUpperCase()));
}

function worksOnArrays(tokens: readonly Token[]): boolean {
  return tokens.some((token, at) => {
    const { kind, text, within } = token;
    const isJoined = within.some(({ name }) => name === "TEXTJOIN");
    if (kind === "call") return ARRAY_MAKERS.has(calledBy(token)) || (isJoined && calledBy(token) === "IF");
    if (kind === "cell") return text.endsWith("#");
    const isMany = kind === "range" || (kind === "table" && !/#This Row|\[@/i.test(text)) || text.startsWith("{");
    if (!isMany || beside(tokens, at, -1) === "@") return false;
    const inner = within.at(-1)?.name ?? "";
    if (within.some(({ name }) => name === "SUMPRODUCT") && inner !== "IF") return false;
    const isWholeArgument = /[(,]$/.test(beside(tokens, at, -1)) && /^[),]/.test(beside(tokens, at, 1));
    return !(isWholeArgument && (RANGE_TAKERS.has(inner) || inner.startsWith(`${NAMESPACE}.`)));
  });
}

/** Excel calls a whole file damaged if it could not have taken one of its formulas. */
function isAcceptable(formula: string, tokens: readonly Token[], tables: readonly string[]): boolean {
  const count = (test: (token: Token) => boolean): number => tokens.filter(test).length;
  const isKnown = (table: string): boolean => tables.some((name) => name.toLowerCase() === table.toLowerCase());
  const isFaulty = (token: Token): boolean =>
    /^["'[\]{}]$/.test(token.text) ||
    (token.kind === "text" && token.text.replaceAll('""', '"').length > LONGEST.text + 2) ||
    (token.kind === "table" && !isKnown(splitTableToken(token)[0]));
  const isClosed = count(({ text }) => text.endsWith("(")) === count(({ text }) => text === ")");
  return formula.length <= LONGEST.formula && isClosed && !/(^|[-+*/&^=<>,])\s*$/.test(formula) && !count(isFaulty);
}

/**
 * One of the grid's formulas as a file spells it, or undefined if Excel would refuse it.
 * @param ownTable The one of `tables` in which the formula stands.
 */
export function formulaForFile(typed: string, tables: readonly string[], ownTable?: string): FileFormula | undefined {
  const formula = tokensOf(typed.replace(/^=/, ""))
    .map((token) => (token.kind === "table" ? inFull(token, ownTable) : token.text))
    .join("");
  const tokens = tokensOf(formula);
  if (!isAcceptable(formula, tokens, tables)) return undefined;
  const variables = variablesIn(tokens);
  const pieces = tokens.map((token, at) => {
    const { kind, text } = token;
    if (isReeve(token)) return `_xldudf_${calledBy(token).replace(".", "_")}(`;
    if (variables.has(kind === "call" ? calledBy(token) : text.toUpperCase())) return `_xlpm.${text}`;
    if (kind === "call") return prefixOf(calledBy(token)) + text;
    if (kind === "cell" && text.endsWith("#")) return `_xlfn.ANCHORARRAY(${text.slice(0, -1)})`;
    if (text === "@") return "";
    return beside(tokens, at, -1) === "@" && kind !== "space" ? `_xlfn.SINGLE(${text})` : text;
  });
  return { text: pieces.join(""), callsReeve: tokens.some(isReeve), worksOnArrays: worksOnArrays(tokens) };
}
