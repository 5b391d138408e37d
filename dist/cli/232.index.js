export const id = 232;
export const ids = [232];
export const modules = {

/***/ 98089:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ compareRules),
/* harmony export */   W7: () => (/* binding */ spellGuardrail),
/* harmony export */   wG: () => (/* binding */ withAdditions)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98401);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86262);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31476);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53988);
/* harmony import */ var _tolerance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91548);






const asWritten = ({ source }) => source.replace(/\s*\n\s*/g, ' ');
const byKeys = ({ canonical }) => canonical;
const TOP_RULES = {
    setup: ({ setup }) => setup,
    watch: ({ watch }) => (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(watch ?? []),
    carry: ({ carry }) => (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(carry),
};
/** `timeout`, `jobs`, `unit` and `milestone` are free, and `signals` and `zones` count through the expressions that use them. */
const SCENARIO_RULES = {
    run: ({ run }) => run,
    log: ({ log }) => log,
    cases: ({ grid }) => writtenGrid(grid),
    seeds: ({ seeds, maxSeeds }) => seeds && { seeds, 'max-seeds': maxSeeds },
    frames: ({ frames }) => frames,
    harness: ({ harness }) => (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(harness),
    objective: ({ objective }, spelling) => objective && writtenObjective(objective, spelling),
    reference: ({ reference }, spelling) => reference && { log: reference.log, align: reference.align ? spelling(reference.align) : undefined },
    reproduce: ({ reproduce }) => reproduce.kind === 'noisy' ? { runs: reproduce.runs, within: reproduce.within } : reproduce.kind,
    volatile: ({ volatile }) => (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(volatile),
    'allow-non-finite': ({ allowNonFinite }) => (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(allowNonFinite),
    'allow-truncated': ({ allowTruncated }) => allowTruncated,
};
/** Compares two configs by meaning. `head` is null if the change deletes the config, which is `file`. */
function compareRules(base, head, file) {
    if (!head) {
        const old = oneLine({ scenarios: base.scenarios.map(({ name }) => name) });
        return { changes: [{ rule: file, scenario: null, old, new: null, file, line: 1 }], additions: [] };
    }
    const comparison = { changes: [], additions: [] };
    for (const { isAddition, ...change } of compareConfigs(base, head)) {
        comparison[isAddition ? 'additions' : 'changes'].push({ ...change, file });
    }
    return comparison;
}
/**
 * The base's rules, with the guardrails, values and seeds that the change adds and the hard limits that it tightens. The
 * totals that are compared come from the base's own rules, so nothing here adds a penalty. `base` itself if there is
 * nothing to add.
 */
function withAdditions(base, head) {
    const guardrails = pairsOf(base.guardrails, head.guardrails).map(({ old, now }) => {
        if (!old)
            return (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .penaltyBoundOf */ .Ti)(now) ? { ...now, penalty: 0 } : now;
        return now && !(0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .penaltyBoundOf */ .Ti)(old) ? tightened(old, now) : old;
    });
    const strict = { ...tightenedScenario(base, head), guardrails };
    const addsNothing = Object.values(SCENARIO_RULES).every((read) => isSame(read(base, byKeys), read(strict, byKeys)));
    return addsNothing && guardrails.every((rule, index) => rule === base.guardrails[index]) ? base : strict;
}
function compareConfigs(base, head) {
    const top = Object.entries(TOP_RULES).flatMap(([rule, read]) => compare({ rule, scenario: null, line: head.lines[rule] ?? 1 }, false, () => [read(base), read(head)]));
    const facts = pairsOf(base.facts, head.facts).flatMap(({ name, old, now }) => {
        const place = { rule: `facts.${name}`, scenario: null, line: now?.line ?? head.lines.facts ?? 1 };
        return compare(place, !old, () => [old && (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenFact */ .cS)(old), now && (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenFact */ .cS)(now)]);
    });
    const scenarios = pairsOf(base.scenarios, head.scenarios).flatMap(({ name, old, now }) => {
        if (old && now)
            return compareScenarios(old, now);
        const place = { rule: `scenarios.${name}`, scenario: name, line: now?.line ?? head.lines.scenarios ?? 1 };
        return compare(place, !old, () => [old && { run: old.run, log: old.log }, now && { run: now.run, log: now.log }]);
    });
    return [...top, ...facts, ...scenarios];
}
function compareScenarios(base, head) {
    const at = (key, line = head.line) => ({
        rule: `scenarios.${head.name}.${key}`,
        scenario: head.name,
        line,
    });
    const strict = tightenedScenario(base, head);
    const settings = Object.entries(SCENARIO_RULES).flatMap(([key, read]) => {
        const isAddition = isSame(read(strict, byKeys), read(head, byKeys));
        return compare(at(key, head.lines[key]), isAddition, (spelling) => [read(base, spelling), read(head, spelling)]);
    });
    const guardrails = pairsOf(base.guardrails, head.guardrails).flatMap(({ name, old, now }) => {
        const isAddition = !old || (now !== null && isSameRule(tightened(old, now), now));
        return compare(at(`guardrails.${name}`, now?.line ?? head.lines.guardrails), isAddition, (spelling) => [
            old && writtenGuardrail(old, spelling),
            now && writtenGuardrail(now, spelling),
        ]);
    });
    return [...settings, ...guardrails];
}
/** Nothing if both sides mean the same. Where they read alike and differ, a signal or a zone changed: that is shown. */
function compare(place, isAddition, sides) {
    if (isSame(...sides(byKeys)))
        return [];
    const shown = sides(isSame(...sides(asWritten)) ? byKeys : asWritten);
    const [old = null, now = null] = shown.map((side) => (side === null ? null : oneLine(side)));
    return [{ ...place, old, new: now, isAddition }];
}
/** The rules of both sides by name: the base's in their order, then those that only the change has. */
function pairsOf(base, head) {
    const pairs = new Map(base.map((old) => [old.name, { name: old.name, old, now: null }]));
    for (const now of head)
        pairs.set(now.name, { name: now.name, old: null, ...pairs.get(now.name), now });
    return [...pairs.values()];
}
/** The base's scenario with the seeds and values that the change adds, and a tighter `limit`. */
function tightenedScenario(base, head) {
    const more = (key) => base[key] && Math.max(base[key], head[key] ?? 0);
    const grid = base.grid.map((axis) => {
        const other = head.grid.find(({ name }) => name === axis.name);
        if (!other || 'files' in axis || 'files' in other)
            return axis;
        const known = new Set(axis.values.map(String));
        return { ...axis, values: [...axis.values, ...other.values.filter((value) => !known.has(String(value)))] };
    });
    const [old, now] = [base.objective, head.objective];
    const limit = old?.direction === 'minimize' ? 'lower' : 'higher';
    // The rest of the objective is the base's, whatever the change makes of it.
    const isAlike = old && now && old.direction === now.direction && old.expression.canonical === now.expression.canonical;
    const objective = isAlike && isTighter(old.limit, now.limit, limit) ? { ...old, limit: now.limit } : old;
    return {
        ...base,
        grid,
        seeds: more('seeds'),
        maxSeeds: more('maxSeeds'),
        objective,
        reference: base.reference ?? head.reference,
    };
}
/** The tighter of each limit, if the rules differ in nothing but their limits. `old` itself if `now` tightens none. */
function tightened(old, now) {
    if (old.kind !== now.kind)
        return old;
    const limits = Object.entries((0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(old).tightens ?? {}).map(([name, tightens]) => {
        const [before, after] = [old, now].map((rule) => Reflect.get(rule, name));
        return { name, before, isTighter: tightens(before, after) };
    });
    // Without a share a rule must hold in every case, which is the tightest of all.
    limits.push({ name: 'share', before: old.share, isTighter: (now.share ?? Infinity) > (old.share ?? Infinity) });
    const withOld = (some) => ({
        ...now,
        ...Object.fromEntries(some.map(({ name, before }) => [name, before])),
    });
    if (!limits.some((limit) => limit.isTighter) || !isSameRule(old, withOld(limits)))
        return old;
    return withOld(limits.filter((limit) => !limit.isTighter));
}
/** Null is no limit. */
function isTighter(before, after, way) {
    return after !== null && (before === null || (way === 'higher' ? after > before : after < before));
}
function isSameRule(a, b) {
    return isSame(writtenGuardrail(a, byKeys), writtenGuardrail(b, byKeys));
}
function isSame(a, b) {
    return JSON.stringify(a) === JSON.stringify(b);
}
/** A guardrail on one line, as it would be written in the file. */
function spellGuardrail(rule) {
    return oneLine(writtenGuardrail(rule, asWritten));
}
function writtenGuardrail(rule, spelling) {
    const share = rule.share && `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatNumber */ .ZV)(rule.share * 100, 12)}%`;
    return withoutNulls({ ...(0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(rule).written(rule, spelling), share });
}
function writtenObjective(rule, spelling) {
    const { direction, expression, tolerance, over, orElse, limit } = rule;
    const options = {
        tolerance: (0,_tolerance_js__WEBPACK_IMPORTED_MODULE_4__/* .writtenTolerance */ .$0)(tolerance),
        over: over === 'mean' ? null : over,
        'or-else': orElse,
        limit,
    };
    return withoutNulls({ [direction]: spelling(expression), ...options });
}
/** The order of names and of values means nothing. */
function writtenGrid(grid) {
    const byText = (a, b) => (String(a) < String(b) ? -1 : 1);
    const axes = grid.toSorted((a, b) => byText(a.name, b.name));
    const entries = axes.map((axis) => [
        axis.name,
        'files' in axis ? { files: axis.files } : axis.values.toSorted(byText),
    ]);
    return grid.length === 0 ? null : Object.fromEntries(entries);
}
function withoutNulls(written) {
    return Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null));
}
/** A value on one line, as it would be written in the file. */
function oneLine(value) {
    const style = { collectionStyle: 'flow', lineWidth: 0, blockQuote: false, aliasDuplicateObjects: false };
    const text = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, style).trim();
    return text.includes('\n') ? JSON.stringify(value) : text;
}


/***/ }),

/***/ 50984:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NJ: () => (/* binding */ isCommandOf),
/* harmony export */   Wu: () => (/* binding */ isFalse),
/* harmony export */   fK: () => (/* binding */ readJunit)
/* harmony export */ });
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86073);


/** A fact that is true if its command passes, some test ran, and none failed. */
function readJunit(rule, { commands }) {
    const { name, command } = rule;
    const ran = commands.find((it) => isCommandOf(rule, it));
    const results = ran?.head.tests;
    const tests = results?.kind === 'read' ? reportOf(results, ran?.base?.tests) : undefined;
    const fact = { name, source: 'junit', ...(tests && { tests }) };
    if (ran?.dependsOn)
        return { ...fact, ...(0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .dependingOn */ .C2)(ran.dependsOn, isFalse(ran.head)) };
    if (ran && isFalse(ran.head)) {
        const onBase = command === null ? 'not-asked' : (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .onBaseOf */ .eo)(ran, isFalse);
        return { ...fact, status: 'failed', ...whyFalse(ran.head, tests), onBase };
    }
    if (!results)
        return { ...fact, status: 'unknown', reason: 'its tests were not run', advice: 'Replay again.' };
    if (results.kind === 'unreadable') {
        const advice = `${command === null ? 'Run the tests in an earlier step' : `Check that "${command}" runs the tests`}, and that junit names the XML files that they leave.`;
        return { ...fact, status: 'unknown', brief: 'has no results', reason: results.reason, advice };
    }
    const names = (list) => (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(list.map((test) => test.name), 5);
    const [label, skipped] = tests?.newlySkipped ? ['newly skipped', tests.newlySkipped] : ['skipped', results.skipping];
    const reason = countsOf(results) + (skipped.length > 0 ? `; ${label}: ${names(skipped)}` : '');
    if (results.passed > 0)
        return { ...fact, ...(0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .holding */ .G)(reason, ran.head) };
    const advice = 'Enable a test, or correct the filter that leaves them all out.';
    return { ...fact, status: 'unknown', brief: 'ran no test', reason: `no test ran (${reason})`, advice };
}
/** Without `run`, the command is empty. */
function isCommandOf({ command, junit }, ran) {
    return ran.command === (command ?? '') && JSON.stringify(ran.junit) === JSON.stringify(junit);
}
function isFalse(outcome) {
    return outcome.kind === 'failed' || (outcome.tests?.kind === 'read' && outcome.tests.failed > 0);
}
function whyFalse(head, tests) {
    if (head.kind === 'failed' && !tests?.failed)
        return { reason: `"${head.command}" ${head.ending}`, output: head.output };
    const { failing, failed } = tests;
    const lines = failing.map(({ name, message }) => (message ? `${name}: ${message}` : name));
    const more = failed > failing.length ? [`and ${failed - failing.length} more`] : [];
    const names = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(failing.map(({ name }) => name), 3, failed);
    return { reason: `${names} failed (${countsOf(tests)})`, output: [...lines, ...more].join('\n') };
}
function reportOf(head, base) {
    const { passed, failed, skipped, failing, skipping } = head;
    const before = base?.kind === 'read' ? new Set(base.skipping.map(({ name }) => name)) : null;
    const newlySkipped = before ? skipping.filter(({ name }) => !before.has(name)) : skipped === 0 ? [] : null;
    return { passed, failed, skipped, failing, newlySkipped };
}
function countsOf({ passed, failed, skipped }) {
    return [`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(passed, 'test')} passed`, failed > 0 && `${failed} failed`, skipped > 0 && `${skipped} skipped`]
        .filter(Boolean)
        .join(', ');
}


/***/ }),

/***/ 99180:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isLookedUp),
/* harmony export */   p: () => (/* binding */ readLookup)
/* harmony export */ });
function isLookedUp({ kind }) {
    return kind === 'check' || kind === 'approvals';
}
function readLookup(rule, { lookups }) {
    const lookup = lookups.find((it) => identity(it.rule) === identity(rule));
    if (!lookup)
        return null;
    const { status, reason, failsOnBase } = lookup;
    const fact = { name: rule.name, source: rule.kind, reason };
    if (status === 'holds')
        return { ...fact, status };
    if (status === 'failed')
        return { ...fact, status, onBase: failsOnBase ? 'failed' : 'holds' };
    const advice = rule.kind === 'approvals'
        ? 'Ask someone with write access to approve the newest commit.'
        : `Wait for the check that ${rule.name} reads to finish, then run this check again.`;
    return { ...fact, status, advice };
}
function identity(rule) {
    return JSON.stringify([rule.name, rule.kind, 'check' in rule && rule.check, 'approvals' in rule && rule.approvals]);
}


/***/ }),

/***/ 32552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ readSupplied),
/* harmony export */   Yj: () => (/* binding */ readAbsent),
/* harmony export */   bD: () => (/* binding */ parseFactFlags),
/* harmony export */   gt: () => (/* binding */ worstOfEach)
/* harmony export */ });
/* unused harmony exports suppliedFact, parseFactLines */
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);


