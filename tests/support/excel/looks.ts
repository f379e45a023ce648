import type { Sheet } from "./book";
import type { Rect } from "./rect";
import { demand, unmodelled } from "./refusals";
import type { Replica } from "./replica";
import { checkFormula } from "./typing";

type Check = (value: any) => unknown;

export const isFlag: Check = (value) => typeof value === "boolean";
export const isColour: Check = (value) => /^#[0-9a-f]{6}$/i.test(value);
const isBetween = (low: number, high: number) => (value) => typeof value === "number" && value >= low && value <= high;
const isOneOf = (names: string) => (value) => names.split(" ").includes(value);
const isCount = (value) => Number.isInteger(value) && value > 0;

/** The parts of the object model that change only how a sheet looks. Each is checked and logged in `sheet.looks`. */
export function looksOf(replica: Replica, sheet: Sheet, rect?: Rect) {
  function log(what: string, value: unknown, check: Check = () => true) {
    replica.demandUnprotected(sheet);
    if (/^Freeze|Gridlines$/.test(what)) replica.demandFocus();
    demand(check(value), `${what} cannot be ${JSON.stringify(value)}.`);
    demand(!rect || rect.rows * rect.columns <= 33_554_000, "That is too many cells.", "OperationCellsExceedLimit");
    sheet.looks.push({ what, rect, value });
  }

  /** Gives `target` a setter for each check. */
  function settable(owner: string, checks: Record<string, Check>, target = {}) {
    for (const [name, check] of Object.entries(checks))
      Object.defineProperty(target, name, { set: (value) => log(`${owner}.${name}`, value, check) });
    return target;
  }

  const paint = (owner: string, more = {}) => ({
    Font: settable(`${owner}.Font`, { Bold: isFlag, Italic: isFlag, Color: isColour, ...more }),
    Fill: settable(`${owner}.Fill`, { Color: isColour }),
  });

  function isNative(formula: string) {
    checkFormula(replica.book, formula);
    return formula.startsWith("=") && !/REEVE\.|\w\[/.test(formula.replace(/"[^"]*"/g, ""));
  }

  const isRule = (formula: string) =>
    isNative(formula) && (replica.switches.language === "English" || !/,|\d\.\d/.test(formula.replace(/"[^"]*"/g, "")));

  /** A list's source is one row or one column. */
  const isList = ({ list, ...others }) =>
    !Object.keys(others).length &&
    isFlag(list?.inCellDropDown) &&
    isNative(list.source) &&
    /\$([A-Z]+)\$(\d+):\$(\1\$\d+|[A-Z]+\$\2)$/.test(list.source);

  const chart = () => ({
    Title: settable("Chart.Title", { Text: (text) => typeof text === "string" && text.length <= 255 }),
    Legend: settable("Chart.Legend", { Visible: isFlag, Position: isOneOf("Top Bottom Left Right") }),
    Axes: { CategoryAxis: { SetCategoryNames: (range) => log("Chart.Categories", range.rect) } },
    SetPosition(from, to) {
      demand(from.sheet === sheet && to.sheet === sheet, "A chart is placed by cells of its own sheet.");
      log("Chart.Position", [from.rect, to.rect]);
    },
  });

  return {
    settable,
    format: () =>
      settable(
        "Format",
        { HorizontalAlignment: isOneOf("Left Center Right"), WrapText: isFlag, ColumnWidth: isBetween(0, 1342) },
        {
          ...paint("Format", { Size: isBetween(1, 409) }),
          Borders: {
            GetItem(edge) {
              demand(isOneOf("EdgeTop EdgeBottom EdgeLeft EdgeRight")(edge), `There is no border ${edge}.`);
              return settable(edge, { Style: isOneOf("None Continuous"), Color: isColour });
            },
          },
        },
      ),
    conditionalFormats: () => ({
      Add(type) {
        if (type !== "Custom") throw unmodelled(`a conditional format of type ${type}`);
        return { Custom: { Rule: settable("Highlight", { Formula: isRule }), Format: paint("Highlight") } };
      },
    }),
    validation: () =>
      settable(
        "Validation",
        {
          Rule: isList,
          ErrorAlert: (alert) =>
            isFlag(alert.showAlert) &&
            isOneOf("Stop Warning Information")(alert.style) &&
            "title" in alert &&
            "message" in alert,
        },
        { Clear: () => log("Validation.Clear", null) },
      ),
    freezePanes: () => ({
      FreezeAt: (range) => log("Freeze", range.rect),
      FreezeRows: (rows) => log("Freeze.Rows", rows, isCount),
      FreezeColumns: (columns) => log("Freeze.Columns", columns, isCount),
      Unfreeze: () => log("Freeze", null),
    }),
    pageLayout: () =>
      settable(
        "Page",
        {
          Orientation: isOneOf("Portrait Landscape"),
          Zoom: ({ horizontalFitToPages, verticalFitToPages, ...others }) =>
            !Object.keys(others).length && [horizontalFitToPages, verticalFitToPages].every(isBetween(1, 32767)),
        },
        { SetPrintArea: (range) => log("Page.Area", range.rect) },
      ),
    charts: () => ({
      get Count() {
        return sheet.looks.filter(({ what }) => what === "Chart").length;
      },
      Add(type, data, by) {
        demand(
          isOneOf("Line ColumnClustered")(type) && isOneOf("Auto Columns Rows")(by),
          `No chart is ${type} by ${by}.`,
        );
        log("Chart", { type, sheet: data.sheet.name, data: data.rect, by });
        return chart();
      },
    }),
  };
}
