export const id = 162;
export const ids = [162];
export const modules = {

/***/ 2340:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ nextRun),
/* harmony export */   KK: () => (/* binding */ failedCasesOf),
/* harmony export */   XW: () => (/* binding */ countedRuns),
/* harmony export */   ZG: () => (/* binding */ measurementsOf),
/* harmony export */   ZT: () => (/* binding */ mayBeChance),
/* harmony export */   bW: () => (/* binding */ stateOfCase),
/* harmony export */   ep: () => (/* binding */ divergenceOf),
/* harmony export */   k7: () => (/* binding */ scoreOfCase),
/* harmony export */   nl: () => (/* binding */ hasFault),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xm: () => (/* binding */ faultsOf)
/* harmony export */ });
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9385);
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6121);
/* harmony import */ var _score_failed_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8067);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2915);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);





function stateOfCase(side, input) {
    const { counted, evidence } = input;
    const runs = counted.filter((run) => run.side === side);
    const scored = [];
    for (const run of runs) {
        if (run.outcome.kind === 'measured')
            scored.push({ run, score: input.score(run.outcome.measurement) });
    }
    const [first] = runs;
    const agreeing = first
        ? counted.filter((run) => run.side !== side && divergenceOf(evidence, first, run) === null)
        : [];
    const outcome = withoutLog(runs, input) ?? violation(side, scored, input.rules) ?? reproduction(scored, agreeing, input);
    const scores = scored.map(({ score }) => score);
    return { case: input.case, runs, scores, agreesWithOtherSide: agreeing.length > 0, ...outcome };
}
/** The failed cases, beginning with the one that says most about the failure. */
function failedCasesOf(cases) {
    const failed = cases.filter((it) => it.kind === 'failed');
    const first = (0,_score_failed_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .mostTellingOf */ .uX)(failed, ({ logged }) => logged);
    return first ? [first, ...failed.filter((it) => it !== first)] : failed;
}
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
    const lowest = Math.min(...totalsOf(state.scores));
    return state.scores.find(({ total }) => total === lowest) ?? state.scores[0];
}
/** The runs that count: of two tries at one run the later, and cached ones only if `withCached`. */
function countedRuns({ runs }, withCached) {
    return runs.filter((run) => {
        const lastTry = runs.findLast((other) => !other.cached && other.side === run.side && other.repeat === run.repeat);
        if (!lastTry)
            return withCached;
        return lastTry === run || (!run.cached && !timedOut(run));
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
    const complete = score.guardrails.findIndex(({ kind }) => kind === 'complete');
    if (fault === 'objective')
        return hasFault(score, complete);
    const rule = guardrails[fault];
    return rule ? (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(rule).some((0,_log_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .volatileMatcher */ .vb)(volatile)) : fault === complete;
}
/** The totals of the runs that have one. */
function totalsOf(scores) {
    return scores.map(({ total }) => total ?? NaN).filter(Number.isFinite);
}
function withoutLog(runs, { evidence, score }) {
    for (const run of runs) {
        const { outcome, side, repeat } = run;
        if (outcome.kind === 'no-log')
            return { ...outcome, repeat };
        if (outcome.kind !== 'failed')
            continue;
        const tries = evidence.runs.filter((it) => it.side === side && it.repeat === repeat && !it.cached).length;
        const { measurement, ...failure } = outcome;
        const failed = { kind: 'failed', failure, repeat, retry: timedOut(run) && tries === 1 };
        const logged = measurement && score(measurement);
        return logged && (0,_score_failed_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .isWhole */ .wP)(logged) ? { ...failed, logged } : failed;
    }
    return null;
}
/** A violation on the base counts only if it is seen twice, since it switches the comparison off. */
function violation(side, scored, rules) {
    for (const { run, score } of scored) {
        const counts = (fault) => {
            if (rules.reproduce.kind === 'sampled')
                return true;
            if (side === 'head' && !mayBeChance(fault, score, rules))
                return true;
            return scored.some((other) => other.run !== run && hasFault(other.score, fault));
        };
        const faults = faultsOf(score).filter(counts);
        if (faults.length > 0)
            return { kind: 'violated', score, faults, repeat: run.repeat };
    }
    return null;
}
/** `agreeing` are the other side's runs that agree with the first of these. */
function reproduction(scored, agreeing, input) {
    const { evidence, rules } = input;
    const [first, ...others] = scored;
    if (!first)
        return { kind: 'open' };
    const { reproduce } = rules;
    const hasEnoughRuns = scored.length >= (reproduce.kind === 'noisy' ? reproduce.runs : 2);
    const partings = others.map(({ run }) => divergenceOf(evidence, first.run, run));
    const place = { case: input.case, at: partings[0] ?? null };
    const unreproduced = (mismatch) => ({ kind: 'unreproduced', mismatch });
    const once = scored.find(({ score }) => score.status === 'violated');
    if (once && !hasEnoughRuns)
        return { kind: 'open' };
    if (once) {
        return unreproduced({
            ...place,
            cause: 'violation',
            score: once.score,
            repeat: once.run.repeat,
            runs: scored.length,
        });
    }
    const scores = scored.map(({ score }) => score);
    const unknown = scores.find(({ total }) => total === null);
    if (unknown)
        return { kind: 'unknown', score: unknown };
    // Only a side's first run can have been a cold start.
    const hung = evidence.runs.find((run) => run.side === first.run.side && run.repeat > 1 && timedOut(run));
    if (hung)
        return unreproduced({ ...place, cause: 'timeout', repeat: hung.repeat });
    const totals = totalsOf(scores);
    const [total, lowest, highest] = [(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .median */ .JZ)(totals), Math.min(...totals), Math.max(...totals)];
    const score = others.length > 0 ? medianScore(scores, total) : first.score;
    const reproduced = { kind: 'scored', score, total, reproduced: true };
    if (reproduce.kind === 'sampled' || (input.isTrusted && others.length === 0))
        return reproduced;
    if (reproduce.kind === 'noisy') {
        const { within } = reproduce;
        if (!hasEnoughRuns)
            return { kind: 'open' };
        return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .exceeds */ .Or)(highest, lowest + within) ? unreproduced({ ...place, cause: 'spread', totals, within }) : reproduced;
    }
    if (!hasEnoughRuns) {
        const theirs = totalsOf(measurementsOf(agreeing).map(input.score));
        return { ...reproduced, reproduced: theirs.some((other) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(other, total) === 0) };
    }
    if (partings.includes(undefined))
        return { kind: 'open' };
    const at = partings.find(Boolean);
    if (at)
        return unreproduced({ ...place, cause: 'values', at });
    return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(lowest, highest) === 0 ? reproduced : unreproduced({ ...place, cause: 'total', totals });
}
/** Several runs as one score: the median of their numbers, and each guardrail as it stood in its worst run. */
function medianScore(scores, total) {
    const gap = (score) => Math.abs((score.total ?? NaN) - total);
    const middle = scores.reduce((best, score) => (gap(score) < gap(best) ? score : best));
    const guardrails = middle.guardrails.map((own, index) => (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .worstOf */ .hm)([own, ...scores.map((score) => (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .guardrailAt */ .t3)(score, index))]));
    if (middle.objective.status !== 'measured')
        return { ...middle, total, guardrails };
    const metric = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .median */ .JZ)(scores.map((score) => score.metric ?? NaN));
    return { ...middle, total, metric, objective: { ...middle.objective, value: metric }, guardrails };
}


/***/ }),

