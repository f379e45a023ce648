import { RuleError } from "../../core/errors";
import { showNumber } from "../../core/words";
import { budgetOf } from "../budget/budget";
import type { Campaign } from "../campaign/campaign";
import { isBlank } from "../../core/cell";
import { MAX_ROWS } from "../reader/ranges";
import { withChanges } from "../reader/read";
import { cellOf } from "../tables/rows";
import { readBurgs, readStates } from "./azgaar";
import { type Lines, splitText } from "./delimited";
import type { Answers, Incoming, Material, Refused } from "./incoming";
import { merge, type Merged, rowKey } from "./merge";
import { readTable } from "./table";
import { isTextMapper, readTextMapper } from "./text-mapper";

/** Sorts material into rows, by whichever format it is in. */
export function readMaterial(material: Material, answers: Answers): Incoming {
  if ("text" in material && isTextMapper(material.text)) return readTextMapper(material.text, answers);
  const lines: Lines =
    "text" in material
      ? splitText(material.text)
      : { grid: material.grid, numbers: material.grid.map((_, at) => material.firstRow + at), refused: [] };
  if (lines.grid.every((cells) => cells.every(isBlank))) throw new RuleError("There is nothing to import.");
  return readBurgs(lines) ?? readStates(lines) ?? readTable(lines, answers);
}

export interface ImportPlan extends Merged {
  readonly incoming: Incoming;
  /** Whether `changes` may be applied: all of them, or none. */
  readonly isReady: boolean;
}

/** What the campaign's own reader would say of the merged rows. */
function problemsAfter(campaign: Campaign, { changes, lines }: Merged): Refused[] {
  const after = withChanges(campaign, changes);
  const oversized = [...after.tables].find(([, rows]) => rows.length > MAX_ROWS)?.[0];
  if (oversized)
    throw new RuleError(`This would take ${oversized.name} past the limit of ${showNumber(MAX_ROWS)} rows.`);
  return budgetOf(after).problems.flatMap(({ raw, column, reason }) => {
    const line = raw && lines.get(rowKey(campaign, raw.spec, (header) => cellOf(raw, header)));
    return line === undefined ? [] : { line, reason: column ? `${column}: ${reason}` : reason };
  });
}

/** Leaving out one row can strand another that names it, so it may take a few rounds. */
const MOST_ROUNDS = 10;

/** Works out an import without touching anything. A row that cannot be read holds up all of it, unless it is skipped. */
export function planImport(campaign: Campaign, incoming: Incoming, answers: Answers): ImportPlan {
  const home = campaign.domainNamed(answers.domain);
  if (!home) throw new RuleError("Add a domain before importing.");
  let merged = merge(campaign, home, incoming, answers);
  const { words } = merged;
  const refused = [...incoming.refused, ...merged.refused];
  let problems = problemsAfter(campaign, merged);
  refused.push(...problems);
  for (let round = 0; problems.length > 0 && round < MOST_ROUNDS; round++) {
    const bad = new Set(refused.map(({ line }) => line));
    merged = merge(campaign, home, { ...incoming, rows: incoming.rows.filter(({ line }) => !bad.has(line)) }, answers);
    problems = problemsAfter(campaign, merged);
    refused.push(...problems);
  }
  const isSound = problems.length === 0 && (refused.length === 0 || answers.skipRefused === true);
  return {
    ...merged,
    incoming,
    words,
    refused: refused.sort((a, b) => a.line - b.line),
    isReady: isSound && merged.changes.length > 0,
  };
}
