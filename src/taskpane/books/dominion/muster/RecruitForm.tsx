import { type ReactNode, useMemo } from "react";
import { foodOf } from "../../../../books/dominion/ledger/hunger";
import { payrollOf } from "../../../../books/dominion/ledger/payroll";
import { field, optional, orNone } from "../../../../core/fields";
import { attempt, RuleError } from "../../../../core/errors";
import { Names } from "../../../../core/names";
import { capitalised, showNumber } from "../../../../core/words";
import { REGION_DICE, REGIONS } from "../../../../books/heard/rules/levy";
import { MERCENARIES, RACES } from "../../../../books/dominion/rules/troops";
import { Callout, DiceInput, Disclosure, Form, useCampaign, useDraft, useForm } from "../../../kit";
import { HireTable } from "./HireTable";
import { homesOf } from "../../../../books/heard/muster/levies";
import { LevyTable } from "./LevyTable";
import { Cost, Food } from "./Outlook";
import { type Order, recruitment } from "../../../../books/heard/muster/recruit";
import type { FiefBudget } from "../../../../books/dominion/ledger/facts";

const SOURCES = new Names("source", ["natives", "mercenaries"]);

const FIELDS = {
  type: field.name(MERCENARIES, "The type of soldier."),
  number: field.whole("How many.", { min: 1, max: 1e7 }),
  race: field.name(RACES, "Not every race fields every type."),
  source: field.name(SOURCES, "Natives take half pay and a bonus. Mercenaries are always to be had."),
  region: field.name(REGIONS, "A threatened region expects a smaller bonus, and a comfortable town a larger one."),
  bonus: optional(orNone(field.money("Blank: what they expect. Less shrinks the levy fast; more swells it slowly."))),
};

const LABELS = { type: "Troops", home: "Raised from", bonus: "Bonus each (optional)" };

export function RecruitForm({ budget }: { budget: FiefBudget }): ReactNode {
  const { apply } = useCampaign();
  const { book, reading, coin, facts } = budget.domain;
  const homes = useMemo(() => homesOf(budget), [budget]);
  const places = [...homes.keys()];
  const home = optional(field.name(new Names("place", places), "The place that loses these people."));
  const form = useForm({ ...FIELDS, home }, reading, {
    ...{ type: facts.Folk === "dwarf" ? "heavy footman" : "light footman", race: facts.Folk },
    ...{ source: book.name === "heard" ? "natives" : "mercenaries", region: "ordinary", home: places[0] },
  });
  const isLevy = form.typed.source === "natives";
  const region = REGIONS.find(form.typed.region ?? "");
  const [rolls, setRolls] = useDraft<Partial<Record<typeof region, number>>>("Dice for a levy", budget.domain.name, {});

  function orderOf({ type, race, number, bonus, home }: NonNullable<typeof form.values>): Order {
    const levy = { home: homes.get(home ?? ""), region, roll: rolls[region], bonus };
    return { type, race, number, levy: isLevy ? levy : undefined };
  }

  const { values } = form;
  const plan = values && attempt(() => recruitment(budget, orderOf(values)));
  const sound = plan instanceof RuleError ? undefined : plan;
  const isShownAtInput = plan instanceof RuleError && Boolean(form.messages[plan.argument ?? ""]);
  const only = (["type", "number", "race", "source", "home", "region", "bonus"] as const).slice(
    0,
    book.name !== "heard" ? 3 : isLevy ? 7 : 4,
  );
  return (
    <>
      <Form
        {...{ form, only }}
        compact
        labels={LABELS}
        submit="Recruit"
        onSubmit={async (entered) => {
          await apply([recruitment(budget, orderOf(entered)).change]);
          form.reset();
          setRolls(() => ({}));
          return `Added to Forces: ${showNumber(entered.number)} × ${entered.type}, paid from this month.`;
        }}
      >
        {isLevy && region !== "ordinary" && (
          <DiceInput
            key={region}
            label="Mood of the region"
            dice={REGION_DICE[region](budget.rules)}
            value={rolls[region]}
            onChange={(roll) => setRolls((before) => ({ ...before, [region]: roll }))}
          />
        )}
        {plan instanceof RuleError && !isShownAtInput && <Callout intent="error">{capitalised(plan.reason)}</Callout>}
        {values && sound && <Cost plan={sound} number={values.number} coin={coin} />}
        <Food now={foodOf(budget, payrollOf(budget))} after={sound?.food} />
      </Form>
      {book.name === "heard" ? (
        <Disclosure title="Who can be levied" startOpen>
          <LevyTable budget={budget} race={RACES.find(form.typed.race ?? "")} />
        </Disclosure>
      ) : (
        <Disclosure title="Who can be hired" startOpen>
          <HireTable budget={budget} race={RACES.find(form.typed.race ?? "")} />
        </Disclosure>
      )}
    </>
  );
}
