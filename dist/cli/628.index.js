export const id = 628;
export const ids = [628];
export const modules = {

/***/ 199:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JS: () => (/* binding */ withoutBuildCache),
/* harmony export */   Xj: () => (/* binding */ withoutGeneralAdvice),
/* harmony export */   Zn: () => (/* binding */ whyNotExecuted),
/* harmony export */   _j: () => (/* binding */ whereItHangs),
/* harmony export */   fi: () => (/* binding */ compileErrorIn),
/* harmony export */   qy: () => (/* binding */ gradleTasks)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1792);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(352);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7071);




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
/** Gradle ends every failure with the same tips, which would push its cause out of a report's last lines. */
function withoutGeneralAdvice(output) {
    return output.replace(/^\* Try:\n(> .*\n)+\n?/gm, '');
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

/***/ 7953:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ placeholdersIn),
/* harmony export */   p: () => (/* binding */ fillIn)
/* harmony export */ });
const BRACES = /(?<!\$)\{([^{}]+)\}/g;
/** Each `{name}` that has a value. Other braces, and the shell's own `${name}`, are none. */
function placeholdersIn(text, values) {
    return [...text.matchAll(BRACES)]
        .filter(([, name = '']) => Object.hasOwn(values, name))
        .map(({ 0: whole, 1: name = '', index }) => ({ at: index, length: whole.length, value: values[name] ?? '' }));
}
/** Replaces each placeholder by its value, or by what `write` makes of that. */
function fillIn(text, values, write = (value) => value) {
    return text.replace(BRACES, (whole, name) => Object.hasOwn(values, name) ? write(values[name] ?? '') : whole);
}


/***/ }),

/***/ 684:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// UNUSED EXPORTS: commandEnvironment

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(5217);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(2053);
// EXTERNAL MODULE: ./build/shared/duration.js
var duration = __webpack_require__(290);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(75);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/command/processes.js
var processes = __webpack_require__(7071);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(8989);
// EXTERNAL MODULE: ./build/command/placeholders.js
var command_placeholders = __webpack_require__(7953);
;// CONCATENATED MODULE: ./build/command/script.js
// Makes a user's command into a script for bash. unbash says where each line ends, and how each placeholder is quoted.


/**
 * Fails if the command before it did. `bash -e` alone goes on after a failed `a && b` or `! a`. Like any command, this
 * ends nothing where it is part of a condition, or after `set +e`.
 */
