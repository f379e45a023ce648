import { RuleError } from "../../core/errors";
import { cleaned } from "../../core/names";
import { showNumber } from "../../core/words";

/** One order's cells, by their headers in Orders. Order comes first. */
export type SentOrder = Readonly<Record<string, string>>;

/** A player's orders for one domain's month, as they travel through a chat. */
export interface OrderMessage {
  /** Tells the campaign from any other. */
  readonly campaign: string;
  readonly domain: string;
  readonly month: string;
  readonly player: string;
  readonly orders: readonly SentOrder[];
}

/**
 * The message as text, with no mark that a chat takes for formatting. Its last line is a checksum of the words and
 * figures alone, since chats join lines, eat asterisks and respell emoji.
 * The players' page carries this function's source, so it may use nothing from outside itself.
 */
export function writeMessage({ campaign, domain, month, player, orders }: OrderMessage): string {
  const heading = { Domain: domain, Month: month, Player: player };
  const rows = [heading, ...orders].map((row) => Object.entries(row).filter(([, text]) => text.trim()));
  const lines = rows.map((cells, at) => {
    const shown = cells.map(([header, text]) => {
      const kept = text.replace(/\s+/g, " ").trim().replaceAll("|", "¦").replaceAll("▸", "▹");
      return header === "Order" ? `▸ ${kept}` : `${header}: ${kept}`;
    });
    return [...(at === 0 ? ["Reeve orders"] : []), ...shown].join(" | ");
  });
  const gist = [campaign, ...rows.flat(2)]
    .map((text) => text.replace(/:[a-z_]+:/g, "").replace(/[^\p{L}\p{N}.,-]|[.,-](?!\d)/gu, ""))
    .join("|");
  const check = [...gist].reduce(
    (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619),
    2166136261,
  );
  return [...lines, `▸ End ${campaign}-${(check >>> 0).toString(16).padStart(8, "0")}`].join("\n");
}

export const LONGEST_PASTE = 100_000;

const START = /Reeve orders ?\| ?(?=Domain:)/;
const END = /▸ ?End ([\da-f]{8})-([\da-f]{8})/;
const AGAIN = "Ask the player to send it again.";

const restored = (text: string): string => text.trim().replaceAll("¦", "|").replaceAll("▹", "▸");

const cellsIn = (parts: readonly string[]): Record<string, string> =>
  Object.fromEntries(
    parts.map((part) => [part.slice(0, part.indexOf(":")).trim(), restored(part.slice(part.indexOf(":") + 1))]),
  );

function readMessage(text: string): OrderMessage | RuleError {
  const end = END.exec(text);
  if (!end) return new RuleError(`A message has lost its last line, which begins "▸ End". Copy all of it.`);
  const [heading = [], ...rows] = text
    .slice(0, end.index)
    .split("▸")
    .map((row) => row.split("|"));
  const { Domain: domain = "", Month: month = "", Player: player = "" } = cellsIn(heading);
  const orders = rows.map(([order = "", ...rest]) => ({ Order: restored(order), ...cellsIn(rest) }));
  const message = { campaign: end[1] ?? "", domain, month, player, orders };
  return writeMessage(message).endsWith(`-${end[2]}`)
    ? message
    : new RuleError(`A message has been changed since it was copied from the players' page. ${AGAIN}`);
}

/** Each message in a stretch of chat, or why it cannot be read. Whatever else was said is passed over. */
export function readMessages(pasted: string): (OrderMessage | RuleError)[] {
  if (pasted.length > LONGEST_PASTE)
    return [new RuleError(`That is over ${showNumber(LONGEST_PASTE)} characters. Paste only the orders.`)];
  const [before = "", ...messages] = cleaned(pasted.replace(/^[ \t]*(>[ \t]*)+/gm, "")).split(START);
  const headless = [before, ...messages.map((text) => text.replace(END, ""))].filter((text) => END.test(text));
  if (messages.length + headless.length === 0)
    return [new RuleError(`There are no orders in that. A message from the players' page begins "Reeve orders".`)];
  return [
    ...messages.map(readMessage),
    ...headless.map(
      () => new RuleError(`A message has lost its first line, which begins "Reeve orders". Copy all of it.`),
    ),
  ];
}
