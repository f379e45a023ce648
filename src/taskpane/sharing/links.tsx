import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import type { Params, SlotProps } from "../feature";
import { Row, useCampaign, usePane } from "../kit";

function Link({ to, params, children }: { to: string; params?: Params; children: string }): ReactNode {
  const { open } = usePane();
  return (
    <Button size="small" onClick={() => open(to, params)}>
      {children}
    </Button>
  );
}

export function MonthLinks(): ReactNode {
  const { lastClosed } = useCampaign().ledger;
  return (
    <>
      <Link to="close-several">Close several months</Link>
      {lastClosed && <Link to="chat">Copy last month for chat</Link>}
    </>
  );
}

export const RealmLinks = (): ReactNode => (
  <Row>
    <Link to="rename">Rename</Link>
    <Link to="succession">Hand over or end</Link>
  </Row>
);

export const ClosedMonthLinks = ({ month }: SlotProps["closedMonth"]): ReactNode => (
  <>
    <Link to="chat" params={{ month }}>
      Copy for chat
    </Link>
    <Link to="correct" params={{ month }}>
      Correct
    </Link>
  </>
);
