export const id = 48;
export const ids = [48];
export const modules = {

/***/ 2939:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./build/command/temporary.js
var command_temporary = __webpack_require__(5449);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
;// CONCATENATED MODULE: ./build/demo/changes.js


const CHANGES = [
    { name: 'milestone', story: 'A better gain', expected: 'keep', make: withGain(0.08, 'run') },
    { name: 'revert', story: 'A gain that is faster, but overshoots', expected: 'revert', make: withGain(0.25, 'run') },
    {
        name: 'blocked',
        story: 'A better gain, with the tests skipped',
        expected: 'blocked',
        make: withGain(0.07, 'skip'),
    },
    { name: 'seeds', story: 'Another robot, a three-piece auto, grips in haste', expected: 'revert', make: hastyGrip },
];
function withGain(kP, tests) {
    return async (example, branch) => {
        await example.git('switch', '--create', branch, 'main');
        await example.tune('robot/gains.json', 'kP', kP);
        return ['--base', 'main', '--fact', `tests=${tests === 'run' ? await runTests(example) : 'skipped'}`];
    };
}
/** The auto has a branch of its own, which shares nothing with the slide's. */
async function hastyGrip(example, branch) {
    await example.git('switch', '--orphan', 'auto');
    await example.copyIn('auto', 'Score three pieces');
    await example.git('switch', '--create', branch);
    await example.tune('robot/tuning.json', 'gripSeconds', 0.42);
    return ['--base', 'auto'];
}
/** `flags` go to `simgate check`. */
async function tryChange(example, change, flags) {
    const result = await example.simgate(['check', ...(await change.make(example, change.name)), ...flags]);
    await example.git('switch', 'main');
    // The logs go when the demo ends.
    return { ...result, logFolder: undefined };
}
/** Runs the loop with the example's proposer, on a branch. */
async function tryLoop(example) {
    // Nobody is there to supply a fact about each candidate, so the loop runs the tests itself.
    const config = (0,dist/* parseDocument */.Tp)(example.read('simgate.yml'));
    config.set('facts', { tests: { run: 'node robot/controller.test.mjs' } });
    example.write('simgate.yml', config.toString());
    await example.commit('Run the tests on every candidate');
    await example.git('switch', '--create', 'tuning');
    return example.simgate(['loop', 'run', '--propose', 'node propose.mjs']);
}
function isAsExpected(change, { verdict, scenarios }) {
    return verdict === change.expected && (verdict !== 'keep' || scenarios.some(({ milestone }) => milestone));
}
/** What a single run could have said of a change with cases; null unless some case is a clean gain. */
function misleadingRun({ scenarios: [auto] }) {
    const failing = new Set(auto?.failures.flatMap(({ cases }) => cases));
    const lucky = auto?.cases
        .map(({ id, base, head }) => ({ id, before: base?.metric ?? NaN, after: head?.metric ?? NaN }))
        .find(({ id, before, after }) => after < before && !failing.has(id));
    if (!lucky)
        return null;
    const move = (0,numbers/* formatMove */.Fv)(lucky.before, lucky.after, 's');
    return `One run could have kept this: ${lucky.id} went ${move}, with all three pieces. Other seeds drop one.`;
}
async function runTests(example) {
    return (await example.node('robot/controller.test.mjs', [])).passed ? 'passed' : 'failed';
}

// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(2053);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/shared/package-root.js
var package_root = __webpack_require__(421);
;// CONCATENATED MODULE: ./build/demo/example.js





/** Kept in the repository, so that it needs nothing of the user's settings after the demo either. */
const SETTINGS = {
    'user.name': 'simgate demo',
    'user.email': 'demo@example.invalid',
    'commit.gpgsign': 'false',
    'core.autocrlf': 'false',
    'core.hooksPath': '.git/hooks',
    'core.excludesFile': '.git/info/exclude',
    'core.attributesFile': '.git/info/attributes',
};
const NON_FINITE = ['NaN', 'Infinity', '-Infinity'];
/** A git repository of the examples, cut off from the user's git identity, signing and hooks. */
class Example {
    folder;
    signal;
    env;
    constructor(folder, temporary, signal) {
        this.folder = folder;
        this.signal = signal;
        this.env = {
            ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_(?!EXEC_PATH$)/i.test(name))),
            TMPDIR: temporary,
            TEMP: temporary,
            TMP: temporary,
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_CONFIG_GLOBAL: external_node_path_.join(folder, '.git', 'no-global-config'),
        };
    }
    /** Fills an empty folder, and commits it on `main`. Its checks keep their checkouts in `temporary`. */
    static async create(folder, temporary, signal) {
        const example = new Example(folder, temporary, signal);
        await example.git('init', '--template=', '--initial-branch=main');
        for (const setting of Object.entries(SETTINGS))
            await example.git('config', ...setting);
        await example.copyIn('slide', 'Lift the slide to the basket');
        return example;
    }
    /** Commits one of the package's examples on the present branch. */
    async copyIn(name, subject) {
        const source = (0,package_root/* packageFile */.n)('examples', name);
        const filter = (file) => !['build', '.npmignore'].includes(external_node_path_.relative(source, file));
        external_node_fs_.cpSync(source, this.folder, { recursive: true, dereference: true, filter });
        // npm leaves every .gitignore out of a package.
        this.write('.gitignore', 'build/\n');
        await this.commit(subject);
    }
    /** Commits a new value for one number of a JSON file. */
    async tune(file, name, value) {
        const numbers = JSON.parse(this.read(file));
        this.write(file, `${JSON.stringify({ ...numbers, [name]: value }, null, 2)}\n`);
        await this.commit(`${value > numbers[name] ? 'Raise' : 'Lower'} ${name} from ${numbers[name]} to ${value}`);
    }
    read(file) {
        return external_node_fs_.readFileSync(external_node_path_.join(this.folder, file), 'utf8');
    }
    write(file, text) {
        external_node_fs_.writeFileSync(external_node_path_.join(this.folder, file), text);
    }
    async commit(subject) {
        await this.git('add', '--all');
        await this.git('commit', '--message', subject);
    }
    async git(...args) {
        const run = await (0,execa/* execa */.Ho)('git', args, { cwd: this.folder, env: this.env, extendEnv: false, reject: false });
        (0,errors/* stopIfInterrupted */.Om)(this.signal);
        if (!run.failed)
            return;
        const cause = (0,errors/* codeOf */.$N)(run) === 'ENOENT' ? 'git was not found' : `git ${args[0]} failed: ${run.stderr}`;
        throw new errors/* UserError */.yo(`The demo could not make its repository: ${cause}. It needs git 2.32 or later on the PATH.`);
    }
    /** Runs a script in the repository with this Node, which its own commands then find as `node`. */
    async node(script, args) {
        const { signal } = this;
        // What simgate says after Ctrl-C is about a repository that the user is not in, and that may be about to go.
        function* untilInterrupted(line) {
            if (!signal.aborted)
                yield line;
        }
        const run = await (0,execa/* execa */.Ho)(script, args, {
            node: true,
            nodeOptions: [],
            ipc: false,
            cwd: this.folder,
            env: this.env,
            extendEnv: false,
            stdin: 'ignore',
            stderr: [untilInterrupted, 'inherit'],
            cancelSignal: signal,
            reject: false,
        });
        (0,errors/* stopIfInterrupted */.Om)(signal);
        return { passed: !run.failed, stdout: run.stdout };
    }
    /** Calls simgate as a user would, and gives the document that `--json` prints. */
    async simgate(args) {
        const { stdout } = await this.node((0,package_root/* packageFile */.n)('dist', 'cli', 'index.js'), [...args, '--json']);
        if (stdout === '')
            throw new Error(`simgate ${args[0]} gave no result; its reason is above.`);
        return JSON.parse(stdout, (_key, value) => (NON_FINITE.includes(value) ? Number(value) : value));
    }
}

