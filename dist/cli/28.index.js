export const id = 28;
export const ids = [28];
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

/***/ 3028:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   register: () => (/* binding */ register)
/* harmony export */ });
/* harmony import */ var _log_keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6121);
/* harmony import */ var _log_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4177);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9924);
/* harmony import */ var _report_text_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1985);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2005);
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6453);
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6262);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4049);
/* harmony import */ var _clock_flags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(437);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6222);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8288);











const EXAMPLES = `
Examples:
  simgate inspect run.rlog                       every key, with its first, final, min, max and mean
  simgate inspect run.rlog slide                 the keys that contain "slide", in any letter case
  simgate inspect run.wpilog "**/Module*/*Amps"  the keys that match a pattern`;
function register(program) {
    program
        .command('inspect')
        .description("list a log's keys and what their values come to")
        .argument('<log>', 'an RLOG, WPILOG, Road Runner or CSV file')
        .argument('[filters...]', 'show only the keys that contain one of these texts, or match one of these patterns')
        .option('--filter <text...>', 'the same as a filter after the log')
        .option('--all', 'also list schemas and every element of long arrays')
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .clockColumnOption */ .eF)())
        .addOption((0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .clockUnitOption */ .KF)())
        .option('--json', 'print one JSON document')
        .addHelpText('after', EXAMPLES)
        .action((file, words, flags) => {
        const filters = [...words, ...(flags.filter ?? [])].map(_flags_js__WEBPACK_IMPORTED_MODULE_7__/* .keyPattern */ ._H);
        const log = (0,_log_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .summarizeLog */ .o)({ file, clock: (0,_clock_flags_js__WEBPACK_IMPORTED_MODULE_6__/* .clockOf */ .ie)(flags) });
        const keys = filters.length > 0 ? filtered(file, log.keys, filters) : log.keys;
        if (flags.json)
            return (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .printJson */ .Q2)({ ...log, keys: Object.fromEntries(keys.map(({ key, ...rest }) => [key, rest])) });
        (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)(renderInspection(file, log, keys, flags.all === true || filters.length > 0));
    });
}
function filtered(file, keys, filters) {
    const matches = (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .keyMatcher */ .MA)(filters);
    const texts = filters.map((filter) => (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeKey */ .l5)(filter).toLowerCase());
    const kept = keys.filter(({ key }) => matches(key) || texts.some((text) => key.toLowerCase().includes(text)));
    if (kept.length > 0)
        return kept;
    const names = keys.map(({ key }) => key);
    const [meant] = filters.flatMap((filter) => (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestKeys */ .D$)(filter, names));
    const fix = meant === undefined ? 'Leave the filter out to see them all.' : `Did you mean ${meant}?`;
    throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UserError */ .yo(`No key of ${file} matches ${filters.join(' or ')}. ${fix}`);
}
const HEADER = ['key', 'type', 'first', 'final', 'min', 'max', 'mean'];
const INDENT = '  ';
const NUMBER_COLUMNS = [2, 3, 4, 5, 6];
/** Unless everything is asked for, a longer array shows only its first few elements. */
const MOST_ELEMENTS = 4;
const LONG_LIST = 100;
const MOST_TEXT_CHARACTERS = 24;
/** These keys of a log as one table for each folder, so that long paths are written once. */
function renderInspection(file, log, keys, everything) {
    const { width } = (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .terminalStyle */ .wy)();
    const groups = new Set(log.keys.filter(({ kind }) => kind === 'group').map(({ key }) => key));
    const folders = new Map();
    let hidden = 0;
    for (const each of keys) {
        const owner = ownerOf(each.key, groups);
        const element = Number(each.key.slice(owner.length + 1).split('/')[0]);
        const folder = owner.slice(0, owner.lastIndexOf('/') + 1);
        if (!everything && (element >= MOST_ELEMENTS || (0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .isSchemaKey */ .T$)(each.key)))
            hidden++;
        else
            (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .entryOf */ .M)(folders, folder, () => []).push(each);
    }
    const notes = notesOn(log, keys);
    if (hidden > 0)
        notes.push(`${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(hidden, 'key')} not shown (schemas and later array elements); --all shows them.`);
    if (!everything && keys.length - hidden > LONG_LIST)
        notes.push('To see fewer keys, add a word from their names to the command.');
    return [
        ...[...folders].map(([folder, members]) => renderFolder(folder, members, width)),
        // Last, since that is what stays on the screen.
        [headline(file, log, keys.length), ...notes].flatMap((line) => (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_3__/* .wrap */ .LV)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(line), width)).join('\n'),
    ].join('\n\n');
}
/** The array or struct that a key is part of, or the key itself. */
function ownerOf(key, groups) {
    for (let end = key.lastIndexOf('/'); end > 0; end = key.lastIndexOf('/', end - 1)) {
        if (groups.has(key.slice(0, end)))
            return key.slice(0, end);
    }
    return key;
}
function renderFolder(folder, keys, width) {
    const rows = keys.map((each) => [each.key.slice(folder.length) + (each.volatile ? ' ~' : ''), ...figuresOf(each)]);
    const [header = '', ...lines] = (0,_report_text_table_js__WEBPACK_IMPORTED_MODULE_3__/* .textTable */ .ed)([HEADER, ...rows], { right: NUMBER_COLUMNS }).split('\n');
    // Texts and the names of structs run across the columns, which they would otherwise push apart.
    const typeColumn = header.indexOf('type');
    const room = Math.max(2 * MOST_TEXT_CHARACTERS, width - typeColumn - INDENT.length);
    const filled = keys.map((each, index) => {
        const [line = '', text] = [lines[index], textOf(each)];
        return text === null ? line : `${line}  `.padEnd(typeColumn) + (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(text), room);
    });
    return [(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(folder) || '(top level)', ...[header, ...filled].map((line) => INDENT + line)].join('\n');
}
function figuresOf(key) {
    if (key.kind !== 'number' && key.kind !== 'boolean')
        return [];
    const spell = key.kind === 'boolean' ? (value) => String(value === 1) : figure;
    const final = key.lost ? 'none' : spell(key.final);
    return [key.type, spell(key.first), final, spell(key.min), spell(key.max), figure(key.mean)];
}
/** What stands in place of the type and the figures. */
function textOf(key) {
    if (key.kind === 'group')
        return key.type;
    if (key.kind === 'undecoded')
        return `not decoded: ${key.type}`;
    if (key.kind !== 'string')
        return null;
    const lost = key.lost ? ', then none' : '';
    if (key.changes === 0)
        return `${key.type}  ${JSON.stringify(key.first)}${lost}`;
    const quote = (text) => JSON.stringify((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, MOST_TEXT_CHARACTERS));
    const others = key.values.map(({ text }) => text).filter((text) => text !== key.first && text !== key.final);
    const between = others.length > 0 ? `, also ${others.map(quote).join(', ')}` : '';
    return `${key.type}  ${quote(key.first)} to ${quote(key.final)}${lost}${between}`;
}
function figure(value) {
    const size = Math.abs(value);
    return size >= 1e10 || (size > 0 && size < 1e-3) ? value.toExponential(2) : (0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(value);
}
function headline(file, { format, frames, start, end, keys }, shown) {
    const length = frames === null ? 'no frames' : (0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(frames, 'frame');
    const count = `${shown < keys.length ? `${shown} of ` : ''}${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(keys.length, 'key')}`;
    return `${file}: ${format === 'roadrunner' ? 'Road Runner' : format.toUpperCase()}, ${length}, ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(start, 6)} s to ${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(end, 6)} s, ${count}`;
}
function notesOn(log, keys) {
    const nonFinite = keys.filter((each) => 'nonFinite' in each && each.nonFinite > 0).map(({ key }) => key);
    const reasons = new Map();
    for (const each of keys) {
        if (each.kind === 'undecoded' && !(0,_log_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .isSchemaKey */ .T$)(each.key))
            (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .entryOf */ .M)(reasons, each.reason, () => []).push(each.key);
    }
    return [
        log.truncated && 'The log is cut off. It was read as far as it is whole.',
        log.isReplay && 'This is a replay: ReplayOutputs/ is the code under test, RealOutputs/ the old recording.',
        nonFinite.length > 0 && `NaN or infinite in places: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(nonFinite, 5)}.`,
        ...[...reasons].map(([reason, names]) => `Not decoded: ${(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_5__/* .listed */ .KE)(names)}: ${reason}.`),
        keys.some((each) => each.volatile) && '~ differs from run to run, and is left out when runs are compared.',
    ].filter((note) => note !== false);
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

/***/ 4177:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ summarizeLog)
/* harmony export */ });
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6453);
/* harmony import */ var _open_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1782);
/* harmony import */ var _read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5606);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7179);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2543);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6121);






