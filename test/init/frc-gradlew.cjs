// Stands in for Gradle and the robot that init's harness would run. robot.json says what each auto does.
const fs = require('node:fs');
const path = require('node:path');

const { autos, noise = 0, drifts = false, broken = false } = JSON.parse(fs.readFileSync('robot.json', 'utf8'));
fs.mkdirSync('build/simgate', { recursive: true });
fs.appendFileSync('build/starts.txt', `${process.argv.slice(2).join(' ')}\n`);
if (broken) fail('Robot.java:3: error: cannot find symbol');
if (process.env.SIMGATE_CASES) {
  const [names, ...rows] = fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').replace(/\n$/, '').split('\n');
  const cases = rows.map((row) => Object.fromEntries(row.split('\t').map((cell, i) => [names.split('\t')[i], cell])));
  const crashed = cases.filter((each, row) => !run(each, row));
  if (crashed.length > 0) fail('The robot crashed: java.lang.NullPointerException');
} else fs.writeFileSync('build/simgate/autos.txt', Object.keys(autos).join('\r\n'));

function fail(message) {
  console.log(message);
  process.exit(1);
}

/** Each step is [signal, where it goes to, frames]. simgate tells a log's format by its content, so a table will do. */
function run({ log, seed, auto, alliance }, row) {
  const steps = autos[auto || ''];
  const now = { x: 2, lift: 0 };
  const lines = [
    'time,Simgate/autoStarted,Simgate/autoEnded,Simgate/runFinished,NT:/SmartDashboard/Field/.type,' +
      `${[0, 1, 2].map((i) => `NT:/SmartDashboard/Field/Robot/${i}`)},NT:/SmartDashboard/Lift/height`,
  ];
  const write = (started, ended, finished) => {
    const x = now.x + noise * Math.sin(seed) + (drifts && lines.length > 20 ? row / 1e4 : 0);
    const pose = !started ? [0, 0, 0] : alliance === 'red' ? [16 - x, 4, 180] : [x, 4, 0];
    lines.push([lines.length / 10, started, ended, finished, 'Field2d', ...pose, now.lift].join());
  };
  let hasEnded = false;
  write(false, false, false);
  for (const [signal, to, frames] of steps) {
    if (signal === 'crash') break;
    hasEnded ||= signal === 'end';
    const from = now[signal];
    for (let frame = 1; frame <= frames && lines.length < 200; frame++) {
      now[signal] = from + (to - from) * Math.min(1, (2 * frame) / frames);
      write(true, hasEnded, false);
    }
  }
  const crashes = steps.some(([signal]) => signal === 'crash');
  const ended = lines.length < 200;
  while (!crashes && lines.length <= 200) write(true, ended, lines.length === 200);
  fs.mkdirSync(path.dirname(log), { recursive: true });
  fs.writeFileSync(log, `${lines.join('\n')}\n`);
  return !crashes;
}
