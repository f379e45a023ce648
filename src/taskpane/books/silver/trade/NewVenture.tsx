import type { ReactNode } from "react";
import { startVenture } from "../../../../books/silver/ventures/book";
import { VENTURES } from "../../../../books/silver/ventures/tables";
import { readTrade } from "../../../../workbook/books/silver/ventures";
import type { ViewProps } from "../../../context/feature";
import { Disclosure, Form, Inputs, useCampaign, useForm, usePane } from "../../../kit";
import { SILVER } from "../../../../books/silver";

/** Its `params` are cells of Ventures to start from. */
export default function NewVenture({ params }: ViewProps): ReactNode {
  const { workbook, open, back } = usePane();
  const { campaign, apply } = useCampaign();
  const form = useForm(VENTURES.fields, { book: SILVER, rules: campaign.rules }, { By: "caravan", ...params });
  const atSea = form.typed.By === "ship";
  const seldom = ["Abilities", "Shares", "Charisma"] as const;

  return (
    <Form
      form={form}
      only={["Venture", "Merchant", "Starts in"]}
      labels={{ Venture: "Name" }}
      submit="Start the venture"
      onCancel={back}
      onSubmit={async (values, cells) => {
        await apply(startVenture((await readTrade(workbook, campaign)).book, cells));
        back();
        open("venture", { name: values.Venture });
      }}
    >
      <Inputs form={form} compact only={["By", "Purse", "Broker Points", "Bargaining", "Appraisal"]} />
      {atSea && <Inputs form={form} compact only={["Trade type", "Navigation"]} />}
      <Inputs form={form} only={["Guild"]} labels={{ Guild: "Guild member" }} />
      <Disclosure title="More" mustOpen={seldom.some((key) => form.messages[key])}>
        <Inputs form={form} only={seldom} />
      </Disclosure>
    </Form>
  );
}
