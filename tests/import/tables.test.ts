import ExcelJS from "@protobi/exceljs";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { vale } from "../support/campaign";
import { fileAs, importing, importingAll, matching, rowsIn } from "./support";

const CLEAN = {
  Hexes: {
    grid: [
      ["Hex", "Category", "Terrain", "Features", "People"],
      ["0101", "rural", "plains", "coast, road", 1200],
      ["Côte d'Or", "borderland", "hills", "", ""],
      ["=1+1", "wilderness", "swamp", "", 20],
    ],
    rows: [
      { Hex: "0101", Domain: "Vale", Category: "rural", Terrain: "plains", Features: "coast, road", People: 1200 },
      { Hex: "Côte d'Or", Domain: "Vale", Category: "borderland", Terrain: "hills" },
      { Hex: "=1+1", Domain: "Vale", Category: "wilderness", Terrain: "swamp", People: 20 },
    ],
  },
  Settlements: {
    grid: [
      ["Settlement", "People", "Fishers"],
      ["Wrack, Lower", 1200, 150],
      ["北港", 450, ""],
    ],
    rows: [
      { Settlement: "Wrack, Lower", Domain: "Vale", People: 1200, Fishers: 150 },
      { Settlement: "北港", Domain: "Vale", People: 450 },
    ],
  },
};

const eachCell = (grid, change) => grid.map((row, at) => row.map((cell, column) => change(cell, at, column)));
const thousands = (mark) => (grid) => eachCell(grid, (cell) => (cell === 1200 ? `1${mark}200` : cell));

const LAYOUTS: [string, (grid) => any[][]][] = [
  ["clean", (grid) => grid],
  ["a title above the header", (grid) => [["My realm; hexes, and more"], [], ...grid]],
  ["empty rows", (grid) => grid.flatMap((row) => [row, row.map(() => "")])],
  ["an empty first column", (grid) => grid.map((row) => ["", ...row])],
  ["reversed columns", (grid) => grid.map((row) => [...row].reverse())],
  [
    "capitals",
    (grid) => eachCell(grid, (cell, at, column) => (at === 0 || column > 0 ? String(cell).toUpperCase() : cell)),
  ],
  ["stray spaces", (grid) => eachCell(grid, (cell) => `\u00a0${cell} `)],
  [
    "a totals row",
    (grid) => [
      ...grid,
      grid[0].map((header, at) =>
        at === 0
          ? "Total"
          : header === "People"
            ? grid.slice(1).reduce((sum, row) => sum + Number(row[at] || 0), 0)
            : "",
      ),
    ],
  ],
  ["thousands with a comma", thousands(",")],
  ["thousands with a point", thousands(".")],
  ["thousands with a space", thousands("\u202f")],
];

async function xlsxOf(grid) {
  const book = new ExcelJS.Workbook();
  book.addWorksheet("Realm").addRows(grid);
  return book.xlsx.writeBuffer();
}

const FORMS: [string, (grid) => any][] = [
  ["a range", (grid) => grid],
  ["CSV", (grid) => fileAs("a.csv", Papa.unparse(grid, { newline: "\n" }))],
  [
    "CSV with a byte-order mark, CRLF and quotes",
    (grid) => fileAs("a.csv", `\ufeff${Papa.unparse(grid, { quotes: true })}\r\n`),
  ],
  ["CSV with semicolons and CR", (grid) => fileAs("a.csv", Papa.unparse(grid, { delimiter: ";", newline: "\r" }))],
  ["CSV in a code block", (grid) => `\`\`\`csv\n${Papa.unparse(grid)}\n\`\`\``],
  ["a paste", (grid) => Papa.unparse(grid, { delimiter: "\t" })],
  [
    "Markdown",
    (grid) =>
      grid
        .map((row) => `| ${row.join(" | ")} |`)
        .join("\n")
        .replace(/people.*\n/i, "$&|---|:-:|\n"),
  ],
  [".xlsx", async (grid) => fileAs("a.XLSX", await xlsxOf(grid))],
];

describe.each(Object.entries(CLEAN))("%s", (_, { grid, rows }) => {
  describe.each(FORMS)("as %s", (__, form) => {
    test.each(LAYOUTS)("%s", async (___, layout) => {
      const { refused, added, isReady } = importing(await form(layout(grid)));
      expect({ refused, added, isReady }).toEqual({ refused: [], added: rows, isReady: true });
    });
  });
});

