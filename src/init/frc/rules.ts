// One set of rules for all autos, from a good run of each.
import { readRun } from '../../log/read.js';
import type { KeySummary } from '../../log/summary.js';
import { jobChecks, valueIn, type JobCheck, type SeenRun } from '../job-checks.js';
import { addJobSignals, jobKeys, type JobSignals, type PoseSignals } from '../job-keys.js';
import { rangeBound, widened, type ProposedGuardrail } from '../limits.js';
import { CRASH, type ProposedRules } from '../rules.js';
import {
  addSignal,
  findGoal,
  quantityOf,
  robotKeys,
  splitOffPose,
  type Goal,
  type ProposedSignal,
} from '../signals.js';
import { guardrailsByCase } from './by-case.js';
import { harnessKey, type Trial, type TrialLog } from './trial.js';

const POSE_MARGIN_METRES = 0.15;
const AT_REST_METRES = 0.05;
/** A limit lies this many times further out than the few runs of the trial stray. */
const NOISE_MARGIN = 4;
/** Where two seeds differ by this share of a signal's range, a few runs do not show that range. */
const MOSTLY_NOISE = 0.5;

export interface AutoRules extends ProposedRules {
  /** The autos in which the objective has no value. */
  neverDone: string[];
}

export function proposeAutoRules({ cases, volatile, noise }: Trial, autoSeconds: number): AutoRules {
  const logs = cases.flatMap(({ log, again, otherSeed }) => [log, again, otherSeed]);
  const keys = keysOfAll(logs);
  const signals: ProposedSignal[] = [];
  for (const name of ['autoStarted', 'autoEnded', 'runFinished']) {
    for (const { summary } of logs.slice(0, 1)) addSignal(signals, harnessKey(summary, name));
  }
  const { pose, others } = splitOffPose(keys, logs[0]?.summary.keys ?? []);
  const goal = findGoal(keys);
  const job = addJobSignals(
    signals,
    pose,
    jobKeys(
      others.filter(({ key }) => key !== goal?.key),
      pose !== null,
    ),
  );
  const objectives = objectivesFor(job, goal, signals);

  const seenIn = ({ file, summary }: TrialLog): SeenRun => {
    const run = readRun(file, { keys: signals.map(({ key }) => key), scanFinite: true });
    const from = valueIn({ run, signals }, 'time_when(autoStarted)');
    return { run, summary, signals, from, stopsWhenDone: false, poseMargin: POSE_MARGIN_METRES };
  };
  const seen = cases.map(({ auto, alliance, log, again, otherSeed }) => {
    const [first, ...more] = [seenIn(log), seenIn(again), seenIn(otherSeed)];
    const checks = [...jobChecks(job, first), ...restCheck(job, first)].flatMap((check) =>
      widenedFor(check, first, more),
    );
    return { auto, alliance, checks, runs: [first, ...more] };
  });

  const runs = seen.flatMap((each) => each.runs);
  const expression = objectives.find((each) => runs.some((run) => valueIn(run, each) > 0));
  const times = runs.map((run) => (expression ? valueIn(run, expression) : NaN));
  const neverDone = seen.filter(
    (each) => expression && each.runs.some((run) => Number.isNaN(valueIn(run, expression))),
  );
  const seconds = Math.max(...times.filter((time) => !Number.isNaN(time)));
  const finishes = { name: 'finishes', rule: { bound: 'final(runFinished)', min: 1 }, why: CRASH };
  return {
    signals,
    objective: expression ? { expression, seconds, ...(neverDone.length > 0 && { orElse: autoSeconds }) } : null,
    guardrails: [...guardrailsByCase(seen), ...rangesOf(job, keys, noise)],
    frames: null,
    looksFixedLength: false,
    endConditions: [finishes],
    within: null,
    volatile,
    nonFinite: [...new Set(runs.flatMap(({ run }) => run.nonFinite.map(({ key }) => key)))],
    neverDone: [...new Set(neverDone.map(({ auto }) => auto))],
  };
}

/** The best first. A robot without commands shows the end of its auto by a state of its own, or by standing still. */
function objectivesFor({ pose }: JobSignals, goal: Goal | null, signals: ProposedSignal[]): string[] {
  const times = ['time_when(autoEnded)'];
  if (goal && !goal.canBeLeft) {
    times.push(`time_when(${addSignal(signals, goal.key)}${goal.state === null ? '' : ` == "${goal.state}"`})`);
  }
  if (pose) times.push(`settle_time(autoStarted && ${wayLeft(pose)} < ${AT_REST_METRES})`);
  return times.map((time) => `${time} - time_when(autoStarted)`);
}

/** Otherwise an auto could hand its last drive to another command, and end at once. */
function restCheck({ pose }: JobSignals, seen: SeenRun): JobCheck[] {
  if (!pose || valueIn(seen, 'final(autoEnded)') !== 1) return [];
  const expression = `max(if(autoEnded, ${wayLeft(pose)}, 0))`;
  const way = valueIn(seen, expression);
  if (Number.isNaN(way)) return [];
  const { max } = widened({ min: way, max: way }, way + 2 * POSE_MARGIN_METRES);
  return [
    {
      name: 'stops-when-done',
      expression,
      max,
      isDistance: true,
      why: 'how far it still goes after the auto has ended',
    },
  ];
}

function wayLeft({ x, y }: PoseSignals): string {
  return `hypot(${x.name} - final(${x.name}), ${y.name} - final(${y.name}))`;
}

/** The keys that every log has to its end, with the range of all and the figures of the one in which it changes most. */
function keysOfAll(logs: TrialLog[]): KeySummary[] {
  const byKey = new Map<string, KeySummary[]>();
  for (const each of logs.flatMap(({ summary }) => robotKeys(summary))) {
    if (!each.lost) byKey.set(each.key, [...(byKey.get(each.key) ?? []), each]);
  }
  const changesOf = (each: KeySummary): number => ('changes' in each ? each.changes : 0);
  return [...byKey.values()].flatMap((all) => {
    const [busiest] = all.sort((a, b) => changesOf(b) - changesOf(a));
    if (!busiest || all.length < logs.length) return [];
    if (busiest.kind !== 'number') return busiest;
    const ends = all.flatMap((each) => (each.kind === 'number' ? [each.min, each.max] : []));
    return { ...busiest, min: Math.min(...ends), max: Math.max(...ends) };
  });
}

/** So that noise alone does not violate it. Nothing, if it has no value in another run of its case. */
function widenedFor(check: JobCheck, first: SeenRun, more: SeenRun[]): JobCheck[] {
  const value = valueIn(first, check.expression);
  const stray = Math.max(...more.map((run) => Math.abs(valueIn(run, check.expression) - value)));
  if (Number.isNaN(stray)) return [];
  if (stray === 0) return [check];
  const around = widened({ min: value, max: value }, NOISE_MARGIN * stray);
  const { min, max } = check;
  return [
    {
      ...check,
      min: min === undefined ? min : Math.min(min, around.min),
      max: max === undefined ? max : Math.max(max, around.max),
    },
  ];
}

function rangesOf({ mechanisms }: JobSignals, keys: KeySummary[], noise: Trial['noise']): ProposedGuardrail[] {
  return mechanisms.flatMap(({ name, key }) => {
    const each = keys.find((it) => it.key === key);
    if (each?.kind !== 'number' || quantityOf(key) !== 'place') return [];
    const share = noise.get(key) ?? 0;
    return share < MOSTLY_NOISE ? rangeBound(name, each, false, share) : [];
  });
}
