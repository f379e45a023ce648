export * from "./caravan";
export * from "./finder";
export * from "./market";
export * from "./merchant";
export * from "./port";
export * from "./sea";
