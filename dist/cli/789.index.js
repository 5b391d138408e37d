export const id = 789;
export const ids = [789];
export const modules = {

/***/ 76343:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/octokit/dist-bundle/index.js + 38 modules
var dist_bundle = __webpack_require__(34267);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/app/log.js
var log = __webpack_require__(84734);
// EXTERNAL MODULE: ./build/app/settings.js
var settings = __webpack_require__(64827);
;// CONCATENATED MODULE: ./build/app/clients.js




/** GitHub allows 80. GitHub Enterprise Server sets no limit unless its administrator does, and then says so. */
const GITHUB_COM_WRITES_PER_MINUTE = 60;
/** Whether the same request might succeed later. */
function isTransient(error) {
    return (0,client/* statusOf */.c2)(error) >= 500 || (0,client/* statusOf */.c2)(error) === 401;
}
/** Octokit's own warnings must be JSON lines too. */
function optionsOf(apiUrl, transport) {
    const warn = (message) => (0,log/* log */.R)('warn', message);
    const logger = { debug: () => undefined, info: () => undefined, warn, error: warn };
    const options = (0,client/* clientOptions */.s1)(apiUrl, transport);
    return { ...options, log: logger, request: { ...options.request, log: logger } };
}
/** The App's clients: its own, and one for each piece of work in an installation. */
class AppClients {
    settings;
    /** Signs with the App's key. */
    app;
    #installations = new Map();
    constructor(settings) {
        this.settings = settings;
        const { appId, privateKey, apiUrl } = settings;
        const Client = dist_bundle/* Octokit */.Eg.defaults({ ...optionsOf(apiUrl, this.#newTransport()) });
        this.app = new dist_bundle/* App */.qw({ appId, privateKey, Octokit: Client }).octokit;
    }
    pausedSeconds(installationId) {
        return this.#installations.get(installationId)?.transport.pausedSeconds ?? 0;
    }
    async open(installationId) {
        const known = this.#installations.get(installationId) ?? { transport: this.#newTransport(), tokenRefused: false };
        this.#installations.set(installationId, known);
        const request = { type: 'installation', installationId, refresh: known.tokenRefused };
        const { token } = (await this.app.auth(request));
        known.tokenRefused = false;
        const octokit = new dist_bundle/* Octokit */.Eg({ ...optionsOf(this.settings.apiUrl, known.transport), auth: token });
        let missedRead = false;
        octokit.hook.error('request', (error, { method }) => {
            known.tokenRefused ||= (0,client/* statusOf */.c2)(error) === 401;
            missedRead ||= method === 'GET' && isTransient(error);
            throw error;
        });
        // The two packages describe the same client, but only `octokit` types an id as possibly a bigint.
        return { octokit: octokit, missedRead: () => missedRead };
    }
    #newTransport() {
        return new client/* Transport */.oK(this.settings.apiUrl === settings/* GITHUB_COM_API */.FF ? { writesPerMinute: GITHUB_COM_WRITES_PER_MINUTE } : {});
    }
}

// EXTERNAL MODULE: ./build/app/deliveries.js
var deliveries = __webpack_require__(40982);
// EXTERNAL MODULE: ./build/app/queue.js
var app_queue = __webpack_require__(42299);
// EXTERNAL MODULE: ./build/github/pulls.js
var github_pulls = __webpack_require__(49922);
// EXTERNAL MODULE: ./build/github/repository.js
var repository = __webpack_require__(88328);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
;// CONCATENATED MODULE: ./build/app/recovery.js








const HOUR_MS = 3_600_000;
/** How long GitHub can deliver again. */
const REDELIVERY_WINDOW_MS = 72 * HOUR_MS;
/** Searches for failed deliveries overlap by this much, since GitHub lists a delivery late and its clock is not ours. */
const OVERLAP_MS = 300_000;
const RETRY_SECONDS = 30;
/** These would be refused again. */
const REFUSED_FOR_GOOD = [400, 413];
/** Finds the work that no delivery brought. A check that is found pending stays in the queue until it is concluded. */
async function recoverUntil(stop, clients, queue, settings) {
    const attempt = (work) => work().catch((error) => {
        const fix = (0,client/* statusOf */.c2)(error) === 401 ? "Check APP_ID, PRIVATE_KEY and this machine's clock." : undefined;
        (0,log/* log */.R)('error', 'recovery failed', { error: (0,errors/* messageOf */.bD)(error), fix });
        return false;
    });
    const recover = async () => {
        let whole = true;
        for await (const job of openCommits(clients, settings.configPath))
            whole = !stop.aborted && queue.add(job) && whole;
        if (whole)
            (0,log/* log */.R)('info', 'recovered');
        return whole;
    };
    let recovered = false;
    let redeliveredAt = null;
    while (!stop.aborted) {
        recovered ||= await attempt(recover);
        const now = Date.now();
        const since = Math.max(now - REDELIVERY_WINDOW_MS, (redeliveredAt ?? 0) - OVERLAP_MS);
        if (await attempt(() => redeliver(clients.app, since, redeliveredAt === null)))
            redeliveredAt = now;
        const seconds = Math.min(settings.intervalSeconds, recovered && redeliveredAt === now ? Infinity : RETRY_SECONDS);
        await (0,promises_.setTimeout)(seconds * 1000, undefined, { ref: false });
    }
}
/**
 * Asks GitHub, which never retries by itself, to send again what has failed since `since`. With `presses` also the
 * last hour's button presses: unlike all else they cannot be read back, and a crash may have come between the answer
 * and the work. Returns whether every request was made.
 */
async function redeliver(app, since, presses) {
    const settled = new Set();
    const failed = new Map();
    const pressed = new Map();
    for await (const { data } of app.paginate.iterator('GET /app/hook/deliveries', { per_page: 100 })) {
        const recent = data.filter(({ delivered_at }) => Date.parse(delivered_at) >= since);
        for (const { id, guid, event, action, status_code: status, redelivery, delivered_at } of recent) {
            if ((status >= 200 && status < 300) || REFUSED_FOR_GOOD.includes(status))
                settled.add(guid);
            else if (deliveries/* EVENTS */.qY.includes(event))
                failed.set(guid, id);
            const fresh = !redelivery && Date.parse(delivered_at) > Date.now() - HOUR_MS;
            if (presses && fresh && (0,deliveries/* isPress */.ak)(event, action))
                pressed.set(guid, id);
        }
        if (recent.length < data.length)
            break;
    }
    const wanted = new Map([...[...failed].filter(([guid]) => !settled.has(guid)), ...pressed]);
    let whole = true;
    for (const [guid, id] of [...wanted].reverse()) {
        // Delivery ids outgrow a double, and Octokit gives those as bigint.
        await app.request(`POST /app/hook/deliveries/${id}/attempts`).catch((error) => {
            whole &&= !isTransient(error);
            (0,log/* log */.R)('warn', 'redelivery failed', { delivery: guid, error: (0,errors/* messageOf */.bD)(error) });
        });
    }
    if (wanted.size > 0)
        (0,log/* log */.R)('info', 'asked for redeliveries', { count: wanted.size });
    return whole;
}
/**
 * A job for every commit whose check can still matter. A delivery that was answered just before a crash counts as
 * delivered, so a concluded check can be behind too.
 */
async function* openCommits(clients, configPath) {
    const { app } = clients;
    for (const { id, suspended_at } of await app.paginate(app.rest.apps.listInstallations, { per_page: 100 })) {
        if (suspended_at)
            continue;
        const { octokit } = await clients.open(id);
        const repositories = await octokit.paginate('GET /installation/repositories', { per_page: 100 });
        for (const { owner, name, default_branch: defaultBranch, archived } of repositories) {
            if (archived)
                continue;
            try {
                yield* openCommitsOf(octokit, { installation: id, owner: owner.login, repo: name, defaultBranch }, configPath);
            }
            catch (error) {
                if (isTransient(error))
                    throw error;
                (0,log/* log */.R)('warn', 'repository skipped', { repository: `${owner.login}/${name}`, error: (0,errors/* messageOf */.bD)(error) });
            }
        }
    }
}
async function* openCommitsOf(octokit, at, configPath) {
    const { owner, repo } = at;
    const list = { owner, repo, per_page: 100 };
    const gated = (await (0,repository/* readFileAt */._T)({ octokit, owner, repo }, at.defaultBranch, configPath)) !== null;
    const pulls = await octokit.paginate(octokit.rest.pulls.list, { ...list, state: 'open' }, ({ data }) => data.map((pull) => ({ ...at, sha: pull.head.sha, pull: (0,github_pulls/* toPull */.Vl)(pull) })));
    // A pull request may be the one that brings the config.
    yield* pulls;
    if (!gated)
        return;
    const seen = new Set(pulls.map(({ sha }) => sha));
    const { data } = await octokit.rest.actions.listWorkflowRunsForRepo(list);
    for (const run of data.workflow_runs.toReversed()) {
        const job = Date.parse(run.updated_at) > Date.now() - REDELIVERY_WINDOW_MS && (0,deliveries/* jobOfRun */.m$)(at, run);
        if (!job || seen.has(job.sha))
            continue;
        seen.add(job.sha);
        yield job;
    }
    const { data: queued } = await octokit.rest.git.listMatchingRefs({ owner, repo, ref: 'heads/gh-readonly-queue/' });
    yield* queued.map(({ ref, object }) => ({ ...at, sha: object.sha, mergeGroup: { ref, baseSha: null } }));
}

// EXTERNAL MODULE: ./build/app/server.js
var app_server = __webpack_require__(9529);
// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./build/history/render.js
var render = __webpack_require__(64055);
// EXTERNAL MODULE: ./build/history/record.js
var record = __webpack_require__(46742);
// EXTERNAL MODULE: ./build/history/rows.js
var rows = __webpack_require__(87822);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
;// CONCATENATED MODULE: ./build/github/history-branch.js







/** A lost race means that another writer won, so this many can race. */
const MOST_ATTEMPTS = 40;
/** 422 is also how GitHub refuses for good, as under a branch rule. Then the tip stays where it is. */
const MOST_ATTEMPTS_AT_ONE_TIP = 6;
/** A lost race, and an object that a lagging server does not have yet. */
const TRANSIENT_STATUSES = [404, 409, 422];
/** The text of the history; null if there is none. */
async function readHistory(github) {
    return (await (0,repository/* readLargeFileAt */.x1)(github, record/* HISTORY_BRANCH */.gx, record/* HISTORY_FILE */.CX))?.toString() ?? null;
}
/** Records a push to the default branch. Each attempt starts from the branch as it is, and finds a write that landed. */
async function appendHistory(github, result) {
    let tip = null;
    let attemptsAtTip = 0;
    const attempt = async () => {
        attemptsAtTip++;
        const found = await tipOf(github);
        if (found !== tip)
            [tip, attemptsAtTip] = [found, 1];
        await appendAt(github, tip, result);
    };
    await (0,p_retry/* default */.Ay)(attempt, {
        retries: MOST_ATTEMPTS - 1,
        minTimeout: 150,
        factor: 1.5,
        maxTimeout: 30_000,
        randomize: true,
        shouldRetry: ({ error }) => ((0,client/* isLostWrite */.ez)(error) || TRANSIENT_STATUSES.includes((0,client/* statusOf */.c2)(error))) && attemptsAtTip < MOST_ATTEMPTS_AT_ONE_TIP,
    });
}
async function tipOf({ octokit, owner, repo }) {
    const ref = await (0,client/* unlessMissing */.F2)(octokit.rest.git.getRef({ owner, repo, ref: `heads/${record/* HISTORY_BRANCH */.gx}` }));
    return ref?.data.object.sha ?? null;
}
async function appendAt(github, tip, result) {
    const { octokit, owner, repo } = github;
    const { git } = octokit.rest;
    const baseTree = tip === null ? undefined : (await git.getCommit({ owner, repo, commit_sha: tip })).data.tree.sha;
    const history = (0,rows/* parseTable */.M$)(tip && baseTree ? await historyAt(github, tip, baseTree) : '', record/* HISTORY_PLACE */.jO);
    const table = (0,record/* withResult */.ox)(history, result, new Date().toISOString().slice(0, 10));
    if (!table)
        return;
    const files = { [record/* HISTORY_FILE */.CX]: (0,rows/* formatTable */.ku)(table), [render/* MILESTONES_FILE */.HJ]: (0,render/* renderMilestones */.y9)(table.rows) };
    const entries = Object.entries(files).map(([path, content]) => ({ path, content, mode: '100644', type: 'blob' }));
    const { data: tree } = await git.createTree({ owner, repo, base_tree: baseTree, tree: entries });
    // No subject is quoted: a mention in a commit message would notify, and "fixes #1" would link.
    const message = `Record ${(0,words/* shortSha */.Fu)(result.headSha)}: ${result.verdict}`;
    const { data: commit } = await git.createCommit({ owner, repo, message, tree: tree.sha, parents: tip ? [tip] : [] });
    const move = { owner, repo, sha: commit.sha };
    if (tip)
        await git.updateRef({ ...move, ref: `heads/${record/* HISTORY_BRANCH */.gx}`, force: false });
    else
        await git.createRef({ ...move, ref: `refs/heads/${record/* HISTORY_BRANCH */.gx}` });
}
/** The tree has the last word, so that a 404 from a lagging server is never taken for an empty history. */
async function historyAt(github, commit, tree) {
    const { octokit, owner, repo } = github;
    const history = await (0,repository/* readLargeFileAt */.x1)(github, commit, record/* HISTORY_FILE */.CX);
    if (history)
        return history;
    const { data } = await octokit.rest.git.getTree({ owner, repo, tree_sha: tree });
    if (!data.tree.some(({ path }) => path === record/* HISTORY_FILE */.CX))
        return '';
    throw Object.assign(new Error(`GitHub did not give ${record/* HISTORY_PLACE */.jO}`), { status: 404 });
}

// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/github/check-run.js
var check_run = __webpack_require__(96418);
;// CONCATENATED MODULE: ./build/app/buttons.js






const BUTTONS = {
    replay: { identifier: 'replay', label: 'Replay again', description: 'Run the measuring workflow again' },
    accept: {
        identifier: 'accept',
        label: 'Accept as baseline',
        description: 'Accept this commit as an intended change',
    },
    revert: { identifier: 'revert', label: 'Open revert PR', description: 'Open a pull request that undoes it' },
};
const REVERT = `mutation ($pullRequestId: ID!, $body: String!) {
  revertPullRequest(input: { pullRequestId: $pullRequestId, body: $body }) { revertPullRequest { number } }
}`;
/** Does what was asked. A press can come twice, even across a restart, and is done once. */
async function press(github, job, check, before) {
    let now = before;
    for (const pressed of job.presses ?? []) {
        const { button, sender } = pressed;
        const fields = { ...(0,app_queue/* fieldsOf */.Pf)(job), button, sender };
        try {
            if (await (0,repository/* canWrite */._4)(github, sender)) {
                now = await act(github, pressed, check, now);
                (0,log/* log */.R)('info', 'button pressed', fields);
            }
            else {
                (0,log/* log */.R)('warn', 'button refused: the sender has no write access', fields);
            }
        }
        catch (error) {
            if (isTransient(error))
                throw error;
            (0,log/* log */.R)('warn', 'button failed', { ...fields, error: (0,errors/* messageOf */.bD)(error) });
            now = { ...now, notes: [...now.notes, `"${BUTTONS[button].label}" did not work: ${(0,errors/* messageOf */.bD)(error)}`] };
        }
    }
    return now;
}
async function act(github, pressed, check, now) {
    const { state, commit } = now;
    const { subject, measuring } = commit;
    switch (pressed.button) {
        case 'accept':
            if (state.accepted !== undefined)
                return now;
            if (commit.base && !commit.base.is((0,check_run/* parseState */.Bu)(pressed.externalId).base)) {
                throw new Error('it was pressed for another base branch. To accept the change on this one, press it again.');
            }
            return { ...now, state: { ...state, accepted: pressed.sender } };
        case 'replay': {
            if (measuring.kind === 'not-started')
                throw new Error('no workflow has measured this commit.');
            if (measuring.kind === 'running' || hasRunSince(pressed, measuring.run))
                return now;
            const { octokit, owner, repo } = github;
            await octokit.rest.actions.reRunWorkflow({ owner, repo, run_id: measuring.run.id });
            return { ...now, commit: { ...commit, measuring: { kind: 'running', run: measuring.run } } };
        }
        case 'revert':
            if (state.revert !== undefined || subject.kind !== 'push' || !subject.pull || check.conclusion !== 'failure')
                return now;
            return { ...now, state: { ...state, revert: await openRevert(github, subject.pull, check, pressed.sender) } };
    }
}
function hasRunSince({ externalId }, { id, run_attempt = 1 }) {
    const { run, attempt } = (0,check_run/* parseState */.Bu)(externalId);
    return run !== undefined && (run !== id || run_attempt > (attempt ?? 1));
}
/** GitHub names the branch revert-NUMBER-BRANCH, which finds one that a person or a lost reply opened. */
async function openRevert(github, pull, check, sender) {
    const { octokit, owner, repo } = github;
    const { data: open } = await octokit.rest.pulls.list({ owner, repo, base: pull.baseRef, per_page: 100 });
    const existing = open.find(({ head, base }) => head.repo?.id === base.repo.id && head.ref.startsWith(`revert-${pull.number}-`));
    if (existing)
        return existing.number;
    const body = `Reverts #${pull.number}, in which [simgate found a regression](${check.url}). Asked for by @${sender}.`;
    const reply = await octokit.graphql(REVERT, { pullRequestId: pull.nodeId, body });
    return reply.revertPullRequest.revertPullRequest.number;
}

// EXTERNAL MODULE: ./build/result/judge.js + 5 modules
var judge = __webpack_require__(19860);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./build/score/stored-values.js
var stored_values = __webpack_require__(6453);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var mini_schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
;// CONCATENATED MODULE: ./build/score/stored.js



const when = { time: stored_values/* number */.ai, frame: mini_schemas/* nullable */.mee(stored_values/* count */.U9) };
const moment = mini_schemas/* object */.Ikc({ value: stored_values/* number */.ai, ...when });
const values = [
    mini_schemas/* object */.Ikc({ kind: mini_schemas/* literal */.euz('unknown'), reason: stored_values/* text */.Qq, ofBase: mini_schemas/* optional */.lqM(mini_schemas/* literal */.euz(true)) }),
    mini_schemas/* object */.Ikc({ kind: mini_schemas/* literal */.euz('undefined'), reason: stored_values/* text */.Qq }),
    mini_schemas/* object */.Ikc({ kind: mini_schemas/* literal */.euz('number'), value: stored_values/* number */.ai, at: mini_schemas/* nullable */.mee(mini_schemas/* object */.Ikc(when)) }),
    mini_schemas/* object */.Ikc({
        kind: mini_schemas/* literal */.euz('frames'),
        min: moment,
        max: moment,
        nan: mini_schemas/* nullable */.mee(moment),
        changes: mini_schemas/* boolean */.zMY(),
        whileFalse: mini_schemas/* optional */.lqM(stored_values/* episode */.E8),
        gap: mini_schemas/* optional */.lqM(stored_values/* text */.Qq),
    }),
    mini_schemas/* object */.Ikc({ kind: mini_schemas/* literal */.euz('text'), first: stored_values/* text */.Qq, changes: mini_schemas/* boolean */.zMY() }),
    ...Object.values(kinds/* KINDS */.GW).flatMap(({ measures }) => measures?.schema ?? []),
];
const compared = mini_schemas/* optional */.lqM(mini_schemas/* object */.Ikc({ seconds: stored_values/* number */.ai, share: stored_values/* number */.ai, shift: stored_values/* number */.ai }));
const singles = values.map((value) => mini_schemas/* extend */.X$i(value, { compared }));
const members = (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ keys: (0,stored_values/* list */.p_)(stored_values/* text */.Qq), reading: mini_schemas/* discriminatedUnion */.gMt('kind', singles) }));
const reading = mini_schemas/* discriminatedUnion */.gMt('kind', [...singles, mini_schemas/* object */.Ikc({ kind: mini_schemas/* literal */.euz('family'), members })]);
/** Reads back what `toJson` wrote of a Measurement, in this release or an earlier one. */
const measurementSchema = mini_schemas/* object */.Ikc({
    frames: mini_schemas/* nullable */.mee(stored_values/* count */.U9),
    truncated: mini_schemas/* boolean */.zMY(),
    nonFinite: (0,stored_values/* list */.p_)(mini_schemas/* extend */.X$i(moment, { key: stored_values/* text */.Qq })),
    undecoded: (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ key: stored_values/* text */.Qq, reason: stored_values/* text */.Qq })),
    readings: (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ expression: stored_values/* text */.Qq, reading })),
    strings: (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ key: stored_values/* text */.Qq, values: (0,stored_values/* list */.p_)(stored_values/* text */.Qq) })),
    families: mini_schemas/* optional */.lqM((0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ key: stored_values/* text */.Qq, members: (0,stored_values/* list */.p_)(stored_values/* text */.Qq) }))),
});

