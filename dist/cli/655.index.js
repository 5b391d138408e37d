export const id = 655;
export const ids = [655];
export const modules = {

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

/***/ 20199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JS: () => (/* binding */ withoutBuildCache),
/* harmony export */   Zn: () => (/* binding */ whyNotExecuted),
/* harmony export */   _j: () => (/* binding */ whereItHangs),
/* harmony export */   fi: () => (/* binding */ compileErrorIn),
/* harmony export */   qy: () => (/* binding */ gradleTasks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60352);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87071);




const JAVAC_ERROR = /^(\S.*?\.java):(\d+): error: (.+)(?:\n.*\n *\^\n +symbol: +(.+))?/m;
const KOTLIN_ERROR = /^e: file:\/\/(?:\/(?=\w:))?(.+?\.kt):(\d+):\d+ (.+)/m;
const TASK_LINE = /^> Task :((?:[^\s:]+:)*)([^\s:]+)(?: ([A-Z-]+))?[ \t]*$/gm;
const BUILDS = /^(assemble|build|bundle|check|classes|clean|compile|copy|create|dist|download|extract|generate|install|jar|java|kapt|ksp|lint|map|merge|package|parse|pre|process|spotless)(?![a-z])|(Classes|Jar|Report|Resources)$/;
const SIMULATES = /^(test|sim|run|replay)|Test$/;
const NOT_EXECUTED = ['FROM-CACHE', 'UP-TO-DATE', 'SKIPPED', 'NO-SOURCE'];
const JDK_TOOL_MS = 5000;
const MOST_FRAMES = 3;
/** Gradle prints a task's line again when it ends, so the last one counts. */
function gradleTasks(output) {
    const tasks = [...output.matchAll(TASK_LINE)].map(([line, project = '', name = '', outcome = '']) => ({
        line: line.trim(),
        folder: project.replaceAll(':', '/'),
        name,
        outcome,
    }));
    return [...new Map(tasks.map((task) => [task.folder + task.name, task])).values()];
}
/** The compiler's first error; those after it are often only its echo. */
function compileErrorIn(output, cwd) {
    const [, file, line, message = '', symbol] = JAVAC_ERROR.exec(output) ?? KOTLIN_ERROR.exec(output) ?? [];
    if (file === undefined)
        return null;
    const named = node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(cwd, file.endsWith('.kt') ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(file) : file);
    return {
        file: (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativePath */ .i)(cwd, named),
        line: Number(line),
        message: symbol === undefined ? message : `${message}: ${symbol}`,
    };
}
/**
 * Gradle can restore a log from its build cache, and under `--quiet` says nothing of it. So the cache is off for a
 * scenario that does not force its task to run.
 */
function withoutBuildCache(command, options = process.env.GRADLE_OPTS ?? '') {
    return command.includes('--rerun') ? {} : { GRADLE_OPTS: `${options} -Dorg.gradle.caching=false`.trim() };
}
/**
 * Why the simulation did not execute, with the fix; null if nothing shows that. `log` is from the command's folder, and
 * `fresh` says whether the command left it all the same, from a cache or as a copy of an old one.
 */
function whyNotExecuted(command, tasks, log, fresh) {
    const forced = command.includes('--rerun');
    const words = command.split(/[\s:"']+/);
    // A script does not show which tasks it asks for. But a whole build runs the tests only in passing.
    const mayAskForAny = !/gradle/.test(command) && !tasks.some(({ name }) => name === 'build');
    const isAsked = ({ name }) => mayAskForAny || words.some((word) => word === name || (word === 'test' && name.startsWith(word)));
    const simulations = tasks.filter((task) => !BUILDS.test(task.name) &&
        (SIMULATES.test(task.name) || words.includes(task.name)) &&
        !(fresh && task.outcome === 'NO-SOURCE'));
    const inProject = simulations.filter(({ folder }) => folder !== '' && `/${log}`.includes(`/${folder}`));
    const candidates = inProject.length > 0 ? inProject : simulations;
    const restored = candidates.find(({ outcome }) => outcome === 'FROM-CACHE');
    const task = candidates.every(({ outcome }) => NOT_EXECUTED.includes(outcome))
        ? (restored ?? candidates.find((it) => !fresh || isAsked(it)))
        : !forced && restored;
    if (task)
        return `Gradle did not execute the simulation ("${task.line}"). ${adviceFor(task, forced)}`;
    return !forced && words.includes('--build-cache') && words.some((word) => /^(-q|--quiet|-w|--warn)$/.test(word))
        ? "Gradle's build cache is on and its tasks are not shown, so the log may be an old one. Add --rerun after the task's name"
        : null;
}
function adviceFor({ name, outcome }, forced) {
    if (outcome === 'SKIPPED')
        return 'Look in build.gradle for the `onlyIf` or `enabled` that switches it off';
    if (outcome === 'NO-SOURCE')
        return "It found no test: check the test's folder";
    return forced
        ? `Gradle forces only the task named right before that flag: put ${name} there`
        : `Add --rerun after ${name}`;
}
/** The task that was running, and the innermost lines of the robot's own code that its test is in, where a JDK can tell. */
async function whereItHangs(output, cwd) {
    const task = gradleTasks(output).at(-1);
    if (!task)
        return null;
    // The test's JVM is a child of Gradle's daemon, not of the command. Its options name the project's folder.
    const workers = (await jdkTool('jps', ['-v']))
        .split('\n')
        .filter((line) => line.includes('GradleWorkerMain') && line.includes(`worker.tmpdir=${cwd}${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`));
    const threads = workers.length === 1 ? await jdkTool('jstack', [String(parseInt(workers.join()))]) : '';
    const stack = threads.split(/\r?\n\r?\n/).find((thread) => thread.startsWith('"Test worker"')) ?? '';
    const frames = [...stack.matchAll(/^\s+at (?!(?:java|jdk|sun|worker|org\.junit|org\.gradle)\.)(.+)/gm)]
        .slice(0, MOST_FRAMES)
        .map(([, frame]) => `  at ${frame}`);
    return [`Gradle's last task was "${task.line}".${frames.length > 0 ? ' The test hung' : ''}`, ...frames].join('\n');
}
async function jdkTool(name, args) {
    const program = process.env.JAVA_HOME ? node_path__WEBPACK_IMPORTED_MODULE_0__.join(process.env.JAVA_HOME, 'bin', name) : name;
    return (await (0,_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .runProgram */ .mB)(program, args, { timeout: JDK_TOOL_MS })).stdout;
}


/***/ }),

/***/ 23439:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bh: () => (/* binding */ tryLock),
/* harmony export */   fH: () => (/* binding */ lockWorkingTree),
/* harmony export */   ms: () => (/* binding */ lockHolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58500);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52005);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87071);
// Each claimant writes a file in a folder and then looks for another's. So two never both go ahead, and the claim of a
// process that was killed needs no taking over.







