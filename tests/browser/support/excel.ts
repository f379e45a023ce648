import type { SimulatedExcel } from "../../support/excel";
import { hostlessOfficeJs } from "../../support/excel/script";

/** Opens the add-in's page, with `officeJs` served in place of the file on Microsoft's CDN. */
export async function openPane(site, officeJs: string, excel?: SimulatedExcel) {
  const page = await (await site.newProfile({ width: 350, height: 760 })).newPage();
  await page.route("**/hosted/office.js", (route) => route.fulfill({ contentType: "text/javascript", body: officeJs }));
  if (excel) await page.exposeFunction("roundTrip", (flags, body) => excel.roundTrip(flags, body));
  await page.goto(`${site.url}taskpane.html`);
  return page;
}

/** The real office.js, told that it is in Excel, with its requests sent to the simulator. */
export const inExcel = (background = "#FFFFFF") => `${hostlessOfficeJs()}
  Office.onReady = async () => ({ host: "Excel" });
  Office.context.officeTheme = { bodyBackgroundColor: "${background}" };
  OfficeExtension.SessionBase._overrideSession = {
    _resolveRequestUrlAndHeaderInfo: async () => ({ url: "simulator", headers: {} }),
    _createRequestExecutorOrNull: () => ({ executeAsync: (_, flags, { Body }) => roundTrip(flags, Body) }),
  };`;
