import { FEATURES } from "../../src/taskpane/registry";
import { useSite } from "./support";
import { paneOf } from "./support/pane";

const site = useSite();

const LISTED = FEATURES.flatMap(({ views = [] }) => views).filter(
  ({ place, host }) => place !== "nowhere" && host !== "excel",
);

describe.each(["light", "dark"])("in %s, 350 px wide", (theme) => {
  /** Opens an empty workbook. `check` adds to `faults` whatever axe-core finds, and anything wider than the pane. */
  async function start() {
    const tab = await site.openEmpty({ dark: theme === "dark" });
    const gm = paneOf(tab);
    const faults: string[] = [];
    async function check(id) {
      await gm.view(id).locator("> :not(:has([aria-label=Back]), [role=progressbar])").first().waitFor();
      await tab.page.waitForLoadState("networkidle");
      const found = await tab.axe();
      const [width, spill] = await gm.view(id).evaluate((it) => [it.clientWidth, it.scrollWidth - it.clientWidth]);
      if (width > 350 || spill > 0) found.push(`${width} px wide, with ${spill} more out of sight`);
      if (await tab.pane.getByText("This could not be shown").count()) found.push("it failed to draw");
      faults.push(...found.map((fault) => `${id}: ${fault}`));
    }
    return { tab, gm, faults, check };
  }

  test.each([
    ["Silver", ({ books }) => !books || books.includes("silver")],
    ["Heard", ({ books }) => books?.includes("heard") && !books.includes("silver")],
    ["Kingdom", ({ books, needs, place }) => books?.[0] === "kingdom" || (place === "tab" && needs)],
  ])(
    "no tab or tool under %s has a serious axe-core finding",
    async (book, isWanted) => {
      const { gm, faults, check } = await start();
      await gm.press(new RegExp(`^Gullhaven under ${book}`));
      await gm.sees("Closing treasury");
      await check("month");
      for (const { id, title, place } of LISTED.filter(isWanted)) {
        await (place === "tab" ? gm.go(title) : gm.tool(title));
        await check(id);
      }
      expect(faults).toEqual([]);
    },
    600_000,
  );

  test("nor has any step from setup to a reopened year", async () => {
    const { gm, faults, check } = await start();
    await check("month");
    await gm.press("New campaign");
    await gm.press(/^A campaign under way/);
    await gm.press("Create campaign");
    await check("new-campaign");
    await gm.fill({ Name: "Thornvale", Settled: 6, "Its people": 9000, Month: 12 });
    await gm.press("Create campaign");
    await gm.press(/warning/);
    await check("month");
    await gm.press("Add event");
    await check("row");
    await gm.press("Back");
    await gm.press("Close month and year");
    await check("year-end");
    await gm.press("Roll the remaining dice");
    await gm.press("Preview the close");
    await check("close");
    await gm.confirm();
    await gm.go("History");
    await check("history");
    await gm.press(/^Month 12, year 1/);
    await gm.sees("Gross income");
    await check("closed-month");
    await gm.press("Reopen month");
    await gm.button("Reopen").waitFor();
    await check("closed-month");
    await gm.press("Reopen");
    await gm.sees("is open again");
    await gm.go("Functions");
    await gm.press(/^PORTFEE/);
    await check("functions");
    await gm.tool("House rules");
    await gm.press(/^Switches/);
    await gm.press(/urban rates/);
    await check("house-rules");
    expect(faults).toEqual([]);
  }, 600_000);
});