const POLL_MS = 200;
function tryLock(folder) {
    const own = `${process.pid}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
    const withdraw = (name) => node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name), { force: true, maxRetries: 5 });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync(folder, { recursive: true });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, own), '');
    const others = node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder).filter((name) => name !== own);
    const pid = lockHolder(folder, others);
    (pid === null ? others : [own]).forEach(withdraw);
    return pid === null ? { kind: 'taken', release: () => withdraw(own) } : { kind: 'held', pid };
}
/** The id of a running process that has a claim. */
function lockHolder(folder, claims = node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(folder) ? node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder) : []) {
    // After a power cut, the id may belong to another program.
    const booted = Date.now() - node_os__WEBPACK_IMPORTED_MODULE_2__.uptime() * 1000;
    const claim = claims.find((name) => {
        const claimed = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(node_path__WEBPACK_IMPORTED_MODULE_3__.join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
        return claimed >= booted && parseInt(name) > 0 && (0,_processes_js__WEBPACK_IMPORTED_MODULE_6__/* .isRunning */ .W_)(parseInt(name));
    });
    return claim === undefined ? null : parseInt(claim);
}
/** Waits until no other check or run works in this tree, since two would read each other's logs. */
async function lockWorkingTree({ gitDir }, { signal, progress }) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_3__.join(gitDir, 'simgate', 'checks');
    for (let tries = 0;; tries++) {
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
        if (tries === 0)
            progress?.(`Waiting for simgate in process ${lock.pid}. If that is another program, delete ${folder}.`);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_4__.setTimeout)(POLL_MS * (0.5 + Math.random()));
        (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .stopIfInterrupted */ .Om)(signal);
    }
}


/***/ }),

/***/ 70334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ fillIn)
/* harmony export */ });
/** Replaces each `{name}` that has a value. Other braces, and the shell's own `${name}`, are left alone. */
function fillIn(text, values, write = (value) => value) {
    return text.replace(/(?<!\$)\{([^{}]+)\}/g, (whole, name, at) => Object.hasOwn(values, name) ? write(values[name] ?? '', at) : whole);
}


/***/ }),

/***/ 48332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// UNUSED EXPORTS: commandEnvironment

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/config/duration.js
var duration = __webpack_require__(91359);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(40075);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/command/placeholders.js
var placeholders = __webpack_require__(70334);
// EXTERNAL MODULE: ./build/command/sh.js
var sh = __webpack_require__(53747);
;// CONCATENATED MODULE: ./build/command/cmd.js


/** Text in double quotes, which cmd.exe reads as it is; a whole word in single quotes; a program named by its path. */
const PARTS = /"[^"]*"|(?<=^|[\s=])'([^'"]*)'(?=$|[\s&|)])|(?<=(?:^|[&|(])\s*)\.{0,2}[\w.-]*(?:\/[\w.-]+)+(?=$|[\s&|)])/g;
const QUOTED = /"(?:\\"|[^"])*"|'[^'\n]*'/g;
const WORD = new RegExp(`(?:${QUOTED.source}|[^\\s&|<>()])+`, 'g');
/** Joined to the next line by `&&`, these would take it in: `a || b && c` runs c only if a fails. */
const NEEDS_BRACKETS = /^(if|for|set)\s|\|\||(?<![&>])&(?!&)/i;
const SH_ONLY = /(^|[;&|(])\s*((\S+\.sh|sh|bash|export|source|fi|done|esac|set -\w+|[.![])(?=$|[\s;&|)])|\w+=)|<<|\$[({A-Za-z_]|;[ \t]+\S|\/dev\/null/m;
/** sh fills these in between double quotes too. `$Inner` is more likely part of a Java class's name. */
const QUOTED_VARIABLE = /^".*(?<!\\)\$(\{?[A-Z_][A-Z\d_]+\b|\()/s;
/**
 * Whether it is written for sh. cmd.exe would refuse a heredoc; and it would open `sim.sh` in a window, or run only the
 * first half of `a; b`, and call that a success.
 */
function needsSh(command) {
    const code = command
        .replace(QUOTED, (part) => (QUOTED_VARIABLE.test(part) ? '$_' : '""'))
        .replace(/(^|\s)#.*|^\s*(rem\s|::).*/gim, '');
    return !/\b(powershell|pwsh)\b/i.test(code) && (SH_ONLY.test(code) || sh/* INTO_COPIER */.sM.test(code));
}
/**
 * A command as teams write it, for cmd.exe: that shell takes `./gradlew` for a switch, hands single quotes on to the
 * program, and stops at the first line break. One simgate.yml must serve a Windows laptop and a Linux runner.
 */
function forCmd(command, values = {}) {
    return joinLines(command)
        .replace(WORD, (word) => ((0,placeholders/* fillIn */.p)(word, values) === word ? word : filledWord(word, values)))
        .replace(PARTS, (part, quoted) => {
        if (part.startsWith('"'))
            return part;
        return quoted === undefined ? part.replaceAll('/', '\\').replace(/\\gradlew$/, '$&.bat') : `"${quoted}"`;
    });
}
function joinLines(command) {
    const lines = command
        .replace(new RegExp(`${QUOTED.source}|(?<=^|\\s)#.*|^[ \\t]*(?:rem\\s|::).*`, 'gim'), (part) => /^["']/.test(part) ? part.replace(/\r?\n/g, ' ') : '')
        .replace(/[ \t]*(?:[\\^]|(?<=(?:&&|\||\()[ \t]*))\r?\n\s*|\s*\n\s*(?=\))/g, ' ')
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line !== '');
    const codeOf = (line) => line.replace(QUOTED, '');
    const isWhole = (line) => codeOf(line).split('(').length === codeOf(line).split(')').length;
    return lines
        .map((line) => (lines.length > 1 && isWhole(line) && NEEDS_BRACKETS.test(codeOf(line)) ? `(${line})` : line))
        .join(' && ');
}
/**
 * Quotes the whole word, so that no quote of ours meets one of the user's. A quote within is doubled, not escaped: so
 * cmd.exe stays inside the quotes, also when gradlew.bat has it read the word a second time.
 */
function filledWord(word, values) {
    const unquoted = word.replace(QUOTED, (part) => part.slice(1, -1).replaceAll('\\"', '"'));
    const text = (0,placeholders/* fillIn */.p)(unquoted, values, (value) => value.replaceAll('%', '\0'));
    if (/^[\w.:/\\=+-]+$/.test(text) && !/^\d$/.test(text))
        return text;
    // A percent sign cannot be escaped. Between quotes of its own, `%"PATH"%` names no variable, and is left as it is.
    return text
        .split('\0')
        .map((part) => `"${part.replace(/(\\*)("|$)/g, '$1$1$2$2')}"`)
        .join('%');
}

// EXTERNAL MODULE: ./build/command/gradle.js
var gradle = __webpack_require__(20199);
// EXTERNAL MODULE: ./build/command/processes.js
var processes = __webpack_require__(87071);
;// CONCATENATED MODULE: ./build/command/run.js













const WINDOWS = process.platform === 'win32';
/** Appending survives a `> /dev/stderr`; but Git for Windows' programs, sh among them, cannot write to such a handle. */
const OUTPUT_FLAGS = WINDOWS ? 'wx+' : 'ax+';
/** How much of each end of the output is searched for what a build tool said. */
const SEARCHED_BYTES = 2 ** 20;
const TAIL_CHARACTERS = 4000;
const TAIL_LINES = 30;
/** A robot that prints in an endless loop would fill the disk long before its timeout. */
const MOST_OUTPUT_BYTES = 2 ** 30;
const OUTPUT_CHECK_MS = 250;
/** A longer delay makes setTimeout fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** What sh exits with if a program cannot be started, or is not found. */
const CANNOT_START = [126, 127];
/**
 * Runs a user's command in the platform's shell, with standard input closed. Its output goes to files: there it can
 * give a runner no commands, and a daemon that inherits them keeps nobody waiting.
 */
