import { type Dice, showDice } from "../../../core/dice";
import { type Field, field, optional, orNone } from "../../../core/fields";

/** The ratings that several kinds of holding, and the functions for them, share. */
export const rating = (help: string): Field<number> => field.whole(`${help}, from 1 to 5.`, { min: 1, max: 5 });

export const headCount = (help: string): Field<number> => field.whole(help, { max: 1e9 });

export const SOLDIERS = headCount("The soldiers under contract, lent or posted there.");

export const KNIGHTS = headCount("The knights under contract, owed or sworn.");

export const FEES = optional(field.money("What its hospital or its registers take each month."), 0);

export const SHARE = optional(
  orNone(field.rate("The part that the domain keeps, or none. Blank: what the book allows.")),
);

export const rolled = (dice: Dice, roll: number | undefined): string =>
  roll === undefined ? `${showDice(dice)} on average` : `${roll} on ${showDice(dice)}`;
