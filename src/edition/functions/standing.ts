import { type RangeArgument, spill } from "../../functions/declare";
import { standingIn } from "../../ledger/reader/standing";
import type { Value } from "../../core/cell";

const months: RangeArgument<Value[][]> = {
  help: "The Months table, with its header row.",
  form: "range",
  optional: false,
  read: (grid, { rules }) => standingIn(rules.books, grid),
};

export const STANDING = spill({
  name: "STANDING",
  topic: "Domain",
  summary:
    "Each domain's last closed row of Months, under its header. Give it to BUDGET or DOMAININCOME in place of Months, and an edit costs the same however long the campaign has run.",
  args: { months },
  examples: [
    {
      args: [
        [
          ["Month", "Domain", "Treasury"],
          ["Y1 M9", "Vale", 120],
          ["Y1 M9", "Fen", 40],
          ["Y1 M10", "Vale", 150],
        ],
      ],
      gives: [
        ["Month", "Domain", "Treasury"],
        ["Y1 M9", "Fen", 40],
        ["Y1 M10", "Vale", 150],
      ],
    },
  ],
  run: (a) => a.months,
});
