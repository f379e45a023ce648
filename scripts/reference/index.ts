import { columnsPage } from "./columns";
import { functionsPage } from "./functions";
import { houseRulesPage } from "./house-rules";

/** The pages that are generated, by their paths. A test fails when one of them is stale. */
export const generatedPages = async (): Promise<Record<string, string>> => ({
  "docs/functions.md": functionsPage(),
  "docs/house-rules.md": houseRulesPage(),
  "docs/columns.md": await columnsPage(),
});
