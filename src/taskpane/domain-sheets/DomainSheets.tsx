import { Checkbox } from "@fluentui/react-components";
import { type ReactNode, useCallback } from "react";
import { keptSheets, MOST_DOMAINS_WITH_SHEETS, sheetsByDomain } from "../../workbook/domain-sheets/find";
import { refreshSheets } from "../../workbook/domain-sheets/keeper";
import { inBackground } from "../../workbook/sheets/workbook";
import { Callout, CellLink, Hint, Row, Section, useAction, useCampaign, useLoaded, usePane } from "../kit";

/** Each sheet adds some hundreds of formulas to every recalculation. */
const MOST_PICKED = 24;

export default function DomainSheets(): ReactNode {
  const { workbook } = usePane();
  const { ledger, campaign, openMonth, refresh } = useCampaign();
  const { run, busy } = useAction();
  const load = useCallback(
    async () => sheetsByDomain(await keptSheets(inBackground(workbook), ledger.outline), campaign),
    [workbook, ledger, campaign],
  );
  const sheets = new Map([...(useLoaded(load).value ?? [])].map(([{ name }, { sheet }]) => [name, sheet]));
  const names = openMonth.budgets.map(({ domain }) => domain.name);
  const isLarge = names.length > MOST_DOMAINS_WITH_SHEETS;
  const isHeldUp = Boolean(ledger.trouble) || ledger.problems.length + openMonth.problems.length > 0;
  const pick = (name: string, isTicked: boolean): void =>
    run(async () => {
      await refreshSheets(inBackground(workbook), {
        picked: names.filter((each) => (each === name ? isTicked : sheets.has(each))),
      });
      await refresh();
    });
  return (
    <>
      <div>
        Each shows a domain and its open month in plain formulas, for players with no add-in. Reeve keeps them up to
        date.
      </div>
      {isHeldUp && <Callout intent="warning">The sheets wait until the problems on the Month tab are mended.</Callout>}
      <Section title={isLarge ? "Tick the domains that get one" : "Sheets"}>
        {names.map((name) => {
          const sheet = sheets.get(name);
          const link = sheet && <CellLink place={{ sheet, row: 0, column: 0 }}>{isLarge ? "Show" : name}</CellLink>;
          const isFull = !sheet && sheets.size >= MOST_PICKED;
          return (
            <Row key={name}>
              {isLarge && (
                <Checkbox
                  label={name}
                  checked={Boolean(sheet)}
                  disabled={busy || isHeldUp || isFull}
                  onChange={(_, { checked }) => pick(name, checked === true)}
                />
              )}
              {link || (!isLarge && name)}
            </Row>
          );
        })}
      </Section>
      <Hint>
        {isLarge
          ? `Up to ${MOST_PICKED} may have one. Unticking a domain deletes its sheet.`
          : `Every domain has one while there are no more than ${MOST_DOMAINS_WITH_SHEETS}. Beyond that, you pick them here.`}
      </Hint>
    </>
  );
}
