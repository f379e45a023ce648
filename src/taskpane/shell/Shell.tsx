import { FluentProvider, makeStyles, Tab, TabList, tokens } from "@fluentui/react-components";
import { lazy, type ReactNode, Suspense, useMemo, useState } from "react";
import type { Workbook } from "../../workbook/workbook";
import { CampaignProvider } from "../campaign/CampaignProvider";
import type { Feature } from "../feature";
import { Notices } from "./Notices";
import { type Notice, type Pane, PaneContext, type Progress, type Question } from "./pane";
import { Screen, type Visit } from "./Screen";
import { DARK, LIGHT } from "./theme";

const Confirmation = lazy(() => import("./Confirmation"));

const useStyles = makeStyles({
  // Containment keeps a dialog over the pane, where the pane shares its page with a grid.
  pane: { height: "100%", display: "flex", flexDirection: "column", contain: "layout paint" },
  tabs: { borderBottom: `1px solid ${tokens.colorNeutralStroke2}`, padding: "2px 6px 0" },
  tabList: { justifyContent: "space-between" },
});

interface ShellProps {
  readonly workbook: Workbook;
  readonly dark: boolean;
  readonly features: readonly Feature[];
}

export function Shell({ workbook, dark, features }: ShellProps): ReactNode {
  const styles = useStyles();
  const views = useMemo(() => features.flatMap((feature) => feature.views ?? []), [features]);
  const tabs = views.filter(({ place }) => place === "tab");
  const [trail, setTrail] = useState<readonly Visit[]>(
    tabs.slice(0, 1).map((view) => ({ view, params: {}, isFirst: true })),
  );
  const [notice, notify] = useState<Notice>();
  const [progress, showProgress] = useState<Progress>();
  const [asked, setAsked] = useState<{ question: Question; answer(yes: boolean): void }>();
  const [memory] = useState(() => new Map<string, unknown>());
  const [frame, setFrame] = useState<HTMLElement | null>(null);

  const pane = useMemo<Pane>(
    () => ({
      ...{ workbook, dark, features, memory, notify, showProgress },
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
    [workbook, dark, features, memory, views],
  );

  const visit = trail.at(-1);
  return (
    <FluentProvider theme={dark ? DARK : LIGHT} style={{ height: "100%" }}>
      <PaneContext value={pane}>
        <div ref={setFrame} className={styles.pane} style={{ colorScheme: dark ? "dark" : "light" }} data-pane>
          <nav aria-label="Reeve" className={styles.tabs}>
            <TabList size="small" className={styles.tabList} selectedValue={trail[0]?.view.id}>
              {tabs.map(({ id, title }) => (
                <Tab key={id} value={id} onClick={() => pane.open(id)}>
                  {title}
                </Tab>
              ))}
            </TabList>
          </nav>
          <Notices notice={notice} progress={progress} />
          <CampaignProvider>{visit && <Screen key={visit.view.id} {...visit} />}</CampaignProvider>
          <Suspense>{asked && <Confirmation {...asked} frame={frame} />}</Suspense>
        </div>
      </PaneContext>
    </FluentProvider>
  );
}
