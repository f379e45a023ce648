import { lazy } from "react";
import type { Feature } from "../../context/feature";
import { KINGDOM } from "../../../books/kingdom";

export const feature: Feature = {
  views: [
    {
      id: "kingdom",
      title: "Kingdom turn",
      about: "Upkeep, edicts, income and events, in order.",
      place: "Play",
      needs: "domain",
      books: [KINGDOM],
      component: lazy(() => import("./KingdomTurn")),
    },
  ],
  slots: { monthPanel: [lazy(() => import("./TurnPanel"))] },
};
