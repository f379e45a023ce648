import { distance } from "fastest-levenshtein";
import { RuleError } from "./errors";
import { listed, quoted } from "./words";

/** Nearly every name is tidy ASCII, which one test shows. */
const TIDY = /^(?:[!-~]+(?: [!-~]+)*)?$/;

/** Text without stray, doubled, non-breaking or invisible spaces. */
export const cleaned = (text: string): string =>
  TIDY.test(text)
    ? text
    : text
        .replace(/[\u200b\u2060\ufeff\u00ad]/g, "")
        .replace(/\s+/g, " ")
        .trim();

const folded = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toLowerCase()
    : text
        .normalize("NFKD")
        .replace(/(\p{Script=Latin})\p{M}+/gu, "$1")
        .replace(/[‘’]/g, "'")
        .toLowerCase();

/** What makes two of a GM's own names the same one: case, spaces and accents aside, and 101 is "0101". */
export function keyOf(name: string): string {
  const key = TIDY.test(name) ? name.toLowerCase() : folded(cleaned(name));
  return key.startsWith("0") ? key.replace(/^0+(?=\d+$)/, "") : key;
}

const singular = (word: string): string =>
  word.length < 3
    ? word
    : word
        .replace(/men$/, "man")
        .replace(/ies$/, "y")
        .replace(/([^s])s$/, "$1")
        .replace(/(..)e$/, "$1");

/** A book's name however it is written, strictest first: punctuation aside, then plurals, then word order. */
function spellings(name: string): string[] {
  const words = folded(cleaned(name))
    .replace(/'/g, "")
    .replace(/(^|\s)[-−](?=\d)/g, "$1minus")
    .replace(/(\d)\.(?=\d)/g, "$1point")
    .split(/[^\p{L}\p{N}\p{M}]+/u);
  const stems = words.map(singular);
  return [`=${words.join("")}`, `~${stems.join("")}`, `*${stems.sort().join("")}`];
}

/** Two letters typed in the wrong order are one slip, though they are two edits. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2) return edits;
  const at = a.split("").findIndex((letter, place) => letter !== b[place]);
  return a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2) === b ? 1 : 2;
}

/** The candidate that `typed` is most likely a slip for, if any is close. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  const key = keyOf(typed).slice(0, 200);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(key.length * 0.4)) + 1;
  for (const candidate of candidates) {
    const gap = slipsBetween(key, keyOf(candidate));
    if (gap < bestDistance && gap < key.length) [best, bestDistance] = [candidate, gap];
  }
  return best;
}

export interface Spellings {
  /** Other ways to write a name, such as another book's. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** Words that could mean several names, and so are refused. */
  readonly unclear?: Readonly<Record<string, readonly string[]>>;
}

const MOST_LISTED = 9;
const MOST_REMEMBERED = 2000;

/** A fixed set of names, read as people type them. It never guesses between two. */
export class Names<Name extends string = string> {
  private index?: Map<string, Set<string>>;
  private readonly remembered = new Map<string, readonly string[]>();

  /** @param what One of them, for messages: "city". */
  constructor(
    readonly what: string,
    readonly all: readonly Name[],
    private readonly other: Spellings = {},
  ) {}

  /** The name that `typed` spells, if it spells exactly one. */
  match(typed: string): Name | undefined {
    const meanings = this.meanings(typed);
    return meanings.length === 1 ? (meanings[0] as Name) : undefined;
  }

  find(typed: string): Name {
    const name = this.match(typed);
    if (name !== undefined) return name;
    const meanings = this.meanings(typed);
    if (meanings.length > 1) throw new RuleError(`${quoted(typed)} could mean ${listed(meanings, "or")}. Say which.`);
    throw new RuleError(`${quoted(typed)} is not a known ${this.what}. ${this.hint(typed)}`);
  }

  /** What would do in place of `typed`. */
  hint(typed = ""): string {
    const aliases = this.all.flatMap((name) => this.other.aliases?.[name] ?? []);
    const unclear = new Map(Object.entries(this.other.unclear ?? {}));
    const close = nearest(typed, [...this.all, ...aliases, ...unclear.keys()]);
    if (close) return `Did you mean ${listed(unclear.get(close) ?? [close], "or")}?`;
    return this.all.length > MOST_LISTED
      ? `Use one such as ${listed(this.all.slice(0, 4), "or")}.`
      : `Use ${listed(this.all, "or")}.`;
  }

  private meanings(typed: string): readonly string[] {
    let found = this.remembered.get(typed);
    if (!found) {
      const index = (this.index ??= this.buildIndex());
      const hits = spellings(typed).map((spelling) => index.get(spelling));
      found = [...(hits.find(Boolean) ?? [])];
      if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(typed, found);
    }
    return found;
  }

  private buildIndex(): Map<string, Set<string>> {
    const index = new Map<string, Set<string>>();
    const add = (written: string, name: string): void => {
      for (const spelling of spellings(written))
        index.set(spelling, (index.get(spelling) ?? new Set<string>()).add(name));
    };
    for (const name of this.all) {
      for (const written of [name, ...(this.other.aliases?.[name] ?? [])]) add(written, name);
    }
    for (const [word, names] of Object.entries(this.other.unclear ?? {})) for (const name of names) add(word, name);
    return index;
  }
}
