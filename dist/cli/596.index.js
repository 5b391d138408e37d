export const id = 596;
export const ids = [596];
export const modules = {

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

/***/ 75:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   FI: () => (/* binding */ credentialEnvironment),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Zs: () => (/* binding */ GIT_LOCATION_VARIABLES),
/* harmony export */   kJ: () => (/* binding */ trustingEnvironment),
/* harmony export */   vp: () => (/* binding */ PLAIN_SETTINGS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var _command_processes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7071);
/* harmony import */ var _command_temporary_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5449);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2005);






/** Git sets these for its hooks. Inherited, they would aim a command in a checkout at the user's index. */
const GIT_LOCATION_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_PREFIX'];
const QUIET_AND_PREDICTABLE = {
    ...Object.fromEntries(GIT_LOCATION_VARIABLES.map((name) => [name, undefined])),
    LC_ALL: 'C',
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
};
/** For work on an index or a checkout that is not the user's: none of their hooks runs, and no file is overlooked. */
const PLAIN_SETTINGS = [
    `core.hooksPath=${node_os__WEBPACK_IMPORTED_MODULE_1__.devNull}`,
    'core.fsmonitor=false',
    'core.ignoreStat=false',
    'core.safecrlf=false',
    'core.splitIndex=false',
].flatMap((setting) => ['-c', setting]);
async function runGit(args, options) {
    (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .stopIfInterrupted */ .Om)(options.signal);
    const env = { ...QUIET_AND_PREDICTABLE, ...options.env };
    // Without it, Git for Windows fails on a path of more than 260 characters.
    const reply = await (0,_command_processes_js__WEBPACK_IMPORTED_MODULE_3__/* .runProgram */ .mB)('git', ['-c', 'core.longpaths=true', ...args], { ...options, env });
    (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .stopIfInterrupted */ .Om)(options.signal);
    if (!reply.isMissing)
        return reply;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo('git was not found. Install it from https://git-scm.com, and see that it is on PATH.');
}
/**
 * Turns git's ownership check off for simgate's own calls. A container job's user does not own the checkout. It takes
 * a global config file, because the git of Ubuntu 22.04 ignores `safe.directory` anywhere else.
 */
function trustingEnvironment() {
    const folder = (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_4__/* .makeTemporaryFolder */ .w)();
    process.once('exit', () => (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_4__/* .removeTemporaryFolder */ .y)(folder));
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

/***/ 5231:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ pathWithin),
/* harmony export */   W: () => (/* binding */ spelledAsOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(352);



/** Where a path leads, from `root` and with forward slashes; null if that is outside. Links outside are followed. */
function pathWithin(root, file) {
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? [node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file)] : [];
    return [file, spelledAsOnDisk(file), ...real].map((it) => (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeInside */ .J)(root, it)).find((it) => it !== null) ?? null;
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

/***/ 5799:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ Repository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(352);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4049);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5231);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1651);








