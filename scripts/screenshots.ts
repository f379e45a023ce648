// Retakes the manual's pictures of the pane from the build in dist: npx tsx scripts/screenshots.ts
import path from "node:path";
import { startSite } from "../tests/browser/support";
import { paneOf } from "../tests/browser/support/pane";

const imageNamed = (name: string): string => path.join(__dirname, "../docs/images", `${name}.png`);

async function takeAll(site: Awaited<ReturnType<typeof startSite>>): Promise<void> {
  const tab = await site.open({ height: 760 });
  const gm = paneOf(tab);
  const take = async (name: string): Promise<void> => {
    await tab.page.mouse.move(0, 0);
    await tab.pane.screenshot({ path: imageNamed(name), animations: "disabled" });
  };

  await gm.shows("Closing treasury", "11,547.90 SP");
  await tab.saved();
  await tab.page.screenshot({ path: imageNamed("reeve"), animations: "disabled" });

  await gm.go("Realm");
  await gm.press(/^Holdings/);
  await take("realm");

  await gm.go("Month");
  await gm.closeMonth();
  await gm.dice("Port", 7);
  await gm.add("Add event", { Name: "Bandits", Affects: ["Tolls"], Change: -50, Confidence: 10 });
  await gm.add("Add visitor", { Name: "The count's visit", Visitor: "count", Days: 3 });
  await gm.press("Dismiss");
  await take("month");

  await gm.press("Close month");
  await gm.sees("What will change");
  await take("close");

  await gm.confirm();
  await gm.press("Close month and year");
  await gm.sees("Population growth");
  await take("year-end");

  await tab.newCampaign("Thornvale");
  await gm.press("New campaign");
  await gm.fill({ Name: "Thornvale", Treasury: 5000, Settled: 6, Borderland: 4, Wilderness: 2 });
  await take("new-campaign");
}

void startSite().then((site) => takeAll(site).finally(site.stop));
