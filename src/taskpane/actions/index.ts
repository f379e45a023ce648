import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "actions",
      title: "Actions",
      about: "War, disaster, land and spending: see what each would do, then do it.",
      place: "Play",
      needs: "domain",
      component: lazy(() => import("./ActionList")),
    },
    {
      id: "action",
      title: "Action",
      about: "One action's form and preview.",
      place: "nowhere",
      needs: "domain",
      component: lazy(() => import("./ActionView")),
    },
  ],
};
