export const id = 915;
export const ids = [915];
export const modules = {

/***/ 33281:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ whyDoubtful),
/* harmony export */   n: () => (/* binding */ warningsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96453);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98401);
// Rules that pass because they no longer check anything.




/** Why a pass cannot be trusted, given what the base's logs held; null if it can. */
function whyDoubtful(expressions, head, { runs, relative }) {
    return (renamedState(expressions, head, runs) ?? (relative.kind === 'anew' ? null : lostMember(expressions, head, runs)));
}
/** For each string that a rule compares a key with, and that the key takes in none of these runs. */
function warningsOf({ objective, guardrails }, runs) {
    const rules = [
        ...(objective ? [{ name: 'The objective', expressions: [objective.expression] }] : []),
        ...guardrails.map((rule) => ({ name: rule.name, expressions: (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsOf */ .Bi)(rule) })),
    ];
    const taken = new Map();
    const warnings = rules.flatMap(({ name, expressions }) => expressions
        .flatMap(({ comparedStrings }) => comparedStrings)
        .flatMap(({ key, text }) => {
        const values = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .entryOf */ .M)(taken, key, () => new Set(runs.flatMap((run) => stringsOf(run, key))));
        if (values.size === 0 || values.has(text))
            return [];
        const [lower, all] = [text.toLowerCase(), [...values].filter((value) => value !== '' || values.size === 1)];
        const near = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(lower, all.map((value) => value.toLowerCase()));
        const meant = JSON.stringify(all.find((value) => value.toLowerCase() === near).slice(0, 60));
        return `${name} compares ${key} with ${JSON.stringify(text)}, which it never is. The nearest value that it takes is ${meant}.`;
    }));
    return [...new Set(warnings)];
}
/** A family that loses a key would hold for the rest, and its sum would fall. */
function lostMember(expressions, head, base) {
    for (const key of expressions.flatMap(({ keys }) => keys)) {
        const membersOf = ({ families = [] }) => families.find((it) => it.key === key)?.members ?? [];
        const kept = new Set(membersOf(head));
        const lost = [...new Set(base.flatMap(membersOf))].filter((member) => !kept.has(member));
        if (lost.length > 0)
            return `${key} matches ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(lost)} only on the base; if that is intended, rebaseline`;
    }
    return null;
}
/**
 * Why an expression cannot be trusted, if it compares a key with a string that the key takes only on the base while
 * it takes another only on the change. A renamed state would switch a rule off, or score a perfect 0.
 */
function renamedState(expressions, head, base) {
    for (const { key, text } of expressions.flatMap(({ comparedStrings }) => comparedStrings)) {
        const before = new Set(base.flatMap((run) => stringsOf(run, key)));
        const after = stringsOf(head, key);
        const fresh = after.filter((string) => !before.has(string)).map((string) => JSON.stringify(string));
        if (before.has(text) && !after.includes(text) && fresh.length > 0) {
            return (`${key} is ${JSON.stringify(text)} only on the base, and ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(fresh)} only on the change; ` +
                'if the state was renamed, rename it in the config too and rebaseline');
        }
    }
    return null;
}
function stringsOf({ strings }, key) {
    return strings.find((entry) => entry.key === key)?.values ?? [];
}


/***/ }),

/***/ 12915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ scoreOfOneCase),
/* harmony export */   NY: () => (/* binding */ withSeedsIgnored),
/* harmony export */   cZ: () => (/* binding */ numbersOf),
/* harmony export */   hU: () => (/* binding */ rulesForOneCase),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   wF: () => (/* binding */ scoreOverCases)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66166);
/* harmony import */ var _config_tolerance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91548);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59124);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98401);
/* harmony import */ var _scorer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62739);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51778);
// The scores of many cases as one: the metric over the grid and the seeds, and each guardrail over all the cases.








