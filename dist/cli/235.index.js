export const id = 235;
export const ids = [235];
export const modules = {

/***/ 66166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bz: () => (/* binding */ gridPointsOf),
/* harmony export */   IF: () => (/* binding */ PLAIN_CASE),
/* harmony export */   QW: () => (/* binding */ harnessOf),
/* harmony export */   W0: () => (/* binding */ withSeed),
/* harmony export */   Yp: () => (/* binding */ hasCases),
/* harmony export */   fG: () => (/* binding */ MAX_CASES),
/* harmony export */   gY: () => (/* binding */ runsEachCase),
/* harmony export */   iJ: () => (/* binding */ placeholdersOf),
/* harmony export */   kI: () => (/* binding */ whyTooMany),
/* harmony export */   sm: () => (/* binding */ sharesLogPath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);


const PLAIN_CASE = { id: '', point: '', values: {}, seed: null };
const MAX_CASES = 10_000;
const LONGEST_POINT = 48;
const WORD = /^[a-z0-9]+([._][a-z0-9]+)*$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/;
function hasCases({ grid, seeds }) {
    return grid.length > 0 || seeds !== null;
}
/** Every combination of the grid's values, without a seed. `files` has the paths for each name that takes files. */
function gridPointsOf({ grid, maxSeeds }, files = {}) {
    const lists = grid.map((axis) => ('files' in axis ? (files[axis.name] ?? []).toSorted() : axis.values));
    const tooMany = whyTooMany(lists.map(({ length }) => length), maxSeeds);
    if (tooMany !== null)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(tooMany);
    return combinationsOf(lists).map((values) => {
        const words = values.map((value, index) => ('files' in grid[index] ? stemOf(String(value)) : String(value)));
        const id = idOf(values.map(String), words);
        return { id, point: id, values: Object.fromEntries(grid.map(({ name }, i) => [name, values[i]])), seed: null };
    });
}
function withSeed({ point, values }, seed) {
    return { id: point === '' ? `seed${seed}` : `${point}-seed${seed}`, point, values: { ...values, seed }, seed };
}
/** The text for each `{name}` in `run` and `log`. Without cases or seeds there is none. */
function placeholdersOf({ id, values }) {
    const texts = Object.entries(values).map(([name, value]) => [name, String(value)]);
    return id === '' ? {} : { case: id, ...Object.fromEntries(texts) };
}
/** Whether the command runs once for each case, as opposed to once for all that SIMGATE_CASES lists. */
function runsEachCase(scenario) {
    const names = ['case', 'seed', ...scenario.grid.map(({ name }) => name)];
    return !hasCases(scenario) || names.some((name) => scenario.run.includes(`{${name}}`));
}
/** Whether two cases could have the same log path, so that they may only run one after the other. */
function sharesLogPath({ grid, maxSeeds, log }) {
    if (log.includes('{case}'))
        return false;
    const seeds = maxSeeds === null ? [] : [{ name: 'seed', values: Array.from({ length: maxSeeds }, (_, i) => i + 1) }];
    const axes = [...grid, ...seeds];
    if (axes.some((axis) => 'files' in axis && !log.includes(`{${axis.name}}`)))
        return true;
    const lists = axes.filter((axis) => 'values' in axis);
    const paths = combinationsOf(lists.map(({ values }) => values)).map((values) => lists.reduce((path, { name }, i) => path.split(`{${name}}`).join(String(values[i])), log).toLowerCase());
    return new Set(paths).size < paths.length;
}
/** Null if lists of these lengths stay within the limit. */
function whyTooMany(lengths, maxSeeds) {
    const count = lengths.reduce((product, length) => product * length, maxSeeds ?? 1);
    if (count <= MAX_CASES)
        return null;
    const [at, fix] = maxSeeds === null ? ['', ''] : [` at max-seeds ${maxSeeds}`, ', or lower max-seeds'];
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
function stemOf(file) {
    return file.replace(/^.*\/|\.[^./]*$/g, '');
}
/** The values joined by hyphens. Where that would lose or confuse something, two hyphens and a hash follow. */
function idOf(texts, words) {
    const joined = words.join('-');
    // A hyphen in the first value is no puzzle, since the others can be counted from the end.
    const parts = texts.flatMap((text, index) => (index === 0 ? text.split('-') : text));
    const isWhole = joined === texts.join('-') && parts.every((part) => WORD.test(part));
    if (isWhole && joined.length <= LONGEST_POINT && !WINDOWS_DEVICE.test(joined))
        return joined;
    const readable = words
        .flatMap((word) => word
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/^-(?=\d)/, 'minus')
        .toLowerCase()
        .match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? [])
        .join('-')
        .replace(WINDOWS_DEVICE, '$1_')
        .slice(0, LONGEST_POINT);
    return `${readable || 'case'}--${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 10)}`;
}


/***/ }),

/***/ 85874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ MAX_CONFIG_BYTES),
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   u0: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);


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

/***/ 31476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JN: () => (/* binding */ FACT),
/* harmony export */   X0: () => (/* binding */ FACT_KINDS),
/* harmony export */   cS: () => (/* binding */ writtenFact),
/* harmony export */   dQ: () => (/* binding */ FACT_KIND_NAMES)
/* harmony export */ });
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53988);

const FACT = {
    run: _section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.command('A command. The fact is true if it exits with 0.'),
    check: (0,_section_js__WEBPACK_IMPORTED_MODULE_0__/* .fieldOf */ ._F)(_section_js__WEBPACK_IMPORTED_MODULE_0__/* .words */ .aL, 'the name of a check')('Another check run or commit status that must succeed on the commit.'),
    approvals: _section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.count('The current approvals needed from people with write access.'),
    junit: _section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.somePatterns('JUnit XML files, in which some test must have run and none failed. It may go with run.'),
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
            junit: (0,_section_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(section.get('junit')).map(_section_js__WEBPACK_IMPORTED_MODULE_0__/* .pathPattern */ .s$),
        }),
        written: ({ command, junit }) => ({ run: command ?? undefined, junit: (0,_section_js__WEBPACK_IMPORTED_MODULE_0__/* .patternsOf */ .D4)(junit) }),
    }),
};
const FACT_KIND_NAMES = Object.keys(FACT_KINDS);
function writtenFact(fact) {
    return fact.kind === 'supplied' ? fact.kind : FACT_KINDS[fact.kind].written(fact);
}


/***/ }),

