export const id = 406;
export const ids = [406];
export const modules = {

/***/ 2532:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(5799);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/history/record.js
var record = __webpack_require__(6742);
;// CONCATENATED MODULE: ./build/history/branch.js


const LOCAL = `refs/heads/${record/* HISTORY_BRANCH */.gx}`;
const TRACKING = `refs/remotes/origin/${record/* HISTORY_BRANCH */.gx}`;
/** The history as this clone has it. Origin is asked only if `fetch` is set or the clone has none. */
async function findHistory(repository, { fetch }) {
    const known = fetch ? null : await newestRef(repository);
    const place = known ?? TRACKING;
    if (!known)
        await fetchBranch(repository);
    const text = await repository.readFile(await repository.resolve(place), record/* HISTORY_FILE */.CX);
    const branch = place.replace(/^refs\/\w+\//, '');
    if (text === null)
        throw new errors/* UserError */.yo(`The branch ${branch} has no ${record/* HISTORY_FILE */.CX}. The next recorded push makes one.`);
    return { text, place: `${branch}:${record/* HISTORY_FILE */.CX}`, fresh: !known };
}
async function fetchBranch(repository) {
    const { ok, stderr } = await repository.online(['fetch', '--quiet', '--no-tags', 'origin', `+${LOCAL}:${TRACKING}`]);
    if (ok)
        return;
    const cause = stderr.includes("couldn't find remote ref")
        ? `origin has no branch ${record/* HISTORY_BRANCH */.gx}.`
        : `The branch ${record/* HISTORY_BRANCH */.gx} could not be fetched from origin (${stderr.split('\n', 1).join()}).`;
    const fix = (await newestRef(repository))
        ? 'Leave out --fetch to read what this clone has.'
        : 'The Action makes it at the first push to the default branch with `history: true`.\n' +
            "For a loop's results, name the file: simgate history autoresearch-results.tsv";
    throw new errors/* UserError */.yo(`${cause}\n${fix}`);
}
/** A local branch that someone once checked out falls behind, so it counts only if it has all that origin's has. */
async function newestRef(repository) {
    const succeeds = async (...args) => (await repository.attempt(args)) !== null;
    if (!(await succeeds('show-ref', '--verify', TRACKING)))
        return (await succeeds('show-ref', '--verify', LOCAL)) ? LOCAL : null;
    return (await succeeds('merge-base', '--is-ancestor', TRACKING, LOCAL)) ? LOCAL : TRACKING;
}

// EXTERNAL MODULE: ./build/history/render.js
var render = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/history/rows.js
var rows = __webpack_require__(7822);
// EXTERNAL MODULE: ./build/history/series.js
var history_series = __webpack_require__(9702);
// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(9283);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/commands/history.js













const ROWS_SHOWN = 20;
/** GitHub holds no larger file, so no history is. */
const MOST_MEGABYTES = 100;
const EXAMPLES = `
Examples:
  simgate history --fetch                    the default branch's scores, as the Action recorded them
  simgate history --scenario auto --html history.html
  simgate history autoresearch-results.tsv   what the loop tried`;
function register(program) {
    program
        .command('history')
        .description('show the scores on record, with their trend')
        .argument('[file]', `a results file; by default the one on the branch ${record/* HISTORY_BRANCH */.gx}`)
        .option('--scenario <name>', 'only this scenario; may be repeated', flags/* repeated */.ZD)
        .option('--all', `every row, not only the last ${ROWS_SHOWN} of each series`)
        .option('--fetch', 'fetch the branch from origin first')
        .option('--html <file>', 'also write a page with a chart of each series')
        .option('--json', 'print one JSON document')
        .addHelpText('after', EXAMPLES)
        .action(showHistory);
}
async function showHistory(file, options) {
    const { fetch = false, html } = options;
    if (file !== undefined && fetch)
        throw new errors/* UserError */.yo('--fetch is for the branch. Leave it out, or the file.');
    const page = html === undefined ? null : { flag: '--html', file: html, kind: 'html', inputs: [file] };
    if (page)
        (0,output_file/* requireOutputFile */.V)(page);
    const { text, place, fresh } = file === undefined
        ? await findHistory(await repository/* Repository */.L.open(process.cwd()), { fetch })
        : { text: readResults(file), place: file, fresh: true };
    const series = picked((0,history_series/* seriesIn */.hP)((0,rows/* parseRows */.ti)(text, place)), options.scenario ?? [], place);
    const unclear = series.find(({ doubt }) => doubt);
    if (unclear)
        throw new errors/* UserError */.yo((0,report_escape/* oneLine */.TN)(`${[place, unclear.scenario].filter(Boolean).join(', ')}: ${unclear.doubt}.`));
    if (page)
        await writePage(page, series);
    if (options.json)
        return (0,output/* printJson */.Q2)({ version: 1, source: place, series });
    if (series.length === 0)
        return (0,output/* print */.yy)((0,report_escape/* oneLine */.TN)(`${place} has no rows yet.`));
    (0,output/* print */.yy)((0,render/* renderTrends */.bB)(series, { width: (0,output/* terminalStyle */.wy)().width, most: options.all ? Infinity : ROWS_SHOWN }));
    if (!fresh)
        (0,output/* print */.yy)(`This is ${place} as your clone has it. --fetch brings it up to date.`);
}
function readResults(file) {
    try {
        if (external_node_fs_.statSync(file).size > MOST_MEGABYTES * 2 ** 20)
            throw new Error(`it is over ${MOST_MEGABYTES} MB`);
        return external_node_fs_.readFileSync(file);
    }
    catch (error) {
        const cause = (0,errors/* codeOf */.$N)(error) === 'ENOENT' ? 'it does not exist' : (0,errors/* messageOf */.bD)(error);
        throw new errors/* UserError */.yo(`Cannot read ${file}: ${cause}. Name a results file, or none for the branch ${record/* HISTORY_BRANCH */.gx}.`);
    }
}
/** The series of these scenarios, or of all; those of one scenario together, the present one last. */
function picked(all, asked, place) {
    const known = [...new Set(all.map(({ scenario }) => scenario))].filter(Boolean);
    const names = asked.map(report_escape/* oneLine */.TN);
    // Under `each`, the name in the config stands for all of its scenarios.
    const isNamed = (scenario, name) => scenario === name || scenario.startsWith(`${name}/`);
    const unknown = names.find((name) => !known.some((scenario) => isNamed(scenario, name)));
    if (unknown !== undefined)
        throw new errors/* UserError */.yo(`${place} has no scenario ${unknown}. ${scenarioToTry(unknown, known)}`);
    return all
        .filter(({ scenario }) => names.length === 0 || names.some((name) => isNamed(scenario, name)))
        .sort((a, b) => a.config.localeCompare(b.config) || a.scenario.localeCompare(b.scenario));
}
function scenarioToTry(unknown, known) {
    const [meant] = (0,words/* nearest */.pA)(unknown, known);
    if (meant)
        return `Did you mean ${meant}?`;
    return known.length > 0 ? `It has ${(0,words/* listed */.KE)(known, 10)}.` : 'Leave out --scenario.';
}
async function writePage(page, series) {
    const { renderHistoryHtml } = await __webpack_require__.e(/* import() */ 432).then(__webpack_require__.bind(__webpack_require__, 9432));
    await (0,output_file/* writeOutputFile */.B)(page, renderHistoryHtml(series));
    (0,output/* progress */.qB)(`Wrote ${page.file}`);
}


/***/ }),