/***/ 3737:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $S: () => (/* binding */ compareTotals),
/* harmony export */   C9: () => (/* binding */ isGain),
/* harmony export */   Oh: () => (/* binding */ reachesMilestone),
/* harmony export */   Tu: () => (/* binding */ toleranceFor),
/* harmony export */   VL: () => (/* binding */ hasScore),
/* harmony export */   bE: () => (/* binding */ isSameScore)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6262);
/* harmony import */ var _shared_tolerance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8011);


function hasScore(numbers) {
    return Number.isFinite(numbers.total);
}
function noiseOf({ reproduce }) {
    return reproduce.kind === 'noisy' ? reproduce.within : 0;
}
/** Whether one total is above another by more than the simulation's noise. */
function isGain(from, to, scenario) {
    return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .difference */ .iv)(to, from), noiseOf(scenario));
}
/** Whether a replay bears a recorded score out. */
function isSameScore(a, b, scenario) {
    return hasScore(a) && hasScore(b) && !isGain(a.total, b.total, scenario) && !isGain(b.total, a.total, scenario);
}
/** The loss that the scenario's own rules let pass. */
function toleranceFor(scenario, base) {
    return scenario.objective ? (0,_shared_tolerance_js__WEBPACK_IMPORTED_MODULE_0__/* .toleranceAt */ .PT)(scenario.objective.tolerance, base.metric ?? 0) : noiseOf(scenario);
}
/** Whether a gain of this size, once it is shown, is a milestone. */
function reachesMilestone(gain, scenario, base) {
    const threshold = scenario.objective?.milestone ?? null;
    return threshold === null ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(gain, toleranceFor(scenario, base)) : !(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(threshold, gain);
}
/** Bigger totals are better. `interval` is that of their difference, if they are means. */
function compareTotals(base, head, scenario, noLoss = false, interval) {
    const improvement = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .difference */ .iv)(head.total ?? NaN, base.total ?? NaN);
    const [low, high] = interval ?? [improvement, improvement];
    const tolerance = noLoss ? 0 : toleranceFor(scenario, base);
    const outcomeOf = () => {
        if (Number.isNaN(improvement) || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(-high, tolerance))
            return 'worse';
        if ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exceeds */ .Or)(-low, tolerance))
            return 'undecided';
        if (low === 0 && high === 0)
            return 'equal';
        if (low <= 0)
            return 'tolerated';
        return reachesMilestone(improvement, scenario, base) ? 'milestone' : 'gain';
    };
    return { base, head, improvement, tolerance, outcome: outcomeOf(), sample: null };
}


/***/ }),

/***/ 3508:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ plannedCases),
/* harmony export */   Fm: () => (/* binding */ caseFilesOf),
/* harmony export */   Q8: () => (/* binding */ seedCountOf),
/* harmony export */   n7: () => (/* binding */ emptyPlan),
/* harmony export */   pL: () => (/* binding */ isFresh),
/* harmony export */   z0: () => (/* binding */ addPoints)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6453);
// The plan of a check: its grid points, and its known and fresh seeds. Evidence stores it, so whoever judges the
// evidence knows which runs it must hold.


function emptyPlan() {
    return { points: [], knownSeeds: 0, freshSeeds: [], end: null, secondsPerSeed: null };
}
function seedCountOf({ knownSeeds, freshSeeds }) {
    return knownSeeds + freshSeeds.length;
}
/** Adds the grid points that these rules need. A point keeps the id that it has in the plan. */
function addPoints(plan, rules) {
    const planned = new Set(plan.points.map(keyOf));
    const ids = new Set(plan.points.map(({ id }) => id.toLowerCase()));
    for (const point of pointsOf(rules.strict, rules, 'head')) {
        if (planned.has(keyOf(point)))
            continue;
        // Rules that a label would accept may have another point with the same id.
        let { id } = point;
        while (ids.has(id.toLowerCase()))
            id += '_';
        ids.add(id.toLowerCase());
        plan.points.push({ id, values: point.values });
    }
}
/** Drawing from ranges takes time, and the gate is asked many times. */
const madeCases = new WeakMap();
/** The cases of each side, seed by seed, the known ones first. The base runs only the points that its own config has. */
function plannedCases(plan, rules, scenario, shard) {
    const places = new Map(plan.points.map((point, place) => [keyOf(point), { id: point.id, place }]));
    const onBase = new Set(pointsOfBase(rules, scenario).map(keyOf));
    const madeByPoint = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .M)(madeCases, scenario, () => new Map());
    const points = pointsOf(scenario, rules, 'head').map((written) => {
        const { id = written.id, place = 0 } = places.get(keyOf(written)) ?? {};
        const point = { ...written, id, point: id };
        const made = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .M)(madeByPoint, `${id} ${keyOf(point)}`, () => new Map());
        const caseWith = (seed) => seed === null ? point : (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .M)(made, seed, () => (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .withSeed */ .W0)(point, seed, scenario.ranges));
        return { caseWith, place, isOnBase: onBase.has(keyOf(point)) };
    });
    // The base's own rules look at no more seeds than they allow, so a higher `max-seeds` can only lower a verdict.
    const most = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .mostSeedsOf */ .dG)(plan.end === 'one-batch' ? { ...scenario, maxSeeds: _config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CASES */ .fG } : scenario, points.length) ?? 0;
    const known = Array.from({ length: Math.min(plan.knownSeeds, most) }, (_, index) => index + 1);
    const fresh = plan.freshSeeds.slice(0, most);
    const counts = { points: points.length, knownSeeds: known.length, freshSeeds: fresh.length };
    const planned = { head: [], base: [], ...counts };
    for (const [row, seed] of (scenario.seeds === null ? [null] : [...known, ...fresh]).entries()) {
        for (const { caseWith, place, isOnBase } of points) {
            if (shard && (row + place) % shard.count !== shard.index - 1)
                continue;
            const it = caseWith(seed);
            planned.head.push(it);
            if (isOnBase)
                planned.base.push(it);
        }
    }
    return planned;
}
function isFresh({ seed }, { knownSeeds }) {
    return seed !== null && seed > knownSeeds;
}
/** A base whose command takes other names, or no seed, cannot be given any of the change's cases. */
function pointsOfBase(rules, scenario) {
    const base = rules.base?.scenario;
    const shapeOf = (it) => JSON.stringify([(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .caseNamesOf */ .A)(it).sort(), it.seeds === null]);
    return base && shapeOf(base) === shapeOf(scenario) ? pointsOf(base, rules, 'base') : [];
}
function pointsOf(scenario, { caseFiles }, side) {
    return (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .gridPointsOf */ .Bz)(scenario, caseFilesOf(scenario, caseFiles, side));
}
/** For each name under `cases` that takes files, those that this side has. */
function caseFilesOf({ grid }, caseFiles, side) {
    const files = {};
    for (const axis of grid) {
        if ('files' in axis)
            files[axis.name] = caseFiles?.find(({ pattern }) => pattern === axis.files)?.[side] ?? [];
    }
    return files;
}
/** Equal for two points that give a command the same values, in whatever order their names are written. */
function keyOf({ values }) {
    const names = Object.keys(values).sort();
    return JSON.stringify(names.map((name) => [name, String(values[name])]));
}


