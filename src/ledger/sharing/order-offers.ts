import { writeMonth } from "../../core/calendar";
import { attempt } from "../../core/errors";
import { asTyped, type FieldForm } from "../../core/fields";
import type { Money } from "../../core/money";
import { actionsFor } from "../actions/catalogue";
import { orderFields } from "./orders";
import { markOf } from "./sent-orders";
import type { Action, OrderCell, Price, Scene } from "../campaign/action";

/** One cell of an order, as the players' page asks for it. */
export interface OfferedCell {
  readonly header: string;
  readonly label: string;
  readonly help: string;
  readonly form: FieldForm;
  readonly optional: boolean;
  readonly takesZero: boolean;
  /** Absent: it is typed. */
  readonly choices?: readonly string[];
}

export interface OfferedOrder {
  readonly name: string;
  readonly title: string;
  readonly about: string;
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
    const choices = all?.every(isKnown) ? all : undefined;
    const takesZero = attempt(() => asTyped(question).read(0, scene.domain.reading)) === 0;
    return label ? { header, label, help, form, optional, takesZero, choices } : [];
  });
}

/**
 * @param scene One of the public campaign, so that no choice or price tells of a secret.
 * @param shown The domains that these players may know of. A list that names any other is left out.
 */
export function offerOf(scene: Scene, shown: readonly string[]): Offer {
  const { campaign, domain } = scene;
  const isKnown = (choice: string): boolean => !campaign.domainNamed(choice) || shown.includes(choice);
  return {
    ...{ campaign: markOf(campaign, domain, campaign.month), month: writeMonth(campaign.calendar, campaign.month) },
    ...{ domain: domain.name, coin: domain.coin, treasury: domain.opening.treasury },
    orders: actionsFor(scene)
      .filter(({ order }) => order)
      .map((action) => {
        const { name, title, about } = action;
        return { name, title, about, cells: cellsOf(action, scene, isKnown), prices: action.prices?.(scene) ?? [] };
      }),
  };
}
