export const id = 762;
export const ids = [762];
export const modules = {

/***/ 8089:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ compareRules),
/* harmony export */   M7: () => (/* binding */ isKeptBy),
/* harmony export */   W7: () => (/* binding */ spellGuardrail),
/* harmony export */   wG: () => (/* binding */ withAdditions)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9385);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6262);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1476);
/* harmony import */ var _yaml_section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9881);
/* harmony import */ var _shared_tolerance_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8011);






const asWritten = ({ source }) => source.replace(/\s*\n\s*/g, ' ');
const byKeys = ({ canonical }) => canonical;
const TOP_RULES = {
    setup: ({ setup }) => setup,
    watch: ({ watch }) => (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(watch ?? []),
    carry: ({ carry }) => (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(carry),
};
/** `timeout`, `jobs`, `budget`, `unit` and `milestone` are free, and `signals` and `zones` count through the expressions that use them. */
const SCENARIO_RULES = {
    run: ({ run }) => run,
    log: ({ log }) => log,
    clock: ({ clock }) => clock,
    cases: writtenCases,
    each: ({ each }) => each,
    seeds: ({ seeds, maxSeeds }) => seeds && { seeds, 'max-seeds': maxSeeds },
    frames: ({ frames }) => frames,
    harness: ({ harness }) => (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(harness),
    objective: ({ objective }, spelling) => objective && writtenObjective(objective, spelling),
    reference: ({ reference }, spelling) => reference && {
        log: reference.log,
        clock: reference.clock ?? undefined,
        align: reference.align ? spelling(reference.align) : undefined,
    },
    reproduce: ({ reproduce }) => reproduce.kind === 'noisy' ? { runs: reproduce.runs, within: reproduce.within } : reproduce.kind,
    volatile: ({ volatile }) => (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(volatile),
    'allow-non-finite': ({ allowNonFinite }) => (0,_yaml_section_js__WEBPACK_IMPORTED_MODULE_3__/* .patternsOf */ .D4)(allowNonFinite),
    'allow-truncated': ({ allowTruncated }) => allowTruncated,
};
/** Compares two configs by meaning. `head` is null if the change deletes the config, which is `file`. */
function compareRules(base, head, file) {
    if (!head) {
        const old = oneLine({ scenarios: base.written.map(({ name }) => name) });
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
            return (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .penaltyBoundOf */ .Ti)(now) ? { ...now, penalty: 0 } : now;
        return now && !(0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .penaltyBoundOf */ .Ti)(old) ? tightened(old, now) : old;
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
    const scenarios = pairsOf(base.written, head.written).flatMap(({ name, old, now }) => {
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
        const isAddition = !old || (now !== null && isKeptBy(old, now));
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
/** The base's scenario with the seeds, values and `each` that the change adds, and a tighter `limit`. */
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
        each: base.each ?? head.each,
        seeds: more('seeds'),
        maxSeeds: more('maxSeeds'),
        objective,
        reference: base.reference ?? head.reference,
    };
}
/** Whether `now` is the same rule as `old`, or a tighter one. */
function isKeptBy(old, now) {
    return isSameRule(tightened(old, now), now);
}
/** The tighter of each limit, if the rules differ in nothing but their limits. `old` itself if `now` tightens none. */
function tightened(old, now) {
    if (old.kind !== now.kind)
        return old;
    const limits = Object.entries((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(old).tightens ?? {}).map(([name, tightens]) => {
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
    return withoutNulls({ ...(0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(rule).written(rule, spelling), share });
}
function writtenObjective(rule, spelling) {
    const { direction, expression, tolerance, over, orElse, limit } = rule;
    const options = {
        tolerance: (0,_shared_tolerance_js__WEBPACK_IMPORTED_MODULE_4__/* .writtenTolerance */ .$0)(tolerance),
        over: over === 'mean' ? null : over,
        'or-else': orElse,
        limit,
    };
    return withoutNulls({ [direction]: spelling(expression), ...options });
}
/** The order of names and of values means nothing. */
function writtenCases({ grid, ranges }) {
    const byText = (a, b) => (String(a) < String(b) ? -1 : 1);
    const all = [...grid, ...ranges].sort((a, b) => byText(a.name, b.name));
    const entries = all.map((it) => {
        if ('values' in it)
            return [it.name, it.values.toSorted(byText)];
        return [it.name, 'files' in it ? { files: it.files } : { from: it.from, to: it.to }];
    });
    return all.length === 0 ? null : Object.fromEntries(entries);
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

/***/ 9180:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ isLookedUp),
/* harmony export */   p: () => (/* binding */ readLookup)
/* harmony export */ });
function isLookedUp({ kind }) {
    return kind === 'check' || kind === 'approvals';
}
/** None if nobody asked GitHub. */
function readLookup(rule, lookups) {
    const lookup = lookups.find((it) => identityOf(it.rule) === identityOf(rule));
    if (!lookup)
        return [];
    const { status, reason, failsOnBase } = lookup;
    const fact = { name: rule.name, source: rule.kind, cause: { kind: 'looked-up', reason } };
    if (status === 'failed')
        return [{ ...fact, status, onBase: failsOnBase ? 'failed' : 'holds' }];
    return [{ ...fact, status }];
}
function identityOf(rule) {
    return JSON.stringify([rule.name, rule.kind, 'check' in rule && rule.check, 'approvals' in rule && rule.approvals]);
}


/***/ }),

/***/ 6073:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LO: () => (/* binding */ statusOnBase),
/* harmony export */   NJ: () => (/* binding */ isCommandOf),
/* harmony export */   UK: () => (/* binding */ readCommand),
/* harmony export */   Wu: () => (/* binding */ isFalse),
/* harmony export */   rM: () => (/* binding */ runsInReplay)
/* harmony export */ });
/** Whether simgate finds such a fact out itself, in a checkout. */
function runsInReplay(kind) {
    return kind === 'run' || kind === 'junit';
}
function isCommandOf(rule, ran) {
    if (ran.command !== (rule.command ?? ''))
        return false;
    return JSON.stringify(ran.junit) === JSON.stringify(rule.kind === 'junit' ? rule.junit : undefined);
}
/** Whether the command or one of its tests failed. */
function isFalse(outcome) {
    return outcome.kind === 'failed' || (outcome.tests?.kind === 'read' && outcome.tests.failed > 0);
}
/** A fact that is true if its command passes. */
function readCommand({ name, kind }, ran) {
    const { command, head, dependsOn } = ran;
    const fact = { name, source: kind };
    if (dependsOn) {
        const cause = { kind: 'ignored-files', files: dependsOn, failsWithout: isFalse(head) };
        return { ...fact, status: 'unknown', cause };
    }
    if (head.kind === 'passed')
        return { ...fact, status: 'holds', cause: { kind: 'command-passed', command }, caveat: head.caveat };
    return { ...fact, status: 'failed', cause: { kind: 'command-failed', failure: head }, onBase: statusOnBase(ran) };
}
function statusOnBase({ head, base }) {
    // A base whose setup fails never got as far as the command.
    if (base === null || (failsInSetup(base) && !failsInSetup(head)))
        return 'unknown';
    return isFalse(base) ? 'failed' : 'holds';
}
function failsInSetup(outcome) {
    return outcome.kind === 'failed' && outcome.step === 'setup';
}


/***/ }),

/***/ 2552:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ readSupplied),
/* harmony export */   Yj: () => (/* binding */ readAbsent),
/* harmony export */   bD: () => (/* binding */ parseFactFlags),
/* harmony export */   gt: () => (/* binding */ worstOfEach)
/* harmony export */ });
/* unused harmony exports suppliedFact, parseFactLines */
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);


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
    const fact = { name, source: 'supplied', cause: { kind: 'supplied', word } };
    return status === 'failed' ? { ...fact, status, onBase: 'not-asked' } : { ...fact, status };
}
/** A declared fact that nobody handed in. `undeclared` are the names that were, one of which may be a slip. */
function readAbsent({ name, kind }, undeclared) {
    const [nearName = null] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(name, undeclared);
    return { name, source: kind, status: 'unknown', cause: { kind: 'not-supplied', nearName } };
}


/***/ }),

/***/ 4007:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T8: () => (/* binding */ baseByAcceptedRules),
/* harmony export */   oy: () => (/* binding */ objectiveIdentity),
/* harmony export */   vM: () => (/* binding */ whatCannotCompare)
/* harmony export */ });
/* harmony import */ var _config_rule_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8089);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9385);
// Once the change's rules are accepted, they score the base too. That is what lets a loss still revert.


/** Null if the change's rules can score both sides. */
function whatCannotCompare(base, head, caseFiles) {
    if (base.run !== head.run)
        return 'command';
    if (!haveSameObjective(base, head))
        return 'objective';
    return shareCases(base, head, caseFiles) ? null : 'cases';
}
/**
 * The change's objective and penalties, on the base's grid. Only a hard rule that both configs have can fail the base:
 * a base that failed a new one would count as repaired, and any loss would pass.
 */
function baseByAcceptedRules(base, head) {
    const guardrails = head.guardrails.flatMap((rule) => {
        if ((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .penaltyBoundOf */ .Ti)(rule))
            return rule;
        const old = base.guardrails.find(({ name }) => name === rule.name);
        return old && !(0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .penaltyBoundOf */ .Ti)(old) && (0,_config_rule_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .isKeptBy */ .M7)(old, rule) ? old : [];
    });
    const { objective } = head;
    return {
        ...head,
        grid: base.grid,
        guardrails,
        objective: objective && { ...objective, limit: objective.limit === base.objective?.limit ? objective.limit : null },
        frames: head.frames === base.frames ? head.frames : null,
        allowTruncated: base.allowTruncated || head.allowTruncated,
        allowNonFinite: [...new Set([...base.allowNonFinite, ...head.allowNonFinite])],
        timeoutSeconds: Math.max(base.timeoutSeconds, head.timeoutSeconds),
    };
}
function objectiveIdentity(objective) {
    return objective ? `${objective.direction} ${objective.expression.canonical}` : '';
}
/** Pointing a signal at another key leaves the expression what it was. */
function haveSameObjective(base, head) {
    const spelled = (key) => `key(${JSON.stringify(key)})`;
    const newKeys = new Map();
    for (const { name, key } of base.signals) {
        const now = head.signals.find((it) => it.name === name);
        if (now)
            newKeys.set(spelled(key), spelled(now.key));
    }
    const [before, after] = [objectiveIdentity(base.objective), objectiveIdentity(head.objective)];
    return before === after || before.replace(/key\("(?:\\.|[^"\\])*"\)/g, (key) => newKeys.get(key) ?? key) === after;
}
/** Whether the base can run some of the change's cases. */
function shareCases(base, head, caseFiles) {
    const namesOf = ({ grid, ranges, seeds }) => JSON.stringify([grid.map(({ name }) => name).sort(), ranges.map(({ name }) => name).sort(), seeds === null]);
    const valuesOf = (axis, side) => {
        if (axis && 'values' in axis)
            return axis.values.map(String);
        return caseFiles.find(({ pattern }) => pattern === axis?.files)?.[side] ?? [];
    };
    const isShared = (axis) => {
        const old = base.grid.find(({ name }) => name === axis.name);
        // Under the same pattern, a file that the change adds is a new case and no rule change.
        if (old && 'files' in old && 'files' in axis && old.files === axis.files)
            return true;
        const oldValues = new Set(valuesOf(old, 'base'));
        return valuesOf(axis, 'head').some((value) => oldValues.has(value));
    };
    return namesOf(base) === namesOf(head) && head.grid.every(isShared);
}


/***/ }),

/***/ 9869:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ cacheStatusOf),
/* harmony export */   f: () => (/* binding */ cacheableRuns)
/* harmony export */ });
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9385);
/* harmony import */ var _score_one_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6070);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);
/* harmony import */ var _case_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2340);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3508);





function cacheStatusOf(rules, { cases, trustsCache }) {
    const withCached = cases.filter(({ runs }) => runs.some(({ cached }) => cached));
    let confirmed = withCached.length === 0 || trustsCache === true;
    for (const evidence of withCached) {
        for (const run of (0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .countedRuns */ .XW)(evidence, false)) {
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
/** A side's run of each known case that is worth keeping. Null if the cache has nothing to learn. */
function cacheableRuns(rules, runSet, side) {
    const scenario = rules[side]?.scenario;
    if (!scenario)
        return null;
    const status = cacheStatusOf(rules, runSet);
    const score = (measurement) => (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreOfOneCase */ .Co)(scenario, rules.scoreRun(scenario, measurement));
    const byId = new Map(runSet.cases.map((evidence) => [evidence.id, evidence]));
    const sound = [];
    for (const it of (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .plannedCases */ .C5)(runSet.plan, rules, rules.strict)[side]) {
        const evidence = byId.get(it.id);
        if (!evidence || (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isFresh */ .pL)(it, runSet.plan))
            continue;
        // One run vouches for its whole entry, so unconfirmed runs must not be stored beside new ones.
        const counted = (0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .countedRuns */ .XW)(evidence, status === 'counts');
        const { kind, runs } = (0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOfCase */ .bW)(side, { case: it, evidence, counted, rules: scenario, score });
        if (runs[0] && (kind === 'scored' || kind === 'violated'))
            sound.push([it, runs[0]]);
    }
    return (status === 'dropped' && side === 'base') || sound.some(([, run]) => !run.cached) ? sound : null;
}
/** Equal values can be logged at other times, so the numbers that the change is held to must be equal too. */
function reproduces(rules, evidence, one, other) {
    if ((0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .divergenceOf */ .ep)(evidence, one, other) !== null)
        return false;
    const { strict, scoreRun } = rules;
    const [a = [], b = []] = (0,_case_state_js__WEBPACK_IMPORTED_MODULE_2__/* .measurementsOf */ .ZG)([one, other]).map((measurement) => {
        const score = scoreRun(strict, measurement);
        const { total, guardrails } = score;
        return [
            total,
            (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersOf */ .cZ)(strict, score).total,
            ...strict.guardrails.map((rule, index) => ((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .comparesWithBase */ .Qd)(rule) ? guardrails[index]?.worst : null)),
        ];
    });
    return a.every((value, index) => Object.is(value, b[index]) || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(value ?? NaN, b[index] ?? NaN) === 0);
}


/***/ }),

/***/ 2373:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseConfigs)
/* harmony export */ });
/* harmony import */ var _config_each_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8402);
/* harmony import */ var _config_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);


let last;
/**
 * `caseFiles` split a scenario whose `each` takes recorded files. The same two texts are read for every decision on a
 * change, so the last answer is kept.
 */
function parseConfigs(texts, caseFiles = []) {
    const key = JSON.stringify([texts.base, texts.head, caseFiles]);
    if (last?.key !== key)
        last = { key, configs: parseBoth(texts, caseFiles) };
    return last.configs;
}
function parseBoth(texts, caseFiles) {
    const parse = (side) => {
        const text = texts[side];
        const parsed = text === null ? null : (0,_config_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o)(text);
        if (parsed?.kind !== 'valid')
            return { config: null, problems: parsed?.problems ?? [] };
        const filesOf = (wanted) => caseFiles.find(({ pattern }) => pattern === wanted)?.[side];
        return { config: (0,_config_each_js__WEBPACK_IMPORTED_MODULE_1__/* .withFiles */ .oT)(parsed.config, filesOf), problems: [] };
    };
    const [base, head] = [parse('base'), parse('head')];
    return {
        base: base.config && head.config ? (0,_config_each_js__WEBPACK_IMPORTED_MODULE_1__/* .withAddedEach */ .Yd)(base.config, head.config) : base.config,
        head: head.config,
        baseProblems: base.problems,
        headProblems: head.problems,
    };
}


/***/ }),

/***/ 7390:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 965:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  BL: () => (/* binding */ acceptanceOf),
  LD: () => (/* binding */ decide),
  f6: () => (/* binding */ scenarioOptions)
});

// UNUSED EXPORTS: decideAll

// EXTERNAL MODULE: ./build/config/each.js
var each = __webpack_require__(8402);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
;// CONCATENATED MODULE: ./build/facts/compare-tests.js

