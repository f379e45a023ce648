import { Names } from "./names";

/** The words for land that Silver and Heard share. Each book gives them its own figures. */
export type Category = "suburban" | "rural" | "borderland" | "wilderness";

export const CATEGORIES = new Names<Category>("category", ["suburban", "rural", "borderland", "wilderness"], {
  aliases: {
    suburban: ["suburb"],
    rural: ["settled", "civilized", "civilised"],
    borderland: ["border"],
    wilderness: ["wild"],
  },
});

const TERRAIN = ["plains", "hills", "mountains", "swamp", "badlands", "broken land", "steppe", "desert"] as const;
/** Vegetation is a feature, but maps name it as terrain. There it means plains with that cover. */
const COVER = ["light forest", "heavy forest", "jungle"] as const;
const FEATURE = [...COVER, "river", "oasis", "coast", "lake", "road", "trail", "volcano"] as const;

export type Terrain = (typeof TERRAIN)[number];
export type Cover = (typeof COVER)[number];
export type Feature = (typeof FEATURE)[number];

const COVER_ALIASES = { "light forest": ["light woods"], "heavy forest": ["heavy woods", "dense forest"] };
const UNCLEAR_COVER = { forest: ["light forest", "heavy forest"], woods: ["light forest", "heavy forest"] };

export const TERRAINS = new Names<Terrain | Cover>("terrain", [...TERRAIN, ...COVER], {
  aliases: {
    ...COVER_ALIASES,
    plains: ["flat", "flat terrain", "clear", "farmland"],
    hills: ["hilly"],
    swamp: ["marsh", "bog"],
    steppe: ["grassland"],
  },
  unclear: UNCLEAR_COVER,
});

export const FEATURES = new Names<Feature>("feature", FEATURE, {
  aliases: { ...COVER_ALIASES, coast: ["coastal", "seashore", "shore", "sea"], lake: ["lakeshore"] },
  unclear: UNCLEAR_COVER,
});

export interface Land {
  readonly category: Category;
  readonly terrain: Terrain;
  readonly features: readonly Feature[];
}

export const isCover = (name: string): name is Cover => (COVER as readonly string[]).includes(name);

/** A hex as typed, with any vegetation that was given as its terrain moved among its features. */
export const landOf = (category: Category, terrain: Terrain | Cover, features: readonly Feature[]): Land =>
  isCover(terrain)
    ? { category, terrain: "plains", features: features.includes(terrain) ? features : [...features, terrain] }
    : { category, terrain, features };

export type SettlementSize = "village" | "small town" | "large town" | "city";
