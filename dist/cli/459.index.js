export const id = 459;
export const ids = [459];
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
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4434);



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
        file: node_path__WEBPACK_IMPORTED_MODULE_0__.relative(cwd, named).split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/'),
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
    return (await (0,execa__WEBPACK_IMPORTED_MODULE_2__/* .execa */ .Ho)(program, args, { reject: false, timeout: JDK_TOOL_MS })).stdout ?? '';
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

/***/ 95444:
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
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
// EXTERNAL MODULE: ./build/config/duration.js
var duration = __webpack_require__(91359);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(40075);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/command/placeholders.js
var placeholders = __webpack_require__(70334);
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
    return !/\b(powershell|pwsh)\b/i.test(code) && SH_ONLY.test(code);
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
;// CONCATENATED MODULE: ./build/command/sh.js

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
/** A command for `sh -c`. Each value travels in a variable, which sh never reads as code. */
function forSh(command, values = {}) {
    const portable = withForwardSlashes(command.trim().replaceAll('\r\n', '\n'));
    const quoting = quotingOf(portable);
    const env = {};
    const filled = (0,placeholders/* fillIn */.p)(portable, values, (value, at) => {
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
    const { script, env } = forSh(command, values);
    if (!WINDOWS)
        return { program: '/bin/sh', args: ['-c', script], env };
    // Git's sh reads backslashes on its command line in its own way, and takes a value such as "/a" for a path.
    const asText = Object.values(env).some((value) => value.startsWith('/')) ? { MSYS2_ARG_CONV_EXCL: '*' } : {};
    const args = ['-c', 'eval "$SIMGATE_SCRIPT"'];
    return { program: (gitsSh ??= findGitsSh()), args, env: { ...env, ...asText, SIMGATE_SCRIPT: script } };
}
let gitsSh;
function findGitsSh() {
    const { stdout = '' } = (0,execa/* execaSync */.Kc)('git', ['--exec-path'], { reject: false });
    const sh = external_node_path_.join(stdout, '..', '..', '..', 'bin', 'sh.exe');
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
// EXTERNAL MODULE: ./build/command/run.js + 2 modules
var command_run = __webpack_require__(95444);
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
        return [
            marked.join(''),
            marked.map((part, at) => (at % 2 ? part : part.replace(/[()[\]{}!+@|]/g, '\\$&'))).join(''),
        ];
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
        const name = (external_node_path_.isAbsolute(pattern) ? file : external_node_path_.relative(cwd, file)).split(external_node_path_.sep).join('/');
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
        const prepared = await this.build({ step: 'setup', names: [], number: null }, setup, attempt);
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
        const prepared = await this.build({ step: 'setup', names: [], number: null }, setup, attempt);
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
            return { kind: 'passed' };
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
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46739);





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
    const found = patterns.flatMap((pattern) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .filesMatching */ .NP)(pattern, node_path__WEBPACK_IMPORTED_MODULE_2__.join(root, folder)));
    // A tracked file is the change's code, and must not reach the base.
    const tracked = new Set(found.length > 0 ? (0,_git_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(await repository.git(['ls-files', '-z'])) : []);
    const files = [...new Set(found.map((file) => node_path__WEBPACK_IMPORTED_MODULE_2__.relative(root, file).split(node_path__WEBPACK_IMPORTED_MODULE_2__.sep).join('/')))]
        .filter((file) => !tracked.has(file) && !file.startsWith('../') && !node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute(file))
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
/* harmony export */   cG: () => (/* binding */ filesMatchingGlobs),
/* harmony export */   tH: () => (/* binding */ fileMatcher)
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
/** Brackets in a name, as in "run (1)", are part of the name before they are part of a glob. */
function readings(pattern) {
    return [pattern, pattern.replace(/[()[\]{}!+@|]/g, '\\$&')];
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
  J: () => (/* binding */ readTestResults),
  x: () => (/* binding */ runForTestResults)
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

// EXTERNAL MODULE: ./build/replay/patterns.js
var replay_patterns = __webpack_require__(46739);
;// CONCATENATED MODULE: ./build/replay/test-results.js






const MOST_BYTES = 64 * 2 ** 20;
const MOST_FAILING = 50;
const MOST_SKIPPED = 2000;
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
        const isCurrent = (file) => before.get(file) !== stampOf(file) || isUpToDate(shown(file, folder), tasks);
        const files = matching(patterns, folder);
        return { outcome, tasks, current: files.filter(isCurrent), stale: files.filter((file) => !isCurrent(file)) };
    };
    let ran = await attempt();
    const { tasks, current, stale } = ran;
    // Under --quiet Gradle names no task, and a build may put its results elsewhere. A task whose files are gone runs again.
    const mayBeUpToDate = tasks.length === 0
        ? stale.some((file) => GRADLE_RESULTS.test(shown(file, folder)))
        : current.length === 0 &&
            tasks.some(({ name, outcome }) => /^test$|Test$/.test(name) && outcome === 'UP-TO-DATE');
    if (ran.outcome.kind === 'passed' && stale.length > 0 && mayBeUpToDate)
        ran = await without([...stale, ...current], attempt);
    const whyNone = stale.length > 0
        ? `the command wrote no results, and ${shown(stale[0], folder)} is from an earlier run`
        : `the command wrote no file that matches ${patterns.join(' or ')}`;
    return { ...ran.outcome, tests: resultsIn(ran.current, folder, whyNone) };
}
function matching(patterns, folder) {
    return [...new Set(patterns.flatMap((pattern) => (0,replay_patterns/* filesMatching */.NP)(pattern, folder)))];
}
function shown(file, folder) {
    return external_node_path_.relative(folder, file).replaceAll(external_node_path_.sep, '/');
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
            (0,external_node_fs_.renameSync)(file, aside(file));
        return await work();
    }
    finally {
        for (const file of files.filter((each) => (0,external_node_fs_.existsSync)(aside(each)))) {
            if ((0,external_node_fs_.existsSync)(file))
                (0,external_node_fs_.rmSync)(aside(file));
            else
                (0,external_node_fs_.renameSync)(aside(file), file);
        }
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
            unreadable ??= `${shown(file, folder)} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`;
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
        const end = external_node_path_.isAbsolute(file) ? shown(file, folder) : file;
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
    const score = metric === null ? (0,_scores_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutScore */ .Le)(side) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .withUnit */ .$o)((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatNumber */ .ZV)(metric), rule?.unit ?? null);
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

/***/ 12915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ scoreOfOneCase),
/* harmony export */   NY: () => (/* binding */ withSeedsIgnored),
/* harmony export */   cZ: () => (/* binding */ numbersOf),
/* harmony export */   hU: () => (/* binding */ rulesForOneCase),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   wF: () => (/* binding */ scoreOverCases)
/* harmony export */ });
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66166);
/* harmony import */ var _config_tolerance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91548);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59124);
/* harmony import */ var _guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98401);
/* harmony import */ var _scorer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91426);
/* harmony import */ var _statistics_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51778);
// The scores of many cases as one: the metric over the grid and the seeds, and each guardrail over all the cases.








