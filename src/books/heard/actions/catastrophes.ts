import { writeMonth } from "../../../core/calendar";
import { averageOf, showDice } from "../../../core/dice";
import { field, optional } from "../../../core/fields";
import { Names } from "../../../core/names";
import { roundDown, sum, tidy } from "../../../core/rounding";
import { capitalised, counted, showRate } from "../../../core/words";
import { entering, secrecyIn, secretCell, someHomes, strikeWords } from "../../../ledger/actions/events";
import { oneHex } from "../../../ledger/actions/sites";
import { areNumbered, coordinatesOfHex, hexesApart } from "../../../ledger/budget/map";
import type { Doing } from "../../../ledger/campaign/action";
import { type Domain, type Hex, isActive } from "../../../ledger/campaign/campaign";
import { allIn, NO_SITES, siteName, type Sites, struckCells } from "../../../ledger/campaign/sites";
import { withAllOn } from "../../../ledger/close/cession";
import { type Cells, type Change, setCell } from "../../../ledger/tables/changes";
import { EVENTS, ROLLS } from "../../../ledger/tables/dated";
import { rowNamed } from "../../../ledger/tables/references";
import { CONFIDENCE, drawnAs, drawnEvent, fromDrawn } from "../../dominion/actions/events";
import { fiefAction } from "../../dominion/actions/recruit";
import type { FiefFacts } from "../../dominion/ledger/facts";
import { catastropheOf, strickenBy } from "../ledger/catastrophes";
import { EXTENT, quakeLoss, type QuakeRing, quakeRings, REBUILDING } from "../rules/earthquake";
import { CATASTROPHES } from "../rules/growth";

export const PLAGUE = fiefAction({
  ...{ name: "plague", title: "Plague or invasion", topic: "Disaster", dated: true },
  about: "Take the book's dead at once, from the whole domain or from the places that you pick.",
  more: ["Secret", "In place of"],
  initial: (scene, answers) => ({ Kind: "plague", ...fromDrawn(scene, answers) }),
  fields: (scene) => ({
    Kind: field.name(CATASTROPHES, "A plague is worst in settlements, and an invasion in the country."),
    Where: someHomes(scene.domain, "The hexes and settlements that it strikes. Blank: the whole domain."),
    Confidence: CONFIDENCE,
    ...secrecyIn(scene),
    "In place of": drawnEvent(scene, (kind) => catastropheOf(kind, scene.domain.rules) !== undefined),
  }),
  plan(answers, doing) {
    const { Kind, Where, "In place of": drawn } = answers;
    const { budget, domain, month, add } = doing;
    const isAimed = allIn(Where).length > 0;
    const { hexes, settlements } = isAimed ? Where : domain;
    const cells = { Kind, ...struckCells(Where), Confidence: doing.cells.Confidence, ...secretCell(answers) };
    const { name, changes } = entering(
      doing,
      Kind,
      { ...cells, "Toll at year end": undefined, "Effects as typed": "yes" },
      drawn,
    );
    const rolls = strickenBy(budget, Kind, [...hexes, ...settlements], isAimed).flatMap(({ roll, dice }) => {
      const Result = doing.roll(`Per cent lost in ${roll === "country" ? "the country" : roll}`, dice);
      const stored = rowNamed(
        domain.rolls.filter(({ Month }) => Month === month),
        `${name}: ${roll}`,
      );
      if (Result === undefined) return [];
      return stored
        ? setCell(stored, "Result", Result)
        : add(ROLLS, `${name}: ${roll}`, { Dice: showDice(dice), Result });
    });
    return {
      words: strikeWords(Kind, Where, doing),
      changes: [...changes, ...rolls],
      notes: ["The dead pay no tax from that month, and the year end does not count them again."],
    };
  },
});

const UPHEAVALS = new Names("upheaval", ["earthquake", "volcano"] as const, { aliases: { volcano: ["eruption"] } });

/** A domain's hexes that lie so far from a point of the map. */
function ringIn(domain: Domain, centre: readonly [number, number], distance: number): Hex[] {
  const isNumbered = areNumbered(domain.hexes);
  return domain.hexes.filter((hex) => {
    const at = coordinatesOfHex(hex, isNumbered);
    return at && hexesApart(at, centre) === distance;
  });
}

