export const id = 369;
export const ids = [369];
export const modules = {

/***/ 6222:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   _H: () => (/* binding */ keyPattern),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);


/** Collects the values of a flag that may be repeated. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}
function wholeNumber(least, most = Infinity) {
    return (value) => {
        if (/^\d{1,15}$/.test(value.trim()) && Number(value) >= least && Number(value) <= most)
            return Number(value);
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`It must be a whole number${most < Infinity ? ` from ${least} to ${most}` : `, ${least} or more`}.`);
    };
}
const DRIVE = /^[A-Z]:\//i;
const SHELL_ROOT = /^[A-Z]:\/(.*?\/)?(Git|PortableGit|msys64)\//i;
/** A log key or pattern as it was typed. Git Bash takes a leading slash for its own folder, and writes that out. */
function keyPattern(argument) {
    const typed = argument.replace(SHELL_ROOT, '/');
    if (!DRIVE.test(typed))
        return typed;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${argument} is a path, where a log key is needed. Git Bash rewrites an argument that starts with a slash; ` +
        'leave that slash out.');
}


/***/ }),

/***/ 3439:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bh: () => (/* binding */ tryLock),
/* harmony export */   fH: () => (/* binding */ lockWorkingTree),
/* harmony export */   ms: () => (/* binding */ lockHolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8500);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3648);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2005);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7071);
// proper-lockfile makes the lock, and takes it for abandoned once it has not been renewed for some seconds. A file
// beside it names its owner: a process that is busy or suspended keeps its lock, and one that was killed loses it at once.







const POLL_MS = 200;
const LOCK = 'held';
function tryLock(folder) {
    const lockfilePath = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, LOCK);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(folder, { recursive: true });
    for (const owner of ownersIn(folder)) {
        if (isAlive(folder, owner))
            return { kind: 'held', pid: parseInt(owner) };
        // Of several that find it dead, only one can remove its file.
        if (remove(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, owner)))
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(lockfilePath, { recursive: true, force: true });
    }
    let unlock;
    try {
        // Users may delete these folders at any time, which must not end the process.
        unlock = proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.lockSync(folder, { lockfilePath, realpath: false, onCompromised: () => undefined });
    }
    catch (error) {
        if ((0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) !== 'ELOCKED')
            throw error;
        return { kind: 'held', pid: lockHolder(folder) };
    }
    const own = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, String(process.pid));
    node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(own, '');
    const release = () => {
        remove(own);
        try {
            unlock();
        }
        catch {
            // It was deleted, or will count as abandoned.
        }
    };
    return { kind: 'taken', release };
}
/** The id of the running process that has the lock. */
function lockHolder(folder) {
    const owner = ownersIn(folder).find((name) => isAlive(folder, name));
    return owner === undefined ? null : parseInt(owner);
}
function ownersIn(folder) {
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(folder) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(folder).filter((name) => parseInt(name) > 0) : [];
}
function isAlive(folder, owner) {
    // After a power cut, the id may belong to another program.
    const booted = Date.now() - node_os__WEBPACK_IMPORTED_MODULE_1__.uptime() * 1000;
    const claimed = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, owner), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    return claimed >= booted && (0,_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(parseInt(owner));
}
function remove(file) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.unlinkSync(file);
        return true;
    }
    catch {
        return false;
    }
}
/** Waits until no other check or run works in this tree, since two would read each other's logs. */
async function lockWorkingTree({ gitDir }, { signal, progress }) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_2__.join(gitDir, 'simgate', 'checks');
    for (let hasTold = false;;) {
        let lock;
        try {
            lock = tryLock(folder);
        }
        catch {
            // A git folder that is mounted read-only must not stop a check.
            return () => undefined;
        }
        if (lock.kind === 'taken')
            return lock.release;
        if (!hasTold && lock.pid !== null) {
            progress?.(`Waiting for simgate in process ${lock.pid}. If that is another program, delete ${folder}.`);
            hasTold = true;
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(POLL_MS);
        (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .stopIfInterrupted */ .Om)(signal);
    }
}


/***/ }),

/***/ 8338:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ch: () => (/* binding */ whyNoRow),
/* harmony export */   Hm: () => (/* binding */ valuesKeyOf),
/* harmony export */   KO: () => (/* binding */ shareAPath),
/* harmony export */   YD: () => (/* binding */ caseLogOf),
/* harmony export */   jb: () => (/* binding */ startsOf),
/* harmony export */   zm: () => (/* binding */ casesTableOf)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6166);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6453);
/* harmony import */ var _fresh_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1161);
// Which starts of a command make a batch of runs. Nothing here runs anything.



function caseLogOf(scenario, it, repeat, cwd) {
    return { scenario, case: it, repeat, file: (0,_fresh_log_js__WEBPACK_IMPORTED_MODULE_1__/* .logPath */ .Q2)(scenario.log, (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .placeholdersOf */ .iJ)(it), cwd) };
}
/** The logs that each start of the command writes. All of `logs` are of scenarios that share a start. */
function startsOf(logs) {
    const starts = new Map();
    const usesOfPath = new Map();
    for (const log of logs) {
        if ((0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .runsEachCase */ .gY)(log.scenario)) {
            (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .entryOf */ .M)(starts, `${log.repeat} ${valuesKeyOf(log.case)}`, () => []).push(log);
            continue;
        }
        // One start cannot write a path twice, so a second run that has the same path waits for the next.
        const file = comparablePathOf(log);
        const uses = usesOfPath.get(file) ?? 0;
        usesOfPath.set(file, uses + 1);
        (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .entryOf */ .M)(starts, uses, () => []).push(log);
    }
    return [...starts.values()];
}
/** Whether two of the starts write to one path, so that they may only run one after the other. */
function shareAPath(starts) {
    const paths = starts.flatMap((logs) => [...new Set(logs.map((log) => comparablePathOf(log)))]);
    return new Set(paths).size < paths.length;
}
/** Equal for two cases that give a command the same values. */
function valuesKeyOf({ id, values }) {
    const names = Object.keys(values).sort();
    return JSON.stringify([id, ...names.map((name) => [name, String(values[name])])]);
}
/** The text of the SIMGATE_CASES file. No cell is quoted, so that splitting at tabs reads it. */
function casesTableOf(logs) {
    const names = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .caseNamesOf */ .A)(logs[0].scenario);
    const rows = logs.map((log) => cellsOf(log, names));
    return [['case', 'log', 'seed', ...names], ...rows].map((row) => `${row.join('\t')}\n`).join('');
}
/** Null if the case can have a row in that file. The config refuses such values, but a recorded file has any name. */
function whyNoRow(log) {
    const cell = cellsOf(log, (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .caseNamesOf */ .A)(log.scenario)).find((text) => /[\t\n\r\u0085\u2028\u2029]/.test(text));
    if (cell === undefined)
        return null;
    return `${JSON.stringify(cell)} has a tab or a line break in it, so SIMGATE_CASES cannot list it. Rename it`;
}
function cellsOf({ case: it, file }, names) {
    return [it.id, file, it.seed ?? '', ...names.map((name) => it.values[name])].map(String);
}
/** Windows and macOS take two names that differ in letter case for one file. */
function comparablePathOf({ file }) {
    return file.toLowerCase();
}


/***/ }),

/***/ 9442:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ Checkout)
});

// EXTERNAL MODULE: ./build/command/run.js + 2 modules
var command_run = __webpack_require__(684);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(9052);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/replay/batch.js
var batch = __webpack_require__(8338);
// EXTERNAL MODULE: ./build/replay/fresh-log.js
var fresh_log = __webpack_require__(1161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/log/open.js + 9 modules
var log_open = __webpack_require__(1782);
// EXTERNAL MODULE: ./build/replay/files.js
var files = __webpack_require__(1417);
;// CONCATENATED MODULE: ./build/replay/log-copies.js
// A log is taken out of the way as soon as it is written, since the next run may write to the same path.





/** `seconds` is what the run took. */
function takeLog({ newFile, copies }, found, { seconds, moves }) {
    if (found.kind === 'no-log')
        return found;
    const name = external_node_path_.basename(found.file);
    const file = newFile(name);
    try {
        if (moves) {
            (0,files/* moveOrCopy */.ek)(found.file, file);
            return { kind: 'log', log: { file, seconds } };
        }
        const earlier = copies?.get(name);
        if (earlier && (0,external_node_fs_.existsSync)(earlier) && (0,log_open/* areSameBytes */.e)(earlier, found.file))
            (0,files/* linkOrCopy */.L7)(earlier, file);
        else
            (0,files/* copyFile */.m3)(found.file, file);
        copies?.set(name, file);
        return { kind: 'log', log: { file, seconds, source: found.file } };
    }
    catch (error) {
        return { kind: 'no-log', reason: `the log ${name} cannot be read: ${(0,errors/* messageOf */.bD)(error)}` };
    }
}
/** The same run for another scenario. That gets a file of its own, which it may remove once it has measured it. */
function withOwnFile({ newFile }, finished) {
    if (finished.kind === 'no-log' || !finished.log)
        return finished;
    const file = newFile(external_node_path_.basename(finished.log.file));
    (0,files/* linkOrCopy */.L7)(finished.log.file, file);
    return { ...finished, log: { ...finished.log, file } };
}
/** The same run and file, for a reader that writes what it measures on the LogFile. */
function withOwnLogFile(finished) {
    return finished.kind !== 'no-log' && finished.log ? { ...finished, log: { ...finished.log } } : finished;
}
/** The files that the patterns of more than one log match. */
function sharedFilesOf(logs) {
    const [seen, shared] = [new Set(), new Set()];
    for (const log of logs)
        if (log.kind === 'log')
            (seen.has(log.file) ? shared : seen).add(log.file);
    return shared;
}

;// CONCATENATED MODULE: ./build/replay/case-runner.js










/** Measuring holds the thread, so it pauses now and then to let Ctrl-C in. */
const LOGS_BETWEEN_PAUSES = 100;
/** Runs the cases of scenarios in one checkout, with as few starts of their command as it can. */
class CaseRunner {
    checkout;
    side;
    scenarios;
    commands;
    made = new Map();
    /** How often each run has timed out. To ask for it again is to ask for another try. */
    timeouts = new Map();
    /** `scenarios` are all that may be run here. */
    constructor(checkout, side, scenarios, commands) {
        this.checkout = checkout;
        this.side = side;
        this.scenarios = scenarios;
        this.commands = commands;
    }
    /** A failed `setup` is reported once for each scenario, and a failed command for each run that it was to make. */
    async runBatch(runs, onRun) {
        let goesOn = true;
        const report = (run, finished) => {
            if (hasTimedOut(finished))
                this.timeouts.set(nameOf(run), this.attemptOf(run));
            if (finished.kind !== 'no-log' && finished.log)
                finished.log.clock = this.replayableOf(run).scenario.clock;
            if (!onRun(run, finished))
                goesOn = false;
            return goesOn;
        };
        for (const { replayable, runs: sharing } of this.groupByCommand(runs)) {
            if (goesOn)
                await this.runGroup(replayable, sharing, report);
        }
    }
    groupByCommand(runs) {
        const groups = [];
        const runsOfRules = new Map();
        for (const run of runs) {
            const runsOfGroup = () => {
                const { setup, scenario } = this.replayableOf(run);
                let group = groups.find(({ replayable }) => replayable.setup === setup && (0,cases/* sharesStart */.JP)(replayable.scenario, scenario));
                if (!group)
                    groups.push((group = { replayable: { setup, scenario }, runs: [] }));
                return group.runs;
            };
            (0,maps/* entryOf */.M)(runsOfRules, run.rules, runsOfGroup).push(run);
        }
        return groups;
    }
    async runGroup(command, runs, report) {
        const { setup, scenario } = command;
        const prepared = await this.checkout.setUp(setup, highest(runs.map((run) => this.attemptOf(run))));
        if (prepared.kind === 'failed') {
            for (const run of firstOfEachScenario(runs))
                report(run, prepared);
            return;
        }
        const cwd = await this.checkout.folder();
        const logs = this.logsToMake(setup, cwd, runs, report);
        if (logs.length === 0)
            return;
        const starts = (0,batch/* startsOf */.jb)(logs);
        const waiting = logs.flatMap((log) => log.runs);
        const jobs = this.commands.jobs ?? highest(waiting.map(({ rules }) => rules.head.scenario.jobs));
        const isSerial = jobs === 1 || !(0,cases/* runsEachCase */.gY)(scenario) || (0,batch/* shareAPath */.KO)(starts);
        const queue = new dist/* default */.Ay({ concurrency: isSerial ? 1 : jobs });
        const countCases = (logs) => ((0,cases/* runsEachCase */.gY)(scenario) ? logs.length : logs.flat().length);
        const step = {
            step: 'run',
            names: [...new Set(waiting.map(({ rules }) => rules.name))],
            number: highest(logs.map(({ repeat }) => repeat)),
            ...((0,cases/* hasCases */.Yp)(scenario) && { cases: countCases(starts) }),
        };
        const started = [];
        const errors = [];
        const start = async (logs) => {
            started.push(logs);
            try {
                if (!(await this.start(command, logs, report)))
                    queue.clear();
            }
            catch (error) {
                errors.push(error);
                queue.clear();
            }
        };
        if (this.commands.signal)
            (0,external_node_events_.setMaxListeners)(0, this.commands.signal);
        await this.checkout.timed(step, scenario.run, async () => {
            for (const logs of starts)
                void queue.add(() => start(logs));
            await queue.onIdle();
            step.cases &&= countCases(started);
        });
        if (errors.length > 0)
            throw errors[0];
    }
    /** Reports at once the runs that cannot be made, and those that an earlier start has made for any scenario. */
    logsToMake(setup, cwd, runs, report) {
        const logs = new Map();
        for (const run of runs) {
            const log = (0,batch/* caseLogOf */.YD)(this.replayableOf(run).scenario, run.case, run.repeat, cwd);
            const [key, attempt] = [keyOf(setup, log), this.attemptOf(run)];
            const earlier = this.recall(key, attempt);
            const reason = (0,cases/* runsEachCase */.gY)(log.scenario) ? null : (0,batch/* whyNoRow */.Ch)(log);
            if (reason !== null)
                report(run, { kind: 'no-log', reason });
            else if (earlier)
                report(run, withOwnFile(this.commands, earlier));
            else
                (0,maps/* entryOf */.M)(logs, key, () => ({ ...log, key, attempt, runs: [] })).runs.push(run);
        }
        return [...logs.values()];
    }
    recall(key, attempt) {
        const earlier = this.made.get(key);
        if (!earlier)
            return undefined;
        const { finished } = earlier;
        if (finished.kind !== 'no-log' && finished.log && !(0,external_node_fs_.existsSync)(finished.log.file))
            return undefined;
        return hasTimedOut(finished) && earlier.attempt < attempt ? undefined : finished;
    }
    /** One start of the command, for one case or for all that SIMGATE_CASES lists. False if no other should follow. */
    async start({ setup, scenario }, [first, ...others], report) {
        if (!first)
            return true;
        const cwd = await this.checkout.folder();
        const sharing = [scenario, ...this.scenarios.filter((other) => (0,cases/* sharesStart */.JP)(scenario, other))];
        const only = (0,cases/* runsEachCase */.gY)(scenario) ? first.case : null;
        const logs = [first, ...others];
        const caseCount = only ? 1 : logs.length;
        const timeout = highest(sharing.map(({ timeoutSeconds }) => timeoutSeconds)) * caseCount;
        const options = this.checkout.commandOptions(cwd, timeout, highest(logs.map(({ repeat }) => repeat)));
        const table = only ? undefined : this.commands.newFile('cases.tsv');
        if (table)
            (0,external_node_fs_.writeFileSync)(table, (0,batch/* casesTableOf */.zm)([first, ...others]));
        if (only?.seed === null)
            logs.push(...logsOfOthers(setup, cwd, first, logs, sharing));
        const env = { SIMGATE_CASE: only?.id || undefined, SIMGATE_SEED: only?.seed?.toString(), SIMGATE_CASES: table };
        const result = await (0,fresh_log/* runForLogs */.oC)(scenario.run, { ...options, env: { ...options.env, ...env }, values: only ? (0,cases/* placeholdersOf */.iJ)(only) : {} }, logs.map((log) => ({ pattern: log.scenario.log, values: (0,cases/* placeholdersOf */.iJ)(log.case) })));
        const ended = this.checkout.outcomeOf('run', scenario.run, result);
        // The output is the same for all the cases, so the evidence holds it once for each scenario.
        const withOutput = new Set(firstOfEachScenario(logs.flatMap(({ runs }) => runs)));
        const servesOthers = sharing.some(({ writtenName }) => writtenName !== scenario.writtenName);
        const sharedFiles = sharedFilesOf(result.logs);
        const seconds = result.seconds / caseCount;
        let goesOn = true;
        for (const [index, { key, attempt, runs, case: it }] of logs.entries()) {
            if (index % LOGS_BETWEEN_PAUSES === LOGS_BETWEEN_PAUSES - 1)
                await (0,promises_.setImmediate)();
            (0,errors/* stopIfInterrupted */.Om)(this.commands.signal);
            const found = result.logs[index];
            if (!found)
                continue;
            const isAlone = found.kind === 'log' && !sharedFiles.has(found.file);
            const moves = this.commands.movesLogs === true && it.seed !== null && isAlone;
            const finished = finishedRunOf(ended, () => takeLog(this.commands, found, { seconds, moves }));
            if (it.seed === null || servesOthers)
                this.made.set(key, { finished, attempt });
            // All get their files before the first may remove its own.
            const all = runs.map((run, at) => ({
                run,
                own: at === 0 ? withOwnLogFile(finished) : withOwnFile(this.commands, finished),
            }));
            for (const { run, own } of all) {
                goesOn = report(run, own.kind === 'failed' && !withOutput.has(run) ? { ...own, output: '' } : own);
            }
        }
        return goesOn;
    }
    replayableOf({ rules }) {
        const replayable = rules[this.side];
        if (!replayable)
            throw new Error(`The base has no scenario ${rules.name} to run.`);
        return replayable;
    }
    attemptOf(run) {
        return this.timeouts.size === 0 ? 1 : (this.timeouts.get(nameOf(run)) ?? 0) + 1;
    }
}
/** The logs that the same start writes for scenarios that have not asked yet. They will, and need no start then. */
function logsOfOthers(setup, cwd, first, asked, sharing) {
    const byPattern = new Map(sharing.map((scenario) => [scenario.log, scenario]));
    for (const { scenario } of asked)
        byPattern.delete(scenario.log);
    return Array.from(byPattern.values(), (scenario) => {
        const log = (0,batch/* caseLogOf */.YD)(scenario, first.case, first.repeat, cwd);
        return { ...log, key: keyOf(setup, log), attempt: first.attempt, runs: [] };
    });
}
function keyOf(setup, { scenario, case: it, repeat }) {
    return JSON.stringify([setup, scenario.run, scenario.log, repeat]) + (0,batch/* valuesKeyOf */.Hm)(it);
}
function nameOf({ rules, case: { id }, repeat }) {
    return JSON.stringify([rules.name, id, repeat]);
}
function firstOfEachScenario(runs) {
    const first = new Map();
    for (const run of runs)
        (0,maps/* entryOf */.M)(first, run.rules, () => run);
    return [...first.values()];
}
/** A run that was stopped has no whole log. */
function finishedRunOf(ended, take) {
    if (ended.kind === 'failed' && ended.timedOut)
        return ended;
    const taken = take();
    if (ended.kind !== 'failed')
        return taken;
    return taken.kind === 'log' ? { ...ended, log: taken.log } : ended;
}
function hasTimedOut(finished) {
    return finished.kind === 'failed' && finished.timedOut === true;
}
function highest(numbers) {
    return numbers.reduce((most, number) => Math.max(most, number), 0);
}

// EXTERNAL MODULE: ./build/replay/test-results.js + 2 modules
var test_results = __webpack_require__(6361);
;// CONCATENATED MODULE: ./build/replay/checkout.js





/** `setup` and facts have no timeout of their own, and may have a whole build to do: they get at least this. */
const SHORTEST_BUILD_TIMEOUT = 600;
const SETUP = { step: 'setup', names: [], number: null };
/** One version of the code, in which each command runs once for each case and repeat. */
class Checkout {
    options;
    commands;
    opened;
    builds = new Map();
    cases;
    constructor(options, commands) {
        this.options = options;
        this.commands = commands;
        this.cases = new CaseRunner(this, options.side, options.scenarios, commands);
    }
    get sha() {
        return this.options.sha;
    }
    folder() {
        return (this.opened ??= this.options.open());
    }
    /** The runs may be of several scenarios. Those that can share a start of their command do. */
    runBatch(runs, onRun) {
        return this.cases.runBatch(runs, onRun);
    }
    /** Runs `setup`, unless it has run. `attempt` is 2 to try again what timed out. */
    setUp(setup, attempt) {
        return this.build(SETUP, setup, attempt);
    }
    async runFact(name, { command, junit }, setup, attempt = 1) {
        const prepared = await this.setUp(setup, attempt);
        return prepared.kind === 'failed'
            ? prepared
            : this.build({ step: 'fact', names: [name], number: null }, command, attempt, junit);
    }
    async build(step, command, attempt, junit) {
        if (command === null)
            return { kind: 'passed' };
        const key = JSON.stringify([step.step, command, junit]);
        const earlier = this.builds.get(key);
        const isRetry = earlier?.outcome.kind === 'failed' && earlier.outcome.timedOut && earlier.attempt < attempt;
        if (earlier && !isRetry)
            return earlier.outcome;
        const timeout = Math.max(SHORTEST_BUILD_TIMEOUT, longestTimeout(this.options.scenarios));
        const options = this.commandOptions(await this.folder(), timeout, 1);
        const run = async () => {
            const result = await this.timed(step, command, () => (0,command_run/* runCommand */.d)(command, options));
            return { ...result, outcome: this.outcomeOf(step.step === 'setup' ? 'setup' : 'run', command, result) };
        };
        const outcome = junit ? await (0,test_results/* runForTestResults */.x)(junit, options.cwd, run) : (await run()).outcome;
        this.builds.set(key, { outcome, attempt });
        return outcome;
    }
    commandOptions(cwd, timeoutSeconds, repeat) {
        const { secrets, signal } = this.commands;
        return {
            cwd,
            timeoutSeconds,
            secrets,
            signal,
            env: { SIMGATE_RUN: String(repeat + (this.options.earlierRuns ?? 0)) },
        };
    }
    /** Announces a step, and lists it among the replays with its time. */
    async timed(entry, command, work) {
        const { side, sha, isBisecting } = this.options;
        const { step, names, number, cases } = entry;
        const where = isBisecting ? `commit ${(0,words/* shortSha */.Fu)(sha)}` : `the ${side === 'head' ? 'change' : 'base'}`;
        const harness = this.options.isOnNewHarness ? ", with the change's harness" : '';
        const run = `${names.join(', ')} (${cases ? `${(0,words/* counted */.hS)(cases, 'case')}, ` : ''}run ${number})`;
        await this.folder();
        this.commands.progress(`Running ${{ run, fact: `the fact ${names.join()}`, setup: 'setup' }[step]} on ${where}${harness}: ${command}`);
        const started = performance.now();
        const result = await work();
        const bisected = isBisecting && { step: 'bisect', names: [(0,words/* shortSha */.Fu)(sha)] };
        this.commands.replays.push({
            side,
            ...entry,
            ...bisected,
            cached: false,
            seconds: (performance.now() - started) / 1000,
        });
        return result;
    }
    outcomeOf(step, command, result) {
        const { ending, timedOut, output, seconds, compileError } = result;
        if (ending === null)
            return { kind: 'passed' };
        this.commands.progress(`  It ${ending} (${(0,numbers/* formatNumber */.ZV)(seconds, 2)} s).`);
        return { kind: 'failed', step, command, ending, timedOut, output, ...(compileError && { compileError }) };
    }
}
function longestTimeout(scenarios) {
    return Math.max(0, ...scenarios.map(({ timeoutSeconds }) => timeoutSeconds));
}


/***/ }),

/***/ 1417:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ linkOrCopy),
/* harmony export */   Mk: () => (/* binding */ digestOfFile),
/* harmony export */   ek: () => (/* binding */ moveOrCopy),
/* harmony export */   m3: () => (/* binding */ copyFile),
/* harmony export */   xy: () => (/* binding */ freePaths)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5217);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



const CHUNK_BYTES = 2 ** 20;
/** Follows a link, and makes the folder that the copy needs. */
function copyFile(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.dirname(to), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.copyFileSync)(from, to, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.COPYFILE_FICLONE);
}
/** For a file that never changes. A link costs nothing, but cannot cross drives. */
function linkOrCopy(from, to) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.linkSync)(from, to);
    }
    catch {
        copyFile(from, to);
    }
}
/** A link is copied, since it may be relative or have another name, and so is a file that cannot be moved. */
function moveOrCopy(from, to) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(from);
        if (stats.isFile() && stats.nlink === 1)
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(from, to);
    }
    catch {
        // The copy reports what is wrong.
    }
    copyFile(from, to);
}
/** Gives a free path with a wanted name. A folder is made only when a name comes again, since there may be thousands. */
function freePaths(newFolder) {
    const folders = [];
    const uses = new Map();
    return (name) => {
        const used = uses.get(name.toLowerCase()) ?? 0;
        uses.set(name.toLowerCase(), used + 1);
        return node_path__WEBPACK_IMPORTED_MODULE_2__.join((folders[used] ??= newFolder()), name);
    };
}
async function digestOfFile(file) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).size <= CHUNK_BYTES)
        hash.update((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file));
    else
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(file, { highWaterMark: CHUNK_BYTES }))
            hash.update(chunk);
    return hash.digest('hex');
}


/***/ }),

/***/ 1161:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ logPath),
/* harmony export */   oC: () => (/* binding */ runForLogs)
/* harmony export */ });
/* unused harmony export watchForLogs */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4006);
/* harmony import */ var _command_gradle_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(199);
/* harmony import */ var _command_placeholders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7953);
/* harmony import */ var _command_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(684);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6453);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(352);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4049);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6739);










/** Runs a scenario's command, and gives for each wanted log the one file that this run wrote, or why there is none. */
async function runForLogs(command, options, wanted) {
    const collect = watchForLogs(wanted, options.cwd);
    const result = await (0,_command_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runCommand */ .d)(command, { ...options, env: { ...(0,_command_gradle_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutBuildCache */ .JS)(command), ...options.env } });
    const skippedTest = /^\S.* > .* SKIPPED$/m.exec(result.stdout)?.[0];
    const reasons = new Map();
    const logs = collect().map((log, index) => {
        const [pattern, fresh] = [wanted[index]?.pattern ?? '', log.kind === 'log'];
        const key = `${fresh} ${pattern}`;
        if (!reasons.has(key))
            reasons.set(key, (0,_command_gradle_js__WEBPACK_IMPORTED_MODULE_2__/* .whyNotExecuted */ .Zn)(command, result.tasks, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .normalized */ .A9)(pattern), fresh));
        const reason = reasons.get(key);
        if (reason)
            return { kind: 'no-log', reason };
        return log.kind === 'log' || !skippedTest
            ? log
            : { ...log, reason: `${log.reason}. Gradle skipped a test ("${skippedTest}")` };
    });
    return { ...result, logs };
}
/** Where a case is to write its log. */
function logPath(pattern, values, cwd) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(cwd, (0,_command_placeholders_js__WEBPACK_IMPORTED_MODULE_7__/* .fillIn */ .p)((0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .normalized */ .A9)(pattern), values));
}
/**
 * Notes the files that match before a run, and gives a function that finds those that the run wrote. Old logs are told
 * from new by their file status, so that none has to be deleted.
 */
function watchForLogs(wanted, cwd) {
    const places = wanted.map(({ pattern, values = {} }) => ({
        pattern,
        values,
        file: logPath(pattern, values, cwd),
        isGlob: /[*?[{(]/.test((0,_command_placeholders_js__WEBPACK_IMPORTED_MODULE_7__/* .fillIn */ .p)(pattern, values, () => '')),
    }));
    const before = new Map(matchingFiles(places, cwd).flatMap((files) => [...files]));
    const oldContents = new Set([...before.values()].map(({ content }) => content));
    const wasWritten = (now, old) => old?.content === now.content
        ? // A copy that keeps the file's time moves only ctime; so does chmod, which writes nothing.
            now.changedAt !== old.changedAt && now.access === old.access
        : // A logger may move the last log aside before it writes the next.
            !oldContents.has(now.content);
    const names = (files) => (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)([...files].map((file) => node_path__WEBPACK_IMPORTED_MODULE_1__.relative(cwd, file)));
    return () => {
        const after = matchingFiles(places, cwd);
        const fresh = after.map((files) => [...files].filter(([it, now]) => wasWritten(now, before.get(it))).map(([it]) => it));
        const shown = wanted.map(({ pattern, values = {} }) => (0,_command_placeholders_js__WEBPACK_IMPORTED_MODULE_7__/* .fillIn */ .p)(pattern, values));
        const claims = new Map();
        const claimsOf = (file, index) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(claims, `${wanted[index]?.pattern}\0${file}`, () => new Set());
        fresh.forEach((files, index) => files.forEach((file) => claimsOf(file, index).add(shown[index])));
        return fresh.map((files, index) => {
            const [[file], pattern, all] = [files, shown[index], [...(after[index]?.keys() ?? [])]];
            const none = (reason) => ({ kind: 'no-log', reason });
            if (files.length > 1)
                return none(`the run wrote ${files.length} files that match ${pattern} (${names(files)}), not one`);
            if (all.length === 0)
                return none(`the command passed but wrote no file that matches ${pattern}`);
            if (file === undefined)
                return none(`the command passed but wrote no fresh log: ${names(all)} is from an earlier run`);
            if (claimsOf(file, index).size > 1)
                return none(`${names(files)} matches ${pattern}, and another case's log too`);
            return { kind: 'log', file };
        });
    };
}
/** The files of each wanted log, in the same order. */
function matchingFiles(places, cwd) {
    const globs = new Map();
    const all = places.map(({ pattern, values, file, isGlob }) => {
        const found = new Map();
        const stats = statusOf(file);
        if (isGlob || stats?.isFolder)
            (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(globs, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .normalized */ .A9)(pattern), () => []).push({ values, found });
        else if (stats)
            found.set(file, stats);
        return found;
    });
    for (const [pattern, cases] of globs)
        fillFromGlob(pattern, cases, cwd);
    return all;
}
/** Walks the folders once for all cases, and tries each file only on the cases whose value stands in its path. */
function fillFromGlob(pattern, cases, cwd) {
    const globsOf = (values, write) => {
        // The brackets of a name such as "run (1)" are tried as text too, but those of a placeholder must stay.
        const marked = (0,_command_placeholders_js__WEBPACK_IMPORTED_MODULE_7__/* .fillIn */ .p)(pattern, values, (value) => `\0${write(value)}\0`).split('\0');
        return [marked.join(''), marked.map((part, at) => (at % 2 ? part : (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .bracketsAsText */ .vi)(part))).join('')];
    };
    const anyValue = (value) => value.replace(/[^/]+/g, (part) => (part === '..' ? part : '*?'));
    const wide = new Set(cases.flatMap(({ values }) => globsOf(values, cases.length > 1 ? anyValue : _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .literally */ .Dk)));
    const indexes = Object.keys(cases[0]?.values ?? {})
        .filter((name) => pattern.includes(`{${name}}`))
        .map((name) => {
        const index = new Map();
        for (const it of cases)
            (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(index, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(it.values[name] ?? ''), () => []).push(it);
        return index;
    });
    const byValue = indexes.sort((a, b) => b.size - a.size)[0] ?? new Map([['', cases]]);
    const lengths = [...new Set([...byValue.keys()].map((value) => value.length))];
    const matchers = new Map();
    const matcherOf = (values) => picomatch__WEBPACK_IMPORTED_MODULE_9__(globsOf(values, _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .literally */ .Dk).flatMap((glob) => [glob, `${glob}/**`]), { dot: true });
    for (const file of (0,_patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .filesMatchingGlobs */ .cG)([...wide], cwd)) {
        const stats = statusOf(file);
        const name = node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(pattern) ? file.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/') : (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativePath */ .i)(cwd, file);
        const pieces = new Set(lengths.flatMap((length) => Array.from(name, (_, at) => name.slice(at, at + length))));
        for (const { values, found } of [...pieces].flatMap((piece) => byValue.get(piece) ?? [])) {
            if (stats && (cases.length === 1 || (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(matchers, values, () => matcherOf(values))(name)))
                found.set(file, stats);
        }
    }
}
/** Undefined also where a file stands in place of one of its folders, or the name is one that no file can have. */
function statusOf(file) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { bigint: true, throwIfNoEntry: false });
        if (!stats)
            return undefined;
        const { ino, size, mtimeNs, ctimeNs, mode, nlink } = stats;
        const [content, access] = [[ino, size, mtimeNs].join(), [mode, nlink].join()];
        return { content, access, changedAt: ctimeNs, isFolder: stats.isDirectory() };
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 6739:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ normalized),
/* harmony export */   Dk: () => (/* binding */ literally),
/* harmony export */   Ip: () => (/* binding */ pathsThrough),
/* harmony export */   NP: () => (/* binding */ filesMatching),
/* harmony export */   OA: () => (/* binding */ deadPatterns),
/* harmony export */   RD: () => (/* binding */ deadAlternatives),
/* harmony export */   Vt: () => (/* binding */ logPatternsOf),
/* harmony export */   cG: () => (/* binding */ filesMatchingGlobs),
/* harmony export */   tH: () => (/* binding */ fileMatcher),
/* harmony export */   vi: () => (/* binding */ bracketsAsText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4006);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3382);




