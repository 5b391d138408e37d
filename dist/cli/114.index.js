export const id = 114;
export const ids = [114];
export const modules = {

/***/ 982:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   ak: () => (/* binding */ isPress),
/* harmony export */   m$: () => (/* binding */ jobOfRun),
/* harmony export */   qY: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1514);
/* harmony import */ var _github_acceptance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2867);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9922);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2299);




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
const PULL_ACTIONS = ['opened', 'closed', 'reopened', 'synchronize', 'ready_for_review'];
const sha = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const login = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const app = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }).nullish();
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default('');
const label = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const repo = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ full_name: text, default_branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }).nullish();
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    node_id: text,
    state: text,
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha, ref: text, repo }),
    base: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ sha: text, ref: text, repo }),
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
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().default(null),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable().default(null),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    created_at: text,
    run_started_at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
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
        return { ...at, sha: pull.head.sha, pull: (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .toPull */ .Vl)(pull) };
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
    return (0,_github_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOfRun */ .f_)(run, at.defaultBranch).kind === 'branch' ? null : { ...at, sha: run.head_sha };
}
function isPress(event, action) {
    return event === 'check_run' && (action === 'requested_action' || action === 'rerequested');
}
function bearsOnVerdict({ action, label, changes }) {
    if (action === 'labeled' || action === 'unlabeled')
        return (0,_github_acceptance_js__WEBPACK_IMPORTED_MODULE_0__/* .isAcceptLabel */ .xA)(label?.name);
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

/***/ 2299:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JX: () => (/* binding */ JobQueue),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   ob: () => (/* binding */ BUTTON_IDS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9052);


const BUTTON_IDS = ['replay', 'accept-rules', 'accept', 'revert'];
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
        delivered: older.delivered || newer.delivered,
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

/***/ 9114:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ WEBHOOK_PATH),
  K: () => (/* binding */ listen),
  serve: () => (/* binding */ serve)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./node_modules/@octokit/webhooks-methods/dist-node/index.js
