import { Button, makeStyles, Spinner, tokens } from "@fluentui/react-components";
import { ArrowLeft20Regular } from "@fluentui/react-icons";
import { type ReactNode, Suspense, useLayoutEffect, useRef } from "react";
import { Gate } from "./Gate";
import type { Params, View } from "../context/feature";
import { Boundary } from "../kit/Boundary";
import { usePane } from "../context/pane";

const useStyles = makeStyles({
  screen: {
    outlineStyle: "none",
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
  title: { margin: 0, fontSize: tokens.fontSizeBase400, fontWeight: tokens.fontWeightSemibold },
});

export interface Visit {
  readonly view: View;
  readonly params: Params;
  /** The view that the pane opens on, which must leave the keyboard with the sheet. */
  readonly isFirst?: boolean;
}

/** How far each visit was scrolled, for coming back to it. */
const scrolled = new WeakMap<Params, number>();

/** The frame of one view: its title, its way back, and what stands in for it while it loads or fails. */
export function Screen({ view, params, isFirst }: Visit): ReactNode {
  const styles = useStyles();
  const { back } = usePane();
  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    screen.current?.scrollTo(0, scrolled.get(params) ?? 0);
    // The button that led here is gone, so the keyboard needs somewhere to start from.
    if (!isFirst && document.activeElement === document.body) screen.current?.focus();
  }, [params, isFirst]);
  return (
    <section
      ref={screen}
      tabIndex={-1}
      className={styles.screen}
      aria-label={view.title}
      data-view={view.id}
      onScroll={({ currentTarget }) => scrolled.set(params, currentTarget.scrollTop)}
    >
      {view.place !== "tab" && (
        <div className={styles.heading}>
          <Button appearance="subtle" icon={<ArrowLeft20Regular />} aria-label="Back" onClick={back} />
          <h2 className={styles.title}>{params.title ?? view.title}</h2>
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
