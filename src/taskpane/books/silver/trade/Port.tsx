import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { activeHoldings } from "../../../../ledger/campaign/estate";
import { setCell } from "../../../../ledger/tables/changes";
import { garrisonOf, PORT, type PortHolding } from "../../../../books/dominion/holdings/port";
import { capitalised, counted, showMoney } from "../../../../core/words";
import { nextClass, PORT_CLASSES, portFee, worksMissing } from "../../../../books/dominion/rules/port";
import { dockhandPay, guardsMissing } from "../../../../books/dominion/rules/port-defence";
import { worksCost, worksUpkeep } from "../../../../books/dominion/rules/port-works";
import { Amount, EmptyState, FigureTable, Hint, Section, useAction, useCampaign, useDomain } from "../../../kit";
import { COIN } from "./useTrade";
import { traitsOf } from "../../../../books/silver/ledger/events";
import { isUnder } from "../../../../ledger/campaign/rulebook";
import { SILVER } from "../../../../books/silver";

function NextClass({ port }: { port: PortHolding }): ReactNode {
  const { campaign, openMonth, apply } = useCampaign();
  const domain = useDomain();
  const { run, busy } = useAction();
  const { rules } = domain;
  const next = nextClass(port.Class);
  const budget = openMonth.budgets.find((each) => each.domain === domain);
  if (!isUnder(SILVER, budget)) return null;
  if (!next) return <Hint>Class A is the highest.</Hint>;

  const missing = worksMissing(next, port.Works, rules);
  const short = guardsMissing(
    next,
    { dockhands: port.Dockhands, garrison: garrisonOf(budget.domain, campaign.month) },
    rules,
  );
  const { economics } = traitsOf(budget);
  const [now, then] = [
    portFee({ portClass: port.Class, works: port.Works, throughput: port.Throughput }, economics, undefined, rules),
    portFee(
      { portClass: next, works: [...port.Works, ...missing], throughput: port.Throughput },
      economics,
      undefined,
      rules,
    ),
  ];
  const upkeep = worksUpkeep(missing, rules) + dockhandPay(short.dockhands, rules);
  const guards = [
    ...(short.dockhands ? [counted(short.dockhands, "more dockhand")] : []),
    ...(short.garrison ? [`${counted(short.garrison, "more soldier")} in garrison`] : []),
  ];
  const advance = async (): Promise<string> => {
    await apply([setCell(port, "Class", next)]);
    return `${port.Holding} is now class ${next}.`;
  };
  return (
    <>
      <FigureTable
        label={`What ${port.Holding} lacks`}
        headings={[`For class ${next}`, "To build"]}
        rows={[
          ...missing.map((name) => ({
            label: capitalised(name),
            note: `Upkeep ${showMoney(worksUpkeep([name], rules), COIN)} a month`,
            figures: <Amount of={worksCost([name], rules)} coin={COIN} />,
          })),
          ...[...guards, capitalised(PORT_CLASSES.row(rules, next).recognition)].map((label) => ({
            label,
            figures: "",
          })),
          { label: "In all", figures: <Amount of={worksCost(missing, rules)} coin={COIN} />, total: true },
        ]}
      />
      <Hint>
        Average fees would go from {showMoney(now.amount)} to {showMoney(then.amount, COIN)} a month, and upkeep would
        rise by {showMoney(upkeep, COIN)}. Pay for a work as a project, and add it to the port's Works once it stands.
      </Hint>
      {missing.length + guards.length === 0 && (
        <Button appearance="primary" disabledFocusable={busy} onClick={() => run(advance)}>
          Recognise it as class {next}
        </Button>
      )}
    </>
  );
}

export default function Port(): ReactNode {
  const { campaign } = useCampaign();
  const ports = activeHoldings(useDomain(), campaign.month).filter(({ Kind }) => Kind === PORT.name) as PortHolding[];
  if (ports.length === 0) return <EmptyState title="No port">Add a holding of the kind port, under Realm.</EmptyState>;
  return ports.map((port) => (
    <Section key={port.Holding} title={`${port.Holding}, class ${port.Class}`}>
      <NextClass port={port} />
    </Section>
  ));
}
