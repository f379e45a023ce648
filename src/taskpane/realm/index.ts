import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "realm",
      title: "Realm",
      about: "A domain's land, people and works.",
      place: "tab",
      needs: "domain",
      component: lazy(() => import("./RealmView")),
    },
    {
      id: "add-domain",
      title: "Add a domain",
      about: "A liege, a vassal, a neighbour or another player's land.",
      place: "Workbook",
      needs: "campaign",
      component: lazy(() => import("./AddDomain")),
    },
    {
      id: "settings",
      title: "Campaign and calendar",
      about: "The GM, your own month names, and rates between coins.",
      place: "Workbook",
      needs: "campaign",
      component: lazy(() => import("./Settings")),
    },
  ],
};
