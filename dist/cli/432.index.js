export const id = 432;
export const ids = [432];
export const modules = {

/***/ 9432:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderHistoryHtml: () => (/* binding */ renderHistoryHtml)
/* harmony export */ });
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _report_html_page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3812);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4049);
/* harmony import */ var _best_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9089);
/* harmony import */ var _render_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4055);
/* harmony import */ var _row_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2035);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7822);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9702);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4239);









const TONES = new Map([
    ['keep', 'good'],
    ['revert', 'bad'],
    ['blocked', 'warning'],
]);
const LEGEND = {
    best: '★ best',
    kept: '● kept',
    undone: '○ undone',
    reverted: '✕ reverted',
    blocked: '◇ blocked',
};
/** The page of `simgate history --html`: a chart and a table for each series, the newest first. */
function renderHistoryHtml(all) {
    const titles = (0,_render_js__WEBPACK_IMPORTED_MODULE_4__/* .titlesOf */ .B7)(all);
    const sections = all.map((series, index) => sectionOf(series, titles[index] ?? '')).reverse();
    const body = sections.length > 0 ? sections.join('\n') : (0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .htmlBlock */ .xs)((0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)('Nothing is on record yet.'));
    return (0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .htmlPage */ .X)('History', `<h1>History</h1>\n${body}`, ['history.css', 'history.js']);
}
function sectionOf(series, title) {
    const { rows, unit } = series;
    const format = (0,_row_words_js__WEBPACK_IMPORTED_MODULE_5__/* .formatterFor */ .uY)(rows);
    const scoreOf = (row) => (0,_row_words_js__WEBPACK_IMPORTED_MODULE_5__/* .describeScore */ .ir)(row, unit, format);
    const { heading, sentences } = (0,_summary_js__WEBPACK_IMPORTED_MODULE_8__/* .summaryOf */ .Y)(series);
    return `<section class="series">
<header class="lead"><p class="origin">${(0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy)(title)}</p><h2>${(0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy)(heading)}</h2>
<p>${[...sentences, tallyOf(rows)].map(_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy).join('<br>')}</p></header>
${rows.some(({ metric }) => metric !== null) ? chartOf(series, scoreOf) : ''}
${milestoneList(rows)}
${tableOf(series, scoreOf)}
</section>`;
}
function tallyOf(rows) {
    const count = (status) => rows.filter((row) => row.status === status && !(0,_series_js__WEBPACK_IMPORTED_MODULE_7__/* .goesBack */ .m)(row)).length;
    const undone = rows.filter(({ extra }) => extra.proof === 'undone').length;
    const tally = [
        `${count('keep')} kept${undone > 0 ? ` (${undone} of them undone by a proof)` : ''}`,
        `${count('revert')} reverted`,
        count('blocked') > 0 && `${count('blocked')} blocked`,
        (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(rows.filter(({ extra }) => extra.milestone).length, 'milestone'),
    ];
    return tally.filter(Boolean).join(', ');
}
function chartOf({ rows, best, unit, objective }, scoreOf) {
    const bestSoFar = best ? (0,_best_js__WEBPACK_IMPORTED_MODULE_3__/* .rank */ .Tm)(rows).bestSoFar : [];
    const points = rows.map((row, index) => {
        const { iteration, metric, status, commit, description, extra } = row;
        const origin = [(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit), extra.date, description].filter(Boolean).join(' ');
        return {
            iteration,
            metric,
            interval: (0,_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .intervalOf */ .XF)(row, 'metric'),
            bestSoFar: bestSoFar[index]?.metric ?? null,
            kind: row === best ? 'best' : kindOf(row),
            isMilestone: Boolean(extra.milestone),
            heading: `#${iteration} ${(0,_row_words_js__WEBPACK_IMPORTED_MODULE_5__/* .describeStatus */ .Wn)(status, extra.proof)}: ${scoreOf(row)}`,
            lines: [origin, extra.reason, extra.milestone && `Milestone: ${extra.milestone}`].flatMap((line) => line || []),
        };
    });
    const keys = Object.entries(LEGEND).filter(([kind]) => points.some((point) => point.kind === kind));
    const legend = [
        best && '<span class="kept">━ best so far</span>',
        ...keys.map(([kind, label]) => `<span class="${kind}">${label}</span>`),
        points.some(({ isMilestone }) => isMilestone) && '<span class="best">◆ milestone</span>',
        points.some(({ interval }) => interval) && '<span>│ interval of the mean</span>',
        /^m(in|ax)imize/.test(objective) && `<span>${objective.startsWith('min') ? 'lower' : 'higher'} is better</span>`,
    ];
    return (0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)('history', legend.filter(Boolean).join(' '), { unit, points });
}
function kindOf(row) {
    if (row.extra.proof === 'undone')
        return 'undone';
    if ((0,_best_js__WEBPACK_IMPORTED_MODULE_3__/* .passed */ .bF)(row))
        return 'kept';
    return row.status === 'blocked' ? 'blocked' : 'reverted';
}
function milestoneList(rows) {
    const items = rows.flatMap(({ iteration, commit, extra: { milestone } }) => milestone ? `<li><strong>#${iteration} ${(0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy)((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit))}</strong> ${(0,_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .html */ .qy)(milestone)}</li>` : []);
    return items.length > 0 ? `<h3>Milestones</h3><ul class="milestones">${items.reverse().join('')}</ul>` : '';
}
/** Few columns with several lines each, so that it fits a narrow window. */
function tableOf({ rows, best, unit }, scoreOf) {
    const lines = (...texts) => texts.filter(Boolean).join('\n');
    const cells = rows.toReversed().map((row) => {
        const { iteration, commit, status, description, extra } = row;
        const marks = [row === best && 'best', extra.milestone && 'milestone'];
        const label = [(0,_row_words_js__WEBPACK_IMPORTED_MODULE_5__/* .describeStatus */ .Wn)(status, extra.proof), ...marks].filter(Boolean).join(', ');
        const tone = extra.proof === 'undone' ? 'warning' : TONES.get(status);
        return [
            lines(`#${iteration} ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)}`, extra.date),
            tone ? { text: label, tone } : label,
            lines(scoreOf(row), extra.reliability),
            (0,_row_words_js__WEBPACK_IMPORTED_MODULE_5__/* .describeDelta */ .AW)(row, unit),
            lines(description, extra.reason),
        ];
    });
    const note = rows.some(({ extra }) => extra.seeds) ? [(0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(_render_js__WEBPACK_IMPORTED_MODULE_4__/* .SEEDS_NOTE */ .gG)] : [];
    const list = [...note, ...(0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(['Commit', 'Status', 'Score', 'Delta', 'Description'], cells)]
        .map(_report_html_page_js__WEBPACK_IMPORTED_MODULE_1__/* .htmlBlock */ .xs)
        .join('');
    return `<details open><summary>${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(rows.length, 'row')}, newest first</summary>${list}</details>`;
}


/***/ }),

/***/ 3812:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ htmlPage),
/* harmony export */   qy: () => (/* binding */ html),
/* harmony export */   vP: () => (/* binding */ figure),
/* harmony export */   xs: () => (/* binding */ htmlBlock)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _shared_package_root_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(421);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4049);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9924);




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
            const rows = block.rows.map((row) => `<tr>${block.header.map((name, column) => htmlCell(row[column] ?? '', name)).join('')}</tr>`);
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
