import "../../rules/heard/food";
import "../../rules/heard/land";
import "../../rules/heard/mines";
import "../../rules/heard/retainers";
import "../../rules/heard/tax";

export * from "./levy";
export * from "./overhead";
