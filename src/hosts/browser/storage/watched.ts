import type { Unsubscribe } from "../../../workbook/sheets/workbook";

/** Something whose state the page shows. */
export class Watched<State> {
  private readonly listeners = new Set<() => void>();

  constructor(public state: State) {}

  readonly subscribe = (listener: () => void): Unsubscribe => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected become(state: State): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}
