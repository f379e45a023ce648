import { Button } from "@fluentui/react-components";
import { Add16Regular } from "@fluentui/react-icons";
import { type ReactNode, useState } from "react";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { finishingMonth } from "../../ledger/budget/projects";
import { showMonth } from "../../core/calendar";
import {
  type Campaign,
  type Force,
  type Holding,
  isActive,
  type Loan,
  type Project,
} from "../../ledger/campaign/campaign";
import { nameOf, type RawRow } from "../../ledger/tables/rows";
import { sum } from "../../core/rounding";
import { capitalised, counted, showMoney, showNumber, showRate } from "../../core/words";
import { findTable } from "../../workbook/tables/held-table";
import { Amount, CellLink, Choices, Disclosure, Hint, Search, searchFor, useCampaign, useDomain } from "../kit";
import { ROW_FORMS, type RowFormId } from "../rows/forms";
import { useRowLinks } from "../rows/links";
import { peopleIn } from "../../ledger/campaign/people";
import { isFrom } from "../../ledger/campaign/lines";
import { isRunning, owedOn, scheduleOf } from "../../ledger/budget/loans";
import { strengthOf } from "../../ledger/campaign/war";

const MOST_LISTED = 30;

interface ListProps<R> {
  readonly title: string;
  readonly form: RowFormId;
  readonly rows: readonly R[];
  /** How many there are, where a row may stand for several. */
  readonly count?: number;
  /** Shown while there are none. */
  readonly empty: string;
  about(row: R): readonly (string | false | undefined)[];
  figure?(row: R): ReactNode;
}

function List<R extends { raw: RawRow }>(props: ListProps<R>): ReactNode {
  const { title, form, rows, count = rows.length, empty, about, figure } = props;
  const { add, edit } = useRowLinks();
  const area = findTable(useCampaign().ledger.outline, ROW_FORMS[form].spec.excelName)?.area;
  const [query, setQuery] = useState("");
  const matches = searchFor(query);
  const found = query ? rows.filter(({ raw }) => matches(nameOf(raw))) : rows;
  const choices = found.slice(0, MOST_LISTED).map((row) => ({
    title: nameOf(row.raw),
    about: capitalised(about(row).filter(Boolean).join(" · ")),
    figure: figure?.(row),
    onChoose: () => edit(form, row),
  }));
  const button = (
    <Button
      size="small"
      appearance="subtle"
      icon={<Add16Regular />}
      aria-label={`Add to ${title}`}
      onClick={() => add(form)}
    >
      Add
    </Button>
  );
  return (
    <Disclosure id={title} title={title} note={showNumber(count)} action={button}>
      {rows.length > MOST_LISTED && (
        <Search label={`Search ${title.toLowerCase()}`} query={query} onChange={setQuery} />
      )}
      {rows.length === 0 ? <Hint>{empty}</Hint> : <Choices label={title} choices={choices} />}
      {found.length > MOST_LISTED && <Hint>And {showNumber(found.length - MOST_LISTED)} more.</Hint>}
      {area && (
        <Hint>
          <CellLink place={{ sheet: area.sheet, row: area.row + 1, column: area.column }}>
            Show the {area.sheet} sheet
          </CellLink>
        </Hint>
      )}
    </Disclosure>
  );
}

function progressOf(project: Project, campaign: Campaign): string[] {
  const month = finishingMonth(project, campaign);
  const when =
    month === undefined ? "waits for a monthly payment" : `finishes in ${showMonth(campaign.calendar, month)}`;
  if (project.Finished !== undefined) return [when.replace("finishes", "finished")];
  return [`${showMoney(project.Paid)} paid`, when];
}

function endOf(loan: Loan, { calendar, month }: Campaign, coin: string): string {
  const schedule = scheduleOf(loan, month);
  if (!schedule) return "never paid off on these terms";
  return `paid off in ${showMonth(calendar, schedule.last)}, for ${showMoney(schedule.paid, coin)} more`;
}

