import type { ReactElement } from "react";
import { Page } from "./Page";

// What is pasted is only ever downloaded: shown here, it could read the browser workbook's campaigns.
const SCRIPT = `
const say = (text) => (document.getElementById("result").textContent = text);
document.addEventListener("paste", (event) => {
  event.preventDefault();
  const expected = new URLSearchParams(location.hash.slice(1));
  const [name, text] = [expected.get("name") ?? "", event.clipboardData.getData("text/plain")];
  if (!/\\.(html|json)$/.test(name) || text.replaceAll("\\r", "").length !== Number(expected.get("length")))
    return say("That is not what Reeve copied. Go back to Excel and save the file again.");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  say("Downloaded " + name + ". You can close this page.");
});`;

/** Turns text that the pane has copied into a file, for an Excel whose pane cannot download. */
export function Save(): ReactElement {
  return (
    <Page title="Save your file" root="./">
      <p>Reeve has copied your file. Paste it here with ⌘V, and it is downloaded. Nothing is sent anywhere.</p>
      <textarea aria-label="Paste here" placeholder="Paste here" rows={4} cols={36} autoFocus />
      <p id="result" role="status" />
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
    </Page>
  );
}
