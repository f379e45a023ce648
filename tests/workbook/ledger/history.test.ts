import ExcelJS from "@protobi/exceljs";
import { monthsOf } from "../../../src/ledger/campaign/past";
import { addRow } from "../../../src/ledger/tables/changes";
import { DOMAINS } from "../../../src/ledger/tables/domains";
import { MONTHS } from "../../../src/ledger/tables/history";
import { HEXES } from "../../../src/ledger/tables/land";
import { PROJECTS } from "../../../src/ledger/tables/projects";
import { HOUSE_RULES } from "../../../src/ledger/tables/settings";
import * as ledger from "../../../src/workbook";
import { renameEverywhere } from "../../../src/workbook/amendments/rename";
import { HOSTS } from "./hosts";
import type { MemoryWorkbook } from "../../support/memory-workbook";
import { barony } from "./scenes";
import { close, inMemory, open, reopen, rowsIn, tableOf, typeIn } from "./support";

/** Closed from Y1 M11 to Y2 M2. */
let played: MemoryWorkbook;
beforeAll(async () => {
  played = await inMemory(barony());
  await close(played, 4);
});

test("later edits to inputs and house rules change no closed month", async () => {
  const workbook = played.clone();
  const journal = await rowsIn(workbook, "Journal");
  await typeIn(workbook, "Hexes", { Hex: "0101" }, "People", 10);
  await ledger.applyChanges(workbook, [addRow(HOUSE_RULES, { Rule: "heard.other revenue", Value: 0.9 })]);
  await close(workbook);
  expect((await rowsIn(workbook, "Journal")).slice(0, journal.length)).toEqual(journal);
  expect(await ledger.checkHistory(workbook)).toMatchObject({ months: 5, findings: [] });
});

describe("the history check", () => {
  const TITHE = { Month: "Y1 M12", Domain: "Vale", Line: "Tithe" };
  test.each([
    ["an amount", "Journal", TITHE, "Amount", -1, "of Vale"],
    ["a working", "Journal", TITHE, "Working", "Trust me", "of Vale"],
    ["a line moved to another domain", "Journal", TITHE, "Domain", "Shire", "of Vale and Shire"],
    ["a line taken out of its month", "Journal", TITHE, "Month", "", "of Vale"],
    ["a treasury", "Months", { Month: "Y1 M12", Domain: "Shire" }, "Treasury", 5, "of Shire"],
  ])("names the month of %s", async (_, table, row, header, value, whose) => {
    const workbook = played.clone();
    await typeIn(workbook, table, row, header, value);
    const shares = [];
    const { findings } = await ledger.checkHistory(workbook, (share) => shares.push(share));
    const message = `Y1 M12: the lines or totals ${whose} have been changed since it was closed.`;
    expect([findings, shares.at(-1)]).toMatchObject([[{ month: "Y1 M12", message }], 1]);
  });

  test("names a month whose rows have gone from Months", async () => {
    const workbook = played.clone();
    const { area } = await tableOf(workbook, "Months");
    await workbook.write([{ kind: "deleteRows", table: "ReeveMonths", area: { ...area, row: area.row + 3, rows: 2 } }]);
    expect((await ledger.checkHistory(workbook)).findings).toMatchObject([
      { message: "Y1 M12 has lines in the Journal, but no row on the Months sheet." },
    ]);
  });
});

test("a closed month's lines are read from a sorted Journal as from a tidy one", async () => {
  const workbook = played.clone();
  const { campaign } = await open(workbook);
  const read = async () => {
    const { state, lines } = await ledger.readClosedMonth(workbook, campaign, campaign.month - 3);
    return [state, lines.map(({ domain, line, amount }) => `${domain} ${line} ${amount}`).sort()];
  };
  const tidy = await read();
  // 9,000 farmers at 0.1 and 200 at 0.05, with 30% more, make 1,183.
  expect(tidy).toEqual(["sound", expect.arrayContaining(["Vale Tithe -11830"])]);
  workbook.sortTable("ReeveJournal", 3);
  expect(await read()).toEqual(tidy);
  expect((await ledger.readClosedMonth(workbook, campaign, campaign.month)).state).toBe("not closed");
});

test("a domain's series is in order, with pasted summaries, which no check minds", async () => {
  const workbook = played.clone();
  await ledger.applyChanges(workbook, [addRow(MONTHS, { Month: "Y1 M2", Domain: "Vale", Income: 700 })]);
  const { campaign, trouble } = await open(workbook);
  expect(
    monthsOf(campaign, campaign.domains[0])
      .map((row) => row.Income)
      .slice(0, 3),
  ).toEqual([70000, 118300, 118300]);
  expect([trouble, (await ledger.checkHistory(workbook)).findings]).toEqual([undefined, []]);
});

