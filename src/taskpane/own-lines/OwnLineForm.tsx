import { Button } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { field, itemsOf, optional } from "../../core/fields";
import {
  Amount,
  FigureTable,
  Form,
  type FormField,
  Hint,
  useAction,
  useCampaign,
  useDomain,
  useForm,
  usePane,
  vetted,
} from "../kit";
import { KIND_WORDS, postedBy } from "./words";
import type { Campaign, Domain } from "../../ledger/campaign/campaign";
import type { DomainBudget } from "../../ledger/campaign/domain-budget";
import { cellOf, nameOf, type RawRow } from "../../ledger/tables/rows";
import { LIEGE, OWN_LINES, type OwnKind } from "../../ledger/tables/own-lines";
import { isMoneySection, isReceived } from "../../ledger/campaign/lines";
import { asItem } from "../../ledger/budget/own-reckoning";
import { figureOf, measuresUnder } from "../../ledger/budget/own-measures";
import { cellsOf, inputsFor } from "../rows/fields";
import type { ViewProps } from "../context/feature";
import { refuseRename, useRename } from "../rows/useRename";
import { rowKey } from "../rows/links";
import { addRow, type Cells, type Change, coalesced, removeRow, setCell } from "../../ledger/tables/changes";
import { attempt, RuleError } from "../../core/errors";
import { textOf } from "../../core/cell";
import { keyOf } from "../../core/names";
import { capitalised, quoted } from "../../core/words";
import { triedOn } from "./tried";
import { rowNamed } from "../../ledger/tables/references";
import type { Money } from "../../core/money";
import { workingOf } from "../../ledger/budget/summary";

const MAIN = ["Own line", "Kind", "Rate", "Per", "To", "Everyone"];
const LABELS = {
  "Own line": "Name",
  Kind: "It is",
  Per: "For each",
  To: "Paid to",
  Everyone: "For every domain in this coin",
};

function fieldsFor(
  campaign: Campaign,
  domain: Domain,
  budget: DomainBudget | undefined,
  raw: RawRow | undefined,
): Record<string, FormField> {
  const { Kind, Per, To, Times } = OWN_LINES.fields;
  const rest = Object.entries(OWN_LINES.fields).filter(
    ([header]) => !["Domain", "Coin", "Kind", "Per", "To", "Times"].includes(header),
  );
  const own = domain.ownLines.filter((line) => line.raw.index !== raw?.index).map((line) => line["Own line"]);
  const posted = (budget?.lines ?? []).filter(
    (line) => isMoneySection(line.section) && !isReceived(line) && line.source?.table !== OWN_LINES.name,
  );
  const lines = [...own, ...posted.map(({ name }) => name)]
    .filter((name) => itemsOf(name).length === 1)
    .map((name) => asItem(domain, name));
  const others = campaign.domains.filter((other) => other !== domain).map(({ name }) => name);
  return {
    Kind: { ...Kind, help: "", show: (kind) => KIND_WORDS[kind as OwnKind] },
    Per: {
      ...Per,
      form: "list",
      help: "What it counts, or the lines that it is a share of. None: once a month.",
      choices: () => [...new Set([...measuresUnder(domain.book).names.all, ...lines])],
    },
    To: { ...To, help: "Blank: someone outside this ledger.", choices: () => [LIEGE, ...others] },
    ...(others.length > 0 && { Everyone: field.flag(`Otherwise it holds for ${domain.name} alone.`) }),
    Times: {
      ...Times,
      help: "A figure that each domain has its own value of, such as Mines. It becomes a column of Domains.",
    },
    Figure: optional(field.number(`${domain.name}'s value of that figure.`), 0),
    ...inputsFor(Object.fromEntries(rest), campaign, domain),
  };
}

