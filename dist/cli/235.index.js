export const id = 235;
export const ids = [235];
export const modules = {

/***/ 1348:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ idsOf),
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var _shared_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7406);
// The ids of grid points: their values as they are spelled, as far as a file name on any platform can hold them.

/** With a seed, a suffix and a folder, the path of a log must still fit the 260 characters of Windows. */
const LONGEST_POINT = 48;
const SUFFIX_DIGITS = 10;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;
/** An id for each point. `points` has the text of each value, in the order of the grid's names. */
function idsOf(grid, points) {
    if (grid.length === 0)
        return points.map(() => '');
    const ids = points.map((texts) => fileNameOf(wordsOf(grid, texts)));
    // Windows and macOS take two names that differ in letter case for one file.
    const uses = new Map();
    for (const id of ids)
        uses.set(id.toLowerCase(), (uses.get(id.toLowerCase()) ?? 0) + 1);
    // All that collide get a suffix, so that an added value cannot take over the id of another.
    return ids.map((id, index) => (uses.get(id.toLowerCase()) === 1 ? id : `${id}--${suffixOf(points[index])}`));
}
/** A recorded file goes by its name, without folder and extension. */
function wordsOf(grid, texts) {
    const isFile = grid.map((axis) => 'files' in axis);
    return texts.map((text, index) => (isFile[index] ? text.replace(/^.*\/|\.[^./]*$/g, '') : text));
}
/** It never has two hyphens in a row, which only a suffix brings. */
function fileNameOf(words) {
    const parts = words.flatMap((word) => {
        const withoutAccents = word.normalize('NFD').replace(/\p{M}/gu, '');
        return withoutAccents.replace(/^-(?=\.?\d)/, 'minus').match(/\w+(\.\w+)*/g) ?? [];
    });
    const shortened = parts.join('-').slice(0, LONGEST_POINT).replace(/[.-]$/, '');
    return shortened.replace(WINDOWS_DEVICE, '$1_') || 'case';
}
function suffixOf(texts) {
    return (0,_shared_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)().update(JSON.stringify(texts)).digest('hex').slice(0, SUFFIX_DIGITS);
}


/***/ }),

/***/ 6166:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ caseNamesOf),
/* harmony export */   Bz: () => (/* binding */ gridPointsOf),
/* harmony export */   IF: () => (/* binding */ PLAIN_CASE),
/* harmony export */   JP: () => (/* binding */ sharesStart),
/* harmony export */   QW: () => (/* binding */ harnessOf),
/* harmony export */   VJ: () => (/* binding */ countPoints),
/* harmony export */   W0: () => (/* binding */ withSeed),
/* harmony export */   Yp: () => (/* binding */ hasCases),
/* harmony export */   dG: () => (/* binding */ mostSeedsOf),
/* harmony export */   fG: () => (/* binding */ MAX_CASES),
/* harmony export */   gY: () => (/* binding */ runsEachCase),
/* harmony export */   iJ: () => (/* binding */ placeholdersOf),
/* harmony export */   kI: () => (/* binding */ whyTooMany),
/* harmony export */   sm: () => (/* binding */ sharesLogPath),
/* harmony export */   su: () => (/* binding */ DEFAULT_MAX_SEEDS)
/* harmony export */ });
/* harmony import */ var _shared_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7406);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);
/* harmony import */ var _case_ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1348);



const PLAIN_CASE = { id: '', point: '', values: {}, seed: null };
const MAX_CASES = 10_000;
const DEFAULT_MAX_SEEDS = 5000;
/** A range has at least 10 to this power of steps: enough to be even, and short enough to read. */
const RANGE_DIGITS = 4;
function hasCases({ grid, seeds }) {
    return grid.length > 0 || seeds !== null;
}
/** Every combination of the grid's values, without a seed. `files` has the paths for each name that takes files. */
function gridPointsOf({ grid, seeds }, files = {}) {
    const lists = grid.map((axis) => ('files' in axis ? (files[axis.name] ?? []).toSorted() : axis.values));
    const points = lists.reduce((product, { length }) => product * length, 1);
    const tooMany = whyTooMany(points, seeds, 'seeds');
    if (tooMany !== null)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(tooMany);
    const combinations = combinationsOf(lists);
    const ids = (0,_case_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .idsOf */ .U)(grid, combinations.map((values) => values.map(String)));
    return combinations.map((values, index) => {
        const id = ids[index] ?? '';
        return { id, point: id, values: Object.fromEntries(grid.map(({ name }, i) => [name, values[i]])), seed: null };
    });
}
/** How many grid points the lists make. A pattern for files counts as one, since only a checkout can say more. */
function countPoints(grid) {
    return grid.reduce((product, axis) => product * ('files' in axis ? 1 : axis.values.length), 1);
}
/** `max-seeds`, or as many as the limit on cases allows at this many grid points. Null without seeds. */
function mostSeedsOf({ seeds, maxSeeds }, points) {
    if (seeds === null || maxSeeds === null)
        return null;
    return Math.max(seeds, Math.min(maxSeeds, Math.floor(MAX_CASES / points)));
}
function withSeed({ point, values }, seed, ranges = []) {
    const all = { ...values };
    for (const range of ranges)
        all[range.name] = drawFrom(range, seed);
    all.seed = seed;
    return { id: point === '' ? `seed${seed}` : `${point}-seed${seed}`, point, values: all, seed };
}
/** From the seed and the name alone, so that both sides, every grid point and every machine get the same. */
function drawFrom({ name, from, to }, seed) {
    const fraction = (0,_shared_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .s)().update(`${name} ${seed}`).digest().readUInt32BE() / 2 ** 32;
    const magnitude = Number((to - from).toExponential().split('e')[1]);
    const decimals = Math.min(100, Math.max(0, RANGE_DIGITS - magnitude));
    const rounded = Number((from + fraction * (to - from)).toFixed(decimals));
    // Adding 0 turns -0 into 0, which is what a command would be given.
    return Math.min(to, Math.max(from, rounded)) + 0;
}
/** The names under `cases`: the lists and files, then the ranges. */
function caseNamesOf({ grid, ranges }) {
    return [...grid, ...ranges].map(({ name }) => name);
}
/** Whether one start of the command can serve both: they have the same `run`, and the same names under `cases`. */
function sharesStart(a, b) {
    if (a.run !== b.run || hasCases(a) !== hasCases(b))
        return false;
    return caseNamesOf(a).sort().join() === caseNamesOf(b).sort().join();
}
/** The text for each `{name}` in `run` and `log`. Without cases or seeds there is none. */
function placeholdersOf({ id, values }) {
    const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
    return id === '' ? {} : { case: id, ...Object.fromEntries(texts) };
}
/** Whether the command runs once for each case, as opposed to once for all that SIMGATE_CASES lists. */
function runsEachCase(scenario) {
    const names = ['case', 'seed', ...caseNamesOf(scenario)];
    return !hasCases(scenario) || names.some((name) => scenario.run.includes(`{${name}}`));
}
/** Whether two cases could have the same log path, so that they may only run one after the other. */
function sharesLogPath({ grid, seeds, log }) {
    if (log.includes('{case}'))
        return false;
    const firstSeeds = seeds === null ? [] : [{ name: 'seed', values: Array.from({ length: seeds }, (_, i) => i + 1) }];
    const axes = [...grid, ...firstSeeds];
    if (axes.some((axis) => 'files' in axis && !log.includes(`{${axis.name}}`)))
        return true;
    const lists = axes.filter((axis) => 'values' in axis);
    const paths = combinationsOf(lists.map(({ values }) => values)).map((values) => lists.reduce((path, { name }, i) => path.split(`{${name}}`).join(String(values[i])), log).toLowerCase());
    return new Set(paths).size < paths.length;
}
/** Null if this many grid points, with the seeds that `key` gives, stay within the limit. */
function whyTooMany(points, seeds, key) {
    const count = points * (seeds ?? 1);
    if (count <= MAX_CASES)
        return null;
    const [at, fix] = seeds === null ? ['', ''] : [` at ${key} ${seeds}`, `, or lower ${key}`];
    return `The scenario has ${count} cases${at}, and the limit is ${MAX_CASES}. Use fewer values${fix}.`;
}
/** The patterns of the files that a change may not edit: the scenario's own, its recorded matches and its reference. */
function harnessOf({ harness, grid, reference }) {
    const log = reference?.log.replace(/(?<!\\)[()[\]{}]/g, '\\$&');
    return [...harness, ...grid.flatMap((axis) => ('files' in axis ? [axis.files] : [])), ...(log ? [log] : [])];
}
function combinationsOf(lists) {
    return lists.reduce((rows, list) => rows.flatMap((row) => list.map((value) => [...row, value])), [[]]);
}


/***/ }),

/***/ 8402:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ splitByEach),
/* harmony export */   Je: () => (/* binding */ isPicked),
/* harmony export */   Yd: () => (/* binding */ withAddedEach),
/* harmony export */   eZ: () => (/* binding */ namesOf),
/* harmony export */   gN: () => (/* binding */ splitLike),
/* harmony export */   oT: () => (/* binding */ withFiles),
/* harmony export */   p7: () => (/* binding */ waitsForFiles)
/* harmony export */ });
/**
 * One scenario for each value under the name `each`. It is the scenario itself if it has no such name, or one that takes
 * recorded files which are not known yet.
 */
function splitByEach(scenario, each = scenario.each) {
    const axis = scenario.grid.find(({ name }) => name === each);
    const parts = axis ? partsOf(axis) : [];
    if (parts.length === 0)
        return [scenario];
    return parts.map(([value, part]) => ({
        ...scenario,
        name: `${scenario.name}/${value}`,
        each,
        grid: scenario.grid.map((other) => (other === axis ? part : other)),
    }));
}
/** A file's path is the pattern of its own scenario, so that no other file is part of that one's harness. */
function partsOf(axis) {
    const { name } = axis;
    if ('files' in axis)
        return (axis.found ?? []).toSorted().map((file) => [file, { name, files: file }]);
    return axis.values.map((value) => [String(value), { name, values: [value] }]);
}
/** Whether `each` has yet to split the scenario, for want of the files that its pattern matches. */
function waitsForFiles({ name, writtenName, each }) {
    return each !== null && name === writtenName;
}
/** The config, once it is known which files each pattern under `cases` matches. */
function withFiles(config, filesOf) {
    const written = config.written.map((scenario) => ({
        ...scenario,
        grid: scenario.grid.map((axis) => ('files' in axis ? { ...axis, found: filesOf(axis.files) } : axis)),
    }));
    return { ...config, written, scenarios: written.flatMap((scenario) => splitByEach(scenario)) };
}
/** The base's config with each `each` that the change adds, since that applies at once. */
function withAddedEach(base, head) {
    const scenarios = base.written.flatMap((scenario) => splitByEach(scenario, scenario.each ?? head.written.find(({ name }) => name === scenario.name)?.each));
    return { ...base, scenarios };
}
/** One side's config, split as the one in force is, so that the two have scenarios of the same names. */
function splitLike(config, inForce) {
    const scenarios = config.written.flatMap((scenario) => {
        const wanted = inForce.scenarios.find(({ writtenName }) => writtenName === scenario.name)?.each;
        const canFollow = wanted === null || scenario.grid.some(({ name }) => name === wanted);
        return splitByEach(scenario, canFollow ? wanted : scenario.each);
    });
    return { ...config, scenarios };
}
/** The names by which --scenario picks it: its own, and the one that it has in the file. */
function namesOf({ name, writtenName }) {
    return name === writtenName ? [name] : [writtenName, name];
}
/** Whether these names pick the scenario. No names pick every one. */
function isPicked(scenario, names) {
    const mayBeOfIt = (name) => waitsForFiles(scenario) && name.startsWith(`${scenario.name}/`);
    return names.length === 0 || names.some((name) => namesOf(scenario).includes(name) || mayBeOfIt(name));
}


/***/ }),

/***/ 1476:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ FACT),
/* harmony export */   X0: () => (/* binding */ FACT_KINDS),
/* harmony export */   cS: () => (/* binding */ writtenFact),
/* harmony export */   dQ: () => (/* binding */ FACT_KIND_NAMES)
/* harmony export */ });
/* harmony import */ var _yaml_section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9881);

const FACT = {
    run: _yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.command('A command. The fact is true if it exits with 0.'),
    check: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL, 'the name of a check')('Another check run or commit status that must succeed on the commit.'),
    approvals: _yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.count('The current approvals needed from people with write access.'),
    junit: _yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.somePatterns('JUnit XML files, in which some test must have run and none failed. It may go with run.'),
};
function kind(definition) {
    return definition;
}
/** Every kind of fact but `supplied`, by the key that names it in simgate.yml. */
const FACT_KINDS = {
    run: kind({
        read: (section) => ({ command: section.get('run')?.trim() ?? '' }),
        written: ({ command }) => ({ run: command }),
    }),
    check: kind({
        read: (section) => ({ check: section.get('check')?.trim() ?? '' }),
        written: ({ check }) => ({ check }),
    }),
    approvals: kind({
        read: (section) => ({ approvals: section.get('approvals') ?? 1 }),
        written: ({ approvals }) => ({ approvals }),
    }),
    junit: kind({
        alsoTakes: ['run'],
        read: (section) => ({
            command: section.get('run')?.trim() ?? null,
            junit: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(section.get('junit')).map(_yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$),
        }),
        written: ({ command, junit }) => ({ run: command ?? undefined, junit: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .patternsOf */ .D4)(junit) }),
    }),
};
const FACT_KIND_NAMES = Object.keys(FACT_KINDS);
function writtenFact(fact) {
    return fact.kind === 'supplied' ? fact.kind : FACT_KINDS[fact.kind].written(fact);
}


/***/ }),

/***/ 5235:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ requireValid),
/* harmony export */   JX: () => (/* binding */ pickScenarios),
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   Z9: () => (/* binding */ loadConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4049);
/* harmony import */ var _yaml_document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1129);
/* harmony import */ var _each_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8402);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7598);






const DEFAULT_CONFIG = 'simgate.yml';
const MAX_PROBLEMS_SHOWN = 30;
function loadConfig(file) {
    return requireValid(readConfig(file), file);
}
/** The config in `text`, or a UserError that lists its problems as FILE:LINE, which editors and terminals link. */
function requireValid(text, file) {
    const parsed = (0,_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseConfig */ .o)(text);
    if (parsed.kind === 'valid')
        return parsed.config;
    const lines = parsed.problems.map(({ line, message }) => `${file}:${line}: ${message}`);
    const shown = lines.slice(0, MAX_PROBLEMS_SHOWN);
    if (lines.length > shown.length)
        shown.push(`... and ${lines.length - shown.length} more.`);
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(lines.length === 1 ? shown.join('') : [`${file} has ${lines.length} problems.`, ...shown].join('\n'));
}
/** The scenarios of these names, in the config's order; all of them if there are no names. */
function pickScenarios({ scenarios }, names = []) {
    const known = [...new Set(scenarios.flatMap(_each_js__WEBPACK_IMPORTED_MODULE_5__/* .namesOf */ .eZ))];
    const stranger = names.find((name) => !scenarios.some((scenario) => (0,_each_js__WEBPACK_IMPORTED_MODULE_5__/* .isPicked */ .Je)(scenario, [name])));
    if (stranger === undefined)
        return scenarios.filter((scenario) => (0,_each_js__WEBPACK_IMPORTED_MODULE_5__/* .isPicked */ .Je)(scenario, names));
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(stranger, known);
    const fix = meant === undefined ? `It has ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(known, 10)}.` : `Did you mean "${meant}"?`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The config has no scenario "${stranger}". ${fix}`);
}
function readConfig(file) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size <= _yaml_document_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CONFIG_BYTES */ .GW)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
    }
    catch (error) {
        if ((0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT') {
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`There is no ${file}. Run simgate init to write one, or name another with --config.`);
        }
        const cause = (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'EISDIR' ? `it is a folder; name the ${DEFAULT_CONFIG} in it` : (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot read ${file}: ${cause}.`);
    }
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${file}: ${_yaml_document_js__WEBPACK_IMPORTED_MODULE_3__/* .TOO_LARGE */ .PH}`);
}


/***/ }),

/***/ 6026:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ missingTolerances),
/* harmony export */   Jn: () => (/* binding */ readExpression),
/* harmony export */   M0: () => (/* binding */ readGuardrail),
/* harmony export */   eU: () => (/* binding */ readObjective)
/* harmony export */ });
/* harmony import */ var _metric_case_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8020);
/* harmony import */ var _metric_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8774);
/* harmony import */ var _metric_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(833);
/* harmony import */ var _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4857);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9385);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2005);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7096);
/* harmony import */ var _yaml_section_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9881);
/* harmony import */ var _shared_tolerance_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8011);









function readObjective(entry, context) {
    const section = (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .sectionOf */ .ZE)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .OBJECTIVE */ .Ml, 'a mapping such as { minimize: time_when(done) }', context.problems);
    const { reproduce } = context;
    const options = {
        unit: section.get('unit')?.trim() || null,
        tolerance: lacksTolerance(section, context)
            ? _shared_tolerance_js__WEBPACK_IMPORTED_MODULE_8__/* .MISSING_TOLERANCE */ .XU
            : (0,_shared_tolerance_js__WEBPACK_IMPORTED_MODULE_8__/* .toleranceOf */ .Lz)(section.get('tolerance') ?? (reproduce.kind === 'noisy' ? reproduce.within : 0)),
        milestone: section.get('milestone') ?? null,
        over: section.get('over') ?? 'mean',
        orElse: section.get('or-else') ?? null,
        limit: section.get('limit') ?? null,
    };
    const direction = section.oneOf(['minimize', 'maximize']);
    const expression = direction && readExpression(section.entry(direction), context, _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .oneNumber */ .ax);
    if (!direction || !expression)
        return null;
    refuseBase(section.entry(direction), expression, 'the objective', context);
    refuseVolatile(section.entry(direction), expression, 'the objective', context);
    return { direction, expression, ...options };
}
function readGuardrail(entry, context) {
    const section = (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .sectionOf */ .ZE)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .GUARDRAIL */ .Gn, 'a mapping such as { bound: height, max: 30 }', context.problems);
    const kind = section.oneOf(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .KIND_NAMES */ .kd);
    if (!kind)
        return null;
    for (const key of Object.keys(section.lines)) {
        if (Object.hasOwn(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .KINDS */ .GW, key) || (0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .kindsWith */ .i)(key).includes(kind))
            continue;
        section.refuse(key, `${key} goes with ${(0,_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .kindsWith */ .i)(key).join(' or ')}, not with ${kind}.`);
    }
    for (const [keys, message] of _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .KINDS */ .GW[kind].needs ?? [])
        section.need(keys, message);
    const own = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)({ kind }).read(section, (key, misfit) => readExpression(section.entry(key), context, misfit));
    const share = readShare(section.entry('share'), context.problems);
    if (!own)
        return null;
    const rule = { ...own, name: entry.name, line: entry.line, kind, share };
    const soft = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .penaltyBoundOf */ .Ti)(rule);
    if (soft?.penalty)
        refuseVolatile(entry, soft.expression, 'a penalty', context);
    const isPaired = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedTestOf */ .h)(rule) !== null;
    if (soft || isPaired)
        refuseBase(entry, (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .expressionsOf */ .Bi)(rule)[0], soft ? 'a penalty' : kind, context);
    if (share !== null && (soft || isPaired)) {
        const why = soft ? 'a penalty, which is charged in every case' : `${kind}, which compares the cases in pairs`;
        section.refuse('share', `share does not go with ${why}. Remove one of them.`);
    }
    return isPaired && lacksTolerance(section, context)
        ? { ...rule, tolerance: _shared_tolerance_js__WEBPACK_IMPORTED_MODULE_8__/* .MISSING_TOLERANCE */ .XU }
        : rule;
}
/** What stops a check, but not `run` or `calibrate`. */
function missingTolerances({ writtenName: name, objective, guardrails, lines, line, }) {
    const rules = [
        { key: 'objective', line: lines.objective ?? line, tolerance: objective?.tolerance },
        ...guardrails.map((rule) => ({
            key: `guardrails.${rule.name}`,
            line: rule.line,
            tolerance: (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedTestOf */ .h)(rule)?.tolerance,
        })),
    ];
    const advice = 'With seeds it needs a tolerance, such as 1%. Run simgate calibrate to choose one.';
    return rules.flatMap(({ key, line, tolerance }) => tolerance?.missing ? { line, message: `scenarios.${name}.${key}: ${advice}` } : []);
}
function lacksTolerance({ lines }, { seeds }) {
    return seeds !== null && lines.tolerance === undefined;
}
function readShare(entry, problems) {
    const written = entry && (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_7__/* .valueOf */ .RP)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .ANY_GUARDRAIL */ .Rh.share, problems);
    if (!entry || written === undefined)
        return null;
    const share = typeof written === 'number' ? written : Number(`${parseFloat(written).toFixed(10)}e-2`);
    if (share === 0 || share > 1)
        problems.push((0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_7__/* .wrongValue */ .NT)(entry, 'above 0% and at most 100%'));
    // To hold in 100 % of the cases is to hold in every case.
    return share === 1 ? null : share;
}
function readExpression(entry, { signals, problems, ...scope }, misfit) {
    if (!entry)
        return null;
    // `always: true` and `bound: 30` would parse, and check nothing.
    if (entry.spelling !== null)
        problems.push((0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_7__/* .wrongValue */ .NT)(entry, 'an expression that reads the log'));
    const source = (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_7__/* .valueOf */ .RP)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .OBJECTIVE */ .Ml.minimize, problems);
    if (source === undefined || entry.spelling !== null)
        return null;
    try {
        const expression = (0,_metric_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(source.trim(), signals, scope);
        const fix = `Write a signal's name without quotes, or key("...") for a log key.`;
        const why = expression.type === 'string' ? `${expression.source} is only text. ${fix}` : misfit?.(expression, entry.name);
        if (why)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(why);
        (0,_metric_case_values_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseUnlistedValues */ .Vm)(expression.tree, scope.grid);
        return expression;
    }
    catch (error) {
        if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo))
            throw error;
        problems.push((0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_7__/* .problemAt */ .l4)(entry, error.message));
        return null;
    }
}
function refuseBase(entry, { tree }, fed, { problems }) {
    if (!(0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .calls */ .Kr)(tree, 'base'))
        return;
    problems.push((0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_7__/* .problemAt */ .l4)(entry, `base() cannot feed ${fed}, which is worked out for the base too. Use it in a hard bound.`));
}
function refuseVolatile(entry, { keys }, fed, context) {
    const key = context.reproduce.kind === 'exact' ? keys.find(context.isVolatile) : undefined;
    if (key === undefined)
        return;
    const message = `${key} is volatile: it differs between equal runs, so it cannot feed ${fed} under reproduce: exact. ` +
        'Give it a bound without a penalty, or set reproduce: { runs, within }, or sampled with seeds.';
    context.problems.push((0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_7__/* .problemAt */ .l4)(entry, message));
}


/***/ }),

/***/ 7598:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/yaml/document.js
var yaml_document = __webpack_require__(1129);
// EXTERNAL MODULE: ./build/config/each.js
var each = __webpack_require__(8402);
// EXTERNAL MODULE: ./build/config/facts.js
var facts = __webpack_require__(1476);
// EXTERNAL MODULE: ./build/config/cases.js
var config_cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/shared/duration.js
var duration = __webpack_require__(290);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(7096);
// EXTERNAL MODULE: ./build/yaml/section.js
var yaml_section = __webpack_require__(9881);
;// CONCATENATED MODULE: ./build/config/parse-cases.js





