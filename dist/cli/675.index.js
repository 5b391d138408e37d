export const id = 675;
export const ids = [675];
export const modules = {

/***/ 5675:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DB: () => (/* binding */ renderOffer),
/* harmony export */   o6: () => (/* binding */ renderLoopMarkdown),
/* harmony export */   wP: () => (/* binding */ renderLoopText)
/* harmony export */ });
/* harmony import */ var _shared_duration_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(290);
/* harmony import */ var _history_row_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2035);
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6813);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4902);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3299);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4049);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8210);
/* harmony import */ var _summary_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1427);










/** A report shows the newest; the results file has them all. */
const MOST = { rows: 60, milestones: 25 };
const LONGEST_CELL = 200;
const STOPPED = {
    target: 'the target is reached',
    budget: 'the iterations are used up',
    time: 'the time is used up',
    patience: 'too many iterations brought no gain',
    request: 'it was asked to stop',
    baseline: 'nothing can be compared with the baseline',
};
function renderLoopText(report, style) {
    // A terminal has no room for the reasons, and has shown each as it came.
    return (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .terminalOf */ .g5)(outlineOf(report, false), style);
}
/** The body of a pull request, which has the limit of a comment. */
function renderLoopMarkdown(report) {
    return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownOf */ .RQ)(outlineOf(report, true), 'comment');
}
function renderOffer({ row, lastProof, milestones }, report) {
    const { status, iteration, commit, reason, detail } = row;
    const lines = [
        `${status === 'keep' ? 'Kept' : 'Reverted'} iteration ${iteration}, commit ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(commit)}. ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(reason)}`,
        detail?.trimEnd().replace(/^/gm, '    '),
        lastProof && (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(lastProof),
        ...milestones.map((milestone) => `Milestone: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(milestone.text)}`),
        `The working tree holds the best so far: ${(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .formatMetric */ .gI)(report.best.metric, report.best, report.objective.unit)}.`,
        report.due && `Next: ${nextStep(report)}`,
    ];
    return (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .printable */ .g$)(lines.filter(Boolean).join('\n'));
}
function outlineOf(report, withReasons) {
    const milestones = report.milestones
        .slice(-MOST.milestones)
        .map(({ iteration, commit, text: words }) => (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(words, `Iteration ${iteration} (${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(commit)})`));
    const sections = [
        { title: 'Milestones', folded: false, blocks: milestones },
        { title: 'What was tried', folded: true, blocks: report.rows.length > 1 ? rowTable(report, withReasons) : [] },
    ];
    return {
        title: (0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .titleOf */ .Gg)(report),
        tone: isInDoubt(report) ? 'warning' : 'good',
        lead: leadOf(report),
        sections: sections.filter(({ blocks }) => blocks.length > 0),
    };
}
function isInDoubt(report) {
    const { best, rows } = report;
    if (best.metric === null || (best.iteration === 0 && rows[0]?.reason))
        return true;
    if (!report.stopped)
        return !report.best.isProven;
    const { interval = null } = report.fresh ?? {};
    return interval !== null && interval[0] <= 0;
}
function leadOf(report) {
    const { objective, baseline, counts, facts, rows } = report;
    const { unit } = objective;
    const undone = counts.undone > 0 ? ` (${counts.undone} of them undone by a proof)` : '';
    const tally = `${counts.kept} kept${undone} and ${counts.reverted} reverted, in ${(0,_shared_duration_js__WEBPACK_IMPORTED_MODULE_8__/* .formatDuration */ .a)(report.seconds)}`;
    const changes = report.targetChanges.map(({ iteration, from, to }) => `${(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .formatScore */ .y)(from, unit, 'none')} to ${(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .formatScore */ .y)(to, unit, 'none')} in iteration ${iteration}`);
    const fault = report.best.metric !== null && rows[0]?.reason;
    const { metric } = report.best;
    const isMissed = report.stopped === 'target' && metric !== null && !(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .reaches */ .O6)(metric, report.target, objective.direction);
    const labelled = [
        report.stopped ? ['Stopped', `${report.stopped} (${STOPPED[report.stopped]})`] : ['Next', nextStep(report)],
        ['Objective', `${objective.direction} ${objective.expression}`],
        [
            'Baseline',
            `${(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .formatMetric */ .gI)(baseline.metric, sampleOf(report), unit)}, commit ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(baseline.commit)}${fault ? `. ${fault}` : ''}`,
        ],
        ['Best', bestLine(report)],
        ...(report.stopped ? (0,_summary_js__WEBPACK_IMPORTED_MODULE_7__/* .seedLines */ .tt)(report) : []),
        ['Reliability', report.stopped ? '' : report.best.reliability],
        ['Margins', report.stopped ? '' : marginsLine(report)],
        [
            'Target',
            `${(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .formatScore */ .y)(report.target, unit, 'none')}${isMissed ? ', but not reached on the last fresh seeds' : ''}`,
        ],
        ['Target changed', (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(changes, MOST.rows)],
        ['Tried', `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(counts.iterations, 'iteration')}: ${tally}. Every row is in ${report.resultsFile}.`],
        ['Facts run', facts.run.join(', ')],
        ['Facts supplied, not checked', facts.supplied.map(({ name, word }) => `${name}=${word}`).join(', ')],
        ['Left to the pull request', facts.leftToPullRequest.join(', ')],
        ['Notes', report.notes.join(' ')],
    ];
    const blocks = labelled.flatMap(([label, words]) => (words ? (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)(words, label) : []));
    const output = report.stopped === 'baseline' && rows[0]?.detail;
    return output ? [...blocks, { kind: 'output', text: output }] : blocks;
}
function rowTable({ rows, objective }, withReasons) {
    const cells = rows
        .slice(-MOST.rows)
        .map(({ iteration, commit, metric, seeds, status, proof, description, reason }) => [
        String(iteration),
        (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(commit),
        metric === null ? '' : (0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .formatMetric */ .gI)(metric, { seeds }, objective.unit),
        (0,_history_row_words_js__WEBPACK_IMPORTED_MODULE_0__/* .describeStatus */ .Wn)(status, proof),
        (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(description, LONGEST_CELL),
        withReasons ? (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(reason, LONGEST_CELL) : '',
    ]);
    return (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['#', 'Commit', 'Metric', 'Status', 'Description', 'Why'], cells);
}
function sampleOf(report) {
    return report.stopped ? (report.fresh ?? { seeds: null }) : report.best;
}
function bestLine(report) {
    const { best, objective, branch } = report;
    const ties = best.lastGain !== null && best.lastGain < best.iteration
        ? ` (the last gain is from iteration ${best.lastGain})`
        : '';
    const place = `commit ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(best.commit)} on ${branch}, from iteration ${best.iteration}${ties}`;
    const score = `${(0,_state_js__WEBPACK_IMPORTED_MODULE_6__/* .formatMetric */ .gI)(best.metric, sampleOf(report), objective.unit)}, ${place}`;
    if (!report.stopped)
        return report.best.isProven ? score : `${score}; kept for now, and not yet proven`;
    const final = report.best;
    if (final.reproduced)
        return `${score}; reproduced at the end`;
    const line = `no score; ${place}. ${final.reason}`;
    if (final.reproduced === null)
        return line;
    return `${line} Unreproduced total, for diagnosis only: ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatNumber */ .ZV)(final.unreproducedScoreForDiagnosis, 6)}.`;
}
function marginsLine({ best: { scenarios } }) {
    const margins = scenarios.flatMap(({ name: scenario, guardrails }) => guardrails
        .filter(({ margin, status }) => margin !== null || status !== 'holds')
        .map(({ name, reason }) => `${scenarios.length > 1 ? `${scenario} ` : ''}${name} ${reason}`));
    return margins.join('; ');
}
function nextStep({ pid, due, driver }) {
    if (pid !== null)
        return `wait; process ${pid} is working on it.`;
    if (due)
        return `run "simgate loop stop", since ${STOPPED[due]}.`;
    return driver === 'run'
        ? 'it was interrupted. The same "simgate loop run" carries on, and "simgate loop stop" ends it.'
        : 'edit, then run "simgate loop offer -m TEXT". "simgate loop stop" ends the loop.';
}


/***/ }),

/***/ 8210:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ reasonToStop),
/* harmony export */   C7: () => (/* binding */ loadState),
/* harmony export */   Ed: () => (/* binding */ stateFile),
/* harmony export */   LZ: () => (/* binding */ saveState),
/* harmony export */   MA: () => (/* binding */ secondsSpent),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   Sc: () => (/* binding */ scenarioNamed),
/* harmony export */   US: () => (/* binding */ policyOf),
/* harmony export */   at: () => (/* binding */ branchName),
/* harmony export */   bI: () => (/* binding */ loopFolder),
/* harmony export */   cZ: () => (/* binding */ numbersOf),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   gI: () => (/* binding */ formatMetric),
/* harmony export */   jA: () => (/* binding */ progressOf),
/* harmony export */   nd: () => (/* binding */ STATE_VERSION),
/* harmony export */   pz: () => (/* binding */ nextIteration),
/* harmony export */   rH: () => (/* binding */ lastGainIn),
/* harmony export */   sm: () => (/* binding */ spentBudget),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   y: () => (/* binding */ formatScore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(238);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1514);
/* harmony import */ var _config_each_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8402);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5235);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2005);
/* harmony import */ var _shared_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8444);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6262);
/* harmony import */ var _shared_retry_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3766);










