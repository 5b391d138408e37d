export const id = 427;
export const ids = [427];
export const modules = {

/***/ 9952:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ possibleCases),
/* harmony export */   k2: () => (/* binding */ caseValuesOf),
/* harmony export */   s3: () => (/* binding */ CASE_FLAG)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);
// Which scenario and case a log is of, for the commands that are given a log.


const CASE_FLAG = [
    '--case <id>',
    "the log's case, for case(); by default the one that writes this log",
];
/** The cases that the log may be of: the one that --case names, or those that write to its path. */
async function possibleCases(log, scenarios, flags) {
    // Most calls need none of this, and it takes time to load.
    const { casesOfLog, casesWithId } = await Promise.all(/* import() */[__webpack_require__.e(382), __webpack_require__.e(60)]).then(__webpack_require__.bind(__webpack_require__, 2060));
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(flags.config));
    return flags.case === undefined ? casesOfLog(scenarios, folder, log) : casesWithId(scenarios, folder, flags.case);
}
/** A UserError unless the log has one case. */
async function caseValuesOf(log, scenarios, flags) {
    const cases = (await possibleCases(log, scenarios, flags)).flatMap((it) => it.cases);
    const [only, another] = new Map(cases.map(({ values }) => [JSON.stringify(values), values])).values();
    if (only && !another)
        return only;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`case() reads the log's case, and the path ${log} does not say which it is. Name it with --case ID.`);
}


/***/ }),

/***/ 437:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KF: () => (/* binding */ clockUnitOption),
/* harmony export */   eF: () => (/* binding */ clockColumnOption),
/* harmony export */   ie: () => (/* binding */ clockOf)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _log_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9811);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);



function clockColumnOption() {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--clock-column <name>', 'the column of a CSV that holds the time');
}
function clockUnitOption() {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--clock-unit <unit>', "the unit of a CSV's time").choices(_log_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .TIME_UNITS */ .SY);
}
/** The clock that the flags name, or else the one that these scenarios agree on. */
function clockOf({ clockColumn, clockUnit }, scenarios = []) {
    if (clockColumn !== undefined || clockUnit !== undefined)
        return { column: clockColumn, unit: clockUnit };
    if (new Set(scenarios.map(({ clock }) => JSON.stringify(clock))).size > 1) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The scenarios of the config have different clocks. Choose one with --scenario NAME.');
    }
    return scenarios[0]?.clock ?? null;
}


/***/ }),

/***/ 4853:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f8: () => (/* binding */ measureLog),
  TK: () => (/* binding */ needsBaseLog),
  Qh: () => (/* binding */ needsCaseValues),
  Cv: () => (/* binding */ otherRunsOf)
});

// UNUSED EXPORTS: keysOf, measureRun

// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(5606);
// EXTERNAL MODULE: ./build/metric/case-values.js
var case_values = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/metric/evaluate.js + 1 modules
var evaluate = __webpack_require__(7077);
// EXTERNAL MODULE: ./build/metric/explain.js
var explain = __webpack_require__(8698);
// EXTERNAL MODULE: ./build/metric/keys.js
var keys = __webpack_require__(8318);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(833);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
;// CONCATENATED MODULE: ./build/score/renamed-keys.js
/** The keys that this run lacks, where one of its `own` configs points the same signal at a key that it has. */
function renamedKeysOf(run, scenarios, own = []) {
    const signals = scenarios.flatMap((scenario) => scenario.signals);
    const lacking = signals.filter(({ key }) => !run.series.has(key) && !run.unreadable.has(key));
    return lacking.flatMap(({ name, key }) => {
        const logged = own.flatMap((it) => it.signals).find((it) => it.name === name && run.series.has(it.key));
        return logged ? { key, loggedAs: logged.key } : [];
    });
}
/** The run with each of those keys under both names, so that either config can score it. */
function withRenamedKeys(run, renamed) {
    if (renamed.length === 0)
        return run;
    const series = new Map(run.series);
    for (const { key, loggedAs } of renamed) {
        const samples = run.series.get(loggedAs);
        if (samples)
            series.set(key, samples);
    }
    return { ...run, keys: () => run.keys(), series };
}

// EXTERNAL MODULE: ./build/score/states.js
var score_states = __webpack_require__(4639);
;// CONCATENATED MODULE: ./build/score/measure.js










