// Parts of sentences that several findings share.
import { DEFAULT_CONFIG } from '../../config/load.js';
import type { Mismatch } from '../../gate/case-state.js';
import type { Comparison, Numbers } from '../../gate/compare.js';
import type { NoBase, OnBase, Where } from '../../gate/findings.js';
import type { Divergence } from '../../log/run.js';
import type { RunScore } from '../../score/types.js';
import { difference, formatAmount, formatMove, formatNumber, formatPair, formatRange } from '../../shared/numbers.js';
import { listed } from '../../shared/words.js';
import type { ScenarioContext } from './types.js';
import { wordedGuardrail } from './seeds.js';

export const HOW_TO_ACCEPT_RULES = 'add the label simgate:accept-rules (locally: --accept-rules)';
export const HOW_TO_REBASELINE = 'add the label simgate:rebaseline (locally: --rebaseline)';
export const SAME_FAULT = 'The base has the same fault, so the change is not the cause.';

/** Text from elsewhere, closed with one full stop. */
export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

/** " in the case red-seed7", " in run 3"; nothing for the first run of a scenario without cases. */
export function inRun(where: Where | undefined): string {
  const parts = [
    where?.case.id && `the case ${where.case.id}`,
    where && where.repeat > 1 && `run ${where.repeat}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` in ${parts.join(', ')}` : '';
}

/** " That happens in 4 cases: a, b, c and 1 more."; nothing for one. */
export function inCases(ids: string[] = []): string {
  return ids.length > 1 ? ` That happens in ${ids.length} cases: ${listed(ids)}.` : '';
}

/** Double quotes mean the same in sh, PowerShell and cmd, so single quotes are kept for text that those would expand. */
export function commandLine(words: string[]): string {
  const quote = (word: string): string => {
    if (/^[\w./=:+-]+$/.test(word)) return word;
    return /["$`\\!%\n“”„]/.test(word) ? `'${word.replaceAll("'", `'\\''`)}'` : `"${word}"`;
  };
  return ['simgate', ...words.map(quote)].join(' ');
}

export function configFlag(config: string): string[] {
  return config === DEFAULT_CONFIG ? [] : ['--config', config];
}

/** The command that runs one case, or all of them. */
export function replayCommand(scenario: string, id?: string, config = DEFAULT_CONFIG): string {
  return commandLine(['run', ...configFlag(config), '--scenario', scenario, ...(id ? ['--case', id] : [])]);
}

/** Where to type a command that names this config. */
export function fromRoot(config: string): string {
  return config.includes('/') ? " from the repository's root" : '';
}

/** " To see it, run: simgate run ..."; nothing for a scenario without cases. */
export function howToReplay(
  { name, path, inCode }: ScenarioContext,
  id: string | undefined,
  which: 'one' | 'all' = 'one',
): string {
  if (!id) return '';
  if (inCode) return ` To see it, run the case ${id}.`;
  return ` To see it, run${fromRoot(path)}: ${replayCommand(name, which === 'one' ? id : undefined, path)}`;
}

/** "11.9 s -> 11.4 s (gain 0.43 to 0.58 s, 30 seeds)"; without seeds, only the move. */
export function describeComparison(comparison: Comparison, unit: string | null, arrow = '->'): string {
  const { base, head, sample } = comparison;
  if (!sample) return describeMove(base, head, unit, arrow);
  const seeds = `${sample.differences.length} seeds`;
  return `${describeMove(base, head, unit, arrow, 3)} (${describeInterval(comparison, unit)}, ${seeds})`;
}

/** "gain 0.43 to 0.58 s", "between a loss of 0.05 s and a gain of 0.1 s". A loss is never called a gain below 0. */
export function describeInterval(
  { base, head, improvement, sample }: Comparison,
  objectiveUnit: string | null,
): string {
  return describeGains(sample?.interval ?? [improvement, improvement], unitOfChange(base, head, objectiveUnit));
}

/** The same for the ends of an interval of gains, in their own unit. */
export function describeGains([low, high]: readonly [number, number], unit: string | null): string {
  if (low === 0 && high === 0) return 'no change';
  if (!Number.isFinite(low + high)) return 'too few seeds for an interval';
  if (low >= 0) return `gain ${formatRange([low, high], unit, 2)}`;
  if (high <= 0) return `loss ${formatRange([0 - high, -low], unit, 2)}`;
  return `between a loss of ${formatAmount(-low, unit, 2)} and a gain of ${formatAmount(high, unit, 2)}`;
}

export function whyNoBase(base: NoBase): string {
  switch (base.kind) {
    case 'absent':
      return 'The base does not have this scenario, or this case.';
    case 'unavailable':
      return sentence(`The base could not be replayed: ${base.reason}`);
    case 'no-log':
      return sentence(`On the base, ${base.reason}`);
    case 'failed':
      return `On the base, "${base.failure.command}" ${base.failure.ending}.`;
  }
}

/** `holds` is what to say if the base is free of the fault. */
export function describeOnBase(onBase: OnBase, holds: string): string {
  switch (onBase.kind) {
    case 'holds':
      return holds;
    case 'same-fault':
      return SAME_FAULT;
    case 'less-often':
      return 'The change is shown to fail more often than the base.';
    case 'could-be-luck':
      return 'That could be luck, so nothing shows that the change is the cause.';
    case 'sometimes':
      return 'One run of the base has the same fault and another does not.';
    case 'unknown':
      return 'On the base it is unknown, so nothing shows that the change is the cause.';
    case 'unreproduced':
      return "The base's runs did not reproduce, so this may be noise.";
    default:
      return `${whyNoBase(onBase)} So nothing shows that the change is the cause.`;
  }
}

export function describeFault(score: RunScore): string {
  const guardrail = score.guardrails.find(({ status }) => status === 'violated');
  return guardrail
    ? `${guardrail.name} was violated (${wordedGuardrail(guardrail).brief})`
    : 'the objective had no value';
}

export function whyUnknown({ objective, guardrails }: RunScore): string {
  if (objective.status === 'unknown') return sentence(objective.reason);
  const names = guardrails.filter(({ status }) => status === 'unknown').map(({ name }) => name);
  return `a penalty cannot be worked out (${names.join(', ')}).`;
}

export function spanOf(totals: number[]): number {
  return Math.max(...totals) - Math.min(...totals);
}

export function describeMismatch(mismatch: Mismatch): string {
  return (mismatch.case.id && `in the case ${mismatch.case.id}, `) + describeCause(mismatch);
}

function describeCause(mismatch: Mismatch): string {
  switch (mismatch.cause) {
    case 'values':
      return describeDivergence(mismatch.at);
    case 'total': {
      const totals = formatPair(Math.min(...mismatch.totals), Math.max(...mismatch.totals));
      return `two runs logged the same values at different times, for totals of ${totals.join(' and ')}`;
    }
    case 'spread': {
      const [span, within] = formatPair(spanOf(mismatch.totals), mismatch.within);
      return `the totals of ${mismatch.totals.length} runs span ${span}, more than the ${within} that the config allows`;
    }
    case 'violation':
      return `${describeFault(mismatch.score)} in only one of ${mismatch.runs} runs, run ${mismatch.repeat}`;
    case 'timeout':
      return `run ${mismatch.repeat} timed out, and passed when it was tried again`;
  }
}

function describeDivergence({ frame, time, key, a, b }: Divergence): string {
  if (key === null && a === '') return 'two runs logged other values';
  if (key === null) return `two runs differ in length (${a} against ${b})`;
  const when = [frame === null ? '' : ` in frame ${frame}`, time === null ? '' : ` at ${formatNumber(time)} s`];
  return `two runs part${when.join('')}, where ${key} is ${a} in one and ${b} in the other`;
}

/** The unit of a difference of totals: the objective's, unless penalties had a part in it. */
export function unitOfChange(base: Numbers, head: Numbers, unit: string | null): string | null {
  return isObjectiveAlone(base, head) ? unit : 'points';
}

/** "0.88 s -> 0.64 s", and the totals too where penalties had a part. */
export function describeMove(base: Numbers, head: Numbers, unit: string | null, arrow = '->', digits = 4): string {
  const move = (a: number | null, b: number | null, suffix: string | null): string =>
    formatMove(a ?? NaN, b ?? NaN, suffix, arrow, digits);
  if (base.metric === null || head.metric === null) return move(base.total, head.total, 'points');
  const totals = isObjectiveAlone(base, head) ? '' : ` (with penalties, ${move(base.total, head.total, null)} points)`;
  return move(base.metric, head.metric, unit) + totals;
}

function isObjectiveAlone(base: Numbers, head: Numbers): boolean {
  const gap = (key: keyof Numbers): number => Math.abs((head[key] ?? NaN) - (base[key] ?? NaN));
  return difference(gap('metric'), gap('total')) === 0;
}
