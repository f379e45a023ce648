import { inCoins } from "../../core/money";
import type { Force } from "../../ledger/campaign/campaign";
import type { DomainPage } from "../../ledger/campaign/domain-page";
import { shownAsOf, rowLine } from "../../ledger/campaign/lines";
import type { NativeBook } from "../../ledger/campaign/rulebook";
import { forcesOf, shareAtWar } from "../../ledger/campaign/war";
import { listForces, numberOf } from "../../ledger/native/estate";
import { post } from "../../ledger/native/posting";
import { earnFromProjects, finishDues, payForProjects, storeFrom, takeTypedIncome } from "../../ledger/native/rows";
import { downToWhole, type Native, type Slot, toHundredths } from "../../ledger/page/slots";
import { EVENTS } from "../../ledger/tables/dated";
import { storeHoldings } from "../dominion/ledger/native";
import { surveyLand } from "../dominion/ledger/native-land";
import type { OwnFacts } from ".";
import { OWN_WAR_PAY } from "./war-pay";

type OwnPage = DomainPage<OwnFacts>;

const eachOf = (page: OwnPage, force: Force<OwnFacts>): Native | Slot =>
  shownAsOf(force) ? String(inCoins(force.Pay)) : page.number(force, "Pay");

function payOf(page: OwnPage, force: Force<OwnFacts>): Native {
  const [number, each] = [numberOf(page, force), eachOf(page, force)];
  const share = force.Staff === undefined ? shareAtWar(page.domain, page.budget.month) : 0;
  if (share === 0) return toHundredths(`${number}*${each}`);
  const atWar = downToWhole(`${number}*${share}`);
  return toHundredths(`${each}*(${number}-${atWar}+${atWar}*${page.rate(OWN_WAR_PAY)})`);
}

export const NATIVE_OWN: NativeBook<OwnFacts> = {
  columns: ["Category", "Troops", "Staff", "Pay"],
  income(page) {
    surveyLand(page, {});
    listForces(
      page,
      forcesOf(page.budget).map((force) => ({
        ...{ force, isTroop: force.Staff === undefined, number: numberOf(page, force), each: eachOf(page, force) },
        pay: shownAsOf(force) ? "" : page.shown(payOf(page, force)),
      })),
    );
    storeHoldings(page);
    earnFromProjects(page);
    storeFrom(page, EVENTS);
    takeTypedIncome(page);
  },
  settle(page) {
    finishDues(page, []);
    for (const force of forcesOf(page.budget)) {
      const shownAs = shownAsOf(force);
      const workings = shownAs
        ? []
        : [{ quantity: page.shown(numberOf(page, force), "whole"), rate: page.shown(eachOf(page, force), "rate") }];
      if (force.Pay > 0 || !shownAs)
        post(page, "Costs", rowLine(force, "force", "pay"), payOf(page, force), { shownAs, workings });
    }
    payForProjects(page);
  },
};