var dist_node = __webpack_require__(1054);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./node_modules/octokit/dist-bundle/index.js + 38 modules
var dist_bundle = __webpack_require__(4267);
// EXTERNAL MODULE: ./build/github/client.js
var client = __webpack_require__(4463);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
;// CONCATENATED MODULE: ./build/app/log.js
/** One JSON line on standard output. */
function log(level, message, fields = {}) {
    process.stdout.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })}\n`);
}

// EXTERNAL MODULE: ./build/app/settings.js
var settings = __webpack_require__(4827);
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
var deliveries = __webpack_require__(982);
// EXTERNAL MODULE: ./build/app/queue.js
var app_queue = __webpack_require__(2299);
// EXTERNAL MODULE: ./build/github/pulls.js
var github_pulls = __webpack_require__(9922);
// EXTERNAL MODULE: ./build/github/repository.js
var repository = __webpack_require__(8328);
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

// EXTERNAL MODULE: ./build/github/check-state.js
var check_state = __webpack_require__(2578);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(5217);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(1514);
// EXTERNAL MODULE: ./build/facts/stored.js
var stored = __webpack_require__(2437);
// EXTERNAL MODULE: ./build/guardrails/stored-values.js
var stored_values = __webpack_require__(9255);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var mini_schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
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
        whileFalse: mini_schemas/* optional */.lqM(stored_values/* shownStretch */.xB),
        gap: mini_schemas/* optional */.lqM(stored_values/* text */.Qq),
    }),
    mini_schemas/* object */.Ikc({ kind: mini_schemas/* literal */.euz('text'), first: stored_values/* text */.Qq, changes: mini_schemas/* boolean */.zMY() }),
    ...Object.values(kinds/* KINDS */.GW).flatMap(({ measures }) => measures?.schema ?? []),
];
const compared = mini_schemas/* optional */.lqM(mini_schemas/* object */.Ikc({ seconds: stored_values/* number */.ai, share: stored_values/* number */.ai, shift: stored_values/* number */.ai }));
const wholeRun = mini_schemas/* optional */.lqM(mini_schemas/* object */.Ikc({ why: stored_values/* text */.Qq, reading: mini_schemas/* discriminatedUnion */.gMt('kind', values) }));
const singles = values.map((value) => mini_schemas/* extend */.X$i(value, { compared, wholeRun }));
const members = (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ keys: (0,stored_values/* list */.p_)(stored_values/* text */.Qq), reading: mini_schemas/* discriminatedUnion */.gMt('kind', singles) }));
const reading = mini_schemas/* discriminatedUnion */.gMt('kind', [...singles, mini_schemas/* object */.Ikc({ kind: mini_schemas/* literal */.euz('family'), members })]);
const stateHistory = mini_schemas/* object */.Ikc({
    key: stored_values/* text */.Qq,
    names: (0,stored_values/* list */.p_)(stored_values/* text */.Qq),
    seconds: (0,stored_values/* list */.p_)(stored_values/* number */.ai),
    last: stored_values/* count */.U9,
    changes: stored_values/* text */.Qq,
    cutAt: mini_schemas/* optional */.lqM(stored_values/* number */.ai),
});
/** Reads back what `toJson` wrote of a Measurement, in this release or an earlier one. */
const measurementSchema = mini_schemas/* object */.Ikc({
    frames: mini_schemas/* nullable */.mee(stored_values/* count */.U9),
    truncated: mini_schemas/* boolean */.zMY(),
    nonFinite: (0,stored_values/* list */.p_)(mini_schemas/* extend */.X$i(moment, { key: stored_values/* text */.Qq })),
    undecoded: (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ key: stored_values/* text */.Qq, reason: stored_values/* text */.Qq })),
    readings: (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ expression: stored_values/* text */.Qq, reading })),
    strings: (0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ key: stored_values/* text */.Qq, values: (0,stored_values/* list */.p_)(stored_values/* text */.Qq) })),
    families: mini_schemas/* optional */.lqM((0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ key: stored_values/* text */.Qq, members: (0,stored_values/* list */.p_)(stored_values/* text */.Qq) }))),
    renamedKeys: mini_schemas/* optional */.lqM((0,stored_values/* list */.p_)(mini_schemas/* object */.Ikc({ key: stored_values/* text */.Qq, loggedAs: stored_values/* text */.Qq }))),
    states: mini_schemas/* optional */.lqM((0,stored_values/* list */.p_)(stateHistory)),
});

// EXTERNAL MODULE: ./build/gate/evidence.js
var gate_evidence = __webpack_require__(9373);
// EXTERNAL MODULE: ./build/config/cases.js
var config_cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/shared/hash.js
var hash = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/config/case-ids.js
var case_ids = __webpack_require__(1348);
;// CONCATENATED MODULE: ./build/config/version-2-ids.js
// Evidence of version 2 has no plan, so its cases are found again by the ids that its writer gave them.



const LONGEST_POINT = 48;
const WORD = /^[a-z0-9]+([._][a-z0-9]+)*$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/;
function gridPointsOfVersion2(scenario, files = {}) {
    const { grid } = scenario;
    return (0,config_cases/* gridPointsOf */.Bz)(scenario, files).map((point) => {
        const texts = grid.map(({ name }) => String(point.values[name]));
        const id = grid.length === 0 ? '' : idOf(texts, (0,case_ids/* wordsOf */.Z)(grid, texts));
        return { ...point, id, point: id };
    });
}
/** The values joined by hyphens. Where that would lose or confuse something, two hyphens and a hash follow. */
function idOf(texts, words) {
    const joined = words.join('-');
    // A hyphen in the first value is no puzzle, since the others can be counted from the end.
    const parts = texts.flatMap((text, index) => (index === 0 ? text.split('-') : text));
    const isWhole = joined === texts.join('-') && parts.every((part) => WORD.test(part));
    if (isWhole && joined.length <= LONGEST_POINT && !WINDOWS_DEVICE.test(joined))
        return joined;
    const readable = words
        .flatMap((word) => word
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .replace(/^-(?=\d)/, 'minus')
        .toLowerCase()
        .match(/[a-z0-9]+(\.[a-z0-9]+)*/g) ?? [])
        .join('-')
        .replace(WINDOWS_DEVICE, '$1_')
        .slice(0, LONGEST_POINT);
    return `${readable || 'case'}--${(0,hash/* sha256 */.s)().update(JSON.stringify(texts)).digest('hex').slice(0, 10)}`;
}

// EXTERNAL MODULE: ./build/gate/plan.js
var plan = __webpack_require__(3508);
// EXTERNAL MODULE: ./build/gate/configs.js
var gate_configs = __webpack_require__(2373);
;// CONCATENATED MODULE: ./build/gate/old-evidence.js
// What evidence of versions 1 and 2 lacks, worked out as it is loaded.




/** Those releases stored no plan. Their verdicts rested on the seeds 1, 2, 3 and so on, so these count as the fresh ones. */
function withPlans(evidence) {
    const { base, head } = (0,gate_configs/* parseConfigs */.R)(evidence.configs);
    const scenarios = evidence.scenarios.map((measured) => {
        const written = [head, base].flatMap((config) => config?.scenarios.find(({ name }) => name === measured.name) ?? []);
        const points = pointsOfVersion2(written, evidence.change);
        return { ...measured, runSets: measured.runSets.map((runSet) => ({ ...runSet, plan: planOf(runSet, points) })) };
    });
    return { ...evidence, scenarios };
}
function pointsOfVersion2(scenarios, { caseFiles = [] }) {
    const points = scenarios.flatMap((scenario) => gridPointsOfVersion2(scenario, (0,plan/* caseFilesOf */.Fm)(scenario, caseFiles, 'head')));
    return [...new Map(points.map(({ id, values }) => [id, { id, values }])).values()];
}
function planOf({ cases }, points) {
    let seeds = 0;
    for (const { id } of cases)
        seeds = Math.max(seeds, Number(/(?:^|-)seed(\d+)$/.exec(id)?.[1] ?? 0));
    const freshSeeds = Array.from({ length: Math.min(seeds, config_cases/* MAX_CASES */.fG) }, (_, index) => index + 1);
    return { points, knownSeeds: 0, freshSeeds, end: 'one-batch', secondsPerSeed: null };
}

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
const tests = schemas/* discriminatedUnion */.gMt('kind', [stored/* testListsSchema */.P, schemas/* object */.Ikc({ kind: schemas/* literal */.euz('unreadable'), reason: evidence_file_text })])
    .optional();
const commandOutcome = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('passed'), caveat: evidence_file_text.optional(), tests }),
    failure.extend({ tests }),
]);
const runOutcome = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('measured'), digest: evidence_file_text.optional(), measurement: measurementSchema }),
    failure.extend({ measurement: schemas/* optional */.lqM(measurementSchema) }),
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
/** Far more than a config has. They are counted first, since a record lists an issue for every bad value. */
const MOST_CASE_NAMES = 1000;
const caseValues = schemas/* unknown */.L5J()
    .refine((values) => Object.keys(values ?? {}).length <= MOST_CASE_NAMES, 'expected fewer names')
    .pipe(schemas/* record */.g1P(evidence_file_text, schemas/* union */.KCZ([evidence_file_text, schemas/* number */.aig(), schemas/* boolean */.zMY()])));
const evidence_file_plan = schemas/* object */.Ikc({
    points: list(schemas/* object */.Ikc({ id: evidence_file_text, values: caseValues })),
    knownSeeds: count,
    freshSeeds: list(count),
    end: schemas/* enum */.k5n(['max-seeds', 'budget', 'out-of-reach', 'one-batch']).nullable(),
    secondsPerSeed: number.nullable(),
})
    .refine(({ knownSeeds, freshSeeds }) => new Set(freshSeeds.filter((seed) => seed > knownSeeds)).size === freshSeeds.length, {
    error: 'expected each seed once',
})
    .refine(({ points }) => new Set(points.map(({ id }) => id)).size === points.length, 'expected each grid point once');
const runSet = schemas/* object */.Ikc({ name: evidence_file_text, plan: evidence_file_plan, cases: list(caseRuns), trustsCache: schemas/* boolean */.zMY().optional() })
    .refine(({ cases }) => new Set(cases.map(({ id }) => id)).size === cases.length, 'expected each case once');
const behaviour = schemas/* object */.Ikc({
    divergence: divergence.nullable(),
    keys: list(schemas/* object */.Ikc({ key: evidence_file_text, first: divergence, largest: divergence, share: number })),
    keyCount: count,
});
const trace = schemas/* object */.Ikc({ name: evidence_file_text, key: evidence_file_text, times: list(number), values: list(number), thinned: schemas/* literal */.euz(true).optional() })
    .refine(({ times, values }) => times.length === values.length, 'expected a value for each time');
const shownRun = schemas/* object */.Ikc({
    case: evidence_file_text,
    repeat: count,
    baseRepeat: count.optional(),
    hasFault: schemas/* boolean */.zMY(),
    isTypical: schemas/* boolean */.zMY().optional(),
});
const scenario = schemas/* object */.Ikc({
    name: evidence_file_text,
    runSets: list(runSet),
    harnessDigest: evidence_file_text,
    harnessEffect: schemas/* object */.Ikc({ cases: count, changed: count, before: number.nullable(), after: number.nullable() })
        .optional(),
    shown: shownRun.optional(),
    alsoShown: list(shownRun).optional(),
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
    harnessForBase: list(schemas/* object */.Ikc({ scenario: evidence_file_text, files: list(evidence_file_text), areAdded: schemas/* boolean */.zMY() })).optional(),
    harnessEdits: list(schemas/* object */.Ikc({ path: evidence_file_text, line: count, lines: list(evidence_file_text), lineCount: count })).optional(),
    shortCuts: list(schemas/* object */.Ikc({
        sign: schemas/* enum */.k5n(['scored-key', 'variable', 'deleted-test']),
        name: evidence_file_text,
        file: evidence_file_text,
        line: count,
        old: evidence_file_text.nullable(),
        new: evidence_file_text.nullable(),
    })).optional(),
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
    ignoredFiles: schemas/* object */.Ikc({ named: list(evidence_file_text), all: list(evidence_file_text) }).optional(),
    measuredFor: evidence_file_text.optional(),
});
/** Version 1 knew no cases: each of its `trials` is a run set with the one case. The rest is the same. */
const version1 = schemas/* looseObject */._H3({
    scenarios: list(schemas/* looseObject */._H3({ trials: list(schemas/* looseObject */._H3({ runs: list(schemas/* looseObject */._H3({})) })) })),
})
    .transform((evidence) => ({
    ...evidence,
    scenarios: evidence.scenarios.map((scenario) => ({
        ...scenario,
        runSets: scenario.trials.map(({ recipe, runs, pairs }) => ({
            recipe,
            cases: [{ id: '', runs: runs.map((run) => ({ ...run, repeat: run.number })), pairs }],
            trustsCache: true,
        })),
    })),
}));
/** Version 2 called a run set's name its recipe, and had no plan. Once the rest is known to be sound, `withPlans` works it out. */
const version2 = schemas/* looseObject */._H3({ scenarios: list(schemas/* looseObject */._H3({ runSets: list(schemas/* looseObject */._H3({})) })) })
    .transform((evidence) => ({
    ...evidence,
    version: gate_evidence/* EVIDENCE_VERSION */.h,
    scenarios: evidence.scenarios.map((scenario) => ({
        ...scenario,
        runSets: scenario.runSets.map(({ recipe, ...runSet }) => ({ ...runSet, name: recipe, plan: (0,plan/* emptyPlan */.n7)() })),
    })),
}))
    .pipe(evidenceSchema)
    .transform(withPlans);
const OLD_VERSIONS = { 1: version1.pipe(version2), 2: version2 };
/** Reads what `toJson` wrote of an Evidence. Anyone may have written it; `source` names it in the UserError. */
function parseEvidence(json, source) {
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
    const { success, data, error } = (OLD_VERSIONS[version ?? 0] ?? evidenceSchema).safeParse(value);
    if (success)
        return data;
    const { path = [], message = '' } = error.issues[0] ?? {};
    throw new errors/* UserError */.yo(`${source} is not valid evidence (${path.join('.') || 'the file'}: ${message}). Replay again.`);
}

// EXTERNAL MODULE: ./build/facts/supplied.js
var supplied = __webpack_require__(2552);
;// CONCATENATED MODULE: ./build/gate/shards.js




/** The evidence of a job matrix as one. A missing shard leaves its scenarios or cases without runs, which blocks. */
function mergeShards(first, ...others) {
    const shards = [first, ...others];
    if (others.some((shard) => identityOf(shard) !== identityOf(first))) {
        throw new errors/* UserError */.yo('The jobs of this run measured different commits or rules. Give them all the same checkout.');
    }
    const parts = (0,maps/* groupsOf */.c)(shards.flatMap((shard) => shard.scenarios), ({ name }) => name);
    const scenarios = Array.from(parts.values(), mergeScenario);
    const changes = shards.map((shard) => shard.change);
    return {
        ...first,
        dirty: shards.some((shard) => shard.dirty),
        change: {
            ...first.change,
            watched: changes.some((change) => change.watched),
            harness: distinct(changes.flatMap((change) => change.harness)),
            unmatched: distinct(changes.flatMap((change) => change.unmatched)),
        },
        baseProblem: shards.find((shard) => shard.baseProblem !== null)?.baseProblem ?? null,
        requireImprovement: shards.some((shard) => shard.requireImprovement),
        supplied: (0,supplied/* worstOfEach */.gt)(shards.flatMap((shard) => shard.supplied)),
        commands: distinct(shards.flatMap((shard) => shard.commands)),
        scenarios,
        replays: shards.flatMap((shard) => shard.replays),
        culprit: shards.find((shard) => shard.culprit !== null)?.culprit ?? null,
    };
}
/** The plots are those of the shard that found a fault. */
function mergeScenario(parts) {
    const rankOf = ({ shown }) => Number(shown !== undefined) + Number(shown?.hasFault === true);
    const shown = parts.reduce((found, part) => (rankOf(part) > rankOf(found) ? part : found));
    const runSets = (0,maps/* groupsOf */.c)(parts.flatMap((part) => part.runSets), ({ name }) => name);
    const harnessEffect = parts.find((part) => part.harnessEffect?.changed)?.harnessEffect ?? shown.harnessEffect;
    return { ...shown, harnessEffect, runSets: Array.from(runSets.values(), (sets) => mergeRunSets(shown.name, sets)) };
}
function mergeRunSets(scenario, sets) {
    const cases = sets.flatMap((set) => set.cases);
    // Choosing between two measurements could hide the one that failed.
    if (new Set(cases.map(({ id }) => id)).size < cases.length) {
        throw new errors/* UserError */.yo(`Several jobs measured the scenario "${scenario}". Name it in the "scenarios" input of only one, or give each its own "shard".`);
    }
    // Every shard has the whole plan. If one has more seeds than the others, their runs of those are missing, which blocks.
    return {
        ...sets.reduce((largest, set) => ((0,plan/* seedCountOf */.Q8)(set.plan) > (0,plan/* seedCountOf */.Q8)(largest.plan) ? set : largest)),
        cases,
    };
}
function identityOf({ baseSha, headSha, testedSha, configs }) {
    return JSON.stringify([baseSha, headSha, testedSha, configs.path, configs.base, configs.head]);
}
function distinct(items) {
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(1306);
;// CONCATENATED MODULE: ./build/github/unzip.js



/** Deflate packs about a thousand to one at most, so this bounds what is unpacked past the limit. */
const STEP_BYTES = 4096;
/** In the directory at a zip's end, a file's checksum stands this far before its name (APPNOTE.TXT, 4.3.12). */
const CHECKSUM_BEFORE_NAME = 30;
/** One file of a zip. The sizes that a zip declares can lie, so this counts the bytes as they come out. */
function unzipFile(zip, name, mostBytes) {
    const chunks = [];
    let size = 0;
    let isWhole = false;
    const reader = new esm/* Unzip */.HJ((file) => {
        if (file.name !== name)
            return;
        file.ondata = (error, chunk, final) => {
            if (error)
                throw error;
            chunks.push(chunk);
            size += chunk.length;
            isWhole = final;
        };
        file.start();
    });
    reader.register(esm/* UnzipInflate */.mM);
    try {
        for (let at = 0; at < zip.length && size <= mostBytes && !isWhole; at += STEP_BYTES) {
            reader.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
        }
    }
    catch (error) {
        return { kind: 'damaged', reason: (0,errors/* messageOf */.bD)(error) };
    }
    if (size > mostBytes)
        return { kind: 'too-large' };
    if (!isWhole)
        return { kind: 'absent' };
    // fflate does not look at checksums.
    const bytes = Buffer.concat(chunks);
    const checksumAt = zip.lastIndexOf(name) - CHECKSUM_BEFORE_NAME;
    if (checksumAt < 0 || zip.readUInt32LE(checksumAt) !== (0,external_node_zlib_.crc32)(bytes)) {
        return { kind: 'damaged', reason: 'its checksum is wrong' };
    }
    return { kind: 'file', bytes };
}

;// CONCATENATED MODULE: ./build/github/evidence-artifacts.js
// Evidence as the artifacts of a workflow run: their names, their limits, and how they are read.








/** The one file in an evidence artifact. */
const EVIDENCE_FILE = 'evidence.json';
/** For all the evidence of one workflow run, zipped and unzipped alike. */
const MAX_EVIDENCE_BYTES = 64 * 2 ** 20;
/** Parsed, the three bytes of `{},` take over sixty, so a limit on bytes alone is no limit on memory. */
const MAX_EVIDENCE_VALUES = 5_000_000;
/** The largest matrix that GitHub runs. */
const MAX_SHARDS = 256;
/** How the artifacts of all jobs that measure this config begin. Names may be any text, hence the hashes. */
function prefixOfConfig(configPath) {
    return `simgate-evidence-${(0,words/* shortHash */.BC)(configPath, 8)}-`;
}
/**
 * The name of one measuring job's artifact, less the attempt at its end. A run keeps the artifacts of all its attempts
 * and refuses a name twice. `scenarios` is the job's input, empty for all.
 */
function prefixOfJob(configPath, scenarios, shard) {
    const names = scenarios.length === 0 ? 'all' : shortHash(JSON.stringify(scenarios.toSorted()));
    const part = shard ? `.${shard.index}of${shard.count}` : '';
    return `${prefixOfConfig(configPath)}${names}${part}-`;
}
/** Of the run's artifacts whose names begin with `prefix`, the newest of each job. */
async function listEvidence(github, run_id, prefix) {
    const { octokit, owner, repo } = github;
    const query = { owner, repo, run_id, per_page: 100 };
    const all = await octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, query);
    const newest = new Map();
    for (const artifact of all.sort((a, b) => a.id - b.id)) {
        const [, job, attempt] = /^(.*-)(\d+)$/.exec(artifact.name) ?? [];
        if (!job?.startsWith(prefix) || Number(attempt) < (newest.get(job)?.attempt ?? 0))
            continue;
        newest.set(job, { ...artifact, attempt: Number(attempt) });
    }
    return [...newest.values()].sort((a, b) => a.name.localeCompare(b.name));
}
/** The artifacts as one Evidence; null if there are none. One that cannot be used is a UserError. */
async function readEvidence(github, artifacts, beforeParsing) {
    if (artifacts.length > MAX_SHARDS) {
        throw new errors/* UserError */.yo(`The run has ${artifacts.length} evidence artifacts; the limit is ${MAX_SHARDS}. Use fewer jobs.`);
    }
    if (artifacts.reduce((sum, artifact) => sum + artifact.size_in_bytes, 0) > MAX_EVIDENCE_BYTES)
        throw tooLarge();
    const shards = [];
    let bytes = 0;
    let values = 0;
    for (const artifact of artifacts) {
        const json = jsonIn(await download(github, artifact), artifact.name, MAX_EVIDENCE_BYTES - bytes);
        bytes += json.length;
        values += countValues(json);
        if (values > MAX_EVIDENCE_VALUES)
            throw tooLarge();
        await beforeParsing?.(json.length);
        shards.push(parseEvidence(json.toString(), `The artifact ${artifact.name}`));
    }
    const [first, ...others] = shards;
    return first ? mergeShards(first, ...others) : null;
}
async function download({ octokit, owner, repo }, artifact) {
    const expired = new errors/* UserError */.yo(`The evidence in ${artifact.name} has expired. Replay again, or push a new commit.`);
    if (artifact.expired)
        throw expired;
    const query = { owner, repo, artifact_id: artifact.id, archive_format: 'zip' };
    const { data } = await octokit.rest.actions.downloadArtifact(query).catch((error) => {
        throw (0,client/* statusOf */.c2)(error) === 410 ? expired : error;
    });
    const zip = external_node_util_.types.isArrayBuffer(data) ? Buffer.from(data) : Buffer.alloc(0);
    if (artifact.digest && artifact.digest !== `sha256:${(0,external_node_crypto_.createHash)('sha256').update(zip).digest('hex')}`) {
        throw damaged(artifact.name, 'its checksum is not the one that GitHub lists');
    }
    return zip;
}
function jsonIn(zip, name, mostBytes) {
    const unzipped = unzipFile(zip, EVIDENCE_FILE, mostBytes);
    switch (unzipped.kind) {
        case 'file':
            return unzipped.bytes;
        case 'damaged':
            throw damaged(name, unzipped.reason);
        case 'too-large':
            throw tooLarge();
        case 'absent':
            throw new errors/* UserError */.yo(`The artifact ${name} is not a zip file that holds ${EVIDENCE_FILE}. Replay again.`);
    }
}
/** Each value of JSON follows a bracket or a comma. Those inside texts are counted too, which does no harm. */
function countValues(json) {
    const [brace, bracket, comma] = Buffer.from('{[,');
    let count = 0;
    for (let at = 0; at < json.length; at++) {
        const byte = json[at];
        if (byte === brace || byte === bracket || byte === comma)
            count++;
    }
    return count;
}
function damaged(name, reason) {
    return new errors/* UserError */.yo(`The artifact ${name} is a damaged zip file (${reason}). Replay again.`);
}
function tooLarge() {
    const limit = `${MAX_EVIDENCE_BYTES / 2 ** 20} MiB or ${MAX_EVIDENCE_VALUES / 1e6} million values`;
    return new errors/* UserError */.yo(`The run's evidence is larger than the limit of ${limit}. Lower "max-seeds", or split its scenarios over two configs.`);
}

// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(4995);
// EXTERNAL MODULE: ./build/history/render.js
var render = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/history/record.js
var record = __webpack_require__(6742);
// EXTERNAL MODULE: ./build/history/rows.js
var rows = __webpack_require__(7822);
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

// EXTERNAL MODULE: ./build/github/runs.js
var github_runs = __webpack_require__(1018);
;// CONCATENATED MODULE: ./build/app/buttons.js








const BUTTONS = {
    replay: { identifier: 'replay', label: 'Replay again', description: 'Run the measuring workflow again' },
    'accept-rules': {
        identifier: 'accept-rules',
        label: 'Accept the rules',
        description: 'Judge this commit by its own rules',
    },
    accept: {
        identifier: 'accept',
        label: 'Accept as baseline',
        description: 'Accept its rules, and a worse score too',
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
    const { state, subjects } = now;
    // The button was on the verdict of one pull request.
    const found = subjects.find(({ subject }) => subject.pull?.number === (0,check_state/* parseState */.B)(pressed.externalId).pull) ?? subjects[0];
    const { subject } = found;
    switch (pressed.button) {
        case 'accept-rules':
            return { ...now, state: await accept(github, 'acceptRules', pressed, found, state) };
        case 'accept':
            return { ...now, state: await accept(github, 'rebaseline', pressed, found, state) };
        case 'replay': {
            const replayed = await buttons_replay(github, pressed, found);
            const [first, ...others] = subjects;
            const swap = (it) => (it === found ? replayed : it);
            return { ...now, subjects: [swap(first), ...others.map(swap)] };
        }
        case 'revert':
            if (state.revert !== undefined || subject.kind !== 'push' || !subject.pull || check.conclusion !== 'failure') {
                return now;
            }
            return { ...now, state: { ...state, revert: await openRevert(github, subject.pull, check, pressed.sender) } };
    }
}
async function accept(github, what, { sender, externalId }, { subject: { kind, pull, headSha } }, state) {
    const current = pull?.headSha === headSha ? await (0,github_pulls/* currentBase */.rU)(github, pull) : null;
    if (current && kind === 'pull-request' && !(0,github_pulls/* isCurrentBase */.jc)((0,check_state/* parseState */.B)(externalId).base, current)) {
        throw new Error('it was pressed for another base branch. To accept the change on this one, press it again.');
    }
    const base = current?.id;
    const { accepts = [] } = state;
    // A rebaseline accepts the rules too, so each base needs only one press noted.
    const earlier = accepts.find((it) => it.base === base);
    if (earlier?.what === what || earlier?.what === 'rebaseline')
        return state;
    return { ...state, accepts: [...accepts.filter((it) => it !== earlier), { what, by: sender, base }] };
}
async function buttons_replay(github, pressed, found) {
    const { search } = found;
    if (search.kind === 'not-started')
        throw new Error('no workflow has measured this commit.');
    if (search.kind === 'running' || hasRunSince(pressed, search.run))
        return found;
    const { octokit, owner, repo } = github;
    await octokit.rest.actions.reRunWorkflow({ owner, repo, run_id: search.run.id });
    return { ...found, search: { kind: 'running', run: search.run } };
}
function hasRunSince({ externalId }, now) {
    const { run, attempt = 1 } = (0,check_state/* parseState */.B)(externalId);
    return run !== undefined && (run !== now.id || (0,github_runs/* attemptOf */.tx)(now) > attempt);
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

// EXTERNAL MODULE: ./build/gate/gate.js + 5 modules
var gate = __webpack_require__(965);
// EXTERNAL MODULE: ./build/github/acceptance.js
var acceptance = __webpack_require__(2867);
// EXTERNAL MODULE: ./build/github/check-run.js
var check_run = __webpack_require__(6418);
;// CONCATENATED MODULE: ./build/github/commit-status.js


const MOST_DESCRIPTION_CHARACTERS = 140;
const MOST_CORRECTIONS = 3;
const WORST_FIRST = (/* unused pure expression or super */ null && (['failure', 'error', 'pending', 'success']));
const STATES = {
    success: 'success',
    neutral: 'success',
    failure: 'failure',
    action_required: 'error',
    cancelled: 'error',
};
const STEP_MARK = /^(.*)#step-(\w+)-(\w+)(?:-pull-(\d+))?$/;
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
    const own = { ...target, state: STATES[conclusion] };
    const open = await openPullsOf(github, target);
    let posted;
    // Two steps can end at the same moment, so each looks again after its post.
    for (let posts = 0; posts <= MOST_CORRECTIONS; posts++) {
        const marks = await listMarks(github, target).catch((error) => {
            if (own.state === 'success' && !posted)
                throw error;
            return null;
        });
        if (posted && !marks)
            break;
        const begun = (marks ?? []).filter((mark) => keyOf(mark) === keyOf(own) && mark.state === 'pending');
        if (begun.findIndex(({ url }) => url === own.url) > 0)
            return false;
        const worst = worstMark([own, ...othersThatCount(marks ?? [], own, open)]) ?? own;
        if (posted === worst.state)
            break;
        await post(github, target, worst.state, own.state, worst === own ? title : heldBackBy(worst, own));
        posted = worst.state;
    }
    return true;
}
/** Another open pull request that has the same head, and for which this step did not pass. */
async function findFailedPull(github, target) {
    const marks = (await listMarks(github, target)).filter(({ stepId }) => stepId === target.stepId);
    if (marks.every(({ pull }) => pull === target.pull))
        return undefined;
    const others = othersThatCount(marks, target, await openPullsOf(github, target));
    return others.find(({ state }) => state === 'failure' || state === 'error')?.pull;
}
/** Null where that is not known, and so none is taken for closed. A list without the step's own is out of date. */
async function openPullsOf(github, { sha, pull }) {
    const open = await openPullsAt(github, sha).catch(() => null);
    return pull === undefined || open?.some(({ number }) => number === pull) ? open : null;
}
/** Newest first. */
async function listMarks(github, { sha, context }) {
    return (await listStatuses(github, sha, context)).flatMap(({ target_url }) => {
        const [, url, stepId, word, pull] = STEP_MARK.exec(target_url ?? '') ?? [];
        const state = WORST_FIRST.find((it) => it === word);
        return url && stepId && state ? [{ url, stepId, state, pull: pull ? Number(pull) : undefined }] : [];
    });
}
function keyOf({ stepId, pull }) {
    return `${stepId} ${pull}`;
}
/** The last word of every other step, and of this one on every other open pull request. */
function othersThatCount(marks, own, open) {
    const last = new Map();
    // A pass against another branch must not answer for the default branch, even before that one's run has begun.
    for (const { number, intoDefault } of open ?? []) {
        const awaited = { stepId: own.stepId, pull: number, url: '', state: 'pending' };
        if (intoDefault && own.pull !== undefined)
            last.set(keyOf(awaited), awaited);
    }
    for (const mark of marks.toReversed())
        last.set(keyOf(mark), mark);
    last.delete(keyOf(own));
    const isOpen = (pull) => open?.some(({ number }) => number === pull) ?? true;
    return [...last.values()].filter(({ pull }) => pull === undefined || isOpen(pull));
}
function worstMark(marks) {
    return marks.toSorted((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state))[0];
}
function heldBackBy({ pull, state, url }, own) {
    if (pull !== undefined && own.pull !== undefined && pull !== own.pull) {
        const why = state === 'pending' ? 'has no verdict yet' : 'has not passed';
        return `Pull request ${pull} has the same head commit, and ${why}.`;
    }
    const run = /runs\/(\d+)/.exec(url)?.[1];
    if (state === 'pending')
        return `A step with this check-name has not ended in the run ${run}.`;
    return `A step with this check-name did not pass in the run ${run}. Re-run that, or if the step is gone, push a commit.`;
}
/** Only the newest status of a name counts, so one that lands twice does no harm. */
async function post({ octokit, owner, repo }, { sha, context, stepId, pull, url }, state, own, title) {
    // GitHub refuses characters of four bytes here, such as most emoji.
    const description = title.replace(/[\u{10000}-\u{10FFFF}]/gu, '\uFFFD').slice(0, MOST_DESCRIPTION_CHARACTERS);
    const target_url = `${url}#step-${stepId}-${own}${pull === undefined ? '' : `-pull-${pull}`}`;
    await writeOnce(() => octokit.rest.repos.createCommitStatus({ owner, repo, sha, context, description, state, target_url }));
}

;// CONCATENATED MODULE: ./build/github/facts.js









/** Every kind of fact that GitHub holds. */
const FACT_KINDS = {
    check: { rights: '"checks: read", "statuses: read" and "actions: read"', lookUp: lookUpCheck },
    approvals: { rights: '"pull-requests: read"', lookUp: lookUpApprovals },
};
const FAILED = ['failure', 'timed_out', 'startup_failure', 'error'];
const DECISIVE_REVIEWS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
/** The facts as GitHub has them now. It never throws: what cannot be looked up does not pass. */
async function lookUpFacts(github, subject, configs, options = {}) {
    // Left undefined on failure, so that a fact which needs the pull request asks again and reports why.
    const pull = await (0,github_pulls/* pullOf */.pv)(github, subject).catch(() => undefined);
    // The two configs mostly hold the same rules, and each should cost its requests only once.
    const outcomes = new Map();
    const lookups = [];
    const { base, head } = (0,gate_configs/* parseConfigs */.R)(configs);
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
    return lookups;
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
/**
 * The newest check run of that name from each source: an App, or a workflow on one event. A workflow that runs on both
 * push and pull_request tests two different trees, and GitHub too counts a failure in either.
 */
async function newestRuns(github, ref, name) {
    const all = await (0,check_run/* listChecks */.SU)(github, ref, name);
    // A job is often skipped on one of its events, which says nothing against the other.
    const ran = all.filter(({ conclusion }) => conclusion !== 'skipped');
    const checks = ran.length > 0 ? ran : all;
    const suites = new Set(checks.map(({ check_suite }) => check_suite?.id));
    const runs = suites.size > 1 ? await (0,github_runs/* listRuns */.v)(github, ref) : [];
    const newest = new Map();
    for (const check of checks.toReversed())
        newest.set(sourceOf(check, runs), check);
    return [...newest.values()].map(({ status, conclusion }) => {
        if (status !== 'completed')
            return { ...unknown(`check run ${name} is still running`), running: true };
        return { status: statusOfOutcome(conclusion), reason: `check run ${name} concluded ${conclusion}` };
    });
}
/** Each workflow run has a suite of its own. One whose run is not listed counts by itself. */
function sourceOf({ app, check_suite }, runs) {
    if (app?.slug !== check_run/* WORKFLOWS_APP */.$P)
        return `app ${app?.id}`;
    const run = runs.find(({ check_suite_id }) => check_suite_id === check_suite?.id);
    return run ? `workflow ${run.path} ${run.event}` : `suite ${check_suite?.id}`;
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

;// CONCATENATED MODULE: ./build/github/verify-base.js



/** More layers than a stack of pull requests has. It ends the walk down branches that are each other's base. */
const MOST_LAYERS = 100;
const NEW_TEST_MERGE = 'After a change of the base branch, GitHub can keep the old test merge. Push a commit or update the branch, and ' +
    'leave the "ref" of actions/checkout at its default.';
/** Throws a UserError unless the base is the commit that the pull request would be merged into, or as good as that. */
async function verifyPullBase(github, graph, { baseSha, headSha, testedSha, configs }, pull) {
    if (baseSha === pull.baseSha)
        return;
    const refuse = (why, fix) => new errors/* UserError */.yo(`The change was tested against ${(0,words/* shortSha */.Fu)(baseSha)}, ${why}. ${fix}`);
    const onBranch = await commitOfBaseBranch(github, graph, baseSha, pull);
    if (onBranch === null)
        throw refuse(`which is not on ${pull.baseRef}`, NEW_TEST_MERGE);
    if (await isAncestor(graph, pull.baseSha, onBranch))
        return;
    // A test merge may trail its branch. But no change may get an old base, with its lower score or its laxer rules.
    const forkedAt = await graph.mergeBase(pull.baseSha, headSha);
    if (forkedAt === null || !(await isAncestor(graph, forkedAt, onBranch))) {
        throw refuse(`which is older than the commit of ${pull.baseRef} that it builds on`, NEW_TEST_MERGE);
    }
    if (testedSha !== headSha && (await (0,github_pulls/* currentBase */.rU)(github, pull)).wasChanged) {
        throw refuse(`which is an old commit of ${pull.baseRef}`, NEW_TEST_MERGE);
    }
    if (!isSameText(configs.base, await graph.readFile(pull.baseSha, configs.basePath ?? configs.path))) {
        throw refuse(`but ${configs.path} has changed on ${pull.baseRef} since then`, 'Update the branch.');
    }
}
/**
 * `sha` itself if it is on the pull request's base branch. In a stack, GitHub builds a test merge on the test merge of
 * the pull request below, which is on no branch; for such a one, the commit of the base branch that it merges.
 */
async function commitOfBaseBranch(github, graph, sha, pull, layer = 1) {
    const tip = await graph.tip(pull.baseRef);
    if (await isAncestor(graph, sha, tip))
        return sha;
    // A fork is in no stack, and could make up such a merge with any rules in it.
    if (pull.isFromFork || layer > MOST_LAYERS)
        return null;
    const [onto, merged] = await graph.parents(sha);
    if (!onto || !merged || !(await isAncestor(graph, merged, tip)))
        return null;
    const below = await (0,github_pulls/* pullBelow */.jO)(github, pull);
    return below && (await commitOfBaseBranch(github, graph, onto, below, layer + 1)) ? merged : null;
}
/** Whether the commit `sha` is `ref` or in its history. */
async function isAncestor(graph, sha, ref) {
    return sha === ref || (await graph.mergeBase(sha, ref)) === sha;
}
/** Readers differ in whether they keep a byte order mark and the last line break. */
function isSameText(a, b) {
    const bare = (text) => text?.replace(/^\uFEFF|\r?\n$/g, '');
    return bare(a) === bare(b);
}

;// CONCATENATED MODULE: ./build/github/verify-evidence.js





/**
 * Holds evidence against what GitHub knows: its commits must be the subject's, and its rules those that are committed.
 * The measurements themselves cannot be checked. Throws a UserError that says what does not fit.
 */
async function verifyEvidence(github, evidence, subject, configPath) {
    const { headSha, testedSha, baseSha, configs } = evidence;
    const graph = (0,repository/* graphOnGitHub */.n1)(github);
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
        await verifyPullCommits(github, graph, evidence, pull);
    }
    else if (testedSha !== headSha) {
        refuse(`was measured on another commit: ${(0,words/* shortSha */.Fu)(testedSha)}, not ${(0,words/* shortSha */.Fu)(headSha)}`);
    }
    else if (!(await isRightBase(graph, baseSha, subject))) {
        refuseBase(baseSha, `the base of ${(0,words/* shortSha */.Fu)(headSha)}`);
    }
    for (const [sha, file, text] of [
        [baseSha, configs.basePath ?? configPath, configs.base],
        [testedSha, configPath, configs.head],
        // A config has moved only if the base has none in the new place.
        ...(configs.basePath === undefined ? [] : [[baseSha, configPath, null]]),
    ]) {
        if (!isSameText(text, sha && (await graph.readFile(sha, file)))) {
            refuse(`is for other rules than those in ${file} at ${sha ? (0,words/* shortSha */.Fu)(sha) : 'the base'}`);
        }
    }
}
async function verifyPullCommits(github, graph, evidence, pull) {
    const { headSha, testedSha, baseSha } = evidence;
    const branch = pull.baseRef;
    if (baseSha === null)
        refuseBase(baseSha, `a commit of ${branch}`);
    if (testedSha !== headSha && (await graph.parents(testedSha)).join() !== [baseSha, headSha].join()) {
        refuse(`was measured on ${(0,words/* shortSha */.Fu)(testedSha)}, which is no merge of ${(0,words/* shortSha */.Fu)(headSha)} into ${(0,words/* shortSha */.Fu)(baseSha)}`);
    }
    if (testedSha === headSha && baseSha !== (await graph.mergeBase(pull.baseSha, headSha))) {
        if (baseSha !== (await graph.mergeBase(branch, headSha)))
            refuseBase(baseSha, `the merge base with ${branch}`);
    }
    await verifyPullBase(github, graph, { ...evidence, baseSha }, pull);
}
async function isRightBase(graph, baseSha, subject) {
    const { headSha } = subject;
    switch (subject.kind) {
        case 'merge-group':
            if (subject.baseSha !== null)
                return baseSha === subject.baseSha;
            return baseSha === (0,github_pulls/* parseQueueRef */.wL)(subject.ref)?.baseSha || baseSha === (await graph.parents(headSha))[0];
        case 'push':
            if (baseSha === subject.before)
                return true;
            if (baseSha === null || (await isAncestor(graph, headSha, baseSha)))
                return false;
            // The workflow is the default branch's own. Its run does not say what came before the push, and its base can be
            // an accepted commit within the push.
            if (subject.before === null)
                return true;
            return (await isAncestor(graph, subject.before, baseSha)) && isAncestor(graph, baseSha, headSha);
        case 'branch':
            return baseSha !== null && baseSha === (await graph.mergeBase(subject.defaultBranch, headSha));
    }
}
function refuseBase(baseSha, needed) {
    const fix = "Leave the checkout's ref at its default, then push again or update the branch.";
    refuse(`compares with ${baseSha ? (0,words/* shortSha */.Fu)(baseSha) : 'no base'}, not with ${needed}`, fix);
}
function refuse(why, fix = 'Replay again.') {
    throw new errors/* UserError */.yo(`The evidence ${why}. ${fix}`.trim());
}

;// CONCATENATED MODULE: ./build/github/find-evidence.js






/** The evidence of the newest of `runs` that left some for the subject. */
async function findEvidence(github, subject, runs, query) {
    const pull = subject.kind === 'pull-request' ? subject.pull : null;
    const base = pull && runs.length > 0 ? await (0,github_pulls/* currentBase */.rU)(github, pull) : undefined;
    const onThisBase = (0,github_runs/* newestFirst */.ll)(base ? runs.filter(base.hasRun) : runs);
    const without = [];
    for (const run of onThisBase) {
        const search = await readRun(github, run, query);
        if (!search) {
            if ((0,github_runs/* hasEnded */.hY)(run) || !query.beforeRunsEnd)
                without.push(run);
            continue;
        }
        if (pull && search.kind === 'measured' && (await isOfAnotherPull(github, search.evidence, run, pull)))
            continue;
        const later = without.filter(({ path }) => path === run.path);
        const instead = later.some(outdatesEarlierRuns) ? searchWithout(later) : null;
        return { subject, base, search: instead ?? search };
    }
    const measuring = [];
    for (const run of without)
        if ((await query.measures?.(run)) ?? true)
            measuring.push(run);
    const isBaseChanged = onThisBase.length < runs.length;
    // A workflow that measures through a reusable one shows itself only by its evidence.
    const othersRunning = !without.every(github_runs/* hasEnded */.hY);
    return { subject, base, search: searchWithout(measuring) ?? { kind: 'not-started', isBaseChanged, othersRunning } };
}
/**
 * The same for each pull request that has the commit as its head, less those that do not count. Workflows can be
 * limited to some base branches, so one into another than the default branch counts once a run begins for it.
 */
async function findEvidenceOfPulls(github, [first, ...others], runs, query) {
    const find = (pull) => findEvidence(github, { kind: 'pull-request', headSha: pull.headSha, pull }, runs, query);
    const all = [await find(first)];
    for (const pull of others)
        all.push(await find(pull));
    const [one, ...more] = all.filter(({ subject, search }) => subject.pull?.intoDefault || search.kind !== 'not-started');
    return one ? [one, ...more] : all;
}
/** Null for a run without evidence. */
async function readRun(github, run, query) {
    if (!(0,github_runs/* hasEnded */.hY)(run) && !query.beforeRunsEnd)
        return null;
    const artifacts = await listEvidence(github, run.id, query.prefix);
    try {
        const evidence = await readEvidence(github, artifacts, query.beforeParsing);
        const attempt = Math.max(...artifacts.map((artifact) => artifact.attempt));
        return evidence && { kind: 'measured', run, evidence, attempt };
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return { kind: 'unreadable', run, reason: error.message };
        throw error;
    }
}
/**
 * Earlier evidence could hide why a later run left none, and a re-run means that someone doubts it. But it still counts
 * beside a run that was cancelled, waits for approval or is going, since each label and review starts one.
 */
function outdatesEarlierRuns(run) {
    return (0,github_runs/* passedOrFailed */.BU)(run) || (!(0,github_runs/* hasEnded */.hY)(run) && (0,github_runs/* attemptOf */.tx)(run) > 1);
}
/** What runs that left no evidence come to. */
function searchWithout(runs) {
    const going = runs.find((run) => !(0,github_runs/* hasEnded */.hY)(run));
    if (going)
        return { kind: 'running', run: going };
    const run = runs.find(github_runs/* passedOrFailed */.BU) ?? runs[0];
    return run ? { kind: 'no-evidence', run } : null;
}
/** The `measuredFor` of a subject's evidence. What was accepted decides what had to be replayed. */
function measuredFor({ headSha, pull }, accepted) {
    const words = [headSha, pull?.number, pull?.baseRef, accepted.rebaseline?.kind === 'accepted'];
    if (accepted.acceptRules?.kind === 'accepted')
        words.push('rules');
    return words.map(String).join(' ');
}
/** For the report of a commit that has a verdict for each of several pull requests. */
function sharedHeadNotes(all, shown) {
    if (all.length < 2 || !shown.pull)
        return [];
    const numbers = (0,words/* listed */.KE)(all.map(({ subject }) => `${subject.pull?.number}`));
    const { number, baseRef } = shown.pull;
    return [
        `Pull requests ${numbers} have the same head commit. This is the worst verdict: that of ${number}, into ${baseRef}.`,
    ];
}
/** GitHub does not say which of the pull requests that share a head a run is for, so the evidence must. */
async function isOfAnotherPull(github, evidence, run, pull) {
    const [head, number] = evidence.measuredFor?.split(' ') ?? [];
    if (head !== undefined)
        return head === pull.headSha && Number(number) !== pull.number;
    if (evidence.baseSha === pull.baseSha)
        return false;
    const others = await (0,github_pulls/* pullsOfBranch */.Gz)(github, run);
    return others.some(({ headSha, baseSha }) => headSha === pull.headSha && baseSha === evidence.baseSha);
}
/** The evidence, held against what GitHub knows. Where there is none to judge, a UserError says why. */
async function evidenceToJudge(github, { subject, search }, configPath) {
    if (search.kind !== 'measured')
        throw new errors/* UserError */.yo(whyNoEvidence(subject, search, configPath));
    await verifyEvidence(github, search.evidence, subject, configPath);
    return search;
}
function whyNoEvidence({ pull }, search, configPath) {
    if (search.kind === 'unreadable')
        return search.reason;
    if (search.kind === 'not-started') {
        if (search.isBaseChanged && pull)
            return baseChangedMessage(pull);
        return ('No workflow has measured this commit, so there is no evidence.\n' +
            'A workflow needs the simgate step with "mode: measure", this event under "on:", and no path filter. ' +
            'A pull request with merge conflicts starts no workflow until they are resolved.');
    }
    const { id, conclusion } = search.run;
    if (search.kind === 'running')
        return `The run ${id} is still measuring this commit.\nIts verdict follows.`;
    if (conclusion === 'action_required') {
        return 'The measuring workflow waits for approval, so there is no evidence yet.\nSomeone with write access can approve its run.';
    }
    return (`The measuring workflow ${conclusion ? `ended (${conclusion}) and ` : ''}left no evidence.\n` +
        `See in the log of the run ${id} why the step with "mode: measure" did not finish, and that its "config" is ` +
        `${configPath}. Then choose "Re-run all jobs" on that run.`);
}
function baseChangedMessage({ baseRef }) {
    return (`The pull request's base was changed to ${baseRef} after the run began.\nA re-run keeps the old base: push a ` +
        'commit, or close and reopen it. With "edited" among the types of pull_request, a new run starts by itself.');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/result/wording/rule-changes.js
var rule_changes = __webpack_require__(7729);
// EXTERNAL MODULE: ./build/report/escape.js
var report_escape = __webpack_require__(9924);
// EXTERNAL MODULE: ./build/report/lead.js
var lead = __webpack_require__(6077);
// EXTERNAL MODULE: ./build/report/title.js
var report_title = __webpack_require__(5773);
;// CONCATENATED MODULE: ./build/report/annotations.js







const MOST_SKIPS = 20;
const LONGEST_TITLE = 255;
/** GitHub takes 64 KB, and a UTF-16 unit is at most 3 bytes. */
const LONGEST_MESSAGE = 20_000;
/** What to mark in the change's files, most important first. */
function annotationsOf(result, merged = false) {
    const path = result.config;
    const accepted = (0,gate/* acceptanceOf */.BL)(result).accepted !== 'nothing';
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
    const message = (0,rule_changes/* describeEdits */.XP)([change]) ?? `Base: ${change.old ?? 'none'}\nHead: ${change.new ?? 'none'}`;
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
var report_markdown = __webpack_require__(4902);
// EXTERNAL MODULE: ./build/result/judge.js + 9 modules
var judge = __webpack_require__(4653);
;// CONCATENATED MODULE: ./build/app/own-check.js


/** The newest check run that this process made on each commit. GitHub's list can lag, and show an older verdict. */
const created = new Map();
const MOST_REMEMBERED = 5000;
const own_check_keyOf = ({ owner, repo }, sha) => `${owner}/${repo}@${sha}`;
/** Anyone's workflow can post a check of the same name and external id, so only this App's counts. */
async function findOwnCheck(github, { appId, checkName }, ref) {
    const { octokit, owner, repo } = github;
    const listed = (await (0,check_run/* listChecks */.SU)(github, ref, checkName, appId)).find(({ app }) => !app || app.id === appId);
    const check_run_id = created.get(own_check_keyOf(github, ref)) ?? 0;
    const run = check_run_id > (listed?.id ?? 0) ? (await octokit.rest.checks.get({ owner, repo, check_run_id })).data : listed;
    if (!run)
        return null;
    return {
        ...(0,check_run/* checkRunOf */.Ru)(run),
        name: checkName,
        headSha: ref,
        state: (0,check_state/* parseState */.B)(run.external_id),
        conclusion: run.status === 'completed' ? run.conclusion : null,
        summary: run.output?.summary ?? '',
        startedAt: run.started_at ? Date.parse(run.started_at) : Date.now(),
    };
}
async function createOwnCheck(github, target, output) {
    const { name, headSha, state } = target;
    const run = await (0,check_run/* startCheck */.b7)(github, { name, headSha, externalId: (0,check_state/* formatState */.l)(state) }, output);
    created.set(own_check_keyOf(github, headSha), run.id);
    for (const oldest of created.keys())
        if (created.size > MOST_REMEMBERED)
            created.delete(oldest);
    return {
        ...run,
        name,
        headSha,
        state,
        conclusion: null,
        summary: output.summary,
        startedAt: Date.now(),
    };
}
function conclusionOf(content) {
    return content.kind === 'concluded' ? content.conclusion : null;
}
function readsAs(check, content) {
    return content.summary.trim() === check.summary.trim() && conclusionOf(content) === check.conclusion;
}
/**
 * Writes only what differs, and returns the check as it then is. GitHub has no way to reopen a completed check run, and
 * keeps its annotations, so a new one takes its place.
 */
async function publish(github, check, state, content) {
    const { octokit, owner, repo } = github;
    const { title, summary } = content;
    const differs = !readsAs(check, content);
    if (differs && check.conclusion !== null) {
        const next = await createOwnCheck(github, { ...check, state: { ...state, after: check.id } }, content);
        return publish(github, next, next.state, content);
    }
    const externalId = (0,check_state/* formatState */.l)(state);
    if (differs && content.kind === 'concluded') {
        await (0,check_run/* concludeCheck */.Oe)(github, check, { ...content, externalId });
    }
    else if (differs || externalId !== (0,check_state/* formatState */.l)(check.state)) {
        const output = differs ? { title, summary } : undefined;
        await octokit.rest.checks.update({ owner, repo, check_run_id: check.id, external_id: externalId, output });
    }
    return { ...check, state, conclusion: conclusionOf(content), summary };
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
/** The worst of the commit's assessments. With `mayWait`, a measuring workflow that has not started may still do so. */
async function assessCommit(github, settings, { subjects, state, notes }, mayWait) {
    const [first, ...others] = subjects;
    const all = [await assess(github, settings, first, state, mayWait)];
    for (const other of others)
        all.push(await assess(github, settings, other, state, mayWait));
    const worst = (0,check_run/* worstOf */.hm)(all, ({ content }) => (content.kind === 'concluded' ? content.conclusion : 'pending'));
    const note = notes.at(-1) ?? sharedHeadNotes(subjects, worst.found.subject)[0];
    return { ...worst, content: { ...worst.content, summary: (0,check_run/* withNote */.dW)(note, worst.content.summary) } };
}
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
async function assess(github, settings, found, state, mayWait) {
    const { search } = found;
    if (search.kind === 'running' || (search.kind === 'not-started' && (mayWait || search.othersRunning))) {
        return { found, content: WAITING, result: null };
    }
    try {
        return await judgeEvidence(github, settings, found, state);
    }
    catch (error) {
        if (isTransient(error))
            throw error;
        const message = error instanceof errors/* UserError */.yo ? error.message : `The evidence could not be judged: ${(0,errors/* messageOf */.bD)(error)}`;
        const run = search.kind === 'not-started' ? undefined : search.run;
        return { found, content: problemContent(message, run), result: null };
    }
}
/** Judges the evidence with the facts of this moment. Evidence that is missing or does not fit is a UserError. */
async function judgeEvidence(github, settings, found, state) {
    const { subject } = found;
    const { checkName, configPath } = settings;
    const { evidence, run } = await evidenceToJudge(github, found, configPath);
    const pressesOn = async (sha) => (sha === subject.headSha ? state : (await findOwnCheck(github, settings, sha))?.state)?.accepts ?? [];
    const lookups = await lookUpFacts(github, subject, evidence.configs, { baseSha: evidence.baseSha, checkName });
    const options = { lookups, ...(await (0,acceptance/* findAcceptances */.av)(github, subject, pressesOn)) };
    const result = (0,judge/* judge */.S4)(evidence, options);
    // Any conclusion but success throws the pull request out of the queue, where judging again comes too late.
    if (subject.kind === 'merge-group' && result.verdict === 'blocked' && lookups.some(({ running }) => running)) {
        return { found, content: WAITING_FOR_CHECKS, result };
    }
    const merged = subject.kind === 'push';
    const links = [{ label: 'The measuring run', url: run.html_url }];
    if (state.revert !== undefined) {
        const url = run.html_url.replace(/actions\/runs\/.*/, `pull/${state.revert}`);
        links.push({ label: 'The revert pull request', url });
    }
    const record = settings.history && !merged ? await recordOf(github, result) : [];
    const content = {
        kind: 'concluded',
        conclusion: check_run/* CONCLUSIONS */.Fr[result.verdict],
        title: (0,report_title/* titleOf */.Gg)(result),
        summary: (0,report_markdown/* renderMarkdown */.Gc)(result, { target: 'check', links, merged, record }),
        detailsUrl: run.html_url,
        annotations: annotationsOf(result, merged),
        buttons: buttonsOf(subject, result, state, (kind) => wouldLiftAny(result, evidence, options, kind)),
    };
    return { found, content, result };
}
function buttonsOf(subject, result, state, wouldLift) {
    const buttons = [BUTTONS.replay];
    if (result.verdict === 'keep' || subject.kind === 'merge-group')
        return buttons;
    const canRevert = subject.kind === 'push' && subject.pull && result.revertCommand !== null && !state.revert;
    // GitHub shows three buttons, and a rebaseline accepts the rules too.
    if (canRevert)
        buttons.push(BUTTONS.revert);
    else if (result.ruleChanges.length > 0 && wouldLift('acceptRules'))
        buttons.push(BUTTONS['accept-rules']);
    if (wouldLift('rebaseline'))
        buttons.push(BUTTONS.accept);
    return buttons;
}
/** Accepting waives no guardrail or fact, so its button is offered only where the gate would then object to less. */
function wouldLiftAny(result, evidence, options, kind) {
    const now = objectionsIn(result.clauses);
    const then = objectionsIn((0,gate/* decide */.LD)(evidence, { ...options, [kind]: { kind: 'accepted', by: '' } }).findings);
    const count = (all, one) => all.filter((it) => it === one).length;
    return now.some((objection) => count(then, objection) < count(now, objection));
}
function objectionsIn(findings) {
    return findings.filter(({ verdict }) => verdict !== 'keep').map(({ code, scenario }) => `${code} ${scenario ?? ''}`);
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

;// CONCATENATED MODULE: ./build/app/measuring-workflows.js

const MEASURE_INPUT = /^[^#\n]*\bmode['"]?\s*:\s*['"]?measure\b/im;
const MEASURE_NAME = /simgate|measur|simulat|replay/i;
/** Tells whether a run is of a workflow that measures, as that of `judged` is. It reads each workflow once. */
function measuringWorkflows(github, defaultBranch, judged) {
    const known = new Map(judged ? [[judged.path, true]] : []);
    return async (run) => {
        const measures = known.get(run.path) ?? (await hasMeasureStep(github, run, defaultBranch));
        known.set(run.path, measures);
        return measures;
    };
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

;// CONCATENATED MODULE: ./build/app/commit-state.js





/**
 * Null if the commit is nothing to judge. A commit has one check but can play several parts, as when a merge group
 * lands on the default branch; the last part that it has reached counts, whatever the order of the deliveries.
 */
async function readCommit(github, job, state, evidence) {
    const { sha: headSha, defaultBranch } = job;
    const all = await knownRuns(github, job, state);
    const runsOf = (kind) => all.filter((run) => (0,github_pulls/* subjectOfRun */.f_)(run, defaultBranch).kind === kind);
    const judged = all.find(({ id }) => id === state.run);
    const query = { ...evidence, measures: measuringWorkflows(github, defaultBranch, judged) };
    // A repository need not measure its pushes, so they get a check only once it does.
    const push = { kind: 'push', headSha, branch: defaultBranch, before: null };
    const { search } = await findEvidence(github, push, runsOf('push'), query);
    if (search.kind !== 'not-started') {
        return { subjects: [{ subject: { ...push, pull: await (0,github_pulls/* pullOf */.pv)(github, push) }, search }], outdated: false };
    }
    const ref = job.mergeGroup?.ref ?? runsOf('merge-group')[0]?.head_branch ?? '';
    if (job.mergeGroup || ref !== '' || state.group !== undefined) {
        const number = (0,github_pulls/* parseQueueRef */.wL)(ref)?.number ?? state.pull;
        const pull = number === undefined ? null : await (0,client/* unlessMissing */.F2)((0,github_pulls/* getPull */.Cs)(github, number));
        const baseSha = job.mergeGroup?.baseSha ?? state.group ?? null;
        const subject = { kind: 'merge-group', headSha, ref, baseSha, pull };
        const found = await findEvidence(github, subject, runsOf('merge-group'), query);
        return { subjects: [found], outdated: pull?.open === false };
    }
    const runs = runsOf('pull-request');
    const pulls = await pullsOfCommit(github, job, state, runs[0]);
    const [first, ...others] = pulls.filter((pull) => pull.open && pull.headSha === headSha);
    if (first)
        return { subjects: await findEvidenceOfPulls(github, [first, ...others], runs, query), outdated: false };
    const [former] = pulls;
    if (!former)
        return null;
    // Approvals count for the commit that they were given to, and a label is about the newest one.
    const pull = former.headSha === headSha ? former : { ...former, headSha, labels: [] };
    return { subjects: await findEvidenceOfPulls(github, [pull], runs, query), outdated: true };
}
/** GitHub's list can lack a run that a delivery told of, or the one that the check rests on. */
async function knownRuns(github, { sha, ended = [] }, state) {
    const runs = await (0,github_runs/* listRunsWith */.Lm)(github, sha, ended);
    if (state.run === undefined || runs.some(({ id }) => id === state.run))
        return runs;
    const judged = await (0,client/* unlessMissing */.F2)((0,github_runs/* getRun */.Mh)(github, state.run));
    return judged ? [...runs, judged] : runs;
}
/** Those that the check or a delivery names, which may have moved on, and the open ones that have the commit. */
async function pullsOfCommit(github, job, state, run) {
    const pulls = new Map((await (0,github_pulls/* openPullsAt */.id)(github, job.sha)).map((pull) => [pull.number, pull]));
    for (const number of new Set([state.pull, job.pull?.number])) {
        if (number === undefined)
            continue;
        const pull = await (0,github_pulls/* getPull */.Cs)(github, number).catch((error) => {
            if ((0,client/* statusOf */.c2)(error) === 404 && number === job.pull?.number)
                return job.pull;
            throw error;
        });
        pulls.set(number, pull);
    }
    if (pulls.size > 0 || !run)
        return [...pulls.values()];
    const closed = await (0,github_pulls/* pullOf */.pv)(github, (0,github_pulls/* subjectOfRun */.f_)(run, job.defaultBranch));
    return closed ? [closed] : [];
}

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(9052);
;// CONCATENATED MODULE: ./build/app/large-evidence.js
// Evidence at the limit takes most of a gigabyte to judge. The App works on several commits at once, but on only one
// whose evidence is large.

const LARGE_BYTES = 4 * 2 ** 20;
const turns = new dist/* default */.Ay({ concurrency: 1 });
/** Once `work` has had to wait for room, it keeps that room until it ends. */
async function withRoomForEvidence(work) {
    let endTurn = () => undefined;
    const turnEnded = new Promise((resolve) => (endTurn = resolve));
    const takeTurn = (begin) => void turns.add(() => {
        begin();
        return turnEnded;
    });
    let turn;
    let total = 0;
    try {
        return await work(async (bytes) => {
            total += bytes;
            if (total > LARGE_BYTES)
                await (turn ??= new Promise(takeTurn));
        });
    }
    finally {
        endTurn();
    }
}

;// CONCATENATED MODULE: ./build/app/update-check.js














/** After this many failures a fact that GitHub cannot give is shown as unknown, so that no old pass outlives it. */
const FAILURES_BEFORE_UNKNOWN = 3;
/** About seven hours of trying. */
const MOST_FAILURES = 50;
/** A server that lags answers 404 or 422 as if for good, so a refusal too is tried again, for about a quarter hour. */
const MOST_REFUSALS = 10;
const LONGEST_BACKOFF_SECONDS = 600;
/** A read can lag behind a delivery, and nothing shows that it did. So the App looks again until nothing changes. */
const SECOND_LOOK_SECONDS = 20;
/** Brings a commit's check up to date, and says when to come back if it must. It never rejects. */
async function updateCheck(clients, settings, job) {
    try {
        const seconds = await withRoomForEvidence((waitForRoom) => update(clients, settings, job, waitForRoom));
        if (seconds === null)
            return null;
        const lookAt = Date.now() + seconds * 1000;
        return { job: { ...job, presses: [], onlyChecks: true, delivered: false, failures: 0, lookAt }, seconds };
    }
    catch (error) {
        const failures = (job.failures ?? 0) + 1;
        const fields = { ...(0,app_queue/* fieldsOf */.Pf)(job), error: (0,errors/* messageOf */.bD)(error), failures };
        if ((0,client/* statusOf */.c2)(error) === 0 || failures > (isTransient(error) ? MOST_FAILURES : MOST_REFUSALS)) {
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
async function update(clients, settings, job, waitForRoom) {
    const { octokit, missedRead } = await clients.open(job.installation);
    const github = { octokit, owner: job.owner, repo: job.repo };
    const found = await findOwnCheck(github, settings, job.sha);
    const secondsToLook = job.lookAt === undefined ? null : Math.max(0, job.lookAt - Date.now()) / 1000;
    if (job.onlyChecks && !found?.state.checks && secondsToLook !== 0)
        return secondsToLook;
    const secondLook = Math.min(SECOND_LOOK_SECONDS, settings.intervalSeconds);
    const lookAfterEvent = job.delivered ? secondLook : null;
    const evidence = { prefix: prefixOfConfig(settings.configPath), beforeParsing: waitForRoom };
    const commit = await readOrReport(github, job, found, evidence);
    if (!commit)
        return lookAfterEvent;
    if (commit.outdated && found?.conclusion && !job.presses?.length)
        return lookAfterEvent;
    if (found && isBeingMerged(found, commit))
        return settings.intervalSeconds;
    if (!found && !(await isGated(github, settings, job, commit)))
        return lookAfterEvent;
    const state = found?.state ?? stateAbout(commit.subjects[0], { v: 1 });
    const check = found ?? (await createOwnCheck(github, { name: settings.checkName, headSha: job.sha, state }, WAITING));
    const pressed = await press(github, job, check, { subjects: commit.subjects, state, notes: [] });
    // A verdict whose run no longer counts, as after a change of the base, waits anew.
    const waitingSince = check.conclusion !== null && state.run !== undefined ? Date.now() : check.startedAt;
    const secondsToWait = settings.waitSeconds - (Date.now() - waitingSince) / 1000;
    const shown = await assessCommit(github, settings, pressed, secondsToWait > 0);
    const missed = Object.assign(new Error('GitHub failed to give a fact'), { status: 503 });
    if (missedRead() && (job.failures ?? 0) < FAILURES_BEFORE_UNKNOWN)
        throw missed;
    const { content, result } = shown;
    const next = nextState(shown, pressed.state);
    if (settings.history && isNewVerdictOnPush(shown, check, next))
        next.historyDue = true;
    const updated = await publish(github, check, next, content);
    const hasChanged = !readsAs(check, content);
    if (hasChanged) {
        log('info', 'check updated', {
            ...(0,app_queue/* fieldsOf */.Pf)(job),
            conclusion: updated.conclusion ?? 'pending',
            title: content.title,
        });
    }
    if (missedRead())
        throw missed;
    if (settings.history && result && updated.state.historyDue) {
        await appendHistory(github, result);
        await publish(github, updated, { ...updated.state, historyDue: undefined }, content);
    }
    if (content.kind === 'concluded') {
        // Another look would take away the note on a press that did not work.
        if (pressed.notes.length > 0)
            return null;
        return hasChanged ? secondLook : lookAfterEvent;
    }
    const deadline = shown.found.search.kind === 'not-started' && secondsToWait > 0 ? secondsToWait : Infinity;
    return Math.min(lookAfterEvent ?? settings.intervalSeconds, deadline);
}
/** Where GitHub refuses to show the commit, the check must neither wait for ever nor keep an old pass. */
async function readOrReport(github, job, check, evidence) {
    try {
        return await readCommit(github, job, check?.state ?? { v: 1 }, evidence);
    }
    catch (error) {
        const mayLag = (0,client/* statusOf */.c2)(error) === 404 && (job.failures ?? 0) < FAILURES_BEFORE_UNKNOWN;
        const problem = problemContent(`The App could not read this commit's runs or pull request: ${(0,errors/* messageOf */.bD)(error)}`);
        if (check && !isTransient(error) && !mayLag)
            await publish(github, check, check.state, problem);
        throw error;
    }
}
/** A merge group's commit keeps its pass while its push is measured, or every merge would show red for a while. */
function isBeingMerged({ conclusion, state }, { subjects: [{ subject, search }] }) {
    return (conclusion === 'success' && subject.kind === 'push' && search.kind === 'running' && search.run.id !== state.run);
}
/** The base counts too: deleting the config must not switch the gate off. */
async function isGated(github, { configPath }, job, { subjects, outdated }) {
    if (outdated && subjects.every(({ search }) => search.kind === 'not-started'))
        return false;
    if (subjects.some(({ search }) => search.kind === 'measured' || search.kind === 'unreadable'))
        return true;
    for (const ref of [...subjects.map(({ subject }) => subject.pull?.baseRef ?? job.defaultBranch), job.sha]) {
        if ((await (0,repository/* readFileAt */._T)(github, ref, configPath)) !== null)
            return true;
    }
    log('info', `no check: the repository has no ${configPath}; SIMGATE_CONFIG names another path`, (0,app_queue/* fieldsOf */.Pf)(job));
    return false;
}
/** Notes which pull request or merge group the check is about. */
function stateAbout({ subject, base }, state) {
    const group = subject.kind === 'merge-group' ? subject.baseSha : undefined;
    return { ...state, pull: subject.pull?.number, group, base: base?.id ?? state.base };
}
function nextState({ found, result }, before) {
    const { search } = found;
    const state = stateAbout(found, before);
    if (search.kind === 'not-started')
        return { ...state, run: undefined, attempt: undefined };
    if (search.kind === 'running')
        return state;
    const checks = result?.facts.some(({ source }) => source === 'check');
    return { ...state, run: search.run.id, attempt: search.run.run_attempt, checks };
}
/** Only that goes into the history, so that a row which someone deleted does not come back at the next look. */
function isNewVerdictOnPush({ found, result, content }, check, next) {
    if (!result || found.subject.kind !== 'push')
        return false;
    const restsOn = ({ run, attempt, accepts }) => (0,check_state/* formatState */.l)({ v: 1, run, attempt, accepts });
    return conclusionOf(content) !== check.conclusion || restsOn(next) !== restsOn(check.state);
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
        if (stop.aborted || !queue.add({ ...job, delivered: true }))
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

/***/ 2867:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   av: () => (/* binding */ findAcceptances),
/* harmony export */   xA: () => (/* binding */ isAcceptLabel)
/* harmony export */ });
/* unused harmony exports pressesOfAnyApp, findAcceptedCommit */
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);
/* harmony import */ var _check_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6418);
/* harmony import */ var _check_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2578);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4463);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9922);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8328);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1018);








const LABELS = { acceptRules: 'simgate:accept-rules', rebaseline: 'simgate:rebaseline' };
/** The most pull requests that a merge queue lands at once. */
const MOST_MERGED = 100;
const AGAIN = 'remove the label and add it again';
/** GitHub ignores the letter case of labels. */
function isAcceptLabel(name) {
    return Object.values(LABELS).includes(name?.toLowerCase() ?? '');
}
/** What is accepted of the subject's commit, or of the head of the pull request that it queues or merges. */
async function findAcceptances(github, subject, pressesOn) {
    const presses = await pressesThatCount(github, subject, pressesOn);
    const find = async (kind) => {
        const press = presses.find(({ what }) => what === kind);
        if (press)
            return { kind: 'accepted', by: press.by };
        return subject.pull ? acceptanceByLabel(github, subject.pull, LABELS[kind]) : null;
    };
    return { acceptRules: await find('acceptRules'), rebaseline: await find('rebaseline') };
}
async function pressesThatCount(github, { headSha, pull }, pressesOn) {
    // A press that names a base was for a pull request, and counts only through that one.
    const own = headSha === pull?.headSha ? [] : (await pressesOn(headSha)).filter(({ base }) => base === undefined);
    const onHead = pull ? await pressesOn(pull.headSha) : [];
    if (!pull || onHead.length === 0)
        return own;
    const base = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .currentBase */ .rU)(github, pull).catch(() => null);
    return [...own, ...onHead.filter((press) => base !== null && (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .isCurrentBase */ .jc)(press.base, base))];
}
/**
 * For the Action, which does not know the App's id. Any workflow can post a check, a pull request's own too, so those
 * do not count. What cannot be read is no acceptance.
 */
function pressesOfAnyApp(github, checkName) {
    return async (sha) => {
        const checks = await listChecks(github, sha, checkName).catch(() => []);
        const ofApps = checks.filter(({ app }) => app?.slug !== undefined && app.slug !== WORKFLOWS_APP);
        const presses = ofApps.flatMap(({ external_id }) => parseState(external_id).accepts ?? []);
        const writers = new Set();
        for (const login of new Set(presses.map(({ by }) => by))) {
            if (await canWrite(github, login).catch(() => false))
                writers.add(login);
        }
        return presses.filter(({ by }) => writers.has(by));
    };
}
/** Null, with no request, if the pull request lacks the label. */
async function acceptanceByLabel(github, pull, label) {
    if (!pull.labels.some((name) => name.toLowerCase() === label))
        return null;
    try {
        return await readLabel(github, pull, label);
    }
    catch (error) {
        const fix = (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(error) === 403 ? ' The token needs "pull-requests: read" and "actions: read".' : '';
        return {
            kind: 'refused',
            reason: `The label ${label} could not be checked with GitHub (${(0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}).${fix}`,
        };
    }
}
async function readLabel(github, pull, label) {
    const refused = (why) => ({ kind: 'refused', reason: `The label ${label} ${why}` });
    const events = await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .listEvents */ .Ir)(github, pull);
    const newest = events.findLast((event) => event.label?.name?.toLowerCase() === label);
    if (!newest)
        return refused(`has no record of who added it; ${AGAIN}.`);
    // A re-run's event still shows a label that has been removed since.
    if (newest.event !== 'labeled')
        return null;
    const by = newest.actor?.login;
    if (!by || !(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .canWrite */ ._4)(github, by))) {
        return refused(`was added by ${by ?? 'a deleted user'}, who has no write access. Someone who has must ${AGAIN}.`);
    }
    const commit = (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(pull.headSha);
    const pushed = await firstRunTime(github, pull);
    if (pushed === null)
        return refused(`cannot be tied to ${commit}, which has no workflow run. Once it has, ${AGAIN}.`);
    const since = events.slice(events.indexOf(newest)).map(({ event }) => event);
    if (since.some((event) => _pulls_js__WEBPACK_IMPORTED_MODULE_5__/* .BASE_CHANGES */ .md.includes(event))) {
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
    const runs = await (0,_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .listRuns */ .v)(github, pull.headSha);
    // The commit may have run on another branch long before it came to this one, which can have been renamed since.
    const here = runs.filter((run) => run.head_branch === pull.headRef);
    const times = (here.length > 0 ? here : runs.filter(_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .isOfPullRequest */ .Av)).map((run) => Date.parse(run.created_at));
    return times.length > 0 ? Math.min(...times) : null;
}
/**
 * A merge queue can land several pull requests in one push. If one before the last was accepted, its commit is the new
 * base: those after it are compared with that, and so get neither the blame for what it changed nor its waiver.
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
        const acceptances = await findAcceptances(github, { ...push, headSha, pull }, pressesOfAnyApp(github, checkName));
        if (Object.values(acceptances).some((acceptance) => acceptance?.kind === 'accepted'))
            return headSha;
    }
    return null;
}


/***/ }),

/***/ 6418:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $P: () => (/* binding */ WORKFLOWS_APP),
/* harmony export */   Fr: () => (/* binding */ CONCLUSIONS),
/* harmony export */   Oe: () => (/* binding */ concludeCheck),
/* harmony export */   Ru: () => (/* binding */ checkRunOf),
/* harmony export */   SU: () => (/* binding */ listChecks),
/* harmony export */   b7: () => (/* binding */ startCheck),
/* harmony export */   dW: () => (/* binding */ withNote),
/* harmony export */   hm: () => (/* binding */ worstOf)
/* harmony export */ });
/* unused harmony export findCheck */
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9924);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4463);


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
const WORST_FIRST = [
    'failure',
    'action_required',
    'cancelled',
    'pending',
    'neutral',
    'success',
];
/** The first of the worst. A commit has one check, however many pull requests have it as their head. */
function worstOf([first, ...others], conclusionOf) {
    const rank = (item) => WORST_FIRST.indexOf(conclusionOf(item));
    return others.reduce((worst, item) => (rank(item) < rank(worst) ? item : worst), first);
}
/** The App as which every workflow posts. */
const WORKFLOWS_APP = 'github-actions';
/** A report leaves room for one short paragraph above it. */
function withNote(note, markdown) {
    return note ? `> ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeMarkdown */ .FV)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(note, 250))}\n\n${markdown}` : markdown;
}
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
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .Fq)(async (again) => {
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
        return await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .Fq)(async (again) => {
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
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) !== 422 || wanted.length === 0)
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


/***/ }),

