import { addRow } from "../../../src/ledger/tables/changes";
import { PROJECTS } from "../../../src/ledger/tables/projects";
import {
  applyChanges,
  checkHistory,
  createCampaign,
  postClose,
  previewClose,
  recover,
  Refusal,
} from "../../../src/workbook";
import { claimEdits } from "../../../src/workbook/records/claims";
import { load } from "../../../src/workbook/tables/load";
import { CLAIMS } from "../../../src/workbook/tables/records";
import { SimulatedExcel } from "../../support/excel";
import { barony } from "./scenes";
import { close, dryRun, inMemory, open, rowsIn, typeIn } from "./support";

const paneOf = (book) => book.workbook ?? book;

/** Every way to interleave several lists, each of which keeps its own order. */
function orders<T>(lists: T[][]): T[][] {
  if (lists.every((list) => list.length === 0)) return [[]];
  return lists.flatMap(([first, ...rest], at) =>
    first === undefined
      ? []
      : orders(lists.map((list, other) => (other === at ? rest : list))).map((tail) => [first, ...tail]),
  );
}

/** Runs a close one batch at a time. A batch waits until `next` lets it through. */
function stepped(book, preview) {
  let release: (() => void) | undefined;
  let arrive: () => void;
  let arrived = new Promise<void>((resolve) => (arrive = resolve));
  book.pause = (before) =>
    before === "edit" ? undefined : new Promise<void>((resolve) => ((release = resolve), arrive()));
  const done = postClose(paneOf(book), preview).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  return {
    async next() {
      await Promise.race([arrived, done]);
      if (!release) return;
      arrived = new Promise((resolve) => (arrive = resolve));
      const go = release;
      release = undefined;
      go();
      await Promise.race([arrived, done]);
    },
    async finish() {
      book.pause = undefined;
      release?.();
      await done;
    },
  };
}

/** B's GM starts a second project, which A has not seen. B's close edits its Paid, and A's knows nothing of it. */
const differ = (workbook) =>
  applyChanges(workbook, [addRow(PROJECTS, { Project: "Mill", Domain: "Vale", Cost: 400, "Monthly payment": 70 })]);

/** After the last merge the month is posted once and wholly, or a clash is reported and its repair leads to that. */
async function settle(book, rightly: object[]): Promise<"once" | "repaired"> {
  const pane = paneOf(book);
  const { trouble } = await open(pane);
  if (trouble) {
    expect(trouble).toMatchObject({ kind: "clash", remedies: ["undo"], editedSince: [] });
    await recover(pane, trouble, "undo");
    await close(pane);
  }
  expect(rightly).toContainEqual(book.contents());
  return trouble ? "repaired" : "once";
}

async function endings(start, differs: boolean) {
  const [before, since] = [start.clone(), start.clone()];
  await close(paneOf(before));
  if (!differs) return [before.contents()];
  await differ(paneOf(before));
  await differ(paneOf(since));
  await close(paneOf(since));
  return [since.contents(), before.contents()];
}

const inExcel = async (draft) => {
  const excel = new SimulatedExcel({ addIn: null });
  await createCampaign(excel.workbook, draft);
  return excel;
};