const MOST_DISTINCT_TEXTS = 32;
/** What a log holds, from one pass that keeps no series. */
function summarizeLog(file) {
    return (0,_open_js__WEBPACK_IMPORTED_MODULE_0__/* .withLog */ .X)(file, (log) => {
        const statistics = new Map();
        const groups = new Map();
        const partsBy = new Map();
        const elementsBy = new Map();
        const { reader, next } = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .streamValues */ .Z)(log, {
            skips: () => false,
            open(part) {
                if (part.key !== part.entry.key)
                    groups.set(part.entry.key, part.entry.type);
                const ofKey = (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .M)(statistics, part.key, () => new KeyStatistics(part));
                ofKey.undecoded ??= part.undecoded;
                (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .M)(partsBy, part.entry, () => []).push(ofKey);
                for (const { lengthKey, index } of (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .arraysAround */ .ss)(part.key))
                    (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .M)(elementsBy, lengthKey, () => []).push({ index, ofKey });
                return ofKey;
            },
            add(ofKey, value, time) {
                const [place, before] = [reader.framed ? reader.frame : time, ofKey.final];
                ofKey.add(value, place, time);
                if (!ofKey.isLength || value === before || !Number.isInteger(Number(value)))
                    return;
                for (const each of elementsBy.get(ofKey.part.key) ?? [])
                    each.ofKey.setLost(each.index >= Number(value), place);
            },
        });
        const finishedAt = new Map();
        reader.onFinish = (entry, time) => {
            const place = reader.framed ? reader.frames : time;
            for (const ofKey of partsBy.get(entry) ?? []) {
                ofKey.setLost(true, place);
                finishedAt.set(ofKey, place);
            }
        };
        while (next())
            ;
        for (const [ofKey, place] of finishedAt) {
            if (place >= reader.teardown && ofKey.lostAt === place)
                ofKey.setLost(false, place);
        }
        const isVolatile = (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .volatileMatcher */ .vb)([]);
        const end = reader.framed ? reader.frames : reader.end;
        const keys = Array.from(statistics, ([key, ofKey]) => ({
            key,
            ...ofKey.summary(end),
            volatile: isVolatile(key) || ofKey.part.entry.volatile,
        }));
        for (const [key, type] of groups) {
            if (!statistics.has(key))
                keys.push({ key, type, kind: 'group', volatile: isVolatile(key) });
        }
        return {
            format: reader.format,
            ...(0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .extentOf */ .OY)(reader),
            isReplay: keys.some(({ key }) => (0,_read_js__WEBPACK_IMPORTED_MODULE_1__/* .isReplayKey */ .zt)(key)),
            keys: keys.sort((a, b) => byName(a.key, b.key)),
        };
    });
}
/** Members stay under their struct, and element 2 comes before element 10. */
function byName(a, b) {
    const [partsA, partsB] = [a.split('/'), b.split('/')];
    const index = partsA.findIndex((part, at) => part !== partsB[at]);
    const [nameA, nameB] = [partsA[index], partsB[index]];
    if (nameA === undefined || nameB === undefined)
        return partsA.length - partsB.length;
    const [numberA, numberB] = [nameA, nameB].map((name) => (/^\d+$/.test(name) ? Number(name) : Infinity));
    return numberA - numberB || (nameA < nameB ? -1 : 1);
}
/** The running figures of one key. A place is a frame, or in a log without frames a time. */
class KeyStatistics {
    part;
    undecoded = null;
    first;
    final;
    place = NaN;
    lostAt = null;
    sum = 0;
    weight = 0;
    min = NaN;
    max = NaN;
    changes = 0;
    nonFinite = 0;
    onlyBooleans = true;
    texts = new Map();
    isLength;
    constructor(part) {
        this.part = part;
        this.isLength = part.key.endsWith('/length');
    }
    add(value, place, time) {
        if (this.undecoded !== null)
            return;
        if (this.first === undefined)
            this.first = value;
        else if (!(0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .isSame */ .Ft)(value, this.final))
            this.changes++;
        if (typeof value === 'string') {
            if (this.texts.size <= MOST_DISTINCT_TEXTS && !this.texts.has(value))
                this.texts.set(value, time);
        }
        else {
            const number = Number(value);
            if (!(number >= this.min) && !Number.isNaN(number))
                this.min = number;
            if (!(number <= this.max) && !Number.isNaN(number))
                this.max = number;
            if (!Number.isFinite(number))
                this.nonFinite++;
            this.onlyBooleans &&= typeof value === 'boolean';
        }
        this.setLost(false, place);
        this.final = value;
    }
    /** Weighs the value that was held until `place`, and notes whether there is one from there on. */
    setLost(isLost, place) {
        if (this.lostAt === null && place > this.place) {
            this.sum += Number(this.final) * (place - this.place);
            this.weight += place - this.place;
        }
        this.lostAt = isLost ? (this.lostAt ?? place) : null;
        this.place = place;
    }
    summary(end) {
        const { changes, nonFinite, min, max } = this;
        const { type } = this.part;
        if (this.undecoded !== null)
            return { type, kind: 'undecoded', reason: this.undecoded };
        const lost = (this.lostAt ?? end) < end && { lost: true };
        if (this.texts.size > 0) {
            const values = [...this.texts].slice(0, MOST_DISTINCT_TEXTS).map(([text, time]) => ({ text, time }));
            const texts = { first: String(this.first), final: String(this.final), values, ...lost };
            const moreValues = this.texts.size > values.length;
            return { type: Number.isNaN(min) ? type : 'string', kind: 'string', ...texts, moreValues, changes, nonFinite };
        }
        const [first, final] = [Number(this.first), Number(this.final)];
        this.setLost(true, end);
        const mean = this.weight > 0 && (min !== max || nonFinite > 0) ? this.sum / this.weight : final;
        const kind = this.onlyBooleans ? 'boolean' : 'number';
        return { type, kind, first, final, min, max, mean, changes, nonFinite, ...lost };
    }
}


/***/ })

};
