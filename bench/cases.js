// Times whole checks, each in turn with the least work that could do the same, and prints a table.
// Usage: node bench/cases.js [--runs 3] [--only TEXT]
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CONTENTS, FORMATS, generateLog } from './generate-logs.js';

const { values: flags } = parseArgs({
  options: { runs: { type: 'string', default: '3' }, only: { type: 'string', default: '' } },
});
const cli = path.join(process.env.SIMGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)), 'cli/index.js');
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
const [usage, starts] = ['usage.cjs', 'starts'].map((name) => path.join(scratch, name));
fs.writeFileSync(
  usage,
  `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`,
);

/** An auto of 15 s in steps of 20 ms, for one seed or for all of SIMGATE_CASES. */
const SIM = `const fs = require('fs');
const pace = Number(fs.readFileSync('pace', 'utf8'));
function run(log, seed, frames) {
  const time = pace + 0.2 * Math.sin(seed * 12.9898), rows = ['time,x,done'];
  for (let i = 0; i < frames; i++) rows.push([i * 15 / frames, Math.min(1, i * 15 / frames / time), time].join());
  fs.writeFileSync(log, rows.join('\\n') + '\\n');
}
fs.appendFileSync(${JSON.stringify(starts)}, '.');
fs.mkdirSync('out', { recursive: true });
if (process.argv[2]) run('out/seed' + process.argv[2] + '.csv', process.argv[2], 750);
else for (const row of fs.readFileSync(process.env.SIMGATE_CASES, 'utf8').trim().split('\\n').slice(1)) run(...row.split('\\t').slice(1), 50);
`;
const FIRST_KEY_ID = 2;
const AUTO = {
  log: 'out/{case}.csv',
  objective: { minimize: 'final(key("done"))', tolerance: '1%' },
  guardrails: { x: { bound: 'key("x")', max: 1 } },
};

function repository(scenario, files = { 'sim.cjs': SIM, pace: '12' }) {
  const cwd = fs.mkdtempSync(path.join(scratch, 'robot-'));
  const config = JSON.stringify({ version: 1, scenarios: { auto: scenario } });
  for (const [name, text] of Object.entries({ ...files, '.gitignore': 'out/\n', 'simgate.yml': config }))
    fs.writeFileSync(path.join(cwd, name), text);
  const identity = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const args of ['init -q -b main', 'add -A', 'commit -q -m Robot'])
    execFileSync('git', [...identity, ...args.split(' ')], { cwd });
  fs.writeFileSync(path.join(cwd, 'notes.md'), 'A change\n');
  return cwd;
}

function timed(cwd, program, ...args) {
  fs.writeFileSync(starts, '');
  const started = performance.now();
  const { status, output } = spawnSync(program, args, {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${args.join(' ')} ended with ${status}:\n${output[2]}`);
  return {
    seconds: (performance.now() - started) / 1000,
    mebibytes: Number(output[3]) / 1024,
    starts: fs.statSync(starts).size,
  };
}

const check = (cwd) => timed(cwd, process.execPath, '--require', usage, cli, 'check', '--json');
const shell = (cwd, line) => timed(cwd, 'sh', '-c', line);

function coldCheck(cwd) {
  for (const name of ['.git/simgate', 'out']) fs.rmSync(path.join(cwd, name), { recursive: true, force: true });
  return check(cwd);
}

/** The run with the median time of each, taken in turns. */
function sideBySide(...works) {
  const rounds = Array.from({ length: Number(flags.runs) }, () => works.map((work) => work()));
  return works.map(
    (_, at) => rounds.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[rounds.length >> 1],
  );
}

const seconds = (run) => `${run.seconds.toFixed(2)} s`;
const memory = (run) => `${Math.round(run.mebibytes)} MiB`;
const ratio = (ours, plain) =>
  `${seconds(ours)} against ${seconds(plain)}: ${(ours.seconds / plain.seconds).toFixed(2)} times`;

/** The simulation copies a log. If `isVolatile`, the base's differs from the change's in one volatile key. */
function largeLog(isVolatile) {
  const [head, base] = ['head.rlog', 'base.rlog'].map((name) => path.join(scratch, name));
  const keys = [{ name: '/RealOutputs/LoggedRobot/UserCodeMS', type: 'double', doubles: 1 }, ...CONTENTS.doubles.keys];
  const { rlog } = FORMATS;
  const value = (out, id, size) => {
    rlog.value(out, id, size);
    const { double } = Object.getPrototypeOf(out);
    out.double = id === FIRST_KEY_ID ? (number) => double.call(out, number + 1) : double;
  };
  generateLog(head, rlog, { keys }, 200e6);
  generateLog(base, isVolatile ? { ...rlog, value } : rlog, { keys }, 200e6);
  const cwd = repository(
    {
      run: `mkdir -p out; if [ -e notes.md ]; then cat ${head}; else cat ${base}; fi > out/run.rlog`,
      log: 'out/run.rlog',
      objective: { minimize: `rms(key("${CONTENTS.doubles.signals[1]}"))` },
    },
    {},
  );
  const read = `"${process.execPath}" -e "require('fs').readFileSync('out/run.rlog')"`;
  const plain = () =>
    shell(cwd, `rm -rf out; mkdir out; for log in ${head} ${base}; do cat $log > out/run.rlog; ${read}; done`);
  const [ours, theirs] = sideBySide(() => coldCheck(cwd), plain);
  return `${ratio(ours, theirs)}; ${memory(ours)}`;
}

const ROWS = {
  'A cold check of 100 seeds, a command each, `jobs: 2`, against `xargs -P2`'() {
    const cwd = repository({ ...AUTO, run: 'node sim.cjs {seed}', seeds: 100, jobs: 2 });
    return ratio(
      ...sideBySide(
        () => coldCheck(cwd),
        () => shell(cwd, '(seq 100; seq 100) | xargs -P2 -n1 node sim.cjs'),
      ),
    );
  },
  'Starts of one command for all 30 seeds'() {
    const cwd = repository({ ...AUTO, run: 'node sim.cjs', seeds: 30 });
    const [cold, cached] = [coldCheck(cwd), check(cwd)];
    fs.writeFileSync(path.join(cwd, 'pace'), '11');
    return `a gain: ${coldCheck(cwd).starts}, cached ${check(cwd).starts}; unchanged: ${cold.starts}, cached ${cached.starts}`;
  },
  'A cold check with a 200 MB log, against writing and reading it twice': () => largeLog(false),
  'The same, where a volatile key differs': () => largeLog(true),
};

console.log(`| Work | Median of ${flags.runs} |\n| --- | --- |`);
for (const [name, measure] of Object.entries(ROWS))
  if (name.includes(flags.only)) console.log(`| ${name} | ${measure()} |`);
