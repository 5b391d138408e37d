// Which test a guardrail gets over seeds, beyond holding in every case.
import type { GuardrailRule, Scenario } from '../../config/types.js';
import { kindOf, pairedTestOf } from '../../guardrails/kinds.js';
import { casesThatAsk, shareSeen, type OverOptions, type ScoredCase } from '../../score/over-cases.js';
import type { GuardrailResult } from '../../score/types.js';
import type { FailureRate } from './failure-rates.js';
import { testMeans } from './no-worse-means.js';
import type { ScenarioRules } from '../rules.js';
import { isCounted, type Sampling } from './sampling.js';
import { testShare, testShareAtPoints, type ShareQuestion } from './shares.js';
import { casesOfSide, type CasePair } from '../ties.js';

export interface TestInput {
  rules: ScenarioRules;
  scenario: Scenario;
  sampling: Sampling;
  head: ScoredCase[];
  pairs: CasePair[];
  rates: FailureRate[];
}

export function testsOfHead(input: TestInput): OverOptions['test'] {
  const { rules, scenario, sampling } = input;
  const pairs = input.pairs.filter((pair) => isCounted(pair.case, sampling));
  const comparesMeans = !rules.isRebaselined && rules.incomparable === null;
  return (seen, index) => {
    const rule = scenario.guardrails[index];
    if (!rule) return seen;
    const mean = comparesMeans ? pairedTestOf(rule) : null;
    const share = rule.share !== null && seen.counts ? { seen, index, wanted: rule.share, sampling } : null;
    const result = share ? testShareOfHead(share, rule, input) : seen;
    if (!mean || result.status !== 'holds') return result;
    const means = testMeans({ seen, index, ...mean, sampling }, pairs);
    return share && means.status === 'holds' ? result : means;
  };
}

/** The base has nothing to prove: it is short of a share only if that is shown. */
export function testsOfBase(scenario: Scenario, sampling: Sampling, cases: ScoredCase[]): OverOptions['test'] {
  const counted = cases.filter((it) => isCounted(it.case, sampling));
  return (seen, index) => {
    const wanted = scenario.guardrails[index]?.share ?? null;
    if (wanted === null || !seen.counts) return seen;
    if (sampling.isTied) return tied(seen);
    const result = testShare({ seen, index, wanted, sampling: { ...sampling, isProvisional: true } }, [counted]);
    return { ...result, moreSeeds: undefined };
  };
}

function testShareOfHead(question: ShareQuestion, rule: GuardrailRule, input: TestInput): GuardrailResult {
  const { seen, index, wanted, sampling } = question;
  const isLikeBase = sampling.isTied && input.pairs.length === input.head.length && isOnBase(rule, input.rules);
  if (isLikeBase && (seen.status === 'holds' || !sampling.isProvisional)) return tied(seen);

  const counted = input.head.filter((it) => isCounted(it.case, sampling));
  const pairs = input.pairs.filter((pair) => isCounted(pair.case, sampling));
  const compared = casesOfSide('head', pairs);
  const hasOwnCases = compared.length > 0 && compared.length < counted.length;
  const overall = testShare(question, hasOwnCases ? [compared, counted] : [counted]);
  if (overall.status === 'violated' || new Set(pairs.map((pair) => pair.case.point)).size < 2) return overall;

  // A point that is hard for the base too is the price of a share over all cases, unless the change makes it harder.
  const isAtFault = (point: string): boolean => {
    if (input.rates.some(({ way, worseAt }) => way === index && worseAt.includes(point))) return true;
    const onBase = casesOfSide(
      'base',
      pairs.filter((pair) => pair.case.point === point),
    );
    const asked = casesThatAsk(onBase, index);
    return asked.length === 0 || shareSeen(asked, index, wanted).status === 'holds';
  };
  const atPoint = testShareAtPoints(question, compared, isAtFault);
  return atPoint && (atPoint.status === 'violated' || overall.status === 'holds') ? atPoint : overall;
}

/** A change that ties with its base makes no share worse, so it passes even one that both are short of. */
function tied(seen: GuardrailResult): GuardrailResult {
  return { ...seen, status: 'holds', penalty: 0, isTied: true };
}

/** Whether the base's config has this very rule. One that the change adds or tightens must be shown to hold. */
function isOnBase(rule: GuardrailRule, { base }: ScenarioRules): boolean {
  const meaningOf = (it: GuardrailRule): string =>
    JSON.stringify([it.name, it.share, kindOf(it).written(it, ({ canonical }) => canonical)]);
  return base?.scenario.guardrails.some((theirs) => meaningOf(theirs) === meaningOf(rule)) ?? false;
}
