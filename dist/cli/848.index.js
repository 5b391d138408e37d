export const id = 848;
export const ids = [848];
export const modules = {

/***/ 32642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ firstDivergence),
/* harmony export */   WS: () => (/* binding */ diffRuns)
/* harmony export */ });
/* unused harmony export compareValues */
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97179);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10909);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15179);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98280);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80286);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12543);









/** Where two runs first part outside the volatile keys; null if they agree. Both logs are streamed. */
function firstDivergence(fileA, fileB, volatile) {
    return (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileA, (a) => (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileB, (b) => compareLogs(a, b, volatile, 'first'))).divergence;
}
/** Every key that differs between two runs, outside the volatile ones. */
function diffRuns(fileA, fileB, volatile) {
    return (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileA, (a) => (0,_open_js__WEBPACK_IMPORTED_MODULE_4__/* .withLog */ .X)(fileB, (b) => compareLogs(a, b, volatile, 'all')));
}
/** Decoding every value is several times slower than reading, so it is kept for the keys whose digests differ. */
function compareLogs(a, b, volatile, extent) {
    const isUncompared = (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .uncomparedKeys */ .$0)(volatile);
    const skips = (key, entry) => entry.volatile || isUncompared(key);
    const reader = a.read();
    if ((0,_file_js__WEBPACK_IMPORTED_MODULE_3__/* .haveSameBytes */ .At)(a.file, b.file)) {
        while (reader.next(() => _reader_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_VALUE */ .GY))
            ;
        return { divergence: null, keys: [], ...lengthsOf(reader, reader) };
    }
    // Frames that differ mostly do so early, before a digest could have been made.
    if (extent === 'first' && reader.framed)
        return compareValues(a, b, skips, extent);
    const [digestA, digestB] = [(0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestKeys */ .VG)(a, volatile), (0,_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digestKeys */ .VG)(b, volatile)];
    const equal = new Set([...(digestA.keys ?? [])].flatMap(([key, it]) => (digestB.keys?.get(key) === it ? key : [])));
    if (digestA.reader.frames === digestB.reader.frames &&
        [digestA, digestB].every(({ keys }) => keys?.size === equal.size)) {
        return { divergence: null, keys: [], ...lengthsOf(digestA.reader, digestB.reader) };
    }
    return compareValues(a, b, (key, entry) => equal.has(entry.key) || skips(key, entry), extent);
}
/** The comparison that says what it means for two logs to agree. All else is a short cut to its answer. */
function compareValues(a, b, skips, extent) {
    return a.read().framed && b.read().framed ? compareFrames(a, b, skips, extent) : compareSequences(a, b, skips);
}
const MOST_SHOWN_CHARACTERS = 60;
/** What is learnt about one key as two runs are compared. */
class KeyComparison {
    part;
    first = null;
    largest = null;
    distance = -1;
    low = Infinity;
    high = -Infinity;
    cannotBeMeasured = false;
    constructor(part) {
        this.part = part;
    }
    /** Widens the range that the key covers. */
    cover(value) {
        const number = typeof value === 'number' ? value : typeof value === 'string' ? NaN : Number(value);
        if (number < this.low && number > -Infinity)
            this.low = number;
        if (number > this.high && number < Infinity)
            this.high = number;
    }
    differ(frame, time, a, b) {
        const distance = typeof a === 'string' || typeof b === 'string' ? NaN : Math.abs(Number(a) - Number(b));
        if (!this.first)
            this.first = { frame, time, a, b };
        if (!Number.isFinite(distance))
            this.cannotBeMeasured = true;
        else if (distance > this.distance)
            [this.distance, this.largest] = [distance, { frame, time, a, b }];
    }
    /** Null if the runs agree on this key. */
    get difference() {
        if (!this.first)
            return null;
        const share = this.cannotBeMeasured ? 1 : this.distance / (this.high - this.low);
        const [first, largest] = [this.spell(this.first), this.spell(this.largest ?? this.first)];
        return { key: this.part.key, first, largest, share: Number.isNaN(share) ? 1 : share };
    }
    spell({ frame, time, a, b }) {
        return { frame, time, key: this.part.key, a: this.spellValue(a, b), b: this.spellValue(b, a) };
    }
    /** Short, but never so short that it looks like `other`. */
    spellValue(value, other) {
        if (value === undefined)
            return 'no value';
        if (typeof value === 'string') {
            const shown = excerpt(value, typeof other === 'string' ? other : '');
            return this.part.undecoded === null ? JSON.stringify(shown) : shown || 'no bytes';
        }
        if (typeof value !== 'number' || typeof other !== 'number')
            return String(value);
        let digits = 4;
        while (digits < 17 && (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(value, digits) === (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(other, digits))
            digits++;
        return (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .formatNumber */ .ZV)(value, digits);
    }
}
/** The part of a long text around the place where it parts from another. */
function excerpt(text, other) {
    let shared = 0;
    while (shared < text.length && text[shared] === other[shared])
        shared++;
    const start = shared < MOST_SHOWN_CHARACTERS ? 0 : shared - MOST_SHOWN_CHARACTERS / 2;
    const end = start + MOST_SHOWN_CHARACTERS;
    return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}
/** A key's value in each run, in the frame being compared. */
class HeldValues extends KeyComparison {
    a = undefined;
    b = undefined;
    written = false;
}
function compareFrames(logA, logB, skips, extent) {
    const keys = new Map();
    const written = [];
    const tracker = (isA) => ({
        skips,
        open: (part) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(keys, part.key, () => new HeldValues(part)),
        add(held, value) {
            if (isA)
                held.a = value;
            else
                held.b = value;
            if (!held.written)
                written.push(held);
            held.written = true;
        },
    });
    const [a, b] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logA, tracker(true)), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logB, tracker(false))];
    for (let parted = false; !parted || extent === 'all';) {
        const [moreA, moreB] = [a.next(), b.next()];
        if (!moreA && !moreB)
            break;
        if (moreA !== moreB) {
            const { frame, end: time } = (moreA ? a : b).reader;
            const differences = differencesOf(keys);
            while (a.next() || b.next())
                ;
            const lengths = { a: (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(a.reader.frames, 'frame'), b: (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(b.reader.frames, 'frame') };
            const divergence = differences.divergence ?? { frame, time, key: null, ...lengths };
            return { ...differences, divergence, ...lengthsOf(a.reader, b.reader) };
        }
        for (let held = written.pop(); held; held = written.pop()) {
            held.written = false;
            if (held.a !== undefined)
                held.cover(held.a);
            if ((0,_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(held.a, held.b))
                continue;
            if (held.b !== undefined)
                held.cover(held.b);
            held.differ(a.reader.frame, a.reader.end, held.a, held.b);
            parted = true;
        }
    }
    return { ...differencesOf(keys), ...lengthsOf(a.reader, b.reader) };
}
/** The changes of a key that one run has shown and the other has yet to. */
class Sequences extends KeyComparison {
    last = [undefined, undefined];
    leader = 0;
    values = [];
    times = [];
    matched = 0;
    add(side, value, time) {
        if ((0,_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(value, this.last[side]))
            return;
        this.last[side] = value;
        this.cover(value);
        if (this.matched === this.values.length)
            this.leader = side;
        if (side === this.leader) {
            this.values.push(value);
            this.times.push(time);
            return;
        }
        this.match(value, time);
        if (this.matched > 64 && 2 * this.matched >= this.values.length) {
            [this.values, this.times] = [this.values.slice(this.matched), this.times.slice(this.matched)];
            this.matched = 0;
        }
    }
    /** The run whose changes have run out holds its last value. */
    finish() {
        while (this.matched < this.values.length)
            this.match(this.last[this.leader === 0 ? 1 : 0], Infinity);
    }
    match(value, time) {
        const [waiting, since = time] = [this.values[this.matched], this.times[this.matched++]];
        if ((0,_decode_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(waiting, value))
            return;
        if (this.leader === 0)
            this.differ(null, Math.min(since, time), waiting, value);
        else
            this.differ(null, Math.min(since, time), value, waiting);
    }
}
/** Without frames, the times of samples come from a real clock, so only each key's sequence of values counts. */
function compareSequences(logA, logB, skips) {
    const keys = new Map();
    const tracker = (side) => ({
        skips,
        open: (part) => (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .M)(keys, part.key, () => new Sequences(part)),
        add: (sequences, value, time) => sequences.add(side, value, time),
    });
    const [a, b] = [(0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logA, tracker(0)), (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .streamValues */ .Z)(logB, tracker(1))];
    for (let more = true; more;)
        more = [a.next(), b.next()].includes(true);
    for (const sequences of keys.values())
        sequences.finish();
    return { ...differencesOf(keys), ...lengthsOf(a.reader, b.reader) };
}
function differencesOf(comparisons) {
    const keys = [...comparisons.values()].flatMap(({ difference }) => difference ?? []).sort(earliestFirst);
    return { divergence: keys[0]?.first ?? null, keys };
}
function lengthsOf(a, b) {
    return { frames: [a.framed ? a.frames : null, b.framed ? b.frames : null], truncated: [a.truncated, b.truncated] };
}
/** The order within a frame is arbitrary, so names settle it. */
function earliestFirst({ first: a, key: keyA }, { first: b, key: keyB }) {
    return (a.frame ?? a.time ?? 0) - (b.frame ?? b.time ?? 0) || (keyA < keyB ? -1 : 1);
}


/***/ }),

/***/ 76848:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ readConfigs),
  A: () => (/* binding */ replayChange)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/command/lock.js
var lock = __webpack_require__(23439);
// EXTERNAL MODULE: ./build/gate/cached-runs.js
var cached_runs = __webpack_require__(9869);
// EXTERNAL MODULE: ./build/gate/evidence.js
var gate_evidence = __webpack_require__(19373);
// EXTERNAL MODULE: ./build/gate/gate.js + 2 modules
var gate = __webpack_require__(25284);
// EXTERNAL MODULE: ./build/gate/rules.js
var gate_rules = __webpack_require__(99969);
// EXTERNAL MODULE: ./build/gate/shards.js
var shards = __webpack_require__(10561);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(52005);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(96453);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(64049);
// EXTERNAL MODULE: ./build/facts/run.js
var run = __webpack_require__(86073);
;// CONCATENATED MODULE: ./build/replay/bisect.js
// Finds the first bad commit of a reverted change, by the same rules and only for what failed.


/** Null if there is no need. `schedulerFor` replays one commit against its base. */
async function findCulprit(evidence, commits, rules, decide, schedulerFor) {
    // A supplied fact cannot be looked for in single commits, nor can the lack of an improvement.
    const faults = decide(evidence).findings.filter((it) => it.verdict === 'revert' &&
        (it.code === 'fact-failed'
            ? (0,run/* runsInReplay */.rM)(it.fact.source) && it.fact.onBase === 'holds'
            : it.scenario !== undefined));
    if (faults.length === 0 || commits.length + (evidence.dirty ? 1 : 0) < 2)
        return null;
    const scenarios = rules.scenarios.filter(({ name }) => faults.some(({ scenario }) => scenario === name));
    const facts = rules.facts.filter(({ name }) => faults.some((it) => it.code === 'fact-failed' && it.fact.name === name));
    const lastIsBad = !evidence.dirty && commits.at(-1)?.sha === evidence.testedSha;
    return bisect(commits, lastIsBad, async ({ sha }) => {
        const scheduler = await schedulerFor(sha);
        try {
            await scheduler.settle({ ...rules, scenarios, facts });
        }
        catch (error) {
            if (error instanceof errors/* UserError */.yo)
                return 'skip';
            throw error;
        }
        const { baseProblem, factCommands: commands } = scheduler;
        const probe = decide({
            ...evidence,
            baseProblem,
            commands,
            scenarios: scenarios.map(({ name }) => scheduler.evidenceOf(name)),
        });
        if (probe.findings.some((it) => it.verdict === 'revert' && faults.some((fault) => isSameFault(it, fault))))
            return 'bad';
        return faults.every((fault) => isFreeOf(probe, fault)) ? 'good' : 'skip';
    });
}
function isSameFault(a, b) {
    return a.code === b.code && a.scenario === b.scenario && subjectOf(a) === subjectOf(b);
}
function subjectOf(finding) {
    if (finding.code === 'command-failed')
        return `${finding.failure.step} ${finding.failure.ending} ${errorOf(finding.failure)}`;
    if (finding.code === 'fact-failed' && finding.fact.tests?.failed)
        return `${finding.fact.name} has a failing test`;
    if (finding.code === 'fact-failed')
        return `${finding.fact.name} ${finding.fact.reason} ${errorOf(finding.fact)}`;
    return finding.code === 'guardrail-violated' ? finding.guardrail.name : '';
}
/**
 * A commit that does not compile exits as one that crashes does, and only the output tells them apart: its first line
 * that names an error, or else its last, less the paths and numbers that differ between checkouts.
 */
function errorOf({ output = '' }) {
    const lines = output.split('\n');
    const line = lines.find((it) => /error|exception|failed/i.test(it)) ?? lines.at(-1) ?? '';
    return line.replace(/\S*[/\\]\S*|\d+/g, '');
}
/** Whether a commit was seen not to have the fault. One that hides it behind another was not. */
function isFreeOf({ scenarios, facts }, fault) {
    if (fault.code === 'fact-failed')
        return facts.some(({ name, status }) => name === fault.fact.name && status === 'holds');
    const { sides, comparison } = scenarios.find(({ rules }) => rules.name === fault.scenario) ?? {};
    if (!sides || sides.head.kind === 'failed' || sides.head.kind === 'no-log')
        return false;
    const { score, missing } = sides.head;
    if (!score || missing.length > 0)
        return false;
    switch (fault.code) {
        case 'command-failed':
            return true;
        case 'objective-undefined':
            return score.objective.status === 'measured';
        case 'guardrail-violated': {
            const own = score.guardrails.filter(({ name }) => name === fault.guardrail.name);
            return own.every(({ status }) => status === 'holds' || status === 'over-budget');
        }
        default:
            return Boolean(comparison) && comparison?.outcome !== 'undecided';
    }
}
/**
 * Finds the first bad commit by halving. `lastIsBad` is false where what was judged is more than the last commit: a
 * test merge, or uncommitted work on top of it.
 */
async function bisect(commits, lastIsBad, probe) {
    let [good, bad] = [-1, lastIsBad ? commits.length - 1 : commits.length];
    const skipped = new Set();
    let tried = 0;
    for (;;) {
        const index = nextToTry([good, ...[...skipped].filter((it) => it > good && it < bad), bad]);
        const commit = index === null ? undefined : commits[index];
        if (index === null || !commit)
            break;
        const state = await probe(commit);
        tried++;
        if (state === 'bad')
            bad = index;
        else if (state === 'skip')
            skipped.add(index);
        else
            good = index;
    }
    const found = bad < commits.length;
    const note = good === commits.length - 1
        ? 'Every commit passes on its own: the cause is uncommitted work, or the merge with the base.'
        : 'No commit that could be judged is bad.';
    return {
        commits: found ? commits.slice(good + 1, bad + 1) : [],
        tried,
        skipped: skipped.size,
        note: found ? null : note,
    };
}
/** The middle of the widest gap between commits already tried: the neighbours of one that does not build seldom do. */
function nextToTry(tried) {
    const sorted = tried.toSorted((a, b) => a - b);
    const gaps = sorted.map((from, index) => ({ from, width: (sorted[index + 1] ?? from) - from }));
    const { from, width } = gaps.reduce((widest, gap) => (gap.width > widest.width ? gap : widest));
    return width > 1 ? from + Math.floor(width / 2) : null;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./build/replay/files.js
var files = __webpack_require__(21417);
;// CONCATENATED MODULE: ./build/replay/cache.js







const LIMITS = { bytes: 2 ** 30, entries: 200 };
const MANIFEST = 'runs.json';
const manifestSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), seconds: schemas/* number */.aig(), name: schemas/* string */.YjP().regex(/^[^/\\]+$/), sha256: schemas/* string */.YjP() }));
/**
 * The logs of commits that serve as a base. It keeps logs, not scores, so that any rules can measure them. Nothing
 * here throws: a missing, damaged or unreachable entry only costs a replay.
 */
