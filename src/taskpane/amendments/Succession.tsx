import { Button } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { showMonth } from "../../core/calendar";
import { type Campaign, type Domain, isActive } from "../../ledger/campaign/campaign";
import { field, optional } from "../../core/fields";
import type { Change } from "../../ledger/tables/changes";
import { beginDomain, endDomain, handOver, hasLooseEnds } from "../../ledger/amendments/succession";
import { OUTSIDE } from "../../ledger/tables/domains";
import { RuleError } from "../../core/errors";
import { EmptyState, Form, Hint, Section, useAction, useCampaign, useDomain, useForm, usePane, vetted } from "../kit";
import { offering } from "../kit/offering";

export default function Succession(): ReactNode {
  const { open, confirm } = usePane();
  const { campaign, apply } = useCampaign();
  const domain = useDomain();
  const { run } = useAction();
  const { name, facts, reading } = domain;
  const month = showMonth(campaign.calendar, campaign.month);
  const isOver = (facts.Until ?? Infinity) < campaign.month;
  const others = campaign.domains.filter((other) => other !== domain && isActive(other.facts, campaign.month));
  const namesOf = (domains: readonly Domain[]): string[] => domains.map((each) => each.name);
  const handing = useForm(
    {
      Ruler: optional(field.text("Who rules it."), ""),
      Liege: offering(optional(field.text("Choose outside for a liege who is not in this ledger. Blank: none."), ""), [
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
        optional(field.text("Takes its land, forces, treasury, payments and vassals. Blank: no one.")),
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
    const body = `${fate} Its closed months are kept.`;
    const question = isOver
      ? { title: `Pass on what ${name} left?`, action: "Pass it on" }
      : { title: `End ${name}?`, action: "End it" };
    if (!(await confirm({ ...question, body }))) return undefined;
    return change((now, own) => endDomain(now, own, heir ? now.domainNamed(heir) : undefined), `${name} has ended.`);
  }

  const endingForm = (
    <Form
      form={ending}
      only={heirs.length > 0 ? ["heir"] : []}
      submit={isOver ? "Pass it on" : `End ${name}`}
      onSubmit={({ heir }) => end(heir)}
    />
  );
  if (!isActive(facts, campaign.month)) {
    const begin = (
      <Button onClick={() => run(() => change(beginDomain, `${name} exists from ${month}.`))}>
        Begin it in {month}
      </Button>
    );
    return (
      <>
        <EmptyState title={`${name} ${isOver ? "has ended" : "has not begun"}`} action={begin}>
          {isOver
            ? "It can begin again, with whatever it did not leave to an heir."
            : `It begins in ${showMonth(campaign.calendar, facts.From ?? 0)}.`}
        </EmptyState>
        {isOver && others.length > 0 && hasLooseEnds(campaign, domain) && (
          <Section title="What it left behind">{endingForm}</Section>
        )}
      </>
    );
  }
  return (
    <>
      <Section title={`Hand over, from ${month}`}>
        <Form
          form={handing}
          submit="Hand over"
          onSubmit={(to) => change((now, own) => handOver(now, own, to), `${name} is handed over from ${month}.`)}
        />
      </Section>
      <Section title={`End it before ${month}`}>
        {others.length === 0 ? <Hint>The last domain cannot be ended.</Hint> : endingForm}
        <Hint>To begin or end a domain in a later month, give it a From or an Until when you add or edit it.</Hint>
      </Section>
    </>
  );
}