// EXTERNAL MODULE: ./build/gate/evidence.js
var gate_evidence = __webpack_require__(19373);
;// CONCATENATED MODULE: ./build/gate/evidence-file.js





const list = (item) => schemas/* pipe */.FsL(schemas/* unknown */.L5J(), (0,stored_values/* list */.p_)(item));
const evidence_file_text = schemas/* string */.YjP();
const count = schemas/* int */.Whr().nonnegative();
const number = schemas/* union */.KCZ([schemas/* number */.aig(), schemas/* enum */.k5n(['NaN', 'Infinity', '-Infinity']).transform(Number)], 'expected a number');
const sha = schemas/* string */.YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, "expected a commit's full hash");
const side = schemas/* enum */.k5n(['base', 'head']);
const failure = schemas/* object */.Ikc({
    kind: schemas/* literal */.euz('failed'),
    step: schemas/* enum */.k5n(['setup', 'run']),
    command: evidence_file_text,
    ending: evidence_file_text,
    timedOut: schemas/* boolean */.zMY().optional(),
    compileError: schemas/* object */.Ikc({ file: evidence_file_text, line: count, message: evidence_file_text }).optional(),
    output: evidence_file_text,
});
const namedTests = list(schemas/* object */.Ikc({ name: evidence_file_text, message: evidence_file_text, file: evidence_file_text.nullable(), line: count.nullable() }));
const testCounts = { passed: count, failed: count, skipped: count };
const tests = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('read'), ...testCounts, failing: namedTests, skipping: namedTests }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('unreadable'), reason: evidence_file_text }),
])
    .optional();
