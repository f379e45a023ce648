export * from "./checks";
export * from "./domain";
