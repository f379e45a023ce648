import { JSDOM } from "jsdom";
import { KINGDOM_SAMPLE } from "../../../src/books/kingdom/ledger/sample";
import { writeMessage } from "../../../src/ledger/sharing/order-message";
import { makePlayersPage } from "../../../src/taskpane/players-page/make";
import { acceptOrder, ordersIn, pasteOrders } from "../../../src/workbook/sharing/orders";
import { vale } from "../../support/campaign";
import { gullhavenStory, withRows } from "../../support/gullhaven";
import { close, inMemory, open, reopen, rowsIn, typeIn } from "../ledger/support";

const Domain = "Gullhaven";

/** The page with its script running, and a player's ways with it. */
async function pageOf(workbook, names = [Domain], mostLines?) {
  const { html } = await makePlayersPage(workbook, names, undefined, mostLines);
  const { window } = new JSDOM(html, { runScripts: "dangerously" });
  window.Element.prototype.scrollIntoView = () => {};
  const one = (selector): any => window.document.querySelector(selector);
  const all = (selector): any[] => [...window.document.querySelectorAll(selector)];
  function enter(input, value) {
    input.value = value;
    for (const type of ["input", "change"]) input.dispatchEvent(new window.Event(type, { bubbles: true }));
  }
  return {
    ...{ html, one, all },
    text: (selector) =>
      all(`${selector} *`).flatMap((each) => [...each.childNodes].filter(({ data }) => data).map(({ data }) => data)),
    /** The words of the part with this heading. */
    part(title) {
      all("h2").find(({ textContent }) => textContent === title).parentElement.id = title;
      return this.text(`#${title} :is(ul, h3)`);
    },
    statement: (title) =>
      [...one(`table[aria-label="${title}"]`).rows].map(({ cells: [name, sum], className }) => ({
        ...{ name: name.textContent, className },
        amount: Number(sum.textContent.replace("−", "-").replace(/[^-\d.]/g, "")),
      })),
    /** Adds an order, and gives what the page said that it would cost. */
    order(title, cells) {
      enter(one("#kind"), all("#kind option").find(({ text }) => text === title).value);
      for (const [name, value] of Object.entries(cells)) {
        if (Array.isArray(value)) for (const each of value) one(`form [name="${name}"][value="${each}"]`).click();
        else enter(one(`form [name="${name}"]`), value);
      }
      const cost = one("#cost").textContent;
      one("form button").click();
      return cost;
    },
    message(player = "Anna") {
      enter(one("#player"), player);
      return one("#message").value;
    },
  };
}

async function played(draft, months) {
  const workbook = await inMemory(draft);
  await close(workbook, months);
  return workbook;
}

async function acceptAll(workbook) {
  const effects = [];
  for (let order; (order = ordersIn(await open(workbook)).waiting[0]);)
    effects.push((await acceptOrder(workbook, order)).effect / 100);
  return effects;
}

const cents = (rows) => rows.reduce((total, row) => total + Math.round((row.Amount ?? row.amount) * 100), 0);

test.each([
  ["Silver", gullhavenStory("silver", { count: true })],
  ["Heard", gullhavenStory("heard")],
  ["Kingdom", KINGDOM_SAMPLE],
])("under %s, every month and year on the page has the Journal's figures", async (_, draft) => {
  const workbook = await played(draft, 5);
  const { calendar, domains } = (await open(workbook)).campaign;
  const { name } = domains[0];
  const page = await pageOf(workbook, [name]);
  const journal = (await rowsIn(workbook, "Journal")).filter(
    (r) => r.Domain === name && !/Confidence|Notes/.test(r.Section),
  );
  const months = (await rowsIn(workbook, "Months")).filter((row) => row.Domain === name && row.Close);
  expect(months).toHaveLength(5);
  for (const { Month, Opening, Treasury } of months) {
    const [year, number] = Month.match(/\d+/g);
    const monthName = calendar.names[number - 1];
    const rows = page.statement(monthName ? `${monthName} ${year}` : `Month ${number}, year ${year}`);
    expect(rows.filter((row) => row.className === "treasury").map((row) => row.amount)).toEqual([Opening, Treasury]);
    expect(
      rows
        .filter((row) => !row.className)
        .map((row) => [row.name, row.amount])
        .sort(),
    ).toEqual(
      journal
        .filter((row) => row.Month === Month)
        .map((row) => [row.Line, row.Amount ?? 0])
        .sort(),
    );
    const ofYear = page.statement(`Year ${year}`).filter((row) => !row.className);
    const posted = journal.filter((row) => row.Month.startsWith(`Y${year} `));
    for (const line of new Set(posted.map((row) => row.Line)))
      expect(cents(ofYear.filter((row) => row.name === line))).toBe(cents(posted.filter((row) => row.Line === line)));
  }
});