const STATE_VERSION = 1;
const metric = zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().nullable();
const total = zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([metric, zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz('-Infinity').transform(() => -Infinity)]);
// Too few seeds give an interval without ends.
const interval = zod__WEBPACK_IMPORTED_MODULE_6__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig()]).nullable().catch(null);
// A field with a default is one that an earlier release did not store.
const iterationSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** A row that goes back has the number of the iteration before it. */
    iteration: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** Keeps the commit reachable. Null for the baseline. */
    ref: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable(),
    metric,
    delta: metric,
    total,
    /** How many seeds the metric is the mean of, and its interval. */
    seeds: metric.default(null),
    interval: interval.default(null),
    /** Its total less the best's, on the same seeds, and the interval of that. */
    improvement: metric.catch(null),
    improvementInterval: interval.default(null),
    reliability: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().default(''),
    /** With seeds, what has become of a row that was kept for now. A row that goes back has 'failed'. */
    proof: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['pending', 'passed', 'undone', 'failed']).nullable().default(null),
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['baseline', 'keep', 'revert']),
    description: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The end of a failed command's output. */
    detail: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable(),
    gained: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    target: metric,
    milestones: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ scenario: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), kind: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), brief: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })),
    notes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
const guardrailSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    margin: metric.catch(null),
});
const bestSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    iteration: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    commit: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** How often its scenarios have run, so that the last replay carries on counting SIMGATE_RUN. */
    runs: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    /** The total of a baseline that did not reproduce. */
    unreproduced: metric,
    scenarios: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), metric, total, guardrails: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(guardrailSchema) })),
    seeds: metric.default(null),
    interval: interval.default(null),
    reliability: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().default(''),
    why: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).default([]),
});
const freshSideSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ metric, total, mean: metric, interval });
const failureCountSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ failed: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), cases: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), interval });
const freshSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    seeds: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    baseline: freshSideSchema,
    best: freshSideSchema,
    improvement: metric,
    interval,
    /** A share is that of the cases in which it held. */
    guardrails: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), share: metric, baselineShare: metric })),
    /** How often each side fails a guardrail or, where that is null, does not finish. */
    reliability: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ guardrail: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable(), base: failureCountSchema.nullable(), head: failureCountSchema }))
        .default([]),
});
const endingSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    stopped: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['target', 'budget', 'time', 'patience', 'request', 'baseline']),
    /** Why the last replay did not bear the best out. */
    failure: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable(),
    /** With seeds, what the last replay gave. */
    fresh: freshSchema.nullable().default(null),
    notes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(STATE_VERSION),
    /** When it began, as it appears in its refs. */
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The command that began it. */
    driver: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['run', 'start']),
    branch: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The commit that it began on. */
    start: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    /** The rules are fixed at the start. */
    config: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }),
    scenario: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    requireImprovement: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    supplied: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), word: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['holds', 'failed', 'unknown']) })),
    /** From the repository's root if they are inside it, so that it can be moved. */
    files: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ goal: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), results: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() }),
    /** The results' further columns. A loop keeps those that it began with. */
    columns: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).default(['reason', 'target', 'milestone', 'notes']),
    budget: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ iterations: metric, seconds: metric, patience: metric }),
    /** The seconds spent up to the time `since`. The time between a kill and a restart does not count. */
    clock: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ spent: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), since: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig() }),
    /** As it was last read without a problem. */
    goal: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), target: metric }),
    targetChanges: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ iteration: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), from: metric, to: metric })),
    /** A digest of each file under `carry`, as it was at the first row. */
    carried: zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).optional(),
    /** Whether the robot is known to run in a checkout. The first release ran it in the user's folder. */
    runsInCheckout: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().default(false),
    /** For the next row. */
    notes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    iterations: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(iterationSchema),
    /** Null until the baseline is scored. */
    best: bestSchema.nullable(),
    /** The rest of a LoopProgress. */
    milestones: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(bestSchema).default([]),
    proof: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['passed', 'undecided', 'untried']).default('passed'),
    iterationsSinceProof: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().default(0),
    /** What the last proof showed, and why the last candidate's runs failed, if it was reverted. */
    lastProof: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().default(''),
    lastWhy: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()).default([]),
    /** Where the branch still is, while the loop goes back. */
    leaving: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable().default(null),
    /** Whether it was interrupted and left the tree clean, so that any change there is a person's. */
    paused: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    ending: endingSchema.nullable(),
});
/** In the git folder, where no proposer's `git clean` reaches. Each working tree has its own. */
function loopFolder(repository) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(repository.gitDir, 'simgate', 'loop');
}
function stateFile(folder) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'state.json');
}
async function loadState(folder) {
    const file = stateFile(folder);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(file))
        return null;
    const refusal = (problem, fix = '') => new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`${file} ${problem}. ${fix}To begin a new loop, delete it; commits, refs and results stay.`);
    const text = await (0,_shared_retry_js__WEBPACK_IMPORTED_MODULE_5__/* .whenUnlocked */ .Aj)(file, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8'));
    let stored;
    try {
        stored = JSON.parse(text);
    }
    catch (error) {
        throw refusal(`cannot be read (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)})`);
    }
    if (zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig().gt(STATE_VERSION) }).safeParse(stored).success) {
        throw refusal('was written by a newer simgate', 'Update simgate to carry on. ');
    }
    const parsed = stateSchema.safeParse(stored);
    if (!parsed.success)
        throw refusal(`is damaged at "${parsed.error.issues[0]?.path.join('.')}"`);
    return withMilestones(parsed.data);
}
/** An earlier release kept only what was shown to be no worse, so its best is one to go back to. */
function withMilestones(state) {
    const { best, milestones, iterations, start, scenario } = state;
    if (!best || milestones.length > 0)
        return state;
    if (best.iteration === 0)
        return { ...state, milestones: [best] };
    const { metric = null, total = null } = iterations[0] ?? {};
    const scenarios = [{ name: scenario, metric, total, guardrails: [] }];
    const baseline = bestSchema.parse({ iteration: 0, commit: start, runs: 0, unreproduced: null, scenarios: [] });
    return { ...state, milestones: [{ ...baseline, scenarios }, best] };
}
function saveState(folder, state) {
    return writeAtomically(stateFile(folder), (0,_shared_json_js__WEBPACK_IMPORTED_MODULE_7__/* .toJson */ .a)(state));
}
/** A kill or a power cut leaves the old content or the new, never a part. */
function writeAtomically(file, content) {
    // write-file-atomic makes its temporary names from CommonJS's __filename, which a bundled ES module lacks.
    Object.assign(globalThis, { __filename: 'simgate' });
    return (0,_shared_retry_js__WEBPACK_IMPORTED_MODULE_5__/* .whenUnlocked */ .Aj)(file, () => {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
        write_file_atomic__WEBPACK_IMPORTED_MODULE_2__.sync(file, content);
    });
}
function rulesOf({ config: { text, path }, scenario: name }) {
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_3__/* .requireValid */ .AK)(text, path);
    const scenario = scenarioNamed(config, name);
    if (!scenario?.objective) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`The scenario "${name}" has no objective, so the loop has nothing to improve. Add one to ${path}.`);
    }
    return { config, scenario, objective: scenario.objective };
}
/** Under `each` with recorded files, the config alone has one scenario that stands for them all. */
function scenarioNamed({ scenarios }, name) {
    return scenarios.find((scenario) => (0,_config_each_js__WEBPACK_IMPORTED_MODULE_8__/* .isPicked */ .Je)(scenario, [name]));
}
function policyOf({ scenario, requireImprovement }, { config }) {
    return { scenario, requireImprovement, hasSeeds: config.scenarios.some(({ seeds }) => seeds !== null) };
}
function progressOf({ best, milestones, proof, iterationsSinceProof }) {
    const [baseline, ...later] = milestones;
    if (!best || !baseline)
        throw new Error('The baseline has not been scored.');
    return { best, milestones: [baseline, ...later], proof, iterationsSinceProof };
}
/** The number of the iteration that has no row yet. */
function nextIteration({ iterations }) {
    return (iterations.at(-1)?.iteration ?? -1) + 1;
}
/** The last of these rows that gained and still stands. */
function lastGainIn(rows) {
    return rows.findLast(({ gained, proof }) => gained && proof !== 'undone');
}
function numbersOf(best, scenario) {
    const { metric = null, total = null } = best?.scenarios.find(({ name }) => name === scenario) ?? {};
    return { metric, total };
}
/** "0.64 s", or `otherwise` where there is no number. */
function formatScore(value, unit, otherwise = 'no score') {
    return value === null ? otherwise : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatAmount */ .ej)(value, unit, 6);
}
/** The same for a metric. The further digits of a mean over seeds are noise. */
function formatMetric(metric, { seeds }, unit) {
    return metric === null || seeds === null ? formatScore(metric, unit) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatAmount */ .ej)(metric, unit);
}
function branchName({ branch }) {
    return branch.replace(/^refs\/heads\//, '');
}
function secondsSpent({ clock, ending, paused }) {
    return clock.spent + (ending || paused ? 0 : (Date.now() - clock.since) / 1000);
}
/** Why the loop should end now, if it should. */
function reasonToStop(state, { direction }) {
    const { metric } = numbersOf(state.best, state.scenario);
    return metric !== null && reaches(metric, state.goal.target, direction) ? 'target' : spentBudget(state);
}
function reaches(metric, target, direction) {
    return target !== null && !(direction === 'minimize' ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .exceeds */ .Or)(metric, target) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .exceeds */ .Or)(target, metric));
}
function spentBudget(state) {
    const { budget, iterations } = state;
    const done = nextIteration(state) - 1;
    const lastGain = iterations.findLast(({ gained }) => gained)?.iteration ?? 0;
    if (done >= (budget.iterations ?? Infinity))
        return 'budget';
    if (secondsSpent(state) >= (budget.seconds ?? Infinity))
        return 'time';
    return done - lastGain >= (budget.patience ?? Infinity) ? 'patience' : null;
}


