export const id = 621;
export const ids = [621];
export const modules = {

/***/ 6621:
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
// EXTERNAL MODULE: ./build/gate/ties.js
var ties = __webpack_require__(1555);
// EXTERNAL MODULE: ./build/replay/find-case.js
var find_case = __webpack_require__(2060);
// EXTERNAL MODULE: ./build/replay/one-side.js
var one_side = __webpack_require__(6216);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(781);
// EXTERNAL MODULE: ./build/score/why.js + 1 modules
var score_why = __webpack_require__(9960);
// EXTERNAL MODULE: ./build/shared/words.js
var shared_words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/report/blocks.js
var blocks = __webpack_require__(6813);
// EXTERNAL MODULE: ./build/report/cases.js
var report_cases = __webpack_require__(5594);
// EXTERNAL MODULE: ./build/report/html.js + 10 modules
var html = __webpack_require__(1232);
// EXTERNAL MODULE: ./build/report/one-side.js
var report_one_side = __webpack_require__(8283);
// EXTERNAL MODULE: ./build/report/title.js
var title = __webpack_require__(5773);
// EXTERNAL MODULE: ./build/report/why.js
var report_why = __webpack_require__(8505);
;// CONCATENATED MODULE: ./build/report/run.js
// The report of `simgate run`: how each scenario stands, why its cases fail, and a page of their logs.










const MOST_CASES_NAMED = 10;
const MOST_FAILURES_PLOTTED = 5;
const OVERWRITTEN = '<p>Later runs wrote over some logs. To plot one of those, name it with --scenario and --case.</p>';
const TONE_ORDER = ['bad', 'warning', 'good'];
/** `config` is the path of the config, as it was given. */
function runReportOf(run, config) {
    const { scenario, side, failures, warnings, runs } = run;
    const report = (0,report_one_side/* sideReportOf */.t)(scenario, side);
    if (run.failure)
        return { ...run.failure, sections: report.sections };
    const failing = (0,report_why/* distinctFailures */.c0)(failures).flatMap((failure) => {
        const why = (0,report_why/* whyOf */.gf)(failure);
        if (runs.length === 1)
            return why ? [(0,blocks/* text */.Qq)(why, 'Why')] : [];
        const cases = `${(0,report_why/* describeCount */.vG)(failure)}: ${(0,shared_words/* listed */.KE)(failure.cases, MOST_CASES_NAMED)}.`;
        const words = [cases, (0,report_why/* describeAlike */.Kw)(failure), why, 'To run the first alone:'].filter(Boolean).join(' ');
        return [
            (0,blocks/* text */.Qq)(words, 'Failing cases'),
            { kind: 'command', text: (0,phrases/* replayCommand */.Pi)(scenario.name, failure.cases[0], config) },
        ];
    });
    return { ...report, lead: [...report.lead, ...failing, ...warnings.map((warning) => (0,blocks/* text */.Qq)(warning, 'Warning'))] };
}
/** `problems` are the reports of the scenarios that lack a log. `folder` holds the config. */
function renderRunPage(all, problems, config, folder) {
    const reports = [
        ...problems,
        ...all.map((run) => {
            const report = runReportOf(run, config);
            return {
                ...report,
                sections: [...report.sections, (0,report_why/* timeSection */.P)([run])].filter(({ blocks }) => blocks.length > 0),
            };
        }),
    ].sort((a, b) => TONE_ORDER.indexOf(a.tone) - TONE_ORDER.indexOf(b.tone));
    // Cases that write to one path leave only the last one's log.
    const lastWriters = new Map(all.flatMap(({ runs }) => runs.map((run) => [run.log, run])));
    const scenarios = all.map((run) => drawnOf(run, (one) => lastWriters.get(one.log) === one, folder));
    return (0,html/* pageOf */.Z)(joined(reports), 'the working tree, with no base', scenarios);
}
/** Each of several reports becomes a section. */
function joined(reports) {
    const [first, another] = reports;
    if (first && !another)
        return first;
    const titles = reports.map(({ title }) => title);
    const sections = reports.flatMap(({ title, tone, lead, sections: own }) => {
        const blocks = [...lead, ...own.flatMap((section) => section.blocks)];
        return { title, folded: tone === 'good', blocks };
    });
    return { title: (0,title/* headline */.Pl)('Run', titles), tone: first?.tone ?? 'good', lead: [], sections };
}
function drawnOf(run, hasLog, folder) {
    const { scenario, failures, runs } = run;
    const logged = new Map(runs.filter(hasLog).map((one) => [one.case.id, one]));
    const worst = failures
        .slice(0, MOST_FAILURES_PLOTTED)
        .flatMap(({ cases }) => cases.find((id) => logged.has(id)) ?? []);
    const failing = new Set(failures.flatMap(({ cases }) => cases));
    const passing = [...logged.values()].filter((one) => !failing.has(one.case.id));
    const typical = (0,score_why/* typicalOf */.yN)(passing, ({ score }) => score.total);
    const ids = new Set([...worst, ...(typical ? [typical.case.id] : [])]);
    const reference = scenario.reference && external_node_path_.join(folder, scenario.reference.log);
    const cases = [...ids]
        .flatMap((id) => logged.get(id) ?? [])
        .map(({ case: { id, values }, score, log }) => ({
        id,
        role: (0,report_cases/* roleOf */.kp)(failures, { case: id, hasFault: false, isTypical: true }),
        caption: id ? `In the case ${id}` : null,
        rules: { ...scenario, renamed: [] },
        values,
        logs: { base: null, head: log, reference },
        guardrails: score.guardrails,
        differing: [],
    }));
    const opening = logged.size < runs.length ? OVERWRITTEN : '';
    return { name: scenario.name, isOpen: failures.length > 0 || run.failure !== undefined, opening, cases };
}

// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(3299);
// EXTERNAL MODULE: ./build/result/score.js
var result_score = __webpack_require__(7530);
// EXTERNAL MODULE: ./build/result/side.js
var result_side = __webpack_require__(7869);
// EXTERNAL MODULE: ./build/score/failed-runs.js
var failed_runs = __webpack_require__(8067);
// EXTERNAL MODULE: ./build/score/one-case.js
var one_case = __webpack_require__(6070);
// EXTERNAL MODULE: ./build/score/over-cases.js
var over_cases = __webpack_require__(2915);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(9283);
// EXTERNAL MODULE: ./build/cli/output.js
var cli_output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/commands/run.js


















const EXITS = { scored: cli_output/* EXIT_CODES */.ai.keep, violated: cli_output/* EXIT_CODES */.ai.revert, unknown: cli_output/* EXIT_CODES */.ai.blocked };
const EPILOGUE = `
Examples:
  simgate run                                    every case of every scenario
  simgate run --scenario auto --case red-seed7   the case that a report names
  simgate run --case red-seed7 --html case.html  the same, with plots

The logs stay where the simulation wrote them. There is no base, so the rules that compare with it hold.
Exit codes: 0 scored, 1 violated, 3 unknown or no log, 2 a wrong call or a bad config.`;
function register(program) {
    program
        .command('run')
        .description('run the working tree, score it, and leave the logs')
        .option('--scenario <name>', 'run only this scenario')
        .option('--case <id>', 'run only this case; it may have any seed')
        .option('--jobs <n>', "how many cases to run at once (default: the scenario's jobs)", (0,flags/* wholeNumber */.rD)(1))
        .option('--html <file>', 'also write a page with plots')
        .option('--config <file>', 'the config', load/* DEFAULT_CONFIG */.PV)
        .option('--json', 'print one JSON document')
        .addHelpText('after', EPILOGUE)
        .action(run);
}
async function run(flags) {
    const page = flags.html === undefined ? null : { flag: '--html', file: flags.html, kind: 'html' };
    if (page)
        (0,output_file/* requireOutputFile */.V)({ ...page, inputs: [flags.config] });
    const folder = external_node_path_.resolve(external_node_path_.dirname(flags.config));
    const config = (0,find_case/* withFilesOnDisk */.c)((0,load/* loadConfig */.Z9)(flags.config), folder);
    const scenarios = (0,load/* pickScenarios */.JX)(config, flags.scenario === undefined ? [] : [flags.scenario]);
    const options = { folder, progress: cli_output/* progress */.qB, jobs: flags.jobs, signal: (0,errors/* interruptSignal */.CW)() };
    const wanted = flags.case === undefined ? knownCases(scenarios, folder) : (0,find_case.casesWithId)(scenarios, folder, flags.case);
    const { runs } = await (0,one_side/* runScenarios */.z)(config.setup, wanted, options);
    const alike = [...runs].filter(([, own]) => (0,one_side/* areAlike */.x)(own.filter((it) => it.kind === 'scored')));
    const ignoring = (0,ties/* ignoringSeeds */.Iq)(config.scenarios, [...new Map(alike).keys()]);
    const among = { isAlone: flags.case !== undefined, scenarioCount: runs.size, ignoring };
    const outputs = Array.from(runs, ([scenario, own]) => outputOf(scenario, own, among));
    const [only, another] = outputs;
    if (flags.json)
        (0,cli_output/* printJson */.Q2)(only && !another ? only.json : { scenarios: outputs.map(({ json }) => json) });
    else
        (0,cli_output/* print */.yy)(outputs.map((output) => textOf(output, flags.config)).join('\n\n'));
    const exits = outputs.map(({ exit }) => exit);
    process.exitCode = exits.includes(EXITS.violated) ? EXITS.violated : Math.max(...exits);
    if (!page)
        return;
    const scored = outputs.flatMap((output) => ('scored' in output ? output.scored : []));
    const problems = outputs.flatMap((output) => ('problem' in output ? output.problem : []));
    await (0,output_file/* writeOutputFile */.B)(page, renderRunPage(scored, problems, flags.config, folder));
    (0,cli_output/* progress */.qB)(`Wrote ${page.file}`);
}
function textOf(output, config) {
    if ('problem' in output)
        return (0,terminal/* terminalOf */.g5)(output.problem, (0,cli_output/* terminalStyle */.wy)());
    const logs = output.scored.runs.map(({ log }) => external_node_path_.relative('', log));
    const where = `${logs.length > 1 ? (0,shared_words/* counted */.hS)(logs.length, 'log') : 'The log'}: ${(0,shared_words/* listed */.KE)(logs)}`;
    return `${(0,terminal/* terminalOf */.g5)(runReportOf(output.scored, config), (0,cli_output/* terminalStyle */.wy)())}\n\n${(0,shared_words/* printable */.g$)(where)}`;
}
function knownCases(scenarios, folder) {
    return scenarios.map((scenario) => {
        const seeds = scenario.seeds === null ? null : Array.from({ length: scenario.seeds }, (_, index) => index + 1);
        return { scenario, cases: (0,find_case/* casesOnDisk */.W)(scenario, folder, seeds) };
    });
}
/** A case that is run alone must hold every guardrail itself, whatever its share. */
function outputOf(scenario, runs, among) {
    const { isAlone, scenarioCount, ignoring } = among;
    const { name } = scenario;
    const problems = runs.filter((it) => it.kind === 'problem');
    const scored = runs.filter((it) => it.kind === 'scored');
    const cases = scored.map(({ case: { id, values }, score, log }) => ({
        id,
        values,
        metric: (0,one_case/* numbersOf */.cZ)(scenario, score).metric,
        log,
    }));
    const [problem, ...others] = problems;
    if (problem)
        return problemOutputOf(scenario, [problem, ...others], cases);
    const each = scored.map((it) => ({ case: it.case, score: (0,one_case/* scoreOfOneCase */.Co)(scenario, it.score) }));
    const overall = isAlone ? { ...scored[0].score, samples: [], orElse: null } : (0,over_cases/* scoreOverCases */.wF)(scenario, each);
    const score = overall.status !== 'violated' && ignoring.includes(scenario) ? withSeedsIgnored(overall) : overall;
    const side = { ...(0,result_score/* sideOfScore */.P)(score), ...(0,result_side/* meanOverSeeds */.K0)(score, scenario), runs: runs.length };
    const why = {
        failures: (0,score_why/* failuresOf */.dJ)(scenario, scored, score_why/* CAUSE_RISK */.aP / scenarioCount),
        timeInStates: (0,score_why/* timeInStatesOf */.g3)(scenario, scored, []),
    };
    const warnings = score.warnings.filter((warning) => each.every((it) => it.score.warnings.includes(warning)));
    return {
        exit: EXITS[score.status],
        scored: { scenario, side, ...why, warnings, runs: scored },
        json: { name, ...side, warnings: score.warnings, ...why, cases },
    };
}
function problemOutputOf(scenario, problems, cases) {
    const { name } = scenario;
    const [{ problem, output, isOfAll, case: it }] = problems;
    const lacking = problems.map((one) => one.case.id);
    const withoutLog = problems.filter(({ logged }) => !logged).map((one) => one.case.id);
    const more = withoutLog.length > 1 ? ` ${(0,shared_words/* counted */.hS)(withoutLog.length, 'case')} have no log: ${(0,shared_words/* listed */.KE)(withoutLog)}.` : '';
    const title = `${name}${it.id && !isOfAll ? `, in the case ${it.id}` : ''}: ${problem}.${more}`;
    const report = {
        title,
        tone: 'warning',
        lead: output ? [{ kind: 'output', text: output }] : [],
        sections: [],
    };
    const json = { name, metric: null, total: null, guardrails: [], problem, output, lacking, cases };
    const shown = (0,failed_runs/* mostTellingOf */.uX)(problems, ({ logged }) => logged?.score);
    if (!shown?.logged)
        return { exit: EXITS.unknown, problem: report, json };
    const side = (0,result_score/* sideOfScore */.P)((0,failed_runs/* withoutNumbers */.B1)(shown.logged.score, shown.case.id));
    const runs = [{ ...shown.logged, case: shown.case }];
    return {
        exit: EXITS.unknown,
        scored: { scenario, side, failures: [], timeInStates: [], warnings: [], runs, failure: report },
        json: { ...json, guardrails: side.guardrails },
    };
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


/***/ }),