test("past its limit the page gives the older months as totals, which still add up, and says so", async () => {
  const page = await pageOf(await played(gullhavenStory("silver"), 3), [Domain], 1);
  const rows = page.statement("Year 1");
  expect(rows.map(({ name }) => name)).toContain("Not itemised");
  expect(cents([rows[0], ...rows.filter((row) => !row.className)])).toBe(cents([rows.at(-1)]));
  expect(page.one("footer").textContent).toContain("Months before Month 12, year 1 are given only as");
  expect(page.one('table[aria-label="Month 11, year 1"]')).toBeNull();
});

test("no page is made from a month that has been edited", async () => {
  const workbook = await played(gullhavenStory("silver"), 1);
  await typeIn(workbook, "Journal", { Section: "Income" }, "Amount", 1);
  await expect(pageOf(workbook)).rejects.toThrow(/changed since it was closed/);
});

const plain = (rows, facts = {}, book = "silver") =>
  vale(
    book,
    facts,
    { Hexes: [{ Hex: "0101", Category: "rural", People: 9000 }], ...rows },
    { "Players can open": "no" },
  );

test("the page shows loans, experience, projects and each event once", async () => {
  const Month = "Y1 M1";
  const rows = {
    Loans: [{ Loan: "Bank", Month, Principal: 1000, Interest: 0.1, Instalment: 600 }],
    "Own lines": [{ "Own line": "Rule", Kind: "experience", Rate: 40 }],
    Projects: [{ Project: "Keep", Cost: 500, "Monthly payment": 100 }],
    Events: [
      { Event: "Blight", Month, Until: "Y1 M6", Affects: "rural tax", Change: -0.1 },
      { Event: "Fire", Month: "Y1 M2", Cost: 30 },
    ],
  };
  const page = await pageOf(await played(plain(rows, {}, "heard"), 2), ["Vale"]);
  // 1,000 and a tenth, less 600. Month 3 pays the 550 that is then owed.
  expect(page.part("Debts")).toEqual(["Bank", "Owed · 10% a month · paid off in Month 3, year 1", "−500 gp"]);
  expect(page.text("dl").slice(-4)).toEqual(["Experience last month", "40", "Experience in year 1", "80"]);
  expect(page.part("Projects")).toContain("200 paid · 100 a month · due in Month 5, year 1");
  expect(page.part("Chronicle").filter((text) => /^(Blight|Fire|Exp)/.test(text))).toEqual(["Fire", "Blight"]);
});

test("a secret, or what is yet to come, changes no byte of the page", async () => {
  const [Month, Secret] = ["Y1 M2", "yes"];
  const hidden = {
    Forces: [{ Force: "Zebra", Troops: "archer", Number: 500, From: Month, "Raised from": "0101", Secret }],
    Projects: [{ Project: "Zebra hall", Cost: 500, "Monthly payment": 100, From: "Y1 M5" }],
    Loans: [{ Loan: "Zebra loan", Month, Principal: 1000, Secret }],
    Events: [{ Event: "Zebra raid", Month, Affects: "all income", Change: -0.5 }],
    Payments: [{ Payment: "Zebra bribe", Month, Kind: "cost", Amount: 9, Secret }],
    Overrides: [{ Override: "Zebra bribe", Month, Amount: 5, Reason: "Zebra haggled" }],
  };
  for (const book of ["silver", "heard"]) {
    const htmlOf = async (rows) => (await makePlayersPage(await played(plain(rows, {}, book), 1), ["Vale"])).html;
    expect(await htmlOf(hidden)).toBe(await htmlOf({}));
  }
});

