export const id = 937;
export const ids = [937];
export const modules = {

/***/ 82532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/history/record.js
var record = __webpack_require__(46742);
;// CONCATENATED MODULE: ./build/history/branch.js


const LOCAL = `refs/heads/${record/* HISTORY_BRANCH */.gx}`;
const TRACKING = `refs/remotes/origin/${record/* HISTORY_BRANCH */.gx}`;
/** The history as this clone has it. Origin is asked only if `fetch` is set or the clone has none. */
async function findHistory(repository, { fetch }) {
    const known = fetch ? null : await newestRef(repository);
    const place = known ?? TRACKING;
    if (!known)
        await fetchBranch(repository);
    const text = await repository.readFile(await repository.resolve(place), record/* HISTORY_FILE */.CX);
    const branch = place.replace(/^refs\/\w+\//, '');
    if (text === null)
        throw new errors/* UserError */.yo(`The branch ${branch} has no ${record/* HISTORY_FILE */.CX}. The next recorded push makes one.`);
    return { text, place: `${branch}:${record/* HISTORY_FILE */.CX}`, fresh: !known };
}
async function fetchBranch(repository) {
    const { ok, stderr } = await repository.online(['fetch', '--quiet', '--no-tags', 'origin', `+${LOCAL}:${TRACKING}`]);
    if (ok)
        return;
    const cause = stderr.includes("couldn't find remote ref")
        ? `origin has no branch ${record/* HISTORY_BRANCH */.gx}.`
        : `The branch ${record/* HISTORY_BRANCH */.gx} could not be fetched from origin (${stderr.split('\n', 1).join()}).`;
    const fix = (await newestRef(repository))
        ? 'Leave out --fetch to read what this clone has.'
        : 'The Action makes it at the first push to the default branch with `history: true`.\n' +
            "For a loop's results, name the file: simgate history autoresearch-results.tsv";
    throw new errors/* UserError */.yo(`${cause}\n${fix}`);
}
/** A local branch that someone once checked out falls behind, so it counts only if it has all that origin's has. */
async function newestRef(repository) {
    const succeeds = async (...args) => (await repository.attempt(args)) !== null;
    if (!(await succeeds('show-ref', '--verify', TRACKING)))
        return (await succeeds('show-ref', '--verify', LOCAL)) ? LOCAL : null;
    return (await succeeds('merge-base', '--is-ancestor', TRACKING, LOCAL)) ? LOCAL : TRACKING;
}

// EXTERNAL MODULE: ./build/history/render.js
var render = __webpack_require__(64055);
// EXTERNAL MODULE: ./build/history/rows.js
var rows = __webpack_require__(87822);
// EXTERNAL MODULE: ./build/history/series.js
var history_series = __webpack_require__(89702);
// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(19283);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/commands/history.js













const ROWS_SHOWN = 20;
/** GitHub holds no larger file, so no history is. */
const MOST_MEGABYTES = 100;
const EXAMPLES = `
Examples:
  simgate history --fetch                    the default branch's scores, as the Action recorded them
  simgate history --scenario auto --html history.html
  simgate history autoresearch-results.tsv   what the loop tried`;
function register(program) {
    program
        .command('history')
        .description('show the scores on record, with their trend')
        .argument('[file]', `a results file; by default the one on the branch ${record/* HISTORY_BRANCH */.gx}`)
        .option('--scenario <name>', 'only this scenario; may be repeated', flags/* repeated */.ZD)
        .option('--all', `every row, not only the last ${ROWS_SHOWN} of each series`)
        .option('--fetch', 'fetch the branch from origin first')
        .option('--html <file>', 'also write a page with a chart of each series')
        .option('--json', 'print one JSON document')
        .addHelpText('after', EXAMPLES)
        .action(showHistory);
}
async function showHistory(file, options) {
    const { fetch = false, html } = options;
    if (file !== undefined && fetch)
        throw new errors/* UserError */.yo('--fetch is for the branch. Leave it out, or the file.');
    const page = html === undefined ? null : { flag: '--html', file: html, kind: 'html', inputs: [file] };
    if (page)
        (0,output_file/* requireOutputFile */.V)(page);
    const { text, place, fresh } = file === undefined
        ? await findHistory(await repository/* Repository */.LN.open(process.cwd()), { fetch })
        : { text: readResults(file), place: file, fresh: true };
    const series = picked((0,history_series/* seriesIn */.hP)((0,rows/* parseRows */.ti)(text, place)), options.scenario ?? [], place);
    if (page)
        await writePage(page, series);
    if (options.json)
        return (0,output/* printJson */.Q2)({ version: 1, source: place, series });
    if (series.length === 0)
        return (0,output/* print */.yy)((0,report_escape/* oneLine */.TN)(`${place} has no rows yet.`));
    (0,output/* print */.yy)((0,render/* renderTrends */.bB)(series, { width: (0,output/* terminalStyle */.wy)().width, most: options.all ? Infinity : ROWS_SHOWN }));
    if (!fresh)
        (0,output/* print */.yy)(`This is ${place} as your clone has it. --fetch brings it up to date.`);
}
function readResults(file) {
    try {
        if (external_node_fs_.statSync(file).size > MOST_MEGABYTES * 2 ** 20)
            throw new Error(`it is over ${MOST_MEGABYTES} MB`);
        return external_node_fs_.readFileSync(file);
    }
    catch (error) {
        const cause = (0,errors/* codeOf */.$N)(error) === 'ENOENT' ? 'it does not exist' : (0,errors/* messageOf */.bD)(error);
        throw new errors/* UserError */.yo(`Cannot read ${file}: ${cause}. Name a results file, or none for the branch ${record/* HISTORY_BRANCH */.gx}.`);
    }
}
/** The series of these scenarios, or of all; those of one scenario together, the present one last. */
function picked(all, asked, place) {
    const known = [...new Set(all.map(({ scenario }) => scenario))].filter(Boolean);
    const names = asked.map(report_escape/* oneLine */.TN);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) {
        const [meant] = (0,words/* nearest */.pA)(unknown, known);
        const fix = meant
            ? `Did you mean ${meant}?`
            : known.length > 0
                ? `It has ${(0,words/* listed */.KE)(known, 10)}.`
                : 'Leave out --scenario.';
        throw new errors/* UserError */.yo(`${place} has no scenario ${unknown}. ${fix}`);
    }
    return all
        .filter(({ scenario }) => names.length === 0 || names.includes(scenario))
        .sort((a, b) => a.config.localeCompare(b.config) || a.scenario.localeCompare(b.scenario));
}
async function writePage(page, series) {
    const { renderHistoryHtml } = await __webpack_require__.e(/* import() */ 51).then(__webpack_require__.bind(__webpack_require__, 99432));
    await (0,output_file/* writeOutputFile */.B)(page, renderHistoryHtml(series));
    (0,output/* progress */.qB)(`Wrote ${page.file}`);
}


/***/ }),

