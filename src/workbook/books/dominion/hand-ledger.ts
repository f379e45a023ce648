import { columnLetters } from "../../../core/cell";
import { FORMATS, headerStyle, HELP, TOTAL, TYPED } from "../../sheets/look";
import { HEADER_ROW, put, styled, titledSheet } from "../../sheets/sheet";
import type { Content, Edit } from "../../sheets/workbook";

export const HAND_LEDGER_SHEET = "By hand";

const MONTHS = [10, 11, 12, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Cell references for the formula of one month. */
interface Refs {
  /** This month's cell in the row with that label. */
  at(label: string): string;
  /** That row from the first month to this one. */
  soFar(label: string): string;
  /** The labels from Month down to `last`, then this month's values beside them. */
  labelsTo(last: string): string;
}

interface Row {
  readonly label: string;
  readonly format?: string;
  /** Month by month. The last holds for the rest of the year, and null is blank. */
  readonly typed?: readonly (number | null)[];
  formula?(refs: Refs): string;
  readonly isTotal?: boolean;
}

interface Block {
  readonly about: string;
  readonly rows: readonly Row[];
}

const people = (label: string, ...typed: number[]): Row => ({ label, typed, format: FORMATS.whole });

const BLOCKS: Readonly<Record<"silver" | "heard", Block>> = {
  silver: {
    about: "Under Silver, in SP. A blank roll counts as the average. Fishers are not counted again in their towns.",
    rows: [
      people("Confidence", 290, 290, 300),
      people("Rural", 3700),
      people("Borderland", 850),
      people("Wilderness", 20),
      people("Small town", 1800),
      people("Village", 600),
      people("Fishers", 750),
      { label: "Mines", typed: [1200] },
      { label: "Industries", typed: [300] },
      { label: "Tolls", typed: [405, 202.5, 405] },
      { label: "Port", formula: ({ at }) => `REEVE.PORTFEE("D", 2, 3, ${at("Port roll (3d6)")})` },
      { label: "Losses", typed: [null, null, 200, null] },
      {
        label: "Income",
        isTotal: true,
        formula: ({ labelsTo }) => `REEVE.DOMAININCOME("silver", ${labelsTo("Losses")})`,
      },
      { label: "Net of dues", isTotal: true, formula: ({ at }) => `REEVE.NETINCOME(${at("Income")})` },
      { label: "Port roll (3d6)", typed: [11, 7, 14, null], format: FORMATS.whole },
      { label: "Price roll (3d6)", typed: [10, null], format: FORMATS.whole },
      {
        label: "Silk, sold in Darokin",
        formula: ({ at }) => `REEVE.TRADEPRICE("silk", "Darokin", ${at("Price roll (3d6)")}, "sell", 2)`,
      },
    ],
  },
  heard: {
    about: "Under Heard, in gp. A house-rule key is a label too: bandits halve other revenue in month 11.",
    rows: [
      people("Rural", 4600, 4580),
      people("Borderland", 800),
      people("Small town", 2400),
      people("Village", 750),
      { label: "Mines", typed: [200] },
      { label: "heard.other revenue", typed: [0.3, 0.15, 0.3], format: "0%" },
      {
        label: "Income",
        isTotal: true,
        formula: ({ labelsTo }) => `REEVE.DOMAININCOME("heard", ${labelsTo("heard.other revenue")})`,
      },
      { label: "Net of dues", formula: ({ at }) => `REEVE.NETINCOME(${at("Income")})` },
      { label: "Overhead", formula: ({ soFar }) => `REEVE.OVERHEAD(${soFar("Net of dues")})` },
      { label: "Available", isTotal: true, formula: ({ at }) => `${at("Net of dues")}-${at("Overhead")}` },
      {
        label: "Levy rate",
        format: "0%",
        formula: ({ at }) => `REEVE.LEVYRATE(REEVE.OVERHEADRATE(${at("Net of dues")}))`,
      },
    ],
  },
};

/** A line about the block at sheet row `top`, then its row of months, then its rows. */
function blockEdits(sheet: string, top: number, { about, rows }: Block): Edit[] {
  const numberOf = (label: string): number => top + 3 + rows.findIndex((row) => row.label === label);
  const cellsOf = ({ label, typed = [], formula }: Row): (Content | null)[] => {
    const cells = MONTHS.map((_, month) => {
      const letter = columnLetters(month + 1);
      const refs: Refs = {
        at: (other) => `${letter}${numberOf(other)}`,
        soFar: (other) => `$B${numberOf(other)}:${letter}${numberOf(other)}`,
        labelsTo: (last) => `$A$${top + 2}:$A$${numberOf(last)}, ${letter}${top + 2}:${letter}${numberOf(last)}`,
      };
      return formula ? { formula: `=${formula(refs)}` } : (typed[Math.min(month, typed.length - 1)] ?? null);
    });
    return [label, ...cells];
  };

  const line = { sheet, row: top, column: 0, rows: 1, columns: MONTHS.length + 1 };
  const figures = { ...line, column: 1, columns: MONTHS.length };
  const styles = rows.flatMap(({ typed, isTotal, format = FORMATS.money }, at) => [
    styled({ ...figures, row: top + 2 + at }, { numberFormat: format, ...(typed && TYPED) }),
    ...(isTotal ? [styled({ ...line, row: top + 2 + at }, TOTAL)] : []),
  ]);
  return [
    put(line, [[about]]),
    styled({ ...line, columns: 1 }, HELP),
    styled({ ...line, row: top + 1 }, headerStyle("result")),
    ...styles,
    put({ ...line, row: top + 1 }, [["Month", ...MONTHS], ...rows.map(cellsOf)]),
  ];
}

/** Gullhaven as a GM might keep it with the functions alone, under both books, `first` on top. */
export function handLedgerSheet(sheet: string, first: string): Edit[] {
  const [upper, lower] = first === "silver" ? [BLOCKS.silver, BLOCKS.heard] : [BLOCKS.heard, BLOCKS.silver];
  const help =
    "The same barony with no tables and no pane. Type over the blue figures, or copy the formulas for your own.";
  const top = HEADER_ROW + 1;
  return [
    ...titledSheet(sheet, { title: "A ledger laid out by hand", help, purpose: "result", gridlines: false }),
    { kind: "widths", sheet, column: 0, widths: [20, ...MONTHS.map(() => 10)] },
    ...blockEdits(sheet, top, upper),
    ...blockEdits(sheet, top + upper.rows.length + 3, lower),
  ];
}
