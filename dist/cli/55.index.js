export const id = 55;
export const ids = [55];
export const modules = {

/***/ 46742:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ HISTORY_FILE),
/* harmony export */   Tm: () => (/* binding */ bestOnRecord),
/* harmony export */   gx: () => (/* binding */ HISTORY_BRANCH),
/* harmony export */   jO: () => (/* binding */ HISTORY_PLACE),
/* harmony export */   ox: () => (/* binding */ withResult)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9924);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87822);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89702);





const HISTORY_BRANCH = 'simgate-history';
const HISTORY_FILE = 'history.tsv';
/** How git names it, which is also how messages do. */
const HISTORY_PLACE = `${HISTORY_BRANCH}:${HISTORY_FILE}`;
/** Columns are read by name, so a later release may add some; it may never rename one. */
const EXTRA_COLUMNS = [
    'scenario',
    'date',
    'reason',
    'milestone',
    'objective',
    'unit',
    'total',
    'series',
    'config',
    'base',
    ..._rows_js__WEBPACK_IMPORTED_MODULE_2__/* .SEED_COLUMNS */ .Sg,
];
const LONGEST_TEXT = 1000;
/** For each scenario of the result, the best score that the history holds in the same series. */
function bestOnRecord(tsv, result) {
    const bests = new Map((0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesIn */ .hP)((0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRows */ .ti)(tsv ?? '', HISTORY_PLACE)).flatMap(({ best }) => (best ? [[(0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesKey */ .Xk)(best), best]] : [])));
    return result.scenarios.flatMap((scenario) => {
        const { metric = null, commit = '' } = bests.get((0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesKey */ .Xk)(rowOf(result, scenario, ''))) ?? {};
        return metric === null ? [] : [{ scenario: scenario.name, metric, commit }];
    });
}
/** The history with a row for each scenario of a push; null if it has them already. `date` is such as 2026-03-14. */
function withResult(history, result, date) {
    let { rows } = history;
    for (const scenario of result.scenarios) {
        const row = rowOf(result, scenario, date);
        // Where evidence is missing, so is the harness's digest. That must not look like a new series.
        const last = !scenario.head && !(0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .passed */ .bF)(row) && rowsOfScenario(rows, row).at(-1);
        rows = withRow(rows, last ? { ...row, extra: { ...row.extra, series: last.extra.series ?? '' } } : row);
    }
    return rows === history.rows
        ? null
        : { extraColumns: [...new Set([...history.extraColumns, ...EXTRA_COLUMNS])], rows };
}
/** All but what depends on the rows before it. The status is the whole push's: a gain beside a failure sets no record. */
function rowOf(result, { name, head, milestone, objective, series, seeds }, date) {
    const { commits, commitCount } = result.change;
    const decisive = result.clauses.filter(({ verdict }) => verdict === result.verdict && verdict !== 'keep');
    const clause = decisive.find(({ scenario }) => scenario === name) ?? decisive[0];
    const accepted = result.rebaseline?.kind === 'accepted' ? `accepted as baseline by ${result.rebaseline.by}` : '';
    const extra = {
        scenario: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(name),
        date,
        reason: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(clause?.brief ?? (head ? accepted : 'not replayed'), LONGEST_TEXT),
        milestone: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(milestone?.text ?? '', LONGEST_TEXT),
        objective: objective ? `${objective.direction} ${objective.expression}` : '',
        unit: objective?.unit ?? '',
        total: (0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .numberCell */ .EH)(head?.total ?? null),
        // The letter keeps a spreadsheet from reading a digest such as 52e04 as a number.
        series: `s${series}`,
        config: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(result.config),
        base: result.baseSha ?? '',
        ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_2__/* .seedCells */ .Tf)(seeds, head && head.metric !== null ? head.interval : null),
    };
    const description = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(commits.map(({ subject }) => subject).reverse(), 3, commitCount), LONGEST_TEXT);
    return {
        iteration: 0,
        commit: result.headSha,
        metric: head?.metric ?? null,
        delta: null,
        status: result.verdict,
        description,
        extra,
    };
}
function rowsOfScenario(rows, row) {
    return rows.filter(({ extra }) => extra.scenario === row.extra.scenario && extra.config === row.extra.config);
}
function withRow(rows, row) {
    const own = rowsOfScenario(rows, row);
    const earlier = own.find(({ commit }) => commit === row.commit);
    if (!earlier) {
        const later = descendants(own, row.commit);
        const first = own.findIndex((other) => later.has(other));
        const tail = first < 0 ? [] : own.slice(first);
        return appended(rows, tail, [...tail.filter((other) => !later.has(other)), row, ...later]);
    }
    // A re-run corrects a row that did not pass, as after a runner's failure. Any other row stands.
    if ((0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .passed */ .bF)(earlier) || row.status === earlier.status || row.status === 'blocked')
        return rows;
    const later = own.slice(own.indexOf(earlier) + 1);
    return appended(rows, [earlier, ...later], [{ ...row, extra: { ...earlier.extra, ...row.extra } }, ...later]);
}
/** The rows of later pushes whose jobs finished first. Left ahead of this one, they would make the trend jump back. */
function descendants(rows, commit) {
    const line = new Set([commit]);
    return new Set(rows.filter((row) => line.has(row.extra.base ?? '') && line.add(row.commit)));
}
function appended(rows, removed, added) {
    const gone = new Set(removed);
    const all = rows.filter((row) => !gone.has(row));
    for (const row of added)
        all.push(following(all, row));
    return all;
}
/** The row, numbered in its series and measured from that series' best so far. */
function following(rows, row) {
    const key = (0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesKey */ .Xk)(row);
    const [series] = (0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesIn */ .hP)(rows.filter((other) => (0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .seriesKey */ .Xk)(other) === key));
    const best = series?.best?.metric ?? null;
    return {
        ...row,
        iteration: (series?.rows ?? []).reduce((next, { iteration }) => Math.max(next, iteration + 1), 0),
        delta: best === null || row.metric === null ? null : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(row.metric, best),
        status: !(0,_series_js__WEBPACK_IMPORTED_MODULE_3__/* .passed */ .bF)(row) ? row.status : best === null && row.metric !== null ? 'baseline' : 'keep',
    };
}


