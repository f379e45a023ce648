import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import {
  CheckmarkCircle16Filled,
  Dismiss16Regular,
  ErrorCircle16Filled,
  Info16Filled,
  Warning16Filled,
} from "@fluentui/react-icons";
import type { ReactNode } from "react";
import type { Notice } from "../context/pane";
import { Row } from "./layout";

const useStyles = makeStyles({
  callout: {
    display: "flex",
    alignItems: "flex-start",
    gap: "8px",
    padding: "8px",
    borderRadius: tokens.borderRadiusMedium,
    border: `1px solid ${tokens.colorTransparentStroke}`,
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    overflowWrap: "anywhere",
    "> svg": { flexShrink: 0 },
  },
  body: { display: "grid", gap: "4px", flexGrow: 1, minWidth: 0 },
  dismiss: { margin: "-4px" },
  info: { backgroundColor: tokens.colorNeutralBackground3, "> svg": { color: tokens.colorNeutralForeground3 } },
  success: {
    backgroundColor: tokens.colorStatusSuccessBackground1,
    "> svg": { color: tokens.colorStatusSuccessForeground1 },
  },
  warning: {
    backgroundColor: tokens.colorStatusWarningBackground1,
    "> svg": { color: tokens.colorStatusWarningForeground3 },
  },
  error: {
    backgroundColor: tokens.colorStatusDangerBackground1,
    "> svg": { color: tokens.colorStatusDangerForeground1 },
  },
});

const ICONS = {
  info: Info16Filled,
  success: CheckmarkCircle16Filled,
  warning: Warning16Filled,
  error: ErrorCircle16Filled,
};

interface CalloutProps {
  readonly intent: Notice["intent"];
  readonly title?: string;
  readonly children?: ReactNode;
  /** Small buttons or links, below the text. */
  readonly actions?: ReactNode;
  onDismiss?(): void;
}

/** A problem, a warning or a result, set apart from the view around it. */
export function Callout({ intent, title, children, actions, onDismiss }: CalloutProps): ReactNode {
  const styles = useStyles();
  const Icon = ICONS[intent];
  return (
    <div className={mergeClasses(styles.callout, styles[intent])} data-intent={intent}>
      <Icon aria-label={intent} />
      <div className={styles.body}>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
        {actions && <Row>{actions}</Row>}
      </div>
      {onDismiss && (
        <Button
          className={styles.dismiss}
          appearance="transparent"
          size="small"
          icon={<Dismiss16Regular />}
          aria-label="Dismiss"
          onClick={onDismiss}
        />
      )}
    </div>
  );
}