/** These are columns of the SIMGATE_CASES file already. */
const RESERVED_NAMES = ['case', 'seed', 'log'];
/** Node's timers hold no more. */
const MAX_DAYS = 24;
/** Each gets a row in the report, and a series in the history. */
const MAX_SCENARIOS_OF_EACH = 200;
const CASE_VALUES = "a list such as [red, blue], a range such as { from: 11.5, to: 13 }, or { files: 'logs/*.wpilog' }";
/** What a scenario runs, in which cases, and for how long. */
function readRunSettings(section) {
    const { problems } = section;
    section.need(['run'], 'It needs run: the command that runs the simulation.');
    section.need(['log'], 'It needs log: the path of the log that the command writes.');
    const timeoutSeconds = readTime(section, 'timeout', schema/* DEFAULT_TIMEOUT */.cS);
    const budgetSeconds = readTime(section, 'budget', schema/* DEFAULT_BUDGET */.su);
    const problemsBefore = problems.length;
    const cases = (0,yaml_section/* namedEntries */.ix)(section.entry('cases'), 'lists of values', problems).map((entry) => readCaseValues(entry, problems));
    const grid = cases.filter((it) => !('from' in it));
    const seeds = section.get('seeds') ?? null;
    const writtenMaxSeeds = section.get('max-seeds') ?? null;
    const settings = {
        run: section.get('run')?.trim() ?? '',
        log: (0,yaml_section/* pathPattern */.s$)(section.get('log') ?? ''),
        grid,
        ranges: cases.filter((it) => 'from' in it),
        each: section.get('each')?.trim() ?? null,
        seeds,
        maxSeeds: seeds === null ? null : (writtenMaxSeeds ?? Math.max(seeds, config_cases/* DEFAULT_MAX_SEEDS */.su)),
        budgetSeconds,
        jobs: section.get('jobs') ?? 1,
        timeoutSeconds,
    };
    if (problems.length > problemsBefore)
        return settings;
    if (seeds === null)
        refuseWhatNeedsSeeds(section, settings);
    else if (writtenMaxSeeds !== null && writtenMaxSeeds < seeds) {
        section.refuse('max-seeds', `It must be at least seeds, ${seeds}.`);
    }
    const badEach = whyBadEach(settings);
    if (badEach !== null)
        section.refuse('each', badEach);
    const points = (0,config_cases/* countPoints */.VJ)(grid.filter(({ name }) => name !== settings.each));
    const tooMany = (0,config_cases/* whyTooMany */.kI)(points, seeds, 'seeds') ?? (0,config_cases/* whyTooMany */.kI)(points, writtenMaxSeeds, 'max-seeds');
    if (tooMany !== null)
        section.refuse(seeds === null ? 'cases' : 'seeds', tooMany);
    else
        refuseSharedLog(section, settings);
    return settings;
}
function whyBadEach(settings) {
    const { each, grid, ranges } = settings;
    if (each === null)
        return null;
    if (ranges.some(({ name }) => name === each))
        return `${each} is a range, which has no end of values. List them.`;
    const axis = grid.find(({ name }) => name === each);
    if (!axis) {
        const names = (0,config_cases/* caseNamesOf */.A)(settings);
        if (names.length === 0)
            return `It names a list under cases. Add cases: { ${each}: [one, two] }.`;
        const [meant] = (0,words/* nearest */.pA)(each, names);
        return `There is no ${each} under cases. ${meant ? `Did you mean "${meant}"?` : `It has ${(0,words/* listed */.KE)(names, 10)}.`}`;
    }
    const count = (0,config_cases/* countPoints */.VJ)([axis]);
    return count > MAX_SCENARIOS_OF_EACH
        ? `${each} has ${count} values, and the limit is ${MAX_SCENARIOS_OF_EACH}.`
        : null;
}
function readTime(section, key, otherwise) {
    const entry = section.entry(key);
    const seconds = (0,duration/* parseDuration */.E)(section.get(key) ?? otherwise);
    if (entry && seconds === null)
        section.problems.push((0,yaml_section/* wrongValue */.NT)(entry, schema/* SCENARIO */.h5[key].expected));
    else if (seconds === 0 || (seconds ?? 0) > MAX_DAYS * 86_400) {
        section.refuse(key, `It must be more than 0 and at most ${MAX_DAYS} days.`);
    }
    return seconds ?? 0;
}
function refuseWhatNeedsSeeds(section, settings) {
    for (const key of ['max-seeds', 'budget']) {
        if (section.entry(key))
            section.refuse(key, 'It goes with seeds. Add seeds: 30.');
    }
    for (const { name } of settings.ranges) {
        section.refuse('cases', `${name} is a range, from which each seed draws a value. Add seeds: 30, or list values.`);
    }
    for (const key of ['run', 'log']) {
        if (settings.grid.length === 0 || !settings[key].includes('{seed}'))
            continue;
        section.refuse(key, 'It has {seed}, but the scenario has no seeds. Add seeds: 30, or remove {seed}.');
    }
}
function refuseSharedLog(section, settings) {
    const isOneCommand = !(0,config_cases/* runsEachCase */.gY)(settings);
    if (settings.log === '' || (!isOneCommand && settings.jobs === 1))
        return;
    // Under `each` there may be millions of cases in all, and two seeds show a path that leaves the seed out.
    const seeds = settings.seeds && Math.min(settings.seeds, Math.ceil(config_cases/* MAX_CASES */.fG / (0,config_cases/* countPoints */.VJ)(settings.grid)) + 1);
    if (!(0,config_cases/* sharesLogPath */.sm)({ ...settings, seeds }))
        return;
    const cause = isOneCommand ? 'one command runs all the cases' : `${settings.jobs} cases run at once`;
    section.refuse('log', `Two cases would write the same file, since ${cause}. Put {case} in the path, as in out/{case}.csv.`);
}
/** What stands under one name of `cases`. */
function readCaseValues(entry, problems) {
    const { name } = entry;
    refuseBadName(entry, problems);
    if (Array.isArray(entry.value))
        return { name, values: readList(entry, problems) };
    const section = (0,schema/* sectionOf */.ZE)(entry, { ...schema/* FILES */.cn, ...schema/* RANGE */.AY }, CASE_VALUES, problems);
    if (!section.entry('from') && !section.entry('to')) {
        section.need(['files', 'from', 'to'], `It must be ${CASE_VALUES}.`);
        return { name, files: (0,yaml_section/* pathPattern */.s$)(section.get('files') ?? '') };
    }
    section.need(['from'], 'A range needs from: its lowest value.');
    section.need(['to'], 'A range needs to: its highest value.');
    if (section.entry('files'))
        section.refuse('files', 'files does not go with from and to. Remove one or the other.');
    const [from, to] = [section.get('from'), section.get('to')];
    if (from === undefined || to === undefined)
        return { name, from: 0, to: 1 };
    if (from >= to)
        section.refuse('to', `It must be above from, ${from}. For one fixed value, write [${from}].`);
    else if (to - from === Infinity)
        section.refuse('to', 'The range is too wide to draw from. Narrow it.');
    return { name, from, to };
}
function refuseBadName(entry, problems) {
    const name = entry.name.toLowerCase();
    if (RESERVED_NAMES.includes(name)) {
        const fix = name === 'seed' ? 'Write seeds: 30 in the scenario, or choose' : 'Choose';
        problems.push((0,yaml_section/* problemAt */.l4)(entry, `simgate uses the name ${name} itself. ${fix} another name.`));
    }
    else if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(entry.name)) {
        const rule = 'Use letters, digits, _ and -, and start with a letter.';
        problems.push((0,yaml_section/* problemAt */.l4)(entry, `A placeholder could not have this name. ${rule}`));
    }
}
function readList(entry, problems) {
    const items = entry.items();
    if (items.length === 0)
        problems.push((0,yaml_section/* problemAt */.l4)(entry, 'With an empty list no case would run. Add a value.'));
    const values = new Map();
    for (const item of items) {
        const text = item.spelling ?? item.value;
        if (typeof text !== 'string')
            problems.push((0,yaml_section/* wrongValue */.NT)(item, 'text, a number, true or false'));
        else if (/[\p{Cc}\u2028\u2029]/u.test(text)) {
            problems.push((0,yaml_section/* problemAt */.l4)(item, 'A value cannot hold a tab, a line break or another control character. Remove it.'));
        }
        else if (values.has(text))
            problems.push((0,yaml_section/* problemAt */.l4)(item, `${text.slice(0, 60)} is here twice. Remove one.`));
        // The command gets a value exactly as it is written, so 007 and 1.10 stay text.
        else
            values.set(text, String(item.value) === text ? item.value : text);
    }
    return [...values.values()];
}

// EXTERNAL MODULE: ./build/metric/parse.js
var parse = __webpack_require__(8774);
// EXTERNAL MODULE: ./build/metric/case-values.js
var case_values = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(833);
// EXTERNAL MODULE: ./build/metric/zones.js
var zones = __webpack_require__(94);
// EXTERNAL MODULE: ./build/guardrails/kind.js
var kind = __webpack_require__(4857);
// EXTERNAL MODULE: ./build/config/parse-rules.js
var parse_rules = __webpack_require__(6026);
;// CONCATENATED MODULE: ./build/config/parse-names.js









/** All that a scenario's expressions may name: signals, zones, the reference log and the names under `cases`. */
function readNames(section, { grid, ranges, seeds }) {
    const { problems } = section;
    const zones = (0,yaml_section/* namedEntries */.ix)(section.entry('zones'), 'lists of corners', problems).map((entry) => readZone(entry, problems));
    const names = { signals: [], derived: [], zones, reference: null, grid, ranges, seeds };
    const definitions = [];
    for (const entry of (0,yaml_section/* namedEntries */.ix)(section.entry('signals'), 'log keys', problems)) {
        const { name } = entry;
        parse_names_refuseBadName(entry, 'signal', problems);
        if (!(entry.value instanceof Map)) {
            names.signals.push({ name, key: (0,keys/* normalizeKey */.l5)((0,yaml_section/* valueOf */.RP)(entry, schema/* SIGNAL */.bh, problems) ?? name) });
            continue;
        }
        const derived = (0,schema/* sectionOf */.ZE)(entry, schema/* DERIVED */.mj, '', problems);
        derived.need(['is'], 'A signal is a log key, or { is: EXPRESSION }.');
        const is = derived.get('is')?.trim();
        names.derived.push({ name, is: is ?? 't' });
        if (is !== undefined)
            definitions.push({ ...derived.entry('is'), value: is, spelling: null });
    }
    const reference = section.entry('reference');
    if (reference)
        names.reference = readReference(reference, names, problems);
    for (const entry of definitions)
        (0,parse_rules/* readExpression */.Jn)(entry, { ...names, problems });
    return names;
}
function parse_names_refuseBadName(entry, thing, problems) {
    if ((0,parse/* isSignalName */.so)(entry.name))
        return;
    const rule = 'Use letters, digits and _, start with a letter, and avoid t, true, false, null and this.';
    problems.push((0,yaml_section/* problemAt */.l4)(entry, `An expression could not call a ${thing} by this name. ${rule}`));
}
function readZone(entry, problems) {
    parse_names_refuseBadName(entry, 'zone', problems);
    const written = (0,yaml_section/* valueOf */.RP)(entry, schema/* ZONE */.z6, problems);
    // Some tools repeat the first corner at the end.
    const corners = written?.filter((corner, index) => String(corner) !== String(written[(index + 1) % written.length])) ?? [];
    const why = written && (0,zones/* whyNoPolygon */.E)(corners);
    if (why)
        problems.push((0,yaml_section/* problemAt */.l4)(entry, why));
    return { name: entry.name, corners };
}
function readReference(entry, names, problems) {
    const section = (0,schema/* sectionOf */.ZE)(entry, schema/* REFERENCE */.gu, 'a mapping such as { log: matches/q12.wpilog, align: enabled }', problems);
    section.need(['log'], 'It needs log: the path of the recorded log.');
    const log = (0,yaml_section/* pathPattern */.s$)(section.get('log') ?? '');
    if (/^(\/|[a-z]:)|\*/i.test(log))
        section.refuse('log', 'It must be one file of the repository, as a path from the folder of the config.');
    const align = (0,parse_rules/* readExpression */.Jn)(section.entry('align'), { ...names, problems }, (expression, key) => whyBadAlign(expression) ?? (0,kind/* aCondition */.VQ)(expression, key));
    return { log, align, clock: readClock(section.entry('clock'), problems) };
}
function readClock(entry, problems) {
    if (!entry)
        return null;
    const section = (0,schema/* sectionOf */.ZE)(entry, schema/* CLOCK */.ZM, 'a mapping such as { column: sim_time, unit: ms }', problems);
    section.need(['column', 'unit'], 'It needs a column, a unit or both.');
    return { column: section.get('column')?.trim(), unit: section.get('unit') };
}
function whyBadAlign({ tree }) {
    if ((0,metric_tree/* calls */.Kr)(tree, 'base'))
        return 'align is read in each log by itself, so it cannot use base().';
    return (0,case_values/* readsCase */.sm)(tree) ? 'The reference log belongs to no case, so align cannot use case().' : undefined;
}

;// CONCATENATED MODULE: ./build/config/parse.js









/** Checks the text of a simgate.yml, and gives all its problems at once, in the order of their lines. */
function parseConfig(text) {
    const problems = [];
    const root = (0,yaml_document/* readDocument */.u0)(text, problems);
    // Reading goes on past a problem with a stand-in value, which never leaves this function.
    const config = root && readTop(root, problems);
    if (config && problems.length === 0)
        return { kind: 'valid', config };
    return { kind: 'invalid', problems: problems.sort((a, b) => a.line - b.line) };
}
function readTop(root, problems) {
    const version = root.entries().find(({ name }) => name === 'version');
    if (typeof version?.value === 'number' && version.value > 1) {
        problems.push((0,yaml_section/* problemAt */.l4)(version, `This simgate reads version 1, not ${version.value}. Update simgate, or write version: 1.`));
        return null;
    }
    const top = (0,schema/* sectionOf */.ZE)(root, schema/* TOP */.wv, 'a mapping with version and scenarios (simgate init writes one)', problems);
    top.need(['version'], 'The version is missing. Add version: 1 as the first line.');
    top.get('version');
    const noScenario = 'At least one scenario is needed under scenarios, with its run and log.';
    top.need(['scenarios'], noScenario);
    const scenarios = top.entry('scenarios');
    if (scenarios?.value === null || (scenarios?.value instanceof Map && scenarios.value.size === 0)) {
        top.refuse('scenarios', noScenario);
    }
    const watched = top.get('watch') ?? null;
    if (watched?.length === 0)
        top.refuse('watch', 'With an empty list nothing would be replayed. Remove it to watch every file.');
    const written = (0,yaml_section/* namedEntries */.ix)(scenarios, 'scenarios', problems).map((entry) => readScenario(entry, problems));
    const split = problems.length === 0 ? written.flatMap((scenario) => (0,each/* splitByEach */.$o)(scenario)) : written;
    refuseTakenNames(written, split, problems);
    return {
        setup: top.get('setup')?.trim() ?? null,
        watch: watched === null ? null : (0,yaml_section/* listOf */.c3)(watched).map(yaml_section/* pathPattern */.s$),
        carry: (0,yaml_section/* listOf */.c3)(top.get('carry')).map(yaml_section/* pathPattern */.s$),
        facts: (0,yaml_section/* namedEntries */.ix)(top.entry('facts'), 'facts', problems).map((entry) => readFact(entry, problems)),
        scenarios: split,
        written,
        lines: top.lines,
    };
}
function refuseTakenNames(written, split, problems) {
    const taken = new Set(written.map(({ name }) => name));
    for (const { name, writtenName, line } of split.filter(({ name, writtenName }) => name !== writtenName)) {
        const message = `scenarios.${writtenName}.each: It makes a scenario ${name}, and another has that name. Rename one.`;
        if (taken.has(name))
            problems.push({ line, message });
        taken.add(name);
    }
}
function readFact(entry, problems) {
    const common = { name: entry.name, line: entry.line };
    if (entry.value === 'supplied')
        return { ...common, kind: 'supplied' };
    const example = 'supplied, { run: COMMAND }, { check: NAME } or { approvals: 1 }';
    const section = (0,schema/* sectionOf */.ZE)(entry, facts/* FACT */.JN, example, problems);
    const taken = facts/* FACT_KIND_NAMES */.dQ.flatMap((kind) => (section.entry(kind) && facts/* FACT_KINDS */.X0[kind].alsoTakes) ?? []);
    const kind = section.oneOf(facts/* FACT_KIND_NAMES */.dQ.filter((name) => !taken.includes(name))) ?? 'run';
    return { ...common, kind, ...facts/* FACT_KINDS */.X0[kind].read(section) };
}
function readScenario(entry, problems) {
    const section = (0,schema/* sectionOf */.ZE)(entry, schema/* SCENARIO */.h5, 'a mapping with run and log', problems);
    const settings = readRunSettings(section);
    const names = readNames(section, settings);
    const reproduce = readReproduce(section);
    const volatile = (0,yaml_section/* listOf */.c3)(section.get('volatile')).map(keys/* normalizeKey */.l5);
    const context = { ...settings, ...names, reproduce, isVolatile: (0,keys/* volatileMatcher */.vb)(volatile), problems };
    const objective = section.entry('objective');
    return {
        name: entry.name,
        writtenName: entry.name,
        line: entry.line,
        ...settings,
        clock: readClock(section.entry('clock'), problems),
        frames: section.get('frames') ?? null,
        harness: (0,yaml_section/* listOf */.c3)(section.get('harness')).map(yaml_section/* pathPattern */.s$),
        ...names,
        objective: objective ? (0,parse_rules/* readObjective */.eU)(objective, context) : null,
        guardrails: (0,yaml_section/* namedEntries */.ix)(section.entry('guardrails'), 'guardrails', problems).flatMap((guardrail) => (0,parse_rules/* readGuardrail */.M0)(guardrail, context) ?? []),
        reproduce,
        volatile,
        allowNonFinite: (0,yaml_section/* listOf */.c3)(section.get('allow-non-finite')).map(keys/* normalizeKey */.l5),
        allowTruncated: section.get('allow-truncated') ?? false,
        lines: section.lines,
    };
}
function readReproduce(scenario) {
    const [entry, hasSeeds] = [scenario.entry('reproduce'), scenario.entry('seeds') !== undefined];
    if (!entry || entry.value === 'exact')
        return { kind: 'exact' };
    if (entry.value === 'sampled') {
        if (!hasSeeds)
            scenario.refuse('reproduce', 'sampled judges by an interval over seeds. Add seeds: 30.');
        return { kind: 'sampled' };
    }
    if (hasSeeds && entry.value instanceof Map) {
        scenario.refuse('reproduce', 'runs and within do not go with seeds. Write reproduce: sampled, or leave it out.');
    }
    const section = (0,schema/* sectionOf */.ZE)(entry, schema/* NOISY */.XL, 'exact, sampled, or a mapping such as { runs: 5, within: 0.05 }', scenario.problems);
    section.need(['runs'], 'It needs runs: how many times to run each side.');
    section.need(['within'], 'It needs within: the most by which the totals of the runs may differ.');
    return { kind: 'noisy', runs: section.get('runs') ?? 2, within: section.get('within') ?? 0 };
}


/***/ }),

/***/ 7096:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AY: () => (/* binding */ RANGE),
/* harmony export */   Gn: () => (/* binding */ GUARDRAIL),
/* harmony export */   MK: () => (/* binding */ MIN_SEEDS),
/* harmony export */   Mk: () => (/* binding */ configJsonSchema),
/* harmony export */   Ml: () => (/* binding */ OBJECTIVE),
/* harmony export */   Rh: () => (/* binding */ ANY_GUARDRAIL),
/* harmony export */   XL: () => (/* binding */ NOISY),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   ZM: () => (/* binding */ CLOCK),
/* harmony export */   bh: () => (/* binding */ SIGNAL),
/* harmony export */   cS: () => (/* binding */ DEFAULT_TIMEOUT),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   gu: () => (/* binding */ REFERENCE),
/* harmony export */   h5: () => (/* binding */ SCENARIO),
/* harmony export */   i: () => (/* binding */ kindsWith),
/* harmony export */   mj: () => (/* binding */ DERIVED),
/* harmony export */   su: () => (/* binding */ DEFAULT_BUDGET),
/* harmony export */   wv: () => (/* binding */ TOP),
/* harmony export */   z6: () => (/* binding */ ZONE)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8439);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9385);
/* harmony import */ var _log_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9811);
/* harmony import */ var _cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6166);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1476);
/* harmony import */ var _yaml_section_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9881);






const { amount, command, count, expression, nested, number, patterns } = _yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ;
const MAX_RUNS = 100;
/** With fewer, an interval says next to nothing. */
const MIN_SEEDS = 5;
const seeds = (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)((0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .whole */ .WQ)(MIN_SEEDS, _cases_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_CASES */ .fG), `a whole number from ${MIN_SEEDS} to ${_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_CASES */ .fG}`);
const time = (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .words */ .aL, 'a time with its unit, such as 90s or 10m');
const DEFAULT_TIMEOUT = '10m';
const DEFAULT_BUDGET = '15m';
const TOP = {
    version: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1), '1')('The version of this format: 1.'),
    setup: command('A command that runs once in each checkout, before the scenarios.'),
    watch: patterns('Files that can change the robot. If none of them changed, nothing is replayed.'),
    carry: patterns('Ignored files to copy into the checkouts of both sides.'),
    facts: nested('What must be true besides the logs, by name.'),
    scenarios: nested('The simulations to replay, by name.'),
};
const SCENARIO = {
    run: command('The command that runs the simulation and writes the log.'),
    log: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .words */ .aL, 'a path or a glob')('A path or a glob that matches exactly one file that the run wrote.'),
    clock: nested("A CSV log's time column and its unit, where its header does not settle them."),
    cases: nested('Lists of values, files or ranges, by name. The scenario runs in every combination of the lists.'),
    each: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .words */ .aL, 'a name under cases')('A name under cases. Each of its values is judged as a scenario of its own.'),
    seeds: seeds('Runs each combination with the seeds from 1 to this.'),
    'max-seeds': seeds('The most seeds that a close call may take.'),
    budget: time('How long further seeds may take, once the first are done.'),
    jobs: count('How many cases run at once.'),
    frames: count('The exact number of frames in a complete run.'),
    timeout: time('How long one run may take, such as 90s or 10m.'),
    harness: patterns("The scenario's own test and plant files. Editing or deleting one is a rule change."),
    signals: nested('Short names for log keys, families of keys and expressions.'),
    zones: nested('Polygons on the field, by name: lists of [x, y] corners.'),
    reference: nested('A recorded log, for rules that use reference(x).'),
    objective: nested('The one number that says whether the robot got better.'),
    guardrails: nested('What must hold in every run, by name.'),
    reproduce: nested('How runs of the same code must agree: exact, sampled, or runs and within.'),
    volatile: patterns('Keys that may differ between equal runs, besides the known ones.'),
    'allow-non-finite': patterns('Keys that may be NaN or infinite.'),
    'allow-truncated': (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(), 'true or false')('Whether a log that is cut off may pass.'),
};
const CLOCK = {
    column: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .words */ .aL, 'the name of a column')('The column that holds the time.'),
    unit: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_log_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .TIME_UNITS */ .SY), 's, ms, us or ns')('The unit of that time: s, ms, us or ns.'),
};
const FILES = {
    files: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .words */ .aL, 'a pattern')('A pattern for recorded files, each of which is a value.'),
};
const RANGE = {
    from: number('The lowest value that a seed can draw.'),
    to: number('The highest value that a seed can draw.'),
};
const SIGNAL = (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .words */ .aL, 'a log key, such as RealOutputs/Slide/height')('A key of the log.');
const DERIVED = { is: expression('An expression, which may use other signals.') };
const MAX_CORNERS = 200;
const ZONE = (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()).check(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._length */ .YA(2))).check(zod_mini__WEBPACK_IMPORTED_MODULE_6__/* ._maxLength */ .Eb(MAX_CORNERS)), `a list of at most ${MAX_CORNERS} corners, such as [[0, 0], [2, 0], [1, 1.5]]`)('The corners of a polygon, in order.');
const REFERENCE = {
    log: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .words */ .aL, 'a path')('The path of the recorded log. Editing it is a rule change.'),
    clock: nested("The recorded log's time column and its unit, if it is a CSV."),
    align: expression('A condition. The clocks are shifted so that it first becomes true at the same moment in both logs.'),
};
const OBJECTIVE = {
    minimize: expression('An expression that gives one number; lower is better.'),
    maximize: expression('An expression that gives one number; higher is better.'),
    unit: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), 'text, such as s or in')('The unit to show in reports.'),
    tolerance: _yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ.tolerance("A loss up to this much, or this percentage of the base's metric, still passes."),
    milestone: amount('A gain of at least this much is a milestone.'),
    over: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['mean', 'worst']), 'mean or worst')('How the grid of cases comes to one number: mean or worst.'),
    'or-else': number('The value of a run in which the objective is undefined.'),
    limit: number('The metric may never be worse than this, so small losses cannot add up.'),
};
/** The keys that go with any kind of guardrail. */
const ANY_GUARDRAIL = { share: _yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .field */ .ZZ.share('The share of the cases in which it must hold, such as 95%.') };
/** The keys of every kind, those that name one first. */
const GUARDRAIL = Object.fromEntries([
    ..._guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.map((kind) => [kind, (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)({ kind }).keys[kind]]),
    ..._guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.flatMap((kind) => Object.entries((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)({ kind }).keys)),
    ...Object.entries(ANY_GUARDRAIL),
]);
/** The kinds of guardrail that take a key. */
function kindsWith(key) {
    return _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.filter((kind) => Object.hasOwn({ ..._guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW[kind].keys, ...ANY_GUARDRAIL }, key));
}
const NOISY = {
    runs: (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldOf */ ._F)((0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .whole */ .WQ)(2, MAX_RUNS), `a whole number from 2 to ${MAX_RUNS}`)('How many times to run each side.'),
    within: amount('The most by which the totals of those runs may differ.'),
};
const HOMES = [
    [SCENARIO, 'in a scenario'],
    [TOP, 'at the top level'],
    [OBJECTIVE, 'in an objective'],
    [GUARDRAIL, 'in a guardrail'],
];
function sectionOf(entry, keys, example, problems) {
    return new _yaml_section_js__WEBPACK_IMPORTED_MODULE_4__/* .YamlSection */ .B8(entry, keys, example, problems, HOMES);
}
/** The JSON Schema by which editors complete and check simgate.yml. Expressions are beyond it. */
function configJsonSchema() {
    const facts = _facts_js__WEBPACK_IMPORTED_MODULE_3__/* .FACT_KIND_NAMES */ .dQ.map((kind) => ({
        required: [kind],
        propertyNames: { enum: [kind, ...(_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .FACT_KINDS */ .X0[kind].alsoTakes ?? [])] },
    }));
    const fact = { anyOf: [{ const: 'supplied' }, { ...mapping(_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .FACT */ .JN), anyOf: facts }] };
    const dependencies = Object.keys(GUARDRAIL).map((key) => {
        const needs = Object.hasOwn(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW, key) ? _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW[key].needs?.map(([keys]) => keys) : [];
        return [key, { allOf: [kindsWith(key), ...(needs ?? [])].map(anyOf) }];
    });
    const guardrail = {
        ...mapping(GUARDRAIL),
        ...exactlyOne(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd),
        dependencies: Object.fromEntries(dependencies),
    };
    const values = { type: 'array', items: { type: ['string', 'number', 'boolean'] }, minItems: 1, uniqueItems: true };
    const timePattern = '^ *([0-9]+(\\.[0-9]+)? *[A-Za-z]+ *)+$';
    const scenario = mapping(SCENARIO, ['run', 'log'], {
        timeout: { default: DEFAULT_TIMEOUT, pattern: timePattern },
        budget: { default: DEFAULT_BUDGET, pattern: timePattern },
        cases: byName({ anyOf: [values, mapping(FILES, ['files']), mapping(RANGE, ['from', 'to'])] }),
        signals: byName({ anyOf: [described(SIGNAL), mapping(DERIVED, ['is'])] }),
        zones: byName({ ...described(ZONE), minItems: 3 }),
        reference: mapping(REFERENCE, ['log'], { clock: mapping(CLOCK) }),
        clock: mapping(CLOCK),
        objective: { ...mapping(OBJECTIVE), ...exactlyOne(['minimize', 'maximize']) },
        guardrails: byName(guardrail),
        reproduce: { default: 'exact', anyOf: [{ enum: ['exact', 'sampled'] }, mapping(NOISY, ['runs', 'within'])] },
    });
    scenario.dependencies = { 'max-seeds': ['seeds'], budget: ['seeds'], each: ['cases'] };
    return {
        // The draft that editors support in full.
        $schema: 'http://json-schema.org/draft-07/schema#',
        title: 'simgate.yml',
        description: 'The scenarios, objectives, guardrails and facts by which simgate judges a change.',
        ...mapping(TOP, ['version', 'scenarios'], {
            watch: { not: { const: [] } },
            facts: byName(fact),
            scenarios: { ...byName(scenario), type: 'object', minProperties: 1 },
        }),
    };
}
function described({ schema, description }) {
    const generated = { ...zod_mini__WEBPACK_IMPORTED_MODULE_7__/* .toJSONSchema */ .bl(schema, { target: 'draft-7' }) };
    delete generated.$schema;
    return { description, ...generated };
}
function mapping(fields, required = [], details = {}) {
    const properties = Object.entries(fields).map(([key, field]) => [key, { ...described(field), ...details[key] }]);
    return { type: 'object', properties: Object.fromEntries(properties), required, additionalProperties: false };
}
function byName(schema) {
    return { type: ['object', 'null'], additionalProperties: schema };
}
function exactlyOne(keys) {
    return { oneOf: keys.map((key) => ({ required: [key] })) };
}
function anyOf(keys) {
    return { anyOf: keys.map((key) => ({ required: [key] })) };
}


/***/ }),

/***/ 4857:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ foundNaN),
/* harmony export */   AH: () => (/* binding */ against),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   LR: () => (/* binding */ againstSeconds),
/* harmony export */   Te: () => (/* binding */ inBrackets),
/* harmony export */   VQ: () => (/* binding */ aCondition),
/* harmony export */   WV: () => (/* binding */ firstNaN),
/* harmony export */   Zd: () => (/* binding */ withMargin),
/* harmony export */   aC: () => (/* binding */ TOLERANCE),
/* harmony export */   ax: () => (/* binding */ oneNumber),
/* harmony export */   bu: () => (/* binding */ outcome),
/* harmony export */   cd: () => (/* binding */ checkRange),
/* harmony export */   l7: () => (/* binding */ notOneNumber),
/* harmony export */   po: () => (/* binding */ atTime)
/* harmony export */ });
/* harmony import */ var _yaml_section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9881);
/* harmony import */ var _metric_operators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
// What a kind of guardrail is, and the parts that several kinds share.



