import { showMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { capitalised, counted, showNumber, showRate } from "../../core/words";
import { owedOn, scheduleOf } from "../../ledger/budget/loans";
import { finishingMonth } from "../../ledger/budget/projects";
import type { Scene } from "../../ledger/campaign/action";
import type { Domain, Loan } from "../../ledger/campaign/campaign";
import { peopleIn, type Place } from "../../ledger/campaign/people";
import { ARREARS } from "../../ledger/tables/dated";
import { cellOf, type RawRow } from "../../ledger/tables/rows";
import { figure, type Item } from "./parts";

// Each scene here is of the public campaign, which has no secret rows. A column that is not named here stays out.

const cells = ({ raw }: { readonly raw: RawRow }, ...headers: string[]): string[] =>
  headers.map((header) => textOf(cellOf(raw, header)));

const people = (place: Place, domain: Domain): string | undefined =>
  domain.book.hexPeople && counted(peopleIn(place, domain), "person", "people");

const inHex = (hex: string | undefined): string | undefined => hex && (/^\d/.test(hex) ? `hex ${hex}` : hex);

export const settlementsOf = ({ domain }: Scene): Item[] =>
  [...domain.settlements]
    .sort((a, b) => b.People - a.People)
    .map((each) => ({
      name: each.Settlement,
      about: [...cells(each, "Level"), inHex(each.Hex)],
      figure: people(each, domain),
    }));

export const hexesOf = ({ domain }: Scene): Item[] =>
  domain.hexes.map((hex) => ({
    name: hex.Hex,
    about: [
      hex.Count > 1 && counted(hex.Count, "hex", "hexes"),
      ...cells(hex, "Category", "Level"),
      hex.Terrain,
      ...hex.Features,
    ],
    figure: people(hex, domain),
  }));

export const holdingsOf = ({ domain }: Scene): Item[] =>
  domain.holdings.map((each) => ({ name: each.Holding, about: [...cells(each, "Kind"), inHex(each.Hex)] }));

export const forcesOf = ({ domain }: Scene): Item[] =>
  domain.forces
    .filter((force) => force.Number > 0)
    .map((force) => ({
      name: force.Force,
      about: [...cells(force, "Race", "Troops", "Staff"), force.Posted && `at ${force.Posted}`],
      figure: showNumber(force.Number),
    }));

export const projectsOf = ({ campaign, domain: { projects, coin } }: Scene): Item[] =>
  [...projects]
    .sort((a, b) => Number(a.Finished !== undefined) - Number(b.Finished !== undefined))
    .map((project) => {
      const { Project: name, Cost, Paid, Finished, "Monthly payment": payment } = project;
      const end = finishingMonth(project, campaign);
      const when = end !== undefined && showMonth(campaign.calendar, end);
      if (Finished !== undefined) return { name, about: [`Finished in ${when}`], figure: figure(Cost, coin) };
      const pace = payment > 0 && Paid < Cost && `${figure(payment)} a month`;
      return {
        ...{ name, figure: figure(Cost, coin), done: Cost > 0 ? Math.min(1, Paid / Cost) : undefined },
        about: [`${figure(Paid)} paid`, pace, when ? `due in ${when}` : "waiting for money"],
      };
    });

/** What the domain owes, as negative sums, and what it has lent. */
export function debtsOf({ campaign, domain }: Scene): Item[] {
  const { month, calendar } = campaign;
  const item = (loan: Loan, borrower: Domain): Item[] => {
    const [owed, last] = [owedOn(loan, month), scheduleOf(loan, month)?.last];
    const party = borrower === domain ? `owed${loan.Lender ? ` to ${loan.Lender}` : ""}` : `lent to ${borrower.name}`;
    const end = last !== undefined && `paid off in ${showMonth(calendar, last)}`;
    const about = [capitalised(party), loan.Interest > 0 && `${showRate(loan.Interest)} a month`, end];
    return owed > 0
      ? [{ name: loan.Loan, about, figure: figure(borrower === domain ? -owed : owed, borrower.coin) }]
      : [];
  };
  const isLender = ({ Lender }: Loan): boolean => campaign.domainNamed(Lender ?? "") === domain;
  const { treasury } = domain.opening;
  return [
    ...(treasury < 0 ? [{ name: "Overdrawn treasury", figure: figure(treasury, domain.coin) }] : []),
    ...domain.loans.flatMap((loan) => item(loan, domain)),
    ...domain.payments
      .filter((payment) => payment["Made for"] === ARREARS && payment.Month >= month)
      .map(({ Payment, Amount, To, Month }) => ({
        name: Payment,
        about: [To && `Owed to ${To}`, `due in ${showMonth(calendar, Month)}`],
        figure: figure(-Amount, domain.coin),
      })),
    ...campaign.domains.flatMap((other) => other.loans.filter(isLender).flatMap((loan) => item(loan, other))),
  ];
}
