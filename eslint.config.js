const { readdirSync } = require("node:fs");
const js = require("@eslint/js");
const compat = require("eslint-plugin-compat");
const esX = require("eslint-plugin-es-x");
const officeAddins = require("eslint-plugin-office-addins");
const reactHooks = require("eslint-plugin-react-hooks");
const globals = require("globals");
const ts = require("typescript-eslint");
const { BOOK_FOLDERS, oneWayImports } = require("./scripts/lint/imports");

const BOOK_NAME = `/^(${readdirSync(`${__dirname}/src/books`).join("|")})$/`;
const COMPARISON = "BinaryExpression[operator=/^[!=]==$/]";
const COMPARING_A_BOOK = [
  `:matches(${COMPARISON}, SwitchCase, ArrayExpression) > Literal[value=${BOOK_NAME}]`,
  `:matches(${COMPARISON}, SwitchStatement) > MemberExpression[property.name="name"]:matches([object.name="book"], [object.property.name="book"])`,
].map((selector) => ({ selector, message: "Only a book's own folders compare its name. Give Rulebook a capability." }));

module.exports = ts.config(
  { ignores: ["dist", "lib", "coverage", "test-results"] },
  js.configs.recommended,
  ts.configs.recommended,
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
  { rules: { eqeqeq: "error", "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  {
    files: ["src/**"],
    ignores: ["src/hosts/excel/**"],
    rules: { "no-restricted-globals": ["error", "Excel", "Office", "OfficeExtension", "CustomFunctions"] },
  },
  {
    // Nothing beyond the engines in package.json's browserslist. Safari lacked these two parts of ES2022 until 16.4.
    files: ["src/**"],
    ignores: ["src/cli/**"],
    extends: [compat.configs["flat/recommended"], esX.configs["flat/restrict-to-es2022"]],
    // The plugin takes any variable named report for the browser API.
    settings: { lintAllEsApis: true, polyfills: ["Report"] },
    rules: { "es-x/no-regexp-lookbehind-assertions": "error", "es-x/no-class-static-block": "error" },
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
  {
    files: ["src/**"],
    plugins: { reeve: { rules: { "one-way-imports": oneWayImports } } },
    rules: { "reeve/one-way-imports": "error" },
  },
  {
    files: ["src/**"],
    ignores: [...BOOK_FOLDERS.map((folder) => `src/${folder}/**`), "src/core/books.ts"],
    rules: { "no-restricted-syntax": ["error", ...COMPARING_A_BOOK] },
  },
  {
    files: ["src/**"],
    ignores: ["src/hosts/browser/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { group: ["@univerjs/*"], message: "Only src/hosts/browser names Univer." },
            { regex: "^(\\.\\./)+browser/", message: "Neither host imports the other." },
          ],
        },
      ],
    },
  },
  {
    files: ["src/hosts/browser/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "^(\\.\\./)+excel/", message: "Neither host imports the other." }] },
      ],
    },
  },
);
