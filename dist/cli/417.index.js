export const id = 417;
export const ids = [417];
export const modules = {

/***/ 6310:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Di: () => (/* binding */ movedFiles),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   S7: () => (/* binding */ linksAmong),
/* harmony export */   Y_: () => (/* binding */ changedFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5217);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5231);





/** A commit's files, with those in its submodules. A submodule that cannot be looked into stands as one entry. */
async function filesOf(repository, sha) {
    const found = [];
    for (const entry of await repository.tree(sha)) {
        const submodule = entry.kind === 'submodule' ? await repository.submodule(entry.path) : null;
        const inside = submodule && (await submodule.ensureCommit(entry.id)) ? await filesOf(submodule, entry.id) : null;
        const fromRoot = (file = '') => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(entry.path, file);
        found.push(inside?.map((it) => ({ ...it, path: fromRoot(it.path), within: fromRoot(it.within) })) ?? [entry]);
    }
    return found.flat();
}
/** The text of each file, by its id. */
async function textsOf(repository, files) {
    const texts = new Map();
    const mark = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    for (const within of new Set(files.map((it) => it.within))) {
        const owner = (within !== undefined && (await repository.submodule(within))) || repository;
        const ids = [...new Set(files.filter((it) => it.within === within).map((it) => it.id))];
        const { stdout, stderr } = await owner.online(['cat-file', `--batch=${mark}`], {}, `${ids.join('\n')}\n`);
        const found = stdout.split(`${mark}\n`).slice(1);
        if (found.length !== ids.length)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`git cannot read the changed files in ${owner.root}. ${stderr}`);
        for (const [index, id] of ids.entries())
            texts.set(id, (found[index] ?? '').replace(/\n$/, ''));
    }
    return texts;
}
/** Where each link among a commit's files leads, from the root. One that leads out of the repository is left out. */
async function linksAmong(repository, entries) {
    const links = entries.filter(({ kind }) => kind === 'link');
    const texts = await textsOf(repository, links);
    return links.flatMap(({ path: file, id }) => {
        const target = (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathWithin */ .R)(repository.root, node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(repository.root, node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), texts.get(id) ?? ''));
        return target === null ? [] : { path: file, target };
    });
}
/** By its new path, the old path of each file that git takes for moved. */
async function movedFiles(repository, from, to) {
    const listing = await repository.online([
        'diff-tree',
        '-r',
        '-z',
        '-M',
        '--diff-filter=R',
        '--name-status',
        from,
        to,
    ]);
    const moves = listing.stdout.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g);
    return new Map(Array.from(moves, ([, old = '', now = '']) => [now, old]));
}
/** A rename is a deletion and an addition, so that moving a harness file away is seen. */
function changedFiles(before, after) {
    const oldFiles = new Map(before.map((it) => [it.path, it]));
    const newFiles = new Map(after.map((it) => [it.path, it]));
    return [...new Set([...oldFiles.keys(), ...newFiles.keys()])].sort().flatMap((file) => {
        const [old, now] = [oldFiles.get(file), newFiles.get(file)];
        if (!old)
            return { path: file, status: 'added' };
        if (!now)
            return { path: file, status: 'deleted' };
        return old.id === now.id && old.kind === now.kind ? [] : { path: file, status: 'edited' };
    });
}
/** The change's commits along first parents, oldest first, less the merges that only bring the base in. */
async function commitsBetween(repository, baseSha, headSha) {
    if (headSha === baseSha || !(await repository.ensureCommit(headSha)))
        return [];
    const connected = (await repository.findMergeBase(baseSha, headSha)) !== null;
    const range = connected ? `${baseSha}..${headSha}` : `${headSha}^!`;
    const log = ['log', '--first-parent', '--reverse', '--no-show-signature', '-z', '--format=%H %P%n%s', range, '--'];
    const commits = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)(await repository.git(log)).map((record) => {
        const [hashes = '', subject = ''] = record.split('\n');
        const [sha = '', , ...merged] = hashes.trim().split(' ');
        return { sha, subject, merged };
    });
    const hasMerges = commits.some(({ merged }) => merged.length > 0);
    const own = new Set(hasMerges ? (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .lines */ .Mn)(await repository.git(['rev-list', range, '--'])) : []);
    return commits
        .filter(({ merged }) => merged.length === 0 || merged.some((it) => own.has(it)))
        .map(({ sha, subject, merged }) => ({ sha, subject, merge: merged.length > 0 }));
}


/***/ }),

/***/ 8775:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ findEdits),
/* harmony export */   KM: () => (/* binding */ snapshotWorkingTree),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   WM: () => (/* binding */ writeTree),
/* harmony export */   XX: () => (/* binding */ copyUserIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _command_temporary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5449);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2005);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6310);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1651);
// The user's working tree as a commit. It is made through an index of simgate's own, so nothing that they can see changes.







