import path from "node:path";
// office-addin-cli loads office-addin-usage-data without declaring it, so package.json lists both.
import { logErrorMessage } from "office-addin-cli";
import { runCommand } from "./command";

runCommand(process.argv.slice(2), path.join(__dirname, ".."), console.log).catch((error: unknown) => {
  logErrorMessage(error);
  process.exitCode = 1;
});
