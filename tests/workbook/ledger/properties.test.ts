import fc from "fast-check";
import { closeMonth, drawRolls } from "../../../src/ledger/close/close";
import type { Draft } from "../../../src/ledger/campaign/draft";
import { TABLE_LIST } from "../../../src/ledger/campaign/table-list";
import { seededRoller } from "../../../src/core/random";
import { applyChanges, checkHistory } from "../../../src/workbook";
import { reeve } from "../../support/functions";
import { close, inMemory, open, reopen, rowsIn } from "./support";

const MONEY = ["Income", "Vassals", "Receipts", "Dues", "Costs"];

const pick = <T>(...values: T[]) => fc.constantFrom(...values);
const upTo = (max: number, min = 0) => fc.integer({ min, max });
const coins = (max: number) => upTo(max * 100, 1).map((hundredths) => hundredths / 100);
const monthIn = (months: number) => upTo(months - 1).map((at) => `Y${1 + Math.floor(at / 12)} M${1 + (at % 12)}`);
const some = <T>(row: { [K in keyof T]: fc.Arbitrary<T[K]> }, maxLength: number, minLength = 0) =>
  fc.array(fc.record(row), { minLength, maxLength });

const domainOver = (month: fc.Arbitrary<string>) =>
  fc.record({
    liege: upTo(9),
    treasury: coins(5000),
    confidence: upTo(450, 160),
    Hexes: some(
      {
        Category: pick("rural", "borderland", "wilderness"),
        Terrain: pick("plains", "hills"),
        People: pick("", 80, 2500),
      },
      3,
      1,
    ),
    Settlements: some({ People: upTo(4000, 60) }, 2),
    Forces: some({ Troops: pick("archer", "light footman"), Number: upTo(40, 1), From: month }, 2),
    Projects: some({ Cost: coins(9000), "Monthly payment": coins(400), Upkeep: coins(9), From: month }, 2),
    Events: some(
      { Month: month, Affects: pick("all income", "rural tax"), Change: pick(-0.5, 0.25), Confidence: upTo(30, -30) },
      3,
    ),
    Payments: some(
      {
        Month: month,
        Until: pick("", "no end"),
        Kind: pick("cost", "income", "windfall", "receipt"),
        Amount: coins(300),
      },
      3,
    ),
  });

const campaignUnder = (Rulebook: string, months: number) =>
  fc.array(domainOver(monthIn(months)), { minLength: 2, maxLength: 3 }).map((domains): Draft => {
    const rows = { Domains: [] };
    domains.forEach(({ liege, treasury, confidence, ...tables }, at) => {
      const Domain = `Fief ${at}`;
      const Liege = at > 0 ? `Fief ${liege % at}` : "";
      rows.Domains.push({ Domain, Rulebook, Liege, "Opening treasury": treasury, "Opening Confidence": confidence });
      for (const [name, list] of Object.entries(tables)) {
        const { key } = TABLE_LIST.find((spec) => spec.name === name);
        rows[name] = [...(rows[name] ?? []), ...list.map((row, n) => ({ [key]: `${key} ${n}`, Domain, ...row }))];
      }
    });
    return { settings: {}, rows };
  });

const hundredths = (amount) => Math.round((amount ?? 0) * 100);
const sum = (rows) => rows.reduce((total, { Amount }) => total + hundredths(Amount), 0);

/** The money lines that the Budget sheet's formula spills. */
async function spilled(workbook) {
  const { tables } = await workbook.outline();
  const areas = TABLE_LIST.map(({ excelName }) => tables.find(({ name }) => name === excelName).area);
  const grids = (await workbook.read(areas)).map(({ values }) => values);
  return reeve("BUDGET", "*", ...grids).filter(([, section]) => MONEY.includes(section));
}

test.each([
  ["silver", 120, 1],
  ["heard", 120, 1],
  ["silver", 13, 5],
  ["heard", 13, 5],
])("random campaigns under %s hold together for %i months", (book, length, numRuns) =>
  fc.assert(
    fc.asyncProperty(campaignUnder(book, length), fc.nat(), async (draft, seed) => {
      const workbook = await inMemory(draft);
      const budgets = [];
      for (let at = 0; at < length; at++) {
        if (at % 12 === 11) {
          const { campaign } = await open(workbook);
          await applyChanges(workbook, drawRolls(campaign, { dice: seededRoller([`${seed}`, `${at}`]) }));
        }
        budgets.push(...(await spilled(workbook)));
        const before = at % 12 === 11 || at % 7 === 0 ? workbook.contents() : undefined;
        await close(workbook, 1, closeMonth);
        if (!before) continue;
        const reopened = workbook.clone();
        await reopen(reopened);
        expect(JSON.stringify(reopened.contents())).toBe(JSON.stringify(before));
      }

      const [months, journal] = [await rowsIn(workbook, "Months"), await rowsIn(workbook, "Journal")];
      const money = journal.filter(({ Section }) => MONEY.includes(Section));
      expect(money.map((l) => [l.Domain, l.Section, l.Line, l.Amount, l.Coin, l.Working ?? ""])).toEqual(budgets);

      expect(months).toHaveLength(length * draft.rows.Domains.length);
      for (const { Domain, "Opening treasury": opening } of draft.rows.Domains) {
        const vassals = draft.rows.Domains.filter(({ Liege }) => Liege === Domain).map((row) => row.Domain);
        let treasury = hundredths(opening);
        for (const { Month, Opening, Treasury } of months.filter((row) => row.Domain === Domain)) {
          const lines = money.filter((line) => line.Month === Month);
          const own = lines.filter((line) => line.Domain === Domain);
          expect(hundredths(Opening)).toBe(treasury);
          treasury += sum(own);
          expect(hundredths(Treasury)).toBe(treasury);
          const paid = lines.filter(
            (line) => vassals.includes(line.Domain) && line.Section === "Dues" && line.Line !== "Tithe",
          );
          expect(sum(own.filter(({ Section }) => Section === "Vassals")) + sum(paid)).toBe(0);
        }
      }
      expect(await checkHistory(workbook)).toMatchObject({ months: length, findings: [] });
    }),
    { seed: 20_260_101 + length + book.length, numRuns, endOnFailure: true },
  ),
);