const SEVERITY = ['violated', 'unknown', 'over-budget', 'holds'];
/** The result that is nearest to its limit, or furthest past it. */
function worstOf(results) {
    const order = (a, b) => SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) || (a.margin ?? 0) - (b.margin ?? 0);
    const worst = results.reduce((found, result) => (order(result, found) < 0 ? result : found));
    if (!worst.otherEnd)
        return worst;
    // Of a bound with two ends, another result may come nearer to the other one.
    const { reason, limit, margin } = results
        .flatMap((result) => [result, result.otherEnd ?? result])
        .filter((end) => end.limit === worst.otherEnd.limit)
        .reduce((nearest, end) => ((end.margin ?? 0) < (nearest.margin ?? 0) ? end : nearest), worst.otherEnd);
    return { ...worst, otherEnd: { reason, limit, margin } };
}
/** The rules for a single one of many seeds, which cannot fail a paired test by itself. */
function rulesForOneCase(scenario) {
    const open = { tolerance: { amount: Infinity, percent: false } };
    const guardrails = scenario.guardrails.map((rule) => ((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedTestOf */ .h)(rule) ? { ...rule, ...open } : rule));
    return scenario.seeds === null ? scenario : { ...scenario, guardrails };
}
/** A case that misses a guardrail with a `share` still has a score. */
function scoreOfOneCase(scenario, score) {
    const isShared = ({ status }, index) => status === 'violated' && Boolean(scenario.guardrails[index]?.share);
    if (!score.guardrails.some(isShared))
        return score;
    const guardrails = score.guardrails.map((it, index) => (isShared(it, index) ? { ...it, penalty: 0 } : it));
    return { ...(0,_scorer_js__WEBPACK_IMPORTED_MODULE_5__/* .tally */ .N4)(scenario, score.objective, guardrails), warnings: score.warnings };
}
/** `cases` are one or more scores from `scoreOfOneCase`. A `limit` comes last among the guardrails. */
function scoreOverCases(scenario, cases, options = {}) {
    const { isCompared = () => true } = options;
    const compared = cases.some((it) => isCompared(it.case.id)) ? cases.filter((it) => isCompared(it.case.id)) : cases;
    const grids = bySeed(compared);
    const samples = grids.map((grid) => sampleOf(scenario, grid));
    const counting = grids.flatMap((grid) => deciding(scenario, grid, ({ score }) => numbersOf(scenario, score).total));
    const { score: first } = cases[0];
    const guardrails = first.guardrails.map((_, index) => {
        const result = guardrailOverCases(scenario, index, cases, options);
        const charges = counting.map(({ score }) => score.guardrails[index].penalty);
        return result.status === 'over-budget' ? { ...result, penalty: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(charges) } : result;
    });
    const objective = objectiveOverCases(cases, samples);
    const score = (0,_scorer_js__WEBPACK_IMPORTED_MODULE_5__/* .tally */ .N4)(scenario, objective, [...guardrails, ...(0,_scorer_js__WEBPACK_IMPORTED_MODULE_5__/* .limitOn */ .x)(scenario, objective)]);
    const total = Number.isFinite(score.total) ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(samples.map((sample) => sample.total ?? NaN)) : score.total;
    return { ...score, total, samples, warnings: first.warnings };
}
/** A simulation that ignores its seed must not pass for as many proofs as it has seeds. */
function withSeedsIgnored(score) {
    const reason = 'every seed gives the same run, so the simulation does not use its seed';
    return {
        ...score,
        status: 'unknown',
        objective: { status: 'unknown', reason },
        metric: null,
        total: null,
        breakdown: [],
    };
}
/** The objective, and the total without the infinite penalty of a violation. */
function numbersOf({ objective: rule }, { objective, guardrails }) {
    if (objective.status !== 'measured' && objective.status !== 'none')
        return { metric: null, total: null };
    const metric = objective.status === 'measured' ? objective.value : null;
    const points = rule?.direction === 'minimize' ? 0 - (metric ?? 0) : (metric ?? 0);
    return { metric, total: guardrails.reduce((sum, { penalty }) => (penalty < Infinity ? sum - penalty : sum), points) };
}
function bySeed(cases) {
    const grids = new Map(cases.map((it) => [it.case.seed, []]));
    for (const it of cases)
        grids.get(it.case.seed).push(it);
    return [...grids.values()];
}
/** The cases of a grid that count under `over`: all of them, or the one with the fewest points. */
function deciding(scenario, grid, pointsOf) {
    if (scenario.objective?.over !== 'worst')
        return grid;
    return [grid.reduce((worst, it) => ((pointsOf(it) ?? -Infinity) < (pointsOf(worst) ?? -Infinity) ? it : worst))];
}
/** One number for a grid, of which `sign` times more is better. Null if some case has none. */
function overGrid(scenario, grid, valueOf, sign = 1) {
    if (grid.some((it) => valueOf(it) === null))
        return null;
    return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(deciding(scenario, grid, (it) => sign * valueOf(it)).map((it) => valueOf(it)));
}
function sampleOf(scenario, grid) {
    const sign = scenario.objective?.direction === 'minimize' ? -1 : 1;
    return {
        seed: grid[0].case.seed,
        metric: overGrid(scenario, grid, ({ score }) => numbersOf(scenario, score).metric, sign),
        total: overGrid(scenario, grid, ({ score }) => numbersOf(scenario, score).total),
        hasFault: grid.some(({ score }) => score.status === 'violated' || score.guardrails.some((it) => it.status === 'violated')),
    };
}
/** A mean is never taken over the cases that happen to have a value. */
function objectiveOverCases(cases, samples) {
    const all = cases.map(({ score }) => score.objective);
    const lacking = all.find(({ status }) => status === 'undefined') ?? all.find(({ status }) => status !== 'measured');
    if (lacking || all.length === 1)
        return lacking ?? all[0];
    return { status: 'measured', value: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(samples.map(({ metric }) => metric ?? NaN)) };
}
function guardrailOverCases(scenario, index, cases, options) {
    const resultOf = ({ score }) => score.guardrails[index];
    // A `when` that is true in some case has been put to the test.
    const triggered = cases.filter((it) => !resultOf(it).notTriggered);
    const tested = triggered.length > 0 ? triggered : cases;
    const worst = worstOf(tested.map(resultOf));
    const rule = scenario.guardrails[index];
    if (!(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCases */ .Yp)(scenario) && !rule?.share)
        return worst;
    const idsWith = (status) => tested.filter((it) => resultOf(it).status === status).map((it) => it.case.id);
    const [failing, doubtful] = [idsWith('violated'), idsWith('unknown')];
    const inCase = (result) => {
        const isIt = ({ status, margin, reason }) => status === result.status && Object.is(margin, result.margin) && reason === result.reason;
        const { id } = tested.find((it) => isIt(resultOf(it))).case;
        return { ...result, reason: `${result.reason}, in the case ${id}`, case: id, failing };
    };
    if (rule?.share && doubtful.length > 0)
        return inCase(tested.map(resultOf).find(({ status }) => status === 'unknown'));
    const { name, kind, case: id } = inCase(worst);
    if (rule?.share) {
        // Easy files that the change adds must not thin out the failures among the base's.
        const groups = [cases, cases.filter((it) => options.isCompared?.(it.case.id))].filter(({ length }) => length > 0);
        const shares = groups.map((group) => shareOutcome(scenario, rule.share, group, index, options));
        return { name, kind, ...worstOf(shares), case: id, failing };
    }
    const paired = rule && scenario.seeds !== null && worst.status === 'holds' && pairedOutcome(scenario, rule, index, cases, options);
    return paired ? { name, kind, ...paired, failing } : inCase(worst);
}
function shareOutcome(scenario, wanted, cases, index, { risk = _statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .RISK */ .yX }) {
    const held = cases.filter(({ score }) => score.guardrails[index].status !== 'violated').length;
    const share = held / cases.length;
    const [percent, needed] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatPair */ .kI)(100 * share, 100 * wanted);
    const reason = `holds in ${held} of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(cases.length, 'case')} (${percent} %), and must in ${needed} %`;
    const details = { share, worst: share, limit: wanted, margin: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .difference */ .iv)(share, wanted) };
    if (!(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(wanted, share))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('holds', reason, details);
    // The cases of one seed share their luck, so it is the seeds that are counted.
    if (scenario.seeds === null || (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .isShort */ .tQ)(share, bySeed(cases).length, wanted, risk))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('violated', reason, details);
    return {
        ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`it ${reason}, which could be chance`),
        ...details,
        seedsToDecide: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .seedsToShowShort */ .V)(share, wanted, risk),
    };
}
/** `no-higher` and `no-lower` over seeds get the objective's test. Each key of a family gets its own. */
function pairedOutcome(scenario, rule, index, cases, options) {
    const keys = new Set(cases.flatMap(({ score }) => score.guardrails[index].members?.map(({ key }) => key) ?? []));
    if (keys.size === 0)
        return pairedTest(scenario, rule, (score) => score?.guardrails[index]?.worst, cases, options);
    // Any one key may revert the change, so they share the risk.
    const shared = { ...options, risk: (options.risk ?? _statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .RISK */ .yX) / keys.size };
    const outcomes = [...keys].flatMap((key) => {
        const valueIn = (score) => score?.guardrails[index]?.members?.find((it) => it.key === key)?.worst;
        const found = pairedTest(scenario, rule, valueIn, cases, shared);
        return found ? { ...found, keys: [key], reason: `(${key}) ${found.reason}`, brief: `(${key}) ${found.brief}` } : [];
    });
    return outcomes.length > 0 ? worstOf(outcomes) : null;
}
function pairedTest(scenario, rule, valueIn, cases, { base, risk = _statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .RISK */ .yX }) {
    const test = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedTestOf */ .h)(rule);
    if (!test)
        return null;
    const sign = test.direction === 'minimize' ? -1 : 1;
    const onBase = (it) => valueIn(base?.get(it.case.id)) ?? NaN;
    const onHead = (it) => valueIn(it.score) ?? NaN;
    // A grid point at which the base has no value must not switch the test off at the others.
    const pairs = bySeed(cases.filter((it) => Number.isFinite(onBase(it) + onHead(it)))).map((grid) => ({
        head: overGrid(scenario, grid, onHead, sign),
        base: overGrid(scenario, grid, onBase, sign),
    }));
    if (pairs.length < 2)
        return null;
    const [value, before] = [(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(pairs.map(({ head }) => head)), (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(pairs.map((pair) => pair.base))];
    const tolerance = (0,_config_tolerance_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceAt */ .PT)(test.tolerance, before);
    const { mean, spread, interval } = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .estimateOf */ .qn)(pairs.map((pair) => sign * (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .difference */ .iv)(pair.head, pair.base)), risk);
    const [shown, shownBefore] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatPair */ .kI)(value, before);
    const moved = interval
        .map((end) => sign * end)
        .sort((a, b) => a - b)
        .map((end) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(end, 2));
    const brief = `is ${shown} on average, and the base's is ${shownBefore}`;
    const reason = `${brief}: a change of ${moved.join(' to ')} over ${pairs.length} seeds, tolerance ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(tolerance)}`;
    const details = { worst: value, limit: before - sign * tolerance, margin: mean + tolerance };
    if (!(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(-interval[0], tolerance))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('holds', reason, { ...details, brief });
    if ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(-interval[1], tolerance))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('violated', reason, { ...details, brief });
    return { ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`it ${reason}`), ...details, seedsToDecide: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .seedsToClear */ .dO)(mean + tolerance, spread, risk) };
}


