import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "forecast",
      title: "Forecast and what if",
      about: "Where the treasury is heading, and whether you can afford a change.",
      place: "Plan",
      needs: "domain",
      component: lazy(() => import("./ForecastView")),
    },
  ],
};