const TOLERANCE = _yaml_section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.tolerance("How far from the base's value it may go: a number or a percentage.");
const oneNumber = ({ source, shape, type }, key) => {
    if (shape === 'number')
        return null;
    const reducers = type === 'boolean' ? ['time_when', 'duration'] : [key === 'no-lower' ? 'min' : 'max', 'final'];
    const examples = reducers.map((reducer) => `${reducer}(${source})`).join(' or ');
    return `${source} has a value in each frame, and ${key} needs one number, such as ${examples}.`;
};
function outcome(status, reason, more) {
    const penalty = status === 'violated' ? Infinity : 0;
    return { status, penalty, reason, brief: reason, worst: null, time: null, limit: null, margin: null, ...more };
}
function unknown(reason) {
    return outcome('unknown', `is unknown: ${reason}`, { brief: 'is unknown' });
}
const aCondition = ({ source, type }, key) => type === 'number' ? `${source} is a number, and ${key} needs a condition. Compare it, or use bound.` : null;
/** Why a value is not one number. */
function notOneNumber({ source }, { kind }) {
    return kind === 'text'
        ? `${source} is text, where a number is needed`
        : `${source} has a value in each frame, where one number is needed`;
}
/** When one of these conditions or signals is first NaN; null if none ever is. */
function firstNaN(...signals) {
    const times = signals.flatMap((stretches) => stretches.find(({ value }) => Number.isNaN(value))?.from ?? []);
    return times.length === 0 ? null : Math.min(...times);
}
function foundNaN(time) {
    return outcome('violated', `is NaN${atTime(time)}`, { brief: 'is NaN', worst: NaN, time });
}
/** " (amps is 90)", or nothing for a condition that reads no key. */
function inBrackets(values = '') {
    return values && ` (${values})`;
}
/** ", margin 0.5", or nothing past the limit. */
function withMargin(margin) {
    return margin < 0 ? '' : `, margin ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(margin)}`;
}
/** Seconds against their limit, with the words for both. A log's clock is only exact to a microsecond. */
function againstSeconds(seconds, limit) {
    const margin = Math.abs(limit - seconds) < _metric_operators_js__WEBPACK_IMPORTED_MODULE_1__/* .HALF_A_TICK */ .wn ? 0 : limit - seconds;
    const [shown, shownLimit] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatWithLimit */ .pK)(margin === 0 ? limit : seconds, limit);
    return { margin, shown: `${shown} s`, limited: `the limit is ${shownLimit} s` };
}
/** " at 0.6 s", or nothing for a number that comes from no one frame. */
function atTime(time) {
    return time === null ? '' : ` at ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(time, 6)} s`;
}
/** Judges the lowest and the highest value of an expression, unless it is text or ever NaN. */
function checkRange(expression, reading, judge) {
    if (reading.kind === 'text')
        return unknown(notOneNumber(expression, reading));
    const isNumber = reading.kind === 'number';
    const [low, high] = ['min', 'max'].map((end) => {
        if (!isNumber)
            return { ...(reading.nan ?? reading[end]), isPeak: true };
        const { tree } = expression;
        return { value: reading.value, time: reading.at?.time ?? null, isPeak: tree.kind === 'call' && tree.name === end };
    });
    const found = Number.isNaN(low.value) ? foundNaN(low.time) : judge(low, high);
    // The frames that have a value can show a violation, but cannot rule one out.
    return !isNumber && reading.gap && found.status !== 'violated' ? unknown(reading.gap) : found;
}
/** A value against one limit. The margin is 0, not negative, where only rounding puts it past. */
function against({ value, time, isPeak }, side, limit, note = '') {
    const margin = side === 'max' ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(limit, value) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(value, limit);
    const [shown, shownLimit] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatWithLimit */ .pK)(value, limit);
    const peakVerb = side === 'max' ? 'reached' : 'fell to';
    const verb = isPeak ? peakVerb : 'is';
    const stated = `${verb} ${shown}`;
    const limited = `${side === 'max' || (isPeak && margin < 0) ? 'limit' : 'lower limit'} ${shownLimit}`;
    const reason = `${stated}${atTime(time)}, ${limited}${note}${withMargin(margin)}`;
    const details = { brief: `${stated}, ${limited}`, worst: value, time, limit };
    return { ...outcome(margin < 0 ? 'violated' : 'holds', reason, details), margin };
}


/***/ }),

/***/ 9385:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GW: () => (/* binding */ KINDS),
  kd: () => (/* binding */ KIND_NAMES),
  Qd: () => (/* binding */ comparesWithBase),
  Bi: () => (/* binding */ expressionsOf),
  YD: () => (/* binding */ keysOf),
  I: () => (/* binding */ kindOf),
  h: () => (/* binding */ pairedTestOf),
  Ti: () => (/* binding */ penaltyBoundOf),
  Zd: () => (/* binding */ readingIdOf),
  h5: () => (/* binding */ readsBaseLog)
});

// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(833);
// EXTERNAL MODULE: ./build/yaml/section.js
var yaml_section = __webpack_require__(9881);
// EXTERNAL MODULE: ./build/guardrails/kind.js
var kind = __webpack_require__(4857);
;// CONCATENATED MODULE: ./build/guardrails/always.js


const always = {
    keys: { always: yaml_section/* field */.ZZ.expression('A condition that must be true in every frame.') },
    read(_, readExpression) {
        const expression = readExpression('always', kind/* aCondition */.VQ);
        return expression && { expression };
    },
    written: ({ expression }, spell) => ({ always: spell(expression) }),
    expressions: ({ expression }) => [expression],
    check: ({ expression }, reading) => (0,kind/* checkRange */.cd)(expression, reading, (low, high) => {
        if ([low, high].some(({ value }) => value !== 0 && value !== 1)) {
            return (0,kind/* unknown */.L5)(`${expression.source} is a number, where a condition is needed; compare it with something`);
        }
        if (low.value === 1)
            return (0,kind/* outcome */.bu)('holds', expression.shape === 'frames' ? 'is true throughout' : 'is true');
        const brief = `is false${(0,kind/* atTime */.po)(low.time)}`;
        const shownStretch = reading.kind === 'frames' ? reading.whileFalse : undefined;
        const details = {
            brief,
            time: low.time,
            ...(shownStretch && { window: { from: shownStretch.from, to: shownStretch.to } }),
        };
        return (0,kind/* outcome */.bu)('violated', `${brief}: ${expression.source}${(0,kind/* inBrackets */.Te)(shownStretch?.values)}`, details);
    }),
};

// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/guardrails/outcome.js
var outcome = __webpack_require__(2671);
;// CONCATENATED MODULE: ./build/guardrails/bound.js




const keys = {
    bound: yaml_section/* field */.ZZ.expression('An expression that must stay within min and max.'),
    min: yaml_section/* field */.ZZ.number('The lowest value that a bound allows.'),
    max: yaml_section/* field */.ZZ.number('The highest value that a bound allows.'),
    penalty: yaml_section/* field */.ZZ.amount('Makes a bound soft: the points charged for each unit past it.'),
};
const bound = {
    keys,
    needs: [[['min', 'max'], 'A bound needs a min, a max or both.']],
    read(section, readExpression) {
        const [min = null, max = null, penalty = null] = [section.get('min'), section.get('max'), section.get('penalty')];
        if (min !== null && max !== null && min > max) {
            section.refuse('min', `The bound is inverted: min ${min} is above max ${max}, so nothing could hold. Swap them.`);
        }
        const expression = readExpression('bound');
        return expression && { expression, min, max, penalty };
    },
    written: ({ expression, min, max, penalty }, spell) => ({ bound: spell(expression), min, max, penalty }),
    tightens: {
        min: (old, now) => (now ?? -Infinity) > (old ?? -Infinity),
        max: (old, now) => (now ?? Infinity) < (old ?? Infinity),
    },
    expressions: ({ expression }) => [expression],
    check: ({ expression, min, max, penalty }, reading) => (0,kind/* checkRange */.cd)(expression, reading, (low, high) => {
        const ends = [];
        if (max !== null)
            ends.push((0,kind/* against */.AH)(high, 'max', max));
        if (min !== null)
            ends.push((0,kind/* against */.AH)(low, 'min', min));
        const nearest = ends.reduce((a, b) => (b.margin < a.margin ? b : a));
        const other = ends.find((end) => end !== nearest);
        const worst = other ? withOtherEnd(nearest, other) : nearest;
        const charge = -worst.margin * (penalty ?? Infinity);
        if (worst.status === 'holds' || !Number.isFinite(charge))
            return worst;
        const reason = `${worst.reason}, penalty ${(0,numbers/* formatNumber */.ZV)(charge)}`;
        return { ...worst, status: 'over-budget', penalty: charge, reason };
    }),
};
/** A slide that rests on its lower limit must not hide how near it came to the upper one. */
function withOtherEnd(nearest, other) {
    if (nearest.status !== 'holds')
        return { ...nearest, otherEnd: (0,outcome/* boundEndOf */.F)(other) };
    const otherEnd = { ...(0,outcome/* boundEndOf */.F)(other), reason: `${nearest.reason}; ${other.reason}` };
    return { ...nearest, reason: `${other.reason}; ${nearest.reason}`, otherEnd };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/metric/evaluate.js + 1 modules
var evaluate = __webpack_require__(7077);
// EXTERNAL MODULE: ./build/metric/explain.js
var explain = __webpack_require__(8698);
// EXTERNAL MODULE: ./build/metric/stopped-clock.js
var stopped_clock = __webpack_require__(6919);
// EXTERNAL MODULE: ./build/metric/stretches.js
var metric_stretches = __webpack_require__(6204);
// EXTERNAL MODULE: ./build/guardrails/stored-values.js
var stored_values = __webpack_require__(9255);
;// CONCATENATED MODULE: ./build/guardrails/never.js









const never_keys = {
    never: yaml_section/* field */.ZZ.expression('A condition that must never be true, or never for long.'),
    for: yaml_section/* field */.ZZ.seconds('The longest that it may be true without a break, such as 0.25 or 250ms.'),
};
const schema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('never'),
    first: schemas/* nullable */.mee(stored_values/* shownStretch */.xB),
    longest: schemas/* nullable */.mee(stored_values/* shownStretch */.xB),
    nanAt: schemas/* nullable */.mee(stored_values/* number */.ai),
    /** Why the log does not show how long anything lasted. */
    stoppedClock: schemas/* optional */.lqM(stored_values/* text */.Qq),
});
const never = {
    keys: never_keys,
    read(section, readExpression) {
        const [seconds, expression] = [(0,yaml_section/* secondsAt */.hH)(section, 'for'), readExpression('never', kind/* aCondition */.VQ)];
        return expression && { expression, seconds };
    },
    written: ({ expression, seconds }, spell) => ({ never: spell(expression), for: seconds }),
    tightens: { seconds: (old, now) => (now ?? -Infinity) < (old ?? -Infinity) },
    expressions: ({ expression }) => [expression],
    measures: {
        id: ({ expression }) => `never ${expression.canonical}`,
        schema,
        measure: ({ expression }, { run, others }) => (0,evaluate/* measureRule */.Vo)([expression], run, others, (evaluation, tree) => {
            const stretches = evaluation.stretchesOf(tree, 'condition');
            const shown = (stretch) => stretch ? (0,explain/* shownStretchOf */.WB)(stretch, tree, evaluation.run) : null;
            return {
                kind: 'never',
                first: shown(stretches.find(({ value }) => value === 1)),
                longest: shown((0,metric_stretches/* longestOf */.OO)(stretches)),
                nanAt: (0,kind/* firstNaN */.WV)(stretches),
                stoppedClock: (0,stopped_clock/* whyClockStands */.O)([tree], run) ?? undefined,
            };
        }),
    },
    check({ expression, seconds: limit }, { first, longest, nanAt, stoppedClock }) {
        if (nanAt !== null)
            return (0,kind/* foundNaN */.A9)(nanAt);
        const stretch = limit === null ? first : longest;
        if (!stretch)
            return (0,kind/* outcome */.bu)('holds', `never has ${expression.source}`, {
                brief: 'never happens',
                ...(limit !== null && { worst: 0, limit, margin: limit }),
            });
        const { from, to, values } = stretch;
        if (limit === null) {
            const brief = `is broken${(0,kind/* atTime */.po)(from)}`;
            return (0,kind/* outcome */.bu)('violated', `${brief}: ${expression.source}${(0,kind/* inBrackets */.Te)(values)}`, {
                brief,
                time: from,
                window: { from, to },
            });
        }
        if (stoppedClock !== undefined)
            return (0,kind/* unknown */.L5)(stoppedClock);
        const { margin, shown, limited } = (0,kind/* againstSeconds */.LR)(to - from, limit);
        const reason = `had ${expression.source} for ${shown}, from ${(0,numbers/* formatNumber */.ZV)(from, 6)} s${(0,kind/* inBrackets */.Te)(values)}; ${limited}${(0,kind/* withMargin */.Zd)(margin)}`;
        const details = { brief: `lasted ${shown}, limit ${limit} s`, worst: to - from, time: from, limit, margin };
        return margin < 0
            ? (0,kind/* outcome */.bu)('violated', reason, { ...details, window: { from, to } })
            : (0,kind/* outcome */.bu)('holds', reason, details);
    },
};

// EXTERNAL MODULE: ./build/shared/tolerance.js
var shared_tolerance = __webpack_require__(8011);
;// CONCATENATED MODULE: ./build/guardrails/no-worse.js




const options = { tolerance: kind/* TOLERANCE */.aC };
/** `no-higher` and `no-lower`. */
function noWorse(way) {
    const key = `no-${way}`;
    return {
        keys: { [key]: yaml_section/* field */.ZZ.expression(`A number that must be no ${way} than on the base.`), ...options },
        read(section, readExpression) {
            const [tolerance, expression] = [(0,shared_tolerance/* toleranceOf */.Lz)(section.get('tolerance')), readExpression(key, kind/* oneNumber */.ax)];
            return expression && { expression, tolerance };
        },
        written: ({ expression, tolerance }, spell) => ({
            [key]: spell(expression),
            tolerance: (0,shared_tolerance/* writtenTolerance */.$0)(tolerance),
        }),
        expressions: ({ expression }) => [expression],
        comparesWith: 'base-readings',
        check: (rule, reading, base) => (0,kind/* checkRange */.cd)(rule.expression, reading, (low, high) => compare(rule, way === 'higher', way === 'higher' ? high : low, base)),
    };
}
function compare(rule, isCeiling, own, base) {
    const stated = `is ${(0,numbers/* formatNumber */.ZV)(own.value)}`;
    const starts = (why) => (0,kind/* outcome */.bu)('holds', `${stated}${(0,kind/* atTime */.po)(own.time)}; ${why}`, { brief: stated, worst: own.value, time: own.time });
    const doubt = (why) => ({ ...(0,kind/* unknown */.L5)(why), worst: own.value });
    if (base.kind !== 'readings')
        return base.kind === 'none' ? starts(base.reason) : doubt(base.reason);
    const values = [];
    for (const reading of base.readings) {
        if (reading.kind === 'unknown')
            return doubt(`on the base, ${reading.reason}`);
        if (reading.kind === 'text' || reading.kind === 'frames')
            return doubt(`on the base, ${(0,kind/* notOneNumber */.l7)(rule.expression, reading)}`);
        if (reading.kind === 'number' && !Number.isNaN(reading.value))
            values.push(reading.value);
    }
    if (values.length === 0)
        return starts('the base has no value to compare it with');
    const loosest = isCeiling ? Math.max(...values) : Math.min(...values);
    const tolerance = (0,shared_tolerance/* toleranceAt */.PT)(rule.tolerance, loosest);
    const note = tolerance === 0
        ? " (the base's)"
        : ` (the base's ${(0,numbers/* formatNumber */.ZV)(loosest)}, tolerance ${(0,shared_tolerance/* writtenTolerance */.$0)(rule.tolerance)})`;
    return isCeiling ? (0,kind/* against */.AH)(own, 'max', loosest + tolerance, note) : (0,kind/* against */.AH)(own, 'min', loosest - tolerance, note);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
;// CONCATENATED MODULE: ./build/guardrails/order.js







const order_keys = {
    order: yaml_section/* field */.ZZ.expression('A signal that must step through a list of values, in each round.'),
    is: (0,yaml_section/* fieldOf */._F)(schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()])).check(api/* _minLength */.m9(2)), 'a list of two or more values, such as [RAISE, PLACE]')('That list. Values that are not in it are left out.'),
};
const order_schema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('order'),
    rounds: stored_values/* count */.U9,
    /** The value that was due next, and the one that came instead. */
    due: stored_values/* text */.Qq,
    wrong: schemas/* nullable */.mee(schemas/* object */.Ikc({ value: stored_values/* text */.Qq, from: stored_values/* number */.ai, to: stored_values/* number */.ai })),
    nanAt: schemas/* nullable */.mee(stored_values/* number */.ai),
});
const order = {
    keys: order_keys,
    needs: [[['is'], 'It needs is: the list of values, such as [RAISE, PLACE].']],
    read(section, readExpression) {
        const items = section.get('is') ? section.entry('is').items() : [];
        const values = items.map(({ spelling, value }) => spelling ?? String(value));
        const twice = values.find((value, index) => value === values[index + 1]);
        if (twice !== undefined)
            section.refuse('is', `${twice} follows itself, which no log could show. Remove one.`);
        const expression = readExpression('order', ({ source, shape }) => shape === 'number' ? `${source} is one number, which has no order. Give order a signal.` : null);
        if (!expression)
            return null;
        const { tree } = expression;
        const comparedStrings = tree.kind === 'key' ? values.map((text) => ({ key: tree.key, text })) : expression.comparedStrings;
        return { expression: { ...expression, comparedStrings }, values };
    },
    written: ({ expression, values }, spell) => ({ order: spell(expression), is: values }),
    expressions: ({ expression }) => [expression],
    measures: {
        id: ({ expression, values }) => `order ${expression.canonical} is ${JSON.stringify(values)}`,
        schema: order_schema,
        measure: ({ expression, values }, { run, others }) => (0,evaluate/* measureRule */.Vo)([expression], run, others, (evaluation, tree) => roundsOf(evaluation, tree, values)),
    },
    check({ expression, values }, { rounds, due, wrong, nanAt }) {
        if (nanAt !== null)
            return (0,kind/* foundNaN */.A9)(nanAt);
        if (wrong) {
            const { value, from, to } = wrong;
            const brief = `had ${value} where ${due} was due`;
            const reason = `is out of order in round ${rounds + 1}: ${expression.source} became ${value}${(0,kind/* atTime */.po)(to)}, where ${due} was due`;
            return (0,kind/* outcome */.bu)('violated', reason, { brief, time: to, window: { from, to } });
        }
        if (rounds > 0)
            return (0,kind/* outcome */.bu)('holds', `is in order for ${(0,words/* counted */.hS)(rounds, 'whole round')}`);
        const reason = `has no whole round of ${values.join(', ')}: ${due} never came in its turn`;
        return (0,kind/* outcome */.bu)('violated', reason, { brief: `never reached ${due}` });
    },
};
function roundsOf(evaluation, tree, values) {
    const stretches = evaluation.stretchesOf(tree);
    const isText = evaluation.isText(tree);
    const codes = values.map((value) => (isText ? evaluation.labels.indexOf(value) : numberOf(value)));
    const name = values[codes.findIndex(Number.isNaN)];
    if (name !== undefined)
        return { kind: 'unknown', reason: `${(0,metric_tree/* spell */.lO)(tree)} holds numbers, and the list has ${name}` };
    const nanAt = (0,kind/* firstNaN */.WV)(stretches);
    const listed = new Set(codes);
    // In a list such as [IDLE, MOVE, IDLE], the end of one round is the start of the next.
    const restart = codes[0] === codes.at(-1) ? 1 : 0;
    let [rounds, due] = [0, 0];
    let current;
    for (const stretch of stretches) {
        if (!listed.has(stretch.value) || stretch.value === current?.value)
            continue;
        if (stretch.value !== codes[due]) {
            const wrong = {
                value: values[codes.indexOf(stretch.value)],
                from: (current ?? stretches[0]).from,
                to: stretch.from,
            };
            return { kind: 'order', rounds, due: values[due], wrong, nanAt };
        }
        current = stretch;
        if (++due === codes.length)
            [rounds, due] = [rounds + 1, restart];
    }
    return { kind: 'order', rounds, due: values[due], wrong: null, nanAt };
}
function numberOf(value) {
    const flag = ['false', 'true'].indexOf(value.toLowerCase());
    return flag === -1 ? Number(value.trim() || NaN) : flag;
}

// EXTERNAL MODULE: ./build/log/keys.js
var log_keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/metric/keys.js
var metric_keys = __webpack_require__(8318);
// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(6114);
// EXTERNAL MODULE: ./build/metric/operators.js
var operators = __webpack_require__(64);
// EXTERNAL MODULE: ./build/metric/timeline.js
var timeline = __webpack_require__(3986);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/log/decode.js
var decode = __webpack_require__(7179);
// EXTERNAL MODULE: ./build/log/open.js + 9 modules
var log_open = __webpack_require__(1782);
// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(5606);
// EXTERNAL MODULE: ./build/log/reader.js
var log_reader = __webpack_require__(6654);
// EXTERNAL MODULE: ./build/log/values.js
var values = __webpack_require__(2543);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
;// CONCATENATED MODULE: ./build/guardrails/differences.js
// How far each key of one log strays from the same key in another, at equal times. Both logs are streamed.











/** `size` is infinite where values cannot be subtracted: text, a flag, a NaN, or no value. */
const valueDifference = schemas/* object */.Ikc({ key: stored_values/* text */.Qq, time: stored_values/* number */.ai, size: stored_values/* number */.ai, base: stored_values/* text */.Qq, change: stored_values/* text */.Qq });
const MOST_SHOWN_CHARACTERS = 60;
function differencesBetween(baseLog, log, takes, skips) {
    return (0,log_open/* withLog */.X)(baseLog, (base) => (0,log_open/* withLog */.X)(log, (change) => {
        const sides = [unread(base), unread(change)];
        const keys = new Map();
        const tracks = new Map();
        const trackOf = (key) => (0,maps/* entryOf */.M)(tracks, key, () => ({ elements: [] }));
        const mergesOfEntry = new Map();
        const trackerOf = (side) => ({
            skips: (key, entry) => entry.volatile || skips(key),
            open(part) {
                const { key, entry } = part;
                if (takes(key) && !keys.has(key)) {
                    const merge = (trackOf(key).merge = new KeyMerge(part, sides));
                    keys.set(key, merge);
                    for (const { lengthKey, index } of (0,log_keys/* arraysAround */.ss)(key))
                        if (lengthKey.startsWith(`${entry.key}/`))
                            trackOf(lengthKey).elements.push({ index, merge });
                }
                const merge = keys.get(key);
                if (merge)
                    (0,maps/* entryOf */.M)(mergesOfEntry, entry, () => []).push(merge);
                return merge || key.endsWith('/length') ? trackOf(key) : null;
            },
            add(track, value, time) {
                const { isFramed, end, tie } = sides[side];
                const sample = { time, value, tie: isFramed && time === end ? tie + 1 : 0 };
                track.merge?.add(side, sample);
                for (const { index, merge } of track.elements)
                    if (index >= Number(value))
                        merge.add(side, { ...sample, value: undefined });
            },
        });
        const streams = [(0,values/* streamValues */.Z)(base, trackerOf(0)), (0,values/* streamValues */.Z)(change, trackerOf(1))];
        for (const side of [0, 1]) {
            streams[side].reader.onFinish = (entry, time) => {
                if (time >= sides[side].teardown)
                    return;
                for (const merge of mergesOfEntry.get(entry) ?? [])
                    merge.add(side, { time, tie: 0, value: undefined });
            };
        }
        for (const [a, b] = sides; !a.isDone || !b.isDone;) {
            const side = a.isDone || (!b.isDone && isBefore(b.end, b.tie, a.end, a.tie)) ? 1 : 0;
            const [progress, { next, reader }] = [sides[side], streams[side]];
            progress.isDone = !next();
            progress.tie = reader.end === progress.end ? progress.tie + 1 : 0;
            progress.end = reader.end;
        }
        return {
            keys: Array.from(keys.values(), (merge) => merge.finish()),
            base: (0,read/* extentOf */.OY)(streams[0].reader),
            change: (0,read/* extentOf */.OY)(streams[1].reader),
        };
    }));
}
/** Without frames the earliest sample may stand anywhere in the file. */
function unread(log) {
    const reader = log.read();
    while (reader.next(() => log_reader/* NO_VALUE */.GY) && !reader.framed)
        ;
    return {
        start: reader.start,
        end: -Infinity,
        teardown: reader.framed ? -Infinity : reader.teardown,
        tie: 0,
        isFramed: reader.framed,
        isDone: false,
    };
}
function isBefore(time, tie, otherTime, otherTie) {
    return Math.abs(time - otherTime) < operators/* HALF_A_TICK */.wn ? tie < otherTie : time < otherTime;
}
/** One key's samples from both logs, taken in time order. Only those that the other log has yet to reach are kept. */
class KeyMerge {
    sides;
    waiting = [[], []];
    taken = [0, 0];
    held = [undefined, undefined];
    last;
    found;
    /** No tolerance excuses an array of another length. */
    isExact;
    constructor({ key, entry }, sides) {
        this.sides = sides;
        this.found = { key, inBase: false, inChange: false, largest: null, largestPercent: null };
        this.isExact = entry.type.endsWith('[]') && key === `${entry.key}/length`;
    }
    add(side, sample) {
        if (sample.value !== undefined)
            this.found[side === 0 ? 'inBase' : 'inChange'] = true;
        this.waiting[side].push(sample);
        this.merge();
    }
    finish() {
        this.merge();
        this.compare(Infinity);
        return this.found;
    }
    merge() {
        const { waiting, taken, sides } = this;
        for (;;) {
            const [a, b] = [waiting[0][taken[0]], waiting[1][taken[1]]];
            const side = !a || (b && isBefore(b.time, b.tie, a.time, a.tie)) ? 1 : 0;
            const [sample, other] = side === 0 ? [a, sides[1]] : [b, sides[0]];
            if (!sample)
                return;
            const isOtherPast = other.isDone || (other.isFramed && !isBefore(other.end, other.tie, sample.time, sample.tie));
            if (!(a && b) && !isOtherPast)
                return;
            if (this.last && isBefore(this.last.time, this.last.tie, sample.time, sample.tie))
                this.compare(sample.time);
            [this.last, this.held[side]] = [sample, sample.value];
            if (2 * ++taken[side] >= waiting[side].length)
                [waiting[side], taken[side]] = [waiting[side].slice(taken[side]), 0];
        }
    }
    /** Compares the values that hold from the last sample `until` the next, if both logs cover some of that time. */
    compare(until) {
        const [base, change] = this.held;
        if (!this.last || base === undefined || (0,decode/* isSame */.Ft)(base, change))
            return;
        const start = Math.max(this.sides[0].start, this.sides[1].start);
        const time = Math.max(start, this.last.time);
        if (this.last.time < start - operators/* HALF_A_TICK */.wn && until < start + operators/* HALF_A_TICK */.wn)
            return;
        if (this.sides.some(({ isDone, end }) => isDone && time > end + operators/* HALF_A_TICK */.wn))
            return;
        const size = this.isExact ? Infinity : sizeOf(base, change);
        const percent = (100 * size) / Math.abs(Number(base));
        for (const [which, measure] of [
            ['largest', size],
            ['largestPercent', Number.isNaN(percent) ? Infinity : percent],
        ]) {
            if (measure <= (this.found[which]?.size ?? 0))
                continue;
            this.found[which] = { key: this.found.key, time, size: measure, ...spellBoth(base, change) };
        }
    }
}
function sizeOf(base, change) {
    const isNumber = (value) => typeof value === 'number' || typeof value === 'bigint';
    if (!isNumber(base) || !isNumber(change))
        return Infinity;
    const size = typeof base === 'bigint' && typeof change === 'bigint' ? Number(base - change) : Number(base) - Number(change);
    return Number.isNaN(size) ? Infinity : Math.abs(size);
}
function spellBoth(base, change) {
    const spell = (value) => typeof value === 'string'
        ? JSON.stringify(value.slice(0, MOST_SHOWN_CHARACTERS))
        : String(value ?? 'without a value');
    const canRound = typeof base === 'number' && typeof change === 'number' && (0,numbers/* difference */.iv)(base, change) !== 0;
    const [shownBase, shownChange] = canRound ? (0,numbers/* formatPair */.kI)(base, change) : [spell(base), spell(change)];
    return { base: shownBase, change: shownChange };
}

