/** What Excel answers a bad request with. The code is one of `Excel.ErrorCodes`. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Something that the simulator has no model of, so that a test must not lean on it. */
export const unmodelled = (what: string) => new Error(`The simulated Excel does not model ${what}`);

export function demand(holds: unknown, message: string, code = "InvalidArgument"): asserts holds {
  if (!holds) throw new Refusal(code, message);
}
