import { type Month, rankOf, writeMonth } from "../../core/calendar";
import { RuleError } from "../../core/errors";
import { inCoins, type Money, portion } from "../../core/money";
import { NONE } from "../../core/fields";
import { namer } from "../../core/namer";
import { keyOf } from "../../core/names";
import { sum } from "../../core/rounding";
import { showMoney, showSigned } from "../../core/words";
import { budgetOf } from "../budget/budget";
import { coinRate } from "../budget/transfers";
import { type Campaign, type Domain, isActive, soleDomainOf } from "../campaign/campaign";
import { correctionOf, freeTitle, holdsMistake, madeFor, openCorrections } from "../campaign/correction-rows";
import { isFrom, isMoneySection, type Line, SECRET, SUNDRIES } from "../campaign/lines";
import type { Close } from "../close/close";
import { addRow, type Cells, type Change, removeRow, setCell } from "../tables/changes";
import { OVERRIDES, PAYMENTS } from "../tables/dated";
import { type Difference, differences, inWords, merging, reversed } from "../tables/differences";
import { isOutside } from "../tables/domains";
import { sumKey } from "./closed-month";
import { editCells, editIn, inPlay, type Mistake, mistakeCells, sourceIn } from "./mistakes";
import { CARRIED_TABLES, Course } from "./replay";
import { successorOf } from "./succession";
import type { Closed, Sum } from "./sums";

/** A sum that was wrong, or a due or cost that follows from one. */
interface Entry {
  readonly label: string;
  readonly amount: Money;
  readonly note?: string;
  readonly shownAs?: string;
  readonly party?: string;
  /** For the mistake itself. */
  readonly cells?: Cells;
}

/** What a correction does to one domain. */
export interface Adjustment {
  readonly domain: Domain;
  readonly lines: readonly Entry[];
  readonly total: Money;
  /** What it does to the domain's rows, in words. */
  readonly edits: readonly string[];
  /** The carried figures that would now stand elsewhere, in hundredths. */
  readonly resets: readonly {
    readonly rule: string;
    readonly name: string;
    readonly was: number;
    readonly right: number;
  }[];
}

export interface Correction {
  readonly title: string;
  /** The mistaken domain's first. */
  readonly adjustments: readonly Adjustment[];
  /** The rows of Payments that post it in the open month. */
  readonly rows: readonly Change[];
  /** The rows of Overrides that put carried figures right. */
  readonly resets: readonly Change[];
  /** The edits to rows that were there already. */
  readonly edits: readonly Change[];
}

/** By domain, how far each line would have been from what it was, over all the months since. */
class Gaps {
  readonly byDomain = new Map<string, Map<string, Entry>>();

  add(domain: string, key: string, entry: Entry): void {
    const entries = this.byDomain.get(domain) ?? new Map<string, Entry>();
    const known = entries.get(key);
    this.byDomain.set(domain, entries.set(key, { ...entry, ...known, amount: (known?.amount ?? 0) + entry.amount }));
  }

  /** @param isMistake Picks out the line that was wrong, which has an entry of its own for the months since. */
  addClose({ budgets }: Close, sign: 1 | -1, isMistake: (domain: Domain, line: Line) => boolean): void {
    for (const { domain, lines } of budgets) {
      for (const line of lines.filter(({ section }) => isMoneySection(section))) {
        const { name: label, shownAs, party } = line;
        const key = isMistake(domain, line) ? "" : `${sumKey("", line)}\n${party}`;
        this.add(domain.name, key, { label, shownAs, party, amount: sign * line.amount });
      }
    }
  }
}

function mistakeEntry(wrong: Sum, size: number): [Mistake, Entry] {
  const { label, posted, isOutgoing, most = Infinity, ...sum } = wrong;
  const right = isOutgoing ? 0 - Math.abs(size) : size;
  if (right === posted) throw new RuleError("that is what the month has, so there is nothing to correct.", "right");
  if (0 - right > most) throw new RuleError(`only ${showMoney(most)} was left to pay.`, "right");
  const isPoints = sum.kind === "confidence";
  if (isPoints && !Number.isInteger(right)) throw new RuleError("give whole points.", "right");
  if (right < 0 && !isOutgoing && !isPoints && sum.kind !== "income")
    throw new RuleError("money in cannot be less than nothing.", "right");
  const show = (amount: number): string =>
    isPoints ? showSigned(amount) : showMoney(isOutgoing ? Math.abs(amount) : amount);
  const note = posted === 0 ? "It was left out" : `It was ${show(posted)}, and should have been ${show(right)}`;
  const mistake = { ...sum, amount: right - posted };
  const amount = isPoints ? 0 : mistake.amount;
  return [mistake, { label, amount, note, shownAs: sum.shownAs, cells: mistakeCells(mistake, posted) }];
}

