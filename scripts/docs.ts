import { writeFileSync } from "node:fs";
import { generatedPages } from "./reference";

void generatedPages().then((pages) => {
  for (const [path, text] of Object.entries(pages)) writeFileSync(path, text);
});
