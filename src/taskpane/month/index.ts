import { lazy } from "react";
import type { Feature } from "../context/feature";
import { MonthView } from "./MonthView";

export const feature: Feature = {
  views: [
    {
      id: "month",
      title: "Month",
      about: "Roll dice, override a line, and close the month or the year end.",
      place: "tab",
      needs: "domain",
      component: MonthView,
    },
    {
      id: "year-end",
      title: "Year end",
      about: "Each step of the year end, to accept or skip.",
      place: "nowhere",
      needs: "domain",
      component: lazy(() => import("./YearEnd")),
    },
    {
      id: "close",
      title: "Close the month",
      about: "What closing the month will post and change.",
      place: "nowhere",
      needs: "domain",
      component: lazy(() => import("./CloseView")),
    },
  ],
};
