// The robot's code: spins a flywheel up to 3000 rpm under PI control.
const kP = 0.01;
const kI = 0.02;

let integral = 0;

export function voltsFor(rpm, dt) {
  const error = 3000 - rpm;
  const wanted = kP * error + kI * integral;
  const volts = Math.max(0, Math.min(12, wanted));
  if (volts === wanted) integral += error * dt;
  return volts;
}
