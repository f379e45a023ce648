import { Button } from "@fluentui/react-components";
import { Component, type ReactNode } from "react";
import { Callout } from "./Callout";
import { messageOf } from "./useAction";

/** Keeps a view that cannot be drawn from taking the rest of the pane with it. */
export class Boundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    const retry = (
      <Button size="small" onClick={() => this.setState({ error: undefined })}>
        Try again
      </Button>
    );
    return (
      <Callout intent="error" title="This could not be shown" actions={retry}>
        {messageOf(this.state.error)}
      </Callout>
    );
  }
}
