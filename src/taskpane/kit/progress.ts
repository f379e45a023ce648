import type { Progress } from "../context/pane";
import { Cancelled } from "./useAction";

/** Shows a job's progress beside a Stop button. Once that is pressed, the next report ends the job. */
export function stoppable(report: (progress: Progress) => void, label: string): (done?: number) => void {
  let isStopped = false;
  return (done) => {
    if (isStopped) throw new Cancelled();
    report({ label, done, cancel: () => (isStopped = true) });
  };
}

/** Shows something, and gives the page a moment to draw it before the next long step. */
export function drawn(show: () => void): Promise<void> {
  show();
  return new Promise((resolve) => setTimeout(resolve, 30));
}
