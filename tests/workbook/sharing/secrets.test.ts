import ExcelJS from "@protobi/exceljs";
import { strFromU8, unzipSync } from "fflate";
import { warningsOf } from "../../../src/ledger/budget/warnings";
import { postedLines } from "../../../src/ledger/close/close";
import { createCampaign } from "../../../src/workbook";
import { chatFor } from "../../../src/workbook/sharing/chat";
import { openPlayersCopy } from "../../../src/workbook/sharing/players-copy";
import { close, open, rowsIn } from "../ledger/support";
import { closes, pageOf, vale } from "../../support/campaign";
import { SimulatedExcel } from "../../support/excel";
import { headlessWorkbook } from "../../support/univer";
import { withSecrets } from "./players";

const COPIERS = {
  Excel() {
    const { workbook, replica } = new SimulatedExcel();
    return { workbook, lastCopy: () => replica.copies.at(-1), done() {} };
  },
  browser() {
    const { workbook, copies, close: done } = headlessWorkbook();
    return { workbook, lastCopy: () => copies.at(-1).xlsx, done };
  },
};

async function sheetsOf(xlsx) {
  const book = await new ExcelJS.Workbook().xlsx.load(xlsx);
  return Object.fromEntries(
    book.worksheets.map((sheet) => {
      const [headers, ...body] = sheet.getSheetValues().slice(3) as any[][];
      return [sheet.name, body.map((cells) => Object.fromEntries(cells.flatMap((cell, at) => [[headers[at], cell]])))];
    }),
  );
}

describe.each([
  ["Excel", "silver"],
  ["browser", "heard"],
])("the players' copy, from the %s host under %s", (name, book) => {
  let host;
  let copy: Uint8Array;
  beforeAll(async () => {
    host = COPIERS[name]();
    await createCampaign(host.workbook, withSecrets(book));
    await close(host.workbook, 3);
    await openPlayersCopy(host.workbook, ["Gullhaven"]);
    copy = host.lastCopy();
  });
  afterAll(() => host.done());

  test("holds no secret text or figure, no other domain's books and no formula", async () => {
    const text = Object.values(unzipSync(copy))
      .map((part) => strFromU8(part))
      .join();
    expect(text).toContain("Iron mine");
    expect(JSON.stringify(await rowsIn(host.workbook, "Journal"))).toContain("Zebra");
    expect(text).not.toMatch(/zebra|secret|Own lands|Y3 M|8765|7654|13\.7|0\.863|<f[ >]|state="\w*hidden/i);
    const scores = (await rowsIn(host.workbook, "Months"))
      .filter((row) => row.Domain === "Gullhaven")
      .map((row) => row.Confidence);
    expect(scores).toEqual([283, 293, 293]);
    expect(JSON.stringify(await sheetsOf(copy))).not.toMatch(/(?<![\d.,])2[89]3(?![\d.,]\d|\d)|[-−]7"/);
  });

  test("adds up, with secret sums under their labels and Confidence as a band", async () => {
    const { Journal, Months, Statement } = await sheetsOf(copy);
    expect(Journal.map((row) => [row.Line, row.Amount])).toEqual(
      expect.arrayContaining([
        ["Spoilage", -123],
        ["Alms", -45],
        ["Sundries", 6],
        ["Sundries", -17],
        ["Rents", 31],
        ["Rents", -9],
      ]),
    );
    const real = (await rowsIn(host.workbook, "Months")).filter((row) => row.Domain === "Gullhaven");
    expect(Months.map((row) => [row.Treasury, row.Band])).toEqual(real.map((row) => [row.Treasury, "steady"]));
    for (const { Month, Opening, Treasury } of Months) {
      const sum = Journal.filter((row) => row.Month === Month).reduce((total, row) => total + (row.Amount ?? 0), 0);
      expect(Opening + sum).toBeCloseTo(Treasury, 2);
    }
    expect(Statement.find((row) => row.Line === "Closing treasury").Amount).toBe(real[2].Treasury);
  });

  test("covers each domain that is chosen, and refuses none", async () => {
    await openPlayersCopy(host.workbook, ["Gullhaven", "The County"]);
    const { Months } = await sheetsOf(host.lastCopy());
    expect(Months.filter((row) => row.Domain === "The County")).toHaveLength(3);
    await expect(openPlayersCopy(host.workbook, [])).rejects.toThrow("Choose at least one domain.");
  });

  test("agrees with the chat message, which keeps the same secrets", async () => {
    const { campaign } = await open(host.workbook);
    const message = await chatFor(host.workbook, campaign, campaign.domainNamed("Gullhaven"), campaign.month - 3);
    expect(message).toContain("- Spoilage: −123\n");
    expect(message).toContain("Confidence: steady\n");
    expect(message).not.toMatch(/Zebra|Own lands|\b283\b/);
    await expect(chatFor(host.workbook, campaign, campaign.domains[0], campaign.month)).rejects.toThrow(
      /has not closed/,
    );
  });
});

describe("where players can open the workbook", () => {
  const settings = { "Players can open": "yes" };

  test("a secret row of any table draws a warning", () => {
    const budget = pageOf({ ...withSecrets("heard"), settings: { ...withSecrets("heard").settings, ...settings } });
    const warned = warningsOf(budget).filter(({ reason }) => reason.startsWith("players can open"));
    expect(new Set(warned.map(({ raw }) => raw.spec.name))).toEqual(
      new Set(["Events", "Payments", "Holdings", "Forces"]),
    );
  });

  test("next month's event is not announced to them", () => {
    const [month] = closes(vale("silver", {}, {}, settings), 1, { dice: ({ count }) => count });
    const coming = postedLines(month, month.budgets[0]).filter(({ name }) => name.startsWith("Coming"));
    expect(coming).toMatchObject([{ shownAs: "secret" }]);
  });
});

test("a secret mine's year end and a secret holding's arrears stay secret", () => {
  const Holdings = [
    { Holding: "Zebra pit", Kind: "mine", Mineral: "iron", Size: "small", Upkeep: 5, "Shown as": "Rents" },
  ];
  const Overrides = [{ Override: "Zebra pit: running costs", Month: "Y1 M12", Unpaid: "yes", Reason: "No coin" }];
  const months = closes(vale("heard", {}, { Holdings, Overrides }, { "First month": 12 }), 2);
  const lines = months
    .flatMap((month) => postedLines(month, month.budgets[0]))
    .filter(({ name }) => /Zebra/.test(name));
  expect(lines.map(({ name }) => name).join()).toMatch(/depletion.*Arrears/);
  expect(lines.filter(({ shownAs }) => !shownAs)).toEqual([]);
});