const MOST_PATHS = 20;
/** A pattern as Windows users may type it, with forward slashes. */
function normalized(pattern) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(pattern.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
}
/** Each log as it is written, and with any case in place of its placeholders. */
function logPatternsOf(scenarios) {
    return scenarios.flatMap(({ log }) => [log, log.replace(/\{[^{},]+\}/g, '*')]);
}
/** Brackets in a name, as in "run (1)", are part of the name before they are part of a glob. */
function readings(pattern) {
    return [pattern, bracketsAsText(pattern)];
}
function bracketsAsText(pattern) {
    return pattern.replace(/[()[\]{}!+@|]/g, '\\$&');
}
function isExclusion(pattern) {
    return pattern.startsWith('!');
}
/** Reads a pattern written in `home`, for paths from the repository's root. */
function compile(written, home) {
    const pattern = normalized(written.replace(/^!/, ''));
    const literal = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(home, pattern);
    const { base, glob } = picomatch__WEBPACK_IMPORTED_MODULE_2__.scan(pattern.replace(/^\//, ''));
    const start = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(home, base).replace(/\/$/, '');
    const prefix = start === '.' ? '' : `${start}/`;
    const globs = readings(glob).flatMap((it) => [it, `${it}/**`]);
    const matchesRest = glob === '' ? () => true : picomatch__WEBPACK_IMPORTED_MODULE_2__(globs, { dot: true });
    const leadsInto = (folder) => prefix.startsWith(`${folder}/`);
    return {
        matches: (file) => `${file}/`.startsWith(`${literal}/`) || (file.startsWith(prefix) && matchesRest(file.slice(prefix.length))),
        leadsInto,
        mayReach: (folder) => leadsInto(folder) || (folder.startsWith(prefix) && /\*\*|\//.test(glob)),
    };
}
/**
 * Tests paths from the repository's root against patterns written in `folder`. `!` leaves files out, and the last
 * pattern that matches decides. Nothing is known of what the `closed` submodules hold, so any pattern that could reach
 * into one covers it.
 */
function fileMatcher(patterns, folder, closed) {
    const compiled = patterns.map((it) => ({ ...compile(it, folder), includes: !isExclusion(it) }));
    // A list that only leaves files out starts from all of them.
    const byDefault = patterns.length > 0 && patterns.every(isExclusion);
    return (file) => closed.includes(file)
        ? byDefault || compiled.some((it) => it.includes && (it.matches(file) || it.mayReach(file)))
        : (compiled.findLast((it) => it.matches(file))?.includes ?? byDefault);
}
/**
 * The patterns that name none of `files` and no place in a `closed` submodule, or only files that the list leaves out
 * again. A list that only leaves files out is dead as a whole if nothing remains.
 */
function deadPatterns(patterns, folder, files, closed) {
    const inForce = files.filter(fileMatcher(patterns, folder, closed));
    if (patterns.every(isExclusion))
        return inForce.length > 0 ? [] : [...patterns];
    return patterns.filter((written) => !isExclusion(written) && !namesAny(written, folder, inForce, closed));
}
/** For each alternative in braces that names no file, the pattern with only that one: "*.jvaa" of "*.{kt,jvaa}". */
function deadAlternatives(patterns, folder, files, closed) {
    return patterns
        .filter((written) => !isExclusion(written))
        .flatMap((written) => [...written.matchAll(/\{([^{}]*,[^{}]*)\}/g)].flatMap(({ 0: group, 1: list = '', index }) => list.split(',').map((it) => written.slice(0, index) + it + written.slice(index + group.length))))
        .filter((alternative) => !namesAny(alternative, folder, files, closed));
}
function namesAny(written, folder, files, closed) {
    const pattern = compile(written, folder);
    return files.some((it) => pattern.matches(it)) || closed.some((it) => pattern.leadsInto(it));
}
/** Gives the paths under which a file can be read: its own, and those through links. */
function pathsThrough(links) {
    return (file) => {
        const paths = new Set([file]);
        for (const found of paths) {
            // Links that lead in a circle give a file endless paths.
            if (paths.size > MOST_PATHS + links.length)
                break;
            for (const { path: link, target } of links) {
                if (target === '' || `${found}/`.startsWith(`${target}/`))
                    paths.add(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(link, found.slice(target.length)));
            }
        }
        return [...paths];
    };
}
/** The files on disk that a path or a glob names, as absolute paths. */
function filesMatching(pattern, cwd) {
    return filesMatchingGlobs(readings(normalized(pattern)), cwd);
}
function filesMatchingGlobs(globs, cwd) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cwd))
        return [];
    return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_3__/* .globSync */ .AZ)(globs, { cwd, absolute: true, dot: true, ignore: ['**/.git/**'] })
        .map((file) => node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(file))
        .sort();
}
/** A glob that matches just this text. */
function literally(text) {
    return text.replace(/[()[\]{}!+@|*?"\\]/g, '\\$&');
}


/***/ }),

