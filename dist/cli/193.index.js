export const id = 193;
export const ids = [193];
export const modules = {

/***/ 78193:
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
// EXTERNAL MODULE: ./build/config/duration.js
var duration = __webpack_require__(91359);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/facts/supplied.js
var supplied = __webpack_require__(32552);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(85799);
// EXTERNAL MODULE: ./build/command/lock.js
var command_lock = __webpack_require__(23439);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/config/parse.js + 2 modules
var parse = __webpack_require__(67598);
// EXTERNAL MODULE: ./build/config/rule-changes.js
var rule_changes = __webpack_require__(98089);
// EXTERNAL MODULE: ./build/facts/run.js
var run = __webpack_require__(86073);
// EXTERNAL MODULE: ./build/result/judge.js + 5 modules
var judge = __webpack_require__(19860);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./build/replay/fresh-seeds.js
// A proposer that sees the seeds learns the seeds, so only seeds that it cannot have seen prove a gain.

/** Every language can hold a seed below this in an int. */
const SEED_LIMIT = 2 ** 31;
/** By scenario, `max-seeds` seeds above its own, of which none is in `used`. Null if no scenario has seeds. */
function drawSeeds({ scenarios }, used, random = external_node_crypto_.randomInt) {
    const lowest = Math.max(...scenarios.map(({ maxSeeds }) => maxSeeds ?? 0)) + 1;
    const taken = new Set(used);
    const draw = () => {
        for (;;) {
            const seed = random(lowest, SEED_LIMIT);
            if (!taken.has(seed) && taken.add(seed))
                return seed;
        }
    };
    const seeded = scenarios.filter(({ seeds }) => seeds !== null);
    if (seeded.length === 0)
        return null;
    return Object.fromEntries(seeded.map(({ name, maxSeeds }) => [name, Array.from({ length: maxSeeds ?? 0 }, draw)]));
}

// EXTERNAL MODULE: ./build/replay/patterns.js
var patterns = __webpack_require__(46739);
// EXTERNAL MODULE: ./build/replay/replay.js + 10 modules
var replay = __webpack_require__(76848);
// EXTERNAL MODULE: ./build/gate/compare.js
var compare = __webpack_require__(13737);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(10781);
;// CONCATENATED MODULE: ./build/result/iteration.js



/** A loop has nobody to unblock a candidate, so it reverts whatever the gate does not keep. */
function iterationOutcome({ clauses, best, candidate, gained, unit }) {
    const delta = best.metric === null || candidate.metric === null ? null : (0,numbers/* difference */.iv)(candidate.metric, best.metric);
    const objections = objectionsIn(clauses);
    if (objections !== '')
        return { status: 'revert', reason: objections, delta, gained: false };
    const kept = { status: 'keep', delta, gained };
    if (!(0,compare/* hasScore */.VL)(best))
        return { ...kept, reason: 'It is the first to have a score.' };
    const move = (0,phrases/* describeMove */.xS)(best, candidate, unit);
    if (gained)
        return { ...kept, reason: `It is better than the best (${move}).` };
    const isEqual = (0,numbers/* difference */.iv)(candidate.total ?? NaN, best.total) === 0;
    return { ...kept, reason: isEqual ? 'It scores the same as the best.' : `Its gain is within the noise (${move}).` };
}
function objectionsIn(clauses) {
    return clauses.flatMap(({ verdict, reason }) => (verdict === 'keep' ? [] : reason)).join(' ');
}
/** Why a replay of the best does not bear out its record; null if it does. */
function disagreement(recorded, replayed, scenario) {
    if ((0,compare/* isSameScore */.bE)(recorded, replayed, scenario))
        return null;
    if (!(0,compare/* hasScore */.VL)(recorded) || !(0,compare/* hasScore */.VL)(replayed))
        return 'The replay has no score.';
    const move = (0,phrases/* describeMove */.xS)(recorded, replayed, scenario.objective?.unit ?? null);
    return `The replay gave another score than the one on record (${move}).`;
}
/** What a stop report may say of the best. `failure` is why its last replay does not bear it out, if it does not. */
function finalScore(best, failure) {
    const withheld = { metric: null, total: null };
    if (!(0,compare/* hasScore */.VL)(best))
        return { ...withheld, reproduced: null, reason: failure ?? 'Nothing has scored.' };
    if (failure === null)
        return { metric: best.metric, total: best.total, reproduced: true };
    return { ...withheld, reproduced: false, reason: failure, unreproducedScoreForDiagnosis: best.total };
}

// EXTERNAL MODULE: ./build/git/git.js
var git_git = __webpack_require__(40075);
// EXTERNAL MODULE: ./build/replay/files.js
var files = __webpack_require__(21417);
// EXTERNAL MODULE: ./build/loop/state.js
var loop_state = __webpack_require__(58210);
;// CONCATENATED MODULE: ./build/loop/ignored-files.js
// No commit holds an ignored file, so no revert can undo what a candidate did to one. The loop never removes them:
// they may be a person's keys or a proposer's memory. It keeps them out of the replays.






/** Holds the ignored files as they were at the start, for a robot that does not run without them. */
function ignoredCopy(repository) {
    return external_node_path_.join((0,loop_state/* loopFolder */.bI)(repository), 'ignored');
}
/** False if there are none. */
async function copyIgnoredFiles(repository) {
    const flags = ['-z', '--others', '--ignored', '--exclude-standard', '--directory'];
    const files = (0,git_git/* fields */.OA)(await repository.git(['ls-files', ...flags]));
    for (const file of files) {
        const [from, to] = [external_node_path_.join(repository.root, file), external_node_path_.join(ignoredCopy(repository), file)];
        try {
            external_node_fs_.cpSync(external_node_path_.resolve(from), external_node_path_.resolve(to), { recursive: true, verbatimSymlinks: true });
        }
        catch {
            // Such as Gradle's own locked files. The next replay shows whether the robot needed them.
        }
    }
    return files.length > 0;
}
function removeIgnoredCopy(repository) {
    external_node_fs_.rmSync(ignoredCopy(repository), { recursive: true, force: true, maxRetries: 5 });
}
/** A log that git does not ignore cannot be told from a person's file, so the loop writes none in their folder. */
async function logsAreIgnored(repository, { scenarios }, home) {
    const logs = new Set(scenarios.map(({ log }) => `./${external_node_path_.posix.join(home, log.replaceAll('\\', '/'))}\0`));
    const ignored = await repository.attempt(['check-ignore', '-z', '--stdin'], { input: [...logs].join('') });
    return (0,git_git/* fields */.OA)(ignored ?? '').length === logs.size;
}
/** A digest of each file under `carry`, by its path from the root. These do reach the replays. */
async function carriedDigests({ root }, { carry }, home) {
    const digests = {};
    for (const file of carry.flatMap((pattern) => (0,patterns/* filesMatching */.NP)(pattern, external_node_path_.join(root, home)))) {
        digests[external_node_path_.relative(root, file).split(external_node_path_.sep).join('/')] = await (0,files/* digestOfFile */.Mk)(file);
    }
    return digests;
}

;// CONCATENATED MODULE: ./build/loop/evaluate.js














const CARRY = 'If it needs a file that git ignores, list that under `carry`.';
function refused(reason, detail = null) {
    const noScore = { metric: null, total: null, seeds: null, interval: null, delta: null, gained: false };
    return { status: 'revert', reason, detail, ...noScore, milestones: [], best: null };
}
/** The check's own replay and gate, by the rules that the loop began with. */
async function evaluate_replay({ repository, state, rules, progress, signal, isOwn }, what) {
    const { commit, baseSha, judging, place = 'workspace', earlierRuns } = what;
    const { path, text } = state.config;
    const saveHead = place === 'workspace' && !judging.seeds;
    const extraFiles = (0,external_node_fs_.existsSync)(ignoredCopy(repository)) ? ignoredCopy(repository) : undefined;
    const isWarm = !what.runsInCheckout && !extraFiles && (await logsAreIgnored(repository, rules.config, external_node_path_.posix.dirname(path)));
    const options = {
        // Every row needs a score, and a `watch` that is too narrow must not let a loss through.
        commits: { repository, baseSha, testedSha: commit, place, ignoreWatch: true },
        configs: { path, base: baseSha === null ? null : text, head: text },
        judging,
        commands: { progress: (line) => progress(`    ${line}`), signal },
        cache: { saveHead, isInert: isOwn },
        earlierRuns,
        runsInCheckout: !isWarm,
        hidesIgnored: true,
        extraFiles,
    };
    return (0,replay/* replayChange */.A)(options, ({ evidence }) => (0,judge/* judge */.S4)(evidence, judging));
}
/** They are saved before they run, so that not even a kill has one used twice. */
async function takeFreshSeeds(loop) {
    const { state, rules } = loop;
    const seeds = drawSeeds(rules.config, state.usedSeeds);
    if (!seeds)
        return undefined;
    state.usedSeeds = state.usedSeeds.concat(...Object.values(seeds));
    await loop.save();
    return seeds;
}
/** The best is always replayed in a clean checkout, so the baseline shows whether the robot runs in one. */
function evaluateBaseline(loop) {
    return replayAlone(loop, loop.state.start, 'workspace');
}
/** Does for a loop of the first release what the baseline now does. Gives the reason if the best does not run. */
async function tryBestInCheckout(loop, best) {
    if (loop.state.runsInCheckout)
        return null;
    loop.progress(`Trying the best, ${(0,words/* shortSha */.Fu)(best.commit)}, in a clean checkout`);
    const result = await replayAlone(loop, best.commit, 'checkout');
    const problem = problemIn(result);
    if (problem !== null)
        return [problem, outputIn(result.clauses)].filter(Boolean).join('\n');
    loop.state.runsInCheckout = true;
    await loop.save();
    return null;
}
/**
 * In a clean checkout; if that leaves no log or fails a fact, with a copy of the ignored files. If they help, later
 * replays get them too.
 */
async function replayAlone(loop, commit, place) {
    const { repository, state } = loop;
    const judging = { supplied: state.supplied, loop: { scenario: state.scenario, best: null } };
    const score = () => evaluate_replay(loop, { commit, baseSha: null, judging, place, runsInCheckout: true });
    removeIgnoredCopy(repository);
    const clean = await score();
    const faultsIn = (result) => problemIn(result) === null
        ? result.facts.filter(({ source, status }) => (0,run/* runsInReplay */.rM)(source) && status !== 'holds').length
        : Infinity;
    if (faultsIn(clean) === 0 || !(await copyIgnoredFiles(repository)))
        return clean;
    loop.progress('    Trying again with the files that git ignores');
    const helped = await score();
    if (faultsIn(helped) >= faultsIn(clean)) {
        removeIgnoredCopy(repository);
        return problemIn(clean) === null ? clean : helped;
    }
    loop.note(`${problemIn(clean) === null ? 'A fact fails' : 'The simulation does not run'} in a clean checkout, so each replay ` +
        'gets a copy of all ignored files as they are now. ' +
        `That is slow, and "simgate check" does not do it. ${CARRY}`);
    return helped;
}
/** Why some scenario has no log; null if each has one. */
function problemIn({ scenarios }) {
    const lacking = scenarios.find(({ head }) => head?.problem !== null);
    return lacking ? `${lacking.name}: ${lacking.head?.problem ?? 'it was not run'}` : null;
}
/** A baseline that violates a guardrail or is noisy can be beaten. One that the gate cannot compare with cannot. */
function isBeatable({ clauses, scenarios }) {
    if (clauses.some(({ kind, verdict }) => kind === 'rules' && verdict !== 'keep'))
        return false;
    return scenarios.every(({ head }) => head !== null && (head.total !== null || head.reproduced === false));
}
/** The working tree must hold the candidate. The gate lets additions to the rules pass; the loop does not. */
async function evaluateCandidate(loop, best, { commit, files }, supplied) {
    const edits = [...(await configEdits(loop, commit)), ...harnessEdits(loop, files)];
    if (edits.length > 0) {
        return refused(`It changes the rules or the harness (${(0,words/* listed */.KE)([...new Set(edits)])}), which are fixed for the loop.`);
    }
    const { scenario: name, requireImprovement, iterations } = loop.state;
    const judging = { supplied, requireImprovement, loop: { scenario: name, best: (0,loop_state/* numbersOf */.cZ)(best, name) } };
    const candidate = { commit, baseSha: best.commit, judging };
    const known = await evaluate_replay(loop, candidate);
    const seeds = known.verdict === 'keep' ? await takeFreshSeeds(loop) : undefined;
    if (seeds)
        loop.progress('    It is a finalist. Replaying it and the best on fresh seeds');
    // In the user's folder, the logs of ever new seeds would pile up.
    const result = seeds
        ? await evaluate_replay(loop, { ...candidate, judging: { ...judging, seeds }, runsInCheckout: true })
        : known;
    const outcome = outcomeOf(result, best, loop.rules, seeds !== undefined);
    const milestones = result.scenarios.flatMap((it) => (it.milestone ? { scenario: it.name, ...it.milestone } : []));
    return {
        ...outcome,
        milestones,
        best: outcome.status === 'keep' ? bestOf(result, name, iterations.length, known) : null,
    };
}
function outcomeOf(result, best, { scenario, objective }, isFresh) {
    const { name } = scenario;
    const clauses = result.clauses.map((clause) => withCarryHint(clause, result));
    // No candidate is credited with help from outside the commits.
    const candidate = scoreIn(clauses.some(({ code }) => code === 'best-moved') ? null : result, name);
    const { gained = false, base = null } = scenarioIn(result, name) ?? {};
    // Means compare only on the same seeds.
    const rival = scenario.seeds === null ? (0,loop_state/* numbersOf */.cZ)(best, name) : { metric: base?.mean ?? null, total: base?.total ?? null };
    const outcome = iterationOutcome({ clauses, best: rival, candidate, gained, unit: objective.unit });
    const proof = scenario.seeds !== null &&
        outcome.status === 'keep' &&
        clauses.find((it) => it.kind === 'score' && it.scenario === name);
    const reason = `${isFresh ? 'On fresh seeds: ' : ''}${proof ? proof.reason : outcome.reason}`;
    return { ...outcome, ...candidate, reason, detail: outputIn(clauses) };
}
/** The best is replayed in a clean checkout, which lacks the ignored files. */
function withCarryHint(clause, result) {
    const problem = result.scenarios.find(({ name }) => name === clause.scenario)?.base?.problem;
    return clause.kind === 'score' && problem ? { ...clause, reason: `${clause.reason} ${CARRY}` } : clause;
}
function scenarioIn(result, name) {
    return result?.scenarios.find((scenario) => scenario.name === name);
}
function numbersIn(result, scenario) {
    const { metric = null, total = null } = scenarioIn(result, scenario)?.head ?? {};
    return { metric, total };
}
function scoreIn(result, scenario) {
    const { seeds = null, head = null } = scenarioIn(result, scenario) ?? {};
    const numbers = numbersIn(result, scenario);
    return { ...numbers, seeds, interval: numbers.metric === null ? null : (head?.interval ?? null) };
}
/** The margins are for the proposer, so they come from `known`: the replay on seeds that it can run too. */
function bestOf(result, scenario, iteration, known = result) {
    const scenarios = known.scenarios.map(({ name, head }) => ({
        name,
        ...numbersIn(result, name),
        guardrails: (head?.guardrails ?? []).map(({ name, status, reason, margin }) => ({ name, status, reason, margin })),
    }));
    const runs = Math.max(0, ...result.scenarios.map(({ head }) => head?.runs ?? 0));
    const unreproduced = scenarioIn(result, scenario)?.head?.unreproducedScoreForDiagnosis ?? null;
    return { iteration, commit: result.testedSha, runs, unreproduced, scenarios };
}
/** A reproduction clause's detail is a config to paste, which the loop would revert. */
function outputIn(clauses) {
    return (clauses.find(({ verdict, kind, detail }) => verdict !== 'keep' && kind !== 'reproduction' && detail)?.detail ?? null);
}
async function configEdits({ repository, state, rules }, commit) {
    const { path } = state.config;
    const text = await repository.readFile(commit, path);
    const parsed = text === null ? null : (0,parse/* parseConfig */.o)(text);
    if (parsed?.kind !== 'valid')
        return [`${path} is ${parsed ? 'invalid' : 'gone'}`];
    const { changes, additions } = (0,rule_changes/* compareRules */.Do)(rules.config, parsed.config, path);
    return [...changes, ...additions].map(({ rule }) => rule);
}
function harnessEdits({ state, rules }, files) {
    const folder = external_node_path_.posix.dirname(state.config.path);
    return rules.config.scenarios.flatMap((scenario) => files.filter((0,patterns/* fileMatcher */.tH)((0,cases/* harnessOf */.QW)(scenario), folder, [])));
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(53916);
// EXTERNAL MODULE: ./build/history/rows.js
var history_rows = __webpack_require__(87822);
// EXTERNAL MODULE: ./build/shared/retry.js
var retry = __webpack_require__(23766);
;// CONCATENATED MODULE: ./build/loop/files.js







const DEFAULT_FILES = { goal: 'research.md', results: 'autoresearch-results.tsv' };
/** What Vim, Emacs, Excel and LibreOffice keep beside a file that is open; the file's own name is captured. */
const COMPANIONS = [/^\.(.+)\.sw[a-p]$/, /^(.+)~$/, /^\.?#(.+?)#?$/, /^~\$(.+)$/, /^\.~lock\.(.+)#$/];
/** A path as git spells it; an absolute one if it is outside the repository. */
function storedPath(repository, file) {
    try {
        return repository.pathOf(file);
    }
    catch {
        return external_node_path_.resolve(file);
    }
}
/** The goal, the results and their kin, which are never part of a change. */
function isOwnFile({ goal, results }, file) {
    const folder = (0,posix_.dirname)(file);
    const names = [(0,posix_.basename)(file), ...COMPANIONS.flatMap((pattern) => pattern.exec((0,posix_.basename)(file))?.[1] ?? [])];
    return names.some((name) => (0,posix_.join)(folder, name) === goal || (folder === (0,posix_.dirname)(results) && isResultsName(name, results)));
}
const RESULTS_COLUMNS = ['reason', 'target', 'milestone', 'notes', 'objective', 'unit', ...history_rows/* SEED_COLUMNS */.Sg];
/** A spreadsheet may hold the results all night, which must not slow the loop down. */
const RESULTS_WAIT_SECONDS = 2;
/** "results.tsv" and 2 give "results.2.tsv". */
function numbered(file, number) {
    const { dir, name, ext } = external_node_path_.parse(file);
    return external_node_path_.join(dir, `${name}.${number}${ext}`);
}
/** Whether `name` is the results file's own name, or one of its numbered ones. */
function isResultsName(name, file) {
    const number = /(\d+)$/.exec(name.slice(0, name.length - external_node_path_.extname(file).length))?.[1];
    return [file, numbered(file, Number(number))].some((candidate) => external_node_path_.basename(candidate) === name);
}
/** Refuses a file that is something else, since a new loop renames it. */
function requireResultsFile(file) {
    try {
        const content = external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file) : Buffer.alloc(0);
        // A file that begins with a header is taken for results even if a kill has cut its last row short.
        const header = /^iteration\tcommit\t.*\n/.exec(content.toString())?.[0];
        const { extraColumns } = (0,history_rows/* parseTable */.M$)(header ?? content, file);
        if (extraColumns.includes('series'))
            throw new Error("It is the default branch's history.");
        external_node_fs_.mkdirSync(external_node_path_.dirname(file), { recursive: true });
        external_node_fs_.accessSync(external_node_path_.dirname(file), external_node_fs_.constants.W_OK);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`The results cannot go to ${file}. Name another file with --results.\n${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** Gives an earlier loop's results the first free numbered name, and returns it. */
async function archiveResults(file) {
    if (!external_node_fs_.statSync(file, { throwIfNoEntry: false })?.size)
        return null;
    const name = freeName(file);
    await (0,retry/* whenUnlocked */.Aj)(file, () => external_node_fs_.renameSync(file, name));
    return name;
}
/**
 * Appends what the file lacks, which also completes a half-written row. The state is the record, so a file that
 * someone has edited is copied into `folder` and written anew; the copy's path is returned.
 */
function writeResults(file, state, folder) {
    const wanted = resultsOf(state);
    const copy = freeName(external_node_path_.join(folder, 'saved', external_node_path_.basename(file)));
    const write = async () => {
        const found = external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file) : Buffer.alloc(0);
        if (startsWith(wanted, found)) {
            external_node_fs_.mkdirSync(external_node_path_.dirname(file), { recursive: true });
            external_node_fs_.appendFileSync(file, wanted.subarray(found.length), { flush: true });
            return null;
        }
        // Opened first, so that a file that stays locked is not copied again at every row.
        external_node_fs_.closeSync(external_node_fs_.openSync(file, 'r+'));
        await (0,loop_state/* writeAtomically */.vK)(copy, found);
        external_node_fs_.writeFileSync(file, wanted, { flush: true });
        return copy;
    };
    return (0,retry/* whenUnlocked */.Aj)(file, write, RESULTS_WAIT_SECONDS);
}
/** Whether the file lacks its last rows, as when it was locked while the loop ended. */
function resultsAreBehind(file, state) {
    const wanted = resultsOf(state);
    const found = external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file) : wanted;
    return found.length < wanted.length && startsWith(wanted, found);
}
function resultsOf(state) {
    const { objective } = (0,loop_state/* rulesOf */.fD)(state);
    const rows = state.iterations.map((iteration) => rowOf(iteration, objective));
    return Buffer.from((0,history_rows/* formatTable */.ku)({ extraColumns: state.columns, rows }));
}
function startsWith(whole, start) {
    return start.equals(whole.subarray(0, start.length));
}
function freeName(file) {
    let number = 1;
    while (external_node_fs_.existsSync(numbered(file, number)))
        number++;
    return numbered(file, number);
}
function rowOf({ iteration, commit, metric, delta, status, description, ...rest }, { direction, expression, unit }) {
    const extra = {
        reason: rest.reason,
        target: String(rest.target ?? ''),
        milestone: rest.milestones.map(({ brief }) => brief).join('; '),
        notes: rest.notes.join(' '),
        objective: `${direction} ${expression.source}`,
        unit: unit ?? '',
        ...(0,history_rows/* seedCells */.Tf)(rest.seeds, rest.interval),
    };
    return { iteration, commit, metric, delta, status, description, extra };
}

;// CONCATENATED MODULE: ./build/loop/last-replay.js
// The replay that ends a loop, which alone gives its stop report a score.





/** Replays the best in a clean checkout. With seeds, it is compared with the baseline on one more fresh set. */
async function confirmBest(loop, best) {
    const { state, rules } = loop;
    if (!(0,compare/* hasScore */.VL)((0,loop_state/* numbersOf */.cZ)(best, state.scenario))) {
        return { failure: `Nothing was kept, and the baseline has no score. ${state.iterations[0]?.reason}`, fresh: null };
    }
    const seeds = await takeFreshSeeds(loop);
    loop.progress(`Replaying the best, ${(0,words/* shortSha */.Fu)(best.commit)}, once more${seeds ? ', on fresh seeds' : ''}`);
    const baseSha = seeds && best.iteration > 0 ? state.start : null;
    const judging = { seeds, everyCase: seeds !== undefined };
    const result = await evaluate_replay(loop, {
        commit: best.commit,
        baseSha,
        judging,
        earlierRuns: best.runs,
        place: 'checkout',
    });
    const own = scenarioIn(result, state.scenario);
    return { failure: failureOf(rules, best, result), fresh: own ? freshReportOf(own) : null };
}
/** Why the replay does not bear the best out; null if it does. */
function failureOf(rules, best, result) {
    for (const recorded of best.scenarios.filter(compare/* hasScore */.VL)) {
        const { name } = recorded;
        const scenario = rules.config.scenarios.find((it) => it.name === name) ?? rules.scenario;
        const replayed = numbersIn(result, name);
        // Other seeds give another mean, which takes the place of the record.
        const problem = disagreement(scenario.seeds === null ? recorded : replayed, replayed, scenario);
        const objections = objectionsIn(result.clauses.filter((clause) => clause.scenario === name));
        const hint = scenario.seeds === null ? ` It ran in a clean checkout. ${CARRY}` : '';
        if (problem !== null)
            return `${name}: ${objections || problem}${hint}`;
    }
    return null;
}
/** What the last fresh seeds showed of the baseline and the best. Without a base, the baseline is the best. */
function freshReportOf({ seeds, cases, base, head, improvement, interval }) {
    if (seeds === null || !head)
        return null;
    const before = base ?? head;
    const numbersOf = ({ metric, total, mean, interval }) => ({
        metric,
        total,
        mean,
        interval,
    });
    const shareOf = (side, name) => {
        const { share, failing, status } = side.guardrails.find((it) => it.name === name) ?? {};
        // One that is judged by its mean, or not at all, has no cases to count.
        const isCounted = failing && status !== 'unknown' && (failing.length > 0 || status !== 'violated');
        return share ?? (isCounted ? 1 - failing.length / cases.length : null);
    };
    return {
        seeds,
        baseline: numbersOf(before),
        best: numbersOf(head),
        improvement,
        interval,
        guardrails: head.guardrails.map(({ name, status }) => ({
            name,
            status,
            share: shareOf(head, name),
            baselineShare: shareOf(before, name),
        })),
    };
}

// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
;// CONCATENATED MODULE: ./build/loop/goal.js
/** "## Ideas", "**Ideas**", or the line under a heading or between sections. */
const HEADING = /^\s*(#|\*\*[^*\d]+\*\*:?\s*$|(-{3,}|={3,})\s*$)/;
/** "## Target", "##target:", "## Target (s)", "## Target time: 0.7", but not "## Target position". */
const TARGET_HEADING = /^\s*#+[^\p{L}]*targets?(?: (?:time|value|score|metric))?(?: is)?\b(?!\s*\p{L})(.*)/iu;
/** "**Target**" or "- Target: 0.7", in a file that has no such heading. */
const TARGET_LABEL = /^\s*(?:[-*+]\s+)?[*_]*target[*_]*\s*(?=:|$)(.*)/i;
const SUBHEADING = /^\s*(#{3,}\s*|\*\*)(time|value|score|metric)[\s*:]*$/i;
/** A number that is no part of a word, with the comparison before it and the word after it. */
const NUMBER = /(?:([<>≤≥])=?\s*)?(?<![\p{L}\d_^.,])([+-]?(?:\d[\d.,]*\d|[.,]?\d+)(?:e[+-]?\d+)?)[ \t]*([\p{L}%°/]*)/giu;
/** "issue #12", "2x faster", "0.2 s faster" or "faster by 0.2": numbers that are no value of the objective. */
const NO_VALUE = /#\d+|[\d.,]+ ?(?:[x×]|times)(?!\p{L})|[\d.,]+ ?\p{L}* (?:faster|quicker|slower|sooner|better|shorter|longer|lower|higher|less|more|fewer)\b(?<! (?:or|and) \p{L}+)|\bby [\d.,]+/iu;
/** A minus as a word processor types it, or the mark of a list. */
const DASHED = /(?<!\d ?)[–—][\d.,]+/;
const UNITS = [
    /^(s|secs?|seconds?)$/,
    /^(ms|msecs?|millis(econds?)?)$/,
    /^(mins?|minutes?)$/,
    /^(in|inch(es)?)$/,
    /^(ft|foot|feet)$/,
    /^(m|met(er|re)s?)$/,
    /^(cm|centimet(er|re)s?)$/,
    /^(mm|millimet(er|re)s?)$/,
    /^(°|deg(rees?)?)$/,
    /^rad(ians?|s)?$/,
    /^(frames?|ticks?|loops?)$/,
    /^(%|percent)$/,
];
function goalTemplate(scenario, { direction, expression, unit }) {
    return `# Research goal

<!-- Say what you want and what to leave alone. simgate reads this file again in every iteration. -->

## Target

<!-- One number${unit ? `, in ${unit}` : ''}. The loop stops once the best is that ${direction === 'minimize' ? 'low' : 'high'}. With none, it uses its whole budget. -->

## Metric

In the scenario "${scenario}", ${direction} \`${expression.source}\`.

## Ideas
`;
}
/** Finds the one number under "## Target". Whatever could be read in two ways is unclear, never guessed. */
function parseGoal(text, objective) {
    if (text.includes('\0'))
        return { kind: 'unclear', line: 1, problem: 'it is not UTF-8 text. Save it as UTF-8.' };
    const lines = targetLines(text);
    const found = lines.flatMap(({ line, content }) => [...content.matchAll(NUMBER)].map(([, sign = '', digits = '', word = '']) => ({
        line,
        content,
        sign,
        digits,
        word,
    })));
    const [first] = found;
    if (!first)
        return { kind: 'read', target: null };
    const second = found.find(({ digits }) => digits !== first.digits);
    if (second) {
        const problem = `the target could be ${first.digits} or ${second.digits}. Leave one number under "## Target", and put notes under another heading.`;
        return { kind: 'unclear', line: second.line, problem };
    }
    const unit = first.word || (/\((.+)\)/.exec(lines[0]?.content ?? '')?.[1] ?? '');
    const problem = digitsProblem(first.digits) ??
        wordingProblem(first.content) ??
        unitProblem(unit, objective) ??
        directionProblem(first.sign, objective);
    return problem
        ? { kind: 'unclear', line: first.line, problem: `the target ${first.digits} ${problem}` }
        : { kind: 'read', target: Number(first.digits.replace(',', '.')) };
}
/** The lines of every Target section, less comments and the marks of lists. */
function targetLines(text) {
    const lines = text
        .replace(/\r\n?/g, '\n')
        .replace(/<!--[^]*?(-->|$)/g, (comment) => comment.replace(/[^\n]/g, ''))
        .normalize('NFKC')
        .replaceAll('\u2212', '-')
        .split('\n');
    const opening = lines.some((line) => TARGET_HEADING.test(line)) ? TARGET_HEADING : TARGET_LABEL;
    const section = [];
    let opened = null;
    let hasNumber = false;
    for (const [index, content] of lines.entries()) {
        const rest = opening.exec(content)?.[1];
        const underlines = opened === index - 1 && /^\s*[-=]+\s*$/.test(content);
        // "### Time" may stand between "## Target" and its number. "### Ideas" may hold numbers of its own.
        const leadsIn = !hasNumber && SUBHEADING.test(content);
        if (rest !== undefined)
            [opened, hasNumber] = [index, false];
        else if (HEADING.test(content) && !underlines && !leadsIn)
            opened = null;
        if (opened === null)
            continue;
        section.push({ line: index + 1, content: (rest ?? content).replace(/^\s*\d+[.)]\s+(?=.*\d)|[*_`]/g, '') });
        hasNumber ||= /\d/.test(section.at(-1).content);
        // A label with its number is a line, not a section.
        if (opening === TARGET_LABEL && /\d/.test(rest ?? ''))
            opened = null;
    }
    return section;
}
function digitsProblem(digits) {
    if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) {
        return `can be read two ways. Write ${digits.replace(',', '')} or ${digits.replace(',', '.')}.`;
    }
    return Number.isFinite(Number(digits.replace(',', '.'))) ? null : 'is not a number. Write it as 1234.5.';
}
function wordingProblem(content) {
    if (DASHED.test(content))
        return 'has a dash before it. Write a minus as "-", or remove the dash.';
    const found = NO_VALUE.exec(content)?.[0];
    return found ? `stands in "${found}". Write the value that the objective should reach, or no number.` : null;
}
function unitProblem(word, { unit }) {
    const kindOf = (name) => UNITS.find((kind) => kind.test(name?.toLowerCase() ?? ''));
    const [given, own] = [kindOf(word), kindOf(unit)];
    if (!given || given === own)
        return null;
    if (own)
        return `is in ${word}, but the objective is in ${unit}. Write it in ${unit}.`;
    return given.test('%') ? 'is a share. Write the value that the objective should reach, without a unit.' : null;
}
function directionProblem(sign, { direction }) {
    const against = direction === 'minimize' ? ['>', '≥'] : ['<', '≤'];
    return against.includes(sign)
        ? `has "${sign}" before it, but the objective is to ${direction}. Remove the sign.`
        : null;
}

;// CONCATENATED MODULE: ./build/loop/snapshot.js



const SUBMODULE_MODE = '160000';
function changesIn({ files, nested, submodules }) {
    return [...files, ...nested, ...submodules];
}
/** The loop has an index of its own, so that nothing staged, or marked as unchanged, by a proposer can mislead it. */
function ownIndex(folder) {
    return { GIT_INDEX_FILE: external_node_path_.join(folder, 'index') };
}
/** Starts the loop's index from the user's, so that both call the same files unchanged, line endings included. */
function seedIndex(repository, folder) {
    const source = external_node_path_.join(repository.gitDir, 'index');
    if (external_node_fs_.existsSync(source))
        external_node_fs_.cpSync(source, ownIndex(folder).GIT_INDEX_FILE, { preserveTimestamps: true });
}
/** Changes nothing that the user can see. Afterwards the loop's index holds the snapshot. */
async function takeSnapshot(repository, commit, rules) {
    const env = ownIndex(rules.folder);
    const git = (args, input) => repository.git(args, { env, input });
    const update = async (flags, files) => {
        if (files.length > 0)
            await git(['update-index', ...flags, '-z', '--stdin'], `${files.join('\0')}\0`);
    };
    // Only the holder of the loop's lock uses this index, so a lock on it was left by a kill.
    external_node_fs_.rmSync(`${env.GIT_INDEX_FILE}.lock`, { force: true });
    await git(['read-tree', '--reset', '-i', commit]);
    // Marks that hide an edit came with the user's index. A file that a sparse checkout leaves out keeps its mark.
    const entries = (0,git_git/* fields */.OA)(await git(['ls-files', '-z', '-v']));
    const marked = (mark) => entries.filter((entry) => mark.test(entry)).map((entry) => entry.slice(2));
    const isPresent = (file) => external_node_fs_.existsSync(external_node_path_.join(repository.root, file));
    await update(['--no-assume-unchanged'], marked(/^[a-z]/));
    await update(['--no-skip-worktree'], marked(/^s/i).filter(isPresent));
    const raw = await git(['diff-files', '-z', '--ignore-submodules=untracked']);
    const tracked = [...raw.matchAll(/:(\d+) \S+ \S+ \S+ (\w+)\0([^\0]+)/g)]
        .map(([, mode, status, file = '']) => ({ submodule: mode === SUBMODULE_MODE, deleted: status === 'D', file }))
        .filter(({ file }) => !rules.isOwn(file));
    const others = (0,git_git/* fields */.OA)(await git(['ls-files', '-z', '--others', '--exclude-standard']));
    let untracked = others.filter((file) => !rules.isOwn(file));
    for (const earlier of new Set(rules.ignoring)) {
        untracked = await notIgnoredBy(repository, earlier, untracked, rules.folder);
    }
    const nested = untracked.filter((file) => file.endsWith('/'));
    const added = untracked.filter((file) => !file.endsWith('/'));
    const edited = tracked.filter(({ submodule, deleted }) => !submodule && !deleted).map(({ file }) => file);
    const removed = tracked.filter(({ deleted }) => deleted).map(({ file }) => file);
    await update(['--force-remove'], removed);
    await update(['--add', '--remove', '--replace'], [...edited, ...added.filter((file) => !rules.isLog(file))]);
    const tree = await git(['write-tree']);
    return {
        tree,
        files: (0,git_git/* fields */.OA)(await git(['diff-tree', '-r', '-z', '--name-only', commit, tree])),
        nested,
        submodules: tracked.filter(({ submodule, deleted }) => submodule && !deleted).map(({ file }) => file),
    };
}
/** Asks git about `files` in a folder that holds nothing but that commit's .gitignore files. */
async function notIgnoredBy(repository, commit, files, folder) {
    if (files.length === 0)
        return files;
    const scratch = external_node_path_.join(folder, 'ignores');
    external_node_fs_.rmSync(scratch, { recursive: true, force: true });
    external_node_fs_.mkdirSync(scratch);
    const all = (0,git_git/* fields */.OA)(await repository.git(['ls-tree', '-r', '-z', '--name-only', commit]));
    for (const file of all.filter((name) => external_node_path_.posix.basename(name) === '.gitignore')) {
        external_node_fs_.mkdirSync(external_node_path_.dirname(external_node_path_.join(scratch, file)), { recursive: true });
        external_node_fs_.writeFileSync(external_node_path_.join(scratch, file), (await repository.readFile(commit, file)) ?? '');
    }
    const place = ['-C', scratch, '--git-dir', repository.gitDir, '--work-tree', scratch];
    // "./" keeps a name that starts with a colon from being read as a pathspec's magic.
    const input = files.map((file) => `./${file}\0`).join('');
    const output = await repository.attempt([...place, 'check-ignore', '--no-index', '-z', '--stdin'], { input });
    const ignored = new Set((0,git_git/* fields */.OA)(output ?? ''));
    return files.filter((file) => !ignored.has(`./${file}`));
}

;// CONCATENATED MODULE: ./build/loop/working-tree.js







/** The loop and its proposer run git under this name, so that the reflog tells their moves from a person's. */
const LOOP_COMMITTER = { GIT_COMMITTER_NAME: 'simgate loop', GIT_COMMITTER_EMAIL: 'loop@simgate.invalid' };
const LOOP_IDENTITY = {
    ...LOOP_COMMITTER,
    GIT_AUTHOR_NAME: LOOP_COMMITTER.GIT_COMMITTER_NAME,
    GIT_AUTHOR_EMAIL: LOOP_COMMITTER.GIT_COMMITTER_EMAIL,
};
/** Git takes its lock as it starts, so the lock of a call is no younger than this. */
const LOCKING_MS = 2000;
/** The full name of the branch that is checked out; "HEAD" if none is. */
async function currentBranch(repository) {
    return (await repository.attempt(['symbolic-ref', '-q', 'HEAD'])) ?? 'HEAD';
}
/** The user's working tree and branch. Whatever a method takes out of them, it has first saved. */
class WorkingTree {
    options;
    repository;
    /** The trees that a ref is known to hold. */
    savedTrees = new Set();
    constructor(options) {
        this.options = options;
        this.repository = options.repository;
    }
    snapshot(commit) {
        return (0,retry/* retry */.L5)(() => takeSnapshot(this.repository, commit, this.options.rules()));
    }
    /**
     * Runs a git call that locks the user's index or branch, once no other program holds them. A note of the call stays
     * behind if the loop is killed in it. That note is the only proof that a lock is the loop's own, to be removed.
     */
    withGitLocks(call) {
        const { gitDir, commonDir } = this.repository;
        const locks = ['index', 'HEAD', 'ORIG_HEAD'].map((name) => external_node_path_.join(gitDir, `${name}.lock`));
        locks.push(external_node_path_.join(commonDir, `${this.options.branch}.lock`));
        const note = external_node_path_.join(this.options.rules().folder, 'in-git');
        const writtenAt = (file) => external_node_fs_.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? NaN;
        return (0,retry/* retry */.L5)(async () => {
            for (const lock of locks.filter((file) => external_node_fs_.existsSync(file))) {
                const after = writtenAt(lock) - writtenAt(note);
                // The git that the killed loop started may still be at work.
                const isIdle = Date.now() - writtenAt(lock) > LOCKING_MS;
                if (!(after >= 0 && after < LOCKING_MS && isIdle))
                    throw heldError(lock);
                external_node_fs_.rmSync(lock, { force: true });
            }
            external_node_fs_.writeFileSync(note, 'A git call of the loop is running.');
            try {
                return await call();
            }
            finally {
                external_node_fs_.rmSync(note, { force: true });
            }
        });
    }
    /** Commits a tree under a ref, and moves no branch. No hook runs and no passphrase is asked for: nobody is there. */
    async save(tree, parent, label, message) {
        const known = await this.repository.attempt(['var', 'GIT_AUTHOR_IDENT']);
        const options = { input: `${message}\n`, env: known ? {} : LOOP_IDENTITY };
        const commit = await this.repository.git(['commit-tree', '--no-gpg-sign', '-p', parent, tree], options);
        this.savedTrees.add(tree);
        return { commit, ref: await this.saveRef(commit, label) };
    }
    /** Whether the branch is checked out and at `best`, or only the loop or its proposer has moved it. */
    async onlyLoopMovedBranch(best) {
        const { branch } = this.options;
        const movedByLoop = async (ref) => (await this.repository.attempt(['log', '-g', '-1', '--format=%gn', ref, '--'])) ===
            LOOP_COMMITTER.GIT_COMMITTER_NAME;
        if ((await currentBranch(this.repository)) !== branch && !(await movedByLoop('HEAD')))
            return false;
        return (await this.tip(branch)) === best || (await movedByLoop(branch));
    }
    /** Puts HEAD, the branch and the index at `commit`, whatever was committed, staged or checked out. Files stay. */
    async moveBranch(commit, from = commit) {
        const { branch, onSaved } = this.options;
        for (const tip of new Set([await this.tip(branch), await this.tip('HEAD')])) {
            if (tip && tip !== from)
                onSaved('Commits that the loop did not make', await this.saveRef(tip, 'commits'));
        }
        await this.saveStaged(from);
        const git = (...args) => this.withGitLocks(() => this.repository.git(args, { env: LOOP_COMMITTER }));
        const reason = ['-m', 'simgate loop: the best so far'];
        const isLeft = (name) => external_node_fs_.existsSync(external_node_path_.join(this.repository.gitDir, name));
        if (isLeft('rebase-merge') || isLeft('rebase-apply'))
            await this.repository.attempt(['rebase', '--quit']);
        await git('update-ref', '--no-deref', '--create-reflog', ...reason, branch, commit);
        if ((await currentBranch(this.repository)) !== branch)
            await git('symbolic-ref', ...reason, 'HEAD', branch);
        await git('reset', '--quiet', '--mixed');
    }
    /**
     * Makes the files exactly `commit`, and touches only those that differ. It may take several tries: a file may be
     * locked for a moment, and restoring a .gitignore can bring more files to light.
     */
    restore(commit, label, what) {
        const { repository, options } = this;
        return (0,retry/* retry */.L5)(async () => {
            const snapshot = await takeSnapshot(repository, commit, options.rules());
            const { tree, files, nested, submodules } = snapshot;
            if (changesIn(snapshot).length === 0)
                return;
            if (files.length > 0 && !this.savedTrees.has(tree)) {
                const { ref } = await this.save(tree, commit, label, what);
                options.onSaved(`${what} (${(0,words/* listed */.KE)(files)})`, ref);
            }
            for (const folder of nested)
                await this.moveAside(folder, `The repository ${folder}`);
            for (const folder of submodules)
                await this.restoreSubmodule(folder, commit);
            for (const file of await this.unsavedInTheWay(snapshot, commit)) {
                await this.moveAside(file, `${file}, which stood in the way with files that git does not hold`);
            }
            const env = ownIndex(options.rules().folder);
            await repository.git(['read-tree', '-m', '-u', '--no-recurse-submodules', tree, commit], { env });
            const left = changesIn(await takeSnapshot(repository, commit, options.rules()));
            if (left.length > 0)
                throw new Error(`${(0,words/* listed */.KE)(left)} keeps changing, or cannot be removed`);
        }).catch((error) => {
            if (error instanceof errors/* Interrupted */.j$)
                throw error;
            throw new errors/* UserError */.yo(`The working tree cannot be put back to ${(0,words/* shortSha */.Fu)(commit)}: ${(0,errors/* messageOf */.bD)(error)}\nClose the program that holds ` +
                'or writes these files, or have git ignore them. Then run the same command again; nothing is lost.');
        });
    }
    /** To put a file back, git destroys an ignored file that has taken its folder's name, or a folder that has its own. */
    async unsavedInTheWay({ tree, files }, commit) {
        const { root } = this.repository;
        const saved = new Set(files);
        const isFolder = (file) => external_node_fs_.lstatSync(external_node_path_.join(root, file), { throwIfNoEntry: false })?.isDirectory();
        const holdsUnsaved = (file) => isFolder(file)
            ? external_node_fs_.readdirSync(external_node_path_.join(root, file)).some((name) => holdsUnsaved(`${file}/${name}`))
            : !saved.has(file);
        const deleted = ['-r', '-z', '--name-only', '--diff-filter=D'];
        const missing = await this.repository.git(['diff-tree', ...deleted, commit, tree]);
        const places = (0,git_git/* fields */.OA)(missing).map((file) => {
            const steps = file.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
            return steps.find((step) => !isFolder(step)) ?? file;
        });
        return new Set(places.filter((place) => isFolder(place) !== undefined && holdsUnsaved(place)));
    }
    tip(ref) {
        return this.repository.attempt(['rev-parse', '-q', '--verify', `${ref}^{commit}`]);
    }
    async saveRef(commit, label) {
        const ref = `${this.options.refPrefix()}-${label}-${(0,words/* shortSha */.Fu)(commit)}`;
        // Only this loop writes this ref, so a lock on it was left by a kill.
        external_node_fs_.rmSync(external_node_path_.join(this.repository.commonDir, `${ref}.lock`), { force: true });
        await (0,retry/* retry */.L5)(() => this.repository.git(['update-ref', ref, commit]));
        return ref;
    }
    /** A file that was staged and then edited again has a version that only the index holds. */
    async saveStaged(parent) {
        if ((await this.repository.attempt(['diff-index', '--cached', '--quiet', 'HEAD', '--'])) !== null)
            return;
        const tree = await this.withGitLocks(() => this.repository.attempt(['write-tree']));
        if (tree && !this.savedTrees.has(tree))
            await this.save(tree, parent, 'staged', 'What was staged');
    }
    async moveAside(file, what) {
        const saved = external_node_path_.join(this.options.rules().folder, 'saved');
        external_node_fs_.mkdirSync(saved, { recursive: true });
        const [source, target] = [external_node_path_.join(this.repository.root, file), external_node_fs_.mkdtempSync(external_node_path_.join(saved, 'files-'))];
        // The git folder of a linked working tree may be on another drive, where a rename cannot go.
        await (0,retry/* whenUnlocked */.Aj)(source, () => external_node_fs_.cpSync(source, external_node_path_.join(target, file), { recursive: true, verbatimSymlinks: true }));
        this.options.onSaved(what, target);
        await (0,retry/* whenUnlocked */.Aj)(source, () => external_node_fs_.rmSync(source, { recursive: true }));
    }
    async restoreSubmodule(folder, commit) {
        const git = (...args) => this.repository.git(['-C', external_node_path_.join(this.repository.root, folder), ...args], { env: LOOP_IDENTITY });
        const recorded = await this.repository.git(['rev-parse', `${commit}:${folder}`]);
        const edits = (await git('stash', 'create')) || (await git('rev-parse', 'HEAD'));
        const ref = `${this.options.refPrefix()}-submodule-${(0,words/* shortSha */.Fu)(edits)}`;
        await git('update-ref', ref, edits);
        // Without --force, git refuses to write over a file that the submodule does not track.
        await git('checkout', '--quiet', '--force', '--detach');
        await git('checkout', '--quiet', '--no-overwrite-ignore', '--detach', recorded);
        this.options.onSaved(`Changes in the submodule ${folder}`, `its ${ref}`);
    }
}
function heldError(lock) {
    return new errors/* UserError */.yo(`${lock} has been held for ${retry/* LOCK_WAIT_SECONDS */.wJ} seconds, so the loop cannot go on. Let the other git finish, ` +
        'or delete that file if none is running. Then run the same command again; nothing is lost.');
}

;// CONCATENATED MODULE: ./build/loop/loop.js













const LONGEST_DESCRIPTION = 300;
/**
 * One loop in one working tree; its caller holds the lock. An iteration counts once its row is in the state, and all
 * that comes before that can be done again.
 */
class Loop {
    state;
    repository;
    progress;
    signal;
    folder;
    goalFile;
    resultsFile;
    isOwn = (file) => isOwnFile(this.state.files, file);
    rules;
    tree;
    constructor({ repository, progress, signal }, state) {
        this.state = state;
        this.repository = repository;
        this.progress = progress;
        this.signal = signal;
        this.folder = (0,loop_state/* loopFolder */.bI)(repository);
        this.goalFile = external_node_path_.resolve(repository.root, state.files.goal);
        this.resultsFile = external_node_path_.resolve(repository.root, state.files.results);
        this.rules = (0,loop_state/* rulesOf */.fD)(state);
        const isLog = (0,patterns/* fileMatcher */.tH)((0,patterns/* logPatternsOf */.Vt)(this.rules.config.scenarios), external_node_path_.posix.dirname(state.config.path), []);
        this.tree = new WorkingTree({
            repository,
            branch: state.branch,
            rules: () => ({ folder: this.folder, isOwn: this.isOwn, isLog, ignoring: [state.start, this.bestCommit] }),
            refPrefix: () => `refs/simgate/loops/${state.id}/${this.next}`,
            onSaved: (what, where) => this.note(`${what}: saved in ${where}.`),
        });
    }
    /** The number of the iteration that has no row yet. */
    get next() {
        return this.state.iterations.length;
    }
    get bestCommit() {
        return this.state.best?.commit ?? this.state.start;
    }
    save() {
        return (0,loop_state/* saveState */.LZ)(this.folder, this.state);
    }
    stage(name, text) {
        this.progress(`  ${name.padEnd(9)}${text}`);
    }
    /** Reads the goal anew. A file that is gone or unclear must not end a night's work, so the last goal stands. */
    readGoal() {
        const { state, goalFile: file } = this;
        const { unit } = this.rules.objective;
        try {
            if (!external_node_fs_.existsSync(file)) {
                external_node_fs_.mkdirSync(external_node_path_.dirname(file), { recursive: true });
                external_node_fs_.writeFileSync(file, state.goal.text);
                this.note(`${state.files.goal} was gone, and is back as it was last read.`);
            }
            const goal = this.parseGoalFile();
            const [from, to] = [state.goal.target, goal.target];
            if (goal.text.trim() === '' && from !== null)
                throw new errors/* UserError */.yo(`${state.files.goal} is empty.`);
            state.goal = goal;
            if (from === to)
                return;
            state.targetChanges.push({ iteration: this.next, from, to });
            this.note(`The target changed from ${(0,loop_state/* formatScore */.y)(from, unit, 'none')} to ${(0,loop_state/* formatScore */.y)(to, unit, 'none')}.`);
        }
        catch (error) {
            this.note(`${(0,errors/* messageOf */.bD)(error)} The target is still ${(0,loop_state/* formatScore */.y)(state.goal.target, unit, 'none')}.`);
        }
    }
    parseGoalFile() {
        const text = new TextDecoder().decode(external_node_fs_.readFileSync(this.goalFile));
        const goal = parseGoal(text, this.rules.objective);
        if (goal.kind === 'unclear')
            throw new errors/* UserError */.yo(`${this.state.files.goal}:${goal.line}: ${goal.problem}`);
        return { text, target: goal.target };
    }
    /** Writes row 0. If no candidate could ever be compared with it, that ends the loop. */
    async scoreBaseline() {
        const { state } = this;
        this.progress(`Baseline: ${(0,words/* shortSha */.Fu)(state.start)}`);
        const result = await evaluateBaseline(this);
        await this.resetTo(state.start);
        const [reason, detail] = [objectionsIn(result.clauses), outputIn(result.clauses)];
        if (reason)
            this.stage('evaluate', reason);
        state.best = bestOf(result, state.scenario, 0);
        if (!isBeatable(result))
            state.ending = { stopped: 'baseline', failure: reason, fresh: null, notes: [] };
        const row = { status: 'baseline', description: 'The starting point', delta: null, gained: false };
        const score = scoreIn(result, state.scenario);
        await this.log({ ...row, ...score, milestones: [], commit: state.start, ref: null, reason, detail });
    }
    /** The last three stages, for whatever is in the working tree: evaluate, keep or revert, log. */
    async offer(best, proposal) {
        const { state, tree } = this;
        const description = (0,report_escape/* clip */.$Q)((0,report_escape/* oneLine */.TN)(proposal.description), LONGEST_DESCRIPTION) || 'No description';
        const snapshot = await tree.snapshot(best.commit);
        const message = `${description}\n\nIteration ${this.next} of a simgate loop.`;
        const { commit, ref } = await tree.save(snapshot.tree, best.commit, 'candidate', message);
        this.stage('evaluate', `${(0,words/* shortSha */.Fu)(commit)}: ${(0,words/* listed */.KE)(snapshot.files) || 'no file changed'}`);
        const { best: kept, ...outcome } = await this.evaluate(best, commit, snapshot, proposal);
        (0,errors/* stopIfInterrupted */.Om)(this.signal);
        this.stage(outcome.status, outcome.reason);
        await this.resetTo(kept ? commit : best.commit);
        state.best = kept ?? best;
        await this.log({ ...outcome, commit, ref, description });
    }
    /** Saves whatever an interrupted iteration left, and goes back to the best. */
    async recover() {
        await this.tree.restore(this.bestCommit, 'interrupted', 'What the interrupted iteration left');
        await this.tree.moveBranch(this.bestCommit);
    }
    /** Makes the tree and the branch exactly `commit`. */
    async resetTo(commit) {
        const what = 'Files that appeared or changed outside the candidate and that git does not ignore';
        await this.tree.restore(commit, 'leftovers', what);
        await this.tree.moveBranch(commit, this.bestCommit);
    }
    async end(stopped, last) {
        const { state } = this;
        this.stopClock();
        removeIgnoredCopy(this.repository);
        state.ending = { stopped, ...last, notes: state.notes.splice(0) };
        await this.save();
        await this.writeResults();
    }
    /** Shown at once, and kept for the next row. */
    note(text) {
        if (this.state.notes.includes(text))
            return;
        this.state.notes.push(text);
        this.stage('note', text);
    }
    async writeResults() {
        const { files } = this.state;
        try {
            const copy = await writeResults(this.resultsFile, this.state, this.folder);
            if (copy)
                this.note(`${files.results} had been edited, and is written anew. The edited file is ${copy}.`);
        }
        catch (error) {
            // A spreadsheet on Windows locks the file that it shows. The state has the rows, so the next write catches up.
            this.progress(`${files.results} cannot be written now: ${(0,errors/* messageOf */.bD)(error)} No row is lost; the loop's next command adds them.`);
        }
    }
    async evaluate(best, commit, snapshot, proposal) {
        const { failure, supplied = [] } = proposal;
        const uncommittable = [...snapshot.nested, ...snapshot.submodules];
        if (failure)
            return refused(failure.reason, failure.output || null);
        if (uncommittable.length > 0) {
            return refused(`It changes another repository (${(0,words/* listed */.KE)(uncommittable)}), which a commit cannot hold.`);
        }
        if (snapshot.files.length === 0)
            return refused('It changed nothing.');
        // The branch holds only what is proven, even if the proposer committed and the loop is killed during the replay.
        await this.tree.moveBranch(best.commit);
        // A fact such as `git diff --exit-code` must not take the candidate itself for a fault.
        await this.tree.withGitLocks(() => this.repository.git(['read-tree', '--reset', '-i', commit]));
        const fromStart = this.state.supplied.filter(({ name }) => !supplied.some((fact) => fact.name === name));
        return evaluateCandidate(this, best, { commit, files: snapshot.files }, [...fromStart, ...supplied]);
    }
    async log(row) {
        const { state } = this;
        // Both files may have been edited during this iteration, which its row must show.
        this.readGoal();
        await this.noteCarriedFiles();
        if (this.next > 0)
            await this.writeResults();
        const notes = state.notes.splice(0);
        const iteration = { iteration: this.next, ...row, target: state.goal.target, notes };
        state.iterations.push(iteration);
        this.stopClock();
        await this.save();
        await this.writeResults();
        const score = (0,loop_state/* formatScore */.y)(row.metric, this.rules.objective.unit);
        this.stage('log', `row ${iteration.iteration} of ${state.files.results}: ${row.status}, ${score}`);
        for (const { brief } of iteration.milestones)
            this.progress(`  Milestone: ${brief}`);
    }
    async noteCarriedFiles() {
        const now = await carriedDigests(this.repository, this.rules.config, external_node_path_.posix.dirname(this.state.config.path));
        const atStart = (this.state.carried ??= now);
        const changed = Object.keys({ ...atStart, ...now }).filter((file) => atStart[file] !== now[file]);
        if (changed.length === 0)
            return;
        this.note(`Under \`carry\`, ${(0,words/* listed */.KE)(changed)} has changed since the start. No revert undoes that, and it may spoil the scores.`);
    }
    stopClock() {
        this.state.clock = { spent: (0,loop_state/* secondsSpent */.MA)(this.state), since: Date.now() };
    }
}

// EXTERNAL MODULE: ./build/command/run.js + 1 modules
var command_run = __webpack_require__(48332);
;// CONCATENATED MODULE: ./build/loop/proposer.js






async function propose({ command, cwd, timeoutSeconds }, variables, signal) {
    const env = { ...LOOP_COMMITTER, ...variables };
    // What it left running in the background would edit the tree during the replay.
    const { ending, stdout, output } = await (0,command_run/* runCommand */.d)(command, {
        cwd,
        timeoutSeconds,
        env,
        signal,
        endLeftovers: true,
    });
    const lastLine = stdout.split(/[\r\n]+/).findLast((line) => line.trim() !== '');
    if (ending === null)
        return { description: lastLine ?? '' };
    const reason = `The proposer failed: it ${ending}.`;
    return { description: lastLine ?? reason, failure: { reason, output } };
}
/** A night's attempts would crowd an agent's context; the results file has them all. */
const MOST_ATTEMPTS = 100;
const OUTPUT_LINES = 30;
/** What a proposer needs to choose its next edit, as Markdown. It suggests none. */
function briefOf(state, { config, scenario, objective }, best) {
    const { iterations, budget, files } = state;
    const { unit, direction, expression } = objective;
    const fixed = [state.config.path, ...new Set(config.scenarios.flatMap(cases/* harnessOf */.QW))];
    const better = scenario.seeds === null
        ? 'better than the best'
        : 'clearly better than the best on fresh seeds, which you cannot see';
    const equal = scenario.seeds === null ? 'at least as good as the best' : `${better} (or the same in every case)`;
    const kept = state.requireImprovement ? better : equal;
    const attempts = iterations.slice(-MOST_ATTEMPTS).filter(({ status, reason }) => status !== 'baseline' || reason);
    const output = iterations.at(-1)?.detail?.trimEnd().split('\n').slice(-OUTPUT_LINES).join('\n');
    const paragraphs = [
        `# Iteration ${iterations.length}${budget.iterations === null ? '' : ` of ${budget.iterations}`}`,
        `Make one change in the working tree, and print what it is as your last line. Do not commit. It is kept if it is ${kept}, ` +
            'reproduces, violates no guardrail and makes no other scenario worse. ' +
            `A change to the rules or the harness is reverted: ${fixed.map((name) => `\`${name}\``).join(', ')}.`,
        '## Goal',
        `In ${(0,report_escape/* escapeMarkdown */.FV)(state.scenario)}, ${direction} \`${expression.source}\`. ` +
            `Target: ${(0,loop_state/* formatScore */.y)(state.goal.target, unit, 'none')}. ${(0,report_escape/* escapeMarkdown */.FV)(files.goal)} says:`,
        (0,report_escape/* codeBlock */.DV)(state.goal.text, 'markdown'),
        '## Best so far',
        `${(0,loop_state/* formatScore */.y)((0,loop_state/* numbersOf */.cZ)(best, state.scenario).metric, unit)}, from iteration ${best.iteration}, commit ${(0,words/* shortSha */.Fu)(best.commit)}. ` +
            'The working tree holds it. Its guardrails and their margins:',
        best.scenarios.flatMap(marginLines).join('\n'),
        '## Tried so far',
        attempts.map((attempt) => attemptLine(attempt, unit)).join('\n') || 'Nothing yet.',
        ...(attempts.length > 0
            ? [`\`git show COMMIT\` shows any of them. ${(0,report_escape/* escapeMarkdown */.FV)(files.results)} has every row.`]
            : []),
        ...(output ? ['## The last failure printed', (0,report_escape/* codeBlock */.DV)(output)] : []),
    ];
    return hideSeeds(`${paragraphs.join('\n\n')}\n`, state.usedSeeds);
}
function marginLines({ name: scenario, guardrails }) {
    return guardrails.map(({ name, status, reason }) => `- ${(0,report_escape/* escapeMarkdown */.FV)(`${scenario}, ${name} (${status}): ${reason}`)}`);
}
function attemptLine({ iteration, status, commit, metric, description, reason }, unit) {
    const outcome = `${iteration}: ${status}, ${(0,loop_state/* formatScore */.y)(metric, unit)}, commit ${(0,words/* shortSha */.Fu)(commit)}`;
    return `- ${(0,report_escape/* escapeMarkdown */.FV)(`Iteration ${outcome}. "${description}" ${reason}`)}`;
}
/** A reason names its failing case, and so a seed, which would invite a proposer to mend that seed alone. */
function hideSeeds(text, used) {
    const seeds = new Set(used.map(String));
    return text.replace(/\d+/g, (number) => (seeds.has(number) ? '(fresh)' : number));
}

// EXTERNAL MODULE: ./build/facts/lookup.js
var lookup = __webpack_require__(99180);
;// CONCATENATED MODULE: ./build/loop/start.js













const UNFINISHED_IN_GIT = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge', 'rebase-apply'];
/** Begins a new loop, short of its baseline. Nothing that the user can see changes until nothing more can be refused. */
async function beginLoop(context, settings, driver) {
    const { repository, progress } = context;
    const loop = new Loop(context, await firstState(context, settings, driver));
    const { state, rules, goalFile: goal, resultsFile: results } = loop;
    if (new Set([state.files.goal, state.files.results, state.config.path]).size < 3) {
        throw new errors/* UserError */.yo('The goal, the results and the config must be three files. Change --goal or --results.');
    }
    requireFacts(rules.config, state.supplied);
    requireResultsFile(results);
    external_node_fs_.mkdirSync(loop.folder, { recursive: true });
    seedIndex(repository, loop.folder);
    await requireClean(loop);
    try {
        if (!external_node_fs_.existsSync(goal)) {
            external_node_fs_.mkdirSync(external_node_path_.dirname(goal), { recursive: true });
            external_node_fs_.writeFileSync(goal, goalTemplate(state.scenario, rules.objective));
            progress(`Created ${state.files.goal}. You can put a target and ideas there, also while the loop runs.`);
        }
        state.goal = loop.parseGoalFile();
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            throw error;
        throw new errors/* UserError */.yo(`The goal cannot be ${goal} (${(0,errors/* messageOf */.bD)(error)}). Name a text file with --goal.`);
    }
    const archived = await archiveResults(results);
    if (archived)
        progress(`The earlier results are now ${storedPath(repository, archived)}.`);
    const left = factsLeftToPullRequest(rules.config, state.supplied);
    if (left.length > 0)
        progress(`Left to the pull request: ${left.join(', ')}.`);
    await loop.save();
    return loop;
}
/** Carries on with a loop that `run` began and did not finish. Its budgets and facts may be given anew. */
async function resumeLoop(loop, settings) {
    const { state, repository } = loop;
    const stored = (file) => file && storedPath(repository, file);
    const fixed = [
        ['--config', stored(settings.config), state.config.path],
        ['--goal', stored(settings.goal), state.files.goal],
        ['--results', stored(settings.results), state.files.results],
        ['--scenario', settings.scenario, state.scenario],
        ['--require-improvement', settings.requireImprovement, state.requireImprovement],
    ];
    for (const [flag, given, began] of fixed) {
        if (given === undefined || given === began)
            continue;
        const how = began === false ? `without ${flag}` : `with ${flag} ${began}`;
        throw new errors/* UserError */.yo(`An unfinished loop began here ${how}. Carry on that way, or end it with "simgate loop stop".`);
    }
    if (settings.supplied.length > 0)
        state.supplied = settings.supplied;
    requireFacts(loop.rules.config, state.supplied);
    await requireOwnBranch(loop);
    if (state.paused)
        await requireClean(loop);
    loop.progress(`Carrying on from iteration ${loop.next}`);
    await loop.recover();
    const { iterations, seconds, patience } = settings.budget;
    const { budget } = state;
    state.budget = {
        iterations: iterations ?? budget.iterations,
        seconds: seconds ?? budget.seconds,
        patience: patience ?? budget.patience,
    };
    state.clock.since = Date.now();
    state.paused = false;
    await loop.writeResults();
    await loop.save();
}
function factsLeftToPullRequest({ facts }, supplied) {
    const onGitHub = facts.filter(lookup/* isLookedUp */.a).map(({ name }) => name);
    return onGitHub.filter((name) => !supplied.some((fact) => fact.name === name));
}
function wrongBranchError(state) {
    const back = state.branch === 'HEAD' ? `--detach ${(0,words/* shortSha */.Fu)(state.best?.commit ?? state.start)}` : (0,loop_state/* branchName */.at)(state);
    return new errors/* UserError */.yo(`The unfinished loop runs on ${(0,loop_state/* branchName */.at)(state)}, but something else is checked out. ` +
        `Go back with "git switch ${back}", or end the loop with "simgate loop stop".`);
}
async function firstState({ repository }, settings, driver) {
    const config = settings.config ?? nearestConfig(repository.root);
    // What is wrong with the file that the user sees comes before whether it is committed.
    (0,load/* loadConfig */.Z9)(config);
    const configPath = repository.pathOf(config);
    const start = await repository.resolve('HEAD');
    const text = await repository.readFile(start, configPath);
    if (text === null) {
        throw new errors/* UserError */.yo(`${configPath} is not committed. The loop takes its rules from the last commit, so commit it.`);
    }
    const beside = (name) => external_node_path_.join(external_node_path_.dirname(config), name);
    const { iterations = null, seconds = null, patience = null } = settings.budget;
    return {
        version: loop_state/* STATE_VERSION */.nd,
        id: new Date()
            .toISOString()
            .replace(/[-:]|\..*/g, '')
            .replace('T', '-'),
        driver,
        branch: await currentBranch(repository),
        start,
        config: { path: configPath, text },
        scenario: metricScenario((0,load/* requireValid */.AK)(text, configPath), settings.scenario),
        requireImprovement: settings.requireImprovement ?? false,
        supplied: settings.supplied,
        files: {
            goal: storedPath(repository, settings.goal ?? beside(DEFAULT_FILES.goal)),
            results: storedPath(repository, settings.results ?? beside(DEFAULT_FILES.results)),
        },
        columns: RESULTS_COLUMNS,
        usedSeeds: [],
        budget: { iterations, seconds, patience },
        clock: { spent: 0, since: Date.now() },
        goal: { text: '', target: null },
        targetChanges: [],
        // If the baseline shows otherwise, that ends the loop.
        runsInCheckout: true,
        notes: [],
        iterations: [],
        best: null,
        paused: false,
        ending: null,
    };
}
function nearestConfig(root) {
    for (let folder = external_node_fs_.realpathSync.native('.'); folder.length >= root.length; folder = external_node_path_.dirname(folder)) {
        if (external_node_fs_.existsSync(external_node_path_.join(folder, load/* DEFAULT_CONFIG */.PV)))
            return external_node_path_.relative('.', external_node_path_.join(folder, load/* DEFAULT_CONFIG */.PV));
        if (folder === root)
            break;
    }
    return load/* DEFAULT_CONFIG */.PV;
}
function metricScenario(config, name) {
    const scenarios = (0,load/* pickScenarios */.JX)(config, name === undefined ? [] : [name]);
    const names = scenarios.filter(({ objective }) => objective).map((scenario) => scenario.name);
    if (names.length > 1) {
        throw new errors/* UserError */.yo(`Several scenarios have an objective (${(0,words/* listed */.KE)(names, 8)}). Name the one to improve with --scenario.`);
    }
    return names[0] ?? scenarios[0]?.name ?? '';
}
function requireFacts({ facts }, supplied) {
    const unrun = facts.find((fact) => fact.kind === 'junit' && fact.command === null);
    if (unrun) {
        throw new errors/* UserError */.yo(`The fact "${unrun.name}" only reads test results, so those of other code would stand for each candidate. ` +
            'Add the command that writes them, as in "run: ./gradlew test".');
    }
    const missing = facts.find(({ kind, name }) => kind === 'supplied' && !supplied.some((fact) => fact.name === name));
    if (!missing)
        return;
    const { name } = missing;
    throw new errors/* UserError */.yo(`The fact "${name}" is supplied, and nobody is there to supply it for each candidate. Make it a run fact, as in ` +
        `"${name}: { run: ./gradlew test }", or vouch for every candidate with --fact ${name}=passed.`);
}
async function requireClean({ repository, tree, bestCommit, isOwn }) {
    if (UNFINISHED_IN_GIT.some((name) => external_node_fs_.existsSync(external_node_path_.join(repository.gitDir, name)))) {
        throw new errors/* UserError */.yo('Git is in the middle of a merge, a rebase or the like. Finish or abort that first.');
    }
    const edited = changesIn(await tree.snapshot(bestCommit));
    const staged = (0,git_git/* fields */.OA)(await repository.git(['diff-index', '--cached', '-z', '--name-only', bestCommit, '--']));
    const changed = [...new Set([...edited, ...staged.filter((file) => !isOwn(file))])];
    if (changed.length === 0)
        return tree.withGitLocks(() => Promise.resolve());
    const marks = new Set((0,git_git/* fields */.OA)(await repository.git(['ls-files', '-z', '-v'])));
    const hidden = changed.filter((file) => ['S', 's', 'h'].some((mark) => marks.has(`${mark} ${file}`)));
    if (hidden.length > 0) {
        throw new errors/* UserError */.yo(`There are edits that "git status" does not show (${(0,words/* listed */.KE)(hidden, 5)}), and a proposer could write over them. ` +
            'Show them with "git update-index --no-skip-worktree FILE" or --no-assume-unchanged, then commit or stash them.');
    }
    throw new errors/* UserError */.yo(`There are uncommitted changes (${(0,words/* listed */.KE)(changed, 5)}), and the loop reverts whatever does not score. ` +
        'Commit them, stash them with "git stash -u", or have git ignore them.');
}
/** A person's commits are never taken off the branch. Ones that hold only the goal or the results change no score. */
async function requireOwnBranch({ repository, tree, state, bestCommit, isOwn }) {
    if (await tree.onlyLoopMovedBranch(bestCommit))
        return;
    if ((await currentBranch(repository)) !== state.branch)
        throw wrongBranchError(state);
    const tip = await repository.resolve('HEAD');
    const changed = (0,git_git/* fields */.OA)(await repository.git(['diff-tree', '-r', '-z', '--name-only', bestCommit, tip]));
    if (state.best && changed.every(isOwn)) {
        state.best.commit = tip;
        return;
    }
    throw new errors/* UserError */.yo(`${(0,loop_state/* branchName */.at)(state)} has moved from the loop's best, ${(0,words/* shortSha */.Fu)(bestCommit)}, to ${(0,words/* shortSha */.Fu)(tip)}, which the loop ` +
        'has not scored. Nothing was touched. End this loop with "simgate loop stop"; the next one begins from your commits.');
}

;// CONCATENATED MODULE: ./build/loop/commands.js
// The ways to drive a loop: `run`, with a proposer, and `start`, `offer` and `stop`, for an agent that drives itself.













const DEFAULT_ITERATIONS = 10;
const NO_LOOP = 'No loop has begun in this working tree. Begin one with "simgate loop start" or "simgate loop run".';
function runLoop(context, settings, proposer) {
    return withLock(context, async (unfinished) => {
        if (unfinished?.state.driver === 'start')
            throw stillOpenError(unfinished.state);
        const budget = { ...settings.budget, iterations: settings.budget.iterations ?? DEFAULT_ITERATIONS };
        if (unfinished)
            await resumeLoop(unfinished, settings);
        const loop = unfinished ?? (await begin(context, { ...settings, budget }, 'run'));
        const { state } = loop;
        try {
            while (state.best && !state.ending)
                await iterate(loop, state.best, proposer);
        }
        catch (error) {
            // Ctrl-C in a terminal also reaches git, whose failure is then no news.
            if (!context.signal.aborted)
                throw error;
            await pause(loop);
            throw new errors/* Interrupted */.j$();
        }
        return state;
    });
}
function startLoop(context, settings) {
    return withLock(context, async (unfinished) => {
        if (unfinished)
            throw stillOpenError(unfinished.state);
        return (await begin(context, settings, 'start')).state;
    });
}
/** An offer that is interrupted leaves the edits where they are, to be offered again. */
function offerToLoop(context, proposal) {
    return withLock(context, async (loop) => {
        if (!loop?.state.best)
            throw new errors/* UserError */.yo('No loop is open in this working tree. Begin one with "simgate loop start".');
        const { state, repository } = loop;
        if (state.driver === 'run')
            throw stillOpenError(state);
        if ((await currentBranch(repository)) !== state.branch)
            throw wrongBranchError(state);
        if ((0,loop_state/* spentBudget */.sm)(state)) {
            throw new errors/* UserError */.yo('The budget is spent, so your changes were not evaluated or touched. Run "simgate loop stop".');
        }
        await requireBestRuns(loop, loop.state.best);
        loop.readGoal();
        announce(loop);
        await loop.offer(loop.state.best, proposal);
        return state;
    });
}
/** Ends the loop. If it has ended already, its report is given again. */
function stopLoop(context) {
    return withLock(context, async (loop) => {
        if (!loop?.state.best) {
            const ended = await (0,loop_state/* loadState */.C7)((0,loop_state/* loopFolder */.bI)(context.repository));
            if (!ended?.ending)
                throw new errors/* UserError */.yo(NO_LOOP);
            const last = new Loop(context, ended);
            if (resultsAreBehind(last.resultsFile, ended))
                await last.writeResults();
            return ended;
        }
        const { state, tree, bestCommit } = loop;
        if (state.driver === 'run') {
            if (!state.paused && (await tree.onlyLoopMovedBranch(bestCommit)))
                await loop.recover();
            state.clock.since = Date.now();
        }
        const { files } = await tree.snapshot(bestCommit);
        if (files.length > 0)
            loop.note(`Changes that the loop has not scored were left as they are: ${(0,words/* listed */.KE)(files)}.`);
        // If it does not run, the last replay says so.
        await tryBestInCheckout(loop, loop.state.best);
        loop.readGoal();
        await loop.end((0,loop_state/* reasonToStop */.A5)(state, loop.rules.objective) ?? 'request', await confirmBest(loop, loop.state.best));
        return state;
    });
}
/** The id of a process that is working on the loop. */
function runningLoop(folder) {
    return (0,command_lock/* lockHolder */.ms)(external_node_path_.join(folder, 'lock'));
}
/** Holds the lock while `work` has the unfinished loop, if there is one. */
async function withLock(context, work) {
    const folder = (0,loop_state/* loopFolder */.bI)(context.repository);
    const lock = (0,command_lock/* tryLock */.bh)(external_node_path_.join(folder, 'lock'));
    if (lock.kind === 'held') {
        throw new errors/* UserError */.yo(`A loop is already running in this working tree, as process ${lock.pid}. Wait for it or end it with Ctrl-C; ` +
            `"simgate loop status" shows how far it is. If that process is not simgate, delete ${external_node_path_.join(folder, 'lock')}.`);
    }
    try {
        const state = await (0,loop_state/* loadState */.C7)(folder);
        return await work(state?.best && !state.ending ? new Loop(context, state) : null);
    }
    finally {
        lock.release();
    }
}
async function begin(context, settings, driver) {
    // A loop that was killed in its baseline has nothing to carry on with, but its replay may have left files.
    const earlier = await (0,loop_state/* loadState */.C7)((0,loop_state/* loopFolder */.bI)(context.repository));
    if (earlier && !earlier.best)
        await abandon(new Loop(context, earlier));
    const loop = await beginLoop(context, settings, driver);
    try {
        await loop.scoreBaseline();
    }
    catch (error) {
        await abandon(loop);
        (0,errors/* stopIfInterrupted */.Om)(context.signal);
        throw error;
    }
    return loop;
}
/** Left behind, the state would have the next start take a person's edits for the leavings of a kill. */
async function abandon(loop) {
    if (await loop.tree.onlyLoopMovedBranch(loop.bestCommit))
        await loop.recover();
    external_node_fs_.rmSync((0,loop_state/* stateFile */.Ed)(loop.folder));
}
async function iterate(loop, best, proposer) {
    const { state, rules } = loop;
    await requireBestRuns(loop, best);
    (0,errors/* stopIfInterrupted */.Om)(loop.signal);
    loop.readGoal();
    const stopped = (0,loop_state/* reasonToStop */.A5)(state, rules.objective);
    if (stopped)
        return loop.end(stopped, await confirmBest(loop, best));
    announce(loop);
    const brief = external_node_path_.join(loop.folder, 'brief.md');
    await (0,loop_state/* writeAtomically */.vK)(brief, briefOf(state, rules, best));
    loop.stage('generate', proposer.command);
    const secondsLeft = Math.ceil((state.budget.seconds ?? Infinity) - (0,loop_state/* secondsSpent */.MA)(state));
    const limited = { ...proposer, timeoutSeconds: Math.max(1, Math.min(proposer.timeoutSeconds, secondsLeft)) };
    const proposal = await propose(limited, { SIMGATE_ITERATION: String(loop.next), SIMGATE_BRIEF: brief }, loop.signal);
    (0,errors/* stopIfInterrupted */.Om)(loop.signal);
    await loop.offer(best, proposal);
}
async function requireBestRuns(loop, best) {
    const problem = await tryBestInCheckout(loop, best);
    if (problem === null)
        return;
    if (loop.state.driver === 'run')
        loop.state.paused = true;
    await loop.save();
    throw new errors/* UserError */.yo('The best does not run in a checkout, even with the files that git ignores, so no candidate can be compared with ' +
        'it. Nothing was evaluated or touched. Put back what it needs and run the same command again, or end the loop ' +
        `with "simgate loop stop".\n${problem}`);
}
async function pause(loop) {
    await loop.recover();
    loop.state.paused = true;
    await loop.save();
    loop.progress('The tree holds the best so far. The same command carries on; "simgate loop stop" ends the loop.');
}
function announce(loop) {
    const { files, goal, budget } = loop.state;
    loop.progress(`Iteration ${loop.next}${budget.iterations === null ? '' : ` of ${budget.iterations}`}`);
    loop.stage('read', `${files.goal}: the target is ${(0,loop_state/* formatScore */.y)(goal.target, loop.rules.objective.unit, 'not set')}`);
}
function stillOpenError({ driver }) {
    const carryOn = driver === 'run' ? 'the same "simgate loop run"' : '"simgate loop offer"';
    return new errors/* UserError */.yo(`A loop that "simgate loop ${driver}" began is still open in this working tree. ` +
        `Carry on with ${carryOn}, or end it with "simgate loop stop".`);
}

// EXTERNAL MODULE: ./build/loop/render.js
var render = __webpack_require__(5675);
;// CONCATENATED MODULE: ./build/loop/report.js





function reportOf(state, pid = null) {
    const { config, objective } = (0,loop_state/* rulesOf */.fD)(state);
    const { ending, iterations: rows, supplied } = state;
    const { iteration = 0, commit = state.start, scenarios = [], unreproduced = null } = state.best ?? {};
    const numbers = (0,loop_state/* numbersOf */.cZ)(state.best, state.scenario);
    const milestones = rows.flatMap((row) => row.milestones.map((milestone) => ({ iteration: row.iteration, commit: row.commit, ...milestone })));
    const count = (wanted) => rows.filter(({ status }) => status === wanted).length;
    const [kept, reverted] = [count('keep'), count('revert')];
    const common = {
        version: 1,
        scenario: state.scenario,
        objective: { direction: objective.direction, expression: objective.expression.source, unit: objective.unit },
        branch: (0,loop_state/* branchName */.at)(state),
        goalFile: state.files.goal,
        resultsFile: state.files.results,
        target: state.goal.target,
        targetChanges: state.targetChanges,
        baseline: { commit: state.start, metric: rows[0]?.metric ?? null, total: rows[0]?.total ?? null },
        milestones,
        counts: { iterations: kept + reverted, kept, reverted, milestones: milestones.length },
        seconds: Math.round(ending || pid !== null || state.driver === 'start' ? (0,loop_state/* secondsSpent */.MA)(state) : state.clock.spent),
        facts: {
            run: config.facts.filter(({ kind }) => (0,run/* runsInReplay */.rM)(kind)).map(({ name }) => name),
            supplied: supplied.map(({ name, word }) => ({ name, word })),
            leftToPullRequest: factsLeftToPullRequest(config, supplied),
        },
        rows,
        notes: ending?.notes ?? state.notes,
    };
    if (!ending) {
        const best = { iteration, commit, ...numbers, scenarios };
        const due = pid === null && state.driver === 'run' ? null : (0,loop_state/* reasonToStop */.A5)(state, objective);
        return { ...common, stopped: null, due, driver: state.driver, pid, best };
    }
    const { stopped, failure, fresh } = ending;
    // A score on record was picked for being good. That on the last fresh seeds was not.
    const final = fresh && failure === null ? fresh.best : { ...numbers, total: numbers.total ?? unreproduced };
    const best = { iteration, commit, ...finalScore(final, failure) };
    if (best.reproduced !== false) {
        const { metric, total } = fresh?.baseline ?? common.baseline;
        return { ...common, stopped, baseline: { commit: state.start, metric, total }, best, fresh };
    }
    // The rows, the milestones, the means and a baseline that was never beaten would all give the score by another door.
    const beaten = !(0,compare/* hasScore */.VL)(common.baseline) || rows.some(({ gained }) => gained);
    const baseline = beaten ? common.baseline : { ...common.baseline, metric: null, total: null };
    const none = { metric: null, total: null, mean: null, interval: null };
    const shares = fresh && { ...fresh, baseline: none, best: none, improvement: null, interval: null };
    return { ...common, stopped, baseline, best, fresh: shares, milestones: [], rows: [] };
}

// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(38288);
;// CONCATENATED MODULE: ./build/cli/commands/loop.js
















const PROPOSE_TIMEOUT_SECONDS = 30 * 60;
/** Node's timers overflow a little past 24 days. */
const LONGEST_SECONDS = 24 * 86_400;
const EPILOGUE = `
Examples:
  simgate loop run --propose "node propose.mjs" --iterations 50 --time 8h
  simgate loop start                          for an agent that drives itself; then, after each edit:
  simgate loop offer -m "Raise kP to 0.4"
  simgate loop stop
  simgate loop status --markdown              the body of the pull request

The proposer gets SIMGATE_ITERATION, and SIMGATE_BRIEF: the path of a file with the goal, the best and what was tried.
Exit codes: 0 done or kept, 1 reverted (offer), 3 no score that reproduced, 2 a wrong call or a refusal.`;
function register(program) {
    const loop = program
        .command('loop')
        .description('let an agent try edits, and keep only the proven gains')
        .addHelpText('afterAll', EPILOGUE);
    const run = loop
        .command('run')
        .description('run a proposer again and again, or carry on with a loop that was interrupted')
        .requiredOption('--propose <command>', 'makes one edit, and prints what it is as its last line', commandLine)
        .addOption(new esm/* Option */.c$('--propose-timeout <duration>', 'end a proposer that takes longer')
        .argParser(loop_duration)
        .default(PROPOSE_TIMEOUT_SECONDS, '30m'));
    withStartFlags(run, '10').action(async (flags) => {
        const proposer = { command: flags.propose, cwd: process.cwd(), timeoutSeconds: flags.proposeTimeout };
        finish(await runLoop(await contextOf(flags), settingsOf(flags), proposer), flags);
    });
    const start = loop.command('start').description('score the baseline, for an agent that drives itself');
    withStartFlags(start, 'no limit').action(async (flags) => {
        finish(await startLoop(await contextOf(flags), settingsOf(flags)), flags);
    });
    loop
        .command('offer')
        .description('evaluate the working tree, keep or revert it, and say why')
        .requiredOption('-m, --message <text>', 'what the change is')
        .option('--fact <name=value>', 'a fact about this candidate; may be repeated', flags/* repeated */.ZD)
        .addOption(configOption())
        .option('--json', 'print one JSON document')
        .action(async (flags) => {
        const proposal = { description: flags.message, supplied: (0,supplied/* parseFactFlags */.bD)(flags.fact ?? []) };
        const state = await offerToLoop(await contextOf(flags), proposal);
        const [row, status] = [state.iterations.at(-1), reportOf(state)];
        if (!row || status.stopped !== null)
            return;
        if (flags.json)
            (0,output/* printJson */.Q2)({ version: 1, ...row, best: status.best, due: status.due });
        else
            (0,output/* print */.yy)((0,render/* renderOffer */.DB)(row, status));
        process.exitCode = row.status === 'keep' ? output/* EXIT_CODES */.ai.keep : output/* EXIT_CODES */.ai.revert;
    });
    withFormats(loop.command('status').description('show how the loop stands, or how the last one ended'))
        .addOption(new esm/* Option */.c$('--brief', 'print what a proposer is told').conflicts(['json', 'markdown']))
        .action(async (flags) => {
        const folder = (0,loop_state/* loopFolder */.bI)(await repositoryOf(flags));
        const state = await (0,loop_state/* loadState */.C7)(folder);
        if (!state)
            throw new errors/* UserError */.yo(NO_LOOP);
        if (flags.brief && state.best)
            (0,output/* print */.yy)(briefOf(state, (0,loop_state/* rulesOf */.fD)(state), state.best));
        else
            show(reportOf(state, runningLoop(folder)), flags);
    });
    withFormats(loop.command('stop').description('replay the best once more, and print the stop report')).action(async (flags) => {
        finish(await stopLoop(await contextOf(flags)), flags);
    });
}
function withStartFlags(command, iterations) {
    return withFormats(command
        .option('--iterations <count>', `stop after this many (default: ${iterations})`, (0,flags/* wholeNumber */.rD)(0))
        .option('--time <duration>', 'stop after this long, such as 8h', loop_duration)
        .option('--patience <count>', 'stop after this many iterations in a row without a gain', (0,flags/* wholeNumber */.rD)(1))
        .option('--goal <file>', `the goal, with a number under "## Target" (default: ${DEFAULT_FILES.goal})`)
        .option('--results <file>', `a row for each iteration (default: ${DEFAULT_FILES.results})`)
        .option('--scenario <name>', 'whose objective is the metric; the others must not get worse')
        .option('--require-improvement', 'revert an equal score too')
        .option('--fact <name=value>', 'a fact that stands for every candidate; may be repeated', flags/* repeated */.ZD));
}
function withFormats(command) {
    return command
        .addOption(configOption())
        .option('--json', 'print one JSON document')
        .addOption(new esm/* Option */.c$('--markdown', 'print Markdown, for the body of a pull request').conflicts('json'));
}
function configOption() {
    return new esm/* Option */.c$('--config <file>', `the config (default: the nearest ${load/* DEFAULT_CONFIG */.PV})`);
}
function repositoryOf({ config = load/* DEFAULT_CONFIG */.PV }) {
    const folder = external_node_path_.dirname(external_node_path_.resolve(config));
    return repository/* Repository */.LN.open(external_node_fs_.existsSync(folder) ? folder : process.cwd());
}
async function contextOf(flags) {
    return { repository: await repositoryOf(flags), progress: output/* progress */.qB, signal: (0,errors/* interruptSignal */.CW)() };
}
function settingsOf({ config, fact = [], iterations, time, patience, ...flags }) {
    const { goal, results, scenario, requireImprovement } = flags;
    const budget = { iterations, seconds: time, patience };
    return { config, goal, results, scenario, requireImprovement, supplied: (0,supplied/* parseFactFlags */.bD)(fact), budget };
}
function show(report, { json, markdown }) {
    if (json)
        (0,output/* printJson */.Q2)(report);
    else
        (0,output/* print */.yy)(markdown ? (0,render/* renderLoopMarkdown */.o6)(report) : (0,render/* renderLoopText */.wP)(report, (0,output/* terminalStyle */.wy)()));
}
function finish(state, format) {
    const report = reportOf(state);
    (0,output/* progress */.qB)('');
    show(report, format);
    const { stopped, best, counts } = report;
    if (stopped === null)
        return;
    if (!best.reproduced)
        process.exitCode = output/* EXIT_CODES */.ai.blocked;
    else if (counts.kept > 0 && !format.markdown && !format.json) {
        (0,output/* progress */.qB)('\nFor the body of a pull request: simgate loop status --markdown');
    }
}
function commandLine(text) {
    if (text.trim() === '')
        throw new esm/* InvalidArgumentError */.Di('Give a command, such as "node propose.mjs".');
    return text;
}
function loop_duration(text) {
    const seconds = (0,duration/* parseDuration */.E)(text);
    if (seconds && seconds <= LONGEST_SECONDS)
        return seconds;
    throw new esm/* InvalidArgumentError */.Di('Give a time with its unit, such as 90s, 45m or 8h, of at most 24 days.');
}


/***/ }),

/***/ 87822:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ numberCell),
/* harmony export */   M$: () => (/* binding */ parseTable),
/* harmony export */   Sg: () => (/* binding */ SEED_COLUMNS),
/* harmony export */   Tf: () => (/* binding */ seedCells),
/* harmony export */   XF: () => (/* binding */ intervalOf),
/* harmony export */   ku: () => (/* binding */ formatTable),
/* harmony export */   ti: () => (/* binding */ parseRows)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42016);
/* harmony import */ var csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96789);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52005);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86262);





