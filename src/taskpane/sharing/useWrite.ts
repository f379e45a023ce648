import type { WriteOptions } from "../../workbook/apply";
import { askingAboutFormulas } from "../campaign/formulas";
import { useCampaignState, usePane } from "../kit";

/** Makes a write that does not go through `apply`: it asks before overwriting a formula, and reads the campaign again. */
export function useWrite(): <T>(write: (options?: WriteOptions) => Promise<T>) => Promise<T> {
  const { confirm } = usePane();
  const { refresh } = useCampaignState();
  return (write) => askingAboutFormulas(confirm, write).finally(refresh);
}