async function runCommand(command, options) {
    (0,errors/* stopIfInterrupted */.Om)(options.signal);
    const files = [openNamelessFile(), openNamelessFile()];
    const started = performance.now();
    try {
        const { note, ...ended } = await runToEnd(command, files, options);
        (0,errors/* stopIfInterrupted */.Om)(options.signal);
        const seconds = (performance.now() - started) / 1000;
        const [stdout = '', stderr = ''] = files.map((file) => textOf(file, options.secrets));
        const output = [tailOf(stdout), tailOf(stderr), note].filter(Boolean).join('\n');
        const all = `${stdout}\n${stderr}`;
        const compileError = ended.ending === null || ended.timedOut ? null : (0,gradle/* compileErrorIn */.fi)(all, options.cwd);
        return { ...ended, output, stdout: tailOf(stdout), tasks: (0,gradle/* gradleTasks */.qy)(all), compileError, seconds };
    }
    finally {
        files.forEach((file) => (0,external_node_fs_.closeSync)(file));
    }
}
/** The system removes it once nothing has it open, however simgate ends. */
function openNamelessFile() {
    const name = external_node_path_.join(external_node_os_.tmpdir(), `simgate-${(0,external_node_crypto_.randomUUID)()}`);
    const file = (0,external_node_fs_.openSync)(name, OUTPUT_FLAGS, 0o600);
    (0,external_node_fs_.unlinkSync)(name);
    return file;
}
async function runToEnd(command, files, options) {
    const { cwd, timeoutSeconds, secrets, signal, endLeftovers } = options;
    const started = new Date();
    let child;
    try {
        child = start(command, files, options);
    }
    catch (error) {
        return { ending: `could not start: ${(0,errors/* messageOf */.bD)(error)}`, timedOut: false };
    }
    const { pid } = child;
    const release = pid === undefined ? undefined : (0,processes/* endIfOrphaned */.kc)(pid);
    let stopWaiting = () => undefined;
    const ended = await new Promise((resolve) => {
        const end = (ending, timedOut = false, note) => resolve({ ending, timedOut, note });
        const timer = setTimeout(() => end(`timed out after ${(0,duration/* formatDuration */.a)(timeoutSeconds)}`, true), Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
        const meter = setInterval(() => {
            if (files.some((file) => (0,external_node_fs_.fstatSync)(file).size > MOST_OUTPUT_BYTES))
                end('printed more than 1 GiB');
        }, OUTPUT_CHECK_MS);
        const interrupt = () => end('was interrupted');
        signal?.addEventListener('abort', interrupt);
        stopWaiting = () => {
            clearTimeout(timer);
            clearInterval(meter);
            signal?.removeEventListener('abort', interrupt);
        };
        child.on('error', (error) => end(`could not start: ${error.message}`));
        child.on('exit', (code, name) => {
            if (code === null)
                end(`was ended by ${name}`);
            else
                end(code === 0 ? null : `exited with code ${code}`, false, portabilityNote(command, code));
        });
    });
    stopWaiting();
    if (ended.timedOut)
        ended.note = await (0,gradle/* whereItHangs */._j)(files.map((file) => textOf(file, secrets)).join('\n'), cwd);
    if (pid !== undefined && (endLeftovers || (child.exitCode ?? child.signalCode) === null)) {
        await (0,processes/* endProcessTree */.xN)(pid, started);
        // Should all else have failed, the shell is ended, and nothing waits for it.
        child.kill('SIGKILL');
        child.unref();
    }
    release?.();
    return ended;
}
function start(command, files, { cwd, values = {}, env, secrets = [] }) {
    if (!(0,external_node_fs_.existsSync)(cwd))
        throw new Error('its folder is missing');
    const shell = shellFor(command, values);
    return (0,external_node_child_process_.spawn)(shell.program, shell.args, {
        cwd,
        env: { ...commandEnvironment(process.env, secrets), PWD: cwd, ...env, ...shell.env },
        stdio: ['ignore', ...files],
        // Its own process group, so that all of it can be ended.
        detached: !WINDOWS,
        windowsHide: true,
        windowsVerbatimArguments: shell.verbatim,
    });
}
function shellFor(command, values) {
    if (WINDOWS && !needsSh(command)) {
        const line = forCmd(command, values);
        if (/[\r\n]/.test(line))
            throw new Error('cmd.exe cannot pass on a value with a line break');
        const args = ['/d', '/v:off', '/s', '/c', `"${line}"`];
        return { program: process.env.ComSpec ?? 'cmd.exe', args, env: {}, verbatim: true };
    }
    const { script, env } = (0,sh/* forSh */.d5)(command, values);
    const pipefail = (0,sh/* pipesOf */.ZF)(command) === 'all-count' ? ['-o', 'pipefail'] : [];
    if (!WINDOWS) {
        // Debian's sh has no pipefail. Its bash has, and is told to read the command as sh does.
        return pipefail.length > 0 && (0,external_node_fs_.existsSync)('/bin/bash')
            ? { program: '/bin/bash', args: ['--posix', '+B', '-O', 'xpg_echo', ...pipefail, '-c', script], env }
            : { program: '/bin/sh', args: [...pipefail, '-c', script], env };
    }
    // Git's sh reads backslashes on its command line in its own way, and takes a value such as "/a" for a path.
    const asText = Object.values(env).some((value) => value.startsWith('/')) ? { MSYS2_ARG_CONV_EXCL: '*' } : {};
    const args = [...pipefail, '-c', 'eval "$SIMGATE_SCRIPT"'];
    return { program: (gitsSh ??= findGitsSh()), args, env: { ...env, ...asText, SIMGATE_SCRIPT: script } };
}
let gitsSh;
function findGitsSh() {
    const { stdout } = (0,external_node_child_process_.spawnSync)('git', ['--exec-path'], { encoding: 'utf8', windowsHide: true });
    const sh = external_node_path_.join(stdout?.trim() ?? '', '..', '..', '..', 'bin', 'sh.exe');
    if (external_node_path_.isAbsolute(sh) && (0,external_node_fs_.existsSync)(sh))
        return sh;
    throw new Error('it is written for sh, which comes with Git for Windows. Install that from https://git-scm.com');
}
function portabilityNote(command, code) {
    const script = /[^\s"']+\.(bat|cmd|ps1)\b/i.exec(command.replaceAll('gradlew.bat', ''))?.[0];
    return !WINDOWS && script && CANNOT_START.includes(code)
        ? `${script} runs only on Windows. Use ./gradlew, a .sh script or a program that every system has.`
        : undefined;
}
/** The Action's inputs and state, the job's tokens, and the files through which a step steers the runner. */
const WITHHELD = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN|RESULTS|CACHE)_|(GITHUB|GH)_(ENTERPRISE_)?TOKEN$|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY|ARTIFACTS(_LIST)?)$)/i;
/** A shorter value could stand in a variable such as PATH by chance. */
const SHORTEST_SECRET = 8;
/** What a setup, scenario or fact command inherits. This prevents accidents; it is no sandbox. */
function commandEnvironment(inherited, secrets) {
    const tokens = Object.entries(inherited).filter(([name]) => WITHHELD.test(name) && /TOKEN$/i.test(name));
    const values = [...secrets, ...tokens.map(([, value = '']) => value)].filter((it) => it.length >= SHORTEST_SECRET);
    const isWithheld = (name, value = '') => WITHHELD.test(name) || git/* GIT_LOCATION_VARIABLES */.Zs.includes(name) || values.some((secret) => value.includes(secret));
    return Object.fromEntries(Object.entries(inherited).filter(([name, value]) => !isWithheld(name, value)));
}
/** All of the output; of a long one, its two ends. */
function textOf(file, secrets = []) {
    const { size } = (0,external_node_fs_.fstatSync)(file);
    const bytes = Buffer.alloc(Math.min(size, 2 * SEARCHED_BYTES));
    const half = Math.floor(bytes.length / 2);
    (0,external_node_fs_.readSync)(file, bytes, 0, half, 0);
    (0,external_node_fs_.readSync)(file, bytes, half, bytes.length - half, size - bytes.length + half);
    const text = secrets.filter(Boolean).reduce((shown, secret) => shown.replaceAll(secret, '***'), bytes.toString());
    return (0,external_node_util_.stripVTControlCharacters)(text).replace(/\r+\n?/g, '\n');
}
function tailOf(text) {
    return text.trimEnd().slice(-TAIL_CHARACTERS).split('\n').slice(-TAIL_LINES).join('\n');
}


