export const id = 886;
export const ids = [886];
export const modules = {

/***/ 87071:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   kc: () => (/* binding */ endIfOrphaned),
/* harmony export */   xN: () => (/* binding */ endProcessTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4434);
/* harmony import */ var pidtree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17359);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52005);





function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'EPERM';
    }
}
/** A tool that hangs must not switch a timeout off. */
const TOOL_MS = 10_000;
/** Ends a process that leads its own group, the group, and the descendants that left the group or outlived it. */
async function endProcessTree(pid, started) {
    if (process.platform !== 'win32') {
        // A slim container has no `ps`. The group is then all that can be found.
        const descendants = await (0,pidtree__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .A)(pid).catch(() => []);
        return [pid, ...descendants].flatMap((member) => [-member, member]).forEach(kill);
    }
    const { failed } = await (0,execa__WEBPACK_IMPORTED_MODULE_4__/* .execa */ .Ho)('taskkill', ['/pid', String(pid), '/t', '/f'], { reject: false, timeout: TOOL_MS });
    if (failed)
        (await descendantsOnWindows(pid, started)).forEach(kill);
}
/** Not by pidtree: Windows reuses ids and keeps a dead parent's, so an older process can seem to be a child. */
async function descendantsOnWindows(pid, started) {
    const query = `Get-CimInstance Win32_Process | Where-Object CreationDate -ge ([datetime]'${started.toISOString()}') | ` +
        "ForEach-Object { '{0} {1}' -f $_.ParentProcessId, $_.ProcessId }";
    const { stdout = '' } = await (0,execa__WEBPACK_IMPORTED_MODULE_4__/* .execa */ .Ho)('powershell', ['-NoProfile', '-Command', query], {
        reject: false,
        timeout: TOOL_MS,
    });
    const pairs = [...stdout.matchAll(/(\d+) (\d+)/g)];
    const tree = new Set([pid]);
    for (const member of tree)
        for (const [, parent, child] of pairs)
            if (Number(parent) === member)
                tree.add(Number(child));
    return [...tree].slice(1);
}
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has ended already, or leads no group.
    }
}
/** Reads process ids, negative once they have ended, and ends the rest when its input closes: when simgate has died. */
const WATCHER = `
const running = new Set();
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (pid) => (pid > 0 ? running.add(+pid) : running.delete(-pid)))
  .on('close', () => {
    for (const pid of running) {
      if (process.platform === 'win32') require('node:child_process').spawnSync('taskkill', ['/t', '/f', '/pid', pid]);
      else try { process.kill(-pid, 'SIGKILL'); } catch {}
    }
  });`;
let watcher;
/**
 * Has a process group ended if this process dies, until the function that it gives is called. A command that outlived `kill -9`
 * would go on writing logs, or editing the tree, under the next check or loop.
 */
function endIfOrphaned(pid) {
    const input = (watcher ??= startWatcher());
    input.write(`${pid}\n`);
    return () => void input.write(`${-pid}\n`);
}
function startWatcher() {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(process.execPath, ['--input-type=commonjs', '-e', WATCHER], {
        cwd: node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir(),
        stdio: ['pipe', 'ignore', 'ignore'],
        detached: true,
        windowsHide: true,
    });
    // Without the watcher, commands still run.
    child.on('error', () => undefined).unref();
    return child.stdin.on('error', () => undefined).unref();
}


/***/ }),

/***/ 55449:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z0: () => (/* binding */ TEMPORARY_FOLDER),
/* harmony export */   uv: () => (/* binding */ removeIfAbandoned),
/* harmony export */   wE: () => (/* binding */ makeTemporaryFolder),
/* harmony export */   yu: () => (/* binding */ removeTemporaryFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52005);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87071);