/***/ 2578:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ parseState),
/* harmony export */   l: () => (/* binding */ formatState)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1514);

/** A press of one of the App's two buttons that accept a commit. */
const acceptSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    what: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['acceptRules', 'rebaseline']),
    by: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** The id of the pull request's base at that time. */
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
/** What the App remembers of a commit. It is its check run's `external_id`, which anyone can read and only it can write. */
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    /** The pull request whose verdict the check shows, and the id of its base. */
    pull: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Set for a merge group: its base, or null if no event has named it. */
    group: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable().optional(),
    /** The measuring run, and the attempt of it, that the check's conclusion rests on. */
    run: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** Whether other checks are among the facts. */
    checks: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    accepts: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(acceptSchema).optional(),
    /** The pull request that reverts the commit. */
    revert: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** Set from a new verdict on a push until the history has it. A row that someone deletes later stays deleted. */
    historyDue: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
    /** The completed check run that this one follows, so that no two have the same external id. */
    after: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
/** Checks that are still on GitHub can hold one rebaseline, as `accepted`, in place of the list. */
const storedSchema = stateSchema
    .extend({ accepted: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() })
    .transform(({ accepted, ...state }) => {
    if (accepted === undefined)
        return state;
    return { ...state, accepts: [{ what: 'rebaseline', by: accepted, base: state.base }] };
});
function formatState(state) {
    return JSON.stringify(stateSchema.parse(state));
}
function parseState(externalId) {
    try {
        return storedSchema.parse(JSON.parse(externalId ?? ''));
    }
    catch {
        return { v: 1 };
    }
}


