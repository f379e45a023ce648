import { call, type Outcome, type Passed } from "../../functions/call";
import { CATALOGUE } from "../../edition/catalogue";
import { rememberMessage, standInAt } from "./runtime";
import type { Offered } from "../../functions/declare";

/** An error in a cell arrives as a `CustomFunctions.Error`, at any depth of a range. */
function withCellErrors(passed: unknown): unknown {
  if (typeof passed !== "object" || passed === null) return passed;
  if (Array.isArray(passed)) return passed.map(withCellErrors);
  return { error: (passed as Partial<CustomFunctions.Error>).code ?? "#VALUE!" };
}

const isInvocation = (last: unknown): last is CustomFunctions.Invocation =>
  typeof last === "object" && last !== null && !Array.isArray(last) && !("code" in last);

/** Gathers the separate arguments that stand for a repeating one. Those left out arrive as null. */
function gathered({ args }: Offered, passed: readonly unknown[]): readonly unknown[] {
  const at = Object.values(args).findIndex((argument) => argument.form === "ranges" && argument.slots);
  return at < 0 ? passed : [...passed.slice(0, at), passed.slice(at).filter(Array.isArray)];
}

function outcomeOf(declaration: Offered, passed: readonly unknown[]): Outcome {
  try {
    return call(declaration, gathered(declaration, passed).map(withCellErrors) as Passed[]);
  } catch (bug) {
    // Excel drops the message of an ordinary exception.
    return { message: `This is a fault in Reeve, not in your figures. Please report it: ${String(bug)}` };
  }
}

function associate(declaration: Offered): void {
  CustomFunctions.associate(declaration.name, (...passed: unknown[]) => {
    // Found from the end: Excel may hold older metadata, with fewer arguments, for a day after an update.
    const invocation = isInvocation(passed.at(-1)) ? (passed.pop() as CustomFunctions.Invocation) : undefined;
    const standIn = standInAt(invocation?.address);
    if (standIn) return standIn(passed);
    const outcome = outcomeOf(declaration, passed);
    if (invocation?.address) rememberMessage(invocation.address, "message" in outcome ? outcome.message : undefined);
    if ("value" in outcome) return outcome.value;
    throw new CustomFunctions.Error(CustomFunctions.ErrorCode.invalidValue, outcome.message);
  });
}

/** Binds each function in functions.json to its code. Excel waits for this, so it comes before any other work. */
export const associateFunctions = (): void => CATALOGUE.forEach(associate);
