import { actionNamed } from "../../src/ledger/actions/catalogue";
import { planOf, sceneOf } from "../../src/ledger/actions/perform";
import { previewOf } from "../../src/ledger/actions/preview";
import { withChanges } from "../../src/ledger/reader/read";
import { afterClose, closeMonth } from "../../src/ledger/close/close";

/** Plans and previews an action as its form does. `domain` and `rolls` may stand among the answers. */
export function tryAction(campaign, name, { domain = campaign.domains[0].name, rolls = {}, ...answers }: any = {}) {
  const scene = sceneOf(campaign, domain);
  const plan = planOf({ action: actionNamed(scene.domain.book, name), answers, rolls }, scene);
  const { differences } = previewOf(campaign, domain, plan);
  const lines = Object.fromEntries(differences[0].lines.map((line) => [line.name, line.amount / 100]));
  return { ...plan, ...differences[0], lines, differences };
}

/** The campaign once an action is entered. */
export const act = (campaign, name, answers = {}) => withChanges(campaign, tryAction(campaign, name, answers).changes);

/** The campaign after so many closes. */
export const later = (campaign, months) =>
  months === 0 ? campaign : later(afterClose(closeMonth(campaign)), months - 1);

/** One domain's budgets for so many months from the open one. */
export function monthsOf(campaign, months, name = campaign.domains[0].name): any[] {
  return Array.from({ length: months }, () => {
    const close = closeMonth(campaign);
    campaign = afterClose(close);
    return close.budgets.find(({ domain }) => domain.name === name);
  });
}
