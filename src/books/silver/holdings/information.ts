import { counted, showNumber } from "../../../core/words";
import { CHECK_DIE } from "../rules/checks";
import {
  courierCost,
  courierUpkeep,
  EVIDENCE_LIMIT,
  HERALD_FEE,
  heraldFees,
  secrecyTarget,
} from "../rules/information";
import { TIER, TIERS } from "../rules/tiers";
import { SECRET } from "../../../ledger/campaign/lines";
import { field, optional } from "../../../core/fields";
import { setCell } from "../../../ledger/tables/changes";
import { FEES, headCount, rating, rolled } from "../../dominion/holdings/ratings";
import { fiefKind } from "../../dominion/ledger/facts";
import { BONUS } from "./bonus";

export const HERALDS_COLLEGE = fiefKind({
  name: "heralds' college",
  aliases: ["heralds"],
  about: "Heralds, who earn by the assignment, and the fees for their registers.",
  ratings: { Assignments: optional(headCount("How many they carry out in a month."), 0), Fees: FEES, ...BONUS },
  month({ Assignments, Fees }, { rules, earn }) {
    earn(
      heraldFees(Assignments, rules),
      () => `${counted(Assignments, "assignment")} × ${showNumber(HERALD_FEE(rules))} (ruling)`,
    );
    earn(Fees, () => "as typed", "fees");
  },
});

export const COURIER_NETWORK = fiefKind({
  name: "courier network",
  aliases: ["couriers"],
  about: "Couriers, who bring news early. Give it a From month to pay for founding it then.",
  ratings: {
    Tier: TIER,
    "Former tier": optional(field.name(TIERS, "The tier that it grows from, which is paid for already.")),
  },
  month({ Tier, "Former tier": former, From }, { budget, rules, spend }) {
    if (From === budget.month)
      spend(courierCost(Tier, former, rules), () => `tier ${Tier}${former ? `, less tier ${former}` : ""}`, "founding");
    spend(courierUpkeep(Tier, rules), () => `tier ${Tier}`);
  },
});

export const SECRET_SOCIETY = fiefKind({
  name: "secret society",
  about: "A hidden society. It earns nothing, and each month risks leaving evidence.",
  isSecret: true,
  ratings: {
    Secrecy: rating("How well it hides"),
    Influence: optional(rating("How far it reaches")),
    Evidence: optional(field.whole("Pieces found so far. Each close adds to this."), 0),
  },
  month(society, { budget, line, rules, roll, warn }) {
    const { Secrecy, Evidence } = society;
    if (Evidence >= EVIDENCE_LIMIT(rules)) {
      warn("the authorities know of it, and are investigating.", "Evidence");
      return;
    }
    const [check, target] = [roll(CHECK_DIE(rules)), secrecyTarget(Secrecy, rules)];
    if (check === undefined || check <= target) return;
    budget.changes.push(setCell(society, "Evidence", Evidence + 1));
    const found = `Evidence found, ${Evidence + 1} of ${EVIDENCE_LIMIT(rules)}`;
    budget.note(line(), () => `${found}: ${rolled(CHECK_DIE(rules), check)} is over ${target}`, SECRET);
  },
});