/***/ 7530:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ sideOfScore)
/* harmony export */ });
/* harmony import */ var _wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4405);

/** A score that nothing has reproduced. */
function sideOfScore(score) {
    const { metric, total, guardrails, objective, breakdown, orElse = null } = (0,_wording_seeds_js__WEBPACK_IMPORTED_MODULE_0__/* .withWordedGuardrails */ .Q4)(score);
    const numbers = { metric, total, reproduced: null, mean: null, interval: null, orElse };
    return { ...numbers, guardrails, objective, breakdown, runs: 1, cached: false, spread: null, problem: null };
}


/***/ }),

/***/ 7869:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GO: () => (/* binding */ seedsOf),
/* harmony export */   K0: () => (/* binding */ meanOverSeeds),
/* harmony export */   Ub: () => (/* binding */ caseResultsOf),
/* harmony export */   eV: () => (/* binding */ sideResultOf)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);
/* harmony import */ var _gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2340);
/* harmony import */ var _gate_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3508);
/* harmony import */ var _gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6210);
/* harmony import */ var _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4857);
/* harmony import */ var _score_failed_runs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8067);
/* harmony import */ var _score_one_case_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6070);
/* harmony import */ var _score_statistics_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1778);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6262);
/* harmony import */ var _score_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7530);










