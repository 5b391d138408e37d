import type { Scenario } from '../config/types.js';
import type { LogSource } from '../log/source.js';
import { readRun } from '../log/read.js';
import type { ReadOptions, Run } from '../log/run.js';
import { readsCase } from '../metric/case-values.js';
import { measureExpression } from '../metric/evaluate.js';
import { stringsOf } from '../metric/explain.js';
import { membersOf } from '../metric/keys.js';
import { calls } from '../metric/tree.js';
import type { CaseValues, Expression, OtherRuns } from '../metric/types.js';
import { entryOf } from '../shared/maps.js';
import { expressionsOf, kindOf, readingIdOf, readsBaseLog } from '../guardrails/kinds.js';
import { renamedKeysOf, withRenamedKeys } from './renamed-keys.js';
import { stateHistoriesOf } from './states.js';
import type { Measurement } from './types.js';

/** A state has a handful of names. A key of free text must not swell the evidence. */
const MAX_STRINGS = 1000;

/** The files that some rules compare a run with. A rule whose file is left out is unknown. */
export interface OtherLogs {
  /** The base's log of the same case. */
  baseLog?: LogSource;
  /** The reference log, or a way to find it from its path in the config. */
  referenceLog?: string | ((path: string) => string | undefined);
  /** The values of the run's own case, which `case()` reads. */
  caseValues?: CaseValues;
  /** Where the scenarios are the base's and then the change's: those whose names for a key this log may use. */
  ownScenarios?: Scenario[];
}

/** What some scenarios ask of every log. */
interface Needs {
  expressions: Expression[];
  expressionKeys: string[];
  /** Those, and the keys of the signals. */
  keys: string[];
  compared: Expression['comparedStrings'];
  readsCase: boolean;
}

/** A check measures thousands of logs for one list of scenarios. */
const knownNeeds = new WeakMap<Scenario[], Needs>();

/** Reads a log once, for all that these scenarios ask of it. */
export function measureLog(
  file: LogSource,
  scenarios: Scenario[],
  { digest, ...logs }: OtherLogs & Pick<ReadOptions, 'digest'> = {},
): { measurement: Measurement; digest?: string } {
  const run = readRun(file, { keys: keysOf(scenarios), scanFinite: true, digest });
  const measurement = measureRun(run, scenarios, { ...logs, log: file });
  return { measurement, digest: run.digest };
}

/** `log` is the run's own file, which `unchanged` reads again beside the base's. */
export function measureRun(
  logged: Run,
  scenarios: Scenario[],
  files: OtherLogs & { log?: LogSource } = {},
): Measurement {
  const { expressions, expressionKeys, compared } = needsOf(scenarios);
  const renamedKeys = renamedKeysOf(logged, scenarios, files.ownScenarios);
  const run = withRenamedKeys(logged, renamedKeys);
  const others = otherRunsOf(expressions, files);
  const { base } = others;
  if (base) others.base = () => withRenamedKeys(base(), renamedKeysOf(base(), scenarios, scenarios));
  const readings = new Map<string, Measurement['readings'][number]['reading']>();
  for (const { objective, guardrails, volatile } of scenarios) {
    if (objective && !readings.has(objective.expression.canonical)) {
      readings.set(objective.expression.canonical, measureExpression(objective.expression, run, others));
    }
    for (const rule of guardrails) {
      const id = readingIdOf(rule, volatile);
      if (readings.has(id)) continue;
      const own = kindOf(rule).measures?.measure(rule, { run, others, files, volatile });
      readings.set(id, own ?? measureExpression(expressionsOf(rule)[0]!, run, others));
    }
  }
  const families = expressionKeys.flatMap((key) => {
    const members = membersOf(key, run);
    return members ? { key, members: [...members.values()] } : [];
  });
  const states = stateHistoriesOf(run, scenarios);
  return {
    // A log that holds nothing does not show whether its writer has frames.
    frames: run.frames ?? (run.keys().length === 0 ? 0 : null),
    truncated: run.truncated,
    nonFinite: run.nonFinite,
    undecoded: run.undecoded,
    readings: Array.from(readings, ([expression, reading]) => ({ expression, reading })),
    strings: comparedKeysOf(run, compared),
    ...(families.length > 0 && { families }),
    ...(renamedKeys.length > 0 && { renamedKeys }),
    ...(states.length > 0 && { states }),
  };
}

/** Whether a run of the change must be measured with the base's log of the same case. */
export function needsBaseLog({ guardrails }: Scenario): boolean {
  return guardrails.some(readsBaseLog);
}

/** Whether a log can be measured only with the values of its case. */
export function needsCaseValues(scenarios: Scenario[]): boolean {
  return needsOf(scenarios).readsCase;
}

/** The keys that these scenarios' expressions read, and those of their signals. */
export function keysOf(scenarios: Scenario[]): string[] {
  return needsOf(scenarios).keys;
}

/** Each log is read at most once, and only for the expressions that ask for it. */
export function otherRunsOf(expressions: Expression[], { baseLog, referenceLog, caseValues }: OtherLogs): OtherRuns {
  const readerFor = (name: string): ((file: LogSource) => Run) => {
    const runs = new Map<string, Run>();
    const keys = (): string[] => expressions.filter(({ tree }) => calls(tree, name)).flatMap(({ keys }) => keys);
    return (file) => entryOf(runs, JSON.stringify(file), () => readRun(file, { keys: keys(), scanFinite: false }));
  };
  const [readBase, readReference] = [readerFor('base'), readerFor('reference')];
  return {
    caseValues,
    base: baseLog === undefined ? undefined : () => readBase(baseLog),
    reference({ log, clock }) {
      const file = typeof referenceLog === 'function' ? referenceLog(log) : referenceLog;
      return file === undefined ? undefined : readReference({ file, clock });
    },
  };
}

function needsOf(scenarios: Scenario[]): Needs {
  return entryOf(knownNeeds, scenarios, () => {
    const expressions = scenarios.flatMap(({ objective, guardrails }) =>
      [objective?.expression ?? [], guardrails.flatMap(expressionsOf)].flat(),
    );
    const expressionKeys = [...new Set(expressions.flatMap(({ keys }) => keys))];
    const signals = scenarios.flatMap((scenario) => scenario.signals.map(({ key }) => key));
    return {
      expressions,
      expressionKeys,
      keys: [...new Set([...expressionKeys, ...signals])],
      compared: expressions.flatMap(({ comparedStrings }) => comparedStrings),
      readsCase: expressions.some(({ tree }) => readsCase(tree)),
    };
  });
}

function comparedKeysOf(run: Run, compared: Needs['compared']): Measurement['strings'] {
  if (compared.length === 0) return [];
  const texts = new Set(compared.map(({ text }) => text));
  return [...new Set(compared.map(({ key }) => key))].flatMap((key) => {
    const all = [...(membersOf(key, run)?.values() ?? [key])].flatMap((member) => run.series.get(member) ?? []);
    // A table cannot tell a state that was renamed to "" from a cell with no new value.
    const hasEmptyCell =
      run.format === 'csv' && all.some(({ kind, steps }) => kind === 'string' && steps.length < (run.frames ?? 0));
    const values = [...new Set([...all.flatMap(stringsOf), ...(hasEmptyCell ? [''] : [])])];
    return all.length === 0 ? [] : { key, values: values.filter((text, i) => i < MAX_STRINGS || texts.has(text)) };
  });
}
