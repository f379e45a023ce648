import { Input } from "@fluentui/react-components";
import { Search16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";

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
