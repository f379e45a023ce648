import { makeStyles } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { counted, listed, quoted } from "../../core/words";
import { CAMPAIGN } from "../../ledger/tables/settings";
import { MADE_FOR } from "../../ledger/tables/spec";
import { showRow } from "../../workbook/tables/row-name";
import type { Upgrade } from "../../workbook/upgrade/record";
import { Section } from "../kit";

const MOST_CELLS_SHOWN = 20;

const useStyles = makeStyles({ list: { display: "grid", gap: "4px", margin: 0, paddingLeft: "18px" } });

function List({ title, items }: { title: string; items: readonly string[] }): ReactNode {
  const styles = useStyles();
  return (
    items.length > 0 && (
      <Section title={title}>
        <ul className={styles.list}>
          {items.map((item, at) => (
            <li key={at}>{item}</li>
          ))}
        </ul>
      </Section>
    )
  );
}

/** What an upgrade changes, in the GM's words. */
export function UpgradeChanges({ upgrade }: { upgrade: Upgrade }): ReactNode {
  const { asides, tables, columns, settings, statement, standing, yearSheet } = upgrade;
  const inputs = upgrade.cells.filter(({ table }) => table !== CAMPAIGN.name);
  const cells = inputs.filter(({ column }) => !(column in MADE_FOR));
  const renamed = asides.map(
    ({ table, kind, from, to }) => `${table}: your ${kind} ${quoted(from)} becomes ${quoted(to)}`,
  );
  const added = [
    ...tables.map(({ sheet }) => `A sheet, ${sheet}, hidden until it is used`),
    ...(yearSheet ? [`A sheet, ${yearSheet}, with the account of each year`] : []),
    ...columns.map(({ table, headers }) => `${table}: ${listed(headers)}`),
    ...(settings.length > 0 ? [`${CAMPAIGN.name}: ${listed(settings)}`] : []),
  ];
  const filled = cells.slice(0, MOST_CELLS_SHOWN).map(({ table, row, column, before, after }) => {
    const replaced = typeof before === "object" ? ", in place of your formula" : "";
    return `${showRow(table, row)}: ${column} becomes ${quoted(String(after))}${replaced}`;
  });
  if (cells.length > filled.length) filled.push(counted(cells.length - filled.length, "more cell"));
  const marked = counted(inputs.length - cells.length, "row");
  if (inputs.length > cells.length)
    filled.push(`The column Made for, on ${marked} that Reeve added, such as orders and arrears`);
  const formulas = [
    ...(tables.length > 0 ? ["Each BUDGET and DOMAININCOME that reads the campaign is given the new tables"] : []),
    ...(statement.length > 0 ? ["The Statement's formulas, which now take a month by name"] : []),
    ...(standing ? ["The Budget's formula, which now reads only the last closed month"] : []),
  ];
  return (
    <>
      <List title="Renamed, since Reeve now uses the name" items={renamed} />
      <List title="Added" items={added} />
      <List title="Filled in, so that your figures stand" items={filled} />
      <List title="Rewritten" items={formulas} />
    </>
  );
}
