import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";

/** "Hexes!B4" or "House rules!A3:C9" as an area. */
export function areaAt(address: string) {
  const [, sheet, from, to = from] = /^(.+)!(\w+)(?::(\w+))?$/.exec(address) as string[];
  const [[row, column], [lastRow, lastColumn]] = [from, to].map((cell) => [
    Number(cell.replace(/\D/g, "")) - 1,
    [...cell.replace(/\d/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  ]);
  return { sheet, row, column, rows: lastRow - row + 1, columns: lastColumn - column + 1 };
}

const placeOf = (where) => (typeof where === "string" ? areaAt(where) : { rows: 1, columns: 1, ...where });

/** One browser tab showing the browser workbook. A cell is "Sheet!B4" or a Place. */
export class Tab {
  readonly pane: Locator;

  constructor(readonly page: Page) {
    this.pane = page.locator("#pane");
  }

  /** Waits until the grid is drawn and calculated. */
  async opened() {
    await this.page
      .locator('body[data-stage="open"] #grid canvas[id^=univer-sheet-main]')
      .waitFor({ state: "attached" });
    await this.call("outline");
  }

  /** Calls a method of the page's Workbook. */
  call(method: string, ...args): Promise<any> {
    return this.page.evaluate(([name, given]: any) => (window as any).reeve.workbook[name](...given), [method, args]);
  }

  /** Asks until it gets the answer. Playwright's own waiting takes any promise for a yes. */
  async until(ask: () => Promise<unknown>, answer: unknown) {
    for (const end = Date.now() + 60_000; ; await this.page.waitForTimeout(100)) {
      try {
        return expect(await ask()).toEqual(answer);
      } catch (error) {
        if (Date.now() > end) throw error;
      }
    }
  }

  /** Waits until the selection is in a sheet, row or column. */
  selects(place: object) {
    return this.until(() => this.call("selection"), expect.objectContaining(place));
  }

  async cells(where): Promise<any[][]> {
    return (await this.call("read", [placeOf(where)]))[0].values;
  }

  async cell(where) {
    return (await this.cells(where))[0][0];
  }

  /** All that a sheet holds, from A1. */
  async sheet(name: string) {
    const { rows, columns } = (await this.call("outline")).sheets.find((sheet) => sheet.name === name);
    return this.cells({ sheet: name, row: 0, column: 0, rows, columns });
  }

  /** A table's area, its rows as objects by header, and the place of the cell with a given key and header. */
  async table(name: string) {
    const { area } = (await this.call("outline")).tables.find((table) => table.name === name);
    const [headers, ...body] = await this.cells(area);
    const rows = body.map((cells) => Object.fromEntries(headers.map((header, at) => [header, cells[at]])));
    const place = (key, header) => {
      const [row, column] = [body.findIndex((cells) => cells[0] === key), headers.indexOf(header)];
      if (row < 0 || column < 0) throw new Error(`${name} has no ${header} for ${key}`);
      return { sheet: area.sheet, row: area.row + 1 + row, column: area.column + column };
    };
    return { area, headers, rows, place };
  }

  /** Clicks into the grid and selects a cell. */
  async select(where) {
    // The corner that selects the whole sheet, where no drop-down can open.
    await this.page.locator("#grid canvas[id^=univer-sheet-main]").click({ position: { x: 15, y: 8 } });
    await this.call("select", placeOf(where));
  }

  /** Types at the keyboard and presses Enter. Several entries go along the row, with Tab between them. */
  async type(where, ...entries) {
    await this.select(where);
    for (const [at, entry] of entries.entries()) {
      await this.page.keyboard.type(String(entry));
      await this.page.keyboard.press(at === entries.length - 1 ? "Enter" : "Tab");
      await this.page.waitForFunction(() => !(window as any).reeve.api.getActiveWorkbook().isCellEditing());
    }
    await this.call("outline");
  }

  /** Runs one of Univer's menu commands on the selection. */
  async command(id: string, params = {}) {
    await this.page.evaluate((given: any) => (window as any).reeve.api.executeCommand(...given), [id, params]);
  }

  async saved() {
    await this.page.getByRole("button", { name: "Saved in this browser" }).waitFor();
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await this.opened();
  }

  /** Chooses from the top bar's campaign menu. */
  async menu(item: string) {
    await this.page.getByRole("button", { name: /^Campaign: / }).click();
    await this.page.getByRole("menu").getByText(item, { exact: true }).click();
  }

  /** Does something that opens another campaign, and waits for it. */
  async switching(action) {
    await Promise.all([this.page.waitForEvent("load"), action()]);
    await this.opened();
  }

  async newCampaign(name: string) {
    await this.menu("New campaign…");
    await this.page.getByLabel("Campaign name").fill(name);
    await this.switching(() => this.page.keyboard.press("Enter"));
  }

  /** The serious and critical findings of axe-core, in the pane unless told otherwise. Expect none. */
  async axe(selector = "#pane"): Promise<string[]> {
    await this.page.evaluate(readFileSync(require.resolve("axe-core/axe.min.js"), "utf8"));
    // A colour that is still fading in would be measured half-way. A spinner never ends.
    await this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every((it) => it.playState !== "running" || it.effect?.getTiming().iterations === Infinity),
    );
    const { violations } = await this.page.evaluate((within) => (window as any).axe.run(within), selector);
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  }
}