class RunCache {
    options;
    loaded = new Map();
    constructor(options) {
        this.options = options;
    }
    /** The logs are copies, which no other check can evict. */
    async load(sha, replayable) {
        const key = this.keyOf(sha, replayable);
        if (key !== null && !this.loaded.has(key))
            this.loaded.set(key, await this.read(key));
        return this.loaded.get(key ?? '') ?? new Map();
    }
    /** Replaces the entry. With no logs, it is removed. */
    async save(sha, replayable, logs) {
        const { folder, remote, progress, limits = LIMITS } = this.options;
        const key = this.keyOf(sha, replayable);
        if (key === null)
            return;
        const entry = external_node_path_.join(folder, key);
        const draft = `${entry}.${(0,external_node_crypto_.randomUUID)()}`;
        try {
            external_node_fs_.rmSync(entry, { recursive: true, force: true });
            const bytes = [...logs.values()].reduce((sum, { file }) => sum + external_node_fs_.statSync(file).size, 0);
            if (logs.size === 0 || bytes > limits.bytes)
                return;
            const manifest = [];
            external_node_fs_.mkdirSync(draft, { recursive: true });
            for (const [id, { file, seconds }] of logs) {
                const name = external_node_path_.basename(file);
                (0,files/* linkOrCopy */.L7)(file, external_node_path_.join(draft, `${manifest.length}.log`));
                manifest.push({ id, seconds, name, sha256: await (0,files/* digestOfFile */.Mk)(file) });
            }
            external_node_fs_.writeFileSync(external_node_path_.join(draft, MANIFEST), JSON.stringify(manifest));
            external_node_fs_.renameSync(draft, entry);
            evict(folder, limits);
            await remote?.save(key, entry);
        }
        catch (error) {
            progress(`The cache could not be written (${(0,errors/* messageOf */.bD)(error)}). The next check replays the base again.`);
        }
    }
    /** Null for a noisy scenario: a cached run counts only once it is reproduced exactly. */
    keyOf(sha, replayable) {
        const { reproduce, harness } = replayable.scenario;
        if (reproduce.kind !== 'exact')
            return null;
        const shaping = JSON.stringify([process.platform, this.options.shaping, (0,gate_rules/* recipeOf */.Sx)(replayable), harness]);
        return `simgate-2-${sha.slice(0, 16)}-${(0,external_node_crypto_.createHash)('sha256').update(shaping).digest('hex').slice(0, 24)}`;
    }
    async read(key) {
        const { folder, remote, progress, newFile } = this.options;
        const entry = external_node_path_.join(folder, key);
        const logs = new Map();
        try {
            if (!external_node_fs_.existsSync(entry))
                await remote?.restore(key, entry);
            if (!external_node_fs_.existsSync(entry))
                return logs;
            const manifest = manifestSchema.parse(JSON.parse(external_node_fs_.readFileSync(external_node_path_.join(entry, MANIFEST), 'utf8')));
            for (const [index, { id, seconds, name, sha256 }] of manifest.entries()) {
                const file = newFile(name);
                (0,files/* linkOrCopy */.L7)(external_node_path_.join(entry, `${index}.log`), file);
                if ((await (0,files/* digestOfFile */.Mk)(file)) !== sha256)
                    throw new Error('a log in it is damaged');
                logs.set(id, { file, seconds });
            }
            external_node_fs_.utimesSync(entry, new Date(), new Date());
            return logs;
        }
        catch (error) {
            const damaged = error instanceof classic_errors/* ZodError */.G || error instanceof SyntaxError || (0,errors/* codeOf */.$N)(error) === 'ENOENT';
            progress(`The cache could not be read (${damaged ? 'it is damaged' : (0,errors/* messageOf */.bD)(error)}), so the base is replayed.`);
            return new Map();
        }
    }
}
/** Removes the entries that were used longest ago, until the rest are within the limits. */
function evict(folder, limits) {
    const entries = external_node_fs_.readdirSync(folder)
        .map((name) => external_node_path_.join(folder, name))
        .map((entry) => ({ entry, used: external_node_fs_.statSync(entry).mtimeMs }))
        .sort((a, b) => b.used - a.used);
    let bytes = 0;
    for (const [index, { entry }] of entries.entries()) {
        bytes += sizeOf(entry);
        if (index > 0 && (bytes > limits.bytes || index >= limits.entries))
            external_node_fs_.rmSync(entry, { recursive: true, force: true });
    }
}
function sizeOf(file) {
    const stats = external_node_fs_.lstatSync(file);
    return stats.isDirectory()
        ? external_node_fs_.readdirSync(file).reduce((sum, name) => sum + sizeOf(external_node_path_.join(file, name)), 0)
        : stats.size;
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/config/cases.js
var config_cases = __webpack_require__(66166);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(40075);
// EXTERNAL MODULE: ./build/git/repository.js
var git_repository = __webpack_require__(85799);
;// CONCATENATED MODULE: ./build/git/changes.js





// A rename is a deletion and an addition, so that moving a harness file away is seen.
const DIFF = ['diff', '--raw', '--no-abbrev', '-z', '--no-renames', '--no-relative', '--ignore-submodules=none'];
const SUBMODULE_MODE = '160000';
const EXECUTABLE_MODE = '100755';
const KINDS = {
    [SUBMODULE_MODE]: 'submodule',
    [EXECUTABLE_MODE]: 'executable',
    [git_repository/* LINK_MODE */.BG]: 'link',
};
async function treeOf(repository, sha) {
    return (0,git/* fields */.OA)(await repository.git(['ls-tree', '-r', '-z', sha])).map((entry) => {
        const tab = entry.indexOf('\t');
        const [mode = '', , id = ''] = entry.slice(0, tab).split(' ');
        return { path: entry.slice(tab + 1), id, kind: KINDS[mode] ?? 'file' };
    });
}
/** A commit's files, with those in its submodules. A submodule that cannot be looked into stands as one entry. */
async function filesOf(repository, sha) {
    const found = [];
    for (const entry of await treeOf(repository, sha)) {
        const submodule = entry.kind === 'submodule' ? await submoduleWith(repository, entry.path, [entry.id]) : null;
        found.push(submodule ? within(entry.path, await filesOf(submodule, entry.id)) : [entry]);
    }
    return found.flat();
}
/** Where each link among a commit's files leads, from the root. One that leads out of the repository is left out. */
async function linksAmong(repository, entries) {
    const links = [];
    for (const { path: file, id } of entries.filter(({ kind }) => kind === 'link')) {
        const folder = external_node_path_.join(repository.root, external_node_path_.dirname(file));
        // From its own folder, since a submodule has its own objects.
        const text = await repository.attempt([...((0,external_node_fs_.existsSync)(folder) ? ['-C', folder] : []), 'cat-file', 'blob', id]);
        const target = text === null ? null : (0,git_repository/* pathWithin */.RY)(repository.root, external_node_path_.resolve(folder, text));
        if (target !== null)
            links.push({ path: file, target });
    }
    return links;
}
async function changedBetween(repository, from, to) {
    return changedFiles(repository, await repository.git([...DIFF, from, to, '--']), null);
}
/** How the working tree differs from a commit, untracked files included. `scratch` takes a copy of the index. */
async function changedSince(repository, sha, scratch) {
    const env = await copyIndex(repository, scratch);
    const diff = (...settings) => repository.git([...settings, '-c', 'diff.autoRefreshIndex=true', ...DIFF, sha, '--'], { env });
    const raw = await diff();
    // A workflow's `chmod +x` is no edit, since checkouts get that bit too. Taking the bit away is one.
    const withoutModes = /:100(644 100755|755 100644) /.test(raw) ? await diff('-c', 'core.fileMode=false') : raw;
    const tracked = await changedFiles(repository, withoutModes, scratch);
    for (const [, file = ''] of raw.matchAll(/:100755 100644 [^\0]+\0([^\0]+)\0/g))
        if (!tracked.some((it) => it.path === file))
            tracked.push({ path: file, status: 'edited' });
    const untracked = (0,git/* fields */.OA)(await repository.git(['ls-files', '-z', '--others', '--exclude-standard']));
    const known = new Set(tracked.map((file) => file.path));
    return [
        ...tracked,
        ...untracked.filter((it) => !known.has(it)).map((it) => ({ path: it, status: 'added' })),
    ];
}
/** git diff rewrites the index that it reads, so it gets a copy, in which no file is marked to be overlooked. */
async function copyIndex(repository, scratch) {
    const [index, copy] = [external_node_path_.join(repository.gitDir, 'index'), external_node_path_.join(scratch, `index-${(0,external_node_crypto_.randomUUID)()}`)];
    const env = { GIT_INDEX_FILE: copy };
    if (!(0,external_node_fs_.existsSync)(index))
        return env;
    // By the index's time git spots late edits.
    const { atime, mtime } = (0,external_node_fs_.statSync)(index);
    (0,external_node_fs_.copyFileSync)(index, copy);
    (0,external_node_fs_.utimesSync)(copy, atime, mtime);
    const marked = (0,git/* fields */.OA)(await repository.git(['ls-files', '-v', '-z']))
        .filter((entry) => /^[hsS]/.test(entry))
        .map((entry) => entry.slice(2))
        .filter((file) => (0,external_node_fs_.existsSync)(external_node_path_.join(repository.root, file)));
    if (marked.length === 0)
        return env;
    for (const flag of ['--no-assume-unchanged', '--no-skip-worktree'])
        await repository.git(['update-index', flag, '-z', '--stdin'], { env, input: marked.join('\0') });
    return env;
}
/** Reads git's raw diff, and looks into each changed submodule: with a `scratch`, into its working tree. */
async function changedFiles(repository, raw, scratch) {
    const found = [];
    for (const record of raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) (\w)\d*\0([^\0]+)\0/g)) {
        const [, oldMode, newMode, before = '', after = '', letter, file = ''] = record;
        const [from, to] = [oldMode === SUBMODULE_MODE ? before : null, newMode === SUBMODULE_MODE ? after : null];
        const inside = from === null && to === null ? null : await changedInSubmodule(repository, file, from, to, scratch);
        const status = letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'edited';
        found.push(inside ?? [{ path: file, status }]);
    }
    return found.flat();
}
/** A null commit is a side that does not have the submodule. Null if it cannot be looked into. */
async function changedInSubmodule(repository, file, from, to, scratch) {
    const commits = [from, scratch === null ? to : null].filter((sha) => sha !== null);
    const submodule = await submoduleWith(repository, file, commits);
    if (!submodule)
        return null;
    const nothing = await submodule.git(['hash-object', '-t', 'tree', '--stdin']);
    const changed = scratch !== null && to !== null
        ? changedSince(submodule, from ?? nothing, scratch)
        : changedBetween(submodule, from ?? nothing, to ?? nothing);
    return within(file, await changed);
}
/** The user's copy of a submodule, if it has these commits or can fetch them. */
async function submoduleWith(repository, file, commits) {
    const submodule = await repository.submodule(file);
    for (const sha of commits)
        if (!(await submodule?.ensureCommit(sha)))
            return null;
    return submodule;
}
function within(folder, files) {
    return files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}
