import type { RuleSet } from "../../ledger/campaign/rulebook";

/** The figures are those of Aleksei Andrievski's ledger for Fenswick. */
export const GLANTRI: RuleSet = {
  name: "Resources and service",
  about:
    "For Heard, after Aleksei Andrievski's dominions of Glantri: resources pay a multiple of the head taxes, farmers owe service in kind, and there is no other revenue or tithe.",
  ownLines: [
    { "Own line": "Resources", Kind: "income", Rate: 5, Per: "head taxes", Note: "Set the multiple for each dominion" },
    { "Own line": "Rural service", Kind: "in kind", Rate: 0.8, Per: "rural" },
    { "Own line": "Borderland service", Kind: "in kind", Rate: 0.4, Per: "borderland" },
  ],
  houseRules: [
    { Rule: "heard.line.other revenue", Value: "off" },
    { Rule: "heard.line.tithe", Value: "off" },
  ],
};