/***/ }),

/***/ 62739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ limitOn),
  I6: () => (/* binding */ scoreRun),
  N4: () => (/* binding */ tally),
  Ko: () => (/* binding */ withLimit)
});

// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/config/tolerance.js
var config_tolerance = __webpack_require__(91548);
// EXTERNAL MODULE: ./build/metric/evaluate.js
var evaluate = __webpack_require__(46170);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(86121);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/score/guardrails/kind.js
var guardrails_kind = __webpack_require__(59124);
;// CONCATENATED MODULE: ./build/score/built-in.js



/** The log is not cut off, and has the frames that the scenario expects. */
function checkComplete(scenario, { frames, truncated }) {
    const expected = scenario.frames;
    const length = frames === null ? '' : ` after ${(0,words/* counted */.hS)(frames, 'frame')}`;
    if (truncated && !scenario.allowTruncated) {
        const reason = `found the log cut off${length}; close the log before the program exits, or set allow-truncated`;
        return (0,guardrails_kind/* outcome */.bu)('violated', reason, { brief: 'found the log cut off' });
    }
    const cut = truncated ? '; it is cut off, which allow-truncated permits' : '';
    if (frames === null) {
        if (expected === null)
            return (0,guardrails_kind/* outcome */.bu)('holds', `read the log to its end${cut}`);
        return (0,guardrails_kind/* unknown */.L5)('this log has no frames to count; replace frames by an end condition, a bound on time_when(done)');
    }
    const counts = `has ${(0,words/* counted */.hS)(frames, 'frame')}`;
    if (expected === null && frames === 0)
        return (0,guardrails_kind/* unknown */.L5)('the log holds no value; the program may have crashed at its start');
    if (expected === null)
        return (0,guardrails_kind/* outcome */.bu)('holds', counts + cut);
    const details = { worst: frames, limit: expected };
    if (frames !== expected)
        return (0,guardrails_kind/* outcome */.bu)('violated', `${counts}, expected ${expected}`, details);
    return (0,guardrails_kind/* outcome */.bu)('holds', `${counts}, as expected${cut}`, details);
}
/** No key outside `allow-non-finite` is ever NaN or infinite. */
function checkFinite({ allowNonFinite }, { nonFinite, undecoded }) {
    const isAllowed = (0,keys/* keyMatcher */.MA)(allowNonFinite);
    const unscanned = undecoded.filter(({ key }) => !isAllowed(key)).map(({ key }) => key);
    const gap = unscanned.length > 0 ? `; could not decode ${(0,words/* listed */.KE)(unscanned, 10)}` : '';
    const [first, ...others] = nonFinite.filter(({ key }) => !isAllowed(key)).sort((a, b) => a.time - b.time);
    if (!first) {
        const brief = 'found no NaN or infinity';
        const allowed = nonFinite.length > 0 ? ` outside ${(0,words/* counted */.hS)(nonFinite.length, 'allowed key')}` : '';
        return (0,guardrails_kind/* outcome */.bu)('holds', brief + allowed + gap, { brief });
    }
    const brief = `found ${first.value} in ${first.key}`;
    const more = others.length > 0 ? `, and more in ${(0,words/* listed */.KE)(others.map(({ key }) => key))}` : '';
    return (0,guardrails_kind/* outcome */.bu)('violated', brief + (0,guardrails_kind/* atTime */.po)(first.time) + more + gap, { brief, worst: first.value, time: first.time });
}

// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(96114);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(96453);
// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
;// CONCATENATED MODULE: ./build/score/check-guardrail.js




const indexes = new WeakMap();
/** The stored reading of an expression, or of a kind of guardrail that `measures` for itself. */
function readingOf(id, { readings }, kind = null) {
    const index = (0,maps/* entryOf */.M)(indexes, readings, () => new Map(readings.map((it) => [it.expression, it.reading])));
    const found = index.get(id);
    // Evidence may come from anyone, so a reading need not be of the kind that its name promises.
    const fits = (reading) => 'reason' in reading || (kind === null ? !Object.hasOwn(kinds/* KINDS */.GW, reading.kind) : reading.kind === kind);
    const all = found?.kind === 'family' ? found.members.map(({ reading }) => reading) : found ? [found] : [];
    return found && all.length > 0 && all.every(fits)
        ? found
        : { kind: 'unknown', reason: `${id} was not measured in this run; replay again` };
}
/** One guardrail on one run. Of a family, its worst member. */
function checkGuardrail(rule, volatile, run, baseline) {
    const kind = (0,kinds/* kindOf */.I)(rule);
    const read = (measurement) => readingOf((0,kinds/* readingIdOf */.Zd)(rule, volatile), measurement, kind.measures ? rule.kind : null);
    const noBase = whyNoBase(baseline);
    const onBase = kind.comparesWith === 'base-readings' && !noBase ? baseline.runs.map(read) : [];
    function check(reading, keys = []) {
        const isOwnFault = reading.kind === 'unknown' && !reading.ofBase;
        if (noBase && (0,kinds/* readsBaseLog */.h5)(rule) && !isOwnFault) {
            return noBase.kind === 'none'
                ? (0,guardrails_kind/* outcome */.bu)('holds', `holds: ${noBase.reason}`, { brief: 'holds' })
                : (0,guardrails_kind/* unknown */.L5)(noBase.reason);
        }
        if (reading.kind === 'unknown')
            return (0,guardrails_kind/* unknown */.L5)(reading.reason);
        if (reading.kind === 'undefined')
            return (0,guardrails_kind/* outcome */.bu)('violated', `has no value: ${reading.reason}`, { brief: 'has no value' });
        const readings = onBase.flatMap((each) => each.kind === 'family'
            ? each.members.filter((member) => member.keys[0] === keys[0]).map((member) => member.reading)
            : each);
        const found = kind.check(rule, reading, noBase ?? { kind: 'readings', readings: readings });
        const { compared } = reading;
        if (!compared || found.status === 'unknown')
            return found;
        return { ...found, compared, reason: `${found.reason} (compared over ${(0,other_runs/* describeCompared */.lq)(compared)})` };
    }
    const measured = read(run);
    if (measured.kind !== 'family')
        return check(measured);
    const members = measured.members.map(({ keys, reading }) => ({ ...check(reading, keys), keys }));
    const paired = (0,kinds/* pairedTestOf */.h)(rule);
    // Without a base to give it a margin, the worst for no-higher is simply the highest.
    const roomOf = ({ margin, worst }) => margin ?? (paired ? (paired.direction === 'minimize' ? -1 : 1) * (worst ?? 0) : 0);
    const worst = members.reduce((a, b) => (rankOf(b) - rankOf(a) || roomOf(a) - roomOf(b)) > 0 ? b : a);
    if (paired)
        worst.members = members.map(({ keys, worst }) => ({ key: keys[0], worst }));
    if (worst.status === 'unknown')
        return worst;
    const named = (words) => `(${worst.keys.join(' with ')}) ${words}`;
    const otherEnd = worst.otherEnd && { otherEnd: { ...worst.otherEnd, reason: named(worst.otherEnd.reason) } };
    return { ...worst, reason: named(worst.reason), brief: named(worst.brief), ...otherEnd };
}
function whyNoBase(baseline) {
    if (!baseline)
        return { kind: 'none', reason: 'there is no base to compare it with' };
    const { relative, runs } = baseline;
    if (relative.kind === 'anew')
        return { kind: 'none', reason: 'the comparison starts anew from here' };
    if (relative.kind === 'unknown')
        return relative;
    return runs.length === 0 ? { kind: 'unknown', reason: 'the base has no run to compare with' } : null;
}
/** A member that was never asked is no fault while another was. */
function rankOf({ status, notTriggered }) {
    return notTriggered ? -1 : ['holds', 'over-budget', 'unknown', 'violated'].indexOf(status);
}

