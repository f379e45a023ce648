import { JSDOM } from "jsdom";
import type { AddIn } from "./calculation";
import { hostlessOfficeJs } from "./script";
import { functionsJson } from "../../../src/edition/metadata";

function loadOfficeJs() {
  const page = new JSDOM('<script src="office.js"></script>', {
    url: "https://localhost/",
    runScripts: "outside-only",
  });
  const window: any = page.window;
  window.eval(hostlessOfficeJs());
  Object.assign(globalThis, { Office: window.Office });
  return window;
}

/** Microsoft's own library. */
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
