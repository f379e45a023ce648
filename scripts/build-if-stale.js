const { spawnSync } = require("node:child_process");
const { existsSync, readdirSync, statSync, utimesSync } = require("node:fs");
const path = require("node:path");

const root = path.join(__dirname, "..");
const FOLDERS = ["src", "assets"];
const FILES = ["manifest.xml", "docs/install.md", "package-lock.json", "tsconfig.json", "webpack.config.js"];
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

// This is also the `prepare` script, which `npm pack` and an install from git need, and `npm ci` does not.
if (process.env.npm_command !== "ci" && isStale()) {
  console.error("Building Reeve. This takes a minute or so, and happens again only when the source changes.");
  // A global install from git runs this without having installed the build tools.
  if (!existsSync(path.join(root, "node_modules/webpack")))
    run("npm ci --global=false --prefix=. --include=dev --no-audit");
  run("npm run --silent --global=false --prefix=. build");
  for (const file of BUILT) utimesSync(file, new Date(), new Date());
}