;// CONCATENATED MODULE: ./build/guardrails/unchanged.js














const MOST_KEYS_NAMED = 3;
const unchanged_keys = {
    unchanged: yaml_section/* field */.ZZ.somePatterns("Keys that must have the base's values at each time."),
    tolerance: kind/* TOLERANCE */.aC,
};
const unchanged_schema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('unchanged'),
    keyCount: stored_values/* count */.U9,
    /** The first few of the keys that only the base has, and their number. */
    lacking: (0,stored_values/* list */.p_)(stored_values/* text */.Qq),
    lackingCount: stored_values/* count */.U9,
    largest: schemas/* nullable */.mee(valueDifference),
    largestPercent: schemas/* nullable */.mee(valueDifference),
    /** Set where the run starts later than the base's, or starts with it and ends earlier. */
    short: schemas/* optional */.lqM(schemas/* object */.Ikc({ side: schemas/* enum */.k5n(['start', 'end']), change: stored_values/* number */.ai, base: stored_values/* number */.ai })),
});
const unchanged = {
    keys: unchanged_keys,
    read(section) {
        const patterns = (0,yaml_section/* listOf */.c3)(section.get('unchanged')).map((pattern) => (0,log_keys/* normalizeKey */.l5)(pattern.trim()));
        if (patterns.some((pattern) => pattern.startsWith('!'))) {
            section.refuse('unchanged', 'A pattern for keys cannot start with !. List the keys to leave out under volatile.');
        }
        return { patterns: (0,yaml_section/* patternsOf */.D4)(patterns) ?? [], tolerance: (0,shared_tolerance/* toleranceOf */.Lz)(section.get('tolerance')) };
    },
    written: ({ patterns, tolerance }) => ({
        unchanged: patterns.length === 1 ? patterns[0] : patterns,
        tolerance: (0,shared_tolerance/* writtenTolerance */.$0)(tolerance),
    }),
    tightens: { tolerance: (old, now) => now.amount < old.amount && (now.percent === old.percent || now.amount === 0) },
    expressions: () => [],
    comparesWith: 'base-log',
    measures: {
        id: ({ patterns }, volatile) => `unchanged ${JSON.stringify(patterns)} but ${JSON.stringify(volatile.toSorted())}`,
        schema: unchanged_schema,
        measure,
    },
    check({ tolerance }, found) {
        const { keyCount, lacking, lackingCount, compared, short } = found;
        if (lackingCount > 0) {
            const brief = `lacks ${(0,words/* listed */.KE)(lacking, MOST_KEYS_NAMED, lackingCount)}`;
            return (0,kind/* outcome */.bu)('violated', `${brief}, which the base has`, { brief, keys: lacking });
        }
        const worst = tolerance.percent ? found.largestPercent : found.largest;
        const [size, limit, unit] = [worst?.size ?? 0, tolerance.amount, tolerance.percent ? '%' : ''];
        const details = {
            worst: size,
            limit,
            margin: (0,numbers/* difference */.iv)(limit, size),
            ...(worst && { time: worst.time, keys: [worst.key] }),
        };
        const [shown, shownLimit] = (0,numbers/* formatWithLimit */.pK)(size, limit);
        const apart = Number.isFinite(size) ? `: ${shown}${unit} apart, tolerance ${shownLimit}${unit}` : '';
        const where = worst && `${worst.key} is ${worst.change}${(0,kind/* atTime */.po)(worst.time)}, where the base has ${worst.base}${apart}`;
        if (details.margin < 0)
            return (0,kind/* outcome */.bu)('violated', `found that ${where}`, { ...details, brief: `found a change in ${worst?.key}` });
        if (short?.side === 'end')
            return endedEarly(short);
        if (compared && compared.share < other_runs/* LEAST_SHARE */.Qs)
            return (0,kind/* unknown */.L5)((0,other_runs/* tooLittleInCommon */.Jp)(compared));
        if (short) {
            const times = `${(0,numbers/* formatNumber */.ZV)(short.change, 6)} s, and the base's at ${(0,numbers/* formatNumber */.ZV)(short.base, 6)} s`;
            return (0,kind/* unknown */.L5)(`the run starts at ${times}. Start both clocks at the same time`);
        }
        const brief = `found ${(0,words/* counted */.hS)(keyCount, 'key')} ${worst ? 'within the tolerance' : 'the same as on the base'}`;
        const reason = where ? `${brief}; at worst ${where}${(0,kind/* withMargin */.Zd)(details.margin)}` : brief;
        return (0,kind/* outcome */.bu)('holds', reason, { ...details, brief });
    },
};
function measure({ patterns }, { run, files: { log, baseLog }, volatile }) {
    const [matches, isVolatile] = [(0,log_keys/* keyMatcher */.MA)(patterns), (0,log_keys/* volatileMatcher */.vb)(volatile)];
    const skips = (key) => (0,log_keys/* isSchemaKey */.T$)(key) || isVolatile(key);
    const noMatch = `no key outside the volatile ones matches ${patterns.join(' or ')}`;
    const own = run.keys().filter((key) => matches(key) && !skips(key));
    const stale = (0,metric_keys/* oldRecording */.XD)(own, run);
    if (stale !== null)
        return { kind: 'unknown', reason: stale };
    const ofBase = (reason) => ({ kind: 'unknown', reason, ofBase: true });
    const nothingToCompare = (reason) => own.length > 0 ? ofBase(reason) : { kind: 'unknown', reason: noMatch };
    if (log === undefined || baseLog === undefined)
        return nothingToCompare(other_runs/* NO_BASE_LOG */.De);
    try {
        const { keys, base, change } = differencesBetween(baseLog, log, matches, skips);
        const inBase = keys.filter((key) => key.inBase);
        if (inBase.length === 0)
            return nothingToCompare(`on the base, ${noMatch}`);
        const lacking = inBase.filter(({ inChange }) => !inChange).map(({ key }) => key);
        return {
            kind: 'unchanged',
            keyCount: inBase.length,
            lacking: lacking.slice(0, MOST_KEYS_NAMED),
            lackingCount: lacking.length,
            largest: largestOf(inBase.map(({ largest }) => largest)),
            largestPercent: largestOf(inBase.map(({ largestPercent }) => largestPercent)),
            short: shortSideOf(change, base),
            compared: (0,other_runs/* sharedPartOf */.e8)(change, base, 0),
        };
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return ofBase(error.message);
        throw error;
    }
}
function shortSideOf(change, base) {
    // Without frames, a log starts and ends wherever in a loop its keys are written.
    const slack = change.frames === null || base.frames === null ? timeline/* ONE_LOOP */.OB : operators/* HALF_A_TICK */.wn;
    const [starts, ends] = [
        { side: 'start', change: change.start, base: base.start },
        { side: 'end', change: change.end, base: base.end },
    ];
    if (change.start > base.start + slack)
        return starts;
    if (change.end < base.end - slack)
        return change.start < base.start - slack ? starts : ends;
    // Where the clock stands still, only the frames show it.
    return base.start === base.end && (change.frames ?? Infinity) < (base.frames ?? 0) ? ends : undefined;
}
function endedEarly({ change, base }) {
    const brief = "ended before the base's run";
    const reason = `${brief}: at ${(0,numbers/* formatNumber */.ZV)(change, 6)} s, and not at ${(0,numbers/* formatNumber */.ZV)(base, 6)} s`;
    return (0,kind/* outcome */.bu)('violated', reason, { brief, time: change, window: { from: change, to: base } });
}
/** Of equal ones the earliest, which is nearest to the cause. */
function largestOf(found) {
    return (found.filter((valueDifference) => valueDifference !== null).sort((a, b) => b.size - a.size || a.time - b.time)[0] ??
        null);
}

;// CONCATENATED MODULE: ./build/guardrails/updated.js



const updated = {
    keys: { updated: yaml_section/* field */.ZZ.expression('A signal that must change at least once.') },
    read(_, readExpression) {
        const expression = readExpression('updated', ({ source, shape }) => shape === 'number' ? `${source} is one number, which cannot change. Give updated a signal.` : null);
        return expression && { expression };
    },
    written: ({ expression }, spell) => ({ updated: spell(expression) }),
    expressions: ({ expression }) => [expression],
    check({ expression }, reading) {
        const from = (first) => 'changes' in reading && reading.changes
            ? (0,kind/* outcome */.bu)('holds', 'changes during the run')
            : (0,kind/* outcome */.bu)('violated', `never changes: it is ${first} from first to last`, { brief: 'never changes' });
        if (reading.kind === 'text')
            return from(JSON.stringify(reading.first));
        // A change is a change, also if the key later loses its value.
        const seen = reading.kind === 'frames' ? { ...reading, gap: undefined } : reading;
        return (0,kind/* checkRange */.cd)(expression, seen, (low) => from((0,numbers/* formatNumber */.ZV)(low.value)));
    },
};

;// CONCATENATED MODULE: ./build/guardrails/when.js








const when_keys = {
    when: yaml_section/* field */.ZZ.expression('A condition. Each time that it becomes true, then must follow.'),
    then: yaml_section/* field */.ZZ.expression('The condition that must follow.'),
    within: yaml_section/* field */.ZZ.seconds('How long that may take, such as 0.5 or 500ms.'),
};
/** From a request to its answer, or to the end of the log. `ordinal` counts the requests from 1. */
const wait = schemas/* nullable */.mee(schemas/* extend */.X$i(stored_values/* shownStretch */.xB, { ordinal: stored_values/* count */.U9 }));
const when_schema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('when'),
    requests: stored_values/* count */.U9,
    slowest: wait,
    unanswered: wait,
    nanAt: schemas/* nullable */.mee(stored_values/* number */.ai),
});
const when = {
    keys: when_keys,
    needs: [
        [['then'], 'It needs then: the condition that must follow.'],
        [['within'], 'It needs within: the seconds that it may take. 0 is the same frame.'],
    ],
    read(section, readExpression) {
        const [trigger, response] = [readExpression('when', kind/* aCondition */.VQ), readExpression('then', kind/* aCondition */.VQ)];
        const within = (0,yaml_section/* secondsAt */.hH)(section, 'within') ?? 0;
        return trigger && response && { trigger, response, within };
    },
    written: ({ trigger, response, within }, spell) => ({ when: spell(trigger), then: spell(response), within }),
    tightens: { within: (old, now) => now < old },
    expressions: ({ trigger, response }) => [trigger, response],
    measures: {
        id: ({ trigger, response }) => `when ${trigger.canonical} then ${response.canonical}`,
        schema: when_schema,
        measure: ({ trigger, response }, { run, others }) => (0,evaluate/* measureRule */.Vo)([trigger, response], run, others, waitsOf),
    },
    check({ trigger, response, within }, { requests, slowest, unanswered, nanAt }) {
        if (nanAt !== null)
            return (0,kind/* foundNaN */.A9)(nanAt);
        const judge = ({ ordinal, from, to, values }, isAnswered) => {
            const { margin, shown, limited } = (0,kind/* againstSeconds */.LR)(to - from, within);
            const request = `request ${ordinal} of ${requests}`;
            const details = { worst: to - from, time: from, limit: within, margin };
            // A log that reaches the deadline has shown that it was missed.
            const holds = isAnswered ? margin >= 0 : margin > 0;
            const asked = `${request}, asked${(0,kind/* atTime */.po)(from)}${holds ? '' : (0,kind/* inBrackets */.Te)(values)}`;
            if (holds && !isAnswered)
                return (0,kind/* unknown */.L5)(`the log ends ${shown} after ${asked}, while ${response.source} is still due`);
            const met = isAnswered
                ? `had ${response.source} after ${shown}`
                : `still lacked ${response.source} when the log ended ${shown} later`;
            if (holds)
                return (0,kind/* outcome */.bu)('holds', `is in time: the slowest, ${asked}, ${met}; ${limited}${(0,kind/* withMargin */.Zd)(margin)}`, {
                    ...details,
                    brief: `took ${shown}, limit ${within} s`,
                });
            const brief = `${isAnswered ? `took ${shown}` : 'never followed'} on ${request}, limit ${within} s`;
            return (0,kind/* outcome */.bu)('violated', `is late: ${asked}, ${met}; ${limited}`, { ...details, brief, window: { from, to } });
        };
        const [answered, open] = [slowest && judge(slowest, true), unanswered && judge(unanswered, false)];
        if (answered?.status === 'violated' && open?.status !== 'violated')
            return answered;
        return (open ?? answered ?? { ...(0,kind/* unknown */.L5)(`${trigger.source} is never true, so nothing was checked`), notTriggered: true });
    },
};
function waitsOf(evaluation, trigger, response) {
    // Each has its own steps, so that a request counts even before the response's keys have a value.
    const [triggers, responses] = [
        evaluation.stretchesOf(trigger, 'condition'),
        evaluation.stretchesOf(response, 'condition'),
    ];
    const requests = triggers.filter(({ value }) => value === 1);
    const stopped = requests.length > 0 ? (0,stopped_clock/* whyClockStands */.O)([trigger, response], evaluation.run) : null;
    if (stopped !== null)
        return { kind: 'unknown', reason: stopped };
    let slowest;
    let unanswered;
    let now = 0;
    for (const [index, request] of requests.entries()) {
        while ((0,metric_stretches/* hasBegun */.SU)(responses[now + 1], request.step, request.from))
            now++;
        const answer = responses[now].value === 1 ? responses[now] : responses[now].trueAfter;
        const wait = {
            request,
            to: answer ? Math.max(request.from, answer.from) : triggers.at(-1).to,
            ordinal: index + 1,
        };
        if (!answer)
            unanswered ??= wait;
        else if (!slowest || wait.to - request.from > slowest.to - slowest.request.from)
            slowest = wait;
    }
    const described = (wait) => wait ? { ...(0,explain/* shownStretchOf */.WB)(wait.request, response, evaluation.run), to: wait.to, ordinal: wait.ordinal } : null;
    const waits = { slowest: described(slowest), unanswered: described(unanswered) };
    return { kind: 'when', requests: requests.length, ...waits, nanAt: (0,kind/* firstNaN */.WV)(triggers, responses) };
}

;// CONCATENATED MODULE: ./build/guardrails/kinds.js









/** Every kind of guardrail, by the key that names it in simgate.yml. */
const KINDS = {
    bound: bound,
    always: always,
    updated: updated,
    'no-higher': noWorse('higher'),
    'no-lower': noWorse('lower'),
    never: never,
    when: when,
    order: order,
    unchanged: unchanged,
};
const KIND_NAMES = Object.keys(KINDS);
function kindOf({ kind }) {
    return KINDS[kind];
}
function expressionsOf(rule) {
    return kindOf(rule).expressions(rule);
}
/** The log keys that a rule reads. */
function keysOf(rule) {
    return [...new Set(expressionsOf(rule).flatMap(({ keys }) => keys))];
}
/** Such a rule holds where there is no base, and starts anew at a rebaseline. */
function comparesWithBase(rule) {
    return kindOf(rule).comparesWith === 'base-readings' || readsBaseLog(rule);
}
/** Whether a run of the change must be measured with the base's log of the same case. */
function readsBaseLog(rule) {
    return kindOf(rule).comparesWith === 'base-log' || expressionsOf(rule).some(({ tree }) => (0,metric_tree/* calls */.Kr)(tree, 'base'));
}
/** The name of a rule's reading in a Measurement. */
function readingIdOf(rule, volatile) {
    return kindOf(rule).measures?.id(rule, volatile) ?? expressionsOf(rule)[0].canonical;
}
/** The rule, if it is a soft bound: one that charges a penalty, and so is a term of the total. */
function penaltyBoundOf(rule) {
    return rule.kind === 'bound' && rule.penalty !== null ? rule : null;
}
/** With seeds such a rule gets the objective's test, on the `worst` of its results. */
function pairedTestOf(rule) {
    if (rule.kind !== 'no-higher' && rule.kind !== 'no-lower')
        return null;
    return { direction: rule.kind === 'no-higher' ? 'minimize' : 'maximize', tolerance: rule.tolerance };
}


/***/ }),

/***/ 2671:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ boundEndOf)
/* harmony export */ });
function boundEndOf({ reason, brief, worst, time, limit, margin }) {
    return { reason, brief, worst, time, limit, margin };
}


/***/ }),

/***/ 9255:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   xB: () => (/* binding */ shownStretch)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8532);
// The parts of the schemas by which stored readings are read back. Anyone may have written them.

/** JSON spells NaN and the infinities as text. */
const number = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['NaN', 'Infinity', '-Infinity']), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .transform */ .pdi(Number))], 'expected a number');
const text = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const count = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._gte */ .qm(0));
const shownStretch = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ from: number, to: number, values: text });
/** Stops at the first bad item: `z.array` would build an issue for each of a hostile million. */
function list(item) {
    const each = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .transform */ .pdi((items, context) => {
        const parsed = [];
        for (const [index, input] of items.entries()) {
            const { success, data, error } = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .safeParse */ .xL(item, input);
            if (!success) {
                const { message = '', path = [] } = error.issues[0] ?? {};
                context.issues.push({ code: 'custom', input, message, path: [index, ...path] });
                return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
            }
            parsed.push(data);
        }
        return parsed;
    });
    return zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()), each);
}


/***/ }),

/***/ 8768:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C3: () => (/* binding */ withoutGaps),
/* harmony export */   IN: () => (/* binding */ presence),
/* harmony export */   KR: () => (/* binding */ stepsWithValues),
/* harmony export */   Sd: () => (/* binding */ requireValues),
/* harmony export */   mW: () => (/* binding */ gapIn),
/* harmony export */   p5: () => (/* binding */ whyLost)
/* harmony export */ });
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6121);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);
/* harmony import */ var _timeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3986);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(833);
// A key loses its value when its entry is finished or its array shrinks. The last value must not stand in for it.





/** The keys that a tree reads frame by frame. */
function keysOf(tree) {
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .keysIn */ .q7)(tree, _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isReducer */ .t$);
}
/** Those of them that are without a value at some time. A condition that tests an array's length has seen to that. */
function keysWithGaps(tree, run) {
    const keys = keysOf(tree);
    const isGuarded = (key) => (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .arraysAround */ .ss)(key).some(({ lengthKey }) => keys.includes(lengthKey));
    return keys.filter((key) => run.series.get(key)?.absent && !isGuarded(key));
}
/** For what must hold in every frame: nothing can be said of a frame without a value. */
function requireValues(tree, run) {
    const gap = gapIn(tree, run);
    if (gap !== null)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(gap);
}
/** Why a tree has no value at some time, with the fix; null if it always has one. */
function gapIn(tree, run) {
    const [key] = keysWithGaps(tree, run);
    if (key === undefined)
        return null;
    const [array] = (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .arraysAround */ .ss)(key);
    const fix = array ? `Test ${array.lengthKey} too, or use` : 'Use';
    return `${whyLost([key], run)}. ${fix} min or max of that key alone, which skip that time`;
}
/** When and why the first of these keys that ever lacks a value does so; null if none does. */
function whyLost(keys, run) {
    for (const key of keys) {
        const series = run.series.get(key);
        const step = series?.steps[series.absent?.indexOf(1) ?? -1];
        if (step === undefined)
            continue;
        const cause = (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .arraysAround */ .ss)(key).length > 0 ? 'its array is too short' : 'its entry is finished';
        return `${key} has no value at ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(run.times[step] ?? NaN, 6)} s: ${cause}`;
    }
    return null;
}
/** The steps outside a tree's gaps. */
function withoutGaps(tree, run, timeline) {
    const present = presence(keysWithGaps(tree, run), run, timeline);
    if (present && !present.includes(1))
        requireValues(tree, run);
    return present ? (0,_timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .sparseTimeline */ .EU)(timeline, present) : timeline;
}
/** 1 at each step at which every key of the trees has a value; null if they always do. */
function presence(keys, run, timeline) {
    let present = null;
    for (const { steps, absent } of keys.map((key) => run.series.get(key))) {
        if (!absent)
            continue;
        const has = (0,_timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .hold */ ._2)({ steps, values: Float64Array.from(absent, (flag) => 1 - flag) }, timeline);
        present = present ? present.map((all, index) => all * has[index]) : has;
    }
    return present;
}
/** The steps that a reducer may use. Leaving one out must not hide what another key shows in it. */
function stepsWithValues(call, run, timeline) {
    const of = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .firstArgumentOf */ .Tc)(call);
    const isCondition = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .definitionOf */ .Fg)(call).takes[0] === 'condition';
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(of).some(_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .takesFamily */ .Tu) || (isCondition && keysOf(of).length > 1))
        requireValues(of, run);
    return presence(isCondition ? keysWithGaps(of, run) : call.args.flatMap(keysOf), run, timeline);
}


/***/ }),

/***/ 8020:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ts: () => (/* binding */ withCaseValues),
/* harmony export */   Vm: () => (/* binding */ refuseUnlistedValues),
/* harmony export */   oV: () => (/* binding */ caseCallOf),
/* harmony export */   sm: () => (/* binding */ readsCase)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(833);
// case("NAME") in an expression: the value that the run's case has under that name.



/** A UserError if the scenario has no such name. */
function caseCallOf(name, { grid = [], ranges = [], seeds = null }) {
    const axis = grid.find((it) => it.name === name);
    if (axis)
        return { kind: 'case', name, type: typeOfValues(axis.values) };
    const drawn = [...ranges.map((it) => it.name), ...(seeds === null ? [] : ['seed'])];
    if (drawn.includes(name))
        return { kind: 'case', name, type: 'number' };
    const names = [...grid.map((it) => it.name), ...drawn];
    if (names.length === 0)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`case("${name}") needs a scenario with ${name} under cases`);
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(name, names);
    const fix = meant ? `did you mean case("${meant}")?` : `the names are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 8)}`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`there is no ${name} under cases; ${fix}`);
}
function readsCase(tree) {
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(tree).some(({ kind }) => kind === 'case');
}
/** The tree with this case's values in it. A UserError if it needs one that is not there. */
function withCaseValues(tree, values = {}) {
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .replaced */ .$3)(tree, (part) => {
        if (part.kind !== 'case')
            return undefined;
        const written = (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(part);
        if (!Object.hasOwn(values, part.name))
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${written} has no value, since the log's case is not known`);
        const text = String(values[part.name]);
        if (part.type !== 'string' && typeOfValues([text]) !== part.type) {
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${written} is ${JSON.stringify(text)} here, where a ${part.type} is needed`);
        }
        return { kind: 'literal', value: valueAs(part.type, text), signal: written };
    });
}
/** A misspelled value would switch a rule off in the very case that it is for. */
function refuseUnlistedValues(tree, grid) {
    for (const part of (0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .CI)(tree)) {
        if (part.kind !== 'infix' || (part.operator !== '==' && part.operator !== '!='))
            continue;
        const call = [part.left, part.right].find((side) => side.kind === 'case');
        const literal = [part.left, part.right].find((side) => side.kind === 'literal');
        if (call?.type !== 'string' || !literal)
            continue;
        const values = grid.find(({ name }) => name === call.name)?.values?.map(String);
        if (!values || values.includes(String(literal.value)))
            continue;
        const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(String(literal.value), values);
        const fix = meant ? `Did you mean ${JSON.stringify(meant)}?` : `Its values are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(values, 8)}.`;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(call)} is never ${(0,_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .spell */ .lO)(literal)}. ${fix}`);
    }
}
/** A list keeps 12.0 as it is written, and that is a number all the same. Recorded files are text. */
function typeOfValues(values) {
    const texts = values?.map(String);
    if (texts?.every((text) => text.trim() !== '' && Number.isFinite(Number(text))))
        return 'number';
    return texts?.every((text) => /^(true|false)$/i.test(text)) ? 'boolean' : 'string';
}
function valueAs(type, text) {
    if (type === 'number')
        return Number(text);
    return type === 'boolean' ? text.toLowerCase() === 'true' : text;
}


/***/ }),

/***/ 4757:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ typeOf)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6453);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(833);



const NOUNS = { number: 'a number', boolean: 'true or false', string: 'text', any: 'a signal' };
/**
 * The type of a tree; a UserError where a part has the wrong one. It runs twice: on parsing, with no series,
 * and again on each log, which says what the keys hold.
 */
