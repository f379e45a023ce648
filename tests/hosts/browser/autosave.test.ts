import "../../support/no-storage";
import { Autosave } from "../../../src/hosts/browser/storage/autosave";
import { headlessWorkbook } from "../../support/univer";

let host, autosave, revisions, refusal;
const at = (row, column = 0) => ({ sheet: "Sheet1", row, column });
const put = (place, ...cells) => host.workbook.write([{ kind: "cells", at: place, cells }]);
const rowsStored = (revision) => revision.chunks.flatMap(({ json }) => Object.keys(JSON.parse(json))).length;

beforeEach(async () => {
  [host, revisions, refusal] = [headlessWorkbook(), [], undefined];
  await put(at(0), ...Array.from({ length: 5000 }, (_, row) => [`Line ${row}`, row]));
  const store = async (revision) => {
    if (refusal) throw refusal;
    revisions.push(revision);
  };
  autosave = new Autosave(host.workbook, store, { isNew: true });
  await autosave.flush();
});
afterEach(async () => {
  await autosave.flush();
  await host.close();
});

test("lines added to a long sheet store only its end", async () => {
  expect(rowsStored(revisions[0])).toBe(5000);
  await put(at(5000), ["New", 1], ["Newer", 2]);
  expect(autosave.state.is).toBe("saving");
  await autosave.flush();
  expect([rowsStored(revisions[1]), revisions[1].cleared, autosave.state.is]).toEqual([2, [], "saved"]);
});

test("an inserted row stores the whole sheet again", async () => {
  const range = { startRow: 1, endRow: 1, startColumn: 0, endColumn: 39 };
  await host.workbook.book.commands.executeCommand("sheet.command.insert-row-by-range", { range, direction: 0 });
  await autosave.flush();
  expect(revisions[1].cleared).toHaveLength(1);
  expect(revisions[1].chunks.at(-1).json).toContain('"5000":{"0":{"v":"Line 4999"');
});

test("calculating and selecting store nothing", async () => {
  await host.workbook.select(at(7));
  await host.workbook.outline();
  await autosave.flush();
  expect(revisions).toHaveLength(1);
});

test("what could not be stored goes with the next save", async () => {
  refusal = new Error("Disk trouble");
  await put(at(0), ["First"]);
  expect(await autosave.flush()).toBe(false);
  expect(autosave.state.reason).toContain("Disk trouble");

  refusal = undefined;
  await put(at(4000), ["Second"]);
  expect(await autosave.flush()).toBe(true);
  expect(JSON.stringify(revisions[1].chunks)).toMatch(/First.*Second/);
});

test("nothing is stored once another tab has the campaign", async () => {
  await put(at(0), ["Too late"]);
  await autosave.stop();
  await autosave.flush();
  expect(revisions).toHaveLength(1);
});