/** A state has a handful of names. A key of free text must not swell the evidence. */
const MAX_STRINGS = 1000;
/** A check measures thousands of logs for one list of scenarios. */
const knownNeeds = new WeakMap();
/** Reads a log once, for all that these scenarios ask of it. */
function measureLog(file, scenarios, { digest, ...logs } = {}) {
    const run = (0,read/* readRun */.cI)(file, { keys: keysOf(scenarios), scanFinite: true, digest });
    const measurement = measureRun(run, scenarios, { ...logs, log: file });
    return { measurement, digest: run.digest };
}
/** `log` is the run's own file, which `unchanged` reads again beside the base's. */
function measureRun(logged, scenarios, files = {}) {
    const { expressions, expressionKeys, compared } = needsOf(scenarios);
    const renamedKeys = renamedKeysOf(logged, scenarios, files.ownScenarios);
    const run = withRenamedKeys(logged, renamedKeys);
    const others = otherRunsOf(expressions, files);
    const { base } = others;
    if (base)
        others.base = () => withRenamedKeys(base(), renamedKeysOf(base(), scenarios, scenarios));
    const readings = new Map();
    for (const { objective, guardrails, volatile } of scenarios) {
        if (objective && !readings.has(objective.expression.canonical)) {
            readings.set(objective.expression.canonical, (0,evaluate/* measureExpression */.DP)(objective.expression, run, others));
        }
        for (const rule of guardrails) {
            const id = (0,kinds/* readingIdOf */.Zd)(rule, volatile);
            if (readings.has(id))
                continue;
            const own = (0,kinds/* kindOf */.I)(rule).measures?.measure(rule, { run, others, files, volatile });
            readings.set(id, own ?? (0,evaluate/* measureExpression */.DP)((0,kinds/* expressionsOf */.Bi)(rule)[0], run, others));
        }
    }
    const families = expressionKeys.flatMap((key) => {
        const members = (0,keys/* membersOf */.lS)(key, run);
        return members ? { key, members: [...members.values()] } : [];
    });
    const states = (0,score_states/* stateHistoriesOf */.tl)(run, scenarios);
    return {
        // A log that holds nothing does not show whether its writer has frames.
        frames: run.frames ?? (run.keys().length === 0 ? 0 : null),
        truncated: run.truncated,
        nonFinite: run.nonFinite,
        undecoded: run.undecoded,
        readings: Array.from(readings, ([expression, reading]) => ({ expression, reading })),
        strings: comparedKeysOf(run, compared),
        ...(families.length > 0 && { families }),
        ...(renamedKeys.length > 0 && { renamedKeys }),
        ...(states.length > 0 && { states }),
    };
}
/** Whether a run of the change must be measured with the base's log of the same case. */
function needsBaseLog({ guardrails }) {
    return guardrails.some(kinds/* readsBaseLog */.h5);
}
/** Whether a log can be measured only with the values of its case. */
function needsCaseValues(scenarios) {
    return needsOf(scenarios).readsCase;
}
/** The keys that these scenarios' expressions read, and those of their signals. */
function keysOf(scenarios) {
    return needsOf(scenarios).keys;
}
/** Each log is read at most once, and only for the expressions that ask for it. */
function otherRunsOf(expressions, { baseLog, referenceLog, caseValues }) {
    const readerFor = (name) => {
        const runs = new Map();
        const keys = () => expressions.filter(({ tree }) => (0,metric_tree/* calls */.Kr)(tree, name)).flatMap(({ keys }) => keys);
        return (file) => (0,maps/* entryOf */.M)(runs, JSON.stringify(file), () => (0,read/* readRun */.cI)(file, { keys: keys(), scanFinite: false }));
    };
    const [readBase, readReference] = [readerFor('base'), readerFor('reference')];
    return {
        caseValues,
        base: baseLog === undefined ? undefined : () => readBase(baseLog),
        reference({ log, clock }) {
            const file = typeof referenceLog === 'function' ? referenceLog(log) : referenceLog;
            return file === undefined ? undefined : readReference({ file, clock });
        },
    };
}
function needsOf(scenarios) {
    return (0,maps/* entryOf */.M)(knownNeeds, scenarios, () => {
        const expressions = scenarios.flatMap(({ objective, guardrails }) => [objective?.expression ?? [], guardrails.flatMap(kinds/* expressionsOf */.Bi)].flat());
        const expressionKeys = [...new Set(expressions.flatMap(({ keys }) => keys))];
        const signals = scenarios.flatMap((scenario) => scenario.signals.map(({ key }) => key));
        return {
            expressions,
            expressionKeys,
            keys: [...new Set([...expressionKeys, ...signals])],
            compared: expressions.flatMap(({ comparedStrings }) => comparedStrings),
            readsCase: expressions.some(({ tree }) => (0,case_values/* readsCase */.sm)(tree)),
        };
    });
}
function comparedKeysOf(run, compared) {
    if (compared.length === 0)
        return [];
    const texts = new Set(compared.map(({ text }) => text));
    return [...new Set(compared.map(({ key }) => key))].flatMap((key) => {
        const all = [...((0,keys/* membersOf */.lS)(key, run)?.values() ?? [key])].flatMap((member) => run.series.get(member) ?? []);
        // A table cannot tell a state that was renamed to "" from a cell with no new value.
        const hasEmptyCell = run.format === 'csv' && all.some(({ kind, steps }) => kind === 'string' && steps.length < (run.frames ?? 0));
        const values = [...new Set([...all.flatMap(explain/* stringsOf */.iw), ...(hasEmptyCell ? [''] : [])])];
        return all.length === 0 ? [] : { key, values: values.filter((text, i) => i < MAX_STRINGS || texts.has(text)) };
    });
}


