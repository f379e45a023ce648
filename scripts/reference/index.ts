import { columnsPage } from "./columns";
import { functionsPage } from "./functions";
import { houseRulesPage } from "./house-rules";

/** The pages that are generated, by their paths. A test fails when one of them is stale. */
export const generatedPages = async (): Promise<Record<string, string>> => ({
  "docs/reference/functions.md": functionsPage(),
  "docs/reference/house-rules.md": houseRulesPage(),
  "docs/reference/columns.md": await columnsPage(),
});
