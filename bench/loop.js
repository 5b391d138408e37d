// Whether the loop's stop report holds on seeds that it never saw: node bench/loop.js [ITERATIONS]
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ITERATIONS = process.argv[2] ?? '50';
const UNSEEN = 1000;
/** The loop draws its fresh seeds below this. */
const FIRST_UNSEEN = 2 ** 31;
/** Two honest estimates lie further apart than so many standard errors 1 time in 100. */
const ERRORS_ALLOWED = 2.58;

const dist = process.env.SIMGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

/** Each seed's mean over the grid, played with the working tree's tuning and no part of simgate. */
const PLAY = `import { play } from './sim/match.mjs';
const seeds = Array.from({ length: ${UNSEEN} }, (_, index) => {
  const grid = ['blue', 'red'].flatMap((alliance) => [12.8, 11.5].map((volts) => ({ alliance, volts })));
  const ends = grid.map((point) => play({ ...point, seed: ${FIRST_UNSEEN} + index }).at(-1));
  const mean = (valueOf) => ends.reduce((sum, end) => sum + valueOf(end), 0) / ends.length;
  return { seconds: mean((end) => end.Timestamp), success: mean((end) => end['Auto/scored'] === 3) };
});
console.log(JSON.stringify(seeds));`;
const playUnseen = () => JSON.parse(run(process.execPath, '--input-type=module', '--eval', PLAY));

function compare(robot, figure, reported, seeds, values) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  // A share moves in steps, and one failing seed is no news even if the unseen ones had none.
  const step = figure === 'success' ? 1 / seeds : 0;
  const allowed = ERRORS_ALLOWED * Math.sqrt(variance * (1 / seeds + 1 / values.length)) + step;
  const short = (number) => number && Number(number.toFixed(4));
  const agrees = reported !== null && Math.abs(reported - mean) <= allowed;
  return { robot, figure, 'stop report': short(reported), unseen: short(mean), allowed: short(allowed), agrees };
}

try {
  fs.cpSync(fileURLToPath(new URL('../examples/auto', import.meta.url)), folder, { recursive: true });
  run('git', 'init', '--quiet', '--initial-branch=tuning');
  run('git', 'config', 'user.name', 'simgate bench');
  run('git', 'config', 'user.email', 'bench@example.invalid');
  run('git', 'add', '--all');
  run('git', 'commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Score three pieces');

  const unseen = { baseline: playUnseen() };
  const loop = ['loop', 'run', '--propose', 'node propose.mjs', '--iterations', ITERATIONS, '--patience', ITERATIONS];
  const { fresh, counts, seconds } = JSON.parse(run(process.execPath, `${dist}/cli/index.js`, ...loop, '--json'));
  unseen.best = playUnseen();

  const { share, baselineShare } = fresh.guardrails.find(({ name }) => name === 'three-pieces');
  const rows = Object.entries({ baseline: baselineShare, best: share }).flatMap(([robot, success]) =>
    Object.entries({ seconds: fresh[robot].mean, success }).map(([figure, reported]) => {
      const values = unseen[robot].map((seed) => seed[figure]);
      return compare(robot, figure, reported, fresh.seeds, values);
    }),
  );
  console.log(`${counts.iterations} iterations in ${seconds} s, ${counts.kept} kept. The best:`);
  console.log(JSON.parse(fs.readFileSync(path.join(folder, 'robot/tuning.json'), 'utf8')));
  console.log(`The stop report is of ${fresh.seeds} fresh seeds; beside it, ${UNSEEN} unseen ones.`);
  console.table(rows);
  process.exitCode = rows.every(({ agrees }) => agrees) ? 0 : 1;
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