/***/ 6222:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   _H: () => (/* binding */ keyPattern),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);


/** Collects the values of a flag that may be repeated. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}
function wholeNumber(least, most = Infinity) {
    return (value) => {
        if (/^\d{1,15}$/.test(value.trim()) && Number(value) >= least && Number(value) <= most)
            return Number(value);
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`It must be a whole number${most < Infinity ? ` from ${least} to ${most}` : `, ${least} or more`}.`);
    };
}
const DRIVE = /^[A-Z]:\//i;
const SHELL_ROOT = /^[A-Z]:\/(.*?\/)?(Git|PortableGit|msys64)\//i;
/** A log key or pattern as it was typed. Git Bash takes a leading slash for its own folder, and writes that out. */
function keyPattern(argument) {
    const typed = argument.replace(SHELL_ROOT, '/');
    if (!DRIVE.test(typed))
        return typed;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${argument} is a path, where a log key is needed. Git Bash rewrites an argument that starts with a slash; ` +
        'leave that slash out.');
}


/***/ }),

/***/ 9283:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeOutputFile),
/* harmony export */   V: () => (/* binding */ requireOutputFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _shared_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3766);
// Every flag that names a report to write goes through here, so that a slip such as `--html simgate.yml` costs no file.




const KINDS = {
    html: { name: /\.html?$/i, start: '<!doctype html>' },
    md: { name: /\.md$/i, start: null },
};
/** Refuses a place that holds anything but an earlier file of this kind. Call it before the work too. */
function requireOutputFile({ flag, file, kind, inputs = [] }) {
    if (file === '' || file.startsWith('--'))
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${flag} needs the name of a file after it.`);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file))
        return;
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(file);
    if (stats.isDirectory())
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} is a folder. Name a file with ${flag}.`);
    if (stats.size === 0)
        return;
    // A link is written through, so its target's name is the one that counts.
    const target = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
    const { name, start } = KINDS[kind];
    const isInput = inputs.some((input) => input && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(input) && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(input) === target);
    if (!isInput && (name.test(target) || (start !== null && startsWith(target, start))))
        return;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${flag} would overwrite ${node_path__WEBPACK_IMPORTED_MODULE_1__.normalize(file)}. Name another file, that ends in .${kind}.`);
}
async function writeOutputFile(output, content) {
    const { flag, file } = output;
    requireOutputFile(output);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
        await (0,_shared_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .whenUnlocked */ .Aj)(file, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(file, content));
    }
    catch (error) {
        if (error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            throw error;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot write ${file} (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Name another place with ${flag}.`);
    }
}
function startsWith(file, text) {
    const [descriptor, start] = [node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(file, 'r'), Buffer.alloc(text.length)];
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, start);
        return start.toString().toLowerCase() === text;
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}


/***/ }),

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


/***/ }),

/***/ 3766:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ whenUnlocked),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   wJ: () => (/* binding */ LOCK_WAIT_SECONDS)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4995);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);


/** An editor, a virus scanner or another git holds a file for moments. One that holds it this long means to keep it. */
const LOCK_WAIT_SECONDS = 10;
/** What Windows answers about a file that another program has open. */
const LOCKED = ['EBUSY', 'EPERM', 'EACCES'];
/** Tries `work` again after any failure that `mayPass`, for some seconds. The last failure is thrown. */
function retry(work, mayPass = (error) => !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j$), seconds = LOCK_WAIT_SECONDS) {
    const pauses = { minTimeout: 50, maxTimeout: 1000, retries: Infinity, maxRetryTime: seconds * 1000 };
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(work, { ...pauses, shouldRetry: ({ error }) => mayPass(error) });
}
/** Does `work` on a file, and waits for one that is locked for a moment. */
async function whenUnlocked(file, work, seconds) {
    const isLocked = (error) => LOCKED.includes((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) ?? '');
    try {
        return await retry(work, isLocked, seconds);
    }
    catch (error) {
        if (!isLocked(error))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file} is locked or read-only (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}). Close the program that has it open.`);
    }
}