/***/ }),

/***/ 4639:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ MOST_STATES),
/* harmony export */   B6: () => (/* binding */ isAtEnd),
/* harmony export */   HK: () => (/* binding */ stateAt),
/* harmony export */   tl: () => (/* binding */ stateHistoriesOf)
/* harmony export */ });
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(888);

const MOST_SIGNALS = 3;
/** Text with more values than this, or longer ones, is a message and no state. */
const MOST_STATES = 40;
const LONGEST_STATE = 80;
const MOST_CHANGES = 60;
/** The time in each state is rounded to a microsecond, so their sum is off by less than this many seconds. */
const ROUNDING = 1e-4;
/** For the first few text signals, beginning with those that an objective reads. */
function stateHistoriesOf(run, scenarios) {
    const keys = new Set([
        ...scenarios.flatMap(({ objective }) => objective?.expression.keys ?? []),
        ...scenarios.flatMap(({ signals }) => signals.map(({ key }) => key)),
    ]);
    const states = [...keys].flatMap((key) => {
        const series = run.series.get(key);
        return series && isState(series) ? { key, series } : [];
    });
    return states.slice(0, MOST_SIGNALS).map(({ key, series }) => historyOf(run, key, series));
}
/** Null before the first value, and after the last change that was stored. */
function stateAt({ names, changes, cutAt = Infinity }, time) {
    const moment = (0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .toTick */ .Pd)(time);
    if (moment >= cutAt)
        return null;
    const change = changes.split(' ').findLast((it) => parseFloat(it) <= moment);
    return names[Number(change?.split(':')[1])] ?? null;
}
/** Whether a time is that of the run's last frame. */
function isAtEnd({ changes, seconds }, time) {
    const end = seconds.reduce((sum, own) => sum + own, parseFloat(changes));
    return time > end - ROUNDING;
}
function isState({ kind, labels }) {
    return kind === 'string' && labels.length <= MOST_STATES && labels.every(({ length }) => length <= LONGEST_STATE);
}
function historyOf(run, key, { steps, values, labels }) {
    const times = [];
    const visits = [];
    for (let i = 0; i < values.length; i++) {
        if (i > 0 && values[i] === values[i - 1])
            continue;
        times.push((0,_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .toTick */ .Pd)(run.times[steps[i]]));
        visits.push(values[i]);
    }
    const seconds = labels.map(() => 0);
    visits.forEach((visit, index) => (seconds[visit] += (times[index + 1] ?? run.end) - times[index]));
    return {
        key,
        names: labels,
        seconds: seconds.map(_trace_js__WEBPACK_IMPORTED_MODULE_0__/* .toTick */ .Pd),
        last: visits.at(-1) ?? 0,
        changes: visits
            .slice(0, MOST_CHANGES)
            .map((visit, index) => `${times[index]}:${visit}`)
            .join(' '),
        ...(times.length > MOST_CHANGES && { cutAt: times[MOST_CHANGES] }),
    };
}


/***/ }),

/***/ 888:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ tracesOf),
/* harmony export */   Pd: () => (/* binding */ toTick),
/* harmony export */   TJ: () => (/* binding */ alignLines),
/* harmony export */   Tp: () => (/* binding */ NO_LINE),
/* harmony export */   Wo: () => (/* binding */ untilEnd),
/* harmony export */   ZS: () => (/* binding */ thinLines),
/* harmony export */   cA: () => (/* binding */ lineOf)
/* harmony export */ });
/* harmony import */ var _metric_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8318);
/* harmony import */ var _metric_timeline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3986);