/** Short, since Gradle's paths in a checkout come near the 260 characters that Windows allows. */
const TEMPORARY_FOLDER = /^sg-(\d+)-\w{6}$/;
/** Shows that the folder is simgate's, and on which machine its process id means something. */
const OWNER_FILE = '.simgate-host';
const cleared = new Set();
/** A new folder, which a later run removes if this process cannot. It holds one hidden file. */
function makeTemporaryFolder(parent = node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir()) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, `sg-${process.pid}-`));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, OWNER_FILE), node_os__WEBPACK_IMPORTED_MODULE_1__.hostname());
    if (!cleared.has(parent))
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent))
            removeIfAbandoned(node_path__WEBPACK_IMPORTED_MODULE_2__.join(parent, name));
    cleared.add(parent);
    return folder;
}
/** Only warns: on Windows a Gradle daemon can keep a file locked, and that is no reason to lose a verdict. */
function removeTemporaryFolder(folder, warn) {
    const options = { recursive: true, force: true, maxRetries: 5 };
    try {
        // The owner's file goes last, so that a later run knows what is left.
        const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((name) => name !== OWNER_FILE) : [];
        for (const name of names)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, name), options);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, options);
    }
    catch (error) {
        warn?.(`Could not remove ${folder}; a later run will. (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)})`);
    }
}
/** Removes a temporary folder whose process has ended. Any other folder is left alone. */
function removeIfAbandoned(folder) {
    const pid = TEMPORARY_FOLDER.exec(node_path__WEBPACK_IMPORTED_MODULE_2__.basename(folder))?.[1];
    if (pid !== undefined && !(0,_processes_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W_)(Number(pid)) && hostOf(folder) === node_os__WEBPACK_IMPORTED_MODULE_1__.hostname())
        removeTemporaryFolder(folder);
}
function hostOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, OWNER_FILE), 'utf8');
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 91359:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = [
    [/^ms$/, 0.001],
    [/^(s|secs?|seconds?)$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, 86_400],
];
const PART = /(\d+(?:\.\d+)?) *([a-z]+) */gy;
/** The seconds in "90s", "10m" or "1h 30m". Null for anything else; a bare number could be seconds or minutes. */
function parseDuration(text) {
    const spelled = text.trim().toLowerCase();
    let [seconds, length] = [0, 0];
    for (const [part, amount, unit = ''] of spelled.matchAll(PART)) {
        seconds += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
        length += part.length;
    }
    return length > 0 && length === spelled.length && Number.isFinite(seconds) ? seconds : null;
}
/** "0.25s", "90s", "10m", "1h 2m 5s": what `parseDuration` reads. Longer times have fewer decimals. */
function formatDuration(seconds) {
    const rounded = Number(seconds < 10 ? seconds.toPrecision(2) : seconds.toFixed(seconds < 60 ? 1 : 0));
    if (rounded < 120 && rounded !== 60)
        return `${Number(rounded.toFixed(3))}s`;
    const parts = { h: Math.floor(rounded / 3600), m: Math.floor(rounded / 60) % 60, s: rounded % 60 };
    return Object.entries(parts)
        .flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []))
        .join(' ');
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

/***/ 40075:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   FI: () => (/* binding */ credentialEnvironment),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Zs: () => (/* binding */ GIT_LOCATION_VARIABLES),
/* harmony export */   kJ: () => (/* binding */ trustingEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4434);
/* harmony import */ var _command_temporary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55449);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52005);






/** Git sets these for its hooks. Inherited, they would aim a command in a temporary checkout at the user's index. */
const GIT_LOCATION_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_PREFIX'];
const QUIET_AND_PREDICTABLE = {
    ...Object.fromEntries(GIT_LOCATION_VARIABLES.map((name) => [name, undefined])),
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
};
async function runGit(cwd, args, options = {}) {
    const { env, input = '', signal } = options;
    (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .stopIfInterrupted */ .Om)(signal);
    // Without it, Git for Windows fails on a path of more than 260 characters.
    const reply = await (0,execa__WEBPACK_IMPORTED_MODULE_5__/* .execa */ .Ho)('git', ['-c', 'core.longpaths=true', ...args], {
        cwd,
        input,
        env: { ...QUIET_AND_PREDICTABLE, ...env },
        cancelSignal: signal,
        reject: false,
        stripFinalNewline: false,
    });
    (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .stopIfInterrupted */ .Om)(signal);
    // Windows looks a missing program up through cmd.exe, which answers in words.
    if (reply.code === 'ENOENT' || /^'git' is not recognized/.test(reply.stderr)) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo('git was not found. Install it from https://git-scm.com, and see that it is on PATH.');
    }
    return { ok: !reply.failed, stdout: reply.stdout, stderr: reply.stderr.trim() };
}
/**
 * Turns git's ownership check off for simgate's own calls. A container job's user does not own the checkout. It takes
 * a global config file, because the git of Ubuntu 22.04 ignores `safe.directory` anywhere else.
 */
