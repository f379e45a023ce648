import { FluentProvider, makeStyles } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import type { Workbook } from "../../workbook/sheets/workbook";
import { CampaignProvider } from "./CampaignProvider";
import type { Feature } from "../context/feature";
import { Tabs } from "../kit/Tabs";
import { type Asked, Confirmation } from "./Confirmation";
import { Notices } from "./Notices";
import { type Notice, type Pane, PaneContext, type PaneHost, type Progress } from "../context/pane";
import { Screen, type Visit } from "./Screen";
import { DARK, LIGHT } from "./theme";

const useStyles = makeStyles({
  pane: { height: "100%", display: "flex", flexDirection: "column", position: "relative" },
});

interface ShellProps {
  readonly workbook: Workbook;
  readonly host: PaneHost;
  readonly dark: boolean;
  readonly features: readonly Feature[];
}

export function Shell({ workbook, host, dark, features }: ShellProps): ReactNode {
  const styles = useStyles();
  const views = useMemo(() => features.flatMap((feature) => feature.views ?? []), [features]);
  const tabs = views.filter(({ place }) => place === "tab");
  const [trail, setTrail] = useState<readonly Visit[]>(
    tabs.slice(0, 1).map((view) => ({ view, params: {}, isFirst: true })),
  );
  const [notice, notify] = useState<Notice>();
  const [progress, showProgress] = useState<Progress>();
  const [asked, setAsked] = useState<Asked>();
  const [memory] = useState(() => new Map<string, unknown>());

  const pane = useMemo<Pane>(
    () => ({
      ...{ workbook, host, features, memory, notify, showProgress },
      open(id, params = {}) {
        const view = views.find((each) => each.id === id);
        if (!view) throw new Error(`No view is named ${id}.`);
        notify(undefined);
        setTrail((before) => {
          const behind = view.place === "tab" ? [] : before.filter((visit) => visit.view !== view);
          return [...behind.map((visit) => ({ ...visit, isFirst: false })), { view, params }];
        });
      },
      back() {
        notify(undefined);
        setTrail((before) => (before.length > 1 ? before.slice(0, -1) : before));
      },
      confirm: (question) =>
        new Promise<boolean>((answer) => setAsked({ question, answer })).finally(() => setAsked(undefined)),
    }),
    [workbook, host, features, memory, views],
  );

  const visit = trail.at(-1);
  return (
    <FluentProvider theme={dark ? DARK : LIGHT} style={{ height: "100%" }}>
      <PaneContext value={pane}>
        <div className={styles.pane} style={{ colorScheme: dark ? "dark" : "light" }} data-pane>
          <Tabs
            label="Reeve"
            tabs={tabs.map(({ title }) => title)}
            selected={trail[0]?.view.title}
            onSelect={(title) => pane.open(tabs.find((tab) => tab.title === title)?.id ?? "")}
          />
          <Notices notice={notice} progress={progress} />
          <CampaignProvider>{visit && <Screen key={visit.view.id} {...visit} />}</CampaignProvider>
          {asked && <Confirmation {...asked} />}
        </div>
      </PaneContext>
    </FluentProvider>
  );
}
