import type { Multiplier, Price } from "../../ledger/campaign/action";
import type { SentOrder, writeMessage } from "../../ledger/sharing/order-message";
import type { Offer, OfferedCell, OfferedOrder } from "../../ledger/sharing/order-offers";

/**
 * The script of a players' page, which is its order form. The page carries this function's source, so it may use nothing from outside
 * itself. Text reaches the page only as text nodes.
 */
export function runOrderForm(write: typeof writeMessage): void {
  const part = <Kind extends HTMLElement = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
  const form = part<HTMLFormElement>("order-form");
  const [whose, kind] = [part<HTMLSelectElement>("whose"), part<HTMLSelectElement>("kind")];
  const [player, message] = [part<HTMLInputElement>("player"), part<HTMLTextAreaElement>("message")];
  const offers = JSON.parse(form.dataset.offers ?? "") as [Offer, ...Offer[]];
  const lists = offers.map((): { order: OfferedOrder; cells: SentOrder }[] => []);

  const offer = (): Offer => offers[whose.selectedIndex] ?? offers[0];
  const listed = (): (typeof lists)[number] => lists[whose.selectedIndex] ?? [];
  const chosen = (): OfferedOrder => offer().orders[kind.selectedIndex] as OfferedOrder;
  const typed = (): SentOrder => ({ Order: chosen().name, ...(Object.fromEntries(new FormData(form)) as SentOrder) });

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

  const priceOf = ({ prices }: OfferedOrder, cells: SentOrder): Price | undefined =>
    prices.find(({ given = [] }) => given.every((cell) => cells[cell]));

  /** In hundredths of a coin. NaN where the page cannot tell. */
  function costOf(price: Price | undefined, cells: SentOrder): { once: number; now: number; monthly: number } {
    const figure = ({ cell, rates, blank = 0 }: Multiplier): number =>
      cells[cell] ? (rates ? (rates[cells[cell]] ?? NaN) : Number(cells[cell])) : blank;
    const product = (factors?: readonly Multiplier[]): number =>
      factors ? Math.round(Number(factors.reduce((all, each) => all * figure(each), 100).toPrecision(14))) : 0;
    const [once, monthly] = price ? [product(price.once), product(price.monthly)] : [NaN, NaN];
    return { once, monthly, now: Math.min(once, product(price?.instalment) || Infinity) + monthly };
  }

  function costInWords(order: OfferedOrder, cells: SentOrder): string {
    const price = priceOf(order, cells);
    const { once, now, monthly } = costOf(price, cells);
    if (Number.isNaN(now)) return "The GM will say what it does to the treasury.";
    const later = monthly ? `, then ${coins(monthly)} a month` : once > now ? `, and ${coins(once)} in all` : "";
    const cost = now < 0 ? `Brings in ${coins(-now)} this month` : `Costs ${coins(now)} this month`;
    return `${now || later ? cost + later : "Costs nothing"}. ${price?.note ?? ""}`.trim();
  }

  function inputFor({ header: name, label, help, form: holds, optional, takesZero, choices }: OfferedCell): Node {
    const [shared, id] = [{ name, required: !optional }, `help-${name.replace(" ", "-")}`];
    const step = { whole: "1", money: "0.01", number: "any" }[holds as string];
    const input = choices
      ? make("select", shared, ...["", ...choices].map((value) => make("option", { value }, value)))
      : step
        ? make("input", {
            ...shared,
            type: "number",
            step,
            min: takesZero ? "0" : step === "1" ? "1" : "0.01",
            max: "100000000000",
          })
        : make("input", { ...shared, maxLength: 300, pattern: ".*\\S.*", autocomplete: "off" });
    input.setAttribute("aria-describedby", id);
    const title = holds === "money" ? `${label} (${offer().coin})` : label;
    return make("div", {}, make("label", {}, title, input), make("small", { id }, help));
  }

  function showCost(): void {
    const isReady = form.checkValidity();
    part("cost").textContent = isReady ? costInWords(chosen(), typed()) : "";
  }

  function showQuestions(): void {
    part("about").textContent = chosen().about;
    part("questions").replaceChildren(...chosen().cells.map(inputFor));
    showCost();
  }

  function showList(): void {
    const items = listed().map(({ order, cells }, at) => {
      const given = order.cells.flatMap(({ header, label }) => (cells[header] ? `${label}: ${cells[header]}` : []));
      const remove = make("button", { type: "button", className: "quiet" }, "Remove");
      remove.setAttribute("aria-label", `Remove order ${at + 1}`);
      remove.onclick = () => {
        listed().splice(at, 1);
        showList();
        kind.focus();
      };
      const words = [make("b", {}, order.title), make("div", {}, given.join(" · "))];
      return make("li", {}, make("div", {}, ...words, make("small", {}, costInWords(order, cells))), remove);
    });
    const costs = listed().map(({ order, cells }) => costOf(priceOf(order, cells), cells).now);
    const total = costs.reduce((all, each) => all + (each || 0), 0);
    const { treasury } = offer();
    part("list").replaceChildren(...items);
    part("total").textContent = [
      `Together they ${total < 0 ? "bring in" : "cost"} ${coins(Math.abs(total))} this month`,
      costs.some(Number.isNaN) ? ", besides what the GM will price" : "",
      `. The treasury holds ${coins(treasury)}${total > Math.max(0, treasury) ? ", which is not enough" : ""}.`,
    ].join("");
    part("send").hidden = items.length === 0;
    showMessage();
  }

  function showMessage(): void {
    message.value = write({ ...offer(), player: player.value, orders: listed().map(({ cells }) => cells) });
    part("copied").textContent = "";
  }

  function showDomain(): void {
    kind.replaceChildren(...offer().orders.map(({ title }) => make("option", {}, title)));
    showQuestions();
    showList();
  }

  whose.onchange = showDomain;
  kind.onchange = showQuestions;
  player.oninput = showMessage;
  part("questions").oninput = showCost;
  form.onsubmit = (event) => {
    event.preventDefault();
    const figures = [...form.querySelectorAll<HTMLInputElement>("[type=number]")].filter(({ value }) => value);
    for (const input of figures) input.value = String(input.valueAsNumber);
    listed().push({ order: chosen(), cells: typed() });
    showQuestions();
    showList();
    part("total").scrollIntoView({ block: "nearest" });
  };
  part("copy").onclick = async () => {
    message.select();
    try {
      await navigator.clipboard.writeText(message.value);
      part("copied").textContent = "Copied. Send it to your GM as it is.";
    } catch {
      // Some viewers keep a page from the clipboard.
      part("copied").textContent = "The message is selected. Copy it, and send it to your GM as it is.";
    }
  };
  window.onbeforeprint = () => {
    const domains = [...document.querySelectorAll<HTMLDetailsElement>(".domain")];
    if (!domains.some(({ open }) => open)) for (const domain of domains) domain.open = true;
  };
  part("unscripted").remove();
  part("ordering").hidden = false;
  showDomain();
}
