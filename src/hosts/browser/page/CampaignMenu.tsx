import {
  Menu,
  MenuButton,
  MenuDivider,
  MenuItem,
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
} from "@fluentui/react-icons";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { addCampaign, type CampaignEntry, listCampaigns, updateCampaign } from "../storage/campaigns";
import { OpenFile } from "./OpenFile";
import { NameQuestion, Question } from "./Question";
import { SaveCopy } from "./SaveCopy";
import { deleteOpenCampaign, type Session, switchTo } from "./session";

/** @param session Absent while another tab has the campaign, which then cannot be renamed or deleted from here. */
export function CampaignMenu({ campaign, session }: { campaign: CampaignEntry; session?: Session }): ReactElement {
  const [name, setName] = useState(campaign.name);
  const [campaigns, setCampaigns] = useState<CampaignEntry[]>([]);
  const [asking, setAsking] = useState<"new" | "save" | "rename" | "delete" | File>();
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void (document.title = `${name} – Reeve`), [name]);

  const refresh = async (): Promise<void> =>
    setCampaigns((await listCampaigns()).sort((a, b) => a.name.localeCompare(b.name)));
  const otherNames = campaigns.filter(({ id }) => id !== campaign.id).map((other) => other.name);
  const close = (): void => setAsking(undefined);

  return (
    <>
      <Menu checkedValues={{ campaign: [campaign.id] }} onOpenChange={() => void refresh()}>
        <MenuTrigger disableButtonEnhancement>
          <MenuButton appearance="subtle" aria-label={`Campaign: ${name}`}>
            {name}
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
            <MenuDivider />
            <MenuItem icon={<Rename20Regular />} disabled={!session} onClick={() => setAsking("rename")}>
              Rename…
            </MenuItem>
            <MenuItem icon={<Delete20Regular />} disabled={!session} onClick={() => setAsking("delete")}>
              Delete…
            </MenuItem>
          </MenuList>
        </MenuPopover>
      </Menu>
      <input
        ref={picker}
        type="file"
        accept=".xlsx,.xlsm"
        hidden
        onChange={({ target }) => {
          setAsking(target.files?.[0]);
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
          onName={(typed) => updateCampaign(campaign, { name: typed }).then(() => setName(typed))}
        />
      )}
      {asking === "delete" && session && (
        <Question
          title={`Delete ${name}?`}
          action="Delete for good"
          onClose={close}
          onConfirm={() => deleteOpenCampaign(campaign, session)}
        >
          All its sheets and closed months will be erased from this browser. This cannot be undone.
        </Question>
      )}
    </>
  );
}