/***/ }),

/***/ 64055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ titlesOf),
/* harmony export */   HJ: () => (/* binding */ MILESTONES_FILE),
/* harmony export */   bB: () => (/* binding */ renderTrends),
/* harmony export */   uY: () => (/* binding */ formatterFor),
/* harmony export */   y9: () => (/* binding */ renderMilestones)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9924);
/* harmony import */ var _report_charts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99062);
/* harmony import */ var _report_text_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91985);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64049);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46742);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89702);







const SPARKLINE_WIDTH = 40;
const MILESTONE_MARK = '★';
/** A heading for each series, with as much as it takes to tell them apart. */
function titlesOf(all) {
    const severalConfigs = all.some(({ config }) => config !== all[0]?.config);
    return all.map((series) => {
        const { config, scenario, objective } = series;
        const own = all.filter((other) => other.config === config && other.scenario === scenario);
        const name = [scenario || 'Results', severalConfigs && `in ${config}`].filter(Boolean).join(' ');
        const place = own.length > 1 ? `, series ${own.indexOf(series) + 1} of ${own.length}` : '';
        return (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`${name}${place}${objective && `: ${objective}`}`);
    });
}
/** "Baseline 0.88 s, best 0.64 s at 1a2b3c4, latest 0.7 s." */
function summaryOf({ rows, best, unit }) {
    const scored = rows.filter(({ metric }) => metric !== null);
    const [baseline, latest] = [scored.find(_series_js__WEBPACK_IMPORTED_MODULE_5__/* .passed */ .bF), scored.at(-1)];
    if (!best || !baseline || !latest)
        return 'No score has passed.';
    const format = formatterFor([baseline, best, latest]);
    const shown = ({ metric }) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .withUnit */ .$o)(format(metric), unit);
    const status = (0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .passed */ .bF)(latest) ? '' : ` (${latest.status})`;
    return (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(`Baseline ${shown(baseline)}, best ${shown(best)} at ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(best.commit)}, latest ${shown(latest)}${status}.`);
}
/** Each series for the terminal: its trend, and a table of its last `most` rows. */
function renderTrends(all, { width, most }) {
    const titles = titlesOf(all);
    const sections = all.map((series, index) => {
        const metrics = series.rows.flatMap(({ metric }) => metric ?? []);
        const trend = metrics.length > 1 ? `${(0,_report_charts_js__WEBPACK_IMPORTED_MODULE_1__/* .sparkline */ .KM)(metrics, SPARKLINE_WIDTH)} ` : '';
        const hidden = series.rows.length - most;
        return [
            ...(0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_2__/* .wrap */ .LV)(titles[index] ?? '', width),
            ...(0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_2__/* .wrap */ .LV)(`${trend}${summaryOf(series)}`, width),
            '',
            tableOf(series.rows.slice(-most), series.unit, width),
            ...(hidden > 0 ? [`--all shows ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(hidden, 'earlier row')} too.`] : []),
        ].join('\n');
    });
    const marked = all.some(({ rows }) => rows.slice(-most).some(({ extra }) => extra.milestone));
    const split = all.some((a) => all.some((b) => a !== b && a.config === b.config && a.scenario === b.scenario));
    const notes = [
        `Delta is from the best so far.${marked ? ` ${MILESTONE_MARK} is a milestone.` : ''}`,
        ...(split ? ['A new series starts when the objective, a penalty, the command or the harness changes.'] : []),
    ];
    return [...sections, notes.join('\n')].join('\n\n');
}
function tableOf(rows, unit, width) {
    const format = formatterFor(rows);
    const dated = rows.some(({ extra }) => extra.date);
    const cells = rows.map(({ iteration, commit, metric, delta, status, description, extra }) => [
        String(iteration),
        ...(dated ? [extra.date ?? ''] : []),
        (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(commit),
        metric === null ? '' : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .withUnit */ .$o)(format(metric), unit),
        delta === null ? '' : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .formatChange */ .eD)(delta, null),
        extra.milestone ? `${status} ${MILESTONE_MARK}` : status,
        extra.reason && !(extra.milestone || status === 'baseline') ? `${description} (${extra.reason})` : description,
    ]);
    const header = ['#', ...(dated ? ['Date'] : []), 'Commit', 'Metric', 'Delta', 'Status', 'Description'];
    return (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_2__/* .textTable */ .ed)([header, ...cells], { width, right: ['#', 'Metric', 'Delta'].map((name) => header.indexOf(name)) });
}
/** Gives each metric as many digits as it takes to look different from its neighbours in size. */
function formatterFor(rows) {
    const sorted = [...new Set(rows.flatMap(({ metric }) => metric ?? []))].sort((a, b) => a - b);
    const texts = new Map(sorted.map((value, index) => {
        const [[below], [above]] = [
            (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPair */ .kI)(value, sorted[index - 1] ?? value),
            (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPair */ .kI)(value, sorted[index + 1] ?? value),
        ];
        return [value, below.length > above.length ? below : above];
    }));
    return (metric) => texts.get(metric) ?? '';
}
const MILESTONES_FILE = 'MILESTONES.md';
/** The page is made from the rows alone, so that it cannot disagree with them. */
function renderMilestones(rows) {
    const all = (0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .seriesIn */ .hP)(rows).filter(({ best, rows }) => best !== null || rows.some(({ extra }) => extra.milestone));
    const titles = titlesOf(all);
    const sections = all.map((series, index) => `## ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(titles[index] ?? '')}\n\n${sectionOf(series)}`);
    const intro = `Newest first. simgate writes this page anew from [${_record_js__WEBPACK_IMPORTED_MODULE_4__/* .HISTORY_FILE */ .CX}](${_record_js__WEBPACK_IMPORTED_MODULE_4__/* .HISTORY_FILE */ .CX}), so edits to it are lost.`;
    return `${['# Milestones', intro, ...sections.reverse()].join('\n\n')}\n`;
}
function sectionOf(series) {
    const entries = series.rows.flatMap(({ commit, extra: { milestone, date = '' } }) => milestone ? `- ${linkTo(commit)} (${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(date)}) ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(milestone)}` : []);
    return `${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(summaryOf(series))}\n\n${entries.reverse().join('\n') || 'No milestone yet.'}`;
}
/** Relative to the page's address on GitHub, so that it outlives a renaming of the repository. */
function linkTo(commit) {
    return /^[\da-f]+$/.test(commit) ? `[${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(commit)}](../../commit/${commit})` : (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(commit);
}


/***/ }),

