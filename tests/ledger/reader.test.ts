import { readMonth } from "../../src/core/calendar";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { problemsOf, rangesOf, vale } from "../support/campaign";
import { house, reeve } from "../support/functions";
import { readDraft } from "../../src/edition/drafts";

const HEADER = ["Hex", "Count", "Category", "Terrain", "Features", "People"];
const ROWS = [
  ["0101", 2, "rural", "plains", "coast, road", ""],
  ["0102", "", "borderland", "hills", "", ""],
  ["Île d'Or", "", "rural", "", "", 1200],
];
/** Silver: 2 × 700 + 175 + 1,200. */
const INCOME = 2775;
const income = (...ranges) => reeve("DOMAININCOME", "silver", ...ranges);
const eachCell = (rows, change) => rows.map((row) => row.map(change));

describe("a table as people keep it gives the clean result", () => {
  const blank = HEADER.map(() => "");
  const titled = (text) => [text, ...blank.slice(1)];
  test.each<[string, any[][]]>([
    ["clean", [HEADER, ...ROWS]],
    ["a title and a note above", [titled("Hexes"), titled("as of spring"), blank, HEADER, ...ROWS]],
    ["empty rows", [HEADER, blank, ROWS[0], blank, ROWS[1], ROWS[2], blank]],
    ["blanks as 0", eachCell([HEADER, ...ROWS, blank], (cell) => cell || 0)],
    ["blanks as null", eachCell([HEADER, ...ROWS, blank], (cell) => cell || null)],
    ["reversed columns", [HEADER, ...ROWS].map((row) => [...row].reverse())],
    [
      "the GM's own columns, errors and all",
      [["Lord", ...HEADER, "x"], ...ROWS.map((r) => ["Al", ...r, { error: "#N/A" }])],
    ],
    ["capitals", eachCell([HEADER, ...ROWS], (cell) => String(cell).toUpperCase())],
    [
      "stray and non-breaking spaces",
      eachCell([HEADER, ...ROWS], (cell) => ` ${String(cell).replace(" ", "\u00a0 ")}\u00a0`),
    ],
    ["numbers as text", [HEADER, ROWS[0], ROWS[1], ["x", "1", "settled", "", "", "1,200"]]],
    [
      "other words for headers",
      [["Hex no.", "count", "Category", "Terrain", "Feature", "Population (1000 AC)"], ...ROWS],
    ],
    ["a totals row", [HEADER, ...ROWS, ["Total", 4, "", "", "", 1200]]],
    ["a totals row in German", [HEADER, ...ROWS, ["Summe", 4, "", "", "", 1200]]],
    ["a totals row labelled in another column", [HEADER, ...ROWS, ["", "", "", "", "Total:", 1200]]],
    ["a totals row with no label", [HEADER, ...ROWS, ["", 2, "", "", "", 1200]]],
    ["a totals row under any name", [HEADER, ...ROWS, ["Barony total", 4, "", "", "", "1,200"]]],
    ["a totals row that is out of date", [HEADER, ...ROWS, ["Total land", "", "", "", "", 999]]],
    ["a totals row named All", [HEADER, ...ROWS, ["All hexes", "", "", "", "", 1200]]],
    [
      "Excel's subtotals",
      [HEADER, ROWS[0], ["", 2, "rural Total", "", "", 0], ROWS[1], ROWS[2], ["", "", "rural Total", "", "", 1200]],
    ],
    ["a title that reads like a header", [["Hexes", "", "Domain", "Vale", "", ""], blank, HEADER, ...ROWS]],
    ["a title that names a domain and a month", [["Domain", "Vale", "Month", 10, "", ""], HEADER, ...ROWS]],
    [
      "dashes and none for blanks",
      [HEADER, ROWS[0], ["0102", "-", "borderland", "hills", "none", ""], ["x", "–", "rural", "—", "–", 1200]],
    ],
    ["the header repeated", [HEADER, ROWS[0], HEADER, ROWS[1], ROWS[2]]],
    ["names in other scripts", [HEADER, ["北", ...ROWS[0].slice(1)], ["Юг", ...ROWS[1].slice(1)], ROWS[2]]],
  ])("%s", (_, grid) => expect(income(grid)).toBe(INCOME));

  test("one table may be passed as two ranges", () => {
    expect(income([HEADER, ROWS[0]], [HEADER, ROWS[1], ROWS[2]])).toBe(INCOME);
  });

  test.each(["Total towns", "Barony total", "TOTAL POP", "All", "Σ"])("%s is never a town", (label) => {
    expect(
      income([
        ["Settlement", "People"],
        ["Ash", 400],
        ["Elm", 600],
        [label, 1000],
      ]),
    ).toBe(100);
  });

  test.each(["Sum for the widow", "Sum", "Total of the ransom"])("%s is still a payment", (Payment) => {
    const Payments = [{ Payment, Month: "Y1 M1", Kind: "income", Amount: 50 }];
    expect(reeve("DOMAININCOME", "Vale", ...rangesOf(vale("silver", {}, { Payments })))).toBe(50);
  });

  test("a name that only sounds like a total counts, even where its figures happen to add up", () => {
    expect(
      income([
        ["Settlement", "People"],
        ["Ash", 400],
        ["All Saints", 400],
      ]),
    ).toBe(80);
    expect(
      income([
        ["Holding", "Kind", "Income"],
        ["Rents", "other", 5],
        ["Lump sum", "other", 5],
      ]),
    ).toBe(10);
  });

  test("a County column is the GM's own, and a Liege of none is no liege", () => {
    expect(
      income([
        ["Hex", "County", "People"],
        ["a", "Kent", 7],
      ]),
    ).toBe(7);
    expect(problemsOf(vale("silver", { Liege: "None" }))).toEqual([]);
  });

  test("Settlements is still Settlements with its Hex column first", () => {
    expect(
      income([
        ["Hex", "Settlement", "People"],
        ["1", "Port", 2000],
      ]),
    ).toBe(600);
  });

  test("the word none is a real zero, and a blank is the terrain's figure", () => {
    expect(income([HEADER, ["a", "", "rural", "", "", "none"], ["b", "", "rural", "", "", 0]])).toBe(500);
  });

  test("101 is the hex 0101", () => {
    const mine = [
      ["Holding", "Kind", "Hex", "Mineral", "Size"],
      ["Pit", "mine", 101, "salt", "small"],
    ];
    // Heard: the second hex's 900 people, 30% besides, and the mine in place of the first hex's tax.
    expect(reeve("DOMAININCOME", "heard", [HEADER, ROWS[0]], mine)).toBe(90 + 27 + 50);
  });
});

