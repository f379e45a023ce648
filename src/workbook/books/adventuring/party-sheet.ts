import { ADVENTURING_COINS } from "../../../books/adventuring/rules/coins";
import { CARRIED } from "../../../books/adventuring/rules/encumbrance";
import { GEAR } from "../../../books/adventuring/rules/gear";
import { HIRELINGS, LIFESTYLES } from "../../../books/adventuring/rules/hirelings";
import type { HouseRules } from "../../../core/house-rules";
import { cellAddress } from "../../../core/cell";
import { COLORS, PROBLEM, TOTAL, TYPED } from "../../sheets/look";
import { put, styled, titledSheet } from "../../sheets/sheet";
import type { Edit } from "../../sheets/workbook";
import { areasOn, caption, inputBlock, LOOK, markRows, rangeOf, resultBlock, type Setting, typedIn } from "./blocks";
import { EXAMPLE_PARTY } from "./examples";

const { words, text, count, money, centred } = LOOK;
const RESULTS = 7;

/** What the GM types stands on the left, and what follows from it on the right. Four calls work it all out. */
export function partySheet({ sheet, list, call, example }: Setting, rules: HouseRules): Edit[] {
  const area = areasOn(sheet);
  const members = area(3, 0, 9, 4);
  const hirelings = area(14, 0, 7, 4);
  const purse = area(23, 0, 6, 2);
  const worth = area(29, 0, 2, 2);
  const gear = area(33, 0, 81, 6);
  const load = area(3, RESULTS, 9, 8);
  const keep = area(14, RESULTS, 10, 5);
  const loot = area(26, RESULTS + 1, 1, 1);
  const split = area(27, RESULTS, 16, 5);

  const filled = example ? EXAMPLE_PARTY : undefined;
  const coins = ADVENTURING_COINS.names(rules).all;
  const lifestyle = { header: "Lifestyle", look: centred, choices: list(LIFESTYLES.names(rules).all) };
  const shares = { header: "Shares", look: count };
  const [people, hired] = [typedIn(members), typedIn(hirelings)];

  return [
    ...titledSheet(sheet, {
      title: "The party",
      help: "Type in the cream cells. Sums are in silver pieces. For more room, insert rows in the middle of a list.",
      purpose: "input",
      gridlines: false,
    }),
    { kind: "widths", sheet, column: 0, widths: [22, 9, 14, 9, 5, 6, 1, 16, 10, 9, 10, 10, 9, 12, 9] },

    ...caption(members, "input", "Adventurers", "One share each, unless you say."),
    ...inputBlock(
      members,
      [{ header: "Name", look: text }, { header: "Strength", look: count }, lifestyle, shares],
      filled?.members ?? [],
    ),

    ...caption(hirelings, "input", "Hirelings", "Half a share each, unless you say."),
    ...inputBlock(
      hirelings,
      [
        { header: "Hireling", look: words, choices: list(HIRELINGS.names(rules).all) },
        { header: "Count", look: count },
        lifestyle,
        shares,
      ],
      filled?.hirelings ?? [],
    ),

    ...caption(purse, "input", "Common purse"),
    ...inputBlock(
      purse,
      [
        { header: "Coin", look: words },
        { header: "Count", look: count },
      ],
      coins.map((coin) => [coin, filled?.purse[coin] ?? ""]),
    ),
    styled(worth, { ...TOTAL, numberFormat: money.numberFormat }),
    put(worth, [[{ formula: call("PURSE", rangeOf(purse)) }]]),

    ...caption(gear, "input", "Gear", "Coins count too. Give unlisted gear an Enc."),
    ...inputBlock(
      gear,
      [
        { header: "Item", look: text, choices: list([...GEAR.names(rules).all, ...coins]) },
        { header: "Quantity", look: count },
        {
          header: "Owner",
          look: { ...text, ...centred },
          choices: { ...members, row: members.row + 1, rows: members.rows - 1, columns: 1 },
        },
        { header: "Carried", look: words, choices: list(CARRIED.all) },
        { header: "Enc", look: count },
        { header: "Cost", look: count },
      ],
      filled?.gear ?? [],
    ),

    ...caption(load, "result", "Load"),
    ...resultBlock(
      load,
      [words, count, count, count, count, count, centred, money],
      call("PARTYLOAD", people, typedIn(gear)),
    ),
    markRows(load, 6, ["Burdened", "Overloaded"], { color: COLORS.input, bold: true }),
    markRows(load, 6, ["Too heavy", "Problem"], PROBLEM),

    ...caption(keep, "result", "Weekly keep"),
    ...resultBlock(keep, [words, count, money, money, money], call("PARTYKEEP", people, hired, "7")),
    markRows(keep, 0, ["Total"], TOTAL),

    ...caption({ ...loot, column: RESULTS }, "result", "Loot split"),
    styled(loot, { ...TYPED, ...money }),
    put({ ...loot, column: RESULTS }, [["To divide (sp)", filled?.loot ?? ""]]),
    ...resultBlock(
      split,
      [words, count, count, money, money],
      call("LOOTSPLIT", cellAddress(loot.row, loot.column), people, hired),
    ),
    markRows(split, 0, ["Left over"], TOTAL),
  ];
}
