import { type Field, field } from "../../campaign/cells/fields";
import { TIERS } from "../../rules/silver/tiers";

/** Arguments that several of Silver's functions take. */
export const tier = field.name(TIERS, "I to IV, or 1 to 4.");

export const rating = (name: string): Field<number> => field.whole(`${name}, from 1 to 5.`, { min: 1, max: 5 });

export const governance = field.whole("The domain's Governance, from 1 to 6.", { min: 1, max: 6 });

export const rollOf = (dice: string): Field<number | undefined> =>
  field.roll(`The total on ${dice}. Leave it out for the average.`);

export const headCount = (help: string): Field<number> => field.whole(help, { max: 1e9 });
