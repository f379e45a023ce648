import type { Progress } from "../context/pane";

/** Reports progress, and gives the page a moment to draw it before the next long step. */
export const showing =
  (report: (progress: Progress) => void, label: string) =>
  (done?: number): Promise<void> => {
    report({ label, done });
    return new Promise((resolve) => setTimeout(resolve, 30));
  };