// EXTERNAL MODULE: ./build/loop/render.js
var render = __webpack_require__(5675);
// EXTERNAL MODULE: ./build/report/markdown.js
var markdown = __webpack_require__(4902);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(3299);
// EXTERNAL MODULE: ./build/report/title.js
var title = __webpack_require__(5773);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(9283);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/commands/demo.js














const EXAMPLES = `
Examples:
  simgate demo                      replay four changes in a temporary repository
  simgate demo --reports reports    also write each report as Markdown and HTML
  simgate demo --keep slide         leave the repository in ./slide, to try changes of your own
  simgate demo --loop               let the keep-or-revert loop tune the slide

It needs only Node and git. It exits 0 if everything went as it should, and 3 if not.`;
function register(program) {
    program
        .command('demo')
        .description('see a milestone, a revert, a blocked change and what seeds catch, on small simulated robots')
        .option('--loop', 'show the keep-or-revert loop instead')
        .option('--keep <folder>', 'make the repository in this new or empty folder, and leave it there')
        .addOption(new esm/* Option */.c$('--reports <folder>', 'write the reports there as Markdown and HTML').conflicts('loop'))
        .addHelpText('after', EXAMPLES)
        .action(demo);
}
async function demo(flags) {
    const signal = (0,errors/* interruptSignal */.CW)();
    const kept = flags.keep === undefined ? null : makeFolder(flags.keep, '--keep');
    if (kept && external_node_fs_.readdirSync(kept).length > 0) {
        throw new errors/* UserError */.yo(`${kept} is not empty. Give --keep a new or empty folder.`);
    }
    const reports = flags.reports === undefined ? null : makeFolder(flags.reports, '--reports');
    const temporary = (0,command_temporary/* makeTemporaryFolder */.w)();
    const folder = kept ?? makeFolder(external_node_path_.join(temporary, 'robot'), '--keep');
    try {
        const example = await Example.create(folder, temporary, signal);
        (0,output/* print */.yy)('A simulated robot lifts a slide to 28 in. Sooner is better, and it must never pass 30 in.');
        if (await (flags.loop ? showLoop(example) : showChanges(example, reports))) {
            (0,output/* print */.yy)(nextSteps(flags, kept, reports));
        }
        else {
            (0,output/* print */.yy)('\nThe demo did not go as it should. Run it with --keep FOLDER to look into its repository.');
            process.exitCode = output/* EXIT_CODES */.ai.blocked;
        }
    }
    finally {
        (0,command_temporary/* removeTemporaryFolder */.y)(temporary);
    }
}
function makeFolder(folder, flag) {
    try {
        external_node_fs_.mkdirSync(folder, { recursive: true });
        return external_node_path_.resolve(folder);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`Cannot make the folder "${folder}" (${(0,errors/* messageOf */.bD)(error)}). Give ${flag} another.`);
    }
}
async function showLoop(example) {
    (0,output/* print */.yy)('A script changes one gain at random in each iteration. simgate only decides what stays.\n');
    const report = await tryLoop(example);
    (0,output/* print */.yy)((0,render/* renderLoopText */.wP)(report, (0,output/* terminalStyle */.wy)()));
    return report.best.reproduced === true && report.milestones.length > 0;
}
async function showChanges(example, reports) {
    const summary = [];
    let passed = true;
    for (const [index, change] of CHANGES.entries()) {
        (0,output/* print */.yy)(`\n=== Change ${index + 1} of ${CHANGES.length}: ${change.story} ===\n\n`);
        const report = reports && external_node_path_.join(reports, change.name);
        const result = await tryChange(example, change, report ? ['--html', `${report}.html`] : []);
        (0,output/* print */.yy)(`\n${(0,terminal/* renderTerminal */.bF)(result, (0,output/* terminalStyle */.wy)(), { lacksFlags: true })}`);
        const lesson = misleadingRun(result);
        if (lesson)
            (0,output/* print */.yy)(`\n${lesson}`);
        if (report)
            await (0,output_file/* writeOutputFile */.B)({ flag: '--reports', file: `${report}.md`, kind: 'md' }, (0,markdown/* renderMarkdown */.Gc)(result, { target: 'summary' }));
        const expected = isAsExpected(change, result);
        summary.push(`  ${index + 1}. ${(0,title/* titleOf */.Gg)(result)}${expected ? '' : ` (should be: ${change.name})`}`);
        passed &&= expected;
    }
    (0,output/* print */.yy)(`\n=== On GitHub, these would be the titles of four checks ===\n\n${summary.join('\n')}`);
    return passed;
}
function nextSteps({ loop }, kept, reports) {
    const steps = [
        kept
            ? `Try a change of your own: in ${kept}, edit robot/gains.json and run simgate check${loop ? '' : ' --fact tests=passed'}`
            : 'Try a change of your own: simgate demo --keep slide',
        ...(loop
            ? [`Hand the loop to a coding agent: ${(0,package_root/* packageFile */.n)('docs', 'loop.md')}`]
            : [
                reports
                    ? `See the plots: ${external_node_path_.join(reports, 'revert.html')}`
                    : 'See the plots: simgate demo --reports reports',
                'Watch the loop tune the slide: simgate demo --loop',
            ]),
        'Gate your own robot: run its simulation once, then simgate init in its repository',
        `Read how to get to a required check: ${(0,package_root/* packageFile */.n)('docs', 'getting-started.md')}`,
    ];
    const install = `No simgate command yet? Run npm install --global . in ${(0,package_root/* packageFile */.n)()}`;
    return ['\nNext:', ...steps.map((step) => `  - ${step}`), ...(isClone() ? [install] : [])].join('\n');
}
function isClone() {
    return external_node_fs_.existsSync((0,package_root/* packageFile */.n)('src'));
}


