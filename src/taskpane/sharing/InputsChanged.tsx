import { Button } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { counted, showNumber } from "../../core/words";
import type { SlotProps } from "../context/feature";
import { CellLink, Disclosure, Hint, useCampaign } from "../kit";

const PAGE = 20;

/** Every input that differs from the last close, so that no edit slips into the books unseen. */
export default function InputsChanged({ preview: { inputsChanged } }: SlotProps["closePreview"]): ReactNode {
  const since = useCampaign().ledger.lastClosed ? "since the last close" : "since the start";
  const [shown, show] = useState(PAGE);
  if (inputsChanged.length === 0) return <Hint>No input has changed {since}.</Hint>;
  return (
    <Disclosure title={`${counted(inputsChanged.length, "input")} changed`} note={since} startOpen>
      {inputsChanged.slice(0, shown).map(({ message, place }, at) => (
        <div key={at}>
          {message} {place && <CellLink place={place} />}
        </div>
      ))}
      {inputsChanged.length > shown && (
        <Button onClick={() => show(shown * 10)}>
          Show more of the other {showNumber(inputsChanged.length - shown)}
        </Button>
      )}
    </Disclosure>
  );
}
