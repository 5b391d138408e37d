export const id = 555;
export const ids = [555];
export const modules = {

/***/ 40982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   ak: () => (/* binding */ isPress),
/* harmony export */   m$: () => (/* binding */ jobOfRun),
/* harmony export */   qY: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28942);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49922);
/* harmony import */ var _github_rebaseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41282);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42299);




/** The events that the App subscribes to. */
const EVENTS = [
    'check_run',
    'check_suite',
    'merge_group',
    'pull_request',
    'pull_request_review',
    'status',
    'workflow_run',
];
const PULL_ACTIONS = ['opened', 'reopened', 'synchronize', 'ready_for_review'];
const sha = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const login = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const app = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).nullish();
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default('');
const label = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    node_id: text,
    state: text,
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha, ref: text }),
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: text, ref: text }),
    labels: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(label).optional(),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    path: text,
    event: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    head_sha: sha,
    head_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().default(null),
    head_repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ owner: login.nullish() }).nullish(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().default(null),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    created_at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    html_url: text,
});
/** The few fields that are read of any event. */
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    action: text,
    installation: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }),
    repository: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), owner: login, default_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    sender: login.nullish(),
    sha: sha.optional(),
    label: label.nullish(),
    changes: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ base: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional() }).nullish(),
    pull_request: pullSchema.optional(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ head_sha: sha, head_ref: text, base_sha: sha }).optional(),
    workflow_run: runSchema.optional(),
    check_run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ head_sha: sha, name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), external_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(), app }).optional(),
    check_suite: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ head_sha: sha, app }).optional(),
    requested_action: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ identifier: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish(),
});
/** The work that a delivery asks for; null if it asks for none. */
function jobOf(event, body, settings) {
    const payload = payloadSchema.safeParse(body).data;
    if (!payload)
        return null;
    const { action, repository, pull_request: pull, merge_group: group, workflow_run: run, check_run: check } = payload;
    const at = {
        installation: payload.installation.id,
        owner: repository.owner.login,
        repo: repository.name,
        defaultBranch: repository.default_branch,
    };
    if (pull && (event === 'pull_request_review' || (event === 'pull_request' && bearsOnVerdict(payload)))) {
        return { ...at, sha: pull.head.sha, pull: (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .toPull */ .Vl)(pull) };
    }
    if (group && event === 'merge_group' && action === 'checks_requested') {
        return { ...at, sha: group.head_sha, mergeGroup: { ref: group.head_ref, baseSha: group.base_sha } };
    }
    if (run && event === 'workflow_run') {
        const job = jobOfRun(at, run);
        return job && action === 'completed' ? { ...job, ended: [{ ...run, status: action }] } : job;
    }
    if (payload.sha && event === 'status')
        return { ...at, sha: payload.sha, onlyChecks: true };
    if (check && event === 'check_run') {
        if (check.app?.id !== settings.appId)
            return { ...at, sha: check.head_sha, onlyChecks: true };
        return check.name === settings.checkName ? jobOfPress(at, check.head_sha, payload) : null;
    }
    const suite = event === 'check_suite' ? payload.check_suite : undefined;
    return suite?.app?.id === settings.appId ? jobOfPress(at, suite.head_sha, payload) : null;
}
function jobOfRun(at, run) {
    return (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOfRun */ .f_)(run, at.defaultBranch).kind === 'branch' ? null : { ...at, sha: run.head_sha };
}
function isPress(event, action) {
    return event === 'check_run' && (action === 'requested_action' || action === 'rerequested');
}
function bearsOnVerdict({ action, label, changes }) {
    if (action === 'labeled' || action === 'unlabeled')
        return (0,_github_rebaseline_js__WEBPACK_IMPORTED_MODULE_1__/* .isRebaselineLabel */ .Xs)(label?.name);
    return PULL_ACTIONS.includes(action) || (action === 'edited' && changes?.base !== undefined);
}
/** GitHub's own "Re-run" is the same as "Replay again". */
function jobOfPress(at, sha, payload) {
    const { action, sender, requested_action: requested, check_run: check } = payload;
    const pressed = action === 'requested_action' ? _queue_js__WEBPACK_IMPORTED_MODULE_2__/* .BUTTON_IDS */ .ob.find((id) => id === requested?.identifier) : undefined;
    const button = action === 'rerequested' ? 'replay' : pressed;
    if (!button || !sender)
        return null;
    return { ...at, sha, presses: [{ button, sender: sender.login, externalId: check?.external_id ?? null }] };
}


/***/ }),

/***/ 42299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JX: () => (/* binding */ JobQueue),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   ob: () => (/* binding */ BUTTON_IDS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19052);


