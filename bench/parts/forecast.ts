import { gullhaven } from "../../src/books/dominion/ledger/gullhaven";
import { readDraft } from "../../src/edition/drafts";
import { forecast } from "../../src/ledger/forecast/forecast";
import { apart } from "../child";
import { EMPIRE_HEXES, empireOf } from "../empire";
import { atMost, type Figure, growth, type Part } from "../figure";
import { costOf, cpuTime, timed } from "../timing";
import { lastDraftOf, played, TWENTY_YEARS } from "../workload";

/** As the pane first offers. */
const [MONTHS, RUNS] = [24, 200];

function figureFor(book: "silver" | "heard", title: string): Figure {
  const campaign = readDraft(gullhaven(book));
  const time = timed(() => forecast(campaign, { domain: "Gullhaven", months: 12, runs: 1_000, seed: "bench" }));
  return atMost(`Forecast of the sample under ${title}`, time / 1000, 2, " s", "1,000 runs of 12 months");
}

const ofTopLiege = apart(async (hexes: number) => {
  const campaign = readDraft(lastDraftOf(await played(empireOf(hexes), TWENTY_YEARS)));
  const [start, ends] = [cpuTime(), [] as number[]];
  const onRun = (): number => ends.push(cpuTime() - start);
  const cost = await costOf(() =>
    forecast(campaign, { domain: "Domain 1", months: MONTHS, runs: RUNS, seed: "bench", onRun }),
  );
  return { cost, first: ends[0] ?? NaN };
});

async function measure(): Promise<Figure[]> {
  const samples = [figureFor("silver", "Silver"), figureFor("heard", "Heard")];
  const [tenth, empire] = [await ofTopLiege(EMPIRE_HEXES / 10), await ofTopLiege(EMPIRE_HEXES)];
  return [
    ...samples,
    atMost("The empire's top liege: first picture", empire.first / 1000, 2, " s", `one run of ${MONTHS} months`),
    atMost("The empire's top liege: all runs", empire.cost.time / 1000, 15, " s", `${RUNS} runs`),
    ...growth("the forecast", empire.cost, tenth.cost),
  ];
}

export const part: Part = {
  title: "The forecast",
  method:
    "One forecast each, with no warming up, of which every run takes in a year end. The empire has played 20 years.",
  measure,
};