/***/ }),

/***/ 4995:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ay: () => (/* binding */ pRetry)
});

// UNUSED EXPORTS: AbortError, makeRetriable

;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {min = 0, allowInfinity = false} = {}) {
	if (value === undefined) {
		return;
	}

	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < min) {
		throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
	}
}

class AbortError extends Error {
	constructor(message) {
		super();

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			this.originalError = new Error(message);
			this.originalError.stack = this.stack;
		}

		this.name = 'AbortError';
		this.message = message;
	}
}

function calculateDelay(retriesConsumed, options) {
	const attempt = Math.max(1, retriesConsumed + 1);
	const random = options.randomize ? (Math.random() + 1) : 1;

	let timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));
	timeout = Math.min(timeout, options.maxTimeout);

	return timeout;
}

function calculateRemainingTime(start, max) {
	if (!Number.isFinite(max)) {
		return max;
	}

	return max - (performance.now() - start);
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);

	if (normalizedError instanceof AbortError) {
		throw normalizedError.originalError;
	}

	const retriesLeft = Number.isFinite(options.retries)
		? Math.max(0, options.retries - retriesConsumed)
		: options.retries;

	const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;

	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
	});

	await options.onFailedAttempt(context);

	if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
		throw normalizedError;
	}

	const consumeRetry = await options.shouldConsumeRetry(context);

	const remainingTime = calculateRemainingTime(startTime, maxRetryTime);

	if (remainingTime <= 0 || retriesLeft <= 0) {
		throw normalizedError;
	}

	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) {
			throw normalizedError;
		}

		options.signal?.throwIfAborted();
		return false;
	}

	if (!await options.shouldRetry(context)) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		options.signal?.throwIfAborted();
		return false;
	}

	const delayTime = calculateDelay(retriesConsumed, options);
	const finalDelay = Math.min(delayTime, remainingTime);

	options.signal?.throwIfAborted();

	if (finalDelay > 0) {
		await new Promise((resolve, reject) => {
			const onAbort = () => {
				clearTimeout(timeoutToken);
				options.signal?.removeEventListener('abort', onAbort);
				reject(options.signal.reason);
			};

			const timeoutToken = setTimeout(() => {
				options.signal?.removeEventListener('abort', onAbort);
				resolve();
			}, finalDelay);

			if (options.unref) {
				timeoutToken.unref?.();
			}

			options.signal?.addEventListener('abort', onAbort, {once: true});
		});
	}

	options.signal?.throwIfAborted();

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.retries ??= 10;
	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Number.POSITIVE_INFINITY;
	options.maxRetryTime ??= Number.POSITIVE_INFINITY;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate numeric options and normalize edge cases
	validateNumberOption('factor', options.factor, {min: 0, allowInfinity: false});
	validateNumberOption('minTimeout', options.minTimeout, {min: 0, allowInfinity: false});
	validateNumberOption('maxTimeout', options.maxTimeout, {min: 0, allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {min: 0, allowInfinity: true});

	// Treat non-positive factor as 1 to avoid zero backoff or negative behavior
	if (!(options.factor > 0)) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Should not reach here, but in case it does, throw an error
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}


