export const id = 468;
export const ids = [468];
export const modules = {

/***/ 43468:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/config/parse-rules.js
var parse_rules = __webpack_require__(46026);
// EXTERNAL MODULE: ./build/facts/supplied.js
var facts_supplied = __webpack_require__(32552);
// EXTERNAL MODULE: ./build/result/judge.js + 5 modules
var judge = __webpack_require__(19860);
// EXTERNAL MODULE: ./build/gate/rules.js
var rules = __webpack_require__(99969);
// EXTERNAL MODULE: ./build/git/repository.js
var git_repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/replay/replay.js + 10 modules
var replay = __webpack_require__(76848);
// EXTERNAL MODULE: ./build/config/parse.js + 2 modules
var parse = __webpack_require__(67598);
// EXTERNAL MODULE: ./build/config/rule-changes.js
var rule_changes = __webpack_require__(98089);
// EXTERNAL MODULE: ./build/report/blocks.js
var blocks = __webpack_require__(6813);
// EXTERNAL MODULE: ./build/report/cases.js
var cases = __webpack_require__(65594);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/report/charts.js
var charts = __webpack_require__(99062);
// EXTERNAL MODULE: ./build/report/html-page.js
var html_page = __webpack_require__(83812);
// EXTERNAL MODULE: ./build/report/scores.js
var scores = __webpack_require__(80052);
;// CONCATENATED MODULE: ./build/report/differences.js




const COLUMNS = 40;
const MOST_STACKED = 12;
/** In pixels. */
const DOT = 9;
/** Positions are percentages, so the picture fits any width without a script. Empty without seeds. */
function differencesHtml(scenario) {
    const { differences, interval, improvement } = scenario;
    const tolerance = scenario.tolerance ?? 0;
    if (!interval || improvement === null)
        return '';
    const { min, max } = (0,charts/* rangeOf */.be)([0, -tolerance, ...interval, ...differences.map((it) => it.improvement)]);
    const shareOf = (gain) => (max > min ? (gain - min) / (max - min) : 0.5);
    const at = (gain) => `${(8 + 84 * shareOf(gain)).toFixed(2)}%`;
    const spelled = (gain) => (0,html_page/* html */.qy)((0,numbers/* formatAmount */.ej)(gain, (0,scores/* unitOfGain */.vJ)(scenario), 3));
    const columns = Array.from({ length: COLUMNS + 1 }, () => []);
    for (const seed of differences)
        columns[Math.round(shareOf(seed.improvement) * COLUMNS)]?.push(seed);
    const tallest = Math.max(...columns.map(({ length }) => length));
    const perDot = Math.ceil(tallest / MOST_STACKED);
    const floor = 12 + DOT * Math.max(4, Math.ceil(tallest / perDot));
    const dots = columns.flatMap((column) => column
        .filter((_, index) => index % perDot === 0)
        .map(({ seed, improvement: gain }, row) => `<circle cx="${at(gain)}" cy="${floor - DOT * (row + 0.5)}" r="3.5"><title>seed ${seed}: ${spelled(gain)}</title></circle>`));
    const [bar, axis] = [floor + 14, floor + 28];
    const upright = (name, gain) => `<line class="${name}" x1="${at(gain)}" x2="${at(gain)}" y1="4" y2="${axis}"/>`;
    const ticks = ticksOf(min, max).map((gain) => `${upright('grid', gain)}<text x="${at(gain)}" y="${axis + 15}" text-anchor="middle">${gain}</text>`);
    const [low, high] = interval;
    return `<figure class="differences"><figcaption><h3>Gain on each seed</h3>
<p>The head against the base on the same seed; to the right is better. A dot is ${perDot > 1 ? `up to ${perDot} seeds` : 'a seed'}.</p></figcaption>
<svg height="${axis + 20}" role="img" aria-label="The gain on each seed, its interval and the tolerance">
<rect width="${at(-tolerance)}" y="4" height="${axis - 4}"/>${ticks.join('')}${upright('zero', 0)}${upright('tolerance', -tolerance)}
${dots.join('')}
<g class="interval"><line x1="${at(low)}" x2="${at(high)}" y1="${bar}" y2="${bar}"/><ellipse cx="${at(improvement)}" cy="${bar}" rx="2" ry="8"/></g>
</svg>
<p class="legend"><span><b class="interval">━ mean</b>${spelled(improvement)}, interval ${(0,numbers/* formatNumber */.ZV)(low, 3)} to ${spelled(high)}</span>
<span><b class="tolerance">┅ tolerance</b>a loss of ${spelled(tolerance)}</span></p></figure>`;
}
/** At most five round numbers. */
function ticksOf(min, max) {
    if (max === min)
        return [min];
    const least = (max - min) / 4.5;
    const magnitude = 10 ** Math.floor(Math.log10(least));
    const step = magnitude * ([1, 2, 5].find((times) => times * magnitude >= least) ?? 10);
    const first = Math.ceil(min / step);
    const length = Math.floor(max / step) - first + 1;
    return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(45606);
// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(96114);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/metric/timeline.js
var metric_timeline = __webpack_require__(53986);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(40833);
// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
// EXTERNAL MODULE: ./build/score/trace.js
var score_trace = __webpack_require__(80888);
// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(86121);
;// CONCATENATED MODULE: ./build/report/overlays.js



/** The expressions whose bounds also bound the signal `x` at every moment: by min, by max, or by max on both sides. */
const FORMS = {
    x: ['min', 'max'],
    'min(x)': ['min'],
    'max(x)': ['max'],
    'abs(x)': ['max', '-max'],
    'max(abs(x))': ['max', '-max'],
};
const MOST_GUARDRAILS = 8;
const THINNED = { text: 'Thinned, keeping extremes, gaps and violations.', tone: null };
/** For a figure that draws these keys, or the derived signal that has this canonical text. */
function overlayOf(keys, rules, results) {
    const overlay = { bounds: [], faults: [], notes: [] };
    const judged = results
        .map((result) => ({ result, rule: ruleOf(rules, result) }))
        .filter(({ result, rule }) => keys.some((key) => isAbout(key, result, rule) || isInFamily(key, rule)))
        .sort((a, b) => Number(a.result.status === 'holds') - Number(b.result.status === 'holds'));
    for (const { result, rule } of judged.slice(0, MOST_GUARDRAILS)) {
        const { name, status, reason, window } = result;
        if (rule)
            overlay.bounds.push(...boundsOf(rule, keys));
        if (status === 'holds' || !keys.some((key) => isAbout(key, result, rule)))
            continue;
        const tone = status === 'violated' ? 'bad' : 'warning';
        overlay.notes.push({ text: `${name} ${reason}`, tone });
        const time = result.time ?? window?.to;
        if (time !== undefined)
            overlay.faults.push({ from: time, to: time, ...window, time, tone });
    }
    return overlay;
}
function ruleOf(rules, { name, kind }) {
    return rules?.guardrails.find((rule) => rule.name === name && rule.kind === kind);
}
/** The times whose samples a thinned figure must keep. */
function momentsOf({ faults }) {
    return [...new Set(faults.flatMap(({ from, to, time }) => [from, to, time]))];
}
/** To a millionth, which is the finest step of a log's clock. */
function rounded(value) {
    return Number(value.toFixed(6));
}
function isAbout(key, result, rule) {
    // A built-in guardrail has no expression, but `finite` names the key at fault.
    if (!rule)
        return result.status === 'violated' && result.reason.includes(` ${key} `);
    const derived = (0,kinds/* expressionsOf */.Bi)(rule).flatMap(({ tree }) => (0,metric_tree/* partsOf */.CI)(tree).filter(({ signal }) => signal));
    return [...(0,kinds/* keysOf */.YD)(rule), ...(result.keys ?? []), ...derived.map((part) => (0,metric_tree/* spell */.lO)(part, 'keys'))].includes(key);
}
function isInFamily(key, rule) {
    return rule !== undefined && (0,kinds/* keysOf */.YD)(rule).some((family) => (0,keys/* familyPattern */.lo)(family)?.test(key));
}
function boundsOf(rule, keys) {
    if (rule.kind !== 'bound')
        return [];
    const formOf = (tree) => {
        if (tree.kind === 'key' || keys.includes((0,metric_tree/* spell */.lO)(tree, 'keys')))
            return 'x';
        return tree.kind === 'call' ? `${tree.name}(${tree.args.map(formOf).join()})` : '';
    };
    const ends = FORMS[formOf(rule.expression.tree)] ?? [];
    const limits = { min: rule.min, max: rule.max, '-max': rule.max ? -rule.max : null };
    return ends.flatMap((end) => {
        const y = limits[end];
        return y === null ? [] : { y, label: `${rule.name} ${end === 'max' ? '≤' : '≥'} ${y}` };
    });
}

;// CONCATENATED MODULE: ./build/report/fields.js






const MOST_FIELDS = 3;
/** Only reading a pose shows whether it moves. */
const MOST_READ = 24;
const LONGEST_ZONE_NAME = 60;
/** WPILib's Pose2d and Pose3d, and Road Runner's pose. */
const LAYOUTS = [
    ['/translation/x', '/translation/y', '/rotation/value'],
    ['/translation/x', '/translation/y', '/rotation/q/w', '/rotation/q/x', '/rotation/q/y', '/rotation/q/z'],
    ['/x', '/y', '/heading'],
];
/** The poses of a log, and the pairs of keys that a rule holds against a zone. The scored ones come first. */
function candidatePoses(keys, rules) {
    const expressions = [rules?.objective?.expression ?? [], rules?.guardrails.flatMap(kinds/* expressionsOf */.Bi) ?? []].flat();
    const uses = expressions
        .flatMap(({ tree }) => (0,metric_tree/* partsOf */.CI)(tree))
        .flatMap((part) => {
        const [x, y, zone] = part.kind === 'call' ? part.args : [];
        const isUse = x?.kind === 'key' && y?.kind === 'key' && zone?.kind === 'zone';
        return isUse ? { members: [x.key, y.key], corners: String(zone.corners) } : [];
    });
    const all = new Set(keys);
    const logged = LAYOUTS.flatMap((layout) => keys
        .flatMap((key) => (key.endsWith(layout[2]) ? key.slice(0, -layout[2].length) : []))
        .map((name) => ({ name, members: layout.map((member) => name + member) }))).filter(({ members }) => members.every((member) => all.has(member)));
    const pairs = new Map(uses.map(({ members }) => [members.join(', '), members]));
    const unlogged = [...pairs].flatMap(([name, members]) => logged.some((pose) => isSamePlace(pose.members, members)) ? [] : { name, members });
    const read = new Set(expressions.flatMap((expression) => expression.keys));
    const named = new Set(rules?.signals.map(({ key }) => key));
    const poses = [...logged, ...unlogged].map(({ name, members }) => {
        const weight = members.some((key) => read.has(key)) ? 2 : Number(members.some((key) => named.has(key)));
        const isUsed = ({ corners }) => uses.some((use) => use.corners === String(corners) && isSamePlace(use.members, members));
        return { name, members, weight, zones: rules?.zones.filter(isUsed) ?? [] };
    });
    return (poses
        // An array of poses is a plan, not a path.
        .filter(({ name, weight }) => weight > 0 || !/\/\d+$/.test(name))
        .sort((a, b) => b.weight - a.weight || doubtOf(a.name) - doubtOf(b.name))
        .slice(0, MOST_READ));
}
function isSamePlace(a, b) {
    return a[0] === b[0] && a[1] === b[1];
}
/** How little a name sounds like the robot's own place. */
function doubtOf(name) {
    return (Number(!/pose|odometry|robot/i.test(name)) + 2 * Number(/target|setpoint|goal|desired|vision|camera/i.test(name)));
}
/** A pose that stands still is drawn only if a rule reads it. */
function fieldsOf(poses, overlayOf, sources, most) {
    const drawn = poses.flatMap((pose) => {
        const overlay = overlayOf(pose.members);
        const paths = sources.flatMap((source) => pathOf(source, pose, most, momentsOf(overlay)));
        const own = paths.filter(({ role }) => role !== 'reference');
        const moves = own.some(({ points }) => hasMoved(points));
        return moves || (pose.weight === 2 && own.length > 0) ? { pose, overlay, paths, moves } : [];
    });
    drawn.sort((a, b) => b.pose.weight - a.pose.weight || Number(b.moves) - Number(a.moves));
    return drawn.slice(0, MOST_FIELDS).map(({ pose, overlay, paths }) => ({
        name: 'Path on the field',
        key: pose.name,
        notes: [
            ...overlay.notes,
            { text: "From above, in the log's units. The dot is the start.", tone: null },
            ...(paths.some(({ thinned }) => thinned) ? [THINNED] : []),
        ],
        drawing: {
            paths: paths.map(({ role, points }) => ({ role, points })),
            zones: pose.zones.map(({ name, corners }) => ({ name: (0,report_escape/* clip */.$Q)(name, LONGEST_ZONE_NAME), corners })),
            faults: overlay.faults,
        },
    }));
}
function isPlaced([, x, y]) {
    return Number.isFinite(x + y);
}
function hasMoved(points) {
    const [first, ...others] = points.filter(isPlaced);
    return others.some(([, x, y]) => x !== first?.[1] || y !== first[2]);
}
/** Nothing, if the pose is never anywhere. */
function pathOf({ role, run, shift }, { members }, most, moments) {
    const [x, y, ...rotation] = members.map((key) => run.series.get(key));
    if (x?.kind !== 'number' || y?.kind !== 'number')
        return [];
    const timeline = (0,metric_timeline/* timelineOf */.hf)(run, [x, y], false);
    const [xs, ys] = [(0,metric_timeline/* hold */._2)((0,score_trace/* withGaps */.cf)(x), timeline), (0,metric_timeline/* hold */._2)((0,score_trace/* withGaps */.cf)(y), timeline)];
    const times = timeline.times.map((time) => time - shift);
    const kept = [...new Set([xs, ys].flatMap((values) => (0,score_trace/* thin */.yL)(times, values, most / 2, moments)))].sort((a, b) => a - b);
    const points = kept.map((index) => {
        const turn = rotation.map((series) => (series && (0,metric_timeline/* valueAtStep */.vB)(series, timeline.steps[index])) ?? NaN);
        return [times[index], xs[index], ys[index], headingOf(turn)].map(rounded);
    });
    return points.some(isPlaced) ? [{ role, points, thinned: kept.length < xs.length }] : [];
}
/** Of a quaternion, the turn about the upright axis. */
function headingOf(rotation) {
    const [w = NaN, x = 0, y = 0, z = 0] = rotation;
    return rotation.length < 4 ? w : Math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z);
}

// EXTERNAL MODULE: ./build/metric/absent.js
var absent = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/metric/evaluate.js
var evaluate = __webpack_require__(46170);
// EXTERNAL MODULE: ./build/metric/keys.js
var metric_keys = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/metric/parse.js
var metric_parse = __webpack_require__(98774);
;// CONCATENATED MODULE: ./build/report/plots.js









const MOST_UNNAMED_KEYS = 6;
const MOST_MEMBERS = 8;
/** Text with more values than this is a message, not a state. */
const MOST_STATES = 40;
const LONGEST_STATE = 200;
const THINNED_EARLIER = { text: 'Thinned, keeping extremes and gaps.', tone: null };
/** The config's signals, the other keys that its rules read, then the keys that differ most. */
function signalsOf(scenario, rules) {
    const { traces, behaviour } = scenario;
    const named = [...(rules?.signals ?? []), ...traces.head, ...traces.base];
    const read = [...(rules?.objective?.expression.keys ?? []), ...(rules?.guardrails ?? []).flatMap(kinds/* keysOf */.YD)];
    const known = new Set([...named.map(({ key }) => key), ...read, ...keysAtFault(scenario)]);
    const differing = (behaviour?.keys ?? []).map(({ key }) => key).filter((key) => !known.has(key));
    return [...known, ...differing.slice(0, MOST_UNNAMED_KEYS)].map((key) => ({
        key,
        derived: named.find((signal) => signal.key === key)?.derived,
        name: named.find((signal) => signal.key === key && signal.name !== key)?.name ?? nameOf(key),
    }));
}
/** Those that have a value in each frame. */
function derivedSignalsOf(scenario) {
    return scenario.derived.flatMap(({ name, is }) => {
        const derived = (0,metric_parse/* parseExpression */.YK)(is, scenario.signals, scenario);
        return derived.shape === 'frames' ? { name, key: derived.canonical, derived } : [];
    });
}
/** Each family as its first few members, and those at fault. */
function withMembers(signals, scenario, run) {
    const atFault = keysAtFault(scenario);
    const all = signals.flatMap((signal) => {
        const members = run && !signal.derived && (0,metric_keys/* membersOf */.lS)(signal.key, run);
        if (!members)
            return signal;
        return [...members]
            .filter(([, key], index) => index < MOST_MEMBERS || atFault.includes(key))
            .map(([match, key]) => ({ name: `${signal.name} ${match}`, key }));
    });
    return all.filter(({ key }, index) => all.findIndex((other) => other.key === key) === index);
}
function keysAtFault({ shown, head }) {
    return (shown ?? head)?.guardrails.flatMap(({ status, keys = [] }) => (status === 'holds' ? [] : keys)) ?? [];
}
/** The end of a key: "Slide/power" for RealOutputs/Slide/power. */
function nameOf(key) {
    return key.split('/').slice(1).slice(-2).join('/') || key;
}
/** A side whose log is missing is drawn from the Result's own traces. Nothing, if neither side has the signal. */
function plotOf({ name, key, derived }, overlay, sources, traces, points) {
    const stored = blocks/* SIDES */.BV.filter((side) => !sources.some(({ role }) => role === side)).flatMap((role) => traces[role].filter((trace) => trace.key === key).map((trace) => ({ ...trace, role, labels: null })));
    const logged = derived ? sources.flatMap((source) => withDerived(source, derived, sources)) : sources;
    const found = [...logged.flatMap((source) => drawnFrom(source, key, points, momentsOf(overlay))), ...stored];
    const own = found.find(({ role }) => role === 'head') ?? found.find(({ role }) => role === 'base');
    if (!own)
        return [];
    // A key that is text on one side and a number on the other has no common axis.
    const drawn = found.filter(({ labels }) => (labels === null) === (own.labels === null));
    const states = [...new Set(drawn.flatMap(({ labels }) => labels ?? []))];
    const lines = drawn.map(({ role, times, values, labels }) => ({
        role,
        x: times.map(rounded),
        y: values.map((value) => (labels && value in labels ? states.indexOf(labels[value]) : shortened(value))),
    }));
    const head = lines.find(({ role }) => role === 'head');
    const valueAt = (time) => {
        const index = head?.x.findLastIndex((x) => x <= rounded(time)) ?? -1;
        // A stored trace was thinned before anyone knew which moment would matter.
        const isLost = own.thinned && stored.includes(own) && head?.x[index] !== rounded(time);
        return isLost ? null : (head?.y[index] ?? null);
    };
    const drawing = {
        lines,
        states: own.labels && states.map((state) => (0,report_escape/* clip */.$Q)(state, LONGEST_STATE)),
        bounds: overlay.bounds,
        faults: overlay.faults.map((fault) => ({ ...fault, y: valueAt(fault.time) })),
    };
    const thinned = drawn.some((line) => line.thinned) ? [stored.length > 0 ? THINNED_EARLIER : THINNED] : [];
    return [{ name, key: derived?.source ?? key, notes: [...overlay.notes, ...thinned], drawing }];
}
/** The source with the derived signal as its one key. Nothing, if it has no value there, or one for each of a family. */
function withDerived(source, derived, sources) {
    const runOf = (wanted) => sources.find(({ role }) => role === wanted)?.run;
    const base = source.role === 'head' ? runOf('base') : undefined;
    const others = {
        base: base && (() => base),
        reference: source.role === 'reference' ? undefined : () => runOf('reference'),
    };
    const measured = (0,evaluate/* measureWith */.TS)([derived], source.run, others, (evaluation, tree) => {
        // A line must not cross a time in which a key has no value.
        (0,absent/* requireValues */.Sd)(tree, source.run);
        const { values, timeline } = evaluation.over(tree);
        const kind = evaluation.isText(tree) ? 'string' : derived.type === 'boolean' ? 'boolean' : 'number';
        const series = { kind, steps: Uint32Array.from(values.keys()), values, labels: evaluation.labels };
        return { ...source.run, times: timeline.times, end: timeline.end, series: new Map([[derived.canonical, series]]) };
    });
    return 'series' in measured ? [{ ...source, run: measured }] : [];
}
function shortened(value) {
    return Number(value.toPrecision(7));
}
function drawnFrom({ role, run, shift }, key, points, moments) {
    const series = run.series.get(key);
    if (!series || series.labels.length > MOST_STATES)
        return [];
    const labels = { number: null, boolean: ['false', 'true'], string: series.labels }[series.kind];
    // States are thinned as the numbers that stand for them.
    const asNumbers = { ...run, series: new Map([[key, { ...series, kind: 'number' }]]) };
    const ownMoments = moments.map((time) => time + shift);
    const trace = changesOf(run, series, points) ?? (0,score_trace/* traceOf */.fC)(asNumbers, key, key, points, ownMoments);
    return trace ? [{ ...trace, times: trace.times.map((time) => time - shift), role, labels }] : [];
}
/** Every change of a value, and the value at the end; null if there are more than `most`. */
function changesOf(run, series, most) {
    const times = [];
    const values = [];
    for (const [index, value] of (0,score_trace/* withGaps */.cf)(series).values.entries()) {
        if (Object.is(value, values.at(-1)))
            continue;
        if (values.push(value) >= most)
            return null;
        times.push(run.times[series.steps[index] ?? 0] ?? run.start);
    }
    return { times: [...times, run.end], values: [...values, values.at(-1) ?? NaN] };
}

;// CONCATENATED MODULE: ./build/report/figures.js






/** In the order of drawing, so that the change lies on top. */
const ROLES = ['reference', 'base', 'head'];
const POINTS = { least: 12, most: 4000 };
/** Those with a fault come first. `wanted` is how many there would be with all the room. */
function figuresOf(scenario, rules, logs, room) {
    const guardrails = (scenario.shown ?? scenario.head)?.guardrails ?? [];
    const overlay = (keys) => overlayOf(keys, rules, guardrails);
    const named = signalsOf(scenario, rules);
    const align = rules?.reference?.align ?? null;
    const read = readAll(logs, [...named.flatMap(({ key, derived }) => derived?.keys ?? key), ...(align?.keys ?? [])]);
    const own = read.findLast(({ role }) => role !== 'reference')?.run;
    const sources = read.flatMap((source) => {
        const shift = source.role === 'reference' ? own && (0,other_runs/* referenceShift */.Wj)(align, own, source.run) : 0;
        return typeof shift === 'number' ? { ...source, shift } : [];
    });
    const all = withMembers(named, scenario, own)
        .map((signal) => ({ ...signal, overlay: overlay([signal.key]) }))
        .sort((a, b) => Number(hasFault(b.overlay)) - Number(hasFault(a.overlay)));
    const signals = all.slice(0, room.figures);
    // A point of a path has twice the numbers of a point of a plot.
    const share = room.points / Math.max(2, sources.length) / (signals.length + 2 * MOST_FIELDS);
    const points = Math.floor(Math.max(POINTS.least, Math.min(POINTS.most, share)));
    const plots = signals.flatMap((signal) => plotOf(signal, signal.overlay, sources, scenario.traces, points));
    const poses = own ? candidatePoses(own.keys(), rules) : [];
    const poseKeys = poses.flatMap(({ members }) => members);
    const posed = sources.flatMap((source) => {
        const run = poses.length > 0 ? readLog(logs[source.role], poseKeys) : null;
        return run ? { ...source, run } : [];
    });
    const fields = fieldsOf(poses, overlay, posed, points);
    const figures = [...fields.slice(0, 1), ...plots, ...fields.slice(1)];
    figures.sort((a, b) => Number(hasFault(b)) - Number(hasFault(a)));
    return { figures, wanted: figures.length + all.length - signals.length };
}
function hasFault({ notes }) {
    return notes.some(({ tone }) => tone !== null);
}
function readAll(logs, keys) {
    return ROLES.flatMap((role) => {
        const run = readLog(logs[role], keys);
        return run ? { role, run } : [];
    });
}
function readLog(file, keys) {
    try {
        return file ? (0,read/* readRun */.cI)(file, { keys, scanFinite: false }) : null;
    }
    catch (error) {
        // The verdict already says that the log is unreadable.
        if (error instanceof errors/* UserError */.yo)
            return null;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/report/outline.js
var report_outline = __webpack_require__(30477);
;// CONCATENATED MODULE: ./build/report/html.js











/** With uPlot, these keep the page under 2 MB whatever the size of the logs. */
const TEXT_BYTES = 400_000;
const FIGURE_BYTES = 1_400_000;
const html_POINTS = 40_000;
const FIGURES = 120;
const LONGEST_NAME = 300;
/** The page of `--html`. A scenario whose logs are missing is drawn from the Result's own traces. */
function renderHtml(result, logs, configs, context = {}) {
    const rules = rulesOf(result, configs);
    const writtenRule = (scenario, guardrail) => {
        const rule = ruleOf(rules(scenario), guardrail);
        return rule ? (0,rule_changes/* spellGuardrail */.W7)(rule) : null;
    };
    const outline = (0,report_outline/* outlineOf */.W4)(result, { ...context, writtenRule }, 'page');
    const sections = outline.sections.filter(({ blocks }) => blocks.some(({ kind }) => kind !== 'pictures'));
    const figures = figuresHtml(result, logs, rules);
    const body = (0,blocks/* fitted */.$5)({ ...outline, sections }, TEXT_BYTES + Buffer.byteLength(figures), (report) => [
        leadHtml(report, (0,report_outline/* footerOf */.V$)(result)),
        ...report.sections.filter(({ folded }) => !folded).map(sectionHtml),
        figures,
        ...report.sections.filter(({ folded }) => folded).map(sectionHtml),
    ].join('\n'));
    return (0,html_page/* htmlPage */.X)(outline.title, body, ['plots.js', 'field.js']);
}
function leadHtml({ title, tone, lead }, footer) {
    const top = `<p class="origin">simgate · ${(0,html_page/* html */.qy)(footer)}</p>\n<h1>${(0,html_page/* html */.qy)(title)}</h1>`;
    return `<header class="lead ${tone}">\n${top}\n${lead.map(html_page/* htmlBlock */.xs).join('\n')}\n</header>`;
}
function sectionHtml({ title, folded, blocks }) {
    const body = blocks.map(html_page/* htmlBlock */.xs).join('\n');
    return folded
        ? `<details>\n<summary>${(0,html_page/* html */.qy)(title)}</summary>\n${body}\n</details>`
        : `<section>\n<h2>${(0,html_page/* html */.qy)(title)}</h2>\n${body}\n</section>`;
}
function figuresHtml(result, logs, rules) {
    const replayed = result.scenarios
        .filter(({ base, head }) => base ?? head)
        .sort((a, b) => Number(a.verdict === 'keep') - Number(b.verdict === 'keep'));
    const shown = replayed.slice(0, FIGURES);
    const room = { figures: Math.floor(FIGURES / shown.length), points: html_POINTS / shown.length };
    let bytes = 0;
    const fits = (figure) => (bytes += Buffer.byteLength(figure)) <= FIGURE_BYTES;
    const groups = shown.flatMap((scenario) => {
        const files = logs.find((entry) => entry.scenario === scenario.name) ?? { base: null, head: null };
        const { figures, wanted } = figuresOf(scenario, rules(scenario.name), files, room);
        const name = (0,report_escape/* clip */.$Q)(scenario.name, LONGEST_NAME);
        const differences = [differencesHtml(scenario)].filter((one) => one && fits(one));
        const kept = figures.map(figureHtml).filter(fits);
        const run = (0,cases/* shownRun */.Ff)(scenario);
        const rest = kept.length < wanted ? [(0,html_page/* htmlBlock */.xs)((0,blocks/* text */.Qq)(`${wanted - kept.length} more did not fit on the page.`))] : [];
        return [
            ...differences.map((one) => `<section>\n<h2>Seeds of ${(0,html_page/* html */.qy)(name)}</h2>\n${one}\n</section>`),
            ...(wanted > 0 ? [(0,html_page/* figureGroup */.gp)(`Signals of ${name}`, run && `In ${run}`, kept), ...rest] : []),
        ];
    });
    return groups.join('\n');
}
function figureHtml({ name, key, notes, drawing }) {
    const limits = 'bounds' in drawing ? drawing.bounds.map(({ label }) => `<span>┅ ${(0,html_page/* html */.qy)(label)}</span>`) : [];
    const caption = [
        `<h3>${(0,html_page/* html */.qy)((0,report_escape/* clip */.$Q)(name, LONGEST_NAME))}</h3> <code>${(0,html_page/* html */.qy)((0,report_escape/* clip */.$Q)(key, LONGEST_NAME))}</code>`,
        ...notes.map(({ text: words, tone }) => `<p class="${tone ?? 'note'}">${(0,html_page/* html */.qy)((0,report_escape/* clip */.$Q)(words, LONGEST_NAME))}</p>`),
        ...(limits.length > 0 ? [`<p class="limit">${limits.join('')}</p>`] : []),
    ];
    return (0,html_page/* figure */.vP)('lines' in drawing ? 'plot' : 'field', caption.join(''), drawing);
}
/** The rules that judged a scenario: the base's with the change's additions, or the change's own after a rebaseline. */
function rulesOf({ rebaseline }, configs) {
    const sides = [configs.base, configs.head].map((source) => {
        const parsed = source === null ? null : (0,parse/* parseConfig */.o)(source);
        return parsed?.kind === 'valid' ? parsed.config.scenarios : [];
    });
    return (name) => {
        const [base, head] = sides.map((scenarios) => scenarios.find((scenario) => scenario.name === name));
        const inForce = [rebaseline?.kind === 'accepted' && head ? [] : (base ?? []), head ?? []].flat();
        const [first, second] = inForce;
        if (!first)
            return null;
        const signals = inForce.flatMap((scenario) => [...scenario.signals, ...derivedSignalsOf(scenario)]);
        if (!second)
            return { ...first, signals };
        const added = second.zones.filter((zone) => !first.zones.some(({ corners }) => String(corners) === String(zone.corners)));
        return { ...(0,rule_changes/* withAdditions */.wG)(first, second), signals, zones: [...first.zones, ...added] };
    };
}

// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(19283);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/commands/check.js















const EXAMPLES = `
Examples:
  simgate check                                  the working tree against the default branch
  simgate check --fact tests=passed --html report.html
  simgate check --base main --head tune-slide --bisect
  simgate check --rebaseline                     accept a slower robot, or new rules, on purpose

Exit codes: 0 keep, 1 revert, 3 blocked, 2 a wrong call or a bad config.`;
function register(program) {
    program
        .command('check')
        .description('replay a change and its base, and say keep, revert or blocked')
        .option('--base <ref>', 'the branch or commit that the change started from (default: the default branch)')
        .option('--head <ref>', 'judge this commit, not the working tree')
        .option('--fact <name=value>', 'hand in a fact, such as tests=passed; may be repeated', flags/* repeated */.ZD)
        .option('--scenario <name>', 'judge only this scenario; may be repeated', flags/* repeated */.ZD)
        .option('--rebaseline', "accept an intended loss or rule change: the change's own config judges it")
        .option('--require-improvement', 'revert unless a scenario gains')
        .option('--bisect', 'if the change is reverted, find its first bad commit')
        .option('--jobs <n>', "how many cases to run at once (default: each scenario's jobs)", (0,flags/* wholeNumber */.rD)(1))
        .option('--no-cache', 'replay the base even if its runs are cached')
        .option('--html <file>', 'also write a report with plots')
        .option('--config <file>', `the config (default: the nearest ${load/* DEFAULT_CONFIG */.PV})`)
        .option('--json', 'print the result as JSON')
        .addHelpText('after', EXAMPLES)
        .action(check);
}
async function check(flags) {
    const supplied = (0,facts_supplied/* parseFactFlags */.bD)(flags.fact ?? []);
    refuseWrongFiles(flags);
    const signal = (0,errors/* interruptSignal */.CW)();
    const repository = await git_repository/* Repository */.LN.open(flags.config ? existingFolderOf(flags.config) : process.cwd(), { signal });
    const testedSha = await repository.resolve(flags.head ?? 'HEAD');
    const baseTip = await repository.resolve(flags.base ?? (await repository.defaultBranch()));
    const baseSha = await repository.mergeBase(baseTip, testedSha);
    const commits = {
        repository,
        baseSha,
        testedSha,
        place: flags.head === undefined ? 'working-tree' : 'checkout',
    };
    const configs = await findConfigs(commits, flags.config);
    refuseWrongCall(configs, flags);
    const judging = {
        supplied,
        rebaseline: flags.rebaseline ? { kind: 'accepted', by: '--rebaseline' } : null,
        scenarios: flags.scenario,
        requireImprovement: flags.requireImprovement,
    };
    const options = { commits, configs, judging, commands: { progress: output/* progress */.qB, signal, jobs: flags.jobs }, bisect: flags.bisect };
    await (0,replay/* replayChange */.A)({ ...options, cache: flags.cache && {} }, async ({ evidence, logs }) => {
        const result = (0,judge/* judge */.S4)(evidence, judging);
        if (flags.json)
            (0,output/* printJson */.Q2)(result);
        else
            (0,output/* print */.yy)((0,terminal/* renderTerminal */.bF)(result, (0,output/* terminalStyle */.wy)()));
        process.exitCode = output/* EXIT_CODES */.ai[result.verdict];
        if (baseSha === testedSha && !evidence.dirty)
            (0,output/* progress */.qB)('The base is this same commit, so no change was judged. For the last commit, add --base HEAD~1.');
        if (flags.html === undefined)
            return;
        await (0,output_file/* writeOutputFile */.B)({ flag: '--html', file: flags.html, kind: 'html' }, renderHtml(result, logs, configs));
        (0,output/* progress */.qB)(`Wrote ${flags.html}`);
    });
}
function refuseWrongFiles({ config, html }) {
    if (html !== undefined)
        (0,output_file/* requireOutputFile */.V)({ flag: '--html', file: html, kind: 'html', inputs: [config] });
    if (config === undefined)
        return;
    if (config === '' || config.startsWith('--'))
        throw new errors/* UserError */.yo('--config needs the name of a file after it.');
    if ((0,external_node_fs_.existsSync)(config) && (0,external_node_fs_.statSync)(config).isDirectory())
        throw new errors/* UserError */.yo(`${config} is a folder. Name a file.`);
}
/** With --head, the config's folder may be in that commit alone. */
function existingFolderOf(file) {
    const folder = external_node_path_.dirname(external_node_path_.resolve(file));
    return (0,external_node_fs_.existsSync)(folder) || folder === file ? folder : existingFolderOf(folder);
}
/** The named config; else the nearest one, from this folder up, that either side has. */
async function findConfigs(commits, named) {
    const { repository } = commits;
    let configPath = repository.pathOf(named ?? load/* DEFAULT_CONFIG */.PV);
    for (;;) {
        const texts = await (0,replay/* readConfigs */.c)(commits, configPath);
        if (texts.base !== null || texts.head !== null)
            return texts;
        if (named !== undefined)
            throw new errors/* UserError */.yo(`There is no ${named}, in the change or in its base. Check the path.`);
        if (configPath === load/* DEFAULT_CONFIG */.PV) {
            const hint = (0,external_node_fs_.existsSync)('simgate.yaml')
                ? `Rename simgate.yaml to ${load/* DEFAULT_CONFIG */.PV}.`
                : '`simgate init` writes one; --config names one elsewhere.';
            throw new errors/* UserError */.yo(`There is no ${load/* DEFAULT_CONFIG */.PV} in this folder or above it. ${hint}`);
        }
        configPath = external_node_path_.posix.join(configPath, '..', '..', load/* DEFAULT_CONFIG */.PV);
    }
}
/** Before anything runs: the user's own config must be valid, and a named scenario must be in one of the two. */
function refuseWrongCall(texts, { scenario = [], rebaseline }) {
    const head = texts.head === null ? null : (0,load/* requireValid */.AK)(texts.head, texts.path);
    const base = rebaseline ? null : (0,rules/* parseConfigs */.Rb)(texts).base;
    const [lacking] = (head?.scenarios ?? [])
        .filter(({ name }) => scenario.length === 0 || scenario.includes(name))
        .flatMap(parse_rules/* missingTolerances */.JF);
    if (lacking)
        throw new errors/* UserError */.yo(`${texts.path}:${lacking.line}: ${lacking.message}`);
    const config = head ?? base;
    if (config)
        (0,load/* pickScenarios */.JX)(config, scenario.filter((name) => !base?.scenarios.some((it) => it.name === name)));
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
