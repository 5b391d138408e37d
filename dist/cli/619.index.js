export const id = 619;
export const ids = [619];
export const modules = {

/***/ 82532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/history/record.js
var record = __webpack_require__(46742);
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
var render = __webpack_require__(64055);
// EXTERNAL MODULE: ./build/history/rows.js
var rows = __webpack_require__(87822);
// EXTERNAL MODULE: ./build/history/series.js
var history_series = __webpack_require__(89702);
// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(19283);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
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
        ? await findHistory(await repository/* Repository */.LN.open(process.cwd()), { fetch })
        : { text: readResults(file), place: file, fresh: true };
    const series = picked((0,history_series/* seriesIn */.hP)((0,rows/* parseRows */.ti)(text, place)), options.scenario ?? [], place);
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
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) {
        const [meant] = (0,words/* nearest */.pA)(unknown, known);
        const fix = meant
            ? `Did you mean ${meant}?`
            : known.length > 0
                ? `It has ${(0,words/* listed */.KE)(known, 10)}.`
                : 'Leave out --scenario.';
        throw new errors/* UserError */.yo(`${place} has no scenario ${unknown}. ${fix}`);
    }
    return all
        .filter(({ scenario }) => names.length === 0 || names.includes(scenario))
        .sort((a, b) => a.config.localeCompare(b.config) || a.scenario.localeCompare(b.scenario));
}
async function writePage(page, series) {
    const { renderHistoryHtml } = await __webpack_require__.e(/* import() */ 432).then(__webpack_require__.bind(__webpack_require__, 99432));
    await (0,output_file/* writeOutputFile */.B)(page, renderHistoryHtml(series));
    (0,output/* progress */.qB)(`Wrote ${page.file}`);
}


/***/ }),

/***/ 6222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   _H: () => (/* binding */ keyPattern),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);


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

/***/ 19283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeOutputFile),
/* harmony export */   V: () => (/* binding */ requireOutputFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52005);
/* harmony import */ var _shared_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23766);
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

/***/ 6813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   g9: () => (/* binding */ VERDICT_TONES),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9924);

const SIDES = ['base', 'head'];
const VERDICT_TONES = { keep: 'good', revert: 'bad', blocked: 'warning' };
function text(words, label) {
    return { kind: 'text', text: words, label };
}
function textOf(cell) {
    return typeof cell === 'string' ? cell : cell.text;
}
/** A table without the columns that are empty in every row; nothing, if it has no rows. */
function table(header, rows) {
    const used = header.map((_, column) => rows.some((row) => textOf(row[column] ?? '') !== ''));
    const pick = (row) => row.filter((_, column) => used[column]);
    return rows.length > 0 ? [{ kind: 'table', header: pick(header), rows: rows.map(pick) }] : [];
}
const DID_NOT_FIT = 'did not fit here. The JSON has everything.';
/** Tried in turn until the report fits. */
const ROOMS = [
    { items: 500, characters: 8000 },
    { items: 100, characters: 2000 },
    { items: 30, characters: 1000 },
    { items: 12, characters: 400 },
    { items: 8, characters: 200 },
];
/** Renders as much of the report as fits in `bytes`. The title and the start of the lead always stay. */
function fitted(report, bytes, render) {
    let rendered = '';
    for (const version of shorterAndShorter(report)) {
        rendered = render(version);
        if (Buffer.byteLength(rendered) <= bytes)
            break;
    }
    return rendered;
}
function* shorterAndShorter(report) {
    let shorter = report;
    for (const room of ROOMS)
        yield (shorter = abridge(report, room));
    for (const largest of shorter.sections.toSorted((a, b) => JSON.stringify(b).length - JSON.stringify(a).length)) {
        const blocks = [text(`This ${DID_NOT_FIT}`)];
        const sections = shorter.sections.map((section) => (section === largest ? { ...section, blocks } : section));
        yield (shorter = { ...shorter, sections });
    }
}
/** The report with less detail. What matters most comes first everywhere, so each list keeps its start. */
function abridge(report, room) {
    return {
        ...report,
        lead: abridgeBlocks(report.lead, room),
        sections: report.sections.map((section) => ({ ...section, blocks: abridgeBlocks(section.blocks, room) })),
    };
}
function abridgeBlocks(blocks, room) {
    const kept = blocks.slice(0, room.items).flatMap((block) => abridgeBlock(block, room));
    return [...kept, ...omission(blocks.length - room.items)];
}
function abridgeBlock(block, { items, characters }) {
    const cut = (words) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(words, characters);
    switch (block.kind) {
        case 'text':
            return [{ ...block, text: cut(block.text), label: block.label && cut(block.label) }];
        case 'output':
            // A command says why it failed at its end.
            return [block.text.length > characters ? { ...block, text: `…${block.text.slice(-characters)}` } : block];
        case 'command':
            return block.text.length > characters * items ? omission(1) : [block];
        case 'table': {
            const rows = block.rows
                .slice(0, items)
                .map((row) => row.map((cell) => (typeof cell === 'string' ? cut(cell) : { ...cell, text: cut(cell.text) })));
            return [{ ...block, rows }, ...omission(block.rows.length - items)];
        }
        case 'pictures': {
            const pictures = block.pictures
                .slice(0, items)
                .map((one) => ({ ...one, name: cut(one.name), key: cut(one.key) }));
            return [
                { ...block, label: block.label && cut(block.label), pictures },
                ...omission(block.pictures.length - items),
            ];
        }
    }
}
function omission(count) {
    return count > 0 ? [text(`${count} more ${DID_NOT_FIT}`)] : [];
}