/***/ 35235:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ requireValid),
/* harmony export */   JX: () => (/* binding */ pickScenarios),
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   Z9: () => (/* binding */ loadConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85874);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67598);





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
    const known = scenarios.map(({ name }) => name);
    const stranger = names.find((name) => !known.includes(name));
    if (stranger === undefined)
        return scenarios.filter(({ name }) => names.length === 0 || names.includes(name));
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(stranger, known);
    const fix = meant === undefined ? `It has ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(known, 10)}.` : `Did you mean "${meant}"?`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The config has no scenario "${stranger}". ${fix}`);
}
function readConfig(file) {
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size <= _document_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_CONFIG_BYTES */ .GW)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8');
    }
    catch (error) {
        if ((0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'ENOENT') {
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`There is no ${file}. Run simgate init to write one, or name another with --config.`);
        }
        const cause = (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) === 'EISDIR' ? `it is a folder; name the ${DEFAULT_CONFIG} in it` : (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot read ${file}: ${cause}.`);
    }
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${file}: ${_document_js__WEBPACK_IMPORTED_MODULE_3__/* .TOO_LARGE */ .PH}`);
}


/***/ }),

/***/ 46026:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JF: () => (/* binding */ missingTolerances),
/* harmony export */   Jn: () => (/* binding */ readExpression),
/* harmony export */   M0: () => (/* binding */ readGuardrail),
/* harmony export */   eU: () => (/* binding */ readObjective)
/* harmony export */ });
/* harmony import */ var _metric_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98774);
/* harmony import */ var _metric_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40833);
/* harmony import */ var _score_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59124);
/* harmony import */ var _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98401);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52005);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57096);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53988);
/* harmony import */ var _tolerance_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91548);








function readObjective(entry, context) {
    const section = (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .sectionOf */ .ZE)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .OBJECTIVE */ .Ml, 'a mapping such as { minimize: time_when(done) }', context.problems);
    const { reproduce } = context;
    const options = {
        unit: section.get('unit')?.trim() || null,
        tolerance: lacksTolerance(section, context)
            ? _tolerance_js__WEBPACK_IMPORTED_MODULE_7__/* .MISSING_TOLERANCE */ .XU
            : (0,_tolerance_js__WEBPACK_IMPORTED_MODULE_7__/* .toleranceOf */ .Lz)(section.get('tolerance') ?? (reproduce.kind === 'noisy' ? reproduce.within : 0)),
        milestone: section.get('milestone') ?? null,
        over: section.get('over') ?? 'mean',
        orElse: section.get('or-else') ?? null,
        limit: section.get('limit') ?? null,
    };
    const direction = section.oneOf(['minimize', 'maximize']);
    const expression = direction && readExpression(section.entry(direction), context, _score_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_2__/* .oneNumber */ .ax);
    if (!direction || !expression)
        return null;
    refuseBase(section.entry(direction), expression, 'the objective', context);
    refuseVolatile(section.entry(direction), expression, 'the objective', context);
    return { direction, expression, ...options };
}
function readGuardrail(entry, context) {
    const section = (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .sectionOf */ .ZE)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .GUARDRAIL */ .Gn, 'a mapping such as { bound: height, max: 30 }', context.problems);
    const kind = section.oneOf(_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .KIND_NAMES */ .kd);
    if (!kind)
        return null;
    for (const key of Object.keys(section.lines)) {
        if (Object.hasOwn(_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .KINDS */ .GW, key) || (0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .kindsWith */ .i)(key).includes(kind))
            continue;
        section.refuse(key, `${key} goes with ${(0,_schema_js__WEBPACK_IMPORTED_MODULE_5__/* .kindsWith */ .i)(key).join(' or ')}, not with ${kind}.`);
    }
    for (const [keys, message] of _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .KINDS */ .GW[kind].needs ?? [])
        section.need(keys, message);
    const own = (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)({ kind }).read(section, (key, misfit) => readExpression(section.entry(key), context, misfit));
    const share = readShare(section.entry('share'), context.problems);
    if (!own)
        return null;
    const rule = { ...own, name: entry.name, line: entry.line, kind, share };
    const soft = (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .penaltyBoundOf */ .Ti)(rule);
    if (soft?.penalty)
        refuseVolatile(entry, soft.expression, 'a penalty', context);
    const isPaired = (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .pairedTestOf */ .h)(rule) !== null;
    if (soft || isPaired)
        refuseBase(entry, (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .expressionsOf */ .Bi)(rule)[0], soft ? 'a penalty' : kind, context);
    if (share !== null && (soft || isPaired)) {
        const why = soft ? 'a penalty, which is charged in every case' : `${kind}, which compares the cases in pairs`;
        section.refuse('share', `share does not go with ${why}. Remove one of them.`);
    }
    return isPaired && lacksTolerance(section, context)
        ? { ...rule, tolerance: _tolerance_js__WEBPACK_IMPORTED_MODULE_7__/* .MISSING_TOLERANCE */ .XU }
        : rule;
}
/** What stops a check, but not `run` or `calibrate`. */
function missingTolerances({ name, objective, guardrails, lines, line }) {
    const rules = [
        { key: 'objective', line: lines.objective ?? line, tolerance: objective?.tolerance },
        ...guardrails.map((rule) => ({
            key: `guardrails.${rule.name}`,
            line: rule.line,
            tolerance: (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .pairedTestOf */ .h)(rule)?.tolerance,
        })),
    ];
    const advice = 'With seeds it needs a tolerance, such as 1%. Run simgate calibrate to choose one.';
    return rules.flatMap(({ key, line, tolerance }) => tolerance?.missing ? { line, message: `scenarios.${name}.${key}: ${advice}` } : []);
}
function lacksTolerance({ lines }, { seeds }) {
    return seeds !== null && lines.tolerance === undefined;
}
function readShare(entry, problems) {
    const written = entry && (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .valueOf */ .RP)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_GUARDRAIL */ .Rh.share, problems);
    if (!entry || written === undefined)
        return null;
    const share = typeof written === 'number' ? written : Number(`${parseFloat(written).toFixed(10)}e-2`);
    if (share === 0 || share > 1)
        problems.push((0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .wrongValue */ .NT)(entry, 'above 0% and at most 100%'));
    return share;
}
function readExpression(entry, { signals, problems, ...scope }, misfit) {
    if (!entry)
        return null;
    // `always: true` and `bound: 30` would parse, and check nothing.
    if (entry.spelling !== null)
        problems.push((0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .wrongValue */ .NT)(entry, 'an expression that reads the log'));
    const source = (0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .valueOf */ .RP)(entry, _schema_js__WEBPACK_IMPORTED_MODULE_5__/* .OBJECTIVE */ .Ml.minimize, problems);
    if (source === undefined || entry.spelling !== null)
        return null;
    try {
        const expression = (0,_metric_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseExpression */ .YK)(source.trim(), signals, scope);
        const fix = `Write a signal's name without quotes, or key("...") for a log key.`;
        const why = expression.type === 'string' ? `${expression.source} is only text. ${fix}` : misfit?.(expression, entry.name);
        if (why)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(why);
        return expression;
    }
    catch (error) {
        if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo))
            throw error;
        problems.push((0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .problemAt */ .l4)(entry, error.message));
        return null;
    }
}
function refuseBase(entry, { tree }, fed, { problems }) {
    if (!(0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .calls */ .Kr)(tree, 'base'))
        return;
    problems.push((0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .problemAt */ .l4)(entry, `base() cannot feed ${fed}, which is worked out for the base too. Use it in a hard bound.`));
}
function refuseVolatile(entry, { keys }, fed, context) {
    const key = context.reproduce.kind === 'exact' ? keys.find(context.isVolatile) : undefined;
    if (key === undefined)
        return;
    const message = `${key} is volatile: it differs between equal runs, so it cannot feed ${fed} under reproduce: exact. ` +
        'Give it a bound without a penalty, or set reproduce: { runs, within }, or sampled with seeds.';
    context.problems.push((0,_section_js__WEBPACK_IMPORTED_MODULE_6__/* .problemAt */ .l4)(entry, message));
}


/***/ }),

/***/ 67598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(86121);
// EXTERNAL MODULE: ./build/config/document.js
var config_document = __webpack_require__(85874);
// EXTERNAL MODULE: ./build/config/duration.js
var duration = __webpack_require__(91359);
// EXTERNAL MODULE: ./build/config/facts.js
var facts = __webpack_require__(31476);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/config/schema.js
var schema = __webpack_require__(57096);
// EXTERNAL MODULE: ./build/config/section.js
var config_section = __webpack_require__(53988);
;// CONCATENATED MODULE: ./build/config/parse-cases.js



/** These are columns of the SIMGATE_CASES file already. */
const RESERVED_NAMES = ['case', 'seed', 'log'];
const MAX_SEEDS_FACTOR = 4;
const AXIS = "a list such as [red, blue], or { files: 'matches/*.wpilog' }";
/** What a scenario runs, and in which cases. */
function readRunning(section) {
    const { problems } = section;
    section.need(['run'], 'It needs run: the command that runs the simulation.');
    section.need(['log'], 'It needs log: the path of the log that the command writes.');
    const known = problems.length;
    const [seeds = null, maxSeeds] = [section.get('seeds'), section.get('max-seeds')];
    const running = {
        run: section.get('run')?.trim() ?? '',
        log: (0,config_section/* pathPattern */.s$)(section.get('log') ?? ''),
        grid: (0,config_section/* namedEntries */.ix)(section.entry('cases'), 'lists of values', problems).map((entry) => readAxis(entry, problems)),
        seeds,
        maxSeeds: seeds === null ? null : (maxSeeds ?? MAX_SEEDS_FACTOR * seeds),
        jobs: section.get('jobs') ?? 1,
    };
    if (problems.length > known)
        return running;
    if (maxSeeds !== undefined && seeds === null)
        section.refuse('max-seeds', 'It goes with seeds. Add seeds: 30.');
    if (seeds !== null && running.maxSeeds < seeds)
        section.refuse('max-seeds', `It must be at least seeds, ${seeds}.`);
    for (const key of ['run', 'log']) {
        if (seeds !== null || running.grid.length === 0 || !running[key].includes('{seed}'))
            continue;
        section.refuse(key, 'It has {seed}, but the scenario has no seeds. Add seeds: 30, or remove {seed}.');
    }
    const tooMany = (0,cases/* whyTooMany */.kI)(running.grid.map((axis) => ('files' in axis ? 1 : axis.values.length)), running.maxSeeds);
    const together = !(0,cases/* runsEachCase */.gY)(running)
        ? 'one command runs all the cases'
        : running.jobs > 1
            ? `${running.jobs} cases run at once`
            : null;
    if (tooMany !== null)
        section.refuse(seeds === null ? 'cases' : 'seeds', tooMany);
    else if (together !== null && running.log !== '' && (0,cases/* sharesLogPath */.sm)(running)) {
        section.refuse('log', `Two cases would write the same file, since ${together}. Put {case} in the path, as in out/{case}.csv.`);
    }
    return running;
}
function readAxis(entry, problems) {
    const { name } = entry;
    if (RESERVED_NAMES.includes(name.toLowerCase())) {
        const fix = name.toLowerCase() === 'seed' ? 'Write seeds: 30 in the scenario, or choose' : 'Choose';
        problems.push((0,config_section/* problemAt */.l4)(entry, `simgate uses the name ${name.toLowerCase()} itself. ${fix} another name.`));
    }
    else if (!/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(name)) {
        problems.push((0,config_section/* problemAt */.l4)(entry, 'A placeholder could not have this name. Use letters, digits, _ and -, and start with a letter.'));
    }
    if (!Array.isArray(entry.value)) {
        const section = (0,schema/* sectionOf */.ZE)(entry, schema/* FILES */.cn, AXIS, problems);
        section.need(['files'], 'It needs files: a pattern for the recorded matches.');
        return { name, files: (0,config_section/* pathPattern */.s$)(section.get('files') ?? '') };
    }
    if (entry.value.length === 0)
        problems.push((0,config_section/* problemAt */.l4)(entry, 'With an empty list no case would run. Add a value.'));
    const values = new Map();
    for (const item of entry.items()) {
        const text = item.spelling ?? item.value;
        if (typeof text !== 'string')
            problems.push((0,config_section/* wrongValue */.NT)(item, 'text, a number, true or false'));
        else if (/[\p{Cc}\u2028\u2029]/u.test(text)) {
            problems.push((0,config_section/* problemAt */.l4)(item, 'A value cannot hold a tab, a line break or another control character. Remove it.'));
        }
        else if (values.has(text))
            problems.push((0,config_section/* problemAt */.l4)(item, `${text.slice(0, 60)} is here twice. Remove one.`));
        // The command gets a value exactly as it is written, so 007 and 1.10 stay text.
        else
            values.set(text, String(item.value) === text ? item.value : text);
    }
    return { name, values: [...values.values()] };
}

// EXTERNAL MODULE: ./build/metric/parse.js
var parse = __webpack_require__(98774);
// EXTERNAL MODULE: ./build/metric/tree.js
var tree = __webpack_require__(40833);
// EXTERNAL MODULE: ./build/metric/zones.js
var zones = __webpack_require__(10094);
// EXTERNAL MODULE: ./build/score/guardrails/kind.js
var kind = __webpack_require__(59124);
// EXTERNAL MODULE: ./build/config/parse-rules.js
var parse_rules = __webpack_require__(46026);
;// CONCATENATED MODULE: ./build/config/parse-names.js








