import { type Month, showMonth } from "../../core/calendar";
import { RuleError } from "../../core/errors";
import { field, optional } from "../../core/fields";
import { inCoins } from "../../core/money";
import { showMoney, showNumber } from "../../core/words";
import { type Action, action, type Doing, type Price, type Scene } from "../campaign/action";
import { type Force, isActive } from "../campaign/campaign";
import type { Place } from "../campaign/people";
import { strengthOf } from "../campaign/war";
import type { Change } from "../tables/changes";
import { EVENTS, PAYMENTS } from "../tables/dated";
import { nameOf, type RawRow } from "../tables/rows";
import { oneOf, onePlace, placesOf } from "./questions";
import { shownAsOf } from "../campaign/lines";
import { secrecyOf } from "../tables/changes";
import { placeNamed } from "../tables/references";
import { siteName } from "../campaign/sites";

export interface Leaving {
  readonly fallen: number;
  readonly disbanded: number;
  readonly home?: Place;
}

/** People under arms: a row of Forces, or a holding that counts some. */
export interface Company {
  readonly raw: RawRow;
  readonly isSecret: boolean;
  /** How many can still leave it in a month. */
  strengthIn(month: Month): number;
  /** Where they go when they are let go. Absent: they leave the domain, or never left its land. */
  readonly home?: Place;
  /** Whether they were never taken off the land, and so have no need to be sent back to it. */
  readonly staysOnLand?: boolean;
  leave(leaving: Leaving, doing: Doing): Change[];
}

/** What a book adds to losses and disbanding. */
export interface RollTerms {
  /** Whether a force is the domain's own people though it names no place. */
  isNative?(force: Force): boolean;
  companies?(scene: Scene): Company[];
  /** A month's pay for one of a force, in coins, with all that the book adds to it. */
  payEach(scene: Scene, force: Force): number;
}

/** The forces that serve in the open month or later. */
export const standingForces = ({ campaign, domain }: Scene): Force[] =>
  domain.forces.filter(
    (force) => (force.Until ?? Infinity) >= campaign.month && strengthOf(campaign, domain, force, Infinity) > 0,
  );

function companyOf(force: Force, { campaign, domain }: Scene, terms: RollTerms): Company {
  const [origin, isSecret] = [force["Raised from"], shownAsOf(force) !== undefined];
  const isNative = origin !== undefined || terms.isNative?.(force);
  return {
    ...{ raw: force.raw, isSecret },
    strengthIn: (month) => (isActive(force, month) ? strengthOf(campaign, domain, force, Infinity) : 0),
    get home() {
      if (!isNative) return undefined;
      return placeNamed(domain, origin) ?? placesOf(domain)[0];
    },
    leave: ({ fallen, disbanded, home }, { add }) => [
      add(EVENTS, `${disbanded > 0 ? "Disbanding" : "Losses"} of ${force.Force}`, {
        ...{ "Force affected": force.Force, "Sent home to": home && nameOf(home.raw), ...secrecyOf(isSecret) },
        ...{ "Troops fallen": fallen || undefined, "Troops disbanded": disbanded || undefined },
      }),
    ],
  };
}

function counting(company: Company, asked: number | undefined, { campaign, month }: Doing): number {
  const strength = company.strengthIn(month);
  if (strength === 0)
    throw new RuleError(`${nameOf(company.raw)} is not in service in ${showMonth(campaign.calendar, month)}.`, "When");
  if ((asked ?? 0) > strength) throw new RuleError(`only ${showNumber(strength)} are left.`, "Number");
  return asked ?? strength;
}

/** Recording losses and disbanding, for a book that pays forces. */
export function rollActions(terms: RollTerms): Action[] {
  const companiesOf = (scene: Scene): Company[] => [
    ...standingForces(scene).map((force) => companyOf(force, scene, terms)),
    ...(terms.companies?.(scene) ?? []),
  ];
  const lacks = (scene: Scene): string | false => companiesOf(scene).length === 0 && "It has no forces.";

  const losses = action({
    ...{ name: "record losses", title: "Record losses", topic: "Troops", dated: true, lacks },
    about: "Take the dead, the captured and the fled off the rolls after a battle.",
    fields: (scene) => ({
      Force: oneOf("force", companiesOf(scene), "The force that lost them."),
      Number: field.whole("How many will not come back.", { min: 1, max: 1e7 }),
    }),
    plan({ Force: company, Number }, doing) {
      const { home, raw } = company;
      const fallen = counting(company, Number, doing);
      return {
        words: `Lose ${showNumber(fallen)} of ${nameOf(raw)}`,
        changes: company.leave({ fallen, disbanded: 0 }, doing),
        notes: [
          home && `They were taken off the land when they enlisted, and now ${siteName(home)} will not get them back.`,
        ],
      };
    },
  });

  const disband = action({
    ...{ name: "disband", aliases: ["dismiss"], title: "Disband", topic: "Troops", dated: true, lacks },
    about: "Let troops or staff go. Levies go home, and pay tax again.",
    order: { What: "Force", Number: "Number", Amount: "Parting pay", Where: "Go home to" },
    more: ["Go home to", "Turn bandit"],
    prices(scene): Price[] {
      const forces = standingForces(scene);
      const saving = (heads: (force: Force) => number): Record<string, number> =>
        Object.fromEntries(forces.map((force) => [force.Force, -terms.payEach(scene, force) * heads(force)]));
      const shared = { once: [{ cell: "Amount" }], note: "Levies also pay tax again." } satisfies Price;
      return [
        { ...shared, given: ["Number"], monthly: [{ cell: "Number" }, { cell: "What", rates: saving(() => 1) }] },
        { ...shared, monthly: [{ cell: "What", rates: saving((force) => force.Number) }] },
      ];
    },
    fields: (scene) => ({
      Force: oneOf("force", companiesOf(scene), "Who is let go."),
      Number: optional(field.whole("How many. Blank: all of them.", { max: 1e7 })),
      "Parting pay": optional(field.money("A sum for them all, to leave quietly.")),
      "Go home to": optional(
        onePlace(placesOf(scene.domain), "Blank: levies go where they came from, and others leave."),
      ),
      "Turn bandit": optional(field.whole("How many of them take to the roads instead.", { max: 1e7 }), 0),
    }),
    plan({ Force: company, Number, "Parting pay": pay, "Go home to": chosen, "Turn bandit": bandits }, doing) {
      const [number, name] = [counting(company, Number, doing), nameOf(company.raw)];
      if (bandits > number) throw new RuleError(`only ${showNumber(number)} are let go.`, "Turn bandit");
      if (chosen && company.staysOnLand) throw new RuleError("these are not moved. Leave it blank.", "Go home to");
      const home = bandits < number ? (chosen ?? company.home) : undefined;
      const parting = { Kind: "cost", Amount: inCoins(pay ?? 0), ...secrecyOf(company.isSecret) };
      const words = [
        `Disband ${showNumber(number)} of ${name}`,
        home && `sending them home to ${siteName(home)}`,
        bandits > 0 && `of whom ${showNumber(bandits)} turn bandit`,
        pay && `with ${showMoney(pay, doing.domain.coin)} in parting pay`,
      ];
      return {
        words: words.filter(Boolean).join(", "),
        changes: [
          ...company.leave({ fallen: bandits, disbanded: number - bandits, home }, doing),
          ...(pay ? [doing.add(PAYMENTS, `Parting pay of ${name}`, parting)] : []),
        ],
      };
    },
  });
  return [losses, disband];
}
