import type { ReactNode } from "react";
import { ORDERS } from "../../ledger/actions/orders-table";
import { cornerOf } from "../../workbook/sheets/sheet";
import { findTable } from "../../workbook/tables/held-table";
import { CellLink, EmptyState, useCampaign } from "../kit";
import { WaitingOrders } from "./Orders";
import { PasteOrders } from "./PasteOrders";

export default function OrdersView(): ReactNode {
  const site = findTable(useCampaign().ledger.outline, ORDERS.excelName);
  return (
    <>
      <WaitingOrders>
        <EmptyState
          title="No order is waiting"
          action={site && <CellLink place={cornerOf(site.area)}>Show the Orders sheet</CellLink>}
        >
          {site
            ? "Players send theirs from the players' page, or type them in the Orders sheet."
            : "This workbook has no Orders sheet. Repair formulas, under Tools, makes one."}
        </EmptyState>
      </WaitingOrders>
      <PasteOrders />
    </>
  );
}