test("an .xlsx gives a formula's result, rich text, and a value merged down a column", async () => {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet("Realm");
  sheet.addRows([
    ["Hexes"],
    ["Hex", "Category", "People"],
    [{ richText: [{ text: "Hi" }, { text: "gh" }] }, "rural", { formula: "5*5", result: 25 }],
    ["Low", "", { formula: "0", result: 0 }],
  ]);
  sheet.mergeCells("A1:C1");
  sheet.mergeCells("B3:B4");
  expect(importing(await fileAs("a.xlsx", await book.xlsx.writeBuffer())).added).toMatchObject([
    { Hex: "High", Category: "rural", People: 25 },
    { Hex: "Low", Category: "rural", People: "none" },
  ]);
});

test("semicolons come with decimal commas, and an unclear one is refused", () => {
  const csv = (income) => `Holding;Kind;Income\nRents;other;${income}`;
  expect(["12,5", "1.200,50"].map((income) => importing(csv(income)).added[0].Income)).toEqual([12.5, 1200.5]);
  expect(importing(csv("1,200")).refused).toEqual([
    { line: 2, reason: expect.stringContaining("decimals or thousands") },
  ]);
});

describe("the GM matches what is unknown", () => {
  const csv = "Stead,Heads,Lord\nAsh,300,Ann\nElm,1500,007";

  test("columns, while the rest are kept as they were typed", () => {
    expect(importing(csv, { format: "Settlements" }).refused[0].reason).toContain("Match one to Settlement");
    expect(importing(csv, { format: "Settlements", columns: { 0: "Settlement", 1: "People" } }).added).toEqual([
      { Settlement: "Ash", Domain: "Vale", People: 300, Lord: "Ann" },
      { Settlement: "Elm", Domain: "Vale", People: 1500, Lord: "007" },
    ]);
  });

  test("terrain words", () => {
    const hexes = 'Hex,Category,Terrain,Features\n1,rural,Downs,"forest, ruin, road"';
    const first = importing(hexes);
    expect([first.isReady, Object.keys(first.asked)]).toEqual([
      false,
      ["“Downs” in Terrain", "Forest is", "“ruin” in Features"],
    ]);
    const { added, isReady } = importing(hexes, matching(first, { Downs: "hills", ruin: "leave out" }));
    expect([isReady, added]).toMatchObject([true, [{ Terrain: "hills", Features: "heavy forest, road" }]]);
  });

  test("a domain that may be a slip, while a plainly new one is added", () => {
    const hexes = "Hex,Domain,Category\n1,Valee,rural\n1,Northmarch,rural";
    const draft = vale("silver", {}, { Hexes: [{ Hex: "old", Category: "rural" }] });
    expect(importing(hexes, {}, draft).refused).toEqual([{ line: 2, reason: expect.stringContaining("Say which") }]);
    const { after } = importing(hexes, { replies: { "valee in Domain": "Vale", "New domains use": "heard" } }, draft);
    expect(after.problems).toEqual([]);
    expect(after.domains.map(({ name, book, hexes: own }) => [name, book.name, own.length])).toEqual([
      ["Vale", "silver", 2],
      ["Northmarch", "heard", 1],
    ]);
  });

  test("a holding's ratings are read by its kind", () => {
    const { added } = importing("Holding,Kind,Mineral,Size\nPit,Mines,GEMSTONES,medium", { format: "Holdings" });
    expect(added).toMatchObject([{ Kind: "mine", Mineral: "gems", Size: "average" }]);
  });
});

test("it merges by key, and a blank wipes nothing", () => {
  const csv = "Settlement,People,Fishers,Hex\nGULLHAVEN,2600,,\nWrack,,0,007\nMillford,450,,3\nNewby,60,,4";
  const { after, unchanged } = importing(csv, {}, gullhaven("silver"));
  expect(after.domains[0].settlements.map((row) => [row.Settlement, row.People, row.Fishers, row.Hex])).toEqual([
    ["Gullhaven", 2600, 600, "1"],
    ["Millford", 450, 0, "3"],
    ["Wrack", 300, 0, "7"],
    ["Newby", 60, 0, "4"],
  ]);
  expect(unchanged).toBe(1);
});

