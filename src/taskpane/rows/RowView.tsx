import { type ReactNode, useState } from "react";
import { cellOf } from "../../ledger/tables/rows";
import { HOLDINGS, kindNamed, kindsFor, kindsUnder } from "../../ledger/campaign/holdings";
import type { HoldingKind } from "../../ledger/campaign/holding-kind";
import { capitalised } from "../../core/words";
import type { ViewProps } from "../context/feature";
import { Choices, EmptyState, Hint, Search, searchFor, useCampaign, useDomain } from "../kit";
import { formUnder, type RowFormId } from "./forms";
import { rowKey } from "./links";
import { RowEditor } from "./RowEditor";
import { textOf } from "../../core/cell";
import { BOOKS } from "../../edition/books";
import { rateBetween } from "../../ledger/budget/transfers";
import type { Cells } from "../../ledger/tables/changes";

const FEW_KINDS = 8;
const FEW_RATINGS = 4;

/** The kinds that make up a stream of income come first, since nearly every domain has them. */
const commonFirst = (a: HoldingKind, b: HoldingKind): number => Number(!a.stream) - Number(!b.stream);

/** A kind's first ratings, any that it cannot do without, and the months that its description speaks of. */
const mainInputsOf = ({ ratings, about }: HoldingKind): string[] => [
  ...Object.keys(ratings).filter((header, at) => at < FEW_RATINGS || !ratings[header]?.optional),
  "Hex",
  ...["From", "Until"].filter((header) => about.includes(header)),
];

const showFromTop = (element: HTMLElement | null): void => element?.closest("[data-view]")?.scrollTo(0, 0);

function KindChooser({ onChoose }: { onChoose(kind: string): void }): ReactNode {
  const [{ campaign }, domain] = [useCampaign(), useDomain()];
  const borrowed = [...kindsFor(domain.book, BOOKS).values()]
    .filter(({ book }) => book !== domain.book && rateBetween(campaign, book.coin.label, domain.coin) !== undefined)
    .map(({ kind, book }) => ({ ...kind, about: `${book.title}'s: ${kind.about}` }));
  const kinds = [...[...kindsUnder(domain.book)].sort(commonFirst), ...borrowed];
  const [query, setQuery] = useState("");
  const matches = searchFor(query);
  const choices = kinds
    .filter(({ name, aliases = [], about }) => matches([name, ...aliases, about].join(" ")))
    .map(({ name, about }) => ({ title: capitalised(name), about, onChoose: () => onChoose(name) }));
  return (
    <>
      {kinds.length > FEW_KINDS && <Search label="Search kinds of holding" query={query} onChange={setQuery} />}
      <Choices label="Kinds of holding" choices={choices} />
      {choices.length === 0 && <Hint>No kind matches. The kind called Other takes any steady sum.</Hint>}
    </>
  );
}

/** The form for a new row, or for the one that `params.row` names. A holding's kind is asked first. */
export default function RowView({ params }: ViewProps): ReactNode {
  const { campaign } = useCampaign();
  const domain = useDomain();
  const form = formUnder(domain.book, params.form as RowFormId);
  // The row as it was when the form opened: saving may rename or remove it while the form is still on show.
  const [raw] = useState(() => campaign.tables.get(form.spec)?.find((each) => rowKey(each) === params.row));
  const [kindName, chooseKind] = useState(() => textOf(raw ? cellOf(raw, "Kind") : params.kind));
  if (params.row && !raw) return <EmptyState title="That row is gone">It was just renamed or removed.</EmptyState>;
  if (form.spec !== HOLDINGS) {
    const given = JSON.parse(String(params.given ?? "{}")) as Cells;
    return (
      <RowEditor form={form} raw={raw} given={{ ...given, ...(params.name && { [form.spec.key]: params.name }) }} />
    );
  }
  const kind = kindNamed(domain.book, kindName, BOOKS);
  if (!kind) return <KindChooser onChoose={chooseKind} />;
  return (
    <>
      <div ref={showFromTop}>
        <Hint>{kind.about}</Hint>
      </div>
      <RowEditor
        form={{ ...form, main: mainInputsOf(kind) }}
        raw={raw}
        given={{ Holding: capitalised(kind.name), Kind: kind.name }}
      />
    </>
  );
}
