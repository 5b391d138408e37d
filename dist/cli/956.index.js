export const id = 956;
export const ids = [956];
export const modules = {

/***/ 9811:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PQ: () => (/* binding */ howToName),
/* harmony export */   R4: () => (/* binding */ PER_SECOND),
/* harmony export */   SY: () => (/* binding */ TIME_UNITS),
/* harmony export */   ZY: () => (/* binding */ SHORTEST_TICK),
/* harmony export */   zD: () => (/* binding */ Clock)
/* harmony export */ });
/* harmony import */ var _shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6262);

/** How many of each unit make a second. */
const PER_SECOND = { s: 1, ms: 1e3, us: 1e6, ns: 1e9 };
const TIME_UNITS = Object.keys(PER_SECOND);
/** How to name the clock, for messages. */
function howToName(part, value) {
    return `clock: { ${part}: ${value} } in the config, or --clock-${part} ${value}`;
}
/** Seconds since 1970 stay below this until the year 2286. */
const LATEST_SECONDS = 1e10;
/** A real robot's loop has stalled for some seconds, and a debugger holds it for minutes. */
const LONGEST_PAUSE = 600;
const DAY = 86_400;
/** A few rows may be the events of one auto, which lasts this many seconds at most. */
const LONGEST_AUTO = 30;
const FEW_STEPS = 2;
const ROUNDING = 1e-6;
/** No robot's loop is faster. */
const SHORTEST_TICK = 1e-4;
const COARSE_TICK = 0.5;
/** The times in a log, and whether they can be seconds. If they are not, every speed is a thousand times too low. */
class Clock {
    /** The earliest and latest time so far. */
    start = Infinity;
    end = -Infinity;
    /** A robot's loop is faster than this. Counted in milliseconds, it is not. Infinite where the unit is stated. */
    slowStep = 1;
    second = Infinity;
    lastButOne = -Infinity;
    previous = NaN;
    steps = 0;
    ticks = 0;
    slowSteps = 0;
    slowerSteps = 0;
    stamp(time) {
        if (time === this.previous)
            return;
        if (this.start <= this.end)
            this.countStep(Math.abs(time - this.previous));
        this.previous = time;
        if (time > this.lastButOne && time !== this.end) {
            this.lastButOne = Math.min(time, this.end);
            this.end = Math.max(time, this.end);
        }
        if (time < this.second && time !== this.start) {
            this.second = Math.max(time, this.start);
            this.start = Math.min(time, this.start);
        }
    }
    countStep(seconds) {
        this.steps++;
        if (seconds >= SHORTEST_TICK)
            this.ticks++;
        if (seconds > this.slowStep - ROUNDING)
            this.slowSteps++;
        if (seconds > this.slowStep + ROUNDING)
            this.slowerSteps++;
    }
    /** Whether it moves on far too seldom to time a loop. */
    get isCoarse() {
        return this.ticks * COARSE_TICK <= this.end - this.start;
    }
    /** One time at an end of the log that lies further off than all the rest is long. */
    timeJump(framed) {
        const { start, second, lastButOne, end } = this;
        const isJump = (step, rest) => step > LONGEST_PAUSE && step > 2 * rest;
        if (lastButOne <= start || this.hasMostlySlowSteps())
            return null;
        if (isJump(end - lastButOne, lastButOne - start))
            return `the time jumps from ${span(lastButOne, end)}`;
        // Without frames, values that were set long before the log began are ordinary.
        return framed && isJump(second - start, end - second) ? `the time jumps from ${span(start, second)}` : null;
    }
    /** What shows that the times may be in a smaller unit than seconds; null if nothing does. */
    whyNotSeconds() {
        const { start, end, steps } = this;
        if (start > end)
            return null;
        const isTooLong = Math.max(-start, end) > LATEST_SECONDS || (end - start > DAY && (end - start) / steps > 0.1);
        const isFewEvents = end - start <= LONGEST_AUTO * this.slowStep && this.slowerSteps <= FEW_STEPS;
        const isSlowLoop = this.hasMostlySlowSteps() && !isFewEvents;
        if (!isTooLong && !isSlowLoop)
            return null;
        const pace = steps > 1 ? `, in steps of about ${seconds((end - start) / steps)}` : '';
        return `the time runs from ${span(start, end)}${pace}`;
    }
    hasMostlySlowSteps() {
        return 2 * this.slowSteps > this.steps;
    }
}
function span(from, to) {
    return `${seconds(from)} to ${seconds(to)}`;
}
function seconds(time) {
    return `${(0,_shared_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .formatNumber */ .ZV)(time)} s`;
}


/***/ }),

/***/ 8415:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ parseClockTime),
/* harmony export */   $J: () => (/* binding */ parseNumber),
/* harmony export */   Oq: () => (/* binding */ decimalMarkOf),
/* harmony export */   X2: () => (/* binding */ isAmbiguous),
/* harmony export */   iN: () => (/* binding */ isAdvantageScopeCell),
/* harmony export */   rI: () => (/* binding */ parseJsonString),
/* harmony export */   uM: () => (/* binding */ splitArray),
/* harmony export */   yG: () => (/* binding */ parseBoolean)
/* harmony export */ });
const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const COMMA_NUMBER = /^[+-]?\d+,\d+(e[+-]?\d+)?$/i;
const GROUPED = {
    '.': /^[+-]?[1-9]\d{0,2}([,'\s]\d{3})+(\.\d+)?$/,
    ',': /^[+-]?[1-9]\d{0,2}([.'\s]\d{3})+(,\d+)?$/,
};
/** As C, Java, Python and spreadsheets print them. */
const NAN = /^([+-]?(nan(\(\w*\))?|1\.#(IND|[QS]NAN)\d*)|#(NUM|DIV\/0|VALUE)!)$/i;
const INFINITY = /^[+-]?(inf|infinity|∞|1\.#INF\d*)$/i;
/** Most text is plainly none of the above. */
const WORD = /^(?!nan|inf)[a-z]/i;
const CLOCK_TIME = /^(?:(\d{4}[-/]\d\d[-/]\d\d)[T ])?(?:(\d\d?):)?([0-5]?\d):([0-5]\d(?:[.,]\d+)?)(?:\s?([ap])m|(Z|[+-]\d\d:\d\d))?$/i;
const ADVANTAGESCOPE_CELL = /^(null|true|false|-?\d+(\.\d+)?(e[+-]\d+)?|\(empty\)|[\da-f]{2}[-\da-f]*(\.\.\.)?|\[.*(\]|\.\.\.))$/s;
/** "1,234" is 1.234 or 1234, so it shows nothing. */
function isAmbiguous(cell) {
    return /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(cell);
}
function decimalMarkOf(rows, delimiter) {
    const someCell = (test) => rows.some(({ cells }) => cells.some(test));
    const shows = (mark, plain) => someCell((cell) => cell.includes(mark) && !isAmbiguous(cell) && (plain.test(cell) || GROUPED[mark].test(cell)));
    const [point, comma] = [shows('.', PLAIN_NUMBER), shows(',', COMMA_NUMBER)];
    if (point !== comma)
        return point ? '.' : ',';
    // Spreadsheets part cells with semicolons where the comma is taken for decimals.
    return !point && delimiter === ';' && someCell((cell) => COMMA_NUMBER.test(cell)) ? ',' : null;
}
function parseNumber(text, mark) {
    if (mark !== ',' && PLAIN_NUMBER.test(text))
        return Number(text);
    if (WORD.test(text))
        return null;
    const cell = text.replace('\u2212', '-');
    if (mark && GROUPED[mark].test(cell))
        return Number(cell.replace(mark === '.' ? /[,'\s]/g : /[.'\s]/g, '').replace(',', '.'));
    if (PLAIN_NUMBER.test(cell) || COMMA_NUMBER.test(cell))
        return Number(cell.replace(',', '.'));
    if (INFINITY.test(cell))
        return cell.startsWith('-') ? -Infinity : Infinity;
    return NAN.test(cell) ? NaN : null;
}
/** Seconds since midnight for 14:03:59.980 or 2:03:59 PM, since 0 for a stopwatch's 03:59.9, and since 1970 after a date. */
function parseClockTime(cell) {
    const [, date, hours, minutes, seconds, half, zone] = CLOCK_TIME.exec(cell) ?? [];
    // 14:03 may be hours and minutes, or minutes and seconds.
    if (seconds === undefined || (hours === undefined && (date || half || !/[.,]/.test(seconds))))
        return null;
    const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours ?? 0);
    const midnight = date ? Date.parse(`${date.replaceAll('/', '-')}T00:00:00${zone ?? 'Z'}`) / 1000 : 0;
    const time = midnight + 3600 * hour + 60 * Number(minutes) + Number(seconds.replace(',', '.'));
    return Number.isNaN(time) ? null : time;
}
function parseBoolean(cell) {
    const word = cell.toLowerCase();
    return word === 'true' || word === 'false' ? word === 'true' : null;
}
/** The text of a JSON string; null for any other cell. */
function parseJsonString(cell) {
    if (!cell.startsWith('"'))
        return null;
    try {
        return JSON.parse(cell);
    }
    catch {
        return null;
    }
}
function isAdvantageScopeCell(cell) {
    return ADVANTAGESCOPE_CELL.test(cell) || parseJsonString(cell) !== null;
}
/** The items of "[1; 2]" or "[1, 2]", or of DataLogTool's "1;2". `cut` is set where AdvantageScope stopped at 500. */
function splitArray(cell, mark) {
    if (!cell.startsWith('[') && !cell.includes(';'))
        return null;
    const isItem = (item) => item === 'null' || (parseNumber(item, mark) ?? parseBoolean(item) ?? parseJsonString(item)) !== null;
    const [, inside] = /^\[(.*?)\]?$/s.exec(cell) ?? [];
    if (inside === undefined ? !cell.includes(';') : !/(\]|\.\.\.)$/.test(cell))
        return null;
    const cut = inside !== undefined && /\.\.\.\]?$/.test(cell);
    const body = (inside ?? cell).replace(/\]?\.\.\.$/, '');
    const items = body.match(/"(?:[^"\\]|\\.)*"|[^;,\s]+/g) ?? [];
    return items.every(isItem) && (inside !== undefined || items.length > 1) ? { items, cut } : null;
}


/***/ }),

/***/ 7179:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   KC: () => (/* binding */ describeSlot),
/* harmony export */   SW: () => (/* binding */ slotOf),
/* harmony export */   hd: () => (/* binding */ readMember),
/* harmony export */   pi: () => (/* binding */ LENGTH),
/* harmony export */   px: () => (/* binding */ elementsIn),
/* harmony export */   ug: () => (/* binding */ UNDECODED),
/* harmony export */   y_: () => (/* binding */ whyUndecoded)
/* harmony export */ });
/* harmony import */ var _structs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1403);

function isSame(a, b) {
    return a === b || Object.is(a, b);
}
/**
 * A slot numbers the parts of a payload: the members of each element in turn, from 0. These two stand for an array's
 * length, and for a whole payload that cannot be decoded.
 */
const LENGTH = -1;
const UNDECODED = -2;
const TEXT_TYPES = ['string', 'json', 'structschema', 'photonstructschema'];
const PLAIN_TYPES = new Map([
    ...['double', 'float', 'int64', 'int32'].map((type) => [type, type]),
    ['boolean', 'bool'],
    ['int', 'int64'],
    ['byte', 'uint8'],
]);
function shapeOf({ type, encoding }, layoutOf) {
    const littleEndian = encoding === 'little-endian';
    if (TEXT_TYPES.includes(type))
        return { kind: 'text' };
    if (type === 'string[]')
        return { kind: 'texts', lengthBytes: encoding === 'rlog-1' ? 2 : 4, littleEndian };
    const isArray = type.endsWith('[]');
    const element = isArray ? type.slice(0, -2) : type;
    if (element.startsWith('struct:')) {
        const layout = layoutOf(element.slice('struct:'.length));
        if (layout.kind === 'invalid')
            return { kind: 'opaque', reason: layout.reason };
        return { kind: 'packed', isArray, littleEndian: true, size: layout.size, members: layout.members };
    }
    const member = (0,_structs_js__WEBPACK_IMPORTED_MODULE_0__/* .plainMember */ .x)(PLAIN_TYPES.get(element) ?? '');
    if (member)
        return { kind: 'packed', isArray, littleEndian, size: member.bytes, members: [member] };
    return { kind: 'opaque', reason: type === 'raw' ? 'it holds raw bytes' : `values of type ${type} are not decoded` };
}
/** The number of elements in a payload; -1 if its size does not fit the type. */
function elementsIn({ isArray, size }, bytes) {
    if (!isArray)
        return bytes === size ? 1 : -1;
    if (bytes === 0)
        return 0;
    return bytes % size === 0 ? bytes / size : -1;
}
/** Why a payload of this size could not be decoded. */
function whyUndecoded({ type }, shape, bytes) {
    if (shape.kind === 'opaque')
        return shape.reason;
    if (shape.kind !== 'packed')
        return `a value is not a whole ${type}`;
    return `a value has ${bytes} bytes, but ${type} takes ${shape.size}${shape.isArray ? ' for each element' : ''}`;
}
/** Calls `visit` with each part of a payload. One that cannot be decoded is given as its bytes in hexadecimal. */
function decode(shape, sample, visit) {
    const { bytes, at, size } = sample;
    if (shape.kind === 'text')
        return visit(0, bytes.toString('utf8', at, at + size));
    if (shape.kind === 'packed') {
        const count = elementsIn(shape, size);
        if (count >= 0) {
            if (shape.isArray)
                visit(LENGTH, count);
            for (let element = 0, slot = 0; element < count; element++) {
                const start = at + element * shape.size;
                for (const member of shape.members)
                    visit(slot++, readMember(member, sample, start, shape.littleEndian));
            }
            return;
        }
    }
    const texts = shape.kind === 'texts' && readTexts(shape, sample);
    if (!texts)
        return visit(UNDECODED, bytes.toString('hex', at, at + size));
    visit(LENGTH, texts.length);
    texts.forEach((text, slot) => visit(slot, text));
}
/** The key and type of one part of an entry's payloads. */
function describeSlot(entry, shape, slot) {
    if (slot === LENGTH)
        return { key: `${entry.key}/length`, type: 'int64' };
    if (slot !== UNDECODED && shape.kind === 'texts')
        return { key: `${entry.key}/${slot}`, type: 'string' };
    const member = shape.kind === 'packed' && slot !== UNDECODED && shape.members[slot % shape.members.length];
    if (!member)
        return { key: entry.key, type: entry.type };
    const element = shape.isArray ? `/${Math.floor(slot / shape.members.length)}` : '';
    return { key: entry.key + element + member.path, type: member.type };
}
/** The slot of a path within an entry, such as "/0/translation/x"; null if there is none. */
function slotOf(shape, path) {
    if (shape.kind === 'opaque')
        return null;
    if (shape.kind === 'text')
        return path === '' ? 0 : null;
    const isArray = shape.kind === 'texts' || shape.isArray;
    if (isArray && path === '/length')
        return LENGTH;
    const [prefix, element = '0'] = isArray ? (/^\/(0|[1-9]\d{0,8})(?=\/|$)/.exec(path) ?? []) : [''];
    if (prefix === undefined)
        return null;
    const paths = shape.kind === 'texts' ? [''] : shape.members.map((member) => member.path);
    const index = paths.indexOf(path.slice(prefix.length));
    return index < 0 ? null : Number(element) * paths.length + index;
}
function readMember(member, { view, bytes }, start, littleEndian) {
    const { primitive, bytes: size } = member;
    const at = start + member.offset;
    if (primitive === 'float')
        return size === 8 ? view.getFloat64(at, littleEndian) : view.getFloat32(at, littleEndian);
    if (primitive === 'char') {
        const zero = bytes.subarray(at, at + size).indexOf(0);
        return bytes.toString('utf8', at, at + (zero < 0 ? size : zero));
    }
    const bits = member.bits || 8 * size;
    if (size === 8) {
        const unit = view.getBigUint64(at, littleEndian) >> BigInt(member.shift);
        const exact = primitive === 'int' ? BigInt.asIntN(bits, unit) : BigInt.asUintN(bits, unit);
        if (primitive === 'boolean')
            return exact !== 0n;
        return Number.isSafeInteger(Number(exact)) ? Number(exact) : exact;
    }
    const unit = readUnit(view, at, size, littleEndian);
    const topAligned = unit << (32 - bits - member.shift);
    if (primitive === 'int')
        return topAligned >> (32 - bits);
    return primitive === 'boolean' ? topAligned >>> (32 - bits) !== 0 : topAligned >>> (32 - bits);
}
function readUnit(view, at, bytes, littleEndian) {
    if (bytes === 1)
        return view.getUint8(at);
    return bytes === 2 ? view.getUint16(at, littleEndian) : view.getInt32(at, littleEndian);
}
/** Null if the lengths do not add up. In RLOG revision 1 the reader has already taken the count off. */
function readTexts({ lengthBytes, littleEndian }, sample) {
    const { bytes, view, size } = sample;
    const end = sample.at + size;
    const texts = [];
    let at = sample.at + (lengthBytes === 4 ? 4 : 0);
    while (at + lengthBytes <= end) {
        const start = at + lengthBytes;
        at = start + (lengthBytes === 4 ? view.getUint32(at, littleEndian) : view.getUint16(at));
        if (at <= end)
            texts.push(bytes.toString('utf8', start, at));
    }
    return at === end && (lengthBytes === 2 || view.getUint32(sample.at, littleEndian) === texts.length) ? texts : null;
}


/***/ }),

