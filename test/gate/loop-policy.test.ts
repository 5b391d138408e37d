import { expect, test } from '@jest/globals';
import { afterCandidate, firstProgress, isProofDue, proofTrials, stopTrials } from '../../src/gate/loop-policy.js';

const POLICY = { scenario: 'auto', hasSeeds: true, requireImprovement: false };
const [baseline, milestone, best] = [0, 4, 9].map((iteration) => ({ iteration }));
const PROGRESS = { best, milestones: [baseline, milestone], proof: 'untried', iterationsSinceProof: 5 } as any;

const [scored, violated] = [-9, -Infinity].map((total) => ({ total }));
const result = (verdict: string, scenario = {}, code = 'compared') => ({
  verdict,
  clauses: [{ code, verdict }],
  scenarios: [
    { name: 'auto', gained: false, milestone: null, interval: [-0.1, 0.1], base: scored, head: scored, ...scenario },
  ],
  head: best,
});
const GAIN = result('keep', { gained: true, interval: [0.1, 0.2] });

/** The outcome, the iteration of each trial's base, and that of the best afterwards. */
function follow(trials: Generator<any, any, any>, results: object[]) {
  const bases = [];
  let step = trials.next();
  for (const answer of results) {
    bases.push(step.value.base?.iteration);
    step = trials.next(answer);
  }
  expect(step.done).toBe(true);
  return [step.value.outcome, bases, step.value.progress.best.iteration];
}

test.each<[string, boolean, object[], unknown[]]>([
  ['a gain that the baseline bears out', false, [GAIN, GAIN], ['gain', [4, 0], 9]],
  ['losses that have added up since the baseline', false, [GAIN, result('revert')], ['failed', [4, 0], 4]],
  ['a doubt about the baseline', false, [GAIN, result('blocked')], ['undecided', [4, 0], 9]],
  ['a doubt', false, [result('blocked')], ['undecided', [4], 9]],
  ['a doubt, at the end', true, [result('blocked')], ['failed', [4], 4]],
  ['no gain', false, [result('keep')], ['undecided', [4], 9]],
  ['no gain, at the end', true, [result('keep'), GAIN], ['passed', [4, 0], 9]],
  ['a required gain that is not shown yet', false, [result('revert', {}, 'no-gain')], ['undecided', [4], 9]],
  ['a loss within the tolerance', true, [result('keep', { interval: [-0.02, -0.01] })], ['failed', [4], 4]],
  ['a violation that could be luck', false, [result('blocked', { head: violated })], ['failed', [4], 4]],
])('a proof with %s', (_, isLast, results, expected) => {
  expect(follow(proofTrials(PROGRESS, POLICY, isLast), results)).toEqual(expected);
});

test.each<[string, object, unknown[]]>([
  ['a doubt', result('blocked'), ['passed', [0], 9]],
  ['a new violation', result('blocked', { head: violated }), ['failed', [0], 4]],
  ['a violation that the baseline has too', result('blocked', { head: violated, base: violated }), ['passed', [0], 9]],
])("the stop report's seeds with %s", (_, answer, expected) => {
  const proven = { ...PROGRESS, milestones: [baseline, milestone, best], proof: 'passed' };
  expect(follow(stopTrials(proven, POLICY), [answer])).toEqual(expected);
});

test('a proof is due only for a best that has not had it, and never without seeds', () => {
  const kept = (policy = POLICY) => afterCandidate(firstProgress(baseline), best, policy);
  const late = { iterationsSinceProof: 1000 };
  const all = [
    kept(),
    { ...kept(), ...late },
    { ...kept(), ...late, proof: 'undecided' as const },
    { ...kept({ ...POLICY, hasSeeds: false }), ...late },
  ];
  expect(all.map((progress) => [isProofDue(progress, false), isProofDue(progress, true)])).toEqual([
    [false, true],
    [true, true],
    [false, true],
    [false, false],
  ]);
});
