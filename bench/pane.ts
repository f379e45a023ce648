import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import type { Workbook } from "../src/workbook/sheets/workbook";

/** As much of the tests' simulated Excel as the benchmark uses. */
export interface Simulator {
  readonly workbook: Workbook;
  /** Every round trip so far, with its size each way in bytes. */
  readonly trips: readonly { request: number; response: number }[];
  openPane(): Workbook;
}

/* eslint-disable @typescript-eslint/no-require-imports -- The tests are untyped, so an import would fail the type check. */
const { SimulatedExcel } = require("../tests/support/excel");
const { inExcel, openPane } = require("../tests/browser/support/excel");
const { startSite } = require("../tests/browser/support/site");

export const DIST = process.env.REEVE_DIST ?? "dist";
const PATIENCE = 300_000;

/** It refuses no size, so that any is weighed. Tables that grow by themselves would take it minutes to fill. */
export const newExcel = (): Simulator => new SimulatedExcel({ payloadLimit: Infinity, tablesGrow: false });

/** Resolves once the pane has gone `quiet` milliseconds without work of its own or a round trip. */
export async function atRest(page: Page, { trips }: Simulator, quiet = 1_500): Promise<void> {
  for (let seen = -1; seen !== trips.length;) {
    seen = trips.length;
    await sleep(quiet);
    await page.evaluate("new Promise((resolve) => requestIdleCallback(resolve))");
  }
}

/** As much of the tests' site in Chromium as the benchmark uses. */
export interface Site {
  openEmpty(): Promise<{
    readonly page: Page;
    menu(item: string): Promise<void>;
    switching(action: () => Promise<void>): Promise<void>;
    saved(): Promise<void>;
  }>;
  /** Of all Chromium's living processes. */
  cpuSeconds(): Promise<number>;
}

/** Serves the production build to Chromium, or the build in REEVE_DIST. */
export async function withSite<T>(work: (site: Site) => Promise<T>): Promise<T> {
  if (!process.env.REEVE_DIST) execFileSync(process.execPath, ["scripts/build-if-stale.js"], { stdio: "inherit" });
  const site = await startSite(DIST);
  const session = await (site.browser as Browser).newBrowserCDPSession();
  const cpuSeconds = async (): Promise<number> =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  try {
    return await work({ ...site, cpuSeconds });
  } finally {
    await site.stop();
  }
}

/** Opens the pane in Chromium, on the open month of a campaign in the simulated Excel. */
export const withPane = <T>(excel: Simulator, work: (page: Page) => Promise<T>): Promise<T> =>
  withSite(async (site) => {
    const page: Page = await openPane(site, inExcel(), excel);
    page.setDefaultTimeout(PATIENCE);
    await page.getByRole("button", { name: "Close month" }).waitFor();
    await atRest(page, excel);
    return work(page);
  });
