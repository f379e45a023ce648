/** Reports the share of a long job that is done, from 0 to 1. It may throw, to stop the job. */
export type Progress = (share: number) => void;

/** Excel runs the pane and the functions on one thread, so no slice of work may hold it for long. */
const SLICE_MS = 30;

/** Unlike a timer, a message is not slowed in a hidden tab. */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Gives a step for a long job to await often. Once a slice is used up, it reports progress and lets the page draw. */
export function pacer(progress?: Progress): (share: number) => Promise<void> {
  let until = performance.now() + SLICE_MS;
  return async (share) => {
    if (performance.now() < until) return;
    progress?.(share);
    await nextTurn();
    until = performance.now() + SLICE_MS;
  };
}
