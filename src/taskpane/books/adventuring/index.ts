import { lazy } from "react";
import type { Feature } from "../../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "party",
      title: "Party and Workshop",
      about: "Sheets for adventurers' purse, gear and crafting.",
      place: "Play",
      component: lazy(() => import("./ReadySheets")),
    },
  ],
};
