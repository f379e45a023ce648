import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { Tab } from "./tab";

const CACHE = path.join(__dirname, "../../../.cache/sample");
const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"];

function chromiumPath() {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((dir) => NAMES.map((name) => path.join(dir, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to the path of Chromium, Chrome or Edge.");
  return found;
}

/** Serves a build (dist, or REEVE_DIST) on loopback and starts Chromium. */
export async function startSite(folder = process.env.REEVE_DIST ?? path.join(__dirname, "../../../dist")) {
  if (!existsSync(path.join(folder, "index.html"))) throw new Error(`${folder} holds no build. Run npm run build.`);
  const server = createServer(sirv(folder, { dev: true }));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as any).port}/`;
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
  const faults: string[] = [];

  /** A browser profile with nothing stored, which notes page errors and blocks requests to any other address. */
  async function newProfile({
    dark = false,
    width = 1400,
    height = 900,
    touch = false,
    offline = false,
    assured = true,
    storageState = undefined,
  } = {}) {
    const profile = await browser.newContext({
      ...{ viewport: { width, height }, colorScheme: dark ? "dark" : "light", hasTouch: touch, isMobile: touch },
      storageState,
      // Storing the whole program would slow every test.
      serviceWorkers: offline ? "allow" : "block",
    });
    // Without this promise from the browser, each close downloads a backup.
    if (assured) await profile.addInitScript("if (navigator.storage) navigator.storage.persist = async () => true");
    profile.setDefaultTimeout(60_000);
    profile.on("weberror", (error) => faults.push(`Page error: ${error.error().stack}`));
    profile.on("console", (line) => line.type() === "error" && faults.push(`Console error: ${line.text()}`));
    await profile.route(
      (address) => !address.href.startsWith(url),
      (route) => {
        faults.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    return profile;
  }

  async function visit(page) {
    const tab = new Tab(page);
    await page.goto(url);
    await tab.opened();
    return tab;
  }

  /** The page as a first-time visitor gets it, which is with the Silver sample. */
  const firstVisit = async (options = {}) => visit(await (await newProfile(options)).newPage());

  /** What a first visit leaves in the browser's storage. It is made once for each build. */
  async function storedSample() {
    const build = createHash("sha256").update(readFileSync(path.join(folder, "index.html")));
    const file = path.join(CACHE, `${build.digest("hex").slice(0, 12)}.json`);
    if (!existsSync(file)) {
      const tab = await firstVisit();
      await tab.page.getByRole("tab", { name: "Gullhaven", exact: true }).waitFor();
      while (!(await tab.cell("Gullhaven!A3"))) await tab.page.waitForTimeout(100);
      await tab.saved();
      const { origins } = await tab.page.context().storageState({ indexedDB: true });
      await tab.page.context().close();
      mkdirSync(CACHE, { recursive: true });
      writeFileSync(`${file}.${process.pid}`, JSON.stringify(origins[0]));
      renameSync(`${file}.${process.pid}`, file);
    }
    return { cookies: [], origins: [{ ...JSON.parse(readFileSync(file, "utf8")), origin: new URL(url).origin }] };
  }

  /** The page on a second visit, with the Silver sample as the first left it, which halves the wait. */
  const open = async (options = {}) => firstVisit({ ...options, storageState: await storedSample() });

  /** An empty workbook, where the pane offers a sample or a new campaign. */
  async function openEmpty(options = {}) {
    const page = await (await newProfile(options)).newPage();
    // Storing the campaign's name beforehand spares each test the laying out of the sample.
    await page.route(`${url}blank`, (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto(`${url}blank`);
    await page.evaluate(`new Promise((resolve) => {
      const opening = indexedDB.open("reeve");
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("campaigns").put({ id: "test", name: "Test", openedAt: 0, declinedFile: true }, ["entry", "test"]);
      opening.onsuccess = () => resolve();
    })`);
    return visit(page);
  }

  return {
    url,
    server,
    browser,
    newProfile,
    firstVisit,
    open,
    openEmpty,
    /** Closes every page, and throws if any had an error or asked for another address. */
    async reset() {
      const found = faults.splice(0);
      for (const profile of browser.contexts()) await profile.close();
      faults.length = 0;
      if (found.length) throw new Error(found.join("\n"));
    },
    async stop() {
      await browser.close();
      server.close();
    },
  };
}

/** Call at the top of a test file: one server and browser for the file, and a check for page errors after each test. */
export function useSite() {
  const site = {} as Awaited<ReturnType<typeof startSite>>;
  beforeAll(async () => void Object.assign(site, await startSite()));
  afterEach(() => site.reset());
  afterAll(() => site.stop());
  return site;
}
