import { usePane } from "../context/pane";
import { download } from "./download";
import { Cancelled } from "./useAction";

/** Hands the GM a file of text, and says where it went. */
export function useSaveFile(): (name: string, text: string, type: string) => Promise<string> {
  const { host, confirm } = usePane();
  return async (name, text, type) => {
    if (!host.saveInBrowser) {
      download(name, new Blob([text], { type }));
      return `Downloaded ${name}.`;
    }
    // The question also gives the fresh click that the clipboard needs.
    const body = "This Excel cannot save a file from the pane. Reeve copies it and opens your browser: paste it there.";
    if (!(await confirm({ title: "Save it through your browser", body, action: "Copy and open" })))
      throw new Cancelled();
    await host.saveInBrowser(name, text);
    return `Paste into the page that has opened, and your browser downloads ${name}.`;
  };
}
