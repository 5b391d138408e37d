import type { Scenario } from '../../config/types.js';
import type { Mismatch } from '../../gate/case-state.js';
import { comparesWithBase, keysOf } from '../../score/guardrails/kinds.js';
import type { GuardrailResult } from '../../score/types.js';
import { formatNumber } from '../../shared/numbers.js';
import { counted } from '../../shared/words.js';
import type { Place, Wording, Words } from './clause.js';
import { HOW_TO_REBASELINE, describeMismatch, describeOnBase, inRun, sentence, spanOf } from './phrases.js';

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
  'guardrail-unknown': ({ guardrail, lacksBase }, place) => ({
    brief: `${guardrail.name} is unknown`,
    reason: sentence(`The guardrail ${guardrail.name} ${guardrail.reason}`),
    next: lacksBase
      ? `It has no base to compare with. To start it anew from this change, ${HOW_TO_REBASELINE}.`
      : 'Log what the guardrail reads, or correct it in the config. An unknown guardrail never passes.',
    line: lineOfGuardrail(guardrail, place),
  }),
  'guardrail-violated': ({ verdict, guardrail, where, onBase }, place) => {
    const { name, kind } = guardrail;
    const rule = place.scenario?.guardrails.find((it) => it.name === name && it.kind === kind);
    const isRelative = rule !== undefined && comparesWithBase(rule);
    const because = describeOnBase(onBase, isRelative ? "The base's value was reproduced." : 'On the base it holds.');
    return {
      brief: `${name} ${guardrail.brief}`,
      reason: `${sentence(`The guardrail ${name} is violated${inRun(where)}: ${guardrail.reason}`)} ${because}`,
      next:
        verdict === 'revert'
          ? howToMend(guardrail, isRelative)
          : `Make ${name} hold; a change that does is kept. If the rule itself is wrong, correct it in the config.`,
      line: lineOfGuardrail(guardrail, place),
    };
  },
  'guardrails-unchecked': unchecked,
} satisfies Partial<Wording>;

export const REPRODUCTION = {
  reproduced: ({ totals }, { scenario }) => {
    const exact = totals.length > 1 ? 'Two runs agree exactly.' : "Its run agrees with the base's.";
    const noisy = `The totals of ${totals.length} runs span ${formatNumber(spanOf(totals))}.`;
    return { brief: 'reproduced', reason: scenario?.reproduce.kind === 'noisy' ? noisy : exact };
  },
  'not-reproduced': ({ mismatch, totals }, { name, scenario, lineOf }) => ({
    brief: `${name} did not reproduce`,
    reason: `The change's run did not reproduce, so it has no score: ${describeMismatch(mismatch)}.`,
    line: lineOf('reproduce'),
    ...howToReproduce(mismatch, totals, scenario!),
  }),
  'runs-missing': ({ needs }, { name }) => ({
    brief: `${name} lacks a run; replay again`,
    reason: `The evidence lacks a run of the ${needs[0]?.side === 'head' ? 'change' : 'base'} that the verdict on ${name} needs.`,
    next: 'Replay again: re-run the workflow that measures this scenario.',
  }),
  'reproduction-unchecked': unchecked,
} satisfies Partial<Wording>;

function howToMend({ name, kind }: GuardrailResult, isRelative: boolean): string {
  if (kind === 'complete') return 'Find out why the run has another length or its log is cut off, or undo the change.';
  if (kind === 'finite') return 'Find where the NaN or infinity comes from, or undo the change.';
  const mend = `Fix the change so that ${name} holds, or undo it.`;
  return isRelative ? `${mend} If the new value is intended, ${HOW_TO_REBASELINE}.` : mend;
}

function lineOfGuardrail({ name, kind }: GuardrailResult, { lineOf }: Place): number | null {
  if (kind === 'complete') return lineOf('frames');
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
  const lines = ['# If the simulation is meant to be noisy:', `reproduce: { runs: ${runs}, within: ${within} }`];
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