/***/ 6361:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ readTestResults),
  x: () => (/* binding */ runForTestResults)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(3382);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/shared/paths.js
var paths = __webpack_require__(352);
;// CONCATENATED MODULE: ./build/junit/places.js
// Where a test stands in the source, so that a report can mark it.





const JAVA_FRAME = /^at (?:\S+\/)?((?:[\w$]+\.)*)[\w$]+\.[^.(]+\((\w+\.(?:java|kt)):(\d{1,9})\)/;
/** A path and a line, as pytest and Node print them. */
const SCRIPT_FRAME = /^(?:at (?:[^(]*\()?)?(?:file:\/\/(?:\/(?=\w:))?)?((?:\w:)?[^:()]+\.\w+):(\d{1,9})/;
/** A longer line is a part of the message. */
const LONGEST_FRAME = 500;
const DECLARATION = /\b(?:void|fun|def)\s+(\w+)/;
const NO_SOURCES = ['**/{node_modules,build,venv,site-packages}/**'];
/** Likeliest first: the test's own line in the trace comes before those of the robot's code and of assertion helpers. */
function placesOf(classname, trace, given) {
    const frames = trace.split('\n').flatMap((line) => frameIn(line.trim()));
    const stem = classname.replace(/\$.*/, '').replaceAll('.', '/');
    const files = /^[\w/]+$/.test(stem) ? [`${stem}.java`, `${stem}.kt`, `${stem.replace(/\/Test\w*$/, '')}.py`] : [];
    const own = frames.filter(({ file }) => files.some((end) => `/${file}`.endsWith(`/${end}`)));
    return [...own, ...given, ...files.map((file) => ({ file, line: null })), ...frames];
}
function frameIn(line) {
    if (line === '' || line.length > LONGEST_FRAME)
        return [];
    const [, inPackage = '', source, sourceLine] = JAVA_FRAME.exec(line) ?? [];
    if (source)
        return [{ file: inPackage.replaceAll('.', '/') + source, line: Number(sourceLine) }];
    const [, script, scriptLine] = SCRIPT_FRAME.exec(line) ?? [];
    return script ? [{ file: script.replaceAll('\\', '/'), line: Number(scriptLine) }] : [];
}
/** Finds tests among the files of a folder, which it walks once. A place that fits two files is passed over. */
function sourceFinder(folder) {
    const sources = new Set((0,dist/* globSync */.AZ)('**', { cwd: folder, ignore: NO_SOURCES, followSymbolicLinks: false }));
    const byEnd = new Map();
    for (const source of sources)
        for (const end of endsOf(source))
            (0,maps/* entryOf */.M)(byEnd, end, () => []).push(source);
    const declarations = new Map();
    const sourceOf = (file) => {
        const end = external_node_path_.isAbsolute(file) ? (0,paths/* relativePath */.i)(folder, file) : file;
        if (sources.has(end))
            return end;
        const fitting = byEnd.get(end);
        return fitting?.length === 1 ? fitting[0] : undefined;
    };
    const lineOf = (method, file) => (0,maps/* entryOf */.M)(declarations, file, () => declarationsIn(external_node_path_.join(folder, file))).get(method) ?? null;
    return (places, method) => {
        for (const place of places) {
            const file = sourceOf(place.file);
            if (file !== undefined)
                return { file, line: place.line ?? lineOf(method, file) };
        }
        return null;
    };
}
/** Of `a/b/c`: `b/c` and `c`. */
function endsOf(file) {
    return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(index + 1));
}
/** The first line that declares each method. */
function declarationsIn(file) {
    const lines = new Map();
    for (const [index, line] of (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n').entries()) {
        const method = DECLARATION.exec(line)?.[1];
        if (method !== undefined && !lines.has(method))
            lines.set(method, index + 1);
    }
    return lines;
}

// EXTERNAL MODULE: ./node_modules/@rgrove/parse-xml/dist/index.js
var parse_xml_dist = __webpack_require__(5096);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
;// CONCATENATED MODULE: ./build/junit/xml.js



const SUITES = ['testsuites', 'testsuite'];
const FAULTS = ['failure', 'error'];
/** The failed tries of a test that passed on retry. */
const RETRIED = ['flakyFailure', 'flakyError'];
/** What Gradle and Node list in the place of tests that they could not load. */
const LOAD_ERROR = /^(initializationError|executionError|classMethod)$|\.[cm]?[jt]s$/;
const LONGEST_NAME = 500;
const LONGEST_MESSAGE = 300;
const MOST_TRACE_CHARACTERS = 20_000;
/** The tests in one JUnit XML file. The parser is strict, so that a cut-off file is refused, and it expands no entity. */
function testsIn(xml) {
    let root;
    try {
        ({ root } = (0,parse_xml_dist.parseXml)(withoutForbiddenText(xml).trimStart()));
    }
    catch (error) {
        throw new errors/* UserError */.yo(`it is cut off, or is not XML (${(0,errors/* messageOf */.bD)(error).split('\n', 1)[0]})`);
    }
    if (!root || !SUITES.includes(root.name))
        throw new errors/* UserError */.yo(`it holds <${root?.name}>, not JUnit's <testsuite>`);
    return readSuite(root).tests;
}
/** XML 1.0 forbids some text that reporters pass on as a test printed it, such as colours and raw bytes. */
function withoutForbiddenText(xml) {
    const isAllowed = (code) => [0x9, 0xa, 0xd].includes(code) ||
        (code >= 0x20 && code <= 0xd7ff) ||
        (code >= 0xe000 && code <= 0xfffd) ||
        (code >= 0x10000 && code <= 0x10ffff);
    return xml
        .replace(/(\p{Cc}(?<![\t\n\r])|&#(27|x1b);)(\[[\d;]*m)?|[\uFFFE\uFFFF]/giu, '')
        .replace(/&#(\d+|x[\da-f]+);/gi, (reference, code) => (isAllowed(Number(`0${code}`)) ? reference : ''))
        .replace(/<!\[CDATA\[.*?(\]\]>|$)|\]\]>/gs, (part) => (part === ']]>' ? ']]&gt;' : part));
}
/** `forgiven` counts the failures that do not fail the run: those of a todo, and of tries before a pass. */
function readSuite(suite) {
    const elements = childrenOf(suite, ['testcase']);
    const own = withoutRetries(elements, suite).map(testOf);
    const inner = childrenOf(suite, SUITES).map(readSuite);
    const tests = [...own, ...inner.flatMap((it) => it.tests)];
    const faults = elements.flatMap((element) => childrenOf(element, [...FAULTS, ...RETRIED])).length;
    const forgiven = inner.reduce((sum, it) => sum + it.forgiven, faults);
    // A suite that fails as a whole, as in its set-up, may blame none of its tests.
    const counted = (Number(suite.attributes.failures) || 0) + (Number(suite.attributes.errors) || 0);
    const isUnexplained = counted > forgiven && !tests.some(({ outcome }) => outcome === 'failed');
    if (isUnexplained || childrenOf(suite, FAULTS).length > 0)
        tests.push({ ...testOf(suite), outcome: 'failed', isSuite: true });
    return { tests, forgiven };
}
/** Gradle's retry plugin lists each try of a Java test under its method's name. The last try counts. */
function withoutRetries(elements, suite) {
    const isMethod = ({ attributes: { name = '', classname = '' } }) => /^\w+\(\)$/.test(name) || (/^\w+$/.test(name) && classname.includes('.') && classname === suite.attributes.name);
    const lastTry = new Map(elements.map((element) => [nameOf(element), element]));
    const passedLater = (element) => outcomeOf(element) === 'failed' && outcomeOf(lastTry.get(nameOf(element)) ?? element) === 'passed';
    const retried = new Set(elements.filter((element) => isMethod(element) && passedLater(element)));
    const others = elements.filter((element) => !retried.has(element));
    // Without its brackets the name may also be that of several tests, such as the rows of a TestNG data provider.
    const doubtful = [...retried].find(({ attributes }) => !attributes.name?.endsWith('()'));
    if (!doubtful)
        return others;
    if (others.some((element) => outcomeOf(element) === 'failed'))
        return elements;
    throw new errors/* UserError */.yo(`it lists ${nameOf(doubtful)} as failed and then as passed. If that was a retry, ` +
        "set reports.junitXml.mergeReruns = true in Gradle's test task");
}
function outcomeOf(test) {
    const [skip] = childrenOf(test, ['skipped']);
    const { status = '' } = test.attributes;
    // Node runs a todo, and lists its failure, but passes the run.
    if (skip?.attributes.type === 'todo')
        return 'skipped';
    if (childrenOf(test, FAULTS).length > 0 || /^(fail|failed|failure|error)$/i.test(status))
        return 'failed';
    return skip || /^(notrun|skipped|disabled)$/i.test(status) ? 'skipped' : 'passed';
}
function nameOf({ attributes: { name = 'a test without a name', classname = '' } }) {
    // jest-junit gives a test's whole title as its class too.
    if (classname === '' || name.startsWith(classname))
        return name.slice(0, 2 * LONGEST_NAME);
    return `${classname.slice(0, LONGEST_NAME)}.${name.slice(0, LONGEST_NAME)}`;
}
function testOf(test) {
    const { name = '', classname = '', file, line } = test.attributes;
    const outcome = outcomeOf(test);
    const [note] = [...childrenOf(test, FAULTS), ...childrenOf(test, ['skipped'])];
    const trace = note?.text.slice(0, MOST_TRACE_CHARACTERS) ?? '';
    const message = note?.attributes.message || (trace.split(/^[ \t]*at /m, 1)[0] ?? '');
    const given = file === undefined ? [] : [{ file: file.replaceAll('\\', '/'), line: lineNumberOf(line) }];
    return {
        name: nameOf(test),
        outcome,
        message: message.replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE),
        places: placesOf(classname.slice(0, LONGEST_NAME), trace, given),
        method: /^\w+/.exec(name)?.[0] ?? '',
        isSuite: outcome === 'failed' && (LOAD_ERROR.test(name) || message === 'collection failure'),
    };
}
function lineNumberOf(text = '') {
    return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : null;
}
function childrenOf({ children }, names) {
    return children.filter((child) => child instanceof parse_xml_dist.XmlElement && names.includes(child.name));
}

// EXTERNAL MODULE: ./build/shared/retry.js
var retry = __webpack_require__(3766);
// EXTERNAL MODULE: ./build/shared/text.js
var shared_text = __webpack_require__(9853);
// EXTERNAL MODULE: ./build/replay/patterns.js
var replay_patterns = __webpack_require__(6739);
;// CONCATENATED MODULE: ./build/replay/test-results.js









const MOST_BYTES = 64 * 2 ** 20;
/** Of each outcome, so that the evidence stays within its size. */
const MOST_LISTED = 20_000;
const OUTCOMES = ['passed', 'failed', 'skipped'];
const GRADLE_RESULTS = /(?:^|\/)build\/test-results\/([^/]+)\//;
/** The results that an earlier step left. */
function readTestResults(patterns, folder) {
    return resultsIn(matching(patterns, folder), folder, `no file matches ${patterns.join(' or ')}`);
}
/** Runs the tests, and reads the results of that run. Older ones count only if Gradle says that they are up to date. */
async function runForTestResults(patterns, folder, run) {
    const attempt = async () => {
        const before = new Map(matching(patterns, folder).map((file) => [file, stampOf(file)]));
        const { outcome, tasks } = await run();
        const isCurrent = (file) => before.get(file) !== stampOf(file) || isUpToDate((0,paths/* relativePath */.i)(folder, file), tasks);
        const files = matching(patterns, folder);
        return { outcome, tasks, current: files.filter(isCurrent), stale: files.filter((file) => !isCurrent(file)) };
    };
    let ran = await attempt();
    const { tasks, current, stale } = ran;
    // Under --quiet Gradle names no task, and a build may put its results elsewhere. A task whose files are gone runs again.
    const mayBeUpToDate = tasks.length === 0
        ? stale.some((file) => GRADLE_RESULTS.test((0,paths/* relativePath */.i)(folder, file)))
        : current.length === 0 &&
            tasks.some(({ name, outcome }) => /^test$|Test$/.test(name) && outcome === 'UP-TO-DATE');
    if (ran.outcome.kind === 'passed' && stale.length > 0 && mayBeUpToDate)
        ran = await without([...stale, ...current], attempt);
    const whyNone = stale.length > 0
        ? `the command wrote no results, and ${(0,paths/* relativePath */.i)(folder, stale[0])} is from an earlier run`
        : `the command wrote no file that matches ${patterns.join(' or ')}`;
    return { ...ran.outcome, tests: resultsIn(ran.current, folder, whyNone) };
}
function matching(patterns, folder) {
    return [...new Set(patterns.flatMap((pattern) => (0,replay_patterns/* filesMatching */.NP)(pattern, folder)))];
}
function stampOf(file) {
    const { ino, size, mtimeNs, ctimeNs } = (0,external_node_fs_.statSync)(file, { bigint: true, throwIfNoEntry: false }) ?? {};
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
}
function isUpToDate(file, tasks) {
    return tasks.some(({ folder, name, outcome }) => outcome === 'UP-TO-DATE' && file.startsWith(`${folder}build/test-results/${name}/`));
}
/** Does the work with these files under another name, and then puts back those that it did not write again. */
async function without(files, work) {
    const aside = (file) => `${file}.simgate-old`;
    try {
        for (const file of files)
            await (0,retry/* whenUnlocked */.Aj)(file, () => (0,external_node_fs_.renameSync)(file, aside(file)));
        return await work();
    }
    finally {
        for (const file of files.filter((each) => (0,external_node_fs_.existsSync)(aside(each))))
            await (0,retry/* whenUnlocked */.Aj)(file, () => ((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.rmSync)(aside(file)) : (0,external_node_fs_.renameSync)(aside(file), file)));
    }
}
function resultsIn(files, folder, whyNone) {
    if (files.length === 0)
        return { kind: 'unreadable', reason: whyNone };
    const tests = [];
    let unreadable;
    for (const file of files) {
        try {
            if ((0,external_node_fs_.statSync)(file).size > MOST_BYTES)
                throw new errors/* UserError */.yo('it is over 64 MiB, the limit. Have the tests print less');
            for (const test of testsIn((0,shared_text/* decodeText */.g)((0,external_node_fs_.readFileSync)(file))))
                tests.push(test);
        }
        catch (error) {
            unreadable ??= `${(0,paths/* relativePath */.i)(folder, file)} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`;
        }
    }
    const [passed = [], failed = [], skipped = []] = OUTCOMES.map((it) => tests.filter(({ outcome }) => outcome === it));
    // A test that failed has failed, whatever another file would have said.
    if (unreadable && failed.length === 0)
        return { kind: 'unreadable', reason: unreadable };
    const findSource = sourceFinder(folder);
    const named = ({ name, message, places, method, isSuite }) => ({
        // Node names a file without tests by its whole path, which differs between checkouts.
        name: name.replaceAll(folder + external_node_path_.sep, ''),
        message,
        ...(findSource(places, method) ?? { file: null, line: null }),
        ...(isSuite && { isSuite }),
    });
    const listOf = (all) => all.slice(0, MOST_LISTED).map(named);
    return {
        kind: 'read',
        passed: passed.length,
        failed: failed.length,
        skipped: skipped.length,
        passing: listOf(passed),
        failing: listOf(failed),
        skipping: listOf(skipped),
    };
}


/***/ }),

/***/ 8283:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ sideReportOf)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6262);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _guardrails_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3346);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52);