function typeOf(root, series = new Map(), need) {
    const types = new Map();
    function needNumber(tree) {
        if (check(tree) !== 'string')
            return;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(tree)} is text, where a number is needed; text only compares, with == or !=`);
    }
    /** A table often holds a flag as 0 and 1. */
    function isFlag(tree) {
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .picksOne */ .d1)(tree))
            return isFlag(tree.args[0]);
        const values = tree.kind === 'key' ? series.get(tree.key)?.values : undefined;
        return values?.every((value) => value === 0 || value === 1 || Number.isNaN(value)) ?? false;
    }
    function needCondition(tree) {
        const type = check(tree);
        if (type === 'boolean' || type === 'any' || (type === 'number' && isFlag(tree)))
            return;
        const example = `${(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(tree)} ${type === 'string' ? '== "DONE"' : '> 0'}`;
        const fix = tree.kind === 'literal' ? '' : `; compare it, as in ${example}`;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(tree)} is ${NOUNS[type]}, where a condition is needed${fix}`);
    }
    function needPicker(reducer, where) {
        const type = check(where);
        if (type === 'boolean' || type === 'any')
            return;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`the last argument of ${reducer} picks frames, so it must be a condition or a boolean key, ` +
            `but ${(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(where)} is ${NOUNS[type]}`);
    }
    function needAlike(left, right) {
        const [a, b] = [check(left), check(right)];
        if (a === 'any' || b === 'any' || (a === 'string') === (b === 'string'))
            return;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(left)} is ${NOUNS[a]} and ${(0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .spell */ .lO)(right)} is ${NOUNS[b]}, so they cannot be compared`);
    }
    function check(tree) {
        // Each part is checked once, though several may ask for its type.
        return (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .entryOf */ .M)(types, tree, () => typeOfPart(tree));
    }
    function typeOfPart(tree) {
        if (tree.kind === 'literal')
            return typeof tree.value;
        if (tree.kind === 'case')
            return tree.type;
        if (tree.kind === 'key')
            return series.get(tree.key)?.kind ?? 'any';
        if (tree.kind === 'call') {
            tree.args.forEach((argument, index) => {
                const parameter = (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterOf */ .lS)(tree, index);
                if (parameter === 'picker')
                    needPicker(tree.name, argument);
                else if (parameter === 'condition')
                    needCondition(argument);
                else if (parameter !== 'value')
                    needNumber(argument);
            });
            const branches = tree.args.filter((_, index) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .parameterOf */ .lS)(tree, index) === 'branch').map(check);
            if (branches.length > 0)
                return branches.find((type) => type === 'number') ?? branches.find((type) => type === 'any') ?? 'boolean';
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionOf */ .Fg)(tree).gives === 'boolean')
                return 'boolean';
            return (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .picksOne */ .d1)(tree) ? check(tree.args[0]) : 'number';
        }
        const operator = 'operator' in tree ? tree.operator : '';
        const isLogic = ['&&', '||', '!'].includes(operator);
        if (tree.kind === 'infix' && (operator === '==' || operator === '!='))
            needAlike(tree.left, tree.right);
        else
            (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(tree).forEach(isLogic ? needCondition : needNumber);
        return isLogic || (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .isComparison */ .gP)(tree) ? 'boolean' : 'number';
    }
    if (need)
        needCondition(root);
    return check(root);
}


/***/ }),

/***/ 7077:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _3: () => (/* binding */ evaluate),
  DP: () => (/* binding */ measureExpression),
  Vo: () => (/* binding */ measureRule),
  TS: () => (/* binding */ measureWith),
  B1: () => (/* binding */ withoutFamily)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/metric/case-values.js
var case_values = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/metric/check.js
var check = __webpack_require__(4757);
// EXTERNAL MODULE: ./build/metric/evaluation.js + 3 modules
var evaluation = __webpack_require__(6423);
// EXTERNAL MODULE: ./build/metric/explain.js
var explain = __webpack_require__(8698);
// EXTERNAL MODULE: ./build/metric/keys.js
var keys = __webpack_require__(8318);
// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(6114);
// EXTERNAL MODULE: ./build/metric/stopped-clock.js
var stopped_clock = __webpack_require__(6919);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(833);
// EXTERNAL MODULE: ./build/log/keys.js
var log_keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/metric/operators.js
var operators = __webpack_require__(64);
// EXTERNAL MODULE: ./build/metric/timeline.js
var metric_timeline = __webpack_require__(3986);
;// CONCATENATED MODULE: ./build/metric/unseen.js
// An expression starts once all its keys have a value, and stops where another log that it reads ends. What the other
// keys show outside that time must not be lost on a guardrail, so it is judged a second time, on the whole run.






/** Which part of the run these trees leave out, with the fix; null if none. It reads on from "is unknown: ". */
function whatIsUnseen(trees, run) {
    for (const parent of trees.flatMap((tree) => (0,metric_tree/* partsOf */.CI)(tree))) {
        const late = (0,metric_tree/* childrenOf */.LU)(parent).find((part) => startsAfter(part, parent, run));
        if (late && (run.frames !== null || !startsTogether(late, parent, run))) {
            const step = firstKeyStep(late, run);
            const key = (0,metric_tree/* partsOf */.CI)(late).find((part) => part.kind === 'key' && firstKeyStep(part, run) === step) ?? late;
            return `${(0,metric_tree/* spell */.lO)(key)} has no value until ${(0,numbers/* formatNumber */.ZV)(run.times[step] ?? NaN, 6)} s. Log it from the start`;
        }
        const [finished] = finishedKeysOf(parent, run);
        if (finished !== undefined)
            return `the entry of ${finished} is finished before the log ends. Log it to the end`;
    }
    return null;
}
/**
 * Takes in the steps that an Evaluation leaves out. There a condition without a value leaves the answer to the other
 * side of its && or ||, and a number takes the nearest value that it has.
 *
 * Two gaps are nobody's fault: the one loop that it takes to write every key, and the time that another log does not
 * cover. A part is NaN there, and the step counts only if the other parts settle the answer.
 */
class WholeRunEvaluation extends evaluation/* Evaluation */.J {
    firstStepOfAll([tree]) {
        return this.firstStepOf(tree);
    }
    firstStepOf(tree) {
        const parts = (0,metric_tree/* childrenOf */.LU)(tree).filter((part) => (0,metric_tree/* sourcesOf */.u0)(part).length > 0);
        if (parts.length === 0 || (0,metric_tree/* takesFamily */.Tu)(tree) || (0,metric_tree/* isReducer */.t$)(tree) || (0,metric_tree/* sourcesOf */.u0)(tree)[0] === tree) {
            return super.firstStepOf(tree);
        }
        return Math.min(...parts.map((part) => this.firstStepOf(part)));
    }
    valuesOfPart(part, parent, timeline) {
        const values = super.valuesOfPart(part, parent, timeline);
        if (typeof values === 'number' || !startsAfter(part, parent, this.run))
            return values;
        const standIn = startsTogether(part, parent, this.run) ? NaN : standInFor(part, parent);
        return standIn === null ? values : (0,metric_timeline/* withStandIn */.Ok)(values, timeline, firstKeyStep(part, this.run), standIn);
    }
    stepsOf(tree, call) {
        const timeline = super.stepsOf(tree, call);
        const picks = call && this.picksOf(call, timeline);
        const isSettled = (value, i) => picks?.[i] === 0 || !isNaN(value * (picks?.[i] ?? 1));
        const settled = (0,metric_timeline/* indexesOf */.O7)(this.arrayOf(tree, timeline).map((value, i) => Number(isSettled(value, i))));
        const last = settled.at(-1);
        if (last === undefined || settled.length === timeline.steps.length)
            return timeline;
        const kept = (0,metric_timeline/* stepsAt */.XB)(timeline, settled);
        const firstLeftOut = timeline.times[last + 1];
        if (firstLeftOut === undefined)
            return kept;
        return { ...kept, end: timeline.hasFrames ? (timeline.times[last] ?? NaN) : firstLeftOut - operators/* JUST_AFTER */.kU };
    }
    presenceIn(call, timeline) {
        return finishedKeysOf(call, this.run).length > 0 ? null : super.presenceIn(call, timeline);
    }
}
/** What a condition without a value counts as, so that the other parts decide. Null for a number. */
function standInFor(part, parent) {
    if (parent.kind === 'infix' && parent.operator === '&&')
        return 1;
    if (parent.kind === 'infix' && parent.operator === '||')
        return 0;
    if (parent.kind !== 'call')
        return null;
    if (part === (0,metric_tree/* argumentOf */.Nf)(parent, 'picker'))
        return 1;
    const [condition, whereTrue] = parent.args;
    if (parent.name !== 'if' || part !== condition || !whereTrue)
        return null;
    return (0,metric_tree/* sourcesOf */.u0)(whereTrue).length > 0 ? 1 : 0;
}
/** A reducer skips the time after one of its keys is finished, and so what its other keys show then. */
function finishedKeysOf(tree, run) {
    const keys = (0,metric_tree/* isReducer */.t$)(tree) ? [...new Set((0,metric_tree/* childrenOf */.LU)(tree).flatMap((part) => (0,metric_tree/* keysIn */.q7)(part, metric_tree/* isReducer */.t$)))] : [];
    return keys.length < 2 ? [] : keys.filter((key) => run.series.get(key)?.absent && (0,log_keys/* arraysAround */.ss)(key).length === 0);
}
/** The first step at which any key of a tree, or the clock, has a value. Infinite for a tree that is one number. */
function firstKeyStep(tree, run) {
    if (tree.kind === 'time')
        return 0;
    if (tree.kind === 'key')
        return run.series.get(tree.key)?.steps[0] ?? Infinity;
    return (0,metric_tree/* isReducer */.t$)(tree) ? Infinity : Math.min(...(0,metric_tree/* childrenOf */.LU)(tree).map((part) => firstKeyStep(part, run)));
}
/** A reducer starts with what it reduces, whatever picks its frames. */
function startOf(parent, run) {
    const [reduced] = (0,metric_tree/* isReducer */.t$)(parent) ? (0,metric_tree/* childrenOf */.LU)(parent) : [];
    return firstKeyStep(reduced ?? parent, run);
}
/** A family does not wait for a late member in the first place. */
function startsAfter(part, parent, run) {
    if ((0,metric_tree/* takesFamily */.Tu)(parent))
        return false;
    const step = firstKeyStep(part, run);
    return step < Infinity && step > startOf(parent, run);
}
/** A robot's first loop often logs only its inputs, and the next one its outputs. */
function startsTogether(part, parent, run) {
    const [first, step] = [startOf(parent, run), firstKeyStep(part, run)];
    const seconds = (run.times[step] ?? Infinity) - (run.times[first] ?? 0);
    return run.frames === null ? seconds < 2 * metric_timeline/* ONE_LOOP */.OB : step === first + 1 || seconds < metric_timeline/* ONE_LOOP */.OB;
}

;// CONCATENATED MODULE: ./build/metric/evaluate.js












/** What an expression comes to on a run that was read with its keys. A family must be brought to one value. */
function evaluate(expression, run, others = {}) {
    const reading = withoutFamily(measureWith([expression], run, others, readingOf(expression)));
    return reading.kind === 'frames' && reading.gap ? { kind: 'unknown', reason: reading.gap } : reading;
}
function withoutFamily(measured) {
    if (!('members' in measured))
        return measured;
    const keys = (0,words/* listed */.KE)(measured.members.map(({ keys }) => keys[0]));
    return {
        kind: 'unknown',
        reason: `it has a value for each key of a family (${keys}); bring them to one with sum_of, max_of or min_of`,
    };
}
/** What a rule keeps of an expression. */
function measureExpression(expression, run, others) {
    return measureRule([expression], run, others, readingOf(expression));
}
function readingOf(expression) {
    return (evaluation, tree) => {
        const reading = expression.shape === 'number' ? evaluation.number(tree) : evaluation.frames(tree);
        if (evaluation.isText(tree)) {
            const first = evaluation.labels[evaluation.over(tree).values[0]];
            return { kind: 'text', first, changes: reading.kind === 'frames' && reading.changes };
        }
        if (reading.kind !== 'frames' || reading.gap || expression.type !== 'boolean' || reading.min.value !== 0)
            return reading;
        const stretch = evaluation.stretchesOf(tree).find(({ value }) => value === 0);
        return { ...reading, whileFalse: (0,explain/* shownStretchOf */.WB)(stretch, tree, evaluation.run) };
    };
}
/** Sums up some expressions on a run, once for each member if they use a family. */
function measureWith(expressions, run, others, sumUp) {
    return measureEach(expressions, run, others, ({ trees, run }) => sumUp(new evaluation/* Evaluation */.J(run), ...trees));
}
/** As `measureWith`. Where the expressions leave out a part of the run, it also gives what the whole run comes to. */
function measureRule(expressions, run, others, sumUp) {
    return measureEach(expressions, run, others, ({ trees, run, uncovered }) => {
        const value = sumUp(new evaluation/* Evaluation */.J(run), ...trees);
        const wholeRun = uncovered?.run ?? run;
        const why = whatIsUnseen(trees, wholeRun) ?? uncovered?.why;
        if (why === undefined)
            return value;
        const reading = orNoValue(() => sumUp(new WholeRunEvaluation(wholeRun), ...trees));
        return (0,external_node_util_.isDeepStrictEqual)(reading, value) ? value : { ...value, wholeRun: { why, reading } };
    });
}
function measureEach(expressions, run, others, measure) {
    const measureOne = (written) => orNoValue(() => {
        const why = written.map((tree) => (0,keys/* oldRecording */.XD)((0,metric_tree/* keysIn */.q7)(tree, metric_tree/* readsOtherRun */.Vi), run)).find(Boolean);
        if (why)
            throw new errors/* UserError */.yo(why);
        const joined = (0,other_runs/* withOtherRuns */.rA)(written.map((tree) => (0,keys/* withKeysOf */.WE)(run, tree)), run, others);
        for (const tree of joined.trees)
            (0,check/* typeOf */.Q)(tree, joined.run.series);
        const stopped = (0,stopped_clock/* whyClockStands */.O)(joined.trees.filter((tree) => (0,stopped_clock/* needsClock */.A)(tree, run)), run);
        if (stopped !== null)
            throw new errors/* UserError */.yo(stopped);
        const value = measure(joined);
        return (joined.compared ? { ...value, compared: joined.compared } : value);
    });
    return orNoValue(() => {
        const trees = expressions.map(({ tree }) => (0,case_values/* withCaseValues */.Ts)(tree, others.caseValues));
        const members = (0,keys/* forEachMember */.hn)(trees, run)?.map(({ keys, trees }) => ({ keys, reading: measureOne(trees) }));
        return members ? { kind: 'family', members } : measureOne(trees);
    });
}
function orNoValue(measure) {
    try {
        return measure();
    }
    catch (error) {
        if (error instanceof evaluation/* Undefined */.r)
            return { kind: 'undefined', reason: error.message };
        if (error instanceof other_runs/* BaseError */.Cf)
            return { kind: 'unknown', reason: error.message, ofBase: true };
        if (error instanceof errors/* UserError */.yo)
            return { kind: 'unknown', reason: error.message };
        throw error;
    }
}


/***/ }),

/***/ 6423:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ Evaluation),
  r: () => (/* binding */ Undefined)
});

// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/metric/absent.js
var absent = __webpack_require__(8768);
// EXTERNAL MODULE: ./build/metric/check.js
var check = __webpack_require__(4757);
// EXTERNAL MODULE: ./build/metric/explain.js
var explain = __webpack_require__(8698);
// EXTERNAL MODULE: ./build/metric/operators.js
var operators = __webpack_require__(64);
// EXTERNAL MODULE: ./build/metric/timeline.js
var metric_timeline = __webpack_require__(3986);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(833);
;// CONCATENATED MODULE: ./build/metric/follow-clock.js



/** Enough to narrow any stretch of a log to the rounding of its clock. */
const HALVINGS = 64;
/**
 * Without frames the clock runs on between samples, so a comparison with `t` can turn where no key has one, and a
 * window of time may hold no sample at all. This adds a step at each moment at which one turns. It then parts every
 * step into its instant and the stretch after it, since `t > 2` is false at 2 and true from there on.
 */
function followClock(timeline, trees, valuesOf) {
    const parts = trees.flatMap(movingParts);
    if (timeline.hasFrames || !parts.some((part) => (0,metric_tree/* isComparison */.gP)(part) || isTiming(part)))
        return timeline;
    // The inner parts come first: `abs(t - 2) < 1` turns twice, but only once on each side of where `t - 2` does.
    // A timing function itself is never negative, so it passes through no zero.
    const gaps = parts.filter((part) => !isTiming(part)).map(gapOf);
    const cut = gaps.reduce((steps, gap) => cutAtZeros(steps, gap, valuesOf), timeline);
    // What has a value only at single moments has none in the stretches between them.
    if (trees.flatMap(metric_tree/* sourcesOf */.u0).some(metric_tree/* onlyAtOf */.TQ))
        return cut;
    return parts.some(isTiming) ? withEnds(withStretches(cut)) : withStretches(cut);
}
function isTiming(tree) {
    return (0,metric_tree/* functionOf */.OA)(tree)?.shape === 'timing';
}
/** Whether a source has a value of its own at every moment, as `t` and `held(c)` have. */
function movesWithClock(source) {
    return source.kind === 'time' || isTiming(source);
}
/** The parts of a tree that move with the clock, each after its own parts. */
function movingParts(tree) {
    return (0,metric_tree/* sourcesOf */.u0)(tree).some(movesWithClock) ? [...(0,metric_tree/* childrenOf */.LU)(tree).flatMap(movingParts), tree] : [];
}
function gapOf(part) {
    return (0,metric_tree/* isComparison */.gP)(part) ? { ...part, operator: '-' } : part;
}
/** Adds a step wherever `tree` passes through zero between two steps, while its keys hold their values. */
function cutAtZeros(timeline, tree, valuesOf) {
    const { times } = timeline;
    const ends = endsOf(timeline);
    const [atStart, atEnd] = [valuesOf(tree, timeline), valuesOf(tree, { ...timeline, times: ends, starts: times })];
    const crossed = (0,metric_timeline/* indexesOf */.O7)((0,operators/* combineValues */.kj)(atStart, atEnd, (a, b) => Number(a * b < 0)));
    if (crossed.length === 0)
        return timeline;
    const probe = (0,metric_timeline/* stepsAt */.XB)({ ...timeline, starts: times }, crossed);
    const [before, after] = [probe.times, Float64Array.from(crossed, (i) => ends[i])];
    for (let round = 0; round < HALVINGS; round++) {
        const middles = before.map((time, k) => (time + after[k]) / 2);
        valuesOf(tree, { ...probe, times: middles }).forEach((value, k) => {
            (value * atStart[crossed[k]] > 0 ? before : after)[k] = middles[k];
        });
    }
    const zeros = new Float64Array(times.length).fill(NaN);
    crossed.forEach((i, k) => {
        const zero = Number(after[k].toFixed(12));
        if (!(0,operators/* isSameTime */.yD)(zero, times[i]) && !(0,operators/* isSameTime */.yD)(zero, ends[i]))
            zeros[i] = zero;
    });
    return withExtraSteps(timeline, zeros);
}
/** Comparisons read the clock in the middle of a stretch, where none of them turns. */
function withStretches(timeline) {
    const extra = (0,operators/* combineValues */.kj)(timeline.times, endsOf(timeline), (time, end) => (time < end ? time : NaN));
    const parted = withExtraSteps(timeline, extra);
    const comparedTimes = parted.times.slice();
    for (let i = 1; i < comparedTimes.length; i++)
        comparedTimes[i - 1] = (parted.times[i - 1] + parted.times[i]) / 2;
    return { ...parted, comparedTimes };
}
/** `held(c)` is highest just before `c` turns false, so each stretch is read once more at its very end. */
function withEnds(timeline) {
    const { times } = timeline;
    const ends = new Float64Array(times.length).fill(NaN);
    for (let i = 1; i < times.length; i++)
        if (times[i - 1] < times[i])
            ends[i - 1] = times[i];
    return withExtraSteps({ ...timeline, starts: times }, ends);
}
/** The time until which each step lasts. */
function endsOf({ times, end }) {
    const ends = new Float64Array(times.length).fill(end);
    ends.set(times.subarray(1));
    return ends;
}
/** Each step, followed by a copy of it at the time that `extra` has for it, unless that is NaN. */
function withExtraSteps(timeline, extra) {
    const origins = new Uint32Array(2 * extra.length);
    const times = new Float64Array(origins.length);
    let length = 0;
    for (let i = 0; i < extra.length; i++) {
        origins[length] = i;
        times[length++] = timeline.times[i];
        if (Number.isNaN(extra[i]))
            continue;
        origins[length] = i;
        times[length++] = extra[i];
    }
    return { ...(0,metric_timeline/* stepsAt */.XB)(timeline, origins.subarray(0, length)), times: times.subarray(0, length) };
}

;// CONCATENATED MODULE: ./build/metric/range.js

/** The lowest and the highest of some values, each where it first comes, and the first NaN. */
function rangeOf(values, timeline) {
    let [min, max, nan] = [-1, -1, -1];
    let [lowest, highest] = [NaN, NaN];
    for (let i = 0; i < values.length; i++) {
        const value = values[i] ?? NaN;
        if (Number.isNaN(value)) {
            if (nan < 0)
                nan = i;
            continue;
        }
        if (min < 0 || value < lowest) {
            min = i;
            lowest = value;
        }
        if (max < 0 || value > highest) {
            max = i;
            highest = value;
        }
    }
    const moment = (index) => ({ value: values[index] ?? NaN, ...(0,metric_timeline/* placeOf */.$t)(timeline, index) });
    if (min < 0)
        return { kind: 'frames', min: moment(nan), max: moment(nan), nan: moment(nan), changes: false };
    const changes = min !== max || nan >= 0;
    return { kind: 'frames', min: moment(min), max: moment(max), nan: nan < 0 ? null : moment(nan), changes };
}

;// CONCATENATED MODULE: ./build/metric/rate.js



/** The steps at which some key of a tree was really sampled, once for each loop. */
function sampledStepsOf(tree, run, timeline) {
    const keys = (0,metric_tree/* keysIn */.q7)(tree, metric_tree/* isReducer */.t$);
    const series = keys.flatMap((key) => run.series.get(key) ?? []);
    const present = (0,absent/* presence */.IN)(keys, run, timeline);
    const hasOtherSteps = timeline.hasFrames
        ? series.length > 0 && series.every(({ sparse }) => sparse)
        : series.length > 1;
    if (!hasOtherSteps)
        return present ? (0,metric_timeline/* sparseTimeline */.EU)(timeline, present) : timeline;
    const ends = loopEnds(series, run.times);
    const keeps = new Float64Array(timeline.steps).map((step, index) => (ends[step] ?? 1) * (present?.[index] ?? 1));
    return (0,metric_timeline/* sparseTimeline */.EU)(timeline, keeps);
}
/** The parts of a tree that are measured numbers, and may be sampled less often than the others. */
function sparseNumbersIn(tree, run) {
    const keys = (0,metric_tree/* keysIn */.q7)(tree, metric_tree/* isReducer */.t$);
    const isSparse = (key) => {
        const series = run.series.get(key);
        return series?.kind === 'number' && !series.absent && (run.frames === null || series.sparse === true);
    };
    function within(part) {
        const shape = (0,metric_tree/* functionOf */.OA)(part)?.shape;
        if (part.kind === 'key' || shape === 'series')
            return (0,metric_tree/* keysIn */.q7)(part, metric_tree/* isReducer */.t$).every(isSparse) ? [part] : [];
        if ((0,metric_tree/* isComparison */.gP)(part) || shape === 'reducer' || shape === 'timing')
            return [];
        if (part.kind === 'call')
            return part.args.filter((_, i) => (0,metric_tree/* parameterOf */.lS)(part, i) !== 'condition').flatMap(within);
        const isLogic = 'operator' in part && ['&&', '||', '!'].includes(part.operator);
        return isLogic ? [] : (0,metric_tree/* childrenOf */.LU)(part).flatMap(within);
    }
    return keys.length > 1 ? within(tree) : [];
}
/**
 * A value for each step of the timeline, moving evenly from each sample to the next, as its own rate says that it does.
 * After the last sample it goes on for as long as the next would have taken.
 */
function evenedOut(samples, timeline) {
    const { steps, times } = timeline;
    const held = (0,metric_timeline/* hold */._2)(samples, timeline);
    const sampleSteps = (0,metric_timeline/* hold */._2)({ steps: samples.steps, values: Float64Array.from(samples.steps) }, timeline);
    const values = held.slice();
    let from = 0;
    let slope = 0;
    let interval = 0;
    const fillUpTo = (end) => {
        for (let i = from + 1; i < end; i++)
            values[i] = held[from] + slope * Math.min(interval, times[i] - times[from]);
    };
    for (let to = 1; to < steps.length; to++) {
        if (sampleSteps[to] === sampleSteps[from])
            continue;
        interval = times[to] - times[from];
        slope = interval > 0 ? (held[to] - held[from]) / interval : 0;
        fillUpTo(to);
        from = to;
    }
    fillUpTo(steps.length);
    return { steps, values };
}
/** 1 at each step at which a loop wrote the last of these keys. A key that is written again opens the next loop. */
function loopEnds(series, times) {
    const ends = new Uint8Array(times.length);
    const writtenBefore = new Int32Array(times.length).fill(-1);
    for (const { steps } of series) {
        steps.forEach((step, i) => {
            ends[step] = 1;
            if (i > 0)
                writtenBefore[step] = Math.max(writtenBefore[step], steps[i - 1]);
        });
    }
    for (let step = 0, first = -1, last = -1; step < times.length; step++) {
        if (ends[step] === 0)
            continue;
        if (writtenBefore[step] < first && times[step] - times[first] < metric_timeline/* ONE_LOOP */.OB)
            ends[last] = 0;
        else
            first = step;
        last = step;
    }
    return ends;
}

// EXTERNAL MODULE: ./build/metric/stretches.js
var stretches = __webpack_require__(6204);
;// CONCATENATED MODULE: ./build/metric/evaluation.js











/** For the parts of an expression that lie outside every reducer, and so read no frame. */
const NO_STEPS = { steps: new Uint32Array(), times: new Float64Array(), end: 0, hasFrames: false };
/** A part has no value, so the whole has none. */
class Undefined extends Error {
}
function spread(values, { steps }) {
    return typeof values === 'number' ? new Float64Array(steps.length).fill(values) : values;
}
function readsClock(tree) {
    return (0,metric_tree/* partsOf */.CI)(tree).some((part) => part.kind === 'time' || (0,metric_tree/* functionOf */.OA)(part)?.gives === 'time');
}
/** One expression on one run. Text is carried as numbers, the same for the same text, so `==` needs no second form. */
class Evaluation {
    run;
    texts = new Map();
    /** The text that each number stands for. */
    labels = [];
    samples = new Map();
    reductions = new Map();
    stretches = new Map();
    constructor(run) {
        this.run = run;
    }
    /** A UserError if a part of the tree has the wrong type in this run. */
    typeOf(tree) {
        return (0,check/* typeOf */.Q)(tree, this.run.series);
    }
    isText(tree) {
        return this.typeOf(tree) === 'string';
    }
    /** The stretches in which a tree keeps one value. */
    stretchesOf(tree, need) {
        if (need)
            (0,check/* typeOf */.Q)(tree, this.run.series, need);
        return (0,maps/* entryOf */.M)(this.stretches, tree, () => {
            (0,absent/* requireValues */.Sd)(tree, this.run);
            const { values, timeline } = this.over(tree);
            return (0,stretches/* stretchesOf */.TM)(values, timeline);
        });
    }
    number(tree) {
        const definition = (0,metric_tree/* functionOf */.OA)(tree);
        if (definition?.shape === 'reducer') {
            return (0,maps/* entryOf */.M)(this.reductions, tree, () => this.reduce(tree, definition.reduce));
        }
        // The size of a number from one frame still comes from that frame.
        const at = tree.kind === 'call' && tree.args.length === 1 && !(0,metric_tree/* takesFamily */.Tu)(tree)
            ? this.number((0,metric_tree/* firstArgumentOf */.Tc)(tree)).at
            : null;
        return { kind: 'number', value: this.valuesOf(tree, NO_STEPS), at };
    }
    frames(tree) {
        const timeline = (0,absent/* withoutGaps */.C3)(tree, this.run, this.stepsOf(tree, null));
        const range = rangeOf(this.arrayOf(tree, timeline), timeline);
        const gap = (0,absent/* gapIn */.mW)(tree, this.run);
        return gap === null ? range : { ...range, gap };
    }
    /** A tree's value at each step at which it has one. */
    over(tree) {
        const timeline = this.stepsOf(tree, null);
        return { values: this.arrayOf(tree, timeline), timeline };
    }
    /** The steps at which a tree has a value, and so has the condition by which the reducer around it picks frames. */
    stepsOf(tree, reducer) {
        const picker = reducer && (0,metric_tree/* argumentOf */.Nf)(reducer, 'picker');
        const trees = picker ? [tree, picker] : [tree];
        const followed = followClock(this.sampledSteps(trees), trees, (part, steps) => this.arrayOf(part, steps));
        return this.whereDefined(trees, followed);
    }
    sampledSteps(trees) {
        const sources = trees.flatMap(metric_tree/* sourcesOf */.u0);
        const sampled = sources.flatMap((source) => (source.kind === 'time' ? [] : [this.samplesOf(source)]));
        const timeline = (0,metric_timeline/* timelineOf */.hf)(this.run, sampled, sources.some(movesWithClock), this.firstStepOfAll(trees));
        if (timeline.steps.length === 0)
            throw new Undefined(`${(0,metric_tree/* spell */.lO)(trees[0])} has a value in no frame`);
        return timeline;
    }
    firstStepOfAll(trees) {
        return Math.max(...trees.map((tree) => this.firstStepOf(tree)));
    }
    /** A tree has a value once all its parts have. A family does not wait for a late member, which would hide the others. */
    firstStepOf(tree) {
        const [source] = (0,metric_tree/* sourcesOf */.u0)(tree);
        if (!source || tree.kind === 'time')
            return 0;
        if (source === tree)
            return this.samplesOf(tree).steps[0] ?? Infinity;
        const firsts = (0,metric_tree/* childrenOf */.LU)(tree).map((part) => this.firstStepOf(part));
        if (!(0,metric_tree/* takesFamily */.Tu)(tree))
            return Math.max(...firsts);
        const { times, frames } = this.run;
        const first = Math.min(...firsts);
        return Math.max(first, ...firsts.filter((step) => frames === null && times[step] - times[first] < metric_timeline/* ONE_LOOP */.OB));
    }
    /** Leaves out the steps at which a function such as `period` has no value. */
    whereDefined(trees, whole) {
        return trees.flatMap(metric_tree/* sourcesOf */.u0).reduce((timeline, source) => {
            const onlyAt = (0,metric_tree/* onlyAtOf */.TQ)(source);
            if (!onlyAt)
                return timeline;
            const keeps = (0,stretches/* alongStretches */.bs)(this.stretchesOf((0,metric_tree/* firstArgumentOf */.Tc)(source)), timeline, onlyAt);
            const sparse = (0,metric_timeline/* sparseTimeline */.EU)(timeline, keeps);
            if (sparse.steps.length === 0)
                throw this.never(source, 'has no value, since its condition does not become true twice');
            return sparse;
        }, whole);
    }
    codeOf(text) {
        return (0,maps/* entryOf */.M)(this.texts, text, () => this.labels.push(text) - 1);
    }
    samplesOf(source) {
        return (0,maps/* entryOf */.M)(this.samples, source, () => {
            if (source.kind === 'key') {
                const { kind, steps, values, labels } = this.run.series.get(source.key);
                const codes = labels.map((label) => this.codeOf(label));
                return { steps, values: kind === 'string' ? values.map((label) => codes[label]) : values };
            }
            const definition = (0,metric_tree/* functionOf */.OA)(source);
            const argument = (0,metric_tree/* firstArgumentOf */.Tc)(source);
            const sampled = this.sampledSteps([argument]);
            // Of a timing function only the steps count. Its values are worked out for the very moments that are asked for.
            if (definition?.shape !== 'series')
                return { steps: sampled.steps, values: NO_STEPS.times };
            const timeline = sampledStepsOf(source, this.run, this.whereDefined([argument], sampled));
            return definition.derive(this.arrayOf(this.withoutStaleValues(argument, timeline), timeline), timeline);
        });
    }
    /** A copy of a tree, whose sparse numbers move evenly between their samples. */
    withoutStaleValues(tree, timeline) {
        const sparse = sparseNumbersIn(tree, this.run);
        if (sparse.length === 0)
            return tree;
        return (0,metric_tree/* replaced */.$3)(tree, (part) => {
            if (!sparse.includes(part))
                return undefined;
            const copy = { ...part };
            this.samples.set(copy, evenedOut(this.samplesOf(part), timeline));
            return copy;
        });
    }
    arrayOf(tree, timeline) {
        return spread(this.valuesOf(tree, timeline), timeline);
    }
    valuesOfPart(part, _parent, timeline) {
        return this.valuesOf(part, timeline);
    }
    /** Null if the reducer takes every frame. */
    picksOf(reducer, timeline) {
        const picker = (0,metric_tree/* argumentOf */.Nf)(reducer, 'picker');
        return picker ? spread(this.valuesOfPart(picker, reducer, timeline), timeline) : null;
    }
    presenceIn(reducer, timeline) {
        return (0,absent/* stepsWithValues */.KR)(reducer, this.run, timeline);
    }
    valuesOf(tree, timeline) {
        const of = (part) => this.valuesOfPart(part, tree, timeline);
        switch (tree.kind) {
            case 'literal':
                return typeof tree.value === 'string' ? this.codeOf(tree.value) : Number(tree.value);
            case 'time':
                return timeline.times;
            case 'zone':
            case 'case':
                return NaN;
            case 'key':
                return (0,metric_timeline/* hold */._2)(this.samplesOf(tree), timeline);
            case 'prefix':
                return (0,operators/* mapValues */.LG)(of(tree.of), operators/* PREFIX */.H3[tree.operator]);
            case 'infix': {
                if (!(0,metric_tree/* isComparison */.gP)(tree) || !readsClock(tree)) {
                    return (0,operators/* combineValues */.kj)(of(tree.left), of(tree.right), operators/* BINARY */.eW[tree.operator]);
                }
                const clock = {
                    ...timeline,
                    starts: timeline.starts ?? timeline.times,
                    times: timeline.comparedTimes ?? timeline.times,
                };
                const [left, right] = [this.valuesOfPart(tree.left, tree, clock), this.valuesOfPart(tree.right, tree, clock)];
                return (0,operators/* combineValues */.kj)(left, right, (0,operators/* compareTimes */.G5)(tree.operator));
            }
            case 'call':
                return this.valuesOfCall(tree, timeline);
        }
    }
    valuesOfCall(call, timeline) {
        const definition = (0,metric_tree/* definitionOf */.Fg)(call);
        const of = (part) => this.valuesOfPart(part, call, timeline);
        switch (definition.shape) {
            case 'each': {
                const zone = call.args.find((argument) => argument.kind === 'zone');
                return definition.apply(call.args.map(of), zone?.corners ?? []);
            }
            case 'family': {
                const members = call.args.map((member) => (0,metric_timeline/* withStandIn */.Ok)(of(member), timeline, this.firstStepOf(member), definition.neutral));
                return members.reduce((a, b) => (0,operators/* combineValues */.kj)(a, b, definition.join));
            }
            case 'timing':
                return (0,stretches/* alongStretches */.bs)(this.stretchesOf((0,metric_tree/* firstArgumentOf */.Tc)(call)), timeline, definition.valueAt);
            case 'series':
                return (0,metric_timeline/* hold */._2)(this.samplesOf(call), timeline);
            default:
                return this.number(call).value;
        }
    }
    reduce(call, reduce) {
        const of = (0,metric_tree/* firstArgumentOf */.Tc)(call);
        const where = (0,metric_tree/* argumentOf */.Nf)(call, 'picker');
        const timeline = this.stepsOf(of, call);
        const held = this.arrayOf(of, timeline);
        const picks = this.picksOf(call, timeline);
        const present = this.presenceIn(call, timeline);
        // A condition is not met while its key has no value. Anything else leaves that time out.
        const isCondition = (0,metric_tree/* parameterOf */.lS)(call, 0) === 'condition';
        const values = present && isCondition ? held.map((value, i) => (present[i] ? value : 0)) : held;
        let endsWithValue = true;
        const picked = new Uint32Array(values.length);
        let length = 0;
        for (let i = 0; i < values.length; i++) {
            const pick = picks ? picks[i] : 1;
            if (pick === 0)
                continue;
            endsWithValue = isCondition || present?.[i] !== 0;
            if (!endsWithValue)
                continue;
            if (Number.isNaN(pick * values[i]))
                return { kind: 'number', value: NaN, at: (0,metric_timeline/* placeOf */.$t)(timeline, i) };
            picked[length++] = i;
        }
        if (!endsWithValue && (length === 0 || call.name === 'final')) {
            throw new Undefined(`${(0,metric_tree/* spell */.lO)(call)} has no value, since ${(0,absent/* whyLost */.p5)((0,metric_tree/* keysIn */.q7)(call), this.run)}`);
        }
        if (where && length === 0)
            throw this.never(where, 'is never true');
        const percent = (0,metric_tree/* argumentOf */.Nf)(call, 'percent');
        const input = { values, picked: picked.subarray(0, length), timeline };
        const reduced = reduce({ ...input, percent: percent ? this.number(percent).value : 0 });
        if (!reduced && present?.at(-1) === 0 && held.at(-1) === 1) {
            throw new Undefined(`${(0,metric_tree/* spell */.lO)(of)} is not known at the end, since ${(0,absent/* whyLost */.p5)((0,metric_tree/* keysIn */.q7)(of), this.run)}`);
        }
        if (!reduced)
            throw this.never(of, values.includes(1) ? 'is not true at the end' : 'is never true');
        const at = reduced.index === null ? null : (0,metric_timeline/* placeOf */.$t)(timeline, reduced.index);
        return { kind: 'number', value: reduced.value, at };
    }
    never(condition, how) {
        return new Undefined(`${(0,metric_tree/* spell */.lO)(condition)} ${how}${(0,explain/* hintOnCondition */.ou)(condition, this.run)}`);
    }
}


/***/ }),

/***/ 8698:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WB: () => (/* binding */ shownStretchOf),
/* harmony export */   iw: () => (/* binding */ stringsOf),
/* harmony export */   ou: () => (/* binding */ hintOnCondition)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _absent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8768);
/* harmony import */ var _timeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3986);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(833);





const MOST_VALUES_SHOWN = 4;
const MOST_CHARACTERS_SHOWN = 60;
/** The strings that a key takes, in order of appearance. */
function stringsOf({ values, labels }) {
    if (labels.length === 0)
        return [];
    const taken = new Set();
    for (let i = 0; i < values.length; i++)
        if (i === 0 || values[i] !== values[i - 1])
            taken.add(values[i]);
    return Array.from(taken, (label) => labels[label]);
}
/** A stretch, with what the keys of `tree` held at its start. */
function shownStretchOf({ step, from, to }, tree, run) {
    const keys = new Map((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(tree, _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isReducer */ .t$).flatMap((part) => (part.kind === 'key' ? [[(0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .spell */ .lO)(part), part.key]] : [])));
    const values = [...keys].slice(0, MOST_VALUES_SHOWN).map(([name, key]) => {
        const series = run.series.get(key);
        const value = series && (0,_timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAtStep */ .vB)(series, step);
        if (!series || value === undefined)
            return `${name} has no value`;
        if (series.kind === 'string')
            return `${name} is ${quoted(series.labels[value])}`;
        return `${name} is ${series.kind === 'boolean' ? value === 1 : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(value, 6)}`;
    });
    return { from, to, values: values.join(', ') };
}
/** Why a condition may never be met, in brackets, or nothing. The usual cause is a misspelled state. */
function hintOnCondition(condition, run) {
    for (const { key, text } of (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .comparedStringsOf */ .xP)(condition)) {
        const series = run.series.get(key);
        const taken = series ? stringsOf(series) : [];
        if (!taken.includes(text))
            return ` (${key} takes only ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(taken.map(quoted), 6)})`;
    }
    const lost = (0,_absent_js__WEBPACK_IMPORTED_MODULE_1__/* .whyLost */ .p5)((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .keysIn */ .q7)(condition), run);
    return lost === null ? '' : ` (${lost})`;
}
function quoted(text = '') {
    return JSON.stringify(text.slice(0, MOST_CHARACTERS_SHOWN));
}


/***/ }),

/***/ 7076:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ FUNCTIONS)
});

// EXTERNAL MODULE: ./build/metric/operators.js
var operators = __webpack_require__(64);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/metric/stretches.js
var stretches = __webpack_require__(6204);
// EXTERNAL MODULE: ./build/metric/timeline.js
var metric_timeline = __webpack_require__(3986);
;// CONCATENATED MODULE: ./build/metric/reducers.js



function overall(value) {
    return { value, index: null };
}
function valueAt({ values }, index) {
    return { value: values[index], index };
}
function timeAt({ timeline }, index) {
    return index < 0 ? null : overall(timeline.times[index]);
}
function extreme(input, sign) {
    const { values, picked } = input;
    let best = picked[0];
    for (let i = 1; i < picked.length; i++)
        if (sign * values[picked[i]] > sign * values[best])
            best = picked[i];
    return valueAt(input, best);
}
function integral({ values, picked, timeline }) {
    let sum = 0;
    for (let i = 0; i < picked.length; i++) {
        const seconds = (0,metric_timeline/* secondsHeld */.$T)(timeline, picked[i]);
        if (seconds > 0)
            sum += values[picked[i]] * seconds;
    }
    return overall(sum);
}
/** Each frame weighs the same. Without frames a sample weighs the time it held, unless none held for any time. */
function weigher({ picked, timeline }) {
    const held = (index) => (0,metric_timeline/* secondsHeld */.$T)(timeline, index);
    return !timeline.hasFrames && !timeline.isSparse && picked.some((index) => held(index) > 0) ? held : () => 1;
}
function average(input, power) {
    const { values, picked } = input;
    const weigh = weigher(input);
    let [sum, total] = [0, 0];
    for (let i = 0; i < picked.length; i++) {
        const weight = weigh(picked[i]);
        const value = values[picked[i]];
        if (weight > 0)
            sum += (power === 2 ? value * value : value) * weight;
        total += weight;
    }
    return sum / total;
}
/** By nearest rank: the least value at or below which that share of the weight lies. */
function percentile(input) {
    const { values, picked, percent } = input;
    const weigh = weigher(input);
    const sorted = new Float64Array(picked.length).map((_, i) => values[picked[i]]).sort();
    const reaches = (limit) => {
        let [below, total] = [0, 0];
        for (let i = 0; i < picked.length; i++) {
            const weight = weigh(picked[i]);
            if (values[picked[i]] <= limit)
                below += weight;
            total += weight;
        }
        return !(0,numbers/* exceeds */.Or)((total * percent) / 100, below);
    };
    // Bisecting the sorted values is several times quicker than sorting values and weights together.
    let [low, high] = [0, sorted.length - 1];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (reaches(sorted[middle]))
            high = middle;
        else
            low = middle + 1;
    }
    return overall(sorted[low]);
}
function longest({ values, timeline }) {
    const stretch = (0,stretches/* longestOf */.OO)((0,stretches/* stretchesOf */.TM)(values, timeline));
    if (!stretch)
        return overall(0);
    const index = timeline.steps.findIndex((step, i) => step === stretch.step && timeline.times[i] === stretch.from);
    return { value: stretch.to - stretch.from, index };
}

// EXTERNAL MODULE: ./build/metric/zones.js
var zones = __webpack_require__(94);
;// CONCATENATED MODULE: ./build/metric/functions.js




/** Every function of an expression, in the order of the manual. */
const FUNCTIONS = {
    abs: ofNumber('The size of x.', Math.abs),
    sqrt: ofNumber('The square root.', Math.sqrt),
    hypot: {
        shape: 'each',
        takes: ['number', 'number'],
        optional: 'number',
        help: 'The length of a vector of two or more parts.',
        // Math.hypot(Infinity, NaN) is Infinity, which would lose the NaN.
        apply: (sides) => sides.reduce((x, y) => (0,operators/* combineValues */.kj)(x, y, (a, b) => (isNaN(a) || isNaN(b) ? NaN : Math.hypot(a, b)))),
    },
    wrap: ofNumber('An angle in radians, brought into (-pi, pi].', (angle) => {
        const rest = angle % (2 * Math.PI);
        if (rest > Math.PI)
            return rest - 2 * Math.PI;
        return rest <= -Math.PI ? rest + 2 * Math.PI : rest;
    }),
    rate: {
        shape: 'series',
        takes: ['number'],
        help: 'The change since the frame before, for each second. The first frame has none.',
        derive: metric_timeline/* rateOf */.MK,
    },
    sin: ofNumber('The sine of an angle in radians.', Math.sin),
    cos: ofNumber('The cosine of an angle in radians.', Math.cos),
    atan2: ofTwo('The angle of the point (x, y), in radians.', Math.atan2),
    pow: ofTwo('x to the power of y.', (x, y) => (isNaN(x) ? NaN : x ** y)),
    if: {
        shape: 'each',
        takes: ['condition', 'branch', 'branch'],
        help: 'a where c is true, and b where it is false.',
        apply: (args) => {
            const at = (values, i) => (typeof values === 'number' ? values : values[i]);
            const [c, a, b] = args;
            const choose = (i) => {
                if (at(c, i) === 1)
                    return at(a, i);
                return at(c, i) === 0 ? at(b, i) : NaN;
            };
            return args.find((values) => typeof values !== 'number')?.map((_, i) => choose(i)) ?? choose(0);
        },
    },
    distance: {
        shape: 'each',
        takes: ['number', 'number', 'zone'],
        help: "The distance to the zone's edge, negative inside.",
        apply: ([xs, ys], zone) => (0,operators/* combineValues */.kj)(xs, ys, (x, y) => (0,zones/* distanceTo */.l)(zone, x, y)),
    },
    inside: {
        shape: 'each',
        takes: ['number', 'number', 'zone'],
        gives: 'boolean',
        help: 'Whether the point is in the zone or on its edge.',
        apply: ([xs, ys], zone) => (0,operators/* combineValues */.kj)(xs, ys, (x, y) => operators/* BINARY */.eW['<=']((0,zones/* distanceTo */.l)(zone, x, y), 0)),
    },
    sum_of: ofFamily("The sum across a family's keys.", operators/* BINARY */.eW['+'], 0),
    max_of: ofFamily("The highest of a family's keys.", Math.max, -Infinity),
    min_of: ofFamily("The lowest of a family's keys.", Math.min, Infinity),
    rises: timing('boolean', 'True in the frame in which c becomes true, the first frame included.', (at) => Number(at.rises)),
    falls: timing('boolean', 'True in the frame in which c becomes false after being true.', (at) => Number(at.falls)),
    held: timing('time', 'The seconds since c became true; 0 while it is false.', ({ stretch, time }) => stretch.value === 1 ? time - stretch.from : 0),
    since: timing('time', 'The seconds since c was last true; 0 while it is, and infinite before.', ({ stretch, time }) => (stretch.value === 1 ? 0 : time - (stretch.trueBefore?.last ?? -Infinity))),
    until: timing('time', 'The seconds until c is next true; 0 while it is, and infinite after.', ({ stretch, time }) => stretch.value === 1 ? 0 : (stretch.trueAfter?.from ?? Infinity) - time),
    period: {
        shape: 'timing',
        takes: ['condition'],
        gives: 'time',
        help: 'The seconds from one rise of c to the next. It has a value only at each rise after the first.',
        valueAt: ({ stretch }) => stretch.from - (stretch.trueBefore?.from ?? NaN),
        onlyAt: ({ stretch, rises }) => Number(rises && stretch.trueBefore !== null),
    },
    base: {
        shape: 'other-run',
        takes: ['value'],
        help: "The value of x at this time in the base's run of the same case.",
    },
    reference: { shape: 'other-run', takes: ['value'], help: 'The value of x at this time in the reference log.' },
    first: reducer(['value'], 'The first value.', (input) => valueAt(input, input.picked[0])),
    final: reducer(['value'], 'The last value. Like first, it also takes text.', (input) => valueAt(input, input.picked.at(-1))),
    min: reducer(['number'], 'The lowest value.', (input) => extreme(input, -1)),
    max: reducer(['number'], 'The highest value.', (input) => extreme(input, 1)),
    mean: reducer(['number'], 'The average.', (input) => overall(average(input, 1))),
    rms: reducer(['number'], 'The root of the mean square.', (input) => overall(Math.sqrt(average(input, 2)))),
    percentile: reducer(['number', 'percent'], 'The value at p percent, by nearest rank.', percentile),
    integral: reducer(['number'], 'The sum of each value times the step to the next frame.', integral),
    duration: seconds('The seconds for which c is true.', integral),
    longest: seconds('The seconds of the longest unbroken stretch in which c is true.', longest),
    time_when: seconds('When c is first true.', (input) => timeAt(input, input.values.indexOf(1))),
    settle_time: seconds('From when c stays true to the end.', (input) => timeAt(input, input.values.at(-1) === 1 ? input.values.lastIndexOf(0) + 1 : -1)),
    count: {
        shape: 'reducer',
        takes: ['condition'],
        help: 'How often c becomes true, the first frame included.',
        reduce: ({ values }) => overall(values.reduce((sum, value, i) => sum + (values[i - 1] === 1 ? 0 : value), 0)),
    },
};
function ofNumber(help, apply) {
    return { shape: 'each', takes: ['number'], help, apply: ([x]) => (0,operators/* mapValues */.LG)(x, apply) };
}
function ofTwo(help, apply) {
    return { shape: 'each', takes: ['number', 'number'], help, apply: ([x, y]) => (0,operators/* combineValues */.kj)(x, y, apply) };
}
function ofFamily(help, join, neutral) {
    return { shape: 'family', takes: ['family'], help, join, neutral };
}
function timing(gives, help, valueAt) {
    return { shape: 'timing', takes: ['condition'], gives, help, valueAt };
}
function reducer(takes, help, reduce) {
    return { shape: 'reducer', takes, optional: 'picker', help, reduce };
}
function seconds(help, reduce) {
    return { shape: 'reducer', takes: ['condition'], gives: 'time', help, reduce };
}


/***/ }),

/***/ 8318:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ withKeysOf),
/* harmony export */   XD: () => (/* binding */ oldRecording),
/* harmony export */   hn: () => (/* binding */ forEachMember),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6121);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4049);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(833);
// Finds an expression's keys in a run: the members of families, and why a key cannot be read.




const RECORDED = 'RealOutputs/';
const REPLAYED = 'ReplayOutputs/';
/** The keys of a family, by what its stars matched. Null if `key` is no family, or the log has a key spelled so. */
function membersOf(key, run) {
    const pattern = (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .familyPattern */ .lo)(key);
    if (!pattern || run.series.has(key) || run.unreadable.has(key))
        return null;
    const isArrayLength = (other) => other.endsWith('/length') &&
        !key.endsWith('/length') &&
        run.keys().some((part) => part.startsWith(other.replace(/length$/, '0')));
    const keys = [...run.series.keys(), ...run.unreadable.keys()].filter((other) => pattern.test(other) && !isArrayLength(other));
    return new Map(keys.sort().map((other) => [pattern.exec(other).slice(1).join(', '), other]));
}
/** The trees once for each member of the families that no function brings to one value. Null if there is none. */
function forEachMember(trees, run) {
    const families = new Map();
    for (const key of trees.flatMap((tree) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .keysIn */ .q7)(tree, _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .takesFamily */ .Tu))) {
        const members = membersOf(key, run);
        if (members?.size === 0)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`no key of the log matches ${key} (${hintFor(key, run)})`);
        if (members && members.size > _log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_FAMILY_KEYS */ .SG)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${key} matches more than ${_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_FAMILY_KEYS */ .SG} keys; narrow it`);
        if (members)
            families.set(key, members);
    }
    if (families.size === 0)
        return null;
    const matches = new Set([...families.values()].flatMap((members) => [...members.keys()]));
    return Array.from(matches, (match) => {
        const keyOf = (family) => {
            const key = families.get(family).get(match);
            if (key !== undefined)
                return key;
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${family} has no key for ${match}, so it cannot be paired with the other family`);
        };
        const member = (part) => {
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .takesFamily */ .Tu)(part))
                return part;
            if (part.kind !== 'key' || !families.has(part.key))
                return undefined;
            return { kind: 'key', key: keyOf(part.key), signal: keyOf(part.key) };
        };
        return { keys: [...families.keys()].map(keyOf), trees: trees.map((tree) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .replaced */ .$3)(tree, member)) };
    });
}
/** The tree with an argument for each member in `sum_of` and its kin. A UserError unless the run has all its keys. */
function withKeysOf(run, tree) {
    const spread = (part) => {
        if (!(0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .takesFamily */ .Tu)(part))
            return (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .readsOtherRun */ .Vi)(part) ? part : undefined;
        const { args } = part;
        const members = forEachMember(args, run)?.flatMap(({ trees }) => trees) ?? args;
        return { ...part, args: members.map((member) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .replaced */ .$3)(member, spread)) };
    };
    const whole = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .replaced */ .$3)(tree, spread);
    const reasons = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .keysIn */ .q7)(whole, _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .readsOtherRun */ .Vi)
        .filter((key) => !run.series.has(key))
        .map((key) => {
        const unreadable = run.unreadable.get(key);
        return unreadable === undefined
            ? `the log has no key ${key} (${hintFor(key, run)})`
            : `${key} cannot be read: ${unreadable}`;
    });
    if (reasons.length > 0)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(reasons.slice(0, 10).join('; '));
    return whole;
}
/** Why these keys say nothing about the code, if they do not. */
function oldRecording(keys, run) {
    const recorded = keys.find((key) => key.startsWith(RECORDED));
    if (!run.isReplay || recorded === undefined || keys.some((key) => key.startsWith(REPLAYED)))
        return null;
    const replayed = REPLAYED + recorded.slice(RECORDED.length);
    return `this is a replay log, in which ${recorded} is the old recording, whatever the code does; read ${replayed}`;
}
function hintFor(key, run) {
    const near = (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestKeys */ .D$)(key, run.keys());
    return near.length > 0 ? `nearest: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(near)}` : 'simgate inspect lists its keys';
}


/***/ }),

/***/ 64:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ COMPARISONS),
/* harmony export */   G5: () => (/* binding */ compareTimes),
/* harmony export */   H3: () => (/* binding */ PREFIX),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   eW: () => (/* binding */ BINARY),
/* harmony export */   kU: () => (/* binding */ JUST_AFTER),
/* harmony export */   kj: () => (/* binding */ combineValues),
/* harmony export */   wn: () => (/* binding */ HALF_A_TICK),
/* harmony export */   yD: () => (/* binding */ isSameTime)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6262);

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
/** No log stamps time more finely than a microsecond. */
const HALF_A_TICK = 5e-7;
/** Far enough after a moment to count as another. */
const JUST_AFTER = 4 * HALF_A_TICK;
const PREFIX = { '-': (a) => 0 - a, '!': (a) => 1 - a };
const BINARY = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    // A side that settles the answer hides a NaN on the other, so `!valid || distance > 2` guards a sensor.
    '&&': (a, b) => (a === 0 || b === 0 ? 0 : a * b),
    '||': (a, b) => (a === 1 || b === 1 ? 1 : a + b),
    '==': (a, b) => unlessNaN(a === b, a, b),
    '!=': (a, b) => unlessNaN(a !== b, a, b),
    '<': (a, b) => unlessNaN(a < b, a, b),
    '<=': (a, b) => unlessNaN(a <= b, a, b),
    '>': (a, b) => unlessNaN(a > b, a, b),
    '>=': (a, b) => unlessNaN(a >= b, a, b),
};
function unlessNaN(holds, a, b) {
    return Number.isNaN(a) || Number.isNaN(b) ? NaN : Number(holds);
}
/** A clock summed from 0.02 s steps is not exact, so `t >= 1` must not miss the frame stamped 0.9999999999999999. */
function isSameTime(a, b) {
    return Math.abs(a - b) < HALF_A_TICK && (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .difference */ .iv)(a, b) === 0;
}
function compareTimes(operator) {
    const compare = BINARY[operator];
    return (a, b) => compare(isSameTime(a, b) ? b : a, b);
}
function mapValues(values, apply) {
    if (typeof values === 'number')
        return apply(values);
    const result = new Float64Array(values.length);
    for (let i = 0; i < values.length; i++)
        result[i] = apply(values[i]);
    return result;
}
function combineValues(left, right, apply) {
    if (typeof left === 'number')
        return mapValues(right, (b) => apply(left, b));
    const result = new Float64Array(left.length);
    if (typeof right === 'number')
        for (let i = 0; i < left.length; i++)
            result[i] = apply(left[i], right);
    else
        for (let i = 0; i < left.length; i++)
            result[i] = apply(left[i], right[i]);
    return result;
}


/***/ }),

/***/ 6114:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ BaseError),
/* harmony export */   De: () => (/* binding */ NO_BASE_LOG),
/* harmony export */   Jp: () => (/* binding */ tooLittleInCommon),
/* harmony export */   Qs: () => (/* binding */ LEAST_SHARE),
/* harmony export */   Wj: () => (/* binding */ referenceShift),
/* harmony export */   e8: () => (/* binding */ sharedPartOf),
/* harmony export */   lq: () => (/* binding */ describeCompared),
/* harmony export */   rA: () => (/* binding */ withOtherRuns)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6262);
/* harmony import */ var _absent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8768);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4757);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6423);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8318);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64);
/* harmony import */ var _stopped_clock_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6919);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(833);









/** The cause lies in the base's log, or in its absence. */
class BaseError extends _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
}
const NO_BASE_LOG = "the base's log of this case was not at hand; replay again";
const LEAST_SHARE = 0.5;
function withOtherRuns(trees, own, others) {
    const imports = new Map();
    let compared;
    function bringIn(call, other, shift) {
        const tree = (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .withKeysOf */ .WE)(other, (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .firstArgumentOf */ .Tc)(call));
        const kind = (0,_check_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .Q)(tree, other.series);
        const evaluation = new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Evaluation */ .J(other);
        const { labels } = evaluation;
        const stopped = (0,_stopped_clock_js__WEBPACK_IMPORTED_MODULE_6__/* .needsClock */ .A)(tree, other) ? (0,_stopped_clock_js__WEBPACK_IMPORTED_MODULE_6__/* .whyClockStands */ .O)([tree], other) : null;
        if (stopped !== null)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(stopped);
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .sourcesOf */ .u0)(tree).length === 0) {
            // One number needs no common clock, only runs of a like length.
            if (!call.reference)
                requireHalf(call, sharedPartOf(own, other, other.start - own.start));
            const { value } = evaluation.number(tree);
            if (kind === 'string')
                return { kind: 'literal', value: labels[value] };
            return { kind: 'literal', value: kind === 'boolean' && !isNaN(value) ? value === 1 : value };
        }
        // A recorded match is often much longer than the run, but the base is not.
        const overlap = call.reference ? overlapOf(own, other, shift) : sharedPartOf(own, other, shift);
        requireHalf(call, overlap);
        if (overlap.share < (compared?.share ?? Infinity))
            compared = overlap;
        (0,_absent_js__WEBPACK_IMPORTED_MODULE_1__/* .requireValues */ .Sd)(tree, other);
        const { values, times, sparse } = samplesIn(evaluation, tree);
        const key = (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .spell */ .lO)(call, 'keys');
        const span = { start: other.start - shift, end: other.end - shift };
        imports.set(key, { kind, labels, values, sparse, times: times.map((time) => time - shift), ...span });
        return { kind: 'key', key };
    }
    function replace(part) {
        if (part.kind !== 'call' || !(0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .readsOtherRun */ .Vi)(part))
            return undefined;
        const { reference } = part;
        if (!reference && !others.base)
            throw new BaseError(NO_BASE_LOG);
        const ownAlignment = reference?.align ? alignmentOf(reference.align, own) : 0;
        try {
            const other = reference ? others.reference?.(reference) : others.base();
            if (!other)
                throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('the file was not found');
            const shift = (reference?.align ? alignmentOf(reference.align, other) : 0) - ownAlignment;
            return { ...bringIn(part, other, shift), signal: (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .spell */ .lO)(part) };
        }
        catch (error) {
            if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo || error instanceof _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Undefined */ .r))
                throw error;
            throw reference
                ? new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`in the reference ${reference.log}, ${error.message}`)
                : new BaseError(`on the base, ${error.message}`);
        }
    }
    const plain = trees.map((tree) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .replaced */ .$3)(tree, replace));
    if (imports.size === 0)
        return { trees: plain, run: own };
    const start = Math.max(own.start, ...Array.from(imports.values(), ({ start }) => start));
    const end = Math.min(own.end, ...Array.from(imports.values(), ({ end }) => end));
    const joined = { trees: plain, run: withImports(own, imports, end), compared };
    if (start < own.start + _operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn && end > own.end - _operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn)
        return joined;
    const why = `the other log covers only the time from ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .formatNumber */ .ZV)(start, 6)} s to ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .formatNumber */ .ZV)(end, 6)} s. Give what does not read it a guardrail of its own`;
    const padded = new Map(Array.from(imports, ([key, it]) => [key, withNaNOutside(it)]));
    return { ...joined, uncovered: { why, run: withImports(own, padded, own.end) } };
}
function requireHalf({ reference }, overlap) {
    if (overlap.share >= LEAST_SHARE)
        return;
    if (!reference)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(tooLittleInCommon(overlap));
    const fix = `${reference.align ? 'check' : 'set'} the reference's align`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`the log covers only ${describeCompared(overlap)}, and at least half is needed; ${fix}`);
}
function tooLittleInCommon(overlap) {
    return `the logs have only ${describeCompared(overlap)} in common, and at least half of the longer run is needed`;
}
/** Columns with empty cells keep their own samples, between which a rate is taken. */
function samplesIn(evaluation, tree) {
    const { values, timeline } = evaluation.over(tree);
    const series = (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .sourcesOf */ .u0)(tree).map((source) => source.kind === 'key' && evaluation.run.series.get(source.key));
    if (!series.every((each) => each && each.sparse))
        return { values, times: timeline.times };
    const sampled = new Set(series.flatMap((each) => (each ? [...each.steps] : [])));
    const isSampled = (_, i) => sampled.has(timeline.steps[i] ?? -1);
    return { values: values.filter(isSampled), times: timeline.times.filter(isSampled), sparse: true };
}
function withImports(own, imports, end) {
    const run = endingAt(own.frames === null ? withStepsAt(own, [...imports.values()]) : own, end);
    for (const [key, imported] of imports)
        run.series.set(key, seriesIn(run, imported));
    return run;
}
/** Within its own log, the first value stands in for those before it. */
function withNaNOutside(imported) {
    const { times, values, start, end } = imported;
    const paddedTimes = new Float64Array(times.length + 3).fill(end + _operators_js__WEBPACK_IMPORTED_MODULE_5__/* .JUST_AFTER */ .kU);
    paddedTimes.set([-Infinity, start]);
    paddedTimes.set(times, 2);
    const paddedValues = new Float64Array(paddedTimes.length).fill(NaN);
    paddedValues.set([NaN, values[0] ?? NaN]);
    paddedValues.set(values, 2);
    return { ...imported, times: paddedTimes, values: paddedValues, sparse: undefined };
}
/** How far the reference's clock is ahead of the run's. Null if `align` is not true in both. */
function referenceShift(align, run, reference) {
    try {
        return align ? alignmentOf(align, reference) - alignmentOf(align, run) : 0;
    }
    catch (error) {
        if (error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo || error instanceof _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Undefined */ .r)
            return null;
        throw error;
    }
}
/** The time that both runs cover, as a share of the longer, so that one that ends early does not look whole. */
function sharedPartOf(own, other, shift) {
    if (other.end - other.start <= own.end - own.start)
        return overlapOf(own, other, shift);
    return { ...overlapOf(other, own, -shift), shift };
}
function overlapOf(own, other, shift) {
    const common = Math.min(own.end, other.end - shift) - Math.max(own.start, other.start - shift);
    const seconds = Math.max(0, common);
    // A run of one moment is covered whole, or not at all.
    const share = own.end > own.start ? seconds / (own.end - own.start) : Number(common > -_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn);
    return { seconds, share: Number(share.toFixed(9)), shift };
}
function describeCompared({ seconds, share }) {
    return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_8__/* .formatNumber */ .ZV)(seconds)} s, ${Math.floor(100 * share + 1e-6)}% of the run`;
}
function alignmentOf(align, run) {
    const stretches = new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Evaluation */ .J(run).stretchesOf((0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .withKeysOf */ .WE)(run, align.tree), 'condition');
    const first = stretches.find(({ value }) => value === 1);
    if (!first)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${align.source} is never true, so the logs cannot be aligned`);
    return first.from;
}
/** Without frames the other log's samples are steps too, unless the run has one at that time. */
function withStepsAt(run, imports) {
    const extra = Float64Array.from(imports.flatMap(({ times }) => Array.from(times, (time) => Math.max(run.start, time)))).sort();
    const times = [];
    const moved = new Uint32Array(run.times.length);
    for (let step = 0, next = 0; step <= run.times.length; step++) {
        for (; next < extra.length && extra[next] < (run.times[step] ?? Infinity) - _operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn; next++) {
            if (extra[next] - (times.at(-1) ?? -Infinity) >= _operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn)
                times.push(extra[next]);
        }
        if (step < run.times.length)
            moved[step] = times.push(run.times[step]) - 1;
    }
    const series = Array.from(run.series, ([key, each]) => [key, { ...each, steps: each.steps.map((step) => moved[step]) }]);
    return { ...run, times: Float64Array.from(times), series: new Map(series) };
}
function endingAt(run, end) {
    const times = run.times.subarray(0, run.times.findLastIndex((time) => time < end + _operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn) + 1);
    const series = Array.from(run.series, ([key, each]) => {
        const length = each.steps.findLastIndex((step) => step < times.length) + 1;
        const [steps, values] = [each.steps.subarray(0, length), each.values.subarray(0, length)];
        const absent = each.absent?.subarray(0, length);
        return [key, { ...each, steps, values, absent: absent?.includes(1) ? absent : undefined }];
    });
    const extent = run.frames === null ? { end } : { end: times.at(-1) ?? end, frames: times.length };
    return { ...run, ...extent, times, series: new Map(series) };
}
/** The value held at each step. Several steps of one time take the other log's values of that time in turn. */
function seriesIn(run, { kind, labels, times, values, sparse }) {
    const series = { steps: new Uint32Array(run.times.length), values: new Float64Array(run.times.length) };
    let [length, next] = [0, 0];
    run.times.forEach((time, step) => {
        const before = next;
        const isDue = (slack) => next < times.length && times[next] < time + slack;
        while (isDue(-_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn))
            next++;
        if (run.times[step + 1] !== time)
            while (isDue(_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn))
                next++;
        else if (isDue(_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn))
            next++;
        if (next === before)
            return;
        series.steps[length] = step;
        series.values[length++] = values[next - 1];
    });
    return { kind, labels, sparse, steps: series.steps.subarray(0, length), values: series.values.subarray(0, length) };
}


