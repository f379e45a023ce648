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
  // Jest puts a proxy before every global, which makes the busy ones several times slower to reach.
  sandboxInjectedGlobals:
    "Array ArrayBuffer Boolean Date Error JSON Map Math Number Object Promise Reflect RegExp Set String Symbol Uint8Array WeakMap WeakSet isNaN isFinite parseFloat parseInt".split(
      " ",
    ),
  transform: { "\\.[jt]sx?$": "<rootDir>/scripts/jest-transform.js" },
  transformIgnorePatterns: [`/node_modules/(?!(.*/)?(${esModules})/)`],
};
