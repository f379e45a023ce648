import { cellAddress, columnLetters } from "../../../core/cell";
import { SIZES } from "../../../books/adventuring/rules/crafting";
import type { HouseRules } from "../../../core/house-rules";
import { MASTERIES } from "../../../books/crafts/rules/mastery";
import { JOB_METHODS } from "../../../books/crafts/rules/workshop";
import { COLORS, PROBLEM, TOTAL, TYPED } from "../../sheets/look";
import { put, styled, titledSheet } from "../../sheets/sheet";
import type { Edit } from "../../sheets/workbook";
import { areasOn, caption, inputBlock, LOOK, markRows, rangeOf, resultBlock, type Setting, typedIn } from "./blocks";
import { EXAMPLE_JOBS } from "./examples";

const { words, text, count, money, centred } = LOOK;
const JOBS = 14;

/** The jobs, and below them their plan from one call. The totals are native formulas over that plan. */
export function workshopSheet({ sheet, list, call, example }: Setting, rules: HouseRules): Edit[] {
  const area = areasOn(sheet);
  const jobs = area(3, 0, JOBS + 1, 11);
  const today = area(jobs.row + jobs.rows + 2, 1, 1, 1);
  const totals = area(today.row + 1, 0, 3, 2);
  // The plan comes last, with room to spare, so that it can grow with rows inserted among the jobs.
  const plan = area(totals.row + totals.rows + 1, 0, 101, 7);

  const planned = (column: number): string => rangeOf({ ...plan, column, columns: 1 });
  const materials = (book: string): { formula: string } => ({
    formula: `=SUMIF(${planned(1)},"${book}",${planned(2)})`,
  });
  const done = `$${columnLetters(5)}${plan.row + 1}`;
  const todayCell = cellAddress(today.row, today.column).replace(/(\D+)/, "$$$1$$");

  return [
    ...titledSheet(sheet, {
      title: "The workshop",
      help: "Type in the cream cells. A job with no Start begins when its crafter is free. For more room, insert rows among the jobs.",
      purpose: "input",
      gridlines: false,
    }),
    { kind: "widths", sheet, column: 0, widths: [27, 13, 14, 10, 10, 14, 7, 8, 10, 10, 7] },

    ...caption(
      jobs,
      "input",
      "Jobs",
      "Trade work needs Value and Mastery, a scroll its Magan, and the other methods Value and Size.",
    ),
    ...inputBlock(
      jobs,
      [
        { header: "Job", look: text },
        { header: "Crafter", look: text },
        { header: "Method", look: words, choices: list(JOB_METHODS) },
        { header: "Value", look: money },
        { header: "Quantity", look: count },
        { header: "Mastery", look: centred, choices: list(MASTERIES) },
        { header: "Roll", look: count },
        { header: "Magan", look: count },
        { header: "Size", look: centred, choices: list(SIZES.names(rules).all) },
        { header: "Assistant", look: centred, choices: list(["yes", "no"]) },
        { header: "Start", look: count },
      ],
      example ? EXAMPLE_JOBS : [],
    ),

    ...caption(
      { ...today, column: 0 },
      "result",
      "Plan",
      "Finished jobs turn grey. The two books' sp are different coins, so each has its own total.",
    ),
    styled(today, { ...TYPED, ...count }),
    styled(totals, TOTAL),
    styled({ ...totals, column: 1, rows: 2, columns: 1 }, money),
    put({ ...today, column: 0 }, [
      ["Today is day", example ? 5 : 1],
      ["Crafts materials (sp)", materials("Crafts")],
      ["Adventuring materials (sp)", materials("Adventuring")],
      ["All is done on day", { formula: `=MAX(${planned(5)})` }],
    ]),
    ...resultBlock(plan, [words, words, money, count, count, centred, words], call("WORKSHOP", typedIn(jobs))),
    styled({ ...plan, column: plan.columns, rows: 1, columns: jobs.columns - plan.columns }, { fill: COLORS.result }),
    markRows({ ...plan, columns: jobs.columns }, 1, ["Problem"], PROBLEM),
    {
      kind: "highlight",
      span: plan,
      when: { formula: `=ISNUMBER(${done})*(${done}<${todayCell})>0` },
      style: { color: COLORS.quiet, italic: true },
    },
  ];
}
