import { declarationOf, reeve } from "../support/functions";

// The arguments that each function must start with, and calls whose answers were worked out from the books.
test.each<[string, string, ...[unknown[], unknown][]]>([
  ["DOMAININCOME", "domain ranges", [["heard", 4600], 598]],
  ["NETINCOME", "gross fromVassals houseRules", [[10000], 7000]],
  ["OVERHEAD", "netIncome kind peak houseRules", [[7000], 4200]],
  ["OVERHEADRATE", "netIncome kind houseRules", [[7000], 0.6]],
  ["LEVYRATE", "overheadRate pay bonusChange houseRules", [[0.55], 0.18], [[60, 20], 0.01]],
  ["PORTFEE", "portClass throughput economics roll works houseRules", [["D", 2, 3, 11], 132], [["D", 2, 3], 126]],
  ["TRADEPRICE", "goods city roll side brokerPoints basePrice houseRules", [["silk", "Darokin", 10, "sell", 2], 1800]],
  ["DICEODDS", "dice atLeast", [["2d6", 7], 21 / 36]],
  ["HEXPEOPLE", "rulebook category terrain features", [["heard", "borderland", "desert", "oasis"], 150]],
  ["MINEINCOME", "rulebook mineral size", [["silver", "iron", "average"], 1200]],
  ["GROWTHRATE", "category confidence", [["borderland", 300], 0.08]],
  ["HOUSEHOLD", "title peopleOfStatus garrison", [["baron", 13, 100], 138]],
  ["BREACH", "hitPoints frontage kind thickness", [[500, 100, "wall", 10], 40]],
  ["DEMESNESIZE", "families", [[1544], 4]],
  ["FAIRINCOME", "fairType demesneSize roll", [["regional trade", 4, 10], 800]],
  ["SCUTAGE", "knights months", [[3, 3], 180]],
  ["BARGAIN", "price side ownSkill npcSkill", [[700, "buy", 14, 12], 630]],
  ["MERCHANTLEVEL", "mxp", [[6586], 2]],
  ["SHAREVALUE", "tradeType profit totalShares", [["speculative", 10000, 80], 100]],
  ["KINGDOMTAX", "economy check", [[200], 40], [[38, 17], 8]],
  ["CRAFTDAYS", "value mastery roll", [[3680, "grand master", 13], 31], [[3680, "expert"], 184]],
  ["SCROLLCOST", "magan", [[3], 109]],
  ["BUILDDAYS", "value skilled unskilled", [[10000, 10], 40]],
  ["COINS", "rulebook amount from to", [["crafts", 46, "gn", "sp"], 3680]],
])("%s starts with %s", (name, start, ...calls) => {
  const labels = start.split(" ");
  expect(Object.keys(declarationOf(name).args).slice(0, labels.length)).toEqual(labels);
  for (const [args, answer] of calls) expect(reeve(name, ...args)).toBeCloseTo(answer as number, 12);
});
