export const id = 148;
export const ids = [148];
export const modules = {

/***/ 53652:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);
/* harmony import */ var _log_read_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45606);
/* harmony import */ var _metric_evaluate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46170);
/* harmony import */ var _metric_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98774);
/* harmony import */ var _metric_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40833);
/* harmony import */ var _score_measure_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51941);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86262);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38288);











/** Enough for any use, and few enough to hide the rounding in a clock summed from 0.02 s steps. */
const DIGITS = 12;
const EPILOGUE = `
Examples:
  simgate eval run.rlog "max(key('RealOutputs/Slide/height'))"
  simgate eval run.rlog "time_when(state == 'HOLDING')"     with the signals of ./simgate.yml
  simgate eval run.rlog "percentile(abs(error), 95)" --json

Exit codes: 0 a number, 3 unknown or undefined, 2 a wrong call, a bad expression or an unreadable log.`;
function register(program) {
    program
        .command('eval')
        .description('print the number that an expression gives on a log')
        .argument('<log>', 'an RLOG, WPILOG, Road Runner or CSV file')
        .argument('<expression>', 'an expression that gives one number')
        .option('--config <file>', `the config whose signals it may use (default: ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV}, if there is one)`)
        .option('--scenario <name>', 'use only the signals of this scenario')
        .option('--base <log>', "the base's log, for base(x)")
        .option('--json', 'print the number as JSON, or null if there is none')
        // An expression may start with a minus sign.
        .allowUnknownOption()
        .addHelpText('after', EPILOGUE)
        .action((log, source, options) => {
        const expression = expressionOf(source, scenariosOf(options));
        if (options.base === undefined && (0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .calls */ .Kr)(expression.tree, 'base')) {
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`${source} uses base(). Name the base's log with --base LOG.`);
        }
        const run = (0,_log_read_js__WEBPACK_IMPORTED_MODULE_3__/* .readRun */ .cI)(log, { keys: expression.keys, scanFinite: false });
        if (run.truncated)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .progress */ .qB)(`${log} is cut off; this is about the part that is whole.`);
        const referenceLog = (file) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(options.config ?? _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV), file);
        const reading = (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._3)(expression, run, (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_7__/* .otherRunsOf */ .Cv)([expression], { baseLog: options.base, referenceLog }));
        if (reading.kind === 'number') {
            if (options.json)
                (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printJson */ .Q2)(reading.value);
            else
                (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .print */ .yy)((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(reading.value, DIGITS));
            return;
        }
        if (options.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .printJson */ .Q2)(null);
        if (reading.kind === 'text')
            (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .progress */ .qB)(`${source} is the text ${JSON.stringify(reading.first)}, not a number.`);
        else if (reading.kind !== 'frames')
            (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .progress */ .qB)(`${source} is ${reading.kind}: ${reading.reason}.`);
        process.exitCode = _output_js__WEBPACK_IMPORTED_MODULE_9__/* .EXIT_CODES */ .ai.blocked;
    });
}
function scenariosOf({ config, scenario }) {
    const isAsked = config !== undefined || scenario !== undefined;
    if (!isAsked && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV))
        return [];
    try {
        return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .pickScenarios */ .JX)((0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z9)(config ?? _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV), scenario === undefined ? [] : [scenario]);
    }
    catch (error) {
        // People try expressions out while their config is half written.
        if (isAsked || !(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo))
            throw error;
        (0,_output_js__WEBPACK_IMPORTED_MODULE_9__/* .progress */ .qB)(`${error.message}\nGoing on without the signals of ${_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV}.`);
        return [];
    }
}
/** It may use the names of any scenario, as long as it means the same whichever of them has the first say. */
function expressionOf(source, scenarios) {
    const parseFor = (first) => {
        const all = first ? [first, ...scenarios] : [];
        const derived = all.flatMap((scenario) => scenario.derived);
        const signals = all
            .flatMap((scenario) => scenario.signals)
            .filter(({ name }) => !first?.derived.some((it) => it.name === name));
        const reference = all.find((scenario) => scenario.reference)?.reference;
        return (0,_metric_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .parseExpression */ .YK)(source, signals, { derived, zones: all.flatMap(({ zones }) => zones), reference });
    };
    const expression = parseFor(scenarios[0]);
    const other = scenarios.map(parseFor).find(({ canonical }) => canonical !== expression.canonical);
    if (other) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`${source} is ${expression.canonical} in one scenario and ${other.canonical} in another. Choose one with --scenario NAME.`);
    }
    if (expression.shape === 'number')
        return expression;
    const example = expression.type === 'boolean' ? 'time_when' : 'max';
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`${source} has a value in each frame. Reduce it to one number, as in ${example}(${source}).`);
}


