import { addRow, type Cells } from "../../../ledger/tables/changes";
import { needed } from "../../../ledger/sharing/order-kinds";
import type { FiefFacts } from "./facts";
import { MERCENARIES } from "../rules/troops";
import { blaming } from "../../../core/errors";
import { capitalised, showMoney, showNumber } from "../../../core/words";
import { inCoins } from "../../../core/money";
import { FORCES } from "../../../ledger/tables/forces";
import { field, type Fields } from "../../../core/fields";
import { startingNow } from "../../../ledger/forecast/what-if";
import { FORCE_COLUMNS } from "./columns";
import { namer } from "../../../core/namer";
import { type OrderRule, type WhatIf, whatIf } from "../../../ledger/campaign/proposals";

/** @param levied The further cells of a row that is raised from the domain's own people. */
export const recruiting = (levied: Cells = {}): OrderRule<FiefFacts> => ({
  carryOut({ order, domain, Month, named }) {
    const what = needed(order, "What", "Name the troops or staff.");
    const troops = MERCENARIES.names(domain.rules);
    const Staff = troops.match(what) ? undefined : domain.book.staffRoles(domain.rules).match(what);
    const type = Staff ?? blaming("What", () => troops.find(what));
    const { Number, Amount, "Raised from": home } = order;
    const cells = {
      ...{ Force: named(capitalised(type)), Domain: domain.name, Number, From: Month, "Raised from": home },
      ...(Staff ? { Staff } : { Troops: type }),
      ...(Amount && { Bounty: inCoins(Amount) }),
      ...(home && levied),
    };
    const bounty = Amount ? `, at a bounty of ${showMoney(Amount, domain.coin)} each` : "";
    return [`Recruit ${showNumber(Number)} × ${type}${home ? ` from ${home}` : ""}${bounty}`, addRow(FORCES, cells)];
  },
});

/** @param more The book's own columns of Forces to ask for. */
export const hire = (more: Fields = {}): WhatIf =>
  whatIf({
    title: "Hire troops",
    fields: {
      Troops: field.name(MERCENARIES, "The type of soldier."),
      Number: field.whole("How many.", { min: 1, max: 1e7 }),
      Race: FORCE_COLUMNS.Race,
      ...more,
    },
    suppose: ({ Troops, Number }, cells) => ({
      label: `Hire ${showNumber(Number)} × ${Troops}`,
      changes: (campaign, domain) => {
        const Force = namer(domain.forces.map((force) => force.Force))(`${capitalised(Troops)} company`);
        return [addRow(FORCES, { Force, ...startingNow(campaign, domain), ...cells })];
      },
    }),
  });
