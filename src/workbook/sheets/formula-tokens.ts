/** A piece of a formula. Joined, the pieces give the formula back. */
export interface Token {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
  /** The functions that it stands in, innermost last, in capitals, each with the number of its argument from 0. */
  readonly within: readonly { readonly name: string; readonly argument: number }[];
}

const NAME = String.raw`[\p{L}_\\][\p{L}\p{N}_.]*`;
const IN_BRACKETS = String.raw`'.|[^\[\]']`;
const CELL = String.raw`\$?[A-Z]{1,3}\$?\d+`;
const LINES = String.raw`\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+`;
const SHEET = String.raw`(?:'(?:[^']|'')+'|(?:\[\d+\])?[\p{L}\p{N}_.]*)!`;
const ENDS = String.raw`(?![\p{L}\p{N}_.(])`;

/** Tried in this order. A call takes in its opening bracket. */
const PATTERNS = {
  text: `"(?:[^"]|"")*"`,
  constant: String.raw`#[A-Z0-9/]+[!?]|#N/A|\{(?:"[^"]*"|[^}"])*\}`,
  call: String.raw`${NAME}\(`,
  range: `(?:${SHEET})?(?:${CELL}:${CELL}|${LINES})${ENDS}`,
  cell: `(?:${SHEET})?${CELL}#?${ENDS}`,
  sheet: SHEET,
  table: String.raw`(?:${NAME})?\[(?:${IN_BRACKETS}|\[(?:${IN_BRACKETS})*\])*\]`,
  name: NAME,
  space: String.raw`\s+`,
  other: String.raw`\d+\.?\d*(?:E[-+]?\d+)?|.`,
};
const KINDS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join("|"), "gisu");

/** A grid's own lexer would tidy a formula as it read, and would not know the spellings that files use. */
export function tokensOf(formula: string): Token[] {
  let within: Token["within"] = [];
  return Array.from(formula.matchAll(TOKEN), ([text, ...groups]) => {
    const token = { kind: KINDS[groups.findIndex(Boolean)] ?? "other", text, within };
    const inner = within.at(-1);
    if (token.kind === "call" || text === "(") within = [...within, { name: calledBy(token), argument: 0 }];
    else if (text === ")") within = within.slice(0, -1);
    else if (text === "," && inner) within = [...within.slice(0, -1), { ...inner, argument: inner.argument + 1 }];
    return token;
  });
}

export const calledBy = ({ text }: Token): string => text.slice(0, -1).toUpperCase();

/** The text of the nearest token before (-1) or after (1) that is not a space. */
export const beside = (tokens: readonly Token[], at: number, side: -1 | 1): string =>
  (tokens[at + side]?.kind === "space" ? tokens[at + 2 * side] : tokens[at + side])?.text ?? "";

/** Hexes[People] as "Hexes" and "People". The name is empty in a formula that stands in the table. */
export function splitTableToken({ text }: Token): [table: string, inside: string] {
  const at = text.indexOf("[");
  return [text.slice(0, at), text.slice(at + 1, -1)];
}

/** A table reference in full, the only form that both the grid and files understand. */
export function inFull(token: Token, ownTable = ""): string {
  const [table, inside] = splitTableToken(token);
  const columns = inside.slice(1);
  if (!inside.startsWith("@")) return `${table || ownTable}[${inside}]`;
  if (!columns) return `${table || ownTable}[#This Row]`;
  return `${table || ownTable}[[#This Row],${columns.startsWith("[") ? columns : `[${columns}]`}]`;
}