function trustingEnvironment() {
    const folder = (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .makeTemporaryFolder */ .wE)();
    process.once('exit', () => (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_3__/* .removeTemporaryFolder */ .yu)(folder));
    const own = process.env.GIT_CONFIG_GLOBAL ?? node_path__WEBPACK_IMPORTED_MODULE_2__.join(node_os__WEBPACK_IMPORTED_MODULE_1__.homedir(), '.gitconfig');
    const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join(folder, 'config');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, `[include]\npath = ${JSON.stringify(own)}\n[safe]\ndirectory = *\n`);
    return { GIT_CONFIG_GLOBAL: file };
}
/** Hands a token to one git call, for one server, without writing it to disk or to a command line. */
function credentialEnvironment({ serverUrl, token }) {
    const key = `http.${new URL(serverUrl).origin}/.extraheader`;
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
    const taken = Number(process.env.GIT_CONFIG_COUNT ?? 0);
    return {
        GIT_CONFIG_COUNT: String(taken + 2),
        // The empty value drops a header that the checkout left: GitHub refuses a request with two.
        [`GIT_CONFIG_KEY_${taken}`]: key,
        [`GIT_CONFIG_VALUE_${taken}`]: '',
        [`GIT_CONFIG_KEY_${taken + 1}`]: key,
        [`GIT_CONFIG_VALUE_${taken + 1}`]: header,
    };
}
/** The items of git's `-z` output. */
function fields(output) {
    return output.split('\0').filter((field) => field !== '');
}
function lines(output) {
    return output.split('\n').filter((line) => line !== '');
}


/***/ }),

/***/ 51941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ otherRunsOf),
/* harmony export */   TK: () => (/* binding */ needsBaseLog),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   f8: () => (/* binding */ measureLog),
/* harmony export */   uw: () => (/* binding */ measureRun)
/* harmony export */ });
/* harmony import */ var _log_read_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45606);
/* harmony import */ var _metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46170);
/* harmony import */ var _metric_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36017);
/* harmony import */ var _metric_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75937);
/* harmony import */ var _metric_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40833);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98401);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80888);







