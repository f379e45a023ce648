import type { WriteOptions } from "../../workbook/tables/apply";
import { askingAboutFormulas } from "./formulas";
import { useCampaignState, usePane } from ".";

/** Makes a write that does not go through `apply`: it asks before overwriting a formula, and reads the campaign again. */
export function useWrite(): <T>(write: (options?: WriteOptions) => Promise<T>) => Promise<T> {
  const { confirm } = usePane();
  const { refresh } = useCampaignState();
  return (write) => askingAboutFormulas(confirm, write).finally(refresh);
}