/***/ }),

/***/ 6210:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ countedSeeds),
/* harmony export */   O: () => (/* binding */ MOST_TIED_SEEDS),
/* harmony export */   OH: () => (/* binding */ BLAME_FACTOR),
/* harmony export */   Px: () => (/* binding */ observed),
/* harmony export */   VB: () => (/* binding */ estimateFrom),
/* harmony export */   he: () => (/* binding */ isCounted),
/* harmony export */   "if": () => (/* binding */ worstOfTests),
/* harmony export */   pJ: () => (/* binding */ seedsForAll),
/* harmony export */   vn: () => (/* binding */ samplingOf)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2915);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1778);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3508);
/* harmony import */ var _ties_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1555);
// What kind of sample the seeds of a scenario are, and so how much they can show.





/** Ties are kept after at most so many seeds. They miss a fault of 1 run in 65 only 1 time in 100. */
const MOST_TIED_SEEDS = 300;
/** Seeds that only choose between two kinds of red, or look for a repair, stop at this many times `seeds`. */
const BLAME_FACTOR = 10;
/** Null for a scenario without seeds. */
function samplingOf(scenario, input) {
    const { plan, planned, states, pairs, isProvisional } = input;
    const most = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .mostSeedsOf */ .dG)(scenario, planned.points);
    if (scenario.seeds === null || most === null)
        return null;
    const isAlike = (0,_ties_js__WEBPACK_IMPORTED_MODULE_3__/* .areSeedsAlike */ .BJ)(states.head);
    return {
        least: scenario.seeds,
        most,
        mostPossible: (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .mostSeedsOf */ .dG)({ ...scenario, maxSeeds: _config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CASES */ .fG }, planned.points) ?? most,
        known: planned.knownSeeds,
        fresh: planned.freshSeeds,
        isTied: pairs.length > 0 && pairs.length === planned.base.length && pairs.every((pair) => (0,_ties_js__WEBPACK_IMPORTED_MODULE_3__/* .isTie */ .Nc)(scenario, pair)),
        isAlike,
        isOneRun: isAlike && (!states.baseHasLogs || (0,_ties_js__WEBPACK_IMPORTED_MODULE_3__/* .areSeedsAlike */ .BJ)(states.base)),
        isProvisional,
        end: plan.end,
        secondsPerSeed: plan.secondsPerSeed,
    };
}
/** Means and shares are taken over the fresh seeds alone, once there are any. */
function isCounted(it, sampling) {
    return !sampling || sampling.fresh === 0 || (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isFresh */ .pL)(it, { knownSeeds: sampling.known });
}
function countedSeeds({ known, fresh }) {
    return fresh > 0 ? fresh : known;
}
/** A robot that no seed changes has no unseen bad run to allow for. */
function observed(observations, { isOneRun }) {
    return isOneRun ? { values: observations.values, bounds: null } : observations;
}
/** Known seeds show nothing of a mean, so their interval is as wide as can be. */
function estimateFrom(observations, sampling, risk = _score_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .RISK */ .yX) {
    const estimate = (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_4__/* .estimateOf */ .qn)(observed(observations, sampling), risk);
    return sampling.fresh > 0 ? estimate : { ...estimate, interval: observations.bounds ?? [-Infinity, Infinity] };
}
/** Enough for all of these; undefined if none wants any. */
function seedsForAll(wishes) {
    const needed = wishes.filter((wish) => wish !== undefined);
    if (needed.length === 0)
        return undefined;
    return {
        likely: Math.max(...needed.map(({ likely }) => likely)),
        fewest: Math.max(...needed.map(({ fewest }) => fewest)),
    };
}
/** The worst of one guardrail's tests. Unless that is a violation, it asks for the seeds that any of them needs. */
function worstOfTests(results) {
    const worst = (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .worstOf */ .hm)(results);
    if (worst.status === 'violated')
        return worst;
    return { ...worst, moreSeeds: seedsForAll(results.map(({ moreSeeds }) => moreSeeds)) };
}


/***/ }),

/***/ 1555:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ areSeedsAlike),
/* harmony export */   Iq: () => (/* binding */ ignoringSeeds),
/* harmony export */   Nc: () => (/* binding */ isTie),
/* harmony export */   fq: () => (/* binding */ pairsOf),
/* harmony export */   qg: () => (/* binding */ casesOfSide),
/* harmony export */   sv: () => (/* binding */ haveSameLuck)
/* harmony export */ });
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9385);
/* harmony import */ var _score_one_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6070);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2915);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6262);
/* harmony import */ var _case_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2340);





function pairsOf(head, base) {
    const onBase = new Map(base.map((state) => [state.case.id, state]));
    const pairs = [];
    for (const own of head) {
        const theirs = onBase.get(own.case.id);
        const [headScore, baseScore] = [(0,_case_state_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreOfCase */ .k7)(own), theirs && (0,_case_state_js__WEBPACK_IMPORTED_MODULE_3__/* .scoreOfCase */ .k7)(theirs)];
        if (!headScore || !baseScore)
            continue;
        pairs.push({ case: own.case, head: headScore, base: baseScore, haveEqualLogs: own.agreesWithOtherSide });
    }
    return pairs;
}
function casesOfSide(side, pairs) {
    return pairs.map((pair) => ({ case: pair.case, score: pair[side] }));
}
/** A case ties if every number that the rules read is the same on both sides. */
function isTie(scenario, { head, base }) {
    if (head.objective.status !== base.objective.status || (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_1__/* .usesOrElse */ .Xb)(head) !== (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_1__/* .usesOrElse */ .Xb)(base))
        return false;
    if (!isSame((0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersOf */ .cZ)(scenario, head).metric, (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersOf */ .cZ)(scenario, base).metric))
        return false;
    return head.guardrails.every((own, index) => {
        const [theirs, rule] = [(0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .guardrailAt */ .t3)(base, index), scenario.guardrails[index]];
        // The base is not compared with itself, so a rule that reads its log gives it no number.
        return own.status === theirs.status && ((rule && (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .readsBaseLog */ .h5)(rule)) || haveSameValues(own, theirs));
    });
}
function haveSameValues(a, b) {
    if (a.members)
        return a.members.every(({ worst }, index) => isSame(worst, b.members?.[index]?.worst ?? null));
    return isSame(a.worst, b.worst);
}
function isSame(a, b) {
    return Object.is(a, b) || (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .difference */ .iv)(a ?? NaN, b ?? NaN) === 0;
}
/**
 * Whether these ties show that the change left the robot's luck alone. Equal numbers show it only if they vary with the
 * seed: a count of pieces is 3 in every good run, whatever the change did to the noise.
 */