/***/ }),

/***/ 9283:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeOutputFile),
/* harmony export */   V: () => (/* binding */ requireOutputFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _shared_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3766);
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

/***/ 7071:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W_: () => (/* binding */ isRunning),
/* harmony export */   kc: () => (/* binding */ endIfOrphaned),
/* harmony export */   mB: () => (/* binding */ runProgram),
/* harmony export */   xN: () => (/* binding */ endProcessTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var pidtree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7359);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2005);




/** Runs a tool to its end, and never throws. A check starts git dozens of times, and execa more than doubles that cost. */
function runProgram(name, args, options = {}) {
    const { cwd, input, signal, timeout } = options;
    const settings = { cwd, env: { ...process.env, ...options.env }, timeout, maxBuffer: Infinity, windowsHide: true };
    return new Promise((resolve) => {
        // Given the signal itself, execFile would answer before the tool has ended.
        const stop = () => void child.kill();
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(name, args, settings, (error, stdout, stderr) => {
            signal?.removeEventListener('abort', stop);
            resolve({ ok: !error, stdout, stderr: stderr.trim(), isMissing: error?.code === 'ENOENT' });
        });
        signal?.addEventListener('abort', stop);
        child.stdin?.on('error', () => undefined).end(input);
    }).catch((error) => ({ ok: false, stdout: '', stderr: (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error) }));
}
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
    const { ok } = await runProgram('taskkill', ['/pid', String(pid), '/t', '/f'], { timeout: TOOL_MS });
    if (!ok)
        (await descendantsOnWindows(pid, started)).forEach(kill);
}
/** Not by pidtree: Windows reuses ids and keeps a dead parent's, so an older process can seem to be a child. */
async function descendantsOnWindows(pid, started) {
    const query = `Get-CimInstance Win32_Process | Where-Object CreationDate -ge ([datetime]'${started.toISOString()}') | ` +
        "ForEach-Object { '{0} {1}' -f $_.ParentProcessId, $_.ProcessId }";
    const { stdout } = await runProgram('powershell', ['-NoProfile', '-Command', query], { timeout: TOOL_MS });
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

/***/ 5449:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ makeTemporaryFolder),
/* harmony export */   y: () => (/* binding */ removeTemporaryFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2005);
/* harmony import */ var _processes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7071);





/** Short, since Gradle's paths in a checkout come near the 260 characters that Windows allows. */
const TEMPORARY_FOLDER = /^sg-(\d+)-\w{6}$/;
/** Shows that the folder is simgate's, and on which machine its process id means something. */
const OWNER_FILE = '.simgate-host';
const cleared = new Set();
/** A new folder, which a later run removes if this process cannot. It holds one hidden file. */
function makeTemporaryFolder(parent = node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir()) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent))
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The temporary folder ${parent} does not exist. Set TMPDIR (on Windows, TEMP) to one that does.`);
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

/***/ 290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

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

/***/ 4995:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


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
