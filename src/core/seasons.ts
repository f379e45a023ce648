import { Names } from "./names";

export type Season = "spring" | "summer" | "autumn" | "winter";

export const SEASONS = new Names<Season>("season", ["spring", "summer", "autumn", "winter"], {
  aliases: { spring: ["early summer"], summer: ["late summer"], autumn: ["fall"] },
});

/** House: the books name seasons but give them no months. Spring runs on into early summer, as Silver's fishing does. */
export function usualSeason(monthOfYear: number, monthsInYear = 12): Season {
  const month = Math.ceil(((monthOfYear - 0.5) * 12) / monthsInYear);
  if (month <= 2 || month === 12) return "winter";
  return month <= 6 ? "spring" : month <= 8 ? "summer" : "autumn";
}
