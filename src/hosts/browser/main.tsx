import { createRoot } from "react-dom/client";
import { mountPane } from "../../taskpane/mount";
import { Chrome, type Stage } from "./page/Chrome";
import { chooseCampaign, openSession, saveNow, type Session } from "./page/session";
import type { CampaignEntry } from "./storage/campaigns";
import { CampaignLock } from "./storage/lock";
import "./page/page.css";

declare global {
  interface Window {
    /** The open campaign, for scripts in the console and for tests. */
    reeve?: Session;
  }
}

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const darkness = matchMedia("(prefers-color-scheme: dark)");
const chrome = createRoot(element("chrome"));
let stage: Stage = { is: "opening" };

function show(next: Stage): void {
  stage = next;
  document.body.dataset.stage = stage.is;
  // Not while opening: a grid that takes the focus while inert never hears the keyboard.
  element("workbook").inert = stage.is === "elsewhere" || stage.is === "failed";
  chrome.render(<Chrome stage={stage} dark={darkness.matches} />);
}

const showFailure = (error: unknown): void =>
  show({ is: "failed", reason: error instanceof Error ? error.message : String(error) });

async function open(campaign: CampaignEntry): Promise<void> {
  show({ is: "opening" });
  const session = await openSession(campaign, element("grid"), darkness.matches);
  const pane = mountPane(element("pane"), { workbook: session.workbook, dark: darkness.matches });
  darkness.addEventListener("change", () => {
    pane.setDark(darkness.matches);
    session.api.toggleDarkMode(darkness.matches);
  });
  for (const id of ["pane", "chrome"]) element(id).addEventListener("pointerdown", () => void session.finishTyping());
  document.addEventListener("visibilitychange", () => void session.autosave.flush());
  addEventListener("beforeunload", (event) => {
    if (!session.autosave.atRisk) return;
    void session.autosave.flush();
    event.preventDefault();
  });
  window.reeve = session;
  show({ is: "open", campaign, session });
}

async function start(): Promise<void> {
  if (!isSecureContext) throw new Error("Browsers keep campaigns safely only for https:// addresses and localhost.");
  const campaign = await chooseCampaign();
  const lock = new CampaignLock(campaign.id, {
    handOver: async () => stage.is === "open" && saveNow(stage.session),
    lost() {
      void window.reeve?.autosave.stop();
      show({ is: "elsewhere", campaign, takeOver });
    },
  });
  async function takeOver(force: boolean): Promise<boolean> {
    if (!(await (force ? lock.seize() : lock.askFor()))) return false;
    // A grid that this tab drew earlier is out of date.
    if (window.reeve) location.reload();
    else await open(campaign).catch(showFailure);
    return true;
  }
  if (await lock.take()) await open(campaign);
  else show({ is: "elsewhere", campaign, takeOver });
}

darkness.addEventListener("change", () => show(stage));
start().catch(showFailure);
