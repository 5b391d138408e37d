// The harness: the flywheel's physics, and its log. Any language would do, as the log is a table with a time column.
import { mkdirSync, writeFileSync } from 'node:fs';
import { voltsFor } from './controller.mjs';

const DT = 0.01;

const rows = ['time,rpm,volts'];
let rpm = 0;
for (let step = 1; step <= 200; step++) {
  const volts = Math.max(-12, Math.min(12, voltsFor(rpm, DT)));
  rpm += ((volts * 500 - rpm) * DT) / 0.4;
  rows.push([(step * DT).toFixed(2), rpm, volts].join(','));
}

mkdirSync('build', { recursive: true });
writeFileSync('build/flywheel.csv', `${rows.join('\n')}\n`);