/***/ 6222:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   _H: () => (/* binding */ keyPattern),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);


/** Collects the values of a flag that may be repeated. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}
function wholeNumber(least, most = Infinity) {
    return (value) => {
        if (/^\d+$/.test(value.trim()) && Number(value) >= least && Number(value) <= most)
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

/***/ 19283:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeOutputFile),
/* harmony export */   V: () => (/* binding */ requireOutputFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52005);
/* harmony import */ var _shared_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23766);
// Every flag that names a report to write goes through here, so that a slip such as `--html simgate.yml` costs no file.




const KINDS = {
    html: { name: /\.html?$/i, start: '<!doctype html>' },
    md: { name: /\.md$/i, start: null },
};
/** Refuses a place that holds anything but an earlier file of this kind. Call it before the work too. */
function requireOutputFile({ flag, file, kind, inputs = [] }) {
    if (file === '' || file.startsWith('--'))
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${flag} needs the name of a file after it.`);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file))
        return;
    const stats = node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync(file);
    if (stats.isDirectory())
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} is a folder. Name a file with ${flag}.`);
    if (stats.size === 0)
        return;
    // A link is written through, so its target's name is the one that counts.
    const target = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
    const { name, start } = KINDS[kind];
    const isInput = inputs.some((input) => input && node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(input) && node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(input) === target);
    if (!isInput && (name.test(target) || (start !== null && startsWith(target, start))))
        return;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${flag} would overwrite ${node_path__WEBPACK_IMPORTED_MODULE_1__.normalize(file)}. Name another file, that ends in .${kind}.`);
}
async function writeOutputFile(output, content) {
    const { flag, file } = output;
    requireOutputFile(output);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
        await (0,_shared_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .whenUnlocked */ .Aj)(file, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(file, content));
    }
    catch (error) {
        if (error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
            throw error;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Cannot write ${file} (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Name another place with ${flag}.`);
    }
}
function startsWith(file, text) {
    const [descriptor, start] = [node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync(file, 'r'), Buffer.alloc(text.length)];
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync(descriptor, start);
        return start.toString().toLowerCase() === text;
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync(descriptor);
    }
}


