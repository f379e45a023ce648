import { forecast } from "../../src/ledger/forecast/forecast";
import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { atMost, type Figure, type Part } from "../figure";
import { timed } from "../timing";
import { readDraft } from "../../src/edition/drafts";

function figureFor(book: "silver" | "heard", title: string): Figure {
  const campaign = readDraft(gullhaven(book));
  const time = timed(() => forecast(campaign, { domain: "Gullhaven", months: 12, runs: 1_000, seed: "bench" }));
  return atMost(`Forecast of the sample under ${title}`, time / 1000, 2, " s", "1,000 runs of 12 months");
}

export const part: Part = {
  title: "The forecast",
  method: "One whole forecast under each book, Silver's first, with no warming up. Every run takes in a year end.",
  measure: async () => [figureFor("silver", "Silver"), figureFor("heard", "Heard")],
};
