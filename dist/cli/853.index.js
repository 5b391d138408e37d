export const id = 853;
export const ids = [853];
export const modules = {

/***/ 32853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66166);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);
/* harmony import */ var _replay_one_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6216);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63299);
/* harmony import */ var _result_score_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7530);
/* harmony import */ var _result_side_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37869);
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10781);
/* harmony import */ var _score_over_cases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12915);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(64049);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6222);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(38288);













const EXITS = { scored: _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT_CODES */ .ai.keep, violated: _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT_CODES */ .ai.revert, unknown: _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT_CODES */ .ai.blocked };
const EPILOGUE = `
Examples:
  simgate run                                         every case of every scenario
  simgate run --scenario auto --case red-11.5-seed7   the case that a report names

The logs stay where the simulation wrote them. There is no base, so the rules that compare with it hold.
Exit codes: 0 scored, 1 violated, 3 unknown or no log, 2 a wrong call or a bad config.`;
function register(program) {
    program
        .command('run')
        .description('run the working tree, score it, and leave the logs')
        .option('--scenario <name>', 'run only this scenario')
        .option('--case <id>', 'run only this case; it may have any seed')
        .option('--jobs <n>', "how many cases to run at once (default: the scenario's jobs)", (0,_flags_js__WEBPACK_IMPORTED_MODULE_10__/* .wholeNumber */ .rD)(1))
        .option('--config <file>', 'the config', _config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_CONFIG */ .PV)
        .option('--json', 'print one JSON document')
        .addHelpText('after', EPILOGUE)
        .action(run);
}
async function run(flags) {
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z9)(flags.config);
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(flags.config));
    const scenarios = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .pickScenarios */ .JX)(config, flags.scenario === undefined ? [] : [flags.scenario]);
    const options = { folder, progress: _output_js__WEBPACK_IMPORTED_MODULE_11__/* .progress */ .qB, jobs: flags.jobs, signal: (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .interruptSignal */ .CW)() };
    const outcomes = [];
    for (const { scenario, cases } of casesToRun(scenarios, folder, flags.case)) {
        const { runs } = await (0,_replay_one_side_js__WEBPACK_IMPORTED_MODULE_3__/* .runOneSide */ .vf)({ setup: config.setup, scenario }, cases, options);
        outcomes.push(outcomeOf(scenario, runs, flags.case !== undefined));
    }
    if (flags.json)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .printJson */ .Q2)(outcomes.length === 1 ? outcomes[0].json : { scenarios: outcomes.map(({ json }) => json) });
    else
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(outcomes.map(({ text }) => text).join('\n\n'));
    const exits = outcomes.map(({ exit }) => exit);
    process.exitCode = exits.includes(EXITS.violated) ? EXITS.violated : Math.max(...exits);
}
function casesToRun(scenarios, folder, id) {
    const named = Number(/(?:^|-)seed(\d{1,15})$/.exec(id ?? '')?.[1] ?? 1);
    const all = scenarios.map((scenario) => {
        const seeds = id === undefined ? Array.from({ length: scenario.seeds ?? 0 }, (_, index) => index + 1) : [named];
        return { scenario, cases: (0,_replay_one_side_js__WEBPACK_IMPORTED_MODULE_3__/* .casesOnDisk */ .W$)(scenario, folder, scenario.seeds === null ? null : seeds) };
    });
    if (id === undefined)
        return all;
    const found = all
        .map((it) => ({ ...it, cases: it.cases.filter((one) => one.id === id) }))
        .filter(({ cases }) => cases.length > 0);
    if (found.length > 0)
        return found;
    const ids = all.flatMap(({ cases }) => cases.flatMap((it) => it.id || []));
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .nearest */ .pA)(id, ids);
    const known = ids.length > 0 ? `There are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listed */ .KE)(ids, 6)}.` : 'The scenario has no cases or seeds; leave --case out.';
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`There is no case "${id}". ${meant === undefined ? known : `Did you mean "${meant}"?`}`);
}
/** A case that is run alone must hold every guardrail itself, whatever its share. */
function outcomeOf(scenario, runs, isAlone) {
    const { name } = scenario;
    const problems = runs.filter((it) => it.kind === 'problem');
    const scored = runs.filter((it) => it.kind === 'scored');
    const cases = scored.map(({ case: { id, values }, score, log }) => ({
        id,
        values,
        metric: (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_7__/* .numbersOf */ .cZ)(scenario, score).metric,
        log,
    }));
    if (problems[0]) {
        const { problem, output, isOfAll, case: it } = problems[0];
        const lacking = problems.map((one) => one.case.id);
        const more = lacking.length > 1 ? ` ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(lacking.length, 'case')} have no log: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listed */ .KE)(lacking)}.` : '';
        const text = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .printable */ .g$)(`${name}${it.id && !isOfAll ? `, in the case ${it.id}` : ''}: ${problem}.${more}\n${output}`.trim());
        return {
            exit: EXITS.unknown,
            text,
            json: { name, metric: null, total: null, guardrails: [], problem, output, lacking, cases },
        };
    }
    const each = scored.map((it) => ({ case: it.case, score: (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_7__/* .scoreOfOneCase */ .Co)(scenario, it.score) }));
    const overall = isAlone ? { ...scored[0].score, samples: [] } : (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_7__/* .scoreOverCases */ .wF)(scenario, each);
    const score = overall.status !== 'violated' && (0,_replay_one_side_js__WEBPACK_IMPORTED_MODULE_3__/* .areAlike */ .xn)(scored) ? (0,_score_over_cases_js__WEBPACK_IMPORTED_MODULE_7__/* .withSeedsIgnored */ .NY)(overall) : overall;
    const side = { ...(0,_result_score_js__WEBPACK_IMPORTED_MODULE_12__/* .sideOfScore */ .P)(score), ...(0,_result_side_js__WEBPACK_IMPORTED_MODULE_5__/* .meanOverSeeds */ .K0)(score), runs: runs.length };
    const failing = [...new Set(score.guardrails.flatMap((it) => it.failing ?? []))];
    const logs = cases.map(({ log }) => node_path__WEBPACK_IMPORTED_MODULE_0__.relative('', log));
    const notes = [
        failing[0] && `Failing cases: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listed */ .KE)(failing, 10)}. To run one alone: ${(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .replayCommand */ .Pi)(name, failing[0])}`,
        ...score.warnings
            .filter((warning) => each.every((it) => it.score.warnings.includes(warning)))
            .map((it) => `Warning: ${it}`),
        `${(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .hasCases */ .Yp)(scenario) && !isAlone ? `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .hS)(logs.length, 'log')}` : 'The log'}: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .listed */ .KE)(logs)}`,
    ];
    const text = `${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderScore */ .ls)(scenario, side, (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .terminalStyle */ .wy)())}\n\n${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_9__/* .printable */ .g$)(notes.filter(Boolean).join('\n'))}`;
    return { exit: EXITS[score.status], text, json: { name, ...side, warnings: score.warnings, cases } };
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

