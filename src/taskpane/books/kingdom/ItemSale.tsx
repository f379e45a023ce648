import type { ReactNode } from "react";
import { field } from "../../../core/fields";
import { sellItem } from "../../../books/kingdom/ledger/orders";
import { Disclosure, Form, useForm } from "../../kit";
import { useChange } from "./useTurn";
import type { KingdomBudget } from "../../../books/kingdom/ledger/columns";

const FIELDS = {
  item: field.text("Name the item."),
  price: field.whole("The book gives no rate, so name the Build Points.", { min: 1, max: 1e9 }),
};

export function ItemSale({ budget }: { budget: KingdomBudget }): ReactNode {
  const change = useChange();
  const form = useForm(FIELDS, budget.domain.reading);
  return (
    <Disclosure title="Sell a magic item">
      <Form
        form={form}
        compact
        labels={{ price: "Price in BP" }}
        submit="Sell"
        onSubmit={({ item, price }) => change((now) => sellItem(now, item, price)).then(form.reset)}
      />
    </Disclosure>
  );
}
