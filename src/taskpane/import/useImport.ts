import { RuleError } from "../../core/errors";
import { counted } from "../../core/words";
import type { Campaign } from "../../ledger/campaign/campaign";
import type { ImportPlan } from "../../ledger/import/plan";
import { undoImport } from "../../workbook/import/undo";
import { type Receipt, receiptFor, writeImport } from "../../workbook/import/write";
import { readLedger } from "../../workbook/reading/read";
import { Cancelled, drawn, messageOf, stoppable, useAction, useCampaign, usePane, useRemembered } from "../kit";
import { askingAboutFormulas } from "../kit/formulas";

interface LastImport {
  readonly name: string;
  readonly receipt: Receipt;
  /** The campaign's cells just after it. */
  readonly left: string;
}

export interface Importing {
  readonly busy: boolean;
  /** The name of the import that can be undone. */
  readonly undoable?: string;
  write(name: string, plan: ImportPlan, onDone: () => void): void;
  undo(): void;
}

const cellsIn = ({ tables }: Campaign): string => JSON.stringify([...tables.values()].flat().map(({ cells }) => cells));

/** Writes an import whole or not at all, and undoes the last one. */
export function useImport(): Importing {
  const { workbook, confirm } = usePane();
  const { campaign, refresh } = useCampaign();
  const { run, busy } = useAction();
  const [last, setLast] = useRemembered<LastImport | undefined>("last import", undefined);

  const write: Importing["write"] = (name, plan, onDone) =>
    run(async (report) => {
      const label = `Importing ${counted(plan.lines.size, "row")}…`;
      const show = stoppable(report, label);
      const onProgress = (done: number): Promise<void> => drawn(() => show(done));
      await onProgress(0);
      const receipt = await receiptFor(workbook, campaign, plan);
      try {
        await askingAboutFormulas(confirm, async (options) => {
          // A formula may be in the way of a rename, when the rows are in already.
          if (options) await undoImport(workbook, receipt);
          await writeImport(workbook, plan, receipt, { ...options, onProgress });
        });
      } catch (error) {
        report({ label: "Taking back what was imported…" });
        const isUndone = await undoImport(workbook, receipt).then(
          () => true,
          () => false,
        );
        await refresh();
        if (error instanceof Cancelled && isUndone) throw error;
        const outcome = isUndone
          ? "Nothing was imported."
          : "Part of it may be in. Import it again to finish: no row will be added twice.";
        throw new RuleError(`${messageOf(error)} ${outcome}`.trim());
      }
      await drawn(() => report({ label, done: 1 }));
      const ledger = await readLedger(workbook);
      setLast({ name, receipt, left: ledger.state === "open" ? cellsIn(ledger.campaign) : "" });
      onDone();
      await refresh();
      return `Imported ${counted(plan.lines.size, "row")} from ${name}.`;
    });

  const undo = (): void =>
    run(async (report) => {
      if (!last) return undefined;
      const body =
        "The campaign has been edited since. The imported rows go, with anything typed in them. Your other edits stay.";
      if (cellsIn(campaign) !== last.left && !(await confirm({ title: "Undo the import?", body, action: "Undo" })))
        return undefined;
      await undoImport(workbook, last.receipt, (done) =>
        drawn(() => report({ label: "Undoing the import…", done })),
      ).finally(refresh);
      setLast(undefined);
      return `Undid the import from ${last.name}.`;
    });

  // A month that was closed on the imported rows depends on them.
  return { busy, write, undo, undoable: last?.receipt.month === campaign.month ? last.name : undefined };
}
