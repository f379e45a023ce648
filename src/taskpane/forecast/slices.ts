import { pacer } from "../../workbook/sheets/pace";
import { Cancelled } from "../kit";

/** Runs a generator to its end in short slices, reporting the share done, until it is aborted. */
export async function inSlices<T>(
  steps: Generator<number, T>,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<T> {
  const pace = pacer(report);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await pace(step.value);
    if (signal.aborted) throw new Cancelled();
  }
}
