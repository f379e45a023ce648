import type { Multiplier, OrderCell, Price } from "../../ledger/campaign/action";
import type { writeMessage } from "../../ledger/sharing/order-message";
import type { Offer, OfferedCell, OfferedOrder } from "../../ledger/sharing/order-offers";

type Typed = Partial<Record<OrderCell, string>>;

/** An order that a player has put together. */
interface Listed {
  readonly name: string;
  readonly cells: Typed;
}

/**
 * The script of a players' page, which is its order form. The page carries this function's source, so it may use
 * nothing from outside itself. Text reaches the page only as text nodes.
 */
export function runOrderForm(write: typeof writeMessage): void {
  const part = <Kind extends HTMLElement = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  const form = part<HTMLFormElement>("order-form");
  const [whose, kind] = [part<HTMLSelectElement>("whose"), part<HTMLSelectElement>("kind")];
  const [player, message] = [part<HTMLInputElement>("player"), part<HTMLTextAreaElement>("message")];
  const offers = JSON.parse(part("offers").textContent ?? "") as [Offer, ...Offer[]];

  /** A phone may unload the page while its player is in the chat. Some viewers give a page no storage. */
  function stored<Value>(key: string, value?: Value): Value | undefined {
    try {
      if (value !== undefined) localStorage.setItem(`Reeve: ${key}`, JSON.stringify(value));
      return (JSON.parse(localStorage.getItem(`Reeve: ${key}`) ?? "null") as Value) ?? undefined;
    } catch {
      return undefined;
    }
  }
  const keyOf = ({ campaign, domain, month }: Offer): string => `${campaign} ${domain} ${month}`;
  const lists = offers.map((each) =>
    (stored<Listed[]>(keyOf(each)) ?? []).filter(({ name }) => each.orders.some((order) => order.name === name)),
  );

  const offer = (): Offer => offers[whose.selectedIndex] ?? offers[0];
  const listed = (): Listed[] => lists[whose.selectedIndex] ?? [];
  const orderNamed = (name: string): OfferedOrder => offer().orders.find((each) => each.name === name) as OfferedOrder;

  function typed(): Listed {
    const given = new FormData(form);
    const cells = [...given.keys()].map((header) => [header, given.getAll(header).join(", ")]);
    return { name: kind.value, cells: Object.fromEntries(cells) as Typed };
  }

  function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...children: (Node | string)[]
  ): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  const coins = (amount: number): string =>
    `${(amount / 100).toLocaleString("en-US", { minimumFractionDigits: amount % 100 ? 2 : 0 }).replace("-", "−")} ${offer().coin}`;

  const priceOf = ({ name, cells }: Listed): Price | undefined =>
    orderNamed(name).prices.find(({ given = [] }) => given.every((cell) => cells[cell]));

  /** In hundredths of a coin. NaN where the page cannot tell. */
  function costOf(order: Listed): { once: number; now: number; monthly: number } {
    const price = priceOf(order);
    const figure = ({ cell, rates, blank = 0 }: Multiplier): number => {
      const text = cell && order.cells[cell];
      if (!text) return blank;
      if (!rates) return Number(text);
      return rates[text] ?? text.split(", ").reduce((all, name) => all + (rates[name] ?? NaN), 0);
    };
    const product = (factors?: readonly Multiplier[]): number =>
      factors ? Math.round(Number(factors.reduce((all, each) => all * figure(each), 100).toPrecision(14))) : 0;
    const [once, monthly] = price ? [product(price.once) - product(price.gain), product(price.monthly)] : [NaN, NaN];
    return { once, monthly, now: Math.min(once, product(price?.instalment) || Infinity) + monthly };
  }

  function costInWords(order: Listed): string {
    const { once, now, monthly } = costOf(order);
    if (Number.isNaN(now)) return "The GM will say what it does to the treasury.";
    const [cost, each] = [coins(Math.abs(now)), coins(Math.abs(monthly))];
    const later = monthly
      ? `, then ${monthly < 0 ? "saves " : now < 0 ? "costs " : ""}${each} a month`
      : once > now
        ? `, and ${coins(once)} in all`
        : "";
    const first = `${now >= 0 ? "Costs" : once < 0 ? "Brings in" : "Saves"} ${cost} this month`;
    return `${now || later ? first + later : "Costs nothing"}. ${priceOf(order)?.note ?? ""}`.trim();
  }

  function ticksFor({ header: name, label, help, optional, choices = [] }: OfferedCell): Node {
    const boxes = choices.map(([value]) => make("input", { type: "checkbox", name, value }));
    const check = (): void =>
      boxes[0]?.setCustomValidity(optional || boxes.some(({ checked }) => checked) ? "" : "Tick at least one.");
    check();
    const labels = boxes.map((box, at) => make("label", {}, box, choices[at]?.[1] ?? ""));
    const parts = [make("legend", {}, label), make("div", {}, ...labels), make("small", {}, help)];
    return make("fieldset", { oninput: check }, ...parts);
  }

  function inputFor({ header: name, label, help, form: holds, optional, takesZero, choices }: OfferedCell): Node {
    const [shared, id] = [{ name, required: !optional }, `help-${name.replace(" ", "-")}`];
    const step = { whole: "1", money: "0.01", number: "any", rate: "any" }[holds as string];
    const min = takesZero ? "0" : step === "1" ? "1" : "0.01";
    const options = [["", optional ? "" : "Choose…"], ...(choices ?? [])];
    const input = choices
      ? make("select", shared, ...options.map(([value, shown = ""]) => make("option", { value }, shown)))
      : step
        ? make("input", { ...shared, type: "number", step, min, max: "100000000000" })
        : make("input", { ...shared, maxLength: 300, pattern: ".*\\S.*", autocomplete: "off" });
    if (step && !choices) input.inputMode = step === "1" ? "numeric" : "decimal";
    input.setAttribute("aria-describedby", id);
    const unit = { money: offer().coin, rate: "%" }[holds as string];
    const title = unit && !choices ? `${label} (${unit})` : label;
    return make("div", {}, make("label", {}, title, input), make("small", { id }, help));
  }

  function showCost(): void {
    part("cost").textContent = form.checkValidity() ? costInWords(typed()) : "";
  }

  function showQuestions(): void {
    const order = kind.value ? orderNamed(kind.value) : undefined;
    part("about").textContent = order?.about ?? "";
    part("questions").replaceChildren(
      ...(order?.cells.map((cell) => (cell.several && cell.choices ? ticksFor : inputFor)(cell)) ?? []),
    );
    part("add").hidden = !order;
    showCost();
  }

  const answersOf = ({ name, cells }: Listed): [label: string, text: string][] =>
    orderNamed(name).cells.flatMap(({ header, label, form: holds, choices }) =>
      cells[header] ? [[label, cells[header] + (holds === "rate" && !choices ? "%" : "")]] : [],
    );

  function itemFor(order: Listed, at: number): Node {
    const remove = make("button", { type: "button", className: "quiet" }, "Remove");
    remove.setAttribute("aria-label", `Remove order ${at + 1}`);
    remove.onclick = () => {
      listed().splice(at, 1);
      showList();
      (listed().length > 0 ? part("mine") : kind).focus();
    };
    const answers = answersOf(order).map((answer) => answer.join(": "));
    const words = [make("b", {}, orderNamed(order.name).title), make("div", {}, answers.join(" · "))];
    return make("li", {}, make("div", {}, ...words, make("small", {}, costInWords(order))), remove);
  }

  function showList(): void {
    const costs = listed().map((order) => costOf(order).now);
    const total = costs.reduce((all, each) => all + (each || 0), 0);
    const { treasury } = offer();
    stored(keyOf(offer()), listed());
    part("list").replaceChildren(...listed().map(itemFor));
    part("total").textContent = [
      costs.every(Number.isNaN)
        ? ""
        : `In all, ${coins(Math.abs(total))} ${total < 0 ? "is gained" : "goes out"} this month`,
      costs.every(Number.isNaN) ? "" : costs.some(Number.isNaN) ? ", besides what the GM will price. " : ". ",
      `The treasury holds ${total > Math.max(0, treasury) ? "only " : ""}${coins(treasury)}.`,
    ].join("");
    part("send").hidden = costs.length === 0;
    showMessage();
  }

  function showMessage(): void {
    const orders = listed().map((order) => ({ name: order.name, answers: Object.fromEntries(answersOf(order)) }));
    message.value = write({ ...offer(), player: player.value, orders });
    message.rows = 2 * orders.length + 4;
    part("copied").textContent = "";
  }

  function showDomain(): void {
    const { orders } = offer();
    const groups = [...new Set(orders.map(({ topic }) => topic))].map((label) => {
      const own = orders.filter(({ topic }) => topic === label);
      return make("optgroup", { label }, ...own.map(({ name, title }) => make("option", { value: name }, title)));
    });
    kind.replaceChildren(make("option", { value: "" }, "Choose…"), ...groups);
    showQuestions();
    showList();
  }

  async function copy(): Promise<boolean> {
    message.select();
    try {
      await navigator.clipboard.writeText(message.value);
      return true;
    } catch {
      // A file that a chat has opened is seldom given the clipboard, but may copy its own selection.
      return document.execCommand("copy");
    }
  }

  whose.onchange = showDomain;
  kind.onchange = showQuestions;
  player.value = stored<string>("player") ?? "";
  player.oninput = () => {
    stored("player", player.value);
    showMessage();
  };
  part("questions").oninput = showCost;
  form.onsubmit = (event) => {
    event.preventDefault();
    const figures = [...form.querySelectorAll<HTMLInputElement>("[type=number]")].filter(({ value }) => value);
    for (const input of figures) input.value = String(input.valueAsNumber);
    listed().push(typed());
    kind.value = "";
    showQuestions();
    showList();
    part("mine").focus({ preventScroll: true });
    part("orders").scrollIntoView();
  };
  part("copy").onclick = async () => {
    // The name tells one player's orders from another's, so it must not come only with a second message.
    if (!player.reportValidity()) return;
    const done = (await copy()) ? "Copied. Send" : "The message is selected. Copy it, and send";
    part("copied").textContent = `${done} it to your GM as it is.`;
  };
  document.querySelectorAll<HTMLElement>('a[href="#orders"]').forEach((link, at) => {
    link.onclick = () => {
      if (whose.selectedIndex === at) return;
      whose.selectedIndex = at;
      showDomain();
    };
  });
  window.onbeforeprint = () => {
    const domains = [...document.querySelectorAll<HTMLDetailsElement>(".domain")];
    if (!domains.some(({ open }) => open)) for (const domain of domains) domain.open = true;
    for (const account of document.querySelectorAll<HTMLDetailsElement>("[open] > .account")) account.open = true;
  };
  part("unscripted").remove();
  part("ordering").hidden = false;
  showDomain();
}