/***/ }),

/***/ 53747:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZF: () => (/* binding */ pipesOf),
/* harmony export */   d5: () => (/* binding */ forSh),
/* harmony export */   sM: () => (/* binding */ INTO_COPIER)
/* harmony export */ });
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70334);

/**
 * Fails if the command before it did. `set -e` alone lets a failed `a && b` pass; and like any command, this is exempt
 * where it is part of the condition of an `if` or a `while`.
 */
const CHECK = '(exit $?); ';
/** A line after which no command has ended: on an operator, a keyword that opens, or a function's name. */
const UNFINISHED = /(&&|\||;;|\(\s*\)?|(^|[;&|)}]|\b(then|do|else)\s)\s*(if|then|elif|else|while|until|do|\{|for\s[^;]*)|\bcase\s+\S+(\s+in)?|^in)\s*;?$/;
/** In `grep -q TODO a && exit 1`, what stands before `&&` is a condition. Else the line could never pass. */
const LEAVES_IF = /&&\s*(\{.*;\s*)?(continue|break|return|exit)(\s+\d+)?[\s;}]*$/;
const BEFORE_CASE_PATTERN = /(;;|\bcase\s+\S+\s+in|^in)$/;
const HEREDOC = /^<<(-?)[ \t]*("[^"\n]*"|'[^'\n]*'|[^\s;&|<>()]+)/;
/** A program as it is typed on Windows: by a path with backslashes, or Gradle's wrapper in this folder. */
const WINDOWS_PROGRAM = /(?<=(?:^|[\n;&|(])[ \t]*)(?:\.{1,2}(?:\\[\w.-]+)+|(?:[\w.-]+[\\/])*gradlew(?:\.bat)?)(?=$|[\s;&|)])/g;
const PIPE = /(?<![|>\\])\|(?!\|)/g;
/** A program that reads all its input and only passes it on, so that its own success says nothing. */
const INTO_COPIER = /(?<!\|)\|\s*(tee|cat|tail)(?=$|[\s;&|)])/;
/**
 * Which parts of a command's pipes must pass. By sh's rule only the last must, which `sim | head` and
 * `! lint | grep ERROR` rely on. Nobody means that by `./gradlew test | tee out.txt`.
 */
