const { availableParallelism } = require("node:os");

// Packages that ship only as ES modules.
const esModules =
  "lodash-es|kdbush|rbush|quickselect|nanoid|franc-min|trigram-utils|n-gram|collapse-white-space|strip-bom|uuid|github-slugger";

module.exports = {
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: ["/tests/browser/"],
  // Jest would leave one core idle, which is half of a small machine.
  maxWorkers: Math.min(availableParallelism(), 8),
  testTimeout: 120_000,
  // Jest puts a proxy before every global, which makes the busy ones several times slower to reach. Promise, Symbol and
  // the like are left out, since readable-stream declares them again.
  sandboxInjectedGlobals:
    "Array ArrayBuffer Date JSON Map Math Object Reflect RegExp Set WeakMap WeakSet isNaN isFinite parseFloat parseInt".split(
      " ",
    ),
  transform: { "\\.[jt]sx?$": "<rootDir>/scripts/jest-transform.js" },
  transformIgnorePatterns: [`/node_modules/(?!(.*/)?(${esModules})/)`],
};
