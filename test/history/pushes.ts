// The Results of pushes to the default branch, with the fields that the history reads.
import { createHash } from 'node:crypto';
import type { Result } from '../../src/result/types.js';
import { withResult } from '../../src/history/record.js';
import { formatTable, parseTable } from '../../src/history/rows.js';

export const sha = (push: number) => createHash('sha1').update(String(push)).digest('hex');

export interface Push {
  verdict?: Result['verdict'];
  penalty?: number;
  direction?: 'minimize' | 'maximize';
  series?: string;
  names?: string[];
  milestone?: string;
  subject?: string;
  config?: string;
  replayed?: boolean;
  interval?: [number, number];
  /** With seeds: the interval of the gain over its base, whose middle is the gain. */
  gain?: [number, number];
  failed?: number;
}

/** Push `number` follows push `number - 1`. */
export function push(number: number, metric: number | null, options: Push = {}): Result {
  const {
    verdict = 'keep',
    penalty = 0,
    direction = 'minimize',
    series = '52e04',
    names = ['slide'],
    milestone,
    replayed = true,
  } = options;
  const total = metric === null ? null : (direction === 'minimize' ? -metric : metric) - penalty;
  const improvement = options.gain ? (options.gain[0] + options.gain[1]) / 2 : null;
  return {
    verdict,
    baseSha: sha(number - 1),
    headSha: sha(number),
    config: options.config ?? 'simgate.yml',
    clauses: [{ scenario: null, verdict, brief: 'tests failed' }],
    rebaseline: null,
    change: { commits: [{ subject: options.subject ?? `Push ${number}` }], commitCount: 1 },
    scenarios: names.map((name) => ({
      name,
      series,
      head: replayed ? { metric, total, interval: options.interval ?? null } : null,
      base: improvement === null ? null : { mean: metric! + improvement },
      improvement,
      interval: options.gain ?? null,
      reliability: options.failed ? [{ guardrail: 'three', head: { failed: options.failed, cases: 200 } }] : [],
      seeds: options.interval ? 30 : null,
      milestone: milestone ? { text: milestone } : null,
      objective: { direction, expression: 'time_when(done)', unit: 's' },
    })),
  } as Result;
}

/** The TSV after these pushes, each added to the text that the last one left. */
export function historyOf(results: Result[], start = ''): string {
  return results.reduce((text, result) => {
    const table = withResult(parseTable(text, 'history.tsv'), result, '2026-03-14');
    return table ? formatTable(table) : text;
  }, start);
}