const CHECK = '; (exit $?)';
/** Throws if the command is not valid bash, so that no part of it runs. */
function scriptOf(command, values = {}) {
    const source = command.replaceAll('\r\n', '\n');
    const placeholders = (0,command_placeholders/* placeholdersIn */.Q)(source, values);
    // To the parser a placeholder is a plain word of the same length, so that its positions are the source's.
    const masks = placeholders.map(({ at, length }) => ({ at, length, text: '_'.repeat(length) }));
    const tree = (0,parser/* parse */.qg)(edited(source, masks));
    const [error] = tree.errors ?? [];
    if (error) {
        const line = source.slice(0, error.pos).split('\n').length;
        throw new Error(`line ${line} is not valid bash (${error.message})`);
    }
    const nodes = nodesIn(tree);
    const checks = nodes.flatMap((node) => node.type === 'Statement' && needsCheck(node) ? [{ at: node.command.end, length: 0, text: CHECK }] : []);
    const env = {};
    const fills = placeholders.map((placeholder, index) => {
        const variable = `SIMGATE_VALUE_${index + 1}`;
        env[variable] = placeholder.value;
        return { ...placeholder, text: textFor(placeholder, `\${${variable}}`, source, nodes) };
    });
    return { text: edited(source, [...checks, ...fills]), env };
}
/** The program and its arguments, if the command is only that, so that a shell would have nothing to do; else null. */
function plainWordsOf(command, values = {}) {
    // No command can hold a NUL, so it marks where each value goes.
    const filled = [];
    const tree = (0,parser/* parse */.qg)((0,command_placeholders/* fillIn */.p)(command.replaceAll('\r\n', '\n'), values, (value) => (filled.push(value), '\0')));
    const [statement, ...others] = tree.commands;
    if (statement?.command.type !== 'Command' || statement.background || others.length > 0)
        return null;
    const nodes = nodesIn(statement.command).slice(1);
    if (tree.errors?.length || !nodes.every(isPlainText))
        return null;
    const words = nodes.flatMap((node) => (node.type === 'Word' ? [node.value] : []));
    // A placeholder in a comment has no word.
    if (words.join('').split('\0').length - 1 !== filled.length)
        return null;
    return words.map((word) => word.replaceAll('\0', () => filled.shift() ?? ''));
}
function isPlainText(node) {
    if (node.type === 'Word')
        return !node.text.startsWith('~') && !node.text.includes('\\\0');
    return node.type === 'Literal' || node.type === 'SingleQuoted' || node.type === 'DoubleQuoted';
}
/** A node and all within it, the outer before the inner. */
function nodesIn(node) {
    // The positions in backticks that hold escapes are not the source's.
    if (node.type === 'Script' && node.source !== undefined)
        return [];
    const nodes = [node];
    (0,parser/* forEachChild */.dK)(node, (child) => nodes.push(...nodesIn(child)));
    return nodes;
}
function needsCheck({ command, background }) {
    if (background || command.type === 'Command')
        return false;
    if (command.type === 'Pipeline')
        return command.prefixes.some(({ type }) => type === 'Negation');
    if (command.type !== 'AndOr')
        return true;
    const last = command.commands.at(-1);
    return !(last && last.type !== 'Pipeline' && command.operators.at(-1) === '&&' && followsCondition(last));
}
/** In `grep -q TODO a && exit 1`, what stands before `&&` is a condition. Else the line could never pass. */
function followsCondition(node) {
    const last = node.type === 'BraceGroup' ? node.body.commands.at(-1)?.command : node;
    if (last?.type !== 'Command')
        return false;
    const words = [last.name, ...last.args].map((word) => word?.text).join(' ');
    return /^(break|continue)( \d+)?$|^(exit|return) [1-9]\d*$/.test(words);
}
/** What gives a placeholder's value as one piece of text, within the quotes that it stands in. */
function textFor({ at, value }, variable, source, nodes) {
    // A backslash before the brace must not come to escape what is put in its place.
    const backslash = /(?<!\\)(\\\\)*\\$/.test(source.slice(0, at)) ? '\\' : '';
    const around = nodes.filter((node) => {
        const { pos, end } = node.type === 'HereDoc' ? node.body : node;
        return pos <= at && at < end;
    });
    for (const node of around.toReversed()) {
        switch (node.type) {
            case 'SingleQuoted':
                return `'"${variable}"'`;
            case 'AnsiCQuoted':
                return `${backslash}'"${variable}"$'`;
            case 'DoubleQuoted':
            case 'LocaleString':
                return backslash + variable;
            case 'HereDoc':
                if (!node.delimiter?.quoted)
                    return backslash + variable;
                if (!value.split('\n').includes(node.delimiter.value))
                    return value;
                throw new Error(`the value "${value}" would end its here-document. Choose another word after <<`);
            case 'ArithmeticExpansion':
            case 'ArithmeticCommand':
            case 'ArithmeticWord':
                if (/^-?\d+$/.test(value))
                    return value;
                throw new Error(`bash calculates only with whole numbers, and "${value}" is none`);
            case 'CommandExpansion':
                return `${backslash}"${variable}"`;
            default:
        }
    }
    return `${backslash}"${variable}"`;
}
function edited(source, edits) {
    return edits
        .toSorted((a, b) => b.at - a.at || b.length - a.length)
        .reduce((text, edit) => text.slice(0, edit.at) + edit.text + text.slice(edit.at + edit.length), source);
}

;// CONCATENATED MODULE: ./build/command/bash.js
// A command means what it means under a workflow's `shell: bash`, on every system.




