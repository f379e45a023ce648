const base = require("./jest.config");

module.exports = { ...base, roots: ["<rootDir>/tests/browser"], testPathIgnorePatterns: [], maxWorkers: 1 };