const commandOutcome = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('passed'), tests }),
    failure.extend({ tests }),
]);
const runOutcome = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('measured'), digest: evidence_file_text.optional(), measurement: measurementSchema }),
    failure,
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('no-log'), reason: evidence_file_text }),
]);
const divergence = schemas/* object */.Ikc({
    frame: count.nullable(),
    time: number.nullable(),
    key: evidence_file_text.nullable(),
    a: evidence_file_text,
    b: evidence_file_text,
});
const caseRuns = schemas/* object */.Ikc({
    id: evidence_file_text,
    runs: list(schemas/* object */.Ikc({ side, repeat: count, cached: schemas/* boolean */.zMY(), outcome: runOutcome })),
    pairs: list(schemas/* object */.Ikc({ a: count, b: count, divergence: divergence.nullable() })),
})
    .refine(({ runs, pairs }) => pairs.every(({ a, b }) => a !== b && Math.max(a, b) < runs.length), {
    error: 'expected each pair to name two of the runs',
});
const runSet = schemas/* object */.Ikc({ recipe: evidence_file_text, cases: list(caseRuns), trustsCache: schemas/* boolean */.zMY().optional() })
    .refine(({ cases }) => new Set(cases.map(({ id }) => id)).size === cases.length, 'expected each case once');
const behaviour = schemas/* object */.Ikc({
    divergence: divergence.nullable(),
    keys: list(schemas/* object */.Ikc({ key: evidence_file_text, first: divergence, largest: divergence, share: number })),
    keyCount: count,
});
const trace = schemas/* object */.Ikc({ name: evidence_file_text, key: evidence_file_text, times: list(number), values: list(number), thinned: schemas/* literal */.euz(true).optional() })
    .refine(({ times, values }) => times.length === values.length, 'expected a value for each time');
const scenario = schemas/* object */.Ikc({
    name: evidence_file_text,
    runSets: list(runSet),
    harnessDigest: evidence_file_text,
    shown: schemas/* object */.Ikc({ case: evidence_file_text, repeat: count, baseRepeat: count.optional(), hasFault: schemas/* boolean */.zMY() }).optional(),
    behaviour: behaviour.nullable(),
    traces: schemas/* object */.Ikc({ base: list(trace), head: list(trace) }),
});
const commit = schemas/* object */.Ikc({ sha, subject: evidence_file_text, merge: schemas/* boolean */.zMY() });
const changedFile = schemas/* object */.Ikc({ path: evidence_file_text, status: schemas/* enum */.k5n(['added', 'edited', 'deleted']) });
const change = schemas/* object */.Ikc({
    commits: list(commit),
    commitCount: count,
    files: list(changedFile),
    fileCount: count,
    watched: schemas/* boolean */.zMY(),
    harness: list(changedFile.extend({ scenario: evidence_file_text, namedBy: side })),
    unmatched: list(schemas/* object */.Ikc({ pattern: evidence_file_text, scenario: evidence_file_text.nullable(), namedBy: side })),
    unmatchedAlternatives: list(evidence_file_text).optional(),
    caseFiles: list(schemas/* object */.Ikc({ pattern: evidence_file_text, base: list(evidence_file_text), head: list(evidence_file_text) })).optional(),
});
const replay = schemas/* object */.Ikc({
    side,
    step: schemas/* enum */.k5n(['setup', 'run', 'fact', 'bisect']),
    names: list(evidence_file_text),
    number: count.nullable(),
    cases: count.optional(),
    cached: schemas/* boolean */.zMY(),
    seconds: number,
});
const evidenceSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(gate_evidence/* EVIDENCE_VERSION */.h),
    baseSha: sha.nullable(),
    headSha: sha,
    testedSha: sha,
    dirty: schemas/* boolean */.zMY(),
    configs: schemas/* object */.Ikc({ path: evidence_file_text, basePath: evidence_file_text.optional(), base: evidence_file_text.nullable(), head: evidence_file_text.nullable() }),
    change,
    baseProblem: evidence_file_text.nullable(),
    requireImprovement: schemas/* boolean */.zMY(),
    supplied: list(schemas/* object */.Ikc({ name: evidence_file_text, word: evidence_file_text, status: schemas/* enum */.k5n(['holds', 'failed', 'unknown']) })),
    commands: list(schemas/* object */.Ikc({ command: evidence_file_text, junit: list(evidence_file_text).optional(), head: commandOutcome, base: commandOutcome.nullable() })),
    scenarios: list(scenario),
    replays: list(replay),
    culprit: schemas/* object */.Ikc({ commits: list(commit), tried: count, skipped: count, note: evidence_file_text.nullable() }).nullable(),
});
/** Version 1 knew no cases: each of its `trials` is a run set with the one case. The rest is the same. */
const version1 = schemas/* looseObject */._H3({
    scenarios: list(schemas/* looseObject */._H3({ trials: list(schemas/* looseObject */._H3({ runs: list(schemas/* looseObject */._H3({})) })) })),
})
    .transform((evidence) => ({
    ...evidence,
    version: gate_evidence/* EVIDENCE_VERSION */.h,
    scenarios: evidence.scenarios.map((scenario) => ({
        ...scenario,
        runSets: scenario.trials.map(({ recipe, runs, pairs }) => ({
            recipe,
            cases: [{ id: '', runs: runs.map((run) => ({ ...run, repeat: run.number })), pairs }],
            trustsCache: true,
        })),
    })),
}));
/** Reads what `toJson` wrote of an Evidence. Anyone may have written it; `source` names it in the UserError. */
function evidence_file_parseEvidence(json, source) {
    let value;
    try {
        value = JSON.parse(json);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${source} is not JSON (${(0,errors/* messageOf */.bD)(error)}). Replay again.`);
    }
    const version = schemas/* object */.Ikc({ version: schemas/* int */.Whr() }).safeParse(value).data?.version;
    if (version !== undefined && version > gate_evidence/* EVIDENCE_VERSION */.h) {
        throw new errors/* UserError */.yo(`${source} is evidence of version ${version}, and this simgate reads up to ${gate_evidence/* EVIDENCE_VERSION */.h}. ` +
            'Update the simgate that judges to the release that measures.');
    }
    const { success, data, error } = (version === 1 ? version1.pipe(evidenceSchema) : evidenceSchema).safeParse(value);
    if (success)
        return data;
    const { path = [], message = '' } = error.issues[0] ?? {};
    throw new errors/* UserError */.yo(`${source} is not valid evidence (${path.join('.') || 'the file'}: ${message}). Replay again.`);
}

// EXTERNAL MODULE: ./build/gate/shards.js
var gate_shards = __webpack_require__(10561);
;// CONCATENATED MODULE: ./build/github/verify-evidence.js




/**
 * Holds evidence against what GitHub knows: its commits must be the subject's, and its rules those that are committed.
 * The measurements themselves cannot be checked. Throws a UserError that says what does not fit.
 */
async function verifyEvidence(github, evidence, subject, configPath) {
    const { headSha, testedSha, baseSha, configs } = evidence;
    if (headSha !== subject.headSha) {
        refuse(`is for another commit: ${(0,words/* shortSha */.Fu)(headSha)}, not ${(0,words/* shortSha */.Fu)(subject.headSha)}`);
    }
    if (evidence.dirty)
        refuse('was measured with uncommitted changes');
    if (configs.path !== configPath)
        refuse(`is for other rules: ${configs.path}, not ${configPath}`);
    if (subject.kind === 'pull-request') {
        const pull = await (0,github_pulls/* pullOf */.pv)(github, subject);
        if (!pull)
            refuse(`is for ${(0,words/* shortSha */.Fu)(headSha)}, which is no longer the head of a pull request`, '');
        await verifyPullBase(github, evidence, pull);
    }
    else if (testedSha !== headSha) {
        refuse(`was measured on another commit: ${(0,words/* shortSha */.Fu)(testedSha)}, not ${(0,words/* shortSha */.Fu)(headSha)}`);
    }
    else if (!(await isRightBase(github, baseSha, subject))) {
        refuseBase(baseSha, `the base of ${(0,words/* shortSha */.Fu)(headSha)}`);
    }
    for (const [sha, file, text] of [
        [baseSha, configs.basePath ?? configPath, configs.base],
        [testedSha, configPath, configs.head],
        // A config has moved only if the base has none in the new place.
        ...(configs.basePath === undefined ? [] : [[baseSha, configPath, null]]),
    ]) {
        if (!sameText(text, sha && (await (0,repository/* readFileAt */._T)(github, sha, file)))) {
            refuse(`is for other rules than those in ${file} at ${sha ? (0,words/* shortSha */.Fu)(sha) : 'the base'}`);
        }
    }
}
async function verifyPullBase(github, evidence, pull) {
    const { headSha, testedSha, baseSha, configs } = evidence;
    const branch = pull.baseRef;
    if (baseSha === null)
        refuseBase(baseSha, `a commit of ${branch}`);
    if (testedSha !== headSha && (await (0,repository/* parentsOf */.fY)(github, testedSha))?.join() !== [baseSha, headSha].join()) {
        refuse(`was measured on ${(0,words/* shortSha */.Fu)(testedSha)}, which is no merge of ${(0,words/* shortSha */.Fu)(headSha)} into ${(0,words/* shortSha */.Fu)(baseSha)}`);
    }
    if (testedSha === headSha && baseSha !== (await (0,repository/* mergeBaseOf */.nM)(github, pull.baseSha, headSha))) {
        if (baseSha !== (await (0,repository/* mergeBaseOf */.nM)(github, branch, headSha)))
            refuseBase(baseSha, `the merge base with ${branch}`);
    }
    if (baseSha === pull.baseSha)
        return;
    if (!(await (0,repository/* isAncestor */.QX)(github, baseSha, branch)))
        refuseBase(baseSha, `a commit of ${branch}`);
    if (await (0,repository/* isAncestor */.QX)(github, pull.baseSha, baseSha))
        return;
    // A test merge may trail its branch. But no change may pick an old base for its lower score or its laxer rules.
    const forkedAt = await (0,repository/* mergeBaseOf */.nM)(github, pull.baseSha, headSha);
    if (forkedAt === null || !(await (0,repository/* isAncestor */.QX)(github, forkedAt, baseSha))) {
        refuseBase(baseSha, `the commit of ${branch} that the change builds on, or a later one`);
    }
    if (!sameText(configs.base, await (0,repository/* readFileAt */._T)(github, pull.baseSha, configs.basePath ?? configs.path))) {
        refuse(`is for other rules: ${configs.path} has changed on ${branch} since ${(0,words/* shortSha */.Fu)(baseSha)}`, 'Update the branch.');
    }
}
async function isRightBase(github, baseSha, subject) {
    const { headSha } = subject;
    switch (subject.kind) {
        case 'merge-group':
            if (baseSha === null || subject.baseSha !== null)
                return baseSha === subject.baseSha && baseSha !== null;
            return baseSha === (0,github_pulls/* parseQueueRef */.wL)(subject.ref)?.baseSha || baseSha === (await (0,repository/* parentsOf */.fY)(github, headSha))?.[0];
        case 'push':
            if (baseSha === subject.before)
                return true;
            if (baseSha === null || (await (0,repository/* isAncestor */.QX)(github, headSha, baseSha)))
                return false;
            // The workflow is the default branch's own. Its run does not say what came before the push, and its base can be
            // an accepted commit within the push.
            if (subject.before === null)
                return true;
            return (await (0,repository/* isAncestor */.QX)(github, subject.before, baseSha)) && (0,repository/* isAncestor */.QX)(github, baseSha, headSha);
        case 'branch':
            return baseSha !== null && baseSha === (await (0,repository/* mergeBaseOf */.nM)(github, subject.defaultBranch, headSha));
    }
}
/** Readers differ in whether they keep a byte order mark and the last line break. */
function sameText(a, b) {
    const bare = (text) => text?.replace(/^\uFEFF|\r?\n$/g, '');
    return bare(a) === bare(b);
}
function refuseBase(baseSha, needed) {
    const fix = "Leave the checkout's ref at its default, then push again or update the branch.";
    refuse(`compares with ${baseSha ? (0,words/* shortSha */.Fu)(baseSha) : 'no base'}, not with ${needed}`, fix);
}
function refuse(why, fix = 'Replay again.') {
    throw new errors/* UserError */.yo(`The evidence ${why}. ${fix}`.trim());
}

;// CONCATENATED MODULE: ./build/github/evidence.js








/** The one file in an evidence artifact: an Evidence, as `toJson` writes it. */
const EVIDENCE_FILE = 'evidence.json';
/** For all the evidence of one workflow run, zipped and unzipped alike. A case takes 1 to 3 kB, and there can be 10,000. */
const MAX_EVIDENCE_BYTES = 64 * 2 ** 20;
/** The largest matrix that GitHub runs. */
const MAX_SHARDS = 256;
/** Deflate packs about a thousand to one at most, so this bounds what is unpacked past the limit. */
const UNZIP_STEP = 4096;
const ARTIFACT_NAME = /^simgate-evidence-(?<config>[0-9a-f]{8})-(?<shard>(?:all|[0-9a-f]{12})(?:\.\d+of\d+)?)-(?<attempt>\d+)$/;
/**
 * The name of a measuring job's artifact, less the attempt at its end. A run keeps the artifacts of all its attempts and
 * refuses a name twice. `scenarios` is the job's input, empty for all. Names may be any text, hence the hashes.
 */
function evidencePrefix(configPath, scenarios, shard) {
    const names = scenarios.length === 0 ? 'all' : hash(JSON.stringify(scenarios.toSorted()), 12);
    return `simgate-evidence-${hash(configPath, 8)}-${names}${shard ? `.${shard.index}of${shard.count}` : ''}-`;
}
/** A workflow run's evidence, checked and merged. Evidence that is missing or does not fit is a UserError. */
async function fetchEvidence(github, runId, subject, configPath) {
    return readEvidence(github, await listEvidence(github, runId, configPath), subject, configPath);
}
/** The newest artifact of each shard that measured this config. */
async function listEvidence(github, runId, configPath) {
    const { octokit, owner, repo } = github;
    const query = { owner, repo, run_id: runId, per_page: 100 };
    const named = (await octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, query))
        .map((artifact) => ({ artifact, parts: ARTIFACT_NAME.exec(artifact.name)?.groups }))
        .filter(({ parts }) => parts?.config === hash(configPath, 8))
        .sort((a, b) => Number(a.parts?.attempt) - Number(b.parts?.attempt) || a.artifact.id - b.artifact.id);
    const newest = new Map(named.map(({ artifact, parts }) => [parts?.shard, artifact]));
    return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name));
}
async function readEvidence(github, artifacts, subject, configPath) {
    if (artifacts.length > MAX_SHARDS) {
        throw new errors/* UserError */.yo(`The run has ${artifacts.length} evidence artifacts; the limit is ${MAX_SHARDS}. Use fewer jobs.`);
    }
    if (artifacts.reduce((sum, artifact) => sum + artifact.size_in_bytes, 0) > MAX_EVIDENCE_BYTES)
        throw tooLarge();
    const shards = [];
    let room = MAX_EVIDENCE_BYTES;
    for (const artifact of artifacts) {
        const source = `The artifact ${artifact.name}`;
        const json = unzipEvidence(await download(github, artifact), room, source);
        room -= json.length;
        shards.push(evidence_file_parseEvidence(json.toString(), source));
    }
    const [first, ...others] = shards;
    if (!first) {
        throw new errors/* UserError */.yo(`The workflow run left no evidence for ${configPath}. ` +
            'See in its log why the step with "mode: measure" did not finish, or which "config" it has, and replay again.');
    }
    const evidence = (0,gate_shards/* mergeShards */.O)(first, ...others);
    await verifyEvidence(github, evidence, subject, configPath);
    return evidence;
}
/**
 * The evidence that the last run of this workflow on this commit left in an artifact whose name starts with `prefix`.
 * Null if that run left none or several, since an older one could hide why. A run that was re-run gives its newest, as
 * `doubted`: that can still be of the attempt which someone doubted.
 */
async function findEarlierEvidence(github, { runId, headSha, prefix }) {
    const { octokit, owner, repo } = github;
    const query = { owner, repo, per_page: 100 };
    const runs = await octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { ...query, head_sha: headSha });
    const path = runs.find(({ id }) => id === runId)?.path;
    const others = runs
        .filter((run) => run.id !== runId && run.path === path && run.event.startsWith('pull_request'))
        .sort((a, b) => Date.parse(b.run_started_at ?? b.created_at) - Date.parse(a.run_started_at ?? a.created_at));
    for (const { id, status, run_attempt = 1 } of others) {
        const doubted = run_attempt > 1;
        const all = await octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, { ...query, run_id: id });
        const [artifact, ...more] = all.filter(({ name }) => name.startsWith(prefix)).sort((a, b) => b.id - a.id);
        if (!artifact && !doubted && status !== 'completed')
            continue;
        if (!artifact || (more.length > 0 && !doubted) || artifact.expired || artifact.size_in_bytes > MAX_EVIDENCE_BYTES)
            return null;
        const json = unzipEvidence(await download(github, artifact), MAX_EVIDENCE_BYTES, artifact.name);
        return { evidence: parseEvidence(json.toString(), artifact.name), runId: id, doubted };
    }
    return null;
}
async function download({ octokit, owner, repo }, artifact) {
    const expired = new errors/* UserError */.yo(`The evidence in ${artifact.name} has expired. Replay again, or push a new commit.`);
    if (artifact.expired)
        throw expired;
    try {
        const query = { owner, repo, artifact_id: artifact.id, archive_format: 'zip' };
        const { data } = await octokit.rest.actions.downloadArtifact(query);
        return new Uint8Array(external_node_util_.types.isArrayBuffer(data) ? data : new ArrayBuffer(0));
    }
    catch (error) {
        throw (0,client/* statusOf */.c2)(error) === 410 ? expired : error;
    }
}
/** The sizes that a zip declares can lie, so this counts the bytes as they come out. */
function unzipEvidence(zip, room, source) {
    const chunks = [];
    let size = 0;
    let whole = false;
    const reader = new esm/* Unzip */.HJ((file) => {
        if (file.name !== EVIDENCE_FILE)
            return;
        file.ondata = (error, chunk, final) => {
            if (error)
                throw error;
            chunks.push(chunk);
            size += chunk.length;
            whole = final;
        };
        file.start();
    });
    reader.register(esm/* UnzipInflate */.mM);
    try {
        for (let at = 0; at < zip.length && size <= room && !whole; at += UNZIP_STEP) {
            reader.push(zip.subarray(at, at + UNZIP_STEP), at + UNZIP_STEP >= zip.length);
        }
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${source} is a damaged zip file (${(0,errors/* messageOf */.bD)(error)}). Replay again.`);
    }
    if (size > room)
        throw tooLarge();
    if (!whole)
        throw new errors/* UserError */.yo(`${source} is not a zip file that holds ${EVIDENCE_FILE}. Replay again.`);
    return Buffer.concat(chunks);
}
function tooLarge() {
    const limit = `${MAX_EVIDENCE_BYTES / 2 ** 20} MiB`;
    return new errors/* UserError */.yo(`The run's evidence is larger than the limit of ${limit}. Use fewer seeds, or split its scenarios over two configs.`);
}
function hash(text, digits) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, digits);
}