const WORDS = {
    failed: ['false', 'failure', 'fail', 'failed'],
    unknown: ['skipped', 'cancelled', ''],
    holds: ['true', 'success', 'pass', 'passed'],
};
const WORST_FIRST = ['failed', 'unknown', 'holds'];
function suppliedFact(name, word) {
    const status = WORST_FIRST.find((candidate) => WORDS[candidate].includes(word.trim().toLowerCase()));
    if (status === undefined) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The fact "${name}" has the value "${word}", which is neither true nor false. ` +
            `Use ${WORDS.holds.join(', ')}; or ${WORDS.failed.join(', ')}; or skipped or cancelled if it is not known.`);
    }
    return { name, word: word.trim(), status };
}
/** One fact for each name. A name given twice keeps its worse value, so that a pass cannot hide a failure. */
function worstOfEach(facts) {
    const byName = new Map();
    for (const fact of facts) {
        const earlier = byName.get(fact.name);
        if (!earlier || WORST_FIRST.indexOf(fact.status) < WORST_FIRST.indexOf(earlier.status))
            byName.set(fact.name, fact);
    }
    return [...byName.values()];
}
/** The values of `--fact NAME=VALUE`. */
function parseFactFlags(flags) {
    return worstOfEach(flags.map((flag) => split(flag, '=', '--fact tests=passed')));
}
/** The lines `name: value` of the Action's input. Empty lines and comments are passed over. */
function parseFactLines(text) {
    const lines = text.split('\n').map((line) => line.trim());
    return worstOfEach(lines.filter((line) => /^[^#]/.test(line)).map((line) => split(line, ':', 'tests: success')));
}
/** At the last separator: a name is any text, and a value never holds one. */
function split(text, separator, example) {
    const at = text.lastIndexOf(separator);
    const unquoted = (part) => part.trim().replace(/^(["'])(.*)\1$/, '$2');
    const name = unquoted(text.slice(0, Math.max(at, 0)));
    if (name === '')
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The fact "${text}" needs a name and a value, as in: ${example}`);
    return suppliedFact(name, unquoted(text.slice(at + 1)));
}
function readSupplied({ name, word, status }) {
    const fact = { name, source: 'supplied', reason: `supplied ${word === '' ? 'empty' : `as ${word}`}` };
    if (status === 'holds')
        return { ...fact, status };
    if (status === 'failed')
        return { ...fact, status, onBase: 'not-asked' };
    const brief = word.toLowerCase() || 'has no value';
    return { ...fact, status, brief, advice: `Run ${name} to the end, then run this check again.` };
}
/** A declared fact that nobody handed in. `undeclared` are the names that were, one of which may be a slip. */
function readAbsent(name, source, undeclared) {
    const [near] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(name, undeclared);
    const slip = near === undefined ? '' : ` A fact named ${near} was supplied; the names must match.`;
    const flag = `--fact ${name}=passed`;
    const [reason, advice] = source === 'supplied'
        ? ['not supplied', `Hand it in: ${flag}, or the Action's facts input.`]
        : ['only GitHub knows it', `If it holds, say so with ${flag}.`];
    return { name, source, status: 'unknown', reason, advice: advice + slip };
}


/***/ }),

/***/ 9869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ cacheStatusOf),
/* harmony export */   f: () => (/* binding */ cacheableRuns)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66166);
/* harmony import */ var _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98401);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12915);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86262);
/* harmony import */ var _case_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22340);
// The toolchain may have moved since a run was cached, or a download may have been down when it was made.





function cacheStatusOf(rules, { cases, trustsCache }) {
    const withCached = cases.filter(({ runs }) => runs.some(({ cached }) => cached));
    let confirmed = withCached.length === 0 || trustsCache === true;
    for (const evidence of withCached) {
        for (const run of (0,_case_state_js__WEBPACK_IMPORTED_MODULE_3__/* .countedRuns */ .XW)(evidence, false)) {
            if (confirmed && run.side === 'head')
                continue;
            if (evidence.runs.some((other) => other.cached && reproduces(rules, evidence, run, other)))
                confirmed = true;
            else if (run.side === 'base')
                return 'dropped';
        }
    }
    return confirmed ? 'counts' : 'unconfirmed';
}
/** A side's run of each case that is worth keeping. Null if the cache has nothing to learn. */
function cacheableRuns(rules, runs, side) {
    const status = cacheStatusOf(rules, runs);
    const { scenario } = rules[side];
    const score = (measurement) => (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreOfOneCase */ .Co)(scenario, rules.scoreRun(scenario, measurement));
    const sound = runs.cases.flatMap((evidence) => {
        const state = (0,_case_state_js__WEBPACK_IMPORTED_MODULE_3__/* .stateOfCase */ .bW)(side, {
            case: _config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN_CASE */ .IF,
            evidence,
            // One run vouches for its whole entry, so unconfirmed runs must not be stored beside fresh ones.
            counted: (0,_case_state_js__WEBPACK_IMPORTED_MODULE_3__/* .countedRuns */ .XW)(evidence, status === 'counts'),
            rules: scenario,
            score,
        });
        return state.kind === 'scored' || state.kind === 'violated' ? [[evidence.id, state.runs[0]]] : [];
    });
    return (status === 'dropped' && side === 'base') || sound.some(([, run]) => !run.cached) ? sound : null;
}
/** Equal values can be logged at other times, so the numbers that the change is held to must be equal too. */
function reproduces(rules, evidence, one, other) {
    if ((0,_case_state_js__WEBPACK_IMPORTED_MODULE_3__/* .divergenceOf */ .ep)(evidence, one, other) !== null)
        return false;
    const { strict, scoreRun } = rules;
    const [a = [], b = []] = (0,_case_state_js__WEBPACK_IMPORTED_MODULE_3__/* .measurementsOf */ .ZG)([one, other]).map((measurement) => {
        const score = scoreRun(strict, measurement);
        const { total, guardrails } = score;
        return [
            total,
            (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersOf */ .cZ)(strict, score).total,
            ...strict.guardrails.map((rule, index) => ((0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .comparesWithBase */ .Qd)(rule) ? guardrails[index].worst : null)),
        ];
    });
    return a.every((value, index) => Object.is(value, b[index]) || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(value ?? NaN, b[index] ?? NaN) === 0);
}


/***/ }),

/***/ 22340:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XW: () => (/* binding */ countedRuns),
/* harmony export */   ZG: () => (/* binding */ measurementsOf),
/* harmony export */   ZT: () => (/* binding */ mayBeChance),
/* harmony export */   bW: () => (/* binding */ stateOfCase),
/* harmony export */   ep: () => (/* binding */ divergenceOf),
/* harmony export */   nl: () => (/* binding */ hasFault),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xm: () => (/* binding */ faultsOf)
/* harmony export */ });
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86121);
/* harmony import */ var _score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98401);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12915);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86262);




/** The runs that count: of two tries at one run the later, and cached ones only if `withCached`. */
function countedRuns({ runs }, withCached) {
    const fresh = runs.filter(({ cached }) => !cached);
    const isSame = (a, b) => a.side === b.side && a.repeat === b.repeat;
    return runs.filter((run) => {
        const standing = fresh.findLast((other) => isSame(run, other));
        return standing ? standing === run || (!run.cached && !timedOut(run)) : withCached;
    });
}
function timedOut({ outcome }) {
    return outcome.kind === 'failed' && outcome.timedOut === true;
}
function measurementsOf(runs) {
    return runs
        .map(({ outcome }) => outcome)
        .filter((outcome) => outcome.kind === 'measured')
        .map(({ measurement }) => measurement);
}
/** Where two runs part: null if they agree, undefined if they were not compared. */
function divergenceOf({ runs, pairs }, one, other) {
    const indexes = [runs.indexOf(one), runs.indexOf(other)];
    return pairs.find(({ a, b }) => indexes.includes(a) && indexes.includes(b))?.divergence;
}
function hasFault({ objective, guardrails }, fault) {
    return fault === 'objective' ? objective.status === 'undefined' : guardrails[fault]?.penalty === Infinity;
}
function faultsOf(score) {
    if (score.status !== 'violated')
        return [];
    return [...score.guardrails.keys(), 'objective'].filter((fault) => hasFault(score, fault));
}
/** A logger can drop frames and a busy machine can stretch a loop, so these count only if a second run shows them too. */
function mayBeChance(fault, score, { guardrails, volatile }) {
    const rule = fault === 'objective' ? undefined : guardrails[fault];
    if (rule)
        return (0,_score_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .keysOf */ .YD)(rule).some((0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .volatileMatcher */ .vb)(volatile));
    const complete = score.guardrails.findIndex(({ kind }) => kind === 'complete');
    return fault === 'objective' ? hasFault(score, complete) : fault === complete;
}
/** The totals of the runs that have one. */
function totalsOf(scores) {
    return scores.map(({ total }) => total ?? NaN).filter(Number.isFinite);
}
function stateOfCase(side, input) {
    const runs = input.counted.filter((run) => run.side === side);
    const scores = measurementsOf(runs).map(input.score);
    const state = withoutLog(runs, input.evidence) ?? violation(side, runs, scores, input.rules);
    return { case: input.case, runs, scores, ...(state ?? reproduction(runs, scores, input)) };
}
function withoutLog(runs, evidence) {
    for (const run of runs) {
        const { outcome, side, repeat } = run;
        if (outcome.kind === 'no-log')
            return { ...outcome, repeat };
        if (outcome.kind !== 'failed')
            continue;
        const tries = evidence.runs.filter((it) => it.side === side && it.repeat === repeat && !it.cached).length;
        return { kind: 'failed', failure: outcome, repeat, retry: timedOut(run) && tries === 1 };
    }
    return null;
}
/** A violation on the base counts only if it is seen twice, since it switches the comparison off. */
function violation(side, runs, scores, rules) {
    for (const [index, score] of scores.entries()) {
        const faults = faultsOf(score).filter((fault) => rules.reproduce.kind === 'sampled' ||
            (side === 'head' && !mayBeChance(fault, score, rules)) ||
            scores.some((other, at) => at !== index && hasFault(other, fault)));
        if (faults.length > 0)
            return { kind: 'violated', score, faults, repeat: runs[index].repeat };
    }
    return null;
}
function reproduction(runs, scores, input) {
    const { evidence, counted, rules, score } = input;
    const [first, ...others] = runs;
    if (!first)
        return { kind: 'open' };
    const { reproduce } = rules;
    const enough = runs.length >= (reproduce.kind === 'noisy' ? reproduce.runs : 2);
    const partings = others.map((run) => divergenceOf(evidence, first, run));
    const place = { case: input.case, at: partings[0] ?? null };
    const unreproduced = (mismatch) => ({ kind: 'unreproduced', mismatch });
    const once = scores.findIndex(({ status }) => status === 'violated');
    if (once >= 0) {
        const seen = { score: scores[once], repeat: runs[once].repeat, runs: runs.length };
        return enough ? unreproduced({ ...place, cause: 'violation', ...seen }) : { kind: 'open' };
    }
    const unknown = scores.find(({ total }) => total === null);
    if (unknown)
        return { kind: 'unknown', score: unknown };
    // Only a side's first run can have been a cold start.
    const hung = evidence.runs.find((run) => run.side === first.side && run.repeat > 1 && timedOut(run));
    if (hung)
        return unreproduced({ ...place, cause: 'timeout', repeat: hung.repeat });
    const totals = totalsOf(scores);
    const [total, lowest, highest] = [(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .median */ .JZ)(totals), Math.min(...totals), Math.max(...totals)];
    const scored = {
        kind: 'scored',
        score: others.length > 0 ? medianScore(scores, total) : scores[0],
        total,
        reproduced: true,
    };
    if (reproduce.kind === 'sampled')
        return scored;
    if (reproduce.kind === 'noisy') {
        if (!enough)
            return { kind: 'open' };
        const { within } = reproduce;
        return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .exceeds */ .Or)(highest, lowest + within) ? unreproduced({ ...place, cause: 'spread', totals, within }) : scored;
    }
    if (!enough) {
        const agreeing = measurementsOf(counted.filter((run) => divergenceOf(evidence, first, run) === null));
        return { ...scored, reproduced: totalsOf(agreeing.map(score)).some((other) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(other, total) === 0) };
    }
    if (partings.includes(undefined))
        return { kind: 'open' };
    const at = partings.find(Boolean);
    if (at)
        return unreproduced({ ...place, cause: 'values', at });
    return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .difference */ .iv)(lowest, highest) === 0 ? scored : unreproduced({ ...place, cause: 'total', totals });
}
/** Several runs as one score: the median of their numbers, and each guardrail as it stood in its worst run. */
function medianScore(scores, total) {
    const gap = (score) => Math.abs((score.total ?? NaN) - total);
    const middle = scores.reduce((best, score) => (gap(score) < gap(best) ? score : best));
    const metric = middle.metric === null ? null : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .median */ .JZ)(scores.map((score) => score.metric ?? NaN));
    const objective = metric === null ? middle.objective : { status: 'measured', value: metric };
    const guardrails = middle.guardrails.map((own, index) => (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .worstOf */ .hm)([own, ...scores.map((it) => it.guardrails[index])]));
    return { ...middle, total, metric, objective, guardrails };
}


/***/ }),

/***/ 13737:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VL: () => (/* binding */ hasScore),
/* harmony export */   bE: () => (/* binding */ isSameScore),
/* harmony export */   t8: () => (/* binding */ decideScore)
/* harmony export */ });
/* unused harmony exports isGain, compareTotals */
/* harmony import */ var _config_tolerance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91548);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51778);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86262);
/* harmony import */ var _side_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99587);
/* harmony import */ var _sides_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29150);
// A reproduced score, held against the base's.





