import { useAction, usePane } from "../kit";
import { useSaveFile } from "../kit/useSaveFile";

/** Makes the page for the players of some domains, and hands it to the GM. */
export function useMakePage(): { make(domains: readonly string[]): void; busy: boolean } {
  const { workbook } = usePane();
  const { run, busy } = useAction();
  const save = useSaveFile();
  const make = (domains: readonly string[]): void =>
    run(async (report) => {
      const { makePlayersPage } = await import("./make");
      const { name, html } = await makePlayersPage(workbook, domains, (done) =>
        report({ label: "Making the page", done }),
      );
      return `${await save(name, html, "text/html")} Drop it in your chat, or put it on any site.`;
    });
  return { make, busy };
}
