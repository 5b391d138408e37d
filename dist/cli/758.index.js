export const id = 758;
export const ids = [758];
export const modules = {

/***/ 437:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KF: () => (/* binding */ clockUnitOption),
/* harmony export */   eF: () => (/* binding */ clockColumnOption),
/* harmony export */   ie: () => (/* binding */ clockOf)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _log_clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9811);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2005);



function clockColumnOption() {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--clock-column <name>', 'the column of a CSV that holds the time');
}
function clockUnitOption() {
    return new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--clock-unit <unit>', "the unit of a CSV's time").choices(_log_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .TIME_UNITS */ .SY);
}
/** The clock that the flags name, or else the one that these scenarios agree on. */
function clockOf({ clockColumn, clockUnit }, scenarios = []) {
    if (clockColumn !== undefined || clockUnit !== undefined)
        return { column: clockColumn, unit: clockUnit };
    if (new Set(scenarios.map(({ clock }) => JSON.stringify(clock))).size > 1) {
        throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('The scenarios of the config have different clocks. Choose one with --scenario NAME.');
    }
    return scenarios[0]?.clock ?? null;
}


/***/ }),

/***/ 6181:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5235);
/* harmony import */ var _log_diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2642);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9924);
/* harmony import */ var _report_text_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1985);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4049);
/* harmony import */ var _clock_flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(437);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6222);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8288);










const EXIT_DIFFERENT = 1;
const EXAMPLES = `
The keys that loggers are known to fill from the clock or the machine are always left out. So are the volatile keys
of a simgate.yml in this folder.

Examples:
  simgate diff first.rlog second.rlog
  simgate diff a.wpilog b.wpilog --volatile "RealOutputs/Timing/**"
  simgate diff a.rlog b.rlog --scenario auto

Exit codes: 0 the logs agree, 1 they differ, 2 a log or the config cannot be read.`;
function register(program) {
    program
        .command('diff')
        .description('show what differs between two logs, earliest first')
        .argument('<log-a>', 'an RLOG, WPILOG, Road Runner or CSV file')
        .argument('<log-b>', 'another')
        .option('--volatile <pattern>', 'also leave out these keys; may be repeated', _flags_js__WEBPACK_IMPORTED_MODULE_7__/* .repeated */ .ZD)
        .option('--config <file>', `leave out the volatile keys of this config (default: ${_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV}, if it exists)`)
        .option('--scenario <name>', "only this scenario's volatile keys; may be repeated", _flags_js__WEBPACK_IMPORTED_MODULE_7__/* .repeated */ .ZD)
        .option('--all', 'list every key that differs')
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .clockColumnOption */ .eF)())
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .clockUnitOption */ .KF)())
        .option('--json', 'print one JSON document')
        .addHelpText('after', EXAMPLES)
        .action((a, b, flags) => {
        const scenarios = scenariosOf(flags);
        const clock = (0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .clockOf */ .ie)(flags, scenarios);
        const volatile = [...configuredVolatile(scenarios, flags), ...(flags.volatile ?? []).map(_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .keyPattern */ ._H)];
        const difference = (0,_log_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .diffRuns */ .WS)({ file: a, clock }, { file: b, clock }, volatile);
        const equal = difference.divergence === null;
        if (flags.json)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)({ equal, ...difference, volatile });
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(renderDifference([a, b], difference, flags.all === true));
        process.exitCode = equal ? 0 : EXIT_DIFFERENT;
    });
}
function scenariosOf({ config, scenario }) {
    if (config === undefined && scenario === undefined && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV))
        return [];
    return (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .pickScenarios */ .JX)((0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z9)(config ?? _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV), scenario);
}
function configuredVolatile(scenarios, { config: file = _config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV }) {
    const patterns = [...new Set(scenarios.flatMap(({ volatile }) => volatile))];
    if (patterns.length > 0)
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .progress */ .qB)(`Leaving out the volatile keys of ${file}: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(patterns, 5)}`);
    return patterns;
}
const MOST_KEYS = 30;
/** How two logs differ, earliest first. */
function renderDifference(files, difference, all) {
    const { width } = (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .terminalStyle */ .wy)();
    const { divergence, keys, frames, truncated } = difference;
    const paragraph = (lines) => lines.flatMap((line) => (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_4__/* .wrap */ .LV)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(line), width)).join('\n');
    const legend = files.map((file, side) => {
        const count = frames[side] ?? null;
        const length = count === null ? 'no frames' : (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(count, 'frame');
        return `${side === 0 ? 'A' : 'B'}: ${file} (${length}${truncated[side] ? ', cut off' : ''})`;
    });
    if (!divergence)
        return paragraph([...legend, 'The logs agree outside the volatile keys.']);
    if (keys.length === 0)
        return paragraph([...legend, `The logs agree until one ends, before ${placeOf(divergence)}.`]);
    const shown = all ? keys : keys.slice(0, MOST_KEYS);
    const rows = shown.map(({ key, first, largest }) => {
        const later = shortPlaceOf(largest) !== shortPlaceOf(first);
        const widest = later ? [shortPlaceOf(largest), largest.a, largest.b] : [];
        return [key, shortPlaceOf(first), first.a, first.b, ...widest];
    });
    const from = divergence.frame === null ? 'from' : 'from frame';
    const header = ['key', from, 'A', 'B', ...(rows.some((row) => row.length > 4) ? ['widest at', 'A', 'B'] : [])];
    const verb = keys.length === 1 ? 'differs' : 'differ';
    const headline = `${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(keys.length, 'key')} ${verb}, first ${divergence.key} at ${placeOf(divergence)}.`;
    return [
        paragraph([...legend, headline]),
        (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_4__/* .textTable */ .ed)([header, ...rows], { width }),
        ...(shown.length < keys.length ? [`... and ${keys.length - shown.length} more; --all shows them.`] : []),
    ].join('\n\n');
}
function placeOf({ frame, time }) {
    const seconds = `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .formatNumber */ .ZV)(time ?? 0, 6)} s`;
    return frame === null ? seconds : `frame ${frame} (${seconds})`;
}
function shortPlaceOf(place) {
    return place.frame === null ? placeOf(place) : String(place.frame);
}


