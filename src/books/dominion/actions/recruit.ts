import { type Field, field, optional, orNone, type ValuesOf } from "../../../core/fields";
import { inCoins, type Money } from "../../../core/money";
import { Names } from "../../../core/names";
import { capitalised, showMoney, showNumber } from "../../../core/words";
import { onePlace, placesOf } from "../../../ledger/actions/questions";
import { actionUnder, type Doing, type Plan, type Scene } from "../../../ledger/campaign/action";
import type { Place } from "../../../ledger/campaign/people";
import type { Cells } from "../../../ledger/tables/changes";
import { FORCES } from "../../../ledger/tables/forces";
import { recruitPrices } from "./recruit-prices";
import { nameOf } from "../../../ledger/tables/rows";
import type { FiefFacts } from "../ledger/facts";
import { MERCENARIES, type Race, RACES } from "../rules/troops";

export const fiefAction = actionUnder<FiefFacts>();

type RecruitFields = {
  readonly Troops: Field<string>;
  readonly Number: Field<number>;
  readonly "Raised from": Field<Place | undefined>;
  readonly Race: Field<Race>;
  readonly Bounty: Field<Money | undefined>;
  readonly Name: Field<string | undefined>;
};

export function recruitFields({ domain }: Scene<FiefFacts>): RecruitFields {
  const [troops, staff] = [MERCENARIES.names(domain.rules), domain.book.staffRoles(domain.rules)];
  const any = field.name(new Names("type of troops or staff", [...new Set([...troops.all, ...staff.all])]), "");
  const typed = field.text("Name the troops or staff.");
  return {
    Troops: {
      ...any,
      help: "The type of soldier, or a staff role.",
      read(cell, reading) {
        const name = typed.read(cell, reading);
        return troops.match(name) ?? staff.match(name) ?? troops.find(name);
      },
    },
    Number: optional(field.whole("How many. Blank: 1.", { max: 1e7 }), 1),
    "Raised from": optional(
      onePlace(placesOf(domain), "The place that loses these people. Blank: they are mercenaries."),
    ),
    Race: optional(field.name(RACES, "Not every race fields every type. Blank: human."), "human"),
    Bounty: optional(orNone(field.money("Paid to each, once."))),
    Name: optional(field.text("What to call them. Blank: their type.")),
  };
}

export const isTroopType = (type: string, { domain }: Scene<FiefFacts>): boolean =>
  MERCENARIES.names(domain.rules).match(type) !== undefined;

/** @param more The book's own cells for the new row. */
export function enlisting(answers: ValuesOf<RecruitFields>, doing: Doing<FiefFacts>, more: Cells = {}): Plan {
  const { Troops: type, Number, Race, Bounty, Name, "Raised from": place } = answers;
  const home = place && nameOf(place.raw);
  const bounty = Bounty ? `, at a bounty of ${showMoney(Bounty, doing.domain.coin)} each` : "";
  const cells = {
    ...{ [isTroopType(type, doing) ? "Troops" : "Staff"]: type, Number, "Raised from": home },
    ...{ Race: Race === "human" ? undefined : Race, Bounty: Bounty ? inCoins(Bounty) : undefined },
  };
  return {
    words: `Recruit ${showNumber(Number)} × ${type}${home ? ` from ${home}` : ""}${bounty}`,
    changes: [doing.add(FORCES, capitalised(Name ?? type), { ...cells, ...more })],
  };
}

export const RECRUITING = {
  name: "recruit",
  aliases: ["hire"],
  title: "Recruit",
  topic: "Troops",
  dated: true,
  about: "Hire mercenaries or staff, or levy your own people.",
  order: { What: "Troops", Number: "Number", Amount: "Bounty", "Raised from": "Raised from" },
  more: ["Name"],
  initial: ({ domain: { facts } }: Scene<FiefFacts>) => ({
    Troops: facts.Folk === "dwarf" ? "heavy footman" : "light footman",
    Race: facts.Folk,
  }),
} as const;

export const RECRUIT = fiefAction({
  ...RECRUITING,
  fields: recruitFields,
  prices: (scene) => recruitPrices(scene),
  plan: (answers, doing) => enlisting(answers, doing),
});