/** All that a scenario's expressions may name: signals, zones and the reference log. */
function readNames(section) {
    const { problems } = section;
    const zones = (0,config_section/* namedEntries */.ix)(section.entry('zones'), 'lists of corners', problems).map((entry) => readZone(entry, problems));
    const names = { signals: [], derived: [], zones, reference: null };
    const definitions = [];
    for (const entry of (0,config_section/* namedEntries */.ix)(section.entry('signals'), 'log keys', problems)) {
        const { name } = entry;
        refuseBadName(entry, 'signal', problems);
        if (!(entry.value instanceof Map)) {
            names.signals.push({ name, key: (0,keys/* normalizeKey */.l5)((0,config_section/* valueOf */.RP)(entry, schema/* SIGNAL */.bh, problems) ?? name) });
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
function refuseBadName(entry, thing, problems) {
    if ((0,parse/* isSignalName */.so)(entry.name))
        return;
    const rule = 'Use letters, digits and _, start with a letter, and avoid t, true, false, null and this.';
    problems.push((0,config_section/* problemAt */.l4)(entry, `An expression could not call a ${thing} by this name. ${rule}`));
}
function readZone(entry, problems) {
    refuseBadName(entry, 'zone', problems);
    const written = (0,config_section/* valueOf */.RP)(entry, schema/* ZONE */.z6, problems);
    // Some tools repeat the first corner at the end.
    const corners = written?.filter((corner, index) => String(corner) !== String(written[(index + 1) % written.length])) ?? [];
    const why = written && (0,zones/* whyNoPolygon */.E)(corners);
    if (why)
        problems.push((0,config_section/* problemAt */.l4)(entry, why));
    return { name: entry.name, corners };
}
function readReference(entry, names, problems) {
    const section = (0,schema/* sectionOf */.ZE)(entry, schema/* REFERENCE */.gu, 'a mapping such as { log: matches/q12.wpilog, align: enabled }', problems);
    section.need(['log'], 'It needs log: the path of the recorded log.');
    const log = (0,config_section/* pathPattern */.s$)(section.get('log') ?? '');
    if (/^(\/|[a-z]:)|\*/i.test(log))
        section.refuse('log', 'It must be one file of the repository, as a path from the folder of the config.');
    const align = (0,parse_rules/* readExpression */.Jn)(section.entry('align'), { ...names, problems }, (expression, key) => (0,tree/* calls */.Kr)(expression.tree, 'base')
        ? 'align is read in each log by itself, so it cannot use base().'
        : (0,kind/* aCondition */.VQ)(expression, key));
    return { log, align };
}

;// CONCATENATED MODULE: ./build/config/parse.js









/** Node's timers hold no more. */
const MAX_TIMEOUT_DAYS = 24;
/** Checks the text of a simgate.yml, and gives all its problems at once, in the order of their lines. */
function parseConfig(text) {
    const problems = [];
    const root = (0,config_document/* readDocument */.u0)(text, problems);
    // Reading goes on past a problem with a stand-in value, which never leaves this function.
    const config = root && readTop(root, problems);
    if (config && problems.length === 0)
        return { kind: 'valid', config };
    return { kind: 'invalid', problems: problems.sort((a, b) => a.line - b.line) };
}
function readTop(root, problems) {
    const version = root.entries().find(({ name }) => name === 'version');
    if (typeof version?.value === 'number' && version.value > 1) {
        problems.push((0,config_section/* problemAt */.l4)(version, `This simgate reads version 1, not ${version.value}. Update simgate, or write version: 1.`));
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
    return {
        setup: top.get('setup')?.trim() ?? null,
        watch: watched === null ? null : (0,config_section/* listOf */.c3)(watched).map(config_section/* pathPattern */.s$),
        carry: (0,config_section/* listOf */.c3)(top.get('carry')).map(config_section/* pathPattern */.s$),
        facts: (0,config_section/* namedEntries */.ix)(top.entry('facts'), 'facts', problems).map((entry) => readFact(entry, problems)),
        scenarios: (0,config_section/* namedEntries */.ix)(scenarios, 'scenarios', problems).map((entry) => readScenario(entry, problems)),
        lines: top.lines,
    };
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
    const running = readRunning(section);
    const names = readNames(section);
    const reproduce = readReproduce(section);
    const volatile = (0,config_section/* listOf */.c3)(section.get('volatile')).map(keys/* normalizeKey */.l5);
    const context = { ...names, reproduce, seeds: running.seeds, isVolatile: (0,keys/* volatileMatcher */.vb)(volatile), problems };
    const objective = section.entry('objective');
    return {
        name: entry.name,
        line: entry.line,
        ...running,
        frames: section.get('frames') ?? null,
        timeoutSeconds: readTimeout(section),
        harness: (0,config_section/* listOf */.c3)(section.get('harness')).map(config_section/* pathPattern */.s$),
        ...names,
        objective: objective ? (0,parse_rules/* readObjective */.eU)(objective, context) : null,
        guardrails: (0,config_section/* namedEntries */.ix)(section.entry('guardrails'), 'guardrails', problems).flatMap((guardrail) => (0,parse_rules/* readGuardrail */.M0)(guardrail, context) ?? []),
        reproduce,
        volatile,
        allowNonFinite: (0,config_section/* listOf */.c3)(section.get('allow-non-finite')).map(keys/* normalizeKey */.l5),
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
function readTimeout(section) {
    const seconds = (0,duration/* parseDuration */.E)(section.get('timeout') ?? schema/* DEFAULT_TIMEOUT */.cS);
    if (seconds === null)
        section.problems.push((0,config_section/* wrongValue */.NT)(section.entry('timeout'), schema/* SCENARIO */.h5.timeout.expected));
    else if (seconds === 0 || seconds > MAX_TIMEOUT_DAYS * 86_400) {
        section.refuse('timeout', `It must be more than 0 and at most ${MAX_TIMEOUT_DAYS} days.`);
    }
    return seconds ?? 0;
}


/***/ }),

/***/ 57096:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gn: () => (/* binding */ GUARDRAIL),
/* harmony export */   MK: () => (/* binding */ MIN_SEEDS),
/* harmony export */   Mk: () => (/* binding */ configJsonSchema),
/* harmony export */   Ml: () => (/* binding */ OBJECTIVE),
/* harmony export */   Rh: () => (/* binding */ ANY_GUARDRAIL),
/* harmony export */   XL: () => (/* binding */ NOISY),
/* harmony export */   ZE: () => (/* binding */ sectionOf),
/* harmony export */   bh: () => (/* binding */ SIGNAL),
/* harmony export */   cS: () => (/* binding */ DEFAULT_TIMEOUT),
/* harmony export */   cn: () => (/* binding */ FILES),
/* harmony export */   gu: () => (/* binding */ REFERENCE),
/* harmony export */   h5: () => (/* binding */ SCENARIO),
/* harmony export */   i: () => (/* binding */ kindsWith),
/* harmony export */   mj: () => (/* binding */ DERIVED),
/* harmony export */   wv: () => (/* binding */ TOP),
/* harmony export */   z6: () => (/* binding */ ZONE)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98439);
/* harmony import */ var _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98401);
/* harmony import */ var _cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66166);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31476);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53988);





