export const id = 775;
export const ids = [775];
export const modules = {

/***/ 3775:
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
// EXTERNAL MODULE: ./build/shared/duration.js
var duration = __webpack_require__(290);
// EXTERNAL MODULE: ./build/config/load.js
var load = __webpack_require__(5235);
// EXTERNAL MODULE: ./build/facts/supplied.js
var supplied = __webpack_require__(2552);
// EXTERNAL MODULE: ./build/git/repository.js
var repository = __webpack_require__(5799);
// EXTERNAL MODULE: ./build/config/cases.js
var cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/history/row-words.js
var row_words = __webpack_require__(2035);
// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/shared/numbers.js
var shared_numbers = __webpack_require__(6262);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/loop/state.js
var loop_state = __webpack_require__(8210);
;// CONCATENATED MODULE: ./build/loop/brief.js
// What a proposer needs to choose its next edit, as Markdown. It suggests none.






/** A night's attempts would crowd an agent's context; the results file has them all. */
const MOST_ATTEMPTS = 100;
const OUTPUT_LINES = 30;
function briefOf(state, rules) {
    const { iterations, budget, files } = state;
    const { unit, direction, expression } = rules.objective;
    const { best } = (0,loop_state/* progressOf */.jA)(state);
    const attempts = iterations.slice(-MOST_ATTEMPTS).filter(({ status, reason }) => status !== 'baseline' || reason);
    const output = iterations.at(-1)?.detail?.trimEnd().split('\n').slice(-OUTPUT_LINES).join('\n');
    const paragraphs = [
        `# Iteration ${(0,loop_state/* nextIteration */.pz)(state)}${budget.iterations === null ? '' : ` of ${budget.iterations}`}`,
        taskOf(state, rules),
        '## Goal',
        `In ${(0,report_escape/* escapeMarkdown */.FV)(state.scenario)}, ${direction} \`${expression.source}\`. ` +
            `Target: ${(0,loop_state/* formatScore */.y)(state.goal.target, unit, 'none')}. ${(0,report_escape/* escapeMarkdown */.FV)(files.goal)} says:`,
        (0,report_escape/* codeBlock */.DV)(state.goal.text, 'markdown'),
        '## Best so far',
        bestParagraph(state, best, unit),
        best.scenarios.flatMap(marginLines).join('\n'),
        ...sectionOf('## Why the best fails, and where its time goes', best.why.join('\n')),
        '## Tried so far',
        attempts.map((attempt) => attemptLine(attempt, unit)).join('\n') || 'Nothing yet.',
        attempts.length > 0 && `\`git show COMMIT\` shows any of them. ${(0,report_escape/* escapeMarkdown */.FV)(files.results)} has every row.`,
        state.lastProof && `The last proof: ${(0,report_escape/* escapeMarkdown */.FV)(state.lastProof)}`,
        ...sectionOf('## What the last candidate did before it was reverted', state.lastWhy.join('\n')),
        ...sectionOf('## The last failure printed', output),
    ];
    return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
function taskOf(state, rules) {
    const fixed = [state.config.path, ...new Set(rules.config.scenarios.flatMap(cases/* harnessOf */.QW))];
    const sentences = [
        'Make one change in the working tree, and print what it is as your last line. Do not commit.',
        `It is kept if it ${conditionOf(state, rules)}, reproduces, violates no guardrail and makes no other scenario worse.`,
        (0,loop_state/* policyOf */.US)(state, rules).hasSeeds &&
            'That is only for now: what a later proof on more seeds does not bear out is undone. ' +
                'Every replay draws new seeds, so it is no use to mend a single one.',
        `A change to the rules or the harness is reverted: ${fixed.map((name) => `\`${name}\``).join(', ')}.`,
    ];
    return sentences.filter(Boolean).join(' ');
}
function conditionOf({ requireImprovement }, { scenario }) {
    if (scenario.seeds === null)
        return requireImprovement ? 'is better than the best' : 'is at least as good as the best';
    return `looks better than the best on fresh seeds${requireImprovement ? '' : ' (or is the same in every case)'}`;
}
function bestParagraph({ scenario, proof }, best, unit) {
    const { seeds, interval, reliability, iteration, commit } = best;
    const sample = seeds === null ? '' : ` on ${seeds} seeds${interval ? ` (${(0,shared_numbers/* formatRange */.Lu)(interval, unit)})` : ''}`;
    const sentences = [
        `${(0,loop_state/* formatMetric */.gI)((0,loop_state/* numbersOf */.cZ)(best, scenario).metric, best, unit)}${sample}, from iteration ${iteration}, commit ${(0,words/* shortSha */.Fu)(commit)}.`,
        proof !== 'passed' && 'It is kept for now, and not yet proven.',
        reliability && `Reliability: ${(0,report_escape/* escapeMarkdown */.FV)(reliability)}.`,
        `The working tree holds it. Its guardrails and their margins${seeds === null ? '' : ', as seen on those seeds'}:`,
    ];
    return sentences.filter(Boolean).join(' ');
}
/** In a code block, so that its paths and commands can be copied as they are. */
function sectionOf(heading, text) {
    return text ? [heading, (0,report_escape/* codeBlock */.DV)(text)] : [];
}
function marginLines({ name: scenario, guardrails }) {
    return guardrails.map(({ name, status, reason }) => `- ${(0,report_escape/* escapeMarkdown */.FV)(`${scenario}, ${name} (${status}): ${reason}`)}`);
}
function attemptLine(row, unit) {
    const { iteration, status, proof, commit, metric, description, reason } = row;
    if (proof === 'failed')
        return `- ${(0,report_escape/* escapeMarkdown */.FV)(`${description}. ${reason}`)}`;
    const outcome = `${(0,row_words/* describeStatus */.Wn)(status, proof)}, ${(0,loop_state/* formatMetric */.gI)(metric, row, unit)}, commit ${(0,words/* shortSha */.Fu)(commit)}`;
    return `- ${(0,report_escape/* escapeMarkdown */.FV)(`Iteration ${iteration}: ${outcome}. "${description}" ${reason}`)}`;
}

// EXTERNAL MODULE: ./build/command/lock.js
var command_lock = __webpack_require__(3439);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
;// CONCATENATED MODULE: ./build/gate/loop-policy.js
/** A proof costs as much as several candidates, and one that fails undoes every iteration since the last milestone. */
const ITERATIONS_BETWEEN_PROOFS = 25;
/** A proof that these seeds leave undecided is tried again later. The last one has no later, so it gets more. */
const PROOF_SEEDS = { earlier: 1000, last: 2000 };
/** The stop report is of this many times `seeds`. */
const STOP_REPORT_FACTOR = 10;
function baselineTrial(head, { scenario }) {
    return { head, base: null, judging: { loop: { scenario, best: null } } };
}
function firstProgress(baseline) {
    return { best: baseline, milestones: [baseline], proof: 'passed', iterationsSinceProof: 0 };
}
/** `recorded` is the score that the best was kept with. */
function candidateTrial({ head, best, recorded }, { scenario, requireImprovement }) {
    return { head, base: best, judging: { loop: { scenario, best: recorded }, requireImprovement } };
}
/** `kept` is the candidate, if the gate kept it. */
function afterCandidate(progress, kept, { hasSeeds }) {
    const next = { ...progress, iterationsSinceProof: progress.iterationsSinceProof + 1 };
    if (kept === null)
        return next;
    return { ...next, best: kept, proof: hasSeeds ? 'untried' : 'passed' };
}
/** `isLast` is set once the loop would end. */
function isProofDue({ proof, iterationsSinceProof }, isLast) {
    if (isLast)
        return proof !== 'passed';
    return proof === 'untried' && iterationsSinceProof >= ITERATIONS_BETWEEN_PROOFS;
}
/** The best against the last milestone; and against the baseline, since losses within a tolerance can add up. */
function* proofTrials(progress, { scenario, requireImprovement }, isLast) {
    const { best, milestones } = progress;
    const [baseline] = milestones;
    const milestone = lastOf(milestones);
    const loop = { scenario, best: null, isProof: true };
    const seeds = { most: isLast ? PROOF_SEEDS.last : PROOF_SEEDS.earlier };
    const tried = { ...progress, iterationsSinceProof: 0 };
    const notKept = (result, base) => {
        if (isLast || isShownWorse(result, scenario))
            return { outcome: 'failed', result, base, progress: backTo(milestones) };
        return { outcome: 'undecided', result, base, progress: { ...tried, proof: 'undecided' } };
    };
    const result = yield { head: best, base: milestone, judging: { loop, requireImprovement }, seeds };
    const hasGained = result.scenarios.some((it) => it.milestone !== null || (it.name === scenario && it.gained));
    const isKept = result.verdict === 'keep' && !isShownWorse(result, scenario);
    if (!isKept || (!hasGained && !isLast))
        return notKept(result, milestone);
    if (milestones.length > 1) {
        const whole = yield { head: best, base: baseline, judging: { loop }, seeds };
        if (whole.verdict !== 'keep')
            return notKept(whole, baseline);
    }
    const proven = { ...tried, best: result.head, proof: 'passed' };
    if (!hasGained)
        return { outcome: 'passed', result, base: milestone, progress: proven };
    return {
        outcome: 'gain',
        result,
        base: milestone,
        progress: { ...proven, milestones: [...milestones, result.head] },
    };
}
/**
 * The trial for the stop report, since a kept score was picked for being good. Its many seeds can find a fault that the
 * proofs missed. Then the loop goes back, and this is run again.
 */
function* stopTrials(progress, { scenario, hasSeeds }) {
    const { best, milestones } = progress;
    const [baseline, ...later] = milestones;
    const base = hasSeeds && best.iteration !== baseline.iteration ? baseline : null;
    const judging = { loop: { scenario, best: null, isProof: true } };
    const result = yield { head: best, base, judging, seeds: { onceTimes: STOP_REPORT_FACTOR } };
    // Going back gains nothing if the baseline is unsafe too.
    const isBaselineSafe = base !== null && !result.scenarios.some((it) => isViolated(it.base));
    if (!isBaselineSafe || !(isReverted(result) || isNewlyUnsafe(result)))
        return { outcome: 'passed', result, base, progress };
    const earlier = later.filter(({ iteration }) => iteration < best.iteration);
    return { outcome: 'failed', result, base, progress: backTo([baseline, ...earlier]) };
}
function backTo(milestones) {
    return { best: lastOf(milestones), milestones, proof: 'passed', iterationsSinceProof: 0 };
}
function lastOf(milestones) {
    return milestones.at(-1) ?? milestones[0];
}
/** A loop keeps no loss in its own scenario, even one within the tolerance, unless it buys a repair. */
function isShownWorse(result, scenario) {
    const own = result.scenarios.find(({ name }) => name === scenario);
    const hasLost = own?.interval ? own.interval[1] < 0 && !own.gained && own.milestone === null : false;
    return hasLost || isReverted(result) || isNewlyUnsafe(result);
}
/** A gain that is required and not shown yet may still come. */
function isReverted({ clauses }) {
    return clauses.some(({ code, verdict }) => verdict === 'revert' && code !== 'no-gain');
}
/** A check never keeps a change in which a violation was seen, even if that could be luck. */
function isNewlyUnsafe({ scenarios }) {
    return scenarios.some(({ base, head }) => isViolated(head) && !isViolated(base));
}
function isViolated(side) {
    return side?.total === -Infinity;
}

// EXTERNAL MODULE: ./build/replay/patterns.js
var patterns = __webpack_require__(6739);
// EXTERNAL MODULE: ./build/result/iteration.js
var result_iteration = __webpack_require__(7799);
// EXTERNAL MODULE: ./build/shared/text.js
var shared_text = __webpack_require__(9853);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(5217);
// EXTERNAL MODULE: ./build/replay/replay.js + 29 modules
var replay = __webpack_require__(6417);
// EXTERNAL MODULE: ./build/result/judge.js + 9 modules
var judge = __webpack_require__(4653);
// EXTERNAL MODULE: ./build/result/wording/loop.js
var wording_loop = __webpack_require__(1009);
// EXTERNAL MODULE: ./build/report/why.js
var why = __webpack_require__(8505);
;// CONCATENATED MODULE: ./build/loop/why.js
// Why a commit's runs fail and where their time goes, with a copy of each log that those sentences name.




/** `folder` is the loop's. */
function explain(result, logs, folder) {
    return result.scenarios.flatMap((scenario, index) => {
        const keepLog = (id) => {
            const log = logOfCase(scenario, id, logs);
            if (!log)
                return null;
            const name = `${id || 'run'}${external_node_path_.extname(log)}`;
            const copy = external_node_path_.join(folder, 'logs', (0,words/* shortSha */.Fu)(result.testedSha), String(index + 1), name);
            external_node_fs_.mkdirSync(external_node_path_.dirname(copy), { recursive: true });
            external_node_fs_.copyFileSync(log, copy);
            return copy;
        };
        const sentences = (0,why/* whyInSentences */.Cu)(scenario, result.config, keepLog);
        return result.scenarios.length > 1 ? sentences.map((sentence) => `${scenario.name}: ${sentence}`) : sentences;
    });
}
function logOfCase({ name, shown, alsoShown }, id, logs) {
    const files = logs.find(({ scenario }) => scenario === name);
    if (shown?.case === id)
        return files?.head ?? null;
    return files?.alsoShown?.[alsoShown.findIndex((run) => run.case === id)]?.head ?? null;
}
/** Removes the logs of every commit but these. One that a viewer holds open goes the next time. */
function keepLogsOf(commits, folder) {
    const logs = external_node_path_.join(folder, 'logs');
    const kept = commits.map(words/* shortSha */.Fu);
    for (const name of external_node_fs_.existsSync(logs) ? external_node_fs_.readdirSync(logs) : []) {
        try {
            if (!kept.includes(name))
                external_node_fs_.rmSync(external_node_path_.join(logs, name), { recursive: true, force: true });
        }
        catch {
            continue;
        }
    }
}

;// CONCATENATED MODULE: ./build/loop/replays.js
// A trial of the loop, run by the check's own replay and gate, and what the loop keeps of its Result.






function replayTrial({ repository, state, progress, signal }, { head, base, judging, seeds }, { supplied, config = state.config.text, isCold, earlierRuns } = {}) {
    const { path, text } = state.config;
    const baseSha = base?.commit ?? null;
    const options = {
        // Every row needs a score, and a `watch` that is too narrow must not let a loss through.
        commits: { repository, baseSha, testedSha: head.commit, isCheckedOut: !isCold, ignoreWatch: true },
        configs: { path, base: base && text, head: config },
        judging: { ...judging, supplied },
        commands: { progress: (line) => progress(`    ${line}`), signal },
        cache: !isCold && { saveHead: true },
        seeds: { ...seeds, key: (0,external_node_crypto_.randomUUID)() },
        earlierRuns,
    };
    return (0,replay/* replayChange */.A)(options, ({ evidence, logs }) => {
        const result = (0,judge/* judge */.S4)(evidence, options.judging);
        return { ...result, why: explain(result, logs, (0,loop_state/* loopFolder */.bI)(repository)) };
    });
}
function scenarioIn(result, name) {
    return result?.scenarios.find((scenario) => scenario.name === name);
}
function numbersIn(result, scenario) {
    const { metric = null, total = null } = scenarioIn(result, scenario)?.head ?? {};
    return { metric, total };
}
function scoreIn(result, name) {
    const scenario = scenarioIn(result, name);
    const numbers = numbersIn(result, name);
    return {
        ...numbers,
        seeds: scenario?.seeds ?? null,
        interval: numbers.metric === null ? null : (scenario?.head?.interval ?? null),
        improvement: scenario?.improvement ?? null,
        improvementInterval: scenario?.interval?.every(Number.isFinite) ? scenario.interval : null,
        reliability: (0,wording_loop/* describeSuccess */.Jf)(scenario?.reliability ?? []),
    };
}
function bestOf(result, scenario, iteration) {
    const scenarios = result.scenarios.map(({ name, head }) => ({
        name,
        ...numbersIn(result, name),
        guardrails: (head?.guardrails ?? []).map(({ name, status, reason, margin }) => ({ name, status, reason, margin })),
    }));
    const runs = Math.max(0, ...result.scenarios.map(({ head }) => head?.runs ?? 0));
    const unreproduced = scenarioIn(result, scenario)?.head?.unreproducedScoreForDiagnosis ?? null;
    const { seeds, interval, reliability } = scoreIn(result, scenario);
    const { testedSha: commit, why } = result;
    return { iteration, commit, runs, unreproduced, scenarios, seeds, interval, reliability, why };
}
function milestonesIn({ scenarios }) {
    return scenarios.flatMap(({ name, milestone }) => milestone ? { scenario: name, kind: milestone.kind, brief: milestone.brief, text: milestone.text } : []);
}
/** A reproduction clause's detail is a config to paste, which the loop would revert. */
function outputIn(clauses) {
    return (clauses.find(({ verdict, kind, detail }) => verdict !== 'keep' && kind !== 'reproduction' && detail)?.detail ?? null);
}
/** What only a person can mend. A proposer can mend a guardrail, or a run that does not reproduce. */
function adviceIn(clauses) {
    return clauses.flatMap(({ kind, next }) => (kind === 'guardrails' || kind === 'reproduction' ? [] : (next ?? [])));
}
/** A baseline that violates a guardrail or is noisy can be beaten. One that the gate cannot compare with cannot. */
function canBeBeaten({ clauses, scenarios }) {
    if (clauses.some(({ kind, verdict }) => kind === 'rules' && verdict !== 'keep'))
        return false;
    return scenarios.every(({ head }) => head !== null && (head.total !== null || head.reproduced === false));
}

;// CONCATENATED MODULE: ./build/loop/candidate.js




function outcomeOf(result, best, { scenario, hasSeeds }, unit) {
    const { clauses } = result;
    // No candidate is credited with help from outside the commits.
    const candidate = scoreIn(clauses.some(({ code }) => code === 'best-moved') ? null : result, scenario);
    const outcome = (0,result_iteration/* iterationOutcome */.cr)({
        clauses,
        scenario: scenarioIn(result, scenario),
        recorded: (0,loop_state/* numbersOf */.cZ)(best, scenario),
        candidate,
        isKeptForNow: hasSeeds,
        unit,
    });
    const proof = hasSeeds && outcome.status === 'keep' ? 'pending' : null;
    return { ...outcome, ...candidate, detail: outputIn(clauses), milestones: milestonesIn(result), proof };
}
/** Why there is nothing for the gate to judge; empty if there is something. */
function whyNoCandidate({ failure }, { files, nested, submodules }) {
    if (failure)
        return failure.reason;
    const repositories = [...nested, ...submodules];
    if (repositories.length > 0)
        return `It changes another repository (${(0,words/* listed */.KE)(repositories)}), which a commit cannot hold.`;
    return files.length === 0 ? 'It changed nothing.' : '';
}
function withoutReplay(reason, { failure }) {
    const reverted = { status: 'revert', delta: null, gained: false, proof: null };
    return { ...reverted, ...scoreIn(null, ''), reason, detail: failure?.output || null, milestones: [] };
}

// EXTERNAL MODULE: ./build/replay/files.js
var files = __webpack_require__(1417);
;// CONCATENATED MODULE: ./build/loop/carried-files.js
// No commit holds an ignored file, so no revert can undo what a candidate did to one. The loop never removes them:
// they may be a person's keys or a proposer's memory. It keeps them out of the replays.



/** A digest of each file under `carry`, by its path from the root. These do reach the replays. */
async function carriedDigests({ root }, { carry }, home) {
    const digests = {};
    for (const file of carry.flatMap((pattern) => (0,patterns/* filesMatching */.NP)(pattern, external_node_path_.join(root, home)))) {
        digests[external_node_path_.relative(root, file).split(external_node_path_.sep).join('/')] = await (0,files/* digestOfFile */.Mk)(file);
    }
    return digests;
}

// EXTERNAL MODULE: external "node:path/posix"
var posix_ = __webpack_require__(3916);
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

;// CONCATENATED MODULE: ./build/loop/goal.js
/** "## Target", also with a number or an emoji before it, or with its value after a colon. */
const TARGET_HEADING = /^#+[^\p{L}]*target[*_\s]*(?::(.*))?$/iu;
/** What may be meant as that heading: "## Target time", "**Target**", "- Target: 0.7". */
const NEAR_HEADING = /^#+[^\p{L}]*targets?\b|^[-*_\s]*target[*_\s]*(:|$)/iu;
const NUMBER_AND_UNIT = /^([+-]?(?:\d+|\d*[.,]\d+)(?:e[+-]?\d+)?)\s*([\p{L}%°].*)?$/iu;
/** The spellings of each unit. */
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
/** The target is a number with an optional unit, alone under "## Target". Anything else there is unclear, never guessed. */
function parseGoal(text, objective) {
    if (text.includes('\0'))
        return { kind: 'unclear', line: 1, problem: 'it is not UTF-8 text. Save it as UTF-8.' };
    const lines = linesOf(text);
    if (!lines.some(({ content }) => TARGET_HEADING.test(content))) {
        const near = lines.find(({ content }) => NEAR_HEADING.test(content));
        if (!near)
            return { kind: 'read', target: null };
        const problem = `"${near.content}" is not read as the target. Write "## Target", and the number on the next line.`;
        return { kind: 'unclear', line: near.line, problem };
    }
    const [first, second] = targetLines(lines);
    if (!first)
        return { kind: 'read', target: null };
    const goal = targetIn(first, objective);
    return goal.kind === 'read' && second ? notOneNumber(second, objective) : goal;
}
/** Those that say something: no comments, blank lines or rules. */
function linesOf(text) {
    return text
        .replace(/\r\n?/g, '\n')
        .replace(/<!--[^]*?(-->|$)/g, (comment) => comment.replace(/[^\n]/g, ''))
        .split('\n')
        .map((content, index) => ({ line: index + 1, content: content.trim() }))
        .filter(({ content }) => !/^([-=*_]{3,})?$/.test(content));
}
function targetLines(lines) {
    const found = [];
    let targetLevel = null;
    for (const { line, content } of lines) {
        const level = /^#*/.exec(content)?.[0].length ?? 0;
        const heading = TARGET_HEADING.exec(content);
        if (heading) {
            targetLevel = level;
            if (heading[1])
                found.push({ line, content: heading[1].trim() });
        }
        else if (targetLevel !== null) {
            // A subheading before any number could hide one.
            const endsSection = level > 0 && (level <= targetLevel || found.length > 0);
            if (endsSection)
                targetLevel = null;
            else
                found.push({ line, content });
        }
    }
    return found;
}
function targetIn({ line, content }, objective) {
    const plain = content.replace(/[*_`]/g, '').replaceAll('\u2212', '-').normalize('NFKC').trim();
    const [, digits, unit] = NUMBER_AND_UNIT.exec(plain) ?? [];
    const target = Number(digits?.replace(',', '.'));
    if (digits === undefined || !Number.isFinite(target))
        return notOneNumber({ line, content }, objective);
    if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(digits)) {
        const problem = `the target ${digits} can be read two ways. Write ${digits.replace(',', '')} or ${digits.replace(',', '.')}.`;
        return { kind: 'unclear', line, problem };
    }
    if (unit === undefined || isUnitOf(objective, unit))
        return { kind: 'read', target };
    if (objective.unit === null || !spellingsOf(unit))
        return notOneNumber({ line, content }, objective);
    const problem = `the target ${digits} is in ${unit}, but the objective is in ${objective.unit}. Write it in ${objective.unit}.`;
    return { kind: 'unclear', line, problem };
}
function isUnitOf({ unit }, word) {
    // Of an objective that names no unit, "10 %" more likely means a gain than a value.
    if (unit === null)
        return spellingsOf(word)?.test('%') === false;
    const own = unit.normalize('NFKC').toLowerCase();
    return word.toLowerCase() === own || spellingsOf(word)?.test(own) === true;
}
function spellingsOf(unit) {
    return UNITS.find((spellings) => spellings.test(unit.toLowerCase()));
}
function notOneNumber({ line, content }, { unit }) {
    const example = unit === null ? '7.5' : `7.5 ${unit}`;
    const problem = `only one number may stand under "## Target", such as ${example}. Move "${content}" under another heading.`;
    return { kind: 'unclear', line, problem };
}

