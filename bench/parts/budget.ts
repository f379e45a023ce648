import { gridOf } from "../../src/edition/drafts";
import type { Draft } from "../../src/ledger/campaign/draft";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import { call, type Passed } from "../../src/functions/call";
import { BUDGET } from "../../src/edition/functions";
import { EMPIRE_HEXES, empireOf } from "../empire";
import { atMost, type Figure, type Part, shown } from "../figure";
import { median, timed } from "../timing";
import { BOOKS } from "../../src/edition";
import { Session } from "node:inspector/promises";

/** Makes BUDGET's arguments anew for each call, as Excel does, so that nothing is remembered by its identity. */
function argumentsOf(draft: Draft): () => Passed[] {
  const sent = JSON.stringify(["*", TABLE_LIST.map((spec) => gridOf(draft, spec))]);
  return () => JSON.parse(sent) as Passed[];
}

function budget(passed: Passed[]): void {
  const outcome = call({ ...BUDGET, books: BOOKS }, passed);
  if ("message" in outcome) throw new Error(outcome.message);
  const problem = (outcome.value as unknown[][]).find((row) => row[1] === "Problem");
  if (problem) throw new Error(problem.join(" "));
}

/** The median, in milliseconds, of the later two thirds of the calls. */
function timeOf(fresh: () => Passed[], calls: number): number {
  const times = Array.from({ length: calls }, () => {
    const passed = fresh();
    return timed(() => budget(passed));
  });
  return median(times.slice(calls / 3));
}

/** All the megabytes that one call allocates, whether or not they are collected before it ends. */
async function memoryOf(fresh: () => Passed[]): Promise<number> {
  const [session, passed] = [new Session(), fresh()];
  const everything = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  session.connect();
  await session.post("HeapProfiler.startSampling", { samplingInterval: 256, ...everything });
  budget(passed);
  const { profile } = await session.post("HeapProfiler.stopSampling");
  session.disconnect();
  const bytesOf = ({ selfSize, children }: typeof profile.head): number =>
    children.reduce((bytes, child) => bytes + bytesOf(child), selfSize);
  return bytesOf(profile.head) / 1e6;
}

async function measure(): Promise<Figure[]> {
  const sample = timeOf(argumentsOf(gullhaven("silver")), 1500);
  const [tenth, empire] = [argumentsOf(empireOf(EMPIRE_HEXES / 10).draft), argumentsOf(empireOf(EMPIRE_HEXES).draft)];
  const [large, small] = [timeOf(empire, 45), timeOf(tenth, 45)];
  const [heavy, light] = [await memoryOf(empire), await memoryOf(tenth)];
  return [
    atMost("BUDGET for the sample", sample, 1, " ms", "Gullhaven under Silver"),
    atMost("BUDGET for the whole empire", large, 75, " ms", "with 20 years of Months"),
    atMost("Ten times the rows: time", large / small, 12, "×", `${shown(large)} ms against ${shown(small)} ms`),
    atMost("Ten times the rows: memory", heavy / light, 12, "×", `${shown(heavy)} MB against ${shown(light)} MB`),
  ];
}

export const part: Part = {
  title: "BUDGET alone",
  method:
    "BUDGET is called with fresh copies of every table that the Budget sheet passes it, with no spreadsheet. " +
    "Time is the median call once warm. Memory is all that one call allocates. The empire is set against a tenth of it.",
  measure,
};