/** What the change does to the tests, one by one. `base` is null if the base's tests are not known. */
function compareTests(base, head) {
    if (!base)
        return { newlyFailing: null, newlySkipped: head.skipped === 0 ? [] : null, deleted: null };
    return {
        newlyFailing: base.failing.length < base.failed ? null : lacking(head.failing, base.failing),
        newlySkipped: base.skipping.length < base.skipped ? null : lacking(head.skipping, base.skipping),
        deleted: deleted(base, head),
    };
}
function deleted(base, head) {
    const [before, after] = [testsOf(base), testsOf(head)];
    if (!base.passing || after.length < head.passed + head.failed + head.skipped)
        return null;
    const gone = lacking(before, after).filter(({ isSuite }) => !isSuite);
    // A test that takes a tuned constant as its parameter gets another name with each value.
    return lacking(gone, lacking(after, before), withoutParameters);
}
function testsOf({ passing = [], failing, skipping }) {
    return [...failing, ...passing, ...skipping];
}
/** Those of `tests` that `others` lacks. Names can repeat, so each of `others` stands for only one. */
function lacking(tests, others, keyOf = (name) => name) {
    const unused = new Map();
    for (const other of others)
        (0,maps/* entryOf */.M)(unused, keyOf(other.name), () => []).push(other);
    return tests.filter(({ name }) => !unused.get(keyOf(name))?.pop());
}
/** JUnit and pytest put them last, from a square bracket on: `lifts[0.42]`, `[1] 0.42`. */
function withoutParameters(name) {
    return name.replace(/\[.*/s, '[');
}

// EXTERNAL MODULE: ./build/facts/run.js
var run = __webpack_require__(6073);
;// CONCATENATED MODULE: ./build/facts/junit.js


const MOST_FAILING_SHOWN = 50;
/** A fact that is true if its command passes, some test ran, and none failed. */
function readJunit(rule, ran) {
    const results = ran.head.tests;
    if (results?.kind !== 'read')
        return readWithoutTests(rule, ran);
    const tests = reportOf(results, ran);
    const byCommand = { ...(0,run/* readCommand */.UK)(rule, ran), tests };
    if (ran.dependsOn)
        return byCommand;
    const cause = { kind: 'tests', tests, skipping: results.skipping };
    const fact = { name: rule.name, source: rule.kind, tests, cause };
    if (tests.failed > 0)
        return { ...fact, status: 'failed', onBase: failingTestsOnBase(ran, tests) };
    if (byCommand.status === 'failed')
        return byCommand;
    if (tests.passed === 0)
        return { ...fact, status: 'unknown' };
    return { ...fact, status: 'holds', caveat: byCommand.caveat };
}
function readWithoutTests(rule, ran) {
    const byCommand = (0,run/* readCommand */.UK)(rule, ran);
    // A change that keeps the tests from running has a fault of its own, whichever tests the base fails.
    if (byCommand.status === 'failed' && failsByItsTests(ran))
        return { ...byCommand, onBase: 'holds' };
    if (byCommand.status !== 'holds')
        return byCommand;
    const fact = { name: rule.name, source: rule.kind, status: 'unknown' };
    const results = ran.head.tests;
    if (results?.kind !== 'unreadable')
        return { ...fact, cause: { kind: 'not-run' } };
    return { ...fact, cause: { kind: 'no-results', command: rule.command, reason: results.reason } };
}
function failsByItsTests({ base }) {
    return base?.tests?.kind === 'read' && base.tests.failed > 0;
}
function failingTestsOnBase(ran, { newlyFailing }) {
    if (ran.command === '')
        return 'not-asked';
    // A base that timed out may not have come to the tests that the change fails.
    const timedOut = ran.base?.kind === 'failed' && ran.base.timedOut;
    return newlyFailing?.length && !timedOut ? 'holds' : (0,run/* statusOnBase */.LO)(ran);
}
function reportOf(head, ran) {
    const { passed, failed, skipped } = head;
    const base = ran.base?.tests?.kind === 'read' ? ran.base.tests : null;
    const { newlyFailing, newlySkipped, deleted } = compareTests(base, head);
    const failing = [...new Set([...(newlyFailing ?? []), ...head.failing])];
    return {
        passed,
        failed,
        skipped,
        failing: failing.slice(0, MOST_FAILING_SHOWN),
        newlyFailing: newlyFailing?.slice(0, MOST_FAILING_SHOWN) ?? null,
        newlySkipped,
        deleted: failed > 0 || ran.head.kind === 'failed' ? null : deleted,
    };
}

// EXTERNAL MODULE: ./build/facts/lookup.js
var lookup = __webpack_require__(9180);
// EXTERNAL MODULE: ./build/facts/supplied.js
var facts_supplied = __webpack_require__(2552);
;// CONCATENATED MODULE: ./build/facts/kinds.js




/** Every supplied fact, declared or not, and then the other declared ones. A fact that several shards ran is there for each. */
function readFacts(rules, sources) {
    const supplied = sources.supplied.map(({ name }) => name);
    const undeclared = supplied.filter((name) => !rules.some((rule) => rule.name === name));
    const declared = rules.flatMap((rule) => {
        const readings = readingsOf(rule, sources);
        return readings.length > 0 || supplied.includes(rule.name) ? readings : [(0,facts_supplied/* readAbsent */.Yj)(rule, undeclared)];
    });
    return [...sources.supplied.map(facts_supplied/* readSupplied */.$S), ...declared];
}
/** None if the fact must be supplied. */
function readingsOf(rule, { commands, lookups }) {
    switch (rule.kind) {
        case 'supplied':
            return [];
        case 'check':
        case 'approvals':
            return (0,lookup/* readLookup */.p)(rule, lookups);
        case 'run':
        case 'junit':
            return readRuns(rule, commands);
    }
}
function readRuns(rule, commands) {
    const runs = commands.filter((ran) => (0,run/* isCommandOf */.NJ)(rule, ran));
    if (runs.length === 0)
        return [{ name: rule.name, source: rule.kind, status: 'unknown', cause: { kind: 'not-run' } }];
    return runs.map((ran) => (rule.kind === 'junit' ? readJunit(rule, ran) : (0,run/* readCommand */.UK)(rule, ran)));
}

// EXTERNAL MODULE: ./build/gate/findings.js
var gate_findings = __webpack_require__(7390);
;// CONCATENATED MODULE: ./build/gate/facts.js

/** What the facts do to the verdict. Of a fact that several shards ran, the worst reading counts. */
function decideFacts(readings) {
    const worst = new Map();
    for (const fact of readings) {
        const key = `${fact.source} ${fact.name}`;
        const other = worst.get(key);
        if (!other || (0,gate_findings/* isWorse */.Bx)(verdictOn(fact), verdictOn(other)))
            worst.set(key, fact);
    }
    const facts = [...worst.values()];
    const findings = facts.flatMap(findingsOn);
    if (findings.length > 0)
        return { facts, findings };
    return { facts, findings: [{ code: 'facts-hold', verdict: 'keep', count: facts.length }] };
}
function findingsOn(fact) {
    if (fact.status === 'holds')
        return [];
    if (fact.status === 'unknown')
        return [{ code: 'fact-unknown', verdict: verdictOn(fact), fact }];
    return [{ code: 'fact-failed', verdict: verdictOn(fact), fact }];
}
function verdictOn(fact) {
    if (fact.status === 'holds')
        return 'keep';
    if (fact.status === 'unknown')
        return 'blocked';
    return fact.onBase === 'failed' || fact.onBase === 'unknown' ? 'blocked' : 'revert';
}

// EXTERNAL MODULE: ./build/gate/harness.js
var harness = __webpack_require__(98);
// EXTERNAL MODULE: ./build/gate/loop-rules.js
var loop_rules = __webpack_require__(4804);
// EXTERNAL MODULE: ./build/gate/plan.js
var plan = __webpack_require__(3508);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/config/rule-changes.js
var rule_changes = __webpack_require__(8089);
;// CONCATENATED MODULE: ./build/gate/rule-changes.js
// Whether the change left the rules alone, and whether they can work at all.



function decideRules(configs, evidence, options) {
    const { base, head, headProblems: problems } = configs;
    if (problems.length > 0) {
        return {
            changes: [],
            additions: [],
            shortCuts: [],
            findings: [{ code: 'config-invalid', verdict: 'blocked', problems }],
        };
    }
    const inConfig = base ? (0,rule_changes/* compareRules */.Do)(base, head, evidence.configs.path) : { changes: [], additions: [] };
    const inHarness = compareHarness(evidence.change);
    const signs = base ? shortCutsOf(evidence, options.facts) : [];
    const signsCount = options.hasGain || options.isLoop;
    const changes = [...inConfig.changes, ...inHarness.changes, ...(signsCount ? signs : [])];
    const findings = brokenRuleFindings(configs, evidence, options.accepted);
    const onChanges = findingOn(changes, options);
    if (findings.length === 0 || onChanges.verdict !== 'keep')
        findings.push(onChanges);
    const additions = [...inConfig.additions, ...inHarness.additions];
    return { changes, additions, shortCuts: signsCount ? [] : signs, findings };
}
function findingOn(changes, { by, isLoop }) {
    if (changes.length === 0)
        return { code: 'rules-unchanged', verdict: 'keep' };
    if (by !== null)
        return { code: 'rules-accepted', verdict: 'keep', changes, by };
    return { code: 'rules-changed', verdict: isLoop ? 'revert' : 'blocked', changes };
}
/** Rules that cannot work: a pattern that guards nothing, no config at all, or an invalid one on the base. */
function brokenRuleFindings({ baseProblems }, { configs, change }, accepted) {
    const verdict = 'blocked';
    const unmatched = change.unmatched.filter(({ namedBy }) => namedBy === 'head' || accepted === 'nothing');
    const distinct = new Map(unmatched.map((it) => [JSON.stringify([it.scenario, it.pattern]), it]));
    const findings = [];
    for (const { pattern, scenario } of distinct.values()) {
        findings.push({ code: 'pattern-unmatched', verdict, pattern, scenario: scenario ?? undefined });
    }
    if (configs.base === null && configs.head === null)
        findings.push({ code: 'no-config', verdict });
    if (baseProblems.length > 0 && accepted !== 'rebaseline') {
        findings.push({ code: 'base-config-invalid', verdict, problems: baseProblems });
    }
    return findings;
}
/** Each file once, however many scenarios name it. */
function compareHarness({ harness, harnessEdits = [] }) {
    const comparison = { changes: [], additions: [] };
    const files = harness.filter(({ namedBy }) => namedBy === 'base');
    for (const [file, [first, another]] of (0,maps/* groupsOf */.c)(files, ({ path }) => path)) {
        if (!first)
            continue;
        const place = { rule: 'harness', scenario: another ? null : first.scenario, file, line: 1 };
        if (first.status === 'added')
            comparison.additions.push({ ...place, old: null, new: file });
        if (first.status === 'deleted')
            comparison.changes.push({ ...place, old: file, new: null });
        if (first.status !== 'edited')
            continue;
        const edit = harnessEdits.find(({ path }) => path === file);
        const shown = edit && { line: edit.line, edit: { lines: edit.lines, lineCount: edit.lineCount } };
        comparison.changes.push({ ...place, old: file, new: `${file} (edited)`, ...shown });
    }
    return comparison;
}
/** Those in the code, and the tests that a `junit` fact no longer runs. */
function shortCutsOf({ change, configs }, facts) {
    const inCode = change.shortCuts ?? [];
    const dropped = facts.flatMap(({ tests }) => [...(tests?.deleted ?? []), ...(tests?.newlySkipped ?? [])]);
    const inResults = dropped.map(({ name, file, line }) => {
        const path = file === null ? configs.path : external_node_path_.posix.join(external_node_path_.posix.dirname(configs.path), file);
        return { sign: 'deleted-test', name, file: path, line: line ?? 1, old: null, new: null };
    });
    // The results name a test better than a line of its file does.
    const isInResults = (it) => it.sign === 'deleted-test' && inResults.some(({ file }) => file === it.file);
    return [...inCode.filter((it) => !isInResults(it)), ...inResults].map(({ sign, name, ...place }) => ({
        rule: 'measurement',
        scenario: null,
        ...place,
        shortCut: { sign, name },
    }));
}

// EXTERNAL MODULE: ./build/gate/configs.js
var gate_configs = __webpack_require__(2373);
// EXTERNAL MODULE: ./build/gate/rules.js
var gate_rules = __webpack_require__(9969);
// EXTERNAL MODULE: ./build/gate/scenario.js + 13 modules
var scenario = __webpack_require__(4937);
// EXTERNAL MODULE: ./build/gate/ties.js
var ties = __webpack_require__(1555);
;// CONCATENATED MODULE: ./build/gate/gate.js
// The one gate. The command, the Action, the App, the loop and the library all get their verdict from `decideAll`.














/** The verdict on some evidence. It runs nothing, and whatever the evidence lacks blocks. */
function decide(evidence, options = {}) {
    const { scenarios: named = [], supplied = [], lookups = [], loop } = options;
    const { accepted, by } = acceptanceOf(options);
    const configs = (0,gate_configs/* parseConfigs */.R)(evidence.configs, evidence.change.caseFiles);
    const inForce = (0,gate_rules/* rulesInForce */.Cl)(configs, evidence.change, accepted);
    const isJudged = ({ strict }) => (0,each/* isPicked */.Je)(strict, named);
    const strangers = named.filter((name) => configs.head && !inForce.scenarios.some((it) => (0,each/* isPicked */.Je)(it.strict, [name])));
    const older = evidence.supplied.filter(({ name }) => !supplied.some((fact) => fact.name === name));
    const sources = { supplied: (0,facts_supplied/* worstOfEach */.gt)([...older, ...supplied]), commands: evidence.commands, lookups };
    const requireImprovement = evidence.requireImprovement || options.requireImprovement === true;
    const edited = loop && (0,loop_rules/* editedRulesFinding */.W)(configs, evidence.change, evidence.configs.path);
    if (edited) {
        const rules = { changes: [], additions: [], shortCuts: [], findings: [edited] };
        return { ...decideAll([], [], {}, rules.findings), configs, rules, leftOut: [], requireImprovement };
    }
    const leftOut = inForce.scenarios.filter((it) => !isJudged(it));
    const scenarios = inForce.scenarios
        .filter(isJudged)
        .map((scenario) => scenarioIn(evidence, scenario, { ...options, requireImprovement }));
    const facts = readFacts(inForce.facts.filter((rule) => (0,loop_rules/* isFactJudged */.U)(rule, loop)), sources);
    const hasGain = scenarios.some(seemsToGain);
    const rules = decideRules(configs, evidence, { accepted, by, hasGain, isLoop: loop !== undefined, facts });
    const decision = decideAll(scenarios, facts, { requireImprovement: requireImprovement && accepted !== 'rebaseline' && evidence.change.watched, loop, leftOut }, [...rules.findings, ...strangers.map((name) => ({ code: 'no-such-scenario', verdict: 'blocked', name }))]);
    return { ...decision, configs, rules, leftOut: leftOut.map(({ name }) => name), requireImprovement };
}
/** A short cut must not pass only because the seeds ran out before its gain was shown. */
function seemsToGain({ gained, milestone, comparison }) {
    return milestone !== null || (gained ?? (comparison?.improvement ?? 0) > 0);
}
function acceptanceOf(options) {
    const { acceptRules, rebaseline } = options;
    if (rebaseline?.kind === 'accepted')
        return { accepted: 'rebaseline', by: rebaseline.by };
    if (acceptRules?.kind === 'accepted')
        return { accepted: 'rules', by: acceptRules.by };
    return { accepted: 'nothing', by: null };
}
/** Puts the scenarios, the facts and the findings on the rules together. */
function decideAll(scenarios, readings, { requireImprovement, loop, leftOut = [], }, onRules = []) {
    // A scenario that the change adds is no gain: anyone could add one.
    const mustGain = scenarios.filter(({ rules }) => rules.base && (!loop || rules.name === loop.scenario));
    const replayed = [
        ...ignoredSeedFindings(scenarios, leftOut),
        ...scenarios.flatMap(({ rules, findings }) => findings.map((it) => ({ ...it, scenario: rules.name }))),
        ...(requireImprovement ? gainFindings(mustGain) : []),
    ];
    const { facts, findings: onFacts } = decideFacts(readings);
    const all = [...onRules, ...replayed, ...onFacts];
    const findings = (0,gate_findings/* decisiveFirst */.$4)((0,gate_findings/* doesNotCompile */.ul)(replayed) ? all.flatMap(afterCompileError) : all);
    const isChangeAtFault = (0,gate_findings/* verdictOf */.Vj)(replayed) === 'revert' || facts.some((fact) => fact.status === 'failed' && fact.onBase === 'holds');
    const verdict = (0,gate_findings/* verdictOf */.Vj)(findings);
    // What a loop keeps for now earns its milestone in a proof.
    const isFinal = verdict === 'keep' && !scenarios.some(({ sides }) => sides?.sampling?.isProvisional);
    const earned = isFinal ? scenarios : scenarios.map((it) => ({ ...it, milestone: null }));
    return { verdict, findings, scenarios: earned, facts, isChangeAtFault };
}
/** What was not run for that reason is not asked for again. */
function afterCompileError(finding) {
    if (finding.code === 'runs-missing' || finding.code === 'seeds-missing')
        return { code: 'not-replayed', verdict: 'blocked', scenario: finding.scenario };
    return finding.code === 'fact-unknown' && (0,run/* runsInReplay */.rM)(finding.fact.source) ? [] : finding;
}
function scenarioIn(evidence, rules, options) {
    const measured = evidence.scenarios.find(({ name }) => name === rules.name);
    if (!measured)
        return (0,scenario/* notReplayed */.q)(rules, { code: 'no-evidence', verdict: 'blocked' });
    if (!evidence.change.watched) {
        const codes = ['guardrails-unchecked', 'reproduction-unchecked', 'score-unchecked'];
        return (0,scenario/* notReplayed */.q)(rules, ...codes.map((code) => ({ code, verdict: 'keep', why: 'unwatched' })));
    }
    return (0,harness/* decideOnEitherHarness */.x)(rules, (it) => {
        const name = (0,gate_rules/* runSetNameOf */.wX)(it);
        const runs = measured.runSets.find((set) => set.name === name) ?? { name, plan: (0,plan/* emptyPlan */.n7)(), cases: [] };
        return (0,scenario/* decideScenario */.F)(it, runs, scenarioOptions(it, options, evidence.baseProblem));
    });
}
/** The part of the options that bears on one scenario. */
function scenarioOptions({ name, isRebaselined }, options, baseProblem) {
    const { loop } = options;
    const requireImprovement = options.requireImprovement && !isRebaselined && (!loop || loop.scenario === name);
    return { baseProblem, loop: loop?.isProof ? undefined : loop, requireImprovement };
}
function ignoredSeedFindings(scenarios, leftOut) {
    const all = [...scenarios.map(({ rules }) => rules), ...leftOut].map(({ strict }) => strict);
    const alike = scenarios.filter(({ sides }) => sides?.sampling?.isAlike).map(({ rules }) => rules.strict);
    const ignoring = (0,ties/* ignoringSeeds */.Iq)(all, alike);
    return scenarios
        .filter(({ rules }) => ignoring.includes(rules.strict))
        .map(({ rules }) => ({ code: 'seeds-ignored', verdict: 'blocked', scenario: rules.name }));
}
function gainFindings(scenarios) {
    if (scenarios.length === 0 || scenarios.some(({ gained }) => gained))
        return [];
    if (scenarios.some(({ findings }) => (0,gate_findings/* verdictOf */.Vj)(findings) === 'revert'))
        return [];
    if (scenarios.every(({ gained }) => gained === false))
        return [{ code: 'no-gain', verdict: 'revert' }];
    const notShown = { code: 'gain-not-shown', verdict: 'blocked' };
    for (const { rules, findings } of scenarios.filter(seemsToGain)) {
        const { moreSeeds } = findings.find(({ code, verdict }) => code === 'compared' && verdict === 'keep') ?? {};
        if (moreSeeds)
            return [{ ...notShown, scenario: rules.name, moreSeeds }];
    }
    return [notShown];
}


/***/ }),

/***/ 98:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ baseFailsOnNewHarness),
/* harmony export */   x: () => (/* binding */ decideOnEitherHarness)
/* harmony export */ });
/** `decideBy` judges the scenario by one set of rules, on that set's own runs. */
function decideOnEitherHarness(rules, decideBy) {
    const onNew = decideBy(rules);
    if (!rules.newHarness || !baseFailsOnNewHarness(onNew))
        return onNew;
    const onOwn = decideBy(rules.newHarness.without);
    // Then the harness is not what broke the base, and the change repairs it.
    const violatesOnBoth = onNew.sides?.base.kind === 'violated' && onOwn.sides?.base.kind === 'violated';
    return violatesOnBoth ? onNew : onOwn;
}
/** A harness on which only the base fails must not make any change a first working answer. */
function baseFailsOnNewHarness({ sides, comparison, milestone }) {
    if (!sides)
        return false;
    const { base, head } = sides;
    if (base.kind === 'failed' || base.kind === 'no-log')
        return true;
    if (head.kind !== 'scored')
        return false;
    if (base.kind === 'violated')
        return comparison === null || milestone?.kind === 'repaired';
    return base.kind === 'unknown';
}


/***/ }),

/***/ 4804:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isFactJudged),
/* harmony export */   W: () => (/* binding */ editedRulesFinding)
/* harmony export */ });
/* harmony import */ var _config_rule_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8089);
/* harmony import */ var _facts_lookup_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9180);
// What the gate asks of a loop besides its scores.


/** A loop's rules are fixed at its start. So even an addition reverts a candidate, and it is not replayed. */
function editedRulesFinding({ base, head }, { harness }, configPath) {
    if (!base)
        return null;
    const { changes, additions } = (0,_config_rule_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .compareRules */ .Do)(base, head, configPath);
    const inConfig = head ? [...changes, ...additions].map(({ rule }) => rule) : [configPath];
    const edits = [...new Set([...inConfig, ...harness.map(({ path }) => path)])];
    return edits.length > 0 ? { code: 'rules-fixed', verdict: 'revert', edits } : null;
}
/** What only GitHub knows is left to the pull request. A proof is of a commit whose facts held when it was a candidate. */
function isFactJudged(fact, loop) {
    return !loop || !(loop.isProof || (0,_facts_lookup_js__WEBPACK_IMPORTED_MODULE_1__/* .isLookedUp */ .a)(fact));
}


/***/ }),

/***/ 8567:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ maySettle),
/* harmony export */   h: () => (/* binding */ needsOf)
/* harmony export */ });
/* harmony import */ var _score_one_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6070);
// The fewest runs that could still change a scenario's verdict.

/** `everyCase` is set where the runs of other shards may need these cases too. */
function needsOf(findings, sides, everyCase) {
    const { head, base, confirmation, sampling } = sides;
    const asked = firstOf(...findings.map(({ needs = [] }) => needs));
    const onBase = 'cases' in base ? base : { cases: [], missing: [], repeats: [] };
    // With seeds, cases are run again in a start that is needed anyway.
    const withRepeats = ({ missing, repeats }) => sampling && missing.length > 0 ? [...missing, ...repeats] : missing;
    const missing = firstOf(withRepeats(head), withRepeats(onBase));
    if (head.kind === 'failed' || head.kind === 'no-log')
        return everyCase ? firstOf(asked, missing, confirmation) : asked;
    // Nothing outranks a revert, and one for a guardrail has had all that it needs of the base.
    const reverts = findings.filter(({ verdict, needs = [] }) => verdict === 'revert' && needs.length === 0);
    if (reverts.length > 0 && head.repeats.length === 0) {
        if (everyCase)
            return firstOf(missing, asked, confirmation);
        return reverts.some(({ code }) => code === 'guardrail-violated') ? [] : confirmation;
    }
    const retries = onBase.cases
        .filter((it) => it.kind === 'failed')
        .filter(({ retry }) => retry)
        .map((it) => ({ side: 'base', case: it.case, repeat: it.repeat }));
    const isBlaming = head.kind === 'violated' && head.repeats.length === 0 && !everyCase && !sampling;
    return firstOf(isBlaming ? asked : [], missing, retries, head.repeats, asked, confirmation);
}
function firstOf(...lists) {
    return lists.find((runs) => runs.length > 0) ?? [];
}
/** Whether the gate should be asked again before more cases are run. With seeds, a violation is judged by its rate. */
function maySettle({ strict, scoreRun }, { side, outcome }) {
    if (outcome.kind !== 'measured')
        return outcome.kind === 'failed' || side === 'base';
    if (side === 'base' || strict.seeds !== null)
        return false;
    return (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreOfOneCase */ .Co)(strict, scoreRun(strict, outcome.measurement)).status === 'violated';
}


/***/ }),

/***/ 9969:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ rulesInForce),
/* harmony export */   aj: () => (/* binding */ runSettingsOf),
/* harmony export */   nG: () => (/* binding */ byName),
/* harmony export */   wX: () => (/* binding */ runSetNameOf)
/* harmony export */ });
/* harmony import */ var _config_each_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8402);
/* harmony import */ var _config_rule_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8089);
/* harmony import */ var _score_scorer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2739);
/* harmony import */ var _accepted_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4007);
// Which rules judge a change: the base's with what the change adds, or the change's own once they are accepted.




function rulesInForce(configs, change, accepted) {
    const { base, head } = configs;
    if (configs.headProblems.length > 0)
        return { setup: null, facts: [], scenarios: [] };
    if (base && accepted === 'nothing')
        return rulesOfBase(base, head && (0,_config_each_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLike */ .gN)(head, base), change);
    if (!head)
        return { setup: null, facts: [], scenarios: [] };
    const splitBase = base && (0,_config_each_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLike */ .gN)(base, head);
    const scenarios = head.scenarios.map((scenario) => {
        const rules = { ...newScenario(head, scenario, change), isRebaselined: accepted === 'rebaseline' };
        if (configs.baseProblems.length > 0)
            return { ...rules, incomparable: 'invalid-base' };
        const onBase = splitBase && findOnBase(scenario, splitBase, head, change);
        return onBase ? acceptedScenario(rules, { setup: splitBase.setup, scenario: onBase }, change) : rules;
    });
    return { setup: head.setup, facts: head.facts, scenarios };
}
function rulesOfBase(base, head, change) {
    const scenarios = base.scenarios.map((scenario) => scenarioOfBase(base, scenario, head, change));
    if (!head)
        return { setup: base.setup, facts: base.facts, scenarios };
    const added = head.scenarios.filter(({ name }) => !findByName(base.scenarios, name));
    return {
        setup: base.setup,
        facts: [...base.facts, ...head.facts.filter(({ name }) => !findByName(base.facts, name))],
        scenarios: [...scenarios, ...added.map((scenario) => newScenario(head, scenario, change))],
    };
}
function newScenario({ setup }, scenario, { caseFiles = [] }) {
    const head = { setup, scenario };
    const { name } = scenario;
    return {
        name,
        head,
        strict: scenario,
        base: null,
        written: head,
        incomparable: null,
        caseFiles,
        isRebaselined: false,
        scoreRun: _score_scorer_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreRun */ .I6,
    };
}
function scenarioOfBase(base, scenario, head, change) {
    const written = head && findByName(head.scenarios, scenario.name);
    const own = written ? withFreeKeys(scenario, written) : scenario;
    const onBase = { setup: base.setup, scenario };
    const rules = {
        ...newScenario(base, own, change),
        strict: written ? (0,_config_rule_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .withAdditions */ .wG)(own, written) : own,
        base: onBase,
        written: written ? { setup: head.setup, scenario: written } : null,
        usesBaseReference: editsHarness(change, scenario, 'base'),
        removedValues: head ? removedValuesOf(scenario.writtenName, base, head) : [],
    };
    return withNewHarness(rules, onBase, change);
}
/** Of the scenario as it is written, since those that `each` makes of it share a command. */
function removedValuesOf(scenario, base, head) {
    const [before = [], after = []] = [base, head].map(({ written }) => findByName(written, scenario)?.grid);
    return before.flatMap((old) => {
        const now = findByName(after, old.name);
        if (!now || 'files' in old || 'files' in now)
            return [];
        const kept = new Set(now.values.map(String));
        return old.values
            .map((value) => ({ name: old.name, value: String(value) }))
            .filter(({ value }) => !kept.has(value));
    });
}
/** `rules` are the change's own, so far without a base. */
function acceptedScenario(rules, onBase, change) {
    const { setup, scenario } = rules.head;
    const hasOwnReference = scenario.reference !== null && editsHarness(change, scenario, 'either');
    const head = hasOwnReference ? { ...rules.head, hasOwnReference } : rules.head;
    const incomparable = onBase.setup === setup ? (0,_accepted_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .whatCannotCompare */ .vM)(onBase.scenario, scenario, rules.caseFiles) : 'command';
    if (incomparable)
        return { ...rules, head, base: onBase, incomparable };
    const base = { setup, scenario: (0,_accepted_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .baseByAcceptedRules */ .T8)(onBase.scenario, scenario) };
    return withNewHarness({ ...rules, head, base }, onBase, change);
}
/** A scenario that was only renamed is still compared, or a loss would pass as a first score. */
function findOnBase(scenario, base, head, change) {
    const removed = base.scenarios.filter(({ name }) => !findByName(head.scenarios, name));
    const isAlike = (old) => old.log === scenario.log && (0,_accepted_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .whatCannotCompare */ .vM)(old, scenario, change.caseFiles ?? []) === null;
    return findByName(base.scenarios, scenario.name) ?? removed.find(isAlike);
}
/** `onBase` is the scenario as the base's own config has it. */
function withNewHarness(rules, onBase, change) {
    const notCompared = { ...rules, base: onBase, incomparable: 'harness' };
    // In evidence of versions 1 and 2, the base ran only on its own harness.
    if (!change.harnessForBase)
        return editsHarness(change, onBase.scenario, 'base') ? notCompared : rules;
    const taken = change.harnessForBase.find(({ scenario }) => scenario === onBase.scenario.writtenName);
    if (!taken)
        return rules;
    const { files, areAdded } = taken;
    return { ...rules, newHarness: { files, areAdded, without: areAdded ? rules : notCompared } };
}
/** `by` says whose config must name the file. */
function editsHarness({ harness }, { name, writtenName }, by) {
    const own = harness.filter(({ scenario }) => scenario === name || scenario === writtenName);
    return own.some(({ status, namedBy }) => status !== 'added' && (by === 'either' || namedBy === 'base'));
}
/** `unit`, `milestone`, `timeout`, `budget` and `jobs` are the change's to set. */
function withFreeKeys(scenario, written) {
    const [own, theirs] = [scenario.objective, written.objective];
    const same = own && theirs && (0,_accepted_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .objectiveIdentity */ .oy)(own) === (0,_accepted_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .objectiveIdentity */ .oy)(theirs);
    const objective = same ? { ...own, unit: theirs.unit, milestone: theirs.milestone } : own;
    const { timeoutSeconds, budgetSeconds, jobs } = written;
    return { ...scenario, objective, timeoutSeconds, budgetSeconds, jobs };
}
function findByName(all, name) {
    return all.find((it) => it.name === name);
}
function byName(all) {
    return all.toSorted((a, b) => (a.name < b.name ? -1 : 1));
}
/** Equal for two scenarios whose runs, and the agreement between them, can stand in for each other. */
function runSettingsOf({ setup, scenario, hasOwnReference }) {
    const { run, log, clock, reproduce, volatile, grid, ranges } = scenario;
    const extras = [
        ...grid.map(({ name }) => name),
        ...byName(ranges),
        ...(hasOwnReference ? [true] : []),
        ...(clock ? [clock] : []),
    ];
    return JSON.stringify([setup, run, log, reproduce, volatile.toSorted(), ...extras]);
}
/** Evidence keeps a set of runs under this name, so it must not change. */
function runSetNameOf({ head, newHarness }) {
    return newHarness ? `${runSettingsOf(head)} on the new harness` : runSettingsOf(head);
}


/***/ }),

/***/ 4937:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ decideScenario),
  q: () => (/* binding */ notReplayed)
});

// EXTERNAL MODULE: ./build/config/parse-rules.js
var parse_rules = __webpack_require__(6026);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
// EXTERNAL MODULE: ./build/score/over-cases.js
var over_cases = __webpack_require__(2915);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/gate/case-state.js
var case_state = __webpack_require__(2340);
// EXTERNAL MODULE: ./build/gate/side-state.js
var side_state = __webpack_require__(9587);
// EXTERNAL MODULE: ./build/score/one-case.js
var one_case = __webpack_require__(6070);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/gate/cached-runs.js
var cached_runs = __webpack_require__(9869);
;// CONCATENATED MODULE: ./build/gate/case-states.js





