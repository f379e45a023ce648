import type { PaneHost } from "../../taskpane/context/pane";

/** Some hosts keep an add-in from `navigator.clipboard`, but let it answer a copy command. */
async function copy(text: string): Promise<void> {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    document.addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    if (!isCopied) throw new Error("Excel would not let Reeve copy it. Open this workbook in the browser workbook.");
  }
}

/**
 * A pane on a Mac cannot download. Microsoft's way round is to open the browser, which takes only a web address, so the
 * file goes by the clipboard to the site's save.html. The address tells that page what to expect.
 */
export function saveInBrowser(): PaneHost["saveInBrowser"] {
  const { platform, requirements, ui } = Office.context;
  if (platform !== Office.PlatformType.Mac || !requirements.isSetSupported("OpenBrowserWindowApi", "1.1"))
    return undefined;
  return async (name, text) => {
    await copy(text);
    const expected = new URLSearchParams({ name, length: String(text.replaceAll("\r", "").length) });
    ui.openBrowserWindow(new URL(`save.html#${expected.toString()}`, location.href).href);
  };
}
