// How the log files of one scenario are read.
import { unlink } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { hasCases } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import type { NamedClock } from '../log/clock.js';
import { firstDivergence } from '../log/diff.js';
import { areSameBytes } from '../log/open.js';
import { readRun } from '../log/read.js';
import { measureLog, needsCaseValues } from '../score/measure.js';
import type { Measurement } from '../score/types.js';
import { UserError } from '../shared/errors.js';
import { RecordedRuns } from './recorded-runs.js';

/** A copy of a run's log, and what the run took. The rest is set once it is measured. */
export interface LogFile {
  file: string;
  seconds: number;
  /** As the config that ran it names it. */
  clock?: NamedClock | null;
  /** Where the run wrote it. */
  source?: string;
  digest?: string;
  /** Its measurement without the base's log. */
  alone?: { measurement: Measurement; digest?: string };
}

/** `scenarios` are one scenario as each config has it; every log is measured for all of them. */
export function recordLogFiles(
  scenarios: Scenario[],
  referenceLog: (path: string) => string | undefined,
): RecordedRuns<LogFile> {
  const volatile = scenarios[0]?.volatile ?? [];
  const haveSameVolatile = scenarios.every((scenario) => isDeepStrictEqual(scenario.volatile, volatile));
  const isPlain = !scenarios.some(hasCases);
  const digestOf = (log: LogFile): string | undefined =>
    (log.digest ??= readRun(log, { keys: [], scanFinite: false, digest: { volatile } }).digest);
  return new RecordedRuns({
    measure(log, base, earlier = [], caseValues, side = 'base') {
      if (!base && log.alone) return log.alone;
      // A log with the bytes of an earlier one needs no decoding, and neither of the two a digest.
      const twin = base
        ? undefined
        : earlier.find(
            (other) =>
              other.alone &&
              !other.alone.measurement.renamedKeys &&
              isDeepStrictEqual(other.clock, log.clock) &&
              areSameBytes(other.file, log.file),
          );
      if (twin) return Object.assign(log, { ...twin, file: log.file, seconds: log.seconds }).alone!;
      const options = {
        baseLog: base,
        referenceLog,
        caseValues,
        // On the change's harness, the base logs a key that the harness has renamed under its new name.
        ownScenarios: side === 'base' ? scenarios : scenarios.slice(-1),
        digest: isPlain && earlier.length === 0 ? undefined : { volatile },
      };
      const { measurement, digest } = withPlainNames([log], () => measureLog(log, scenarios, options));
      const isFinal = !base && (caseValues !== undefined || !needsCaseValues(scenarios));
      Object.assign(log, digest && { digest }, isFinal && { alone: { measurement, digest } });
      return { measurement, digest };
    },
    compare(a, b, scenario) {
      if (areTwins(a, b)) return null;
      const digestsApply = scenario.volatile.join('\0') === volatile.join('\0');
      return withPlainNames([a, b], () =>
        digestsApply && digestOf(a) === digestOf(b) ? null : firstDivergence(a, b, scenario.volatile),
      );
    },
    drop(log) {
      if (log.digest === undefined || !haveSameVolatile) return false;
      // Removing a file takes as long as measuring a small one, so it is not waited for. One that stays goes with its folder.
      unlink(log.file, () => {});
      return true;
    },
  });
}

export function areTwins(a: LogFile, b: LogFile): boolean {
  return a.alone !== undefined && a.alone === b.alone;
}

/** The folder of a copy means nothing to the user. */
function withPlainNames<T>(logs: LogFile[], read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(logs.reduce((text, { file }) => text.replaceAll(file, path.basename(file)), error.message));
  }
}