/** A message names at most so many of the strings that only the change takes. */
const NEW_STRINGS_NAMED = 3;
/** The gate is asked again after every batch, when most cases are as they were. */
const remembered = {
    base: new WeakMap(),
    head: new WeakMap(),
};
function statesOfCases(rules, scenario, planned, runSet, { baseProblem, trustsBase = false }) {
    const cache = (0,cached_runs/* cacheStatusOf */.W)(rules, runSet);
    const byId = new Map(runSet.cases.map((evidence) => [evidence.id, evidence]));
    const evidenceOf = ({ id }) => byId.get(id) ?? { id, runs: [], pairs: [] };
    const measured = (side, it) => (0,case_state/* measurementsOf */.ZG)((0,case_state/* countedRuns */.XW)(evidenceOf(it), cache !== 'dropped').filter((run) => run.side === side));
    const strings = stringsOverCases(scenario, planned, measured);
    const withStrings = (side, measurement) => strings ? { ...measurement, strings: strings[side] } : measurement;
    function statesOf(side, by, more, baselineOf) {
        const memory = (0,maps/* entryOf */.M)(remembered[side], by, () => new WeakMap());
        const context = JSON.stringify([cache === 'dropped', trustsBase, strings, more]);
        const forOneCase = (0,one_case/* rulesForOneCase */.hU)(by);
        return planned[side].map((it) => {
            const evidence = evidenceOf(it);
            const earlier = memory.get(evidence);
            if (earlier?.context === context && earlier.runs === evidence.runs.length)
                return earlier.state;
            const baseline = baselineOf?.(it);
            const score = (measurement) => (0,one_case/* scoreOfOneCase */.Co)(by, rules.scoreRun(forOneCase, withStrings(side, measurement), baseline));
            const counted = (0,case_state/* countedRuns */.XW)(evidence, cache !== 'dropped');
            const isTrusted = trustsBase && side === 'base';
            const state = (0,case_state/* stateOfCase */.bW)(side, { case: it, evidence, counted, rules: by, score, isTrusted });
            memory.set(evidence, { context, runs: evidence.runs.length, state });
            return state;
        });
    }
    const baseRules = baseProblem === null ? rules.base?.scenario : undefined;
    const base = baseRules ? statesOf('base', baseRules, null) : [];
    const baseHasLogs = base.length > 0 && base.every(({ kind }) => kind !== 'failed' && kind !== 'no-log');
    const basePoints = new Set(planned.base.map(({ point }) => point));
    const head = statesOf('head', scenario, [baseHasLogs, rules.isRebaselined, rules.incomparable], (it) => {
        if (!basePoints.has(it.point))
            return undefined;
        const runs = baseHasLogs ? measured('base', it).map((run) => withStrings('base', run)) : [];
        return baselineOf(rules, runs);
    });
    const isScoredAlike = scenario === rules.head.scenario && scenario.guardrails === baseRules?.guardrails;
    const baseByHeadRules = baseRules && !isScoredAlike ? statesOf('base', scenario, null) : base;
    return { head, base, baseByHeadRules, baseHasLogs, cache };
}
function baselineOf({ isRebaselined, incomparable }, runs) {
    if (isRebaselined)
        return { runs, relative: { kind: 'anew' } };
    if (runs.length === 0)
        return { runs, relative: { kind: 'unknown', reason: 'the base has no log' } };
    if (incomparable !== null)
        return { runs, relative: { kind: 'unknown', reason: `its ${incomparable} changed` } };
    return { runs, relative: { kind: 'compare' } };
}
/**
 * One seed may reach a state that another does not, so a state counts as renamed only if no case of the side takes it.
 * That needs only the strings that the rules name, and a few that are new. Null if each run's own strings will do.
 */
function stringsOverCases({ objective, guardrails }, planned, measured) {
    const expressions = [...(objective ? [objective.expression] : []), ...guardrails.flatMap(kinds/* expressionsOf */.Bi)];
    const compared = expressions.flatMap(({ comparedStrings }) => comparedStrings);
    if (planned.head.length < 2 || compared.length === 0)
        return null;
    const takenBy = (side) => {
        const taken = new Map();
        for (const { strings } of planned[side].flatMap((it) => measured(side, it))) {
            for (const { key, values } of strings) {
                const seen = (0,maps/* entryOf */.M)(taken, key, () => new Set());
                for (const value of values)
                    seen.add(value);
            }
        }
        return taken;
    };
    const [onBase, onHead] = [takenBy('base'), takenBy('head')];
    const named = new Set(compared.map(({ text }) => text));
    const base = Array.from(onBase, ([key, values]) => ({ key, values: [...named].filter((text) => values.has(text)) }));
    const head = Array.from(onHead, ([key, values]) => {
        const added = [...values].filter((value) => !named.has(value) && !onBase.get(key)?.has(value));
        return { key, values: [...[...named].filter((text) => values.has(text)), ...added.slice(0, NEW_STRINGS_NAMED)] };
    });
    return { base, head };
}

// EXTERNAL MODULE: ./build/gate/seeds/failure-rates.js
var failure_rates = __webpack_require__(3015);
// EXTERNAL MODULE: ./build/guardrails/kind.js
var kind = __webpack_require__(4857);
// EXTERNAL MODULE: ./build/score/statistics.js
var statistics = __webpack_require__(1778);
// EXTERNAL MODULE: ./build/shared/tolerance.js
var shared_tolerance = __webpack_require__(8011);
// EXTERNAL MODULE: ./build/gate/seeds/sampling.js
var seeds_sampling = __webpack_require__(6210);
;// CONCATENATED MODULE: ./build/gate/seeds/no-worse-means.js
// With seeds, `no-higher` and `no-lower` get the objective's test: at every grid point, and for each key of a family.







/** `pairs` are the cases of the seeds that count. */
function testMeans(question, pairs) {
    const values = pairs.flatMap((pair) => valuesIn(pair, question.index));
    const groups = [...(0,maps/* groupsOf */.c)(values, ({ point, key = '' }) => `${point} ${key}`).values()];
    // Any one of them may revert the change, so they share the risk.
    const results = groups.map((group) => testMean(question, group, statistics/* RISK */.yX / groups.length));
    if (results.length === 0)
        return question.seen;
    return (0,seeds_sampling/* worstOfTests */["if"])(results);
}
/** A run of the change without a finite value is a violation by itself, so only the base's gaps are left out here. */
function valuesIn({ case: { id, point }, head, base }, index) {
    const membersOf = (score) => {
        const { members, worst } = (0,over_cases/* guardrailAt */.t3)(score, index);
        return members ?? [{ worst }];
    };
    const onBase = membersOf(base);
    return membersOf(head)
        .map(({ key, worst }) => ({
        id,
        point,
        key,
        head: worst ?? NaN,
        base: onBase.find((it) => it.key === key)?.worst ?? NaN,
    }))
        .filter((pair) => Number.isFinite(pair.head + pair.base));
}
function testMean(question, group, risk) {
    const { seen, sampling } = question;
    const sign = question.direction === 'minimize' ? -1 : 1;
    const gainIn = ({ head, base }) => sign * (0,numbers/* difference */.iv)(head, base);
    const gains = { values: group.map(gainIn), bounds: null };
    const [head, base] = [(0,numbers/* meanOf */.hm)(group.map((it) => it.head)), (0,numbers/* meanOf */.hm)(group.map((it) => it.base))];
    const tolerance = (0,shared_tolerance/* toleranceAt */.PT)(question.tolerance, base);
    const estimate = (0,seeds_sampling/* estimateFrom */.VB)(gains, sampling, risk);
    const [low, high] = sampling.isTied ? [0, 0] : estimate.interval;
    const isShown = !(0,numbers/* exceeds */.Or)(-low, tolerance);
    const looksGood = !(0,numbers/* exceeds */.Or)(-estimate.mean, tolerance);
    let status = isShown || (looksGood && sampling.isProvisional) ? 'holds' : 'unknown';
    if ((0,numbers/* exceeds */.Or)(-high, tolerance))
        status = 'violated';
    const worstCase = group.reduce((found, it) => (gainIn(it) < gainIn(found) ? it : found));
    const { point, key } = worstCase;
    return {
        name: seen.name,
        kind: seen.kind,
        ...(0,kind/* outcome */.bu)(status, seen.reason, { worst: head, limit: base - sign * tolerance, margin: estimate.mean + tolerance }),
        means: { head, base, tolerance, seeds: group.length },
        interval: sign > 0 ? [low, high] : [0 - high, 0 - low],
        case: worstCase.id,
        failing: [],
        ...(point !== '' && { point }),
        ...(key !== undefined && { keys: [key] }),
        ...(!isShown && status !== 'violated' && { moreSeeds: (0,statistics/* seedsToClear */.dO)(gains, -tolerance, risk) }),
    };
}

// EXTERNAL MODULE: ./build/gate/seeds/shares.js
var shares = __webpack_require__(1059);
// EXTERNAL MODULE: ./build/gate/ties.js
var ties = __webpack_require__(1555);
;// CONCATENATED MODULE: ./build/gate/seeds/guardrail-tests.js






function testsOfHead(input) {
    const { rules, scenario, sampling } = input;
    const pairs = input.pairs.filter((pair) => (0,seeds_sampling/* isCounted */.he)(pair.case, sampling));
    const comparesMeans = !rules.isRebaselined && rules.incomparable === null;
    return (seen, index) => {
        const rule = scenario.guardrails[index];
        if (!rule)
            return seen;
        const mean = comparesMeans ? (0,kinds/* pairedTestOf */.h)(rule) : null;
        const share = rule.share !== null && seen.counts ? { seen, index, wanted: rule.share, sampling } : null;
        const result = share ? testShareOfHead(share, rule, input) : seen;
        if (!mean || result.status !== 'holds')
            return result;
        const means = testMeans({ seen, index, ...mean, sampling }, pairs);
        return share && means.status === 'holds' ? result : means;
    };
}
/** The base has nothing to prove: it is short of a share only if that is shown. */
function testsOfBase(scenario, sampling, cases) {
    const counted = cases.filter((it) => (0,seeds_sampling/* isCounted */.he)(it.case, sampling));
    return (seen, index) => {
        const wanted = scenario.guardrails[index]?.share ?? null;
        if (wanted === null || !seen.counts)
            return seen;
        if (sampling.isTied)
            return tied(seen);
        const result = (0,shares/* testShare */.cr)({ seen, index, wanted, sampling: { ...sampling, isProvisional: true } }, [counted]);
        return { ...result, moreSeeds: undefined };
    };
}
function testShareOfHead(question, rule, input) {
    const { seen, index, wanted, sampling } = question;
    const isLikeBase = sampling.isTied && input.pairs.length === input.head.length && isOnBase(rule, input.rules);
    if (isLikeBase && (seen.status === 'holds' || !sampling.isProvisional))
        return tied(seen);
    const counted = input.head.filter((it) => (0,seeds_sampling/* isCounted */.he)(it.case, sampling));
    const pairs = input.pairs.filter((pair) => (0,seeds_sampling/* isCounted */.he)(pair.case, sampling));
    const compared = (0,ties/* casesOfSide */.qg)('head', pairs);
    const hasOwnCases = compared.length > 0 && compared.length < counted.length;
    const overall = (0,shares/* testShare */.cr)(question, hasOwnCases ? [compared, counted] : [counted]);
    if (overall.status === 'violated' || new Set(pairs.map((pair) => pair.case.point)).size < 2)
        return overall;
    // A point that is hard for the base too is the price of a share over all cases, unless the change makes it harder.
    const isAtFault = (point) => {
        if (input.rates.some(({ way, worseAt }) => way === index && worseAt.includes(point)))
            return true;
        const onBase = (0,ties/* casesOfSide */.qg)('base', pairs.filter((pair) => pair.case.point === point));
        const asked = (0,over_cases/* casesThatAsk */.cD)(onBase, index);
        return asked.length === 0 || (0,over_cases/* shareSeen */.pT)(asked, index, wanted).status === 'holds';
    };
    const atPoint = (0,shares/* testShareAtPoints */.qV)(question, compared, isAtFault);
    return atPoint && (atPoint.status === 'violated' || overall.status === 'holds') ? atPoint : overall;
}
/** A change that ties with its base makes no share worse, so it passes even one that both are short of. */
function tied(seen) {
    return { ...seen, status: 'holds', penalty: 0, isTied: true };
}
/** Whether the base's config has this very rule. One that the change adds or tightens must be shown to hold. */
function isOnBase(rule, { base }) {
    const meaningOf = (it) => JSON.stringify([it.name, it.share, (0,kinds/* kindOf */.I)(it).written(it, ({ canonical }) => canonical)]);
    return base?.scenario.guardrails.some((theirs) => meaningOf(theirs) === meaningOf(rule)) ?? false;
}

;// CONCATENATED MODULE: ./build/gate/sides.js










function hasLogs(base) {
    return 'cases' in base && base.kind !== 'failed' && base.kind !== 'no-log';
}
function sidesOf(rules, scenario, planned, runSet, options) {
    const states = statesOfCases(rules, scenario, planned, runSet, options);
    const scored = { head: (0,side_state/* scoredCases */.kl)(states.head), base: (0,side_state/* scoredCases */.kl)(states.base) };
    const pairs = states.baseHasLogs ? (0,ties/* pairsOf */.fq)(states.head, states.baseByHeadRules) : [];
    const sampling = (0,seeds_sampling/* samplingOf */.vn)(scenario, { plan: runSet.plan, planned, states, pairs, ...options });
    const isComplete = scored.head.length === states.head.length && (!states.baseHasLogs || scored.base.length === states.base.length);
    const rates = isComplete ? (0,failure_rates/* failureRatesOf */.Vg)({ scenario, sampling, head: scored.head, pairs }) : [];
    const basePoints = new Set(planned.base.map(({ point }) => point));
    const toRepeat = () => (0,side_state/* casesToRepeat */.mC)(scenario, states.head, states.baseHasLogs ? states.base : []);
    const worse = worseThanOrElse(scenario, { head: scored.head, base: rules.incomparable ? [] : scored.base });
    const stateOf = (side, by, test) => {
        const over = {
            isCompared: ({ point }) => basePoints.has(point),
            isCounted: (it) => (0,seeds_sampling/* isCounted */.he)(it, sampling),
            test: isComplete ? test : undefined,
        };
        const score = scored[side].length > 0 ? (0,over_cases/* scoreOverCases */.wF)(by, scored[side], over) : null;
        const needsOrElse = scored[side].some((it) => (0,one_case/* usesOrElse */.Xb)(it.score));
        return (0,side_state/* sideOf */.Jh)(side, {
            scenario: by,
            cases: states[side],
            score,
            toRepeat,
            ...(needsOrElse && { worseThanOrElse: worse }),
        });
    };
    const headTests = sampling ? testsOfHead({ rules, scenario, sampling, head: scored.head, pairs, rates }) : undefined;
    const baseOf = () => {
        if (rules.base && options.baseProblem !== null)
            return { kind: 'unavailable', reason: options.baseProblem };
        if (!rules.base || states.base.length === 0)
            return { kind: 'absent' };
        const by = rules.base.scenario;
        return stateOf('base', by, sampling ? testsOfBase(by, sampling, scored.base) : undefined);
    };
    const isUnconfirmed = states.cache === 'unconfirmed' && states.baseHasLogs;
    const cached = isUnconfirmed ? states.base.find(({ runs }) => runs[0]?.cached) : undefined;
    return {
        scenario,
        sampling,
        head: stateOf('head', scenario, headTests),
        base: baseOf(),
        baseByHeadRules: new Map(states.baseByHeadRules.map((state) => [state.case.id, state])),
        pairs,
        rates,
        confirmation: cached ? [(0,case_state/* nextRun */.B6)('base', cached)] : [],
    };
}
/** `or-else` must be the worst that a run can be. If it is not, a robot would gain by giving up. */
function worseThanOrElse(scenario, scored) {
    const { orElse = null, direction } = scenario.objective ?? {};
    if (orElse === null)
        return undefined;
    let worst;
    for (const side of ['head', 'base']) {
        for (const { case: it, score } of scored[side]) {
            const { metric } = (0,one_case/* numbersOf */.cZ)(scenario, score);
            if (metric === null)
                continue;
            const limit = worst?.metric ?? orElse;
            if (direction === 'minimize' ? (0,numbers/* exceeds */.Or)(metric, limit) : (0,numbers/* exceeds */.Or)(limit, metric))
                worst = { side, case: it.id, metric };
        }
    }
    return worst;
}

;// CONCATENATED MODULE: ./build/gate/blame.js
// Whether the change is the cause of a fault, where no seed decides what happens: the base is run in the same case.








const BASE_HOLDS = { kind: 'holds' };
/** The change is blamed only if the base is free of the fault, and no run is still needed to know that. */
function blamed(onBase, needs = []) {
    const isCause = onBase.kind === 'holds' || onBase.kind === 'less-often';
    return { verdict: isCause && needs.length === 0 ? 'revert' : 'blocked', onBase, needs };
}
function nextOnBase(state) {
    return (0,case_state/* nextRun */.B6)('base', state);
}
function isOnlyCached({ runs }) {
    return runs.length > 0 && runs.every(({ cached }) => cached);
}
function isRelative(fault, { guardrails }) {
    const rule = fault === 'objective' ? undefined : guardrails[fault];
    return rule !== undefined && (0,kinds/* comparesWithBase */.Qd)(rule);
}
function isUnknownIn(score, fault) {
    if (fault === 'objective')
        return score.objective.status === 'unknown';
    const result = score.guardrails[fault];
    return result?.status === 'unknown' && !result.notTriggered;
}
/** `failing` are the cases of the change that have the fault, the worst first. */
function blameViolation(fault, failing, sides) {
    const { base, confirmation, scenario } = sides;
    const baseCases = 'cases' in base ? base.cases : [];
    const byOwnRules = new Map(baseCases.map((state) => [state.case.id, state]));
    const isFlaky = baseCases.some(({ kind }) => kind === 'unreproduced');
    return blameAtPoints(failing, sides, (own, theirs) => {
        const { scores, runs } = theirs;
        if (scores.some((score) => (0,case_state/* hasFault */.nl)(score, fault))) {
            // A violation on the base counts once it is seen twice, in any one case.
            const again = runs.length === 1 && base.kind === 'open' ? [nextOnBase(theirs)] : [];
            return blamed({ kind: scores.every((score) => (0,case_state/* hasFault */.nl)(score, fault)) ? 'same-fault' : 'sometimes' }, again);
        }
        if (scores.some((score) => isUnknownIn(score, fault)))
            return blamed({ kind: 'unknown' });
        if (runs.length < chancesOf(own, scenario))
            return blamed(BASE_HOLDS, [nextOnBase(theirs)]);
        // Another case may have confirmed the cache, and an outage or a new toolchain may have broken only this one.
        if (isOnlyCached(theirs) && ((0,cases/* hasCases */.Yp)(scenario) || looksLikeOutage(own.score))) {
            return blamed(BASE_HOLDS, [nextOnBase(theirs)]);
        }
        if (!isRelative(fault, scenario))
            return blamed(BASE_HOLDS);
        // The limit is the base's own number, so that number must have reproduced.
        if (isFlaky)
            return blamed({ kind: 'unreproduced' });
        const state = byOwnRules.get(own.case.id);
        const isOpen = state?.kind === 'open' || (state?.kind === 'scored' && !state.reproduced);
        return blamed(BASE_HOLDS, isOpen ? [nextOnBase(state)] : confirmation);
    });
}
/** For a share or a limit, which the cases violate together. */
function blameAllCases(index, own, sides) {
    const { base, confirmation, scenario } = sides;
    if (!hasLogs(base))
        return blamed(base);
    if (base.kind === 'unreproduced')
        return blamed({ kind: 'unreproduced' });
    const waiting = [...base.missing, ...base.repeats];
    if (waiting.length > 0 || base.kind === 'open')
        return blamed(BASE_HOLDS, waiting);
    if (isShortOnlyInAddedCases(index, own, sides))
        return blamed({ kind: 'absent' });
    const theirs = (0,over_cases/* scoreOverCases */.wF)(scenario, (0,side_state/* scoredCases */.kl)([...sides.baseByHeadRules.values()])).guardrails[index];
    if (theirs?.status === 'violated')
        return blamed({ kind: 'same-fault' });
    if (theirs?.status !== 'holds')
        return blamed({ kind: 'unknown' });
    const newlyFailing = (own.failing ?? []).filter((id) => !theirs.failing?.includes(id));
    return blamed(BASE_HOLDS, runNowOnBase(newlyFailing, sides) ?? confirmation);
}
/** A share that is short only with the cases that the change adds says nothing against the change's code. */
function isShortOnlyInAddedCases(index, own, { head, pairs }) {
    if (!own.counts || own.limit === null || own.point !== undefined || pairs.length === head.cases.length)
        return false;
    const compared = (0,ties/* casesOfSide */.qg)('head', pairs);
    const asked = (0,over_cases/* casesThatAsk */.cD)(compared, index);
    return asked.length === 0 || (0,over_cases/* shareSeen */.pT)(asked, index, own.limit).status === 'holds';
}
/** A run of the base in the first of these cases, if all that it has of them is from the cache. */
function runNowOnBase(ids, { baseByHeadRules }) {
    const states = ids.flatMap((id) => baseByHeadRules.get(id) ?? []);
    return states[0] && states.every(isOnlyCached) ? [nextOnBase(states[0])] : null;
}
/** A download that is down would fail the base too, so only runs of the base that were made now can clear it. */
function failureFinding(sides, failed) {
    const again = failed
        .filter(({ retry }) => retry)
        .map((it) => ({ side: 'head', case: it.case, repeat: it.repeat }));
    const chances = new Map(failed.map((own) => [own.case.id, own.retry ? 1 : chancesOf(own, sides.scenario)]));
    const lacksRun = ({ case: { id }, runs }) => {
        const wanted = chances.get(id);
        return wanted === undefined ? runs.length === 0 : runs.filter(({ cached }) => !cached).length < wanted;
    };
    // One seed's luck says little, so the base must get through that grid point with every seed.
    const blame = blameAtPoints(failed, sides, (_, __, atPoint) => {
        const lacking = atPoint.filter(lacksRun);
        return blamed(BASE_HOLDS, lacking.length > 0 ? lacking.map(nextOnBase) : again);
    });
    const { failure, logged } = failed.find((own) => own.case.id === blame.where?.case.id) ?? failed[0];
    return {
        code: 'command-failed',
        failure: { ...failure, output: failure.output || (failed.find((own) => own.failure.output)?.failure.output ?? '') },
        logged: logged?.guardrails,
        ...blame,
        needs: blame.onBase.kind === 'absent' ? again : blame.needs,
    };
}
/** Blames the first failing case of each grid point. One at which the change is the cause is enough. */
function blameAtPoints(failing, { base, baseByHeadRules }, blame) {
    const onBase = (0,maps/* groupsOf */.c)([...baseByHeadRules.values()], (state) => state.case.point);
    const blameOne = (own) => {
        if (!hasLogs(base))
            return blamed(base);
        const theirs = baseByHeadRules.get(own.case.id);
        return theirs ? blame(own, theirs, onBase.get(own.case.point) ?? []) : blamed({ kind: 'absent' });
    };
    const blames = [];
    for (const [own] of (0,maps/* groupsOf */.c)(failing, (state) => state.case.point).values()) {
        if (own)
            blames.push({ ...blameOne(own), where: { case: own.case, repeat: own.repeat } });
    }
    const reverting = blames.find(({ verdict }) => verdict === 'revert');
    if (reverting)
        return reverting;
    const open = blames.find(({ needs }) => needs.length > 0) ?? blames[0] ?? blamed({ kind: 'unknown' });
    // First runs are asked for together, since one start of the command may serve them all.
    const firsts = blames.flatMap(({ needs }) => needs.filter(({ side, repeat }) => side === 'base' && repeat === 1));
    return firsts.length > 0 ? { ...open, needs: firsts } : open;
}
/** The base gets as many chances to show a fault as the change had. */
function chancesOf({ repeat }, { reproduce }) {
    return reproduce.kind === 'noisy' ? reproduce.runs : repeat;
}
/** A run that ended early, or in which something never happened. Whatever else it violates may come from that. */
function looksLikeOutage(score) {
    const isEmpty = ({ kind, status, worst, time }) => status === 'violated' && (kind === 'complete' || (worst ?? time) === null);
    return (0,case_state/* hasFault */.nl)(score, 'objective') || score.guardrails.some(isEmpty);
}

// EXTERNAL MODULE: ./build/gate/compare.js
var compare = __webpack_require__(3737);
;// CONCATENATED MODULE: ./build/gate/score-decision.js

