import { endDomain, handOver } from "../../../src/ledger/amendments/succession";
import { checkHistory } from "../../../src/workbook";
import { acceptOrder, ordersIn } from "../../../src/workbook/sharing/orders";
import { act, tryAction } from "../../support/actions";
import { readDraft } from "../../../src/edition/drafts";
import { vale } from "../../support/campaign";
import { close, inMemory, open, reopen, rowsIn } from "../ledger/support";
import { change, treasuries } from "./evenings";
import { giveOrders } from "./players";

const others = ["Shire", "Moor"].map((Domain) => ({ Domain, Rulebook: "own" }));
const realm = (rows = {}) => vale("own", {}, { Domains: others, ...rows });
const ORDER = { Order: "loan", Domain: "Vale", Amount: 1000, To: "shire", "Loan interest": "2%", "Each month": 300 };

async function order(workbook, cells) {
  await giveOrders(workbook, cells);
  return acceptOrder(workbook, ordersIn(await open(workbook)).waiting[0]);
}

test("an ordered loan keeps its schedule on both books, through a reopen, a new ruler and an heir", async () => {
  // Interest is 20, 14.40, 8.69 and 2.86, so the payments are 300, 300, 300 and 145.95.
  const workbook = await inMemory(realm());
  expect((await order(workbook, ORDER)).words).toBe(
    "Borrow 1,000 gp from Shire, at 2% a month, paying back 300 a month",
  );
  await close(workbook, 3);
  await reopen(workbook);
  expect((await rowsIn(workbook, "Loans"))[0].Owed).toBe(720);
  await change(workbook, (campaign, named) => handOver(campaign, named("Vale"), { Ruler: "Bea", Liege: "" }));
  await close(workbook);
  expect(await treasuries(workbook)).toEqual({ Vale: 400, Shire: -400, Moor: 0 });
  await change(workbook, (campaign, named) => endDomain(campaign, named("Vale"), named("Moor")));
  await close(workbook, 3);
  expect(await treasuries(workbook)).toMatchObject({ Shire: 45.95, Moor: -45.95 });
  expect((await checkHistory(workbook)).findings).toEqual([]);
});

test.each([
  ["repay", 1000 - 1020],
  ["default", 1000],
])("an order to %s leaves the borrower %d", async (Order, left) => {
  const workbook = await inMemory(realm());
  await order(workbook, ORDER);
  await close(workbook);
  await order(workbook, { Order, Domain: "Vale", What: "Loan (order 1)" });
  await close(workbook, 2);
  expect(await treasuries(workbook)).toMatchObject({ Vale: left, Shire: 0 - left });
});

test("a loan cannot be paid off before it is drawn, and a lender's misspelt name is caught", () => {
  const campaign = act(readDraft(realm()), "borrow", { Principal: 50, Lender: "the Fuggers" });
  expect(() => tryAction(campaign, "repay", { Loan: "Loan from the Fuggers" })).toThrow(/nothing is due until/);
  expect(() => tryAction(campaign, "borrow", { Principal: 50, Lender: "Shyre" })).toThrow(/Did you mean Shire/);
});

test.each(["heard", "silver"])("under %s a festival gains what the GM says, or what the house rule gives", (book) => {
  const priced = { "House rules": [{ Rule: "silver.festival cost", Value: 40 }] };
  const [plain, ruled] = [{}, priced].map((rows) => readDraft(vale(book, {}, rows)));
  expect(tryAction(plain, "festival", { Cost: 500, Confidence: 8 })).toMatchObject({ balance: -50000, confidence: 8 });
  expect(tryAction(ruled, "festival", { Cost: 500 })).toMatchObject({ balance: -50000, confidence: 12 });
  expect(() => tryAction(plain, "festival", { Cost: 500 })).toThrow(/The GM says how many points/);
});
