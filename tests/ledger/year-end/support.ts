import { afterClose, closeMonth } from "../../../src/ledger/close/close";
import { vale } from "../../support/campaign";
import { readDraft } from "../../../src/edition/drafts";
import { peopleIn } from "../../../src/ledger/campaign/people";

/** Dice by label. Any other roll is left unrolled. */
export const loaded =
  (rolls): any =>
  (_, label) =>
    rolls[label];

/** Everyone in each hex and settlement of a domain, by name. */
export const headCounts = (domain) =>
  Object.fromEntries(
    [...domain.hexes, ...domain.settlements].map((place) => [place.Settlement ?? place.Hex, peopleIn(place, domain)]),
  );

/** Closes Vale's twelfth month. With `only`, those steps are taken and no others. */
export function yearEnd(book, rows, { only, rolls = {}, facts = {}, settings = {} }: any = {}) {
  const campaign = readDraft(vale(book, facts, rows, { "First month": 12, ...settings }));
  const close = closeMonth(campaign, { dice: loaded(rolls), choice: only && ((id) => only.includes(id)) });
  const next = afterClose(close);
  expect(next.problems).toEqual([]);
  const domain: any = next.domains[0];
  return { close, next, domain, people: headCounts(domain), offered: close.steps.map(({ step }) => step.id) };
}
