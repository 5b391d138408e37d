import { readRun } from '../../src/log/read.js';
import type { Run } from '../../src/log/run.js';
import { logFile } from '../support/log-writers.js';

export const read = (content: Buffer | string, ...keys: string[]) =>
  readRun(logFile(content), { keys, scanFinite: true });

/** The samples that a key was given, with strings spelled out. */
export function valuesOf(run: Run, key: string) {
  const series = run.series.get(key);
  return (
    series &&
    [...series.values]
      .filter((_, index) => !series.absent?.[index])
      .map((value) => (series.kind === 'string' ? series.labels[value] : value))
  );
}

export function stepsOf(run: Run, key: string) {
  const series = run.series.get(key);
  return [...(series?.steps ?? [])].filter((_, index) => !series?.absent?.[index]);
}

export const valuesIn = (content: Buffer | string, key: string) => valuesOf(read(content, key), key);