function haveSameLuck(scenario, pairs) {
    if (scenario.reproduce.kind !== 'exact' || pairs.length === 0)
        return false;
    if (!pairs.every((pair) => isTie(scenario, pair)))
        return false;
    if (pairs.every(({ haveEqualLogs }) => haveEqualLogs))
        return true;
    const totals = new Map();
    return pairs.some(({ case: { point }, head }) => {
        const { total } = (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_1__/* .numbersOf */ .cZ)(scenario, head);
        if (!totals.has(point))
            totals.set(point, total);
        return !isSame(total, totals.get(point) ?? null);
    });
}
/** Whether, at each grid point, every seed logged the same values for the same total. */
function areSeedsAlike(cases) {
    const firsts = new Map();
    for (const state of cases) {
        const first = firsts.get(state.case.point) ?? state;
        firsts.set(state.case.point, first);
        const digest = digestOf(state);
        if (digest === undefined || digest !== digestOf(first))
            return false;
        if (!isSame(state.scores[0]?.total ?? null, first.scores[0]?.total ?? null))
            return false;
    }
    return cases.length > firsts.size;
}
/**
 * Of the scenarios whose seeds are `alike`, those whose simulation does not use its seed. One auto that no noise touches
 * is no fault, while the seed matters to another of its command.
 */
function ignoringSeeds(all, alike) {
    const using = all.filter((scenario) => scenario.seeds !== null && !alike.includes(scenario));
    return alike.filter(({ seeds, run }) => seeds !== null && !using.some((other) => other.run === run));
}
function digestOf({ runs: [run] }) {
    return run?.outcome.kind === 'measured' ? run.outcome.digest : undefined;
}


/***/ }),

/***/ 6813:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 9062:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ picturesOf),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   Ux: () => (/* binding */ captionOf),
/* harmony export */   Ws: () => (/* binding */ sparklinesOf),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   jN: () => (/* binding */ mermaidOf)
/* harmony export */ });
/* unused harmony export resample */
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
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
    return pictures.sort((a, b) => Number(a.limit === null) - Number(b.limit === null) || Number(isSame(a)) - Number(isSame(b)));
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

/***/ 781:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ whyUnknown),
/* harmony export */   He: () => (/* binding */ whyNoBase),
/* harmony export */   Ij: () => (/* binding */ describeGains),
/* harmony export */   L5: () => (/* binding */ configFlag),
/* harmony export */   LL: () => (/* binding */ describeInterval),
/* harmony export */   NF: () => (/* binding */ howToReplay),
/* harmony export */   Oz: () => (/* binding */ HOW_TO_REBASELINE),
/* harmony export */   Pi: () => (/* binding */ replayCommand),
/* harmony export */   Qx: () => (/* binding */ describeFault),
/* harmony export */   S0: () => (/* binding */ HOW_TO_ACCEPT_RULES),
/* harmony export */   S1: () => (/* binding */ unitOfChange),
/* harmony export */   _e: () => (/* binding */ describeMismatch),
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
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5235);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _seeds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4405);
// Parts of sentences that several findings share.




const HOW_TO_ACCEPT_RULES = 'add the label simgate:accept-rules (locally: --accept-rules)';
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
/** " That happens in 4 cases: a, b, c and 1 more."; nothing for one. */
function inCases(ids = []) {
    return ids.length > 1 ? ` That happens in ${ids.length} cases: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(ids)}.` : '';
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
/** "11.9 s -> 11.4 s (gain 0.43 to 0.58 s, 30 seeds)"; without seeds, only the move. */
function describeComparison(comparison, unit, arrow = '->') {
    const { base, head, sample } = comparison;
    if (!sample)
        return describeMove(base, head, unit, arrow);
    const seeds = `${sample.differences.length} seeds`;
    return `${describeMove(base, head, unit, arrow, 3)} (${describeInterval(comparison, unit)}, ${seeds})`;
}
/** "gain 0.43 to 0.58 s", "between a loss of 0.05 s and a gain of 0.1 s". A loss is never called a gain below 0. */
function describeInterval({ base, head, improvement, sample }, objectiveUnit) {
    return describeGains(sample?.interval ?? [improvement, improvement], unitOfChange(base, head, objectiveUnit));
}
/** The same for the ends of an interval of gains, in their own unit. */
function describeGains([low, high], unit) {
    if (low === 0 && high === 0)
        return 'no change';
    if (!Number.isFinite(low + high))
        return 'too few seeds for an interval';
    if (low >= 0)
        return `gain ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatRange */ .Lu)([low, high], unit, 2)}`;
    if (high <= 0)
        return `loss ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatRange */ .Lu)([0 - high, -low], unit, 2)}`;
    return `between a loss of ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(-low, unit, 2)} and a gain of ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(high, unit, 2)}`;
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
        case 'less-often':
            return 'The change is shown to fail more often than the base.';
        case 'could-be-luck':
            return 'That could be luck, so nothing shows that the change is the cause.';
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
    return guardrail
        ? `${guardrail.name} was violated (${(0,_seeds_js__WEBPACK_IMPORTED_MODULE_2__/* .wordedGuardrail */ .zH)(guardrail).brief})`
        : 'the objective had no value';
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
    if (key === null && a === '')
        return 'two runs logged other values';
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

/***/ 4405:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ moreSeedsOr),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   Q4: () => (/* binding */ withWordedGuardrails),
/* harmony export */   VG: () => (/* binding */ shownRates),
/* harmony export */   YQ: () => (/* binding */ describeRate),
/* harmony export */   aU: () => (/* binding */ aboutSeeds),
/* harmony export */   h2: () => (/* binding */ bothRates),
/* harmony export */   y8: () => (/* binding */ whatWouldDecide),
/* harmony export */   zH: () => (/* binding */ wordedGuardrail)
/* harmony export */ });
/* harmony import */ var _gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6210);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1778);
/* harmony import */ var _shared_duration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(290);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);





