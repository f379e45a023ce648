import { lazy } from "react";
import type { Feature } from "../../../context/feature";
import { SILVER } from "../../../../books/silver";

export const feature: Feature = {
  views: [
    {
      id: "trade",
      title: "Trade",
      about: "Run a caravan or a voyage, market by market.",
      place: "Play",
      needs: "campaign",
      component: lazy(() => import("./Trade")),
    },
    {
      id: "new-venture",
      title: "New venture",
      about: "Start a caravan or a voyage.",
      place: "nowhere",
      needs: "campaign",
      component: lazy(() => import("./NewVenture")),
    },
    {
      id: "venture",
      title: "Venture",
      about: "One caravan or voyage.",
      place: "nowhere",
      needs: "campaign",
      component: lazy(() => import("./VentureView")),
    },
    {
      id: "trade-finder",
      title: "Trade finder",
      about: "Which goods to carry where, and the chance of a loss.",
      place: "Plan",
      component: lazy(() => import("./Finder")),
    },
    {
      id: "port",
      title: "Port",
      about: "What a port still lacks for its next class.",
      place: "Plan",
      needs: "domain",
      books: [SILVER],
      component: lazy(() => import("./Port")),
    },
  ],
};