// EXTERNAL MODULE: ./build/config/parse.js + 2 modules
var parse = __webpack_require__(67598);
;// CONCATENATED MODULE: ./build/github/commit-status.js

const MOST_DESCRIPTION_CHARACTERS = 140;
const STATES = {
    pending: 'pending',
    success: 'success',
    neutral: 'success',
    failure: 'failure',
    action_required: 'error',
    cancelled: 'error',
};
/** Not the check's own name: where a check run and a status share one, a branch rule requires both. */
function statusNameOf(checkName) {
    return `${checkName}/verdict`;
}
/** Newest first. GitHub ignores the letter case of their names. */
async function listStatuses({ octokit, owner, repo }, ref, name) {
    const query = { owner, repo, ref, per_page: 100 };
    const statuses = await octokit.paginate(octokit.rest.repos.listCommitStatusesForRef, query);
    return statuses.filter(({ context }) => context.toLowerCase() === name.toLowerCase());
}
/** Only the newest status of a name counts, so one that lands twice does no harm. */
async function postStatus({ octokit, owner, repo }, { sha, context, url }, conclusion, title) {
    // GitHub refuses characters of four bytes here, such as most emoji.
    const description = title.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD').slice(0, MOST_DESCRIPTION_CHARACTERS);
    const status = { owner, repo, sha, context, description, state: STATES[conclusion], target_url: url };
    await writeOnce(() => octokit.rest.repos.createCommitStatus(status));
}
/** Whether another run has begun to judge the commit since this one did. It knows more, so the last word is its own. */
async function isSuperseded(github, { sha, context, url }) {
    const begun = (await listStatuses(github, sha, context)).filter(({ state }) => state === 'pending');
    return begun.findIndex(({ target_url }) => target_url === url) > 0;
}

// EXTERNAL MODULE: ./build/github/rebaseline.js
var rebaseline = __webpack_require__(41282);
;// CONCATENATED MODULE: ./build/github/facts.js









