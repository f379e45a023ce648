import { isDeepStrictEqual } from "node:util";
import { createCampaign, previewClose, recover, type Remedy } from "../../../src/workbook";
import type { Workbook } from "../../../src/workbook/sheets/workbook";
import { SimulatedExcel } from "../../support/excel";
import { MemoryWorkbook } from "../../support/memory-workbook";
import { barony, busyClose } from "./scenes";
import { close, inMemory, open, reopen, rowsIn } from "./support";

type Book = MemoryWorkbook | SimulatedExcel;
type Work = (workbook: Workbook) => Promise<void>;

const paneOf = (book: Book): Workbook => (book instanceof SimulatedExcel ? book.workbook : book);

async function after<B extends Book>(book: B, work: Work): Promise<B> {
  const copy = book.clone() as B;
  await work(paneOf(copy));
  return copy;
}

/** Each state that `work` can be stopped in. */
async function* stopped<B extends Book>(book: B, work: Work): AsyncGenerator<[number, B]> {
  const { steps } = await after(book, work);
  for (let step = 0; step < steps; step++) {
    const copy = book.clone() as B;
    copy.failAfter(step);
    let refusal = "";
    // Excel sets looks after the data, and one that fails is only reported.
    paneOf(copy).onRefusedLooks?.(({ message }) => (refusal = message));
    await work(paneOf(copy)).catch(({ message }) => (refusal = message));
    expect(refusal).toMatch(/failed/);
    yield [step, copy];
  }
}

/** Stops `work` at every write, tries every remedy that is then offered, and counts them. */
async function everyFailure(book: Book, work: Work, ends: { opened: Book; closed: Book }) {
  const wanted = { undo: ends.opened.contents(), finish: ends.closed.contents() };
  const counts = { undo: 0, finish: 0, whole: 0 };
  for await (const [step, broken] of stopped(book, work)) {
    const { trouble } = await open(paneOf(broken));
    if (!trouble) {
      const contents = broken.contents();
      if (!isDeepStrictEqual(contents, wanted.finish))
        expect({ step, contents }).toEqual({ step, contents: wanted.undo });
      counts.whole++;
      continue;
    }
    expect({ step, ...trouble }).toMatchObject({ step, editedSince: [] });
    for (const offered of trouble.remedies) {
      const remedy = offered === "restore" ? "finish" : offered;
      const contents = (await after(broken, (workbook) => recover(workbook, trouble, offered))).contents();
      if (!isDeepStrictEqual(contents, wanted[remedy]))
        expect({ step, remedy, contents }).toEqual({ step, remedy, contents: wanted[remedy] });
      counts[remedy]++;
    }
  }
  expect(counts.finish).toBeGreaterThan(1);
  expect(counts.undo).toBeGreaterThan(1);
  return counts;
}

const BOOKS: [string, () => Book][] = [
  ["cell, in memory", () => new MemoryWorkbook()],
  ["edit, in the Excel host", () => new SimulatedExcel({ addIn: null })],
];

describe.each(BOOKS)("a failure at every %s, leaves the workbook wholly before or wholly after", (_, blank) => {
  const closeYear: Work = (workbook) => close(workbook, 1, busyClose);
  let start: Book, eleven: Book, twelve: Book;
  beforeAll(async () => {
    start = await after(blank(), (workbook) => createCampaign(workbook, barony()));
    eleven = await after(start, close);
    twelve = await after(eleven, closeYear);
  });

  test("a first close", async () => void (await everyFailure(start, close, { opened: start, closed: eleven })));

  test("a year end that sets cells, adds a row and a column, and removes a row", async () => {
    const actions = (await rowsIn(paneOf(twelve), "Changes")).map(({ Action, Table }) => `${Action} ${Table}`);
    expect(actions).toEqual(
      expect.arrayContaining(["set Hexes", "add Settlements", "column Hexes", "remove Payments"]),
    );
    await everyFailure(eleven, closeYear, { opened: eleven, closed: twelve });
  });

  test("the reopening of that year end", async () => {
    await everyFailure(twelve, reopen, { opened: eleven, closed: twelve });
  });
});

describe("a close that stopped among its edits", () => {
  let start: MemoryWorkbook, closed: MemoryWorkbook, broken: MemoryWorkbook;
  beforeAll(async () => {
    start = await inMemory(barony());
    closed = await after(start, close);
    broken = start.clone();
    broken.failAfter(closed.steps - 20);
    await close(broken).catch(() => undefined);
  });

  test("blocks the next close and a reopen, and reading it changes nothing", async () => {
    const contents = broken.contents();
    await expect(previewClose(broken)).rejects.toThrow(/Y1 M11.* not (finished|wholly written)/);
    await expect(reopen(broken)).rejects.toThrow(/not (finished|wholly written)/);
    await open(broken);
    expect(broken.contents()).toEqual(contents);
  });

  test("can be finished though that fails too, at any cell", async () => {
    const mend =
      (remedy: Remedy): Work =>
      async (workbook) => {
        const { trouble } = await open(workbook);
        if (trouble) await recover(workbook, trouble, trouble.kind === "edited" ? "restore" : remedy);
      };
    for await (const [, again] of stopped(broken, mend("finish"))) {
      expect((await after(again, mend("finish"))).contents()).toEqual(closed.contents());
    }
  });

  test("refuses a remedy that is no longer on offer", async () => {
    const { trouble } = await open(broken);
    await expect(recover(broken.clone(), trouble, "keep")).rejects.toThrow("has changed since this was offered");
  });
});

test("a campaign whose creation fails leaves no sheet behind, and can be made again", async () => {
  const { steps } = await inMemory(barony());
  for (const step of [0, 5, 200, steps - 3]) {
    const workbook = new MemoryWorkbook();
    workbook.failAfter(step);
    await expect(createCampaign(workbook, barony())).rejects.toThrow("failed");
    expect((await workbook.outline()).sheets.map(({ name }) => name)).toEqual(["Sheet1"]);
    await createCampaign(workbook, barony());
  }
});
