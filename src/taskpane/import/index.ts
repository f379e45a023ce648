import { lazy } from "react";
import type { Feature } from "../context/feature";

export const feature: Feature = {
  views: [
    {
      id: "import",
      title: "Import",
      about: "Bring in a spreadsheet, a CSV file, an Azgaar export or a Text Mapper map.",
      place: "Workbook",
      needs: "domain",
      component: lazy(() => import("./ImportView")),
    },
  ],
};