/** Every kind of fact that GitHub holds. */
const FACT_KINDS = {
    check: { rights: '"checks: read" and "statuses: read"', lookUp: lookUpCheck },
    approvals: { rights: '"pull-requests: read"', lookUp: lookUpApprovals },
};
const FAILED = ['failure', 'timed_out', 'startup_failure', 'error'];
const DECISIVE_REVIEWS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
/** The facts and the rebaseline, as GitHub has them now. It never throws: what cannot be looked up does not pass. */
async function lookUpGitHub(github, subject, configs, options = {}) {
    // Left undefined on failure, so that a fact which needs the pull request asks again and reports why.
    const pull = await (0,github_pulls/* pullOf */.pv)(github, subject).catch(() => undefined);
    // The two configs mostly hold the same rules, and each should cost its requests only once.
    const outcomes = new Map();
    const lookups = [];
    for (const rule of [configs.base, configs.head].flatMap(factRules)) {
        const kind = FACT_KINDS[rule.kind];
        if (!kind)
            continue;
        const key = JSON.stringify({ ...rule, name: undefined, line: undefined });
        const outcome = outcomes.get(key) ??
            (await kind.lookUp(github, rule, { ...subject, pull }, options).catch((error) => {
                const fix = (0,client/* statusOf */.c2)(error) === 403 ? `; the token needs ${kind.rights}` : '';
                return unknown(`GitHub could not be asked (${(0,errors/* messageOf */.bD)(error)})${fix}`);
            }));
        outcomes.set(key, outcome);
        lookups.push({ rule, failsOnBase: false, ...outcome });
    }
    return { lookups, rebaseline: await (0,rebaseline/* findRebaseline */.q0)(github, pull ?? null, options.acceptedBy) };
}
function factRules(text) {
    const parsed = text === null ? null : (0,parse/* parseConfig */.o)(text);
    return parsed?.kind === 'valid' ? parsed.config.facts : [];
}
function unknown(reason) {
    return { status: 'unknown', reason };
}
async function lookUpCheck(github, { check: name }, subject, { baseSha, checkName = 'simgate' }) {
    if (name === checkName || name === statusNameOf(checkName))
        return unknown(`${name} is simgate's own check, which cannot be one of its facts`);
    let found = await checkOn(github, subject.headSha, name);
    if (!found && (subject.kind === 'merge-group' || subject.kind === 'push')) {
        const merged = await (0,github_pulls/* pullOf */.pv)(github, subject);
        found = merged ? await checkOn(github, merged.headSha, name) : undefined;
        if (found && merged)
            found = { ...found, reason: `${found.reason} on the head of pull request ${merged.number}` };
    }
    if (!found)
        return unknown(`${(0,words/* shortSha */.Fu)(subject.headSha)} has no check run or commit status named ${name}`);
    const onBase = found.status === 'failed' && baseSha ? await checkOn(github, baseSha, name) : undefined;
    return { ...found, failsOnBase: onBase?.status === 'failed' };
}
/** Several Apps, and a commit status, can share a name; none may hide another's failure. */
async function checkOn(github, ref, name) {
    const outcomes = [...(await newestRuns(github, ref, name)), ...(await newestStatus(github, ref, name))];
    const withStatus = (wanted) => outcomes.find(({ status }) => status === wanted);
    return withStatus('failed') ?? withStatus('unknown') ?? outcomes[0];
}
function statusOfOutcome(outcome) {
    if (outcome === 'success')
        return 'holds';
    return outcome !== null && FAILED.includes(outcome) ? 'failed' : 'unknown';
}
/** Each App's newest run of that name. */
async function newestRuns(github, ref, name) {
    const byApp = new Map((await (0,check_run/* listChecks */.SU)(github, ref, name)).reverse().map((run) => [run.app?.id, run]));
    return [...byApp.values()].map(({ status, conclusion }) => status === 'completed'
        ? { status: statusOfOutcome(conclusion), reason: `check run ${name} concluded ${conclusion}` }
        : { status: 'unknown', reason: `check run ${name} is still running`, running: true });
}
async function newestStatus(github, ref, name) {
    const state = (await listStatuses(github, ref, name))[0]?.state;
    if (!state)
        return [];
    const reason = `commit status ${name} is ${state}`;
    return [{ status: statusOfOutcome(state), reason, running: state === 'pending' }];
}
/** Counts the people with write access whose last word is an approval of the pull request's head. */
async function lookUpApprovals(github, rule, subject) {
    const { octokit, owner, repo } = github;
    const pull = await (0,github_pulls/* pullOf */.pv)(github, subject);
    if (!pull)
        return unknown(`${(0,words/* shortSha */.Fu)(subject.headSha)} belongs to no pull request, so nobody approved it`);
    const query = { owner, repo, pull_number: pull.number, per_page: 100 };
    const reviews = await octokit.paginate(octokit.rest.pulls.listReviews, query);
    const last = new Map(reviews.filter(({ state }) => DECISIVE_REVIEWS.includes(state)).map((r) => [r.user?.login, r]));
    const [current, stale, outsiders] = [[], [], []];
    for (const [login, { state, commit_id }] of last) {
        if (login === undefined || state !== 'APPROVED')
            continue;
        if (commit_id !== pull.headSha)
            stale.push(login);
        else
            ((await (0,repository/* canWrite */._4)(github, login)) ? current : outsiders).push(login);
    }
    const reason = [
        `${current.length} of ${(0,words/* counted */.hS)(rule.approvals, 'approval')}${current.length > 0 ? ` (${(0,words/* listed */.KE)(current)})` : ''}`,
        ...(stale.length > 0 ? [`${(0,words/* listed */.KE)(stale)} approved another commit`] : []),
        ...(outsiders.length > 0 ? [`${(0,words/* listed */.KE)(outsiders)} approved without write access`] : []),
    ].join('; ');
    return { status: current.length >= rule.approvals ? 'holds' : 'unknown', reason };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/report/lead.js
var lead = __webpack_require__(16077);
// EXTERNAL MODULE: ./build/report/title.js
var report_title = __webpack_require__(25773);
;// CONCATENATED MODULE: ./build/report/annotations.js





const MOST_SKIPS = 20;
const LONGEST_TITLE = 255;
/** GitHub takes 64 KB, and a UTF-16 unit is at most 3 bytes. */
const LONGEST_MESSAGE = 20_000;
/** What to mark in the change's files, most important first. */
function annotationsOf(result, merged = false) {
    const path = result.config;
    const accepted = result.rebaseline?.kind === 'accepted';
    const problems = result.configProblems.map(({ line, message }) => ({
        path,
        line,
        level: 'failure',
        title: 'Invalid config',
        message,
    }));
    const changes = result.ruleChanges.map((change) => accepted
        ? ruleAnnotation(change, 'notice', 'Accepted rule change')
        : ruleAnnotation(change, 'failure', 'Rule change'));
    const marked = new Set([...problems, ...changes].filter((mark) => mark.path === path).map(({ line }) => line));
    const clauses = result.clauses.flatMap((clause) => {
        const { kind, verdict, line, brief, reason } = clause;
        if (line === null || verdict === 'keep' || (kind === 'rules' && marked.has(line)))
            return [];
        const next = (0,lead/* adviceOf */.wr)(clause, result, merged);
        const title = `${report_title/* VERDICT_WORDS */._G[verdict]}: ${(0,report_title/* inScenario */._e)(result, clause, brief)}`;
        return [
            { path: clause.file ?? path, line, level: 'failure', title, message: next ? `${reason}\n${next}` : reason },
        ];
    });
    const additions = result.ruleAdditions.map((change) => ruleAnnotation(change, 'notice', 'Applies at once'));
    return [...problems, ...clauses, ...testAnnotations(result), ...changes, ...additions].map((annotation) => ({
        ...annotation,
        line: Math.max(1, annotation.line),
        title: (0,report_escape/* clip */.$Q)((0,report_escape/* oneLine */.TN)(annotation.title), LONGEST_TITLE),
        message: (0,report_escape/* clip */.$Q)((0,words/* printable */.g$)(annotation.message), LONGEST_MESSAGE),
    }));
}
function ruleAnnotation(change, level, label) {
    const message = `Base: ${change.old ?? 'none'}\nHead: ${change.new ?? 'none'}`;
    return { path: change.file, line: change.line, level, title: `${label}: ${change.rule}`, message };
}
/** A test whose source was not found is marked on the config. */
function testAnnotations({ facts, config }) {
    const mark = (level, label) => (test) => ({
        path: test.file === null ? config : external_node_path_.posix.join(external_node_path_.posix.dirname(config), test.file),
        line: test.line ?? 1,
        level,
        title: `${label}: ${test.name}`,
        message: test.message || `${label}.`,
    });
    return facts.flatMap(({ tests }) => [
        ...(tests?.failing.map(mark('failure', 'Failed')) ?? []),
        ...(tests?.newlySkipped?.slice(0, MOST_SKIPS).map(mark('warning', 'Newly skipped')) ?? []),
    ]);
}

// EXTERNAL MODULE: ./build/report/markdown.js
var report_markdown = __webpack_require__(34902);
;// CONCATENATED MODULE: ./build/app/own-check.js

/** The newest check run that this process made on each commit. GitHub's list can lag, and show an older verdict. */
const created = new Map();
const MOST_REMEMBERED = 5000;
const keyOf = ({ owner, repo }, sha) => `${owner}/${repo}@${sha}`;
/** Anyone's workflow can post a check of the same name and external id, so only this App's counts. */
async function findOwnCheck(github, { appId, checkName }, ref) {
    const { octokit, owner, repo } = github;
    const listed = (await (0,check_run/* listChecks */.SU)(github, ref, checkName, appId)).find(({ app }) => !app || app.id === appId);
    const check_run_id = created.get(keyOf(github, ref)) ?? 0;
    const run = check_run_id > (listed?.id ?? 0) ? (await octokit.rest.checks.get({ owner, repo, check_run_id })).data : listed;
    if (!run)
        return null;
    return {
        ...(0,check_run/* checkRunOf */.Ru)(run),
        name: checkName,
        headSha: ref,
        state: (0,check_run/* parseState */.Bu)(run.external_id),
        conclusion: run.status === 'completed' ? run.conclusion : null,
        title: run.output?.title ?? '',
        summary: run.output?.summary ?? '',
        startedAt: run.started_at ? Date.parse(run.started_at) : Date.now(),
    };
}
async function createOwnCheck(github, target, output) {
    const { name, headSha, state } = target;
    const run = await (0,check_run/* startCheck */.b7)(github, { name, headSha, externalId: (0,check_run/* formatState */.lN)(state) }, output);
    created.set(keyOf(github, headSha), run.id);
    for (const oldest of created.keys())
        if (created.size > MOST_REMEMBERED)
            created.delete(oldest);
    return {
        ...run,
        name,
        headSha,
        state,
        conclusion: null,
        title: output.title,
        summary: output.summary,
        startedAt: Date.now(),
    };
}
/**
 * Writes only what differs, and says whether the check now reads differently. GitHub has no way to reopen a completed
 * check run, and keeps its annotations, so a new one takes its place.
 */
async function publish(github, check, next, content) {
    const { octokit, owner, repo } = github;
    const { title, summary } = content;
    const conclusion = content.kind === 'concluded' ? content.conclusion : null;
    const differs = summary.trim() !== check.summary.trim() || conclusion !== check.conclusion;
    if (differs && check.conclusion !== null) {
        const state = { ...next, after: check.id };
        await publish(github, await createOwnCheck(github, { ...check, state }, content), state, content);
        return true;
    }
    const externalId = (0,check_run/* formatState */.lN)(next);
    if (differs && content.kind === 'concluded') {
        await (0,check_run/* concludeCheck */.Oe)(github, check, { ...content, externalId });
    }
    else if (differs || externalId !== (0,check_run/* formatState */.lN)(check.state)) {
        const output = differs ? { title, summary } : undefined;
        await octokit.rest.checks.update({ owner, repo, check_run_id: check.id, external_id: externalId, output });
    }
    return differs;
}

;// CONCATENATED MODULE: ./build/app/check-content.js














const WAITING = {
    kind: 'pending',
    title: 'Waiting for the replay',
    summary: 'simgate judges this commit when the workflow that measures it ends.',
};
const WAITING_FOR_CHECKS = {
    kind: 'pending',
    title: 'Waiting for other checks',
    summary: 'The replay is done. simgate judges this merge group when the checks that are among its facts end.',
};
function problemContent(message, run) {
    const { title, markdown } = (0,report_markdown/* renderProblem */.yM)(message);
    return {
        kind: 'concluded',
        conclusion: check_run/* CONCLUSIONS */.Fr.blocked,
        title,
        summary: run ? `${markdown}\n[The measuring run](${run.html_url})\n` : markdown,
        detailsUrl: run?.html_url,
        buttons: run ? [BUTTONS.replay] : [],
    };
}
/** Why a commit has no evidence, and what to do about it. */
function whyNoEvidence(measuring, configPath) {
    if (measuring.kind === 'not-started') {
        return ('No workflow has measured this commit, so there is no evidence.\n' +
            'A workflow needs the simgate step with "mode: measure", this event under "on:", and no path filter. ' +
            'After a change of the base branch it needs "edited" among the types of pull_request. ' +
            'A pull request with merge conflicts starts no workflow until they are resolved.');
    }
    const { conclusion } = measuring.run;
    if (conclusion === 'action_required') {
        return 'The measuring workflow waits for approval, so there is no evidence yet.\nSomeone with write access can approve its run.';
    }
    return (`The measuring workflow ended (${conclusion}) and left no evidence.\n` +
        `See in its log why the step with "mode: measure" did not finish, and that its "config" is ${configPath}.`);
}
/** Judges the evidence with the facts of this moment. Evidence that does not fit is a UserError. */
async function judgeEvidence(github, settings, { subject }, { run, artifacts }, state) {
    const evidence = await readEvidence(github, artifacts, subject, settings.configPath);
    const acceptedBy = await whoAccepted(github, settings, subject, state);
    const options = { baseSha: evidence.baseSha, checkName: settings.checkName, acceptedBy };
    const { lookups, rebaseline } = await lookUpGitHub(github, subject, evidence.configs, options);
    const result = (0,judge/* judge */.S4)(evidence, { lookups, rebaseline });
    // Any conclusion but success throws the pull request out of the queue, where judging again comes too late.
    if (subject.kind === 'merge-group' && result.verdict === 'blocked' && lookups.some(({ running }) => running)) {
        return { content: WAITING_FOR_CHECKS, result };
    }
    const merged = subject.kind === 'push';
    const waivable = rebaseline?.kind !== 'accepted' &&
        subject.kind !== 'merge-group' &&
        waivesAny(result, (0,judge/* judge */.S4)(evidence, { lookups, rebaseline: { kind: 'accepted', by: '' } }));
    const revertible = merged && subject.pull && result.revertCommand !== null && state.revert === undefined;
    const links = [{ label: 'The measuring run', url: run.html_url }];
    if (state.revert !== undefined) {
        links.push({
            label: 'The revert pull request',
            url: run.html_url.replace(/actions\/runs\/.*/, `pull/${state.revert}`),
        });
    }
    const record = settings.history && !merged ? await recordOf(github, result) : [];
    const content = {
        kind: 'concluded',
        conclusion: check_run/* CONCLUSIONS */.Fr[result.verdict],
        title: (0,report_title/* titleOf */.Gg)(result),
        summary: (0,report_markdown/* renderMarkdown */.Gc)(result, { target: 'check', links, merged, record }),
        detailsUrl: run.html_url,
        annotations: annotationsOf(result, merged),
        buttons: [BUTTONS.replay, ...(waivable ? [BUTTONS.accept] : []), ...(revertible ? [BUTTONS.revert] : [])],
    };
    return { content, result };
}
/** A history that someone's edit has damaged must not block every pull request. */
async function recordOf(github, result) {
    try {
        return (0,record/* bestOnRecord */.Tm)(await readHistory(github), result);
    }
    catch (error) {
        (0,log/* log */.R)('warn', 'history not read', { repository: `${github.owner}/${github.repo}`, error: (0,errors/* messageOf */.bD)(error) });
        return [];
    }
}
/** Who accepted this commit, or the head of the pull request that it queues or merges. */
async function whoAccepted(github, settings, { pull, headSha }, { accepted }) {
    if (accepted !== undefined || !pull || pull.headSha === headSha)
        return accepted;
    const onHead = await findOwnCheck(github, settings, pull.headSha);
    return onHead ? (0,rebaseline/* acceptedOnBase */.Y3)(github, pull, onHead.state) : undefined;
}
/** A rebaseline waives no guardrail or fact, so the button is offered only where it would lift something. */
function waivesAny(result, accepted) {
    const failing = ({ clauses }) => clauses
        .filter(({ verdict }) => verdict !== 'keep')
        .map(({ kind, scenario, brief }) => `${kind} ${scenario} ${brief}`);
    const left = failing(accepted);
    return failing(result).some((clause) => !left.includes(clause));
}

;// CONCATENATED MODULE: ./build/app/commit-state.js




/**
 * Null if the commit is nothing to judge. A commit has one check but can play several parts, as when a merge group
 * lands on the default branch; the last part that it has reached counts, whatever the order of the deliveries.
 */
async function readCommit(github, job, state, configPath) {
    const { sha: headSha, defaultBranch } = job;
    const all = await listRuns(github, headSha, job.ended);
    const runsOf = (kind) => all.filter((run) => (0,github_pulls/* subjectOfRun */.f_)(run, defaultBranch).kind === kind);
    const measuringOf = (runs) => findMeasuringRun(github, runs, { configPath, defaultBranch, judgedRun: state.run });
    // A repository need not measure its pushes, so they get a check only once it does.
    const ofPush = await measuringOf(runsOf('push'));
    if (ofPush.kind !== 'not-started') {
        const push = { kind: 'push', headSha, branch: defaultBranch, before: null };
        return { subject: { ...push, pull: await (0,github_pulls/* pullOf */.pv)(github, push) }, measuring: ofPush, outdated: false };
    }
    const ref = job.mergeGroup?.ref ?? runsOf('merge-group')[0]?.head_branch ?? '';
    if (job.mergeGroup || ref !== '' || state.group !== undefined) {
        const number = (0,github_pulls/* parseQueueRef */.wL)(ref)?.number ?? state.pull;
        const pull = number === undefined ? null : await (0,client/* unlessMissing */.F2)((0,github_pulls/* getPull */.Cs)(github, number));
        const baseSha = job.mergeGroup?.baseSha ?? state.group ?? null;
        const subject = { kind: 'merge-group', headSha, ref, baseSha, pull };
        return { subject, measuring: await measuringOf(runsOf('merge-group')), outdated: pull?.open === false };
    }
    const [run] = runsOf('pull-request');
    const pull = (await namedPull(github, job, state)) ?? (run && (await (0,github_pulls/* pullOf */.pv)(github, (0,github_pulls/* subjectOfRun */.f_)(run, defaultBranch))));
    if (!pull)
        return null;
    const base = run && (await (0,github_pulls/* currentBase */.rU)(github, pull));
    const movedOn = pull.headSha !== headSha;
    return {
        // Approvals count for the commit that they were given to, and the label is about the newest one.
        subject: { kind: 'pull-request', headSha, pull: movedOn ? { ...pull, headSha, labels: [] } : pull },
        measuring: await measuringOf(base ? runsOf('pull-request').filter(base.hasRun) : []),
        base,
        outdated: movedOn || !pull.open,
    };
}
/** Of pull requests that share the commit, the one that could merge it into the default branch answers for it. */
async function namedPull(github, job, state) {
    const numbers = new Set([state.pull, job.pull?.number].filter((number) => number !== undefined));
    const read = (number) => (0,github_pulls/* getPull */.Cs)(github, number).catch((error) => {
        if ((0,client/* statusOf */.c2)(error) === 404 && number === job.pull?.number)
            return job.pull;
        throw error;
    });
    const pulls = await Promise.all([...numbers].map(read));
    const rank = ({ open, headSha, baseRef }) => (open && headSha === job.sha ? 0 : 2) + (baseRef === job.defaultBranch ? 0 : 1);
    return pulls.sort((a, b) => rank(a) - rank(b))[0];
}
const MEASURE_INPUT = /^[^#\n]*\bmode['"]?\s*:\s*['"]?measure\b/im;
const MEASURE_NAME = /simgate|measur|simulat|replay/i;
/** Newest first. `ended` are runs that deliveries told of, which the list may lack or still show as going. */
async function listRuns(github, sha, ended = []) {
    const { octokit, owner, repo } = github;
    const query = { owner, repo, head_sha: sha, per_page: 100 };
    const listed = (await (0,client/* unlessMissing */.F2)(octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, query))) ?? [];
    const progress = (run) => (run.run_attempt ?? 1) * 2 + Number(hasEnded(run));
    const furthestLast = [...ended, ...listed].sort((a, b) => progress(a) - progress(b));
    return [...new Map(furthestLast.map((run) => [run.id, run])).values()].sort((a, b) => b.id - a.id);
}
/**
 * The newest evidence stands, even while a later run is going, since a label or a review starts one that would measure
 * the same. A re-run is different: someone doubts the evidence.
 */
async function findMeasuringRun(github, runs, { configPath, defaultBranch, judgedRun }) {
    const known = new Map(runs.filter(({ id }) => id === judgedRun).map(({ path }) => [path, true]));
    const measures = async (run) => {
        const answer = known.get(run.path) ?? (await hasMeasureStep(github, run, defaultBranch));
        known.set(run.path, answer);
        return answer;
    };
    const [ended, going] = [runs.filter(hasEnded), runs.filter((run) => !hasEnded(run))];
    for (const run of runs) {
        if (hasEnded(run)) {
            const artifacts = await listEvidence(github, run.id, configPath);
            if (artifacts.length > 0)
                return { kind: 'measured', run, artifacts };
        }
        else if ((run.run_attempt ?? 1) > 1 && (await measures(run))) {
            return { kind: 'running', run };
        }
    }
    for (const run of going)
        if (await measures(run))
            return { kind: 'running', run };
    for (const run of ended)
        if (await measures(run))
            return { kind: 'no-evidence', run };
    return { kind: 'not-started', othersRunning: going.length > 0 };
}
function hasEnded(run) {
    return run.status === 'completed';
}
/** A test merge takes the workflow from the base where the head has an older one or none. */
async function hasMeasureStep(github, run, defaultBranch) {
    // GitHub can add the ref, as in build.yml@main.
    const file = run.path.replace(/(?<=\.ya?ml)@.*/, '');
    let found = false;
    for (const ref of [run.head_sha, defaultBranch]) {
        const text = await (0,repository/* readFileAt */._T)(github, ref, file);
        if (text !== null && MEASURE_INPUT.test(text))
            return true;
        found ||= text !== null;
    }
    // An organisation's required workflow lives in another repository, which leaves only its name to go by.
    return !found && MEASURE_NAME.test(`${run.name} ${run.path}`);
}

;// CONCATENATED MODULE: ./build/app/update-check.js











/** After this many failures a fact that GitHub cannot give is shown as unknown, so that no old pass outlives it. */
const FAILURES_BEFORE_UNKNOWN = 3;
const MOST_FAILURES = 50;
const LONGEST_BACKOFF_SECONDS = 600;
/** Brings a commit's check up to date, and says when to come back if it must. It never rejects. */
async function updateCheck(clients, settings, job) {
    try {
        const seconds = await update(clients, settings, job);
        return seconds === null ? null : { job: { ...job, presses: [], onlyChecks: false, failures: 0 }, seconds };
    }
    catch (error) {
        const failures = (job.failures ?? 0) + 1;
        const fields = { ...(0,app_queue/* fieldsOf */.Pf)(job), error: (0,errors/* messageOf */.bD)(error), failures };
        if (!isTransient(error) || failures > MOST_FAILURES) {
            (0,log/* log */.R)('error', 'job failed', fields);
            return null;
        }
        const backoff = Math.min(2 ** (failures - 1), LONGEST_BACKOFF_SECONDS) * (0.5 + Math.random() / 2);
        const seconds = clients.pausedSeconds(job.installation) + backoff;
        (0,log/* log */.R)('warn', 'job put off', { ...fields, seconds: Math.ceil(seconds) });
        return { job: { ...job, onlyChecks: false, failures }, seconds };
    }
}
/** Returns in how many seconds to look again; null if the check is settled. */
async function update(clients, settings, job) {
    const { octokit, missedRead } = await clients.open(job.installation);
    const github = { octokit, owner: job.owner, repo: job.repo };
    const found = await findOwnCheck(github, settings, job.sha);
    if (job.onlyChecks && !found?.state.checks)
        return null;
    const remembered = found?.state ?? { v: 1 };
    const commit = await readCommit(github, job, remembered, settings.configPath).catch(async (error) => {
        // Trying again would not help, and the check must neither wait for ever nor keep an old pass.
        const problem = problemContent(`The App could not read this commit's runs or pull request: ${(0,errors/* messageOf */.bD)(error)}`);
        if (found && !isTransient(error))
            await publish(github, found, remembered, problem);
        throw error;
    });
    if (!commit)
        return null;
    const { subject, outdated, base } = commit;
    if (outdated && found && !isPending(found) && !job.presses?.length)
        return null;
    if (found && isBeingMerged(found, commit))
        return settings.intervalSeconds;
    if (!found && !(await isGated(github, settings, job, commit)))
        return null;
    const group = subject.kind === 'merge-group' ? subject.baseSha : undefined;
    const accepted = !base || base.is(remembered.base) ? remembered.accepted : undefined;
    const known = { ...remembered, pull: subject.pull?.number, group, base: base?.id ?? remembered.base, accepted };
    const target = { name: settings.checkName, headSha: job.sha, state: known };
    const check = found ?? (await createOwnCheck(github, target, WAITING));
    const pressed = await press(github, job, check, { commit, state: known, notes: [] });
    // A verdict whose run no longer counts, as after a change of the base, waits anew.
    const waitingSince = check.conclusion !== null && known.run !== undefined ? Date.now() : check.startedAt;
    const secondsToWait = settings.waitSeconds - (Date.now() - waitingSince) / 1000;
    const { content, result } = await assess(github, settings, pressed, secondsToWait > 0);
    const missed = Object.assign(new Error('GitHub failed to give a fact'), { status: 503 });
    if (missedRead() && (job.failures ?? 0) < FAILURES_BEFORE_UNKNOWN)
        throw missed;
    if (await publish(github, check, nextState(pressed, result), withNotes(content, pressed.notes))) {
        const conclusion = content.kind === 'concluded' ? content.conclusion : 'pending';
        (0,log/* log */.R)('info', 'check updated', { ...(0,app_queue/* fieldsOf */.Pf)(job), conclusion, title: content.title });
    }
    if (missedRead())
        throw missed;
    if (settings.history && result && subject.kind === 'push')
        await appendHistory(github, result);
    if (content.kind === 'concluded')
        return null;
    const deadline = pressed.commit.measuring.kind === 'not-started' && secondsToWait > 0 ? secondsToWait : Infinity;
    return Math.min(settings.intervalSeconds, deadline);
}
/** The first release made a completed check wait by its title alone. */
function isPending({ conclusion, title }) {
    return conclusion === null || title === WAITING.title;
}
/** A merge group's commit keeps its pass while its push is measured, or every merge would show red for a while. */
function isBeingMerged({ conclusion, state }, { subject, measuring }) {
    return (conclusion === 'success' &&
        subject.kind === 'push' &&
        measuring.kind === 'running' &&
        measuring.run.id !== state.run);
}
/** The base counts too: deleting the config must not switch the gate off. */
async function isGated(github, { configPath }, job, commit) {
    const { subject, measuring, outdated } = commit;
    if (outdated && measuring.kind === 'not-started')
        return false;
    if (measuring.kind === 'measured')
        return true;
    for (const ref of [subject.pull?.baseRef ?? job.defaultBranch, job.sha]) {
        if ((await (0,repository/* readFileAt */._T)(github, ref, configPath)) !== null)
            return true;
    }
    (0,log/* log */.R)('info', `no check: the repository has no ${configPath}; SIMGATE_CONFIG names another path`, (0,app_queue/* fieldsOf */.Pf)(job));
    return false;
}
async function assess(github, settings, { commit, state }, mayWait) {
    const { measuring } = commit;
    const run = measuring.kind === 'not-started' ? undefined : measuring.run;
    if (measuring.kind === 'running' || (measuring.kind === 'not-started' && (mayWait || measuring.othersRunning))) {
        return { content: WAITING, result: null };
    }
    if (measuring.kind !== 'measured') {
        return { content: problemContent(whyNoEvidence(measuring, settings.configPath), run), result: null };
    }
    try {
        return await judgeEvidence(github, settings, commit, measuring, state);
    }
    catch (error) {
        if (isTransient(error))
            throw error;
        const message = error instanceof errors/* UserError */.yo ? error.message : `The evidence could not be judged: ${(0,errors/* messageOf */.bD)(error)}`;
        return { content: problemContent(message, run), result: null };
    }
}
function nextState({ commit: { measuring }, state }, result) {
    if (measuring.kind === 'not-started')
        return { ...state, run: undefined, attempt: undefined };
    if (measuring.kind === 'running')
        return state;
    const checks = result?.facts.some(({ source }) => source === 'check');
    return { ...state, run: measuring.run.id, attempt: measuring.run.run_attempt, checks };
}
/** The report leaves room for one short paragraph. */
function withNotes(content, notes) {
    const note = notes.at(-1);
    return note ? { ...content, summary: `> ${(0,report_escape/* escapeMarkdown */.FV)((0,report_escape/* clip */.$Q)(note, 250))}\n\n${content.summary}` } : content;
}

;// CONCATENATED MODULE: ./build/app/service.js









const LIMITS = { concurrency: 8, capacity: 5000 };
const REMEMBERED_PRESSES = 1000;
/** Under the 30 seconds that most supervisors allow. */
const DRAIN_SECONDS = 25;
/** Runs the App until `stop`, then finishes the work that it has taken. */
async function serve(settings, stop) {
    const clients = new AppClients(settings);
    const queue = new app_queue/* JobQueue */.JX((job) => updateCheck(clients, settings, job), LIMITS);
    const presses = new Set();
    function take({ id, event, payload }) {
        const job = (0,deliveries/* jobOf */.Zw)(event, payload, settings);
        if (!job || (job.presses && presses.has(id)))
            return 'ignored';
        if (stop.aborted || !queue.add(job))
            return 'full';
        if (job.presses && id)
            presses.add(id);
        for (const oldest of presses)
            if (presses.size > REMEMBERED_PRESSES)
                presses.delete(oldest);
        (0,log/* log */.R)('info', 'delivery queued', { delivery: id, event, ...(0,app_queue/* fieldsOf */.Pf)(job) });
        return 'queued';
    }
    const server = (0,app_server/* createServer */.sA)({ secret: settings.webhookSecret, take, health: () => queue.load });
    const port = await (0,app_server/* listen */.KT)(server, settings.host, settings.port, 'Set another HOST or PORT.');
    (0,log/* log */.R)('info', 'listening', { host: settings.host, port, config: settings.configPath, check: settings.checkName });
    void recoverUntil(stop, clients, queue, settings);
    if (!stop.aborted)
        await (0,external_node_events_.once)(stop, 'abort');
    (0,log/* log */.R)('info', 'draining', queue.load);
    server.close();
    await Promise.race([queue.drain(), (0,promises_.setTimeout)(DRAIN_SECONDS * 1000, undefined, { ref: false })]);
    server.closeAllConnections();
    (0,log/* log */.R)('info', 'stopped', queue.load);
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


/***/ }),

