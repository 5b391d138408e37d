import type { Change } from '../../gate/evidence.js';
import type { ScenarioDecision } from '../../gate/scenario.js';
import { exceeds, formatAmount } from '../../shared/numbers.js';
import { counted, listed } from '../../shared/words.js';
import type { MilestoneResult } from '../types.js';
import { describeComparison, describeFault, unitOfChange } from './phrases.js';
import { bothRates, describeRate, shownRates } from './seeds.js';

/** The milestone that the gate gave, in words. `changed` is a sentence on what changed. */
export function milestoneOf(decision: ScenarioDecision, changed: string): MilestoneResult | null {
  const { rules, milestone, comparison, sides } = decision;
  if (!milestone) return null;
  const { name } = rules;
  const { objective } = rules.head.scenario;
  const unit = objective?.unit ?? null;
  const worded = (brief: string, numbers: string, ...sentences: (string | false | null)[]): MilestoneResult => ({
    kind: milestone.kind,
    brief: `${name} ${brief}`,
    text: [numbers, ...sentences, changed].filter(Boolean).join(' '),
    why: [...sentences, changed].filter(Boolean).join(' '),
  });
  if (milestone.kind === 'first-working') {
    const value = milestone.metric === null ? '' : `, at ${formatAmount(milestone.metric, unit)}`;
    const before = `On the base ${describeFault(milestone.base)}; now nothing is violated.`;
    return worded(`works${value}`, `${name} has its first working answer${value}.`, before);
  }
  if (!comparison) return null;
  const { base, head, improvement } = comparison;
  const went = `${name} went from ${describeComparison(comparison, unit, 'to')}`;
  if ('rate' in milestone) {
    const { kind, rate } = milestone;
    const what = kind === 'repaired' ? 'is repaired' : 'is more reliable';
    const size = formatAmount(-improvement, unitOfChange(base, head, unit), 2);
    const isLoss = (comparison.sample?.interval[1] ?? 0) < 0 || exceeds(-improvement, comparison.tolerance);
    const cost = isLoss ? `, at a loss of ${size}` : '';
    return worded(
      `${what}, ${describeRate(rate)}${cost}`,
      `${name} ${what}${cost}.`,
      bothRates(rate, sides?.sampling),
      `${went}.`,
    );
  }
  const { mended } = milestone;
  const budget = `${listed(mended)} ${mended.length === 1 ? 'is' : 'are'} within budget again`;
  if (milestone.kind === 'within-budget')
    return worded(`has ${listed(mended)} within budget`, `${went}, and ${budget}.`);
  return worded(
    describeComparison(comparison, unit) + shownRates(sides?.rates),
    `${went}, ${formatAmount(improvement, unitOfChange(base, head, unit))} better.`,
    objective &&
      `For ${objective.expression.source}, ${objective.direction === 'minimize' ? 'lower' : 'higher'} is better.`,
    mended.length > 0 && `Also, ${budget}.`,
    `No guardrail is violated${rules.strict.reproduce.kind === 'sampled' ? '' : ', and the result reproduced'}.`,
  );
}

/** "What changed: "Raise the gain", in 1 file (Slide.java)." */
export function whatChanged(change: Change, dirty: boolean): string {
  const subjects = change.commits.map(({ subject }) => `"${subject}"`);
  const causes = [listed(subjects, 3, change.commitCount), dirty ? 'uncommitted work' : ''].filter(Boolean);
  const paths = change.files.map(({ path }) => path);
  const files = `${counted(change.fileCount, 'file')} (${listed(paths, 4, change.fileCount)})`;
  return `What changed: ${[causes.join(' and '), change.fileCount > 0 ? files : ''].filter(Boolean).join(', in ') || 'no file'}.`;
}
