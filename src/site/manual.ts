import path from "node:path";
import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";

/** What lies under one heading, for the search. */
export interface Passage {
  /** Its address within the manual. */
  readonly id: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
  /** Whether it is generated reference, which ranks below the written pages. */
  readonly isReference: boolean;
}

export interface ManualPage {
  /** Its name in the site's help folder. */
  readonly file: string;
  readonly title: string;
  /** All but its title. */
  readonly html: string;
  readonly passages: readonly Passage[];
}

type Token = ReturnType<MarkdownIt["parse"]>[number];

const markdown = new MarkdownIt();
// A wide table scrolls by itself, so that a phone's page does not.
markdown.renderer.rules.table_open = () => '<div class="wide" tabindex="0"><table>';
markdown.renderer.rules.table_close = () => "</table></div>";

/** The site keeps the manual's pages in one folder, whatever folders they have in the source. */
const onSite = (link: string): string =>
  link.replace(/^(?![a-z]+:)(?:[^#]*\/)?([^/#]+)\.md(?=#|$)/, (_, name: string) => `${name.toLowerCase()}.html`);

const wordsOf = ({ children, content }: Token): string =>
  children ? children.map((child) => (child.type.endsWith("break") ? " " : child.content)).join("") : content;

function relink({ children }: Token): void {
  for (const child of children ?? []) {
    if (child.type === "link_open") child.attrSet("href", onSite(child.attrGet("href") ?? ""));
    if (child.type === "image") child.attrSet("src", `images/${path.posix.basename(child.attrGet("src") ?? "")}`);
  }
}

/** A Markdown page that opens with its title. Its headings get the anchors that GitHub gives them. */
export function manualPage(source: string, text: string): ManualPage {
  const [, titled, , ...tokens] = markdown.parse(text.replace(/<!--[^]*?-->/g, ""), {});
  const [file, title, slugger] = [onSite(source), titled ? wordsOf(titled) : source, new GithubSlugger()];
  const start = { page: title, isReference: source.includes("/reference/") };
  let passage = { ...start, id: file, heading: title, text: "" };
  const passages = [passage];
  for (const [at, token] of tokens.entries()) {
    relink(token);
    if (token.type === "heading_open") {
      const heading = wordsOf(tokens[at + 1] as Token);
      token.attrSet("id", slugger.slug(heading));
      passages.push((passage = { ...start, id: `${file}#${token.attrGet("id")}`, heading, text: "" }));
    } else if (token.content && tokens[at - 1]?.type !== "heading_open") {
      passage.text += `${wordsOf(token)}${tokens[at + 1]?.type.match(/^t[dh]_close/) ? " · " : " "}`;
    }
  }
  return { file, title, passages, html: markdown.renderer.render(tokens, markdown.options, {}) };
}

/** The README's list of pages, which is the manual's first page. */
export function contentsPage(readme: string): ManualPage {
  const contents = /^## Manual$[^]*?(?=^## )/m.exec(readme)?.[0];
  if (!contents) throw new Error('README.md has lost its "Manual" heading.');
  return manualPage("index.md", contents.replace(/^#(?=#)/gm, ""));
}
