import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import sirv from "sirv";

const REFUSALS: Readonly<Record<string, (port: number) => string>> = {
  EADDRINUSE: (port) =>
    `Port ${port} is in use. If Reeve is already running, open http://localhost:${port}/. ` +
    "If not, choose another with --port: campaigns saved at one port do not show at another.",
  EACCES: (port) => `This account may not use port ${port}. Choose one above 1023 with --port.`,
};

/** Serves a built site to this computer alone. */
export async function serve(folder: string, port: number): Promise<Server> {
  if (!existsSync(path.join(folder, "index.html"))) {
    throw new Error(`There is no built site in ${folder}. In a checkout, run npm run build.`);
  }
  // `dev` looks for each file when it is asked for, so that a new build shows without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const refusal = REFUSALS[(error as NodeJS.ErrnoException).code ?? ""];
    throw refusal ? new Error(refusal(port)) : error;
  }
  return server;
}

export const addressOf = (server: Server): string => `http://localhost:${(server.address() as AddressInfo).port}/`;