/***/ }),

/***/ 99062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ picturesOf),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   Ux: () => (/* binding */ captionOf),
/* harmony export */   Ws: () => (/* binding */ sparklinesOf),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   jN: () => (/* binding */ mermaidOf)
/* harmony export */ });
/* unused harmony export resample */
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86262);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9924);



const CHART_POINTS = 60;
/** Grey, blue and red, which show on light and dark pages alike. */
const CHART_COLOURS = { base: '#8b949e', head: '#2f81f7', limit: '#e5534b' };
/** A scenario's signals: first those that went past a limit, then those that changed. */
function picturesOf({ traces, shown, head: side }) {
    const signals = new Map([...traces.head, ...traces.base].map(({ name, key }) => [key, name]));
    const broken = (shown ?? side)?.guardrails.filter(({ margin }) => margin !== null && margin < 0) ?? [];
    const pictures = [...signals].map(([key, name]) => {
        const [base = null, head = null] = _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.map((side) => traces[side].find((trace) => trace.key === key));
        const range = rangeOf(head?.values ?? []);
        // A guardrail is about this signal if its worst value is the signal's own extreme, at the same moment.
        const past = broken.find(({ worst, time }) => (worst === range?.max || worst === range?.min) && head?.times[head.values.indexOf(worst)] === time);
        return { name, key, base, head, limit: past?.limit ?? null };
    });
    const rank = (picture) => (picture.limit !== null ? 0 : isSame(picture) ? 2 : 1);
    return pictures.sort((a, b) => rank(a) - rank(b));
}
function isSame({ base, head }) {
    return String([base?.times, base?.values]) === String([head?.times, head?.values]);
}
function captionOf({ name, key }) {
    return name === key ? key : `${name} (${key})`;
}
/** A caption and a sparkline for each side, drawn to one scale of time and value. */
function sparklinesOf(picture, width) {
    const scales = scalesOf(picture);
    const [base, head] = _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.map((side) => rangeOf(picture[side]?.values ?? []));
    const [lows, highs] = ['min', 'max'].map((end) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPair */ .kI)(base?.[end] ?? 0, head?.[end] ?? 0));
    const same = isSame(picture);
    const lines = _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.flatMap((side, index) => {
        const trace = picture[side];
        if (!trace || !scales || (same && side === 'base'))
            return [];
        const bars = sparkline(resample(trace.times, trace.values, width, scales.time), width, scales.value);
        const [low, high] = [lows?.[index], highs?.[index]];
        const extent = rangeOf(trace.values) ? (low === high ? low : `${low} to ${high}`) : 'never finite';
        const limit = side === 'head' && picture.limit !== null ? `, limit ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(picture.limit, 12)}` : '';
        return `  ${same ? 'both' : side} ${bars} ${extent}${limit}`;
    });
    return [(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(captionOf(picture)), ...lines].join('\n');
}
/** A Mermaid chart, with no users' text in it; null for a signal with gaps, since Mermaid would draw across them. */
function mermaidOf(picture) {
    const scales = scalesOf(picture);
    if (!scales || _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.some((side) => picture[side]?.values.some((value) => !Number.isFinite(value))))
        return null;
    const lines = _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.flatMap((side) => {
        const trace = picture[side];
        return trace ? { colour: CHART_COLOURS[side], values: unbroken(trace, scales.time) } : [];
    });
    const { limit } = picture;
    if (limit !== null)
        lines.push({ colour: CHART_COLOURS.limit, values: Array(CHART_POINTS).fill(limit) });
    const { min, max } = rangeOf(lines.flatMap(({ values }) => values)) ?? scales.value;
    const air = (max - min || Math.abs(max) || 1) / 20;
    const plotColorPalette = lines.map(({ colour }) => colour).join(', ');
    return [
        `%%{init: ${JSON.stringify({ xyChart: { height: 260 }, themeVariables: { xyChart: { plotColorPalette } } })}}%%`,
        'xychart-beta',
        `  x-axis "time (s)" ${decimal(scales.time.min)} --> ${decimal(scales.time.max)}`,
        `  y-axis ${decimal(min - air)} --> ${decimal(max + air)}`,
        ...lines.map(({ values }) => `  line [${values.map(decimal).join(', ')}]`),
    ].join('\n');
}
function scalesOf({ base, head }) {
    const time = rangeOf([...(base?.times ?? []), ...(head?.times ?? [])]);
    const value = rangeOf([...(base?.values ?? []), ...(head?.values ?? [])]);
    return time && value && { time, value };
}
/** Mermaid's lines all span the chart, so a shorter run's first and last values reach to its edges. */
function unbroken({ times, values }, span) {
    let held = values.find(Number.isFinite) ?? 0;
    return resample(times, values, CHART_POINTS, span).map((value) => (held = Number.isFinite(value) ? value : held));
}
/** Mermaid reads no exponents. */
function decimal(value) {
    const finite = Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, value));
    return finite.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 7 });
}
const BARS = '▁▂▃▄▅▆▇█';
/** The lowest and highest finite value; null if there is none. */
function rangeOf(values) {
    let [min, max] = [Infinity, -Infinity];
    for (const value of values)
        if (Number.isFinite(value))
            [min, max] = [Math.min(min, value), Math.max(max, value)];
    return min <= max ? { min, max } : null;
}
/**
 * One value for each of `count` equal slices of `span`. A value holds until the next; a slice with several shows the
 * one furthest from the slice before, and the lowest and highest of all always appear. NaN where there is a gap.
 */
