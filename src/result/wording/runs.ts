import type { Scenario } from '../../config/types.js';
import type { Mismatch } from '../../gate/case-state.js';
import type { Finding } from '../../gate/findings.js';
import { shareToAsk } from '../../gate/seeds/shares.js';
import { comparesWithBase, keysOf } from '../../guardrails/kinds.js';
import type { GuardrailResult } from '../../score/types.js';
import { formatNumber } from '../../shared/numbers.js';
import { counted, listed } from '../../shared/words.js';
import type { ScenarioContext, Wording, Words } from './types.js';
import {
  HOW_TO_REBASELINE,
  describeMismatch,
  describeOnBase,
  howToReplay,
  inCases,
  sentence,
  spanOf,
} from './phrases.js';
import { aboutSeeds, bothRates, moreSeedsOr, percent, whatWouldDecide, wordedGuardrail } from './seeds.js';

const LIKELY_CAUSES = 'Likely causes are the wall clock, an unseeded random number, and threads.';
const SUGGESTED_RUNS = 5;
const UNCHECKED = {
  unwatched: 'No watched file changed, so nothing was replayed.',
  'no-log': 'There is no log.',
  failed: 'The command failed, so its log is shown but not judged.',
  'violated-once': 'A guardrail was violated in one run only.',
  'no-score': 'There is no score to reproduce.',
  violated: 'A run that violates a guardrail has no score.',
  unreproduced: 'A score that did not reproduce is not compared.',
};

export function unchecked({ why }: { why: keyof typeof UNCHECKED }): Words {
  return { brief: 'not checked', reason: UNCHECKED[why], reached: false };
}

export const GUARDRAILS = {
  'guardrails-hold': ({ count, overBudget }) => ({
    brief: overBudget === 0 ? 'every guardrail holds' : `${counted(overBudget, 'guardrail')} over budget`,
    reason: `None of ${counted(count, 'guardrail')} is violated.`,
  }),
  'guardrail-unknown': guardrailUnknown,
  'guardrail-violated': guardrailViolated,
  'guardrails-unchecked': unchecked,
} satisfies Partial<Wording>;

export const REPRODUCTION = {
  reproduced: ({ totals, cases, repeated }, { scenario, sampling }) => {
    const kind = scenario?.reproduce.kind;
    if (sampling?.isOneRun)
      return { brief: 'one run', reason: 'Every seed gives the same run, so it is judged as one run.' };
    if (kind === 'sampled') return { brief: 'sampled', reason: 'Nothing was run again: the interval is the evidence.' };
    if (cases === 1) {
      const exact = totals.length > 1 ? 'Two runs agree exactly.' : "Its run agrees with the base's.";
      const noisy = `The totals of ${totals.length} runs span ${formatNumber(spanOf(totals))}.`;
      return { brief: 'reproduced', reason: kind === 'noisy' ? noisy : exact };
    }
    const again = `${repeated} of ${cases} cases were run again, and agree${kind === 'noisy' ? ' closely enough' : ' exactly'}.`;
    return { brief: 'reproduced', reason: repeated > 0 ? again : "Every case agrees with the base's." };
  },
  'not-reproduced': ({ mismatch, totals }, { name, scenario, lineOf }) => ({
    brief: `${name} did not reproduce`,
    reason: `The change's run did not reproduce, so it has no score: ${describeMismatch(mismatch)}.`,
    line: lineOf('reproduce'),
    ...howToReproduce(mismatch, totals, scenario!),
  }),
  'runs-missing': ({ needs }, { name, inCode }) => {
    const ids = needs.flatMap((need) => need.case.id || []);
    const runs = `${needs.length === 1 ? 'a run' : `${needs.length} runs`}`;
    const side = needs[0]?.side === 'head' ? 'change' : 'base';
    return {
      brief: `${name} lacks ${runs}; replay again`,
      reason: `The evidence lacks ${runs} of the ${side} that the verdict on ${name} needs${ids.length > 0 ? ` (${listed(ids)})` : ''}.`,
      next: inCode
        ? `Run it again, and pass that as \`${side === 'base' ? 'baseRerun' : 'rerun'}\`.`
        : `Replay again: re-run the workflow that measures this scenario${ids.length > 0 ? ', with every shard' : ''}.`,
    };
  },
  'seeds-missing': ({ seeds, enough }, { name, lineOf, sampling }) => {
    if (sampling?.end !== 'one-batch') {
      return {
        brief: `${name} lacks seeds; replay again`,
        reason: `The evidence lacks seeds that the verdict on ${name} needs.`,
        next: 'Replay again: re-run the workflow that measures this scenario.',
      };
    }
    return {
      brief: `${name} needs more than ${seeds} seeds`,
      reason: `${seeds} seeds do not decide ${name}, and shards cannot add more. It would take ${aboutSeeds(Math.max(1.5 * seeds, enough))}.`,
      next: 'Raise seeds in the config, or measure this scenario in one job, which adds seeds as it needs them.',
      line: lineOf('seeds'),
    };
  },
  'seeds-ignored': (_, { name, lineOf }) => ({
    brief: `${name} ignores its seed`,
    reason: `Every seed gives ${name} the same run, so the simulation does not use its seed, and the seeds prove nothing.`,
    next: 'Hand the seed to the random numbers of the simulation. If it has none, take seeds out of the config.',
    line: lineOf('seeds'),
  }),
  'reproduction-unchecked': unchecked,
} satisfies Partial<Wording>;