function withoutComparison(finding) {
    return { finding, comparison: null, gained: null, milestone: null };
}
function notCompared({ isRebaselined }, why) {
    return withoutComparison({ code: 'not-compared', verdict: isRebaselined ? 'keep' : 'blocked', why });
}
function firstWorking(base, head) {
    return {
        finding: { code: 'repaired', verdict: 'keep', base },
        comparison: null,
        gained: true,
        milestone: { kind: 'first-working', base, metric: head.metric },
    };
}
function decideComparison(rules, comparison, scores) {
    const lowest = comparison.sample?.interval[0] ?? comparison.improvement;
    const mended = mendedBudgets(scores.base, scores.head, comparison.sample !== null);
    let milestone = null;
    if (mended.length > 0 && lowest >= 0)
        milestone = { kind: 'within-budget', mended };
    if (comparison.outcome === 'milestone')
        milestone = { kind: 'gain', mended };
    return {
        finding: { code: 'compared', verdict: rules.isRebaselined ? 'keep' : verdictOn(comparison), comparison },
        comparison,
        gained: (0,compare/* isGain */.C9)(0, lowest, rules.head.scenario),
        milestone,
    };
}
function verdictOn({ outcome }) {
    if (outcome === 'worse')
        return 'revert';
    return outcome === 'undecided' ? 'blocked' : 'keep';
}
/** With seeds, only the fresh ones are charged a penalty, and only they can earn a milestone. */
function mendedBudgets(base, head, hasSeeds) {
    const charged = base.guardrails.filter(({ status, penalty }) => status === 'over-budget' && (penalty > 0 || !hasSeeds));
    const over = new Set(charged.map(({ name }) => name));
    return head.guardrails.filter(({ name, status }) => status === 'holds' && over.has(name)).map(({ name }) => name);
}

;// CONCATENATED MODULE: ./build/gate/seeds/differences.js


/** Over the seeds in which the base violates nothing. Null if there are too few of them for a spread. */
function seedDifferencesOf(scenario, scores, sampling) {
    const onBase = new Map(scores.base.samples.map((sample) => [sample.seed, sample]));
    const [base, head] = [[], []];
    const differences = [];
    for (const own of scores.head.samples) {
        const theirs = onBase.get(own.seed);
        if (!theirs || theirs.isViolated || theirs.total === null)
            continue;
        base.push(theirs);
        head.push(own);
        differences.push({ seed: own.seed ?? 0, improvement: (0,numbers/* difference */.iv)(own.total ?? NaN, theirs.total) });
    }
    if (differences.length < 2)
        return null;
    const values = differences.map(({ improvement }) => improvement);
    const observations = (0,seeds_sampling/* observed */.Px)({ values, bounds: boundsOf(scenario, [...base, ...head]) }, sampling);
    return { base: meansOf(base), head: meansOf(head), differences, observations };
}
/** With `or-else` the worst run is known: at most, one side has the best total that was seen, and the other the worst. */
function boundsOf({ objective }, samples) {
    if (!objective || objective.orElse === null)
        return null;
    let worst = objective.direction === 'minimize' ? -objective.orElse : objective.orElse;
    let best = worst;
    for (const { total } of samples) {
        worst = Math.min(worst, total ?? worst);
        best = Math.max(best, total ?? best);
    }
    return [worst - best, best - worst];
}
function meansOf(samples) {
    const metrics = samples.map(({ metric }) => metric).filter((metric) => metric !== null);
    return {
        metric: metrics.length > 0 ? (0,numbers/* meanOf */.hm)(metrics) : null,
        total: (0,numbers/* meanOf */.hm)(samples.map(({ total }) => total ?? NaN)),
    };
}

;// CONCATENATED MODULE: ./build/gate/seeds/decide-score.js
// The change's score against the base's, where seeds make each a sample.







function decideOverSeeds(rules, scores, sides, options) {
    const { sampling, base } = sides;
    const compared = compareOverSeeds(rules, scores, sampling, options);
    const baseFaults = faultsOfBase(sides, scores.base);
    const repaired = base.kind === 'violated' ? baseFaults.find((rate) => isRepaired(rate, scores.base)) : undefined;
    if (repaired)
        return repairOf(repaired, scores, compared?.comparison);
    // A loss is no fault if it buys a repair, so that gets its chance to be shown first.
    const toShowRepair = seedsForRepair(baseFaults, sampling);
    if (!compared) {
        const decision = notCompared(rules, { kind: 'violated', score: scores.base });
        return { ...decision, finding: { ...decision.finding, moreSeeds: toShowRepair } };
    }
    const decision = sampling.isProvisional
        ? decideForNow(rules, compared, scores, sampling)
        : decideForGood(rules, compared, scores, sides, options);
    const { finding } = decision;
    if (base.kind === 'unreproduced') {
        const verdict = finding.verdict === 'revert' ? 'blocked' : finding.verdict;
        return { ...decision, finding: { ...finding, verdict, baseFlaw: 'unreproduced' }, gained: null, milestone: null };
    }
    const wantsRepair = finding.verdict === 'revert' || (!decision.milestone && baseFaults.some(isSeenOnBase));
    const moreSeeds = finding.moreSeeds ?? (wantsRepair ? toShowRepair : undefined);
    const leavesSeedsOut = scores.base.samples.some(({ isViolated }) => isViolated);
    return { ...decision, finding: { ...finding, moreSeeds, ...(leavesSeedsOut && { baseFlaw: 'violated' }) } };
}
function compareOverSeeds({ name, head: { scenario } }, scores, sampling, { loop }) {
    const seen = seedDifferencesOf(scenario, scores, sampling);
    if (!seen)
        return null;
    const estimate = (0,seeds_sampling/* estimateFrom */.VB)(seen.observations, sampling);
    const interval = sampling.isTied ? [0, 0] : estimate.interval;
    const totals = (0,compare/* compareTotals */.$S)(seen.base, seen.head, scenario, loop?.scenario === name, interval);
    return { ...seen, estimate, comparison: { ...totals, sample: { differences: seen.differences, interval } } };
}
function decideForGood(rules, compared, scores, sides, options) {
    const { comparison, observations, estimate } = compared;
    const decision = decideComparison(rules, comparison, scores);
    const { finding } = decision;
    if (finding.verdict === 'blocked') {
        const moreSeeds = (0,statistics/* seedsToClear */.dO)(observations, -comparison.tolerance);
        const inDoubt = { ...finding, moreSeeds, widerTolerance: widerTolerance(compared, sides) };
        return { ...decision, finding: inDoubt, gained: estimate.interval[1] > 0 ? null : false };
    }
    if (comparison.outcome === 'worse' || comparison.outcome === 'undecided' || sides.sampling.isTied)
        return decision;
    const risen = sides.rates.find((rate) => rate.share !== null && rate.shown === 'better' && holdsMoreOften(rate));
    const milestone = decision.milestone ?? (risen ? { kind: 'more-reliable', rate: risen } : null);
    const moreSeeds = seedsForRareLoss(compared, sides) ??
        seedsForGain(rules, compared, sides.sampling, options) ??
        (milestone ? undefined : seedsForRise(sides.rates));
    const mayHaveGained = !decision.gained && estimate.mean > statistics/* UNLUCKY_ERRORS */.Co * estimate.error;
    return { ...decision, milestone, finding: { ...finding, moreSeeds }, ...(mayHaveGained && { gained: null }) };
}
/** Proving each small step would cost a loop the night, so what looks good passes, and earns no milestone yet. */
function decideForNow(rules, { comparison, estimate, observations }, scores, { isTied }) {
    const { improvement, tolerance, outcome } = comparison;
    const { finding } = decideComparison(rules, comparison, scores);
    const decision = { finding, comparison, gained: improvement > 0 && !isTied, milestone: null };
    if (outcome !== 'undecided')
        return decision;
    const verdict = (0,numbers/* exceeds */.Or)(-improvement, tolerance) ? 'blocked' : 'keep';
    const mayLookGood = !(0,numbers/* exceeds */.Or)(-(improvement + estimate.error), tolerance);
    const moreSeeds = mayLookGood ? (0,statistics/* seedsToClear */.dO)(observations, -tolerance) : undefined;
    return { ...decision, finding: { ...finding, verdict, moreSeeds } };
}
/** The ways in which the base fails beyond what the rules allow, as far as the seeds have seen. */
function faultsOfBase({ rates }, base) {
    return rates.filter(({ way, guardrail, share, baseCase }) => {
        if (way === 'or-else' || baseCase === null)
            return false;
        if (way === 'objective')
            return true;
        const own = base.guardrails.find(({ name }) => name === guardrail);
        // Misses within a share that the base meets are no violation.
        return own !== undefined && own.status !== 'holds' && (share === null || own.share !== undefined);
    });
}
function isRepaired({ shown, way, guardrail }, base) {
    const isViolated = base.guardrails.some(({ name, status }) => name === guardrail && status === 'violated');
    return shown === 'better' && (way === 'objective' || isViolated);
}
function repairOf(rate, { base, head }, comparison) {
    if (!comparison)
        return firstWorking(base, head);
    const finding = { code: 'repaired', verdict: 'keep', base, rate, comparison };
    return { finding, comparison, gained: true, milestone: { kind: 'repaired', rate } };
}
function isSeenOnBase({ head, base }) {
    return base !== null && base.failed > head.failed;
}
/** A `when` that is asked less often fails less often, which is no rise in its share. */
function holdsMoreOften({ head, base }) {
    return base !== null && head.failed / head.cases < base.failed / base.cases;
}
function seedsForRepair(baseFaults, { least }) {
    if (baseFaults.length === 0)
        return undefined;
    const likely = Math.min(...baseFaults.map(({ moreSeeds }) => moreSeeds?.likely ?? 0));
    return { likely, fewest: 0, most: seeds_sampling/* BLAME_FACTOR */.OH * least };
}
function seedsForRise(rates) {
    const rising = rates.find((rate) => rate.share !== null && rate.looksBetter && holdsMoreOften(rate));
    return rising?.moreSeeds ?? undefined;
}
/** While the seeds so far suggest a milestone, or a gain that is required, and do not show it yet. */
function seedsForGain(rules, { comparison, estimate: { mean, error }, observations }, { fresh, least }, { requireImprovement }) {
    if (comparison.outcome !== 'tolerated')
        return undefined;
    const suggestsMilestone = mean > error && (0,compare/* reachesMilestone */.Oh)(mean + error, rules.head.scenario, comparison.base);
    const suggestsGain = mean > error || (mean + error > 0 && fresh < seeds_sampling/* BLAME_FACTOR */.OH * least);
    return suggestsMilestone || (requireImprovement && suggestsGain) ? (0,statistics/* seedsToClear */.dO)(observations, 0) : undefined;
}
/**
 * Without `or-else`, the interval covers only what the fresh seeds drew. If a known seed drew a loss far beyond all of
 * theirs, they get as many chances to draw it as ties do.
 */
function seedsForRareLoss({ comparison, observations }, sides) {
    const { scenario, sampling, pairs } = sides;
    if (observations.bounds)
        return undefined;
    let [worstKnown, worstFresh, bestFresh] = [Infinity, Infinity, -Infinity];
    for (const pair of pairs) {
        const gain = ((0,one_case/* numbersOf */.cZ)(scenario, pair.head).total ?? NaN) - ((0,one_case/* numbersOf */.cZ)(scenario, pair.base).total ?? NaN);
        if (Number.isNaN(gain))
            continue;
        if ((0,seeds_sampling/* isCounted */.he)(pair.case, sampling))
            [worstFresh, bestFresh] = [Math.min(worstFresh, gain), Math.max(bestFresh, gain)];
        else
            worstKnown = Math.min(worstKnown, gain);
    }
    const isFarBeyond = worstKnown < Math.min(0, 2 * worstFresh - bestFresh) - comparison.tolerance;
    return isFarBeyond ? { likely: seeds_sampling/* MOST_TIED_SEEDS */.O, fewest: 0, most: seeds_sampling/* MOST_TIED_SEEDS */.O } : undefined;
}
/** Once no seeds can be added: a tolerance that half of those within reach would likely show the change to keep. */
function widerTolerance({ observations }, { sampling, scenario }) {
    const { end, fresh, most, secondsPerSeed } = sampling;
    if (end === null)
        return undefined;
    const inBudget = secondsPerSeed ? scenario.budgetSeconds / secondsPerSeed : Infinity;
    const withinReach = end === 'out-of-reach' ? Math.max(fresh, Math.min(most, inBudget)) : fresh;
    const tolerance = -(0,statistics/* limitClearedBy */.Th)(observations, withinReach / 2);
    return Number.isFinite(tolerance) ? tolerance : undefined;
}

;// CONCATENATED MODULE: ./build/gate/decide-score.js





function decideScore(rules, own, sides, options) {
    const { base, sampling, scenario } = sides;
    if (rules.incomparable)
        return notCompared(rules, { kind: 'incomparable', part: rules.incomparable });
    if (base.kind === 'absent') {
        // A base with none of the files has no case to run, as if it lacked the scenario.
        const isNew = !rules.base || scenario.grid.some((axis) => 'files' in axis);
        if (!isNew)
            return notCompared(rules, { kind: 'incomparable', part: 'cases' });
        return withoutComparison({ code: 'new-scenario', verdict: 'keep' });
    }
    if (!hasLogs(base))
        return notCompared(rules, base);
    if (!base.score || base.kind === 'open' || base.missing.length > 0) {
        return withoutComparison({ code: 'runs-missing', verdict: 'blocked', needs: [...base.missing, ...base.repeats] });
    }
    if (base.kind === 'unknown') {
        const finished = base.worseThanOrElse;
        if (!finished)
            return notCompared(rules, { kind: 'unknown', score: base.score });
        return withoutComparison({ code: 'or-else-too-good', verdict: rules.isRebaselined ? 'keep' : 'blocked', finished });
    }
    const scores = { base: base.score, head: own };
    const decision = sampling
        ? decideOverSeeds(rules, scores, { ...sides, base, sampling }, options)
        : decideWithoutSeeds(rules, scores, base, options);
    if (base.repeats.length === 0)
        return decision;
    return { ...decision, finding: { ...decision.finding, needs: base.repeats } };
}
function decideWithoutSeeds(rules, scores, base, { loop }) {
    const { scenario } = rules.head;
    const { base: theirs, head: own } = scores;
    const best = loop?.scenario === rules.name ? loop.best : null;
    const recorded = best && (0,compare/* hasScore */.VL)(best) ? best : null;
    const against = (rival) => decideComparison(rules, (0,compare/* compareTotals */.$S)(rival, own, scenario, loop !== undefined), scores);
    if (base.kind === 'scored' && (0,compare/* hasScore */.VL)(theirs)) {
        if (!recorded)
            return against(theirs);
        // Help from outside the commits, which no candidate may be credited with.
        if ((0,compare/* isGain */.C9)(recorded.total, theirs.total, scenario)) {
            return withoutComparison({ code: 'best-moved', verdict: 'blocked', recorded, replayed: theirs });
        }
        // A best that now does worse than its record must not let small losses add up.
        return against(recorded.total > theirs.total ? recorded : theirs);
    }
    if (recorded)
        return against(recorded);
    if (base.kind === 'violated')
        return firstWorking(theirs, own);
    if (base.kind !== 'unreproduced')
        return notCompared(rules, { kind: 'unknown', score: theirs });
    // A run that violated something has no total; counting it as the worst would let any change through.
    const worst = (0,compare/* hasScore */.VL)(theirs) ? theirs.total : null;
    const seen = { mismatch: base.mismatch, total: own.total ?? NaN };
    if (worst === null || (0,numbers/* exceeds */.Or)(worst, seen.total))
        return notCompared(rules, { kind: 'unreproduced', worst, ...seen });
    // For the loop, the first score that reproduces is a step forward.
    return { ...withoutComparison({ code: 'no-worse', verdict: 'keep', worst, ...seen }), gained: best ? true : null };
}

;// CONCATENATED MODULE: ./build/gate/seeds/blame.js
// Whether the change is the cause of a fault, where seeds decide what happens. One unlucky draw is no proof: a robot that
// fails 1 run in 1,000 does so on other seeds after any edit.









/** For a violation in some cases, an undefined objective, or a share that is short. */
function blameFailures(fault, sides) {
    const { head, base, scenario, pairs } = sides;
    if (!hasLogs(base))
        return blamed(base);
    if (head.missing.length + base.missing.length > 0)
        return blamed(BASE_HOLDS, [...head.missing, ...base.missing]);
    const rate = sides.rates.find(({ way }) => way === fault);
    const failing = pairs.filter((pair) => (0,failure_rates/* failsIn */.p)(pair.head, fault));
    if (failing.length === 0)
        return blamed({ kind: 'absent' });
    const newlyFailing = failing.filter((pair) => !(0,failure_rates/* failsIn */.p)(pair.base, fault));
    if (newlyFailing.length === 0)
        return { ...blamed({ kind: 'same-fault' }, sides.confirmation), rate };
    if (newlyFailing.some((pair) => isUnknownIn(pair.base, fault)))
        return blamed({ kind: 'unknown' });
    if (base.kind === 'unreproduced' && isRelative(fault, scenario))
        return blamed({ kind: 'unreproduced' });
    if (fault !== 'objective')
        newlyFailing.sort((a, b) => (0,over_cases/* worstFirst */.md)((0,over_cases/* guardrailAt */.t3)(a.head, fault), (0,over_cases/* guardrailAt */.t3)(b.head, fault)));
    const needs = runNowOnBase(newlyFailing.map((pair) => pair.case.id), sides) ?? [];
    if (rate && (rate.shown === 'worse' || rate.worseAt.length > 0))
        return { ...blamed({ kind: 'less-often' }, needs), rate };
    const others = pairs.filter((pair) => !hasNewFailure(pair));
    // No case is left that could tie. Luck does that at most 1 time in 1,000, even with the fewest fresh seeds.
    const failsEverywhere = newlyFailing.length === pairs.length && sides.sampling?.fresh !== 0;
    if (failsEverywhere)
        return { ...blamed({ kind: 'less-often' }, needs), rate };
    if ((0,ties/* haveSameLuck */.sv)(scenario, others))
        return { ...blamed(BASE_HOLDS, needs), rate };
    return { ...blamed({ kind: 'could-be-luck' }, needs), rate, moreSeeds: rate?.moreSeeds ?? undefined };
}
function hasNewFailure({ head, base }) {
    return (0,failure_rates/* waysToFail */.ew)(head).some((way) => (0,failure_rates/* failsIn */.p)(head, way) && !(0,failure_rates/* failsIn */.p)(base, way));
}
/** For a guardrail that the seeds violate together: a share, the limit, or a mean that must be no worse than the base's. */
function blameAllSeeds(index, score, sides, sampling) {
    const { base } = sides;
    if (!hasLogs(base))
        return blamed(base);
    if (base.missing.length > 0)
        return blamed(BASE_HOLDS, base.missing);
    const own = (0,over_cases/* guardrailAt */.t3)(score, index);
    if (own.counts) {
        return isShortOnlyInAddedCases(index, own, sides) ? blamed({ kind: 'absent' }) : blameFailures(index, sides);
    }
    // The rest hang on the base's own numbers, so those must have reproduced.
    if (base.kind === 'unreproduced')
        return blamed({ kind: 'unreproduced' });
    const needs = base.repeats.length > 0 ? base.repeats : sides.confirmation;
    return own.means ? blamed(BASE_HOLDS, needs) : { ...blameLimit(own, score, sides, sampling), needs };
}
/** A mean near its limit crosses it by luck, so the change must be shown to be worse than a base that is within it. */
function blameLimit({ kind }, head, sides, sampling) {
    const { scenario, baseByHeadRules } = sides;
    const cases = (0,side_state/* scoredCases */.kl)([...baseByHeadRules.values()]);
    const base = (0,over_cases/* scoreOverCases */.wF)(scenario, cases, { isCounted: (it) => (0,seeds_sampling/* isCounted */.he)(it, sampling) });
    const theirs = base.guardrails.find((result) => result.kind === kind);
    if (theirs?.status === 'violated')
        return blamed({ kind: 'same-fault' });
    const seen = seedDifferencesOf(scenario, { base, head }, sampling);
    if (!theirs || !seen)
        return blamed({ kind: 'unknown' });
    if ((0,seeds_sampling/* estimateFrom */.VB)(seen.observations, sampling).interval[1] < 0)
        return blamed(BASE_HOLDS);
    return { ...blamed({ kind: 'could-be-luck' }), moreSeeds: (0,statistics/* seedsToClear */.dO)(seen.observations, 0) };
}

;// CONCATENATED MODULE: ./build/gate/faults.js
// The findings on a side's guardrails and objective: each violation with its blame, and each guardrail that is unknown.






/** If nothing is violated or unknown, one finding says so. `score` is the change's, or that of the run that is shown. */
function faultFindings(rules, score, sides) {
    const findings = score.guardrails.flatMap((guardrail, index) => guardrailFinding(rules, guardrail, index, sides) ?? []);
    if (findings.length === 0)
        findings.push(noFault(score));
    const unfinished = casesWith('objective', sides);
    if (unfinished.length > 0 && score.objective.status === 'undefined') {
        const cases = unfinished.map((it) => it.case.id);
        const blame = blameCases('objective', unfinished, sides);
        findings.push({ code: 'objective-undefined', reason: score.objective.reason, cases, ...blame });
    }
    return findings;
}
function guardrailFinding(rules, guardrail, index, sides) {
    const { head, base, scenario } = sides;
    const failing = casesWith(index, sides);
    if (failing.length > 0) {
        const blame = blameCases(index, failing, sides);
        const named = failing.find((it) => it.case.id === blame.where?.case.id);
        // The finding speaks of one case throughout: the worst of those that it blames.
        const inCase = named && (0,cases/* hasCases */.Yp)(scenario) && { ...(0,over_cases/* guardrailAt */.t3)(named.score, index), case: named.case.id };
        const shown = inCase ? { ...inCase, failing: guardrail.failing } : guardrail;
        return { code: 'guardrail-violated', guardrail: shown, ...blame };
    }
    // A violation has settled the verdict, so what is in doubt is no finding; nor, if it stopped the rest, is any mean.
    const isSettled = head.kind === 'violated' && head.cases.some(({ kind }) => kind === 'violated');
    const isOfAllCases = guardrail.counts !== undefined || guardrail.means !== undefined || guardrail.kind === 'limit';
    if (head.kind === 'violated' && head.score && guardrail.status === 'violated' && isOfAllCases) {
        if (isSettled && (!sides.sampling || head.missing.length > 0))
            return null;
        return { code: 'guardrail-violated', guardrail, ...blameAll(index, head.score, sides) };
    }
    const { status, moreSeeds } = guardrail;
    if (status !== 'unknown' || (isSettled && moreSeeds))
        return null;
    const hasNoBase = base.kind !== 'absent' && !rules.isRebaselined && (rules.incomparable !== null || !hasLogs(base));
    const lacksBase = hasNoBase && isRelative(index, scenario);
    return { code: 'guardrail-unknown', verdict: 'blocked', guardrail, lacksBase, moreSeeds };
}
/** The cases of the change in which this fault counts, the worst first. */
function casesWith(fault, { head }) {
    if (head.kind !== 'violated')
        return [];
    const cases = head.cases.filter((it) => it.kind === 'violated').filter(({ faults }) => faults.includes(fault));
    if (fault === 'objective')
        return cases;
    return cases.sort((a, b) => (0,over_cases/* worstFirst */.md)((0,over_cases/* guardrailAt */.t3)(a.score, fault), (0,over_cases/* guardrailAt */.t3)(b.score, fault)));
}
function blameCases(fault, failing, sides) {
    if (!sides.sampling)
        return blameViolation(fault, failing, sides);
    const [worst] = failing;
    return { ...blameFailures(fault, sides), where: worst && { case: worst.case, repeat: worst.repeat } };
}
function blameAll(index, score, sides) {
    if (sides.sampling)
        return blameAllSeeds(index, score, sides, sides.sampling);
    return blameAllCases(index, (0,over_cases/* guardrailAt */.t3)(score, index), sides);
}
function noFault({ guardrails }) {
    if (guardrails.some(({ status }) => status === 'violated')) {
        return { code: 'guardrails-unchecked', verdict: 'keep', why: 'violated-once' };
    }
    const overBudget = guardrails.filter(({ status }) => status === 'over-budget').length;
    const moreSeeds = (0,seeds_sampling/* seedsForAll */.pJ)(guardrails.map((guardrail) => guardrail.moreSeeds));
    return { code: 'guardrails-hold', verdict: 'keep', count: guardrails.length, overBudget, moreSeeds };
}

