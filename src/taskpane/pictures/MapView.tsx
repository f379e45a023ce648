import { makeStyles, Text } from "@fluentui/react-components";
import { type ReactNode, useMemo, useState } from "react";
import { type MappedHex, mapOf } from "../../ledger/budget/map";
import { capitalised, counted, showMoney } from "../../core/words";
import { EmptyState, Hint, Panel, Row, Tabs, useAction, useCampaign, useDomain, usePane, useRemembered } from "../kit";
import { HexMap } from "./HexMap";
import { shadesOf, type Shading, SHADINGS } from "./shading";

const useStyles = makeStyles({
  swatch: {
    display: "inline-block",
    width: "10px",
    height: "10px",
    marginRight: "4px",
    borderRadius: "2px",
    forcedColorAdjust: "none",
  },
});

function About({ place: { hex, settlements, people, income } }: { place: MappedHex }): ReactNode {
  const { coin, book } = useDomain();
  const land = [hex.Count > 1 && `${hex.Count} hexes`, book.about?.hex?.(hex), hex.Terrain, ...hex.Features]
    .filter(Boolean)
    .join(", ");
  return (
    <Panel>
      <Text weight="semibold">
        {[`Hex ${hex.Hex}`, ...settlements.map(({ Settlement }) => Settlement)].join(" · ")}
      </Text>
      <Hint>
        {capitalised(land)}.
        {book.hexPeople && ` ${counted(people, "person", "people")}, and about ${showMoney(income, coin)} a month.`}
      </Hint>
    </Panel>
  );
}

export default function MapView(): ReactNode {
  const styles = useStyles();
  const { workbook } = usePane();
  const { openMonth, ledger } = useCampaign();
  const domain = useDomain();
  const { run } = useAction();
  const [chosen, setShading] = useRemembered<Shading>("map shading", "Terrain");
  const shading = domain.book.hexPeople ? chosen : "Terrain";
  const [currentName, setCurrentName] = useState<string>();
  const budget = openMonth.budgets.find((each) => each.domain === domain);
  const hexes = useMemo(() => (budget ? mapOf(budget) : []), [budget]);
  const shades = useMemo(() => shadesOf(hexes, shading), [hexes, shading]);
  if (hexes.length === 0) {
    return (
      <EmptyState title="No hex has a place on the map">
        Name your hexes by column and row, such as 0304, or add a column headed Map to Hexes and put those codes there.
      </EmptyState>
    );
  }

  const current = hexes.find(({ hex }) => hex.Hex === currentName);
  function choose({ hex }: MappedHex): void {
    setCurrentName(hex.Hex);
    const place = ledger.placeOf(hex.raw);
    if (place) run(() => workbook.select(place));
  }
  const unplaced = domain.hexes.length - hexes.length;
  return (
    <>
      {domain.book.hexPeople && <Tabs label="Colour by" tabs={SHADINGS} selected={shading} onSelect={setShading} />}
      <HexMap {...{ hexes, shades, current }} onMove={({ hex }) => setCurrentName(hex.Hex)} onChoose={choose} />
      <Row>
        {shades.map(({ label, color }) => (
          <Text key={label} size={200}>
            <span className={styles.swatch} style={{ backgroundColor: color }} />
            {label}
          </Text>
        ))}
        {shading === "Income" && <Text size={200}>{domain.coin}</Text>}
      </Row>
      <div aria-live="polite">
        {current ? <About place={current} /> : <Hint>Click a hex to go to its row. A dot is a settlement.</Hint>}
      </div>
      {unplaced > 0 && <Hint>Not drawn: {counted(unplaced, "row")} of Hexes with no column and row.</Hint>}
    </>
  );
}