function sideReportOf({ name, objective: rule }, side) {
    const { objective, total } = side;
    const lead = [];
    if (rule) {
        const outcome = 'reason' in objective ? ` is ${objective.status}: ${objective.reason}` : '';
        const standIn = 'orElse' in objective && objective.orElse ? `; or-else stands in, since ${objective.orElse}` : '';
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`${rule.direction} ${rule.expression.source}${outcome}${standIn}`, 'Objective'));
    }
    if (total !== null && Number.isFinite(total)) {
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(`${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(total)}${(0,_scores_js__WEBPACK_IMPORTED_MODULE_2__/* .breakdownOf */ .dk)(side)}. Bigger is better.`, 'Total'));
    }
    const { words, tone } = standingOf(side, rule?.unit ?? null);
    return { title: `${name}: ${words}`, tone, lead, sections: [(0,_guardrails_js__WEBPACK_IMPORTED_MODULE_1__/* .guardrailSection */ .X1)([{ name, base: null, head: side }])] };
}
function standingOf(side, unit) {
    const { metric, total, guardrails } = side;
    const violated = guardrails.find(({ status }) => status === 'violated');
    if (violated)
        return { words: `${violated.name} ${violated.brief}`, tone: 'bad' };
    const score = metric === null ? (0,_scores_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutScore */ .Le)(side) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(metric, unit);
    const unknown = guardrails.find(({ status }) => status === 'unknown');
    const words = unknown ? `${score}, and ${unknown.name} is unknown` : score;
    if (total === -Infinity)
        return { words, tone: 'bad' };
    if (total === null || unknown)
        return { words, tone: 'warning' };
    return { words: `${score}, and no guardrail is violated`, tone: 'good' };
}


