import type { Cell } from "../../../src/core/cell";

export type Node =
  | { kind: "constant"; cells: Cell[][] }
  | { kind: "skipped" }
  | { kind: "range"; sheet?: string; address: string }
  | { kind: "span"; from: Node; to: Node }
  | { kind: "table"; table: string; part: string }
  | { kind: "call"; name: string; args: Node[] }
  | { kind: "sum"; operator: string; left: Node; right: Node };

/** Thrown for a formula past the little of Excel's language that is modelled: constants, references, + - * / = and calls. */
export class BeyondTheModel extends Error {}

const parsed = new Map<string, Node | BeyondTheModel>();

export function parse(formula: string): Node {
  if (!parsed.has(formula)) {
    try {
      parsed.set(formula, parseAnew(formula));
    } catch (error) {
      parsed.set(formula, error);
    }
  }
  const node = parsed.get(formula);
  if (node instanceof Error) throw node;
  return node;
}

function parseAnew(formula: string): Node {
  let at = 1;
  function take(pattern: RegExp): string[] | null {
    const sticky = new RegExp(`\\s*(?:${pattern.source})`, "y");
    sticky.lastIndex = at;
    const found = sticky.exec(formula);
    if (found) at = sticky.lastIndex;
    return found;
  }
  function need(pattern: RegExp): string[] {
    const found = take(pattern);
    if (!found) throw new BeyondTheModel(formula);
    return found;
  }

  function literal(): Cell {
    const [, text, flag, number, percent] = need(/"((?:[^"]|"")*)"|(TRUE|FALSE)|(-?\d*\.?\d+(?:[eE][+-]?\d+)?)(%)?/);
    return text?.replaceAll('""', '"') ?? (flag ? flag === "TRUE" : Number(number) / (percent ? 100 : 1));
  }

  function list<T>(item: () => T, separator: RegExp): T[] {
    const items = [item()];
    while (take(separator)) items.push(item());
    return items;
  }

  const closedBy = (closer: RegExp, node: Node) => (need(closer), node);

  function operand(): Node {
    let found: string[] | null;
    if (take(/\(/)) return closedBy(/\)/, expression());
    if (take(/\{/)) return closedBy(/\}/, { kind: "constant", cells: list(() => list(literal, /,/), /;/) });
    if ((found = take(/([A-Za-z_][\w.]*)\(/))) {
      const argument = (): Node => (take(/(?=[,)])/) ? { kind: "skipped" } : expression());
      return closedBy(/\)/, { kind: "call", name: found[1], args: take(/(?=\))/) ? [] : list(argument, /,/) });
    }
    if ((found = take(/([A-Za-z_][\w.]*)\[([^[\]]*)\]/))) return { kind: "table", table: found[1], part: found[2] };
    if ((found = take(/(?:'((?:[^']|'')+)'!|(\w+)!)?(\$?[A-Z]{1,3}\$?\d+(?::\$?[A-Z]{1,3}\$?\d+)?)/))) {
      const from: Node = { kind: "range", sheet: found[1]?.replaceAll("''", "'") ?? found[2], address: found[3] };
      return take(/:(?=INDEX\()/) ? { kind: "span", from, to: operand() } : from;
    }
    return { kind: "constant", cells: [[literal()]] };
  }

  function chain(next: () => Node, operators: RegExp): Node {
    let left = next();
    for (let found; (found = take(operators));) left = { kind: "sum", operator: found[1], left, right: next() };
    return left;
  }

  const expression = (): Node => chain(() => chain(() => chain(operand, /([*/])/), /([+-])/), /(=)/);
  return closedBy(/$/, expression());
}
