import { type Cells, identityKey, identityOf } from "../../ledger/tables/changes";
import { nameOf, type RawRow } from "../../ledger/tables/rows";
import { usePane } from "../context/pane";
import { ROW_FORMS, type RowFormId } from "./forms";

export const rowKey = (raw: RawRow): string => identityKey(identityOf(raw));

export interface RowLinks {
  /** Opens an empty form. `name` is the new row's key, where that is already known, and `given` other cells of it. */
  add(form: RowFormId, name?: string, given?: Cells): void;
  edit(form: RowFormId, row: { readonly raw: RawRow }): void;
}

/** Ways into the forms of the chosen domain's rows. */
export function useRowLinks(): RowLinks {
  const { open } = usePane();
  return {
    add: (form, name, given) =>
      open("row", { form, name, given: given && JSON.stringify(given), title: name ?? ROW_FORMS[form].title }),
    edit: (form, { raw }) => open("row", { form, row: rowKey(raw), title: nameOf(raw) }),
  };
}
