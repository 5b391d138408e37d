export const id = 225;
export const ids = [225];
export const modules = {

/***/ 3225:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(5235);
// EXTERNAL MODULE: ./build/gate/seeds/shares.js
var shares = __webpack_require__(1059);
// EXTERNAL MODULE: ./build/gate/ties.js
var ties = __webpack_require__(1555);
// EXTERNAL MODULE: ./build/replay/find-case.js
var find_case = __webpack_require__(2060);
// EXTERNAL MODULE: ./build/replay/one-side.js
var one_side = __webpack_require__(6216);
// EXTERNAL MODULE: ./build/result/wording/seeds.js
var seeds = __webpack_require__(4405);
// EXTERNAL MODULE: ./build/score/statistics.js
var statistics = __webpack_require__(1778);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/report/blocks.js
var report_blocks = __webpack_require__(6813);
// EXTERNAL MODULE: ./build/report/why.js
var why = __webpack_require__(8505);
;// CONCATENATED MODULE: ./build/report/calibration.js






function calibrationReportOf(scenario, found) {
    const { metric, seeds } = found;
    const over = `${seeds} ${scenario.seeds === null ? 'runs' : 'seeds'}`;
    const spread = metric && `${amountOf(scenario, metric.mean)}, spread ${amountOf(scenario, metric.spread, 2)}, over `;
    const title = `${scenario.name}: ${spread ?? ''}${over}`;
    if (found.runsAreAlike) {
        const tone = found.ignoresSeeds ? 'warning' : 'good';
        return { title, tone, lead: [(0,report_blocks/* text */.Qq)(whyAlike(scenario, found))], sections: [guardrailSection(found)] };
    }
    const sections = [guardrailSection(found), toleranceSection(scenario, found), raritySection(found)];
    return {
        title,
        tone: 'good',
        lead: leadOf(scenario, found),
        sections: sections.filter(({ blocks }) => blocks.length > 0),
    };
}
function amountOf({ objective }, value, digits = 4) {
    return (0,numbers/* formatAmount */.ej)(value, objective?.unit ?? null, digits);
}
function whyAlike({ seeds }, { ignoresSeeds }) {
    if (seeds === null) {
        return 'Every run was the same, so a check needs no tolerance. To see how the robot copes with noise, add seeds.';
    }
    if (!ignoresSeeds)
        return 'Every seed gave the same run, so a check judges it as one run.';
    return 'Every seed gave the same run, so a check would block. Hand the seed to the random numbers of the simulation.';
}
function leadOf(scenario, { metric, withoutValue, failures }) {
    const lines = [];
    if (metric) {
        lines.push(`From ${amountOf(scenario, metric.min)} to ${amountOf(scenario, metric.max)}. The spread is the standard deviation.`);
    }
    for (const failure of (0,why/* distinctFailures */.c0)(failures))
        lines.push(`${(0,why/* describeCount */.vG)(failure)}. ${(0,why/* whyOf */.gf)(failure)}`.trim());
    if (withoutValue.length > 0) {
        lines.push(`The objective has no value in ${withoutValue[0] || 'some runs'}, for one. Give it an or-else.`);
    }
    if (scenario.seeds === null) {
        lines.push('The runs differ. Add seeds, with reproduce: sampled if no seed can pin the simulation down.');
    }
    return lines.map((line) => (0,report_blocks/* text */.Qq)(line));
}
function guardrailSection({ guardrails }) {
    const rows = guardrails.map(({ name, share, shareToAsk, failing }) => [
        name,
        (0,seeds/* percent */.KN)(share),
        shareToAsk === undefined ? '' : `share: ${Math.round(100 * shareToAsk)}%`,
        (0,words/* listed */.KE)(failing.filter(Boolean)),
    ]);
    const blocks = (0,report_blocks/* table */.tp)(['Guardrail', 'Holds in', 'Would pass', 'Not in'], rows);
    if (guardrails.some(({ shareToAsk }) => shareToAsk !== undefined)) {
        blocks.push((0,report_blocks/* text */.Qq)('Each share is a margin below what these seeds show. More seeds show a higher one: try --seeds 500.'));
    }
    return { title: 'Guardrails', folded: false, blocks };
}
function toleranceSection(scenario, { tolerances }) {
    const rows = tolerances.map(({ tolerance, amount, seeds, minutes }) => {
        const cost = seeds < statistics/* MOST_SEEDS_ESTIMATED */.k_ ? [String(seeds), (0,numbers/* formatNumber */.ZV)(minutes, 2)] : ['too many', ''];
        return [tolerance, amountOf(scenario, amount, 2), ...cost];
    });
    const method = (0,report_blocks/* text */.Qq)('A change without effect that draws all its luck anew takes about so many fresh seeds to be kept.');
    const blocks = rows.length > 0 ? [...(0,report_blocks/* table */.tp)(['Tolerance', 'Is', 'Seeds', 'Minutes a check'], rows), method] : [];
    return { title: 'Tolerance', folded: false, blocks };
}
function raritySection({ rarities, seeds, hiddenRarity }) {
    const rows = rarities.map((it) => [`1 run in ${it.rarity}`, String(it.seeds)]);
    const hidden = (0,report_blocks/* text */.Qq)(`${seeds} clean seeds can hide a fault that strikes 1 run in ${hiddenRarity}.`);
    return {
        title: 'Rare faults',
        folded: false,
        blocks: [...(0,report_blocks/* table */.tp)(['A fault of', 'Seeds to see it 19 times in 20'], rows), hidden],
    };
}

// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(3299);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(781);
// EXTERNAL MODULE: ./build/shared/tolerance.js
var shared_tolerance = __webpack_require__(8011);
// EXTERNAL MODULE: ./build/score/over-cases.js
var over_cases = __webpack_require__(2915);
// EXTERNAL MODULE: ./build/score/seed-counts.js
var seed_counts = __webpack_require__(4413);
;// CONCATENATED MODULE: ./build/score/calibration.js




const TOLERANCES = ['0.5%', '1%', '2%', '5%', '10%'];
const FEWEST_SEEDS = 5;
/** `cases` hold every grid point with each seed, and took `seconds` to run. */
function calibrate(scenario, cases, seconds, rarities) {
    const { samples, guardrails, orElse } = (0,over_cases/* scoreOverCases */.wF)(scenario, cases);
    const values = samples.map(({ metric }) => metric ?? NaN);
    const { mean, spread } = (0,statistics/* estimateOf */.qn)({ values, bounds: null });
    const metric = values.includes(NaN) ? null : { mean, spread, min: Math.min(...values), max: Math.max(...values) };
    const idsWhere = (isSo) => cases.filter(isSo).map((it) => it.case.id);
    const shares = guardrails.flatMap(({ name, kind }, index) => {
        if (kind === 'limit')
            return [];
        const asked = idsWhere(({ score }) => !(0,over_cases/* guardrailAt */.t3)(score, index).notTriggered);
        const failing = idsWhere(({ score }) => {
            const { status, notTriggered } = (0,over_cases/* guardrailAt */.t3)(score, index);
            return status === 'violated' || (status === 'unknown' && !notTriggered);
        });
        return { name, share: 1 - failing.length / Math.max(1, asked.length), failing };
    });
    return {
        scenario: scenario.name,
        seeds: samples.length,
        metric,
        withoutValue: idsWhere(({ score }) => 'reason' in score.objective),
        orElse,
        guardrails: shares,
        tolerances: metric ? tolerancesOf(scenario, values, mean, seconds / samples.length) : [],
        rarities: rarities.map((rarity) => ({ rarity, seeds: (0,seed_counts/* seedsToSee */.B)(rarity) })),
        hiddenRarity: (0,seed_counts/* rarityHiddenBy */.H)(samples.length),
    };
}
function tolerancesOf(scenario, values, mean, secondsPerSeed) {
    const own = scenario.objective?.tolerance;
    const written = new Set(TOLERANCES);
    if (own?.amount)
        written.add((0,shared_tolerance/* writtenTolerance */.$0)(own) ?? own.amount);
    const differences = differencesByLuck(values, scenario.objective?.orElse ?? null);
    const tolerances = Array.from(written, (tolerance) => {
        const amount = (0,shared_tolerance/* toleranceAt */.PT)((0,shared_tolerance/* toleranceOf */.Lz)(tolerance), mean);
        const seeds = Math.max(FEWEST_SEEDS, (0,statistics/* seedsToClear */.dO)(differences, -amount).likely);
        const known = scenario.seeds ?? FEWEST_SEEDS;
        return {
            tolerance: String(tolerance),
            amount,
            seeds,
            minutes: (2 * (known + Math.max(known, seeds)) * secondsPerSeed) / 60,
        };
    });
    return tolerances.sort((a, b) => a.amount - b.amount);
}
/** At worst a change draws all the noise anew. Two sides then differ as two seeds do: here, each seed and the next. */
function differencesByLuck(values, orElse) {
    const differences = values.map((value, index) => value - (values.at(index - 1) ?? value));
    const range = orElse === null ? null : Math.max(orElse, ...values) - Math.min(orElse, ...values);
    return { values: [...differences, ...differences.map((it) => -it)], bounds: range === null ? null : [-range, range] };
}

// EXTERNAL MODULE: ./build/score/one-case.js
var one_case = __webpack_require__(6070);
// EXTERNAL MODULE: ./build/score/why.js + 1 modules
var score_why = __webpack_require__(9960);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/commands/calibrate.js















const RARITIES = [10, 20, 100, 1000];
/** A scenario without seeds is run again this often, to see whether it varies. */
const DEFAULT_RUNS = 5;
const NOT_RUN = { problem: 'it was not run, since another command failed', output: '' };
const EPILOGUE = `
Examples:
  simgate calibrate                 the spread over the scenario's own seeds
  simgate calibrate --seeds 200     a better estimate, and rarer faults
  simgate calibrate --rarity 50     the seeds that it takes to see a fault of 1 run in 50

Exit codes: 0 measured, 3 a run left no log or its objective is unknown, 2 a wrong call or a bad config.`;
function register(program) {
    program
        .command('calibrate')
        .description('measure how much the robot varies and how often it fails, to choose a tolerance and a share')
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
    const folder = external_node_path_.resolve(external_node_path_.dirname(flags.config));
    const config = (0,find_case/* withFilesOnDisk */.c)((0,load/* loadConfig */.Z9)(flags.config), folder);
    const options = { folder, progress: output/* progress */.qB, jobs: flags.jobs, signal: (0,errors/* interruptSignal */.CW)() };
    const rarities = [...new Set([...RARITIES, flags.rarity ?? []].flat())].sort((a, b) => a - b);
    const scenarios = (0,load/* pickScenarios */.JX)(config, flags.scenario === undefined ? [] : [flags.scenario]);
    const all = await runAll(config, scenarios, flags.seeds, options);
    const alike = all.filter(({ runs }) => (0,one_side/* areAlike */.x)(runs.filter((it) => it.kind === 'scored'))).map((it) => it.scenario);
    const ignoring = (0,ties/* ignoringSeeds */.Iq)(config.scenarios, alike);
    const found = [];
    for (const timed of all) {
        const { scenario, runs } = timed;
        const lacking = runs.length === 0 ? NOT_RUN : runs.map(whyUnusable).find((it) => it !== null);
        if (lacking) {
            (0,output/* progress */.qB)(`${scenario.name} cannot be calibrated: ${(0,phrases/* sentence */.em)(lacking.problem)}\n${lacking.output}`.trim());
            found.push({ scenario: scenario.name, problem: lacking.problem });
            process.exitCode = output/* EXIT_CODES */.ai.blocked;
            continue;
        }
        const sameness = { runsAreAlike: alike.includes(scenario), ignoresSeeds: ignoring.includes(scenario) };
        const result = { ...calibrationOf(timed, rarities, score_why/* CAUSE_RISK */.aP / all.length), ...sameness };
        found.push(result);
        if (!flags.json)
            (0,output/* print */.yy)((0,terminal/* terminalOf */.g5)(calibrationReportOf(scenario, result), (0,output/* terminalStyle */.wy)()));
    }
    if (flags.json)
        (0,output/* printJson */.Q2)({ scenarios: found });
}
/** Scenarios with seeds run together, so that those of one command share its start. The others are run several times. */
async function runAll({ setup }, scenarios, count, options) {
    const timed = new Map();
    for (const hasSeeds of [true, false]) {
        const group = scenarios.filter(({ seeds }) => (seeds !== null) === hasSeeds);
        if (group.length === 0)
            continue;
        const wanted = group.map((scenario) => {
            const seeds = Array.from({ length: count ?? scenario.seeds ?? 0 }, (_, index) => index + 1);
            return { scenario, cases: (0,find_case/* casesOnDisk */.W)(scenario, options.folder, hasSeeds ? seeds : null) };
        });
        const repeats = hasSeeds ? 1 : (count ?? DEFAULT_RUNS);
        const { runs, seconds } = await (0,one_side/* runScenarios */.z)(setup, wanted, { ...options, repeats });
        const secondsPerRun = seconds / [...runs.values()].flat().length;
        for (const [scenario, own] of runs)
            timed.set(scenario, { scenario, runs: own, seconds: secondsPerRun * own.length });
    }
    return scenarios.map((scenario) => timed.get(scenario) ?? { scenario, runs: [], seconds: 0 });
}
function calibrationOf({ scenario, runs, seconds }, rarities, causeRisk) {
    const scored = runs.filter((it) => it.kind === 'scored');
    const points = new Set(scored.map((it) => it.case.point)).size;
    // Without seeds, each round of runs stands for a seed.
    const cases = scored.map((it, index) => ({
        case: { ...it.case, seed: it.case.seed ?? Math.floor(index / points) },
        score: (0,one_case/* scoreOfOneCase */.Co)(scenario, it.score),
    }));
    const calibration = calibrate(scenario, cases, seconds, rarities);
    const guardrails = calibration.guardrails.map((guardrail, index) => {
        const { share, failing } = guardrail;
        if (scenario.seeds === null || index >= scenario.guardrails.length || failing.length === 0)
            return guardrail;
        const asked = Math.round(failing.length / (1 - share));
        // The cases of one seed share their luck, so only the seeds count as independent.
        const seeds = Math.min(calibration.seeds, asked);
        const failed = Math.ceil((failing.length * seeds) / asked);
        return { ...guardrail, shareToAsk: (0,shares/* shareToAsk */.I4)({ failed, cases: seeds }) ?? undefined };
    });
    return { ...calibration, guardrails, failures: (0,score_why/* failuresOf */.dJ)(scenario, scored, causeRisk) };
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


/***/ }),