/***/ }),

/***/ 91359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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


/***/ }),

/***/ 51941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ otherRunsOf),
/* harmony export */   TK: () => (/* binding */ needsBaseLog),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   f8: () => (/* binding */ measureLog),
/* harmony export */   uw: () => (/* binding */ measureRun)
/* harmony export */ });
/* harmony import */ var _log_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45606);
/* harmony import */ var _metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46170);
/* harmony import */ var _metric_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36017);
/* harmony import */ var _metric_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var _metric_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40833);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96453);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98401);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80888);








const MAX_TRACES = 12;
const TRACE_POINTS = 120;
/** A state has a handful of names. A key of free text must not swell the evidence. */
const MAX_STRINGS = 1000;
/** Reads a log once, for all that these scenarios ask of it. */
function measureLog(file, scenarios, { digest, ...logs } = {}) {
    const run = (0,_log_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRun */ .cI)(file, { keys: keysOf(scenarios), scanFinite: true, digest });
    const measurement = measureRun(run, scenarios, { ...logs, log: file });
    return { measurement, traces: tracesOf(run, scenarios), digest: run.digest };
}
/** `log` is the run's own file, which `unchanged` reads again beside the base's. */
function measureRun(run, scenarios, files = {}) {
    const expressions = expressionsIn(scenarios);
    const others = otherRunsOf(expressions, files);
    const readings = new Map();
    for (const { objective, guardrails, volatile } of scenarios) {
        if (objective && !readings.has(objective.expression.canonical)) {
            readings.set(objective.expression.canonical, (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .measureExpression */ .DP)(objective.expression, run, others));
        }
        for (const rule of guardrails) {
            const id = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .readingIdOf */ .Zd)(rule, volatile);
            if (readings.has(id))
                continue;
            const own = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(rule).measures?.measure(rule, { run, others, files, volatile });
            readings.set(id, own ?? (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .measureExpression */ .DP)((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .expressionsOf */ .Bi)(rule)[0], run, others));
        }
    }
    const families = [...new Set(expressions.flatMap(({ keys }) => keys))].flatMap((key) => {
        const members = (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(key, run);
        return members ? { key, members: [...members.values()] } : [];
    });
    return {
        // A log that holds nothing does not show whether its writer has frames.
        frames: run.frames ?? (run.keys().length === 0 ? 0 : null),
        truncated: run.truncated,
        nonFinite: run.nonFinite,
        undecoded: run.undecoded,
        readings: Array.from(readings, ([expression, reading]) => ({ expression, reading })),
        strings: comparedKeysOf(run, expressions),
        ...(families.length > 0 && { families }),
    };
}
/** Whether a run of the change must be measured with the base's log of the same case. */
function needsBaseLog({ guardrails }) {
    return guardrails.some(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .readsBaseLog */ .h5);
}
/** The keys that these scenarios' expressions read, and those of their signals. */
function keysOf(scenarios) {
    const signals = scenarios.flatMap((scenario) => scenario.signals.map(({ key }) => key));
    return [...new Set([...expressionsIn(scenarios).flatMap(({ keys }) => keys), ...signals])];
}
/** Each log is read at most once, and only for the expressions that ask for it. */
function otherRunsOf(expressions, { baseLog, referenceLog }) {
    const readerFor = (name) => {
        const runs = new Map();
        const keys = () => expressions.filter(({ tree }) => (0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .calls */ .Kr)(tree, name)).flatMap(({ keys }) => keys);
        return (file) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_7__/* .entryOf */ .M)(runs, file, () => (0,_log_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRun */ .cI)(file, { keys: keys(), scanFinite: false }));
    };
    const [readBase, readReference] = [readerFor('base'), readerFor('reference')];
    return {
        base: baseLog === undefined ? undefined : () => readBase(baseLog),
        reference(path) {
            const file = typeof referenceLog === 'function' ? referenceLog(path) : referenceLog;
            return file === undefined ? undefined : readReference(file);
        },
    };
}
function expressionsIn(scenarios) {
    return scenarios.flatMap(({ objective, guardrails }) => [objective?.expression ?? [], guardrails.flatMap(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .expressionsOf */ .Bi)].flat());
}
function comparedKeysOf(run, expressions) {
    const compared = expressions.flatMap(({ comparedStrings }) => comparedStrings);
    const texts = new Set(compared.map(({ text }) => text));
    return [...new Set(compared.map(({ key }) => key))].flatMap((key) => {
        const all = [...((0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(key, run)?.values() ?? [key])].flatMap((member) => run.series.get(member) ?? []);
        // A table cannot tell a state that was renamed to "" from a cell with no new value.
        const hasEmptyCell = run.format === 'csv' && all.some(({ kind, steps }) => kind === 'string' && steps.length < (run.frames ?? 0));
        const values = [...new Set([...all.flatMap(_metric_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsOf */ .iw), ...(hasEmptyCell ? [''] : [])])];
        return all.length === 0 ? [] : { key, values: values.filter((text, i) => i < MAX_STRINGS || texts.has(text)) };
    });
}
function tracesOf(run, scenarios) {
    const signals = scenarios
        .flatMap(({ signals }) => signals)
        .flatMap((signal) => {
        const members = (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(signal.key, run);
        return members ? Array.from(members, ([match, key]) => ({ name: `${signal.name} ${match}`, key })) : signal;
    });
    const traces = [];
    for (const { name, key } of signals) {
        if (traces.length === MAX_TRACES)
            break;
        if (run.series.get(key)?.kind !== 'number' || traces.some((trace) => trace.key === key))
            continue;
        const trace = (0,_trace_js__WEBPACK_IMPORTED_MODULE_6__/* .traceOf */ .fC)(run, name, key, TRACE_POINTS);
        if (trace)
            traces.push(trace);
    }
    return traces;
}


/***/ }),