const { amount, command, count, expression, nested, number, patterns } = _section_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ;
const MAX_RUNS = 100;
/** With fewer, an interval says next to nothing. */
const MIN_SEEDS = 5;
const seeds = (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)((0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(MIN_SEEDS, _cases_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CASES */ .fG), `a whole number from ${MIN_SEEDS} to ${_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CASES */ .fG}`);
const DEFAULT_TIMEOUT = '10m';
const TOP = {
    version: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .euz(1), '1')('The version of this format: 1.'),
    setup: command('A command that runs once in each checkout, before the scenarios.'),
    watch: patterns('Files that can change the robot. If none of them changed, nothing is replayed.'),
    carry: patterns('Ignored files to copy into temporary checkouts.'),
    facts: nested('What must be true besides the logs, by name.'),
    scenarios: nested('The simulations to replay, by name.'),
};
const SCENARIO = {
    run: command('The command that runs the simulation and writes the log.'),
    log: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(_section_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL, 'a path or a glob')('A path or a glob that matches exactly one file that the run wrote.'),
    cases: nested('Lists of values or files, by name. The scenario runs in every combination of them.'),
    seeds: seeds('Runs each combination with the seeds from 1 to this.'),
    'max-seeds': seeds('The most seeds that a close call may take.'),
    jobs: count('How many cases run at once.'),
    frames: count('The exact number of frames in a complete run.'),
    timeout: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(_section_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL, 'a time with its unit, such as 90s or 10m')('How long one run may take, such as 90s or 10m.'),
    harness: patterns("The scenario's own test and plant files. Editing or deleting one is a rule change."),
    signals: nested('Short names for log keys, families of keys and expressions.'),
    zones: nested('Polygons on the field, by name: lists of [x, y] corners.'),
    reference: nested('A recorded log, for rules that use reference(x).'),
    objective: nested('The one number that says whether the robot got better.'),
    guardrails: nested('What must hold in every run, by name.'),
    reproduce: nested('How runs of the same code must agree: exact, sampled, or runs and within.'),
    volatile: patterns('Keys that may differ between equal runs, besides the known ones.'),
    'allow-non-finite': patterns('Keys that may be NaN or infinite.'),
    'allow-truncated': (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY(), 'true or false')('Whether a log that is cut off may pass.'),
};
const FILES = {
    files: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(_section_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL, 'a pattern')('A pattern for recorded files, each of which is a value.'),
};
const SIGNAL = (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(_section_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL, 'a log key, such as RealOutputs/Slide/height')('A key of the log.');
const DERIVED = { is: expression('An expression, which may use other signals.') };
const MAX_CORNERS = 200;
const ZONE = (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig()).check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._length */ .YA(2))).check(zod_mini__WEBPACK_IMPORTED_MODULE_5__/* ._maxLength */ .Eb(MAX_CORNERS)), `a list of at most ${MAX_CORNERS} corners, such as [[0, 0], [2, 0], [1, 1.5]]`)('The corners of a polygon, in order.');
const REFERENCE = {
    log: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(_section_js__WEBPACK_IMPORTED_MODULE_3__/* .words */ .aL, 'a path')('The path of the recorded log. Editing it is a rule change.'),
    align: expression('A condition. The clocks are shifted so that it first becomes true at the same moment in both logs.'),
};
const OBJECTIVE = {
    minimize: expression('An expression that gives one number; lower is better.'),
    maximize: expression('An expression that gives one number; higher is better.'),
    unit: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), 'text, such as s or in')('The unit to show in reports.'),
    tolerance: _section_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ.tolerance("A loss up to this much, or this percentage of the base's metric, still passes."),
    milestone: amount('A gain of at least this much is a milestone.'),
    over: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ["enum"] */ .k5n(['mean', 'worst']), 'mean or worst')('How the grid of cases comes to one number: mean or worst.'),
    'or-else': number('The value of a run in which the objective is undefined.'),
    limit: number('The metric may never be worse than this, so small losses cannot add up.'),
};
/** The keys that go with any kind of guardrail. */
const ANY_GUARDRAIL = { share: _section_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ.share('The share of the cases in which it must hold, such as 95%.') };
/** The keys of every kind, those that name one first. */
const GUARDRAIL = Object.fromEntries([
    ..._score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.map((kind) => [kind, (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)({ kind }).keys[kind]]),
    ..._score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.flatMap((kind) => Object.entries((0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOf */ .I)({ kind }).keys)),
    ...Object.entries(ANY_GUARDRAIL),
]);
/** The kinds of guardrail that take a key. */
function kindsWith(key) {
    return _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd.filter((kind) => Object.hasOwn({ ..._score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW[kind].keys, ...ANY_GUARDRAIL }, key));
}
const NOISY = {
    runs: (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)((0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .whole */ .WQ)(2, MAX_RUNS), `a whole number from 2 to ${MAX_RUNS}`)('How many times to run each side.'),
    within: amount('The most by which the totals of those runs may differ.'),
};
const HOMES = [
    [SCENARIO, 'in a scenario'],
    [TOP, 'at the top level'],
    [OBJECTIVE, 'in an objective'],
    [GUARDRAIL, 'in a guardrail'],
];
function sectionOf(entry, keys, example, problems) {
    return new _section_js__WEBPACK_IMPORTED_MODULE_3__/* .Section */ .wn(entry, keys, example, problems, HOMES);
}
/** The JSON Schema by which editors complete and check simgate.yml. Expressions are beyond it. */
function configJsonSchema() {
    const facts = _facts_js__WEBPACK_IMPORTED_MODULE_2__/* .FACT_KIND_NAMES */ .dQ.map((kind) => ({
        required: [kind],
        propertyNames: { enum: [kind, ...(_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .FACT_KINDS */ .X0[kind].alsoTakes ?? [])] },
    }));
    const fact = { anyOf: [{ const: 'supplied' }, { ...mapping(_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .FACT */ .JN), anyOf: facts }] };
    const dependencies = Object.keys(GUARDRAIL).map((key) => {
        const needs = Object.hasOwn(_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW, key) ? _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KINDS */ .GW[key].needs?.map(([keys]) => keys) : [];
        return [key, { allOf: [kindsWith(key), ...(needs ?? [])].map(anyOf) }];
    });
    const guardrail = {
        ...mapping(GUARDRAIL),
        ...exactlyOne(_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .KIND_NAMES */ .kd),
        dependencies: Object.fromEntries(dependencies),
    };
    const values = { type: 'array', items: { type: ['string', 'number', 'boolean'] }, minItems: 1, uniqueItems: true };
    const scenario = mapping(SCENARIO, ['run', 'log'], {
        timeout: { default: DEFAULT_TIMEOUT, pattern: '^ *([0-9]+(\\.[0-9]+)? *[A-Za-z]+ *)+$' },
        cases: byName({ anyOf: [values, mapping(FILES, ['files'])] }),
        signals: byName({ anyOf: [described(SIGNAL), mapping(DERIVED, ['is'])] }),
        zones: byName({ ...described(ZONE), minItems: 3 }),
        reference: mapping(REFERENCE, ['log']),
        objective: { ...mapping(OBJECTIVE), ...exactlyOne(['minimize', 'maximize']) },
        guardrails: byName(guardrail),
        reproduce: { default: 'exact', anyOf: [{ enum: ['exact', 'sampled'] }, mapping(NOISY, ['runs', 'within'])] },
    });
    scenario.dependencies = { 'max-seeds': ['seeds'] };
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
    const generated = { ...zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .toJSONSchema */ .bl(schema, { target: 'draft-7' }) };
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

/***/ 53988:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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
/* harmony export */   s$: () => (/* binding */ pathPattern),
/* harmony export */   wn: () => (/* binding */ Section)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43759);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _duration_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91359);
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
class Section {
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
    const seconds = (0,_duration_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDuration */ .E)(written);
    if (seconds === null)
        section.problems.push(wrongValue(section.entry(key), field.seconds('').expected));
    // 350ms must be the same rule as 0.35.
    return seconds && Number(seconds.toPrecision(15));
}


/***/ }),

/***/ 91548:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 88768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C3: () => (/* binding */ withoutGaps),
/* harmony export */   KR: () => (/* binding */ stepsWithValues),
/* harmony export */   L1: () => (/* binding */ sampledStepsOf),
/* harmony export */   Sd: () => (/* binding */ requireValues),
/* harmony export */   mW: () => (/* binding */ gapIn)
/* harmony export */ });
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86121);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86262);
/* harmony import */ var _timeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53986);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40833);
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
    const { steps, absent } = run.series.get(key);
    const time = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(run.times[steps[absent.indexOf(1)]], 6);
    const [array] = (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .arraysAround */ .ss)(key);
    const cause = array ? `its array is too short. Test ${array.lengthKey} too, or use` : 'its entry is finished. Use';
    return `${key} has no value at ${time} s: ${cause} min or max of that key alone, which skip that time`;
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
    const of = call.args[0];
    const isCondition = (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .functionOf */ .OA)(call).takes[0] === 'condition';
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(of).some(_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .takesFamily */ .Tu) || (isCondition && keysOf(of).length > 1))
        requireValues(of, run);
    return presence(isCondition ? keysWithGaps(of, run) : call.args.flatMap(keysOf), run, timeline);
}
/**
 * The steps between which a rate is taken: those at which its keys were really sampled. Without frames, or in a table
 * with empty cells, a sample of another key would make the step too short, and the rate too high.
 */
function sampledStepsOf(tree, run, timeline) {
    const keys = keysOf(tree);
    const series = keys.map((key) => run.series.get(key));
    let keeps = presence(keys, run, timeline);
    if (timeline.hasFrames ? series.length > 0 && series.every(({ sparse }) => sparse) : series.length > 1) {
        const [ends, present] = [loopEnds(series, run.times), keeps];
        keeps = new Float64Array(timeline.steps).map((step, index) => (ends[step] ?? 1) * (present?.[index] ?? 1));
    }
    return keeps ? (0,_timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .sparseTimeline */ .EU)(timeline, keeps) : timeline;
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
        if (writtenBefore[step] < first && times[step] - times[first] < _timeline_js__WEBPACK_IMPORTED_MODULE_2__/* .ONE_LOOP */ .OB)
            ends[last] = 0;
        else
            first = step;
        last = step;
    }
    return ends;
}


/***/ }),

/***/ 44757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ typeOf)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96453);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40833);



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
            if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .functionOf */ .OA)(tree).gives === 'boolean')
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

/***/ 46170:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ withoutFamily),
/* harmony export */   DP: () => (/* binding */ measureExpression),
/* harmony export */   TS: () => (/* binding */ measureWith),
/* harmony export */   _3: () => (/* binding */ evaluate)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44757);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36017);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75937);
/* harmony import */ var _other_runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96114);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40833);







/** What an expression comes to on a run that was read with its keys. A family must be brought to one value. */
function evaluate(expression, run, others = {}) {
    const reading = withoutFamily(measureExpression(expression, run, others));
    return reading.kind === 'frames' && reading.gap ? { kind: 'unknown', reason: reading.gap } : reading;
}
function withoutFamily(measured) {
    if (!('members' in measured))
        return measured;
    const keys = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(measured.members.map(({ keys }) => keys[0]));
    return {
        kind: 'unknown',
        reason: `it has a value for each key of a family (${keys}); bring them to one with sum_of, max_of or min_of`,
    };
}
function measureExpression(expression, run, others) {
    return measureWith([expression], run, others, (evaluation, tree) => {
        const reading = expression.shape === 'number' ? evaluation.number(tree) : evaluation.frames(tree);
        if (evaluation.isText(tree)) {
            const first = evaluation.labels[evaluation.over(tree).values[0]];
            return { kind: 'text', first, changes: reading.kind === 'frames' && reading.changes };
        }
        if (reading.kind !== 'frames' || reading.gap || expression.type !== 'boolean' || reading.min.value !== 0)
            return reading;
        const stretch = evaluation.stretchesOf(tree).find(({ value }) => value === 0);
        return { ...reading, whileFalse: evaluation.episodeOf(stretch, tree) };
    });
}
/**
 * Sums up some expressions on a run, once for each member if they use a family. `sumUp` gets their trees, of which
 * every key is there and every type is right, with the other logs brought in.
 */
function measureWith(expressions, run, others, sumUp) {
    const measureOne = (trees) => orNoValue(() => {
        const why = trees.map((tree) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .oldRecording */ .XD)((0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .keysIn */ .q7)(tree, _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .readsOtherRun */ .Vi), run)).find(Boolean);
        if (why)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(why);
        const whole = (0,_other_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .withOtherRuns */ .rA)(trees.map((tree) => (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .withKeysOf */ .WE)(run, tree)), run, others);
        for (const tree of whole.trees)
            (0,_check_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .Q)(tree, whole.run.series);
        const value = sumUp(new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Evaluation */ .JN(whole.run), ...whole.trees);
        return (whole.compared ? { ...value, compared: whole.compared } : value);
    });
    return orNoValue(() => {
        const trees = expressions.map(({ tree }) => tree);
        const members = (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .forEachMember */ .hn)(trees, run)?.map(({ keys, trees }) => ({ keys, reading: measureOne(trees) }));
        return members ? { kind: 'family', members } : measureOne(trees);
    });
}
function orNoValue(measure) {
    try {
        return measure();
    }
    catch (error) {
        if (error instanceof _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Undefined */ .rK)
            return { kind: 'undefined', reason: error.message };
        if (error instanceof _other_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .BaseError */ .Cf)
            return { kind: 'unknown', reason: error.message, ofBase: true };
        if (error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo)
            return { kind: 'unknown', reason: error.message };
        throw error;
    }
}


