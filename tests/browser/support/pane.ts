import type { Tab } from "./tab";

/** The pane as a GM works it: by the words on its tabs, buttons and inputs. */
export function paneOf({ pane, page }: Tab) {
  const button = (name) => pane.getByRole("button", { name, exact: true });
  const input = (label) => pane.getByLabel(label, { exact: true });
  const view = (id) => pane.locator(`[data-view="${id}"]`);

  const driver = {
    button,
    input,
    view,
    press: (name) => button(name).click(),
    go: (name) => pane.getByRole("tab", { name }).click(),
    sees: (text) => pane.getByText(text).first().waitFor(),

    async tool(title) {
      await driver.go("Tools");
      await view("tools").getByText(title, { exact: true }).and(pane.locator("button span")).click();
    },

    /** Fills in inputs by label: true or false for a tick, an array for a list, else text or a choice's value. */
    async fill(answers) {
      for (const [label, answer] of Object.entries<any>(answers)) {
        if (typeof answer === "boolean") await input(label).setChecked(answer);
        else if (Array.isArray(answer)) {
          await pane.getByRole("combobox", { name: label }).click();
          for (const name of answer) await pane.getByRole("menuitemcheckbox", { name, exact: true }).click();
          await page.keyboard.press("Escape");
        } else if (await input(label).evaluate(({ tagName }) => tagName === "SELECT")) {
          await input(label).selectOption(String(answer));
        } else await input(label).fill(String(answer));
      }
    },

    /** Opens a row's form by its button, fills it in and adds the row. */
    async add(opener, answers) {
      await driver.press(opener);
      await driver.fill(answers);
      await driver.press("Add");
      await view("row").waitFor({ state: "detached" });
    },

    /** Types the total of real dice. */
    async dice(label, total) {
      await pane.getByRole("textbox", { name: new RegExp(`^${label} \\d+d\\d+([+−-]\\d+)?$`) }).fill(String(total));
      await page.keyboard.press("Enter");
    },

    /** Waits until a line or total of the view shows a figure. */
    async shows(label, figure) {
      const row = pane.getByRole("row").filter({ has: page.getByRole("rowheader", { name: new RegExp(`^${label}`) }) });
      const cell = row.getByRole("cell").or(pane.locator(`dt:text-is("${label}") + dd`));
      await cell.getByText(figure, { exact: true }).first().waitFor();
    },

    /** Confirms the close that is being previewed. */
    async confirm() {
      await driver.press(/^Confirm (and close|as )/);
      await view("close").waitFor({ state: "detached" });
    },

    async closeMonth() {
      await driver.press("Close month");
      await driver.confirm();
    },
  };
  return driver;
}
