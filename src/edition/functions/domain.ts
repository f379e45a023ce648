import { budgetOf, type BudgetOptions, incomeOf } from "../../ledger/budget/budget";
import { BUDGET_HEADER, budgetRows } from "../../ledger/budget/summary";
import { showMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../../ledger/campaign/campaign";
import { type Grid, textOf } from "../../core/cell";
import { type Field, field } from "../../core/fields";
import { readTables, tablesIn } from "../../ledger/reader/read";
import { messageOf } from "../../ledger/tables/rows";
import { DOMAINS } from "../../ledger/tables/domains";
import { bookNamed, bookNames } from "../../core/books";
import { blaming, RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { Names } from "../../core/names";
import { quoted } from "../../core/words";
import { type Declaration, type RepeatingArgument, scalar, spill } from "../../functions/declare";
import { inlineRulesIn, pairsIn } from "./pairs";
import { RULEBOOKS } from "..";
import { BOOKS } from "../books";
import { looksLikeRuleKey } from "../../core/house-rules";

const EVERY_DOMAIN = "*";
const MOST_TABLES = 48;
const BOOK_NAMES = bookNames(RULEBOOKS);

/** Declared as a name, so that a blank gives empty text like any unfilled row. */
const domainArgument = (help: string): Field<string> => ({ ...field.text(help), form: "name" });

const ranges: RepeatingArgument<readonly Grid[]> = {
  help: 'Tables with their header rows, or labels followed by values, such as "rural", 4600. Any order will do.',
  form: "ranges",
  optional: true,
  read: (grids) => grids,
};

function domainIn(campaign: Campaign, name: string): Domain {
  const domain = campaign.tables.has(DOMAINS) ? campaign.domainNamed(name) : campaign.domains[0];
  if (domain && isActive(domain.facts, campaign.month)) return domain;
  if (domain)
    throw new RuleError(`${domain.name} does not exist in ${showMonth(campaign.calendar, campaign.month)}.`, "domain");
  const known = new Names(
    "domain",
    campaign.domains.map((each) => each.name),
  );
  throw new RuleError(
    `${quoted(name)} is not a row of Domains. ${known.all.length > 0 ? known.hint(name) : ""}`.trim(),
    "domain",
  );
}

/** Reads the arguments that the two functions share. The domain is undefined for all of them. */
function read(name: string, grids: readonly Grid[]): { campaign: Campaign; domain?: Domain; options: BudgetOptions } {
  const { tables, others } = blaming("ranges", () =>
    tablesIn(
      BOOKS,
      grids.map((grid) => ({ grid })),
    ),
  );
  const pairs = blaming("ranges", () => pairsIn(others.map((at) => grids[at] ?? [])));
  const book = tables.has(DOMAINS) ? undefined : bookNamed(RULEBOOKS, name);
  if (!tables.has(DOMAINS) && !book) {
    const reason = `${quoted(name)} is not a rulebook. ${BOOK_NAMES.hint(name)} To name a domain, pass the Domains table too.`;
    throw new RuleError(reason, "domain");
  }
  const inlineRules = blaming("ranges", () => inlineRulesIn(pairs));
  const campaign = blaming("ranges", () => readTables(tables, { books: BOOKS, book, inlineRules }));
  const labelled = pairs.filter(([label]) => !looksLikeRuleKey(BOOKS, textOf(label)));
  if (name === EVERY_DOMAIN) {
    if (labelled.length > 0) throw new RuleError("labels and values need one domain, not all.", "ranges");
    return { campaign, options: {} };
  }
  const domain = domainIn(campaign, name);
  if (labelled.length === 0) return { campaign, domain, options: {} };
  const values = blaming("ranges", () => domain.book.readHandLaid?.(labelled, domain, campaign.calendar));
  if (!values) throw new RuleError(`${domain.book.title} takes no labels and values. Pass its tables.`, "ranges");
  return { campaign, domain, options: { handLaid: { domain, values } } };
}

export const DOMAININCOME = scalar({
  name: "DOMAININCOME",
  topic: "Domain",
  summary: "A month's gross income from a domain's own lands, in its book's coin, before dues and without vassals.",
  args: { domain: domainArgument("A rulebook's name or, with the Domains table, a domain's."), ranges },
  examples: [
    { args: ["heard", 4600], gives: 598, note: "One bare number means rural people" },
    { args: ["heard", "rural", 4600, "small town", 2400], gives: 1534 },
    {
      args: [
        "silver",
        [
          ["rural", 4570],
          ["fishers", 750],
          ["mines", 1200],
          ["month", 10],
        ],
      ],
      gives: 5860,
      note: "Two columns of labels and values",
    },
    {
      args: [
        "silver",
        [
          ["Hex", "Count", "Category", "Terrain"],
          ["Uplands", 6, "borderland", "hills"],
        ],
      ],
      gives: 1050,
      note: "A table with its header row",
    },
  ],
  run(a) {
    const { campaign, domain, options } = read(a.domain, a.ranges);
    if (!domain) throw new RuleError("this takes one domain. BUDGET takes all of them.", "domain");
    const { problems, totals } = incomeOf(campaign, domain, options);
    if (problems[0]) throw new RuleError(messageOf(problems[0]));
    return inCoins(totals.Income);
  },
});

export const BUDGET = spill({
  name: "BUDGET",
  topic: "Domain",
  summary: "The open month's budget, line by line, with its working. Money in is positive, and money out negative.",
  args: {
    domain: domainArgument("A rulebook's name or, with the Domains table, a domain's or \"*\" for all."),
    ranges,
  },
  examples: [
    {
      args: ["heard", 1000],
      gives: [
        BUDGET_HEADER,
        ["heard", "Income", "Rural tax", 100, "gp", "1,000 people × 0.1"],
        ["heard", "Income", "Other revenue", 30, "gp", "30% of 100, head taxes (ruling)"],
        ["heard", "Total", "Gross income", 130, "gp", ""],
        ["heard", "Dues", "Salt tax", -26, "gp", "20% of 130"],
        ["heard", "Dues", "Tithe", -13, "gp", "10% of 130"],
        ["heard", "Total", "Dues paid", -39, "gp", ""],
        ["heard", "Costs", "Overhead", -31.85, "gp", "35% of a net 91"],
        ["heard", "Total", "Costs paid", -31.85, "gp", ""],
        ["heard", "Total", "Change in treasury", 59.15, "gp", ""],
        ["heard", "Total", "Opening treasury", 0, "gp", ""],
        ["heard", "Total", "Closing treasury", 59.15, "gp", ""],
      ],
    },
  ],
  run(a) {
    const { campaign, domain, options } = read(a.domain, a.ranges);
    const { budgets, problems } = budgetOf(campaign, options);
    const shown = budgets.filter((budget) => !domain || budget.domain === domain);
    // A problem of no domain in this month would otherwise go unseen.
    const inBudgets = new Set(budgets.flatMap((budget) => budget.problems));
    const unseen = domain ? [] : problems.filter((problem) => !inBudgets.has(problem));
    const strays = unseen.map((problem) => [
      problem.domain ?? "",
      "Problem",
      "Not worked out",
      "",
      "",
      messageOf(problem),
    ]);
    return [BUDGET_HEADER, ...strays, ...shown.flatMap(budgetRows)];
  },
});

export const TABLEBUDGET: Declaration = {
  ...BUDGET,
  name: "TABLEBUDGET",
  summary: `The same as BUDGET, from at most ${MOST_TABLES} ranges. The Budget sheet turns to it in an Excel that cannot call BUDGET.`,
  args: { ...BUDGET.args, ranges: { ...ranges, slots: MOST_TABLES } },
};
