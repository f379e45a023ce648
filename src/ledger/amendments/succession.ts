import { RuleError } from "../../core/errors";
import { inCoins } from "../../core/money";
import { keyOf } from "../../core/names";
import { writeMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive, type Payment } from "../campaign/campaign";
import { isBlank, isError, textOf } from "../../core/cell";
import { addRow, type Cells, type Change, removeRow, setCell } from "../tables/changes";
import { namer } from "../../core/namer";
import { isRunning } from "../budget/loans";
import { allRowsOf } from "../campaign/past";
import { cellOf, keyOfRow, nameOf, type RawRow } from "../tables/rows";
import { BEQUEST, EVENTS, INHERITANCE, PAYMENTS } from "../tables/dated";
import { isOutside, OUTSIDE } from "../tables/domains";
import { correctionOf } from "../campaign/correction-rows";
import { duesColumnsOf, namedIn } from "../campaign/rulebook";
import { rowNamed } from "../tables/references";
import { keptCells } from "./rename";

const PARTS = ["hexes", "settlements", "holdings", "forces", "projects", "ownLines", "loans"] as const;

/** An own line that names no domain holds for all, and is no one's to leave. Nor is a loan that is paid off. */
const rowsOf = (owner: Domain, part: (typeof PARTS)[number]): RawRow[] =>
  part === "loans"
    ? owner.loans.flatMap(({ raw, Owed }) => (Owed === 0 ? [] : raw))
    : owner[part].flatMap(({ raw, Domain }) => (part === "ownLines" && !Domain ? [] : raw));

/** A note for the open month's Journal. */
function chronicle({ calendar, month }: Campaign, domain: Domain, title: string, Note: string): Change {
  const Event = namer(domain.events.filter(({ Month }) => Month === month).map((event) => event.Event))(title);
  return addRow(EVENTS, { Event, Domain: domain.name, Month: writeMonth(calendar, month), Note });
}

/** Gives a domain another ruler or liege from the open month on. Empty text is none. */
export function handOver(campaign: Campaign, domain: Domain, to: { Ruler: string; Liege: string }): Change[] {
  const changes = (["Ruler", "Liege"] as const).flatMap((column) => {
    const [was, now] = [domain.facts[column] ?? "", to[column]];
    if (was === now) return [];
    const name = (who: string): string => (!who ? "none" : isOutside(who) ? "one not kept here" : who);
    const note = `Now ${name(now)}, in place of ${name(was)}`;
    return [setCell(domain.facts, column, now), chronicle(campaign, domain, `New ${column.toLowerCase()}`, note)];
  });
  if (changes.length === 0) throw new RuleError("give another ruler or liege.", "Ruler");
  return changes;
}

/** Who answers for a domain: itself, or once it has ended its heir, or else its liege. */
export function successorOf(campaign: Campaign, domain: Domain): Domain | undefined {
  const line = new Set([domain]);
  for (const each of line) {
    if (isActive(each.facts, campaign.month)) return each;
    const next = campaign.domainNamed(each.facts["Left to"] ?? each.facts.Liege ?? "");
    if (next) line.add(next);
  }
  return undefined;
}

/** These wait on an ended domain's books, so that if it begins again it does so without what its heir took. */
const bequests = (campaign: Campaign, domain: Domain): Payment[] =>
  allRowsOf(campaign, domain, PAYMENTS).filter(
    (row) => row["Made for"] === BEQUEST && row.Month > (domain.facts.Until ?? Infinity),
  );

/** Makes a domain exist from the open month: for the first time, or again with what it ended with and left to no one. */
export function beginDomain(campaign: Campaign, domain: Domain): Change[] {
  const { month } = campaign;
  const { facts } = domain;
  const now = writeMonth(campaign.calendar, month);
  return [
    ...((facts.From ?? month) > month ? [setCell(facts, "From", now)] : []),
    ...((facts.Until ?? month) < month ? [setCell(facts, "Until", ""), setCell(facts, "Left to", "")] : []),
    ...bequests(campaign, domain).map((row) => setCell(row, "Month", now)),
  ];
}

