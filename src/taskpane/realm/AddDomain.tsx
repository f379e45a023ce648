import { type ReactNode, useState } from "react";
import { writeMonth } from "../../core/calendar";
import { addRow, type Cells } from "../../ledger/tables/changes";
import { namingTheOnlyDomain } from "../../ledger/campaign/second-domain";
import { DOMAINS } from "../../ledger/tables/domains";
import { Form, useCampaign, useCampaignState, useForm, usePane, vetted } from "../kit";
import { inputsFor } from "../rows/fields";
import { RULEBOOKS } from "../../edition";
import { columnsUnder } from "../../ledger/campaign/schema";
import { BookInput } from "../rows/BookInput";

const MAIN = ["Domain", "Ruler", "Title", "Liege", "Opening treasury"];

export default function AddDomain(): ReactNode {
  const { open, back } = usePane();
  const { campaign, ledger, apply } = useCampaign();
  const { domain, choose } = useCampaignState();
  const [book, setBook] = useState(domain?.book ?? RULEBOOKS[0]);
  const reading = { book, rules: campaign.rules, calendar: campaign.calendar };
  const fields = inputsFor(columnsUnder(book, DOMAINS), campaign);
  delete fields.Rulebook;
  // Without a first month it would turn up in any earlier month that is reopened.
  const form = useForm(fields, reading, { From: ledger.lastClosed && writeMonth(campaign.calendar, campaign.month) });

  async function add(cells: Cells): Promise<string> {
    const row = Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell !== ""));
    await apply((now) => vetted(now, [...namingTheOnlyDomain(now), addRow(DOMAINS, { ...row, Rulebook: book.name })]));
    choose(String(cells.Domain));
    open("realm");
    return `Added ${cells.Domain}. Now give it land.`;
  }

  return (
    <>
      <BookInput book={book} onChoose={setBook} />
      <Form
        sticky
        form={form}
        only={MAIN}
        more={Object.keys(fields).filter((key) => !MAIN.includes(key))}
        labels={{ Domain: "Name" }}
        submit="Add"
        onSubmit={(_, cells) => add(cells)}
        onCancel={back}
      />
    </>
  );
}