/** The change's commits along first parents, oldest first, less the merges that only bring the base in. */
async function commitsBetween(repository, baseSha, headSha) {
    if (headSha === baseSha || !(await repository.ensureCommit(headSha)))
        return [];
    const connected = (await repository.findMergeBase(baseSha, headSha)) !== null;
    const range = connected ? `${baseSha}..${headSha}` : `${headSha}^!`;
    const own = new Set((0,git/* lines */.Mn)(await repository.git(['rev-list', range, '--'])));
    const log = ['log', '--first-parent', '--reverse', '--no-show-signature', '-z', '--format=%H %P%n%s', range, '--'];
    return (0,git/* fields */.OA)(await repository.git(log)).flatMap((record) => {
        const [hashes = '', subject = ''] = record.split('\n');
        const [sha = '', , ...merged] = hashes.trim().split(' ');
        return merged.length > 0 && !merged.some((it) => own.has(it)) ? [] : [{ sha, subject, merge: merged.length > 0 }];
    });
}

// EXTERNAL MODULE: ./build/replay/patterns.js
var replay_patterns = __webpack_require__(46739);
;// CONCATENATED MODULE: ./build/replay/change.js








const MOST_LISTED = 100;
/** What the change touches, and what that means for `watch` and `harness`. Taken before any command has run. */
async function describeChange(options, texts, configs, scratch) {
    const { repository, baseSha, testedSha, headSha = testedSha, place } = options;
    const uncommitted = place === 'checkout' ? [] : await changedSince(repository, testedSha, scratch);
    const changedFrom = async (sha) => {
        if (place !== 'working-tree')
            return changedBetween(repository, sha, testedSha);
        return sha === testedSha ? uncommitted : changedSince(repository, sha, scratch);
    };
    const files = baseSha === null ? [] : await changedFrom(baseSha);
    const commits = baseSha === null ? [] : await commitsBetween(repository, baseSha, headSha);
    const headTree = await filesOf(repository, testedSha);
    const baseTree = baseSha === null ? [] : baseSha === testedSha ? headTree : await filesOf(repository, baseSha);
    const entries = [...headTree, ...baseTree];
    const links = await linksAmong(repository, [...new Map(entries.map((it) => [it.path + it.id, it])).values()]);
    const pathsOf = (0,replay_patterns/* pathsThrough */.Ip)(links);
    const tracked = new Set([...entries, ...(place === 'working-tree' ? uncommitted : [])].map((it) => it.path));
    const known = [...tracked].flatMap(pathsOf);
    const closed = entries.filter(({ kind }) => kind === 'submodule').map((it) => it.path);
    const headFolder = external_node_path_.posix.dirname(texts.path);
    // Where the config has moved, the base's patterns hold in both places.
    const folders = {
        head: [headFolder],
        base: [...new Set([external_node_path_.posix.dirname(texts.basePath ?? texts.path), headFolder])],
    };
    const matching = (these, patterns, side) => {
        const matchers = folders[side].map((folder) => (0,replay_patterns/* fileMatcher */.tH)(patterns, folder, closed));
        // A link that is changed changes all that is read through it.
        const readThrough = (file) => links.some((link) => link.path === file) ? known.filter((it) => it.startsWith(`${file}/`)) : [];
        return these.filter((it) => pathsOf(it.path)
            .flatMap((file) => [file, ...readThrough(file).flatMap(pathsOf)])
            .some((file) => matchers.some((matches) => matches(file))));
    };
    const harness = [];
    const unmatched = [];
    const unmatchedAlternatives = new Set();
    for (const namedBy of ['base', 'head']) {
        const noteUnmatched = (patterns, scenario) => {
            const [folder = '.'] = folders[namedBy];
            const dead = (0,replay_patterns/* deadPatterns */.OA)(patterns, folder, known, closed);
            unmatched.push(...dead.map((pattern) => ({ pattern, scenario, namedBy })));
            const alive = namedBy === 'head' ? patterns.filter((it) => !dead.includes(it)) : [];
            for (const it of (0,replay_patterns/* deadAlternatives */.RD)(alive, folder, known, closed))
                unmatchedAlternatives.add(it);
        };
        noteUnmatched(configs[namedBy]?.watch ?? [], null);
        for (const scenario of configs[namedBy]?.scenarios ?? []) {
            const [{ name }, patterns] = [scenario, (0,config_cases/* harnessOf */.QW)(scenario)];
            noteUnmatched(patterns, name);
            harness.push(...matching(files, patterns, namedBy).map((file) => ({ ...file, scenario: name, namedBy })));
        }
    }
    const pending = place === 'working-tree' ? uncommitted : [];
    const gone = new Set(pending.filter(({ status }) => status === 'deleted').map((it) => it.path));
    const present = { base: baseTree, head: [...headTree, ...pending].filter((it) => !gone.has(it.path)) };
    const axes = [configs.base, configs.head].flatMap((config) => config?.scenarios ?? []).flatMap(({ grid }) => grid);
    const caseFiles = [...new Set(axes.flatMap((axis) => ('files' in axis ? axis.files : [])))].map((pattern) => {
        const on = (side) => filesUnder(folders[side][0], pattern, present[side]);
        return { pattern, base: on('base'), head: on('head') };
    });
    const watch = options.ignoreWatch ? null : (configs.base?.watch ?? null);
    // Git may have given the working tree's copy other line endings.
    const configChanged = texts.basePath !== undefined || texts.base?.replaceAll('\r\n', '\n') !== texts.head?.replaceAll('\r\n', '\n');
    const watched = watch === null || configChanged || harness.length + unmatched.length + matching(files, watch, 'base').length > 0;
    return {
        change: {
            commits: commits.slice(0, MOST_LISTED),
            commitCount: commits.length,
            files: files.slice(0, MOST_LISTED),
            fileCount: files.length,
            watched,
            harness,
            unmatched,
            unmatchedAlternatives: [...unmatchedAlternatives],
            caseFiles,
        },
        commits,
        changed: files.map((it) => it.path),
        uncommitted,
        committed: headTree.map((it) => it.path),
        harnessDigest(scenario) {
            const rules = [configs.head, configs.base]
                .flatMap((it) => it?.scenarios ?? [])
                .find(({ name }) => name === scenario);
            const contents = matching(headTree, rules ? (0,config_cases/* harnessOf */.QW)(rules) : [], 'head').map((it) => `${it.path}\0${it.id}`);
            return (0,external_node_crypto_.createHash)('sha256').update(contents.join('\0')).digest('hex');
        },
    };
}
/** The files that a pattern names, as paths from the folder in which it is written. */
function filesUnder(folder, pattern, files) {
    const matches = (0,replay_patterns/* fileMatcher */.tH)([pattern], folder, []);
    return [
        ...new Set(files.filter((it) => matches(it.path)).map((it) => external_node_path_.posix.relative(`/${folder}`, `/${it.path}`))),
    ];
}
/**
 * The base's config, where the change has moved or renamed it: of the configs that the change removes, the one most like
 * its own. Without it, a move would pass for a first config, and shed the base's rules.
 */