const BUTTON_IDS = ['replay', 'accept', 'revert'];
const MOST_KEPT = 20;
function keyOf({ owner, repo, sha }) {
    return `${owner}/${repo}@${sha}`.toLowerCase();
}
function fieldsOf({ owner, repo, sha }) {
    return { repository: `${owner}/${repo}`, sha };
}
/** One job that does the work of two for the same commit. */
function combine(older, newer) {
    return {
        ...older,
        ...newer,
        onlyChecks: older.onlyChecks && newer.onlyChecks,
        ended: [...(older.ended ?? []), ...(newer.ended ?? [])].slice(-MOST_KEPT),
        presses: [...(older.presses ?? []), ...(newer.presses ?? [])].slice(-MOST_KEPT),
    };
}
/** Runs one job at a time for each commit. Jobs that wait for the same commit become one. */
class JobQueue {
    work;
    limits;
    #waiting = new Map();
    #running = new Set();
    #workers;
    /** `work` must not reject. */
    constructor(work, limits) {
        this.work = work;
        this.limits = limits;
        this.#workers = new p_queue__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay({ concurrency: limits.concurrency });
    }
    /** The commits that are being worked on or wait for a worker, and those that are put off until later. */
    get load() {
        const later = [...this.#waiting.values()].filter(({ timer }) => timer).length;
        return { busy: this.#workers.size + this.#workers.pending, later };
    }
    /** False if the queue is full. */
    add(job) {
        const key = keyOf(job);
        const earlier = this.#waiting.get(key);
        if (!earlier && this.#waiting.size >= this.limits.capacity)
            return false;
        clearTimeout(earlier?.timer);
        this.#waiting.set(key, { job: earlier ? combine(earlier.job, job) : job });
        if (!this.#running.has(key) && (!earlier || earlier.timer))
            this.#start(key);
        return true;
    }
    /** Waits for the jobs that are due. Those that are put off are found again at the next start. */
    drain() {
        return this.#workers.onIdle();
    }
    #start(key) {
        void this.#workers.add(async () => {
            // The delivery that brought the job is answered first, and so is any other that has arrived.
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
            const due = this.#waiting.get(key);
            if (!due)
                return;
            this.#waiting.delete(key);
            this.#running.add(key);
            const later = await this.work(due.job);
            this.#running.delete(key);
            const arrived = this.#waiting.get(key);
            if (arrived) {
                if (later)
                    arrived.job = combine(later.job, arrived.job);
                this.#start(key);
            }
            else if (later) {
                const wake = () => {
                    this.#waiting.set(key, { job: later.job });
                    this.#start(key);
                };
                this.#waiting.set(key, { job: later.job, timer: setTimeout(wake, later.seconds * 1000).unref() });
            }
        });
    }
}


/***/ }),

