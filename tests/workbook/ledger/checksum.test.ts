import { createHash } from "node:crypto";
import fc from "fast-check";
import { checksumOf } from "../../../src/workbook/records/seal";

const hashOf = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);

/** The checksum as version 1.0.0 defined it, with no short cut. */
function byDefinition(rows: Record<string, unknown>[]) {
  const texts = rows.map((row) =>
    Object.entries(row)
      .filter(([, cell]) => cell !== "" && cell !== null)
      .map(([header, cell]) => JSON.stringify([header, typeof cell === "number" ? +cell.toPrecision(14) : cell]))
      .sort(),
  );
  const sum = texts.reduce((sofar, pairs) => (sofar + parseInt(hashOf(JSON.stringify(pairs)), 16)) % 2 ** 48, 0);
  return `s${hashOf([rows.length, sum])}`;
}

test("a checksum is the same as by its definition, whatever the cells hold", () => {
  const cell = fc.oneof(
    fc.string(),
    fc.string({ unit: "binary" }),
    fc.constantFrom(null, true, -0, "a\\b\n", "\ud800", "×".repeat(9000), { error: "#N/A" }),
    fc.double(),
    fc.integer().map((hundredths) => hundredths / 100),
  );
  const header = fc.constantFrom("Line", "Line rule", "Lines", "Amount", "Month", "Month by name", 'My "own"');
  fc.assert(
    fc.property(fc.array(fc.dictionary(header, cell), { maxLength: 4 }), (rows) => {
      expect(checksumOf(rows)).toBe(byDefinition(rows));
    }),
    { seed: 1, numRuns: 200 },
  );
});