/** Moves land, holdings, forces and projects. A name that the heir already uses gets the old domain's after it. */
function estateTo(campaign: Campaign, heir: Domain, domain: Domain): Change[] {
  // The heir's own line of that name now counts these lands too, so a second would count everything twice.
  const doubled = domain.ownLines.filter(({ Domain, Kind, Per, "Own line": name }) => {
    const theirs = rowNamed(heir.ownLines, name);
    return Domain && Per.length > 0 && theirs?.Kind === Kind && theirs.Per.length > 0;
  });
  const passing = (part: (typeof PARTS)[number]): RawRow[] =>
    rowsOf(domain, part).filter((raw) => !doubled.some((line) => line.raw === raw));
  const renamed = new Map<string, string>();
  const kept: Change[] = [];
  for (const part of PARTS) {
    const taken = new Set(rowsOf(heir, part).map(keyOfRow));
    const freeName = namer([...rowsOf(heir, part), ...rowsOf(domain, part)].map(nameOf));
    for (const raw of passing(part).filter((each) => taken.has(keyOfRow(each)))) {
      const to = freeName(`${nameOf(raw)} (${domain.name})`);
      renamed.set(`${raw.spec.name}\n${keyOfRow(raw)}`, to);
      // A hex of the same number is another place, so it does not keep its place on the map.
      if (part === "hexes") continue;
      const cells = keptCells(campaign, { table: raw.spec, domain: domain.name, from: nameOf(raw), to });
      for (const [header, cell] of Object.entries(cells)) if (cell) kept.push(setCell({ raw }, header, cell));
    }
  }
  const moves = PARTS.flatMap(passing).flatMap((raw) => [
    ...Object.entries(raw.spec.fields).flatMap(([header, { refersTo = [] }]) => {
      const name = keyOf(textOf(cellOf(raw, header)));
      const tables = header === raw.spec.key ? [raw.spec.name] : refersTo;
      const fresh = tables.map((table) => renamed.get(`${table}\n${name}`)).find(Boolean);
      return fresh ? setCell({ raw }, header, fresh) : [];
    }),
    setCell({ raw }, "Domain", heir.name),
  ]);
  return [...doubled.map((line) => removeRow(line)), ...kept, ...moves];
}

function treasuryTo(campaign: Campaign, heir: Domain, domain: Domain): Change[] {
  const { treasury } = domain.opening;
  if (bequests(campaign, domain).length > 0) return [];
  const sum = { Month: writeMonth(campaign.calendar, campaign.month), Amount: inCoins(Math.abs(treasury)) };
  const [taken, left] = treasury < 0 ? ["cost", "receipt"] : ["receipt", "cost"];
  const Payment = `${treasury < 0 ? "Debts" : "Treasury"} from ${domain.name}`;
  return [
    addRow(PAYMENTS, {
      ...sum,
      Payment,
      Domain: heir.name,
      Kind: taken,
      "Made for": INHERITANCE,
      "Inherited from": domain.name,
    }),
    addRow(PAYMENTS, { ...sum, Payment: "Left to its heir", Domain: domain.name, Kind: left, "Made for": BEQUEST }),
  ];
}

/** Stops a payment before the open month. Given `cells`, it goes on with those, and its past stays as it was. */
function passedOn({ calendar, month }: Campaign, payment: Payment, cells?: Cells): Change[] {
  if (payment.Month >= month) {
    return cells
      ? Object.entries(cells).map(([header, cell]) => setCell(payment, header, cell ?? ""))
      : [removeRow(payment)];
  }
  const { raw } = payment;
  const own = [...raw.columns.keys()].flatMap((header) => {
    const cell = cellOf(raw, header);
    return isBlank(cell) || isError(cell) ? [] : [[header, cell] as const];
  });
  const rest = { ...Object.fromEntries(own), Month: writeMonth(calendar, month), ...cells };
  return [setCell(payment, "Until", writeMonth(calendar, month - 1)), ...(cells ? [addRow(PAYMENTS, rest)] : [])];
}

/** Payments between an ended domain and its heir stop. The rest, arrears included, are the heir's to make or take. */
function paymentChanges(campaign: Campaign, domain: Domain, heir: Domain | undefined): Change[] {
  const payeeOf = ({ To = "" }: Payment): Domain | undefined => campaign.domainNamed(To);
  const owed = campaign.domains.flatMap((payer) =>
    payer.payments
      .filter((payment) => payeeOf(payment) === domain)
      .flatMap((payment) => passedOn(campaign, payment, heir && heir !== payer ? { To: heir.name } : undefined)),
  );
  if (!heir) return owed;
  const freeName = namer(heir.payments.map(({ Payment }) => Payment));
  const own = domain.payments.filter((row) => row["Made for"] !== BEQUEST);
  return [
    ...owed,
    ...own.flatMap((payment) => {
      const cells = { Payment: freeName(payment.Payment), Domain: heir.name };
      return passedOn(campaign, payment, payeeOf(payment) === heir ? undefined : cells);
    }),
  ];
}

/** Own lines that are paid to an ended domain go to its heir. With none, or between the two, they stop. */
function ownLineChanges({ calendar, month, domains, domainNamed }: Campaign, domain: Domain, heir?: Domain): Change[] {
  const lines = new Map(domains.flatMap(({ ownLines }) => ownLines.map((line) => [line.raw, line] as const)));
  return [...lines.values()].flatMap((line) => {
    const [payer, payee] = [domainNamed(line.Domain ?? ""), domainNamed(line.To ?? "")];
    const isBetween = heir && ((payer === heir && payee === domain) || (payer === domain && payee === heir));
    if ((line.Until ?? month) < month || (payee !== domain && !isBetween)) return [];
    if (heir && !isBetween) return setCell(line, "To", heir.name);
    return [setCell(line, "Until", writeMonth(calendar, month - 1)), setCell(line, "To", "")];
  });
}

