import { makeStyles, tokens } from "@fluentui/react-components";
import type { KeyboardEvent, ReactNode } from "react";

const useStyles = makeStyles({
  tabs: { display: "flex", padding: "0 4px", borderBottom: `1px solid ${tokens.colorNeutralStroke2}` },
  tab: {
    flexGrow: 1,
    padding: "9px 4px 6px",
    border: "none",
    borderBottom: "2px solid transparent",
    backgroundColor: "transparent",
    color: tokens.colorNeutralForeground2,
    font: "inherit",
    cursor: "pointer",
    outlineOffset: "-2px",
    ":hover": { borderBottomColor: tokens.colorNeutralStroke1 },
    "&[aria-selected=true]": {
      borderBottomColor: tokens.colorCompoundBrandStroke,
      color: tokens.colorNeutralForeground1,
      fontWeight: tokens.fontWeightSemibold,
    },
  },
});

function moveFocus({ key, currentTarget, target }: KeyboardEvent<HTMLElement>): void {
  const tabs = [...currentTarget.querySelectorAll("button")];
  const at = tabs.indexOf(target as HTMLButtonElement);
  const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[key];
  if (next !== undefined) tabs.at(next)?.focus();
}

interface TabsProps<Title extends string> {
  /** For a screen reader. */
  readonly label: string;
  readonly tabs: readonly Title[];
  readonly selected?: Title;
  onSelect(title: Title): void;
}

/** Fluent's TabList adds focusable elements that are hidden from screen readers, so these are plain buttons. */
export function Tabs<Title extends string>({ label, tabs, selected, onSelect }: TabsProps<Title>): ReactNode {
  const styles = useStyles();
  return (
    <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={moveFocus}>
      {tabs.map((title) => (
        <button
          key={title}
          type="button"
          role="tab"
          className={styles.tab}
          aria-selected={title === selected}
          tabIndex={title === selected ? 0 : -1}
          onClick={() => onSelect(title)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