// EXTERNAL MODULE: ./build/history/rows.js
var history_rows = __webpack_require__(7822);
// EXTERNAL MODULE: ./build/shared/retry.js
var retry = __webpack_require__(3766);
// EXTERNAL MODULE: ./build/facts/run.js
var run = __webpack_require__(6073);
// EXTERNAL MODULE: ./build/gate/compare.js
var compare = __webpack_require__(3737);
// EXTERNAL MODULE: ./build/facts/lookup.js
var lookup = __webpack_require__(9180);
;// CONCATENATED MODULE: ./build/loop/facts.js


function factsLeftToPullRequest({ facts }, supplied) {
    const onGitHub = facts.filter(lookup/* isLookedUp */.a).map(({ name }) => name);
    return onGitHub.filter((name) => !supplied.some((fact) => fact.name === name));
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

;// CONCATENATED MODULE: ./build/loop/report.js





function reportOf(state, pid = null) {
    const { config, objective } = (0,loop_state/* rulesOf */.fD)(state);
    const { ending, iterations: rows, supplied } = state;
    const { iteration = 0, commit = state.start, scenarios = [], unreproduced = null } = state.best ?? {};
    const place = { iteration, commit, lastGain: (0,loop_state/* lastGainIn */.rH)(rows)?.iteration ?? null };
    const numbers = (0,loop_state/* numbersOf */.cZ)(state.best, state.scenario);
    const milestones = rows.flatMap((row) => row.milestones.map((milestone) => ({ iteration: row.iteration, commit: row.commit, ...milestone })));
    const kept = rows.filter(({ status }) => status === 'keep').length;
    const reverted = rows.filter(({ status, proof }) => status === 'revert' && proof !== 'failed').length;
    const undone = rows.filter(({ proof }) => proof === 'undone').length;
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
        counts: { iterations: kept + reverted, kept, reverted, undone, milestones: milestones.length },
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
        const { seeds = null, reliability = '' } = state.best ?? {};
        const best = { ...place, ...numbers, scenarios, seeds, reliability, isProven: state.proof === 'passed' };
        const due = pid === null && state.driver === 'run' ? null : (0,loop_state/* reasonToStop */.A5)(state, objective);
        return { ...common, stopped: null, due, driver: state.driver, pid, best };
    }
    const { stopped, failure, fresh } = ending;
    // A score on record was picked for being good. That on the last fresh seeds was not.
    const final = fresh && failure === null ? fresh.best : { ...numbers, total: numbers.total ?? unreproduced };
    const best = { ...place, ...(0,result_iteration/* finalScore */.hx)(final, failure) };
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

// EXTERNAL MODULE: ./build/loop/summary.js
var summary = __webpack_require__(1427);
;// CONCATENATED MODULE: ./build/loop/results-file.js
// The results file. The state is the record, and this is written from it.










/** The row of the commit that the loop hands over has the stop report. */
const STOP_COLUMNS = [
    'stop-report',
    'stop-detail',
    'stop-metric',
    'stop-improvement',
    'stop-improvement-low',
    'stop-improvement-high',
];
const RESULTS_COLUMNS = [
    ...['reason', 'target', 'milestone', 'notes', 'objective', 'unit'],
    ...history_rows/* SEED_COLUMNS */.Sg,
    ...history_rows/* IMPROVEMENT_COLUMNS */.L6,
    ...['reliability', 'proof'],
    ...STOP_COLUMNS,
];
/** A spreadsheet may hold the results all night, which must not slow the loop down. */
const RESULTS_WAIT_SECONDS = 2;
/** Refuses a file that is something else, since a new loop renames it. */
function requireResultsFile(file) {
    try {
        const content = contentOf(file);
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
 * Appends what the file lacks, which also completes a half-written row; or writes it anew, where a proof or the stop
 * report has added to earlier rows. A file that someone has edited is first copied into `folder`; that path is returned.
 */
function writeResults(file, state, folder) {
    const wanted = resultsOf(state);
    const write = async () => {
        const found = contentOf(file);
        const copy = isEdited(found, wanted, folder) ? freeName(external_node_path_.join(folder, 'saved', external_node_path_.basename(file))) : null;
        if (startsWith(wanted, found)) {
            external_node_fs_.mkdirSync(external_node_path_.dirname(file), { recursive: true });
            external_node_fs_.appendFileSync(file, wanted.subarray(found.length), { flush: true });
        }
        else {
            // Opened first, so that a file that stays locked is not copied again at every row.
            external_node_fs_.closeSync(external_node_fs_.openSync(file, 'r+'));
            if (copy)
                await (0,loop_state/* writeAtomically */.vK)(copy, found);
            external_node_fs_.writeFileSync(file, wanted, { flush: true });
        }
        await (0,loop_state/* writeAtomically */.vK)(lastWrittenIn(folder), wanted);
        return copy;
    };
    return (0,retry/* whenUnlocked */.Aj)(file, write, RESULTS_WAIT_SECONDS);
}
/** Whether the file lacks the last of the state, as when it was locked while the loop ended. */
function resultsAreBehind(file, state, folder) {
    const [found, wanted] = [contentOf(file), resultsOf(state)];
    return external_node_fs_.existsSync(file) && !found.equals(wanted) && !isEdited(found, wanted, folder);
}
function isEdited(found, wanted, folder) {
    return !startsWith(wanted, found) && !startsWith(contentOf(lastWrittenIn(folder)), found);
}
function lastWrittenIn(folder) {
    return external_node_path_.join(folder, 'results-as-written.tsv');
}
function contentOf(file) {
    return external_node_fs_.existsSync(file) ? external_node_fs_.readFileSync(file) : Buffer.alloc(0);
}
function resultsOf(state) {
    const { objective } = (0,loop_state/* rulesOf */.fD)(state);
    const rows = state.iterations.map((iteration) => rowOf(iteration, objective));
    const report = reportOf(state);
    const handedOver = rows.find(({ iteration }) => iteration === report.best.iteration);
    if (report.stopped && handedOver)
        Object.assign(handedOver.extra, stopCells(report));
    return Buffer.from((0,history_rows/* formatTable */.ku)({ extraColumns: state.columns, rows }));
}
function stopCells(report) {
    const { best, baseline, fresh } = report;
    const [low = null, high = null] = fresh?.interval ?? [];
    const gain = fresh ? fresh.improvement : (0,shared_numbers/* difference */.iv)(best.total ?? NaN, baseline.total ?? NaN);
    return {
        'stop-report': (0,summary/* titleOf */.Gg)(report),
        'stop-detail': (0,summary/* stopSentences */.Pz)(report).join(' '),
        'stop-metric': (0,history_rows/* numberCell */.EH)(best.metric),
        'stop-improvement': (0,history_rows/* numberCell */.EH)(gain),
        'stop-improvement-low': (0,history_rows/* numberCell */.EH)(low),
        'stop-improvement-high': (0,history_rows/* numberCell */.EH)(high),
    };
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
        ...(0,history_rows/* improvementCells */.Om)(rest.improvement, rest.improvementInterval),
        reliability: rest.reliability,
        proof: rest.proof ?? '',
    };
    return { iteration, commit, metric, delta, status, description, extra };
}

// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(75);
// EXTERNAL MODULE: ./build/git/snapshot.js
var snapshot = __webpack_require__(8775);
;// CONCATENATED MODULE: ./build/loop/snapshot.js




function changesIn({ files, nested, submodules }) {
    return [...files, ...nested, ...submodules];
}
/** The loop has an index of its own, so that nothing staged, or marked as unchanged, by a proposer can mislead it. */
function ownIndex(folder) {
    return { GIT_INDEX_FILE: external_node_path_.join(folder, 'index') };
}
/** Starts the loop's index from the user's, so that both call the same files unchanged, line endings included. */
function seedIndex(repository, folder) {
    (0,snapshot/* copyUserIndex */.XX)(repository, ownIndex(folder).GIT_INDEX_FILE);
}
/** Changes nothing that the user can see. Afterwards the loop's index holds the snapshot. */
async function takeSnapshot(repository, commit, rules) {
    const env = ownIndex(rules.folder);
    const index = env.GIT_INDEX_FILE;
    // Only the holder of the loop's lock uses this index, so a lock on it was left by a kill.
    external_node_fs_.rmSync(`${index}.lock`, { force: true });
    await repository.git(['read-tree', '--reset', '-i', commit], { env });
    const edits = await (0,snapshot/* findEdits */.F9)(repository, index, 'untracked');
    const isProposed = (file) => !rules.isOwn(file);
    let untracked = edits.untracked.filter(isProposed);
    for (const earlier of new Set(rules.ignoring)) {
        untracked = await notIgnoredBy(repository, earlier, untracked, rules.folder);
    }
    const added = untracked.filter((file) => !file.endsWith('/') && !rules.isLog(file));
    const written = [...edits.edited, ...edits.madeExecutable, ...added].filter(isProposed);
    const tree = await (0,snapshot/* writeTree */.WM)(repository, index, { written, deleted: edits.deleted.filter(isProposed) });
    return {
        tree,
        files: (0,git/* fields */.OA)(await repository.git(['diff-tree', '-r', '-z', '--name-only', commit, tree])),
        nested: untracked.filter((file) => file.endsWith('/')),
        submodules: edits.submodules,
    };
}
/** Asks git about `files` in a folder that holds nothing but that commit's .gitignore files. */
async function notIgnoredBy(repository, commit, files, folder) {
    if (files.length === 0)
        return files;
    const scratch = external_node_path_.join(folder, 'ignores');
    external_node_fs_.rmSync(scratch, { recursive: true, force: true });
    external_node_fs_.mkdirSync(scratch);
    const all = (0,git/* fields */.OA)(await repository.git(['ls-tree', '-r', '-z', '--name-only', commit]));
    for (const file of all.filter((name) => external_node_path_.posix.basename(name) === '.gitignore')) {
        external_node_fs_.mkdirSync(external_node_path_.dirname(external_node_path_.join(scratch, file)), { recursive: true });
        external_node_fs_.writeFileSync(external_node_path_.join(scratch, file), (await repository.readFile(commit, file)) ?? '');
    }
    const place = ['-C', scratch, '--git-dir', repository.gitDir, '--work-tree', scratch];
    // "./" keeps a name that starts with a colon from being read as a pathspec's magic.
    const input = files.map((file) => `./${file}\0`).join('');
    const output = await repository.attempt([...place, 'check-ignore', '--no-index', '-z', '--stdin'], { input });
    const ignored = new Set((0,git/* fields */.OA)(output ?? ''));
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
    /** Whether the branch is checked out, and at this commit. */
    async isAt(commit) {
        const { branch } = this.options;
        return (await currentBranch(this.repository)) === branch && (await this.tip(branch)) === commit;
    }
    /** Moves the branch and its files to an earlier commit. Edits stay, except in the files in which the two commits differ. */
    async moveBack(from, to) {
        const { tree, files } = await this.snapshot(from);
        if (files.length === 0)
            this.savedTrees.add(tree);
        const target = files.length === 0 ? to : await this.withEditsOfSnapshot(from, to);
        await this.restore(target, 'unscored', 'Files as they were before the loop went back, with edits that it has not scored');
        await this.moveBranch(to, from);
    }
    /** A commit of the last snapshot, with the files in which `from` and `to` differ as `to` has them. */
    async withEditsOfSnapshot(from, to) {
        const { repository } = this;
        const env = ownIndex(this.options.rules().folder);
        const input = await repository.git(['diff-tree', '-r', '-z', '--name-only', from, to]);
        const reset = ['--literal-pathspecs', 'reset', '--quiet', to, '--pathspec-from-file=-', '--pathspec-file-nul'];
        if (input !== '')
            await repository.git(reset, { env, input });
        const tree = await repository.git(['write-tree'], { env });
        return (await this.save(tree, to, 'edits', 'Edits that the loop has not scored')).commit;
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
        const places = (0,git/* fields */.OA)(missing).map((file) => {
            const steps = file.split('/').map((_, index, parts) => parts.slice(0, index + 1).join('/'));
            return steps.find((step) => !isFolder(step)) ?? file;
        });
        return new Set(places.filter((place) => isFolder(place) !== undefined && holdsUnsaved(place)));
    }
    tip(ref) {
        return this.repository.attempt(['rev-parse', '-q', '--verify', `${ref}^{commit}`]);
    }
    /** Keeps a commit reachable, and returns the name of its ref. */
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
    policy;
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
        this.policy = (0,loop_state/* policyOf */.US)(state, this.rules);
        const isLog = (0,patterns/* fileMatcher */.tH)((0,patterns/* logPatternsOf */.Vt)(this.rules.config.scenarios), external_node_path_.posix.dirname(state.config.path), []);
        this.tree = new WorkingTree({
            repository,
            branch: state.branch,
            rules: () => ({ folder: this.folder, isOwn: this.isOwn, isLog, ignoring: [state.start, this.bestCommit] }),
            refPrefix: () => `refs/simgate/loops/${state.id}/${this.next}`,
            onSaved: (what, where) => this.note(`${what}: saved in ${where}.`),
        });
    }
    get next() {
        return (0,loop_state/* nextIteration */.pz)(this.state);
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
        const text = (0,shared_text/* decodeText */.g)(external_node_fs_.readFileSync(this.goalFile));
        const goal = parseGoal(text, this.rules.objective);
        if (goal.kind === 'unclear')
            throw new errors/* UserError */.yo(`${this.state.files.goal}:${goal.line}: ${goal.problem}`);
        return { text, target: goal.target };
    }
    /** Writes row 0. If no candidate could ever be compared with it, that ends the loop. */
    async scoreBaseline() {
        const { state } = this;
        this.progress(`Baseline: ${(0,words/* shortSha */.Fu)(state.start)}`);
        const result = await this.replayAlone(state.start);
        await this.resetTo(state.start);
        const [reason, detail] = [(0,result_iteration/* objectionsIn */.oQ)(result.clauses), outputIn(result.clauses)];
        if (reason)
            this.stage('evaluate', reason);
        for (const advice of adviceIn(result.clauses))
            this.note(advice);
        Object.assign(state, firstProgress(bestOf(result, state.scenario, 0)));
        if (!canBeBeaten(result))
            state.ending = { stopped: 'baseline', failure: reason, fresh: null, notes: [] };
        const row = {
            iteration: 0,
            status: 'baseline',
            description: 'The starting point',
            delta: null,
            gained: false,
        };
        const score = scoreIn(result, state.scenario);
        await this.log({ ...row, ...score, milestones: [], proof: null, commit: state.start, ref: null, reason, detail });
    }
    replayAlone(commit) {
        return replayTrial(this, baselineTrial({ commit }, this.policy), { supplied: this.state.supplied });
    }
    /** The last three stages, for whatever is in the working tree: evaluate, keep or revert, log. */
    async offer(proposal) {
        const { state, tree, next: iteration } = this;
        const progress = (0,loop_state/* progressOf */.jA)(state);
        const { best } = progress;
        const description = (0,report_escape/* clip */.$Q)((0,report_escape/* oneLine */.TN)(proposal.description), LONGEST_DESCRIPTION) || 'No description';
        const snapshot = await tree.snapshot(best.commit);
        const message = `${description}\n\nIteration ${iteration} of a simgate loop.`;
        const { commit, ref } = await tree.save(snapshot.tree, best.commit, 'candidate', message);
        this.stage('evaluate', `${(0,words/* shortSha */.Fu)(commit)}: ${(0,words/* listed */.KE)(snapshot.files) || 'no file changed'}`);
        const problem = whyNoCandidate(proposal, snapshot);
        const result = problem ? null : await this.replayCandidate(commit, best, proposal.supplied ?? []);
        (0,errors/* stopIfInterrupted */.Om)(this.signal);
        const outcome = result
            ? outcomeOf(result, best, this.policy, this.rules.objective.unit)
            : withoutReplay(problem, proposal);
        this.stage(outcome.status === 'keep' ? 'keep' : 'revert', outcome.reason);
        const kept = result && outcome.status === 'keep' ? bestOf(result, state.scenario, iteration) : null;
        await this.resetTo(kept ? commit : best.commit);
        Object.assign(state, afterCandidate(progress, kept, this.policy));
        state.lastWhy = kept ? [] : (result?.why ?? []);
        return this.log({ ...outcome, iteration, commit, ref, description });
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
        state.ending = { stopped, ...last, notes: state.notes.splice(0) };
        await this.saveRows();
    }
    /** Saves the state, and brings the results file and the kept logs up to date with it. */
    async saveRows() {
        const { iterations, milestones, best } = this.state;
        this.stopClock();
        await this.save();
        await this.writeResults();
        // The brief names logs of the last candidate and of the best, which a milestone may become again.
        const named = new Set([...milestones, best, iterations.at(-1)].map((it) => it?.iteration));
        const commits = iterations.filter(({ iteration }) => named.has(iteration)).map(({ commit }) => commit);
        keepLogsOf([this.bestCommit, ...commits], this.folder);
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
    async replayCandidate(commit, best, given) {
        const { state } = this;
        // The branch holds only what was kept, even if the proposer committed and the loop is killed during the replay.
        await this.tree.moveBranch(best.commit);
        const fromStart = state.supplied.filter(({ name }) => !given.some((fact) => fact.name === name));
        const versions = { head: { commit }, best, recorded: (0,loop_state/* numbersOf */.cZ)(best, state.scenario) };
        return replayTrial(this, candidateTrial(versions, this.policy), {
            supplied: [...fromStart, ...given],
            config: await this.repository.readFile(commit, state.config.path),
        });
    }
    async log(row) {
        const { state } = this;
        // Both files may have been edited during this iteration, which its row must show.
        this.readGoal();
        await this.noteCarriedFiles();
        if (this.next > 0 && state.leaving === null)
            await this.writeResults();
        const logged = { ...row, target: state.goal.target, notes: state.notes.splice(0) };
        state.iterations.push(logged);
        await this.saveRows();
        const score = (0,loop_state/* formatMetric */.gI)(row.metric, row, this.rules.objective.unit);
        this.stage('log', `row ${row.iteration} of ${state.files.results}: ${row.status}, ${score}`);
        for (const { brief } of row.milestones)
            this.progress(`  Milestone: ${brief}`);
        return logged;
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

;// CONCATENATED MODULE: ./build/loop/proofs.js
// Runs the proofs that the gate's policy asks for, and writes down what they show.








/** `isLast` is set once the loop would end. Returns the milestones that the proof earned; null if none was due. */
async function proveIfDue(loop, isLast) {
    const { state, rules } = loop;
    const progress = (0,loop_state/* progressOf */.jA)(state);
    if (!isProofDue(progress, isLast))
        return null;
    loop.progress(`Proving the best, ${(0,words/* shortSha */.Fu)(progress.best.commit)}`);
    const proof = await runTrials(loop, proofTrials(progress, (0,loop_state/* policyOf */.US)(state, rules), isLast));
    if (proof.outcome !== 'failed')
        return recordProof(loop, proof);
    await goBack(loop, proof);
    return [];
}
/** It changes nothing, so one that is interrupted is simply run again. */
async function runTrials(loop, trials, { isCold = false } = {}) {
    let step = trials.next();
    while (!step.done) {
        const { head, base } = step.value;
        if (base)
            loop.stage('evaluate', `against ${(0,wording_loop/* versionName */.sh)(base)}, ${(0,words/* shortSha */.Fu)(base.commit)}`);
        const result = await replayTrial(loop, step.value, { isCold, earlierRuns: head.runs });
        (0,errors/* stopIfInterrupted */.Om)(loop.signal);
        step = trials.next({ ...result, head: bestOf(result, loop.state.scenario, head.iteration) });
    }
    return step.value;
}
async function recordProof(loop, proof) {
    const { state } = loop;
    Object.assign(state, proof.progress);
    state.lastProof = (0,wording_loop/* describeProof */.ef)(proof, state.scenario);
    loop.stage('proof', state.lastProof);
    if (proof.outcome !== 'undecided') {
        for (const row of state.iterations)
            if (row.proof === 'pending')
                row.proof = 'passed';
    }
    const milestones = proof.outcome === 'gain' ? milestonesIn(proof.result) : [];
    rowOfMilestone(loop, proof)?.milestones.push(...milestones);
    await loop.saveRows();
    for (const { brief } of milestones)
        loop.progress(`  Milestone: ${brief}`);
    return milestones;
}
/** The last iteration that gained, and not a tie that was kept after it. */
function rowOfMilestone({ state }, { base }) {
    const since = state.iterations.filter(({ iteration }) => iteration > (base?.iteration ?? 0));
    return (0,loop_state/* lastGainIn */.rH)(since) ?? since.findLast(({ proof }) => proof === 'passed');
}
/** The state goes back first. If the loop is killed before the branch has followed, its next command sees to that. */
async function goBack(loop, proof) {
    const { state } = loop;
    const { best } = proof.progress;
    const leaving = loop.bestCommit;
    const ref = await loop.tree.saveRef(leaving, 'undone');
    const undone = state.iterations.filter((row) => row.iteration > best.iteration && row.status === 'keep' && row.proof !== 'undone');
    for (const row of undone)
        Object.assign(row, { proof: 'undone', milestones: [] });
    const reason = (0,wording_loop/* describeProof */.ef)(proof, state.scenario);
    // A loop of an earlier release needs the column that shows what was undone.
    Object.assign(state, proof.progress, { leaving, lastProof: reason, lastWhy: [], columns: RESULTS_COLUMNS });
    loop.stage('revert', reason);
    const score = scoreIn(proof.result, state.scenario);
    const before = scenarioIn(proof.result, state.scenario)?.base?.mean ?? null;
    const numbers = undone.map(({ iteration }) => String(iteration));
    await loop.log({
        ...score,
        iteration: loop.next - 1,
        commit: leaving,
        ref,
        delta: score.metric === null || before === null ? null : (0,shared_numbers/* difference */.iv)(score.metric, before),
        status: 'revert',
        description: `Go back to ${(0,wording_loop/* versionName */.sh)(best)}, undoing ${undone.length > 1 ? 'iterations' : 'iteration'} ${(0,words/* listed */.KE)(numbers, 10)}`,
        reason,
        detail: outputIn(proof.result.clauses),
        gained: false,
        milestones: [],
        proof: 'failed',
    });
    await finishGoingBack(loop);
}
/** Takes what was undone off the branch. A person's commits stay, and so do their edits, or else they are saved. */
async function finishGoingBack(loop) {
    const { state, tree, bestCommit } = loop;
    if (state.leaving === null)
        return;
    if (await tree.isAt(state.leaving)) {
        await tree.moveBack(state.leaving, bestCommit);
    }
    else if (!(await tree.isAt(bestCommit))) {
        loop.note('The branch has moved or is not checked out, so it still holds the iterations that were undone. Before you merge ' +
            `it, take them out there with: git revert --no-edit ${(0,words/* shortSha */.Fu)(bestCommit)}..${(0,words/* shortSha */.Fu)(state.leaving)}`);
    }
    state.leaving = null;
    await loop.save();
}

// EXTERNAL MODULE: ./build/command/run.js + 2 modules
var command_run = __webpack_require__(684);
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

// EXTERNAL MODULE: ./build/config/each.js
var each = __webpack_require__(8402);
// EXTERNAL MODULE: ./build/replay/find-case.js
var find_case = __webpack_require__(2060);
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
        scenario: metricScenario((0,find_case/* withFilesOnDisk */.c)((0,load/* requireValid */.AK)(text, configPath), external_node_path_.dirname(config)), settings.scenario),
        requireImprovement: settings.requireImprovement ?? false,
        supplied: settings.supplied,
        files: {
            goal: storedPath(repository, settings.goal ?? beside(DEFAULT_FILES.goal)),
            results: storedPath(repository, settings.results ?? beside(DEFAULT_FILES.results)),
        },
        columns: RESULTS_COLUMNS,
        budget: { iterations, seconds, patience },
        clock: { spent: 0, since: Date.now() },
        goal: { text: '', target: null },
        targetChanges: [],
        // If the baseline shows otherwise, that ends the loop.
        runsInCheckout: true,
        notes: [],
        iterations: [],
        best: null,
        milestones: [],
        proof: 'passed',
        iterationsSinceProof: 0,
        lastProof: '',
        lastWhy: [],
        leaving: null,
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
    const scored = scenarios.filter(({ objective }) => objective);
    const names = scored.map((scenario) => scenario.name);
    const [only, another] = scored;
    if (only && !another && (0,each/* waitsForFiles */.p7)(only)) {
        throw new errors/* UserError */.yo(`"${only.name}" is a scenario for each recorded file, and the loop improves one number. Remove its "each", so that the loop improves their mean.`);
    }
    if (names.length > 1) {
        throw new errors/* UserError */.yo(`Several scenarios have an objective (${(0,words/* listed */.KE)(names, 8)}). Name the one to improve with --scenario.`);
    }
    return names[0] ?? scenarios[0]?.name ?? '';
}
async function requireClean({ repository, tree, bestCommit, isOwn }) {
    if (UNFINISHED_IN_GIT.some((name) => external_node_fs_.existsSync(external_node_path_.join(repository.gitDir, name)))) {
        throw new errors/* UserError */.yo('Git is in the middle of a merge, a rebase or the like. Finish or abort that first.');
    }
    const edited = changesIn(await tree.snapshot(bestCommit));
    const staged = (0,git/* fields */.OA)(await repository.git(['diff-index', '--cached', '-z', '--name-only', bestCommit, '--']));
    const changed = [...new Set([...edited, ...staged.filter((file) => !isOwn(file))])];
    if (changed.length === 0)
        return tree.withGitLocks(() => Promise.resolve());
    const marks = new Set((0,git/* fields */.OA)(await repository.git(['ls-files', '-z', '-v'])));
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
    const changed = (0,git/* fields */.OA)(await repository.git(['diff-tree', '-r', '-z', '--name-only', bestCommit, tip]));
    if (state.best && changed.every(isOwn)) {
        for (const kept of [state.best, ...state.milestones])
            if (kept.commit === bestCommit)
                kept.commit = tip;
        return;
    }
    throw new errors/* UserError */.yo(`${(0,loop_state/* branchName */.at)(state)} has moved from the loop's best, ${(0,words/* shortSha */.Fu)(bestCommit)}, to ${(0,words/* shortSha */.Fu)(tip)}, which the loop ` +
        'has not scored. Nothing was touched. End this loop with "simgate loop stop"; the next one begins from your commits.');
}

;// CONCATENATED MODULE: ./build/loop/stop.js
// The replay that ends a loop, which alone gives its stop report a score.







/**
 * Replays the best in a clean checkout. With seeds, it is compared with the baseline on one more fresh set. Null if that
 * sent the loop back to an earlier best.
 */
async function replayBest(loop) {
    const { state, rules, policy } = loop;
    const progress = (0,loop_state/* progressOf */.jA)(state);
    const { best } = progress;
    if (!(0,compare/* hasScore */.VL)((0,loop_state/* numbersOf */.cZ)(best, state.scenario))) {
        return { failure: `Nothing was kept, and the baseline has no score. ${state.iterations[0]?.reason}`, fresh: null };
    }
    loop.progress(`Replaying the best, ${(0,words/* shortSha */.Fu)(best.commit)}, once more${policy.hasSeeds ? ', on fresh seeds' : ''}`);
    const proof = await runTrials(loop, stopTrials(progress, policy), { isCold: true });
    if (proof.outcome === 'failed') {
        await goBack(loop, proof);
        return null;
    }
    const own = scenarioIn(proof.result, state.scenario);
    return { failure: failureOf(rules, best, proof.result), fresh: own ? freshReportOf(own) : null };
}
/** Why the replay does not bear the best out; null if it does. */
function failureOf(rules, best, result) {
    for (const recorded of best.scenarios.filter(compare/* hasScore */.VL)) {
        const { name } = recorded;
        const scenario = (0,loop_state/* scenarioNamed */.Sc)(rules.config, name) ?? rules.scenario;
        const replayed = numbersIn(result, name);
        // Other seeds give another mean, which takes the place of the record.
        const problem = (0,result_iteration/* disagreement */.fn)(scenario.seeds === null ? recorded : replayed, replayed, scenario);
        const objections = (0,result_iteration/* objectionsIn */.oQ)(result.clauses.filter((clause) => clause.scenario === name));
        if (problem !== null)
            return `${name}: ${objections || problem}`;
    }
    return null;
}
/** What the last fresh seeds showed of the baseline and the best. Without a base, the baseline is the best. */
function freshReportOf(scenario) {
    const { seeds, cases, base, head, improvement, interval, reliability } = scenario;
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
        reliability: reliability.map((rate) => ({ guardrail: rate.guardrail, base: rate.base, head: rate.head })),
    };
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
            while (!state.ending)
                await iterate(loop, proposer);
        }
        catch (error) {
            // Ctrl-C in a terminal also reaches git, whose failure then says nothing.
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
/** An offer that is interrupted before its row leaves the edits where they are, to be offered again. */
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
        await requireBestRuns(loop);
        loop.readGoal();
        announce(loop);
        const row = await loop.offer(proposal);
        // An agent that is told to stop at the target must have reached it.
        const earned = await proveIfDue(loop, (0,loop_state/* reasonToStop */.A5)(state, loop.rules.objective) === 'target');
        return { state, offered: { row, lastProof: earned && state.lastProof, milestones: earned ?? row.milestones } };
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
            if (resultsAreBehind(last.resultsFile, ended, last.folder))
                await last.writeResults();
            return ended;
        }
        const { state, tree, bestCommit } = loop;
        if (state.driver === 'run') {
            if (!state.paused && (await tree.onlyLoopMovedBranch(bestCommit)))
                await loop.recover();
            state.clock.since = Date.now();
        }
        loop.readGoal();
        await proveIfDue(loop, true);
        let last = await replayBest(loop);
        while (!last)
            last = await replayBest(loop);
        const { files } = await tree.snapshot(loop.bestCommit);
        if (files.length > 0)
            loop.note(`Changes that the loop has not scored were left as they are: ${(0,words/* listed */.KE)(files)}.`);
        await loop.end((0,loop_state/* reasonToStop */.A5)(state, loop.rules.objective) ?? 'request', last);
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
        const owner = lock.pid === null ? '' : `, as process ${lock.pid}`;
        throw new errors/* UserError */.yo(`A loop is already running in this working tree${owner}. Wait for it or end it with Ctrl-C; ` +
            `"simgate loop status" shows how far it is. If that process is not simgate, delete ${external_node_path_.join(folder, 'lock')}.`);
    }
    try {
        const state = await (0,loop_state/* loadState */.C7)(folder);
        const unfinished = state?.best && !state.ending ? new Loop(context, state) : null;
        if (unfinished)
            await finishGoingBack(unfinished);
        return await work(unfinished);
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
/** One step: a proof, the end of the loop, or an iteration. Going back can take away the reason to stop. */
async function iterate(loop, proposer) {
    const { state, rules } = loop;
    await requireBestRuns(loop);
    (0,errors/* stopIfInterrupted */.Om)(loop.signal);
    loop.readGoal();
    const stopped = (0,loop_state/* reasonToStop */.A5)(state, rules.objective);
    if (await proveIfDue(loop, stopped !== null))
        return;
    if (stopped) {
        const last = await replayBest(loop);
        if (last)
            await loop.end(stopped, last);
        return;
    }
    announce(loop);
    const brief = external_node_path_.join(loop.folder, 'brief.md');
    await (0,loop_state/* writeAtomically */.vK)(brief, briefOf(state, rules));
    loop.stage('generate', proposer.command);
    const secondsLeft = Math.ceil((state.budget.seconds ?? Infinity) - (0,loop_state/* secondsSpent */.MA)(state));
    const limited = { ...proposer, timeoutSeconds: Math.max(1, Math.min(proposer.timeoutSeconds, secondsLeft)) };
    const proposal = await propose(limited, { SIMGATE_ITERATION: String(loop.next), SIMGATE_BRIEF: brief }, loop.signal);
    (0,errors/* stopIfInterrupted */.Om)(loop.signal);
    await loop.offer(proposal);
}
/** A stored loop may have scored its best with the user's ignored files, in their folder or from a copy. */
async function requireBestRuns(loop) {
    const ignoredCopy = external_node_path_.join(loop.folder, 'ignored');
    if (loop.state.runsInCheckout && !external_node_fs_.existsSync(ignoredCopy))
        return;
    loop.progress(`Trying the best, ${(0,words/* shortSha */.Fu)(loop.bestCommit)}, in a checkout`);
    const { scenarios, clauses } = await loop.replayAlone(loop.bestCommit);
    const lacking = scenarios.find(({ head }) => head?.problem !== null);
    if (!lacking) {
        external_node_fs_.rmSync(ignoredCopy, { recursive: true, force: true, maxRetries: 5 });
        loop.state.runsInCheckout = true;
        return loop.save();
    }
    const problem = `${lacking.name}: ${lacking.head?.problem ?? 'it was not run'}\n${outputIn(clauses) ?? ''}`.trimEnd();
    if (loop.state.driver === 'run')
        loop.state.paused = true;
    await loop.save();
    throw new errors/* UserError */.yo('The best does not run in a checkout, so no candidate can be compared with it. Nothing was evaluated or touched. ' +
        'End this loop with "simgate loop stop", list the ignored files that it needs under `carry`, commit that, and ' +
        `begin a new loop.\n${problem}`);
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
// EXTERNAL MODULE: ./build/cli/flags.js
var flags = __webpack_require__(6222);
// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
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
        .description('let an agent try edits, and keep the gains')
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
        const { state, offered } = await offerToLoop(await contextOf(flags), proposal);
        const status = reportOf(state);
        if (status.stopped !== null)
            return;
        const { row, lastProof, milestones } = offered;
        if (flags.json)
            (0,output/* printJson */.Q2)({ version: 1, ...row, milestones, lastProof, best: status.best, due: status.due });
        else
            (0,output/* print */.yy)((0,render/* renderOffer */.DB)(offered, status));
        process.exitCode = row.status === 'keep' && row.proof !== 'undone' ? output/* EXIT_CODES */.ai.keep : output/* EXIT_CODES */.ai.revert;
    });
    withFormats(loop.command('status').description('show how the loop stands, or how the last one ended'))
        .addOption(new esm/* Option */.c$('--brief', 'print what a proposer is told').conflicts(['json', 'markdown']))
        .action(async (flags) => {
        const folder = (0,loop_state/* loopFolder */.bI)(await repositoryOf(flags));
        const state = await (0,loop_state/* loadState */.C7)(folder);
        if (!state)
            throw new errors/* UserError */.yo(NO_LOOP);
        if (flags.brief && state.best)
            (0,output/* print */.yy)(briefOf(state, (0,loop_state/* rulesOf */.fD)(state)));
        else
            show(reportOf(state, runningLoop(folder)), flags);
    });
    withFormats(loop.command('stop').description('prove the best, replay it once more, and print the stop report')).action(async (flags) => {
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
    return repository/* Repository */.L.open(external_node_fs_.existsSync(folder) ? folder : process.cwd());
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

/***/ 2060:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ casesOnDisk),
/* harmony export */   c: () => (/* binding */ withFilesOnDisk),
/* harmony export */   casesOfLog: () => (/* binding */ casesOfLog),
/* harmony export */   casesWithId: () => (/* binding */ casesWithId)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4006);
/* harmony import */ var _command_placeholders_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7953);
/* harmony import */ var _config_cases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6166);
/* harmony import */ var _config_each_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8402);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _shared_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(352);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4049);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6739);
// The cases of a working tree: all of them, the one with an id, or the one that wrote a log.









