import {
  IActiveDirtyManagerService,
  type ISetFormulaCalculationNotificationMutation,
  SetFormulaCalculationNotificationMutation,
  SetFormulaCalculationStartMutation,
} from "@univerjs/engine-formula";
import type { Book } from "./book";

/** Univer starts to calculate 10 ms after the last edit, and gives no sign that it means to. */
const START_DELAY_MS = 11;

/** Tells when every formula has its result. */
export class Calculation {
  /** Counts calculations, so that two calls of a function can tell whether they belong to the same one. */
  run = 0;
  private stirs = 1;
  private settledAt = 0;
  private running: Promise<void> | undefined;
  private finish = (): void => {};

  constructor(book: Book) {
    // A workbook is calculated once on opening.
    this.begin();
    const triggers = book.services.get(IActiveDirtyManagerService);
    book.onCommand((command, options) => {
      if (command.id === SetFormulaCalculationStartMutation.id) return this.begin();
      if (command.id === SetFormulaCalculationNotificationMutation.id) {
        const { functionsExecutedState } = command.params as ISetFormulaCalculationNotificationMutation;
        return functionsExecutedState === undefined ? undefined : this.end();
      }
      const trigger = triggers.get(command.id);
      if (trigger && trigger.shouldTrigger?.(command, options) !== false) this.stirs++;
    });
  }

  async settled(): Promise<void> {
    while (this.settledAt !== this.stirs) {
      const seen = this.stirs;
      await new Promise((resolve) => setTimeout(resolve, START_DELAY_MS));
      await this.running;
      if (seen === this.stirs) this.settledAt = seen;
    }
  }

  private begin(): void {
    this.run++;
    this.stirs++;
    this.running ??= new Promise((resolve) => (this.finish = resolve));
  }

  private end(): void {
    this.stirs++;
    this.running = undefined;
    this.finish();
  }
}
