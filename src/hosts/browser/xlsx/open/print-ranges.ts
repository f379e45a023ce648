import type { PageSetup } from "@protobi/exceljs";
import type { Losses } from "../losses";

export type PrintRanges = Pick<Partial<PageSetup>, "printArea" | "printTitlesRow" | "printTitlesColumn">;

/** A sheet's name and its "!". */
const SHEET = /(?:'(?:[^']|'')+'|[^',!]+)!/g;

const SHAPES = {
  "_xlnm.Print_Area": { printArea: /^\$([A-Z]+\$\d+):\$([A-Z]+\$\d+)$/ },
  "_xlnm.Print_Titles": { printTitlesRow: /^\$(\d+):\$(\d+)$/, printTitlesColumn: /^\$([A-Z]+):\$([A-Z]+)$/ },
};

/** What a sheet prints and repeats on each page, from its defined names, as the library writes them back. */
export function printRangesOf(
  names: readonly { name: string; formula: string }[],
  sheet: string,
  losses: Losses,
): PrintRanges {
  const kept: Record<string, string> = {};
  for (const { name, formula } of names.filter(({ name }) => name in SHAPES)) {
    const ranges = formula.replace(SHEET, "").split(",");
    const found = Object.entries(SHAPES[name as keyof typeof SHAPES]).flatMap(([setting, shape]) => {
      const range = ranges.find((each) => shape.test(each));
      return range ? [[setting, range.replace(shape, "$1:$2")]] : [];
    });
    if (found.length === ranges.length) Object.assign(kept, Object.fromEntries(found));
    else losses.add("A print area that is not one block of cells is left out", sheet);
  }
  return kept;
}
