export const id = 98;
export const ids = [98];
export const modules = {

/***/ 2035:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ describeDelta),
/* harmony export */   Wn: () => (/* binding */ describeStatus),
/* harmony export */   ir: () => (/* binding */ describeScore),
/* harmony export */   uY: () => (/* binding */ formatterFor)
/* harmony export */ });
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(781);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7822);
// A row's cells in words, for the terminal and for the page.



/** `proof` is the cell of that column. */
function describeStatus(status, proof) {
    if (proof === 'pending')
        return `${status} for now`;
    return proof === 'undone' ? `${status}, undone` : status;
}
/** "9 s (8.9 to 9.1 s, 30 seeds)". */
function describeScore(row, unit, format) {
    if (row.metric === null)
        return 'no score';
    const interval = (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .intervalOf */ .XF)(row, 'metric');
    const range = interval ? ` (${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatRange */ .Lu)(interval, unit)}, ${row.extra.seeds} seeds)` : '';
    return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .withUnit */ .$o)(format(row.metric), unit)}${range}`;
}
/** "-0.5 s (gain 0.43 to 0.58 s)". */
function describeDelta(row, unit) {
    if (row.delta === null)
        return '';
    const interval = (0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .intervalOf */ .XF)(row, 'improvement');
    if (!interval)
        return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatChange */ .eD)(row.delta, unit);
    if (interval.every((end) => end === 0))
        return 'every case ties';
    // A gain is of the total, which penalties can part from the metric.
    const isOfMetric = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(Math.abs(row.delta), Math.abs(Number(row.extra.improvement))) === 0;
    return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatChange */ .eD)(row.delta, unit, 2)} (${(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .describeGains */ .Ij)(interval, isOfMetric ? unit : 'points')})`;
}
/** Gives each metric as many digits as it takes to look different from its neighbours in size. */
function formatterFor(rows) {
    // The further digits of a mean over seeds are noise.
    const exact = rows.filter(({ extra }) => !extra.seeds);
    const sorted = [...new Set(exact.flatMap(({ metric }) => metric ?? []))].sort((a, b) => a - b);
    const texts = new Map(sorted.map((value, index) => {
        const [below] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPair */ .kI)(value, sorted[index - 1] ?? value);
        const [above] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPair */ .kI)(value, sorted[index + 1] ?? value);
        return [value, below.length > above.length ? below : above];
    }));
    return (metric) => (metric === null ? '' : (texts.get(metric) ?? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(metric)));
}


/***/ }),

/***/ 7822:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ numberCell),
/* harmony export */   L6: () => (/* binding */ IMPROVEMENT_COLUMNS),
/* harmony export */   M$: () => (/* binding */ parseTable),
/* harmony export */   Om: () => (/* binding */ improvementCells),
/* harmony export */   Sg: () => (/* binding */ SEED_COLUMNS),
/* harmony export */   Tf: () => (/* binding */ seedCells),
/* harmony export */   XF: () => (/* binding */ intervalOf),
/* harmony export */   ku: () => (/* binding */ formatTable),
/* harmony export */   ti: () => (/* binding */ parseRows)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2016);
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6789);
/* harmony import */ var _log_csv_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8415);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9924);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6262);






