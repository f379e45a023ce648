import { Dropdown, Option, OptionGroup, tokens } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import { listOfNames, namesListed } from "../../core/name-lists";
import type { Picks } from "../../ledger/actions/sites";
import { type MappedHex, placed } from "../../ledger/budget/map";
import { PARTS, type Site, SITE_TABLES, siteName } from "../../ledger/campaign/sites";
import { placeNamed, rowNamed } from "../../ledger/tables/references";
import { nameOf } from "../../ledger/tables/rows";
import { capitalised } from "../../core/words";
import { HexMap } from "../pictures/HexMap";
import { shadesOf } from "../pictures/shading";

/** A drop-down holds only so many of each kind, besides those that are picked. */
const MOST_OFFERED = 200;

interface SitePickerProps {
  readonly picks: Picks;
  readonly typed: string;
  /** The plain input, which serves where just one is picked. */
  readonly usual: ReactNode;
  onType(typed: string): void;
}

function SiteList({ picks, typed, onType }: Omit<SitePickerProps, "usual">): ReactNode {
  const chosen = namesListed(typed);
  const sites = new Map([...picks.names()].map(([site, name]) => [name, site]));
  const shown = (name: string): string => {
    const site = sites.get(name);
    return !site || siteName(site) === nameOf(site.raw) ? name : capitalised(siteName(site));
  };
  return (
    <Dropdown
      {...{ multiselect: true, inlinePopup: true, value: chosen.map(shown).join(", "), selectedOptions: chosen }}
      style={{ minWidth: 0 }}
      button={{ style: { minHeight: 30, overflowWrap: "anywhere" } }}
      listbox={{ style: { zIndex: 2 } }}
      placeholder="Choose…"
      onOptionSelect={(_, { selectedOptions }) => onType(listOfNames(selectedOptions))}
    >
      {PARTS.map((part) => {
        const offered = [...picks.names()]
          .filter(([{ raw }]) => raw.spec === SITE_TABLES[part])
          .filter(([, name], at) => at < MOST_OFFERED || chosen.includes(name));
        return (
          offered.length > 0 && (
            <OptionGroup key={part} label={SITE_TABLES[part].name}>
              {offered.map(([, name]) => (
                <Option key={name} value={name}>
                  {shown(name)}
                </Option>
              ))}
            </OptionGroup>
          )
        );
      })}
    </Dropdown>
  );
}

/** A question's input, with the map below it where its hexes have a place on one. */
export function SitePicker({ picks, typed, usual, onType }: SitePickerProps): ReactNode {
  const { estate, several, withContents } = picks;
  const names = picks.names();
  const [cursor, setCursor] = useState<MappedHex>();
  const hexes = useMemo(() => placed(estate), [estate]);
  const offered = useMemo(
    () => hexes.filter(({ hex, settlements }) => [hex, ...settlements].some((site) => names.has(site))),
    [hexes, names],
  );
  const shades = useMemo(() => {
    const isOffered = new Set(offered);
    const others = hexes.filter((each) => !isOffered.has(each));
    return [...shadesOf(offered, "Terrain"), { label: "", color: tokens.colorNeutralBackground5, hexes: others }];
  }, [hexes, offered]);

  const chosen = new Set(namesListed(typed));
  const isPicked = (site: Site): boolean => chosen.has(names.get(site) ?? "");

  function toggle(each: MappedHex, isOnDot: boolean): void {
    const { hex, settlements } = each;
    const isHex = names.has(hex) && !(isOnDot && settlements.some((site) => names.has(site)));
    const holdings = estate.holdings.filter((holding) => rowNamed(estate.hexes, holding.Hex) === hex);
    const projects = estate.projects.filter(({ "Built at": at }) =>
      [hex, ...settlements].includes(placeNamed(estate, at) as typeof hex),
    );
    const contents: Site[] = withContents ? [...settlements, ...holdings, ...projects] : [];
    const clicked = (isHex ? [hex, ...contents] : settlements).flatMap((site) => names.get(site) ?? []);
    const [first] = clicked;
    if (first === undefined) return;
    setCursor(each);
    const kept = several ? [...chosen].filter((name) => !clicked.includes(name)) : [];
    onType(listOfNames(chosen.has(first) ? kept : [...kept, ...(several ? clicked : [first])]));
  }

  return (
    <div style={{ display: "grid", gap: 6, gridTemplateColumns: "minmax(0, 1fr)" }}>
      {several ? <SiteList {...{ picks, typed, onType }} /> : usual}
      {offered.length > 0 && (
        <HexMap {...{ hexes, shades, isPicked }} current={cursor} onMove={setCursor} onChoose={toggle} />
      )}
    </div>
  );
}
