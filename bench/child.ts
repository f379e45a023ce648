import { fork } from "node:child_process";
import { once } from "node:events";
import type { Part, Result } from "./figure";

/* eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each job has arguments of its own. */
type Job = (...given: any[]) => Promise<unknown>;

const jobs: Job[] = [];

/** Waits for the one answer of a script. */
export async function answerOf<T>(name: string, ...given: Parameters<typeof fork>): Promise<T> {
  const child = fork(...given);
  let answer: T | undefined;
  child.on("message", (message) => (answer = message as T));
  await once(child, "close");
  if (!answer) throw new Error(`${name} failed.`);
  return answer;
}

/** Makes each call of a job run in a fresh process, since Univer's caches and the peak of memory belong to a process. */
export function apart<Work extends Job>(job: Work): Work {
  const number = jobs.push(job) - 1;
  return ((...given) => answerOf(job.name, process.argv[1] ?? "", [JSON.stringify([number, given])])) as Work;
}

/** Runs one part, or one job of it, in this process, and hands the outcome to the one that started it. */
export async function runPart({ measure, ...heading }: Part): Promise<void> {
  const [number = -1, given = []] = JSON.parse(process.argv[2] ?? "[]") as [number?, unknown[]?];
  const answer = await (jobs[number]?.(...given) ?? measure().then((figures): Result => ({ ...heading, figures })));
  process.send?.(answer, () => process.exit());
}
