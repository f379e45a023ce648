// No function here reads these tables. Loading them puts them in RULETABLE and opens them to house rules.
import "../../rules/silver/people";
import "../../rules/silver/staff";

export * from "./domain";
export * from "./institutions";
export * from "./land";
export * from "./military";
export * from "./stronghold";
export * from "./ventures";
