import { FluentProvider, Link, makeStyles, Spinner, tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { DARK, LIGHT } from "../../../taskpane/shell/theme";
import type { CampaignEntry } from "../storage/campaigns";
import { CampaignMenu } from "./CampaignMenu";
import { Elsewhere, Notice } from "./Notice";
import { SaveFailure, SaveStatus } from "./SaveStatus";
import type { Session } from "./session";

export type Stage =
  | { readonly is: "opening" }
  | { readonly is: "failed"; readonly reason: string }
  | { readonly is: "open"; readonly campaign: CampaignEntry; readonly session: Session }
  | { readonly is: "elsewhere"; readonly campaign: CampaignEntry; takeOver(force: boolean): Promise<boolean> };

const useStyles = makeStyles({
  bar: {
    display: "flex",
    alignItems: "center",
    gap: "8px",
    boxSizing: "border-box",
    height: "var(--bar)",
    padding: "0 16px 0 12px",
    borderBottom: "1px solid var(--line)",
    backgroundColor: tokens.colorNeutralBackground3,
    whiteSpace: "nowrap",
  },
  brand: { margin: "0 8px 0 0", font: "600 18px Georgia, 'Times New Roman', serif", letterSpacing: "0.02em" },
  links: { display: "flex", gap: "20px", marginLeft: "auto", "@media (max-width: 800px)": { display: "none" } },
});

/** All of the page but the grid and the pane: the top bar, and whatever stands in for a campaign that is not open. */
export function Chrome({ stage, dark }: { stage: Stage; dark: boolean }): ReactElement {
  const styles = useStyles();
  const session = stage.is === "open" ? stage.session : undefined;
  return (
    <FluentProvider theme={dark ? DARK : LIGHT}>
      <header className={styles.bar}>
        <img src="assets/icon.svg" alt="" width={26} height={26} />
        <h1 className={styles.brand}>Reeve</h1>
        {"campaign" in stage && <CampaignMenu campaign={stage.campaign} session={session} />}
        {session && <SaveStatus autosave={session.autosave} />}
        <nav className={styles.links} aria-label="Help">
          <Link href="help/functions.html" target="_blank">
            Function reference
          </Link>
          <Link href="install.html" target="_blank">
            Get Reeve for Excel
          </Link>
        </nav>
      </header>
      {session && <SaveFailure autosave={session.autosave} />}
      {stage.is === "opening" && (
        <Notice>
          <Spinner label="Opening the ledger…" />
        </Notice>
      )}
      {stage.is === "elsewhere" && <Elsewhere takeOver={stage.takeOver} />}
      {stage.is === "failed" && (
        <Notice title="Reeve could not open">
          <p>{stage.reason}</p>
          <p>Nothing stored has been changed. Check that this browser lets sites keep data, then reload the page.</p>
        </Notice>
      )}
    </FluentProvider>
  );
}
