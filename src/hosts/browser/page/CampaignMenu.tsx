import {
  Menu,
  MenuButton,
  MenuDivider,
  MenuItem,
  MenuItemLink,
  MenuItemRadio,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from "@fluentui/react-components";
import {
  Add20Regular,
  ArrowDownload20Regular,
  Delete20Regular,
  FolderOpen20Regular,
  Rename20Regular,
  Save20Regular,
} from "@fluentui/react-icons";
import { type ReactElement, type RefObject, useEffect, useState } from "react";
import { addCampaign, type CampaignEntry, listCampaigns, updateCampaign } from "../storage/campaigns";
import { OpenFile } from "./OpenFile";
import { NameQuestion, Question } from "./Question";
import { SaveCopy } from "./SaveCopy";
import { CAN_KEEP_FILE, chooseFile, deleteOpenCampaign, type Session, switchTo } from "./session";
import { useWatched } from "./useWatched";

function FileItem({ session }: { session: Session }): ReactElement {
  const file = useWatched(session.file);
  return (
    <MenuItem
      icon={<Save20Regular />}
      onClick={() => void (file.is === "none" ? chooseFile(session) : session.file.forget())}
    >
      {file.is === "none" ? "Keep in a file…" : `Stop updating ${file.name}`}
    </MenuItem>
  );
}

interface CampaignMenuProps {
  readonly campaign: CampaignEntry;
  /** Absent while another tab has the campaign, which then cannot be renamed or deleted from here. */
  readonly session?: Session;
  /** The input that asks for a file to open. */
  readonly picker: RefObject<HTMLInputElement | null>;
}

export function CampaignMenu({ campaign, session, picker }: CampaignMenuProps): ReactElement {
  const [name, setName] = useState(campaign.name);
  const [campaigns, setCampaigns] = useState<CampaignEntry[]>([]);
  const [asking, setAsking] = useState<"new" | "save" | "rename" | "delete" | File>();
  useEffect(() => void (document.title = `${name} – Reeve`), [name]);

  const refresh = async (): Promise<void> =>
    setCampaigns((await listCampaigns()).sort((a, b) => a.name.localeCompare(b.name)));
  const otherNames = campaigns.filter(({ id }) => id !== campaign.id).map((other) => other.name);
  const close = (): void => setAsking(undefined);

  return (
    <>
      <Menu checkedValues={{ campaign: [campaign.id] }} onOpenChange={() => void refresh()}>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton appearance="subtle" aria-label={`Campaign: ${name}`} style={{ minWidth: 0 }}>
            <span style={{ overflow: "hidden", textOverflow: "ellipsis" }}>{name}</span>
          </MenuButton>
        </MenuTrigger>
        <MenuPopover>
          <MenuList>
            {campaigns.map((one) => (
              <MenuItemRadio
                key={one.id}
                name="campaign"
                value={one.id}
                onClick={() => one.id !== campaign.id && void switchTo(one, session)}
              >
                {one.name}
              </MenuItemRadio>
            ))}
            <MenuDivider />
            <MenuItem icon={<Add20Regular />} onClick={() => setAsking("new")}>
              New campaign…
            </MenuItem>
            <MenuItem icon={<FolderOpen20Regular />} onClick={() => picker.current?.click()}>
              Open an .xlsx file…
            </MenuItem>
            <MenuItem icon={<ArrowDownload20Regular />} disabled={!session} onClick={() => setAsking("save")}>
              Save a copy as .xlsx…
            </MenuItem>
            {CAN_KEEP_FILE && session && <FileItem session={session} />}
            <MenuDivider />
            <MenuItem icon={<Rename20Regular />} disabled={!session} onClick={() => setAsking("rename")}>
              Rename…
            </MenuItem>
            <MenuItem icon={<Delete20Regular />} disabled={!session} onClick={() => setAsking("delete")}>
              Delete…
            </MenuItem>
            <MenuDivider />
            <MenuItemLink href="help/index.html" target="_blank">
              Manual
            </MenuItemLink>
            <MenuItemLink href="install.html" target="_blank">
              Get Reeve for Excel
            </MenuItemLink>
          </MenuList>
        </MenuPopover>
      </Menu>
      <input
        ref={picker}
        type="file"
        accept=".xlsx,.xlsm"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          void refresh().then(() => setAsking(file));
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
      {asking instanceof File && (
        <OpenFile file={asking} taken={[name, ...otherNames]} session={session} onClose={close} />
      )}
      {asking === "save" && session && <SaveCopy name={name} session={session} onClose={close} />}
      {asking === "new" && (
        <NameQuestion
          title="New campaign"
          action="Create"
          initial=""
          taken={[name, ...otherNames]}
          onClose={close}
          onName={async (typed) => switchTo(await addCampaign(typed), session)}
        />
      )}
      {asking === "rename" && (
        <NameQuestion
          title="Rename campaign"
          action="Rename"
          initial={name}
          taken={otherNames}
          onClose={close}
          onName={(typed) => updateCampaign(campaign.id, { name: typed }).then(() => setName(typed))}
        />
      )}
      {asking === "delete" && session && (
        <Question
          title={`Delete ${name}?`}
          action="Delete for good"
          onClose={close}
          onConfirm={() => deleteOpenCampaign(session)}
        >
          All its sheets and closed months will be erased from this browser. This cannot be undone.
        </Question>
      )}
    </>
  );
}
