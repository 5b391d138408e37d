export const id = 55;
export const ids = [55];
export const modules = {

/***/ 9089:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   Tm: () => (/* binding */ rank),
/* harmony export */   bF: () => (/* binding */ passed)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6262);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7822);
// Which row of a series is the best, or why the file does not show it.


/** The last two are what other loops write for a change that they did not keep. */
const NOT_PASSED = ['revert', 'blocked', 'discard', 'crash'];
function passed({ status }) {
    return status === 'baseline' || status === 'keep';
}
/** Whether it passed, and no later proof of the loop undid it. */
function stands(row) {
    return passed(row) && row.extra.proof !== 'undone';
}
function mayBeBest(row) {
    return row.metric !== null && !NOT_PASSED.includes(row.status) && row.extra.proof !== 'undone';
}
function rank(rows) {
    const candidates = rows.filter(mayBeBest);
    const hasTotals = candidates.some((row) => totalOf(row) !== null);
    const sign = signOf(rows);
    const isInOrder = !hasTotals && (sign === null || rows.some(isFromOwnLoop));
    /** Bigger is better. For a row that lacks its total, the most that it can be: penalties only take away. */
    function pointsOf(row, index) {
        if (isInOrder)
            return index;
        return totalOf(row) ?? (sign === null ? Infinity : sign * row.metric);
    }
    const bestSoFar = [];
    const unsure = [];
    let leader = null;
    let hasFallenBehind = false;
    for (const [index, row] of rows.entries()) {
        hasFallenBehind ||= isSetback(row);
        if (mayBeBest(row)) {
            const ranked = { row, points: pointsOf(row, index) };
            if (!passed(row) || (hasTotals && totalOf(row) === null))
                unsure.push(ranked);
            else if (!leader || beats(ranked, leader, hasFallenBehind))
                [leader, hasFallenBehind] = [ranked, false];
        }
        bestSoFar.push(leader?.row ?? null);
    }
    const rival = unsure.find(({ points }) => !leader || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(points, leader.points));
    if (rival)
        return { bestSoFar, doubt: doubtAbout(rival.row) };
    if (isInOrder && !rows.some(isFromOwnLoop) && goesBothWays(candidates.filter(passed))) {
        const fix = 'Put "# metric_direction: higher_is_better", or lower_is_better, above the header';
        return { bestSoFar, doubt: `the kept metrics go both up and down, and no direction is stated. ${fix}` };
    }
    return { bestSoFar, doubt: null };
}
function beats({ row, points }, leader, hasFallenBehind) {
    const hasMorePoints = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(points, leader.points);
    if (isFromOwnLoop(row))
        return !isTie(row);
    const gain = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .intervalOf */ .XF)(row, 'improvement');
    if (!gain || areClearlyApart(row, leader.row))
        return hasMorePoints;
    // Each push has other seeds, so a slightly higher total is luck. Only a gain that its own check showed counts.
    return gain[0] > 0 && !hasFallenBehind;
}
function isTie({ delta, extra }) {
    return (extra.improvement ? Number(extra.improvement) === 0 : delta === 0) && !extra.milestone;
}
function areClearlyApart(a, b) {
    const [first, second] = [(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .intervalOf */ .XF)(a, 'metric'), (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .intervalOf */ .XF)(b, 'metric')];
    return first !== null && second !== null && ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(first[0], second[1]) || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(second[0], first[1]));
}
/** After one, a gain over its base may only win back what was lost. */
function isSetback(row) {
    const [, high = 0] = (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .intervalOf */ .XF)(row, 'improvement') ?? [];
    return high < 0 || (!passed(row) && row.metric === null);
}
/** Only the default branch's history has totals. A column of that name in another file is its owner's. */
function totalOf({ extra }) {
    return extra.series !== undefined && extra.total ? Number(extra.total) : null;
}
function signOf(rows) {
    const objective = rows.findLast(({ extra }) => extra.objective)?.extra.objective ?? '';
    if (/^minimi[sz]e/i.test(objective))
        return -1;
    return /^maximi[sz]e/i.test(objective) ? 1 : null;
}
/** simgate's loop never keeps a loss, penalties included, so its last gain is its best, whatever the metric. */
function isFromOwnLoop({ extra }) {
    return extra.target !== undefined && extra.milestone !== undefined;
}
function goesBothWays(rows) {
    const steps = new Set(rows.map(({ metric }, index) => Math.sign(metric - (rows[index - 1]?.metric ?? metric))));
    return steps.has(1) && steps.has(-1);
}
function doubtAbout(row) {
    const name = `iteration ${row.iteration}`;
    if (passed(row))
        return `${name} may be the best, but its total is empty. Fill that in, or delete the row`;
    return `${name} may be the best, but its status is "${row.status}". Write baseline, keep, revert or blocked`;
}


