import { listed, showNumber } from "../../../core/words";

const MOST_NAMED = 3;

/** What does not survive the move to or from a file, in words for the GM. */
export class Losses {
  private readonly places = new Map<string, Set<string>>();

  /** @param what A sentence without its full stop. */
  add(what: string, where?: string): void {
    const places = this.places.get(what) ?? new Set();
    this.places.set(what, where === undefined ? places : places.add(where));
  }

  list(): string[] {
    return [...this.places].map(([what, places]) => {
      const more = places.size > MOST_NAMED ? [`${showNumber(places.size - MOST_NAMED)} more`] : [];
      return places.size ? `${what}: ${listed([...[...places].slice(0, MOST_NAMED), ...more])}.` : `${what}.`;
    });
  }
}
