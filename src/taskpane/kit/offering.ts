import { showMonth, writeMonth } from "../../core/calendar";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import { type Field, field } from "../../core/fields";
import { closedMonthsOf } from "../../ledger/campaign/past";
import type { Params } from "../context/feature";
import type { FormField } from ".";

/** A field whose input is a list to choose from. */
export const offering = <T>(
  base: Field<T>,
  choices: readonly string[],
  show = (choice: string): string => choice,
): Field<T> & Pick<FormField, "show"> => ({ ...base, choices: () => choices, show });

/** A choice among a domain's closed months, and the one to start on: that of `params`, or else the latest. */
export function closedMonths(
  campaign: Campaign,
  domain: Domain,
  params: Params,
): { month: Field<number>; first?: string } {
  const { calendar } = campaign;
  const closed = closedMonthsOf(campaign, domain)
    .map(({ Month }) => Month)
    .reverse();
  const names = new Map(closed.map((month) => [writeMonth(calendar, month), showMonth(calendar, month)]));
  const first = closed.find((month) => month === params.month) ?? closed[0];
  return {
    month: offering(field.month(""), [...names.keys()], (choice) => names.get(choice) ?? choice),
    first: first === undefined ? undefined : writeMonth(calendar, first),
  };
}
