import type { ReactNode } from "react";
import { type FiefBudget, isFiefBudget } from "../../../../books/dominion/ledger/facts";
import { foodOf } from "../../../../books/dominion/ledger/hunger";
import { payrollOf } from "../../../../books/dominion/ledger/payroll";
import type { FoodBalance } from "../../../../books/dominion/rules/food";
import { RACES } from "../../../../books/dominion/rules/troops";
import { actionNamed } from "../../../../ledger/actions/catalogue";
import { placesOf } from "../../../../ledger/actions/questions";
import type { Scene } from "../../../../ledger/campaign/action";
import { nameOf } from "../../../../ledger/tables/rows";
import { ActionForm } from "../../../actions/ActionForm";
import { WithScene } from "../../../actions/WithScene";
import { Disclosure, EmptyState } from "../../../kit";
import { Food } from "./Food";
import { HireTable } from "./HireTable";
import { LevyTable } from "./LevyTable";

const foodIn = (budget: FiefBudget): FoodBalance => foodOf(budget, payrollOf(budget));

function Recruit({ scene }: { scene: Scene }): ReactNode {
  const { budget, domain } = scene;
  const action = actionNamed(domain.book, "recruit");
  if (!isFiefBudget(budget) || !action) {
    return <EmptyState title="Nobody to muster">Choose a Heard or Silver domain.</EmptyState>;
  }
  const levies = domain.book.name === "heard";
  const [home] = levies ? placesOf(domain) : [];
  const Table = levies ? LevyTable : HireTable;
  return (
    <ActionForm {...{ action, scene }} compact sticky initial={{ "Raised from": home && nameOf(home.raw) }}>
      {(typed, preview) => {
        const after = typed.Number ? preview?.differences[0].after : undefined;
        return (
          <>
            <Food now={foodIn(budget)} after={isFiefBudget(after) ? foodIn(after) : undefined} />
            <Disclosure title={levies ? "Who can be levied" : "Who can be hired"} startOpen>
              <Table budget={budget} race={RACES.match(typed.Race ?? "") ?? "human"} />
            </Disclosure>
          </>
        );
      }}
    </ActionForm>
  );
}

export default function Muster(): ReactNode {
  return <WithScene>{(scene) => <Recruit key={scene.domain.name} scene={scene} />}</WithScene>;
}
