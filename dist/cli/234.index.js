export const id = 234;
export const ids = [234];
export const modules = {

/***/ 51853:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/config/cases.js
var config_cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/replay/one-side.js
var one_side = __webpack_require__(6216);
// EXTERNAL MODULE: ./build/report/blocks.js
var blocks = __webpack_require__(6813);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(10781);
// EXTERNAL MODULE: ./build/config/tolerance.js
var config_tolerance = __webpack_require__(91548);
// EXTERNAL MODULE: ./build/score/over-cases.js
var over_cases = __webpack_require__(12915);
// EXTERNAL MODULE: ./build/score/seed-counts.js
var seed_counts = __webpack_require__(64413);
// EXTERNAL MODULE: ./build/score/statistics.js
var statistics = __webpack_require__(51778);
;// CONCATENATED MODULE: ./build/score/calibration.js
// What a scenario's spread means for a check: the tolerance that so many seeds can hold it to.




const TOLERANCES = ['0.5%', '1%', '2%', '5%'];
const FEWEST_SEEDS = 5;
/** With the default `max-seeds` there are three looks. */
const RISK_OF_A_LOOK = statistics/* RISK */.yX / 3;
/** How often a change without effect may need a second look. */
const SECOND_LOOKS = 0.2;
/** `cases` hold every grid point with each seed, and took `seconds` to run. */
function calibrate(scenario, cases, seconds, rarities) {
    const { samples } = (0,over_cases/* scoreOverCases */.wF)(scenario, cases);
    const values = samples.map(({ metric }) => metric ?? NaN);
    const { mean, spread } = (0,statistics/* estimateOf */.qn)(values, statistics/* RISK */.yX);
    const metric = values.includes(NaN) ? null : { mean, spread, min: Math.min(...values), max: Math.max(...values) };
    const own = scenario.objective?.tolerance;
    const written = new Set([...TOLERANCES, ...(own?.amount ? [(0,config_tolerance/* writtenTolerance */.$0)(own)] : [])]);
    const tolerances = Array.from(written, (tolerance) => {
        const amount = (0,config_tolerance/* toleranceAt */.PT)((0,config_tolerance/* toleranceOf */.Lz)(tolerance), mean);
        // At worst a change draws all the noise anew, and the difference of two sides then spreads this much.
        const seeds = Math.max(FEWEST_SEEDS, (0,statistics/* seedsToClear */.dO)(amount, Math.SQRT2 * spread, RISK_OF_A_LOOK, SECOND_LOOKS));
        return { tolerance: String(tolerance), amount, seeds, minutes: (2 * seeds * seconds) / samples.length / 60 };
    });
    const guardrails = cases[0].score.guardrails.map(({ name }, index) => {
        const failing = cases.filter(({ score }) => {
            const { status, notTriggered } = score.guardrails[index];
            return status === 'violated' || (status === 'unknown' && !notTriggered);
        });
        return { name, share: 1 - failing.length / cases.length, failing: failing.map((it) => it.case.id) };
    });
    return {
        scenario: scenario.name,
        seeds: samples.length,
        metric,
        withoutValue: cases.filter(({ score }) => 'reason' in score.objective).map((it) => it.case.id),
        guardrails,
        tolerances: metric ? tolerances.sort((a, b) => a.amount - b.amount) : [],
        rarities: rarities.map((rarity) => ({ rarity, seeds: (0,seed_counts/* seedsToSee */.BV)(rarity) })),
        hiddenRarity: (0,seed_counts/* rarityHiddenBy */.Hy)(samples.length),
    };
}

// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output.js
var cli_output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/commands/calibrate.js















const RARITIES = [10, 20, 100, 1000];
/** A scenario without seeds is run again this often, to see whether it varies. */
const DEFAULT_RUNS = 5;
const EPILOGUE = `
Examples:
  simgate calibrate                 the spread over the scenario's own seeds
  simgate calibrate --seeds 200     a better estimate, and rarer faults
  simgate calibrate --rarity 50     the seeds that it takes to see a fault of 1 run in 50

Exit codes: 0 measured, 3 a run left no log or its objective is unknown, 2 a wrong call or a bad config.`;
function register(program) {
    program
        .command('calibrate')
        .description('measure how much the robot varies, to choose a tolerance and the seeds')
        .option('--scenario <name>', 'measure only this scenario')
        .option('--seeds <n>', "how many seeds to run (default: the scenario's seeds)", (0,flags/* wholeNumber */.rD)(2, 10_000))
        .option('--rarity <n>', 'also say how many seeds show a fault of 1 run in N', (0,flags/* wholeNumber */.rD)(2))
        .option('--jobs <n>', "how many cases to run at once (default: the scenario's jobs)", (0,flags/* wholeNumber */.rD)(1))
        .option('--config <file>', 'the config', load/* DEFAULT_CONFIG */.PV)
        .option('--json', 'print one JSON document')
        .addHelpText('after', EPILOGUE)
        .action(measure);
}
async function measure(flags) {
    const config = (0,load/* loadConfig */.Z9)(flags.config);
    const folder = external_node_path_.resolve(external_node_path_.dirname(flags.config));
    const options = { folder, progress: cli_output/* progress */.qB, jobs: flags.jobs, signal: (0,errors/* interruptSignal */.CW)() };
    const rarities = [...new Set([...RARITIES, flags.rarity ?? []].flat())].sort((a, b) => a - b);
    const found = [];
    for (const scenario of (0,load/* pickScenarios */.JX)(config, flags.scenario === undefined ? [] : [flags.scenario])) {
        const count = flags.seeds ?? scenario.seeds ?? DEFAULT_RUNS;
        const seeds = scenario.seeds === null ? null : Array.from({ length: count }, (_, index) => index + 1);
        const cases = (0,one_side/* casesOnDisk */.W$)(scenario, folder, seeds);
        const { runs, seconds } = await (0,one_side/* runOneSide */.vf)({ setup: config.setup, scenario }, cases, {
            ...options,
            repeats: seeds ? 1 : count,
        });
        const [lacking] = runs.flatMap((it) => whyUnusable(it) ?? []);
        if (lacking) {
            const { problem, output } = lacking;
            (0,cli_output/* progress */.qB)(`${scenario.name} cannot be calibrated: ${(0,phrases/* sentence */.em)(problem)}\n${output}`.trim());
            found.push({ scenario: scenario.name, problem });
            process.exitCode = cli_output/* EXIT_CODES */.ai.blocked;
            continue;
        }
        const scored = runs.filter((it) => it.kind === 'scored');
        const each = scored.map((it, index) => ({
            case: seeds ? it.case : { ...(0,config_cases/* withSeed */.W0)(it.case, Math.floor(index / cases.length)), id: it.case.id },
            score: (0,over_cases/* scoreOfOneCase */.Co)(scenario, it.score),
        }));
        const result = { ...calibrate(scenario, each, seconds, rarities), runsAreAlike: (0,one_side/* areAlike */.xn)(scored) };
        found.push(result);
        if (!flags.json)
            (0,cli_output/* print */.yy)((0,terminal/* terminalOf */.g5)(reportOf(scenario, result), (0,cli_output/* terminalStyle */.wy)()));
    }
    if (flags.json)
        (0,cli_output/* printJson */.Q2)({ scenarios: found });
}
function whyUnusable(run) {
    const place = run.case.id && `in the case ${run.case.id}, `;
    if (run.kind === 'problem')
        return { problem: (run.isOfAll ? '' : place) + run.problem, output: run.output };
    const { objective } = run.score;
    return objective.status === 'unknown'
        ? { problem: `${place}the objective is unknown: ${objective.reason}`, output: '' }
        : null;
}
function reportOf({ name, objective, seeds: ownSeeds }, found) {
    const { metric, seeds, withoutValue, runsAreAlike } = found;
    const amount = (value, digits = 4) => (0,numbers/* formatAmount */.ej)(value, objective?.unit ?? null, digits);
    const over = `${seeds} ${ownSeeds === null ? 'runs' : 'seeds'}`;
    const title = metric
        ? `${name}: ${amount(metric.mean)}, spread ${amount(metric.spread, 2)}, over ${over}`
        : `${name}: ${over}`;
    const guardrails = found.guardrails.map((it) => [
        it.name,
        `${(0,numbers/* formatNumber */.ZV)(100 * it.share, 3)} %`,
        (0,words/* listed */.KE)(it.failing.filter(Boolean)),
    ]);
    const sections = [
        { title: 'Guardrails', folded: false, blocks: (0,blocks/* table */.tp)(['Guardrail', 'Holds in', 'Not in'], guardrails) },
    ];
    if (runsAreAlike) {
        const advice = ownSeeds === null
            ? 'Every run was the same, so a check needs no tolerance. To see how the robot copes with noise, add seeds.'
            : 'Every seed gave the same run, so a check would block. Hand the seed to the random numbers of the simulation.';
        return { title, tone: ownSeeds === null ? 'good' : 'warning', lead: [(0,blocks/* text */.Qq)(advice)], sections };
    }
    const lead = [
        metric && (0,blocks/* text */.Qq)(`From ${amount(metric.min)} to ${amount(metric.max)}. The spread is the standard deviation.`),
        withoutValue.length > 0 &&
            (0,blocks/* text */.Qq)(`The objective has no value in ${withoutValue.length} runs, such as ${withoutValue[0] || 'the first'}. Give it an or-else.`),
        ownSeeds === null &&
            (0,blocks/* text */.Qq)('The runs differ. Add seeds, with reproduce: sampled if no seed can pin the simulation down.'),
    ].flatMap((block) => block || []);
    const tolerances = found.tolerances.map((it) => it.seeds < seed_counts/* MOST_SEEDS_ESTIMATED */.k_
        ? [it.tolerance, amount(it.amount, 2), String(it.seeds), (0,numbers/* formatNumber */.ZV)(it.minutes, 2)]
        : [it.tolerance, amount(it.amount, 2), 'too many', '']);
    const rarities = found.rarities.map((it) => [`1 run in ${it.rarity}`, String(it.seeds)]);
    const method = (0,blocks/* text */.Qq)('With these seeds, a change without effect is kept at the first look 4 times in 5.');
    const hidden = (0,blocks/* text */.Qq)(`${seeds} clean seeds can hide a fault that strikes 1 run in ${found.hiddenRarity}.`);
    if (tolerances.length > 0) {
        sections.push({
            title: 'Tolerance',
            folded: false,
            blocks: [...(0,blocks/* table */.tp)(['Tolerance', 'Is', 'Seeds', 'Minutes a check'], tolerances), method],
        });
    }
    sections.push({
        title: 'Rare faults',
        folded: false,
        blocks: [...(0,blocks/* table */.tp)(['A fault of', 'Seeds to see it 19 times in 20'], rarities), hidden],
    });
    return { title, tone: 'good', lead, sections };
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


/***/ })

};