test("a row that cannot be read is named by its line, and holds up the rest unless it is skipped", () => {
  const csv = [
    "Towns",
    "Settlement,People,Fishers,Note",
    'Ash,300,,"two',
    'lines"',
    "Elm,many,,",
    "Oak,10,20,",
    "Yew,1,200,5,x",
    "ash,5,,",
    ",7,,",
  ].join("\n");
  const plan = importing(csv);
  expect(plan.refused.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
    '5 People: "many" is not a number.',
    expect.stringMatching(/^6 Fishers: 20 is more than its 10 people/),
    expect.stringMatching(/^7 it has 5 fields and the header 4/),
    expect.stringMatching(/^8 Settlement: "ash" is also on line 3/),
    "9 Settlement: this is blank.",
  ]);
  expect(plan.isReady).toBe(false);
  expect(importing(csv, { skipRefused: true })).toMatchObject({ isReady: true, added: [{ Settlement: "Ash" }] });
});

test("a quotation mark that is never closed is named", () => {
  expect(importing('Settlement,People\nAsh,1\n"Elm,2\nOak,3').refused).toEqual([
    { line: 3, reason: expect.stringContaining("never closed") },
  ]);
});

test.each<[string, string, any, string]>([
  ["text in another encoding", "a.csv", Buffer.from("Hex\nCôte", "latin1"), "Choose its Encoding"],
  ["text in UTF-16", "a.txt", Buffer.from("Hex", "utf16le"), "Choose its Encoding"],
  ["an older kind of workbook", "a.xls", "", "as .xlsx or CSV"],
  ["a damaged workbook", "a.xlsx", "PK not really", "damaged"],
  ["a zip that is no workbook", "a.xlsx", zipSync({ "a.txt": strToU8("a") }), "damaged"],
  ["an oversized file", "a.csv", new Uint8Array(50 * 1024 * 1024 + 1), "limit of 50 MB"],
])("%s is refused", (_, name, content, message) => expect(fileAs(name, content)).rejects.toThrow(message));

test("a header with no rows says so", () => {
  expect(importing("Hex,Category,People\n").refused[0].reason).toContain("no rows under this header");
});

test("a misspelt header is matched for the GM to confirm", () => {
  const { added, incoming } = importing("Hex,Category,Peple\na,rural,12");
  expect([added[0].People, incoming.layout.columns[2].isKnown]).toEqual([12, false]);
});

test("sums under a header that names a coin are converted or refused", () => {
  expect(importing("Project,Cost (sp)\nWell,50", {}, vale("heard")).added[0].Cost).toBe(5);
  expect(importing("Project,Cost (gp)\nWell,50").refused[0].reason).toContain("not in a coin that this book counts");
});

test("an empty cell is not blamed on a missing column", () => {
  expect(importing("Payment,Month,Kind\nRent,,cost").refused[0].reason).toBe("Month: this is blank.");
});

describe("the table and its header", () => {
  test("a list of towns with their hexes is no list of hexes", () => {
    const { after, incoming } = importing("Name,Hex,Pop\nStow,2,800\nTull,4,90", {}, gullhaven("silver"));
    expect([incoming.format, rowsIn(after, "Settlements").length]).toEqual(["Settlements", 5]);
    expect(rowsIn(after, "Hexes").filter(({ People }) => People)).toEqual([]);
  });

  test.each([
    ["Hex,Name,Terrain,Population", "Hexes"],
    ["Name,Ruler,Liege", "Domains"],
    ["Domain,Village,Souls", "Settlements"],
    ["Name,Cost,Paid", "Projects"],
  ])("%s heads %s", (header, table) => expect(importing(`${header}\na,b,c`).incoming.format).toBe(table));

  test("titles and a grouping row are passed over and listed, and another header row can be chosen", () => {
    const csv =
      "Towns of the Vale\nAbout,,Count,,Remarks\nName,Ruler,Population,Fishers,\nStow,Wat,800,60,Walled\nTotal,,800,60,";
    const { added, unused } = importing(csv);
    expect(added).toEqual([
      { Settlement: "Stow", Domain: "Vale", Ruler: "Wat", People: 800, Fishers: 60, Remarks: "Walled" },
    ]);
    expect(unused).toEqual([1, 2, 5]);
    expect(importing(csv, { headerLine: 2 }).incoming.layout.columns[0].heading).toBe("About");
  });

  test("a Markdown page gives one table, without its marks", () => {
    const page =
      "# Vale\n\nTown | People | Note\n:-- | --: | -\n**Stow** | 1,800 | a \\| b\n[[Places/Tull|Tull]] | _90_ | [old_mill_2](x)\n\n| Hex | Terrain |\n|-|-|\n| a | hills |";
    const { added, unused, questions } = importing(page);
    expect(added).toMatchObject([
      { Settlement: "Stow", People: 1800, Note: "a | b" },
      { Settlement: "Tull", People: 90, Note: "old_mill_2" },
    ]);
    expect(unused).toEqual([1, 8, 9, 10]);
    expect(importing(page, { replies: { [questions[0].id]: questions[0].options[1] } }).added).toMatchObject([
      { Hex: "a" },
    ]);
  });
});

