import { RuleError } from "../../core/errors";
import { money } from "../../core/money";
import { keyOf } from "../../core/names";
import { quoted } from "../../core/words";
import { isMoneySection, type Line, type RecordedLine } from "../campaign/lines";

/* Format 1 kept only a line's label and working. Nothing but this file reads them. */

type Test = (posted: RecordedLine, line: Line) => boolean;

const sameLabel: Test = (posted, line) => keyOf(posted.name) === keyOf(line.name);
const sameSum: Test = (posted, line) => line.amount !== 0 && (ruledSum(posted) ?? posted.amount) === line.amount;

/** From the surest to the weakest. A rename since may have changed a label, and a mended rule a sum. */
const TESTS: readonly Test[] = [
  (posted, line) => sameLabel(posted, line) && sameSum(posted, line),
  sameSum,
  sameLabel,
  (_, line) => line.amount !== 0,
];

const figure = (text: string): number => money(Number(text.replace(/,/g, "")));

function ruledSum({ working, section }: RecordedLine): number | undefined {
  const text = /^Overridden: .*\(([\d,.]+) by the rules\)$/s.exec(working)?.[1];
  return text === undefined ? undefined : figure(text) * (section === "Dues" || section === "Costs" ? -1 : 1);
}

function withStatus(posted: RecordedLine, line: Line): RecordedLine {
  const unpaid = posted.amount === 0 ? /^([\d,.]+) left unpaid: /.exec(posted.working)?.[1] : undefined;
  const known = { ...posted, rule: line.rule, source: line.source, party: line.party };
  if (unpaid !== undefined) return { ...known, status: ["unpaid"], assessed: 0 - figure(unpaid) };
  return ruledSum(posted) === undefined ? known : { ...known, status: ["overridden"] };
}

/**
 * Gives one domain's sums of a month the identities of the lines that its inputs give, and refuses where in doubt.
 * @param lines Every line that the rules gave, those that came to nothing included.
 */
export function identified(posted: readonly RecordedLine[], lines: readonly Line[]): RecordedLine[] {
  const [left, free] = [new Set(posted.filter(({ section }) => isMoneySection(section))), new Set(lines)];
  const found = new Map<RecordedLine, Line>();
  for (const test of TESTS) {
    const fit: Test = (each, line) => each.section === line.section && test(each, line);
    for (const each of left) {
      const [line, other] = [...free].filter((candidate) => fit(each, candidate));
      // Lines that are alike in both label and sum can stand for one another.
      const isSure =
        test === TESTS[0] || (!other && [...left].filter((rival) => line && fit(rival, line)).length === 1);
      if (!line || !isSure) continue;
      found.set(each, line);
      left.delete(each);
      free.delete(line);
    }
  }
  const [doubtful] = left;
  if (doubtful) throw new RuleError(`Reeve cannot tell what posted ${quoted(doubtful.name)} in ${doubtful.domain}.`);
  return [...found].map(([each, line]) => withStatus(each, line));
}

/** The line of a format 1 month that a correction made in format 1 names, unless that was a sum left out. */
export function lineCalled(lines: readonly RecordedLine[], label: string): RecordedLine | undefined {
  const [line, other] = lines.filter(({ name }) => keyOf(name) === keyOf(label));
  if (other) throw new RuleError(`an earlier correction names ${quoted(label)}, and two lines were called that.`);
  return line;
}
