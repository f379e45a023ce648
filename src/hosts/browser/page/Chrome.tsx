import { Button, FluentProvider, Link, makeStyles, Spinner, tokens } from "@fluentui/react-components";
import { PanelRight20Regular, Table20Regular } from "@fluentui/react-icons";
import { type ReactElement, useRef } from "react";
import { DARK, LIGHT } from "../../../taskpane/shell/theme";
import type { CampaignEntry } from "../storage/campaigns";
import { Bars } from "./Bars";
import { CampaignMenu } from "./CampaignMenu";
import { Elsewhere, Notice } from "./Notice";
import { SaveStatus } from "./SaveStatus";
import type { Arrival, Session } from "./session";
import type { Updates } from "./updates";

export type Stage =
  | { readonly is: "opening" }
  | { readonly is: "failed"; readonly reason: string }
  | { readonly is: "deleted" }
  | ({ readonly is: "open"; readonly session: Session } & Arrival)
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
    "@media (max-width: 640px)": { gap: "2px", padding: "0 8px" },
  },
  brand: { margin: "0 8px 0 0", font: "600 18px Georgia, 'Times New Roman', serif", letterSpacing: "0.02em" },
  turn: { marginLeft: "auto", flexShrink: 0, minWidth: "92px", "@media (min-width: 641px)": { display: "none" } },
  links: { display: "flex", gap: "20px", marginLeft: "auto", "@media (max-width: 800px)": { display: "none" } },
});

/** Which of the two a phone shows. A wider page shows both. */
export type Side = "pane" | "sheets";

interface ChromeProps {
  readonly stage: Stage;
  readonly dark: boolean;
  readonly updates: Updates;
  readonly side: Side;
  turnTo(side: Side): void;
}

/** All of the page but the grid and the pane: the top bar, and whatever stands in for a campaign that is not open. */
export function Chrome({ stage, dark, updates, side, turnTo }: ChromeProps): ReactElement {
  const styles = useStyles();
  const picker = useRef<HTMLInputElement>(null);
  const session = stage.is === "open" ? stage.session : undefined;
  return (
    <FluentProvider theme={dark ? DARK : LIGHT}>
      <header className={styles.bar}>
        <img src="assets/icon.svg" alt="" width={26} height={26} />
        <h1 className={styles.brand}>
          <span className="wide-only">Reeve</span>
        </h1>
        {"campaign" in stage && <CampaignMenu campaign={stage.campaign} session={session} picker={picker} />}
        {session && <SaveStatus session={session} />}
        {session && (
          <Button
            className={styles.turn}
            icon={side === "pane" ? <Table20Regular /> : <PanelRight20Regular />}
            onClick={() => turnTo(side === "pane" ? "sheets" : "pane")}
          >
            {side === "pane" ? "Sheets" : "Pane"}
          </Button>
        )}
        <nav className={styles.links} aria-label="Help">
          <Link href="help/index.html" target="_blank">
            Manual
          </Link>
          <Link href="install.html" target="_blank">
            Get Reeve for Excel
          </Link>
        </nav>
      </header>
      {stage.is === "open" && <Bars {...stage} updates={updates} openBackup={() => picker.current?.click()} />}
      {stage.is === "opening" && (
        <Notice>
          <Spinner label="Opening the ledger…" />
        </Notice>
      )}
      {stage.is === "elsewhere" && <Elsewhere takeOver={stage.takeOver} />}
      {stage.is === "deleted" && (
        <Notice title="This campaign has been deleted">
          <p>It was deleted in another tab.</p>
          <Button as="a" appearance="primary" href="./">
            Open another campaign
          </Button>
        </Notice>
      )}
      {stage.is === "failed" && (
        <Notice title="Reeve could not open">
          <p>{stage.reason}</p>
          <p>Nothing stored has been changed. Check that this browser lets sites keep data, then reload the page.</p>
        </Notice>
      )}
    </FluentProvider>
  );
}
