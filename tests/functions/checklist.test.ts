import { readdirSync, readFileSync } from "node:fs";
import { asPassed, call } from "../../src/functions/call";
import { CATALOGUE } from "../../src/edition/catalogue";
import { BY_THE_BOOK, HouseRules } from "../../src/core/house-rules";
import { figuresOf } from "../../src/core/listing";
import { BOOKS } from "../../src/edition";

const NUMERIC = ["whole", "number", "rate", "money"];

const near = (value) =>
  Array.isArray(value) ? value.map(near) : typeof value === "number" ? expect.closeTo(value, 9) : value;

function expectSound(declaration, outcome) {
  if ("message" in outcome) return expect(outcome.message).toMatch(/\w/);
  expect(Array.isArray(outcome.value)).toBe(declaration.spills);
  const rows = declaration.spills ? outcome.value : [[outcome.value]];
  expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  expect(rows[0].length).toBeGreaterThan(0);
  const isSound = (cell) =>
    typeof cell === "string"
      ? !/\b(NaN|Infinity|undefined|null)\b/.test(cell)
      : cell === !!cell || Number.isFinite(cell);
  expect(rows.flat().filter((cell) => !isSound(cell))).toEqual([]);
}

describe.each(CATALOGUE.map((declaration) => [declaration.name, declaration] as const))("%s", (name, declaration) => {
  const args = Object.entries(declaration.args).map(([label, argument], at) => ({ label, ...argument, at }));
  const passed = asPassed(declaration, declaration.examples[0].args);
  const withArgument = ({ at, form }, cell) => {
    const shaped = form === "ranges" ? [[[cell]]] : form === "range" ? [[cell]] : cell;
    const outcome = call(
      declaration,
      passed.map((each, index) => (index === at ? shaped : each)),
    );
    expectSound(declaration, outcome);
    return outcome;
  };

  test("is declared by the conventions", () => {
    expect(name).toMatch(/^[A-Z]{3,}$/);
    expect(CATALOGUE.filter((other) => other.name === name)).toHaveLength(1);
    for (const text of [declaration.summary, ...args.map(({ help }) => help)]) expect(text).toMatch(/^\S.{2,252}\.$/);
    expect(args.map((each) => each.optional)).toEqual(args.map((each) => each.optional).sort());
    for (const { label, form, at } of args) {
      if (label === "houseRules" || form === "ranges") expect(at).toBe(args.length - 1);
      if (label === "rulebook") expect(at).toBe(0);
    }
  });

  test("gives its worked examples, and ignores Excel's extra invocation argument", () => {
    for (const example of declaration.examples) {
      const invocation: any = { functionName: name };
      expect(call(declaration, [...asPassed(declaration, example.args), invocation])).toEqual({
        value: near(example.gives),
      });
    }
  });

  test("reads 0, null and empty text as the same blank", () => {
    for (const argument of args) {
      const blank = withArgument(argument, null);
      expect(withArgument(argument, 0)).toEqual(blank);
      expect(withArgument(argument, "")).toEqual(blank);
    }
  });

  test("reads numeric text as the number", () => {
    const asText = passed.map((each) => (typeof each === "number" ? ` ${each}\u00a0` : each));
    expect(call(declaration, asText)).toEqual(call(declaration, passed));
  });

  test("names the argument that holds wrong text, an error or a number out of range", () => {
    for (const argument of args) {
      const named = { message: expect.stringMatching(new RegExp(`^${argument.label}\\b`)) };
      if (argument.form !== "ranges") expect(withArgument(argument, { error: "#N/A" })).toEqual(named);
      if (argument.form === "text" || argument.form === "ranges") withArgument(argument, "xyzzy plugh");
      else if (argument.form === "range") expect(withArgument(argument, "xyzzy plugh")).toBeDefined();
      else expect(withArgument(argument, "xyzzy plugh")).toEqual(named);
      if (NUMERIC.includes(argument.form))
        for (const far of [1e300, -1e300]) expect(withArgument(argument, far)).toEqual(named);
    }
  });

  test("gives a sound answer or a message at the edges", () => {
    expect.hasAssertions();
    for (const argument of args) for (const edge of [-1, 0.5, 1, 1e9, true]) withArgument(argument, edge);
  });
});

describe("rule tables", () => {
  const figures = BOOKS.flatMap(({ tables }) => tables).flatMap((listing) =>
    figuresOf(listing, BY_THE_BOOK).map((figure) => ({ listing, ...figure })),
  );

  test("every figure has a key of its own, which accepts the book's value", () => {
    expect(new Set(figures.map(({ key }) => key)).size).toBe(figures.length);
    const printed = figures.filter(({ value }) => value !== null);
    const rules = HouseRules.of(BOOKS, [printed]);
    const misread = printed.filter(({ listing, row, column, value }) => rules.figure(listing, row, column) !== value);
    expect(misread.map(({ key }) => key)).toEqual([]);
  });

  test("each that a book declares is exported, and is among the book's tables", async () => {
    const listed = BOOKS.flatMap(({ tables }) => tables);
    const files = readdirSync("src/books", { recursive: true }).filter((file: string) => file.endsWith(".ts"));
    for (const file of files) {
      const source = readFileSync(`src/books/${file}`, "utf8");
      for (const [, name] of source.matchAll(/const (\w+)[^=\n]* = (rule(Table|Grid|Figure|Switch)|openTable)\b/g)) {
        const { [name]: table } = await import(`../../src/books/${file}`);
        expect([file, name, listed.includes(table?.listing)]).toEqual([file, name, true]);
      }
    }
  });
});
