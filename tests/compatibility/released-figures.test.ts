import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { type Figure, figuresOf, type Headers, type Play } from "./figures";
import { type Difference, MEANT, type Meant } from "./meant-differences";

// Version 1.0.0 gave these figures. They say what it did, not what is right: a difference is either a new fault, or a
// change that is listed, with its reason, in meant-differences.ts. The record is never made again.
const { headers, plays }: { headers: Headers; plays: (Play & { figures: Figure[] })[] } = JSON.parse(
  gunzipSync(readFileSync("tests/fixtures/released-figures.json.gz")).toString(),
);

const MOST_SHOWN = 12;

/** The figures that are worked out from other sums. */
const FOLLOWS =
  /^(Months$|Total:|Target:|Dues:|Vassals:|Correction:|\w+: Correction|\w+: (Overhead|Overhead peak|Other revenue|Confidence bonus)$)|^Notes: Staff$|arrears/i;

/** Figures by their place. A second of the same name is told apart by its turn. */
function placed(figures: Figure[]): Map<string, Figure> {
  const places = new Map<string, Figure>();
  for (const figure of figures) {
    let place = figure.slice(0, 3).join("\n");
    while (places.has(place)) place += "+";
    places.set(place, figure);
  }
  return places;
}

function differencesIn({ name, draft }: Play, released: Figure[], today: Figure[]): Difference[] {
  const [before, after] = [placed(released), placed(today)];
  return [...new Map([...before, ...after])].flatMap(([place, [month, domain, what]]) => {
    const [was, now] = [before.get(place)?.[3], after.get(place)?.[3]];
    const book = String(draft.rows.Domains.find((row) => row.Domain === domain)?.Rulebook);
    const where = { play: name, month, domain, book, what };
    if (!was || !now) return { ...where, part: "whole", was, now };
    return Object.keys({ ...was, ...now })
      .filter((part) => was[part] !== now[part])
      .map((part) => ({ ...where, part, was: was[part], now: now[part] }));
  });
}

function unexplained(differences: Difference[], months: string[], meant: Meant[]): Difference[] {
  const moved = differences.filter((each) => meant.some(({ covers, movesMoney }) => movesMoney && covers?.(each)));
  const since = Math.min(...moved.map(({ month }) => months.indexOf(month)));
  return differences.filter(
    (each) =>
      !meant.some(({ covers }) => covers?.(each)) && !(months.indexOf(each.month) >= since && FOLLOWS.test(each.what)),
  );
}

const shown = ({ month, domain, book, what, part, was, now }: Difference): string =>
  `${month}, ${domain} (${book}), ${what} [${part}]: was ${JSON.stringify(was)}, is now ${JSON.stringify(now)}`;

const found = new Map<Play, Difference[]>();

function replayed(play: (typeof plays)[number]): Difference[] {
  if (!found.has(play)) {
    const draft = MEANT.reduce((typed, { restate }) => restate?.(typed) ?? typed, play.draft);
    found.set(play, differencesIn(play, play.figures, figuresOf({ ...play, draft }, headers)));
  }
  return found.get(play);
}

test.each(plays)("$name closes and is corrected as it was in the release", (play) => {
  const months = [...new Set(play.figures.map(([month]) => month))];
  expect(unexplained(replayed(play), months, MEANT).slice(0, MOST_SHOWN).map(shown)).toEqual([]);
});

test("every difference that is listed as meant still occurs", () => {
  const differences = plays.flatMap(replayed);
  expect(MEANT.filter(({ covers }) => covers && !differences.some(covers)).map(({ reason }) => reason)).toEqual([]);
});

test("a meant change of money excuses later dues, but neither earlier ones nor another line", () => {
  const months = ["Y1 M10", "Y1 M11"];
  const figures = (Amount: number): Figure[] =>
    [
      ["Y1 M10", "Dues: Tithe"],
      ["Y1 M11", "Income: Port"],
      ["Y1 M11", "Income: Rural tax"],
      ["Y1 M11", "Dues: Tithe"],
    ].map(([month, what]) => [month, "Gullhaven", what, { Amount }]);
  const meant = [{ reason: "", covers: ({ what }) => what === "Income: Port", movesMoney: true }];
  expect(unexplained(differencesIn(plays[0], figures(1), figures(2)), months, meant).map(shown)).toEqual([
    "Y1 M10, Gullhaven (silver), Dues: Tithe [Amount]: was 1, is now 2",
    "Y1 M11, Gullhaven (silver), Income: Rural tax [Amount]: was 1, is now 2",
  ]);
});
