import { Button, makeStyles, Spinner, tokens } from "@fluentui/react-components";
import { ArrowLeft20Regular } from "@fluentui/react-icons";
import { type ReactNode, Suspense, useEffect, useRef } from "react";
import { Gate } from "../campaign/Gate";
import type { Params, View } from "../feature";
import { Boundary } from "./Boundary";
import { usePane } from "./pane";

const useStyles = makeStyles({
  screen: {
    flexGrow: 1,
    minHeight: 0,
    overflowY: "auto",
    display: "flex",
    flexDirection: "column",
    gap: "14px",
    padding: "12px 12px 0",
    scrollPaddingBottom: "64px",
    overflowWrap: "anywhere",
    "> *": { flexShrink: 0 },
    "> :last-child:not([data-footer])": { marginBottom: "16px" },
  },
  heading: { display: "flex", alignItems: "center", gap: "4px", margin: "-4px 0 -4px -6px" },
  title: { margin: 0, fontSize: tokens.fontSizeBase400, fontWeight: tokens.fontWeightSemibold, outlineStyle: "none" },
});

/** The frame of one view: its title, its way back, and what stands in for it while it loads or fails. */
export function Screen({ view, params }: { view: View; params: Params }): ReactNode {
  const styles = useStyles();
  const { back } = usePane();
  const title = useRef<HTMLHeadingElement>(null);
  // The button that opened this view is gone, so the keyboard needs somewhere to start from.
  useEffect(() => title.current?.focus(), []);
  return (
    <section className={styles.screen} aria-label={view.title} data-view={view.id}>
      {view.place !== "tab" && (
        <div className={styles.heading}>
          <Button appearance="subtle" icon={<ArrowLeft20Regular />} aria-label="Back" onClick={back} />
          <h2 ref={title} tabIndex={-1} className={styles.title}>
            {params.title ?? view.title}
          </h2>
        </div>
      )}
      <Boundary>
        <Suspense fallback={<Spinner size="small" delay={200} label="Loading" />}>
          <Gate view={view}>
            <view.component params={params} />
          </Gate>
        </Suspense>
      </Boundary>
    </section>
  );
}