/***/ 6216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W$: () => (/* binding */ casesOnDisk),
/* harmony export */   vf: () => (/* binding */ runOneSide),
/* harmony export */   xn: () => (/* binding */ areAlike)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _command_lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23439);
/* harmony import */ var _command_temporary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55449);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66166);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85799);
/* harmony import */ var _score_measure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51941);
/* harmony import */ var _score_scorer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62739);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52005);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(60352);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7764);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21417);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(46739);
// Runs and scores the code in one folder, with no base and no verdict: for `simgate run` and `simgate calibrate`.













/** The scenario's cases with these seeds; `files` are those on disk. */
function casesOnDisk(scenario, folder, seeds) {
    const files = scenario.grid.flatMap((axis) => {
        if (!('files' in axis))
            return [];
        const found = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_12__/* .filesMatching */ .NP)(axis.files, folder).map((file) => (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_9__/* .relativePath */ .i)(folder, file));
        if (found.length === 0)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo(`${axis.files} matches no file in ${folder}. Correct the pattern.`);
        return [[axis.name, found]];
    });
    const points = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_4__/* .gridPointsOf */ .Bz)({ ...scenario, maxSeeds: seeds?.length ?? null }, Object.fromEntries(files));
    return seeds ? seeds.flatMap((seed) => points.map((point) => (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_4__/* .withSeed */ .W0)(point, seed))) : points;
}
/** The runs, in the order of the repeats and the cases, and the seconds that they took. A failed command ends them. */
async function runOneSide(replayable, cases, options) {
    const { folder, repeats = 1 } = options;
    const { scenario } = replayable;
    const repository = await _git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .Repository */ .LN.openIfAny(folder);
    const unlock = repository && (await (0,_command_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockWorkingTree */ .fH)(repository, options));
    const scratch = (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTemporaryFolder */ .wE)();
    const commands = {
        ...options,
        replays: [],
        newFile: (0,_files_js__WEBPACK_IMPORTED_MODULE_11__/* .freePaths */ .xy)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'logs-'))),
    };
    const checkout = new _checkout_js__WEBPACK_IMPORTED_MODULE_10__/* .Checkout */ .R({ side: 'head', sha: '', open: () => Promise.resolve(folder), scenarios: [scenario] }, commands);
    const runs = [];
    try {
        for (let repeat = 1; repeat <= repeats && runs.every(({ kind }) => kind === 'scored'); repeat++) {
            const done = new Map();
            const onRun = (it, run) => {
                done.set(it, scoreCase(scenario, it, run, folder));
                return run.kind !== 'failed';
            };
            await checkout.run({ ...replayable, cases, repeat, attempt: 1, onRun });
            runs.push(...cases.flatMap((it) => done.get(it) ?? []));
        }
    }
    finally {
        unlock?.();
        (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTemporaryFolder */ .yu)(scratch);
    }
    return {
        runs,
        seconds: commands.replays.reduce((sum, { step, seconds }) => (step === 'run' ? sum + seconds : sum), 0),
    };
}
/** Whether there are several runs of each grid point, and all logged the same values for the same total. */
function areAlike(runs) {
    const points = new Set(runs.map((it) => it.case.point));
    const kinds = new Set(runs.map((it) => `${it.case.point} ${it.digest} ${it.score.total}`));
    return runs.length > points.size && kinds.size === points.size;
}
function scoreCase(scenario, it, run, folder) {
    const problem = (text, output = '', isOfAll = false) => ({
        case: it,
        kind: 'problem',
        problem: text,
        output,
        isOfAll,
    });
    if (run.kind === 'failed')
        return problem(`"${run.command}" ${run.ending}`, run.output, run.step === 'setup' || !(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_4__/* .runsEachCase */ .gY)(scenario));
    if (run.kind === 'no-log')
        return problem(run.reason);
    const { file, source = file } = run.log;
    try {
        const referenceLog = (log) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, log);
        const { measurement, digest } = (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_6__/* .measureLog */ .f8)(file, [scenario], { referenceLog, digest: scenario });
        return { case: it, kind: 'scored', score: (0,_score_scorer_js__WEBPACK_IMPORTED_MODULE_7__/* .scoreRun */ .I6)(scenario, measurement), log: source, digest };
    }
    catch (error) {
        if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo))
            throw error;
        return problem(`the log cannot be read: ${error.message.replaceAll(file, source)}`);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(file);
    }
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
