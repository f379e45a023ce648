import { showNumber } from "../../rules/common/words";
import { PORT_CLASSES, portDice, portFee } from "../../rules/silver/trade/port";
import { dockhandPay } from "../../rules/silver/trade/port-defence";
import { PORT_WORKS, worksUpkeep } from "../../rules/silver/trade/port-works";
import { field, optional } from "../cells/fields";
import { holdingKind } from "./kind";

export const PORT = holdingKind({
  name: "port",
  aliases: ["harbor", "harbour"],
  about: "A port: its fees, the upkeep of its works and its guards.",
  books: ["silver", "heard"],
  stream: "port",
  ratings: {
    Class: field.name(PORT_CLASSES, "From F, an anchorage, to A."),
    Works: field.list(PORT_WORKS, "The works that stand, as a comma list."),
    Throughput: optional(field.whole("Ships a month. Blank: from the docks.", { max: 10 })),
    Dockhands: optional(field.whole("Armed dockhands in its pay."), 0),
  },
  month({ Class, Works, Throughput, Dockhands }, { page, rules, roll, earn, spend, warn }) {
    const { economics } = page.traits;
    const port = { portClass: Class, works: Works, throughput: Throughput };
    const fee = portFee(port, economics, roll(portDice(economics)), rules);
    const taken = earn(fee.amount, () => fee.working);
    const spent =
      spend(worksUpkeep(Works, rules), () => Works.join(", ")) +
      spend(dockhandPay(Dockhands, rules), () => `${showNumber(Dockhands)} dockhands`, "dockhands");
    if (spent > taken) warn("this port loses money.");
  },
});
