const base = require("./jest.config");

module.exports = {
  ...base,
  roots: ["<rootDir>/tests/browser"],
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  testTimeout: 300_000,
};