/***/ }),

/***/ 3299:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ renderTerminal),
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ls: () => (/* binding */ renderScore)
/* harmony export */ });
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(158);
/* harmony import */ var _replays_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1847);
/* harmony import */ var _short_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8513);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9062);
/* harmony import */ var _one_side_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8283);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1985);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5773);










const CODES = { bold: '1', dim: '2', good: '1;32', bad: '1;31', warning: '1;33' };
const INDENT = '  ';
/** What a sparkline's line needs besides its bars. */
const SPARKLINE_LABELS = 40;
/** The output of `simgate check`. */
function renderTerminal(result, style, options = {}) {
    const title = paint((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .titleOf */ .Gg)(result), _blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_TONES */ .g9[result.verdict], style);
    const footer = paint((0,_replays_js__WEBPACK_IMPORTED_MODULE_4__/* .footerOf */ .V)(result), 'dim', style);
    const outline = (0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W)(result, options);
    if (options.verbose) {
        // The top of a long report scrolls out of sight, so its end gives the verdict again, and a failure's cause.
        const ending = result.verdict === 'keep' ? `${paint(_title_js__WEBPACK_IMPORTED_MODULE_8__/* .VERDICT_WORDS */ ._G.keep, 'good', style)} · ` : `${title}\n`;
        return `${terminalOf(outline, style)}\n\n${ending}${footer}`;
    }
    const print = (blocks, own = style) => blocks.map((block) => blockOf(block, own));
    if ((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnchanged */ ._5)(result)) {
        return [title, ...print((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .unchangedBlocks */ .A)(result, options.record), { ...style, width: Infinity }), footer].join('\n');
    }
    const plain = { ...style, color: false };
    const frame = [(0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .titleOf */ .Gg)(result), moreLine([]), (0,_replays_js__WEBPACK_IMPORTED_MODULE_4__/* .footerOf */ .V)(result)].join('\n');
    const room = (0,_short_js__WEBPACK_IMPORTED_MODULE_9__/* .linesAllowed */ .E)(result.scenarios.length) - heightOf(frame, style);
    const { kept, rest } = (0,_short_js__WEBPACK_IMPORTED_MODULE_9__/* .shortLead */ .d)(outline.lead, room, (block) => heightOf(blockOf(block, plain), style));
    const labels = new Set(rest.filter((block) => !kept.includes(block)).flatMap(labelsOf));
    const more = options.lacksFlags ? [] : [paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(moreLine([...labels]), style.width), 'dim', style)];
    return [title, ...print(kept), ...more, footer].join('\n');
}
/** A label without the scenario's name. */
function labelsOf(block) {
    return block.kind === 'text' ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(block.label ?? 'a note').replace(/, .*/, '')] : [];
}
/** `labels` are those of the notes that did not fit. */
function moreLine(labels) {
    if (labels.length === 0)
        return 'Add --verbose for the tables, or --html FILE for plots.';
    return `Add --verbose for the tables, and for what is cut short: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(labels)}.`;
}
/** A terminal wraps a line that is too long for it. */
function heightOf(lines, { width }) {
    return lines.split('\n').reduce((sum, { length }) => sum + Math.max(1, Math.ceil(length / width)), 0);
}
/** The output of `simgate score`. */
function renderScore(scenario, side, style) {
    return terminalOf((0,_one_side_js__WEBPACK_IMPORTED_MODULE_6__/* .sideReportOf */ .t)(scenario, side), style);
}
function terminalOf({ title, tone, lead, sections }, style) {
    const inner = { ...style, width: style.width - INDENT.length };
    const parts = [
        [paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), tone, style), ...lead.map((block) => blockOf(block, style))],
        ...sections
            .filter(({ gist }) => gist === undefined)
            .map(({ title, blocks }) => [
            paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), 'bold', style),
            ...blocks.map((block) => indent(blockOf(block, inner))),
        ]),
        sections.flatMap(({ title, gist }) => (gist ? blockOf((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(gist, title), style) : [])),
    ];
    return parts.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}