/** Those that GitHub gives it. */
const BASH_OPTIONS = ['--noprofile', '--norc', '-eo', 'pipefail'];
/** What bash exits with if a program cannot be started, or is not found; and if a pipe's reader ended first. */
const CANNOT_START = [126, 127];
const BROKEN_PIPE = 141;
/** The program that runs a command. Throws if there is none, or if the command is not valid. */
async function callFor(command, values, cwd, platform = process.platform) {
    const { text, env } = scriptOf(command, values);
    if (platform !== 'win32')
        return { program: 'bash', args: [...BASH_OPTIONS, '-c', text], env };
    // Windows loses track of what a bash script starts, so a timeout ends Gradle most surely if no bash is in between.
    const [program = '', ...args] = plainWordsOf(command, values) ?? [];
    const wrapper = external_node_path_.resolve(cwd, `${program}.bat`);
    if (program.endsWith('/gradlew') && (0,external_node_fs_.existsSync)(wrapper))
        return { program: wrapper, args, env: {} };
    // Git's bash reads backslashes on its command line in its own way, and takes a value such as "/a" for a path.
    const asText = Object.values(env).some((value) => value.startsWith('/')) ? { MSYS2_ARG_CONV_EXCL: '*' } : {};
    return {
        program: await (gitsBash ??= findGitsBash()),
        args: [...BASH_OPTIONS, '-c', 'eval "$SIMGATE_SCRIPT"'],
        env: { ...env, ...asText, SIMGATE_SCRIPT: text },
    };
}
let gitsBash;
/** The `bash` on a Windows PATH is often that of the Linux subsystem, which has neither the user's Java nor paths. */
async function findGitsBash() {
    const { stdout } = await (0,processes/* runProgram */.mB)('git', ['--exec-path']);
    const bash = external_node_path_.join(stdout.trim(), '..', '..', '..', 'bin', 'bash.exe');
    if (external_node_path_.isAbsolute(bash) && (0,external_node_fs_.existsSync)(bash))
        return bash;
    throw new Error('it needs the bash that comes with Git for Windows. Install that from https://git-scm.com');
}
/** What an exit code may mean, where the output does not say it. */
function noteOnExit(command, code) {
    if (code === BROKEN_PIPE && command.includes('|'))
        return 'Every part of a pipe must pass, and one such as head or grep -q cuts off the part before it. Write to a file first.';
    if (!CANNOT_START.includes(code))
        return undefined;
    if (/(^|\s)(\.\\gradlew|gradlew|\S*gradlew\.bat)(\s|$)/.test(command))
        return 'Commands run in bash on every system. Write ./gradlew, which works on Windows too.';
    const script = /[^\s"']+\.(bat|cmd|ps1)\b/i.exec(command)?.[0];
    if (script && process.platform !== 'win32')
        return `${script} runs only on Windows. Use ./gradlew, a .sh script or a program that every system has.`;
    return /[\w.]\\\w/.test(command) ? 'Commands run in bash on every system, so write paths with /.' : undefined;
}

// EXTERNAL MODULE: ./build/command/gradle.js
var gradle = __webpack_require__(199);
;// CONCATENATED MODULE: ./build/command/run.js












const WINDOWS = process.platform === 'win32';
/** Appending survives a `> /dev/stderr`; but Git for Windows' programs, bash among them, cannot write to such a handle. */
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
/**
 * Runs a user's command in bash, with standard input closed. Its output goes to files: there it can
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
        const output = [tailOf(stdout), tailOf((0,gradle/* withoutGeneralAdvice */.Xj)(stderr)), note].filter(Boolean).join('\n');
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
    const { cwd, values = {}, env, secrets = [], endLeftovers } = options;
    const started = new Date();
    let child;
    try {
        if (!(0,external_node_fs_.existsSync)(cwd))
            throw new Error('its folder is missing');
        const call = await callFor(command, values, cwd);
        child = (0,execa/* execa */.Ho)(call.program, call.args, {
            cwd,
            env: { ...commandEnvironment(process.env, secrets), PWD: cwd, ...env, ...call.env },
            extendEnv: false,
            // execa hands any file descriptor on, but its types know only the first ten.
            stdio: ['ignore', ...files],
            // Its own process group, so that all of it can be ended.
            detached: !WINDOWS,
            cleanup: false,
            reject: false,
        });
    }
    catch (error) {
        return { ending: `could not start: ${(0,errors/* messageOf */.bD)(error)}`, timedOut: false };
    }
    const { pid } = child;
    const release = pid === undefined ? undefined : (0,processes/* endIfOrphaned */.kc)(pid);
    const exited = child.then((result) => endingOf(command, result));
    const ended = await unlessStopped(exited, files, options);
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
function endingOf(command, { exitCode, signal, code, originalMessage }) {
    if (exitCode === 0)
        return { ending: null, timedOut: false };
    if (exitCode !== undefined)
        return { ending: `exited with code ${exitCode}`, timedOut: false, note: noteOnExit(command, exitCode) };
    if (signal)
        return { ending: `was ended by ${signal}`, timedOut: false };
    const why = code === 'ENOENT' ? 'bash is not on the PATH. Install it' : originalMessage;
    return { ending: `could not start: ${why}`, timedOut: false };
}
/** How the command ended by itself, or else the first reason to stop it. */
async function unlessStopped(exited, files, { timeoutSeconds, signal }) {
    let stopWatching = () => undefined;
    const stopped = new Promise((resolve) => {
        const timer = setTimeout(() => resolve({ ending: `timed out after ${(0,duration/* formatDuration */.a)(timeoutSeconds)}`, timedOut: true }), Math.min(timeoutSeconds * 1000, LONGEST_TIMER_MS));
        const meter = setInterval(() => {
            if (files.some((file) => (0,external_node_fs_.fstatSync)(file).size > MOST_OUTPUT_BYTES))
                resolve({ ending: 'printed more than 1 GiB', timedOut: false });
        }, OUTPUT_CHECK_MS);
        const interrupt = () => resolve({ ending: 'was interrupted', timedOut: false });
        if (signal?.aborted)
            interrupt();
        signal?.addEventListener('abort', interrupt);
        stopWatching = () => {
            clearTimeout(timer);
            clearInterval(meter);
            signal?.removeEventListener('abort', interrupt);
        };
    });
    return Promise.race([exited, stopped]).finally(stopWatching);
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

/***/ 4853:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f8: () => (/* binding */ measureLog),
  TK: () => (/* binding */ needsBaseLog),
  Qh: () => (/* binding */ needsCaseValues),
  Cv: () => (/* binding */ otherRunsOf)
});

