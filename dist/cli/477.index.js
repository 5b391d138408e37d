export const id = 477;
export const ids = [477];
export const modules = {

/***/ 86073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C2: () => (/* binding */ dependingOn),
/* harmony export */   G: () => (/* binding */ holding),
/* harmony export */   UK: () => (/* binding */ readCommand),
/* harmony export */   eo: () => (/* binding */ onBaseOf),
/* harmony export */   rM: () => (/* binding */ runsInReplay)
/* harmony export */ });
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);

/** Whether simgate finds such a fact out itself, in a checkout. */
function runsInReplay(kind) {
    return kind === 'run' || kind === 'junit';
}
/** A fact that is true if its command passes. */
function readCommand({ name, command }, { commands }) {
    const fact = { name, source: 'run' };
    const ran = commands.find((it) => it.command === command);
    if (!ran)
        return { ...fact, status: 'unknown', reason: 'its command was not run', advice: 'Replay again.' };
    const { head } = ran;
    if (ran.dependsOn)
        return { ...fact, ...dependingOn(ran.dependsOn, head.kind === 'failed') };
    if (head.kind === 'passed')
        return { ...fact, ...holding(`"${command}" passed`, head) };
    const onBase = onBaseOf(ran, ({ kind }) => kind === 'failed');
    return { ...fact, status: 'failed', reason: `"${head.command}" ${head.ending}`, output: head.output, onBase };
}
function holding(reason, outcome) {
    const caveat = outcome.kind === 'passed' && outcome.caveat;
    return caveat ? { status: 'holds', reason: `${reason}, but ${caveat}`, caveat } : { status: 'holds', reason };
}
/** The files may be an earlier step's output that the fact is about, or may hide what it is meant to show. */
function dependingOn(ignored, failsWithout) {
    const [clean, own] = failsWithout ? ['fails', 'passes'] : ['passes', 'fails'];
    return {
        status: 'unknown',
        brief: `${clean} only without ignored files such as ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ignored)}`,
        reason: `it ${clean} in a clean checkout, and ${own} in your folder, which holds ignored files such as ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ignored)}`,
        advice: 'Delete what earlier builds left, and list under "carry" only inputs that no build writes. Or it may be flaky.',
    };
}
function onBaseOf({ head, base }, isFalse) {
    const failsInSetup = (outcome) => outcome.kind === 'failed' && outcome.step === 'setup';
    // A base whose setup fails never got as far as the command.
    if (base === null || (failsInSetup(base) && !failsInSetup(head)))
        return 'unknown';
    return isFalse(base) ? 'failed' : 'holds';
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

/***/ 65594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   El: () => (/* binding */ allowedFailures),
/* harmony export */   FL: () => (/* binding */ failingSections),
/* harmony export */   Ff: () => (/* binding */ shownRun),
/* harmony export */   kr: () => (/* binding */ gridSection),
/* harmony export */   mJ: () => (/* binding */ hiddenBySeeds)
/* harmony export */ });
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10781);
/* harmony import */ var _score_seed_counts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64413);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6813);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25773);







/** Of the failing cases that share a fault, so many are in plain sight; of all the others, so many are folded away. */
const FAILING = { open: 5, folded: 200 };
const MOST_FAULTS = 5;
/** The grid of recorded matches can have thousands of points. */
const GRID_ROWS = { text: 20, page: 400 };
/** The failing cases by what they break, with the case of the plots first. */
function faultsOf({ head, cases, shown }) {
    const failing = (head?.guardrails ?? []).map((guardrail) => ({ ...guardrail, ids: new Set(guardrail.failing) }));
    const faults = new Map();
    for (const { id } of cases.toSorted((a, b) => Number(b.id === shown?.case) - Number(a.id === shown?.case))) {
        const broken = failing.filter(({ ids }) => ids.has(id));
        if (broken.length === 0)
            continue;
        const names = broken.map(({ name }) => name).join(', ');
        const isAllowed = broken.every(({ status }) => status === 'holds');
        (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .M)(faults, names, () => ({ names, isAllowed, ids: [] })).ids.push(id);
    }
    return [...faults.values()].sort((a, b) => Number(a.isAllowed) - Number(b.isAllowed));
}
/** The first few with their commands, and then the rest. */
function failingSections(result) {
    const all = result.scenarios.flatMap((scenario) => faultsOf(scenario).map((fault) => ({ ...fault, scenario })));
    const count = all.reduce((sum, { ids }) => sum + ids.length, 0);
    const [open, folded] = [[], []];
    let [room, more] = [FAILING.folded, 0];
    for (const [index, { scenario, names, isAllowed, ids }] of all.entries()) {
        const label = [(0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(result, scenario), names].filter(Boolean).join(': ');
        const commands = (some) => ({
            kind: 'command',
            text: some.map((id) => (0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .replayCommand */ .Pi)(scenario.name, id, result.config)).join('\n'),
        });
        const first = index < MOST_FAULTS ? ids.slice(0, FAILING.open) : [];
        const next = ids.slice(first.length, first.length + room);
        const which = first.length < ids.length ? `one of the first ${first.length}` : ids.length > 1 ? 'one' : 'it';
        const words = `${failsIn(ids, scenario)}${isAllowed ? ', which its share allows' : ''}. To replay ${which}${(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRoot */ .tc)(result.config)}:`;
        if (first.length > 0)
            open.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(words, label), commands(first));
        if (next.length > 0)
            folded.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)('', label), commands(next));
        room -= next.length;
        more += ids.length - first.length;
    }
    const unlisted = more - (FAILING.folded - room);
    if (unlisted > 0)
        folded.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`And ${unlisted} more, which the JSON lists.`));
    return [
        { title: `Failing cases: ${count}`, folded: all.every(({ isAllowed }) => isAllowed), blocks: open },
        { title: (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(more, 'more failing case'), folded: true, gist: '--html and --json list them.', blocks: folded },
    ];
}
/** "fails in 3 of 120 cases". A violation that settles the verdict stops the other cases. */
function failsIn(ids, { cases }) {
    const run = cases.filter(({ head }) => head !== null).length;
    const of = run < cases.length ? `the ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(run, 'case')} run, of ${cases.length}` : (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(run, 'case');
    return `fails in ${ids.length} of ${of}`;
}
/** For a report of three lines: the cases that a `share` lets fail. */
function allowedFailures({ scenarios, config }) {
    return scenarios.flatMap((scenario) => faultsOf(scenario).map(({ names, ids }) => {
        const command = (0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .replayCommand */ .Pi)(scenario.name, ids[0], config);
        return `${names} ${failsIn(ids, scenario)}, as its share allows: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ids)} (${command})`;
    }));
}
/** What so many seeds cannot show. */
function hiddenBySeeds(seeds) {
    return `${seeds} clean seeds can hide a fault that strikes 1 run in ${(0,_score_seed_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .rarityHiddenBy */ .Hy)(seeds)}`;
}
/** A row for each grid point, with its mean over the seeds. Where not all fit, the failing and the worst stay. */
function gridSection(result, medium) {
    const blocks = result.scenarios.flatMap((scenario) => {
        const axes = Object.keys(scenario.cases[0]?.values ?? {}).filter((name) => name !== 'seed');
        if (axes.length === 0)
            return [];
        const points = pointsOf(scenario, axes);
        const most = GRID_ROWS[medium];
        if (points.length > most)
            points.sort((a, b) => b.failing - a.failing || a.gain - b.gain);
        const notes = [
            scenario.seeds === null ? '' : `Each score is the mean over ${scenario.seeds} seeds.`,
            points.length > most ? `The worst ${most} of ${points.length} grid points; the JSON has all.` : '',
        ].join(' ');
        const label = (0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(result, scenario);
        const rows = points.slice(0, most).map(({ cells }) => cells);
        const header = [axes.join(', '), 'Base', 'Head', 'Change', 'Failing'];
        return [...(label || notes.trim() ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(notes.trim(), label)] : []), ...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(header, rows)];
    });
    const isLong = blocks.some((block) => block.kind === 'table' && block.rows.length > GRID_ROWS.text);
    return { title: 'The grid', folded: medium === 'text' || isLong, blocks };
}
function pointsOf(scenario, axes) {
    const { objective, seeds } = scenario;
    const points = new Map();
    for (const one of scenario.cases) {
        const key = JSON.stringify(axes.map((name) => one.values[name]));
        (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .M)(points, key, () => []).push(one);
    }
    const faults = new Map(faultsOf(scenario).flatMap((fault) => fault.ids.map((id) => [id, fault])));
    const unit = objective?.unit ?? null;
    return [...points.values()].map((cases) => {
        // A mean is never taken over the cases that happened to finish, and a score that did not reproduce is not shown.
        const [base = NaN, head = NaN] = _blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV.map((side) => scenario[side]?.reproduced === false ? NaN : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(cases.map((one) => one[side]?.metric ?? NaN)));
        const scores = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .formatPair */ .kI)(base, head).map((number, index) => {
            if (!objective || !scenario[_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV[index]])
                return '';
            if (number !== 'NaN')
                return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .withUnit */ .$o)(number, unit);
            return cases.some((one) => one[_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV[index]] === null) ? (seeds ? 'not all run' : 'not run') : 'no score';
        });
        const moved = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .difference */ .iv)(head, base);
        const gain = (objective?.direction === 'minimize' ? -moved : moved) || 0;
        // One point's seeds get no test of their own, so its move is not called a gain or a loss.
        const way = seeds ? '' : gain > 0 ? ', better' : ', worse';
        const change = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .formatChange */ .eD)(moved, unit, 3) + way;
        const failed = cases.flatMap(({ id }) => faults.get(id) ?? []);
        const tone = failed.every(({ isAllowed }) => isAllowed) ? 'warning' : 'bad';
        const cells = [
            axes.map((name) => cases[0].values[name]).join(', '),
            ...scores,
            Number.isNaN(moved) ? '' : moved === 0 ? 'none' : change,
            failed[0] ? { text: seeds ? `${failed.length} of ${cases.length} seeds` : failed[0].names, tone } : '',
        ];
        return { failing: failed.length, gain, cells };
    });
}
/** Which run the plots and the differing keys are of; null where there is no choice. */
function shownRun({ shown, reproduce, head }) {
    if (!shown)
        return null;
    const { repeat, baseRepeat = repeat } = shown;
    const namesRun = reproduce.kind === 'noisy' || head?.reproduced === false || Math.max(repeat, baseRepeat) > 1;
    const run = baseRepeat === repeat ? `run ${repeat}` : `run ${repeat} of the head and run ${baseRepeat} of the base`;
    return [shown.case && `the case ${shown.case}`, namesRun && run].filter(Boolean).join(', ') || null;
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

/***/ 70965:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ guardrailSection)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86262);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);


