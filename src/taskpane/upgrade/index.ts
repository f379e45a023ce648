import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "undo-upgrade",
      title: "Undo the upgrade",
      about: "Take an upgraded workbook back to the format of Reeve 1.0.",
      place: "Workbook",
      needs: "campaign",
      component: lazy(() => import("./UndoUpgrade")),
    },
  ],
};
