import { useCallback, useEffect, useMemo, useState } from "react";
import type { Campaign } from "../../../../ledger/campaign/campaign";
import type { Reading } from "../../../../core/fields";
import type { Change } from "../../../../ledger/tables/changes";
import type { Step, Venture } from "../../../../books/silver/ventures/book";
import type { Position } from "../../../../books/silver/ventures/position";
import type { Finding } from "../../../../workbook/sheets/finding";
import { Refusal } from "../../../../workbook/sheets/refusal";
import { readTrade, type TradeSheets } from "../../../../workbook/books/silver/ventures";
import { messageOf, useCampaign, usePane } from "../../../kit";
import { SILVER } from "../../../../books/silver";

export const COIN = "SP";

/** What each part of the Venture view is given. Both writes resolve once the view shows their result. */
export interface VentureProps {
  readonly venture: Venture;
  readonly at: Position;
  readonly reading: Reading;
  /** Adds steps to the log. */
  take(steps: (venture: Venture) => readonly Step[]): Promise<void>;
  change(changes: (venture: Venture, campaign: Campaign) => readonly Change[]): Promise<void>;
}

interface Trade {
  readonly sheets?: TradeSheets;
  readonly problem?: Finding;
  readonly reading: Reading;
  reload(): Promise<void>;
}

/** The trade tables, read again whenever the campaign is. */
export function useTrade(): Trade {
  const { workbook } = usePane();
  const { campaign } = useCampaign();
  const [last, setLast] = useState<Pick<Trade, "sheets" | "problem"> & { began: number }>({ began: 0 });
  const reload = useCallback(async () => {
    const began = performance.now();
    const result = await readTrade(workbook, campaign).then(
      (sheets) => ({ sheets }),
      (error: unknown) => ({
        problem: { message: messageOf(error), place: error instanceof Refusal ? error.place : undefined },
      }),
    );
    // A slow reading must not replace a later one.
    setLast((before) => (before.began > began ? before : { ...result, began }));
  }, [workbook, campaign]);
  useEffect(() => void reload(), [reload]);
  const reading = useMemo<Reading>(() => ({ book: SILVER, rules: campaign.rules }), [campaign]);
  return { sheets: last.sheets, problem: last.problem, reading, reload };
}

export interface PartProps extends VentureProps {
  /** Turns to another part of the view. */
  go(part: "Market" | "Outfit" | "Travel" | "Accounts"): void;
}
