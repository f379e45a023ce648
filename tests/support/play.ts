import { writeMonth } from "../../src/core/calendar";
import { RuleError } from "../../src/core/errors";
import { correction } from "../../src/ledger/amendments/correction";
import { endDomain, handOver } from "../../src/ledger/amendments/succession";
import { missingSum, sumsOf } from "../../src/ledger/amendments/sums";
import { budgetOf } from "../../src/ledger/budget/budget";
import { isActive } from "../../src/ledger/campaign/campaign";
import { openCorrections } from "../../src/ledger/campaign/correction-rows";
import { closedMonthsOf } from "../../src/ledger/campaign/past";
import { TABLE_LIST } from "../../src/ledger/campaign/table-list";
import { withChanges } from "../../src/ledger/reader/read";
import { addRow, removeRow } from "../../src/ledger/tables/changes";
import { OVERRIDES, PAYMENTS } from "../../src/ledger/tables/dated";
import { DOMAINS } from "../../src/ledger/tables/domains";
import { ORDERS } from "../../src/ledger/actions/orders-table";
import { nameOf } from "../../src/ledger/tables/rows";
import { applyChanges } from "../../src/workbook";
import { postCorrection, withdrawCorrection } from "../../src/workbook/amendments/correct";
import { renameEverywhere } from "../../src/workbook/amendments/rename";
import { acceptOrder, ordersIn, refuseOrder } from "../../src/workbook/sharing/orders";
import { close, inMemory, open, reopen, typeIn } from "../workbook/ledger/support";
import { withRows } from "./gullhaven";
import type { MemoryWorkbook } from "./memory-workbook";
import { Chance, randomCampaign } from "./random-campaign";
import { actionsFor } from "../../src/ledger/actions/catalogue";
import { sceneOf } from "../../src/ledger/actions/perform";
import { drawAction } from "./drawn-actions";

/* What a GM can do to a campaign, for seeded tests. A step picks rows by their place, never by their names. */

const REEVES_WORDS = [
  ...["Tithe", "Salt tax", "Liege's share", "Tribute", "Overhead", "Overhead peak", "Rural tax", "Other revenue"],
  ...["Confidence bonus", "Staff", "Taxes", "Storm", "Plague", "Archer", "Sudden drop", "Left to its heir", "Pension"],
  ...["Correction to Y1 M10: Tithe", "Arrears: Tithe, Y1 M10", "Feast (order 1)", "Work 1", "Work 1: upkeep"],
];

/** A random campaign under one book, with a loan and own lines. */
export function playedCampaign(seed: number) {
  const draft = randomCampaign(seed, [(["silver", "heard", "heard", "kingdom"] as const)[seed % 4]]);
  const [{ Domain }, lender] = draft.rows.Domains;
  return withRows(draft, {
    Loans: [
      {
        Loan: "Mortgage",
        Domain,
        Lender: lender?.Domain,
        Month: "Y1 M10",
        Principal: 40,
        Interest: 0.05,
        Instalment: 6,
      },
    ],
    "Own lines": [
      { "Own line": "Hearth money", Kind: "income", Rate: 2, Per: "hexes" },
      { "Own line": "Chancery", Domain, Kind: "cost", Rate: 0.5, Per: "Hearth money" },
      { "Own line": "Aid", Kind: "dues", Rate: 0.02, Per: "gross", To: "liege" },
    ],
  });
}

/** Two lieges and their vassals, with all that any action needs. */
export function realmUnder(Rulebook: string) {
  const names = ["Vale", "Fen", "Moor", "Wold"];
  const each = (...rows) => names.flatMap((Domain) => rows.map((row) => ({ Domain, ...row })));
  const Domains = names.map((Domain, at) => ({
    ...{ Domain, Rulebook, "Opening treasury": 500 },
    ...(at % 2 > 0 && { Liege: names[at - 1] }),
    ...(at === 0 && { Liege: "outside" }),
  }));
  const isKingdom = Rulebook === "kingdom";
  const land = isKingdom ? { Level: "settled" } : { Category: "rural", People: 3000 };
  const Holdings = {
    heard: { Kind: "knights", Knights: 8 },
    silver: { Kind: "military order", Tier: "I", Knights: 8 },
  }[Rulebook];
  const pay = Rulebook === "own" ? { Pay: 2 } : {};
  const rows = {
    Domains,
    Hexes: each(
      { Hex: "Home", ...land, Terrain: "hills" },
      { Hex: "Woods", ...land, Count: 3, Features: "light forest" },
      {
        Hex: "Waste",
        ...(isKingdom ? { Level: "wilderness" } : { Category: "wilderness", People: 20 }),
        Features: "heavy forest",
      },
    ),
    Settlements: each({ Settlement: "Market", Hex: "Home", ...(isKingdom ? { Level: "village" } : { People: 9000 }) }),
    Projects: each({ Project: "Keep", Cost: 900, "Monthly payment": 3 }),
    Loans: each({ Loan: "Mortgage", Month: "Y1 M1", Principal: 40 }),
    Events: [
      { Event: "Feud", Domain: "Vale", Month: "Y1 M1", Until: "no end", "Part of war": "Feud" },
      ...(Rulebook === "silver"
        ? each({ Event: "Fame", Month: "Y1 M1", "Prestige kind": "dominion", "Prestige points": 20 })
        : []),
    ],
    Holdings: Holdings ? each({ Holding: "Order", ...Holdings }) : [],
    Forces: isKingdom
      ? []
      : each({
          Force: "Guard",
          Troops: "archer",
          Number: 60,
          From: "Y1 M1",
          "Raised from": "Home",
          ...pay,
          ...(Rulebook === "heard" && { Native: "yes" }),
        }),
  };
  return { settings: {}, rows };
}

