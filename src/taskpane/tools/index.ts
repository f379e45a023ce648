import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    { id: "tools", title: "Tools", about: "Everything else.", place: "tab", component: lazy(() => import("./Tools")) },
  ],
};
