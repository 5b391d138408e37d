export const id = 432;
export const ids = [432];
export const modules = {

/***/ 99432:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderHistoryHtml: () => (/* binding */ renderHistoryHtml)
/* harmony export */ });
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _report_html_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83812);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64055);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87822);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89702);







const TONES = { keep: 'good', revert: 'bad', blocked: 'warning' };
const LEGEND = {
    best: '★ best',
    kept: '● kept',
    reverted: '✕ reverted',
    blocked: '◇ blocked',
};
/** The page of `simgate history --html`: a chart and a table for each series, the newest first. */
function renderHistoryHtml(all) {
    const titles = (0,_render_js__WEBPACK_IMPORTED_MODULE_3__/* .titlesOf */ .B7)(all);
    const sections = all.map((series, index) => sectionOf(series, titles[index] ?? '')).reverse();
    const body = sections.length > 0 ? sections.join('\n') : (0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .htmlBlock */ .xs)((0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('Nothing is on record yet.'));
    return (0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .htmlPage */ .X)('History', `<h1>History</h1>\n${body}`, ['history.css', 'history.js']);
}
function sectionOf(series, title) {
    const { rows, unit } = series;
    const format = (0,_render_js__WEBPACK_IMPORTED_MODULE_3__/* .formatterFor */ .uY)(rows);
    const scoreOf = (row) => {
        const interval = (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .intervalOf */ .XF)(row);
        const range = interval ? ` (${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatRange */ .Lu)(interval, unit)}, ${row.extra.seeds} seeds)` : '';
        return row.metric === null ? 'no score' : `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(format(row.metric), unit)}${range}`;
    };
    const count = (status) => rows.filter((row) => row.status === status).length;
    const tally = [
        `${count('keep')} kept`,
        `${count('revert')} reverted`,
        count('blocked') > 0 && `${count('blocked')} blocked`,
        (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(rows.filter(({ extra }) => extra.milestone).length, 'milestone'),
    ];
    const best = series.best && [(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(series.best.commit), series.best.description].filter(Boolean).join(' ');
    return `<section class="series">
<header class="lead"><p class="origin">${(0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy)(title)}</p><h2>${(0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy)(headingOf(series, format))}</h2>
<p>${best ? `Best: ${(0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy)(best)}<br>` : ''}${tally.filter(Boolean).join(', ')}</p></header>
${series.rows.some(({ metric }) => metric !== null) ? chartOf(series, scoreOf) : ''}
${tableOf(series, scoreOf)}
</section>`;
}
/** "Best 0.64 s: 0.24 s (27%) better than the baseline, 0.88 s". */
function headingOf({ rows, best, unit, objective }, format) {
    const from = rows.find((row) => (0,_series_js__WEBPACK_IMPORTED_MODULE_6__/* .passed */ .bF)(row) && row.metric !== null);
    if (!best || !from || best.metric === null || from.metric === null)
        return 'No score has passed';
    const start = from.status === 'baseline' ? 'the baseline' : 'the first score that passed';
    const lead = `Best ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(format(best.metric), unit)}`;
    const change = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .difference */ .iv)(best.metric, from.metric);
    if (change === 0)
        return `${lead}: no gain on ${start}`;
    const share = from.metric === 0 ? '' : ` (${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatNumber */ .ZV)(Math.abs((100 * change) / from.metric), 2)}%)`;
    const size = `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatAmount */ .ej)(Math.abs(change), unit)}${share}`;
    const baseline = `${start}, ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(format(from.metric), unit)}`;
    // The best has the highest total, which penalties can part from the metric.
    const isWorse = objective.startsWith(change > 0 ? 'minimize' : 'maximize');
    return isWorse
        ? `${lead}: ${size} worse than ${baseline}, but with less penalty`
        : `${lead}: ${size} better than ${baseline}`;
}
function chartOf({ rows, best, unit, objective }, scoreOf) {
    let leader = null;
    const points = rows.map((row) => {
        if ((0,_series_js__WEBPACK_IMPORTED_MODULE_6__/* .beats */ .EK)(row, leader))
            leader = row;
        const { iteration, metric, status, commit, description, extra } = row;
        return {
            iteration,
            metric,
            interval: (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .intervalOf */ .XF)(row),
            bestSoFar: leader?.metric ?? null,
            kind: row === best ? 'best' : (0,_series_js__WEBPACK_IMPORTED_MODULE_6__/* .passed */ .bF)(row) ? 'kept' : status === 'blocked' ? 'blocked' : 'reverted',
            heading: `#${iteration} ${status}: ${scoreOf(row)}`,
            lines: [[(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit), extra.date, description].filter(Boolean).join(' '), reasonOf(row)].filter(Boolean),
        };
    });
    const keys = Object.entries(LEGEND).filter(([kind]) => points.some((point) => point.kind === kind));
    const legend = [
        '<span class="kept">━ best so far</span>',
        ...keys.map(([kind, label]) => `<span class="${kind}">${label}</span>`),
        points.some(({ interval }) => interval) ? '<span>│ interval of the mean</span>' : '',
        /^m(in|ax)imize/.test(objective)
            ? `<span>${objective.startsWith('min') ? 'lower' : 'higher'} is better</span>`
            : '',
    ];
    return (0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)('history', legend.join(' '), { unit, points });
}
function tableOf({ rows, best, unit }, scoreOf) {
    const dated = rows.some(({ extra }) => extra.date);
    const cells = rows.toReversed().map((row) => {
        const { iteration, commit, delta, status, description, extra } = row;
        const label = [status, row === best && 'best', extra.milestone && 'milestone'].filter(Boolean).join(', ');
        const tone = TONES[status];
        return [
            `#${iteration} ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)}`,
            ...(dated ? [extra.date ?? ''] : []),
            tone ? { text: label, tone } : label,
            scoreOf(row),
            delta === null ? '' : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatChange */ .eD)(delta, unit),
            description,
            reasonOf(row),
        ];
    });
    const header = ['Commit', ...(dated ? ['Date'] : []), 'Status', 'Score', 'Delta', 'Description', 'Reason'];
    const list = (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(header, cells).map(_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .htmlBlock */ .xs).join('');
    return `<details open><summary>${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(rows.length, 'row')}, newest first</summary>${list}</details>`;
}
function reasonOf({ extra }) {
    return extra.reason || (extra.milestone ?? '');
}


/***/ }),