export class Play {
  /** What has been done, for the message of a test that fails. */
  readonly log: string[] = [];
  /** The action that the last step took, if it took one. */
  drawn?: ReturnType<typeof drawAction>;
  private count = 0;

  private constructor(
    public workbook: MemoryWorkbook,
    readonly chance: Chance,
  ) {}

  static async of(draft, seed: number): Promise<Play> {
    return new Play(await inMemory(draft), new Chance(1000 + seed));
  }

  /**
   * Takes a step. Reeve may refuse anything but a close, if it says why. Gives whether the step was taken.
   * @param wanted For "act": the action's name. Absent: any.
   */
  async take(name: string, chance = this.chance, wanted?: string): Promise<boolean> {
    this.drawn = undefined;
    const { campaign } = await open(this.workbook);
    const active = campaign.domains.filter(({ facts }) => isActive(facts, campaign.month));
    const domain = chance.pick(active);
    const scene = {
      ...{ play: this, workbook: this.workbook, chance, campaign, domain, wanted },
      others: active.filter((other) => other !== domain),
      here: { Domain: domain.name, Month: writeMonth(campaign.calendar, campaign.month) },
      fresh: (word: string) => `${word} ${name === "rename" ? 0 : ++this.count}`,
    };
    try {
      await STEPS[name](scene);
      this.log.push(this.drawn ? this.drawn.plan.words : name);
      return true;
    } catch (error) {
      this.log.push(`${name}: ${error.message}`);
      if (error instanceof RuleError && name !== "close" && !/worked out again/.test(error.message)) return false;
      throw Object.assign(error, { message: this.log.join("\n") });
    }
  }
}

const need = <T>(thing: T | undefined): T => {
  if (thing === undefined) throw new RuleError("There is nothing to do this to.");
  return thing;
};

/** Makes changes as the pane does, which refuses those that would bring a problem. */
async function make({ workbook, campaign }, changes) {
  const [problem] = budgetOf(withChanges(campaign, changes)).problems;
  if (problem) throw new RuleError(problem.reason);
  await applyChanges(workbook, changes);
}

async function order({ workbook, here: { Domain } }, cells) {
  await applyChanges(workbook, [addRow(ORDERS, { Domain, ...cells })]);
  const [waiting] = ordersIn(await open(workbook)).waiting;
  await acceptOrder(workbook, waiting).catch(async (error) => {
    await refuseOrder(workbook, waiting, "It cannot be done.");
    throw error;
  });
}

/** Any action of the catalogue, through its form or as a player's order. */
async function act(scene) {
  const { campaign, chance, wanted } = scene;
  const month = budgetOf(campaign);
  const able = [scene.domain, ...scene.others].flatMap(({ name }) => {
    const where = sceneOf(campaign, name, month);
    return actionsFor(where).flatMap((action) => ((wanted ?? action.name) === action.name ? { action, where } : []));
  });
  const first = able.indexOf(need<any>(chance.pick(able)));
  // An action that is wanted is tried in each domain in turn.
  const turns = wanted ? [...able.slice(first), ...able.slice(0, first)] : [able[first]];
  for (const turn of turns) {
    const refusal = await perform(scene, turn).catch((error) => error);
    if (!refusal) return;
    if (!(refusal instanceof RuleError) || turn === turns.at(-1)) throw refusal;
  }
}

async function perform({ play, workbook, chance, fresh }, { action, where }) {
  const asOrder = Boolean(action.order) && chance.oneIn(3);
  const drawn = drawAction(action, where, chance, () => fresh("Deed"), asOrder);
  if (asOrder) {
    const cells = Object.entries<string>({ ...action.order, When: "When" }).map(([header, label]) => [
      header,
      drawn.answers[label],
    ]);
    await order(
      { workbook, here: { Domain: where.domain.name } },
      { Order: action.name, ...Object.fromEntries(cells) },
    );
  } else await applyChanges(workbook, drawn.plan.changes);
  play.drawn = drawn;
}

