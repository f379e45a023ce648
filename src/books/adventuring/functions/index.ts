export * from "./making";
export * from "./market";
export * from "./load";
export * from "./party";