/** Puts what an ended domain is owed, or owes, on its successor's books. With none, nothing passes to it or from it. */
function withSuccessors(today: Campaign, gaps: Gaps): Map<Domain, Entry[]> {
  const books = new Map<Domain, Entry[]>();
  const isGone = (name = ""): boolean => {
    const domain = today.domainNamed(name);
    return domain !== undefined && !successorOf(today, domain) && !isOutside(domain.facts.Liege ?? "");
  };
  for (const [name, entries] of gaps.byDomain) {
    const domain = today.domainNamed(name);
    const taker = domain && successorOf(today, domain);
    const lines = [...entries.values()].filter(({ amount, cells, party }) => cells ?? (amount !== 0 && !isGone(party)));
    if (!domain || !taker || lines.length === 0) continue;
    const inherited = (entry: Entry): Entry => ({
      ...{ ...entry, label: `${entry.label}, for ${name}` },
      amount: portion(entry.amount, coinRate(today, domain, taker)),
    });
    books.set(taker, [...(books.get(taker) ?? []), ...(taker === domain ? lines : lines.map(inherited))]);
  }
  return books;
}

/** A reset that the GM made for another reason stands. */
function resetsOf(today: Campaign, was: Campaign, right: Campaign): Map<Domain, Adjustment["resets"]> {
  return new Map(
    budgetOf(today).budgets.map(({ domain, overridden }) => {
      const [before = domain, after = domain] = [was, right].map((each) => each.domainNamed(domain.name));
      const resets = (domain.book.resets ?? []).flatMap(({ rule, name, of, goesWith }) => {
        const made = [...overridden].filter(([, line]) => line.rule === rule).map(([override]) => override);
        const isMoved = (figure = of): boolean => figure(before.opening) !== figure(after.opening);
        const isNeeded = isMoved() || (goesWith !== undefined && isMoved(goesWith.of) && of(after.opening) !== 0);
        const now = made.length > 0 ? (made.at(-1)?.Amount ?? 0) : of(domain.opening);
        return isNeeded && made.every(correctionOf) ? { rule, name, was: now, right: of(after.opening) } : [];
      });
      return [domain, resets];
    }),
  );
}

/**
 * All that it takes to leave the campaign as if one sum of a closed month had been right.
 * @param size What it should have been. Money out is given without a sign.
 */