/***/ }),

/***/ 6742:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CX: () => (/* binding */ HISTORY_FILE),
/* harmony export */   Tm: () => (/* binding */ bestOnRecord),
/* harmony export */   gx: () => (/* binding */ HISTORY_BRANCH),
/* harmony export */   jO: () => (/* binding */ HISTORY_PLACE),
/* harmony export */   ox: () => (/* binding */ withResult)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9924);
/* harmony import */ var _result_wording_loop_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1009);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4049);
/* harmony import */ var _best_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9089);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7822);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9702);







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
    ..._rows_js__WEBPACK_IMPORTED_MODULE_4__/* .SEED_COLUMNS */ .Sg,
    ..._rows_js__WEBPACK_IMPORTED_MODULE_4__/* .IMPROVEMENT_COLUMNS */ .L6,
    'reliability',
];
const LONGEST_TEXT = 1000;
/** For each scenario of the result, the best score that the history holds in the same series. */
function bestOnRecord(tsv, result) {
    const bests = new Map((0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .seriesIn */ .hP)(withPresentSeries((0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRows */ .ti)(tsv ?? '', HISTORY_PLACE), result)).flatMap(({ best, doubt }) => best && !doubt ? [[(0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .seriesKey */ .Xk)(best), best]] : []));
    return result.scenarios.flatMap((scenario) => {
        const { metric = null, commit = '' } = bests.get((0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .seriesKey */ .Xk)(rowOf(result, scenario, ''))) ?? {};
        return metric === null ? [] : [{ scenario: scenario.name, metric, commit }];
    });
}
/** The history with a row for each scenario of a push; null if it has them already. `date` is such as 2026-03-14. */
function withResult(history, result, date) {
    let rows = withPresentSeries(history.rows, result);
    for (const scenario of result.scenarios) {
        const row = rowOf(result, scenario, date);
        // Where evidence is missing, so is the harness's digest. That must not look like a new series.
        const last = !scenario.head && !(0,_best_js__WEBPACK_IMPORTED_MODULE_3__/* .passed */ .bF)(row) && rowsOfScenario(rows, row).at(-1);
        rows = withRow(rows, last ? { ...row, extra: { ...row.extra, series: last.extra.series ?? '' } } : row);
    }
    return rows === history.rows
        ? null
        : { extraColumns: [...new Set([...history.extraColumns, ...EXTRA_COLUMNS])], rows };
}
/** Carries on a series that an earlier release gave another name. The same list if there is none. */
function withPresentSeries(rows, { scenarios }) {
    const renamed = new Map(scenarios.flatMap(({ formerSeries, series }) => (formerSeries ? [[`s${formerSeries}`, `s${series}`]] : [])));
    if (!rows.some(({ extra }) => renamed.has(extra.series ?? '')))
        return rows;
    return rows.map((row) => {
        const series = renamed.get(row.extra.series ?? '');
        return series === undefined ? row : { ...row, extra: { ...row.extra, series } };
    });
}
/** All but what depends on the rows before it. The status is the whole push's: a gain beside a failure sets no record. */
function rowOf(result, scenario, date) {
    const { name, head, milestone, objective, series, seeds, improvement, interval, reliability } = scenario;
    const { commits, commitCount } = result.change;
    const decisive = result.clauses.filter(({ verdict }) => verdict === result.verdict && verdict !== 'keep');
    const clause = decisive.find((it) => it.scenario === name) ?? decisive[0];
    const accepted = result.rebaseline?.kind === 'accepted' ? `accepted as baseline by ${result.rebaseline.by}` : '';
    const extra = {
        scenario: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(name),
        date,
        reason: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(clause?.brief ?? (head ? accepted : 'not replayed'), LONGEST_TEXT),
        milestone: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(milestone?.text ?? '', LONGEST_TEXT),
        objective: objective ? `${objective.direction} ${objective.expression}` : '',
        unit: objective?.unit ?? '',
        total: (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .numberCell */ .EH)(head?.total ?? null),
        // The letter keeps a spreadsheet from reading a digest such as 52e04 as a number.
        series: `s${series}`,
        config: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(result.config),
        base: result.baseSha ?? '',
        ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .seedCells */ .Tf)(seeds, head && head.metric !== null ? head.interval : null),
        ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .improvementCells */ .Om)(improvement, interval),
        reliability: (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_result_wording_loop_js__WEBPACK_IMPORTED_MODULE_1__/* .describeSuccess */ .Jf)(reliability), LONGEST_TEXT),
    };
    const description = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(commits.map(({ subject }) => subject).reverse(), 3, commitCount), LONGEST_TEXT);
    return {
        iteration: 0,
        commit: result.headSha,
        metric: head?.metric ?? null,
        delta: pairedDeltaOf(scenario),
        status: result.verdict,
        description,
        extra,
    };
}
/** Means compare only on the same seeds, which only the push's own base has run. */
function pairedDeltaOf({ seeds, base, head }) {
    const [before = null, after = null] = [base?.mean, head?.metric];
    return seeds === null || before === null || after === null ? null : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .difference */ .iv)(after, before);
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
    if ((0,_best_js__WEBPACK_IMPORTED_MODULE_3__/* .passed */ .bF)(earlier) || row.status === earlier.status || row.status === 'blocked')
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
    const key = (0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .seriesKey */ .Xk)(row);
    const [series] = (0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .seriesIn */ .hP)(rows.filter((other) => (0,_series_js__WEBPACK_IMPORTED_MODULE_5__/* .seriesKey */ .Xk)(other) === key));
    const best = series?.best?.metric ?? null;
    return {
        ...row,
        iteration: (series?.rows ?? []).reduce((next, { iteration }) => Math.max(next, iteration + 1), 0),
        delta: row.extra.seeds ? row.delta : deltaFrom(series?.doubt ? null : best, row),
        status: statusAfter(best, row),
    };
}
function deltaFrom(best, { metric }) {
    return best === null || metric === null ? null : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .difference */ .iv)(metric, best);
}
function statusAfter(best, row) {
    if (!(0,_best_js__WEBPACK_IMPORTED_MODULE_3__/* .passed */ .bF)(row))
        return row.status;
    return best === null && row.metric !== null ? 'baseline' : 'keep';
}