function hasScore(numbers) {
    return Number.isFinite(numbers.total);
}
function noiseOf({ reproduce }) {
    return reproduce.kind === 'noisy' ? reproduce.within : 0;
}
/** Whether one total is above another by more than the simulation's noise. */
function isGain(from, to, scenario) {
    return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(to, from), noiseOf(scenario));
}
/** Whether a replay bears a recorded score out. */
function isSameScore(a, b, scenario) {
    return hasScore(a) && hasScore(b) && !isGain(a.total, b.total, scenario) && !isGain(b.total, a.total, scenario);
}
function decideScore(rules, own, sides, options) {
    const { base, look } = sides;
    const notCompared = (why) => only({ code: 'not-compared', verdict: rules.accepted ? 'keep' : 'blocked', why });
    if (rules.incomparable)
        return notCompared({ kind: 'incomparable', part: rules.incomparable });
    if (base.kind === 'absent')
        return only({ code: 'new-scenario', verdict: 'keep' });
    if (!(0,_sides_js__WEBPACK_IMPORTED_MODULE_3__/* .hasLogs */ .M)(base))
        return notCompared(base);
    if (!base.score || base.kind === 'open' || base.missing.length > 0) {
        return only({ code: 'runs-missing', verdict: 'blocked', needs: [...base.missing, ...base.repeats] });
    }
    const theirs = base.score;
    if (base.kind === 'unknown')
        return notCompared({ kind: 'unknown', score: theirs });
    if (look.seeds !== null)
        return decideOverSeeds(rules, theirs, own, sides, options);
    const { scenario } = rules.head;
    const best = options.loop?.scenario === rules.name ? options.loop.best : null;
    const recorded = best && hasScore(best) ? best : null;
    const against = (rival) => decided(rules, compareTotals(rival, own, scenario, options.loop !== undefined), mendedBudgets(theirs, own));
    if (base.kind === 'scored') {
        // Help from outside the commits, which no candidate may be credited with.
        if (recorded && isGain(recorded.total, theirs.total, scenario)) {
            return only({ code: 'best-moved', verdict: 'blocked', recorded, replayed: theirs });
        }
        // A best that now does worse than its record must not let small losses add up.
        return against(recorded && recorded.total > theirs.total ? recorded : theirs);
    }
    if (recorded)
        return against(recorded);
    if (base.kind !== 'unreproduced')
        return repaired(theirs, own);
    // A run that violated something has no total; counting it as the worst would let any change through.
    const worst = hasScore(theirs) ? theirs.total : null;
    const seen = { mismatch: base.mismatch, total: own.total };
    if (worst === null || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(worst, seen.total))
        return notCompared({ kind: 'unreproduced', worst, ...seen });
    // For the loop, the first score that reproduces is a step forward.
    return { ...only({ code: 'no-worse', verdict: 'keep', worst, ...seen }), gained: best ? true : null };
}
function only(finding) {
    return { finding, comparison: null, gained: null, milestone: null };
}
function repaired(base, { metric }) {
    const milestone = { kind: 'first-working', base, metric };
    return { finding: { code: 'repaired', verdict: 'keep', base }, comparison: null, gained: true, milestone };
}
const FAILING = { worse: 'revert', undecided: 'blocked' };
function decided(rules, comparison, mended) {
    const { outcome, improvement, sample } = comparison;
    const verdict = rules.accepted ? 'keep' : (FAILING[outcome] ?? 'keep');
    const lowest = sample?.interval[0] ?? improvement;
    const kind = outcome === 'milestone' ? 'gain' : mended.length > 0 && lowest >= 0 ? 'within-budget' : null;
    return {
        finding: { code: 'compared', verdict, comparison },
        comparison,
        gained: isGain(0, lowest, rules.head.scenario),
        milestone: kind && { kind, mended },
    };
}
/** Both sides ran the same seeds, so what a seed does to both cancels in their difference. */
function decideOverSeeds(rules, base, head, sides, options) {
    const { risk } = sides.look;
    const { kind } = sides.base;
    const all = head.samples.map((own, index) => ({ own, theirs: base.samples[index] }));
    const pairs = all.filter(({ theirs }) => theirs.total !== null);
    const mended = all.filter(({ own, theirs }) => theirs.hasFault && !own.hasFault).length;
    const broken = all.filter(({ own, theirs }) => own.hasFault && !theirs.hasFault).length;
    // A base that fails on a seed or two may be unlucky, and that must not switch the comparison off.
    if (kind === 'violated' && (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .isLopsided */ .Nc)(mended, broken, risk))
        return repaired(base, head);
    if (pairs.length < 2)
        return kind === 'violated' ? repaired(base, head) : only({ code: 'gain-not-shown', verdict: 'blocked' });
    const differences = pairs.map(({ own, theirs }) => ({
        seed: own.seed,
        improvement: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(own.total, theirs.total),
    }));
    const improvements = differences.map(({ improvement }) => improvement);
    const { mean, spread, interval: measured } = (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .estimateOf */ .qn)(improvements, risk);
    const isImproved = options.loop?.scenario === rules.name;
    // On the seeds that its proposer can see, a candidate only has to look no worse. Fresh seeds then decide.
    const interval = isImproved && !options.seeds ? [mean, mean] : measured;
    const numbers = [meanNumbers(pairs.map(({ theirs }) => theirs)), meanNumbers(pairs.map(({ own }) => own))];
    const comparison = compareTotals(...numbers, rules.head.scenario, isImproved, interval);
    const decision = decided(rules, { ...comparison, sample: { differences, interval } }, mendedBudgets(base, head));
    const wantsGain = (isImproved || options.requireImprovement) && !decision.gained && mean > 0;
    const inDoubt = decision.finding.verdict === 'blocked' && !isImproved;
    const seedsToDecide = inDoubt || wantsGain ? (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .seedsToClear */ .dO)(inDoubt ? mean + comparison.tolerance : mean, spread, risk) : undefined;
    const finding = { ...decision.finding, seedsToDecide };
    if (kind !== 'violated' && kind !== 'unreproduced')
        return { ...decision, finding };
    const flawed = {
        ...finding,
        baseFlaw: kind,
        verdict: finding.verdict === 'revert' ? 'blocked' : finding.verdict,
    };
    if (kind === 'unreproduced')
        return { ...decision, finding: flawed, gained: null, milestone: null };
    // If every other seed runs exactly as before, it was not a new draw of luck that mended the failing ones.
    const faulty = new Set(base.samples.filter(({ hasFault }) => hasFault).map(({ seed }) => seed));
    const isRepair = mended > 0 &&
        broken === 0 &&
        sides.head.cases.every((own) => faulty.has(own.case.seed) || (0,_side_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isAlike */ .HI)(own, sides.baseByHeadRules.get(own.case.id)));
    return isRepair ? repaired(base, head) : { ...decision, finding: flawed };
}
function meanNumbers(samples) {
    const metric = samples[0]?.metric === null ? null : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .meanOf */ .hm)(samples.map((sample) => sample.metric));
    return { metric, total: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .meanOf */ .hm)(samples.map(({ total }) => total)) };
}
/** Compares two totals of one scenario and one objective. Bigger is better. `interval` is that of their difference. */
function compareTotals(base, head, scenario, noLoss = false, interval) {
    const { objective } = scenario;
    const allowed = objective ? (0,_config_tolerance_js__WEBPACK_IMPORTED_MODULE_0__/* .toleranceAt */ .PT)(objective.tolerance, base.metric ?? 0) : noiseOf(scenario);
    const improvement = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(head.total ?? NaN, base.total ?? NaN);
    const [low, high] = interval ?? [improvement, improvement];
    const tolerance = noLoss ? 0 : allowed;
    const outcomeOf = () => {
        if (Number.isNaN(improvement) || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(-high, tolerance))
            return 'worse';
        if ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(-low, tolerance))
            return 'undecided';
        if (low === 0 && high === 0)
            return 'equal';
        if (low <= 0)
            return 'tolerated';
        const threshold = objective?.milestone ?? null;
        return (threshold === null ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(improvement, allowed) : !(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(threshold, improvement))
            ? 'milestone'
            : 'gain';
    };
    return { base, head, improvement, tolerance, outcome: outcomeOf(), sample: null };
}
function mendedBudgets(base, head) {
    const over = new Set(base.guardrails.filter(({ status }) => status === 'over-budget').map(({ name }) => name));
    return head.guardrails.filter(({ name, status }) => status === 'holds' && over.has(name)).map(({ name }) => name);
}


/***/ }),

/***/ 19373:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ EVIDENCE_VERSION)
/* harmony export */ });
const EVIDENCE_VERSION = 2;


/***/ }),

/***/ 37390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ decisiveFirst),
/* harmony export */   Bx: () => (/* binding */ isWorse),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   ul: () => (/* binding */ doesNotCompile)
/* harmony export */ });
/** Revert outranks blocked, which outranks keep. */
const RANK = { keep: 0, blocked: 1, revert: 2 };
function isWorse(a, b) {
    return RANK[a] > RANK[b];
}
function verdictOf(findings) {
    return findings.reduce((worst, { verdict }) => (isWorse(verdict, worst) ? verdict : worst), 'keep');
}
/** Once the change is shown not to compile, no other command can change the verdict, or is likely to get any further. */
function doesNotCompile(findings) {
    return findings.some((it) => it.code === 'command-failed' && it.verdict === 'revert' && it.failure.compileError);
}
function decisiveFirst(findings) {
    return findings.toSorted((a, b) => RANK[b.verdict] - RANK[a.verdict]);
}


/***/ }),

/***/ 25284:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LD: () => (/* binding */ decide),
  f6: () => (/* binding */ scenarioOptions)
});

// UNUSED EXPORTS: decideAll

// EXTERNAL MODULE: ./build/facts/junit.js
var junit = __webpack_require__(50984);
// EXTERNAL MODULE: ./build/facts/lookup.js
var lookup = __webpack_require__(99180);
// EXTERNAL MODULE: ./build/facts/run.js
var run = __webpack_require__(86073);
// EXTERNAL MODULE: ./build/facts/supplied.js
var facts_supplied = __webpack_require__(32552);
;// CONCATENATED MODULE: ./build/facts/kinds.js




const KINDS = {
    supplied: () => null,
    run: run/* readCommand */.UK,
    check: lookup/* readLookup */.p,
    approvals: lookup/* readLookup */.p,
    junit: junit/* readJunit */.fK,
};
/** Every supplied fact, declared or not, and then the other declared ones. */
function readFacts(rules, sources) {
    const names = sources.supplied.map(({ name }) => name);
    const undeclared = names.filter((name) => !rules.some((rule) => rule.name === name));
    const declared = rules.flatMap((rule) => KINDS[rule.kind](rule, sources) ??
        (names.includes(rule.name) ? [] : (0,facts_supplied/* readAbsent */.Yj)(rule.name, rule.kind, undeclared)));
    return [...sources.supplied.map(facts_supplied/* readSupplied */.$S), ...declared];
}

// EXTERNAL MODULE: ./build/gate/findings.js
var gate_findings = __webpack_require__(37390);
// EXTERNAL MODULE: ./build/config/rule-changes.js
var rule_changes = __webpack_require__(98089);
;// CONCATENATED MODULE: ./build/gate/rule-changes.js
// Whether the change left the rules alone, and whether they can work at all.

/** `acceptedBy` gave a rebaseline. */
function decideRules(configs, evidence, acceptedBy) {
    const verdict = 'blocked';
    if (configs.headProblems.length > 0) {
        return {
            changes: [],
            additions: [],
            findings: [{ code: 'config-invalid', verdict, problems: configs.headProblems }],
        };
    }
    const { changes, additions } = compareEverything(configs, evidence);
    const unmatched = evidence.change.unmatched.filter(({ namedBy }) => namedBy === 'head' || acceptedBy === null);
    const distinct = new Map(unmatched.map((it) => [JSON.stringify([it.scenario, it.pattern]), it]));
    const findings = Array.from(distinct.values(), ({ pattern, scenario }) => {
        return { code: 'pattern-unmatched', verdict, pattern, scenario: scenario ?? undefined };
    });
    if (evidence.configs.base === null && evidence.configs.head === null)
        findings.push({ code: 'no-config', verdict });
    if (configs.baseProblems.length > 0 && acceptedBy === null) {
        findings.push({ code: 'base-config-invalid', verdict, problems: configs.baseProblems });
    }
    if (changes.length > 0 && acceptedBy === null)
        findings.push({ code: 'rules-changed', verdict, changes });
    if (findings.length > 0)
        return { changes, additions, findings };
    const holds = changes.length > 0 && acceptedBy !== null
        ? { code: 'rules-accepted', verdict: 'keep', changes, by: acceptedBy }
        : { code: 'rules-unchanged', verdict: 'keep' };
    return { changes, additions, findings: [holds] };
}
function compareEverything({ base, head }, { configs, change }) {
    const { changes, additions } = base ? (0,rule_changes/* compareRules */.Do)(base, head, configs.path) : { changes: [], additions: [] };
    const files = change.harness.filter(({ namedBy }) => namedBy === 'base');
    const asChange = ({ path, status, scenario }) => ({
        rule: 'harness',
        scenario,
        old: status === 'added' ? null : path,
        new: status === 'deleted' ? null : status === 'edited' ? `${path} (edited)` : path,
        file: path,
        line: 1,
    });
    return {
        changes: [...changes, ...files.filter(({ status }) => status !== 'added').map(asChange)],
        additions: [...additions, ...files.filter(({ status }) => status === 'added').map(asChange)],
    };
}

// EXTERNAL MODULE: ./build/gate/rules.js
var gate_rules = __webpack_require__(99969);
// EXTERNAL MODULE: ./build/gate/scenario.js + 1 modules
var scenario = __webpack_require__(37839);
;// CONCATENATED MODULE: ./build/gate/gate.js
// The one gate. The command, the Action, the App, the loop and the library all get their verdict from `decideAll`.








/** The verdict on some evidence. It runs nothing, and whatever the evidence lacks blocks. */
function decide(evidence, options = {}) {
    const { rebaseline, scenarios: named = [], supplied = [], lookups = [], loop } = options;
    const acceptedBy = rebaseline?.kind === 'accepted' ? rebaseline.by : null;
    const configs = (0,gate_rules/* parseConfigs */.Rb)(evidence.configs);
    const inForce = (0,gate_rules/* rulesInForce */.Cl)(configs, evidence.change, acceptedBy !== null);
    const isJudged = ({ name }) => named.length === 0 || named.includes(name);
    const strangers = named.filter((name) => configs.head && !inForce.scenarios.some((it) => it.name === name));
    const rules = decideRules(configs, evidence, acceptedBy);
    const older = evidence.supplied.filter(({ name }) => !supplied.some((fact) => fact.name === name));
    const sources = { supplied: (0,facts_supplied/* worstOfEach */.gt)([...older, ...supplied]), commands: evidence.commands, lookups };
    const requireImprovement = evidence.requireImprovement || options.requireImprovement === true;
    const decision = decideAll(inForce.scenarios
        .filter(isJudged)
        .map((scenario) => scenarioIn(evidence, scenario, { ...options, requireImprovement })), readFacts(inForce.facts.filter((rule) => !loop || !(0,lookup/* isLookedUp */.a)(rule)), sources), { requireImprovement: requireImprovement && acceptedBy === null && evidence.change.watched, loop }, [...rules.findings, ...strangers.map((name) => ({ code: 'no-such-scenario', verdict: 'blocked', name }))]);
    const leftOut = inForce.scenarios.filter((it) => !isJudged(it)).map(({ name }) => name);
    return { ...decision, configs, rules, leftOut, requireImprovement };
}
/** Puts the scenarios, the facts and the findings on the rules together. */
function decideAll(scenarios, facts, { requireImprovement, loop }, onRules = []) {
    // A scenario that the change adds is no gain: anyone could add one.
    const mustGain = scenarios.filter(({ rules }) => rules.base && (!loop || rules.name === loop.scenario));
    const replayed = [
        ...scenarios.flatMap(({ rules, findings }) => findings.map((it) => ({ ...it, scenario: rules.name }))),
        ...(requireImprovement ? gainFindings(mustGain) : []),
    ];
    const all = [...onRules, ...replayed, ...factFindings(facts)];
    const findings = (0,gate_findings/* decisiveFirst */.$4)((0,gate_findings/* doesNotCompile */.ul)(replayed) ? all.flatMap(afterCompileError) : all);
    const isChangeAtFault = (0,gate_findings/* verdictOf */.Vj)(replayed) === 'revert' || facts.some((fact) => fact.status === 'failed' && fact.onBase === 'holds');
    const verdict = (0,gate_findings/* verdictOf */.Vj)(findings);
    const earned = verdict === 'keep' ? scenarios : scenarios.map((it) => ({ ...it, milestone: null }));
    return { verdict, findings, scenarios: earned, facts, isChangeAtFault };
}
/** What was not run for that reason is not asked for again. */
function afterCompileError(finding) {
    if (finding.code === 'runs-missing')
        return { code: 'not-replayed', verdict: 'blocked', scenario: finding.scenario };
    return finding.code === 'fact-unknown' && (0,run/* runsInReplay */.rM)(finding.fact.source) ? [] : finding;
}
function scenarioIn(evidence, rules, options) {
    const measured = evidence.scenarios.find(({ name }) => name === rules.name);
    if (!measured)
        return (0,scenario/* notReplayed */.qw)(rules, { code: 'no-evidence', verdict: 'blocked' });
    if (!evidence.change.watched) {
        const codes = ['guardrails-unchecked', 'reproduction-unchecked', 'score-unchecked'];
        return (0,scenario/* notReplayed */.qw)(rules, ...codes.map((code) => ({ code, verdict: 'keep', why: 'unwatched' })));
    }
    const recipe = (0,gate_rules/* recipeOf */.Sx)(rules.head);
    const runs = measured.runSets.find((it) => it.recipe === recipe) ?? { recipe, cases: [] };
    return (0,scenario/* decideScenario */.FF)(rules, runs, scenarioOptions(rules, options, evidence.baseProblem));
}
/** The part of the options that bears on one scenario. */
function scenarioOptions({ name, accepted }, options, baseProblem) {
    const { loop, everyCase, seeds = {} } = options;
    const requireImprovement = options.requireImprovement && !accepted && (!loop || loop.scenario === name);
    return {
        baseProblem,
        loop,
        everyCase,
        requireImprovement,
        seeds: Object.hasOwn(seeds, name) ? seeds[name] : undefined,
    };
}
function gainFindings(scenarios) {
    if (scenarios.length === 0 || scenarios.some(({ gained }) => gained))
        return [];
    if (scenarios.some(({ findings }) => (0,gate_findings/* verdictOf */.Vj)(findings) === 'revert'))
        return [];
    const isSettled = scenarios.every(({ gained }) => gained === false);
    return [isSettled ? { code: 'no-gain', verdict: 'revert' } : { code: 'gain-not-shown', verdict: 'blocked' }];
}
function factFindings(facts) {
    const findings = facts.flatMap((fact) => {
        if (fact.status === 'holds')
            return [];
        if (fact.status === 'unknown')
            return { code: 'fact-unknown', verdict: 'blocked', fact };
        const isExcused = fact.onBase === 'failed' || fact.onBase === 'unknown';
        return { code: 'fact-failed', verdict: isExcused ? 'blocked' : 'revert', fact };
    });
    return findings.length > 0 ? findings : [{ code: 'facts-hold', verdict: 'keep', count: facts.length }];
}


