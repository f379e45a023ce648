import { writeMonth } from "../../../src/core/calendar";
import { barony } from "./scenes";
import { close, inMemory, open, reopen, rowsIn, typeIn } from "./support";

const setLength = (workbook, months) => typeIn(workbook, "Campaign", { Setting: "Months in year" }, "Value", months);
const people = async (workbook) => (await rowsIn(workbook, "Hexes"))[0].People;

async function openMonth(workbook) {
  const { campaign } = await open(workbook);
  return writeMonth(campaign.calendar, campaign.month);
}

test("a year that has ended is not lengthened, so its people grow once", async () => {
  const workbook = await inMemory(barony({ "First month": 12 }));
  await close(workbook);
  const grown = await people(workbook);
  expect(grown).not.toBe(9000);
  await setLength(workbook, 13);
  expect(await openMonth(workbook)).toBe("Y2 M1");
  await close(workbook);
  expect(await people(workbook)).toBe(grown);
  await reopen(workbook);
  expect(await openMonth(workbook)).toBe("Y2 M1");
});

test("a year that is under way is lengthened, and ends once", async () => {
  const workbook = await inMemory(barony());
  await close(workbook);
  await setLength(workbook, 13);
  await close(workbook);
  expect([await openMonth(workbook), await people(workbook)]).toEqual(["Y1 M13", 9000]);
});

test.each([
  [11, "a shorter year would never have its year end"],
  [10, "a year cannot have fewer than 11 months"],
])("a year cut to %s months after its 11th is refused", async (months, reason) => {
  const workbook = await inMemory(barony({ "First month": 10 }));
  await close(workbook, 2);
  await setLength(workbook, months);
  await expect(close(workbook)).rejects.toThrow(reason);
});

test("the pane counts rows as the sheet does", async () => {
  const workbook = await inMemory(barony());
  await typeIn(workbook, "Hexes", { Hex: "0102" }, "Terrain", "hils");
  expect((await open(workbook)).problems[0].message).toMatch(/^Hexes row 5 \(hex "0102"\), Terrain/);
});
