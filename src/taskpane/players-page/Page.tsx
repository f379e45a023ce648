import { sha256 } from "@noble/hashes/sha2";
import type { ReactNode } from "react";
import { type Month, showMonth } from "../../core/calendar";
import type { Campaign } from "../../ledger/campaign/campaign";
import { writeMessage } from "../../ledger/sharing/order-message";
import type { Offer } from "../../ledger/sharing/order-offers";
import { DomainPage, type PublicDomain } from "./DomainPage";
import { runOrderForm } from "./order-form";
import { figure, Fold } from "./parts";
import { STYLE } from "./style";

// A browser reads every line ending as LF before it checks the digest.
const SCRIPT = `(${runOrderForm})(${writeMessage})`.replaceAll("\r\n", "\n");

/** The page may fetch nothing, and run no script but its own. */
const POLICY = [
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'",
  `script-src 'sha256-${btoa(String.fromCharCode(...sha256(SCRIPT)))}'`,
].join("; ");

/** JSON in which no text can end the element that holds it. */
const asData = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

const Orders = ({ offers, month }: { offers: readonly Offer[]; month: string }): ReactNode => (
  <section id="orders">
    <h2>Orders for {month}</h2>
    <p id="unscripted">
      The order form cannot run in this preview. Open the page in a web browser, or ask your GM for a link to it.
    </p>
    <div id="ordering" hidden>
      <form id="order-form">
        <label hidden={offers.length === 1}>
          Domain
          <select id="whose">
            {offers.map(({ domain }) => (
              <option key={domain}>{domain}</option>
            ))}
          </select>
        </label>
        <div>
          <label>
            New order
            <select id="kind" required aria-describedby="about" />
          </label>
          <small id="about" />
        </div>
        <div id="questions" />
        <p id="cost" role="status" />
        <button id="add">Add to my orders</button>
      </form>
      <div id="send" hidden>
        <h3 id="mine" tabIndex={-1}>
          My orders
        </h3>
        <ol id="list" className="items" />
        <p id="total" role="status" />
        <label>
          Your name
          <input id="player" maxLength={60} required />
        </label>
        <label>
          Message for the GM
          <textarea id="message" readOnly />
        </label>
        <button id="copy" type="button">
          Copy the message
        </button>
        <p id="copied" role="status" />
      </div>
    </div>
  </section>
);

export interface PageProps {
  readonly title: string;
  readonly campaign: Campaign;
  readonly domains: readonly PublicDomain[];
  readonly offers: readonly Offer[];
  /** Earlier months appear only in their years' totals. */
  readonly itemisedFrom: Month;
}

export function Page({ title, campaign, domains, offers, itemisedFrom }: PageProps): ReactNode {
  const month = showMonth(campaign.calendar, campaign.month);
  const isCut = domains.some(({ months }) => months.some((each) => each.month < itemisedFrom));
  const pages = domains.map((each, at) => {
    const page = <DomainPage key={at} {...each} id={`d${at}`} itemisedFrom={itemisedFrom} />;
    const { name, opening, coin } = each.scene.domain;
    if (domains.length === 1) return page;
    return (
      <Fold key={at} className="domain" title={name} aside={figure(opening.treasury, coin)}>
        {page}
      </Fold>
    );
  });
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title}, ${month}`}</title>
        <link rel="icon" href="data:," />
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <header>
          <h1>{title}</h1>
          <p>At the start of {month}</p>
        </header>
        <main>
          {pages}
          <Orders {...{ offers, month }} />
        </main>
        <footer>
          {isCut && `Months before ${showMonth(campaign.calendar, itemisedFrom)} are given only as years' totals. `}
          Made with Reeve. This page does not update: your GM can send a new one.
        </footer>
        <script id="offers" type="application/json" dangerouslySetInnerHTML={{ __html: asData(offers) }} />
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
}
