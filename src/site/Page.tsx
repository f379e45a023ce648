import type { ReactElement, ReactNode } from "react";

/** @param root The way from this page up to the site's folder. */
export function Page({ title, root, children }: { title: string; root: string; children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} – Reeve`}</title>
        <link rel="icon" href={`${root}assets/icon.svg`} />
        <link rel="stylesheet" href={`${root}site.css`} />
        <script defer src={`${root}help/search.js`} />
      </head>
      <body>
        <header>
          <a className="brand" href={root}>
            <img src={`${root}assets/icon.svg`} alt="" width={26} height={26} />
            Reeve
          </a>
          <nav aria-label="Site">
            <a href={root}>Browser workbook</a>
            <a href={`${root}help/index.html`}>Manual</a>
            <a href={`${root}help/functions.html`}>Functions</a>
            <a href={`${root}install.html`}>Install</a>
          </nav>
          <div role="search">
            <input
              id="search"
              type="search"
              placeholder="Search the manual"
              aria-label="Search the manual"
              data-folder={`${root}help/`}
            />
            <ul id="found" aria-live="polite" />
          </div>
        </header>
        <main>
          <h1>{title}</h1>
          {children}
        </main>
        <footer>Reeve is an unofficial aid, and no publisher of the rulebooks that it follows has endorsed it.</footer>
      </body>
    </html>
  );
}
