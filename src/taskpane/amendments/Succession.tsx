import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { showMonth } from "../../campaign/calendar";
import { type Campaign, type Domain, isActive } from "../../campaign/campaign";
import { field, optional } from "../../campaign/cells/fields";
import type { Change } from "../../campaign/changes";
import { beginDomain, endDomain, handOver } from "../../campaign/amendments/succession";
import { OUTSIDE } from "../../campaign/tables/domains";
import { RuleError } from "../../rules/common/errors";
import { EmptyState, Form, Hint, Section, useAction, useCampaign, useDomain, useForm, usePane, vetted } from "../kit";
import { offering } from "../sharing/fields";

export default function Succession(): ReactNode {
  const { open, confirm } = usePane();
  const { campaign, apply } = useCampaign();
  const domain = useDomain();
  const { run } = useAction();
  const { name, facts, reading } = domain;
  const month = showMonth(campaign.calendar, campaign.month);
  const others = campaign.domains.filter((other) => other !== domain && isActive(other.facts, campaign.month));
  const namesOf = (domains: readonly Domain[]): string[] => domains.map((each) => each.name);
  const handing = useForm(
    {
      Ruler: optional(field.text("Who rules it."), ""),
      Liege: offering(optional(field.text("Outside is a liege not kept here. Blank: none."), ""), [
        OUTSIDE,
        ...namesOf(others),
      ]),
    },
    reading,
    { Ruler: facts.Ruler, Liege: facts.Liege },
  );
  const heirs = namesOf(others.filter(({ book }) => book === domain.book));
  const ending = useForm(
    {
      heir: offering(
        optional(field.text("Takes its land, holdings, forces, projects, treasury and vassals. Blank: no one.")),
        heirs,
      ),
    },
    reading,
  );

  async function change(changes: (now: Campaign, own: Domain) => Change[], result: string): Promise<string> {
    await apply((now) => {
      const own = now.domainNamed(name);
      if (!own) throw new RuleError(`${name} has just been renamed or removed.`);
      return vetted(now, changes(now, own));
    });
    open("realm");
    return result;
  }

  async function end(heir: string | undefined): Promise<string | undefined> {
    const fate = heir ? `${heir} takes all that it has.` : "Its vassals pass to its liege, and payments to it stop.";
    const body = `It has no budget from ${month} on, and its closed months are kept. ${fate}`;
    if (!(await confirm({ title: `End ${name}?`, body, action: "End it" }))) return undefined;
    return change((now, own) => endDomain(now, own, heir ? now.domainNamed(heir) : undefined), `${name} has ended.`);
  }

  if (!isActive(facts, campaign.month)) {
    const begin = (
      <Button appearance="primary" onClick={() => run(() => change(beginDomain, `${name} exists from ${month}.`))}>
        Begin it in {month}
      </Button>
    );
    const isOver = (facts.Until ?? Infinity) < campaign.month;
    return (
      <EmptyState title={`${name} ${isOver ? "has ended" : "has not begun"}`} action={begin}>
        {isOver
          ? "It can begin again, with the treasury that it ended with."
          : `It begins in ${showMonth(campaign.calendar, facts.From ?? 0)}.`}
      </EmptyState>
    );
  }
  return (
    <>
      <Section title={`${name}, from ${month}`}>
        <Form
          form={handing}
          submit="Hand over"
          onSubmit={(to) => change((now, own) => handOver(now, own, to), `That holds from ${month}.`)}
        />
      </Section>
      <Section title="End it">
        {others.length === 0 ? (
          <Hint>The last domain cannot be ended.</Hint>
        ) : (
          <Form
            form={ending}
            only={heirs.length > 0 ? ["heir"] : []}
            submit={`End ${name}`}
            onSubmit={({ heir }) => end(heir)}
          />
        )}
        <Hint>To begin or end a domain in a later month, give it a From or an Until when you add or edit it.</Hint>
      </Section>
    </>
  );
}
