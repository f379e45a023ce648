import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { turnOf } from "../../../books/kingdom/ledger/turn";
import { Stack, usePane } from "../../kit";
import { Standing } from "./Standing";
import { useKingdomPage } from "./useTurn";

/** On the Month view of a Kingdom domain: its scores, and the way into the four phases. */
export default function TurnPanel(): ReactNode {
  const { open } = usePane();
  const budget = useKingdomPage();
  if (!budget || budget.problems.length > 0) return null;
  return (
    <Stack>
      <Standing turn={turnOf(budget)} />
      <Button onClick={() => open("kingdom")}>Play the turn</Button>
    </Stack>
  );
}
