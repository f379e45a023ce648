import { identified } from "../../src/ledger/format-1/lines";

const posted = (name, amount, working = "As typed"): any => ({
  domain: "Vale",
  section: "Dues",
  rule: "",
  name,
  amount,
  working,
});
const given = (name, amount, rule): any => ({ section: "Dues", name, amount, rule });
const rulesOf = (lines, candidates) => identified(lines, candidates).map(({ amount, rule }) => [amount, rule]);

test("two lines of one name are told apart by their sums", () => {
  const candidates = [given("Tithe", -80, "dues"), given("Tithe", -100, "tithe")];
  expect(rulesOf([posted("Tithe", -100), posted("Tithe", -80)], candidates)).toEqual([
    [-100, "tithe"],
    [-80, "dues"],
  ]);
});

test("a line whose row has been renamed since is known by its sum, or by what it would have been", () => {
  const lines = [posted("Rent", -25), posted("Alms", -5, "Overridden: Thrift (12.50 by the rules)")];
  expect(identified(lines, [given("Gift", -1250, "cost"), given("Lease", -25, "dues")])).toMatchObject([
    { name: "Rent", rule: "dues" },
    { name: "Alms", rule: "cost", status: ["overridden"] },
  ]);
});

test("an unpaid line keeps what it came to", () => {
  const [line] = identified([posted("Tithe", 0, "1,234.50 left unpaid: A quarrel")], [given("Tithe", -9, "tithe")]);
  expect(line).toMatchObject({ status: ["unpaid"], assessed: -123_450 });
});

test("a line that could be either of two is refused", () => {
  const candidates = [given("Gift", -25, "dues"), given("Lease", -25, "dues")];
  expect(() => identified([posted("Rent", -25), posted("Alms", -25)], candidates)).toThrow(
    'cannot tell what posted "Rent"',
  );
});
