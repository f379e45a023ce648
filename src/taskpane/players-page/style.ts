/** The players' page's whole style sheet. Paper is always light. */
export const STYLE = `
:root { color-scheme: light; --ink: #242424; --quiet: #5c5c5c; --paper: #fff; --shade: #f3f5f2; --line: #d6d9d4; --green: #0e6d39; --orange: #c2570c; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --ink: #f0f0f0; --quiet: #b8b8b8; --paper: #1b1d1b; --shade: #282c28; --line: #464a46; --green: #6fc293; --orange: #f0a068; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { max-width: 44rem; margin: 0 auto; padding: 16px; background: var(--paper); color: var(--ink); font: 16px/1.4 system-ui, sans-serif; overflow-wrap: anywhere; -webkit-text-size-adjust: 100%; }
h1, h2, h3, .domain > summary { font-family: Georgia, serif; font-weight: 600; }
h1 { margin: 0; font-size: 1.9rem; }
h2 { margin: 28px 0 8px; padding-bottom: 4px; border-bottom: 2px solid var(--green); font-size: 1.3rem; }
h3 { margin: 16px 0 0; font-size: 1.05rem; outline: none; }
p, figure { margin: 0; }
main > dl:first-child, .domain:first-child { margin-top: 12px; }
.ruler { margin-bottom: 12px; }
header p, .ruler, small, dt, footer { color: var(--quiet); }
small { display: block; font-size: 0.85rem; }
footer { margin-top: 40px; font-size: 0.85rem; }
td, .figure { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }

dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr)); gap: 8px; margin: 0; }
dl div { padding: 8px 12px; border-radius: 8px; background: var(--shade); }
dt { font-size: 0.85rem; }
dd { margin: 0; font-size: 1.15rem; font-weight: 600; }
nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; margin: 12px -16px 0; padding: 0 8px; border-bottom: 1px solid var(--line); background: var(--paper); }
nav a { flex: auto; padding: 12px 2px; color: var(--green); font-size: 0.9rem; text-align: center; text-decoration: none; }
[id] { scroll-margin-top: 60px; }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 3px 8px; font-weight: 400; vertical-align: top; }
th { padding-left: 20px; text-align: left; }
.total > *, .treasury > * { padding: 8px; font-weight: 600; }
.total > * { padding-bottom: 3px; }
.treasury { background: var(--shade); }
tbody:not(:first-child, :last-child) tr:last-child > * { padding-bottom: 8px; border-bottom: 1px solid var(--line); }

summary { display: flex; gap: 8px; align-items: baseline; padding: 11px 0; border-bottom: 1px solid var(--line); list-style: none; cursor: pointer; }
summary::-webkit-details-marker { display: none; }
summary::before { content: ""; flex: none; width: 8px; height: 8px; margin: 0 4px 1px 2px; border: solid var(--green); border-width: 0 2px 2px 0; transform: rotate(-45deg); }
summary .figure { margin-left: auto; }
[open] > summary { font-weight: 600; border-color: transparent; }
[open] > summary::before { transform: translateY(-3px) rotate(45deg); }
details[open] { margin-bottom: 12px; }
section details details { margin-left: 12px; }
.domain > summary { font-size: 1.2rem; }
.domain > summary .figure { font: 1rem system-ui, sans-serif; }
.domain[open] { margin-bottom: 40px; }

.items { margin: 0; padding: 0; list-style: none; }
.items li { display: flex; gap: 12px; align-items: baseline; padding: 7px 8px; }
.items li + li { border-top: 1px solid var(--line); }
.items li > div { flex: 1; min-width: 0; }
.entry { margin: 12px 0; }
.entry summary { padding-left: 6px; }
progress { display: block; width: 100%; accent-color: var(--green); }

.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 16px 24px; }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 12px; margin: 4px 0; font-size: 0.9rem; }
svg { display: block; width: 100%; }
.key::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 5px; border-radius: 2px; background: var(--key); }
.series0 { --key: var(--green); }
.series1 { --key: var(--orange); }
.chart text { fill: var(--quiet); font-size: 12px; }
.grid { stroke: var(--line); }
.line { fill: none; stroke: var(--green); stroke-width: 2.5; stroke-linejoin: round; }
.bars { fill: var(--key); }
.map { max-height: 26rem; }
.map path { stroke: var(--paper); stroke-width: 0.06; }
.map g { fill: #1b1b1b; stroke: #fff; stroke-linejoin: round; paint-order: stroke; text-anchor: middle; }

form, #questions, #send { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
#send { margin-top: 12px; }
#questions:empty { display: none; }
#orders { min-height: 60vh; }
#cost, #total { font-weight: 600; }
label { display: block; }
input, select, textarea, button { min-height: 44px; padding: 8px 10px; border: 1px solid var(--quiet); border-radius: 6px; background: var(--paper); color: inherit; font: inherit; }
label > * { display: block; width: 100%; margin: 2px 0; }
fieldset, legend { min-width: 0; margin: 0; padding: 0; border: 0; }
fieldset div { display: flex; flex-wrap: wrap; gap: 0 16px; max-height: 14.5rem; overflow-y: auto; }
fieldset label { display: flex; gap: 6px; align-items: center; min-width: 4.5rem; min-height: 40px; }
fieldset input { flex: none; width: 20px; min-height: 20px; accent-color: var(--green); }
button { border-color: var(--green); background: var(--green); color: var(--paper); font-weight: 600; cursor: pointer; }
button.quiet { align-self: center; border-color: var(--line); background: none; color: var(--green); }

@media print {
  @page { margin: 15mm; }
  html { font-size: 9.5pt; }
  body { max-width: none; padding: 0; font-size: 1rem; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  main { columns: 2; column-gap: 10mm; }
  nav, #orders, summary::before, details:not([open]) > .bare { display: none; }
  h2 { margin-top: 14px; }
  h2, h3, [open] > summary { break-after: avoid; }
  tbody, li, figure, dl, .entry { break-inside: avoid; }
  th, td { padding-block: 1px; }
  .total > *, .treasury > *, summary, .items li { padding-block: 3px; }
  .items small { display: inline; margin-left: 8px; }
  .charts { display: block; }
  .map { max-height: 7cm; }
  .domain[open] + .domain[open] { break-before: column; }
  footer { margin-top: 12px; }
}
`;
