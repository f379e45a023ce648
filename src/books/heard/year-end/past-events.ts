import { attempt } from "../../../core/errors";
import { readMonth, yearOf } from "../../../core/calendar";
import { textOf } from "../../../core/cell";
import { cellOf, type RawRow } from "../../../ledger/tables/rows";
import { EVENTS } from "../../../ledger/tables/dated";
import type { FiefBudget } from "../../dominion/ledger/facts";
import type { Campaign } from "../../../ledger/campaign/campaign";
import { remembered } from "../../../core/remembered";

/** A campaign's events of the open year, with their domain where they name one. A domain holds no past events. */
const eventsThisYear = remembered(({ tables, calendar, month, domainNamed }: Campaign) =>
  (tables.get(EVENTS) ?? []).flatMap((raw) => {
    const [kind, name] = [textOf(cellOf(raw, "Kind")), textOf(cellOf(raw, "Domain"))];
    const began = kind && attempt(() => readMonth(calendar, textOf(cellOf(raw, "Month"))));
    const isOfYear = typeof began === "number" && yearOf(calendar, began) === yearOf(calendar, month);
    return isOfYear ? { raw, kind, isShared: !name, owner: domainNamed(name) } : [];
  }),
);

/** The domain's events of this year whose Kind passes `test`. */
export const eventsOfYear = ({ campaign, domain }: FiefBudget, test: (name: string) => boolean): RawRow[] =>
  eventsThisYear(campaign).flatMap(({ raw, kind, isShared, owner }) =>
    (isShared || owner === domain) && test(kind) ? raw : [],
  );