/***/ 87822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ numberCell),
/* harmony export */   M$: () => (/* binding */ parseTable),
/* harmony export */   Sg: () => (/* binding */ SEED_COLUMNS),
/* harmony export */   Tf: () => (/* binding */ seedCells),
/* harmony export */   XF: () => (/* binding */ intervalOf),
/* harmony export */   ku: () => (/* binding */ formatTable),
/* harmony export */   ti: () => (/* binding */ parseRows)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42016);
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96789);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86262);





/** Of a metric that is a mean over seeds: how many, and its interval. */
const SEED_COLUMNS = ['seeds', 'metric-low', 'metric-high'];
const COLUMNS = ['iteration', 'commit', 'metric', 'delta', 'status', 'description'];
/** Well inside the slack with which scores are compared, and short of the noise in 0.8800000000000004. */
const DIGITS = 12;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** What a spreadsheet would run. Apostrophes before it count too, so that adding one can always be undone. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
/** 1,234: a thousand and more in some countries, one and a bit in others. */
const GROUPED = /^[+\u2212-]?[1-9]\d{0,2},\d{3}$/;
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
    const line = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text);
    return FORMULA.test(line) ? `'${line}` : line;
}
function numberCell(value) {
    return value !== null && Number.isFinite(value) ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(value, DIGITS) : '';
}
function seedCells(seeds, interval) {
    const [low = null, high = null] = interval ?? [];
    return { seeds: numberCell(seeds), 'metric-low': numberCell(low), 'metric-high': numberCell(high) };
}
function intervalOf({ extra }) {
    const [low, high] = [extra['metric-low'], extra['metric-high']];
    return low && high ? [Number(low), Number(high)] : null;
}
/** The rows of a results file, also of one that a spreadsheet saved again. `file` names it in messages. */
function parseRows(text, file) {
    return parseTable(text, file).rows;
}
function parseTable(text, file) {
    const [header, ...body] = linesFromHeader(text, file);
    if (!header)
        return { extraColumns: [], rows: [] };
    const lines = body.filter((line) => !isHeader(line));
    const names = columnNames(header, lines);
    const missing = COLUMNS.find((name) => !names.includes(name));
    if (missing) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${file}:${header.number}: the header has no column "${missing}". It needs ${COLUMNS.join(', ')}.`);
    }
    const extraColumns = names.filter((name) => name !== '' && !COLUMNS.includes(name));
    const records = lines.map(({ number, cells }) => ({
        place: `${file}:${number}`,
        cells: new Map(names.map((name, index) => [name, textOf(cells[index] ?? '')])),
    }));
    const decimalCommas = records
        .flatMap(({ cells }) => [cells.get('metric'), cells.get('delta')])
        .some((cell = '') => /^[^,.]*,[^,.]*$/.test(cell) && !GROUPED.test(cell));
    return { extraColumns, rows: records.map(({ place, cells }) => readRow(cells, extraColumns, place, decimalCommas)) };
}
function readRow(cells, extraColumns, place, decimalCommas) {
    const text = (name) => cells.get(name) ?? '';
    const refusal = (name, problem) => new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${place}: the ${name} "${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text(name), 80)}" ${problem}`);
    const number = (name) => {
        if (text(name) === '')
            return null;
        if (GROUPED.test(text(name)) && !decimalCommas)
            throw refusal(name, 'can be read two ways. Write it as 1234 or as 1.234.');
        const plain = text(name).replace('\u2212', '-').replace(',', '.');
        if (!NUMBER.test(plain))
            throw refusal(name, 'is not a number. Write it as 1234.5, or leave it empty.');
        return Number(plain);
    };
    if (!/^\d+([.,]0{1,2})?$/.test(text('iteration')))
        throw refusal('iteration', 'is not a whole number. Correct or delete this line.');
    // Totals decide which row is best and intervals are drawn, so they are held to the same spelling as the metrics.
    const extra = (name) => (name === 'total' && cells.has('series')) || name === 'metric-low' || name === 'metric-high'
        ? numberCell(number(name))
        : text(name);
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
/** The lines that are not empty, from the header on. The separator is the one that makes a header appear. */
function linesFromHeader(text, file) {
    const problems = [];
    for (const delimiter of ['\t', ';', ',']) {
        try {
            const lines = splitLines(text, delimiter);
            const start = lines.findIndex(isHeader);
            if (start >= 0 || lines.length === 0)
                return lines.slice(start);
        }
        catch (error) {
            if (!(error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$))
                throw error;
            problems.push(`${error.message}. Correct the quotation marks.`);
        }
    }
    const noHeader = `no line is a header of the tab-separated columns ${COLUMNS.join(', ')}. Is it a results file?`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${file}: ${problems[0] ?? noHeader}`);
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
    const given = header.cells.map((cell) => cell.toLowerCase());
    const width = lines.reduce((most, line) => Math.max(most, line.cells.length), given.length);
    return Array.from({ length: width }, (_, index) => {
        const name = given[index];
        if (name && given.indexOf(name) === index)
            return name;
        return lines.some((line) => line.cells[index]) ? `${name || 'column'} ${index + 1}` : '';
    });
}


/***/ }),

/***/ 89702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ beats),
/* harmony export */   Xk: () => (/* binding */ seriesKey),
/* harmony export */   bF: () => (/* binding */ passed),
/* harmony export */   hP: () => (/* binding */ seriesIn)
/* harmony export */ });
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86262);


/** In the order of their newest rows, so that a scenario's present series is its last. */
function seriesIn(rows) {
    const found = new Map();
    for (const row of rows.toReversed())
        (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .entryOf */ .M)(found, seriesKey(row), () => []).push(row);
    return [...found.values()].reverse().map((own) => seriesOfRows(own.reverse()));
}
/** A spreadsheet may have sorted the rows by any column. Where a number comes twice, only the file tells the order. */
function seriesOfRows(given) {
    const isNumbered = new Set(given.map(({ iteration }) => iteration)).size === given.length;
    const rows = isNumbered ? given.toSorted((a, b) => a.iteration - b.iteration) : given;
    const { config = '', scenario = '', series: id = '', objective = '', unit = '' } = rows.at(-1).extra;
    const best = rows.reduce((leader, row) => (beats(row, leader) ? row : leader), null);
    return { config, scenario, id, objective, unit, best, rows };
}
function seriesKey({ extra }) {
    return [extra.config, extra.scenario, extra.series].join('\t');
}
function passed({ status }) {
    return status === 'baseline' || status === 'keep';
}
/** Totals decide, since penalties count. The loop's rows have none, but the loop never keeps a loss. */
function beats(row, best) {
    if (!passed(row) || row.metric === null)
        return false;
    return !best?.extra.total || !row.extra.total || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(Number(row.extra.total), Number(best.extra.total));
}


/***/ })

};
