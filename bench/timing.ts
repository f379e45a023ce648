import { getHeapStatistics, GCProfiler } from "node:v8";

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The milliseconds of CPU that this process has used, on all its threads. */
export function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** In milliseconds of CPU. */
export function timed(work: () => unknown): number {
  const start = cpuTime();
  work();
  return cpuTime() - start;
}

export interface Cost {
  /** In milliseconds of CPU. */
  readonly time: number;
  /** All the megabytes that it allocated on the heap, whether or not they were collected before it ended. */
  readonly memory: number;
}

export async function costOf(work: () => unknown): Promise<Cost> {
  const collections = new GCProfiler();
  collections.start();
  const [heap, start] = [getHeapStatistics().used_heap_size, cpuTime()];
  await work();
  const [time, grown] = [cpuTime() - start, getHeapStatistics().used_heap_size - heap];
  const freed = collections
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    );
  return { time, memory: freed.reduce((sum, bytes) => sum + bytes, grown) / 1e6 };
}

export const medianCost = (costs: readonly Cost[]): Cost => ({
  time: median(costs.map(({ time }) => time)),
  memory: median(costs.map(({ memory }) => memory)),
});