function pipesOf(command) {
    const quoting = quotingOf(command);
    const codeAt = (pattern) => [...command.matchAll(pattern)].map(({ index }) => index).filter((at) => /code|nested/.test(quoting[at]));
    if (codeAt(/\bset\s[^\n;]*-\w*o\s+pipefail\b/g).length > 0)
        return 'all-count';
    const pipes = codeAt(PIPE);
    if (!pipes.some((at) => quoting[at] === 'code'))
        return 'none';
    const onlyCopies = (at) => quoting[at] === 'code' && command.slice(at).search(INTO_COPIER) === 0;
    return pipes.every(onlyCopies) ? 'all-count' : 'last-counts';
}
/** A command for `sh -c`. Each value travels in a variable, which sh never reads as code. */
function forSh(command, values = {}) {
    const portable = withForwardSlashes(command.trim().replaceAll('\r\n', '\n'));
    const quoting = quotingOf(portable);
    const env = {};
    const filled = (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_0__/* .fillIn */ .p)(portable, values, (value, at) => {
        if (quoting[at] === 'literal')
            return value;
        const name = `SIMGATE_VALUE_${Object.keys(env).length + 1}`;
        env[name] = value;
        if (quoting[at] === 'single')
            return `'"\${${name}}"'`;
        // A backslash before the brace must not come to escape what is put in its place.
        const escaped = /(?<!\\)(\\\\)*\\$/.test(portable.slice(0, at));
        return `${escaped ? '\\' : ''}${quoting[at] === 'double' ? `\${${name}}` : `"\${${name}}"`}`;
    });
    return { script: filled.includes('\n') ? `set -e; ${withChecks(filled)}` : filled, env };
}
function withForwardSlashes(script) {
    const quoting = quotingOf(script);
    return script.replace(WINDOWS_PROGRAM, (program, at) => quoting[at] === 'code'
        ? program
            .replaceAll('\\', '/')
            .replace(/gradlew\.bat$/, 'gradlew')
            .replace(/^gradlew$/, './gradlew')
        : program);
}
/** Puts the check at the start of the following line, so that sh's messages keep their line numbers. */
function withChecks(script) {
    const quoting = quotingOf(script);
    let [checked, line, previous] = ['', '', ''];
    for (let at = 0; at < script.length; at++) {
        const character = script.charAt(at);
        checked += character;
        if (character !== '\n' || quoting[at] !== 'code') {
            if (quoting[at] !== 'comment')
                line += quoting[at] === 'code' ? character : '_';
            continue;
        }
        const code = line.trim();
        line = '';
        if (code === '')
            continue;
        const isPattern = (BEFORE_CASE_PATTERN.test(previous) && /^[^)]*\)$/.test(code)) || /\bcase\s+\S+\s+in\s[^(]*\)$/.test(code);
        if (!isPattern && !UNFINISHED.test(code))
            checked += LEAVES_IF.test(code) ? ':; ' : CHECK;
        previous = code;
    }
    return checked;
}
/** One entry for each character. A heredoc counts as part of the line that opens it. */
function quotingOf(script) {
    const found = [];
    const open = [];
    const heredocs = [];
    const take = (length, quoting) => {
        for (let taken = 0; taken < length; taken++)
            found.push(quoting);
    };
    const enter = (opener, closer, quoting) => {
        open.push({ closer, quoting });
        take(opener.length, quoting);
    };
    while (found.length < script.length) {
        const rest = script.slice(found.length);
        const before = script.charAt(found.length - 1);
        const { closer, quoting } = open.at(-1) ?? { closer: null, quoting: 'code' };
        const isCode = quoting === 'code' || quoting === 'nested';
        const heredoc = isCode && before !== '<' ? HEREDOC.exec(rest) : null;
        if (closer !== null && rest.startsWith(closer)) {
            open.pop();
            take(closer.length, quoting);
        }
        else if (quoting === 'single')
            take(1, quoting);
        else if (rest.startsWith('\\'))
            take(2, isCode ? 'nested' : quoting);
        else if (rest.startsWith('$(('))
            enter('$((', '))', 'double');
        else if (rest.startsWith('$('))
            enter('$(', ')', 'nested');
        else if (rest.startsWith('`'))
            enter('`', '`', 'nested');
        else if (rest.startsWith('"'))
            enter('"', '"', 'double');
        else if (rest.startsWith('(') && closer?.startsWith(')'))
            enter('(', ')', quoting);
        else if (!isCode)
            take(1, quoting);
        else if (rest.startsWith('=('))
            enter('=(', ')', 'nested');
        else if (rest.startsWith("'"))
            enter("'", "'", 'single');
        else if (rest.startsWith('#') && /^[\s;&|(]?$/.test(before))
            take(rest.search(/\n|$/), 'comment');
        else if (heredoc) {
            heredocs.push(heredoc);
            take(heredoc[0].length, 'nested');
        }
        else if (rest.startsWith('\n') && heredocs.length > 0) {
            const [, dash, word = ''] = heredocs.shift() ?? [];
            const end = word.replace(/['"\\]/g, '');
            const lines = rest.split('\n');
            const last = lines.findIndex((line, index) => index > 0 && (dash ? line.replace(/^\t+/, '') : line) === end);
            take(lines.slice(0, last < 0 ? undefined : last + 1).join('\n').length, end === word ? 'double' : 'literal');
        }
        else
            take(1, quoting);
    }
    return found;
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

/***/ 7764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ Checkout)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
// EXTERNAL MODULE: ./build/command/run.js + 1 modules
var command_run = __webpack_require__(48332);
// EXTERNAL MODULE: ./build/command/sh.js
var sh = __webpack_require__(53747);
// EXTERNAL MODULE: ./build/config/cases.js
var config_cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/log/open.js + 8 modules
var log_open = __webpack_require__(98280);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/replay/files.js
var files = __webpack_require__(21417);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/command/gradle.js
var gradle = __webpack_require__(20199);
// EXTERNAL MODULE: ./build/command/placeholders.js
var placeholders = __webpack_require__(70334);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(96453);
// EXTERNAL MODULE: ./build/shared/paths.js
var paths = __webpack_require__(60352);
// EXTERNAL MODULE: ./build/replay/patterns.js
var patterns = __webpack_require__(46739);
;// CONCATENATED MODULE: ./build/replay/fresh-log.js










/** Runs a scenario's command, and gives for each wanted log the one file that this run wrote, or why there is none. */
async function runForLogs(command, options, wanted) {
    const collect = watchForLogs(wanted, options.cwd);
    const result = await (0,command_run/* runCommand */.d)(command, { ...options, env: { ...(0,gradle/* withoutBuildCache */.JS)(command), ...options.env } });
    const skippedTest = /^\S.* > .* SKIPPED$/m.exec(result.stdout)?.[0];
    const reasons = new Map();
    const logs = collect().map((log, index) => {
        const [pattern, fresh] = [(0,patterns/* normalized */.A9)(wanted[index]?.pattern ?? ''), log.kind === 'log'];
        const key = `${fresh} ${pattern}`;
        if (!reasons.has(key))
            reasons.set(key, (0,gradle/* whyNotExecuted */.Zn)(command, result.tasks, pattern, fresh));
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
    return external_node_path_.resolve(cwd, (0,placeholders/* fillIn */.p)((0,patterns/* normalized */.A9)(pattern), values));
}
/**
 * Notes the files that match before a run, and gives a function that finds those that the run wrote. Old logs are told
 * from new by their file status, so that none has to be deleted.
 */
function watchForLogs(wanted, cwd) {
    const before = new Map(matchingFiles(wanted, cwd).flatMap((files) => [...files]));
    const oldContents = new Set([...before.values()].map(contentOf));
    const wasWritten = (now, old) => old && contentOf(old) === contentOf(now)
        ? // A copy that keeps the file's time moves only ctime; so does chmod, which writes nothing.
            now.ctimeNs !== old.ctimeNs && now.mode === old.mode && now.nlink === old.nlink
        : // A logger may move the last log aside before it writes the next.
            !oldContents.has(contentOf(now));
    const names = (files) => (0,words/* listed */.KE)([...files].map((file) => external_node_path_.relative(cwd, file)));
    return () => {
        const after = matchingFiles(wanted, cwd);
        const fresh = after.map((files) => [...files].filter(([it, now]) => wasWritten(now, before.get(it))).map(([it]) => it));
        const shown = wanted.map(({ pattern, values = {} }) => (0,placeholders/* fillIn */.p)(pattern, values));
        const claims = new Map();
        const claimsOf = (file, index) => (0,maps/* entryOf */.M)(claims, `${wanted[index]?.pattern}\0${file}`, () => new Set());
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
function contentOf({ ino, size, mtimeNs }) {
    return `${ino} ${size} ${mtimeNs}`;
}
/** The files of each wanted log, in the same order. */
function matchingFiles(wanted, cwd) {
    const globs = new Map();
    const all = wanted.map(({ pattern, values = {} }) => {
        const found = new Map();
        const file = logPath(pattern, values, cwd);
        const stats = statusOf(file);
        const isGlob = /[*?[{(]/.test((0,placeholders/* fillIn */.p)(pattern, values, () => ''));
        if (isGlob || stats?.isDirectory())
            (0,maps/* entryOf */.M)(globs, (0,patterns/* normalized */.A9)(pattern), () => []).push({ values, found });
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
        const marked = (0,placeholders/* fillIn */.p)(pattern, values, (value) => `\0${write(value)}\0`).split('\0');
        return [marked.join(''), marked.map((part, at) => (at % 2 ? part : (0,patterns/* bracketsAsText */.vi)(part))).join('')];
    };
    const anyValue = (value) => value.replace(/[^/]+/g, (part) => (part === '..' ? part : '*?'));
    const wide = new Set(cases.flatMap(({ values }) => globsOf(values, cases.length > 1 ? anyValue : patterns/* literally */.Dk)));
    const indexes = Object.keys(cases[0]?.values ?? {})
        .filter((name) => pattern.includes(`{${name}}`))
        .map((name) => {
        const index = new Map();
        for (const it of cases)
            (0,maps/* entryOf */.M)(index, external_node_path_.posix.basename(it.values[name] ?? ''), () => []).push(it);
        return index;
    });
    const byValue = indexes.sort((a, b) => b.size - a.size)[0] ?? new Map([['', cases]]);
    const lengths = [...new Set([...byValue.keys()].map((value) => value.length))];
    const matchers = new Map();
    const matcherOf = (values) => picomatch(globsOf(values, patterns/* literally */.Dk).flatMap((glob) => [glob, `${glob}/**`]), { dot: true });
    for (const file of (0,patterns/* filesMatchingGlobs */.cG)([...wide], cwd)) {
        const stats = statusOf(file);
        const name = external_node_path_.isAbsolute(pattern) ? file.replaceAll(external_node_path_.sep, '/') : (0,paths/* relativePath */.i)(cwd, file);
        const pieces = new Set(lengths.flatMap((length) => Array.from(name, (_, at) => name.slice(at, at + length))));
        for (const { values, found } of [...pieces].flatMap((piece) => byValue.get(piece) ?? [])) {
            if (stats && (cases.length === 1 || (0,maps/* entryOf */.M)(matchers, values, () => matcherOf(values))(name)))
                found.set(file, stats);
        }
    }
}
/** Undefined also where a file stands in place of one of its folders, or the name is one that no file can have. */
function statusOf(file) {
    try {
        return (0,external_node_fs_.statSync)(file, { bigint: true, throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./build/replay/test-results.js + 1 modules
var test_results = __webpack_require__(62033);
;// CONCATENATED MODULE: ./build/replay/checkout.js














/** `setup` and facts have no timeout of their own, and may have a whole build to do: they get at least this. */
const SHORTEST_BUILD_TIMEOUT = 600;
const PIPE_CAVEAT = 'only the last part of a pipe counts, unless the command starts with "set -o pipefail;"';
const SETUP = { step: 'setup', names: [], number: null };
/** One version of the code, in which each command runs once for each case and repeat. */
class Checkout {
    options;
    commands;
    opened;
    builds = new Map();
    runs = new Map();
    constructor(options, commands) {
        this.options = options;
        this.commands = commands;
    }
    get sha() {
        return this.options.sha;
    }
    folder() {
        return (this.opened ??= this.options.open());
    }
    async run(request) {
        const { setup, scenario, cases, repeat, attempt, onRun } = request;
        const prepared = await this.build(SETUP, setup, attempt);
        if (prepared.kind === 'failed')
            return void onRun(cases[0], prepared);
        const known = (it) => recall(this.runs, keyOf(request, scenario.log, it), attempt);
        const todo = cases.filter((it) => !known(it));
        for (const it of cases.filter(known))
            onRun(it, structuredClone(known(it)));
        if (todo.length === 0)
            return;
        const sharing = [scenario, ...this.options.scenarios.filter((other) => sharesRuns(scenario, other))];
        const names = [...new Set(sharing.map(({ name }) => name))];
        const step = { step: 'run', names, number: repeat, ...((0,config_cases/* hasCases */.Yp)(scenario) && { cases: todo.length }) };
        const jobs = sharing.some(config_cases/* sharesLogPath */.sm) ? 1 : (this.commands.jobs ?? scenario.jobs);
        const queue = new dist/* default */.Ay({ concurrency: jobs });
        const errors = [];
        const runGroup = async (group) => {
            await this.runOnce(request, sharing, group);
            if (group.map((it) => onRun(it, structuredClone(known(it)))).includes(false))
                queue.clear();
        };
        if (this.commands.signal)
            (0,external_node_events_.setMaxListeners)(0, this.commands.signal);
        await this.timed(step, scenario.run, async () => {
            for (const group of (0,config_cases/* runsEachCase */.gY)(scenario) ? todo.map((it) => [it]) : [todo]) {
                void queue.add(() => runGroup(group).catch((error) => (errors.push(error), queue.clear())));
            }
            await queue.onIdle();
            step.cases &&= todo.filter(known).length;
        });
        if (errors.length > 0)
            throw errors[0];
    }
    async runFact(name, { command, junit }, setup, attempt = 1) {
        const prepared = await this.build(SETUP, setup, attempt);
        return prepared.kind === 'failed'
            ? prepared
            : this.build({ step: 'fact', names: [name], number: null }, command, attempt, junit);
    }
    /** One start of the command, for one case or for all that SIMGATE_CASES lists. */
    async runOnce(request, sharing, cases) {
        const { scenario, repeat, attempt } = request;
        const cwd = await this.folder();
        const only = (0,config_cases/* runsEachCase */.gY)(scenario) ? cases[0] : null;
        const options = this.commandOptions(cwd, longestTimeout(sharing) * cases.length, repeat);
        const env = {
            ...options.env,
            SIMGATE_CASE: only?.id || undefined,
            SIMGATE_SEED: only?.seed?.toString(),
            SIMGATE_CASES: only ? undefined : writeCases(scenario, cases, cwd, this.commands.newFile('cases.tsv')),
        };
        const patterns = [...new Set(sharing.map(({ log }) => log))];
        const wanted = patterns.flatMap((pattern) => cases.map((it) => ({ it, pattern, values: (0,config_cases/* placeholdersOf */.iJ)(it) })));
        const result = await runForLogs(scenario.run, { ...options, env, values: only ? (0,config_cases/* placeholdersOf */.iJ)(only) : {} }, wanted);
        const ended = this.outcomeOf('run', scenario.run, result);
        for (const [index, { it, pattern }] of wanted.entries()) {
            // The output is the same for all the cases, so the evidence holds it once.
            const failure = ended.kind === 'failed' && (it === cases[0] ? ended : { ...ended, output: '' });
            const outcome = failure || this.copyOf(result.logs[index], result.seconds / cases.length);
            this.runs.set(keyOf(request, pattern, it), { outcome, attempt });
        }
    }
    /** The next run may write to the same path. */
    copyOf(found, seconds) {
        if (found.kind === 'no-log')
            return found;
        const file = this.commands.newFile(external_node_path_.basename(found.file));
        try {
            const { copies } = this.commands;
            const earlier = copies?.get(external_node_path_.basename(file));
            if (earlier && (0,log_open/* areSameBytes */.e)(earlier, found.file))
                (0,files/* linkOrCopy */.L7)(earlier, file);
            else
                (0,files/* copyFile */.m3)(found.file, file);
            copies?.set(external_node_path_.basename(file), file);
            return { kind: 'log', log: { file, seconds, source: found.file } };
        }
        catch (error) {
            return { kind: 'no-log', reason: `the log ${external_node_path_.basename(file)} cannot be read: ${(0,errors/* messageOf */.bD)(error)}` };
        }
    }
    async build(step, command, attempt, junit) {
        if (command === null)
            return { kind: 'passed' };
        const key = JSON.stringify([step.step, command, junit]);
        const earlier = recall(this.builds, key, attempt);
        if (earlier)
            return earlier;
        const timeout = Math.max(SHORTEST_BUILD_TIMEOUT, longestTimeout(this.options.scenarios));
        const options = this.commandOptions(await this.folder(), timeout, 1);
        const run = async () => {
            const result = await this.timed(step, command, () => (0,command_run/* runCommand */.d)(command, options));
            return { ...result, outcome: this.outcomeOf(step.step === 'setup' ? 'setup' : 'run', command, result) };
        };
        const outcome = junit ? await (0,test_results/* runForTestResults */.xM)(junit, options.cwd, run) : (await run()).outcome;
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
        const run = `${names.join(', ')} (${cases ? `${(0,words/* counted */.hS)(cases, 'case')}, ` : ''}run ${number})`;
        await this.folder();
        this.commands.progress(`Running ${{ run, fact: `the fact ${names.join()}`, setup: 'setup' }[step]} on ${where}: ${command}`);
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
            return { kind: 'passed', ...((0,sh/* pipesOf */.ZF)(command) === 'last-counts' && { caveat: PIPE_CAVEAT }) };
        this.commands.progress(`  It ${ending} (${(0,numbers/* formatNumber */.ZV)(seconds, 2)} s).`);
        return { kind: 'failed', step, command, ending, timedOut, output, ...(compileError && { compileError }) };
    }
}
function keyOf({ setup, scenario, repeat }, log, { values }) {
    return JSON.stringify([setup, scenario.run, log, repeat, values]);
}
/** What came of an earlier try, unless that timed out and this is the next. */
function recall(memory, key, attempt) {
    const earlier = memory.get(key);
    const outcome = earlier?.outcome;
    return outcome?.kind === 'failed' && outcome.timedOut && earlier.attempt < attempt ? undefined : earlier?.outcome;
}
/** A command for all cases is told one log for each, so it serves only the scenarios that read that log. */
function sharesRuns(a, b) {
    const shapeOf = ({ run, grid, seeds }) => JSON.stringify([run, grid.map(({ name }) => name), seeds !== null]);
    return shapeOf(a) === shapeOf(b) && ((0,config_cases/* runsEachCase */.gY)(a) || a.log === b.log);
}
/** No cell is quoted, so that splitting at tabs reads it; the config refuses a value that holds one. */
function writeCases({ grid, log }, cases, cwd, file) {
    const names = grid.map(({ name }) => name);
    const rows = cases.map((it) => [
        it.id,
        logPath(log, (0,config_cases/* placeholdersOf */.iJ)(it), cwd),
        it.seed ?? '',
        ...names.map((name) => it.values[name]),
    ]);
    (0,external_node_fs_.writeFileSync)(file, [['case', 'log', 'seed', ...names], ...rows].map((row) => `${row.join('\t')}\n`).join(''));
    return file;
}
function longestTimeout(scenarios) {
    return Math.max(0, ...scenarios.map(({ timeoutSeconds }) => timeoutSeconds));
}


/***/ }),

/***/ 21417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ linkOrCopy),
/* harmony export */   Mk: () => (/* binding */ digestOfFile),
/* harmony export */   Oc: () => (/* binding */ takeCarried),
/* harmony export */   m3: () => (/* binding */ copyFile),
/* harmony export */   xy: () => (/* binding */ freePaths)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40075);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60352);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46739);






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
    for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(file, { highWaterMark: Math.min((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).size + 1, 2 ** 20) }))
        hash.update(chunk);
    return hash.digest('hex');
}
/** Copies them into `store` at once, since the change's commands may rewrite or remove them before the base runs. */
async function takeCarried(repository, patterns, folder, store) {
    const { root } = repository;
    const found = patterns.flatMap((pattern) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .filesMatching */ .NP)(pattern, node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, folder)));
    // A tracked file is the change's code, and must not reach the base.
    const tracked = new Set(found.length > 0 ? (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(await repository.git(['ls-files', '-z'])) : []);
    const files = [...new Set(found.flatMap((file) => (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeInside */ .J)(root, file) ?? []))]
        .filter((file) => !tracked.has(file))
        .sort();
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const file of files) {
        copyFile(node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, file), node_path__WEBPACK_IMPORTED_MODULE_2__.join(store, file));
        hash.update(`${file}\0${await digestOfFile(node_path__WEBPACK_IMPORTED_MODULE_2__.join(store, file))}`);
    }
    return {
        digest: hash.digest('hex'),
        files,
        copyInto(checkout, home) {
            for (const file of files) {
                const copy = node_path__WEBPACK_IMPORTED_MODULE_2__.join(checkout, home, node_path__WEBPACK_IMPORTED_MODULE_2__.posix.relative(folder, file));
                if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(copy))
                    copyFile(node_path__WEBPACK_IMPORTED_MODULE_2__.join(store, file), copy);
            }
        },
    };
}


/***/ }),

/***/ 46739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73382);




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

