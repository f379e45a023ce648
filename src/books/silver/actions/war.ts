import { rollActions } from "../../../ledger/actions/rolls";
import type { Action } from "../../../ledger/campaign/action";
import { companiesIn, payingEach } from "../../dominion/actions/companies";
import { lending } from "../../dominion/actions/service";
import { pressing } from "../../heard/actions/raising";
import { SHARED_WAR_ACTIONS } from "../../heard/actions/war";
import { MILITARY_ORDER } from "../holdings";

export const SILVER_WAR_ACTIONS: readonly Action[] = [
  ...SHARED_WAR_ACTIONS,
  ...rollActions({
    payEach: payingEach((pay, _, budget) => (budget.domain.book.costsMetFrom?.(budget) ? 0 : pay)),
    companies: (scene) => companiesIn(scene, MILITARY_ORDER, "Knights", { outlivesThem: true }),
  }),
  pressing({}),
  ...lending(() => true),
];
