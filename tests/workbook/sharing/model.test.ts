import { checkHistory } from "../../../src/workbook";
import { close, open, reopen, rowsIn } from "../ledger/support";
import { Play, playedCampaign, realmUnder, stepsOf } from "../../support/play";
import { Chance } from "../../support/random-campaign";
import { BOOKS } from "../../../src/edition";
import { actionsFor, actionsUnder } from "../../../src/ledger/actions/catalogue";
import { sceneOf } from "../../../src/ledger/actions/perform";
import { rulebooksIn } from "../../../src/ledger/campaign/rulebook";
import { conservation } from "../../support/conservation";

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, seed) => seed);

const total = (rows, column = "Amount") => rows.reduce((sum, row) => sum + Math.round((row[column] ?? 0) * 100), 0);

/** What must hold of the closed months after every step. A new law is one more entry. */
const LAWS = {
  "opening plus lines is closing": ({ Months, Journal }) =>
    Months.filter((row) => {
      const lines = Journal.filter(({ Month, Domain }) => Month === row.Month && Domain === row.Domain);
      return total([row], "Opening") + total(lines) !== total([row], "Treasury");
    }),
  "a month opens where the last closed": ({ Months }) =>
    Months.filter((row, at) => {
      const last = Months.slice(0, at).findLast(({ Domain }) => Domain === row.Domain);
      return last && last.Treasury !== row.Opening;
    }),
  "what one domain pays, another receives": ({ Months, Journal }) =>
    Months.filter((row) => total(Journal.filter((line) => line.Month === row.Month && line["Other party"])) !== 0),
  "an heir takes what was left, and no more": ({ Months, Journal, Payments }) =>
    Payments.filter((row) => row["Made for"] === "inheritance").filter((row) => {
      const lines = Journal.filter((line) => line["Line rule"] === "inheritance" && line["Source row"] === row.Payment);
      const last = Months.findLast(({ Domain }) => Domain === row["Inherited from"]);
      return lines.length > 0 && total(lines) !== total([last], "Treasury");
    }),
  "each order is paid once": ({ Months, Journal, Payments }) =>
    Payments.filter((row) => row["Made for"]?.startsWith("order")).filter((row) => {
      const lines = Journal.filter(
        (line) =>
          line["Source row"] === row.Payment && line.Domain === row.Domain && !/^received/.test(line["Line rule"]),
      );
      const isDue = Months.some(({ Month, Domain }) => Month === row.Month && Domain === row.Domain);
      return (
        lines.filter(
          (line) => line["Source month"] === row.Month && (row.Until === undefined || line.Month === row.Month),
        ).length !== Number(isDue)
      );
    }),
};

const tablesIn = async (workbook, ...names) =>
  Object.fromEntries(await Promise.all(names.map(async (name) => [name, await rowsIn(workbook, name)])));

const sorted = (rows) => rows.map((row) => JSON.stringify(Object.entries(row).sort())).sort();

/** The tables that a reopen sets edits aside from, and the figures of the closed months. */
async function standing(workbook) {
  const tables = await tablesIn(workbook, "Domains", "Hexes", "Holdings", "Forces", "Projects", "Payments", "Months");
  tables.Months = tables.Months.map(({ Month, Domain, Treasury }) => ({ Month, Domain, Treasury }));
  return Object.values(tables).map(sorted);
}

/** Takes a step, and checks every law after it. */
async function checked(play: Play, step: string, wanted?: string): Promise<boolean> {
  const before = play.workbook.clone();
  const { campaign } = await open(before);
  const isTaken = await play.take(step, play.chance, wanted);
  const told = (outcome) => ({ log: play.log, outcome });
  const tables = await tablesIn(play.workbook, "Months", "Journal", "Payments");
  for (const [law, breaches] of Object.entries(LAWS)) expect(told([law, breaches(tables)])).toEqual(told([law, []]));
  const [heads, expected] = conservation(
    isTaken ? step : "refused",
    campaign,
    (await open(play.workbook)).campaign,
    play.drawn,
  );
  expect(told(heads)).toEqual(told(expected));

  if (step === "close" && !("ReeveSetAside" in before.contents())) {
    const undone = play.workbook.clone();
    await reopen(undone);
    if ((await rowsIn(undone, "Overrides")).length === (await rowsIn(before, "Overrides")).length)
      expect(told(undone.contents())).toEqual(told(before.contents()));
  }
  if (step === "reopen" && isTaken && !play.log.includes("lengthen the year")) {
    const redone = play.workbook.clone();
    await close(redone);
    expect(told(await standing(redone))).toEqual(told(await standing(before)));
  }
  return isTaken;
}

test.each(SEEDS)(
  "whatever a GM does, money, people and troops are conserved, and a close can be undone (%s)",
  async (seed) => {
    const play = await Play.of(playedCampaign(seed), seed);
    for (const step of stepsOf(seed, 24)) await checked(play, step);
    expect((await checkHistory(play.workbook)).findings).toEqual([]);
  },
);

test.each(rulebooksIn(BOOKS).map((book) => [book.name, book] as const))(
  "so they are by every action under %s",
  async (name, book) => {
    const play = await Play.of(realmUnder(name), Number(process.env.SEEDS ?? 0));
    // Kingdom counts no people, and so is offered fewer.
    const offered = book.hexPeople
      ? actionsUnder(book)
      : actionsFor(sceneOf((await open(play.workbook)).campaign, "Vale"));
    const waiting = new Set(offered.map((action) => action.name));
    // One action may wait on another, or on a close.
    for (let round = 0; round < 4 && waiting.size > 0; round++) {
      for (const [at, wanted] of [...waiting].entries()) {
        if (await checked(play, "act", wanted)) waiting.delete(wanted);
        if (at % 12 === 11) await checked(play, "close");
      }
      await checked(play, "close");
      if (waiting.size > 0) await checked(play, "act", "end war");
    }
    for (const step of ["close", "reopen"]) await checked(play, step);
    expect({ log: play.log, waiting: [...waiting] }).toEqual({ log: play.log, waiting: [] });
    expect((await checkHistory(play.workbook)).findings).toEqual([]);
  },
);

test.each(SEEDS)("any row can take any name, Reeve's own included, and no sum changes (%s)", async (seed) => {
  const [plain, renamed] = [
    await Play.of(playedCampaign(seed + 40), seed),
    await Play.of(playedCampaign(seed + 40), seed),
  ];
  const names = new Chance(3000 + seed);
  let renames = 0;
  for (const step of [...stepsOf(seed + 40, 15, ["rename", "reload"]), "close"]) {
    for (let each = 0; each < 2; each++) renames += Number(await renamed.take("rename", names));
    await plain.take(step);
    await renamed.take(step);
  }
  const sums = async ({ workbook }) =>
    (await rowsIn(workbook, "Journal"))
      .filter(({ Coin }) => Coin)
      .map((row) => [row.Month, row["Line rule"], row.Amount].join());
  expect({ log: renamed.log, sums: await sums(renamed) }).toEqual({ log: renamed.log, sums: await sums(plain) });
  expect(renames).toBeGreaterThan(20);
  expect((await checkHistory(renamed.workbook)).findings).toEqual([]);
});