/***/ }),

/***/ 4463:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   Fq: () => (/* binding */ writeOnce),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   ez: () => (/* binding */ isLostWrite),
/* harmony export */   oK: () => (/* binding */ Transport),
/* harmony export */   s1: () => (/* binding */ clientOptions)
/* harmony export */ });
/* unused harmony export isRefusal */
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9052);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4995);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);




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

/***/ 9922:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   Gz: () => (/* binding */ pullsOfBranch),
/* harmony export */   Ir: () => (/* binding */ listEvents),
/* harmony export */   Vl: () => (/* binding */ toPull),
/* harmony export */   f_: () => (/* binding */ subjectOfRun),
/* harmony export */   id: () => (/* binding */ openPullsAt),
/* harmony export */   jO: () => (/* binding */ pullBelow),
/* harmony export */   jc: () => (/* binding */ isCurrentBase),
/* harmony export */   md: () => (/* binding */ BASE_CHANGES),
/* harmony export */   pv: () => (/* binding */ pullOf),
/* harmony export */   rU: () => (/* binding */ currentBase),
/* harmony export */   wL: () => (/* binding */ parseQueueRef)
/* harmony export */ });
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4463);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1018);



function toPull({ number, node_id = '', state, head, base, labels = [] }) {
    return {
        number,
        nodeId: node_id,
        open: state !== 'closed',
        headSha: head.sha,
        headRef: head.ref,
        baseSha: base.sha,
        baseRef: base.ref,
        intoDefault: base.ref === base.repo?.default_branch,
        isFromFork: head.repo?.full_name !== base.repo?.full_name,
        labels: labels.map(({ name }) => name),
    };
}
/** What a workflow run measured. */
function subjectOfRun(run, defaultBranch) {
    const { event, head_sha: headSha, head_branch: branch } = run;
    if ((0,_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .isOfPullRequest */ .Av)(run))
        return { kind: 'pull-request', headSha, run };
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
    return {
        id: (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .BC)(`${changes.length} ${pull.baseRef}`),
        wasChanged: changes.length > 0,
        hasRun: (run) => changes.every(({ time }) => Date.parse(run.created_at) >= time),
    };
}
/** Whether what noted this id of a base, or none, was about the base that the pull request has now. */
function isCurrentBase(noted, base) {
    return noted === undefined ? !base.wasChanged : noted === base.id;
}
async function listPulls(github, state, head) {
    const { octokit, owner, repo } = github;
    return (await octokit.paginate(octokit.rest.pulls.list, { owner, repo, state, head, per_page: 100 })).map(toPull);
}
/** The open pull requests that have this head, the default branch's first. Only the whole list shows those of forks. */
async function openPullsAt(github, headSha) {
    return withHead(await listPulls(github, 'open'), headSha);
}
/** The pull requests, closed ones too, from the branch of a run. The run itself lists none of a fork. */
async function pullsOfBranch(github, run) {
    const owner = run.head_repository?.owner?.login;
    return owner && run.head_branch ? listPulls(github, 'all', `${owner}:${run.head_branch}`) : [];
}
/** In a stack, the open pull request whose head is this one's base branch. */
async function pullBelow(github, { baseRef }) {
    return (await listPulls(github, 'open', `${github.owner}:${baseRef}`))[0];
}
/** Open ones come first, and of those the ones into the default branch. */
function withHead(pulls, headSha) {
    return pulls
        .filter((pull) => pull.headSha === headSha)
        .sort((a, b) => Number(b.open) - Number(a.open) || Number(b.intoDefault) - Number(a.intoDefault));
}
/** The pull request that has this head, that this merge group queues, or that this push merged. */
async function pullOf(github, subject) {
    if (subject.pull !== undefined)
        return subject.pull;
    const { headSha } = subject;
    switch (subject.kind) {
        case 'merge-group': {
            const queued = parseQueueRef(subject.ref);
            return queued && getPull(github, queued.number);
        }
        case 'push': {
            const merged = (await pullsOfCommit(github, headSha)).find(({ state, merged_at, base }) => state !== 'open' && merged_at !== null && base.ref === subject.branch);
            return merged ? toPull(merged) : null;
        }
        case 'pull-request': {
            const [ofBranch] = subject.run ? withHead(await pullsOfBranch(github, subject.run), headSha) : [];
            // A review's run can name the base repository as its head's.
            return ofBranch ?? (await openPullsAt(github, headSha))[0] ?? null;
        }
        case 'branch':
            return withHead((await pullsOfCommit(github, headSha)).map(toPull), headSha)[0] ?? null;
    }
}
function pullsOfCommit({ octokit, owner, repo }, commit_sha) {
    const query = { owner, repo, commit_sha, per_page: 100 };
    return octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, query);
}