/***/ }),

/***/ 2166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ looksAt)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66166);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51778);
// Which cases each side runs. With seeds there are several looks, each with twice the seeds of the last.


/** A function for each look, since a later one has many cases and is seldom needed. */
function looksAt(rules, scenario, options) {
    const { seeds, maxSeeds } = scenario;
    const most = options.seeds?.length ?? (options.everyCase ? seeds : maxSeeds);
    const counts = seeds === null || most === null ? [null] : (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .looksOf */ .uJ)(options.everyCase ? most : seeds, most);
    const { base, incomparable } = rules;
    return counts.map((count) => () => {
        const head = casesOf(scenario, rules, 'head', count, options);
        const look = { scenario, head, seeds: count, risk: _score_statistics_js__WEBPACK_IMPORTED_MODULE_1__/* .RISK */ .yX / counts.length };
        if (!base)
            return { ...look, base: [] };
        if (incomparable === 'cases')
            return { ...look, base: casesOf(base.scenario, rules, 'base', base.scenario.seeds, options) };
        // A file that the change adds is one that the base cannot run.
        const known = new Set(casesOf(scenario, rules, 'base', count, options).map(({ id }) => id));
        return { ...look, base: head.filter(({ id }) => known.has(id)) };
    });
}
function casesOf(scenario, { caseFiles }, side, count, options) {
    const files = scenario.grid.flatMap((axis) => 'files' in axis ? [[axis.name, caseFiles.find(({ pattern }) => pattern === axis.files)?.[side] ?? []]] : []);
    const points = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .gridPointsOf */ .Bz)(scenario, Object.fromEntries(files));
    const seeds = Array.from({ length: count ?? 0 }, (_, index) => options.seeds?.[index] ?? index + 1);
    const cases = count === null ? points : seeds.flatMap((seed) => points.map((point) => (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .withSeed */ .W0)(point, seed)));
    return cases.filter(({ id }) => options.only?.(id) ?? true);
}


/***/ }),

/***/ 99969:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ rulesInForce),
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   Rb: () => (/* binding */ parseConfigs),
/* harmony export */   Sx: () => (/* binding */ recipeOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66166);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67598);
/* harmony import */ var _config_rule_changes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98089);
/* harmony import */ var _score_scorer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62739);





let last;
/** The same two texts are read for every decision on a change, so the last answer is kept. */
function parseConfigs(texts) {
    const { base, head } = texts;
    if (last?.base !== base || last.head !== head)
        last = { base, head, configs: parseBoth(texts) };
    return last.configs;
}
function parseBoth(texts) {
    const [base, head] = [texts.base, texts.head].map((text) => (text === null ? null : (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseConfig */ .o)(text)));
    return {
        base: base?.kind === 'valid' ? base.config : null,
        head: head?.kind === 'valid' ? head.config : null,
        baseProblems: base?.kind === 'invalid' ? base.problems : [],
        headProblems: head?.kind === 'invalid' ? head.problems : [],
    };
}
function rulesInForce(configs, change, accepted) {
    const { harness, caseFiles = [] } = change;
    const { base, head } = configs;
    if (configs.headProblems.length > 0)
        return { setup: null, facts: [], scenarios: [] };
    const ruling = accepted ? head : (base ?? head);
    const unreadable = configs.baseProblems.length > 0 ? 'invalid-base' : null;
    const inForce = (own = [], added = []) => [
        ...own,
        ...added.filter(({ name }) => !own.some((rule) => rule.name === name)),
    ];
    const scenarios = inForce(ruling?.scenarios, head?.scenarios).map((scenario) => {
        const { name } = scenario;
        const [onBase, written] = [base, head].map((config) => config?.scenarios.find((it) => it.name === name));
        const baseSide = base && onBase ? { setup: base.setup, scenario: onBase } : null;
        const rules = written ? withFreeKeys(scenario, written) : scenario;
        const headSide = { setup: (scenario === written ? head : base)?.setup ?? null, scenario: rules };
        const edited = harness.some((file) => file.scenario === name && file.status !== 'added' && (accepted || file.namedBy === 'base'));
        return {
            name,
            head: accepted && edited && rules.reference ? { ...headSide, hasOwnReference: true } : headSide,
            strict: written && scenario !== written ? (0,_config_rule_changes_js__WEBPACK_IMPORTED_MODULE_3__/* .withAdditions */ .wG)(rules, written) : rules,
            base: baseSide,
            written: head && written ? { setup: head.setup, scenario: written } : null,
            incomparable: baseSide ? (whatDiffers(baseSide, headSide) ?? (edited ? 'harness' : null)) : unreadable,
            caseFiles,
            accepted,
            scoreRun: _score_scorer_js__WEBPACK_IMPORTED_MODULE_4__/* .scoreRun */ .I6,
        };
    });
    return { setup: ruling?.setup ?? null, facts: inForce(ruling?.facts, head?.facts), scenarios };
}
/** `unit`, `milestone`, `timeout` and `jobs` are the change's to set. */
function withFreeKeys(scenario, written) {
    const [own, theirs] = [scenario.objective, written.objective];
    const same = own && theirs && objectiveIdentity(own) === objectiveIdentity(theirs);
    const objective = same ? { ...own, unit: theirs.unit, milestone: theirs.milestone } : own;
    return { ...scenario, objective, timeoutSeconds: written.timeoutSeconds, jobs: written.jobs };
}
function objectiveIdentity(objective) {
    return objective ? `${objective.direction} ${objective.expression.canonical}` : '';
}
/** All that gives a total its meaning, under the words that name a change of it. */
function meaningOf({ setup, scenario }) {
    const penalties = scenario.guardrails.flatMap((rule) => rule.kind === 'bound' && rule.penalty !== null
        ? [JSON.stringify([rule.expression.canonical, rule.min, rule.max, rule.penalty])]
        : []);
    const { grid, seeds, objective } = scenario;
    const axes = grid.map((axis) => [axis.name, 'files' in axis ? axis.files : axis.values.map(String).sort()]);
    // What the first release did not know is left out where it is not used, so that its series carry on.
    const extras = [objective?.over === 'worst' ? 'worst' : null, objective?.orElse ?? null];
    return {
        ...((0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCases */ .Yp)(scenario) && { cases: JSON.stringify([axes, seeds !== null]) }),
        objective: objectiveIdentity(objective) + (extras.some((it) => it !== null) ? JSON.stringify(extras) : ''),
        command: JSON.stringify([setup, scenario.run, scenario.log]),
        harness: JSON.stringify(scenario.harness.toSorted()),
        penalties: penalties.sort().join(),
    };
}
function whatDiffers(base, head) {
    const [before, after] = [meaningOf(base), meaningOf(head)];
    const part = ['cases', ...Object.keys(before)].find((name) => before[name] !== after[name]);
    return part ?? null;
}
/** Names the run of scores that can be compared with each other. Histories store it, so its recipe must not change. */
function seriesOf(replayable, harnessDigest) {
    const identity = JSON.stringify([meaningOf(replayable), harnessDigest]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(identity).digest('hex').slice(0, 12);
}
/** Equal for two scenarios whose runs, and the agreement between them, can stand in for each other. */
function recipeOf({ setup, scenario, hasOwnReference }) {
    const { run, log, reproduce, volatile, grid } = scenario;
    const extras = [...grid.map(({ name }) => name), ...(hasOwnReference ? [true] : [])];
    return JSON.stringify([setup, run, log, reproduce, volatile.toSorted(), ...extras]);
}


/***/ }),

/***/ 37839:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FF: () => (/* binding */ decideScenario),
  P7: () => (/* binding */ maySettle),
  qw: () => (/* binding */ notReplayed)
});

// EXTERNAL MODULE: ./build/config/parse-rules.js
var parse_rules = __webpack_require__(46026);
// EXTERNAL MODULE: ./build/score/over-cases.js
var over_cases = __webpack_require__(12915);
// EXTERNAL MODULE: ./build/gate/case-state.js
var case_state = __webpack_require__(22340);
// EXTERNAL MODULE: ./build/gate/compare.js
var compare = __webpack_require__(13737);
// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
// EXTERNAL MODULE: ./build/score/statistics.js
var statistics = __webpack_require__(51778);
// EXTERNAL MODULE: ./build/gate/side-state.js
var side_state = __webpack_require__(99587);
// EXTERNAL MODULE: ./build/gate/sides.js
var gate_sides = __webpack_require__(29150);
;// CONCATENATED MODULE: ./build/gate/faults.js






const HOLDS = { kind: 'holds' };
const nextOnBase = (state) => (0,side_state/* nextRun */.B6)('base', state);
function blamed(onBase, needs = []) {
    return { verdict: onBase.kind === 'holds' && needs.length === 0 ? 'revert' : 'blocked', onBase, needs };
}
/** A finding for each violation that counts and each guardrail that is unknown; or one that says that all hold. */
function faultFindings(rules, score, sides) {
    const { head, base, look } = sides;
    const violated = head.kind === 'violated' ? head.cases.filter((it) => it.kind === 'violated') : [];
    const failing = new Map(violated.flatMap(({ faults }) => faults.map((fault) => [fault, []])));
    for (const state of violated)
        for (const fault of state.faults)
            failing.get(fault).push(state);
    const together = new Set(head.kind === 'violated' && violated.length === 0 ? (0,case_state/* faultsOf */.xm)(score) : []);
    const noBase = base.kind !== 'absent' && !rules.accepted && (rules.incomparable !== null || !(0,gate_sides/* hasLogs */.M)(base));
    const findings = score.guardrails.flatMap((guardrail, index) => {
        const cases = failing.get(index);
        if (cases)
            return { code: 'guardrail-violated', guardrail, ...blameViolation(index, cases, sides) };
        if (together.has(index))
            return { code: 'guardrail-violated', guardrail, ...blameTogether(index, score, sides) };
        const { status, seedsToDecide } = guardrail;
        // What is in doubt on the cases so far is no finding once a violation has stopped the rest.
        if (status !== 'unknown' || (violated.length > 0 && seedsToDecide))
            return [];
        const lacksBase = noBase && isRelative(index, look.scenario);
        return { code: 'guardrail-unknown', verdict: 'blocked', guardrail, lacksBase, seedsToDecide };
    });
    if (findings.length === 0)
        findings.push(noFault(score));
    const unfinished = failing.get('objective');
    if (unfinished && score.objective.status === 'undefined') {
        const blame = blameViolation('objective', unfinished, sides);
        const cases = unfinished.map((it) => it.case.id);
        findings.push({ code: 'objective-undefined', reason: score.objective.reason, cases, ...blame });
    }
    return findings;
}
function noFault({ guardrails }) {
    if (guardrails.some(({ status }) => status === 'violated')) {
        return { code: 'guardrails-unchecked', verdict: 'keep', why: 'violated-once' };
    }
    const overBudget = guardrails.filter(({ status }) => status === 'over-budget').length;
    return { code: 'guardrails-hold', verdict: 'keep', count: guardrails.length, overBudget };
}
/** One seed's luck says little, so a fault is the change's only if the base is free of it at that grid point with every seed. */
function blameAtPoints(failing, sides, blame) {
    const points = new Map(failing.toReversed().map((own) => [own.case.point, { own, atPoint: [] }]));
    for (const state of sides.baseByHeadRules.values())
        points.get(state.case.point)?.atPoint.push(state);
    const { base } = sides;
    const blames = [...points.values()].toReversed().map(({ own, atPoint }) => {
        const where = { case: own.case, repeat: own.repeat };
        if (!(0,gate_sides/* hasLogs */.M)(base))
            return { ...blamed(base), where };
        return { ...(atPoint.length === 0 ? blamed({ kind: 'absent' }) : blame(own, atPoint)), where };
    });
    const decisive = blames.find(({ verdict }) => verdict === 'revert') ?? blames.find(({ needs }) => needs.length > 0) ?? blames[0];
    // First runs are asked for together, since one start of the command may serve them all.
    const firsts = blames.flatMap(({ needs }) => needs.filter(({ side, repeat }) => side === 'base' && repeat === 1));
    return decisive.verdict === 'revert' || firsts.length === 0 ? decisive : { ...decisive, needs: firsts };
}
function blameViolation(fault, failing, sides) {
    const { base, confirmation, look } = sides;
    const rivals = 'cases' in base ? base.cases : [];
    const rivalsById = new Map(rivals.map((state) => [state.case.id, state]));
    const isFlaky = rivals.some(({ kind }) => kind === 'unreproduced');
    return blameAtPoints(failing, sides, (own, atPoint) => {
        const sharing = atPoint.find(({ scores }) => scores.some((score) => (0,case_state/* hasFault */.nl)(score, fault)));
        if (sharing) {
            // A violation on the base counts once it is seen twice, in any one case.
            const again = sharing.runs.length === 1 && base.kind === 'open' ? [nextOnBase(sharing)] : [];
            const isAlways = sharing.scores.every((score) => (0,case_state/* hasFault */.nl)(score, fault));
            return blamed({ kind: isAlways ? 'same-fault' : 'sometimes' }, again);
        }
        const isUnknown = (score) => {
            const result = fault === 'objective' ? score.objective : score.guardrails[fault];
            return result?.status === 'unknown' && !('notTriggered' in result);
        };
        if (atPoint.some(({ scores }) => scores.some(isUnknown)))
            return blamed({ kind: 'unknown' });
        const lacking = atPoint.filter(({ case: { id }, runs }) => runs.length < (id === own.case.id ? chancesOf(own, look.scenario) : 1));
        if (lacking.length > 0)
            return blamed(HOLDS, lacking.map(nextOnBase));
        const rival = rivalsById.get(own.case.id);
        // An outage may have begun after another case confirmed the cache, so the base runs this very case now.
        if (looksLikeOutage(own.score) && rival?.runs.every(({ cached }) => cached))
            return blamed(HOLDS, [nextOnBase(rival)]);
        if (!isRelative(fault, look.scenario))
            return blamed(HOLDS);
        // The limit is the base's own number, so that number must have reproduced.
        if (isFlaky)
            return blamed({ kind: 'unreproduced' });
        const isOpen = rival?.kind === 'open' || (rival?.kind === 'scored' && !rival.reproduced);
        return blamed(HOLDS, isOpen ? [nextOnBase(rival)] : confirmation);
    });
}
/** For a share, a limit or a paired test, which the cases violate together. */
function blameTogether(index, own, { base, baseByHeadRules, confirmation, look }) {
    if (!(0,gate_sides/* hasLogs */.M)(base))
        return blamed(base);
    if (base.kind === 'open')
        return blamed(HOLDS, [...base.missing, ...base.repeats]);
    if (base.kind === 'unreproduced')
        return blamed({ kind: 'unreproduced' });
    if (base.missing.length > 0)
        return blamed(HOLDS, base.missing);
    const cases = Array.from(baseByHeadRules.values(), (state) => ({ case: state.case, score: (0,side_state/* scoreOfCase */.k7)(state) }));
    const theirs = cases.length > 0 ? (0,over_cases/* scoreOverCases */.wF)(look.scenario, cases, { risk: look.risk }).guardrails[index] : undefined;
    if (theirs?.status === 'holds')
        return blamed(HOLDS, confirmation);
    if (theirs?.status !== 'violated' && !theirs?.seedsToDecide)
        return blamed({ kind: 'unknown' });
    // A base that may fall short by chance does not excuse a change that plainly fails more often.
    const [now, before] = [new Set(own.guardrails[index]?.failing), new Set(theirs.failing)];
    const count = (these, others) => [...these].filter((id) => !others.has(id)).length;
    const isWorse = theirs.status === 'unknown' && (0,statistics/* isLopsided */.Nc)(count(now, before), count(before, now), look.risk);
    return isWorse ? blamed(HOLDS, confirmation) : blamed({ kind: 'same-fault' });
}
/** The base gets as many chances to show a fault as the change had. */
function chancesOf({ repeat }, { reproduce }) {
    return reproduce.kind === 'noisy' ? reproduce.runs : repeat;
}
function isRelative(fault, { guardrails }) {
    const rule = fault === 'objective' ? undefined : guardrails[fault];
    return rule !== undefined && (0,kinds/* comparesWithBase */.Qd)(rule);
}
/** A run that ended early, or in which something never happened. Whatever else it violates may come from that. */
function looksLikeOutage(score) {
    return ((0,case_state/* hasFault */.nl)(score, 'objective') ||
        score.guardrails.some(({ kind, status, worst, time }) => status === 'violated' && (kind === 'complete' || (worst ?? time) === null)));
}
/** A download that is down would fail the base too, so only runs of the base that were made now can clear it. */
function failureFinding(sides) {
    const failed = sides.head.cases.filter((it) => it.kind === 'failed');
    const again = failed.flatMap(({ retry, repeat, case: it }) => retry ? { side: 'head', case: it, repeat } : []);
    const chances = new Map(failed.map((own) => [own.case.id, own.retry ? 1 : chancesOf(own, sides.look.scenario)]));
    const blame = blameAtPoints(failed, sides, (_, atPoint) => {
        const lacking = atPoint.filter(({ case: { id }, runs }) => chances.has(id) ? runs.filter(({ cached }) => !cached).length < chances.get(id) : runs.length === 0);
        return blamed(HOLDS, lacking.length > 0 ? lacking.map(nextOnBase) : again);
    });
    const { failure } = failed.find((own) => own.case === blame.where?.case);
    const needs = blame.onBase.kind === 'absent' ? again : blame.needs;
    return {
        code: 'command-failed',
        failure: { ...failure, output: failure.output || failed[0].failure.output },
        ...blame,
        needs,
    };
}

