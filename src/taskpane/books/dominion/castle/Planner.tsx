import type { ReactNode } from "react";
import { field } from "../../../../core/fields";
import { GRAFT, MOTIVATIONS, QUALITIES } from "../../../../books/dominion/rules/construction";
import { COMPONENTS, type Part } from "../../../../books/dominion/rules/stronghold";
import { Hint, Inputs, Section, useDraft, useDraftForm } from "../../../kit";
import { Components } from "./Components";
import { Costing } from "./Costing";
import { estimateOf, hasTown } from "../../../../books/dominion/ledger/castle";
import { Rooms } from "./Rooms";
import { StartForm } from "./StartForm";
import type { FiefBudget } from "../../../../books/dominion/ledger/facts";

const TERMS = {
  nearTown: field.flag("Stone and wood cost less in or beside the hex of a small town or larger."),
  leadership: field.name(QUALITIES, "Whoever leads the work."),
  workforce: field.name(QUALITIES, "The builders' skill."),
  motivation: field.name(MOTIVATIONS, "The builders' mood."),
  graft: field.name(GRAFT, "The grade that the ruler's title starts from. Governance then moves it."),
  conditions: field.rate("Short supplies, poor tools, climate and danger each add 10% to 40%.", { max: 1.6 }),
  subsidy: field.rate("What others give: up to 50% from a cleric's order, and 100% from a cloister."),
};

export function Planner({ budget }: { budget: FiefBudget }): ReactNode {
  const { domain, rules } = budget;
  const [drafted, changeParts] = useDraft<readonly Part[]>("Castle", domain.name, []);
  const setParts = (next: readonly Part[]): void => changeParts(() => next);
  // A component that a house rule added may have been taken out again since.
  const parts = drafted.filter(({ component }) => COMPONENTS.names(rules).match(component));
  const terms = useDraftForm("Castle site and builders", domain.name, TERMS, domain.reading, {
    ...{ leadership: "average", workforce: "average", motivation: "motivated" },
    ...{ nearTown: hasTown(budget), graft: GRAFT.names(rules).find(domain.facts.Title) },
  });
  const estimate = terms.values && parts.length > 0 ? estimateOf(budget, parts, terms.values) : undefined;
  function startAfresh(): void {
    setParts([]);
    terms.reset();
  }
  return (
    <>
      <Components {...{ domain, parts }} nearTown={Boolean(terms.typed.nearTown)} onChange={setParts} />
      <Section title="Site and builders">
        <Inputs form={terms} only={["nearTown"]} labels={{ nearTown: "Near a town" }} />
        <Inputs
          form={terms}
          compact
          only={["leadership", "workforce", "motivation", "graft", "conditions", "subsidy"]}
          labels={{ conditions: "Hardships" }}
        />
      </Section>
      <Rooms budget={budget} />
      <Section title="Cost and time">
        {estimate ? (
          <Costing {...{ budget, estimate }} />
        ) : (
          <Hint>{parts.length > 0 ? "Mend the figures above." : "Add a component to see them."}</Hint>
        )}
        {domain.book.name === "heard" && (
          <Hint>
            Heard has no castle prices, so these are Silver's, read as gp. The house rule silver.castle prices scales
            them.
          </Hint>
        )}
        {estimate && <StartForm {...{ budget, parts, estimate }} onStarted={startAfresh} />}
      </Section>
    </>
  );
}
