import { Button, makeStyles, tokens } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import type { Value } from "../../core/cell";
import { type Declaration, type Example, formulaOf, signatureOf } from "../../functions/declare";
import { counted, showNumber } from "../../core/words";
import { Hint, Row, Stack, useAction, usePane } from "../kit";
import { insertExample } from "./insert";

const useStyles = makeStyles({
  entry: { borderTop: `1px solid ${tokens.colorNeutralStroke3}` },
  opener: {
    display: "grid",
    width: "calc(100% + 12px)",
    margin: "0 -6px",
    padding: "6px",
    border: "none",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: "transparent",
    color: tokens.colorNeutralForeground3,
    font: "inherit",
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    textAlign: "left",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorSubtleBackgroundHover },
  },
  name: {
    color: tokens.colorBrandForeground1,
    fontSize: tokens.fontSizeBase300,
    lineHeight: tokens.lineHeightBase300,
    fontWeight: tokens.fontWeightSemibold,
  },
  details: { paddingBottom: "12px", fontSize: tokens.fontSizeBase200, lineHeight: tokens.lineHeightBase200 },
  code: { fontFamily: tokens.fontFamilyMonospace },
  arguments: {
    display: "grid",
    gridTemplateColumns: "auto minmax(0, 1fr)",
    gap: "4px 10px",
    margin: 0,
    "> dt": { fontWeight: tokens.fontWeightSemibold, overflowWrap: "normal" },
    "> dd": { margin: 0 },
  },
  example: {
    display: "grid",
    gap: "4px",
    padding: "8px",
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground3,
  },
});

const shown = (value: Value): string => (typeof value === "number" ? showNumber(value) : String(value));

const answerOf = ({ gives }: Example): string =>
  typeof gives === "object" ? `a table of ${counted(gives.length, "row")}` : shown(gives);

function Details({ declaration }: { declaration: Declaration }): ReactNode {
  const styles = useStyles();
  const pane = usePane();
  const { run } = useAction();
  return (
    <div className={styles.details}>
      <Stack>
        <code className={styles.code}>{signatureOf(declaration)}</code>
        <dl className={styles.arguments}>
          {Object.entries(declaration.args).flatMap(([name, { help }]) => [
            <dt key={name}>{name}</dt>,
            <dd key={`${name} help`}>{help}</dd>,
          ])}
        </dl>
        {declaration.examples.map((example, at) => (
          <div key={at} className={styles.example}>
            {example.note && <Hint>{example.note}</Hint>}
            <code className={styles.code}>{formulaOf(declaration, example)}</code>
            <Row spread>
              <span>
                Gives <strong>{answerOf(example)}</strong>
              </span>
              <Button
                size="small"
                appearance={at === 0 ? "primary" : "secondary"}
                onClick={() => run(() => insertExample(pane, declaration, example))}
              >
                Insert
              </Button>
            </Row>
          </div>
        ))}
      </Stack>
    </div>
  );
}

/** A function's name and summary, which open onto its arguments and examples. */
export function FunctionEntry({ declaration }: { declaration: Declaration }): ReactNode {
  const styles = useStyles();
  const [open, setOpen] = useState(false);
  return (
    <div className={styles.entry}>
      <button type="button" className={styles.opener} aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className={styles.name}>{declaration.name}</span> {declaration.summary}
      </button>
      {open && <Details declaration={declaration} />}
    </div>
  );
}
