import { lazy } from "react";
import type { Feature } from "../../../context/feature";
import { HEARD } from "../../../../books/heard";
import { SILVER } from "../../../../books/silver";

export const feature: Feature = {
  views: [
    {
      id: "muster",
      title: "Muster",
      about: "Who can be levied, hired and fed, at what cost.",
      place: "Plan",
      needs: "domain",
      books: [HEARD, SILVER],
      component: lazy(() => import("./Muster")),
    },
  ],
};
