import type { ReactNode } from "react";
import { showNumber } from "../../../../core/words";
import type { FoodBalance } from "../../../../books/dominion/rules/food";
import { Callout } from "../../../kit";

/** Whether the land can feed everyone, now and with the recruits. */
export function Food({ now, after }: { now: FoodBalance; after?: FoodBalance }): ReactNode {
  const { short, spare } = after ?? now;
  const lead = after ? "With them, the land" : "The land";
  if (short === 0) return <Callout intent="success">{`${lead} could feed ${showNumber(spare)} more.`}</Callout>;
  const more = after && short !== now.short ? `, ${showNumber(short - now.short)} more than now` : "";
  return <Callout intent="warning">{`${lead} leaves ${showNumber(short)} unfed${more}.`}</Callout>;
}
