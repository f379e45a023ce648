import { BOOKS } from "../../src/edition";
import { CATALOGUE } from "../../src/edition/catalogue";
import { actionsUnder } from "../../src/ledger/actions/catalogue";
import { directoryOf, searchIn } from "../../src/taskpane/tools/directory";
import { vale } from "../support/campaign";
import { inMemory, open } from "../workbook/ledger/support";

const domainUnder = async (book) => (await open(await inMemory(vale(book, {}, {})))).campaign.domains[0];

const firstThree = (directory, query) => searchIn(directory, query)[0]?.entries.slice(0, 3) ?? [];

test.each(["silver", "heard", "kingdom", "own"])("under %s, every action is found first by its title", async (book) => {
  const domain = await domainUnder(book);
  const directory = directoryOf(domain).slice(0, 1);
  for (const { name, title } of actionsUnder(domain.book)) {
    expect(firstThree(directory, title)[0].params).toEqual({ name, title });
    expect(firstThree(directory, name).map(({ params }) => params.name)).toContain(name);
  }
});

test("every function and every table of rules is found by its name", () => {
  const [, rules, functions] = directoryOf();
  for (const { name } of CATALOGUE) expect(firstThree([functions], name.toLowerCase())[0].title).toBe(name);
  const tables = { ...rules, entries: rules.entries.filter(({ family, params }) => family === params.query) };
  for (const { book, name } of BOOKS.flatMap((each) => each.tables))
    expect(firstThree([tables], `${book} ${name}`).map(({ params }) => params.query)).toContain(`${book}.${name}`);
});

test.each([
  ["tithe", { title: "Dues: tithe", figure: "Silver", params: { query: "silver.dues.tithe" } }],
  ["mines", { view: "row", params: { form: "holding", kind: "mine" } }],
  ["mines", { title: "Mine", params: { query: "silver.mine" } }],
  ["visitor", { view: "row", params: { form: "visitor" } }],
])("a search for %s leads to the very thing", async (query, entry) => {
  const found = searchIn(directoryOf(await domainUnder("silver")), query).map(({ entries }) => entries[0]);
  expect(found).toContainEqual(expect.objectContaining({ ...entry, params: expect.objectContaining(entry.params) }));
});
