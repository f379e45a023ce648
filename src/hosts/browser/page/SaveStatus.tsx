import {
  Button,
  makeStyles,
  MessageBar,
  MessageBarActions,
  MessageBarBody,
  MessageBarTitle,
  Popover,
  PopoverSurface,
  PopoverTrigger,
  tokens,
} from "@fluentui/react-components";
import { ArrowSync16Regular, CheckmarkCircle16Regular, ErrorCircle16Filled } from "@fluentui/react-icons";
import { type ReactElement, useSyncExternalStore } from "react";
import type { Autosave, SaveState } from "../storage/autosave";

const LOOKS = {
  saved: { label: "Saved in this browser", icon: <CheckmarkCircle16Regular /> },
  saving: { label: "Saving…", icon: <ArrowSync16Regular /> },
  failed: { label: "Not saved", icon: <ErrorCircle16Filled color={tokens.colorStatusDangerForeground1} /> },
};

const useStyles = makeStyles({ about: { maxWidth: "340px", "& p": { margin: "0 0 8px" } } });

const useSaveState = (autosave: Autosave): SaveState => useSyncExternalStore(autosave.subscribe, () => autosave.state);

export function SaveStatus({ autosave }: { autosave: Autosave }): ReactElement {
  const { label, icon } = LOOKS[useSaveState(autosave).is];
  return (
    <Popover withArrow>
      <PopoverTrigger disableButtonEnhancement>
        <Button appearance="subtle" size="small" icon={icon}>
          {label}
        </Button>
      </PopoverTrigger>
      <PopoverSurface className={useStyles().about} aria-label="Where campaigns are kept">
        <p>
          Every change is saved as you make it, but only{" "}
          <strong>in this browser, for the address {location.host}</strong>. Nothing is sent anywhere.
        </p>
        <p>
          Another browser, computer or address will not show your campaigns. Clearing this site's data erases them, as
          does closing a private window. To keep a campaign safe or move it, choose <strong>Save a copy</strong> under
          its name.
        </p>
      </PopoverSurface>
    </Popover>
  );
}

export function SaveFailure({ autosave }: { autosave: Autosave }): ReactElement | null {
  const state = useSaveState(autosave);
  if (state.is !== "failed") return null;
  return (
    <MessageBar intent="error" shape="square" role="alert">
      <MessageBarBody>
        <MessageBarTitle>Your latest changes are not saved.</MessageBarTitle> Keep this tab open, or save a copy from
        the campaign's menu. {state.reason}
      </MessageBarBody>
      <MessageBarActions>
        <Button size="small" onClick={() => void autosave.flush()}>
          Try again
        </Button>
      </MessageBarActions>
    </MessageBar>
  );
}
