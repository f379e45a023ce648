import { Names } from "../../../core/names";

const TITLE = ["baron", "viscount", "count", "marquis", "duke", "archduke", "prince", "king", "emperor"] as const;
export type Title = (typeof TITLE)[number];

export const TITLE_ALIASES: Readonly<Record<Title, readonly string[]>> = {
  baron: ["baroness"],
  viscount: ["viscountess"],
  count: ["countess", "earl"],
  marquis: ["marquise", "marquess", "marchioness"],
  duke: ["duchess"],
  archduke: ["archduchess"],
  prince: ["princess"],
  king: ["queen"],
  emperor: ["empress"],
};

/** From the lowest rank to the highest. */
export const TITLES = new Names<Title>("title", TITLE, { aliases: TITLE_ALIASES });
