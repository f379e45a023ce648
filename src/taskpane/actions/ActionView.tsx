import type { ReactNode } from "react";
import { actionNamed } from "../../ledger/actions/catalogue";
import type { ViewProps } from "../context/feature";
import { EmptyState, Hint, usePane } from "../kit";
import { ActionForm } from "./ActionForm";
import { WithScene } from "./WithScene";

/** Any of `params` besides the action's `name` and `title` is an answer to start with. */
export default function ActionView({ params: { name, title, ...initial } }: ViewProps): ReactNode {
  const { back } = usePane();
  return (
    <WithScene>
      {(scene) => {
        const { book } = scene.domain;
        const action = actionNamed(book, String(name));
        const lack = action ? action.lacks?.(scene) : `${book.title} has no rule for it.`;
        if (!action || lack) return <EmptyState title={`${title}: not in ${scene.domain.name}`}>{lack}</EmptyState>;
        return (
          <>
            <Hint>{action.about}</Hint>
            <ActionForm key={`${name} ${scene.domain.name}`} {...{ action, scene, initial }} sticky onDone={back} />
          </>
        );
      }}
    </WithScene>
  );
}
