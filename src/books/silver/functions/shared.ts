import { type Field, field } from "../../../core/fields";

export { headCount, rating } from "../../dominion/holdings/ratings";
export { TIER as tier } from "../rules/tiers";

export const governance = field.whole("The domain's Governance, from 1 to 6.", { min: 1, max: 6 });

export const rollOf = (dice: string): Field<number | undefined> =>
  field.roll(`The total on ${dice}. Leave it out for the average.`);
