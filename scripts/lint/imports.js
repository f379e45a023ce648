const { existsSync, readdirSync, readFileSync } = require("node:fs");
const path = require("node:path");
const ts = require("typescript");

const SOURCE = path.join(__dirname, "../../src");

/** Each may import only those before it. */
const LAYERS = ["core", "ledger", "functions", "books", "edition", "workbook", "taskpane", "hosts", "cli", "site"];

/** The only folders that know what is in a book. */
const BOOK_FOLDERS = ["books", "edition", "workbook/books", "taskpane/books"];

/** The folders from `src` down to a file, or to a folder's index. */
function foldersOf(file) {
  const isFolder = existsSync(path.join(file, "index.ts")) && ![".ts", ".tsx"].some((end) => existsSync(file + end));
  return path.relative(SOURCE, isFolder ? file : path.dirname(file)).split(path.sep);
}

/** The two sibling folders between which an import runs, if it does. */
function edgeOf(file, imported) {
  if (!imported.startsWith(".")) return undefined;
  const [from, to] = [foldersOf(file), foldersOf(path.resolve(path.dirname(file), imported))];
  const at = from.findIndex((folder, depth) => folder !== to[depth]);
  return at < 0 || !to[at] ? undefined : [from, to].map((folders) => folders.slice(0, at + 1).join("/"));
}

let graph;

function importsByFolder() {
  const found = new Map();
  for (const name of readdirSync(SOURCE, { recursive: true }).filter((each) => /\.tsx?$/.test(each))) {
    const file = path.join(SOURCE, name);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      const [from, to] = edgeOf(file, fileName) ?? [];
      if (from) found.set(from, (found.get(from) ?? new Set()).add(to));
    }
  }
  return found;
}

/** A chain of imports from one folder to another, if there is one. */
function chainBetween(from, to) {
  graph ??= importsByFolder();
  const chains = new Map([[from, [from]]]);
  for (const [folder, chain] of chains) {
    for (const next of graph.get(folder) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return chains.get(to);
}

function faultIn(file, imported) {
  const [from, to] = edgeOf(file, imported) ?? [];
  if (!from) return undefined;
  if (LAYERS.includes(from)) {
    if (LAYERS.indexOf(to) > LAYERS.indexOf(from)) return `Imports run one way: ${LAYERS.join(", ")}.`;
    const knowsBooks = BOOK_FOLDERS.some((folder) => `${foldersOf(file).join("/")}/`.startsWith(`${folder}/`));
    return to === "books" && !knowsBooks ? "Ask the domain's Rulebook, or src/edition, instead of a book." : undefined;
  }
  const chain = chainBetween(to, from);
  return chain && `These folders import each other: ${[from, ...chain].join(" → ")}.`;
}

/** An ESLint rule: layers import one way, and sibling folders form no cycle, even of types. */
const oneWayImports = {
  create: (context) => ({
    "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration"({ source }) {
      const message = source?.value && faultIn(context.filename, source.value);
      if (message) context.report({ node: source, message });
    },
  }),
};

module.exports = { BOOK_FOLDERS, oneWayImports };
