import { readFileSync, writeFileSync } from "node:fs";
import { breaks, currentOffer, type Offer } from "./offer";

const RECORD = "tests/fixtures/released.json";

/** Adds new names to the record. It never takes one out. */
void currentOffer().then((offer) => {
  const broken = breaks(JSON.parse(readFileSync(RECORD, "utf8")) as Offer, offer);
  if (broken.length > 0) throw new Error(`This would break released workbooks:\n${broken.join("\n")}`);
  const lines = Object.entries(offer).map(([heading, names]) => `${JSON.stringify(heading)}: ${JSON.stringify(names)}`);
  writeFileSync(RECORD, `{\n${lines.join(",\n")}\n}\n`);
});