const MAX_TRACES = 12;
const TRACE_POINTS = 120;
/** A state has a handful of names. A key of free text must not swell the evidence. */
const MAX_STRINGS = 1000;
/** Reads a log once, for all that these scenarios ask of it. */
function measureLog(file, scenarios, { digest, ...logs } = {}) {
    const run = (0,_log_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRun */ .cI)(file, { keys: keysOf(scenarios), scanFinite: true, digest });
    const measurement = measureRun(run, scenarios, { ...logs, log: file });
    return { measurement, traces: tracesOf(run, scenarios), digest: run.digest };
}
/** `log` is the run's own file, which `unchanged` reads again beside the base's. */
function measureRun(run, scenarios, files = {}) {
    const expressions = expressionsIn(scenarios);
    const others = otherRunsOf(expressions, files);
    const readings = new Map();
    for (const { objective, guardrails, volatile } of scenarios) {
        if (objective && !readings.has(objective.expression.canonical)) {
            readings.set(objective.expression.canonical, (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .measureExpression */ .DP)(objective.expression, run, others));
        }
        for (const rule of guardrails) {
            const id = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .readingIdOf */ .Zd)(rule, volatile);
            if (readings.has(id))
                continue;
            const own = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .kindOf */ .I)(rule).measures?.measure(rule, { run, others, files, volatile });
            readings.set(id, own ?? (0,_metric_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .measureExpression */ .DP)((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .expressionsOf */ .Bi)(rule)[0], run, others));
        }
    }
    const families = [...new Set(expressions.flatMap(({ keys }) => keys))].flatMap((key) => {
        const members = (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(key, run);
        return members ? { key, members: [...members.values()] } : [];
    });
    return {
        // A log that holds nothing does not show whether its writer has frames.
        frames: run.frames ?? (run.keys().length === 0 ? 0 : null),
        truncated: run.truncated,
        nonFinite: run.nonFinite,
        undecoded: run.undecoded,
        readings: Array.from(readings, ([expression, reading]) => ({ expression, reading })),
        strings: comparedKeysOf(run, expressions),
        ...(families.length > 0 && { families }),
    };
}
/** Whether a run of the change must be measured with the base's log of the same case. */
function needsBaseLog({ guardrails }) {
    return guardrails.some(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .readsBaseLog */ .h5);
}
/** The keys that these scenarios' expressions read, and those of their signals. */
function keysOf(scenarios) {
    const signals = scenarios.flatMap((scenario) => scenario.signals.map(({ key }) => key));
    return [...new Set([...expressionsIn(scenarios).flatMap(({ keys }) => keys), ...signals])];
}
/** Each log is read at most once, and only for the expressions that ask for it. */
function otherRunsOf(expressions, { baseLog, referenceLog }) {
    const readerFor = (name) => {
        const runs = new Map();
        return (file) => {
            if (runs.has(file))
                return runs.get(file);
            const keys = expressions.filter(({ tree }) => (0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .calls */ .Kr)(tree, name)).flatMap((expression) => expression.keys);
            return runs.set(file, (0,_log_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRun */ .cI)(file, { keys, scanFinite: false })).get(file);
        };
    };
    const [readBase, readReference] = [readerFor('base'), readerFor('reference')];
    return {
        base: baseLog === undefined ? undefined : () => readBase(baseLog),
        reference(path) {
            const file = typeof referenceLog === 'function' ? referenceLog(path) : referenceLog;
            return file === undefined ? undefined : readReference(file);
        },
    };
}
function expressionsIn(scenarios) {
    return scenarios.flatMap(({ objective, guardrails }) => [objective?.expression ?? [], guardrails.flatMap(_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .expressionsOf */ .Bi)].flat());
}
function comparedKeysOf(run, expressions) {
    const compared = expressions.flatMap(({ comparedStrings }) => comparedStrings);
    const texts = new Set(compared.map(({ text }) => text));
    return [...new Set(compared.map(({ key }) => key))].flatMap((key) => {
        const all = [...((0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(key, run)?.values() ?? [key])].flatMap((member) => run.series.get(member) ?? []);
        // A table cannot tell a state that was renamed to "" from a cell with no new value.
        const hasEmptyCell = run.format === 'csv' && all.some(({ kind, steps }) => kind === 'string' && steps.length < (run.frames ?? 0));
        const values = [...new Set([...all.flatMap(_metric_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsOf */ .iw), ...(hasEmptyCell ? [''] : [])])];
        return all.length === 0 ? [] : { key, values: values.filter((text, i) => i < MAX_STRINGS || texts.has(text)) };
    });
}
function tracesOf(run, scenarios) {
    const signals = scenarios
        .flatMap(({ signals }) => signals)
        .flatMap((signal) => {
        const members = (0,_metric_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .membersOf */ .lS)(signal.key, run);
        return members ? Array.from(members, ([match, key]) => ({ name: `${signal.name} ${match}`, key })) : signal;
    });
    const traces = [];
    for (const { name, key } of signals) {
        if (traces.length === MAX_TRACES)
            break;
        if (run.series.get(key)?.kind !== 'number' || traces.some((trace) => trace.key === key))
            continue;
        const trace = (0,_trace_js__WEBPACK_IMPORTED_MODULE_6__/* .traceOf */ .fC)(run, name, key, TRACE_POINTS);
        if (trace)
            traces.push(trace);
    }
    return traces;
}


/***/ }),

