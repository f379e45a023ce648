/** Round figures that enclose a range, about four steps apart. */
export function ticksFor(least: number, most: number): number[] {
  const span = most - least || Math.abs(most) || 1;
  const power = 10 ** Math.floor(Math.log10(span / 4));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= span / 4) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(1, Math.ceil(most / step) - first) + 1;
  return Array.from({ length: count }, (_, at) => (first + at) * step);
}

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 4 });

/** 12.5K, for an axis. */
export const showTick = (value: number): string => compact.format(value + 0).replace("-", "−");