describe("what is wrong or ambiguous is named", () => {
  const withRow = (row) => () => income([HEADER, ROWS[0], row]);
  test.each<[any[], RegExp]>([
    [
      ["x", "", "rural", "plians", "", ""],
      /^Hexes, 2nd row under the header \(hex "x"\), Terrain: "plians" is not .* Did you mean plains\?$/,
    ],
    [["x", "", "rural", "", "forest", ""], /Features: "forest" could mean light forest or heavy forest/],
    [["x", "", "", "", "", 50], /2nd row .*Category: this is blank/],
    [["x", "", "rural", "", "", -5], /People: -5 is out of range/],
    [["x", 1.5, "rural", "", "", ""], /Count: 1.5 is not a whole number/],
    [["x", "", "rural", "", "", "lots"], /People: "lots" is not a number/],
    [["x", "", "rural", "", "", { error: "#REF!" }], /People: this holds the error #REF!/],
    [["", "", "rural", "", "", 50], /Hexes, 2nd row under the header, Hex: this is blank/],
    [[101, "", "rural", "", "", ""], /Hex: "101" is listed twice/],
  ])("%j", (row, message) => expect(withRow(row)).toThrow(message));

  test.each<[any[][], RegExp]>([
    [
      [
        ["Settlement", "People"],
        ["Ash", 400],
        ["Total towns", 999],
      ],
      /2nd row under the header, Settlement: "Total towns" reads like a row of totals/,
    ],
    [
      [
        ["Hex", "Category", "Peple"],
        ["a", "rural", 10],
      ],
      /under the header "Peple". Spell it People/,
    ],
    [
      [
        ["Hex", "Category", "Terrian"],
        ["a", "rural", "hills"],
      ],
      /Spell it Terrain/,
    ],
    [
      [
        ["Settlement", "Hex", "Residents"],
        ["Ash", "", 400],
      ],
      /needs a column headed People/,
    ],
    [
      [
        ["Hex", "Category", "People"],
        ["a", "rural", "-"],
      ],
      /People: "-" is not a number/,
    ],
    [
      [
        ["Holding", "Kind", "Income (gp)"],
        ["Rents", "other", 10],
      ],
      /"Income \(gp\)", and this domain counts in SP/,
    ],
    [
      [
        ["Setting", "Value"],
        ["Name", "x"],
        ["silver.tax.rural", 2],
      ],
      /Move it to the House rules table/,
    ],
  ])("%j", (grid, message) => expect(() => income(grid)).toThrow(message));

  test("an error in a Domain cell", () => {
    const hexes = [
      ["Hex", "People", "Domain"],
      ["a", 1, { error: "#REF!" }],
    ];
    const domains = [
      ["Domain", "Rulebook"],
      ["Vale", "silver"],
    ];
    expect(() => reeve("DOMAININCOME", "Vale", domains, hexes)).toThrow("Domain: this holds the error #REF!");
  });

  test("an Until that is before both its own month and the open one", () => {
    const Payments = [{ Payment: "Rent", Month: "Y2 M3", Until: "Y1 M5", Kind: "cost", Amount: 5 }];
    expect(problemsOf(vale("silver", {}, { Payments }, { "First year": 2 }))).toEqual([
      expect.stringContaining("Until: this is before the row's first month"),
    ]);
  });

  test("a rulebook in another coin, once a month is closed", () => {
    const Months = [{ Month: "Y1 M1", Domain: "Vale", Treasury: 900, Coin: "SP", Close: "c1" }];
    expect(problemsOf(vale("silver", {}, { Months }))).toEqual([]);
    expect(problemsOf(vale("heard", {}, { Months }))).toEqual([expect.stringContaining("its closed months are in SP")]);
  });

  test("two columns with one header", () => {
    expect(() =>
      income([
        ["Hex", "People", "people"],
        ["a", 1, 2],
      ]),
    ).toThrow("Hexes: two columns are headed People");
  });

  test("a sum typed with a coin is converted or refused", () => {
    const holding = (Income) => [
      ["Holding", "Kind", "Income"],
      ["Rents", "other", Income],
    ];
    expect(reeve("DOMAININCOME", "heard", holding("5 sp"))).toBe(0.5);
    expect(income(holding("5 sp"))).toBe(5);
    expect(() => income(holding("5 gp"))).toThrow(/Income: "5 gp" is not in a coin that this book counts/);
  });

  test("leaving out a table that the campaign uses", () => {
    const ranges = rangesOf(gullhaven("silver")).filter(([header]) => header[0] !== "Holding");
    expect(() => reeve("DOMAININCOME", "Gullhaven", ...ranges)).toThrow("This campaign also uses Holdings");
  });

  test("a domain or a rulebook that is not there", () => {
    expect(() => reeve("DOMAININCOME", "Gulhaven", ...rangesOf(gullhaven("heard")))).toThrow(
      /^domain: .*Did you mean Gullhaven\?/,
    );
    expect(() => reeve("DOMAININCOME", "herd", 10)).toThrow(/^domain: .*Did you mean heard\?/);
  });

  test("a name that matches nothing asks whether it was renamed", () => {
    const draft = vale("silver", {}, { Hexes: [{ Hex: "a", Domain: "Dale of Woe", Category: "rural" }] });
    expect(readDraft(draft).problems).toMatchObject([{ column: "Domain", unmatched: { name: "Dale of Woe" } }]);
    expect(problemsOf(draft)[0]).toContain("Was it renamed?");
  });

  test("a blank Domain will do only while there is one domain", () => {
    const Hexes = [{ Hex: "a", Category: "rural" }];
    expect(problemsOf(vale("silver", {}, { Hexes }))).toEqual([]);
    const two = vale("silver", {}, { Hexes, Domains: [{ Domain: "Dale", Rulebook: "heard" }] });
    expect(problemsOf(two)).toEqual([expect.stringContaining("there is more than one domain")]);
  });

  test("a newer format", () => {
    expect(problemsOf(vale("silver", {}, {}, { Format: 3 }))[0]).toContain("from a newer Reeve");
  });
});

describe("limits", () => {
  test("100,000 rows in a table", () => {
    const rows = Array.from({ length: 100_001 }, (_, at) => [at + 1, 1]);
    expect(() => income([["Hex", "People"], ...rows])).toThrow("Hexes is past the limit of 100,000 rows");
  });

  test("a full table of bad cells still names the first", () => {
    const rows = Array.from({ length: 100_000 }, (_, at) => [at + 1, "x", "y"]);
    expect(() => income([["Hex", "Category", "Terrain"], ...rows])).toThrow(
      /^Hexes, 1st row under the header .*Category/,
    );
  });

  test("200 domains", () => {
    const rows = Array.from({ length: 201 }, (_, at) => [`d${at}`, "heard"]);
    expect(() => reeve("BUDGET", "*", [["Domain", "Rulebook"], ...rows])).toThrow("past the limit of 200 domains");
  });
});

describe("house rules", () => {
  const hexes = [
    ["Hex", "Domain", "Category", "People"],
    ["a", "Vale", "rural", 100],
    ["a", "Dale", "rural", 100],
  ];
  const domains = [
    ["Domain", "Rulebook"],
    ["Vale", "silver"],
    ["Dale", "silver"],
  ];

  test("a domain's own row overrides the row for all", () => {
    const rules = [
      ["Rule", "Value", "Domain"],
      ["silver.tax.rural", 3, "dale"],
      ["silver.tax.rural", 2, ""],
    ];
    expect(["Vale", "Dale"].map((name) => reeve("DOMAININCOME", name, domains, hexes, rules))).toEqual([200, 300]);
  });

  test("without Domains every row counts, and 0 is 0", () => {
    expect(income(hexes)).toBe(200);
    expect(income(hexes, house({ "silver.tax.rural": 0 }))).toBe(0);
  });

  test("an unknown key suggests the nearest", () => {
    expect(() => income(hexes, house({ "silver.tax.rurel": 2 }))).toThrow(
      /House rules, 1st row under the header, Rule: .*Did you mean silver.tax.rural\?/,
    );
  });
});

describe("the calendar", () => {
  const names = "Thaw, Seed, Sun, Sheaf, Frost";
  const { calendar, month } = readDraft(
    vale("silver", {}, {}, { "Month names": names, "First year": 1000, "First month": 4 }),
  );

  test("has as many months as it has names", () => expect(month).toBe(1000 * 5 + 3));

  test.each(["Y1000 M4", "y1000m4", "Month 4, year 1000", "Sheaf 1000", "1000 sheaf", "1000-4", "4/1000"])(
    "reads %s",
    (typed) => expect(readMonth(calendar, typed)).toBe(month),
  );

  test("reads a month whose own name holds a small word", () => {
    const own = { ...calendar, names: ["Month of Frost", "Year's End", "Sun", "Sheaf", "Fall"] };
    expect(["Month of Frost 2", "year's end of 2"].map((typed) => readMonth(own, typed))).toEqual([10, 11]);
  });

  test("says that a sheet may have made a date", () => expect(() => readMonth(calendar, 46024)).toThrow("into a date"));

  test.each(["Sheaf", "3/4", 46024, 1000.1, "Y1000 M6"])("refuses %s", (typed) =>
    expect(() => readMonth(calendar, typed)).toThrow(/month/),
  );
});
