import "../../src/functions/catalogue";
import { CONTRACT } from "../../src/workbook/check/contract";
import { onScratch } from "../../src/workbook/check/scratch";
import { MemoryWorkbook } from "../support/memory-workbook";

const cases = (all = CONTRACT) => all.map((each) => [each.name, each] as const);

describe.each([false, true])("the workbook in memory, with tables that grow by themselves: %s", (growsByItself) => {
  test.each(cases(CONTRACT.filter(({ calculates }) => !calculates)))("%s", (_, { run }) =>
    onScratch(Object.assign(new MemoryWorkbook(), { growsByItself }), run),
  );
});
