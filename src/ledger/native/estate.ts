import { showMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { inCoins } from "../../core/money";
import { capitalised, showNumber, showRate } from "../../core/words";
import { coverOf } from "../budget/holdings";
import { isRunning, owedOn } from "../budget/loans";
import type { Force } from "../campaign/campaign";
import type { DomainPage, PageRow } from "../campaign/domain-page";
import { isSettlement, peopleLeft, type Place, populationOf } from "../campaign/people";
import { forcesOf } from "../campaign/war";
import { added, type Native, Slot } from "../page/slots";
import { publicLine } from "../sharing/public-lines";
import { knownTroops } from "../sharing/realm";
import { cellOf, nameOf } from "../tables/rows";
import { projectFigure, sumFrom } from "./rows";
import { shownAsOf } from "../campaign/lines";

/** The most rows of Hexes or of Settlements that one page lists, and so can work out. */
export const MOST_PLACES = 2000;

export const HEADERS = {
  hexes: ["Hexes", "Kind", "Land", "Count", "People", "Tax"],
  settlements: ["Settlements", "Size", "Hex", "Fishers", "People", "Tax"],
  forces: ["Forces", "Type", "", "Number", "Pay each", "Pay"],
} as const;

const words = (parts: readonly (string | false | undefined)[] = []): string => parts.filter(Boolean).join(", ");

const stored = (figure: number | undefined, format: "whole" | "money"): Slot | undefined =>
  figure === undefined ? undefined : new Slot(figure, format);

/** A force's name, type and the rest of what its book says of it. */
export function forceInWords({ domain }: DomainPage, force: Force): [string, string, string] {
  const [type, ...rest] = domain.book.about?.force?.(force) ?? [];
  return [force.Force, type || "", words(rest)];
}

/** The holdings, projects and loans that players know of. */
export function listEstate(page: DomainPage): void {
  const { budget, domain, blocks } = page;
  const { month, campaign } = budget;
  const holdings = budget.holdings.filter((holding) => !coverOf(holding, domain));
  blocks.holdings = {
    header: ["Holdings", "Kind", "Hex", "Earns", "Costs", "Net"],
    rows: holdings.map((holding) => {
      const sums = [1, -1, 0].map((sign) => sumFrom(page, holding, ({ amount }) => amount * sign >= 0));
      return [holding.Holding, holding.Kind, holding.Hex, ...sums.map((each) => stored(each, "money"))];
    }),
  };
  blocks.projects = {
    header: ["Projects", "", "", "Cost", "Paid", "To pay"],
    rows: domain.projects
      .filter(({ From = month }) => From <= month)
      .map((project) => {
        const { Project, Finished } = project;
        if (Finished !== undefined)
          return [Project, "finished", showMonth(campaign.calendar, Finished), stored(inCoins(project.Cost), "money")];
        const [cost, paid] = ["Cost", "Paid"].map((header) => projectFigure(page, project, header));
        return [Project, "under way", "", cost, paid, page.shown(`MAX(0,${cost}-${paid})`)];
      }),
  };
  blocks.loans = {
    header: ["Loans", "Interest", "Lender", "", "Borrowed", "Owed"],
    rows: domain.loans
      .filter((loan) => loan.Month <= month && isRunning(loan, month) && !shownAsOf(loan))
      .map((loan) => [
        ...[loan.Loan, `${showRate(loan.Interest)} a month`, loan.Lender, ""],
        ...[loan.Principal, owedOn(loan, month)].map((amount) => stored(inCoins(amount), "money")),
      ]),
  };
}

function placeRow({ budget, domain }: DomainPage, place: Place): PageRow {
  const { book, rules } = domain;
  const tax = book.taxOf?.(budget, place);
  const figures = [stored(book.hexPeople && peopleLeft(budget, place), "whole"), stored(tax && inCoins(tax), "money")];
  if (!isSettlement(place)) {
    const land = words([place.Terrain, ...place.Features]);
    return [place.Hex, book.about?.hex?.(place), land, stored(place.Count, "whole"), ...figures];
  }
  const [size] = book.about?.settlement?.(place, rules) ?? [];
  const fishers = Number(textOf(cellOf(place.raw, "Fishers"))) || undefined;
  return [nameOf(place.raw), size || "", place.Hex, stored(fishers, "whole"), ...figures];
}

/** The land, forces and notes of a page that has no formulas. */
export function listStored(page: DomainPage): void {
  const { budget, domain, blocks, heads } = page;
  for (const part of ["hexes", "settlements"] as const) {
    const places: readonly Place[] = domain[part];
    const more = places.length > MOST_PLACES ? [[`And ${showNumber(places.length - MOST_PLACES)} more`]] : [];
    const rows = places.slice(0, MOST_PLACES).map((place) => placeRow(page, place));
    blocks[part] = { header: HEADERS[part], rows: [...rows, ...more] };
  }
  const forces = forcesOf(budget).filter((force) => !shownAsOf(force));
  const pays = forces.map((force) => domain.book.payOf?.(budget, force));
  blocks.forces = {
    header: HEADERS.forces,
    rows: forces.map((force, at) => [
      ...forceInWords(page, force),
      stored(force.Number, "whole"),
      ...[force.Number || 1, 1].map((among) => stored(pays[at] && inCoins(pays[at]) / among, "money")),
    ]),
  };
  blocks.notes = {
    header: ["This month"],
    rows: budget.lines.flatMap((line) => {
      const { section, name, amount, shownAs = "" } = line;
      const seen = section === "Notes" && publicLine({ section, line: name, amount, shownAs, working: line.working() });
      return seen ? [[seen.name, capitalised(seen.note)]] : [];
    }),
  };
  const [people, troops] = [populationOf(budget), knownTroops(domain, forces)];
  if (people !== undefined) heads.people = page.shown(people, "whole");
  if (troops !== undefined) heads.troops = page.shown(troops, "whole");
}

/** A force in service, with the cells of its row. */
export interface Serving {
  readonly force: Force;
  readonly isTroop: boolean;
  /** The figures of a secret force have no cells. */
  readonly number: Slot | Native;
  readonly each?: Slot | Native;
  readonly pay: Slot | Native;
  readonly note?: string;
}

/** A force's Number. That of a secret one is stored. */
export const numberOf = (page: DomainPage, force: Force): Slot | Native =>
  shownAsOf(force) ? String(force.Number) : page.number(force, "Number");

/** Lists the forces that players know of, and counts the troops. */
export function listForces(page: DomainPage, serving: readonly Serving[]): void {
  const known = serving.filter(({ force }) => !shownAsOf(force));
  const troops = (among: readonly Serving[]): string =>
    added(among.flatMap(({ isTroop, number }) => (isTroop ? number : [])));
  page.counts.set("troops", () => troops(serving));
  page.heads.troops = page.shown(troops(known), "whole");
  page.blocks.forces = {
    header: HEADERS.forces,
    rows: known.map(({ force, number, each, pay, note }) => {
      const [name, type, rest] = forceInWords(page, force);
      return [name, type, words([rest, note]), number, each, pay];
    }),
  };
}
