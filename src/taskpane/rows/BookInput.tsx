import type { ReactNode } from "react";
import { FieldInput } from "../kit";
import type { Rulebook } from "../../ledger/campaign/rulebook";
import { DOMAINS } from "../../ledger/tables/domains";
import { PRINTED, RULEBOOKS } from "../../edition";
import { bookNamed } from "../../core/books";

export function BookInput({ book, onChoose }: { book: Rulebook; onChoose(book: Rulebook): void }): ReactNode {
  const { Rulebook: column } = DOMAINS.fields;
  return (
    <FieldInput
      label="Rulebook"
      field={{ ...column, help: book.setup?.about ?? column.help }}
      reading={{ book, rules: PRINTED }}
      typed={book.name}
      onType={(typed) => onChoose(bookNamed(RULEBOOKS, String(typed)) ?? book)}
    />
  );
}