/***/ }),

/***/ 36017:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JN: () => (/* binding */ Evaluation),
  rK: () => (/* binding */ Undefined),
  iw: () => (/* binding */ stringsOf)
});

// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(96453);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/metric/absent.js
var absent = __webpack_require__(88768);
// EXTERNAL MODULE: ./build/metric/check.js
var check = __webpack_require__(44757);
// EXTERNAL MODULE: ./build/metric/operators.js
var operators = __webpack_require__(60064);
// EXTERNAL MODULE: ./build/metric/timeline.js
var metric_timeline = __webpack_require__(53986);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(40833);
;// CONCATENATED MODULE: ./build/metric/clock.js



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

// EXTERNAL MODULE: ./build/metric/stretches.js
var stretches = __webpack_require__(36204);
;// CONCATENATED MODULE: ./build/metric/evaluation.js










const MOST_VALUES_SHOWN = 4;
/** For the parts of an expression that lie outside every reducer, and so read no frame. */
const NO_STEPS = { steps: new Uint32Array(), times: new Float64Array(), end: 0, hasFrames: false };
/** A part has no value, so the whole has none. */
class Undefined extends Error {
}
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
    isText(tree) {
        return (0,check/* typeOf */.Q)(tree, this.run.series) === 'string';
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
    /** A stretch, with what the keys of `tree` held at its start. */
    episodeOf({ step, from, to }, tree) {
        const keys = new Map((0,metric_tree/* partsOf */.CI)(tree, metric_tree/* isReducer */.t$).flatMap((part) => (part.kind === 'key' ? [[(0,metric_tree/* spell */.lO)(part), part.key]] : [])));
        const values = [...keys].slice(0, MOST_VALUES_SHOWN).map(([name, key]) => {
            const series = this.run.series.get(key);
            const { kind, labels } = series;
            const value = (0,metric_timeline/* valueAtStep */.vB)(series, step);
            if (value === undefined)
                return `${name} has no value`;
            if (kind === 'string')
                return `${name} is ${JSON.stringify(labels[value].slice(0, 60))}`;
            return `${name} is ${kind === 'boolean' ? value === 1 : (0,numbers/* formatNumber */.ZV)(value, 6)}`;
        });
        return { from, to, values: values.join(', ') };
    }
    number(tree) {
        const definition = (0,metric_tree/* functionOf */.OA)(tree);
        if (definition?.shape === 'reducer') {
            return (0,maps/* entryOf */.M)(this.reductions, tree, () => this.reduce(tree, definition.reduce));
        }
        // The size of a number from one frame still comes from that frame.
        const at = tree.kind === 'call' && tree.args.length === 1 && !(0,metric_tree/* takesFamily */.Tu)(tree) ? this.number(tree.args[0]).at : null;
        return { kind: 'number', value: this.valuesOf(tree, NO_STEPS), at };
    }
    frames(tree) {
        const timeline = (0,absent/* withoutGaps */.C3)(tree, this.run, this.stepsOf([tree]));
        const values = this.arrayOf(tree, timeline);
        const gap = (0,absent/* gapIn */.mW)(tree, this.run);
        let [min, max, nan] = [-1, -1, -1];
        for (let i = 0; i < values.length; i++) {
            const value = values[i];
            if (Number.isNaN(value)) {
                if (nan < 0)
                    nan = i;
            }
            else if (min < 0)
                min = max = i;
            else if (value < values[min])
                min = i;
            else if (value > values[max])
                max = i;
        }
        const moment = (index) => ({ value: values[index], ...(0,metric_timeline/* placeOf */.$t)(timeline, index) });
        if (min < 0)
            return { kind: 'frames', min: moment(nan), max: moment(nan), nan: moment(nan), changes: false };
        const changes = min !== max || nan >= 0;
        return {
            kind: 'frames',
            min: moment(min),
            max: moment(max),
            nan: nan < 0 ? null : moment(nan),
            changes,
            ...(gap !== null && { gap }),
        };
    }
    /** A tree's value at each step at which it, and the condition that picks among them, have one. */
    over(tree, where = null) {
        const timeline = this.stepsOf(where ? [tree, where] : [tree]);
        return { values: this.arrayOf(tree, timeline), timeline };
    }
    stepsOf(trees) {
        const followed = followClock(this.sampledSteps(trees), trees, (part, steps) => this.arrayOf(part, steps));
        return this.whereDefined(trees, followed);
    }
    sampledSteps(trees) {
        const sources = trees.flatMap(metric_tree/* sourcesOf */.u0);
        const sampled = sources.flatMap((source) => (source.kind === 'time' ? [] : [this.samplesOf(source)]));
        const from = Math.max(...trees.map((tree) => this.firstStepOf(tree)));
        const timeline = (0,metric_timeline/* timelineOf */.hf)(this.run, sampled, sources.some(movesWithClock), from);
        if (timeline.steps.length === 0)
            throw new Undefined(`${(0,metric_tree/* spell */.lO)(trees[0])} has a value in no frame`);
        return timeline;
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
            const keeps = (0,stretches/* alongStretches */.bs)(this.stretchesOf((0,metric_tree/* childrenOf */.LU)(source)[0]), timeline, onlyAt);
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
            const [definition, args] = [(0,metric_tree/* functionOf */.OA)(source), (0,metric_tree/* childrenOf */.LU)(source)];
            const sampled = this.sampledSteps(args);
            // Of a timing function only the steps count. Its values are worked out for the very moments that are asked for.
            if (definition.shape !== 'series')
                return { steps: sampled.steps, values: NO_STEPS.times };
            const timeline = (0,absent/* sampledStepsOf */.L1)(source, this.run, this.whereDefined(args, sampled));
            return definition.derive(this.arrayOf(args[0], timeline), timeline);
        });
    }
    arrayOf(tree, timeline) {
        const values = this.valuesOf(tree, timeline);
        return typeof values === 'number' ? new Float64Array(timeline.steps.length).fill(values) : values;
    }
    valuesOf(tree, timeline) {
        const of = (part) => this.valuesOf(part, timeline);
        switch (tree.kind) {
            case 'literal':
                return typeof tree.value === 'string' ? this.codeOf(tree.value) : Number(tree.value);
            case 'time':
                return timeline.times;
            case 'zone':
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
                const [left, right] = [this.valuesOf(tree.left, clock), this.valuesOf(tree.right, clock)];
                return (0,operators/* combineValues */.kj)(left, right, (0,operators/* compareTimes */.G5)(tree.operator));
            }
            case 'call': {
                const definition = (0,metric_tree/* functionOf */.OA)(tree);
                const zone = tree.args.find((argument) => argument.kind === 'zone');
                if (definition.shape === 'each')
                    return definition.apply(tree.args.map(of), zone?.corners ?? []);
                if (definition.shape === 'family') {
                    const members = tree.args.map((member) => {
                        const [values, first] = [of(member), this.firstStepOf(member)];
                        if (typeof values === 'number' || timeline.steps[0] >= first)
                            return values;
                        return values.map((value, i) => (timeline.steps[i] < first ? definition.neutral : value));
                    });
                    return members.reduce((a, b) => (0,operators/* combineValues */.kj)(a, b, definition.join));
                }
                if (definition.shape === 'timing')
                    return (0,stretches/* alongStretches */.bs)(this.stretchesOf(tree.args[0]), timeline, definition.valueAt);
                return definition.shape === 'series' ? (0,metric_timeline/* hold */._2)(this.samplesOf(tree), timeline) : this.number(tree).value;
            }
        }
    }
    reduce(call, reduce) {
        const [of, where] = [call.args[0], (0,metric_tree/* argumentOf */.Nf)(call, 'picker')];
        const { values: held, timeline } = this.over(of, where);
        const picks = where && this.arrayOf(where, timeline);
        const present = (0,absent/* stepsWithValues */.KR)(call, this.run, timeline);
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
            throw new Undefined(`${(0,metric_tree/* spell */.lO)(call)} has no value: a key's entry is finished, or its array is too short`);
        }
        if (where && length === 0)
            throw this.never(where, 'is never true');
        const percent = (0,metric_tree/* argumentOf */.Nf)(call, 'percent');
        const input = { values, picked: picked.subarray(0, length), timeline };
        const reduced = reduce({ ...input, percent: percent ? this.number(percent).value : 0 });
        if (!reduced)
            throw this.never(of, values.includes(1) ? 'is not true at the end' : 'is never true');
        const at = reduced.index === null ? null : (0,metric_timeline/* placeOf */.$t)(timeline, reduced.index);
        return { kind: 'number', value: reduced.value, at };
    }
    /** The usual cause is a misspelled state, so the reason shows the strings that the key does take. */
    never(condition, how) {
        const hints = (0,metric_tree/* comparedStringsOf */.xP)(condition).flatMap(({ key, text }) => {
            const taken = stringsOf(this.run.series.get(key));
            const quoted = taken.map((string) => JSON.stringify(string.slice(0, 60)));
            return taken.includes(text) ? [] : [` (${key} takes only ${(0,words/* listed */.KE)(quoted, 6)})`];
        });
        return new Undefined(`${(0,metric_tree/* spell */.lO)(condition)} ${how}${hints[0] ?? ''}`);
    }
}


/***/ }),

/***/ 27076:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ FUNCTIONS)
});

