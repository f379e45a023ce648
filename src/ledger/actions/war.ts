import { type Month, showMonth, writeMonth } from "../../core/calendar";
import { RuleError } from "../../core/errors";
import { type Field, field, NO_END, optional } from "../../core/fields";
import type { HouseRules } from "../../core/house-rules";
import { namer } from "../../core/namer";
import { keyOf } from "../../core/names";
import { capitalised, counted, listed, quoted, showRate } from "../../core/words";
import { type Action, action, type Doing, type Scene } from "../campaign/action";
import { type Campaign, type Domain, type DomainEvent, isActive, type Payment } from "../campaign/campaign";
import { isWar, liegeOf, type War, warsOf } from "../campaign/war";
import { type Cells, type Change, removeRow, setCell } from "../tables/changes";
import { EVENTS } from "../tables/dated";
import { payeeOf } from "./money";
import { oneOf, someOf } from "./questions";

export const monthsLong = (help: string): Field<number | undefined> => optional(field.whole(help, { max: 1200 }));

const lastMonthOf = (row: DomainEvent | Payment): Month => row.Until ?? row.Month;

export const untilCell = ({ calendar }: Campaign, last: Month): string =>
  last === Infinity ? NO_END : writeMonth(calendar, last);

const isPartOf = (row: DomainEvent | Payment, war: string): boolean => keyOf(row["Part of war"] ?? "") === keyOf(war);

/** Whether a domain fights in a war, or pays towards it, in a month or after it. */
const isIn = (rows: readonly (DomainEvent | Payment)[], war: string, month: Month): boolean =>
  rows.some((row) => isPartOf(row, war) && lastMonthOf(row) >= month);

export const fightsIn = ({ events }: Domain, war: string, month: Month): boolean => isIn(events, war, month);

export const buysOutOf = ({ payments }: Domain, war: string, month: Month): boolean =>
  isIn(
    payments.filter((row) => row["Paid as scutage"]),
    war,
    month,
  );

/** For a sum that runs for so many months, or else for as long as a war, and that stops when the war is ended. */
export function during(war: War | undefined, months: number | undefined, doing: Doing): [Cells, string] {
  const { campaign, month } = doing;
  const last = months ? month + months - 1 : war ? lastMonthOf(war) : month;
  return [
    { Until: last > month ? untilCell(campaign, last) : undefined, "Part of war": war?.["Part of war"] },
    last === Infinity ? "until the war ends" : `for ${counted(last - month + 1, "month")}`,
  ];
}

/** Those that exist in the open month, or will later. */
const othersOf = ({ campaign, domain }: Scene): Domain[] =>
  campaign.domains.filter((other) => other !== domain && (other.facts.Until ?? Infinity) >= campaign.month);

export const vassalsOf = (scene: Scene): Domain[] =>
  othersOf(scene).filter((other) => liegeOf(scene.campaign, other) === scene.domain);

export function checkExists(other: Domain, { campaign, month }: Doing, question: string): void {
  if (!isActive(other.facts, month))
    throw new RuleError(`${other.name} does not exist in ${showMonth(campaign.calendar, month)}.`, question);
}

const namesOf = (domains: readonly Domain[]): string =>
  domains.length > 6 ? counted(domains.length, "domain") : listed(domains.map(({ name }) => name));

const joining = (who: Domain, war: string, last: Month, share: number, { add, campaign }: Doing): Change =>
  add(EVENTS, war, {
    ...{ Domain: who.name, Until: untilCell(campaign, last), "Part of war": war },
    "Share at war": share < 1 ? share : undefined,
  });

