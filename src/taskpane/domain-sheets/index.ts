import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "domain-sheets",
      title: "Domain sheets",
      about: "A page for each domain that works with no add-in.",
      place: "Share",
      needs: "campaign",
      component: lazy(() => import("./DomainSheets")),
    },
  ],
  slots: { banner: [lazy(() => import("./SheetKeeper"))] },
};