/***/ 62033:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  EC: () => (/* binding */ maySkipAnew),
  JQ: () => (/* binding */ readTestResults),
  xM: () => (/* binding */ runForTestResults)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/tinyglobby/dist/index.mjs + 1 modules
var dist = __webpack_require__(73382);
// EXTERNAL MODULE: ./node_modules/@rgrove/parse-xml/dist/index.js
var parse_xml_dist = __webpack_require__(20334);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
;// CONCATENATED MODULE: ./build/facts/junit-xml.js


const SUITES = ['testsuites', 'testsuite'];
const FAULTS = ['failure', 'error'];
const LONGEST_MESSAGE = 300;
/** A Java frame, with its package; or a path and a line, as pytest and Node print them. */
const FRAME = /^\s*at (?:\S+\/)?((?:[\w$]+\.)*)[\w$]+\.[^.(\n]+\((\w+\.(?:java|kt)):(\d+)\)|^(?:\s*at (?:.*?\()?)?((?:\w:)?[^:\n()]+\.\w+):(\d+)/gm;
const MOST_TRACE_CHARACTERS = 20_000;
/** XML 1.0 forbids them, but reporters pass on what a test printed, such as colours. */
const CONTROL_CHARACTERS = /((?![\t\n\r])\p{Cc}|&#(27|x1b);)(\[[\d;]*m)?/giu;
/** The tests in one JUnit XML file. The parser is strict, so that a cut-off file is refused, and it expands no entity. */
function testsIn(xml) {
    let root;
    try {
        ({ root } = (0,parse_xml_dist.parseXml)(xml.replace(CONTROL_CHARACTERS, '')));
    }
    catch (error) {
        throw new errors/* UserError */.yo(`it is cut off, or is not XML (${(0,errors/* messageOf */.bD)(error).split('\n', 1)[0]})`);
    }
    if (!root || !SUITES.includes(root.name))
        throw new errors/* UserError */.yo(`it holds <${root?.name}>, not JUnit's <testsuite>`);
    return testsInSuite(root);
}
function testsInSuite(suite) {
    const tests = [...childrenOf(suite, ['testcase']).map(testOf), ...childrenOf(suite, SUITES).flatMap(testsInSuite)];
    // A suite that fails as a whole, as in its set-up, may blame none of its tests.
    const counted = Number(suite.attributes.failures) > 0 || Number(suite.attributes.errors) > 0;
    const isUnexplained = counted && !tests.some(({ outcome }) => outcome === 'failed');
    const isBroken = isUnexplained || childrenOf(suite, FAULTS).length > 0;
    return isBroken ? [...tests, { ...testOf(suite), outcome: 'failed' }] : tests;
}
function testOf(test) {
    const { name = 'a test without a name', classname = '', file, line, status } = test.attributes;
    const [fault] = childrenOf(test, FAULTS);
    const [skip] = childrenOf(test, ['skipped']);
    const note = fault ?? skip;
    const trace = note?.text.slice(0, MOST_TRACE_CHARACTERS) ?? '';
    const message = note?.attributes.message || (trace.split(/^\s*at /m, 1)[0] ?? '');
    const isSkipped = skip !== undefined || /^(notrun|skipped|disabled)$/.test(status ?? '');
    return {
        // jest-junit gives a test's whole title as its class too.
        name: classname === '' || name.startsWith(classname) ? name : `${classname}.${name}`,
        outcome: fault ? 'failed' : isSkipped ? 'skipped' : 'passed',
        message: message.replace(/\s+/g, ' ').trim().slice(0, LONGEST_MESSAGE),
        places: fault || isSkipped
            ? placesOf(classname, trace, file === undefined ? [] : [{ file, line: Number(line) || null }])
            : [],
        method: /^\w+/.exec(name)?.[0] ?? '',
    };
}
/** The test's own line in the trace comes before those of the robot's code and of assertion helpers. */
function placesOf(classname, trace, given) {
    const frames = [...trace.matchAll(FRAME)].map(([, inPackage = '', source, sourceLine, file = '', line]) => ({
        file: source === undefined ? file.replaceAll('\\', '/') : inPackage.replaceAll('.', '/') + source,
        line: Number(sourceLine ?? line),
    }));
    const stem = classname.replace(/\$.*/, '').replaceAll('.', '/');
    const files = /^[\w/]+$/.test(stem) ? [`${stem}.java`, `${stem}.kt`, `${stem.replace(/\/Test\w*$/, '')}.py`] : [];
    const own = frames.filter(({ file }) => files.some((end) => `/${file}`.endsWith(`/${end}`)));
    return [...own, ...given, ...files.map((file) => ({ file, line: null })), ...frames];
}
function childrenOf({ children }, names) {
    return children.filter((child) => child instanceof parse_xml_dist.XmlElement && names.includes(child.name));
}

// EXTERNAL MODULE: ./build/shared/paths.js
var paths = __webpack_require__(60352);
// EXTERNAL MODULE: ./build/shared/retry.js
var retry = __webpack_require__(23766);
// EXTERNAL MODULE: ./build/replay/patterns.js
var replay_patterns = __webpack_require__(46739);
;// CONCATENATED MODULE: ./build/replay/test-results.js








const MOST_BYTES = 64 * 2 ** 20;
const MOST_FAILING = 50;
const MOST_SKIPPED = 2000;
const GRADLE_RESULTS = /(?:^|\/)build\/test-results\/([^/]+)\//;
const SWITCHED_OFF = /@([\w.]+\.)?(Ignore|Disabled|skip)\b/;
const SKIPS_ON_CONDITION = /assum|abort|(Enabled|Disabled)(If|On|For|In)|skip(if|unless|test)|pytest\.skip/i;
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
/** False if every skipped test is switched off by its own source file, and the change leaves that file alone. */
function maySkipAnew(results, folder, isChanged) {
    const isSwitchedOff = (source) => SWITCHED_OFF.test(source) && !SKIPS_ON_CONDITION.test(source);
    const mayBeNew = ({ file }) => file === null || isChanged(file) || !isSwitchedOff((0,external_node_fs_.readFileSync)(external_node_path_.join(folder, file), 'utf8'));
    return results?.kind === 'read' && results.skipping.some(mayBeNew);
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
            for (const test of testsIn((0,external_node_fs_.readFileSync)(file, 'utf8')))
                tests.push(test);
        }
        catch (error) {
            unreadable ??= `${(0,paths/* relativePath */.i)(folder, file)} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`;
        }
    }
    const [failed = [], skipped = []] = ['failed', 'skipped'].map((it) => tests.filter(({ outcome }) => outcome === it));
    // A test that failed has failed, whatever another file would have said.
    if (unreadable && failed.length === 0)
        return { kind: 'unreadable', reason: unreadable };
    const [failing, skipping] = [failed.slice(0, MOST_FAILING), skipped.slice(0, MOST_SKIPPED)];
    const locate = locator([...failing, ...skipping], folder);
    const counts = {
        passed: tests.length - failed.length - skipped.length,
        failed: failed.length,
        skipped: skipped.length,
    };
    return { kind: 'read', ...counts, failing: failing.map(locate), skipping: skipping.map(locate) };
}
/** Finds these tests in the source, with one walk of the folder. A place that fits two files is passed over. */
function locator(tests, folder) {
    const names = new Set(tests.flatMap(({ places }) => places.map(({ file }) => external_node_path_.posix.basename(file))));
    const patterns = [...names].map((name) => `**/${(0,replay_patterns/* literally */.Dk)(name)}`);
    const ignore = ['**/{node_modules,build,venv,site-packages}/**'];
    const sources = names.size > 0 ? (0,dist/* globSync */.AZ)(patterns, { cwd: folder, ignore, followSymbolicLinks: false }) : [];
    const sourceOf = (file) => {
        const end = external_node_path_.isAbsolute(file) ? (0,paths/* relativePath */.i)(folder, file) : file;
        const fitting = sources.filter((source) => `/${source}`.endsWith(`/${end}`));
        return fitting.includes(end) ? end : fitting.length === 1 ? fitting[0] : undefined;
    };
    return ({ name, message, places, method }) => {
        const place = places.find(({ file }) => sourceOf(file));
        const file = place && sourceOf(place.file);
        if (!file)
            return { name, message, file: null, line: null };
        return { name, message, file, line: place.line ?? lineOf(method, external_node_path_.join(folder, file)) };
    };
}
function lineOf(method, file) {
    const declaration = new RegExp(`\\b(void|fun|def)\\s+${method}\\b`);
    return ((0,external_node_fs_.readFileSync)(file, 'utf8')
        .split('\n')
        .findIndex((line) => declaration.test(line)) + 1 || null);
}


/***/ }),

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bF: () => (/* binding */ renderTerminal),
/* harmony export */   g5: () => (/* binding */ terminalOf),
/* harmony export */   ls: () => (/* binding */ renderScore)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30477);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99062);
/* harmony import */ var _guardrails_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70965);
/* harmony import */ var _scores_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80052);
/* harmony import */ var _text_table_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91985);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(25773);










