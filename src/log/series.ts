import type { Series } from './run.js';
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

/** The samples of one key, in file order. A place is a frame, or in a log without frames a time. */
export class SampleList {
  private readonly places = new NumberList();
  private readonly values = new NumberList();
  /** Which of the values are indexes into the labels. */
  private readonly textAt = new NumberList();
  private readonly labels = new Map<string, number>();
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
    if (place < this.lastPlace) this.inOrder = false;
    if (place === this.lastPlace) this.hasTies = true;
    this.lastPlace = place;
    this.places.push(place);
    this.values.push(typeof value === 'string' ? this.label(value) : Number(value));
  }

  /** A stray word among numbers is a fault. A state that is now and then named "5" is not. */
  get strayText(): string | undefined {
    return 2 * this.textAt.length < this.length ? [...this.labels.keys()][0] : undefined;
  }

  /** In order of place, and for equal places in file order. */
  sorted(): Samples {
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
    const kind = this.textAt.length > 0 ? 'string' : this.booleans === this.length ? 'boolean' : 'number';
    return { kind, places, values, labels: [...this.labels.keys()], hasTies: this.hasTies || !this.inOrder };
  }

  private label(text: string): number {
    const label = this.labels.get(text) ?? this.labels.size;
    this.labels.set(text, label);
    return label;
  }
}

export type Samples = Omit<Series, 'steps'> & { places: Float64Array; hasTies: boolean };

/** Of several values in one frame, the last stands. */
export function seriesByFrame({ kind, labels, places, values, hasTies }: Samples): Series {
  const lastOfEach = (list: Float64Array): Float64Array =>
    hasTies ? list.filter((_, index) => places[index] !== places[index + 1]) : list;
  return { kind, labels, steps: new Uint32Array(lastOfEach(places)), values: lastOfEach(values) };
}

/** Merges the times of keys without frames into one list of steps, in which every sample has a step. */
export function seriesByTime(keys: Map<string, Samples>): { times: Float64Array; series: Map<string, Series> } {
  const cursors = [...keys].map(([key, { kind, labels, places, values }]) => {
    return { key, places, next: 0, series: { kind, labels, values, steps: new Uint32Array(places.length) } };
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
