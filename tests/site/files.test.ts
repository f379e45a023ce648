import { existsSync, readFileSync } from "node:fs";
import { DEVELOPMENT_URL } from "../../src/cli/manifest";
import { siteFiles } from "../../src/site/files";

const BASE = "https://example.org/reeve/";
const hosted = siteFiles(".", BASE);

test("every function's help link opens its own entry", () => {
  const { functions } = JSON.parse(hosted["functions.json"]);
  expect(functions.length).toBeGreaterThan(100);
  for (const { name, helpUrl } of functions) {
    const [file, anchor] = helpUrl.replace(BASE, "").split("#");
    expect(hosted[file].includes(`<h3 id="${anchor}">${name}</h3>`)).toBe(true);
  }
});

test("every link and picture of the manual, and every search result, leads somewhere", () => {
  const isThere = (target) => {
    const [file, anchor] = target.split("#");
    if (file.startsWith("help/images/")) return existsSync(file.replace("help", "docs"));
    return file in hosted && (!anchor || hosted[file].includes(` id="${anchor}"`));
  };
  const links = Object.entries(hosted)
    .filter(([file]) => /^help.*html$/.test(file))
    .flatMap(([file, page]) =>
      [...page.split("<main>")[1].matchAll(/ (?:href|src)="(?!https?:)([^"]+)"/g)].map(([, link]) => [
        file,
        link.startsWith("#") ? file + link : `help/${link}`,
      ]),
    );
  const results = JSON.parse(hosted["help/search.json"]).map(({ id }) => ["search", `help/${id}`]);
  expect(Math.min(links.length, results.length)).toBeGreaterThan(200);
  expect([...links, ...results].filter(([, target]) => !isThere(target))).toEqual([]);
});

test("a hosted site offers its own manifest, with steps for each Excel", () => {
  expect(hosted["manifest.xml"]).toContain(`${BASE}taskpane.html`);
  expect(hosted["install.html"]).toMatch(/href="manifest.xml"[^]*Excel on the web[^]*for Windows[^]*for Mac/);
  expect(hosted["install.html"]).toContain(`reeve install --url ${BASE}`);
  expect(hosted["install.html"]).not.toMatch(/2021|Trusted Add-in Catalogs/);
  for (const file of ["manifest.xml", "functions.json", "install.html"])
    expect(hosted[file]).not.toContain("localhost");
});

test("a site built for no address says that it is not hosted", () => {
  expect(siteFiles(".", DEVELOPMENT_URL)["install.html"]).toContain("is not hosted");
});

test("the lock file names no registry, so that it installs from any", () => {
  expect(readFileSync("package-lock.json", "utf8").includes('"resolved"')).toBe(false);
});
