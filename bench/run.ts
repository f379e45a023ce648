import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { build, type Plugin } from "esbuild";
import { answerOf } from "./child";
import type { Result } from "./figure";
import { hardware, scoreOf, textOf, writeFigures } from "./report";

const PARTS = ["edit", "sheets", "empire", "budget", "forecast", "close", "limit", "size"];
const USAGE = `Usage: npm run bench -- [${PARTS.join("] [")}] [--write | --profile FOLDER]`;
const ROOT = path.join(__dirname, "..");

// eslint-disable-next-line @typescript-eslint/no-require-imports -- A loader is untyped.
const plainFields = require("../scripts/loaders/plain-fields");

/** Gives Univer's engine the change that the site's build does. */
const asBuilt: Plugin = {
  name: "as built",
  setup: ({ onLoad }) =>
    onLoad({ filter: plainFields.ENGINE }, (file) => ({ contents: plainFields(readFileSync(file.path, "utf8")) })),
};

/** Bundles a part, since tsx wraps every function to keep its name, which the code that ships does not pay for. */
async function bundled(name: string, folder: string): Promise<string> {
  const outfile = path.join(folder, `${name}.cjs`);
  const contents = `import { part } from "./parts/${name}"; import { runPart } from "./child"; runPart(part);`;
  await build({
    stdin: { contents, resolveDir: __dirname },
    outfile,
    bundle: true,
    platform: "node",
    target: "es2022",
    define: { "process.env.NODE_ENV": '"production"' },
    external: ["jsdom", "playwright-core", "@microsoft/office-js"],
    plugins: [asBuilt],
    logLevel: "error",
  });
  return outfile;
}

async function measured(name: string, profiles: string | undefined): Promise<Result> {
  const folder = mkdtempSync(path.join(tmpdir(), "reeve-bench-"));
  try {
    const profiling = profiles ? ["--cpu-prof", `--cpu-prof-dir=${path.resolve(profiles)}`] : [];
    return await answerOf<Result>(`The ${name} part`, await bundled(name, folder), [], {
      cwd: ROOT,
      env: { ...process.env, NODE_PATH: path.join(ROOT, "node_modules") },
      execArgv: ["--expose-gc", "--max-old-space-size=4096", ...profiling],
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function main(): Promise<void> {
  const options = { write: { type: "boolean" }, profile: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.some((name) => !PARTS.includes(name)) || (values.write && values.profile)) throw new Error(USAGE);

  console.log(hardware());
  const results: Result[] = [];
  for (const name of positionals.length > 0 ? positionals : PARTS) {
    console.log(`\n${name}`);
    const result = await measured(name, values.profile);
    console.log(textOf(result));
    results.push(result);
    if (values.write) writeFigures(path.join(ROOT, "docs/performance.md"), name, result);
  }
  console.log(`\n${scoreOf(results)}`);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
