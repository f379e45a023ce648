// npm runs this for `npm pack` and an install from git, which need a build, and for `npm ci`, which does not.
const { existsSync, mkdirSync, realpathSync, unlinkSync } = require("node:fs");
const path = require("node:path");
const { buildIfStale, root, run } = require("./build-if-stale");

const { env } = process;

/**
 * For `npm install --global` from git, npm means to install a temporary clone's build tools, but instead links the
 * clone into the global folder. It then unpacks Reeve through that link, and deletes the clone.
 */
function mendGlobalInstallFromGit() {
  if (!existsSync(path.join(root, "node_modules"))) run("npm ci --global=false --prefix=. --include=dev --no-audit");
  // Set on the first of the two runs, while npm still needs its link.
  if (env._PACOTE_NO_PREPARE_) return;
  const installed = path.join(
    env.npm_config_global_prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules/reeve",
  );
  if (!existsSync(installed) || realpathSync(installed) !== root) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

if (env.npm_command !== "ci") {
  if (env.npm_config_global === "true" && path.basename(root).startsWith("git-clone")) mendGlobalInstallFromGit();
  buildIfStale();
}