/***/ }),

/***/ 4055:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B7: () => (/* binding */ titlesOf),
/* harmony export */   HJ: () => (/* binding */ MILESTONES_FILE),
/* harmony export */   bB: () => (/* binding */ renderTrends),
/* harmony export */   gG: () => (/* binding */ SEEDS_NOTE),
/* harmony export */   y9: () => (/* binding */ renderMilestones)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9924);
/* harmony import */ var _report_charts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9062);
/* harmony import */ var _report_text_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1985);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4049);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6742);
/* harmony import */ var _row_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2035);
/* harmony import */ var _series_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9702);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4239);









const SPARKLINE_WIDTH = 40;
const MILESTONE_MARK = '★';
const SEEDS_NOTE = "With seeds, two rows' metrics are of different seeds, so each delta is from the row's own base on the same ones.";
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
/** Each series for the terminal: its trend, and a table of its last `most` rows. */
function renderTrends(all, { width, most }) {
    const titles = titlesOf(all);
    const sections = all.map((series, index) => {
        const metrics = series.rows.flatMap(({ metric }) => metric ?? []);
        const trend = metrics.length > 1 ? `${(0,_report_charts_js__WEBPACK_IMPORTED_MODULE_1__/* .sparkline */ .KM)(metrics, SPARKLINE_WIDTH)} ` : '';
        const [shown, hidden] = [series.rows.slice(-most), series.rows.length - most];
        const { heading, sentences } = (0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .summaryOf */ .Y)(series);
        const milestones = shown.flatMap(({ iteration, extra }) => extra.milestone ? `${MILESTONE_MARK} ${iteration}: ${extra.milestone}` : []);
        const wrapped = (lines) => lines.flatMap((line) => (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_2__/* .wrap */ .LV)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line), width));
        return [
            ...wrapped([titles[index] ?? '', `${trend}${heading}`, ...sentences]),
            '',
            tableOf(shown, series.unit, width),
            ...(hidden > 0 ? [`--all shows ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(hidden, 'earlier row')} too.`] : []),
            ...(milestones.length > 0 ? ['', ...wrapped(milestones)] : []),
        ].join('\n');
    });
    const marked = all.some(({ rows }) => rows.slice(-most).some(({ extra }) => extra.milestone));
    const seeded = all.some(({ rows }) => rows.some(({ extra }) => extra.seeds));
    const split = all.some((a) => all.some((b) => a !== b && a.config === b.config && a.scenario === b.scenario));
    const notes = [
        `Delta is from the best so far.${marked ? ` ${MILESTONE_MARK} is a milestone.` : ''}`,
        ...(seeded ? [SEEDS_NOTE] : []),
        ...(split ? ['A new series starts when the objective, a penalty, the command or the harness changes.'] : []),
    ];
    return [...sections, notes.flatMap((note) => (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_2__/* .wrap */ .LV)(note, width)).join('\n')].join('\n\n');
}
function tableOf(rows, unit, width) {
    const format = (0,_row_words_js__WEBPACK_IMPORTED_MODULE_5__/* .formatterFor */ .uY)(rows);
    const dated = rows.some(({ extra }) => extra.date);
    const cells = rows.map(({ iteration, commit, metric, delta, status, description, extra }) => [
        String(iteration),
        ...(dated ? [extra.date ?? ''] : []),
        (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(commit),
        metric === null ? '' : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .withUnit */ .$o)(format(metric), unit),
        delta === null ? '' : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .formatChange */ .eD)(delta, null, extra.seeds ? 2 : undefined),
        `${(0,_row_words_js__WEBPACK_IMPORTED_MODULE_5__/* .describeStatus */ .Wn)(status, extra.proof)}${extra.milestone ? ` ${MILESTONE_MARK}` : ''}`,
        extra.reason && !(extra.milestone || status === 'baseline') ? `${description} (${extra.reason})` : description,
    ]);
    const header = ['#', ...(dated ? ['Date'] : []), 'Commit', 'Metric', 'Delta', 'Status', 'Description'];
    return (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_2__/* .textTable */ .ed)([header, ...cells], { width, right: ['#', 'Metric', 'Delta'].map((name) => header.indexOf(name)) });
}
const MILESTONES_FILE = 'MILESTONES.md';
/** The page is made from the rows alone, so that it cannot disagree with them. */
function renderMilestones(rows) {
    const all = (0,_series_js__WEBPACK_IMPORTED_MODULE_6__/* .seriesIn */ .hP)(rows).filter(({ best, rows }) => best !== null || rows.some(({ extra }) => extra.milestone));
    const titles = titlesOf(all);
    const sections = all.map((series, index) => `## ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(titles[index] ?? '')}\n\n${sectionOf(series)}`);
    const intro = `Newest first. simgate writes this page anew from [${_record_js__WEBPACK_IMPORTED_MODULE_4__/* .HISTORY_FILE */ .CX}](${_record_js__WEBPACK_IMPORTED_MODULE_4__/* .HISTORY_FILE */ .CX}), so edits to it are lost.`;
    return `${['# Milestones', intro, ...sections.reverse()].join('\n\n')}\n`;
}
function sectionOf(series) {
    const entries = series.rows.flatMap(({ commit, extra: { milestone, date = '' } }) => milestone ? `- ${linkTo(commit)} (${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(date)}) ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(milestone)}` : []);
    const { heading, sentences } = (0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .summaryOf */ .Y)(series);
    const summary = [heading, ...sentences].map((line) => (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line))).join('\n\n');
    return `${summary}\n\n${entries.reverse().join('\n') || 'No milestone yet.'}`;
}
/** Relative to the page's address on GitHub, so that it outlives a renaming of the repository. */
function linkTo(commit) {
    return /^[\da-f]+$/.test(commit) ? `[${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(commit)}](../../commit/${commit})` : (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)(commit);
}