/** In the order of the table. */
const STATUSES = [
    { status: 'violated', word: 'violated', tone: 'bad' },
    { status: 'unknown', word: 'unknown', tone: 'warning' },
    { status: 'over-budget', word: 'over budget', tone: 'warning' },
    { status: 'holds', word: 'holds', tone: 'good' },
];
/** A margin that loses this share would be gone after one more such change, so the table is shown open. */
const ALARMING_LOSS = 0.5;
const NOTABLE_LOSS = 0.01;
/** Every guardrail of the head: those that fail first, then those whose margin shrinks most. */
function guardrailSection(scenarios, writtenRule) {
    const all = scenarios.flatMap(({ name, base: baseSide, head: headSide }) => (headSide?.guardrails ?? []).map((head) => {
        const base = baseSide?.guardrails.find((other) => other.name === head.name && other.kind === head.kind);
        const ends = endsOf(base, head);
        const lost = Math.max(...ends.map((end) => end.lost));
        const rule = writtenRule?.(name, head) ?? '';
        return { name: scenarios.length > 1 ? `${name}: ${head.name}` : head.name, rule, head, ends, lost };
    }));
    const groups = STATUSES.map((entry) => ({
        ...entry,
        rows: all.filter(({ head }) => head.status === entry.status).sort((a, b) => b.lost - a.lost),
    })).filter(({ rows }) => rows.length > 0);
    const counts = groups.map(({ word, rows }) => `${rows.length} ${word === 'holds' && rows.length > 1 ? 'hold' : word}`);
    const shrinking = all.filter(({ lost }) => lost > 0).length;
    const cells = groups.flatMap(({ word, tone, rows }) => rows.map((row) => [row.name, { text: word, tone }, row.rule, measuredOf(row), marginOf(row)]));
    return {
        title: `Guardrails: ${counts.join(', ')}${shrinking > 0 ? ` (${shrinking} with less margin)` : ''}`,
        folded: all.every(({ head, lost }) => head.status === 'holds' && lost < ALARMING_LOSS),
        blocks: (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(['Guardrail', 'Status', 'Rule', 'Measured', 'Margin'], cells),
    };
}
/**
 * A broken end alone; else both, in the order of the reason. A slide that rests on its lower limit is always nearest
 * to that, which must not hide that it closes in on the upper one.
 */
function endsOf(base, head) {
    const ends = head.otherEnd && head.status === 'holds' ? [{ ...head, ...head.otherEnd }, head] : [head];
    return ends.map((end) => {
        const same = base && end.limit === base.otherEnd?.limit ? { ...base, ...base.otherEnd } : base;
        return { head: end, base: same, lost: lossOf(same, end) };
    });
}
function lossOf(base, head) {
    const [before, after] = [base?.margin ?? null, head.margin];
    if (head.status !== 'holds' || before === null || after === null || !(before > 0))
        return 0;
    const lost = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .difference */ .iv)(before, after) / before;
    return lost >= NOTABLE_LOSS ? lost : 0;
}
/** The status and the margin have columns of their own. */
function measuredOf({ head }) {
    return head.reason.replace(/^is unknown: |, margin [^\s;,]+/g, '');
}
function marginOf({ ends, lost }) {
    const words = ends.map((end) => marginAt(end, ends.length > 1)).join('; ');
    return lost >= ALARMING_LOSS ? { text: words, tone: 'warning' } : words;
}
function marginAt({ head, base }, namesLimit) {
    const [scale, unit] = head.share === undefined ? [1, null] : [100, '%'];
    const margins = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPair */ .kI)(scale * (head.margin ?? NaN), scale * (base?.margin ?? NaN));
    const [after = '', before = ''] = margins.map((margin) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .withUnit */ .$o)(margin, unit));
    const limit = namesLimit ? ` from ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(head.limit ?? NaN, 12)}` : '';
    const own = Number.isFinite(head.margin) ? after + limit : '';
    if (!base)
        return own;
    const onBase = Number.isFinite(base.margin) ? before : base.status === head.status ? '' : base.status;
    if (!own)
        return onBase && `base: ${onBase}`;
    return onBase ? `${own} (base: ${onBase})` : own;
}