// EXTERNAL MODULE: ./build/metric/operators.js
var operators = __webpack_require__(60064);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/metric/stretches.js
var stretches = __webpack_require__(36204);
// EXTERNAL MODULE: ./build/metric/timeline.js
var metric_timeline = __webpack_require__(53986);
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
var zones = __webpack_require__(10094);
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
        return rest > Math.PI ? rest - 2 * Math.PI : rest <= -Math.PI ? rest + 2 * Math.PI : rest;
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
            const choose = (i) => (at(c, i) === 1 ? at(a, i) : at(c, i) === 0 ? at(b, i) : NaN);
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

/***/ 75937:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WE: () => (/* binding */ withKeysOf),
/* harmony export */   XD: () => (/* binding */ oldRecording),
/* harmony export */   hn: () => (/* binding */ forEachMember),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86121);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40833);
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
        const member = (part) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .takesFamily */ .Tu)(part)
            ? part
            : part.kind === 'key' && families.has(part.key)
                ? { kind: 'key', key: keyOf(part.key), signal: keyOf(part.key) }
                : undefined;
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

/***/ 60064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ compareTimes),
/* harmony export */   H3: () => (/* binding */ PREFIX),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   eW: () => (/* binding */ BINARY),
/* harmony export */   kj: () => (/* binding */ combineValues),
/* harmony export */   wn: () => (/* binding */ HALF_A_TICK),
/* harmony export */   yD: () => (/* binding */ isSameTime)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86262);

/** No log stamps time more finely than a microsecond. */
const HALF_A_TICK = 5e-7;
const PREFIX = { '-': (a) => 0 - a, '!': (a) => 1 - a };
const BINARY = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    // A side that settles the answer hides a NaN on the other, so `!valid || distance > 2` guards a sensor.
    '&&': (a, b) => (a === 0 || b === 0 ? 0 : a * b),
    '||': (a, b) => (a === 1 || b === 1 ? 1 : a + b),
    '==': (a, b) => (a === b ? 1 : a < b || a > b ? 0 : NaN),
    '!=': (a, b) => (a === b ? 0 : a < b || a > b ? 1 : NaN),
    '<': (a, b) => (a < b ? 1 : a >= b ? 0 : NaN),
    '<=': (a, b) => (a <= b ? 1 : a > b ? 0 : NaN),
    '>': (a, b) => (a > b ? 1 : a <= b ? 0 : NaN),
    '>=': (a, b) => (a >= b ? 1 : a < b ? 0 : NaN),
};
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

/***/ 96114:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ BaseError),
/* harmony export */   De: () => (/* binding */ NO_BASE_LOG),
/* harmony export */   HV: () => (/* binding */ overlapOf),
/* harmony export */   Qs: () => (/* binding */ LEAST_SHARE),
/* harmony export */   Wj: () => (/* binding */ referenceShift),
/* harmony export */   lq: () => (/* binding */ describeCompared),
/* harmony export */   rA: () => (/* binding */ withOtherRuns)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86262);
/* harmony import */ var _absent_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88768);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44757);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36017);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75937);
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60064);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40833);








/** The cause lies in the base's log, or in its absence. */
class BaseError extends _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
}
const NO_BASE_LOG = "the base's log of this case was not at hand; replay again";
const LEAST_SHARE = 0.5;
/** Trees that read no other log, and a run that has what they read there. It ends where the shortest log does. */
function withOtherRuns(trees, own, others) {
    const imports = new Map();
    let compared;
    let end = own.end;
    function bringIn(call, other, shift) {
        const tree = (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .withKeysOf */ .WE)(other, call.args[0]);
        const kind = (0,_check_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .Q)(tree, other.series);
        const evaluation = new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Evaluation */ .JN(other);
        const { labels } = evaluation;
        if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .sourcesOf */ .u0)(tree).length === 0) {
            const { value } = evaluation.number(tree);
            return {
                kind: 'literal',
                value: kind === 'string' ? labels[value] : kind === 'boolean' && !isNaN(value) ? value === 1 : value,
            };
        }
        const overlap = overlapOf(own, other, shift);
        if (overlap.share < LEAST_SHARE) {
            const fix = call.reference ? `; ${call.reference.align ? 'check' : 'set'} the reference's align` : '';
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`the log covers only ${describeCompared(overlap)}, and at least half is needed${fix}`);
        }
        if (overlap.share < (compared?.share ?? Infinity))
            compared = overlap;
        end = Math.min(end, other.end - shift);
        (0,_absent_js__WEBPACK_IMPORTED_MODULE_1__/* .requireValues */ .Sd)(tree, other);
        const { values, timeline } = evaluation.over(tree);
        const key = (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .spell */ .lO)(call, 'keys');
        imports.set(key, { kind, labels, values, times: timeline.times.map((time) => time - shift) });
        return { kind: 'key', key };
    }
    function replace(part) {
        if (part.kind !== 'call' || !(0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .readsOtherRun */ .Vi)(part))
            return undefined;
        const { reference } = part;
        if (!reference && !others.base)
            throw new BaseError(NO_BASE_LOG);
        const ownAlignment = reference?.align ? alignmentOf(reference.align, own) : 0;
        try {
            const other = reference ? others.reference?.(reference.log) : others.base();
            if (!other)
                throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('the file was not found');
            const shift = (reference?.align ? alignmentOf(reference.align, other) : 0) - ownAlignment;
            return { ...bringIn(part, other, shift), signal: (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .spell */ .lO)(part) };
        }
        catch (error) {
            if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo || error instanceof _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Undefined */ .rK))
                throw error;
            throw reference
                ? new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`in the reference ${reference.log}, ${error.message}`)
                : new BaseError(`on the base, ${error.message}`);
        }
    }
    const plain = trees.map((tree) => (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .replaced */ .$3)(tree, replace));
    if (imports.size === 0)
        return { trees: plain, run: own };
    const run = endingAt(own.frames === null ? withStepsAt(own, [...imports.values()]) : own, end);
    for (const [key, imported] of imports)
        run.series.set(key, seriesIn(run, imported));
    return { trees: plain, run, compared };
}
/** How far the reference's clock is ahead of the run's. Null if `align` is not true in both. */
function referenceShift(align, run, reference) {
    try {
        return align ? alignmentOf(align, reference) - alignmentOf(align, run) : 0;
    }
    catch (error) {
        if (error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo || error instanceof _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Undefined */ .rK)
            return null;
        throw error;
    }
}
function overlapOf(own, other, shift) {
    const common = Math.min(own.end, other.end - shift) - Math.max(own.start, other.start - shift);
    const seconds = Math.max(0, common);
    // A run of one moment is covered whole, or not at all.
    const share = own.end > own.start ? seconds / (own.end - own.start) : Number(common > -_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .HALF_A_TICK */ .wn);
    return { seconds, share: Number(share.toFixed(9)), shift };
}
function describeCompared({ seconds, share }) {
    return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(seconds)} s, ${Math.floor(100 * share + 1e-6)}% of the run`;
}
function alignmentOf(align, run) {
    const stretches = new _evaluation_js__WEBPACK_IMPORTED_MODULE_3__/* .Evaluation */ .JN(run).stretchesOf((0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .withKeysOf */ .WE)(run, align.tree), 'condition');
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
function seriesIn(run, { kind, labels, times, values }) {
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
    return { kind, labels, steps: series.steps.subarray(0, length), values: series.values.subarray(0, length) };
}


/***/ }),

/***/ 98774:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   ax: () => (/* binding */ FUNCTION_NAMES),
/* harmony export */   so: () => (/* binding */ isSignalName)
/* harmony export */ });
/* unused harmony exports MAX_EXPRESSION_LENGTH, MAX_EXPRESSION_DEPTH */
/* harmony import */ var jsep__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79506);
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86121);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64049);
/* harmony import */ var _check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44757);
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27076);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40833);







const FUNCTION_NAMES = ['key', ...Object.keys(_functions_js__WEBPACK_IMPORTED_MODULE_5__/* .FUNCTIONS */ .A)];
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
        const aligned = (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .partsOf */ .CI)(tree).flatMap((part) => (part.kind === 'call' ? (part.reference?.align?.keys ?? []) : []));
        return {
            source,
            canonical: (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .spell */ .lO)(tree, 'keys'),
            shape: (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .sourcesOf */ .u0)(tree).length > 0 ? 'frames' : 'number',
            keys: [...new Set([...(0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .keysIn */ .q7)(tree), ...aligned])],
            comparedStrings: (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .comparedStringsOf */ .xP)(tree),
            type: (0,_check_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .Q)(tree),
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
    if (!Object.hasOwn(_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .PRECEDENCE */ .LZ, operator))
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`there is no ${operator} operator`);
    const tree = { kind: 'infix', operator: operator, left, right };
    // 0 < x < 5 would compare true or false with 5, and hold for ever.
    const orders = (part) => part.kind === 'infix' && _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .PRECEDENCE */ .LZ[part.operator] === _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .PRECEDENCE */ .LZ['<'];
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
    const { takes, optional } = _functions_js__WEBPACK_IMPORTED_MODULE_5__/* .FUNCTIONS */ .A[name];
    const args = syntax.map((argument, index) => (takes[index] === 'zone' ? zoneOf : treeOf)(argument, context));
    const most = optional === 'number' ? Infinity : takes.length + (optional ? 1 : 0);
    if (syntax.length < takes.length || syntax.length > most) {
        const forms = (optional ? [takes, [...takes, optional]] : [takes]).map((form) => usageOf(name, form));
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} is written ${forms.join(' or ')}, but has ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .counted */ .hS)(syntax.length, 'argument')} here`);
    }
    const tree = { kind: 'call', name, args };
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .takesFamily */ .Tu)(tree) && !(0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .keysIn */ .q7)(args[0], _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .takesFamily */ .Tu).some(_log_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .familyPattern */ .lo)) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} needs a family: a signal whose key has a *, such as Drive/Module*/amps`);
    }
    if ((0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .readsOtherRun */ .Vi)(tree) && (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .partsOf */ .CI)(args[0]).some(_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .readsOtherRun */ .Vi)) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('base and reference cannot stand inside each other');
    }
    if (name === 'reference') {
        if (!context.scope.reference)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('there is no reference log; give the scenario reference: { log: FILE }');
        tree.reference = context.scope.reference;
    }
    const percent = (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .argumentOf */ .Nf)(tree, 'percent');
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
    const fix = meant
        ? `did you mean ${meant}?`
        : names.length > 0
            ? `the zones are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(names, 8)}`
            : 'add it under zones';
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name ? `there is no zone ${name}` : "a zone's name goes last, without quotes"}; ${fix}`);
}
function usageOf(name, parameters) {
    const letters = name === 'atan2' ? ['y', 'x'] : ['x', 'y', 'z'];
    const exampleOf = (parameter) => {
        if (parameter === 'number' || parameter === 'value' || parameter === 'branch')
            return letters.shift();
        return parameter === 'picker' ? 'condition' : parameter === 'percent' ? '95' : parameter;
    };
    return `${name}(${parameters.map(exampleOf).join(', ')})`;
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

/***/ 36204:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OO: () => (/* binding */ longestOf),
/* harmony export */   SU: () => (/* binding */ hasBegun),
/* harmony export */   TM: () => (/* binding */ stretchesOf),
/* harmony export */   bs: () => (/* binding */ alongStretches)
/* harmony export */ });
/* harmony import */ var _operators_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60064);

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