export const DECLARE_WAR = action({
  ...{ name: "declare war", aliases: ["war", "go to war"], title: "Declare war", topic: "War", dated: true },
  about: "Put this domain, its allies and its enemy at war, on war pay until you end it.",
  order: { To: "Against", What: "Name", Number: "Months" },
  more: ["Name", "Share of troops"],
  fields: (scene) => ({
    Against: optional(field.text("The enemy. A domain is then at war too.")),
    ...(othersOf(scene).length > 0 && {
      "Also in it": someOf(othersOf(scene), "Other domains that fight, on either side. Vassals can be called later."),
    }),
    Months: monthsLong("How long it lasts. Blank: until you end it."),
    Name: optional(field.text("What to call it. Give the name of a war under way to join that one.")),
    "Share of troops": optional(field.rate("How many of this domain's troops fight. Blank: all."), 1),
  }),
  plan(answers, doing) {
    const { Against, Months, Name, "Share of troops": share } = answers;
    const { campaign, domain, month } = doing;
    const enemy = campaign.domainNamed(payeeOf(Against, campaign, "Against") ?? "");
    if (enemy === domain) throw new RuleError("this names the domain itself.", "Against");
    const allies = (answers["Also in it"] ?? []) as readonly Domain[];
    if (enemy) checkExists(enemy, doing, "Against");
    for (const ally of allies) checkExists(ally, doing, "Also in it");

    const wars = campaign.domains.flatMap(({ events }) => events.filter(isWar));
    const foe = enemy?.name ?? Against;
    const usual = enemy
      ? `War of ${domain.name} and ${foe}`
      : `War ${foe ? `with ${foe}` : `of ${showMonth(campaign.calendar, month)}`}`;
    const joined = wars.find((war) => Name && isPartOf(war, Name) && lastMonthOf(war) >= month);
    const name = joined?.["Part of war"] ?? capitalised(Name ?? namer(wars.map((war) => war["Part of war"]))(usual));
    const last = Months ? month + Months - 1 : joined ? lastMonthOf(joined) : Infinity;
    const sides = [...new Set([domain, ...(enemy ? [enemy] : []), ...allies])];
    const fresh = sides.filter((each) => !fightsIn(each, name, month));
    if (fresh.length === 0) throw new RuleError(`${domain.name} is in that war already.`, "Name");
    return {
      words: `${joined ? "Join" : "Declare"} ${quoted(name)}, for ${namesOf(fresh)}${Months ? `, for ${counted(Months, "month")}` : ""}`,
      changes: fresh.map((each) => joining(each, name, last, each === domain ? share : 1, doing)),
    };
  },
});

const warQuestion = ({ domain }: Scene, help: string): Field<War | undefined> =>
  optional(oneOf("war", domain.events.filter(isWar), `${help} Blank: its only one.`));

function onlyWar({ domain }: Scene): Cells {
  const [war, other] = domain.events.filter(isWar);
  return { War: other ? undefined : war?.Event };
}

function chosenWar(named: War | undefined, wars: readonly War[], { campaign, domain, month }: Doing): War {
  const [war, other] = named ? wars.filter((each) => each === named) : wars;
  if (other && war && !isPartOf(other, war["Part of war"]))
    throw new RuleError(`${domain.name} is in more than one war. Say which.`, "War");
  if (war) return war;
  throw new RuleError(
    `${domain.name} is not in ${named ? "that" : "a"} war in ${showMonth(campaign.calendar, month)}.`,
    "When",
  );
}

/** A domain, its vassals, and theirs. */
function realmOf({ campaign, domain }: Scene): Domain[] {
  const realm = new Set([domain]);
  for (const liege of realm)
    for (const other of campaign.domains) if (liegeOf(campaign, other) === liege) realm.add(other);
  return [...realm];
}

