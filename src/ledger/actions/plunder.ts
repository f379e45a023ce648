import { textOf } from "../../core/cell";
import { RuleError } from "../../core/errors";
import { type Field, field, optional } from "../../core/fields";
import { listOfNames } from "../../core/name-lists";
import { showMoney } from "../../core/words";
import { type Action, action, type Scene } from "../campaign/action";
import type { Domain, Hex } from "../campaign/campaign";
import { isSettlement } from "../campaign/people";
import { inWords, NO_SITES, type Sites } from "../campaign/sites";
import { checkCount } from "../close/cession";
import { EVENTS } from "../tables/dated";
import { STRUCK } from "../tables/strikes";
import { payeeOf } from "./money";
import { placesOf } from "./questions";
import { HOW_MANY, someSites } from "./sites";
import { checkExists } from "./war";
import { taking } from "./war-payments";

const HELP = "The victim's hexes that are laid waste. Blank: its most peopled.";

/** Only a domain's hexes can be offered, or struck. */
function hexesQuestion(victim: Domain | undefined): Field<Sites> {
  if (!victim) return { ...optional(field.text(HELP)), read: () => NO_SITES };
  const among = { hexes: victim.hexes };
  return someSites({ estate: victim, among, what: `hex of ${victim.name}`, help: HELP, optional: true });
}

/** @param check The question of what plundering its own land costs a domain that keeps Confidence. */
export const plundering = (check?: (scene: Scene) => Field<number>): Action =>
  action({
    ...{ name: "plunder", aliases: ["pillage", "raid"], title: "Plunder", topic: "War", dated: true },
    about: "Live off the land. Nothing is farmed there that month, and any loot leaves the victim's treasury.",
    order: { To: "Victim", What: "Hexes" },
    more: ["How many", "Confidence lost"],
    fields: (scene, answers = {}) => ({
      Victim: field.text("Whose land it is: a domain, this one included, or anyone outside the ledger."),
      Hexes: hexesQuestion(scene.campaign.domainNamed(textOf(answers.Victim))),
      Loot: optional(field.money("What is carried off. The books give no figure. Blank: only food.")),
      "How many": HOW_MANY,
      ...(check && { "Confidence lost": check(scene) }),
    }),
    plan({ Victim, Hexes, Loot, "How many": count, "Confidence lost": points }, doing) {
      const { campaign, domain, add } = doing;
      const victim = campaign.domainNamed(payeeOf(Victim, campaign, "Victim") ?? "");
      const payer = victim === domain ? undefined : victim;
      const loot = Loot ? [taking(payer ? "Loot" : `Loot from ${victim?.name ?? Victim}`, Loot, payer, doing)] : [];
      const haul = Loot ? `, for ${showMoney(Loot, domain.coin)} in loot` : "";
      if (!victim) {
        const note = Loot ? [] : [add(EVENTS, "Plunder", { Note: `The troops live off the land of ${Victim}` })];
        return { words: `Plunder ${Victim}${haul}`, changes: [...loot, ...note] };
      }

      checkExists(victim, doing, "Victim");
      const largest = placesOf(victim).filter((place): place is Hex => !isSettlement(place));
      const land = { ...NO_SITES, hexes: Hexes.hexes.length > 0 ? Hexes.hexes : largest.slice(0, 1) };
      const [first] = land.hexes;
      if (!first) throw new RuleError(`${victim.name} has no land to plunder.`, "Victim");
      checkCount(land, count, "How many");
      const ruin = add(EVENTS, "Plunder", {
        ...{ Domain: victim.name, [STRUCK.hexes]: listOfNames(land.hexes.map(({ Hex }) => Hex)) },
        // With no Confidence, a book that counts heads taxes them by the GM's own lines.
        Affects: victim.book.band || !victim.book.hexPeople ? "rural tax" : "rural tax, own lines",
        Change: count ? -count / first.Count : -1,
        Confidence: !payer && points ? -Number(points) : undefined,
      });
      const words = `Plunder ${count ? `${count} of ` : ""}${inWords(land)} of ${victim.name}${haul}`;
      return { words, changes: [ruin, ...loot] };
    },
  });
