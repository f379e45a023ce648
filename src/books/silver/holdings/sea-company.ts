import { companyIncome, companyTier } from "../rules/trade/sea-company";
import { field } from "../../../core/fields";
import { amount, tally } from "../ventures/fields";
import { fiefKind } from "../../dominion/ledger/facts";

export const SEA_COMPANY = fiefKind({
  name: "sea company",
  aliases: ["shipping company", "trading fleet"],
  about:
    "A company of trading ships. From three ships up it also earns from its captains, routes, agents and protection.",
  ratings: {
    Ships: field.whole("Ships in the company.", { min: 1, max: 1e4 }),
    Income: amount("What its own ships clear each month."),
    "Captains' shares": amount("What its captains take each month, of which it has a cut."),
    "Route income": amount("What its established routes clear each month, after transport."),
    "Port agents": tally("Ports with a resident agent."),
    "Protected cargo": amount("The value of the cargo that pays for safe passage each month."),
  },
  month(holding, { rules, earn, warn }) {
    const beyondShips = {
      captainsShares: holding["Captains' shares"],
      routeIncome: holding["Route income"],
      agents: holding["Port agents"],
      protectedCargo: holding["Protected cargo"],
    };
    for (const each of companyIncome({ ships: holding.Ships, shipIncome: holding.Income, ...beyondShips }, rules)) {
      earn(each.amount, () => each.working, each.line.toLowerCase());
    }
    if (companyTier(holding.Ships, rules).name === "I" && Object.values(beyondShips).some(Boolean)) {
      warn("with so few ships it earns from its ships alone.", "Ships");
    }
  },
});