test("a fact that every new row lacks is asked for once", () => {
  const csv = "Hex,Terrain\n0707,swamp\n0708,hills";
  expect(importing(csv)).toMatchObject({ isReady: true, asked: { "Category of new hexes": "rural" }, questions: [{}] });
  const { added } = importing(csv, { replies: { "Category of new hexes": "borderland" } });
  expect(added.map(({ Category }) => Category)).toEqual(["borderland", "borderland"]);
});

test.each([
  ["People (families)", "30", 150],
  ["Households", "30", 150],
  ["People", "30 families", 150],
  ["Population (thousands)", "1.5", 1500],
])("%s of %s is %i people", (heading, cell, People) => {
  expect(importing(`Settlement,${heading}\nStow,${cell}`).added).toEqual([
    { Settlement: "Stow", Domain: "Vale", People },
  ]);
});

test("the preview says that families were counted, and their size can be changed", () => {
  const { added, incoming } = importing("Settlement,Families\nStow,30", { replies: { "A family is": "4 people" } });
  expect([added[0].People, incoming.notes]).toEqual([120, [expect.stringContaining("counts families")]]);
});

test("water is left out, and a terrain in other words is read", () => {
  const { added, unused } = importing("Hex,Terrain\na,Ocean\nb,Wooded hills\nc,lake\nd,coast\ne,deep sea");
  expect(added).toMatchObject([
    { Hex: "b", Terrain: "hills", Features: "heavy forest" },
    { Hex: "d", Features: "coast" },
  ]);
  expect(unused).toEqual([2, 4, 6]);
});

test("notes under a heading like one of ours are kept under another", () => {
  const { added, after } = importing("Hex,Category,Feature\na,rural,Three standing stones");
  expect([added[0]["My Feature"], added[0].Features, after.problems]).toEqual(["Three standing stones", undefined, []]);
});

test("yes and no are read as people write them", () => {
  const cells = ["Y", "✅", "TRUE", "at war", "✗", "-", "0", "No"];
  const { added } = importing(["Domain,At war", ...cells.map((cell, at) => `D${at},${cell}`)].join("\n"));
  expect(added.map((row) => row["At war"]).join()).toBe("yes,yes,yes,yes,no,no,no,no");
});

test("a space before a quoted field does not hide its quotes", () => {
  const { added } = importing('Settlement, Note, People\nStow, "Inn, ""Hart""" , 80\nTull, Bees, 90');
  expect(added).toMatchObject([{ Note: 'Inn, "Hart"', People: 80 }, { Note: "Bees" }]);
});

test.each([
  ["Western (Excel's plain CSV)", Buffer.from("Settlement,People\nK\xf6nig,80", "latin1")],
  ["UTF-16 (Unicode text)", Buffer.from("\ufeffSettlement\tPeople\nKönig\t80", "utf16le")],
])("text is read in the encoding %s, once it is chosen", async (encoding, bytes) => {
  expect(importing(await fileAs("a.csv", bytes, encoding)).added).toMatchObject([{ Settlement: "König", People: 80 }]);
});

describe("importing a table again", () => {
  test("moves a place that is now listed under another domain", () => {
    const list = (owner) => `Settlement,Domain,People\nStow,Vale,80\nTull,${owner},90`;
    expect(rowsIn(importingAll([list("Vale"), list("Northmarch")]), "Settlements")).toMatchObject([
      {},
      { Domain: "Northmarch" },
    ]);
  });

  test("renames a place that has its Id", () => {
    const list = (name) => `Id,Settlement,People\n1,Stow,80\n2,${name},90`;
    expect(rowsIn(importingAll([list("Tull"), list("Newby")]), "Settlements")).toMatchObject([
      {},
      { Settlement: "Newby" },
    ]);
  });

  test("can leave every filled cell as it is", () => {
    const { changes } = importing(
      "Settlement,People,Fishers\nMillford,999,20",
      { onlyFillBlanks: true },
      gullhaven("silver"),
    );
    expect(changes).toMatchObject([{ column: "Fishers", value: 20 }]);
  });
});

test("a Total that does not add up is left out, and the preview says so", () => {
  const { added, unused, asked } = importing("Settlement,People\nStow,80\nTull,90\nTotal,200");
  expect([added.length, unused, asked]).toEqual([2, [4], { "“Total” in Settlement": "a row of totals" }]);
});
