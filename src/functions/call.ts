import { type Cell, type Grid, isBlank, type Value } from "../core/cell";
import type { Reading } from "../core/fields";
import { attempt, blaming, RuleError } from "../core/errors";
import { byTheBook, type HouseRules } from "../core/house-rules";
import type { Argument, Declaration, Example, Offered, Spill } from "./declare";
import { bookNamed, NO_BOOK } from "../core/books";

/** An argument as Excel passes it: a cell, a range, or all the ranges of a repeating argument. */
export type Passed = Cell | Grid | readonly Grid[] | undefined;

/** A function's answer, or the message for its `#VALUE!`. */
export type Outcome = { readonly value: Value | Value[][] } | { readonly message: string };

const asGrid = (passed: Passed): Grid => (Array.isArray(passed) ? (passed as Grid) : [[(passed ?? null) as Cell]]);

function asCell(passed: Passed): Cell {
  const cells = asGrid(passed).flat();
  if (cells.length > 1) throw new RuleError(`this takes one value, and got a range of ${cells.length} cells.`);
  return cells[0] ?? null;
}

function read(argument: Argument, passed: Passed, reading: Reading): unknown {
  if (argument.form === "range") return argument.read(asGrid(passed), reading);
  if (argument.form !== "ranges") return argument.read(asCell(passed), reading);
  return argument.read(Array.isArray(passed) ? (passed as Passed[]).map(asGrid) : [], reading);
}

function checked(value: Value): Value {
  if (typeof value !== "number") return value;
  if (!Number.isFinite(value))
    throw new RuleError("These figures give no finite answer. Check them and the house rules.");
  return value + 0;
}

/** Excel shows a gap in a spill as 0 and may refuse a ragged one, so every row is padded with empty text. */
function rectangular(rows: Spill): Value[][] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  const blanks = Array<Value>(width).fill("");
  return (rows.length ? rows : [[]]).map((row) => blanks.map((blank, at) => checked(row[at] ?? blank)));
}

function evaluate(declaration: Offered, passed: readonly Passed[]): Value | Value[][] {
  const declared = Object.entries(declaration.args);
  const [firstName = "", first] = declared[0] ?? [];
  // An unfilled row of a GM's table is no error.
  if (first?.form === "name" && !first.optional && isBlank(blaming(firstName, () => asCell(passed[0])))) {
    return declaration.spills ? [[""]] : "";
  }

  const { books } = declaration;
  const clean: Record<string, unknown> = {};
  const take = ([name, argument]: [string, Argument], at: number): void => {
    const book = bookNamed(books, String(clean.rulebook ?? declaration.book ?? books[0]?.name)) ?? NO_BOOK;
    const rules = (clean.houseRules as HouseRules | undefined) ?? byTheBook(books);
    clean[name] = blaming(name, () => read(argument, passed[at], { book, rules }));
  };
  declared.forEach((entry, at) => entry[0] === "houseRules" && take(entry, at));
  declared.forEach((entry, at) => entry[0] !== "houseRules" && take(entry, at));

  const result = declaration.run(clean);
  return typeof result === "object" ? rectangular(result) : checked(result);
}

/** The one path from a host's arguments to a rule and back. Arguments past the declared ones are ignored. */
export function call(declaration: Offered, passed: readonly Passed[]): Outcome {
  const value = attempt(() => evaluate(declaration, passed));
  return value instanceof RuleError ? { message: value.message } : { value };
}

/** Arguments as they stand in a formula, regrouped as Excel passes them: repeats become one array of ranges. */
export function asPassed(
  declaration: Declaration,
  typed: readonly (Cell | Grid | Example["args"][number])[],
): Passed[] {
  return Object.values(declaration.args).map(({ form }, at) =>
    form === "ranges"
      ? typed.slice(at).map(asGrid)
      : form === "range" && at < typed.length
        ? asGrid(typed[at])
        : (typed[at] ?? null),
  );
}
