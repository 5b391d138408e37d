import * as z from 'zod/mini';
import { field, secondsAt } from '../yaml/section.js';
import { measureRule } from '../metric/evaluate.js';
import type { Evaluation } from '../metric/evaluation.js';
import { shownStretchOf } from '../metric/explain.js';
import { whyClockStands } from '../metric/stopped-clock.js';
import { hasBegun, type Stretch } from '../metric/stretches.js';
import type { Expression, NoValue, Tree } from '../metric/types.js';
import { count, shownStretch, number } from './stored-values.js';
import type { GuardrailOutcome } from './outcome.js';
import {
  aCondition,
  againstSeconds,
  atTime,
  firstNaN,
  foundNaN,
  inBrackets,
  outcome,
  unknown,
  withMargin,
} from './kind.js';
import type { GuardrailKind } from './kind.js';

type When = { trigger: Expression; response: Expression; within: number };

const keys = {
  when: field.expression('A condition. Each time that it becomes true, then must follow.'),
  then: field.expression('The condition that must follow.'),
  within: field.seconds('How long that may take, such as 0.5 or 500ms.'),
};

/** From a request to its answer, or to the end of the log. `ordinal` counts the requests from 1. */
const wait = z.nullable(z.extend(shownStretch, { ordinal: count }));
const schema = z.object({
  kind: z.literal('when'),
  requests: count,
  slowest: wait,
  unanswered: wait,
  nanAt: z.nullable(number),
});
type Waits = z.output<typeof schema>;

export const when: GuardrailKind<When, typeof keys, Waits> = {
  keys,
  needs: [
    [['then'], 'It needs then: the condition that must follow.'],
    [['within'], 'It needs within: the seconds that it may take. 0 is the same frame.'],
  ],
  read(section, readExpression) {
    const [trigger, response] = [readExpression('when', aCondition), readExpression('then', aCondition)];
    const within = secondsAt(section, 'within') ?? 0;
    return trigger && response && { trigger, response, within };
  },
  written: ({ trigger, response, within }, spell) => ({ when: spell(trigger), then: spell(response), within }),
  tightens: { within: (old, now) => now < old },
  expressions: ({ trigger, response }) => [trigger, response],
  measures: {
    id: ({ trigger, response }) => `when ${trigger.canonical} then ${response.canonical}`,
    schema,
    measure: ({ trigger, response }, { run, others }) => measureRule([trigger, response], run, others, waitsOf),
  },
  check({ trigger, response, within }, { requests, slowest, unanswered, nanAt }) {
    if (nanAt !== null) return foundNaN(nanAt);
    const judge = (
      { ordinal, from, to, values }: NonNullable<Waits['slowest']>,
      isAnswered: boolean,
    ): GuardrailOutcome => {
      const { margin, shown, limited } = againstSeconds(to - from, within);
      const request = `request ${ordinal} of ${requests}`;
      const details = { worst: to - from, time: from, limit: within, margin };
      // A log that reaches the deadline has shown that it was missed.
      const holds = isAnswered ? margin >= 0 : margin > 0;
      const asked = `${request}, asked${atTime(from)}${holds ? '' : inBrackets(values)}`;
      if (holds && !isAnswered)
        return unknown(`the log ends ${shown} after ${asked}, while ${response.source} is still due`);
      const met = isAnswered
        ? `had ${response.source} after ${shown}`
        : `still lacked ${response.source} when the log ended ${shown} later`;
      if (holds)
        return outcome('holds', `is in time: the slowest, ${asked}, ${met}; ${limited}${withMargin(margin)}`, {
          ...details,
          brief: `took ${shown}, limit ${within} s`,
        });
      const brief = `${isAnswered ? `took ${shown}` : 'never followed'} on ${request}, limit ${within} s`;
      return outcome('violated', `is late: ${asked}, ${met}; ${limited}`, { ...details, brief, window: { from, to } });
    };
    const [answered, open] = [slowest && judge(slowest, true), unanswered && judge(unanswered, false)];
    if (answered?.status === 'violated' && open?.status !== 'violated') return answered;
    return (
      open ?? answered ?? { ...unknown(`${trigger.source} is never true, so nothing was checked`), notTriggered: true }
    );
  },
};

function waitsOf(evaluation: Evaluation, trigger: Tree, response: Tree): Waits | NoValue {
  // Each has its own steps, so that a request counts even before the response's keys have a value.
  const [triggers, responses] = [
    evaluation.stretchesOf(trigger, 'condition'),
    evaluation.stretchesOf(response, 'condition'),
  ];
  const requests = triggers.filter(({ value }) => value === 1);
  const stopped = requests.length > 0 ? whyClockStands([trigger, response], evaluation.run) : null;
  if (stopped !== null) return { kind: 'unknown', reason: stopped };
  type Wait = { request: Stretch; to: number; ordinal: number };
  let slowest: Wait | undefined;
  let unanswered: Wait | undefined;
  let now = 0;
  for (const [index, request] of requests.entries()) {
    while (hasBegun(responses[now + 1], request.step, request.from)) now++;
    const answer = responses[now]!.value === 1 ? responses[now] : responses[now]!.trueAfter;
    const wait = {
      request,
      to: answer ? Math.max(request.from, answer.from) : triggers.at(-1)!.to,
      ordinal: index + 1,
    };
    if (!answer) unanswered ??= wait;
    else if (!slowest || wait.to - request.from > slowest.to - slowest.request.from) slowest = wait;
  }
  const described = (wait?: Wait): Waits['slowest'] =>
    wait ? { ...shownStretchOf(wait.request, response, evaluation.run), to: wait.to, ordinal: wait.ordinal } : null;
  const waits = { slowest: described(slowest), unanswered: described(unanswered) };
  return { kind: 'when', requests: requests.length, ...waits, nanAt: firstNaN(triggers, responses) };
}
