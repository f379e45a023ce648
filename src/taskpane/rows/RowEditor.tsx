import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import { textOf, type Value } from "../../core/cell";
import { readMonth, writeMonth } from "../../core/calendar";
import { namer } from "../../core/namer";
import { keyOf } from "../../core/names";
import { field, optional } from "../../core/fields";
import { addRow, type Cells, type Change, removeRow, setCell } from "../../ledger/tables/changes";
import { cellOf, nameOf, type RawRow } from "../../ledger/tables/rows";
import { DOMAINS } from "../../ledger/tables/domains";
import type { TableSpec } from "../../ledger/tables/spec";
import { RuleError } from "../../core/errors";
import { capitalised, quoted } from "../../core/words";
import { CellLink, Form, Hint, useAction, useCampaign, useDomain, useForm, usePane, vetted } from "../kit";
import type { FormField } from "../kit/FieldInput";
import { cellsOf, inputsFor, required } from "./fields";
import type { RowForm } from "./forms";
import { rowKey } from "./links";
import { columnsUnder } from "../../ledger/campaign/schema";
import { BOOKS } from "../../edition/books";
import { refuseRename, useRename } from "./useRename";

/** A domain's name and book hold its history together, so a form may not change them. */
const FIXED = ["Domain", "Rulebook"];

/** The columns in which Reeve notes what it added a row for. */
const KEPT_BY_REEVE = /^(Correct|Made for|Inherited from|Overrides rule|Left to)/;

function fieldsOf(
  form: RowForm,
  kind: Value | undefined,
  campaign: Campaign,
  domain: Domain,
): Record<string, FormField> {
  const columns = columnsUnder(domain.book, form.spec, kind, BOOKS);
  const asked = Object.entries(inputsFor(columns, campaign, domain))
    .filter(([header]) => !FIXED.includes(header) && !KEPT_BY_REEVE.test(header) && !form.omit?.includes(header))
    .filter(([header]) => !(domain.lastMonth && header.startsWith("Opening ")));
  return Object.fromEntries(
    asked.map(([header, input]) => [header, form.required?.includes(header) ? required(input) : input]),
  );
}

/** The row in a later reading. */
function current(campaign: Campaign, raw: RawRow): { raw: RawRow } {
  const alike = (campaign.tables.get(raw.spec) ?? []).filter((each) => rowKey(each) === rowKey(raw));
  const found = alike.find(({ index }) => index === raw.index) ?? alike[0];
  if (!found) throw new RuleError(`${quoted(nameOf(raw))} has just been renamed or removed. Nothing was changed.`);
  return { raw: found };
}

/** A name that Reeve supplies is numbered if the domain already has a row of that name. */
function freeName({ tables }: Campaign, domain: Domain, spec: TableSpec, name: string): string {
  const isOwn = (raw: RawRow): boolean => ["", keyOf(domain.name)].includes(keyOf(textOf(cellOf(raw, "Domain"))));
  return namer((tables.get(spec) ?? []).filter(isOwn).map(nameOf))(name);
}

interface RowEditorProps {
  readonly form: RowForm;
  /** Absent for a new row. */
  readonly raw?: RawRow;
  /** Cells of a new row that are already known. */
  readonly given: Cells;
}

export function RowEditor({ form, raw, given }: RowEditorProps): ReactNode {
  const { back, notify, confirm } = usePane();
  const renameRow = useRename();
  const { campaign, ledger, apply } = useCampaign();
  const domain = useDomain();
  const { run } = useAction();
  const { spec } = form;
  const initial: Cells = raw
    ? cellsOf(raw)
    : {
        ...(form.usualName && { [spec.key]: freeName(campaign, domain, spec, form.usualName) }),
        ...form.initial?.(campaign),
        ...given,
      };
  const fields = fieldsOf(form, initial.Kind, campaign, domain);
  const first = form.main;
  const namedAfter = raw ? undefined : first.find((key) => key === form.namedAfter && key in fields);
  if (namedAfter) fields[spec.key] = optional(field.text(`Blank: it is named after its ${namedAfter.toLowerCase()}.`));
  const state = useForm(fields, domain.reading, initial);
  const main = [spec.key, ...first].filter((key) => key in fields);
  const more = Object.keys(fields).filter((key) => !main.includes(key));

  async function write(changes: (now: Campaign) => Change[], text: string): Promise<void> {
    await apply((now) => vetted(now, changes(now)));
    back();
    notify({ intent: "success", text });
  }

  /** The other edits go first, while the row can still be found by its old name. */
  async function rename(row: RawRow, cells: Cells, to: string): Promise<void> {
    const others = state.changed.filter((key) => key !== spec.key);
    const { calendar } = campaign;
    const monthIn = (typed: Cells): string | undefined =>
      spec.dated ? writeMonth(calendar, readMonth(calendar, typed.Month ?? initial.Month ?? "")) : undefined;
    const asked = { table: spec, domain: domain.name, month: monthIn(initial), from: nameOf(row), to };
    refuseRename(campaign, asked);
    await apply((now) =>
      vetted(
        now,
        others.map((key) => setCell(current(now, row), key, cells[key] ?? "")),
      ),
    );
    await renameRow({ ...asked, month: monthIn(cells) });
    back();
    notify({ intent: "success", text: `Saved ${quoted(to)}. Every row that refers to it has the new name.` });
  }

  function save(cells: Cells): Promise<void> {
    const usual = capitalised(String(cells[namedAfter ?? ""] ?? ""));
    const key = (cells[spec.key] ?? initial[spec.key]) || (usual && freeName(campaign, domain, spec, usual));
    if (!key) throw new RuleError("give it a name.", spec.key);
    const name = quoted(key);
    if (raw && state.changed.includes(spec.key)) return rename(raw, cells, String(key));
    if (raw) {
      const edits = (now: Campaign): Change[] =>
        state.changed.map((key) => setCell(current(now, raw), key, cells[key] ?? ""));
      return write(edits, `Saved ${name}.`);
    }
    const filled = Object.entries({ ...initial, ...cells, [spec.key]: key, Domain: domain.name }).filter(
      ([, cell]) => cell !== "",
    );
    return write(() => [addRow(spec, Object.fromEntries(filled))], `Added ${name} to ${spec.name}.`);
  }

  async function remove(row: RawRow): Promise<void> {
    const name = quoted(nameOf(row));
    const body = `Its row of ${spec.name} is cleared. Closed months stay as they are.`;
    if (await confirm({ title: `Remove ${name}?`, body, action: "Remove" })) {
      await write((now) => [removeRow(current(now, row))], `Removed ${name}.`);
    }
  }

  const place = raw && ledger.placeOf(raw);
  return (
    <>
      {place ? (
        <Hint>
          Its row is at <CellLink place={place} />.
        </Hint>
      ) : (
        campaign.domains.length > 1 && <Hint>For {domain.name}.</Hint>
      )}
      <Form
        sticky
        form={state}
        only={main}
        more={more}
        labels={{ [spec.key]: "Name" }}
        submit={raw ? "Save" : "Add"}
        buttons={raw && spec !== DOMAINS && <Button onClick={() => run(() => remove(raw))}>Remove</Button>}
        onSubmit={(_, cells) => save(cells)}
        onCancel={back}
      />
    </>
  );
}
