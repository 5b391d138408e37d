import { readFileSync } from 'node:fs';
import { packageFile } from '../shared/package-root.js';
import { printable } from '../shared/words.js';
import type { Block, Cell } from './blocks.js';
import { escapeHtml } from './escape.js';

/** One file that loads nothing from elsewhere. `assets` are the styles and scripts of this page alone. */
export function htmlPage(title: string, body: string, assets: string[]): string {
  const read = (...parts: string[]): string => readFileSync(packageFile(...parts), 'utf8').trim();
  const own = (ending: string): string[] =>
    assets.filter((name) => name.endsWith(ending)).map((name) => read('assets', name));
  const scripts = own('.js').map((script) => `<script type="module">${script}</script>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${html(title)} · simgate</title>
<style>${[read('dist', 'uplot', 'uPlot.min.css'), read('assets', 'page.css'), ...own('.css')].join('\n')}</style>
</head>
<body>
<main>
${body}
</main>
<script>${read('dist', 'uplot', 'uPlot.iife.min.js')}</script>
${scripts.join('\n')}
</body>
</html>
`;
}

/** Users' text in a page. */
export function html(text: string): string {
  return escapeHtml(printable(text));
}

/** `caption` is HTML. The page's script for `kind` finds `data` in the figure. */
export function figure(kind: 'plot' | 'field' | 'history', caption: string, data: object): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<figure class="${kind}"><figcaption>${caption}</figcaption><script type="application/json">${json}</script></figure>`;
}

export function htmlBlock(block: Block): string {
  switch (block.kind) {
    case 'text':
      return `<p>${block.label === undefined ? '' : `<strong>${html(block.label)}:</strong> `}${html(block.text)}</p>`;
    case 'output':
      return `<pre class="output">${html(block.text.trimEnd())}</pre>`;
    case 'command':
      // A click selects one whole line.
      return `<pre class="command">${html(block.text.trimEnd()).replace(/.+/g, '<span>$&</span>')}</pre>`;
    case 'table': {
      const header = block.header.map((name) => `<th scope="col">${html(name)}</th>`).join('');
      const rows = block.rows.map(
        (row) => `<tr>${block.header.map((name, column) => htmlCell(row[column] ?? '', name)).join('')}</tr>`,
      );
      return `<table>\n<thead><tr>${header}</tr></thead>\n<tbody>\n${rows.join('\n')}\n</tbody>\n</table>`;
    }
    case 'pictures':
      // The page has plots in their place.
      return '';
  }
}

/** A phone shows each row as a card, where a cell needs its column's name beside it. */
function htmlCell(cell: Cell, column: string): string {
  const content = typeof cell === 'string' ? html(cell) : `<span class="pill ${cell.tone}">${html(cell.text)}</span>`;
  return `<td data-column="${html(column)}">${content}</td>`;
}
