export * from "./market";
export * from "./port";
