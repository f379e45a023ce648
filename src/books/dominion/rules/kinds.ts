import { ruleTable } from "../../../core/tables";
import { holds } from "../../../core/figures";
import { Names } from "../../../core/names";

export const DOMINION_KINDS = ruleTable({
  book: "heard",
  name: "extra overhead",
  about: "Points of overhead that a dominion pays on top of its bracket, for its streets or its temples.",
  each: "kind of domain",
  columns: { share: holds.rate("of net income") },
  rows: { fief: { share: 0 }, "free town": { share: 0.15 }, theocracy: { share: 0.15 }, order: { share: 0 } },
  aliases: { fief: ["dominion"], "free town": ["autonomous town"], theocracy: ["church"], order: ["military order"] },
});

export type Folk = "human" | "elf" | "dwarf";

export const FOLK = new Names<Folk>("people", ["human", "elf", "dwarf"], {
  aliases: { human: ["other", "halfling", "orc", "goblin"], elf: ["elves", "elven", "wood elves"], dwarf: ["dwarves"] },
});
