import type { Part, Result } from "./figure";

/** Runs one part in this process, and hands its figures to the one that started it. */
export async function runPart({ measure, ...heading }: Part): Promise<void> {
  const result: Result = { ...heading, figures: await measure() };
  process.send?.(result, () => process.exit());
}
