import type { Cost } from "./timing";

/** One line of the benchmark's table. */
export interface Figure {
  readonly name: string;
  readonly measured: string;
  readonly target: string;
  readonly isMet: boolean;
  /** What the figure is made of. */
  readonly detail: string;
}

/** Some figures that share one method. Each part is bundled, and runs in a process of its own. */
export interface Part {
  readonly title: string;
  readonly method: string;
  measure(): Promise<Figure[]>;
}

export interface Result extends Omit<Part, "measure"> {
  readonly figures: readonly Figure[];
}

/** Three significant digits, but no whole number is cut short. */
export const shown = (value: number): string =>
  value.toLocaleString("en-US", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

function bounded(words: string, isMet: (value: number, limit: number) => boolean) {
  return (name: string, value: number, limit: number, unit: string, detail: string): Figure => ({
    name,
    measured: shown(value) + unit,
    target: `${words} ${shown(limit)}${unit}`,
    isMet: isMet(value, limit),
    detail,
  });
}

export const atMost = bounded("at most", (value, limit) => value <= limit);
export const under = bounded("under", (value, limit) => value < limit);

/** How a job's cost grows from a tenth of the empire to all of it. */
export const growth = (job: string, large: Cost, small: Cost): Figure[] => [
  atMost(`Ten times the rows: time of ${job}`, large.time / small.time, 12, "×", `against ${shown(small.time)} ms`),
  atMost(
    `Ten times the rows: memory of ${job}`,
    large.memory / small.memory,
    12,
    "×",
    `against ${shown(small.memory)} MB`,
  ),
];
