// Why a robot fails, and where its time goes, in words.
import type { Result, ScenarioResult } from '../result/types.js';
import { replayCommand } from '../result/wording/phrases.js';
import type { Cause } from '../score/causes.js';
import type { FailingCases, FailingStates, TimeInStates } from '../score/why.js';
import { difference, formatAmount, formatChange, formatMove, formatPair } from '../shared/numbers.js';
import { counted, listed } from '../shared/words.js';
import { table, text, type Block, type Section } from './blocks.js';
import { labelOf, scenariosInDetail } from './title.js';

const MOST_STATES_NAMED = 3;
/** A mean of a few hundred runs has no more digits that matter. */
const DIGITS = 3;

/**
 * For an agent that chooses the next edit, as plain sentences: each failure with its cause, a case that shows it and
 * that case's log, then the time in each state. `logOf` gives the path of a case's log, if it is kept.
 */
export function whyInSentences(
  scenario: Pick<ScenarioResult, 'name' | 'failures' | 'timeInStates'>,
  config: string,
  logOf: (id: string) => string | null,
): string[] {
  const failures = distinctFailures(scenario.failures).map((failure) => {
    const [worst = ''] = failure.cases;
    const log = logOf(worst);
    return [
      worst && `${describeCount(failure)}.`,
      worst && describeAlike(failure),
      whyOf(failure),
      worst && `One is ${worst}, which this runs: ${replayCommand(scenario.name, worst, config)}`,
      log && `(its log is ${log})`,
    ]
      .filter(Boolean)
      .join(' ');
  });
  const times = scenario.timeInStates.map(({ signal, states }) => {
    const each = states.map(({ state, base, head }) => {
      const moved = base !== null && difference(base, head) !== 0;
      return `${state} ${moved ? formatMove(base, head, 's', '->', DIGITS) : formatAmount(head, 's', DIGITS)}`;
    });
    return `The time in each value of ${signal}: ${each.join(', ')}.`;
  });
  return [...failures, ...times].filter(Boolean);
}

/** "reef fails in 33 of 200 cases". */
export function describeCount(failure: FailingCases): string {
  return `${subjectOf(failure)} in ${failure.cases.length} of ${counted(failure.of, 'case')}`;
}

/** The failures less each that is of the very same cases as an earlier one, as when a dropped piece also ends the run. */
export function distinctFailures(failures: FailingCases[]): (FailingCases & { alike: FailingCases[] })[] {
  const byCases = new Map<string, FailingCases & { alike: FailingCases[] }>();
  for (const failure of failures) {
    const key = failure.cases.toSorted().join(' ');
    const first = byCases.get(key);
    if (first) first.alike.push(failure);
    else byCases.set(key, { ...failure, alike: [] });
  }
  return [...byCases.values()];
}

/** "The objective is not reached in the same cases." Empty if there is no such failure. */
export function describeAlike({ alike }: { alike: FailingCases[] }): string {
  return alike.map((one) => `${subjectOf(one)} in the same ${one.cases.length > 1 ? 'cases' : 'case'}.`).join(' ');
}

/** What the failing cases share, and where they part. Empty if nothing stands out. */
export function whyOf(failure: FailingCases): string {
  const causes = failure.causes.map((cause) => `${subjectOf(failure)} ${describeCause(cause)}.`);
  return [...causes, ...failure.states.map((states) => describeStates(failure, states))].join(' ');
}

/** For the top of a report. */
export function whyBlocks(result: Result): Block[] {
  return scenariosInDetail(result).flatMap((scenario) => {
    const labelled = (label: string): string => [label, labelOf(result, scenario)].filter(Boolean).join(', ');
    const reasons = distinctFailures(scenario.failures).map(whyOf).filter(Boolean);
    const moves = hasShownMove(scenario) ? scenario.timeInStates.flatMap(largestMoveOf) : [];
    return [
      ...reasons.map((words) => text(words, labelled('Why'))),
      ...moves.map((words) => text(words, labelled('Time'))),
    ];
  });
}

export function timeSection(timed: { label?: string; timeInStates: TimeInStates[] }[]): Section {
  const blocks = timed.flatMap(({ label, timeInStates }) =>
    timeInStates.flatMap(({ signal, states }) => [
      text('The mean seconds of a run in each state.', label),
      ...table([signal, 'Base', 'Head', 'Change'], states.map(rowOf)),
    ]),
  );
  return { title: 'Time in each state', folded: true, blocks };
}

/** A move within the noise has no place in time to point to. */
function hasShownMove({ improvement, interval }: ScenarioResult): boolean {
  return interval ? interval[0] > 0 || interval[1] < 0 : Boolean(improvement);
}

function rowOf({ state, base, head }: TimeInStates['states'][number]): string[] {
  if (base === null) return [state, '', formatAmount(head, 's', DIGITS), ''];
  const moved = difference(head, base);
  const seconds = formatPair(base, head, DIGITS).map((number) => `${number} s`);
  return [state, ...seconds, moved === 0 ? 'none' : formatChange(moved, 's', 2)];
}

/** The state in which runs end only takes up what the others leave, and a single other state only repeats the score. */
function largestMoveOf({ signal, states }: TimeInStates): string[] {
  const moves = states.flatMap(({ state, base, head, isLast }) =>
    base === null || isLast ? [] : { state, base, head, size: Math.abs(difference(head, base)) },
  );
  const [largest] = moves.toSorted((a, b) => b.size - a.size);
  if (!largest || largest.size === 0 || moves.length < 2) return [];
  const move = formatMove(largest.base, largest.head, 's', '->', DIGITS);
  return [`It changed most while ${signal} is ${largest.state}: ${move}.`];
}

function subjectOf({ guardrail }: FailingCases): string {
  return guardrail === null ? 'The objective is not reached' : `${guardrail} fails`;
}

function describeCause(cause: Cause): string {
  const { inside, outside } = cause;
  const others = `${outside.failing} of ${counted(outside.cases, 'other')}`;
  return `in ${inside.failing} of ${counted(inside.cases, 'case')} with ${cause.name} ${describeValues(cause)}, and in ${others}`;
}

function describeValues(cause: Cause): string {
  if ('value' in cause) return String(cause.value);
  if (cause.from === null) return `below ${cause.to}`;
  return cause.to === null ? `from ${cause.from} up` : `between ${cause.from} and ${cause.to}`;
}

function describeStates({ guardrail, cases }: FailingCases, { signal, atEnd, counts }: FailingStates): string {
  const whose = guardrail === null ? 'that does not reach the objective' : `that fails ${guardrail}`;
  const when = atEnd ? `At the end of a run ${whose}` : `When ${guardrail} broke`;
  const [first] = counts;
  if (first?.cases === cases.length)
    return `${when}, ${signal} was ${cases.length > 1 ? 'always ' : ''}${first.state}.`;
  const each = counts.map(({ state, cases: count }, index) =>
    index === 0 ? `${state} in ${count} of ${cases.length} cases` : `${state} in ${count}`,
  );
  return `${when}, ${signal} was ${listed(each, MOST_STATES_NAMED)}.`;
}
