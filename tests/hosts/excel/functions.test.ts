import { CATALOGUE } from "../../../src/edition/catalogue";
import { messageAt } from "../../../src/hosts/excel/runtime";
import { CustomFunctions, REEVE } from "../../support/excel/office";
import { declarationOf } from "../../support/functions";
import { functionsJson } from "../../../src/edition/metadata";

describe("functions.json", () => {
  const json = JSON.parse(JSON.stringify(functionsJson("https://example.org/reeve/")));
  const entry = (id) => json.functions.find((each) => each.id === id);
  const keysOutside = (object, known) => Object.keys(object).filter((key) => !known.split(" ").includes(key));

  test("lists the catalogue, lets errors through, and asks for nothing that perpetual Excel lacks", () => {
    expect(json.functions.map(({ id }) => id)).toEqual(CATALOGUE.map(({ name }) => name));
    expect({ ...json, functions: [] }).toEqual({ allowErrorForDataTypeAny: true, functions: [] });
  });

  test("every entry keeps Microsoft's rules", () => {
    for (const each of json.functions) {
      const { id, name, description, helpUrl, options, parameters, result } = each;
      expect(keysOutside(each, "id name description helpUrl options parameters result")).toEqual([]);
      expect([id, name]).toEqual([expect.stringMatching(/^[A-Z]{3,64}$/), id]);
      expect(description).toMatch(/^.{1,255}$/);
      expect(helpUrl).toBe(`https://example.org/reeve/help/functions.html#${id.toLowerCase()}`);
      expect(options).toEqual({ requiresAddress: true });
      expect(parameters.length).toBeLessThanOrEqual(128);
      for (const shape of [result, ...parameters])
        expect(shape).toMatchObject({ type: "any", dimensionality: expect.stringMatching(/^(scalar|matrix)$/) });
      parameters.forEach((parameter, at) => {
        expect(keysOutside(parameter, "name description type dimensionality optional repeating")).toEqual([]);
        expect(parameter.name).toMatch(/^[a-z][A-Za-z\d]{0,63}$/);
        expect(parameter.description).toMatch(/^.{1,255}$/);
        if (parameter.repeating) expect(at).toBe(parameters.length - 1);
        if (parameters[at - 1]?.optional) expect(parameter.optional).toBe(true);
      });
    }
  });

  test("ranges, repeats and spills are matrices", () => {
    const shapes = (id) => entry(id).parameters.map((each) => `${each.dimensionality}${each.repeating ? "…" : ""}`);
    expect(shapes("OVERHEAD")).toEqual(["matrix", "scalar", "scalar", "matrix"]);
    expect(shapes("BUDGET")).toEqual(["scalar", "matrix…"]);
    expect(["OVERHEAD", "BUDGET"].map((id) => entry(id).result.dimensionality)).toEqual(["scalar", "matrix"]);
  });
});

describe("the functions as Excel calls them", () => {
  const { OVERHEAD, ROLL } = REEVE.functions;
  function thrownBy(work) {
    try {
      work();
    } catch (error) {
      expect(error).toBeInstanceOf(CustomFunctions.Error);
      return `${error.code} ${error.message}`;
    }
  }

  test("the invocation is never taken for an argument, even under older metadata with fewer of them", () => {
    expect(OVERHEAD([[7000]], null, null, null, { address: "Sheet1!A1" })).toBe(4200);
    expect(OVERHEAD([[7000]], { address: "Sheet1!A1" })).toBe(4200);
    expect(OVERHEAD([[7000]])).toBe(4200);
  });

  test("an error in a cell is named, alone or deep in a repeating range", () => {
    const error = new CustomFunctions.Error("#N/A");
    expect(thrownBy(() => OVERHEAD([[7000]], error, null, null, {}))).toBe("#VALUE! kind: this holds the error #N/A.");
    expect(thrownBy(() => ROLL("1d6", [[[1, error]]], {}))).toBe("#VALUE! key: this holds the error #N/A.");
  });

  test.each(["'Anne''s land'!B3", "'[Realm.xlsx]Anne''s land'!B3"])("a message is kept for %s", (address) => {
    const place = { sheet: "Anne's land", row: 2, column: 1 };
    thrownBy(() => OVERHEAD([["much"]], { address }));
    expect(messageAt(place)).toMatch(/^netIncome: /);
    OVERHEAD([[1]], { address });
    expect(messageAt(place)).toBeUndefined();
  });

  test("a bug in Reeve says that it is one", () => {
    const run = jest.spyOn(declarationOf("OVERHEAD"), "run").mockImplementation(() => JSON.parse("{"));
    expect(thrownBy(() => OVERHEAD([[1]], {}))).toMatch(/^#VALUE! This is a fault in Reeve.*SyntaxError/);
    run.mockRestore();
  });
});
