import { CATALOGUE } from "./catalogue";
import type { Argument, Declaration } from "../functions/declare";

interface Shape {
  readonly type: "any";
  readonly dimensionality: "scalar" | "matrix";
}

interface ParameterMetadata extends Shape {
  readonly name: string;
  readonly description: string;
  readonly optional?: true;
  readonly repeating?: true;
}

interface FunctionMetadata {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly helpUrl: string;
  readonly options: { readonly requiresAddress: true };
  readonly parameters: readonly ParameterMetadata[];
  readonly result: Shape;
}

export interface FunctionsJson {
  readonly allowErrorForDataTypeAny: true;
  readonly functions: readonly FunctionMetadata[];
}

/** Every type is `any`, or Excel would convert or refuse a value before Reeve could say what is wrong with it. */
const shape = (matrix: boolean): Shape => ({ type: "any", dimensionality: matrix ? "matrix" : "scalar" });

function parametersOf([name, argument]: [string, Argument]): ParameterMetadata[] {
  const { help, form, optional } = argument;
  const one = {
    name,
    description: help,
    ...shape(form === "range" || form === "ranges"),
    ...(optional && { optional }),
  };
  if (form !== "ranges") return [one];
  if (!argument.slots) return [{ ...one, repeating: true }];
  return Array.from({ length: argument.slots }, (_, at) => ({ ...one, name: `${name}${at + 1}` }));
}

const functionOf = ({ name, summary, args, spills }: Declaration, baseUrl: string): FunctionMetadata => ({
  id: name,
  name,
  description: summary,
  helpUrl: `${baseUrl.replace(/\/*$/, "/")}help/functions.html#${name.toLowerCase()}`,
  // The address lets the pane show the message behind the selected cell's #VALUE!.
  options: { requiresAddress: true },
  parameters: Object.entries(args).flatMap(parametersOf),
  result: shape(spills),
});

/** What functions.json holds, for a site at `baseUrl`. */
export const functionsJson = (baseUrl: string): FunctionsJson => ({
  allowErrorForDataTypeAny: true,
  functions: CATALOGUE.map((declaration) => functionOf(declaration, baseUrl)),
});
