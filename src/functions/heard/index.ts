export * from "./overhead";
