import { Input } from "@fluentui/react-components";
import { Search16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";
import { keyOf } from "../../core/names";

/** Whether a text holds every word of a search, in any order, case or accent. */
export function searchFor(query: string): (text: string) => boolean {
  const words = keyOf(query).split(/[\s.]+/);
  return (text) => {
    const key = keyOf(text);
    return words.every((word) => key.includes(word));
  };
}

interface SearchProps {
  readonly label: string;
  readonly query: string;
  onChange(query: string): void;
}

export function Search({ label, query, onChange }: SearchProps): ReactNode {
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={label}
      contentBefore={<Search16Regular />}
      value={query}
      onChange={(_, { value }) => onChange(value)}
    />
  );
}