/***/ 2060:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ casesOnDisk),
/* harmony export */   c: () => (/* binding */ withFilesOnDisk),
/* harmony export */   casesOfLog: () => (/* binding */ casesOfLog),
/* harmony export */   casesWithId: () => (/* binding */ casesWithId)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4006);
/* harmony import */ var _command_placeholders_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7953);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
/* harmony import */ var _config_each_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8402);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(352);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4049);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6739);
// The cases of a working tree: all of them, the one with an id, or the one that wrote a log.









const SEED_IN_ID = /(?:^|-)seed-?(\d{1,15})$/i;
/** The config, with a scenario for each file on disk where `each` asks for that. */
function withFilesOnDisk(config, folder) {
    return config.scenarios.some(_config_each_js__WEBPACK_IMPORTED_MODULE_6__/* .waitsForFiles */ .p7) ? (0,_config_each_js__WEBPACK_IMPORTED_MODULE_6__/* .withFiles */ .oT)(config, (pattern) => filesOnDisk(pattern, folder)) : config;
}
function filesOnDisk(pattern, folder) {
    return (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .filesMatching */ .NP)(pattern, folder).map((file) => (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .i)(folder, file));
}
/** The scenario's cases with these seeds; `files` are those on disk. */
function casesOnDisk(scenario, folder, seeds) {
    const files = scenario.grid.flatMap((axis) => {
        if (!('files' in axis))
            return [];
        const found = filesOnDisk(axis.files, folder);
        if (found.length === 0)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${axis.files} matches no file in ${folder}. Correct the pattern.`);
        return [[axis.name, found]];
    });
    const points = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .gridPointsOf */ .Bz)({ ...scenario, seeds: seeds?.length ?? null }, Object.fromEntries(files));
    return seeds ? seeds.flatMap((seed) => points.map((point) => (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .withSeed */ .W0)(point, seed, scenario.ranges))) : points;
}
/** The case with this id, which may have any seed, in each scenario that has it. A UserError if none has. */
function casesWithId(scenarios, folder, id) {
    const seed = Number(SEED_IN_ID.exec(id)?.[1] ?? 1);
    const all = scenarios.map((scenario) => ({ scenario, cases: casesAt(scenario, folder, [seed]) }));
    const found = all.flatMap(({ scenario, cases }) => cases.filter((it) => it.id === id).map((it) => ({ scenario, cases: [it] })));
    if (found.length > 0)
        return found;
    const cases = all.flatMap(({ cases }) => cases).filter((it) => it.id !== '');
    const meant = nearestCase(id, cases);
    if (meant)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no case "${id}". Did you mean "${meant.id}"?`);
    const ids = [...new Set(cases.map((it) => it.id))];
    const known = ids.length > 0 ? `There are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(ids, 6)}.` : 'The scenario has no cases or seeds; leave --case out.';
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no case "${id}". ${known}`);
}
/** The cases that write their log to this file, in each scenario that has one. */
function casesOfLog(scenarios, folder, log) {
    const file = (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .i)(folder, node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(log));
    // Any number in the path may be the seed.
    const seeds = new Set((file.match(/\d{1,15}/g) ?? []).map(Number)).add(1);
    return scenarios.flatMap((scenario) => {
        const pattern = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .normalized */ .A9)(scenario.log);
        if (!picomatch__WEBPACK_IMPORTED_MODULE_7__.isMatch(file, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .logPatternsOf */ .Vt)([{ log: pattern }]), { dot: true }))
            return [];
        const cases = casesAt(scenario, folder, [...seeds]).filter((it) => picomatch__WEBPACK_IMPORTED_MODULE_7__.isMatch(file, (0,_command_placeholders_js__WEBPACK_IMPORTED_MODULE_8__/* .fillIn */ .p)(pattern, (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholdersOf */ .iJ)(it), _patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .literally */ .Dk), { dot: true }));
        return cases.length > 0 ? { scenario, cases } : [];
    });
}
/** Each seed is looked at alone, so that their number does not count towards the limit on cases. */
function casesAt(scenario, folder, seeds) {
    if (scenario.seeds === null)
        return casesOnDisk(scenario, folder, null);
    return seeds.flatMap((seed) => casesOnDisk(scenario, folder, [seed]));
}
/** Only the grid point is compared: the seed is the same in all, and would make any two look alike. */
function nearestCase(id, cases) {
    const point = id.replace(SEED_IN_ID, '');
    const wordsOf = (text) => text
        .replace(/--\w+$/, '')
        .toLowerCase()
        .split('-')
        .sort()
        .join();
    const sameWords = cases.find((it) => wordsOf(it.point) === wordsOf(point));
    if (sameWords)
        return sameWords;
    // Where no seed was recognized, the slip may be in the seed.
    const names = new Map(cases.flatMap((it) => (point === id ? [it.point, it.id] : [it.point]).map((name) => [name, it])));
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(point, names.keys());
    return meant === undefined ? undefined : names.get(meant);
}


/***/ }),

/***/ 6216:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ areAlike),
/* harmony export */   z: () => (/* binding */ runScenarios)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _command_lock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3439);
/* harmony import */ var _command_temporary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5449);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6166);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5799);
/* harmony import */ var _score_failed_runs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8067);
/* harmony import */ var _score_measure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4853);
/* harmony import */ var _score_scorer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2739);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2005);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9442);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1417);
// Runs and scores the code in one folder, with no base and no verdict: for `simgate run` and `simgate calibrate`.












/**
 * Each scenario's runs, in the order of the repeats and the cases, and the seconds that they took. A failed command ends
 * them. `setup` runs once, and so does a command that can serve several scenarios.
 */
async function runScenarios(setup, wanted, options) {
    const { folder, repeats = 1 } = options;
    const repository = await _git_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .Repository */ .L.openIfAny(folder);
    const unlock = repository && (await (0,_command_lock_js__WEBPACK_IMPORTED_MODULE_2__/* .lockWorkingTree */ .fH)(repository, options));
    const scratch = (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTemporaryFolder */ .w)();
    const commands = {
        ...options,
        replays: [],
        newFile: (0,_files_js__WEBPACK_IMPORTED_MODULE_10__/* .freePaths */ .xy)(() => node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(scratch, 'logs-'))),
    };
    const checkout = new _checkout_js__WEBPACK_IMPORTED_MODULE_9__/* .Checkout */ .R({ side: 'head', sha: '', open: () => Promise.resolve(folder), scenarios: wanted.map(({ scenario }) => scenario) }, commands);
    const runs = new Map(wanted.map(({ scenario }) => [scenario, []]));
    const allScored = () => [...runs.values()].flat().every(({ kind }) => kind === 'scored');
    try {
        for (let repeat = 1; repeat <= repeats && allScored(); repeat++) {
            for (const group of groupsOf(wanted)) {
                const batch = group.flatMap(({ scenario, cases }) => {
                    const rules = { name: scenario.name, head: { setup, scenario }, base: null };
                    return cases.map((it) => ({ rules, case: it, repeat, scenario }));
                });
                const done = new Map();
                await checkout.runBatch(batch, (run, finished) => {
                    done.set(run, scoreCase(run.scenario, run.case, finished, folder));
                    return finished.kind !== 'failed' || group.length > 1;
                });
                for (const run of batch) {
                    const made = done.get(run);
                    if (made)
                        runs.get(run.scenario)?.push(made);
                }
            }
        }
    }
    finally {
        unlock?.();
        (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTemporaryFolder */ .y)(scratch);
    }
    return {
        runs,
        seconds: commands.replays.reduce((sum, { step, seconds }) => (step === 'run' ? sum + seconds : sum), 0),
    };
}
/** A scenario with a command for each case stays by itself, so that its failure ends no other's runs. */
function groupsOf(wanted) {
    const groups = [];
    for (const one of wanted) {
        const sharing = groups.find((group) => group.some(({ scenario }) => (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_4__/* .sharesStart */ .JP)(scenario, one.scenario)));
        if (sharing && !(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_4__/* .runsEachCase */ .gY)(one.scenario))
            sharing.push(one);
        else
            groups.push([one]);
    }
    return groups;
}
/** Whether there are several runs of each grid point, and all logged the same values for the same total. */
function areAlike(runs) {
    const points = new Set(runs.map((it) => it.case.point));
    const kinds = new Set(runs.map((it) => `${it.case.point} ${it.digest} ${it.score.total}`));
    return runs.length > points.size && kinds.size === points.size;
}
function scoreCase(scenario, it, run, folder) {
    const problem = { case: it, kind: 'problem', output: '', isOfAll: false };
    if (run.kind === 'no-log')
        return { ...problem, problem: run.reason };
    if (run.kind === 'log')
        return scoreLog(scenario, it, run.log, folder);
    const left = run.log && scoreLog(scenario, it, run.log, folder);
    return {
        ...problem,
        problem: `"${run.command}" ${run.ending}`,
        output: run.output,
        isOfAll: run.step === 'setup' || !(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_4__/* .runsEachCase */ .gY)(scenario),
        logged: left?.kind === 'scored' && (0,_score_failed_runs_js__WEBPACK_IMPORTED_MODULE_11__/* .isWhole */ .wP)(left.score) ? left : undefined,
    };
}
function scoreLog(scenario, it, log, folder) {
    const { file, source = file } = log;
    try {
        const referenceLog = (reference) => node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, reference);
        const { measurement, digest } = (0,_score_measure_js__WEBPACK_IMPORTED_MODULE_6__/* .measureLog */ .f8)(log, [scenario], {
            referenceLog,
            caseValues: it.values,
            digest: scenario,
        });
        const { states = [] } = measurement;
        return { case: it, kind: 'scored', score: (0,_score_scorer_js__WEBPACK_IMPORTED_MODULE_7__/* .scoreRun */ .I6)(scenario, measurement), states, log: source, digest };
    }
    catch (error) {
        if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .UserError */ .yo))
            throw error;
        const problem = `the log cannot be read: ${error.message.replaceAll(file, source)}`;
        return { case: it, kind: 'problem', problem, output: '', isOfAll: false };
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(file);
    }
}


/***/ })

};