function blockOf(block, style) {
    switch (block.kind) {
        case 'text': {
            const label = block.label === undefined ? '' : `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(block.label)}:`;
            const lines = (0,_text_table_js__WEBPACK_IMPORTED_MODULE_7__/* .wrap */ .LV)((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(`${label} ${block.text}`), style.width - INDENT.length).join(`\n${INDENT}`);
            return label && lines.startsWith(label) ? paint(label, 'bold', style) + lines.slice(label.length) : lines;
        }
        case 'output':
            return indent((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text).trimEnd(), INDENT + INDENT);
        case 'command':
            return indent((0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(block.text));
        case 'table': {
            const rows = [block.header, ...block.rows];
            const paintCell = (words, row, column) => {
                const cell = rows[row]?.[column];
                if (typeof cell === 'object')
                    return paint(words, cell.tone, style);
                return row > 0 ? words : paint(words, 'dim', style);
            };
            const texts = rows.map((row) => row.map(_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6));
            return (0,_text_table_js__WEBPACK_IMPORTED_MODULE_7__/* .textTable */ .ed)(texts, { width: style.width, paint: paintCell });
        }
        case 'pictures': {
            const width = Math.max(16, Math.min(50, style.width - SPARKLINE_LABELS));
            const lines = block.pictures.map((picture) => (0,_charts_js__WEBPACK_IMPORTED_MODULE_5__/* .sparklinesOf */ .Ws)(picture, width)).join('\n');
            return block.label === undefined ? lines : `${blockOf((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('', block.label), style)}\n${indent(lines)}`;
        }
    }
}
function indent(lines, by = INDENT) {
    return lines.replace(/^(?=.)/gm, by);
}
function paint(words, look, { color }) {
    return color ? `\x1B[${CODES[look]}m${words}\x1B[0m` : words;
}


/***/ }),