/** The events of one ring in one domain. Of a row that stands for several hexes, only one is struck. */
function ringEvents(
  doing: Doing<FiefFacts>,
  giver: Domain,
  hexes: readonly Hex[],
  ring: QuakeRing,
  share: number,
  months: number,
): [string, Cells][] {
  const { campaign, month } = doing;
  const sites: Sites = { ...NO_SITES, hexes: hexes.filter(({ Count }) => Count === 1) };
  const { holdings, projects, ...places } = withAllOn(campaign, { giver, sites, from: month });
  const part = ring.distance === 0 ? "" : `ring ${ring.distance}`;
  const damage = projects.length > 0 &&
    ring.buildings > 0 && { ...struckCells({ ...places, projects }), "Building damage": ring.buildings };
  const events: ([string, Cells] | false)[] = [
    sites.hexes.length > 0 && [part, { ...struckCells(places), "Share of people lost": share, ...damage }],
    ...hexes
      .filter(({ Count }) => Count > 1)
      .map((hex): [string, Cells] => [
        part,
        { ...struckCells({ hexes: [hex] }), "Share of people lost": tidy(share / hex.Count) },
      ]),
    holdings.length > 0 &&
      ring.buildings > 0 && [
        `${part} damage`.trim(),
        {
          ...struckCells({ holdings }),
          Affects: "all income",
          Change: -ring.buildings,
          Until: writeMonth(campaign.calendar, month + months - 1),
        },
      ],
  ];
  return events.flatMap((event) => (event ? [[event[0], { ...event[1], Domain: giver.name }]] : []));
}

export const EARTHQUAKE = fiefAction({
  ...{ name: "earthquake", title: "Earthquake or eruption", topic: "Disaster", dated: true },
  about: "Take the book's dead and damage, ring by ring from the hex that you pick.",
  more: ["Months to rebuild", "Neighbours too", "Secret", "In place of"],
  lacks: ({ domain }) => domain.hexes.length === 0 && "It has no hexes.",
  initial: (scene, answers) => ({ Kind: "earthquake", ...fromDrawn(scene, answers) }),
  fields: (scene) => ({
    Kind: field.name(UPHEAVALS, "The book treats them alike."),
    Epicentre: oneHex<FiefFacts>(scene.domain, scene.domain.hexes, "hex", "Where it is worst."),
    Confidence: CONFIDENCE,
    "Months to rebuild": optional(
      field.whole(`How long damaged holdings earn less. Blank: ${REBUILDING(scene.domain.rules)}.`, { max: 1200 }),
      REBUILDING(scene.domain.rules),
    ),
    "Neighbours too": field.flag("Other domains' hexes are numbered on the same map, and it strikes those in reach."),
    ...secrecyIn(scene),
    "In place of": drawnEvent(scene, (kind) => UPHEAVALS.match(kind) !== undefined),
  }),
  plan(answers, doing) {
    const { Kind, Epicentre, "In place of": drawn } = answers;
    const { campaign, domain, month, add, roll } = doing;
    const extent = roll("Reach, in rings", EXTENT(domain.rules)) ?? roundDown(averageOf(EXTENT(domain.rules)));
    const centre = coordinatesOfHex(Epicentre, areNumbered(domain.hexes));
    const others = campaign.domains.filter(
      (other) => answers["Neighbours too"] && other !== domain && other.book.hexPeople && isActive(other.facts, month),
    );
    const rings = quakeRings(extent, domain.rules).flatMap((ring) => {
      const struck = [domain, ...others]
        .map((each) => ({
          each,
          hexes:
            each === domain && ring.distance === 0 ? [Epicentre] : centre ? ringIn(each, centre, ring.distance) : [],
        }))
        .filter(({ hexes }) => hexes.length > 0);
      if (struck.length === 0) return [];
      const share = quakeLoss(
        ring,
        roll(ring.distance === 0 ? "Dead at the centre" : `Dead in ring ${ring.distance}`, ring.dice),
      );
      const events = struck.flatMap(({ each, hexes }) =>
        ringEvents(doing, each, hexes, ring, share, answers["Months to rebuild"]),
      );
      return { ring, share, events, hexes: sum(struck, ({ hexes }) => hexes.length) };
    });

    const [[, first] = ["", {}], ...rest] = rings.flatMap(({ events }) => events);
    const own = { Kind, Confidence: doing.cells.Confidence, "Effects as typed": "yes", ...secretCell(answers) };
    const { name, changes } = entering(doing, Kind, { ...first, ...own }, drawn);
    const more = rest.map(([part, cells]): Change =>
      add(EVENTS, part ? `${name}: ${part}` : name, { ...cells, ...drawnAs(drawn), ...secretCell(answers) }),
    );
    const isUnsited = rings.some(({ ring }) => ring.buildings > 0) && domain.projects.some((each) => !each["Built at"]);
    return {
      words: `${capitalised(Kind)} at ${siteName(Epicentre)}, ${counted(extent, "ring")} wide`,
      changes: [...changes, ...more],
      notes: [
        ...rings.map(({ ring: { distance, buildings }, share, hexes }) => {
          const where = distance === 0 ? "Centre" : `Ring ${distance}, ${counted(hexes, "hex", "hexes")}`;
          return `${where}: ${showRate(share)} die${buildings > 0 ? `, and buildings take ${showRate(buildings)} damage` : ""}.`;
        }),
        !centre && extent > 1 && "That hex has no place on the map, so no other is struck.",
        isUnsited && "A project is damaged only if its row says where it is built, under Built at.",
      ],
    };
  },
});
