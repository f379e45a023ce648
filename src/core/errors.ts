/** Bad input, explained in words that a GM can act on. Any other exception is a bug. */
export class RuleError extends Error {
  /** @param argument The argument or column at fault, where the thrower knows it. */
  constructor(
    readonly reason: string,
    readonly argument?: string,
  ) {
    super(argument ? `${argument}: ${reason}` : reason);
  }
}

/** Runs `work`, blaming `argument` for any bad input that has no culprit yet. */
export function blaming<T>(argument: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RuleError && !error.argument ? new RuleError(error.reason, argument) : error;
  }
}

/** Runs `work` and returns its bad input instead of throwing it. */
export function attempt<T>(work: () => T): T | RuleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}
