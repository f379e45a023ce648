import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "close-several",
      title: "Close several months",
      about: "Downtime in one go, until something needs you.",
      place: "Play",
      needs: "campaign",
      component: lazy(() => import("./CloseSeveral")),
    },
    {
      id: "correct",
      title: "Correct a past month",
      about: "Post an adjustment now, with its dues and overhead.",
      place: "Play",
      needs: "domain",
      component: lazy(() => import("./Correct")),
    },
    {
      id: "succession",
      title: "Ruler, liege, beginning and end",
      about: "Hand a domain over, or begin or end it.",
      place: "Play",
      needs: "domain",
      component: lazy(() => import("./Succession")),
    },
    {
      id: "rename",
      title: "Rename",
      about: "A domain, hex or settlement, with its rows and history.",
      place: "Workbook",
      needs: "domain",
      component: lazy(() => import("./RenameView")),
    },
    {
      id: "earlier-months",
      title: "Paste earlier months",
      about: "Totals from before this ledger, for the charts.",
      place: "Workbook",
      needs: "domain",
      component: lazy(() => import("./EarlierMonths")),
    },
  ],
  slots: {
    remedy: [lazy(() => import("./Remedy"))],
    monthAction: [lazy(async () => ({ default: (await import("./links")).MonthLink }))],
    realmPanel: [lazy(async () => ({ default: (await import("./links")).RealmLinks }))],
    closedMonth: [lazy(async () => ({ default: (await import("./links")).ClosedMonthLink }))],
  },
};