describe.each([
  ["the same inputs", false],
  ["different inputs", true],
])("two panes close one month from %s", (_, differs) => {
  const outcomes = differs ? ["once", "repaired"] : ["once"];

  // After an earlier close each pane has four batches: an outline, two reads and a write. The reads change nothing.
  test.each([
    ["in memory", inMemory, 3],
    ["in the Excel host", inExcel, 2],
  ])("in each order of their batches and merges, %s", async (__, make, turns) => {
    const start: any = await make(barony({ "First month": 10 }));
    await close(paneOf(start));
    const rightly = await endings(start, differs);
    const [first, second] = [start.clone(), start.clone()];
    if (differs) await differ(paneOf(second));
    const previews = [await previewClose(paneOf(first)), await previewClose(paneOf(second))];
    const moves = (name) => [
      ...(turns === 3 ? [`${name} outline`, `${name} read`] : [`${name} read`]),
      `${name} write`,
    ];

    const seen = new Map<string, string>();
    for (const order of orders([moves("a"), moves("b"), ["merge"]])) {
      const [a, b] = [first.clone(), second.clone()];
      if (turns === 2) await Promise.all([paneOf(a).outline(), paneOf(b).outline()]);
      const panes = { a: stepped(a, previews[0]), b: stepped(b, previews[1]) };
      for (const [who, what] of order.map((move) => move.split(" "))) {
        if (who === "merge") a.merge(b);
        else if (what === "write") await panes[who].finish();
        else for (let batch = 0; batch < (what === "read" ? 4 - turns : 1); batch++) await panes[who].next();
      }
      a.merge(b);
      const state = JSON.stringify(Object.entries(a.contents()).sort());
      if (!seen.has(state)) seen.set(state, await settle(a, rightly));
    }
    expect([...new Set(seen.values())].sort()).toEqual(outcomes);
  });

  test("with one's write cut at each edit by the whole of the other's", async () => {
    const start = await inMemory(barony({ "First month": 12 }));
    const rightly = await endings(start, differs);
    const [first, second] = [start.clone(), start.clone()];
    if (differs) await differ(second);
    const runs = [dryRun(first), dryRun(second)];
    for (const { dry } of runs) await close(dry);

    for (const cut of [0, 1]) {
      for (let at = 0; at <= runs[cut].edits.length; at++) {
        const books = [first.clone(), second.clone()];
        await books[cut].write(runs[cut].edits.slice(0, at));
        await books[1 - cut].write(runs[1 - cut].edits);
        await books[cut].write(runs[cut].edits.slice(at));
        books[0].merge(books[1]);
        expect(await settle(books[0], rightly)).toBe(differs ? "repaired" : "once");
      }
    }
  });
});

test.each([
  ["different inputs", 80],
  ["the same inputs", 50],
])("a close from %s that arrives two months late is taken out, and the three months stand", async (_, payment) => {
  const a = await inMemory(barony({ "First month": 5 }));
  const b = a.clone();
  await close(a, 3);
  const tablesOf = () => Promise.all(["Months", "Journal", "Changes"].map((name) => rowsIn(a, name)));
  const before = await tablesOf();
  await typeIn(b, "Projects", { Project: "Tower" }, "Monthly payment", payment);
  await close(b);
  a.merge(b);

  const { trouble } = await open(a);
  expect(trouble).toMatchObject({ kind: "clash", months: ["Y1 M5", "Y1 M6", "Y1 M7"], remedies: ["restore"] });
  await recover(a, trouble, "restore");
  // 100 to begin with, and three payments of 50.
  expect([await tablesOf(), (await rowsIn(a, "Projects"))[0].Paid]).toEqual([before, 250]);
  await close(a);
  expect(await checkHistory(a)).toMatchObject({ months: 4, findings: [] });
});

test("two closes show as two, even where their copies fall in the same cells", async () => {
  const start = await inMemory(barony());
  const claimsIn = async (book) => (await load(book, [CLAIMS], false)).get("Claims");
  // 62,500 apart, which is the number of ways to place the copies.
  const ids = ["c000000000001", "c00000000f425"];
  const books = [start.clone(), start.clone()];
  for (const [at, book] of books.entries()) {
    await book.write(claimEdits(await claimsIn(book), { month: "Y1 M11", id: ids[at], steps: [], lines: [] }));
  }
  books[0].merge(books[1]);
  expect((await open(books[0])).trouble.kind).toBe("clash");
});

test("a second click on the same preview does not close the next month", async () => {
  const workbook = await inMemory(barony());
  const preview = await previewClose(workbook);
  await postClose(workbook, preview);
  await expect(postClose(workbook, preview)).rejects.toThrow("Y1 M11 is no longer the open month");
  expect((await rowsIn(workbook, "Months")).map(({ Month }) => Month)).toEqual(["Y1 M11", "Y1 M11"]);
  expect((await checkHistory(workbook)).findings).toEqual([]);
});
