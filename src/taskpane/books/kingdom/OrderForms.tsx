import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { field, optional } from "../../../core/fields";
import type { Change } from "../../../ledger/tables/changes";
import { isHeld, isPromoting } from "../../../books/kingdom/ledger/lands";
import { addLand, makeVassal, type NewLand, promote } from "../../../books/kingdom/ledger/orders";
import { turnOf } from "../../../books/kingdom/ledger/turn";
import { RuleError } from "../../../core/errors";
import { Names } from "../../../core/names";
import { counted, showMoney } from "../../../core/words";
import { HEX_LEVELS, levelOf, promotion, SETTLEMENT_LEVELS } from "../../../books/kingdom/rules/levels";
import { EmptyState, Form, Hint, useForm } from "../../kit";
import { useChange } from "./useTurn";
import type { KingdomBudget } from "../../../books/kingdom/ledger/columns";

interface OrderProps {
  readonly budget: KingdomBudget;
  done(): void;
}

/** Gives an order and closes its form. */
function useOrder(done: () => void): (changesTo: (budget: KingdomBudget) => readonly Change[]) => Promise<void> {
  const change = useChange();
  return (changesTo) => change(changesTo).then(done);
}

function priceOf(level: string, count: number, { rules }: KingdomBudget): string {
  const { to, cost, turns } = promotion(level, undefined, rules);
  return `To ${to}: ${showMoney(cost * count, "BP")} now, and ${counted(turns, "turn")}.`;
}

export function Promote({ budget, done }: OrderProps): ReactNode {
  const order = useOrder(done);
  const open = turnOf(budget).lands.filter(
    (land) => isHeld(land) && !isPromoting(land) && levelOf(land.level, budget.rules).turns !== null,
  );
  const byLabel = new Map(open.map((land) => [`${land.name} (${land.level})`, land]));
  const labels = [...byLabel.keys()];
  const fields = {
    place: field.name(new Names("place", labels), "The hexes or settlement to promote."),
    count: optional(field.whole("How many of the row's hexes. Blank: 1."), 1),
  };
  const form = useForm(fields, budget.domain.reading, { place: labels[0] });
  const land = byLabel.get(form.values?.place ?? form.typed.place ?? "");
  if (open.length === 0) {
    return (
      <EmptyState title="Nothing to promote" action={<Button onClick={done}>Cancel</Button>}>
        Claim land or found a settlement first.
      </EmptyState>
    );
  }
  const isMany = land !== undefined && land.count > 1;
  const count = isMany ? (form.values?.count ?? 1) : 1;
  return (
    <Form
      form={form}
      only={isMany ? ["place", "count"] : ["place"]}
      labels={{ count: `Hexes, of ${land?.count}` }}
      submit="Promote"
      onCancel={done}
      onSubmit={() => order((now) => (land ? promote(now, land, count) : []))}
    >
      {land && <Hint>{priceOf(land.level, count, budget)}</Hint>}
    </Form>
  );
}

const LAND = {
  name: field.text("Give the land a name."),
  hexes: field.whole("How many hexes.", { min: 1, max: 100_000 }),
  level: field.name(HEX_LEVELS, "How settled they are."),
};

export function Claim({ budget, done }: OrderProps): ReactNode {
  const order = useOrder(done);
  const form = useForm(LAND, budget.domain.reading, { level: "wilderness" });
  return (
    <Form
      form={form}
      compact
      submit="Claim"
      onCancel={done}
      onSubmit={(land) => order((now) => addLand(now, land, "claim"))}
    >
      <Hint>Explored hexes join the domain at the end of the turn.</Hint>
    </Form>
  );
}

const CONQUEST = {
  ...LAND,
  hexes: field.whole("How many hexes, if any.", { max: 100_000 }),
  fate: field.name(new Names("fate", ["annex", "vassal"]), "Annex it at a price, or take tribute from it."),
  settlement: optional(field.text("A settlement taken with it, if any.")),
  size: field.name(SETTLEMENT_LEVELS, "That settlement's level."),
};

export function Conquest({ budget, done }: OrderProps): ReactNode {
  const order = useOrder(done);
  const form = useForm(CONQUEST, budget.domain.reading, { level: "settled", fate: "annex", size: "village" });
  const isVassal = form.typed.fate === "vassal";
  return (
    <Form
      form={form}
      compact
      labels={{ level: "Hex level", size: "Its level" }}
      submit={isVassal ? "Make it a vassal" : "Annex"}
      onCancel={done}
      onSubmit={({ settlement, size, ...hexes }) => {
        if (!settlement && hexes.hexes === 0) throw new RuleError("give some hexes, a settlement or both.", "hexes");
        const land: NewLand = { ...hexes, settlement: settlement ? { name: settlement, level: size } : undefined };
        return order((now) => (isVassal ? makeVassal(now, land) : addLand(now, land, "annex")));
      }}
    >
      <Hint>
        {isVassal
          ? "It becomes a domain of its own, with its own turn, and pays tribute from its taxes."
          : "It joins the domain at the end of the turn."}
      </Hint>
    </Form>
  );
}

export function Found({ budget, done }: OrderProps): ReactNode {
  const order = useOrder(done);
  const form = useForm({ settlement: field.text("Name the new settlement.") }, budget.domain.reading);
  const site = (name: string): NewLand => ({
    name,
    hexes: 0,
    level: "wilderness",
    settlement: { name, level: "site" },
  });
  return (
    <Form
      form={form}
      submit="Found"
      onCancel={done}
      onSubmit={({ settlement }) => order((now) => addLand(now, site(settlement), "promote"))}
    >
      <Hint>{priceOf("site", 1, budget)}</Hint>
    </Form>
  );
}
