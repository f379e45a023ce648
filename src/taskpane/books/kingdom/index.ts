import { lazy } from "react";
import type { Feature } from "../../context/feature";
import { KINGDOM } from "../../../books/kingdom";

export const feature: Feature = {
  views: [
    {
      id: "kingdom",
      title: "Kingdom turn",
      about: "Walk the four phases: upkeep, edicts, income and events.",
      place: "Play",
      needs: "domain",
      books: [KINGDOM],
      component: lazy(() => import("./KingdomTurn")),
    },
  ],
  slots: { monthPanel: [lazy(() => import("./TurnPanel"))] },
};