/***/ 9555:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ WEBHOOK_PATH),
  K: () => (/* binding */ listen),
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@octokit/webhooks-methods/dist-node/index.js
var dist_node = __webpack_require__(51054);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./node_modules/octokit/dist-bundle/index.js + 38 modules
var dist_bundle = __webpack_require__(34267);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(44463);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(96453);
;// CONCATENATED MODULE: ./build/app/log.js
/** One JSON line on standard output. */
function log(level, message, fields = {}) {
    process.stdout.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })}\n`);
}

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
    const warn = (message) => log('warn', message);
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
    async open(id) {
        const known = (0,maps/* entryOf */.M)(this.#installations, id, () => ({ transport: this.#newTransport(), tokenRefused: false }));
        const request = { type: 'installation', installationId: id, refresh: known.tokenRefused };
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
        log('error', 'recovery failed', { error: (0,errors/* messageOf */.bD)(error), fix });
        return false;
    });
    const recover = async () => {
        let whole = true;
        for await (const job of openCommits(clients, settings.configPath))
            whole = !stop.aborted && queue.add(job) && whole;
        if (whole)
            log('info', 'recovered');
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
            log('warn', 'redelivery failed', { delivery: guid, error: (0,errors/* messageOf */.bD)(error) });
        });
    }
    if (wanted.size > 0)
        log('info', 'asked for redeliveries', { count: wanted.size });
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
                log('warn', 'repository skipped', { repository: `${owner.login}/${name}`, error: (0,errors/* messageOf */.bD)(error) });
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
                log('info', 'button pressed', fields);
            }
            else {
                log('warn', 'button refused: the sender has no write access', fields);
            }
        }
        catch (error) {
            if (isTransient(error))
                throw error;
            log('warn', 'button failed', { ...fields, error: (0,errors/* messageOf */.bD)(error) });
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
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('passed'), caveat: evidence_file_text.optional(), tests }),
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
    commands: list(schemas/* object */.Ikc({
        command: evidence_file_text,
        junit: list(evidence_file_text).optional(),
        head: commandOutcome,
        base: commandOutcome.nullable(),
        dependsOn: list(evidence_file_text).optional(),
    })),
    scenarios: list(scenario),
    replays: list(replay),
    culprit: schemas/* object */.Ikc({ commits: list(commit), tried: count, skipped: count, note: evidence_file_text.nullable() }).nullable(),
    measuredFor: evidence_file_text.optional(),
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
            if (subject.baseSha !== null)
                return baseSha === subject.baseSha;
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
    const names = scenarios.length === 0 ? 'all' : shortHash(JSON.stringify(scenarios.toSorted()));
    return `simgate-evidence-${shortHash(configPath, 8)}-${names}${shard ? `.${shard.index}of${shard.count}` : ''}-`;
}
/** The newest artifact of each shard that measured this config. */
async function listEvidence(github, runId, configPath) {
    const named = (await listArtifacts(github, runId))
        .map((artifact) => ({ artifact, parts: ARTIFACT_NAME.exec(artifact.name)?.groups }))
        .filter(({ parts }) => parts?.config === (0,words/* shortHash */.BC)(configPath, 8))
        .sort((a, b) => Number(a.parts?.attempt) - Number(b.parts?.attempt) || a.artifact.id - b.artifact.id);
    const newest = new Map(named.map(({ artifact, parts }) => [parts?.shard, artifact]));
    return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name));
}
/** A workflow run's evidence, checked and merged. Evidence that is missing or does not fit is a UserError. */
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
/** A run that ended in any other way, or has not ended, gave no verdict. */
const PASSED = { success: true, failure: false, timed_out: false };
/**
 * The last other run of this workflow that got to judge the commit, with its newest artifact whose name is `prefix` and
 * an attempt. An older run never stands in for one that left none, since it could hide why. Runs whose evidence
 * `isForeign` are passed over.
 */
async function findLastRun(github, { runId, headSha, prefix }, isForeign) {
    const runs = await listRuns(github, headSha);
    const path = runs.find(({ id }) => id === runId)?.path;
    const others = runs
        .filter((run) => run.id !== runId && run.path === path && run.event.startsWith('pull_request'))
        .sort((a, b) => Date.parse(b.run_started_at ?? b.created_at) - Date.parse(a.run_started_at ?? a.created_at));
    for (const { id, conclusion, run_attempt = 1 } of others) {
        const passed = PASSED[conclusion ?? ''];
        const named = (await listArtifacts(github, id)).filter(({ name }) => name.startsWith(prefix));
        const [artifact] = named.sort((a, b) => b.id - a.id);
        if (!artifact && passed === undefined)
            continue;
        const last = { id, passed, evidence: null, rerun: artifact?.name !== `${prefix}${run_attempt}` };
        if (!artifact || artifact.expired || artifact.size_in_bytes > MAX_EVIDENCE_BYTES)
            return last;
        const json = unzipEvidence(await download(github, artifact), MAX_EVIDENCE_BYTES, artifact.name);
        const evidence = parseEvidence(json.toString(), artifact.name);
        if (!isForeign(evidence))
            return { ...last, evidence };
    }
    return null;
}
function listArtifacts({ octokit, owner, repo }, run_id) {
    return octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, { owner, repo, run_id, per_page: 100 });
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

// EXTERNAL MODULE: ./build/gate/rules.js
var rules = __webpack_require__(99969);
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
const WORST_FIRST = (/* unused pure expression or super */ null && (['failure', 'error', 'pending', 'success']));
/** Steps with one check-name share a status. So its link ends with the step that posted it, and that step's own state. */
const STEP_MARK = /^(?<url>.*)#step-(?<stepId>\w+)-(?<state>\w+)$/;
const HELD_BACK = 'Another run or step with this check-name has not passed. Re-run it, or if that step is gone, push a commit.';
const MOST_CORRECTIONS = 3;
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
function startStatus(github, target, title) {
    return post(github, target, 'pending', 'pending', title);
}
/**
 * Sets the status to the worst of what each step last said of the commit, so that no pass hides a failure. False if a
 * later run of this step has begun: that knows more, so the last word is its own.
 */
async function concludeStatus(github, target, conclusion, title) {
    const own = STATES[conclusion];
    let posted;
    // Two steps can end at the same moment, so each looks again after its post.
    for (let posts = 0; posts <= MOST_CORRECTIONS; posts++) {
        const listed = await listStatuses(github, target.sha, target.context).catch((error) => {
            if (own === 'success' && !posted)
                throw error;
            return null;
        });
        // One without a mark, as the first release's, is taken for this step's.
        const marks = (listed ?? []).map(({ state, target_url }) => ({
            url: target_url,
            stepId: target.stepId,
            state,
            ...STEP_MARK.exec(target_url ?? '')?.groups,
        }));
        const begun = marks.filter(({ stepId, state }) => stepId === target.stepId && state === 'pending');
        if (begun.findIndex(({ url }) => url === target.url) > 0)
            return false;
        const states = new Map(marks.reverse().map(({ stepId, state }) => [stepId, state])).set(target.stepId, own);
        const worst = WORST_FIRST.find((state) => [...states.values()].includes(state)) ?? own;
        if (posted && (!listed || posted === worst))
            break;
        await post(github, target, worst, own, worst === own ? title : HELD_BACK);
        posted = worst;
    }
    return true;
}
/** Only the newest status of a name counts, so one that lands twice does no harm. */
async function post({ octokit, owner, repo }, { sha, context, stepId, url }, state, own, title) {
    // GitHub refuses characters of four bytes here, such as most emoji.
    const description = title.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD').slice(0, MOST_DESCRIPTION_CHARACTERS);
    const status = { owner, repo, sha, context, description, state, target_url: `${url}#step-${stepId}-${own}` };
    await writeOnce(() => octokit.rest.repos.createCommitStatus(status));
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
    const { base, head } = (0,rules/* parseConfigs */.Rb)(configs);
    for (const rule of [base, head].flatMap((config) => config?.facts ?? [])) {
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
        log('warn', 'history not read', { repository: `${github.owner}/${github.repo}`, error: (0,errors/* messageOf */.bD)(error) });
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
    const all = await knownRuns(github, headSha, job.ended);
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
async function knownRuns(github, sha, ended = []) {
    const listed = (await (0,client/* unlessMissing */.F2)((0,repository/* listRuns */.v)(github, sha))) ?? [];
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
            log('error', 'job failed', fields);
            return null;
        }
        const backoff = Math.min(2 ** (failures - 1), LONGEST_BACKOFF_SECONDS) * (0.5 + Math.random() / 2);
        const seconds = clients.pausedSeconds(job.installation) + backoff;
        log('warn', 'job put off', { ...fields, seconds: Math.ceil(seconds) });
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
        log('info', 'check updated', { ...(0,app_queue/* fieldsOf */.Pf)(job), conclusion, title: content.title });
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
    log('info', `no check: the repository has no ${configPath}; SIMGATE_CONFIG names another path`, (0,app_queue/* fieldsOf */.Pf)(job));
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

;// CONCATENATED MODULE: ./build/app/server.js











const WEBHOOK_PATH = '/api/github/webhooks';
/** GitHub sends nothing larger. */
const MOST_BODY_BYTES = 25 * 2 ** 20;
/** A body is held before its signature can be checked, so strangers must not be able to fill the memory. */
const MOST_HELD_BYTES = 2 * MOST_BODY_BYTES;
/** GitHub itself gives up after 10 seconds, and GitHub Enterprise Server after 30. */
const REQUEST_TIMEOUT_MS = 30_000;
const LIMITS = { concurrency: 8, capacity: 5000 };
const REMEMBERED_PRESSES = 1000;
/** Under the 30 seconds that most supervisors allow. */
const DRAIN_SECONDS = 25;
const TOO_LARGE = [413, { error: `The body is larger than ${MOST_BODY_BYTES / 2 ** 20} MiB.` }];
const BUSY = [503, { error: 'Too much work is waiting. The delivery will be asked for again.' }];
const UNSIGNED = [401, { error: 'The signature does not match WEBHOOK_SECRET.' }];
const IGNORED = [202, { status: 'ignored' }];
/** Runs the App until `stop`, then finishes the work that it has taken. */
async function serve(settings, stop) {
    const clients = new AppClients(settings);
    const queue = new app_queue/* JobQueue */.JX((job) => updateCheck(clients, settings, job), LIMITS);
    const server = createServer(settings, queue, stop);
    const port = await listen(server, settings.host, settings.port, 'Set another HOST or PORT.');
    log('info', 'listening', { host: settings.host, port, config: settings.configPath, check: settings.checkName });
    void recoverUntil(stop, clients, queue, settings);
    if (!stop.aborted)
        await (0,external_node_events_.once)(stop, 'abort');
    log('info', 'draining', queue.load);
    server.close();
    await Promise.race([queue.drain(), (0,promises_.setTimeout)(DRAIN_SECONDS * 1000, undefined, { ref: false })]);
    server.closeAllConnections();
    log('info', 'stopped', queue.load);
}
function createServer(settings, queue, stop) {
    const presses = new Set();
    let held = 0;
    /** Must not wait for anything. */
    function take(id, event, payload) {
        const job = (0,deliveries/* jobOf */.Zw)(event, payload, settings);
        if (!job || (job.presses && presses.has(id)))
            return IGNORED;
        if (stop.aborted || !queue.add(job))
            return BUSY;
        if (job.presses && id)
            presses.add(id);
        for (const oldest of presses)
            if (presses.size > REMEMBERED_PRESSES)
                presses.delete(oldest);
        log('info', 'delivery queued', { delivery: id, event, ...(0,app_queue/* fieldsOf */.Pf)(job) });
        return [202, { status: 'queued' }];
    }
    async function receive(request) {
        const header = (name) => String(request.headers[name] ?? '');
        if (Number(header('content-length')) > MOST_BODY_BYTES)
            return TOO_LARGE;
        const signature = header('x-hub-signature-256').toLowerCase();
        if (!signature)
            return UNSIGNED;
        const chunks = [];
        let size = 0;
        try {
            for await (const chunk of request.iterator({ destroyOnReturn: false })) {
                size += chunk.length;
                held += chunk.length;
                if (size > MOST_BODY_BYTES)
                    return TOO_LARGE;
                if (held > MOST_HELD_BYTES)
                    return BUSY;
                chunks.push(chunk);
            }
        }
        finally {
            held -= size;
        }
        const body = Buffer.concat(chunks).toString();
        if (body === '' || !(await (0,dist_node/* verify */.MX)(settings.webhookSecret, body, signature)))
            return UNSIGNED;
        let payload;
        try {
            payload = JSON.parse(body);
        }
        catch {
            return [400, { error: 'The body is not JSON.' }];
        }
        return take(header('x-github-delivery'), header('x-github-event'), payload);
    }
    async function answer(request) {
        const route = `${request.method} ${request.url?.split('?')[0]}`;
        if (route === 'GET /healthz' || route === 'HEAD /healthz')
            return [200, { status: 'ok', ...queue.load }];
        if (route !== `POST ${WEBHOOK_PATH}`)
            return [404, { error: `Only POST ${WEBHOOK_PATH} and GET /healthz are served.` }];
        const [status, body] = await receive(request).catch((error) => [500, { error: (0,errors/* messageOf */.bD)(error) }]);
        if (status >= 400)
            log('warn', 'delivery refused', { status, ...body });
        return [status, body];
    }
    return external_node_http_.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
        void answer(request).then(([status, body]) => {
            // The rest of a refused body is thrown away as it comes: closing at once would lose the answer.
            request.resume();
            response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
        });
    });
}
/** Returns the port, which the system chooses if it is given as 0. */
function listen(server, host, port, fix) {
    return new Promise((resolve, reject) => {
        server.once('error', (error) => reject(new errors/* UserError */.yo(`Cannot listen on ${host}:${port} (${error.message}). ${fix}`)));
        server.listen(port, host, () => resolve(server.address().port));
    });
}


