import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "history",
      title: "History",
      about: "Read or reopen a closed month, check history, or move old years.",
      place: "tab",
      needs: "domain",
      component: lazy(() => import("./HistoryView")),
    },
    {
      id: "closed-month",
      title: "Closed month",
      about: "One closed month's lines.",
      place: "nowhere",
      needs: "domain",
      component: lazy(() => import("./ClosedMonth")),
    },
  ],
};
