import { correctionOf } from "../../ledger/campaign/correction-rows";
import { isBlank } from "../../core/cell";
import { cellOf, type Problem } from "../../ledger/tables/rows";
import { DOMAINS } from "../../ledger/tables/domains";
import { keyOf } from "../../core/names";
import type { Finding } from "../../workbook/sheets/finding";

/** What a problem has in common with the others that one click would mend. For a correction, that is its title. */
export function causeOf({ unmatched, raw, column, domain }: Problem): string | undefined {
  if (unmatched)
    return [...unmatched.tables, keyOf(unmatched.name), unmatched.tables.includes(DOMAINS.name) || domain].join("\n");
  const title = raw && correctionOf({ raw });
  const isOwnerless = raw && raw.spec !== DOMAINS && column === "Domain" && isBlank(cellOf(raw, column));
  return title ?? (isOwnerless ? "ownerless" : undefined);
}

/** Leaves out each finding whose cause an earlier one has. */
export function oneForEachCause(findings: readonly Finding[]): Finding[] {
  const causes = new Set<string>();
  return findings.filter(({ problem }) => {
    const cause = problem && causeOf(problem);
    return !cause || causes.size < causes.add(cause).size;
  });
}