/***/ 91426:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ limitOn),
  I6: () => (/* binding */ scoreRun),
  N4: () => (/* binding */ tally),
  nZ: () => (/* reexport */ warningsOf)
});

// EXTERNAL MODULE: ./build/config/tolerance.js
var config_tolerance = __webpack_require__(91548);
// EXTERNAL MODULE: ./build/metric/evaluate.js
var evaluate = __webpack_require__(46170);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(86121);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/score/guardrails/kind.js
var guardrails_kind = __webpack_require__(59124);
;// CONCATENATED MODULE: ./build/score/built-in.js



/** The log is not cut off, and has the frames that the scenario expects. */
function checkComplete(scenario, { frames, truncated }) {
    const expected = scenario.frames;
    const length = frames === null ? '' : ` after ${(0,words/* counted */.hS)(frames, 'frame')}`;
    if (truncated && !scenario.allowTruncated) {
        const reason = `found the log cut off${length}; close the log before the program exits, or set allow-truncated`;
        return (0,guardrails_kind/* outcome */.bu)('violated', reason, { brief: 'found the log cut off' });
    }
    const cut = truncated ? '; it is cut off, which allow-truncated permits' : '';
    if (frames === null) {
        if (expected === null)
            return (0,guardrails_kind/* outcome */.bu)('holds', `read the log to its end${cut}`);
        return (0,guardrails_kind/* unknown */.L5)('this log has no frames to count; replace frames by an end condition, a bound on time_when(done)');
    }
    const counts = `has ${(0,words/* counted */.hS)(frames, 'frame')}`;
    if (expected === null && frames === 0)
        return (0,guardrails_kind/* unknown */.L5)('the log holds no value; the program may have crashed at its start');
    if (expected === null)
        return (0,guardrails_kind/* outcome */.bu)('holds', counts + cut);
    const details = { worst: frames, limit: expected };
    if (frames !== expected)
        return (0,guardrails_kind/* outcome */.bu)('violated', `${counts}, expected ${expected}`, details);
    return (0,guardrails_kind/* outcome */.bu)('holds', `${counts}, as expected${cut}`, details);
}
/** No key outside `allow-non-finite` is ever NaN or infinite. */
function checkFinite({ allowNonFinite }, { nonFinite, undecoded }) {
    const isAllowed = (0,keys/* keyMatcher */.MA)(allowNonFinite);
    const unscanned = undecoded.filter(({ key }) => !isAllowed(key)).map(({ key }) => key);
    const gap = unscanned.length > 0 ? `; could not decode ${(0,words/* listed */.KE)(unscanned, 10)}` : '';
    const [first, ...others] = nonFinite.filter(({ key }) => !isAllowed(key)).sort((a, b) => a.time - b.time);
    if (!first) {
        const brief = 'found no NaN or infinity';
        const allowed = nonFinite.length > 0 ? ` outside ${(0,words/* counted */.hS)(nonFinite.length, 'allowed key')}` : '';
        return (0,guardrails_kind/* outcome */.bu)('holds', brief + allowed + gap, { brief });
    }
    const brief = `found ${first.value} in ${first.key}`;
    const more = others.length > 0 ? `, and more in ${(0,words/* listed */.KE)(others.map(({ key }) => key))}` : '';
    return (0,guardrails_kind/* outcome */.bu)('violated', brief + (0,guardrails_kind/* atTime */.po)(first.time) + more + gap, { brief, worst: first.value, time: first.time });
}