/***/ }),

/***/ 9702:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xk: () => (/* binding */ seriesKey),
/* harmony export */   hP: () => (/* binding */ seriesIn),
/* harmony export */   m: () => (/* binding */ goesBack)
/* harmony export */ });
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6453);
/* harmony import */ var _best_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9089);


/** In the order of their newest rows, so that a scenario's present series is its last. */
function seriesIn(rows) {
    const found = new Map();
    for (const row of rows.toReversed())
        (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .M)(found, seriesKey(row), () => []).push(row);
    return [...found.values()].reverse().map((own) => seriesOfRows(own.reverse()));
}
function seriesOfRows(given) {
    const rows = inOrder(given);
    const { config = '', scenario = '', series: id = '', objective = '', unit = '' } = rows.at(-1)?.extra ?? {};
    const { bestSoFar, doubt } = (0,_best_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(rows);
    const series = {
        config,
        scenario,
        id,
        objective,
        unit,
        best: bestSoFar.at(-1) ?? null,
        ...(doubt !== null && { doubt }),
    };
    const stop = rows.find(({ extra }) => extra['stop-report'])?.extra;
    if (!stop)
        return { ...series, rows };
    const stopReport = { title: stop['stop-report'] ?? '', detail: stop['stop-detail'] ?? '' };
    return { ...series, best: stop['stop-metric'] === '' ? null : series.best, stopReport, rows };
}
/** A spreadsheet may have sorted the rows by any column. Where a number comes twice, only the file tells the order. */
function inOrder(rows) {
    const numbers = rows.filter((row) => !goesBack(row)).map(({ iteration }) => iteration);
    if (new Set(numbers).size < numbers.length)
        return rows;
    return rows.toSorted((a, b) => a.iteration - b.iteration || Number(goesBack(a)) - Number(goesBack(b)));
}
/** Whether it is the row of a loop's proof that failed. It has the number of the iteration before it. */
function goesBack({ extra }) {
    return extra.proof === 'failed';
}
function seriesKey({ extra }) {
    return [extra.config, extra.scenario, extra.series].join('\t');
}


/***/ }),