// EXTERNAL MODULE: ./build/gate/findings.js
var findings = __webpack_require__(7390);
// EXTERNAL MODULE: ./build/gate/needs.js
var gate_needs = __webpack_require__(8567);
// EXTERNAL MODULE: ./build/gate/plan.js
var gate_plan = __webpack_require__(3508);
;// CONCATENATED MODULE: ./build/gate/removed-values.js
// Until its rules are accepted, a change is asked to run the values that it removes from `cases`. A robot that no longer
// has that auto fails there, which shows nothing against it.

/** Null unless every failure may come from a removed value. A command for all cases fails for all at once. */
function removedValueFinding(rules, scenario, failed) {
    const { removedValues: values = [] } = rules;
    const isIn = ({ case: it }, { name, value }) => String(it.values[name]) === value;
    const isExplained = (own) => own.failure.step === 'run' &&
        !own.failure.compileError &&
        values.some((removed) => !(0,cases/* runsEachCase */.gY)(scenario) || isIn(own, removed));
    const [first] = failed;
    if (!first || !failed.every(isExplained))
        return null;
    return { code: 'removed-value-fails', verdict: 'blocked', failure: first.failure, values };
}

;// CONCATENATED MODULE: ./build/gate/renamed-keys.js
/**
 * Whether one side was scored on another key than the other side. That is fair only after a rename, where each side
 * lacks the other's key. If the harness renames it, both sides log the new one.
 */
function scoresDifferentKeys({ strict }, { cases }) {
    const renamed = {};
    for (const { side, outcome } of cases.flatMap(({ runs }) => runs)) {
        if (outcome.kind !== 'measured')
            continue;
        const keys = (renamed[side] ??= new Map());
        for (const it of outcome.measurement.renamedKeys ?? [])
            keys.set(it.key, it);
    }
    const { base, head } = renamed;
    if (!base || !head)
        return false;
    const isOneSided = (own, other) => strict.signals.some(({ key }) => {
        const loggedAs = own.get(key)?.loggedAs;
        return loggedAs !== undefined && !other.has(loggedAs) && other.get(key)?.loggedAs !== loggedAs;
    });
    return isOneSided(base, head) || isOneSided(head, base);
}

// EXTERNAL MODULE: ./build/gate/seeds/requests.js
var requests = __webpack_require__(109);
;// CONCATENATED MODULE: ./build/gate/scenario.js
// The decision on one scenario: its findings, and the runs and seeds that it still needs.













const UNSCORED = { comparison: null, gained: null, milestone: null };
function notReplayed(rules, ...findings) {
    return { rules, findings, needs: [], seedRequests: [], sides: null, ...UNSCORED };
}
function decideScenario(rules, runs, options) {
    if (!rules.incomparable && scoresDifferentKeys(rules, runs)) {
        return { ...decideScenario({ ...rules, incomparable: 'signals' }, runs, options), rules };
    }
    const problems = (0,parse_rules/* missingTolerances */.JF)(rules.strict);
    if (problems.length > 0)
        return notReplayed(rules, { code: 'tolerance-missing', verdict: 'blocked', problems });
    const strict = decideBy(rules.strict, rules, runs, options);
    const verdict = (0,findings/* verdictOf */.Vj)(strict.findings);
    // What reverts one shard's cases may not revert them all.
    const isSettled = verdict === 'revert' && !options.shard;
    if (rules.strict === rules.head.scenario || strict.needs.length > 0 || isSettled)
        return strict;
    // What the change adds can only lower a verdict, so it must not hide or improve what the base's own rules give.
    const own = decideBy(rules.head.scenario, rules, runs, options);
    const seedRequests = [...strict.seedRequests, ...own.seedRequests];
    if (own.needs.length > 0)
        return { ...own, seedRequests };
    if ((0,findings/* isWorse */.Bx)((0,findings/* verdictOf */.Vj)(own.findings), verdict)) {
        const findings = [...own.findings, ...strict.findings.filter((it) => it.verdict !== 'keep')];
        return { ...own, seedRequests, findings };
    }
    return { ...strict, seedRequests, gained: strict.gained && own.gained, milestone: own.milestone && strict.milestone };
}
function decideBy(scenario, rules, runs, options) {
    const { plan } = runs;
    const isProvisional = options.loop !== undefined;
    const planned = (0,gate_plan/* plannedCases */.C5)(plan, rules, scenario, options.shard);
    if (planned.points === 0)
        return notReplayed(rules, { code: 'no-cases', verdict: 'blocked' });
    const seeds = planned.knownSeeds + planned.freshSeeds;
    if (scenario.seeds !== null && seeds < scenario.seeds) {
        const decision = notReplayed(rules, { code: 'seeds-missing', verdict: 'blocked', seeds, enough: scenario.seeds });
        return { ...decision, seedRequests: [(0,requests/* firstSeeds */.v)(scenario, scenario.seeds, isProvisional)] };
    }
    if (planned.head.length === 0)
        return notReplayed(rules, { code: 'no-cases', verdict: 'blocked' });
    const sides = sidesOf(rules, scenario, planned, runs, { ...options, isProvisional });
    const found = findingsOf(rules, sides, options);
    const needs = (0,gate_needs/* needsOf */.h)(found.findings, sides, options.shard !== undefined);
    const { sampling } = sides;
    // Only runs that repeat a case can wait for the next seeds.
    const canAsk = sampling !== null && needs.every(({ repeat }) => repeat > 1) && !isWaiting(found.findings);
    const request = canAsk ? (0,requests/* seedRequestOf */.i)(found.findings, sides, sampling) : null;
    const decision = { rules, sides, needs, seedRequests: request ? [request] : [], soFar: found.comparison };
    if (needs.length > 0)
        return { ...decision, ...UNSCORED, findings: [{ code: 'runs-missing', verdict: 'blocked', needs }] };
    return { ...decision, ...(request && sampling ? withSeedsMissing(found, request, sampling) : found) };
}
function isWaiting(findings) {
    return findings.some(({ code }) => code === 'runs-missing');
}
/** What the findings come to if the seeds that they ask for are never run. */
function withSeedsMissing(found, request, sampling) {
    const { end, fresh, isTied } = sampling;
    const enough = Math.max(request.least, request.likely);
    const missing = { code: 'seeds-missing', verdict: 'blocked', seeds: (0,seeds_sampling/* countedSeeds */.Bc)(sampling), enough };
    // Known seeds prove nothing, and ties are kept only once there are enough or no more can be run.
    const isTooEarly = fresh < request.least || (isTied && end === null);
    if (isTooEarly)
        return { ...UNSCORED, findings: [{ ...missing, seeds: isTied ? missing.seeds : fresh }] };
    const isInDoubt = found.findings.some(({ verdict, moreSeeds }) => verdict === 'blocked' && moreSeeds);
    const isViolated = found.findings.some((finding) => 'onBase' in finding);
    if (end === 'one-batch' && isInDoubt && !isViolated)
        return { ...found, findings: [missing, ...found.findings] };
    return found;
}
function findingsOf(rules, sides, options) {
    const { head } = sides;
    const unscored = (...findings) => ({
        ...UNSCORED,
        findings: [...findings, reproductionOf(head)],
    });
    const noGuardrails = { code: 'guardrails-unchecked', verdict: 'keep', why: 'no-log' };
    const unchecked = { code: 'score-unchecked', verdict: 'keep' };
    const [failed, ...alsoFailed] = (0,case_state/* failedCasesOf */.KK)(head.cases);
    if (failed) {
        const why = failed.logged ? 'failed' : 'no-log';
        const inRemovedValue = removedValueFinding(rules, sides.scenario, [failed, ...alsoFailed]);
        return unscored({ ...noGuardrails, why }, inRemovedValue ?? failureFinding(sides, [failed, ...alsoFailed]));
    }
    const lacking = head.cases.filter((it) => it.kind === 'no-log');
    if (head.kind === 'no-log' && lacking[0]) {
        const cases = lacking.map((it) => it.case.id);
        const where = { case: lacking[0].case, repeat: lacking[0].repeat };
        return unscored(noGuardrails, { code: 'no-log', verdict: 'blocked', reason: head.reason, where, cases });
    }
    const { score } = head;
    if (score && head.kind === 'violated') {
        const faults = faultFindings(rules, score, sides);
        if (faults.at(-1)?.code === 'objective-undefined')
            return unscored(...faults);
        return unscored(...faults, { ...unchecked, why: 'violated' });
    }
    if (score && head.kind === 'unknown') {
        const finished = head.worseThanOrElse;
        const why = finished
            ? { code: 'or-else-too-good', verdict: 'blocked', finished }
            : { code: 'score-unknown', verdict: 'blocked', score };
        return unscored(...faultFindings(rules, score, sides), why);
    }
    if (score && head.kind === 'unreproduced') {
        const shown = head.mismatch.cause === 'violation' ? head.mismatch.score : score;
        return unscored(...faultFindings(rules, shown, sides), { ...unchecked, why: 'unreproduced' });
    }
    if (score && head.kind === 'scored') {
        const { finding, ...decided } = decideScore(rules, score, sides, options);
        return { ...decided, findings: [...faultFindings(rules, score, sides), reproductionOf(head), finding] };
    }
    return {
        ...UNSCORED,
        findings: [{ code: 'runs-missing', verdict: 'blocked', needs: [...head.missing, ...head.repeats] }],
    };
}
function reproductionOf(head) {
    const { cases } = head;
    const totalsIn = (id) => (0,case_state/* totalsOf */.vA)(cases.find((it) => it.case.id === id)?.scores ?? []);
    if (head.kind === 'scored') {
        const repeated = cases.filter(({ runs }) => runs.length > 1).length;
        return { code: 'reproduced', verdict: 'keep', totals: totalsIn(cases[0]?.case.id), cases: cases.length, repeated };
    }
    if (head.kind !== 'unreproduced')
        return { code: 'reproduction-unchecked', verdict: 'keep', why: 'no-score' };
    const { mismatch } = head;
    return { code: 'not-reproduced', verdict: 'blocked', mismatch, totals: totalsIn(mismatch.case.id) };
}


/***/ }),

/***/ 3015:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vg: () => (/* binding */ failureRatesOf),
/* harmony export */   ew: () => (/* binding */ waysToFail),
/* harmony export */   ks: () => (/* binding */ failuresBySeed),
/* harmony export */   p: () => (/* binding */ failsIn),
/* harmony export */   q9: () => (/* binding */ casesOfRates)
/* harmony export */ });
/* harmony import */ var _score_one_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6070);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2915);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1778);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6262);
/* harmony import */ var _sampling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6210);
/* harmony import */ var _ties_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1555);







/** A difference of this many standard errors is worth more seeds: chance gives one about 1 time in 40. */
const SUGGESTIVE_ERRORS = 2;
function failsIn(score, way) {
    if (way === 'or-else')
        return (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_0__/* .usesOrElse */ .Xb)(score);
    if (way === 'objective')
        return score.objective.status === 'undefined';
    return score.guardrails[way]?.status === 'violated';
}
function waysToFail({ guardrails }) {
    return ['or-else', 'objective', ...guardrails.keys()];
}
/** A rate for `or-else`, for each share, and for every other way in which either side failed. */
function failureRatesOf(input) {
    const { scenario, head, pairs } = input;
    const [first] = head;
    if (!first)
        return [];
    const ways = waysToFail(first.score);
    const seen = ways.filter((way) => head.some(({ score }) => failsIn(score, way)) || pairs.some(({ base }) => failsIn(base, way)));
    const isAllowedFor = (way) => way === 'or-else' ? typeof scenario.objective?.orElse === 'number' : shareOf(scenario, way) !== null;
    // Any one of them may give a revert or a milestone, as the objective may, so they share half of the risk.
    const risk = _score_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .RISK */ .yX / 2 / Math.max(1, seen.length);
    const cases = casesOfRates(input);
    return ways
        .filter((way) => seen.includes(way) || isAllowedFor(way))
        .map((way) => ({
        way,
        guardrail: typeof way === 'number' ? (first.score.guardrails[way]?.name ?? null) : null,
        share: shareOf(scenario, way),
        head: countOf(cases.head, way),
        base: cases.base.length > 0 ? countOf(cases.base, way) : null,
        ...compareRates(way, input, risk),
        baseCase: pairs.find(({ base }) => failsIn(base, way))?.case.id ?? null,
    }));
}
function shareOf({ guardrails }, way) {
    return typeof way === 'number' ? (guardrails[way]?.share ?? null) : null;
}
/** The cases of each side that a rate is of: those of the seeds that count, at the grid points that both sides run. */
function casesOfRates({ sampling, head, pairs }) {
    const counted = pairs.filter((pair) => (0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .isCounted */ .he)(pair.case, sampling));
    if (counted.length === 0)
        return { base: [], head: head.filter((it) => (0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .isCounted */ .he)(it.case, sampling)) };
    return {
        base: (0,_ties_js__WEBPACK_IMPORTED_MODULE_3__/* .casesOfSide */ .qg)('base', counted),
        head: (0,_ties_js__WEBPACK_IMPORTED_MODULE_3__/* .casesOfSide */ .qg)('head', counted),
    };
}
function countOf(cases, way) {
    const asked = typeof way === 'number' ? (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .casesThatAsk */ .cD)(cases, way) : cases;
    return { failed: asked.filter(({ score }) => failsIn(score, way)).length, cases: asked.length };
}
/**
 * For each seed, the share of its cases that fail. The cases of one seed share their luck, so it is the seeds that are
 * counted. One in which a `when` was asked at only some grid points counts that much less.
 */
function failuresBySeed(cases, way) {
    const [values, weights] = [[], []];
    for (const grid of (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c)(cases, (it) => it.case.seed).values()) {
        const asked = typeof way === 'number' ? (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .casesThatAsk */ .cD)(grid, way) : grid;
        if (asked.length === 0)
            continue;
        values.push(asked.filter(({ score }) => failsIn(score, way)).length / asked.length);
        weights.push(asked.length / grid.length);
    }
    return { values, weights, bounds: [0, 1] };
}
function compareRates(way, { sampling, pairs }, risk) {
    const nothing = { shown: null, worseAt: [], looksBetter: false, moreSeeds: null };
    const counted = pairs.filter((pair) => (0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .isCounted */ .he)(pair.case, sampling));
    if (!sampling || counted.length === 0)
        return nothing;
    const points = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c)(counted, (pair) => pair.case.point);
    // With a grid, half of the risk goes to the whole, and half to its points.
    const ownRisk = points.size > 1 ? risk / 2 : risk;
    const sideOf = (extra, at) => sampling.fresh > 0 ? (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .sideShown */ .x1)(extra, 0, at) : null;
    const worseAt = (points.size > 1 ? [...points] : [])
        .filter(([, atPoint]) => sideOf(extraFailures(atPoint, way), ownRisk / points.size) === 'above')
        .map(([point]) => point);
    const extra = extraFailures(counted, way);
    const side = sideOf(extra, ownRisk);
    if (side)
        return { ...nothing, shown: side === 'above' ? 'worse' : 'better', worseAt };
    const { mean, error } = (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryOf */ .YG)(extra);
    // Failures that no seed has drawn yet may still come, so no number of seeds is too few to try.
    const moreSeeds = { likely: (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .seedsToClear */ .dO)(extra, 0, ownRisk).likely, fewest: 0 };
    return { ...nothing, worseAt, looksBetter: mean + SUGGESTIVE_ERRORS * error < 0, moreSeeds };
}
/** For each seed, the share of its cases that the change fails, less the share that the base fails. */
function extraFailures(pairs, way) {
    const extraIn = ({ head, base }) => Number(failsIn(head, way)) - Number(failsIn(base, way));
    const grids = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c)(pairs, (pair) => pair.case.seed).values();
    return { values: Array.from(grids, (grid) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(grid.map(extraIn))), bounds: [-1, 1] };
}


/***/ }),

/***/ 109:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ seedRequestOf),
/* harmony export */   v: () => (/* binding */ firstSeeds)
/* harmony export */ });
/* harmony import */ var _score_seed_counts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4413);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1778);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);
/* harmony import */ var _compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3737);
/* harmony import */ var _sampling_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6210);
/* harmony import */ var _shares_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1059);
/* harmony import */ var _side_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9587);







/**
 * A loop's candidate that is close gets up to so many seeds. With fewer, rare failures pass for gains, and more would cost
 * the night. Each batch is so many times the last, since each costs two starts.
 */
const EXPLORING = { most: 150, growth: 2.5 };
/** Known seeds are of no use where no seed pins a run down, or where a proposer has had time to learn them. */
function firstSeeds({ reproduce }, seeds, isProvisional) {
    const kind = reproduce.kind === 'sampled' || isProvisional ? 'fresh' : 'known';
    return { kind, least: seeds, likely: seeds, fewest: seeds, most: seeds };
}
/** Null if the findings stand as they are. Every planned case has been run. */
function seedRequestOf(findings, sides, sampling) {
    const { head } = sides;
    const { least, fresh, isProvisional } = sampling;
    if (head.kind !== 'scored' && head.kind !== 'violated')
        return null;
    if (findings.some(({ verdict, moreSeeds }) => verdict === 'revert' && !moreSeeds))
        return null;
    const isRed = findings.some(cannotPass);
    const wish = wishOf(findings, fresh);
    if (!wish && sampling.isTied)
        return isRed ? null : moreTiedSeeds(sides, sampling);
    if (!wish && (0,_side_state_js__WEBPACK_IMPORTED_MODULE_3__/* .hasViolatedCase */ .nf)(head.cases))
        return null;
    if (isRed && isProvisional)
        return null;
    let most = Math.min(sampling.most, wish?.most ?? Infinity);
    if (isRed)
        most = Math.min(most, _sampling_js__WEBPACK_IMPORTED_MODULE_1__/* .BLAME_FACTOR */ .OH * least);
    if (isProvisional)
        most = Math.min(most, mostToExplore(least));
    const { likely = least, fewest = 0 } = wish ?? {};
    if (fresh < least)
        return { kind: 'fresh', least, likely, fewest, most: Math.max(least, most) };
    if (!wish || (fresh >= most && most < sampling.most))
        return null;
    // A candidate is not proved, so it does not matter how many seeds a proof would take.
    if (isProvisional)
        return { kind: 'fresh', least, likely: EXPLORING.growth * fresh, fewest: 0, most };
    return { kind: 'fresh', least, likely, fewest: isRed ? 0 : fewest, most };
}
/** Further seeds that do not even double the first say too little more to be worth their runs. */
function mostToExplore(least) {
    return 2 * least <= EXPLORING.most ? EXPLORING.most : least;
}
/** Whether no number of seeds can turn this finding into a pass. A change in which a violation was seen is never kept. */
function cannotPass(finding) {
    if (finding.code === 'guardrail-violated' || finding.code === 'objective-undefined')
        return true;
    return finding.verdict !== 'keep' && !finding.moreSeeds;
}
/** Enough for every open question; if there is none, for the nearest thing that would be good to know. */
function wishOf(findings, fresh) {
    const wishing = findings.filter(({ moreSeeds }) => moreSeeds && fresh < (moreSeeds.most ?? Infinity));
    const questions = wishing.filter(({ verdict }) => verdict !== 'keep').flatMap(({ moreSeeds }) => moreSeeds ?? []);
    const needed = (0,_sampling_js__WEBPACK_IMPORTED_MODULE_1__/* .seedsForAll */ .pJ)(questions);
    if (needed)
        return { ...needed, most: Math.max(...questions.map(({ most = Infinity }) => most)) };
    return wishing.flatMap(({ moreSeeds }) => moreSeeds ?? []).sort((a, b) => a.likely - b.likely)[0];
}
/** Ties hide a rare failure. So they go on until one that would matter would have shown, 99 times in 100. */
function moreTiedSeeds({ scenario, head }, sampling) {
    const { least, known, fresh, most } = sampling;
    if (sampling.isOneRun || sampling.isProvisional)
        return null;
    const rarities = scenario.guardrails.flatMap(({ share }) => (share === null ? [] : 1 / (0,_shares_js__WEBPACK_IMPORTED_MODULE_2__/* .marginOf */ .OB)(share)));
    const orElse = scenario.objective?.orElse ?? null;
    if (orElse !== null) {
        // Of the first seeds only, so that the number does not move as seeds are added.
        const metric = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .meanOf */ .hm)((head.score?.samples ?? []).slice(0, least).map((sample) => sample.metric ?? orElse));
        rarities.push(Math.abs(orElse - metric) / (0,_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .toleranceFor */ .Tu)(scenario, { metric, total: null }) || 1);
    }
    const wanted = Math.min(_sampling_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_TIED_SEEDS */ .O, most, Math.max(0, ...rarities.map((rarity) => (0,_score_seed_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .seedsToSee */ .B)(rarity, _score_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .RISK */ .yX))));
    if (known + fresh >= wanted)
        return null;
    const { kind } = firstSeeds(scenario, least, false);
    const total = wanted - (kind === 'known' ? fresh : known);
    return { kind, least: 0, likely: total, fewest: 0, most: total };
}


/***/ }),

/***/ 1059:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I4: () => (/* binding */ shareToAsk),
/* harmony export */   OB: () => (/* binding */ marginOf),
/* harmony export */   cr: () => (/* binding */ testShare),
/* harmony export */   qV: () => (/* binding */ testShareAtPoints)
/* harmony export */ });
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2915);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1778);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);
/* harmony import */ var _failure_rates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3015);
/* harmony import */ var _sampling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6210);
// Whether fresh seeds show that a guardrail holds as often as its `share` asks.






const WIDEST_MARGIN = 0.02;
const HOLDS = { status: 'holds', penalty: 0 };
const IN_DOUBT = { status: 'unknown', penalty: 0 };
const VIOLATED = { status: 'violated', penalty: Infinity };
/** How far below its share a guardrail may truly be, and pass. No number of seeds could show "not below it at all". */
function marginOf(share) {
    return Math.min(WIDEST_MARGIN, 1 - share);
}
/** A share that a robot with these failures would pass: one margin below what they show. Null if none is worth asking. */
function shareToAsk({ failed, cases }) {
    const values = Array.from({ length: cases }, (_, index) => Number(index < failed));
    const shown = 1 - (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .estimateOf */ .qn)({ values, bounds: [0, 1] }).interval[1];
    const share = Math.floor(100 * (shown - marginOf(shown))) / 100;
    return share > 0 ? share : null;
}
/** The share must be shown in each of these groups of cases. */
function testShare(question, groups) {
    const results = groups.map((cases) => testGroup(question, cases));
    return (0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .worstOfTests */ ["if"])(results);
}
function testGroup({ seen, index, wanted, sampling }, cases) {
    const asked = (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .casesThatAsk */ .cD)(cases, index);
    if (asked.length === 0)
        return { ...seen, ...IN_DOUBT, moreSeeds: { likely: _score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_SEEDS_ESTIMATED */ .k_, fewest: 0 } };
    const held = heldBySeed(cases, index);
    const { interval } = (0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateFrom */ .VB)(held, sampling);
    const result = { ...seen, ...(0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .shareSeen */ .pT)(asked, index, wanted), ...(sampling.fresh > 0 && { interval }) };
    if ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(wanted, interval[1]))
        return { ...result, ...VIOLATED };
    const floor = wanted - marginOf(wanted);
    const looksGood = result.status === 'holds';
    if (looksGood && !(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(floor, interval[0]))
        return result;
    // Seeds in which a `when` was not asked say nothing, and must be run all the same.
    const seedsPerValue = new Set(cases.map((it) => it.case.seed)).size / held.values.length;
    const toPass = (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .seedsToClear */ .dO)((0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .observed */ .Px)(held, sampling), floor);
    const toDecide = looksGood ? toPass : (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .seedsToClear */ .dO)((0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .observed */ .Px)(held, sampling), wanted);
    const moreSeeds = {
        likely: Math.ceil(seedsPerValue * toDecide.likely),
        fewest: Math.ceil(seedsPerValue * Math.min(toPass.fewest, toDecide.fewest)),
    };
    return { ...result, ...(looksGood && sampling.isProvisional ? HOLDS : IN_DOUBT), moreSeeds };
}
/**
 * The grid point at which the share is furthest short, of those that `isAtFault`. Null if there is none. The whole can be
 * shown to hold with fewer seeds than it takes to show that one point does not, so a point that looks short is in doubt.
 */
