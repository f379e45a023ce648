import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { showMonth } from "../../../../core/calendar";
import { type Domain, isActive } from "../../../../ledger/campaign/campaign";
import { field } from "../../../../core/fields";
import type { Payout } from "../../../../books/silver/ventures/accounts";
import { postedToDomain, postedToMxp, postToDomain, postToMxp } from "../../../../books/silver/ventures/posting";
import { Names } from "../../../../core/names";
import { showNumber } from "../../../../core/words";
import { mxpEarned } from "../../../../books/silver/rules/trade/merchants";
import { Callout, Section, useAction, useCampaign } from "../../../kit";
import { Adder, shortForm } from "./Adder";
import type { VentureProps } from "./useTrade";

/** Where one share of a settled venture goes: its money to a domain, and its experience to the merchant. */
export function Posting({ venture, reading, change, payout }: VentureProps & { payout: Payout }): ReactNode {
  const { campaign } = useCampaign();
  const { run, busy } = useAction();
  const { name, amount } = payout;
  const mxp = mxpEarned(amount, venture.rules);
  const [inMxp, inDomain] = [postedToMxp(venture, name), postedToDomain(venture, name, campaign)];
  const domains = campaign.domains.filter(({ facts }) => isActive(facts, campaign.month)).map((domain) => domain.name);
  const toDomain = shortForm({
    ...{ title: "Post to a domain", submit: "Post", initial: { domain: domains[0] } },
    fields: {
      domain: field.name(new Names("domain", domains), `It goes into ${showMonth(campaign.calendar, campaign.month)}.`),
      freeOfDues: field.flag("Otherwise the liege and the church take their share of a profit."),
    },
    onSubmit: ({ domain, freeOfDues }) =>
      change((now) =>
        postToDomain(now, name, { campaign, domain: campaign.domainNamed(domain) as Domain, freeOfDues }),
      ),
  });
  return (
    <Section title={`${name}'s share`}>
      {[inMxp, inDomain].map(
        (done) =>
          done && (
            <Callout key={done} intent="success">
              {done}.
            </Callout>
          ),
      )}
      {!inMxp && mxp > 0 && (
        <Button
          appearance="primary"
          disabledFocusable={busy}
          onClick={() => run(() => change((now) => postToMxp(now, name)))}
        >
          Add {showNumber(mxp)} MXP
        </Button>
      )}
      {!inDomain && amount !== 0 && domains.length > 0 && <Adder reading={reading} forms={[toDomain]} />}
    </Section>
  );
}
