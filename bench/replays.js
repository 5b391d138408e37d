// Counts the replays that `simgate check` spends on each kind of push, by counting the runs of the example's simulation.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = path.join(process.env.SIMGATE_DIST ?? path.join(root, 'dist'), 'cli/index.js');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
const [project, tally] = ['slide', 'tally'].map((name) => path.join(scratch, name));

const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'commit.gpgsign=false'];
const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: project, stdio: 'pipe' });
const append = (file, text) => fs.appendFileSync(path.join(project, file), text);

function setGain(kP) {
  const file = path.join(project, 'robot/gains.json');
  fs.writeFileSync(file, JSON.stringify({ ...JSON.parse(fs.readFileSync(file, 'utf8')), kP }));
}

// Each push, its verdict, and the most replays that it may cost with a cold and with a cached base.
const PUSHES = [
  ['touches nothing under `watch`', () => append('notes.md', 'Notes\n'), 'keep', 0, 0],
  ['behaves exactly as the base', () => append('robot/controller.mjs', '// Tidied\n'), 'keep', 2, 1],
  ['breaks a bound', () => setGain(0.5), 'revert', 2, 1],
  ['gains', () => setGain(0.08), 'keep', 4, 3],
  ['loses', () => setGain(0.05), 'revert', 4, 3],
];

function check(...flags) {
  fs.writeFileSync(tally, '');
  const started = performance.now();
  const args = [cli, 'check', '--json', '--fact', 'tests=passed', ...flags];
  const { verdict, replays } = JSON.parse(spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' }).stdout);
  const inReplays = replays.reduce((sum, { cached, seconds }) => sum + (cached ? 0 : seconds), 0);
  return { verdict, runs: fs.statSync(tally).size, own: (performance.now() - started) / 1000 - inReplays };
}

fs.cpSync(path.join(root, 'examples/slide'), project, { recursive: true });
append('simgate.yml', "watch: ['robot/**']\n");
append('sim/run.mjs', `(await import('node:fs')).appendFileSync(${JSON.stringify(tally)}, '.');\n`);
git('init', '-q', '-b', 'main');
git('add', '-A');
git('commit', '-q', '-m', 'Add the slide');
setGain(0.07);
check();

console.log('| The push | Verdict | Replays, cold base | Replays, cached base | Time outside the replays, cached |');
console.log('| --- | --- | ---: | ---: | ---: |');
for (const [name, push, verdict, mostCold, mostCached] of PUSHES) {
  git('checkout', '-q', '--', '.');
  git('clean', '-q', '-f');
  push();
  const [cold, cached] = [check('--no-cache'), check()];
  console.log(`| ${name} | ${cached.verdict} | ${cold.runs} | ${cached.runs} | ${cached.own.toFixed(1)} s |`);
  if (cold.verdict !== verdict || cached.verdict !== verdict || cold.runs > mostCold || cached.runs > mostCached) {
    console.error(`Expected ${verdict} in at most ${mostCold} and ${mostCached} replays.`);
    process.exitCode = 1;
  }
}
