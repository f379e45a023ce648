import { Backups } from "../../../src/hosts/browser/storage/backups";
import { CampaignFile } from "../../../src/hosts/browser/storage/file";

describe("a campaign's file", () => {
  let disk, text, link, file;
  const handle: any = {
    name: "Vale.xlsx",
    queryPermission: async () => disk.permission,
    requestPermission: async () => (disk.permission = "granted"),
    async getFile() {
      if (disk.isGone) throw new DOMException("", "NotFoundError");
      return { lastModified: disk.date };
    },
    async createWritable() {
      let copy;
      return {
        write: async (bytes) => (copy = bytes),
        close: async () => Object.assign(disk, { text: copy, date: disk.date + 1 }),
      };
    },
  };
  const visit = () => new CampaignFile({ contents: async () => text, remember: async (next) => void (link = next) });
  function edit(next) {
    text = next;
    file.noteEdit();
    return file.flush();
  }

  beforeEach(async () => {
    [disk, text, file] = [{ permission: "granted", date: 1 }, "one", visit()];
    await file.keepIn(handle);
  });

  test("follows each edit", async () => {
    expect(disk.text).toBe("one");
    expect([await edit("two"), disk.text, file.state.is]).toEqual([true, "two", "current"]);
  });

  test("is left alone once something else has written to it", async () => {
    Object.assign(disk, { text: "from Excel", date: 99 });
    expect([await edit("two"), disk.text, file.state.is]).toEqual([false, "from Excel", "changed"]);
  });

  test("catches up on a later visit, once the GM allows it", async () => {
    [disk.permission, text, file] = ["prompt", "two", visit()];
    await file.resume(link, link.writtenAt + 1);
    expect([disk.text, file.state.is]).toEqual(["one", "locked"]);
    await file.retry();
    expect([disk.text, file.state.is]).toEqual(["two", "current"]);
  });

  test("says so when it is gone", async () => {
    disk.isGone = true;
    expect([await edit("two"), file.state.reason]).toEqual([false, "It has been moved or deleted."]);
  });
});

const never = new Promise(() => {});

test.each([
  ["refuses to persist", false, true, false, 1],
  ["never answers", never, true, false, 1],
  ["persists", true, true, false, 0],
  ["persists but is full", true, false, false, 1],
  ["refuses, but the campaign's file is up to date", false, true, true, 0],
])("a close in a browser that %s", async (_, answer: any, isStored, isInFile, handedOver) => {
  const handOver = jest.fn(async () => "Vale.xlsx");
  const storage = { persist: async () => answer, persisted: async () => answer === true };
  await new Backups({
    storage,
    file: { flush: async () => isInFile },
    store: async () => isStored,
    handOver,
  }).monthClosed();
  expect(handOver).toHaveBeenCalledTimes(handedOver);
});
