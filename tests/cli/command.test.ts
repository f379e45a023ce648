import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { runCommand } from "../../src/cli/command";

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

test("--help explains both uses", async () => expect(await reeve("--help")).toMatch(/--port[^]*manifest --url/));

test.each([
  ["--prot 80", "Unknown option '--prot'. See reeve --help."],
  ["--port", "--port"],
  ["--port eighty", 'got "eighty"'],
  ["--port 80x", 'got "80x"'],
  ["--port 70000", "from 1 to 65535"],
  ["serve", 'There is no command "serve"'],
  ["manifest", "needs --url"],
  ["manifest --url http://example.org", "only from https://"],
  ["manifest --url https://example.org --port 1", "takes no --port"],
  ["--url https://example.org", "belongs to reeve manifest"],
])("reeve %s is refused", (line, message) => expect(reeve(line)).rejects.toThrow(message));
