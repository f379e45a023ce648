import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { Hint, Panel, useDomain, usePane } from "../kit";

/** Leads on from an empty budget, under a book that has no lines of its own. */
export default function NoLinesYet(): ReactNode {
  const { open } = usePane();
  const { book, ownLines } = useDomain();
  if (book.lineSwitches || !book.ruleSets || ownLines.length > 0) return null;
  return (
    <Panel>
      <Hint>This domain earns nothing until you give it rules. Write your own, or start from a ready-made set.</Hint>
      <Button onClick={() => open("own-lines")}>Own lines</Button>
    </Panel>
  );
}
