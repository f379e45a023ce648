import { type BrandVariants, createDarkTheme, createLightTheme, type Theme } from "@fluentui/react-components";

/** Excel's green, from darkest to lightest. */
const GREEN: BrandVariants = {
  10: "#03160b",
  20: "#052312",
  30: "#073119",
  40: "#094020",
  50: "#0a4f28",
  60: "#0c5f31",
  70: "#0e6d39",
  80: "#107c41",
  90: "#2a9157",
  100: "#55b17e",
  110: "#6fc293",
  120: "#8bd0a8",
  130: "#a5dcbc",
  140: "#bfe7d0",
  150: "#d6f0e1",
  160: "#ebf8f0",
};

export const LIGHT: Theme = createLightTheme(GREEN);
// Fluent's own choice of green is too faint on a hovered row.
export const DARK: Theme = {
  ...createDarkTheme(GREEN),
  colorBrandForeground1: GREEN[110],
  colorBrandForegroundLink: GREEN[110],
};