const NO_LINE = { times: [], values: [] };
/** A log's clock is exact to a microsecond. */
const TICKS_PER_SECOND = 1e6;
/** How many samples stay on each side of a moment that matters, so that a reader who zooms in sees the real shape. */
const AROUND_A_MOMENT = 10;
const MOST_TRACES = 12;
const TRACE_POINTS = 160;
function toTick(time) {
    return Math.round(time * TICKS_PER_SECOND) / TICKS_PER_SECOND;
}
/** A key from its first value to the end of the log. Text is given as the indexes of its labels. */
function lineOf(run, key) {
    const series = run.series.get(key);
    if (!series)
        return NO_LINE;
    const { steps, values } = withGaps(series);
    return untilEnd({ times: Float64Array.from(steps, (step) => run.times[step] ?? run.start), values }, run.end);
}
function lineOfEachFrame(run, key) {
    const series = run.series.get(key);
    if (!series)
        return NO_LINE;
    const timeline = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .timelineOf */ .hf)(run, [series], false, series.steps[0]);
    return { times: timeline.times, values: (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_1__/* .hold */ ._2)(withGaps(series), timeline) };
}
/** The line with its last value held until `end`. */
function untilEnd(line, end) {
    const last = line.times.length - 1;
    if (last < 0 || line.times[last] >= end)
        return line;
    return { times: [...Array.from(line.times), end], values: [...Array.from(line.values), line.values[last]] };
}
/** NaN wherever the key has lost its value. */
function withGaps({ steps, values, absent }) {
    return { steps, values: absent ? values.map((value, index) => (absent[index] ? NaN : value)) : values };
}
/**
 * The times at which some line changes or ends; with `keepsRepeats`, those of every sample. A line is NaN before its
 * first time and after its last.
 */
function alignLines(lines, keepsRepeats = false) {
    const times = [];
    const columns = lines.map(() => []);
    const taken = lines.map(() => 0);
    const ends = lines.map((line) => toTick(line.times[line.times.length - 1] ?? -Infinity));
    const end = Math.max(...ends);
    // One step past its last sample, a line that ends early begins a gap.
    const nextTimeOf = ({ times: own }, index) => {
        if (own.length === 0 || taken[index] > own.length)
            return Infinity;
        return toTick(own[taken[index]] ?? ends[index] + 1 / TICKS_PER_SECOND);
    };
    const row = lines.map(() => NaN);
    for (;;) {
        const next = lines.map(nextTimeOf);
        const time = Math.min(...next);
        if (!(time <= end))
            return { times, columns, isThinned: false };
        let isNews = keepsRepeats || ends.includes(time);
        lines.forEach(({ values }, index) => {
            if (next[index] !== time)
                return;
            const value = values[taken[index]++] ?? NaN;
            isNews ||= !Object.is(value, row[index]);
            row[index] = value;
        });
        if (!isNews)
            continue;
        times.push(time);
        row.forEach((value, index) => columns[index].push(value));
    }
}
/**
 * At most about `points` of the times, besides those around the `moments`. Both ends stay, and each line's extremes in
 * each slice of the run, and enough that no line crosses a gap. All lines keep the same times, so equal ones stay equal.
 */
