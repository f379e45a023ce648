import type { ReactNode } from "react";
import { type Calendar, showMonth } from "../../core/calendar";
import type { Money } from "../../core/money";
import { counted } from "../../core/words";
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
  // Where any sum has hundredths all do, so that the digits line up.
  const hasHundredths = [opening, ...lines.map(({ amount = 0 }) => amount)].some((amount) => amount % 100 !== 0);
  const shown = (amount: Money): string => figure(amount) + (hasHundredths && amount % 100 === 0 ? ".00" : "");
  return (
    <table aria-label={title}>
      <tbody>{line(`Opening treasury, ${coin}`, shown(opening), 0, "treasury")}</tbody>
      {MONEY_SECTIONS.filter((section) => lines.some((each) => each.section === section)).map((section) => (
        <tbody key={section}>
          {line(SECTION_TITLES[section] ?? section, shown(totalOf(lines, section)), 0, "total")}
          {lines.map((each, at) => each.section === section && line(each.name, shown(each.amount ?? 0), at))}
        </tbody>
      ))}
      <tbody>{line(`Closing treasury, ${coin}`, shown(closing), 0, "treasury")}</tbody>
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
      <Fold title={`The year's account, ${counted(year.months.length, "month")}`} className="account">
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