/** The chosen domain's rows, table by table. `budget` is given if it can be worked out. */
export function EstateLists({ budget }: { budget?: DomainBudget }): ReactNode {
  const { campaign } = useCampaign();
  const domain = useDomain();
  const { book, coin, rules, hexes, settlements, holdings, projects } = domain;
  const forces = domain.forces.filter(({ Until = Infinity }) => Until >= campaign.month);
  const strength = (force: Force): number => strengthOf(campaign, domain, force, campaign.month);
  const isTroop = (force: Force): boolean => book.isTroop?.(force, rules) ?? false;
  const starting = ({ From }: { From?: number }): string | false =>
    From !== undefined && !isActive({ From }, campaign.month) && `from ${showMonth(campaign.calendar, From)}`;
  const ended = ({ Until = Infinity }: { Until?: number }): string | false =>
    Until < campaign.month && `ended in ${showMonth(campaign.calendar, Until)}`;
  const netOf = (holding: Holding): ReactNode => {
    const lines = budget?.lines.filter((line) => isFrom(line, holding)) ?? [];
    return lines.length > 0 && <Amount of={sum(lines, ({ amount }) => amount)} coin={coin} signed />;
  };
  const forceList = (title: string, form: RowFormId, rows: Force[], empty: string): ReactNode => (
    <List
      {...{ title, form, rows, empty }}
      count={sum(rows, strength)}
      about={(force) => [...(book.about?.force?.(force) ?? []), starting(force)]}
      figure={(force) => showNumber(strength(force))}
    />
  );
  return (
    <>
      <List
        title="Hexes"
        form="hex"
        rows={hexes}
        count={sum(hexes, ({ Count }) => Count)}
        empty="Add land to tax. One row can stand for several hexes that are alike."
        about={(hex) => [
          hex.Count > 1 && counted(hex.Count, "hex", "hexes"),
          book.about?.hex?.(hex),
          [hex.Terrain, ...hex.Features].join(", "),
        ]}
        figure={(hex) => book.hexPeople && counted(peopleIn(hex, domain), "person", "people")}
      />
      <List
        title="Settlements"
        form="settlement"
        rows={settlements}
        empty="Add a village, a town or a city."
        about={(row) => [...(book.about?.settlement?.(row, rules) ?? []), row.Hex && `hex ${row.Hex}`]}
        figure={({ People }) => People > 0 && counted(People, "person", "people")}
      />
      <List
        title="Holdings"
        form="holding"
        rows={holdings}
        empty="Add a mine, a toll road, a port, or anything else that earns or costs money each month."
        about={(holding) => [holding.Kind, holding.Hex && `hex ${holding.Hex}`, starting(holding), ended(holding)]}
        figure={netOf}
      />
      {book.isTroop &&
        forceList("Troops", "troops", forces.filter(isTroop), "Add a garrison, and it is paid each month.")}
      {book.isTroop &&
        forceList(
          "Staff",
          "staff",
          forces.filter((force) => !isTroop(force)),
          "Add officials and specialists.",
        )}
      <List
        title="Projects"
        form="project"
        rows={projects}
        empty="Add building work, and Reeve pays into it each month until it is finished."
        about={(project) => progressOf(project, campaign)}
        figure={({ Cost }) => <Amount of={Cost} coin={coin} />}
      />
      <List
        title="Loans"
        form="loan"
        rows={domain.loans.filter((loan) => isRunning(loan, campaign.month))}
        empty="Borrow from an outsider or another domain."
        about={(loan) => [
          loan.Lender && `from ${loan.Lender}`,
          `${showRate(loan.Interest)} a month`,
          endOf(loan, campaign, coin),
        ]}
        figure={(loan) => <Amount of={owedOn(loan, campaign.month) || loan.Principal} coin={coin} />}
      />
    </>
  );
}
