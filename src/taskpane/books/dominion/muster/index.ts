import { lazy } from "react";
import type { Feature } from "../../../context/feature";
import { HEARD } from "../../../../books/heard";
import { SILVER } from "../../../../books/silver";

export const feature: Feature = {
  views: [
    {
      id: "muster",
      title: "Muster",
      about: "Who can be levied or hired, at what cost, and whether the land can feed them.",
      place: "Plan",
      needs: "domain",
      books: [HEARD, SILVER],
      component: lazy(() => import("./Muster")),
    },
  ],
};
