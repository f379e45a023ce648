import { addRow, setCell } from "../../../src/ledger/tables/changes";
import { closeMonth } from "../../../src/ledger/close/close";
import { PAYMENTS } from "../../../src/ledger/tables/dated";
import { applyChanges, checkHistory, createCampaign, previewClose, readClosedMonth } from "../../../src/workbook";
import { HOSTS } from "./hosts";
import { close, contentsOf, open, reopen, rowsIn } from "./support";

const NAMES = ["=1+1", "+1 morale", "1-2", "0101", "<b>x</b>", "'tis", "TRUE", "50%", "#N/A"];

const draft = {
  settings: { Name: "=1+1", GM: "1-2" },
  rows: {
    Domains: NAMES.map((Domain) => ({ Domain, Rulebook: "heard", Ruler: Domain })),
    Hexes: NAMES.map((name) => ({ Hex: name, Domain: name, Category: "rural" })),
    Projects: NAMES.map((name) => ({ Project: name, Domain: name, Cost: 100, "Monthly payment": 10 })),
  },
};

/** The names pass through Before and After in Changes, whose cells are not formatted as text. */
const swappingRulers = (campaign) => {
  const close = closeMonth(campaign);
  const swaps = campaign.domains.map(({ facts }, at) => setCell(facts, "Ruler", NAMES.at(at - 1)));
  return { ...close, changes: [...close.changes, ...swaps] };
};

test.each(HOSTS)("awkward names stay text on every path through $name", ({ using }) =>
  using(async (workbook) => {
    const column = async (table, header) => (await rowsIn(workbook, table)).map((row) => row[header]);
    await createCampaign(workbook, draft);
    const payments = NAMES.map((name) =>
      addRow(PAYMENTS, { Payment: name, Domain: name, Month: "Y1 M1", Kind: "cost", Amount: 1 }),
    );
    await applyChanges(workbook, payments);
    const { campaign, problems } = await open(workbook);
    expect([problems, campaign.settings.Name, campaign.settings.GM]).toEqual([[], "=1+1", "1-2"]);
    expect([await column("Hexes", "Hex"), await column("Payments", "Payment")]).toEqual([NAMES, NAMES]);
    const [{ values: budget }] = await workbook.read([{ sheet: "Budget", row: 3, column: 0, rows: 200, columns: 3 }]);
    expect(budget.filter(([domain, , line]) => domain !== null && domain === line).map(([domain]) => domain)).toEqual(
      NAMES.flatMap((name) => [name, name]),
    );

    const before = await contentsOf(workbook);
    await close(workbook, 1, swappingRulers);
    expect(await column("Months", "Domain")).toEqual(NAMES);
    expect(await column("Changes", "Before")).toEqual(expect.arrayContaining(NAMES));
    const { lines, state } = await readClosedMonth(workbook, campaign, campaign.month);
    expect([state, lines.filter(({ domain, line }) => domain === line).length]).toEqual(["sound", 2 * NAMES.length]);
    expect((await checkHistory(workbook)).findings).toEqual([]);
    expect((await previewClose(workbook)).inputsChanged).toEqual([]);

    await reopen(workbook);
    expect(await contentsOf(workbook)).toEqual(before);
  }),
);