/***/ 83812:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ htmlPage),
/* harmony export */   gp: () => (/* binding */ figureGroup),
/* harmony export */   qy: () => (/* binding */ html),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   xs: () => (/* binding */ htmlBlock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _shared_package_root_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40421);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9924);




const CONTROLS = [
    ['in', '+', 'Zoom in'],
    ['out', '−', 'Zoom out'],
    ['earlier', '←', 'Earlier'],
    ['later', '→', 'Later'],
    ['reset', 'Reset', 'Show everything'],
];
/** One file that loads nothing from elsewhere. `assets` are the styles and scripts of this page alone. */
function htmlPage(title, body, assets) {
    const read = (...parts) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_shared_package_root_js__WEBPACK_IMPORTED_MODULE_1__/* .packageFile */ .n)(...parts), 'utf8').trim();
    const own = (ending) => assets.filter((name) => name.endsWith(ending)).map((name) => read('assets', name));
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
function html(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeHtml */ .ZD)((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(text));
}
/** Figures that share a cursor and a zoom. */
function figureGroup(heading, note, figures) {
    const buttons = CONTROLS.map(([action, face, name]) => `<button type="button" data-action="${action}" aria-label="${name}" title="${name}">${face}</button>`);
    const aside = note ? `<p class="origin">${html(note)}</p>` : '';
    const header = `<header><h2>${html(heading)}</h2>${aside}<div class="controls">${buttons.join('')}</div></header>`;
    return `<section class="group">\n${header}\n<div class="figures">\n${figures.join('\n')}\n</div>\n</section>`;
}
/** `caption` is HTML. The page's script for `kind` finds `data` in the figure. */
function figure(kind, caption, data) {
    const json = JSON.stringify(data).replaceAll('<', '\\u003c');
    return `<figure class="${kind}"><figcaption>${caption}</figcaption><script type="application/json">${json}</script></figure>`;
}
function htmlBlock(block) {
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
            const rows = block.rows.map((row) => `<tr>${row.map((cell, column) => htmlCell(cell, block.header[column] ?? '')).join('')}</tr>`);
            return `<table>\n<thead><tr>${header}</tr></thead>\n<tbody>\n${rows.join('\n')}\n</tbody>\n</table>`;
        }
        case 'pictures':
            // The page has plots in their place.
            return '';
    }
}
/** A phone shows each row as a card, where a cell needs its column's name beside it. */
function htmlCell(cell, column) {
    const content = typeof cell === 'string' ? html(cell) : `<span class="pill ${cell.tone}">${html(cell.text)}</span>`;
    return `<td data-column="${html(column)}">${content}</td>`;
}


/***/ })

};
