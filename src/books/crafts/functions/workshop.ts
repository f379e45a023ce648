import { type Cell, textOf, type Value, valueOf } from "../../../core/cell";
import { field, optional, type ValuesOf } from "../../../core/fields";
import { entriesOf } from "../../../core/header";
import { SIZES } from "../../adventuring/rules/crafting";
import { BOOK_TITLES } from "../../../core/books";
import { attempt, blaming, RuleError } from "../../../core/errors";
import type { HouseRules } from "../../../core/house-rules";
import { inCoins } from "../../../core/money";
import { Names } from "../../../core/names";
import { bookOf, diary, JOB_METHODS, workOf } from "../rules/workshop";
import { houseRules } from "../../../functions/arguments";
import { type RangeArgument, spill } from "../../../functions/declare";
import { anyAttribute, magan, mastery, productionRoll, quantity } from "./arguments";

const COLUMNS = {
  Job: optional(field.text("What is being made."), ""),
  Crafter: optional(field.text("Who makes it."), ""),
  Method: optional(field.name(new Names("method", JOB_METHODS), "How."), "trade"),
  Value: field.money("The value of one."),
  Quantity: quantity,
  Mastery: optional(mastery),
  Roll: productionRoll,
  Magan: optional(magan),
  Size: optional(field.name(SIZES, "The size of the work.")),
  Assistant: field.flag("Whether someone helps."),
  Start: optional(field.whole("The first day.", { min: 1 })),
  Attribute: anyAttribute,
};
type Cells = Partial<Record<keyof typeof COLUMNS, Cell>>;

const HELP = "A table headed Job, Crafter, Method, Value, Quantity, Mastery, Roll, Magan, Size, Assistant and Start.";

/** Left unread, so that one job's mistake is that job's problem and no other's. */
const jobs: RangeArgument<Cells[]> = {
  help: HELP,
  form: "range",
  optional: false,
  read(grid) {
    if (grid.length === 1 && grid[0]?.length === 1 && valueOf(grid[0][0]) !== undefined) throw new RuleError(HELP);
    const aliases = { Job: ["Item"], Start: ["Start day"], Attribute: ["Intelligence"] };
    return entriesOf(grid, Object.keys(COLUMNS) as ["Job"], aliases).map(({ cells }) => cells);
  },
};

function readJob(cells: Cells, rules: HouseRules): ValuesOf<typeof COLUMNS> {
  const book = bookOf(blaming("Method", () => COLUMNS.Method.read(cells.Method, { book: "crafts", rules })));
  const values = Object.entries(COLUMNS).map(([name, column]) => [
    name,
    blaming(name, () => column.read(cells[name as keyof Cells], { book, rules })),
  ]);
  return Object.fromEntries(values) as ValuesOf<typeof COLUMNS>;
}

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
    const lineOf = (cells: Cells): Value[] => {
      const job = readJob(cells, rules);
      const { Method: method, Value: value, Quantity: quantity, Mastery: mastery, Roll: roll, Magan: magan } = job;
      const { Size: size, Assistant: assistant, Attribute: attribute } = job;
      const work = workOf({ method, value, quantity, mastery, roll, magan, size, assistant, attribute }, rules);
      const { from, to } = book(job.Crafter, job.Start, work.days);
      return [job.Job, BOOK_TITLES[bookOf(method)], inCoins(work.materials), work.days, from, to, work.working];
    };
    const lines = jobs.map((cells) => {
      const line = attempt(() => lineOf(cells));
      return line instanceof RuleError ? [textOf(cells.Job), "Problem", "", "", "", "", line.message] : line;
    });
    return [HEADER, ...lines];
  },
});
