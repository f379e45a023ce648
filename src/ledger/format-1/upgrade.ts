import { isBlank, textOf } from "../../core/cell";
import { attempt } from "../../core/errors";
import type { Campaign, Domain } from "../campaign/campaign";
import { type Change, setCell } from "../tables/changes";
import { ARREARS, EVENTS, PAYMENTS } from "../tables/dated";
import { FORCES } from "../tables/forces";
import { PROJECTS } from "../tables/projects";
import { cellOf, nameOf, type RawRow } from "../tables/rows";
import { amendmentChanges } from "./amendments";
import { columnsUnder } from "../campaign/schema";
import { kindOf } from "../campaign/holdings";

function ownerOf({ domains, domainNamed }: Campaign, raw: RawRow): Domain | undefined {
  return domains.length === 1 ? domains[0] : domainNamed(textOf(cellOf(raw, "Domain")));
}

/** Format 1 took an event with no Kind for the book's event of the same name. A plague killed at the year end. */
function eventKinds(campaign: Campaign): Change[] {
  return (campaign.tables.get(EVENTS) ?? []).flatMap((raw) => {
    const domain = ownerOf(campaign, raw);
    if (!domain) return [];
    const typed = textOf(cellOf(raw, "Kind"));
    const kind = attempt(() => columnsUnder(domain.book, EVENTS).Kind?.read(typed || nameOf(raw), domain.reading));
    if (typeof kind !== "string") return [];
    return [
      ...(typed ? [] : [setCell({ raw }, "Kind", kind)]),
      ...(kind === "plague" || kind === "invasion" ? [setCell({ raw }, "Toll at year end", "yes")] : []),
    ];
  });
}

/** What format 1 knew a row of its own by: words in its name. */
function purposeOf(raw: RawRow): string | undefined {
  const name = nameOf(raw);
  if (raw.spec === PAYMENTS && name.startsWith("Arrears: ")) return ARREARS;
  const [, venture, payee] = /^(.+): (.+)'s share$/.exec(name) ?? [];
  if (venture && raw.spec === PAYMENTS && cellOf(raw, "Kind") !== "correction")
    return `share of ${payee} in ${venture}`;
  const [, order] = /\(order (\d+)\)$/.exec(name) ?? [];
  return order && `order ${order}`;
}

const purposes = ({ tables }: Campaign): Change[] =>
  [FORCES, PROJECTS, EVENTS, PAYMENTS]
    .flatMap((spec) => tables.get(spec) ?? [])
    .flatMap((raw) => {
      const purpose = purposeOf(raw);
      return purpose ? setCell({ raw }, "Made for", purpose) : [];
    });

/** The columns of Domains that a book has come to read since format 1. */
const ONCE_UNREAD: Readonly<Record<string, readonly string[]>> = { heard: ["Tax level"] };

const unreadCells = ({ domains }: Campaign): Change[] =>
  domains.flatMap(({ book, facts }) =>
    (ONCE_UNREAD[book.name] ?? []).flatMap((column) =>
      isBlank(cellOf(facts.raw, column)) ? [] : setCell(facts, column, ""),
    ),
  );

const BONUS_TYPED_IN = "Bonus typed in";

/** Format 1 left the GM to add an institution's bonus to the traits in Domains. */
const typedBonuses = ({ domains }: Campaign): Change[] =>
  domains.flatMap((domain) =>
    domain.holdings.flatMap((holding) =>
      BONUS_TYPED_IN in kindOf(holding, domain).ratings ? setCell(holding, BONUS_TYPED_IN, "yes") : [],
    ),
  );

/** The cells that a format 1 campaign must have filled in for its rows to mean in format 2 what they meant before. */
export const upgradeChanges = (campaign: Campaign): Change[] => [
  ...eventKinds(campaign),
  ...purposes(campaign),
  ...unreadCells(campaign),
  ...typedBonuses(campaign),
  ...amendmentChanges(campaign),
];
