import { field, optional } from "../../../core/fields";
import { inCoins } from "../../../core/money";
import { buildingPlan, GRAFT, MOTIVATIONS, QUALITIES } from "../../dominion/rules/construction";
import { battleRating, COMPONENTS, partCost } from "../../dominion/rules/stronghold";
import { houseRules } from "../../../functions/arguments";
import { scalar, spill } from "../../../functions/declare";
import { governance } from "./shared";

const heading = { book: "silver", topic: "Strongholds" } as const;
const quality = optional(field.name(QUALITIES, "Fair, average (the default), good or outstanding."), "average");

export const STRONGHOLDCOST = scalar({
  name: "STRONGHOLDCOST",
  ...heading,
  summary: "The price of part of a stronghold in SP, before quality and graft.",
  args: {
    component: field.name(COMPONENTS, "Such as square keep, gatehouse or castle wall."),
    quantity: optional(
      field.number("How many. Walls and moats go by 100 feet, corridors by 10. Blank is 1.", { max: 1e5 }),
      1,
    ),
    nearTown: field.flag("Whether the hex holds or touches a small town or larger."),
    depth: optional(field.number("A dungeon corridor's depth in feet.", { max: 1e4 })),
    houseRules,
  },
  examples: [
    { args: ["square keep", 1, true], gives: 30000 },
    { args: ["castle wall", 2.5], gives: 12500, note: "250 feet of wall" },
  ],
  run: (a) => inCoins(partCost(a, a.nearTown, a.houseRules)),
});

export const STRONGHOLDPLAN = spill({
  name: "STRONGHOLDPLAN",
  ...heading,
  summary: "A stronghold's final cost in SP after quality and graft, the fewest days it takes, and its engineers.",
  args: {
    price: field.money("The price of its components."),
    leadership: quality,
    workforce: quality,
    motivation: optional(
      field.name(MOTIVATIONS, "Hostile, indifferent, motivated (the default) or fanatical."),
      "motivated",
    ),
    conditions: optional(field.rate("What hardships add to time and cost: 10% to 40% for each.", { max: 1.6 }), 0),
    graft: optional(field.name(GRAFT, "The ruler's title, or baronial, royal or imperial. Blank is none."), "none"),
    governance: optional(governance),
    houseRules,
  },
  examples: [
    {
      args: [30000, "good", null, null, null, "baron", 3],
      gives: [
        ["Cost", 31500],
        ["Days", 51],
        ["Engineers", 1],
      ],
    },
  ],
  run(a) {
    const plan = buildingPlan(a.price, a, a.houseRules);
    return [
      ["Cost", inCoins(plan.cost)],
      ["Days", plan.days],
      ["Engineers", plan.engineers],
    ];
  },
});

export const BATTLERATING = scalar({
  name: "BATTLERATING",
  ...heading,
  summary: "What part of a stronghold adds to its defenders' Battle Rating.",
  args: {
    component: field.name(COMPONENTS, "Such as square keep, gatehouse or castle wall."),
    quantity: optional(field.number("How many. Walls and moats go by 100 feet. Blank is 1.", { max: 1e5 }), 1),
    extraHeight: optional(field.number("How many feet a castle wall rises above its usual 20.", { max: 1e3 }), 0),
    houseRules,
  },
  examples: [
    { args: ["square keep"], gives: 50 },
    { args: ["castle wall", 4, 20], gives: 28, note: "400 feet of wall, 40 feet high" },
  ],
  run: (a) => battleRating(a.component, a.quantity, a.extraHeight, a.houseRules),
});
