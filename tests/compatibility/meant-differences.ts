import type { Draft } from "../../src/ledger/campaign/draft";

/** One way in which today's figures are not those of version 1.0.0. */
export interface Difference {
  /** A sample's book, or "random 12". */
  play: string;
  month: string;
  domain: string;
  /** The domain's Rulebook cell. */
  book: string;
  /** As in `Figure`: "Income: Rural tax", "Months", "set Projects: Keep: Paid", "Correction: Tithe". */
  what: string;
  /** The header that differs, such as Amount or Working, or "whole" where only one side has the figure. */
  part: string;
  was: unknown;
  now: unknown;
}

export interface Meant {
  /** Why the new figure is the right one. The test that shows it belongs with the rule, not here. */
  reason: string;
  /** Best, where it can be done: the draft as a GM would now type it to get the old figures. Nothing is excused. */
  restate?(draft: Draft): Draft;
  /** Otherwise: picks out the differences that the change itself makes, as narrowly as it can. */
  covers?(difference: Difference): boolean;
  /** Also excuses what follows from those in the same campaign, from that month on: dues, overhead and treasuries. */
  movesMoney?: boolean;
}

/** Every deliberate change to a released figure. An entry that covers nothing fails the test. */
export const MEANT: Meant[] = [
  {
    reason: "Under Heard the low bands of Confidence cost income, unless a house rule says not.",
    restate: ({ rows, ...draft }) => ({
      ...draft,
      rows: {
        ...rows,
        "House rules": [...(rows["House rules"] ?? []), { Rule: "heard.confidence losses", Value: "off" }],
      },
    }),
  },
  {
    reason:
      "A corrected payment into a project moves its Paid, and with it the month in which it is finished. It cannot overpay it.",
    covers: ({ play, what, month }) =>
      (/^random (0|1|10|22|31|39|43)$/.test(play) && /Work \d/.test(what)) ||
      (play === "random 0" && month === "Y2 M2" && what === "Income: Holding 2"),
    movesMoney: true,
  },
  {
    reason: "One village is singular.",
    covers: ({ part, was, now }) => part === "Working" && String(was).replace("there are 1", "there is 1") === now,
  },
  {
    reason: "A liege's note of lent troops is secret if they are.",
    covers: ({ what, part, now }) => what.startsWith("Notes: Troops from") && part === "Shown as" && now === "secret",
  },
  {
    reason: "A vassal's windfall, and arrears, do not raise its liege's overhead peak.",
    covers: ({ book, part, was, now }) => book === "heard" && part === "Overhead peak" && Number(now) < Number(was),
    movesMoney: true,
  },
  {
    reason: "An Amount beside Unpaid is a part payment. What is owed instead has a column of its own.",
    restate: ({ rows, ...draft }) => ({
      ...draft,
      rows: {
        ...rows,
        Overrides: (rows.Overrides ?? []).map(({ Amount, ...row }) => ({
          ...row,
          [row.Unpaid ? "Owed in all" : "Amount"]: Amount,
        })),
      },
    }),
  },
  {
    reason: "Whatever follows from a corrected sum has the same note, and the count of lean months is put right too.",
    covers: ({ what, part }) =>
      (/Correction.*: Overhead$/.test(what) && part === "Working") ||
      part === "Lean months" ||
      what === "Notes: Lean months",
  },
  {
    reason: "Growth promotes land only as far as rural: it takes a large town to make a suburb.",
    covers: ({ play, domain, month, what, was }) =>
      (/Promotion: |: Category$/.test(what) && JSON.stringify(was ?? "").includes("suburban")) ||
      (play === "random 3" &&
        domain === "Brackwater" &&
        month.startsWith("Y2") &&
        /(Suburban tax|Rural tax|Staff)$/.test(what)),
    movesMoney: true,
  },
  {
    reason: "Institutions add to their domain's traits. The upgrade marks those that stand as typed in already.",
    restate: ({ rows, ...draft }) => ({
      ...draft,
      rows: { ...rows, Holdings: (rows.Holdings ?? []).map((row) => ({ ...row, "Bonus typed in": "yes" })) },
    }),
  },
  {
    reason: "A free company's Discipline is kept, and commutation earns its Dominion Points. Neither moves money.",
    covers: ({ what, part }) => /^Notes: .*: (Discipline|prestige)$/.test(what) && part === "whole",
  },
  {
    reason: "Only its Kind makes an event the book's. The upgrade fills that in.",
    restate: (draft) => {
      const kinded = (row) => (row.Event === "Bandits" && row.Affects === "tolls" ? { Kind: "bandits", ...row } : row);
      return { ...draft, rows: { ...draft.rows, Events: (draft.rows.Events ?? []).map(kinded) } };
    },
  },
  {
    reason: "A plague kills in its own month, unless its row says Toll at year end. The upgrade fills that in.",
    restate: (draft) => {
      const marked = (row) => (row.Kind === "plague" ? { ...row, "Toll at year end": "yes" } : row);
      return { ...draft, rows: { ...draft.rows, Events: (draft.rows.Events ?? []).map(marked) } };
    },
  },
  {
    reason: "A plague that is drawn from now on kills in its own month.",
    covers: ({ play, month, what }) =>
      play === "silver story" && month.startsWith("Y2") && /^Notes: Plague$|^Income: \w+ tax$|: People$/.test(what),
    movesMoney: true,
  },
];
