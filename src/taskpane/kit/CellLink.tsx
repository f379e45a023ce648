import { Link } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { showPlace } from "../../workbook/sheets/sheet";
import type { Place } from "../../workbook/sheets/workbook";
import { usePane } from "../context/pane";
import { useAction } from "./useAction";

/** A link that selects a cell. It reads as the cell's address unless it is given words. */
export function CellLink({ place, children }: { place: Place; children?: ReactNode }): ReactNode {
  const { workbook, host } = usePane();
  const { run } = useAction();
  return (
    <Link
      as="button"
      inline
      style={{ font: "inherit" }}
      onClick={() => run(() => workbook.select(place).then(host.showSheets))}
    >
      {children ?? showPlace(place)}
    </Link>
  );
}
