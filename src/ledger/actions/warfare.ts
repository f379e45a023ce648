import type { Field } from "../../core/fields";
import type { HouseRules } from "../../core/house-rules";
import type { Action, Scene } from "../campaign/action";
import { plundering } from "./plunder";
import { callingToArms, DECLARE_WAR, endingWar } from "./war";
import { PAY_RANSOM, PAY_SCUTAGE, TAKE_RANSOM, TAKE_SCUTAGE } from "./war-payments";

/** What a book makes of war, where it has a rule. */
interface WarTerms {
  /** The share of their troops that vassals bring at most. Absent: all. */
  mostCalled?(rules: HouseRules): number;
  /** The question of what plundering its own land costs a domain. */
  plunderCheck?(scene: Scene): Field<number>;
  /** Its column of Domains that puts a domain at war with no dates. */
  readonly flag?: string;
  /** Its own actions for an army in the field. */
  readonly inTheField?: readonly Action[];
}

/** The actions of war, in the order in which one calls for them. */
export const warActions = ({ mostCalled = () => 1, plunderCheck, flag, inTheField = [] }: WarTerms = {}): Action[] => [
  ...[DECLARE_WAR, callingToArms(mostCalled), TAKE_SCUTAGE, PAY_SCUTAGE],
  ...inTheField,
  ...[plundering(plunderCheck), TAKE_RANSOM, PAY_RANSOM, endingWar(flag)],
];
