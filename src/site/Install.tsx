import MarkdownIt from "markdown-it";
import type { ReactElement } from "react";
import { DEVELOPMENT_URL } from "../cli/manifest";
import { Page } from "./Page";

/** The manual's steps for each kind of Excel, so that they are written once. */
function stepsIn(manual: string, baseUrl: string): string {
  const steps = /^### Excel on the web$[^]*?(?=^## )/m.exec(manual)?.[0];
  if (!steps) throw new Error('docs/install.md has lost its "Excel on the web" heading.');
  return new MarkdownIt().render(steps.replace(/^### /gm, "## ").replaceAll("--url URL", () => `--url ${baseUrl}`));
}

export function Install({ baseUrl, manual }: { baseUrl: string; manual: string }): ReactElement {
  return (
    <Page title="Install Reeve in Excel" root="./">
      <p className="lead">
        Excel adds Reeve from one small file, the manifest. You need Excel on the web, Microsoft 365 for Windows or Mac,
        or Excel 2024 or later. Without Excel, use the <a href="./">browser workbook</a>, which needs nothing installed.
      </p>
      {baseUrl === DEVELOPMENT_URL ? (
        <p className="note">
          <strong>This copy of Reeve is not hosted.</strong> Excel loads an add-in only from an https:// address, so
          someone in your group must first publish a copy. That is free on GitHub Pages, and{" "}
          <a href="help/install.html#host-a-copy">the manual has the steps</a>.{" "}
          <a href="manifest.xml" download>
            This copy's manifest
          </a>{" "}
          points to {baseUrl}, and works only while a developer's test server runs there.
        </p>
      ) : (
        <p>
          <a className="button" href="manifest.xml" download>
            Download manifest.xml
          </a>{" "}
          It tells Excel to load Reeve from {baseUrl}
        </p>
      )}
      <p>The add-in has not yet been run in Excel itself. These steps follow Microsoft's documentation.</p>
      <div dangerouslySetInnerHTML={{ __html: stepsIn(manual, baseUrl) }} />
    </Page>
  );
}