/***/ }),

/***/ 16077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ leadOf),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   nZ: () => (/* binding */ warningsOf),
/* harmony export */   qK: () => (/* binding */ notWatched),
/* harmony export */   wr: () => (/* binding */ adviceOf)
/* harmony export */ });
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10781);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6813);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25773);




const MOST_RULES = 3;
const STASH = 'Run this to put your uncommitted work aside, then check again: the fault may lie in a commit. git stash pop brings the work back.';
const ACCEPT_MERGED = 'If it is intended, leave it: the next change is compared with this commit.';
/** The top of a report: what happened, and what to do. */
function leadOf(result, { merged = false, enforce = true, writtenRule }) {
    const [deciding, ...others] = result.clauses
        .filter(({ verdict }) => verdict !== 'keep')
        .map((clause) => ({ ...clause, next: adviceOf(clause, result, merged) }));
    const blocks = deciding ? clauseBlocks(result, deciding) : keptBlocks(result, merged);
    if (writtenRule)
        blocks.splice(1, 0, ...brokenRules(result, writtenRule));
    blocks.push(...recommendation(result, merged));
    // Several clauses often share their advice, or the output of one command.
    const said = new Set([deciding?.next, deciding?.detail]);
    const once = (words) => (said.has(words) ? null : (said.add(words), words));
    for (const clause of others) {
        const [next, detail] = [once(clause.next), once(clause.detail)];
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)((0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .inScenario */ ._e)(result, clause, next ? `${clause.reason} ${next}` : clause.reason), 'Also'));
        if (detail)
            blocks.push({ kind: 'output', text: detail });
    }
    const skipped = result.facts.flatMap(({ tests }) => tests?.newlySkipped ?? []).map(({ name }) => name);
    if (skipped.length > 0)
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(skipped, 20)}.`, 'Newly skipped'));
    blocks.push(...warningsOf(result).map((warning) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(warning, 'Warning')));
    blocks.push(...rebaselineBlocks(result, [...said].join(' ')));
    blocks.push(...notWatched(result).map((note) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${note}.`)));
    if (result.leftOut.length > 0)
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${leftOut(result)}.`));
    if (!enforce && deciding)
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)('enforce is false, so this verdict stops nothing.', 'Report only'));
    return blocks;
}
/** What a green check would otherwise hide: the changed files that no replay covers, and a likely slip in a pattern. */
function notWatched({ change }) {
    const { watched, files, fileCount, unmatchedAlternatives: slips = [] } = change;
    const names = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(files.map(({ path }) => path), 10, fileCount);
    return [
        ...(watched || fileCount === 0 ? [] : [`Changed, but not under watch: ${names}`]),
        ...(slips.length === 0 ? [] : [`Check the braces in watch or harness: no file matches ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(slips)}`]),
    ];
}
/** Rules and facts that may check nothing. */
function warningsOf(result) {
    const onRules = result.scenarios.flatMap((scenario) => scenario.warnings.map((warning) => [(0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(result, scenario), warning].filter(Boolean).join(': ')));
    return [...onRules, ...result.facts.flatMap(({ name, caveat }) => (caveat ? `${name} holds, but ${caveat}.` : []))];
}
function leftOut(result) {
    return result.leftOut.length > 0 ? `Not judged by this check: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(result.leftOut, 10)}` : '';
}
/** A clause's next step. Adding the label is no advice once it has been refused, or the change has been merged. */
function adviceOf({ next }, { rebaseline }, merged) {
    const instead = rebaseline?.kind === 'refused' ? rebaseline.reason : merged ? ACCEPT_MERGED : null;
    if (next === null || instead === null)
        return next;
    const sentences = next.split(/(?<=\.) /);
    return sentences.map((sentence) => (sentence.includes(_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .HOW_TO_REBASELINE */ .Oz) ? instead : sentence)).join(' ');
}
function clauseBlocks(result, clause) {
    const blocks = [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)((0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .inScenario */ ._e)(result, clause, clause.reason))];
    if (clause.next)
        blocks.push(...nextBlocks(result, clause.next));
    if (clause.detail)
        blocks.push({ kind: 'output', text: clause.detail });
    return blocks;
}
/** The command that replays a case gets a block of its own, where no wrapping breaks it. */
function nextBlocks({ scenarios, config }, next) {
    const commands = scenarios.flatMap(({ name, cases }) => [...cases.map(({ id }) => id), undefined].map((id) => (0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .replayCommand */ .Pi)(name, id, config)));
    const command = commands.find((one) => next.endsWith(one));
    if (!command)
        return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(next, 'Next')];
    return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(next.slice(0, -command.length).trimEnd(), 'Next'), { kind: 'command', text: command }];
}
function brokenRules({ scenarios }, writtenRule) {
    const rules = scenarios.flatMap(({ name, head }) => (head?.guardrails ?? []).flatMap((guardrail) => {
        const written = guardrail.status === 'violated' && writtenRule(name, guardrail);
        return written ? `${guardrail.name}: ${written}` : [];
    }));
    return [...new Set(rules)].slice(0, MOST_RULES).map((rule) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(rule, 'Rule'));
}
function keptBlocks({ facts, scenarios }, merged) {
    const milestones = scenarios.flatMap(({ milestone }) => (milestone ? (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(milestone.text, 'Milestone') : []));
    const usual = merged ? 'Nothing to do.' : 'Merge when you are ready; nothing here needs fixing.';
    const next = facts.some(({ tests }) => tests?.newlySkipped?.length) ? 'Check that these skips are meant.' : usual;
    return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(next, 'Next'), ...milestones];
}
function recommendation(result, merged) {
    const { culprit, revertCommand, change } = result;
    if (result.verdict !== 'revert')
        return [];
    const blocks = [];
    const named = change.commits.length > 0 ? commitList(change.commits, change.commitCount) : null;
    if (merged)
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${named ?? (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(result.headSha)}.`, 'Already merged'));
    else if (named)
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${named}${result.dirty ? ', and uncommitted work' : ''}.`, 'Change'));
    if (culprit) {
        const { commits, tried, skipped, note } = culprit;
        const found = `The first bad commit is ${commits.length > 1 ? 'one of ' : ''}${commitList(commits)}.`;
        const cost = `Tried ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(tried, 'commit')}${skipped > 0 ? `, skipped ${skipped} that could not be judged` : ''}.`;
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)([commits.length > 0 && found, note, tried > 0 && cost].filter(Boolean).join(' '), 'Bisect'));
    }
    if (revertCommand !== null) {
        const undo = merged ? 'Run this on the default branch, then push.' : 'Run this to undo the change.';
        const advice = revertCommand.startsWith('git stash') ? STASH : undo;
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(advice, 'Revert recommended'), { kind: 'command', text: revertCommand });
    }
    return blocks;
}
function commitList(commits, total = commits.length) {
    const names = commits.map(({ sha, subject }) => `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(sha)} "${subject}"`);
    return (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 3, total);
}
function rebaselineBlocks({ rebaseline, headSha, ruleChanges, scenarios }, said) {
    if (rebaseline === null)
        return [];
    if (rebaseline.kind === 'refused') {
        return said.includes(rebaseline.reason) ? [] : [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(rebaseline.reason, 'Rebaseline not accepted')];
    }
    const worse = scenarios.filter(({ improvement }) => improvement !== null && improvement < 0).map(({ name }) => name);
    const waived = [
        ...(ruleChanges.length > 0 ? [(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(ruleChanges.length, 'rule change')] : []),
        ...(worse.length > 0 ? [`a worse score in ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(worse)}`] : []),
    ];
    const what = `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(headSha)} as the new baseline${waived.length > 0 ? `, with ${waived.join(' and ')}` : ''}`;
    return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${rebaseline.by} accepted ${what}. Guardrails, facts and reproduction still apply.`, 'Rebaseline')];
}


