import type { ReactNode } from "react";
import { actionsFor } from "../../ledger/actions/catalogue";
import { TOPICS } from "../../ledger/campaign/action";
import { Choices, Section, usePane } from "../kit";
import { WithScene } from "./WithScene";

export default function ActionList(): ReactNode {
  const { open } = usePane();
  return (
    <WithScene>
      {(scene) =>
        TOPICS.map((topic) => {
          const choices = actionsFor(scene)
            .filter((action) => action.topic === topic)
            .map(({ name, title, about }) => ({ title, about, onChoose: () => open("action", { name, title }) }));
          return (
            choices.length > 0 && (
              <Section key={topic} title={topic}>
                <Choices label={topic} choices={choices} />
              </Section>
            )
          );
        })
      }
    </WithScene>
  );
}
