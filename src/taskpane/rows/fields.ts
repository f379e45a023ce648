import { showMonth, writeMonth } from "../../core/calendar";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import { isBlank, isError } from "../../core/cell";
import { NO_END } from "../../core/fields";
import { cellOf, nameOf, type RawRow } from "../../ledger/tables/rows";
import { ESTATE_TABLES } from "../../ledger/campaign/table-list";
import { DOMAINS, OUTSIDE } from "../../ledger/tables/domains";
import { type Column, type Columns, MADE_FOR } from "../../ledger/tables/spec";
import { RuleError } from "../../core/errors";
import type { FormField } from "../kit/FieldInput";
import type { Cells } from "../../ledger/tables/changes";

/** Past this many, a name is quicker to type than to pick. */
const MOST_OFFERED = 500;
const MONTHS_OFFERED = 60;

const SECRECY = ["Secret", "Shown as"];

/** A month is picked by its name, from the open one on. */
function monthField(header: string, column: Column, { calendar, month }: Campaign): FormField {
  const months = Array.from({ length: MONTHS_OFFERED }, (_, at) => month + at);
  const offered = new Map(months.map((each) => [writeMonth(calendar, each), showMonth(calendar, each)]));
  return {
    ...column,
    help: column.help.replace(/, such as Y1 M10/, ""),
    choices: () => [...(header === "Until" ? [NO_END] : []), ...offered.keys()],
    show: (choice) => offered.get(choice) ?? choice,
  };
}

function namesIn(table: string, campaign: Campaign, domain: Domain | undefined): string[] {
  if (table === DOMAINS.name) {
    return [OUTSIDE, ...campaign.domains.filter((other) => other !== domain).map(({ name }) => name)];
  }
  const parts = Object.keys(ESTATE_TABLES) as (keyof typeof ESTATE_TABLES)[];
  const part = parts.find((each) => ESTATE_TABLES[each].name === table);
  return part && domain ? domain[part].map(({ raw }) => nameOf(raw)) : [];
}

function referenceField(column: Column, campaign: Campaign, domain: Domain | undefined): FormField {
  const names = (column.refersTo ?? []).flatMap((table) => namesIn(table, campaign, domain));
  return names.length > MOST_OFFERED ? column : { ...column, choices: () => [...new Set(names)], show: (name) => name };
}

export const required = (field: FormField): FormField => ({
  ...field,
  optional: false,
  read(cell, reading) {
    if (isBlank(cell)) throw new RuleError("choose one.");
    return field.read(cell, reading);
  },
});

/** A table's columns as inputs. Where players can open the workbook, none is secret. */
export function inputsFor(columns: Columns, campaign: Campaign, domain?: Domain): Record<string, FormField> {
  const hidden = campaign.settings["Players can open"] ? SECRECY : [];
  const inputs = Object.entries(columns)
    .filter(([header]) => !(header in MADE_FOR) && !hidden.includes(header))
    .map(([header, column]) => {
      if (column.form === "month") return [header, monthField(header, column, campaign)];
      return [header, column.refersTo && !column.namesSeveral ? referenceField(column, campaign, domain) : column];
    });
  return Object.fromEntries(inputs);
}

/** A row's cells, for a form to start from. */
export const cellsOf = (raw: RawRow): Cells =>
  Object.fromEntries(
    [...raw.columns.keys()].map((header) => {
      const cell = cellOf(raw, header);
      return [header, isError(cell) ? undefined : (cell ?? undefined)];
    }),
  );
