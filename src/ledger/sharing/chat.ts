import type { Money } from "../../core/money";
import { cleaned } from "../../core/names";
import { sum } from "../../core/rounding";
import { counted, showMoney } from "../../core/words";
import { SECTION_TITLES, SECTIONS } from "../campaign/lines";
import type { PublicLine } from "./public-lines";

/** Discord's limit for one message. */
export const LONGEST_MESSAGE = 2000;
const LONGEST_NAME = 80;
const LONGEST_NOTE = 200;

export interface ChatMonth {
  readonly title: string;
  readonly coin: string;
  readonly opening: Money;
  readonly closing: Money;
  readonly band?: string;
  readonly lines: readonly PublicLine[];
}

/** Text that Markdown leaves as typed. A zero-width space after each @ keeps it from being a mention. */
function plain(text: string, longest = LONGEST_NAME): string {
  const letters = [...cleaned(text)];
  const short = letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join("");
  return short
    .replace(/[\\*_~`|<>[\]#]|^[-+]|:(?=\S)/g, "\\$&")
    .replace(/^(\d+)\./, "$1\\.")
    .replaceAll("@", "@\u200b");
}

const figure = (amount: Money): string => (amount < 0 ? "−" : "") + showMoney(Math.abs(amount));
const total = (lines: readonly PublicLine[]): Money => sum(lines, ({ amount = 0 }) => amount);

function bullet({ name, amount, note }: PublicLine): string {
  const detail = amount === undefined ? plain(note, LONGEST_NOTE) : figure(amount);
  return `- ${plain(name)}${detail && `: ${detail}`}`;
}

/** A section with its `most` largest lines, and the rest as one. */
function sectionText(title: string, lines: readonly PublicLine[], most: number): string[] {
  if (lines.length === 0) return [];
  const isMoney = lines[0]?.amount !== undefined;
  const kept = new Set([...lines].sort((a, b) => Math.abs(b.amount ?? 0) - Math.abs(a.amount ?? 0)).slice(0, most));
  const rest = lines.filter((line) => !kept.has(line));
  return [
    "",
    `**${title}${isMoney ? `: ${figure(total(lines))}` : ""}**`,
    ...lines.filter((line) => kept.has(line)).map(bullet),
    ...(rest.length > 0 ? [`- ${counted(rest.length, "more line")}${isMoney ? `: ${figure(total(rest))}` : ""}`] : []),
  ];
}

/** A month as one chat message. A long one loses its smallest lines to a sum, so that it still adds up. */
export function chatMessage({ title, coin, opening, closing, band, lines }: ChatMonth): string {
  for (let most = Math.min(lines.length, 100); ; most--) {
    const message = [
      `**${plain(title, 2 * LONGEST_NAME)}** (${plain(coin)})`,
      `Treasury: ${figure(opening)} → **${figure(closing)}**`,
      ...(band ? [`Confidence: ${plain(band)}`] : []),
      ...SECTIONS.flatMap((section) => {
        const own = lines.filter((line) => line.section === section);
        return sectionText(
          section === "Confidence" ? "What moved Confidence" : (SECTION_TITLES[section] ?? section),
          own,
          most,
        );
      }),
    ].join("\n");
    if (message.length <= LONGEST_MESSAGE || most === 0) return message;
  }
}
