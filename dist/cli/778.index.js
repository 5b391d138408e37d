export const id = 778;
export const ids = [778];
export const modules = {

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

/***/ 3459:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T2: () => (/* binding */ posesAmong),
/* harmony export */   hn: () => (/* binding */ isInArray),
/* harmony export */   kv: () => (/* binding */ doubtOf)
/* harmony export */ });
/** WPILib's Pose2d and Pose3d, and Road Runner's pose. */
const LAYOUTS = [
    ['/translation/x', '/translation/y', '/rotation/value'],
    ['/translation/x', '/translation/y', '/rotation/q/w', '/rotation/q/x', '/rotation/q/y', '/rotation/q/z'],
    ['/x', '/y', '/heading'],
];
/** Each object of a Field2d is an array, with three numbers for a pose. */
const FIELD_OBJECT = ['/0', '/1', '/2'];
/** The poses that a log's keys make up. */
function posesAmong(keys) {
    const all = new Set(keys);
    const laidOut = (layout, inDegrees) => keys
        .flatMap((key) => (key.endsWith(layout[2]) ? key.slice(0, -layout[2].length) : []))
        .map((name) => ({ name, members: layout.map((member) => name + member), inDegrees }))
        .filter(({ members }) => members.every((member) => all.has(member)));
    const isOnePoseOfField2d = ({ name }) => {
        const table = name.slice(0, name.lastIndexOf('/'));
        return all.has(`${table}/.type`) && all.has(`${table}/Robot/2`) && !all.has(`${name}/3`);
    };
    return [
        ...LAYOUTS.flatMap((layout) => laidOut(layout, false)),
        ...laidOut(FIELD_OBJECT, true).filter(isOnePoseOfField2d),
    ];
}
/** An array of poses is a plan, not a path. */
function isInArray({ name }) {
    return /\/\d+$/.test(name);
}
/** How little a name sounds like the robot's own place. */
function doubtOf({ name }) {
    return (Number(!/pose|odometry|robot/i.test(name)) + 2 * Number(/target|setpoint|goal|desired|vision|camera/i.test(name)));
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


/***/ }),

/***/ 1232:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ pageOf),
  K: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: ./build/config/each.js
var each = __webpack_require__(8402);
// EXTERNAL MODULE: ./build/config/rule-changes.js
var rule_changes = __webpack_require__(8089);
// EXTERNAL MODULE: ./build/gate/configs.js
var gate_configs = __webpack_require__(2373);
// EXTERNAL MODULE: ./build/gate/gate.js + 5 modules
var gate = __webpack_require__(965);
// EXTERNAL MODULE: ./build/report/blocks.js
var blocks = __webpack_require__(6813);
// EXTERNAL MODULE: ./build/report/cases.js
var cases = __webpack_require__(5594);
// EXTERNAL MODULE: ./build/report/guardrails.js
var report_guardrails = __webpack_require__(3346);
// EXTERNAL MODULE: ./build/report/html-page.js
var html_page = __webpack_require__(3812);
// EXTERNAL MODULE: ./build/report/outline.js + 2 modules
var outline = __webpack_require__(158);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(781);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/report/charts.js
var charts = __webpack_require__(9062);
// EXTERNAL MODULE: ./build/report/scores.js
var scores = __webpack_require__(52);
;// CONCATENATED MODULE: ./build/report/page/differences.js





