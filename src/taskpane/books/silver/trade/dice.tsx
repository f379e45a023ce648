import { Button } from "@fluentui/react-components";
import { type ReactNode, useRef } from "react";
import type { Venture } from "../../../../books/silver/ventures/book";
import type { Dice } from "../../../../core/dice";
import { DiceInput, Row, rollDice, Stack, useAction, useDraft } from "../../../kit";

export interface Rolls {
  /** What was typed or rolled, if anything. */
  of(label: string): number | undefined;
  /** The same, rolling the dice now if they are still blank. */
  take(label: string, dice: Dice): number;
  input(label: string, dice: Dice, forgets?: readonly string[]): ReactNode;
}

type Totals = Readonly<Record<string, number | undefined>>;

/**
 * The dice of one step, by label, kept as a draft until the venture's log moves on. An input `forgets` the rolls that
 * depended on it when it changes.
 */
export function useRolls({ name, entries }: Venture, what: string): Rolls {
  const step = entries.length;
  const [draft, change] = useDraft<Record<number, Totals>>(`Dice for ${what}: ${name}`, "", {});
  const rolls = draft[step] ?? {};
  const set = (label: string, total: number | undefined, forgets: readonly string[] = []): void =>
    change((before) => ({
      [step]: { ...before[step], ...Object.fromEntries(forgets.map((each) => [each, undefined])), [label]: total },
    }));
  return {
    of: (label) => rolls[label],
    take(label, dice) {
      const total = rolls[label] ?? rollDice(dice);
      set(label, total);
      return total;
    },
    input: (label, dice, forgets) => (
      <DiceInput
        key={`${step} ${label}`}
        {...{ label, dice }}
        value={rolls[label]}
        onChange={(total) => set(label, total, forgets)}
      />
    ),
  };
}

interface DiceStepProps {
  readonly submit: string;
  readonly children: ReactNode;
  readonly buttons?: ReactNode;
  /** Where something else on the view is the obvious next action. */
  readonly quiet?: boolean;
  /** Shows what is wrong with the step's other inputs. */
  check?(): void;
  onSubmit(): Promise<unknown>;
}

/** A step whose button rolls whatever dice are blank, but never in place of a total that was mistyped. */
export function DiceStep({ submit, children, buttons, quiet, check, onSubmit }: DiceStepProps): ReactNode {
  const { run, busy } = useAction();
  const element = useRef<HTMLDivElement>(null);
  function send(): void {
    check?.();
    const wrong = element.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    if (wrong) wrong.focus();
    else run(onSubmit);
  }
  return (
    <div ref={element}>
      <Stack>
        {children}
        <Row>
          <Button appearance={quiet ? "secondary" : "primary"} disabledFocusable={busy} onClick={send}>
            {submit}
          </Button>
          {buttons}
        </Row>
      </Stack>
    </div>
  );
}
