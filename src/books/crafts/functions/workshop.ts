import { textOf, type Value, valueOf } from "../../../core/cell";
import { field, optional, orNone, readingUnder, type ValuesOf } from "../../../core/fields";
import { SIZES } from "../../adventuring/rules/crafting";
import { attempt, blaming, RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins } from "../../../core/money";
import { Names } from "../../../core/names";
import { bookOf, diary, JOB_METHODS, workOf } from "../rules/workshop";
import { houseRules, quantity, rowsOf, type TableRow } from "../../../functions/arguments";
import { spill } from "../../../functions/declare";
import { anyAttribute, magan, mastery, productionRoll } from "./arguments";
import { capitalised } from "../../../core/words";

const COLUMNS = {
  Job: optional(field.text("What is being made."), ""),
  Crafter: optional(field.text("Who makes it."), ""),
  Method: optional(field.name(new Names("method", JOB_METHODS), "How."), "trade"),
  Value: orNone(field.money("The value of one.")),
  Quantity: orNone(quantity),
  Mastery: optional(mastery),
  Roll: productionRoll,
  Magan: optional(magan),
  Size: optional(field.name(SIZES, "The size of the work.")),
  Assistant: field.flag("Whether someone helps."),
  Start: optional(field.whole("The first day.", { min: 1 })),
  Attribute: anyAttribute,
};

const HELP = "A table headed Job, Crafter, Method, Value, Quantity, Mastery, Roll, Magan, Size, Assistant and Start.";

const table = rowsOf(HELP, COLUMNS, { aliases: { Job: ["Item"], Start: ["Start day"], Attribute: ["Intelligence"] } });

const jobs: typeof table = {
  ...table,
  read(grid, reading) {
    if (grid.length === 1 && grid[0]?.length === 1 && valueOf(grid[0][0]) !== undefined) throw new RuleError(HELP);
    return table.read(grid, reading);
  },
};

/** A job's Value is in the coin of its Method's book. */
const readJob = (row: TableRow<typeof COLUMNS>, rules: HouseRules): ValuesOf<typeof COLUMNS> =>
  row.read(
    readingUnder(
      bookOf(blaming("Method", () => COLUMNS.Method.read(row.cells.Method, readingUnder("crafts", rules)))),
      rules,
    ),
  );

const HEADER = ["Job", "Book", "Materials (sp)", "Days", "From day", "Done on day", "Working"];

export const WORKSHOP = spill({
  name: "WORKSHOP",
  topic: "Trades",
  summary:
    "The materials, days and finishing day of a list of jobs. Method is trade or scroll (Crafts), or ordinary, rushed, botched rush or masterwork (Adventuring). A job with no Start waits for its crafter's last.",
  args: { jobs, houseRules },
  examples: [
    {
      args: [
        [
          ["Job", "Value", "Mastery", "Roll"],
          ["Full plate", 3680, "expert", 9],
        ],
      ],
      gives: [HEADER, ["Full plate", "Crafts", 1840, 62, 1, 62, "60 sp a day"]],
    },
  ],
  run({ jobs, houseRules: rules }) {
    const book = diary();
    const lineOf = (row: TableRow<typeof COLUMNS>): Value[] => {
      const job = readJob(row, rules);
      const { Method: method, Value: value, Quantity: quantity, Mastery: mastery, Roll: roll, Magan: magan } = job;
      const { Size: size, Assistant: assistant, Attribute: attribute } = job;
      const work = workOf({ method, value, quantity, mastery, roll, magan, size, assistant, attribute }, rules);
      const { from, to } = book(job.Crafter, job.Start, work.days);
      return [job.Job, capitalised(bookOf(method)), inCoins(work.materials), work.days, from, to, work.working];
    };
    const lines = jobs.map((row) => {
      const line = attempt(() => lineOf(row));
      return line instanceof RuleError ? [textOf(row.cells.Job), "Problem", "", "", "", "", line.message] : line;
    });
    return [HEADER, ...lines];
  },
});
