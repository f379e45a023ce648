import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { chatMessage } from "../../../src/ledger/sharing/chat";

const line = (section, name, amount?, note = "") => ({ section, name, amount, note });
const message = (lines, title = "Vale, Thaw") =>
  chatMessage({ title, coin: "gp", opening: 100_000, closing: 112_550, band: "steady", lines });

test("a month reads as a short account", () => {
  const lines = [
    line("Income", "Rural tax", 15_050),
    line("Costs", "Troop pay", -2500),
    line("Confidence", "Bandits"),
    line("Notes", "Fair", undefined, "Held at Millford"),
  ];
  expect(message(lines).split("\n\n")).toEqual([
    "**Vale, Thaw** (gp)\nTreasury: 1,000 → **1,125.50**\nConfidence: steady",
    "**Income: 150.50**\n- Rural tax: 150.50",
    "**Costs: −25**\n- Troop pay: −25",
    "**What moved Confidence**\n- Bandits",
    "**Notes**\n- Fair: Held at Millford",
  ]);
});

test.each(["@everyone", "<@&123>", "**bold** _it_ `code`", "[a](https://example.org)", "# big", "1. one", "a\\"])(
  "%s is shown as typed and pings no one",
  (name) => {
    const text = message([line("Income", name, 100)]);
    const { escapeHtml } = new MarkdownIt().utils;
    expect(new MarkdownIt().render(text).replaceAll("\u200b", "")).toContain(`<li>${escapeHtml(name)}: 1</li>`);
    expect(text).not.toMatch(/@(?!\u200b)/);
  },
);

test("a long month keeps its largest lines and sums the rest", () => {
  const text = message(Array.from({ length: 500 }, (_, at) => line("Income", `Holding ${at + 1}`, (at + 1) * 100)));
  const figures = [...text.matchAll(/^- .*: ([\d,]+)$/gm)].map(([, figure]) => Number(figure.replaceAll(",", "")));
  expect(figures.reduce((a, b) => a + b)).toBe((500 * 501) / 2);
  expect(text).toContain("- Holding 500: 500");
  expect(text.length).toBeLessThanOrEqual(2000);
});

test("any month fits one message", () => {
  const words = fc.string({ unit: fc.constantFrom(..."@*_<a \n🐉"), maxLength: 400, size: "max" });
  const sections = fc.constantFrom("Income", "Vassals", "Receipts", "Dues", "Costs", "Confidence", "Notes");
  const lines = fc.array(fc.record({ section: sections, name: words, amount: fc.integer(), note: words }), {
    maxLength: 40,
    size: "max",
  });
  const fits = (title, some) => {
    const text = message(some, title);
    return text.length <= 2000 && !/@(?!\u200b)/.test(text);
  };
  fc.assert(fc.property(words, lines, fits), { seed: 4, numRuns: 25 });
});