export function correction({ past, domain: mistaken, month: corrected }: Closed, wrong: Sum, size: number): Correction {
  const { today, history } = past;
  const [mistake, entry] = mistakeEntry(wrong, size);
  if (!isActive(mistaken.facts, today.month) && successorOf(today, mistaken)?.coin !== mistaken.coin)
    throw new RuleError(`${mistaken.name} has ended, and no domain that counts in its coin has taken its place.`);
  const { from, earlier } = inPlay(today, mistake.month, history.months);
  const mistakes = earlier.flatMap((each) => each.mistakes);
  const [was, right] = [new Course(past, earlier, mistakes), new Course(past, earlier, [...mistakes, mistake])];

  const gaps = new Gaps();
  gaps.add(mistaken.name, "mistake", entry);
  gaps.add(mistaken.name, "", { label: `${entry.label}, since`, amount: 0 - entry.amount, shownAs: entry.shownAs });
  for (const month of history.months.filter((each) => rankOf(each) >= rankOf(from))) {
    if (!was.differsIn(month) && !right.differsIn(month)) continue;
    const { campaign } = past.month(month);
    const key = mistake.rule && sumKey("", { rule: mistake.rule, source: sourceIn(campaign, mistake.source) });
    const isMistake = (domain: Domain, line: Line): boolean =>
      keyOf(domain.name) === keyOf(mistake.domain) &&
      (key ? sumKey("", line) === key : month === mistake.month && isStandIn(domain, line, mistake));
    gaps.addClose(right.through(month), 1, isMistake);
    gaps.addClose(was.through(month), -1, isMistake);
  }

  const [sole, Month, title] = [
    soleDomainOf(today),
    writeMonth(today.calendar, today.month),
    freeTitle(today, corrected),
  ];
  const [before, after] = [was.opening(today), right.opening(today)];
  const edits = differences(before.tables, after.tables, CARRIED_TABLES, sole).filter(
    (each) => merging(today.tables, [each], sole).length > 0,
  );
  const [books, resets] = [withSuccessors(today, gaps), resetsOf(today, before, after)];
  const editsOf = (domain: Domain): Difference[] =>
    edits.filter((each) => today.domainNamed(String((each.was ?? each.now)?.Domain || sole)) === domain);
  const adjustments = [...new Set([...books.keys(), ...today.domains])]
    .map((domain): Adjustment => {
      const lines = books.get(domain) ?? [];
      const total = sum(lines, ({ amount }) => amount);
      return { domain, lines, total, edits: editsOf(domain).map(inWords), resets: resets.get(domain) ?? [] };
    })
    .filter((each) => each.lines.length + each.edits.length + each.resets.length > 0);

  const common = ({ name }: Domain): Cells => ({ Domain: name, Month, "Made for": madeFor(title) });
  const rows = adjustments.flatMap(({ domain, lines }) => {
    const freeName = namer(domain.payments.map(({ Payment }) => Payment));
    const row = (label: string, cells: Cells): Change =>
      addRow(PAYMENTS, { Payment: freeName(`${title}: ${label}`), Kind: "correction", ...common(domain), ...cells });
    return [
      ...lines.map(({ label, amount, shownAs, cells, note = "Follows from the corrected sum" }) =>
        row(label, {
          ...{ Amount: inCoins(amount), Note: note, ...cells },
          ...(cells && domain !== mistaken && { "Inherited from": mistaken.name }),
          ...(shownAs && { Secret: "yes", "Shown as": `${title}: ${shownAs === SECRET ? SUNDRIES : shownAs}` }),
        }),
      ),
      ...editsOf(domain).map((each) =>
        row(`an edit to ${each.table.name}`, { Note: inWords(each), ...editCells(each) }),
      ),
    ];
  });
  const overrides = adjustments.flatMap(({ domain, resets: own }) => {
    const freeName = namer(
      domain.overrides.filter((each) => each.Month === today.month).map(({ Override }) => Override),
    );
    return own.map(({ rule, name, right }) =>
      addRow(OVERRIDES, {
        ...{ Override: freeName(name), ...common(domain), "Overrides rule": rule },
        ...{ Amount: inCoins(right) || NONE, Reason: title },
      }),
    );
  });
  return { title, adjustments, rows, resets: overrides, edits: merging(today.tables, edits, sole) };
}

/** Whether a line comes from the row that stood in a month for a sum that was left out. */
const isStandIn = ({ payments }: Domain, line: Line, { name = "" }: Mistake): boolean =>
  payments.some(
    (row) => row.Kind !== "correction" && keyOf(row["Corrects row"] ?? "") === keyOf(name) && isFrom(line, row),
  );

/** The last write of a correction, once all its rows are in. */
export const completing = (campaign: Campaign, title: string, corrected: Month): Change[] =>
  (openCorrections(campaign).get(title) ?? [])
    .filter(holdsMistake)
    .map((raw) => setCell({ raw }, "Corrects", writeMonth(campaign.calendar, corrected)));

/** Takes a correction off every book, in three writes: it is made not whole, its edits are undone, its rows go. */
export function withdrawing(campaign: Campaign, title: string): Change[][] {
  const rows = openCorrections(campaign).get(title) ?? [];
  const edits = rows.flatMap((raw) => editIn({ raw }));
  return [
    rows.filter(holdsMistake).map((raw) => setCell({ raw }, "Corrects", "")),
    merging(campaign.tables, edits.map(reversed), soleDomainOf(campaign)),
    rows.map((raw) => removeRow({ raw })),
  ];
}
