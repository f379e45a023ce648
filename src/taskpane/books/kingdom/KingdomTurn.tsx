import { Button, makeStyles } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { workingOf } from "../../../ledger/budget/summary";
import { showMonth } from "../../../core/calendar";
import { linesIn, type Phase, PHASES, treasuryAfter } from "../../../books/kingdom/ledger/phases";
import { turnOf } from "../../../books/kingdom/ledger/turn";
import {
  Amount,
  Callout,
  EmptyState,
  FigureTable,
  Findings,
  Footer,
  Hint,
  useCampaign,
  useDomain,
  useRemembered,
} from "../../kit";
import { useStartClose } from "../../month/useStartClose";
import { CheckRoll } from "./CheckRoll";
import { Council } from "./Council";
import { Edicts } from "./Edicts";
import { Events } from "./Events";
import { ItemSale } from "./ItemSale";
import { Orders } from "./Orders";
import { Standing } from "./Standing";
import { useKingdomPage } from "./useTurn";
import type { KingdomBudget } from "../../../books/kingdom/ledger/columns";

const useStyles = makeStyles({
  phases: { display: "flex", gap: "4px", "> button": { flexGrow: 1, minWidth: 0, whiteSpace: "nowrap" } },
});

/** The phase's money, from the treasury before it to the treasury after. */
function Treasury({ budget, phase }: { budget: KingdomBudget; phase: Phase }): ReactNode {
  const { coin, opening } = budget.domain;
  const previous = PHASES[PHASES.indexOf(phase) - 1];
  const after = treasuryAfter(budget, phase);
  const rows = [
    {
      label: previous ? `After ${previous.toLowerCase()}` : "Opening treasury",
      figures: <Amount of={previous ? treasuryAfter(budget, previous) : opening.treasury} coin={coin} />,
    },
    ...linesIn(budget, phase).map((line) => ({
      label: line.name,
      note: workingOf(line),
      figures: <Amount of={line.amount} coin={coin} signed />,
    })),
    {
      label: phase === "Events" ? "Closing treasury" : `After ${phase.toLowerCase()}`,
      figures: <Amount of={after} coin={coin} />,
      total: true,
    },
  ];
  return (
    <>
      <FigureTable label="Treasury" rows={rows} />
      {after < 0 && <Callout intent="warning">The treasury cannot cover this. The turn can still be closed.</Callout>}
    </>
  );
}

function Steps({ budget, phase }: { budget: KingdomBudget; phase: Phase }): ReactNode {
  switch (phase) {
    case "Upkeep":
      return (
        <>
          <CheckRoll budget={budget} check="stability" />
          <Council budget={budget} />
        </>
      );
    case "Edicts":
      return (
        <>
          <Edicts budget={budget} />
          <Orders budget={budget} />
        </>
      );
    case "Income":
      return (
        <>
          <CheckRoll budget={budget} check="accounting" />
          <ItemSale budget={budget} />
        </>
      );
    case "Events":
      return (
        <>
          <CheckRoll budget={budget} check="loyalty" />
          <Events budget={budget} />
        </>
      );
  }
}

export default function KingdomTurn(): ReactNode {
  const styles = useStyles();
  const { start } = useStartClose();
  const { ledger, campaign } = useCampaign();
  const { name } = useDomain();
  const budget = useKingdomPage();
  const [phase, setPhase] = useRemembered<Phase>(`kingdom phase ${campaign.month} ${name}`, "Upkeep");
  if (!budget)
    return (
      <EmptyState title={`${name} has no Kingdom turn this month`}>
        Choose a domain that is run under Kingdom.
      </EmptyState>
    );
  if (budget.problems.length > 0)
    return <Findings intent="error" findings={budget.problems.map((problem) => ledger.findingOf(problem))} />;

  const next = PHASES[PHASES.indexOf(phase) + 1];
  return (
    <>
      <Hint>
        {name}, {showMonth(campaign.calendar, campaign.month)}
      </Hint>
      <Standing turn={turnOf(budget)} />
      <nav className={styles.phases} aria-label="Phases">
        {PHASES.map((each, at) => (
          <Button
            key={each}
            size="small"
            appearance={each === phase ? "primary" : "secondary"}
            aria-current={each === phase ? "step" : undefined}
            onClick={() => setPhase(each)}
          >
            {at + 1}. {each}
          </Button>
        ))}
      </nav>
      <Steps key={phase} budget={budget} phase={phase} />
      <Treasury budget={budget} phase={phase} />
      <Footer>
        <Button appearance="primary" onClick={() => (next ? setPhase(next) : start())}>
          {next ? `Next: ${next}` : "Review and close"}
        </Button>
      </Footer>
    </>
  );
}
