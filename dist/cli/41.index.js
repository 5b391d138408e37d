export const id = 41;
export const ids = [41];
export const modules = {

/***/ 82939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  register: () => (/* binding */ register)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/command/temporary.js
var temporary = __webpack_require__(55449);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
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
    await example.tune('robot/tuning.json', 'gripSeconds', 0.35);
    // In a checkout, so that the slide's log stays, and the auto's do not.
    return ['--base', 'auto', '--head', branch];
}
/** `flags` go to `simgate check`. */
async function tryChange(example, change, flags) {
    const result = await example.simgate(['check', ...(await change.make(example, change.name)), ...flags]);
    await example.git('switch', 'main');
    return result;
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
/** What a single run would have said of a change with cases; null unless its first case is a clean gain. */
function misleadingRun({ scenarios: [auto] }) {
    const first = auto?.cases[0];
    const [before, after] = [first?.base?.metric ?? NaN, first?.head?.metric ?? NaN];
    const failing = auto?.head?.guardrails.flatMap((guardrail) => guardrail.failing ?? []) ?? [];
    if (!first || !(after < before) || failing.includes(first.id))
        return null;
    const move = (0,numbers/* formatMove */.Fv)(before, after, 's');
    return `One run would have kept this: ${first.id} went ${move}, with all three pieces. Other seeds drop one.`;
}
async function runTests(example) {
    return (await example.node('robot/controller.test.mjs', [])).passed ? 'passed' : 'failed';
}

// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/shared/package-root.js
var package_root = __webpack_require__(40421);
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
    constructor(folder, signal) {
        this.folder = folder;
        this.signal = signal;
        this.env = {
            ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^GIT_(?!EXEC_PATH$)/i.test(name))),
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_CONFIG_GLOBAL: external_node_path_.join(folder, '.git', 'no-global-config'),
        };
    }
    /** Fills an empty folder, and commits it on `main`. */
    static async create(folder, signal) {
        const example = new Example(folder, signal);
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
var markdown = __webpack_require__(34902);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(63299);
// EXTERNAL MODULE: ./build/report/title.js
var title = __webpack_require__(25773);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(19283);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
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
    const folder = kept ?? makeFolder(external_node_path_.join((0,temporary/* makeTemporaryFolder */.wE)(), 'robot'), '--keep');
    try {
        const example = await Example.create(folder, signal);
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
        if (!kept)
            (0,temporary/* removeTemporaryFolder */.yu)(external_node_path_.dirname(folder));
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
        (0,output/* print */.yy)(`\n${(0,terminal/* renderTerminal */.bF)(result, (0,output/* terminalStyle */.wy)())}`);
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
/* harmony export */   mB: () => (/* binding */ runProgram),
/* harmony export */   xN: () => (/* binding */ endProcessTree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var pidtree__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17359);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52005);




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
