import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";
import { OfficeAddinManifest } from "office-addin-manifest";
import { DEVELOPMENT_URL, manifestFor } from "../../../src/cli/manifest";
import { ADD_IN, NAMESPACE } from "../../../src/functions/declare";

const template = readFileSync("manifest.xml", "utf8");
const parsed = (xml): Document => new JSDOM(xml, { contentType: "text/xml" }).window.document;
const manifest = parsed(template);
const all = (name, within: Document | Element = manifest) => [...within.getElementsByTagName(name)];
const valueOf = (element) => element.getAttribute("DefaultValue");
const resources = all("*", all("Resources")[0]).filter((element) => element.hasAttribute("id"));
const resourceOf = (element) => resources.find(({ id }) => id === element.getAttribute("resid"));
const urlsIn = (document) =>
  all("*", document)
    .map(valueOf)
    .filter((value) => value?.includes("://"));

describe("manifest.xml", () => {
  test("is read by Microsoft's tool as the add-in that saved files name", async () => {
    expect(await OfficeAddinManifest.readManifestFile("manifest.xml")).toMatchObject({
      ...ADD_IN,
      hosts: ["Workbook"],
    });
  });

  test.each([
    [
      "OfficeApp",
      "Id Version ProviderName DefaultLocale DisplayName Description IconUrl HighResolutionIconUrl SupportUrl " +
        "Hosts Requirements DefaultSettings Permissions VersionOverrides",
    ],
    ["VersionOverrides", "Hosts Resources"],
    ["Host", "Runtimes AllFormFactors DesktopFormFactor"],
    ["ExtensionPoint", "Script Page Metadata Namespace"],
    ["DesktopFormFactor", "GetStarted FunctionFile ExtensionPoint"],
    ["GetStarted", "Title Description LearnMoreUrl"],
    ["Group", "Label Icon Control"],
    ["Control", "Label Supertip Icon Action"],
    ["Resources", "bt:Images bt:Urls bt:ShortStrings bt:LongStrings"],
  ])("%s has its children in Microsoft's order", (name, order) => {
    const { children } = all(name).find((element) => element.children.length);
    expect([...children].map(({ tagName }) => tagName).join(" ")).toBe(order);
  });

  test("each resource id is short, defined once, used, and of the kind that its user needs", () => {
    const users = all("*").filter((element) => element.hasAttribute("resid"));
    expect(resources.map(({ id }) => id).sort()).toEqual(
      [...new Set(users.map((each) => each.getAttribute("resid")))].sort(),
    );
    expect(resources.filter(({ id }) => id.length > 32)).toEqual([]);
    const short = "bt:ShortStrings";
    const kinds = {
      "bt:Image": "bt:Images",
      Label: short,
      Title: short,
      Namespace: short,
      Description: "bt:LongStrings",
    };
    for (const user of users) expect(resourceOf(user).parentElement.tagName).toBe(kinds[user.tagName] ?? "bt:Urls");
  });

  test("its texts are within their limits", () => {
    const longest = (elements) => Math.max(...elements.map((element) => valueOf(element).length));
    expect(longest([...all("DisplayName"), ...all("bt:ShortStrings")[0].children])).toBeLessThanOrEqual(125);
    expect(longest([all("Description")[0], ...all("bt:LongStrings")[0].children])).toBeLessThanOrEqual(250);
    expect(all("Id")[0].textContent).toMatch(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);
    expect(all("Version")[0].textContent).toMatch(/^[1-9]\d{0,4}(\.\d{1,5}){3}$/);
  });

  test("the pane, the ribbon and the functions share one long-lived runtime", () => {
    const [runtime] = all("Runtime");
    const sharers = [all("Page")[0].firstElementChild, all("FunctionFile")[0], all("Action")[0].firstElementChild];
    expect(sharers.map(resourceOf)).toEqual(Array(3).fill(resourceOf(runtime)));
    expect(valueOf(resourceOf(runtime))).toBe(valueOf(all("DefaultSettings")[0].firstElementChild));
    expect(runtime.getAttribute("lifetime")).toBe("long");
    expect(valueOf(resourceOf(all("Namespace")[0]))).toBe(NAMESPACE);
    expect(all("Set").map((set) => `${set.getAttribute("Name")} ${set.getAttribute("MinVersion")}`)).toEqual([
      "SharedRuntime 1.1",
      "ExcelApi 1.13",
    ]);
  });

  test("each icon is a PNG of the size that it is named for", () => {
    const ribbon = all("Icon").flatMap((icon) => [...icon.children]);
    const icons = [
      ...ribbon.map((image) => [resourceOf(image), Number(image.getAttribute("size"))] as const),
      [all("IconUrl")[0], 32] as const,
      [all("HighResolutionIconUrl")[0], 64] as const,
    ];
    expect(icons.map(([, size]) => size)).toEqual([16, 32, 80, 16, 32, 80, 32, 64]);
    for (const [element, size] of icons) {
      const png = readFileSync(valueOf(element).slice(DEVELOPMENT_URL.length));
      expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", size, size]);
    }
  });

  test("the pane's page loads office.js from Microsoft, in its head", () => {
    const { head } = new JSDOM(readFileSync("src/hosts/excel/taskpane.html", "utf8")).window.document;
    expect(all("script", head).map((script) => script.getAttribute("src"))).toEqual([
      "https://appsforoffice.microsoft.com/lib/1/hosted/office.js",
    ]);
  });
});

describe("a manifest for a hosted copy", () => {
  test.each([
    ["https://example.org/reeve", "https://example.org/reeve/"],
    ["HTTPS://Example.org", "https://example.org/"],
    ["https://example.org/d&d's $& ledger/", "https://example.org/d&d's%20$&%20ledger/"],
    ["http://localhost:8080", "http://localhost:8080/"],
  ])("at %s points every address there", (typed, base) => {
    const expected = urlsIn(manifest).map((url) => base + url.slice(DEVELOPMENT_URL.length));
    expect(urlsIn(parsed(manifestFor(template, typed)))).toEqual(expected);
  });

  test.each([
    ["example.org/reeve", /give a whole one/],
    ["http://example.org/", /only from https/],
    ["https://gm:secret@example.org/", /^Reeve's address cannot hold a user name or password/],
    ["https://example.org/?v=2", /no \? or # part/],
    ["https://example.org/index.html", /names a file/],
    [`https://example.org/${"a".repeat(2000)}`, /longer than 2000/],
  ])("is refused for bad address %#", (typed, reason) => {
    expect(() => manifestFor(template, typed)).toThrow(reason);
  });
});