/***/ 6709:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dm: () => (/* binding */ LogDigest),
  VG: () => (/* binding */ digestKeys),
  $0: () => (/* binding */ uncomparedKeys)
});

// EXTERNAL MODULE: ./build/shared/hash.js
var shared_hash = __webpack_require__(7406);
// EXTERNAL MODULE: ./build/log/file.js
var file = __webpack_require__(5179);
;// CONCATENATED MODULE: ./build/log/entry-digest.js


/** One call of the hash for each value would cost ten times the reading, so values are gathered first. */
const BLOCK_BYTES = 2048;
/** Most keys of a small log never need more. */
const FIRST_BLOCK_BYTES = 128;
/** Leads a value whose distance in frames and size are written out, in 4 bytes each. */
const LONG_HEADER = 0xff;
const LONG_HEADER_BYTES = 9;
/** The bytes of one entry's values, in order, each with its frame. Ids, times and other keys play no part. */
class EntryDigest {
    inOrder = true;
    block = (0,file/* viewed */.lq)(Buffer.allocUnsafe(FIRST_BLOCK_BYTES)).view;
    room = FIRST_BLOCK_BYTES;
    used = 0;
    hash = null;
    frame = 0;
    time = -Infinity;
    size = -1;
    /** In a log without frames, the frame is always 0. */
    add(view, at, size, frame, time) {
        if (time < this.time)
            this.inOrder = false;
        this.time = time;
        if (this.used + LONG_HEADER_BYTES + size > this.room)
            this.makeRoom(LONG_HEADER_BYTES + size);
        const { block } = this;
        let { used } = this;
        const distance = frame - this.frame;
        this.frame = frame;
        if (size === this.size && distance < LONG_HEADER)
            block.setUint8(used++, distance);
        else
            used = this.writeLongHeader(distance, size);
        const end = at + size;
        for (; at + 8 <= end; at += 8, used += 8) {
            block.setInt32(used, view.getInt32(at, true), true);
            block.setInt32(used + 4, view.getInt32(at + 4, true), true);
        }
        while (at < end)
            block.setUint8(used++, view.getUint8(at++));
        this.used = used;
    }
    /** Ends the digest. A short entry stands for itself, which saves a small log a hash for each key. */
    finish() {
        const rest = Buffer.from(this.block.buffer, this.block.byteOffset, this.used);
        return this.hash ? `#${this.hash.update(rest).digest('hex')}` : `=${rest.toString('latin1')}`;
    }
    writeLongHeader(distance, size) {
        this.block.setUint8(this.used, LONG_HEADER);
        this.block.setUint32(this.used + 1, distance);
        this.block.setUint32(this.used + 5, (this.size = size));
        return this.used + LONG_HEADER_BYTES;
    }
    makeRoom(bytes) {
        const gathered = new Uint8Array(this.block.buffer, this.block.byteOffset, this.used);
        const room = Math.max(BLOCK_BYTES, bytes);
        if (room > this.room)
            [this.block, this.room] = [(0,file/* viewed */.lq)(Buffer.allocUnsafe(room)).view, room];
        if (this.used + bytes <= this.room)
            return new Uint8Array(this.block.buffer, this.block.byteOffset).set(gathered);
        (this.hash ??= (0,shared_hash/* sha256 */.s)()).update(gathered);
        this.used = 0;
    }
}

// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/log/reader.js
var log_reader = __webpack_require__(6654);
;// CONCATENATED MODULE: ./build/log/digest.js





/** Whether a key is left out of a comparison. Schemas count through the values that they decode. */
function uncomparedKeys(volatile) {
    const isVolatile = (0,keys/* volatileMatcher */.vb)(volatile);
    return (key) => (0,keys/* isSchemaKey */.T$)(key) || isVolatile(key);
}
/** What one pass shows of a log, such that two logs which show the same have no divergence. */
class LogDigest {
    log;
    reader;
    volatile;
    entries = [];
    seen = [];
    skips;
    constructor(log, reader, volatile) {
        this.log = log;
        this.reader = reader;
        this.volatile = volatile;
        this.skips = uncomparedKeys(volatile);
    }
    /** Takes each sample that the reader hands over. It adds those that it skips to `entry.digest` itself. */
    add(entry, { view, at, size, time }) {
        if (!this.seen[entry.index] && !entry.volatile && !this.skips(entry.key)) {
            entry.digest = new EntryDigest();
            this.entries.push(entry);
        }
        this.seen[entry.index] = true;
        entry.digest?.add(view, at, size, this.reader.frame, time);
    }
    /**
     * Ends the digest of each key. Null if the keys cannot be told one by one: where two entries give values to one
     * key, or a key's records are out of time order, it matters how they lie in the file.
     */
    byKey() {
        const shapes = new Map(this.entries.map((entry) => [entry.key, this.log.shapeOf(entry)]));
        const dependsOnFileOrder = ({ key, digest }) => (!this.reader.framed && !digest.inOrder) ||
            [...key.matchAll(/\//g)].some(({ index }) => hasParts(shapes.get(key.slice(0, index))));
        if (shapes.size < this.entries.length || this.entries.some(dependsOnFileOrder))
            return null;
        return new Map(this.entries.map(({ key, type, encoding, digest }) => {
            const layout = type.startsWith('struct:') ? shapes.get(key) : null;
            return [key, JSON.stringify([this.reader.framed, type, encoding, layout]) + digest.finish()];
        }));
    }
    /** Ends the digest of the whole log. */
    whole() {
        const keys = this.byKey();
        const { frames, truncated } = this.reader;
        const hash = (0,shared_hash/* sha256 */.s)().update(JSON.stringify([this.volatile, frames, truncated, keys === null]));
        const parts = [...(keys ?? [])].map(([key, digest]) => `${key.length} ${digest.length} ${key}${digest}`);
        hash.update(parts.sort().join(''));
        for (const window = keys ? null : new file/* FileWindow */.Vd(this.log.file); window?.has(1); window.at = window.end) {
            hash.update(window.bytes.subarray(window.at, window.end));
        }
        return hash.digest('hex');
    }
}
function hasParts(shape) {
    return shape?.kind === 'texts' || (shape?.kind === 'packed' && (shape.isArray || shape.members[0]?.path !== ''));
}
/** A pass for the digest alone. */
function digestKeys(log, volatile) {
    const reader = log.read();
    const digest = new LogDigest(log, reader, volatile);
    while (reader.next((entry, sample) => (digest.add(entry, sample), log_reader/* NO_VALUE */.GY)))
        ;
    return { reader, keys: digest.byKey() };
}


/***/ }),

/***/ 5179:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ haveSameBytes),
/* harmony export */   Vd: () => (/* binding */ FileWindow),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   k3: () => (/* binding */ pastLimit),
/* harmony export */   lq: () => (/* binding */ viewed)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2005);


