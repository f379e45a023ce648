import type { ReactNode } from "react";
import { isMoneySection, SECTION_TITLES, SECTIONS } from "../../ledger/campaign/lines";
import type { Money } from "../../core/money";
import { sum } from "../../core/rounding";
import { Amount, type FigureRow, FigureTable } from "./FigureTable";
import { Section } from "./layout";

export interface ShownLine {
  readonly section: string;
  readonly name: string;
  readonly amount: Money;
  readonly working: string;
  readonly isSecret: boolean;
  readonly action?: ReactNode;
}

/** A month's lines by section, each with its working, whether the month is open or closed. */
export function Lines({ lines, coin }: { lines: readonly ShownLine[]; coin: string }): ReactNode {
  const column = { coin, among: lines.map(({ amount }) => amount) };
  return [...new Set([...SECTIONS, ...lines.map(({ section }) => section)])].map((section) => {
    const own = lines.filter((line) => line.section === section);
    if (own.length === 0) return null;
    const title = SECTION_TITLES[section] ?? section;
    const isMoney = isMoneySection(section);
    const rows: FigureRow[] = own.map(({ name, amount, working, isSecret, action }) => ({
      label: isSecret ? `${name} (secret)` : name,
      figures: isMoney ? <Amount of={amount} {...column} /> : [],
      note: working,
      action,
    }));
    const total = <Amount of={sum(own, ({ amount }) => amount)} {...column} />;
    if (isMoney && own.length > 1) {
      rows.push({ label: section === "Income" ? "Gross income" : "In all", figures: total, total: true });
    }
    return (
      <Section key={section} title={title}>
        <FigureTable label={title} rows={rows} />
      </Section>
    );
  });
}
