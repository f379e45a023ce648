import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";
import { functionsJson } from "../../../src/functions/metadata";
import type { AddIn } from "./calculation";

/** The sets of the oldest Excel that the manifest admits. office.js itself refuses any call beyond them. */
const FLOOR = { ExcelApi: 13, SharedRuntime: 1, CustomFunctionsRuntime: 3, DelayForCellEdit: 1 };

function loadOfficeJs() {
  const page = new JSDOM('<script src="office.js"></script>', {
    url: "https://localhost/",
    runScripts: "outside-only",
  });
  const window: any = page.window;
  // Its timers only wait for a host that will never answer, and would keep the process alive.
  window.setTimeout = window.setInterval = () => 0;
  // With no host to name it, office.js would never load the Excel part. jsdom fetches nothing.
  for (const file of ["office.js", "excel-web-16.00.js"])
    window.eval(readFileSync(require.resolve(`@microsoft/office-js/dist/${file}`), "utf8"));
  const isSetSupported = (set: string, version = "1.1") => Number(String(version).split(".")[1]) <= (FLOOR[set] ?? 0);
  Object.assign(window.Office.context, {
    requirements: { isSetSupported },
    diagnostics: { platform: "Simulator", version: "0" },
  });
  window.OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
  window.OfficeExtension._testSetRichApiMessageReadyImpl(async () => {});
  Object.assign(globalThis, { Office: window.Office, CustomFunctions: window.CustomFunctions });
  return window;
}

/** Microsoft's own library. The hooks that join it to the simulator are private, so its version is pinned. */
export const { Excel, OfficeExtension, CustomFunctions } = loadOfficeJs();

/** The add-in that a script makes when it is run with the given `CustomFunctions`. */
export function addInOf(runScript: (customFunctions: object) => void): AddIn {
  const functions = {};
  const { Error, ErrorCode } = CustomFunctions;
  runScript({ Error, ErrorCode, associate: (id: string, run) => (functions[id] = run) });
  return { metadata: functionsJson("https://localhost:3000/"), functions, Error };
}

export const REEVE = addInOf((customFunctions) => {
  Object.assign(globalThis, { CustomFunctions: customFunctions });
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- It must load after its global is in place.
  require("../../../src/hosts/excel/functions");
});
