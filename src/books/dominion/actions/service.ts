import { isBlank, isError } from "../../../core/cell";
import { RuleError } from "../../../core/errors";
import { field, optional } from "../../../core/fields";
import { showNumber } from "../../../core/words";
import { oneOf } from "../../../ledger/actions/questions";
import { standingForces } from "../../../ledger/actions/rolls";
import type { Action, Scene } from "../../../ledger/campaign/action";
import type { Force } from "../../../ledger/campaign/campaign";
import { strengthOf } from "../../../ledger/campaign/war";
import { type Cells, type Change, setCell } from "../../../ledger/tables/changes";
import { FORCES } from "../../../ledger/tables/forces";
import { cellOf, type RawRow } from "../../../ledger/tables/rows";
import { owesLiege } from "../ledger/dues";
import type { FiefFacts } from "../ledger/facts";
import { troopTypeOf } from "../ledger/payroll";
import { fiefAction } from "./recruit";

type Troops = Force<FiefFacts>;

export const standingTroops = (scene: Scene<FiefFacts>): Troops[] =>
  (standingForces(scene) as Troops[]).filter((force) => troopTypeOf(force, scene.domain.rules));

const cellsIn = (raw: RawRow): Cells =>
  Object.fromEntries(
    [...raw.columns.keys()].flatMap((header) => {
      const cell = cellOf(raw, header);
      return isBlank(cell) || isError(cell) || header === "Made for" ? [] : [[header, cell ?? ""]];
    }),
  );

/** A new row is dated from the open month, but part of a force enlisted with the rest of it. */
const keepingFrom = (change: Change, { From }: Troops): Change =>
  change.kind === "add" && From === undefined ? { ...change, cells: { ...change.cells, From: undefined } } : change;

/** @param isLent What it makes of the force's Lent cell. */
const moving = (
  isLent: boolean,
  heading: Pick<Action, "name" | "title" | "about">,
  canGo: (force: Troops) => boolean,
): Action => {
  const forcesFor = (scene: Scene<FiefFacts>): Troops[] =>
    standingTroops(scene).filter((force) => force.Lent !== isLent && canGo(force));
  return fiefAction({
    ...{ ...heading, topic: "Troops" },
    order: { What: "Force", Number: "Number" },
    lacks: (scene) =>
      isLent && !owesLiege(scene.domain)
        ? "It owes no liege."
        : forcesFor(scene).length === 0 && `It has no troops to ${isLent ? "lend" : "recall"}.`,
    fields: (scene) => ({
      Force: oneOf("force", forcesFor(scene), isLent ? "Who goes." : "Who comes back."),
      Number: optional(field.whole("How many. Blank: all of them.", { max: 1e7 })),
    }),
    plan({ Force: force, Number }, { campaign, domain, add }) {
      const strength = strengthOf(campaign, domain, force, Infinity);
      const [number, Lent] = [Number ?? strength, isLent ? "yes" : ""];
      if (number > strength) throw new RuleError(`only ${showNumber(strength)} are left.`, "Number");
      const part = { ...cellsIn(force.raw), Troops: troopTypeOf(force, domain.rules), Number: number, Lent };
      return {
        words: `${isLent ? "Lend" : "Recall"} ${showNumber(number)} of ${force.Force}`,
        changes:
          number === strength
            ? [setCell(force, "Lent", Lent)]
            : [setCell(force, "Number", force.Number - number), keepingFrom(add(FORCES, force.Force, part), force)],
      };
    },
  });
};

/** @param isTaken Whether a liege takes such troops towards its share. */
export const lending = (isTaken: (force: Troops) => boolean): Action[] => [
  moving(
    true,
    {
      ...{ name: "lend troops", title: "Lend troops to the liege" },
      about: "From this month, their pay counts towards the liege's share, and they fight in its wars.",
    },
    isTaken,
  ),
  moving(
    false,
    { name: "recall troops", title: "Recall lent troops", about: "From this month, pay the liege in coin instead." },
    () => true,
  ),
];
