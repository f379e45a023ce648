import { type Cell, isError } from "../../core/cell";

const POLL_MS = 50;
const PATIENCE_MS = 20_000;

/** Looks until it likes what it sees or runs out of patience, and gives what it saw last. */
export async function eventually<T>(look: () => T | Promise<T>, isReady: (seen: T) => boolean): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (let pause = POLL_MS; ; pause = Math.min(2 * pause, 1000)) {
    const seen = await look();
    if (isReady(seen) || Date.now() > deadline) return seen;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

export const isCalculated = (cell: Cell | undefined): boolean =>
  cell !== null && !(isError(cell) && /BUSY|GETTING_DATA/.test(cell.error));
