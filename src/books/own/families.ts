import type { Cells } from "../../ledger/tables/changes";
import type { RuleSet } from "../../ledger/campaign/rulebook";

const resource = (kind: string, Rate: number): Cells => ({
  "Own line": `${kind} resources`,
  Kind: "income",
  Rate,
  Per: "families",
  Times: kind,
});

export const BY_FAMILIES: RuleSet = {
  name: "An economy by families",
  about:
    "For your own book, after the Rules Cyclopedia (Aaron Allston, from Frank Mentzer's Companion Set): each family gives service, tax and a sum for each resource, and the ruler gains experience from the coin.",
  ownLines: [
    { "Own line": "Service", Kind: "in kind", Rate: 10, Per: "families" },
    { "Own line": "Tax", Kind: "income", Rate: 1, Per: "families" },
    resource("Animal", 2),
    resource("Vegetable", 1),
    resource("Mineral", 3),
    { "Own line": "Liege's share", Kind: "dues", Rate: 0.2, Per: "gross with vassals", To: "liege" },
    { "Own line": "Tithe", Kind: "dues", Rate: 0.1, Per: "gross" },
    {
      "Own line": "Ruling",
      Kind: "experience",
      Rate: 1,
      Per: "Tax, Animal resources, Vegetable resources, Mineral resources",
    },
  ],
  houseRules: [],
};
