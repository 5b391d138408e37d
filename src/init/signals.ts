import type { KeySummary, LogSummary, NumberSummary } from '../log/summary.js';
import { doubtOf, isInArray, posesAmong, type LoggedPose } from '../log/poses.js';
import { FUNCTION_NAMES, isSignalName } from '../metric/parse.js';
import { mentions, wordsOf } from './names.js';

export type NumberKey = KeySummary & NumberSummary;
/** A better robot stays in the same places, but may well go faster and push harder, in either direction. */
export type SignalKind = 'place' | 'rate' | 'effort' | 'other';

const MOST_SIGNALS = 6;
const MOST_OF_ONE_MECHANISM = 3;

/** What the loggers and the driver station record about themselves. */
const NOT_THE_ROBOT =
  /(^|[/:])(\.\w+|\w*Metadata|DriverStation|FMSInfo|LiveWindow|PowerDistribution|SystemStats|Faults|Logger|DogLog|Simgate|NetworkInputs|DashboardInputs|Alerts)(\/|$)|^(DS|NTConnection):/;
export const readsWallClock = mentions(
  '(loop|cycle|wall|system|real|cpu|compute|solve|exec) ?(time|times|clock|ms|millis|hz|rate|period)|epoch|nanos?|fps|' +
    'heap|memory|date|uuid|hostname',
);
export const isBookkeeping = mentions(
  'time|times|timer|timestamps?|elapsed|latency|ms|millis|dt|hz|period|tick|frame|loops?|id|ids|index|' +
    'gamepad|joysticks?|buttons|temp|temperature|battery|hub|led|color|layout',
);
export const isAsked = mentions('target|setpoints?|goal|desired|reference|commanded|trajectory|path');
const isRate = mentions('velocity|vel|speeds?|accel|acceleration|current|currents|amps|rpm|per|omega|vx|vy');
const isEffort = mentions('power|duty|percent|throttle|volts|voltage|output');
const isPlace = mentions(
  'position|pos|height|angle|extension|length|error|pose|x|y|heading|inches|meters|degrees|radians',
);
const isSeen = mentions('vision|camera');
export const isRaw = mentions('ticks|raw|encoder|q|\\d+');

/** Keys whose names say that they are read from the machine, and that simgate does not know of by itself. */
export function wallClockKeys({ keys }: LogSummary): string[] {
  return keys
    .filter((each) => !each.volatile && each.kind !== 'group' && readsWallClock(each.key))
    .map(({ key }) => key);
}

/** The keys that a change of the code can move. All else in a replay's log is copied from the recording. */
export function robotKeys({ keys, isReplay }: LogSummary): KeySummary[] {
  return keys.filter(
    ({ key, volatile }) =>
      !volatile && !readsWallClock(key) && !NOT_THE_ROBOT.test(key) && (!isReplay || key.startsWith('ReplayOutputs/')),
  );
}

export function quantityOf(key: string): SignalKind {
  const name = key.split('/').findLast((part) => !/^(\d+|value)$/.test(part)) ?? key;
  if (isRate(name)) return 'rate';
  if (isEffort(name)) return 'effort';
  if (!isPlace(name) && !/pose/i.test(key)) return 'other';
  return isRate(key) ? 'rate' : 'place';
}

/** The numbers that move, the most telling first. Of one that is logged twice, only one key is given. */
export function movingNumbers(keys: KeySummary[]): NumberKey[] {
  const moving = keys
    .filter((each): each is NumberKey => each.kind === 'number' && moves(each))
    .filter((each) => !isBookkeeping(each.key) && !isArrayLength(each))
    .sort((a, b) => interest(b) - interest(a));
  const figures = moving.map(({ min, max, mean }) => [min, max, mean].join());
  return moving.filter((_, index) => figures.indexOf(figures[index] ?? '') === index);
}

/** The length of a Mechanism2d's ligament is a double. */
function isArrayLength({ key, type }: KeySummary): boolean {
  return key.endsWith('/length') && type !== 'double';
}

/** The robot's own pose, if it moves, and the keys that are left once all poses are taken out. `all` are the log's. */
export function splitOffPose(keys: KeySummary[], all: KeySummary[]): { pose: LoggedPose | null; others: KeySummary[] } {
  const poses = posesAmong(all.map(({ key }) => key));
  const moving = new Set(keys.flatMap((each) => (each.kind === 'number' && !each.lost && moves(each) ? each.key : [])));
  const [pose = null] = poses
    .filter((each) => each.members.length === 3 && !isInArray(each) && each.members.some((key) => moving.has(key)))
    .filter(({ name }) => !isAsked(name) && !isSeen(name))
    .sort((a, b) => doubtOf(a) - doubtOf(b) || a.name.length - b.name.length);
  const members = new Set(pose ? poses.flatMap((each) => each.members) : []);
  return { pose, others: keys.filter(({ key }) => !members.has(key)) };
}