async function findMovedConfig({ repository, baseSha, testedSha, place }, head) {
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
        const remains = place === 'working-tree'
            ? (0,external_node_fs_.existsSync)(external_node_path_.join(repository.root, basePath))
            : (await repository.readFile(testedSha, basePath)) !== null;
        const base = remains ? null : await repository.readFile(baseSha, basePath);
        if (base !== null && /\bversion"?\s*:\s*1\b/.test(base))
            found.push({ basePath, base, steps: (0,mod/* distance */.Io)(base, head) });
    }
    const [nearest] = found.sort((a, b) => a.steps - b.steps);
    return nearest ? { basePath: nearest.basePath, base: nearest.base } : null;
}

// EXTERNAL MODULE: ./build/replay/checkout.js + 1 modules
var checkout = __webpack_require__(7764);
// EXTERNAL MODULE: ./build/gate/findings.js
var gate_findings = __webpack_require__(37390);
// EXTERNAL MODULE: ./build/log/diff.js
var diff = __webpack_require__(32642);
// EXTERNAL MODULE: ./build/log/open.js + 8 modules
var log_open = __webpack_require__(98280);
// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var read = __webpack_require__(45606);
// EXTERNAL MODULE: ./build/score/measure.js
var measure = __webpack_require__(51941);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(86262);
;// CONCATENATED MODULE: ./build/replay/recorded-runs.js




/** The runs of one scenario as they come in: measured, compared with each other, and written down as evidence. */
class RecordedRuns {
    reader;
    runSets = [];
    cases = new Map();
    logs = new Map();
    constructor(reader) {
        this.reader = reader;
    }
    runSetOf({ head }) {
        const recipe = (0,gate_rules/* recipeOf */.Sx)(head);
        let runSet = this.runSets.find((it) => it.recipe === recipe);
        if (!runSet)
            this.runSets.push((runSet = { recipe, cases: [] }));
        return runSet;
    }
    caseOf(rules, id) {
        const runSet = this.runSetOf(rules);
        const key = `${this.runSets.indexOf(runSet)} ${id}`;
        if (!this.cases.has(key)) {
            this.cases.set(key, { id, runs: [], pairs: [] });
            runSet.cases.push(this.cases.get(key));
        }
        return this.cases.get(key);
    }
    logOf(run) {
        return run && this.logs.get(run);
    }
    /** For a reader that remembers what it has measured. `add` reports whatever is wrong with the log. */
    readAhead(log) {
        try {
            this.reader.measure(log);
        }
        catch {
            return;
        }
    }
    add(rules, { case: { id }, side, repeat }, finished, cached = false) {
        const evidence = this.caseOf(rules, id);
        const record = (outcome) => {
            evidence.runs.push({ side, repeat, cached, outcome });
            return evidence.runs.at(-1);
        };
        if (finished.kind !== 'log')
            return record(finished);
        try {
            const base = side === 'head' ? this.baseLogOf(rules, evidence) : undefined;
            const measured = this.reader.measure(finished.log, base, evidence.runs.flatMap((run) => this.logs.get(run) ?? []));
            evidence.pairs.push(...this.pairsWith(finished.log, measured.measurement, side, rules, evidence));
            const run = record({ kind: 'measured', ...measured });
            this.logs.set(run, finished.log);
            if (side === 'base' && this.baseLogOf(rules, evidence) === finished.log)
                this.measureAgainst(finished.log, evidence);
            return run;
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            return record({ kind: 'no-log', reason: `the log cannot be read: ${error.message}` });
        }
    }
    /** A run of the base that was made now comes before a cached one. */
    baseLogOf({ strict }, { runs }) {
        const logged = (0,measure/* needsBaseLog */.TK)(strict) ? runs.filter((run) => run.side === 'base' && this.logs.has(run)) : [];
        return this.logOf(logged.find(({ cached }) => !cached) ?? logged[0]);
    }
    /** The change runs first, so a rule that reads the base's log is measured once that is there. */
    measureAgainst(base, { runs }) {
        for (const run of runs) {
            const log = run.side === 'head' ? this.logs.get(run) : undefined;
            if (log !== undefined)
                run.outcome = { kind: 'measured', ...this.reader.measure(log, base) };
        }
    }
    /** Under `exact`, holds the next run's log against every earlier one of its case that was replayed the same way. */
    pairsWith(log, measurement, side, rules, { runs }) {
        const own = rules[side];
        if (own?.scenario.reproduce.kind !== 'exact')
            return [];
        return runs.flatMap((other, a) => {
            const [theirs, earlier] = [rules[other.side], this.logs.get(other)];
            if (!theirs || earlier === undefined || (0,gate_rules/* recipeOf */.Sx)(theirs) !== (0,gate_rules/* recipeOf */.Sx)(own))
                return [];
            // The two sides reproduce each other only with the same score, and nobody asks where else they part.
            if (other.side !== side &&
                other.outcome.kind === 'measured' &&
                differInObjective(own.scenario, measurement, other.outcome.measurement))
                return [];
            const divergence = this.reader.compare(earlier, log, own.scenario);
            return divergence === undefined ? [] : { a, b: runs.length, divergence };
        });
    }
}
function differInObjective({ objective }, ...both) {
    const [a, b] = both.map(({ readings }) => readings.find(({ expression }) => expression === objective?.expression.canonical)?.reading);
    return a?.kind === 'number' && b?.kind === 'number' && Math.abs((0,numbers/* difference */.iv)(a.value, b.value)) > 0;
}

;// CONCATENATED MODULE: ./build/replay/scenario-logs.js
// The log files of one scenario: how they are read, and what a report shows of them.