/***/ }),

/***/ 8774:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   ax: () => (/* binding */ FUNCTION_NAMES),
/* harmony export */   dM: () => (/* binding */ MAX_EXPRESSION_LENGTH),
/* harmony export */   kA: () => (/* binding */ MAX_EXPRESSION_DEPTH),
/* harmony export */   so: () => (/* binding */ isSignalName)
/* harmony export */ });
/* harmony import */ var jsep__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9506);
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6121);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4049);
/* harmony import */ var _case_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8020);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4757);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7076);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(833);








const FUNCTION_NAMES = ['key', 'case', ...Object.keys(_functions_js__WEBPACK_IMPORTED_MODULE_6__/* .FUNCTIONS */ .A)];
/** Names that are too far from ours for the nearest spelling to find. */
const SYNONYMS = new Map(Object.entries({ last: 'final', avg: 'mean', average: 'mean', sum: 'integral' }));
const RESERVED_NAMES = ['t', 'true', 'false', 'null', 'this'];
const QUOTED_LENGTH = 120;
/** Derived signals that each use the next one twice would double the work at every step. */
const MOST_PARTS = 10_000;
const MAX_EXPRESSION_LENGTH = 4000;
const MAX_EXPRESSION_DEPTH = 100;
const TOO_DEEP = `it is nested more than ${MAX_EXPRESSION_DEPTH} deep; split it into several rules`;
const STRINGS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/gs;
/** What people bring from other languages and from word processors, looked for outside strings. */
const SLIPS = [
    [/[‘’“”]/, 'it has curly quotes; type straight ones, as in state == "DONE"'],
    [/[–—−≤≥≠×÷]/, 'it has a typeset sign; type - <= >= != * or / instead'],
    [/[^\S \t\r\n]|\p{Cf}/u, 'it has an invisible character, such as a no-break space; type that part again'],
    [/[=!]==/, 'write == or != with two characters'],
    [/=[<>]/, 'write <= or >=, with the = last'],
    [/(?<![=!<>])=(?!=)/, 'a single = does not compare; write =='],
    [/\^|\*\*/, 'there is no power operator; write pow(x, 2), x * x or hypot(x, y)'],
    [/(?<!&)&(?!&)|(?<!\|)\|(?!\|)/, 'write && for "and" and || for "or"'],
    [/\?/, 'there is no ?: operator; write if(condition, a, b)'],
];
/** Parses and checks an expression; a UserError says what is wrong with it. */
function parseExpression(source, signals, scope = {}) {
    try {
        const tree = treeOf(readSyntax(source), { source, signals, scope, depth: 0, within: [], parts: { count: 0 } });
        const aligned = (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .partsOf */ .CI)(tree).flatMap((part) => (part.kind === 'call' ? (part.reference?.align?.keys ?? []) : []));
        return {
            source,
            canonical: (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .spell */ .lO)(tree, 'keys'),
            shape: (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .sourcesOf */ .u0)(tree).length > 0 ? 'frames' : 'number',
            keys: [...new Set([...(0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .keysIn */ .q7)(tree), ...aligned])],
            comparedStrings: (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .comparedStringsOf */ .xP)(tree),
            type: (0,_check_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .Q)(tree),
            tree,
        };
    }
    catch (error) {
        if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo))
            throw error;
        const line = source.trim().replace(/\s+/g, ' ');
        const quoted = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}...` : line;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot read the expression \`${quoted}\`: ${error.message.replace(/(?<!\?)$/, '.')}`);
    }
}
/** Whether an expression can call a signal by this name. */
function isSignalName(name) {
    return /^[\p{L}_$][\p{L}\p{M}\p{N}_$]*$/u.test(name) && !RESERVED_NAMES.includes(name);
}
/** The syntax tree of an expression; a UserError if it has none, or is past a limit. */
function readSyntax(source) {
    if (source.trim() === '')
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('it is empty');
    if (source.length > MAX_EXPRESSION_LENGTH) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`it has ${source.length} characters, and the limit is ${MAX_EXPRESSION_LENGTH}`);
    }
    const code = source.replace(STRINGS, '""');
    const slip = SLIPS.find(([pattern]) => pattern.test(code));
    if (slip)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(slip[1]);
    // jsep recurses at each bracket, so they are counted before it runs.
    let depth = 0;
    for (const character of code) {
        if ('(['.includes(character) && ++depth > MAX_EXPRESSION_DEPTH)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(TOO_DEEP);
        if (')]'.includes(character))
            depth--;
    }
    try {
        return (0,jsep__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(source);
    }
    catch (error) {
        const cause = (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error).replace(/\d+$/, (index) => String(Number(index) + 1));
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(wordOperatorIn(source) ?? cause.charAt(0).toLowerCase() + cause.slice(1));
    }
}
/** The fix for an expression that does not parse, if it spells an operator as a word. */
function wordOperatorIn(source) {
    return /\b(and|or|not)\b/i.test(source.replace(STRINGS, '""'))
        ? 'write && for "and", || for "or" and ! for "not"'
        : null;
}
function treeOf(syntax, outer) {
    if (outer.depth > MAX_EXPRESSION_DEPTH)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(TOO_DEEP);
    if (++outer.parts.count > MOST_PARTS)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`with its derived signals it has more than ${MOST_PARTS} parts`);
    const context = { ...outer, depth: outer.depth + 1 };
    const node = syntax;
    switch (node.type) {
        case 'Literal':
            if (node.value === null || node.value instanceof RegExp)
                throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${node.raw} is not a value`);
            if (typeof node.value === 'number' && !Number.isFinite(node.value)) {
                throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${node.raw} is not a finite number`);
            }
            return { kind: 'literal', value: node.value };
        case 'Identifier':
            return named(node.name, context);
        case 'UnaryExpression':
            if (node.operator === '+')
                return treeOf(node.argument, context);
            if (node.operator !== '-' && node.operator !== '!')
                throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`there is no ${node.operator} operator`);
            return { kind: 'prefix', operator: node.operator, of: treeOf(node.argument, context) };
        case 'BinaryExpression':
            return infix(node.operator, treeOf(node.left, context), treeOf(node.right, context));
        case 'CallExpression': {
            const callee = node.callee;
            if (callee.type !== 'Identifier')
                throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('only a function can be called, as in abs(x) or max(x)');
            return call(callee.name, node.arguments, context);
        }
        case 'MemberExpression':
        case 'ArrayExpression':
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('members and elements are keys of their own, as in key("Drive/pose/x") or key("currents/0")');
        default:
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(wordOperatorIn(context.source) ?? 'it must be one expression; is an operator missing?');
    }
}
function named(name, context) {
    const { signals, source, within } = context;
    const { derived = [], zones = [] } = context.scope;
    if (name === 't')
        return { kind: 'time' };
    const signal = signals.find((candidate) => candidate.name === name);
    if (signal)
        return { kind: 'key', key: (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeKey */ .l5)(signal.key), signal: name };
    const is = derived.find((candidate) => candidate.name === name)?.is;
    if (within.includes(name))
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`a signal cannot use itself: ${[...within, name].join(' uses ')}`);
    if (is !== undefined)
        return { ...treeOf(readSyntax(is), { ...context, source: is, within: [...within, name] }), signal: name };
    if (zones.some((zone) => zone.name === name))
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is a zone; write distance(x, y, ${name}) or inside(x, y, ${name})`);
    if (name === 'pi')
        return { kind: 'literal', value: Math.PI };
    const names = [...signals, ...derived].map((candidate) => candidate.name);
    const [meant] = name === 'time' ? ['t'] : (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(name, [...names, 'true', 'false']);
    const path = source.match(/[\p{L}\p{N}_$/]+/gu)?.find((word) => word.startsWith(`${name}/`));
    const known = names.length > 0 ? `the signals are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names, 8)}` : 'no signals are named';
    const fix = meant
        ? `did you mean ${meant}?`
        : `${known}. A log key is written key("${path ?? name}"), and text goes in quotes`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(wordOperatorIn(name) ?? `there is no signal ${name}; ${fix}`);
}
function infix(operator, left, right) {
    if (!Object.hasOwn(_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .PRECEDENCE */ .LZ, operator))
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`there is no ${operator} operator`);
    const tree = { kind: 'infix', operator: operator, left, right };
    // 0 < x < 5 would compare true or false with 5, and hold for ever.
    const orders = (part) => part.kind === 'infix' && _tree_js__WEBPACK_IMPORTED_MODULE_7__/* .PRECEDENCE */ .LZ[part.operator] === _tree_js__WEBPACK_IMPORTED_MODULE_7__/* .PRECEDENCE */ .LZ['<'];
    if (orders(tree) && (orders(left) || orders(right))) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('comparisons do not chain; write a < x && x < b');
    }
    return tree;
}
function call(name, syntax, context) {
    if (!FUNCTION_NAMES.includes(name)) {
        const meant = SYNONYMS.get(name) ?? (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(name, FUNCTION_NAMES)[0];
        const fix = meant ? `did you mean ${meant}?` : `the functions are ${FUNCTION_NAMES.join(', ')}`;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(wordOperatorIn(name) ?? `there is no function ${name}; ${fix}`);
    }
    if (name === 'key')
        return keyCall(syntax);
    if (name === 'case')
        return caseCall(syntax, context.scope);
    const { takes, optional } = _functions_js__WEBPACK_IMPORTED_MODULE_6__/* .FUNCTIONS */ .A[name];
    const args = syntax.map((argument, index) => (takes[index] === 'zone' ? zoneOf : treeOf)(argument, context));
    const most = optional === 'number' ? Infinity : takes.length + (optional ? 1 : 0);
    if (syntax.length < takes.length || syntax.length > most) {
        const forms = (optional ? [takes, [...takes, optional]] : [takes]).map((form) => usageOf(name, form));
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is written ${forms.join(' or ')}, but has ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(syntax.length, 'argument')} here`);
    }
    const tree = { kind: 'call', name, args };
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .takesFamily */ .Tu)(tree) && !(0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .keysIn */ .q7)(args[0], _tree_js__WEBPACK_IMPORTED_MODULE_7__/* .takesFamily */ .Tu).some(_log_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .familyPattern */ .lo)) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} needs a family: a signal whose key has a *, such as Drive/Module*/amps`);
    }
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .readsOtherRun */ .Vi)(tree) && (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .partsOf */ .CI)(args[0]).some(_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .readsOtherRun */ .Vi)) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('base and reference cannot stand inside each other');
    }
    if (name === 'reference') {
        if (!context.scope.reference)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('there is no reference log; give the scenario reference: { log: FILE }');
        tree.reference = context.scope.reference;
    }
    const percent = (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .argumentOf */ .Nf)(tree, 'percent');
    if (percent && !(percent.kind === 'literal' && typeof percent.value === 'number' && percent.value <= 100)) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`the second argument of ${name} must be a number from 0 to 100`);
    }
    return tree;
}
function zoneOf(syntax, { scope: { zones = [] } }) {
    const name = syntax.type === 'Identifier' ? syntax.name : '';
    const zone = zones.find((candidate) => candidate.name === name);
    if (zone)
        return { kind: 'zone', corners: zone.corners, signal: name };
    const names = zones.map((candidate) => candidate.name);
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(name, names);
    const known = names.length > 0 ? `the zones are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names, 8)}` : 'add it under zones';
    const fix = meant ? `did you mean ${meant}?` : known;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name ? `there is no zone ${name}` : "a zone's name goes last, without quotes"}; ${fix}`);
}
function usageOf(name, parameters) {
    const letters = name === 'atan2' ? ['y', 'x'] : ['x', 'y', 'z'];
    const exampleOf = (parameter) => {
        if (parameter === 'number' || parameter === 'value' || parameter === 'branch')
            return letters.shift();
        if (parameter === 'picker')
            return 'condition';
        return parameter === 'percent' ? '95' : parameter;
    };
    return `${name}(${parameters.map(exampleOf).join(', ')})`;
}
function caseCall([argument, extra], scope) {
    if (argument?.type === 'Literal' && typeof argument.value === 'string' && !extra)
        return (0,_case_values_js__WEBPACK_IMPORTED_MODULE_4__/* .caseCallOf */ .oV)(argument.value, scope);
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('case takes one name in quotes, as in case("auto")');
}
function keyCall([argument, extra]) {
    const key = argument?.type === 'Literal' && typeof argument.value === 'string' ? (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeKey */ .l5)(argument.value) : '';
    if (key === '' || extra) {
        // Windows shells drop double quotes inside an argument, and leave single ones alone.
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`key takes one log key in quotes, as in key("Slide/height") or key('Slide/height')`);
    }
    return { kind: 'key', key };
}


