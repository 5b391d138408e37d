/** A place on the field, with a direction. */
export interface LoggedPose {
  name: string;
  /** The keys of x and y; then that of the heading, or a quaternion's four. */
  members: string[];
  inDegrees: boolean;
}

/** WPILib's Pose2d and Pose3d, and Road Runner's pose. */
const LAYOUTS = [
  ['/translation/x', '/translation/y', '/rotation/value'],
  ['/translation/x', '/translation/y', '/rotation/q/w', '/rotation/q/x', '/rotation/q/y', '/rotation/q/z'],
  ['/x', '/y', '/heading'],
] as const;
/** Each object of a Field2d is an array, with three numbers for a pose. */
const FIELD_OBJECT = ['/0', '/1', '/2'] as const;

/** The poses that a log's keys make up. */
export function posesAmong(keys: string[]): LoggedPose[] {
  const all = new Set(keys);
  const laidOut = (layout: readonly [string, string, string, ...string[]], inDegrees: boolean): LoggedPose[] =>
    keys
      .flatMap((key) => (key.endsWith(layout[2]) ? key.slice(0, -layout[2].length) : []))
      .map((name) => ({ name, members: layout.map((member) => name + member), inDegrees }))
      .filter(({ members }) => members.every((member) => all.has(member)));
  const isOnePoseOfField2d = ({ name }: LoggedPose): boolean => {
    const table = name.slice(0, name.lastIndexOf('/'));
    return all.has(`${table}/.type`) && all.has(`${table}/Robot/2`) && !all.has(`${name}/3`);
  };
  return [
    ...LAYOUTS.flatMap((layout) => laidOut(layout, false)),
    ...laidOut(FIELD_OBJECT, true).filter(isOnePoseOfField2d),
  ];
}

/** An array of poses is a plan, not a path. */
export function isInArray({ name }: { name: string }): boolean {
  return /\/\d+$/.test(name);
}

/** How little a name sounds like the robot's own place. */
export function doubtOf({ name }: { name: string }): number {
  return (
    Number(!/pose|odometry|robot/i.test(name)) + 2 * Number(/target|setpoint|goal|desired|vision|camera/i.test(name))
  );
}
