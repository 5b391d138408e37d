export const id = 960;
export const ids = [960];
export const modules = {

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

/***/ 9960:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aP: () => (/* binding */ CAUSE_RISK),
  w7: () => (/* binding */ failingRunsOf),
  dJ: () => (/* binding */ failuresOf),
  g3: () => (/* binding */ timeInStatesOf),
  yN: () => (/* binding */ typicalOf)
});

// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
;// CONCATENATED MODULE: ./build/score/causes.js


const MOST_CAUSES = 3;
/** A range is cut at round numbers, into at most so many parts. */
const MOST_PARTS = 30;
/** The clearest first. Failures that have nothing to do with any name get a cause at most `risk` of the time. */
function causesOf(trials, { grid, ranges }, risk) {
    const bySeed = new Map();
    for (const trial of trials)
        (0,maps/* entryOf */.M)(bySeed, trial.case.seed, () => []).push(trial);
    const seeds = [...bySeed.values()];
    const lists = grid.filter(({ name }) => trials.some((it) => it.case.values[name] !== trials[0]?.case.values[name]));
    const candidates = [
        ...lists.flatMap(({ name }) => valuesOfList(name, seeds)),
        ...ranges.flatMap((range) => stretchOfRange(range, seeds)),
    ];
    return candidates
        .filter(({ logChance }) => logChance < Math.log(risk / (lists.length + ranges.length)))
        .sort((a, b) => a.logChance - b.logChance)
        .slice(0, MOST_CAUSES)
        .map(({ condition }) => withCounts(condition, trials));
}
function withCounts(condition, trials) {
    const count = (isInside) => {
        const own = trials.filter((trial) => meets(trial.case, condition) === isInside);
        return { failing: failuresIn(own), cases: own.length };
    };
    return { ...condition, inside: count(true), outside: count(false) };
}
function meets({ values }, condition) {
    const value = values[condition.name];
    if ('value' in condition)
        return value === condition.value;
    return Number(value) >= (condition.from ?? -Infinity) && Number(value) < (condition.to ?? Infinity);
}
function failuresIn(trials) {
    return trials.filter(({ fails }) => fails).length;
}
/**
 * If the name does not matter, each failure of a seed is as likely at one of its grid points as at another. The
 * binomial tail bounds their sum from one past its mean (Hoeffding, 1956, theorem 4).
 */
