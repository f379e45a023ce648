import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "row",
      title: "Row",
      about: "Adds or changes one row of a table.",
      place: "nowhere",
      needs: "domain",
      keepsDomain: true,
      component: lazy(() => import("./RowView")),
    },
  ],
};