/** Well above what teams bring, and low enough that a damaged file cannot use up the machine. */
const LIMITS = {
    fileBytes: 8 * 2 ** 30,
    /** One value, or one row of a CSV. */
    recordBytes: 64 * 2 ** 20,
    frames: 20_000_000,
    keys: 100_000,
    /** Counted where every value is decoded: keys, with each struct member and array element. */
    decodedKeys: 500_000,
    structDepth: 32,
    /** Over all the struct types that a log uses, with nested structs and arrays written out. */
    structMembers: 100_000,
};
function pastLimit(file, limit, what, fix) {
    return new _shared_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${file} has more than ${limit.toLocaleString('en-US')} ${what}, which is the limit. ${fix}`);
}
function viewed(bytes) {
    return { bytes, view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length) };
}
/** A reused buffer that slides over a file. Several can slide over one file at once. */
class FileWindow {
    file;
    bytes;
    view;
    /** The bytes from `at` to `end` have been read from the file and not yet used. */
    at = 0;
    end = 0;
    /** Where in the file `end` lies. */
    position = 0;
    constructor(file) {
        this.file = file;
        this.bytes = Buffer.allocUnsafeSlow(Math.min(file.chunkBytes, file.size));
        this.view = new DataView(this.bytes.buffer);
    }
    /** Where in the file `at` lies. */
    get offset() {
        return this.position - (this.end - this.at);
    }
    get remaining() {
        return this.file.size - this.offset;
    }
    /** Makes `count` bytes available from `at`, which may move. False if the file ends before that. */
    has(count) {
        return this.end - this.at >= count || this.refill(count);
    }
    /** Uses up the file for as long as it holds zeros. True if it held nothing else. */
    skipZeros() {
        const zeros = Buffer.alloc(this.bytes.length);
        while (this.has(1)) {
            if (this.bytes.compare(zeros, 0, this.end - this.at, this.at, this.end) !== 0)
                return false;
            this.at = this.end;
        }
        return true;
    }
    refill(count) {
        // Checked first, so that a damaged length never allocates more than the file holds.
        if (count > this.remaining)
            return false;
        if (count > LIMITS.recordBytes) {
            throw pastLimit(this.file.path, LIMITS.recordBytes / 2 ** 20, 'MiB in one value', 'Leave that key out of it.');
        }
        const unused = this.bytes.subarray(this.at, this.end);
        if (count > this.bytes.length) {
            this.bytes = Buffer.allocUnsafeSlow(Math.min(2 * count, this.remaining));
            this.view = new DataView(this.bytes.buffer);
        }
        this.end = unused.copy(this.bytes);
        this.at = 0;
        while (this.end < count) {
            const room = Math.min(this.bytes.length - this.end, this.file.size - this.position);
            const read = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(this.file.descriptor, this.bytes, this.end, room, this.position);
            if (read === 0)
                return false;
            this.end += read;
            this.position += read;
        }
        return true;
    }
}
function haveSameBytes(fileA, fileB) {
    if (fileA.size !== fileB.size)
        return false;
    const [a, b] = [new FileWindow(fileA), new FileWindow(fileB)];
    while (a.has(1) && b.has(1)) {
        const count = Math.min(a.end - a.at, b.end - b.at);
        if (!a.bytes.subarray(a.at, (a.at += count)).equals(b.bytes.subarray(b.at, (b.at += count))))
            return false;
    }
    return a.remaining + b.remaining === 0;
}


/***/ }),

/***/ 6121:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: () => (/* binding */ suggestKeys),
/* harmony export */   MA: () => (/* binding */ keyMatcher),
/* harmony export */   SG: () => (/* binding */ MOST_FAMILY_KEYS),
/* harmony export */   T$: () => (/* binding */ isSchemaKey),
/* harmony export */   l5: () => (/* binding */ normalizeKey),
/* harmony export */   lo: () => (/* binding */ familyPattern),
/* harmony export */   ss: () => (/* binding */ arraysAround),
/* harmony export */   vb: () => (/* binding */ volatileMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var _shared_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4049);


const MOST_SUGGESTIONS = 3;
const GLOB = { dot: true, nonegate: true, noextglob: true, windows: false };
/** One leading slash makes no difference: AdvantageKit writes it, PsiKit mostly does not. */
function normalizeKey(key) {
    return key.startsWith('/') ? key.slice(1) : key;
}
/** Whether a key holds the description of a type, and no value of the robot's. */
function isSchemaKey(key) {
    return /(^|[/:])\.schema\//.test(key);
}
/** The arrays in which a key may lie: for "tags/2/id", the one whose length is "tags/length", at index 2. */
function arraysAround(key) {
    const numbers = [...key.matchAll(/\/(\d+)(?=\/|$)/g)];
    return numbers.map(({ 1: number, index }) => ({ lengthKey: `${key.slice(0, index)}/length`, index: Number(number) }));
}
/** Whether a key, or a struct, array or folder that it lies in, matches one of the patterns. */
function keyMatcher(patterns) {
    const names = patterns.map((pattern) => normalizeKey(pattern).replace(/\/$/, '')).filter(Boolean);
    if (names.length === 0)
        return () => false;
    // Keys hold brackets, as in "logTimes (us)", so each pattern is also tried with them taken literally.
    const globs = names.flatMap((name) => [name, name.replace(/[()[\]{}|+"]/g, '\\$&')]);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1__([...new Set(globs)], GLOB);
    return (key) => pathsTo(normalizeKey(key)).some((path) => names.includes(path) || matches(path));
}
/** "a", "a/b" and "a/b/c" for "a/b/c". */
function pathsTo(key) {
    return [...key.matchAll(/\/|$/g)].map(({ index }) => key.slice(0, index));
}
/** The keys that were most likely meant by one that is missing, best first. */
function suggestKeys(key, keys) {
    const wanted = normalizeKey(key);
    const lower = wanted.toLowerCase();
    const lastName = lower.slice(lower.lastIndexOf('/') + 1);
    const where = (test) => keys.filter((each) => test(each.toLowerCase()));
    const outputs = [`ReplayOutputs/${wanted}`, `RealOutputs/${wanted}`];
    const ranked = [
        ...outputs.filter((output) => keys.includes(output)),
        ...where((candidate) => candidate === lower || candidate.endsWith(`/${lower}`) || lower.endsWith(`/${candidate}`)),
        ...where((candidate) => candidate.startsWith(`${lower}/`)),
        ...(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(wanted, keys, MOST_SUGGESTIONS),
        ...(0,_shared_words_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .pA)(`RealOutputs/${wanted}`, keys),
        ...where((candidate) => candidate.endsWith(`/${lastName}`)),
    ];
    return [...new Set(ranked)].filter((candidate) => candidate !== wanted).slice(0, MOST_SUGGESTIONS);
}
const OUTPUTS = '(Real|Replay)Outputs';
/** Keys that loggers fill from the machine, the wall clock or the build, so that they differ between equal runs. */
const KNOWN = [
    // PsiKit, AdvantageKit and PyKit
    `${OUTPUTS}/Console`,
    `${OUTPUTS}/LoggedRobot/(FullCycleMS|UserCodeMS|LogPeriodicMS|GCTimeMS|GCCounts)`,
    `${OUTPUTS}/Logger/QueuedCycles`,
    `${OUTPUTS}/Logger/\\w+MS`,
    `${OUTPUTS}/PsiKit/(log|session)Times \\(us\\)/.*`,
    'Timestamp',
    '(SystemStats|RadioStatus)/.*',
    '(Real|Replay)Metadata/(BuildDate|BuildUnixTime|GitSHA|GitDate|GitBranch|GitDirty|GitRevision)',
    // DataLogManager
    'systemTime|NTConnection|console|messages',
    // Epilogue, under whatever table its backend has
    '(.*/)?Epilogue/Stats/Last Run',
    // DogLog
    'Robot/DogLog/(QueuedLogs|QueueRemainingCapacity)',
    'Robot/SystemStats/EpochTimeMicros',
];
/** The same keys are met again in a capture of NetworkTables. */
const KNOWN_KEY = new RegExp(`^(NT:/?(AdvantageKit/)?)?(${KNOWN.join('|')})$`, 's');
/** Whether a key is left out when runs are compared: a known one, or one that matches a pattern. */
function volatileMatcher(patterns) {
    const isGiven = keyMatcher(patterns);
    return (key) => KNOWN_KEY.test(normalizeKey(key)) || isGiven(key);
}
/** More would swell the memory, since each key's values are kept. */
const MOST_FAMILY_KEYS = 256;
const MOST_WILDCARDS = 3;
/** What a key with `*` (within one name) or `**` (across names) matches, each in a group. Null for a plain key. */
function familyPattern(key) {
    const parts = key.split(/(\*+)/);
    if (parts.length === 1 || parts.length > 2 * MOST_WILDCARDS + 1)
        return null;
    const sourceOf = (part) => {
        if (part === '*')
            return '([^/]*)';
        return part.startsWith('*') ? '(.*)' : part.replace(/[\\^$.+?()[\]{}|]/g, '\\$&');
    };
    return new RegExp(`^${parts.map(sourceOf).join('')}$`, 's');
}


/***/ }),

/***/ 1782:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ areSameBytes),
  X: () => (/* binding */ withLog)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/shared/errors.js
var errors = __webpack_require__(2005);
// EXTERNAL MODULE: ./build/log/clock.js
var log_clock = __webpack_require__(9811);
// EXTERNAL MODULE: ./build/log/keys.js
var keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/log/csv/cells.js
var csv_cells = __webpack_require__(8415);
// EXTERNAL MODULE: ./node_modules/csv-parse/lib/index.js
var lib = __webpack_require__(8075);
// EXTERNAL MODULE: ./build/log/file.js
var log_file = __webpack_require__(5179);
;// CONCATENATED MODULE: ./build/log/csv/rows.js



/** Rows are parsed a slice at a time, so that few are alive at once. */
const SLICE_BYTES = 4 * 1024;
/**
 * Logs are read synchronously, and csv-parse/sync needs the whole file at once. So this stream keeps its rows in a list,
 * where they are as soon as `write` returns. The option on_record would do, but it doubles the time.
 */
class RowParser extends lib/* Parser */.iX {
    rows = [];
    hasEnded = false;
    constructor(options) {
        super(options);
        // The reader looks at `errored`.
        this.on('error', () => undefined);
    }
    push(parsed) {
        this.hasEnded = parsed === null;
        const cells = parsed?.record.map((cell) => cell.trim()) ?? [];
        if (parsed && cells.some(Boolean))
            this.rows.push({ cells, line: this.info.lines, raw: parsed.raw });
        return true;
    }
    /** Node ends an idle stream at once. Should a later Node not, the last row must not be lost in silence. */
    finishNow() {
        this.end();
        if (!this.hasEnded && !this.errored)
            throw new Error('This version of Node did not finish reading a table.');
    }
}
let lastPlain;
/**
 * The rows of a small file that has only printable ASCII and no quote; null for any other. A check reads thousands of
 * those, each in several passes, and to start a parser for each pass takes far longer than to split the file once.
 */
function plainRowsOf(file, delimiter) {
    if (file.size > file.chunkBytes)
        return null;
    if (lastPlain?.file === file && lastPlain.delimiter === delimiter)
        return lastPlain.rows;
    const window = new log_file/* FileWindow */.Vd(file);
    const text = window.has(file.size) ? window.bytes.toString('latin1') : null;
    const rows = text === null || /[^\t\r\n !#-~]/.test(text) ? null : splitRows(text, delimiter);
    lastPlain = { file, delimiter, rows };
    return rows;
}
function splitRows(text, delimiter) {
    const rows = [];
    let line = 0;
    for (const raw of text.match(/.*(?:\r\n?|\n|$)/g) ?? []) {
        line++;
        const cells = raw.split(delimiter).map((cell) => cell.trim());
        if (cells.some(Boolean))
            rows.push({ cells, line, raw });
    }
    return rows;
}
/** The rows that are not blank. Returns false if the file ends inside a quoted cell. */
function* rowsOf(file, syntax, part) {
    const rows = plainRowsOf(file, syntax.delimiter);
    if (!rows)
        return yield* parsedRowsOf(file, syntax, part);
    const { fromLine = 1, toLine = Infinity } = part;
    for (const row of rows)
        if (row.line >= fromLine && row.line <= toLine)
            yield row;
    return true;
}
function* parsedRowsOf(file, { delimiter, quoted }, part) {
    const { fromLine = 1, toLine = Infinity, toByte = Infinity } = part;
    const options = {
        bom: true,
        delimiter,
        quote: quoted,
        record_delimiter: ['\r\n', '\n', '\r'],
        relax_column_count: true,
        relax_quotes: true,
        skip_empty_lines: true,
        from_line: fromLine,
        ltrim: true,
        raw: true,
        max_record_size: log_file/* LIMITS */.b1.recordBytes,
    };
    const parser = new RowParser(options);
    const window = new log_file/* FileWindow */.Vd(file);
    while (!parser.errored && window.offset < toByte && parser.info.lines < toLine && window.has(1)) {
        const end = Math.min(window.end, window.at + SLICE_BYTES);
        parser.write(Buffer.from(window.bytes.subarray(window.at, end)));
        window.at = end;
        yield* parser.rows.splice(0);
    }
    if (!parser.errored && window.remaining === 0)
        parser.finishNow();
    yield* parser.rows;
    const failure = parser.errored;
    if (failure instanceof lib/* CsvError */.J$ && failure.code === 'CSV_QUOTE_NOT_CLOSED')
        return false;
    if (failure)
        throw new errors/* UserError */.yo(`${file.path} is not valid CSV: ${failure.message.slice(0, 200)}`);
    return true;
}
/** Whether the file has this cell in quotes. csv-parse would tell, but only by a callback that makes it several times slower. */
function isQuotedAt({ raw }, column, { delimiter, quoted }) {
    if (!quoted || !raw.includes('"'))
        return false;
    const cells = raw.replace(/"[^"]*"/g, '"').split(delimiter);
    return cells[column]?.trimStart().startsWith('"') ?? false;
}

;// CONCATENATED MODULE: ./build/log/csv/time-column.js
// Which column of a CSV is its clock, and in what unit.



const CLOCK_NAMES = ['timestamp', 'time', 'simtime', 'elapsedtime', 'timeelapsed', 'elapsed', 'runtime', 't'];
const TIME_WORD = /^(t|time|timestamp|stamp|clock|elapsed|epoch|uptime|walltime|wallclock|datetime)$/;
const UNIT_NAMES = [
    [/^(s|secs?|seconds?)$/, 's'],
    [/^(ms|msecs?|millis|milliseconds?)$/, 'ms'],
    [/^([uµμ]s|usecs?|micros|microseconds?)$/, 'us'],
    [/^(ns|nanos|nanoseconds?)$/, 'ns'],
];
/** The columns that the user has named as the clock, or else those with a clock's name, such as time or t_ms. */
function clockColumnsOf({ cells }, named) {
    const wanted = named.column?.trim().toLowerCase();
    const isClock = wanted === undefined ? isClockName : (name) => name.toLowerCase() === wanted;
    const columns = [...cells.keys()].filter((column) => isClock(cells[column] ?? ''));
    const spelledSo = columns.filter((column) => cells[column] === named.column);
    return spelledSo.length > 0 ? spelledSo : columns;
}
/** The clock among `columns`, of which there is at least one. */
function clockOf(path, head, columns, named) {
    const running = columns.length === 1 ? columns : columns.filter((column) => runsForward(stepsOf(head, column)));
    const [column = 0] = [...running, ...columns];
    const alike = named.column === undefined ? risingTimeColumns(head, column) : [];
    const others = [...new Set([...running, ...sameNamedColumns(head.header, column), ...alike])]
        .filter((other) => other !== column)
        .map((other) => ({ column: other, unit: unitOf(head, other) ?? named.unit ?? null }));
    const unit = unitOf(head, column);
    if (unit && named.unit && unit !== named.unit) {
        const stated = `the file gives ${head.header.cells[column]} in ${unit}, but the clock's unit is set to ${named.unit}`;
        throw new errors/* UserError */.yo(`${path}:${head.header.line}: ${stated}. Correct one of the two.`);
    }
    return { column, unit: unit ?? named.unit ?? null, others };
}
/** The further columns of one name, which tools may have numbered: Time.1. They are no keys. */
function sameNamedColumns({ cells }, column) {
    // Beside "t", a "T" is a temperature.
    const plain = cells.map((name) => (name.length === 1 ? name : lettersOf(name).replace(/\d$/, '')));
    return [...cells.keys()].filter((other) => other !== column && plain[other] === plain[column]);
}
/** "ms" for a cell such as [ms]. */
function unitIn(cell) {
    return UNIT_NAMES.find(([spelling]) => spelling.test(lettersOf(cell)))?.[1] ?? null;
}
function inSeconds(time, { unit }) {
    return time / log_clock/* PER_SECOND */.R4[unit ?? 's'];
}
/** Why a file with two clocks is refused, with the fix. */
function twoClocks({ cells }, first, second) {
    const [one = '', other = ''] = [cells[first], cells[second]];
    const cause = `there are two clocks, ${one} (column ${first + 1}) and ${other} (column ${second + 1}), and they differ here`;
    if (one === other)
        return `${cause}. Give each sample a row under one time column, or rename the second`;
    return `${cause}. Name the right one with ${(0,log_clock/* howToName */.PQ)('column', 'NAME')}`;
}
function isClockName(name) {
    if (name.startsWith('/'))
        return false;
    if (CLOCK_NAMES.includes(lettersOf(name)) || spelledUnit(name) !== null)
        return true;
    // A unit alone names a time too, but not one as short as "s".
    return lettersOf(name).length >= 'millis'.length && unitIn(name) !== null;
}
/** The unit in a name such as "time (ms)" or "timestampms". */
function spelledUnit(name) {
    const letters = lettersOf(name);
    const units = CLOCK_NAMES.map((stem) => (letters.startsWith(stem) ? unitIn(letters.slice(stem.length)) : null));
    return units.find((unit) => unit !== null) ?? null;
}
/** Columns such as wall_clock or fpgaTime that rise from row to row. A key in a folder, such as Shot/time, is none. */
function risingTimeColumns(head, clock) {
    const { cells } = head.header;
    return [...cells.keys()].filter((column) => {
        if (column === clock)
            return false;
        const name = cells[column] ?? '';
        const words = wordsOf(name);
        const speaksOfTime = words.some((word) => TIME_WORD.test(word)) || (words.length === 2 && unitIn(words.at(-1) ?? ''));
        if (name.includes('/') || !speaksOfTime)
            return false;
        const steps = stepsOf(head, column);
        return steps.length > 1 && steps.every((step) => step >= 0) && 2 * steps.filter(Boolean).length > steps.length;
    });
}
function runsForward(steps) {
    return steps.filter((step) => step > 0).length > steps.filter((step) => step < 0).length;
}
/** From each of a column's times to the next. */
function stepsOf({ body, decimalMark }, column) {
    const times = body.flatMap(({ cells }) => {
        const cell = cells[column] ?? '';
        return (0,csv_cells/* parseNumber */.$J)(cell, decimalMark) ?? (0,csv_cells/* parseClockTime */.$I)(cell) ?? [];
    });
    return times.slice(1).map((time, index) => time - (times[index] ?? time));
}
function unitOf({ header, units, body }, column) {
    const name = header.cells[column] ?? '';
    if ((0,csv_cells/* parseClockTime */.$I)(body[0]?.cells[column] ?? '') !== null)
        return 's';
    return unitIn(units?.cells[column] ?? '') ?? spelledUnit(name) ?? unitIn(wordsOf(name).at(-1) ?? '');
}
function lettersOf(name) {
    return name.toLowerCase().replace(/[\s_()[\]#./-]/g, '');
}
/** "sim", "time" and "ms" for simTime_ms. */
function wordsOf(name) {
    const parted = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
    return parted.match(/\p{L}+/gu) ?? [];
}

;// CONCATENATED MODULE: ./build/log/csv/dialect.js






const DELIMITERS = [',', ';', '\t', '|'];
/** How much of a file is looked at to find its header and its habits. */
const HEAD = { toLine: 1000, toByte: 4 * 2 ** 20 };
const HEAD_ROWS = 200;
const KEY_START = /^(\/|NT:|DS:)/;
/** How a CSV is written; null if no row names a time column. */
function findDialect(file, clock) {
    let fallback = null;
    for (const delimiter of DELIMITERS) {
        const rows = headOf(file, { delimiter, quoted: true });
        for (const [index, header] of rows.entries()) {
            if (header.cells.length < 2 || clockColumnsOf(header, clock).length === 0)
                continue;
            const dialect = dialectUnder(file, header, rows.slice(index + 1), delimiter, clock);
            const firstTime = rows.find(({ line }) => line > dialect.lastHeaderLine)?.cells[dialect.time.column] ?? '';
            const hasTimes = ((0,csv_cells/* parseNumber */.$J)(firstTime, dialect.decimalMark) ?? (0,csv_cells/* parseClockTime */.$I)(firstTime)) !== null;
            // A title above the header may hold the word "time" too, but no times stand under it.
            if (hasTimes)
                return checked(file, asAdvantageScope(file, dialect) ?? dialect);
            fallback ??= dialect;
        }
    }
    return fallback;
}
function dialectUnder(file, header, rows, delimiter, clock) {
    const columns = clockColumnsOf(header, clock);
    const units = unitRowOf(rows, columns[0] ?? 0);
    const body = units ? rows.slice(1) : rows;
    const decimalMark = (0,csv_cells/* decimalMarkOf */.Oq)(body, delimiter);
    const time = clockOf(file.path, { header, units, body, decimalMark }, columns, clock);
    const syntax = { delimiter, quoted: true };
    const list = listColumnsOf(header.cells);
    const isSamples = !list && isTableOfSamples(header, body, syntax);
    const tableLayout = isSamples ? 'samples' : 'table';
    const isText = (cell = '') => !/^(|null)$/i.test(cell) &&
        ((0,csv_cells/* parseNumber */.$J)(cell, decimalMark) ?? (0,csv_cells/* parseBoolean */.yG)(cell) ?? (0,csv_cells/* splitArray */.uM)(cell, '.')) === null;
    let textColumns;
    const findTextColumns = () => new Set(header.cells.filter((_, column) => body.some((row) => isText(row.cells[column]))));
    return {
        delimiter,
        quoted: true,
        header,
        lastHeaderLine: (units ?? header).line,
        time,
        timeColumns: [time.column, ...sameNamedColumns(header, time.column)],
        layout: list ? 'list' : tableLayout,
        list,
        byDataLogTool: isSamples || /^timestamp,name,value,*$/i.test(header.cells.join()),
        hasText: (name) => (textColumns ??= findTextColumns()).has(name),
        decimalMark,
    };
}
/** A row of units may stand between the header and the data. It may have none for the time. */
function unitRowOf([first, second], timeColumn) {
    const cell = first?.cells[timeColumn];
    if (!first || cell === undefined)
        return null;
    const isBlank = (cell === '' || cell === '-') && !/\d/.test(first.raw) && second !== undefined;
    return isBlank || unitIn(cell) !== null ? first : null;
}
function isTableOfSamples(header, body, syntax) {
    const hasOneValue = ({ cells }) => !cells.slice(1, -1).some(Boolean);
    return (header.cells[0] === 'Timestamp' && isQuotedAt(header, 1, syntax) && body.every(hasOneValue) && body.some(isShort));
    function isShort({ cells }) {
        // With one key, every row is as long as the header, and only an array shows whose table it is.
        return cells.length < header.cells.length || (cells.length === 2 && cells[1].includes(';'));
    }
}
function headOf(file, syntax) {
    const rows = [];
    try {
        for (const row of rowsOf(file, syntax, HEAD))
            if (rows.push(row) === HEAD_ROWS)
                break;
    }
    catch (error) {
        // This may be the wrong syntax. If it is the right one, the reader meets the same fault and reports it.
        if (!(error instanceof errors/* UserError */.yo))
            throw error;
    }
    return rows;
}
function listColumnsOf(names) {
    const key = names.findIndex((name) => /^(key|name)$/i.test(name));
    const value = names.findIndex((name) => /^value$/i.test(name));
    return names.filter(Boolean).length === 3 && key >= 0 && value >= 0 ? { key, value } : null;
}
/** AdvantageScope's cells are JSON, in which "false" is text and a quote is \". Only the cells can show that. */
function asAdvantageScope(file, dialect) {
    const { list, delimiter, byDataLogTool } = dialect;
    const [first, second] = dialect.header.cells;
    if (delimiter !== ',' || first !== 'Timestamp' || byDataLogTool || (list && second !== 'Key'))
        return null;
    const body = headOf(file, { delimiter, quoted: false }).filter(({ line }) => line > dialect.header.line);
    const header = list ? dialect.header : withWholeKeys(dialect.header, body[0]?.cells.length ?? Infinity);
    const rows = list ? body.map(withWholeKey) : body;
    // The last row may be cut off.
    const whole = rows.length > 1 ? rows.slice(0, -1) : rows;
    const fits = ({ cells }) => cells.length === header.cells.length &&
        !cells[0]?.startsWith('"') &&
        cells.every((cell, column) => (column === list?.key ? !cell.startsWith('"') : (0,csv_cells/* isAdvantageScopeCell */.iN)(cell)));
    const shows = header !== dialect.header || whole.some(({ raw }) => /"|null/.test(raw)) || !endsWithNewline(file);
    if (!shows || !whole.every(fits))
        return null;
    // Where keys were joined, the columns have moved.
    const time = header === dialect.header ? dialect.time : { ...dialect.time, others: [] };
    return { ...dialect, header, time, timeColumns: [time.column], quoted: false, decimalMark: '.' };
}
/** The header of AdvantageScope's table, whose keys are not quoted, with the pieces of those that hold commas joined. */
function withWholeKeys(header, columns) {
    if (header.cells.length <= columns)
        return header;
    const [time = '', ...pieces] = header.raw.trim().split(',');
    const continuations = [
        (key, piece) => KEY_START.test(key) && !KEY_START.test(piece),
        (key, piece) => piece.startsWith(' ') || key.split(/[([{]/).length > key.split(/[)\]}]/).length,
    ];
    const readings = continuations.map((continues) => {
        const keys = [];
        for (const piece of pieces)
            keys.push(keys.length > 0 && continues(keys.at(-1), piece) ? `${keys.pop()},${piece}` : piece);
        return [time, ...keys].map((name) => name.trim());
    });
    const cells = readings.find(({ length }) => length === columns);
    return cells ? { ...header, cells } : header;
}
/** A row of AdvantageScope's list. A key is not quoted, and is the only cell that can hold a comma. */
function withWholeKey(row) {
    const { cells, raw } = row;
    if (cells.length <= 3)
        return row;
    return { ...row, cells: [cells[0], raw.slice(raw.indexOf(',') + 1, raw.lastIndexOf(',')).trim(), cells.at(-1)] };
}
function endsWithNewline({ descriptor, size }) {
    const last = Buffer.alloc(1);
    (0,external_node_fs_.readSync)(descriptor, last, 0, 1, size - 1);
    return last.toString() === '\n';
}
function checked(file, dialect) {
    const { header, timeColumns } = dialect;
    const seen = new Set();
    for (const key of header.cells.filter((name, column) => name && !timeColumns.includes(column)).map(keys/* normalizeKey */.l5)) {
        if (seen.has(key))
            throw new errors/* UserError */.yo(`${file.path}:${header.line}: two columns are named ${key}. Rename one.`);
        seen.add(key);
    }
    return dialect;
}

// EXTERNAL MODULE: ./build/log/reader.js
var log_reader = __webpack_require__(6654);
// EXTERNAL MODULE: ./build/shared/words.js
var words = __webpack_require__(4049);
;// CONCATENATED MODULE: ./build/log/csv/timed-rows.js






const START_OF_JSON = /^(["[]|(t|tr|tru|f|fal|fals|n|nu|nul)$)/;
const DAY = 86_400;
/** Two columns that show one clock differ only by their rounding. */
const SAME_CLOCK = 0.001;
/** Two threads that write one table are this far out of step at most. */
const SLIGHT_STEP_BACK = 0.1;
/** Sorting holds every row in memory, at some ten times its size. */
const MOST_SORTED_BYTES = 32 * 2 ** 20;
function faultAt({ path }, line, cause) {
    return new errors/* UserError */.yo(`${path}:${line}: ${cause}.`);
}
function numberIn(file, { decimalMark }, line, cell) {
    if (decimalMark === null && cell.includes(',') && (0,csv_cells/* isAmbiguous */.X2)(cell)) {
        const readings = `${cell.replace(',', '.')} or ${cell.replace(',', '')}`;
        throw faultAt(file, line, `${cell} may mean ${readings}. Save the file with decimal points and no thousands separators`);
    }
    return (0,csv_cells/* parseNumber */.$J)(cell, decimalMark);
}
/** The whole rows under the header, in the file's order. Returns false if the file is cut off. */
function* timedRowsOf(file, dialect) {
    const { header, list, quoted, layout } = dialect;
    const width = header.cells.length;
    // A header may end in a separator that the rows do not have.
    const named = header.cells.findLastIndex(Boolean) + 1;
    const fewestCells = layout === 'samples' ? 2 : named;
    const timeOf = timeReader(file, dialect);
    const rows = rowsOf(file, dialect, { fromLine: dialect.lastHeaderLine + 1 });
    let lastCellWasEmpty = false;
    // The next row is known early, since only the last can be cut off.
    let ahead = rows.next();
    while (!ahead.done) {
        const row = list && !quoted ? withWholeKey(ahead.value) : ahead.value;
        const { cells, line, raw } = row;
        ahead = rows.next();
        if (cells[0]?.startsWith('#') && (cells.length !== width || cells[0].startsWith('# ')))
            continue;
        const lastCell = cells[layout === 'samples' ? cells.length - 1 : named - 1] ?? '';
        if (ahead.done && (cells.length < fewestCells || isCut(raw, lastCell, quoted, lastCellWasEmpty)))
            return false;
        if (cells.length < fewestCells || cells.slice(width).some(Boolean)) {
            const fix = 'Give every row one cell for each column, and quote a name or a cell that holds the separator';
            throw faultAt(file, line, `this row has ${(0,words/* counted */.hS)(cells.length, 'cell')}, but the header has ${width}. ${fix}`);
        }
        lastCellWasEmpty ||= !cells[width - 1];
        yield { cells, line, raw, time: timeOf(row) };
    }
    return ahead.value;
}
/** A last row that is cut inside its last number or word cannot be told from a whole one. */
function isCut(raw, last, quoted, mayBeEmpty) {
    if (raw.endsWith('\0'))
        return true;
    if (/[\r\n]$/.test(raw))
        return false;
    if (!quoted && !(0,csv_cells/* isAdvantageScopeCell */.iN)(last) && START_OF_JSON.test(last))
        return true;
    return last === '' ? !mayBeEmpty && !raw.endsWith('"') : /^-?([\d.,]+e[+-]?)?$/i.test(last);
}
function timeReader(file, dialect) {
    const { time: clock, header } = dialect;
    const secondsIn = ({ cells, line }, time) => {
        const cell = cells[time.column] ?? '';
        const number = numberIn(file, dialect, line, cell);
        return number !== null && Number.isFinite(number) ? inSeconds(number, time) : (0,csv_cells/* parseClockTime */.$I)(cell);
    };
    const isTimeOfDay = (cell, time) => time < DAY && cell.includes(':');
    let previous = -Infinity;
    return (row) => {
        const cell = row.cells[clock.column] ?? '';
        const time = secondsIn(row, clock);
        for (const other of clock.others) {
            const otherTime = secondsIn(row, other);
            if (otherTime === null || (time !== null && Math.abs(otherTime - time) <= SAME_CLOCK))
                continue;
            throw faultAt(file, row.line, twoClocks(header, clock.column, other.column));
        }
        if (time === null) {
            const found = cell ? `is ${JSON.stringify(cell.slice(0, 40))}` : 'is missing';
            const fix = 'Write it as seconds, such as 1.25, or as 14:03:59.980, or remove the row';
            throw faultAt(file, row.line, `the time ${found}. ${fix}`);
        }
        const isPastMidnight = time < previous - DAY / 2 && isTimeOfDay(cell, time);
        previous = isPastMidnight ? time + DAY : time;
        return previous;
    };
}
/**
 * The rows of a table in time order. Rows in the order of a log's records go back only from one key to another. A
 * clock that starts again means a second run, which sorting would shuffle into the first.
 */
function* sortedRowsOf(file, dialect) {
    const rows = [];
    const latestOf = [];
    let latest = -Infinity;
    const source = timedRowsOf(file, dialect);
    let next = source.next();
    for (; !next.done; next = source.next()) {
        const { cells, line, time } = next.value;
        const filled = [...cells.keys()].filter((column) => cells[column] && column !== dialect.time.column);
        const isSlight = latest - time <= SLIGHT_STEP_BACK && time > (rows[0]?.time ?? Infinity);
        const overtakes = !isSlight && filled.some((column) => latestOf[column] > time);
        if (time < latest && (overtakes || file.size > MOST_SORTED_BYTES)) {
            const fix = 'Keep one run in a file. Sort the rows by time, earliest first';
            throw faultAt(file, line, `the time goes back from ${latest} s to ${time} s. ${fix}`);
        }
        for (const column of filled)
            latestOf[column] = Math.max(time, latestOf[column] ?? time);
        latest = Math.max(latest, time);
        if (file.size <= MOST_SORTED_BYTES)
            rows.push(next.value);
    }
    yield* rows.sort((a, b) => a.time - b.time);
    return next.value;
}

;// CONCATENATED MODULE: ./build/log/csv/reader.js







const NULL_MAY_BE_NAN = 'it is null in places, which is how AdvantageScope exports NaN and the infinities';
const TYPES = { number: 'double', bigint: 'int64', boolean: 'boolean', string: 'string' };
/** Nearly every table is in time order, and can be streamed. One that is not is read again, sorted. */
class RowsOutOfOrder extends Error {
    file;
    constructor(file) {
        super(`The rows of ${file.path} are not in time order.`);
        this.file = file;
    }
}
/** Makes the passes over one CSV. */
function csvReaders(file, dialect, sorted) {
    const arrays = dialect.byDataLogTool ? arraysIn(file, dialect) : [];
    return () => new CsvReader(file, dialect, sorted, new Set(arrays));
}
/** DataLogTool writes an array of one as a bare number and an empty one as nothing, so only other rows show which it is. */
function arraysIn(file, dialect) {
    const arrays = new Set();
    for (const row of timedRowsOf(file, dialect)) {
        const { name, column } = sampleIn(row, dialect);
        const cell = row.cells[column] ?? '';
        const isArray = cell === '' ? quotesOnlyText(row, dialect) : (0,csv_cells/* splitArray */.uM)(cell, '.') !== null;
        if (isArray && !(quotesOnlyText(row, dialect) && isQuotedAt(row, column, dialect)))
            arrays.add(name);
    }
    return [...arrays];
}
/** DataLogTool quotes names and text and nothing else, so its "5" is text. A spreadsheet that saves it again does not. */
function quotesOnlyText(row, dialect) {
    const namesAreQuoted = dialect.list ? isQuotedAt(row, dialect.list.key, dialect) : true;
    return namesAreQuoted && !isQuotedAt(row, dialect.time.column, dialect);
}
/** Where a row holds one sample: its key, and the column of its value. */
function sampleIn({ cells }, { list, header }) {
    if (list)
        return { name: cells[list.key] ?? '', column: list.value };
    return { name: header.cells[cells.length - 1] ?? '', column: cells.length - 1 };
}
/** A row of a table is a frame. Where each row is one sample, there are no frames. */
class CsvReader extends log_reader/* FormatReader */.Nq {
    dialect;
    arrays;
    format = 'csv';
    framed;
    rows;
    columns;
    byName = new Map();
    line = 0;
    scratch = (0,log_file/* viewed */.lq)(Buffer.alloc(64));
    constructor(file, dialect, sorted, arrays) {
        super(file);
        this.dialect = dialect;
        this.arrays = arrays;
        const { header, layout, time } = dialect;
        this.framed = layout === 'table';
        this.columns = header.cells.map((name, column) => name || `column ${column + 1}`);
        this.rows = (sorted ? sortedRowsOf : timedRowsOf)(file, dialect);
        if (time.unit !== null)
            this.allowSlowSteps();
        this.howToGiveSeconds =
            `Give the unit of the column ${this.columns[time.column]} (s, ms, us or ns), as with ${(0,log_clock/* howToName */.PQ)('unit', 'ms')}. ` +
                'Or put it in the header: time_s, time_ms for currentTimeMillis(), time_us, or time_ns for nanoTime()';
    }
    readNext(onSample) {
        const { done, value: row } = this.rows.next();
        if (done) {
            this.truncated ||= row === false;
            return false;
        }
        const { dialect } = this;
        this.line = row.line;
        if (!this.framed) {
            const { name, column } = sampleIn(row, dialect);
            const cell = row.cells[column] ?? '';
            this.stamp(row.time);
            if (quotesOnlyText(row, dialect) && isQuotedAt(row, column, dialect))
                this.emit(name, cell, onSample);
            else if (cell === '' && this.arrays.has(name))
                this.emit(`${name}/length`, 0, onSample);
            else if (cell === '' && this.byName.get(name)?.string)
                this.emit(name, '', onSample);
            else
                this.readCell(name, cell, onSample);
            return true;
        }
        if (row.time < this.end)
            throw new RowsOutOfOrder(this.file);
        this.openFrame(row.time);
        this.columns.forEach((name, column) => {
            const cell = row.cells[column] ?? '';
            if (dialect.timeColumns.includes(column))
                return;
            if (cell !== '')
                this.readCell(name, cell, onSample);
            else if (this.holdsText(name, row) && isQuotedAt(row, column, dialect))
                this.emit(name, '', onSample);
        });
        return true;
    }
    /** Some writers put "" for a missing number too, so only a column that has shown text has empty text. */
    holdsText(name, { raw }) {
        return raw.includes('""') && (this.dialect.hasText(name) || this.byName.get(name)?.string !== undefined);
    }
    readCell(name, cell, onSample, isElement = false) {
        if (cell === '')
            return;
        if (cell === 'null' || cell === 'NULL') {
            // Before its first value a key of a table is null too.
            if (isElement || !this.framed || this.byName.has(name))
                this.hiddenValues.set((0,keys/* normalizeKey */.l5)(name), NULL_MAY_BE_NAN);
            return;
        }
        const number = numberIn(this.file, this.dialect, this.line, cell);
        const value = number === null
            ? ((0,csv_cells/* parseBoolean */.yG)(cell) ?? (isElement || !this.dialect.quoted ? (0,csv_cells/* parseJsonString */.rI)(cell) : null))
            : (exactInteger(cell, number) ?? number);
        const array = value === null ? (0,csv_cells/* splitArray */.uM)(cell, '.') : this.arrays.has(name) && { items: [cell], cut: false };
        if (!array)
            return this.emit(name, value ?? cell, onSample);
        if (!cell.startsWith('['))
            this.arrays.add(name);
        if (array.cut)
            this.hiddenValues.set((0,keys/* normalizeKey */.l5)(name), 'the export stops after 500 of its elements');
        else
            this.emit(`${name}/length`, array.items.length, onSample);
        array.items.forEach((item, index) => this.readCell(`${name}/${index}`, item, onSample, true));
    }
    /** Writes a value as a WPILOG would hold it, so that all formats are decoded in one way. */
    emit(name, value, onSample) {
        const size = bytesOf(value);
        if (size > this.scratch.bytes.length)
            this.scratch = (0,log_file/* viewed */.lq)(Buffer.alloc(size));
        const { bytes, view } = this.scratch;
        if (typeof value === 'number')
            view.setFloat64(0, value, true);
        else if (typeof value === 'bigint')
            view.setBigInt64(0, value, true);
        else if (typeof value === 'boolean')
            view.setUint8(0, Number(value));
        else
            bytes.write(value);
        const type = TYPES[typeof value];
        let entries = this.byName.get(name);
        if (!entries)
            this.byName.set(name, (entries = {}));
        onSample((entries[type] ??= this.declare(name, type, 'little-endian')), this.sampleAt(this.scratch, 0, size));
    }
    damaged(cause) {
        return faultAt(this.file, this.line, cause);
    }
}
function bytesOf(value) {
    if (typeof value === 'string')
        return Buffer.byteLength(value);
    return typeof value === 'boolean' ? 1 : 8;
}
/** An int64 that a double would round. */
function exactInteger(cell, number) {
    if (Math.abs(number) < 2 ** 53 || !/^-?\d+$/.test(cell))
        return null;
    return BigInt.asIntN(64, BigInt(cell)) === BigInt(cell) ? BigInt(cell) : null;
}

// EXTERNAL MODULE: ./build/log/decode.js
var decode = __webpack_require__(7179);
;// CONCATENATED MODULE: ./build/log/rlog.js

const TIME = 0;
const KEY = 1;
const VALUE = 2;
const TIME_BYTES = 9;
const VALUE_HEADER_BYTES = 5;
const DOUBLE_RECORD_BYTES = VALUE_HEADER_BYTES + 8;
const ONE_DOUBLE = (0,log_reader/* unlessFinite */.KC)(8, false);
/** The frames of an RLOG. The two revisions differ in how they write keys and values. */
class RlogReader extends log_reader/* BinaryReader */.V5 {
    format = 'rlog';
    framed = true;
    constructor(file) {
        super(file);
        if (this.window.has(1))
            this.window.at++;
    }
    readNext(onSample) {
        const { window, frames } = this;
        while (!this.truncated && window.has(1)) {
            const tag = window.view.getUint8(window.at);
            if (tag === TIME && this.frames > frames)
                break;
            if (tag === VALUE && this.frames === 0)
                throw this.damaged('a value comes before the first frame');
            if (tag > VALUE) {
                throw this.damaged(`no record starts with ${tag} (a value of over 65,535 bytes spoils an RLOG in this way)`);
            }
            this.truncated = !this.readRecord(tag, onSample);
        }
        return this.frames > frames;
    }
    readRecord(tag, onSample) {
        if (tag === VALUE)
            return this.readValues(onSample);
        return tag === KEY ? this.readKey() : this.readTime();
    }
    readTime() {
        const { window } = this;
        if (!window.has(TIME_BYTES))
            return false;
        const time = window.view.getFloat64(window.at + 1);
        // A crash can leave zeros where the last blocks should be. They would read as frames at time 0.
        if (time === 0 && this.end > 0 && window.skipZeros())
            return false;
        this.openFrame(time);
        window.at += TIME_BYTES;
        return true;
    }
    /** Where the counted items whose count is `from` bytes into the record end. Infinity if the file ends first. */
    endOfCounted(from, itemBytes = 1) {
        const { window } = this;
        return window.has(from + 2) ? from + 2 + itemBytes * window.view.getUint16(window.at + from) : Infinity;
    }
    text(from, to) {
        return this.window.bytes.toString('utf8', this.window.at + from, this.window.at + to);
    }
    get id() {
        return this.window.view.getUint16(this.window.at + 1);
    }
}
class Rlog2Reader extends RlogReader {
    byId = [];
    skippable = new log_reader/* SkippableIds */.SC(ONE_DOUBLE);
    readKey() {
        const nameEnd = this.endOfCounted(3);
        const typeEnd = this.endOfCounted(nameEnd);
        if (!this.window.has(typeEnd))
            return false;
        this.byId[this.id] = this.declare(this.text(5, nameEnd), this.text(nameEnd + 2, typeEnd), 'big-endian');
        this.skippable.update(swapped(this.id), undefined);
        this.window.at += typeEnd;
        return true;
    }
    readValues(onSample) {
        const { window, byId, skippable, frame } = this;
        if (!window.has(this.endOfCounted(3)))
            return false;
        const { view, end } = window;
        let { at } = window;
        do {
            const id = view.getUint16(at + 1);
            const size = view.getUint16(at + 3);
            if (at + VALUE_HEADER_BYTES + size > end)
                break;
            const entry = byId[id];
            if (!entry)
                throw this.damaged(`a value belongs to key ${id}, which was never declared`);
            entry.interest = onSample(entry, this.sampleAt(window, at + VALUE_HEADER_BYTES, size));
            skippable.update(swapped(id), entry);
            at = skipUnwanted(view, at + VALUE_HEADER_BYTES + size, end, byId, skippable.flags, frame);
            window.at = at;
        } while (at + VALUE_HEADER_BYTES <= end && view.getUint8(at) === VALUE);
        return true;
    }
}
/** Passes over values that nobody wants, and returns where the next other record starts. */
function skipUnwanted(view, at, end, byId, skippable, frame) {
    while (at + DOUBLE_RECORD_BYTES <= end && view.getUint8(at) === VALUE) {
        const idAndSize = view.getInt32(at + 1);
        const id = idAndSize >>> 16;
        const afterDoubles = skippable[swapped(id)] === 1 ? skipDoubles(view, at, end, skippable) : at;
        if (afterDoubles > at) {
            at = afterDoubles;
            continue;
        }
        const entry = byId[id];
        const size = idAndSize & 0xffff;
        const payload = at + VALUE_HEADER_BYTES;
        if (entry === undefined || payload + size > end || (0,log_reader/* isWanted */.Yu)(entry.interest, view, payload, size))
            break;
        if (entry.digest !== null)
            entry.digest.add(view, payload, size, frame, 0);
        at = payload + size;
    }
    return at;
}
/**
 * The hot loop. Its constant step lets the processor start on the next record before it has read this one. It reads the
 * big-endian fields as little-endian, which saves a quarter of its time, so it compares them with swapped bytes.
 */
function skipDoubles(view, at, end, skippable) {
    const sizeOfDouble = swapped(8);
    const exponent = swapped(log_reader/* DOUBLE_EXPONENT */.MI);
    for (const last = end - DOUBLE_RECORD_BYTES; at <= last; at += DOUBLE_RECORD_BYTES) {
        const tagAndId = view.getInt32(at, true);
        const sizeAndTop = view.getInt32(at + 3, true);
        if ((tagAndId & 0xff) !== VALUE || skippable[(tagAndId >> 8) & 0xffff] !== 1)
            break;
        if ((sizeAndTop & 0xffff) !== sizeOfDouble || ((sizeAndTop >> 16) & exponent) === exponent)
            break;
    }
    return at;
}
function swapped(twoBytes) {
    return ((twoBytes & 0xff) << 8) | (twoBytes >> 8);
}
/** By type byte, from 1. Type 0 is null. */
const rlog_TYPES = [
    { name: 'boolean', bytes: 1, counted: false },
    { name: 'boolean[]', bytes: 1, counted: true },
    { name: 'int32', bytes: 4, counted: false },
    { name: 'int32[]', bytes: 4, counted: true },
    { name: 'double', bytes: 8, counted: false },
    { name: 'double[]', bytes: 8, counted: true },
    { name: 'string', bytes: 1, counted: true },
    { name: 'string[]', bytes: 0, counted: true },
    { name: 'byte', bytes: 1, counted: false },
    { name: 'raw', bytes: 1, counted: true },
];
const HEADER_BYTES = 4;
/** Early AdvantageKit: a key has no type, and each value has one in place of a length. */
class Rlog1Reader extends RlogReader {
    byId = [];
    readKey() {
        const end = this.endOfCounted(3);
        if (!this.window.has(end))
            return false;
        this.byId[this.id] = { name: this.text(5, end) };
        this.window.at += end;
        return true;
    }
    readValues(onSample) {
        const { window } = this;
        if (!window.has(HEADER_BYTES))
            return false;
        const key = this.byId[this.id];
        if (!key)
            throw this.damaged(`a value belongs to key ${this.id}, which was never declared`);
        const code = window.view.getUint8(window.at + 3);
        if (code === 0) {
            // AdvantageScope shows a null as zero, which would pass for a motor that had stopped.
            window.at += HEADER_BYTES;
            return true;
        }
        const type = rlog_TYPES[code - 1];
        if (!type)
            throw this.damaged(`${key.name} has a value of the unknown type ${code}`);
        const end = this.endOfValue(type);
        if (!window.has(end))
            return false;
        if (key.last?.type !== type)
            key.last = { type, entry: this.declare(key.name, type.name, 'rlog-1') };
        const start = HEADER_BYTES + (type.counted ? 2 : 0);
        onSample(key.last.entry, this.sampleAt(window, window.at + start, end - start));
        window.at += end;
        return true;
    }
    endOfValue({ name, bytes, counted }) {
        if (!counted)
            return HEADER_BYTES + bytes;
        let end = this.endOfCounted(HEADER_BYTES, bytes);
        if (name !== 'string[]' || end === Infinity)
            return end;
        const count = this.window.view.getUint16(this.window.at + HEADER_BYTES);
        for (let item = 0; item < count; item++)
            end = this.endOfCounted(end);
        return end;
    }
}

// EXTERNAL MODULE: ./build/shared/numbers.js
var numbers = __webpack_require__(6262);
;// CONCATENATED MODULE: ./build/log/roadrunner.js




/** "RR" and a version. Logs may be joined end to end, so one can stand wherever a record can. */
const HEADER = 0x5252_0000;
const CHANNEL = 0;
const MESSAGE = 1;
const MESSAGE_HEADER_BYTES = 8;
const CLOCK_CHANNELS = ['TIMESTAMP', 'OPMODE_PRE_INIT', 'OPMODE_PRE_START', 'OPMODE_POST_STOP'];
const CLOCK_MEMBER = 'timestamp';
/** A message may be stamped some seconds before it is written. A stamp in another unit is much further off. */
const LONGEST_DELAY = 10;
/** The messages that one call of `next` reads. */
const BATCH = 64;
/** By tag, from 1. */
const PLAIN = [
    { kind: 'plain', type: 'int32', size: 4 },
    { kind: 'plain', type: 'int64', size: 8 },
    { kind: 'plain', type: 'double', size: 8 },
    { kind: 'plain', type: 'string', size: null },
    { kind: 'plain', type: 'boolean', size: 1 },
];
const TAGS = { struct: 0, enum: 6, array: 7 };
/** The file ends inside a record. */
class CutOff extends Error {
}
/** Road Runner's flight recorder. Its messages have no length and no time: both follow from the channel's schema. */
class RoadRunnerReader extends log_reader/* BinaryReader */.V5 {
    format = 'roadrunner';
    framed = false;
    channels = [];
    version = 0;
    /** How far into the record at the window's start the reading has come. */
    cursor = 0;
    /** How far into the message its time stands; 0 if it has none. */
    clockAt = 0;
    arraysInSchema = 0;
    partCount = 0;
    /** The halves of the first `System.nanoTime()`. A double could not hold it to the nanosecond. */
    origin = null;
    /** Where the part of a joined log that is being read begins. */
    joinedAt = -Infinity;
    /** The channel that gave the latest time. */
    latestClock = '';
    readNext(onSample) {
        const { window } = this;
        let records = 0;
        try {
            for (; records < BATCH && !this.truncated && window.has(1); records++, window.at += this.cursor) {
                this.cursor = 0;
                const kind = this.int();
                if (kind === MESSAGE)
                    this.readMessage(onSample);
                else if (kind === CHANNEL)
                    this.readChannel();
                else
                    this.readHeader(kind);
            }
        }
        catch (error) {
            if (!(error instanceof CutOff))
                throw error;
            this.truncated = true;
        }
        return records > 0;
    }
    readHeader(kind) {
        this.version = kind - HEADER;
        if (this.version >>> 16 !== 0)
            throw this.damaged(`no record starts with ${kind}`);
        if (this.version > 1) {
            throw new errors/* UserError */.yo(`${this.file.path} is a Road Runner log of version ${this.version}. Only 0 and 1 can be read.`);
        }
        this.channels = [];
        this.joinedAt = this.end;
    }
    readChannel() {
        const key = this.text().toString();
        this.arraysInSchema = 0;
        const schema = this.readSchema(key, 1);
        // FateWeaver's blank line is a text without a name. The zeros that a crash leaves read as a struct without one.
        if (key === '' && schema.size === 0) {
            throw this.window.skipZeros() ? new CutOff() : this.damaged('a channel has no name and no value');
        }
        if (this.version === 0)
            this.skip(4 * this.arraysInSchema);
        if (this.channels.push({ key, schema, entry: null, parts: [], fixed: null }) > log_file/* LIMITS */.b1.keys) {
            throw (0,log_file/* pastLimit */.k3)(this.file.path, log_file/* LIMITS */.b1.keys, 'channels', 'Log fewer channels.');
        }
    }
    readSchema(channel, depth) {
        if (depth > log_file/* LIMITS */.b1.structDepth) {
            throw (0,log_file/* pastLimit */.k3)(this.file.path, log_file/* LIMITS */.b1.structDepth, 'levels of nested structs', `Flatten ${channel}.`);
        }
        const tag = this.int();
        if (tag === TAGS.enum)
            return { kind: 'enum', size: 4, names: this.list(() => (0,log_file/* viewed */.lq)(Buffer.from(this.text()))) };
        if (tag === TAGS.array) {
            this.arraysInSchema++;
            return { kind: 'array', size: null, element: this.readSchema(channel, depth + 1) };
        }
        if (tag === TAGS.struct) {
            const members = this.list(() => ({ name: this.text().toString(), schema: this.readSchema(channel, depth + 1) }));
            const size = members.reduce((sum, { schema }) => sum + (schema.size ?? NaN), 0);
            return { kind: 'struct', members, size: Number.isNaN(size) ? null : size };
        }
        const plain = PLAIN[tag - 1];
        if (!plain)
            throw this.damaged(`the schema of ${channel} has the unknown type ${tag}`);
        return plain;
    }
    /** It is measured first, so that no part of a cut-off message counts, and its time is known before its values. */
    readMessage(onSample) {
        const id = this.int();
        const channel = this.channels[id];
        if (!channel)
            throw this.damaged(`a message belongs to channel ${id}, which was never declared`);
        const { window } = this;
        const { key, schema, fixed } = channel;
        this.clockAt = fixed?.clockAt ?? 0;
        if (fixed)
            this.skip(fixed.size);
        else if (schema.kind !== 'struct')
            this.skipValue(schema, CLOCK_CHANNELS.includes(key));
        else
            for (const member of schema.members)
                this.skipValue(member.schema, member.name === CLOCK_MEMBER);
        this.stamp(this.clockAt > 0 ? this.secondsAt(window.at + this.clockAt, key) : this.sample.time);
        let at = window.at + MESSAGE_HEADER_BYTES;
        if (fixed) {
            for (const { entry, size } of fixed.values)
                at = this.offer(entry, window, at, size, onSample);
            return;
        }
        this.handOver(channel, at, onSample);
        const values = schema.size === null ? null : fixedValuesOf(channel);
        if (values)
            channel.fixed = { clockAt: this.clockAt, size: schema.size, values };
    }
    skipValue(schema, isClock = false) {
        if (isClock && isInt64(schema))
            this.clockAt = this.cursor;
        if (schema.size !== null)
            this.skip(schema.size);
        else if (schema.kind === 'struct')
            for (const member of schema.members)
                this.skipValue(member.schema);
        else if (schema.kind === 'array')
            for (let left = this.count(); left > 0; left--)
                this.skipValue(schema.element);
        else
            this.text();
    }
    secondsAt(at, channel) {
        const { view } = this.window;
        const high = view.getInt32(at);
        const low = view.getUint32(at + 4);
        const origin = (this.origin ??= { high, low });
        const seconds = ((high - origin.high) * 2 ** 32 + (low - origin.low)) / 1e9;
        if (seconds < this.joinedAt) {
            throw new errors/* UserError */.yo(`${this.file.path} joins logs whose times overlap. Read each of them by itself.`);
        }
        if (seconds < this.end - LONGEST_DELAY)
            throw this.twoClocks(channel, this.end - seconds);
        if (seconds > this.end)
            this.latestClock = channel;
        return seconds;
    }
    twoClocks(channel, secondsApart) {
        const [earlier, later] = [channel, this.latestClock].map((name) => CLOCK_CHANNELS.includes(name) ? name : `${name}/${CLOCK_MEMBER}`);
        return new errors/* UserError */.yo(`${this.file.path} has two clocks: ${earlier} is ${(0,numbers/* formatNumber */.ZV)(secondsApart)} s behind ${later}. ` +
            `Fill every ${CLOCK_MEMBER} from System.nanoTime(), or give one that holds another time another name.`);
    }
    /** Returns where the value ends. */
    handOver(part, at, onSample) {
        const { window } = this;
        const { key, schema, parts } = part;
        if (schema.kind === 'struct') {
            for (let index = 0; index < schema.members.length; index++) {
                const member = schema.members[index];
                at = this.handOver((parts[index] ??= this.partOf(key, member.name, member.schema)), at, onSample);
            }
            return at;
        }
        const entry = (part.entry ??= this.entryOf(part));
        if (schema.kind === 'plain' && schema.size !== null)
            return this.offer(entry, window, at, schema.size, onSample);
        const number = window.view.getInt32(at);
        if (schema.kind === 'plain')
            return this.offer(entry, window, at + 4, number, onSample);
        if (schema.kind === 'enum') {
            const name = schema.names[number];
            if (!name)
                throw this.damaged(`${key} has the value ${number}, which its enum does not list`);
            this.offer(entry, name, 0, name.bytes.length, onSample);
            return at + 4;
        }
        at = this.offer(entry, window, at, 4, onSample);
        for (let index = 0; index < number; index++) {
            at = this.handOver((parts[index] ??= this.partOf(key, String(index), schema.element)), at, onSample);
        }
        return at;
    }
    offer(entry, source, at, size, onSample) {
        if ((0,log_reader/* isWanted */.Yu)(entry.interest, source.view, at, size))
            entry.interest = onSample(entry, this.sampleAt(source, at, size));
        else if (entry.digest !== null)
            entry.digest.add(source.view, at, size, 0, this.sample.time);
        return at + size;
    }
    partOf(parent, name, schema) {
        if (++this.partCount > log_file/* LIMITS */.b1.decodedKeys) {
            throw (0,log_file/* pastLimit */.k3)(this.file.path, log_file/* LIMITS */.b1.decodedKeys, 'members and elements', `Log less under ${parent}.`);
        }
        return { key: `${parent}/${name}`, schema, entry: null, parts: [] };
    }
    entryOf({ key, schema }) {
        if (schema.kind === 'array')
            return this.declare(`${key}/length`, 'int32', 'big-endian');
        const entry = this.declare(key, schema.kind === 'plain' ? schema.type : 'string', 'big-endian');
        entry.volatile = isInt64(schema) && (CLOCK_CHANNELS.includes(key) || key.endsWith(`/${CLOCK_MEMBER}`));
        return entry;
    }
    /** Returns where in the window the skipped bytes start. */
    skip(bytes) {
        if (!this.window.has((this.cursor += bytes)))
            throw new CutOff();
        return this.window.at + this.cursor - bytes;
    }
    int() {
        const at = this.skip(4);
        return this.window.view.getInt32(at);
    }
    count() {
        const count = this.int();
        if (count < 0)
            throw this.damaged(`a list has the length ${count}`);
        if (count > log_file/* LIMITS */.b1.keys)
            throw (0,log_file/* pastLimit */.k3)(this.file.path, log_file/* LIMITS */.b1.keys, 'items in one list', 'Log shorter arrays.');
        return count;
    }
    list(read) {
        return Array.from({ length: this.count() }, read);
    }
    text() {
        const length = this.int();
        if (length < 0)
            throw this.damaged(`a text has the length ${length}`);
        const at = this.skip(length);
        return this.window.bytes.subarray(at, at + length);
    }
}
function fixedValuesOf({ schema, entry, parts }) {
    if (schema.kind === 'plain')
        return [{ entry: entry, size: schema.size }];
    const members = parts.map(fixedValuesOf);
    return schema.kind === 'struct' && members.every((each) => each !== null) ? members.flat() : null;
}
function isInt64(schema) {
    return schema === PLAIN[1];
}

// EXTERNAL MODULE: ./build/log/structs.js
var structs = __webpack_require__(1403);
;// CONCATENATED MODULE: ./build/log/wpilog.js


const FILE_HEADER_BYTES = 12;
const CONTROL = 0;
const START = 0;
const FINISH = 1;
/** The longest record header, and a double. */
const SKIP_MARGIN = 17 + 8;
/** Without frames, the samples that one call of `next` hands over. */
const wpilog_BATCH = 256;
/** Only changes are written, and an idle DataLogManager writes every 5 s. */
const SLOW_STEP_WITHOUT_FRAMES = 9;
const wpilog_ONE_DOUBLE = (0,log_reader/* unlessFinite */.KC)(8, true);
/**
 * A WPILOG has frames if AdvantageKit wrote it. AdvantageScope's export of one has /Timestamp too, but its records are
 * not in cycles.
 */
function hasCycles(file) {
    const reader = new WpilogReader(file, false);
    if (reader.writer === 'AdvantageScope')
        return false;
    let answer;
    const onSample = (entry) => {
        if (opensCycle(entry))
            answer ??= true;
        else if (reader.writer !== 'AdvantageKit')
            answer ??= false;
        return log_reader/* EVERY_VALUE */.eb;
    };
    while (answer === undefined && reader.next(onSample))
        ;
    return answer ?? false;
}
function opensCycle({ key, type }) {
    return key === 'Timestamp' && type === 'int64';
}
class WpilogReader extends log_reader/* BinaryReader */.V5 {
    framed;
    format = 'wpilog';
    /** The extra header. */
    writer;
    byId = [];
    skippable = new log_reader/* SkippableIds */.SC(wpilog_ONE_DOUBLE);
    /** For each entry, how many ids stand for it now. */
    liveIds = [];
    cycleEntry;
    constructor(file, framed) {
        super(file);
        this.framed = framed;
        if (!framed)
            this.clock.slowStep = SLOW_STEP_WITHOUT_FRAMES;
        const { window } = this;
        const end = window.has(FILE_HEADER_BYTES) ? FILE_HEADER_BYTES + window.view.getUint32(8, true) : Infinity;
        if (!window.has(end))
            throw this.damaged('it is cut off inside its header');
        const major = window.view.getUint8(7);
        if (major !== 1)
            throw new errors/* UserError */.yo(`${file.path} is a WPILOG of version ${major}. Only version 1 can be read.`);
        this.writer = window.bytes.toString('utf8', FILE_HEADER_BYTES, end);
        window.at = end;
    }
    readNext(onSample) {
        const { window, frames, framed } = this;
        let samples = 0;
        while (!this.truncated && window.has(1) && (framed || samples < wpilog_BATCH)) {
            const widths = window.view.getUint8(window.at);
            if (widths > 0x7f)
                throw this.damaged(`no record starts with ${widths}`);
            const sizeAt = 2 + (widths & 3);
            const timeAt = sizeAt + 1 + ((widths >> 2) & 3);
            const payloadAt = timeAt + 1 + (widths >> 4);
            const size = window.has(payloadAt) ? readUint(window.view, window.at + sizeAt, timeAt - sizeAt) : Infinity;
            if (!window.has(payloadAt + size)) {
                this.truncated = true;
                break;
            }
            const { view, at } = window;
            const id = readUint(view, at + 1, sizeAt - 1);
            // A continuation part of a split log opens with values whose entries are not yet started. They have no name.
            const entry = this.byId[id];
            if (entry) {
                if (!framed)
                    this.stamp(readMicros(view, at + timeAt, payloadAt - timeAt) / 1e6);
                else if (entry === this.cycleEntry) {
                    if (this.frames > frames)
                        break;
                    this.openFrame(readMicros(view, at + timeAt, payloadAt - timeAt) / 1e6);
                }
                const interest = onSample(entry, this.sampleAt(window, at + payloadAt, size));
                if (entry !== this.cycleEntry)
                    entry.interest = interest;
                this.skippable.update(id, entry);
                samples++;
            }
            else if (id === CONTROL) {
                if (size > 0)
                    this.readControl(at + payloadAt, at + payloadAt + size, readMicros(view, at + timeAt, payloadAt - timeAt));
                else if (window.skipZeros())
                    this.truncated = true;
                else
                    throw this.damaged('a control record is empty');
            }
            if (!this.truncated)
                window.at = this.skipUnwanted(view, at + payloadAt + size, window.end);
        }
        return samples > 0;
    }
    /** The hot loop: passes over values that nobody wants, and returns where the next other record starts. */
    skipUnwanted(view, at, end) {
        const { byId, framed, frame } = this;
        let stamped = NaN;
        let widths = -1;
        let idBytes = 0;
        let timeBytes = 0;
        while (at + SKIP_MARGIN <= end) {
            const head = view.getInt32(at, true);
            // Widths seldom change. Keeping them lets the processor start on the next record before it has read this one.
            if ((head & 0xff) !== widths) {
                widths = head & 0xff;
                // Nearly every record has an id of one or two bytes, and a size of one. The rest take the long way.
                if ((widths & 0x8e) !== 0)
                    break;
                idBytes = 1 + (widths & 1);
                timeBytes = 1 + (widths >> 4);
            }
            const entry = byId[idBytes === 1 ? (head >> 8) & 0xff : (head >> 8) & 0xffff];
            if (entry === undefined)
                break;
            const { interest, digest } = entry;
            const size = idBytes === 1 ? (head >> 16) & 0xff : head >>> 24;
            const payload = at + 2 + idBytes + timeBytes;
            if (interest === wpilog_ONE_DOUBLE && size === 8) {
                if ((view.getUint16(payload + 6, true) & log_reader/* DOUBLE_EXPONENT */.MI) === log_reader/* DOUBLE_EXPONENT */.MI)
                    break;
                at =
                    digest === null && (framed || timeBytes <= 4)
                        ? skipAlike(view, at, payload + 8 - at, end, this.skippable.flags, framed)
                        : payload + 8;
            }
            else {
                if (payload + size > end || (0,log_reader/* isWanted */.Yu)(interest, view, payload, size))
                    break;
                at = payload + size;
            }
            if (!framed) {
                const micros = readMicros(view, payload - timeBytes, timeBytes);
                if (micros !== stamped)
                    this.stamp((stamped = micros) / 1e6);
            }
            if (digest !== null)
                digest.add(view, payload, size, frame, this.sample.time);
        }
        return at;
    }
    readControl(at, end, micros) {
        const { view, bytes } = this.window;
        const uintAt = (from) => {
            if (from + 4 > end)
                throw this.damaged('a control record is shorter than its contents');
            return view.getUint32(from, true);
        };
        const kind = view.getUint8(at);
        if (kind !== START && kind !== FINISH)
            return;
        const id = uintAt(at + 1);
        const ended = this.byId[id];
        this.byId[id] = undefined;
        this.skippable.update(id, undefined);
        if (ended && --this.liveIds[ended.index] === 0 && kind === FINISH)
            this.onFinish(ended, micros / 1e6);
        if (kind === FINISH || id === CONTROL)
            return;
        const nameEnd = at + 9 + uintAt(at + 5);
        const typeEnd = nameEnd + 4 + uintAt(nameEnd);
        uintAt(typeEnd);
        const name = bytes.toString('utf8', at + 9, nameEnd);
        const entry = this.declare(name, bytes.toString('utf8', nameEnd + 4, typeEnd), 'little-endian');
        this.byId[id] = entry;
        this.liveIds[entry.index] = (this.liveIds[entry.index] ?? 0) + 1;
        if (this.framed && opensCycle(entry))
            this.cycleEntry = entry;
    }
}
/**
 * Passes over the double at `first`, and the unwanted finite ones after it whose headers differ only in their id. The
 * constant `step` makes this about twice as fast. Without frames the time must be the same too, and the last four
 * bytes of a header must hold all of it.
 */
function skipAlike(view, first, step, end, skippable, framed) {
    const head = view.getInt32(first, true);
    const time = view.getInt32(first + step - 12, true);
    const idBits = head & 1 ? 0xffff00 : 0xff00;
    const last = end - step;
    let at = first + step;
    for (; at <= last; at += step) {
        const next = view.getInt32(at, true);
        if (((next ^ head) & ~idBits) !== 0 || skippable[(next & idBits) >> 8] !== 1)
            break;
        if (!framed && view.getInt32(at + step - 12, true) !== time)
            break;
        if ((view.getUint16(at + step - 2, true) & log_reader/* DOUBLE_EXPONENT */.MI) === log_reader/* DOUBLE_EXPONENT */.MI)
            break;
    }
    return at;
}
function readUint(view, at, bytes) {
    if (bytes === 1)
        return view.getUint8(at);
    if (bytes === 2)
        return view.getUint16(at, true);
    return bytes === 3 ? view.getUint16(at, true) | (view.getUint8(at + 2) << 16) : view.getUint32(at, true);
}
/** The specification names no sign, but DataLogManager writes times before its start as negative 8-byte numbers. */
function readMicros(view, at, bytes) {
    if (bytes <= 4)
        return readUint(view, at, bytes);
    const high = bytes === 8 ? view.getInt32(at + 4, true) : readUint(view, at + 4, bytes - 4);
    return high * 2 ** 32 + view.getUint32(at, true);
}

;// CONCATENATED MODULE: ./build/log/source.js
function pathOf(source) {
    return typeof source === 'string' ? source : source.file;
}

;// CONCATENATED MODULE: ./build/log/open.js













/** Small enough to stay in the processor's cache between the read and the scan. */
const CHUNK_BYTES = 256 * 1024;
const SCHEMA_KEY = /(?:^|[/:])\.schema\/struct:(.+)$/s;
const EXPORT_IT = 'Open it in AdvantageScope and export it as WPILOG.';
/** What people mistake for a log, by its first bytes. */
const OTHER_KINDS = [
    [
        /^version https:\/\/git-lfs/,
        'a Git LFS pointer, not the log itself. Run "git lfs pull", or give actions/checkout "lfs: true".',
    ],
    [/^PK\W\W/, 'a ZIP archive or a spreadsheet, not a log. Unpack it, or save the sheet as CSV.'],
    [/^\xd0\xcf.\xe0/, 'an Excel workbook, not a log. Save the sheet as CSV.'],
    [/^.\x8b/, 'a gzip archive, not a log. Unpack it first.'],
    [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'an image, not a log.'],
    [/^%PDF/, 'a PDF, not a log.'],
    [/^\s*<(!doctype|html|\?xml)/i, 'an HTML or XML page, not a log. If it was downloaded, fetch the raw file.'],
    [/^\s*(\{\s*"|\[\s*[{[])/, 'JSON, not a log. Write it as CSV with a time column.'],
    [/^\0+$/, 'filled with zeros where a log should start. Record the log again.'],
];
/** Opens a log, whose format is told by its content, and closes it after `use`, which may be called twice. */
function withLog(source, use, chunkBytes) {
    const path = pathOf(source);
    const clock = typeof source === 'string' ? null : source.clock;
    const file = openFile(path, chunkBytes);
    const attempt = (sorted) => {
        const newReader = readerFor(file, clock ?? {}, sorted);
        const read = clock?.unit === 's' ? () => newReader().allowSlowSteps() : newReader;
        const layouts = new structs/* StructLayouts */.F(path, schemaFinder(read));
        return use({ file, read, shapeOf: (entry) => (0,decode/* shapeOf */.F5)(entry, (struct) => layouts.layoutOf(struct)) });
    };
    try {
        return attempt(false);
    }
    catch (error) {
        if (error instanceof RowsOutOfOrder && error.file === file)
            return attempt(true);
        throw error;
    }
    finally {
        (0,external_node_fs_.closeSync)(file.descriptor);
    }
}
/** False for files that are empty or too large to be logs. */
function areSameBytes(a, b) {
    const { size } = (0,external_node_fs_.statSync)(a);
    if (size === 0 || size > log_file/* LIMITS */.b1.fileBytes || size !== (0,external_node_fs_.statSync)(b).size)
        return false;
    const [one, other] = [openFile(a), openFile(b)];
    try {
        return (0,log_file/* haveSameBytes */.At)(one, other);
    }
    finally {
        for (const { descriptor } of [one, other])
            (0,external_node_fs_.closeSync)(descriptor);
    }
}
function openFile(path, chunkBytes = CHUNK_BYTES) {
    try {
        const stats = (0,external_node_fs_.statSync)(path);
        if (!stats.isFile()) {
            throw new errors/* UserError */.yo(`${path} is ${stats.isDirectory() ? 'a folder' : 'a pipe or device'}. Name a log file.`);
        }
        if (stats.size === 0)
            throw new errors/* UserError */.yo(`${path} is empty. Check that the run closes its log before it exits.`);
        if (stats.size > log_file/* LIMITS */.b1.fileBytes)
            throw (0,log_file/* pastLimit */.k3)(path, log_file/* LIMITS */.b1.fileBytes / 2 ** 30, 'GiB', 'Log a shorter run.');
        return { path, chunkBytes, descriptor: (0,external_node_fs_.openSync)(path, 'r'), size: stats.size };
    }
    catch (error) {
        if (error instanceof errors/* UserError */.yo)
            throw error;
        if ((0,errors/* codeOf */.$N)(error) === 'ENOENT')
            throw new errors/* UserError */.yo(`${path} does not exist. Check the path.`);
        throw new errors/* UserError */.yo(`${path} cannot be read: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
function readerFor(file, clock, sorted) {
    const head = Buffer.alloc(64);
    const start = head.toString('latin1', 0, (0,external_node_fs_.readSync)(file.descriptor, head, 0, head.length, 0));
    if ('WPILOG'.startsWith(start.slice(0, 6))) {
        const framed = hasCycles(file);
        return () => new WpilogReader(file, framed);
    }
    // An RLOG has no magic but its revision, and then the tag of a time or a key.
    const [revision, tag = 0] = head;
    if (revision === 1 && tag <= 1)
        return () => new Rlog1Reader(file);
    if (revision === 2 && tag <= 1)
        return () => new Rlog2Reader(file);
    // The recorder's own times may be minutes apart, and no unit is smaller than their nanoseconds.
    if (start.startsWith('RR\0'))
        return () => new RoadRunnerReader(file).allowSlowSteps();
    const [, kind] = OTHER_KINDS.find(([magic]) => magic.test(start)) ?? [];
    if (kind)
        throw new errors/* UserError */.yo(`${file.path} is ${kind}`);
    const dialect = findDialect(file, clock);
    if (dialect)
        return csvReaders(file, dialect, sorted);
    if (/\.(hoot|revlog|dslog|dsevents)$/i.test(file.path)) {
        throw new errors/* UserError */.yo(`${file.path} is in a vendor's own log format. ${EXPORT_IT}`);
    }
    if (clock.column !== undefined) {
        throw new errors/* UserError */.yo(`${file.path} has no column ${clock.column}, which is named as its clock. Correct the name.`);
    }
    throw new errors/* UserError */.yo(`${file.path} is not a log: it is no RLOG (revision 1 or 2), no WPILOG, no Road Runner log, and no CSV with a time column. ` +
        'A CSV needs a header row with a column named Timestamp, time or t, and at least one other. ' +
        `If its time has another name, give that with ${(0,log_clock/* howToName */.PQ)('column', 'NAME')}.`);
}
/**
 * A schema often comes after the values that need it. A second pass runs ahead just as far as the schema, so that no
 * value has to be kept waiting in memory.
 */
function schemaFinder(read) {
    const schemas = new Map();
    const onSample = ({ key, type }, { bytes, at, size }) => {
        const struct = type === 'structschema' ? SCHEMA_KEY.exec(key)?.[1] : undefined;
        if (struct !== undefined && !schemas.has(struct))
            schemas.set(struct, bytes.toString('utf8', at, at + size));
        return log_reader/* NO_VALUE */.GY;
    };
    let ahead;
    return (struct) => {
        ahead ??= read();
        while (!schemas.has(struct) && ahead.next(onSample))
            ;
        return schemas.get(struct);
    };
}


/***/ }),

/***/ 5606:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OY: () => (/* binding */ extentOf),
  zt: () => (/* binding */ isReplayKey),
  cI: () => (/* binding */ readRun)
});

// EXTERNAL MODULE: ./build/log/decode.js
var decode = __webpack_require__(7179);
// EXTERNAL MODULE: ./build/log/digest.js + 1 modules
var log_digest = __webpack_require__(6709);
// EXTERNAL MODULE: ./build/log/keys.js
var log_keys = __webpack_require__(6121);
// EXTERNAL MODULE: ./build/log/open.js + 9 modules
var log_open = __webpack_require__(1782);
// EXTERNAL MODULE: ./build/log/reader.js
var reader = __webpack_require__(6654);
// EXTERNAL MODULE: ./build/shared/maps.js
var maps = __webpack_require__(6453);
;// CONCATENATED MODULE: ./build/log/series.js

/** A list of numbers that grows without making an object for each. */
class NumberList {
    items = new Float64Array(8);
    length = 0;
    push(value) {
        if (this.length === this.items.length) {
            const larger = new Float64Array(Math.max(256, 2 * this.length));
            larger.set(this.items);
            this.items = larger;
        }
        this.items[this.length++] = value;
    }
    toArray() {
        return this.items.subarray(0, this.length);
    }
}
/** The samples of one key, in file order. A place is a frame, or in a log without frames a time. */
class SampleList {
    places = new NumberList();
    values = new NumberList();
    /** Which of the values are indexes into the labels. */
    textAt = new NumberList();
    labels = new Map();
    finishes = [];
    booleans = 0;
    lastPlace = -Infinity;
    inOrder = true;
    hasTies = false;
    get length() {
        return this.values.length;
    }
    add(place, value) {
        if (typeof value === 'string')
            this.textAt.push(this.values.length);
        if (typeof value === 'boolean')
            this.booleans++;
        this.addNumber(place, typeof value === 'string' ? this.label(value) : Number(value));
    }
    addNumber(place, value) {
        if (place < this.lastPlace)
            this.inOrder = false;
        if (place === this.lastPlace)
            this.hasTies = true;
        this.lastPlace = place;
        this.places.push(place);
        this.values.push(value);
    }
    /** Its entry is finished, after the samples so far. */
    finish(place) {
        if (this.length > 0)
            this.finishes.push({ place: Math.max(place, this.lastPlace), after: this.length });
    }
    /** A stray word among numbers is a fault. A state that is now and then named "5" is not. */
    get textAmongNumbers() {
        return 2 * this.textAt.length < this.length ? [...this.labels.keys()][0] : undefined;
    }
    /** In order of place, and for equal places in file order. */
    sorted(lastPlace) {
        let [places, values] = [this.places.toArray(), this.values.toArray()];
        if (this.textAt.length > 0 && this.textAt.length < this.length) {
            const isText = new Set(this.textAt.toArray());
            values = values.map((value, index) => (isText.has(index) ? value : this.label(String(value))));
        }
        if (!this.inOrder) {
            const order = Uint32Array.from(places.keys()).sort((a, b) => places[a] - places[b] || a - b);
            const reorder = (list) => Float64Array.from(order, (index) => list[index]);
            [places, values] = [reorder(places), reorder(values)];
        }
        const hasTies = this.hasTies || !this.inOrder;
        const samples = { kind: this.kind, places, values, labels: [...this.labels.keys()], hasTies };
        const written = this.places.toArray();
        // One that is followed at once by a new sample, or by the end of the log, leaves no time without a value.
        const finishes = this.finishes.filter(({ place, after }) => place < (written[after] ?? lastPlace));
        return withChanges(samples, finishes.map(({ place }) => ({ place, present: false })), true);
    }
    get kind() {
        if (this.textAt.length > 0)
            return 'string';
        return this.booleans === this.length ? 'boolean' : 'number';
    }
    label(text) {
        return (0,maps/* entryOf */.M)(this.labels, text, () => this.labels.size);
    }
}
/** An array's element, which has no value while the array is too short to have it. */
function withinArray(element, index, { places, values, kind }) {
    if (kind !== 'number' || !values.every(Number.isInteger))
        return element;
    const changes = [];
    for (const [at, length] of values.entries()) {
        const present = length > index;
        if (places[at] === places[at + 1] || present === (changes.at(-1)?.present ?? true))
            continue;
        changes.push({ place: places[at], present });
    }
    return withChanges(element, changes, false);
}
/** Adds a sample at each place where a key loses or regains its value. `returnsWithNextSample`: its next own sample brings it back. */
function withChanges(samples, changes, returnsWithNextSample) {
    if (changes.length === 0)
        return samples;
    const [places, values, absent] = [new NumberList(), new NumberList(), new NumberList()];
    const push = (place, index, isAbsent) => {
        places.push(place);
        values.push(samples.values[index]);
        absent.push(Number(isAbsent || samples.absent?.[index] === 1));
    };
    let [next, present] = [0, true];
    for (const change of [...changes, { place: Infinity, present: true }]) {
        for (; samples.places[next] < change.place; next++)
            push(samples.places[next], next, !present && !returnsWithNextSample);
        const before = next;
        for (; samples.places[next] === change.place; next++)
            push(change.place, next, !change.present && !returnsWithNextSample);
        present = change.present;
        if (next > 0 && change.place < Infinity && (returnsWithNextSample || next === before))
            push(change.place, next - 1, !present);
    }
    if (!absent.toArray().includes(1))
        return samples;
    return {
        ...samples,
        places: places.toArray(),
        values: values.toArray(),
        absent: Uint8Array.from(absent.toArray()),
        hasTies: true,
    };
}
/** Of several values in one frame, the last stands. */
function seriesByFrame({ places, values, absent, hasTies, ...rest }) {
    const isLast = (_, index) => places[index] !== places[index + 1];
    if (!hasTies)
        return { ...rest, steps: new Uint32Array(places), values };
    const series = { ...rest, steps: new Uint32Array(places.filter(isLast)), values: values.filter(isLast) };
    return absent ? { ...series, absent: absent.filter(isLast) } : series;
}
/** Merges the times of keys without frames into one list of steps, in which every sample has a step. */
function seriesByTime(keys) {
    const cursors = [...keys].map(([key, { kind, labels, places, values, absent }]) => {
        const series = { kind, labels, values, steps: new Uint32Array(places.length), ...(absent && { absent }) };
        return { key, places, next: 0, series };
    });
    const times = new NumberList();
    for (;;) {
        let time = Infinity;
        for (const { places, next } of cursors)
            if (next < places.length)
                time = Math.min(time, places[next]);
        if (time === Infinity)
            break;
        for (const cursor of cursors) {
            if (cursor.places[cursor.next] === time)
                cursor.series.steps[cursor.next++] = times.length;
        }
        times.push(time);
    }
    return { times: times.toArray(), series: new Map(cursors.map(({ key, series }) => [key, series])) };
}

;// CONCATENATED MODULE: ./build/log/read.js






/** Suggestions gain nothing from the later elements of a long array. */
const MOST_LISTED_SLOTS = 1000;
/** Reads a log in one pass. Only the keys that are asked for are decoded and kept. */
function readRun(file, options) {
    return (0,log_open/* withLog */.X)(file, (log) => new RunCollector(log, options).collect(), options.chunkBytes);
}
class RunCollector {
    log;
    options;
    reader;
    states = [];
    wanted;
    /** Keys asked for of which at least one value was lost. The others are no whole series, so they give none. */
    partlyLost = new Map();
    families;
    nonFinite = new Map();
    undecoded = new Map();
    constructor(log, options) {
        this.log = log;
        this.options = options;
        this.reader = log.read();
        const keys = [...options.keys, ...options.keys.flatMap(log_keys/* arraysAround */.ss).map(({ lengthKey }) => lengthKey)];
        this.wanted = new Map(keys.map((key) => [key, new SampleList()]));
        this.families = options.keys.flatMap((key) => {
            const pattern = (0,log_keys/* familyPattern */.lo)(key);
            return pattern ? { pattern, prefix: key.slice(0, key.indexOf('*')), members: new Set() } : [];
        });
        this.reader.onFinish = (entry, time) => {
            // The frame in which an entry is finished still has its value.
            const place = this.reader.framed ? this.reader.frames : time;
            for (const { samples } of this.states[entry.index]?.wanted ?? [])
                samples.finish(place);
        };
    }
    collect() {
        const { reader, options } = this;
        const frameTimes = new NumberList();
        const digest = options.digest && new log_digest/* LogDigest */.dm(this.log, reader, options.digest.volatile);
        const onSample = (entry, sample) => (digest?.add(entry, sample), this.take(entry, sample));
        while (reader.next(onSample))
            if (reader.framed)
                frameTimes.push(reader.end);
        const states = this.states.filter((state) => state !== undefined);
        const { readable, unreadable } = this.splitReadable(states);
        const undecoded = options.scanFinite ? [...this.undecoded, ...reader.hiddenValues] : [];
        let keys;
        return {
            format: reader.format,
            ...extentOf(reader),
            ...(reader.framed
                ? { times: frameTimes.toArray(), series: new Map([...readable].map(([k, each]) => [k, seriesByFrame(each)])) }
                : seriesByTime(readable)),
            hasCoarseClock: reader.hasCoarseClock,
            keys: () => (keys ??= [...new Set(states.flatMap(keysOf))]),
            isReplay: states.some(({ entry }) => isReplayKey(entry.key)),
            unreadable,
            nonFinite: [...this.nonFinite.values()].sort((a, b) => a.time - b.time),
            undecoded: undecoded.map(([key, reason]) => ({ key, reason })),
            ...(digest && { digest: digest.whole() }),
        };
    }
    take(entry, sample) {
        const state = (this.states[entry.index] ??= this.stateOf(entry));
        if (state.plainDouble && sample.size === 8) {
            const value = sample.view.getFloat64(sample.at, state.plainDouble.littleEndian);
            if (Number.isFinite(value)) {
                state.plainDouble.samples.addNumber(this.placeOf(sample), value);
                return reader/* EVERY_VALUE */.eb;
            }
        }
        return this.takeAny(state, sample);
    }
    takeAny(state, sample) {
        const { shape, wanted } = state;
        if (shape.kind === 'opaque')
            return this.noteUndecoded(state, sample);
        if (shape.kind !== 'packed')
            return this.takeTexts(state, sample);
        const elements = (0,decode/* elementsIn */.px)(shape, sample.size);
        if (elements < 0)
            return this.noteUndecoded(state, sample);
        if (elements > state.elements)
            this.grow(state, elements);
        if (state.isFinite && !state.isFinite(sample))
            this.noteNonFinite(state, sample);
        const { members } = shape;
        for (const { slot, samples } of wanted) {
            if (slot === null || slot >= elements * members.length)
                continue;
            const start = sample.at + Math.floor(slot / members.length) * shape.size;
            const value = slot === decode/* LENGTH */.pi ? elements : (0,decode/* readMember */.hd)(members[slot % members.length], sample, start, shape.littleEndian);
            samples.add(this.placeOf(sample), value);
        }
        const own = state.entry.type === 'double' && wanted.find(({ slot }) => slot === 0);
        if (own)
            state.plainDouble = { samples: own.samples, littleEndian: shape.littleEndian };
        if (wanted.length > 0)
            return reader/* EVERY_VALUE */.eb;
        if (state.onlyDoubles)
            return (0,reader/* unlessFinite */.KC)(sample.size, shape.littleEndian);
        return state.isFinite || shape.isArray ? reader/* EVERY_VALUE */.eb : reader/* NO_VALUE */.GY;
    }
    takeTexts(state, sample) {
        if (state.wanted.length === 0 && state.shape.kind === 'text')
            return reader/* NO_VALUE */.GY;
        (0,decode/* decode */.D4)(state.shape, sample, (slot, value) => {
            if (slot === decode/* UNDECODED */.ug)
                this.noteUndecoded(state, sample);
            if (slot >= state.elements)
                this.grow(state, slot + 1);
            for (const each of state.wanted)
                if (each.slot === slot)
                    each.samples.add(this.placeOf(sample), value);
        });
        return reader/* EVERY_VALUE */.eb;
    }
    placeOf(sample) {
        return this.reader.framed ? this.reader.frame : sample.time;
    }
    stateOf(entry) {
        const shape = this.log.shapeOf(entry);
        const wanted = [...this.wanted]
            .filter(([key]) => key === entry.key || key.startsWith(`${entry.key}/`))
            .map(([key, samples]) => ({ key, slot: (0,decode/* slotOf */.SW)(shape, key.slice(entry.key.length)), samples }));
        const isFinite = this.options.scanFinite && shape.kind === 'packed' ? finiteTest(shape) : null;
        const onlyDoubles = shape.kind === 'packed' && shape.members.every(({ primitive, bytes }) => primitive === 'float' && bytes === 8);
        const state = { entry, shape, wanted, isFinite, elements: 0, onlyDoubles, plainDouble: null };
        if (shape.kind === 'opaque' || shape.kind === 'text')
            this.askIfMember(state, 0);
        else if (entry.type.endsWith('[]'))
            this.askIfMember(state, decode/* LENGTH */.pi);
        return state;
    }
    grow(state, elements) {
        const width = state.shape.kind === 'packed' ? state.shape.members.length : 1;
        const end = this.families.length > 0 ? elements * width : 0;
        for (let slot = state.elements * width; slot < end; slot++)
            this.askIfMember(state, slot);
        state.elements = elements;
    }
    /** The keys of a family are known only once the log shows them. One past the limit is kept, to show that it is. */
    askIfMember({ entry, shape, wanted }, slot) {
        const { key } = (0,decode/* describeSlot */.KC)(entry, shape, slot);
        const families = this.families.filter(({ pattern, members }) => members.size <= log_keys/* MOST_FAMILY_KEYS */.SG + 1 && pattern.test(key));
        // An array's length comes before its elements, and says when one of them has no value.
        const array = key.endsWith('/length') ? key.slice(0, -'length'.length) : null;
        const mayHoldMembers = array !== null && this.families.some(({ prefix }) => prefix.startsWith(array) || array.startsWith(prefix));
        if ((families.length === 0 && !mayHoldMembers) || (0,log_keys/* isSchemaKey */.T$)(key))
            return;
        for (const { members } of families)
            members.add(key);
        for (const each of [key, ...(0,log_keys/* arraysAround */.ss)(key).map(({ lengthKey }) => lengthKey)]) {
            if (!this.wanted.has(each))
                this.wanted.set(each, new SampleList());
        }
        if (!wanted.some((each) => each.key === key))
            wanted.push({ key, slot, samples: this.wanted.get(key) });
    }
    noteUndecoded({ entry, shape, wanted }, sample) {
        const reason = this.undecoded.get(entry.key) ?? (0,decode/* whyUndecoded */.y_)(entry, shape, sample.size);
        if (!(0,log_keys/* isSchemaKey */.T$)(entry.key))
            this.undecoded.set(entry.key, reason);
        for (const { key, slot } of wanted)
            if (slot !== null)
                this.partlyLost.set(key, reason);
        return shape.kind === 'opaque' ? reader/* NO_VALUE */.GY : reader/* EVERY_VALUE */.eb;
    }
    noteNonFinite({ entry, shape }, sample) {
        (0,decode/* decode */.D4)(shape, sample, (slot, value) => {
            if (typeof value !== 'number' || Number.isFinite(value))
                return;
            const { key } = (0,decode/* describeSlot */.KC)(entry, shape, slot);
            if (sample.time >= (this.nonFinite.get(key)?.time ?? Infinity))
                return;
            this.nonFinite.set(key, { key, value, time: sample.time, frame: this.reader.framed ? this.reader.frame : null });
        });
    }
    splitReadable(states) {
        const readable = new Map();
        const unreadable = new Map();
        const lastPlace = this.reader.teardown;
        for (const key of new Set([...this.options.keys, ...this.families.flatMap(({ members }) => [...members])])) {
            const samples = this.wanted.get(key);
            const reason = this.partlyLost.get(key) ?? (samples.length > 0 ? whyMixed(samples) : whyNoValue(key, states, this.undecoded));
            if (reason)
                unreadable.set(key, reason);
            if (reason || samples.length === 0)
                continue;
            const sparse = this.reader.format === 'csv' && this.reader.framed && samples.length < this.reader.frames;
            const whole = (0,log_keys/* arraysAround */.ss)(key).reduce((element, { lengthKey, index }) => withinArray(element, index, this.wanted.get(lengthKey).sorted(lastPlace)), samples.sorted(lastPlace));
            readable.set(key, sparse ? { ...whole, sparse } : whole);
        }
        return { readable, unreadable };
    }
}
function extentOf(reader) {
    const [start, end] = reader.start <= reader.end ? [reader.start, reader.end] : [0, 0];
    return { frames: reader.framed ? reader.frames : null, truncated: reader.truncated, start, end };
}
function isReplayKey(key) {
    return key.startsWith('ReplayOutputs/');
}
function whyMixed({ textAmongNumbers }) {
    return textAmongNumbers === undefined
        ? undefined
        : `it holds the text ${JSON.stringify(textAmongNumbers)} among its numbers`;
}
/** Undefined for a key that is simply not there. */
function whyNoValue(key, states, undecoded) {
    for (const state of states.filter(({ wanted }) => wanted.some((each) => each.key === key))) {
        const parts = keysOf(state).filter((part) => part.startsWith(`${key}/`));
        const reason = undecoded.get(state.entry.key);
        if (parts.length > 0)
            return `it is a whole array or struct; name one part of it, such as ${parts[0]}`;
        if (reason)
            return reason;
    }
    return undefined;
}
function keysOf({ entry, shape, elements }) {
    if (shape.kind === 'opaque' || shape.kind === 'text')
        return [entry.key];
    const width = shape.kind === 'packed' ? shape.members.length : 1;
    const slots = [...Array(Math.min(elements * width, Math.max(width, MOST_LISTED_SLOTS))).keys()];
    if (entry.type.endsWith('[]'))
        slots.push(decode/* LENGTH */.pi);
    return slots.map((slot) => (0,decode/* describeSlot */.KC)(entry, shape, slot).key);
}
const FLOAT_EXPONENT = 0x7f80;
/** Looks for NaN and infinities in the payloads of one shape, without decoding them. Null if it holds no floats. */
function finiteTest(shape) {
    const { size, littleEndian } = shape;
    const floats = shape.members.filter(({ primitive }) => primitive === 'float');
    if (floats.length === 0)
        return null;
    const tops = Int32Array.from(floats, ({ offset, bytes }) => offset + (littleEndian ? bytes - 2 : 0));
    const exponents = Int32Array.from(floats, ({ bytes }) => (bytes === 8 ? reader/* DOUBLE_EXPONENT */.MI : FLOAT_EXPONENT));
    return ({ view, at, size: bytes }) => {
        for (let start = at; start < at + bytes; start += size) {
            for (let index = 0; index < tops.length; index++) {
                const exponent = exponents[index];
                if ((view.getUint16(start + tops[index], littleEndian) & exponent) === exponent)
                    return false;
            }
        }
        return true;
    };
}


/***/ }),

/***/ 6654:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ NO_VALUE),
/* harmony export */   KC: () => (/* binding */ unlessFinite),
/* harmony export */   MI: () => (/* binding */ DOUBLE_EXPONENT),
/* harmony export */   Nq: () => (/* binding */ FormatReader),
/* harmony export */   SC: () => (/* binding */ SkippableIds),
/* harmony export */   V5: () => (/* binding */ BinaryReader),
/* harmony export */   Yu: () => (/* binding */ isWanted),
/* harmony export */   eb: () => (/* binding */ EVERY_VALUE)
/* harmony export */ });
/* harmony import */ var _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2005);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9811);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5179);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6121);