const MOST_KEYS_SHOWN = 10;
/** `scenarios` are one scenario as each config has it; every log is measured for all of them. */
function recordLogFiles(scenarios, referenceLog) {
    const volatile = scenarios[0]?.volatile ?? [];
    const isPlain = !scenarios.some(config_cases/* hasCases */.Yp);
    const digestOf = (log) => (log.digest ??= (0,read/* readRun */.cI)(log.file, { keys: [], scanFinite: false, digest: { volatile } }).digest);
    return new RecordedRuns({
        measure(log, base, earlier = []) {
            if (!base && log.alone)
                return log.alone;
            // A log with the bytes of an earlier one needs no decoding, and neither of the two a digest.
            const twin = base ? undefined : earlier.find((other) => other.alone && (0,log_open/* areSameBytes */.e)(other.file, log.file));
            if (twin)
                return Object.assign(log, { ...twin, file: log.file, seconds: log.seconds }).alone;
            const options = {
                baseLog: base?.file,
                referenceLog,
                digest: isPlain && earlier.length === 0 ? undefined : { volatile },
            };
            const { measurement, traces, digest } = withPlainNames([log], () => (0,measure/* measureLog */.f8)(log.file, scenarios, options));
            // Of many cases only one is shown, and that is read again.
            Object.assign(log, digest && { digest }, !base && { alone: { measurement, digest } }, isPlain && { traces });
            return { measurement, digest };
        },
        compare(a, b, scenario) {
            if (areTwins(a, b))
                return null;
            const digestsApply = scenario.volatile.join('\0') === volatile.join('\0');
            return withPlainNames([a, b], () => digestsApply && digestOf(a) === digestOf(b) ? null : (0,diff/* firstDivergence */.FJ)(a.file, b.file, scenario.volatile));
        },
    });
}
function areTwins(a, b) {
    return a.alone !== undefined && a.alone === b.alone;
}
/** The folder of a copy means nothing to the user. */
function withPlainNames(logs, read) {
    try {
        return read();
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
        throw new errors/* UserError */.yo(logs.reduce((text, { file }) => text.replaceAll(file, external_node_path_.basename(file)), error.message));
    }
}
/** Each side's log in the case that decided the verdict, and how the two differ. */
function showLogs(recorded, decision) {
    const own = decision && decidingCase(decision);
    if (!own)
        return { behaviour: null, traces: { base: [], head: [] }, files: { base: null, head: null } };
    const { strict } = decision.rules;
    const [baseRun, headRun] = [
        decidingRun(decision.sides?.baseByHeadRules.get(own.state.case.id)),
        decidingRun(own.state),
    ];
    const [base, head] = [recorded.logOf(baseRun), recorded.logOf(headRun)];
    const tracesOf = (log) => (log ? (log.traces ?? (0,measure/* measureLog */.f8)(log.file, [strict]).traces) : []);
    return {
        shown: {
            case: own.state.case.id,
            repeat: headRun?.repeat ?? 1,
            baseRepeat: baseRun?.repeat,
            hasFault: own.hasFault,
        },
        behaviour: base && head ? behaviourOf(base, head, strict.volatile) : null,
        traces: { base: tracesOf(base), head: tracesOf(head) },
        files: { base: base?.file ?? null, head: head?.file ?? null },
    };
}
/** The case that a failing finding names; else the one that moved furthest in the direction of the whole. */
function decidingCase({ findings, sides, comparison, }) {
    const cases = sides?.head.cases.filter(({ runs }) => runs.length > 0) ?? [];
    const [id] = (0,gate_findings/* decisiveFirst */.$4)(findings).flatMap((it) => {
        if (it.verdict === 'keep')
            return [];
        return (('where' in it ? it.where?.case.id : 'mismatch' in it ? it.mismatch.case.id : undefined) ??
            ('guardrail' in it ? (it.guardrail.case ?? []) : []));
    });
    const named = cases.find((state) => state.case.id === id);
    if (named)
        return { state: named, hasFault: true };
    const sign = (comparison?.improvement ?? 0) < 0 ? -1 : 1;
    const moveOf = ({ case: it, scores }) => sign * ((scores[0]?.total ?? NaN) - (sides?.baseByHeadRules.get(it.id)?.scores[0]?.total ?? NaN)) || 0;
    const [state] = cases.toSorted((a, b) => moveOf(b) - moveOf(a));
    return state && { state, hasFault: false };
}
/** The run that has the fault; else the one whose total is the score's. */
function decidingRun(state) {
    if (!state)
        return undefined;
    const faulty = state.kind === 'unreproduced' ? state.mismatch : state;
    if ('repeat' in faulty)
        return state.runs.find(({ repeat }) => repeat === faulty.repeat);
    const gapOf = (index) => state.kind === 'scored' ? Math.abs(state.scores[index].total - state.total) : 0;
    return state.runs[[...state.runs.keys()].sort((a, b) => gapOf(a) - gapOf(b))[0] ?? 0];
}
/** It only explains a verdict, so logs with too many keys to compare do not cost one. */
function behaviourOf(base, head, volatile) {
    if (areTwins(base, head) || (base.digest && base.digest === head.digest))
        return { divergence: null, keys: [], keyCount: 0 };
    try {
        const { divergence, keys } = (0,diff/* diffRuns */.WS)(base.file, head.file, volatile);
        const largest = keys.toSorted((a, b) => b.share - a.share).slice(0, MOST_KEYS_SHOWN);
        return { divergence, keys: largest, keyCount: keys.length };
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return null;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./build/facts/junit.js
var junit = __webpack_require__(50984);
// EXTERNAL MODULE: ./build/gate/scenario.js + 1 modules
var gate_scenario = __webpack_require__(37839);
// EXTERNAL MODULE: ./build/replay/test-results.js + 1 modules
var test_results = __webpack_require__(62033);
;// CONCATENATED MODULE: ./build/replay/scheduler.js












const MOST_NAMED_FILES = 20;
/** Makes the runs that the gate asks for, until it asks for none. */
class Scheduler {
    options;
    factCommands = [];
    baseProblem = null;
    /** By the scenario's name, the gate's last word; and by its path in the config, each reference log. */
    decisions = new Map();
    references = new Map();
    recorded = new Map();
    cached = new Map();
    constructor(options) {
        this.options = options;
    }
    runsOf(name) {
        const { base, head } = this.options.configs;
        const scenarios = [base, head].flatMap((config) => config?.scenarios.find((it) => it.name === name) ?? []);
        return (0,maps/* entryOf */.M)(this.recorded, name, () => recordLogFiles(scenarios, (log) => this.references.get(log)));
    }
    /** Enough for a verdict, without what only a report needs. */
    evidenceOf(name) {
        const { runSets } = this.runsOf(name);
        return { name, runSets, harnessDigest: '', behaviour: null, traces: { base: [], head: [] } };
    }
    /** What the change adds runs last, so that its commands cannot prepare the ground for the base's. */
    async settle({ scenarios, facts, setup }) {
        // A scenario that is a Gradle test replaces the results that an earlier step left.
        for (const fact of facts)
            if (fact.kind === 'junit' && fact.command === null)
                await this.runFact(fact, setup);
        for (const rules of scenarios.filter(({ base }) => base))
            if ((0,gate_findings/* doesNotCompile */.ul)(await this.settleScenario(rules)))
                return;
        for (const fact of facts)
            await this.runFact(fact, setup);
        for (const rules of scenarios.filter(({ base }) => !base))
            await this.settleScenario(rules);
    }
    async settleScenario(rules) {
        const { judging, only } = this.options;
        const runs = this.runsOf(rules.name).runSetOf(rules);
        await this.findReference(rules);
        // Asking the gate takes time, so faults that settle nothing make it ever more patient.
        for (let patience = 1;;) {
            const options = (0,gate/* scenarioOptions */.f6)(rules, judging, this.baseProblem);
            const decision = (0,gate_scenario/* decideScenario */.FF)(rules, runs, only ? { ...options, only: only(rules.name), everyCase: true } : options);
            this.decisions.set(rules.name, decision);
            const { needs, findings } = decision;
            if (needs.length === 0)
                return findings;
            if (await this.takeFromCache(rules, needs))
                continue;
            if (await this.readingAhead(rules, this.makeRuns(rules, needs, patience)))
                patience *= 2;
        }
    }
    /** Makes the needed runs that are like the first. True if it stopped early, after `patience` runs with a fault. */
    async makeRuns(rules, needs, patience) {
        const { side, repeat, case: first } = needs[0];
        const checkout = side === 'head' ? this.options.head : await this.openBase();
        if (!checkout)
            return false;
        const recorded = this.runsOf(rules.name);
        const tries = recorded.caseOf(rules, first.id).runs.filter((run) => run.side === side && run.repeat === repeat);
        const { setup, scenario } = rules[side];
        let faults = 0;
        await checkout.run({
            setup,
            scenario: { ...scenario, jobs: rules.head.scenario.jobs },
            cases: needs.filter((need) => need.side === side && need.repeat === repeat).map((need) => need.case),
            repeat,
            attempt: tries.length + 1,
            onRun(it, finished) {
                if ((0,gate_scenario/* maySettle */.P7)(rules, recorded.add(rules, { side, case: it, repeat }, finished)))
                    faults++;
                return faults < patience;
            },
        });
        return faults >= patience;
    }
    /** The reference log is the base's copy, unless a rebaseline accepts the change's. */
    async findReference({ strict: { reference }, incomparable, accepted }) {
        if (!reference)
            return;
        const checkouts = [incomparable === 'harness' && !accepted ? await this.openBase() : null, this.options.head];
        for (const checkout of checkouts.toReversed()) {
            const file = checkout && external_node_path_.join(await checkout.folder(), reference.log);
            if (file && (0,external_node_fs_.existsSync)(file))
                this.references.set(reference.log, file);
        }
    }
    /** The scenario's own copies, since measuring writes on them. Fresh seeds cannot have run before. */
    cachedLogs(rules) {
        const { cache, base, judging } = this.options;
        const isCached = cache && base && !(0,gate/* scenarioOptions */.f6)(rules, judging, null).seeds;
        return (0,maps/* entryOf */.M)(this.cached, rules, async () => isCached && rules.base ? structuredClone(await cache.load(base.sha, rules.base)) : new Map());
    }
    /** While the first command for all cases runs, there is nothing else to do but measure the base's cached logs. */
    async readingAhead(rules, running) {
        if (this.cached.has(rules) || (0,config_cases/* runsEachCase */.gY)(rules.head.scenario))
            return running;
        let hasEnded = false;
        const end = () => (hasEnded = true);
        running.then(end, end);
        for (const log of (await this.cachedLogs(rules)).values()) {
            await (0,promises_.setImmediate)();
            if (!hasEnded)
                this.runsOf(rules.name).readAhead(log);
        }
        return running;
    }
    /** The cache answers only for a case in which the base has no run yet. */
    async takeFromCache(rules, needs) {
        const { commands } = this.options;
        const recorded = this.runsOf(rules.name);
        const wanted = needs.filter((need) => need.side === 'base' && !recorded.caseOf(rules, need.case.id).runs.some(({ side }) => side === 'base'));
        if (wanted.length === 0)
            return false;
        const logs = await this.cachedLogs(rules);
        const found = wanted.filter((need) => logs.has(need.case.id));
        if (found.length === 0)
            return false;
        commands.progress(`Taking the base's runs of ${rules.name} from the cache.`);
        for (const need of found)
            recorded.add(rules, need, { kind: 'log', log: logs.get(need.case.id) }, true);
        const seconds = found.reduce((sum, need) => sum + logs.get(need.case.id).seconds, 0);
        const cases = (0,config_cases/* hasCases */.Yp)(rules.strict) ? found.length : undefined;
        commands.replays.push({ side: 'base', step: 'run', names: [rules.name], number: 1, cases, cached: true, seconds });
        return true;
    }
    async runFact(fact, setup) {
        if (fact.kind !== 'run' && fact.kind !== 'junit')
            return;
        if (this.factCommands.some((ran) => (0,junit/* isCommandOf */.NJ)(fact, ran)))
            return;
        const what = { command: fact.command ?? '', ...(fact.kind === 'junit' && { junit: fact.junit }) };
        const { configs, isChanged, facts = this.options.head, own = facts } = this.options;
        if (fact.kind === 'junit' && fact.command === null) {
            const tests = (0,test_results/* readTestResults */.JQ)(fact.junit, await own.folder());
            this.factCommands.push({ ...what, head: { kind: 'passed', tests }, base: null });
            return;
        }
        let head = await facts.runFact(fact.name, what, setup);
        // Only the base can show who broke a test, and whether a skip is new.
        const needsBase = (0,junit/* isFalse */.Wu)(head) || (0,test_results/* maySkipAnew */.EC)(head.tests, await facts.folder(), isChanged);
        const checkout = needsBase && this.options.base ? await this.openBase() : null;
        const canRun = checkout && (0,external_node_fs_.existsSync)(await checkout.folder());
        const base = canRun ? await checkout.runFact(fact.name, what, configs.base ? configs.base.setup : setup) : null;
        // A timeout may be a cold start, so the change gets a second try once the base has passed.
        if (base?.kind === 'passed')
            head = await facts.runFact(fact.name, what, setup, 2);
        const ran = { ...what, head, base };
        this.factCommands.push(own === facts ? ran : await this.withStrays(fact.name, ran, own, setup));
    }
    /** Runs a fact's command in the user's folder too, to see whether the ignored files there decide it. */
    async withStrays(name, ran, own, setup) {
        const { head, base } = ran;
        await own.runFact(name, ran, setup);
        // The second try is made only after a timeout.
        const inFolder = await own.runFact(name, ran, setup, 2);
        if ((0,junit/* isFalse */.Wu)(inFolder) === (0,junit/* isFalse */.Wu)(head))
            return ran;
        if (inFolder.kind === 'passed' && (0,junit/* isFalse */.Wu)(head) && (base === null || (0,junit/* isFalse */.Wu)(base))) {
            // No checkout can pass it, so it is a fact about ignored files, such as an earlier step's output.
            return { ...ran, head: { ...inFolder, caveat: 'only with the ignored files in your folder' } };
        }
        return { ...ran, dependsOn: (this.options.strays ?? []).slice(0, MOST_NAMED_FILES) };
    }
    /** Null if the base cannot be had; `baseProblem` then says why. */
    async openBase() {
        const { base } = this.options;
        try {
            if (!base)
                throw new errors/* UserError */.yo('there is no base commit');
            await base.folder();
            return base;
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            this.baseProblem = error.message;
            return null;
        }
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/command/temporary.js
var command_temporary = __webpack_require__(55449);
;// CONCATENATED MODULE: ./build/git/checkout.js








const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const LARGEST_LFS_POINTER = 1024;
/**
 * Checks a commit out into `folder`, as a linked working tree that builds as the user's own does: with its submodules,
 * its Git LFS files and its executable bits. Each git folder that comes to know of it is added to `gitFolders`.
 */
async function checkOut(repository, sha, folder, gitFolders) {
    if (!(await repository.ensureCommit(sha))) {
        throw new errors/* UserError */.yo(`the commit ${(0,words/* shortSha */.Fu)(sha)} is not in ${repository.root}, and could not be fetched`);
    }
    // No hook of the user's may run for a checkout that is not theirs.
    const settings = ['-c', `core.hooksPath=${external_node_path_.join(folder, '.no-hooks')}`];
    const args = [...settings, 'worktree', 'add', '--quiet', '--detach', folder, sha];
    gitFolders.add(repository.commonDir);
    const added = await repository.online(args, { GIT_LFS_SKIP_SMUDGE: '1' });
    if (!added.ok)
        throw new errors/* UserError */.yo(`git could not check ${(0,words/* shortSha */.Fu)(sha)} out: ${added.stderr}`);
    const checkout = await repository.at(folder);
    await fillLfsFiles(repository, checkout);
    const committed = new Set((await treeOf(repository, 'HEAD').catch(() => [])).filter(({ kind }) => kind === 'executable').map((it) => it.path));
    for (const entry of await treeOf(repository, sha)) {
        if (entry.kind === 'submodule') {
            const source = await submoduleSource(repository, checkout, entry.path);
            if (source)
                await checkOut(source, entry.id, external_node_path_.join(folder, entry.path), gitFolders);
        }
        else if (entry.kind === 'link') {
            keepLinkInside(entry.path, repository.root, folder);
        }
        else if (isExecutable(external_node_path_.join(repository.root, entry.path))) {
            // A script committed from Windows lacks the bit, and workflows set it with chmod before they build. A bit that is
            // committed belongs to its commit; but without gradlew's, the base could not be built at all.
            if (committed.has(entry.path) && external_node_path_.basename(entry.path) !== 'gradlew')
                continue;
            const file = external_node_path_.join(folder, entry.path);
            const stats = (0,external_node_fs_.lstatSync)(file, { throwIfNoEntry: false });
            if (stats?.isFile())
                (0,external_node_fs_.chmodSync)(file, stats.mode | 0o111);
        }
    }
}
/** Points a checkout's link that leads into the user's folder at the checkout, or the base would read the change. */
function keepLinkInside(file, root, checkout) {
    const link = external_node_path_.join(checkout, file);
    if (!(0,external_node_fs_.lstatSync)(link, { throwIfNoEntry: false })?.isSymbolicLink())
        return;
    const target = (0,git_repository/* pathWithin */.RY)(root, external_node_path_.resolve(external_node_path_.dirname(link), (0,external_node_fs_.readlinkSync)(link)));
    if (target === null)
        return;
    (0,external_node_fs_.rmSync)(link);
    (0,external_node_fs_.symlinkSync)(external_node_path_.join(checkout, target), link);
}
/**
 * Has git forget the checkouts in the temporary folder `own`, and those that a killed check left.
 * `git worktree prune` would also forget a working tree of the user's on a drive that is not plugged in.
 */
function forgetRemovedCheckouts(gitFolder, own) {
    const folder = external_node_path_.join(gitFolder, 'worktrees');
    for (const name of (0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder) : []) {
        try {
            const link = external_node_path_.resolve(folder, name, (0,external_node_fs_.readFileSync)(external_node_path_.join(folder, name, 'gitdir'), 'utf8').trim());
            const parts = link.split(external_node_path_.sep);
            const temporary = parts.slice(0, parts.findLastIndex((part) => command_temporary/* TEMPORARY_FOLDER */.Z0.test(part)) + 1).join(external_node_path_.sep);
            if (temporary === '')
                continue;
            (0,command_temporary/* removeIfAbandoned */.uv)(temporary);
            if (temporary === own || !(0,external_node_fs_.existsSync)(link))
                (0,external_node_fs_.rmSync)(external_node_path_.join(folder, name), { recursive: true, maxRetries: 5 });
        }
        catch {
            // Another check is making or removing it, or a file is held. A later check tries again.
        }
    }
}
function isExecutable(file) {
    const stats = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.lstatSync)(file) : undefined;
    return stats !== undefined && stats.isFile() && (stats.mode & 0o100) !== 0;
}
/** The user's copy of a submodule. Null if they have not checked it out, or if it is gone and was cloned afresh. */
async function submoduleSource(repository, checkout, file) {
    const own = await repository.submodule(file);
    if (own)
        return own;
    if ((await repository.git(['--literal-pathspecs', 'ls-files', '--stage', '--', file])).startsWith('160000'))
        return null;
    // The change removes or moves it. Without --init, nothing is written to the config that all working trees share.
    const update = ['-c', 'submodule.active=.', 'submodule', 'update', '--recursive', '--', file];
    const { ok, stderr } = await checkout.online(update);
    if (ok && (0,external_node_fs_.existsSync)(external_node_path_.join(checkout.root, file, '.git')))
        return null;
    throw new errors/* UserError */.yo(`the submodule ${file} could not be fetched: ${stderr}`);
}
/** Fetches the Git LFS files, but not those that the user's own tree has left as pointers. */
async function fillLfsFiles(repository, checkout) {
    const tracked = (0,git/* fields */.OA)(await checkout.git(['ls-files', '-z', ':(attr:filter=lfs)']));
    const pointers = tracked.filter((file) => isLfsPointer(checkout, file));
    const unwanted = new Set(pointers.filter((file) => isLfsPointer(repository, file)));
    // Where the user fetched none, a file that the change deletes was not fetched either.
    const usesLfs = unwanted.size === 0 || pointers.some((it) => !unwanted.has(it) && (0,external_node_fs_.existsSync)(external_node_path_.join(repository.root, it)));
    const wanted = usesLfs ? pointers.filter((file) => !unwanted.has(file)) : [];
    if (wanted.length === 0)
        return;
    const only = unwanted.size > 0 ? [`--include=${wanted.join(',')}`] : [];
    const { stderr } = await checkout.online(['lfs', 'pull', ...only]);
    const missing = wanted.filter((file) => isLfsPointer(checkout, file));
    if (missing.length > 0)
        throw new errors/* UserError */.yo(`Git LFS could not fetch ${(0,words/* listed */.KE)(missing)}: ${stderr}`);
}
function isLfsPointer({ root }, file) {
    const full = external_node_path_.join(root, file);
    const stats = (0,external_node_fs_.existsSync)(full) ? (0,external_node_fs_.lstatSync)(full) : undefined;
    return (stats?.isFile() === true && stats.size <= LARGEST_LFS_POINTER && (0,external_node_fs_.readFileSync)(full, 'utf8').startsWith(LFS_POINTER));
}

;// CONCATENATED MODULE: ./build/replay/scratch.js






/** The temporary folder of one check, outside the project: its checkouts, and its copies of logs. */
class Scratch {
    repository;
    root;
    /** The git folders that know of a checkout here: the repository's, and its submodules'. */
    gitFolders;
    made = 0;
    constructor(repository) {
        this.repository = repository;
        this.root = makeFolderOutside(repository.root);
        this.gitFolders = new Set([repository.commonDir]);
    }
    /** A new empty folder. */
    folder() {
        const folder = external_node_path_.join(this.root, String(this.made++));
        (0,external_node_fs_.mkdirSync)(folder);
        return folder;
    }
    /** The root of a new checkout. Throws a UserError if the commit cannot be had whole. */
    async checkOut(sha) {
        // Gradle names a project, and so its outputs, after its folder.
        const root = external_node_path_.join(this.folder(), external_node_path_.basename(this.repository.root) || 'repository');
        await checkOut(this.repository, sha, root, this.gitFolders);
        return root;
    }
    remove(warn) {
        (0,command_temporary/* removeTemporaryFolder */.yu)(this.root, warn);
        for (const folder of this.gitFolders)
            forgetRemovedCheckouts(folder, this.root);
    }
}
/** Inside the project, a checkout would pass for the user's own files: to git, to a log's glob and to a build tool. */
function makeFolderOutside(project) {
    try {
        const temporary = external_node_fs_.realpathSync.native(external_node_os_.tmpdir());
        const parent = external_node_path_.join(temporary, external_node_path_.sep).startsWith(external_node_path_.join(project, external_node_path_.sep))
            ? external_node_path_.dirname(project)
            : temporary;
        return (0,command_temporary/* makeTemporaryFolder */.wE)(parent);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`A temporary folder could not be made (${(0,errors/* messageOf */.bD)(error)}). ` +
            'Set TMPDIR (on Windows, TEMP) to a folder outside the project that you can write to.');
    }
}

;// CONCATENATED MODULE: ./build/replay/working-tree.js







/** What editors, package managers and WPILib's tools keep for themselves, or write anew in each build. */
const TOOL_NAMES = [
    /\.(gradle|kotlin|idea|vscode|settings|cxx|classpath|project|claude|cursor)|[^/]+\.iml/,
    /node_modules|__pycache__|\.(venv|pytest_cache|mypy_cache|ruff_cache)/,
    /\.DS_Store|Thumbs\.db|desktop\.ini/,
    /simgui[\w-]*\.json|BuildConstants\.java/,
];
const TOOL_FILE = new RegExp(`(^|/)(${TOOL_NAMES.map(({ source }) => source).join('|')})(/|$)`);
/** A build tool's own output, by the files that show that the tool is at work beside it. */
const BUILD_FOLDERS = new Map([
    ['build', ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts']],
    ['bin', ['build.gradle']],
    ['target', ['pom.xml', 'Cargo.toml']],
]);
/**
 * Replays the change in the user's folder, where its build is warm, unless that would not be fair: if ignored files lie
 * there that the base lacks, or if the folder changes under the runs. Then it is replayed in a checkout of a snapshot.
 * An edit by the user cannot be told from one by a formatter in the build, so neither stops the check.
 */
async function inFairFolder({ commits, configs, home, described, carried, isCompared, scratch }, progress, replay) {
    const { repository, testedSha, place } = commits;
    if (place === 'checkout')
        return replay({ isUsable: false, strays: [], snapshot: null });
    const named = namedFiles(configs, home);
    const expected = new Set(carried.files);
    const strays = isCompared ? await strayFiles(repository, (file) => named.isOutput(file) || expected.has(file)) : [];
    // A setup may install packages, which through a link would replace the user's.
    const sharesPackages = !configs.base?.setup && !configs.head?.setup;
    // Nobody edits a job's workspace.
    const mayBeEdited = place === 'working-tree';
    const snapshot = mayBeEdited || strays.length > 0
        ? takeSnapshot(repository, described, { ...named, sharesPackages }, scratch.folder())
        : null;
    if (mayBeEdited && (await repository.resolve('HEAD')) !== testedSha) {
        throw new errors/* UserError */.yo('Another commit was checked out before the check could begin. Run it again.');
    }
    if (strays.length > 0) {
        progress(`The base would lack the ignored ${(0,words/* listed */.KE)(strays)}, so the change is replayed in a clean checkout too. ` +
            'List what the robot needs under "carry"; delete the rest for a faster check.');
    }
    const replayed = await replay({ isUsable: true, strays, snapshot });
    const edited = mayBeEdited && snapshot ? await snapshot.editedSince() : [];
    if (edited.length === 0)
        return replayed;
    progress(`${(0,words/* listed */.KE)(edited)} changed during the check. Replaying the folder as it was, in a clean checkout.`);
    return replay({ isUsable: false, strays: [], snapshot });
}
function namedFiles({ base, head }, home) {
    const outputs = [base, head].flatMap((config) => [
        ...(0,replay_patterns/* logPatternsOf */.Vt)(config?.scenarios ?? []),
        ...(config?.facts ?? []).flatMap((fact) => (fact.kind === 'junit' ? fact.junit : [])),
    ]);
    return { isOutput: (0,replay_patterns/* fileMatcher */.tH)(outputs, home, []), isWatched: (0,replay_patterns/* fileMatcher */.tH)(base?.watch ?? [], home, []) };
}
/** The ignored files that a simulation could read in the user's folder, and that a checkout of the base would lack. */
async function strayFiles(repository, isExpected) {
    const { root } = repository;
    const isBuildFolder = (folder) => (BUILD_FOLDERS.get(external_node_path_.basename(folder)) ?? []).some((it) => external_node_fs_.existsSync(external_node_path_.join(root, folder, '..', it)));
    const isVirtualEnvironment = (folder) => external_node_fs_.existsSync(external_node_path_.join(root, folder, 'pyvenv.cfg'));
    const straysIn = (file, isFolder) => {
        if (TOOL_FILE.test(file) || isExpected(file) || (isFolder && (isBuildFolder(file) || isVirtualEnvironment(file))))
            return [];
        if (!isFolder || !isReadable(external_node_path_.join(root, file)))
            return [file];
        // One is enough to name a folder, which may hold thousands.
        for (const entry of external_node_fs_.readdirSync(external_node_path_.join(root, file), { withFileTypes: true })) {
            const found = straysIn(`${file}/${entry.name}`, entry.isDirectory());
            if (found.length > 0)
                return found;
        }
        return [];
    };
    const listing = await repository.git([
        'ls-files',
        '-z',
        '--others',
        '--ignored',
        '--exclude-standard',
        '--directory',
    ]);
    return [...new Set((0,git/* fields */.OA)(listing).flatMap((file) => straysIn(file.replace(/\/$/, ''), file.endsWith('/'))))];
}
function isReadable(folder) {
    try {
        external_node_fs_.accessSync(folder, external_node_fs_.constants.R_OK);
        return true;
    }
    catch {
        return false;
    }
}
function takeSnapshot(repository, { committed, uncommitted }, { isOutput, isWatched, sharesPackages }, store) {
    const { root, gitDir } = repository;
    const isWrittenByCommands = (file) => isOutput(file) || TOOL_FILE.test(file);
    const files = [...committed, ...uncommitted.map((file) => file.path)].filter((file) => !isWrittenByCommands(file));
    const statusOf = (file) => {
        const stats = external_node_fs_.existsSync(external_node_path_.resolve(root, file)) ? external_node_fs_.lstatSync(external_node_path_.resolve(root, file)) : undefined;
        return stats && !stats.isDirectory() ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '';
    };
    const before = new Map([...files, external_node_path_.relative(root, external_node_path_.join(gitDir, 'HEAD'))].map((it) => [it, statusOf(it)]));
    const copy = (from, to, file) => external_node_fs_.cpSync(external_node_path_.join(from, file), external_node_path_.join(to, file), { recursive: true, verbatimSymlinks: true });
    const kept = uncommitted.filter(({ status }) => status !== 'deleted');
    let problem = null;
    try {
        for (const file of kept)
            copy(root, store, file.path);
    }
    catch (error) {
        // Most checks never need the copy, so a file that an editor has locked does not stop them.
        problem = (0,errors/* messageOf */.bD)(error);
    }
    return {
        async editedSince() {
            // Commands leave new files at the root and in folders of their own. One among the sources is more likely the user's.
            const sources = new Set(files.map((file) => external_node_path_.posix.dirname(file)));
            const isSource = (folder) => folder !== '.' && (sources.has(folder) || isSource(external_node_path_.posix.dirname(folder)));
            const added = (0,git/* fields */.OA)(await repository.git(['ls-files', '-z', '--others', '--exclude-standard'])).filter((file) => !before.has(file) && !isWrittenByCommands(file) && (isWatched(file) || isSource(external_node_path_.posix.dirname(file))));
            return [...before.keys()].filter((file) => statusOf(file) !== before.get(file)).concat(added);
        },
        copyInto(checkout) {
            if (problem !== null)
                throw new errors/* UserError */.yo(`Your uncommitted files could not be copied (${problem}). Commit or ignore that one.`);
            for (const file of uncommitted) {
                const old = external_node_path_.join(checkout, file.path);
                if (external_node_fs_.existsSync(external_node_path_.dirname(old)) && external_node_fs_.statSync(external_node_path_.dirname(old)).isDirectory())
                    external_node_fs_.rmSync(old, { recursive: true, force: true });
            }
            for (const file of kept) {
                copy(store, checkout, file.path);
                keepLinkInside(file.path, root, checkout);
            }
            if (sharesPackages)
                linkPackages(files, root, checkout);
        },
    };
}
/** A fact such as a linter needs them, and passed in the user's folder. */
function linkPackages(files, root, checkout) {
    for (const file of files.filter((it) => external_node_path_.posix.basename(it) === 'package.json')) {
        const [own, link] = [root, checkout].map((top) => external_node_path_.join(top, file, '..', 'node_modules'));
        if (external_node_fs_.existsSync(own) && external_node_fs_.existsSync(external_node_path_.dirname(link)) && !external_node_fs_.lstatSync(link, { throwIfNoEntry: false }))
            external_node_fs_.symlinkSync(own, link, 'junction');
    }
}

;// CONCATENATED MODULE: ./build/replay/replay.js
// One check of one change, from its commits to its evidence. Each part is handed only the options that it uses.




















/** Makes the fewest replays that settle a change, and hands the evidence to `use`. Then it removes all that it made. */
async function replayChange(options, use) {
    const { configs, commits, commands } = options;
    if (configs.base === null && configs.head === null) {
        throw new errors/* UserError */.yo(`There is no ${configs.path}, in the change or in its base. \`simgate init\` writes one.`);
    }
    const scratch = new Scratch(commits.repository);
    let unlock;
    try {
        if (commits.place !== 'checkout')
            unlock = await (0,lock/* lockWorkingTree */.fH)(commits.repository, commands);
        const start = await prepare(options, scratch);
        const replayed = await inFairFolder(start, commands.progress, (head) => replay(options, start, head));
        (0,errors/* stopIfInterrupted */.Om)(commands.signal);
        return await use(replayed);
    }
    finally {
        unlock?.();
        scratch.remove(commands.progress);
    }
}
/** `configPath` is from the repository's root, with forward slashes. */
async function readConfigs(commits, configPath) {
    const { repository, baseSha, testedSha, place } = commits;
    if (baseSha !== null && !(await repository.ensureCommit(baseSha))) {
        throw new errors/* UserError */.yo(`The base commit ${(0,words/* shortSha */.Fu)(baseSha)} is not here and could not be fetched. That is no fault of the change. ` +
            'Fetch it first; in a workflow, give the job `contents: read`, or check out with `fetch-depth: 0`.');
    }
    const file = external_node_path_.join(repository.root, configPath);
    const onDisk = () => ((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8') : null);
    const base = baseSha === null ? null : await repository.readFile(baseSha, configPath);
    const head = place === 'working-tree' ? onDisk() : await repository.readFile(testedSha, configPath);
    return {
        path: configPath,
        base,
        head,
        ...(base === null && head !== null && (await findMovedConfig(commits, head))),
    };
}
async function prepare(options, scratch) {
    const { commits, configs: texts, runsInCheckout, hidesIgnored = false, extraFiles } = options;
    const configs = (0,gate_rules/* parseConfigs */.Rb)(texts);
    const both = [configs.base, configs.head].filter((config) => config !== null);
    const home = external_node_path_.posix.dirname(texts.path);
    const described = await describeChange(commits, texts, configs, scratch.folder());
    const carry = both.flatMap((config) => config.carry);
    const carried = await (0,files/* takeCarried */.Oc)(commits.repository, carry, home, scratch.folder());
    const runsFacts = both.some(({ facts }) => facts.some((fact) => 'command' in fact && fact.command));
    const isCompared = (runsFacts && (commits.baseSha !== null || hidesIgnored) && !extraFiles) ||
        (described.change.watched && configs.base !== null && !runsInCheckout);
    return { commits, configs, home, described, carried, isCompared, scratch };
}
async function replay(options, start, headFolder) {
    const { configs, described, carried, scratch } = start;
    const { commits, configs: texts, judging, earlierRuns, runsInCheckout, extraFiles, shard } = options;
    const { repository, baseSha, testedSha, headSha = testedSha, place } = commits;
    const { change } = described;
    const ruleSets = ruleSetsOf(options, configs, described);
    const scenarios = ruleSets.flatMap((rules) => rules.scenarios);
    const commands = {
        ...options.commands,
        replays: [],
        copies: new Map(),
        newFile: (0,files/* freePaths */.xy)(() => scratch.folder()),
    };
    const homeOf = (side) => external_node_path_.posix.dirname((side === 'base' && texts.basePath) || texts.path);
    const checkoutOf = (side, sha, more = {}) => {
        const open = async () => {
            const root = await scratch.checkOut(sha);
            if (side === 'head' && !more.isBisecting)
                headFolder.snapshot?.copyInto(root);
            carried.copyInto(root, homeOf(side));
            if (extraFiles)
                (0,external_node_fs_.cpSync)(extraFiles, root, { recursive: true, force: false, verbatimSymlinks: true });
            return external_node_path_.join(root, homeOf(side));
        };
        return new checkout/* Checkout */.R({ side, sha, open, scenarios: scenariosOn(side, scenarios), ...more }, commands);
    };
    const open = () => Promise.resolve(external_node_path_.join(repository.root, homeOf('head')));
    const clean = checkoutOf('head', testedSha, { earlierRuns });
    const { isUsable, strays } = headFolder;
    const isHidden = options.hidesIgnored && (strays.length > 0 || extraFiles);
    const own = isUsable && !isHidden ? checkoutOf('head', testedSha, { open, earlierRuns }) : clean;
    const facts = strays.length === 0 ? own : clean;
    // Under a first config, no run is held against the base's.
    const head = runsInCheckout ? clean : configs.base === null ? own : facts;
    const base = baseSha === null ? null : checkoutOf('base', baseSha);
    const folder = external_node_path_.join(repository.commonDir, 'simgate', 'cache');
    const shaping = [texts.basePath ?? texts.path, carried.digest, JSON.stringify(shard ?? null)];
    const cache = options.cache ? new RunCache({ ...commands, ...options.cache, folder, shaping }) : null;
    const named = (name) => scenarios.filter((it) => it.name === name);
    const only = shard && ((name) => (0,shards/* casesOfShard */.d)(shard, named(name)));
    const isChanged = (file) => described.changed.includes(external_node_path_.posix.join(homeOf('head'), file));
    const scheduling = { configs, cache, commands, judging, isChanged, only };
    const scheduler = new Scheduler({ ...scheduling, head, facts, own, strays, base });
    const settle = (rules) => scheduler.settle(change.watched ? rules : { ...rules, scenarios: [] });
    for (const rules of ruleSets)
        await settle(rules);
    // Later runs, or a base that turned out not to be there, can raise a question under the first set of rules.
    if (ruleSets.length > 1 || scheduler.baseProblem !== null)
        await settle(ruleSets[0]);
    if (cache && !judging.seeds)
        for (const rules of scenarios)
            await fillCache(cache, scheduler, rules, options, described);
    const names = [...new Set(scenarios.map(({ name }) => name))];
    const evidence = {
        version: gate_evidence/* EVIDENCE_VERSION */.h,
        baseSha,
        headSha,
        testedSha,
        dirty: place === 'working-tree' && described.uncommitted.length > 0,
        configs: texts,
        change,
        baseProblem: scheduler.baseProblem,
        requireImprovement: judging.requireImprovement ?? false,
        supplied: judging.supplied ?? [],
        commands: scheduler.factCommands,
        scenarios: names.map((name) => scheduler.evidenceOf(name)),
        replays: commands.replays,
        culprit: null,
    };
    if (options.bisect && base && !shard) {
        const bases = new Map([[base.sha, base]]);
        evidence.culprit = await findCulprit(evidence, described.commits, ruleSets[0], (it) => (0,gate/* decide */.LD)(it, judging), async (sha) => {
            // An early commit lacks what the base gained later, so it is held against the commit that it started from.
            const from = (await repository.findMergeBase(base.sha, sha)) ?? base.sha;
            const mergeBase = (0,maps/* entryOf */.M)(bases, from, () => checkoutOf('base', from, { isBisecting: true }));
            const head = checkoutOf('head', sha, { isBisecting: true });
            return new Scheduler({ ...scheduling, head, base: mergeBase });
        });
    }
    const logs = evidence.scenarios.map((scenario) => {
        const { name } = scenario;
        const decision = scheduler.decisions.get(name);
        const { files, ...shown } = showLogs(scheduler.runsOf(name), decision);
        Object.assign(scenario, shown, { harnessDigest: described.harnessDigest(name) });
        const reference = scheduler.references.get(decision?.rules.strict.reference?.log ?? '') ?? null;
        return { scenario: name, ...files, reference };
    });
    return { evidence, logs };
}
/** The rules that the evidence will be judged by; then, if a rebaseline may come or go, those of the other case. */
function ruleSetsOf(options, configs, { change }) {
    const { rebaseline, scenarios: named = [] } = options.judging;
    const rulesIf = (accepted) => {
        const rules = (0,gate_rules/* rulesInForce */.Cl)(configs, change, accepted);
        return { ...rules, scenarios: rules.scenarios.filter(({ name }) => named.length === 0 || named.includes(name)) };
    };
    const accepted = rebaseline?.kind === 'accepted';
    return [rulesIf(accepted), ...(options.prepareRebaseline ? [rulesIf(!accepted)] : [])];
}
/** A timeout that the change raises is raised for the base too; one that it lowers must not fail the base. */
function scenariosOn(side, all) {
    if (side === 'head')
        return all.map(({ head }) => head.scenario);
    return all.flatMap(({ base, head }) => base ? [base.scenario, { ...base.scenario, timeoutSeconds: head.scenario.timeoutSeconds }] : []);
}
/** Keeps the base's runs; and the change's, if it will be a base and was replayed as it is committed. */
async function fillCache(cache, scheduler, rules, { commits: { baseSha, testedSha, place }, cache: options }, { change, uncommitted }) {
    const { saveHead, isInert } = options || {};
    const isHarmless = (file) => (file.status === 'added' && place === 'workspace') || isInert?.(file.path) === true;
    const asBase = saveHead && uncommitted.every(isHarmless) ? rules.written : null;
    if (!change.watched) {
        // A commit that changes nothing under `watch` behaves as its base does.
        if (asBase && baseSha !== null)
            await cache.save(testedSha, asBase, await cache.load(baseSha, asBase));
        return;
    }
    const recorded = scheduler.runsOf(rules.name);
    const keep = async (side, sha, replayable) => {
        const runs = (0,cached_runs/* cacheableRuns */.f)(rules, recorded.runSetOf(rules), side);
        if (runs)
            await cache.save(sha, replayable, new Map(runs.map(([id, run]) => [id, recorded.logOf(run)])));
    };
    if (baseSha !== null && rules.base)
        await keep('base', baseSha, rules.base);
    if (asBase && (0,gate_rules/* recipeOf */.Sx)(asBase) === (0,gate_rules/* recipeOf */.Sx)(rules.head))
        await keep('head', testedSha, asBase);
}


/***/ })

};