/***/ }),

/***/ 30477:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V$: () => (/* binding */ footerOf),
/* harmony export */   W4: () => (/* binding */ outlineOf),
/* harmony export */   q6: () => (/* binding */ unchangedLine)
/* harmony export */ });
/* unused harmony export localCommand */
/* harmony import */ var _facts_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86073);
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10781);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6813);
/* harmony import */ var _lead_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16077);
/* harmony import */ var _cases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65594);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99062);
/* harmony import */ var _guardrails_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70965);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(80052);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(25773);











const FACT_TONES = { holds: 'good', failed: 'bad', unknown: 'warning' };
/** What a report says, in the order in which a reader needs it. */
function outlineOf(result, context = {}, medium = 'text') {
    const sections = [
        rulesSection(result),
        (0,_scores_js__WEBPACK_IMPORTED_MODULE_8__/* .scoreSection */ .C8)(result, context.record ?? []),
        (0,_cases_js__WEBPACK_IMPORTED_MODULE_5__/* .gridSection */ .kr)(result, medium),
        (0,_guardrails_js__WEBPACK_IMPORTED_MODULE_7__/* .guardrailSection */ .X)(result.scenarios, context.writtenRule),
        ...(0,_cases_js__WEBPACK_IMPORTED_MODULE_5__/* .failingSections */ .FL)(result),
        factSection(result),
        behaviourSection(result),
        pictureSection(result),
        clauseSection(result),
        replaySection(result.replays),
        { title: 'Get this verdict locally', folded: true, blocks: localBlocks(result), gist: '' },
    ];
    return {
        title: (0,_title_js__WEBPACK_IMPORTED_MODULE_9__/* .titleOf */ .Gg)(result),
        tone: _blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICT_TONES */ .g9[result.verdict],
        lead: (0,_lead_js__WEBPACK_IMPORTED_MODULE_4__/* .leadOf */ .M)(result, context),
        sections: sections.filter(({ blocks }) => blocks.length > 0),
    };
}
/** The second of an unchanged robot's three lines. */
function unchangedLine(result, record = []) {
    const guardrails = result.scenarios.flatMap(({ head }) => head?.guardrails ?? []);
    const over = guardrails.filter(({ status }) => status === 'over-budget').length;
    const checked = [
        ...(guardrails.length > 0 ? [(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(guardrails.length - over, 'guardrail holds', 'guardrails hold')] : []),
        ...(over > 0 ? [`${over} still over budget`] : []),
        ...(result.facts.length > 0 ? [(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(result.facts.length, 'fact holds', 'facts hold')] : []),
        ...result.facts.flatMap(({ tests }) => (tests?.skipped ? `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(tests.skipped, 'test')} skipped` : [])),
    ];
    const sentences = [
        (0,_scores_js__WEBPACK_IMPORTED_MODULE_8__/* .unchangedScores */ .x4)(result, record),
        checked.join(', '),
        ...(0,_cases_js__WEBPACK_IMPORTED_MODULE_5__/* .allowedFailures */ .El)(result),
        ...new Set(result.scenarios.flatMap(({ seeds }) => (seeds === null ? [] : (0,_cases_js__WEBPACK_IMPORTED_MODULE_5__/* .hiddenBySeeds */ .mJ)(seeds)))),
        ...(0,_lead_js__WEBPACK_IMPORTED_MODULE_4__/* .warningsOf */ .nZ)(result).map((warning) => `Warning: ${warning.replace(/\.$/, '')}`),
        (0,_lead_js__WEBPACK_IMPORTED_MODULE_4__/* .leftOut */ .ig)(result),
        ...(0,_lead_js__WEBPACK_IMPORTED_MODULE_4__/* .notWatched */ .qK)(result),
        'Nothing to fix',
    ];
    return `${sentences.filter(Boolean).join('. ')}.`;
}
/** Both hashes, and what the answer cost. */
function footerOf(result) {
    const base = result.baseSha === null ? 'No base' : `Base ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(result.baseSha)}`;
    const merge = result.testedSha === result.headSha ? '' : ` (test merge ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(result.testedSha)})`;
    const dirty = result.dirty ? ' with uncommitted changes' : '';
    return `${base}, head ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(result.headSha)}${merge}${dirty} · ${costOf(result.replays)}`;
}
function rulesSection({ ruleChanges, ruleAdditions, rebaseline }) {
    const row = (effect) => (it) => [it.rule, it.old ?? 'none', it.new ?? 'none', effect];
    const rows = [
        ...ruleChanges.map(row(rebaseline?.kind === 'accepted' ? 'accepted' : { text: 'blocks', tone: 'warning' })),
        ...ruleAdditions.map(row('applies at once')),
    ];
    const counts = [
        ...(ruleChanges.length > 0 ? [`${ruleChanges.length} changed`] : []),
        ...(ruleAdditions.length > 0 ? [`${ruleAdditions.length} added or tightened`] : []),
    ];
    return {
        title: `Rules: ${counts.join(', ')}`,
        folded: ruleChanges.length === 0,
        blocks: (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Rule', 'Old', 'New', 'Effect'], rows),
    };
}
function factSection({ facts }) {
    const holding = facts.filter(({ status }) => status === 'holds');
    const allHold = holding.length === facts.length;
    const rows = [...facts.filter(({ status }) => status !== 'holds'), ...holding].map(({ name, status, reason }) => [
        name,
        { text: status, tone: FACT_TONES[status] },
        reason,
    ]);
    return {
        title: allHold ? 'Facts that hold' : 'Facts',
        folded: allHold,
        gist: allHold ? holding.map(({ name, reason }) => `${name} (${reason})`).join('; ') : undefined,
        blocks: (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Fact', 'Status', 'Source'], rows),
    };
}
function behaviourSection(result) {
    const count = result.scenarios.reduce((sum, { behaviour }) => sum + (behaviour?.keyCount ?? 0), 0);
    return {
        title: `What changed in behaviour${count > 0 ? `: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, 'key')}` : ''}`,
        folded: true,
        blocks: result.scenarios.flatMap((scenario) => behaviourBlocks(scenario, runLabelOf(result, scenario))),
    };
}
function behaviourBlocks(scenario, label) {
    const { behaviour } = scenario;
    if (!behaviour)
        return [];
    const { divergence, keys, keyCount } = behaviour;
    if (!divergence)
        return [
            (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`The head logs the same values as the base${scenario.improvement ? ', at other times or in other cases' : ''}.`, label),
        ];
    const values = `${divergence.a} on the base and ${divergence.b} on the head`;
    const parting = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`The runs part at ${placeOf(divergence)}: ${divergence.key ?? 'the log'} is ${values}.`, label);
    const rows = keys.map(({ key, largest }) => [key, largest.a, largest.b, timeOf(largest)]);
    const rest = keyCount - keys.length;
    const more = rest > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(rest, 'more key differs', 'more keys differ')}; simgate diff lists all.`)] : [];
    return [parting, ...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Keys that differ most', 'Base', 'Head', 'At'], rows), ...more];
}
function timeOf({ time }) {
    return time === null ? '' : `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(time, 6)} s`;
}
function placeOf(divergence) {
    const time = timeOf(divergence);
    if (divergence.frame === null)
        return time || 'the start';
    return `frame ${divergence.frame}${time && ` (${time})`}`;
}
/** Names the scenario and the run, where there are several. */
function runLabelOf(result, scenario) {
    const run = (0,_cases_js__WEBPACK_IMPORTED_MODULE_5__/* .shownRun */ .Ff)(scenario);
    return [(0,_title_js__WEBPACK_IMPORTED_MODULE_9__/* .labelOf */ .Wy)(result, scenario), run && `In ${run}`].filter(Boolean).join('. ') || undefined;
}
function pictureSection(result) {
    const blocks = result.scenarios.flatMap((scenario) => {
        const pictures = (0,_charts_js__WEBPACK_IMPORTED_MODULE_6__/* .picturesOf */ .Fv)(scenario);
        return pictures.length > 0 ? [{ kind: 'pictures', label: runLabelOf(result, scenario), pictures }] : [];
    });
    return { title: 'Signals', folded: true, blocks };
}
/** What does not hold is in the lead, and the facts and guardrails that were judged have tables of their own. */
function clauseSection(result) {
    const clauses = result.clauses.filter(({ verdict, kind, reached }) => verdict === 'keep' && !(reached && (kind === 'facts' || kind === 'guardrails')));
    const why = (clause) => (0,_title_js__WEBPACK_IMPORTED_MODULE_9__/* .inScenario */ ._e)(result, clause, clause.reason);
    const rows = clauses.map((clause) => [
        clause.kind,
        clause.reached ? { text: 'holds', tone: 'good' } : 'not reached',
        why(clause),
    ]);
    const isNews = ({ reached, kind, scenario }) => reached && !(kind === 'score' && result.scenarios.some(({ name, milestone }) => name === scenario && milestone));
    return {
        title: 'Other clauses',
        folded: true,
        gist: clauses.filter(isNews).map(why).join(' '),
        blocks: (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Clause', 'Status', 'Why'], rows),
    };
}
function replaySection(replays) {
    // A command for each of a thousand cases makes one row.
    const sums = new Map();
    for (const [index, replay] of replays.entries()) {
        const key = JSON.stringify(replay.cases ? { ...replay, cases: 0, seconds: 0 } : index);
        const { cases = 0, seconds = 0 } = sums.get(key) ?? {};
        sums.set(key, { ...replay, cases: cases + (replay.cases ?? 0), seconds: seconds + replay.seconds });
    }
    const rows = [...sums.values()].map(({ side, step, names, number, cases, cached, seconds }) => [
        [step !== 'run' && step, (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(names), number && `run ${number}`, cases && `(${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(cases, 'case')})`]
            .filter(Boolean)
            .join(' '),
        step === 'bisect' ? '' : side,
        cached ? `cached (took ${secondsOf(seconds)})` : secondsOf(seconds),
    ]);
    const gist = rows.map(([step, side, time]) => `${side} ${step}: ${time}`.trim()).join('; ');
    return { title: 'What ran', folded: true, gist, blocks: (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Step', 'Side', 'Time'], rows) };
}
function costOf(replays) {
    const ran = replays.filter(({ cached }) => !cached);
    const count = ran.filter(({ step }) => step === 'run' || step === 'bisect').length;
    const time = secondsOf(ran.reduce((sum, { seconds }) => sum + seconds, 0));
    const cost = count > 0 ? `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(count, 'replay')} in ${time}` : 'nothing was replayed';
    const reused = replays.reduce((sum, { cached, cases = 1 }) => sum + (cached ? cases : 0), 0);
    return reused > 0 ? `${cost}, ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(reused, 'run')} from the cache` : cost;
}
function secondsOf(seconds) {
    const whole = Math.round(seconds);
    return whole < 60 ? `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(seconds, 2)} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
