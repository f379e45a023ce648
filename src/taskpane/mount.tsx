import { createRoot } from "react-dom/client";
// Loading the catalogue gives every figure its house-rule key, which must happen before a cell is read.
import "../edition/catalogue";
import type { Workbook } from "../workbook/sheets/workbook";
import type { PaneHost } from "./context/pane";
import { FEATURES } from "./registry";
import { Shell } from "./shell/Shell";

export interface MountedPane {
  setDark(dark: boolean): void;
}

/** Draws the pane in `element`, which it fills: give the element a height. */
export function mountPane(
  element: HTMLElement,
  { workbook, dark, host = {} }: { workbook: Workbook; dark: boolean; host?: PaneHost },
): MountedPane {
  const root = createRoot(element);
  const setDark = (isDark: boolean): void =>
    root.render(<Shell workbook={workbook} host={host} dark={isDark} features={FEATURES} />);
  setDark(dark);
  return { setDark };
}