describe("a rename", () => {
  const VALE = { table: DOMAINS, from: "Vale", to: "Vale Royal" };

  test("reaches all of history, which stays sound and can be reopened to the start", async () => {
    const workbook = played.clone();
    await renameEverywhere(workbook, VALE);
    expect(JSON.stringify(workbook.contents())).not.toMatch(/Vale(?! Royal)/);
    expect((await ledger.checkHistory(workbook)).findings).toEqual([]);
    expect((await ledger.previewClose(workbook)).inputsChanged).toEqual([]);
    for (let month = 0; month < 4; month++) await reopen(workbook);
    expect((await rowsIn(workbook, "Projects"))[0].Paid).toBe(100);
    expect((await rowsIn(workbook, "Hexes")).map(({ People }) => People)).toEqual([9000, undefined]);
  });

  test("of a hex or a project lets a reopen find its row", async () => {
    const workbook = played.clone();
    await ledger.renameInHistory(workbook, { table: HEXES, domain: "Vale", from: "101", to: "Home" });
    await ledger.renameInHistory(workbook, { table: PROJECTS, domain: "Vale", from: "Tower", to: "Spire" });
    await typeIn(workbook, "Hexes", { Hex: "0101" }, "Hex", "Home");
    await typeIn(workbook, "Projects", { Project: "Tower" }, "Project", "Spire");
    expect((await rowsIn(workbook, "Journal")).filter(({ Line }) => Line === "Spire")).toHaveLength(4);
    for (let month = 0; month < 4; month++) await reopen(workbook);
    expect([(await rowsIn(workbook, "Hexes"))[0].People, (await rowsIn(workbook, "Projects"))[0].Paid]).toEqual([
      9000, 100,
    ]);
  });

  test("hides no earlier edit", async () => {
    const workbook = played.clone();
    await typeIn(workbook, "Journal", { Month: "Y1 M12", Line: "Tithe" }, "Amount", -1);
    await ledger.renameInHistory(workbook, VALE);
    expect((await ledger.checkHistory(workbook)).findings.map(({ month }) => month)).toEqual(["Y1 M12"]);
  });

  test("that stops at any cell is finished by running it again", async () => {
    const whole = played.clone();
    await ledger.renameInHistory(whole, VALE);
    for (let step = 0; step < whole.steps; step++) {
      const workbook = played.clone();
      workbook.failAfter(step);
      await expect(ledger.renameInHistory(workbook, VALE)).rejects.toThrow("failed");
      await ledger.renameInHistory(workbook, VALE);
      expect(JSON.stringify(workbook.contents())).toBe(JSON.stringify(whole.contents()));
    }
  });
});

describe("moving old years", () => {
  test("puts their lines in a file as text and figures, and changes nothing here", async () => {
    const workbook = played.clone();
    await typeIn(workbook, "Journal", { Line: "Tithe" }, "Working", "=1+1");
    const before = workbook.contents();
    const old = (await rowsIn(workbook, "Journal")).filter(({ Month }) => Month.startsWith("Y1 "));
    expect(await ledger.copyOldYears(workbook)).toMatchObject({
      fileName: "Reeve journal, year 1.xlsx",
      lines: old.length,
    });
    expect(workbook.contents()).toEqual(before);

    const file = await new ExcelJS.Workbook().xlsx.load(workbook.copies[0].xlsx as any);
    expect(file.worksheets.map(({ name }) => name)).toEqual(["Journal", "Changes", "Months"]);
    const rows = file.getWorksheet("Journal").getSheetValues().slice(4) as any[][];
    expect(rows.map((row) => [row[1], row[4], row[5], row[7]])).toEqual(
      old.map((l) => [l.Month, l.Line, l.Amount, l.Working]),
    );
  });

  test("removes nothing if they have changed since the file was made", async () => {
    const workbook = played.clone();
    const copied = await ledger.copyOldYears(workbook);
    await typeIn(workbook, "Journal", { Line: "Tithe" }, "Amount", -1);
    await expect(ledger.removeOldYears(workbook, copied, workbook.copies[0].xlsx)).rejects.toThrow(
      "Nothing was removed",
    );
    await expect(ledger.removeOldYears(workbook, { ...copied, lastYear: 2 }, workbook.copies[0].xlsx)).rejects.toThrow(
      "Only years before that of the last closed month",
    );
  });

  test.each(HOSTS)("leaves a ledger that closes, checks and stops reopening at them, through $name", ({ using }) =>
    using(async (workbook) => {
      await ledger.createCampaign(workbook, barony({ "First month": 12 }));
      await close(workbook, 2);
      const recent = (await rowsIn(workbook, "Journal")).filter(({ Month }) => Month === "Y2 M1");
      let saved: Uint8Array;
      const copied = await ledger.copyOldYears(
        Object.create(workbook, { openCopy: { value: async (_, xlsx) => void (saved = xlsx) } }),
      );
      await ledger.removeOldYears(workbook, copied, saved);
      expect(await rowsIn(workbook, "Journal")).toEqual(recent);
      expect(await ledger.checkHistory(workbook)).toEqual({ months: 1, lines: recent.length, findings: [] });
      await reopen(workbook);
      await expect(reopen(workbook)).rejects.toThrow("Y1 M12 was moved to another workbook");
      await close(workbook);
      expect(await rowsIn(workbook, "Journal")).toEqual(recent);
    }),
  );
});
