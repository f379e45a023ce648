import { titleIn } from "../../campaign/amendments/correction-rows";
import { isBlank } from "../../campaign/cells/cell";
import { cellOf, nameOf, type Problem } from "../../campaign/reader/rows";
import { PAYMENTS } from "../../campaign/tables/dated";
import { DOMAINS } from "../../campaign/tables/domains";
import { keyOf } from "../../rules/common/names";
import type { Finding } from "../../workbook/finding";

/** What a problem has in common with the others that one click would mend. For a correction, that is its title. */
export function causeOf({ unmatched, raw, column, domain }: Problem): string | undefined {
  if (unmatched)
    return [...unmatched.tables, keyOf(unmatched.name), unmatched.tables.includes(DOMAINS.name) || domain].join("\n");
  const title = raw?.spec === PAYMENTS ? titleIn(nameOf(raw)) : undefined;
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