const FULL_SHA = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const MOST_REMEMBERED_TREES = 8;
const DEEPEN_STEPS = ['--deepen=8', '--deepen=64', '--deepen=512', '--unshallow'];
/** A git working tree. What a shallow clone lacks is fetched when needed, and no fetch moves a ref. */
class Repository {
    root;
    gitDir;
    commonDir;
    options;
    env;
    /** Full hashes that git has been seen to have. */
    commits = new Set();
    trees = new Map();
    mergeBases = new Map();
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
        const { ok, stdout, stderr } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .runGit */ .EO)(args, { cwd: folder, env, signal: options.signal });
        if (ok) {
            const real = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder);
            const [root = '', gitDir = '', common = ''] = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn)(stdout).map((line) => node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(real, line));
            return new Repository(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), gitDir, common, options, env);
        }
        if (options.trusted && stderr.includes('safe.directory')) {
            return Repository.open(folder, { ...options, trusted: false }, (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .trustingEnvironment */ .kJ)());
        }
        if (!stderr.includes('not a git repository'))
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git cannot open ${folder}:\n${stderr}`);
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${folder} is not in a git repository. Run simgate in your robot's repository; in a workflow, after actions/checkout.`);
    }
    /** For the commands that work without git too. */
    static openIfAny(folder) {
        return Repository.open(folder).catch((error) => {
            if (error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo)
                return null;
            throw error;
        });
    }
    /** Another working tree, opened with the same settings. */
    at(folder) {
        return Repository.open(folder, this.options, this.env);
    }
    /** A working tree that shares this one's commits, refs and settings. */
    linked(root, gitDir) {
        return new Repository(root, gitDir, this.commonDir, this.options, this.env);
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
    async online(args, env = {}, input) {
        const reply = await this.run(args, { env, input });
        const { credentials } = this.options;
        if (reply.ok || !credentials?.token)
            return reply;
        return this.run(args, { env: { ...env, ...(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .credentialEnvironment */ .FI)(credentials) }, input });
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
        const listed = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn)(stdout).map((line) => line.split('\t'));
        const sha = listed.find(([, name = '']) => names.includes(name))?.[0];
        return sha !== undefined && (await this.ensureCommit(sha)) ? this.commitOf(sha) : null;
    }
    /** Read from the commit itself, since `HEAD^` does not resolve in a depth-1 checkout. */
    async parents(sha) {
        const [header = ''] = (await this.git(['cat-file', 'commit', sha])).split('\n\n');
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn)(header).flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
    }
    async mergeBase(a, b) {
        const sha = await this.findMergeBase(a, b);
        if (sha !== null)
            return sha;
        const fix = this.shallowEdge().length > 0
            ? 'This clone is shallow, and its history could not be fetched. Run `git fetch --unshallow`; in a workflow, check out with `fetch-depth: 0`.'
            : 'Name a base that the change started from.';
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(a)} and ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(b)} have no commit in common. ${fix}`);
    }
    /** Deepens a shallow clone until the history between the two commits and their merge base is whole. */
    async findMergeBase(a, b) {
        if (a === b)
            return a;
        const found = this.mergeBases.get(`${a} ${b}`) ?? (await this.searchMergeBase(a, b));
        if (found !== null)
            this.mergeBases.set(`${a} ${b}`, found).set(`${found} ${b}`, found);
        return found;
    }
    async searchMergeBase(a, b) {
        for (let step = 0;; step++) {
            const found = await this.attempt(['merge-base', a, b]);
            const edge = this.shallowEdge();
            if (edge.length === 0)
                return found;
            const between = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn)(await this.git(['rev-list', a, b, ...(found === null ? [] : [`^${found}`]), '--']));
            const cutOff = between.filter((sha) => edge.includes(sha));
            const deepen = DEEPEN_STEPS[step];
            if (cutOff.length === 0 || deepen === undefined || !(await this.fetch([deepen], cutOff)))
                return found;
        }
    }
    /** Its commit. The remote's copy comes first: a local branch may be stale, or ahead of what a pull request would meet. */
    async defaultBranch() {
        const { remote, defaultName } = await this.settings();
        const usual = ['main', 'master', ...(defaultName ? [defaultName] : [])];
        const refs = [`refs/remotes/${remote}/HEAD`, ...usual.map((name) => `${remote}/${name}`), ...usual];
        const input = refs.map((ref) => `${ref}^{commit}\n`).join('');
        const answers = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn)(await this.git(['cat-file', '--batch-check=%(objectname)'], { input }));
        const found = answers.find((answer) => FULL_SHA.test(answer));
        if (found !== undefined) {
            this.commits.add(found);
            return found;
        }
        if (this.shallowEdge().length > 0) {
            const sha = await this.fetchRef('HEAD');
            if (sha !== null)
                return sha;
        }
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The default branch is not known: there is no main or master. Name the base with --base REF.');
    }
    /** A commit's files. A submodule stands as one entry. */
    async tree(sha) {
        const entries = this.trees.get(sha) ?? (0,_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .parseTree */ .cZ)(await this.git(['ls-tree', '-r', '-z', sha]));
        if (this.trees.size > MOST_REMEMBERED_TREES)
            this.trees.clear();
        if (FULL_SHA.test(sha))
            this.trees.set(sha, entries);
        return entries;
    }
    /** Null only if the commit has no such file. A file that cannot be read must not pass for one that is not there. */
    async readFile(sha, file) {
        const entry = (await this.tree(sha)).find((it) => it.path === file);
        if (!entry || entry.kind === 'submodule')
            return null;
        const blob = entry.kind === 'link' ? ((await this.blobBehindLink(sha, file)) ?? entry.id) : entry.id;
        const { ok, stdout, stderr } = await this.online(['cat-file', 'blob', blob]);
        if (!ok)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git cannot read ${file} at ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(sha)}:\n${stderr}`);
        return stdout;
    }
    /** A file's path as git spells it: from the root, with forward slashes, and in the letter case that is on disk. */
    pathOf(file) {
        const relative = (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeInside */ .J)(this.root, (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .spelledAsOnDisk */ .W)(node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(file)));
        if (relative !== null)
            return relative;
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${file} is outside the repository at ${this.root}. Name a file inside it.`);
    }
    run(args, { env, ...options } = {}) {
        return (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .runGit */ .EO)(args, { cwd: this.root, signal: this.options.signal, ...options, env: { ...this.env, ...env } });
    }
    async blobBehindLink(sha, file) {
        const args = ['cat-file', '--batch-check=%(objecttype) %(objectname)', '--follow-symlinks'];
        return /^blob (\w+)$/.exec(await this.git(args, { input: `${sha}:${file}\n` }))?.[1];
    }
    async commitOf(ref) {
        if (this.commits.has(ref))
            return ref;
        const sha = await this.attempt(['rev-parse', '--quiet', '--verify', '--end-of-options', `${ref}^{commit}`]);
        if (sha !== null)
            this.commits.add(sha);
        return sha;
    }
    async remote() {
        return (await this.settings()).remote;
    }
    async settings() {
        const text = (await this.attempt(['config', '--get-regexp', '^remote[.].*[.]url$|^init[.]defaultbranch$'])) ?? '';
        const remotes = Array.from(text.matchAll(/^remote\.(\S+)\.url /gm), ([, name]) => name).sort();
        return {
            remote: remotes.includes('origin') ? 'origin' : (remotes[0] ?? 'origin'),
            defaultName: [...text.matchAll(/^init\.defaultbranch (.+)/gm)].at(-1)?.[1],
        };
    }
    async fetch(options, commits) {
        const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
        return (await this.online(['fetch', ...quiet, ...options, '--', await this.remote(), ...commits])).ok;
    }
    /** The commits whose parents a shallow clone lacks. */
    shallowEdge() {
        const file = node_path__WEBPACK_IMPORTED_MODULE_1__.join(this.commonDir, 'shallow');
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .lines */ .Mn)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : [];
    }
}


/***/ }),

/***/ 1651:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   cZ: () => (/* binding */ parseTree),
/* harmony export */   z1: () => (/* binding */ kindOfMode)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75);

const MODES = {
    file: '100644',
    executable: '100755',
    link: '120000',
    submodule: '160000',
};
function kindOfMode(mode) {
    return ['executable', 'link', 'submodule'].find((kind) => MODES[kind] === mode) ?? 'file';
}
/** Reads the output of `git ls-tree -r -z`. */
function parseTree(output) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .fields */ .OA)(output).map((entry) => {
        const tab = entry.indexOf('\t');
        const [mode = '', , id = ''] = entry.slice(0, tab).split(' ');
        return { path: entry.slice(tab + 1), id, kind: kindOfMode(mode) };
    });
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

/***/ 352:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ relativeInside),
/* harmony export */   i: () => (/* binding */ relativePath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

/** The path from a folder, with forward slashes, as git and configs spell it. */
function relativePath(folder, file) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.relative(folder, file).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, '/');
}
/** The same, but null if the file is not in the folder. */
function relativeInside(folder, file) {
    const relative = relativePath(folder, file);
    return `${relative}/`.startsWith('../') || node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute(relative) ? null : relative;
}


/***/ })

};