/***/ }),

/***/ 96418:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ parseState),
/* harmony export */   Fr: () => (/* binding */ CONCLUSIONS),
/* harmony export */   Oe: () => (/* binding */ concludeCheck),
/* harmony export */   Ru: () => (/* binding */ checkRunOf),
/* harmony export */   SU: () => (/* binding */ listChecks),
/* harmony export */   b7: () => (/* binding */ startCheck),
/* harmony export */   lN: () => (/* binding */ formatState)
/* harmony export */ });
/* unused harmony export findCheck */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44463);


/** GitHub's limits. It documents the summary's in characters, but counts bytes. */
const MOST_SUMMARY_BYTES = 65_535;
const MOST_ANNOTATIONS = 50;
const MOST_MESSAGE_BYTES = 64_000;
const MOST_TITLE_BYTES = 255;
/** `neutral` and `skipped` would satisfy a required check, so blocked is neither. */
const CONCLUSIONS = {
    keep: 'success',
    revert: 'failure',
    blocked: 'action_required',
};
/** A commit's check runs of one name, newest first. GitHub's own "latest" holds only within one suite. */
async function listChecks({ octokit, owner, repo }, ref, name, appId) {
    const query = { owner, repo, ref, check_name: name, app_id: appId, filter: 'all', per_page: 100 };
    const runs = await octokit.paginate(octokit.rest.checks.listForRef, query);
    return runs.filter((run) => run.name === name).sort((a, b) => b.id - a.id);
}
/** The newest check run of this name and external id on the commit. */
async function findCheck(github, target) {
    const runs = await listChecks(github, target.headSha, target.name);
    const newest = runs.find((run) => run.external_id === target.externalId);
    return newest ? checkRunOf(newest) : null;
}
/** Creates a check run that is in progress. However many replies are lost, it creates one. */
function startCheck(github, target, output) {
    const { octokit, owner, repo } = github;
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .writeOnce */ .Fq)(async (again) => {
        const landed = again ? await findCheck(github, target) : null;
        if (landed)
            return landed;
        const { data } = await octokit.rest.checks.create({
            owner,
            repo,
            name: target.name,
            head_sha: target.headSha,
            external_id: target.externalId,
            status: 'in_progress',
            details_url: output.detailsUrl,
            output: textOf(output),
        });
        return checkRunOf(data);
    });
}
/** Concludes a check run, or concludes it anew. An annotation that it has already is not sent again. */
async function concludeCheck(github, check, report) {
    const { octokit, owner, repo } = github;
    const wanted = (report.annotations ?? []).slice(0, MOST_ANNOTATIONS).map(annotationOf);
    try {
        return await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .writeOnce */ .Fq)(async (again) => {
            const annotations = again || check.annotations > 0 ? await notYetOn(github, check, wanted) : wanted;
            const { data } = await octokit.rest.checks.update({
                owner,
                repo,
                check_run_id: check.id,
                status: 'completed',
                conclusion: report.conclusion,
                external_id: report.externalId,
                details_url: report.detailsUrl,
                output: { ...textOf(report), annotations },
                actions: report.buttons,
            });
            return checkRunOf(data);
        });
    }
    catch (error) {
        // An annotation that GitHub refuses must not cost the verdict.
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) !== 422 || wanted.length === 0)
            throw error;
        return concludeCheck(github, check, { ...report, annotations: [] });
    }
}
function checkRunOf(run) {
    return { id: run.id, url: run.html_url, annotations: run.output?.annotations_count ?? 0 };
}
function textOf({ title, summary }) {
    return { title: cut(title, MOST_TITLE_BYTES), summary: cut(summary, MOST_SUMMARY_BYTES) };
}
function annotationOf({ path, line, level, title, message }) {
    return {
        path,
        start_line: Math.max(1, line),
        end_line: Math.max(1, line),
        annotation_level: level,
        title: cut(title, MOST_TITLE_BYTES),
        message: cut(message, MOST_MESSAGE_BYTES),
    };
}
/** Updates append annotations. If GitHub cannot say which it has, none is better than each twice. */
async function notYetOn({ octokit, owner, repo }, check, wanted) {
    if (wanted.length === 0)
        return wanted;
    const present = await octokit
        .paginate(octokit.rest.checks.listAnnotations, { owner, repo, check_run_id: check.id, per_page: 100 })
        .catch(() => wanted);
    return wanted.filter((one) => !present.some((it) => it.path === one.path && it.start_line === one.start_line && it.message === one.message));
}
/** The start of `text`, cut between characters. */
function cut(text, mostBytes) {
    return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(mostBytes)).read);
}
/** What the App remembers of a commit. It is its check run's `external_id`, which anyone can read and only it can write. */
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** Set for a merge group: its base, or null if no event has named it. */
    group: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable().optional(),
    /** The measuring run, and the attempt of it, that the check's conclusion rests on. */
    run: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** Whether other checks are among the facts. */
    checks: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** The id of the pull request's base, against which the commit is judged and accepted. */
    base: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Who pressed "Accept as baseline". */
    accepted: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** The pull request that reverts the commit. */
    revert: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    /** The completed check run that this one follows, so that no two have the same external id. */
    after: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
});
function formatState(state) {
    return JSON.stringify(stateSchema.parse(state));
}
function parseState(externalId) {
    try {
        return stateSchema.parse(JSON.parse(externalId ?? ''));
    }
    catch {
        return { v: 1 };
    }
}


