import type { ReactNode } from "react";
import { type Month, showMonth, yearOf } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { sum } from "../../core/rounding";
import { showNumber } from "../../core/words";
import type { Scene } from "../../ledger/campaign/action";
import { closedMonthsOf } from "../../ledger/campaign/past";
import { peopleIn } from "../../ledger/campaign/people";
import { type PublicMonth, publicYears } from "../../ledger/sharing/public-history";
import { cellOf } from "../../ledger/tables/rows";
import { chronicleOf, MonthAccount, Years } from "./Accounts";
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
    Confidence: last?.band ?? book.band?.(opening.confidence, domain.rules),
    Unrest: unrest,
    People: book.hexPeople && showNumber(sum([...hexes, ...settlements], (place) => peopleIn(place, domain))),
    Ruler: domain.facts.Ruler,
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

/** A part that would be empty is left out. */
export function DomainPage({ scene, months, id, itemisedFrom }: DomainPageProps): ReactNode {
  const { calendar } = scene.campaign;
  const [last, years] = [months.at(-1), publicYears(scene.campaign, months)];
  const parts = Object.entries({
    Month: last && <MonthAccount month={last} calendar={calendar} />,
    Years: last && <Years {...{ years, calendar }} from={itemisedFrom} />,
    Charts: chartsOf(scene),
    Land: landOf(scene),
    Forces: list(forcesOf(scene)),
    Projects: list(projectsOf(scene)),
    Debts: list(debtsOf(scene)),
    Chronicle: chronicleOf(years, calendar),
  }).filter(([, part]) => part);
  return (
    <>
      <Standing {...{ scene, months }} />
      <nav aria-label={scene.domain.name}>
        {parts.map(([name]) => (
          <a key={name} href={`#${id}-${name}`}>
            {name}
          </a>
        ))}
        <a href="#orders">Orders</a>
      </nav>
      {parts.map(([name, part]) => (
        <section key={name} id={`${id}-${name}`}>
          <h2>{name === "Month" && last ? showMonth(calendar, last.month) : name}</h2>
          {part}
        </section>
      ))}
    </>
  );
}