/***/ }),

/***/ 6919:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ needsClock),
/* harmony export */   O: () => (/* binding */ whyClockStands)
/* harmony export */ });
/* harmony import */ var _log_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9811);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(833);
// A log that writes its values but not the time shows every stretch as lasting 0 s.



/** A key is often written twice at one time: a default, and then its value. */
const MOST_VALUES_A_MOMENT = 2;
const WEIGHED_BY_TIME = ['mean', 'rms', 'percentile'];
/** Whether a tree's value hangs on how much time passes between samples. */
function needsClock(tree, run) {
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(tree).some((part) => {
        if (part.kind !== 'call')
            return part.kind === 'time';
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .functionOf */ .OA)(part)?.gives === 'time' || part.name === 'rate' || part.name === 'integral')
            return true;
        return run.frames === null && WEIGHED_BY_TIME.includes(part.name);
    });
}
/** Why the log does not show when the keys of these trees took their values, with the fix; null if it does. */
function whyClockStands(trees, run) {
    if (!run.hasCoarseClock)
        return null;
    // A row of a table may hold one sample, but any other frame is a loop, even if nothing changed in it.
    const byFrames = run.frames !== null && run.format !== 'csv';
    for (const key of trees.flatMap((tree) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .keysIn */ .q7)(tree))) {
        const steps = run.series.get(key)?.steps ?? [];
        const times = byFrames ? run.times : Float64Array.from(steps, (step) => run.times[step] ?? NaN);
        const moments = times.filter((time, i) => time - (times[i - 1] ?? -Infinity) >= _log_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .SHORTEST_TICK */ .ZY);
        if (times.length <= MOST_VALUES_A_MOMENT * moments.length)
            continue;
        const when = moments.length === 1 ? `all at ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(times[0] ?? 0, 6)} s` : `at only ${moments.length} times`;
        const stamp = run.format === 'roadrunner' ? 'System.nanoTime() to the channel TIMESTAMP' : 'a finer timestamp';
        return `the clock stands still: ${key} has ${times.length} values, ${when}. Write ${stamp} in each loop`;
    }
    return null;
}


/***/ }),

/***/ 6204:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OO: () => (/* binding */ longestOf),
/* harmony export */   SU: () => (/* binding */ hasBegun),
/* harmony export */   TM: () => (/* binding */ stretchesOf),
/* harmony export */   bs: () => (/* binding */ alongStretches)
/* harmony export */ });
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64);

function stretchesOf(values, { steps, times, end, hasFrames }) {
    const stretches = [];
    let open;
    for (let i = 0; i < values.length; i++) {
        const value = values[i];
        if (open && (value === open.value || (isNaN(value) && isNaN(open.value))))
            continue;
        const from = times[i];
        if (open)
            [open.to, open.last] = [from, hasFrames ? times[i - 1] : from];
        const trueBefore = open?.value === 1 ? open : (open?.trueBefore ?? null);
        open = { value, step: steps[i], from, to: end, last: end, trueBefore, trueAfter: null };
        stretches.push(open);
    }
    for (let i = stretches.length - 1; i > 0; i--) {
        const next = stretches[i];
        stretches[i - 1].trueAfter = next.value === 1 ? next : next.trueAfter;
    }
    return stretches;
}
/** Whether a stretch has begun by this step and time. Among steps of one time, their order decides. */
function hasBegun(stretch, step, time) {
    if (!stretch)
        return false;
    return Math.abs(stretch.from - time) < _operators_js__WEBPACK_IMPORTED_MODULE_0__/* .HALF_A_TICK */ .wn ? stretch.step <= step : stretch.from < time;
}
/** A value for each step of a timeline that starts no earlier than the stretches. NaN where the condition is. */
function alongStretches(stretches, timeline, valueAt) {
    const { steps, times, starts = times } = timeline;
    const values = new Float64Array(steps.length);
    const at = { stretch: stretches[0], time: 0, rises: false, falls: false };
    for (let i = 0, next = 0; i < steps.length; i++) {
        at.rises = at.falls = false;
        for (; hasBegun(stretches[next], steps[i], starts[i]); next++) {
            at.stretch = stretches[next];
            if (starts[i] - at.stretch.from >= _operators_js__WEBPACK_IMPORTED_MODULE_0__/* .HALF_A_TICK */ .wn)
                continue;
            at.rises ||= at.stretch.value === 1;
            at.falls ||= at.stretch.value === 0 && stretches[next - 1]?.value === 1;
        }
        at.time = times[i];
        values[i] = Number.isNaN(at.stretch.value) ? NaN : valueAt(at);
    }
    return values;
}
/** The first of the longest stretches in which a condition is true. */
function longestOf(stretches) {
    let longest = null;
    for (const stretch of stretches) {
        if (stretch.value === 1 && (!longest || stretch.to - stretch.from > longest.to - longest.from))
            longest = stretch;
    }
    return longest;
}


/***/ }),

/***/ 3986:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ secondsHeld),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   EU: () => (/* binding */ sparseTimeline),
/* harmony export */   MK: () => (/* binding */ rateOf),
/* harmony export */   O7: () => (/* binding */ indexesOf),
/* harmony export */   OB: () => (/* binding */ ONE_LOOP),
/* harmony export */   Ok: () => (/* binding */ withStandIn),
/* harmony export */   XB: () => (/* binding */ stepsAt),
/* harmony export */   _2: () => (/* binding */ hold),
/* harmony export */   hf: () => (/* binding */ timelineOf),
/* harmony export */   vB: () => (/* binding */ valueAtStep)
/* harmony export */ });
/** One loop of a robot writes its keys one after another, within this many seconds. */
const ONE_LOOP = 0.015;
/**
 * The steps `from` one on. Without frames only the sources' own samples count, so that the result does not depend on
 * what else was read. The clock moves on after the last sample, so a timeline that `readsClock` closes at the end of
 * the log.
 */
