import type { Workbook } from "../../../src/workbook/sheets/workbook";
import { SimulatedExcel } from "../../support/excel";
import { headlessWorkbook } from "../../support/univer";

type Using = (work: (workbook: Workbook) => Promise<void>) => Promise<void>;

const inBrowser: Using = async (work) => {
  const { workbook, close } = headlessWorkbook();
  await work(workbook).finally(close);
};

const inExcel: Using = (work) => work(new SimulatedExcel().workbook);

export const HOSTS = [
  { name: "the Excel host", using: inExcel },
  { name: "the browser host", using: inBrowser },
];
