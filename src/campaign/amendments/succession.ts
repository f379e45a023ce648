import { RuleError } from "../../rules/common/errors";
import { inCoins } from "../../rules/common/money";
import { writeMonth } from "../calendar";
import { type Campaign, type Domain, isActive } from "../campaign";
import { addRow, type Change, removeRow, setCell } from "../changes";
import { namer } from "../namer";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { isOutside, OUTSIDE } from "../tables/domains";

/** A note for the open month's Journal. */
function chronicle({ calendar, month }: Campaign, domain: Domain, title: string, Note: string): Change {
  const Event = namer(domain.events.filter(({ Month }) => Month === month).map((event) => event.Event))(title);
  return addRow(EVENTS, { Event, Domain: domain.name, Month: writeMonth(calendar, month), Note });
}

/** Gives a domain another ruler or liege from the open month on. Empty text is none. */
export function handOver(campaign: Campaign, domain: Domain, to: { Ruler: string; Liege: string }): Change[] {
  return (["Ruler", "Liege"] as const).flatMap((column) => {
    const [was, now] = [domain.facts[column] ?? "", to[column]];
    if (was === now) return [];
    const name = (who: string): string => (!who ? "none" : isOutside(who) ? "one not kept here" : who);
    const note = chronicle(
      campaign,
      domain,
      `New ${column.toLowerCase()}`,
      `Now ${name(now)}, in place of ${name(was)}`,
    );
    return [setCell(domain.facts, column, now), ...(isActive(domain.facts, campaign.month) ? [note] : [])];
  });
}

/** Makes a domain exist from the open month: for the first time, or again with the treasury that it ended with. */
export function beginDomain({ calendar, month }: Campaign, { facts }: Domain): Change[] {
  return [
    ...((facts.From ?? month) > month ? [setCell(facts, "From", writeMonth(calendar, month))] : []),
    ...((facts.Until ?? month) < month ? [setCell(facts, "Until", "")] : []),
  ];
}

function inheritance(campaign: Campaign, domain: Domain, heir: Domain): Change[] {
  if (heir.book !== domain.book) throw new RuleError(`${heir.name} is kept under another rulebook.`, "heir");
  const { hexes, settlements, holdings, forces, projects, opening } = domain;
  const { treasury } = opening;
  const sum = {
    ...{ Payment: `${treasury < 0 ? "Debts" : "Treasury"} of ${domain.name}`, Domain: heir.name },
    ...{ Month: writeMonth(campaign.calendar, campaign.month), Kind: treasury < 0 ? "cost" : "receipt" },
    Amount: inCoins(Math.abs(treasury)),
  };
  return [
    ...[...hexes, ...settlements, ...holdings, ...forces, ...projects].map((row) => setCell(row, "Domain", heir.name)),
    ...(treasury === 0 ? [] : [addRow(PAYMENTS, sum)]),
  ];
}

/**
 * Ends a domain before the open month. Its vassals pass to its heir or else its liege, and payments to it go to its
 * heir or else stop. An heir also takes its land, holdings, forces, projects and treasury.
 */
export function endDomain(campaign: Campaign, domain: Domain, heir?: Domain): Change[] {
  const { calendar, month } = campaign;
  const others = campaign.domains.filter((other) => other !== domain);
  if (!others.some(({ facts }) => isActive(facts, month))) throw new RuleError("The last domain cannot be ended.");
  const last = writeMonth(calendar, month - 1);
  const isIt = (name: string | undefined): boolean => name !== undefined && campaign.domainNamed(name) === domain;
  const following = others.flatMap((other) => {
    const successor = heir === other ? undefined : heir?.name;
    const payments = other.payments
      .filter(({ To }) => isIt(To))
      .map((payment) => {
        if (successor) return setCell(payment, "To", successor);
        return payment.Month < month ? setCell(payment, "Until", last) : removeRow(payment);
      });
    const liege = successor ?? domain.facts.Liege ?? "";
    const isOwnLiege = campaign.domainNamed(liege) === other;
    return [
      ...(isIt(other.facts.Liege) ? [setCell(other.facts, "Liege", isOwnLiege ? OUTSIDE : liege)] : []),
      ...(isIt(other.facts.Church) ? [setCell(other.facts, "Church", "")] : []),
      ...payments,
    ];
  });
  return [setCell(domain.facts, "Until", last), ...following, ...(heir ? inheritance(campaign, domain, heir) : [])];
}
