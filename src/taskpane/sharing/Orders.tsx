import { Button, Input } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import { textOf } from "../../core/cell";
import { cellOf } from "../../ledger/tables/rows";
import { ORDERS } from "../../ledger/actions/orders-table";
import { planOrder } from "../../ledger/sharing/orders";
import { RuleError } from "../../core/errors";
import { capitalised, counted, showNumber } from "../../core/words";
import { takeInRows } from "../../workbook/tables/apply";
import { acceptOrder, refuseOrder, type WaitingOrder } from "../../workbook/sharing/orders";
import { Amount, Callout, CellLink, Failure, Findings, Hint, Panel, Row, Section } from "../kit";
import { useAction, useCampaign, usePane } from "../kit";
import type { Action } from "../kit/useAction";
import { useOrders } from "./useOrders";
import { useWrite } from "../kit/useWrite";

/** Each order is tried against the whole budget, so only the first few are. */
const MOST_SHOWN = 10;

function Order({ order, action }: { order: WaitingOrder; action: Action }): ReactNode {
  const { workbook } = usePane();
  const { campaign, openMonth } = useCampaign();
  const write = useWrite();
  const [reason, setReason] = useState<string>();
  const plan = useMemo(() => planOrder(order.raw, order.number, campaign, openMonth), [order, campaign, openMonth]);
  const typed = (...headers: string[]): string[] =>
    headers.map((header) => textOf(cellOf(order.raw, header))).filter(Boolean);
  const sound = plan instanceof RuleError ? undefined : plan;
  const isNew = Boolean(sound?.changes.length);
  const words = sound?.words ?? capitalised(typed("Order", "Number", "What", "Amount", "To").join(" · "));
  const accept = async (): Promise<string> =>
    `Accepted. ${(await write((options) => acceptOrder(workbook, order, options))).words}`;
  const refuse = (): Promise<string> =>
    write((options) => refuseOrder(workbook, order, reason ?? "", options)).then(() => `Refused. ${words}`);
  const button = (label: string, onClick: () => void, isMain = false): ReactNode => (
    // The next order moves up under the pointer, so the second half of a double click must not count.
    <Button
      size="small"
      appearance={isMain ? "primary" : undefined}
      disabledFocusable={action.busy}
      onClick={({ detail }) => detail < 2 && onClick()}
    >
      {label}
    </Button>
  );

  return (
    <div role="group" aria-label={words}>
      <Panel>
        <div>
          <strong>{words}</strong>
          <Hint>
            {[...(sound ? [sound.domain.name] : typed("Domain")), ...typed("Player"), ""].join(" · ")}
            <CellLink place={order.place} />
          </Hint>
        </div>
        {plan instanceof RuleError && <Callout intent="error">{capitalised(plan.message)}</Callout>}
        {sound && !isNew && (
          <Callout intent="warning">
            This was carried out before, and will not be again. To repeat it, clear its Ref on the Orders sheet.
          </Callout>
        )}
        {sound && sound.effect !== 0 && (
          <Hint>
            <Amount of={sound.effect} coin={sound.domain.coin} signed /> in its month, which{" "}
            {sound.treasury < 0 ? "overdraws the treasury to" : "leaves"}{" "}
            <Amount of={sound.treasury} coin={sound.domain.coin} />
          </Hint>
        )}
        {reason !== undefined && (
          <Input
            autoFocus
            aria-label="Reason"
            placeholder="A reason, if you like"
            value={reason}
            onChange={(_, { value }) => setReason(value)}
            onKeyDown={({ key }) => key === "Enter" && !action.busy && action.run(refuse)}
          />
        )}
        {reason === undefined ? (
          <Row>
            {sound && button(isNew ? "Accept" : "Mark it accepted", () => action.run(accept), true)}
            {(!sound || isNew) && button("Refuse…", () => setReason(plan instanceof RuleError ? plan.message : ""))}
          </Row>
        ) : (
          <Row>
            {button("Refuse", () => action.run(refuse), true)}
            {button("Cancel", () => setReason(undefined))}
          </Row>
        )}
      </Panel>
    </div>
  );
}

/** The orders that wait for the GM. `children` stand in where there are none. */
export function WaitingOrders({ children }: { children?: ReactNode }): ReactNode {
  const { workbook } = usePane();
  const { problems } = useCampaign().openMonth;
  const action = useAction();
  const write = useWrite();
  const { value, error } = useOrders();
  if (!value) return error ? <Failure error={error} /> : null;
  const { waiting, stranded } = value;
  if (waiting.length > 0 && problems.length > 0) {
    return (
      <Callout intent="warning">
        Mend the month&apos;s problems first: an order's cost comes from the month's budget.
      </Callout>
    );
  }
  const takeIn = (): ReactNode => (
    <Button size="small" onClick={() => action.run(() => write(() => takeInRows(workbook, ORDERS)))}>
      Add to the table
    </Button>
  );
  return (
    <>
      {stranded && <Findings intent="warning" findings={[stranded]} remedy={takeIn} />}
      {waiting.length === 0 ? (
        children
      ) : (
        <Section title={`${counted(waiting.length, "order")} from players`}>
          {waiting.slice(0, MOST_SHOWN).map((order) => (
            <Order key={JSON.stringify([order.raw.index, order.raw.cells])} order={order} action={action} />
          ))}
          <Hint>
            {waiting.length > MOST_SHOWN &&
              `${showNumber(waiting.length - MOST_SHOWN)} more follow as you answer these. `}
            An order that you leave waits for next month.
          </Hint>
        </Section>
      )}
    </>
  );
}

export default function Orders(): ReactNode {
  return <WaitingOrders />;
}