/***/ 53986:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ secondsHeld),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   EU: () => (/* binding */ sparseTimeline),
/* harmony export */   MK: () => (/* binding */ rateOf),
/* harmony export */   O7: () => (/* binding */ indexesOf),
/* harmony export */   OB: () => (/* binding */ ONE_LOOP),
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


/***/ }),

/***/ 40833:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ replaced),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Kr: () => (/* binding */ calls),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   LZ: () => (/* binding */ PRECEDENCE),
/* harmony export */   Nf: () => (/* binding */ argumentOf),
/* harmony export */   OA: () => (/* binding */ functionOf),
/* harmony export */   TQ: () => (/* binding */ onlyAtOf),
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
/* harmony import */ var _functions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27076);

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];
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
    return tree.kind === 'infix' && COMPARISONS.some((operator) => operator === tree.operator);
}
function childrenOf(tree) {
    if (tree.kind === 'infix')
        return [tree.left, tree.right];
    return tree.kind === 'call' ? tree.args : tree.kind === 'prefix' ? [tree.of] : [];
}
/** A copy in which each part for which `replace` gives a tree is that tree. */
function replaced(tree, replace) {
    const replacement = replace(tree);
    if (replacement)
        return replacement;
    const of = (part) => replaced(part, replace);
    if (tree.kind === 'infix')
        return { ...tree, left: of(tree.left), right: of(tree.right) };
    if (tree.kind === 'call')
        return { ...tree, args: tree.args.map(of) };
    return tree.kind === 'prefix' ? { ...tree, of: of(tree.of) } : tree;
}
/** The keys in a tree, less those in the parts that it `skips`. */
function keysIn(tree, skips) {
    return [...new Set(partsOf(tree, skips).flatMap((part) => (part.kind === 'key' ? part.key : [])))];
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
function parameterOf({ name }, index) {
    const { takes, optional } = _functions_js__WEBPACK_IMPORTED_MODULE_0__/* .FUNCTIONS */ .A[name];
    return takes[index] ?? optional ?? takes.at(-1);
}
function argumentOf(call, parameter) {
    return call.args.find((_, index) => parameterOf(call, index) === parameter);
}
/** The tree and everything below it, less the parts that it `skips`. */
function partsOf(tree, skips) {
    return skips?.(tree) ? [] : [tree, ...childrenOf(tree).flatMap((part) => partsOf(part, skips))];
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
    const keyOf = (side) => picksOne(side) ? keyOf(side.args[0]) : side.kind === 'key' ? side.key : null;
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
            return `${tree.name}(${parts.join(', ')})`;
        }
    }
}


/***/ }),

/***/ 10094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 59124:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _config_section_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53988);
/* harmony import */ var _metric_operators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60064);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86262);
// What a kind of guardrail is, and the parts that several kinds share.



const TOLERANCE = _config_section_js__WEBPACK_IMPORTED_MODULE_0__/* .field */ .ZZ.tolerance("How far from the base's value it may go: a number or a percentage.");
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
    const verb = isPeak ? (side === 'max' ? 'reached' : 'fell to') : 'is';
    const stated = `${verb} ${shown}`;
    const limited = `${side === 'max' || (isPeak && margin < 0) ? 'limit' : 'lower limit'} ${shownLimit}`;
    const reason = `${stated}${atTime(time)}, ${limited}${note}${withMargin(margin)}`;
    const details = { brief: `${stated}, ${limited}`, worst: value, time, limit };
    return { ...outcome(margin < 0 ? 'violated' : 'holds', reason, details), margin };
}


/***/ }),

/***/ 98401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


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
var metric_tree = __webpack_require__(40833);
// EXTERNAL MODULE: ./build/config/section.js
var config_section = __webpack_require__(53988);
// EXTERNAL MODULE: ./build/score/guardrails/kind.js
var kind = __webpack_require__(59124);
;// CONCATENATED MODULE: ./build/score/guardrails/always.js


const always = {
    keys: { always: config_section/* field */.ZZ.expression('A condition that must be true in every frame.') },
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
        const episode = reading.kind === 'frames' ? reading.whileFalse : undefined;
        const details = { brief, time: low.time, ...(episode && { window: { from: episode.from, to: episode.to } }) };
        return (0,kind/* outcome */.bu)('violated', `${brief}: ${expression.source}${(0,kind/* inBrackets */.Te)(episode?.values)}`, details);
    }),
};

// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
;// CONCATENATED MODULE: ./build/score/guardrails/bound.js



const keys = {
    bound: config_section/* field */.ZZ.expression('An expression that must stay within min and max.'),
    min: config_section/* field */.ZZ.number('The lowest value that a bound allows.'),
    max: config_section/* field */.ZZ.number('The highest value that a bound allows.'),
    penalty: config_section/* field */.ZZ.amount('Makes a bound soft: the points charged for each unit past it.'),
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
        const ends = [max === null ? [] : (0,kind/* against */.AH)(high, 'max', max), min === null ? [] : (0,kind/* against */.AH)(low, 'min', min)].flat();
        const worst = ends.reduce((a, b) => (b.margin < a.margin ? b : a));
        const other = ends.find((end) => end !== worst);
        // A slide that rests on its lower limit must not hide how near it came to the upper one.
        if (other && worst.status === 'holds')
            [worst.reason, other.reason] = [`${other.reason}; ${worst.reason}`, `${worst.reason}; ${other.reason}`];
        if (other)
            worst.otherEnd = { reason: other.reason, limit: other.limit, margin: other.margin };
        const charge = -worst.margin * (penalty ?? Infinity);
        if (worst.status === 'holds' || !Number.isFinite(charge))
            return worst;
        const reason = `${worst.reason}, penalty ${(0,numbers/* formatNumber */.ZV)(charge)}`;
        return { ...worst, status: 'over-budget', penalty: charge, reason };
    }),
};

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./build/metric/evaluate.js
var evaluate = __webpack_require__(46170);
// EXTERNAL MODULE: ./build/metric/stretches.js
var metric_stretches = __webpack_require__(36204);
// EXTERNAL MODULE: ./build/score/stored-values.js
var stored_values = __webpack_require__(6453);
;// CONCATENATED MODULE: ./build/score/guardrails/never.js







const never_keys = {
    never: config_section/* field */.ZZ.expression('A condition that must never be true, or never for long.'),
    for: config_section/* field */.ZZ.seconds('The longest that it may be true without a break, such as 0.25 or 250ms.'),
};
const schema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('never'),
    first: schemas/* nullable */.mee(stored_values/* episode */.E8),
    longest: schemas/* nullable */.mee(stored_values/* episode */.E8),
    nanAt: schemas/* nullable */.mee(stored_values/* number */.ai),
});
const never = {
    keys: never_keys,
    read(section, readExpression) {
        const [seconds, expression] = [(0,config_section/* secondsAt */.hH)(section, 'for'), readExpression('never', kind/* aCondition */.VQ)];
        return expression && { expression, seconds };
    },
    written: ({ expression, seconds }, spell) => ({ never: spell(expression), for: seconds }),
    tightens: { seconds: (old, now) => (now ?? -Infinity) < (old ?? -Infinity) },
    expressions: ({ expression }) => [expression],
    measures: {
        id: ({ expression }) => `never ${expression.canonical}`,
        schema,
        measure: ({ expression }, { run, others }) => (0,evaluate/* measureWith */.TS)([expression], run, others, (evaluation, tree) => {
            const stretches = evaluation.stretchesOf(tree, 'condition');
            const episodeOf = (stretch) => stretch ? evaluation.episodeOf(stretch, tree) : null;
            return {
                kind: 'never',
                first: episodeOf(stretches.find(({ value }) => value === 1)),
                longest: episodeOf((0,metric_stretches/* longestOf */.OO)(stretches)),
                nanAt: (0,kind/* firstNaN */.WV)(stretches),
            };
        }),
    },
    check({ expression, seconds: limit }, { first, longest, nanAt }) {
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
        const { margin, shown, limited } = (0,kind/* againstSeconds */.LR)(to - from, limit);
        const reason = `had ${expression.source} for ${shown}, from ${(0,numbers/* formatNumber */.ZV)(from, 6)} s${(0,kind/* inBrackets */.Te)(values)}; ${limited}${(0,kind/* withMargin */.Zd)(margin)}`;
        const details = { brief: `lasted ${shown}, limit ${limit} s`, worst: to - from, time: from, limit, margin };
        return margin < 0
            ? (0,kind/* outcome */.bu)('violated', reason, { ...details, window: { from, to } })
            : (0,kind/* outcome */.bu)('holds', reason, details);
    },
};

// EXTERNAL MODULE: ./build/config/tolerance.js
var config_tolerance = __webpack_require__(91548);
;// CONCATENATED MODULE: ./build/score/guardrails/no-worse.js




