export const id = 675;
export const ids = [675];
export const modules = {

/***/ 5675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DB: () => (/* binding */ renderOffer),
/* harmony export */   o6: () => (/* binding */ renderLoopMarkdown),
/* harmony export */   wP: () => (/* binding */ renderLoopText)
/* harmony export */ });
/* harmony import */ var _config_duration_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91359);
/* harmony import */ var _report_blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9924);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34902);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63299);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64049);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58210);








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
    return (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .terminalOf */ .g5)(outlineOf(report, false), style);
}
/** The body of a pull request, which has the limit of a comment. */
function renderLoopMarkdown(report) {
    return (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownOf */ .RQ)(outlineOf(report, true), 'comment');
}
/** What `offer` answers. */
function renderOffer(row, report) {
    const { status, iteration, commit, reason, detail, milestones } = row;
    const lines = [
        `${status === 'keep' ? 'Kept' : 'Reverted'} iteration ${iteration}, commit ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(commit)}. ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(reason)}`,
        detail?.trimEnd().replace(/^/gm, '    '),
        ...milestones.map((milestone) => `Milestone: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(milestone.text)}`),
        `The working tree holds the best so far: ${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(report.best.metric, report.objective.unit)}.`,
        report.due && `Next: ${nextStep(report)}`,
    ];
    return (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .printable */ .g$)(lines.filter(Boolean).join('\n'));
}
function outlineOf(report, withReasons) {
    const milestones = report.milestones
        .slice(-MOST.milestones)
        .map(({ iteration, commit, text: words }) => (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(words, `Iteration ${iteration} (${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(commit)})`));
    const sections = [
        { title: 'Milestones', folded: false, blocks: milestones },
        { title: 'What was tried', folded: true, blocks: report.rows.length > 1 ? rowTable(report, withReasons) : [] },
    ];
    const { interval = null, guardrails = [] } = (report.stopped && report.fresh) || {};
    const isUnproven = (interval !== null && interval[0] <= 0) || guardrails.some(({ status }) => status === 'unknown');
    return {
        title: titleOf(report),
        tone: isUnproven || report.best.metric === null || (report.best.iteration === 0 && report.rows[0]?.reason)
            ? 'warning'
            : 'good',
        lead: leadOf(report),
        sections: sections.filter(({ blocks }) => blocks.length > 0),
    };
}
function leadOf(report) {
    const { objective, baseline, counts, facts, rows } = report;
    const { unit } = objective;
    const tally = `${counts.kept} kept and ${counts.reverted} reverted, in ${(0,_config_duration_js__WEBPACK_IMPORTED_MODULE_6__/* .formatDuration */ .a)(report.seconds)}`;
    const changes = report.targetChanges.map(({ iteration, from, to }) => `${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(from, unit, 'none')} to ${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(to, unit, 'none')} in iteration ${iteration}`);
    const fault = report.best.metric !== null && rows[0]?.reason;
    const { metric } = report.best;
    const isMissed = report.stopped === 'target' && metric !== null && !(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .reaches */ .O6)(metric, report.target, objective.direction);
    const labelled = [
        report.stopped ? ['Stopped', `${report.stopped} (${STOPPED[report.stopped]})`] : ['Next', nextStep(report)],
        ['Objective', `${objective.direction} ${objective.expression}`],
        [
            'Baseline',
            `${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(baseline.metric, unit)}, commit ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(baseline.commit)}${fault ? `. ${fault}` : ''}`,
        ],
        ['Best', bestLine(report)],
        ...(report.stopped ? seedLines(report) : []),
        ['Margins', report.stopped ? '' : marginsLine(report)],
        [
            'Target',
            `${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(report.target, unit, 'none')}${isMissed ? ', but not reached on the last fresh seeds' : ''}`,
        ],
        ['Target changed', (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .listed */ .KE)(changes, MOST.rows)],
        ['Tried', `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(counts.iterations, 'iteration')}: ${tally}. Every row is in ${report.resultsFile}.`],
        ['Facts run', facts.run.join(', ')],
        ['Facts supplied, not checked', facts.supplied.map(({ name, word }) => `${name}=${word}`).join(', ')],
        ['Left to the pull request', facts.leftToPullRequest.join(', ')],
        ['Notes', report.notes.join(' ')],
    ];
    const blocks = labelled.flatMap(([label, words]) => (words ? (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq)(words, label) : []));
    const output = report.stopped === 'baseline' && rows[0]?.detail;
    return output ? [...blocks, { kind: 'output', text: output }] : blocks;
}
function rowTable({ rows, objective }, withReasons) {
    const cells = rows
        .slice(-MOST.rows)
        .map(({ iteration, commit, metric, status, description, reason }) => [
        String(iteration),
        (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(commit),
        (0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(metric, objective.unit, ''),
        status,
        (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(description, LONGEST_CELL),
        withReasons ? (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(reason, LONGEST_CELL) : '',
    ]);
    return (0,_report_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(['#', 'Commit', 'Metric', 'Status', 'Description', 'Why'], cells);
}
/** How much the score shows. */
function seedLines({ fresh, best, objective: { unit } }) {
    if (!fresh) {
        const line = 'none, so this score is that of these runs only, and the robot may do worse on any other.';
        return [['Seeds', best.reproduced ? line : '']];
    }
    const { seeds, interval, improvement, guardrails } = fresh;
    const meanOf = (name, side) => side.mean === null
        ? ''
        : `${name} ${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(side.mean, unit)} (${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatRange */ .Lu)(side.interval ?? [side.mean, side.mean], unit, 4)})`;
    const means = [best.iteration > 0 && meanOf('baseline', fresh.baseline), meanOf('best', fresh.best)].filter(Boolean);
    const percent = (share) => `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(100 * share, 4)} %`;
    const shares = guardrails.map(({ name, status, share, baselineShare }) => {
        const before = best.iteration > 0 && baselineShare !== null && baselineShare !== share
            ? ` (baseline ${percent(baselineShare)})`
            : '';
        return share === null
            ? `${name} ${status}`
            : `${name} ${percent(share)}${before}${status === 'holds' ? '' : `, ${status}`}`;
    });
    const gain = interval && improvement !== null ? `${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(improvement, unit)} (${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatRange */ .Lu)(interval, unit, 2)})` : '';
    return [
        [`On ${seeds} fresh seeds`, means.join(', ') || 'no score'],
        ['Gain', gain && interval[0] <= 0 ? `${gain}, so no gain is shown` : gain],
        ['Guardrails held in', shares.join('; ')],
    ];
}
function titleOf(report) {
    const { scenario, baseline, best, stopped } = report;
    const { unit } = report.objective;
    const fresh = report.stopped ? report.fresh : null;
    if ('reproduced' in best && best.reproduced === false)
        return `${scenario}: the best ${fresh ? 'failed on fresh seeds' : 'did not reproduce'}, so it has no score`;
    if (fresh?.interval && fresh.baseline.mean !== null && best.metric !== null) {
        const move = (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatMove */ .Fv)(fresh.baseline.mean, best.metric, unit);
        return `${scenario}: ${move} (gain ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatRange */ .Lu)(fresh.interval, unit, 2)}, ${fresh.seeds} fresh seeds)`;
    }
    const [before, after] = [(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(baseline.metric, unit), (0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(best.metric, unit)];
    const move = before === after ? after : `${before} -> ${after}`;
    if (!stopped)
        return `${scenario}: ${move} so far`;
    return `${scenario}: ${move}${before === after && best.metric !== null ? ', as at the start' : ''}`;
}
function bestLine({ best, objective, branch }) {
    const place = `commit ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(best.commit)} on ${branch}, from iteration ${best.iteration}`;
    if (!('reproduced' in best))
        return `${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(best.metric, objective.unit)}, ${place}`;
    if (best.reproduced)
        return `${(0,_state_js__WEBPACK_IMPORTED_MODULE_5__/* .formatScore */ .y)(best.metric, objective.unit)}, ${place}; reproduced at the end`;
    const diagnosis = best.reproduced === false && (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(best.unreproducedScoreForDiagnosis, 6);
    return `no score; ${place}. ${best.reason}${diagnosis ? ` Unreproduced total, for diagnosis only: ${diagnosis}.` : ''}`;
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

/***/ 58210:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A5: () => (/* binding */ reasonToStop),
/* harmony export */   C7: () => (/* binding */ loadState),
/* harmony export */   Ed: () => (/* binding */ stateFile),
/* harmony export */   LZ: () => (/* binding */ saveState),
/* harmony export */   MA: () => (/* binding */ secondsSpent),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   at: () => (/* binding */ branchName),
/* harmony export */   bI: () => (/* binding */ loopFolder),
/* harmony export */   cZ: () => (/* binding */ numbersOf),
/* harmony export */   fD: () => (/* binding */ rulesOf),
/* harmony export */   nd: () => (/* binding */ STATE_VERSION),
/* harmony export */   sm: () => (/* binding */ spentBudget),
/* harmony export */   vK: () => (/* binding */ writeAtomically),
/* harmony export */   y: () => (/* binding */ formatScore)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28942);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35235);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52005);
/* harmony import */ var _shared_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98444);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86262);
/* harmony import */ var _shared_retry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23766);








const STATE_VERSION = 1;
const metric = zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nullable();
const total = zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([metric, zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz('-Infinity').transform(() => -Infinity)]);
const interval = zod__WEBPACK_IMPORTED_MODULE_5__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()]).nullable();
// A field with a default is one that the first release did not store.
const iterationSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    iteration: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** Keeps the commit reachable. Null for the baseline. */
    ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    metric,
    delta: metric,
    total,
    /** How many seeds the metric is the mean of, and its interval. */
    seeds: metric.default(null),
    interval: interval.default(null),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['baseline', 'keep', 'revert']),
    description: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The end of a failed command's output. */
    detail: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    gained: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    target: metric,
    milestones: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ scenario: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), kind: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), brief: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    notes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
});
const guardrailSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    margin: metric.catch(null),
});
const bestSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    iteration: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** How often its scenarios have run, so that the last replay carries on counting SIMGATE_RUN. */
    runs: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    /** The total of a baseline that did not reproduce. */
    unreproduced: metric,
    scenarios: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), metric, total, guardrails: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(guardrailSchema) })),
});
const freshSideSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ metric, total, mean: metric, interval });
const freshSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    seeds: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    baseline: freshSideSchema,
    best: freshSideSchema,
    improvement: metric,
    interval,
    /** A share is that of the cases in which it held. */
    guardrails: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), share: metric, baselineShare: metric })),
});
const endingSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    stopped: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['target', 'budget', 'time', 'patience', 'request', 'baseline']),
    /** Why the last replay did not bear the best out. */
    failure: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullable(),
    /** With seeds, what the last replay gave. */
    fresh: freshSchema.nullable().default(null),
    notes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(STATE_VERSION),
    /** When it began, as it appears in its refs. */
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The command that began it. */
    driver: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['run', 'start']),
    branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The commit that it began on. */
    start: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    /** The rules are fixed at the start. */
    config: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    scenario: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    requireImprovement: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    supplied: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), word: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['holds', 'failed', 'unknown']) })),
    /** From the repository's root if they are inside it, so that it can be moved. */
    files: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ goal: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), results: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }),
    /** The results' further columns. A loop keeps those that it began with, since it only appends. */
    columns: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).default(['reason', 'target', 'milestone', 'notes']),
    /** Every fresh seed that has been drawn. */
    usedSeeds: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig()).default([]),
    budget: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ iterations: metric, seconds: metric, patience: metric }),
    /** The seconds spent up to the time `since`. The time between a kill and a restart does not count. */
    clock: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ spent: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), since: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }),
    /** As it was last read without a problem. */
    goal: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), target: metric }),
    targetChanges: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ iteration: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(), from: metric, to: metric })),
    /** A digest of each file under `carry`, as it was at the first row. */
    carried: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional(),
    /** Whether the robot is known to run in a checkout. The first release ran it in the user's folder. */
    runsInCheckout: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().default(false),
    /** For the next row. */
    notes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    iterations: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(iterationSchema),
    /** Null until the baseline is scored. */
    best: bestSchema.nullable(),
    /** Whether it was interrupted and left the tree clean, so that any change there is a person's. */
    paused: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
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
    const refusal = (problem, fix = '') => new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${file} ${problem}. ${fix}To begin a new loop, delete it; commits, refs and results stay.`);
    const text = await (0,_shared_retry_js__WEBPACK_IMPORTED_MODULE_4__/* .whenUnlocked */ .Aj)(file, () => node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync(file, 'utf8'));
    let stored;
    try {
        stored = JSON.parse(text);
    }
    catch (error) {
        throw refusal(`cannot be read (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)})`);
    }
    if (zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().gt(STATE_VERSION) }).safeParse(stored).success) {
        throw refusal('was written by a newer simgate', 'Update simgate to carry on. ');
    }
    const parsed = stateSchema.safeParse(stored);
    if (!parsed.success)
        throw refusal(`is damaged at "${parsed.error.issues[0]?.path.join('.')}"`);
    return parsed.data;
}
function saveState(folder, state) {
    return writeAtomically(stateFile(folder), (0,_shared_json_js__WEBPACK_IMPORTED_MODULE_6__/* .toJson */ .a)(state));
}
/** A kill or a power cut leaves the old content or the new, never a part. */
function writeAtomically(file, content) {
    return (0,_shared_retry_js__WEBPACK_IMPORTED_MODULE_4__/* .whenUnlocked */ .Aj)(file, () => {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync(`${file}.new`, content, { flush: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(`${file}.new`, file);
    });
}
function rulesOf({ config: { text, path }, scenario: name }) {
    const config = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_2__/* .requireValid */ .AK)(text, path);
    const scenario = config.scenarios.find((it) => it.name === name);
    if (!scenario?.objective) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The scenario "${name}" has no objective, so the loop has nothing to improve. Add one to ${path}.`);
    }
    return { config, scenario, objective: scenario.objective };
}
function numbersOf(best, scenario) {
    const { metric = null, total = null } = best?.scenarios.find(({ name }) => name === scenario) ?? {};
    return { metric, total };
}
/** "0.64 s", or `otherwise` where there is no number. */
function formatScore(value, unit, otherwise = 'no score') {
    return value === null ? otherwise : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatAmount */ .ej)(value, unit, 6);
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
    return target !== null && !(direction === 'minimize' ? (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(metric, target) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .exceeds */ .Or)(target, metric));
}
function spentBudget(state) {
    const { budget, iterations } = state;
    const done = iterations.length - 1;
    const lastGain = iterations.findLast(({ gained }) => gained)?.iteration ?? 0;
    if (done >= (budget.iterations ?? Infinity))
        return 'budget';
    if (secondsSpent(state) >= (budget.seconds ?? Infinity))
        return 'time';
    return done - lastGain >= (budget.patience ?? Infinity) ? 'patience' : null;
}