// EXTERNAL MODULE: ./build/metric/other-runs.js
var other_runs = __webpack_require__(96114);
// EXTERNAL MODULE: ./build/score/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(98401);
;// CONCATENATED MODULE: ./build/score/check-guardrail.js



const indexes = new WeakMap();
/** The stored reading of an expression, or of a kind of guardrail that `measures` for itself. */
function readingOf(id, { readings }, kind = null) {
    if (!indexes.has(readings))
        indexes.set(readings, new Map(readings.map((it) => [it.expression, it.reading])));
    const found = indexes.get(readings).get(id);
    // Evidence may come from anyone, so a reading need not be of the kind that its name promises.
    const fits = (reading) => 'reason' in reading || (kind === null ? !Object.hasOwn(kinds/* KINDS */.GW, reading.kind) : reading.kind === kind);
    const all = found?.kind === 'family' ? found.members.map(({ reading }) => reading) : found ? [found] : [];
    return found && all.length > 0 && all.every(fits)
        ? found
        : { kind: 'unknown', reason: `${id} was not measured in this run; replay again` };
}
/** One guardrail on one run. Of a family, its worst member. */
function checkGuardrail(rule, volatile, run, baseline) {
    const kind = (0,kinds/* kindOf */.I)(rule);
    const read = (measurement) => readingOf((0,kinds/* readingIdOf */.Zd)(rule, volatile), measurement, kind.measures ? rule.kind : null);
    const noBase = whyNoBase(baseline);
    const onBase = kind.comparesWith === 'base-readings' && !noBase ? baseline.runs.map(read) : [];
    function check(reading, keys = []) {
        const isOwnFault = reading.kind === 'unknown' && !reading.ofBase;
        if (noBase && (0,kinds/* readsBaseLog */.h5)(rule) && !isOwnFault) {
            return noBase.kind === 'none'
                ? (0,guardrails_kind/* outcome */.bu)('holds', `holds: ${noBase.reason}`, { brief: 'holds' })
                : (0,guardrails_kind/* unknown */.L5)(noBase.reason);
        }
        if (reading.kind === 'unknown')
            return (0,guardrails_kind/* unknown */.L5)(reading.reason);
        if (reading.kind === 'undefined')
            return (0,guardrails_kind/* outcome */.bu)('violated', `has no value: ${reading.reason}`, { brief: 'has no value' });
        const readings = onBase.flatMap((each) => each.kind === 'family'
            ? each.members.filter((member) => member.keys[0] === keys[0]).map((member) => member.reading)
            : each);
        const found = kind.check(rule, reading, noBase ?? { kind: 'readings', readings: readings });
        const { compared } = reading;
        if (!compared || found.status === 'unknown')
            return found;
        return { ...found, compared, reason: `${found.reason} (compared over ${(0,other_runs/* describeCompared */.lq)(compared)})` };
    }
    const measured = read(run);
    if (measured.kind !== 'family')
        return check(measured);
    const members = measured.members.map(({ keys, reading }) => ({ ...check(reading, keys), keys }));
    const paired = (0,kinds/* pairedTestOf */.h)(rule);
    // Without a base to give it a margin, the worst for no-higher is simply the highest.
    const roomOf = ({ margin, worst }) => margin ?? (paired ? (paired.direction === 'minimize' ? -1 : 1) * (worst ?? 0) : 0);
    const worst = members.reduce((a, b) => (rankOf(b) - rankOf(a) || roomOf(a) - roomOf(b)) > 0 ? b : a);
    if (paired)
        worst.members = members.map(({ keys, worst }) => ({ key: keys[0], worst }));
    if (worst.status === 'unknown')
        return worst;
    const named = (words) => `(${worst.keys.join(' with ')}) ${words}`;
    const otherEnd = worst.otherEnd && { otherEnd: { ...worst.otherEnd, reason: named(worst.otherEnd.reason) } };
    return { ...worst, reason: named(worst.reason), brief: named(worst.brief), ...otherEnd };
}
function whyNoBase(baseline) {
    if (!baseline)
        return { kind: 'none', reason: 'there is no base to compare it with' };
    const { relative, runs } = baseline;
    if (relative.kind === 'anew')
        return { kind: 'none', reason: 'the comparison starts anew from here' };
    if (relative.kind === 'unknown')
        return relative;
    return runs.length === 0 ? { kind: 'unknown', reason: 'the base has no run to compare with' } : null;
}
/** A member that was never asked is no fault while another was. */
function rankOf({ status, notTriggered }) {
    return notTriggered ? -1 : ['holds', 'over-budget', 'unknown', 'violated'].indexOf(status);
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./build/score/idle-rules.js
// Rules that pass because they no longer check anything.



/** Why a pass cannot be trusted, given what the base's logs held; null if it can. */
function whyDoubtful(expressions, head, { runs, relative }) {
    return (renamedState(expressions, head, runs) ?? (relative.kind === 'anew' ? null : lostMember(expressions, head, runs)));
}
/** For each string that a rule compares a key with, and that the key takes in none of these runs. */
function warningsOf({ objective, guardrails }, runs) {
    const rules = [
        ...(objective ? [{ name: 'The objective', expressions: [objective.expression] }] : []),
        ...guardrails.map((rule) => ({ name: rule.name, expressions: (0,kinds/* expressionsOf */.Bi)(rule) })),
    ];
    const taken = new Map();
    const warnings = rules.flatMap(({ name, expressions }) => expressions
        .flatMap(({ comparedStrings }) => comparedStrings)
        .flatMap(({ key, text }) => {
        if (!taken.has(key))
            taken.set(key, new Set(runs.flatMap((run) => stringsOf(run, key))));
        const values = taken.get(key);
        if (values.size === 0 || values.has(text))
            return [];
        const [lower, all] = [text.toLowerCase(), [...values].filter((value) => value !== '' || values.size === 1)];
        const near = (0,mod/* closest */.kp)(lower, all.map((value) => value.toLowerCase()));
        const meant = JSON.stringify(all.find((value) => value.toLowerCase() === near).slice(0, 60));
        return `${name} compares ${key} with ${JSON.stringify(text)}, which it never is. The nearest value that it takes is ${meant}.`;
    }));
    return [...new Set(warnings)];
}
/** A family that loses a key would hold for the rest, and its sum would fall. */
function lostMember(expressions, head, base) {
    for (const key of expressions.flatMap(({ keys }) => keys)) {
        const membersOf = ({ families = [] }) => families.find((it) => it.key === key)?.members ?? [];
        const kept = new Set(membersOf(head));
        const lost = [...new Set(base.flatMap(membersOf))].filter((member) => !kept.has(member));
        if (lost.length > 0)
            return `${key} matches ${(0,words/* listed */.KE)(lost)} only on the base; if that is intended, rebaseline`;
    }
    return null;
}
/**
 * Why an expression cannot be trusted, if it compares a key with a string that the key takes only on the base while
 * it takes another only on the change. A renamed state would switch a rule off, or score a perfect 0.
 */
function renamedState(expressions, head, base) {
    for (const { key, text } of expressions.flatMap(({ comparedStrings }) => comparedStrings)) {
        const before = new Set(base.flatMap((run) => stringsOf(run, key)));
        const after = stringsOf(head, key);
        const fresh = after.filter((string) => !before.has(string)).map((string) => JSON.stringify(string));
        if (before.has(text) && !after.includes(text) && fresh.length > 0) {
            return (`${key} is ${JSON.stringify(text)} only on the base, and ${(0,words/* listed */.KE)(fresh)} only on the change; ` +
                'if the state was renamed, rename it in the config too and rebaseline');
        }
    }
    return null;
}
function stringsOf({ strings }, key) {
    return strings.find((entry) => entry.key === key)?.values ?? [];
}

;// CONCATENATED MODULE: ./build/score/scorer.js









/** Scores one run by one scenario's rules. Without a baseline, the rules that compare with the base hold. */
function scoreRun(scenario, measurement, baseline) {
    const warnings = warningsOf(scenario, [measurement, ...(baseline?.runs ?? [])]);
    return { ...scoreOf(scenario, measurement, baseline), warnings };
}
function scoreOf(scenario, measurement, baseline) {
    const guardrails = [
        ...scenario.guardrails.map((rule) => guardrailOf(rule, scenario, measurement, baseline)),
        { name: 'complete', kind: 'complete', ...checkComplete(scenario, measurement) },
        { name: 'finite', kind: 'finite', ...checkFinite(scenario, measurement) },
    ];
    const rule = scenario.objective;
    if (!rule)
        return tally(scenario, { status: 'none' }, guardrails);
    const score = tally(scenario, objectiveOf(rule, measurement), guardrails);
    if (!baseline || score.objective.status !== 'measured')
        return score;
    const reason = whyDoubtful([rule.expression], measurement, baseline);
    // A loss stands, renamed state or not: doubt may only take a pass away.
    if (reason === null || baseline.runs.every((run) => loses(rule, score, scoreOf(scenario, run))))
        return score;
    return tally(scenario, { status: 'unknown', reason }, guardrails);
}
function guardrailOf(rule, { volatile }, measurement, baseline) {
    const found = checkGuardrail(rule, volatile, measurement, baseline);
    const passes = found.status === 'holds' || found.status === 'over-budget' || found.notTriggered;
    const doubt = passes && baseline ? whyDoubtful((0,kinds/* expressionsOf */.Bi)(rule), measurement, baseline) : null;
    return { name: rule.name, kind: rule.kind, ...(doubt === null ? found : (0,guardrails_kind/* unknown */.L5)(doubt)) };
}
function objectiveOf({ expression, orElse }, measurement) {
    const reading = (0,evaluate/* withoutFamily */.B1)(readingOf(expression.canonical, measurement));
    if (reading.kind === 'undefined' && orElse !== null)
        return { status: 'measured', value: orElse, orElse: reading.reason };
    if ('reason' in reading)
        return { status: reading.kind, reason: reading.reason };
    if (reading.kind !== 'number')
        return { status: 'unknown', reason: (0,guardrails_kind/* notOneNumber */.l7)(expression, reading) };
    if (Number.isFinite(reading.value))
        return { status: 'measured', value: reading.value };
    return { status: 'undefined', reason: `${expression.source} is ${reading.value}${(0,guardrails_kind/* atTime */.po)(reading.at?.time ?? null)}` };
}
/** The objective's `limit`, as a hard guardrail on the metric. */
function limitOn({ objective: rule }, objective) {
    if (!rule || rule.limit === null || objective.status !== 'measured')
        return [];
    const [limit, value] = [rule.limit, objective.value];
    const margin = rule.direction === 'minimize' ? (0,numbers/* difference */.iv)(limit, value) : (0,numbers/* difference */.iv)(value, limit);
    const [shown, shownLimit] = (0,numbers/* formatPair */.kI)(value, limit);
    const brief = `on the metric is ${shownLimit}, and the metric is ${shown}`;
    const reason = margin < 0 ? brief : `${brief}, margin ${(0,numbers/* formatNumber */.ZV)(margin)}`;
    const found = (0,guardrails_kind/* outcome */.bu)(margin < 0 ? 'violated' : 'holds', reason, { brief, worst: value, limit, margin });
    return [{ name: 'limit', kind: 'limit', ...found }];
}
/** The objective, so that bigger is better. */
function signed(rule, value) {
    return rule?.direction === 'minimize' ? 0 - value : value;
}
/** Whether both the objective and the total are worse than the base's, beyond the tolerance. */
function loses(rule, head, base) {
    const tolerance = (0,config_tolerance/* toleranceAt */.PT)(rule.tolerance, base.metric ?? 0);
    const below = (own, other) => own !== null && other !== null && (0,numbers/* exceeds */.Or)(other, own + tolerance);
    const points = ({ objective }) => objective.status === 'measured' ? signed(rule, objective.value) : null;
    return below(points(head), points(base)) && below(head.total, base.total);
}
/** Adds the terms up. `guardrails` begins with the scenario's own, in their order. */
function tally(scenario, objective, guardrails) {
    const breakdown = guardrails
        .filter(({ penalty }) => penalty > 0)
        .map(({ name, penalty }) => ({ name, points: -penalty }));
    const metric = objective.status === 'measured' ? objective.value : null;
    if (metric !== null)
        breakdown.unshift({ name: 'objective', points: signed(scenario.objective, metric) });
    if (objective.status === 'undefined')
        breakdown.unshift({ name: 'objective', points: -Infinity });
    const parts = { objective, breakdown, guardrails, warnings: [] };
    const sum = breakdown.reduce((total, { points }) => total + points, 0);
    if (sum === -Infinity)
        return { status: 'violated', metric: null, total: sum, ...parts };
    if (objective.status === 'unknown')
        return { status: 'unknown', metric, total: null, ...parts };
    const isUnknown = guardrails.map(({ status }) => status === 'unknown');
    const lacksTerm = scenario.guardrails.some((rule, index) => isUnknown[index] && (0,kinds/* penaltyBoundOf */.Ti)(rule)?.penalty);
    return { status: isUnknown.includes(true) ? 'unknown' : 'scored', metric, total: lacksTerm ? null : sum, ...parts };
}


/***/ })

};
