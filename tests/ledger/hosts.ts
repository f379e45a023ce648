import type { Workbook } from "../../src/workbook/workbook";
import { headlessWorkbook } from "../support/univer";

type Using = (work: (workbook: Workbook) => Promise<void>) => Promise<void>;

export const inBrowser: Using = async (work) => {
  const { workbook, close } = headlessWorkbook();
  await work(workbook).finally(close);
};

export const HOSTS = [{ name: "the browser host", using: inBrowser }];
