import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "charts",
      title: "Charts",
      about: "Income, costs, treasury, people and Confidence.",
      place: "Plan",
      needs: "domain",
      component: lazy(() => import("./Charts")),
    },
    {
      id: "map",
      title: "Map",
      about: "The hexes, coloured by terrain, people or income.",
      place: "Plan",
      needs: "domain",
      component: lazy(() => import("./MapView")),
    },
  ],
};
