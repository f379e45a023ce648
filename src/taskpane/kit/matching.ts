import { keyOf } from "../../core/names";

/** A text's words, each less any plural ending. */
export const stemsOf = (text: string): string[] =>
  keyOf(text)
    .split(/[\s.]+/)
    .map((word) => word.replace(/^(.{3,})ies$|^(.+(?:x|ss|ch|sh))es$|^(.{2,}[^s])s$/, "$1$2$3"));

/** Whether a text holds every word of a search, in any order, case, accent or number. */
export function searchFor(query: string): (text: string) => boolean {
  const words = stemsOf(query);
  return (text) => {
    const key = keyOf(text);
    return words.every((word) => key.includes(word));
  };
}
