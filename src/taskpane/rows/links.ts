import { identityKey, identityOf } from "../../ledger/tables/changes";
import { nameOf, type RawRow } from "../../ledger/tables/rows";
import { usePane } from "../context/pane";
import { ROW_FORMS, type RowFormId } from "./forms";

export const rowKey = (raw: RawRow): string => identityKey(identityOf(raw));

export interface RowLinks {
  /** Opens an empty form. `name` is the new row's key, where that is already known. */
  add(form: RowFormId, name?: string): void;
  edit(form: RowFormId, row: { readonly raw: RawRow }): void;
}

/** Ways into the forms of the chosen domain's rows. */
export function useRowLinks(): RowLinks {
  const { open } = usePane();
  return {
    add: (form, name) => open("row", { form, name, title: name ?? ROW_FORMS[form].title }),
    edit: (form, { raw }) => open("row", { form, row: rowKey(raw), title: nameOf(raw) }),
  };
}
