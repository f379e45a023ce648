import { playDuchy } from "../../src/workbook/samples/story";
import { MemoryWorkbook } from "./memory-workbook";

/** The sample duchy's treasuries after its 24 months, from a reckoning of each month made apart from Reeve. */
export const LAST_TREASURIES = { Wendmere: 6_892.14, Harrowfield: 4_435.86, Coldfell: 4_522.1, Saltmouth: 12_928.34 };

export async function duchyInMemory(): Promise<MemoryWorkbook> {
  const workbook = new MemoryWorkbook();
  await playDuchy(workbook);
  return workbook;
}
