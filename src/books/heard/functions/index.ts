export * from "./army";
export * from "./castle";
export * from "./growth";
export * from "./levy";
export * from "./mines";
export * from "./overhead";
export * from "./population";
export * from "./realm";
