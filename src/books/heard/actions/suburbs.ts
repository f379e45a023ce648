import { NONE } from "../../../core/fields";
import { areNumbered, coordinatesOfHex, hexesApart } from "../../../ledger/budget/map";
import { peopleIn } from "../../../ledger/campaign/people";
import { inWords } from "../../../ledger/campaign/sites";
import { setCell } from "../../../ledger/tables/changes";
import { rowNamed } from "../../../ledger/tables/references";
import { fiefAction } from "../../dominion/actions/recruit";
import { landOfHex } from "../../dominion/ledger/census";
import type { Fief, FiefHex } from "../../dominion/ledger/facts";
import { suburbanHexes } from "../../dominion/rules/settlements";
import { landLimit } from "../rules/land";

/** The hex of each large town or city, and those around a great city, where they can be suburban and are not yet. */
function dueIn({ hexes, settlements, facts, rules }: Fief): FiefHex[] {
  const due = settlements.flatMap(({ Hex, People }) => {
    const reach = suburbanHexes(People, rules);
    const home = reach > 0 ? rowNamed(hexes, Hex) : undefined;
    if (!home || reach === 1) return home ?? [];
    const isNumbered = areNumbered(hexes);
    const centre = coordinatesOfHex(home, isNumbered);
    return hexes.filter((hex) => {
      const at = coordinatesOfHex(hex, isNumbered);
      return hex === home || (at && centre && hexesApart(at, centre) === 1);
    });
  });
  return [...new Set(due)].filter(
    (hex) =>
      hex.Count === 1 && hex.Category !== "suburban" && landLimit(landOfHex(hex), facts.Folk, rules) === "suburban",
  );
}

export const SUBURBS = fiefAction({
  ...{ name: "mark suburbs", title: "Mark the suburbs", topic: "Land" },
  about: "Make suburbs of the hexes that a town has grown large enough for.",
  lacks: ({ domain }) => dueIn(domain).length === 0 && "No town is due a suburb.",
  fields: () => ({}),
  plan(_, { domain }) {
    const hexes = dueIn(domain);
    return {
      words: `Make suburbs of ${inWords({ hexes })}`,
      changes: hexes.flatMap((hex) => [
        setCell(hex, "Category", "suburban"),
        setCell(hex, "People", peopleIn(hex, domain) || NONE),
      ]),
    };
  },
});
