import { RuleError } from "../../../core/errors";
import { field, optional, orNone } from "../../../core/fields";
import { capitalised, showMoney } from "../../../core/words";
import { sumOf } from "../../../ledger/actions/money";
import { action } from "../../../ledger/campaign/action";
import { EVENTS } from "../../../ledger/tables/dated";
import { festivalGain } from "../rules/confidence";

export const FESTIVAL = action({
  ...{ name: "festival", aliases: ["feast", "hold a festival"], title: "Hold a festival", topic: "Rule", dated: true },
  about: "Spend on the people, and gain Confidence.",
  order: { What: "Name", Amount: "Cost", Number: "Confidence" },
  prices: () => [{ once: [{ cell: "Amount" }] }],
  fields: () => ({
    Cost: sumOf("What is spent on it."),
    Confidence: optional(
      orNone(field.whole("The points that the GM gives for it. Blank: by the house rule.", { max: 500 })),
    ),
    Name: optional(field.text("What to call it. Blank: a festival."), "festival"),
  }),
  plan({ Cost, Confidence, Name }, { domain, cells, add }) {
    const gain = Confidence ?? festivalGain(Cost, domain.rules);
    if (gain === undefined)
      throw new RuleError(
        "the books give no figure. The GM says how many points it gains, here or in the house rule silver.festival cost.",
        "Confidence",
      );
    return {
      words: `Hold ${cells.Name ?? "a festival"} for ${showMoney(Cost, domain.coin)}, gaining ${gain} Confidence`,
      changes: [add(EVENTS, capitalised(Name), { Cost: cells.Cost, Confidence: gain || undefined })],
    };
  },
});
