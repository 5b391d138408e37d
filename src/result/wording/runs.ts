import type { Scenario } from '../../config/types.js';
import type { Mismatch } from '../../gate/case-state.js';
import { comparesWithBase, keysOf } from '../../guardrails/kinds.js';
import type { GuardrailResult } from '../../score/types.js';
import { formatNumber } from '../../shared/numbers.js';
import { counted, listed } from '../../shared/words.js';
import type { ScenarioContext, Wording, Words } from './clause.js';
import {
  HOW_TO_REBASELINE,
  aboutSeeds,
  describeMismatch,
  describeOnBase,
  howToReplay,
  inCases,
  sentence,
  spanOf,
} from './phrases.js';

const LIKELY_CAUSES = 'Likely causes are the wall clock, an unseeded random number, and threads.';
const SUGGESTED_RUNS = 5;
const UNCHECKED = {
  unwatched: 'No watched file changed, so nothing was replayed.',
  'no-log': 'There is no log.',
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
  'guardrail-unknown': ({ guardrail, lacksBase, seedsToDecide }, context) => ({
    brief: `${guardrail.name} is ${seedsToDecide ? 'in doubt' : 'unknown'}`,
    reason: sentence(`The guardrail ${guardrail.name} ${guardrail.reason}`),
    next: seedsToDecide
      ? `Make it hold with more room; as it is, it would take ${aboutSeeds(seedsToDecide)} to tell.`
      : lacksBase
        ? `It has no base to compare with. To start it anew from this change, ${HOW_TO_REBASELINE}.`
        : 'Log what the guardrail reads, or correct it in the config. An unknown guardrail never passes.',
    line: lineOfGuardrail(guardrail, context),
  }),
  'guardrail-violated': ({ verdict, guardrail, where, onBase }, context) => {
    const { name, kind } = guardrail;
    const rule = context.scenario?.guardrails.find((it) => it.name === name && it.kind === kind);
    const isRelative = rule !== undefined && comparesWithBase(rule);
    const isReproduced = isRelative && context.scenario?.reproduce.kind !== 'sampled';
    const because = describeOnBase(onBase, isReproduced ? "The base's value was reproduced." : 'On the base it holds.');
    const { failing = [], share } = guardrail;
    // The reason of a guardrail over many cases names its worst case.
    const run = where && where.repeat > 1 ? ` in run ${where.repeat}` : '';
    const mend =
      verdict === 'revert'
        ? howToMend(guardrail, isRelative)
        : `Make ${name} hold; a change that does is kept. If the rule itself is wrong, correct it in the config.`;
    return {
      brief: `${name} ${guardrail.brief}${share === undefined && failing.length > 0 ? ` (${listed(failing, 1)})` : ''}`,
      reason: `${sentence(`The guardrail ${name} is violated${run}: ${guardrail.reason}`)}${share === undefined ? inCases(failing) : ''} ${because}`,
      next: mend + howToReplay(context, where?.case.id ?? guardrail.case),
      line: lineOfGuardrail(guardrail, context),
    };
  },
  'guardrails-unchecked': unchecked,
} satisfies Partial<Wording>;

export const REPRODUCTION = {
  reproduced: ({ totals, cases, repeated }, { scenario }) => {
    const { kind } = scenario!.reproduce;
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
  'seeds-missing': ({ seeds, next, enough }, { name, lineOf }) => ({
    brief: `${name} needs more than ${seeds} seeds`,
    reason: `${seeds} seeds do not decide ${name}, and shards cannot add more. It would take ${aboutSeeds(Math.max(next, enough))}.`,
    next: 'Raise seeds in the config, or measure this scenario in one job, which adds seeds as it needs them.',
    line: lineOf('seeds'),
  }),
  'reproduction-unchecked': unchecked,
} satisfies Partial<Wording>;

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
