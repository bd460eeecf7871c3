export const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif;
  --page: #fff; --ink: #1b2029; --faint: #5b6472; --line: #e2e5ea; --band: #f4f6f8; --accent: #2b5fc7;
  --warn: #fff5dc; --warn-line: #c98a00; }
@media (prefers-color-scheme: dark) { :root {
  --page: #13161b; --ink: #e6e9ee; --faint: #9aa4b2; --line: #2c323c; --band: #1b2027; --accent: #7ea6f5;
  --warn: #332a10; } }
body { margin: 0 auto; padding: 2rem 1rem; max-width: 72rem; background: var(--page); color: var(--ink); }
h1 { font-size: 1.5rem; margin: 0 0 .5rem; }
h2 { font-size: 1.15rem; margin: 2.25rem 0 .5rem; }
h1, h2, p, li { overflow-wrap: anywhere; }
p { margin: .5rem 0; }
.warning { padding: .5rem .75rem; background: var(--warn); border-left: 3px solid var(--warn-line); }
.aside, small { color: var(--faint); font-size: .85rem; font-weight: 400; }
.scroll { margin: 1.25rem 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem .75rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { min-width: 4rem; overflow-wrap: break-word; }
thead th { border-bottom: 2px solid var(--ink); vertical-align: bottom; }
th[scope=row] { font-weight: 400; }
th[scope=rowgroup] { background: var(--band); }
td small, td b { white-space: nowrap; }
svg { display: block; width: 100%; min-width: 6rem; max-width: 14rem; height: 10px; overflow: visible; }
.track { stroke: var(--line); stroke-width: 2; }
.interval { stroke: var(--accent); stroke-width: 6; opacity: .35; }
circle { fill: var(--accent); }
`;
