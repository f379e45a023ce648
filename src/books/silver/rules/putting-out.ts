import { holds } from "../../../core/figures";
import type { HouseRules } from "../../../core/house-rules";
import { outcomeOf } from "../../../core/dice";
import { money, type Money } from "../../../core/money";
import { type RowName, ruleFigure, ruleTable } from "../../../core/tables";
import { diceIn } from "../../../core/dice-tables";
import { SILVER_DICE } from "../../dominion/rules/dice";

export const NODE_RATE = ruleFigure({
  book: "silver",
  name: "putting-out",
  about: "What a node of cottage workers earns in a month for each pip of its d6.",
  holds: holds.coins("SP"),
  value: 10,
});

export const GUILD_STANCES = ruleTable({
  book: "silver",
  name: "guild stance",
  about: "What the local guild does to putting-out: a second d6 added or taken away, or a part of the income lost.",
  each: "guild stance",
  columns: { die: holds.whole("times the second d6", { min: -10, max: 10 }), loss: holds.rate("of income") },
  rows: {
    absent: { die: 1, loss: 0 },
    tolerant: { die: 0, loss: 0 },
    pressuring: { die: 0, loss: 0.1 },
    contesting: { die: -1, loss: 0 },
  },
  aliases: {
    absent: ["none", "no guild"],
    tolerant: ["present"],
    pressuring: ["pressure", "informal pressure"],
    contesting: ["contested"],
  },
});

export const NODES = ruleTable({
  book: "silver",
  name: "putting-out nodes",
  about: "How many nodes of cottage workers a merchant can run.",
  each: "part",
  columns: { nodes: holds.whole("") },
  rows: { base: { nodes: 1 }, "per broker point": { nodes: 2 } },
});

export const NODE_DIE = diceIn(SILVER_DICE, "putting-out");

export const mostNodes = (brokerPoints: number, rules: HouseRules): number =>
  NODES.row(rules, "base").nodes + brokerPoints * NODES.row(rules, "per broker point").nodes;

/** One pair of dice stands for all the nodes, and a node never loses money. */
export function puttingOutIncome(
  nodes: number,
  guild: RowName<typeof GUILD_STANCES>,
  roll: number | undefined,
  guildRoll: number | undefined,
  rules: HouseRules,
): Money {
  const { die, loss } = GUILD_STANCES.row(rules, guild);
  const pips = outcomeOf(NODE_DIE(rules), roll, (first) =>
    outcomeOf(NODE_DIE(rules), guildRoll, (second) => Math.max(0, first + die * second), "guildRoll"),
  );
  return money(nodes * pips * NODE_RATE(rules) * (1 - loss));
}
