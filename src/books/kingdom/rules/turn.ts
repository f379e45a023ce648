import type { HouseRules } from "../../../core/house-rules";
import { sum } from "../../../core/rounding";
import { showSigned } from "../../../core/words";
import { type Check, type CheckResult, factions, modifiersOf, resultOf, showResult } from "./checks";
import type { Scores } from "./scores";

/** How a domain stands as its checks begin. */
export interface Court {
  readonly scores: Scores;
  readonly unrest: number;
  readonly leadership: Readonly<Record<Check, number>>;
  /** The check that a shaken realm rolls at disadvantage. The book lets someone choose, so the GM does. */
  readonly hampered: "accounting" | "loyalty";
}

/** The face of a check's first or second d20, if it has been rolled. */
export type Faces = (check: Check, die: 1 | 2) => number | undefined;

export interface CheckMade {
  readonly check: Check;
  /** Why it takes the lower of two dice, if it does. Two reasons make it no worse. */
  readonly disadvantage?: string;
  /** "+3 leadership, +1 Loyalty". */
  readonly modifiers: string;
  /** Absent until its dice are rolled, and until then it has no effect. */
  readonly result?: CheckResult;
  /** "13 + 3 = 16. Calmer: unrest falls to 1". */
  readonly working: string;
}

export interface Checks extends Readonly<Record<Check, CheckMade>> {
  /** After all three. */
  readonly unrest: number;
}

/** A turn's three checks in order, each feeding the next. */
export function makeChecks(court: Court, faces: Faces, rules: HouseRules): Checks {
  let { unrest } = court;
  function make(check: Check, disadvantage: string | undefined): CheckMade {
    const named = [
      ["leadership", court.leadership[check]] as const,
      ...modifiersOf(check, court.scores, unrest, rules),
    ];
    const added = named.filter(([, modifier]) => modifier !== 0);
    const modifiers = added.map(([name, modifier]) => `${showSigned(modifier)} ${name}`).join(", ");
    const dice = disadvantage ? [faces(check, 1), faces(check, 2)] : [faces(check, 1)];
    if (!dice.every((face) => face !== undefined)) return { check, disadvantage, modifiers, working: "Not rolled" };

    const face = Math.min(...dice);
    const total = face + sum(added, ([, modifier]) => modifier);
    const result = resultOf(check, total, unrest, rules);
    const shown = disadvantage ? `${face} (lower of ${dice.join(" and ")})` : `${face}`;
    const terms = added.map(([, modifier]) => ` ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)}`).join("");
    const working = `${shown}${terms && `${terms} = ${total}`}. ${showResult(result, unrest)}`;
    unrest = result.unrest;
    return { check, disadvantage, modifiers, result, working };
  }

  const stability = make("stability", undefined);
  const shaken = (check: Check): string | undefined =>
    stability.result?.hampers && court.hampered === check ? "the realm is shaken" : undefined;
  const accounting = make("accounting", shaken("accounting"));
  const divided = factions(court.scores.loyalty, court.scores.controlDC).disadvantage;
  const loyalty = make("loyalty", divided ? "Loyalty is below the control DC" : shaken("loyalty"));
  return { stability, accounting, loyalty, unrest };
}
