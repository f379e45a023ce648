import { type ReactNode, useCallback } from "react";
import { blockedSpill } from "../../workbook/repair/spills";
import { inBackground } from "../../workbook/sheets/workbook";
import { Callout, CellLink, useCampaign, useLoaded, usePane } from "../kit";
import { MendButton } from "../kit/MendButton";

export default function SpillBanner(): ReactNode {
  const { workbook } = usePane();
  const { outline } = useCampaign().ledger;
  const { value } = useLoaded(useCallback(() => blockedSpill(inBackground(workbook), outline), [workbook, outline]));
  if (!value) return null;
  const buttons = value.mends.map((mend, at) => <MendButton key={mend.label} mend={mend} isSecondary={at > 0} />);
  return (
    <Callout intent="warning" title="Something is in the Budget's way" actions={buttons}>
      {value.message} <CellLink place={value.place} />
    </Callout>
  );
}
