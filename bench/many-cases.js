// Times a check of 10,000 small logs beside making and reading the same logs, and prints a table. It exits with 1 if a
// check takes more than 5 times as long, or more than 200 MiB.
// Usage: node bench/many-cases.js [--runs 3] [--cases 5000] [--only END-OF-A-ROW'S-NAME]
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const MOST_TIMES = 5;
const MOST_MEBIBYTES = 200;
const { values: flags } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    cases: { type: 'string', default: '5000' },
    only: { type: 'string', default: '' },
  },
});
const CASES = Number(flags.cases);
const cli = path.join(process.env.SIMGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)), 'cli/index.js');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
const [usage, starts, temporary] = ['usage.cjs', 'starts', 'tmp'].map((name) => path.join(scratch, name));
fs.writeFileSync(
  usage,
  `process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));`,
);

/** An auto of 50 frames. It notes how many cases each start was given. */
const SIM = `const fs = require('fs');
const { pace, text } = JSON.parse(fs.readFileSync('robot.json', 'utf8'));
const cases = fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trim().split('\\n').slice(1);
fs.appendFileSync(${JSON.stringify(starts)}, cases.length + '\\n');
fs.mkdirSync('out', { recursive: true });
for (const [, log, seed] of cases.map((row) => row.split('\\t'))) {
  const time = pace + 0.2 * Math.sin(seed * 12.9898), rows = ['time_s,x,done' + (text ? ',state' : '')];
  for (let i = 0; i < 50; i++) {
    const state = i < 40 ? 'DRIVING' + (text === 'own' ? ' to ' + seed : '') : 'DONE';
    rows.push([(i * 15) / 50, Math.min(1, (i * 15) / 50 / time), time, ...(text ? [state] : [])].join());
  }
  fs.writeFileSync(log, rows.join('\\n') + '\\n');
}
`;
const READ = `for (const name of fs.readdirSync('out')) fs.readFileSync('out/' + name, 'utf8')`;

function repository(seeds, base, change) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'robot-'));
  const ends = { bound: 'time_when(key("state") == "DONE")', max: 15 };
  const auto = {
    run: 'node sim.cjs',
    log: 'out/{case}.csv',
    seeds,
    'max-seeds': seeds,
    objective: { minimize: 'final(key("done"))', tolerance: '1%' },
    guardrails: { x: { bound: 'key("x")', max: 1 }, ...(base.text && { ends }) },
  };
  const files = {
    '.gitignore': 'out/\n',
    'sim.cjs': SIM,
    'robot.json': JSON.stringify(base),
    'simgate.yml': JSON.stringify({ version: 1, scenarios: { auto } }),
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(cwd, name), text);
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const args of ['init -q -b main', 'add -A', 'commit -q -m Robot'])
    execFileSync('git', [...identity, ...args.split(' ')], { cwd });
  fs.writeFileSync(path.join(cwd, 'robot.json'), `${JSON.stringify(change)}\n`);
  return cwd;
}

function secondsOf(work) {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

/** With no cache and no checkout. `sizes` has the number of cases in each start of the simulation. */
function coldCheck(cwd) {
  for (const folder of [path.join(cwd, '.git/simgate'), temporary]) fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(temporary);
  fs.writeFileSync(starts, '');
  let ended;
  const options = { cwd, env: { ...process.env, TMPDIR: temporary }, stdio: ['ignore', 'ignore', 'pipe', 'pipe'] };
  const seconds = secondsOf(() => (ended = spawnSync(process.execPath, ['--require', usage, cli, 'check'], options)));
  if (ended.status !== 0) throw new Error(`The check ended with ${ended.status}:\n${ended.stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(ended.output[3]);
  const sizes = fs.readFileSync(starts, 'utf8').trim().split('\n').map(Number);
  return { seconds, sizes, mebibytes: maxRSS / 1024, cpu: (userCPUTime + systemCPUTime) / 1e6 };
}

/** The same starts of the simulation, each followed by a program that reads its logs. */
function makeAndRead(cwd, sizes) {
  const table = path.join(scratch, 'cases.tsv');
  let seconds = 0;
  for (const size of sizes) {
    const rows = Array.from({ length: size }, (_, seed) => `${seed}\tout/${seed}.csv\t${seed}\n`);
    fs.writeFileSync(table, `case\tlog\tseed\n${rows.join('')}`);
    seconds += secondsOf(() => {
      execFileSync(process.execPath, ['sim.cjs'], { cwd, env: { ...process.env, SIMGATE_CASES: table } });
      execFileSync(process.execPath, ['--eval', READ], { cwd });
    });
    fs.rmSync(path.join(cwd, 'out'), { recursive: true });
  }
  return seconds;
}

// A change that does not tie runs as many fresh seeds as known ones, so half the seeds give as many cases.
const ROWS = {
  'The robot is unchanged': () => repository(CASES, { pace: 12 }, { pace: 12 }),
  'It gains': () => repository(CASES / 2, { pace: 12 }, { pace: 11 }),
  'It gains, and logs its state': () => repository(CASES / 2, { pace: 12, text: 'same' }, { pace: 11, text: 'same' }),
  'The same, with another text in each case': () =>
    repository(CASES / 2, { pace: 12, text: 'own' }, { pace: 11, text: 'own' }),
};

console.log(`| Median of ${flags.runs} | Logs | Making and reading | The check | Times | simgate's CPU | Memory |`);
console.log('| --- | ---: | ---: | ---: | ---: | ---: | ---: |');
for (const [name, make] of Object.entries(ROWS).filter(([name]) => name.endsWith(flags.only))) {
  const cwd = make();
  const rounds = Array.from({ length: Number(flags.runs) }, () => {
    const check = coldCheck(cwd);
    const plain = makeAndRead(cwd, check.sizes);
    return { ...check, plain, times: check.seconds / plain };
  });
  const { sizes, plain, seconds, times, cpu, mebibytes } = rounds.sort((a, b) => a.times - b.times)[rounds.length >> 1];
  const logs = sizes.reduce((sum, size) => sum + size);
  const [shownPlain, shownCheck, shownCpu] = [plain, seconds, cpu].map((it) => `${it.toFixed(1)} s`);
  const cells = [name, logs, shownPlain, shownCheck, times.toFixed(1), shownCpu, `${Math.round(mebibytes)} MiB`];
  console.log(`| ${cells.join(' | ')} |`);
  if (times > MOST_TIMES || mebibytes > MOST_MEBIBYTES) process.exitCode = 1;
}