/***/ }),

/***/ 8328:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   _T: () => (/* binding */ readFileAt),
/* harmony export */   n1: () => (/* binding */ graphOnGitHub),
/* harmony export */   x1: () => (/* binding */ readLargeFileAt)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4463);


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
/** The repository's history, as GitHub has it. */
function graphOnGitHub(github) {
    const { octokit, owner, repo } = github;
    return {
        async parents(commit_sha) {
            const commit = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.git.getCommit({ owner, repo, commit_sha }));
            return commit?.data.parents.map(({ sha }) => sha) ?? [];
        },
        async mergeBase(a, b) {
            const query = { owner, repo, basehead: `${a}...${b}`, per_page: 1 };
            const compared = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.repos.compareCommitsWithBasehead(query));
            return compared?.data.merge_base_commit.sha ?? null;
        },
        tip: (branch) => Promise.resolve(branch),
        readFile: (sha, path) => readFileAt(github, sha, path),
    };
}
/** `author_association` is no permission, so ask. GitHub gives maintain as "write" and triage as "read". */
async function canWrite({ octokit, owner, repo }, username) {
    const reply = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
    return reply?.data.permission === 'admin' || reply?.data.permission === 'write';
}


/***/ }),

/***/ 1018:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ isOfPullRequest),
/* harmony export */   BU: () => (/* binding */ passedOrFailed),
/* harmony export */   Lm: () => (/* binding */ listRunsWith),
/* harmony export */   Mh: () => (/* binding */ getRun),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   ll: () => (/* binding */ newestFirst),
/* harmony export */   tx: () => (/* binding */ attemptOf),
/* harmony export */   v: () => (/* binding */ listRuns)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4463);