/** An open question takes more seeds than it has had, whatever the estimate says. */
const FEWEST_MORE = 1.2;
/** To two digits, or as many as it takes not to read as 100 %. */
function percent(share) {
    return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPair */ .kI)(100 * share, 100, 2)[0]} %`;
}
/** A guardrail over many cases carries the words of its worst case. This gives it those of the whole. */
function wordedGuardrail(result) {
    const words = shareWords(result) ?? meanWords(result);
    if (!words)
        return result.case ? { ...result, reason: `${result.reason}, in the case ${result.case}` } : result;
    if (result.status !== 'unknown')
        return { ...result, ...words };
    return { ...result, brief: 'is in doubt', reason: `${words.reason}, so the seeds leave it in doubt` };
}
function withWordedGuardrails(score) {
    return { ...score, guardrails: score.guardrails.map(wordedGuardrail) };
}
function shareWords({ counts, limit, interval, point, isTied }) {
    if (!counts || limit === null)
        return null;
    const [seen, wanted] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPair */ .kI)((100 * counts.held) / counts.asked, 100 * limit, 3);
    const cases = `holds in ${counts.held} of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(counts.asked, 'case')}${point ? ` at ${point}` : ''}`;
    const brief = `${cases} (${seen} %), and must in ${wanted} %`;
    if (isTied)
        return { brief, reason: `${brief}; it passes since every case ties with the base's` };
    if (!interval)
        return { brief, reason: brief };
    const range = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatRange */ .Lu)(interval.map((end) => 100 * end), '%', 3);
    return { brief, reason: `${brief}; its true share is ${range}` };
}
function meanWords({ means, interval, point, keys }) {
    if (!means || !interval)
        return null;
    const [head, base] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatPair */ .kI)(means.head, means.base);
    const subject = `${keys ? `(${keys.join(', ')}) ` : ''}is ${head} on average${point ? ` at ${point}` : ''}`;
    const brief = `${subject}, and the base's is ${base}`;
    const change = interval.every(Number.isFinite) ? `a change of ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatRange */ .Lu)(interval, null, 2)} over` : 'over';
    return { brief, reason: `${brief}: ${change} ${means.seeds} seeds, tolerance ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(means.tolerance)}` };
}
function rateOf({ failed, cases }) {
    return cases === 0 ? 0 : failed / cases;
}
/** "unfinished 5 % -> 20 %", "three holds 50 % -> 100 %". */
function describeRate({ guardrail, base, head }, arrow = '->') {
    const rates = [base ?? head, head].map(rateOf);
    if (guardrail === null)
        return `unfinished ${rates.map(percent).join(` ${arrow} `)}`;
    return `${guardrail} holds ${rates.map((rate) => percent(1 - rate)).join(` ${arrow} `)}`;
}
/** For a title: ", unfinished 5 % -> 20 %" for each rate that is shown to have risen or fallen. */
function shownRates(rates = []) {
    return rates.flatMap((rate) => (rate.shown ? `, ${describeRate(rate)}` : [])).join('');
}
/** "On fresh seeds the change fails in 4 of 300 cases, and the base in 6 of 300." */
function bothRates({ head, base, baseCase }, sampling) {
    const seeds = sampling && sampling.fresh > 0 ? 'On fresh seeds the' : 'The';
    const theirs = base ? `, and the base in ${base.failed} of ${base.cases}` : '';
    const example = baseCase ? ` The base fails in the case ${baseCase}.` : '';
    return `${seeds} change fails in ${head.failed} of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(head.cases, 'case')}${theirs}.${example}`;
}
/** "about 400 seeds". */
function aboutSeeds(seeds) {
    if (seeds >= _score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_SEEDS_ESTIMATED */ .k_)
        return `more than ${_score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_SEEDS_ESTIMATED */ .k_} seeds`;
    return `about ${Number(seeds.toPrecision(2))} seeds`;
}
function seedsToDecide({ likely }, sampling) {
    return Math.ceil(Math.max(likely, FEWEST_MORE * (0,_gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_0__/* .countedSeeds */ .Bc)(sampling)));
}
/** "It would take about 400 seeds (12m) to decide, and the budget of 5m ran out." */
function whatWouldDecide(needed, sampling, scenario) {
    const seeds = seedsToDecide(needed, sampling);
    const { secondsPerSeed, end } = sampling;
    const isTimed = secondsPerSeed !== null && seeds < _score_statistics_js__WEBPACK_IMPORTED_MODULE_3__/* .MOST_SEEDS_ESTIMATED */ .k_;
    const time = isTimed ? ` (${(0,_shared_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a)(Number((seeds * secondsPerSeed).toPrecision(2)))})` : '';
    const budget = `the budget of ${(0,_shared_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .formatDuration */ .a)(scenario.budgetSeconds)}`;
    const ends = {
        'max-seeds': `, and no more than ${sampling.fresh} may be run`,
        budget: `, and ${budget} ran out`,
        'out-of-reach': `, which is far beyond max-seeds (${sampling.most}) or ${budget}`,
        'one-batch': '',
    };
    return `It would take ${aboutSeeds(seeds)}${time} to decide${end ? ends[end] : ''}.`;
}
/** Offers more seeds beside the other way out, unless no config would allow as many as it takes. */
function moreSeedsOr(otherWay, needed, sampling) {
    if (seedsToDecide(needed, sampling) <= sampling.mostPossible)
        return `${howToGetSeeds(sampling)}, or ${otherWay}`;
    return `No max-seeds or budget allows more than ${sampling.mostPossible} seeds here, so ${otherWay}`;
}
/** How to get more seeds, as the start of a sentence. `budget` is the change's to set, and `max-seeds` is not. */
function howToGetSeeds({ end }) {
    if (end === 'budget')
        return 'Raise budget or jobs in the config';
    if (end === 'one-batch')
        return 'Raise seeds in the config';
    if (end === 'out-of-reach')
        return 'Allow far more seeds and time in the config';
    return 'First merge a change that only raises max-seeds';
}


/***/ }),

/***/ 8067:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B1: () => (/* binding */ withoutNumbers),
/* harmony export */   uX: () => (/* binding */ mostTellingOf),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
function isWhole({ guardrails }) {
    return guardrails.some(({ kind, status }) => kind === 'complete' && status === 'holds');
}
/** Of the runs of a failed command, one whose log violates a guardrail, or else the last that left a log. */
function mostTellingOf(runs, scoreOf) {
    const violating = runs.find((run) => scoreOf(run)?.guardrails.some(({ status }) => status === 'violated'));
    return violating ?? runs.findLast(scoreOf);
}
/** Only the guardrails of the log. `id` is its case, or empty in a scenario that has none. */
function withoutNumbers({ guardrails }, id) {
    return {
        status: 'unknown',
        objective: { status: 'unknown', reason: 'the command failed' },
        metric: null,
        total: null,
        breakdown: [],
        guardrails: id === '' ? guardrails : guardrails.map((result) => ({ ...result, case: id })),
        warnings: [],
    };
}


/***/ }),

/***/ 3281:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ whyDoubtful),
/* harmony export */   n: () => (/* binding */ warningsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6453);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9385);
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

/***/ 6070:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ scoreOfOneCase),
/* harmony export */   Xb: () => (/* binding */ usesOrElse),
/* harmony export */   cZ: () => (/* binding */ numbersOf),
/* harmony export */   hU: () => (/* binding */ rulesForOneCase)
/* harmony export */ });
/* harmony import */ var _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4857);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9385);
/* harmony import */ var _scorer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2739);