function guardrailUnknown(finding: Finding<'guardrail-unknown'>, context: ScenarioContext): Words {
  const { lacksBase, moreSeeds } = finding;
  const { sampling, scenario } = context;
  const guardrail = wordedGuardrail(finding.guardrail);
  const words = {
    brief: `${guardrail.name} is ${moreSeeds ? 'in doubt' : 'unknown'}`,
    reason: sentence(`The guardrail ${guardrail.name} ${guardrail.reason}`),
    line: lineOfGuardrail(guardrail, context),
  };
  if (moreSeeds && sampling && scenario) {
    if (sampling.isProvisional) return { ...words, next: `Make ${guardrail.name} hold with more room.` };
    const reason = `${words.reason} ${whatWouldDecide(moreSeeds, sampling, scenario)}`;
    return {
      ...words,
      reason,
      next: `${moreSeedsOr(`make ${guardrail.name} hold with more room`, moreSeeds, sampling)}.`,
    };
  }
  if (lacksBase) {
    return {
      ...words,
      next: `It has no base to compare with. To start it anew from this change, ${HOW_TO_REBASELINE}.`,
    };
  }
  return {
    ...words,
    next: 'Log what the guardrail reads, or correct it in the config. An unknown guardrail never passes.',
  };
}

function guardrailViolated(finding: Finding<'guardrail-violated'>, context: ScenarioContext): Words {
  const { verdict, where, onBase, rate } = finding;
  const guardrail = wordedGuardrail(finding.guardrail);
  const { name, kind, share, failing = [] } = guardrail;
  const rule = context.scenario?.guardrails.find((it) => it.name === name && it.kind === kind);
  const isRelative = rule !== undefined && comparesWithBase(rule);
  let holds =
    context.sampling && rate ? 'On the base it holds there, and the other cases tie.' : 'On the base it holds.';
  if (isRelative && context.scenario?.reproduce.kind !== 'sampled') holds = "The base's value was reproduced.";
  // A loop reverts the candidate either way, so it has run no seeds to find out whether that is luck.
  const isUntested = onBase.kind === 'could-be-luck' && context.sampling?.isProvisional;
  const because = [rate && bothRates(rate, context.sampling), !isUntested && describeOnBase(onBase, holds)]
    .filter(Boolean)
    .join(' ');
  // The reason of a guardrail over many cases names its worst case.
  const run = where && where.repeat > 1 ? ` in run ${where.repeat}` : '';
  const id = where?.case.id ?? guardrail.case;
  const isOfOneCase = share === undefined && !guardrail.means && id;
  const toAsk = verdict !== 'revert' && rule && rate?.base ? shareToAsk(rate.head) : null;
  let mend = `Make ${name} hold; a change that does is kept. If the rule itself is wrong, correct it in the config.`;
  if (toAsk !== null)
    mend = `Make ${name} hold more often. If it may fail now and then, give it "share: ${percent(toAsk).replace(' ', '')}" in the config, which is a rule change.`;
  if (verdict === 'revert') mend = howToMend(guardrail, isRelative);
  return {
    brief: `${name} ${guardrail.brief}${isOfOneCase ? ` (${listed([id], 1, failing.length)})` : ''}`,
    reason: `${sentence(`The guardrail ${name} is violated${run}: ${guardrail.reason}`)}${share === undefined ? inCases(failing) : ''} ${because}`,
    next: mend + howToReplay(context, id),
    line: lineOfGuardrail(guardrail, context),
  };
}

function howToMend({ name, kind }: GuardrailResult, isRelative: boolean): string {
  if (kind === 'complete') return 'Find out why the run has another length or its log is cut off, or undo the change.';
  if (kind === 'limit') return 'Bring the metric back within its limit, or undo the change.';
  if (kind === 'finite') return 'Find where the NaN or infinity comes from, or undo the change.';
  const mend = `Fix the change so that ${name} holds, or undo it.`;
  return isRelative ? `${mend} If the new value is intended, ${HOW_TO_REBASELINE}.` : mend;
}

function lineOfGuardrail({ name, kind }: GuardrailResult, { lineOf }: ScenarioContext): number | null {
  if (kind === 'complete') return lineOf('frames');
  if (kind === 'limit') return lineOf('objective');
  return kind === 'finite' ? lineOf('allow-non-finite') : lineOf('guardrails', name);
}

function howToReproduce({ cause, at }: Mismatch, totals: number[], scenario: Scenario): Pick<Words, 'next' | 'detail'> {
  if (cause === 'violation' || cause === 'timeout') {
    return { next: 'Run the check again: a busy machine can drop frames or stretch a loop.' };
  }
  const { reproduce, volatile, objective, guardrails } = scenario;
  // Twice what was seen, since a few runs show less than the whole spread; 1% of the total where they showed none.
  const within = formatNumber(2 * spanOf(totals) || Math.abs(totals[0] ?? 0) / 100, 2);
  const runs = reproduce.kind === 'noisy' ? reproduce.runs : SUGGESTED_RUNS;
  const lines =
    scenario.seeds === null
      ? [
          '# If the simulation is meant to be noisy, a sample says how sure a verdict is:',
          'seeds: 30',
          'reproduce: sampled',
          '# Or, with the median of a few runs:',
          `reproduce: { runs: ${runs}, within: ${within} }`,
        ]
      : ['# If no seed can pin the simulation down:', 'reproduce: sampled'];
  // Leaving out a key that the rules read, or one that came with another score, would hide what did not reproduce.
  const read = [...(objective?.expression.keys ?? []), ...guardrails.flatMap(keysOf)];
  if (at?.key && !read.includes(at.key) && spanOf(totals) === 0) {
    const patterns = [...volatile, at.key].map((pattern) => JSON.stringify(pattern));
    lines.push('# Or, if that key is only a timing:', `volatile: [${patterns.join(', ')}]`);
  }
  return {
    next: `Make the simulation repeatable, or allow for the noise in the config. ${LIKELY_CAUSES}`,
    detail: lines.join('\n'),
  };
}
