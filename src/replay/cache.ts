import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { runSettingsOf, type Replayable } from '../gate/rules.js';
import { codeOf, messageOf } from '../shared/errors.js';
import type { Commands } from './checkout.js';
import { digestOfFile, linkOrCopy } from './files.js';
import type { LogFile } from './scenario-logs.js';

/** Where entries outlive a runner. `folder` is absolute, inside the git folder. Failures are caught by the caller. */
export interface RemoteCache {
  restore(key: string, folder: string): Promise<void>;
  save(key: string, folder: string): Promise<void>;
}

export interface CacheOptions extends Pick<Commands, 'progress' | 'newFile'> {
  folder: string;
  /** What shapes every run, besides the commit and the scenario. */
  shaping: string[];
  remote?: RemoteCache;
  limits?: typeof LIMITS;
}

/** The first run of each case, by the case's id and values. */
export type CachedLogs = Map<string, LogFile>;

const LIMITS = { bytes: 2 ** 30, entries: 200 };
const MANIFEST = 'runs.json';

const manifestSchema = z.array(
  z.object({ id: z.string(), seconds: z.number(), name: z.string().check(z.regex(/^[^/\\]+$/)), sha256: z.string() }),
);

/**
 * The logs of commits that serve as a base. It keeps logs, not scores, so that any rules can measure them. Nothing
 * here throws: a missing, damaged or unreachable entry only costs a replay.
 */
export class RunCache {
  private readonly loaded = new Map<string, CachedLogs>();

  constructor(private readonly options: CacheOptions) {}

  /** The logs are copies, which no other check can evict. */
  async load(sha: string, replayable: Replayable): Promise<CachedLogs> {
    const key = this.keyOf(sha, replayable);
    if (key !== null && !this.loaded.has(key)) this.loaded.set(key, await this.read(key, replayable.scenario.clock));
    return this.loaded.get(key ?? '') ?? new Map<string, LogFile>();
  }

  /** Replaces the entry. With no logs, it is removed. */
  async save(sha: string, replayable: Replayable, logs: CachedLogs): Promise<void> {
    const key = this.keyOf(sha, replayable);
    if (key !== null) await this.write(key, logs);
  }

  /** What `saveData` stored, such as a fact's tests; null if nothing. `shaping` is what decides it, besides the commit. */
  async loadData(sha: string, shaping: unknown[]): Promise<unknown> {
    const stored = (await this.read(this.keyFor(sha, shaping))).get('data');
    return stored ? JSON.parse(fs.readFileSync(stored.file, 'utf8')) : null;
  }

  async saveData(sha: string, shaping: unknown[], data: object): Promise<void> {
    const file = this.options.newFile('data.json');
    fs.writeFileSync(file, JSON.stringify(data));
    await this.write(this.keyFor(sha, shaping), new Map([['data', { file, seconds: 0 }]]));
  }

  private async write(key: string, logs: CachedLogs): Promise<void> {
    const { folder, remote, progress, limits = LIMITS } = this.options;
    const entry = path.join(folder, key);
    const draft = `${entry}.${randomUUID()}`;
    try {
      fs.rmSync(entry, { recursive: true, force: true });
      const bytes = [...logs.values()].reduce((sum, { file }) => sum + fs.statSync(file).size, 0);
      if (logs.size === 0 || bytes > limits.bytes) return;
      const manifest: z.infer<typeof manifestSchema> = [];
      fs.mkdirSync(draft, { recursive: true });
      for (const [id, { file, seconds }] of logs) {
        const name = path.basename(file);
        linkOrCopy(file, path.join(draft, `${manifest.length}.log`));
        manifest.push({ id, seconds, name, sha256: await digestOfFile(file) });
      }
      fs.writeFileSync(path.join(draft, MANIFEST), JSON.stringify(manifest));
      fs.renameSync(draft, entry);
      evict(folder, limits);
      await remote?.save(key, entry);
    } catch (error) {
      progress(`The cache could not be written (${messageOf(error)}). The next check replays the base again.`);
    }
  }

  /** Null for a noisy scenario: a cached run counts only once it is reproduced exactly. */
  private keyOf(sha: string, replayable: Replayable): string | null {
    const { reproduce, harness, name } = replayable.scenario;
    if (reproduce.kind !== 'exact') return null;
    return this.keyFor(sha, [runSettingsOf(replayable), harness, name]);
  }

  private keyFor(sha: string, more: unknown[]): string {
    const shaping = JSON.stringify([process.platform, this.options.shaping, ...more]);
    return `simgate-3-${sha.slice(0, 16)}-${createHash('sha256').update(shaping).digest('hex').slice(0, 24)}`;
  }

  private async read(key: string, clock?: LogFile['clock']): Promise<CachedLogs> {
    const { folder, remote, progress, newFile } = this.options;
    const entry = path.join(folder, key);
    const logs: CachedLogs = new Map();
    try {
      if (!fs.existsSync(entry)) await remote?.restore(key, entry);
      if (!fs.existsSync(entry)) return logs;
      const manifest = manifestSchema.parse(JSON.parse(fs.readFileSync(path.join(entry, MANIFEST), 'utf8')));
      for (const [index, { id, seconds, name, sha256 }] of manifest.entries()) {
        const file = newFile(name);
        linkOrCopy(path.join(entry, `${index}.log`), file);
        if ((await digestOfFile(file)) !== sha256) throw new Error('a log in it is damaged');
        logs.set(id, { file, seconds, clock });
      }
      fs.utimesSync(entry, new Date(), new Date());
      return logs;
    } catch (error) {
      const damaged = error instanceof z.core.$ZodError || error instanceof SyntaxError || codeOf(error) === 'ENOENT';
      progress(
        `The cache could not be read (${damaged ? 'it is damaged' : messageOf(error)}), so the base is replayed.`,
      );
      return new Map();
    }
  }
}

/** Removes the entries that were used longest ago, until the rest are within the limits. */
function evict(folder: string, limits: typeof LIMITS): void {
  const entries = fs
    .readdirSync(folder)
    .map((name) => path.join(folder, name))
    .map((entry) => ({ entry, used: fs.statSync(entry).mtimeMs }))
    .sort((a, b) => b.used - a.used);
  let bytes = 0;
  for (const [index, { entry }] of entries.entries()) {
    bytes += sizeOf(entry);
    if (index > 0 && (bytes > limits.bytes || index >= limits.entries))
      fs.rmSync(entry, { recursive: true, force: true });
  }
}

function sizeOf(file: string): number {
  const stats = fs.lstatSync(file);
  return stats.isDirectory()
    ? fs.readdirSync(file).reduce((sum, name) => sum + sizeOf(path.join(file, name)), 0)
    : stats.size;
}
