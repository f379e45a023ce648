import { lazy } from "react";
import type { Feature } from "../../context/feature";

export const feature: Feature = { slots: { monthPanel: [lazy(() => import("./DrawnEvents"))] } };