function testShareAtPoints({ seen, index, wanted, sampling }, cases, isAtFault) {
    const points = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c)((0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .casesThatAsk */ .cD)(cases, index), (it) => it.case.point);
    const short = [];
    for (const [point, asked] of points) {
        const share = (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .shareSeen */ .pT)(asked, index, wanted);
        if (share.status === 'holds' || !isAtFault(point))
            continue;
        const [held, risk] = [heldBySeed(asked, index), _score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .RISK */ .yX / points.size];
        const { mean, error, interval } = (0,_sampling_js__WEBPACK_IMPORTED_MODULE_2__/* .estimateFrom */ .VB)(held, sampling, risk);
        const failing = new Set(seen.failing);
        const worstCase = asked.find((it) => it.case.id === seen.case) ?? asked.find((it) => failing.has(it.case.id));
        const result = { ...seen, ...share, interval, point, case: worstCase?.case.id };
        if ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(wanted, interval[1]))
            short.push(result);
        else if (!sampling.isProvisional && (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(wanted - marginOf(wanted), mean + error)) {
            short.push({ ...result, ...IN_DOUBT, moreSeeds: (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .seedsToClear */ .dO)(held, wanted, risk) });
        }
    }
    return short.length > 0 ? (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .worstOf */ .hm)(short) : null;
}
function heldBySeed(cases, index) {
    const failures = (0,_failure_rates_js__WEBPACK_IMPORTED_MODULE_1__/* .failuresBySeed */ .ks)(cases, index);
    return { ...failures, values: failures.values.map((failed) => 1 - failed) };
}


/***/ }),

/***/ 9587:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ sideOf),
/* harmony export */   kl: () => (/* binding */ scoredCases),
/* harmony export */   mC: () => (/* binding */ casesToRepeat),
/* harmony export */   nf: () => (/* binding */ hasViolatedCase)
/* harmony export */ });
/* harmony import */ var _score_one_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6070);
/* harmony import */ var _case_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2340);


/** Under `exact`, at most so many cases of a side are run again. */
const MOST_REPEATED = 3;
function sideOf(side, input) {
    const { cases, score } = input;
    const missing = cases.filter(({ runs }) => runs.length === 0).map((state) => (0,_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .nextRun */ .B6)(side, state));
    const outcome = outcomeOf(side, input);
    const isOver = outcome.kind === 'failed' || (outcome.kind === 'no-log' && side === 'base');
    const repeats = needsRepeats(outcome, cases) ? casesToRunAgain(input).map((state) => (0,_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .nextRun */ .B6)(side, state)) : [];
    return { ...outcome, cases, score, missing: isOver ? [] : missing, repeats };
}
function outcomeOf(side, { scenario, cases, score, worseThanOrElse }) {
    const failed = cases.find((it) => it.kind === 'failed');
    if (failed)
        return { kind: 'failed', failure: failed.failure };
    const noLog = cases.find((it) => it.kind === 'no-log');
    if (noLog && side === 'base')
        return { kind: 'no-log', reason: noLog.reason };
    const chance = chanceViolation(cases, scenario);
    if (hasViolatedCase(cases) && !chance)
        return { kind: 'violated' };
    if (cases.some(({ runs }) => runs.length === 0))
        return { kind: 'open' };
    if (noLog)
        return { kind: 'no-log', reason: noLog.reason };
    const mismatch = cases.find((it) => it.kind === 'unreproduced')?.mismatch ?? chance;
    if (mismatch)
        return { kind: 'unreproduced', mismatch };
    if (cases.some(({ kind }) => kind === 'open'))
        return { kind: 'open' };
    if (!score || cases.some(({ kind }) => kind === 'unknown'))
        return { kind: 'unknown' };
    if (worseThanOrElse)
        return { kind: 'unknown', worseThanOrElse };
    // A share, a limit and a mean are violated by the cases together.
    return { kind: score.status === 'violated' ? 'violated' : 'scored' };
}
function hasViolatedCase(cases) {
    return cases.some(({ kind }) => kind === 'violated');
}
/** The cases that have a log, each with the score that stands for it. */
function scoredCases(cases) {
    const scored = [];
    for (const state of cases) {
        const score = (0,_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreOfCase */ .k7)(state);
        if (score)
            scored.push({ case: state.case, score });
    }
    return scored;
}
/** A side with a run that violates a guardrail has no score to reproduce. */
function needsRepeats({ kind }, cases) {
    return kind === 'open' || kind === 'scored' || (kind === 'violated' && !hasViolatedCase(cases));
}
function casesToRunAgain({ scenario, cases, toRepeat }) {
    const open = cases.filter(({ kind, runs }) => kind === 'open' && runs.length > 0);
    if (scenario.reproduce.kind === 'noisy')
        return open;
    // Cases are run again once, in a start that is needed anyway. Seeds that come later do not ask for another.
    const wasRepeated = cases.some((it) => it.runs.length > 1 && !it.agreesWithOtherSide);
    const chosen = wasRepeated || scenario.reproduce.kind !== 'exact' ? new Set() : toRepeat();
    const unrepeated = cases.filter((it) => isLoneRun(it) && chosen.has(it.case.id));
    return [...open, ...unrepeated].slice(0, MOST_REPEATED);
}
function isLoneRun(state) {
    return state.kind === 'scored' && !state.reproduced;
}
/** The two best gains and the worst, among the cases that both sides have run and in which they differ. */
function casesToRepeat(scenario, head, base) {
    const totalOf = (state) => (state?.scores[0] && (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_0__/* .numbersOf */ .cZ)(scenario, state.scores[0]).total) ?? 0;
    const onBase = new Map(base.map((state) => [state.case.id, state]));
    const gains = [];
    for (const own of head) {
        const theirs = onBase.get(own.case.id);
        if (own.runs.length === 0 || theirs?.runs.length === 0)
            continue;
        const agrees = own.kind === 'scored' && own.reproduced && own.runs.length === 1;
        if (!agrees || (theirs && isLoneRun(theirs)))
            gains.push({ id: own.case.id, gain: totalOf(own) - totalOf(theirs) });
    }
    const ids = gains.sort((a, b) => b.gain - a.gain).map(({ id }) => id);
    return new Set([...ids.slice(0, MOST_REPEATED - 1), ...ids.slice(-1)]);
}
/** Under `sampled` nothing is run again, so a fault that may be chance counts once a second case shows it. */
function chanceViolation(cases, scenario) {
    if (scenario.reproduce.kind !== 'sampled')
        return null;
    const [only, another] = cases.filter((it) => it.kind === 'violated');
    if (!only || another)
        return null;
    const { score } = only;
    if (!(0,_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .faultsOf */ .xm)(score).every((fault) => (0,_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeChance */ .ZT)(fault, score, scenario)))
        return null;
    return { case: only.case, at: null, cause: 'violation', score, repeat: 1, runs: cases.length };
}


/***/ }),

/***/ 5594:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   El: () => (/* binding */ allowedFailures),
/* harmony export */   Ff: () => (/* binding */ shownRun),
/* harmony export */   I: () => (/* binding */ failingSection),
/* harmony export */   Jr: () => (/* binding */ isAllowed),
/* harmony export */   kp: () => (/* binding */ roleOf)
/* harmony export */ });
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(781);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6813);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5773);
/* harmony import */ var _why_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8505);





/** Of each failure, so many cases get a command of their own, and so many more are named. */
const FAILING = { commands: 3, named: 100 };
const MOST_FAILURES = 20;
/** Whether the config lets these cases fail: by a `share` that is met, or by `or-else`. */
function isAllowed({ head }, { guardrail }) {
    if (guardrail === null)
        return head?.objective.status !== 'undefined';
    return head?.guardrails.find(({ name }) => name === guardrail)?.status === 'holds';
}
/** Each failure with its count, and the commands that run its worst cases. */
function failingSection(result) {
    const all = (0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .scenariosInDetail */ .a9)(result)
        .filter(({ cases }) => cases.length > 0)
        .flatMap((scenario) => (0,_why_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctFailures */ .c0)(scenario.failures).map((failure) => ({ scenario, failure })))
        .map((it) => ({ ...it, allowed: [it.failure, ...it.failure.alike].every((one) => isAllowed(it.scenario, one)) }))
        .sort((a, b) => Number(a.allowed) - Number(b.allowed));
    const blocks = all.slice(0, MOST_FAILURES).flatMap(({ scenario, failure, allowed }) => {
        const [first, others] = [failure.cases.slice(0, FAILING.commands), failure.cases.slice(FAILING.commands)];
        const allowance = failure.guardrail === null ? ', where or-else stands in' : ', which its share allows';
        const which = first.length > 1 ? 'one, the worst first' : 'it';
        const words = [
            `${(0,_why_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCount */ .vG)(failure)}${allowed ? allowance : ''}.`,
            (0,_why_js__WEBPACK_IMPORTED_MODULE_4__/* .describeAlike */ .Kw)(failure),
            `To run ${which}${(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRoot */ .tc)(result.config)}:`,
        ]
            .filter(Boolean)
            .join(' ');
        return [
            (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(words, (0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(result, scenario)),
            { kind: 'command', text: first.map((id) => (0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .replayCommand */ .Pi)(scenario.name, id, result.config)).join('\n') },
            ...(others.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`The others are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(others, FAILING.named)}.`)] : []),
        ];
    });
    if (all.length > MOST_FAILURES)
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`The JSON has ${all.length - MOST_FAILURES} more failures.`));
    if (all.length > 0)
        blocks.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)('To plot a case, add --html FILE to its command.'));
    return { title: 'Failing cases', folded: true, blocks };
}
/** For a report of three lines: a case of each failure that the config allows. */
function allowedFailures({ scenarios: [only, another], config }) {
    if (!only || another || only.cases.length === 0)
        return [];
    return (0,_why_js__WEBPACK_IMPORTED_MODULE_4__/* .distinctFailures */ .c0)(only.failures).map((failure) => {
        const command = (0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .replayCommand */ .Pi)(only.name, failure.cases[0], config);
        return [`${(0,_why_js__WEBPACK_IMPORTED_MODULE_4__/* .describeCount */ .vG)(failure)} (${command})`, (0,_why_js__WEBPACK_IMPORTED_MODULE_4__/* .whyOf */ .gf)(failure).replace(/\.$/, '')].filter(Boolean).join('. ');
    });
}
/** Which run this is; null where there is no choice. */
function shownRun({ reproduce, head }, shown) {
    if (!shown)
        return null;
    const { repeat, baseRepeat = repeat } = shown;
    const namesRun = reproduce.kind === 'noisy' || head?.reproduced === false || Math.max(repeat, baseRepeat) > 1;
    const run = baseRepeat === repeat ? `run ${repeat}` : `run ${repeat} of the head and run ${baseRepeat} of the base`;
    return [shown.case && `the case ${shown.case}`, namesRun && run].filter(Boolean).join(', ') || null;
}
/** Why a case is shown, such as "the worst case of reef". */
function roleOf(failures, shown) {
    const own = failures.filter(({ cases }) => cases.includes(shown.case));
    const namesWhere = (isWorst) => (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(own.flatMap(({ guardrail, cases }) => ((cases[0] === shown.case) === isWorst ? (guardrail ?? []) : [])));
    const roles = [
        namesWhere(true) && `is the worst case of ${namesWhere(true)}`,
        namesWhere(false) && `fails ${namesWhere(false)}`,
        own.some(({ guardrail }) => guardrail === null) && 'does not reach the objective',
    ].filter(Boolean);
    if (roles.length > 0)
        return roles.join(', and ');
    if (shown.hasFault)
        return 'is the case that the verdict names';
    return shown.isTypical ? 'is a typical case' : 'is the case that moved most';
}


/***/ }),

/***/ 3346:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X1: () => (/* binding */ guardrailSection),
/* harmony export */   Y: () => (/* binding */ ruleOf),
/* harmony export */   ZQ: () => (/* binding */ marginBlocks)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);



/** In the order of the table. */
const STATUSES = [
    { status: 'violated', word: 'violated', tone: 'bad' },
    { status: 'unknown', word: 'unknown', tone: 'warning' },
    { status: 'over-budget', word: 'over budget', tone: 'warning' },
    { status: 'holds', word: 'holds', tone: 'good' },
];
/** A margin that loses this share would be gone after one more such change, so the top of the report says so. */
const ALARMING_LOSS = 0.5;
const NOTABLE_LOSS = 0.01;
/** The rule behind a result; none for a built-in guardrail. */
function ruleOf(rules, { name, kind }) {
    return rules?.guardrails.find((rule) => rule.name === name && rule.kind === kind);
}
/** For the top of a report: each guardrail that one more such change would break. */
function marginBlocks(scenarios, isNamed) {
    const alarming = rowsOf(scenarios, isNamed).filter(({ lost }) => lost >= ALARMING_LOSS);
    const each = alarming.flatMap(({ name, ends }) => ends.filter(({ lost }) => lost >= ALARMING_LOSS).map((end) => `${name} has ${marginAt(end, true)}`));
    return each.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(each)}.`, 'Less margin')] : [];
}
/** Every guardrail of the head: those that fail first, then those whose margin shrinks most. */
function guardrailSection(scenarios, isNamed = false, writtenRule) {
    const all = rowsOf(scenarios, isNamed, writtenRule);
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
        blocks: (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Guardrail', 'Status', 'Rule', 'Measured', 'Margin'], cells),
    };
}
/** `isNamed` puts the scenario's name before each guardrail's. */
function rowsOf(scenarios, isNamed, writtenRule) {
    return scenarios.flatMap(({ name, base: baseSide, head: headSide }) => (headSide?.guardrails ?? []).map((head) => {
        const base = baseSide?.guardrails.find((other) => other.name === head.name && other.kind === head.kind);
        const ends = endsOf(base, head);
        const lost = Math.max(...ends.map((end) => end.lost));
        const rule = writtenRule?.(name, head) ?? '';
        return { name: isNamed ? `${name}: ${head.name}` : head.name, rule, head, ends, lost };
    }));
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
    const lost = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(before, after) / before;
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
    const margins = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPair */ .kI)(scale * (head.margin ?? NaN), scale * (base?.margin ?? NaN));
    const [after = '', before = ''] = margins.map((margin) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .withUnit */ .$o)(margin, unit));
    const limit = namesLimit ? ` from ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(head.limit ?? NaN, 12)}` : '';
    const own = Number.isFinite(head.margin) ? after + limit : '';
    if (!base)
        return own;
    const otherStatus = base.status === head.status ? '' : base.status;
    const onBase = Number.isFinite(base.margin) ? before : otherStatus;
    if (!own)
        return onBase && `base: ${onBase}`;
    return onBase ? `${own} (base: ${onBase})` : own;
}


/***/ }),

/***/ 6077:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ leadOf),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   nZ: () => (/* binding */ warningsOf),
/* harmony export */   qK: () => (/* binding */ notWatched),
/* harmony export */   wr: () => (/* binding */ adviceOf)
/* harmony export */ });
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(781);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6813);
/* harmony import */ var _guardrails_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3346);
/* harmony import */ var _reliability_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2291);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7696);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5773);
/* harmony import */ var _why_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8505);









const MOST_RULES = 3;
const STASH = 'Run this to put your uncommitted work aside, then check again: the fault may lie in a commit. git stash pop brings the work back.';
const ACCEPT_MERGED = 'If it is intended, leave it: the next change is compared with this commit.';
/** The top of a report: what happened, and what to do. A short report leaves out the end, so the order matters. */
function leadOf(result, { merged = false, enforce = true, writtenRule }) {
    const isSeveral = result.scenarios.length > 1;
    const objections = result.clauses
        .filter(({ verdict }) => verdict !== 'keep')
        .map((clause) => ({ ...clause, next: adviceOf(clause, result, merged) }));
    const [deciding, ...others] = withoutRepeats(objections);
    // What the seeds can hide matters most to a change that passes. Another finds it with the table of rates.
    const limits = result.verdict === 'keep' ? (0,_reliability_js__WEBPACK_IMPORTED_MODULE_4__/* .limitsOfSeeds */ .Wn)(result) : [];
    const remarks = [...(0,_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .worstPointNotes */ .rs)(result), ...limits, ...notWatched(result), leftOut(result)];
    const notes = (label, all) => all.map((words) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(words, label));
    return [
        ...(isSeveral ? (0,_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .scoreTable */ .Lm)(result) : []),
        ...(deciding ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)((0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .inScenario */ ._e)(result, deciding, deciding.reason))] : scoreBlocks(result)),
        ...(writtenRule ? brokenRules(result, writtenRule) : []),
        ...(deciding ? stepBlocks(deciding) : [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(stepWhenKept(result, merged), 'Next')]),
        ...recommendation(result, merged),
        ...notes('Report only', !enforce && deciding ? ['enforce is false, so this verdict stops nothing.'] : []),
        ...(0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .rebaselineBlocks */ .Nk)(result, objections.map(({ next }) => next).join(' ')),
        ...(0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .harnessEffectBlocks */ .o3)(result),
        ...(0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .changedRuleBlocks */ .bC)(result),
        ...(0,_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .shortCutBlocks */ .ZU)(result),
        ...droppedTests(result, 'newlySkipped', 'Newly skipped'),
        ...droppedTests(result, 'deleted', 'Deleted tests'),
        ...others.flatMap((clause) => alsoBlocks(result, clause)),
        ...notes('Warning', warningsOf(result)),
        ...(deciding ? scoreBlocks(result) : []),
        ...(0,_reliability_js__WEBPACK_IMPORTED_MODULE_4__/* .reliabilityBlocks */ .jz)(result),
        ...(0,_why_js__WEBPACK_IMPORTED_MODULE_8__/* .whyBlocks */ .Tm)(result),
        ...(0,_guardrails_js__WEBPACK_IMPORTED_MODULE_3__/* .marginBlocks */ .ZQ)((0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .scenariosInDetail */ .a9)(result), isSeveral),
        ...remarks.filter(Boolean).map((remark) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${remark}.`)),
    ];
}
function droppedTests({ facts }, way, label) {
    const names = facts.flatMap(({ tests }) => tests?.[way] ?? []).map(({ name }) => name);
    return names.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 20)}.`, label)] : [];
}
/** Several clauses often share their advice, or the output of one command. */
function withoutRepeats(clauses) {
    return clauses.map((clause, index) => {
        const once = (part) => clauses.findIndex((other) => other[part] === clause[part]) === index ? clause[part] : null;
        return { ...clause, next: once('next'), detail: once('detail') };
    });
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
    const onRules = result.scenarios.flatMap((scenario) => scenario.warnings.map((warning) => [(0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(result, scenario), warning].filter(Boolean).join(': ')));
    return [...onRules, ...result.facts.flatMap(({ name, caveat }) => (caveat ? `${name} holds, but ${caveat}.` : []))];
}
function leftOut(result) {
    return result.leftOut.length > 0 ? `Not judged by this check: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(result.leftOut, 10)}` : '';
}
/** A clause's next step. Adding the label is no advice once it has been refused, or the change has been merged. */
function adviceOf({ code, next }, { rebaseline }, merged) {
    if (merged && code === 'rules-changed')
        return ACCEPT_MERGED;
    if (next === null || (rebaseline?.kind !== 'refused' && !merged))
        return next;
    const instead = rebaseline?.kind === 'refused' ? rebaseline.reason : ACCEPT_MERGED;
    const sentences = next.split(/(?<=\.) /);
    return sentences.map((sentence) => (sentence.includes(_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .HOW_TO_REBASELINE */ .Oz) ? instead : sentence)).join(' ');
}
function stepBlocks(clause) {
    return [...(clause.next ? nextBlocks(clause.next) : []), ...detailOf(clause)];
}
function alsoBlocks(result, clause) {
    const words = [clause.reason, clause.next].filter(Boolean).join(' ');
    const brief = `${(0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .inScenario */ ._e)(result, clause, clause.brief)}.`;
    return [{ kind: 'text', label: 'Also', text: (0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .inScenario */ ._e)(result, clause, words), brief }, ...detailOf(clause)];
}
function detailOf({ detail, kind }) {
    const keeps = kind === 'rules' || kind === 'reproduction' ? 'start' : 'end';
    return detail ? [{ kind: 'output', text: detail, keeps }] : [];
}
/** The command that replays a case gets a block of its own, where no wrapping breaks it. */
function nextBlocks(next) {
    const start = next.indexOf(': simgate run --');
    if (start < 0)
        return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(next, 'Next')];
    return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(next.slice(0, start + 1), 'Next'), { kind: 'command', text: next.slice(start + 2) }];
}
function brokenRules({ scenarios }, writtenRule) {
    const rules = scenarios.flatMap(({ name, head }) => (head?.guardrails ?? []).flatMap((guardrail) => {
        const written = guardrail.status === 'violated' && writtenRule(name, guardrail);
        return written ? `${guardrail.name}: ${written}` : [];
    }));
    return [...new Set(rules)].slice(0, MOST_RULES).map((rule) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(rule, 'Rule'));
}
/** What came of each score that passes. The title has a milestone's numbers, and the table those of several scenarios. */
function scoreBlocks(result) {
    return (0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .scenariosInDetail */ .a9)(result).flatMap((scenario) => {
        if (scenario.milestone)
            return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(scenario.milestone.why, (0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(result, scenario))];
        return result.clauses
            .filter((it) => it.scenario === scenario.name && it.kind === 'score' && it.verdict === 'keep' && it.reached)
            .filter(({ code }) => code !== 'compared' || result.scenarios.length === 1)
            .map((clause) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)((0,_title_js__WEBPACK_IMPORTED_MODULE_7__/* .inScenario */ ._e)(result, clause, clause.reason), result.verdict === 'keep' ? undefined : 'Score'));
    });
}
function stepWhenKept({ facts }, merged) {
    const dropsTests = facts.some(({ tests }) => tests?.newlySkipped?.length || tests?.deleted?.length);
    if (dropsTests)
        return 'Check that these tests are no longer needed.';
    return merged ? 'Nothing to do.' : 'Merge when you are ready; nothing here needs fixing.';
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


/***/ }),

/***/ 158:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ outlineOf),
  A: () => (/* binding */ unchangedBlocks)
});

// EXTERNAL MODULE: ./build/shared/numbers.js
var shared_numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/shared/words.js
var shared_words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/report/blocks.js
var report_blocks = __webpack_require__(6813);
// EXTERNAL MODULE: ./build/report/cases.js
var cases = __webpack_require__(5594);
// EXTERNAL MODULE: ./build/report/charts.js
var charts = __webpack_require__(9062);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/report/title.js
var title = __webpack_require__(5773);
;// CONCATENATED MODULE: ./build/report/grid.js






/** The grid of recorded matches can have thousands of points. */
const MOST_ROWS = { text: 20, page: 400 };
/** Where not all rows fit, the failing and the worst stay. */
function gridSection(result, medium) {
    const blocks = (0,title/* scenariosInDetail */.a9)(result).flatMap((scenario) => {
        const { axes } = scenario;
        const points = rowsOf(scenario);
        if (points.length < 2)
            return [];
        const most = MOST_ROWS[medium];
        if (points.length > most)
            points.sort((a, b) => b.failing - a.failing || a.gain - b.gain);
        const notes = [
            noteOnSeeds(scenario),
            points.length > most ? `The worst ${most} of ${points.length} grid points; the JSON has all.` : '',
        ].join(' ');
        const label = (0,title/* labelOf */.Wy)(result, scenario);
        const rows = points.slice(0, most).map(({ cells }) => cells);
        const header = [axes.join(', '), 'Base', 'Head', 'Change', 'Failing'];
        return [...(label || notes.trim() ? [(0,report_blocks/* text */.Qq)(notes.trim(), label)] : []), ...(0,report_blocks/* table */.tp)(header, rows)];
    });
    const isLong = blocks.some((block) => block.kind === 'table' && block.rows.length > MOST_ROWS.text);
    return { title: 'The grid', folded: isLong, blocks };
}
function noteOnSeeds({ sampling }) {
    if (!sampling)
        return '';
    const { known, fresh } = sampling;
    if (fresh === 0)
        return `Each score is the mean over ${known} seeds.`;
    return `Each score is the mean over ${fresh} fresh seeds.${known > 0 ? ' Failures are counted on the known ones too.' : ''}`;
}
function rowsOf(scenario) {
    const points = new Map();
    for (const one of scenario.cases) {
        const values = scenario.axes.map((name) => one.values[name]);
        (0,maps/* entryOf */.M)(points, JSON.stringify(values), () => ({ name: values.join(', '), cases: [] })).cases.push(one);
    }
    const failures = scenario.failures.map((failure) => ({
        name: failure.guardrail ?? 'the objective',
        ids: new Set(failure.cases),
        isAllowed: (0,cases/* isAllowed */.Jr)(scenario, failure),
    }));
    return [...points.values()].map(({ name, cases }) => {
        const failing = cases.filter(({ id }) => failures.some(({ ids }) => ids.has(id)));
        const broken = failures.filter(({ ids }) => failing.some(({ id }) => ids.has(id)));
        const run = cases.filter(({ head }) => head !== null).length;
        const words = scenario.seeds
            ? `${failing.length} of ${(0,shared_words/* counted */.hS)(run, 'seed')}`
            : broken.map((it) => it.name).join(', ');
        const tone = broken.every((it) => it.isAllowed) ? 'warning' : 'bad';
        const { gain, cells } = scoresOf(scenario, scenario.sampling?.fresh ? cases.filter(({ fresh }) => fresh) : cases);
        return { failing: failing.length, gain, cells: [name, ...cells, failing.length > 0 ? { text: words, tone } : ''] };
    });
}
/** The cells for the base, the head and the change. */
function scoresOf(scenario, cases) {
    const { objective, seeds } = scenario;
    if (!objective)
        return { gain: 0, cells: ['', '', ''] };
    // A mean is never taken over the cases that happened to finish, and a score that did not reproduce is not shown.
    const [base = NaN, head = NaN] = report_blocks/* SIDES */.BV.map((side) => scenario[side]?.reproduced === false ? NaN : (0,shared_numbers/* meanOf */.hm)(cases.map((one) => one[side]?.metric ?? NaN)));
    const numbers = (0,shared_numbers/* formatPair */.kI)(base, head);
    const scores = report_blocks/* SIDES */.BV.map((side, index) => {
        const number = numbers[index] ?? 'NaN';
        if (!scenario[side])
            return '';
        if (number !== 'NaN')
            return (0,shared_numbers/* withUnit */.$o)(number, objective.unit);
        if (cases.every((one) => one[side] === null))
            return 'not run';
        return cases.some((one) => one[side] === null) ? 'not all run' : 'no score';
    });
    const moved = (0,shared_numbers/* difference */.iv)(head, base);
    if (Number.isNaN(moved))
        return { gain: 0, cells: [...scores, ''] };
    if (moved === 0)
        return { gain: 0, cells: [...scores, 'none'] };
    const gain = objective.direction === 'minimize' ? -moved : moved;
    const change = (0,shared_numbers/* formatChange */.eD)(moved, objective.unit, 3);
    // One point's seeds get no test of their own, so its move is not called a gain or a loss.
    return { gain, cells: [...scores, seeds ? change : `${change}, ${gain > 0 ? 'better' : 'worse'}`] };
}

// EXTERNAL MODULE: ./build/report/guardrails.js
var guardrails = __webpack_require__(3346);
// EXTERNAL MODULE: ./build/report/lead.js
var lead = __webpack_require__(6077);
// EXTERNAL MODULE: ./build/facts/run.js
var run = __webpack_require__(6073);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(781);
;// CONCATENATED MODULE: ./build/report/local-command.js
// The command that gives a check's verdict on a reader's own machine.



function localBlocks(result) {
    const place = result.dirty ? 'with the same uncommitted changes' : 'in a clone that has both commits';
    return [(0,report_blocks/* text */.Qq)(`From the repository's root, ${place}:`), { kind: 'command', text: localCommand(result) }];
}
/** The commands that give the same verdict from the root of a clone, one on each line. */
function localCommand(result) {
    const { baseSha, headSha, testedSha } = result;
    const words = [
        ...(baseSha === null ? [] : ['--base', baseSha]),
        ...(result.dirty ? [] : ['--head', testedSha]),
        ...(0,phrases/* configFlag */.L5)(result.config),
        ...(result.leftOut.length > 0 ? result.scenarios.flatMap(({ name }) => ['--scenario', name]) : []),
        ...result.facts.flatMap((fact) => (0,run/* runsInReplay */.rM)(fact.source) ? [] : ['--fact', `${fact.name}=${wordFor(fact, result)}`]),
        ...(result.acceptRules?.kind === 'accepted' ? ['--accept-rules'] : []),
        ...(result.rebaseline?.kind === 'accepted' ? ['--rebaseline'] : []),
        ...(result.requireImprovement ? ['--require-improvement'] : []),
    ];
    const check = (0,phrases/* commandLine */.ay)(['check', ...words]);
    // A test merge is on no branch, so a clone does not have it.
    return testedSha === headSha ? check : `git fetch origin ${testedSha}\n${check}`;
}
/** A check that fails on the base too only blocks, but a fact handed in as failed always reverts. */
function wordFor({ status }, { verdict }) {
    if (status === 'holds')
        return 'passed';
    return status === 'failed' && verdict === 'revert' ? 'failed' : 'skipped';
}

