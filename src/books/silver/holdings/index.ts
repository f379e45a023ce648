export * from "./faith";
export * from "./information";
export * from "./land";
export * from "./military";
export * from "./organizations";
export * from "./sea-company";
export * from "../../dominion/holdings/commerce";
export * from "./ventures";
export { PORT } from "../../dominion/holdings/port";
