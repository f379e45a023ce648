import { Cancelled } from "../kit";

/** Excel runs the pane and the functions on one thread, so no slice of work may hold it for long. */
const SLICE_MS = 15;

/** Runs a generator to its end in short slices, reporting the share done, until it is aborted. */
export async function inSlices<T>(
  steps: Generator<number, T>,
  signal: AbortSignal,
  report: (done: number) => void,
): Promise<T> {
  for (;;) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) return step.value;
    report(step.value);
    await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) throw new Cancelled();
  }
}
