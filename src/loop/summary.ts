// What a loop came to, in a few sentences. Its reports say them, and the results file holds them for `simgate history`.
import { describeReliability, unitOfGain } from '../result/wording/loop.js';
import { describeGains } from '../result/wording/phrases.js';
import { formatAmount, formatMove, formatRange } from '../shared/numbers.js';
import type { LoopReport, LoopStatus, StoppedLoop } from './report.js';
import { formatScore, type FreshReport } from './state.js';

type SummaryLine = [label: string, words: string];

export function titleOf(report: LoopReport): string {
  return `${report.scenario}: ${report.stopped ? outcomeOf(report) : outcomeSoFar(report)}`;
}

function outcomeSoFar(report: LoopStatus): string {
  const { best, objective } = report;
  if (best.seeds === null) return `${moveOf(report)} so far`;
  // The baseline had other seeds, so the two scores do not compare.
  const score = best.metric === null ? 'no score' : formatAmount(best.metric, objective.unit);
  return `${score} so far, on ${best.seeds} seeds${best.isProven ? '' : ', not yet proven'}`;
}

function outcomeOf(report: StoppedLoop): string {
  const { baseline, best, fresh, objective } = report;
  if (report.stopped === 'baseline') return 'nothing can be compared with the baseline';
  if (best.reproduced === false)
    return `the best ${fresh ? 'failed on fresh seeds' : 'did not reproduce'}, so it has no score`;
  if (best.metric === null) return 'no score';
  if (!fresh) return best.metric === baseline.metric ? `${moveOf(report)}, as at the start` : moveOf(report);

  const { unit } = objective;
  const seeds = `${fresh.seeds} fresh seeds`;
  const score = formatAmount(best.metric, unit);
  if (best.iteration === 0 || fresh.interval?.every((end) => end === 0)) return `${score}, as at the start (${seeds})`;
  if (baseline.metric === null) return `no score -> ${score} (${seeds})`;
  const gain = fresh.interval && describeGains(fresh.interval, unitOfGain(baseline, best, unit));
  return `${formatMove(baseline.metric, best.metric, unit)} (${[gain, seeds].filter(Boolean).join(', ')})`;
}

function moveOf({ baseline, best, objective: { unit } }: LoopReport): string {
  const [before, after] = [formatScore(baseline.metric, unit), formatScore(best.metric, unit)];
  return before === after ? after : `${before} -> ${after}`;
}

/** How much the score shows. A line may be empty. */
export function seedLines({ fresh, best, objective: { unit } }: StoppedLoop): SummaryLine[] {
  if (!fresh) {
    const line = 'none, so this score is that of these runs only, and the robot may do worse on any other';
    return [['Seeds', best.reproduced ? line : '']];
  }
  const means = [best.iteration > 0 && meanOf('baseline', fresh.baseline, unit), meanOf('best', fresh.best, unit)];
  const counted = new Set(fresh.reliability.map(({ guardrail }) => guardrail));
  const held = fresh.guardrails.filter(({ name, share }) => share === 1 && !counted.has(name));
  const others = fresh.guardrails.filter(({ status }) => status !== 'holds');
  return [
    [`On ${fresh.seeds} fresh seeds`, means.filter(Boolean).join(', ') || 'no score'],
    ['Against the baseline', gainOf(fresh, unit)],
    ['Reliability', describeReliability(fresh.reliability)],
    ['Held in every case', held.map(({ name }) => name).join(', ')],
    ['Not shown to hold on these seeds', others.map(({ name, status }) => `${name} (${status})`).join(', ')],
  ];
}

/** The same as sentences, after the reason for a best that has no score. */
export function stopSentences(report: StoppedLoop): string[] {
  const sentences = seedLines(report).flatMap(([label, words]) => (words ? `${label}: ${words}.` : []));
  return report.best.reproduced ? sentences : [report.best.reason, ...sentences];
}

function meanOf(name: string, { mean, interval }: FreshReport['best'], unit: string | null): string {
  if (mean === null) return '';
  return `${name} ${formatAmount(mean, unit)}${interval ? ` (${formatRange(interval, unit, 4)})` : ''}`;
}

function gainOf({ baseline, best, improvement, interval }: FreshReport, objectiveUnit: string | null): string {
  if (improvement === null || interval === null) return '';
  if (interval.every((end) => end === 0)) return 'every case ties';
  const unit = unitOfGain(baseline, best, objectiveUnit);
  const size = `${formatAmount(Math.abs(improvement), unit)} ${improvement < 0 ? 'worse' : 'better'}`;
  const seen = `${size} (${describeGains(interval, unit)})`;
  return interval[0] > 0 ? seen : `${seen}, so no gain is shown`;
}
