import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Params, SlotProps } from "../context/feature";
import { useCampaign, usePane } from "../kit";

export function Link({ to, params, children }: { to: string; params?: Params; children: string }): ReactNode {
  const { open } = usePane();
  return (
    <Button size="small" onClick={() => open(to, params)}>
      {children}
    </Button>
  );
}

export function MonthLinks(): ReactNode {
  const { lastClosed } = useCampaign().ledger;
  return lastClosed && <Link to="chat">Copy last month for chat</Link>;
}

export const ClosedMonthLinks = ({ month }: SlotProps["closedMonth"]): ReactNode => (
  <Link to="chat" params={{ month }}>
    Copy for chat
  </Link>
);