/** Of a metric that is a mean over seeds: how many, and its interval. */
const SEED_COLUMNS = ['seeds', 'metric-low', 'metric-high'];
/** A row's total less that of its base, on the same seeds, and the interval of that. */
const IMPROVEMENT_COLUMNS = ['improvement', 'improvement-low', 'improvement-high'];
const COLUMNS = ['iteration', 'commit', 'metric', 'delta', 'status', 'description'];
/** Well inside the slack with which scores are compared, and short of the noise in 0.8800000000000004. */
const DIGITS = 12;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** What a spreadsheet would run. Apostrophes before it count too, so that adding one can always be undone. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
/** 1,234: a thousand and more in some countries, one and a bit in others. */
const GROUPED = /^[+\u2212-]?[1-9]\d{0,2},\d{3}$/;
const OWN_HYPHENATED = /^(stop-)?(metric|improvement)-(low|high)$|^stop-(report|detail|metric|improvement)$/;
const DIRECTION = /direction\W+(higher|lower|max|min)|(higher|lower)[ _-]is[ _-]better/i;
function formatTable({ extraColumns, rows }) {
    const header = [...COLUMNS, ...extraColumns].map(textCell);
    return (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .A)([header, ...rows.map((row) => cellsOf(row, extraColumns))], { delimiter: '\t' });
}
function cellsOf(row, extraColumns) {
    const extra = new Map(Object.entries(row.extra));
    return [
        String(row.iteration),
        textCell(row.commit),
        numberCell(row.metric),
        numberCell(row.delta),
        textCell(row.status),
        textCell(row.description),
        ...extraColumns.map((name) => extra.get(name) ?? '').map((cell) => (NUMBER.test(cell) ? cell : textCell(cell))),
    ];
}
function textCell(text) {
    const line = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(text);
    return FORMULA.test(line) ? `'${line}` : line;
}
function numberCell(value) {
    return value !== null && Number.isFinite(value) ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatNumber */ .ZV)(value, DIGITS) : '';
}
function seedCells(seeds, interval) {
    const [low = null, high = null] = interval ?? [];
    return { seeds: numberCell(seeds), 'metric-low': numberCell(low), 'metric-high': numberCell(high) };
}
function improvementCells(gain, interval) {
    const [low = null, high = null] = interval ?? [];
    return { improvement: numberCell(gain), 'improvement-low': numberCell(low), 'improvement-high': numberCell(high) };
}
function intervalOf({ extra }, of) {
    const [low, high] = [extra[`${of}-low`], extra[`${of}-high`]];
    return low && high ? [Number(low), Number(high)] : null;
}
/** The rows of a results file, also of one that a spreadsheet saved again. `file` names it in messages. */
function parseRows(text, file) {
    return parseTable(text, file).rows;
}
function parseTable(text, file) {
    const { titles, table } = linesOf(text, file);
    const [header, ...body] = table;
    if (!header)
        return { extraColumns: [], rows: [] };
    const lines = body.filter((line) => !isHeader(line));
    const names = columnNames(header, lines);
    const missing = COLUMNS.find((name) => !names.includes(name));
    if (missing) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${file}:${header.number}: the header has no column "${missing}". It needs ${COLUMNS.join(', ')}.`);
    }
    const extraColumns = names.filter((name) => name !== '' && !COLUMNS.includes(name));
    const records = lines.map(({ number, cells }) => ({
        place: `${file}:${number}`,
        cells: new Map(names.map((name, index) => [name, textOf(cells[index] ?? '')])),
    }));
    const decimalCommas = records
        .flatMap(({ cells }) => [cells.get('metric'), cells.get('delta')])
        .some((cell = '') => /^[^,.]*,[^,.]*$/.test(cell) && !GROUPED.test(cell));
    const rows = records.map(({ place, cells }) => readRow(cells, extraColumns, place, decimalCommas));
    const direction = directionIn(titles);
    if (direction)
        for (const { extra } of rows)
            extra.objective ||= direction;
    return { extraColumns, rows };
}
/** Other loops say above the header which way is better: "# metric_direction: higher_is_better". */
function directionIn(titles) {
    const text = titles.flatMap(({ cells }) => cells).join(' ');
    const [, afterDirection, beforeBetter] = DIRECTION.exec(text) ?? [];
    const word = afterDirection ?? beforeBetter;
    if (word === undefined)
        return null;
    return /^(higher|max)/i.test(word) ? 'maximize' : 'minimize';
}
function readRow(cells, extraColumns, place, decimalCommas) {
    const text = (name) => cells.get(name) ?? '';
    const refusal = (name, problem) => new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${place}: the ${name} "${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(text(name), 80)}" ${problem}`);
    const number = (name) => {
        if (text(name) === '' || text(name) === '-')
            return null;
        if (GROUPED.test(text(name)) && !decimalCommas)
            throw refusal(name, 'can be read two ways. Write it as 1234 or as 1.234.');
        const value = (0,_log_csv_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .parseNumber */ .$J)(text(name), (0,_log_csv_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .decimalMarkOf */ .Oq)([{ cells: [text(name)] }], '\t'));
        if (value !== null && Number.isFinite(value))
            return value;
        throw refusal(name, 'is not a number. Write it as 1234.5, or leave it empty.');
    };
    if (!/^\d+([.,]0{1,2})?$/.test(text('iteration')))
        throw refusal('iteration', 'is not a whole number. Correct or delete this line.');
    // Totals and gains decide which row is best and intervals are drawn, so they are held to the same spelling as the
    // metrics. In a file without simgate's other columns, "total" and "improvement" are its owner's.
    const numeric = [
        ...['metric-low', 'metric-high'],
        ...(cells.has('series') ? ['total'] : []),
        ...(cells.has('improvement-low') ? IMPROVEMENT_COLUMNS : []),
    ];
    const extra = (name) => {
        if (numeric.includes(name))
            return numberCell(number(name));
        return name === 'proof' && cells.has('target') ? text(name).toLowerCase() : text(name);
    };
    return {
        iteration: Number.parseInt(text('iteration')),
        commit: text('commit').toLowerCase(),
        metric: number('metric'),
        delta: number('delta'),
        status: text('status').toLowerCase(),
        description: text('description'),
        extra: Object.fromEntries(extraColumns.map((name) => [name, extra(name)])),
    };
}
/** Undoes `textCell`. */
function textOf(cell) {
    return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
function isHeader({ cells }) {
    return COLUMNS.filter((name) => cells.some((cell) => cell.toLowerCase() === name)).length > COLUMNS.length / 2;
}
/** The lines that are not empty: those above the header, and the rest. The separator is the one that makes a header appear. */
function linesOf(text, file) {
    const problems = [];
    for (const delimiter of ['\t', ';', ',']) {
        try {
            const lines = splitLines(text, delimiter);
            const start = lines.findIndex(isHeader);
            if (start >= 0 || lines.length === 0)
                return { titles: lines.slice(0, start), table: lines.slice(start) };
        }
        catch (error) {
            if (!(error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$))
                throw error;
            problems.push(`${error.message}. Correct the quotation marks.`);
        }
    }
    const noHeader = `no line is a header of the tab-separated columns ${COLUMNS.join(', ')}. Is it a results file?`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${file}: ${problems[0] ?? noHeader}`);
}
function splitLines(text, delimiter) {
    const options = {
        delimiter,
        record_delimiter: ['\r\n', '\n', '\r'],
        bom: true,
        relax_quotes: true,
        relax_column_count: true,
    };
    const records = (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { ...options, info: true });
    return records
        .map(({ record, info }) => ({ number: info.lines, cells: record.map((cell) => cell.trim()) }))
        .filter(({ cells }) => cells.some(Boolean));
}
/** A column with cells but no name of its own gets one, so that writing the table again loses nothing. */
function columnNames(header, lines) {
    const given = header.cells.map(columnNameOf);
    const width = lines.reduce((most, line) => Math.max(most, line.cells.length), given.length);
    return Array.from({ length: width }, (_, index) => {
        const name = given[index];
        if (name && given.indexOf(name) === index)
            return name;
        return lines.some((line) => line.cells[index]) ? `${name || 'column'} ${index + 1}` : '';
    });
}
/** "Metric Low" is metric-low. The names of a user's own columns keep their spaces. */
function columnNameOf(cell) {
    const name = cell.toLowerCase();
    const hyphenated = name.replace(/[ _]+/g, '-');
    return OWN_HYPHENATED.test(hyphenated) ? hyphenated : name;
}


/***/ }),

/***/ 4902:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   RQ: () => (/* binding */ markdownOf),
/* harmony export */   yM: () => (/* binding */ renderProblem)
/* harmony export */ });
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9924);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(158);
/* harmony import */ var _replays_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1847);
/* harmony import */ var _short_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8513);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9062);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5773);








/** GitHub's limits in UTF-8 bytes, less room for a marker or a line that the publisher adds. */
const BYTE_LIMITS = { check: 64_000, comment: 64_000, summary: 1_000_000 };
const MARKS = { good: '✅', bad: '❌', warning: '⚠️' };
/** Fits a phone without scrolling. */
const SPARKLINE_WIDTH = 24;
/** The title and the footer. */
const FRAME_LINES = 2;
const CHARTS_PER_SCENARIO = 4;
/** The report for a check run, a job summary or a comment. To fit, it drops detail and never the verdict. */
function renderMarkdown(result, options) {
    const links = (options.links ?? []).map(({ label, url }) => `[${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(label)}](${destination(url)})`);
    const footer = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)((0,_replays_js__WEBPACK_IMPORTED_MODULE_3__/* .footerOf */ .V)(result)), ...links].join(' · ');
    if ((0,_title_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnchanged */ ._5)(result)) {
        const lead = (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .unchangedBlocks */ .A)(result, options.record);
        return markdownOf({ title: (0,_title_js__WEBPACK_IMPORTED_MODULE_5__/* .titleOf */ .Gg)(result), tone: _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .VERDICT_TONES */ .g9.keep, lead, sections: [] }, options.target, footer);
    }
    const outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W)(result, options);
    const heightOf = (block) => blockOf(block, false).split('\n').length;
    const { kept, rest } = (0,_short_js__WEBPACK_IMPORTED_MODULE_6__/* .shortLead */ .d)(outline.lead, (0,_short_js__WEBPACK_IMPORTED_MODULE_6__/* .linesAllowed */ .E)(result.scenarios.length) - FRAME_LINES, heightOf);
    const more = rest.length > 0 ? [{ title: 'What did not fit above', folded: true, blocks: rest }] : [];
    return markdownOf({ ...outline, lead: kept, sections: [...more, ...outline.sections] }, options.target, footer);
}
/** As much of a report as its target takes. `footer` is Markdown. */
function markdownOf(report, target, footer = '') {
    const charts = target === 'summary';
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .fitted */ .$5)(report, BYTE_LIMITS[target], ({ title, tone, lead, sections }) => paragraphs([
        heading(title, tone),
        ...lead.map((block) => blockOf(block, charts)),
        ...sections.map((section) => sectionOf(section, charts)),
        footer,
    ]));
}
/** The report when simgate could not judge at all. */
function renderProblem(message) {
    const title = (0,_title_js__WEBPACK_IMPORTED_MODULE_5__/* .headline */ .Pl)('Blocked', [message.trim().split('\n', 1)[0] || 'simgate could not finish']);
    const markdown = paragraphs([
        heading('Blocked: simgate could not judge this change', _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .VERDICT_TONES */ .g9.blocked),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(message, 6000)),
        '**Next:** Put that right, then run the check again. Nothing here shows that the change is at fault.',
    ]);
    return { title, markdown };
}
function paragraphs(parts) {
    return `${parts.filter(Boolean).join('\n\n')}\n`;
}
function heading(title, tone) {
    return `### ${MARKS[tone]} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title)}`;
}
function destination(url) {
    return url.replace(/[\s()<>\\]/g, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'));
}
function sectionOf({ title, folded, blocks }, charts) {
    const body = blocks.map((block) => blockOf(block, charts)).join('\n\n');
    return folded
        ? `<details>\n<summary>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeHtml */ .ZD)(title)}</summary>\n\n${body}\n\n</details>`
        : `#### ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title)}\n\n${body}`;
}
function blockOf(block, charts) {
    switch (block.kind) {
        case 'text':
            return labelled(block.label, (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(block.text));
        case 'output':
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(block.text);
        case 'command':
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(block.text, 'sh');
        case 'table':
            return [
                block.header.map(cellOf),
                block.header.map(() => '---'),
                ...block.rows.map((row) => block.header.map((_, column) => cellOf(row[column] ?? ''))),
            ]
                .map((cells) => `| ${cells.join(' | ')} |`)
                .join('\n');
        case 'pictures': {
            const charted = charts ? block.pictures.slice(0, CHARTS_PER_SCENARIO).flatMap(chartOf) : [];
            const sparklines = block.pictures.map((picture) => (0,_charts_js__WEBPACK_IMPORTED_MODULE_4__/* .sparklinesOf */ .Ws)(picture, SPARKLINE_WIDTH)).join('\n');
            return [labelled(block.label, ''), (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(sparklines), ...charted].filter(Boolean).join('\n\n');
        }
    }
}
function labelled(label, markdown) {
    return label === undefined ? markdown : `**${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(label)}:** ${markdown}`.trimEnd();
}
function cellOf(cell) {
    return typeof cell === 'string' ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(cell) : `${MARKS[cell.tone]}\u00A0${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(cell.text)}`;
}
function chartOf(picture) {
    const chart = (0,_charts_js__WEBPACK_IMPORTED_MODULE_4__/* .mermaidOf */ .jN)(picture);
    const legend = [
        picture.base && 'base in grey',
        picture.head && 'head in blue',
        picture.limit !== null && 'limit in red',
    ];
    const caption = (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(`${(0,_charts_js__WEBPACK_IMPORTED_MODULE_4__/* .captionOf */ .Ux)(picture)}: ${legend.filter(Boolean).join(', ')}. Thinned, keeping the extremes.`);
    return chart === null ? [] : [caption, (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(chart, 'mermaid')];
}


/***/ }),

/***/ 7799:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cr: () => (/* binding */ iterationOutcome),
/* harmony export */   eV: () => (/* binding */ scoreReasonIn),
/* harmony export */   fn: () => (/* binding */ disagreement),
/* harmony export */   hx: () => (/* binding */ finalScore),
/* harmony export */   oQ: () => (/* binding */ objectionsIn)
/* harmony export */ });
/* harmony import */ var _gate_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3737);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
/* harmony import */ var _wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(781);



/** A loop has nobody to unblock a candidate, so it reverts whatever the gate does not keep. */
function iterationOutcome(judged) {
    const { clauses, scenario, recorded, candidate, isKeptForNow, unit } = judged;
    const { name = '', gained = false, seeds = null, base = null } = scenario ?? {};
    // Means compare only on the same seeds.
    const best = seeds === null ? recorded : { metric: base?.mean ?? null, total: base?.total ?? null };
    const delta = best.metric === null || candidate.metric === null ? null : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(candidate.metric, best.metric);
    const onSeeds = seeds === null ? '' : scoreReasonIn(clauses, name);
    const objections = objectionsIn(clauses);
    if (objections !== '')
        return { status: 'revert', reason: `${objections} ${onSeeds}`.trim(), delta, gained: false };
    const reason = onSeeds || whyKept(best, candidate, gained, unit);
    return { status: 'keep', reason: isKeptForNow ? `Kept for now: ${reason}` : reason, delta, gained };
}
function whyKept(best, candidate, gained, unit) {
    if (!(0,_gate_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScore */ .VL)(best))
        return 'It is the first to have a score.';
    const move = (0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMove */ .xS)(best, candidate, unit);
    if (gained)
        return `It is better than the best (${move}).`;
    const isEqual = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(candidate.total ?? NaN, best.total) === 0;
    return isEqual ? 'It scores the same as the best.' : `Its gain is within the noise (${move}).`;
}
/** How the scenario's score compares, if that was tested and passes. */
function scoreReasonIn(clauses, scenario) {
    const passed = clauses.filter(({ kind, verdict, reached }) => kind === 'score' && verdict === 'keep' && reached);
    return passed.find((clause) => clause.scenario === scenario)?.reason ?? '';
}
function objectionsIn(clauses) {
    return clauses.flatMap(({ verdict, reason }) => (verdict === 'keep' ? [] : reason)).join(' ');
}
/** Why a replay of the best does not bear out its record; null if it does. */
function disagreement(recorded, replayed, scenario) {
    if ((0,_gate_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameScore */ .bE)(recorded, replayed, scenario))
        return null;
    if (!(0,_gate_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScore */ .VL)(recorded) || !(0,_gate_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScore */ .VL)(replayed))
        return 'The replay has no score.';
    const move = (0,_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMove */ .xS)(recorded, replayed, scenario.objective?.unit ?? null);
    return `The replay gave another score than the one on record (${move}).`;
}
/** What a stop report may say of the best. `failure` is why its last replay does not bear it out, if it does not. */
function finalScore(best, failure) {
    const withheld = { metric: null, total: null };
    if (!(0,_gate_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScore */ .VL)(best))
        return { ...withheld, reproduced: null, reason: failure ?? 'Nothing has scored.' };
    if (failure === null)
        return { metric: best.metric, total: best.total, reproduced: true };
    return { ...withheld, reproduced: false, reason: failure, unreproducedScoreForDiagnosis: best.total };
}


/***/ }),

