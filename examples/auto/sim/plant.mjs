// The physics: a field, a robot that can drive in any direction, a camera and an intake. In metres and seconds.
const FIELD_LENGTH = 16;
const GOAL = { x: 4.6, y: 4 };
const PIECES = [
  { x: 6.2, y: 5.3 },
  { x: 6.5, y: 4 },
  { x: 6.2, y: 2.7 },
];
const FULL_VOLTS = 12.8;
const DRIVE = { freeSpeed: 4, lagSeconds: 0.16, turnRate: 6 };
const INTAKE = { secondsToGrip: 0.3, reach: 0.4 };
/** The light is worse on the red side. */
const CAMERA_NOISE = { blue: 0.02, red: 0.035 };

/** The red side is the blue one in a mirror. */
export function fieldOf(alliance) {
  const place = ({ x, y }) => ({ x: alliance === 'red' ? FIELD_LENGTH - x : x, y });
  return { goal: place(GOAL), pieces: PIECES.map(place) };
}

export function makePlant({ alliance, volts }, noise) {
  const { goal, pieces } = fieldOf(alliance);
  const charge = volts / FULL_VOLTS;
  // No two pieces are equally easy to grip, and no two carpets equally quick.
  const gripTimes = pieces.map(() => (INTAKE.secondsToGrip * (1 + noise(0.2))) / charge);
  const lag = DRIVE.lagSeconds * (1 + noise(0.08));
  /** `grip` rises from 0 to 1 as the intake pulls a piece in. */
  const robot = { ...goal, vx: 0, vy: 0, heading: alliance === 'red' ? Math.PI : 0, grip: 0, scored: 0 };

  function drive({ vx, vy }, dt) {
    const share = charge * Math.min(1, DRIVE.freeSpeed / Math.hypot(vx, vy));
    robot.vx += ((vx * share - robot.vx) * dt) / lag;
    robot.vy += ((vy * share - robot.vy) * dt) / lag;
    robot.x += robot.vx * dt;
    robot.y += robot.vy * dt;
    // It faces away from the goal, where the pieces are.
    const turn = Math.atan2(robot.y - goal.y, robot.x - goal.x) - robot.heading;
    if (!isNear(goal)) robot.heading += Math.sin(turn) * DRIVE.turnRate * dt;
  }

  function handlePiece({ state }, dt) {
    const piece = pieces.findIndex(isNear);
    // The intake pulls less well while the robot still rolls, so a hurried approach drops more pieces.
    const pull = dt / (1 + Math.hypot(robot.vx, robot.vy));
    if (state === 'GRIPPING' && piece >= 0) robot.grip = Math.min(1, robot.grip + pull / gripTimes[piece]);
    // A piece that is not all the way in falls out when the robot drives off.
    if (state === 'CARRYING' && robot.grip < 1) robot.grip = 0;
    if (state === 'SCORING' && robot.grip === 1) {
      robot.grip = 0;
      if (isNear(goal)) robot.scored++;
    }
  }

  const isNear = ({ x, y }) => Math.hypot(x - robot.x, y - robot.y) < INTAKE.reach;
  return {
    robot,
    camera: () => ({ x: robot.x + noise(CAMERA_NOISE[alliance]), y: robot.y + noise(CAMERA_NOISE[alliance]) }),
    step(output, dt) {
      drive(output, dt);
      handlePiece(output, dt);
    },
  };
}
