import { house, reeve } from "../support/functions";

test("a price is rolled, checked and averaged on the table's own dice", () => {
  const rules = house({ "silver.dice.price": "1d4" });
  const price = (roll) => reeve("TRADEPRICE", "silk", "C", roll, null, null, null, rules);
  // Totals of 1, 2 and 3 all give 30%, and 4 gives 40%.
  expect([price(1), price(null)]).toEqual([300, 325]);
  expect(() => price(5)).toThrow("1d4 cannot roll 5");
});

test("a port rolls its dice for each point of Economics", () => {
  // The book's 126 is 12 for each of 10.5 points. 6d4 averages 15.
  expect(reeve("PORTFEE", "D", 2, 3, null, null, house({ "silver.dice.port fees": "2d4" }))).toBe(180);
});

test.each(["3d6+1", "11d10"])("%s is refused as a procedure's dice", (dice) => {
  expect(() => reeve("PORTFEE", "D", 2, 3, null, null, house({ "silver.dice.fair": dice }))).toThrow(/no modifier/);
});
