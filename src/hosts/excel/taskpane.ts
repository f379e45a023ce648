import { associateFunctions } from "./associate";
import { inTime } from "./batches";
import { saveInBrowser } from "./save-in-browser";
import { excelWorkbook } from "./workbook";

function showNotice(id: "outside" | "too-old" | "stuck"): void {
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
  // Not by loading functions.js, whose rules the pane would then fetch a second time.
  associateFunctions();
  const { host } = await Office.onReady();
  if (host !== Office.HostType.Excel) return showNotice("outside");
  if (!Office.context.requirements.isSetSupported("ExcelApi", "1.13")) return showNotice("too-old");
  const { mountPane } = await import("../../taskpane/mount");
  const element = document.getElementById("pane") as HTMLElement;
  mountPane(element, {
    workbook: excelWorkbook(),
    dark: isDark(Office.context.officeTheme),
    host: { saveInBrowser: saveInBrowser() },
  });
}

// Should it start after all, the pane takes the notice's place.
inTime(start()).catch((error: unknown) => {
  console.error(error);
  showNotice("stuck");
});