/** What an ended domain lent is owed to its heir, or else to outsiders. A loan between it and its heir is written off. */
function loanChanges({ calendar, month, domains, domainNamed }: Campaign, domain: Domain, heir?: Domain): Change[] {
  return domains.flatMap((borrower) =>
    borrower.loans.flatMap((loan) => {
      const lender = domainNamed(loan.Lender ?? "");
      const isBetween = heir && [domain, heir].every((each) => each === borrower || each === lender);
      if (!isRunning(loan, month) || (lender !== domain && !isBetween)) return [];
      if (!isBetween) return setCell(loan, "Lender", heir?.name ?? "");
      if (loan.Month >= month) return removeRow(loan);
      return [setCell(loan, "Lender", ""), setCell(loan, "Written off in", writeMonth(calendar, month))];
    }),
  );
}

/** Land and people that were to pass to an ended domain go to its heir. With none, or from the heir, they stay. */
function handOverChanges({ month, domains, domainNamed }: Campaign, domain: Domain, heir?: Domain): Change[] {
  return domains.flatMap((giver) =>
    giver.events
      .filter((event) => event.Month >= month && domainNamed(event["Passes to domain"] ?? "") === domain)
      .map((event) => (heir && heir !== giver ? setCell(event, "Passes to domain", heir.name) : removeRow(event))),
  );
}

function lordshipChanges(campaign: Campaign, domain: Domain, heir: Domain | undefined): Change[] {
  const named = (name: string | undefined): Domain | undefined => campaign.domainNamed(name ?? "");
  const aboveHeir = new Set(heir && [heir]);
  for (const each of aboveHeir) for (const liege of [named(each.facts.Liege) ?? []].flat()) aboveHeir.add(liege);
  const isPromoted = aboveHeir.has(domain);
  const itsLiege = domain.facts.Liege ?? "";

  return campaign.domains.flatMap((other) => {
    const { facts } = other;
    const isVassal = named(facts.Liege) === domain;
    const liege = other === heir ? itsLiege : (heir?.name ?? itsLiege);
    const offices = duesColumnsOf(other).filter(
      (column) => column !== "Liege" && named(namedIn(other, column)) === domain,
    );
    return [
      ...(isVassal || (other === heir && isPromoted)
        ? [setCell(facts, "Liege", named(liege) === other ? OUTSIDE : liege)]
        : []),
      ...offices.map((column) =>
        setCell(facts, column, heir !== other && heir?.book.takesDues?.(heir, column) ? heir.name : ""),
      ),
    ];
  });
}

/** Whether a domain that has ended still has land, or is still named as a liege, a church or a payee. */
export function hasLooseEnds(campaign: Campaign, domain: Domain): boolean {
  const pointing = [
    ...lordshipChanges(campaign, domain, undefined),
    ...paymentChanges(campaign, domain, undefined),
    ...ownLineChanges(campaign, domain),
    ...loanChanges(campaign, domain),
    ...handOverChanges(campaign, domain),
  ];
  return pointing.length > 0 || PARTS.some((part) => rowsOf(domain, part).length > 0);
}

/**
 * Ends a domain before the open month, unless it has ended already. Its vassals pass to its heir or else its liege, and
 * payments to it go to its heir or else stop. An heir also takes its estate, its treasury and its own payments.
 */
export function endDomain(campaign: Campaign, domain: Domain, heir?: Domain): Change[] {
  const { calendar, month } = campaign;
  const isLast = !campaign.domains.some((other) => other !== domain && isActive(other.facts, month));
  if (isLast) throw new RuleError("The last domain cannot be ended.");
  if (heir && heir.book !== domain.book) throw new RuleError(`${heir.name} is kept under another rulebook.`, "heir");
  if (domain.payments.some(correctionOf)) {
    throw new RuleError(`${domain.name} has a correction in the open month. Close the month first, or withdraw it.`);
  }
  return [
    setCell(domain.facts, "Until", writeMonth(calendar, Math.min(domain.facts.Until ?? Infinity, month - 1))),
    ...lordshipChanges(campaign, domain, heir),
    ...paymentChanges(campaign, domain, heir),
    ...ownLineChanges(campaign, domain, heir),
    ...(heir
      ? [
          setCell(domain.facts, "Left to", heir.name),
          ...treasuryTo(campaign, heir, domain),
          ...estateTo(campaign, heir, domain),
        ]
      : []),
    ...loanChanges(campaign, domain, heir),
    ...handOverChanges(campaign, domain, heir),
  ];
}