/***/ 4239:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ summaryOf)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _best_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9089);
/* harmony import */ var _row_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2035);
// What a series comes to. The terminal, the page and MILESTONES.md all say this.




const BETWEEN_SENTENCES = /(?<=\.) (?=[A-Z])/;
function summaryOf(series) {
    const { best, doubt, stopReport } = series;
    if (doubt)
        return { heading: `The best is not known: ${doubt}`, sentences: [] };
    const commit = best && [(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(best.commit), best.description].filter(Boolean).join(' ');
    const place = commit && `Best: ${commit}${best.extra.proof === 'pending' ? ' (kept for now, and not yet proven)' : ''}`;
    const sentences = stopReport
        ? [place, ...stopReport.detail.split(BETWEEN_SENTENCES)]
        : [place, ...reliabilityOf(series), latestOf(series)];
    return { heading: stopReport?.title ?? headingOf(series), sentences: sentences.flatMap((it) => it || []) };
}
/** "Best 0.64 s: 0.24 s (27%) better than the baseline, 0.88 s". */
function headingOf({ rows, best, unit, objective }) {
    const first = rows.find((row) => (0,_best_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(row) && row.metric !== null);
    if (!best || !first || best.metric === null || first.metric === null)
        return 'No score has passed';
    const format = (0,_row_words_js__WEBPACK_IMPORTED_MODULE_2__/* .formatterFor */ .uY)([first, best]);
    const lead = `Best ${(0,_row_words_js__WEBPACK_IMPORTED_MODULE_2__/* .describeScore */ .ir)(best, unit, format)}`;
    const start = first.status === 'baseline' ? 'the baseline' : 'the first score that passed';
    if (best === first)
        return `${lead}: ${whyFirstIsBest(best)}`;
    const baseline = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnit */ .$o)(format(first.metric), unit);
    // Scores on different seeds cannot be subtracted.
    if (best.extra.seeds)
        return `${lead}; ${start} was ${baseline} on other seeds`;
    const change = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(best.metric, first.metric);
    if (change === 0)
        return `${lead}: the same as ${start}, but with less penalty`;
    const share = first.metric === 0 ? '' : ` (${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(Math.abs((100 * change) / first.metric), 2)}%)`;
    const size = `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(Math.abs(change), unit)}${share}`;
    // The best has the highest total, which penalties can part from the metric.
    const isWorse = objective.startsWith(change > 0 ? 'minimize' : 'maximize');
    if (isWorse)
        return `${lead}: ${size} worse than ${start}, ${baseline}, but with less penalty`;
    return `${lead}: ${size} better than ${start}, ${baseline}`;
}
function whyFirstIsBest({ status, extra }) {
    if (status !== 'baseline')
        return 'it works, where the baseline had no score';
    return extra.milestone ? 'the first score on record that passed' : 'no gain on the baseline';
}
function reliabilityOf({ best }) {
    return best?.extra.reliability ? [`Reliability: ${best.extra.reliability}`] : [];
}
/** Only the default branch can stay behind its best. */
function latestOf({ rows, best, unit, id }) {
    const latest = rows.findLast(({ metric }) => metric !== null);
    if (id === '' || !latest || !best || latest === best)
        return '';
    const score = (0,_row_words_js__WEBPACK_IMPORTED_MODULE_2__/* .describeScore */ .ir)(latest, unit, (0,_row_words_js__WEBPACK_IMPORTED_MODULE_2__/* .formatterFor */ .uY)([best, latest]));
    const more = [!(0,_best_js__WEBPACK_IMPORTED_MODULE_1__/* .stands */ .Ed)(latest) && latest.status, latest.extra.reliability].filter(Boolean).join('; ');
    return `Latest: ${score}${more ? ` (${more})` : ''}`;
}


/***/ })

};
