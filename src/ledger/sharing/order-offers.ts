import { readMonth, showMonth, writeMonth } from "../../core/calendar";
import { attempt } from "../../core/errors";
import { asTyped, type FieldForm } from "../../core/fields";
import type { Money } from "../../core/money";
import { capitalised } from "../../core/words";
import { actionsFor } from "../actions/catalogue";
import type { Picking } from "../actions/sites";
import { orderFields } from "./orders";
import { markOf } from "./sent-orders";
import { type Action, type OrderCell, type Price, type Scene, TOPICS } from "../campaign/action";

/** One cell of an order, as the players' page asks for it. */
export interface OfferedCell {
  readonly header: OrderCell;
  readonly label: string;
  readonly help: string;
  readonly form: FieldForm;
  readonly optional: boolean;
  readonly takesZero: boolean;
  /** Whether it takes a comma list of its choices. */
  readonly several: boolean;
  /** Absent: it is typed. */
  readonly choices?: readonly (readonly [value: string, shown: string])[];
}

export interface OfferedOrder {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly topic: string;
  readonly cells: readonly OfferedCell[];
  readonly prices: readonly Price[];
}

/** The orders that one domain's players may give this month. It is plain data, which their page carries. */
export interface Offer {
  readonly campaign: string;
  readonly domain: string;
  readonly month: string;
  readonly coin: string;
  readonly treasury: Money;
  readonly orders: readonly OfferedOrder[];
}

function cellsOf(action: Action, scene: Scene, isKnown: (choice: string) => boolean): OfferedCell[] {
  return Object.entries(orderFields(action, scene)).flatMap(([header, question]) => {
    const [label, { help, form, optional }] = [action.order?.[header as OrderCell], question];
    const all = question.choices?.(scene.domain.reading);
    const { show = capitalised, picks } = question as Partial<Picking<unknown>>;
    const several = form === "list" || Boolean(picks?.several);
    const choices = all?.every(isKnown) ? all.map((choice) => [choice, show(choice)] as const) : undefined;
    const takesZero = attempt(() => asTyped(question).read(0, scene.domain.reading)) === 0;
    return label ? { header: header as OrderCell, label, help, form, optional, takesZero, several, choices } : [];
  });
}

/**
 * @param scene One of the public campaign, so that no choice or price tells of a secret.
 * @param shown The domains that these players may know of. A list that names any other is left out.
 */
export function offerOf(scene: Scene, shown: readonly string[]): Offer {
  const { campaign, domain } = scene;
  const isKnown = (choice: string): boolean => !campaign.domainNamed(choice) || shown.includes(choice);
  const { calendar, month } = campaign;
  // A GM's names for the months may not tell them apart.
  const named = showMonth(calendar, month);
  const isClear = attempt(() => readMonth(calendar, named)) === month;
  return {
    ...{ campaign: markOf(campaign, domain, month), month: isClear ? named : writeMonth(calendar, month) },
    ...{ domain: domain.name, coin: domain.coin, treasury: domain.opening.treasury },
    orders: actionsFor(scene)
      .filter(({ order }) => order)
      .sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic))
      .map((action) => {
        const { name, title, about, topic } = action;
        return {
          name,
          title,
          about,
          topic,
          cells: cellsOf(action, scene, isKnown),
          prices: action.prices?.(scene) ?? [],
        };
      }),
  };
}
