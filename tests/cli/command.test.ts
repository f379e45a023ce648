import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import os, { tmpdir } from "node:os";
import path from "node:path";
import { runCommand } from "../../src/cli/command";

const registry = jest.requireActual("office-addin-dev-settings/lib/registry");
const root = mkdtempSync(path.join(tmpdir(), "reeve-"));
const servers: any[] = [];

beforeAll(() => {
  for (const file of ["manifest.xml", "package.json"]) copyFileSync(file, path.join(root, file));
  mkdirSync(path.join(root, "dist"));
  writeFileSync(path.join(root, "dist/index.html"), "The workbook");
});
afterEach(() => servers.splice(0).forEach((server) => server?.close()));
afterAll(() => rmSync(root, { recursive: true }));

async function reeve(line: string, where = root) {
  let printed = "";
  servers.push(await runCommand(line.split(" "), where, (text) => (printed += text)));
  return printed;
}

const statusOf = (port, file) =>
  new Promise((resolve) =>
    get({ host: "127.0.0.1", port, path: file, agent: false }, (answer) => resolve(answer.resume().statusCode)),
  );

test("reeve serves the site on loopback, prints its address, and serves nothing else", async () => {
  const printed = await reeve("--port 0");
  const { address, port } = servers[0].address();
  expect(address).toBe("127.0.0.1");
  expect(printed).toContain(`http://localhost:${port}/`);
  expect(await statusOf(port, "/?campaign=1")).toBe(200);
  for (const file of ["/missing.js", "/../package.json", "/%2e%2e/package.json", "/%"]) {
    expect(await statusOf(port, file)).toBe(404);
  }
});

test("a port in use is named", async () => {
  await reeve("--port 0");
  const { port } = servers[0].address();
  await expect(reeve(`--port ${port}`)).rejects.toThrow(`Port ${port} is in use`);
});

test("a missing build is explained", () => expect(reeve("--port 0", tmpdir())).rejects.toThrow("npm run build"));

test("reeve manifest prints one for the address", async () => {
  const manifest = await reeve("manifest --url https://example.org/reeve");
  expect(manifest).toContain('"https://example.org/reeve/taskpane.html"');
  expect(manifest).not.toContain("localhost");
});

describe("reeve install and uninstall", () => {
  const { platform } = process;
  const runOn = (value) => Object.defineProperty(process, "platform", { value });
  const ID = "7bf2d000-0c16-4e32-81a4-ba2eec916bdf";
  beforeEach(() => void jest.spyOn(os, "homedir").mockReturnValue(root));
  afterEach(() => (runOn(platform), jest.restoreAllMocks()));

  test("on a Mac put one manifest in Excel's folder, and take only that away", async () => {
    runOn("darwin");
    const folder = path.join(root, "Library/Containers/com.microsoft.Excel/Data/Documents/wef");
    mkdirSync(folder, { recursive: true });
    const another = readFileSync("manifest.xml", "utf8").replace(ID, ID.replace("7", "8"));
    writeFileSync(path.join(folder, "manifest.xml"), another);
    await reeve("install --url https://example.org/old");
    expect(await reeve("install --url https://example.org/reeve")).toContain("Reeve is installed");
    const ours = readdirSync(folder).filter((name) => name !== "manifest.xml");
    expect(ours.map((name) => readFileSync(path.join(folder, name), "utf8"))).toEqual([
      expect.stringContaining("https://example.org/reeve/taskpane.html"),
    ]);
    expect(await reeve("uninstall")).toContain("removed");
    expect(readdirSync(folder)).toEqual(["manifest.xml"]);
    expect(await reeve("uninstall")).toBe("Reeve was not installed.");
  });

  test("on Windows set and clear the developer key of the registry, by which any PC finds the add-in", async () => {
    runOn("win32");
    const values = new Map();
    jest.spyOn(registry, "addStringValue").mockImplementation(async (key, name, data) => {
      values.set(`${key.path}\\${name}`, data);
    });
    jest
      .spyOn(registry, "deleteValue")
      .mockImplementation(async (key, name) => void values.delete(`${key.path}\\${name}`));
    await reeve("install --url https://example.org/reeve");
    const [[name, file]] = values;
    expect(name).toBe(`HKCU\\SOFTWARE\\Microsoft\\Office\\16.0\\Wef\\Developer\\${ID}`);
    expect(readFileSync(file, "utf8")).toContain("https://example.org/reeve/taskpane.html");
    await reeve("uninstall");
    expect([values.size, existsSync(file)]).toEqual([0, false]);
  });

  test("elsewhere say what to do", async () => {
    runOn("linux");
    await expect(reeve("install --url https://example.org")).rejects.toThrow("only on Windows and on a Mac");
  });
});

test("--help explains each use", async () =>
  expect(await reeve("--help")).toMatch(/--port[^]*install --url[^]*uninstall[^]*manifest --url/));

test.each([
  ["--prot 80", "Unknown option '--prot'. See reeve --help."],
  ["--port", "--port"],
  ["--port eighty", 'got "eighty"'],
  ["--port 80x", 'got "80x"'],
  ["--port 70000", "from 1 to 65535"],
  ["serve", 'There is no command "serve"'],
  ["manifest", "needs --url"],
  ["install", "needs --url"],
  ["uninstall --port 1", "takes no options"],
  ["manifest --url http://example.org", "only from https://"],
  ["manifest --url https://example.org --port 1", "takes no --port"],
  ["--url https://example.org", "belongs to reeve manifest"],
])("reeve %s is refused", (line, message) => expect(reeve(line)).rejects.toThrow(message));
