import { sha256 } from '../shared/hash.js';
import type { Shape } from './decode.js';
import { EntryDigest } from './entry-digest.js';
import { FileWindow } from './file.js';
import { isSchemaKey, volatileMatcher } from './keys.js';
import type { Log } from './open.js';
import { NO_VALUE, type LogEntry, type FormatReader, type RawSample } from './reader.js';

/** Whether a key is left out of a comparison. Schemas count through the values that they decode. */
export function uncomparedKeys(volatile: readonly string[]): (key: string) => boolean {
  const isVolatile = volatileMatcher(volatile);
  return (key) => isSchemaKey(key) || isVolatile(key);
}

/** What one pass shows of a log, such that two logs which show the same have no divergence. */
export class LogDigest {
  private readonly entries: LogEntry[] = [];
  private readonly seen: (true | undefined)[] = [];
  private readonly skips: (key: string) => boolean;

  constructor(
    private readonly log: Log,
    private readonly reader: FormatReader,
    private readonly volatile: readonly string[],
  ) {
    this.skips = uncomparedKeys(volatile);
  }

  /** Takes each sample that the reader hands over. It adds those that it skips to `entry.digest` itself. */
  add(entry: LogEntry, { view, at, size, time }: RawSample): void {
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
  byKey(): Map<string, string> | null {
    const shapes = new Map(this.entries.map((entry) => [entry.key, this.log.shapeOf(entry)]));
    const dependsOnFileOrder = ({ key, digest }: LogEntry): boolean =>
      (!this.reader.framed && !digest!.inOrder) ||
      [...key.matchAll(/\//g)].some(({ index }) => hasParts(shapes.get(key.slice(0, index))));
    if (shapes.size < this.entries.length || this.entries.some(dependsOnFileOrder)) return null;
    return new Map(
      this.entries.map(({ key, type, encoding, digest }) => {
        const layout = type.startsWith('struct:') ? shapes.get(key) : null;
        return [key, JSON.stringify([this.reader.framed, type, encoding, layout]) + digest!.finish()];
      }),
    );
  }

  /** Ends the digest of the whole log. */
  whole(): string {
    const keys = this.byKey();
    const { frames, truncated } = this.reader;
    const hash = sha256().update(JSON.stringify([this.volatile, frames, truncated, keys === null]));
    const parts = [...(keys ?? [])].map(([key, digest]) => `${key.length} ${digest.length} ${key}${digest}`);
    hash.update(parts.sort().join(''));
    for (const window = keys ? null : new FileWindow(this.log.file); window?.has(1); window.at = window.end) {
      hash.update(window.bytes.subarray(window.at, window.end));
    }
    return hash.digest('hex');
  }
}

function hasParts(shape: Shape | undefined): boolean {
  return shape?.kind === 'texts' || (shape?.kind === 'packed' && (shape.isArray || shape.members[0]?.path !== ''));
}

/** A pass for the digest alone. */
export function digestKeys(
  log: Log,
  volatile: readonly string[],
): { reader: FormatReader; keys: Map<string, string> | null } {
  const reader = log.read();
  const digest = new LogDigest(log, reader, volatile);
  while (reader.next((entry, sample) => (digest.add(entry, sample), NO_VALUE)));
  return { reader, keys: digest.byKey() };
}