/** @param flag The book's column of Domains, if it has one, that puts a domain at war with no dates. */
export function endingWar(flag?: string): Action {
  const isFlagged = ({ facts }: Domain): boolean => Object.entries(facts).some(([key, value]) => key === flag && value);
  return action({
    ...{ name: "end war", aliases: ["peace", "make peace"], title: "End a war", topic: "War", dated: true },
    about: "Make peace. War pay, scutage and a siege's supplies stop from that month.",
    order: { What: "War" },
    initial: onlyWar,
    lacks: ({ domain }) => !domain.events.some(isWar) && !isFlagged(domain) && "It is not at war.",
    fields: (scene) => ({
      War: warQuestion(scene, "The war to end."),
      "Separate peace": field.flag("Only this domain and its vassals leave it. The others fight on."),
    }),
    plan(answers, doing) {
      const { campaign, domain, month, add } = doing;
      const [first, last] = [untilCell(campaign, campaign.month), untilCell(campaign, month - 1)];
      const unflagging = flag && isFlagged(domain) ? [setCell(domain.facts, flag, "")] : [];
      const wars = domain.events.filter(isWar).filter((war) => lastMonthOf(war) >= month);
      if (unflagging.length > 0 && wars.length === 0) {
        const rest = { Month: first, Until: last, "Part of war": `War of ${domain.name}` };
        const changes = [...unflagging, ...(month > campaign.month ? [add(EVENTS, "War", rest)] : [])];
        return { words: `End the war of ${domain.name}`, changes };
      }
      const war = chosenWar(answers.War, wars, doing)["Part of war"];
      const rowsOf = ({ events, payments }: Domain): (DomainEvent | Payment)[] =>
        [...events, ...payments].filter((row) => isPartOf(row, war) && lastMonthOf(row) >= month);
      const leaving = (answers["Separate peace"] ? realmOf(doing) : campaign.domains).filter(
        (each) => rowsOf(each).length > 0,
      );
      const fought = leaving.filter((each) => rowsOf(each).some(({ Month }) => Month < month));
      return {
        words: `End ${quoted(war)}, for ${namesOf(leaving)}`,
        changes: [
          ...leaving.flatMap(rowsOf).map((row) => (row.Month < month ? setCell(row, "Until", last) : removeRow(row))),
          ...fought.map(({ name }) => add(EVENTS, "Peace", { Domain: name, Note: `The end of ${war}` })),
        ],
        notes: [
          fought.length === 0 && "It had not begun, so it leaves no trace. For a war of one month, end it in the next.",
          unflagging.length > 0 && `${domain.name} also has ${flag} set, and stays at war. End that next.`,
        ],
      };
    },
  });
}

/** @param most The share of their troops that vassals bring at most. */
export const callingToArms = (most: (rules: HouseRules) => number): Action =>
  action({
    ...{ name: "call to arms", aliases: ["call vassals"], title: "Call vassals to arms", topic: "War", dated: true },
    about: "Bring vassals into your war. They pay their own troops, at war pay.",
    order: { What: "War", To: "Vassals" },
    initial: onlyWar,
    prices: () => [{ note: "Vassals pay their own troops." }],
    lacks: (scene) =>
      vassalsOf(scene).length === 0 ? "It has no vassals." : !scene.domain.events.some(isWar) && "Declare a war first.",
    fields: (scene) => ({
      War: warQuestion(scene, "The war that they join."),
      Vassals: someOf(vassalsOf(scene), "Those who answer. Blank: all who do not pay scutage."),
      Share: optional(field.rate(`How many of their troops they bring. Blank: ${showRate(most(scene.domain.rules))}.`)),
    }),
    plan(answers, doing) {
      const { domain, month } = doing;
      const { Vassals, Share = most(domain.rules) } = answers;
      if (Share > most(domain.rules))
        throw new RuleError(`a vassal brings ${showRate(most(domain.rules))} at most.`, "Share");
      const war = chosenWar(answers.War, warsOf(domain, month), doing);
      const name = war["Part of war"];
      const excuseOf = (vassal: Domain): string | false =>
        fightsIn(vassal, name, month)
          ? "is in that war already"
          : buysOutOf(vassal, name, month) && "pays scutage instead";
      for (const vassal of Vassals) {
        checkExists(vassal, doing, "Vassals");
        if (excuseOf(vassal)) throw new RuleError(`${vassal.name} ${excuseOf(vassal)}.`, "Vassals");
      }
      const called =
        Vassals.length > 0
          ? Vassals
          : vassalsOf(doing).filter((each) => isActive(each.facts, month) && !excuseOf(each));
      if (called.length === 0) throw new RuleError("every vassal is in that war already, or pays scutage.", "Vassals");
      return {
        words: `Call ${namesOf(called)} to ${quoted(name)}, with ${showRate(Share)} of their troops`,
        changes: called.map((vassal) => joining(vassal, name, lastMonthOf(war), Share, doing)),
      };
    },
  });