const options = { tolerance: kind/* TOLERANCE */.aC };
/** `no-higher` and `no-lower`. */
function noWorse(way) {
    const key = `no-${way}`;
    return {
        keys: { [key]: config_section/* field */.ZZ.expression(`A number that must be no ${way} than on the base.`), ...options },
        read(section, readExpression) {
            const [tolerance, expression] = [(0,config_tolerance/* toleranceOf */.Lz)(section.get('tolerance')), readExpression(key, kind/* oneNumber */.ax)];
            return expression && { expression, tolerance };
        },
        written: ({ expression, tolerance }, spell) => ({
            [key]: spell(expression),
            tolerance: (0,config_tolerance/* writtenTolerance */.$0)(tolerance),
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
    const tolerance = (0,config_tolerance/* toleranceAt */.PT)(rule.tolerance, loosest);
    const note = tolerance === 0
        ? " (the base's)"
        : ` (the base's ${(0,numbers/* formatNumber */.ZV)(loosest)}, tolerance ${(0,config_tolerance/* writtenTolerance */.$0)(rule.tolerance)})`;
    return isCeiling ? (0,kind/* against */.AH)(own, 'max', loosest + tolerance, note) : (0,kind/* against */.AH)(own, 'min', loosest - tolerance, note);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
;// CONCATENATED MODULE: ./build/score/guardrails/order.js







const order_keys = {
    order: config_section/* field */.ZZ.expression('A signal that must step through a list of values, in each round.'),
    is: (0,config_section/* fieldOf */._F)(schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()])).check(api/* _minLength */.m9(2)), 'a list of two or more values, such as [RAISE, PLACE]')('That list. Values that are not in it are left out.'),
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
        measure: ({ expression, values }, { run, others }) => (0,evaluate/* measureWith */.TS)([expression], run, others, (evaluation, tree) => roundsOf(evaluation, tree, values)),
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
var log_keys = __webpack_require__(86121);
// EXTERNAL MODULE: ./build/metric/keys.js
var metric_keys = __webpack_require__(75937);
// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(96114);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/log/decode.js
var decode = __webpack_require__(97179);
// EXTERNAL MODULE: ./build/log/open.js + 8 modules
var log_open = __webpack_require__(98280);
// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(45606);
// EXTERNAL MODULE: ./build/log/reader.js + 1 modules
var log_reader = __webpack_require__(80286);
// EXTERNAL MODULE: ./build/log/values.js
var values = __webpack_require__(12543);
// EXTERNAL MODULE: ./build/metric/operators.js
var operators = __webpack_require__(60064);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(96453);
;// CONCATENATED MODULE: ./build/score/gaps.js
// How far each key of one log strays from the same key in another, at equal times. Both logs are streamed.











/** `size` is infinite where values cannot be subtracted: text, a flag, a NaN, or no value. */
const gap = schemas/* object */.Ikc({ key: stored_values/* text */.Qq, time: stored_values/* number */.ai, size: stored_values/* number */.ai, base: stored_values/* text */.Qq, change: stored_values/* text */.Qq });
const MOST_SHOWN_CHARACTERS = 60;
function gapsBetween(baseLog, log, takes, skips) {
    return (0,log_open/* withLog */.X)(baseLog, (base) => (0,log_open/* withLog */.X)(log, (change) => {
        const sides = [unread(base), unread(change)];
        const keys = new Map();
        const tracks = new Map();
        const trackOf = (key) => (0,maps/* entryOf */.M)(tracks, key, () => ({ elements: [] }));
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
                return keys.has(key) || key.endsWith('/length') ? trackOf(key) : null;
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
    return { start: reader.start, end: -Infinity, tie: 0, isFramed: reader.framed, isDone: false };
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
    gaps;
    /** No tolerance excuses an array of another length. */
    isExact;
    constructor({ key, entry }, sides) {
        this.sides = sides;
        this.gaps = { key, inBase: false, inChange: false, largest: null, largestPercent: null };
        this.isExact = entry.type.endsWith('[]') && key === `${entry.key}/length`;
    }
    add(side, sample) {
        if (sample.value !== undefined)
            this.gaps[side === 0 ? 'inBase' : 'inChange'] = true;
        this.waiting[side].push(sample);
        this.merge();
    }
    finish() {
        this.merge();
        this.compare(Infinity);
        return this.gaps;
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
            if (measure <= (this.gaps[which]?.size ?? 0))
                continue;
            this.gaps[which] = { key: this.gaps.key, time, size: measure, ...spellBoth(base, change) };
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

;// CONCATENATED MODULE: ./build/score/guardrails/unchanged.js












const MOST_KEYS_NAMED = 3;
const unchanged_keys = {
    unchanged: config_section/* field */.ZZ.somePatterns("Keys that must have the base's values at each time."),
    tolerance: kind/* TOLERANCE */.aC,
};
const unchanged_schema = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('unchanged'),
    keyCount: stored_values/* count */.U9,
    /** The first few of the keys that only the base has, and their number. */
    lacking: (0,stored_values/* list */.p_)(stored_values/* text */.Qq),
    lackingCount: stored_values/* count */.U9,
    largest: schemas/* nullable */.mee(gap),
    largestPercent: schemas/* nullable */.mee(gap),
});
const unchanged = {
    keys: unchanged_keys,
    read(section) {
        const patterns = (0,config_section/* listOf */.c3)(section.get('unchanged')).map((pattern) => (0,log_keys/* normalizeKey */.l5)(pattern.trim()));
        if (patterns.some((pattern) => pattern.startsWith('!'))) {
            section.refuse('unchanged', 'A pattern for keys cannot start with !. List the keys to leave out under volatile.');
        }
        return { patterns: (0,config_section/* patternsOf */.D4)(patterns) ?? [], tolerance: (0,config_tolerance/* toleranceOf */.Lz)(section.get('tolerance')) };
    },
    written: ({ patterns, tolerance }) => ({
        unchanged: patterns.length === 1 ? patterns[0] : patterns,
        tolerance: (0,config_tolerance/* writtenTolerance */.$0)(tolerance),
    }),
    tightens: { tolerance: (old, now) => now.amount < old.amount && (now.percent === old.percent || now.amount === 0) },
    expressions: () => [],
    comparesWith: 'base-log',
    measures: {
        id: ({ patterns }, volatile) => `unchanged ${JSON.stringify(patterns)} but ${JSON.stringify(volatile.toSorted())}`,
        schema: unchanged_schema,
        measure,
    },
    check({ tolerance }, gaps) {
        const { keyCount, lacking, lackingCount, compared } = gaps;
        if (lackingCount > 0) {
            const brief = `lacks ${(0,words/* listed */.KE)(lacking, MOST_KEYS_NAMED, lackingCount)}`;
            return (0,kind/* outcome */.bu)('violated', `${brief}, which the base has`, { brief, keys: lacking });
        }
        const worst = tolerance.percent ? gaps.largestPercent : gaps.largest;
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
        if (compared && compared.share < other_runs/* LEAST_SHARE */.Qs) {
            return (0,kind/* unknown */.L5)(`the logs have only ${(0,other_runs/* describeCompared */.lq)(compared)} in common, and at least half is needed`);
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
        const { keys, base, change } = gapsBetween(baseLog, log, matches, skips);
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
            // Of the longer run, so that a change that ends early does not look whole.
            compared: base.end - base.start > change.end - change.start ? (0,other_runs/* overlapOf */.HV)(base, change, 0) : (0,other_runs/* overlapOf */.HV)(change, base, 0),
        };
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return ofBase(error.message);
        throw error;
    }
}
/** Of equal ones the earliest, which is nearest to the cause. */
function largestOf(gaps) {
    return gaps.filter((gap) => gap !== null).sort((a, b) => b.size - a.size || a.time - b.time)[0] ?? null;
}

;// CONCATENATED MODULE: ./build/score/guardrails/updated.js



const updated = {
    keys: { updated: config_section/* field */.ZZ.expression('A signal that must change at least once.') },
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

;// CONCATENATED MODULE: ./build/score/guardrails/when.js






const when_keys = {
    when: config_section/* field */.ZZ.expression('A condition. Each time that it becomes true, then must follow.'),
    then: config_section/* field */.ZZ.expression('The condition that must follow.'),
    within: config_section/* field */.ZZ.seconds('How long that may take, such as 0.5 or 500ms.'),
};
/** From a request to its answer, or to the end of the log. `ordinal` counts the requests from 1. */
const wait = schemas/* nullable */.mee(schemas/* extend */.X$i(stored_values/* episode */.E8, { ordinal: stored_values/* count */.U9 }));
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
        const within = (0,config_section/* secondsAt */.hH)(section, 'within') ?? 0;
        return trigger && response && { trigger, response, within };
    },
    written: ({ trigger, response, within }, spell) => ({ when: spell(trigger), then: spell(response), within }),
    tightens: { within: (old, now) => now < old },
    expressions: ({ trigger, response }) => [trigger, response],
    measures: {
        id: ({ trigger, response }) => `when ${trigger.canonical} then ${response.canonical}`,
        schema: when_schema,
        measure: ({ trigger, response }, { run, others }) => (0,evaluate/* measureWith */.TS)([trigger, response], run, others, waitsOf),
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
    const described = (wait) => wait ? { ...evaluation.episodeOf(wait.request, response), to: wait.to, ordinal: wait.ordinal } : null;
    const waits = { slowest: described(slowest), unanswered: described(unanswered) };
    return { kind: 'when', requests: requests.length, ...waits, nanAt: (0,kind/* firstNaN */.WV)(triggers, responses) };
}

;// CONCATENATED MODULE: ./build/score/guardrails/kinds.js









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

/***/ 6453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E8: () => (/* binding */ episode),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4196);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88532);
// The parts of the schemas by which stored readings are read back. Anyone may have written them.

/** JSON spells NaN and the infinities as text. */
const number = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .pipe */ .FsL(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['NaN', 'Infinity', '-Infinity']), zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .transform */ .pdi(Number))], 'expected a number');
const text = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const count = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().check(zod_mini__WEBPACK_IMPORTED_MODULE_1__/* ._gte */ .qm(0));
const episode = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ from: number, to: number, values: text });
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


/***/ })

};