const LONGEST_TEARDOWN = 0.25;
/** One pass over a log, a frame at a time, so that two logs can be read side by side. */
class FormatReader {
    file;
    /** The frames that have been opened so far. */
    frames = 0;
    truncated = false;
    /** Keys whose numbers the file itself does not show in full, each with the reason. */
    hiddenValues = new Map();
    /** Told when the log ends an entry, whose last value then holds no longer. */
    onFinish = () => { };
    sample = { ...(0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .viewed */ .lq)(Buffer.alloc(0)), at: 0, size: 0, time: 0 };
    howToGiveSeconds = `Give the logger's time source the unit that it asks for. If the steps are really so slow, say so with ${(0,_clock_js__WEBPACK_IMPORTED_MODULE_1__/* .howToName */ .PQ)('unit', 's')}`;
    clock = new _clock_js__WEBPACK_IMPORTED_MODULE_1__/* .Clock */ .zD();
    entries = new Map();
    constructor(file) {
        this.file = file;
    }
    /** Hands over the samples of the next frame, or without frames the next few. False if nothing was left. */
    next(onSample) {
        if (this.readNext(onSample))
            return true;
        const { clock, framed, file } = this;
        const jump = clock.timeJump(framed);
        if (jump)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file.path} is damaged: ${jump}. Remove that time, or record the log again.`);
        const doubt = clock.whyNotSeconds();
        if (doubt)
            throw new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${file.path}: ${doubt}, so it may not be in seconds. ${this.howToGiveSeconds}.`);
        return false;
    }
    /** For a log whose unit is stated, and so cannot be mistaken. */
    allowSlowSteps() {
        this.clock.slowStep = Infinity;
        return this;
    }
    /** The earliest and latest time so far, in seconds. */
    get start() {
        return this.clock.start;
    }
    get end() {
        return this.clock.end;
    }
    get hasCoarseClock() {
        return this.clock.isCoarse;
    }
    /**
     * The frame, or without frames the time, from which the log only ends. A robot that shuts down finishes its entries
     * a moment before it closes the log, and they lose no value by that.
     */
    get teardown() {
        return this.framed ? this.frames : this.end - Math.min(LONGEST_TEARDOWN, (this.end - this.start) / 10);
    }
    /** The frame, from 0, that samples now belong to. */
    get frame() {
        return Math.max(0, this.frames - 1);
    }
    declare(name, type, encoding) {
        const key = (0,_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .normalizeKey */ .l5)(name);
        const identity = `${type.length} ${type}${key}`;
        let entry = this.entries.get(identity);
        if (!entry) {
            if (this.entries.size === _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.keys)
                throw (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .pastLimit */ .k3)(this.file.path, _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.keys, 'keys', 'Log fewer keys.');
            entry = { index: this.entries.size, key, type, encoding, volatile: false, interest: EVERY_VALUE, digest: null };
            this.entries.set(identity, entry);
        }
        return entry;
    }
    /** A step back in time would count against every integral and duration, so it is refused. */
    openFrame(time) {
        if (!Number.isFinite(time))
            throw this.damaged(`frame ${this.frames} has the time ${time}`);
        if (time < this.end)
            throw this.damaged(`the time goes back from ${this.end} s to ${time} s`);
        if (++this.frames > _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.frames)
            throw (0,_file_js__WEBPACK_IMPORTED_MODULE_2__/* .pastLimit */ .k3)(this.file.path, _file_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.frames, 'frames', 'Log a shorter run.');
        this.stamp(time);
    }
    stamp(time) {
        this.sample.time = time;
        this.clock.stamp(time);
    }
    sampleAt({ bytes, view }, at, size) {
        const { sample } = this;
        sample.bytes = bytes;
        sample.view = view;
        sample.at = at;
        sample.size = size;
        return sample;
    }
}
/** A reader of a format whose records are found by their bytes. */
class BinaryReader extends FormatReader {
    window = new _file_js__WEBPACK_IMPORTED_MODULE_2__/* .FileWindow */ .Vd(this.file);
    damaged(cause) {
        return new _shared_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${this.file.path} is damaged at byte ${this.window.offset}: ${cause}. Record the log again.`);
    }
}
const EVERY_VALUE = 0;
const NO_VALUE = -1;
/** These bits of a double's top 16 are all set in NaN and the infinities, and in nothing else. */
const DOUBLE_EXPONENT = 0x7ff0;
/** Every value but those of this size that hold only finite doubles. The size is a multiple of 8, so bit 0 is free. */
function unlessFinite(size, littleEndian) {
    return size === 0 ? EVERY_VALUE : size | Number(littleEndian);
}
function isWanted(interest, view, at, size) {
    if (interest === NO_VALUE)
        return false;
    if (interest === EVERY_VALUE || (interest & ~1) !== size)
        return true;
    const littleEndian = (interest & 1) === 1;
    for (let top = littleEndian ? at + 6 : at; top < at + size; top += 8) {
        const bits = littleEndian ? view.getUint16(top, true) : view.getUint16(top);
        if ((bits & DOUBLE_EXPONENT) === DOUBLE_EXPONENT)
            return true;
    }
    return false;
}
/**
 * For each id of a file, whether its values can be passed over if they are one finite double. Most of a log is such
 * values, and a flat table is much quicker to ask than the entries.
 */
class SkippableIds {
    oneDouble;
    flags = new Uint8Array(2 ** 16);
    constructor(oneDouble) {
        this.oneDouble = oneDouble;
    }
    /** Call it whenever the id's entry, or that entry's interest, may have changed. */
    update(id, entry) {
        if (id < this.flags.length)
            this.flags[id] = Number(entry?.interest === this.oneDouble && entry.digest === null);
    }
}


/***/ }),

/***/ 1403:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ StructLayouts),
/* harmony export */   x: () => (/* binding */ plainMember)
/* harmony export */ });
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6453);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5179);


const PRIMITIVES = new Map([
    ['bool', ['boolean', 1]],
    ['char', ['char', 1]],
    ...[1, 2, 4, 8].flatMap((bytes) => [
        [`int${8 * bytes}`, ['int', bytes]],
        [`uint${8 * bytes}`, ['uint', bytes]],
    ]),
    ['float', ['float', 4]],
    ['float32', ['float', 4]],
    ['double', ['float', 8]],
    ['float64', ['float', 8]],
]);
const ENUM = /^(?:enum ?)?\{([^{}]*)\} ?/;
const ENUM_VALUE = /^ ?[^ =]+ ?= ?-?\d+ ?$/;
const DECLARATION = /^([^ ,:[\]{}]+) ([^ ,:[\]{}]+) ?(?:\[ ?(\d+) ?\]|: ?(\d+))?$/;
class InvalidSchema extends Error {
}
/** The member of a value that is just one primitive, such as `int32`. */
function plainMember(name) {
    const [primitive, bytes] = PRIMITIVES.get(name) ?? [];
    if (!primitive || !bytes)
        return null;
    return { path: '', type: name === 'bool' ? 'boolean' : name, primitive, offset: 0, bytes, bits: 0, shift: 0 };
}
/** Lays out the struct types of one log, with nested structs and arrays written out. */
class StructLayouts {
    file;
    schemaOf;
    known = new Map();
    depths = new Map();
    members = 0;
    constructor(file, schemaOf) {
        this.file = file;
        this.schemaOf = schemaOf;
    }
    layoutOf(type, within = []) {
        if (within.includes(type))
            return { kind: 'invalid', reason: `the schema of ${type} contains itself` };
        if (within.length + (this.depths.get(type) ?? 1) > _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.structDepth) {
            throw (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .pastLimit */ .k3)(this.file, _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.structDepth, 'levels of nested structs', `Flatten ${within[0] ?? type}.`);
        }
        return (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .M)(this.known, type, () => this.build(type, [...within, type]));
    }
    build(type, within) {
        const schema = this.schemaOf(type);
        if (schema === undefined)
            return { kind: 'invalid', reason: `the log has no schema for ${type}` };
        try {
            return this.place(type, parseSchema(schema), within);
        }
        catch (error) {
            if (!(error instanceof InvalidSchema))
                throw error;
            return { kind: 'invalid', reason: `the schema of ${type} is invalid: ${error.message}` };
        }
    }
    place(struct, declarations, within) {
        const members = [];
        let size = 0;
        let depth = 1;
        let unit = null;
        for (const { type, name, length, bits } of declarations) {
            const path = `/${name}`;
            const plain = plainMember(type);
            if (plain && bits !== null) {
                const fits = unit !== null && unit.used + bits <= 8 * unit.bytes;
                if (!unit || !fits || (unit.bytes !== plain.bytes && plain.primitive !== 'boolean')) {
                    unit = { bytes: plain.bytes, used: 0 };
                    size += unit.bytes;
                }
                members.push({ ...plain, path, offset: size - unit.bytes, bytes: unit.bytes, bits, shift: unit.used });
                unit.used += bits;
                continue;
            }
            unit = null;
            if (plain?.primitive === 'char') {
                members.push({ ...plain, path, type: 'string', offset: size, bytes: length ?? 1 });
                size += length ?? 1;
                continue;
            }
            const inner = plain
                ? { kind: 'valid', size: plain.bytes, members: [plain] }
                : this.layoutOf(type, within);
            if (inner.kind === 'invalid')
                return inner;
            if (!plain)
                depth = Math.max(depth, 1 + (this.depths.get(type) ?? 1));
            this.count((length ?? 1) * Math.max(1, inner.members.length), struct);
            for (let index = 0; index < (length ?? 1); index++, size += inner.size) {
                const prefix = length === null ? path : `${path}/${index}`;
                for (const each of inner.members)
                    members.push({ ...each, path: prefix + each.path, offset: size + each.offset });
            }
        }
        this.depths.set(struct, depth);
        return { kind: 'valid', size, members };
    }
    count(members, struct) {
        this.members += members;
        if (this.members > _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.structMembers) {
            throw (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .pastLimit */ .k3)(this.file, _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.structMembers, 'struct members', `Check the array lengths in ${struct}.`);
        }
    }
}
function parseSchema(schema) {
    const texts = schema.split(';').map((text) => text.replace(/\s+/g, ' ').trim());
    const declarations = texts.filter(Boolean).map(parseDeclaration);
    const names = new Set();
    for (const { name } of declarations) {
        if (names.has(name))
            throw new InvalidSchema(`it has two members named ${name}`);
        names.add(name);
    }
    return declarations;
}
function parseDeclaration(text) {
    const invalid = (why) => new InvalidSchema(`"${text.slice(0, 80)}" ${why}`);
    const [prefix = '', values] = ENUM.exec(text) ?? [];
    const [, type, name, length, bits] = DECLARATION.exec(text.slice(prefix.length)) ?? [];
    if (!type || !name)
        throw invalid('is not one member; members are written "type name" and parted by semicolons');
    const plain = plainMember(type);
    const isInteger = plain?.primitive === 'int' || plain?.primitive === 'uint';
    if (values !== undefined) {
        if (!isInteger)
            throw invalid('is an enum, but not an integer');
        const listed = values.split(',').filter((value) => value.trim());
        if (!listed.every((value) => ENUM_VALUE.test(value)))
            throw invalid('does not list its enum as name=number');
    }
    if (Number(length) === 0)
        throw invalid('is an array of no length');
    const widest = isInteger ? 8 * plain.bytes : Number(plain?.primitive === 'boolean');
    if (Number(bits) === 0 || Number(bits) > widest)
        throw invalid('is a bit-field that its type cannot hold');
    return { type, name, length: length ? Number(length) : null, bits: bits ? Number(bits) : null };
}


/***/ }),

/***/ 2543:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ streamValues)
/* harmony export */ });
/* harmony import */ var _shared_maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6453);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5179);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6654);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7179);




/** Decodes every value of a log, and keeps none. Each key's values come in time order. */
function streamValues(log, tracker) {
    const reader = log.read();
    const decoders = [];
    let parts = 0;
    function decoderFor(entry) {
        if (tracker.skips(entry.key, entry))
            return () => _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_VALUE */ .GY;
        const shape = log.shapeOf(entry);
        const tracks = [];
        let current;
        const visit = (slot, value) => {
            let track = tracks[slot - _decode_js__WEBPACK_IMPORTED_MODULE_2__/* .UNDECODED */ .ug];
            if (track === undefined)
                track = tracks[slot - _decode_js__WEBPACK_IMPORTED_MODULE_2__/* .UNDECODED */ .ug] = open(entry, shape, slot, current.size);
            if (track !== null)
                tracker.add(track, value, current.time);
        };
        const decodeAny = (_entry, sample) => {
            current = sample;
            (0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .decode */ .D4)(shape, sample, visit);
            return _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_VALUE */ .eb;
        };
        if (entry.type !== 'double')
            return decodeAny;
        // Most of a log is plain doubles, which are worth a short cut.
        const littleEndian = entry.encoding === 'little-endian';
        return (_entry, sample) => {
            const track = tracks[0 - _decode_js__WEBPACK_IMPORTED_MODULE_2__/* .UNDECODED */ .ug];
            if (!track || sample.size !== 8)
                return decodeAny(entry, sample);
            tracker.add(track, sample.view.getFloat64(sample.at, littleEndian), sample.time);
            return _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_VALUE */ .eb;
        };
    }
    function open(entry, shape, slot, bytes) {
        if (++parts > _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.decodedKeys) {
            throw (0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .pastLimit */ .k3)(log.file.path, _file_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.decodedKeys, 'keys, members and elements', `Log less under ${entry.key}.`);
        }
        const { key, type } = (0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSlot */ .KC)(entry, shape, slot);
        if (tracker.skips(key, entry))
            return null;
        return tracker.open({ key, type, entry, undecoded: slot === _decode_js__WEBPACK_IMPORTED_MODULE_2__/* .UNDECODED */ .ug ? (0,_decode_js__WEBPACK_IMPORTED_MODULE_2__/* .whyUndecoded */ .y_)(entry, shape, bytes) : null });
    }
    const onSample = (entry, sample) => (decoders[entry.index] ??= decoderFor(entry))(entry, sample);
    const disordered = reader.framed ? new Set() : disorderedKeys(log, tracker);
    return { reader, next: disordered.size > 0 ? sorting(reader, disordered, onSample) : () => reader.next(onSample) };
}
/** Records are often out of order between keys. Within one key that is rare, but no format forbids it. */
function disorderedKeys(log, tracker) {
    const clocks = new Map();
    const byEntry = [];
    const disordered = new Set();
    const onSample = (entry, { time }) => {
        const { index, key } = entry;
        if (!byEntry[index] && tracker.skips(key, entry))
            return _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_VALUE */ .GY;
        const clock = (byEntry[index] ??= (0,_shared_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .entryOf */ .M)(clocks, key, () => ({ time })));
        if (time < clock.time)
            disordered.add(key);
        clock.time = time;
        return _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_VALUE */ .eb;
    };
    for (const reader = log.read(); reader.next(onSample);)
        ;
    return disordered;
}
/** Holds the samples of these keys back, and hands them over in time order once the rest has been read. */
function sorting(reader, keys, onSample) {
    const held = [];
    const hold = (entry, sample) => {
        if (!keys.has(entry.key))
            return onSample(entry, sample);
        const bytes = Buffer.from(sample.bytes.subarray(sample.at, sample.at + sample.size));
        held.push([entry, { ...sample, ...(0,_file_js__WEBPACK_IMPORTED_MODULE_0__/* .viewed */ .lq)(bytes), at: 0 }]);
        return _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_VALUE */ .eb;
    };
    return () => {
        if (reader.next(hold))
            return true;
        const samples = held.splice(0).sort(([, a], [, b]) => a.time - b.time);
        for (const [entry, sample] of samples)
            onSample(entry, sample);
        return samples.length > 0;
    };
}


/***/ }),

/***/ 6453:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf),
/* harmony export */   c: () => (/* binding */ groupsOf)
/* harmony export */ });
/** The value under a key of a Map or a WeakMap, which is made if there is none yet. */
function entryOf(map, key, make) {
    const found = map.get(key);
    if (found !== undefined)
        return found;
    const value = make();
    map.set(key, value);
    return value;
}
/** The items with each key, in their order. */
function groupsOf(items, keyOf) {
    const groups = new Map();
    for (const item of items)
        entryOf(groups, keyOf(item), () => []).push(item);
    return groups;
}


/***/ }),

/***/ 6262:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $o: () => (/* binding */ withUnit),
/* harmony export */   Fv: () => (/* binding */ formatMove),
/* harmony export */   JZ: () => (/* binding */ median),
/* harmony export */   Lu: () => (/* binding */ formatRange),
/* harmony export */   Or: () => (/* binding */ exceeds),
/* harmony export */   ZV: () => (/* binding */ formatNumber),
/* harmony export */   eD: () => (/* binding */ formatChange),
/* harmony export */   ej: () => (/* binding */ formatAmount),
/* harmony export */   hm: () => (/* binding */ meanOf),
/* harmony export */   iv: () => (/* binding */ difference),
/* harmony export */   kI: () => (/* binding */ formatPair),
/* harmony export */   pK: () => (/* binding */ formatWithLimit),
/* harmony export */   wD: () => (/* binding */ roundStepOf)
/* harmony export */ });
/** A clock summed from 0.02 s steps is not exact, so every limit is compared with this relative slack. */
const SLACK = 1e-9;
/** Whether `value` is above `limit` by more than rounding explains. False if either is NaN. */
function exceeds(value, limit) {
    if (!Number.isFinite(value) || !Number.isFinite(limit))
        return value > limit;
    return value - limit > SLACK * Math.max(Math.abs(value), Math.abs(limit));
}
/** `a - b`, but exactly 0 where they differ only by rounding. */
function difference(a, b) {
    return a === b || (Number.isFinite(a - b) && !exceeds(a, b) && !exceeds(b, a)) ? 0 : a - b;
}
function meanOf(values) {
    // Equal values give exactly that value, whatever their count.
    const [first = NaN] = values;
    return first + values.reduce((sum, value) => sum + (value - first), 0) / values.length;
}
/** The middle value; of an even count, the mean of the middle two. */
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const [low = NaN, high = NaN] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
    return low === high ? low : (low + high) / 2;
}
/** The smallest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `least`. */
function roundStepOf(least) {
    const magnitude = 10 ** Math.floor(Math.log10(least));
    return magnitude * ([1, 2, 5].find((times) => !exceeds(least, times * magnitude)) ?? 10);
}
/** A number with the digits that matter. Digits before the point are never rounded away. */
function formatNumber(value, digits = 4) {
    if (!Number.isFinite(value))
        return String(value);
    const whole = Math.abs(value) >= 1 ? Math.floor(Math.log10(Math.abs(value))) + 1 : 0;
    return String(Number(value.toPrecision(Math.min(17, Math.max(digits, whole)))));
}
/** Two numbers with as many digits as it takes for them to look different, if they are. */
function formatPair(a, b, fewestDigits = 4) {
    let digits = fewestDigits;
    if (difference(a, b) !== 0)
        while (digits < 17 && formatNumber(a, digits) === formatNumber(b, digits))
            digits++;
    return [formatNumber(a, digits), formatNumber(b, digits)];
}
/** A value and its limit. A limit that is short enough to have been typed is never rounded. */
function formatWithLimit(value, limit) {
    const typedDigits = [4, 5, 6, 7].find((digits) => Number(formatNumber(limit, digits)) === limit);
    return formatPair(value, limit, typedDigits);
}
/** "0.64 s", or "0.64" without a unit. */
function withUnit(number, unit) {
    return unit ? `${number} ${unit}` : number;
}
/** "0.64 s". */
function formatAmount(value, unit, digits) {
    return withUnit(formatNumber(value, digits), unit);
}
/** "+0.24 s". */
function formatChange(value, unit, digits) {
    return `${value > 0 ? '+' : ''}${formatAmount(value, unit, digits)}`;
}
/** "0.43 to 0.58 s"; one number, if both ends read the same. */
function formatRange(ends, unit, digits) {
    return withUnit([...new Set(ends.map((end) => formatNumber(end, digits)))].join(' to '), unit);
}
/** "0.88 s -> 0.64 s". */
function formatMove(from, to, unit, arrow = '->', digits) {
    const [before, after] = formatPair(from, to, digits);
    return `${withUnit(before, unit)} ${arrow} ${withUnit(after, unit)}`;
}


/***/ })

};
