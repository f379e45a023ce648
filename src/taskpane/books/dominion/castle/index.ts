import { lazy } from "react";
import type { Feature } from "../../../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "castle",
      title: "Castle planner",
      about: "Price a stronghold, size its rooms and household, and start it as a project.",
      place: "Plan",
      needs: "domain",
      books: ["silver", "heard"],
      component: lazy(() => import("./Castle")),
    },
  ],
};