const COLUMNS = 40;
const MOST_STACKED = 12;
/** In pixels. */
const DOT = 9;
/** Positions are percentages, so the picture fits any width without a script. Empty if no seed moved. */
function differencesHtml(scenario) {
    const { differences, interval, improvement } = scenario;
    const tolerance = scenario.tolerance ?? 0;
    if (!interval?.every(Number.isFinite) || improvement === null || !differences.some((it) => it.improvement))
        return '';
    const gains = differences.map((it) => it.improvement);
    const { min, max } = (0,charts/* rangeOf */.be)([0, -tolerance, ...interval, ...gains]) ?? { min: 0, max: 0 };
    const shareOf = (gain) => (max > min ? (gain - min) / (max - min) : 0.5);
    const at = (gain) => `${(8 + 84 * shareOf(gain)).toFixed(2)}%`;
    const unit = (0,scores/* unitOfGain */.vJ)(scenario);
    const spelled = (gain) => (0,html_page/* html */.qy)((0,phrases/* describeGains */.Ij)([gain, gain], unit));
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
    const ticks = ticksOf(min, max).map((gain) => `${upright('grid', gain)}<text x="${at(gain)}" y="${axis + 15}" text-anchor="middle">${tickLabelOf(gain)}</text>`);
    const [low, high] = interval;
    return `<figure class="differences"><figcaption><h3>The change on each seed</h3>
<p>The head against the base on the same seed; to the right is better. A dot is ${perDot > 1 ? `up to ${perDot} seeds` : 'a seed'}.</p></figcaption>
<svg height="${axis + 20}" role="img" aria-label="The change on each seed, its interval and the tolerance">
<rect width="${at(-tolerance)}" y="4" height="${axis - 4}"/>${ticks.join('')}${upright('zero', 0)}${upright('tolerance', -tolerance)}
${dots.join('')}
<g class="interval"><line x1="${at(low)}" x2="${at(high)}" y1="${bar}" y2="${bar}"/><ellipse cx="${at(improvement)}" cy="${bar}" rx="2" ry="8"/></g>
</svg>
<p class="legend"><span><b class="interval">━ mean</b>${spelled(improvement)}</span>
<span><b class="interval">interval</b>${(0,html_page/* html */.qy)((0,phrases/* describeGains */.Ij)(interval, unit))}</span>
<span><b class="tolerance">┅ tolerance</b>a loss of ${(0,html_page/* html */.qy)((0,numbers/* formatAmount */.ej)(tolerance, unit, 3))}</span></p></figure>`;
}
function tickLabelOf(gain) {
    if (gain === 0)
        return '0';
    return gain > 0 ? `gain ${gain}` : `loss ${-gain}`;
}
/** At most five round numbers. */
function ticksOf(min, max) {
    if (max === min)
        return [min];
    const step = (0,numbers/* roundStepOf */.wD)((max - min) / 4.5);
    const first = Math.ceil(min / step);
    const length = Math.floor(max / step) - first + 1;
    return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/score/trace.js
var trace = __webpack_require__(888);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(833);
// EXTERNAL MODULE: ./build/guardrails/kind.js
var kind = __webpack_require__(4857);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
// EXTERNAL MODULE: ./build/log/keys.js
var log_keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/metric/keys.js
var keys = __webpack_require__(8318);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(5606);
// EXTERNAL MODULE: ./build/metric/absent.js
var absent = __webpack_require__(8768);
// EXTERNAL MODULE: ./build/metric/evaluate.js + 1 modules
var evaluate = __webpack_require__(7077);
// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(6114);
;// CONCATENATED MODULE: ./build/report/page/sources.js






/** In the order of drawing, so that the change lies on top. */
const ROLES = ['reference', 'base', 'head'];
const TRUTH = ['false', 'true'];
/** Every key of the change's log; without one, of the base's. */
function keysInLogs({ base, head }, { clock }) {
    return (readLog(head, clock, []) ?? readLog(base, clock, []))?.keys() ?? [];
}
/** A reference that cannot be put on the run's clock is left out. */
function readSources(logs, keys, rules, caseValues) {
    const align = rules.reference?.align ?? null;
    const wanted = [...keys, ...(align?.keys ?? []), ...rules.renamed.flat()];
    const [reference, base, head] = ROLES.map((role) => {
        const run = readLog(logs[role], role === 'reference' ? rules.reference?.clock : rules.clock, wanted);
        return run && withBothNames(run, rules);
    });
    const own = head ?? base;
    const shift = own && reference && (0,other_runs/* referenceShift */.Wj)(align, own, reference);
    const sources = [];
    if (reference && typeof shift === 'number')
        sources.push({ role: 'reference', run: reference, shift, others: { caseValues } });
    const others = { caseValues, reference: () => reference };
    if (base)
        sources.push({ role: 'base', run: base, shift: 0, others });
    if (head)
        sources.push({ role: 'head', run: head, shift: 0, others: { ...others, base: base && (() => base) } });
    return sources;
}
/** On the change's clock. Null if the tree has no value in this log, or one for each key of a family. */
function lineOfTree(tree, source) {
    const line = tree.kind === 'key' ? lineOfKey(tree.key, source.run) : lineOfExpression(tree, source);
    if (!line || source.shift === 0)
        return line;
    return { ...line, times: Float64Array.from(line.times, (time) => time - source.shift) };
}
/** A key that was renamed is one signal, so each side answers to both of its names. */
function withBothNames(run, { renamed }) {
    const aliases = renamed.flatMap((keys) => {
        const own = run.series.get(keys[0]) ?? run.series.get(keys[1]);
        return own ? keys.map((key) => [key, own]) : [];
    });
    return { ...run, series: new Map([...aliases, ...run.series]) };
}
function lineOfKey(key, run) {
    const series = run.series.get(key);
    if (!series)
        return null;
    return { ...(0,trace/* lineOf */.cA)(run, key), labels: { number: null, boolean: TRUTH, string: series.labels }[series.kind] };
}
function lineOfExpression(tree, { run, others }) {
    const measured = (0,evaluate/* measureWith */.TS)([{ tree }], run, others, (evaluation, whole) => {
        // A line must not cross a time in which a key has no value.
        (0,absent/* requireValues */.Sd)(whole, run);
        const { values, timeline } = evaluation.over(whole);
        const line = (0,trace/* untilEnd */.Wo)({ times: timeline.times, values }, timeline.end);
        if (evaluation.isText(whole))
            return { ...line, labels: evaluation.labels };
        return { ...line, labels: evaluation.typeOf(whole) === 'boolean' ? TRUTH : null };
    });
    return 'times' in measured ? measured : null;
}
function readLog(file, clock, keys) {
    try {
        return file ? (0,read/* readRun */.cI)({ file, clock }, { keys, scanFinite: false }) : undefined;
    }
    catch (error) {
        // The verdict already says that the log is unreadable.
        if (error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./build/report/page/quantities.js
// What can be plotted over time: a signal, an expression, or the quantity behind one number of a run.


/** The reducers whose number is in the units of their argument. */
const IN_SAME_UNITS = ['first', 'final', 'min', 'max', 'mean', 'rms', 'percentile'];
const NOT_A_NUMBER = { kind: 'literal', value: NaN };
const ZERO = { kind: 'literal', value: 0 };
function quantityOf(tree, name = (0,metric_tree/* spell */.lO)(tree)) {
    const written = tree.kind === 'key' ? tree.key : (0,metric_tree/* spell */.lO)({ ...tree, signal: undefined });
    const lineIn = (source) => lineOfTree(tree, source);
    return { id: (0,metric_tree/* spell */.lO)(tree, 'keys'), name, detail: written === name ? '' : written, lineIn };
}
/** What a limit on this expression is about. One number that several parts of a run make up is a level line. */
function quantityBehind(tree) {
    if ((0,metric_tree/* sourcesOf */.u0)(tree).length > 0)
        return { quantity: quantityOf(tree), reach: 'both' };
    const [call, another] = outermostReducersOf(tree);
    const [argument] = call?.args ?? [];
    if (!call || !argument || another)
        return { quantity: quantityOf(tree), reach: 'none' };
    const picker = (0,metric_tree/* argumentOf */.Nf)(call, 'picker');
    if (IN_SAME_UNITS.includes(call.name)) {
        const each = tree === call ? argument : (0,metric_tree/* replaced */.$3)({ ...tree, signal: undefined }, swap(call, argument));
        const quantity = picker
            ? { ...quantityOf(only(each, picker, NOT_A_NUMBER), (0,metric_tree/* spell */.lO)(each)), detail: `while ${(0,metric_tree/* spell */.lO)(picker)}` }
            : quantityOf(each);
        const { name } = call;
        return { quantity, reach: tree === call && (name === 'min' || name === 'max') ? name : 'none' };
    }
    if (tree !== call)
        return { quantity: quantityOf(tree), reach: 'none' };
    switch (call.name) {
        case 'longest':
            return { quantity: lengthsOf(argument), reach: 'max' };
        case 'count':
            return { quantity: totalOf(call, argument, countSoFar), reach: 'total' };
        case 'duration':
        case 'integral':
            return { quantity: totalOf(call, picker ? only(argument, picker, ZERO) : argument, sumSoFar), reach: 'total' };
        case 'time_when':
        case 'settle_time':
            return { quantity: quantityOf(argument), reach: 'time' };
        default:
            return { quantity: quantityOf(tree), reach: 'none' };
    }
}
/** Each stretch in which a condition is true, as a bar whose height is its seconds. */
function lengthsOf(condition) {
    return {
        id: `lengths of ${(0,metric_tree/* spell */.lO)(condition, 'keys')}`,
        name: (0,metric_tree/* spell */.lO)(condition),
        detail: 'the seconds for which it stays true, each time',
        lineIn(source) {
            const line = lineOfTree(condition, source);
            return line && barsOf(spansWhereTrue(line), line);
        },
    };
}
/** A bar over each span, as high as the span is long, and 0 elsewhere along `whole`. A bar ends where the next begins. */
function barsOf(spans, whole) {
    const { from: start, to: end } = extentOf(whole);
    const heights = new Map([[start, 0]]);
    spans.forEach(({ from, to }, index) => {
        heights.set(from, to - from);
        if (to > from && to < (spans[index + 1]?.from ?? end))
            heights.set(to, 0);
    });
    if (!heights.has(end))
        heights.set(end, [...heights.values()].at(-1) ?? 0);
    return { times: [...heights.keys()], values: [...heights.values()], labels: null };
}
/** Each unbroken stretch in which the value passes the test. It lasts until the next value that does not. */
function spansWhere({ times, values }, test) {
    const spans = [];
    let open = null;
    for (let i = 0; i < times.length; i++) {
        const time = times[i];
        if (open)
            open.to = time;
        if (!test(values[i]))
            open = null;
        else if (!open)
            spans.push((open = { from: time, to: time }));
    }
    return spans;
}
function spansWhereTrue(line) {
    return spansWhere(line, (value) => value === 1);
}
function extentOf({ times }) {
    return { from: times[0] ?? NaN, to: times[times.length - 1] ?? NaN };
}
function outermostReducersOf(tree) {
    const all = (0,metric_tree/* partsOf */.CI)(tree).filter((part) => (0,metric_tree/* isReducer */.t$)(part));
    return all.filter((call) => !all.some((other) => other !== call && (0,metric_tree/* partsOf */.CI)(other).includes(call)));
}
function swap(old, now) {
    return (part) => (part === old ? now : undefined);
}
function only(tree, condition, otherwise) {
    return { kind: 'call', name: 'if', args: [condition, tree, otherwise] };
}
/** `gain` is what the total gains on coming to the sample at an index. */
function totalOf(call, argument, gain) {
    return {
        id: `so far ${(0,metric_tree/* spell */.lO)(call, 'keys')}`,
        name: (0,metric_tree/* spell */.lO)(call),
        detail: 'the total so far',
        lineIn(source) {
            const line = lineOfTree(argument, source);
            if (!line)
                return null;
            let total = 0;
            const values = Float64Array.from(line.times, (_, index) => (total += gain(line, index)));
            return { times: line.times, values, labels: null };
        },
    };
}
function countSoFar({ values }, index) {
    return Number(values[index] === 1 && values[index - 1] !== 1);
}
function sumSoFar({ times, values }, index) {
    return index === 0 ? 0 : values[index - 1] * (times[index] - times[index - 1]);
}

;// CONCATENATED MODULE: ./build/report/page/rule-views.js









const MOST_COMPARISONS = 3;
/** Of the keys that an `unchanged` covers, so many are searched for other stretches than the worst. */
const MOST_KEYS_COMPARED = 200;
/** The keys of a log that must be read for a guardrail, besides those of its expressions. */
function comparedKeysOf(rule, result, rules, keys) {
    if (rule.kind !== 'unchanged')
        return [];
    const [matches, isVolatile] = [(0,log_keys/* keyMatcher */.MA)(rule.patterns), (0,log_keys/* volatileMatcher */.vb)(rules.volatile)];
    const others = result.status === 'violated' ? keys.filter((key) => matches(key) && !isVolatile(key)) : [];
    return [...new Set([...(result.keys ?? []), ...others])].slice(0, MOST_KEYS_COMPARED);
}
/** `source` is the log that `result` is of. Nothing counts as broken unless the result says that the guardrail is. */
function ruleViewsOf(rule, result, rules, source) {
    const compared = comparedKeysOf(rule, result, rules, source.run.keys());
    const members = rule.kind === 'unchanged'
        ? compared.map((key) => ({ keys: [key], trees: [{ kind: 'key', key, signal: key }] }))
        : membersOfRule(rule, source);
    return members.map(({ keys, trees }, index) => {
        const { plots, broken } = judgedBy(rule, result, trees, source);
        const isWorst = result.keys && keys.length > 0 ? keys[0] === result.keys[0] : index === 0;
        return { result, isWorst, trees, plots, broken: isBroken(result) ? broken : [] };
    });
}
function isBroken({ status }) {
    return status === 'violated' || status === 'over-budget';
}
function membersOfRule(rule, { run }) {
    const trees = (0,kinds/* expressionsOf */.Bi)(rule).map(({ tree }) => tree);
    try {
        return (0,keys/* forEachMember */.hn)(trees, run) ?? [{ keys: [], trees }];
    }
    catch (error) {
        // The guardrail's own reason says why its family cannot be read.
        if (error instanceof errors/* UserError */.yo)
            return [];
        throw error;
    }
}
function judgedBy(rule, result, trees, source) {
    const [tree, second = tree] = trees;
    if (!tree || !second)
        return { plots: [], broken: [] };
    const { name } = rule;
    const limit = Number.isFinite(result.limit) ? result.limit : null;
    switch (rule.kind) {
        case 'bound':
            return bounded(name, tree, rule, source);
        case 'no-higher':
            return bounded(name, tree, { min: null, max: limit }, source);
        case 'no-lower':
            return bounded(name, tree, { min: limit, max: null }, source);
        case 'updated':
            return { plots: [{ quantity: quantityOf(tree), limits: [] }], broken: [] };
        case 'always':
            return { plots: conditionPlots(name, tree, source), broken: spansOfValue(tree, 0, source) };
        case 'never':
            return never(name, tree, rule.seconds, source);
        case 'when':
            return answered(name, tree, second, rule.within, source);
        case 'order':
            return { plots: [{ quantity: quantityOf(tree), limits: [] }], broken: outOfOrder(tree, rule.values, source) };
        case 'unchanged':
            return unchanged(rule, tree, source);
    }
}
function bounded(name, tree, ends, source) {
    const { quantity, reach } = quantityBehind(tree);
    // Where the line is not what is limited, as under final(x), the label says what is.
    const subject = reach === 'none' || reach === 'time' ? `${name}: ${(0,metric_tree/* spell */.lO)(tree)}` : name;
    const plots = [{ quantity, limits: limitsOf(subject, ends, reach === 'time' ? 'time' : 'value') }];
    const line = quantity.lineIn(source);
    if (!line || reach === 'none' || reach === 'time')
        return { plots, broken: [] };
    const min = reach === 'both' || reach === 'min' ? (ends.min ?? -Infinity) : -Infinity;
    const max = reach === 'min' ? Infinity : (ends.max ?? Infinity);
    const outside = spansWhere(line, (value) => (0,numbers/* exceeds */.Or)(value, max) || (0,numbers/* exceeds */.Or)(min, value));
    return { plots, broken: reach === 'total' ? outside.filter(({ to }) => to === extentOf(line).to) : outside };
}
function limitsOf(subject, { min, max }, axis = 'value', unit = '') {
    const limit = (at, sign) => at === null ? [] : [{ axis, at, label: `${subject} ${sign} ${(0,numbers/* formatNumber */.ZV)(at, 7)}${unit}` }];
    return [...limit(min, '≥'), ...limit(max, '≤')];
}
/** The numbers that a condition compares, each with its threshold; and the condition itself, unless that is all of it. */
function conditionPlots(name, condition, source) {
    const comparisons = (0,metric_tree/* partsOf */.CI)(condition, metric_tree/* isReducer */.t$)
        .filter(metric_tree/* isComparison */.gP)
        .filter(({ operator }) => operator !== '==' && operator !== '!=');
    const plots = comparisons.slice(0, MOST_COMPARISONS).map((comparison) => {
        const { left, right } = comparison;
        const [leftValue, rightValue] = [constantOf(left, source), constantOf(right, source)];
        let compared = { kind: 'infix', operator: '-', left, right };
        if (leftValue !== null)
            compared = right;
        if (rightValue !== null)
            compared = left;
        const { quantity, reach } = quantityBehind(compared);
        const label = `${name}: ${(0,metric_tree/* spell */.lO)({ ...comparison, signal: undefined })}`;
        const limit = { axis: reach === 'time' ? 'time' : 'value', at: rightValue ?? leftValue ?? 0, label };
        return { quantity, limits: [limit] };
    });
    return comparisons[0] === condition
        ? plots
        : [{ quantity: quantityBehind(condition).quantity, limits: [] }, ...plots];
}
function constantOf(tree, source) {
    if ((0,metric_tree/* partsOf */.CI)(tree).some(({ kind }) => kind === 'key' || kind === 'time'))
        return null;
    return lineOfTree(tree, source)?.values[0] ?? null;
}
/** A condition on the whole run, such as final(x) > 0, is broken at no one time. */
function spansOfValue(condition, wanted, source) {
    const { quantity, reach } = quantityBehind(condition);
    const line = reach === 'both' ? quantity.lineIn(source) : null;
    return line ? spansWhere(line, (value) => value === wanted) : [];
}
function never(name, condition, seconds, source) {
    const [plots, spans] = [conditionPlots(name, condition, source), spansOfValue(condition, 1, source)];
    if (seconds === null)
        return { plots, broken: spans };
    const lengths = {
        quantity: lengthsOf(condition),
        limits: limitsOf(name, { min: null, max: seconds }, 'value', ' s'),
    };
    return { plots: [lengths, ...plots], broken: spans.filter((span) => marginOf(span, seconds) < 0) };
}
function marginOf({ from, to }, seconds) {
    return (0,kind/* againstSeconds */.LR)(to - from, seconds).margin;
}
function answered(name, trigger, response, within, source) {
    const quantity = {
        id: `waits from ${(0,metric_tree/* spell */.lO)(trigger, 'keys')} to ${(0,metric_tree/* spell */.lO)(response, 'keys')}`,
        name: `from ${(0,metric_tree/* spell */.lO)(trigger)} to ${(0,metric_tree/* spell */.lO)(response)}`,
        detail: 'the seconds that each request waits',
        lineIn(own) {
            const requests = lineOfTree(trigger, own);
            return requests && barsOf(waitsOf(trigger, response, own), requests);
        },
    };
    // A log that reaches the deadline has shown that it was missed.
    const late = waitsOf(trigger, response, source).filter((wait) => wait.isAnswered ? marginOf(wait, within) < 0 : marginOf(wait, within) <= 0);
    const limits = limitsOf(name, { min: null, max: within }, 'value', ' s');
    return {
        plots: [{ quantity, limits }, ...conditionPlots(name, response, source)],
        broken: late.map(({ from, to }) => ({ from, to })),
    };
}
/** From each request to its answer, or to the end of the log. */
function waitsOf(trigger, response, source) {
    const [requests, responses] = [lineOfTree(trigger, source), lineOfTree(response, source)];
    if (!requests || !responses)
        return [];
    const answers = spansWhereTrue(responses);
    let next = 0;
    return spansWhereTrue(requests).map(({ from }) => {
        const isOver = (answer) => answer !== undefined && answer.to <= from && answer.from < from;
        while (isOver(answers[next]))
            next++;
        const answer = answers[next];
        return { from, to: answer ? Math.max(from, answer.from) : extentOf(requests).to, isAnswered: answer !== undefined };
    });
}
/** From each listed value to a next one that may not follow it. */
function outOfOrder(tree, order, source) {
    const line = lineOfTree(tree, source);
    if (!line)
        return [];
    const codes = order.map((value) => line.labels?.indexOf(value) ?? Number(value));
    const spans = [];
    let current;
    for (let i = 0; i < line.times.length; i++) {
        const [code, time, before] = [line.values[i], line.times[i], current];
        if (!codes.includes(code) || code === before?.code)
            continue;
        const mayFollow = codes.some((own, index) => own === code && codes.at(index - 1) === before?.code);
        if (before && !mayFollow)
            spans.push({ from: before.from, to: time });
        current = { code, from: time };
    }
    return spans;
}
function unchanged({ name, tolerance }, key, source) {
    const call = (called, argument) => ({ kind: 'call', name: called, args: [argument] });
    const base = call('base', key);
    if (lineOfTree(key, source)?.labels) {
        const broken = spansOfValue({ kind: 'infix', operator: '!=', left: key, right: base }, 1, source);
        return { plots: [{ quantity: quantityOf(key), limits: [] }], broken };
    }
    const gap = call('abs', { kind: 'infix', operator: '-', left: key, right: base });
    const hundredfold = { kind: 'infix', operator: '*', left: { kind: 'literal', value: 100 }, right: gap };
    const percent = { kind: 'infix', operator: '/', left: hundredfold, right: call('abs', base) };
    return bounded(name, tolerance.percent ? percent : gap, { min: null, max: tolerance.amount }, source);
}

;// CONCATENATED MODULE: ./build/report/page/marks.js
// What the guardrails add to a figure: where they were broken, and the words for it.



/** A rule that flickers can break in every other frame of a long log. */
const MOST_SPANS = 1000;
function isAtFault(view) {
    return view.broken.length > 0 || (view.isWorst && view.result.status !== 'holds');
}
/** Whether some part of the guardrail's expressions is the quantity with this id. */
function reads({ trees }, id) {
    return trees.some((tree) => (0,metric_tree/* partsOf */.CI)(tree).some((part) => (0,metric_tree/* spell */.lO)(part, 'keys') === id));
}
function markOf(view) {
    const { result, isWorst } = view;
    const time = isWorst && isBroken(result) ? (result.time ?? result.window?.to ?? null) : null;
    return {
        tone: result.status === 'violated' ? 'bad' : 'warning',
        spans: spansOf(view)
            .slice(0, MOST_SPANS)
            .map(({ from, to }) => [(0,trace/* toTick */.Pd)(from), (0,trace/* toTick */.Pd)(to)]),
        time: time === null ? null : (0,trace/* toTick */.Pd)(time),
    };
}
/** In full for the figure of the quantity that the guardrail judges; else only what the shading is. */
function noteOf(view, isJudged) {
    const { result, isWorst } = view;
    const { tone, spans, time } = markOf(view);
    if (!isJudged)
        return spans.length > 0 || time !== null ? [{ text: `Marked: ${result.name} is broken.`, tone: null }] : [];
    const count = spansOf(view).length;
    const shaded = count > spans.length ? `the first ${spans.length} are shaded` : 'all are shaded';
    const words = isWorst ? `${result.name} ${result.reason}` : `${result.name} is broken here too`;
    return [
        { text: words, tone },
        ...(count > 1 ? [{ text: `It is broken in ${count} stretches, and ${shaded}.`, tone }] : []),
    ];
}
/** The times whose samples a thinned figure must keep. */
function momentsOf(marks) {
    return marks.flatMap(({ time, spans }) => [...(time === null ? [] : [time]), ...spans.slice(0, 3).flat()]);
}
function spansOf({ result: { window }, isWorst, broken }) {
    const isListed = broken.some(({ from }) => (0,trace/* toTick */.Pd)(from) === (0,trace/* toTick */.Pd)(window?.from ?? NaN));
    return window && isWorst && !isListed ? [window, ...broken] : broken;
}

;// CONCATENATED MODULE: ./build/report/page/figure.js
// A figure before it is thinned, and how the figures of a page share its room.




/** No screen shows more, and the figures of a page are all held until they have been fitted. */
const MOST_POINTS = 20_000;
const FEWEST_POINTS = 24;
const LONGEST_CAPTION = 300;
const THINNED = 'Thinned to fit, keeping extremes, gaps and violations. The cursor stops only at true samples.';
function thinned(whole, points = MOST_POINTS) {
    return { ...whole, lines: (0,trace/* thinLines */.ZS)(whole.lines, points, momentsOf(whole.marks)) };
}
/**
 * The HTML of each figure that fits in `bytes`. Small figures stay whole, and the others share what is left evenly, so
 * nothing is thinned further than the size needs.
 */
function fitFigures(figures, bytes) {
    const sized = figures.map((one) => ({ one, size: Buffer.byteLength(figureHtml(one)) }));
    const fitted = new Map();
    let left = bytes;
    for (const [index, { one }] of sized.sort((a, b) => a.size - b.size).entries()) {
        const text = htmlWithin(one, left / (figures.length - index));
        if (Buffer.byteLength(text) > left)
            continue;
        left -= Buffer.byteLength(text);
        fitted.set(one, text);
    }
    return fitted;
}
/** To seven digits, which is what a log's floats hold. */
function shortened(value) {
    return Number(value.toPrecision(7));
}
function htmlWithin(whole, bytes) {
    let text = figureHtml(whole);
    let points = whole.lines.times.length;
    while (Buffer.byteLength(text) > bytes && points > FEWEST_POINTS) {
        points = Math.max(FEWEST_POINTS, Math.floor(points * Math.min(0.9, bytes / Buffer.byteLength(text))));
        text = figureHtml(thinned(whole, points));
    }
    return text;
}
function figureHtml({ kind, name, detail, notes, limitLabels, lines, drawingOf }) {
    const short = (words) => (0,html_page/* html */.qy)((0,report_escape/* clip */.$Q)(words, LONGEST_CAPTION));
    const limits = limitLabels.map((label) => `<span>┅ ${short(label)}</span>`).join('');
    const caption = [
        `<h3>${short(name)}</h3> <code>${short(detail)}</code>`,
        ...notes.map(({ text, tone }) => `<p class="${tone ?? 'note'}">${short(text)}</p>`),
        limits && `<p class="limit">${limits}</p>`,
        lines.isThinned ? `<p class="note">${THINNED}</p>` : '',
    ];
    return (0,html_page/* figure */.vP)(kind, caption.join(''), drawingOf(lines));
}

// EXTERNAL MODULE: ./build/metric/parse.js
var parse = __webpack_require__(8774);
// EXTERNAL MODULE: ./build/log/poses.js
var log_poses = __webpack_require__(3459);
// EXTERNAL MODULE: ./build/score/states.js
var score_states = __webpack_require__(4639);
;// CONCATENATED MODULE: ./build/report/page/plots.js
// A quantity over time, on each side, with its limits and where they were broken.






const MOST_GUARDRAILS = 8;
const LONGEST_STATE = 200;
/** Null if neither side has the quantity. */
function plotOf(quantity, views, sources) {
    const found = sources.flatMap((source) => {
        const line = quantity.lineIn(source);
        return line && (line.labels?.length ?? 0) <= score_states/* MOST_STATES */.B0 ? { ...line, role: source.role } : [];
    });
    const own = found.findLast(({ role }) => role !== 'reference');
    if (!own)
        return null;
    // A key that is text on one side and a number on the other has no common axis.
    const drawn = found.filter(({ labels }) => (labels === null) === (own.labels === null));
    const states = own.labels && [...new Set(drawn.flatMap(({ labels }) => labels ?? []))];
    const plotsIn = (view) => view.plots.filter((plot) => plot.quantity.id === quantity.id);
    const isJudged = (view) => view.plots[0]?.quantity.id === quantity.id;
    const faults = views
        .filter((view) => isAtFault(view) && (plotsIn(view).length > 0 || reads(view, quantity.id)))
        .slice(0, MOST_GUARDRAILS);
    const limits = [...new Set([...faults, ...views])]
        .flatMap((view) => plotsIn(view).flatMap((plot) => plot.limits))
        .slice(0, 2 * MOST_GUARDRAILS);
    const marks = faults.map(markOf);
    const drawingOf = ({ times, columns, isThinned }) => {
        const lines = drawn.map(({ role }, index) => ({ role, values: (columns[index] ?? []).map(shortened) }));
        const head = lines.find(({ role }) => role === 'head');
        const valueAt = (time) => head?.values[times.findLastIndex((at) => at <= time)] ?? null;
        return {
            times,
            lines,
            isThinned,
            states: states && states.map((state) => (0,report_escape/* clip */.$Q)(state, LONGEST_STATE)),
            limits,
            marks: marks.map((mark) => ({ ...mark, value: mark.time === null ? null : valueAt(mark.time) })),
        };
    };
    return {
        kind: 'plot',
        name: quantity.name,
        detail: quantity.detail,
        notes: faults.flatMap((view) => noteOf(view, isJudged(view))),
        limitLabels: limits.map(({ label }) => label),
        marks,
        rank: Math.min(2, ...faults.map((view) => (isJudged(view) ? 0 : 1))),
        lines: (0,trace/* alignLines */.TJ)(drawn.map((line) => withoutExcess(line.role, withStates(line, states), sources))),
        drawingOf,
    };
}
/** A recorded match may be far longer than the run, so only what lies beside the runs is kept of the reference. */
function withoutExcess(role, line, sources) {
    if (role !== 'reference')
        return line;
    const runs = sources.filter((source) => source.role !== 'reference').map(({ run }) => run);
    const span = { from: Math.min(...runs.map(({ start }) => start)), to: Math.max(...runs.map(({ end }) => end)) };
    const times = Array.from(line.times);
    if (extentOf(line).to < span.from)
        return { times: [], values: [] };
    const first = Math.max(0, times.findLastIndex((time) => time <= span.from));
    const kept = times.slice(first).filter((time) => time <= span.to);
    const values = Array.from(line.values).slice(first, first + kept.length);
    const clipped = { times: kept.map((time) => Math.max(time, span.from)), values };
    return (0,trace/* untilEnd */.Wo)(clipped, Math.min(span.to, extentOf(line).to));
}
/** Each side numbers its states in its own order. */
function withStates(line, states) {
    if (!line.labels || !states)
        return line;
    const codes = line.labels.map((label) => states.indexOf(label));
    return { times: line.times, values: Float64Array.from(line.values, (value) => codes[value] ?? NaN) };
}

;// CONCATENATED MODULE: ./build/report/page/fields.js









const MOST_FIELDS = 3;
/** Only reading a pose shows whether it moves. */
const MOST_READ = 24;
const LONGEST_ZONE_NAME = 60;
/** The poses of a log, and each point that a rule holds against a zone. The scored ones come first. */
function candidatePoses(keys, rules) {
    const expressions = [rules.objective?.expression ?? [], rules.guardrails.flatMap(kinds/* expressionsOf */.Bi)].flat();
    const uses = expressions.flatMap(({ tree }) => zoneUsesIn(tree));
    const nameOf = (tree) => (tree.kind === 'key' ? tree.key : (0,metric_tree/* spell */.lO)(tree));
    const points = uses.map(({ x, y }) => ({ name: `${nameOf(x)}, ${nameOf(y)}`, x, y, rotation: [] }));
    const places = new Map([...points, ...loggedPoses(keys)].map((pose) => [idOf(pose), pose]));
    const read = new Set(expressions.flatMap((expression) => expression.keys));
    const named = new Set(rules.signals.map(({ key }) => key));
    const poses = [...places].map(([id, pose]) => {
        const members = keysOfPose(pose);
        const weight = members.some((key) => read.has(key)) ? 2 : Number(members.some((key) => named.has(key)));
        const isUsed = ({ corners }) => uses.some((use) => use.corners === String(corners) && idOf(use) === id);
        return { ...pose, weight, zones: rules.zones.filter(isUsed) };
    });
    return poses
        .filter((pose) => pose.weight > 0 || !(0,log_poses/* isInArray */.hn)(pose))
        .sort((a, b) => b.weight - a.weight || b.zones.length - a.zones.length || (0,log_poses/* doubtOf */.kv)(a) - (0,log_poses/* doubtOf */.kv)(b))
        .slice(0, MOST_READ);
}
function keysOfPose({ x, y, rotation }) {
    return [x, y, ...rotation].flatMap((tree) => (0,metric_tree/* keysIn */.q7)(tree));
}
/** A pose that stands still is drawn only if a rule reads it. */
function fieldsOf(poses, views, sources) {
    const drawn = poses.flatMap((pose) => {
        const paths = sources.flatMap((source) => pathOf(pose, source, sources));
        const own = paths.filter(({ role }) => role !== 'reference');
        const moves = own.some(({ x, y }) => hasMoved(x) || hasMoved(y));
        const faults = views.filter((view) => isAtFault(view) && isAbout(view, pose));
        return moves || (pose.weight === 2 && own.length > 0)
            ? { pose, paths, moves, faults, rank: rankOf(faults, pose) }
            : [];
    });
    drawn.sort((a, b) => a.rank - b.rank || b.pose.weight - a.pose.weight || Number(b.moves) - Number(a.moves));
    return drawn.slice(0, MOST_FIELDS).map(({ pose, paths, faults }) => fieldOf(pose, paths, faults));
}
function fieldOf(pose, paths, faults) {
    const marks = faults.map(markOf);
    const drawingOf = ({ times, columns, isThinned }) => ({
        times,
        paths: paths.map(({ role }, index) => {
            const [x = [], y = [], heading = []] = columns.slice(3 * index, 3 * index + 3).map((it) => it.map(shortened));
            return { role, x, y, heading: heading.some(Number.isFinite) ? heading : [] };
        }),
        isThinned,
        zones: pose.zones.map(({ name, corners }) => ({ name: (0,report_escape/* clip */.$Q)(name, LONGEST_ZONE_NAME), corners })),
        marks,
    });
    return {
        kind: 'field',
        name: 'Path on the field',
        detail: pose.name,
        notes: [
            ...faults.flatMap((view) => noteOf(view, holdsAgainstZone(view, pose))),
            { text: "From above, in the log's units. The dot is the start.", tone: null },
        ],
        limitLabels: [],
        marks,
        rank: rankOf(faults, pose),
        lines: (0,trace/* alignLines */.TJ)(paths.flatMap(({ x, y, heading }) => [x, y, heading])),
        drawingOf,
    };
}
function loggedPoses(keys) {
    const treeOf = (key) => ({ kind: 'key', key });
    return (0,log_poses/* posesAmong */.T2)(keys).map(({ name, members: [x = '', y = '', ...rotation], inDegrees }) => ({
        name,
        x: treeOf(x),
        y: treeOf(y),
        rotation: rotation.map(treeOf),
        inDegrees,
    }));
}
function idOf({ x, y }) {
    return `${(0,metric_tree/* spell */.lO)(x, 'keys')}, ${(0,metric_tree/* spell */.lO)(y, 'keys')}`;
}
function isAbout(view, { x, y, rotation }) {
    return [x, y, ...rotation].some((tree) => reads(view, (0,metric_tree/* spell */.lO)(tree, 'keys')));
}
/** Each point that the tree holds against a zone. */
function zoneUsesIn(tree) {
    return (0,metric_tree/* partsOf */.CI)(tree).flatMap((part) => {
        const [x, y, zone] = part.kind === 'call' ? part.args : [];
        return x && y && zone?.kind === 'zone' ? { x, y, corners: String(zone.corners) } : [];
    });
}
function holdsAgainstZone({ trees }, place) {
    return trees.flatMap(zoneUsesIn).some((use) => idOf(use) === idOf(place));
}
/** As `Figure.rank`. */
function rankOf(faults, place) {
    return Math.min(2, ...faults.map((view) => (holdsAgainstZone(view, place) ? 0 : 1)));
}
function hasMoved({ values }) {
    const finite = Array.from(values).filter(Number.isFinite);
    return finite.some((value) => value !== finite[0]);
}
/** Nothing, if the pose is never anywhere. */
function pathOf(pose, source, sources) {
    const { role } = source;
    const lineOf = (tree) => {
        const line = lineOfTree(tree, source);
        return line && !line.labels ? withoutExcess(role, line, sources) : trace/* NO_LINE */.Tp;
    };
    const [x, y] = [lineOf(pose.x), lineOf(pose.y)];
    if (![x, y].every(({ values }) => Array.from(values).some(Number.isFinite)))
        return [];
    const heading = headingOf(pose.rotation.map(lineOf));
    const values = pose.inDegrees
        ? Float64Array.from(heading.values, (degrees) => (degrees * Math.PI) / 180)
        : heading.values;
    return [{ role, x, y, heading: { ...heading, values } }];
}
/** Of a quaternion, the turn about the upright axis. */
function headingOf(rotation) {
    if (rotation.length < 4)
        return rotation[0] ?? trace/* NO_LINE */.Tp;
    const { times, columns } = (0,trace/* alignLines */.TJ)(rotation);
    const values = times.map((_, index) => {
        const [w = NaN, x = NaN, y = NaN, z = NaN] = columns.map((column) => column[index]);
        return Math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z);
    });
    return { times, values };
}

;// CONCATENATED MODULE: ./build/report/page/figures.js











const MOST_UNNAMED_KEYS = 6;
const MOST_MEMBERS = 8;
/** At most `most`, those of a broken guardrail first. `wanted` is how many there would be with all the room. */
function figuresOf(drawn, most) {
    const { rules, logs, guardrails } = drawn;
    const logged = keysInLogs(logs, rules);
    const poses = candidatePoses(logged, rules);
    const derived = derivedSignalsOf(rules);
    const keys = keysToPlot(drawn, logged);
    const compared = guardrails.flatMap((result) => {
        const rule = (0,report_guardrails/* ruleOf */.Y)(rules, result);
        return rule ? comparedKeysOf(rule, result, rules, logged) : [];
    });
    const needed = [...keys, ...compared, ...poses.flatMap(keysOfPose), ...derived.flatMap((signal) => signal.keys)];
    const sources = readSources(logs, needed, rules, drawn.values);
    const own = sources.findLast(({ role }) => role !== 'reference');
    if (!own)
        return { figures: [], wanted: 0 };
    const views = guardrails.flatMap((result) => (own.role === 'head' ? viewsOf(result, rules, own, keys) : []));
    const shownViews = views.filter((view) => view.isWorst || isAtFault(view));
    const signals = [
        ...keys.flatMap((key) => quantitiesOfKey(key, rules, own.run, shownViews)),
        ...derived.map(({ tree }) => quantityOf(tree)),
    ];
    const judged = (some) => some.flatMap(({ plots }) => plots.map(({ quantity }) => quantity));
    // A signal that a guardrail judges keeps its own name, and is plotted even if there are too many to plot all.
    const byId = new Map([...signals, ...judged(shownViews)].reverse().map((quantity) => [quantity.id, quantity]));
    const ids = new Set([...judged(shownViews.filter(isAtFault)), ...signals, ...judged(shownViews)].map(({ id }) => id));
    const plots = [...ids].slice(0, most).flatMap((id) => {
        const quantity = byId.get(id);
        const plot = quantity && plotOf(quantity, views, sources);
        return plot ? thinned(plot) : [];
    });
    const fields = fieldsOf(poses, views, sources).map((field) => thinned(field));
    const figures = [...fields.slice(0, 1), ...plots, ...fields.slice(1)].sort((a, b) => a.rank - b.rank);
    return { figures: figures.slice(0, most), wanted: figures.length + Math.max(0, ids.size - most) };
}
/** The config's signals, the other keys that its rules read or find at fault, then the keys that differ most. */
function keysToPlot({ rules, guardrails, differing }, logged) {
    const known = new Set([
        ...rules.signals.map(({ key }) => key),
        ...(rules.objective?.expression.keys ?? []),
        ...rules.guardrails.flatMap(kinds/* keysOf */.YD),
        ...guardrails.flatMap((result) => (result.status === 'holds' ? [] : keysNamedBy(result, logged))),
    ]);
    const isNew = (key) => !known.has(key) && !rules.renamed.flat().includes(key);
    return [...known, ...differing.filter(isNew).slice(0, MOST_UNNAMED_KEYS)];
}
/** `finite` has no expression, but its reason names the key at fault. */
function keysNamedBy({ kind, reason, keys = [] }, candidates) {
    return kind === 'finite' ? candidates.filter((key) => reason.includes(` ${key} `)) : keys;
}
/** Of a family, every member that holds and the first few that do not. */
function viewsOf(result, rules, source, keys) {
    const rule = (0,report_guardrails/* ruleOf */.Y)(rules, result);
    if (rule) {
        const views = ruleViewsOf(rule, result, rules, source).sort((a, b) => Number(b.isWorst) - Number(a.isWorst));
        return [...views.filter(isAtFault).slice(0, MOST_MEMBERS), ...views.filter((view) => !isAtFault(view))];
    }
    return (result.status === 'violated' ? keysNamedBy(result, keys) : []).map((key) => {
        const tree = { kind: 'key', key };
        return { result, isWorst: true, trees: [tree], plots: [{ quantity: quantityOf(tree), limits: [] }], broken: [] };
    });
}
/** A family as its first few members, and those that a shown guardrail is about. */
function quantitiesOfKey(key, { signals }, run, views) {
    // The end of a key, such as Slide/power for RealOutputs/Slide/power.
    const name = signals.find((signal) => signal.key === key)?.name ?? (key.split('/').slice(1).slice(-2).join('/') || key);
    const members = (0,keys/* membersOf */.lS)(key, run);
    if (!members)
        return [quantityOf({ kind: 'key', key }, name)];
    return [...members]
        .map(([match, member]) => quantityOf({ kind: 'key', key: member }, `${name} ${match}`))
        .filter(({ id }, index) => index < MOST_MEMBERS || views.some((view) => reads(view, id)));
}
/** Those that have a value in each frame. */
function derivedSignalsOf(rules) {
    return rules.derived.flatMap(({ name, is }) => {
        const { shape, tree, keys } = (0,parse/* parseExpression */.YK)(is, rules.signals, rules);
        return shape === 'frames' ? { tree: { ...tree, signal: name }, keys } : [];
    });
}

;// CONCATENATED MODULE: ./build/report/page/scenarios.js
// The part of a page that is drawn from logs: for each scenario, a choice among its cases and the figures of each.





/** With uPlot and the text, these keep the page under 2 MB whatever the size of the logs. */
const FIGURE_BYTES = 1_400_000;
const FIGURES = { page: 360, case: 120 };
/** Past the first few, a scenario gets one case and no picture of its seeds. The worst come first. */
const SCENARIOS = { inFull: 16, atAll: 120 };
const LONGEST_NAME = 300;
const CONTROLS = [
    ['in', '+', 'Zoom in'],
    ['out', '−', 'Zoom out'],
    ['earlier', '←', 'Earlier'],
    ['later', '→', 'Later'],
    ['reset', 'Reset', 'Show everything'],
].map(([action, face, name]) => `<button type="button" data-action="${action}" aria-label="${name}" title="${name}">${face}</button>`);
/** `links` lead to the scenarios, and are empty if there is only one. */
function scenariosHtml(wanted) {
    const all = wanted
        .slice(0, SCENARIOS.atAll)
        .map((it, index) => (index < SCENARIOS.inFull ? it : { ...it, opening: '', cases: it.cases.slice(0, 1) }));
    const caseCount = all.reduce((sum, { cases }) => sum + cases.length, 0);
    const most = Math.max(1, Math.min(FIGURES.case, Math.floor(FIGURES.page / caseCount)));
    const scenarios = all.map((scenario) => ({
        ...scenario,
        name: (0,html_page/* html */.qy)((0,report_escape/* clip */.$Q)(scenario.name, LONGEST_NAME)),
        cases: scenario.cases.map((one) => ({ ...one, ...figuresOf(one, most) })).filter((one) => one.wanted > 0),
    }));
    const fitted = fitFigures(scenarios.flatMap(({ cases }) => cases.flatMap(({ figures }) => figures)), FIGURE_BYTES - Buffer.byteLength(scenarios.map(({ opening }) => opening).join('')));
    const drawn = scenarios.filter(({ opening, cases }) => opening !== '' || cases.length > 0);
    const isAlone = drawn.length < 2;
    const parts = drawn.map(({ name, isOpen, opening, cases }, index) => {
        const groups = cases.map((one, position) => groupHtml(name, one, fitted, position > 0));
        const inside = [opening, choiceHtml(cases, index), ...groups].filter(Boolean).join('\n');
        if (isAlone)
            return `<div class="scenario">\n${inside}\n</div>`;
        return `<details class="scenario" id="scenario-${index}"${isOpen ? ' open' : ''}>\n<summary>Plots of ${name}</summary>\n${inside}\n</details>`;
    });
    if (wanted.length > all.length)
        parts.push(omission(wanted.length - all.length));
    const links = drawn.map(({ name }, index) => `<a href="#scenario-${index}">${name}</a>`);
    return { links: isAlone ? '' : `<nav aria-label="Plots">Plots: ${links.join(' ')}</nav>`, body: parts.join('\n') };
}
function omission(count) {
    return (0,html_page/* htmlBlock */.xs)((0,blocks/* text */.Qq)(`${count} more did not fit on the page.`));
}
function choiceHtml(cases, scenario) {
    if (cases.length < 2)
        return '';
    const options = cases.map(({ id, role }, index) => `<label><input type="radio" name="case-${scenario}"${index === 0 ? ' checked' : ''}> <b>${(0,html_page/* html */.qy)(id)}</b> ${(0,html_page/* html */.qy)((0,report_escape/* clip */.$Q)(role, LONGEST_NAME))}</label>`);
    return `<fieldset class="cases"><legend>The case to plot</legend>\n${options.join('\n')}\n</fieldset>`;
}
/** Figures that share a cursor and a zoom. `name` is HTML. */
function groupHtml(name, { caption, figures, wanted }, fitted, isHidden) {
    const kept = figures.flatMap((one) => fitted.get(one) ?? []);
    return [
        `<section class="group"${isHidden ? ' hidden' : ''}>`,
        `<header><h2>Signals of ${name}</h2><div class="controls">${CONTROLS.join('')}</div>`,
        `<p class="origin">${caption ? `${(0,html_page/* html */.qy)((0,report_escape/* clip */.$Q)(caption, LONGEST_NAME))} · ` : ''}<a href="#">Back to the top</a></p></header>`,
        `<div class="figures">\n${kept.join('\n')}\n</div>`,
        kept.length < wanted ? omission(wanted - kept.length) : '',
        '</section>',
    ].join('\n');
}

// EXTERNAL MODULE: ./build/report/replays.js
var replays = __webpack_require__(1847);
// EXTERNAL MODULE: ./build/report/title.js
var title = __webpack_require__(5773);
;// CONCATENATED MODULE: ./build/report/html.js













const TEXT_BYTES = 400_000;
/** The page of `check --html`. */
function renderHtml(result, logs, configs, context = {}) {
    const rulesByName = new Map(result.scenarios.map(({ name }) => [name, rulesOf(name, result, configs)]));
    const writtenRule = (scenario, guardrail) => {
        const rule = (0,report_guardrails/* ruleOf */.Y)(rulesByName.get(scenario), guardrail);
        return rule ? (0,rule_changes/* spellGuardrail */.W7)(rule) : null;
    };
    const scenarios = (0,title/* byVerdict */.$$)(result.scenarios).map((scenario) => {
        const { name, verdict } = scenario;
        const [rules, files] = [rulesByName.get(name), logs.find((entry) => entry.scenario === name)];
        const differences = differencesHtml(scenario);
        return {
            name,
            isOpen: verdict === result.verdict && (0,title/* hasMoved */.Q2)(scenario),
            opening: differences && `<section>\n<h2>Seeds of ${(0,html_page/* html */.qy)(name)}</h2>\n${differences}\n</section>`,
            cases: rules && files ? casesOf(scenario, rules, files) : [],
        };
    });
    // A page outlasts the logs, and is passed on to people who do not have them.
    const origin = (0,replays/* footerOf */.V)({ ...result, logFolder: undefined });
    return pageOf((0,outline/* outlineOf */.W)(result, { ...context, writtenRule }, 'page'), origin, scenarios);
}
/** A report, with the figures between its open and its folded sections. `origin` says what was run. */
function pageOf(outline, origin, scenarios) {
    const sections = outline.sections.filter(({ blocks }) => blocks.some(({ kind }) => kind !== 'pictures'));
    const { links, body: figures } = scenariosHtml(scenarios);
    const body = (0,blocks/* fitted */.$5)({ ...outline, sections }, TEXT_BYTES + Buffer.byteLength(figures), (report) => [
        leadHtml(report, origin),
        links,
        ...report.sections.filter(({ folded }) => !folded).map(sectionHtml),
        figures,
        ...report.sections.filter(({ folded }) => folded).map(sectionHtml),
    ].join('\n'));
    return (0,html_page/* htmlPage */.X)(outline.title, body, ['choices.js', 'plots.js', 'field.js']);
}
function leadHtml({ title, tone, lead }, origin) {
    const top = `<p class="origin">simgate · ${(0,html_page/* html */.qy)(origin)}</p>\n<h1>${(0,html_page/* html */.qy)(title)}</h1>`;
    return `<header class="lead ${tone}">\n${top}\n${lead.map(html_page/* htmlBlock */.xs).join('\n')}\n</header>`;
}
function sectionHtml({ title, folded, blocks }) {
    const body = blocks.map(html_page/* htmlBlock */.xs).join('\n');
    return folded
        ? `<details>\n<summary>${(0,html_page/* html */.qy)(title)}</summary>\n${body}\n</details>`
        : `<section>\n<h2>${(0,html_page/* html */.qy)(title)}</h2>\n${body}\n</section>`;
}
function casesOf(scenario, rules, logs) {
    const { shown, alsoShown, behaviour } = scenario;
    const files = [logs, ...(logs.alsoShown ?? [])];
    return (shown ? [shown, ...alsoShown] : []).map((run, index) => {
        const which = (0,cases/* shownRun */.Ff)(scenario, run);
        return {
            id: run.case,
            role: (0,cases/* roleOf */.kp)(scenario.failures, run),
            caption: which && `In ${which}`,
            rules,
            values: scenario.cases.find(({ id }) => id === run.case)?.values ?? {},
            logs: { base: files[index]?.base ?? null, head: files[index]?.head ?? null, reference: logs.reference },
            guardrails: run.guardrails,
            differing: behaviour?.keys.map(({ key }) => key) ?? [],
        };
    });
}
/** The rules that judged a scenario: the base's with the change's additions, or the change's own once accepted. */
function rulesOf(name, result, configs) {
    const parsed = (0,gate_configs/* parseConfigs */.R)(configs);
    const [base, head] = [parsed.base, parsed.head].map((config) => {
        const all = config?.scenarios ?? [];
        // Without the recorded files, a scenario that `each` splits by them stands for all its parts.
        return all.find((scenario) => scenario.name === name) ?? all.find((scenario) => (0,each/* isPicked */.Je)(scenario, [name]));
    });
    if (!base || !head) {
        const only = base ?? head;
        return only && { ...only, renamed: [] };
    }
    const renamed = base.signals.flatMap(({ name: signal, key }) => {
        const now = head.signals.find((other) => other.name === signal)?.key ?? key;
        return now === key ? [] : [[key, now]];
    });
    return { ...((0,gate/* acceptanceOf */.BL)(result).accepted === 'nothing' ? merged(base, head) : head), renamed };
}
function merged(base, head) {
    const names = new Set([...base.signals, ...base.derived].map(({ name }) => name));
    const signals = head.signals.filter(({ name }) => !names.has(name));
    const zones = head.zones.filter((zone) => !base.zones.some(({ corners }) => String(corners) === String(zone.corners)));
    return { ...(0,rule_changes/* withAdditions */.wG)(base, head), signals: [...base.signals, ...signals], zones: [...base.zones, ...zones] };
}


/***/ })

};
