import { Button } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { correctionOf } from "../../ledger/campaign/correction-rows";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { type Month, showMonth } from "../../core/calendar";
import { fallsIn } from "../../ledger/campaign/campaign";
import { cellOf, nameOf, type RawRow } from "../../ledger/tables/rows";
import { capitalised, counted, showNumber } from "../../core/words";
import { type Choice, Choices } from "../kit/Choices";
import { Disclosure, Row, Section } from "../kit/layout";
import { hasForm, type RowFormId } from "../rows/forms";
import { useRowLinks } from "../rows/links";
import { usePane } from "../context/pane";
import { isBlank } from "../../core/cell";

const ADDS = { event: "Event", visitor: "Visitor", troops: "Recruits", payment: "Sum" } as const;

type Dated = { readonly raw: RawRow; readonly Month: Month; readonly Until?: Month };

/** What the GM has entered for this month and for later ones, and the buttons that add more. */
export function Happenings({ budget }: { budget: DomainBudget }): ReactNode {
  const { add, edit } = useRowLinks();
  const { open } = usePane();
  const { domain, month, campaign } = budget;

  function choiceFor(form: RowFormId, row: Dated, what: string): Choice {
    const { Month, Until = Month } = row;
    const from = Month > month && showMonth(campaign.calendar, Month);
    const until = Until === Infinity ? "each month" : Until > Month && `until ${showMonth(campaign.calendar, Until)}`;
    const about = [capitalised(what), from, until].filter(Boolean).join(" · ");
    return { title: nameOf(row.raw), about, onChoose: () => edit(form, row) };
  }

  const entered = (isWanted: (row: Dated) => boolean): Choice[] => [
    ...domain.events
      .filter(isWanted)
      .map((row) => ({ row, form: isBlank(cellOf(row.raw, "Visitor")) ? ("event" as const) : ("visitor" as const) }))
      .map(({ row, form }) => choiceFor(form, row, form)),
    ...domain.payments
      .filter((row) => isWanted(row) && !correctionOf(row))
      .map((row) => choiceFor("payment", row, row.Kind)),
    ...domain.overrides
      .filter((row) => isWanted(row) && !correctionOf(row))
      .map((row) => choiceFor("override", row, row.Unpaid ? "unpaid" : "overridden")),
  ];
  // A correction's rows stand or go together, on every book.
  const titles = new Set(domain.payments.flatMap((row) => (row.Month === month && correctionOf(row)) || []));
  const corrections = [...titles].map((title) => ({
    title,
    about: "Under Other receipts",
    onChoose: () => open("correct"),
  }));
  const recruits = domain.forces
    .filter(({ From }) => From === month)
    .map((row) =>
      choiceFor(
        domain.book.isTroop?.(row, domain.rules) ? "troops" : "staff",
        { ...row, Month: month },
        `${showNumber(row.Number)} joining`,
      ),
    );
  const now = [...entered((row) => fallsIn(row, month)), ...corrections, ...recruits];
  const later = entered(({ Month }) => Month > month);
  const forms = (Object.keys(ADDS) as (keyof typeof ADDS)[]).filter((form) => hasForm(domain.book, form));

  return (
    <Section title="This month">
      {now.length > 0 && <Choices label="This month" choices={now} />}
      <Row>
        {forms.map((form) => (
          <Button
            key={form}
            size="small"
            style={{ flexGrow: 1, paddingInline: 4 }}
            icon={<Add16Regular />}
            aria-label={`Add ${ADDS[form].toLowerCase()}`}
            onClick={() => (form === "troops" ? open("action", { name: "recruit", title: "Recruit" }) : add(form))}
          >
            {ADDS[form]}
          </Button>
        ))}
      </Row>
      {later.length > 0 && (
        <Disclosure title="Still to come" note={counted(later.length, "entry", "entries")}>
          <Choices label="Still to come" choices={later} />
        </Disclosure>
      )}
    </Section>
  );
}