/***/ }),

/***/ 44463:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   Fq: () => (/* binding */ writeOnce),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   ez: () => (/* binding */ isLostWrite),
/* harmony export */   oK: () => (/* binding */ Transport),
/* harmony export */   s1: () => (/* binding */ clientOptions)
/* harmony export */ });
/* unused harmony export isRefusal */
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19052);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74995);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);




const REQUEST_TIMEOUT_MS = 60_000;
const RETRIES = { retries: 3, minTimeout: 200, randomize: true };
/** GitHub refused the request for now, so nothing was done and even a write can be sent again. */
class RateLimited extends Error {
}
/**
 * The requests of one token. Octokit's own plugins would repeat a write that landed, and take a reply that breaks off
 * for an empty one; here only reads are repeated, and a rate limit holds back every request.
 */
class Transport {
    options;
    #pausedUntil = 0;
    #writes;
    constructor(options = {}) {
        this.options = options;
        const { writesPerMinute } = options;
        this.#writes = new p_queue__WEBPACK_IMPORTED_MODULE_2__/* ["default"] */ .Ay(writesPerMinute ? { intervalCap: writesPerMinute, interval: 60_000 } : {});
    }
    get pausedSeconds() {
        return Math.max(0, this.#pausedUntil - Date.now()) / 1000;
    }
    /** Rejects whenever a later try might go better, which Octokit reports as the status 500. */
    fetch = (url, init) => {
        const repeatable = init.method === 'GET' || url.endsWith('/access_tokens');
        const send = () => this.#send(url, init);
        return (0,p_retry__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .Ay)(() => (repeatable ? send() : this.#writes.add(send)), {
            ...RETRIES,
            shouldRetry: ({ error }) => (repeatable || error instanceof RateLimited) && !this.#pausedForLong(),
        });
    };
    #pausedForLong() {
        return this.pausedSeconds > (this.options.longestWaitSeconds ?? 10);
    }
    async #send(url, init) {
        if (this.#pausedForLong())
            throw new RateLimited('GitHub has set a rate limit');
        if (this.pausedSeconds > 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(this.pausedSeconds * 1000);
        const timeout = new AbortController();
        const timer = setTimeout(() => timeout.abort(new Error('it did not answer in time')), REQUEST_TIMEOUT_MS);
        const { response, body } = await (this.options.fetch ?? fetch)(url, { ...init, signal: timeout.signal })
            .then(async (response) => ({ response, body: Buffer.from(await response.arrayBuffer()) }))
            .catch((error) => {
            // fetch fails with a TypeError, which p-retry would take for a bug.
            throw new Error(`GitHub could not be reached: ${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error.cause ?? error)}`);
        })
            .finally(() => clearTimeout(timer));
        const { status, headers } = response;
        const pause = pauseOf(response, body);
        if (pause !== null) {
            this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + pause);
            throw new RateLimited('GitHub has set a rate limit');
        }
        if (status >= 500)
            throw new Error(`GitHub answered ${status}`);
        const whole = new Response(body.length > 0 ? body : null, { status, headers: [...headers] });
        // Octokit's pagination reads the URL, which the constructor cannot set.
        return Object.defineProperty(whole, 'url', { value: response.url });
    }
}
/** How many milliseconds a rate limit asks for; null if this is none. Other 403s mean missing rights. */
function pauseOf({ status, headers }, body) {
    if (status !== 403 && status !== 429)
        return null;
    const seconds = (header) => parseFloat(headers.get(header) ?? '');
    if (seconds('retry-after') >= 0)
        return seconds('retry-after') * 1000;
    if (seconds('x-ratelimit-remaining') === 0 && seconds('x-ratelimit-reset') > 0) {
        return Math.max(1000, seconds('x-ratelimit-reset') * 1000 - Date.now());
    }
    // GitHub's advice for a limit that does not say when it lifts.
    if (/rate limit/i.test(body.toString()))
        return 60_000;
    return status === 429 ? 1000 : null;
}
/** Options for any Octokit, so that the transport alone repeats and waits. */
function clientOptions(apiUrl, transport) {
    return {
        baseUrl: apiUrl,
        userAgent: 'simgate',
        retry: { enabled: false },
        throttle: { enabled: false, onRateLimit: () => false, onSecondaryRateLimit: () => false },
        request: { fetch: transport.fetch },
    };
}
/** Repeats a write that must not land twice. With `again` it must first look whether it landed. */
function writeOnce(write) {
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .Ay)((attempt) => write(attempt > 1), { ...RETRIES, shouldRetry: ({ error }) => isLostWrite(error) });
}
/** A write that may or may not have landed. A read that fails has been repeated by the transport already. */
function isLostWrite(error) {
    return statusOf(error) >= 500 && error.request?.method !== 'GET';
}
/** The HTTP status of a failed request; 0 for any other error. */
function statusOf(error) {
    return Number(error?.status) || 0;
}
/** Whether the token lacks the right. A private repository hides behind 404. */
function isRefusal(error) {
    return [401, 403, 404].includes(statusOf(error));
}
/** Null for a 404. */
function unlessMissing(request) {
    return request.catch((error) => {
        if (statusOf(error) === 404)
            return null;
        throw error;
    });
}


