import { lazy } from "react";
import type { Feature } from "../context/feature";

const component = lazy(() => import("./Check"));
const about = "Test that Reeve works here, and get a report to send with a bug.";

export const feature: Feature = {
  views: [
    { id: "check", title: "Check this Excel", about, place: "Workbook", host: "excel", component },
    { id: "check-browser", title: "Check this browser", about, place: "Workbook", host: "browser", component },
  ],
};