/** With seeds, `no-higher` and `no-lower` are about a mean, so no finite value violates them by itself. */
function rulesForOneCase(scenario) {
    if (scenario.seeds === null)
        return scenario;
    const tolerance = { amount: Infinity, percent: false };
    const guardrails = scenario.guardrails.map((rule) => ((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .pairedTestOf */ .h)(rule) ? { ...rule, tolerance } : rule));
    return { ...scenario, guardrails };
}
/** A case that misses a guardrail with a `share` still has a score. One with a value that no mean can hold has none. */
function scoreOfOneCase(scenario, score) {
    const guardrails = score.guardrails.map((result, index) => {
        const rule = scenario.guardrails[index];
        if (!rule)
            return result;
        const checked = scenario.seeds !== null && (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .pairedTestOf */ .h)(rule) ? refuseInfinity(result) : result;
        return rule.share && checked.status === 'violated' ? { ...checked, penalty: 0 } : checked;
    });
    if (guardrails.every((result, index) => result === score.guardrails[index]))
        return score;
    return { ...(0,_scorer_js__WEBPACK_IMPORTED_MODULE_2__/* .tally */ .N4)(scenario, score.objective, guardrails), warnings: score.warnings };
}
function refuseInfinity(result) {
    const { name, kind, time, status, members = [result] } = result;
    const infinite = members.find(({ worst }) => worst !== null && !Number.isFinite(worst));
    if (status !== 'holds' || !infinite)
        return result;
    return { name, kind, ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_0__/* .outcome */ .bu)('violated', `is ${infinite.worst}`, { worst: infinite.worst, time }) };
}
/** The objective, and the total without the infinite penalty of a violation. */
function numbersOf({ objective: rule }, { objective, guardrails }) {
    if (objective.status !== 'measured' && objective.status !== 'none')
        return { metric: null, total: null };
    const metric = objective.status === 'measured' ? objective.value : null;
    let total = rule?.direction === 'minimize' ? 0 - (metric ?? 0) : (metric ?? 0);
    for (const { penalty } of guardrails)
        if (penalty < Infinity)
            total -= penalty;
    return { metric, total };
}
/** Whether the objective had no value in this run, so that `or-else` stood in. */
function usesOrElse({ objective }) {
    return objective.status === 'measured' && objective.orElse !== undefined;
}


/***/ }),

/***/ 2915:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cD: () => (/* binding */ casesThatAsk),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   pT: () => (/* binding */ shareSeen),
/* harmony export */   t3: () => (/* binding */ guardrailAt),
/* harmony export */   wF: () => (/* binding */ scoreOverCases)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);
/* harmony import */ var _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4857);
/* harmony import */ var _guardrails_outcome_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2671);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6262);
/* harmony import */ var _one_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6070);
/* harmony import */ var _scorer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2739);
// The scores of many cases as one: the metric over the grid and the seeds, and each guardrail over all the cases. It says
// what was seen. Whether that is shown beyond chance is for the gate.







const SEVERITY = ['violated', 'unknown', 'over-budget', 'holds'];
/** Below 0 if `a` is nearer to its limit than `b`, or further past it. */
function worstFirst(a, b) {
    return SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) || (a.margin ?? 0) - (b.margin ?? 0) || 0;
}
/** The result that is nearest to its limit, or furthest past it. */
function worstOf(results) {
    const worst = results.reduce((found, result) => (worstFirst(result, found) < 0 ? result : found));
    const { otherEnd } = worst;
    if (!otherEnd)
        return worst;
    // Of a bound with two ends, another result may come nearer to the other one.
    const nearest = results
        .flatMap((result) => [result, result.otherEnd ?? result])
        .filter((end) => end.limit === otherEnd.limit)
        .reduce((nearest, end) => ((end.margin ?? 0) < (nearest.margin ?? 0) ? end : nearest), otherEnd);
    if (nearest === otherEnd)
        return worst;
    // The reason of a bound that holds tells of both ends, and must not give this run's value for the nearest.
    const reason = worst.status === 'holds' ? `${nearest.brief}, in another run; ${worst.brief}` : worst.reason;
    return { ...worst, reason, otherEnd: (0,_guardrails_outcome_js__WEBPACK_IMPORTED_MODULE_4__/* .boundEndOf */ .F)(nearest) };
}
/** Every score of one scenario has a result for each guardrail, at the same index. */
function guardrailAt({ guardrails }, index) {
    const result = guardrails[index];
    if (!result)
        throw new Error(`A score has no guardrail at ${index}.`);
    return result;
}
/** `cases` are one or more scores from `scoreOfOneCase`. A `limit` comes last among the guardrails. */
function scoreOverCases(scenario, cases, options = {}) {
    const [first] = cases;
    if (!first)
        throw new Error('There is no case to score.');
    const counted = someOrAll(cases, options.isCounted);
    const compared = someOrAll(counted, options.isCompared);
    const grids = [...(0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupsOf */ .c)(compared, (it) => it.case.seed).values()];
    const samples = grids.map((grid) => seedScoreOf(scenario, grid));
    const guardrails = first.score.guardrails.map((_, index) => {
        const seen = guardrailOverCases(scenario, index, cases, [compared, counted]);
        if (seen.status === 'over-budget')
            return { ...seen, penalty: meanPenalty(scenario, grids, index) };
        return options.test?.(seen, index) ?? seen;
    });
    const objective = objectiveOverCases(cases, samples);
    const score = (0,_scorer_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)(scenario, objective, [...guardrails, ...(0,_scorer_js__WEBPACK_IMPORTED_MODULE_3__/* .limitOn */ .x)(scenario, objective)]);
    const total = Number.isFinite(score.total) ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(samples.map((sample) => sample.total ?? NaN)) : score.total;
    const hasOrElse = typeof scenario.objective?.orElse === 'number';
    const orElse = hasOrElse ? compared.filter((it) => (0,_one_case_js__WEBPACK_IMPORTED_MODULE_2__/* .usesOrElse */ .Xb)(it.score)).length / compared.length : null;
    return { ...score, total, samples, orElse, warnings: first.score.warnings };
}
/** The cases that are wanted; all of them, if none is. */
function someOrAll(cases, isWanted) {
    const wanted = isWanted ? cases.filter((it) => isWanted(it.case)) : cases;
    return wanted.length > 0 ? wanted : cases;
}
function seedScoreOf(scenario, grid) {
    const [first] = grid;
    const { metric, total } = first && grid.length === 1 ? (0,_one_case_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersOf */ .cZ)(scenario, first.score) : numbersOfGrid(scenario, grid);
    const isViolated = grid.some(({ score }) => score.status === 'violated');
    return { seed: first?.case.seed ?? null, metric, total, isViolated };
}
/** The means over a grid, or under `over: worst` its worst values. Null if some case has none. */
function numbersOfGrid(scenario, grid) {
    const numbers = grid.map(({ score }) => (0,_one_case_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersOf */ .cZ)(scenario, score));
    const overGrid = (key, worst) => {
        const values = numbers.map((it) => it[key]).filter((value) => value !== null);
        if (values.length < grid.length)
            return null;
        return scenario.objective?.over === 'worst' ? worst(...values) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(values);
    };
    const worstMetric = scenario.objective?.direction === 'minimize' ? Math.max : Math.min;
    return { metric: overGrid('metric', worstMetric), total: overGrid('total', Math.min) };
}
/** Under `over: worst`, only the case with the lowest total of each seed is charged. */
function meanPenalty(scenario, grids, index) {
    const totalOf = ({ score }) => (0,_one_case_js__WEBPACK_IMPORTED_MODULE_2__/* .numbersOf */ .cZ)(scenario, score).total ?? -Infinity;
    const lowestOf = (grid) => grid.reduce((a, b) => (totalOf(b) < totalOf(a) ? b : a));
    const charged = scenario.objective?.over === 'worst' ? grids.map(lowestOf) : grids.flat();
    return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(charged.map(({ score }) => guardrailAt(score, index).penalty));
}
/** A mean is never taken over the cases that happen to have a value. */
function objectiveOverCases(cases, samples) {
    const all = cases.map(({ score }) => score.objective);
    const lacking = all.find(({ status }) => status === 'undefined') ?? all.find(({ status }) => status !== 'measured');
    const only = all.length === 1 ? all[0] : undefined;
    return lacking ?? only ?? { status: 'measured', value: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(samples.map(({ metric }) => metric ?? NaN)) };
}
/** A share must hold in each of `groups`, so that easy files that a change adds cannot thin out the failures. */
function guardrailOverCases(scenario, index, cases, groups) {
    const resultOf = ({ score }) => guardrailAt(score, index);
    // A `when` that is true in some case has been put to the test.
    const asked = casesThatAsk(cases, index);
    const tested = asked.length > 0 ? asked : cases;
    const worst = worstOf(tested.map(resultOf));
    const wanted = scenario.guardrails[index]?.share ?? null;
    if (!(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCases */ .Yp)(scenario) && wanted === null)
        return worst;
    const worstCase = tested.reduce((found, it) => (worstFirst(resultOf(it), resultOf(found)) < 0 ? it : found));
    const failing = tested.filter((it) => resultOf(it).status === 'violated').map((it) => it.case.id);
    if (wanted === null)
        return { ...worst, case: worstCase.case.id, failing };
    const doubtful = tested.find((it) => resultOf(it).status === 'unknown');
    if (doubtful)
        return { ...resultOf(doubtful), case: doubtful.case.id, failing };
    const askedGroups = groups.map((group) => casesThatAsk(group, index)).filter(({ length }) => length > 0);
    const shares = (askedGroups.length > 0 ? askedGroups : [tested]).map((group) => ({
        ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_1__/* .outcome */ .bu)('holds', worst.reason),
        ...shareSeen(group, index, wanted),
    }));
    return { name: worst.name, kind: worst.kind, ...worstOf(shares), case: worstCase.case.id, failing };
}
/** A `when` counts only in the cases in which it was asked. */
function casesThatAsk(cases, index) {
    return cases.filter(({ score }) => !guardrailAt(score, index).notTriggered);
}
/** How often a guardrail held in these cases, each of which asks it, against the share that is wanted. */
function shareSeen(cases, index, wanted) {
    const held = cases.filter(({ score }) => guardrailAt(score, index).status !== 'violated').length;
    const share = held / cases.length;
    const counts = { held, asked: cases.length };
    const numbers = { share, counts, worst: share, limit: wanted, margin: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .difference */ .iv)(share, wanted) };
    if ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .exceeds */ .Or)(wanted, share))
        return { status: 'violated', penalty: Infinity, ...numbers };
    return { status: 'holds', penalty: 0, ...numbers };
}


