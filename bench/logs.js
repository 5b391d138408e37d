// Times the built command on generated logs, each run in turn with a plain read of the same file, and prints a table.
// Usage: npm run bench -- [--runs 5] [--megabytes 200] [--only TEXT]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { CONTENTS, FORMATS, generateLog } from './generate-logs.js';

const BAR = { ratio: 1.6, mebibytes: 100 };
const START_UP_BAR_SECONDS = 0.15;

const { values: flags } = parseArgs({
  options: {
    runs: { type: 'string', default: '5' },
    megabytes: { type: 'string', default: '200' },
    only: { type: 'string', default: '' },
  },
});
const megabytes = Number(flags.megabytes);
const cli = path.join(process.env.SIMGATE_DIST ?? fileURLToPath(new URL('../dist', import.meta.url)), 'cli/index.js');

const CASES = [
  { name: 'RLOG', format: 'rlog', bar: BAR },
  { name: 'WPILOG', format: 'advantagekit', bar: BAR },
  { name: 'WPILOG without frames', format: 'datalog' },
  { name: 'Road Runner', format: 'roadrunner' },
  { name: 'RLOG of structs and arrays', format: 'rlog', contents: 'structs' },
  { name: 'WPILOG of structs and arrays', format: 'advantagekit', contents: 'structs' },
  { name: 'two equal RLOGs', format: 'rlog', command: 'diff' },
  { name: 'two equal WPILOGs without frames', format: 'datalog', command: 'diff' },
  { name: 'RLOG', format: 'rlog', command: 'inspect' },
  { name: 'RLOG, ten times the size', format: 'rlog', megabytes: 10 * megabytes },
  { name: 'WPILOG, ten times the size', format: 'advantagekit', megabytes: 10 * megabytes },
  { name: 'small RLOG (start-up)', format: 'rlog', megabytes: 0.1, bar: { extraSeconds: START_UP_BAR_SECONDS } },
].map((each) => ({ command: 'score', contents: 'doubles', megabytes, ...each }));

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'simgate-bench-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
const inFolder = (name, text) => (fs.writeFileSync(path.join(folder, name), text), path.join(folder, name));

const usageReporter = inFolder(
  'usage.cjs',
  `process.on('exit', () => require('fs').writeSync(3, JSON.stringify(process.resourceUsage())));`,
);
const PLAIN_READ = `for (const file of process.argv.slice(1)) require('fs').readFileSync(file)`;

const configOf = ([a, b, c]) => `version: 1
scenarios:
  bench:
    run: unused
    log: unused
    signals: { a: ${a}, b: ${b}, c: ${c} }
    objective: { minimize: rms(a) }
    guardrails:
      b: { bound: b, min: 0, max: 1 }
      c: { bound: max(abs(c)), max: 1 }
`;

function timeNode(args) {
  const start = performance.now();
  const options = { cwd: folder, stdio: ['ignore', 'pipe', 'pipe', 'pipe'], encoding: 'utf8' };
  const { status, output } = spawnSync(process.execPath, ['--require', usageReporter, ...args], options);
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}:\n${output[1]}${output[2]}`);
  const usage = JSON.parse(output[3]);
  return { seconds, cpu: (usage.userCPUTime + usage.systemCPUTime) / 1e6, mebibytes: usage.maxRSS / 1024 };
}

function medians(runs) {
  const of = (field) => runs.map((run) => run[field]).sort((a, b) => a - b)[runs.length >> 1];
  return { seconds: of('seconds'), cpu: of('cpu'), mebibytes: of('mebibytes') };
}

function measure({ command, format, contents, megabytes: size }) {
  const files = (command === 'diff' ? ['a.log', 'b.log'] : ['a.log']).map((name) => path.join(folder, name));
  for (const file of files) generateLog(file, FORMATS[format], CONTENTS[contents], size * 1e6);
  inFolder('simgate.yml', configOf(CONTENTS[contents].signals));
  const rounds = Array.from({ length: Number(flags.runs) }, () => ({
    // The largest logs need not fit in memory.
    plain: size > megabytes ? null : timeNode(['-e', PLAIN_READ, ...files]),
    ours: timeNode([cli, command, ...files]),
  }));
  for (const file of files) fs.rmSync(file);
  return {
    ours: medians(rounds.map(({ ours }) => ours)),
    plain: size > megabytes ? null : medians(rounds.map(({ plain }) => plain)),
  };
}

function missesBar({ ratio = Infinity, mebibytes = Infinity, extraSeconds = Infinity }, ours, plain) {
  return ours.seconds > Math.min(ratio * plain.seconds, plain.seconds + extraSeconds) || ours.mebibytes > mebibytes;
}

const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const inSeconds = (seconds) => `${seconds.toFixed(3)} s`;

const machine = `${os.cpus()[0].model.trim()}, ${os.availableParallelism()} cores`;
const memory = `${Math.round(os.totalmem() / 2 ** 30)} GiB`;
console.log(`${machine}, ${memory}, ${os.type()}, Node ${process.versions.node}. Median of ${flags.runs} runs.\n`);
printRow('Command', 'Log', 'Size', 'Time', 'Plain read', 'Ratio', 'CPU time', 'Peak memory');
printRow('---', '---', ...Array(6).fill('--:'));
for (const each of CASES.filter(({ command, name }) => `${command} ${name}`.includes(flags.only))) {
  const { ours, plain } = measure(each);
  const against = plain ? [inSeconds(plain.seconds), (ours.seconds / plain.seconds).toFixed(2)] : ['', ''];
  const cost = [inSeconds(ours.cpu), `${Math.round(ours.mebibytes)} MiB`];
  printRow(`\`${each.command}\``, each.name, `${each.megabytes} MB`, inSeconds(ours.seconds), ...against, ...cost);
  if (each.bar && missesBar(each.bar, ours, plain)) {
    console.error(`${each.name} misses its bar: ${JSON.stringify(each.bar)}`);
    process.exitCode = 1;
  }
}
