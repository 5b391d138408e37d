// Which poses the page draws from above, and their paths.
import type { Scenario } from '../../config/types.js';
import { expressionsOf } from '../../guardrails/kinds.js';
import { doubtOf, isInArray, posesAmong } from '../../log/poses.js';
import { keysIn, partsOf, spell } from '../../metric/tree.js';
import type { Tree } from '../../metric/types.js';
import type { Zone } from '../../metric/zones.js';
import { NO_LINE, alignLines, type AlignedLines, type Line } from '../../score/trace.js';
import { clip } from '../escape.js';
import { shortened, type Figure } from './figure.js';
import { isAtFault, markOf, noteOf, reads, type Mark } from './marks.js';
import { withoutExcess } from './plots.js';
import type { RuleView } from './rule-views.js';
import { lineOfTree, type Role, type Source } from './sources.js';

/** What assets/field.js draws. */
export interface FieldDrawing {
  times: number[];
  paths: ({ role: Role } & Record<'x' | 'y' | 'heading', number[]>)[];
  isThinned: boolean;
  zones: Zone[];
  marks: Mark[];
}

export interface Pose {
  name: string;
  x: Tree;
  y: Tree;
  /** The key of the heading, or a quaternion's four, or none. */
  rotation: Tree[];
  inDegrees?: boolean;
  /** 2 if a rule reads it, 1 if it is a signal, else 0. */
  weight: number;
  zones: Zone[];
}

type FieldPoint = Pick<Pose, 'x' | 'y'>;

const MOST_FIELDS = 3;
/** Only reading a pose shows whether it moves. */
const MOST_READ = 24;
const LONGEST_ZONE_NAME = 60;

/** The poses of a log, and each point that a rule holds against a zone. The scored ones come first. */
export function candidatePoses(keys: string[], rules: Scenario): Pose[] {
  const expressions = [rules.objective?.expression ?? [], rules.guardrails.flatMap(expressionsOf)].flat();
  const uses = expressions.flatMap(({ tree }) => zoneUsesIn(tree));
  const nameOf = (tree: Tree): string => (tree.kind === 'key' ? tree.key : spell(tree));
  const points = uses.map(({ x, y }) => ({ name: `${nameOf(x)}, ${nameOf(y)}`, x, y, rotation: [] }));
  const places = new Map([...points, ...loggedPoses(keys)].map((pose) => [idOf(pose), pose]));

  const read = new Set(expressions.flatMap((expression) => expression.keys));
  const named = new Set(rules.signals.map(({ key }) => key));
  const poses = [...places].map(([id, pose]): Pose => {
    const members = keysOfPose(pose);
    const weight = members.some((key) => read.has(key)) ? 2 : Number(members.some((key) => named.has(key)));
    const isUsed = ({ corners }: Zone): boolean =>
      uses.some((use) => use.corners === String(corners) && idOf(use) === id);
    return { ...pose, weight, zones: rules.zones.filter(isUsed) };
  });
  return poses
    .filter((pose) => pose.weight > 0 || !isInArray(pose))
    .sort((a, b) => b.weight - a.weight || b.zones.length - a.zones.length || doubtOf(a) - doubtOf(b))
    .slice(0, MOST_READ);
}

export function keysOfPose({ x, y, rotation }: FieldPoint & Pick<Pose, 'rotation'>): string[] {
  return [x, y, ...rotation].flatMap((tree) => keysIn(tree));
}

/** A pose that stands still is drawn only if a rule reads it. */
export function fieldsOf(poses: Pose[], views: RuleView[], sources: Source[]): Figure[] {
  const drawn = poses.flatMap((pose) => {
    const paths = sources.flatMap((source) => pathOf(pose, source, sources));
    const own = paths.filter(({ role }) => role !== 'reference');
    const moves = own.some(({ x, y }) => hasMoved(x) || hasMoved(y));
    const faults = views.filter((view) => isAtFault(view) && isAbout(view, pose));
    return moves || (pose.weight === 2 && own.length > 0)
      ? { pose, paths, moves, faults, rank: rankOf(faults, pose) }
      : [];
  });
  drawn.sort((a, b) => a.rank - b.rank || b.pose.weight - a.pose.weight || Number(b.moves) - Number(a.moves));
  return drawn.slice(0, MOST_FIELDS).map(({ pose, paths, faults }) => fieldOf(pose, paths, faults));
}

