// What a report says of single cases: those that fail, and those that it shows.
import type { Result, ScenarioResult, ShownResult } from '../result/types.js';
import { fromRoot, replayCommand } from '../result/wording/phrases.js';
import type { FailingCases } from '../score/why.js';
import { listed } from '../shared/words.js';
import { text, type Block, type Section } from './blocks.js';
import { labelOf, scenariosInDetail } from './title.js';
import { describeAlike, describeCount, distinctFailures, whyOf } from './why.js';

/** Of each failure, so many cases get a command of their own, and so many more are named. */
const FAILING = { commands: 3, named: 100 };
const MOST_FAILURES = 20;

/** Whether the config lets these cases fail: by a `share` that is met, or by `or-else`. */
export function isAllowed({ head }: ScenarioResult, { guardrail }: FailingCases): boolean {
  if (guardrail === null) return head?.objective.status !== 'undefined';
  return head?.guardrails.find(({ name }) => name === guardrail)?.status === 'holds';
}

/** Each failure with its count, and the commands that run its worst cases. */
export function failingSection(result: Result): Section {
  const all = scenariosInDetail(result)
    .filter(({ cases }) => cases.length > 0)
    .flatMap((scenario) => distinctFailures(scenario.failures).map((failure) => ({ scenario, failure })))
    .map((it) => ({ ...it, allowed: [it.failure, ...it.failure.alike].every((one) => isAllowed(it.scenario, one)) }))
    .sort((a, b) => Number(a.allowed) - Number(b.allowed));
  const blocks = all.slice(0, MOST_FAILURES).flatMap(({ scenario, failure, allowed }): Block[] => {
    const [first, others] = [failure.cases.slice(0, FAILING.commands), failure.cases.slice(FAILING.commands)];
    const allowance = failure.guardrail === null ? ', where or-else stands in' : ', which its share allows';
    const which = first.length > 1 ? 'one, the worst first' : 'it';
    const words = [
      `${describeCount(failure)}${allowed ? allowance : ''}.`,
      describeAlike(failure),
      `To run ${which}${fromRoot(result.config)}:`,
    ]
      .filter(Boolean)
      .join(' ');
    return [
      text(words, labelOf(result, scenario)),
      { kind: 'command', text: first.map((id) => replayCommand(scenario.name, id, result.config)).join('\n') },
      ...(others.length > 0 ? [text(`The others are ${listed(others, FAILING.named)}.`)] : []),
    ];
  });
  if (all.length > MOST_FAILURES) blocks.push(text(`The JSON has ${all.length - MOST_FAILURES} more failures.`));
  if (all.length > 0) blocks.push(text('To plot a case, add --html FILE to its command.'));
  return { title: 'Failing cases', folded: true, blocks };
}

/** For a report of three lines: a case of each failure that the config allows. */
export function allowedFailures({ scenarios: [only, another], config }: Result): string[] {
  if (!only || another || only.cases.length === 0) return [];
  return distinctFailures(only.failures).map((failure) => {
    const command = replayCommand(only.name, failure.cases[0], config);
    return [`${describeCount(failure)} (${command})`, whyOf(failure).replace(/\.$/, '')].filter(Boolean).join('. ');
  });
}

/** Which run this is; null where there is no choice. */
export function shownRun({ reproduce, head }: ScenarioResult, shown: ShownResult | null): string | null {
  if (!shown) return null;
  const { repeat, baseRepeat = repeat } = shown;
  const namesRun = reproduce.kind === 'noisy' || head?.reproduced === false || Math.max(repeat, baseRepeat) > 1;
  const run = baseRepeat === repeat ? `run ${repeat}` : `run ${repeat} of the head and run ${baseRepeat} of the base`;
  return [shown.case && `the case ${shown.case}`, namesRun && run].filter(Boolean).join(', ') || null;
}

/** Why a case is shown, such as "the worst case of reef". */
export function roleOf(failures: FailingCases[], shown: Pick<ShownResult, 'case' | 'hasFault' | 'isTypical'>): string {
  const own = failures.filter(({ cases }) => cases.includes(shown.case));
  const namesWhere = (isWorst: boolean): string =>
    listed(own.flatMap(({ guardrail, cases }) => ((cases[0] === shown.case) === isWorst ? (guardrail ?? []) : [])));
  const roles = [
    namesWhere(true) && `is the worst case of ${namesWhere(true)}`,
    namesWhere(false) && `fails ${namesWhere(false)}`,
    own.some(({ guardrail }) => guardrail === null) && 'does not reach the objective',
  ].filter(Boolean);
  if (roles.length > 0) return roles.join(', and ');
  if (shown.hasFault) return 'is the case that the verdict names';
  return shown.isTypical ? 'is a typical case' : 'is the case that moved most';
}
