import { useEffect, useState } from "react";

export interface Loaded<T> {
  /** The last result. It stays while a newer one is on its way, so that the view does not blink. */
  readonly value?: T;
  readonly error?: unknown;
  readonly isFresh: boolean;
}

/** Reads something for a view, and again whenever `load` is a new function: make it with `useCallback`. */
export function useLoaded<T>(load: () => Promise<T>): Loaded<T> {
  const [last, setLast] = useState<{ load: unknown; value?: T; error?: unknown }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLast({ load, value }),
      (error: unknown) => isWanted && setLast({ load, error }),
    );
    return () => void (isWanted = false);
  }, [load]);
  return { value: last?.value, error: last?.error, isFresh: last?.load === load };
}
