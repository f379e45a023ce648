import type { ReactNode } from "react";
import { type Calendar, showMonth } from "../../core/calendar";
import { capitalised, counted } from "../../core/words";
import { MONEY_SECTIONS, SECTION_TITLES } from "../../ledger/campaign/lines";
import { type Account, type PublicMonth, type PublicYear, totalOf } from "../../ledger/sharing/public-history";
import { figure, Fold, Items, signed } from "./parts";

const line = (name: string, amount: string, key?: number, className?: string): ReactNode => (
  <tr key={key} className={className}>
    <th scope="row">{name}</th>
    <td>{amount}</td>
  </tr>
);

function Statement({ title, account }: { title: string; account: Account }): ReactNode {
  const { coin, opening, closing, lines } = account;
  return (
    <table aria-label={title}>
      <tbody>{line("Opening treasury", figure(opening, coin), 0, "treasury")}</tbody>
      {MONEY_SECTIONS.filter((section) => lines.some((each) => each.section === section)).map((section) => (
        <tbody key={section}>
          {line(SECTION_TITLES[section] ?? section, figure(totalOf(lines, section)), 0, "total")}
          {lines.map((each, at) => each.section === section && line(each.name, figure(each.amount ?? 0), at))}
        </tbody>
      ))}
      <tbody>{line("Closing treasury", figure(closing, coin), 0, "treasury")}</tbody>
    </table>
  );
}

export function MonthAccount({ month, calendar }: { month: PublicMonth; calendar: Calendar }): ReactNode {
  const causes = month.lines.filter(({ section }) => section === "Confidence").map(({ name }) => name);
  const notes = month.lines.filter(({ section }) => section === "Notes");
  const confidence = {
    name: `Confidence is ${month.band}`,
    about: [causes.length > 0 && `Moved by: ${causes.join(", ")}`],
  };
  const items = [...(month.band ? [confidence] : []), ...notes.map(({ name, note }) => ({ name, about: [note] }))];
  return (
    <>
      <Statement title={showMonth(calendar, month.month)} account={month} />
      {items.length > 0 && <Items items={items} />}
    </>
  );
}

const changeIn = ({ opening, closing, coin }: Account): string => signed(closing - opening, coin);

interface YearsProps {
  readonly years: readonly PublicYear[];
  readonly calendar: Calendar;
  /** The first month that is shown by itself. */
  readonly from: number;
}

/** Each year's account and its months, the latest first. */
export const Years = ({ years, calendar, from }: YearsProps): ReactNode =>
  [...years].reverse().map((year, at) => (
    <Fold key={at} title={`Year ${year.year}`} aside={changeIn(year)} open={at === 0}>
      <Fold
        title={`The year's account, ${counted(year.months.length, "month")}`}
        open={at === 0 && year.months.length > 1}
      >
        <Statement title={`Year ${year.year}`} account={year} />
      </Fold>
      {year.months
        .filter(({ month }) => month >= from)
        .reverse()
        .map((month) => (
          <Fold key={month.month} title={showMonth(calendar, month.month)} aside={changeIn(month)}>
            <MonthAccount {...{ month, calendar }} />
          </Fold>
        ))}
    </Fold>
  ));

/** What happened in each month, with any change in Confidence's band. The latest comes first. */
export function chronicleOf(years: readonly PublicYear[], calendar: Calendar): ReactNode {
  const all = years.flatMap(({ months }) => months);
  const bandBefore = new Map(all.map((month, at) => [month, all[at - 1]?.band ?? month.band]));
  const entries = (month: PublicMonth): ReactNode[] => {
    const items = [
      ...month.news.map(({ name, note, amount }) => {
        return { name, about: [capitalised(note)], figure: amount ? signed(amount, month.coin) : undefined };
      }),
      ...(month.band && month.band !== bandBefore.get(month) ? [{ name: `Confidence became ${month.band}` }] : []),
    ];
    if (items.length === 0) return [];
    return [
      <div key={month.month} className="entry">
        <b>{showMonth(calendar, month.month)}</b>
        <Items items={items} />
      </div>,
    ];
  };
  const told = years
    .map(({ year, months }) => ({ year, months: months.flatMap(entries).reverse() }))
    .filter(({ months }) => months.length > 0)
    .reverse();
  if (told.length < 2) return told[0]?.months;
  return told.map(({ year, months }, at) => (
    <Fold key={at} title={`Year ${year}`} open={at === 0}>
      {months}
    </Fold>
  ));
}
