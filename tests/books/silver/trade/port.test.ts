import { house, reeve } from "../../../support/functions";

const GULLHAVEN = "basic dock, standard dock, basic drydock, customs house, market, harbor master";
const figures = (...args) => Object.fromEntries(reeve("PORTWORKS", ...args));

test("Gullhaven's port takes 132, 84 and 168 on rolls of 11, 7 and 14, and costs 115 and 100", () => {
  expect([11, 7, 14].map((roll) => reeve("PORTFEE", "D", null, 3, roll, GULLHAVEN))).toEqual([132, 84, 168]);
  expect(figures("D", GULLHAVEN, 20)).toMatchObject({ "Upkeep a month": 115, "Dockhands a month": 100 });
});

test.each([
  ["F", 1, 1, 0, "offshore only", 1],
  ["E", 3, 1, 2300, 80, 3],
  ["D", 6, 2, 7000, 120, 3],
  ["C", 12, 3, 21000, 140, 3],
  ["B", 25, 5, 49000, 160, 5],
  ["A", 50, 8, 109000, "any", 8],
])(
  "class %s multiplies by %d, and its works add up from the classes below",
  (letter, times, ships, cost, hull, fleet) => {
    expect(reeve("PORTFEE", `class ${letter}`, 1, 1, 1)).toBe(times);
    expect(figures(letter)).toMatchObject({
      Throughput: ships,
      "Cost to build": cost,
      "Largest ship (hull points)": hull,
      "Ships to blockade it": fleet,
    });
  },
);

test("a class E port averages 31.5 against 45 of upkeep", () => {
  expect([reeve("PORTFEE", "E", null, 3), figures("E")["Upkeep a month"]]).toEqual([31.5, 45]);
});

test("a ship must fit both the class and the best dock", () => {
  expect(figures("B", "basic dock")["Largest ship (hull points)"]).toBe(120);
});

test("the exchange and customs enforcement multiply the fees, each once", () => {
  const works = [["Trading Exchange"], ["customs enforcement, customs enforcement"]];
  expect(reeve("PORTFEE", "A", 8, 6, 20, works)).toBe(14400);
});

test("the lighthouse helps navigation like the other aids, and each warehouse saves a quarter of a raid's loss", () => {
  expect(figures("C", "lighthouse, pilots guild, chart repository, warehouse, warehouse")).toMatchObject({
    "Help to Navigation": 6,
    "Share of raid losses saved": 0.5,
  });
});

test("one house rule makes a class D port net 415 a month", () => {
  expect(reeve("PORTFEE", "D", 2, 3, null, null, house({ "silver.port income": 5 })) - 215).toBe(415);
});

test("Gullhaven lacks four works and a garrison for class C", () => {
  expect(reeve("PORTNEEDS", "D", GULLHAVEN, 20, 30).map(([what, cost]) => [what, cost])).toEqual([
    ["For class C", "Cost"],
    ["Deep dock", 3000],
    ["Full drydock", 5000],
    ["Warehouse complex", 3000],
    ["Merchant guild hall", 3000],
    ["20 more fighters in garrison", ""],
    [expect.stringMatching(/national charter/), ""],
    ["Total", 14000],
  ]);
});

test("a blockade takes a point of Economics a month after the first, and stores put that off", () => {
  expect([1, 2, 3, 9].map((month) => reeve("BLOCKADE", 4, month))).toEqual([4, 3, 2, 1]);
  expect([3, 4].map((month) => reeve("BLOCKADE", 4, month, 2))).toEqual([4, 3]);
});

test("an impossible roll, an unclear work and too much throughput are refused", () => {
  expect(() => reeve("PORTFEE", "D", 2, 3, 19)).toThrow(/^roll: 3d6 cannot roll 19/);
  expect(() => reeve("PORTFEE", "D", 2, 3, 11, "dock")).toThrow(/^works: "dock" could mean basic dock/);
  expect(() => reeve("PORTFEE", "D", 11, 3)).toThrow(/^throughput/);
});
