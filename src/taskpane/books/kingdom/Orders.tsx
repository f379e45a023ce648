import { Button } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { setCell } from "../../../ledger/tables/changes";
import type { Parcel } from "../../../books/kingdom/ledger/lands";
import { cancelOrder, orderAwaited } from "../../../books/kingdom/ledger/orders";
import { turnOf } from "../../../books/kingdom/ledger/turn";
import { capitalised, counted, showNumber } from "../../../core/words";
import { FigureTable, Hint, Panel, Row, Section, useAction } from "../../kit";
import { Claim, Conquest, Found, Promote } from "./OrderForms";
import { useChange } from "./useTurn";
import type { KingdomBudget } from "../../../books/kingdom/ledger/columns";

const FORMS = { Promote, Claim, Conquest, Found };
const MOST_SHOWN = 30;

function statusOf({ row, isHex, count, level }: Parcel): string {
  const what = isHex ? `${counted(count, "hex", "hexes")}, ${level}` : level;
  switch (row.Order) {
    case undefined:
      return `Being promoted from ${level}: ${counted(row["Turns left"] ?? 0, "turn")} left`;
    case "promote":
      return level === "site" ? "To be founded" : `To be promoted: ${what}`;
    case "unclaimed":
    case "unannexed":
      return `${capitalised(row.Order)}: ${what}`;
    default:
      return `To be ${row.Order}ed: ${what}`;
  }
}

function OrderButton({ land }: { land: Parcel }): ReactNode {
  const { run } = useAction();
  const change = useChange();
  const awaited = orderAwaited(land);
  const verb = capitalised(awaited ?? "cancel");
  return (
    <Button
      size="small"
      appearance="subtle"
      aria-label={`${verb} ${land.name}`}
      onClick={() =>
        run(() => change((now) => (awaited ? setCell(land.row, "Order", awaited) : cancelOrder(now, land))))
      }
    >
      {verb}
    </Button>
  );
}

/** This turn's orders, the promotions under way, and a form for each new order. */
export function Orders({ budget }: { budget: KingdomBudget }): ReactNode {
  const [kind, setKind] = useState<keyof typeof FORMS>();
  const NewOrder = kind && FORMS[kind];
  const listed = turnOf(budget).lands.filter(({ row }) => row.Order ?? row["Turns left"]);
  const rows = listed.slice(0, MOST_SHOWN).map((land) => ({
    label: land.name,
    note: statusOf(land),
    figures: [],
    action: land.row.Order && <OrderButton land={land} />,
  }));
  return (
    <Section title="Land and settlements">
      {rows.length > 0 ? <FigureTable label="Orders" rows={rows} /> : <Hint>No orders this turn.</Hint>}
      {listed.length > MOST_SHOWN && <Hint>And {showNumber(listed.length - MOST_SHOWN)} more, in the sheets.</Hint>}
      {NewOrder ? (
        <Panel>
          <NewOrder budget={budget} done={() => setKind(undefined)} />
        </Panel>
      ) : (
        <Row>
          {(Object.keys(FORMS) as (keyof typeof FORMS)[]).map((each) => (
            <Button key={each} size="small" onClick={() => setKind(each)}>
              {each}…
            </Button>
          ))}
        </Row>
      )}
    </Section>
  );
}
