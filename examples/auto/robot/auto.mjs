// The robot's code: fetch three pieces, one after another, and bring each to the goal.
import { readFileSync } from 'node:fs';

export const TUNING = JSON.parse(readFileSync(new URL('tuning.json', import.meta.url), 'utf8'));
const SCORE_SECONDS = 0.2;

/** Gives the control cycle: from the time (s) and where the camera says the robot is (m) to a state and a velocity. */
export function makeAuto({ goal, pieces }, { topSpeed, kP, closeEnough, gripSeconds } = TUNING) {
  const steps = pieces.flatMap((piece) => [
    { state: 'FETCHING', target: piece },
    { state: 'GRIPPING', target: piece, seconds: gripSeconds },
    { state: 'CARRYING', target: goal },
    { state: 'SCORING', target: goal, seconds: SCORE_SECONDS },
  ]);
  let stepBegan = 0;

  return (time, seen) => {
    if (steps.length === 0) return { state: 'DONE', vx: 0, vy: 0 };
    const { state, target, seconds } = steps[0];
    const [dx, dy] = [target.x - seen.x, target.y - seen.y];
    const distance = Math.hypot(dx, dy);
    if (seconds === undefined ? distance < closeEnough : time - stepBegan >= seconds) {
      steps.shift();
      stepBegan = time;
    }
    const gain = Math.min(kP, topSpeed / distance);
    return { state, vx: gain * dx, vy: gain * dy };
  };
}
