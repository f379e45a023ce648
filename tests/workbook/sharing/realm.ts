const always = { Month: "Y1 M3", Until: "no end", Kind: "income" };

/** Vale and its vassals Fen and Mere, which counts in SP. The ledger opens in the last of three named months. */
export const REALM = {
  settings: { "Month names": "Thaw, Sun, Frost", "First month": 3, "SP per gp": 10 },
  rows: {
    Domains: [
      { Domain: "Vale", Rulebook: "heard", Liege: "outside" },
      { Domain: "Fen", Rulebook: "heard", Liege: "Vale", "Opening treasury": 100 },
      { Domain: "Mere", Rulebook: "silver", Liege: "Vale" },
    ],
    Payments: [
      { Payment: "Rents", Domain: "Vale", ...always, Amount: 2160 },
      { Payment: "Eels*", Domain: "Fen", ...always, Amount: 1000 },
      { Payment: "Rents", Domain: "Mere", ...always, Amount: 400 },
      { Payment: "Gift", Domain: "Fen", Month: "Y2 M2", Kind: "cost", Amount: 30, To: "Vale" },
      { Payment: "Zebra's bribe", Domain: "Fen", Month: "Y1 M3", Kind: "cost", Amount: 7, "Shown as": "Alms" },
    ],
  },
};

/** The Year sheet as a player reads it, from its cells. */
export function shownYear(cells) {
  const at = (row, column) => (cells[row]?.[column] === "" ? null : (cells[row]?.[column] ?? null));
  const rows = (from, count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, down) => from + down)
        .filter((row) => at(row, 1))
        .map((row) => [at(row, 1), [2, 3, 4, 5, 6].map((column) => at(row, column))]),
    );
  return { heading: at(6, 0), months: cells[7].slice(4, 17).filter(Boolean), account: rows(8, 9), lines: rows(19, 51) };
}
