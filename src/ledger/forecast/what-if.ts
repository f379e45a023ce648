import { RuleError } from "../../core/errors";
import { keyOf, Names } from "../../core/names";
import { quoted, showMoney, showNumber } from "../../core/words";
import { writeMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../campaign/campaign";
import { textOf, Value } from "../../core/cell";
import { type Field, field, NONE } from "../../core/fields";
import { addRow, type Change, setCell } from "../tables/changes";
import { withChanges } from "../reader/read";
import { rowNamed } from "../tables/references";
import { cellOf, nameOf, type RawRow } from "../tables/rows";
import { PROJECTS } from "../tables/projects";
import { HOUSE_RULES } from "../tables/settings";
import { type Supposition, type WhatIf, whatIf } from "../campaign/proposals";

const oneOf = (what: string, rows: readonly { raw: RawRow }[]): Field<string> =>
  field.name(
    new Names(
      what,
      rows.map(({ raw }) => nameOf(raw)),
    ),
    `The ${what} to change.`,
  );

function existing<R extends { raw: RawRow }>(rows: readonly R[], name: string): R {
  const row = rowNamed(rows, name);
  if (!row) throw new RuleError(`${quoted(name)} is no longer in the ledger. Drop that change.`);
  return row;
}

export const startingNow = ({ calendar, month }: Campaign, { name }: Domain): { Domain: string; From: string } => ({
  Domain: name,
  From: writeMonth(calendar, month),
});

const resize = (forces: Domain["forces"]): WhatIf =>
  whatIf({
    title: "Change a force's size",
    fields: {
      Force: oneOf("force", forces),
      Number: field.whole("How many it is to have. 0 disbands it.", { max: 1e7 }),
    },
    suppose: ({ Force, Number }) => ({
      label: Number === 0 ? `Disband ${Force}` : `Bring ${Force} to ${showNumber(Number)}`,
      changes: (_, domain) => [setCell(existing(domain.forces, Force), "Number", Number || NONE)],
    }),
  });

const { Project, Cost, "Monthly payment": payment, Days, Upkeep, Income } = PROJECTS.fields;

const BUILD = whatIf({
  title: "Start a project",
  fields: { Project, Cost, "Monthly payment": payment, Days, Upkeep, Income },
  suppose: (values, cells) => ({
    label: `Build ${values.Project} for ${showMoney(values.Cost)}`,
    changes: (campaign, domain) => [addRow(PROJECTS, { ...cells, ...startingNow(campaign, domain) })],
  }),
});

const pace = (projects: Domain["projects"]): WhatIf =>
  whatIf({
    title: "Change a project's payment",
    fields: { Project: oneOf("project", projects), "Monthly payment": payment },
    suppose: (values, cells) => ({
      label: `Pay ${showMoney(values["Monthly payment"])} a month into ${values.Project}`,
      changes: (_, domain) => [
        setCell(existing(domain.projects, values.Project), "Monthly payment", cells["Monthly payment"]),
      ],
    }),
  });

const HOUSE_RULE = whatIf({
  title: "Try a house rule",
  fields: {
    Rule: field.text("Its key, such as silver.urban rates. The House rules view lists them all."),
    Value: field.text("Your figure, such as x10."),
  },
  suppose: ({ Rule, Value }) => ({
    label: `Rule that ${Rule} is ${Value}`,
    changes(campaign, domain) {
      const scope = campaign.domains.length > 1 ? domain.name : "";
      const isSame = (raw: RawRow): boolean =>
        keyOf(nameOf(raw)) === keyOf(Rule) &&
        [scope, domain.name].map(keyOf).includes(keyOf(textOf(cellOf(raw, "Domain"))));
      const value = Number.isFinite(Number(Value)) ? Number(Value) : Value;
      const rows = (campaign.tables.get(HOUSE_RULES) ?? []).filter(isSame);
      if (rows.length > 0) return rows.map((raw) => setCell({ raw }, "Value", value));
      return [addRow(HOUSE_RULES, { Rule, Value: value, Domain: scope })];
    },
  }),
});

/** What can be supposed of a domain as it stands. */
export function whatIfsFor(campaign: Campaign, domain: Domain): WhatIf[] {
  const forces = domain.forces.filter((force) => isActive(force, campaign.month));
  const building = domain.projects.filter(({ Finished }) => Finished === undefined);
  return [
    ...(domain.book.whatIfs?.(domain) ?? []),
    forces.length > 0 && resize(forces),
    BUILD,
    building.length > 0 && pace(building),
    HOUSE_RULE,
  ].filter((each) => each !== false);
}

/** The changes that make suppositions real. Each sees the rows that those before it add, so their names stay apart. */
export function changesFor(campaign: Campaign, domainName: string, suppositions: readonly Supposition[]): Change[] {
  const changes: Change[] = [];
  for (const supposition of suppositions) {
    const sofar = withChanges(
      campaign,
      changes.filter(({ kind }) => kind === "add"),
    );
    const domain = sofar.domainNamed(domainName);
    const own = domain ? supposition.changes(sofar, domain) : [];
    if (own.some((change) => change.kind !== "add" && change.row.source < 0)) {
      throw new RuleError("That is already supposed. Drop the earlier change first.");
    }
    changes.push(...own);
  }
  return changes;
}
