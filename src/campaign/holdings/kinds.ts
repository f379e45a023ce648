export * from "./streams";
export * from "./port";
