import { createContext, type ReactNode, useContext } from "react";
import type { Place, Workbook } from "../../workbook/sheets/workbook";
import type { Feature, Params } from "./feature";

export interface Question {
  readonly title: string;
  readonly body: ReactNode;
  /** The button that goes ahead, as a verb: "Overwrite". */
  readonly action: string;
}

export interface Progress {
  readonly label: string;
  /** From 0 to 1, where it is known. */
  readonly done?: number;
  readonly cancel?: () => void;
}

export interface Notice {
  readonly intent: "success" | "info" | "warning" | "error";
  readonly text: string;
  /** The cell to look at. */
  readonly place?: Place;
}

/** What the page around the pane needs to hear of. */
export interface PaneHost {
  /** The GM has closed a month, or a run of them. */
  monthClosed?(): void;
  /** The GM asked to see a cell, which a narrow page may have out of sight. */
  showSheets?(): void;
  /** Saves a file of text, where the pane cannot download one. Call it straight after a click. */
  saveInBrowser?(name: string, text: string): Promise<void>;
}

/** What the shell does for every view. */
export interface Pane {
  readonly workbook: Workbook;
  readonly host: PaneHost;
  readonly features: readonly Feature[];
  /** For `useRemembered`. */
  readonly memory: Map<string, unknown>;
  /** Opens a tab, or any other view on top of the present one. */
  open(view: string, params?: Params): void;
  back(): void;
  confirm(question: Question): Promise<boolean>;
  /** Shows one message above the view, until it is dismissed or the GM moves on. Call it after `open` or `back`. */
  notify(notice: Notice | undefined): void;
  showProgress(progress: Progress | undefined): void;
}

export const PaneContext = createContext<Pane | undefined>(undefined);

export function usePane(): Pane {
  const pane = useContext(PaneContext);
  if (!pane) throw new Error("A view was drawn outside the pane.");
  return pane;
}
