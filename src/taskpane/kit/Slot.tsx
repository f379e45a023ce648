import { type ComponentType, type ReactNode, Suspense } from "react";
import type { SlotProps } from "../context/feature";
import { Boundary } from "./Boundary";
import { usePane } from "../context/pane";

/** Draws whatever the features have put in one slot. */
export function Slot<Name extends keyof SlotProps>({ name, props }: { name: Name; props: SlotProps[Name] }): ReactNode {
  const panels = usePane().features.flatMap<ComponentType<SlotProps[Name]>>(({ slots }) => slots?.[name] ?? []);
  return panels.map((Panel, at) => (
    <Boundary key={at}>
      <Suspense>
        <Panel {...props} />
      </Suspense>
    </Boundary>
  ));
}
