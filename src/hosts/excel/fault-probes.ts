import { NAMESPACE } from "../../functions/declare";
import type { Probe } from "../../workbook/check/probes";
import type { Scratch } from "../../workbook/check/scratch";
import { eventually } from "../../workbook/sheets/calculating";
import { codeOf, inTime, MISHAPS, plainestRequest, type RunBatch } from "./batches";
import { rangeOf } from "./ranges";

/** Sends a batch just once, with none of Reeve's remedies, and says how it ended. */
type Attempt = (
  work: (context: Excel.RequestContext) => Promise<unknown>,
  options?: Excel.RunOptions,
) => Promise<string>;

const TAKEN = "It is taken";
const NOT_SEEN = "Nothing was seen in the time allowed";

/** Two batches in one run, each of which fills a cell. */
const fillTwo =
  (scratch: Scratch) =>
  async (context: Excel.RequestContext): Promise<void> => {
    for (const address of ["A1", "A2"]) {
      rangeOf(context, scratch.area(address)).values = [[1]];
      await context.sync();
    }
  };

/** Tries until Excel refuses, and then until it stops refusing, so that the check can go on. */
async function firstRefusal(attempt: () => Promise<string>): Promise<string> {
  const outcome = await eventually(attempt, (seen) => seen !== TAKEN);
  await eventually(attempt, (seen) => seen === TAKEN);
  return outcome === TAKEN ? NOT_SEEN : outcome;
}

function byHand(attempt: Attempt, canGroupUndo: boolean): Probe[] {
  return [
    {
      question: "What Ctrl+Z takes back of two batches in one run, after a link to a cell",
      asks: "Click a cell of the sheet that is showing, and press Ctrl+Z (⌘Z on a Mac) once.",
      async run(s) {
        await attempt(fillTwo(s), { mergeUndoGroup: canGroupUndo });
        await s.workbook.select(s.area("C3"));
        const left = async (): Promise<number> => (await s.values("A1:A2")).flat().filter(Boolean).length;
        return ["Both", "Only the last", NOT_SEEN][await eventually(left, (count) => count < 2)] ?? NOT_SEEN;
      },
    },
    {
      question: "A batch sent while a cell is being edited",
      asks: "Double-click a cell, count to three, and press Esc.",
      async run(s) {
        await s.workbook.select(s.area("A1"));
        return firstRefusal(() => attempt(plainestRequest));
      },
    },
    {
      question: "Freezing a row while another workbook has the focus",
      asks: "If another workbook is open, click in it, count to three, and click in this one again.",
      run: ({ sheet }) =>
        firstRefusal(() =>
          attempt((context) => {
            context.workbook.worksheets.getItem(sheet).freezePanes.freezeRows(1);
            return context.sync();
          }),
        ),
    },
  ];
}

/** Probes for the faults that have been reported of some Excel, each of which Reeve works round. */
export function faultProbes(excel: Pick<typeof Excel, "run">, run: RunBatch, canGroupUndo: boolean): Probe[] {
  const attempt: Attempt = (work, options = {}) =>
    inTime(excel.run(options, work)).then(
      () => TAKEN,
      (error: unknown) => `It is refused (${codeOf(error) ?? "no answer"})`,
    );

  /** A cell's value as Excel itself spells it, once it is worked out. */
  async function spelt(s: Scratch, formula: string): Promise<string> {
    await s.put("A1", [[{ formula }]]);
    await s.calculated("A1");
    return run(async (context) => {
      const cell = rangeOf(context, s.area("A1")).load("values");
      await context.sync();
      return String(cell.values[0]?.[0]);
    });
  }

  return [
    {
      question: "What Excel has refused or left unanswered since the pane opened",
      run: async () => [...MISHAPS].map(([code, count]) => `${code} × ${count}`).join(", ") || "Nothing",
    },
    {
      question: "The language of this Excel, and how it spells #NAME?",
      run: async (s) => `${Office.context.displayLanguage}, ${await spelt(s, `=${NAMESPACE}.NOSUCH()`)}`,
    },
    ...[8000, 30_000].map((length): Probe => ({
      question: `Reading the formula of a cell with ${length} characters of text`,
      async run(s) {
        await s.put("A1", [["x".repeat(length)]]);
        return attempt((context) => {
          rangeOf(context, s.area("A1")).load("formulas");
          return context.sync();
        });
      },
    })),
    {
      question: "A highlight whose formula has commas",
      run: (s) =>
        attempt((context) => {
          rangeOf(context, s.area("A1")).conditionalFormats.add("Custom").custom.rule.formula = "=OR($A1=1,$A1=2)";
          return context.sync();
        }),
    },
    {
      question: "What a call with a repeating argument gives, where 598 is right",
      run: (s) => spelt(s, `=${NAMESPACE}.DOMAININCOME("heard", "rural", 4600)`),
    },
    {
      question: "What a call gives as the add-in enters it, and then in the user's own spelling, where 7000 is right",
      async run(s) {
        const first = await spelt(s, `=${NAMESPACE}.NETINCOME(10000)`);
        await s.workbook.retype?.([s.area("A1")]);
        return `${first}, then ${JSON.stringify((await s.calculated("A1"))[0]?.[0])}`;
      },
    },
    {
      question: "Two batches as one step of Undo",
      run: async (s) => (canGroupUndo ? attempt(fillTwo(s), { mergeUndoGroup: true }) : "This Excel is too old for it"),
    },
    ...byHand(attempt, canGroupUndo),
  ];
}