/***/ }),

/***/ 34902:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gc: () => (/* binding */ renderMarkdown),
/* harmony export */   RQ: () => (/* binding */ markdownOf),
/* harmony export */   yM: () => (/* binding */ renderProblem)
/* harmony export */ });
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6813);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9924);
/* harmony import */ var _outline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30477);
/* harmony import */ var _charts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99062);
/* harmony import */ var _title_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25773);






/** GitHub's limits in UTF-8 bytes, less room for a marker or a line that the publisher adds. */
const BYTE_LIMITS = { check: 64_000, comment: 64_000, summary: 1_000_000 };
const MARKS = { good: '✅', bad: '❌', warning: '⚠️' };
/** Fits a phone without scrolling. */
const SPARKLINE_WIDTH = 24;
const CHARTS_PER_SCENARIO = 4;
/** The report for a check run, a job summary or a comment. To fit, it drops detail and never the verdict. */
function renderMarkdown(result, options) {
    const links = (options.links ?? []).map(({ label, url }) => `[${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(label)}](${destination(url)})`);
    const footer = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)((0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .footerOf */ .V$)(result)), ...links].join(' · ');
    if ((0,_title_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnchanged */ ._5)(result)) {
        const line = (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)((0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .unchangedLine */ .q6)(result, options.record), 2000));
        return paragraphs([heading((0,_title_js__WEBPACK_IMPORTED_MODULE_4__/* .titleOf */ .Gg)(result), _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .VERDICT_TONES */ .g9.keep), line, footer]);
    }
    return markdownOf((0,_outline_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4)(result, options), options.target, footer);
}
/** As much of a report as its target takes. `footer` is Markdown. */
function markdownOf(report, target, footer = '') {
    const charts = target === 'summary';
    return (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .fitted */ .$5)(report, BYTE_LIMITS[target], ({ title, tone, lead, sections }) => paragraphs([
        heading(title, tone),
        ...lead.map((block) => blockOf(block, charts)),
        ...sections.map((section) => sectionOf(section, charts)),
        footer,
    ]));
}
/** The report when simgate could not judge at all. */
function renderProblem(message) {
    const title = (0,_title_js__WEBPACK_IMPORTED_MODULE_4__/* .headline */ .Pl)('Blocked', [message.trim().split('\n', 1)[0] || 'simgate could not finish']);
    const markdown = paragraphs([
        heading('Blocked: simgate could not judge this change', _blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .VERDICT_TONES */ .g9.blocked),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(message, 6000)),
        '**Next:** Put that right, then run the check again. Nothing here shows that the change is at fault.',
    ]);
    return { title, markdown };
}
function paragraphs(parts) {
    return `${parts.filter(Boolean).join('\n\n')}\n`;
}
function heading(title, tone) {
    return `### ${MARKS[tone]} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title)}`;
}
function destination(url) {
    return url.replace(/[\s()<>\\]/g, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'));
}
function sectionOf({ title, folded, blocks }, charts) {
    const body = blocks.map((block) => blockOf(block, charts)).join('\n\n');
    return folded
        ? `<details>\n<summary>${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeHtml */ .ZD)(title)}</summary>\n\n${body}\n\n</details>`
        : `#### ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(title)}\n\n${body}`;
}
function blockOf(block, charts) {
    switch (block.kind) {
        case 'text':
            return labelled(block.label, (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(block.text));
        case 'output':
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(block.text);
        case 'command':
            return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(block.text, 'sh');
        case 'table':
            return [block.header.map(cellOf), block.header.map(() => '---'), ...block.rows.map((row) => row.map(cellOf))]
                .map((cells) => `| ${cells.join(' | ')} |`)
                .join('\n');
        case 'pictures': {
            const charted = charts ? block.pictures.slice(0, CHARTS_PER_SCENARIO).flatMap(chartOf) : [];
            const sparklines = block.pictures.map((picture) => (0,_charts_js__WEBPACK_IMPORTED_MODULE_3__/* .sparklinesOf */ .Ws)(picture, SPARKLINE_WIDTH)).join('\n');
            return [labelled(block.label, ''), (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(sparklines), ...charted].filter(Boolean).join('\n\n');
        }
    }
}
function labelled(label, markdown) {
    return label === undefined ? markdown : `**${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(label)}:** ${markdown}`.trimEnd();
}
function cellOf(cell) {
    return typeof cell === 'string' ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(cell) : `${MARKS[cell.tone]}\u00A0${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(cell.text)}`;
}
function chartOf(picture) {
    const chart = (0,_charts_js__WEBPACK_IMPORTED_MODULE_3__/* .mermaidOf */ .jN)(picture);
    const legend = [
        picture.base && 'base in grey',
        picture.head && 'head in blue',
        picture.limit !== null && 'limit in red',
    ];
    const caption = (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeMarkdown */ .FV)(`${(0,_charts_js__WEBPACK_IMPORTED_MODULE_3__/* .captionOf */ .Ux)(picture)}: ${legend.filter(Boolean).join(', ')}. Thinned, keeping the extremes.`);
    return chart === null ? [] : [caption, (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(chart, 'mermaid')];
}


/***/ })

};
