import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "new-campaign",
      title: "New campaign",
      about: "A few questions, and Reeve lays out the sheets.",
      place: "nowhere",
      component: lazy(() => import("./NewCampaign")),
    },
  ],
};