function valuesOfList(name, seeds) {
    const tallies = new Map();
    let total = 0;
    for (const trials of seeds) {
        const failures = failuresIn(trials);
        // A seed that fails everywhere, or nowhere, does not tell the values apart.
        if (failures === 0 || failures === trials.length)
            continue;
        total += failures;
        for (const trial of trials) {
            const tally = (0,maps/* entryOf */.M)(tallies, trial.case.values[name], () => ({ seen: 0, expected: 0 }));
            tally.seen += Number(trial.fails);
            tally.expected += failures / trials.length;
        }
    }
    return [...tallies].flatMap(([value, { seen, expected }]) => {
        if (value === undefined || seen < expected + 1)
            return [];
        const tail = binomialTail(seen, total, expected / total);
        return { condition: { name, value }, logChance: Math.log(tallies.size) + tail };
    });
}
/** The stretch that stands out most. A seed draws one value, and counts as bad if it fails more than seeds do on average. */
function stretchOfRange(range, seeds) {
    const { name } = range;
    const all = seeds.flat();
    const average = failuresIn(all) / all.length;
    const drawn = seeds.map((trials) => ({
        value: Number(trials[0]?.case.values[name]),
        isBad: failuresIn(trials) / trials.length > average,
    }));
    const below = (cut) => {
        const own = drawn.filter(({ value }) => value < cut);
        return { cut, seeds: own.length, bad: own.filter(({ isBad }) => isBad).length };
    };
    const cuts = cutsOf(range);
    const whole = below(Infinity);
    const edges = [below(-Infinity), ...cuts.map(below), whole];
    const candidates = edges.flatMap((low, index) => edges.slice(index + 1).map((high) => {
        const [from, to] = [low.cut === -Infinity ? null : low.cut, high.cut === Infinity ? null : high.cut];
        // Half of the risk goes to the stretches at an end, which are far fewer than those in the middle.
        const rivals = from === null || to === null ? 2 * cuts.length : (cuts.length * (cuts.length - 1)) / 2;
        const tail = hypergeometricTail(high.bad - low.bad, high.seeds - low.seeds, whole.bad, whole.seeds);
        return { condition: { name, from, to }, logChance: Math.log(2 * rivals) + tail };
    }));
    return candidates.sort((a, b) => a.logChance - b.logChance).slice(0, 1);
}
function cutsOf({ from, to }) {
    const step = (0,numbers/* roundStepOf */.wD)((to - from) / MOST_PARTS);
    const first = Math.floor(from / step);
    return Array.from({ length: MOST_PARTS + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12))).filter((cut) => cut > from && cut < to);
}
/** The logarithm of the chance of `least` or more hits in `tries`. */
function binomialTail(least, tries, rate) {
    return logOfSum(least, tries, (hits) => {
        return logChoose(tries, hits) + hits * Math.log(rate) + (tries - hits) * Math.log(1 - rate);
    });
}
/** Fisher's exact test: the logarithm of the chance that `drawn` of `all` seeds hold `least` or more of the `bad` ones. */
function hypergeometricTail(least, drawn, bad, all) {
    if (least * all <= drawn * bad)
        return 0;
    return logOfSum(least, Math.min(drawn, bad), (hits) => {
        return logChoose(bad, hits) + logChoose(all - bad, drawn - hits) - logChoose(all, drawn);
    });
}
/** Of terms that are given as logarithms, and of which the first is about the largest. */
function logOfSum(first, last, logOf) {
    const largest = logOf(first);
    let sum = 0;
    for (let index = first; index <= last; index++)
        sum += Math.exp(logOf(index) - largest);
    return largest + Math.log(sum);
}
const logFactorials = [0];
function logChoose(n, k) {
    for (let next = logFactorials.length; next <= n; next++)
        logFactorials.push(logFactorials[next - 1] + Math.log(next));
    return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}

// EXTERNAL MODULE: ./build/score/over-cases.js
var over_cases = __webpack_require__(2915);
// EXTERNAL MODULE: ./build/score/states.js
var score_states = __webpack_require__(4639);
// EXTERNAL MODULE: ./build/score/trace.js
var trace = __webpack_require__(888);
;// CONCATENATED MODULE: ./build/score/why.js





