import { RuleError } from "../../core/errors";
import { cleaned } from "../../core/names";
import { showNumber } from "../../core/words";

export interface SentOrder {
  /** The action's name. */
  readonly name: string;
  /** By the labels of its questions. */
  readonly answers: Readonly<Record<string, string>>;
}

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
 * The message as text. Its frame is ASCII, with no mark that a chat takes for formatting. Its last line has a checksum
 * of the words and figures alone, since chats join lines, eat asterisks and respell emoji.
 * The players' page carries this function's source, so it may use nothing from outside itself.
 */
export function writeMessage({ campaign, domain, month, player, orders }: OrderMessage): string {
  const rows = [
    ["Reeve orders", domain, month, ...(player.trim() ? [`from ${player}`] : [])],
    ...orders.map(({ name, answers }) => [
      name.charAt(0).toUpperCase() + name.slice(1),
      ...Object.entries(answers).flatMap(([label, text]) => (text.trim() ? `${label}: ${text}` : [])),
    ]),
  ];
  const lines = rows.map((parts, at) => {
    const kept = parts.map((text) =>
      text
        .replace(/\s+/g, " ")
        .trim()
        .replaceAll("|", "¦")
        .replace(/(Order \d+):/g, "$1∶"),
    );
    return (at > 0 ? `Order ${at}: ` : "") + kept.join(" | ");
  });
  const gist = [campaign, ...rows.flat()]
    .map((text) => text.normalize("NFC").replace(/:(?!\d+:)[\w+-]{1,60}:/g, ""))
    .map((text) => text.replace(/[^\p{L}\p{N}.,-]|[.,-](?!\d)/gu, "").toLowerCase())
    .join("|");
  const check = [...gist].reduce(
    (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619),
    2166136261,
  );
  return [...lines, `End of orders ${campaign}-${(check >>> 0).toString(16).padStart(8, "0")}`].join("\n");
}

export const LONGEST_PASTE = 100_000;

const START = /Reeve\s+orders\s*\|/;
const ORDER = /Order \d+:/;
const END = /End\s+of\s+orders\s+([\da-f]{8})\s*\p{Pd}\s*([\da-f]{8})/u;

const restored = (text: string): string => text.trim().replaceAll("¦", "|").replaceAll("∶", ":");

/** Text without what a chat adds to it: quoting, marks of direction, and Markdown's escapes. */
function undressed(pasted: string): string {
  const text = pasted
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, "")
    .replace(/^[ \t]*(>[ \t]*)+/gm, "");
  return /Reeve\s+orders\s*\\\|/.test(text) ? text.replace(/\\([^\p{L}\p{N}\s])/gu, "$1") : text;
}

/** Some chats put a name and a time before every line, or between the halves of a long message. */
function ownLines(text: string): string {
  const [first = "", ...rest] = text.split(/[\r\n]+/);
  return [first, ...rest.flatMap((line) => /(Order\s\d+:|End\sof\sorders).*/.exec(line)?.[0] ?? [])].join("\n");
}

/** The message, if the text gives one that agrees with its checksum. */
function intact(text: string): OrderMessage | undefined {
  const end = END.exec(text);
  if (!end) return undefined;
  const [[domain = "", month = "", from = ""] = [], ...rows] = cleaned(text.slice(0, end.index))
    .split(ORDER)
    .map((row) => row.split("|").map(restored));
  const orders = rows.map(([name = "", ...parts]) => {
    const answers = parts.map((part) => [part.slice(0, part.indexOf(":")), part.slice(part.indexOf(":") + 1).trim()]);
    return { name, answers: Object.fromEntries(answers) as SentOrder["answers"] };
  });
  const message = { campaign: end[1] ?? "", domain, month, player: from.replace(/^from /, ""), orders };
  return writeMessage(message).endsWith(`-${end[2]}`) ? message : undefined;
}

function readMessage(text: string): OrderMessage | RuleError {
  const message = intact(text) ?? intact(ownLines(text));
  if (message) return message;
  const player = /^[^|]*\|[^|]*\|\s*from (.{1,60}?)\s*(Order \d|$)/m.exec(text.slice(0, 500))?.[1];
  const which = player ? `The message from ${restored(player)}` : "A message";
  return new RuleError(
    END.test(text)
      ? `${which} has been changed since it was copied from the players' page. Ask for it to be copied and sent again.`
      : `${which} is cut short. Copy all of it, to the end of the line that begins "End of orders".`,
  );
}

/** Each message in a stretch of chat, or why it cannot be read. Whatever else was said is passed over. */
export function readMessages(pasted: string): (OrderMessage | RuleError)[] {
  if (pasted.length > LONGEST_PASTE)
    return [new RuleError(`That is over ${showNumber(LONGEST_PASTE)} characters. Paste only the orders.`)];
  const [before = "", ...messages] = undressed(pasted).split(START);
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
