import { counted, listed } from "../../core/words";
import type { Mend } from "../../workbook/repair/calls";
import { brokenFormulas, repairFormulas } from "../../workbook/repair/repair";
import { faultAfterRepair } from "../../workbook/repair/results";
import { showPlace, useAction, useCampaignState, usePane } from "../kit";

const BEYOND_REPAIR = "beyond repair";

const keyOfMend = ({ place, formula }: Mend): string => showPlace(place) + formula;

export interface Repairing {
  repair(): void;
  readonly busy: boolean;
  /** False for a formula that a repair has left at #NAME?, where the fault is a misspelling of the GM's own. */
  isWorthTrying(mend: Mend): boolean;
}

export function useRepair(): Repairing {
  const { workbook, memory, notify } = usePane();
  const { refresh } = useCampaignState();
  const { run, busy } = useAction();
  const repair = (): void =>
    run(async (report) => {
      const { mended, sheets, drewCharts } = await repairFormulas(workbook, (done) =>
        report({ label: "Repairing formulas", done }),
      );
      const left = await brokenFormulas(workbook, await workbook.outline());
      memory.set(BEYOND_REPAIR, new Set(left.map(keyOfMend)));
      const fault = await faultAfterRepair(
        workbook,
        mended.map(({ place }) => place),
      );
      await refresh();
      const where = listed([...new Set(mended.map(({ place }) => place.sheet))]);
      const text = [
        mended.length > 0
          ? `Entered ${counted(mended.length, "formula")} again, on ${where}.`
          : "No formula needed entering again.",
        sheets.length > 0 && `Made ${listed(sheets)} afresh.`,
        drewCharts && "Drew the missing charts.",
        left.length > 0 && `An error remains in ${counted(left.length, "cell")}: look for a misspelt name.`,
        left.length === 0 && fault?.message,
      ];
      const { place } = left[0] ?? fault ?? {};
      notify({ intent: place ? "warning" : "success", text: text.filter(Boolean).join(" "), place });
    });
  const isWorthTrying = (mend: Mend): boolean =>
    !(memory.get(BEYOND_REPAIR) as Set<string> | undefined)?.has(keyOfMend(mend));
  return { repair, busy, isWorthTrying };
}