/***/ }),

/***/ 2739:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ limitOn),
  I6: () => (/* binding */ scoreRun),
  N4: () => (/* binding */ tally),
  Ko: () => (/* binding */ withLimit)
});

// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/shared/tolerance.js
var shared_tolerance = __webpack_require__(8011);
// EXTERNAL MODULE: ./build/metric/evaluate.js + 1 modules
var evaluate = __webpack_require__(7077);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/guardrails/kind.js
var guardrails_kind = __webpack_require__(4857);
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
var other_runs = __webpack_require__(6114);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
;// CONCATENATED MODULE: ./build/score/check-guardrail.js





/** Up to so many, a search is as quick as an index, and each of thousands of runs is spared the memory for one. */
const FEW_READINGS = 32;
const indexes = new WeakMap();
function indexOf(readings) {
    return (0,maps/* entryOf */.M)(indexes, readings, () => new Map(readings.map((it) => [it.expression, it.reading])));
}
/** The stored reading of an expression, or of a kind of guardrail that `measures` for itself. */
function readingOf(id, { readings }, kind = null) {
    const found = readings.length <= FEW_READINGS ? readings.find((it) => it.expression === id)?.reading : indexOf(readings).get(id);
    // Evidence may come from anyone, so a reading need not be of the kind that its name promises.
    const fits = (reading) => {
        if ('reason' in reading)
            return true;
        const isOfKind = kind === null ? !Object.hasOwn(kinds/* KINDS */.GW, reading.kind) : reading.kind === kind;
        return isOfKind && (!reading.wholeRun || fits(reading.wholeRun.reading));
    };
    const notMeasured = { kind: 'unknown', reason: `${id} was not measured in this run; replay again` };
    if (!found)
        return notMeasured;
    const all = found.kind === 'family' ? found.members.map(({ reading }) => reading) : [found];
    return all.length > 0 && all.every(fits) ? found : notMeasured;
}
/** One guardrail on one run. Of a family, its worst member. */
function checkGuardrail(rule, volatile, run, baseline) {
    const kind = (0,kinds/* kindOf */.I)(rule);
    const read = (measurement) => readingOf((0,kinds/* readingIdOf */.Zd)(rule, volatile), measurement, kind.measures ? rule.kind : null);
    const noBase = whyNoBase(baseline);
    const onBase = kind.comparesWith === 'base-readings' && !noBase ? baseline.runs.map(read) : [];
    function checkReading(reading, ofBase) {
        if (reading.kind === 'unknown')
            return (0,guardrails_kind/* unknown */.L5)(reading.reason);
        if (reading.kind === 'undefined')
            return (0,guardrails_kind/* outcome */.bu)('violated', `has no value: ${reading.reason}`, { brief: 'has no value' });
        return kind.check(rule, reading, noBase ?? { kind: 'readings', readings: ofBase });
    }
    function check(reading, keys = []) {
        const isOwnFault = reading.kind === 'unknown' && !reading.ofBase;
        if (noBase && (0,kinds/* readsBaseLog */.h5)(rule) && !isOwnFault) {
            return noBase.kind === 'none'
                ? (0,guardrails_kind/* outcome */.bu)('holds', `holds: ${noBase.reason}`, { brief: 'holds' })
                : (0,guardrails_kind/* unknown */.L5)(noBase.reason);
        }
        const readings = onBase.flatMap((each) => each.kind === 'family'
            ? each.members.filter((member) => member.keys[0] === keys[0]).map((member) => member.reading)
            : each);
        const found = checkReading(reading, readings);
        if ('reason' in reading)
            return found;
        const { compared, wholeRun } = reading;
        if (wholeRun && found.penalty < Infinity && (found.status !== 'unknown' || found.notTriggered)) {
            const whole = checkReading(wholeRun.reading, readings.map(wholeRunOf));
            if ((0,numbers/* exceeds */.Or)(whole.penalty, found.penalty)) {
                return (0,guardrails_kind/* unknown */.L5)(`${wholeRun.why}. With the time that is left out, the rule ${whole.reason}`);
            }
        }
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
    const otherEnd = worst.otherEnd && {
        otherEnd: { ...worst.otherEnd, reason: named(worst.otherEnd.reason), brief: named(worst.otherEnd.brief) },
    };
    return { ...worst, reason: named(worst.reason), brief: named(worst.brief), ...otherEnd };
}
function wholeRunOf(reading) {
    return 'reason' in reading ? reading : (reading.wholeRun?.reading ?? reading);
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
var idle_rules = __webpack_require__(3281);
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
    const tolerance = (0,shared_tolerance/* toleranceAt */.PT)(rule.tolerance, base.metric ?? 0);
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

/***/ 1778:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ UNLUCKY_ERRORS),
/* harmony export */   Th: () => (/* binding */ limitClearedBy),
/* harmony export */   YG: () => (/* binding */ summaryOf),
/* harmony export */   dO: () => (/* binding */ seedsToClear),
/* harmony export */   k_: () => (/* binding */ MOST_SEEDS_ESTIMATED),
/* harmony export */   qn: () => (/* binding */ estimateOf),
/* harmony export */   x1: () => (/* binding */ sideShown),
/* harmony export */   yX: () => (/* binding */ RISK)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6262);
// What a sample of seeds shows of a mean. Both methods give a confidence sequence: an interval that may be looked at
// after any seed, as often as one likes, without adding to the risk.