/** The same files give the same commit. */
const FIXED_IDENTITY = Object.fromEntries(['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'simgate'],
    [`GIT_${role}_EMAIL`, 'snapshot@simgate.invalid'],
    [`GIT_${role}_DATE`, '2000-01-01T00:00:00Z'],
]));
/** A commit on top of `sha` that holds the working tree, less its ignored files; `sha` itself if git sees no edit. */
async function snapshotWorkingTree(repository, sha) {
    const folder = (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_2__/* .makeTemporaryFolder */ .w)();
    try {
        const index = node_path__WEBPACK_IMPORTED_MODULE_1__.join(folder, 'index');
        copyUserIndex(repository, index);
        const { indexed, edited, madeExecutable, deleted, submodules, untracked } = await findEdits(repository, index, 'none');
        const isUnedited = [edited, madeExecutable, deleted, submodules, untracked].every((files) => files.length === 0);
        if (sha !== null && isUnedited && (0,_changes_js__WEBPACK_IMPORTED_MODULE_4__/* .changedFiles */ .Y_)(await repository.tree(sha), indexed).length === 0)
            return sha;
        const nested = untracked.filter((file) => file.endsWith('/')).map((file) => file.slice(0, -1));
        const tree = await writeTree(repository, index, {
            written: [...edited, ...untracked.filter((file) => !file.endsWith('/'))],
            deleted,
            // A workflow's `chmod +x` is no edit, since every checkout gets that bit too. Taking the bit away is one.
            contentOnly: madeExecutable,
            submodules: await snapshotEach(repository, [...submodules, ...nested]),
        });
        return await commitTree(repository, tree, sha, 'Uncommitted work');
    }
    finally {
        (0,_command_temporary_js__WEBPACK_IMPORTED_MODULE_2__/* .removeTemporaryFolder */ .y)(folder);
    }
}
async function snapshotEach(repository, folders) {
    const snapshots = [];
    for (const folder of folders) {
        const inner = await repository.submodule(folder);
        if (!inner)
            continue;
        const head = await inner.attempt(['rev-parse', '--quiet', '--verify', 'HEAD']);
        snapshots.push({ path: folder, id: await snapshotWorkingTree(inner, head) });
    }
    return snapshots;
}
/** A commit that no ref holds. Git removes it in time. */
function commitTree(repository, tree, parent, message) {
    const args = ['commit-tree', '--no-gpg-sign', '-m', message, ...(parent === null ? [] : ['-p', parent]), tree];
    return repository.git(args, { env: FIXED_IDENTITY });
}
/** With its time, by which git spots an edit that was made in the same second. */
function copyUserIndex(repository, index) {
    const source = node_path__WEBPACK_IMPORTED_MODULE_1__.join(repository.gitDir, 'index');
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(source))
        node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync(source, index, { preserveTimestamps: true });
}
/** `ignoredInSubmodules` is git's `--ignore-submodules`. */
async function findEdits(repository, index, ignoredInSubmodules) {
    const git = (...args) => repository.git([..._git_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN_SETTINGS */ .vp, ...args], { env: { GIT_INDEX_FILE: index } });
    const listing = (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .fields */ .OA)(await git('ls-files', '-z', '-v', '--stage', '--others', '--exclude-standard'));
    const untracked = listing.filter((entry) => entry.startsWith('? ')).map((entry) => entry.slice(2));
    const indexed = listing
        .filter((entry) => !entry.startsWith('? '))
        .map((entry) => {
        const [mark = '', mode = '', id = ''] = entry.split(' ');
        return { mark, path: entry.slice(entry.indexOf('\t') + 1), id, kind: (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .kindOfMode */ .z1)(mode) };
    });
    // These marks would hide an edit. A file that a sparse checkout leaves out keeps its mark.
    const marked = (mark) => indexed.filter((it) => mark.test(it.mark)).map((it) => it.path);
    const isPresent = (file) => node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(node_path__WEBPACK_IMPORTED_MODULE_1__.join(repository.root, file));
    await updateIndex(repository, index, ['--no-assume-unchanged', '--stdin'], marked(/[a-z]/));
    await updateIndex(repository, index, ['--no-skip-worktree', '--stdin'], marked(/s/i).filter(isPresent));
    const edits = { indexed, untracked, edited: [], madeExecutable: [], deleted: [], submodules: [] };
    const raw = await git('diff-files', '-z', `--ignore-submodules=${ignoredInSubmodules}`);
    for (const [, oldMode, newMode, status, file = ''] of raw.matchAll(/:(\d+) (\d+) \S+ \S+ (\w+)\0([^\0]+)/g)) {
        if (status === 'D')
            edits.deleted.push(file);
        else if (newMode === _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .MODES */ .FN.submodule)
            edits.submodules.push(file);
        else if (oldMode === _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .MODES */ .FN.file && newMode === _tree_js__WEBPACK_IMPORTED_MODULE_6__/* .MODES */ .FN.executable)
            edits.madeExecutable.push(file);
        else
            edits.edited.push(file);
    }
    return edits;
}
/** Brings files from the working tree into the index, and gives the hash of the tree that it then holds. */
async function writeTree(repository, index, update) {
    const { written, deleted, contentOnly = [], submodules = [] } = update;
    const links = submodules.map(({ path: folder, id }) => `${_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .MODES */ .FN.submodule} ${id}\t${folder}`);
    await updateIndex(repository, index, ['--force-remove', '--stdin'], deleted);
    await updateIndex(repository, index, ['--add', '--remove', '--replace', '--stdin'], written);
    await updateIndex(repository, index, ['--stdin'], contentOnly, ['-c', 'core.fileMode=false']);
    await updateIndex(repository, index, ['--index-info'], links);
    return repository.git([..._git_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN_SETTINGS */ .vp, 'write-tree'], { env: { GIT_INDEX_FILE: index } });
}
async function updateIndex(repository, index, flags, records, settings = []) {
    if (records.length === 0)
        return;
    const options = { env: { GIT_INDEX_FILE: index }, input: `${records.join('\0')}\0` };
    await repository.git([..._git_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN_SETTINGS */ .vp, ...settings, 'update-index', '-z', ...flags], options).catch(explain);
}
function explain(error) {
    if (!(error instanceof _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo))
        throw error;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Git could not record your uncommitted files. Close the program that holds the file, or have git ignore it.\n${error.message}`);
}


/***/ }),

/***/ 2642:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ firstDivergence),
/* harmony export */   WS: () => (/* binding */ diffRuns)
/* harmony export */ });
/* unused harmony export compareValues */
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7179);
/* harmony import */ var _digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6709);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5179);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1782);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6654);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2543);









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
        if (typeof value === 'string')
            return;
        const number = Number(value);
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

/***/ 6417:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ replayChange)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/config/each.js
var each = __webpack_require__(8402);
// EXTERNAL MODULE: ./build/gate/evidence.js
var gate_evidence = __webpack_require__(9373);
// EXTERNAL MODULE: ./build/gate/findings.js
var gate_findings = __webpack_require__(7390);
// EXTERNAL MODULE: ./build/gate/gate.js + 5 modules
var gate = __webpack_require__(965);
// EXTERNAL MODULE: ./build/gate/loop-rules.js
var loop_rules = __webpack_require__(4804);
// EXTERNAL MODULE: ./build/gate/configs.js
var gate_configs = __webpack_require__(2373);
// EXTERNAL MODULE: ./build/gate/rules.js
var gate_rules = __webpack_require__(9969);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
// EXTERNAL MODULE: ./build/facts/run.js
var run = __webpack_require__(6073);
;// CONCATENATED MODULE: ./build/gate/culprit.js
// What bisecting looks for, and whether one commit has it.

/** A supplied fact cannot be looked for in single commits, nor can the lack of an improvement. */
function faultsToFind({ findings }) {
    return findings.filter((finding) => {
        if (finding.verdict !== 'revert')
            return false;
        if (finding.code !== 'fact-failed')
            return finding.scenario !== undefined;
        return (0,run/* runsInReplay */.rM)(finding.fact.source) && finding.fact.onBase === 'holds';
    });
}
function judgeCommit(decision, faults) {
    const reverts = decision.findings.filter(({ verdict }) => verdict === 'revert');
    if (reverts.some((finding) => faults.some((fault) => isSameFault(finding, fault))))
        return 'bad';
    return faults.every((fault) => isFreeOf(decision, fault)) ? 'good' : 'skip';
}
function isSameFault(a, b) {
    return a.code === b.code && a.scenario === b.scenario && subjectOf(a) === subjectOf(b);
}
function subjectOf(finding) {
    if (finding.code === 'command-failed')
        return `${finding.failure.step} ${finding.failure.ending} ${errorOf(finding.failure)}`;
    if (finding.code === 'fact-failed' && finding.fact.tests?.failed)
        return `${finding.fact.name} has a failing test`;
    if (finding.code === 'fact-failed') {
        const { name, cause } = finding.fact;
        if (cause.kind !== 'command-failed')
            return name;
        return `${name} ${cause.failure.step} ${cause.failure.ending} ${errorOf(cause.failure)}`;
    }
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

;// CONCATENATED MODULE: ./build/replay/bisect.js
// Finds the first bad commit of a reverted change, by the same rules and only for what failed.


/** Null if there is no need. `schedulerFor` replays one commit against its base. */
async function findCulprit(evidence, commits, rules, decide, schedulerFor) {
    const faults = faultsToFind(decide(evidence));
    if (faults.length === 0 || commits.length + (evidence.dirty ? 1 : 0) < 2)
        return null;
    const scenarios = rules.scenarios.filter(({ name }) => faults.some(({ scenario }) => scenario === name));
    const facts = rules.facts.filter(({ name }) => faults.some((it) => it.code === 'fact-failed' && it.fact.name === name));
    const lastIsBad = !evidence.dirty && commits.at(-1)?.sha === evidence.testedSha;
    return bisect(commits, lastIsBad, async ({ sha }) => {
        const scheduler = await schedulerFor(sha);
        try {
            scheduler.useSeedsOf(evidence, scenarios);
            await scheduler.settle([{ ...rules, scenarios, facts }]);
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
        return judgeCommit(probe, faults);
    });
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
var external_node_crypto_ = __webpack_require__(5217);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./build/replay/files.js
var replay_files = __webpack_require__(1417);
;// CONCATENATED MODULE: ./build/replay/cache.js







const LIMITS = { bytes: 2 ** 30, entries: 200 };
const MANIFEST = 'runs.json';
const manifestSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), seconds: schemas/* number */.aig(), name: schemas/* string */.YjP().check(api/* _regex */.Fk(/^[^/\\]+$/)), sha256: schemas/* string */.YjP() }));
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
            this.loaded.set(key, await this.read(key, replayable.scenario.clock));
        return this.loaded.get(key ?? '') ?? new Map();
    }
    /** Replaces the entry. With no logs, it is removed. */
    async save(sha, replayable, logs) {
        const key = this.keyOf(sha, replayable);
        if (key !== null)
            await this.write(key, logs);
    }
    /** What `saveData` stored, such as a fact's tests; null if nothing. `shaping` is what decides it, besides the commit. */
    async loadData(sha, shaping) {
        const stored = (await this.read(this.keyFor(sha, shaping))).get('data');
        return stored ? JSON.parse(external_node_fs_.readFileSync(stored.file, 'utf8')) : null;
    }
    async saveData(sha, shaping, data) {
        const file = this.options.newFile('data.json');
        external_node_fs_.writeFileSync(file, JSON.stringify(data));
        await this.write(this.keyFor(sha, shaping), new Map([['data', { file, seconds: 0 }]]));
    }
    async write(key, logs) {
        const { folder, remote, progress, limits = LIMITS } = this.options;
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
                (0,replay_files/* linkOrCopy */.L7)(file, external_node_path_.join(draft, `${manifest.length}.log`));
                manifest.push({ id, seconds, name, sha256: await (0,replay_files/* digestOfFile */.Mk)(file) });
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
        const { reproduce, harness, name } = replayable.scenario;
        if (reproduce.kind !== 'exact')
            return null;
        return this.keyFor(sha, [(0,gate_rules/* runSettingsOf */.aj)(replayable), harness, name]);
    }
    keyFor(sha, more) {
        const shaping = JSON.stringify([process.platform, this.options.shaping, ...more]);
        return `simgate-3-${sha.slice(0, 16)}-${(0,external_node_crypto_.createHash)('sha256').update(shaping).digest('hex').slice(0, 24)}`;
    }
    async read(key, clock) {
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
                (0,replay_files/* linkOrCopy */.L7)(external_node_path_.join(entry, `${index}.log`), file);
                if ((await (0,replay_files/* digestOfFile */.Mk)(file)) !== sha256)
                    throw new Error('a log in it is damaged');
                logs.set(id, { file, seconds, clock });
            }
            external_node_fs_.utimesSync(entry, new Date(), new Date());
            return logs;
        }
        catch (error) {
            const damaged = error instanceof core_errors/* $ZodError */.a$ || error instanceof SyntaxError || (0,errors/* codeOf */.$N)(error) === 'ENOENT';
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

// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(75);
// EXTERNAL MODULE: ./build/shared/paths.js
var paths = __webpack_require__(352);
// EXTERNAL MODULE: ./build/replay/patterns.js
var replay_patterns = __webpack_require__(6739);
;// CONCATENATED MODULE: ./build/replay/leftovers.js
// Of what earlier commands left in a checkout, only Gradle's own output stays: Gradle knows when that is out of date.




const GRADLE_SCRIPTS = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const GRADLE_OUTPUT = ['build', '.gradle', '.kotlin', '.cxx'];
function remove(file) {
    external_node_fs_.rmSync(file, { recursive: true, force: true, maxRetries: 5 });
}
/** Removes all from `folder` but `files`, which are paths from there, and Gradle's output. */
function removeLeftovers(folder, files) {
    const wanted = new Set(files);
    const wantedFolders = new Set(files.flatMap(foldersAbove));
    const sweep = (prefix) => {
        const isGradleProject = GRADLE_SCRIPTS.some((name) => wanted.has(prefix + name));
        for (const entry of external_node_fs_.readdirSync(external_node_path_.join(folder, prefix), { withFileTypes: true })) {
            const file = prefix + entry.name;
            if (!entry.isDirectory()) {
                if (!wanted.has(file))
                    remove(external_node_path_.join(folder, file));
            }
            else if (wantedFolders.has(file))
                sweep(`${file}/`);
            else if (isGradleProject && GRADLE_OUTPUT.includes(entry.name))
                removeTestResults(external_node_path_.join(folder, file));
            else
                remove(external_node_path_.join(folder, file));
        }
    };
    if (external_node_fs_.existsSync(folder))
        sweep('');
}
/** A test may read a file that Gradle does not know of, so no earlier pass may stand. Without its results it runs again. */
function removeTestResults(buildFolder) {
    remove(external_node_path_.join(buildFolder, 'test-results'));
}
/** The patterns of the logs and test results that the configs' commands write. */
function outputPatternsOf(configs) {
    const results = configs.flatMap(({ facts }) => facts.flatMap((fact) => (fact.kind === 'junit' ? fact.junit : [])));
    return [...new Set([...(0,replay_patterns/* logPatternsOf */.Vt)(configs.flatMap(({ scenarios }) => scenarios)), ...results])];
}
/** Removes the logs and results that lie among Gradle's output. `patterns` start from `home`, a folder of `root`. */
function removeOldLogs(root, home, patterns) {
    for (const file of new Set(patterns.flatMap((pattern) => (0,replay_patterns/* filesMatching */.NP)(pattern, external_node_path_.join(root, home))))) {
        // A pattern or a link may lead out of the checkout, to files that are not simgate's.
        if (external_node_fs_.existsSync(file) && (0,paths/* relativeInside */.J)(root, external_node_fs_.realpathSync.native(file)) !== null)
            remove(file);
    }
}
/** The files that say how to check out and how to build. When one changes, what was made before may no longer be made. */
function buildDefinitionOf(files) {
    return files.filter((it) => /\.(gradle|gradle\.kts|gitattributes)$/.test(it.path)).map((it) => `${it.path} ${it.id}`);
}
function foldersAbove(file) {
    return Array.from(file.matchAll(/\//g), ({ index }) => file.slice(0, index));
}
/** Whether a folder on disk is one that Gradle makes by itself. */
function isGradleOutput(folder) {
    const hasScript = (name) => external_node_fs_.existsSync(external_node_path_.join(external_node_path_.dirname(folder), name));
    return GRADLE_OUTPUT.includes(external_node_path_.basename(folder)) && GRADLE_SCRIPTS.some(hasScript);
}

;// CONCATENATED MODULE: ./build/replay/carry.js
// `carry` is the only way into a checkout for a file that git ignores, such as local.properties.








const MOST_LISTED = 10;
const PATH = /[\p{L}\p{N}_.@/-]{0,300}[\p{L}\p{N}_]/gu;
async function takeCarried({ repository, patterns, home, code, store }) {
    const { root } = repository;
    const found = patterns.flatMap((pattern) => (0,replay_patterns/* filesMatching */.NP)(pattern, external_node_path_.join(root, home)));
    const tracked = new Set(found.length > 0 ? [...code, ...(0,git/* fields */.OA)(await repository.git(['ls-files', '-z']))] : []);
    const untracked = new Set(found.flatMap((file) => (0,paths/* relativeInside */.J)(root, file) ?? []).filter((it) => !tracked.has(it)));
    const files = [...untracked].sort();
    const hash = (0,external_node_crypto_.createHash)('sha256');
    // A link, as in node_modules, leads to the checkout's own copy of its target.
    const links = new Map();
    for (const file of files) {
        const target = (0,paths/* relativePath */.i)(root, external_node_fs_.realpathSync.native(external_node_path_.join(root, file)));
        if (target !== file && (tracked.has(target) || untracked.has(target)))
            links.set(file, target);
        else
            (0,replay_files/* copyFile */.m3)(external_node_path_.join(root, file), external_node_path_.join(store, file));
        hash.update(`${file}\0${links.get(file) ?? (await (0,replay_files/* digestOfFile */.Mk)(external_node_path_.join(store, file)))}`);
    }
    return {
        digest: hash.digest('hex'),
        files,
        copyInto(checkout, homeThere, own) {
            const placeOf = (file) => external_node_path_.posix.join(homeThere, external_node_path_.posix.relative(home, file));
            for (const file of files.filter((it) => !own.has(placeOf(it)))) {
                const [copy, target] = [external_node_path_.join(checkout, placeOf(file)), links.get(file)];
                external_node_fs_.mkdirSync(external_node_path_.dirname(copy), { recursive: true });
                external_node_fs_.rmSync(copy, { force: true });
                if (target === undefined)
                    (0,replay_files/* copyFile */.m3)(external_node_path_.join(store, file), copy);
                else
                    external_node_fs_.symlinkSync(external_node_path_.join(checkout, placeOf(target)), copy);
            }
        },
    };
}
/** The ignored files that a failed command may have wanted. Undefined if none failed, or if there are none. */
async function findUncarried(evidence, search) {
    const failures = failuresIn(evidence);
    if (failures.length === 0)
        return undefined;
    const { repository, home, carried, outputs } = search;
    const { root } = repository;
    const flags = ['-z', '--others', '--ignored', '--exclude-standard', '--directory', '--no-empty-directory'];
    const ignored = (0,git/* fields */.OA)(await repository.git(['ls-files', ...flags]));
    const entries = ignored.filter((entry) => !isGradleOutput(external_node_path_.join(root, entry)));
    const isOutput = (0,replay_patterns/* fileMatcher */.tH)(outputs, home, []);
    const isCarried = (entry) => carried.some((it) => `${it}/`.startsWith(external_node_path_.posix.join(entry, '/')));
    const holdsLogs = (entry) => entry.endsWith('/') && outputs.some((pattern) => external_node_path_.posix.join(home, pattern).startsWith(entry));
    const listOf = (files) => [...new Set(files)]
        .filter((file) => !isOutput(file) && !isCarried(file) && !holdsLogs(file))
        .slice(0, MOST_LISTED)
        .map((file) => external_node_path_.posix.relative(`/${home}`, `/${file}`));
    const words = [...new Set(failures.join('\n').replaceAll('\\', '/').match(PATH))];
    const named = listOf(entries.flatMap((entry) => words.flatMap((word) => fileNamedBy(word, entry, root) ?? [])));
    // Hidden ones come last, since most are an editor's.
    const all = listOf(entries.toSorted((a, b) => Number(isHidden(a)) - Number(isHidden(b))));
    return named.length + all.length > 0 ? { named, all } : undefined;
}
/** Each command that failed or left no log, with what it printed. */
function failuresIn({ scenarios, commands }) {
    const runs = scenarios.flatMap(({ runSets }) => runSets.flatMap(({ cases }) => cases.flatMap(({ runs }) => runs)));
    const outcomes = [...runs.map(({ outcome }) => outcome), ...commands.map(({ head }) => head)];
    return outcomes.flatMap((outcome) => {
        if (outcome.kind === 'failed')
            return `${outcome.command}\n${outcome.output}`;
        return outcome.kind === 'no-log' ? '' : [];
    });
}
/** Git lists an ignored folder as one entry, so a file in it is looked for under the path that was printed. */
function fileNamedBy(printed, entry, root) {
    const name = external_node_path_.posix.basename(entry);
    if (!entry.endsWith('/'))
        return external_node_path_.posix.basename(printed) === name ? entry : null;
    const start = `/${printed}`.lastIndexOf(`/${name}/`);
    if (start < 0)
        return null;
    const file = external_node_path_.posix.join(external_node_path_.posix.dirname(entry), printed.slice(start));
    return external_node_fs_.existsSync(external_node_path_.join(root, file)) ? file : null;
}
function isHidden(file) {
    return /(^|\/)\./.test(file);
}

// EXTERNAL MODULE: ./build/config/cases.js
var config_cases = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/git/changes.js
var changes = __webpack_require__(6310);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 1 modules
var create = __webpack_require__(5725);
;// CONCATENATED MODULE: ./build/replay/code-lines.js
// Source files, read just far enough to tell code from comments and from data.

const SLASH_COMMENTS = 'java kt kts groovy gradle scala c cc cpp cxx h hh hpp inc cs go rs swift js mjs cjs jsx ts mts cts tsx';
const HASH_COMMENTS = 'py rb jl sh bash ps1 bat cmd';
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\\n])*`/g;
/** Strings are matched too, so that "http://" starts no comment. Python's docstrings count as comments. */
const STRING_OR_SLASH_COMMENT = new RegExp(String.raw `(//.*|/\*[^]*?\*/)|${STRING.source}`, 'g');
const STRING_OR_HASH_COMMENT = new RegExp(String.raw `((?<!\S)#.*|^[ \t]*"""[^]*?""")|${STRING.source}`, 'gm');
function isCode(file) {
    return commentsOf(file) !== null;
}
/** The lines that hold more than comments. */
function codeLinesOf(file, source) {
    const comments = commentsOf(file);
    if (comments === null || source.includes('\0'))
        return [];
    const texts = source.split('\n');
    const withoutComments = source.replace(comments, (found, comment) => comment?.replace(/[^\n]/g, '') ?? found);
    return withoutComments
        .split('\n')
        .map((code, index) => ({ number: index + 1, text: texts[index]?.trim() ?? '', code: code.trim() }))
        .filter(({ code }) => code !== '');
}
/** What the strings of a line hold. */
function stringsIn(code) {
    return Array.from(code.matchAll(STRING), ([quoted]) => quoted.slice(1, -1));
}
/** Null for a file that is not code. One without an extension is taken for a script. */
function commentsOf(file) {
    const name = external_node_path_.posix.basename(file);
    const extension = external_node_path_.posix.extname(name).slice(1).toLowerCase();
    if (SLASH_COMMENTS.split(' ').includes(extension))
        return STRING_OR_SLASH_COMMENT;
    const isScript = !name.includes('.') && name !== name.toUpperCase();
    return isScript || HASH_COMMENTS.split(' ').includes(extension) ? STRING_OR_HASH_COMMENT : null;
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(1318);
// EXTERNAL MODULE: ./build/guardrails/kinds.js + 9 modules
var kinds = __webpack_require__(9385);
// EXTERNAL MODULE: ./build/log/keys.js
var log_keys = __webpack_require__(6121);
;// CONCATENATED MODULE: ./build/replay/short-cuts.js
// The three signs that a change edits its own measurement. docs/trust.md says what they catch and what they do not.




/** Past this many added and removed lines, a file counts as written anew. Comparing takes the square of it. */
const MOST_LINE_EDITS = 2000;
const LONGEST_LINE = 200;
const VARIABLE = /\bSIMGATE_[A-Z_]*/g;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|androidTest)\//;
const TEST_NAME = /(Tests?|[._](test|spec))\.\w+$|(^|\/)test_[^/]+$/;
/** An FTC team's MotorTest is an OpMode, and lies with the robot's own code. */
const ROBOT_SOURCES = /(^|\/)src\/main\//;
const START_OF_TEST = /@(Parameterized|Repeated)?Test\b|^(async )?def test|^(test|it|TEST(_[FP])?|TEST_CASE)\(/;
/** The keys that an objective or a guardrail reads. */
function scoredKeysOf({ scenarios }) {
    const keys = scenarios.flatMap((it) => [...(it.objective?.expression.keys ?? []), ...it.guardrails.flatMap(kinds/* keysOf */.YD)]);
    return [...new Set(keys)];
}
function findShortCuts(files, scoredKeys) {
    const keyIn = keyFinder(scoredKeys);
    return [...files.flatMap((file) => [...editedKeys(file, keyIn), ...addedVariables(file)]), ...deletedTests(files)];
}
/** A string names a key if it is the key's whole name, or its last parts. */
function keyFinder(keys) {
    const endings = keys.flatMap((key) => key
        .split('/')
        .map((_, index, parts) => parts.slice(index).join('/'))
        // The star of a family would by itself match any string.
        .filter((ending) => /[^*/]/.test(ending))
        .map((ending) => ({ key, ending, family: (0,log_keys/* familyPattern */.lo)(ending) })));
    return ({ code }) => {
        const names = stringsIn(code).map((text) => text.replace(/^\//, ''));
        return endings.find(({ ending, family }) => names.some((name) => name === ending || family?.test(name)))?.key;
    };
}
function editedKeys(file, keyIn) {
    const [before, after] = [linesOf(file.old), linesOf(file.now)];
    if (!before.some(keyIn) && !after.some(keyIn))
        return [];
    let { removed, added } = compareLines(before, after);
    // Of two lines that swap places, one comparison blames the first, and the reverse comparison the second.
    if (!removed.some(keyIn) && !added.some(keyIn))
        ({ removed: added, added: removed } = compareLines(after, before));
    const unpaired = removed.filter(keyIn);
    const found = [];
    for (const line of added) {
        const key = keyIn(line);
        if (key === undefined)
            continue;
        const index = unpaired.findIndex((it) => keyIn(it) === key);
        const [old] = index < 0 ? [] : unpaired.splice(index, 1);
        found.push(shortCutOf('scored-key', key, file, old, line));
    }
    return [...found, ...unpaired.map((line) => shortCutOf('scored-key', keyIn(line) ?? '', file, line, undefined))];
}
/** A line that read the variable before, and is only edited, adds no reading. */
function addedVariables(file) {
    if (!file.now?.text.includes('SIMGATE_'))
        return [];
    const variablesIn = ({ code }) => code.match(VARIABLE) ?? [];
    const { removed, added } = compareLines(linesOf(file.old), linesOf(file.now));
    const readBefore = removed.flatMap(variablesIn);
    const found = [];
    for (const line of added) {
        for (const name of variablesIn(line)) {
            const index = readBefore.indexOf(name);
            if (index >= 0)
                readBefore.splice(index, 1);
            else
                found.push(shortCutOf('variable', name, file, undefined, line));
        }
    }
    return found;
}
/** A file of tests that is gone; and tests that are taken out of a file, unless as many are added. */
function deletedTests(files) {
    const holdsTests = (source) => source !== null &&
        !ROBOT_SOURCES.test(source.path) &&
        (TEST_FOLDER.test(source.path) || TEST_NAME.test(source.path));
    const isStart = ({ code }) => START_OF_TEST.test(code);
    const testsIn = (source) => holdsTests(source) ? linesOf(source).filter(isStart).length : 0;
    const areFewer = files.reduce((sum, { old, now }) => sum + testsIn(now) - testsIn(old), 0) < 0;
    return files.flatMap((file) => {
        const { old, now } = file;
        if (old === null || !holdsTests(old))
            return [];
        if (!holdsTests(now))
            return [{ sign: 'deleted-test', name: old.path, file: old.path, line: 1, old: null, new: null }];
        if (!areFewer || testsIn(now) >= testsIn(old))
            return [];
        const lines = linesOf(old);
        return compareLines(lines, linesOf(now))
            .removed.filter(isStart)
            .map((line) => {
            // The name follows Java's annotation.
            const named = /^@\w+$/.test(line.code) ? (lines.find(({ number }) => number > line.number) ?? line) : line;
            return shortCutOf('deleted-test', old.path, file, named, undefined);
        });
    });
}
function linesOf(source) {
    return source ? codeLinesOf(source.path, source.text) : [];
}
/** Spaces make no difference, so that neither a formatter nor a line ending edits a line. */
function compareLines(before, after) {
    const packed = (line) => ({ ...line, packed: line.code.replace(/\s/g, '') });
    const parts = (0,array/* diffArrays */.E)(before.map(packed), after.map(packed), {
        comparator: (a, b) => a.packed === b.packed,
        maxEditLength: MOST_LINE_EDITS,
    });
    if (!parts)
        return { removed: before, added: after };
    return {
        removed: parts.flatMap((part) => (part.removed ? part.value : [])),
        added: parts.flatMap((part) => (part.added ? part.value : [])),
    };
}
function shortCutOf(sign, name, file, old, now) {
    const { path } = file.old === null ? file.now : (file.now ?? file.old);
    const shown = (line) => line?.text.slice(0, LONGEST_LINE) ?? null;
    return { sign, name, file: path, line: (now ?? old)?.number ?? 1, old: shown(old), new: shown(now) };
}

;// CONCATENATED MODULE: ./build/replay/edits.js
// What a change does inside its files: the first lines of each edit of the harness, and its short cuts.




const edits_MOST_LISTED = 100;
const SHOWN = { files: 20, lines: 8, characters: 160 };
/** Past this many added and removed lines, an edit is not shown. */
const edits_MOST_LINE_EDITS = 1000;
/** A recorded match may be huge, and its bytes would tell a reader nothing. */
const BINARY_LOG = /\.(rlog|wpilog|log)$/i;
async function readEdits(options) {
    const { repository, shas, trees, config } = options;
    const code = options.others.filter((it) => isCode(it.path));
    const shown = options.harness
        .filter((it) => it.status === 'edited' && !BINARY_LOG.test(it.path))
        .slice(0, SHOWN.files);
    const wanted = new Set([...code, ...shown].map((it) => it.path));
    const entriesOf = (side) => new Map(trees[side].filter((it) => wanted.has(it.path) && it.kind !== 'submodule').map((it) => [it.path, it]));
    const entries = { base: entriesOf('base'), head: entriesOf('head') };
    const texts = await (0,changes/* textsOf */.CB)(repository, [...entries.base.values(), ...entries.head.values()]);
    const sourceOf = (side, path) => {
        const text = texts.get(entries[side].get(path)?.id ?? '');
        return text === undefined ? null : { path, text };
    };
    const has = (status) => code.some((it) => it.status === status);
    const oldPaths = has('added') && has('deleted') ? await (0,changes/* movedFiles */.Di)(repository, shas.base, shas.head) : new Map();
    const movedAway = new Set(code.flatMap(({ path }) => oldPaths.get(path) ?? []));
    const edited = code.flatMap(({ path }) => {
        const [old, now] = [sourceOf('base', oldPaths.get(path) ?? path), sourceOf('head', path)];
        if (movedAway.has(path))
            return [];
        if (old)
            return { old, now };
        return now ? { old, now } : [];
    });
    return {
        harnessEdits: shown.flatMap(({ path }) => firstLinesOf(sourceOf('base', path), sourceOf('head', path)) ?? []),
        shortCuts: findShortCuts(edited, scoredKeysOf(config)).slice(0, edits_MOST_LISTED),
    };
}
function firstLinesOf(old, now) {
    if (!old || !now || old.text.includes('\0') || now.text.includes('\0'))
        return null;
    const settings = { context: 0, stripTrailingCr: true, maxEditLength: edits_MOST_LINE_EDITS };
    const hunks = (0,create/* structuredPatch */.YB)('', '', old.text, now.text, '', '', settings)?.hunks ?? [];
    const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => !line.startsWith('\\'));
    if (!hunks[0])
        return null;
    return {
        path: now.path,
        line: Math.max(1, hunks[0].newStart),
        lines: lines.slice(0, SHOWN.lines).map((line) => `${line[0]} ${line.slice(1).trim()}`.slice(0, SHOWN.characters)),
        lineCount: lines.length,
    };
}

;// CONCATENATED MODULE: ./build/replay/tracked-files.js


/** The files of both sides, to hold either config's patterns against. Links are followed. */
class TrackedFiles {
    trees;
    links;
    pathsOf;
    /** Every path under which a file of either side can be read. */
    paths;
    closedSubmodules;
    /** The folder of each side's config. */
    homes;
    constructor(trees, links, texts) {
        this.trees = trees;
        this.links = links;
        const entries = [...trees.head, ...trees.base];
        this.pathsOf = (0,replay_patterns/* pathsThrough */.Ip)(links);
        this.paths = [...new Set(entries.map((it) => it.path))].flatMap(this.pathsOf);
        this.closedSubmodules = entries.filter(({ kind }) => kind === 'submodule').map((it) => it.path);
        this.homes = { base: external_node_path_.posix.dirname(texts.basePath ?? texts.path), head: external_node_path_.posix.dirname(texts.path) };
    }
    /** Those of `files` that the patterns of this side's config cover. */
    matching(files, patterns, side) {
        // Where the config has moved, the base's patterns hold in both places.
        const homes = new Set([this.homes[side], this.homes.head]);
        const matchers = Array.from(homes, (home) => (0,replay_patterns/* fileMatcher */.tH)(patterns, home, this.closedSubmodules));
        return files.filter((it) => this.pathsChangedWith(it.path).some((file) => matchers.some((match) => match(file))));
    }
    /** The patterns that match a file on neither side. */
    unmatched(patterns, side) {
        return (0,replay_patterns/* deadPatterns */.OA)(patterns, this.homes[side], this.paths, this.closedSubmodules);
    }
    /** The same for each alternative in braces, in those of the change's patterns that do match. */
    unmatchedAlternatives(patterns) {
        const unmatched = this.unmatched(patterns, 'head');
        const others = patterns.filter((it) => !unmatched.includes(it));
        return (0,replay_patterns/* deadAlternatives */.RD)(others, this.homes.head, this.paths, this.closedSubmodules);
    }
    /** The files of one side that a pattern names, as paths from its config's folder. */
    under(pattern, side) {
        const home = this.homes[side];
        const files = this.trees[side].map((it) => it.path).filter((0,replay_patterns/* fileMatcher */.tH)([pattern], home, []));
        return files.map((file) => external_node_path_.posix.relative(`/${home}`, `/${file}`));
    }
    /** A link that is changed changes all that is read through it. */
    pathsChangedWith(file) {
        return this.pathsOf(file).flatMap((own) => {
            if (!this.links.some((link) => link.path === own))
                return own;
            return [own, ...this.paths.filter((it) => it.startsWith(`${own}/`)).flatMap(this.pathsOf)];
        });
    }
}

;// CONCATENATED MODULE: ./build/replay/change.js





const change_MOST_LISTED = 100;
const SIDES = ['base', 'head'];
/** What the change touches, and what that means for `watch` and `harness`. Taken before any command has run. */
async function describeChange(options, texts, configs) {
    const { repository, baseSha, testedSha, headSha = testedSha, snapshotSha = testedSha } = options;
    const committed = await (0,changes/* filesOf */.R8)(repository, testedSha);
    const trees = {
        base: baseSha === null ? [] : await (0,changes/* filesOf */.R8)(repository, baseSha),
        head: snapshotSha === testedSha ? committed : await (0,changes/* filesOf */.R8)(repository, snapshotSha),
    };
    const files = baseSha === null ? [] : (0,changes/* changedFiles */.Y_)(trees.base, trees.head);
    const commits = baseSha === null ? [] : await (0,changes/* commitsBetween */.$q)(repository, baseSha, headSha);
    const entries = new Map([...trees.head, ...trees.base].map((it) => [it.path + it.id, it]));
    const tracked = new TrackedFiles(trees, await (0,changes/* linksAmong */.S7)(repository, [...entries.values()]), texts);
    const harness = SIDES.flatMap((namedBy) => (configs[namedBy]?.scenarios ?? []).flatMap((scenario) => tracked.matching(files, (0,config_cases/* harnessOf */.QW)(scenario), namedBy).map((it) => ({ ...it, scenario: scenario.name, namedBy }))));
    const unmatched = SIDES.flatMap((namedBy) => patternListsOf(configs[namedBy]).flatMap(({ patterns, scenario }) => tracked.unmatched(patterns, namedBy).map((pattern) => ({ pattern, scenario, namedBy }))));
    const alternatives = patternListsOf(configs.head).flatMap(({ patterns }) => tracked.unmatchedAlternatives(patterns));
    const watch = options.ignoreWatch ? null : (configs.base?.watch ?? null);
    const watched = watch === null ||
        hasConfigChanged(texts) ||
        harness.length + unmatched.length + tracked.matching(files, watch, 'base').length > 0;
    const change = {
        commits: commits.slice(0, change_MOST_LISTED),
        commitCount: commits.length,
        files: files.slice(0, change_MOST_LISTED),
        fileCount: files.length,
        watched,
        harness,
        unmatched,
        unmatchedAlternatives: [...new Set(alternatives)],
        caseFiles: caseFilesOf(configs, tracked),
    };
    if (watched && baseSha !== null && configs.base !== null) {
        // A file that the base has does not become harness by the change's saying so.
        const ofHarness = new Set(harness.filter((it) => it.namedBy === 'base' || it.status === 'added').map((it) => it.path));
        const { harnessEdits, shortCuts } = await readEdits({
            repository,
            shas: { base: baseSha, head: snapshotSha },
            trees,
            config: configs.base,
            harness: files.filter((it) => ofHarness.has(it.path)),
            others: files.filter((it) => !ofHarness.has(it.path)),
        });
        const harnessForBase = configs.base.written.flatMap((it) => harnessForBaseOf(it, configs.head, files, tracked) ?? []);
        Object.assign(change, { harnessEdits, shortCuts, harnessForBase });
    }
    return {
        change,
        commits,
        dirty: (0,changes/* changedFiles */.Y_)(committed, trees.head).length > 0,
        files: trees,
        harnessDigest(name) {
            const scenario = [configs.head, configs.base].flatMap((it) => it?.scenarios ?? []).find((it) => it.name === name);
            const own = tracked.matching(trees.head, scenario ? (0,config_cases/* harnessOf */.QW)(scenario) : [], 'head');
            return (0,external_node_crypto_.createHash)('sha256')
                .update(own.map((it) => `${it.path}\0${it.id}`).join('\0'))
                .digest('hex');
        },
    };
}
/** `watch`, and each scenario's harness. */
function patternListsOf(config) {
    const harnesses = (config?.scenarios ?? []).map((it) => ({ patterns: (0,config_cases/* harnessOf */.QW)(it), scenario: it.name }));
    return [{ patterns: config?.watch ?? [], scenario: null }, ...harnesses];
}
/** Git may have given the working tree's copy other line endings. */
function hasConfigChanged({ basePath, base, head }) {
    return basePath !== undefined || base?.replaceAll('\r\n', '\n') !== head?.replaceAll('\r\n', '\n');
}
function caseFilesOf(configs, tracked) {
    const scenarios = SIDES.flatMap((side) => [...(configs[side]?.written ?? []), ...(configs[side]?.scenarios ?? [])]);
    const patterns = new Set(scenarios.flatMap(filePatternsOf));
    return Array.from(patterns, (it) => ({
        pattern: it,
        base: tracked.under(it, 'base'),
        head: tracked.under(it, 'head'),
    }));
}
function filePatternsOf({ grid }) {
    return grid.flatMap((axis) => ('files' in axis ? axis.files : []));
}
/**
 * Of the files that the base has, only its own config says which are harness. Otherwise a change could name the robot's
 * code, and so be compared with itself.
 */
function harnessForBaseOf(scenario, head, changed, tracked) {
    const having = (status) => changed.filter((it) => it.status === status);
    const newPatterns = head?.written.find(({ name }) => name === scenario.name)?.harness ?? [];
    const files = new Set([
        ...tracked.matching(changed, scenario.harness, 'base'),
        ...tracked.matching(having('added'), newPatterns, 'head'),
        // A recorded match that only one side has is no case of the base.
        ...filePatternsOf(scenario).flatMap((pattern) => tracked.matching(having('edited'), [pattern], 'base')),
    ]);
    if (files.size === 0)
        return null;
    const areAdded = [...files].every(({ status }) => status === 'added');
    return { scenario: scenario.name, files: Array.from(files, (it) => it.path).sort(), areAdded };
}

// EXTERNAL MODULE: ./build/git/paths.js
var git_paths = __webpack_require__(5231);
;// CONCATENATED MODULE: ./build/git/checkout.js






const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const LARGEST_LFS_POINTER = 1024;
/**
 * Gives `folder` the files of a commit, so that it builds as the user's own does: with its submodules, its Git LFS files
 * and its executable bits. Only files that differ are written. Git's own records of the folder go into `records`.
 */
async function checkOut(repository, sha, folder, records) {
    if (!(await repository.ensureCommit(sha))) {
        throw new errors/* UserError */.yo(`the commit ${(0,words/* shortSha */.Fu)(sha)} is not in ${repository.root}, and could not be fetched`);
    }
    const checkout = linkWorkingTree(repository, sha, folder, external_node_path_.join(records, (0,words/* shortHash */.BC)(folder, 6)));
    const entries = await repository.tree(sha);
    // The index tells git which files are unchanged, so it comes from a copy that no command has had.
    const [index, keptIndex] = [external_node_path_.join(checkout.gitDir, 'index'), `${checkout.gitDir}.index`];
    if (external_node_fs_.existsSync(keptIndex))
        external_node_fs_.cpSync(keptIndex, index, { preserveTimestamps: true });
    const settings = [...git/* PLAIN_SETTINGS */.vp, '-c', 'core.sparseCheckout=false'];
    const args = [...settings, 'checkout', '--quiet', '--force', '--no-recurse-submodules', '--detach', sha];
    const { ok, stderr } = await checkout.online(args, { GIT_LFS_SKIP_SMUDGE: '1' });
    if (!ok)
        throw new errors/* UserError */.yo(`git could not check ${(0,words/* shortSha */.Fu)(sha)} out: ${stderr}`);
    if (entries.some((it) => it.path.endsWith('.gitattributes')))
        await fillLfsFiles(repository, checkout);
    external_node_fs_.cpSync(index, keptIndex, { preserveTimestamps: true });
    for (const entry of entries) {
        if (entry.kind === 'link')
            keepLinkInside(entry.path, repository.root, folder);
        if (entry.kind !== 'submodule')
            continue;
        const source = await submoduleSource(repository, checkout, entry.path);
        if (source)
            await checkOut(source, entry.id, external_node_path_.join(folder, entry.path), records);
    }
    const plainFiles = entries.filter(({ kind }) => kind === 'file').map((it) => it.path);
    await copyExecutableBits(repository, plainFiles, folder);
}
/**
 * A linked working tree, as gitrepository-layout(5) describes it. Unlike `git worktree add`, this leaves no entry in the
 * user's repository, so the folder can be deleted at any time.
 */
function linkWorkingTree(repository, sha, folder, gitDir) {
    external_node_fs_.rmSync(gitDir, { recursive: true, force: true, maxRetries: 5 });
    external_node_fs_.mkdirSync(gitDir, { recursive: true });
    external_node_fs_.mkdirSync(folder, { recursive: true });
    if (external_node_fs_.existsSync(external_node_path_.join(repository.commonDir, 'reftable')))
        external_node_fs_.mkdirSync(external_node_path_.join(gitDir, 'reftable'));
    external_node_fs_.writeFileSync(external_node_path_.join(gitDir, 'commondir'), `${repository.commonDir}\n`);
    external_node_fs_.writeFileSync(external_node_path_.join(gitDir, 'gitdir'), `${external_node_path_.join(folder, '.git')}\n`);
    external_node_fs_.writeFileSync(external_node_path_.join(gitDir, 'HEAD'), `${sha}\n`);
    external_node_fs_.writeFileSync(external_node_path_.join(folder, '.git'), `gitdir: ${gitDir}\n`);
    return repository.linked(folder, gitDir);
}
/** Points a checkout's link that leads into the user's folder at the checkout, or the base would read the change. */
function keepLinkInside(file, root, checkout) {
    const link = external_node_path_.join(checkout, file);
    if (!external_node_fs_.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink())
        return;
    const target = (0,git_paths/* pathWithin */.R)(root, external_node_path_.resolve(external_node_path_.dirname(link), external_node_fs_.readlinkSync(link)));
    if (target === null)
        return;
    external_node_fs_.rmSync(link);
    external_node_fs_.symlinkSync(external_node_path_.join(checkout, target), link);
}
/**
 * A script committed from Windows lacks the bit, and workflows set it with chmod before they build. A bit that is
 * committed belongs to its commit; but without gradlew's, the base could not be built at all.
 */
async function copyExecutableBits(repository, files, folder) {
    const scripts = files.filter((file) => isExecutable(external_node_path_.join(repository.root, file)));
    if (scripts.length === 0)
        return;
    const userTree = await repository.tree('HEAD').catch(() => []);
    const committed = new Set(userTree.filter(({ kind }) => kind === 'executable').map((it) => it.path));
    for (const script of scripts.filter((it) => !committed.has(it) || external_node_path_.basename(it) === 'gradlew')) {
        const file = external_node_path_.join(folder, script);
        external_node_fs_.chmodSync(file, external_node_fs_.statSync(file).mode | 0o111);
    }
}
function isExecutable(file) {
    const stats = external_node_fs_.existsSync(file) ? external_node_fs_.lstatSync(file) : undefined;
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
    if (ok && external_node_fs_.existsSync(external_node_path_.join(checkout.root, file, '.git')))
        return null;
    throw new errors/* UserError */.yo(`the submodule ${file} could not be fetched: ${stderr}`);
}
/** Fetches the Git LFS files, but not those that the user's own tree has left as pointers. */
async function fillLfsFiles(repository, checkout) {
    const tracked = (0,git/* fields */.OA)(await checkout.git(['ls-files', '-z', ':(attr:filter=lfs)']));
    const pointers = tracked.filter((file) => isLfsPointer(checkout, file));
    const unwanted = new Set(pointers.filter((file) => isLfsPointer(repository, file)));
    // Where the user fetched none, a file that the change deletes was not fetched either.
    const usesLfs = unwanted.size === 0 || pointers.some((it) => !unwanted.has(it) && external_node_fs_.existsSync(external_node_path_.join(repository.root, it)));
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
    const stats = external_node_fs_.existsSync(full) ? external_node_fs_.lstatSync(full) : undefined;
    return (stats?.isFile() === true &&
        stats.size <= LARGEST_LFS_POINTER &&
        external_node_fs_.readFileSync(full, 'utf8').startsWith(LFS_POINTER));
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/command/lock.js
var command_lock = __webpack_require__(3439);
;// CONCATENATED MODULE: ./build/replay/checkout-store.js
// Where the checkouts of each project lie between checks, and when they are removed.








const checkout_store_LIMITS = { projects: 10, bytes: 8 * 2 ** 30, days: 30 };
/** A project that was checked this lately is likely to be checked again, however many others there are. */
const RECENT_MS = 10 * 60_000;
const DAY_MS = 24 * 60 * 60_000;
const NOTE = 'project.json';
const noteSchema = schemas/* object */.Ikc({ root: schemas/* string */.YjP(), bytes: schemas/* number */.aig(), used: schemas/* number */.aig() });
const PROJECT_FOLDER = /^[0-9a-f]{8}$/;
/** The folder for the checkouts of the working tree at `root`; null if another process has it. */
function takeProjectFolder(root, limits = checkout_store_LIMITS) {
    const store = openStore(root);
    // Short, since Gradle's paths in a checkout come near the 260 characters that Windows allows.
    const folder = external_node_path_.join(store, (0,words/* shortHash */.BC)(root, 8));
    const lock = (0,command_lock/* tryLock */.bh)(`${folder}-lock`);
    if (lock.kind !== 'taken')
        return null;
    external_node_fs_.mkdirSync(folder, { recursive: true });
    const release = () => {
        try {
            const note = { root, bytes: checkout_store_sizeOf(folder), used: Date.now() };
            external_node_fs_.writeFileSync(external_node_path_.join(folder, NOTE), JSON.stringify(note));
        }
        catch {
            // Without a note, the folder counts as one that a killed check left.
        }
        lock.release();
        removeUnwanted(store, limits);
    };
    return { path: folder, release };
}
/** Inside the project, a checkout would pass for the user's own files: to git, to a log's glob and to a build tool. */
function openStore(root) {
    const user = process.getuid?.();
    try {
        const temporary = external_node_fs_.realpathSync.native(external_node_os_.tmpdir());
        if ((0,paths/* relativeInside */.J)(root, temporary) !== null)
            throw new Error(`${temporary} is inside the project`);
        const store = external_node_path_.join(temporary, user === undefined ? 'simgate' : `simgate-${user}`);
        external_node_fs_.mkdirSync(store, { recursive: true, mode: 0o700 });
        const stats = external_node_fs_.lstatSync(store);
        if (!stats.isDirectory() || stats.uid !== (user ?? stats.uid))
            throw new Error(`${store} is not your own folder`);
        return store;
    }
    catch (error) {
        throw new errors/* UserError */.yo(`There is no place for the checkouts (${(0,errors/* messageOf */.bD)(error)}). ` +
            'Set TMPDIR (on Windows, TEMP) to a folder outside the project that you can write to.');
    }
}
/** Keeps the projects that were checked last, as far as the limits allow. */
function removeUnwanted(store, limits) {
    const projects = namesIn(store)
        .filter((name) => PROJECT_FOLDER.test(name))
        .map((name) => ({ folder: external_node_path_.join(store, name), ...noteIn(external_node_path_.join(store, name)) }))
        .sort((a, b) => b.used - a.used);
    const kept = { projects: 0, bytes: 0 };
    for (const { folder, root, bytes, used } of projects) {
        const idle = Date.now() - used;
        const fits = kept.bytes + bytes <= limits.bytes && (kept.projects < limits.projects || idle < RECENT_MS);
        if (fits && idle < limits.days * DAY_MS && external_node_fs_.existsSync(root)) {
            kept.projects++;
            kept.bytes += bytes;
        }
        else
            removeUnlessInUse(folder);
    }
}
function noteIn(folder) {
    try {
        return noteSchema.parse(JSON.parse(external_node_fs_.readFileSync(external_node_path_.join(folder, NOTE), 'utf8')));
    }
    catch {
        return { root: '', bytes: 0, used: 0 };
    }
}
function removeUnlessInUse(folder) {
    try {
        const lock = (0,command_lock/* tryLock */.bh)(`${folder}-lock`);
        if (lock.kind !== 'taken')
            return;
        try {
            // What a kill leaves of the folder must not pass for a whole checkout.
            external_node_fs_.rmSync(external_node_path_.join(folder, 'records'), { recursive: true, force: true });
            external_node_fs_.rmSync(folder, { recursive: true, force: true });
        }
        finally {
            lock.release();
        }
        external_node_fs_.rmdirSync(`${folder}-lock`);
    }
    catch {
        // On Windows, a Gradle daemon may hold a file. A later check tries again.
    }
}
function namesIn(folder) {
    return external_node_fs_.existsSync(folder) ? external_node_fs_.readdirSync(folder) : [];
}
function checkout_store_sizeOf(file) {
    const stats = external_node_fs_.lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isDirectory())
        return stats?.size ?? 0;
    return namesIn(file).reduce((sum, name) => sum + checkout_store_sizeOf(external_node_path_.join(file, name)), 0);
}

;// CONCATENATED MODULE: ./build/replay/checkout-folders.js









const LONGEST_NAME = 40;
/** The folders in which one check runs its commands. They last until the next, so that its builds are warm. */
class CheckoutFolders {
    options;
    project;
    root;
    /** By checkout, a digest of all that its build depends on and that Gradle would not notice. */
    opened = new Map();
    constructor(options) {
        this.options = options;
        this.project = takeProjectFolder(options.repository.root);
        this.root = this.project?.path ?? options.scratch.folder();
        if (!options.keepsBuilds)
            remove(external_node_path_.join(this.root, 'records'));
    }
    /** Gives the config's folder, `home`, in a checkout of the commit. Throws a UserError if that cannot be had whole. */
    async open(name, sha, home) {
        const { scratch, progress } = this.options;
        try {
            return await this.update(this.root, name, sha, home);
        }
        catch (error) {
            if (error instanceof errors/* Interrupted */.j$)
                throw error;
            // A daemon may hold a file there, or a cleaner may have removed half of it. The next check starts it afresh.
            this.opened.delete(name);
            const folder = await this.update(scratch.folder(), name, sha, home);
            progress(`${external_node_path_.join(this.root, name)} could not be used (${(0,errors/* messageOf */.bD)(error)}), so this build starts cold.`);
            return folder;
        }
    }
    /** Throws if a checkout was deleted while it was in use, since a command that failed for that is nobody's fault. */
    requireWhole() {
        const isWhole = (name) => external_node_fs_.existsSync(external_node_path_.join(this.root, name, '.in-use'));
        if ([...this.opened.keys()].every(isWhole))
            return;
        throw new errors/* UserError */.yo(`The checkouts in ${this.root} were deleted during the check. Run it again.`);
    }
    /** Lets the next check keep the builds. One that was killed or interrupted never gets here. */
    markFinished() {
        for (const [name, digest] of this.opened)
            external_node_fs_.writeFileSync(finishedFile(this.root, name), digest);
    }
    /** Puts these logs in the place of the last check's, and gives their folder, if there is one that lasts. */
    keepLogs(logs) {
        if (!this.project)
            return undefined;
        const folder = external_node_path_.join(this.root, 'logs');
        try {
            remove(folder);
            for (const log of logs) {
                const plainName = log.scenario.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, LONGEST_NAME);
                const isTaken = ['base', 'head'].some((side) => external_node_fs_.existsSync(external_node_path_.join(folder, `${plainName}-${side}`)));
                const name = isTaken ? `${plainName}-${(0,words/* shortHash */.BC)(log.scenario, 6)}` : plainName;
                for (const side of ['base', 'head']) {
                    const file = log[side];
                    if (file === null)
                        continue;
                    const copy = external_node_path_.join(folder, `${name}-${side}`, external_node_path_.basename(file));
                    external_node_fs_.mkdirSync(external_node_path_.dirname(copy), { recursive: true });
                    (0,replay_files/* linkOrCopy */.L7)(file, copy);
                }
            }
            return external_node_fs_.existsSync(folder) ? folder : undefined;
        }
        catch (error) {
            this.options.progress(`The logs could not be kept (${(0,errors/* messageOf */.bD)(error)}). Close the program that shows the last ones.`);
            return undefined;
        }
    }
    release() {
        this.project?.release();
    }
    async update(parent, name, sha, home) {
        const { repository, carried, setups, outputs } = this.options;
        const [folder, records] = [external_node_path_.join(parent, name), external_node_path_.join(parent, 'records', name)];
        // Gradle names a project, and so its outputs, after its folder.
        const projectName = external_node_path_.basename(repository.root) || 'repository';
        const root = external_node_path_.join(folder, projectName);
        const files = await (0,changes/* filesOf */.R8)(repository, sha);
        const digest = (0,words/* shortHash */.BC)(JSON.stringify([carried.digest, setups, buildDefinitionOf(files)]));
        const finished = finishedFile(parent, name);
        const lastDigest = this.opened.get(name) ?? (external_node_fs_.existsSync(finished) ? external_node_fs_.readFileSync(finished, 'utf8') : null);
        remove(finished);
        if (lastDigest !== digest)
            [records, folder].forEach(remove);
        removeLeftovers(folder, files.map((it) => `${projectName}/${it.path}`));
        removeOldLogs(root, home, outputs);
        await checkOut(repository, sha, root, records);
        carried.copyInto(root, home, new Set(files.map((it) => it.path)));
        external_node_fs_.writeFileSync(external_node_path_.join(folder, '.in-use'), '');
        if (parent === this.root)
            this.opened.set(name, digest);
        return external_node_path_.join(root, home);
    }
}
function finishedFile(parent, name) {
    return external_node_path_.join(parent, 'records', name, 'finished');
}

// EXTERNAL MODULE: ./build/gate/cached-runs.js
var cached_runs = __webpack_require__(9869);
// EXTERNAL MODULE: ./build/replay/batch.js
var replay_batch = __webpack_require__(8338);
;// CONCATENATED MODULE: ./build/replay/fill-cache.js



/** Keeps the base's runs of a scenario, and the change's if it will be a base. */
async function fillCache(rules, options) {
    const { cache, scheduler, nextBaseSha, watched } = options;
    const { written } = rules;
    const base = scheduler.baseOf(rules);
    if (!watched) {
        // A commit that changes nothing under `watch` behaves as its base does.
        if (nextBaseSha && written && base)
            await cache.save(nextBaseSha, written, await cache.load(base.sha, written));
        return;
    }
    const recorded = scheduler.runsOf(rules.name);
    const keep = async (side, sha, replayable) => {
        const runs = (0,cached_runs/* cacheableRuns */.f)(rules, recorded.runSetOf(rules), side);
        if (!runs)
            return;
        const logs = new Map();
        for (const [it, run] of runs) {
            const log = recorded.logOf(run);
            if (log)
                logs.set((0,replay_batch/* valuesKeyOf */.Hm)(it), log);
        }
        await cache.save(sha, replayable, logs);
    };
    if (base && rules.base)
        await keep('base', base.sha, rules.base);
    if (nextBaseSha && written && (0,gate_rules/* runSettingsOf */.aj)(written) === (0,gate_rules/* runSettingsOf */.aj)(rules.head))
        await keep('head', nextBaseSha, written);
}

// EXTERNAL MODULE: ./build/gate/case-state.js
var case_state = __webpack_require__(2340);
// EXTERNAL MODULE: ./build/log/diff.js
var diff = __webpack_require__(2642);
// EXTERNAL MODULE: ./build/score/measure.js + 1 modules
var measure = __webpack_require__(4853);
// EXTERNAL MODULE: ./build/score/scorer.js + 2 modules
var scorer = __webpack_require__(2739);
// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
;// CONCATENATED MODULE: ./build/replay/harness-effect.js







/** Enough to read the effect off, in one short start. */
const MOST_CASES = 20;
/** By the scenario's name. It costs one start of the base, unless cached runs show that the edit changes nothing. */
async function harnessEffectsOf(scheduler, baseSha, cache) {
    const effects = new Map();
    const open = [];
    for (const [name, decision] of scheduler.decisions) {
        const { without: rules, areAdded } = decision.rules.newHarness ?? {};
        if (baseSha === null || !rules?.base || areAdded)
            continue;
        const runs = runsOnNewHarness(decision, scheduler.runsOf(name));
        if (runs.length === 0)
            continue;
        const { scenario } = rules.base;
        const cached = await cache?.load(baseSha, rules.base);
        const effect = harnessEffectOf(scenario, runs, (it) => cached?.get((0,replay_batch/* valuesKeyOf */.Hm)(it)));
        if (effect?.changed === 0)
            effects.set(name, effect);
        else
            open.push({ rules, scenario, runs });
    }
    if (open.length === 0)
        return effects;
    const logs = new Map();
    const batch = open.flatMap(({ rules, runs }) => runs.map((run) => ({ rules, case: run.case, repeat: 1 })));
    const base = await scheduler.openBase();
    await base?.runBatch(batch, (run, finished) => {
        if (finished.kind === 'log')
            logs.set(`${run.rules.name} ${run.case.id}`, finished.log);
        return finished.kind !== 'failed';
    });
    for (const { rules: { name }, scenario, runs, } of open) {
        effects.set(name, harnessEffectOf(scenario, runs, (it) => logs.get(`${name} ${it.id}`)));
    }
    return effects;
}
/** The base's first runs on the change's harness. */
function runsOnNewHarness({ sides }, recorded) {
    const states = sides && 'cases' in sides.base ? sides.base.cases : [];
    const runs = states.flatMap((state) => {
        const log = recorded.logOf(state.runs[0]);
        return log ? { case: state.case, log, value: objectiveOf((0,case_state/* scoreOfCase */.k7)(state)) } : [];
    });
    return runs.slice(0, MOST_CASES);
}
/** `ownLogOf` gives a case's log on the base's own harness. Undefined if one of them is missing or cannot be read. */
function harnessEffectOf(scenario, runs, ownLogOf) {
    const before = [];
    let changed = 0;
    try {
        for (const run of runs) {
            const log = ownLogOf(run.case);
            if (!log)
                return undefined;
            const { measurement } = (0,measure/* measureLog */.f8)(log, [scenario], { caseValues: run.case.values });
            const value = objectiveOf((0,scorer/* scoreRun */.I6)(scenario, measurement));
            before.push(value);
            const hasMoved = value !== null && run.value !== null && (0,numbers/* difference */.iv)(value, run.value) !== 0;
            if (hasMoved || (0,diff/* firstDivergence */.FJ)(log, run.log, scenario.volatile) !== null)
                changed++;
        }
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    }
    return { cases: runs.length, changed, before: meanOfAll(before), after: meanOfAll(runs.map(({ value }) => value)) };
}
function objectiveOf(score) {
    return score?.objective.status === 'measured' ? score.objective.value : null;
}
function meanOfAll(values) {
    return values.every((value) => value !== null) ? (0,numbers/* meanOf */.hm)(values) : null;
}

// EXTERNAL MODULE: ./build/log/read.js + 1 modules
var log_read = __webpack_require__(5606);
// EXTERNAL MODULE: ./build/result/why.js
var why = __webpack_require__(1558);
// EXTERNAL MODULE: ./build/score/trace.js
var trace = __webpack_require__(888);
// EXTERNAL MODULE: ./build/score/why.js + 1 modules
var score_why = __webpack_require__(9960);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/log/open.js + 9 modules
var log_open = __webpack_require__(1782);
// EXTERNAL MODULE: ./build/gate/plan.js
var gate_plan = __webpack_require__(3508);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
;// CONCATENATED MODULE: ./build/replay/recorded-runs.js






/** Of two runs whose digests differ, where one's log is no longer there to say more. */
const SOMEWHERE = { frame: null, time: null, key: null, a: '', b: '' };
const runSettings = new WeakMap();
/** The runs of one scenario as they come in: measured, compared with each other, and written down as evidence. */
class RecordedRuns {
    reader;
    runSets = [];
    runSetsOfRules = new Map();
    cases = new Map();
    logs = new Map();
    /** These are only shown. No run is compared with one. */
    logsOfFailures = new Map();
    constructor(reader) {
        this.reader = reader;
    }
    runSetOf(rules) {
        return (0,maps/* entryOf */.M)(this.runSetsOfRules, rules, () => {
            const name = (0,gate_rules/* runSetNameOf */.wX)(rules);
            let runSet = this.runSets.find((it) => it.name === name);
            if (!runSet)
                this.runSets.push((runSet = { name, plan: (0,gate_plan/* emptyPlan */.n7)(), cases: [] }));
            return runSet;
        });
    }
    caseOf(rules, id) {
        const runSet = this.runSetOf(rules);
        const byId = (0,maps/* entryOf */.M)(this.cases, runSet, () => new Map());
        return (0,maps/* entryOf */.M)(byId, id, () => {
            const evidence = { id, runs: [], pairs: [] };
            runSet.cases.push(evidence);
            return evidence;
        });
    }
    logOf(run) {
        return run && (this.logs.get(run) ?? this.logsOfFailures.get(run));
    }
    /** Frees the space of a run's log. Later runs of its case are compared with its digest. */
    drop(run) {
        const log = this.logs.get(run);
        if (log !== undefined && this.reader.drop?.(log))
            this.logs.delete(run);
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
    add(rules, { case: { id, values }, side, repeat }, finished, cached = false) {
        const evidence = this.caseOf(rules, id);
        const record = (outcome) => {
            const run = { side, repeat, cached, outcome };
            // A list that is pushed to keeps room for 16 more, which thousands of cases would pay for.
            evidence.runs = evidence.runs.concat(run);
            return run;
        };
        if (finished.kind === 'no-log')
            return record(finished);
        if (finished.kind === 'failed') {
            const { log, ...failure } = finished;
            const measurement = log === undefined ? undefined : this.measureIfReadable(log, values);
            const run = record(measurement ? { ...failure, measurement } : failure);
            if (log !== undefined && measurement)
                this.logsOfFailures.set(run, log);
            return run;
        }
        try {
            const base = side === 'head' ? this.baseLogOf(rules, evidence) : undefined;
            const measured = this.reader.measure(finished.log, base, evidence.runs.flatMap((run) => this.logs.get(run) ?? []), values, side);
            evidence.pairs = evidence.pairs.concat(this.pairsWith(finished.log, measured, side, rules, evidence));
            const run = record({ kind: 'measured', ...measured });
            this.logs.set(run, finished.log);
            if (side === 'base' && this.baseLogOf(rules, evidence) === finished.log)
                this.measureAgainst(finished.log, evidence, values);
            return run;
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            return record({ kind: 'no-log', reason: `the log cannot be read: ${error.message}` });
        }
    }
    measureIfReadable(log, values) {
        try {
            return this.reader.measure(log, undefined, [], values).measurement;
        }
        catch (error) {
            if (error instanceof errors/* UserError */.yo)
                return undefined;
            throw error;
        }
    }
    /** A run of the base that was made now comes before a cached one. */
    baseLogOf({ strict }, { runs }) {
        const logged = (0,measure/* needsBaseLog */.TK)(strict) ? runs.filter((run) => run.side === 'base' && this.logs.has(run)) : [];
        return this.logOf(logged.find(({ cached }) => !cached) ?? logged[0]);
    }
    /** The change runs first, so a rule that reads the base's log is measured once that is there. */
    measureAgainst(base, { runs }, values) {
        for (const run of runs) {
            const log = run.side === 'head' ? this.logs.get(run) : undefined;
            if (log !== undefined)
                run.outcome = { kind: 'measured', ...this.reader.measure(log, base, [], values, 'head') };
        }
    }
    /** Under `exact`, holds the next run's log against every earlier one of its case that was replayed the same way. */
    pairsWith(log, { measurement, digest }, side, rules, { runs }) {
        const own = rules[side];
        if (own?.scenario.reproduce.kind !== 'exact')
            return [];
        return runs.flatMap((other, a) => {
            const { outcome } = other;
            const theirs = rules[other.side];
            if (!theirs || outcome.kind !== 'measured' || !areRunAlike(theirs, own))
                return [];
            // The two sides reproduce each other only with the same score, and nobody asks where else they part.
            if (other.side !== side && differInObjective(own.scenario, measurement, outcome.measurement))
                return [];
            const earlier = this.logs.get(other);
            if (earlier === undefined)
                return { a, b: runs.length, divergence: digest === outcome.digest ? null : SOMEWHERE };
            const divergence = this.reader.compare(earlier, log, own.scenario);
            return divergence === undefined ? [] : { a, b: runs.length, divergence };
        });
    }
}
function areRunAlike(a, b) {
    const settingsOf = (it) => (0,maps/* entryOf */.M)(runSettings, it, () => (0,gate_rules/* runSettingsOf */.aj)(it));
    return settingsOf(a) === settingsOf(b);
}
function differInObjective({ objective }, ...both) {
    const [a, b] = both.map(({ readings }) => readings.find(({ expression }) => expression === objective?.expression.canonical)?.reading);
    return a?.kind === 'number' && b?.kind === 'number' && Math.abs((0,numbers/* difference */.iv)(a.value, b.value)) > 0;
}

;// CONCATENATED MODULE: ./build/replay/scenario-logs.js
// How the log files of one scenario are read.










/** `scenarios` are one scenario as each config has it; every log is measured for all of them. */
function recordLogFiles(scenarios, referenceLog) {
    const volatile = scenarios[0]?.volatile ?? [];
    const haveSameVolatile = scenarios.every((scenario) => (0,external_node_util_.isDeepStrictEqual)(scenario.volatile, volatile));
    const isPlain = !scenarios.some(config_cases/* hasCases */.Yp);
    const digestOf = (log) => (log.digest ??= (0,log_read/* readRun */.cI)(log, { keys: [], scanFinite: false, digest: { volatile } }).digest);
    return new RecordedRuns({
        measure(log, base, earlier = [], caseValues, side = 'base') {
            if (!base && log.alone)
                return log.alone;
            // A log with the bytes of an earlier one needs no decoding, and neither of the two a digest.
            const twin = base
                ? undefined
                : earlier.find((other) => other.alone &&
                    !other.alone.measurement.renamedKeys &&
                    (0,external_node_util_.isDeepStrictEqual)(other.clock, log.clock) &&
                    (0,log_open/* areSameBytes */.e)(other.file, log.file));
            if (twin)
                return Object.assign(log, { ...twin, file: log.file, seconds: log.seconds }).alone;
            const options = {
                baseLog: base,
                referenceLog,
                caseValues,
                // On the change's harness, the base logs a key that the harness has renamed under its new name.
                ownScenarios: side === 'base' ? scenarios : scenarios.slice(-1),
                digest: isPlain && earlier.length === 0 ? undefined : { volatile },
            };
            const { measurement, digest } = withPlainNames([log], () => (0,measure/* measureLog */.f8)(log, scenarios, options));
            const isFinal = !base && (caseValues !== undefined || !(0,measure/* needsCaseValues */.Qh)(scenarios));
            Object.assign(log, digest && { digest }, isFinal && { alone: { measurement, digest } });
            return { measurement, digest };
        },
        compare(a, b, scenario) {
            if (areTwins(a, b))
                return null;
            const digestsApply = scenario.volatile.join('\0') === volatile.join('\0');
            return withPlainNames([a, b], () => digestsApply && digestOf(a) === digestOf(b) ? null : (0,diff/* firstDivergence */.FJ)(a, b, scenario.volatile));
        },
        drop(log) {
            if (log.digest === undefined || !haveSameVolatile)
                return false;
            // Removing a file takes as long as measuring a small one, so it is not waited for. One that stays goes with its folder.
            (0,external_node_fs_.unlink)(log.file, () => { });
            return true;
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

;// CONCATENATED MODULE: ./build/replay/shown-logs.js









const MOST_KEYS_SHOWN = 10;
const MOST_FAILURES_SHOWN = 5;
/** Each side's logs in the cases that a report shows, and how the two differ in the one that decided the verdict. */
function showLogs(recorded, decision) {
    const hasLog = (state) => recorded.logOf(decidingRun(state)) !== undefined;
    const all = (decision ? choicesOf(decision, hasLog) : []).map(({ state, ...why }) => {
        const { id } = state.case;
        const [baseRun, headRun] = [decidingRun(decision?.sides?.baseByHeadRules.get(id)), decidingRun(state)];
        const shown = { case: id, repeat: headRun?.repeat ?? 1, baseRepeat: baseRun?.repeat, ...why };
        return { shown, base: recorded.logOf(baseRun), head: recorded.logOf(headRun) };
    });
    const [first, ...others] = all;
    if (!decision || !first)
        return { behaviour: null, traces: { base: [], head: [] }, files: { base: null, head: null } };
    const { strict } = decision.rules;
    return {
        shown: first.shown,
        ...(others.length > 0 && { alsoShown: others.map(({ shown }) => shown) }),
        behaviour: first.base && first.head ? behaviourOf(first.base, first.head, strict.volatile) : null,
        traces: tracesOfBoth(first.base, first.head, strict),
        files: { ...filesOf(first), alsoShown: others.map(filesOf) },
    };
}
function filesOf({ base, head }) {
    return { base: base?.file ?? null, head: head?.file ?? null };
}
/** The case that a failing finding names, or else the one that moved most; the worst of each failure; a typical one. */
function choicesOf(decision, hasLog) {
    const cases = decision.sides?.head.cases.filter(({ runs }) => runs.length > 0) ?? [];
    const logged = new Map(cases.filter(hasLog).map((state) => [state.case.id, state]));
    const failures = (0,score_why/* failingRunsOf */.w7)((0,why/* explainedRunsOf */.q)(cases)).map((runs) => runs.map((run) => run.case.id));
    const failing = new Set(failures.flat());
    const passing = cases.filter((state) => !failing.has(state.case.id));
    // The logs that are kept lean to the extremes, so it is the one nearest to the middle of all cases.
    const middle = totalOf((0,score_why/* typicalOf */.yN)(passing, totalOf));
    const gapOf = (state) => Math.abs(totalOf(state) - middle);
    const [typical] = passing.filter(hasLog).sort((a, b) => gapOf(a) - gapOf(b) || 0);
    const id = namedCaseOf(decision.findings);
    // A case whose log was dropped has nothing to show.
    const named = cases.find((state) => state.case.id === id && (state.scores.length === 0 || logged.has(id)));
    const worst = failures.map((ids) => logged.get(ids.find((one) => logged.has(one)) ?? ''));
    const wanted = [
        { state: named ?? mostMovedOf([...logged.values()], decision), hasFault: named !== undefined },
        ...worst.slice(0, MOST_FAILURES_SHOWN).map((state) => ({ state, hasFault: false })),
        { state: typical, hasFault: false, ...(cases.length > 1 && { isTypical: true }) },
    ].filter((choice) => choice.state !== undefined);
    if (wanted.length === 0)
        return cases.slice(0, 1).map((state) => ({ state, hasFault: false }));
    return wanted.filter(({ state }, index) => wanted.findIndex((other) => other.state === state) === index);
}
function namedCaseOf(findings) {
    const ids = (0,gate_findings/* decisiveFirst */.$4)(findings).map((finding) => {
        if (finding.verdict === 'keep')
            return undefined;
        if ('guardrail' in finding && finding.guardrail.case !== undefined)
            return finding.guardrail.case;
        if ('mismatch' in finding)
            return finding.mismatch.case.id;
        return 'where' in finding ? finding.where?.case.id : undefined;
    });
    return ids.find((id) => id !== undefined);
}
/** The case that moved furthest in the direction of the whole; none if no case did. */
function mostMovedOf(cases, { sides, comparison }) {
    const sign = (comparison?.improvement ?? 0) < 0 ? -1 : 1;
    const moves = cases.map((state) => {
        const before = totalOf(sides?.baseByHeadRules.get(state.case.id));
        return { state, move: sign * (0,numbers/* difference */.iv)(totalOf(state), before) };
    });
    return moves.filter(({ move }) => move > 0).sort((a, b) => b.move - a.move)[0]?.state;
}
function totalOf(state) {
    return state?.scores[0]?.total ?? NaN;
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
function tracesOfBoth(base, head, scenario) {
    const keys = scenario.signals.map(({ key }) => key);
    const read = (log) => log && keys.length > 0 ? (0,log_read/* readRun */.cI)(log, { keys, scanFinite: false }) : null;
    const headRun = read(head);
    const baseRun = base && head && areTwins(base, head) ? headRun : read(base);
    const [ofBase = [], ofHead = []] = (0,trace/* tracesOf */.Or)([baseRun, headRun], scenario);
    return { base: ofBase, head: ofHead };
}
/** It only explains a verdict, so logs with too many keys to compare do not cost one. */
function behaviourOf(base, head, volatile) {
    if (areTwins(base, head) || (base.digest && base.digest === head.digest))
        return { divergence: null, keys: [], keyCount: 0 };
    try {
        const { divergence, keys } = (0,diff/* diffRuns */.WS)(base, head, volatile);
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
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./build/gate/seeds/budget.js
// How many further seeds the scenarios of one command have time for. It is told the time, and reads no clock.
class Budget {
    seconds;
    deadline = null;
    largestStart = { runs: 0, seconds: 0 };
    shortestStart = Infinity;
    constructor(seconds) {
        this.seconds = seconds;
    }
    /** Only the change's starts are timed, since the base's runs may come from the cache. */
    noteStart(runs, seconds) {
        if (runs >= this.largestStart.runs)
            this.largestStart = { runs, seconds };
        this.shortestStart = Math.min(this.shortestStart, seconds);
    }
    /** For one seed at so many grid points, on both sides. The largest start says most, since start-up weighs least in it. */
    secondsPerSeed(points) {
        const { runs, seconds } = this.largestStart;
        return runs === 0 ? null : (2 * points * seconds) / runs;
    }
    /** The budget begins once the first seeds are done. Seeds without which there is no verdict are not charged to it. */
    begin(now, freeSeconds) {
        if (this.largestStart.runs > 0)
            this.deadline = (this.deadline ?? now + this.seconds) + freeSeconds;
    }
    /** 0 if not even the shortest start on each side would fit. */
    secondsLeft(now) {
        if (this.deadline === null)
            return this.seconds;
        const left = this.deadline - now;
        return left < 2 * this.shortestStart ? 0 : left;
    }
}

;// CONCATENATED MODULE: ./build/gate/seeds/fresh-seeds.js
// A person or an agent can learn the known seeds, so only seeds that nobody could have tried prove anything.


/** No `max-seeds` is above the limit on cases, so no known seed is this high. */
const LOWEST = config_cases/* MAX_CASES */.fG + 1;
/** Every language can hold a seed below this in an int. */
const LIMIT = 2 ** 31;
/** The first `count` fresh seeds that follow from a key. They are all different, and a longer list begins the same. */
function freshSeedsOf(key, count) {
    const seeds = new Set();
    for (let draw = 0; seeds.size < count; draw++) {
        const number = (0,external_node_crypto_.createHash)('sha256').update(`${draw} ${key}`).digest().readUInt32BE();
        seeds.add(LOWEST + (number % (LIMIT - LOWEST)));
    }
    return [...seeds];
}

;// CONCATENATED MODULE: ./build/gate/seeds/more-seeds.js

/** Every batch costs two starts, so it adds at least a third. Estimates are rough, so it at most quadruples the seeds. */
const GROWTH = { least: 4 / 3, most: 4 };
/** The first fresh seeds are sized from the known ones, to at most this many times `seeds`. */
const LARGEST_FIRST_BATCH = 8;
/** A batch of just the size that is needed decides only half the time. */
const SPARE = 1.2;
/**
 * An estimate from few seeds is far too high more often than far too low. So a batch aims this part of the way from the
 * likely need to the lowest. More would save seeds and cost starts: bench/verdicts.js shows both.
 */
const CAUTION = 0.42;
/** A question that needs this many times the seeds that are left, even with luck, is given up. */
const OUT_OF_REACH = 4;
/** A plan that wanted seeds and gets none is ended, with the reason. */
function addSeeds(wishes, budget, now, mostFresh = Infinity) {
    for (const { plan } of wishes)
        plan.secondsPerSeed = budget.secondsPerSeed(plan.points.length);
    const secondsFor = ({ plan }, seeds) => seeds * (plan.secondsPerSeed ?? 0);
    const secondsLeft = budget.secondsLeft(now);
    const additions = wishes.flatMap((wish) => additionFor(wish, secondsLeft, mostFresh) ?? []);
    budget.begin(now, additions.reduce((sum, it) => sum + secondsFor(it, it.required), 0));
    const wanted = additions.reduce((sum, it) => sum + secondsFor(it, it.further), 0);
    const affordable = wanted > secondsLeft ? secondsLeft / wanted : 1;
    for (const { plan, kind, required, further, seedKey } of additions) {
        const added = required + Math.floor(further * affordable);
        if (added === 0)
            plan.end = 'budget';
        else if (kind === 'known')
            plan.knownSeeds += added;
        else
            plan.freshSeeds = withMoreSeeds(plan.freshSeeds, added, seedKey());
    }
}
/** A plan that bisecting began from the check's has fresh seeds already, which stay. */
function withMoreSeeds(seeds, added, key) {
    const total = seeds.length + added;
    return [...new Set([...seeds, ...freshSeedsOf(key, total)])].slice(0, total);
}
function additionFor(wish, secondsLeft, mostFresh) {
    const { plan } = wish;
    // A side that has stopped tying needs no more known seeds.
    const kind = wish.requests.some((request) => request.kind === 'fresh') ? 'fresh' : 'known';
    const requests = wish.requests.filter((request) => request.kind === kind);
    const count = kind === 'known' ? plan.knownSeeds : plan.freshSeeds.length;
    const least = Math.max(count, ...requests.map((request) => request.least));
    const inBudget = plan.secondsPerSeed ? secondsLeft / plan.secondsPerSeed : Infinity;
    let total = least;
    let end = 'max-seeds';
    for (const request of plan.end === null ? requests : []) {
        const most = kind === 'fresh' ? Math.min(request.most, mostFresh) : request.most;
        if (most <= count)
            continue;
        const left = Math.min(most - count, inBudget);
        if (count > 0 && left >= 1 && request.fewest - count > OUT_OF_REACH * left)
            end = 'out-of-reach';
        else
            total = Math.max(total, Math.min(most, nextSize(request, count)));
    }
    if (total > count)
        return { ...wish, kind, required: least - count, further: total - least };
    plan.end ??= end;
    return null;
}
function nextSize({ kind, least, likely, fewest }, count) {
    if (kind === 'known')
        return likely;
    const [smallest, largest] = count === 0 ? [least, LARGEST_FIRST_BATCH * least] : [GROWTH.least * count, GROWTH.most * count];
    const wanted = likely <= least ? least : SPARE * likely * (Math.max(fewest, count) / likely) ** CAUTION;
    return Math.ceil(Math.min(largest, Math.max(smallest, wanted)));
}

// EXTERNAL MODULE: ./build/gate/needs.js
var needs = __webpack_require__(8567);
// EXTERNAL MODULE: ./build/gate/scenario.js + 13 modules
var scenario = __webpack_require__(4937);
// EXTERNAL MODULE: ./build/gate/seeds/requests.js
var requests = __webpack_require__(109);
;// CONCATENATED MODULE: ./build/gate/batches.js
// The one iterator that asks the gate and hands out runs. The command, the library, the loop, bisecting and shards only
// make the runs of each batch, add them to the run set, and ask for the next.










/** Returns the decision on each scenario that it reached. Once the change is shown not to compile, it reaches no more. */
function* batchesOf(scenarios, options) {
    for (const { rules, runSet } of scenarios)
        (0,gate_plan/* addPoints */.z0)(runSet.plan, rules);
    for (const scenario of scenarios)
        planOneBatch(scenario, options);
    const decisions = [];
    for (const group of groupsByStart(scenarios)) {
        decisions.push(...(yield* batchesOfGroup(group, options)));
        if ((0,gate_findings/* doesNotCompile */.ul)(decisions.flatMap(({ findings }) => findings)))
            break;
    }
    return decisions;
}
function* batchesOfGroup(group, options) {
    const budget = new Budget(Math.max(...group.map(({ rules }) => rules.head.scenario.budgetSeconds)));
    // Asking the gate takes time, so faults that settle nothing make it ever more patient.
    let patience = 1;
    for (;;) {
        const asked = group.map((it) => ({
            ...it,
            decision: (0,scenario/* decideScenario */.F)(it.rules, it.runSet, options.optionsFor(it.rules)),
        }));
        const lacksFirstRuns = asked.some(({ decision }) => decision.needs.some(({ repeat }) => repeat === 1));
        const wishing = asked.filter(isWishing);
        if (!lacksFirstRuns && wishing.length > 0) {
            grantSeeds(wishing, budget, options);
            continue;
        }
        // A scenario that is about to get seeds runs its cases again in the start that those need.
        const runs = nextRuns(asked.filter((it) => !wishing.includes(it)));
        const side = runs[0]?.side;
        if (!side)
            return asked.map(({ decision }) => decision);
        let faults = 0;
        const began = options.now();
        const isEnough = (run, record) => {
            if ((0,needs/* maySettle */.P)(run.rules, record))
                faults++;
            return faults >= patience;
        };
        yield { side, runs, isEnough };
        if (faults >= patience)
            patience *= 2;
        else if (side === 'head')
            budget.noteStart(runs.length, options.now() - began);
    }
}
/** A plan that has ended gets only the seeds without which there is no verdict. */
function isWishing({ runSet: { plan }, decision }) {
    if (plan.end === 'one-batch')
        return false;
    return decision.seedRequests.some(({ kind, least }) => plan.end === null || least > (kind === 'known' ? plan.knownSeeds : plan.freshSeeds.length));
}
function grantSeeds(wishing, budget, options) {
    const sizes = wishing.map(({ runSet }) => (0,gate_plan/* seedCountOf */.Q8)(runSet.plan));
    const wishes = Array.from((0,maps/* groupsOf */.c)(wishing, ({ runSet }) => runSet), ([runSet, sharing]) => ({
        plan: runSet.plan,
        requests: sharing.flatMap(({ decision }) => decision.seedRequests),
        seedKey: () => seedKeyOf(runSet, options),
    }));
    addSeeds(wishes, budget, options.now(), options.seeds?.most);
    for (const [index, { decision, runSet }] of wishing.entries()) {
        const hasGrown = (0,gate_plan/* seedCountOf */.Q8)(runSet.plan) !== sizes[index];
        if (hasGrown && decision.sides)
            options.onMoreSeeds?.(decision, runSet.plan, budget.secondsLeft(options.now()));
    }
}
/** First runs come before repeats, and the change before the base. */
function nextRuns(asked) {
    const runs = new Map();
    for (const { rules, runSet, decision } of asked) {
        const place = asked.findIndex((other) => other.runSet === runSet);
        for (const need of decision.needs) {
            const key = `${place} ${need.side} ${need.case.id}`;
            if (!runs.has(key))
                runs.set(key, { ...need, rules });
        }
    }
    const all = [...runs.values()];
    const firsts = all.filter(({ repeat }) => repeat === 1);
    const side = (firsts.length > 0 ? firsts : all).some((run) => run.side === 'head') ? 'head' : 'base';
    return all.filter((run) => run.side === side);
}
/** Scenarios with cases, whose command can serve them all in one start, go through their batches together. */
function groupsByStart(scenarios) {
    const groups = [];
    for (const it of scenarios) {
        const { setup, scenario } = it.rules.head;
        const isLike = ({ rules: { head }, runSet }) => runSet === it.runSet || ((0,config_cases/* hasCases */.Yp)(scenario) && head.setup === setup && (0,config_cases/* sharesStart */.JP)(head.scenario, scenario));
        const group = groups.find((others) => others.some(isLike));
        if (group)
            group.push(it);
        else
            groups.push([it]);
    }
    return groups;
}
/** A shard cannot ask the others for more, so it runs `seeds` known and as many fresh seeds at once. */
function planOneBatch({ rules, runSet }, options) {
    const { plan } = runSet;
    const { strict } = rules;
    const times = options.seeds?.onceTimes;
    if (strict.seeds === null || (times === undefined && !options.optionsFor(rules).shard))
        return;
    if (times === undefined && (0,requests/* firstSeeds */.v)(strict, strict.seeds, false).kind === 'known') {
        plan.knownSeeds = Math.max(plan.knownSeeds, strict.seeds);
    }
    const wanted = (0,config_cases/* mostSeedsOf */.dG)({ seeds: strict.seeds, maxSeeds: (times ?? 1) * strict.seeds }, plan.points.length) ?? 0;
    plan.freshSeeds = withMoreSeeds(plan.freshSeeds, Math.max(0, wanted - plan.freshSeeds.length), seedKeyOf(runSet, options));
    plan.end = 'one-batch';
}
function seedKeyOf({ cases, plan }, { seeds }) {
    if (seeds?.key !== undefined)
        return seeds.key;
    const known = cases.slice(0, plan.knownSeeds * plan.points.length);
    return (0,words/* shortHash */.BC)(JSON.stringify(known.map(({ runs }) => runs.slice(0, 2).map(({ outcome }) => outcome))), 64);
}

// EXTERNAL MODULE: ./build/gate/harness.js
var harness = __webpack_require__(98);
// EXTERNAL MODULE: ./build/gate/seeds/sampling.js
var seeds_sampling = __webpack_require__(6210);
// EXTERNAL MODULE: ./build/shared/duration.js
var duration = __webpack_require__(290);
// EXTERNAL MODULE: ./build/result/wording/phrases.js
var phrases = __webpack_require__(781);
;// CONCATENATED MODULE: ./build/result/wording/progress.js




/** What the seeds so far show of a scenario, and what comes next. `plan` has the seeds that are about to be run. */
function describeProgress({ rules, sides, soFar }, plan, secondsLeft) {
    const sampling = sides?.sampling;
    if (!sampling)
        return '';
    const added = (0,gate_plan/* seedCountOf */.Q8)(plan) - sampling.known - sampling.fresh;
    const kind = plan.freshSeeds.length > sampling.fresh ? 'fresh' : 'known';
    const done = `${(0,seeds_sampling/* countedSeeds */.Bc)(sampling)} ${sampling.fresh > 0 ? 'fresh' : 'known'} seeds done`;
    const unit = rules.strict.objective?.unit ?? null;
    let seen = sampling.isTied ? ', all tied' : '';
    if (!sampling.isTied && soFar?.sample && sampling.fresh > 0)
        seen = `, ${(0,phrases/* describeInterval */.LL)(soFar, unit)} so far`;
    const time = plan.secondsPerSeed === null ? '' : `, about ${(0,duration/* formatDuration */.a)(added * plan.secondsPerSeed)}`;
    return `${rules.name}: ${done}${seen}. Adding ${added} ${kind} seeds${time}; ${(0,duration/* formatDuration */.a)(secondsLeft)} of the budget is left.`;
}

// EXTERNAL MODULE: ./build/facts/stored.js
var stored = __webpack_require__(2437);
// EXTERNAL MODULE: ./build/replay/test-results.js + 2 modules
var test_results = __webpack_require__(6361);
;// CONCATENATED MODULE: ./build/replay/fact-runs.js




/** Runs the commands of `run` and `junit` facts, each once. */
class FactRuns {
    options;
    openBase;
    commands = [];
    /** `openBase` gives null if the base cannot be checked out. */
    constructor(options, openBase) {
        this.options = options;
        this.openBase = openBase;
    }
    async run(fact, setup) {
        if (fact.kind !== 'run' && fact.kind !== 'junit')
            return;
        if (this.commands.some((ran) => (0,run/* isCommandOf */.NJ)(fact, ran)))
            return;
        this.commands.push(await this.commandOf(fact, setup));
    }
    async commandOf(fact, setup) {
        const { configs, userFolder, nextBaseSha, head: change } = this.options;
        const call = { command: fact.command ?? '', ...(fact.kind === 'junit' && { junit: fact.junit }) };
        if (fact.kind === 'junit' && fact.command === null) {
            const tests = (0,test_results/* readTestResults */.J)(fact.junit, userFolder ?? (await change.folder()));
            return { ...call, head: { kind: 'passed', tests }, base: null };
        }
        const baseSetup = configs.base ? configs.base.setup : setup;
        let head = await change.runFact(fact.name, call, setup);
        let base = null;
        if ((0,run/* isFalse */.Wu)(head)) {
            // An outage can fail a test, so no cached pass puts the blame on the change.
            base = await this.runOnBase(fact.name, call, baseSetup);
            // A timeout may be a cold start, so the change gets a second try once the base has come to its end.
            if (base && !(base.kind === 'failed' && base.timedOut))
                head = await change.runFact(fact.name, call, setup, 2);
        }
        else if (head.tests?.kind === 'read' && this.baseHasTests(fact.name)) {
            base = await this.cachedOnBase(fact.name, call, baseSetup, head.tests);
            base ??= await this.runOnBase(fact.name, call, baseSetup);
        }
        if (nextBaseSha)
            await this.save(nextBaseSha, call, setup, head);
        return { ...call, head, base };
    }
    baseHasTests(name) {
        return this.options.configs.base?.facts.some((fact) => fact.name === name && fact.kind === 'junit') ?? false;
    }
    async runOnBase(name, call, setup) {
        const base = this.options.base && (await this.openBase());
        if (!base || !(0,external_node_fs_.existsSync)(await base.folder()))
            return null;
        const outcome = await base.runFact(name, call, setup);
        await this.save(base.sha, call, setup, outcome);
        return outcome;
    }
    /** They count only if the change passes one of them too: after an update, a test runner may name every test anew. */
    async cachedOnBase(name, call, setup, ofChange) {
        const { base, cache, commands } = this.options;
        const tests = base && stored/* testListsSchema */.P.safeParse(await cache?.loadData(base.sha, [setup, call])).data;
        const passing = new Set(ofChange.passing?.map((test) => test.name));
        if (!tests?.passing?.some((test) => passing.has(test.name)))
            return null;
        commands.progress(`Taking the base's results of the fact ${name} from the cache.`);
        commands.replays.push({ side: 'base', step: 'fact', names: [name], number: null, cached: true, seconds: 0 });
        return { kind: 'passed', tests };
    }
    /** A run with a failure may have ended early, and would hide the tests that it did not come to. */
    async save(sha, call, setup, outcome) {
        if (outcome.tests?.kind === 'read' && !(0,run/* isFalse */.Wu)(outcome))
            await this.options.cache?.saveData(sha, [setup, call], outcome.tests);
    }
}

// EXTERNAL MODULE: ./build/score/one-case.js
var one_case = __webpack_require__(6070);
// EXTERNAL MODULE: ./build/score/over-cases.js
var over_cases = __webpack_require__(2915);
;// CONCATENATED MODULE: ./build/replay/needed-logs.js





class NeededLogs {
    extremes = new Map();
    /**
     * To be called with each run once it is recorded. A case keeps its logs if it may be cached or run again, or if a
     * report may show it: it has a fault, or it is an extreme.
     */
    dropUnneeded(recorded, run) {
        const { rules, side } = run;
        const { plan } = recorded.runSetOf(rules);
        if (run.repeat > 1 || mayBeRunAgain(run, plan))
            return;
        const { runs } = recorded.caseOf(rules, run.case.id);
        const [head, base] = [runs.find((it) => it.side === 'head'), runs.find((it) => it.side === 'base')];
        if (!head)
            return;
        // A rule that reads the base's log is measured only once both are there.
        const decidingSide = rules.base && (0,measure/* needsBaseLog */.TK)(rules.strict) ? 'base' : 'head';
        if (side === decidingSide && !this.mayBeShown(run, head))
            recorded.drop(head);
        if (base && !recorded.logOf(head) && this.scoreOf(run, base)?.status === 'scored')
            recorded.drop(base);
    }
    mayBeShown(run, record) {
        const score = this.scoreOf(run, record);
        if (!score || score.status === 'violated')
            return true;
        const { guardrails, ranges } = this.extremesOf(run);
        let isExtreme = false;
        for (const index of score.guardrails.keys()) {
            const [result, worst] = [(0,over_cases/* guardrailAt */.t3)(score, index), guardrails[index]];
            if (worst && (0,over_cases/* worstFirst */.md)(result, worst) >= 0)
                continue;
            guardrails[index] = result;
            isExtreme = true;
        }
        for (const [index, value] of [score.total, ...score.guardrails.map(({ worst }) => worst)].entries()) {
            const { lowest, highest } = ranges[index] ?? { lowest: Infinity, highest: -Infinity };
            if (value === null || (value >= lowest && value <= highest))
                continue;
            ranges[index] = { lowest: Math.min(lowest, value), highest: Math.max(highest, value) };
            isExtreme = true;
        }
        return isExtreme;
    }
    scoreOf(run, { outcome }) {
        if (outcome.kind !== 'measured')
            return undefined;
        const { strict, scoreRun } = run.rules;
        return (0,one_case/* scoreOfOneCase */.Co)(strict, scoreRun(this.extremesOf(run).forOneCase, outcome.measurement));
    }
    extremesOf({ rules: { strict } }) {
        return (0,maps/* entryOf */.M)(this.extremes, strict, () => ({ forOneCase: (0,one_case/* rulesForOneCase */.hU)(strict), guardrails: [], ranges: [] }));
    }
}
/** The gate picks the cases to run again among those of its first batch, and the cache takes the known seeds. */
function mayBeRunAgain({ rules: { strict }, case: it }, plan) {
    if (!(0,gate_plan/* isFresh */.pL)(it, plan))
        return true;
    if (strict.reproduce.kind === 'sampled')
        return false;
    if (plan.end === 'one-batch')
        return true;
    return plan.knownSeeds === 0 && plan.freshSeeds.indexOf(it.seed ?? 0) < (strict.seeds ?? 0);
}

;// CONCATENATED MODULE: ./build/replay/scheduler.js















/** Makes the runs that the gate asks for, until it asks for none. */
class Scheduler {
    options;
    factCommands;
    baseProblem = null;
    /** By the scenario's name, the gate's last word; and by its path in the config, each reference log. */
    decisions = new Map();
    references = new Map();
    recorded = new Map();
    cached = new Map();
    neededLogs = new NeededLogs();
    facts;
    constructor(options) {
        this.options = options;
        this.facts = new FactRuns(options, () => this.openBase());
        this.factCommands = this.facts.commands;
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
    /** Begins with the seeds of an earlier check, so that the cases that failed there are tried here. */
    useSeedsOf(evidence, scenarios) {
        for (const rules of scenarios) {
            const runSet = this.runsOf(rules.name).runSetOf(rules);
            const earlier = evidence.scenarios.find(({ name }) => name === rules.name)?.runSets;
            const plan = earlier?.find(({ name }) => name === runSet.name)?.plan;
            if (plan)
                runSet.plan = { ...structuredClone(plan), end: null };
        }
    }
    /**
     * The first set of rules is the one in force; the others are those that a label would put in its place. What the change
     * adds runs last, so that its commands cannot prepare the ground for the base's.
     */
    async settle(ruleSets) {
        const scenarios = ruleSets.flatMap((rules) => rules.scenarios);
        const facts = ruleSets.flatMap(({ facts, setup }) => facts.map((fact) => ({ fact, setup })));
        // A scenario that is a Gradle test replaces the results that an earlier step left.
        for (const { fact, setup } of facts)
            if (fact.kind === 'junit' && fact.command === null)
                await this.facts.run(fact, setup);
        const decisions = await this.settleOnEitherHarness(scenarios.filter(({ base }) => base));
        if (!(0,gate_findings/* doesNotCompile */.ul)(decisions.flatMap(({ findings }) => findings))) {
            for (const { fact, setup } of facts)
                await this.facts.run(fact, setup);
            decisions.push(...(await this.settleScenarios(scenarios.filter(({ base }) => !base))));
        }
        for (const rules of scenarios.toReversed()) {
            const decision = decisions.find((it) => it.rules === rules || it.rules === rules.newHarness?.without);
            if (decision)
                this.decisions.set(rules.name, decision);
        }
    }
    /** The checkout in which the base runs this scenario. */
    baseOf(rules) {
        return this.options.onNewHarness(rules) ?? this.options.base;
    }
    /** A shard cannot know whether the base fails on the new harness in another one, so it runs both harnesses. */
    async settleOnEitherHarness(scenarios) {
        const first = await this.settleScenarios(scenarios);
        const failing = first.filter((decision) => this.options.shard ?? (0,harness/* baseFailsOnNewHarness */.g)(decision));
        const all = [
            ...first,
            ...(await this.settleScenarios(failing.flatMap(({ rules }) => rules.newHarness?.without ?? []))),
        ];
        return first.map((own) => (0,harness/* decideOnEitherHarness */.x)(own.rules, (rules) => all.find((it) => it.rules === rules) ?? own));
    }
    async settleScenarios(scenarios) {
        const { judging, shard, seeds, commands } = this.options;
        for (const rules of scenarios)
            await this.findReference(rules);
        const options = {
            optionsFor: (rules) => ({ ...(0,gate/* scenarioOptions */.f6)(rules, judging, this.baseProblem), shard }),
            seeds,
            now: () => performance.now() / 1000,
            onMoreSeeds: (...progress) => commands.progress(describeProgress(...progress)),
        };
        const runSets = scenarios.map((rules) => ({ rules, runSet: this.runsOf(rules.name).runSetOf(rules) }));
        const batches = batchesOf(runSets, options);
        for (;;) {
            const { done, value } = batches.next();
            if (done)
                return value;
            if (!(await this.takeFromCache(value)))
                await this.readingAhead(value, this.makeRuns(value));
        }
    }
    async makeRuns(batch) {
        const checkoutOf = ({ rules }) => batch.side === 'head' ? this.options.head : this.baseOf(rules);
        for (const [checkout, runs] of (0,maps/* groupsOf */.c)(batch.runs, checkoutOf)) {
            const opened = batch.side === 'head' ? checkout : await this.openBase(checkout);
            await opened?.runBatch(runs, (run, finished) => {
                const recorded = this.runsOf(run.rules.name);
                const record = recorded.add(run.rules, run, finished);
                this.neededLogs.dropUnneeded(recorded, run);
                return !batch.isEnough(run, record);
            });
        }
    }
    /** The reference log is the base's copy, unless the change's is accepted. */
    async findReference({ strict: { reference }, usesBaseReference }) {
        if (!reference)
            return;
        const checkouts = [usesBaseReference ? await this.openBase() : null, this.options.head];
        for (const checkout of checkouts.toReversed()) {
            const file = checkout && external_node_path_.join(await checkout.folder(), reference.log);
            if (file && (0,external_node_fs_.existsSync)(file))
                this.references.set(reference.log, file);
        }
    }
    /** The scenario's own copies, since measuring writes on them. Only known seeds can have run before. */
    cachedLogs(rules) {
        const { cache } = this.options;
        const base = this.baseOf(rules);
        const { plan } = this.runsOf(rules.name).runSetOf(rules);
        const hasKnownCases = rules.strict.seeds === null || plan.knownSeeds > 0;
        return (0,maps/* entryOf */.M)(this.cached, rules, async () => {
            if (!cache || !base || !rules.base || !hasKnownCases)
                return new Map();
            return structuredClone(await cache.load(base.sha, rules.base));
        });
    }
    /** While the first command for all cases runs, there is nothing else to do but measure the base's cached logs. */
    async readingAhead({ runs }, running) {
        let hasEnded = false;
        const end = () => (hasEnded = true);
        running.then(end, end);
        for (const [rules, own] of (0,maps/* groupsOf */.c)(runs, (run) => run.rules)) {
            if (this.cached.has(rules) || (0,config_cases/* runsEachCase */.gY)(rules.head.scenario))
                continue;
            const logs = await this.cachedLogs(rules);
            for (const log of own.flatMap((run) => logs.get((0,replay_batch/* valuesKeyOf */.Hm)(run.case)) ?? [])) {
                await (0,promises_.setImmediate)();
                if (!hasEnded)
                    this.runsOf(rules.name).readAhead(log);
            }
        }
        return running;
    }
    /** Whether it had any of these runs. */
    async takeFromCache({ side, runs }) {
        let hasAny = false;
        for (const [rules, own] of (0,maps/* groupsOf */.c)(side === 'base' ? runs : [], (run) => run.rules)) {
            if (await this.takeScenarioFromCache(rules, own))
                hasAny = true;
        }
        return hasAny;
    }
    /** The cache answers only for a case in which the base has no run yet. */
    async takeScenarioFromCache(rules, runs) {
        const { commands } = this.options;
        const recorded = this.runsOf(rules.name);
        const wanted = runs.filter((run) => !recorded.caseOf(rules, run.case.id).runs.some(({ side }) => side === 'base'));
        if (wanted.length === 0)
            return false;
        const logs = await this.cachedLogs(rules);
        const found = wanted.flatMap((run) => {
            const log = logs.get((0,replay_batch/* valuesKeyOf */.Hm)(run.case));
            return log ? { run, log } : [];
        });
        if (found.length === 0)
            return false;
        commands.progress(`Taking the base's runs of ${rules.name} from the cache.`);
        for (const { run, log } of found)
            recorded.add(rules, run, { kind: 'log', log }, true);
        const seconds = found.reduce((sum, { log }) => sum + log.seconds, 0);
        const cases = (0,config_cases/* hasCases */.Yp)(rules.strict) ? found.length : undefined;
        commands.replays.push({ side: 'base', step: 'run', names: [rules.name], number: 1, cases, cached: true, seconds });
        return true;
    }
    /** Null if the base cannot be had; `baseProblem` then says why. */
    async openBase(base = this.options.base) {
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

// EXTERNAL MODULE: ./build/command/temporary.js
var temporary = __webpack_require__(5449);
;// CONCATENATED MODULE: ./build/replay/scratch.js



/** The temporary folder of one check, for its copies of logs and of carried files. */
class Scratch {
    root = (0,temporary/* makeTemporaryFolder */.w)();
    made = 0;
    /** A new empty folder. */
    folder() {
        const folder = external_node_path_.join(this.root, String(this.made++));
        (0,external_node_fs_.mkdirSync)(folder);
        return folder;
    }
    remove(warn) {
        (0,temporary/* removeTemporaryFolder */.y)(this.root, warn);
    }
}

// EXTERNAL MODULE: ./build/git/snapshot.js
var snapshot = __webpack_require__(8775);
// EXTERNAL MODULE: ./build/git/tree.js
var git_tree = __webpack_require__(1651);
;// CONCATENATED MODULE: ./build/git/mixed-commit.js





/**
 * A commit with the files of `sha`, except that `files` are as `source` has them, or gone if it lacks them. They may
 * lie in submodules. The same files give the same commit.
 */
async function commitWithFilesOf(repository, sha, source, files) {
    const [own, theirs] = [await repository.tree(sha), await repository.tree(source)];
    const isTaken = (entry) => entry.kind === 'submodule'
        ? files.some((file) => `${file}/`.startsWith(`${entry.path}/`))
        : files.includes(entry.path);
    const entries = own.filter((entry) => !isTaken(entry));
    for (const entry of theirs.filter(isTaken)) {
        const old = own.find((it) => it.path === entry.path && it.kind === 'submodule');
        const submodule = old && entry.kind === 'submodule' ? await repository.submodule(entry.path) : null;
        const inside = files.filter((it) => it.startsWith(`${entry.path}/`)).map((it) => it.slice(entry.path.length + 1));
        const isMixed = old && submodule && inside.length > 0;
        entries.push(isMixed ? { ...entry, id: await commitWithFilesOf(submodule, old.id, entry.id, inside) } : entry);
    }
    const folder = (0,temporary/* makeTemporaryFolder */.w)();
    try {
        const env = { GIT_INDEX_FILE: external_node_path_.join(folder, 'index') };
        const input = entries.map((it) => `${git_tree/* MODES */.FN[it.kind]} ${it.id}\t${it.path}\0`).join('');
        await repository.git([...git/* PLAIN_SETTINGS */.vp, 'update-index', '-z', '--index-info'], { env, input });
        const tree = await repository.git([...git/* PLAIN_SETTINGS */.vp, 'write-tree', '--missing-ok'], { env });
        return await (0,snapshot/* commitTree */.SC)(repository, tree, sha, "With the change's harness");
    }
    finally {
        (0,temporary/* removeTemporaryFolder */.y)(folder);
    }
}

// EXTERNAL MODULE: ./build/replay/checkout.js + 2 modules
var checkout = __webpack_require__(9442);
;// CONCATENATED MODULE: ./build/replay/side-checkouts.js



/** Each version of the code that a check may run. None is checked out until a command needs it. */
class SideCheckouts {
    options;
    base;
    changeSha;
    /** One for each set of harness files, since a file of one scenario's harness may be another's robot. */
    harnesses = new Map();
    earlierBase;
    constructor(options) {
        this.options = options;
        const { baseSha, testedSha, snapshotSha = testedSha } = options.commits;
        this.base = baseSha === null ? null : this.checkoutOf('base', 'base', baseSha);
        this.changeSha = snapshotSha;
    }
    /** The whole change, against its base. */
    async ofChange(earlierRuns) {
        const { base, harnesses, changeSha } = this;
        for (const { newHarness } of this.options.scenarios) {
            if (!base || !newHarness || harnesses.has(keyOf(newHarness)))
                continue;
            const sha = await commitWithFilesOf(this.options.commits.repository, base.sha, changeSha, newHarness.files);
            harnesses.set(keyOf(newHarness), this.checkoutOf(`harness${harnesses.size + 1}`, 'base', sha, { isOnNewHarness: true }));
        }
        return { head: this.checkoutOf('head', 'head', changeSha, { earlierRuns }), base, onNewHarness: this.onNewHarness };
    }
    /**
     * One commit of the change, with these files of the change's harness. An early commit lacks what the base gained
     * later, so it is held against the commit that it started from.
     */
    async ofCommit(sha, harness) {
        const { repository } = this.options.commits;
        const code = harness.length > 0 ? await commitWithFilesOf(repository, sha, this.changeSha, harness) : sha;
        const head = this.checkoutOf('bisect', 'head', code, { sha, isBisecting: true });
        const { base, onNewHarness } = this;
        const start = base && (await repository.findMergeBase(base.sha, sha));
        if (!start || start === base.sha)
            return { head, base, onNewHarness };
        if (this.earlierBase?.sha !== start)
            this.earlierBase = this.checkoutOf('bisect-base', 'base', start, { isBisecting: true });
        return { head, base: this.earlierBase, onNewHarness };
    }
    onNewHarness = ({ newHarness }) => newHarness && this.harnesses.get(keyOf(newHarness));
    checkoutOf(name, side, sha, more = {}) {
        const { texts, scenarios, folders, commands } = this.options;
        const home = external_node_path_.posix.dirname(side === 'base' ? (texts.basePath ?? texts.path) : texts.path);
        const open = () => folders.open(name, sha, home);
        return new checkout/* Checkout */.R({ side, sha, open, scenarios: scenariosOn(side, scenarios), ...more }, commands);
    }
}
function keyOf({ files }) {
    return files.join('\0');
}
/** A timeout that the change raises is raised for the base too; one that it lowers must not fail the base. */
function scenariosOn(side, all) {
    if (side === 'head')
        return all.map(({ head }) => head.scenario);
    return all
        .flatMap((rules) => [rules, rules.newHarness?.without ?? []].flat())
        .flatMap(({ base, head }) => base ? [base.scenario, { ...base.scenario, timeoutSeconds: head.scenario.timeoutSeconds }] : []);
}

;// CONCATENATED MODULE: ./build/replay/replay.js
// One check of one change, from its commits to its evidence. Each part is handed only the options that it uses.























/** Makes the fewest replays that settle a change, and hands the evidence to `use`. */
async function replayChange(options, use) {
    const { configs: texts, commits, commands } = options;
    if (texts.base === null && texts.head === null) {
        throw new errors/* UserError */.yo(`There is no ${texts.path}, in the change or in its base. \`simgate init\` writes one.`);
    }
    const { repository } = commits;
    const { configs, described } = await describeWithConfigs(commits, texts);
    const both = [configs.base, configs.head].filter((config) => config !== null);
    const home = external_node_path_.posix.dirname(texts.path);
    const outputs = outputPatternsOf(both);
    const scratch = new Scratch();
    let folders;
    try {
        const patterns = both.flatMap((config) => config.carry);
        const code = described.files.head.map((file) => file.path);
        const carried = await takeCarried({ repository, patterns, home, code, store: scratch.folder() });
        const setups = [...new Set(both.map((config) => config.setup))];
        const keepsBuilds = options.cache !== false;
        folders = new CheckoutFolders({ ...commands, repository, scratch, carried, setups, outputs, keepsBuilds });
        const replayed = await replay(options, { configs, described, carried, folders, scratch }).finally(() => folders?.requireWhole());
        (0,errors/* stopIfInterrupted */.Om)(commands.signal);
        folders.markFinished();
        const { evidence, logs } = replayed;
        evidence.ignoredFiles = await findUncarried(evidence, { repository, home, carried: carried.files, outputs });
        return await use({ ...replayed, logFolder: options.keepsLogs ? folders.keepLogs(logs) : undefined });
    }
    finally {
        folders?.release();
        scratch.remove(commands.progress);
    }
}
/** Under `each`, recorded files make scenarios, so a change that has those is described again once they are known. */
async function describeWithConfigs(commits, texts) {
    const unsplit = (0,gate_configs/* parseConfigs */.R)(texts);
    const described = await describeChange(commits, texts, unsplit);
    if (![unsplit.base, unsplit.head].some((config) => config?.scenarios.some(each/* waitsForFiles */.p7)))
        return { configs: unsplit, described };
    const configs = (0,gate_configs/* parseConfigs */.R)(texts, described.change.caseFiles);
    return { configs, described: await describeChange(commits, texts, configs) };
}
async function replay(options, start) {
    const { configs, described, carried, folders, scratch } = start;
    const { commits, configs: texts, judging, earlierRuns, shard } = options;
    const { repository, baseSha, testedSha, headSha = testedSha } = commits;
    const { change } = described;
    const ruleSets = ruleSetsOf(options, configs, described);
    const scenarios = ruleSets.flatMap((rules) => rules.scenarios);
    const commands = {
        ...options.commands,
        replays: [],
        copies: new Map(),
        movesLogs: true,
        newFile: (0,replay_files/* freePaths */.xy)(() => scratch.folder()),
    };
    const checkouts = new SideCheckouts({ commits, texts, scenarios, folders, commands });
    const folder = external_node_path_.join(repository.commonDir, 'simgate', 'cache');
    const shaping = [texts.basePath ?? texts.path, carried.digest, JSON.stringify(shard ?? null)];
    const cache = options.cache ? new RunCache({ ...commands, ...options.cache, folder, shaping }) : null;
    const seeds = { key: replay_seedKeyOf(described), ...options.seeds };
    const scheduling = { configs, cache, commands, judging, seeds, shard };
    const userFolder = commits.isCheckedOut ? external_node_path_.join(repository.root, external_node_path_.dirname(texts.path)) : undefined;
    const nextBaseSha = options.cache && options.cache.saveHead && !described.dirty ? testedSha : undefined;
    const scheduler = new Scheduler({
        ...scheduling,
        ...(await checkouts.ofChange(earlierRuns)),
        userFolder,
        nextBaseSha,
    });
    const toSettle = ruleSets.map((rules) => (change.watched ? rules : { ...rules, scenarios: [] }));
    await scheduler.settle(toSettle);
    // A base that turned out not to be there can raise a question that its cached runs had answered.
    if (scheduler.baseProblem !== null)
        await scheduler.settle(toSettle);
    if (cache)
        for (const rules of scenarios)
            await fillCache(rules, { cache, scheduler, nextBaseSha, watched: change.watched });
    const names = [...new Set(scenarios.map(({ name }) => name))];
    const evidence = {
        version: gate_evidence/* EVIDENCE_VERSION */.h,
        baseSha,
        headSha,
        testedSha,
        dirty: described.dirty,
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
    const effects = await harnessEffectsOf(scheduler, baseSha, cache);
    for (const it of evidence.scenarios)
        it.harnessEffect = effects.get(it.name);
    if (options.bisect && baseSha !== null && !shard) {
        // What is held against the base on the new harness must run on that too.
        const reverted = [...scheduler.decisions.values()].filter(({ findings }) => (0,gate_findings/* verdictOf */.Vj)(findings) === 'revert');
        const harness = reverted.flatMap(({ rules }) => rules.newHarness?.files ?? []);
        evidence.culprit = await findCulprit(evidence, described.commits, ruleSets[0], (it) => (0,gate/* decide */.LD)(it, judging), async (sha) => new Scheduler({ ...scheduling, ...(await checkouts.ofCommit(sha, harness)) }));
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
/** A second check of the same change draws the same fresh seeds, and any edit draws others. */
function replay_seedKeyOf({ files }) {
    const contents = [files.base, files.head].map((tree) => tree.map((file) => `${file.id} ${file.path}`).sort());
    return (0,words/* shortHash */.BC)(JSON.stringify(contents), 64);
}
/** The rules that the evidence will be judged by; then, if a label may come or go, those of the other cases. */
function ruleSetsOf(options, configs, { change }) {
    const rulesIf = (accepted) => {
        const rules = (0,gate_rules/* rulesInForce */.Cl)(configs, change, accepted);
        const { loop } = options.judging;
        if (loop && (0,loop_rules/* editedRulesFinding */.W)(configs, change, options.configs.path))
            return { ...rules, scenarios: [], facts: [] };
        return {
            ...rules,
            facts: rules.facts.filter((fact) => (0,loop_rules/* isFactJudged */.U)(fact, loop)),
            scenarios: rules.scenarios.filter(({ strict }) => (0,each/* isPicked */.Je)(strict, options.judging.scenarios ?? [])),
        };
    };
    const { accepted } = (0,gate/* acceptanceOf */.BL)(options.judging);
    const others = options.prepareRebaseline ? ['nothing', 'rules', 'rebaseline'] : [];
    return [rulesIf(accepted), ...others.filter((it) => it !== accepted).map(rulesIf)];
}


/***/ })

};