/***/ }),

/***/ 7359:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ node_modules_pidtree)
});

// UNUSED EXPORTS: pidtree

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./node_modules/pidtree/lib/bin.js


/**
 * Strips known-benign noise from a command's stderr.
 * @param {string} stderr
 * @returns {string|undefined}
 */
function stripStderr(stderr) {
  if (!stderr) return;
  stderr = stderr.trim();
  // Strip bogus screen size error.
  // See https://github.com/microsoft/vscode/issues/98590
  const regex = /your \d+x\d+ screen size is bogus\. expect trouble/gi;
  stderr = stderr.replaceAll(regex, '');

  return stderr.trim();
}

/**
 * Spawn a binary and read its stdout.
 * @param {string} cmd The name of the binary to spawn.
 * @param {string[]} args The arguments for the binary.
 * @param {object} [options] Optional options for the spawn function.
 * @param {Function} done done(err, stdout, code)
 */
function bin_run(cmd, args, options, done) {
  if (typeof options === 'function') {
    done = options;
    options = undefined;
  }

  let executed = false;
  const child = (0,external_node_child_process_.spawn)(cmd, args, options);
  let stdout = '';
  let stderr = '';

  child.stdout.on('data', (data) => {
    stdout += data.toString();
  });

  child.stderr.on('data', (data) => {
    stderr += data.toString();
  });

  child.on('error', (error) => {
    if (executed) return;
    executed = true;
    // Pass the original error through so callers can inspect err.code
    // (e.g. 'ENOENT' when the binary is missing) to decide on a fallback.
    done(error);
  });

  child.on('close', (code) => {
    if (executed) return;
    executed = true;

    stderr = stripStderr(stderr);
    if (stderr) {
      done(new Error(stderr));
      return;
    }

    done(null, stdout, code);
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/parse.js
/**
 * Parses the `<ppid> <pid>` output produced by the ps/wmic/powershell backends
 * into a list of `[ppid, pid]` pairs. The header row and any non-numeric lines
 * are skipped, and all common line endings (\n, \r\n, \r\r\n) are handled.
 * @param {string} stdout The raw command output.
 * @returns {Array<[number, number]>}
 */
function parse(stdout) {
  const list = [];
  for (const rawLine of stdout.split(/\r*\n/)) {
    const line = rawLine.trim();
    if (!line) continue;

    const [rawPpid, rawPid] = line.split(/\s+/);
    const ppid = Number.parseInt(rawPpid, 10);
    const pid = Number.parseInt(rawPid, 10);
    // Skips the header row and any stray output.
    if (Number.isNaN(ppid) || Number.isNaN(pid)) continue;

    list.push([ppid, pid]);
  }

  return list;
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/ps.js



/**
 * Gets the list of all the pids of the system through the ps command.
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function ps(callback, run = bin_run) {
  // Example of stdout
  //
  // PPID   PID
  //    1   430
  //  430   432
  run('ps', ['-A', '-o', 'ppid,pid'], (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(new Error('pidtree ps command exited with code ' + code));
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/wmic.js



/**
 * Gets the list of all the pids of the system through the wmic command.
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function wmic(callback, run = bin_run) {
  const args = ['PROCESS', 'get', 'ParentProcessId,ProcessId'];
  const options = {windowsHide: true, windowsVerbatimArguments: true};

  // Example of stdout
  //
  // ParentProcessId  ProcessId
  // 0                777
  run('wmic', args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(new Error('pidtree wmic command exited with code ' + code));
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/powershell.js



// PowerShell command used to list every process as "<ppid> <pid>" lines.
// Get-CimInstance is the supported replacement for the removed wmic utility
// (see https://github.com/simonepri/pidtree/issues/20). $ProgressPreference is
// silenced so PowerShell does not serialize its progress stream to stderr.
const COMMAND =
  "$ProgressPreference = 'SilentlyContinue'; " +
  'Get-CimInstance -ClassName Win32_Process | ' +
  'ForEach-Object { "$($_.ParentProcessId) $($_.ProcessId)" }';

// The command is passed through -EncodedCommand (Base64 of the UTF-16LE
// string) to avoid any cross-shell argument quoting issues on Windows.
const ENCODED = Buffer.from(COMMAND, 'utf16le').toString('base64');

/**
 * Gets the list of all the pids of the system through PowerShell.
 * Used as a fallback on Windows installations where wmic is not available
 * (e.g. Windows 11 24H2 and Windows Server 2025).
 * @param {Function} callback callback(err, list)
 * @param {Function} [run] Injectable spawner, used for testing.
 */
function powershell(callback, run = bin_run) {
  const args = ['-NoProfile', '-NonInteractive', '-EncodedCommand', ENCODED];
  const options = {windowsHide: true};

  // Example of stdout
  //
  // 0 777
  // 777 778
  run('powershell', args, options, (error, stdout, code) => {
    if (error) {
      callback(error);
      return;
    }

    if (code !== 0) {
      callback(
        new Error('pidtree powershell command exited with code ' + code),
      );
      return;
    }

    try {
      callback(null, parse(stdout));
    } catch (error) {
      callback(error);
    }
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/get.js





const platformToMethod = {
  darwin: 'ps',
  sunos: 'ps',
  freebsd: 'ps',
  netbsd: 'ps',
  win: 'win',
  linux: 'ps',
  aix: 'ps',
};

let platform = external_node_os_.platform();
if (platform.startsWith('win')) {
  platform = 'win';
}

const method = platformToMethod[platform];

/**
 * Lists the system pids on Windows. wmic has been removed from recent versions
 * (Windows 11 24H2, Windows Server 2025), so it is tried first (it is faster
 * when present) and PowerShell is used as a fallback when it is missing.
 * Exported for testing.
 * @param {Function} callback callback(err, list)
 * @param {Function} [wmicFn] Injectable wmic backend, used for testing.
 * @param {Function} [powershellFn] Injectable PowerShell backend, for testing.
 */
function getWindows(callback, wmicFn = wmic, powershellFn = powershell) {
  wmicFn((error, list) => {
    if (error && error.code === 'ENOENT') {
      powershellFn(callback);
      return;
    }

    callback(error, list);
  });
}

/**
 * Gets the list of all the pids of the system.
 * @param {Function} callback Called when the list is ready.
 */
function get(callback) {
  if (method === undefined) {
    callback(
      new Error(
        external_node_os_.platform() +
          ' is not supported yet, please open an issue (https://github.com/simonepri/pidtree)',
      ),
    );
    return;
  }

  if (method === 'win') {
    getWindows(callback);
    return;
  }

  ps(callback);
}

;// CONCATENATED MODULE: ./node_modules/pidtree/lib/pidtree.js


/**
 * Get the list of children and grandchildren pids of the given PID.
 * @param {number|string} pid A PID. If -1 will return all the pids.
 * @param {object} [options] Optional options object.
 * @param {boolean} [options.root=false] Include the provided PID in the list.
 * @param {boolean} [options.advanced=false] Returns a list of objects in the
 * format {ppid: X, pid: Y}.
 * @param {Function} callback callback(err, list) Called when the list is ready.
 */
function pidtreeCallback(pid, options, callback) {
  if (typeof options === 'function') {
    callback = options;
    options = {};
  }

  if (typeof options !== 'object' || options === null) {
    options = {};
  }

  pid = Number.parseInt(pid, 10);
  if (Number.isNaN(pid) || pid < -1) {
    callback(new TypeError('The pid provided is invalid'));
    return;
  }

  get((error, list) => {
    if (error) {
      callback(error);
      return;
    }

    // If the user wants the whole list just return it.
    if (pid === -1) {
      const all = list.map((entry) =>
        options.advanced ? {ppid: entry[0], pid: entry[1]} : entry[1],
      );
      callback(null, all);
      return;
    }

    let root;
    for (const entry of list) {
      if (entry[1] === pid) {
        root = options.advanced ? {ppid: entry[0], pid} : pid;
        break;
      }

      if (entry[0] === pid) {
        // Special pids like 0 on *nix.
        root = options.advanced ? {pid} : pid;
      }
    }

    if (root === undefined) {
      callback(new Error('No matching pid found'));
      return;
    }

    // Build the adjacency Hash Map (pid -> [children of pid]).
    const tree = {};
    for (const [parentPid, childPid] of list) {
      if (tree[parentPid]) {
        tree[parentPid].push(childPid);
      } else {
        tree[parentPid] = [childPid];
      }
    }

    // Starting from the PID provided by the user, traverse the tree using the
    // adjacency Hash Map until the whole subtree is visited. Each pid
    // encountered while visiting is added to the pids array.
    const pids = [root];
    let index = 0;
    while (index < pids.length) {
      const current = options.advanced ? pids[index].pid : pids[index];
      index++;
      const children = tree[current];
      if (!children) continue;
      for (const childPid of children) {
        pids.push(options.advanced ? {ppid: current, pid: childPid} : childPid);
      }

      delete tree[current];
    }

    if (!options.root) {
      pids.shift(); // Remove root.
    }

    callback(null, pids);
  });
}

;// CONCATENATED MODULE: ./node_modules/pidtree/index.js



const pidtreeAsync = (0,external_node_util_.promisify)(pidtreeCallback);

/**
 * Get the list of children pids of the given pid.
 * @public
 * @param {number|string} pid A PID. If -1 will return all the pids.
 * @param {object} [options] Optional options object.
 * @param {boolean} [options.root=false] Include the provided PID in the list.
 * @param {boolean} [options.advanced=false] Returns a list of objects in the
 * format {ppid: X, pid: Y}.
 * @param {Function} [callback] Called when the list is ready. If not provided a
 * promise is returned instead.
 * @returns {Promise<object[]>|void} Only when the callback is not provided.
 */
function pidtree(pid, options, callback) {
  if (typeof options === 'function') {
    callback = options;
    options = undefined;
  }

  if (typeof callback === 'function') {
    pidtreeCallback(pid, options, callback);
    return;
  }

  return pidtreeAsync(pid, options);
}

/* harmony default export */ const node_modules_pidtree = (pidtree);



/***/ })

};
