import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import type { Domain } from "../../ledger/campaign/campaign";
import { Section, useCampaignState } from "../kit";

/** Asks whose players something is for. The domain that the pane shows starts ticked. */
export function useTickedDomains(domains: readonly Domain[]): { chosen: string[]; ticks: ReactNode } {
  const all = domains.map(({ name }) => name);
  const { domain } = useCampaignState();
  const [ticked, setTicked] = useState(domain ? [domain.name] : []);
  const chosen = all.filter((name) => ticked.includes(name));
  const isAll = chosen.length === all.length;
  const tickAll = all.length > 1 && (
    <Button size="small" onClick={() => setTicked(isAll ? [] : all)}>
      {isAll ? "Untick all" : "Tick all"}
    </Button>
  );
  const ticks = (
    <Section title="For the players of" action={tickAll}>
      {all.map((name) => (
        <Checkbox
          key={name}
          label={name}
          checked={chosen.includes(name)}
          onChange={(_, { checked }) => setTicked(checked ? [...chosen, name] : chosen.filter((each) => each !== name))}
        />
      ))}
    </Section>
  );
  return { chosen, ticks };
}