/***/ }),

/***/ 49922:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   Ir: () => (/* binding */ listEvents),
/* harmony export */   Vl: () => (/* binding */ toPull),
/* harmony export */   f_: () => (/* binding */ subjectOfRun),
/* harmony export */   md: () => (/* binding */ BASE_CHANGES),
/* harmony export */   pv: () => (/* binding */ pullOf),
/* harmony export */   rU: () => (/* binding */ currentBase),
/* harmony export */   wL: () => (/* binding */ parseQueueRef)
/* harmony export */ });
/* unused harmony export openPullAt */
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);


function toPull({ number, node_id = '', state, head, base, labels = [] }) {
    return {
        number,
        nodeId: node_id,
        open: state !== 'closed',
        headSha: head.sha,
        headRef: head.ref,
        baseSha: base.sha,
        baseRef: base.ref,
        labels: labels.map(({ name }) => name),
    };
}
/** What a workflow run measured. */
function subjectOfRun(run, defaultBranch) {
    const { event, head_sha: headSha, head_branch: branch } = run;
    if (event === 'pull_request' || event === 'pull_request_review') {
        const owner = run.head_repository?.owner?.login;
        return { kind: 'pull-request', headSha, from: owner && branch ? { owner, branch } : undefined };
    }
    if (event === 'merge_group')
        return { kind: 'merge-group', headSha, ref: branch ?? '', baseSha: null };
    if (event === 'push' && branch === defaultBranch)
        return { kind: 'push', headSha, branch, before: null };
    return { kind: 'branch', headSha, defaultBranch };
}
/** What a merge queue's ref, gh-readonly-queue/BRANCH/pr-NUMBER-BASE, says. */
function parseQueueRef(ref) {
    const [, number, baseSha] = /\/pr-(\d+)-([0-9a-f]+)$/.exec(ref) ?? [];
    return number && baseSha ? { number: Number(number), baseSha } : null;
}
async function getPull({ octokit, owner, repo }, number) {
    return toPull((await octokit.rest.pulls.get({ owner, repo, pull_number: number })).data);
}
/** GitHub changes the base by itself when the base branch is merged and deleted. */
const BASE_CHANGES = ['base_ref_changed', 'automatic_base_change_succeeded'];
/** Oldest first. */
async function listEvents({ octokit, owner, repo }, pull) {
    const query = { owner, repo, issue_number: pull.number, per_page: 100 };
    const events = await octokit.paginate(octokit.rest.issues.listEvents, query);
    return events.map((event) => ({ ...event, time: Date.parse(event.created_at) })).sort((a, b) => a.time - b.time);
}
async function currentBase(github, pull) {
    const events = (await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(listEvents(github, pull))) ?? [];
    const changes = events.filter(({ event }) => BASE_CHANGES.includes(event));
    const id = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .BC)(`${changes.length} ${pull.baseRef}`);
    return {
        id,
        is: (noted) => (noted === undefined ? changes.length === 0 : noted === id),
        hasRun: ({ created_at = '' }) => changes.every(({ time }) => Date.parse(created_at) >= time),
    };
}
/** An open pull request that has this head. Only the whole list shows those of forks. */
async function openPullAt({ octokit, owner, repo }, headSha) {
    const pulls = await octokit.paginate(octokit.rest.pulls.list, { owner, repo, state: 'open', per_page: 100 });
    return pulls.find(({ head }) => head.sha === headSha)?.number;
}
/** The pull request that has this head, that this merge group queues, or that this push merged. */
async function pullOf(github, subject) {
    if (subject.pull !== undefined)
        return subject.pull;
    const { octokit, owner, repo } = github;
    const { headSha } = subject;
    const list = { owner, repo, per_page: 100 };
    const ofCommit = () => octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, { ...list, commit_sha: headSha });
    if (subject.kind === 'merge-group') {
        const queued = parseQueueRef(subject.ref);
        return queued && getPull(github, queued.number);
    }
    if (subject.kind === 'push') {
        const merged = (await ofCommit()).find(({ state, merged_at, base }) => state !== 'open' && merged_at !== null && base.ref === subject.branch);
        return merged ? toPull(merged) : null;
    }
    // Neither a workflow run nor its commit lists a fork's pull request.
    const head = subject.kind === 'pull-request' && subject.from && `${subject.from.owner}:${subject.from.branch}`;
    const pulls = await (head ? octokit.paginate(octokit.rest.pulls.list, { ...list, head, state: 'all' }) : ofCommit());
    // A review's run can name the base repository as its head's.
    if (head && pulls.length === 0)
        pulls.push(...(await octokit.paginate(octokit.rest.pulls.list, list)));
    // Pull requests that share a head share its check, so a side branch's rules must not answer for the default branch's.
    const rank = ({ state, base }) => (state === 'closed' ? 2 : 0) + (base.ref === base.repo?.default_branch ? 0 : 1);
    const [first] = pulls.filter((pull) => pull.head.sha === headSha).sort((a, b) => rank(a) - rank(b));
    return first ? toPull(first) : null;
}


