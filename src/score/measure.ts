import type { Scenario } from '../config/types.js';
import { readRun } from '../log/read.js';
import type { Run } from '../log/run.js';
import { evaluate, stringsOf } from '../metric/evaluate.js';
import type { Expression } from '../metric/types.js';
import { expressionsOf } from './guardrails/kinds.js';
import { traceOf } from './trace.js';
import type { Measurement, Trace } from './types.js';

const MAX_TRACES = 12;
const TRACE_POINTS = 120;
/** A state has a handful of names. A key of free text must not swell the evidence. */
const MAX_STRINGS = 1000;

/** Reads a log once, for all that these scenarios ask of it. */
export function measureLog(file: string, scenarios: Scenario[]): { measurement: Measurement; traces: Trace[] } {
  const run = readRun(file, { keys: keysOf(scenarios), scanFinite: true });
  return { measurement: measureRun(run, scenarios), traces: tracesOf(run, scenarios) };
}

export function measureRun(run: Run, scenarios: Scenario[]): Measurement {
  const expressions = expressionsIn(scenarios);
  const compared = expressions.flatMap(({ comparedStrings }) => comparedStrings);
  const texts = new Set(compared.map(({ text }) => text));
  const strings = [...new Set(compared.map(({ key }) => key))].flatMap((key) => {
    const series = run.series.get(key);
    if (!series) return [];
    const values = stringsOf(series).filter((text, i) => i < MAX_STRINGS || texts.has(text));
    // A table cannot tell a state that was renamed to "" from a cell with no new value.
    const hasEmptyCell = run.format === 'csv' && series.steps.length < (run.frames ?? 0);
    return [{ key, values: hasEmptyCell ? [...new Set([...values, ''])] : values }];
  });
  return {
    // A log that holds nothing does not show whether its writer has frames.
    frames: run.frames ?? (run.keys().length === 0 ? 0 : null),
    truncated: run.truncated,
    nonFinite: run.nonFinite,
    undecoded: run.undecoded,
    readings: expressions.map((expression) => ({
      expression: expression.canonical,
      reading: evaluate(expression, run),
    })),
    strings,
  };
}

/** The keys that these scenarios' expressions read, and those of their signals. */
export function keysOf(scenarios: Scenario[]): string[] {
  const signals = scenarios.flatMap((scenario) => scenario.signals.map(({ key }) => key));
  return [...new Set([...expressionsIn(scenarios).flatMap(({ keys }) => keys), ...signals])];
}

function expressionsIn(scenarios: Scenario[]): Expression[] {
  const all = scenarios.flatMap(({ objective, guardrails }) =>
    [objective?.expression ?? [], guardrails.flatMap(expressionsOf)].flat(),
  );
  return [...new Map(all.map((expression) => [expression.canonical, expression])).values()];
}

function tracesOf(run: Run, scenarios: Scenario[]): Trace[] {
  const traces: Trace[] = [];
  for (const { name, key } of scenarios.flatMap(({ signals }) => signals)) {
    if (traces.length === MAX_TRACES) break;
    if (run.series.get(key)?.kind !== 'number' || traces.some((trace) => trace.key === key)) continue;
    const trace = traceOf(run, name, key, TRACE_POINTS);
    if (trace) traces.push(trace);
  }
  return traces;
}
