import { writeMonth } from "../../../core/calendar";
import { RuleError } from "../../../core/errors";
import { inCoins, type Money } from "../../../core/money";
import { showNumber } from "../../../core/words";
import { type Company, type RollTerms } from "../../../ledger/actions/rolls";
import { coverOf } from "../../../ledger/budget/holdings";
import type { Doing, Scene } from "../../../ledger/campaign/action";
import { type Force, type Holding, isActive } from "../../../ledger/campaign/campaign";
import type { HoldingKind } from "../../../ledger/campaign/holding-kind";
import { secrecyOf, type Cells, type Change, setCell } from "../../../ledger/tables/changes";
import { EVENTS } from "../../../ledger/tables/dated";
import type { FiefBudget, FiefFacts } from "../ledger/facts";
import { payOf } from "../ledger/payroll";

export type Counted<Header extends string> = Holding & Readonly<Record<Header, number>>;

/** The holdings of one kind that count in the open month or later. */
export const standingHoldings = <H extends Holding>(
  { campaign, domain }: Scene,
  kind: Pick<HoldingKind, "name">,
): H[] => domain.holdings.filter(({ Kind, Until = Infinity }) => Kind === kind.name && Until >= campaign.month) as H[];

interface Terms {
  /** Whether the holding goes on when none are left. */
  readonly outlivesThem?: boolean;
  /** The further cells of the event that records their dead. */
  dying?(holding: Holding, dead: number, doing: Doing): Cells;
}

/** The holdings of a kind whose `header` counts people under arms. */
export function companiesIn<Header extends string>(
  scene: Scene,
  kind: Pick<HoldingKind, "name">,
  header: Header,
  { outlivesThem, dying }: Terms = {},
): Company[] {
  const holdings = standingHoldings<Counted<Header>>(scene, kind).filter((holding) => holding[header] > 0);
  return holdings.map((holding) => {
    const isSecret = coverOf(holding, scene.domain) !== undefined;
    return {
      ...{ raw: holding.raw, isSecret, staysOnLand: true },
      strengthIn: (month) => (isActive(holding, month) ? holding[header] : 0),
      leave({ fallen, disbanded }, doing): Change[] {
        const { campaign, month, add } = doing;
        const left = holding[header] - fallen - disbanded;
        const ends = left === 0 && !outlivesThem;
        if (month > campaign.month && !ends)
          throw new RuleError("a holding can lose some of its people only in the open month.", "When");
        const Note = [fallen && `${showNumber(fallen)} lost`, disbanded && `${showNumber(disbanded)} let go`];
        return [
          ends ? setCell(holding, "Until", writeMonth(campaign.calendar, month - 1)) : setCell(holding, header, left),
          add(EVENTS, `${disbanded > 0 ? "Disbanding" : "Losses"} of ${holding.Holding}`, {
            ...{ Note: Note.filter(Boolean).join(", "), ...secrecyOf(isSecret) },
            ...(fallen > 0 && dying?.(holding, fallen, doing)),
          }),
        ];
      },
    };
  });
}

/** @param paid What a row's pay costs the treasury, where the book adds to it. */
export const payingEach =
  (paid?: (pay: Money, isTroop: boolean, budget: FiefBudget) => Money): RollTerms["payEach"] =>
  ({ budget }, force) => {
    const { pay, isTroop } = payOf(budget as FiefBudget, force as Force<FiefFacts>);
    return inCoins(paid?.(pay, isTroop, budget as FiefBudget) ?? pay) / force.Number;
  };
