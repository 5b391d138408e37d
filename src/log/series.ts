import { entryOf } from '../shared/maps.js';
import type { KeySeries } from './run.js';
import type { Value } from './decode.js';

/** A list of numbers that grows without making an object for each. */
export class NumberList {
  private items = new Float64Array(8);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Float64Array(Math.max(256, 2 * this.length));
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  toArray(): Float64Array {
    return this.items.subarray(0, this.length);
  }
}

interface Finish {
  place: number;
  /** How many samples came before it. */
  after: number;
}

/** The samples of one key, in file order. A place is a frame, or in a log without frames a time. */
export class SampleList {
  private readonly places = new NumberList();
  private readonly values = new NumberList();
  /** Which of the values are indexes into the labels. */
  private readonly textAt = new NumberList();
  private readonly labels = new Map<string, number>();
  private readonly finishes: Finish[] = [];
  private booleans = 0;
  private lastPlace = -Infinity;
  private inOrder = true;
  private hasTies = false;

  get length(): number {
    return this.values.length;
  }

  add(place: number, value: Value): void {
    if (typeof value === 'string') this.textAt.push(this.values.length);
    if (typeof value === 'boolean') this.booleans++;
    this.addNumber(place, typeof value === 'string' ? this.label(value) : Number(value));
  }

  addNumber(place: number, value: number): void {
    if (place < this.lastPlace) this.inOrder = false;
    if (place === this.lastPlace) this.hasTies = true;
    this.lastPlace = place;
    this.places.push(place);
    this.values.push(value);
  }

  /** Its entry is finished, after the samples so far. */
  finish(place: number): void {
    if (this.length > 0) this.finishes.push({ place: Math.max(place, this.lastPlace), after: this.length });
  }

  /** A stray word among numbers is a fault. A state that is now and then named "5" is not. */
  get textAmongNumbers(): string | undefined {
    return 2 * this.textAt.length < this.length ? [...this.labels.keys()][0] : undefined;
  }

  /** In order of place, and for equal places in file order. */
  sorted(lastPlace: number): PlacedSamples {
    let [places, values] = [this.places.toArray(), this.values.toArray()];
    if (this.textAt.length > 0 && this.textAt.length < this.length) {
      const isText = new Set(this.textAt.toArray());
      values = values.map((value, index) => (isText.has(index) ? value : this.label(String(value))));
    }
    if (!this.inOrder) {
      const order = Uint32Array.from(places.keys()).sort((a, b) => places[a]! - places[b]! || a - b);
      const reorder = (list: Float64Array): Float64Array => Float64Array.from(order, (index) => list[index]!);
      [places, values] = [reorder(places), reorder(values)];
    }
    const hasTies = this.hasTies || !this.inOrder;
    const samples: PlacedSamples = { kind: this.kind, places, values, labels: [...this.labels.keys()], hasTies };
    const written = this.places.toArray();
    // One that is followed at once by a new sample, or by the end of the log, leaves no time without a value.
    const finishes = this.finishes.filter(({ place, after }) => place < (written[after] ?? lastPlace));
    return withChanges(
      samples,
      finishes.map(({ place }) => ({ place, present: false })),
      true,
    );
  }

  private get kind(): KeySeries['kind'] {
    if (this.textAt.length > 0) return 'string';
    return this.booleans === this.length ? 'boolean' : 'number';
  }

  private label(text: string): number {
    return entryOf(this.labels, text, () => this.labels.size);
  }
}

export type PlacedSamples = Omit<KeySeries, 'steps'> & { places: Float64Array; hasTies: boolean };

/** An array's element, which has no value while the array is too short to have it. */
export function withinArray(
  element: PlacedSamples,
  index: number,
  { places, values, kind }: PlacedSamples,
): PlacedSamples {
  if (kind !== 'number' || !values.every(Number.isInteger)) return element;
  const changes: PresenceChange[] = [];
  for (const [at, length] of values.entries()) {
    const present = length > index;
    if (places[at] === places[at + 1] || present === (changes.at(-1)?.present ?? true)) continue;
    changes.push({ place: places[at]!, present });
  }
  return withChanges(element, changes, false);
}

interface PresenceChange {
  place: number;
  present: boolean;
}

/** Adds a sample at each place where a key loses or regains its value. `returnsWithNextSample`: its next own sample brings it back. */
function withChanges(samples: PlacedSamples, changes: PresenceChange[], returnsWithNextSample: boolean): PlacedSamples {
  if (changes.length === 0) return samples;
  const [places, values, absent] = [new NumberList(), new NumberList(), new NumberList()];
  const push = (place: number, index: number, isAbsent: boolean): void => {
    places.push(place);
    values.push(samples.values[index]!);
    absent.push(Number(isAbsent || samples.absent?.[index] === 1));
  };
  let [next, present] = [0, true];
  for (const change of [...changes, { place: Infinity, present: true }]) {
    for (; samples.places[next]! < change.place; next++)
      push(samples.places[next]!, next, !present && !returnsWithNextSample);
    const before = next;
    for (; samples.places[next] === change.place; next++)
      push(change.place, next, !change.present && !returnsWithNextSample);
    present = change.present;
    if (next > 0 && change.place < Infinity && (returnsWithNextSample || next === before))
      push(change.place, next - 1, !present);
  }
  if (!absent.toArray().includes(1)) return samples;
  return {
    ...samples,
    places: places.toArray(),
    values: values.toArray(),
    absent: Uint8Array.from(absent.toArray()),
    hasTies: true,
  };
}

/** Of several values in one frame, the last stands. */
export function seriesByFrame({ places, values, absent, hasTies, ...rest }: PlacedSamples): KeySeries {
  const isLast = (_: number, index: number): boolean => places[index] !== places[index + 1];
  if (!hasTies) return { ...rest, steps: new Uint32Array(places), values };
  const series = { ...rest, steps: new Uint32Array(places.filter(isLast)), values: values.filter(isLast) };
  return absent ? { ...series, absent: absent.filter(isLast) } : series;
}

/** Merges the times of keys without frames into one list of steps, in which every sample has a step. */
export function seriesByTime(keys: Map<string, PlacedSamples>): {
  times: Float64Array;
  series: Map<string, KeySeries>;
} {
  const cursors = [...keys].map(([key, { kind, labels, places, values, absent }]) => {
    const series = { kind, labels, values, steps: new Uint32Array(places.length), ...(absent && { absent }) };
    return { key, places, next: 0, series };
  });
  const times = new NumberList();
  for (;;) {
    let time = Infinity;
    for (const { places, next } of cursors) if (next < places.length) time = Math.min(time, places[next]!);
    if (time === Infinity) break;
    for (const cursor of cursors) {
      if (cursor.places[cursor.next] === time) cursor.series.steps[cursor.next++] = times.length;
    }
    times.push(time);
  }
  return { times: times.toArray(), series: new Map(cursors.map(({ key, series }) => [key, series])) };
}