function localBlocks(result) {
    const place = result.dirty ? 'with the same uncommitted changes' : 'in a clone that has both commits';
    return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`From the repository's root, ${place}:`), { kind: 'command', text: localCommand(result) }];
}
/** The commands that give the same verdict from the root of a clone, one on each line. */
function localCommand(result) {
    const { baseSha, headSha, testedSha } = result;
    const words = [
        ...(baseSha === null ? [] : ['--base', baseSha]),
        ...(result.dirty ? [] : ['--head', testedSha]),
        ...(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .configFlag */ .L5)(result.config),
        ...(result.leftOut.length > 0 ? result.scenarios.flatMap(({ name }) => ['--scenario', name]) : []),
        ...result.facts.flatMap((fact) => (0,_facts_run_js__WEBPACK_IMPORTED_MODULE_0__/* .runsInReplay */ .rM)(fact.source) ? [] : ['--fact', `${fact.name}=${wordFor(fact, result)}`]),
        ...(result.rebaseline?.kind === 'accepted' ? ['--rebaseline'] : []),
        ...(result.requireImprovement ? ['--require-improvement'] : []),
    ];
    const check = (0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .commandLine */ .ay)(['check', ...words]);
    // A test merge is on no branch, so a clone does not have it.
    return testedSha === headSha ? check : `git fetch origin ${testedSha}\n${check}`;
}
/** A check that fails on the base too only blocks, but a fact handed in as failed always reverts. */
function wordFor({ status }, { verdict }) {
    return status === 'holds' ? 'passed' : status === 'failed' && verdict === 'revert' ? 'failed' : 'skipped';
}


