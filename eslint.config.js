const js = require("@eslint/js");
const officeAddins = require("eslint-plugin-office-addins");
const reactHooks = require("eslint-plugin-react-hooks");
const globals = require("globals");
const ts = require("typescript-eslint");

const univer = { group: ["@univerjs/*"], message: "Only src/hosts/browser names Univer." };
const later = (...layers) => ({
  regex: `^(\\.\\./)+(${layers.join("|")})/`,
  message: "Imports run one way: rules, campaign, functions and workbook, taskpane, hosts.",
});
const layer = (folder, ...patterns) => ({
  files: [`src/${folder}/**`],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

module.exports = ts.config(
  { ignores: ["dist", "lib", "coverage", "test-results"] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.node },
    rules: { "@typescript-eslint/no-require-imports": "off" },
  },
  { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  {
    files: ["src/**"],
    extends: [ts.configs.strict],
    plugins: { "react-hooks": reactHooks },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/consistent-type-imports": ["error", { fixStyle: "inline-type-imports" }],
      "react-hooks/rules-of-hooks": "error",
      "react-hooks/exhaustive-deps": "error",
    },
  },
  {
    files: ["src/**"],
    ignores: ["src/hosts/excel/**"],
    rules: { "no-restricted-globals": ["error", "Excel", "Office", "OfficeExtension", "CustomFunctions"] },
  },
  {
    files: ["src/hosts/excel/**"],
    plugins: { "office-addins": officeAddins },
    rules: {
      "office-addins/call-sync-before-read": "error",
      "office-addins/load-object-before-read": "error",
      "office-addins/no-empty-load": "error",
    },
  },
  layer("rules", univer, later("campaign", "functions", "workbook", "taskpane", "hosts")),
  layer("campaign", univer, later("functions", "workbook", "taskpane", "hosts")),
  layer("functions", univer, later("workbook", "taskpane", "hosts")),
  layer("workbook", univer, later("functions", "taskpane", "hosts")),
  layer("taskpane", univer, later("hosts")),
  layer("hosts/excel", univer, later("browser")),
  layer("hosts/browser", later("excel")),
  layer("cli", univer),
);
