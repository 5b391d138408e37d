// Results for the renderers' tests, from real logs and the real gate, in this process.
import { parseConfigs } from '../../src/gate/rules.js';
import { diffRuns } from '../../src/log/diff.js';
import type { Result } from '../../src/result/types.js';
import { measureLog } from '../../src/score/measure.js';
import { check, fileOf, type Act, type Situation } from '../gate/check.js';

/** One of each thing that could break out of a table, a page or a shell, or notify someone. */
export const HOSTILE = `a|b \`c\` <script>alert(1)</script> @octocat #12 *d* $(e) it's "f"`;

export const supplied = (name: string, word: 'passed' | 'failed') => ({
  supplied: [{ name, word, status: word === 'passed' ? 'holds' : 'failed' }],
});

/** With what a replay adds for the reader: the runs' times, the signals, and how the sides differ. */
export function judged(situation: Situation = {}): Result {
  const { result, evidence, runs } = check(situation);
  const { head: config } = parseConfigs(evidence.configs);
  const [base, head] = [situation.base, situation.head].map((acts) => logOf(acts?.[0] ?? {}));
  for (const scenario of result.scenarios) {
    const rules = config!.scenarios.filter(({ name }) => name === scenario.name);
    const tracesOf = (file: string | null) => (file ? measureLog(file, rules).traces : []);
    scenario.traces = { base: tracesOf(base), head: tracesOf(head) };
    if (!base || !head) continue;
    const { divergence, keys } = diffRuns(base, head, []);
    scenario.behaviour = { divergence, keys, keyCount: keys.length };
  }
  const replays = (['head', 'base'] as const).flatMap((side) =>
    Array.from({ length: runs[side] }, (_, index) => {
      return { side, step: 'run' as const, names: ['slide'], number: index + 1, cached: false, seconds: 0.5 };
    }),
  );
  return { ...result, replays };
}

const logOf = (act: Act) => (act === null || (typeof act === 'object' && act.crash) ? null : fileOf(act));
