import type { ReactNode } from "react";
import { monthsInYear } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { isError, type Value } from "../../core/cell";
import { addRow, type Cells, type Change, setCell } from "../../ledger/tables/changes";
import { withChanges } from "../../ledger/reader/read";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { settingRow } from "../../ledger/reader/settings";
import { CAMPAIGN, SETTINGS } from "../../ledger/tables/settings";
import { RuleError } from "../../core/errors";
import { counted } from "../../core/words";
import { Form, useCampaign, useForm, usePane, vetted } from "../kit";
import { NO_BOOK } from "../../core/books";

type Setting = keyof typeof SETTINGS;

const MAIN: Setting[] = ["Name", "GM", "Players can open", "Month names", "Days in month"];
const MORE: Setting[] = ["Seasons", "SP per gp", "SP per BP", "gp per BP"];
/** Closed months are counted from these. */
const UNTIL_FIRST_CLOSE: Setting[] = ["First year", "First month", "Months in year"];

// A season comes round more than once, so Seasons is typed and not ticked.
const FIELDS = { ...SETTINGS, Seasons: { ...SETTINGS.Seasons, choices: undefined } };

const rowOf = ({ tables }: Campaign, setting: Setting): RawRow | undefined =>
  settingRow(tables.get(CAMPAIGN) ?? [], setting);

function cellFor(campaign: Campaign, setting: Setting): Value | undefined {
  const raw = rowOf(campaign, setting);
  const cell = raw && cellOf(raw, "Value");
  return isError(cell) ? undefined : (cell ?? undefined);
}

function change(campaign: Campaign, setting: Setting, value: Value): Change {
  const raw = rowOf(campaign, setting);
  return raw ? setCell({ raw }, "Value", value) : addRow(CAMPAIGN, { Setting: setting, Value: value });
}

export default function Settings(): ReactNode {
  const { back } = usePane();
  const { campaign, ledger, apply } = useCampaign();
  const more = [...(ledger.lastClosed ? [] : UNTIL_FIRST_CLOSE), ...MORE];
  const asked = [...MAIN, ...more];
  const form = useForm(
    Object.fromEntries(asked.map((setting) => [setting, FIELDS[setting]])),
    { book: NO_BOOK, rules: campaign.rules },
    Object.fromEntries(asked.map((setting) => [setting, cellFor(campaign, setting)])),
  );

  function changesTo(now: Campaign, cells: Cells): readonly Change[] {
    const changes = (form.changed as Setting[]).map((setting) => change(now, setting, cells[setting] ?? ""));
    const length = monthsInYear(now.calendar);
    if (ledger.lastClosed && monthsInYear(withChanges(now, changes).calendar) !== length) {
      const reason = `give ${length}. The closed months belong to a year of ${counted(length, "month")}.`;
      throw new RuleError(reason, form.changed.includes("Month names") ? "Month names" : "Seasons");
    }
    return vetted(now, changes);
  }

  async function save(cells: Cells): Promise<string> {
    await apply((now) => changesTo(now, cells));
    back();
    return "Saved.";
  }

  return (
    <Form
      sticky
      form={form}
      only={MAIN}
      more={more}
      submit="Save"
      onSubmit={(_, cells) => save(cells)}
      onCancel={back}
    />
  );
}
