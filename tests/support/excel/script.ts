import { readFileSync } from "node:fs";

/** The sets of the oldest Excel that the manifest admits. office.js itself refuses any call beyond them. */
const FLOOR = { ExcelApi: 13, SharedRuntime: 1, CustomFunctionsRuntime: 3, DelayForCellEdit: 1 };

const source = (file: string) =>
  JSON.stringify(readFileSync(require.resolve(`@microsoft/office-js/dist/${file}`), "utf8"));

/**
 * A script that loads Microsoft's office.js and its Excel part into a page with no Excel behind it. The hooks that it
 * sets are private, so the library's version is pinned. While it loads it gets no timers and can add no script to the
 * page: it would only wait for a host that never answers.
 */
export const hostlessOfficeJs = () => `{
  const timers = { setTimeout, setInterval };
  window.setTimeout = window.setInterval = document.head.appendChild = () => 0;
  window.eval(${source("office.js")});
  window.eval(${source("excel-web-16.00.js")});
  Object.assign(window, timers);
  delete document.head.appendChild;

  const floor = ${JSON.stringify(FLOOR)};
  const isSetSupported = (set, version = "1.1") => Number(String(version).split(".")[1]) <= (floor[set] ?? 0);
  Office.context.requirements = { isSetSupported };
  Office.context.diagnostics = { platform: "Simulator", version: "0" };
  OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
  OfficeExtension._testSetRichApiMessageReadyImpl(async () => {});
}`;
