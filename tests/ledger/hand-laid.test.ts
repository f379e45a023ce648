import { reeve } from "../support/functions";

const income = (...args) => reeve("DOMAININCOME", ...args);
const column = (...cells) => cells.map((cell) => [cell]);

describe("a ledger laid out by hand", () => {
  const labels = ["rural", "borderland", "small town", "village", "mines"];
  const values = [4600, 800, 2400, 750, 200];

  test.each<[string, any[]]>([
    ["labels and values in turn", labels.flatMap((label, at) => [label, values[at]])],
    ["a column of labels and a column of values", [column(...labels), column(...values)]],
    ["a row of labels and a row of values", [[labels], [values]]],
    ["one range of two columns", [labels.map((label, at) => [label, values[at]])]],
    ["one range of two rows", [[labels, values]]],
    ["a bare number among them", [column(...labels.slice(1)), column(...values.slice(1)), 4600]],
    ["headings, gaps and a total", [column("People", ...labels, "", "Total"), column("", ...values, 0, 8750)]],
    ["a header row", [[["Item", "Month 10"], ...labels.map((label, at) => [label, values[at]])]]],
    ["months down the rows", [[["Month", "Confidence", ...labels]], [[10, 290, ...values]]]],
    [
      "a title above a header row",
      [[["Gullhaven", ""], ["Setting", "Value"], ...labels.map((label, at) => [label, values[at]])]],
    ],
    [
      "dashes, and a total by name",
      [column(...labels, "city", "losses", "Total people"), column(...values, "-", "–", 8550)],
    ],
    ["labels that say what they count", [column("Rural population", ...labels.slice(1)), column(...values)]],
    [
      "other spellings",
      [
        "Settled",
        "4,600",
        "BORDERLANDS",
        800,
        "small  towns",
        2400,
        "Villages",
        450,
        "village",
        300,
        "mine",
        "2000 sp",
      ],
    ],
    [
      "a table beside them",
      [
        [
          ["Hex", "Category", "People"],
          ["a", "rural", 4600],
        ],
        [labels.slice(1)],
        [values.slice(1)],
      ],
    ],
  ])("gives Gullhaven's Heard income from %s", (_, ranges) => expect(income("heard", ...ranges)).toBe(1883.5));

  test("gives Gullhaven's three months under Silver", () => {
    const rows = column(
      "rural",
      "small town",
      "village",
      "fishers",
      "mines",
      "industries",
      "tolls",
      "port",
      "month",
      "confidence",
      "losses",
    );
    const month = (...rest) => income("silver", rows, column(4570, 1800, 600, 750, 1200, 300, ...rest));
    expect([month(405, 132, 10, 290, ""), month(202.5, 84, 11, 290, 0), month(405, 168, 12, 300, 200)]).toEqual([
      7297, 7046.5, 7808.55,
    ]);
  });

  test("takes whole columns", () => {
    const whole = (cells) => Array.from({ length: 1_048_576 }, (_, at) => [cells[at] ?? 0]);
    expect(income("heard", whole(labels), whole(values))).toBe(1883.5);
  });

  test("a house-rule key is a label", () => {
    expect(income("heard", 4600, "heard.other revenue", "15%")).toBe(529);
    expect(income("heard", "large town", 5000, "heard.tax.large town", 0.4)).toBe(2600);
  });

  test("settings act only when given", () => {
    expect(income("silver", "fishers", 1000)).toBe(100);
    expect(income("silver", "fishers", 1000, "month", "winter")).toBe(50);
    expect(income("silver", "fishers", 1000, "month", "April")).toBe(150);
    expect(income("silver", "fishers", 1000, "month", "Apr")).toBe(150);
    expect(income("silver", 1000, [["tax level", "high"]])).toBe(1500);
    expect(income("silver", 1000, "mines", 600, "confidence", 199)).toBe(300);
  });

  test("under Heard, tolls are part of the 30% unless itemised", () => {
    expect(income("heard", 1000, "tolls", 40)).toBe(130);
    expect(income("heard", 1000, "tolls", 40, "heard.other revenue on", "itemised")).toBe(140);
  });

  test.each<[any[], RegExp]>([
    [[100, 200], /second number with no label/],
    [["rurel", 100], /"rurel" is not a known label. Did you mean rural\?/],
    [["town", 100], /could mean small town or large town/],
    [["rural"], /need a range of 1 by 1 values/],
    [
      [column("rural", "city", "mines"), column(1, 2)],
      /need a range of 3 by 1 values after them, and got one of 2 by 1/,
    ],
    [[column(1, 2, 3)], /has no labels before it/],
    [["rural", "many"], /^rural: "many" is not a number/],
    [["rural", -1], /^rural: -1 is out of range/],
    [["month", 13], /^month: 13 is out of range/],
    [["month", "Sviftmont"], /^month: "Sviftmont" is not a known month. Give its number/],
    [["confidence", 300, "confidence", 200], /^confidence: this is given twice/],
    [[column("rural", ""), column(1, 2)], /2 has no label beside it/],
    [["rural", { error: "#DIV/0!" }], /^rural: this holds the error #DIV\/0!/],
    [["heard.taxes.rurale.x", 1], /not a known house rule/],
  ])("refuses %j", (ranges, message) => expect(() => income("heard", ...ranges)).toThrow(message));
});
