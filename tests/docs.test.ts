import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { generatedPages } from "../scripts/reference";
import { CATALOGUE } from "../src/edition/catalogue";

const read = (path) => readFileSync(path, "utf8").replace(/\r\n/g, "\n");
const pages = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".md"))
  .map((file) => join("docs", file).replace(/\\/g, "/"));

test("the generated pages are fresh: run `npm run docs` if not", async () => {
  const stale = Object.entries(await generatedPages()).filter(([path, text]) => read(path) !== text);
  expect(stale.map(([path]) => path)).toEqual([]);
});

test("the README lists every page", () => {
  expect(pages.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test.each(["README.md", ...pages])("%s links to files and names functions that exist", (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(links.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
  const named = [...read(page).matchAll(/REEVE\.([A-Z]+)\(/g)].map(([, name]) => name);
  expect(named.filter((name) => name !== "NAME" && !CATALOGUE.some((each) => each.name === name))).toEqual([]);
});
