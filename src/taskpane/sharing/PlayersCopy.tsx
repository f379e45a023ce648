import { Button, Checkbox } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { openPlayersCopy } from "../../workbook/sharing/players-copy";
import { Footer, Hint, Section, useAction, useCampaign, useCampaignState, usePane } from "../kit";

export default function PlayersCopy(): ReactNode {
  const { workbook } = usePane();
  const all = useCampaign().campaign.domains.map(({ name }) => name);
  const { domain } = useCampaignState();
  const { run, busy } = useAction();
  const [ticked, setTicked] = useState(domain ? [domain.name] : []);
  const chosen = all.filter((name) => ticked.includes(name));
  const isAll = chosen.length === all.length;
  const make = (): void =>
    run(async (report) => {
      const name = await openPlayersCopy(workbook, chosen, (done) => report({ label: "Making the copy", done }));
      return workbook.host === "excel"
        ? "The copy is open as a new workbook. Save it and send it."
        : `Downloaded ${name}.`;
    });
  const tickAll = all.length > 1 && (
    <Button size="small" onClick={() => setTicked(isAll ? [] : all)}>
      {isAll ? "Untick all" : "Tick all"}
    </Button>
  );
  return (
    <>
      <div>A separate workbook of values: closed months, land, holdings, forces, projects and house rules.</div>
      <Section title="For the players of" action={tickAll}>
        {all.map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={chosen.includes(name)}
            onChange={(_, { checked }) =>
              setTicked(checked ? [...chosen, name] : chosen.filter((each) => each !== name))
            }
          />
        ))}
      </Section>
      <Hint>
        A secret sum appears under its Shown as label, and Confidence as its band. Secret rows, coming events, workings,
        other domains and your own columns and sheets stay out.
      </Hint>
      <Footer>
        <Button appearance="primary" disabledFocusable={busy || chosen.length === 0} onClick={make}>
          Make the copy
        </Button>
      </Footer>
    </>
  );
}