// UNUSED EXPORTS: keysOf, measureRun

// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(5606);
// EXTERNAL MODULE: ./build/metric/case-values.js
var case_values = __webpack_require__(8020);
// EXTERNAL MODULE: ./build/metric/evaluate.js + 1 modules
var evaluate = __webpack_require__(7077);
// EXTERNAL MODULE: ./build/metric/explain.js
var explain = __webpack_require__(8698);
// EXTERNAL MODULE: ./build/metric/keys.js
var keys = __webpack_require__(8318);
// EXTERNAL MODULE: ./build/metric/tree.js
var metric_tree = __webpack_require__(833);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
;// CONCATENATED MODULE: ./build/score/renamed-keys.js
/** The keys that this run lacks, where one of its `own` configs points the same signal at a key that it has. */
function renamedKeysOf(run, scenarios, own = []) {
    const signals = scenarios.flatMap((scenario) => scenario.signals);
    const lacking = signals.filter(({ key }) => !run.series.has(key) && !run.unreadable.has(key));
    return lacking.flatMap(({ name, key }) => {
        const logged = own.flatMap((it) => it.signals).find((it) => it.name === name && run.series.has(it.key));
        return logged ? { key, loggedAs: logged.key } : [];
    });
}
/** The run with each of those keys under both names, so that either config can score it. */
function withRenamedKeys(run, renamed) {
    if (renamed.length === 0)
        return run;
    const series = new Map(run.series);
    for (const { key, loggedAs } of renamed) {
        const samples = run.series.get(loggedAs);
        if (samples)
            series.set(key, samples);
    }
    return { ...run, keys: () => run.keys(), series };
}

// EXTERNAL MODULE: ./build/score/states.js
var score_states = __webpack_require__(4639);
;// CONCATENATED MODULE: ./build/score/measure.js










