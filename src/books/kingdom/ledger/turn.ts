import { sum } from "../../../core/rounding";
import { capitalised } from "../../../core/words";
import { type Check, CHECK_DIE } from "../rules/checks";
import type { Edicts } from "../rules/edicts";
import { type Scores, scoresOf } from "../rules/scores";
import { type Checks, makeChecks } from "../rules/turn";
import { isHeld, landsOf, type Parcel } from "./lands";
import type { KingdomBudget } from "./columns";
import { remembered } from "../../../core/remembered";

/** A domain's open turn, for its budget and for the pane's four phases. */
export interface Turn {
  readonly lands: readonly Parcel[];
  readonly edicts: Edicts;
  readonly scores: Scores;
  /** What the last turn left. */
  readonly opening: { readonly unrest: number; readonly rebate: number };
  readonly checks: Checks;
  /** After the checks and the turn's events. */
  readonly unrest: number;
}

export const checkName = (check: Check): string => `${capitalised(check)} check`;

/** The name of a die in Rolls. */
export const rollName = (check: Check, die: 1 | 2): string => checkName(check) + (die === 2 ? ", second die" : "");

function readTurn(budget: KingdomBudget): Turn {
  const { domain, rules } = budget;
  const { facts, opening } = domain;
  const lands = landsOf(domain);
  const edicts = { holidays: facts.Holidays, publicity: facts.Publicity, taxation: facts.Taxation };
  const scores = scoresOf(lands.filter(isHeld), edicts, rules);
  const leadership = {
    stability: facts.Leadership + facts["Stability bonus"],
    accounting: facts.Leadership + facts["Accounting bonus"],
    loyalty: facts.Leadership + facts["Loyalty bonus"],
  };
  const court = { scores, unrest: opening.unrest, leadership, hampered: facts["Disadvantage on"] };
  const checks = makeChecks(court, (check, die) => budget.roll(rollName(check, die), CHECK_DIE(rules)), rules);
  const stirred = sum(budget.events, (event) => (event.Month === budget.month ? event.Unrest : 0));
  return { lands, edicts, scores, opening, checks, unrest: Math.max(0, checks.unrest + stirred) };
}

export const turnOf = remembered(readTurn);
