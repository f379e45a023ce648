import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "forecast",
      title: "Forecast and what if",
      about: "The treasury's future, and what you can afford.",
      place: "Plan",
      needs: "domain",
      component: lazy(() => import("./ForecastView")),
    },
  ],
};
