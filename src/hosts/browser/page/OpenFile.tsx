import type { ReactElement } from "react";
import { namer } from "../../../core/namer";
import type { Progress } from "../../../workbook/sheets/pace";
import { keepAsCampaign } from "../storage/keep";
import type { Opened } from "../xlsx/open/open";
import { LeftBehind, Prepared } from "./Prepared";
import { LONGEST_NAME, NameQuestion } from "./Question";
import { type Session, switchTo } from "./session";

interface OpenFileProps {
  readonly file: File;
  /** The names of the campaigns in this browser. */
  readonly taken: readonly string[];
  readonly session: Session | undefined;
  readonly onClose: () => void;
}

const read = async (file: File, progress: Progress): Promise<Opened> =>
  (await import("../xlsx/open/open")).openFile(file, progress);

function freeName({ name }: File, taken: readonly string[]): string {
  const stem = name
    .replace(/\.\w+$/, "")
    .slice(0, LONGEST_NAME - 5)
    .trim();
  return namer(taken)(stem);
}

/** A file always becomes a new campaign, so opening one can overwrite nothing. */
export function OpenFile({ file, taken, session, onClose }: OpenFileProps): ReactElement {
  const title = `Open ${file.name}`;
  return (
    <Prepared
      prepare={(progress) => read(file, progress)}
      title={title}
      waiting="Reading the file…"
      failed={`Could not open ${file.name}`}
      onClose={onClose}
    >
      {({ stored, losses }) => (
        <NameQuestion
          title={title}
          action="Open"
          initial={freeName(file, taken)}
          taken={taken}
          onClose={onClose}
          onName={async (name) => switchTo(await keepAsCampaign(name, stored), session)}
        >
          <p>It becomes a new campaign in this browser. The file and your other campaigns stay as they are.</p>
          <LeftBehind title="The browser workbook cannot hold all of it" losses={losses} />
        </NameQuestion>
      )}
    </Prepared>
  );
}