// EXTERNAL MODULE: ./build/score/idle-rules.js
var idle_rules = __webpack_require__(33281);
;// CONCATENATED MODULE: ./build/score/scorer.js









/** Scores one run by one scenario's rules. Without a baseline, the rules that compare with the base hold. */
function scoreRun(scenario, measurement, baseline) {
    const warnings = (0,idle_rules/* warningsOf */.n)(scenario, [measurement, ...(baseline?.runs ?? [])]);
    return { ...scoreOf(scenario, measurement, baseline), warnings };
}
function scoreOf(scenario, measurement, baseline) {
    const guardrails = [
        ...scenario.guardrails.map((rule) => guardrailOf(rule, scenario, measurement, baseline)),
        { name: 'complete', kind: 'complete', ...checkComplete(scenario, measurement) },
        { name: 'finite', kind: 'finite', ...checkFinite(scenario, measurement) },
    ];
    const rule = scenario.objective;
    if (!rule)
        return tally(scenario, { status: 'none' }, guardrails);
    const score = tally(scenario, objectiveOf(rule, measurement), guardrails);
    if (!baseline || score.objective.status !== 'measured')
        return score;
    const reason = (0,idle_rules/* whyDoubtful */.e)([rule.expression], measurement, baseline);
    // A loss stands, renamed state or not: doubt may only take a pass away.
    if (reason === null || baseline.runs.every((run) => loses(rule, score, scoreOf(scenario, run))))
        return score;
    return tally(scenario, { status: 'unknown', reason }, guardrails);
}
function guardrailOf(rule, { volatile }, measurement, baseline) {
    const found = checkGuardrail(rule, volatile, measurement, baseline);
    const passes = found.status === 'holds' || found.status === 'over-budget' || found.notTriggered;
    const doubt = passes && baseline ? (0,idle_rules/* whyDoubtful */.e)((0,kinds/* expressionsOf */.Bi)(rule), measurement, baseline) : null;
    return { name: rule.name, kind: rule.kind, ...(doubt === null ? found : (0,guardrails_kind/* unknown */.L5)(doubt)) };
}
function objectiveOf({ expression, orElse }, measurement) {
    const reading = (0,evaluate/* withoutFamily */.B1)(readingOf(expression.canonical, measurement));
    if (reading.kind === 'undefined' && orElse !== null)
        return { status: 'measured', value: orElse, orElse: reading.reason };
    if ('reason' in reading)
        return { status: reading.kind, reason: reading.reason };
    if (reading.kind !== 'number')
        return { status: 'unknown', reason: (0,guardrails_kind/* notOneNumber */.l7)(expression, reading) };
    if (Number.isFinite(reading.value))
        return { status: 'measured', value: reading.value };
    return { status: 'undefined', reason: `${expression.source} is ${reading.value}${(0,guardrails_kind/* atTime */.po)(reading.at?.time ?? null)}` };
}
/** The score of a log that is scored by itself. With cases, the limit is on the metric of them all. */
function withLimit(scenario, { objective, guardrails, warnings }) {
    const limit = (0,cases/* hasCases */.Yp)(scenario) ? [] : limitOn(scenario, objective);
    return { ...tally(scenario, objective, [...guardrails, ...limit]), warnings };
}
/** The objective's `limit`, as a hard guardrail on the metric. */
function limitOn({ objective: rule }, objective) {
    if (!rule || rule.limit === null || objective.status !== 'measured')
        return [];
    const [limit, value] = [rule.limit, objective.value];
    const margin = rule.direction === 'minimize' ? (0,numbers/* difference */.iv)(limit, value) : (0,numbers/* difference */.iv)(value, limit);
    const [shown, shownLimit] = (0,numbers/* formatWithLimit */.pK)(value, limit);
    const brief = `on the metric is ${shownLimit}, and the metric is ${shown}`;
    const reason = brief + (0,guardrails_kind/* withMargin */.Zd)(margin);
    const found = (0,guardrails_kind/* outcome */.bu)(margin < 0 ? 'violated' : 'holds', reason, { brief, worst: value, limit, margin });
    return [{ name: 'limit', kind: 'limit', ...found }];
}
/** The objective, so that bigger is better. */
function signed(rule, value) {
    return rule?.direction === 'minimize' ? 0 - value : value;
}
/** Whether both the objective and the total are worse than the base's, beyond the tolerance. */
function loses(rule, head, base) {
    const tolerance = (0,config_tolerance/* toleranceAt */.PT)(rule.tolerance, base.metric ?? 0);
    const below = (own, other) => own !== null && other !== null && (0,numbers/* exceeds */.Or)(other, own + tolerance);
    const points = ({ objective }) => objective.status === 'measured' ? signed(rule, objective.value) : null;
    return below(points(head), points(base)) && below(head.total, base.total);
}
/** Adds the terms up. `guardrails` begins with the scenario's own, in their order. */
function tally(scenario, objective, guardrails) {
    const breakdown = guardrails
        .filter(({ penalty }) => penalty > 0)
        .map(({ name, penalty }) => ({ name, points: -penalty }));
    const metric = objective.status === 'measured' ? objective.value : null;
    if (metric !== null)
        breakdown.unshift({ name: 'objective', points: signed(scenario.objective, metric) });
    if (objective.status === 'undefined')
        breakdown.unshift({ name: 'objective', points: -Infinity });
    const parts = { objective, breakdown, guardrails, warnings: [] };
    const sum = breakdown.reduce((total, { points }) => total + points, 0);
    if (sum === -Infinity)
        return { status: 'violated', metric: null, total: sum, ...parts };
    if (objective.status === 'unknown')
        return { status: 'unknown', metric, total: null, ...parts };
    const isUnknown = guardrails.map(({ status }) => status === 'unknown');
    const lacksTerm = scenario.guardrails.some((rule, index) => isUnknown[index] && (0,kinds/* penaltyBoundOf */.Ti)(rule)?.penalty);
    return { status: isUnknown.includes(true) ? 'unknown' : 'scored', metric, total: lacksTerm ? null : sum, ...parts };
}


