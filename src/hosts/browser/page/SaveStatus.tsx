import { Button, makeStyles, Popover, PopoverSurface, PopoverTrigger, tokens } from "@fluentui/react-components";
import {
  ArrowSync16Regular,
  CheckmarkCircle16Regular,
  Edit16Regular,
  ErrorCircle16Filled,
} from "@fluentui/react-icons";
import type { ReactElement } from "react";
import type { Session } from "./session";
import { useWatched } from "./useWatched";

const LOOKS = {
  saved: { label: "Saved in this browser", icon: <CheckmarkCircle16Regular /> },
  typing: { label: "Typing…", icon: <Edit16Regular /> },
  saving: { label: "Saving…", icon: <ArrowSync16Regular /> },
  failed: { label: "Not saved", icon: <ErrorCircle16Filled color={tokens.colorStatusDangerForeground1} /> },
};

const useStyles = makeStyles({
  button: { minWidth: "32px", flexShrink: 0 },
  about: { maxWidth: "min(340px, 80vw)", overflowWrap: "anywhere", "& p": { margin: "0 0 8px" } },
});

export function SaveStatus({ session }: { session: Session }): ReactElement {
  const styles = useStyles();
  const { is } = useWatched(session.autosave);
  const { isTyping } = useWatched(session.typing);
  const file = useWatched(session.file);
  const { isAssured } = useWatched(session.backups);
  const look = LOOKS[isTyping && is !== "failed" ? "typing" : is];
  const label = look === LOOKS.saved && file.is === "current" ? `${look.label} and its file` : look.label;
  return (
    <Popover withArrow>
      <PopoverTrigger disableButtonEnhancement>
        <Button className={styles.button} appearance="subtle" size="small" icon={look.icon} aria-label={label}>
          <span className="wide-only">{label}</span>
        </Button>
      </PopoverTrigger>
      <PopoverSurface className={styles.about} aria-label="Where campaigns are kept">
        <p>
          Every change is saved as you make it, <strong>in this browser, for the address {location.host}</strong>.
          Nothing is sent anywhere.
        </p>
        <p>
          {file.is === "current" || file.is === "behind"
            ? `Reeve also keeps ${file.name} up to date. It opens in any other browser, or in Excel.`
            : isAssured
              ? "The browser has promised to keep it until you clear this site's data. To move it, choose Save a copy under its name."
              : "The browser has not promised to keep it, so closing a month also downloads a backup."}
        </p>
      </PopoverSurface>
    </Popover>
  );
}
