import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "functions",
      title: "Functions",
      about: "Reeve's worksheet functions.",
      place: "tab",
      component: lazy(() => import("./Catalogue")),
    },
  ],
};
