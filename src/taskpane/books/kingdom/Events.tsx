import { Button } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import type { DomainEvent } from "../../../ledger/campaign/campaign";
import { removeRow } from "../../../ledger/tables/changes";
import {
  addEvent,
  drawPrompt,
  EVENT_TABLE,
  FIRST_PROMPTS,
  readPrompts,
} from "../../../books/kingdom/ledger/event-table";
import { showSigned } from "../../../core/words";
import { readRows } from "../../../workbook/tables/apply";
import {
  FigureTable,
  Form,
  Hint,
  Panel,
  rollDice,
  Row,
  Section,
  useAction,
  useCampaign,
  useForm,
  usePane,
} from "../../kit";
import { useChange } from "./useTurn";
import type { KingdomBudget, KingdomFacts } from "../../../books/kingdom/ledger/columns";

const { Event, Prompt, Cost, Gain, Unrest } = EVENT_TABLE.fields;
const STORY = { Event, Unrest, Cost, Gain, Prompt };

function StoryEvent({ budget, done }: { budget: KingdomBudget; done(): void }): ReactNode {
  const change = useChange();
  const form = useForm(STORY, budget.domain.reading);
  return (
    <Panel>
      <Form
        form={form}
        compact
        labels={{ Prompt: "Note" }}
        submit="Add the event"
        onCancel={done}
        onSubmit={(event) => change((now) => addEvent(now, event)).then(done)}
      />
    </Panel>
  );
}

const noteOf = (event: DomainEvent<KingdomFacts>): string =>
  [event.Note, event.Unrest !== 0 && `Unrest ${showSigned(event.Unrest)}.`].filter(Boolean).join(" ");

/** The turn's events: drawn from the GM's table, or told. */
export function Events({ budget }: { budget: KingdomBudget }): ReactNode {
  const { workbook, host } = usePane();
  const { apply } = useCampaign();
  const { run, busy } = useAction();
  const change = useChange();
  const [isTelling, setTelling] = useState(false);

  /** The table is made, with our prompts, when it is first wanted. */
  async function eventTable(): ReturnType<typeof readRows> {
    const { tables } = await workbook.outline();
    if (!tables.some(({ name }) => name === EVENT_TABLE.excelName)) {
      await apply(FIRST_PROMPTS.map((cells) => ({ kind: "add", table: EVENT_TABLE, cells })));
    }
    return readRows(workbook, EVENT_TABLE);
  }

  async function draw(): Promise<void> {
    const prompt = drawPrompt(readPrompts((await eventTable()).rows, budget.domain.reading), rollDice);
    await change((now) => addEvent(now, prompt));
  }

  async function showTable(): Promise<void> {
    await eventTable();
    const table = (await workbook.outline()).tables.find(({ name }) => name === EVENT_TABLE.excelName);
    if (table) await workbook.select(table.area).then(host.showSheets);
  }

  const rows = budget.events
    .filter(({ Month }) => Month === budget.month)
    .map((event) => ({
      label: event.Event,
      note: noteOf(event),
      figures: [],
      action: (
        <Button
          size="small"
          appearance="subtle"
          aria-label={`Remove ${event.Event}`}
          onClick={() => run(() => apply([removeRow(event)]))}
        >
          Remove
        </Button>
      ),
    }));
  return (
    <Section title="What happens?">
      {rows.length > 0 ? <FigureTable label="Events" rows={rows} /> : <Hint>No event yet this turn.</Hint>}
      {isTelling ? (
        <StoryEvent budget={budget} done={() => setTelling(false)} />
      ) : (
        <Row>
          <Button size="small" disabledFocusable={busy} onClick={() => run(draw)}>
            Draw an event
          </Button>
          <Button size="small" onClick={() => setTelling(true)}>
            Story event…
          </Button>
          <Button size="small" appearance="subtle" onClick={() => run(showTable)}>
            Edit the table
          </Button>
        </Row>
      )}
    </Section>
  );
}
