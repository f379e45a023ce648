import { asPassed, call } from "../../src/functions/call";
import { CATALOGUE } from "../../src/edition/catalogue";

export function declarationOf(name) {
  const declaration = CATALOGUE.find((each) => each.name === name);
  if (!declaration) throw new Error(`No function is named ${name}`);
  return declaration;
}

/** Calls a worksheet function with arguments as they stand in a formula. Bad input throws its message. */
export function reeve(name, ...args): any {
  const declaration = declarationOf(name);
  const outcome = call(declaration, asPassed(declaration, args));
  if ("message" in outcome) throw new Error(outcome.message);
  return outcome.value;
}

/** A House rules range from `{ key: value }`. */
export const house = (rules) => [["Rule", "Value"], ...Object.entries(rules)];