/***/ }),

/***/ 51778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nc: () => (/* binding */ isLopsided),
/* harmony export */   V: () => (/* binding */ seedsToShowShort),
/* harmony export */   dO: () => (/* binding */ seedsToClear),
/* harmony export */   qn: () => (/* binding */ estimateOf),
/* harmony export */   tQ: () => (/* binding */ isShort),
/* harmony export */   uJ: () => (/* binding */ looksOf),
/* harmony export */   yX: () => (/* binding */ RISK)
/* harmony export */ });
/* harmony import */ var _stdlib_math_base_special_betainc__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89986);
/* harmony import */ var _stdlib_stats_base_dists_t_quantile__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74455);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86262);
/* harmony import */ var _seed_counts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64413);
// What a sample of seeds shows. `risk` is always the chance of being wrong in one direction.




/** Each kind of wrong verdict is given at most this often, over all looks together. */
const RISK = 0.01;
/** How many seeds each look takes: they double, up to `most`. */
function looksOf(first, most) {
    return first >= most ? [first] : [first, ...looksOf(Math.min(2 * first, most), most)];
}
/** The mean of two or more values, with its interval. */
function estimateOf(values, risk) {
    const count = values.length;
    const mean = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .meanOf */ .hm)(values);
    const moment = (power) => values.reduce((sum, value) => sum + (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .difference */ .iv)(value, mean) ** power, 0);
    const spread = Math.sqrt(moment(2) / (count - 1));
    if (spread === 0)
        return { mean, spread, interval: [mean, mean] };
    const skew = moment(3) / count / spread ** 3;
    return {
        mean,
        spread,
        interval: [mean - spread * reachOf(count, risk, -skew), mean + spread * reachOf(count, risk, skew)],
    };
}
/**
 * How far an interval reaches to one side, in standard deviations. It is Student's t, widened by the Cornish-Fisher term
 * for the `skew` towards that side: a robot with a rare bad run looks better than it is in most small samples. Such
 * a sample also shows too little skew, so more is assumed than is seen. bench/verdicts.js measures the outcome.
 */