function correcting({ workbook, campaign, domain, chance }, pick) {
  const { Month: month } = need(chance.pick(closedMonthsOf(campaign, domain)));
  return postCorrection(workbook, {
    month,
    decide(past) {
      const closed = { past, month, domain: past.today.domainNamed(domain.name) };
      const wrong = need<any>(pick(closed));
      return correction(closed, wrong, Math.round(Math.abs(wrong.posted) / 2) || 300);
    },
  });
}

function rename({ workbook, campaign, chance }) {
  const tables = TABLE_LIST.filter(({ name }) => !/Campaign|Months|House rules|Overrides|Rolls/.test(name));
  const table = chance.pick(tables.filter((spec) => campaign.tables.get(spec)?.length));
  const raw = chance.pick(campaign.tables.get(table));
  const [domain, month] = ["Domain", "Month"].map((header) => raw.cells[raw.columns.get(header)] ?? undefined);
  const scope = table === DOMAINS ? {} : { domain, ...(table.dated && { month }) };
  return renameEverywhere(workbook, { table, ...scope, from: nameOf(raw), to: chance.pick(REEVES_WORDS) });
}

function leaveUnpaid(scene) {
  const { campaign, domain, chance, here } = scene;
  const { lines } = budgetOf(campaign).budgets.find((budget) => budget.domain === domain);
  const line = need<any>(chance.pick(lines.filter(({ section, source }) => section === "Dues" && !source)));
  const cells = {
    Override: scene.fresh("Unpaid"),
    "Overrides rule": line.rule,
    Unpaid: "yes",
    Reason: "Short of coin",
  };
  return make(scene, [addRow(OVERRIDES, { ...here, ...cells, Amount: Math.floor(-line.amount / 300) || undefined })]);
}

/** What was entered ahead may have lost what it was about: an override its line, or an action its place or its payee. */
async function closeMonth({ workbook, campaign }) {
  const strays = budgetOf(campaign).problems.filter(({ reason }) =>
    /is not a line of this month|is not a known|does not exist/.test(reason),
  );
  await applyChanges(
    workbook,
    strays.map(({ raw }) => removeRow({ raw })),
  );
  await close(workbook);
}

/** A new kind of step is one more line here. */
export const STEPS: Record<string, (scene: any) => Promise<unknown>> = {
  close: closeMonth,
  reopen: ({ workbook }) => reopen(workbook),
  reload: async ({ play }) => (play.workbook = play.workbook.clone()),
  rename,
  "leave unpaid": leaveUnpaid,
  "correct a sum": (scene) => correcting(scene, (closed) => scene.chance.pick(sumsOf(closed))),
  "correct an omission": (scene) =>
    correcting(scene, (closed) =>
      missingSum(closed, { label: scene.fresh("Wreck"), kind: scene.chance.pick(["windfall", "income", "cost"]) }),
    ),
  withdraw: async ({ workbook, campaign }) =>
    withdrawCorrection(workbook, need([...openCorrections(campaign).keys()].at(-1))),
  "hand over": (scene) =>
    make(scene, handOver(scene.campaign, scene.domain, { Ruler: scene.fresh("Ruler"), Liege: "outside" })),
  end: (scene) => make(scene, endDomain(scene.campaign, scene.domain, scene.chance.pick([...scene.others, undefined]))),
  act,
  "add a sum": (scene) =>
    make(scene, [
      addRow(PAYMENTS, {
        ...{ ...scene.here, Payment: scene.fresh("Rent"), Until: "no end", Kind: "dues", Amount: 4 },
        To: scene.chance.pick(scene.others)?.name,
      }),
    ]),
  "remove a sum": async (scene) =>
    make(scene, [removeRow(need(scene.chance.pick(scene.domain.payments.filter((row) => !row["Made for"]))))]),
  "lengthen the year": ({ workbook }) => typeIn(workbook, "Campaign", { Setting: "Months in year" }, "Value", 13),
};

/** The steps of one play, with a close often enough that there is a history to amend. */
export function stepsOf(seed: number, count: number, without: string[] = []): string[] {
  const chance = new Chance(2000 + seed);
  const others = Object.keys(STEPS).filter((name) => !without.includes(name));
  const weighted = [...others, "correct a sum", "correct a sum", "reopen", ...Array(8).fill("act")];
  return Array.from({ length: count }, (_, at) => (at % 3 === 0 ? "close" : chance.pick(weighted)));
}
