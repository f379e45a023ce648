import type { ReactElement } from "react";
import type { Progress } from "../../../workbook/sheets/pace";
import type { Saved } from "../xlsx/save/save";
import { download } from "./download";
import { LeftBehind, Prepared } from "./Prepared";
import { Question } from "./Question";
import type { Session } from "./session";

async function write(session: Session, progress: Progress): Promise<Saved> {
  await session.finishTyping();
  return (await import("./saving")).savedAfresh(session.workbook, progress);
}

export function SaveCopy({
  name,
  session,
  onClose,
}: {
  name: string;
  session: Session;
  onClose: () => void;
}): ReactElement {
  const title = "Save a copy";
  return (
    <Prepared
      prepare={(progress) => write(session, progress)}
      title={title}
      waiting="Writing the file…"
      failed="Could not save a copy"
      onClose={onClose}
    >
      {({ xlsx, losses }) => (
        <Question title={title} action="Save" onClose={onClose} onConfirm={async () => download(`${name}.xlsx`, xlsx)}>
          <p>
            <strong>{name}.xlsx</strong> will hold every sheet: inputs, closed months, your own formulas, and any
            secrets. It opens here again, or in Excel.
          </p>
          <p>
            In Excel, Reeve's functions may show #NAME? until you open the add-in and let it repair them, which also
            draws the charts of the Statement and Year.
          </p>
          <LeftBehind title="A file cannot hold all of it" losses={losses} />
        </Question>
      )}
    </Prepared>
  );
}