// EXTERNAL MODULE: ./build/report/replays.js
var replays = __webpack_require__(1847);
// EXTERNAL MODULE: ./build/report/rules.js
var rules = __webpack_require__(7696);
// EXTERNAL MODULE: ./build/report/reliability.js
var reliability = __webpack_require__(2291);
// EXTERNAL MODULE: ./build/report/scores.js
var scores = __webpack_require__(52);
// EXTERNAL MODULE: ./build/report/why.js
var why = __webpack_require__(8505);
;// CONCATENATED MODULE: ./build/report/outline.js















const FACT_TONES = { holds: 'good', failed: 'bad', unknown: 'warning' };
/** What a report says, in the order in which a reader needs it. Only a page has room for a section to start open. */
function outlineOf(result, context = {}, medium = 'text') {
    const detailed = (0,title/* scenariosInDetail */.a9)(result);
    const sections = [
        (0,rules/* rulesSection */.bg)(result),
        (0,scores/* scoreSection */.C8)(result, context.record ?? []),
        (0,reliability/* reliabilitySection */.EQ)(result),
        gridSection(result, medium),
        (0,guardrails/* guardrailSection */.X1)(detailed, result.scenarios.length > 1, context.writtenRule),
        (0,cases/* failingSection */.I)(result),
        (0,why/* timeSection */.P)(detailed.map((scenario) => ({ ...scenario, label: (0,title/* labelOf */.Wy)(result, scenario) }))),
        factSection(result),
        behaviourSection(result),
        pictureSection(result),
        clauseSection(result),
        (0,replays/* replaySection */.t)(result.replays),
        { title: 'Get this verdict locally', folded: true, blocks: localBlocks(result), gist: '' },
    ];
    return {
        title: (0,title/* titleOf */.Gg)(result),
        tone: report_blocks/* VERDICT_TONES */.g9[result.verdict],
        lead: (0,lead/* leadOf */.M)(result, context),
        sections: sections
            .filter(({ blocks }) => blocks.length > 0)
            .map((section) => (medium === 'page' ? section : { ...section, folded: true })),
    };
}
/** All that is said of an unchanged robot, between the title and the footer. */
function unchangedBlocks(result, record = []) {
    const isSeveral = result.scenarios.length > 1;
    const guardrails = result.scenarios.flatMap(({ head }) => head?.guardrails ?? []);
    const over = guardrails.filter(({ status }) => status === 'over-budget').length;
    const checked = [
        ...(guardrails.length > 0 ? [(0,shared_words/* counted */.hS)(guardrails.length - over, 'guardrail holds', 'guardrails hold')] : []),
        ...(over > 0 ? [`${over} still over budget`] : []),
        ...(result.facts.length > 0 ? [(0,shared_words/* counted */.hS)(result.facts.length, 'fact holds', 'facts hold')] : []),
        ...result.facts.flatMap(({ tests }) => (tests?.skipped ? `${(0,shared_words/* counted */.hS)(tests.skipped, 'test')} skipped` : [])),
    ];
    const sentences = [
        isSeveral ? '' : (0,scores/* unchangedScores */.x4)(result, record),
        checked.join(', '),
        ...(0,scores/* worstPointNotes */.rs)(result),
        ...(isSeveral ? [] : result.scenarios.map((scenario) => (0,reliability/* describeReliability */.UZ)(scenario, 'rates'))),
        ...(0,cases/* allowedFailures */.El)(result),
        ...(0,reliability/* limitsOfSeeds */.Wn)(result),
        ...(0,lead/* warningsOf */.nZ)(result).map((warning) => `Warning: ${warning.replace(/\.$/, '')}`),
        (0,lead/* leftOut */.ig)(result),
        ...(0,lead/* notWatched */.qK)(result),
        'Nothing to fix',
    ];
    return [...(isSeveral ? (0,scores/* scoreTable */.Lm)(result) : []), (0,report_blocks/* text */.Qq)(`${sentences.filter(Boolean).join('. ')}.`)];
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
        blocks: (0,report_blocks/* table */.tp)(['Fact', 'Status', 'Source'], rows),
    };
}
function behaviourSection(result) {
    const count = result.scenarios.reduce((sum, { behaviour }) => sum + (behaviour?.keyCount ?? 0), 0);
    return {
        title: `What changed in behaviour${count > 0 ? `: ${(0,shared_words/* counted */.hS)(count, 'key')}` : ''}`,
        folded: true,
        blocks: (0,title/* scenariosInDetail */.a9)(result).flatMap((scenario) => behaviourBlocks(scenario, runLabelOf(result, scenario))),
    };
}
function behaviourBlocks(scenario, label) {
    const { behaviour } = scenario;
    if (!behaviour)
        return [];
    const { divergence, keys, keyCount } = behaviour;
    if (!divergence)
        return [
            (0,report_blocks/* text */.Qq)(`The head logs the same values as the base${scenario.improvement ? ', at other times or in other cases' : ''}.`, label),
        ];
    const values = `${divergence.a} on the base and ${divergence.b} on the head`;
    const parting = (0,report_blocks/* text */.Qq)(`The runs part at ${placeOf(divergence)}: ${divergence.key ?? 'the log'} is ${values}.`, label);
    const rows = keys.map(({ key, largest }) => [key, largest.a, largest.b, timeOf(largest)]);
    const rest = keyCount - keys.length;
    const more = rest > 0 ? [(0,report_blocks/* text */.Qq)(`${(0,shared_words/* counted */.hS)(rest, 'more key differs', 'more keys differ')}; simgate diff lists all.`)] : [];
    return [parting, ...(0,report_blocks/* table */.tp)(['Keys that differ most', 'Base', 'Head', 'At'], rows), ...more];
}
function timeOf({ time }) {
    return time === null ? '' : `${(0,shared_numbers/* formatNumber */.ZV)(time, 6)} s`;
}
function placeOf(divergence) {
    const time = timeOf(divergence);
    if (divergence.frame === null)
        return time || 'the start';
    return `frame ${divergence.frame}${time && ` (${time})`}`;
}
/** Names the scenario and the run, where there are several. */
function runLabelOf(result, scenario) {
    const run = (0,cases/* shownRun */.Ff)(scenario, scenario.shown);
    return [(0,title/* labelOf */.Wy)(result, scenario), run && `In ${run}`].filter(Boolean).join('. ') || undefined;
}
function pictureSection(result) {
    const blocks = (0,title/* scenariosInDetail */.a9)(result).flatMap((scenario) => {
        const pictures = (0,charts/* picturesOf */.Fv)(scenario);
        return pictures.length > 0 ? [{ kind: 'pictures', label: runLabelOf(result, scenario), pictures }] : [];
    });
    return { title: 'Signals', folded: true, blocks };
}
/** What does not hold is in the lead, as is each score, and the facts and guardrails have tables of their own. */
function clauseSection(result) {
    const detailed = new Set([null, ...(0,title/* scenariosInDetail */.a9)(result).map(({ name }) => name)]);
    const clauses = result.clauses.filter(({ verdict, kind, reached, scenario }) => verdict === 'keep' && detailed.has(scenario) && (!reached || kind === 'rules' || kind === 'reproduction'));
    const why = (clause) => (0,title/* inScenario */._e)(result, clause, clause.reason);
    const rows = clauses.map((clause) => [
        clause.kind,
        clause.reached ? { text: 'holds', tone: 'good' } : 'not reached',
        why(clause),
    ]);
    return {
        title: 'Other clauses',
        folded: true,
        gist: clauses
            .filter(({ reached }) => reached)
            .map(why)
            .join(' '),
        blocks: (0,report_blocks/* table */.tp)(['Clause', 'Status', 'Why'], rows),
    };
}


/***/ }),

/***/ 2291:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EQ: () => (/* binding */ reliabilitySection),
/* harmony export */   UZ: () => (/* binding */ describeReliability),
/* harmony export */   Wn: () => (/* binding */ limitsOfSeeds),
/* harmony export */   jz: () => (/* binding */ reliabilityBlocks)
/* harmony export */ });
/* harmony import */ var _result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4405);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6813);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5773);




const SHOWN = { better: { text: 'better', tone: 'good' }, worse: { text: 'worse', tone: 'bad' } };
/**
 * "three holds 93 % (88 to 96 %) -> 65 % (55 to 74 %); unfinished 7 % on both sides": each share, and how often
 * `or-else` stood in. Empty if the scenario has neither.
 */
function describeReliability({ reliability }, detail) {
    const allowed = reliability.filter(({ kind, share, head }) => (kind === 'or-else' || share !== null) && head.cases > 0);
    const each = allowed.map((entry) => {
        const { base, head } = entry;
        const of = (count) => rateOf(entry, count) + (detail === 'intervals' && count.interval ? ` (${intervalOf(entry, count)})` : '');
        if (!base || base.cases === 0)
            return `${subjectOf(entry)} ${of(head)}`;
        if (of(base) !== of(head))
            return `${subjectOf(entry)} ${of(base)} -> ${of(head)}`;
        return `${subjectOf(entry)} ${of(head)}${detail === 'cell' ? '' : ' on both sides'}`;
    });
    return each.join('; ');
}
/** For the top of a report of one scenario. Several have a column in their table. */
function reliabilityBlocks({ scenarios: [only, another] }) {
    const words = only && !another ? describeReliability(only, 'intervals') : '';
    return words ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${words}.`, 'Reliability')] : [];
}
function reliabilitySection(result) {
    const rows = result.scenarios.flatMap((scenario) => scenario.reliability.map((entry) => [
        [(0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(result, scenario), subjectOf(entry)].filter(Boolean).join(': '),
        entry.base ? cellOf(entry, entry.base) : '',
        cellOf(entry, entry.head),
        entry.share === null ? '' : (0,_result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(entry.share),
        entry.shown ? SHOWN[entry.shown] : '',
    ]));
    const hasOrElse = result.scenarios.some(({ reliability }) => reliability.some(({ kind }) => kind === 'or-else'));
    const note = hasOrElse ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)('A run is unfinished if its objective has no value, so that or-else stands in.')] : [];
    const limits = result.verdict === 'keep' ? [] : limitsOfSeeds(result).map((words) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(`${words}.`));
    const blocks = [...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Rate', 'Base', 'Head', 'Share', 'Shown'], rows), ...note, ...limits];
    return { title: 'Reliability', folded: result.scenarios.length > 1, blocks };
}
/** What the seeds cannot show, in sentences without a full stop. It is said once, for the scenario with the fewest. */
function limitsOfSeeds(result) {
    const sampled = result.scenarios.flatMap(({ name, head, sampling }) => head && sampling ? { ...sampling, name } : []);
    const alike = sampled.filter(({ isOneRun }) => isOneRun).map(({ name }) => name);
    const [fewest] = sampled.filter(({ isOneRun }) => !isOneRun).sort((a, b) => a.hiddenRarity - b.hiddenRarity);
    const sentences = [];
    if (fewest) {
        const { known, fresh, hiddenRarity } = fewest;
        // A title counts only the fresh seeds, so this says why its number is another.
        const both = fresh > 0 ? 'Known and fresh together, ' : '';
        sentences.push(`${both}${known + fresh} seeds can hide a fault that strikes 1 run in ${hiddenRarity}`);
    }
    if (alike.length > 0)
        sentences.push(`Every seed gives the same run of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(alike)}, which is judged as one run`);
    return sentences;
}
function subjectOf({ guardrail }) {
    return guardrail === null ? 'unfinished' : `${guardrail} holds`;
}
/** A guardrail is counted by the cases in which it holds, as its share is. */
function rateOf({ guardrail }, { failed, cases }) {
    return (0,_result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)((guardrail === null ? failed : cases - failed) / cases);
}
function intervalOf({ guardrail }, { interval }) {
    const ends = (interval ?? []).map((end) => (guardrail === null ? end : 1 - end)).sort((a, b) => a - b);
    return ends.map(_result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN).join(' to ').replace(' % to', ' to');
}
function cellOf(entry, count) {
    const { failed, cases, interval } = count;
    if (cases === 0)
        return 'never asked';
    const seen = `${entry.guardrail === null ? failed : cases - failed} of ${cases}, ${rateOf(entry, count)}`;
    return interval ? `${seen} (${intervalOf(entry, count)})` : seen;
}


/***/ }),

/***/ 1847:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ footerOf),
/* harmony export */   t: () => (/* binding */ replaySection)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);



/** Both hashes, and what the answer cost. */
function footerOf(result) {
    const base = result.baseSha === null ? 'No base' : `Base ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(result.baseSha)}`;
    const merge = result.testedSha === result.headSha ? '' : ` (test merge ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(result.testedSha)})`;
    const dirty = result.dirty ? ' with uncommitted changes' : '';
    const logs = result.logFolder === undefined ? '' : ` · logs in ${result.logFolder}`;
    return `${base}, head ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(result.headSha)}${merge}${dirty} · ${costOf(result.replays)}${logs}`;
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
        [step !== 'run' && step, (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(names), number && `run ${number}`, cases && `(${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(cases, 'case')})`]
            .filter(Boolean)
            .join(' '),
        step === 'bisect' ? '' : side,
        cached ? `cached (took ${secondsOf(seconds)})` : secondsOf(seconds),
    ]);
    const gist = rows.map(([step, side, time]) => `${side} ${step}: ${time}`.trim()).join('; ');
    return { title: 'What ran', folded: true, gist, blocks: (0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Step', 'Side', 'Time'], rows) };
}
function costOf(replays) {
    const ran = replays.filter(({ cached }) => !cached);
    const count = ran.filter(({ step }) => step === 'run' || step === 'bisect').length;
    const time = secondsOf(ran.reduce((sum, { seconds }) => sum + seconds, 0));
    const cost = count > 0 ? `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, 'replay')} in ${time}` : 'nothing was replayed';
    const reused = replays.reduce((sum, { cached, cases = 1 }) => sum + (cached ? cases : 0), 0);
    return reused > 0 ? `${cost}, ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(reused, 'run')} from the cache` : cost;
}
function secondsOf(seconds) {
    const whole = Math.round(seconds);
    return whole < 60 ? `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(seconds, 2)} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}


/***/ }),

/***/ 7696:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nk: () => (/* binding */ rebaselineBlocks),
/* harmony export */   ZU: () => (/* binding */ shortCutBlocks),
/* harmony export */   bC: () => (/* binding */ changedRuleBlocks),
/* harmony export */   bg: () => (/* binding */ rulesSection),
/* harmony export */   o3: () => (/* binding */ harnessEffectBlocks)
/* harmony export */ });
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(965);
/* harmony import */ var _result_wording_rule_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7729);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6453);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6813);





/** For the top of a report: each changed rule, old beside new. Until they are accepted, their clause shows edited files. */
function changedRuleBlocks(result) {
    const { ruleChanges } = result;
    const inConfig = ruleTable(ruleChanges.filter(_result_wording_rule_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .isOfConfig */ .gI));
    const { accepted, by } = (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .acceptanceOf */ .BL)(result);
    if (ruleChanges.length === 0)
        return [];
    if (accepted === 'nothing')
        return inConfig.length > 0 ? [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('', 'Rule changes'), ...inConfig] : [];
    return [
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(accepted === 'rules' ? `${by} accepted these.` : '', 'Accepted rule changes'),
        ...inConfig,
        ...editBlocks(ruleChanges),
    ];
}
function harnessEffectBlocks(result) {
    const effects = result.scenarios.flatMap(({ name, harnessEffect, objective }) => harnessEffect ? { name, words: (0,_result_wording_rule_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .describeHarnessEffect */ .bH)(harnessEffect, objective?.unit ?? null) } : []);
    return Array.from((0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupsOf */ .c)(effects, ({ words }) => words), ([words, alike]) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(words, result.scenarios.length > 1 ? `Harness of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(alike.map(({ name }) => name))}` : 'Harness'));
}
function shortCutBlocks({ shortCuts = [] }) {
    if (shortCuts.length === 0)
        return [];
    return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)('Nothing gained, so they need no accepting.', 'Edits of the measurement'), ...editBlocks(shortCuts)];
}
function editBlocks(changes) {
    const edits = (0,_result_wording_rule_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .describeEdits */ .XP)(changes);
    return edits === null ? [] : [{ kind: 'output', text: edits, keeps: 'start' }];
}
function rulesSection({ ruleAdditions }) {
    const title = `Rules that apply at once: ${ruleAdditions.length} added or tightened`;
    return { title, folded: true, blocks: ruleTable(ruleAdditions) };
}
function ruleTable(changes) {
    const rows = changes.map((change) => [change.rule, change.old ?? 'none', change.new ?? 'none']);
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Rule', 'Old', 'New'], rows);
}
/** `said` is what the report says already. */
function rebaselineBlocks({ rebaseline, headSha, ruleChanges, scenarios }, said) {
    if (rebaseline === null)
        return [];
    if (rebaseline.kind === 'refused') {
        return said.includes(rebaseline.reason) ? [] : [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(rebaseline.reason, 'Rebaseline not accepted')];
    }
    const worse = scenarios.filter(({ improvement }) => improvement !== null && improvement < 0).map(({ name }) => name);
    const waived = [
        ...(ruleChanges.length > 0 ? [(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(ruleChanges.length, 'rule change')] : []),
        ...(worse.length > 0 ? [`a worse score in ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(worse)}`] : []),
    ];
    const what = `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(headSha)} as the new baseline${waived.length > 0 ? `, with ${waived.join(' and ')}` : ''}`;
    return [(0,_blocks_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(`${rebaseline.by} accepted ${what}. Guardrails, facts and reproduction still apply.`, 'Rebaseline')];
}


/***/ }),

/***/ 52:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ scoreSection),
/* harmony export */   Le: () => (/* binding */ withoutScore),
/* harmony export */   Lm: () => (/* binding */ scoreTable),
/* harmony export */   dk: () => (/* binding */ breakdownOf),
/* harmony export */   rs: () => (/* binding */ worstPointNotes),
/* harmony export */   vJ: () => (/* binding */ unitOfGain),
/* harmony export */   x4: () => (/* binding */ unchangedScores)
/* harmony export */ });
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(781);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6813);
/* harmony import */ var _reliability_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2291);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5773);






