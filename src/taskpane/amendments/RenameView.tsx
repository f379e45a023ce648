import type { ReactNode } from "react";
import { field } from "../../core/fields";
import { nameOf } from "../../ledger/tables/rows";
import { rowsInScope } from "../../ledger/amendments/rename";
import { DOMAINS } from "../../ledger/tables/domains";
import { HEXES, SETTLEMENTS } from "../../ledger/tables/land";
import { Names } from "../../core/names";
import { renameEverywhere } from "../../workbook/amendments/rename";
import { Form, Hint, Inputs, useCampaign, useCampaignState, useDomain, useForm, usePane } from "../kit";
import { offering } from "../kit/offering";
import { useWrite } from "../kit/useWrite";

const TABLES = { domain: DOMAINS, hex: HEXES, settlement: SETTLEMENTS };
type Kind = keyof typeof TABLES;

const KIND = { kind: field.name(new Names("kind", Object.keys(TABLES) as Kind[]), "") };
/** Past this many, a name is quicker to type than to pick. */
const MOST_OFFERED = 500;

function NewName({ kind }: { kind: Kind }): ReactNode {
  const { workbook, back, notify, showProgress } = usePane();
  const { campaign } = useCampaign();
  const { choose } = useCampaignState();
  const domain = useDomain();
  const write = useWrite();
  const scope = { table: TABLES[kind], domain: kind === "domain" ? undefined : domain.name };
  const names = kind === "domain" ? [domain.name] : rowsInScope(campaign, scope).map(nameOf);
  const from = offering(field.text(""), names.length > MOST_OFFERED ? [] : names);
  const form = useForm({ from, to: field.text("") }, domain.reading, kind === "domain" ? { from: domain.name } : {});

  async function rename({ from, to }: { from: string; to: string }): Promise<void> {
    showProgress({ label: "Renaming" });
    await write((options) => renameEverywhere(workbook, { ...scope, from, to }, options));
    if (kind === "domain") choose(to);
    back();
    notify({ intent: "success", text: `${from} is now ${to}.` });
  }

  if (names.length === 0)
    return (
      <Hint>
        {domain.name} has no {kind}.
      </Hint>
    );
  return (
    <Form
      sticky
      form={form}
      only={kind === "domain" ? ["to"] : undefined}
      labels={{ from: "Present name", to: "New name" }}
      submit="Rename"
      onSubmit={rename}
    >
      <Hint>
        Every row that refers to it gets the new name, and so do the closed months. Your own sheets and formulas are
        left alone.
      </Hint>
    </Form>
  );
}

export default function RenameView(): ReactNode {
  const form = useForm(KIND, useDomain().reading, { kind: "domain" });
  const kind = form.values?.kind ?? "domain";
  return (
    <>
      <Inputs form={form} labels={{ kind: "What to rename" }} />
      <NewName key={kind} kind={kind} />
    </>
  );
}
