import type { ReactNode } from "react";
import { type Month, showMonth, yearOf } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { sum } from "../../core/rounding";
import { capitalised, showNumber } from "../../core/words";
import type { Scene } from "../../ledger/campaign/action";
import { closedMonthsOf } from "../../ledger/campaign/past";
import { peopleIn } from "../../ledger/campaign/people";
import { type PublicMonth, publicYears } from "../../ledger/sharing/public-history";
import { cellOf } from "../../ledger/tables/rows";
import { MonthAccount, Years } from "./Accounts";
import { chronicleOf } from "./Chronicle";
import { debtsOf, forcesOf, hexesOf, holdingsOf, projectsOf, settlementsOf } from "./estate";
import { figure, Fold, type Item, Items, signed } from "./parts";
import { chartsOf, mapFor } from "./Pictures";

/** All that the page says of one domain. Its scene is of the public campaign. */
export interface PublicDomain {
  readonly scene: Scene;
  readonly months: readonly PublicMonth[];
}

function Standing({ scene: { campaign, domain }, months }: PublicDomain): ReactNode {
  const { book, coin, opening, hexes, settlements } = domain;
  const [last, rows] = [months.at(-1), closedMonthsOf(campaign, domain)];
  const row = rows.at(-1);
  const unrest = row && textOf(cellOf(row.raw, "Unrest"));
  const figures = {
    Treasury: figure(opening.treasury, coin),
    "Last month": last && signed(last.closing - last.opening, last.coin),
    Confidence: capitalised(last?.band ?? book.band?.(opening.confidence, domain.rules) ?? ""),
    Unrest: unrest,
    People: book.hexPeople && showNumber(sum([...hexes, ...settlements], (place) => peopleIn(place, domain))),
    ...(row &&
      rows.some(({ Experience }) => Experience !== 0) && {
        "Experience last month": showNumber(row.Experience),
        [`Experience in year ${yearOf(campaign.calendar, row.Month)}`]: showNumber(row["Experience this year"]),
      }),
  };
  return (
    <dl>
      {Object.entries(figures).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

const list = (items: readonly Item[]): ReactNode => items.length > 0 && <Items items={items} />;

const MOST_UNFOLDED = 8;

function landOf(scene: Scene): ReactNode {
  const lists = { Settlements: settlementsOf(scene), Holdings: holdingsOf(scene), Hexes: hexesOf(scene) };
  const [filled, map] = [Object.entries(lists).filter(([, items]) => items.length > 0), mapFor(scene)];
  if (filled.length === 0) return null;
  return (
    <>
      {map}
      {filled.map(([title, items]) => (
        <Fold key={title} title={title} open={items.length <= MOST_UNFOLDED && !(map && items === lists.Hexes)}>
          {list(items)}
        </Fold>
      ))}
    </>
  );
}

interface DomainPageProps extends PublicDomain {
  /** Starts its ids. */
  readonly id: string;
  readonly itemisedFrom: Month;
}

/** A part that would be empty is left out. The bar has a link for each group of parts, as few as fit a phone. */
export function DomainPage({ scene, months, id, itemisedFrom }: DomainPageProps): ReactNode {
  const { campaign, domain } = scene;
  const { calendar } = campaign;
  const [last, years] = [months.at(-1), publicYears(campaign, months)];
  const all: Record<string, Record<string, ReactNode>> = {
    Month: {
      ...(last && { [showMonth(calendar, last.month)]: <MonthAccount month={last} calendar={calendar} /> }),
      Debts: list(debtsOf(scene)),
    },
    History: {
      Chronicle: chronicleOf(months, calendar),
      Charts: chartsOf(scene),
      "Years and months": last && <Years {...{ years, calendar }} from={itemisedFrom} />,
    },
    Land: { Land: landOf(scene) },
    Forces: { Forces: list(forcesOf(scene)) },
    Projects: { Projects: list(projectsOf(scene)) },
  };
  const groups = Object.entries(all)
    .map(([name, parts]) => ({ name, parts: Object.entries(parts).filter(([, part]) => part) }))
    .filter(({ parts }) => parts.length > 0);
  return (
    <>
      {domain.facts.Ruler && <p className="ruler">Ruled by {domain.facts.Ruler}</p>}
      <Standing {...{ scene, months }} />
      <nav aria-label={domain.name}>
        {groups.map(({ name }) => (
          <a key={name} href={`#${id}-${name}`}>
            {name}
          </a>
        ))}
        <a href="#orders">Orders</a>
      </nav>
      {groups.map(({ name, parts }) => (
        <div key={name} id={`${id}-${name}`}>
          {parts.map(([title, part]) => (
            <section key={title}>
              <h2>{title}</h2>
              {part}
            </section>
          ))}
        </div>
      ))}
    </>
  );
}