/***/ }),

/***/ 41282:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xs: () => (/* binding */ isRebaselineLabel),
/* harmony export */   Y3: () => (/* binding */ acceptedOnBase),
/* harmony export */   q0: () => (/* binding */ findRebaseline)
/* harmony export */ });
/* unused harmony exports findAcceptance, findAcceptedCommit */
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);
/* harmony import */ var _check_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96418);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44463);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49922);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88328);






const REBASELINE_LABEL = 'simgate:rebaseline';
/** The most pull requests that a merge queue lands at once. */
const MOST_MERGED = 100;
const AGAIN = 'remove the label and add it again';
/**
 * Whether the pull request's head commit is accepted: by `acceptedBy`, who pressed the App's button, or by the label.
 * Null, with no request, if there is neither.
 */
async function findRebaseline(github, pull, acceptedBy) {
    if (acceptedBy !== undefined)
        return { kind: 'accepted', by: acceptedBy };
    if (!pull?.labels.some(isRebaselineLabel))
        return null;
    try {
        return await readLabel(github, pull);
    }
    catch (error) {
        const fix = (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) === 403 ? ' The token needs "pull-requests: read" and "actions: read".' : '';
        return refused(`could not be checked with GitHub (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}).${fix}`);
    }
}
/** GitHub ignores the letter case of labels. */
function isRebaselineLabel(name) {
    return name?.toLowerCase() === REBASELINE_LABEL;
}
function refused(why) {
    return { kind: 'refused', reason: `The label ${REBASELINE_LABEL} ${why}` };
}
async function readLabel(github, pull) {
    const events = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .listEvents */ .Ir)(github, pull);
    const newest = events.findLast(({ label }) => isRebaselineLabel(label?.name));
    if (!newest)
        return refused(`has no record of who added it; ${AGAIN}.`);
    // A re-run's event still shows a label that has been removed since.
    if (newest.event !== 'labeled')
        return null;
    const by = newest.actor?.login;
    if (!by || !(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .canWrite */ ._4)(github, by))) {
        return refused(`was added by ${by ?? 'a deleted user'}, who has no write access. Someone who has must ${AGAIN}.`);
    }
    const commit = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(pull.headSha);
    const pushed = await firstRunTime(github, pull);
    if (pushed === null)
        return refused(`cannot be tied to ${commit}, which has no workflow run. Once it has, ${AGAIN}.`);
    const since = events.slice(events.indexOf(newest)).map(({ event }) => event);
    if (since.some((event) => _pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .BASE_CHANGES */ .md.includes(event))) {
        return refused(`was added before the base was changed to ${pull.baseRef}. To accept the change there, ${AGAIN}.`);
    }
    // A force push can bring back a commit whose first run is older than the label.
    const forced = since.includes('head_ref_force_pushed');
    if (newest.time > pushed && !forced)
        return { kind: 'accepted', by };
    return refused(`covers one commit, and was added before ${commit} was pushed. To accept this one, ${AGAIN}.`);
}
/** A commit's own dates are its author's to choose; when its first workflow run began is not. */
async function firstRunTime(github, pull) {
    const runs = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .listRuns */ .v)(github, pull.headSha);
    // The commit may have run on another branch long before it came to this one.
    const here = runs.filter((run) => run.head_branch === pull.headRef);
    const times = (here.length > 0 ? here : runs).map((run) => Date.parse(run.created_at));
    return times.length > 0 ? Math.min(...times) : null;
}
/** Who pressed "Accept as baseline" on the pull request's head, unless that was against another base. */
async function acceptedOnBase(github, pull, state) {
    return state.accepted !== undefined && (await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .currentBase */ .rU)(github, pull)).is(state.base) ? state.accepted : undefined;
}
/** Any workflow can post a check as this App, a pull request's own too. */
const WORKFLOWS = 'github-actions';
/**
 * Who pressed the App's "Accept as baseline" on this commit, or on the head of the pull request that it queues or
 * merges. For the Action, which does not know the App's id. What cannot be read is no acceptance.
 */
