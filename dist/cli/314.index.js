export const id = 314;
export const ids = [314];
export const modules = {

/***/ 40982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   ak: () => (/* binding */ isPress),
/* harmony export */   m$: () => (/* binding */ jobOfRun),
/* harmony export */   qY: () => (/* binding */ EVENTS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28942);
/* harmony import */ var _github_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49922);
/* harmony import */ var _github_rebaseline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41282);
/* harmony import */ var _queue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42299);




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
const sha = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/);
const login = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const app = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }).nullish();
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('');
const label = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() });
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    node_id: text,
    state: text,
    head: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha, ref: text }),
    base: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: text, ref: text }),
    labels: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(label).optional(),
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    path: text,
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    head_sha: sha,
    head_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable().default(null),
    head_repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ owner: login.nullish() }).nullish(),
    conclusion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable().default(null),
    run_attempt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    created_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    html_url: text,
});
/** The few fields that are read of any event. */
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    action: text,
    installation: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }),
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), owner: login, default_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }),
    sender: login.nullish(),
    sha: sha.optional(),
    label: label.nullish(),
    changes: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J().optional() }).nullish(),
    pull_request: pullSchema.optional(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: sha, head_ref: text, base_sha: sha }).optional(),
    workflow_run: runSchema.optional(),
    check_run: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: sha, name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), external_id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(), app }).optional(),
    check_suite: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ head_sha: sha, app }).optional(),
    requested_action: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ identifier: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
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
    const pressed = action === 'requested_action' ? _queue_js__WEBPACK_IMPORTED_MODULE_3__/* .BUTTON_IDS */ .ob.find((id) => id === requested?.identifier) : undefined;
    const button = action === 'rerequested' ? 'replay' : pressed;
    if (!button || !sender)
        return null;
    return { ...at, sha, presses: [{ button, sender: sender.login, externalId: check?.external_id ?? null }] };
}


/***/ }),

/***/ 84734:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ log)
/* harmony export */ });
/** One JSON line on standard output. */
function log(level, message, fields = {}) {
    process.stdout.write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields })}\n`);
}


/***/ }),

/***/ 42299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JX: () => (/* binding */ JobQueue),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   ob: () => (/* binding */ BUTTON_IDS)
/* harmony export */ });
/* harmony import */ var p_queue__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19052);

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
        this.#workers = new p_queue__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .Ay({ concurrency: limits.concurrency });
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

/***/ 9529:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ listen),
/* harmony export */   sA: () => (/* binding */ createServer),
/* harmony export */   wn: () => (/* binding */ WEBHOOK_PATH)
/* harmony export */ });
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37067);
/* harmony import */ var _octokit_webhooks_methods__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51054);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52005);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84734);




const WEBHOOK_PATH = '/api/github/webhooks';
/** GitHub sends nothing larger. */
const MOST_BODY_BYTES = 25 * 2 ** 20;
/** A body is held before its signature can be checked, so strangers must not be able to fill the memory. */
const MOST_HELD_BYTES = 2 * MOST_BODY_BYTES;
/** GitHub itself gives up after 10 seconds, and GitHub Enterprise Server after 30. */
const REQUEST_TIMEOUT_MS = 30_000;
const TOO_LARGE = [413, { error: `The body is larger than ${MOST_BODY_BYTES / 2 ** 20} MiB.` }];
const BUSY = [503, { error: 'Too much work is waiting. The delivery will be asked for again.' }];
const UNSIGNED = [401, { error: 'The signature does not match WEBHOOK_SECRET.' }];
function createServer({ secret, take, health }) {
    let held = 0;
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
        if (body === '' || !(await (0,_octokit_webhooks_methods__WEBPACK_IMPORTED_MODULE_2__/* .verify */ .MX)(secret, body, signature)))
            return UNSIGNED;
        let payload;
        try {
            payload = JSON.parse(body);
        }
        catch {
            return [400, { error: 'The body is not JSON.' }];
        }
        const status = take({ id: header('x-github-delivery'), event: header('x-github-event'), payload });
        return status === 'full' ? BUSY : [202, { status }];
    }
    async function answer(request) {
        const route = `${request.method} ${request.url?.split('?')[0]}`;
        if (route === 'GET /healthz' || route === 'HEAD /healthz')
            return [200, { status: 'ok', ...health() }];
        if (route !== `POST ${WEBHOOK_PATH}`)
            return [404, { error: `Only POST ${WEBHOOK_PATH} and GET /healthz are served.` }];
        const [status, body] = await receive(request).catch((error) => [500, { error: (0,_shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error) }]);
        if (status >= 400)
            (0,_log_js__WEBPACK_IMPORTED_MODULE_3__/* .log */ .R)('warn', 'delivery refused', { status, ...body });
        return [status, body];
    }
    return node_http__WEBPACK_IMPORTED_MODULE_0__.createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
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
        server.once('error', (error) => reject(new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`Cannot listen on ${host}:${port} (${error.message}). ${fix}`)));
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
/* harmony export */   Vl: () => (/* binding */ toPull),
/* harmony export */   f_: () => (/* binding */ subjectOfRun),
/* harmony export */   md: () => (/* binding */ BASE_CHANGES),
/* harmony export */   pv: () => (/* binding */ pullOf),
/* harmony export */   rU: () => (/* binding */ currentBase),
/* harmony export */   wL: () => (/* binding */ parseQueueRef)
/* harmony export */ });
/* unused harmony export openPullAt */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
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
async function currentBase(github, pull) {
    const { octokit, owner, repo } = github;
    const query = { owner, repo, issue_number: pull.number, per_page: 100 };
    const events = (await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.paginate(octokit.rest.issues.listEvents, query))) ?? [];
    const changes = events.filter(({ event }) => BASE_CHANGES.includes(event)).map((it) => Date.parse(it.created_at));
    const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(`${changes.length} ${pull.baseRef}`).digest('hex').slice(0, 12);
    return {
        id,
        is: (noted) => (noted === undefined ? changes.length === 0 : noted === id),
        hasRun: ({ created_at = '' }) => changes.every((time) => Date.parse(created_at) >= time),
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
    const { octokit, owner, repo } = github;
    const query = { owner, repo, issue_number: pull.number, per_page: 100 };
    const events = (await octokit.paginate(octokit.rest.issues.listEvents, query))
        .map((event) => ({ ...event, time: Date.parse(event.created_at) }))
        .sort((a, b) => a.time - b.time);
    const newest = events.findLast((event) => 'label' in event && isRebaselineLabel(event.label.name));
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
async function firstRunTime({ octokit, owner, repo }, pull) {
    const query = { owner, repo, head_sha: pull.headSha, per_page: 100 };
    const runs = await octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, query);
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
/** `author_association` is no permission, so ask. GitHub gives maintain as "write" and triage as "read". */
async function canWrite({ octokit, owner, repo }, username) {
    const reply = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessMissing */ .F2)(octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username }));
    return reply?.data.permission === 'admin' || reply?.data.permission === 'write';
}


/***/ })

};
