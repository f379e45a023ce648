import { seededRoller } from "../../src/core/random";
import type { Draft } from "../../src/ledger/campaign/draft";

export type RandomBook = "silver" | "heard" | "kingdom";

/** Every random campaign opens in Y1 M10, and has something happening in each of these months. */
export const RANDOM_MONTHS = ["Y1 M10", "Y1 M11", "Y1 M12", "Y2 M1", "Y2 M2"];

const BOOKS: RandomBook[] = ["silver", "heard", "kingdom"];
const DOMAINS = ["Ashdown", "Brackwater", "Corve", "Dunmere"];
const TIERS = ["I", "II", "III", "IV"];
const TROOPS = ["archer", "crossbowman", "light footman", "heavy footman", "light horseman", "longbowman"];
const STAFF = ["reeve", "chaplain", "engineer", "armorer", "smith", "herald", "castellan", "sage"];
const EVENTS = ["storm", "flood", "minor fire", "bandits", "plague", "raiders", "comet", "trade route lost"];
const LIEGE_DUE = { silver: "Liege's share", heard: "Salt tax", kingdom: "Tribute" };

const HOUSE_RULES = {
  silver: [
    ["silver.fishers", 0.2],
    ["silver.manor", 15],
    ["silver.rural tax unit", "family"],
    ["silver.trait dice", "all commerce"],
  ],
  heard: [
    ["heard.other revenue", 0.2],
    ["heard.other revenue on", "everything"],
    ["heard.other revenue on", "itemised"],
    ["heard.overhead brackets", "marginal"],
    ["heard.overhead never falls", "off"],
    ["heard.overhead peak fades", 2],
    ["heard.tax.large town", 0.4],
  ],
  kingdom: [
    ["kingdom.tax divisor", 1],
    ["kingdom.tribute", 0.25],
  ],
};

export class Chance {
  private readonly roll;

  constructor(seed: number) {
    this.roll = seededRoller(["campaign", String(seed)]);
  }

  whole = (least: number, most: number): number => least - 1 + this.roll({ count: 1, sides: most - least + 1 });
  money = (most: number): number => this.whole(100, most * 100) / 100;
  oneIn = (odds: number): boolean => this.whole(1, odds) === 1;
  pick = <T>(items: readonly T[]): T => items[this.whole(0, items.length - 1)];
  /** These cells one time in `odds`, and otherwise none. */
  maybe = (odds: number, cells: object): object => (this.oneIn(odds) ? cells : {});
  times = <T>(least: number, most: number, make: (number: number) => T): T[] =>
    Array.from({ length: this.whole(least, most) }, (_, at) => make(at + 1));
  month = (): string => this.pick(RANDOM_MONTHS);
  secrecy = (): object => this.maybe(6, this.pick([{ Secret: "yes" }, { "Shown as": "Alms" }]));
}

/** The cells of one holding of each kind that a book has. */
function holdingsUnder(book: RandomBook, { whole, money, pick, month, maybe }: Chance): Record<string, object> {
  const lode = { Mineral: pick(["salt", "marble", "iron", "copper"]), Size: pick(["small", "average", "large"]) };
  const tier = { Tier: pick(TIERS) };
  const other = { Income: money(book === "kingdom" ? 5 : 400) };
  const shared = {
    other,
    industry: { Income: money(600) },
    mine: { ...lode, Hex: "Hex 1", ...maybe(3, { Leased: "yes" }) },
    "toll road": { Links: pick(["town trail", "small town road", "city road"]), Station: "yes" },
    port: { Class: pick(["E", "D", "C"]), Works: "basic docks, customs house, market", Dockhands: whole(5, 30) },
  };
  if (book === "kingdom") return { other };
  if (book === "heard") {
    return {
      ...shared,
      outpost: { Soldiers: whole(10, 90), Land: "wilderness" },
      "peasant levy": { Peasants: whole(10, 60), From: month() },
    };
  }
  return {
    ...shared,
    ...{ farm: lode, plantation: lode, confraternity: tier, organization: tier, temple: tier, "wizard school": tier },
    commenda: { Stake: money(3000), From: "Y1 M11", Until: "Y2 M1" },
    commutation: { Soldiers: whole(10, 50) },
    "courier network": { ...tier, From: month() },
    escheat: { Income: money(2000), From: month() },
    fair: { Fair: pick(["local market", "regional trade"]), "Held in": pick([11, 12, 1]), Stalls: whole(5, 40) },
    "fighting guild": { Tier: "II", Soldiers: whole(5, 20) },
    fishery: { Water: pick(["river", "coastal", "lake"]), Yield: whole(1, 5) },
    "forest reserve": { Yield: whole(1, 5), Wardenship: whole(1, 5) },
    "free company": { Strength: whole(1, 5), Reputation: whole(1, 5), ...maybe(2, { Hired: "yes" }) },
    "guild membership": {},
    "heralds' college": { Assignments: whole(1, 4), Fees: money(50) },
    manor: { Yield: whole(1, 5), Tenure: whole(1, 5), Monopoly: whole(1, 3) },
    "military order": { ...tier, Knights: whole(5, 30) },
    "pilgrimage route": { Length: whole(2, 9), Relic: pick(["minor", "authenticated", "major"]) },
    "putting-out": { Nodes: whole(1, 4) },
    scutage: { Knights: whole(1, 9) },
    "sea company": { Ships: whole(1, 6), Income: money(900) },
    "secret society": { Secrecy: whole(1, 5) },
    "shadow commissary": { Predation: whole(1, 9) / 10 },
    "supply route": { "Stop value": money(4000) },
    wardship: { Income: money(2000) },
  };
}

