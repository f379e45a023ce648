import type { Grid, Value } from "../core/cell";
import type { Field, Reading } from "../core/fields";
import type { Book } from "../core/books";

export const NAMESPACE = "REEVE";

/** As manifest.xml has them. */
export const ADD_IN = { id: "7bf2d000-0c16-4e32-81a4-ba2eec916bdf", version: "1.0.0.0" };

/** An argument that takes a whole range. */
export interface RangeArgument<T> {
  readonly help: string;
  readonly form: "range";
  readonly optional: boolean;
  read(grid: Grid, reading: Reading): T;
}

/** A last argument that may be repeated, each time with a range. */
export interface RepeatingArgument<T> {
  readonly help: string;
  readonly form: "ranges";
  readonly optional: true;
  /** Excel is told of this many separate arguments, in place of one that repeats. */
  readonly slots?: number;
  read(grids: readonly Grid[], reading: Reading): T;
}

export type Argument<T = unknown> = Field<T> | RangeArgument<T> | RepeatingArgument<T>;
export type Arguments = Readonly<Record<string, Argument>>;

export type Spill = readonly (readonly Value[])[];

/** A worked example, which is run as a test. Its answer comes from the book or from separate arithmetic. */
export interface Example {
  /** As typed in a formula: null skips an argument, an array of rows is a range, and repeats are listed one by one. */
  readonly args: readonly (Value | null | Spill)[];
  readonly gives: Value | Spill;
  /** What the example shows, in a few words. */
  readonly note?: string;
}

type Clean<A extends Arguments> = { readonly [Name in keyof A]: ReturnType<A[Name]["read"]> };

interface Heading {
  /** Capitals A to Z. Permanent once released, as is the order of the arguments. */
  readonly name: string;
  /** Whose coin its sums are in. Absent where it belongs to no one book, or takes a `rulebook` argument. */
  readonly book?: string;
  /** The heading that it is listed under. */
  readonly topic: string;
  /** What it returns and in what unit, in under 255 characters. */
  readonly summary: string;
  readonly examples: readonly [Example, ...Example[]];
}

/** One worksheet function. Metadata, registration, the catalogue and the reference page all come from this. */
export interface Declaration extends Heading {
  readonly args: Arguments;
  readonly spills: boolean;
  run(args: Record<string, unknown>): Value | Spill;
}

/** A function in a catalogue, with the books that its arguments may name. */
export interface Offered extends Declaration {
  readonly books: readonly Book[];
}

/** Declares a function that returns one value. `run` sees clean arguments. */
export const scalar = <A extends Arguments>(spec: Heading & { args: A; run(args: Clean<A>): Value }): Declaration =>
  ({ ...spec, spills: false }) as Declaration;

/** Declares a function that returns a labelled table. Short rows are padded. */
export const spill = <A extends Arguments>(spec: Heading & { args: A; run(args: Clean<A>): Spill }): Declaration =>
  ({ ...spec, spills: true }) as Declaration;

/** "PORTFEE(portClass, throughput, [roll])". */
export function signatureOf({ name, args }: Declaration): string {
  const shown = Object.entries(args).map(([label, { form, optional }]) =>
    form === "ranges" ? `${label}…` : optional ? `[${label}]` : label,
  );
  return `${name}(${shown.join(", ")})`;
}

function literal(value: Example["args"][number]): string {
  if (value === null) return "";
  if (typeof value === "object") return `{${value.map((row) => row.map(literal).join(",")).join(";")}}`;
  return typeof value === "string" ? `"${value.replace(/"/g, '""')}"` : String(value).toUpperCase();
}

/** An example as a formula that a GM could type. */
export const formulaOf = ({ name }: Declaration, { args }: Example): string =>
  `=${NAMESPACE}.${name}(${args.map(literal).join(", ")})`;

/** A book's worksheet functions, as the modules that export them. */
export interface WithFunctions {
  readonly functions?: readonly Readonly<Record<string, Declaration>>[];
}
