export * from "./streams";
export { PORT } from "./port";
export * from "./sea-company";
