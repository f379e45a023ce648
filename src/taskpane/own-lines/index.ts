import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "own-lines",
      title: "Own lines",
      about: "Your own taxes, dues, costs and experience.",
      place: "Rules",
      needs: "domain",
      component: lazy(() => import("./OwnLinesView")),
    },
    {
      id: "own-line",
      title: "Add an own line",
      about: "Adds or changes one own line.",
      place: "nowhere",
      needs: "domain",
      keepsDomain: true,
      component: lazy(() => import("./OwnLineForm")),
    },
  ],
  slots: { monthPanel: [lazy(() => import("./NoLinesYet"))] },
};
