// One case: the robot's code against the plant, on a stepped clock, until it is done or the period ends.
import { makeAuto } from '../robot/auto.mjs';
import { makeNoise } from './noise.mjs';
import { fieldOf, makePlant } from './plant.mjs';

const PERIOD_SECONDS = 15;
const CYCLES_PER_SECOND = 25;

/** The frames of the log, each with its values by key. */
export function play({ alliance, volts, seed }) {
  const plant = makePlant({ alliance, volts }, makeNoise(seed));
  const control = makeAuto(fieldOf(alliance));
  const frames = [];
  for (let cycle = 1; cycle <= PERIOD_SECONDS * CYCLES_PER_SECOND; cycle++) {
    const time = cycle / CYCLES_PER_SECOND;
    const output = control(time, plant.camera());
    plant.step(output, 1 / CYCLES_PER_SECOND);
    const { x, y, heading, grip, scored } = plant.robot;
    // Whatever a rule reads comes from the plant. Only the state, which helps to explain a run, is the robot's word.
    frames.push({
      Timestamp: time,
      'Auto/state': output.state,
      'Auto/scored': scored,
      'Intake/grip': grip.toFixed(3),
      'Drive/pose/translation/x': x.toFixed(3),
      'Drive/pose/translation/y': y.toFixed(3),
      'Drive/pose/rotation/value': heading.toFixed(3),
    });
    if (output.state === 'DONE') break;
  }
  return frames;
}