/***/ }),

/***/ 6222:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ repeated),
/* harmony export */   _H: () => (/* binding */ keyPattern),
/* harmony export */   rD: () => (/* binding */ wholeNumber)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);


/** Collects the values of a flag that may be repeated. */
function repeated(value, earlier = []) {
    return [...earlier, value];
}
function wholeNumber(least, most = Infinity) {
    return (value) => {
        if (/^\d{1,15}$/.test(value.trim()) && Number(value) >= least && Number(value) <= most)
            return Number(value);
        throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di(`It must be a whole number${most < Infinity ? ` from ${least} to ${most}` : `, ${least} or more`}.`);
    };
}
const DRIVE = /^[A-Z]:\//i;
const SHELL_ROOT = /^[A-Z]:\/(.*?\/)?(Git|PortableGit|msys64)\//i;
/** A log key or pattern as it was typed. Git Bash takes a leading slash for its own folder, and writes that out. */
function keyPattern(argument) {
    const typed = argument.replace(SHELL_ROOT, '/');
    if (!DRIVE.test(typed))
        return typed;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${argument} is a path, where a log key is needed. Git Bash rewrites an argument that starts with a slash; ` +
        'leave that slash out.');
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

/***/ 290:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseDuration),
/* harmony export */   a: () => (/* binding */ formatDuration)
/* harmony export */ });
const UNITS = [
    [/^ms$/, 0.001],
    [/^(s|secs?|seconds?)$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, 86_400],
];
const PART = /(\d+(?:\.\d+)?) *([a-z]+) */gy;
/** The seconds in "90s", "10m" or "1h 30m". Null for anything else; a bare number could be seconds or minutes. */
function parseDuration(text) {
    const spelled = text.trim().toLowerCase();
    let [seconds, length] = [0, 0];
    for (const [part, amount, unit = ''] of spelled.matchAll(PART)) {
        seconds += Number(amount) * (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? NaN);
        length += part.length;
    }
    return length > 0 && length === spelled.length && Number.isFinite(seconds) ? seconds : null;
}
/** "0.25s", "90s", "10m", "1h 2m 5s": what `parseDuration` reads. Longer times have fewer decimals. */
function formatDuration(seconds) {
    const rounded = Number(seconds < 10 ? seconds.toPrecision(2) : seconds.toFixed(seconds < 60 ? 1 : 0));
    if (rounded < 120 && rounded !== 60)
        return `${Number(rounded.toFixed(3))}s`;
    const parts = { h: Math.floor(rounded / 3600), m: Math.floor(rounded / 60) % 60, s: rounded % 60 };
    return Object.entries(parts)
        .flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []))
        .join(' ');
}


/***/ })

};
