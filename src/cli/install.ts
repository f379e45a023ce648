import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
// Not the package's index, which brings its prompts and its launcher for Office.
import { registerAddIn, unregisterAddIn } from "office-addin-dev-settings/lib/dev-settings";

/** Excel for Windows reads it here at every start. On a Mac, Microsoft's tool removes any manifest of the same name. */
const manifestPath = (): string => path.join(os.homedir(), ".reeve", "reeve-add-in.xml");

function refuseOtherSystems(): void {
  if (process.platform === "win32" || process.platform === "darwin") return;
  throw new Error(
    "Excel installs only on Windows and on a Mac. For Excel on the web, upload what reeve manifest prints.",
  );
}

/** Registers the add-in with this user's Excel, in place of any earlier copy. */
export async function install(manifest: string): Promise<void> {
  await uninstall(manifest);
  mkdirSync(path.dirname(manifestPath()), { recursive: true });
  writeFileSync(manifestPath(), manifest);
  await registerAddIn(manifestPath());
}

/** Says whether the add-in was installed. The manifest names it, should the installed copy have been deleted. */
export async function uninstall(manifest: string): Promise<boolean> {
  refuseOtherSystems();
  const wasThere = existsSync(manifestPath());
  if (!wasThere) {
    mkdirSync(path.dirname(manifestPath()), { recursive: true });
    writeFileSync(manifestPath(), manifest);
  }
  await unregisterAddIn(manifestPath());
  rmSync(manifestPath());
  return wasThere;
}