test.each(["silver", "heard"])("under %s, the Confidence score within its band changes no byte", async (book) => {
  const htmlOf = async (score) =>
    (await makePlayersPage(await played(plain({}, { "Opening Confidence": score }, book), 1), ["Vale"])).html;
  expect(await htmlOf(247)).toBe(await htmlOf(241));
});

test("a page for one domain has nothing of another's books, and one for the realm has both", async () => {
  const Payments = [{ Payment: "War chest", Domain: "The County", Month: "Y1 M10", Kind: "cost", Amount: 8765.43 }];
  const workbook = await played(withRows(gullhavenStory("silver", { count: true }), { Payments }), 1);
  expect((await pageOf(workbook)).html).not.toMatch(/War chest|8,?765/);
  const realm = await pageOf(workbook, [Domain, "The County"]);
  expect(realm.all(".domain > summary > :first-child").map((each) => each.textContent)).toEqual([Domain, "The County"]);
  expect(realm.html).toMatch(/War chest/);
});

test("users' text stays text, on the page and through an order", async () => {
  const name = `</script><img src=x onerror="alert(1)"> & 'a' | Order 2: *b*`;
  const rows = {
    Projects: [{ Project: name, Cost: 500, "Monthly payment": 1 }],
    Settlements: [{ Settlement: name, Hex: "0101", People: 99 }],
  };
  const workbook = await played(plain(rows, { Domain: name, Ruler: name }), 2);
  const page = await pageOf(workbook, [name]);
  page.order("Make a note", { What: `=1+1 ${name} | Amount: 5` });
  page.order("Change a project's payment", { What: name, "Each month": 0 });
  expect([page.all("img").length, page.all("script:not(#offers)").length, page.one("h1").textContent]).toEqual([
    0,
    1,
    name,
  ]);
  await pasteOrders(workbook, page.message(name));
  expect(await rowsIn(workbook, "Orders")).toMatchObject([
    { Order: "note", Domain: name, What: `=1+1 ${name} | Amount: 5`, Player: name },
    { Order: "change payment", What: name, "Each month": 0 },
  ]);
  expect(await acceptAll(workbook)).toEqual([0, 1]);
});

