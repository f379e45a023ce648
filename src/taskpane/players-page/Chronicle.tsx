import type { ReactNode } from "react";
import { type Calendar, endsYear, showMonth, yearOf } from "../../core/calendar";
import { capitalised } from "../../core/words";
import type { News, PublicMonth } from "../../ledger/sharing/public-history";
import { Fold, type Item, Items, signed } from "./parts";

const MOST_UNFOLDED = 4;

/** What happened in a month, if anything did. The many steps of a year end are folded away. */
function entryFor(
  { month, coin, band, news }: PublicMonth,
  before: PublicMonth | undefined,
  calendar: Calendar,
): ReactNode {
  const itemOf = ({ name, note, amount }: News): Item => ({
    ...{ name, about: [capitalised(note)] },
    figure: amount ? signed(amount, coin) : undefined,
  });
  const steps = news.filter(({ isStory }) => !isStory && endsYear(calendar, month));
  const items = [
    ...news.filter((each) => !steps.includes(each)).map(itemOf),
    ...(band && before?.band && band !== before.band ? [{ name: `Confidence became ${band}` }] : []),
  ];
  return (
    items.length + steps.length > 0 && (
      <div key={month} className="entry">
        <h3>{showMonth(calendar, month)}</h3>
        {items.length > 0 && <Items items={items} />}
        {steps.length > 0 && (
          <Fold title="The year's end">
            <Items items={steps.map(itemOf)} />
          </Fold>
        )}
      </div>
    )
  );
}

/** The months in which something happened, the latest first. All but the last few are folded by year. */
export function chronicleOf(months: readonly PublicMonth[], calendar: Calendar): ReactNode {
  const told = months
    .map((month, at) => ({ year: yearOf(calendar, month.month), entry: entryFor(month, months[at - 1], calendar) }))
    .filter(({ entry }) => entry)
    .reverse();
  const [latest, earlier] = [told.slice(0, MOST_UNFOLDED), told.slice(MOST_UNFOLDED)];
  return (
    told.length > 0 && (
      <>
        {latest.map(({ entry }) => entry)}
        {[...new Set(earlier.map(({ year }) => year))].map((year) => (
          <Fold key={year} title={`${year === latest.at(-1)?.year ? "Earlier in year" : "Year"} ${year}`}>
            {earlier.map((each) => each.year === year && each.entry)}
          </Fold>
        ))}
      </>
    )
  );
}
