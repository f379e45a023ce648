import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "players-page",
      title: "Players' page",
      about: "One web page for their phones, with a form for orders.",
      place: "Share",
      needs: "campaign",
      component: lazy(() => import("./PageView")),
    },
  ],
  slots: { monthAction: [lazy(() => import("./PageButton"))] },
};