/***/ }),

/***/ 80052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ scoreSection),
/* harmony export */   Le: () => (/* binding */ withoutScore),
/* harmony export */   dk: () => (/* binding */ breakdownOf),
/* harmony export */   vJ: () => (/* binding */ unitOfGain),
/* harmony export */   x4: () => (/* binding */ unchangedScores)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65594);




const USE_SAMPLED = 'A few runs cannot tell a small loss from noise. In place of runs and within, give the scenario seeds and reproduce: sampled.';
const VERDICT_ORDER = ['revert', 'blocked', 'keep'];
/** The table of scenarios, and what its numbers mean. */
function scoreSection(result, record) {
    const scenarios = result.scenarios.toSorted((a, b) => VERDICT_ORDER.indexOf(a.verdict) - VERDICT_ORDER.indexOf(b.verdict));
    const several = scenarios.length > 1;
    const note = (label, say) => scenarios.flatMap((scenario) => {
        const words = say(scenario);
        return words ? (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(words, several ? `${label}, ${scenario.name}` : label) : [];
    });
    const blocks = [
        ...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Scenario', 'Base', 'Head', 'Change', 'Verdict'], scenarios.map((scenario) => rowOf(scenario, several))),
        ...note('Objective', ({ objective }) => objective && `${objective.direction} ${objective.expression}`),
        ...note('Total', totalsOf),
        ...note('Seeds', seedsOf),
        ...note('Spread', spreadOf),
        ...note('Tip', ({ reproduce }) => (reproduce.kind === 'noisy' ? USE_SAMPLED : null)),
        ...note('Best on record', (scenario) => againstRecord(scenario, record)),
    ];
    return { title: 'Scores', folded: false, blocks: scenarios.some(({ head }) => head) ? blocks : [] };
}
/** The scores of a robot that behaves as on the base, in a phrase. */
function unchangedScores({ scenarios }, record) {
    const scores = scenarios.flatMap(({ name, head, objective }) => {
        if (typeof head?.metric !== 'number')
            return [];
        const best = record.find(({ scenario }) => scenario === name);
        const [own, other] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(head.metric, best?.metric ?? head.metric);
        const unit = objective?.unit ?? null;
        const onRecord = own === other ? 'the best on record' : `best on record ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnit */ .$o)(other, unit)}`;
        return `${name} ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnit */ .$o)(own, unit)}${best ? ` (${onRecord})` : ''}`;
    });
    return scores.length > 0 ? `Still ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(scores)}` : '';
}
function rowOf(scenario, several) {
    const { name, verdict, base, head, objective } = scenario;
    const numbers = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(base?.metric ?? NaN, head?.metric ?? NaN);
    const cells = [base, head].map((side, index) => typeof side?.metric === 'number' ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnit */ .$o)(numbers[index] ?? '', objective?.unit ?? null) : withoutScore(side));
    return [name, ...cells, changeOf(scenario), several ? { text: verdict, tone: _blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_TONES */ .g9[verdict] } : ''];
}
/** Why a side has no number. */
function withoutScore(side) {
    if (side === null)
        return 'not replayed';
    if (side.problem !== null)
        return 'no log';
    if (side.reproduced === false)
        return 'did not reproduce';
    if (side.guardrails.some(({ status }) => status === 'violated'))
        return 'guardrail violated';
    if (side.objective.status === 'undefined')
        return 'objective undefined';
    return side.objective.status === 'none' && side.total !== null ? 'no objective' : 'unknown';
}
function changeOf({ base, head, improvement, interval, objective }) {
    if (improvement === null || !Number.isFinite(improvement))
        return 'not compared';
    const way = improvement > 0 ? 'better' : 'worse';
    const moved = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(head?.metric ?? 0, base?.metric ?? 0);
    const amount = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatChange */ .eD)(moved, objective?.unit ?? null);
    if (improvement === 0)
        return moved === 0 ? 'none' : `${amount}, the same total`;
    if (interval && interval[0] <= 0 && interval[1] >= 0)
        return `${amount}, within the noise`;
    if (!hasPenalty(base) && !hasPenalty(head))
        return `${amount}, ${way}`;
    return `${moved === 0 ? '' : `${amount}, `}total ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(Math.abs(improvement))} ${way}`;
}
function hasPenalty(side) {
    return side?.guardrails.some(({ status, penalty }) => status === 'over-budget' && penalty > 0) ?? false;
}
/** Penalties part the total from the objective, so the sum is spelled out. */
function totalsOf({ base, head }) {
    if (!hasPenalty(base) && !hasPenalty(head))
        return null;
    const totals = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(base?.total ?? NaN, head?.total ?? NaN);
    const sums = [base, head].flatMap((side, index) => side && Number.isFinite(side.total) ? `${_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .SIDES */ .BV[index]} ${totals[index]}${breakdownOf(side)}` : []);
    return sums.length > 0 ? `${sums.join('; ')}. Bigger is better.` : null;
}
/** " (objective -0.64, energy -0.2)". */
function breakdownOf({ breakdown }) {
    const terms = breakdown
        .filter(({ points }) => points !== 0)
        .map(({ name, points }) => `${name} ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(points)}`);
    return terms.length > 0 ? ` (${terms.join(', ')})` : '';
}
/** The unit of the improvement: the objective's, unless penalties have a part in it. */
function unitOfGain({ base, head, objective }) {
    return hasPenalty(base) || hasPenalty(head) ? 'points' : (objective?.unit ?? null);
}
function seedsOf(scenario) {
    const { seeds, interval, tolerance, head } = scenario;
    if (seeds === null || head === null)
        return null;
    const amount = (...numbers) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatRange */ .Lu)(numbers, unitOfGain(scenario), 3);
    const passes = tolerance === null ? '' : `; a loss of up to ${amount(tolerance)} passes`;
    const gain = interval ? `Over ${seeds} seeds the gain is ${amount(...interval)}${passes}. ` : '';
    const hasFailures = head.guardrails.some(({ failing }) => failing?.length);
    return `${gain}${hasFailures ? 'Even ' : ''}${(0,_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .hiddenBySeeds */ .mJ)(seeds)}.`;
}
/** Of the totals, as `within` is. A side with a violation has runs without one. */
function spreadOf(scenario) {
    const { reproduce, objective } = scenario;
    if (reproduce.kind !== 'noisy')
        return null;
    const unit = unitOfGain(scenario);
    const spans = _blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .SIDES */ .BV.flatMap((name) => {
        const side = scenario[name];
        if (!side?.spread || side.guardrails.some(({ status }) => status === 'violated'))
            return [];
        const { min, max } = side.spread;
        const [span] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(max, min), reproduce.within);
        const ends = objective?.direction === 'minimize' && unit === objective.unit ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(-max, -min) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(min, max);
        // The ends of runs that did not reproduce would read as a score.
        const extent = side.reproduced && min !== max ? ` (${ends.join(' to ')})` : '';
        return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnit */ .$o)(span, unit)} over the ${name}'s ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(side.runs, 'run')}${extent}`;
    });
    const allowed = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnit */ .$o)(String(reproduce.within), unit);
    return spans.length > 0
        ? `${spans.join(', ')}; ${allowed} is allowed. A score is the median of its runs, and a guardrail shows the worst.`
        : null;
}
function againstRecord({ name, head, objective }, record) {
    const best = record.find(({ scenario }) => scenario === name);
    if (!best || !objective)
        return null;
    const metric = head?.metric ?? null;
    const [number] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(best.metric, metric ?? best.metric);
    const held = `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .withUnit */ .$o)(number, objective.unit)} at ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(best.commit)}.`;
    if (metric === null)
        return held;
    const gain = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(metric, best.metric) * (objective.direction === 'minimize' ? -1 : 1);
    const amount = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(Math.abs(gain), objective.unit);
    return `${held} This change ${gain === 0 ? 'matches it' : gain > 0 ? `beats it by ${amount}` : `is ${amount} behind`}.`;
}


