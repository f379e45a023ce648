import { HOUSE_RULES } from "../../../ledger/tables/settings";
import type { HouseRules } from "../../../core/house-rules";
import { freeSheetName, put } from "../../sheets/sheet";
import type { Area, Edit, Workbook } from "../../sheets/workbook";
import type { Setting } from "./blocks";
import { partySheet } from "./party-sheet";
import { workshopSheet } from "./workshop-sheet";

const LAYOUTS = { Party: partySheet, Workshop: workshopSheet };
export type ReadySheet = keyof typeof LAYOUTS;

/** Adds a ready sheet, beside any of the same name, and shows it. Its drop-downs draw on a hidden sheet of its own. */
export async function addReadySheet(
  workbook: Workbook,
  kind: ReadySheet,
  example: boolean,
  rules: HouseRules,
): Promise<string> {
  const outline = await workbook.outline();
  const sheet = freeSheetName(outline, kind);
  const listSheet = freeSheetName(outline, `${sheet} lists`);
  const houseRules = outline.tables
    .filter(({ name }) => name === HOUSE_RULES.excelName)
    .map(({ name }) => `${name}[#All]`);

  const lists: Edit[] = [];
  const setting: Setting = {
    sheet,
    example,
    call: (name, ...args) => `=REEVE.${name}(${[...args, ...houseRules].join(",")})`,
    list(choices): Area {
      const area = { sheet: listSheet, row: 0, column: lists.length, rows: choices.length, columns: 1 };
      lists.push(
        put(
          area,
          choices.map((choice) => [choice]),
        ),
      );
      return area;
    },
  };
  const layout = LAYOUTS[kind](setting, rules);
  await workbook.write([
    { kind: "addSheet", sheet: listSheet },
    ...lists,
    ...layout,
    { kind: "hideSheet", sheet: listSheet, hidden: true },
  ]);
  await workbook.select({ sheet, row: 4, column: 0 });
  return sheet;
}
