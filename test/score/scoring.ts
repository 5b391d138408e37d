// Scores logs by rules given as objects, always by way of the stored form of a measurement.
import { measureLog, measureRun } from '../../src/score/measure.js';
import type { Run } from '../../src/log/run.js';
import { scoreRun } from '../../src/score/scorer.js';
import { measurementSchema } from '../../src/score/stored.js';
import type { Baseline, Measurement } from '../../src/score/types.js';
import { toJson } from '../../src/shared/json.js';
import { scenarioOf } from '../config/configs.js';

const signals = { x: 'x', y: 'y', a: 'a', b: 'b', s: 's', amps: 'm*/amps', volts: 'm*/volts' };

export const rulesOf = (keys: object) =>
  scenarioOf({ frames: undefined, objective: undefined, guardrails: {}, signals, ...keys });

export const stored = (measurement: Measurement) => measurementSchema.parse(JSON.parse(toJson(measurement)));

interface Setting {
  base?: Run | string;
  reference?: string;
  relative?: Baseline['relative'];
  keys?: object;
}

export function scoreOf(
  keys: object,
  log: Run | string,
  { base, reference, relative = { kind: 'compare' } }: Setting = {},
) {
  const scenario = rulesOf(keys);
  const measure = (it: Run | string, baseLog?: string) =>
    stored(
      typeof it === 'string'
        ? measureLog(it, [scenario], { baseLog, referenceLog: reference }).measurement
        : measureRun(it, [scenario]),
    );
  const baseline = base === undefined ? undefined : { runs: [measure(base)], relative };
  return scoreRun(scenario, measure(log, typeof base === 'string' ? base : undefined), baseline);
}

export const resultOf = (g: object, log: Run | string, setting: Setting = {}) =>
  scoreOf({ guardrails: { g }, ...setting.keys }, log, setting).guardrails[0]!;
