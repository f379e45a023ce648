import type { ReactNode } from "react";
import { showMoney, showNumber } from "../../../../core/words";
import type { FoodBalance } from "../../../../books/dominion/rules/food";
import { Amount, Callout, type FigureRow, FigureTable } from "../../../kit";
import type { Recruitment } from "../../../../books/heard/muster/recruit";

/** What the recruits would cost. */
export function Cost({ plan, number, coin }: { plan: Recruitment; number: number; coin: string }): ReactNode {
  const { bonusEach, expectedEach, pay, other, total, treasury } = plan;
  const expected = bonusEach === expectedEach ? "" : `; they expect ${showMoney(expectedEach)}`;
  const row = (label: string, amount: number, more?: Partial<FigureRow>): FigureRow => ({
    label,
    figures: <Amount of={amount} coin={coin} />,
    ...more,
  });
  const bonus = row("Recruiting bonus, once", -bonusEach * number, {
    note: `${showNumber(number)} × ${showMoney(bonusEach)}${expected}`,
  });
  const rows = [
    ...(bonusEach > 0 || expectedEach > 0 ? [bonus] : []),
    row("Pay, each month", -pay),
    ...(other === 0 ? [] : [row("Other changes, each month", other, { note: "Such as the tax that they paid" })]),
    row("This month", total, { total: true }),
    row("Treasury at the month's end", treasury),
  ];
  return (
    <>
      <FigureTable label="Cost" rows={rows} />
      {treasury < 0 && <Callout intent="warning">The treasury cannot bear this.</Callout>}
    </>
  );
}

/** Whether the land can feed everyone, now and with the recruits. */
export function Food({ now, after }: { now: FoodBalance; after?: FoodBalance }): ReactNode {
  const { short, spare } = after ?? now;
  const lead = after ? "With them, the land" : "The land";
  if (short === 0) return <Callout intent="success">{`${lead} could feed ${showNumber(spare)} more.`}</Callout>;
  const more = after && short !== now.short ? `, ${showNumber(short - now.short)} more than now` : "";
  return <Callout intent="warning">{`${lead} leaves ${showNumber(short)} unfed${more}.`}</Callout>;
}
