import { Button, makeStyles, mergeClasses, tokens } from "@fluentui/react-components";
import { type ReactNode, useState } from "react";
import { capitalised, showNumber } from "../../core/words";
import { Form, Hint, Panel, useAction, useCampaign, useCampaignIfAny, useForm } from "../kit";
import { clearFigure, rowsSetting, setFigure } from "./edits";
import { type Compared, figureField, showFigure } from "./figures";
import { readingUnder } from "../../core/fields";
import { PRINTED } from "../../edition";

const PAGE = 40;

const useStyles = makeStyles({
  line: {
    display: "grid",
    gridTemplateColumns: "minmax(0, 1fr) 72px 72px",
    columnGap: "8px",
    alignItems: "baseline",
    width: "100%",
    padding: "4px 0",
    fontSize: tokens.fontSizeBase200,
    lineHeight: tokens.lineHeightBase200,
    textAlign: "right",
    fontVariantNumeric: "tabular-nums",
    "> :first-child": { textAlign: "left" },
  },
  heading: { color: tokens.colorNeutralForeground3 },
  button: {
    minHeight: "26px",
    border: "none",
    borderTop: `1px solid ${tokens.colorNeutralStroke3}`,
    backgroundColor: "transparent",
    color: "inherit",
    fontFamily: "inherit",
    cursor: "pointer",
    ":hover": { backgroundColor: tokens.colorSubtleBackgroundHover },
  },
  house: { color: tokens.colorBrandForeground1, fontWeight: tokens.fontWeightSemibold },
});

interface EditorProps {
  readonly figure: Compared;
  readonly domain: string;
  onDone(): void;
}

function Editor({ figure, domain, onDone }: EditorProps): ReactNode {
  const { campaign, apply } = useCampaign();
  const { run } = useAction();
  const { book } = figure.listing;
  const form = useForm({ value: figureField(figure.kind) }, readingUnder(book, PRINTED), { value: figure.value ?? "" });
  const clear = (): void => run(() => apply((now) => clearFigure(now, domain, figure)).then(onDone));
  return (
    <Form
      form={form}
      labels={{ value: `For ${domain || "all domains"}` }}
      submit="Set"
      buttons={rowsSetting(campaign, domain, figure).length > 0 && <Button onClick={clear}>Clear</Button>}
      onSubmit={({ value }) => apply((now) => setFigure(now, domain, figure, value)).then(onDone)}
      onCancel={onDone}
    />
  );
}

/** A key without the parts that its heading already gives. */
const labelOf = ({ key, listing }: Compared, inTable: boolean): string =>
  capitalised((inTable && key.slice(`${listing.book}.${listing.name}.`.length)) || key).replace(/\.(?!\d)/g, " › ");

interface FigureListProps {
  readonly figures: readonly Compared[];
  /** Whose rules they are. Empty: those of all domains. */
  readonly domain: string;
  readonly inTable?: boolean;
}

/** Figures with the book's value beside the table's own. Each opens onto its key and a way to change it. */
export function FigureList({ figures, domain, inTable = false }: FigureListProps): ReactNode {
  const styles = useStyles();
  const canEdit = useCampaignIfAny() !== undefined;
  const [chosen, choose] = useState<string>();
  const [shown, show] = useState(PAGE);
  return (
    <div>
      <div className={mergeClasses(styles.line, styles.heading)} aria-hidden>
        <span>Rule</span>
        <span>Book</span>
        <span>Yours</span>
      </div>
      {figures.slice(0, shown).map((figure) => (
        <div key={figure.key}>
          <button
            type="button"
            className={mergeClasses(styles.line, styles.button)}
            aria-expanded={chosen === figure.key}
            onClick={() => choose(chosen === figure.key ? undefined : figure.key)}
          >
            <span>{labelOf(figure, inTable)}</span> <span>{showFigure(figure.printed, figure.kind)}</span>{" "}
            <span className={styles.house}>{figure.isHouse && showFigure(figure.value, figure.kind)}</span>
          </button>
          {chosen === figure.key && (
            <Panel>
              <Hint>
                {!inTable && figure.listing.about} Its key is <code>{figure.key}</code>.
              </Hint>
              {canEdit && <Editor figure={figure} domain={domain} onDone={() => choose(undefined)} />}
            </Panel>
          )}
        </div>
      ))}
      {figures.length > shown && (
        <Button size="small" onClick={() => show(shown + PAGE * 5)}>
          Show more of {showNumber(figures.length)}
        </Button>
      )}
    </div>
  );
}
