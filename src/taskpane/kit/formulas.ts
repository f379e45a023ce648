import type { WriteOptions } from "../../workbook/tables/apply";
import { Cancelled } from "./useAction";
import type { Pane } from "../context/pane";

/** Makes a write, and if a formula is in its way, makes it again once the GM agrees. */
export async function askingAboutFormulas<T>(
  confirm: Pane["confirm"],
  write: (options?: WriteOptions) => Promise<T>,
): Promise<T> {
  const { FormulaInTheWay } = await import("../../workbook/tables/apply");
  try {
    return await write();
  } catch (error) {
    if (!(error instanceof FormulaInTheWay)) throw error;
    if (!(await confirm({ title: "Overwrite a formula?", body: error.message, action: "Overwrite" })))
      throw new Cancelled();
    return write({ overwriteFormulas: true });
  }
}
