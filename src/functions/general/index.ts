export * from "./dice";
export * from "./rule-table";