/** Noise is given a cause at most this often, in all of a report. */
const CAUSE_RISK = 0.05;
/** For each guardrail that some run violates, in the config's order; then for the objective. */
function failuresOf(scenario, runs, risk = CAUSE_RISK) {
    const faults = faultsIn(runs);
    return faults.map((fault) => {
        const { guardrail, tested, failing } = fault;
        const trials = tested.map((run) => ({ case: run.case, fails: failing.has(run) }));
        return {
            guardrail,
            cases: [...failing.keys()].map((run) => run.case.id),
            of: tested.length,
            causes: causesOf(trials, scenario, risk / faults.length),
            states: failingStatesOf(scenario, fault),
        };
    });
}
/** For each of the same failures, its runs with the worst first. */
function failingRunsOf(runs) {
    return faultsIn(runs).map(({ failing }) => [...failing.keys()]);
}
/** The one whose total is in the middle. */
function typicalOf(items, totalOf) {
    const inOrder = items.toSorted((a, b) => (totalOf(a) ?? 0) - (totalOf(b) ?? 0) || 0);
    return inOrder[(inOrder.length - 1) >> 1];
}
function faultsIn(runs) {
    const ofGuardrails = (runs[0]?.score.guardrails ?? []).map(({ name }, index) => guardrailFault(name, index, runs));
    return [...ofGuardrails, objectiveFault(runs, ofGuardrails)].filter(({ failing }) => failing.size > 0);
}
function guardrailFault(name, index, runs) {
    const results = runs.flatMap((run) => {
        const result = run.score.guardrails[index];
        return result?.status === 'violated' ? [{ ...result, run }] : [];
    });
    const worstFirst = results.length > 0 ? [(0,over_cases/* worstOf */.hm)(results), ...results] : [];
    return {
        guardrail: name,
        tested: runs.filter(({ score }) => !score.guardrails[index]?.notTriggered),
        failing: new Map(worstFirst.map(({ run, time }) => [run, time])),
    };
}
/** No such run is worse than another, so one that is the worst of a guardrail comes first, and serves for both. */
function objectiveFault(runs, others) {
    const worstOfOthers = others.flatMap(({ failing }) => [...failing.keys()].slice(0, 1));
    const failing = [...worstOfOthers, ...runs].filter(({ score: { objective } }) => objective.status === 'measured' ? objective.orElse !== undefined : objective.status === 'undefined');
    return { guardrail: null, tested: runs, failing: new Map(failing.map((run) => [run, null])) };
}
function failingStatesOf(scenario, { tested, failing }) {
    const keys = new Set([...failing.keys()].flatMap(({ states }) => states.map(({ key }) => key)));
    return [...keys].flatMap((key) => {
        const moments = [...failing].flatMap(([run, time]) => {
            const history = historyIn(run, key);
            if (!history)
                return [];
            const atEnd = time === null || (0,score_states/* isAtEnd */.B6)(history, time);
            return { atEnd, state: atEnd ? lastStateOf(history) : (0,score_states/* stateAt */.HK)(history, time) };
        });
        const counts = commonestFirst(moments.flatMap(({ state }) => state ?? []));
        const atEnd = moments.every((moment) => moment.atEnd);
        const passing = tested.flatMap((run) => (failing.has(run) ? [] : (historyIn(run, key) ?? [])));
        const [usual] = commonestFirst(passing.flatMap((history) => lastStateOf(history) ?? []));
        // Runs that end as the passing ones do have not parted from them there.
        const isUsual = atEnd && counts.every(({ state }) => state === usual?.state);
        return counts.length === 0 || isUsual ? [] : { signal: signalOf(scenario, key), atEnd, counts };
    });
}
/** For each text signal that the objective reads. Where the base was run, only the cases of both sides count. */
function timeInStatesOf(scenario, head, base) {
    const onBase = new Map(base.map((run) => [run.case.id, run]));
    return (scenario.objective?.expression.keys ?? []).flatMap((key) => {
        const all = head.flatMap((run) => {
            const own = historyIn(run, key);
            return own ? { head: own, base: historyIn(onBase.get(run.case.id), key) } : [];
        });
        const paired = all.filter((pair) => pair.base);
        const ofHead = (paired.length > 0 ? paired : all).map((pair) => pair.head);
        const ofBase = paired.flatMap((pair) => pair.base ?? []);
        const [headSeconds, baseSeconds] = [meanSecondsOf(ofHead), meanSecondsOf(ofBase)];
        const [last] = commonestFirst([...ofBase, ...ofHead].flatMap((history) => lastStateOf(history) ?? []));
        const states = [...new Set([...headSeconds.keys(), ...baseSeconds.keys()])].map((state) => ({
            state,
            base: paired.length > 0 ? (baseSeconds.get(state) ?? 0) : null,
            head: headSeconds.get(state) ?? 0,
            isLast: state === last?.state,
        }));
        return states.length > 0 && states.length <= score_states/* MOST_STATES */.B0 ? { signal: signalOf(scenario, key), states } : [];
    });
}
function meanSecondsOf(histories) {
    const sums = new Map();
    for (const { names, seconds } of histories) {
        names.forEach((name, index) => sums.set(name, (sums.get(name) ?? 0) + (seconds[index] ?? 0)));
    }
    return new Map([...sums].map(([name, sum]) => [name, (0,trace/* toTick */.Pd)(sum / histories.length)]));
}
function historyIn(run, key) {
    return run?.states.find((history) => history.key === key);
}
function lastStateOf({ names, last }) {
    return names[last] ?? null;
}
function commonestFirst(states) {
    const counts = new Map();
    for (const state of states)
        (0,maps/* entryOf */.M)(counts, state, () => ({ state, cases: 0 })).cases++;
    return [...counts.values()].sort((a, b) => b.cases - a.cases).slice(0, score_states/* MOST_STATES */.B0);
}
function signalOf({ signals }, key) {
    return signals.find((signal) => signal.key === key)?.name ?? key;
}


/***/ })

};
