// The fewest runs that could still change a scenario's verdict.
import { scoreOfOneCase } from '../score/one-case.js';
import type { RunId, RunRecord } from './evidence.js';
import type { Finding } from './findings.js';
import type { ScenarioRules } from './rules.js';
import type { SideState } from './side-state.js';
import type { Sides } from './sides.js';

type SideRuns = Pick<SideState, 'cases' | 'missing' | 'repeats'>;

/** `everyCase` is set where the runs of other shards may need these cases too. */
export function needsOf(findings: Finding[], sides: Sides, everyCase: boolean): RunId[] {
  const { head, base, confirmation, sampling } = sides;
  const asked = firstOf(...findings.map(({ needs = [] }) => needs));
  const onBase: SideRuns = 'cases' in base ? base : { cases: [], missing: [], repeats: [] };
  // With seeds, cases are run again in a start that is needed anyway.
  const withRepeats = ({ missing, repeats }: SideRuns): RunId[] =>
    sampling && missing.length > 0 ? [...missing, ...repeats] : missing;
  const missing = firstOf(withRepeats(head), withRepeats(onBase));
  if (head.kind === 'failed' || head.kind === 'no-log')
    return everyCase ? firstOf(asked, missing, confirmation) : asked;

  // Nothing outranks a revert, and one for a guardrail has had all that it needs of the base.
  const reverts = findings.filter(({ verdict, needs = [] }) => verdict === 'revert' && needs.length === 0);
  if (reverts.length > 0 && head.repeats.length === 0) {
    if (everyCase) return firstOf(missing, asked, confirmation);
    return reverts.some(({ code }) => code === 'guardrail-violated') ? [] : confirmation;
  }
  const retries = onBase.cases
    .filter((it) => it.kind === 'failed')
    .filter(({ retry }) => retry)
    .map((it): RunId => ({ side: 'base', case: it.case, repeat: it.repeat }));
  const isBlaming = head.kind === 'violated' && head.repeats.length === 0 && !everyCase && !sampling;
  return firstOf(isBlaming ? asked : [], missing, retries, head.repeats, asked, confirmation);
}

function firstOf(...lists: RunId[][]): RunId[] {
  return lists.find((runs) => runs.length > 0) ?? [];
}

/** Whether the gate should be asked again before more cases are run. With seeds, a violation is judged by its rate. */
export function maySettle({ strict, scoreRun }: ScenarioRules, { side, outcome }: RunRecord): boolean {
  if (outcome.kind !== 'measured') return outcome.kind === 'failed' || side === 'base';
  if (side === 'base' || strict.seeds !== null) return false;
  return scoreOfOneCase(strict, scoreRun(strict, outcome.measurement)).status === 'violated';
}
