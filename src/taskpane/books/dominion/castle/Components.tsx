import { Button } from "@fluentui/react-components";
import { Dismiss16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import type { Domain } from "../../../../ledger/campaign/campaign";
import { field, optional } from "../../../../core/fields";
import { capitalised, counted, showMoney, showNumber } from "../../../../core/words";
import { COMPONENTS, DUNGEON, type Part, partCost } from "../../../../books/dominion/rules/stronghold";
import { Amount, type FigureRow, FigureTable, Hint, Inputs, Row, Section, useForm } from "../../../kit";

const FIELDS = {
  component: field.name(COMPONENTS, "A part of the stronghold."),
  quantity: field.number("How many, or how many lengths.", { min: 0.01, max: 1e5 }),
  depth: optional(field.number("Deeper corridors cost more.", { max: 1e4 })),
};

interface ComponentsProps {
  readonly domain: Domain;
  readonly parts: readonly Part[];
  readonly nearTown: boolean;
  onChange(parts: readonly Part[]): void;
}

export function Components({
  domain: { reading, rules, coin },
  parts,
  nearTown,
  onChange,
}: ComponentsProps): ReactNode {
  const form = useForm(FIELDS, reading, { component: "square keep", quantity: 1 });
  const chosen = COMPONENTS.rows(rules).find(({ name }) => name === form.typed.component);
  const isDungeon = chosen?.name === DUNGEON;

  function add(): void {
    if (!form.values) return form.check();
    onChange([...parts, { ...form.values, depth: isDungeon ? form.values.depth : undefined }]);
    form.set("quantity", "1");
    form.set("depth", "");
  }

  const rows = parts.map((part, at): FigureRow => {
    const { name, per, "hit points": hitPoints } = COMPONENTS.row(rules, part.component);
    const facts = [
      per !== "each" && `lengths of ${per}`,
      part.depth && `${showNumber(part.depth)} feet down`,
      hitPoints && counted(hitPoints, "hit point"),
    ];
    const remove = (): void => onChange(parts.filter((_, other) => other !== at));
    return {
      label: `${capitalised(name)}${part.quantity === 1 ? "" : ` × ${showNumber(part.quantity)}`}`,
      note: capitalised(facts.filter(Boolean).join(", ")),
      figures: <Amount of={partCost(part, nearTown, rules)} coin={coin} />,
      action: (
        <Button
          appearance="subtle"
          size="small"
          icon={<Dismiss16Regular />}
          aria-label={`Remove ${name}`}
          onClick={remove}
        />
      ),
    };
  });
  const labels = {
    quantity: chosen && chosen.per !== "each" ? `Lengths of ${chosen.per}` : "Quantity",
    depth: "Depth in feet",
  };
  return (
    <Section title="Components">
      {rows.length > 0 && <FigureTable label="Components" rows={rows} />}
      <Inputs {...{ form, labels }} compact only={isDungeon ? undefined : ["component", "quantity"]} />
      <Row spread>
        <Hint>{form.values && `This adds ${showMoney(partCost(form.values, nearTown, rules), coin)}.`}</Hint>
        <Button appearance={parts.length > 0 ? "secondary" : "primary"} onClick={add}>
          Add component
        </Button>
      </Row>
    </Section>
  );
}
