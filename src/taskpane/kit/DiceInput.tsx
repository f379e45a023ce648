import { Button, Field, Input, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { checkRoll, type Dice, showDice } from "../../core/dice";
import { attempt, RuleError } from "../../core/errors";
import { readNumber } from "../../core/numbers";
import { type Roller, seededRoller } from "../../core/random";
import { useAfterPress } from "./useAfterPress";

/** Throws dice from a fresh seed that is never kept, so nobody can work out a roll to come. */
export const rollDice: Roller = (dice) => seededRoller([crypto.getRandomValues(new Uint32Array(4)).join()])(dice);

const useStyles = makeStyles({
  field: { gridTemplateColumns: "minmax(0, 1fr) auto", columnGap: "8px", alignItems: "center" },
  controls: { display: "flex", gap: "4px" },
  total: { width: "64px", "> input": { textAlign: "right" } },
  roll: { minWidth: "48px" },
  dice: { color: tokens.colorNeutralForeground3, whiteSpace: "nowrap" },
  message: { gridColumn: "1 / -1" },
});

interface DiceInputProps {
  /** What the roll is for. */
  readonly label: string;
  readonly dice: Dice;
  /** The total on the dice, or undefined while they are unrolled. */
  readonly value: number | undefined;
  /** Called when the GM presses Roll, or leaves the input with a total that the dice can show. */
  onChange(total: number | undefined): void;
}

/** One roll: the GM types what real dice showed, or presses Roll. */
export function DiceInput({ label, dice, value, onChange }: DiceInputProps): ReactNode {
  const styles = useStyles();
  const afterPress = useAfterPress();
  // What was typed or rolled stands in for `value` until that changes, which may take a trip to the workbook.
  const [draft, setDraft] = useState<{ typed: string; over: number | undefined; message?: string }>();
  if (draft && draft.over !== value) setDraft(undefined);

  function commit(typed: string): void {
    const total = typed.trim() ? attempt(() => checkRoll(dice, readNumber(typed, { min: -Infinity }))) : undefined;
    setDraft({ typed, over: value, message: total instanceof RuleError ? total.reason : undefined });
    if (!(total instanceof RuleError) && total !== value) onChange(total);
  }

  const caption = (
    <>
      {label} <span className={styles.dice}>{showDice(dice)}</span>
    </>
  );
  return (
    <Field
      className={styles.field}
      label={{ children: caption }}
      validationMessage={draft?.message ? { children: draft.message, className: styles.message } : undefined}
    >
      <div className={styles.controls}>
        <Input
          className={styles.total}
          size="small"
          inputMode="numeric"
          autoComplete="off"
          placeholder={`${dice.count}–${dice.count * dice.sides}`}
          value={draft?.typed ?? String(value ?? "")}
          onChange={(_, data) => setDraft({ typed: data.value, over: value })}
          onBlur={() => draft && afterPress(() => commit(draft.typed))}
          data-unsaved={(draft && draft.typed !== String(value ?? "")) || undefined}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (draft) commit(draft.typed);
          }}
        />
        <Button
          className={styles.roll}
          size="small"
          aria-label={`Roll ${label}`}
          onClick={() => commit(String(rollDice(dice)))}
        >
          Roll
        </Button>
      </div>
    </Field>
  );
}