const NO_LOG = {
    status: 'unknown',
    objective: { status: 'unknown', reason: 'there is no log' },
    metric: null,
    total: null,
    breakdown: [],
    guardrails: [],
    warnings: [],
    samples: [],
    orElse: null,
};
/** The mean objective over the seeds, violations aside, and its interval. Both are null if some seed has no value. */
function meanOverSeeds({ samples }, { objective }) {
    const values = samples.map(({ metric }) => metric ?? NaN);
    if (values.length === 0 || values.includes(NaN))
        return { mean: null, interval: null };
    if (values.length === 1)
        return { mean: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(values), interval: null };
    const ends = objective && objective.orElse !== null ? [...values, objective.orElse].sort((a, b) => a - b) : null;
    const bounds = ends && [ends[0] ?? NaN, ends.at(-1) ?? NaN];
    return { mean: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .meanOf */ .hm)(values), interval: (0,_score_statistics_js__WEBPACK_IMPORTED_MODULE_8__/* .estimateOf */ .qn)({ values, bounds }).interval };
}
/** Null for a side that was not run. */
function sideResultOf(state, scenario) {
    const { reproduce } = scenario;
    if (!state || !('cases' in state))
        return null;
    const runs = state.cases.flatMap((it) => it.runs);
    if (runs.length === 0)
        return null;
    const totals = state.cases.length === 1 ? (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .totalsOf */ .vA)(state.cases[0].scores) : [];
    const side = (score) => ({
        ...(0,_score_js__WEBPACK_IMPORTED_MODULE_6__/* .sideOfScore */ .P)(score),
        runs: runs.length,
        cached: runs.every(({ cached }) => cached),
        spread: reproduce.kind === 'noisy' && totals.length > 1 ? { min: Math.min(...totals), max: Math.max(...totals) } : null,
    });
    const score = state.score ?? NO_LOG;
    const withheld = { metric: null, total: null, breakdown: [] };
    const isReproduced = state.kind === 'scored' && state.repeats.length === 0;
    switch (state.kind) {
        case 'failed': {
            const [first] = (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .failedCasesOf */ .KK)(state.cases);
            const logged = first?.logged && (0,_score_failed_runs_js__WEBPACK_IMPORTED_MODULE_9__/* .withoutNumbers */ .B1)(first.logged, first.case.id);
            return { ...side({ ...NO_LOG, ...logged }), problem: `${state.failure.command} ${state.failure.ending}` };
        }
        case 'no-log':
            return { ...side(NO_LOG), problem: state.reason };
        case 'unreproduced': {
            const { mismatch } = state;
            const { guardrails } = mismatch.cause === 'violation'
                ? mismatch.score
                : (state.cases.find((it) => it.case.id === mismatch.case.id)?.scores[0] ?? score);
            return {
                ...side({ ...score, guardrails }),
                ...withheld,
                reproduced: false,
                objective: { status: 'unknown', reason: 'the runs did not reproduce' },
                unreproducedScoreForDiagnosis: totals.length > 0 ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .median */ .JZ)(totals) : Number.isFinite(score.total) ? score.total : null,
                divergence: mismatch.at,
            };
        }
        default:
            if (state.kind === 'unknown' && state.worseThanOrElse) {
                const reason = 'or-else stood in, and is better than a run that finished';
                return { ...side(score), ...withheld, objective: { status: 'unknown', reason } };
            }
            // A mean is never taken over the cases that happened to be run.
            if (state.missing.length > 0 || state.cases.some(({ scores }) => scores.length === 0)) {
                const objective = { status: 'unknown', reason: 'not every case was run' };
                const guardrails = score.guardrails.map((it) => it.status === 'violated' ? it : { ...it, ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5)(objective.reason) });
                return {
                    ...side({ ...score, guardrails }),
                    ...withheld,
                    objective,
                    total: score.total === -Infinity ? score.total : null,
                };
            }
            return { ...side(score), ...meanOverSeeds(score, scenario), reproduced: isReproduced || null };
    }
}
/** Empty for a scenario without cases. */
function caseResultsOf(sides) {
    if (!sides || !(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCases */ .Yp)(sides.scenario))
        return [];
    const { head, base, scenario, sampling } = sides;
    const onBase = new Map(('cases' in base ? base.cases : []).map((state) => [state.case.id, state]));
    const resultOf = (state) => {
        if (!state?.runs.length)
            return null;
        const score = state.kind === 'unreproduced' ? undefined : (0,_gate_case_state_js__WEBPACK_IMPORTED_MODULE_1__/* .scoreOfCase */ .k7)(state);
        return { metric: score ? (0,_score_one_case_js__WEBPACK_IMPORTED_MODULE_5__/* .numbersOf */ .cZ)(scenario, score).metric : null, total: score?.total ?? null };
    };
    return head.cases.map((state) => {
        const { id, values } = state.case;
        const fresh = sampling !== null && (0,_gate_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .isFresh */ .pL)(state.case, { knownSeeds: sampling.known });
        return { id, values, fresh, base: resultOf(onBase.get(id)), head: resultOf(state) };
    });
}
/** How many seeds the verdict rests on; null without seeds. */
function seedsOf(sides) {
    return sides?.sampling ? (0,_gate_seeds_sampling_js__WEBPACK_IMPORTED_MODULE_3__/* .countedSeeds */ .Bc)(sides.sampling) : null;
}


/***/ })

};
