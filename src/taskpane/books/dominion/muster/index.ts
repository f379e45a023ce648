import { lazy } from "react";
import type { Feature } from "../../../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "muster",
      title: "Muster",
      about: "Who can be levied or hired, at what cost, and whether the land can feed them.",
      place: "Plan",
      needs: "domain",
      books: ["heard", "silver"],
      component: lazy(() => import("./Muster")),
    },
  ],
};
