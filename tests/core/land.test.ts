import { TERRAINS } from "../../src/core/land";

test("a slip for a word with two meanings offers both", () => {
  expect(() => TERRAINS.find("forrest")).toThrow("Did you mean light forest or heavy forest?");
});
