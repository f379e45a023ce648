import { createRoot } from "react-dom/client";
// Loading the catalogue gives every figure its house-rule key, which must happen before a cell is read.
import "../edition/catalogue";
import type { Workbook } from "../workbook/sheets/workbook";
import { FEATURES } from "./registry";
import { Shell } from "./shell/Shell";

export interface MountedPane {
  setDark(dark: boolean): void;
  unmount(): void;
}

/** Draws the pane in `element`, which it fills: give the element a height. */
export function mountPane(element: HTMLElement, options: { workbook: Workbook; dark: boolean }): MountedPane {
  const root = createRoot(element);
  const setDark = (dark: boolean): void =>
    root.render(<Shell workbook={options.workbook} dark={dark} features={FEATURES} />);
  setDark(options.dark);
  return { setDark, unmount: () => root.unmount() };
}
