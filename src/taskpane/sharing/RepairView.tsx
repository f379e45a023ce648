import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { Footer, Hint } from "../kit";
import { useRepair } from "./useRepair";

export default function RepairView(): ReactNode {
  const { repair, busy } = useRepair();
  return (
    <>
      <div>
        Reeve formulas show #NAME? after someone edits the workbook without the add-in, and in a file that the browser
        workbook saved. Entering them again cures it.
      </div>
      <Hint>
        This enters every REEVE formula again, your own included. It also puts back any formula of the Budget, the
        Statement or Year that was typed over, and makes those sheets and Orders afresh if they were deleted. In Excel
        it draws the charts of the Statement and Year if they are missing.
      </Hint>
      <Footer>
        <Button appearance="primary" disabledFocusable={busy} onClick={repair}>
          Repair formulas
        </Button>
      </Footer>
    </>
  );
}