/***/ 91426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ limitOn),
  I6: () => (/* binding */ scoreRun),
  N4: () => (/* binding */ tally),
  nZ: () => (/* reexport */ warningsOf)
});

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
// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
;// CONCATENATED MODULE: ./build/score/check-guardrail.js



const indexes = new WeakMap();
/** The stored reading of an expression, or of a kind of guardrail that `measures` for itself. */
function readingOf(id, { readings }, kind = null) {
    if (!indexes.has(readings))
        indexes.set(readings, new Map(readings.map((it) => [it.expression, it.reading])));
    const found = indexes.get(readings).get(id);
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

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./build/score/idle-rules.js
// Rules that pass because they no longer check anything.



/** Why a pass cannot be trusted, given what the base's logs held; null if it can. */
function whyDoubtful(expressions, head, { runs, relative }) {
    return (renamedState(expressions, head, runs) ?? (relative.kind === 'anew' ? null : lostMember(expressions, head, runs)));
}
/** For each string that a rule compares a key with, and that the key takes in none of these runs. */
function warningsOf({ objective, guardrails }, runs) {
    const rules = [
        ...(objective ? [{ name: 'The objective', expressions: [objective.expression] }] : []),
        ...guardrails.map((rule) => ({ name: rule.name, expressions: (0,kinds/* expressionsOf */.Bi)(rule) })),
    ];
    const taken = new Map();
    const warnings = rules.flatMap(({ name, expressions }) => expressions
        .flatMap(({ comparedStrings }) => comparedStrings)
        .flatMap(({ key, text }) => {
        if (!taken.has(key))
            taken.set(key, new Set(runs.flatMap((run) => stringsOf(run, key))));
        const values = taken.get(key);
        if (values.size === 0 || values.has(text))
            return [];
        const [lower, all] = [text.toLowerCase(), [...values].filter((value) => value !== '' || values.size === 1)];
        const near = (0,mod/* closest */.kp)(lower, all.map((value) => value.toLowerCase()));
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
            return `${key} matches ${(0,words/* listed */.KE)(lost)} only on the base; if that is intended, rebaseline`;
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
            return (`${key} is ${JSON.stringify(text)} only on the base, and ${(0,words/* listed */.KE)(fresh)} only on the change; ` +
                'if the state was renamed, rename it in the config too and rebaseline');
        }
    }
    return null;
}
function stringsOf({ strings }, key) {
    return strings.find((entry) => entry.key === key)?.values ?? [];
}

;// CONCATENATED MODULE: ./build/score/scorer.js









/** Scores one run by one scenario's rules. Without a baseline, the rules that compare with the base hold. */
function scoreRun(scenario, measurement, baseline) {
    const warnings = warningsOf(scenario, [measurement, ...(baseline?.runs ?? [])]);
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
    const reason = whyDoubtful([rule.expression], measurement, baseline);
    // A loss stands, renamed state or not: doubt may only take a pass away.
    if (reason === null || baseline.runs.every((run) => loses(rule, score, scoreOf(scenario, run))))
        return score;
    return tally(scenario, { status: 'unknown', reason }, guardrails);
}
function guardrailOf(rule, { volatile }, measurement, baseline) {
    const found = checkGuardrail(rule, volatile, measurement, baseline);
    const passes = found.status === 'holds' || found.status === 'over-budget' || found.notTriggered;
    const doubt = passes && baseline ? whyDoubtful((0,kinds/* expressionsOf */.Bi)(rule), measurement, baseline) : null;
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
/** The objective's `limit`, as a hard guardrail on the metric. */
function limitOn({ objective: rule }, objective) {
    if (!rule || rule.limit === null || objective.status !== 'measured')
        return [];
    const [limit, value] = [rule.limit, objective.value];
    const margin = rule.direction === 'minimize' ? (0,numbers/* difference */.iv)(limit, value) : (0,numbers/* difference */.iv)(value, limit);
    const [shown, shownLimit] = (0,numbers/* formatPair */.kI)(value, limit);
    const brief = `on the metric is ${shownLimit}, and the metric is ${shown}`;
    const reason = margin < 0 ? brief : `${brief}, margin ${(0,numbers/* formatNumber */.ZV)(margin)}`;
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

/***/ 80888:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cf: () => (/* binding */ withGaps),
/* harmony export */   fC: () => (/* binding */ traceOf),
/* harmony export */   yL: () => (/* binding */ thin)
/* harmony export */ });
/* harmony import */ var _metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53986);

/** How many samples stay on each side of a moment that matters, so that a reader who zooms in sees the real shape. */
const AROUND_A_MOMENT = 10;
/**
 * A signal in at most `points` points (12 or more), besides those around the `moments`. A value that is not finite
 * begins a gap. Null if the key has no finite number.
 */
function traceOf(run, name, key, points, moments = []) {
    const series = run.series.get(key);
    if (!series || series.kind === 'string')
        return null;
    const timeline = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timelineOf */ .hf)(run, [series], true);
    const all = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .hold */ ._2)(withGaps(series), timeline);
    const kept = thin(timeline.times, all, points, moments);
    const [times, values] = [kept.map((index) => timeline.times[index]), kept.map((index) => all[index])];
    if (!values.some(Number.isFinite))
        return null;
    return { name, key, times, values, ...(kept.length < all.length && { thinned: true }) };
}
/** NaN wherever the key has lost its value. */
function withGaps({ steps, values, absent }) {
    return { steps, values: absent ? values.map((value, index) => (absent[index] ? NaN : value)) : values };
}
/** The indexes to draw: both ends, each stretch's extremes, the moments, and enough that no line crosses a gap. */
function thin(times, values, points, moments) {
    if (values.length <= points)
        return [...values.keys()];
    const hasGaps = !values.every(Number.isFinite);
    // A stretch gives two points, and each of those may bring the two edges of a gap.
    const stretches = Math.max(1, Math.floor(points / (hasGaps ? 6 : 2)) - 1);
    const kept = new Set([0, values.length - 1]);
    for (let stretch = 0; stretch < stretches; stretch++) {
        const from = Math.floor((stretch * values.length) / stretches);
        const to = Math.floor(((stretch + 1) * values.length) / stretches);
        let [low, high] = [from, from];
        for (let i = from; i < to; i++) {
            if (!Number.isFinite(values[i]))
                continue;
            if (!Number.isFinite(values[low]))
                low = high = i;
            if (values[i] < values[low])
                low = i;
            if (values[i] > values[high])
                high = i;
        }
        kept.add(low).add(high);
    }
    for (const moment of moments) {
        const at = times.findLastIndex((time) => time <= moment);
        const last = Math.min(values.length - 1, at + AROUND_A_MOMENT);
        for (let i = Math.max(0, at - AROUND_A_MOMENT); i <= last; i++)
            kept.add(i);
    }
    const sorted = [...kept].sort((a, b) => a - b);
    return hasGaps ? sorted.flatMap((index, i) => [index, ...gapEdges(values, index, sorted[i + 1] ?? index)]) : sorted;
}
/** Between two indexes, where the first gap begins and where the last one has ended. */
function gapEdges(values, from, to) {
    const span = values.subarray(from, to + 1);
    const isGap = (value) => !Number.isFinite(value);
    return [span.findIndex(isGap), span.findLastIndex(isGap) + 1]
        .map((offset) => from + offset)
        .filter((index) => index > from && index < to);
}


/***/ }),

/***/ 96453:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf)
/* harmony export */ });
/** The value under a key, which is made if there is none yet. */
function entryOf(map, key, make) {
    const value = map.get(key) ?? make();
    map.set(key, value);
    return value;
}


/***/ })

};
