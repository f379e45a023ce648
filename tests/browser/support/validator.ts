import { spawnSync } from "node:child_process";
import path from "node:path";

const VALIDATOR = path.join(__dirname, "../../../node_modules/@ooxml-tools/validate/dist/npm/bin/ooxml-validate.js");

/** What the Open XML SDK finds wrong with a file. Expect nothing. */
export const schemaErrors = (file: string): unknown[] =>
  JSON.parse(spawnSync(process.execPath, [VALIDATOR, "--output-format", "json", file], { encoding: "utf8" }).stdout);