/***/ 3766:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ whenUnlocked),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   wJ: () => (/* binding */ LOCK_WAIT_SECONDS)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4995);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);


/** An editor, a virus scanner or another git holds a file for moments. One that holds it this long means to keep it. */
const LOCK_WAIT_SECONDS = 10;
/** What Windows answers about a file that another program has open. */
const LOCKED = ['EBUSY', 'EPERM', 'EACCES'];
/** Tries `work` again after any failure that `mayPass`, for some seconds. The last failure is thrown. */
function retry(work, mayPass = (error) => !(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j$), seconds = LOCK_WAIT_SECONDS) {
    const pauses = { minTimeout: 50, maxTimeout: 1000, retries: Infinity, maxRetryTime: seconds * 1000 };
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(work, { ...pauses, shouldRetry: ({ error }) => mayPass(error) });
}
/** Does `work` on a file, and waits for one that is locked for a moment. */
async function whenUnlocked(file, work, seconds) {
    const isLocked = (error) => LOCKED.includes((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$N)(error) ?? '');
    try {
        return await retry(work, isLocked, seconds);
    }
    catch (error) {
        if (!isLocked(error))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file} is locked or read-only (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}). Close the program that has it open.`);
    }
}


/***/ }),

/***/ 9853:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4838);

/** A file's text, as a browser reads it: UTF-8, or what its byte order mark says. PowerShell 5 saves UTF-16. */
function decodeText(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes, 'utf-8');
}


/***/ })

};
