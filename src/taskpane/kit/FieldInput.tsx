import { Checkbox, Dropdown, Field as Labelled, Input, makeStyles, Option, Select } from "@fluentui/react-components";
import type { ReactNode } from "react";
import { writeMonth } from "../../core/calendar";
import { coinOf, type Field, isNumeric, itemsOf, type Reading } from "../../core/fields";
import { attempt } from "../../core/errors";
import { capitalised } from "../../core/words";

const useStyles = makeStyles({
  field: { minWidth: 0, gridTemplateColumns: "minmax(0, 1fr)", alignContent: "start" },
  control: { minWidth: 0, "> select": { width: "100%" }, "> button": { minHeight: "30px" } },
  tick: { marginLeft: "-8px", marginBottom: "-6px" },
  // Above the footer, which would hide its last choices.
  list: { zIndex: 2 },
  unit: { whiteSpace: "nowrap" },
});

/** A field, with what only a form needs to know about it. */
export interface FormField extends Field<unknown> {
  /** How one of its choices reads. */
  show?(choice: string): string;
  /** Draws its input, given the one that it would otherwise have. */
  control?(input: { typed: string; usual: ReactNode; onType(typed: string): void }): ReactNode;
}

interface FieldInputProps {
  readonly label: string;
  readonly field: FormField;
  readonly reading: Reading;
  readonly typed: string;
  readonly message?: string;
  /** Keeps the help for a tooltip, where inputs stand side by side. */
  readonly compact?: boolean;
  onType(typed: string): void;
  onLeave?(): void;
}

/** The input that suits a field: a tick, a choice, several choices, or text with its unit. */
export function FieldInput(props: FieldInputProps): ReactNode {
  const { label, field, reading, typed, message, compact, onType, onLeave } = props;
  const styles = useStyles();
  const choices = field.choices?.(reading) ?? [];
  const help = choices.length > 0 ? field.help.replace(/,? as a comma list/, "") : field.help;
  const shared = { className: styles.control, onBlur: onLeave, title: compact ? help : undefined };

  function control(): ReactNode {
    if (field.form === "flag") {
      const checked = attempt(() => field.read(typed, reading)) === true;
      const tick = (): void => onType(checked ? "" : "yes");
      return <Checkbox {...shared} className={styles.tick} label={label} checked={checked} onChange={tick} />;
    }
    if (field.form === "list" && choices.length > 0) {
      return (
        <Dropdown
          {...shared}
          multiselect
          inlinePopup
          listbox={{ className: styles.list }}
          placeholder="None"
          value={typed}
          selectedOptions={itemsOf(typed)}
          onOptionSelect={(_, { selectedOptions }) => onType(selectedOptions.join(", "))}
        >
          {choices.map((choice) => (
            <Option key={choice} value={choice}>
              {capitalised(choice)}
            </Option>
          ))}
        </Dropdown>
      );
    }
    if (choices.length > 0) {
      return (
        <Select {...shared} value={typed} onChange={(_, { value }) => onType(value)}>
          {(field.optional || !typed) && <option value="">{field.optional ? "" : "Choose…"}</option>}
          {[...new Set([...choices, typed])].filter(Boolean).map((choice) => (
            <option key={choice} value={choice}>
              {(field.show ?? capitalised)(choice)}
            </option>
          ))}
        </Select>
      );
    }
    const unit = field.form === "money" ? coinOf(reading).label : field.form === "rate" ? "%" : undefined;
    const { calendar } = reading;
    return (
      <Input
        {...shared}
        value={typed}
        autoComplete="off"
        inputMode={isNumeric(field) ? "decimal" : undefined}
        placeholder={field.form === "month" && calendar ? `Such as ${writeMonth(calendar, calendar.start)}` : undefined}
        contentAfter={unit && <span className={styles.unit}>{unit}</span>}
        onChange={(_, { value }) => onType(value)}
      />
    );
  }

  return (
    <Labelled
      className={styles.field}
      label={field.form === "flag" ? undefined : label}
      hint={message || compact ? undefined : help}
      validationMessage={message}
    >
      {field.control?.({ typed, onType, usual: control() }) ?? control()}
    </Labelled>
  );
}
