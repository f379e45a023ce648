export * from "./both-books";
export * from "./domain";
export * from "./institutions";
export * from "./land";
export * from "./military";
export * from "./stronghold";
export * from "./ventures";