function factsUnder(book: RandomBook, { whole, money, pick, maybe }: Chance): object {
  if (book === "kingdom") {
    return {
      ...{ "Opening treasury": whole(10, 80), "Opening unrest": whole(0, 3), Leadership: whole(0, 12) },
      ...{ Holidays: pick(["none", "6 a year"]), Taxation: pick(["light", "normal", "heavy"]) },
    };
  }
  const feudal = {
    ...{ "Opening treasury": money(20_000), "Opening Confidence": whole(140, 460) },
    ...{
      Title: pick(["baron", "count", "duke"]),
      ...maybe(5, { "At war": "yes" }),
      ...maybe(6, { Kind: "free town" }),
    },
  };
  if (book === "heard") return { ...feudal, ...maybe(3, { "Opening overhead peak": money(1500) }) };
  return {
    ...feudal,
    ...{ "Tax level": pick(["low", "medium", "high"]), "Military priority": pick(["low", "medium", "high"]) },
    ...{ Infrastructure: whole(1, 6), Economics: whole(1, 6), Governance: whole(1, 6), Criminal: whole(0, 3) },
  };
}

function landUnder(book: RandomBook, { whole, pick, maybe, times }: Chance) {
  const isKingdom = book === "kingdom";
  return {
    Hexes: times(2, 4, (number) => ({
      ...{ Hex: `Hex ${number}`, Terrain: number === 1 ? "hills" : pick(["plains", "plains", "hills"]) },
      ...(number > 1 && { Count: whole(1, 6) }),
      ...(isKingdom
        ? pick([{ Level: "settled" }, { Level: "partially settled" }, { Level: "wilderness", Order: "promote" }])
        : {
            Category: number === 2 ? "rural" : pick(["rural", "borderland", "wilderness"]),
            ...maybe(2, { Features: pick(["river", "coast, road", "light forest"]) }),
            ...maybe(3, { People: whole(200, 4000) }),
          }),
    })),
    Settlements: times(1, 3, (number) => ({
      ...{ Settlement: `Borough ${number}`, Hex: "Hex 2" },
      ...(isKingdom
        ? { Level: pick(["village", "small town"]) }
        : { People: whole(200, pick([900, 6000, 20_000])), ...maybe(3, { Fishers: whole(20, 150) }) }),
    })),
  };
}

function forcesUnder(
  book: RandomBook,
  hasLiege: boolean,
  { whole, money, pick, maybe, times, month, secrecy }: Chance,
) {
  if (book === "kingdom") return [];
  const companies = times(1, 3, (number) => ({
    ...{ Force: `Company ${number}`, Troops: pick(TROOPS), Number: whole(5, 60), ...secrecy() },
    ...(book === "heard" && maybe(2, { Native: "yes" })),
    ...maybe(3, { From: month(), Bounty: money(3), ...maybe(2, { "Raised from": "Borough 1" }) }),
    ...(hasLiege && maybe(5, { Lent: "yes" })),
  }));
  const staff = times(0, 3, (number) => ({
    ...{ Force: `Officer ${number}`, Staff: pick(STAFF) },
    ...{ ...maybe(4, { Pay: money(80) }), ...maybe(4, { Until: month() }) },
  }));
  return [...companies, ...staff];
}

function eventUnder(book: RandomBook, { whole, money, pick, maybe }: Chance): object {
  if (book === "kingdom") return pick([{ Gain: whole(1, 6) }, { Unrest: whole(1, 3) }, { Cost: whole(1, 4) }]);
  const stream = { Affects: pick(["rural tax", "head taxes", "all income", "mines"]), Change: whole(-8, 3) / 10 };
  const typed = [
    { ...stream, ...maybe(2, { Until: "Y2 M2" }) },
    { Cost: money(300), Confidence: whole(-30, 30) },
    { Loss: money(200) },
  ];
  const printed = [{ Kind: pick(EVENTS) }, { Kind: pick(EVENTS) }, { Visitor: "count", Days: whole(1, 5) }];
  return pick<object>(book === "silver" ? [...typed, ...printed] : typed);
}