/***/ 80888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cf: () => (/* binding */ withGaps),
/* harmony export */   fC: () => (/* binding */ traceOf),
/* harmony export */   yL: () => (/* binding */ thin)
/* harmony export */ });
/* harmony import */ var _metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53986);

/** How many samples stay on each side of a moment that matters, so that a reader who zooms in sees the real shape. */
const AROUND_A_MOMENT = 10;
/**
 * A signal in at most `points` points (12 or more), besides those around the `moments`. A value that is not finite
 * begins a gap. Null if the key has no finite number.
 */
function traceOf(run, name, key, points, moments = []) {
    const series = run.series.get(key);
    if (!series || series.kind === 'string')
        return null;
    const timeline = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timelineOf */ .hf)(run, [series], true, series.steps[0] ?? Infinity);
    const all = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .hold */ ._2)(withGaps(series), timeline);
    const kept = thin(timeline.times, all, points, moments);
    const [times, values] = [kept.map((index) => timeline.times[index]), kept.map((index) => all[index])];
    if (!values.some(Number.isFinite))
        return null;
    return { name, key, times, values, ...(kept.length < all.length && { thinned: true }) };
}
/** NaN wherever the key has lost its value. */
function withGaps({ steps, values, absent }) {
    return { steps, values: absent ? values.map((value, index) => (absent[index] ? NaN : value)) : values };
}
/** The indexes to draw: both ends, each stretch's extremes, the moments, and enough that no line crosses a gap. */
function thin(times, values, points, moments) {
    if (values.length <= points)
        return [...values.keys()];
    const hasGaps = !values.every(Number.isFinite);
    // A stretch gives two points, and each of those may bring the two edges of a gap.
    const stretches = Math.max(1, Math.floor(points / (hasGaps ? 6 : 2)) - 1);
    const kept = new Set([0, values.length - 1]);
    for (let stretch = 0; stretch < stretches; stretch++) {
        const from = Math.floor((stretch * values.length) / stretches);
        const to = Math.floor(((stretch + 1) * values.length) / stretches);
        let [low, high] = [from, from];
        for (let i = from; i < to; i++) {
            if (!Number.isFinite(values[i]))
                continue;
            if (!Number.isFinite(values[low]))
                low = high = i;
            if (values[i] < values[low])
                low = i;
            if (values[i] > values[high])
                high = i;
        }
        kept.add(low).add(high);
    }
    for (const moment of moments) {
        const at = times.findLastIndex((time) => time <= moment);
        const last = Math.min(values.length - 1, at + AROUND_A_MOMENT);
        for (let i = Math.max(0, at - AROUND_A_MOMENT); i <= last; i++)
            kept.add(i);
    }
    const sorted = [...kept].sort((a, b) => a - b);
    return hasGaps ? sorted.flatMap((index, i) => [index, ...gapEdges(values, index, sorted[i + 1] ?? index)]) : sorted;
}
/** Between two indexes, where the first gap begins and where the last one has ended. */
function gapEdges(values, from, to) {
    const span = values.subarray(from, to + 1);
    const isGap = (value) => !Number.isFinite(value);
    return [span.findIndex(isGap), span.findLastIndex(isGap) + 1]
        .map((offset) => from + offset)
        .filter((index) => index > from && index < to);
}


/***/ })

};