function resample(times, values, count, span) {
    const sliceOf = (index) => {
        const share = ((times[index] ?? span.min) - span.min) / (span.max - span.min) || 0;
        return Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    };
    const slices = [];
    for (let slice = 0, index = 0; slice < count; slice++) {
        let shown = index < values.length ? (values[index - 1] ?? NaN) : NaN;
        const before = slices.at(-1) ?? NaN;
        const first = index;
        for (; index < values.length && sliceOf(index) <= slice; index++) {
            const value = values[index] ?? NaN;
            if (index === first || Math.abs(value - before) > Math.abs(shown - before))
                shown = value;
        }
        slices.push(values.slice(first, index).every(Number.isFinite) ? shown : NaN);
    }
    const range = rangeOf(values);
    if (!range)
        return slices;
    const [low, high] = [values.indexOf(range.min), values.indexOf(range.max)];
    // Where both extremes fall in one slice, the lowest moves to a neighbour.
    const step = sliceOf(low) === 0 || (low > high && sliceOf(low) < count - 1) ? 1 : -1;
    const crowded = sliceOf(low) === sliceOf(high) && low !== high && count > 1;
    slices[sliceOf(low) + (crowded ? step : 0)] = range.min;
    slices[sliceOf(high)] = range.max;
    return slices;
}
/** A bar for each value, thinned to at most `width`. A value that is not finite leaves a gap. */
function sparkline(values, width, range = rangeOf(values)) {
    const shown = values.length > width ? resample([...values.keys()], values, width, { min: 0, max: values.length }) : values;
    return shown
        .map((value) => {
        if (!range || !Number.isFinite(value))
            return ' ';
        const share = (value - range.min) / (range.max - range.min) || 0;
        return BARS.charAt(Math.round(Math.max(0, Math.min(1, share)) * (BARS.length - 1)));
    })
        .join('');
}


