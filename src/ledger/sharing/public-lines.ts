import type { Money } from "../../core/money";
import { isMoneySection, SECRET, SUNDRIES } from "../campaign/lines";

/** A line as the Journal holds it. */
export interface PostedLine {
  readonly section: string;
  readonly line: string;
  readonly amount: Money;
  readonly working: string;
  readonly shownAs: string;
}

/** All that a player may know of a line. */
export interface PublicLine {
  readonly section: string;
  readonly name: string;
  /** Absent where it moves no money. */
  readonly amount?: Money;
  /** The text of a note. Other workings stay with the GM: they hold Confidence points and the effects of secrets. */
  readonly note: string;
}

/** What players see of a line, if anything. A sum is never left out, so that their totals add up. */
export function publicLine({ section, line, amount, working, shownAs }: PostedLine): PublicLine | undefined {
  const isHidden = shownAs.toLowerCase() === SECRET;
  if (isMoneySection(section)) {
    return { section, name: isHidden ? SUNDRIES : shownAs || line, amount, note: "" };
  }
  return isHidden
    ? undefined
    : { section, name: shownAs || line, note: section === "Notes" && !shownAs ? working : "" };
}