function reachOf(count, risk, skew = 0) {
    const t = _stdlib_stats_base_dists_t_quantile__WEBPACK_IMPORTED_MODULE_1__(1 - risk, count - 1);
    const assumed = 0.5 + 2 * Math.max(0, skew);
    return (t + (assumed * (2 * t ** 2 + 1)) / (6 * Math.sqrt(count))) / Math.sqrt(count);
}
/** About how many seeds put a mean that is `gap` away from a limit clear of it, all but `miss` of the time. */
function seedsToClear(gap, spread, risk, miss = 0.5) {
    const luckOf = (seeds) => _stdlib_stats_base_dists_t_quantile__WEBPACK_IMPORTED_MODULE_1__(1 - miss, seeds - 1) / Math.sqrt(seeds);
    return fewestSeeds((seeds) => (reachOf(seeds, risk) + luckOf(seeds)) * spread <= Math.abs(gap));
}
/** Whether so few of `count` seeds would hold too seldom by chance, if the true share were `wanted`. */
function isShort(share, count, wanted, risk) {
    // The binomial tail, in a form that also takes a seed that holds at only some of its grid points.
    return share < wanted && _stdlib_math_base_special_betainc__WEBPACK_IMPORTED_MODULE_0__(1 - wanted, count * (1 - share), count * share + 1) < risk;
}
function seedsToShowShort(share, wanted, risk) {
    return fewestSeeds((seeds) => isShort(share, seeds, wanted, risk));
}
/** The sign test: whether `more` against `fewer` is too lopsided for a fair coin. */
function isLopsided(more, fewer, risk) {
    return more > fewer && isShort(fewer / (more + fewer), more + fewer, 0.5, risk);
}
function fewestSeeds(isEnough) {
    let [few, enough] = [4, _seed_counts_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_SEEDS_ESTIMATED */ .k_];
    while (enough - few > 1) {
        const middle = Math.floor(Math.sqrt(few * enough)) + 1;
        if (middle === enough)
            return enough;
        [few, enough] = isEnough(middle) ? [few, middle] : [middle, enough];
    }
    return enough;
}


/***/ })

};
