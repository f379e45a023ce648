import { writeMonth } from "../../core/calendar";
import { RuleError } from "../../core/errors";
import { field, optional } from "../../core/fields";
import { inCoins } from "../../core/money";
import { capitalised, showMoney, showRate } from "../../core/words";
import { isRunning, owedOn } from "../budget/loans";
import { type Action, action, type Scene } from "../campaign/action";
import type { Loan } from "../campaign/campaign";
import { setCell } from "../tables/changes";
import { LOANS } from "../tables/loans";
import { payeeOf, sumOf } from "./money";
import { oneOf } from "./questions";

const { Interest, Instalment } = LOANS.fields;

export const BORROW = action({
  ...{ name: "borrow", aliases: ["loan", "take a loan"], title: "Borrow", topic: "Money", dated: true },
  about: "Take a loan from another domain, or from an outsider.",
  order: { Amount: "Principal", To: "Lender", "Loan interest": "Interest", "Each month": "Instalment", What: "Name" },
  prices: () => [{ gain: [{ cell: "Amount" }], note: "Payments start next month." }],
  more: ["Name"],
  fields: () => ({
    Principal: sumOf("The sum to borrow."),
    Lender: optional(field.text("A domain, which has it on its own books too, or anyone outside the ledger.")),
    ...{ Interest, Instalment },
    Name: optional(field.text("What to call it. Blank: a loan."), "loan"),
  }),
  plan({ Principal, Lender, Interest: rate, Instalment: instalment, Name }, { campaign, domain, cells, add }) {
    const lender = payeeOf(Lender, campaign, "Lender");
    const outsider = lender ? undefined : Lender;
    const terms = [
      rate > 0 ? `at ${showRate(rate)} a month` : "free of interest",
      instalment ? `paying back ${showMoney(instalment)} a month` : undefined,
    ];
    const row = { Lender: lender, Principal: cells.Principal, Interest: cells.Interest, Instalment: cells.Instalment };
    return {
      words: `Borrow ${showMoney(Principal, domain.coin)} from ${lender ?? outsider ?? "an outsider"}, ${terms.filter(Boolean).join(", ")}`,
      changes: [add(LOANS, capitalised(outsider ? `${Name} from ${outsider}` : Name), row)],
    };
  },
});

const debtsOf = ({ campaign, domain }: Scene): Loan[] => domain.loans.filter((loan) => isRunning(loan, campaign.month));

/** An action that writes its month in one column of a loan. */
const dating = (
  header: "Repay in" | "In default from",
  about: Pick<Action, "name" | "aliases" | "title" | "about" | "prices">,
  verb: string,
): Action =>
  action({
    ...{ ...about, topic: "Money", dated: true, order: { What: "Loan" } },
    lacks: (scene) => debtsOf(scene).length === 0 && "Nothing is owed on a loan.",
    fields: (scene) => ({ Loan: oneOf("loan", debtsOf(scene), "Which loan.") }),
    plan({ Loan: loan }, { campaign, month }) {
      if (month <= loan.Month) throw new RuleError("nothing is due until the month after the loan is drawn.", "When");
      return { words: `${verb} ${loan.Loan}`, changes: [setCell(loan, header, writeMonth(campaign.calendar, month))] };
    },
  });

export const REPAY = dating(
  "Repay in",
  {
    name: "repay",
    aliases: ["pay off"],
    title: "Pay off a loan",
    about: "Pay all that is left of a loan at once.",
    prices(scene) {
      const owed = debtsOf(scene).map((loan) => [loan.Loan, inCoins(owedOn(loan, scene.campaign.month))]);
      return [{ once: [{ cell: "What", rates: Object.fromEntries(owed) }], note: "The month's interest is due too." }];
    },
  },
  "Pay off",
);

export const DEFAULT = dating(
  "In default from",
  { name: "default", title: "Default on a loan", about: "Stop paying. The interest then adds to what is owed." },
  "Default on",
);