const SEVERITY = ['violated', 'unknown', 'over-budget', 'holds'];
/** The result that is nearest to its limit, or furthest past it. */
function worstOf(results) {
    const order = (a, b) => SEVERITY.indexOf(a.status) - SEVERITY.indexOf(b.status) || (a.margin ?? 0) - (b.margin ?? 0);
    const worst = results.reduce((found, result) => (order(result, found) < 0 ? result : found));
    if (!worst.otherEnd)
        return worst;
    // Of a bound with two ends, another result may come nearer to the other one.
    const { reason, limit, margin } = results
        .flatMap((result) => [result, result.otherEnd ?? result])
        .filter((end) => end.limit === worst.otherEnd.limit)
        .reduce((nearest, end) => ((end.margin ?? 0) < (nearest.margin ?? 0) ? end : nearest), worst.otherEnd);
    return { ...worst, otherEnd: { reason, limit, margin } };
}
/** The rules for a single one of many seeds, which cannot fail a paired test by itself. */
function rulesForOneCase(scenario) {
    const open = { tolerance: { amount: Infinity, percent: false } };
    const guardrails = scenario.guardrails.map((rule) => ((0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedTestOf */ .h)(rule) ? { ...rule, ...open } : rule));
    return scenario.seeds === null ? scenario : { ...scenario, guardrails };
}
/** A case that misses a guardrail with a `share` still has a score. */
function scoreOfOneCase(scenario, score) {
    const isShared = ({ status }, index) => status === 'violated' && Boolean(scenario.guardrails[index]?.share);
    if (!score.guardrails.some(isShared))
        return score;
    const guardrails = score.guardrails.map((it, index) => (isShared(it, index) ? { ...it, penalty: 0 } : it));
    return { ...(0,_scorer_js__WEBPACK_IMPORTED_MODULE_5__/* .tally */ .N4)(scenario, score.objective, guardrails), warnings: score.warnings };
}
/** `cases` are one or more scores from `scoreOfOneCase`. A `limit` comes last among the guardrails. */
function scoreOverCases(scenario, cases, options = {}) {
    const { isCompared = () => true } = options;
    const compared = cases.some((it) => isCompared(it.case.id)) ? cases.filter((it) => isCompared(it.case.id)) : cases;
    const grids = bySeed(compared);
    const samples = grids.map((grid) => sampleOf(scenario, grid));
    const counting = grids.flatMap((grid) => deciding(scenario, grid, ({ score }) => numbersOf(scenario, score).total));
    const { score: first } = cases[0];
    const guardrails = first.guardrails.map((_, index) => {
        const result = guardrailOverCases(scenario, index, cases, options);
        const charges = counting.map(({ score }) => score.guardrails[index].penalty);
        return result.status === 'over-budget' ? { ...result, penalty: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(charges) } : result;
    });
    const objective = objectiveOverCases(cases, samples);
    const score = (0,_scorer_js__WEBPACK_IMPORTED_MODULE_5__/* .tally */ .N4)(scenario, objective, [...guardrails, ...(0,_scorer_js__WEBPACK_IMPORTED_MODULE_5__/* .limitOn */ .x)(scenario, objective)]);
    const total = Number.isFinite(score.total) ? (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(samples.map((sample) => sample.total ?? NaN)) : score.total;
    return { ...score, total, samples, warnings: first.warnings };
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
/** The objective, and the total without the infinite penalty of a violation. */
function numbersOf({ objective: rule }, { objective, guardrails }) {
    if (objective.status !== 'measured' && objective.status !== 'none')
        return { metric: null, total: null };
    const metric = objective.status === 'measured' ? objective.value : null;
    const points = rule?.direction === 'minimize' ? 0 - (metric ?? 0) : (metric ?? 0);
    return { metric, total: guardrails.reduce((sum, { penalty }) => (penalty < Infinity ? sum - penalty : sum), points) };
}
function bySeed(cases) {
    const grids = new Map(cases.map((it) => [it.case.seed, []]));
    for (const it of cases)
        grids.get(it.case.seed).push(it);
    return [...grids.values()];
}
/** The cases of a grid that count under `over`: all of them, or the one with the fewest points. */
function deciding(scenario, grid, pointsOf) {
    if (scenario.objective?.over !== 'worst')
        return grid;
    return [grid.reduce((worst, it) => ((pointsOf(it) ?? -Infinity) < (pointsOf(worst) ?? -Infinity) ? it : worst))];
}
/** One number for a grid, of which `sign` times more is better. Null if some case has none. */
function overGrid(scenario, grid, valueOf, sign = 1) {
    if (grid.some((it) => valueOf(it) === null))
        return null;
    return (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(deciding(scenario, grid, (it) => sign * valueOf(it)).map((it) => valueOf(it)));
}
function sampleOf(scenario, grid) {
    const sign = scenario.objective?.direction === 'minimize' ? -1 : 1;
    return {
        seed: grid[0].case.seed,
        metric: overGrid(scenario, grid, ({ score }) => numbersOf(scenario, score).metric, sign),
        total: overGrid(scenario, grid, ({ score }) => numbersOf(scenario, score).total),
        hasFault: grid.some(({ score }) => score.status === 'violated' || score.guardrails.some((it) => it.status === 'violated')),
    };
}
/** A mean is never taken over the cases that happen to have a value. */
function objectiveOverCases(cases, samples) {
    const all = cases.map(({ score }) => score.objective);
    const lacking = all.find(({ status }) => status === 'undefined') ?? all.find(({ status }) => status !== 'measured');
    if (lacking || all.length === 1)
        return lacking ?? all[0];
    return { status: 'measured', value: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(samples.map(({ metric }) => metric ?? NaN)) };
}
function guardrailOverCases(scenario, index, cases, options) {
    const resultOf = ({ score }) => score.guardrails[index];
    // A `when` that is true in some case has been put to the test.
    const triggered = cases.filter((it) => !resultOf(it).notTriggered);
    const tested = triggered.length > 0 ? triggered : cases;
    const worst = worstOf(tested.map(resultOf));
    const rule = scenario.guardrails[index];
    if (!(0,_config_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .hasCases */ .Yp)(scenario) && !rule?.share)
        return worst;
    const idsWith = (status) => tested.filter((it) => resultOf(it).status === status).map((it) => it.case.id);
    const [failing, doubtful] = [idsWith('violated'), idsWith('unknown')];
    const inCase = (result) => {
        const isIt = ({ status, margin, reason }) => status === result.status && Object.is(margin, result.margin) && reason === result.reason;
        const { id } = tested.find((it) => isIt(resultOf(it))).case;
        return { ...result, reason: `${result.reason}, in the case ${id}`, case: id, failing };
    };
    if (rule?.share && doubtful.length > 0)
        return inCase(tested.map(resultOf).find(({ status }) => status === 'unknown'));
    const { name, kind, case: id } = inCase(worst);
    if (rule?.share) {
        // Easy files that the change adds must not thin out the failures among the base's.
        const groups = [cases, cases.filter((it) => options.isCompared?.(it.case.id))].filter(({ length }) => length > 0);
        const shares = groups.map((group) => shareOutcome(scenario, rule.share, group, index, options));
        return { name, kind, ...worstOf(shares), case: id, failing };
    }
    const paired = rule && scenario.seeds !== null && worst.status === 'holds' && pairedOutcome(scenario, rule, index, cases, options);
    return paired ? { name, kind, ...paired, failing } : inCase(worst);
}
function shareOutcome(scenario, wanted, cases, index, { risk = _statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .RISK */ .yX }) {
    const held = cases.filter(({ score }) => score.guardrails[index].status !== 'violated').length;
    const share = held / cases.length;
    const [percent, needed] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatPair */ .kI)(100 * share, 100 * wanted);
    const reason = `holds in ${held} of ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(cases.length, 'case')} (${percent} %), and must in ${needed} %`;
    const details = { share, worst: share, limit: wanted, margin: (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .difference */ .iv)(share, wanted) };
    if (!(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(wanted, share))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('holds', reason, details);
    // The cases of one seed share their luck, so it is the seeds that are counted.
    if (scenario.seeds === null || (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .isShort */ .tQ)(share, bySeed(cases).length, wanted, risk))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('violated', reason, details);
    return {
        ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`it ${reason}, which could be chance`),
        ...details,
        seedsToDecide: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .seedsToShowShort */ .V)(share, wanted, risk),
    };
}
/** `no-higher` and `no-lower` over seeds get the objective's test. Each key of a family gets its own. */
function pairedOutcome(scenario, rule, index, cases, options) {
    const keys = new Set(cases.flatMap(({ score }) => score.guardrails[index].members?.map(({ key }) => key) ?? []));
    if (keys.size === 0)
        return pairedTest(scenario, rule, (score) => score?.guardrails[index]?.worst, cases, options);
    // Any one key may revert the change, so they share the risk.
    const shared = { ...options, risk: (options.risk ?? _statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .RISK */ .yX) / keys.size };
    const outcomes = [...keys].flatMap((key) => {
        const valueIn = (score) => score?.guardrails[index]?.members?.find((it) => it.key === key)?.worst;
        const found = pairedTest(scenario, rule, valueIn, cases, shared);
        return found ? { ...found, keys: [key], reason: `(${key}) ${found.reason}`, brief: `(${key}) ${found.brief}` } : [];
    });
    return outcomes.length > 0 ? worstOf(outcomes) : null;
}
function pairedTest(scenario, rule, valueIn, cases, { base, risk = _statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .RISK */ .yX }) {
    const test = (0,_guardrails_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .pairedTestOf */ .h)(rule);
    if (!test)
        return null;
    const sign = test.direction === 'minimize' ? -1 : 1;
    const onBase = (it) => valueIn(base?.get(it.case.id)) ?? NaN;
    const onHead = (it) => valueIn(it.score) ?? NaN;
    // A grid point at which the base has no value must not switch the test off at the others.
    const pairs = bySeed(cases.filter((it) => Number.isFinite(onBase(it) + onHead(it)))).map((grid) => ({
        head: overGrid(scenario, grid, onHead, sign),
        base: overGrid(scenario, grid, onBase, sign),
    }));
    if (pairs.length < 2)
        return null;
    const [value, before] = [(0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(pairs.map(({ head }) => head)), (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .meanOf */ .hm)(pairs.map((pair) => pair.base))];
    const tolerance = (0,_config_tolerance_js__WEBPACK_IMPORTED_MODULE_1__/* .toleranceAt */ .PT)(test.tolerance, before);
    const { mean, spread, interval } = (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .estimateOf */ .qn)(pairs.map((pair) => sign * (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .difference */ .iv)(pair.head, pair.base)), risk);
    const [shown, shownBefore] = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatPair */ .kI)(value, before);
    const moved = interval
        .map((end) => sign * end)
        .sort((a, b) => a - b)
        .map((end) => (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(end, 2));
    const brief = `is ${shown} on average, and the base's is ${shownBefore}`;
    const reason = `${brief}: a change of ${moved.join(' to ')} over ${pairs.length} seeds, tolerance ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(tolerance)}`;
    const details = { worst: value, limit: before - sign * tolerance, margin: mean + tolerance };
    if (!(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(-interval[0], tolerance))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('holds', reason, { ...details, brief });
    if ((0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(-interval[1], tolerance))
        return (0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .outcome */ .bu)('violated', reason, { ...details, brief });
    return { ...(0,_guardrails_kind_js__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5)(`it ${reason}`), ...details, seedsToDecide: (0,_statistics_js__WEBPACK_IMPORTED_MODULE_6__/* .seedsToClear */ .dO)(mean + tolerance, spread, risk) };
}


/***/ })

};
