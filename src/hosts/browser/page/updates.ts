import { Watched } from "../storage/watched";

/** Blocked: another tab still runs the old version. */
export type UpdateState = "none" | "ready" | "blocked";

/** Keeps one whole version of Reeve in the browser, and tells when a newer one is stored beside it. */
export class Updates extends Watched<UpdateState> {
  private registration: ServiceWorkerRegistration | undefined;

  constructor() {
    super("none");
  }

  async start(): Promise<void> {
    // Offline this fails, and the worker that is already there carries on.
    void navigator.serviceWorker.register("worker.js").catch(() => undefined);
    const registration = (this.registration = await navigator.serviceWorker.ready);
    const look = (): void => {
      if (registration.waiting && this.state === "none") this.become("ready");
      registration.installing?.addEventListener("statechange", look, { once: true });
    };
    registration.addEventListener("updatefound", look);
    look();
    // An installed app may go for weeks without a reload.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) void registration.update().catch(() => undefined);
    });
  }

  /** Reloads into the new version. Store the campaign first. */
  take(): void {
    const waiting = this.registration?.waiting;
    if (!waiting) return location.reload();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: agreed }) => agreed || this.become("blocked");
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage("take over", [port2]);
  }

  dismiss(): void {
    this.become("none");
  }
}
