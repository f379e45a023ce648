export { startSite, useSite } from "./site";
export { areaAt, Tab } from "./tab";
