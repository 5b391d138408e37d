import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeTemporaryFolder, removeTemporaryFolder } from '../command/temporary.js';
import type { Signals } from '../config/specs.js';
import type { Scenario } from '../config/types.js';
import type { NamedClock } from '../log/clock.js';
import { firstDivergence } from '../log/diff.js';
import { normalizeKey } from '../log/keys.js';
import type { LogSource } from '../log/source.js';
import { readRun } from '../log/read.js';
import type { Divergence, Run } from '../log/run.js';
import { evaluate } from '../metric/evaluate.js';
import { calls } from '../metric/tree.js';
import { checkComplete } from '../score/built-in.js';
import { keysOf, measureRun, otherRunsOf } from '../score/measure.js';
import type { Measurement } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { expressionOf, isNames, keyExpression, requireCall, scenarioOf, type Names } from './arguments.js';

/** A number was asked of a key that the log does not have, or that holds no number. It is never a zero. */
export class MetricNotFoundError extends UserError {
  override name = 'MetricNotFoundError';
}

const copies = new Set<string>();
const unreachable = new FinalizationRegistry(discard);

function discard(folder: string): void {
  removeTemporaryFolder(folder);
  copies.delete(folder);
}

function discardAll(): void {
  copies.forEach(discard);
}

/** A finished run, read from its log. */
export class RunResult {
  readonly format: Run['format'];
  /** Null for a log that has no frames. */
  readonly frames: number | null;
  /** Keys are decoded when they are asked for, and the next run may write to the same path, so this is a copy. */
  private readonly copy: string;
  private readonly outline: Run;

  private constructor(
    readonly name: string,
    readonly path: string,
    readonly expectedFrames: number | null,
    private readonly clock: NamedClock | null,
  ) {
    requireCall(typeof path === 'string', 'RunResult.fromLog(name, path, expectedFrames?), with the path as a string');
    if (expectedFrames !== null && !(Number.isInteger(expectedFrames) && expectedFrames > 0)) {
      throw new UserError(`The expected frames of ${name} must be a whole number above 0, not ${expectedFrames}.`);
    }
    this.outline = readRun({ file: path, clock }, { keys: [], scanFinite: false });
    this.format = this.outline.format;
    this.frames = this.outline.frames;
    this.copy = copyOf(path, this);
  }

  /** Reads an RLOG, WPILOG, Road Runner or CSV file. `clock` names a CSV's time column and its unit. */
  static fromLog(name: string, path: string, expectedFrames?: number, clock?: NamedClock): RunResult {
    return new RunResult(name, path, expectedFrames ?? null, clock === undefined ? null : scenarioOf({ clock }).clock);
  }

  /** Reads an RLOG file, and refuses any other. */
  static fromRlog(name: string, path: string, expectedFrames?: number): RunResult {
    const run = RunResult.fromLog(name, path, expectedFrames);
    if (run.format === 'rlog') return run;
    run.close();
    throw new UserError(`${path} is ${run.format.toUpperCase()}, not RLOG. RunResult.fromLog reads every format.`);
  }

  /** Every key that has a value, with struct members and array elements. */
  keys(): string[] {
    return [...this.outline.keys()];
  }

  /** True for a whole struct or array too, though only its parts give numbers. */
  hasKey(key: string): boolean {
    const wanted = normalizeKey(key);
    if (this.outline.keys().includes(wanted)) return true;
    // The listing leaves out wholes, and the later elements of a long array.
    const { series, unreadable } = this.read([wanted]);
    return series.has(wanted) || unreadable.has(wanted);
  }

  /** Whether the log is not cut off, and has exactly the expected frames if any were given. */
  isComplete(): boolean {
    const scenario = { ...scenarioOf({}), frames: this.expectedFrames };
    return checkComplete(scenario, measureRun(this.outline, [])).status === 'holds';
  }

  finalValue(key: string): number {
    return this.value(`final(${keyExpression(key)})`);
  }

  maxValue(key: string): number {
    return this.value(`max(${keyExpression(key)})`);
  }

  minValue(key: string): number {
    return this.value(`min(${keyExpression(key)})`);
  }

  meanValue(key: string): number {
    return this.value(`mean(${keyExpression(key)})`);
  }

  /** The number that an expression gives; NaN where it is undefined, such as the time of what never happens. */
  value(source: string, signals: Signals = {}, names?: Names): number {
    requireCall(isNames(names), 'value(expression, signals?, { zones, reference }?)');
    const expression = expressionOf(source, signals, names);
    if (calls(expression.tree, 'base')) throw new UserError(`${source} uses base(), which only a Guardrail can.`);
    if (expression.shape !== 'number') {
      throw new UserError(`${source} has a value in each frame. Reduce it to one number, as in max(${source}).`);
    }
    const reading = evaluate(
      expression,
      this.read(expression.keys),
      otherRunsOf([expression], { referenceLog: fileURLToPath }),
    );
    if (reading.kind === 'number') return reading.value;
    if (reading.kind === 'undefined') return NaN;
    const reason = reading.kind === 'unknown' ? reading.reason : `${source} is text, where a number is needed`;
    throw new MetricNotFoundError(`In the run ${this.name}, ${reason}.`);
  }

  /** Where this run and another first part, outside the volatile keys; null if they agree. */
  divergenceFrom(other: RunResult, volatile: readonly string[] = []): Divergence | null {
    return firstDivergence(this.file(), other.file(), volatile);
  }

  /** Removes the copy of the log now. That happens anyway once the run is unreachable or the process exits. */
  close(): void {
    discard(path.dirname(this.copy));
  }

  /** @internal The digest shows a simulation that ignores its seed. */
  measure(scenario: Scenario, base?: RunResult): { measurement: Measurement; digest?: string } {
    const digest = scenario.seeds === null ? undefined : { volatile: scenario.volatile };
    const run = readRun(this.file(), { keys: keysOf([scenario]), scanFinite: true, digest });
    const logs = { log: this.file(), baseLog: base?.file(), referenceLog: fileURLToPath };
    return { measurement: measureRun(run, [scenario], logs), digest: run.digest };
  }

  private read(keys: readonly string[]): Run {
    return readRun(this.file(), { keys, scanFinite: false });
  }

  private file(): LogSource {
    if (!copies.has(path.dirname(this.copy))) throw new UserError(`The run ${this.name} was closed. Read it again.`);
    return { file: this.copy, clock: this.clock };
  }
}

function copyOf(file: string, owner: RunResult): string {
  const folder = makeTemporaryFolder();
  if (!process.listeners('exit').includes(discardAll)) process.on('exit', discardAll);
  copies.add(folder);
  unreachable.register(owner, folder);
  const copy = path.join(folder, path.basename(file));
  fs.copyFileSync(file, copy, fs.constants.COPYFILE_FICLONE);
  return copy;
}
