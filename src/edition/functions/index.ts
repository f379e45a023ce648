export * from "./dice";
export * from "./rule-table";
export * from "./domain";
export * from "./standing";
