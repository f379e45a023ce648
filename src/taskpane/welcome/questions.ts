import { field, type Fields, optional } from "../../core/fields";
import type { Cells } from "../../ledger/tables/changes";
import type { Draft } from "../../ledger/campaign/draft";
import { DOMAINS, OUTSIDE } from "../../ledger/tables/domains";
import { HEXES, landName, SETTLEMENTS } from "../../ledger/tables/land";
import { HOUSE_RULES, SETTINGS } from "../../ledger/tables/settings";
import { RuleError } from "../../core/errors";
import { BY_THE_BOOK } from "../../core/house-rules";
import { capitalised } from "../../core/words";
import { compare, type Compared, figureField } from "../house-rules/figures";
import type { Rulebook, Setup } from "../../ledger/campaign/rulebook";
import { columnsUnder } from "../../ledger/campaign/schema";
import type { Column } from "../../ledger/tables/spec";

const hexes = (help: string): Fields[string] => optional(field.whole(help, { max: 100_000 }));
const places = (help: string): Fields[string] => optional(field.whole(help, { max: 50 }));

const NO_SETUP: Setup = {
  about: "",
  hasLiege: false,
  land: { Land: {} },
  town: { label: "Its people", column: "People" },
  village: { label: "People in each", column: "People" },
};

const FARMERS = "People in a hex";

const switchesOf = ({ setup, tables }: Rulebook): Compared[] =>
  (setup?.switches ?? [])
    .flatMap((name) => tables.filter((listing) => listing.name === name))
    .flatMap((listing) => compare(listing, BY_THE_BOOK));

const labelOf = ({ listing }: Compared): string => capitalised(listing.name);

export type Part = "domain" | "land" | "towns" | "group" | "underWay" | "rulings";

/** The questions of setup, part by part, each under its label. */
export function questionsFor(book: Rulebook): Record<Part, Fields> {
  const { land, town, village, standing = {} } = book.setup ?? NO_SETUP;
  const columns = columnsUnder(book, DOMAINS);
  const size = ({ label, column, field = columnsUnder(book, SETTLEMENTS)[column] }: Setup["town"]): Fields =>
    field ? { [label]: field } : {};
  return {
    domain: {
      Name: field.text("What is the domain called?"),
      Treasury: { ...DOMAINS.fields["Opening treasury"], help: "What is in its coffers now." },
      "It has a liege": field.flag("A share of its income then goes to the liege each month."),
    },
    land: {
      ...Object.fromEntries(Object.keys(land).map((kind) => [kind, hexes("How many hexes.")])),
      Terrain: HEXES.fields.Terrain,
      ...(book.setup?.farmers && { [FARMERS]: optional(field.whole("How many farm each hex.", { max: 1e6 })) }),
    },
    towns: {
      "Chief town": optional(field.text("Its name. Blank: the domain's.")),
      ...size(town),
      Villages: places("How many."),
      ...("label" in village && size(village)),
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
      ...Object.fromEntries(Object.entries(standing).map(([label, column]) => [label, columns[column] as Column])),
    },
    rulings: Object.fromEntries(
      switchesOf(book).map((figure) => [labelOf(figure), { ...figureField(figure.kind), help: figure.listing.about }]),
    ),
  };
}

export const usualAnswers = (book: Rulebook): Cells => ({
  ...{ "It has a liege": book.setup?.hasLiege ? "yes" : "", "Players can open this workbook": "yes" },
  ...{ Terrain: "plains", Year: 1, Month: 1 },
  ...Object.fromEntries(switchesOf(book).map((figure) => [labelOf(figure), figure.printed ?? ""])),
});

function settlementsFrom({ town, village }: Setup, answers: Cells): Cells[] {
  const sized = ({ label, column }: Setup["town"]): Cells => ({ [column]: answers[label] });
  if (answers["Chief town"] && !answers[town.label]) throw new RuleError("say how big the town is.", town.label);
  if ("label" in village && answers.Villages && !answers[village.label])
    throw new RuleError("say how big a village is.", village.label);
  const chief = { Settlement: answers["Chief town"] || answers.Name, ...sized(town) };
  const villages = Array.from({ length: Number(answers.Villages) }, (_, at) => ({
    Settlement: `Village ${at + 1}`,
    ...("label" in village ? sized(village) : village.cells),
  }));
  return [...(answers[town.label] ? [chief] : []), ...villages];
}

/** The campaign that the answers describe. They are cells, by their question's label. */
export function draftFrom(book: Rulebook, answers: Cells): Draft {
  const { Name: Domain, Terrain } = answers;
  const { setup = NO_SETUP } = book;
  const domain = {
    ...{
      Domain,
      Rulebook: book.name,
      Liege: answers["It has a liege"] && OUTSIDE,
      "Opening treasury": answers.Treasury,
    },
    ...Object.fromEntries(Object.entries(setup.standing ?? {}).map(([label, column]) => [column, answers[label]])),
  };
  const land = Object.entries(setup.land)
    .filter(([kind]) => answers[kind])
    .map(([kind, cells]) => ({
      Hex: landName(kind),
      Domain,
      Count: answers[kind],
      Terrain,
      People: Number(answers[kind]) * Number(answers[FARMERS] ?? 0) || undefined,
      ...cells,
    }));
  const houseRules = switchesOf(book).flatMap((figure) => {
    const value = figure.kind.read(answers[labelOf(figure)] ?? "", book.coin);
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
      [SETTLEMENTS.name]: settlementsFrom(setup, answers).map((row) => ({ Domain, ...row })),
      [HOUSE_RULES.name]: houseRules,
    },
  };
}