function thinLines(lines, points, moments = []) {
    const { times, columns } = lines;
    if (times.length <= points)
        return lines;
    const around = moments.flatMap((moment) => indexesAround(times, moment));
    // A slice gives up to two points for each line, and more at gaps; lines that agree give the same ones.
    let extremes;
    let count;
    let slices = points / 2;
    do {
        extremes = endsAndExtremes(columns, Math.max(1, Math.floor(slices) - 1));
        count = withGapEdges(columns, extremes).length;
        slices *= Math.min(0.9, points / count);
    } while (count > points && slices >= 1);
    const indexes = withGapEdges(columns, [...extremes, ...around]);
    return {
        times: indexes.map((index) => times[index]),
        columns: columns.map((values) => valuesAt(values, indexes)),
        isThinned: true,
    };
}
/** A time that was kept for another line may lie between two gaps of this one, which then are drawn as one. */
function valuesAt(values, indexes) {
    return indexes.map((from, position) => values.slice(from + 1, indexes[position + 1]).some(isGap) ? NaN : values[from]);
}
function isGap(value) {
    return !Number.isFinite(value);
}
function indexesAround(times, moment) {
    const at = times.findLastIndex((time) => time <= toTick(moment));
    const [first, last] = [Math.max(0, at - AROUND_A_MOMENT), Math.min(times.length - 1, at + AROUND_A_MOMENT)];
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
function endsAndExtremes(columns, slices) {
    const length = columns[0].length;
    const kept = [0, length - 1];
    for (const values of columns) {
        for (let slice = 0; slice < slices; slice++) {
            const [from, to] = [Math.floor((slice * length) / slices), Math.floor(((slice + 1) * length) / slices)];
            kept.push(...extremesOf(values, from, to));
        }
    }
    return kept;
}
/** Where the first lowest and highest finite values are; nowhere, if the slice is all gap. */
function extremesOf(values, from, to) {
    let [low, high] = [-1, -1];
    for (let i = from; i < to; i++) {
        const value = values[i];
        if (isGap(value))
            continue;
        if (low < 0 || value < values[low])
            low = i;
        if (high < 0 || value > values[high])
            high = i;
    }
    return low < 0 ? [] : [low, high];
}
/** The indexes in order and, between each two, where a line's first gap begins and where its last one has ended. */
function withGapEdges(columns, indexes) {
    const inOrder = (all) => [...new Set(all)].sort((a, b) => a - b);
    const sorted = inOrder(indexes);
    const edges = columns
        .filter((values) => values.some(isGap))
        .flatMap((values) => sorted.flatMap((from, position) => {
        const span = values.slice(from, (sorted[position + 1] ?? from) + 1);
        const offsets = [span.findIndex(isGap), span.findLastIndex(isGap) + 1];
        return offsets.filter((offset) => offset > 0 && offset < span.length).map((offset) => from + offset);
    }));
    return inOrder([...sorted, ...edges]);
}
/** The first few signals that are numbers, for each of the runs, which must have been read with the signals' keys. */
function tracesOf(runs, { signals }) {
    const traces = runs.map(() => []);
    // The trace of a short run has a point for each frame, and that of a long one only the changes.
    const isShort = runs.every((run) => (run?.frames ?? 0) <= TRACE_POINTS && run?.frames !== null);
    const lineIn = isShort ? lineOfEachFrame : lineOf;
    for (const [key, name] of [...numberSignals(runs, signals)].slice(0, MOST_TRACES)) {
        const lines = runs.map((run) => (run?.series.get(key)?.kind === 'number' ? lineIn(run, key) : NO_LINE));
        const { times, columns, isThinned } = thinLines(alignLines(lines, isShort), TRACE_POINTS);
        lines.forEach((line, index) => {
            const [start, end] = [toTick(line.times[0] ?? NaN), toTick(line.times[line.times.length - 1] ?? NaN)];
            const isOwn = (_, position) => times[position] >= start && times[position] <= end;
            const values = columns[index].filter(isOwn);
            if (!values.some(Number.isFinite))
                return;
            traces[index].push({ name, key, times: times.filter(isOwn), values, ...(isThinned && { thinned: true }) });
        });
    }
    return traces;
}
/** By its key, the name of each signal, or member of a family, that is a number in some run. */
function numberSignals(runs, signals) {
    const names = new Map();
    for (const signal of signals) {
        for (const run of runs.filter((it) => it !== null)) {
            for (const [match, key] of (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .membersOf */ .lS)(signal.key, run) ?? [['', signal.key]]) {
                if (run.series.get(key)?.kind !== 'number' || names.has(key))
                    continue;
                names.set(key, `${signal.name} ${match}`.trim());
            }
        }
    }
    return names;
}


/***/ }),

/***/ 290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = [
    [/^ms$/, 0.001],
    [/^(s|secs?|seconds?)$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, 86_400],
];
const PART = /(\d+(?:\.\d+)?) *([a-z]+) */gy;
/** The seconds in "90s", "10m" or "1h 30m". Null for anything else; a bare number could be seconds or minutes. */
function parseDuration(text) {
    const spelled = text.trim().toLowerCase();
    let [seconds, length] = [0, 0];
    for (const [part, amount, unit = ''] of spelled.matchAll(PART)) {
        seconds += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
        length += part.length;
    }
    return length > 0 && length === spelled.length && Number.isFinite(seconds) ? seconds : null;
}
/** "0.25s", "90s", "10m", "1h 2m 5s": what `parseDuration` reads. Longer times have fewer decimals. */
function formatDuration(seconds) {
    const rounded = Number(seconds < 10 ? seconds.toPrecision(2) : seconds.toFixed(seconds < 60 ? 1 : 0));
    if (rounded < 120 && rounded !== 60)
        return `${Number(rounded.toFixed(3))}s`;
    const parts = { h: Math.floor(rounded / 3600), m: Math.floor(rounded / 60) % 60, s: rounded % 60 };
    return Object.entries(parts)
        .flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []))
        .join(' ');
}


/***/ })

};
