import type { RowOf } from "../tables/rows";
import type { ORDERS } from "../tables/orders";
import type { Campaign, Domain, Facts } from "./campaign";
import type { Change } from "../tables/changes";
import type { Fields, ValuesOf } from "../../core/fields";
import type { Value } from "../../core/cell";

export type Order = RowOf<typeof ORDERS>;

export interface OrderSetting<F extends Facts = Facts> {
  readonly order: Order;
  readonly campaign: Campaign;
  readonly domain: Domain<F>;
  readonly Month: string;
  /** A new row's name, with the order's number to keep it apart from others. */
  named(name: string): string;
}

/** Gives an order in words, and the edit that carries it out. */
export interface OrderRule<F extends Facts = Facts> {
  carryOut(setting: OrderSetting<F>): [words: string, change: Change];
}

/** One supposed change. It is worked out afresh against the campaign, which may have been edited since. */
export interface Supposition {
  readonly label: string;
  changes(campaign: Campaign, domain: Domain): Change[];
}

/** Something that a GM may suppose, with the questions that it asks. */
export interface WhatIf<F extends Fields = Fields> {
  readonly title: string;
  readonly fields: F;
  /** `cells` holds the same answers as they are written to a sheet. */
  suppose(values: ValuesOf<F>, cells: Readonly<Record<keyof F, Value>>): Supposition;
}

export const whatIf = <F extends Fields>(each: WhatIf<F>): WhatIf => each as unknown as WhatIf;