function timelineOf(run, sources, readsClock, from = 0) {
    const count = run.times.length;
    const { end } = run;
    const every = {
        steps: everyStepOf(run).subarray(from),
        times: run.times.subarray(from),
        end,
        hasFrames: run.frames !== null,
    };
    if (every.hasFrames)
        return every;
    if (sources.length === 0) {
        return { steps: Uint32Array.of(0, count), times: Float64Array.of(run.start, end), end, hasFrames: false };
    }
    // Most keys are written at every step.
    if (sources.some(({ steps }) => steps.length === count) && (!readsClock || run.times[count - 1] === end))
        return every;
    const sampled = new Uint8Array(count + 1);
    for (const { steps } of sources)
        for (let i = 0; i < steps.length; i++)
            sampled[steps[i]] = 1;
    const last = sampled.lastIndexOf(1);
    if (readsClock && last >= from && run.times[last] < end)
        sampled[count] = 1;
    const steps = new Uint32Array(Math.max(0, count + 1 - from));
    const times = new Float64Array(steps.length);
    let length = 0;
    for (let step = from; step <= count; step++) {
        if (sampled[step] === 0)
            continue;
        steps[length] = step;
        times[length++] = step < count ? run.times[step] : end;
    }
    return { steps: steps.subarray(0, length), times: times.subarray(0, length), end, hasFrames: false };
}
const everyStep = new WeakMap();
function everyStepOf(run) {
    let steps = everyStep.get(run);
    if (steps)
        return steps;
    everyStep.set(run, (steps = new Uint32Array(run.times.length)));
    for (let i = 0; i < steps.length; i++)
        steps[i] = i;
    return steps;
}
/** The value that holds at each step of the timeline. It may share memory with the samples. */
function hold({ steps, values }, timeline) {
    const wanted = timeline.steps;
    // Most keys are written in every frame. With frames both lists rise strictly, so their ends show whether they have gaps.
    const isUnbroken = (list) => list[0] === wanted[0] && list.at(-1) - list[0] === wanted.length - 1 && list.length === wanted.length;
    if (timeline.hasFrames && isUnbroken(steps) && isUnbroken(wanted))
        return values;
    const held = new Float64Array(wanted.length);
    for (let i = 0, sample = 0; i < wanted.length; i++) {
        while (sample + 1 < steps.length && steps[sample + 1] <= wanted[i])
            sample++;
        held[i] = values[sample];
    }
    return held;
}
/** The seconds from a step to the next. */
function secondsHeld({ times, end }, index) {
    return Math.max(0, (index + 1 < times.length ? times[index + 1] : end) - times[index]);
}
function placeOf(timeline, index) {
    return { time: timeline.times[index], frame: timeline.hasFrames ? timeline.steps[index] : null };
}
/** The backward difference for each second. Steps of equal time all look back to the last earlier one. */
function rateOf(values, { steps, times }) {
    const rate = { steps: new Uint32Array(steps.length), values: new Float64Array(steps.length) };
    let length = 0;
    for (let i = 1, earlier = -1; i < steps.length; i++) {
        if (times[i] !== times[i - 1])
            earlier = i - 1;
        if (earlier < 0)
            continue;
        rate.steps[length] = steps[i];
        rate.values[length++] = (values[i] - values[earlier]) / (times[i] - times[earlier]);
    }
    return { steps: rate.steps.subarray(0, length), values: rate.values.subarray(0, length) };
}
/** Only the steps at which `keeps` is not 0. */
function sparseTimeline(timeline, keeps) {
    return { ...stepsAt(timeline, indexesOf(keeps)), isSparse: true };
}
/** Where the flags are not 0. */
function indexesOf(flags) {
    const indexes = [];
    for (let i = 0; i < flags.length; i++)
        if (flags[i] !== 0)
            indexes.push(i);
    return Uint32Array.from(indexes);
}
/** The steps at these indexes, which may repeat. */
function stepsAt(timeline, indexes) {
    const { times, starts, comparedTimes } = timeline;
    const steps = new Uint32Array(indexes.length);
    for (let i = 0; i < indexes.length; i++)
        steps[i] = timeline.steps[indexes[i]];
    return {
        ...timeline,
        steps,
        times: valuesAt(times, indexes),
        starts: starts && valuesAt(starts, indexes),
        comparedTimes: comparedTimes && valuesAt(comparedTimes, indexes),
    };
}
function valuesAt(values, indexes) {
    const picked = new Float64Array(indexes.length);
    for (let i = 0; i < indexes.length; i++)
        picked[i] = values[indexes[i]];
    return picked;
}
/** The value that holds at one step; undefined before the first sample. */
function valueAtStep({ steps, values }, step) {
    let [low, high] = [0, steps.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (steps[middle] <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return values[low - 1];
}
/** The values, with another in place of those before the step `first`. */
function withStandIn(values, { steps }, first, standIn) {
    if (typeof values === 'number' || (steps[0] ?? first) >= first)
        return values;
    return values.map((value, i) => ((steps[i] ?? first) < first ? standIn : value));
}


/***/ }),

/***/ 833:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ replaced),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Fg: () => (/* binding */ definitionOf),
/* harmony export */   Kr: () => (/* binding */ calls),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   LZ: () => (/* binding */ PRECEDENCE),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   OA: () => (/* binding */ functionOf),
/* harmony export */   TQ: () => (/* binding */ onlyAtOf),
/* harmony export */   Tc: () => (/* binding */ firstArgumentOf),
/* harmony export */   Tu: () => (/* binding */ takesFamily),
/* harmony export */   Vi: () => (/* binding */ readsOtherRun),
/* harmony export */   d1: () => (/* binding */ picksOne),
/* harmony export */   gP: () => (/* binding */ isComparison),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   lS: () => (/* binding */ parameterOf),
/* harmony export */   q7: () => (/* binding */ keysIn),
/* harmony export */   t$: () => (/* binding */ isReducer),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   xP: () => (/* binding */ comparedStringsOf)
/* harmony export */ });
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7076);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64);


const PRECEDENCE = {
    '||': 1,
    '&&': 2,
    '==': 3,
    '!=': 3,
    '<': 4,
    '<=': 4,
    '>': 4,
    '>=': 4,
    '+': 5,
    '-': 5,
    '*': 6,
    '/': 6,
};
function isComparison(tree) {
    return tree.kind === 'infix' && _operators_js__WEBPACK_IMPORTED_MODULE_1__/* .COMPARISONS */ .F.some((operator) => operator === tree.operator);
}
function childrenOf(tree) {
    if (tree.kind === 'infix')
        return [tree.left, tree.right];
    if (tree.kind === 'call')
        return tree.args;
    return tree.kind === 'prefix' ? [tree.of] : [];
}
/** A copy in which each part for which `replace` gives a tree is that tree. What does not change is not copied. */
function replaced(tree, replace) {
    const replacement = replace(tree);
    if (replacement)
        return replacement;
    const before = childrenOf(tree);
    const after = before.map((part) => replaced(part, replace));
    if (after.every((part, index) => part === before[index]))
        return tree;
    const [first = tree, second = tree] = after;
    if (tree.kind === 'infix')
        return { ...tree, left: first, right: second };
    if (tree.kind === 'call')
        return { ...tree, args: after };
    return tree.kind === 'prefix' ? { ...tree, of: first } : tree;
}
/** The keys in a tree, less those in the parts that it `skips`. */
function keysIn(tree, skips) {
    const keys = [];
    for (const part of partsOf(tree, skips))
        if (part.kind === 'key' && !keys.includes(part.key))
            keys.push(part.key);
    return keys;
}
/** Whether some part calls this function. */
function calls(tree, name) {
    return partsOf(tree).some((part) => part.kind === 'call' && part.name === name);
}
function readsOtherRun(tree) {
    return functionOf(tree)?.shape === 'other-run';
}
function isReducer(tree) {
    return functionOf(tree)?.shape === 'reducer';
}
function takesFamily(tree) {
    return functionOf(tree)?.shape === 'family';
}
/** For a function such as `period`, the test for the single moments at which it has a value. */
function onlyAtOf(tree) {
    const definition = functionOf(tree);
    return definition?.shape === 'timing' ? definition.onlyAt : undefined;
}
/** The function that a tree calls, if it is a call. */
function functionOf(tree) {
    return tree.kind === 'call' ? _functions_js__WEBPACK_IMPORTED_MODULE_0__/* .FUNCTIONS */ .A[tree.name] : undefined;
}
function definitionOf({ name }) {
    const definition = _functions_js__WEBPACK_IMPORTED_MODULE_0__/* .FUNCTIONS */ .A[name];
    if (!definition)
        throw new Error(`There is no function ${name}.`);
    return definition;
}
/** Every function takes at least one. */
function firstArgumentOf(call) {
    const [first] = childrenOf(call);
    if (!first)
        throw new Error(`${spell(call)} has no argument.`);
    return first;
}
function parameterOf(call, index) {
    const { takes, optional } = definitionOf(call);
    return takes[index] ?? optional ?? takes.at(-1);
}
function argumentOf(call, parameter) {
    return call.args.find((_, index) => parameterOf(call, index) === parameter);
}
/** The tree and everything below it, less the parts that it `skips`. */
function partsOf(tree, skips) {
    const parts = [];
    const visit = (part) => {
        if (skips?.(part))
            return;
        parts.push(part);
        childrenOf(part).forEach(visit);
    };
    visit(tree);
    return parts;
}
/** The parts that bring in a value for each frame. A tree without any is one number. */
function sourcesOf(tree) {
    const shape = functionOf(tree)?.shape;
    if (tree.kind === 'key' || tree.kind === 'time' || shape === 'series' || shape === 'timing')
        return [tree];
    return shape === 'reducer' ? [] : childrenOf(tree).flatMap(sourcesOf);
}
/** Whether a function hands on one of its first argument's values as it is, so that it can give text. */
function picksOne(tree) {
    return functionOf(tree)?.takes[0] === 'value';
}
/** Each key that is compared with a string, and that string. */
function comparedStringsOf(tree) {
    const keyOf = (side) => {
        if (picksOne(side))
            return keyOf(side.args[0]);
        return side.kind === 'key' ? side.key : null;
    };
    const pair = (side, other) => {
        const key = keyOf(side);
        return key !== null && other.kind === 'literal' && typeof other.value === 'string'
            ? [{ key, text: other.value }]
            : [];
    };
    return partsOf(tree).flatMap((part) => part.kind === 'infix' ? [...pair(part.left, part.right), ...pair(part.right, part.left)] : []);
}
/** The tree as text, with no more brackets than it needs. Stored measurements are found by the spelling with keys. */
function spell(tree, by = 'signals') {
    const nameOf = (part) => (by === 'signals' ? part.signal : undefined);
    const name = nameOf(tree);
    if (name !== undefined)
        return name;
    const operand = (part, least) => part.kind === 'infix' && !nameOf(part) && PRECEDENCE[part.operator] < least
        ? `(${spell(part, by)})`
        : spell(part, by);
    switch (tree.kind) {
        case 'literal':
            return JSON.stringify(tree.value);
        case 'key':
            return `key(${JSON.stringify(tree.key)})`;
        case 'case':
            return `case(${JSON.stringify(tree.name)})`;
        case 'time':
            return 't';
        case 'zone':
            return JSON.stringify(tree.corners);
        case 'prefix':
            return tree.operator + operand(tree.of, Infinity);
        case 'infix': {
            const level = PRECEDENCE[tree.operator];
            return `${operand(tree.left, level)} ${tree.operator} ${operand(tree.right, level + 1)}`;
        }
        case 'call': {
            const parts = tree.args.map((part) => spell(part, by));
            const { reference } = tree;
            if (reference && by === 'keys')
                parts.push(JSON.stringify(reference.log), reference.align?.canonical ?? 'true');
            if (reference?.clock && by === 'keys')
                parts.push(JSON.stringify(reference.clock));
            return `${tree.name}(${parts.join(', ')})`;
        }
    }
}


/***/ }),

/***/ 94:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ whyNoPolygon),
/* harmony export */   l: () => (/* binding */ distanceTo)
/* harmony export */ });
/** The distance from a point to a polygon's edge, negative inside. */
function distanceTo(corners, x, y) {
    let nearest = Infinity;
    let isInside = false;
    for (let i = 0, from = corners[corners.length - 1]; i < corners.length; from = corners[i++]) {
        const to = corners[i];
        const edgeX = to[0] - from[0];
        const edgeY = to[1] - from[1];
        const offsetX = x - from[0];
        const offsetY = y - from[1];
        const along = Math.max(0, Math.min(1, (offsetX * edgeX + offsetY * edgeY) / (edgeX * edgeX + edgeY * edgeY)));
        const awayX = offsetX - along * edgeX;
        const awayY = offsetY - along * edgeY;
        nearest = Math.min(nearest, awayX * awayX + awayY * awayY);
        // A ray from a point inside crosses an odd number of edges.
        if (from[1] > y !== to[1] > y && offsetX < (offsetY * edgeX) / edgeY)
            isInside = !isInside;
    }
    return isInside ? 0 - Math.sqrt(nearest) : Math.sqrt(nearest);
}
/** Why these corners, of which no two in a row are the same, enclose no area; null if they do. */
function whyNoPolygon(corners) {
    const sideOf = (a, b, c) => Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
    if (corners.length < 3 || corners.every((corner) => sideOf(corners[0], corners[1], corner) === 0)) {
        return 'A zone needs at least three corners that are not on one line.';
    }
    const edges = corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
    const parts = ([a, b], [c, d]) => sideOf(a, b, c) * sideOf(a, b, d) < 0;
    const crossed = edges.find((edge) => edges.some((other) => parts(edge, other) && parts(other, edge)));
    if (!crossed)
        return null;
    return `The edge from [${crossed[0].join(', ')}] to [${crossed[1].join(', ')}] crosses another. List the corners in order around the zone.`;
}


/***/ }),

/***/ 8011:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $0: () => (/* binding */ writtenTolerance),
/* harmony export */   Lz: () => (/* binding */ toleranceOf),
/* harmony export */   PT: () => (/* binding */ toleranceAt),
/* harmony export */   XU: () => (/* binding */ MISSING_TOLERANCE)
/* harmony export */ });
const MISSING_TOLERANCE = { amount: 0, percent: false, missing: true };
/** From a number, or a text such as "1%". */
function toleranceOf(written = 0) {
    const amount = typeof written === 'number' ? written : parseFloat(written);
    return { amount, percent: typeof written === 'string' && amount > 0 };
}
/** The tolerance in the units of the base's value. */
function toleranceAt({ amount, percent }, baseValue) {
    if (!percent)
        return amount;
    return Number.isFinite(baseValue) ? (Math.abs(baseValue) * amount) / 100 : 0;
}
/** As in the file; null for the default. */
function writtenTolerance({ amount, percent, missing }) {
    return missing ? 'not given' : percent ? `${amount}%` : amount || null;
}


/***/ }),

/***/ 1129:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);


const MAX_CONFIG_BYTES = 1024 * 1024;
const TOO_LARGE = 'The file is larger than 1 MiB, the limit for a config. Is it the right file?';
const QUOTE = "Put the whole value in single quotes, as in '!done' or '*.gradle'.";
const SYNTAX_HINTS = {
    BAD_DQ_ESCAPE: 'Between double quotes a backslash starts an escape. Use single quotes, or forward slashes.',
    TAB_AS_INDENT: 'YAML cannot be indented with tabs. Use spaces.',
    MULTIPLE_DOCS: 'A second YAML document starts here. Remove the --- line.',
    RESOURCE_EXHAUSTION: 'Brackets or indentation go far deeper than in any config. Is it the right file?',
    NON_STRING_KEY: 'A name must be plain text. Put it in quotes.',
};
/** What comes along with text from a web page or a merge. */
const PASTED = [
    [/\u00a0/, 'This line has a no-break space, which YAML does not take for a space. Type its spaces again.'],
    [/^```/, 'This is the fence of a Markdown block. Remove the ``` lines.'],
    [/^(<{7}|={7}|>{7})/, 'This is the marker of a merge conflict. Resolve the conflict.'],
];
/** Reads YAML. Null if it is too broken for its keys to be checked; either way, what is wrong goes to `problems`. */
function readDocument(text, problems) {
    const refuse = (message) => (problems.push({ line: 1, message }), null);
    if (Buffer.byteLength(text) > MAX_CONFIG_BYTES)
        return refuse(TOO_LARGE);
    if (text.includes('\0'))
        return refuse('The file is not UTF-8 text. Save it as UTF-8.');
    const source = text.replace(/\r\n?/g, '\n');
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset = 0) => Math.max(1, lineCounter.linePos(offset).line);
    try {
        // Duplicate keys are found below: the library's own search takes quadratic time, and does not name them.
        const options = { lineCounter, merge: true, stringKeys: true, uniqueKeys: false, prettyErrors: false };
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(source, options);
        const misread = misreadValues(document, lineAt);
        // One slip often sets off several errors, and only the first is about it.
        const [error] = document.errors;
        const line = lineAt(error?.pos[0]);
        if (error && !misread.some((problem) => problem.line <= line)) {
            misread.push({ line, message: explain(error, source.split('\n')[line - 1] ?? '') });
        }
        problems.push(...misread);
        if (misread.length > 0)
            return null;
        problems.push(...duplicateKeys(document, lineAt));
        const value = document.toJS({ mapAsMap: true });
        return entryOf({ name: '', path: '', line: 1, value, isStray: false }, document.contents, lineAt);
    }
    catch (error) {
        return refuse(`This is not YAML that can be read: ${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}.`);
    }
}
function explain({ code, message }, line) {
    const pasted = PASTED.find(([pattern]) => pattern.test(line));
    if (pasted)
        return pasted[1];
    const advice = 'Check the indentation and brackets; a value that starts with a quote or holds ": " needs single quotes around all of it.';
    return SYNTAX_HINTS[code] ?? `This is not valid YAML: ${message.slice(0, 200)}. ${advice}`;
}
/** YAML takes `! done` for a tag on `done`, which would turn the condition round without a word. */
function misreadValues(document, lineAt) {
    const messages = new Map();
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Alias(_, { source, range }) {
            if (!anchors.has(source))
                messages.set(lineAt(range?.[0]), `YAML reads a bare * as an alias. ${QUOTE}`);
        },
        Value(_, { anchor, tag, range }) {
            if (anchor)
                anchors.add(anchor);
            if (tag)
                messages.set(lineAt(range?.[0]), `YAML reads a bare ! as a tag. ${QUOTE}`);
        },
    });
    return Array.from(messages, ([line, message]) => ({ line, message }));
}
function duplicateKeys(document, lineAt) {
    const problems = [];
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Map(_, { items }) {
            const seen = new Map();
            for (const { value: name, range } of items.map(({ key }) => key).filter(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)) {
                const [first, line] = [seen.get(name), lineAt(range?.[0])];
                if (first === undefined)
                    seen.set(name, line);
                else
                    problems.push({
                        line,
                        message: `"${String(name)}" is here twice; the first is on line ${first}. Remove or rename one.`,
                    });
            }
        },
    });
    return problems;
}
/** What comes from an alias or a merge has no node of its own here, and takes the line of the key that brings it in. */
function entryOf(own, node, lineAt) {
    const entries = () => {
        if (!(own.value instanceof Map))
            return [];
        const pairs = new Map(((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items : []).map((pair) => [String(pair.key), pair]));
        return Array.from(own.value, ([key, value]) => {
            const name = String(key);
            const pair = pairs.get(name);
            const line = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(pair?.key) ? lineAt(pair.key.range?.[0]) : own.line;
            const path = own.path === '' ? name : `${own.path}.${name}`;
            return entryOf({ name, path, line, value, isStray: pair?.value === null }, pair?.value, lineAt);
        });
    };
    const items = () => (Array.isArray(own.value) ? own.value : []).map((value, index) => {
        const item = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) ? node.items[index] : undefined;
        return entryOf({ ...own, value, line: (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item) ? lineAt(item.range?.[0]) : own.line }, item, lineAt);
    });
    const isPlain = typeof own.value === 'number' || typeof own.value === 'boolean';
    const spelling = isPlain ? (((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) ? node.source : undefined) ?? String(own.value)) : null;
    return { ...own, spelling, entries, items };
}


/***/ }),

/***/ 9881:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ YamlSection),
/* harmony export */   D4: () => (/* binding */ patternsOf),
/* harmony export */   NT: () => (/* binding */ wrongValue),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   hH: () => (/* binding */ secondsAt),
/* harmony export */   ix: () => (/* binding */ namedEntries),
/* harmony export */   l4: () => (/* binding */ problemAt),
/* harmony export */   s$: () => (/* binding */ pathPattern)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3759);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _shared_duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(290);
// zod/mini, because `simgate score` pays for every module that it loads.



function fieldOf(schema, expected) {
    return (description) => ({ schema, expected, description });
}
const filled = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/\S/));
const words = filled;
const whole = (least, most = Number.MAX_SAFE_INTEGER) => zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._gte */ .qm(least), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._lte */ .Zm(most));
const percentage = zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._regex */ .Fk(/^ *(\d+\.?\d*|\.\d+) *% *$/));
/** The common sorts of key. Each takes the key's description. */
const field = {
    command: fieldOf(words, 'a command'),
    expression: fieldOf(words, 'an expression'),
    number: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), 'a number'),
    amount: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._gte */ .qm(0)), 'a number, 0 or more'),
    count: fieldOf(whole(1), 'a whole number, 1 or more'),
    patterns: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([filled, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(filled)])), 'a pattern or a list of patterns'),
    somePatterns: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([filled, zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(filled).check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._minLength */ .m9(1))]), 'a pattern or a list of patterns'),
    tolerance: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._gte */ .qm(0)), percentage]), 'a number, 0 or more, or a percentage such as 1%'),
    seconds: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._gte */ .qm(0)), filled]), 'a number of seconds, or a time such as 250ms'),
    share: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._gt */ .Tx(0), zod_mini__WEBPACK_IMPORTED_MODULE_2__/* ._lte */ .Zm(1)), percentage]), 'a percentage such as 95%, or a number up to 1'),
    /** Read by a table of its own. */
    nested: fieldOf(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(), 'a mapping'),
};
const CUT_AT_COMMA = 'Between { and } a comma ends a value: put an expression that has one in single quotes, and write decimals with a point.';
function problemAt({ line, path }, message) {
    return { line, message: path === '' ? message : `${path}: ${message}` };
}
function wrongValue(entry, expected) {
    return problemAt(entry, `${entry.path === '' ? 'The file' : 'It'} must be ${expected}, but is ${describe(entry)}.`);
}
function describe({ value, spelling }) {
    if (typeof value === 'string')
        return `the text ${JSON.stringify(value.slice(0, 60))}`;
    if (!Array.isArray(value))
        return spelling ?? (value === null ? 'empty' : 'a mapping');
    return value.every((item) => typeof item === 'string' && item.trim())
        ? 'a list'
        : 'a list with an empty or unquoted item';
}
/** The value of an entry if it is what the field expects; else undefined, and a problem. */
function valueOf(entry, { schema, expected }, problems) {
    // To YAML the command `true` is a boolean and the check `2025` a number.
    const parsed = [entry.value, entry.spelling ?? entry.value].map((value) => schema.safeParse(value));
    const data = parsed.find(({ success }) => success)?.data;
    if (data !== undefined)
        return data;
    const isQuotedNumber = typeof entry.value === 'string' && schema.safeParse(Number(entry.value || NaN)).success;
    problems.push(wrongValue(entry, isQuotedNumber ? `${expected}, without quotes` : expected));
    return undefined;
}
/** The entries of a mapping from names to things. One that is left out or left empty has none. */
function namedEntries(entry, things, problems) {
    if (!entry || entry.value === null)
        return [];
    if (!(entry.value instanceof Map))
        problems.push(wrongValue(entry, `a mapping of names to ${things}`));
    const entries = entry.entries();
    for (const { name, line } of entries) {
        if (name.trim() === '')
            problems.push(problemAt({ ...entry, line }, 'A name cannot be empty.'));
    }
    return entries;
}
/** A mapping with fixed keys. Each is checked by itself, so that one mistake hides no other. */
class YamlSection {
    own;
    table;
    problems;
    homes;
    entries = new Map();
    /** Keys that seem to be there under a wrong spelling. That they are missing is not said as well. */
    misspelled = new Set();
    isMapping;
    constructor(own, table, example, problems, 
    /** Where else keys belong, for one that is indented wrongly. */
    homes) {
        this.own = own;
        this.table = table;
        this.problems = problems;
        this.homes = homes;
        this.isMapping = own.value instanceof Map;
        if (!this.isMapping)
            problems.push(wrongValue(own, example));
        for (const entry of own.entries()) {
            const { name, line } = entry;
            if (Object.hasOwn(table, name))
                this.entries.set(name, entry);
            else
                problems.push(problemAt({ ...own, line }, `Unknown key "${name.slice(0, 80)}". ${this.adviceOn(entry)}`));
        }
    }
    get lines() {
        return Object.fromEntries(Array.from(this.entries, ([name, { line }]) => [name, line]));
    }
    entry(key) {
        return this.entries.get(key);
    }
    get(key) {
        const entry = this.entry(key);
        return entry && valueOf(entry, this.table[key], this.problems);
    }
    /** Notes a problem at a key, or at the section if it does not have that key. */
    refuse(key, message) {
        this.problems.push(problemAt((key === null ? undefined : this.entry(key)) ?? this.own, message));
    }
    /** Notes a problem unless one of these keys is there. */
    need(keys, message) {
        if (this.isMapping && !keys.some((key) => this.entries.has(key) || this.misspelled.has(key))) {
            this.refuse(null, message);
        }
    }
    /** Which of these keys is there. It must be exactly one. */
    oneOf(keys) {
        this.need(keys, `It needs one of ${keys.join(', ')}.`);
        const [first, second] = keys.filter((key) => this.entries.has(key));
        if (second !== undefined)
            this.refuse(null, `It has both ${first} and ${second}, and can have only one.`);
        return first;
    }
    adviceOn({ name, isStray }) {
        const keys = Object.keys(this.table);
        const here = `The keys here are ${keys.join(', ')}.`;
        const home = this.homes.find(([table]) => Object.hasOwn(table, name));
        if (home)
            return `It belongs ${home[1]}; check its indentation. ${here}`;
        // What a comma leaves of an expression is short, and so near to every short key.
        if (isStray && !/^[a-z-]{3,}(:|$)|^is:/.test(name))
            return CUT_AT_COMMA;
        const meant = keys.find((key) => name.startsWith(`${key}:`)) ??
            (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(name, keys)[0] ??
            keys.find((key) => name.startsWith(key));
        if (meant === undefined)
            return isStray ? CUT_AT_COMMA : here;
        this.misspelled.add(meant);
        return name.startsWith(`${meant}:`) ? 'Put a space after the colon.' : `Did you mean "${meant}"?`;
    }
}
function listOf(value) {
    return [value ?? []].flat();
}
/** Paths as Windows spells them work everywhere. A backslash before a bracket still escapes it. */
function pathPattern(pattern) {
    return pattern
        .trim()
        .replace(/\\(?![()[\]{}])/g, '/')
        .replace(/^(\.\/)+(?=[^/])/, '');
}
/** The order of patterns means nothing, unless one of them excludes. */
function patternsOf(patterns) {
    if (patterns.length === 0)
        return null;
    return patterns.some((pattern) => pattern.startsWith('!')) ? patterns : [...new Set(patterns)].sort();
}
/** The value of a key that is a `field.seconds`; null if it is left out or wrong. */
function secondsAt(section, key) {
    const written = section.get(key);
    if (typeof written !== 'string')
        return written ?? null;
    const seconds = (0,_shared_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDuration */ .E)(written);
    if (seconds === null)
        section.problems.push(wrongValue(section.entry(key), field.seconds('').expected));
    // 350ms must be the same rule as 0.35.
    return seconds && Number(seconds.toPrecision(15));
}


/***/ })

};