/** A state has a handful of names. A key of free text must not swell the evidence. */
const MAX_STRINGS = 1000;
/** A check measures thousands of logs for one list of scenarios. */
const knownNeeds = new WeakMap();
/** Reads a log once, for all that these scenarios ask of it. */
function measureLog(file, scenarios, { digest, ...logs } = {}) {
    const run = (0,read/* readRun */.cI)(file, { keys: keysOf(scenarios), scanFinite: true, digest });
    const measurement = measureRun(run, scenarios, { ...logs, log: file });
    return { measurement, digest: run.digest };
}
/** `log` is the run's own file, which `unchanged` reads again beside the base's. */
function measureRun(logged, scenarios, files = {}) {
    const { expressions, expressionKeys, compared } = needsOf(scenarios);
    const renamedKeys = renamedKeysOf(logged, scenarios, files.ownScenarios);
    const run = withRenamedKeys(logged, renamedKeys);
    const others = otherRunsOf(expressions, files);
    const { base } = others;
    if (base)
        others.base = () => withRenamedKeys(base(), renamedKeysOf(base(), scenarios, scenarios));
    const readings = new Map();
    for (const { objective, guardrails, volatile } of scenarios) {
        if (objective && !readings.has(objective.expression.canonical)) {
            readings.set(objective.expression.canonical, (0,evaluate/* measureExpression */.DP)(objective.expression, run, others));
        }
        for (const rule of guardrails) {
            const id = (0,kinds/* readingIdOf */.Zd)(rule, volatile);
            if (readings.has(id))
                continue;
            const own = (0,kinds/* kindOf */.I)(rule).measures?.measure(rule, { run, others, files, volatile });
            readings.set(id, own ?? (0,evaluate/* measureExpression */.DP)((0,kinds/* expressionsOf */.Bi)(rule)[0], run, others));
        }
    }
    const families = expressionKeys.flatMap((key) => {
        const members = (0,keys/* membersOf */.lS)(key, run);
        return members ? { key, members: [...members.values()] } : [];
    });
    const states = (0,score_states/* stateHistoriesOf */.tl)(run, scenarios);
    return {
        // A log that holds nothing does not show whether its writer has frames.
        frames: run.frames ?? (run.keys().length === 0 ? 0 : null),
        truncated: run.truncated,
        nonFinite: run.nonFinite,
        undecoded: run.undecoded,
        readings: Array.from(readings, ([expression, reading]) => ({ expression, reading })),
        strings: comparedKeysOf(run, compared),
        ...(families.length > 0 && { families }),
        ...(renamedKeys.length > 0 && { renamedKeys }),
        ...(states.length > 0 && { states }),
    };
}
/** Whether a run of the change must be measured with the base's log of the same case. */
function needsBaseLog({ guardrails }) {
    return guardrails.some(kinds/* readsBaseLog */.h5);
}
/** Whether a log can be measured only with the values of its case. */
function needsCaseValues(scenarios) {
    return needsOf(scenarios).readsCase;
}
/** The keys that these scenarios' expressions read, and those of their signals. */
function keysOf(scenarios) {
    return needsOf(scenarios).keys;
}
/** Each log is read at most once, and only for the expressions that ask for it. */
function otherRunsOf(expressions, { baseLog, referenceLog, caseValues }) {
    const readerFor = (name) => {
        const runs = new Map();
        const keys = () => expressions.filter(({ tree }) => (0,metric_tree/* calls */.Kr)(tree, name)).flatMap(({ keys }) => keys);
        return (file) => (0,maps/* entryOf */.M)(runs, JSON.stringify(file), () => (0,read/* readRun */.cI)(file, { keys: keys(), scanFinite: false }));
    };
    const [readBase, readReference] = [readerFor('base'), readerFor('reference')];
    return {
        caseValues,
        base: baseLog === undefined ? undefined : () => readBase(baseLog),
        reference({ log, clock }) {
            const file = typeof referenceLog === 'function' ? referenceLog(log) : referenceLog;
            return file === undefined ? undefined : readReference({ file, clock });
        },
    };
}
function needsOf(scenarios) {
    return (0,maps/* entryOf */.M)(knownNeeds, scenarios, () => {
        const expressions = scenarios.flatMap(({ objective, guardrails }) => [objective?.expression ?? [], guardrails.flatMap(kinds/* expressionsOf */.Bi)].flat());
        const expressionKeys = [...new Set(expressions.flatMap(({ keys }) => keys))];
        const signals = scenarios.flatMap((scenario) => scenario.signals.map(({ key }) => key));
        return {
            expressions,
            expressionKeys,
            keys: [...new Set([...expressionKeys, ...signals])],
            compared: expressions.flatMap(({ comparedStrings }) => comparedStrings),
            readsCase: expressions.some(({ tree }) => (0,case_values/* readsCase */.sm)(tree)),
        };
    });
}
function comparedKeysOf(run, compared) {
    if (compared.length === 0)
        return [];
    const texts = new Set(compared.map(({ text }) => text));
    return [...new Set(compared.map(({ key }) => key))].flatMap((key) => {
        const all = [...((0,keys/* membersOf */.lS)(key, run)?.values() ?? [key])].flatMap((member) => run.series.get(member) ?? []);
        // A table cannot tell a state that was renamed to "" from a cell with no new value.
        const hasEmptyCell = run.format === 'csv' && all.some(({ kind, steps }) => kind === 'string' && steps.length < (run.frames ?? 0));
        const values = [...new Set([...all.flatMap(explain/* stringsOf */.iw), ...(hasEmptyCell ? [''] : [])])];
        return all.length === 0 ? [] : { key, values: values.filter((text, i) => i < MAX_STRINGS || texts.has(text)) };
    });
}


/***/ })

};
