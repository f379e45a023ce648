import type { ReactNode } from "react";
import type { Money } from "../../core/money";
import { keyOf } from "../../core/names";
import { showMoney } from "../../core/words";

export const figure = (amount: Money, coin?: string): string =>
  (amount < 0 ? "−" : "") + showMoney(Math.abs(amount), coin);

export const signed = (amount: Money, coin?: string): string => (amount > 0 ? "+" : "") + figure(amount, coin);

interface FoldProps {
  readonly title: string;
  readonly aside?: string;
  readonly open?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Opens with no script, since a phone's preview of a file may run none. */
export const Fold = ({ title, aside, children, ...rest }: FoldProps): ReactNode => (
  <details {...rest}>
    <summary className={aside ? undefined : "bare"}>
      <span>{title}</span>
      {aside && <span className="figure">{aside}</span>}
    </summary>
    {children}
  </details>
);

export interface Item {
  readonly name: string;
  readonly about?: readonly (string | false | undefined)[];
  readonly figure?: string;
  /** How far along it is, from 0 to 1. */
  readonly done?: number;
}

const MOST_LISTED = 500;

/** "Archers" needs no "archer" below it. */
function wordsFor({ name, about = [] }: Item): string {
  const isNews = (words: string): boolean => ![keyOf(words), `${keyOf(words)}s`].includes(keyOf(name));
  return about.filter((words) => words && isNews(words)).join(" · ");
}

/** Named things, each with a few words and a figure. */
export const Items = ({ items }: { items: readonly Item[] }): ReactNode => (
  <ul className="items">
    {items.slice(0, MOST_LISTED).map((item, at) => (
      <li key={at}>
        <div>
          {item.name}
          {wordsFor(item) && <small>{wordsFor(item)}</small>}
          {item.done !== undefined && <progress value={item.done.toFixed(3)} aria-label={item.name} />}
        </div>
        {item.figure && <span className="figure">{item.figure}</span>}
      </li>
    ))}
    {items.length > MOST_LISTED && <li>And {items.length - MOST_LISTED} more.</li>}
  </ul>
);
