import { readFileSync } from "node:fs";
import { DEVELOPMENT_URL } from "../../src/cli/manifest";
import { siteFiles } from "../../src/site/files";

const BASE = "https://example.org/reeve/";
const hosted = siteFiles(".", BASE);

test("every function's help link opens its own entry", () => {
  const { functions } = JSON.parse(hosted["functions.json"]);
  expect(functions.length).toBeGreaterThan(100);
  for (const { name, helpUrl } of functions) {
    const [file, anchor] = helpUrl.replace(BASE, "").split("#");
    expect(hosted[file].includes(`<article id="${anchor}"><h3>${name}</h3>`)).toBe(true);
  }
});

test("a hosted site offers its own manifest, with steps for each Excel", () => {
  expect(hosted["manifest.xml"]).toContain(`${BASE}taskpane.html`);
  expect(hosted["install.html"]).toMatch(/href="manifest.xml"[^]*Excel on the web[^]*for Windows[^]*for Mac/);
  expect(hosted["install.html"]).toContain(`reeve install --url ${BASE}`);
  expect(hosted["install.html"]).not.toMatch(/2021|Trusted Add-in Catalogs/);
  for (const text of Object.values(hosted)) expect(text.includes("localhost")).toBe(false);
});

test("a site built for no address says that it is not hosted", () => {
  expect(siteFiles(".", DEVELOPMENT_URL)["install.html"]).toContain("is not hosted");
});

test("the lock file names no registry, so that it installs from any", () => {
  expect(readFileSync("package-lock.json", "utf8").includes('"resolved"')).toBe(false);
});
