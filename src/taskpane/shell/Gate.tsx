import { Button, Select, Spinner } from "@fluentui/react-components";
import { Fragment, lazy, type ReactNode } from "react";
import { listed } from "../../core/words";
import type { View } from "../context/feature";
import { Callout } from "../kit/Callout";
import { CellLink } from "../kit/CellLink";
import { Findings } from "../kit/Findings";
import { EmptyState } from "../kit/layout";
import { MendButton } from "../kit/MendButton";
import { usePane } from "../context/pane";
import { Slot } from "../kit/Slot";
import { useCampaign, useCampaignState } from "../context/campaign";

const Welcome = lazy(() => import("../welcome/Welcome"));
const UpgradeOffer = lazy(() => import("../upgrade/UpgradeOffer"));
const TroubleNotice = lazy(() => import("./TroubleNotice"));

function DomainPicker(): ReactNode {
  const { domain, choose } = useCampaignState();
  const { domains } = useCampaign().campaign;
  return (
    domains.length > 1 && (
      <Select
        aria-label="Domain"
        select={{ style: { width: "100%" } }}
        value={domain?.name}
        onChange={(_, { value }) => choose(value)}
      >
        {domains.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </Select>
    )
  );
}

function NoDomain(): ReactNode {
  const { open } = usePane();
  const { problems } = useCampaign().ledger;
  if (problems.length > 0) return <Findings intent="error" findings={problems} />;
  const add = (
    <Button appearance="primary" onClick={() => open("add-domain")}>
      Add a domain
    </Button>
  );
  return (
    <EmptyState title="No domain yet" action={add}>
      Add one here, or type a row in the Domains sheet.
    </EmptyState>
  );
}

interface GateProps {
  readonly view: View;
  readonly children: ReactNode;
}

/** Starts a view afresh for each domain, so that what was typed for one is never saved to another. */
function ForDomain({ view: { title, books }, children }: GateProps): ReactNode {
  const { domain } = useCampaignState();
  if (!domain) return <NoDomain />;
  if (!books || books.includes(domain.book)) return <Fragment key={domain.name}>{children}</Fragment>;
  const titles = books.map((book) => book.title);
  return (
    <EmptyState title={`${domain.name} is run under ${domain.book.title}`}>
      {title} is for a domain under {listed(titles, "or")}. Pick one above.
    </EmptyState>
  );
}

/** Draws a view once the workbook has what it needs, and until then says what is missing. */
export function Gate({ view, children }: GateProps): ReactNode {
  const { ledger, opened, refresh } = useCampaignState();
  if (view.needs && ledger?.state !== "open") {
    if (!ledger) return <Spinner size="small" delay={300} label="Reading the workbook" />;
    if (ledger.state === "empty") return <Welcome />;
    if (ledger.state === "older") return <UpgradeOffer />;
    const title =
      ledger.state === "newer"
        ? "Made by a newer Reeve"
        : ledger.mend
          ? "The workbook needs mending"
          : "The campaign cannot be read";
    const actions = (
      <>
        {ledger.mend ? (
          <MendButton mend={ledger.mend} />
        ) : (
          <Button size="small" onClick={refresh}>
            Read it again
          </Button>
        )}
        {ledger.place && <CellLink place={ledger.place} />}
      </>
    );
    return (
      <Callout intent="error" title={title} actions={actions}>
        {ledger.message}
      </Callout>
    );
  }
  return (
    <>
      {opened?.ledger.trouble && <TroubleNotice trouble={opened.ledger.trouble} />}
      {opened && <Slot name="banner" props={{}} />}
      {view.needs === "domain" && !view.keepsDomain && <DomainPicker />}
      {view.needs === "domain" ? <ForDomain view={view}>{children}</ForDomain> : children}
    </>
  );
}