/***/ }),

/***/ 96453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf)
/* harmony export */ });
/** The value under a key of a Map or a WeakMap, which is made if there is none yet. */
function entryOf(map, key, make) {
    const value = map.get(key) ?? make();
    map.set(key, value);
    return value;
}


/***/ }),

/***/ 86262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ withUnit),
/* harmony export */   Fv: () => (/* binding */ formatMove),
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   Lu: () => (/* binding */ formatRange),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   eD: () => (/* binding */ formatChange),
/* harmony export */   ej: () => (/* binding */ formatAmount),
/* harmony export */   hm: () => (/* binding */ meanOf),
/* harmony export */   iv: () => (/* binding */ difference),
/* harmony export */   kI: () => (/* binding */ formatPair),
/* harmony export */   pK: () => (/* binding */ formatWithLimit)
/* harmony export */ });
/** A clock summed from 0.02 s steps is not exact, so every limit is compared with this relative slack. */
const SLACK = 1e-9;
/** Whether `value` is above `limit` by more than rounding explains. False if either is NaN. */
function exceeds(value, limit) {
    if (!Number.isFinite(value) || !Number.isFinite(limit))
        return value > limit;
    return value - limit > SLACK * Math.max(Math.abs(value), Math.abs(limit));
}
/** `a - b`, but exactly 0 where they differ only by rounding. */
function difference(a, b) {
    return a === b || (Number.isFinite(a - b) && !exceeds(a, b) && !exceeds(b, a)) ? 0 : a - b;
}
function meanOf(values) {
    // Equal values give exactly that value, whatever their count.
    const [first = NaN] = values;
    return first + values.reduce((sum, value) => sum + (value - first), 0) / values.length;
}
/** The middle value; of an even count, the mean of the middle two. */
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const [low = NaN, high = NaN] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
    return low === high ? low : (low + high) / 2;
}
/** A number with the digits that matter. Digits before the point are never rounded away. */
function formatNumber(value, digits = 4) {
    if (!Number.isFinite(value))
        return String(value);
    const whole = Math.abs(value) >= 1 ? Math.floor(Math.log10(Math.abs(value))) + 1 : 0;
    return String(Number(value.toPrecision(Math.min(17, Math.max(digits, whole)))));
}
/** Two numbers with as many digits as it takes for them to look different, if they are. */
function formatPair(a, b, fewestDigits = 4) {
    let digits = fewestDigits;
    if (difference(a, b) !== 0)
        while (digits < 17 && formatNumber(a, digits) === formatNumber(b, digits))
            digits++;
    return [formatNumber(a, digits), formatNumber(b, digits)];
}
/** A value and its limit. A limit that is short enough to have been typed is never rounded. */
function formatWithLimit(value, limit) {
    const typedDigits = [4, 5, 6, 7].find((digits) => Number(formatNumber(limit, digits)) === limit);
    return formatPair(value, limit, typedDigits);
}
/** "0.64 s", or "0.64" without a unit. */
function withUnit(number, unit) {
    return unit ? `${number} ${unit}` : number;
}
/** "0.64 s". */
function formatAmount(value, unit, digits) {
    return withUnit(formatNumber(value, digits), unit);
}
/** "+0.24 s". */
function formatChange(value, unit, digits) {
    return `${value > 0 ? '+' : ''}${formatAmount(value, unit, digits)}`;
}
/** "0.43 to 0.58 s"; one number, if both ends read the same. */
function formatRange(ends, unit, digits) {
    return withUnit([...new Set(ends.map((end) => formatNumber(end, digits)))].join(' to '), unit);
}
/** "0.88 s -> 0.64 s". */
function formatMove(from, to, unit, arrow = '->', digits) {
    const [before, after] = formatPair(from, to, digits);
    return `${withUnit(before, unit)} ${arrow} ${withUnit(after, unit)}`;
}


/***/ }),

/***/ 23766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ whenUnlocked),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   wJ: () => (/* binding */ LOCK_WAIT_SECONDS)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74995);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);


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

/***/ 74995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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

/***/ 17359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ node_modules_pidtree)
});

// UNUSED EXPORTS: pidtree

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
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
