import { createRoot } from "react-dom/client";
import { mountPane } from "../../taskpane/mount";
import { Chrome, type Side, type Stage } from "./page/Chrome";
import { type Arrival, chooseCampaign, openSession, saveNow, type Session, stopSaving } from "./page/session";
import { Updates } from "./page/updates";
import { CampaignDeleted } from "./storage/campaigns";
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
const updates = new Updates();
let stage: Stage = { is: "opening" };
let side: Side = "pane";

function show(next: Stage): void {
  stage = next;
  Object.assign(document.body.dataset, { stage: stage.is, side });
  // Not while opening: a grid that takes the focus while inert never hears the keyboard.
  element("workbook").inert = stage.is !== "opening" && stage.is !== "open";
  chrome.render(<Chrome {...{ stage, updates, side, turnTo }} dark={darkness.matches} />);
}

function turnTo(next: Side): void {
  side = next;
  show(stage);
}

const showFailure = (error: unknown): void =>
  show(
    error instanceof CampaignDeleted
      ? { is: "deleted" }
      : { is: "failed", reason: error instanceof Error ? error.message : String(error) },
  );

async function open(arrival: Arrival): Promise<void> {
  show({ is: "opening" });
  const session = await openSession(arrival.campaign, element("grid"), darkness.matches);
  const host = { monthClosed: () => void session.backups.monthClosed(), showSheets: () => turnTo("sheets") };
  const pane = mountPane(element("pane"), { workbook: session.workbook, host, dark: darkness.matches });
  darkness.addEventListener("change", () => {
    pane.setDark(darkness.matches);
    session.api.toggleDarkMode(darkness.matches);
  });
  for (const id of ["pane", "chrome"]) element(id).addEventListener("pointerdown", () => void session.finishTyping());
  document.addEventListener("visibilitychange", () => void session.autosave.flush().then(() => session.file.flush()));
  addEventListener("beforeunload", (event) => {
    // The pane marks a form or a die that is typed and not yet entered.
    if (!session.autosave.atRisk && !element("pane").querySelector("[data-unsaved]")) return;
    void session.autosave.flush();
    event.preventDefault();
  });
  window.reeve = session;
  show({ is: "open", ...arrival, session });
}

async function start(): Promise<void> {
  if (!isSecureContext) throw new Error("Browsers keep campaigns safely only for https:// addresses and localhost.");
  const arrival = await chooseCampaign();
  const { campaign } = arrival;
  const lock = new CampaignLock(campaign.id, {
    handOver: async () => stage.is === "open" && saveNow(stage.session),
    lost() {
      if (window.reeve) void stopSaving(window.reeve);
      show({ is: "elsewhere", campaign, takeOver });
    },
    deleted: () => show({ is: "deleted" }),
  });
  async function takeOver(force: boolean): Promise<boolean> {
    if (!(await (force ? lock.seize() : lock.askFor()))) return false;
    // A grid that this tab drew earlier is out of date.
    if (window.reeve) location.reload();
    else await open(arrival).catch(showFailure);
    return true;
  }
  if (await lock.take()) await open(arrival);
  else show({ is: "elsewhere", campaign, takeOver });
}

darkness.addEventListener("change", () => show(stage));
// After the page has opened, so that fetching the rest of the program does not slow it.
void start()
  .catch(showFailure)
  .then(() => {
    if (process.env.NODE_ENV === "production" && "serviceWorker" in navigator) void updates.start();
  });