/** A few numbers that move, the most telling first. */
export function pickNumbers(keys: KeySummary[]): NumberKey[] {
  const picked: NumberKey[] = [];
  for (const each of movingNumbers(keys)) {
    const siblings = picked.filter(({ key }) => mechanismOf(key) === mechanismOf(each.key));
    const crowded = siblings.length >= MOST_OF_ONE_MECHANISM && mechanismOf(each.key) !== '';
    if (!crowded && picked.length < MOST_SIGNALS) picked.push(each);
  }
  return picked;
}

export interface ProposedSignal {
  name: string;
  key: string;
}

/** The name of this key among the signals, to which it is added if it is new. */
export function addSignal(signals: ProposedSignal[], key: string, liked = key): string {
  const known = signals.find((signal) => signal.key === key);
  const name = known?.name ?? signalName(liked, new Set(signals.map((signal) => signal.name)));
  if (!known) signals.push({ name, key });
  return name;
}

/** The shortest ending of the key that makes a good name and is not taken. */
function signalName(key: string, taken: ReadonlySet<string>): string {
  const parts = key
    .replace(/(?<=\/)length$/, 'value')
    .split('/')
    .filter((part) => !/^((Real|Replay)Outputs|NT:|SmartDashboard|translation|value)$/.test(part));
  const names = parts.map((_, index) => camelCase(parts.slice(-1 - index).join(' ')));
  const isFree = (name: string): boolean =>
    isSignalName(name) && name !== 'pi' && !FUNCTION_NAMES.includes(name) && !taken.has(name);
  let number = taken.size + 1;
  while (!isFree(`signal${number}`)) number++;
  return names.find((name) => name.length > 2 && isFree(name)) ?? names.find(isFree) ?? `signal${number}`;
}

function camelCase(name: string): string {
  return wordsOf(name).replace(/ (.)/gu, (_, letter: string) => letter.toUpperCase());
}

/** A range as narrow as rounding noise would give a bound that another machine breaks. */
function moves({ min, max, nonFinite }: NumberSummary): boolean {
  return nonFinite === 0 && max - min > Math.max(1e-3, 1e-6 * Math.abs(max));
}

export function interest({ key, changes, min, max }: NumberKey): number {
  const byQuantity = { place: 6, effort: 4, rate: 4, other: 2 }[quantityOf(key)];
  const drawbacks: [boolean, number][] = [
    [isAsked(key), 5],
    [changes <= 4, 3],
    [max - min < 0.05 * Math.abs(max), 3],
    [isRaw(key), 2],
    [/error|rotation|heading/i.test(key), 1],
    [true, key.split('/').length / 10],
  ];
  return drawbacks.reduce((rest, [applies, cost]) => (applies ? rest - cost : rest), byQuantity);
}

export function mechanismOf(key: string): string {
  const folders = key.split('/').slice(0, -1);
  return folders.find((part) => !/^((Real|Replay)Outputs|NT:|SmartDashboard|Shuffleboard|Robot|)$/.test(part)) ?? '';
}

/** What the run works towards, as a state key or a flag shows it. */
export interface Goal {
  key: string;
  /** The state that the key ends in; null for a flag. */
  state: string | null;
  /** Whether the robot could pass through it and leave again, so that only staying there counts. */
  canBeLeft: boolean;
}

const isStateKey = mentions('state|step|phase|stage|status');
export const isEnd = mentions('finish|finished|done|complete|completed|end|ended|success|parked|scored');
export const isArrival = mentions(
  'hold|holding|settled|arrived|(at|on|in) (target|goal|setpoint|position|speed)|reached',
);
const isNoGoal = mentions(
  'not|no|fail|failed|fault|error|timeout|timed|abort|aborted|disabled|stall|stalled|jam|jammed|init',
);
export const isUnderWay = mentions('\\w+ing|to|wait');
/** A word that an expression can hold as it is. */
export const PLAIN = /^\p{L}[\p{L}\p{N}_ .:-]{0,60}$/u;

export function findGoal(keys: KeySummary[]): Goal | null {
  const [best] = keys.filter((each) => certainty(each) > 0).sort((a, b) => certainty(b) - certainty(a));
  if (!best) return null;
  const state = best.kind === 'string' ? best.final : null;
  return { key: best.key, state, canBeLeft: !isEnd(state ?? lastPart(best.key)) };
}

/** A routine's end outranks one mechanism's arrival, and a state outranks a flag. 0 for a key that shows no goal. */
function certainty(each: KeySummary): number {
  const name = lastPart(each.key);
  if (isNoGoal(name)) return 0;
  if (each.kind === 'boolean') {
    if (each.first !== 0 || each.final !== 1) return 0;
    if (isEnd(name)) return 4;
    return isArrival(name) ? 2 : 0;
  }
  if (each.kind !== 'string' || each.moreValues || each.first === each.final) return 0;
  if (!PLAIN.test(each.final) || isNoGoal(each.final)) return 0;
  if (isEnd(each.final)) return 5;
  if (isArrival(each.final)) return 3;
  const neverGoesBack = each.changes === each.values.length - 1;
  return isStateKey(name) && neverGoesBack && !isUnderWay(each.final) ? 1 : 0;
}

export function lastPart(key: string): string {
  return key.slice(key.lastIndexOf('/') + 1);
}
