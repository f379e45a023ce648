import { textOf } from "../../core/cell";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import { noteOf } from "../layout/noted-sheets";
import { TAB_COLORS } from "../sheets/look";
import { freeSheetName, put } from "../sheets/sheet";
import type { Edit, Outline, Workbook } from "../sheets/workbook";
import { CHECKS_NOTE, CHECKS_SHEET } from "./checks-sheet";
import { DOMAIN_COLUMNS, DOMAIN_NOTE } from "./domain-sheet";
import { FRONT_COLUMNS, FRONT_NOTE, FRONT_SHEET } from "./front-sheet";
import { ASIDE, firstLooks, MARKS, WIDTH } from "./plan";

/** In a campaign of no more domains than this, each has a sheet. */
export const MOST_DOMAINS_WITH_SHEETS = 12;

/** What stands in A2 of the sheets that this folder keeps. */
export const KEPT_NOTES: readonly unknown[] = [DOMAIN_NOTE, FRONT_NOTE, CHECKS_NOTE];

/** One of the sheets that this folder keeps. */
export interface Kept {
  readonly sheet: string;
  readonly note: string;
  readonly madeFor: string;
  /** What stands in the cell of Domains that held that name. */
  readonly nowCalled: string;
  readonly layout: string;
  /** How many rows Reeve wrote. */
  readonly rows: number;
  /** Whether anything has been typed below or beside what Reeve wrote. */
  readonly hasMore: boolean;
}

export async function keptSheets(workbook: Workbook, { sheets, tables }: Outline): Promise<Kept[]> {
  const candidates = sheets.filter(
    ({ name, columns }) => columns > ASIDE && !tables.some(({ area }) => area.sheet === name),
  );
  const areas = candidates.map(({ name }) => ({
    sheet: name,
    row: 0,
    column: 0,
    rows: MARKS.doubt,
    columns: ASIDE + 2,
  }));
  const blocks = areas.length > 0 ? await workbook.read(areas) : [];
  return candidates.flatMap(({ name, ...reach }, at) => {
    const block = blocks[at];
    if (!block || !KEPT_NOTES.includes(noteOf(block))) return [];
    const mark = (row: number): string => textOf(block.values[row]?.[ASIDE + 1]);
    const [layout, rows] = [mark(MARKS.layout), parseInt(mark(MARKS.layout)) || MARKS.doubt];
    const hasMore = reach.rows > rows || reach.columns > WIDTH;
    return {
      sheet: name,
      note: noteOf(block),
      madeFor: mark(MARKS.madeFor),
      nowCalled: mark(MARKS.nowCalled),
      layout,
      rows,
      hasMore,
    };
  });
}

/** A sheet that holds something of the GM's stays, and says that it is out of date. */
export const removalOf = (kept: readonly Kept[]): Edit[] =>
  kept.flatMap(({ sheet, hasMore }) => (hasMore ? [] : { kind: "deleteSheet", sheet }));

/** As near to a domain's name as a sheet's may be. */
function tabFor(domain: string): string {
  const name = domain
    .replace(/[\\/?*:[\]!"\p{Co}]/gu, " ")
    .replaceAll("'", "’")
    .replace(/ +/g, " ")
    .trim()
    .slice(0, 28);
  return /^(history)?$/i.test(name) ? `${name} domain`.trim() : name.replace(/\p{Cs}$/u, "").trim();
}

/** Each domain's sheet: the one made for it, or else one whose domain has since been given its name. */
export function sheetsByDomain(kept: readonly Kept[], campaign: Campaign): Map<Domain, Kept> {
  const pages = kept.filter(({ note }) => note === DOMAIN_NOTE);
  const renamed = pages.filter(({ madeFor }) => !campaign.domainNamed(madeFor));
  return new Map(
    campaign.domains.flatMap((domain) => {
      const own = pages.filter(({ madeFor }) => campaign.domainNamed(madeFor) === domain);
      const found =
        own.find(({ sheet }) => sheet === tabFor(domain.name)) ??
        own[0] ??
        renamed.find(({ nowCalled }) => campaign.domainNamed(nowCalled) === domain);
      return found ? [[domain, found] as const] : [];
    }),
  );
}

export interface Arrangement {
  /** Those that add, rename and delete sheets. */
  readonly edits: Edit[];
  readonly front: Kept;
  readonly checks: Kept;
  readonly domains: ReadonlyMap<Domain, Kept>;
}

/** Gives the realm and some domains a sheet each, under names that no other sheet has. */
export function arrange(
  outline: Outline,
  kept: readonly Kept[],
  campaign: Campaign,
  wanted: readonly Domain[],
): Arrangement {
  const had = sheetsByDomain(kept, campaign);
  const isOrphan = (each: Kept): boolean => !campaign.domainNamed(each.madeFor) && ![...had.values()].includes(each);
  const doomed = [
    ...[...had].flatMap(([domain, sheet]) => (wanted.includes(domain) ? [] : sheet)),
    ...kept.filter((each) => each.note === DOMAIN_NOTE && isOrphan(each)),
  ];
  const edits = removalOf(doomed);
  const tabs = outline.sheets.filter(({ name }) => !doomed.some(({ sheet, hasMore }) => sheet === name && !hasMore));
  const placeOf = (sheet: string): number => tabs.findIndex(({ name }) => name === sheet);

  function add(name: string, note: string, madeFor: string, position: number, columns: number): Kept {
    const sheet = freeSheetName({ ...outline, sheets: tabs }, name);
    tabs.splice(position, 0, { name: sheet, hidden: false, rows: 0, columns: 0 });
    edits.push(
      { kind: "addSheet", sheet, position, gridlines: false, tabColor: TAB_COLORS.result },
      put({ sheet, row: MARKS.madeFor, column: 0 }, [
        [note, ...Array<null>(ASIDE - 1).fill(null), "Made for", madeFor],
      ]),
      ...(columns > 0 ? firstLooks(sheet, columns) : [{ kind: "hideSheet", sheet, hidden: true } as const]),
    );
    return { sheet, note, madeFor, nowCalled: "", layout: "", rows: 0, hasMore: false };
  }

  /** A tab that the GM has named keeps that name. */
  function follow(found: Kept, { name }: Domain): Kept {
    const [at, before] = [placeOf(found.sheet), tabFor(found.madeFor)];
    if (tabFor(name) === before || ![found.sheet, found.sheet.replace(/ \d+$/, "")].includes(before)) return found;
    const to = freeSheetName({ ...outline, sheets: tabs.filter((_, index) => index !== at) }, tabFor(name));
    tabs.splice(at, 1, { name: to, hidden: false, rows: 0, columns: 0 });
    edits.push({ kind: "renameSheet", sheet: found.sheet, to });
    return { ...found, sheet: to };
  }

  const noted = (note: string): Kept | undefined => kept.find((each) => each.note === note);
  const front = noted(FRONT_NOTE) ?? add(FRONT_SHEET, FRONT_NOTE, "", 0, FRONT_COLUMNS.length);
  const domains = new Map<Domain, Kept>();
  let last = front;
  for (const domain of wanted) {
    const found = had.get(domain);
    last = found
      ? follow(found, domain)
      : add(tabFor(domain.name), DOMAIN_NOTE, domain.name, placeOf(last.sheet) + 1, DOMAIN_COLUMNS.length);
    domains.set(domain, last);
  }
  return { edits, front, domains, checks: noted(CHECKS_NOTE) ?? add(CHECKS_SHEET, CHECKS_NOTE, "", tabs.length, 0) };
}
