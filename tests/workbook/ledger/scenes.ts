import { removeRow } from "../../../src/ledger/tables/changes";
import { closeMonth } from "../../../src/ledger/close/close";
import type { Decide } from "../../../src/workbook";
import { vale } from "../../support/campaign";

const Domain = "Vale";

/** A small barony and its liege, in month 11. Small, because the tests that use it try every cell that a close writes. */
export const barony = (settings = {}) =>
  vale(
    "heard",
    { Liege: "Shire", "Opening treasury": 500, "Opening Confidence": 300 },
    {
      Domains: [{ Domain: "Shire", Rulebook: "heard" }],
      Hexes: [
        { Hex: "0101", Domain, Category: "rural", People: 9000 },
        { Hex: "0102", Domain, Category: "borderland", Terrain: "hills" },
      ],
      Projects: [{ Project: "Tower", Domain, Cost: 900, Paid: 100, "Monthly payment": 50 }],
      Payments: [{ Payment: "Old debt", Domain, Month: "Y1 M11", Until: "no end", Kind: "cost", Amount: 5 }],
    },
    { "First month": 11, ...settings },
  );

/** A year end with every kind of step: it founds a village, and also removes a row and sets a column that is not there. */
export const busyClose: Decide = (campaign) => {
  const close = closeMonth(campaign, { dice: ({ count, sides }) => count * sides });
  const [{ payments, hexes }] = campaign.domains;
  const map = { kind: "set", row: hexes[0].raw, column: "Map", value: "0304" } as const;
  return { ...close, changes: [...close.changes, removeRow(payments[0]), map] };
};
