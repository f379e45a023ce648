import { rangesOf, vale } from "../support/campaign";
import { reeve } from "../support/functions";

const sectionsOf = (name, draft) =>
  reeve("BUDGET", name, ...rangesOf(draft))
    .slice(1)
    .map((row) => row[1]);
const Domains = [
  { Domain: "Shire", Rulebook: "heard", Liege: "Crown" },
  { Domain: "Crown", Rulebook: "heard" },
];
const gift = { Payment: "Gift", Domain: "Vale", Month: "Y1 M1", Kind: "cost", Amount: 5, To: "Shire" };

describe("a domain shows no totals while one that pays it has a problem", () => {
  test.each([
    ["in its own row of Domains", vale("heard", { Liege: "Shire", "Opening treasury": "lots" }, { Domains })],
    ["with its church", vale("heard", { Liege: "Shire", Church: "Crown" }, { Domains })],
    ["and pays by a payment", vale("heard", {}, { Domains, Payments: [gift], Hexes: [{ Hex: "a", Domain: "Vale" }] })],
  ])("%s", (_, draft) =>
    expect([sectionsOf("Shire", draft), sectionsOf("Crown", draft)]).toEqual([["Problem"], ["Problem"]]),
  );

  test("but a vassal's totals do not wait on its liege", () => {
    const draft = vale("heard", { Liege: "Shire" }, { Domains, Hexes: [{ Hex: "a", Domain: "Shire" }] });
    expect(sectionsOf("Vale", draft)).not.toContain("Problem");
  });
});
