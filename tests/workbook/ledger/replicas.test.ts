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

test("a rival close that arrives two months late is reported, and all three are taken back", async () => {
  const a = await inMemory(barony({ "First month": 5 }));
  const [b, start] = [a.clone(), a.clone()];
  await close(a, 3);
  for (const book of [b, start]) await typeIn(book, "Projects", { Project: "Tower" }, "Monthly payment", 80);
  await close(b);
  a.merge(b);

  const { trouble } = await open(a);
  expect(trouble).toMatchObject({ kind: "clash", months: ["Y1 M5", "Y1 M6", "Y1 M7"] });
  await recover(a, trouble, "undo");
  expect(a.contents()).toEqual(start.contents());
});

test("a second click on the same preview does not close the next month", async () => {
  const workbook = await inMemory(barony());
  const preview = await previewClose(workbook);
  await postClose(workbook, preview);
  await expect(postClose(workbook, preview)).rejects.toThrow("Y1 M11 is no longer the open month");
  expect((await rowsIn(workbook, "Months")).map(({ Month }) => Month)).toEqual(["Y1 M11", "Y1 M11"]);
  expect((await checkHistory(workbook)).findings).toEqual([]);
});
