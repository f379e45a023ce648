import { lazy } from "react";
import type { Feature } from "../../../context/feature";
import { SILVER } from "../../../../books/silver";
import { HEARD } from "../../../../books/heard";

export const feature: Feature = {
  views: [
    {
      id: "castle",
      title: "Castle planner",
      about: "Price a stronghold, and start it as a project.",
      place: "Plan",
      needs: "domain",
      books: [SILVER, HEARD],
      component: lazy(() => import("./Castle")),
    },
  ],
};
