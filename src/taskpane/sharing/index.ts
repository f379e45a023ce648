import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "orders",
      title: "Players' orders",
      about: "Paste them in from chat, and accept or refuse each.",
      place: "Play",
      needs: "campaign",
      component: lazy(() => import("./OrdersView")),
    },
    {
      id: "chat",
      title: "Copy for chat",
      about: "A closed month as one Discord message.",
      place: "Share",
      needs: "domain",
      component: lazy(() => import("./Chat")),
    },
    {
      id: "players-copy",
      title: "Players' copy",
      about: "A separate workbook of values, without your secrets.",
      place: "Share",
      needs: "campaign",
      component: lazy(() => import("./PlayersCopy")),
    },
    {
      id: "repair",
      title: "Repair formulas",
      about: "For #NAME? after an edit without the add-in.",
      place: "Workbook",
      component: lazy(() => import("./RepairView")),
    },
  ],
  slots: {
    banner: [lazy(() => import("./RepairBanner")), lazy(() => import("./SpillBanner"))],
    monthPanel: [lazy(() => import("./OrdersNotice"))],
    monthAction: [lazy(async () => ({ default: (await import("./links")).MonthLinks }))],
    closePreview: [lazy(() => import("./InputsChanged")), lazy(() => import("./Orders"))],
    closedMonth: [lazy(async () => ({ default: (await import("./links")).ClosedMonthLinks }))],
  },
};
