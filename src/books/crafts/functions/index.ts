export * from "./coins";
export * from "./healing";
export * from "./scrolls";
export * from "./trade";
export * from "./workshop";