/***/ }),

/***/ 25773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   _5: () => (/* binding */ isUnchanged),
/* harmony export */   _G: () => (/* binding */ VERDICT_WORDS),
/* harmony export */   _e: () => (/* binding */ inScenario)
/* harmony export */ });
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9924);


const LONGEST_TITLE = 200;
const VERDICT_WORDS = { keep: 'Keep', revert: 'Revert', blocked: 'Blocked' };
/** The answer in a line, as plain text. */
function titleOf(result) {
    const milestones = result.scenarios.flatMap(({ milestone }) => milestone?.brief ?? []);
    if (result.verdict === 'keep' && milestones.length > 0)
        return headline('Milestone', milestones);
    if (result.verdict === 'keep')
        return headline('Keep', [whyKept(result)]);
    const deciding = result.clauses.filter(({ verdict }) => verdict === result.verdict);
    return headline(VERDICT_WORDS[result.verdict], deciding.map((clause) => inScenario(result, clause, clause.brief)));
}
function headline(word, [first = '', ...others]) {
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    return `${word}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(first), LONGEST_TITLE)}${more}`;
}
/** A clause's text, led by its scenario's name where there are several and the text does not give it. */
function inScenario(result, { scenario }, text) {
    if (scenario === null || result.scenarios.length < 2)
        return text;
    return ` ${text} `.replace(/[,.:;"]+ | "/g, ' ').includes(` ${scenario} `) ? text : `${scenario}: ${text}`;
}
/** A scenario's name, where there are several. */
function labelOf(result, { name }) {
    return result.scenarios.length > 1 ? name : undefined;
}
/** Whether the change passes and there is nothing to tell: the same behaviour under the same rules. */
function isUnchanged(result) {
    const sameRules = result.ruleChanges.length + result.ruleAdditions.length === 0;
    const sameRuns = result.scenarios.every(({ head, behaviour, milestone, improvement, cases }) => head === null || (behaviour?.divergence === null && milestone === null && !improvement && cases.every(ties)));
    const sameTests = result.facts.every(({ tests }) => !tests?.newlySkipped?.length);
    return result.verdict === 'keep' && sameTests && sameRules && sameRuns;
}
function ties({ base, head }) {
    return base?.metric === head?.metric && base?.total === head?.total;
}
function whyKept(result) {
    const skipped = result.facts.flatMap(({ tests }) => tests?.newlySkipped ?? []).length;
    if (skipped > 0)
        return `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(skipped, 'test is', 'tests are')} newly skipped`;
    if (result.scenarios.every(({ head }) => head === null))
        return 'no watched file changed';
    // Of many cases, the logs of only one are compared for the report.
    const hasCases = result.scenarios.some(({ cases }) => cases.length > 0);
    if (isUnchanged(result))
        return hasCases ? 'every case scores as before' : 'the robot behaves exactly as before';
    if (result.rebaseline?.kind === 'accepted')
        return 'accepted as the new baseline';
    const moved = result.scenarios.find(({ improvement }) => improvement !== 0)?.name;
    const score = result.clauses.find(({ kind, scenario }) => kind === 'score' && scenario === moved);
    if (score)
        return inScenario(result, score, score.brief);
    const compared = result.scenarios.every(({ improvement, objective }) => improvement === 0 && objective);
    return compared ? 'the score is the same, and the guardrails hold' : 'the guardrails hold';
}


/***/ }),

/***/ 10781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ whyUnknown),
/* harmony export */   He: () => (/* binding */ whyNoBase),
/* harmony export */   L5: () => (/* binding */ configFlag),
/* harmony export */   NF: () => (/* binding */ howToReplay),
/* harmony export */   Oz: () => (/* binding */ HOW_TO_REBASELINE),
/* harmony export */   Pi: () => (/* binding */ replayCommand),
/* harmony export */   Qx: () => (/* binding */ describeFault),
/* harmony export */   S1: () => (/* binding */ unitOfChange),
/* harmony export */   _e: () => (/* binding */ describeMismatch),
/* harmony export */   aU: () => (/* binding */ aboutSeeds),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   cr: () => (/* binding */ describeComparison),
/* harmony export */   ee: () => (/* binding */ spanOf),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   iW: () => (/* binding */ SAME_FAULT),
/* harmony export */   q_: () => (/* binding */ describeOnBase),
/* harmony export */   tc: () => (/* binding */ fromRoot),
/* harmony export */   xS: () => (/* binding */ describeMove),
/* harmony export */   xl: () => (/* binding */ inCases),
/* harmony export */   zs: () => (/* binding */ inRun)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35235);
/* harmony import */ var _score_seed_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64413);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
// Parts of sentences that several findings share.




