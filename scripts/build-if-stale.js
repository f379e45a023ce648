const { spawnSync } = require("node:child_process");
const { existsSync, readdirSync, statSync, utimesSync } = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..");
const FOLDERS = ["src", "assets", "docs", "scripts/loaders"];
const FILES = ["manifest.xml", "README.md", "CHANGELOG.md", "package-lock.json", "tsconfig.json", "webpack.config.js"];
const BUILT = ["dist/index.html", "lib/reeve.js"].map((file) => path.join(root, file));

function isStale() {
  const within = (folder) =>
    readdirSync(path.join(root, folder), { recursive: true }).map((file) => `${folder}/${file}`);
  const newest = Math.max(
    ...[...FILES, ...FOLDERS.flatMap(within)].map((file) => statSync(path.join(root, file)).mtimeMs),
  );
  return BUILT.some((file) => !existsSync(file) || statSync(file).mtimeMs < newest);
}

/** Its output goes to stderr, since scripts read the file name that `npm pack` prints. */
function run(command) {
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function buildIfStale() {
  if (!isStale()) return;
  console.error("Building Reeve. This takes a minute or so, and happens again only when the source changes.");
  run("npm run --silent --global=false --prefix=. build");
  // webpack leaves a file alone when it has not changed.
  for (const file of BUILT) utimesSync(file, new Date(), new Date());
}

module.exports = { buildIfStale, root, run };
if (require.main === module) buildIfStale();
