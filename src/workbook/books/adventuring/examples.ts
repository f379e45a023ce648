import type { Value } from "../../../core/cell";

type Rows = readonly (readonly Value[])[];

export const EXAMPLE_PARTY: {
  members: Rows;
  hirelings: Rows;
  gear: Rows;
  purse: Record<string, number>;
  loot: number;
} = {
  members: [
    ["Maren", 14, "common"],
    ["Osric", 9, "rich"],
    ["Tamsin", 11, "common"],
  ],
  hirelings: [
    ["guide", 1, "common"],
    ["guard", 2, "impoverished"],
    ["road porter", 1, "impoverished", "none"],
  ],
  purse: { gp: 42, sp: 310, cp: 85 },
  loot: 1000,
  gear: [
    ["Mail shirt", 1, "Maren", "worn", 2, 250],
    ["Long sword", 1, "Maren", "readied", 1, 15],
    ["backpack", 1, "Maren", "worn"],
    ["week of rations", 2, "Maren", "stowed"],
    ["rope", 1, "Maren", "stowed"],
    ["fine clothes", 1, "Osric", "worn"],
    ["lantern", 1, "Osric", "readied"],
    ["oil", 4, "Osric", "stowed"],
    ["week of rations", 2, "Osric", "stowed"],
    ["gp", 100, "Osric", "stowed"],
    ["criminal tools", 1, "Tamsin", "stowed"],
    ["torch", 6, "Tamsin", "readied"],
    ["waterskin", 1, "Tamsin", "stowed"],
    ["cart", 1, "Tamsin", "stored"],
  ],
};

export const EXAMPLE_JOBS: Rows = [
  ["Full plate", "Maren", "trade", 3680, 1, "expert", 9],
  ["Shields", "Maren", "trade", 40, 4, "expert"],
  ["Scroll of warding", "Osric", "scroll", "", 1, "basic", "", 3],
  ["Ox-cart", "Tamsin", "rushed", 50, 1, "", "", "", "large", "yes"],
  ["Long sword", "Tamsin", "masterwork", 15, 1, "", "", "", "large", "", 8],
];