// EXTERNAL MODULE: ./build/gate/findings.js
var findings = __webpack_require__(37390);
// EXTERNAL MODULE: ./build/gate/looks.js
var looks = __webpack_require__(2166);
;// CONCATENATED MODULE: ./build/gate/scenario.js
// The decision on one scenario: its findings, or the runs that it still needs.








const UNSCORED = { comparison: null, gained: null, milestone: null };
function notReplayed(rules, ...findings) {
    return { rules, findings, needs: [], sides: null, ...UNSCORED };
}
function decideScenario(rules, runs, options) {
    const problems = (0,parse_rules/* missingTolerances */.JF)(rules.strict);
    if (problems.length > 0)
        return notReplayed(rules, { code: 'tolerance-missing', verdict: 'blocked', problems });
    const strict = decideBy(rules.strict, rules, runs, options);
    const verdict = (0,findings/* verdictOf */.Vj)(strict.findings);
    // What reverts one shard's cases may not revert them all.
    const isSettled = verdict === 'revert' && !options.only;
    if (rules.strict === rules.head.scenario || strict.needs.length > 0 || isSettled)
        return strict;
    // What the change adds can only lower a verdict, so it must not hide or improve what the base's own rules give.
    const own = decideBy(rules.head.scenario, rules, runs, options);
    if (own.needs.length > 0)
        return own;
    if ((0,findings/* isWorse */.Bx)((0,findings/* verdictOf */.Vj)(own.findings), verdict)) {
        return { ...own, findings: [...own.findings, ...strict.findings.filter((it) => it.verdict !== 'keep')] };
    }
    return { ...strict, gained: strict.gained && own.gained, milestone: own.milestone && strict.milestone };
}
/** Whether the gate should be asked again before more cases are run. */
function maySettle({ strict, scoreRun }, { side, outcome }) {
    if (outcome.kind !== 'measured')
        return outcome.kind === 'failed' || side === 'base';
    return side === 'head' && (0,over_cases/* scoreOfOneCase */.Co)(strict, scoreRun(strict, outcome.measurement)).status === 'violated';
}
/** Looks at more seeds for as long as something is in doubt. */
function decideBy(scenario, rules, runs, options) {
    const [first, ...later] = (0,looks/* looksAt */.e)(rules, scenario, options);
    const started = new Map(runs.cases.map(({ id, runs }) => [id, runs.filter(({ side }) => side === 'head')]));
    // Of a loop's many tries, one soon meets a share on a few seeds by luck, so a share must hold on all the fresh ones.
    const wantsAllSeeds = options.loop && options.seeds && scenario.guardrails.some(({ share }) => share);
    /** A fault that some seed has shown counts, even if fewer seeds would now do, as after a rebaseline. */
    const hasFaultAfter = ({ head }) => scenario === rules.strict &&
        started.size > head.length &&
        later.at(-1)()
            .head.slice(head.length)
            .some(({ id }) => started.get(id)?.some((run) => maySettle(rules, run)));
    let look = first();
    for (const nextLook of later) {
        const decision = decideAt(look, false, rules, runs, options);
        if (decision.needs.length > 0)
            return decision;
        const verdict = (0,findings/* verdictOf */.Vj)(decision.findings);
        const wanted = decision.findings.map(({ seedsToDecide = 0 }) => seedsToDecide);
        const enough = Math.max(0, ...wanted, wantsAllSeeds && verdict === 'keep' ? scenario.maxSeeds : 0);
        if (verdict === 'revert' || (enough === 0 && !hasFaultAfter(look))) {
            if (scenario.reproduce.kind !== 'exact')
                return decision;
            break;
        }
        const next = nextLook();
        const lacking = next.head.slice(look.head.length).filter(({ id }) => !started.get(id)?.length);
        if (lacking.length > 0 && !hasFaultAfter(look)) {
            const needs = lacking.map((it) => ({ side: 'head', case: it, repeat: 1 }));
            const finding = {
                code: 'seeds-missing',
                verdict: 'blocked',
                seeds: look.seeds,
                next: next.seeds,
                enough,
            };
            return { ...decision, findings: [finding, ...decision.findings], needs };
        }
        look = next;
    }
    return decideAt(look, true, rules, runs, options);
}
function decideAt(look, withRepeats, rules, runs, options) {
    const { baseProblem, only, everyCase = false } = options;
    if (look.head.length === 0)
        return notReplayed(rules, { code: 'no-cases', verdict: 'blocked' });
    const sides = (0,gate_sides/* sidesOf */.t)(rules, look, runs, { baseProblem, withRepeats, isWhole: !only });
    const { findings, ...score } = findingsOf(rules, sides, options);
    const needs = needsOf(findings, withRepeats ? sides : { ...sides, confirmation: [] }, everyCase);
    if (needs.length === 0)
        return { rules, sides, needs, findings, ...score };
    return { rules, sides, needs, findings: [{ code: 'runs-missing', verdict: 'blocked', needs }], ...UNSCORED };
}
/** The fewest runs that could change the verdict: the first of these lists that is not empty. */
function needsOf(findings, { head, base, confirmation }, everyCase) {
    const firstOf = (...lists) => lists.find((runs) => runs.length > 0) ?? [];
    const asked = firstOf(...findings.map(({ needs = [] }) => needs));
    const baseCases = 'cases' in base ? base.cases : [];
    const missing = firstOf(head.missing, 'cases' in base ? base.missing : []);
    // A fault in another shard may need the base's runs of these cases.
    if (head.kind === 'failed' || head.kind === 'no-log')
        return firstOf(asked, ...(everyCase ? [missing, confirmation] : []));
    // Nothing outranks a revert, and one for a guardrail has had all that it needs of the base.
    const reverts = findings.filter(({ verdict }) => verdict === 'revert');
    if (reverts.length > 0) {
        if (everyCase)
            return firstOf(missing, confirmation);
        return reverts.some(({ code }) => code === 'guardrail-violated') ? [] : confirmation;
    }
    const retries = baseCases.flatMap((it) => it.kind === 'failed' && it.retry ? { side: 'base', case: it.case, repeat: it.repeat } : []);
    return firstOf(head.kind === 'violated' && !everyCase ? asked : [], missing, retries, head.repeats, asked, confirmation);
}
function findingsOf(rules, sides, options) {
    const { head } = sides;
    const unscored = (...findings) => ({ ...UNSCORED, findings: [...findings, reproductionOf(head)] });
    const noGuardrails = { code: 'guardrails-unchecked', verdict: 'keep', why: 'no-log' };
    const unchecked = { code: 'score-unchecked', verdict: 'keep' };
    if (head.kind === 'failed')
        return unscored(noGuardrails, failureFinding(sides));
    if (head.kind === 'no-log') {
        const lacking = head.cases.filter((it) => it.kind === 'no-log');
        const cases = lacking.map((it) => it.case.id);
        const where = { case: lacking[0].case, repeat: lacking[0].repeat };
        return unscored(noGuardrails, { code: 'no-log', verdict: 'blocked', reason: head.reason, where, cases });
    }
    const { score } = head;
    if (head.kind === 'open' || !score)
        return { ...UNSCORED, findings: [] };
    switch (head.kind) {
        case 'violated': {
            const faults = faultFindings(rules, score, sides);
            return faults.at(-1)?.code === 'objective-undefined'
                ? unscored(...faults)
                : unscored(...faults, { ...unchecked, why: 'violated' });
        }
        case 'unknown':
            return unscored(...faultFindings(rules, score, sides), {
                code: 'score-unknown',
                verdict: 'blocked',
                score,
                ignoresSeeds: head.ignoresSeeds,
            });
        case 'unreproduced': {
            const shown = head.mismatch.cause === 'violation' ? head.mismatch.score : score;
            return unscored(...faultFindings(rules, shown, sides), { ...unchecked, why: 'unreproduced' });
        }
        case 'scored': {
            const { finding, ...decided } = (0,compare/* decideScore */.t8)(rules, score, sides, options);
            return { ...decided, findings: [...faultFindings(rules, score, sides), reproductionOf(head), finding] };
        }
    }
}
function reproductionOf(head) {
    const { cases } = head;
    if (head.kind === 'scored') {
        const repeated = cases.filter(({ runs }) => runs.length > 1).length;
        return { code: 'reproduced', verdict: 'keep', totals: (0,case_state/* totalsOf */.vA)(cases[0].scores), cases: cases.length, repeated };
    }
    if (head.kind !== 'unreproduced')
        return { code: 'reproduction-unchecked', verdict: 'keep', why: 'no-score' };
    const { mismatch } = head;
    const totals = (0,case_state/* totalsOf */.vA)(cases.find((it) => it.case === mismatch.case).scores);
    return { code: 'not-reproduced', verdict: 'blocked', mismatch, totals };
}


/***/ }),

/***/ 10561:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ mergeShards),
/* harmony export */   d: () => (/* binding */ casesOfShard)
/* harmony export */ });
/* harmony import */ var _facts_junit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50984);
/* harmony import */ var _facts_supplied_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32552);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52005);
/* harmony import */ var _looks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2166);




