import { Field, Select } from "@fluentui/react-components";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { field, readingUnder } from "../../core/fields";
import { textOf } from "../../core/cell";
import { keyOf } from "../../core/names";
import type { Campaign } from "../../ledger/campaign/campaign";
import { cellOf } from "../../ledger/tables/rows";
import { addRow } from "../../ledger/tables/changes";
import { HOUSE_RULES } from "../../ledger/tables/settings";
import { RuleError } from "../../core/errors";
import { BY_THE_BOOK, type HouseRules } from "../../core/house-rules";
import type { Listing } from "../../core/listing";
import { capitalised, counted, quoted } from "../../core/words";
import {
  Disclosure,
  EmptyState,
  Form,
  Hint,
  Indent,
  Search,
  searchFor,
  Section,
  useCampaign,
  useCampaignIfAny,
  useForm,
} from "../kit";
import type { ViewProps } from "../context/feature";
import { allListings, compare, type Compared } from "./figures";
import { FigureList } from "./FigureList";
import { BOOKS } from "../../edition";

interface Scope {
  readonly domain: string;
  readonly rules: HouseRules;
}

function NewRow({ listing, domain, rules }: Scope & { listing: Listing }): ReactNode {
  const { apply } = useCampaign();
  const names = listing.names(rules);
  const form = useForm({ name: field.text("Add it, then set its figures above.") }, readingUnder(listing.book, rules));
  async function add({ name }: { name: string }): Promise<void> {
    if (names?.match(name)) throw new RuleError(`${quoted(name)} is already in this table.`, "name");
    await apply([addRow(HOUSE_RULES, { Rule: `${listing.book}.${listing.name}.add`, Value: name, Domain: domain })]);
    form.reset();
  }
  return <Form form={form} labels={{ name: `Your own ${names?.what}` }} submit="Add" onSubmit={add} />;
}

function RuleTable({ listing, ...scope }: Scope & { listing: Listing }): ReactNode {
  const canAdd = useCampaignIfAny() && listing.addable;
  return (
    <>
      <Hint>{listing.about}</Hint>
      <FigureList inTable figures={compare(listing, scope.rules)} domain={scope.domain} />
      {canAdd && <NewRow listing={listing} {...scope} />}
    </>
  );
}

/** The figures that each domain has otherwise than the campaign. */
function ofSingleDomains({ domains, rules, tables }: Campaign, shared: readonly Compared[]): [string, Compared[]][] {
  const named = new Set(tables.get(HOUSE_RULES)?.map((raw) => keyOf(textOf(cellOf(raw, "Domain")))));
  const usual = new Map(shared.map((figure) => [figure.key, figure]));
  const differs = ({ key, isHouse, value }: Compared): boolean =>
    isHouse && !(usual.get(key)?.isHouse && JSON.stringify(usual.get(key)?.value) === JSON.stringify(value));
  return domains
    .filter((domain) => domain.rules !== rules && named.has(keyOf(domain.name)))
    .map((domain): [string, Compared[]] => [
      domain.name,
      allListings()
        .flatMap((listing) => compare(listing, domain.rules))
        .filter(differs),
    ])
    .filter(([, own]) => own.length > 0);
}

function Browse({ figures, ...scope }: Scope & { figures: readonly Compared[] }): ReactNode {
  const campaign = useCampaignIfAny()?.campaign;
  const singles = useMemo(
    () => (campaign && !scope.domain ? ofSingleDomains(campaign, figures) : []),
    [campaign, scope.domain, figures],
  );
  const own = figures.filter(({ isHouse }) => isHouse);
  const switches = figures.filter(({ kind, row }) => kind.choices && !row);
  return (
    <>
      <Section title="Your house rules">
        {own.length > 0 && <FigureList figures={own} domain={scope.domain} />}
        {singles.map(([name, its]) => (
          <Disclosure key={name} title={`Only in ${name}`} note={its.length} startOpen={singles.length <= 5}>
            <FigureList figures={its} domain={name} />
          </Disclosure>
        ))}
        {own.length + singles.length === 0 && <Hint>None yet. Search for a figure, or find it in its book below.</Hint>}
      </Section>
      <Disclosure title="Switches" note={switches.length}>
        <Hint>Where a book can be read in more than one way.</Hint>
        <FigureList figures={switches} domain={scope.domain} />
      </Disclosure>
      {BOOKS.map((book) => (
        <Disclosure key={book.name} title={book.title} note={counted(book.tables.length, "table")}>
          <Indent>
            {book.tables.map((listing) => (
              <Disclosure key={listing.name} title={capitalised(listing.name)}>
                <RuleTable listing={listing} {...scope} />
              </Disclosure>
            ))}
          </Indent>
        </Disclosure>
      ))}
    </>
  );
}

function Found({ query, figures, domain }: { query: string; figures: readonly Compared[]; domain: string }): ReactNode {
  const matches = searchFor(query);
  const byKey = figures.filter(({ key }) => matches(key));
  const found = byKey.length > 0 ? byKey : figures.filter(({ key, listing }) => matches(`${key} ${listing.about}`));
  if (found.length === 0)
    return <EmptyState title="No rule matches">Try fewer words, such as tithe or heard tax.</EmptyState>;
  return (
    <Section title={counted(found.length, "figure")}>
      <FigureList key={query} figures={found} domain={domain} />
    </Section>
  );
}

export default function HouseRulesView({ params }: ViewProps): ReactNode {
  const campaign = useCampaignIfAny()?.campaign;
  const [query, setQuery] = useState(String(params.query ?? ""));
  const [chosen, choose] = useState("");
  const sought = useDeferredValue(query.trim());
  const only = chosen ? campaign?.domainNamed(chosen) : undefined;
  const [domain, rules] = [only?.name ?? "", (only ?? campaign)?.rules ?? BY_THE_BOOK];
  const figures = useMemo(() => allListings().flatMap((listing) => compare(listing, rules)), [rules]);
  return (
    <>
      {!campaign && (
        <Hint>
          Start a campaign to set house rules here. Without one, put keys and values in two columns of any sheet, and
          give that range to a function as its last argument.
        </Hint>
      )}
      {campaign && campaign.domains.length > 1 && (
        <Field label="Rules for">
          <Select value={domain} onChange={(_, { value }) => choose(value)}>
            <option value="">All domains</option>
            {campaign.domains.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        </Field>
      )}
      <Search label="Search rules" query={query} onChange={setQuery} />
      {sought ? <Found query={sought} figures={figures} domain={domain} /> : <Browse {...{ figures, domain, rules }} />}
    </>
  );
}
