import type { Style } from "./workbook";

/** What a sheet is for, which sets its colours: typed by the GM, worked out live, or written once by Reeve. */
export type Purpose = "input" | "result" | "record";

export const COLORS = {
  input: "#8a5a14",
  result: "#1f5c45",
  record: "#44505e",
  /** Blue figures are the bookkeeper's sign for "typed, not worked out". */
  typed: "#1c46a8",
  inputFill: "#fff9e8",
  totalFill: "#e8f1ec",
  quiet: "#666a70",
  rule: "#c9cdd2",
  problem: "#a4262c",
  problemFill: "#fde7e9",
} as const;

/** Pale, since some hosts fill the whole tab with it. */
export const TAB_COLORS: Readonly<Record<Purpose, string>> = { input: "#f1dfb8", result: "#c3e0d1", record: "#d3d9e0" };

export const FORMATS = {
  text: "@",
  whole: "#,##0",
  money: "#,##0.00",
  rate: "0.0%",
} as const;

export const HELP: Style = { italic: true, color: COLORS.quiet };
export const TYPED: Style = { color: COLORS.typed, fill: COLORS.inputFill };
export const TOTAL = { bold: true, fill: COLORS.totalFill } as const satisfies Style;
export const PROBLEM = { color: COLORS.problem, fill: COLORS.problemFill } as const satisfies Style;

export const titleStyle = (purpose: Purpose): Style => ({ bold: true, size: 16, color: COLORS[purpose] });

export const headerStyle = (purpose: Purpose): Style => ({ bold: true, color: "#ffffff", fill: COLORS[purpose] });