const HOW_TO_REBASELINE = 'add the label simgate:rebaseline (locally: --rebaseline)';
const SAME_FAULT = 'The base has the same fault, so the change is not the cause.';
/** Text from elsewhere, closed with one full stop. */
function sentence(text) {
    return /[.?!]$/.test(text) ? text : `${text}.`;
}
/** " in the case red-seed7", " in run 3"; nothing for the first run of a scenario without cases. */
function inRun(where) {
    const parts = [
        where?.case.id && `the case ${where.case.id}`,
        where && where.repeat > 1 && `run ${where.repeat}`,
    ].filter(Boolean);
    return parts.length > 0 ? ` in ${parts.join(', ')}` : '';
}
/** " So it is in 4 cases: a, b, c and 1 more."; nothing for one. */
function inCases(ids = []) {
    return ids.length > 1 ? ` So it is in ${ids.length} cases: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ids)}.` : '';
}
/** Double quotes mean the same in sh, PowerShell and cmd, so single quotes are kept for text that those would expand. */
function commandLine(words) {
    const quote = (word) => {
        if (/^[\w./=:+-]+$/.test(word))
            return word;
        return /["$`\\!%\n“”„]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
    };
    return ['simgate', ...words.map(quote)].join(' ');
}
function configFlag(config) {
    return config === _config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV ? [] : ['--config', config];
}
/** The command that runs one case, or all of them. */
function replayCommand(scenario, id, config = _config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV) {
    return commandLine(['run', ...configFlag(config), '--scenario', scenario, ...(id ? ['--case', id] : [])]);
}
/** Where to type a command that names this config. */
function fromRoot(config) {
    return config.includes('/') ? " from the repository's root" : '';
}
/** " To see it, run: simgate run ..."; nothing for a scenario without cases. */
function howToReplay({ name, path, inCode }, id, which = 'one') {
    if (!id)
        return '';
    if (inCode)
        return ` To see it, run the case ${id}.`;
    return ` To see it, run${fromRoot(path)}: ${replayCommand(name, which === 'one' ? id : undefined, path)}`;
}
/** "about 400 seeds". */
function aboutSeeds(seeds) {
    return seeds >= _score_seed_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SEEDS_ESTIMATED */ .k_
        ? `more than ${_score_seed_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_SEEDS_ESTIMATED */ .k_} seeds`
        : `about ${Number(seeds.toPrecision(2))} seeds`;
}
/** "11.9 s -> 11.4 s (gain 0.43 to 0.58 s, 30 seeds)"; without seeds, only the move. */
function describeComparison({ base, head, sample }, unit, arrow = '->') {
    if (!sample)
        return describeMove(base, head, unit, arrow);
    const [low, high] = sample.interval;
    const [word, ends] = high < 0 ? ['loss', [-high, -low]] : ['gain', [low, high]];
    const size = low === 0 && high === 0 ? 'no change' : `${word} ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatRange */ .Lu)(ends, unitOfChange(base, head, unit), 2)}`;
    return `${describeMove(base, head, unit, arrow, 3)} (${size}, ${sample.differences.length} seeds)`;
}
function whyNoBase(base) {
    switch (base.kind) {
        case 'absent':
            return 'The base does not have this scenario, or this case.';
        case 'unavailable':
            return sentence(`The base could not be replayed: ${base.reason}`);
        case 'no-log':
            return sentence(`On the base, ${base.reason}`);
        case 'failed':
            return `On the base, "${base.failure.command}" ${base.failure.ending}.`;
    }
}
/** `holds` is what to say if the base is free of the fault. */
function describeOnBase(onBase, holds) {
    switch (onBase.kind) {
        case 'holds':
            return holds;
        case 'same-fault':
            return SAME_FAULT;
        case 'sometimes':
            return 'One run of the base has the same fault and another does not.';
        case 'unknown':
            return 'On the base it is unknown, so nothing shows that the change is the cause.';
        case 'unreproduced':
            return "The base's runs did not reproduce, so this may be noise.";
        default:
            return `${whyNoBase(onBase)} So nothing shows that the change is the cause.`;
    }
}
function describeFault(score) {
    const guardrail = score.guardrails.find(({ status }) => status === 'violated');
    return guardrail ? `${guardrail.name} was violated (${guardrail.brief})` : 'the objective had no value';
}
function whyUnknown({ objective, guardrails }) {
    if (objective.status === 'unknown')
        return sentence(objective.reason);
    const names = guardrails.filter(({ status }) => status === 'unknown').map(({ name }) => name);
    return `a penalty cannot be worked out (${names.join(', ')}).`;
}
function spanOf(totals) {
    return Math.max(...totals) - Math.min(...totals);
}
function describeMismatch(mismatch) {
    return (mismatch.case.id && `in the case ${mismatch.case.id}, `) + describeCause(mismatch);
}
function describeCause(mismatch) {
    switch (mismatch.cause) {
        case 'values':
            return describeDivergence(mismatch.at);
        case 'total': {
            const totals = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(Math.min(...mismatch.totals), Math.max(...mismatch.totals));
            return `two runs logged the same values at different times, for totals of ${totals.join(' and ')}`;
        }
        case 'spread': {
            const [span, within] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatPair */ .kI)(spanOf(mismatch.totals), mismatch.within);
            return `the totals of ${mismatch.totals.length} runs span ${span}, more than the ${within} that the config allows`;
        }
        case 'violation':
            return `${describeFault(mismatch.score)} in only one of ${mismatch.runs} runs, run ${mismatch.repeat}`;
        case 'timeout':
            return `run ${mismatch.repeat} timed out, and passed when it was tried again`;
    }
}
function describeDivergence({ frame, time, key, a, b }) {
    if (key === null)
        return `two runs differ in length (${a} against ${b})`;
    const when = [frame === null ? '' : ` in frame ${frame}`, time === null ? '' : ` at ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(time)} s`];
    return `two runs part${when.join('')}, where ${key} is ${a} in one and ${b} in the other`;
}
/** The unit of a difference of totals: the objective's, unless penalties had a part in it. */
function unitOfChange(base, head, unit) {
    return isObjectiveAlone(base, head) ? unit : 'points';
}
/** "0.88 s -> 0.64 s", and the totals too where penalties had a part. */
function describeMove(base, head, unit, arrow = '->', digits = 4) {
    const move = (a, b, suffix) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatMove */ .Fv)(a ?? NaN, b ?? NaN, suffix, arrow, digits);
    if (base.metric === null || head.metric === null)
        return move(base.total, head.total, 'points');
    const totals = isObjectiveAlone(base, head) ? '' : ` (with penalties, ${move(base.total, head.total, null)} points)`;
    return move(base.metric, head.metric, unit) + totals;
}
function isObjectiveAlone(base, head) {
    const gap = (key) => Math.abs((head[key] ?? NaN) - (base[key] ?? NaN));
    return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(gap('metric'), gap('total')) === 0;
}


/***/ }),

/***/ 64413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ seedsToSee),
/* harmony export */   Hy: () => (/* binding */ rarityHiddenBy),
/* harmony export */   k_: () => (/* binding */ MOST_SEEDS_ESTIMATED)
/* harmony export */ });
// What reports say of a number of seeds. Apart from statistics.ts, whose libraries would slow the start of `simgate score`.
/** Past this many seeds, an estimate of how many would decide says nothing. */
const MOST_SEEDS_ESTIMATED = 100_000;
/** The commonest fault, as 1 run in N, that so many clean seeds leave unseen 1 time in 20. */
function rarityHiddenBy(seeds) {
    return Math.ceil(1 / (1 - 0.05 ** (1 / seeds)));
}
/** The seeds that show a fault of 1 run in `rarity` 19 times in 20. */
function seedsToSee(rarity) {
    return Math.ceil(Math.log(0.05) / Math.log(1 - 1 / rarity));
}


/***/ })

};
