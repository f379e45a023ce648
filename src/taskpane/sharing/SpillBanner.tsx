import type { ReactNode } from "react";
import { blockedSpill } from "../../workbook/repair/spills";
import { Callout, CellLink } from "../kit";
import { useFound } from "./useFound";
import { MendButton } from "../kit/MendButton";

export default function SpillBanner(): ReactNode {
  const value = useFound(blockedSpill);
  if (!value) return null;
  const buttons = value.mends.map((mend, at) => <MendButton key={mend.label} mend={mend} isSecondary={at > 0} />);
  return (
    <Callout intent="warning" title="Something is in the Budget's way" actions={buttons}>
      {value.message} <CellLink place={value.place} />
    </Callout>
  );
}
