import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { counted } from "../../core/words";
import { Callout, usePane } from "../kit";
import { useOrders } from "./useOrders";

export default function OrdersNotice(): ReactNode {
  const { open } = usePane();
  const count = useOrders().value?.waiting.length;
  if (!count) return null;
  const answer = (
    <Button size="small" onClick={() => open("orders")}>
      See the orders
    </Button>
  );
  return (
    <Callout intent="info" actions={answer}>
      {counted(count, "order")} from players {count === 1 ? "waits" : "wait"} for your answer.
    </Callout>
  );
}
