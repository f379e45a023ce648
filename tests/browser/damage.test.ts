import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

test("a typed-over header, an edited treasury, a blocked Budget and a circular input are each named and mended", async () => {
  const tab = await site.open();
  const gm = paneOf(tab);
  await gm.closeMonth();
  await gm.go("Month");
  const months = await tab.table("ReeveMonths");
  const close = months.place("Y1 M10", "Close");
  await tab.type({ ...close, row: close.row - 1 }, "oops");
  await gm.sees('now reads "oops"');
  await gm.press("Put the header back");
  await gm.shows("Opening treasury", "11,547.90 SP");

  await tab.type(months.place("Y1 M10", "Treasury"), 12547.9);
  await gm.press("Accept the edit");
  await gm.sees("Gullhaven: a receipt of 1,000 SP");
  await tab.pane.getByRole("alertdialog").getByRole("button", { name: "Accept the edit" }).click();
  await gm.sees("Adjustment to Y1 M10");
  expect((await tab.table("ReeveMonths")).rows).toEqual(months.rows);

  await tab.type("Budget!D6", 500);
  await gm.sees("typing in Budget!D6");
  await gm.press("Move it aside");
  await gm.button("Move it aside").waitFor({ state: "detached" });
  expect([await tab.cell("Budget!A3"), await tab.cell("Budget!H6")]).toEqual(["Domain", 500]);

  const at = (await tab.table("ReevePayments")).place("Adjustment to Y1 M10", "Amount");
  await tab.call("write", [{ kind: "cells", at, cells: [[{ formula: "=Budget!D4" }]] }]);
  await gm.sees("reads the budget in Budget!A3");
});
