import { makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { ChevronDown16Regular, ChevronRight16Regular } from "@fluentui/react-icons";
import { type MouseEvent, type ReactNode, useId, useState } from "react";
import { usePane } from "../context/pane";

const useStyles = makeStyles({
  stack: { display: "flex", flexDirection: "column", gap: "8px", minWidth: 0 },
  row: { display: "flex", alignItems: "center", flexWrap: "wrap", gap: "6px", ":empty": { display: "none" } },
  title: {
    margin: 0,
    fontSize: tokens.fontSizeBase500,
    lineHeight: tokens.lineHeightBase500,
    fontWeight: tokens.fontWeightSemibold,
  },
  spread: { justifyContent: "space-between", flexWrap: "nowrap", "> button": { flexShrink: 0 } },
  heading: { margin: 0, fontSize: tokens.fontSizeBase300, fontWeight: tokens.fontWeightSemibold },
  hint: {
    margin: 0,
    color: tokens.colorNeutralForeground3,
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
  },
  indent: { paddingLeft: "14px" },
  panel: {
    padding: "10px",
    borderRadius: tokens.borderRadiusMedium,
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    backgroundColor: tokens.colorNeutralBackground2,
  },
  empty: { alignItems: "center", textAlign: "center", padding: "20px 12px" },
  footer: {
    position: "sticky",
    bottom: 0,
    zIndex: 1,
    margin: "auto -12px 0",
    padding: "10px 12px",
    backgroundColor: tokens.colorNeutralBackground1,
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    "> :first-child": { flexGrow: 1 },
  },
  toggle: {
    display: "flex",
    alignItems: "center",
    gap: "4px",
    flexGrow: 1,
    minHeight: "24px",
    padding: 0,
    border: "none",
    background: "none",
    color: "inherit",
    font: "inherit",
    fontWeight: tokens.fontWeightSemibold,
    textAlign: "left",
    cursor: "pointer",
    "> svg": { flexShrink: 0 },
  },
  note: { color: tokens.colorNeutralForeground3, fontWeight: tokens.fontWeightRegular, flexShrink: 0 },
});

interface Parent {
  readonly children?: ReactNode;
}

export function Stack({ children }: Parent): ReactNode {
  return <div className={useStyles().stack}>{children}</div>;
}

export function Indent({ children }: Parent): ReactNode {
  const styles = useStyles();
  return <div className={mergeClasses(styles.stack, styles.indent)}>{children}</div>;
}

/** A box around things that belong together. */
export function Panel({ children }: Parent): ReactNode {
  const styles = useStyles();
  return <div className={mergeClasses(styles.stack, styles.panel)}>{children}</div>;
}

/** Buttons or words side by side. `spread` pushes the last to the right edge. */
export function Row({ children, spread }: Parent & { spread?: boolean }): ReactNode {
  const styles = useStyles();
  return <div className={mergeClasses(styles.row, spread && styles.spread)}>{children}</div>;
}

/** Small, quiet text. */
export function Hint({ children }: Parent): ReactNode {
  return <p className={useStyles().hint}>{children}</p>;
}

/** What a view is about, over a line of small type. */
export function Heading({ title, children }: Parent & { title: string }): ReactNode {
  return (
    <div>
      <h2 className={useStyles().title}>{title}</h2>
      <Hint>{children}</Hint>
    </div>
  );
}

/** A titled part of a view. `action` is a small button beside the title. */
export function Section({ title, action, children }: Parent & { title: string; action?: ReactNode }): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.stack} role="group" aria-label={title}>
      <Row spread>
        <h3 className={styles.heading}>{title}</h3>
        {action}
      </Row>
      {children}
    </div>
  );
}

interface DisclosureProps extends Parent {
  /** With one, it stays open or shut when the GM leaves the view and comes back. */
  readonly id?: string;
  readonly title: string;
  /** A count or a word beside the title. */
  readonly note?: ReactNode;
  readonly action?: ReactNode;
  readonly startOpen?: boolean;
  /** Opens it, as when something inside needs attention. */
  readonly mustOpen?: boolean;
}

/** A section that folds away. What it holds is drawn only while it is open. */
export function Disclosure({
  id,
  title,
  note,
  action,
  startOpen = false,
  mustOpen,
  children,
}: DisclosureProps): ReactNode {
  const styles = useStyles();
  const { memory } = usePane();
  const [open, setOpen] = useState(Boolean(memory.get(`open ${id}`) ?? startOpen));
  if (mustOpen && !open) setOpen(true);
  const label = useId();
  const toggle = (): void => {
    if (id) memory.set(`open ${id}`, !open);
    setOpen(!open);
  };
  return (
    <div className={styles.stack} role="group" aria-labelledby={label}>
      <Row spread>
        <button type="button" className={styles.toggle} aria-expanded={open} onClick={toggle}>
          {open ? <ChevronDown16Regular /> : <ChevronRight16Regular />}
          <span id={label}>{title}</span> <span className={styles.note}>{note}</span>
        </button>
        {action}
      </Row>
      {open && children}
    </div>
  );
}

/** Stands where there is nothing yet, and says what to do about it. */
export function EmptyState({ title, action, children }: Parent & { title: string; action?: ReactNode }): ReactNode {
  const styles = useStyles();
  return (
    <div className={mergeClasses(styles.stack, styles.empty)}>
      <h3 className={styles.heading}>{title}</h3>
      <Hint>{children}</Hint>
      {action}
    </div>
  );
}

/** Holds a view's next action at the foot of the pane. Make it the view's last child, with the main button first. */
export function Footer({ children }: Parent): ReactNode {
  const styles = useStyles();
  /** The main button never goes on past a die that was mistyped. */
  function mindDice(event: MouseEvent<HTMLElement>): void {
    const die = event.currentTarget
      .closest("[data-view]")
      ?.querySelector<HTMLElement>("[data-unsaved][aria-invalid=true]");
    if (!die || !event.currentTarget.firstElementChild?.contains(event.target as Node)) return;
    event.preventDefault();
    event.stopPropagation();
    die.focus();
  }
  return (
    <div className={mergeClasses(styles.row, styles.footer)} data-footer onClickCapture={mindDice}>
      {children}
    </div>
  );
}
