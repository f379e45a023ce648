import { textOf } from "../../core/cell";
import type { Coin } from "../../core/books";
import type { HouseRules } from "../../core/house-rules";
import { type Listing, ruleKey } from "../../core/listing";
import { cellOf, type RawRow } from "../tables/rows";
import { type Bounds, boundsOf, type Inputs, isWithin, withinTest } from "./inputs";
import { type Native, Slot, UNREAD } from "./slots";

interface Rate {
  readonly slot: Slot;
  readonly listing: Listing;
  readonly bounds: Bounds;
}

/** The keys and values of the house rules that a player has added for one domain. */
export interface AddedRules {
  readonly keys: Native;
  readonly values: Native;
}

const NO_COIN: Coin = { label: "", worth: {} };

/** A key that COUNTIF takes literally. */
const PLAIN_KEY = /^[a-z\d. -]+$/;

/** The books' figures that one domain's formulas use, each in a cell that follows House rules. */
export class Rates {
  private readonly rates = new Map<string, Rate>();
  private readonly pinned = new Set<Listing>();

  constructor(private readonly rules: HouseRules) {}

  /** By their house-rule keys. */
  get slots(): [string, Slot][] {
    const all = [...this.rates].map(([key, { slot, listing }]) => ({ key, slot, table: listing.book + listing.name }));
    return all.sort((a, b) => a.table.localeCompare(b.table, "en")).map(({ key, slot }) => [key, slot]);
  }

  of(listing: Listing, row = "", column = listing.columns(this.rules).all[0] ?? ""): Slot {
    const key = ruleKey(listing, this.rules, row, column);
    const kind = listing.kind(column);
    const rate = this.rates.get(key) ?? {
      slot: new Slot(listing.value(this.rules, row, column), kind.isRate ? "share" : "rate"),
      listing,
      bounds: boundsOf((figure) => kind.read(figure, NO_COIN)),
    };
    this.rates.set(key, rate);
    return rate.slot;
  }

  /** Says that a stored figure was worked out from a table, so that none of its figures may change unnoticed. */
  pin(listing: Listing): void {
    this.pinned.add(listing);
  }

  /**
   * Ties each rate to the row that sets it, or else to any row that is added. Gives the keys that may be added.
   * @param rows The domain's house rules, each overriding those before it.
   */
  follow(rows: readonly RawRow[], inputs: Inputs, added?: AddedRules): string[] {
    const setters = new Map<string, RawRow>();
    for (const raw of rows) {
      const figure = this.rules.figureNamed(textOf(cellOf(raw, "Rule")));
      if (figure && (this.pinned.has(figure.listing) || setters.has(figure.key))) inputs.pin(raw);
      if (figure) setters.set(figure.key, raw);
    }
    return [...this.rates].flatMap(([key, { slot, listing, bounds }]) => {
      const raw = setters.get(key);
      if (this.pinned.has(listing)) return [];
      if (raw && isWithin(cellOf(raw, "Value"), bounds)) {
        const cell = inputs.read([raw], "Value");
        slot.content = {
          native: `IFERROR(IF(ISNUMBER(${cell})*(${withinTest(cell, bounds)})>0,${cell},${UNREAD}),${UNREAD})`,
        };
      }
      if (raw || !added || !PLAIN_KEY.test(key)) return [];
      const [count, value] = [`COUNTIF(${added.keys},"${key}")`, `SUMIF(${added.keys},"${key}",${added.values})`];
      const isSound = `(${count}=1)*(${withinTest(value, bounds)})>0`;
      slot.content = { native: `IF(${count}=0,${Number(slot.content)},IF(${isSound},${value},${UNREAD}))` };
      return key;
    });
  }
}
