const base = require("./jest.config");

// The folders whose tests drive a workbook, a host or a process.
const slow = "browser|cli|files|hosts|site|workbook";

module.exports = {
  ...base,
  testPathIgnorePatterns: [`<rootDir>/tests/(${slow})/`, "<rootDir>/tests/compatibility/(format-|upgrade)"],
};
