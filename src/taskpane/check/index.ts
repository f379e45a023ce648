import type { Feature } from "../feature";

export const feature: Feature = {};
