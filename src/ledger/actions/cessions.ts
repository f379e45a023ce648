import { writeMonth } from "../../core/calendar";
import { textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { type Field, field, optional } from "../../core/fields";
import { namer } from "../../core/namer";
import { Names } from "../../core/names";
import { capitalised, counted, quoted } from "../../core/words";
import { action, type Doing, type Plan, type Scene } from "../campaign/action";
import { type Domain, isActive } from "../campaign/campaign";
import { columnsUnder } from "../campaign/schema";
import { allIn, inWords, outsideOf, type Sites, sitesAmong, struckCells } from "../campaign/sites";
import { cedingChanges, type Cession, checkCount, withAllOn } from "../close/cession";
import { secrecyOf, addRow, type Cells, type Change } from "../tables/changes";
import { EVENTS } from "../tables/dated";
import { isOutside, OUTSIDE } from "../tables/domains";
import { HEXES, MOST_PEOPLE, SETTLEMENTS } from "../tables/land";
import { placeNamed, rowNamed } from "../tables/references";
import { nameOf } from "../tables/rows";
import { STRUCK } from "../tables/strikes";
import { listOfNames } from "../../core/name-lists";
import type { Choosing } from "./questions";
import { HOW_MANY, someSites } from "./sites";
import { coverOf } from "../budget/holdings";

type Party = Domain | typeof OUTSIDE;

/** A question that is answered with one of these domains, or with "outside". */
export function oneParty(domains: readonly Domain[], help: string, hasOutside = true): Choosing<Party> {
  const all = [...domains.map(({ name }) => name), ...(hasOutside ? [OUTSIDE] : [])];
  const typed = field.text("Name the domain.");
  return {
    ...{ ...field.text(help), choices: () => all, show: (name) => (name === OUTSIDE ? "Outside the ledger" : name) },
    read(cell, reading) {
      const name = typed.read(cell, reading);
      if (hasOutside && isOutside(name)) return OUTSIDE;
      const [facts, names] = [domains.map((each) => each.facts), new Names("domain", all)];
      const found = rowNamed(facts, name) ?? rowNamed(facts, names.find(name));
      return domains.find((each) => each.facts === found) ?? OUTSIDE;
    },
  };
}

const kept = (party: Party): Domain | undefined => (party === OUTSIDE ? undefined : party);

const othersOf = ({ campaign, domain }: Scene): Domain[] =>
  campaign.domains.filter(
    (other) =>
      other !== domain && isActive(other.facts, campaign.month) && !other.book.hexPeople === !domain.book.hexPeople,
  );

const hasLand = ({ hexes, settlements }: Sites): boolean => hexes.length + settlements.length > 0;

/** Troops cannot be raised from, or sent home to, a place that is no longer the domain's. */
function checkNoClaims({ giver, from, count }: Cession, going: Sites): void {
  if (!giver || count !== undefined) return;
  const isGoing = (name: string | undefined): boolean => allIn(going).some((site) => site === placeNamed(giver, name));
  const force = giver.forces.find((each) => (each.From ?? -Infinity) >= from && isGoing(each["Raised from"]));
  const event = giver.events.find((each) => each.Month >= from && isGoing(each["Sent home to"]));
  if (force)
    throw new RuleError(`${quoted(force.Force)} is to be raised there. Change that, or give a later month.`, "Land");
  if (event)
    throw new RuleError(`${quoted(event.Event)} sends troops home there. Change that, or give a later month.`, "Land");
}

/** The row that has the close of the month before `doing.month` hand land over. */
function awaiting({ add, campaign, month }: Doing, name: string, cells: Cells): Change {
  return add(EVENTS, name, { ...cells, Month: writeMonth(campaign.calendar, month - 1) });
}

/** Land passes at once from the open month. From a later one, it passes with the close of the month before. */
function passing(
  doing: Doing,
  sides: Pick<Cession, "giver" | "taker">,
  sites: Sites,
  count: number | undefined,
): Omit<Plan, "words"> & { land: string } {
  const { campaign, month, add } = doing;
  const { giver, taker } = sides;
  checkCount(sites, count, "How many");
  const cession = { ...sides, sites, count: count === sites.hexes[0]?.Count ? undefined : count, from: month };
  for (const party of [giver, taker])
    if (party && !isActive(party.facts, month)) throw new RuleError(`${party.name} does not exist by then.`, "When");
  const going = withAllOn(campaign, cession);
  checkNoClaims(cession, going);
  const now = cedingChanges(campaign, cession);
  const land = `${cession.count ? `${cession.count} of ` : ""}${inWords(sites)}`;
  const along = inWords(sitesAmong(allIn(going).filter((site) => !allIn(sites).includes(site))));
  const notes = [along && `With it ${allIn(going).length - allIn(sites).length > 1 ? "go" : "goes"} ${along}.`];
  if (month > campaign.month) {
    const cells = {
      ...{ ...struckCells(sites), Domain: (giver ?? taker)?.name, "Hexes changed": cession.count },
      ...{ "Change to land": giver ? "ceded" : "conquered", "Passes to domain": giver && (taker?.name ?? OUTSIDE) },
    };
    return { land, notes, changes: [awaiting(doing, giver ? "Cession" : "Conquest", cells)] };
  }
  const secrecy = secrecyOf(sites.holdings.some((each) => coverOf(each, giver ?? doing.domain)));
  const chronicle = (side: Domain | undefined, name: string, how: string, other: Domain | undefined): Change[] =>
    side
      ? [
          add(EVENTS, name, {
            Domain: side.name,
            Note: capitalised(land + (other ? how + other.name : "")),
            ...secrecy,
          }),
        ]
      : [];
  const records = [
    ...chronicle(giver, "Land lost", ", to ", taker),
    ...chronicle(taker, "Land gained", ", from ", giver),
  ];
  return { land, notes, changes: [...now, ...records] };
}

const WHAT = "hex, settlement, holding or project";

export const CEDE = action({
  ...{ name: "cede", aliases: ["grant land"], title: "Cede land", topic: "Land", dated: true },
  about: "Give up hexes or settlements, with all that stands on them.",
  order: { Where: "Land", To: "To", Number: "How many" },
  prices: () => [{ note: "Its taxes and holdings go with it." }],
  more: ["How many"],
  lacks: ({ domain }) => !hasLand(domain) && "It has no land.",
  fields: (scene) => ({
    Land: someSites({ estate: scene.domain, what: WHAT, help: "A hex takes along all that stands in it." }),
    To: oneParty(othersOf(scene), "Who has it from then on."),
    "How many": HOW_MANY,
  }),
  plan({ Land, To, "How many": count }, doing) {
    const { land, ...plan } = passing(doing, { giver: doing.domain, taker: kept(To) }, Land, count);
    return { ...plan, words: `Cede ${land} to ${kept(To)?.name ?? "a realm outside this ledger"}` };
  },
});

function foesOf(scene: Scene): { foes: Domain[]; outside: Sites } {
  return { foes: othersOf(scene).filter(hasLand), outside: outsideOf(scene.campaign)(scene.domain) };
}

export const CONQUER = action({
  ...{ name: "conquer", title: "Conquer land", topic: "Land", dated: true },
  about: "Take another domain's hexes or settlements, or win back what was lost.",
  more: ["How many"],
  lacks(scene) {
    const { foes, outside } = foesOf(scene);
    return foes.length === 0 && !hasLand(outside) && "The ledger has no other land. Annex new land instead.";
  },
  initial: (scene) => ({ From: foesOf(scene).foes[0]?.name ?? OUTSIDE }),
  fields(scene, answers = {}) {
    const { foes, outside } = foesOf(scene);
    const from = textOf(answers.From);
    const estate = isOutside(from) ? outside : (scene.campaign.domainNamed(from) ?? foes[0] ?? outside);
    return {
      From: oneParty(foes, "Who has it now.", hasLand(outside)),
      Land: someSites({ estate, what: WHAT, help: "A hex takes along all that stands in it." }),
      "How many": HOW_MANY,
    };
  },
  plan({ From, Land, "How many": count }, doing) {
    const { land, ...plan } = passing(doing, { giver: kept(From), taker: doing.domain }, Land, count);
    return { ...plan, words: `Take ${land}${From === OUTSIDE ? "" : ` from ${From.name}`}` };
  },
});

const LIE_OF_THE_LAND = ["Category", "Terrain", "Features", "People", "Map"];

export const ANNEX = action({
  ...{ name: "annex", title: "Annex new land", topic: "Land", dated: true },
  about: "Take in hexes or a settlement that the ledger does not have yet.",
  more: ["Features", "Map"],
  initial: () => ({ Category: "rural" }),
  fields({ domain }) {
    const columns = columnsUnder(domain.book, HEXES);
    return {
      Hex: optional(field.text("A name or number for the land. Blank: only a settlement.")),
      Hexes: optional(field.whole("How many hexes it is. Blank: 1.", { max: 100_000 }), 1),
      ...(Object.fromEntries(LIE_OF_THE_LAND.map((header) => [header, columns[header]])) as Record<
        "Features" | "Map",
        Field<unknown>
      >),
      Settlement: optional(field.text("A village or town that stands there, if any.")),
      Townsfolk: optional(field.whole("That settlement's people.", { max: MOST_PEOPLE }), 0),
    };
  },
  plan({ Hex, Hexes, Settlement, Townsfolk }, doing) {
    const { campaign, domain, month, add } = doing;
    if (!Hex && !Settlement) throw new RuleError("name the land, or a settlement.", "Hex");
    if (!Settlement !== !Townsfolk)
      throw new RuleError("give both its name and its people.", Settlement ? "Townsfolk" : "Settlement");
    const outside = outsideOf(campaign)(domain);
    for (const [argument, name, part] of [
      ["Hex", Hex, "hexes"],
      ["Settlement", Settlement, "settlements"],
    ] as const) {
      const taken = [...domain[part], ...outside[part]].map(({ raw }) => nameOf(raw));
      if (name && namer(taken)(name) !== name)
        throw new RuleError(`${quoted(name)} is in the ledger already.`, argument);
    }
    const isLater = month > campaign.month;
    const Domain = isLater ? OUTSIDE : domain.name;
    const land = Object.fromEntries(LIE_OF_THE_LAND.map((header) => [header, (doing.cells as Cells)[header]]));
    const filled = (cells: Cells): Cells => Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell));
    const words = [Hex && `${counted(Hexes, "hex", "hexes")} (${Hex})`, Settlement].filter(Boolean).join(" with ");
    const struck = {
      [STRUCK.hexes]: Hex && listOfNames([Hex]),
      [STRUCK.settlements]: Settlement && listOfNames([Settlement]),
    };
    return {
      words: `Annex ${words}`,
      changes: [
        ...(Hex
          ? [
              addRow(
                HEXES,
                filled({
                  Hex,
                  Domain,
                  Count: Hexes > 1 ? Hexes : undefined,
                  ...land,
                  Category: land.Category ?? "rural",
                }),
              ),
            ]
          : []),
        ...(Settlement ? [addRow(SETTLEMENTS, filled({ Settlement, Domain, Hex, People: Townsfolk }))] : []),
        isLater
          ? awaiting(doing, "Conquest", { ...struck, "Change to land": "conquered" })
          : add(EVENTS, "Land gained", { Note: capitalised(words) }),
      ],
    };
  },
});
