import type { MappedHex } from "../../ledger/budget/map";
import { type Cover, landOf, type Terrain } from "../../core/land";
import { inCoins } from "../../core/money";
import { capitalised } from "../../core/words";
import { showTick, ticksFor } from "../charts/scale";

export const SHADINGS = ["Terrain", "People", "Income"] as const;
export type Shading = (typeof SHADINGS)[number];

/** One colour of the map, with the hexes that have it. */
export interface Shade {
  readonly label: string;
  readonly color: string;
  readonly hexes: readonly MappedHex[];
}

const GROUND: Readonly<Record<Terrain | Cover, string>> = {
  plains: "#d5e3a3",
  steppe: "#ece3a1",
  "light forest": "#93c47d",
  "heavy forest": "#4f9153",
  jungle: "#2f9e8a",
  swamp: "#8fb5ac",
  hills: "#d2b07a",
  mountains: "#9c8f86",
  badlands: "#d08b62",
  "broken land": "#b79aa5",
  desert: "#f5dfb0",
};

/** Light to dark in one hue, which reads the same to every eye. */
const RAMP = ["#e6f0f9", "#c0d9ee", "#92bde0", "#649fd0", "#3f80ba", "#2a639a"];

/** Trees show on flat land; elsewhere the lie of the land matters more. */
function groundOf({ hex }: MappedHex): Terrain | Cover {
  const { terrain, features } = landOf("rural", hex.Terrain, hex.Features);
  return (
    (terrain === "plains" &&
      (["jungle", "heavy forest", "light forest"] as const).find((cover) => features.includes(cover))) ||
    terrain
  );
}

export function shadesOf(hexes: readonly MappedHex[], shading: Shading): Shade[] {
  if (shading === "Terrain") {
    return Object.entries(GROUND)
      .map(([ground, color]) => ({
        label: capitalised(ground),
        color,
        hexes: hexes.filter((each) => groundOf(each) === ground),
      }))
      .filter((shade) => shade.hexes.length > 0);
  }
  const figure = (each: MappedHex): number => (shading === "People" ? each.people : inCoins(each.income));
  // One town can outweigh every field, so the scale fits nine hexes in ten and its last step is open.
  const sorted = hexes.map(figure).sort((a, b) => a - b);
  const steps = ticksFor(0, sorted[Math.floor(sorted.length * 0.9) - 1] || (sorted.at(-1) ?? 1));
  return steps.map((from, at) => {
    const to = steps[at + 1] ?? Infinity;
    return {
      label: to === Infinity ? `${showTick(from)} or more` : `${showTick(from)}–${showTick(to)}`,
      color: RAMP[Math.round((at * (RAMP.length - 1)) / (steps.length - 1))] ?? "",
      hexes: hexes.filter((each) => Math.max(0, figure(each)) >= from && figure(each) < to),
    };
  });
}