/***/ }),

/***/ 1427:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ titleOf),
/* harmony export */   Pz: () => (/* binding */ stopSentences),
/* harmony export */   tt: () => (/* binding */ seedLines)
/* harmony export */ });
/* harmony import */ var _result_wording_loop_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1009);
/* harmony import */ var _result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(781);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6262);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8210);
// What a loop came to, in a few sentences. Its reports say them, and the results file holds them for `simgate history`.




function titleOf(report) {
    return `${report.scenario}: ${report.stopped ? outcomeOf(report) : outcomeSoFar(report)}`;
}
function outcomeSoFar(report) {
    const { best, objective } = report;
    if (best.seeds === null)
        return `${moveOf(report)} so far`;
    // The baseline had other seeds, so the two scores do not compare.
    const score = best.metric === null ? 'no score' : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(best.metric, objective.unit);
    return `${score} so far, on ${best.seeds} seeds${best.isProven ? '' : ', not yet proven'}`;
}
function outcomeOf(report) {
    const { baseline, best, fresh, objective } = report;
    if (report.stopped === 'baseline')
        return 'nothing can be compared with the baseline';
    if (best.reproduced === false)
        return `the best ${fresh ? 'failed on fresh seeds' : 'did not reproduce'}, so it has no score`;
    if (best.metric === null)
        return 'no score';
    if (!fresh)
        return best.metric === baseline.metric ? `${moveOf(report)}, as at the start` : moveOf(report);
    const { unit } = objective;
    const seeds = `${fresh.seeds} fresh seeds`;
    const score = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(best.metric, unit);
    if (best.iteration === 0 || fresh.interval?.every((end) => end === 0))
        return `${score}, as at the start (${seeds})`;
    if (baseline.metric === null)
        return `no score -> ${score} (${seeds})`;
    const gain = fresh.interval && (0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeGains */ .Ij)(fresh.interval, (0,_result_wording_loop_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOfGain */ .vJ)(baseline, best, unit));
    return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatMove */ .Fv)(baseline.metric, best.metric, unit)} (${[gain, seeds].filter(Boolean).join(', ')})`;
}
function moveOf({ baseline, best, objective: { unit } }) {
    const [before, after] = [(0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .formatScore */ .y)(baseline.metric, unit), (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .formatScore */ .y)(best.metric, unit)];
    return before === after ? after : `${before} -> ${after}`;
}
/** How much the score shows. A line may be empty. */
function seedLines({ fresh, best, objective: { unit } }) {
    if (!fresh) {
        const line = 'none, so this score is that of these runs only, and the robot may do worse on any other';
        return [['Seeds', best.reproduced ? line : '']];
    }
    const means = [best.iteration > 0 && meanOf('baseline', fresh.baseline, unit), meanOf('best', fresh.best, unit)];
    const counted = new Set(fresh.reliability.map(({ guardrail }) => guardrail));
    const held = fresh.guardrails.filter(({ name, share }) => share === 1 && !counted.has(name));
    const others = fresh.guardrails.filter(({ status }) => status !== 'holds');
    return [
        [`On ${fresh.seeds} fresh seeds`, means.filter(Boolean).join(', ') || 'no score'],
        ['Against the baseline', gainOf(fresh, unit)],
        ['Reliability', (0,_result_wording_loop_js__WEBPACK_IMPORTED_MODULE_0__/* .describeReliability */ .UZ)(fresh.reliability)],
        ['Held in every case', held.map(({ name }) => name).join(', ')],
        ['Not shown to hold on these seeds', others.map(({ name, status }) => `${name} (${status})`).join(', ')],
    ];
}
/** The same as sentences, after the reason for a best that has no score. */
function stopSentences(report) {
    const sentences = seedLines(report).flatMap(([label, words]) => (words ? `${label}: ${words}.` : []));
    return report.best.reproduced ? sentences : [report.best.reason, ...sentences];
}
function meanOf(name, { mean, interval }, unit) {
    if (mean === null)
        return '';
    return `${name} ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(mean, unit)}${interval ? ` (${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatRange */ .Lu)(interval, unit, 4)})` : ''}`;
}
function gainOf({ baseline, best, improvement, interval }, objectiveUnit) {
    if (improvement === null || interval === null)
        return '';
    if (interval.every((end) => end === 0))
        return 'every case ties';
    const unit = (0,_result_wording_loop_js__WEBPACK_IMPORTED_MODULE_0__/* .unitOfGain */ .vJ)(baseline, best, objectiveUnit);
    const size = `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatAmount */ .ej)(Math.abs(improvement), unit)} ${improvement < 0 ? 'worse' : 'better'}`;
    const seen = `${size} (${(0,_result_wording_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .describeGains */ .Ij)(interval, unit)})`;
    return interval[0] > 0 ? seen : `${seen}, so no gain is shown`;
}


/***/ })

};
