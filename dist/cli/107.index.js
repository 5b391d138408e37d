export const id = 107;
export const ids = [107];
export const modules = {

/***/ 9107:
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
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./build/config/each.js
var each = __webpack_require__(8402);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(5235);
// EXTERNAL MODULE: ./build/config/parse-rules.js
var parse_rules = __webpack_require__(6026);
// EXTERNAL MODULE: ./build/facts/supplied.js
var facts_supplied = __webpack_require__(2552);
// EXTERNAL MODULE: ./build/result/judge.js + 9 modules
var judge = __webpack_require__(4653);
// EXTERNAL MODULE: ./build/gate/configs.js
var configs = __webpack_require__(2373);
// EXTERNAL MODULE: ./build/git/repository.js
var git_repository = __webpack_require__(5799);
// EXTERNAL MODULE: ./build/git/snapshot.js
var snapshot = __webpack_require__(8775);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(75);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
;// CONCATENATED MODULE: ./build/replay/config-texts.js
// The text of each side's config.






/** `configPath` is from the repository's root, with forward slashes. */
async function readConfigs(commits, configPath) {
    const { repository, baseSha, testedSha, snapshotSha } = commits;
    if (baseSha !== null && !(await repository.ensureCommit(baseSha))) {
        throw new errors/* UserError */.yo(`The base commit ${(0,words/* shortSha */.Fu)(baseSha)} is not here and could not be fetched. That is no fault of the change. ` +
            'Fetch it first; in a workflow, give the job `contents: read`, or check out with `fetch-depth: 0`.');
    }
    const file = external_node_path_.join(repository.root, configPath);
    const onDisk = () => ((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : null);
    const base = baseSha === null ? null : await repository.readFile(baseSha, configPath);
    const head = snapshotSha === undefined ? await repository.readFile(testedSha, configPath) : onDisk();
    return {
        path: configPath,
        base,
        head,
        ...(base === null && head !== null && (await findMovedConfig(commits, head))),
    };
}
/**
 * The base's config, where the change has moved or renamed it: of the configs that the change removes, the one most like
 * its own. Without it, a move would pass for a first config, and shed the base's rules.
 */
async function findMovedConfig({ repository, baseSha, testedSha, snapshotSha = testedSha }, head) {
    if (baseSha === null)
        return null;
    const search = [
        'grep',
        '-lzIE',
        '(^|[{,])[[:space:]]*"?scenarios"?[[:space:]]*:',
        baseSha,
        '--',
        '*.yml',
        '*.yaml',
        '*.json',
    ];
    const found = [];
    for (const name of (0,git/* fields */.OA)((await repository.attempt(search)) ?? '')) {
        const basePath = name.slice(baseSha.length + 1);
        const remains = (await repository.tree(snapshotSha)).some((it) => it.path === basePath);
        const base = remains ? null : await repository.readFile(baseSha, basePath);
        if (base !== null && /\bversion"?\s*:\s*1\b/.test(base))
            found.push({ basePath, base, steps: (0,mod/* distance */.Io)(base, head) });
    }
    const [nearest] = found.sort((a, b) => a.steps - b.steps);
    return nearest ? { basePath: nearest.basePath, base: nearest.base } : null;
}

// EXTERNAL MODULE: ./build/replay/replay.js + 29 modules
var replay = __webpack_require__(6417);
// EXTERNAL MODULE: ./build/report/html.js + 10 modules
var html = __webpack_require__(1232);
// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(3299);
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output-file.js
var output_file = __webpack_require__(9283);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/commands/check.js



















const EXAMPLES = `
Examples:
  simgate check                                  the working tree against the default branch
  simgate check --fact tests=passed --html report.html
  simgate check --base main --head tune-slide --bisect
  simgate check --accept-rules                   accept an edit of the config or the harness
  simgate check --rebaseline                     accept a slower robot on purpose

Exit codes: 0 keep, 1 revert, 3 blocked, 2 a wrong call or a bad config.`;
function register(program) {
    program
        .command('check')
        .description('replay a change and its base, and say keep, revert or blocked')
        .option('--base <ref>', 'the branch or commit that the change started from (default: the default branch)')
        .option('--head <ref>', 'judge this commit, not the working tree')
        .option('--fact <name=value>', 'hand in a fact, such as tests=passed; may be repeated', flags/* repeated */.ZD)
        .option('--scenario <name>', 'judge only this scenario; may be repeated', flags/* repeated */.ZD)
        .option('--accept-rules', "accept the rule changes: the change's own config judges it, and a loss still reverts")
        .option('--rebaseline', 'accept the rule changes, and also a loss or scores that cannot be compared')
        .option('--require-improvement', 'revert unless a scenario gains')
        .option('--bisect', 'if the change is reverted, find its first bad commit')
        .option('--jobs <n>', "how many cases to run at once (default: each scenario's jobs)", (0,flags/* wholeNumber */.rD)(1))
        .option('--no-cache', 'take no run and no build from an earlier check')
        .option('--verbose', 'print the whole report, with its tables')
        .option('--html <file>', 'also write a report with plots')
        .option('--config <file>', `the config (default: the nearest ${load/* DEFAULT_CONFIG */.PV})`)
        .option('--json', 'print the result as JSON')
        .addHelpText('after', EXAMPLES)
        .action(check);
}
async function check(flags) {
    // Left alone, V8 lets the heap grow to several times what is in use, which thousands of cases make 400 MiB.
    (0,external_node_v8_.setFlagsFromString)('--heap-growing-percent=25 --semi-space-growth-factor=1');
    const supplied = (0,facts_supplied/* parseFactFlags */.bD)(flags.fact ?? []);
    refuseWrongFiles(flags);
    const signal = (0,errors/* interruptSignal */.CW)();
    const repository = await git_repository/* Repository */.L.open(flags.config ? existingFolderOf(flags.config) : process.cwd(), { signal });
    const testedSha = await repository.resolve(flags.head ?? 'HEAD');
    const baseTip = flags.base === undefined ? await repository.defaultBranch() : await repository.resolve(flags.base);
    const baseSha = await repository.mergeBase(baseTip, testedSha);
    const isCheckedOut = flags.head === undefined;
    const snapshotSha = isCheckedOut ? await (0,snapshot/* snapshotWorkingTree */.KM)(repository, testedSha) : undefined;
    const commits = { repository, baseSha, testedSha, snapshotSha, isCheckedOut };
    const configs = await findConfigs(commits, flags.config);
    refuseWrongCall(configs, flags);
    const judging = {
        supplied,
        acceptRules: flags.acceptRules ? { kind: 'accepted', by: '--accept-rules' } : null,
        rebaseline: flags.rebaseline ? { kind: 'accepted', by: '--rebaseline' } : null,
        scenarios: flags.scenario,
        requireImprovement: flags.requireImprovement,
    };
    const options = { commits, configs, judging, commands: { progress: output/* progress */.qB, signal, jobs: flags.jobs }, bisect: flags.bisect };
    await (0,replay/* replayChange */.A)({ ...options, cache: flags.cache && {}, keepsLogs: true }, async ({ evidence, logs, logFolder }) => {
        const result = { ...(0,judge/* judge */.S4)(evidence, judging), logFolder };
        if (flags.json)
            (0,output/* printJson */.Q2)(result);
        else
            (0,output/* print */.yy)((0,terminal/* renderTerminal */.bF)(result, (0,output/* terminalStyle */.wy)(), { verbose: flags.verbose }));
        process.exitCode = output/* EXIT_CODES */.ai[result.verdict];
        if (baseSha === testedSha && !evidence.dirty)
            (0,output/* progress */.qB)('The base is this same commit, so no change was judged. For the last commit, add --base HEAD~1.');
        if (flags.html === undefined)
            return;
        await (0,output_file/* writeOutputFile */.B)({ flag: '--html', file: flags.html, kind: 'html' }, (0,html/* renderHtml */.K)(result, logs, configs));
        (0,output/* progress */.qB)(`Wrote ${flags.html}`);
    });
}
function refuseWrongFiles({ config, html }) {
    if (html !== undefined)
        (0,output_file/* requireOutputFile */.V)({ flag: '--html', file: html, kind: 'html', inputs: [config] });
    if (config === undefined)
        return;
    if (config === '' || config.startsWith('--'))
        throw new errors/* UserError */.yo('--config needs the name of a file after it.');
    if ((0,external_node_fs_.existsSync)(config) && (0,external_node_fs_.statSync)(config).isDirectory())
        throw new errors/* UserError */.yo(`${config} is a folder. Name a file.`);
}
/** With --head, the config's folder may be in that commit alone. */
function existingFolderOf(file) {
    const folder = external_node_path_.dirname(external_node_path_.resolve(file));
    return (0,external_node_fs_.existsSync)(folder) || folder === file ? folder : existingFolderOf(folder);
}
/** The named config; else the nearest one, from this folder up, that either side has. */
async function findConfigs(commits, named) {
    const { repository } = commits;
    let configPath = repository.pathOf(named ?? load/* DEFAULT_CONFIG */.PV);
    for (;;) {
        const texts = await readConfigs(commits, configPath);
        if (texts.base !== null || texts.head !== null)
            return texts;
        if (named !== undefined)
            throw new errors/* UserError */.yo(`There is no ${named}, in the change or in its base. Check the path.`);
        if (configPath === load/* DEFAULT_CONFIG */.PV) {
            const hint = (0,external_node_fs_.existsSync)('simgate.yaml')
                ? `Rename simgate.yaml to ${load/* DEFAULT_CONFIG */.PV}.`
                : '`simgate init` writes one; --config names one elsewhere.';
            throw new errors/* UserError */.yo(`There is no ${load/* DEFAULT_CONFIG */.PV} in this folder or above it. ${hint}`);
        }
        configPath = external_node_path_.posix.join(configPath, '..', '..', load/* DEFAULT_CONFIG */.PV);
    }
}
/** Before anything runs: the user's own config must be valid, and a named scenario must be in one of the two. */
function refuseWrongCall(texts, { scenario = [], acceptRules, rebaseline }) {
    const head = texts.head === null ? null : (0,load/* requireValid */.AK)(texts.head, texts.path);
    const base = acceptRules || rebaseline ? null : (0,configs/* parseConfigs */.R)(texts).base;
    const [lacking] = (head?.scenarios ?? []).filter((it) => (0,each/* isPicked */.Je)(it, scenario)).flatMap(parse_rules/* missingTolerances */.JF);
    if (lacking)
        throw new errors/* UserError */.yo(`${texts.path}:${lacking.line}: ${lacking.message}`);
    const config = head ?? base;
    if (config)
        (0,load/* pickScenarios */.JX)(config, scenario.filter((name) => !base?.scenarios.some((it) => (0,each/* isPicked */.Je)(it, [name]))));
}


/***/ })

};