test("orders are priced on the page, arrive in Orders, and are paid once however often they are pasted", async () => {
  const workbook = await played(gullhavenStory("silver"), 1);
  const page = await pageOf(workbook);
  // An archer costs 5 a month.
  expect(page.order("Recruit", { What: "archer", Number: 10, Amount: 2 })).toBe(
    "Costs 70 SP this month, then 50 SP a month.",
  );
  expect(page.order("Start a project", { What: "Tower", Amount: 4000, "Each month": 1000 })).toBe(
    "Costs 1,000 SP this month, and 4,000 SP in all.",
  );
  expect(page.order("Spend", { What: "a feast", Amount: 12.5 })).toBe("Costs 12.50 SP this month.");
  expect(page.order("Spend", { What: "nothing", Amount: -5 })).toBe("");
  expect(page.one("#total").textContent).toMatch(/^In all, 1,082.50 SP goes out this month\./);
  const first = page.message();
  expect(first.split("\n").slice(0, 2)).toEqual([
    "Reeve orders | Gullhaven | Month 11, year 1 | from Anna",
    "Order 1: Recruit | Troops: archer | Number: 10 | Bounty: 2",
  ]);
  expect(await pasteOrders(workbook, `${first}\n${first}`)).toMatchObject({
    rows: { length: 3 },
    repeats: 3,
    refusals: [],
  });
  expect(await acceptAll(workbook)).toEqual([-70, -1000, -12.5]);

  page.order("Spend", { What: "a feast", Amount: 12.5 });
  expect(await pasteOrders(workbook, page.message())).toMatchObject({ rows: [{ What: "a feast" }], repeats: 3 });
  expect(await pasteOrders(workbook, first)).toMatchObject({ rows: [], repeats: 3 });
  await close(workbook);
  const lines = (await rowsIn(workbook, "Journal")).filter(({ Line }) => /\(order/.test(Line));
  expect(lines.map(({ Amount }) => Amount).sort((a, b) => a - b)).toEqual([-1000, -20, -12.5]);
  expect((await pasteOrders(workbook, first)).refusals).toEqual([
    'The orders for "Gullhaven" are for Month 11, year 1, which is closed. Send the players a new page for Month 12, year 1.',
  ]);
  await reopen(workbook);
  expect((await pasteOrders(workbook, first)).rows).toEqual([]);
  await reopen(workbook);
  expect((await pasteOrders(workbook, first)).refusals[0]).toMatch(/has not begun here/);
});

test.each([
  ["silver", { What: "seneschal" }],
  ["heard", { What: "archer", Number: 7, Amount: 3 }],
  ["heard", { What: "light footman", Number: 7, "Raised from": "0101" }],
  ["heard", { What: "light footman", Number: 7, "Raised from": "0101", Amount: 9 }],
])("under %s, the page's price for %j is what the Journal then has for pay and bounty", async (book, cells) => {
  const workbook = await played(plain({}, {}, book), 0);
  const page = await pageOf(workbook, ["Vale"]);
  const quoted = Number(/^Costs ([\d,.]+)/.exec(page.order("Recruit", cells))[1].replaceAll(",", ""));
  await pasteOrders(workbook, page.message());
  await acceptAll(workbook);
  await close(workbook);
  const paid = (await rowsIn(workbook, "Journal")).filter(
    (row) => /troop pay|staff|bounty/.test(row["Line rule"]) && row.Amount,
  );
  expect(quoted).toBeGreaterThan(0);
  expect(cents(paid) / -100).toBe(quoted);
});

test("a loan is quoted as money in, its interest is typed as a percentage, and paying it off costs what is owed", async () => {
  const workbook = await played(plain({}), 0);
  const page = await pageOf(workbook, ["Vale"]);
  expect(page.order("Borrow", { Amount: 1000, "Loan interest": 0.5, "Each month": 105 })).toBe(
    "Brings in 1,000 SP this month. Payments start next month.",
  );
  await pasteOrders(workbook, page.message());
  expect(await acceptAll(workbook)).toEqual([1000]);
  await close(workbook, 2);
  // 1,000 and half a percent, less 105.
  const [{ Loan }] = await rowsIn(workbook, "Loans");
  expect((await pageOf(workbook, ["Vale"])).order("Pay off a loan", { What: Loan })).toMatch(
    /^Costs 900 SP this month\./,
  );
});

test("several hexes can be ticked, and one must be", async () => {
  const workbook = await played(gullhavenStory("silver"), 0);
  const page = await pageOf(workbook);
  expect(page.order("Prospect", {})).toBe("");
  page.order("Prospect", { Where: ["8", "12"] });
  expect((await pasteOrders(workbook, page.message())).rows).toMatchObject([{ Order: "prospect", Where: "8, 12" }]);
  expect(await acceptAll(workbook)).toHaveLength(1);
});

test.each([
  ["Silver", gullhavenStory("silver", { count: true })],
  ["Heard", gullhavenStory("heard", { count: true })],
  ["Kingdom", KINGDOM_SAMPLE],
])("under %s, every order that the page offers can be given, and arrives as it was given", async (_, draft) => {
  const workbook = await played(draft, 1);
  const page = await pageOf(workbook);
  const [{ orders }] = JSON.parse(page.one("#offers").textContent);
  const given = orders.map(({ name, title, cells }) => {
    const answers = cells.map(({ header, form, choices }) => [
      header,
      choices?.[0][0] ?? (form === "text" ? "Oak" : 2),
    ]);
    const ticked = answers.map(([header, answer], at) => [header, cells[at].several ? [answer] : answer]);
    expect([name, page.order(title, Object.fromEntries(ticked))]).toEqual([
      name,
      expect.stringMatching(/^(Costs|Saves|Brings|The GM)(?!.*NaN)/),
    ]);
    const arriving = answers.map(([header, answer], at) => [
      header,
      `${answer}${cells[at].form === "rate" ? "%" : ""}`,
    ]);
    return { Order: name, ...Object.fromEntries(arriving) };
  });
  expect((await pasteOrders(workbook, page.message())).refusals).toEqual([]);
  const rows = await rowsIn(workbook, "Orders");
  expect(
    rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, cell]) => [key, String(cell)]))),
  ).toMatchObject(given);
});