/** Deals out the cases of one scenario, which `variants` has under each set of rules that may judge it. */
function casesOfShard({ index, count }, variants) {
    const looks = variants.map((rules) => (0,_looks_js__WEBPACK_IMPORTED_MODULE_3__/* .looksAt */ .e)(rules, rules.strict, { everyCase: true })[0]());
    const ids = new Set(looks.flatMap(({ head, base }) => [...head, ...base]).map(({ id }) => id));
    const own = new Set([...ids].filter((_, at) => at % count === index - 1));
    return (id) => own.has(id);
}
/** The evidence of a job matrix as one. A missing shard leaves its scenarios or cases without runs, which blocks. */
function mergeShards(first, ...others) {
    const shards = [first, ...others];
    if (others.some((shard) => identityOf(shard) !== identityOf(first))) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The jobs of this run measured different commits or rules. Give them all the same checkout.');
    }
    const scenarios = groupsOf(shards.flatMap((shard) => shard.scenarios), ({ name }) => name).map(mergeScenario);
    const changes = shards.map((shard) => shard.change);
    return {
        ...first,
        dirty: shards.some((shard) => shard.dirty),
        change: {
            ...first.change,
            watched: changes.some((change) => change.watched),
            harness: distinct(changes.flatMap((change) => change.harness)),
            unmatched: distinct(changes.flatMap((change) => change.unmatched)),
        },
        baseProblem: shards.find((shard) => shard.baseProblem !== null)?.baseProblem ?? null,
        requireImprovement: shards.some((shard) => shard.requireImprovement),
        supplied: (0,_facts_supplied_js__WEBPACK_IMPORTED_MODULE_1__/* .worstOfEach */ .gt)(shards.flatMap((shard) => shard.supplied)),
        commands: worstCommands(shards.flatMap((shard) => shard.commands)),
        scenarios,
        replays: shards.flatMap((shard) => shard.replays),
        culprit: shards.find((shard) => shard.culprit !== null)?.culprit ?? null,
    };
}
/** The plots are those of the shard that found a fault. */
function mergeScenario(parts) {
    const shown = parts.find((part) => part.shown?.hasFault) ?? parts.find((part) => part.shown) ?? parts[0];
    const runSets = groupsOf(parts.flatMap((part) => part.runSets), ({ recipe }) => recipe).map((sets) => {
        const cases = sets.flatMap((set) => set.cases);
        // Choosing between two measurements could hide the one that failed.
        if (new Set(cases.map(({ id }) => id)).size < cases.length) {
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Several jobs measured the scenario "${shown.name}". Name it in the "scenarios" input of only one, or give each its own "shard".`);
        }
        return { ...sets[0], cases };
    });
    return { ...shown, runSets };
}
function groupsOf(items, keyOf) {
    return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}
function identityOf({ baseSha, headSha, testedSha, configs }) {
    return JSON.stringify([baseSha, headSha, testedSha, configs.path, configs.base, configs.head]);
}
/** A command that fails only on the change reverts it; one that fails on the base too only blocks. */
function commandSeverity({ head, base, dependsOn }) {
    if (dependsOn)
        return 1;
    if ((0,_facts_junit_js__WEBPACK_IMPORTED_MODULE_0__/* .isFalse */ .Wu)(head))
        return base && (0,_facts_junit_js__WEBPACK_IMPORTED_MODULE_0__/* .isFalse */ .Wu)(base) ? 2 : 3;
    return head.tests && !(head.tests.kind === 'read' && head.tests.passed > 0) ? 1 : 0;
}
function worstCommands(commands) {
    const worstLast = commands.toSorted((a, b) => commandSeverity(a) - commandSeverity(b));
    return [...new Map(worstLast.map((fact) => [JSON.stringify([fact.command, fact.junit]), fact])).values()];
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}


/***/ }),

/***/ 99587:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ nextRun),
/* harmony export */   HI: () => (/* binding */ isAlike),
/* harmony export */   Jh: () => (/* binding */ sideOf),
/* harmony export */   k7: () => (/* binding */ scoreOfCase),
/* harmony export */   mC: () => (/* binding */ casesToRepeat)
/* harmony export */ });
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12915);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86262);
/* harmony import */ var _case_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22340);



/** Under `exact`, at most so many cases of a side are run again. */
const MOST_REPEATED = 3;
/** The lowest repeat that a side has not made in this case. */
function nextRun(side, state) {
    let repeat = 1;
    while (state.runs.some((run) => run.repeat === repeat))
        repeat++;
    return { side, case: state.case, repeat };
}
/** The score that stands for a case: of runs that did not reproduce, the worst that has a total. */
function scoreOfCase(state) {
    if ('score' in state)
        return state.score;
    const scored = state.scores.filter(({ total }) => Number.isFinite(total));
    return scored.toSorted((a, b) => a.total - b.total)[0] ?? state.scores[0];
}
/** The two best gains and the worst, among the cases in which the sides do not reproduce each other. */
function casesToRepeat(scenario, head, base) {
    const totalOf = (state) => (state?.scores[0] && (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .numbersOf */ .cZ)(scenario, state.scores[0]).total) ?? 0;
    const others = new Map(base.map((state) => [state.case.id, state]));
    const own = new Set(head.map((state) => state.case.id));
    const ids = [...head, ...base.filter((state) => !own.has(state.case.id))]
        .filter((state) => !(state.kind === 'scored' && state.reproduced && state.runs.length === 1))
        .map((state) => ({ id: state.case.id, gain: totalOf(state) - totalOf(others.get(state.case.id)) }))
        .sort((a, b) => b.gain - a.gain)
        .map(({ id }) => id);
    return new Set([...ids.slice(0, MOST_REPEATED - 1), ...ids.slice(-1)]);
}
function sideOf(side, cases, options) {
    const { scenario, repeated } = options;
    const scored = cases.flatMap((state) => {
        const score = scoreOfCase(state);
        return score ? { case: state.case, score } : [];
    });
    const score = scored.length === 0 ? null : (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOverCases */ .wF)(scenario, scored, options);
    const missing = cases.filter(({ runs }) => runs.length === 0).map((state) => nextRun(side, state));
    const open = cases.filter(({ kind, runs }) => kind === 'open' && runs.length > 0);
    const unrepeated = cases.filter((it) => it.kind === 'scored' && !it.reproduced && repeated.has(it.case.id));
    const again = scenario.reproduce.kind === 'noisy' ? open : [...open, ...unrepeated].slice(0, MOST_REPEATED);
    const state = (kind, more = {}) => ({ ...kind, cases, score, missing, repeats: [], ...more });
    const first = (kind) => cases.find((it) => it.kind === kind);
    const [failed, noLog, unreproduced] = [first('failed'), first('no-log'), first('unreproduced')];
    if (failed)
        return state({ kind: 'failed', failure: failed.failure }, { missing: [] });
    if (noLog && side === 'base')
        return state({ kind: 'no-log', reason: noLog.reason }, { missing: [] });
    const fluke = flukeAmong(cases, scenario);
    if (first('violated') && !fluke)
        return state({ kind: 'violated' });
    if (missing.length > 0)
        return state({ kind: 'open' });
    if (noLog)
        return state({ kind: 'no-log', reason: noLog.reason });
    const mismatch = unreproduced?.mismatch ?? fluke;
    if (mismatch)
        return state({ kind: 'unreproduced', mismatch });
    const waiting = state({ kind: 'open' }, { repeats: again.map((it) => nextRun(side, it)) });
    if (open.length > 0)
        return waiting;
    if (!score || first('unknown'))
        return state({ kind: 'unknown' });
    if (options.isWhole && ignoresSeeds(cases))
        return state({ kind: 'unknown', ignoresSeeds: true }, { score: (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .withSeedsIgnored */ .NY)(score) });
    if (again.length > 0)
        return waiting;
    // A share, a limit and a paired test are violated by the cases together.
    return state({ kind: score.status === 'violated' ? 'violated' : 'scored' });
}
/** Under `sampled` nothing is run again, so a fault that may be chance counts once a second case shows it. */
function flukeAmong(cases, scenario) {
    const [only, another] = cases.filter((it) => it.kind === 'violated');
    if (scenario.reproduce.kind !== 'sampled' || !only || another)
        return null;
    const { score } = only;
    if (!(0,_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .faultsOf */ .xm)(score).every((fault) => (0,_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeChance */ .ZT)(fault, score, scenario)))
        return null;
    return { case: only.case, at: null, cause: 'violation', score, repeat: 1, runs: cases.length };
}
/** Whether the first runs of two cases logged the same values for the same total. */
function isAlike(a, b) {
    const [one, other] = [a.runs[0]?.outcome, b?.runs[0]?.outcome];
    if (one?.kind !== 'measured' || other?.kind !== 'measured' || one.digest === undefined)
        return false;
    return one.digest === other.digest && (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(a.scores[0].total, b.scores[0].total) === 0;
}
/** Whether, at each grid point, every seed logged the same values for the same total. */
function ignoresSeeds(cases) {
    const firsts = new Map(cases.toReversed().map((state) => [state.case.point, state]));
    return cases.length > firsts.size && cases.every((state) => isAlike(state, firsts.get(state.case.point)));
}


/***/ }),

/***/ 29150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ hasLogs),
/* harmony export */   t: () => (/* binding */ sidesOf)
/* harmony export */ });
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12915);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96453);
/* harmony import */ var _cached_runs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9869);
/* harmony import */ var _case_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22340);
/* harmony import */ var _side_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99587);





function hasLogs(base) {
    return 'cases' in base && base.kind !== 'failed' && base.kind !== 'no-log';
}
function sidesOf(rules, look, runSet, options) {
    const { scenario, risk } = look;
    const { baseProblem, isWhole } = options;
    const cache = (0,_cached_runs_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheStatusOf */ .W)(rules, runSet);
    const byId = new Map(runSet.cases.map((evidence) => [evidence.id, evidence]));
    const evidenceOf = ({ id }) => byId.get(id) ?? { id, runs: [], pairs: [] };
    const counted = (it) => (0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .countedRuns */ .XW)(evidenceOf(it), cache !== 'dropped');
    const measured = (side, it) => (0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .measurementsOf */ .ZG)(counted(it).filter((run) => run.side === side));
    const statesOf = (side, by, baselineIn) => {
        const forOne = (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesForOneCase */ .hU)(by);
        const whole = withAllStrings(look[side].map((it) => measured(side, it)));
        return look[side].map((it) => {
            const baseline = baselineIn?.(it);
            const score = (measurement) => (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOfOneCase */ .Co)(by, rules.scoreRun(forOne, whole(measurement), baseline));
            return (0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOfCase */ .bW)(side, { case: it, evidence: evidenceOf(it), counted: counted(it), rules: by, score });
        });
    };
    // A base with none of the files has no case to run, as if it lacked the scenario.
    const baseRules = baseProblem === null && look.base.length > 0 ? rules.base?.scenario : undefined;
    const baseCases = baseRules ? statesOf('base', baseRules) : [];
    const baseHasLogs = baseRules && baseCases.every(({ kind }) => kind !== 'failed' && kind !== 'no-log');
    const inBase = new Set(look.base.map(({ id }) => id));
    const wholeBase = withAllStrings(look.base.map((it) => measured('base', it)));
    const headCases = statesOf('head', scenario, (it) => inBase.has(it.id) ? baselineOf(rules, baseHasLogs ? measured('base', it).map(wholeBase) : []) : undefined);
    const rescored = baseRules && baseRules !== scenario ? statesOf('base', scenario) : baseCases;
    const baseByHeadRules = new Map(rescored.map((state) => [state.case.id, state]));
    const repeated = options.withRepeats && scenario.reproduce.kind === 'exact'
        ? (0,_side_state_js__WEBPACK_IMPORTED_MODULE_3__/* .casesToRepeat */ .mC)(scenario, headCases, baseCases)
        : new Set();
    const common = { risk, repeated, isWhole };
    const absent = rules.base && baseProblem !== null ? { kind: 'unavailable', reason: baseProblem } : { kind: 'absent' };
    const base = baseRules ? (0,_side_state_js__WEBPACK_IMPORTED_MODULE_3__/* .sideOf */ .Jh)('base', baseCases, { ...common, scenario: baseRules }) : absent;
    const rivals = rules.accepted || rules.incomparable ? [] : rescored;
    const head = (0,_side_state_js__WEBPACK_IMPORTED_MODULE_3__/* .sideOf */ .Jh)('head', headCases, {
        ...common,
        scenario,
        base: new Map(rivals.flatMap((state) => (state.scores[0] ? [[state.case.id, (0,_side_state_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreOfCase */ .k7)(state)]] : []))),
        isCompared: (id) => inBase.has(id),
    });
    const cached = cache === 'unconfirmed' && baseHasLogs ? baseCases.find(({ runs }) => runs[0]?.cached) : undefined;
    return { look, head, base, baseByHeadRules, confirmation: cached ? [(0,_side_state_js__WEBPACK_IMPORTED_MODULE_3__/* .nextRun */ .B6)('base', cached)] : [] };
}
function baselineOf({ accepted, incomparable }, runs) {
    if (accepted)
        return { runs, relative: { kind: 'anew' } };
    if (runs.length > 0 && incomparable === null)
        return { runs, relative: { kind: 'compare' } };
    const reason = runs.length === 0 ? 'the base has no log' : `its ${incomparable} changed`;
    return { runs, relative: { kind: 'unknown', reason } };
}
/** One seed may reach a state that another does not. A state counts as renamed only if no case of the side takes it. */
function withAllStrings(cases) {
    if (cases.length < 2 || cases.every((runs) => runs.every(({ strings }) => strings.length === 0)))
        return (measurement) => measurement;
    const taken = new Map();
    for (const { key, values } of cases.flat().flatMap(({ strings }) => strings)) {
        const seen = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .M)(taken, key, () => new Set());
        for (const value of values)
            seen.add(value);
    }
    const strings = Array.from(taken, ([key, values]) => ({ key, values: [...values] }));
    return (measurement) => ({ ...measurement, strings });
}


/***/ }),

/***/ 19860:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S4: () => (/* binding */ judge)
});

// UNUSED EXPORTS: clausesOf, factsOf

// EXTERNAL MODULE: ./build/gate/case-state.js
var case_state = __webpack_require__(22340);
// EXTERNAL MODULE: ./build/score/idle-rules.js
var idle_rules = __webpack_require__(33281);
// EXTERNAL MODULE: ./build/gate/findings.js
var findings = __webpack_require__(37390);
// EXTERNAL MODULE: ./build/gate/gate.js + 2 modules
var gate = __webpack_require__(25284);
// EXTERNAL MODULE: ./build/gate/rules.js
var gate_rules = __webpack_require__(99969);
// EXTERNAL MODULE: ./build/result/side.js
var side = __webpack_require__(37869);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(10781);
;// CONCATENATED MODULE: ./build/result/wording/rules-and-facts.js


const RULES = {
    'config-invalid': ({ problems }, { path }) => {
        const [reason = '', ...others] = located(problems, path);
        const detail = others.join('\n') || null;
        return { brief: `${path} is invalid`, reason, detail, next: `Correct ${path}.`, line: problems[0]?.line };
    },
    'base-config-invalid': ({ problems }, { path }) => ({
        brief: `the base's ${path} is invalid`,
        reason: `The base's ${path} is invalid, so there are no rules to judge the change by. That is the base's problem.`,
        detail: located(problems, path).join('\n'),
        next: `To accept the change's own config, ${phrases/* HOW_TO_REBASELINE */.Oz}.`,
    }),
    'no-config': (_, { path }) => ({
        brief: `no ${path}`,
        reason: `Neither side has ${path}.`,
        next: 'Run simgate init.',
    }),
    'no-such-scenario': ({ name }) => ({
        brief: `no scenario ${name}`,
        reason: `The scenario ${name} was asked for, but the config does not have it.`,
        next: 'Correct the name.',
    }),
    'pattern-unmatched': ({ pattern, scenario }, { config, lineOf }) => {
        const key = scenario === undefined ? 'watch' : 'harness';
        return {
            brief: `${key} pattern ${pattern} matches no file`,
            reason: `The ${key} pattern ${pattern} matches no tracked file on the base or on the change, or only files that a ! leaves out, so it guards nothing.`,
            next: 'Correct the pattern. It is read from the folder of the config, and letter case counts.',
            line: scenario === undefined ? config?.lines.watch : lineOf(key),
        };
    },
    'rules-changed': ({ changes }, { rebaseline }) => ({
        brief: `the rules changed (${namesOf(changes)})`,
        reason: `The change edits the rules that judge it (${namesOf(changes)}). The base's rules were used.`,
        next: `Undo that edit. ${rebaseline?.kind === 'refused' ? (0,phrases/* sentence */.em)(rebaseline.reason) : `If it is intended, ${phrases/* HOW_TO_REBASELINE */.Oz}.`}`,
    }),
    'rules-accepted': ({ changes, by }) => ({
        brief: 'rule changes accepted',
        reason: `${by} accepted ${(0,words/* counted */.hS)(changes.length, 'rule change')} (${namesOf(changes)}).`,
    }),
    'tolerance-missing': ({ problems }, { name, path, lineOf }) => ({
        brief: `${name} has seeds but no tolerance`,
        reason: located(problems, path).join(' '),
        next: `Add the tolerance. If the base lacks it too, that is a rule change: ${phrases/* HOW_TO_REBASELINE */.Oz}.`,
        line: lineOf('objective'),
    }),
    'rules-unchanged': () => ({ brief: 'no rule changed', reason: 'No rule was loosened, replaced or removed.' }),
};
const ON_BASE = {
    holds: 'On the base it passes.',
    failed: phrases/* SAME_FAULT */.iW,
    unknown: 'It could not be tried on the base, so nothing shows that the change is the cause.',
    'not-asked': 'The base was not tested, so it may fail there too.',
};
const FACTS = {
    'facts-hold': ({ count }) => count === 0
        ? { brief: 'no facts', reason: 'No fact is declared or supplied.' }
        : { brief: 'every fact holds', reason: `${(0,words/* counted */.hS)(count, 'fact holds', 'facts hold')}.` },
    'fact-unknown': ({ fact: { name, reason, brief = `is unknown (${reason})`, advice } }) => ({
        brief: `${name} ${brief}`,
        reason: `${(0,phrases/* sentence */.em)(`The fact ${name} is unknown: ${reason}`)} An unknown fact never passes.`,
        next: advice,
    }),
    'fact-failed': ({ fact: { name, reason, onBase, output } }) => ({
        brief: `${name} failed`,
        reason: `${(0,phrases/* sentence */.em)(`The fact ${name} is false: ${reason}`)} ${ON_BASE[onBase]}`,
        detail: output,
        next: `Make ${name} pass.`,
    }),
};
function located(problems, path) {
    return problems.map(({ line, message }) => `${path}:${line}: ${message}`);
}
function namesOf(changes) {
    return (0,words/* listed */.KE)([...new Set(changes.map(({ rule, file }) => (rule === 'harness' ? file : rule)))]);
}

// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
;// CONCATENATED MODULE: ./build/result/wording/runs.js




const LIKELY_CAUSES = 'Likely causes are the wall clock, an unseeded random number, and threads.';
const SUGGESTED_RUNS = 5;
const UNCHECKED = {
    unwatched: 'No watched file changed, so nothing was replayed.',
    'no-log': 'There is no log.',
    'violated-once': 'A guardrail was violated in one run only.',
    'no-score': 'There is no score to reproduce.',
    violated: 'A run that violates a guardrail has no score.',
    unreproduced: 'A score that did not reproduce is not compared.',
};
function unchecked({ why }) {
    return { brief: 'not checked', reason: UNCHECKED[why], reached: false };
}
const GUARDRAILS = {
    'guardrails-hold': ({ count, overBudget }) => ({
        brief: overBudget === 0 ? 'every guardrail holds' : `${(0,words/* counted */.hS)(overBudget, 'guardrail')} over budget`,
        reason: `None of ${(0,words/* counted */.hS)(count, 'guardrail')} is violated.`,
    }),
    'guardrail-unknown': ({ guardrail, lacksBase, seedsToDecide }, context) => ({
        brief: `${guardrail.name} is ${seedsToDecide ? 'in doubt' : 'unknown'}`,
        reason: (0,phrases/* sentence */.em)(`The guardrail ${guardrail.name} ${guardrail.reason}`),
        next: seedsToDecide
            ? `Make it hold with more room; as it is, it would take ${(0,phrases/* aboutSeeds */.aU)(seedsToDecide)} to tell.`
            : lacksBase
                ? `It has no base to compare with. To start it anew from this change, ${phrases/* HOW_TO_REBASELINE */.Oz}.`
                : 'Log what the guardrail reads, or correct it in the config. An unknown guardrail never passes.',
        line: lineOfGuardrail(guardrail, context),
    }),
    'guardrail-violated': ({ verdict, guardrail, where, onBase }, context) => {
        const { name, kind } = guardrail;
        const rule = context.scenario?.guardrails.find((it) => it.name === name && it.kind === kind);
        const isRelative = rule !== undefined && (0,kinds/* comparesWithBase */.Qd)(rule);
        const isReproduced = isRelative && context.scenario?.reproduce.kind !== 'sampled';
        const because = (0,phrases/* describeOnBase */.q_)(onBase, isReproduced ? "The base's value was reproduced." : 'On the base it holds.');
        const { failing = [], share } = guardrail;
        // The reason of a guardrail over many cases names its worst case.
        const run = where && where.repeat > 1 ? ` in run ${where.repeat}` : '';
        const mend = verdict === 'revert'
            ? howToMend(guardrail, isRelative)
            : `Make ${name} hold; a change that does is kept. If the rule itself is wrong, correct it in the config.`;
        return {
            brief: `${name} ${guardrail.brief}${share === undefined && failing.length > 0 ? ` (${(0,words/* listed */.KE)(failing, 1)})` : ''}`,
            reason: `${(0,phrases/* sentence */.em)(`The guardrail ${name} is violated${run}: ${guardrail.reason}`)}${share === undefined ? (0,phrases/* inCases */.xl)(failing) : ''} ${because}`,
            next: mend + (0,phrases/* howToReplay */.NF)(context, where?.case.id ?? guardrail.case),
            line: lineOfGuardrail(guardrail, context),
        };
    },
    'guardrails-unchecked': unchecked,
};
const REPRODUCTION = {
    reproduced: ({ totals, cases, repeated }, { scenario }) => {
        const { kind } = scenario.reproduce;
        if (kind === 'sampled')
            return { brief: 'sampled', reason: 'Nothing was run again: the interval is the evidence.' };
        if (cases === 1) {
            const exact = totals.length > 1 ? 'Two runs agree exactly.' : "Its run agrees with the base's.";
            const noisy = `The totals of ${totals.length} runs span ${(0,numbers/* formatNumber */.ZV)((0,phrases/* spanOf */.ee)(totals))}.`;
            return { brief: 'reproduced', reason: kind === 'noisy' ? noisy : exact };
        }
        const again = `${repeated} of ${cases} cases were run again, and agree${kind === 'noisy' ? ' closely enough' : ' exactly'}.`;
        return { brief: 'reproduced', reason: repeated > 0 ? again : "Every case agrees with the base's." };
    },
    'not-reproduced': ({ mismatch, totals }, { name, scenario, lineOf }) => ({
        brief: `${name} did not reproduce`,
        reason: `The change's run did not reproduce, so it has no score: ${(0,phrases/* describeMismatch */._e)(mismatch)}.`,
        line: lineOf('reproduce'),
        ...howToReproduce(mismatch, totals, scenario),
    }),
    'runs-missing': ({ needs }, { name, inCode }) => {
        const ids = needs.flatMap((need) => need.case.id || []);
        const runs = `${needs.length === 1 ? 'a run' : `${needs.length} runs`}`;
        const side = needs[0]?.side === 'head' ? 'change' : 'base';
        return {
            brief: `${name} lacks ${runs}; replay again`,
            reason: `The evidence lacks ${runs} of the ${side} that the verdict on ${name} needs${ids.length > 0 ? ` (${(0,words/* listed */.KE)(ids)})` : ''}.`,
            next: inCode
                ? `Run it again, and pass that as \`${side === 'base' ? 'baseRerun' : 'rerun'}\`.`
                : `Replay again: re-run the workflow that measures this scenario${ids.length > 0 ? ', with every shard' : ''}.`,
        };
    },
    'seeds-missing': ({ seeds, next, enough }, { name, lineOf }) => ({
        brief: `${name} needs more than ${seeds} seeds`,
        reason: `${seeds} seeds do not decide ${name}, and shards cannot add more. It would take ${(0,phrases/* aboutSeeds */.aU)(Math.max(next, enough))}.`,
        next: 'Raise seeds in the config, or measure this scenario in one job, which adds seeds as it needs them.',
        line: lineOf('seeds'),
    }),
    'reproduction-unchecked': unchecked,
};
function howToMend({ name, kind }, isRelative) {
    if (kind === 'complete')
        return 'Find out why the run has another length or its log is cut off, or undo the change.';
    if (kind === 'limit')
        return 'Bring the metric back within its limit, or undo the change.';
    if (kind === 'finite')
        return 'Find where the NaN or infinity comes from, or undo the change.';
    const mend = `Fix the change so that ${name} holds, or undo it.`;
    return isRelative ? `${mend} If the new value is intended, ${phrases/* HOW_TO_REBASELINE */.Oz}.` : mend;
}
function lineOfGuardrail({ name, kind }, { lineOf }) {
    if (kind === 'complete')
        return lineOf('frames');
    if (kind === 'limit')
        return lineOf('objective');
    return kind === 'finite' ? lineOf('allow-non-finite') : lineOf('guardrails', name);
}
function howToReproduce({ cause, at }, totals, scenario) {
    if (cause === 'violation' || cause === 'timeout') {
        return { next: 'Run the check again: a busy machine can drop frames or stretch a loop.' };
    }
    const { reproduce, volatile, objective, guardrails } = scenario;
    // Twice what was seen, since a few runs show less than the whole spread; 1% of the total where they showed none.
    const within = (0,numbers/* formatNumber */.ZV)(2 * (0,phrases/* spanOf */.ee)(totals) || Math.abs(totals[0] ?? 0) / 100, 2);
    const runs = reproduce.kind === 'noisy' ? reproduce.runs : SUGGESTED_RUNS;
    const lines = scenario.seeds === null
        ? [
            '# If the simulation is meant to be noisy, a sample says how sure a verdict is:',
            'seeds: 30',
            'reproduce: sampled',
            '# Or, with the median of a few runs:',
            `reproduce: { runs: ${runs}, within: ${within} }`,
        ]
        : ['# If no seed can pin the simulation down:', 'reproduce: sampled'];
    // Leaving out a key that the rules read, or one that came with another score, would hide what did not reproduce.
    const read = [...(objective?.expression.keys ?? []), ...guardrails.flatMap(kinds/* keysOf */.YD)];
    if (at?.key && !read.includes(at.key) && (0,phrases/* spanOf */.ee)(totals) === 0) {
        const patterns = [...volatile, at.key].map((pattern) => JSON.stringify(pattern));
        lines.push('# Or, if that key is only a timing:', `volatile: [${patterns.join(', ')}]`);
    }
    return {
        next: `Make the simulation repeatable, or allow for the noise in the config. ${LIKELY_CAUSES}`,
        detail: lines.join('\n'),
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(66166);
;// CONCATENATED MODULE: ./build/result/wording/score.js





const GAIN_NEXT = 'Improve a score, or judge this change without require-improvement.';
const BASE_FLAWS = {
    violated: 'The base violates a guardrail. That it holds now may be luck, so the scores are still compared.',
    unreproduced: "The base's runs did not reproduce.",
};
const SCORE = {
    'no-evidence': (_, { name }) => ({
        brief: `no evidence for ${name}`,
        reason: `No job measured the scenario ${name}: its shard is missing.`,
        next: 'Replay again, and see that some job names this scenario and runs to its end.',
    }),
    'no-cases': (_, { name, lineOf }) => ({
        brief: `${name} has no case`,
        reason: `A files pattern under the cases of ${name} matches no file of the change, so there is nothing to run.`,
        next: 'Commit the files, or correct the pattern.',
        line: lineOf('cases'),
    }),
    'not-replayed': (_, { name }) => ({
        brief: `${name} was not replayed`,
        reason: `${name} was not replayed, since the change does not compile.`,
    }),
    'command-failed': ({ verdict, failure, where, onBase }, context) => {
        const { name, path, lineOf, scenario } = context;
        const { step, command, ending, output, compileError: error } = failure;
        const because = phrases/* describeOnBase */.q_(onBase, 'On the base it passes.');
        if (error) {
            const brief = `does not compile: ${external_node_path_.posix.basename(error.file)}:${error.line}: ${error.message}`;
            const file = external_node_path_.posix.join(external_node_path_.posix.dirname(path), error.file);
            return {
                brief: `the change ${brief}`,
                reason: `${phrases/* sentence */.em(`The change ${brief}`)} ${because}`,
                next: `Correct line ${error.line} of ${file}.`,
                detail: output,
                ...(file.startsWith('../') ? { line: lineOf('run') } : { file, line: error.line }),
            };
        }
        // Setup, and a command for all cases, fail for every case at once, and nothing shows which is the cause.
        const isOfAll = step === 'setup' || !(0,cases/* runsEachCase */.gY)(scenario);
        const replay = phrases/* howToReplay */.NF(context, where?.case.id, isOfAll ? 'all' : 'one');
        return {
            brief: `${step === 'setup' ? 'setup' : name} ${ending}`,
            reason: `On the change, "${command}" ${ending}${phrases/* inRun */.zs(isOfAll && where ? { ...where, case: cases/* PLAIN_CASE */.IF } : where)}. ${because}`,
            next: `Read the end of its output${verdict === 'revert' ? ' and fix the cause, or undo the change' : ', and make the command pass'}.${replay}`,
            detail: output,
            line: lineOf('run'),
        };
    },
    'no-log': ({ reason, where, cases }, context) => ({
        brief: `${context.name} left no log to score`,
        reason: phrases/* sentence */.em(`On the change${phrases/* inRun */.zs(where)}, ${reason}`) + phrases/* inCases */.xl(cases),
        next: `Make the command write exactly one whole log where the config says, every time.${phrases/* howToReplay */.NF(context, where.case.id)}`,
        line: context.lineOf('log'),
    }),
    'objective-undefined': ({ verdict, reason, where, cases, onBase }, context) => ({
        brief: `${context.name} never reaches its objective`,
        reason: `${phrases/* sentence */.em(`The objective has no value${phrases/* inRun */.zs(where)}: ${reason}`)}${phrases/* inCases */.xl(cases)} ${phrases/* describeOnBase */.q_(onBase, 'On the base it has one.')}`,
        next: (verdict === 'revert'
            ? 'Make the robot reach its objective again.'
            : 'Make the robot reach its objective; a change that does is kept. Or correct the objective in the config.') +
            phrases/* howToReplay */.NF(context, where?.case.id),
        line: context.lineOf('objective'),
    }),
    'score-unknown': ({ score, ignoresSeeds }, { name, lineOf }) => ({
        brief: `the score of ${name} is unknown`,
        reason: `The score is unknown: ${phrases/* whyUnknown */.FG(score)}`,
        next: `${ignoresSeeds ? 'Hand the seed to the random numbers of the simulation' : 'Log what the score reads, or correct it in the config'}. An unknown score never passes.`,
        line: lineOf('objective'),
    }),
    'score-unchecked': unchecked,
    'new-scenario': (_, { name }) => ({
        brief: `${name} is new`,
        reason: 'The base does not have this scenario, so this score is its first.',
    }),
    'not-compared': ({ verdict, why }, { name }) => {
        const words = whyNotCompared(why, name);
        if (verdict !== 'keep')
            return { ...words, next: `To accept the change without a comparison, ${phrases/* HOW_TO_REBASELINE */.Oz}.` };
        const reason = `${words.reason} The rebaseline accepts the change without a comparison.`;
        return { brief: 'accepted as the new baseline', reason };
    },
    'no-worse': (finding, { name }) => ({ brief: `${name} is no worse`, reason: againstWorstRun(finding, 'no worse') }),
    repaired: ({ base }, { name }) => ({
        brief: `${name} works`,
        reason: `On the base ${phrases/* describeFault */.Qx(base)}, and the change scores.`,
    }),
    compared,
    'best-moved': ({ recorded, replayed }, { unit }) => ({
        brief: 'the best beats its own record',
        reason: `The best now beats its own record (${phrases/* describeMove */.xS(recorded, replayed, unit)}), so something outside the ` +
            'commits has changed, such as a file under `carry`.',
        next: 'Put that back, or begin a new loop.',
    }),
    'no-gain': () => ({
        brief: 'no scenario improved',
        reason: 'An improvement is required, and no scenario gained.',
        next: GAIN_NEXT,
    }),
    'gain-not-shown': () => ({
        brief: 'no gain is shown',
        reason: 'An improvement is required, and none is shown.',
        next: GAIN_NEXT,
    }),
};
function compared(finding, { name, unit, lineOf }) {
    const { verdict, comparison, baseFlaw, seedsToDecide } = finding;
    const { base, head, improvement, outcome, sample } = comparison;
    const move = phrases/* describeComparison */.cr(comparison, unit);
    const [size, tolerance] = (0,numbers/* formatPair */.kI)(Math.abs(improvement), comparison.tolerance).map((number) => (0,numbers/* withUnit */.$o)(number, phrases/* unitOfChange */.S1(base, head, unit)));
    const worse = `${name} is worse by ${size}: ${move}`;
    const doubt = `${name} may be worse${comparison.tolerance === 0 ? '' : ` than the tolerance of ${tolerance} allows`}, and the seeds cannot tell: ${move}`;
    const flaw = baseFlaw ? ` ${BASE_FLAWS[baseFlaw]}` : '';
    const line = lineOf('objective');
    if (verdict !== 'keep' && outcome === 'undecided') {
        const estimate = seedsToDecide
            ? ` It would take ${phrases/* aboutSeeds */.aU(Math.max(seedsToDecide, 1.2 * sample.differences.length))} to decide.`
            : '';
        const next = `Improve the change, or first merge a change that only raises max-seeds. To accept it as it is, ${phrases/* HOW_TO_REBASELINE */.Oz}.`;
        return { brief: `${name} is undecided, ${move}`, reason: `${doubt}.${estimate}${flaw}`, next, line };
    }
    if (verdict !== 'keep') {
        return {
            brief: `${name} got worse, ${move}`,
            reason: (comparison.tolerance === 0 ? `${worse}.` : `${worse}, and the tolerance is ${tolerance}.`) + flaw,
            next: `Improve the change or undo it. If the loss is intended, ${phrases/* HOW_TO_REBASELINE */.Oz}.`,
            line,
        };
    }
    const level = head.metric === null ? '' : ` at ${(0,numbers/* formatAmount */.ej)(head.metric, unit)}`;
    const reasons = {
        worse: `${worse}, which the rebaseline accepts.`,
        undecided: `${doubt}. The rebaseline accepts it.`,
        tolerated: `${sample ? `${name} is no worse: ${move}` : worse}, within the tolerance of ${tolerance}.`,
        equal: `${name} scores the same as the base${level}${sample ? `, with each of ${sample.differences.length} seeds` : ''}.`,
        gain: `${name} is better by ${size}: ${move}, which is less than a milestone.`,
        milestone: `${name} is better by ${size}: ${move}.`,
    };
    return {
        brief: outcome === 'equal' ? `${name} unchanged${level}` : `${name} ${move}`,
        reason: reasons[outcome] + flaw,
    };
}
function whyNotCompared(why, name) {
    switch (why.kind) {
        case 'incomparable': {
            const cause = why.part === 'invalid-base' ? "the base's config is invalid" : `its ${why.part} changed`;
            return { brief: `${name} cannot be compared`, reason: `The scores of ${name} cannot be compared: ${cause}.` };
        }
        case 'unknown':
            return {
                brief: `the base of ${name} has no score`,
                reason: `The base's score is unknown: ${phrases/* whyUnknown */.FG(why.score)}`,
            };
        case 'unreproduced':
            return { brief: `the base of ${name} did not reproduce`, reason: againstWorstRun(why, 'worse') };
        default:
            return {
                brief: `the base of ${name} does not run`,
                reason: `${phrases/* whyNoBase */.He(why)} That is the base's problem, not the change's, but there is nothing to compare with.`,
                detail: why.kind === 'failed' ? why.failure.output : null,
            };
    }
}
function againstWorstRun(base, words) {
    const noisy = `The base did not reproduce: ${phrases/* describeMismatch */._e(base.mismatch)}.`;
    if (base.worst === null)
        return noisy;
    const [own, theirs] = (0,numbers/* formatPair */.kI)(base.total, base.worst);
    return `${noisy} The change's total of ${own} is ${words} than its worst, ${theirs}.`;
}

;// CONCATENATED MODULE: ./build/result/wording/clause.js



const TABLES = { rules: RULES, facts: FACTS, guardrails: GUARDRAILS, reproduction: REPRODUCTION, score: SCORE };
const WORDING = { ...RULES, ...FACTS, ...GUARDRAILS, ...REPRODUCTION, ...SCORE };
function clauseOf(finding, context) {
    const { code, verdict, scenario = null } = finding;
    const written = context.config?.scenarios.find(({ name }) => name === scenario);
    const lineOf = (key, guardrail) => written
        ? (written.guardrails.find(({ name }) => name === guardrail)?.line ?? written.lines[key] ?? written.line)
        : null;
    const own = { ...context, name: scenario ?? '', unit: context.scenario?.objective?.unit ?? null, lineOf };
    const { brief, reason, next = null, detail = null, file, line = null, reached = true } = wordsOf(finding, own);
    const kind = Object.keys(TABLES).find((name) => code in TABLES[name]);
    return { kind, code, scenario, verdict, reached, brief, reason, next, detail, line, ...(file && { file }) };
}
function wordsOf(finding, context) {
    return WORDING[finding.code](finding, context);
}

;// CONCATENATED MODULE: ./build/result/wording/milestone.js



/** The milestone that the gate gave, in words. `changed` is a sentence on what changed. */
function milestoneOf({ rules, milestone, comparison }, changed) {
    if (!milestone)
        return null;
    const { name } = rules;
    const { objective } = rules.head.scenario;
    const unit = objective?.unit ?? null;
    const worded = (brief, ...sentences) => ({
        kind: milestone.kind,
        brief: `${name} ${brief}`,
        text: [...sentences, changed].filter(Boolean).join(' '),
    });
    if (milestone.kind === 'first-working') {
        const value = milestone.metric === null ? '' : `, at ${(0,numbers/* formatAmount */.ej)(milestone.metric, unit)}`;
        const before = `On the base ${(0,phrases/* describeFault */.Qx)(milestone.base)}; now nothing is violated.`;
        return worded(`works${value}`, `${name} has its first working answer${value}.`, before);
    }
    const { base, head, improvement } = comparison;
    const { mended } = milestone;
    const went = `${name} went from ${(0,phrases/* describeComparison */.cr)(comparison, unit, 'to')}`;
    const budget = `${(0,words/* listed */.KE)(mended)} ${mended.length === 1 ? 'is' : 'are'} within budget again`;
    if (milestone.kind === 'within-budget')
        return worded(`has ${(0,words/* listed */.KE)(mended)} within budget`, `${went}, and ${budget}.`);
    return worded((0,phrases/* describeComparison */.cr)(comparison, unit), `${went}, ${(0,numbers/* formatAmount */.ej)(improvement, (0,phrases/* unitOfChange */.S1)(base, head, unit))} better.`, objective &&
        `For ${objective.expression.source}, ${objective.direction === 'minimize' ? 'lower' : 'higher'} is better.`, mended.length > 0 && `Also, ${budget}.`, `No guardrail is violated${rules.strict.reproduce.kind === 'sampled' ? '' : ', and the result reproduced'}.`);
}
/** "What changed: "Raise the gain", in 1 file (Slide.java)." */
function whatChanged(change, dirty) {
    const subjects = change.commits.map(({ subject }) => `"${subject}"`);
    const causes = [(0,words/* listed */.KE)(subjects, 3, change.commitCount), dirty ? 'uncommitted work' : ''].filter(Boolean);
    const paths = change.files.map(({ path }) => path);
    const files = `${(0,words/* counted */.hS)(change.fileCount, 'file')} (${(0,words/* listed */.KE)(paths, 4, change.fileCount)})`;
    return `What changed: ${[causes.join(' and '), change.fileCount > 0 ? files : ''].filter(Boolean).join(', in ') || 'no file'}.`;
}

;// CONCATENATED MODULE: ./build/result/judge.js
// The gate's decision as a Result: worded, and with what a report shows beside it.








/** Long enough to stay unique, short enough to read on a phone. */
const HASH_LENGTH = 12;
function judge(evidence, options = {}) {
    const decision = (0,gate/* decide */.LD)(evidence, options);
    const { configs, rules, isChangeAtFault } = decision;
    const { baseSha, headSha, testedSha, dirty, replays } = evidence;
    const { commits, commitCount, files, fileCount, watched, unmatchedAlternatives } = evidence.change;
    const rebaseline = options.rebaseline ?? null;
    return {
        version: 1,
        verdict: decision.verdict,
        baseSha,
        headSha,
        testedSha,
        dirty,
        config: evidence.configs.path,
        configProblems: configs.headProblems,
        clauses: clausesOf(decision, { path: evidence.configs.path, config: configs.head, rebaseline }),
        facts: factsOf(decision),
        ruleChanges: rules.changes,
        ruleAdditions: rules.additions,
        rebaseline,
        requireImprovement: decision.requireImprovement,
        scenarios: decision.scenarios.map((scenario) => scenarioResult(scenario, decision, evidence)),
        leftOut: decision.leftOut,
        change: { commits, commitCount, files, fileCount, watched, unmatchedAlternatives },
        revertCommand: isChangeAtFault ? revertCommandOf(evidence) : null,
        culprit: isChangeAtFault ? evidence.culprit : null,
        replays,
    };
}
function clausesOf({ findings, scenarios }, context) {
    const rulesOf = new Map(scenarios.map(({ rules }) => [rules.name, rules.strict]));
    const lackSeeds = new Set(findings.filter(({ code }) => code === 'seeds-missing').map(({ scenario }) => scenario));
    return findings.map((finding) => {
        const clause = clauseOf(finding, { ...context, scenario: rulesOf.get(finding.scenario ?? '') });
        // The advice on a doubt is for one that lasts until max-seeds, and shards stop short of that.
        return finding.seedsToDecide && lackSeeds.has(finding.scenario) ? { ...clause, next: null } : clause;
    });
}
function factsOf({ facts }) {
    return facts.map(({ name, status, source, reason, tests, caveat }) => ({
        name,
        status,
        source,
        reason,
        ...(tests && { tests }),
        ...(caveat && { caveat }),
    }));
}
function scenarioResult(scenario, decision, evidence) {
    const { rules, sides, comparison } = scenario;
    const { name } = rules;
    const { objective, reproduce } = rules.head.scenario;
    const measured = evidence.scenarios.find((it) => it.name === name);
    const own = decision.findings.filter((it) => it.code === 'rules-changed'
        ? it.changes.some((change) => (change.scenario ?? name) === name)
        : it.scenario === name);
    return {
        name,
        verdict: (0,findings/* verdictOf */.Vj)(own),
        improvement: comparison?.improvement ?? null,
        interval: comparison?.sample?.interval ?? null,
        seeds: sides?.look.seeds ?? null,
        differences: comparison?.sample?.differences ?? [],
        tolerance: comparison?.tolerance ?? null,
        cases: (0,side/* caseResultsOf */.Ub)(sides),
        shown: (0,side/* shownRunOf */.UK)(measured?.shown, sides),
        warnings: (0,idle_rules/* warningsOf */.n)(rules.strict, (0,case_state/* measurementsOf */.ZG)((measured?.runSets ?? []).flatMap(({ cases }) => cases.flatMap(({ runs }) => runs)))),
        gained: scenario.gained === true,
        milestone: milestoneOf(scenario, whatChanged(evidence.change, evidence.dirty)),
        base: (0,side/* sideResultOf */.eV)(sides?.base, rules.strict),
        head: (0,side/* sideResultOf */.eV)(sides?.head, rules.strict),
        objective: objective && {
            direction: objective.direction,
            expression: objective.expression.source,
            unit: objective.unit,
        },
        reproduce,
        series: (0,gate_rules/* seriesOf */.Lf)(rules.head, measured?.harnessDigest ?? ''),
        behaviour: measured?.behaviour ?? null,
        traces: measured?.traces ?? { base: [], head: [] },
    };
}
/**
 * The git command that undoes the change and loses nothing; of a bisected change, only its first bad commit. Where
 * there is uncommitted work, nothing shows that the commits are at fault, so only that work is put aside.
 */
function revertCommandOf({ change, culprit, dirty, baseSha, headSha }) {
    if (culprit?.commits.length === 1)
        return revertOf(culprit.commits);
    if (dirty)
        return 'git stash --include-untracked';
    if (change.commitCount === 0)
        return null;
    if (change.commits.length === change.commitCount)
        return revertOf(change.commits);
    return `git revert --no-edit --no-merges ${baseSha?.slice(0, HASH_LENGTH)}..${headSha.slice(0, HASH_LENGTH)}`;
}
function revertOf(commits) {
    const hashes = commits.toReversed().map(({ sha }) => sha.slice(0, HASH_LENGTH));
    return ['git revert --no-edit', ...(commits.some(({ merge }) => merge) ? ['-m 1'] : []), ...hashes].join(' ');
}


/***/ }),

/***/ 7530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ sideOfScore)
/* harmony export */ });
/** A score that nothing has reproduced. */
function sideOfScore({ metric, total, guardrails, objective, breakdown }) {
    const numbers = { metric, total, reproduced: null, mean: null, interval: null };
    return { ...numbers, guardrails, objective, breakdown, runs: 1, cached: false, spread: null, problem: null };
}


