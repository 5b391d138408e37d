// Whether two runs came to the same: both sides in one case, or one side with different seeds.
import type { Case } from '../config/cases.js';
import type { Scenario } from '../config/types.js';
import { readsBaseLog } from '../guardrails/kinds.js';
import { numbersOf, usesOrElse } from '../score/one-case.js';
import { guardrailAt, type ScoredCase } from '../score/over-cases.js';
import type { GuardrailResult, RunScore } from '../score/types.js';
import { difference } from '../shared/numbers.js';
import { scoreOfCase, type CaseState } from './case-state.js';
import type { Side } from './evidence.js';

/** Both sides' scores in one case, by the same rules. */
export interface CasePair {
  case: Case;
  head: RunScore;
  base: RunScore;
  /** Whether the two logs hold the same values. */
  haveEqualLogs: boolean;
}

export function pairsOf(head: CaseState[], base: CaseState[]): CasePair[] {
  const onBase = new Map(base.map((state) => [state.case.id, state]));
  const pairs: CasePair[] = [];
  for (const own of head) {
    const theirs = onBase.get(own.case.id);
    const [headScore, baseScore] = [scoreOfCase(own), theirs && scoreOfCase(theirs)];
    if (!headScore || !baseScore) continue;
    pairs.push({ case: own.case, head: headScore, base: baseScore, haveEqualLogs: own.agreesWithOtherSide });
  }
  return pairs;
}

export function casesOfSide(side: Side, pairs: CasePair[]): ScoredCase[] {
  return pairs.map((pair) => ({ case: pair.case, score: pair[side] }));
}

/** A case ties if every number that the rules read is the same on both sides. */
export function isTie(scenario: Scenario, { head, base }: CasePair): boolean {
  if (head.objective.status !== base.objective.status || usesOrElse(head) !== usesOrElse(base)) return false;
  if (!isSame(numbersOf(scenario, head).metric, numbersOf(scenario, base).metric)) return false;
  return head.guardrails.every((own, index) => {
    const [theirs, rule] = [guardrailAt(base, index), scenario.guardrails[index]];
    // The base is not compared with itself, so a rule that reads its log gives it no number.
    return own.status === theirs.status && ((rule && readsBaseLog(rule)) || haveSameValues(own, theirs));
  });
}

function haveSameValues(a: GuardrailResult, b: GuardrailResult): boolean {
  if (a.members) return a.members.every(({ worst }, index) => isSame(worst, b.members?.[index]?.worst ?? null));
  return isSame(a.worst, b.worst);
}

function isSame(a: number | null, b: number | null): boolean {
  return Object.is(a, b) || difference(a ?? NaN, b ?? NaN) === 0;
}

/**
 * Whether these ties show that the change left the robot's luck alone. Equal numbers show it only if they vary with the
 * seed: a count of pieces is 3 in every good run, whatever the change did to the noise.
 */
export function haveSameLuck(scenario: Scenario, pairs: CasePair[]): boolean {
  if (scenario.reproduce.kind !== 'exact' || pairs.length === 0) return false;
  if (!pairs.every((pair) => isTie(scenario, pair))) return false;
  if (pairs.every(({ haveEqualLogs }) => haveEqualLogs)) return true;
  const totals = new Map<string, number | null>();
  return pairs.some(({ case: { point }, head }) => {
    const { total } = numbersOf(scenario, head);
    if (!totals.has(point)) totals.set(point, total);
    return !isSame(total, totals.get(point) ?? null);
  });
}

/** Whether, at each grid point, every seed logged the same values for the same total. */
export function areSeedsAlike(cases: CaseState[]): boolean {
  const firsts = new Map<string, CaseState>();
  for (const state of cases) {
    const first = firsts.get(state.case.point) ?? state;
    firsts.set(state.case.point, first);
    const digest = digestOf(state);
    if (digest === undefined || digest !== digestOf(first)) return false;
    if (!isSame(state.scores[0]?.total ?? null, first.scores[0]?.total ?? null)) return false;
  }
  return cases.length > firsts.size;
}

/**
 * Of the scenarios whose seeds are `alike`, those whose simulation does not use its seed. One auto that no noise touches
 * is no fault, while the seed matters to another of its command.
 */
export function ignoringSeeds(all: Scenario[], alike: Scenario[]): Scenario[] {
  const using = all.filter((scenario) => scenario.seeds !== null && !alike.includes(scenario));
  return alike.filter(({ seeds, run }) => seeds !== null && !using.some((other) => other.run === run));
}

function digestOf({ runs: [run] }: CaseState): string | undefined {
  return run?.outcome.kind === 'measured' ? run.outcome.digest : undefined;
}