/** The chance that one end of an interval is ever wrong. So each kind of wrong verdict is given at most this often. */
const RISK = 0.01;
/** Past this many seeds, an estimate of how many would decide says nothing. */
const MOST_SEEDS_ESTIMATED = 100_000;
/**
 * The parts of its wealth that each bettor stakes on every seed. A large stake wins soonest where the values hardly
 * vary, and a small one where some are as bad as can be. Each is about half of the last, so one is always near the best.
 */
const STAKES = [0.95, 0.5, 0.25, 0.125, 0.06];
/** The precision of the prior on mean / spread. At 0.5 the interval is narrowest for a few dozen seeds. */
const PRIOR_PRECISION = 0.5;
/** A mean is seldom off by more than this many standard errors: 1 time in 100, to one side. */
const UNLUCKY_ERRORS = 2.33;
/** Halving this often finds an end of an interval to nine digits of the bounds. */
const HALVINGS = 30;
function estimateOf(observations, risk = RISK) {
    const { values, bounds } = observations;
    const summary = summaryOf(observations);
    const { mean, spread } = summary;
    if (bounds)
        return { ...summary, interval: [lowestMean(observations, risk), -lowestMean(negated(observations), risk)] };
    const reach = spread === 0 ? 0 : spread * reachOf(values.length, risk);
    return { ...summary, interval: [mean - reach, mean + reach] };
}
/** Whether the interval of values with bounds lies wholly above or below `limit`. It is quicker than finding its ends. */
function sideShown(observations, limit, risk = RISK) {
    const [worst, best] = observations.bounds;
    if (wealthOf(observations, limit, worst) >= 1 / risk)
        return 'above';
    return wealthOf(negated(observations), -limit, -best) >= 1 / risk ? 'below' : null;
}
/** The seeds that show on which side of `limit` the mean lies. */
function seedsToClear(observations, limit, risk = RISK) {
    const { mean, error } = summaryOf(observations);
    const luck = UNLUCKY_ERRORS * error;
    const [above, from] = mean >= limit ? [observations, limit] : [negated(observations), -limit];
    return { likely: seedsToShowAbove(above, from, risk), fewest: seedsToShowAbove(above, from - luck, risk) };
}
/** The highest limit that so many seeds would likely show the mean to be above. */
function limitClearedBy(observations, seeds, risk = RISK) {
    const { mean, spread } = summaryOf(observations);
    if (!observations.bounds)
        return mean - spread * reachOf(seeds, risk);
    return lastWhere(observations.bounds[0], mean, (limit) => seedsToShowAbove(observations, limit, risk) <= seeds);
}
function summaryOf({ values, weights }) {
    const weightAt = (index) => weights?.[index] ?? 1;
    const sumOf = (term) => values.reduce((sum, value, index) => sum + weightAt(index) * term(value), 0);
    const count = sumOf(() => 1);
    const mean = weights ? sumOf((value) => value) / count : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .meanOf */ .hm)(values);
    const spread = count > 1 ? Math.sqrt(sumOf((value) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .difference */ .iv)(value, mean) ** 2) / (count - 1)) : 0;
    return { mean, spread, error: spread / Math.sqrt(count) };
}
function negated({ values, bounds, weights }) {
    return { values: values.map((value) => -value), bounds: bounds && [-bounds[1], -bounds[0]], weights };
}
/**
 * Half the width of the interval of values without bounds, in standard deviations. It is the t confidence sequence of
 * Wang and Ramdas, "Anytime-valid t-tests and confidence sequences for Gaussian means with unknown variance",
 * arXiv:2310.03722.
 */
function reachOf(count, risk) {
    const precision = count + PRIOR_PRECISION;
    const root = (((2 * risk) ** 2 * PRIOR_PRECISION) / precision) ** (1 / count);
    const room = root * precision - PRIOR_PRECISION;
    if (room <= 0)
        return Infinity;
    return Math.sqrt(((count - 1) / count) * ((precision * (1 - root)) / room));
}
/**
 * The low end of the interval of values with bounds, by Waudby-Smith and Ramdas, "Estimating means of bounded random
 * variables by betting", arXiv:2010.09686. Bettors stake on each seed being above a limit, at odds that are fair if the
 * limit is the mean. At fair odds, wealth grows to 1 / risk only that rarely. The worst value costs a whole stake, so
 * a bad run that no seed has drawn yet is allowed for.
 */
function lowestMean(observations, risk) {
    const { mean } = summaryOf(observations);
    const worst = observations.bounds?.[0] ?? -Infinity;
    if (!(mean > worst))
        return worst;
    return lastWhere(worst, mean, (limit) => wealthOf(observations, limit, worst) >= 1 / risk);
}
/** The mean wealth of the bettors, who each began with 1. */
function wealthOf({ values, weights }, limit, worst) {
    let sum = 0;
    for (const stake of STAKES) {
        const odds = stake / (limit - worst);
        let wealth = 1;
        for (let index = 0; index < values.length; index++) {
            wealth *= 1 + odds * (weights?.[index] ?? 1) * ((values[index] ?? limit) - limit);
        }
        sum += wealth;
    }
    return sum / STAKES.length;
}
function seedsToShowAbove(observations, limit, risk) {
    const { values, bounds, weights } = observations;
    if (!bounds) {
        const { mean, spread } = summaryOf(observations);
        const isTooFew = (seeds) => spread * reachOf(seeds, risk) > mean - limit;
        return Math.ceil(lastWhere(2, MOST_SEEDS_ESTIMATED, isTooFew));
    }
    const [worst] = bounds;
    if (limit <= worst)
        return 0;
    const growths = STAKES.map((stake) => {
        const odds = stake / (limit - worst);
        return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .meanOf */ .hm)(values.map((value, index) => Math.log1p(odds * (weights?.[index] ?? 1) * (value - limit))));
    });
    const best = Math.max(...growths);
    if (!(best > 0))
        return MOST_SEEDS_ESTIMATED;
    // The best bettor alone must bring the mean wealth to 1 / risk.
    return Math.min(MOST_SEEDS_ESTIMATED, Math.ceil(Math.log(STAKES.length / risk) / best));
}
/** Where a condition that holds near `from` stops holding, on the way to `to`. */
function lastWhere(from, to, holds) {
    let [yes, no] = [from, to];
    for (let step = 0; step < HALVINGS; step++) {
        const middle = (yes + no) / 2;
        if (holds(middle))
            yes = middle;
        else
            no = middle;
    }
    return yes;
}


/***/ })

};