/** The workflow runs of a commit. The list comes from a search index, which can lack runs for days. */
function listRuns({ octokit, owner, repo }, head_sha) {
    return octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, { owner, repo, head_sha, per_page: 100 });
}
async function getRun({ octokit, owner, repo }, run_id) {
    return (await octokit.rest.actions.getWorkflowRun({ owner, repo, run_id })).data;
}
/** The list, with runs that an event told of, which it may lack or still show as going. */
async function listRunsWith(github, sha, known) {
    const listed = (await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessMissing */ .F2)(listRuns(github, sha))) ?? [];
    const progress = (run) => attemptOf(run) * 2 + Number(hasEnded(run));
    const furthestLast = [...known, ...listed].sort((a, b) => progress(a) - progress(b));
    return [...new Map(furthestLast.map((run) => [run.id, run])).values()];
}
/** A re-run makes an old run the newest. */
function newestFirst(runs) {
    const startOf = (run) => Date.parse(run.run_started_at ?? run.created_at);
    return runs.toSorted((a, b) => startOf(b) - startOf(a) || b.id - a.id);
}
function attemptOf(run) {
    return run.run_attempt ?? 1;
}
function hasEnded(run) {
    return run.status === 'completed';
}
/** GitHub also calls a run completed that was cancelled or skipped, or that waits for approval and has not begun. */
function passedOrFailed(run) {
    return hasEnded(run) && ['success', 'failure', 'timed_out'].includes(run.conclusion ?? '');
}
function isOfPullRequest({ event }) {
    return event === 'pull_request' || event === 'pull_request_review';
}


/***/ })

};