type Path = { role: Role } & Record<'x' | 'y' | 'heading', Line>;

function fieldOf(pose: Pose, paths: Path[], faults: RuleView[]): Figure {
  const marks = faults.map(markOf);
  const drawingOf = ({ times, columns, isThinned }: AlignedLines): FieldDrawing => ({
    times,
    paths: paths.map(({ role }, index) => {
      const [x = [], y = [], heading = []] = columns.slice(3 * index, 3 * index + 3).map((it) => it.map(shortened));
      return { role, x, y, heading: heading.some(Number.isFinite) ? heading : [] };
    }),
    isThinned,
    zones: pose.zones.map(({ name, corners }) => ({ name: clip(name, LONGEST_ZONE_NAME), corners })),
    marks,
  });
  return {
    kind: 'field',
    name: 'Path on the field',
    detail: pose.name,
    notes: [
      ...faults.flatMap((view) => noteOf(view, holdsAgainstZone(view, pose))),
      { text: "From above, in the log's units. The dot is the start.", tone: null },
    ],
    limitLabels: [],
    marks,
    rank: rankOf(faults, pose),
    lines: alignLines(paths.flatMap(({ x, y, heading }) => [x, y, heading])),
    drawingOf,
  };
}

function loggedPoses(keys: string[]): Omit<Pose, 'weight' | 'zones'>[] {
  const treeOf = (key: string): Tree => ({ kind: 'key', key });
  return posesAmong(keys).map(({ name, members: [x = '', y = '', ...rotation], inDegrees }) => ({
    name,
    x: treeOf(x),
    y: treeOf(y),
    rotation: rotation.map(treeOf),
    inDegrees,
  }));
}

function idOf({ x, y }: FieldPoint): string {
  return `${spell(x, 'keys')}, ${spell(y, 'keys')}`;
}

function isAbout(view: RuleView, { x, y, rotation }: Pose): boolean {
  return [x, y, ...rotation].some((tree) => reads(view, spell(tree, 'keys')));
}

/** Each point that the tree holds against a zone. */
function zoneUsesIn(tree: Tree): (FieldPoint & { corners: string })[] {
  return partsOf(tree).flatMap((part) => {
    const [x, y, zone] = part.kind === 'call' ? part.args : [];
    return x && y && zone?.kind === 'zone' ? { x, y, corners: String(zone.corners) } : [];
  });
}

function holdsAgainstZone({ trees }: RuleView, place: FieldPoint): boolean {
  return trees.flatMap(zoneUsesIn).some((use) => idOf(use) === idOf(place));
}

/** As `Figure.rank`. */
function rankOf(faults: RuleView[], place: FieldPoint): number {
  return Math.min(2, ...faults.map((view) => (holdsAgainstZone(view, place) ? 0 : 1)));
}

function hasMoved({ values }: Line): boolean {
  const finite = Array.from(values).filter(Number.isFinite);
  return finite.some((value) => value !== finite[0]);
}

/** Nothing, if the pose is never anywhere. */
function pathOf(pose: Pose, source: Source, sources: Source[]): Path[] {
  const { role } = source;
  const lineOf = (tree: Tree): Line => {
    const line = lineOfTree(tree, source);
    return line && !line.labels ? withoutExcess(role, line, sources) : NO_LINE;
  };
  const [x, y] = [lineOf(pose.x), lineOf(pose.y)];
  if (![x, y].every(({ values }) => Array.from(values).some(Number.isFinite))) return [];
  const heading = headingOf(pose.rotation.map(lineOf));
  const values = pose.inDegrees
    ? Float64Array.from(heading.values, (degrees) => (degrees * Math.PI) / 180)
    : heading.values;
  return [{ role, x, y, heading: { ...heading, values } }];
}

/** Of a quaternion, the turn about the upright axis. */
function headingOf(rotation: Line[]): Line {
  if (rotation.length < 4) return rotation[0] ?? NO_LINE;
  const { times, columns } = alignLines(rotation);
  const values = times.map((_, index) => {
    const [w = NaN, x = NaN, y = NaN, z = NaN] = columns.map((column) => column[index]);
    return Math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z);
  });
  return { times, values };
}