async function findAcceptance(github, { headSha, pull }, checkName) {
    for (const sha of new Set([headSha, pull?.headSha ?? headSha])) {
        for (const { app, external_id } of await listChecks(github, sha, checkName).catch(() => [])) {
            if ((app?.slug ?? WORKFLOWS) === WORKFLOWS)
                continue;
            const state = parseState(external_id);
            const by = sha === pull?.headSha ? await acceptedOnBase(github, pull, state).catch(() => undefined) : state.accepted;
            if (by !== undefined && (await canWrite(github, by).catch(() => false)))
                return by;
        }
    }
    return undefined;
}
/**
 * A merge queue can land several pull requests in one push. If one before the last was accepted, its commit is the new
 * baseline: those after it are compared with that, and so get neither the blame for its loss nor its waiver.
 */
async function findAcceptedCommit(github, push, checkName) {
    const { octokit, owner, repo } = github;
    const basehead = `${push.before}...${push.headSha}`;
    const compared = await unlessMissing(octokit.rest.repos.compareCommitsWithBasehead({ owner, repo, basehead }));
    const parents = new Map(compared?.data.commits.map(({ sha, parents }) => [sha, parents[0]?.sha]));
    const earlier = [];
    for (let sha = parents.get(push.headSha); sha && parents.has(sha); sha = parents.get(sha))
        earlier.push(sha);
    if (earlier.length === 0)
        return null;
    // A rebase merge gives a pull request several commits, of which the newest is its result.
    const seen = new Set([(await pullOf(github, push))?.number]);
    for (const headSha of earlier.slice(0, MOST_MERGED)) {
        const pull = await pullOf(github, { ...push, headSha, pull: undefined });
        if (!pull || seen.has(pull.number))
            continue;
        seen.add(pull.number);
        const acceptedBy = await findAcceptance(github, { ...push, headSha, pull }, checkName);
        if ((await findRebaseline(github, pull, acceptedBy))?.kind === 'accepted')
            return headSha;
    }
    return null;
}


/***/ }),

/***/ 88328:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   _T: () => (/* binding */ readFileAt),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf),
/* harmony export */   v: () => (/* binding */ listRuns),
/* harmony export */   x1: () => (/* binding */ readLargeFileAt)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52005);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44463);


/** A small text file at a commit or branch; null if it is not there. */
async function readFileAt(github, ref, path) {
    const file = await fileAt(github, ref, path);
    if (!file)
        return null;
    if (!file.bytes)
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${path} is over 1 MB, which is too large to read. Shorten it.`);
    return file.bytes.toString();
}
/** A file of up to 100 MB. */
async function readLargeFileAt(github, ref, path) {
    const { octokit, owner, repo } = github;
    const file = await fileAt(github, ref, path);
    if (!file)
        return null;
    if (file.bytes)
        return file.bytes;
    return Buffer.from((await octokit.rest.git.getBlob({ owner, repo, file_sha: file.sha })).data.content, 'base64');
}
/** Above 1 MB GitHub sends no content, which must not be taken for an empty file. */
async function fileAt({ octokit, owner, repo }, ref, path) {
    const data = (await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.repos.getContent({ owner, repo, path, ref })))?.data;
    if (!data || !('content' in data))
        return null;
    return { sha: data.sha, bytes: data.encoding === 'none' ? null : Buffer.from(data.content, 'base64') };
}
/** Null if GitHub has no such commit. */
async function parentsOf({ octokit, owner, repo }, sha) {
    const commit = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.git.getCommit({ owner, repo, commit_sha: sha }));
    return commit && commit.data.parents.map((parent) => parent.sha);
}
/** Null if either is missing or they share no history. */
async function mergeBaseOf({ octokit, owner, repo }, a, b) {
    const query = { owner, repo, basehead: `${a}...${b}`, per_page: 1 };
    return ((await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.repos.compareCommitsWithBasehead(query)))?.data.merge_base_commit.sha ?? null);
}
/** Whether the commit `sha` is `ref` or in its history. */
async function isAncestor(github, sha, ref) {
    return sha === ref || (await mergeBaseOf(github, sha, ref)) === sha;
}
/** The workflow runs of a commit. */
function listRuns({ octokit, owner, repo }, head_sha) {
    return octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { owner, repo, head_sha, per_page: 100 });
}
/** `author_association` is no permission, so ask. GitHub gives maintain as "write" and triage as "read". */
async function canWrite({ octokit, owner, repo }, username) {
    const reply = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
    return reply?.data.permission === 'admin' || reply?.data.permission === 'write';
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