describe("a message that has been through a chat", () => {
  let workbook, message;
  beforeAll(async () => {
    workbook = await played(gullhavenStory("silver"), 1);
    const page = await pageOf(workbook);
    page.order("Spend", { What: "Zoë's *grand* feast... 🍗", Amount: 12.5 });
    page.order("Give", { To: "the abbey", Amount: 300 });
    message = page.message();
    await pasteOrders(workbook, message);
  });

  test.each([
    ["joined into one line", (text) => text.replaceAll("\n", " ")],
    ["quoted, with talk around it", (text) => `Anna, 9:14 PM\r\n${text.replace(/^/gm, "> ")} (edited)\r\nthanks!`],
    ["wrapped in a code block", (text) => "```\n" + text.replace(/(.{20,}?) /g, "$1\n") + "\n```"],
    ["formatted", (text) => text.replaceAll("*", "").replace("🍗", ":poultry_leg:").replaceAll(" ", "\u00a0")],
    ["typeset", (text) => text.replace("'", "’").replace("...", "…").replace("-", "–").normalize("NFD")],
    ["sent a line at a time", (text) => text.replace(/^/gm, "\u200e[21:14, 3/4/2026] Anna: ")],
    ["sent in two halves", (text) => text.replace("Order 2", "Anna — Today at 9:15 PM\nOrder 2")],
    ["escaped as Markdown", (text) => text.replace(/[|*.-]/g, "\\$&")],
    ["set in bold, a line at a time", (text) => text.replace(/^.*$/gm, "**$&**")],
    ["quoted and then joined", (text) => text.replace(/^/gm, "> ").replaceAll("\n", " ")],
  ])("is still known when %s", async (_, chat) => {
    expect(await pasteOrders(workbook, chat(message))).toEqual({ rows: [], repeats: 2, refusals: [] });
  });

  test.each([
    [(text) => text.replace("12.5", "125"), /from Anna has been changed/],
    [(text) => text.replace("300", "-300"), /has been changed/],
    [(text) => text.replace(/Order 2.*\n/, ""), /has been changed/],
    [(text) => text.replace("| Amount: 300", "Amount: 300"), /has been changed/],
    [(text) => text.slice(0, -4), /from Anna is cut short/],
    [(text) => text.slice(8), /lost its first line/],
    [() => "Recruit ten archers, please", /no orders in that/],
    [(text) => text.repeat(1000), /over 100,000 characters/],
  ])("is turned away when it is spoilt (%#)", async (chat, answer) => {
    expect(await pasteOrders(workbook, chat(message))).toEqual({
      rows: [],
      repeats: 0,
      refusals: [expect.stringMatching(answer)],
    });
  });

  test("is turned away by another campaign, even one with the same names", async () => {
    for (const other of [await played(plain({}), 1), await played(gullhavenStory("heard"), 1)])
      expect(await pasteOrders(other, message)).toMatchObject({
        rows: [],
        refusals: [expect.stringMatching(/another campaign/)],
      });
  });

  test("cannot fill in the GM's own columns", async () => {
    const campaign = /End of orders (\w+)/.exec(message)[1];
    const orders = [{ name: "spend", answers: { On: "x", Outcome: "Accepted" } }];
    const { rows, refusals } = await pasteOrders(
      workbook,
      writeMessage({ campaign, domain: Domain, month: "Y1 M11", player: "", orders }),
    );
    expect([rows, refusals]).toEqual([[], [expect.stringContaining('"Outcome"')]]);
  });
});
