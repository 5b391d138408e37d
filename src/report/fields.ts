// Which poses the page draws from above, and their paths.
import type { Scenario } from '../config/types.js';
import { hold, timelineOf, valueAtStep } from '../metric/timeline.js';
import { partsOf } from '../metric/tree.js';
import type { Zone } from '../metric/types.js';
import { expressionsOf } from '../guardrails/kinds.js';
import { thin, withGaps } from './thin.js';
import { clip } from './escape.js';
import type { Figure, Role, Source } from './figures.js';
import { THINNED, momentsOf, rounded, type Overlay } from './overlays.js';

/** What assets/field.js draws. */
export interface Field {
  paths: { role: Role; points: Point[] }[];
  zones: Zone[];
  faults: Overlay['faults'];
}

type Point = [time: number, x: number, y: number, heading: number];

interface Pose {
  name: string;
  /** The keys of x and y; then that of the heading in radians, or a quaternion's four, or none. */
  members: string[];
  /** 2 if a rule reads it, 1 if it is a signal, else 0. */
  weight: number;
  zones: Zone[];
}

export const MOST_FIELDS = 3;
/** Only reading a pose shows whether it moves. */
const MOST_READ = 24;
const LONGEST_ZONE_NAME = 60;

/** WPILib's Pose2d and Pose3d, and Road Runner's pose. */
const LAYOUTS = [
  ['/translation/x', '/translation/y', '/rotation/value'],
  ['/translation/x', '/translation/y', '/rotation/q/w', '/rotation/q/x', '/rotation/q/y', '/rotation/q/z'],
  ['/x', '/y', '/heading'],
] as const;

/** The poses of a log, and the pairs of keys that a rule holds against a zone. The scored ones come first. */
export function candidatePoses(keys: string[], rules: Scenario | null): Pose[] {
  const expressions = [rules?.objective?.expression ?? [], rules?.guardrails.flatMap(expressionsOf) ?? []].flat();
  const uses = expressions
    .flatMap(({ tree }) => partsOf(tree))
    .flatMap((part) => {
      const [x, y, zone] = part.kind === 'call' ? part.args : [];
      const isUse = x?.kind === 'key' && y?.kind === 'key' && zone?.kind === 'zone';
      return isUse ? { members: [x.key, y.key], corners: String(zone.corners) } : [];
    });
  const all = new Set(keys);
  const logged = LAYOUTS.flatMap((layout) =>
    keys
      .flatMap((key) => (key.endsWith(layout[2]) ? key.slice(0, -layout[2].length) : []))
      .map((name) => ({ name, members: layout.map((member) => name + member) })),
  ).filter(({ members }) => members.every((member) => all.has(member)));
  const pairs = new Map(uses.map(({ members }) => [members.join(', '), members]));
  const unlogged = [...pairs].flatMap(([name, members]) =>
    logged.some((pose) => isSamePlace(pose.members, members)) ? [] : { name, members },
  );

  const read = new Set(expressions.flatMap((expression) => expression.keys));
  const named = new Set(rules?.signals.map(({ key }) => key));
  const poses = [...logged, ...unlogged].map(({ name, members }): Pose => {
    const weight = members.some((key) => read.has(key)) ? 2 : Number(members.some((key) => named.has(key)));
    const isUsed = ({ corners }: Zone): boolean =>
      uses.some((use) => use.corners === String(corners) && isSamePlace(use.members, members));
    return { name, members, weight, zones: rules?.zones.filter(isUsed) ?? [] };
  });
  return (
    poses
      // An array of poses is a plan, not a path.
      .filter(({ name, weight }) => weight > 0 || !/\/\d+$/.test(name))
      .sort((a, b) => b.weight - a.weight || doubtOf(a.name) - doubtOf(b.name))
      .slice(0, MOST_READ)
  );
}

function isSamePlace(a: string[], b: string[]): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** How little a name sounds like the robot's own place. */
function doubtOf(name: string): number {
  return (
    Number(!/pose|odometry|robot/i.test(name)) + 2 * Number(/target|setpoint|goal|desired|vision|camera/i.test(name))
  );
}

/** A pose that stands still is drawn only if a rule reads it. */
export function fieldsOf(
  poses: Pose[],
  overlayOf: (keys: string[]) => Overlay,
  sources: Source[],
  most: number,
): Figure[] {
  const drawn = poses.flatMap((pose) => {
    const overlay = overlayOf(pose.members);
    const paths = sources.flatMap((source) => pathOf(source, pose, most, momentsOf(overlay)));
    const own = paths.filter(({ role }) => role !== 'reference');
    const moves = own.some(({ points }) => hasMoved(points));
    return moves || (pose.weight === 2 && own.length > 0) ? { pose, overlay, paths, moves } : [];
  });
  drawn.sort((a, b) => b.pose.weight - a.pose.weight || Number(b.moves) - Number(a.moves));
  return drawn.slice(0, MOST_FIELDS).map(({ pose, overlay, paths }) => ({
    name: 'Path on the field',
    key: pose.name,
    notes: [
      ...overlay.notes,
      { text: "From above, in the log's units. The dot is the start.", tone: null },
      ...(paths.some(({ thinned }) => thinned) ? [THINNED] : []),
    ],
    drawing: {
      paths: paths.map(({ role, points }) => ({ role, points })),
      zones: pose.zones.map(({ name, corners }) => ({ name: clip(name, LONGEST_ZONE_NAME), corners })),
      faults: overlay.faults,
    },
  }));
}

function isPlaced([, x, y]: Point): boolean {
  return Number.isFinite(x + y);
}

function hasMoved(points: Point[]): boolean {
  const [first, ...others] = points.filter(isPlaced);
  return others.some(([, x, y]) => x !== first?.[1] || y !== first[2]);
}

/** Nothing, if the pose is never anywhere. */
function pathOf(
  { role, run, shift }: Source,
  { members }: Pose,
  most: number,
  moments: number[],
): (Field['paths'][number] & { thinned: boolean })[] {
  const [x, y, ...rotation] = members.map((key) => run.series.get(key));
  if (x?.kind !== 'number' || y?.kind !== 'number') return [];
  const timeline = timelineOf(run, [x, y], false);
  const [xs, ys] = [hold(withGaps(x), timeline), hold(withGaps(y), timeline)];
  const times = timeline.times.map((time) => time - shift);
  const kept = [...new Set([xs, ys].flatMap((values) => thin(times, values, most / 2, moments)))].sort((a, b) => a - b);
  const points = kept.map((index) => {
    const turn = rotation.map((series) => (series && valueAtStep(series, timeline.steps[index]!)) ?? NaN);
    return [times[index]!, xs[index]!, ys[index]!, headingOf(turn)].map(rounded) as Point;
  });
  return points.some(isPlaced) ? [{ role, points, thinned: kept.length < xs.length }] : [];
}

/** Of a quaternion, the turn about the upright axis. */
function headingOf(rotation: number[]): number {
  const [w = NaN, x = 0, y = 0, z = 0] = rotation;
  return rotation.length < 4 ? w : Math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z);
}