/***/ 1009:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jf: () => (/* binding */ describeSuccess),
/* harmony export */   UZ: () => (/* binding */ describeReliability),
/* harmony export */   ef: () => (/* binding */ describeProof),
/* harmony export */   sh: () => (/* binding */ versionName),
/* harmony export */   vJ: () => (/* binding */ unitOfGain)
/* harmony export */ });
/* harmony import */ var _gate_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3737);
/* harmony import */ var _iteration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7799);
/* harmony import */ var _phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(781);
/* harmony import */ var _seeds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4405);
// Words for what a loop's proofs, its stop report and the rows of a history show.




/** "the baseline", "iteration 7". */
function versionName({ iteration }) {
    return iteration === 0 ? 'the baseline' : `iteration ${iteration}`;
}
function describeProof({ outcome, result, base, progress }, scenario) {
    const proof = base ? `The proof against ${versionName(base)}` : 'The proof';
    const why = (0,_iteration_js__WEBPACK_IMPORTED_MODULE_1__/* .objectionsIn */ .oQ)(result.clauses) || (0,_iteration_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreReasonIn */ .eV)(result.clauses, scenario);
    switch (outcome) {
        case 'gain':
            return `${proof} shows a gain: ${why}`;
        case 'passed':
            return `${proof} shows no gain, but it passes: ${why}`;
        case 'undecided':
            return `${proof} shows no gain that passes yet, so the best is still kept only for now: ${why}`;
        case 'failed':
            return `${proof} did not pass, so the loop went back to ${versionName(progress.best)}: ${why}`;
    }
}
/** "finishes in 94 % of 200 cases; three holds in 95 % of 200 cases". Empty if nothing can fail. */
function describeSuccess(rates) {
    return rates.map(successOf).join('; ');
}
/** The same, each with its interval and the baseline's share. */
function describeReliability(rates) {
    const described = rates.map((rate) => {
        const { interval } = rate.head;
        const range = interval && `truly ${(0,_seeds_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(1 - interval[1])} to ${(0,_seeds_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(1 - interval[0])}`;
        const more = [range, rate.base && `the baseline ${shareOf(rate.base)}`].filter(Boolean).join(', ');
        return more ? `${successOf(rate)} (${more})` : successOf(rate);
    });
    return described.join('; ');
}
function successOf({ guardrail, head }) {
    if (head.cases === 0)
        return `${guardrail} is never asked`;
    return `${guardrail === null ? 'finishes' : `${guardrail} holds`} in ${shareOf(head)} of ${head.cases} cases`;
}
function shareOf({ failed, cases }) {
    return (0,_seeds_js__WEBPACK_IMPORTED_MODULE_3__/* .percent */ .KN)(1 - failed / Math.max(1, cases));
}
/** The objective's unit, unless penalties had a part in the gain. */
function unitOfGain(base, head, unit) {
    return (0,_gate_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScore */ .VL)(base) && (0,_gate_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScore */ .VL)(head) ? (0,_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .unitOfChange */ .S1)(base, head, unit) : unit;
}


/***/ })

};
