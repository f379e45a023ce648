import { Fragment, type ReactElement } from "react";
import type { Value } from "../core/cell";
import { CATALOGUE, FEATURED } from "../edition/catalogue";
import { type Declaration, type Example, formulaOf, NAMESPACE, signatureOf } from "../functions/declare";
import { showNumber } from "../core/words";
import { Page } from "./Page";

const shown = (value: Value): string =>
  typeof value === "number" ? showNumber(value) : typeof value === "boolean" ? String(value).toUpperCase() : value;

function Answer({ gives }: Pick<Example, "gives">): ReactElement {
  if (typeof gives !== "object") {
    return (
      <p>
        Gives <strong>{shown(gives)}</strong>
      </p>
    );
  }
  return (
    <table>
      <tbody>
        {gives.map((row, down) => (
          <tr key={down}>
            {row.map((value, across) => (
              <td key={across} className={typeof value}>
                {shown(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Entry({ declaration }: { declaration: Declaration }): ReactElement {
  return (
    <article id={declaration.name.toLowerCase()}>
      <h3>{declaration.name}</h3>
      <p>{declaration.summary}</p>
      <p>
        <code>{`=${NAMESPACE}.${signatureOf(declaration)}`}</code>
      </p>
      <dl>
        {Object.entries(declaration.args).map(([name, { help }]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{help}</dd>
          </Fragment>
        ))}
      </dl>
      {declaration.examples.map((example, at) => (
        <div key={at} className="example">
          {example.note && <p className="quiet">{example.note}</p>}
          <code>{formulaOf(declaration, example)}</code>
          <Answer gives={example.gives} />
        </div>
      ))}
    </article>
  );
}

const Contents = ({ title, functions }: { title: string; functions: readonly Declaration[] }): ReactElement => (
  <>
    <dt>{title}</dt>
    <dd>
      {functions.map(({ name }) => (
        <a key={name} href={`#${name.toLowerCase()}`}>
          {name}
        </a>
      ))}
    </dd>
  </>
);

/** The page that each function's help link in Excel opens, at the function's name in lower case. */
export function FunctionHelp(): ReactElement {
  const topics = [...new Set(CATALOGUE.map(({ topic }) => topic))]
    .sort()
    .map((title) => ({ title, functions: CATALOGUE.filter(({ topic }) => topic === title) }));
  const featured = FEATURED.flatMap((name) => CATALOGUE.filter((one) => one.name === name));
  return (
    <Page title="Function reference" root="../">
      <p className="lead">
        Type any of these {CATALOGUE.length} functions in a cell, after <code>={NAMESPACE}.</code> An argument in square
        brackets may be left out, and a blank cell counts as left out. Leave out a roll to get the average. Bad input
        gives <code>#VALUE!</code>: select the cell, and the pane says why.
      </p>
      <nav aria-label="Functions">
        <dl className="contents">
          {[{ title: "Start here", functions: featured }, ...topics].map((group) => (
            <Contents key={group.title} {...group} />
          ))}
        </dl>
      </nav>
      {topics.map(({ title, functions }) => (
        <section key={title}>
          <h2>{title}</h2>
          {functions.map((declaration) => (
            <Entry key={declaration.name} declaration={declaration} />
          ))}
        </section>
      ))}
    </Page>
  );
}
