import {
  LENGTH,
  UNDECODED,
  decode,
  describeSlot,
  elementsIn,
  readMember,
  slotOf,
  whyUndecoded,
  type Packed,
  type Shape,
} from './decode.js';
import { LogDigest } from './digest.js';
import { MOST_FAMILY_KEYS, arraysAround, familyPattern, isSchemaKey } from './keys.js';
import { withLog, type Log } from './open.js';
import type { LogSource } from './source.js';
import {
  DOUBLE_EXPONENT,
  EVERY_VALUE,
  NO_VALUE,
  unlessFinite,
  type LogEntry,
  type Interest,
  type FormatReader,
  type OnSample,
  type RawSample,
} from './reader.js';
import type { NonFinite, ReadOptions, Run } from './run.js';
import { NumberList, SampleList, seriesByFrame, seriesByTime, withinArray, type PlacedSamples } from './series.js';

/** Suggestions gain nothing from the later elements of a long array. */
const MOST_LISTED_SLOTS = 1000;

/** What is done with the values of one entry. */
interface EntryState {
  entry: LogEntry;
  shape: Shape;
  /** The keys asked for that lie in this entry. `slot` is null for one that names no single value in it. */
  wanted: { key: string; slot: number | null; samples: SampleList }[];
  isFinite: ((sample: RawSample) => boolean) | null;
  /** The most elements that one of its values had. */
  elements: number;
  /** Whether its payloads hold nothing but doubles, which a reader can scan without help. */
  onlyDoubles: boolean;
  /** Most keys that are asked for are plain doubles. After the first value, they take a short cut to their list. */
  plainDouble: { samples: SampleList; littleEndian: boolean } | null;
}

/** Reads a log in one pass. Only the keys that are asked for are decoded and kept. */
export function readRun(file: LogSource, options: ReadOptions): Run {
  return withLog(file, (log) => new RunCollector(log, options).collect(), options.chunkBytes);
}

class RunCollector {
  private readonly reader: FormatReader;
  private readonly states: (EntryState | undefined)[] = [];
  private readonly wanted: Map<string, SampleList>;
  /** Keys asked for of which at least one value was lost. The others are no whole series, so they give none. */
  private readonly partlyLost = new Map<string, string>();
  private readonly families: { pattern: RegExp; prefix: string; members: Set<string> }[];
  private readonly nonFinite = new Map<string, NonFinite>();
  private readonly undecoded = new Map<string, string>();

  constructor(
    private readonly log: Log,
    private readonly options: ReadOptions,
  ) {
    this.reader = log.read();
    const keys = [...options.keys, ...options.keys.flatMap(arraysAround).map(({ lengthKey }) => lengthKey)];
    this.wanted = new Map(keys.map((key) => [key, new SampleList()]));
    this.families = options.keys.flatMap((key) => {
      const pattern = familyPattern(key);
      return pattern ? { pattern, prefix: key.slice(0, key.indexOf('*')), members: new Set<string>() } : [];
    });
    this.reader.onFinish = (entry, time) => {
      // The frame in which an entry is finished still has its value.
      const place = this.reader.framed ? this.reader.frames : time;
      for (const { samples } of this.states[entry.index]?.wanted ?? []) samples.finish(place);
    };
  }

