import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { tmpdir } from "node:os";
import path from "node:path";
import { Tab, useSite } from "./support";
import { paneOf } from "./support/pane";
import { startSite } from "./support/site";

const site = useSite();

const press = (tab, name) => tab.page.locator("#chrome").getByRole("button", { name, exact: true }).click();
const says = (tab, text) => tab.page.locator("#chrome").getByText(text).waitFor();
const closedMonths = async (tab) => (await tab.table("ReeveMonths")).rows.map(({ Month }) => Month);

test("a cell that is being typed outlasts a reload, and can be taken back; one given up with Esc does not", async () => {
  const tab = await site.open();
  const before = await tab.cell("Settlements!D4");
  const reload = () => tab.switching(() => tab.page.reload());
  await tab.saved();
  await tab.select("Settlements!D4");
  await tab.page.keyboard.type("2600");
  await says(tab, "Typing…");
  await reload();
  expect(await tab.cell("Settlements!D4")).toBe(2600);
  await says(tab, "It is now in Settlements!D4.");
  await press(tab, "Take it back");

  await tab.select("Settlements!D4");
  await tab.page.keyboard.type("9");
  await tab.page.keyboard.press("Escape");
  await tab.reload();
  expect(await tab.cell("Settlements!D4")).toBe(before);
});

test("where storage is not assured a close hands over a backup, which a visit that finds nothing can open", async () => {
  const tab = await site.open({ assured: false });
  const [backup] = await Promise.all([tab.page.waitForEvent("download"), paneOf(tab).closeMonth()]);
  expect(backup.suggestedFilename()).toMatch(/^Gullhaven \(sample\) [\d-]+ \d{4}\.xlsx$/);
  await says(tab, "a backup is in your downloads");

  const cleared = await site.firstVisit();
  await says(cleared, "This browser holds no campaign of yours");
  const [chooser] = await Promise.all([cleared.page.waitForEvent("filechooser"), press(cleared, "Open a backup…")]);
  await chooser.setFiles({ name: "Backup.xlsx", mimeType: "", buffer: readFileSync(await backup.path()) });
  await cleared.switching(() => cleared.page.getByRole("button", { name: "Open", exact: true }).click());
  expect(await closedMonths(cleared)).toEqual(["Y1 M10"]);
  expect(await cleared.sheet("Journal")).toEqual(await tab.sheet("Journal"));
});

test("a campaign kept in a file needs no backup, and the file follows it across a reload", async () => {
  const tab = await site.open({ assured: false });
  let downloads = 0;
  tab.page.on("download", () => downloads++);
  // No test can work the system's dialog, so it answers with a real file of the browser's own.
  const handle = `(await navigator.storage.getDirectory()).getFileHandle("Vale.xlsx", { create: true })`;
  await tab.page.evaluate(`void (showSaveFilePicker = async () => ${handle})`);
  await tab.menu("Keep in a file…");
  await says(tab, "Saved in this browser and its file");
  await tab.reload();
  await paneOf(tab).closeMonth();
  await says(tab, "Saved in this browser and its file");

  const bytes = await tab.page.evaluate(
    `(async () => [...new Uint8Array(await (await (await ${handle}).getFile()).arrayBuffer())])()`,
  );
  const file = { name: "Vale.xlsx", mimeType: "", buffer: Buffer.from(bytes as number[]) };
  await tab.page.locator("#chrome input[type=file]").setInputFiles(file);
  await tab.switching(() => tab.page.getByRole("button", { name: "Open", exact: true }).click());
  expect([await closedMonths(tab), downloads]).toEqual([["Y1 M10"], 0]);
});

test("a campaign deleted in one tab is gone from the other", async () => {
  const first = await site.openEmpty();
  const second = await first.page.context().newPage();
  await second.goto(first.page.url());
  await second.getByRole("button", { name: "Use it here" }).waitFor();
  await first.menu("Delete…");
  await first.switching(() => first.page.getByRole("button", { name: "Delete for good" }).click());
  await second.getByRole("heading", { name: "This campaign has been deleted" }).waitFor();
  await first.page.getByRole("button", { name: /^Campaign: / }).click();
  await first.page.getByRole("menuitemradio").first().waitFor();
  expect(await first.page.getByRole("menuitemradio").allTextContents()).toEqual(["Gullhaven (sample)"]);
});

test("after one visit it works with no server, and takes only a whole update, with the work kept", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "reeve-site-"));
  cpSync(process.env.REEVE_DIST ?? "dist", folder, { recursive: true });
  const own = await startSite(folder);
  const rewrite = (file, change) => {
    const text = change(readFileSync(path.join(folder, file), "utf8"));
    writeFileSync(path.join(folder, file), text);
  };
  try {
    const tab = await own.open({ offline: true });
    const { page } = tab;
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    const { port } = own.server.address() as any;
    own.server.close().closeAllConnections();
    await paneOf(tab).closeMonth();
    await tab.menu("Save a copy as .xlsx…");
    await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save", exact: true }).click()]);
    await tab.reload();
    expect(await closedMonths(tab)).toEqual(["Y1 M10"]);

    // The new worker is uploaded before the page that goes with it.
    const digest = (text) => createHash("sha256").update(text).digest("base64");
    const oldPage = readFileSync(path.join(folder, "index.html"), "utf8");
    const newPage = oldPage.replace("<body", "<body data-newer");
    rewrite("worker.js", (code) => code.replaceAll(digest(oldPage), digest(newPage)));
    await new Promise((resolve) => own.server.listen(port, "127.0.0.1", resolve as any));
    const look = () =>
      page.evaluate(`(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        await new Promise((resolve) => (installing.onstatechange = resolve));
        return installing.state;
      })()`);
    expect(await look()).toBe("redundant");
    rewrite("index.html", () => newPage);
    expect(await look()).toBe("installed");

    const other = new Tab(await page.context().newPage());
    await other.page.goto(own.url);
    expect(await other.page.locator("body[data-newer]").count()).toBe(0);
    await press(tab, "Save and update");
    await says(tab, "Close Reeve's other tabs");
    await other.page.close();

    await tab.select("Settlements!D4");
    await page.keyboard.type("2600");
    await tab.switching(() => press(tab, "Save and update"));
    expect(await page.locator("body[data-newer]").count()).toBe(1);
    expect([await tab.cell("Settlements!D4"), await closedMonths(tab)]).toEqual([2600, ["Y1 M10"]]);
  } finally {
    await own.stop();
    rmSync(folder, { recursive: true });
  }
}, 400_000);
