import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "house-rules",
      title: "House rules",
      about: "Change any figure or switch of any book.",
      place: "Rules",
      component: lazy(() => import("./HouseRulesView")),
    },
  ],
};