/***/ }),

/***/ 37869:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K0: () => (/* binding */ meanOverSeeds),
/* harmony export */   UK: () => (/* binding */ shownRunOf),
/* harmony export */   Ub: () => (/* binding */ caseResultsOf),
/* harmony export */   eV: () => (/* binding */ sideResultOf)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66166);
/* harmony import */ var _gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22340);
/* harmony import */ var _gate_side_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99587);
/* harmony import */ var _score_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59124);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12915);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51778);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86262);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7530);








const NO_LOG = {
    status: 'unknown',
    objective: { status: 'unknown', reason: 'there is no log' },
    metric: null,
    total: null,
    breakdown: [],
    guardrails: [],
    warnings: [],
    samples: [],
};
/** The mean objective over the seeds, violations aside, and its interval. Both are null if some seed has no value. */
function meanOverSeeds({ samples }) {
    const values = samples.map(({ metric }) => metric ?? NaN);
    if (values.length === 0 || values.includes(NaN))
        return { mean: null, interval: null };
    return { mean: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(values), interval: values.length > 1 ? (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .estimateOf */ .qn)(values, _score_statistics_js__WEBPACK_IMPORTED_MODULE_5__/* .RISK */ .yX).interval : null };
}
/** Null for a side that was not run. */
function sideResultOf(state, { reproduce }) {
    if (!state || !('cases' in state))
        return null;
    const runs = state.cases.flatMap((it) => it.runs);
    if (runs.length === 0)
        return null;
    const totals = state.cases.length === 1 ? (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .totalsOf */ .vA)(state.cases[0].scores) : [];
    const side = (score) => ({
        ...(0,_score_js__WEBPACK_IMPORTED_MODULE_7__/* .sideOfScore */ .P)(score),
        runs: runs.length,
        cached: runs.every(({ cached }) => cached),
        spread: reproduce.kind === 'noisy' && totals.length > 1 ? { min: Math.min(...totals), max: Math.max(...totals) } : null,
    });
    const score = state.score ?? NO_LOG;
    const withheld = { metric: null, total: null, breakdown: [] };
    switch (state.kind) {
        case 'failed':
            return { ...side(NO_LOG), problem: `${state.failure.command} ${state.failure.ending}` };
        case 'no-log':
            return { ...side(NO_LOG), problem: state.reason };
        case 'unreproduced': {
            const { mismatch } = state;
            const { guardrails } = mismatch.cause === 'violation'
                ? mismatch.score
                : state.cases.find((it) => it.case === mismatch.case).scores[0];
            return {
                ...side({ ...score, guardrails }),
                ...withheld,
                reproduced: false,
                objective: { status: 'unknown', reason: 'the runs did not reproduce' },
                unreproducedScoreForDiagnosis: totals.length > 0 ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .median */ .JZ)(totals) : Number.isFinite(score.total) ? score.total : null,
                divergence: mismatch.at,
            };
        }
        default:
            // A mean is never taken over the cases that happened to be run.
            if (state.missing.length > 0 || state.cases.some(({ scores }) => scores.length === 0)) {
                const objective = { status: 'unknown', reason: 'not every case was run' };
                const guardrails = score.guardrails.map((it) => it.status === 'violated' ? it : { ...it, ...(0,_score_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(objective.reason) });
                return {
                    ...side({ ...score, guardrails }),
                    ...withheld,
                    objective,
                    total: score.total === -Infinity ? score.total : null,
                };
            }
            return { ...side(score), ...meanOverSeeds(score), reproduced: state.kind === 'scored' || null };
    }
}
/** Empty for a scenario without cases. */
function caseResultsOf(sides) {
    if (!sides || !(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCases */ .Yp)(sides.look.scenario))
        return [];
    const { head, base, look } = sides;
    const onBase = new Map(('cases' in base ? base.cases : []).map((state) => [state.case.id, state]));
    const resultOf = (state) => {
        if (!state?.runs.length)
            return null;
        const score = state.kind === 'unreproduced' ? undefined : (0,_gate_side_state_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreOfCase */ .k7)(state);
        return { metric: score ? (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_4__/* .numbersOf */ .cZ)(look.scenario, score).metric : null, total: score?.total ?? null };
    };
    return head.cases.map((state) => {
        const { id, values } = state.case;
        return { id, values, base: resultOf(onBase.get(id)), head: resultOf(state) };
    });
}
/** A side's guardrails are the worst of all its runs, so a plot of one run needs that run's own. */
function shownRunOf(shown, sides) {
    if (!shown)
        return null;
    const state = sides?.head.cases.find((it) => it.case.id === shown.case);
    const measured = state?.runs.filter(({ outcome }) => outcome.kind === 'measured') ?? [];
    const score = state?.scores[measured.findIndex(({ repeat }) => repeat === shown.repeat)];
    return { ...shown, guardrails: score?.guardrails ?? [] };
}


/***/ })

};
