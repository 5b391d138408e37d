// Which keys of a log show that the robot did its job.
import type { LoggedPose } from '../log/poses.js';
import type { KeySummary } from '../log/summary.js';
import { mentions, wordsOf } from './names.js';
import { PLAIN, addSignal, isArrival, isAsked, isBookkeeping, isEnd, isRaw, lastPart } from './signals.js';
import { mechanismOf, movingNumbers, quantityOf, type NumberKey, type ProposedSignal } from './signals.js';

/** The names that expressions call a pose's members by. */
export interface PoseSignals {
  x: ProposedSignal;
  y: ProposedSignal;
  heading: ProposedSignal;
  inDegrees: boolean;
}

export interface JobSignals {
  pose: PoseSignals | null;
  mechanisms: ProposedSignal[];
}

/** More guardrails than these give would not be read. */
const MOST_KEYS = 24;
/** A flag or a text that changes more often is a sensor's flicker, or the state of a controller. */
const MOST_CHANGES = 24;
const MOST_STATES = 6;

/** A better robot changes these. */
const isCost = mentions('energy|total|sum|integral|cost|jerk|error|accel|acceleration|currents?|amps|noise');
const isNoMechanism = mentions(
  'commands?|scheduler|name|message|alerts?|mode|selected|active|chooser|enabled|connected|vision|camera|ready|busy|step|phase|stage',
);
/** The pose says where the drive got to, and the wheels may take any way there. */
const isDrive = mentions('drive|drivetrain|chassis|swerve|modules?|odometry|gyro|field|vision|path ?planner|choreo');

/** Every mechanism gets its first key before any gets a second. */
export function jobKeys(keys: KeySummary[], hasPose: boolean): string[] {
  const left = keys.filter(({ key, lost }) => !lost && !(hasPose && isDrive(key)));
  const numbers = movingNumbers(left).filter(({ key }) => !isCost(key));
  const isOutranked = (each: NumberKey): boolean =>
    numbers.some((other) => rankOf(other) < rankOf(each) && isPartOf(each.key, other.key));
  const wanted = [
    ...numbers.filter((each) => quantityOf(each.key) === 'other' || !isOutranked(each)),
    ...left.filter(isSwitched),
  ].map(({ key }) => key);
  const turnOf = (key: string): number => wanted.filter((other) => partOf(other) === partOf(key)).indexOf(key);
  return wanted
    .map((key) => ({ key, turn: turnOf(key) }))
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_KEYS)
    .map(({ key }) => key);
}

export function addJobSignals(signals: ProposedSignal[], pose: LoggedPose | null, keys: string[]): JobSignals {
  const add = (key: string, liked?: string): ProposedSignal => ({ key, name: addSignal(signals, key, liked) });
  const [x = '', y = '', heading = ''] = pose?.members ?? [];
  return {
    pose: pose && { x: add(x, 'x'), y: add(y, 'y'), heading: add(heading, 'heading'), inDegrees: pose.inDegrees },
    mechanisms: keys.map((key) => add(key)),
  };
}

/** Where a mechanism is says most. A servo has only what was asked of it, and a roller only its speed or power. */
function rankOf({ key }: NumberKey): number {
  const quantity = quantityOf(key);
  if (quantity === 'place') return isAsked(key) || isRaw(key) ? 1 : 0;
  return { rate: 2, effort: 3, other: 4 }[quantity];
}

/** Its folder; in a table without folders, the first word of a name such as liftHeight. */
function partOf(key: string): string {
  if (mechanismOf(key) !== '') return key.slice(0, key.lastIndexOf('/'));
  const [first = '', second] = wordsOf(lastPart(key)).split(' ');
  return second === undefined ? '' : first;
}

/** A bare "power" belongs to whatever else the log has. */
function isPartOf(key: string, other: string): boolean {
  return partOf(key) === '' || partOf(key) === partOf(other);
}

/** A flag or a state such as a claw's, as opposed to one that says how a controller is getting on. */
function isSwitched(each: KeySummary): boolean {
  const { key } = each;
  if (each.kind !== 'boolean' && each.kind !== 'string') return false;
  if (each.changes === 0 || each.changes > MOST_CHANGES || isBookkeeping(key) || isNoMechanism(key)) return false;
  if (each.kind !== 'string') return !isArrival(lastPart(key)) && !isEnd(lastPart(key));
  return each.values.length <= MOST_STATES && each.values.every(({ text }) => PLAIN.test(text));
}
