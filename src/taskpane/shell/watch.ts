const QUIET_MILLISECONDS = 150;

export interface Watcher {
  /** Reads once the calls have stopped for a moment. */
  soon(): void;
  /** Reads at once, and resolves when that reading or a later one has been handed over. */
  now(): Promise<void>;
  stop(): void;
}

/** Keeps something read from the workbook fresh. Reads never overlap, so an old one cannot replace a newer. */
export function watch<T>(read: () => Promise<T>, take: (result: T) => void): Watcher {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let last = Promise.resolve();
  let queued = false;
  let stopped = false;

  function now(): Promise<void> {
    clearTimeout(timer);
    if (queued) return last;
    queued = true;
    return (last = last.then(async () => {
      queued = false;
      if (!stopped) take(await read());
    }));
  }

  return {
    now,
    soon() {
      clearTimeout(timer);
      timer = setTimeout(now, QUIET_MILLISECONDS);
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