const CODES = { bold: '1', dim: '2', good: '1;32', bad: '1;31', warning: '1;33' };
const INDENT = '  ';
/** What a sparkline's line needs besides its bars. */
const SPARKLINE_LABELS = 40;
/** The output of `simgate check`. */
function renderTerminal(result, style, record = [], merged = false) {
    const title = paint((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .titleOf */ .Gg)(result), _blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICT_TONES */ .g9[result.verdict], style);
    const footer = paint((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .footerOf */ .V$)(result), 'dim', style);
    if ((0,_title_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnchanged */ ._5)(result))
        return [title, (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .unchangedLine */ .q6)(result, record)), footer].join('\n');
    // The top of a report scrolls out of sight, so its end gives the verdict again, and a failure's cause.
    const ending = result.verdict === 'keep' ? `${paint(_title_js__WEBPACK_IMPORTED_MODULE_8__/* .VERDICT_WORDS */ ._G.keep, 'good', style)} · ` : `${title}\n`;
    return `${terminalOf((0,_outline_js__WEBPACK_IMPORTED_MODULE_3__/* .outlineOf */ .W4)(result, { record, merged }), style)}\n\n${ending}${footer}`;
}
/** The output of `simgate score`. */
function renderScore({ name, objective: rule }, side, style) {
    const { objective, metric, total, guardrails } = side;
    const lead = [];
    if (rule) {
        const outcome = 'reason' in objective ? ` is ${objective.status}: ${objective.reason}` : '';
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(`${rule.direction} ${rule.expression.source}${outcome}`, 'Objective'));
    }
    if (total !== null && Number.isFinite(total)) {
        lead.push((0,_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(`${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatNumber */ .ZV)(total)}${(0,_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .breakdownOf */ .dk)(side)}. Bigger is better.`, 'Total'));
    }
    const violated = guardrails.find(({ status }) => status === 'violated');
    const unknown = guardrails.find(({ status }) => status === 'unknown');
    const tone = total === -Infinity ? 'bad' : total === null || unknown ? 'warning' : 'good';
    const score = metric === null ? (0,_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutScore */ .Le)(side) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatAmount */ .ej)(metric, rule?.unit ?? null);
    const note = unknown ? `, and ${unknown.name} is unknown` : tone === 'good' ? ', and no guardrail is violated' : '';
    const title = `${name}: ${violated ? `${violated.name} ${violated.brief}` : score + note}`;
    return terminalOf({ title, tone, lead, sections: [(0,_guardrails_js__WEBPACK_IMPORTED_MODULE_5__/* .guardrailSection */ .X)([{ name, base: null, head: side }])] }, style);
}
function terminalOf({ title, tone, lead, sections }, style) {
    const inner = { ...style, width: style.width - INDENT.length };
    const parts = [
        [paint((0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(title), tone, style), ...lead.map((block) => blockOf(block, style))],
        ...sections
            .filter(({ gist }) => gist === undefined)
            .map(({ title, blocks }) => [
            paint(title, 'bold', style),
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
            const lines = block.pictures.map((picture) => (0,_charts_js__WEBPACK_IMPORTED_MODULE_4__/* .sparklinesOf */ .Ws)(picture, width)).join('\n');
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
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96453);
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
        const keys = () => expressions.filter(({ tree }) => (0,_metric_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .calls */ .Kr)(tree, name)).flatMap(({ keys }) => keys);
        return (file) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_7__/* .entryOf */ .M)(runs, file, () => (0,_log_read_js__WEBPACK_IMPORTED_MODULE_0__/* .readRun */ .cI)(file, { keys: keys(), scanFinite: false }));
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
    const timeline = (0,_metric_timeline_js__WEBPACK_IMPORTED_MODULE_0__/* .timelineOf */ .hf)(run, [series], true, series.steps[0] ?? Infinity);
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


/***/ })

};