const USE_SAMPLED = 'A few runs cannot tell a small loss from noise. In place of runs and within, give the scenario seeds and reproduce: sampled.';
/** A row for each scenario, the worst first. Nothing, if none was replayed. */
function scoreTable({ scenarios }) {
    if (scenarios.every(({ head }) => head === null))
        return [];
    const rows = (0,_title_js__WEBPACK_IMPORTED_MODULE_4__/* .byVerdict */ .$$)(scenarios).map((scenario) => rowOf(scenario, scenarios.length > 1));
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Scenario', 'Base', 'Head', 'Change', 'Reliability', 'Verdict'], rows);
}
/** What the numbers mean. The table of several scenarios is at the top of the report instead. */
function scoreSection(result, record) {
    const scenarios = (0,_title_js__WEBPACK_IMPORTED_MODULE_4__/* .scenariosInDetail */ .a9)(result);
    const several = result.scenarios.length > 1;
    const note = (label, say) => scenarios.flatMap((scenario) => {
        const words = say(scenario);
        return words ? (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(words, several ? `${label}, ${scenario.name}` : label) : [];
    });
    const blocks = [
        ...(several ? [] : scoreTable(result)),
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
        const [own, other] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPair */ .kI)(head.metric, best?.metric ?? head.metric);
        const unit = objective?.unit ?? null;
        const onRecord = own === other ? 'the best on record' : `best on record ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(other, unit)}`;
        return `${name} ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(own, unit)}${best ? ` (${onRecord})` : ''}`;
    });
    return scores.length > 0 ? `Still ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(scores)}` : '';
}
function rowOf(scenario, several) {
    const { name, verdict, base, head, objective } = scenario;
    const numbers = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPair */ .kI)(base?.metric ?? NaN, head?.metric ?? NaN);
    const cells = [base, head].map((side, index) => typeof side?.metric === 'number' ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(numbers[index] ?? '', objective?.unit ?? null) : withoutScore(side));
    if (!several)
        return [name, ...cells, changeOf(scenario), '', ''];
    const reliability = (0,_reliability_js__WEBPACK_IMPORTED_MODULE_3__/* .describeReliability */ .UZ)(scenario, 'cell');
    return [name, ...cells, changeOf(scenario), reliability, { text: verdict, tone: _blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICT_TONES */ .g9[verdict] }];
}
/** Why a side has no number. */
function withoutScore(side) {
    if (side === null)
        return 'not replayed';
    if (side.problem !== null)
        return side.guardrails.length > 0 ? 'command failed' : 'no log';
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
    const moved = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .difference */ .iv)(head?.metric ?? 0, base?.metric ?? 0);
    const amount = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatChange */ .eD)(moved, objective?.unit ?? null);
    if (improvement === 0)
        return moved === 0 ? 'none' : `${amount}, the same total`;
    if (interval && interval[0] <= 0 && interval[1] >= 0)
        return `${amount}, within the noise`;
    if (!hasPenalty(base) && !hasPenalty(head))
        return `${amount}, ${way}`;
    return `${moved === 0 ? '' : `${amount}, `}total ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatNumber */ .ZV)(Math.abs(improvement))} ${way}`;
}
function hasPenalty(side) {
    return side?.guardrails.some(({ status, penalty }) => status === 'over-budget' && penalty > 0) ?? false;
}
/** Penalties part the total from the objective, so the sum is spelled out. */
function totalsOf({ base, head }) {
    if (!hasPenalty(base) && !hasPenalty(head))
        return null;
    const totals = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPair */ .kI)(base?.total ?? NaN, head?.total ?? NaN);
    const sums = [base, head].flatMap((side, index) => side && Number.isFinite(side.total) ? `${_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV[index]} ${totals[index]}${breakdownOf(side)}` : []);
    return sums.length > 0 ? `${sums.join('; ')}. Bigger is better.` : null;
}
/** " (objective -0.64, energy -0.2)". */
function breakdownOf({ breakdown }) {
    const terms = breakdown
        .filter(({ points }) => points !== 0)
        .map(({ name, points }) => `${name} ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatNumber */ .ZV)(points)}`);
    return terms.length > 0 ? ` (${terms.join(', ')})` : '';
}
/** The unit of the improvement: the objective's, unless penalties have a part in it. */
function unitOfGain({ base, head, objective }) {
    return hasPenalty(base) || hasPenalty(head) ? 'points' : (objective?.unit ?? null);
}
/** For the top of a report, since a score that is not the mean would otherwise be taken for it. */
function worstPointNotes({ scenarios }) {
    const names = scenarios.filter(({ head, objective }) => head && objective?.over === 'worst').map(({ name }) => name);
    if (names.length === 0)
        return [];
    const whose = names.length < scenarios.length ? ` of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names)}` : '';
    return [`The score${whose} is that of the worst grid point (over: worst)`];
}
function seedsOf(scenario) {
    const { sampling, interval, tolerance, head } = scenario;
    if (!sampling || head === null)
        return null;
    const { known, fresh, isTied } = sampling;
    if (fresh === 0)
        return isTied ? `Every case ties with the base's, on ${known} known seeds.` : 'Only known seeds were run.';
    const unit = unitOfGain(scenario);
    return [
        `Scores and shares are of ${fresh} fresh seeds${interval ? `: ${(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .describeGains */ .Ij)(interval, unit)}` : ''}.`,
        tolerance !== null && `A loss of up to ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatAmount */ .ej)(tolerance, unit, 3)} passes.`,
        known > 0 && `Failing cases are counted on ${known} known seeds as well.`,
    ]
        .filter(Boolean)
        .join(' ');
}
/** Of the totals, as `within` is. A side with a violation has runs without one. */
function spreadOf(scenario) {
    const { reproduce, objective } = scenario;
    if (reproduce.kind !== 'noisy')
        return null;
    const unit = unitOfGain(scenario);
    const spans = _blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV.flatMap((name) => {
        const side = scenario[name];
        if (!side?.spread || side.guardrails.some(({ status }) => status === 'violated'))
            return [];
        const { min, max } = side.spread;
        const [span] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPair */ .kI)((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .difference */ .iv)(max, min), reproduce.within);
        const ends = objective?.direction === 'minimize' && unit === objective.unit ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPair */ .kI)(-max, -min) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPair */ .kI)(min, max);
        // The ends of runs that did not reproduce would read as a score.
        const extent = side.reproduced && min !== max ? ` (${ends.join(' to ')})` : '';
        return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(span, unit)} over the ${name}'s ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(side.runs, 'run')}${extent}`;
    });
    const allowed = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(String(reproduce.within), unit);
    return spans.length > 0
        ? `${spans.join(', ')}; ${allowed} is allowed. A score is the median of its runs, and a guardrail shows the worst.`
        : null;
}
function againstRecord({ name, head, objective }, record) {
    const best = record.find(({ scenario }) => scenario === name);
    if (!best || !objective)
        return null;
    const metric = head?.metric ?? null;
    const [number] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatPair */ .kI)(best.metric, metric ?? best.metric);
    const held = `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .withUnit */ .$o)(number, objective.unit)} at ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(best.commit)}.`;
    if (metric === null)
        return held;
    const gain = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .difference */ .iv)(metric, best.metric) * (objective.direction === 'minimize' ? -1 : 1);
    if (gain === 0)
        return `${held} This change matches it.`;
    const amount = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .formatAmount */ .ej)(Math.abs(gain), objective.unit);
    return `${held} This change ${gain > 0 ? `beats it by ${amount}` : `is ${amount} behind`}.`;
}


/***/ }),

/***/ 8513:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ linesAllowed),
/* harmony export */   d: () => (/* binding */ shortLead)
/* harmony export */ });
/** For one scenario, with the title and the footer. Each further scenario adds its row of the table. */
const MOST_LINES = 20;
/** Of an output or a table that is cut, at least so many lines or rows stay. */
const FEWEST_ROWS = 4;
function linesAllowed(scenarioCount) {
    return scenarioCount > 1 ? MOST_LINES + scenarioCount : MOST_LINES;
}
/**
 * The blocks that fit in `room` lines, in their order, and those that were left out or cut. All up to the next step
 * stay, whatever room they take.
 */
function shortLead(lead, room, heightOf) {
    const heightOfAll = (blocks) => blocks.reduce((sum, block) => sum + heightOf(block), 0);
    const groups = groupsOf(lead);
    const next = groups.findIndex(([first]) => first?.kind === 'text' && first.label === 'Next');
    const kept = new Map();
    let left = room;
    for (const [index, group] of groups.entries()) {
        const least = group.map((block) => (index < next && block.kind === 'table' ? block : cut(block, FEWEST_ROWS)));
        if (index > Math.max(0, next) && heightOfAll(least) > left)
            continue;
        left -= heightOfAll(least);
        group.forEach((block, position) => kept.set(block, least[position] ?? block));
    }
    // What is left goes to the blocks that were cut.
    for (const [whole, least] of kept) {
        let shown = least;
        for (let rows = FEWEST_ROWS + 1; shown !== whole; rows++) {
            const longer = cut(whole, rows);
            if (heightOf(longer) - heightOf(least) > left)
                break;
            shown = longer;
        }
        left -= heightOf(shown) - heightOf(least);
        kept.set(whole, shown);
    }
    const isWhole = (group) => group.every((block) => kept.get(block) === block);
    return { kept: [...kept.values()], rest: groups.filter((group) => !isWhole(group)).flat() };
}
/** A command, an output or a table belongs to the text before it. */
function groupsOf(blocks) {
    const groups = [];
    for (const block of blocks) {
        const last = groups.at(-1);
        if (last && block.kind !== 'text')
            last.push(block);
        else
            groups.push([block]);
    }
    return groups;
}
/** The block itself, if it is short enough. A command says why it failed at its end, and a table leads with what matters. */
function cut(block, rows) {
    if (block.kind === 'text' && block.brief && rows <= FEWEST_ROWS)
        return { ...block, text: block.brief };
    if (block.kind === 'table' && block.rows.length > rows + 1) {
        return { ...block, rows: [...block.rows.slice(0, rows), [`${block.rows.length - rows} more`]] };
    }
    if (block.kind !== 'output')
        return block;
    const lines = block.text.trimEnd().split('\n');
    if (lines.length <= rows + 1)
        return block;
    const shown = block.keeps === 'start' ? [...lines.slice(0, rows), '…'] : ['…', ...lines.slice(-rows)];
    return { ...block, text: shown.join('\n') };
}


/***/ }),

/***/ 5773:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ byVerdict),
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Q2: () => (/* binding */ hasMoved),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   _5: () => (/* binding */ isUnchanged),
/* harmony export */   _G: () => (/* binding */ VERDICT_WORDS),
/* harmony export */   _e: () => (/* binding */ inScenario),
/* harmony export */   a9: () => (/* binding */ scenariosInDetail)
/* harmony export */ });
/* harmony import */ var _result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4405);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);



const LONGEST_TITLE = 200;
const MOST_RATES = 2;
const VERDICT_ORDER = ['revert', 'blocked', 'keep'];
const VERDICT_WORDS = { keep: 'Keep', revert: 'Revert', blocked: 'Blocked' };
/** The answer in a line, as plain text. */
function titleOf(result) {
    const { word, briefs } = answerOf(result);
    const [first = '', ...others] = briefs;
    return headline(word, [[first, ...shownRatesOf(result, first)].join('; '), ...others]);
}
function answerOf(result) {
    const { verdict, scenarios, clauses } = result;
    if (verdict !== 'keep') {
        const deciding = clauses.filter((clause) => clause.verdict === verdict);
        return { word: VERDICT_WORDS[verdict], briefs: deciding.map((clause) => inScenario(result, clause, clause.brief)) };
    }
    const milestones = scenarios.flatMap(({ milestone }) => milestone?.brief ?? []);
    const losses = acceptedLosses(result);
    if (losses.length > 0)
        return { word: 'Keep', briefs: [...losses, ...milestones] };
    return milestones.length > 0
        ? { word: 'Milestone', briefs: milestones }
        : { word: 'Keep', briefs: [whyKept(result)] };
}
/** Each share, and each rate of `or-else`, that is shown to have moved, the worse first, unless the title has `said` so. */
function shownRatesOf(result, said) {
    const shown = result.scenarios
        .flatMap((scenario) => scenario.reliability.map((rate) => ({ rate, label: labelOf(result, scenario) })))
        .filter(({ rate }) => rate.shown && (rate.kind === 'or-else' || rate.share !== null))
        .filter(({ rate }) => !said.includes((0,_result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRate */ .YQ)(rate)))
        .map(({ rate, label }) => {
        const isOfTitle = label === undefined || said.includes(`${label}:`) || said.includes(`${label} `);
        if (!isOfTitle)
            return { order: rate.shown === 'worse' ? 1 : 2, words: `${label}: ${(0,_result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRate */ .YQ)(rate)}` };
        // The title of a share that falls short has the change's rate already.
        if (rate.base && said.includes(`${rate.guardrail} holds in `)) {
            return { order: 0, words: `on the base ${(0,_result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(1 - rate.base.failed / rate.base.cases)}` };
        }
        return { order: rate.shown === 'worse' ? 1 : 2, words: (0,_result_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRate */ .YQ)(rate) };
    });
    return shown
        .sort((a, b) => a.order - b.order)
        .slice(0, MOST_RATES)
        .map(({ words }) => words);
}
/** A gain in one scenario must not hide what a rebaseline let through in another. */
function acceptedLosses({ rebaseline, scenarios, clauses }) {
    if (rebaseline?.kind !== 'accepted')
        return [];
    const worse = scenarios.filter(({ improvement }) => improvement !== null && improvement < 0).map(({ name }) => name);
    return clauses
        .filter(({ code, scenario }) => code === 'compared' && worse.includes(scenario ?? ''))
        .map(({ brief }) => `a loss is accepted as the new baseline, ${brief}`);
}
function headline(word, [first = '', ...others]) {
    const more = others.length > 0 ? ` (and ${others.length} more)` : '';
    return `${word}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(first), LONGEST_TITLE)}${more}`;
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
    const sameRules = result.ruleChanges.length + result.ruleAdditions.length === 0 && !result.shortCuts?.length;
    const sameRuns = !result.scenarios.some(hasMoved);
    const sameTests = result.facts.every(({ tests }) => !tests?.newlySkipped?.length && !tests?.deleted?.length);
    return result.verdict === 'keep' && sameTests && sameRules && sameRuns;
}
/** Whether something moved: the scenario is not kept, or its robot behaves otherwise than on the base. */
function hasMoved({ verdict, head, behaviour, milestone, improvement, cases }) {
    if (head === null)
        return false;
    return (verdict !== 'keep' ||
        behaviour?.divergence !== null ||
        milestone !== null ||
        Boolean(improvement) ||
        !cases.every(ties));
}
/** The scenarios that get detail: the only one, or else those in which something moved, the worst first. */
function scenariosInDetail({ scenarios }) {
    return scenarios.length < 2 ? scenarios : byVerdict(scenarios).filter(hasMoved);
}
/** The worst first, and last those in which nothing moved. */
function byVerdict(scenarios) {
    const placeOf = (scenario) => VERDICT_ORDER.indexOf(scenario.verdict) + (hasMoved(scenario) ? 0 : 0.5);
    return scenarios.toSorted((a, b) => placeOf(a) - placeOf(b));
}
function ties({ base, head }) {
    return base?.metric === head?.metric && base?.total === head?.total;
}
function whyKept(result) {
    const skipped = result.facts.flatMap(({ tests }) => tests?.newlySkipped ?? []).length;
    const deleted = result.facts.flatMap(({ tests }) => tests?.deleted ?? []).length;
    if (deleted > 0)
        return `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(deleted, 'test is', 'tests are')} deleted`;
    if (skipped > 0)
        return `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(skipped, 'test is', 'tests are')} newly skipped`;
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

/***/ 8505:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cu: () => (/* binding */ whyInSentences),
/* harmony export */   Kw: () => (/* binding */ describeAlike),
/* harmony export */   P: () => (/* binding */ timeSection),
/* harmony export */   Tm: () => (/* binding */ whyBlocks),
/* harmony export */   c0: () => (/* binding */ distinctFailures),
/* harmony export */   gf: () => (/* binding */ whyOf),
/* harmony export */   vG: () => (/* binding */ describeCount)
/* harmony export */ });
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(781);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6813);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5773);





const MOST_STATES_NAMED = 3;
/** A mean of a few hundred runs has no more digits that matter. */
const DIGITS = 3;
/**
 * For an agent that chooses the next edit, as plain sentences: each failure with its cause, a case that shows it and
 * that case's log, then the time in each state. `logOf` gives the path of a case's log, if it is kept.
 */
function whyInSentences(scenario, config, logOf) {
    const failures = distinctFailures(scenario.failures).map((failure) => {
        const [worst = ''] = failure.cases;
        const log = logOf(worst);
        return [
            worst && `${describeCount(failure)}.`,
            worst && describeAlike(failure),
            whyOf(failure),
            worst && `One is ${worst}, which this runs: ${(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .replayCommand */ .Pi)(scenario.name, worst, config)}`,
            log && `(its log is ${log})`,
        ]
            .filter(Boolean)
            .join(' ');
    });
    const times = scenario.timeInStates.map(({ signal, states }) => {
        const each = states.map(({ state, base, head }) => {
            const moved = base !== null && (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(base, head) !== 0;
            return `${state} ${moved ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatMove */ .Fv)(base, head, 's', '->', DIGITS) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatAmount */ .ej)(head, 's', DIGITS)}`;
        });
        return `The time in each value of ${signal}: ${each.join(', ')}.`;
    });
    return [...failures, ...times].filter(Boolean);
}
/** "reef fails in 33 of 200 cases". */
function describeCount(failure) {
    return `${subjectOf(failure)} in ${failure.cases.length} of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(failure.of, 'case')}`;
}
/** The failures less each that is of the very same cases as an earlier one, as when a dropped piece also ends the run. */
function distinctFailures(failures) {
    const byCases = new Map();
    for (const failure of failures) {
        const key = failure.cases.toSorted().join(' ');
        const first = byCases.get(key);
        if (first)
            first.alike.push(failure);
        else
            byCases.set(key, { ...failure, alike: [] });
    }
    return [...byCases.values()];
}
/** "The objective is not reached in the same cases." Empty if there is no such failure. */
function describeAlike({ alike }) {
    return alike.map((one) => `${subjectOf(one)} in the same ${one.cases.length > 1 ? 'cases' : 'case'}.`).join(' ');
}
/** What the failing cases share, and where they part. Empty if nothing stands out. */
function whyOf(failure) {
    const causes = failure.causes.map((cause) => `${subjectOf(failure)} ${describeCause(cause)}.`);
    return [...causes, ...failure.states.map((states) => describeStates(failure, states))].join(' ');
}
/** For the top of a report. */
function whyBlocks(result) {
    return (0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .scenariosInDetail */ .a9)(result).flatMap((scenario) => {
        const labelled = (label) => [label, (0,_title_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(result, scenario)].filter(Boolean).join(', ');
        const reasons = distinctFailures(scenario.failures).map(whyOf).filter(Boolean);
        const moves = hasShownMove(scenario) ? scenario.timeInStates.flatMap(largestMoveOf) : [];
        return [
            ...reasons.map((words) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(words, labelled('Why'))),
            ...moves.map((words) => (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)(words, labelled('Time'))),
        ];
    });
}
function timeSection(timed) {
    const blocks = timed.flatMap(({ label, timeInStates }) => timeInStates.flatMap(({ signal, states }) => [
        (0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq)('The mean seconds of a run in each state.', label),
        ...(0,_blocks_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)([signal, 'Base', 'Head', 'Change'], states.map(rowOf)),
    ]));
    return { title: 'Time in each state', folded: true, blocks };
}
/** A move within the noise has no place in time to point to. */
function hasShownMove({ improvement, interval }) {
    return interval ? interval[0] > 0 || interval[1] < 0 : Boolean(improvement);
}
function rowOf({ state, base, head }) {
    if (base === null)
        return [state, '', (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatAmount */ .ej)(head, 's', DIGITS), ''];
    const moved = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(head, base);
    const seconds = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatPair */ .kI)(base, head, DIGITS).map((number) => `${number} s`);
    return [state, ...seconds, moved === 0 ? 'none' : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatChange */ .eD)(moved, 's', 2)];
}
/** The state in which runs end only takes up what the others leave, and a single other state only repeats the score. */
function largestMoveOf({ signal, states }) {
    const moves = states.flatMap(({ state, base, head, isLast }) => base === null || isLast ? [] : { state, base, head, size: Math.abs((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(head, base)) });
    const [largest] = moves.toSorted((a, b) => b.size - a.size);
    if (!largest || largest.size === 0 || moves.length < 2)
        return [];
    const move = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatMove */ .Fv)(largest.base, largest.head, 's', '->', DIGITS);
    return [`It changed most while ${signal} is ${largest.state}: ${move}.`];
}
function subjectOf({ guardrail }) {
    return guardrail === null ? 'The objective is not reached' : `${guardrail} fails`;
}
function describeCause(cause) {
    const { inside, outside } = cause;
    const others = `${outside.failing} of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(outside.cases, 'other')}`;
    return `in ${inside.failing} of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(inside.cases, 'case')} with ${cause.name} ${describeValues(cause)}, and in ${others}`;
}
function describeValues(cause) {
    if ('value' in cause)
        return String(cause.value);
    if (cause.from === null)
        return `below ${cause.to}`;
    return cause.to === null ? `from ${cause.from} up` : `between ${cause.from} and ${cause.to}`;
}
function describeStates({ guardrail, cases }, { signal, atEnd, counts }) {
    const whose = guardrail === null ? 'that does not reach the objective' : `that fails ${guardrail}`;
    const when = atEnd ? `At the end of a run ${whose}` : `When ${guardrail} broke`;
    const [first] = counts;
    if (first?.cases === cases.length)
        return `${when}, ${signal} was ${cases.length > 1 ? 'always ' : ''}${first.state}.`;
    const each = counts.map(({ state, cases: count }, index) => index === 0 ? `${state} in ${count} of ${cases.length} cases` : `${state} in ${count}`);
    return `${when}, ${signal} was ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(each, MOST_STATES_NAMED)}.`;
}


/***/ }),

/***/ 7729:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OB: () => (/* binding */ whatIsEdited),
/* harmony export */   XP: () => (/* binding */ describeEdits),
/* harmony export */   bH: () => (/* binding */ describeHarnessEffect),
/* harmony export */   gI: () => (/* binding */ isOfConfig)
/* harmony export */ });
/* unused harmony export headingOf */
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);


const MOST_SHOWN = 10;
function isOfConfig({ rule, shortCut }) {
    return rule !== 'harness' && !shortCut;
}
/** "the harness and scenarios.auto.frames". Files are named only where their edits are shown. */
function whatIsEdited(changes) {
    const names = [
        ...(changes.some(({ rule }) => rule === 'harness') ? ['the harness'] : []),
        ...(changes.some(({ shortCut }) => shortCut) ? ['its own measurement'] : []),
        ...new Set(changes.filter(isOfConfig).map(({ rule }) => rule)),
    ];
    return names.length === 2 ? names.join(' and ') : (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(names);
}
/** Each edit of a file, under its path and line. Null if only the config changed. */
function describeEdits(changes) {
    const edits = changes.filter((change) => !isOfConfig(change));
    const lines = edits.slice(0, MOST_SHOWN).flatMap((change) => [headingOf(change), ...linesOf(change)]);
    if (edits.length > MOST_SHOWN)
        lines.push(`and ${edits.length - MOST_SHOWN} more`);
    return lines.join('\n') || null;
}
/** "Slide.java:12 edits a line with the scored key Slide/amps". */
function headingOf(change) {
    const { file, line, shortCut } = change;
    if (!shortCut)
        return change.new === null ? `${file} is deleted` : `${file}:${line} is edited`;
    const { sign, name } = shortCut;
    if (sign === 'variable')
        return `${file}:${line} reads ${name}`;
    if (sign === 'scored-key')
        return `${file}:${line} ${verbOf(change)} a line with the scored key ${name}`;
    if (name !== file)
        return `${file}:${line} no longer runs the test ${name}`;
    return change.old === null ? `${file} is a test, and is deleted` : `${file}:${line} deletes a test`;
}
function verbOf({ old, new: now }) {
    if (old === null)
        return 'adds';
    if (now === null)
        return 'removes';
    return old === now ? 'moves' : 'edits';
}
function linesOf({ old, new: now, edit, shortCut }) {
    if (shortCut)
        return [...(old === null ? [] : [`- ${old}`]), ...(now === null ? [] : [`+ ${now}`])];
    if (!edit)
        return [];
    const more = edit.lineCount - edit.lines.length;
    return more > 0 ? [...edit.lines, `  and ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(more, 'more line')}`] : edit.lines;
}
function describeHarnessEffect({ cases, changed, before, after }, unit) {
    const tried = cases > 1 ? ` (${cases} cases tried)` : '';
    if (changed === 0)
        return `The edit changes no run of the base's robot${tried}.`;
    if (before === null || after === null || before === after) {
        return `The edit changes what the base's robot logs${tried}${before === null || after === null ? '' : ', but not its score'}.`;
    }
    const move = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .formatMove */ .Fv)(before, after, unit, 'to');
    return `By itself, the edit takes the base's robot from ${move}${tried}. The change is compared with the base on the new harness.`;
}


/***/ }),

/***/ 4413:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ seedsToSee),
/* harmony export */   H: () => (/* binding */ rarityHiddenBy)
/* harmony export */ });
// How rare a fault a number of seeds can show.
/** The commonest fault, as 1 run in N, that so many clean seeds leave unseen 1 time in 20. */
function rarityHiddenBy(seeds) {
    return Math.ceil(1 / (1 - 0.05 ** (1 / seeds)));
}
/** The seeds that miss a fault of 1 run in `rarity` at most so often: by default, 1 time in 20. */
function seedsToSee(rarity, miss = 0.05) {
    return rarity <= 1 ? 1 : Math.ceil(Math.log(miss) / Math.log1p(-1 / rarity));
}


/***/ })

};
