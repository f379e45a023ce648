import { makeStyles, tokens } from "@fluentui/react-components";
import { ChevronRight16Regular } from "@fluentui/react-icons";
import type { ReactNode } from "react";

const useStyles = makeStyles({
  list: { listStyleType: "none", margin: "0 -6px", padding: 0 },
  choice: {
    display: "flex",
    alignItems: "center",
    gap: "8px",
    width: "100%",
    padding: "6px",
    border: "none",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: "transparent",
    color: "inherit",
    font: "inherit",
    textAlign: "left",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorSubtleBackgroundHover },
    "> svg": { flexShrink: 0, color: tokens.colorNeutralForeground3 },
  },
  words: { display: "grid", flexGrow: 1, minWidth: 0 },
  about: {
    color: tokens.colorNeutralForeground3,
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
  },
  figure: { flexShrink: 0, maxWidth: "50%", textAlign: "right", fontVariantNumeric: "tabular-nums" },
});

export interface Choice {
  readonly title: string;
  readonly about?: ReactNode;
  /** Set at the right edge. */
  readonly figure?: ReactNode;
  onChoose(): void;
}

/** A list in which each row leads somewhere. */
export function Choices({ label, choices }: { label: string; choices: readonly Choice[] }): ReactNode {
  const styles = useStyles();
  return (
    <ul className={styles.list} aria-label={label}>
      {choices.map(({ title, about, figure, onChoose }, at) => (
        <li key={at}>
          <button type="button" className={styles.choice} onClick={onChoose}>
            <span className={styles.words}>
              <span>{title}</span> {about && <span className={styles.about}>{about}</span>}
            </span>{" "}
            {figure !== undefined && <span className={styles.figure}>{figure}</span>}
            <ChevronRight16Regular />
          </button>
        </li>
      ))}
    </ul>
  );
}
