const { createHash } = require("node:crypto");
const { extname } = require("node:path");
const { transformSync, version } = require("esbuild");

const OPTIONS = {
  format: "cjs",
  target: "node20",
  jsx: "automatic",
  sourcemap: "inline",
  // Jest loads modules through its own require.
  supported: { "dynamic-import": false },
};

/** Strips types for Jest, several times faster than tsc. Unlike Babel, it does not lift `jest.mock` above imports. */
module.exports = {
  process: (source, file) =>
    transformSync(source, {
      ...OPTIONS,
      loader: { ".ts": "ts", ".tsx": "tsx" }[extname(file)] ?? "js",
      sourcefile: file,
    }),
  getCacheKey: (source, file) =>
    createHash("sha256")
      .update(JSON.stringify([version, OPTIONS, file, source]))
      .digest("hex"),
};