/** One domain's rows of every table but Domains, without their Domain cells. */
function estateOf(book: RandomBook, hasLiege: boolean, others: string[], chance: Chance): Record<string, object[]> {
  const { whole, money, pick, maybe, oneIn, times, month, secrecy } = chance;
  const scale = book === "kingdom" ? 6 : 600;
  const [Rule, Value] = pick(HOUSE_RULES[book]);
  const overridden = pick(["Pension", "Pension", ...(hasLiege ? [LIEGE_DUE[book]] : [])]);
  const override = pick([{ Amount: money(scale) }, { Unpaid: "yes" }, { Amount: money(scale), Unpaid: "yes" }]);
  const holdings = new Map(
    times(1, book === "silver" ? 7 : 3, () => pick(Object.entries(holdingsUnder(book, chance)))),
  );
  return {
    ...landUnder(book, chance),
    Holdings: [...holdings].map(([Kind, ratings], at) => ({
      ...{ Holding: `Holding ${at + 1}`, Kind, ...ratings },
      ...{ ...maybe(4, { Upkeep: money(scale / 6) }), ...secrecy() },
    })),
    Forces: forcesUnder(book, hasLiege, chance),
    Projects: times(0, 2, (number) => ({
      ...{ Project: `Work ${number}`, Cost: scale * whole(1, 5), "Monthly payment": scale, Days: whole(0, 70) },
      ...{ ...maybe(2, { Upkeep: money(scale / 6) }), ...maybe(2, { Income: money(scale / 3) }) },
      ...(book === "silver" && maybe(3, { Trait: "economics" })),
    })),
    Events: times(1, 4, (number) => ({
      ...{ Event: `Happening ${number}`, Month: month() },
      ...{ ...eventUnder(book, chance), ...secrecy() },
    })),
    Payments: [
      { Payment: "Pension", Month: "Y1 M10", Until: "no end", Kind: "cost", Amount: money(scale / 3) },
      ...times(1, 4, (number) => {
        const Kind = pick(["cost", "income", "windfall", "receipt", "vassal dues", "dues"]);
        const canBePaid = others.length > 0 && ["cost", "dues"].includes(Kind);
        return {
          ...{ Payment: `Sum ${number}`, Month: month(), Kind, Amount: money(scale) },
          ...{ ...maybe(3, { Until: "no end" }), ...(canBePaid && maybe(2, { To: pick(others) })), ...secrecy() },
        };
      }),
    ],
    Overrides: oneIn(3) ? [] : [{ Override: overridden, Month: month(), ...override, Reason: "By agreement" }],
    "House rules": oneIn(2) ? [] : [{ Rule, Value }],
  };
}

/**
 * A campaign of one to four domains that closes without a problem; the same seed always gives the same one. Within a
 * domain, no row shares its name with another or with a line of Reeve's own. Left to the seed, one campaign in four
 * mixes the books and their coins.
 */
export function randomCampaign(
  seed: number,
  books: readonly RandomBook[] = seed % 4 === 3 ? BOOKS : [BOOKS[seed % 4]],
) {
  const chance = new Chance(seed);
  const names = DOMAINS.slice(0, chance.whole(books.length, DOMAINS.length));
  const bookAt = (at: number): RandomBook => books[(seed + at) % books.length];
  const church = names.find((_, at) => at > 0 && bookAt(at) !== "kingdom" && chance.oneIn(3));
  const rows: Record<string, any[]> = { Domains: [] };

  for (const [at, Domain] of names.entries()) {
    const book = bookAt(at);
    const lieges = names.slice(0, at).filter((name) => name !== church);
    const Liege = Domain === church ? undefined : chance.pick(at === 0 ? ["outside", undefined] : lieges);
    const tithing = Domain === church ? { Kind: "theocracy" } : church && chance.maybe(2, { Church: church });
    rows.Domains.push({
      ...{ Domain, Rulebook: book, ...(Liege && { Liege }), ...factsUnder(book, chance) },
      ...(book !== "kingdom" && tithing),
    });
    const others = names.filter((name) => name !== Domain);
    for (const [table, added] of Object.entries(estateOf(book, Liege !== undefined, others, chance)))
      rows[table] = [...(rows[table] ?? []), ...added.map((row) => ({ ...row, Domain }))];
  }
  const rates = { "SP per gp": 10, "SP per BP": 400, "gp per BP": 40 };
  return { settings: { Name: `Random ${seed}`, "First year": 1, "First month": 10, ...rates }, rows } as Draft;
}