/***/ }),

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

/***/ 85799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BG: () => (/* binding */ LINK_MODE),
/* harmony export */   LN: () => (/* binding */ Repository),
/* harmony export */   RY: () => (/* binding */ pathWithin)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64049);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40075);





const FULL_SHA = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const LINK_MODE = '120000';
const DEEPEN_STEPS = ['--deepen=8', '--deepen=64', '--deepen=512', '--unshallow'];
/** A git working tree. What a shallow clone lacks is fetched when needed, and no fetch moves a ref. */
class Repository {
    root;
    gitDir;
    commonDir;
    options;
    env;
    constructor(root, gitDir, 
    /** The git folder that all the repository's working trees share. */
    commonDir, options, env) {
        this.root = root;
        this.gitDir = gitDir;
        this.commonDir = commonDir;
        this.options = options;
        this.env = env;
    }
    static async open(folder, options = {}, env = {}) {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The folder ${folder} does not exist. Check the path.`);
        const args = ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
        const { ok, stdout, stderr } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(folder, args, { env, signal: options.signal });
        if (ok) {
            const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder);
            const [root = '', gitDir = '', common = ''] = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .Mn)(stdout).map((line) => node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(real, line));
            return new Repository(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), gitDir, common, options, env);
        }
        if (options.trusted && stderr.includes('safe.directory')) {
            return Repository.open(folder, { ...options, trusted: false }, (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .trustingEnvironment */ .kJ)());
        }
        if (!stderr.includes('not a git repository'))
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git cannot open ${folder}:\n${stderr}`);
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not in a git repository. Run simgate in your robot's repository; in a workflow, after actions/checkout.`);
    }
    /** Another working tree, opened with the same settings. */
    at(folder) {
        return Repository.open(folder, this.options, this.env);
    }
    /** The user's copy of a submodule; null if they have not checked it out. */
    async submodule(file) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.root, file);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, '.git')) ? this.at(folder) : null;
    }
    /** Git's output less its last line break. */
    async git(args, options = {}) {
        const { ok, stdout, stderr } = await this.run(args, options);
        if (ok)
            return stdout.replace(/\n$/, '');
        const command = args.find((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-c');
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git ${command} failed in ${this.root}:\n${stderr}`);
    }
    /** As `git`, but null if it fails. */
    async attempt(args, options = {}) {
        const { ok, stdout } = await this.run(args, options);
        return ok ? stdout.replace(/\n$/, '') : null;
    }
    /** A call that may reach the remote: with the checkout's own credentials, and then with ours. */
    async online(args, env = {}) {
        const reply = await this.run(args, { env });
        const { credentials } = this.options;
        if (reply.ok || !credentials?.token)
            return reply;
        return this.run(args, { env: { ...env, ...(0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .credentialEnvironment */ .FI)(credentials) } });
    }
    /** The full hash of a branch, a tag or a commit. */
    async resolve(ref) {
        const sha = (await this.commitOf(ref)) ??
            (await this.commitOf(`${await this.remote()}/${ref}`)) ??
            (FULL_SHA.test(ref) && (await this.ensureCommit(ref)) ? ref : null) ??
            (this.shallowEdge().length > 0 ? await this.fetchRef(ref.replace(/^origin\//, '')) : null);
        if (sha !== null)
            return sha;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(ref === 'HEAD'
            ? 'This repository has no commit yet. Commit the project first.'
            : `git knows no branch, tag or commit "${ref}" here. \`git branch -a\` lists the branches, and \`git fetch\` brings new ones.`);
    }
    /** Whether the commit is here, after fetching it if it was not. */
    async ensureCommit(sha) {
        if ((await this.commitOf(sha)) !== null)
            return true;
        // A depth would turn a whole clone into a shallow one.
        await this.fetch(this.shallowEdge().length > 0 ? ['--depth=1'] : [], [sha]);
        return (await this.commitOf(sha)) !== null;
    }
    /** The commit that a branch or ref of the remote is at, fetched; null if it cannot be had. */
    async fetchRef(ref) {
        const names = [ref, `refs/heads/${ref}`, `refs/tags/${ref}`];
        const { stdout } = await this.online(['ls-remote', '--', await this.remote(), ...names]);
        const listed = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .Mn)(stdout).map((line) => line.split('\t'));
        const sha = listed.find(([, name = '']) => names.includes(name))?.[0];
        return sha !== undefined && (await this.ensureCommit(sha)) ? this.commitOf(sha) : null;
    }
    /** Read from the commit itself, since `HEAD^` does not resolve in a depth-1 checkout. */
    async parents(sha) {
        const [header = ''] = (await this.git(['cat-file', 'commit', sha])).split('\n\n');
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .Mn)(header).flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
    }
    async mergeBase(a, b) {
        const sha = await this.findMergeBase(a, b);
        if (sha !== null)
            return sha;
        const fix = this.shallowEdge().length > 0
            ? 'This clone is shallow, and its history could not be fetched. Run `git fetch --unshallow`; in a workflow, check out with `fetch-depth: 0`.'
            : 'Name a base that the change started from.';
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(a)} and ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(b)} have no commit in common. ${fix}`);
    }
    /** Deepens a shallow clone until the history between the two commits and their merge base is whole. */
    async findMergeBase(a, b) {
        for (let step = 0;; step++) {
            const found = await this.attempt(['merge-base', a, b]);
            const edge = this.shallowEdge();
            if (edge.length === 0)
                return found;
            const between = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .Mn)(await this.git(['rev-list', a, b, ...(found === null ? [] : [`^${found}`]), '--']));
            const cutOff = between.filter((sha) => edge.includes(sha));
            const deepen = DEEPEN_STEPS[step];
            if (cutOff.length === 0 || deepen === undefined || !(await this.fetch([deepen], cutOff)))
                return found;
        }
    }
    /** The remote's copy comes first: a local branch may be stale, or ahead of what a pull request would meet. */
    async defaultBranch() {
        const remote = await this.remote();
        const named = await this.attempt(['symbolic-ref', '--short', `refs/remotes/${remote}/HEAD`]);
        const usual = ['main', 'master', await this.attempt(['config', 'init.defaultBranch'])].filter((it) => it !== null);
        for (const ref of [named, ...usual.map((name) => `${remote}/${name}`), ...usual]) {
            if (ref !== null && (await this.commitOf(ref)) !== null)
                return ref;
        }
        if (this.shallowEdge().length > 0) {
            const sha = await this.fetchRef('HEAD');
            if (sha !== null)
                return sha;
        }
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The default branch is not known: there is no main or master. Name the base with --base REF.');
    }
    /** Null only if the commit has no such file. A file that cannot be read must not pass for one that is not there. */
    async readFile(sha, file) {
        const listed = await this.git(['--literal-pathspecs', 'ls-tree', sha, '--', file]);
        const target = listed.startsWith(LINK_MODE)
            ? await this.git(['cat-file', '--batch-check=%(objecttype) %(objectname)', '--follow-symlinks'], {
                input: `${sha}:${file}\n`,
            })
            : '';
        const blob = (/^blob (\w+)$/.exec(target) ?? /^\d+ blob (\w+)\t/.exec(listed))?.[1];
        if (blob === undefined)
            return null;
        const { ok, stdout, stderr } = await this.online(['cat-file', 'blob', blob]);
        if (!ok)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git cannot read ${file} at ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(sha)}:\n${stderr}`);
        return stdout;
    }
    /** A file's path as git spells it: from the root, with forward slashes, and in the letter case that is on disk. */
    pathOf(file) {
        const relative = node_path__WEBPACK_IMPORTED_MODULE_1__.relative(this.root, spelledAsOnDisk(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(file))).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
        if (relative[0] === '..' || node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(relative.join('/'))) {
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} is outside the repository at ${this.root}. Name a file inside it.`);
        }
        return relative.join('/');
    }
    run(args, { env, ...options } = {}) {
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(this.root, args, { signal: this.options.signal, ...options, env: { ...this.env, ...env } });
    }
    commitOf(ref) {
        return this.attempt(['rev-parse', '--quiet', '--verify', '--end-of-options', `${ref}^{commit}`]);
    }
    async remote() {
        const remotes = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .Mn)(await this.git(['remote']));
        return remotes.includes('origin') ? 'origin' : (remotes[0] ?? 'origin');
    }
    async fetch(options, commits) {
        const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
        return (await this.online(['fetch', ...quiet, ...options, '--', await this.remote(), ...commits])).ok;
    }
    /** The commits whose parents a shallow clone lacks. */
    shallowEdge() {
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.commonDir, 'shallow');
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .lines */ .Mn)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : [];
    }
}
/** Where a path leads, from `root` and with forward slashes; null if that is outside. Links outside are followed. */
function pathWithin(root, file) {
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? [node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file)] : [];
    const paths = [file, spelledAsOnDisk(file), ...real].map((it) => node_path__WEBPACK_IMPORTED_MODULE_1__.relative(root, it).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/'));
    return paths.find((it) => !`${it}/`.startsWith('../') && !node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute(it)) ?? null;
}
/** Links to folders are followed. A link to a file is not: git tracks it under its own name. */
function spelledAsOnDisk(file) {
    const [folder, name] = [node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), node_path__WEBPACK_IMPORTED_MODULE_1__.basename(file)];
    if (folder === file)
        return file;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).isDirectory() || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file).isSymbolicLink())) {
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file);
    }
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(spelledAsOnDisk(folder), name);
}


/***/ }),

/***/ 6813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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

/***/ 99062:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ picturesOf),
/* harmony export */   KM: () => (/* binding */ sparkline),
/* harmony export */   Ux: () => (/* binding */ captionOf),
/* harmony export */   Ws: () => (/* binding */ sparklinesOf),
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   jN: () => (/* binding */ mermaidOf)
/* harmony export */ });
/* unused harmony export resample */
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86262);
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
    const rank = (picture) => (picture.limit !== null ? 0 : isSame(picture) ? 2 : 1);
    return pictures.sort((a, b) => rank(a) - rank(b));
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

/***/ 86262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ withUnit),
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   iv: () => (/* binding */ difference),
/* harmony export */   kI: () => (/* binding */ formatPair)
/* harmony export */ });
/** A clock summed from 0.02 s steps is not exact, so every limit is compared with this relative slack. */
const SLACK = 1e-9;
/** Whether `value` is above `limit` by more than rounding explains. False if either is NaN. */
function exceeds(value, limit) {
    if (!Number.isFinite(value) || !Number.isFinite(limit))
        return value > limit;
    return value - limit > SLACK * Math.max(Math.abs(value), Math.abs(limit));
}
/** `a - b`, but exactly 0 where they differ only by rounding. */
function difference(a, b) {
    return a === b || (Number.isFinite(a - b) && !exceeds(a, b) && !exceeds(b, a)) ? 0 : a - b;
}
/** The middle value; of an even count, the mean of the middle two. */
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const [low = NaN, high = NaN] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
    return low === high ? low : (low + high) / 2;
}
/** A number with the digits that matter. Digits before the point are never rounded away. */
function formatNumber(value, digits = 4) {
    if (!Number.isFinite(value))
        return String(value);
    const whole = Math.abs(value) >= 1 ? Math.floor(Math.log10(Math.abs(value))) + 1 : 0;
    return String(Number(value.toPrecision(Math.min(17, Math.max(digits, whole)))));
}
/** Two numbers with as many digits as it takes for them to look different, if they are. */
function formatPair(a, b, fewestDigits = 4) {
    let digits = fewestDigits;
    if (difference(a, b) !== 0)
        while (digits < 17 && formatNumber(a, digits) === formatNumber(b, digits))
            digits++;
    return [formatNumber(a, digits), formatNumber(b, digits)];
}
/** "0.64 s", or "0.64" without a unit. */
function withUnit(number, unit) {
    return unit ? `${number} ${unit}` : number;
}


/***/ }),

/***/ 23766:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ whenUnlocked),
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   wJ: () => (/* binding */ LOCK_WAIT_SECONDS)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74995);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);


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

/***/ 74995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ay: () => (/* binding */ pRetry)
});

// UNUSED EXPORTS: AbortError, makeRetriable

;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {min = 0, allowInfinity = false} = {}) {
	if (value === undefined) {
		return;
	}

	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < min) {
		throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
	}
}

class AbortError extends Error {
	constructor(message) {
		super();

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			this.originalError = new Error(message);
			this.originalError.stack = this.stack;
		}

		this.name = 'AbortError';
		this.message = message;
	}
}

function calculateDelay(retriesConsumed, options) {
	const attempt = Math.max(1, retriesConsumed + 1);
	const random = options.randomize ? (Math.random() + 1) : 1;

	let timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));
	timeout = Math.min(timeout, options.maxTimeout);

	return timeout;
}

function calculateRemainingTime(start, max) {
	if (!Number.isFinite(max)) {
		return max;
	}

	return max - (performance.now() - start);
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);

	if (normalizedError instanceof AbortError) {
		throw normalizedError.originalError;
	}

	const retriesLeft = Number.isFinite(options.retries)
		? Math.max(0, options.retries - retriesConsumed)
		: options.retries;

	const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;

	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
	});

	await options.onFailedAttempt(context);

	if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
		throw normalizedError;
	}

	const consumeRetry = await options.shouldConsumeRetry(context);

	const remainingTime = calculateRemainingTime(startTime, maxRetryTime);

	if (remainingTime <= 0 || retriesLeft <= 0) {
		throw normalizedError;
	}

	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) {
			throw normalizedError;
		}

		options.signal?.throwIfAborted();
		return false;
	}

	if (!await options.shouldRetry(context)) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		options.signal?.throwIfAborted();
		return false;
	}

	const delayTime = calculateDelay(retriesConsumed, options);
	const finalDelay = Math.min(delayTime, remainingTime);

	options.signal?.throwIfAborted();

	if (finalDelay > 0) {
		await new Promise((resolve, reject) => {
			const onAbort = () => {
				clearTimeout(timeoutToken);
				options.signal?.removeEventListener('abort', onAbort);
				reject(options.signal.reason);
			};

			const timeoutToken = setTimeout(() => {
				options.signal?.removeEventListener('abort', onAbort);
				resolve();
			}, finalDelay);

			if (options.unref) {
				timeoutToken.unref?.();
			}

			options.signal?.addEventListener('abort', onAbort, {once: true});
		});
	}

	options.signal?.throwIfAborted();

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.retries ??= 10;
	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Number.POSITIVE_INFINITY;
	options.maxRetryTime ??= Number.POSITIVE_INFINITY;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate numeric options and normalize edge cases
	validateNumberOption('factor', options.factor, {min: 0, allowInfinity: false});
	validateNumberOption('minTimeout', options.minTimeout, {min: 0, allowInfinity: false});
	validateNumberOption('maxTimeout', options.maxTimeout, {min: 0, allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {min: 0, allowInfinity: true});

	// Treat non-positive factor as 1 to avoid zero backoff or negative behavior
	if (!(options.factor > 0)) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Should not reach here, but in case it does, throw an error
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}


/***/ })

};
