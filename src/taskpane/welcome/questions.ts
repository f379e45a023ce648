import { field, type Fields, optional } from "../../core/fields";
import type { Cells } from "../../ledger/tables/changes";
import type { Draft } from "../../ledger/reader/draft";
import { DOMAINS, OUTSIDE } from "../../ledger/tables/domains";
import { HEXES, landName, SETTLEMENTS } from "../../ledger/tables/land";
import { HOUSE_RULES, SETTINGS } from "../../ledger/tables/settings";
import type { RulingBookName } from "../../ledger/tables/spec";
import { RuleError } from "../../core/errors";
import { BY_THE_BOOK } from "../../core/house-rules";
import { listingsOf } from "../../core/registry";
import { capitalised } from "../../core/words";
import { compare, type Compared, figureField } from "../house-rules/figures";

const hexes = (help: string): Fields[string] => optional(field.whole(help, { max: 100_000 }));
const places = (help: string): Fields[string] => optional(field.whole(help, { max: 50 }));
const people = (help: string): Fields[string] => optional(field.whole(help, { max: 1e8 }));

/** The rulings that move the most money. */
const SWITCHES: Readonly<Record<RulingBookName, readonly string[]>> = {
  silver: ["rural tax unit", "urban rates", "budget mode"],
  heard: ["other revenue on", "overhead brackets", "overhead never falls"],
  kingdom: ["tax divisor", "hex promotion"],
};

const switchesOf = (book: RulingBookName): Compared[] =>
  SWITCHES[book]
    .flatMap((name) => listingsOf(book).filter((listing) => listing.name === name))
    .flatMap((listing) => compare(listing, BY_THE_BOOK));

const labelOf = ({ listing }: Compared): string => capitalised(listing.name);

/** Each kind of land that setup asks about, with the cells of its row of Hexes. */
const LAND = {
  feudal: {
    Settled: { Category: "rural" },
    Borderland: { Category: "borderland" },
    Wilderness: { Category: "wilderness" },
  },
  kingdom: {
    Settled: { Level: "settled" },
    "Partly settled": { Level: "partially settled" },
    Wilderness: { Level: "wilderness" },
  },
};

const landUnder = (book: RulingBookName): Readonly<Record<string, Cells>> => LAND[book === "kingdom" ? book : "feudal"];

export type Part = "domain" | "land" | "towns" | "group" | "underWay" | "rulings";

/** The questions of setup, part by part, each under its label. */
export function questionsFor(book: RulingBookName): Record<Part, Fields> {
  const { columns } = DOMAINS;
  const carried = {
    silver: { Confidence: columns["Opening Confidence"] },
    heard: { Confidence: columns["Opening Confidence"], "Overhead peak": columns["Opening overhead peak"] },
    kingdom: { Unrest: columns["Opening unrest"] },
  };
  return {
    domain: {
      Name: field.text("What is the domain called?"),
      Treasury: { ...columns["Opening treasury"], help: "What is in its coffers now." },
      "It has a liege": field.flag("A share of its income then goes to the liege each month."),
    },
    land: {
      ...Object.fromEntries(Object.keys(landUnder(book)).map((kind) => [kind, hexes("How many hexes.")])),
      Terrain: HEXES.columns.Terrain,
    },
    towns: {
      "Chief town": optional(field.text("Its name. Blank: the domain's.")),
      ...(book === "kingdom"
        ? { "Its level": SETTLEMENTS.columns.Level }
        : { "Its people": people("Blank: there is no town.") }),
      Villages: places("How many."),
      ...(book !== "kingdom" && { "People in each": people("How many live in a village.") }),
    },
    group: {
      "Game master": { ...SETTINGS.GM, help: "Months are closed and reopened in this name." },
      "Players can open this workbook": field.flag(
        "If so, Reeve stores no secret in it, and draws events month by month.",
      ),
    },
    underWay: {
      Year: SETTINGS["First year"],
      Month: SETTINGS["First month"],
      "Month names": SETTINGS["Month names"],
      ...carried[book],
    },
    rulings: Object.fromEntries(
      switchesOf(book).map((figure) => [
        labelOf(figure),
        { ...figureField(figure.kind, book), help: figure.listing.about },
      ]),
    ),
  };
}

export const usualAnswers = (book: RulingBookName): Cells => ({
  ...{ "It has a liege": book === "kingdom" ? "" : "yes", "Players can open this workbook": "yes" },
  ...{ Terrain: "plains", Year: 1, Month: 1 },
  ...Object.fromEntries(switchesOf(book).map((figure) => [labelOf(figure), figure.printed ?? ""])),
});

function settlementsFrom(book: RulingBookName, answers: Cells): Cells[] {
  const size = book === "kingdom" ? "Its level" : "Its people";
  if (answers["Chief town"] && !answers[size]) throw new RuleError("say how big the town is.", size);
  if (book !== "kingdom" && answers.Villages && !answers["People in each"]) {
    throw new RuleError("say how big a village is.", "People in each");
  }
  const town = {
    Settlement: answers["Chief town"] || answers.Name,
    People: answers["Its people"],
    Level: answers["Its level"],
  };
  const village = book === "kingdom" ? { Level: "village" } : { People: answers["People in each"] };
  const villages = Array.from({ length: Number(answers.Villages) }, (_, at) => ({
    Settlement: `Village ${at + 1}`,
    ...village,
  }));
  return [...(answers[size] ? [town] : []), ...villages];
}

/** The campaign that the answers describe. They are cells, by their question's label. */
export function draftFrom(book: RulingBookName, answers: Cells): Draft {
  const { Name: Domain, Terrain } = answers;
  const domain = {
    ...{ Domain, Rulebook: book, Liege: answers["It has a liege"] && OUTSIDE, "Opening treasury": answers.Treasury },
    ...{ "Opening Confidence": answers.Confidence, "Opening overhead peak": answers["Overhead peak"] },
    "Opening unrest": answers.Unrest,
  };
  const land = Object.entries(landUnder(book))
    .filter(([kind]) => answers[kind])
    .map(([kind, cells]) => ({ Hex: landName(kind), Domain, Count: answers[kind], Terrain, ...cells }));
  const houseRules = switchesOf(book).flatMap((figure) => {
    const value = figure.kind.read(answers[labelOf(figure)] ?? "", book);
    return value === null || value === figure.printed ? [] : [{ Rule: figure.key, Value: value }];
  });
  return {
    settings: {
      ...{ Name: Domain, GM: answers["Game master"], "Month names": answers["Month names"] },
      ...{ "First year": answers.Year, "First month": answers.Month },
      "Players can open": answers["Players can open this workbook"] ? "yes" : "no",
    },
    rows: {
      [DOMAINS.name]: [domain],
      [HEXES.name]: land,
      [SETTLEMENTS.name]: settlementsFrom(book, answers).map((row) => ({ Domain, ...row })),
      [HOUSE_RULES.name]: houseRules,
    },
  };
}
