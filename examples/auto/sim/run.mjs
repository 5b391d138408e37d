// Plays every case that simgate asks for, and writes a log of each. Run by hand, it plays one.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { play } from './match.mjs';

const BY_HAND = { log: 'build/auto.csv', alliance: 'blue', volts: '12.8', seed: '1' };

/** The file is a tab-separated table: case, log, seed, and a column for each name under `cases` in simgate.yml. */
function readCases(file) {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const [names, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(names.map((name, column) => [name, row[column]])));
}

const cases = process.env.SIMGATE_CASES ? readCases(process.env.SIMGATE_CASES) : [BY_HAND];
mkdirSync('build', { recursive: true });
for (const { log, alliance, volts, seed } of cases) {
  const frames = play({ alliance, volts: Number(volts), seed: Number(seed) });
  const rows = [Object.keys(frames[0]), ...frames.map(Object.values)];
  writeFileSync(log, rows.map((row) => `${row.join(',')}\n`).join(''));
}
console.log(`Wrote ${cases.length === 1 ? cases[0].log : `${cases.length} logs`}`);
