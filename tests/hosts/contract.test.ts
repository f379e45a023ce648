import { onScratch } from "../../src/workbook/check/scratch";
import { EXCELS, SimulatedExcel } from "../support/excel";
import { MemoryWorkbook } from "../support/memory-workbook";
import { headlessWorkbook } from "../support/univer";
import { CONTRACT } from "../../src/workbook/check/run";

const cases = (all = CONTRACT) => all.map((each) => [each.name, each] as const);

describe.each([false, true])("the workbook in memory, with tables that grow by themselves: %s", (growsByItself) => {
  test.each(cases(CONTRACT.filter(({ calculates }) => !calculates)))("%s", (_, { run }) =>
    onScratch(Object.assign(new MemoryWorkbook(), { growsByItself }), run),
  );
});

describe.each(EXCELS)("the Excel host, %s", (_, switches) => {
  test.each(cases())("%s", (_, { run }) => onScratch(new SimulatedExcel(switches).workbook, run));
});

describe("the browser host", () => {
  let host;
  beforeAll(() => void (host = headlessWorkbook()));
  afterAll(() => host.close());
  test.each(cases())("%s", (_, { run }) => onScratch(host.workbook, run));
});
