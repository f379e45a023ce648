import { mountPane } from "../../taskpane/mount";
import { excelWorkbook } from "./workbook";

function showNotice(id: "outside" | "too-old"): void {
  document.getElementById("loading")?.remove();
  document.getElementById(id)?.removeAttribute("hidden");
}

/** Judged by the background, which older builds give though they lack `isDarkTheme`. Some give no theme at all. */
function isDark(theme: Office.OfficeTheme | undefined): boolean {
  const green = /^#?..(..)..$/.exec(theme?.bodyBackgroundColor ?? "")?.[1];
  return green !== undefined && parseInt(green, 16) < 128;
}

async function start(): Promise<void> {
  if (typeof Office === "undefined") return showNotice("outside");
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Excel) return showNotice("outside");
  if (!Office.context.requirements.isSetSupported("ExcelApi", "1.13")) return showNotice("too-old");
  const element = document.getElementById("pane") as HTMLElement;
  mountPane(element, { workbook: excelWorkbook(), dark: isDark(Office.context.officeTheme) });
}

void start();
