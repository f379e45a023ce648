export * from "./faith";
export * from "./information";
export * from "./land";
export * from "./military";
export * from "./organizations";
export * from "./sea-company";
export * from "./streams";
export * from "./ventures";
export { PORT } from "./port";