export default function OwnLineForm({ params }: ViewProps): ReactNode {
  const { back, confirm } = usePane();
  const { campaign, openMonth, apply } = useCampaign();
  const domain = useDomain();
  const { run } = useAction();
  const rename = useRename();
  const rowIn = (now: Campaign): RawRow | undefined =>
    now.tables.get(OWN_LINES)?.find((each) => rowKey(each) === params.row);
  const [raw] = useState(() => rowIn(campaign));
  const given: Cells = raw ? cellsOf(raw) : { Kind: "income" };
  const [times, setTimes] = useState(String(given.Times ?? ""));
  const figure = times ? attempt(() => figureOf(campaign, domain, times)) : "";
  const initial = {
    ...given,
    Everyone: raw && !given.Domain ? "yes" : "",
    Figure: figure instanceof RuleError ? "" : figure,
  };
  const fields = fieldsFor(
    campaign,
    domain,
    openMonth.budgets.find((each) => each.domain === domain),
    raw,
  );
  const form = useForm(fields, domain.reading, initial);
  if ((form.typed.Times ?? "") !== times) setTimes(form.typed.Times ?? "");
  const isOutgoing = ["dues", "cost"].includes(form.typed.Kind ?? "");

  /** A row keeps its name until `rename` changes it everywhere. */
  function changesIn(now: Campaign, { Everyone, Figure, ...typed }: Cells): Change[] {
    const [row, owner] = [rowIn(now), now.domainNamed(domain.name) ?? domain];
    const isShared = Everyone === undefined ? !given.Domain : Boolean(Everyone);
    const cells: Cells = {
      ...{ ...typed, Domain: isShared ? "" : domain.name, To: isOutgoing ? typed.To : "" },
      ...(isShared && domain.coin !== now.domains[0]?.coin && { Coin: domain.coin }),
      ...(row && { "Own line": nameOf(row) }),
    };
    const header = [...owner.facts.raw.columns.keys(), ...(owner.facts.raw.headings ?? []).map(textOf)].find(
      (each) => keyOf(each) === keyOf(textOf(typed.Times)),
    );
    const isNewFigure = typed.Times && (form.changed.includes("Figure") || !header);
    const entries = Object.entries(cells).map(([column, cell = ""]) => [column, cell] as const);
    return [
      ...(isNewFigure ? [setCell(owner.facts, header ?? String(typed.Times), Figure || 0)] : []),
      ...(row
        ? coalesced(entries.map(([column, cell]) => setCell({ raw: row }, column, cell)))
        : [addRow(OWN_LINES, Object.fromEntries(entries.filter(([, cell]) => cell !== "")))]),
    ];
  }

  async function save(cells: Cells): Promise<string> {
    const name = String(cells["Own line"]);
    const asked =
      raw && name !== nameOf(raw)
        ? { table: OWN_LINES, domain: textOf(cellOf(raw, "Domain")) || undefined, from: nameOf(raw), to: name }
        : undefined;
    if (asked) refuseRename(campaign, asked);
    await apply((now) => vetted(now, changesIn(now, cells)));
    if (asked) await rename(asked);
    back();
    return `Saved ${quoted(name)}.`;
  }

  async function remove(row: RawRow): Promise<void> {
    const body = "Its row of Own lines is cleared. Closed months stay as they are.";
    if (!(await confirm({ title: `Remove ${quoted(nameOf(row))}?`, body, action: "Remove" }))) return;
    await apply((now) => vetted(now, [removeRow({ raw: rowIn(now) ?? row })]));
    back();
  }

  function outcome(cells: Cells): ReactNode {
    const after = triedOn(campaign, domain, changesIn(campaign, cells));
    if (after instanceof RuleError) return <Hint>{capitalised(after.reason)}</Hint>;
    const line = after && rowNamed(after.domain.ownLines, raw ? nameOf(raw) : String(cells["Own line"]));
    const posted = line && postedBy(after, line);
    if (!after || !posted) return <Hint>It comes to nothing this month.</Hint>;
    const amount = (of: Money): ReactNode => <Amount of={of} coin={domain.coin} />;
    const rows = [
      {
        label: "This month",
        note: workingOf(posted),
        figures: isMoneySection(posted.section) ? amount(posted.amount) : [],
      },
      { label: "Closing treasury", figures: amount(after.closingTreasury) },
    ];
    return <FigureTable label="What it comes to" rows={rows} />;
  }

  const hidden = [!isOutgoing && "To", !form.typed.Times && "Figure", !domain.book.temper && "Follows Confidence"];
  const shown = Object.keys(fields).filter((key) => !hidden.includes(key));
  return (
    <Form
      sticky
      form={form}
      only={MAIN.filter((key) => shown.includes(key))}
      more={shown.filter((key) => !MAIN.includes(key))}
      labels={LABELS}
      submit={raw ? "Save" : "Add"}
      buttons={raw && <Button onClick={() => run(() => remove(raw))}>Remove</Button>}
      onSubmit={(_, cells) => save(cells)}
      onCancel={back}
      result={form.cells && outcome(form.cells)}
    />
  );
}