const SEED_IN_ID = /(?:^|-)seed-?(\d{1,15})$/i;
/** The config, with a scenario for each file on disk where `each` asks for that. */
function withFilesOnDisk(config, folder) {
    return config.scenarios.some(_config_each_js__WEBPACK_IMPORTED_MODULE_6__/* .waitsForFiles */ .p7) ? (0,_config_each_js__WEBPACK_IMPORTED_MODULE_6__/* .withFiles */ .oT)(config, (pattern) => filesOnDisk(pattern, folder)) : config;
}
function filesOnDisk(pattern, folder) {
    return (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .filesMatching */ .NP)(pattern, folder).map((file) => (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .i)(folder, file));
}
/** The scenario's cases with these seeds; `files` are those on disk. */
function casesOnDisk(scenario, folder, seeds) {
    const files = scenario.grid.flatMap((axis) => {
        if (!('files' in axis))
            return [];
        const found = filesOnDisk(axis.files, folder);
        if (found.length === 0)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${axis.files} matches no file in ${folder}. Correct the pattern.`);
        return [[axis.name, found]];
    });
    const points = (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .gridPointsOf */ .Bz)({ ...scenario, seeds: seeds?.length ?? null }, Object.fromEntries(files));
    return seeds ? seeds.flatMap((seed) => points.map((point) => (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .withSeed */ .W0)(point, seed, scenario.ranges))) : points;
}
/** The case with this id, which may have any seed, in each scenario that has it. A UserError if none has. */
function casesWithId(scenarios, folder, id) {
    const seed = Number(SEED_IN_ID.exec(id)?.[1] ?? 1);
    const all = scenarios.map((scenario) => ({ scenario, cases: casesAt(scenario, folder, [seed]) }));
    const found = all.flatMap(({ scenario, cases }) => cases.filter((it) => it.id === id).map((it) => ({ scenario, cases: [it] })));
    if (found.length > 0)
        return found;
    const cases = all.flatMap(({ cases }) => cases).filter((it) => it.id !== '');
    const meant = nearestCase(id, cases);
    if (meant)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no case "${id}". Did you mean "${meant.id}"?`);
    const ids = [...new Set(cases.map((it) => it.id))];
    const known = ids.length > 0 ? `There are ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(ids, 6)}.` : 'The scenario has no cases or seeds; leave --case out.';
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no case "${id}". ${known}`);
}
/** The cases that write their log to this file, in each scenario that has one. */
function casesOfLog(scenarios, folder, log) {
    const file = (0,_shared_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativePath */ .i)(folder, node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(log));
    // Any number in the path may be the seed.
    const seeds = new Set((file.match(/\d{1,15}/g) ?? []).map(Number)).add(1);
    return scenarios.flatMap((scenario) => {
        const pattern = (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .normalized */ .A9)(scenario.log);
        if (!picomatch__WEBPACK_IMPORTED_MODULE_7__.isMatch(file, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .logPatternsOf */ .Vt)([{ log: pattern }]), { dot: true }))
            return [];
        const cases = casesAt(scenario, folder, [...seeds]).filter((it) => picomatch__WEBPACK_IMPORTED_MODULE_7__.isMatch(file, (0,_command_placeholders_js__WEBPACK_IMPORTED_MODULE_8__/* .fillIn */ .p)(pattern, (0,_config_cases_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholdersOf */ .iJ)(it), _patterns_js__WEBPACK_IMPORTED_MODULE_5__/* .literally */ .Dk), { dot: true }));
        return cases.length > 0 ? { scenario, cases } : [];
    });
}
/** Each seed is looked at alone, so that their number does not count towards the limit on cases. */
function casesAt(scenario, folder, seeds) {
    if (scenario.seeds === null)
        return casesOnDisk(scenario, folder, null);
    return seeds.flatMap((seed) => casesOnDisk(scenario, folder, [seed]));
}
/** Only the grid point is compared: the seed is the same in all, and would make any two look alike. */
function nearestCase(id, cases) {
    const point = id.replace(SEED_IN_ID, '');
    const wordsOf = (text) => text
        .replace(/--\w+$/, '')
        .toLowerCase()
        .split('-')
        .sort()
        .join();
    const sameWords = cases.find((it) => wordsOf(it.point) === wordsOf(point));
    if (sameWords)
        return sameWords;
    // Where no seed was recognized, the slip may be in the seed.
    const names = new Map(cases.flatMap((it) => (point === id ? [it.point, it.id] : [it.point]).map((name) => [name, it])));
    const [meant] = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(point, names.keys());
    return meant === undefined ? undefined : names.get(meant);
}


/***/ })

};