  collect(): Run {
    const { reader, options } = this;
    const frameTimes = new NumberList();
    const digest = options.digest && new LogDigest(this.log, reader, options.digest.volatile);
    const onSample: OnSample = (entry, sample) => (digest?.add(entry, sample), this.take(entry, sample));
    while (reader.next(onSample)) if (reader.framed) frameTimes.push(reader.end);

    const states = this.states.filter((state) => state !== undefined);
    const { readable, unreadable } = this.splitReadable(states);
    const undecoded = options.scanFinite ? [...this.undecoded, ...reader.hiddenValues] : [];
    let keys: string[] | undefined;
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

  private take(entry: LogEntry, sample: RawSample): Interest {
    const state = (this.states[entry.index] ??= this.stateOf(entry));
    if (state.plainDouble && sample.size === 8) {
      const value = sample.view.getFloat64(sample.at, state.plainDouble.littleEndian);
      if (Number.isFinite(value)) {
        state.plainDouble.samples.addNumber(this.placeOf(sample), value);
        return EVERY_VALUE;
      }
    }
    return this.takeAny(state, sample);
  }

  private takeAny(state: EntryState, sample: RawSample): Interest {
    const { shape, wanted } = state;
    if (shape.kind === 'opaque') return this.noteUndecoded(state, sample);
    if (shape.kind !== 'packed') return this.takeTexts(state, sample);
    const elements = elementsIn(shape, sample.size);
    if (elements < 0) return this.noteUndecoded(state, sample);
    if (elements > state.elements) this.grow(state, elements);
    if (state.isFinite && !state.isFinite(sample)) this.noteNonFinite(state, sample);
    const { members } = shape;
    for (const { slot, samples } of wanted) {
      if (slot === null || slot >= elements * members.length) continue;
      const start = sample.at + Math.floor(slot / members.length) * shape.size;
      const value =
        slot === LENGTH ? elements : readMember(members[slot % members.length]!, sample, start, shape.littleEndian);
      samples.add(this.placeOf(sample), value);
    }
    const own = state.entry.type === 'double' && wanted.find(({ slot }) => slot === 0);
    if (own) state.plainDouble = { samples: own.samples, littleEndian: shape.littleEndian };
    if (wanted.length > 0) return EVERY_VALUE;
    if (state.onlyDoubles) return unlessFinite(sample.size, shape.littleEndian);
    return state.isFinite || shape.isArray ? EVERY_VALUE : NO_VALUE;
  }

  private takeTexts(state: EntryState, sample: RawSample): Interest {
    if (state.wanted.length === 0 && state.shape.kind === 'text') return NO_VALUE;
    decode(state.shape, sample, (slot, value) => {
      if (slot === UNDECODED) this.noteUndecoded(state, sample);
      if (slot >= state.elements) this.grow(state, slot + 1);
      for (const each of state.wanted) if (each.slot === slot) each.samples.add(this.placeOf(sample), value);
    });
    return EVERY_VALUE;
  }

  private placeOf(sample: RawSample): number {
    return this.reader.framed ? this.reader.frame : sample.time;
  }

  private stateOf(entry: LogEntry): EntryState {
    const shape = this.log.shapeOf(entry);
    const wanted = [...this.wanted]
      .filter(([key]) => key === entry.key || key.startsWith(`${entry.key}/`))
      .map(([key, samples]) => ({ key, slot: slotOf(shape, key.slice(entry.key.length)), samples }));
    const isFinite = this.options.scanFinite && shape.kind === 'packed' ? finiteTest(shape) : null;
    const onlyDoubles =
      shape.kind === 'packed' && shape.members.every(({ primitive, bytes }) => primitive === 'float' && bytes === 8);
    const state = { entry, shape, wanted, isFinite, elements: 0, onlyDoubles, plainDouble: null };
    if (shape.kind === 'opaque' || shape.kind === 'text') this.askIfMember(state, 0);
    else if (entry.type.endsWith('[]')) this.askIfMember(state, LENGTH);
    return state;
  }

  private grow(state: EntryState, elements: number): void {
    const width = state.shape.kind === 'packed' ? state.shape.members.length : 1;
    const end = this.families.length > 0 ? elements * width : 0;
    for (let slot = state.elements * width; slot < end; slot++) this.askIfMember(state, slot);
    state.elements = elements;
  }

  /** The keys of a family are known only once the log shows them. One past the limit is kept, to show that it is. */
  private askIfMember({ entry, shape, wanted }: EntryState, slot: number): void {
    const { key } = describeSlot(entry, shape, slot);
    const families = this.families.filter(
      ({ pattern, members }) => members.size <= MOST_FAMILY_KEYS + 1 && pattern.test(key),
    );
    // An array's length comes before its elements, and says when one of them has no value.
    const array = key.endsWith('/length') ? key.slice(0, -'length'.length) : null;
    const mayHoldMembers =
      array !== null && this.families.some(({ prefix }) => prefix.startsWith(array) || array.startsWith(prefix));
    if ((families.length === 0 && !mayHoldMembers) || isSchemaKey(key)) return;
    for (const { members } of families) members.add(key);
    for (const each of [key, ...arraysAround(key).map(({ lengthKey }) => lengthKey)]) {
      if (!this.wanted.has(each)) this.wanted.set(each, new SampleList());
    }
    if (!wanted.some((each) => each.key === key)) wanted.push({ key, slot, samples: this.wanted.get(key)! });
  }

  private noteUndecoded({ entry, shape, wanted }: EntryState, sample: RawSample): Interest {
    const reason = this.undecoded.get(entry.key) ?? whyUndecoded(entry, shape, sample.size);
    if (!isSchemaKey(entry.key)) this.undecoded.set(entry.key, reason);
    for (const { key, slot } of wanted) if (slot !== null) this.partlyLost.set(key, reason);
    return shape.kind === 'opaque' ? NO_VALUE : EVERY_VALUE;
  }

  private noteNonFinite({ entry, shape }: EntryState, sample: RawSample): void {
    decode(shape, sample, (slot, value) => {
      if (typeof value !== 'number' || Number.isFinite(value)) return;
      const { key } = describeSlot(entry, shape, slot);
      if (sample.time >= (this.nonFinite.get(key)?.time ?? Infinity)) return;
      this.nonFinite.set(key, { key, value, time: sample.time, frame: this.reader.framed ? this.reader.frame : null });
    });
  }

  private splitReadable(states: EntryState[]): {
    readable: Map<string, PlacedSamples>;
    unreadable: Map<string, string>;
  } {
    const readable = new Map<string, PlacedSamples>();
    const unreadable = new Map<string, string>();
    const lastPlace = this.reader.teardown;
    for (const key of new Set([...this.options.keys, ...this.families.flatMap(({ members }) => [...members])])) {
      const samples = this.wanted.get(key)!;
      const reason =
        this.partlyLost.get(key) ?? (samples.length > 0 ? whyMixed(samples) : whyNoValue(key, states, this.undecoded));
      if (reason) unreadable.set(key, reason);
      if (reason || samples.length === 0) continue;
      const sparse = this.reader.format === 'csv' && this.reader.framed && samples.length < this.reader.frames;
      const whole = arraysAround(key).reduce(
        (element, { lengthKey, index }) => withinArray(element, index, this.wanted.get(lengthKey)!.sorted(lastPlace)),
        samples.sorted(lastPlace),
      );
      readable.set(key, sparse ? { ...whole, sparse } : whole);
    }
    return { readable, unreadable };
  }
}

export function extentOf(reader: FormatReader): Pick<Run, 'frames' | 'truncated' | 'start' | 'end'> {
  const [start, end] = reader.start <= reader.end ? [reader.start, reader.end] : [0, 0];
  return { frames: reader.framed ? reader.frames : null, truncated: reader.truncated, start, end };
}

export function isReplayKey(key: string): boolean {
  return key.startsWith('ReplayOutputs/');
}

function whyMixed({ textAmongNumbers }: SampleList): string | undefined {
  return textAmongNumbers === undefined
    ? undefined
    : `it holds the text ${JSON.stringify(textAmongNumbers)} among its numbers`;
}

/** Undefined for a key that is simply not there. */
function whyNoValue(key: string, states: EntryState[], undecoded: Map<string, string>): string | undefined {
  for (const state of states.filter(({ wanted }) => wanted.some((each) => each.key === key))) {
    const parts = keysOf(state).filter((part) => part.startsWith(`${key}/`));
    const reason = undecoded.get(state.entry.key);
    if (parts.length > 0) return `it is a whole array or struct; name one part of it, such as ${parts[0]}`;
    if (reason) return reason;
  }
  return undefined;
}

function keysOf({ entry, shape, elements }: EntryState): string[] {
  if (shape.kind === 'opaque' || shape.kind === 'text') return [entry.key];
  const width = shape.kind === 'packed' ? shape.members.length : 1;
  const slots = [...Array(Math.min(elements * width, Math.max(width, MOST_LISTED_SLOTS))).keys()];
  if (entry.type.endsWith('[]')) slots.push(LENGTH);
  return slots.map((slot) => describeSlot(entry, shape, slot).key);
}

const FLOAT_EXPONENT = 0x7f80;

/** Looks for NaN and infinities in the payloads of one shape, without decoding them. Null if it holds no floats. */
function finiteTest(shape: Packed): ((sample: RawSample) => boolean) | null {
  const { size, littleEndian } = shape;
  const floats = shape.members.filter(({ primitive }) => primitive === 'float');
  if (floats.length === 0) return null;
  const tops = Int32Array.from(floats, ({ offset, bytes }) => offset + (littleEndian ? bytes - 2 : 0));
  const exponents = Int32Array.from(floats, ({ bytes }) => (bytes === 8 ? DOUBLE_EXPONENT : FLOAT_EXPONENT));
  return ({ view, at, size: bytes }) => {
    for (let start = at; start < at + bytes; start += size) {
      for (let index = 0; index < tops.length; index++) {
        const exponent = exponents[index]!;
        if ((view.getUint16(start + tops[index]!, littleEndian) & exponent) === exponent) return false;
      }
    }
    return true;
  };
}