/** Of a metric that is a mean over seeds: how many, and its interval. */
const SEED_COLUMNS = ['seeds', 'metric-low', 'metric-high'];
const COLUMNS = ['iteration', 'commit', 'metric', 'delta', 'status', 'description'];
/** Well inside the slack with which scores are compared, and short of the noise in 0.8800000000000004. */
const DIGITS = 12;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** What a spreadsheet would run. Apostrophes before it count too, so that adding one can always be undone. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
/** 1,234: a thousand and more in some countries, one and a bit in others. */
const GROUPED = /^[+\u2212-]?[1-9]\d{0,2},\d{3}$/;
function formatTable({ extraColumns, rows }) {
    const header = [...COLUMNS, ...extraColumns].map(textCell);
    return (0,csv_stringify_sync__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .A)([header, ...rows.map((row) => cellsOf(row, extraColumns))], { delimiter: '\t' });
}
function cellsOf(row, extraColumns) {
    const extra = new Map(Object.entries(row.extra));
    return [
        String(row.iteration),
        textCell(row.commit),
        numberCell(row.metric),
        numberCell(row.delta),
        textCell(row.status),
        textCell(row.description),
        ...extraColumns.map((name) => extra.get(name) ?? '').map((cell) => (NUMBER.test(cell) ? cell : textCell(cell))),
    ];
}
function textCell(text) {
    const line = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text);
    return FORMULA.test(line) ? `'${line}` : line;
}
function numberCell(value) {
    return value !== null && Number.isFinite(value) ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .formatNumber */ .ZV)(value, DIGITS) : '';
}
function seedCells(seeds, interval) {
    const [low = null, high = null] = interval ?? [];
    return { seeds: numberCell(seeds), 'metric-low': numberCell(low), 'metric-high': numberCell(high) };
}
function intervalOf({ extra }) {
    const [low, high] = [extra['metric-low'], extra['metric-high']];
    return low && high ? [Number(low), Number(high)] : null;
}
/** The rows of a results file, also of one that a spreadsheet saved again. `file` names it in messages. */
function parseRows(text, file) {
    return parseTable(text, file).rows;
}
function parseTable(text, file) {
    const [header, ...body] = linesFromHeader(text, file);
    if (!header)
        return { extraColumns: [], rows: [] };
    const lines = body.filter((line) => !isHeader(line));
    const names = columnNames(header, lines);
    const missing = COLUMNS.find((name) => !names.includes(name));
    if (missing) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${file}:${header.number}: the header has no column "${missing}". It needs ${COLUMNS.join(', ')}.`);
    }
    const extraColumns = names.filter((name) => name !== '' && !COLUMNS.includes(name));
    const records = lines.map(({ number, cells }) => ({
        place: `${file}:${number}`,
        cells: new Map(names.map((name, index) => [name, textOf(cells[index] ?? '')])),
    }));
    const decimalCommas = records
        .flatMap(({ cells }) => [cells.get('metric'), cells.get('delta')])
        .some((cell = '') => /^[^,.]*,[^,.]*$/.test(cell) && !GROUPED.test(cell));
    return { extraColumns, rows: records.map(({ place, cells }) => readRow(cells, extraColumns, place, decimalCommas)) };
}
function readRow(cells, extraColumns, place, decimalCommas) {
    const text = (name) => cells.get(name) ?? '';
    const refusal = (name, problem) => new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${place}: the ${name} "${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text(name), 80)}" ${problem}`);
    const number = (name) => {
        if (text(name) === '')
            return null;
        if (GROUPED.test(text(name)) && !decimalCommas)
            throw refusal(name, 'can be read two ways. Write it as 1234 or as 1.234.');
        const plain = text(name).replace('\u2212', '-').replace(',', '.');
        if (!NUMBER.test(plain))
            throw refusal(name, 'is not a number. Write it as 1234.5, or leave it empty.');
        return Number(plain);
    };
    if (!/^\d+([.,]0{1,2})?$/.test(text('iteration')))
        throw refusal('iteration', 'is not a whole number. Correct or delete this line.');
    // Totals decide which row is best and intervals are drawn, so they are held to the same spelling as the metrics.
    const extra = (name) => (name === 'total' && cells.has('series')) || name === 'metric-low' || name === 'metric-high'
        ? numberCell(number(name))
        : text(name);
    return {
        iteration: Number.parseInt(text('iteration')),
        commit: text('commit').toLowerCase(),
        metric: number('metric'),
        delta: number('delta'),
        status: text('status').toLowerCase(),
        description: text('description'),
        extra: Object.fromEntries(extraColumns.map((name) => [name, extra(name)])),
    };
}
/** Undoes `textCell`. */
function textOf(cell) {
    return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
function isHeader({ cells }) {
    return COLUMNS.filter((name) => cells.some((cell) => cell.toLowerCase() === name)).length > COLUMNS.length / 2;
}
/** The lines that are not empty, from the header on. The separator is the one that makes a header appear. */
function linesFromHeader(text, file) {
    const problems = [];
    for (const delimiter of ['\t', ';', ',']) {
        try {
            const lines = splitLines(text, delimiter);
            const start = lines.findIndex(isHeader);
            if (start >= 0 || lines.length === 0)
                return lines.slice(start);
        }
        catch (error) {
            if (!(error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$))
                throw error;
            problems.push(`${error.message}. Correct the quotation marks.`);
        }
    }
    const noHeader = `no line is a header of the tab-separated columns ${COLUMNS.join(', ')}. Is it a results file?`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${file}: ${problems[0] ?? noHeader}`);
}
function splitLines(text, delimiter) {
    const options = {
        delimiter,
        record_delimiter: ['\r\n', '\n', '\r'],
        bom: true,
        relax_quotes: true,
        relax_column_count: true,
    };
    const records = (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { ...options, info: true });
    return records
        .map(({ record, info }) => ({ number: info.lines, cells: record.map((cell) => cell.trim()) }))
        .filter(({ cells }) => cells.some(Boolean));
}
/** A column with cells but no name of its own gets one, so that writing the table again loses nothing. */
function columnNames(header, lines) {
    const given = header.cells.map((cell) => cell.toLowerCase());
    const width = lines.reduce((most, line) => Math.max(most, line.cells.length), given.length);
    return Array.from({ length: width }, (_, index) => {
        const name = given[index];
        if (name && given.indexOf(name) === index)
            return name;
        return lines.some((line) => line.cells[index]) ? `${name || 'column'} ${index + 1}` : '';
    });
}


/***/ })

};
